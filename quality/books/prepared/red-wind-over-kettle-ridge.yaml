# Machine-written: an assistant wrote this for ksr prepare, and ksr checked it against the book.
# You may change or delete any entry.
format: 1
machine_written: 'yes'
rules:
  - rule: overview
    digest: 504cc531a538
    heading: Overview
    title:
      en: Players and shared goal
      de: Spielerzahl und gemeinsames Ziel
    questions:
      en:
        - How many people can play?
        - Is this a cooperative game?
        - Can one player win alone?
        - What are we trying to do?
      de:
        - Wie viele Leute können mitspielen?
        - Spielen wir zusammen oder gegeneinander?
    words:
      en: cooperative, co-op, player count, goal, team game
      de: Feuerwehr, Bewohner, Brandherde, kooperativ, Spielerzahl, Spielziel
  - rule: equipment
    digest: 306f066a144e
    heading: 1. EQUIPMENT
    title:
      en: Contents of the box
      de: Inhalt der Schachtel
    questions:
      en:
        - What comes in the box?
        - How many Flame cubes, Firebreaks and Residents should there be?
      de:
        - Was ist in der Schachtel?
    words:
      en: components, contents, inventory, missing pieces
      de: Ausrüstung, Flammenwürfel, Spielmaterial, Inhalt
  - rule: rolling-out
    digest: 8277305e2328
    heading: 2. ROLLING OUT
    title:
      en: Crew, Residents and starting fires
      de: Mannschaft, Bewohner und Startfeuer
    questions:
      en:
        - How do we set up the map?
        - Do we choose our Roles?
        - Where do our pawns and the truck start?
        - How much Water do I start with?
        - How much Water is in the Engine at the start?
        - How many Residents go in each village?
        - Which way does the wind blow at first?
        - How do we place the Origins?
        - How many Flames are on the board at the start?
        - What if we draw a Hamlet, Lake or Base Camp during setup?
        - Where do the setup Spark cards go?
      de:
        - Wie bauen wir auf?
        - Mit wie viel Wasser starte ich?
        - Wie werden die Brandherde verteilt?
        - Wohin weht der Wind am Anfang?
        - Was passiert, wenn beim Aufbau ein Dorf oder See gezogen wird?
    words:
      en: starting fires, initial placement, preparation, fire truck, village, starting position
      de: Basislager, Löschfahrzeug, Brandherd, Funkenkarten, Weiler, Aufbau, Startfeuer
  - rule: rolling-out-2
    digest: 3be04ec4cb19
    heading: 2. ROLLING OUT (2)
    title:
      en: Supply deck and first player
      de: Vorratsstapel und Startspieler
    questions:
      en:
        - How many Supply cards do I start with?
        - Are our hands open?
        - How do we shuffle in the Red Wind cards?
        - How many Red Winds are in a normal game?
        - How do we make the game harder?
        - Who starts?
      de:
        - Wie viele Karten bekommt jeder am Anfang?
        - Wie werden die Roter-Wind-Karten eingemischt?
        - Wie machen wir das Spiel schwerer?
        - Wer fängt an?
    words:
      en: starting hand, difficulty, hard mode, deck setup, starting player
      de: Vorratskarten, Roter Wind, Veteranen, Starthand, Schwierigkeit, Startspieler
  - rule: a-shift-on-the-line
    digest: d51737a74ce8
    heading: 3. A SHIFT ON THE LINE
    title:
      en: Turn sequence and actions
      de: Zugablauf und Aktionen
    questions:
      en:
        - What do I do on my turn?
        - How many actions do I get?
        - When do I draw a Supply card, and how many?
        - Can I do the same action twice?
        - Do I have to use all my actions?
        - Can I save actions for my next turn?
      de:
        - Wie läuft mein Zug ab?
        - Wie viele Aktionen habe ich?
        - Darf ich Aktionen aufsparen?
    words:
      en: action points, turn structure, carry over, phases
      de: Schicht, Aktionen, Vorratskarte, Zugablauf, Aktionspunkte
  - rule: hike
    digest: ba7dce40b15c
    heading: Hike
    title:
      en: Moving on foot
      de: Bewegung zu Fuß
    questions:
      en:
        - How far can I walk with one action?
        - Can I move diagonally?
        - Do corners count as adjacent for fire or dousing?
        - What does it cost to enter a forest?
        - Is Timber cheaper along a road?
        - How many Residents can I take along on foot?
        - Can I cross a Lake?
      de:
        - Darf ich diagonal laufen?
        - Was kostet es, den Wald zu betreten?
        - Wie viele Bewohner darf ich zu Fuß mitnehmen?
        - Darf ich durch einen See?
    words:
      en: walk, diagonal, forest, escort, movement cost, woods
      de: wandern, Sektor, Wald, benachbart, laufen, diagonal, Bewohner mitnehmen
  - rule: drive
    digest: b82bfc0b3912
    heading: Drive
    title:
      en: Moving the Engine
      de: Das Löschfahrzeug bewegen
    questions:
      en:
        - How far can the truck move?
        - Do I have to be with the Engine to drive it?
        - Can the Engine go off road?
        - Can I give a teammate a lift?
        - How many Residents fit in the truck?
        - Can I pick up or drop off people during a drive?
        - Can I drive into a burning area?
      de:
        - Wie weit fährt das Löschfahrzeug?
        - Wie viele Leute passen ins Fahrzeug?
        - Darf ich unterwegs Bewohner einladen?
        - Darf ich durch Feuer fahren?
    words:
      en: fire truck, vehicle, passengers, capacity, off road, transport
      de: fahren, Löschfahrzeug, Straße, Feuerwehrauto, mitnehmen, einsteigen
  - rule: douse
    digest: b767ffc88a30
    heading: Douse
    title:
      en: Putting out Flames
      de: Flammen löschen
    questions:
      en:
        - How do I put out a fire?
        - How many Flames does one Water remove?
        - Can I spray a neighbouring space?
        - When can I use the truck's Water?
        - How many Flames does tank Water remove?
        - Can I split the Engine's spray between two Sectors?
      de:
        - Wie lösche ich Feuer?
        - Darf ich ein Nachbarfeld löschen?
        - Wie viele Flammen löscht das Wasser aus dem Tank?
    words:
      en: extinguish, put out fire, spray, hose, truck
      de: löschen, Wasser, Flamme, Tank, spritzen, Feuer bekämpfen
  - rule: cut
    digest: c1826fcf4cdd
    heading: Cut
    title:
      en: Laying Firebreaks
      de: Brandschneisen legen
    questions:
      en:
        - How do I build a Firebreak?
        - Where can I place a Firebreak?
        - Can I Cut next to a burning Sector?
        - Can people or the truck cross a Firebreak?
        - What if we run out of Firebreak sticks?
        - Can I move a Firebreak that is already placed?
      de:
        - Wie lege ich eine Brandschneise?
        - Darf ich neben einem Feuer eine Schneise legen?
        - Was passiert, wenn alle Schneisen verbaut sind?
    words:
      en: barrier, fire line, dig, wall, sticks
      de: Brandschneise, Kante, schlagen, Barriere, Stäbchen
  - rule: refill
    digest: a9caf8dd485f
    heading: Refill
    title:
      en: Getting Water
      de: Wasser auffüllen
    questions:
      en:
        - Where can I get more Water?
        - How much Water can I carry?
        - Can I fill up beside a Lake?
        - How do I refill the truck, and does it take another action?
        - How much does the Engine's tank hold?
      de:
        - Wo bekomme ich neues Wasser?
        - Wie viel Wasser darf ich tragen?
        - Wie fülle ich den Tank auf?
    words:
      en: reload, top up, capacity, out of water, truck
      de: auffüllen, Wasser, See, Basislager, tanken, Rucksack
  - rule: hand-over
    digest: 48e80212087a
    heading: Hand Over
    title:
      en: Sharing Water and cards
      de: Wasser und Karten übergeben
    questions:
      en:
        - Can I give a card to another player?
        - How much Water can I pass in one action?
        - Can I pass Water and a card with one action?
        - Do we have to be on the same space to trade?
        - Can I take something from a teammate on my turn?
        - Can I take over someone's Fatigue?
      de:
        - Darf ich Karten an Mitspieler geben?
        - Wie viel Wasser darf ich übergeben?
        - Müssen wir zum Tauschen auf demselben Feld stehen?
    words:
      en: trade, share, swap, transfer, pass
      de: übergeben, Wasser, Vorratskarte, tauschen, teilen
  - rule: contain
    digest: f0fd99643ec4
    heading: Contain
    title:
      en: Removing an Origin
      de: Einen Brandherd eindämmen
    questions:
      en:
        - How do I get rid of an Origin?
        - Which cards do I need to Contain?
        - Do I have to stand on the Origin?
        - Can I Contain while the Origin is still burning?
        - Do the neighbouring Sectors have to be free of fire too?
        - Do I get the effects of the cards I discard to Contain?
      de:
        - Wie dämme ich einen Brandherd ein?
        - Welche Karten brauche ich zum Eindämmen?
        - Dürfen die Nachbarfelder beim Eindämmen brennen?
    words:
      en: fire source, matching cards, pair, objective, put out for good
      de: eindämmen, Brandherd, gleiche Farbe, Brandquelle, Kartenpaar
  - rule: rest
    digest: b84fe6c13cda
    heading: Rest
    title:
      en: Removing Fatigue
      de: Erschöpfung abbauen
    questions:
      en:
        - How do I get rid of Fatigue?
        - How much Fatigue does one Rest remove?
        - Is resting better at Base Camp?
        - Can I Rest next to a fire?
      de:
        - Wie werde ich Erschöpfung los?
        - Darf ich mich neben einem Feuer ausruhen?
    words:
      en: recover, heal, tired, exhaustion
      de: ausruhen, Erschöpfung, Basislager, erholen, Pause
  - rule: running-the-fire
    digest: f20607673161
    heading: 4. RUNNING THE FIRE
    title:
      en: Turning Spark cards
      de: Funkenkarten aufdecken
    questions:
      en:
        - How many Spark cards do I draw each turn?
        - Do I resolve Sparks one by one?
        - How many Flames does a Spark add?
        - How many Flames does Grass get?
        - When do we start drawing three Sparks?
        - What if a Spark shows a Lake or a burnt-out area?
        - Do I draw a replacement for a Spark that does nothing?
        - What if the Spark deck runs out?
      de:
        - Wie viele Funkenkarten decke ich auf?
        - Wie viele Flammen kommen auf Gras?
        - Ab wann ziehen wir drei Funkenkarten?
        - Was passiert bei einer Karte mit See oder Asche?
    words:
      en: fire phase, new fires, fire cards, ignite, reshuffle
      de: Funkenkarte, Flamme, Gras, Feuerphase, aufdecken, neu mischen
  - rule: running-the-fire-2
    digest: f52f5fde8a0c
    heading: 4. RUNNING THE FIRE (2)
    title:
      en: Flares and spreading
      de: Auflodern und Ausbreitung
    questions:
      en:
        - When does a Sector count as burning?
        - How many Flames can one space hold?
        - What happens when a fourth Flame is added?
        - Which way does the fire spread in a Flare?
        - Can fire spread against the wind?
        - Can Flares cause a chain reaction?
        - Can the same Sector Flare twice from one card?
        - What happens to Flames that go off the board or into a Lake?
      de:
        - Was passiert bei der vierten Flamme?
        - Wohin breitet sich das Feuer aus?
        - Gibt es Kettenreaktionen?
        - Was passiert mit Flammen am Spielplanrand?
    words:
      en: outbreak, spread, chain reaction, explosion, overflow, maximum cubes
      de: auflodern, brennend, Windrichtung, Ausbruch, ausbreiten, Kettenreaktion
  - rule: running-the-fire-3
    digest: f6dd8e29df36
    heading: 4. RUNNING THE FIRE (3)
    title:
      en: Firebreaks against spreading Flames
      de: Wirkung der Brandschneisen
    questions:
      en:
        - What does a Firebreak do?
        - Is a Firebreak removed after it blocks a Flame?
        - Does a Firebreak stop fire moving with the wind?
        - Does a Firebreak survive a sideways Flame?
      de:
        - Was bewirkt eine Brandschneise?
        - Wann wird eine Brandschneise verbraucht?
    words:
      en: block, barrier, destroyed, fire line, sideways
      de: Brandschneise, Seitenwind, Windrichtung, aufhalten, verbraucht
  - rule: running-the-fire-4
    digest: ee611683a109
    heading: 4. RUNNING THE FIRE (4)
    title:
      en: Burning out and Ash
      de: Ausbrennen und Asche
    questions:
      en:
        - When does a Sector turn to Ash?
        - What happens to the Flames in a Sector that Flared?
        - How far does the Loss marker move for a burnt Sector?
        - What does it cost us when a village burns down?
        - Does an Origin burn out after a Flare?
        - Does a Flare at an Origin move the Loss marker?
        - Can Ash burn again?
        - What does it cost to walk into burnt Timber?
        - Can I drive on a road under Ash?
      de:
        - Wann wird ein Sektor zu Asche?
        - Wie viel Verlust kostet ein abgebranntes Dorf?
        - Brennt ein Brandherd auch aus?
        - Kann Asche wieder brennen?
        - Darf ich über Asche fahren?
    words:
      en: burnt down, destroyed, damage track, scorched, village
      de: ausbrennen, Asche, Verlustmarker, Weiler, Brandherd, abgebrannt, Schaden
  - rule: things-every-crew-learns
    digest: 79c754fbdc9e
    heading: 5. THINGS EVERY CREW LEARNS
    title:
      en: Resolving Red Wind
      de: Roten Wind abhandeln
    questions:
      en:
        - What happens when I draw Red Wind?
        - Do I get another Supply card after Red Wind?
        - Which way does the wind turn?
        - Which Sectors get Flames from Red Wind?
        - Do contained Origins get a Flame from Red Wind?
        - What happens to the Spark discards on Red Wind?
        - Do we still draw Sparks after Red Wind?
        - Can I play a card in the middle of Red Wind?
      de:
        - Was passiert beim Roten Wind?
        - Ziehe ich nach dem Roten Wind eine Ersatzkarte?
        - In welche Richtung dreht der Wind?
        - Darf ich während des Roten Winds Karten spielen?
    words:
      en: epidemic, escalation, wind change, intensify, event card
      de: Roter Wind, Windpfeil, Brandherd, Funkenablage, Windwechsel, Eskalation
  - rule: things-every-crew-learns-2
    digest: 3c7488861562
    heading: 5. THINGS EVERY CREW LEARNS (2)
    title:
      en: Fatigue and Collapse
      de: Erschöpfung und Zusammenbruch
    questions:
      en:
        - When do I get Fatigue?
        - What happens if I end my turn in a fire?
        - Can I run through Flames without harm?
        - What happens to me if my Sector Flares, even on another player's turn?
        - How many actions do I lose to Fatigue?
        - What happens at three Fatigue?
        - How far does the Loss marker move when someone Collapses?
        - Do I keep my cards and Water after Collapsing?
        - Do I miss a turn after a Collapse?
        - What happens to the Residents with me when I Collapse?
      de:
        - Wann bekomme ich Erschöpfung?
        - Darf ich durch Feuer laufen?
        - Was bewirkt Erschöpfung?
        - Was passiert bei drei Erschöpfung?
        - Muss ich nach einem Zusammenbruch aussetzen?
    words:
      en: exhaustion, knocked out, injured, die, tired, damage
      de: Erschöpfung, Zusammenbruch, Rauch, Basislager, ohnmächtig, verletzt
  - rule: things-every-crew-learns-3
    digest: 4f28580b3323
    heading: 5. THINGS EVERY CREW LEARNS (3)
    title:
      en: Residents and a wrecked Engine
      de: Bewohner und zerstörtes Fahrzeug
    questions:
      en:
        - Do Residents move on their own?
        - Can I lead Residents through fire on foot?
        - Can Residents ride the truck through a fire?
        - Do Residents die when their space catches fire?
        - When do Residents go Missing?
        - How do I rescue a Resident?
        - Do we get a reward for saving people?
        - How can we move the Loss marker back?
        - What happens if the Engine is caught in a Flare?
        - Can we repair a wrecked Engine?
      de:
        - Wie rette ich Bewohner?
        - Dürfen Bewohner durch brennende Felder?
        - Wann gelten Bewohner als vermisst?
        - Wann geht der Verlustmarker zurück?
        - Was passiert, wenn das Löschfahrzeug in ein Auflodern gerät?
    words:
      en: rescue, evacuate, civilians, die, victims, truck destroyed
      de: Bewohner, vermisst, in Sicherheit, Löschfahrzeug, retten, evakuieren, zerstört
  - rule: things-every-crew-learns-4
    digest: a75dd06278a9
    heading: 5. THINGS EVERY CREW LEARNS (4)
    title:
      en: Card play, talk, Base Camp
      de: Karten, Absprachen und Basislager
    questions:
      en:
        - Does playing a Supply card cost an action?
        - Can I play a card on someone else's turn?
        - Can I play a card after seeing a Spark?
        - What is the hand limit?
        - What do I do when I get a sixth card?
        - Can we look through the discard piles?
        - Can we discuss our plans openly?
        - Who decides when we disagree?
        - Can the team force me to play my card?
        - Can Base Camp catch fire?
        - How many pawns can share a space?
      de:
        - Kostet eine Vorratskarte eine Aktion?
        - Darf ich Karten im Zug eines anderen spielen?
        - Wie viele Handkarten darf ich haben?
        - Wer entscheidet, wenn wir uneinig sind?
        - Kann das Basislager brennen?
    words:
      en: hand limit, free action, out of turn, timing, communication, safe zone
      de: Vorratskarte, Ablagestapel, Basislager, Handlimit, freie Aktion, absprechen
  - rule: the-end-of-the-day
    digest: 18829b591bd6
    heading: 6. THE END OF THE DAY
    title:
      en: Winning, losing and score
      de: Sieg, Niederlage und Punkte
    questions:
      en:
        - How do we win?
        - How many Residents do we need to save?
        - Do we have to put out every fire?
        - How do we lose?
        - At which Loss number is the game over?
        - How many Residents can we afford to lose?
        - What happens if we run out of Flame cubes?
        - What happens when the Supply deck is empty?
        - How do we work out our score?
        - How do we rank two games with the same score?
      de:
        - Wie gewinnen wir?
        - Müssen alle Feuer gelöscht sein?
        - Wann haben wir verloren?
        - Was passiert, wenn die Flammenwürfel ausgehen?
        - Was passiert, wenn der Vorratsstapel leer ist?
        - Wie zählen wir Punkte?
    words:
      en: victory condition, defeat, game over, out of cubes, tiebreaker, rescued
      de: gewinnen, verlieren, Verlustmarker, Brandherde, Spielende, Siegbedingung, Punkte
  - rule: short-handed
    digest: 79fc9fa90a38
    heading: 7. SHORT-HANDED
    title:
      en: Two players, solo, easier game
      de: Zu zweit, solo, leichteres Spiel
    questions:
      en:
        - How many cards do we start with in a two-player game?
        - Can we trade from neighbouring spaces with two players?
        - How many characters do I control solo?
        - Can I change the turn order of my Roles in solo?
        - What are the starting hand and hand limit in solo?
        - Do my solo pawns share Water and Fatigue?
        - Can I use the Dispatcher alone?
        - Is there an easy mode for beginners?
      de:
        - Was ändert sich zu zweit?
        - Wie spiele ich allein?
        - Wie viele Handkarten habe ich solo?
        - Wie machen wir das Spiel leichter?
    words:
      en: 2 players, single player, easy mode, beginner, variant, difficulty
      de: zwei Spieler, Solospiel, gemeinsame Hand, zu zweit, allein, Einsteiger
  - rule: roles-sawyer
    digest: 3ef1a0ac6cef
    heading: 'Roles: Sawyer'
    title:
      en: Double Firebreaks and Timber
      de: Doppelte Schneisen und Wald
    questions:
      en:
        - What can the Sawyer do?
        - How many Firebreaks does the Sawyer lay per action?
        - Where do the Sawyer's Firebreaks go?
        - What does the Sawyer pay to enter forest?
      de:
        - Wie viele Schneisen legt die Sägerin?
        - Was zahlt die Sägerin für den Wald?
    words:
      en: lumberjack, chainsaw, forest, character ability
      de: Sägerin, Brandschneise, Wald, Holzfällerin
  - rule: roles-smokejumper
    digest: 3f53d5e0c7c9
    heading: 'Roles: Smokejumper'
    title:
      en: Jumping across the map
      de: Sprung über den Plan
    questions:
      en:
        - How does the Smokejumper's jump work?
        - How many actions does a jump cost?
        - Can the Smokejumper jump twice in a turn?
        - Can the Smokejumper land in a fire or a Lake?
        - Can the Smokejumper jump with Residents?
        - How much Water can the Smokejumper carry?
      de:
        - Wo darf der Feuerspringer landen?
        - Darf der Feuerspringer Bewohner mitnehmen?
        - Wie viel Wasser trägt der Feuerspringer?
    words:
      en: parachute, teleport, fly, character ability
      de: Feuerspringer, Sprung, landen, Fallschirm
  - rule: roles-medic
    digest: 5e0815a073ea
    heading: 'Roles: Medic'
    title:
      en: Treating teammates
      de: Mitspieler behandeln
    questions:
      en:
        - What can the Medic do?
        - How much Fatigue does the Medic remove?
        - Does the Medic have to be on the same space?
        - Can the Medic heal in a burning Sector?
        - Can the Medic heal herself?
      de:
        - Was kann die Sanitäterin?
        - Darf sich die Sanitäterin selbst heilen?
    words:
      en: heal, doctor, first aid, exhaustion
      de: Sanitäterin, Erschöpfung, behandeln, heilen
  - rule: roles-lookout
    digest: 72e16f6c5b0b
    heading: 'Roles: Lookout'
    title:
      en: Previewing Spark cards
      de: Funkenkarten vorab ansehen
    questions:
      en:
        - What can the Lookout do?
        - When does the Lookout peek, and at how many cards?
        - Can the Lookout tell the team what he saw?
        - Can the Lookout rearrange the Spark cards?
      de:
        - Wie viele Karten sieht sich der Späher an?
        - Darf der Späher die Karten umsortieren?
    words:
      en: peek, scout, preview, rearrange
      de: Späher, Ausguck, Funkenkarten, ansehen, umsortieren
  - rule: roles-deputy
    digest: a9819d66d5bd
    heading: 'Roles: Deputy'
    title:
      en: Leading more Residents
      de: Mehr Bewohner führen
    questions:
      en:
        - What can the Deputy do?
        - How many Residents can the Deputy take on foot?
        - Can the Deputy lead Residents into fire?
        - Will Residents follow the Deputy into two Flames?
      de:
        - Wie viele Bewohner nimmt der Hilfssheriff mit?
        - Folgen Bewohner dem Hilfssheriff ins Feuer?
    words:
      en: sheriff, escort, evacuate, police
      de: Hilfssheriff, Bewohner, führen, evakuieren, Polizistin
  - rule: roles-dispatcher
    digest: 6380886acbda
    heading: 'Roles: Dispatcher'
    title:
      en: Moving teammates' pawns
      de: Figuren der Mitspieler bewegen
    questions:
      en:
        - What can the Dispatcher do?
        - Does the Dispatcher need permission to move me?
        - Can the Dispatcher drive the truck with another pawn?
        - Can the Dispatcher Douse or Cut with my pawn?
        - Does my Role ability apply when the Dispatcher moves me?
      de:
        - Darf der Disponent andere Figuren bewegen?
        - Gilt meine Fähigkeit, wenn der Disponent mich zieht?
    words:
      en: move others, coordinator, consent, remote control
      de: Disponent, Figuren bewegen, Erlaubnis, Leitstelle
  - rule: supply-cards
    digest: fc049a19f2ce
    heading: Supply cards
    title:
      en: Copies, colours and discarding
      de: Anzahl, Farben und Ablegen
    questions:
      en:
        - How many copies of each Supply card are there?
        - Does every Supply card come in each colour?
        - Can I use a Supply card more than once?
      de:
        - Wie oft gibt es jede Vorratskarte?
        - Behalte ich eine Vorratskarte nach dem Spielen?
    words:
      en: single use, copies, distribution, reusable
      de: Vorratskarten, Farbe, ablegen, einmalig
  - rule: supply-cards-air-tanker
    digest: 9beb5e4d7135
    heading: 'Supply cards: Air Tanker'
    title:
      en: Dousing a line of Sectors
      de: Eine Reihe von Sektoren löschen
    questions:
      en:
        - What does the Air Tanker do?
        - Can the Air Tanker take three Flames from one Sector?
        - Do the Air Tanker's Sectors have to be in a row?
        - Can I play the Air Tanker after Red Wind?
      de:
        - Was löscht das Löschflugzeug?
        - Darf ich das Löschflugzeug nach Rotem Wind spielen?
    words:
      en: plane, water bomber, air drop, extinguish
      de: Löschflugzeug, gerade Linie, Flammen, Wasserabwurf
  - rule: supply-cards-helicopter
    digest: 6515e0551109
    heading: 'Supply cards: Helicopter'
    title:
      en: Flying to Base Camp
      de: Flug zum Basislager
    questions:
      en:
        - What does the Helicopter do?
        - How many Residents can the Helicopter rescue?
        - Can the Helicopter take a pawn and Residents together?
        - Can the Helicopter fly me anywhere but Base Camp?
        - Can the Helicopter pick up from a burning Sector?
        - Can the Helicopter move the truck?
      de:
        - Wen darf der Hubschrauber mitnehmen?
        - Wohin fliegt der Hubschrauber?
        - Kann der Hubschrauber das Löschfahrzeug transportieren?
    words:
      en: airlift, chopper, evacuate, rescue
      de: Hubschrauber, Basislager, ausfliegen, Helikopter
  - rule: supply-cards-backburn
    digest: 3087f6825d07
    heading: 'Supply cards: Backburn'
    title:
      en: Placing Ash on purpose
      de: Absichtlich Asche legen
    questions:
      en:
        - What does Backburn do?
        - Where can I play Backburn?
        - Does Backburn move the Loss marker?
        - Can I Backburn a Sector with fire or people in it?
        - Can I Backburn a Hamlet, an Origin or Base Camp?
      de:
        - Wo darf ich ein Gegenfeuer legen?
        - Kostet das Gegenfeuer Verlust?
    words:
      en: controlled burn, counterfire, scorch, buffer
      de: Gegenfeuer, Asche, Verlustmarker, kontrolliert abbrennen
  - rule: supply-cards-fire-shelter
    digest: dfcf7cfe4611
    heading: 'Supply cards: Fire Shelter'
    title:
      en: Surviving a Flare
      de: Ein Auflodern überstehen
    questions:
      en:
        - What does the Fire Shelter do?
        - Can I play the Fire Shelter in the middle of a Spark?
        - Do I take Fatigue with the Fire Shelter?
        - How many Residents does the Fire Shelter save?
        - Does my Fire Shelter protect a teammate?
      de:
        - Wann spiele ich das Schutzzelt?
        - Wie viele Bewohner rettet das Schutzzelt?
    words:
      en: protection, emergency tent, reaction, shield
      de: Schutzzelt, auflodern, Erschöpfung, überleben, Feuerschutz
  - rule: supply-cards-night-dew
    digest: 5b4e260f9e12
    heading: 'Supply cards: Night Dew'
    title:
      en: Fewer Spark cards
      de: Weniger Funkenkarten
    questions:
      en:
        - What does Night Dew do?
        - How long does Night Dew last?
        - Can we play two Night Dews in the same turn?
      de:
        - Was macht der Nachttau?
        - Darf man mehrere Nachttau-Karten zusammen spielen?
    words:
      en: skip a spark, stack, quiet night, slow the fire
      de: Nachttau, Funkenkarte, kombinieren, weniger aufdecken
  - rule: supply-cards-bulldozer
    digest: 0a200ce21b68
    heading: 'Supply cards: Bulldozer'
    title:
      en: Firebreaks anywhere
      de: Brandschneisen an beliebiger Stelle
    questions:
      en:
        - What does the Bulldozer do?
        - How many Firebreaks does the Bulldozer place?
        - Does my pawn have to be nearby for the Bulldozer?
        - Can the Bulldozer build next to a fire?
      de:
        - Wo darf die Planierraupe Schneisen legen?
        - Darf die Planierraupe neben Feuer bauen?
    words:
      en: dozer, barrier, remote, fire line
      de: Planierraupe, Bulldozer, Brandschneise, überall
  - rule: supply-cards-strong-coffee
    digest: d2361e45afd1
    heading: 'Supply cards: Strong Coffee'
    title:
      en: Extra actions for Fatigue
      de: Zusatzaktionen gegen Erschöpfung
    questions:
      en:
        - What does Strong Coffee do?
        - How many more actions does Strong Coffee give?
        - Who gets the actions and Fatigue if I play Coffee on another player's turn?
        - When do I take the Fatigue from Strong Coffee?
      de:
        - Wie viele Aktionen bringt der starke Kaffee?
        - Wann bekomme ich die Erschöpfung vom Kaffee?
    words:
      en: bonus actions, boost, caffeine, longer turn
      de: starker Kaffee, Zusatzaktionen, Erschöpfung, Extraaktion
  - rule: supply-cards-weather-report
    digest: 88acd4307652
    heading: 'Supply cards: Weather Report'
    title:
      en: Changing the wind
      de: Den Wind drehen
    questions:
      en:
        - What does the Weather Report do?
        - Can I pick any wind direction with the Weather Report?
        - Does the wind turn back after the Weather Report?
      de:
        - Was macht der Wetterbericht?
        - Wie lange gilt die Windrichtung vom Wetterbericht?
    words:
      en: forecast, change wind, rotate, permanent
      de: Wetterbericht, Windpfeil, Windrichtung, drehen
