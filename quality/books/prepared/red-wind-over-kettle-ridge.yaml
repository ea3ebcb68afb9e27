# Machine-written: a large model's replies to ksr prepare. `python -m quality prepare` makes this file.
format: 1
machine_written: 'yes'
rules:
  - rule: overview
    heading: Overview
    digest: 504cc531a538
    title:
      en: Goal and player count
      de: Spielziel und Spielerzahl
    questions:
      en: |
        How many people can play? [4]
        Can I play solo? [4]
        What is the goal of the game? [5]
        Is the game cooperative? [6]
        Can one player win alone while the others lose? [6]
        What is the maximum number of players? [4]
        Are we all in the same fire crew? [4]
        How many Origins must we contain? [5]
        Do we have to rescue the Residents as well? [5]
        Do we win or lose together? [6]
        There are six of us at game night and we want to try this one, can everyone join in? [4]
        We just opened the box and do not know what we are aiming for, is it only about fighting fires? [5]
        My brother rescued the most people and claims he is the winner, is there an individual winner? [6]
      de: |
        Wie viele Spieler können mitspielen? [4]
        Kann ich alleine spielen? [4]
        Was ist das Ziel des Spiels? [5]
        Ist das Spiel kooperativ? [6]
    words:
      en: cooperative, co-op, solo, player count, objective, team, evacuate
      de: Löschtrupp, Bewohner, Brandherde, Spielziel, kooperativ, Spielerzahl, retten
  - rule: equipment
    heading: 1. EQUIPMENT
    digest: 306f066a144e
    title:
      en: Component list
      de: Liste des Spielmaterials
    questions:
      en: |
        What comes in the box? [1]
        How many Flame cubes, Firebreak sticks and Ash tiles are there? [1]
        How many Spark, Supply and Red Wind cards are there? [1]
        How many Residents, Water drops and Fatigue tokens are included? [1]
        How many Roles and Sectors are there? [1]
      de: |
        Was ist in der Schachtel? [1]
        Wie viele Flammenwürfel gibt es? [1]
        Wie viele Karten gehören zum Spiel? [1]
    words:
      en: components, box contents, pieces, inventory, missing parts
      de: Ausrüstung, Spielmaterial, Inhalt, Flammenwürfel, Karten, Teile
  - rule: rolling-out
    heading: 2. ROLLING OUT
    digest: 8277305e2328
    title:
      en: Crew, Residents and starting fires
      de: Trupp, Bewohner und Startbrände
    questions:
      en: |
        Where do the players start? [1]
        How much water do I start with? [1]
        Do we choose our characters or draw them? [1]
        Where does the fire truck start? [2]
        Which way does the wind blow at the start? [3]
        How do we place the starting fires? [4]
        Can a fire start in a village or lake during setup? [6]
        How much Water is in the Engine at setup? [2]
        How many Residents go in each Hamlet? [3]
        How many Hamlets are there? [3]
        Where do the Origin tokens go? [4]
        How many Flames does each Origin start with? [4]
        How many Flames do the second three Spark cards get? [5]
        What if Base Camp is drawn at setup? [6]
        Is a replaced Spark card shuffled back in? [6]
        Where do the six setup Spark cards go? [7]
        While setting up the first fires we drew a card showing a village, do we really put flames there? [6]
        We have placed all the starting fires, do those six cards go back into the deck or stay out? [7]
        We are setting up and have fifteen little people left over, where on the map do they go? [3]
      de: |
        Wo starten die Spieler und mit wie viel Wasser? [1]
        Wie viel Wasser hat das Löschfahrzeug am Anfang? [2]
        Wohin zeigt der Wind zu Beginn? [3]
        Wie legen wir die Startbrände? [4]
        Was passiert, wenn beim Aufbau ein Weiler gezogen wird? [6]
    words:
      en: starting fires, fire truck, village, character, initial wind direction, civilians, preparation
      de: Aufbau, Basislager, Löschfahrzeug, Bewohner, Brandherd, Funkenkarten, Startbrände, Windrichtung
  - rule: rolling-out-2
    heading: 2. ROLLING OUT (2)
    digest: 3be04ec4cb19
    title:
      en: Supply deck and first player
      de: Vorratsstapel und Startspieler
    questions:
      en: |
        How many cards does each player start with? [1]
        Are our hands open or secret? [1]
        How do we mix the Red Wind cards into the deck? [2]
        How many Red Wind cards do we use in a normal game? [2]
        How do we make the game harder? [3]
        Who goes first? [4]
        Are Supply cards dealt face up? [1]
        Do we deal before adding the Red Wind cards? [2]
        How many piles do we split the Supply deck into? [2]
        Must the Supply piles be exactly equal? [2]
        What changes for veterans? [3]
        When is the fourth Red Wind card used? [3]
        How is the starting player chosen? [4]
        We built the deck and have one Red Wind card left over, did we do something wrong? [3]
        My friend is hiding his two starting cards from the rest of us, are we allowed to see them? [1]
        We shuffled all the Red Wind cards into the whole deck at once, is that how it is done? [2]
      de: |
        Mit wie vielen Karten startet jeder? [1]
        Wie mischen wir die Rotwind-Karten ein? [2]
        Wie wird das Spiel schwerer? [3]
        Wer fängt an? [4]
    words:
      en: starting hand, open hands, difficulty, hard mode, start player, build the deck
      de: Vorratskarten, Rotwind-Karten, Veteranen, Startspieler, Starthand, Schwierigkeitsgrad
  - rule: a-shift-on-the-line
    heading: 3. A SHIFT ON THE LINE
    digest: d51737a74ce8
    title:
      en: Turn order and action allowance
      de: Zugablauf und Aktionszahl
    questions:
      en: |
        How many actions do I get per turn? [2]
        What do I do on my turn? [2]
        Can I do the same action twice? [3]
        Can I save unused actions for later? [3]
        Do I have to use all four actions? [2]
        Does the fire spread after every player's turn? [2]
        What is a Shift? [1]
        When do I draw a Supply card? [2]
        How many Supply cards do I draw each Shift? [2]
        Do I draw before or after running the fire? [2]
        Can I take actions in any order? [3]
        What happens to unspent actions? [3]
        I only needed two actions this turn, can I carry the other two over and have six next time? [3]
        I finished my actions and drew a card, does the fire go now or after everyone has played? [2]
        I want to move, spray water and then move again in one turn, is that allowed? [3]
      de: |
        Wie viele Aktionen habe ich pro Zug? [2]
        Wie läuft ein Zug ab? [2]
        Darf ich dieselbe Aktion mehrmals machen? [3]
        Kann ich Aktionen aufsparen? [3]
    words:
      en: action points, turn sequence, phases, carry over, save actions, pass
      de: Schicht, Aktionen, Vorratskarte, Zugablauf, Aktionspunkte, verfallen
  - rule: hike
    heading: Hike
    digest: ba7dce40b15c
    title:
      en: Moving on foot
      de: Bewegung zu Fuß
    questions:
      en: |
        Can I move diagonally? [3]
        How far can I walk with one action? [2]
        How much does it cost to walk into forest? [4]
        How many people can I take with me on foot? [5]
        Can I cross a lake? [6]
        Do diagonal spaces count as adjacent for fire or dousing? [3]
        What does Hike do? [2]
        Are Sectors touching at a corner adjacent? [3]
        How many actions does entering Timber take? [4]
        Does a road make Timber cheaper? [4]
        Can I bring Residents along on a Hike? [5]
        Where must Residents be for me to escort them? [5]
        Can anyone enter a Lake? [6]
        I have one action left and want to walk into the woods where there is no road, can I? [4]
        There are three villagers in my space and I am on foot, can I lead all of them out at once? [5]
        The space I want only touches mine at the corner, can I step straight over to it? [3]
      de: |
        Darf ich diagonal ziehen? [3]
        Was kostet es, in den Wald zu gehen? [4]
        Wie viele Bewohner kann ich zu Fuß mitnehmen? [5]
        Darf ich einen See betreten? [6]
    words:
      en: walk, diagonal, forest, woods, escort, carry civilians, movement cost, orthogonal
      de: wandern, benachbart, Wald, Bewohner, See, laufen, diagonal, mitnehmen
  - rule: drive
    heading: Drive
    digest: b82bfc0b3912
    title:
      en: Moving the Engine and passengers
      de: Löschfahrzeug und Mitfahrer bewegen
    questions:
      en: |
        How far can the fire truck move? [2]
        Can the truck go off road? [2]
        Do I have to be with the truck to drive it? [2]
        Can another player ride along in the truck? [3]
        How many people fit in the truck? [3]
        Can I pick people up while driving past? [3]
        Can the truck drive through fire? [4]
        Who can Drive the Engine? [2]
        How many Sectors does one Drive cover? [2]
        How many Residents can the Engine carry? [3]
        Can I take a pawn in the Engine against its owner's will? [3]
        Can passengers get off partway through a Drive? [3]
        Can the Engine enter a Sector with 1 Flame? [4]
        How many Flames block the Engine? [4]
        I am driving through a village on the way to camp, can the people hop on without ending my move? [3]
        The road ahead has two fire cubes on it, can I drive the truck through without stopping? [4]
        Three of us are standing at the fire truck and all want to ride together, is there room? [3]
      de: |
        Wie weit fährt das Löschfahrzeug? [2]
        Darf das Löschfahrzeug die Straße verlassen? [2]
        Wie viele Personen passen ins Löschfahrzeug? [3]
        Dürfen Bewohner unterwegs zusteigen? [3]
        Darf ich durch Feuer fahren? [4]
    words:
      en: fire truck, vehicle, passengers, pick up, drop off, capacity, off-road
      de: fahren, Löschfahrzeug, Straße, Bewohner, Feuerwehrauto, mitfahren, einsteigen
  - rule: douse
    heading: Douse
    digest: b767ffc88a30
    title:
      en: Putting out Flames with Water
      de: Flammen mit Wasser löschen
    questions:
      en: |
        How do I put out a fire? [2]
        Can I put out a fire in the space next to me? [2]
        How many flames does one water remove? [2]
        Can I put out fire without water? [2]
        Can I use the truck's water instead of mine? [3]
        Can I split the truck's water between two spaces? [3]
        What does Douse cost? [2]
        What is the range of Douse? [2]
        Can I Douse my own Sector? [2]
        How many Flames does Water from the tank remove? [3]
        Where must I stand to use the Engine's tank? [3]
        Does my own Water remove 2 Flames at the Engine? [3]
        The space beside me is burning and I have one water, do I have to walk in to spray it? [2]
        I am at the truck and two neighbouring spaces have one flame each, can one tank water clear both? [3]
        I am out of water and the fire truck is one space away, can I use its tank from here? [3]
      de: |
        Wie lösche ich ein Feuer? [2]
        Kann ich ein Nachbarfeld löschen? [2]
        Wie viele Flammen löscht Wasser aus dem Tank? [3]
        Darf ich das Tankwasser auf zwei Felder aufteilen? [3]
    words:
      en: extinguish, put out, spray, hose, fire truck, fight fire
      de: löschen, Wasser, Flamme, Tank, Löschfahrzeug, spritzen, Feuer bekämpfen
  - rule: cut
    heading: Cut
    digest: c1826fcf4cdd
    title:
      en: Laying Firebreaks
      de: Brandschneisen anlegen
    questions:
      en: |
        How do I build a firebreak? [2]
        Can I build a firebreak next to a burning space? [3]
        Can I walk across a firebreak? [4]
        Can the truck drive over a firebreak? [4]
        What happens when we run out of firebreaks? [5]
        Can I move a firebreak that is already placed? [5]
        What does Cut do? [2]
        Does a Firebreak go on an edge or in a Sector? [2]
        Can I lay a Firebreak away from my own Sector? [2]
        Can I Cut while my Sector is burning? [3]
        Do Firebreaks block Residents? [4]
        How many Firebreaks can be on the map? [5]
        Which Firebreak may I take up and reuse? [5]
        The space next to mine is already on fire, can I put a stick between us to stop it? [3]
        All twelve sticks are on the board and I need another by the village, can I take an old one? [5]
        We laid a barrier across the road earlier, can the fire truck still get through there? [4]
      de: |
        Wie lege ich eine Brandschneise? [2]
        Darf ich eine Schneise neben ein brennendes Feld legen? [3]
        Blockieren Brandschneisen die Bewegung? [4]
        Was passiert, wenn alle Schneisen verbaut sind? [5]
    words:
      en: fire line, barrier, stick, dig, trench, wall, run out
      de: Brandschneise, Kante, Sektor, Schneise schlagen, Barriere, Stäbchen, versetzen
  - rule: refill
    heading: Refill
    digest: a9caf8dd485f
    title:
      en: Getting more Water
      de: Wasser nachfüllen
    questions:
      en: |
        Where can I get more water? [2]
        How much water can I carry? [2]
        Can I refill from a space next to a lake? [2]
        How do I refill the fire truck? [3]
        Does filling the Engine take a separate action? [3]
        Can I Refill at Base Camp? [2]
        Does one Refill fill my whole pack? [2]
        What is the pack's Water limit? [2]
        How much does the Engine's tank hold? [3]
        Must the Engine be present to fill its tank? [3]
        My backpack is empty and I am standing beside the lake, do I get one water or three per action? [2]
        I am at camp with the truck, can I top up both myself and the truck in one go? [3]
        I still have two water and refill, do I end up with five? [2]
      de: |
        Wo kann ich Wasser nachfüllen? [2]
        Wie viel Wasser darf ich tragen? [2]
        Wie fülle ich das Löschfahrzeug auf? [3]
        Wie viel fasst der Tank? [3]
    words:
      en: reload, top up, capacity, fire truck, backpack, get water
      de: nachfüllen, Wasser, Basislager, See, Löschfahrzeug, Tank, auftanken
  - rule: hand-over
    heading: Hand Over
    digest: 48e80212087a
    title:
      en: Sharing Water and cards
      de: Wasser und Karten weitergeben
    questions:
      en: |
        Can I give water to another player? [2]
        Can I trade cards with a teammate? [2]
        Do we have to be on the same space to share? [2]
        Can I take something from a teammate on my turn? [2]
        Can I take someone's Fatigue for them? [3]
        How much Water can I Hand Over? [2]
        How many Supply cards can I pass in one action? [2]
        Can I Hand Over Water and a card together? [2]
        Must the teammate consent? [2]
        Can Fatigue change hands? [3]
        My friend is one space away and out of water, can I pass him some of mine? [2]
        I need two cards that my teammate holds, can I take both with a single action? [2]
        I am nearly exhausted and my partner is fresh, can I give her one of my tiredness tokens? [3]
      de: |
        Darf ich einem Mitspieler Wasser geben? [2]
        Wie viele Karten darf ich übergeben? [2]
        Müssen wir zum Übergeben im selben Sektor stehen? [2]
        Kann ich Erschöpfung weitergeben? [3]
    words:
      en: trade, share, pass, swap, transfer, exhaustion
      de: übergeben, Wasser, Versorgungskarte, Erschöpfung, tauschen, weitergeben
  - rule: contain
    heading: Contain
    digest: f0fd99643ec4
    title:
      en: Removing an Origin
      de: Einen Brandherd entfernen
    questions:
      en: |
        How do I get rid of an Origin? [2]
        How many cards do I need to contain a fire source? [2]
        Do the cards for containing have to be the same colour? [2]
        Can I contain while a neighbouring space is burning? [3]
        Do I get the effects of cards I discard to contain? [4]
        Where must I stand to Contain? [2]
        What does Contain cost? [2]
        What happens to the Origin token? [2]
        Must the Origin's Sector be free of Flames? [3]
        Do all neighbours have to be clear to Contain? [3]
        Do Supply cards spent on Contain trigger? [4]
        We put out the fire on the source but one flame is left next door, can I remove the token? [3]
        I am on the Origin with one red and one blue card, is that enough to contain it? [2]
        I paid two cards to contain and one of them gives water, do I get that too? [4]
      de: |
        Wie entferne ich einen Brandherd? [2]
        Müssen die Karten zum Eindämmen dieselbe Farbe haben? [2]
        Darf ich eindämmen, wenn ein Nachbarsektor brennt? [3]
        Wirken die zum Eindämmen abgeworfenen Karten? [4]
    words:
      en: fire source, matching pair, same color, put out for good, adjacent, seat of the fire
      de: eindämmen, Brandherd, Versorgungskarten, gleiche Farbe, Flammen, Ursprung
  - rule: rest
    heading: Rest
    digest: b84fe6c13cda
    title:
      en: Removing Fatigue
      de: Erschöpfung abbauen
    questions:
      en: |
        How do I get rid of Fatigue? [2]
        How much Fatigue does resting remove? [2]
        Do I have to be at Base Camp to rest? [2]
        Can I rest next to a fire? [3]
        Can I rest at Base Camp if there is a fire beside it? [3]
        What does the Rest action do? [2]
        Where can I discard all my Fatigue? [2]
        How much do I recover out in the field? [2]
        Can I Rest in a burning Sector? [3]
        Where is resting not possible? [3]
        I came back to camp with three fatigue, does one rest clear all of it? [2]
        My space is clear but the one next to it has a flame, can I take a break here? [3]
        I am worn out and far from camp, can I recover a little where I stand? [2]
      de: |
        Wie werde ich Erschöpfung los? [2]
        Wie viel Erschöpfung baue ich im Basislager ab? [2]
        Darf ich neben einem Feuer ausruhen? [3]
        Muss ich zum Ausruhen im Basislager sein? [2]
    words:
      en: recover, heal, tired, exhaustion, take a break, stamina
      de: ausruhen, Erschöpfung, Basislager, brennender Sektor, erholen, Pause
  - rule: running-the-fire
    heading: 4. RUNNING THE FIRE
    digest: f20607673161
    title:
      en: Drawing Spark cards
      de: Funkenkarten aufdecken
    questions:
      en: |
        How many fire cards do we draw each turn? [1]
        How many flames go on grass? [1]
        When do we start drawing three Spark cards? [2]
        What happens if the Spark card shows a burnt-out space? [3]
        Do we draw again if the Spark card shows a lake? [3]
        What if the Spark deck runs out? [4]
        Who turns over the Spark cards? [1]
        Are Spark cards resolved one at a time? [1]
        How many Flames does a Spark card add? [1]
        What changes after the second Red Wind card? [2]
        Is a Spark card for an Ash Sector replaced? [3]
        Are the Spark discards reshuffled? [4]
        I flipped a fire card for a meadow space, do I put one cube on it or two? [1]
        We have just had our second Red Wind, do we draw more fire cards from now on? [2]
        The card I turned shows a place that is already ash, do I have to draw another? [3]
      de: |
        Wie viele Funkenkarten decken wir pro Zug auf? [1]
        Wie viele Flammen kommen auf Gras? [1]
        Ab wann ziehen wir drei Funkenkarten? [2]
        Was passiert bei einer Funkenkarte für See oder Asche? [3]
        Was passiert, wenn der Funkenstapel leer ist? [4]
    words:
      en: fire cards, ignite, fire phase, fire cubes, redraw, reshuffle, meadow
      de: Funkenkarten, Flamme, Gras, Asche, Feuerphase, Feuerkarten, neu mischen
  - rule: running-the-fire-2
    heading: 4. RUNNING THE FIRE (2)
    digest: f52f5fde8a0c
    title:
      en: Flares and chain reactions
      de: Auflodern und Kettenreaktionen
    questions:
      en: |
        What happens when a space gets a fourth flame? [2]
        Which way does the fire spread? [3]
        Can fire spread against the wind? [3]
        Can flares cause a chain reaction? [4]
        Can the same space flare twice? [4]
        What happens when fire spreads off the board or into a lake? [5]
        When does a Sector count as burning? [1]
        What is the maximum number of Flames in a Sector? [2]
        When does a Sector Flare? [2]
        How many Flames does a Flare send out? [3]
        Does a Flare spread sideways across the wind? [3]
        How often can a Sector Flare per Spark card? [4]
        Do Flames leaving the map go somewhere else? [5]
        A forest already has three fire cubes and its card came up again, where does the new cube go? [3]
        Two full spaces next to each other keep setting each other off, does that go on forever? [4]
        The wind blows the fire over the edge of the map, do we lose anything for that cube? [5]
      de: |
        Was passiert bei der vierten Flamme? [2]
        Wohin breitet sich das Feuer aus? [3]
        Gibt es Kettenreaktionen beim Auflodern? [4]
        Was passiert mit Flammen am Kartenrand oder im See? [5]
        Wann gilt ein Sektor als brennend? [1]
    words:
      en: spread, outbreak, chain reaction, overflow, cascade, fire cubes, sideways
      de: auflodern, Flammen, brennend, Windrichtung, Ausbreitung, Kettenreaktion, Ausbruch
  - rule: running-the-fire-3
    heading: 4. RUNNING THE FIRE (3)
    digest: f6dd8e29df36
    title:
      en: Firebreaks against spreading Flames
      de: Brandschneisen gegen Flammen
    questions:
      en: |
        What does a Firebreak do? [1]
        Is a Firebreak removed after it stops a flame? [2]
        Does a Firebreak protect the whole space or one side? [1]
        Does a Firebreak survive a sideways flame? [2]
        Does the flame get through when a Firebreak is used up? [1]
        Which Flames does a Firebreak stop? [1]
        When is a Firebreak stick used up? [2]
        Does a Firebreak stay against a crosswind Flame? [2]
        Where does a spent Firebreak go? [2]
        Can one Firebreak block more than once? [2]
        The fire blew with the wind straight into our barrier, do we take the stick off the board? [2]
        Our stick blocked a flame spreading sideways, can it stay there and block again? [2]
        We have a barrier on the north edge but the fire comes from the west, does it help? [1]
      de: |
        Was bewirkt eine Brandschneise? [1]
        Wann wird eine Brandschneise verbraucht? [2]
        Bleibt die Brandschneise bei Seitenwind liegen? [2]
        Schützt eine Brandschneise den ganzen Sektor? [1]
    words:
      en: barrier, fire line, trench, block, wall, destroyed, sideways
      de: Brandschneise, Kante, Windrichtung, Seitenwind, Stäbchen, Sperre, verbraucht
  - rule: running-the-fire-4
    heading: 4. RUNNING THE FIRE (4)
    digest: ee611683a109
    title:
      en: Burning out, Ash and Loss
      de: Ausbrennen, Asche und Verlust
    questions:
      en: |
        When does a space turn to ash? [1]
        How far does the Loss marker move when a space burns down? [2]
        What does it cost when a village burns down? [2]
        Can an Origin burn out? [3]
        Can ash catch fire again? [4]
        Can I walk through burnt spaces? [4]
        Can we still use roads on ash? [5]
        Does a Sector burn out right away or after all Spark cards? [1]
        Does a Sector with 3 Flames burn out without Flaring? [1]
        What happens to the Flames of a burnt-out Sector? [2]
        How much Loss is a Hamlet? [2]
        Does a Flaring Origin cost Loss? [3]
        Does an Origin keep its Flames after a Flare? [3]
        How many actions does it take to enter Ash? [4]
        Do Roads under Ash still work? [5]
        A forest flared on the first fire card, do we put the ash tile down before drawing the second? [1]
        The space with the fire source just flared, do we cover it and move the loss track? [3]
        A space that used to be slow terrain has burned down, does it still cost extra to walk in? [4]
        Three spaces flared this turn and one was a village, how many steps do we lose? [2]
      de: |
        Wann wird ein Sektor zu Asche? [1]
        Wie viel Verlust kostet ein abgebrannter Weiler? [2]
        Kann ein Brandherd ausbrennen? [3]
        Kann Asche wieder brennen? [4]
        Sind Straßen unter Asche nutzbar? [5]
    words:
      en: burned down, scorched, destroyed, village, damage track, reignite, movement cost
      de: ausbrennen, Asche, Verlustmarker, Weiler, Brandherd, abgebrannt, Dorf
  - rule: things-every-crew-learns
    heading: 5. THINGS EVERY CREW LEARNS
    digest: 79c754fbdc9e
    title:
      en: Resolving a Red Wind card
      de: Rotwind-Karte ausführen
    questions:
      en: |
        What happens when I draw a Red Wind card? [1]
        Do I draw a replacement card after Red Wind? [1]
        Which way does the wind turn on Red Wind? [2]
        Do we still draw fire cards after Red Wind? [5]
        Can I play a card in the middle of Red Wind? [6]
        Do we shuffle the whole Spark deck for Red Wind? [4]
        Is Red Wind resolved immediately? [1]
        What is the first step of Red Wind? [2]
        How far does Red Wind rotate the Wind arrow? [2]
        How many Flames does Red Wind add to each Origin? [3]
        Does Red Wind affect contained Origins? [3]
        Where do the Spark discards go after Red Wind? [4]
        Is the fire run as usual after Red Wind? [5]
        Are Supply cards allowed between the Red Wind steps? [6]
        I drew Red Wind instead of a useful card, do I get to take another to make up for it? [1]
        Red Wind just turned the arrow toward the village, can I play my card before the flames are added? [6]
        We shuffled the used fire cards for Red Wind, do they go on top of the pile or underneath? [4]
      de: |
        Was passiert bei einer Rotwind-Karte? [1]
        Ziehe ich für Rotwind eine Ersatzkarte? [1]
        In welche Richtung dreht sich der Wind bei Rotwind? [2]
        Darf ich während Rotwind eine Versorgungskarte spielen? [6]
        Wohin kommen bei Rotwind die abgelegten Funkenkarten? [4]
    words:
      en: wind change, epidemic, escalation, rotate, replacement card, interrupt, intensify
      de: Rotwind, Windpfeil, Brandherd, Funkenstapel, Uhrzeigersinn, Windwechsel, Ersatzkarte
  - rule: things-every-crew-learns-2
    heading: 5. THINGS EVERY CREW LEARNS (2)
    digest: 3c7488861562
    title:
      en: Fatigue and Collapsing
      de: Erschöpfung und Zusammenbruch
    questions:
      en: |
        Do I get hurt for walking through fire? [2]
        What happens if I end my turn in a burning space? [2]
        What do Fatigue tokens do? [4]
        What happens when I get a third Fatigue? [5]
        Do I miss a turn after collapsing? [6]
        Do I lose my cards when I collapse? [6]
        Can I take Fatigue on someone else's turn? [3]
        How do I gain Fatigue? [2]
        How much Fatigue does a Flare cause? [3]
        When does Fatigue reduce my actions? [4]
        Where does a Collapsed pawn go? [5]
        Do I keep my Water after a Collapse? [5]
        How far does the Loss marker move for a Collapse? [5]
        Is Fatigue cleared by Collapsing? [5]
        What happens to Residents with a Collapsed player? [6]
        I had one Fatigue and the fire blew up in my space during my friend's turn, am I knocked out? [5]
        I was escorting two people when I collapsed, do they come back to camp with me? [6]
        I ran through two burning spaces and stopped in a clear one, do I take any tokens? [2]
      de: |
        Wann bekomme ich Erschöpfung? [2]
        Schadet es, durch Feuer zu laufen? [2]
        Was bewirken Erschöpfungsmarker? [4]
        Was passiert beim dritten Erschöpfungsmarker? [5]
        Muss ich nach einem Zusammenbruch aussetzen? [6]
    words:
      en: exhaustion, damage, injury, knocked out, die, tired, standing in fire
      de: Erschöpfung, Zusammenbruch, Rauch, Basislager, Schaden, ohnmächtig, weniger Aktionen
  - rule: things-every-crew-learns-3
    heading: 5. THINGS EVERY CREW LEARNS (3)
    digest: 4f28580b3323
    title:
      en: Residents and a wrecked Engine
      de: Bewohner und zerstörtes Löschfahrzeug
    questions:
      en: |
        Can I lead people through fire? [1]
        Do people die when their space catches fire? [2]
        How do I rescue someone? [4]
        Do we get a reward for saving people? [4]
        What happens if the fire truck is caught in a flare-up? [5]
        Can people move on their own? [1]
        Can Residents ride through a burning Sector in the Engine? [1]
        Do ordinary Flames harm Residents? [2]
        When do Residents go Missing? [3]
        Can Missing Residents come back? [3]
        When is a Resident Safe? [4]
        How many Safe Residents move the Loss marker back? [4]
        Can a wrecked Engine be repaired? [5]
        What happens to the Water in a wrecked Engine? [5]
        A flame cube just landed on a village with two people still in it, have we lost them? [2]
        The only way back to camp is on fire and I have civilians with me on foot, can we go through? [1]
        I brought our third survivor to camp, do I need an action to drop him off and what do we get? [4]
      de: |
        Darf ich Bewohner durch Feuer führen? [1]
        Wann gelten Bewohner als vermisst? [3]
        Wann ist ein Bewohner gerettet? [4]
        Was bringen gerettete Bewohner? [4]
        Wann wird das Löschfahrzeug zerstört? [5]
    words:
      en: civilians, villagers, rescue, evacuate, fire truck, destroyed, killed
      de: Bewohner, vermisst, in Sicherheit, Löschfahrzeug, retten, evakuieren, Feuerwehrauto
  - rule: things-every-crew-learns-4
    heading: 5. THINGS EVERY CREW LEARNS (4)
    digest: a75dd06278a9
    title:
      en: Supply cards, talking, Base Camp
      de: Versorgungskarten, Absprachen, Basislager
    questions:
      en: |
        Does playing a card cost an action? [1]
        Can I play a card on another player's turn? [1]
        Can I play a card after seeing where the fire spreads? [1]
        How many cards can I hold? [2]
        Can we look through the discards? [4]
        Can Base Camp catch fire? [6]
        Can several players stand in the same space? [7]
        When may Supply cards not be played? [1]
        What is the hand limit? [2]
        When do I discard a sixth card? [3]
        Can I play a card instead of discarding it? [3]
        May we discuss our plans? [5]
        Who decides when the crew disagrees? [5]
        Can the team force me to play a card? [5]
        Do Flames ever spread into Base Camp? [6]
        Is there a pawn limit per Sector? [7]
        We flipped a Spark card that will blow up a village, can I quickly play my card to stop it? [1]
        I just got a sixth card, can I hold on to it until the end of my turn? [3]
        It is my friend's turn and he insists that I use my card, but I want to save it, who decides? [5]
      de: |
        Kostet das Ausspielen einer Karte eine Aktion? [1]
        Darf ich Karten im Zug eines anderen spielen? [1]
        Wie viele Handkarten darf ich haben? [2]
        Wer entscheidet bei Uneinigkeit? [5]
        Kann das Basislager brennen? [6]
    words:
      en: hand limit, free action, out of turn, interrupt, table talk, same space
      de: Versorgungskarte, Handlimit, Ablagestapel, Basislager, freie Aktion, absprechen
  - rule: the-end-of-the-day
    heading: 6. THE END OF THE DAY
    digest: 18829b591bd6
    title:
      en: Winning, losing and scoring
      de: Sieg, Niederlage und Wertung
    questions:
      en: |
        How do we win? [1]
        Do we have to put out every fire to win? [2]
        How many people do we need to rescue? [1]
        How do we lose? [3]
        What happens if we run out of fire cubes? [3]
        Do we reshuffle when the Supply deck runs out? [3]
        How many people can we lose before the game is over? [3]
        How many Origins must be contained? [1]
        Do we win immediately or finish the turn? [1]
        At which number does the Loss marker end the game? [3]
        Do we lose on drawing the last Supply card? [3]
        How is the score calculated? [4]
        What is a Hamlet without Ash worth? [4]
        What breaks a tie between scores? [5]
        What is the order of a turn? [6]
        We contained all three starting fires and saved nine people, but half the map still burns, have we won? [2]
        We just placed the very last flame cube on the board, is the game over right now? [3]
        We won and want to compare with last week's game, how do we count our points? [4]
      de: |
        Wann haben wir gewonnen? [1]
        Müssen alle Feuer gelöscht sein? [2]
        Wann haben wir verloren? [3]
        Was passiert, wenn die Flammenwürfel ausgehen? [3]
        Wie werden Punkte gezählt? [4]
    words:
      en: victory, defeat, game over, goal, rescue, tiebreaker, run out
      de: Sieg, Niederlage, Brandherde, Verlustmarker, Spielende, Wertung, Spielziel
  - rule: short-handed
    heading: 7. SHORT-HANDED
    digest: 79fc9fa90a38
    title:
      en: Two players, solo, easier game
      de: Zu zweit, solo, leichteres Spiel
    questions:
      en: |
        What changes with two players? [1]
        Can I play alone? [2]
        How many characters do I control solo? [2]
        What is the hand limit in solo play? [2]
        Can I use the Dispatcher when playing alone? [4]
        How can we make the game easier? [5]
        How many starting cards do two players get? [1]
        Can two players Hand Over between adjacent Sectors? [1]
        How many cards does a solo player start with? [2]
        Do solo Roles share one hand? [2]
        Can I change the turn order of my solo Roles? [2]
        Are Water and Fatigue shared in solo play? [3]
        How many Origins are used in a gentler first game? [5]
        There are only two of us and we stand on neighbouring spaces, can I pass something to my partner? [1]
        I am playing by myself with three firefighters, can one of them use the water another is carrying? [3]
        We are new and keep getting crushed by the fire, is there a beginner setup we can try? [5]
      de: |
        Was ändert sich zu zweit? [1]
        Wie spiele ich allein? [2]
        Wie viele Handkarten habe ich solo? [2]
        Darf ich solo den Disponenten nutzen? [4]
        Wie machen wir das Spiel leichter? [5]
    words:
      en: alone, single player, 2-player, easy mode, beginner, difficulty, variant
      de: zu zweit, Solospiel, Rollen, allein, Einsteigerspiel, leichter, Variante
  - rule: roles-sawyer
    heading: 'Roles: Sawyer'
    digest: 3ef1a0ac6cef
    title:
      en: Extra Firebreaks and Timber movement
      de: Mehr Schneisen, Bewegung im Wald
    questions:
      en: |
        What is the Sawyer's special ability? [2]
        How many firebreaks does the Sawyer build per action? [2]
        Can the Sawyer put her second firebreak around another space? [2]
        What does it cost the Sawyer to move into forest? [3]
        Does the Sawyer pay extra for the second firebreak? [2]
        What does the Sawyer's Cut action do? [2]
        Where do the Sawyer's Firebreaks go? [2]
        Can the Sawyer Cut two edges at once? [2]
        How many actions does the Sawyer pay to enter Timber? [3]
        Is the Sawyer faster in the woods? [3]
        I am the Sawyer and spent two actions cutting, do I really get to place four barriers? [2]
        As the Sawyer I want to lay one firebreak, move, and then lay the other, is that allowed? [2]
        I am the Sawyer with one action left and forest next to me, can I still step in? [3]
      de: |
        Was kann die Sägerin? [2]
        Wie viele Brandschneisen legt die Sägerin pro Aktion? [2]
        Wohin darf die Sägerin ihre Schneisen legen? [2]
        Was kostet die Sägerin das Betreten von Wald? [3]
    words:
      en: lumberjack, chainsaw, forest, woods, barrier, fire line, movement cost
      de: Sägerin, Brandschneise, Wald, Holzfällerin, Kettensäge, Bewegungskosten
  - rule: roles-smokejumper
    heading: 'Roles: Smokejumper'
    digest: 3f53d5e0c7c9
    title:
      en: Jumping and Water limit
      de: Absprung und Wasserlimit
    questions:
      en: |
        Where can the Smokejumper land? [2]
        Can the Smokejumper jump into fire? [2]
        Can the Smokejumper jump twice in a turn? [2]
        Can the Smokejumper take people with him when he jumps? [3]
        How much water can the Smokejumper carry? [3]
        What does the Smokejumper do? [2]
        How many actions does a Smokejumper's jump cost? [2]
        Can the Smokejumper land on a Lake? [2]
        Is there a range limit on the Smokejumper's jump? [2]
        Can Residents join a Smokejumper's jump? [3]
        How big is the Smokejumper's pack? [3]
        I am the Smokejumper standing with two villagers, can I fly them straight back to camp? [3]
        The space I want to parachute into as the Smokejumper has two flame cubes, can I land there? [2]
        I am refilling as the Smokejumper, do I get to carry as much water as everyone else? [3]
      de: |
        Wo darf der Feuerspringer landen? [2]
        Was kostet ein Sprung des Feuerspringers? [2]
        Darf der Feuerspringer Bewohner mitnehmen? [3]
        Wie viel Wasser trägt der Feuerspringer? [3]
    words:
      en: parachute, fly, teleport, airdrop, water capacity, passengers
      de: Feuerspringer, Sprung, landen, Wasser, Fallschirm, fliegen
  - rule: roles-medic
    heading: 'Roles: Medic'
    digest: 5e0815a073ea
    title:
      en: Removing a teammate's Fatigue
      de: Erschöpfung bei Mitspielern entfernen
    questions:
      en: |
        Can the Medic heal herself? [3]
        How much Fatigue does the Medic remove? [2]
        Does the Medic have to be in the same space to heal? [2]
        Can the Medic heal in a burning space? [2]
        Can the Medic heal two players with one action? [2]
        What does the Medic do? [2]
        How many actions does the Medic's treatment cost? [2]
        Whom can the Medic treat? [2]
        Do Flames stop the Medic from treating? [2]
        Can the Medic remove her own Fatigue with her ability? [3]
        I am the Medic and have two Fatigue tokens myself, can I use my power to clear them? [3]
        My teammate is exhausted one space away from my Medic, can I patch him up from here? [2]
        My friend has two tokens and we are both standing in fire, does one Medic action remove both? [2]
      de: |
        Kann die Sanitäterin sich selbst heilen? [3]
        Wie viel Erschöpfung entfernt die Sanitäterin? [2]
        Muss die Sanitäterin im selben Sektor stehen? [2]
        Darf die Sanitäterin im Feuer behandeln? [2]
    words:
      en: heal, doctor, first aid, cure, exhaustion, self-heal
      de: Sanitäterin, Erschöpfung, behandeln, heilen, Ärztin, Erste Hilfe
  - rule: roles-lookout
    heading: 'Roles: Lookout'
    digest: 72e16f6c5b0b
    title:
      en: Previewing Spark cards
      de: Funkenkarten vorab ansehen
    questions:
      en: |
        What does the Lookout do? [2]
        Can the Lookout rearrange the fire cards? [2]
        Can the Lookout tell the team what he saw? [2]
        How many cards does the Lookout see? [2]
        Can the Lookout peek on other players' turns? [2]
        When does the Lookout look at the Spark cards? [2]
        Which deck does the Lookout check? [2]
        Must the Lookout keep the cards in order? [2]
        Can the Lookout discard a Spark card? [2]
        Does the Lookout peek every Shift of his? [2]
        As the Lookout I saw a terrible card on top of the fire deck, may I move it to third place? [2]
        I am the Lookout and have already done two actions, can I still look at the upcoming cards now? [2]
        My teammates want to know where the fire will hit next, am I allowed to say it as the Lookout? [2]
      de: |
        Was kann der Späher? [2]
        Darf der Späher die Karten umsortieren? [2]
        Darf der Späher verraten, was er sieht? [2]
        Wann schaut der Späher die Karten an? [2]
    words:
      en: peek, preview, forecast, reorder, fire deck, scout
      de: Späher, Ausguck, Funkenkarten, ansehen, Reihenfolge, Vorschau
  - rule: roles-deputy
    heading: 'Roles: Deputy'
    digest: a9819d66d5bd
    title:
      en: Leading more Residents
      de: Mehr Bewohner führen
    questions:
      en: |
        What does the Deputy do? [2]
        How many people can the Deputy take along? [2]
        Can the Deputy lead people into a burning space? [2]
        Will Residents follow the Deputy into two Flames? [2]
        Does the Deputy's bonus apply when driving? [2]
        How many Residents does the Deputy lead on a Hike? [2]
        Can the Deputy take fewer than four Residents? [2]
        How many Flames will Residents enter with the Deputy? [2]
        Which action does the Deputy's ability work with? [2]
        Can the Deputy evacuate through fire? [2]
        I am the Deputy and there are five villagers in my space, can I walk them all out at once? [2]
        The only way out has one fire token on it, can I bring the villagers through as the Deputy? [2]
        As the Deputy I want to escort people across a space with two fire tokens, will they come along? [2]
      de: |
        Was kann der Deputy? [2]
        Wie viele Bewohner nimmt der Deputy mit? [2]
        Darf der Deputy Bewohner durchs Feuer führen? [2]
        Folgen Bewohner dem Deputy bei zwei Flammen? [2]
    words:
      en: escort, evacuate, civilians, villagers, sheriff, through fire
      de: Hilfssheriff, Bewohner, wandern, Flamme, evakuieren, mitnehmen
  - rule: roles-dispatcher
    heading: 'Roles: Dispatcher'
    digest: 6380886acbda
    title:
      en: Moving teammates' pawns
      de: Figuren der Mitspieler bewegen
    questions:
      en: |
        What does the Dispatcher do? [2]
        Can the Dispatcher move my pawn without asking? [2]
        Can the Dispatcher make another pawn fight fire? [2]
        Whose actions are spent when the Dispatcher moves someone? [2]
        Does my special ability work when the Dispatcher moves me? [3]
        Which actions can the Dispatcher take with other pawns? [2]
        Can the Dispatcher Drive with a teammate's pawn? [2]
        Does the Dispatcher need permission? [2]
        Can the Dispatcher move several teammates in one turn? [2]
        Does a pawn moved by the Dispatcher keep its Role benefit? [3]
        The Dispatcher is moving the Deputy on his turn, can she still bring four people along with her? [3]
        Our Dispatcher wants to walk my figure toward the fire and I do not want to go, can I refuse? [2]
        As the Dispatcher I moved Anna next to the flames, can I spend my last action to have her put one out? [2]
      de: |
        Was kann der Disponent? [2]
        Braucht der Disponent meine Erlaubnis? [2]
        Welche Aktionen darf der Disponent mit fremden Figuren machen? [2]
        Gilt meine Fähigkeit, wenn der Disponent mich bewegt? [3]
    words:
      en: move other players, control, consent, special ability, coordinator
      de: Disponent, Leitstelle, fremde Figuren, bewegen, Erlaubnis, Rollenfähigkeit
  - rule: supply-cards
    heading: Supply cards
    digest: fc049a19f2ce
    title:
      en: Copies and discarding
      de: Anzahl und Ablegen
    questions:
      en: |
        How many copies of each Supply card are there? [1]
        Does every Supply card come in every colour? [1]
        Can I use a Supply card more than once? [2]
        What happens to a Supply card after I play it? [2]
      de: |
        Wie oft gibt es jede Vorratskarte? [1]
        Kann ich eine Vorratskarte mehrmals benutzen? [2]
    words:
      en: single use, one-shot, copies, reusable, item cards
      de: Vorratskarten, Farbe, ablegen, einmalig, Ausrüstung
  - rule: supply-cards-air-tanker
    heading: 'Supply cards: Air Tanker'
    digest: 9beb5e4d7135
    title:
      en: Dousing a line of Sectors
      de: Drei Sektoren in Linie löschen
    questions:
      en: |
        What does the Air Tanker do? [2]
        Can the Air Tanker take three Flames off one space? [2]
        Do the Air Tanker's spaces have to be in a straight line? [2]
        Can I play the Air Tanker after Red Wind comes up? [3]
        Does the Air Tanker put out all the fire in a space? [2]
        How many Sectors does the Air Tanker hit? [2]
        How many Flames does the Air Tanker remove per Sector? [2]
        Can the Air Tanker's path bend? [2]
        When can the Air Tanker not be played? [3]
        Is the Air Tanker usable again the Shift after Red Wind? [3]
        Three burning spaces form a triangle and I have the Air Tanker, can I drop water on all of them? [2]
        We just drew Red Wind and the fire is exploding, can I quickly call in the Air Tanker this turn? [3]
        One space has three fire tokens and I want to use the whole Air Tanker on it, is that allowed? [2]
      de: |
        Was macht das Löschflugzeug? [2]
        Müssen die Felder beim Löschflugzeug in einer Linie liegen? [2]
        Wie viele Flammen entfernt das Löschflugzeug? [2]
        Darf ich das Löschflugzeug bei Rotem Wind spielen? [3]
    words:
      en: plane, water bomber, water drop, extinguish, put out fire, row
      de: Löschflugzeug, Flamme, gerade Linie, Roter Wind, löschen, Wasserabwurf
  - rule: supply-cards-helicopter
    heading: 'Supply cards: Helicopter'
    digest: 6515e0551109
    title:
      en: Airlift to Base Camp
      de: Ausfliegen zum Basislager
    questions:
      en: |
        What does the Helicopter do? [2]
        Can the Helicopter take a firefighter and a Resident together? [2]
        Can the Helicopter fly me anywhere I like? [2]
        Can the Helicopter pick up from a burning space? [2]
        Can the Helicopter carry the fire truck? [3]
        How many Residents fit in the Helicopter? [2]
        How many pawns can the Helicopter fly? [2]
        Where does the Helicopter land? [2]
        Must I be in the Sector to use the Helicopter? [2]
        Can the Helicopter lift the Engine? [3]
        Two villagers are trapped on the far side of the map with no one near, can the Helicopter get them? [2]
        I am sitting in the truck surrounded by fire and play the Helicopter, does the truck come with me? [3]
        I am at camp and want the Helicopter to drop me right at the fire, does it work in that direction? [2]
      de: |
        Was macht der Hubschrauber? [2]
        Wie viele Bewohner nimmt der Hubschrauber mit? [2]
        Wohin fliegt der Hubschrauber? [2]
        Kann der Hubschrauber das Löschfahrzeug tragen? [3]
    words:
      en: airlift, chopper, rescue, evacuate, fire truck, teleport
      de: Hubschrauber, Basislager, Bewohner, Löschfahrzeug, ausfliegen, retten
  - rule: supply-cards-backburn
    heading: 'Supply cards: Backburn'
    digest: 3087f6825d07
    title:
      en: Burning a Sector on purpose
      de: Ein Gegenfeuer legen
    questions:
      en: |
        What does Backburn do? [2]
        Does Backburn count toward losing the game? [2]
        Can I Backburn a space that is already on fire? [2]
        Can I Backburn the space I am standing on? [2]
        Can I Backburn a space with people in it? [2]
        Can I use Backburn on a village? [3]
        Where does the Ash tile from Backburn go? [2]
        Must the Backburn Sector be next to my pawn? [2]
        Does Backburn advance the Loss marker? [2]
        Which Sectors are off limits for Backburn? [3]
        Can Backburn target an Origin or Base Camp? [3]
        I played Backburn and laid an Ash tile, and Tom wants to move the loss track up, is that right? [2]
        The village next to me is already evacuated and empty, may I burn it down with Backburn? [3]
        I would like to use Backburn on a space across the map ahead of the fire, must I be adjacent? [2]
      de: |
        Was macht das Gegenfeuer? [2]
        Rückt beim Gegenfeuer der Verlustmarker vor? [2]
        Wo darf ich ein Gegenfeuer legen? [2]
        Darf ich ein Gegenfeuer in einem Weiler legen? [3]
    words:
      en: controlled burn, backfire, adjacent, scorch, village, loss track
      de: Gegenfeuer, Asche, Verlustmarker, Weiler, abbrennen, benachbart
  - rule: supply-cards-fire-shelter
    heading: 'Supply cards: Fire Shelter'
    digest: dfcf7cfe4611
    title:
      en: Surviving a Flare
      de: Ein Auflodern überstehen
    questions:
      en: |
        What does the Fire Shelter do? [3]
        When can I play the Fire Shelter? [2]
        Can I use the Fire Shelter in the middle of the fire spreading? [2]
        How many people does the Fire Shelter save? [3]
        Does the Fire Shelter protect my teammates too? [3]
        Does the usual card timing apply to Fire Shelter? [2]
        Must my own Sector Flare to play Fire Shelter? [2]
        Do I take Fatigue with a Fire Shelter? [3]
        Does a Resident survive with the Fire Shelter? [3]
        Does the Fire Shelter stop the Flare itself? [3]
        My space flares up during Anna's turn and I hold the Fire Shelter, can I play it right now? [2]
        I have three villagers with me when the fire erupts and I use the Fire Shelter, do they all live? [3]
        Tom is caught in a flare-up two spaces away from me, can I play my Fire Shelter for him? [2]
      de: |
        Was macht das Schutzzelt (Fire Shelter)? [3]
        Wann darf ich das Schutzzelt spielen? [2]
        Wie viele Bewohner rettet das Schutzzelt? [3]
        Bekomme ich mit dem Schutzzelt Erschöpfung? [3]
    words:
      en: protection, reaction, interrupt, flare-up, avoid damage, fire blanket
      de: Schutzzelt, auflodern, Erschöpfung, Bewohner, überleben, Feuerschutz
  - rule: supply-cards-night-dew
    heading: 'Supply cards: Night Dew'
    digest: 5b4e260f9e12
    title:
      en: Turning fewer Spark cards
      de: Weniger Funkenkarten aufdecken
    questions:
      en: |
        What does Night Dew do? [2]
        Does Night Dew skip all the fire cards? [2]
        How long does Night Dew last? [2]
        Can we play two Night Dews in one turn? [3]
        Can Night Dews bring the Spark cards down to zero? [3]
        How many Spark cards do we turn with Night Dew? [2]
        Does Night Dew carry over to the next Shift? [2]
        Does Night Dew slow the fire? [2]
        Does Night Dew stack? [3]
        How many Night Dews may be combined? [3]
        We are due to flip three fire cards and I play Night Dew, how many do we flip now? [2]
        Anna and I each hold a Night Dew and this turn looks dangerous, can we use both together? [3]
        I played Night Dew on my turn, does the next player also get to draw one fire card less? [2]
      de: |
        Was macht Nachttau? [2]
        Wie viele Funkenkarten decken wir mit Nachttau auf? [2]
        Wie lange wirkt Nachttau? [2]
        Kann man mehrere Nachttau kombinieren? [3]
    words:
      en: stack, skip a fire card, slow the spread, draw less, quiet night
      de: Nachttau, Funkenkarte, weniger aufdecken, kombinieren, Feuer bremsen
  - rule: supply-cards-bulldozer
    heading: 'Supply cards: Bulldozer'
    digest: 0a200ce21b68
    title:
      en: Two Firebreaks anywhere
      de: Zwei Schneisen an beliebiger Stelle
    questions:
      en: |
        What does the Bulldozer do? [2]
        Do I have to be nearby to use the Bulldozer? [2]
        Can the Bulldozer build next to a fire? [2]
        How many barriers does the Bulldozer place? [2]
        Do the Bulldozer's two Firebreaks have to be together? [2]
        Where can the Bulldozer lay Firebreaks? [2]
        How many Firebreaks come from a Bulldozer? [2]
        Does the Bulldozer have a range limit? [2]
        Does the Bulldozer work beside burning Sectors? [2]
        Can I split the Bulldozer between two places? [2]
        The fire is about to reach a village far from all our pawns, can the Bulldozer put a barrier there? [2]
        Tom says I cannot dig right beside the flames, but I am using the Bulldozer card, who is right? [2]
        I want one Bulldozer barrier in the north and the other in the south of the map, is that allowed? [2]
      de: |
        Was macht der Bulldozer? [2]
        Wie viele Schneisen legt der Bulldozer? [2]
        Darf der Bulldozer neben brennenden Feldern bauen? [2]
        Muss ich für den Bulldozer in der Nähe sein? [2]
    words:
      en: dozer, fire line, barrier, trench, dig, wall
      de: Planierraupe, Brandschneise, Schneise, Sperre, überall, graben
  - rule: supply-cards-strong-coffee
    heading: 'Supply cards: Strong Coffee'
    digest: d2361e45afd1
    title:
      en: Extra actions for Fatigue
      de: Zusatzaktionen gegen Erschöpfung
    questions:
      en: |
        What does Strong Coffee do? [2]
        How many extra actions does Strong Coffee give? [2]
        Who gets the actions if I play Strong Coffee on someone else's turn? [2]
        Is there a downside to Strong Coffee? [2]
        Do I take the Fatigue from Strong Coffee right away? [2]
        Who benefits from Strong Coffee? [2]
        Who takes the Fatigue for Strong Coffee? [2]
        How much Fatigue does Strong Coffee cause? [2]
        When does the Strong Coffee Fatigue arrive? [2]
        Can I avoid the Strong Coffee Fatigue by using only one action? [2]
        I played Strong Coffee during Anna's turn so she could reach the village, which of us gets tired? [2]
        I am almost exhausted and want to drink Strong Coffee, can I use both actions before the Fatigue hits? [2]
        I have used all my actions and need two more to put out the fire, will Strong Coffee do that? [2]
      de: |
        Was macht Starker Kaffee? [2]
        Wie viele Aktionen bringt Starker Kaffee? [2]
        Wer bekommt die Erschöpfung bei Starkem Kaffee? [2]
        Wann kommt die Erschöpfung durch Starken Kaffee? [2]
    words:
      en: bonus actions, action points, boost, tired, exhaustion, caffeine
      de: Starker Kaffee, zusätzliche Aktionen, Erschöpfung, aktiver Spieler, müde
  - rule: supply-cards-weather-report
    heading: 'Supply cards: Weather Report'
    digest: 88acd4307652
    title:
      en: Choosing the Wind direction
      de: Die Windrichtung bestimmen
    questions:
      en: |
        What does the Weather Report card do? [2]
        Can I pick any wind direction with Weather Report? [2]
        How long does Weather Report last? [3]
        Does the wind go back at the end of the turn after Weather Report? [3]
        Does Weather Report stop other cards from changing the wind? [3]
        Can Weather Report reverse the wind completely? [2]
        Which Supply card lets me turn the Wind arrow? [2]
        Is Weather Report limited to turning the arrow one step? [2]
        Is the new direction from Weather Report chosen or random? [2]
        Does the Wind arrow stay as it is after Weather Report? [3]
        What ends the effect of Weather Report? [3]
        The wind is blowing the wrong way and I hold Weather Report, can I spin the arrow to the opposite side? [2]
        I played Weather Report last turn and my friend wants to put the arrow back now, is that right? [3]
        Right after my Weather Report something else told us to turn the wind, does my direction still hold? [3]
      de: |
        Was macht die Karte Wetterbericht? [2]
        Darf ich mit dem Wetterbericht jede Windrichtung wählen? [2]
        Wie lange gilt der Wetterbericht? [3]
        Kann sich der Wind nach dem Wetterbericht wieder drehen? [3]
    words:
      en: forecast, change wind, rotate, reverse, weather vane, duration, permanent
      de: Wetterbericht, Windpfeil, Windrichtung, Vorratskarte, Wind drehen, Wettervorhersage, Dauer
