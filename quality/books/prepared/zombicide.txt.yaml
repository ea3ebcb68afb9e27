# Machine-written: a large model's replies to ksr prepare. `python -m quality prepare` makes this file.
format: 1
machine_written: 'yes'
rules:
  - digest: 79c733cc9aa0
    no_rule: 'yes'
  - digest: 828145b45239
    title:
      en: Game idea and goal
      de: Spielidee und Ziel
    questions:
      en: |
        Is Zombicide a cooperative game? [1]
        Does someone have to play the zombies? [1]
        How many Survivors can one player control? [2]
        How do we win? [3]
        What is the goal of the game? [3]
      de: |
        Spielen wir miteinander oder gegeneinander? [1]
        Muss jemand die Zombies steuern? [1]
        Wie viele Überlebende kann ein Spieler führen? [2]
        Wie gewinnen wir? [3]
    words:
      en: co-op, team game, victory condition, game master, characters
      de: kooperativ, Überlebende, Missionsziele, Spielziel, gewinnen, Spielleiter
  - digest: 3841b6d930b9
    title:
      en: Teamwork and component counts
      de: Teamarbeit und Spielmaterial
    questions:
      en: |
        Can we give each other advice? [1]
        How many Survivor Identity Cards are in the box? [5]
        How many mini-cards come with the game? [6]
        How many Zombie, Equipment and Wounded cards are there? [7]
        How many door, noise and skill tokens should we have? [8]
      de: |
        Dürfen wir uns absprechen? [1]
        Wie viele Charakterbögen sind in der Schachtel? [5]
        Wie viele Zombie-, Ausrüstungs- und Wundenkarten gibt es? [7]
        Wie viele Tür-, Lärm- und Fertigkeitsmarker gibt es? [8]
    words:
      en: components, box contents, tokens, missing pieces, table talk
      de: Zusammenarbeit, Zombiekarten, Ausrüstungskarten, Spielmaterial, Inhalt, Marker, absprechen
  - digest: ad8e3341417a
    title:
      en: Board, decks and Survivor count
      de: Spielplan, Stapel und Zahl der Überlebenden
    questions:
      en: |
        How do we set up the game? [1]
        How many characters does each player get? [8]
        How many survivors do I use when playing solo? [9]
        How many survivors each in a two-player game? [10]
        Which cards do we take out of the equipment deck? [4]
        Is the Molotov shuffled into the search deck? [5]
        Where do our figures start? [13]
        What is the first step of setup? [1]
        When do we lay out the tiles? [2]
        When are doors, cars and Objectives placed? [3]
        Are Evil Twins and Ma's Shotgun set aside? [4]
        Do Pan and Wounded cards go in the deck? [5]
        How many Fire Axe, Crowbar and Pistol cards are kept out? [6]
        Are Zombie and Equipment cards shuffled separately? [7]
        Can we choose our Survivors? [8]
        How many Survivors per player with three players? [11]
        How many Survivors with four, five or six players? [12]
        There are only two of us tonight. Do we take one character each, or should we play several? [10]
        I searched a room and drew a wound card from the pile. Should those have been removed at the start? [5]
        We have built the map and picked our characters. Can we put the minis anywhere we like? [13]
      de: |
        Wie wird das Spiel aufgebaut? [1]
        Wie viele Überlebende bekommt jeder Spieler? [8]
        Mit wie vielen Figuren spielt man allein? [9]
        Welche Karten werden vorher aussortiert? [4]
        Wo starten die Überlebenden? [13]
    words:
      en: solo, characters, heroes, player count, preparation, remove cards, search deck, scenario
      de: Aufbau, Mission, Überlebende, Startzone, Ausrüstungsstapel, Spielerzahl, aussortieren, Charaktere
  - digest: d3c049d6f989
    title:
      en: Starting experience and Skill
      de: Starterfahrung und erste Fertigkeit
    questions:
      en: |
        How much XP do I start with? [1]
        Which danger level do we start at? [1]
        Do I have a skill from the start? [1]
        Where does the slider go on my character sheet? [1]
        Can I choose my starting skill? [1]
        Where is the experience tracker placed at setup? [1]
        Where does the first Skill counter go? [1]
        Do Survivors begin in the blue area of the Danger Bar? [1]
        How do I prepare my Identity Card? [1]
        How many abilities are unlocked at the beginning? [1]
        We are setting up and each have a little plastic pointer for the character sheet. Where should it start? [1]
        My character card lists lots of abilities in different colors. Which one can I use on the first turn? [1]
        My friend says we have to kill zombies before getting the blue ability. Or do we have it right away? [1]
      de: |
        Mit wie viel Erfahrung starte ich? [1]
        Auf welcher Gefahrenstufe beginnen wir? [1]
        Habe ich von Anfang an eine Fertigkeit? [1]
        Wohin kommt der Erfahrungsanzeiger? [1]
    words:
      en: XP, slider, character sheet, starting level, ability, dashboard
      de: Erfahrungsanzeiger, Gefahrenleiste, Fertigkeit, Charakterbogen, blaue Stufe, Startfähigkeit
  - digest: 03346b07d407
    title:
      en: Starting weapons and first player
      de: Startwaffen und Startspieler
    questions:
      en: |
        What weapons do we start with? [1]
        Can we choose our starting weapon? [1]
        Does Phil get his pistol on top of a starting card? [2]
        Who goes first? [5]
        How many items does each survivor start with? [1]
        Can Phil start with two pistols? [4]
        Is starting equipment dealt randomly? [1]
        How many Pans are dealt? [1]
        Who gets the Fire Axe, Crowbar and Pistol? [1]
        When do I receive a weapon listed in my starting Skill? [2]
        Is the weapon on my Identity Card taken from the Equipment deck? [4]
        Who gets the first player token? [5]
        Is the first player picked at random? [6]
        We have six survivors but only an axe, a crowbar and a pistol to hand out. What do the others get? [1]
        My character's ability says he starts with a gun. Do I still get one of the random cards as well? [2]
        We were about to roll a die to see who begins. Or can we just agree on someone? [6]
      de: |
        Mit welchen Waffen starten wir? [1]
        Dürfen wir die Startausrüstung aussuchen? [1]
        Bekommt Phil seine Pistole zusätzlich? [2]
        Wer fängt an? [5]
    words:
      en: starting gear, initial items, frying pan, loadout, who goes first, gun
      de: Startausrüstung, Feuerwehraxt, Brecheisen, Pistole, Pfanne, Startspieler, Startwaffe, anfangen
  - digest: 788715ea4326
    title:
      en: Series of game turns
      de: Abfolge der Spielrunden
    questions:
      en: |
        How is a game of Zombicide structured? [1]
        Is the game played in rounds? [1]
      de: |
        Wie ist eine Partie gegliedert? [1]
        Wird in Runden gespielt? [1]
    words:
      en: rounds, game flow, structure, sequence of play
      de: Spielrunden, Überblick, Spielablauf, Rundenablauf
  - digest: ef91f7192bea
    title:
      en: Turn order and number of Actions
      de: Zugreihenfolge und Zahl der Aktionen
    questions:
      en: |
        How many actions do I get per turn? [2]
        Can I play my characters in any order? [1]
        Can I switch between my survivors in the middle of their actions? [1]
        Does play go clockwise? [4]
        Can I get more than three actions? [2]
        Are the three actions per player or per character? [2]
        Do all players go before the zombies? [5]
        Who starts the Players' Phase? [1]
        Are Survivors activated one at a time? [1]
        Do Skills give extra Actions? [2]
        What can a Survivor use Actions for? [3]
        Who goes next after I have activated all my Survivors? [4]
        Can players take turns in any order they like? [4]
        When does the Players' Phase end? [5]
        I control two characters and want to move one, shoot with the other, then go back to the first. Can I? [1]
        It would help if my friend across the table went before my left neighbour. Can we change the order? [4]
        I am running three survivors. Do they share three actions or does each of them get three? [2]
      de: |
        Wie viele Aktionen hat ein Überlebender pro Zug? [2]
        In welcher Reihenfolge aktiviere ich meine Überlebenden? [1]
        Wer ist als Nächstes dran? [4]
        Wann endet die Spielerphase? [5]
    words:
      en: turn order, clockwise, action points, characters, heroes, alternate
      de: Spielerphase, Aktionen, aktivieren, Überlebende, Startspieler, Zugreihenfolge, Uhrzeigersinn
  - digest: 1832f7b0b6a5
    title:
      en: Overview of the Zombies' turn
      de: Überblick über die Zombiephase
    questions:
      en: |
        What happens on the zombies' turn? [1]
        Can a normal Zombie move and attack in the same turn? [1]
        Where do Zombies go if they see no Survivor? [1]
        Can a Runner attack twice, or move and then attack? [2]
        Do new Zombies spawn before or after the others act? [3]
      de: |
        Was passiert in der Zombiephase? [1]
        Wohin laufen Zombies, wenn sie niemanden sehen? [1]
        Können Läufer zweimal angreifen? [2]
        Erscheinen neue Zombies vor oder nach der Aktivierung? [3]
    words:
      en: enemy turn, bite, chase, loudest, spawn points, sequence
      de: Zombiephase, Aktivierung, Läufer, Brutzone, Lärm, Zombiezug, beißen
  - digest: 2e0b447c4f04
    title:
      en: Clearing noise, passing first player
      de: Lärm entfernen, Startspieler wechseln
    questions:
      en: |
        When do we remove noise tokens? [1]
        Does noise carry over to the next round? [1]
        Does the starting player change every round? [1]
        Who goes first next round? [1]
        What do we do at the end of a round? [1]
        What happens in the End Phase? [1]
        Are all Noise tokens removed at once? [1]
        In which direction is the first player token passed? [1]
        When is the first player token handed on? [1]
        When does a new game turn begin? [2]
        The zombies have moved and spawned and there are still noise markers all over the map, do they stay? [1]
        Tom has started every round so far, should the first player marker be moving around the table? [1]
        I fired my gun three times last round, does that noise still attract zombies in this round? [1]
      de: |
        Wann werden die Lärmmarker entfernt? [1]
        Wechselt der Startspieler jede Runde? [1]
        Bleibt Lärm bis zur nächsten Runde liegen? [1]
        Was passiert in der Endphase? [1]
    words:
      en: cleanup, end of round, starting player, sound markers, rotate, clockwise
      de: Endphase, Lärmmarker, Startspielermarker, Rundenende, aufräumen, weitergeben
  - digest: e95fce3bb054
    title:
      en: Victory and defeat conditions
      de: Sieg und Niederlage
    questions:
      en: |
        How do we win? [2]
        Do we lose if one survivor dies? [1]
        Do I still win if my character is dead? [3]
        Do we have to finish the round after completing the mission? [2]
        Do we play as a team or against each other? [3]
        Do we have to kill all zombies to win? [2]
        When is the game lost? [1]
        What happens when all Survivors are killed? [1]
        Must all Mission objectives be accomplished? [2]
        Is the game won immediately? [2]
        Is Zombicide cooperative? [3]
        Can a Survivor be sacrificed so that the team wins? [3]
        Is there a single winner? [3]
        Both my characters were eaten but the others completed the mission, do I count as a winner too? [3]
        We completed the last goal while surrounded by zombies, do they get their turn before we win? [2]
        One of our six survivors just died in the third round, is the game over for all of us? [1]
      de: |
        Wie gewinnen wir? [2]
        Haben wir verloren, wenn ein Überlebender stirbt? [1]
        Gewinne ich mit, wenn meine Figuren tot sind? [3]
        Endet das Spiel sofort, wenn die Missionsziele erfüllt sind? [2]
    words:
      en: game over, defeat, co-op, team, goal, scenario, party wipe
      de: gewinnen, verlieren, Missionsziele, kooperativ, Spielende, Niederlage, gemeinsam
  - digest: be6073320a7b
    title:
      en: Seeing in streets and buildings
      de: Sicht auf Straßen, in Gebäuden
    questions:
      en: |
        Can I see or shoot diagonally? [3]
        How far can I see down a street? [4]
        How far can I see inside a building? [7]
        Can I shoot from a building out into the street? [8]
        Can I shoot into a building from the street? [8]
        Can zombies see me around a corner? [2]
        Do other figures block line of sight? [4]
        Does line of sight on streets run in straight lines? [2]
        What ends a line of sight outdoors? [4]
        Which rooms can an Actor see into? [5]
        Do walls block sight between rooms that share an opening? [6]
        Can I see through two rooms in a row? [7]
        How many street Zones can I see when looking out of a building? [8]
        How many Zones into a building can I see from outside? [8]
        I have a rifle and the doorways of three rooms line up, can I shoot the zombie in the far room? [7]
        I am standing in a room with an open door, can zombies three spaces straight down the street see me? [8]
        A Walker is on the space diagonal to mine at the crossing, do I have a clear shot at it? [3]
        The zombie in the next room stands behind the wall and not at the doorway, can I still see it? [6]
      de: |
        Kann ich diagonal sehen oder schießen? [3]
        Wie weit reicht die Sicht auf der Straße? [4]
        Wie weit sehe ich in einem Gebäude? [7]
        Kann ich aus einem Gebäude auf die Straße schießen? [8]
    words:
      en: LOS, visibility, vision, around corners, doorway, indoors, shoot through
      de: Sichtlinie, Straße, Gebäude, Öffnung, diagonal, Sichtweite, um die Ecke, sehen
  - digest: 158e0e05a6d6
    title:
      en: Meaning of Actor
      de: Bedeutung von Akteur
    questions:
      en: |
        What is an Actor? [1]
        Do Zombies count as Actors? [1]
        Does a rule about Actors include Survivors? [1]
      de: |
        Was ist ein Akteur? [1]
        Zählen Zombies als Akteure? [1]
        Sind Überlebende auch Akteure? [1]
    words:
      en: definition, figure, character, miniature, model
      de: Akteur, Überlebender, Zombie, Figur, Begriff
  - digest: 32c962e8e885
    title:
      en: What counts as a Zone
      de: Was als Zone zählt
    questions:
      en: |
        What counts as one space on the board? [2]
        Is each room its own zone? [1]
        Where does a street zone begin and end? [2]
        Is a street across two tiles one zone or two? [3]
        Can I see through a closed door? [8]
        Is an intersection of four tiles a single zone? [3]
        What is a Zone inside a building? [1]
        Do pedestrian crossings mark the borders of Zones? [2]
        Can a Zone extend over several tiles? [3]
        Does a tile edge split a street Zone? [4]
        Why can Wanda and Josh not see some Zones in the example? [6]
        Can a Survivor see a Zone through an open door? [9]
        How far does sight reach into a building in the example? [10]
        The street runs along the seam of two map boards, does stepping over the seam cost me a move? [3]
        One room is much bigger than the others in the house, does it still count as only one space? [1]
        We cannot find any squares on the road, are the zebra stripes what divides it into spaces? [2]
      de: |
        Was ist eine Zone? [2]
        Ist jeder Raum eine eigene Zone? [1]
        Kann eine Zone über mehrere Kartenteile gehen? [3]
        Kann ich durch eine geschlossene Tür sehen? [8]
    words:
      en: space, square, crosswalk, zebra stripes, intersection, boundary, seam
      de: Zone, Raum, Zebrastreifen, Kartenteil, Feld, Straßenabschnitt, Kreuzung
  - digest: f42a09bdb96d
    title:
      en: Moving between adjacent Zones
      de: Bewegung zwischen benachbarten Zonen
    questions:
      en: |
        Can I move diagonally? [2]
        Do I need a door to enter or leave a building? [4]
        Can I walk through walls between rooms? [5]
        Does it matter where my figure stands in a zone? [6]
        Which spaces count as adjacent for moving? [1]
        Can zombies move diagonally or through walls? [2]
        Must two Zones share an edge to move between them? [1]
        Do Zones touching at a corner count as neighbors? [2]
        Are there restrictions on movement along streets? [3]
        How does an Actor get from a building to the street? [4]
        How do I move from room to room? [5]
        Does the layout of the walls affect movement? [6]
        Do Survivors and Zombies follow the same rules for adjacent Zones? [1]
        My figure stands at the far end of a big room, must I spend a move to reach the doorway first? [6]
        I want to cut across the crossing to the space that only touches mine at the corner, is that allowed? [2]
        Zombies are in the street right outside my room but there is no door on that side, can they come in? [4]
      de: |
        Darf ich mich diagonal bewegen? [2]
        Brauche ich eine Tür, um ein Gebäude zu betreten? [4]
        Wie komme ich von Raum zu Raum? [5]
        Ist es wichtig, wo meine Figur in der Zone steht? [6]
    words:
      en: adjacent, neighboring, walk, orthogonal, doorway, spaces, window
      de: Bewegung, Zone, diagonal, Tür, Öffnung, laufen, angrenzend, Durchgang
  - digest: fff8a9e796e7
    title:
      en: Making and removing Noise tokens
      de: Lärmmarker erzeugen und entfernen
    questions:
      en: |
        Do I place one noise token per die or per attack? [4]
        Do two guns fired together make two noise tokens? [4]
        Do the characters themselves count as noise? [5]
        When do we clear the noise tokens? [7]
        Does a shot make noise in my space or where the target is? [3]
        Can I move diagonally? [8]
        Does breaking down a door make noise? [2]
        Which Actions produce a Noise token? [2]
        What does noise do? [1]
        Are zombies drawn to gunfire? [1]
        In which Zone is the Noise token placed? [3]
        How many Noise tokens can a single Action produce? [4]
        Do more hits make more noise? [4]
        How much noise is a Survivor miniature worth? [5]
        Does noise stay on the board for the next round? [7]
        Can a Survivor cut across a corner to leave a building? [8]
        Do I have to go through the door to get out of a building? [11]
        I fired my pistol three times this turn and missed every shot, do I still put down noise for each one? [2]
        Three of us are standing on one space and nobody has fired anything, does that space still count as noisy? [5]
        The zombies have finished their turn and there are still noise markers all over the map, do we take them off? [7]
        The room I want only touches mine at the corner, can I step straight there with one move? [8]
      de: |
        Wann muss ich einen Lärmmarker legen? [2]
        Machen zwei Waffen gleichzeitig doppelt Lärm? [4]
        Zählen Überlebende selbst als Lärm? [5]
        Wann werden die Lärmmarker entfernt? [7]
        In welche Zone kommt der Lärmmarker? [3]
        Darf ich diagonal ziehen? [8]
    words:
      en: sound, loud, gunshot, noise marker, aggro, cleanup, akimbo, diagonal movement
      de: Lärm, Lärmmarker, Überlebender, diagonal, Geräusch, Krach, laut, anlocken
  - digest: eae7fea779cc
    title:
      en: Example of counting noise
      de: Beispiel zum Zählen von Lärm
    questions:
      en: |
        Do Noise tokens follow me when I move? [9]
        Does the noise stay behind if I shoot and then walk away? [9]
        How many Noise tokens do three attacks with Dual Sub MGs make? [8]
        How much noise is in my Zone after I open a door and kill a Zombie with the Fire Axe? [6]
      de: |
        Wandern Lärmmarker mit, wenn ich mich bewege? [9]
        Wie viel Lärm machen drei Angriffe mit zwei Maschinenpistolen? [8]
        Wie viel Lärm ist in meiner Zone, nachdem ich mit der Feueraxt eine Tür geöffnet habe? [6]
    words:
      en: stay behind, noise marker, SMG, submachine gun, shoot and run
      de: Lärmmarker, Feueraxt, Maschinenpistole, liegen bleiben, mitnehmen, Geräusch
  - digest: feed631fa3f1
    title:
      en: Noisy, silent and door symbols
      de: Symbole für laut, leise, Türöffnen
    questions:
      en: |
        How do I know if a weapon is loud or quiet? [4]
        Which weapons can open doors? [1]
        Does the axe make noise when I kill a zombie with it? [10]
        Does chopping a door open with the axe make noise? [9]
        Is the chainsaw always loud? [13]
        Can I attack zombies with the crowbar? [1]
        Are all melee weapons silent? [13]
        Which symbol shows that Equipment opens doors? [2]
        Which icon means an item can kill Zombies? [3]
        What does the noise symbol on an Equipment card mean? [5]
        Does silent Equipment produce a Noise token? [6]
        Can the same weapon be noisy on doors but silent in combat? [4]
        Can the Fire Axe both open doors and kill Zombies? [8]
        Can the Chainsaw open doors? [12]
        Does the Chainsaw produce a Noise token as a Melee weapon? [13]
        My axe card shows both a loud icon and a quiet icon and I just hit a walker, which one applies? [10]
        I cut through a door with the chainsaw and then sawed up a zombie, do both of those make noise? [13]
        We are stuck outside a locked building, how can I tell from my cards whether any of them gets us in? [2]
      de: |
        Woran erkenne ich, ob eine Waffe laut oder leise ist? [4]
        Mit welchen Waffen kann ich Türen öffnen? [1]
        Macht die Feueraxt im Nahkampf Lärm? [10]
        Macht die Axt beim Türöffnen Lärm? [9]
        Ist die Kettensäge immer laut? [13]
    words:
      en: loud, quiet, icon, stealth, break down door, sound, silent kill
      de: laute Waffen, Lärmmarker, Feueraxt, Kettensäge, Brecheisen, leise, Tür aufbrechen, Symbol
  - digest: 726e40f4af1c
    title:
      en: Spot for unused Equipment
      de: Platz für ungenutzte Ausrüstung
    questions:
      en: |
        Where do I place unused Equipment? [1]
        Where do the items go that I am not holding in my hands? [1]
      de: |
        Wohin lege ich ungenutzte Ausrüstung? [1]
        Wohin kommen Gegenstände, die ich nicht in der Hand halte? [1]
    words:
      en: backpack, reserve, inventory, spare items
      de: ungenutzte Ausrüstung, Rucksack, Reserve, Inventar
  - digest: c039fd681811
    title:
      en: Character card and experience tracker
      de: Charakterkarte und Erfahrungsanzeiger
    questions:
      en: |
        Where do I place readied Equipment on my character sheet? [1]
        Where does the experience tracker start? [2]
        How many kills do I need to reach the Yellow Danger Level? [6]
        How many more Zombies does it take from Yellow to Orange? [7]
        Where is my Survivor's starting Skill shown? [8]
      de: |
        Wo startet der Erfahrungsanzeiger? [2]
        Wie viele Zombies muss ich für die gelbe Stufe töten? [6]
        Wie viele Zombies brauche ich von Gelb bis Orange? [7]
        Wo steht meine Startfertigkeit? [8]
    words:
      en: XP slider, character sheet, player board, equipped weapons, level up, 19 XP
      de: Erfahrungsanzeiger, Gefahrenstufe, Startfertigkeit, Charakterbogen, Schieber, aufsteigen
  - digest: ad8111fd7def
    title:
      en: Orange and Red Skill choices
      de: Fertigkeitswahl bei Orange und Rot
    questions:
      en: |
        Do I get both orange abilities or only one? [1]
        Do I get all three red abilities? [2]
        What do I get when I level up to orange? [1]
        What do I get when I level up to red? [2]
        Can I choose which skill I gain at orange? [1]
        How many Skills can I pick from at the Orange Danger Level? [1]
        How many Skills can I pick from at the Red Danger Level? [2]
        When do I pick my Orange Skill? [1]
        Is the red ability fixed or my choice? [2]
        Can I take the other orange skill instead of a red one on reaching Red? [2]
        My character just hit orange and there are two abilities printed there, do I have to decide on one? [1]
        I finally made it to red and my sheet lists three powers, how many of them do I unlock? [2]
        I just reached red and would rather have the orange ability I skipped, may I take that one instead? [2]
      de: |
        Bekomme ich auf Orange beide Fertigkeiten? [1]
        Wie viele Fertigkeiten bekomme ich auf Rot? [2]
        Darf ich mir die Fähigkeit auf Orange aussuchen? [1]
        Was bekomme ich beim Aufstieg auf Rot? [2]
    words:
      en: level up, ability, perk, choose, unlock, power
      de: Fertigkeit, Gefahrenstufe, Orange, Rot, Fähigkeit, aussuchen, Stufenaufstieg
  - digest: 43bbea289f62
    title:
      en: Gaining experience and reaching Yellow
      de: Erfahrung sammeln und Gelb erreichen
    questions:
      en: |
        How much XP do I get for killing a zombie? [1]
        Can I use the extra action in the same turn I reach yellow? [8]
        Do I keep my old abilities when I level up? [6]
        How many points do I need for yellow? [7]
        Do objectives give XP? [2]
        When do I get a fourth action? [7]
        Is the extra action from yellow for one turn or for good? [8]
        How does a Survivor gain experience points? [1]
        When do I move up on the Danger Bar? [1]
        How many Danger Levels are there? [2]
        In what order do the level colours come? [2]
        What do the Danger Levels represent? [3]
        What does a Survivor gain on each Danger Level? [5]
        Do Skills stack across levels? [6]
        How many Skills does a Survivor have at Red? [6]
        What happens at 7 experience points? [7]
        I killed my seventh zombie with my third and last action, do I get to do one more thing right now? [8]
        I just went up a level and got a new power, my friend says it replaces my starting one, is that right? [6]
        I took out three walkers with a single attack, do I move my marker up one step or three? [1]
      de: |
        Wie viel Erfahrung bringt ein getöteter Zombie? [1]
        Darf ich die vierte Aktion sofort nutzen? [8]
        Behalte ich beim Aufstieg meine alten Fertigkeiten? [6]
        Ab wie vielen Punkten bin ich auf Gelb? [7]
        Geben Missionsziele Erfahrung? [2]
    words:
      en: XP, level up, abilities, stack, bonus action, threat level, kill count
      de: Erfahrungspunkte, Gefahrenstufe, Fertigkeit, vierte Aktion, aufsteigen, Level, Fähigkeit, Zusatzaktion
  - digest: c3d950e5b035
    title:
      en: Reaching Orange and Red
      de: Orange und Rot erreichen
    questions:
      en: |
        How much XP do I need for orange? [1]
        How much XP do I need for red? [2]
        Do I get both orange skills or only one? [1]
        How many skills do I pick at red? [2]
        Do more zombies come when just one player levels up? [4]
        Which line of the zombie card do we read? [4]
        What happens at 19 experience points? [1]
        Where are the Skills I can choose listed? [1]
        What happens at 43 experience points? [2]
        How many Skills are on offer at the Red Danger Level? [2]
        Is there a downside to gaining experience? [3]
        Whose Danger Level counts when spawning a Zone? [4]
        I just reached the orange section and my card shows two abilities there, do I get both of them? [1]
        Josh is at red while the rest of us are still yellow, which row do we use for new zombies? [4]
        My tracker has just hit 43 after killing a horde, what does my character get for that? [2]
      de: |
        Ab wie vielen Erfahrungspunkten erreiche ich Orange? [1]
        Ab wann bin ich auf der roten Gefahrenstufe? [2]
        Bekomme ich bei Orange beide Fertigkeiten? [1]
        Wessen Gefahrenstufe gilt für die Zombiekarte? [4]
    words:
      en: XP, level up, abilities, perks, threshold, upgrade, threat level
      de: Erfahrungspunkte, Gefahrenstufe, Fertigkeit, Orange, Rot, aufsteigen, Fähigkeit wählen
  - digest: 592e6e3ddd08
    title:
      en: Carrying limit, hands and reserve
      de: Traglimit, Hände und Reserve
    questions:
      en: |
        How many items can I carry? [1]
        Can I use a weapon from my backpack? [2]
        Does the Flashlight have to be in my hand to work? [2]
        What happens if I find something when my inventory is full? [3]
        Does discarding an item cost an action? [4]
        Do the two cards in my hands count toward the five? [1]
        Do I need to hold the crowbar or axe to open a door? [2]
        How many pieces of Equipment can be equipped at once? [1]
        Must weapons be in a hand slot to attack? [2]
        Does the Goalie Mask work in a reserve slot? [2]
        Is Plenty of Ammo always in effect? [2]
        What if a Survivor has more than five Equipment cards? [3]
        When may I discard cards from my inventory? [4]
        Can I throw away an old card to keep a new one? [4]
        I searched and drew a shotgun but already have five cards, can I dump something to keep it? [4]
        I hold two pistols and my axe is in the backpack, can I still break open the door with it? [2]
        Both my hands are full of weapons and the hockey mask is in my reserve, does it still protect me? [2]
      de: |
        Wie viele Gegenstände darf ich tragen? [1]
        Kann ich eine Waffe aus dem Rucksack benutzen? [2]
        Wirkt die Taschenlampe auch in der Reserve? [2]
        Kostet das Abwerfen von Ausrüstung eine Aktion? [4]
    words:
      en: backpack, bag, item limit, gear, drop, full, capacity, passive items
      de: Inventar, Ausrüstung, Hand, Reserve, abwerfen, Rucksack, Traglimit, Taschenlampe
  - digest: fa14c00a23b7
    title:
      en: Walkers and Fatties
      de: Schlurfer und Fettbrocken
    questions:
      en: |
        How do I kill a Fatty? [8]
        Can two hits of 1 damage kill a Fatty? [7]
        How much XP is a Fatty worth? [10]
        How much XP do I get for a Walker? [4]
        Does a Fatty always come with two Walkers? [9]
        Can I hurt the fat zombie with a weak weapon? [7]
        How many types of Zombies are there? [1]
        What is a Walker? [3]
        How much experience does a normal zombie give? [4]
        What is a Fatty? [6]
        Do 1 Damage weapons do anything to a Fatty? [7]
        How much Damage must a weapon deal to kill a Fatty? [8]
        What spawns alongside a Fatty? [9]
        Does a Fatty get Walkers when its group is splitting? [9]
        Does a Fatty give more experience than a Walker? [10]
        I hit the big fat zombie three times with my pistol, does the damage add up to kill him? [7]
        The spawn card shows only one Fatty but my friend puts two Walkers next to it, is that right? [9]
        I finally killed a Fatty with the fire axe, do I get two experience because he is tougher? [10]
      de: |
        Wie töte ich einen Fettbrocken? [8]
        Töten zwei Treffer mit 1 Schaden einen Fettbrocken? [7]
        Wie viel Erfahrung bringt ein Fettbrocken? [10]
        Erscheint ein Fettbrocken immer mit zwei Schlurfern? [9]
        Wie viel Erfahrung bringt ein Schlurfer? [4]
    words:
      en: fat zombie, normal zombie, XP, escort, immune, hit points, stack damage
      de: Schlurfer, Fettbrocken, Schaden, Erfahrungspunkt, Zombiearten, dicker Zombie, Begleitung
  - digest: 6b7370ec3650
    title:
      en: Abomination and Runners
      de: Monstrum und Läufer
    questions:
      en: |
        How do we kill the Abomination? [3]
        Does a Molotov kill the Abomination? [4]
        What if we draw a second Abomination? [6]
        How much XP is the Abomination worth? [8]
        Does the Abomination come with Walkers? [7]
        How many actions do Runners get? [11]
        How much XP is a Runner worth? [12]
        How much Damage must a weapon deal to kill an Abomination? [3]
        Can a 2 Damage weapon kill the Abomination? [3]
        Does a Molotov kill everything in its Zone? [4]
        Can there be two Abominations on the board? [5]
        What replaces an extra Abomination? [6]
        Does the Abomination spawn alone? [7]
        How fast do Runners move? [10]
        How many Actions do Walkers, Fatties and the Abomination have? [11]
        Does a Runner give more experience than a Walker? [12]
        The big monster is already on the map and the spawn card shows another one, what do we place instead? [6]
        None of our weapons does more than two damage, is there any way to get rid of the Abomination? [4]
        A Runner is two spaces away from me at the end of my turn, can it reach me in one activation? [11]
        I burned the Abomination with a Molotov, how far do I move my experience tracker for it? [8]
      de: |
        Wie tötet man das Monstrum? [3]
        Was passiert, wenn ein zweites Monstrum gezogen wird? [6]
        Wie viel Erfahrung bringt das Monstrum? [8]
        Wie viele Aktionen haben Läufer? [11]
        Tötet ein Molotow das Monstrum? [4]
    words:
      en: boss, abom, big guy, fast zombies, sprinter, XP, firebomb
      de: Monstrum, Läufer, Molotow, Schaden, Erfahrungspunkte, Boss, schnelle Zombies
  - digest: bb4010c1a8cb
    title:
      en: Identity Cards and custom Survivors
      de: Charakterbögen und eigene Überlebende
    questions:
      en: |
        How many Survivors come in the box? [2]
        What is the blank back of the Identity Card for? [4]
        Can I create my own character? [4]
        Where can I download new Survivors? [4]
      de: |
        Wie viele Überlebende sind in der Schachtel? [2]
        Wofür ist die leere Rückseite des Charakterbogens? [4]
        Kann ich eigene Überlebende erstellen? [4]
    words:
      en: character sheet, custom character, homemade, heroes, template
      de: Charakterbogen, Überlebende, Rückseite, eigener Charakter, Blankokarte
  - digest: 02b3156d17ca
    title:
      en: Turn order and Action count
      de: Zugreihenfolge und Anzahl der Aktionen
    questions:
      en: |
        How many actions do I get per turn? [2]
        When do I get a fourth action? [3]
        Do free actions count toward my three actions? [5]
        Can I choose the order of my characters? [1]
        Can I alternate actions between my two survivors? [1]
        Who goes first in a round? [1]
        How does the Players' Phase work? [1]
        Are Actions counted per player or per Survivor? [2]
        How many Actions does a Survivor have at the Blue Danger Level? [2]
        How many Actions are there at the Yellow Danger Level? [3]
        Do some Survivors start with a free Action? [4]
        Is a free Action on top of the normal ones? [5]
        How many Actions does Amy have left after her free Move? [7]
        I control two survivors, can I move one, shoot with the other and then go back to the first? [1]
        My friend reached yellow and I am still in blue, do I also get the fourth action now? [3]
        I used Amy's free move to step into a room, do I have two or three actions left? [7]
      de: |
        Wie viele Aktionen habe ich pro Zug? [2]
        Wann bekomme ich die vierte Aktion? [3]
        Zählen freie Aktionen zu den drei Aktionen? [5]
        In welcher Reihenfolge aktiviere ich meine Überlebenden? [1]
    words:
      en: action points, extra action, bonus action, characters, turn order, starting player
      de: Spielerphase, Aktionen, freie Aktion, Startspieler, Gefahrenstufe, Zugreihenfolge, Gratisaktion
  - digest: 6b62b87e36ea
    title:
      en: Moving into and past Zombies
      de: Zonen mit Zombies betreten, verlassen
    questions:
      en: |
        Can I leave a zone that has zombies in it? [2]
        How many actions does it cost to run away from zombies? [2]
        Can I move into a space with zombies? [3]
        Can Wanda skate through a zone with zombies? [8]
        Can I move through a closed door? [1]
        How far do I move with one action? [1]
        What if I do not have enough actions to get away from the zombies? [6]
        Can a Survivor move through external building walls? [1]
        Is the extra Action paid per Zombie in the Zone? [2]
        Does entering a Zone with Zombies end my Move Action? [3]
        Does a Skill for moving multiple Zones let me pass Zombies? [3]
        What does leaving a Zone with two Walkers cost? [5]
        How many Actions do I need to leave three Zombies? [6]
        Does 2 Zones per Move stop at a Zombie? [8]
        I am in a space with three Walkers and have only three actions, can I get out of there? [6]
        Wanda moves two spaces per action and there is a zombie in the first one, can she roll right past? [8]
        A Runner ended up on my space and I have no weapon, what does it cost me to walk away? [2]
      de: |
        Was kostet es, eine Zone mit Zombies zu verlassen? [2]
        Darf ich eine Zone mit Zombies betreten? [3]
        Kann Wanda durch eine Zone mit Zombies hindurchfahren? [8]
        Kann ich durch geschlossene Türen gehen? [1]
    words:
      en: run away, escape, flee, disengage, walk past, movement penalty, trapped
      de: Bewegungsaktion, Zone verlassen, zusätzliche Aktion, geschlossene Tür, fliehen, weglaufen, vorbeilaufen
  - digest: 12c8927c95cb
    title:
      en: Searching buildings for equipment
      de: Gebäude nach Ausrüstung durchsuchen
    questions:
      en: |
        Can I search more than once per turn? [4]
        Can I search in the street? [1]
        Can I search with zombies in the room? [1]
        Does a free search let me search twice? [4]
        Can I equip what I found right away? [5]
        What if my inventory is full when I find something? [7]
        What happens when the equipment deck runs out? [8]
        Where can I Search? [1]
        How many cards do I draw when searching? [2]
        Do I have to keep the item I find? [3]
        What is the limit on Search Actions? [4]
        Is reorganizing after a Search free? [5]
        Can I trade as part of a Search? [6]
        Does discarding a card cost an Action? [7]
        Which cards are not reshuffled into the Equipment deck? [8]
        Do Pans and Molotovs go back in the deck? [8]
        I have three actions and am standing in an empty room. Can I use all of them to look for weapons? [4]
        I just found a shotgun. Does it cost another action to put it in my hand? [5]
        I drew ammo that my friend in the same room needs. Can I hand it over for free? [6]
        We used up the item pile. Do the Evil Twins and wound cards get shuffled in too? [8]
      de: |
        Wie oft darf ich pro Zug suchen? [4]
        Darf ich auf der Straße suchen? [1]
        Darf ich suchen, wenn Zombies in der Zone sind? [1]
        Darf ich Gefundenes sofort in die Hand nehmen? [5]
        Was passiert, wenn der Ausrüstungsstapel leer ist? [8]
    words:
      en: loot, scavenge, find items, gear, street, backpack full, equip, drop
      de: Suchen, Ausrüstungsstapel, Inventar, Gebäude, durchsuchen, plündern, abwerfen
  - digest: 25dee406aa38
    title:
      en: Searching cars and pimpmobiles
      de: Autos und Pimpmobile durchsuchen
    questions:
      en: |
        Can I search a car? [2]
        Can I search a car with zombies in the zone? [2]
        How many times can the pimpmobile be searched? [3]
        What do I find in the pimpmobile? [4]
        Can I choose which weapon I get from the pimpmobile? [4]
        What if both pimpmobile weapons are already taken? [7]
        Do I have to be inside a car to search it? [2]
        Must I be in the same Zone as the car to Search? [2]
        Can a second survivor loot the same pimpmobile? [3]
        How do I get Ma's Shotgun or the Evil Twins? [4]
        Can a Mission have several pimpmobiles? [5]
        What is in the second pimpmobile? [6]
        My friend got the Evil Twins out of the pimp car. Can I search the same car for the shotgun? [3]
        Our map has three pimpmobiles and we have emptied two. Is there anything in the third? [7]
        I am standing in the street with a car and one walker. Can I check the trunk before fighting? [2]
      de: |
        Darf ich Autos durchsuchen? [2]
        Wie oft darf das Pimpmobil durchsucht werden? [3]
        Was finde ich im Pimpmobil? [4]
        Was passiert, wenn beide Pimpmobil-Waffen schon vergeben sind? [7]
    words:
      en: pimp car, vehicle, trunk, loot, special weapons, unique weapons
      de: Auto, Pimpmobil, durchsuchen, Mas Schrotflinte, Kofferraum, Zuhälterkarre
  - digest: 9eef080ce69d
    title:
      en: Searching police cars
      de: Polizeiautos durchsuchen
    questions:
      en: |
        Can a police car be searched more than once? [1]
        Do I always find a weapon in a police car? [2]
        Do I keep the other cards I draw from a police car? [3]
        What happens if I draw Aaahh! while searching a police car? [4]
        Can I keep drawing from a police car until I get a weapon I like? [2]
        Does a police car ever run empty? [1]
        How many cards do I draw when searching a cop car? [2]
        What can I get from a police car? [2]
        Where do non-weapon cards from a police car Search go? [3]
        What interrupts a police car Search? [4]
        Which zombie appears from Aaahh! in a police car? [4]
        I searched the cop car and drew rice, then water, then a pistol. Do I get all three? [3]
        A zombie card came up while I was digging through the police car. Do I still get my gun? [4]
        Ned already took a rifle from the police car. Can I search it too on my turn? [1]
      de: |
        Darf ein Polizeiauto mehrmals durchsucht werden? [1]
        Wie viele Karten ziehe ich beim Polizeiauto? [2]
        Darf ich die anderen Karten aus dem Polizeiauto behalten? [3]
        Was passiert bei einer Aaahh!-Karte im Polizeiauto? [4]
    words:
      en: cop car, cruiser, squad car, trunk, loot, gun, surprise zombie
      de: Polizeiauto, durchsuchen, Waffe, Schlurfer, Streifenwagen, Kofferraum
  - digest: bd982228f5d2
    title:
      en: Breaking doors and building spawns
      de: Türen aufbrechen und Zombies im Gebäude
    questions:
      en: |
        How do I open a door? [2]
        Can I open a door without a weapon? [2]
        Does opening a door make noise? [3]
        Do zombies spawn in the whole building or only the first room? [4]
        Do we spawn again when opening a second door to the same building? [4]
        How many zombie cards do I draw when opening a building? [5]
        What if I draw an extra activation card when opening a building? [7]
        Are doors locked by default? [1]
        Must the door-opening weapon be in my hand? [2]
        When do I place a Noise token for a door? [3]
        What counts as a single building? [4]
        Can a building span several tiles? [4]
        In which order do we spawn the rooms? [5]
        Where do the Zombies go after a building is opened? [6]
        Does a room get Zombies if its card is a Manhole? [7]
        My crowbar is in my backpack and I am holding a pan. Can I break open the door? [2]
        We opened a house whose rooms continue onto the next tile. Do those rooms get zombies as well? [4]
        While filling the rooms we drew a sewer card. Do we draw another one for that room? [7]
      de: |
        Wie öffne ich eine Tür? [2]
        Macht das Öffnen einer Tür Lärm? [3]
        Erscheinen Zombies in allen Räumen des Gebäudes? [4]
        Wie viele Zombiekarten ziehe ich beim Öffnen eines Gebäudes? [5]
        Was passiert bei einer Extra-Aktivierung beim Türöffnen? [7]
    words:
      en: break down, breach, smash, crowbar, fire axe, house, populate, sewer
      de: Tür öffnen, Nahkampfwaffe, Lärm, Gebäude, Zombiekarte, aufbrechen, Brecheisen
  - digest: 92d2f53dcd6e
    title:
      en: Relocking and reopening doors
      de: Türen verschließen und erneut öffnen
    questions:
      en: |
        Can I close a door again? [1]
        Can any survivor shut a door to keep zombies out? [1]
        Do zombies spawn again when a door is reopened? [2]
        Which skill lets me close doors? [1]
        Can I farm zombies by closing and opening a door? [2]
        Can an open door be locked back? [1]
        What does Lock it down do to a door? [1]
        Do I need a special effect to relock a door? [1]
        Can a relocked door be opened again? [2]
        Does a relocked building trigger a new Zombie Spawn? [2]
        We ran into a house with a horde behind us. Can we just pull the door shut? [1]
        I used Lock it down and later we broke the same door open. Do we draw cards for every room again? [2]
        My friend says a broken door stays open forever, even with my Lock it down skill. Is he right? [1]
      de: |
        Kann ich eine Tür wieder schließen? [1]
        Welche Fertigkeit verschließt Türen? [1]
        Erscheinen neue Zombies, wenn eine Tür erneut geöffnet wird? [2]
        Darf eine wieder verschlossene Tür erneut geöffnet werden? [2]
    words:
      en: close, shut, relock, reopen, barricade, respawn
      de: Tür verschließen, Zombiebrut, erneut öffnen, zumachen, abschließen, verbarrikadieren
  - digest: ad793c942593
    title:
      en: Swapping and rearranging equipment
      de: Ausrüstung tauschen und umsortieren
    questions:
      en: |
        How do I give an item to another player? [2]
        Does switching weapons cost an action? [1]
        How many cards can I trade in one action? [2]
        Can I trade with two survivors in one action? [2]
        Can I trade with someone in the next zone? [2]
        Does the other player spend an action on a trade? [3]
        Can the other player equip a traded weapon right away? [3]
        What does reorganizing my inventory cost? [1]
        How do I move an item from my backpack to my hand? [1]
        Can I trade and rearrange in the same Action? [2]
        Must we be in the same Zone to exchange cards? [2]
        Does a trade have to be one for one? [2]
        May my trading partner reorganize for free? [3]
        I am holding a pan and want the rifle from my reserve instead. Is that swap free? [1]
        Three of us are in one room and I want to give each a pistol. One action or two? [2]
        I handed Amy a katana on my turn. Can she put it in her hand at once? [3]
      de: |
        Wie gebe ich einem Mitspieler einen Gegenstand? [2]
        Kostet ein Waffenwechsel eine Aktion? [1]
        Wie viele Karten darf ich auf einmal tauschen? [2]
        Muss der Tauschpartner auch eine Aktion ausgeben? [3]
    words:
      en: give, swap, hand over, switch weapons, equip, backpack, pass items
      de: Inventar umsortieren, tauschen, Aktion, Waffe wechseln, übergeben, Rucksack
  - digest: 80d7167ac6d7
    title:
      en: The shooting action
      de: Die Fernkampfaktion
    questions:
      en: |
        Must a gun be in my hand to shoot? [1]
        Can I fire at two zones with one action? [1]
        Do I aim at a Zone or at one zombie with a Ranged weapon? [1]
        How far can I shoot? [1]
      de: |
        Muss ich die Schusswaffe in der Hand halten? [1]
        Darf ich mit einer Aktion auf mehrere Zonen schießen? [1]
        Wie weit kann ich schießen? [1]
    words:
      en: gun, fire, firearm, distance, equipped, aim
      de: Fernkampf, Fernkampfwaffe, Reichweite, schießen, Schusswaffe
  - digest: 91277556152c
    title:
      en: The close combat action
      de: Die Nahkampfaktion
    questions:
      en: |
        Can I hit zombies in the next zone with a melee weapon? [1]
        Must a Melee weapon be in my hand to attack? [1]
        Can I punch zombies without a weapon? [1]
        Which Zombies can I attack in Melee? [1]
      de: |
        Kann ich im Nahkampf Zombies in der Nachbarzone angreifen? [1]
        Muss ich die Nahkampfwaffe in der Hand halten? [1]
        Kann ich ohne Waffe angreifen? [1]
    words:
      en: close combat, hand-to-hand, unarmed, swing, adjacent, equipped
      de: Nahkampf, Nahkampfwaffe, angreifen, zuschlagen, unbewaffnet
  - digest: 46dab70b74cf
    title:
      en: Entering and leaving a car
      de: Ein- und Aussteigen
    questions:
      en: |
        Can I get in a car with zombies in the zone? [2]
        Can I get out of a car when zombies are around? [3]
        How many survivors fit in a car? [2]
        Can I get straight into the driver's seat? [2]
        Can I enter a car from the next zone? [1]
        Where must I be to get in a car? [1]
        What are the conditions for entering a car? [2]
        How many passenger seats does a car have? [2]
        Can I get into a full car? [2]
        Are there any restrictions on leaving a vehicle? [3]
        There is one walker standing by the police car and I want to jump in. Do I have to kill it first? [2]
        Four of us are already sitting in the car and a fifth survivor wants a ride. Can he squeeze in? [2]
        We parked in the middle of a horde and I want to step out and fight. Am I allowed to? [3]
      de: |
        Darf ich ins Auto steigen, wenn Zombies in der Zone sind? [2]
        Wie viele Überlebende passen in ein Auto? [2]
        Darf ich trotz Zombies aussteigen? [3]
        Muss ich zum Einsteigen in derselben Zone sein? [1]
    words:
      en: vehicle, enter, exit, board, capacity, hop in
      de: Auto, einsteigen, aussteigen, Fahrersitz, Beifahrer, Fahrzeug, Sitzplätze
  - digest: f7b56de18754
    title:
      en: Moving to another seat
      de: Auf einen anderen Sitz wechseln
    questions:
      en: |
        Can a passenger become the driver? [1]
        Can two survivors swap seats in a car? [1]
        Can we change drivers in a full car? [2]
        Do I have to get out of the car to change seats? [1]
        Can I take the wheel while someone is sitting there? [1]
        How does changing seats work? [1]
        Must the new seat be empty? [1]
        Can I change to a seat in another car? [1]
        Does my old seat become free when I move over? [1]
        There are four of us in the car and the driver is out of actions. Can I switch places with him? [2]
        The driver has moved to the back seat and I am a passenger. Can I slide over behind the wheel? [1]
        Two cars are parked in one zone. Can I use a seat change to go from one into the other? [1]
      de: |
        Kann ein Beifahrer zum Fahrer werden? [1]
        Dürfen zwei Überlebende die Plätze tauschen? [1]
        Kann man im vollen Auto den Platz wechseln? [2]
        Muss ich zum Platzwechsel aussteigen? [1]
    words:
      en: swap places, switch driver, take the wheel, passenger, full car, vehicle
      de: Sitzplatz wechseln, Auto, freier Sitz, Fahrerwechsel, Plätze tauschen, umsetzen
  - digest: 8734c275a719
    title:
      en: Moving a car
      de: Mit dem Auto fahren
    questions:
      en: |
        How far can a car move per action? [2]
        Can we drive cars in every mission? [1]
        Can I drive into a building? [2]
        Does it cost extra actions to drive away from zombies? [3]
        Can I use my free move to drive? [3]
        Can a passenger drive the car? [2]
        Does the car run over survivors too? [4]
        When are cars drivable? [1]
        Who can move the car? [2]
        Can I drive just one Zone? [2]
        Does driving count as a Move Action? [3]
        Do movement Skills make the car go farther? [3]
        Do Zombies slow a car down? [3]
        What happens to Actors in the Zones a car drives through? [4]
        Our car is surrounded by four walkers and I want to drive off. Do I pay an extra action for each? [3]
        My character has a free Move action and is sitting behind the wheel. Can she spend it on driving? [3]
        I want to drive through a street where my friend is standing among zombies. Does the car attack him as well? [4]
        There is a car on the map but the scenario says nothing about driving. Can we still take it for a spin? [1]
      de: |
        Wie weit fährt ein Auto pro Aktion? [2]
        Darf man in jeder Mission Auto fahren? [1]
        Darf ich mit dem Auto in Gebäude fahren? [2]
        Zählt Fahren als Bewegungsaktion? [3]
        Überfährt das Auto auch Überlebende? [4]
    words:
      en: run over, vehicle, speed, ram, roadkill, scenario
      de: Auto fahren, Fahrersitz, Straßenzone, Bewegungsaktion, überfahren, Fahrzeug
  - digest: 595df0e4a612
    title:
      en: Objective tokens and objects
      de: Zielmarker und Objekte
    questions:
      en: |
        How do I pick up an objective? [1]
        Do I have to be in the same zone as the objective? [1]
        What do I get for taking an objective token? [2]
        Do I collect an objective automatically by walking in? [1]
        Do objectives do the same thing in every mission? [2]
        What does the Take or Activate an Objective action do? [1]
        Can I grab an Objective from an adjacent Zone? [1]
        How do I activate an object? [1]
        Can I take two Objective tokens in one go? [1]
        Where are an Objective's effects explained? [2]
        I can see the objective marker in the next room through the open door. Can I take it from here? [1]
        I just picked up one of the X tokens and we don't know what happens now. Where do we look? [2]
        The scenario tells us to switch something on. Where does my survivor have to stand to do that? [1]
      de: |
        Wie nehme ich einen Zielmarker auf? [1]
        Muss ich in derselben Zone wie das Ziel stehen? [1]
        Was bringt ein Zielmarker? [2]
        Wie aktiviere ich ein Objekt? [1]
    words:
      en: pick up, grab, collect, X marker, goal, switch
      de: Zielmarker, aktivieren, Mission, aufnehmen, einsammeln, Missionsziel
  - digest: adc4e9bdca46
    title:
      en: Making Noise on purpose
      de: Absichtlich Lärm machen
    questions:
      en: |
        Can I make noise on purpose? [1]
        How can I lure zombies away from a teammate? [1]
        How many noise tokens do I get for making noise? [2]
        Can I put the noise token in another zone? [2]
        Do I need an item to make noise? [1]
        What does the Make Some Noise action do? [2]
        Why would a Survivor make Noise? [1]
        Can I shout to attract Zombies? [1]
        Where does the Noise token from shouting go? [2]
        Do I roll anything to make Noise? [2]
        The horde is heading for my wounded friend and I have no gun. Can I yell to draw them to me? [1]
        I want to distract the zombies by making noise down the street. Can I place the token there? [2]
        I spent one action on shouting as loudly as possible. How many tokens do I put on the board? [2]
      de: |
        Darf ich absichtlich Lärm machen? [1]
        Wie locke ich Zombies an? [1]
        Wie viele Lärmmarker bringt die Aktion? [2]
        Wohin kommt der Lärmmarker? [2]
    words:
      en: shout, yell, lure, distract, bait, decoy
      de: Lärm machen, Lärmmarker, anlocken, schreien, ablenken, Krach
  - digest: 16c80487ee84
    title:
      en: Ending a turn early
      de: Den Zug vorzeitig beenden
    questions:
      en: |
        Do I have to use all my actions? [1]
        Can I pass my turn? [1]
        Can I save unused actions for the next round? [2]
        Can I wait and use my remaining actions after another player? [2]
        Can I give leftover actions to a teammate? [2]
        What does Do Nothing mean? [1]
        Can a Survivor end his turn early? [1]
        Can I skip a turn and stay where I am? [1]
        What happens to my remaining Actions if I stop? [2]
        Do Actions carry over? [2]
        I have one action left and anything I do would make things worse. Can I simply stop here? [1]
        I only used one of my three actions last round. Does that mean I have five this time? [2]
        I passed with two actions left, then my friend opened a door. Can I use them now to go in? [2]
      de: |
        Muss ich alle Aktionen nutzen? [1]
        Darf ich passen? [1]
        Kann ich Aktionen für die nächste Runde aufsparen? [2]
        Verfallen übrige Aktionen? [2]
    words:
      en: pass, skip, wait, save actions, carry over, unused
      de: nichts tun, Zug beenden, Aktionen, passen, verfallen, aussetzen
  - digest: 06630b10289e
    title:
      en: When the Zombies play
      de: Wann die Zombies dran sind
    questions:
      en: |
        When do the zombies take their turn? [1]
        Do zombies go after each player or after everyone? [1]
        Who controls the zombies? [2]
        Does one player have to be the zombies? [2]
        Do zombies act between my two survivors' turns? [1]
        When does the Zombies' phase begin? [1]
        Must all Survivors be activated before the Zombies play? [1]
        Do the Zombies run automatically? [2]
        Is a game master needed? [2]
        Are the Zombie steps done in a fixed order? [2]
        I finished my survivor's actions and my friend began moving the zombies, though two people haven't played yet. Is that right? [1]
        We are setting up our first game and nobody wants to be the undead. Does someone have to play them? [2]
        Every one of our characters has now had a go this round. What is the next thing that happens? [1]
      de: |
        Wann sind die Zombies dran? [1]
        Ziehen die Zombies nach jedem Spieler? [1]
        Wer steuert die Zombies? [2]
        Muss jemand die Zombies spielen? [2]
    words:
      en: enemy turn, zombie phase, game master, automatic, controls, AI
      de: Zombiephase, Überlebende, Gegnerzug, Spielleiter, automatisch, steuern
  - digest: 7b13917b9634
    title:
      en: Attack or Move
      de: Angriff oder Bewegung
    questions:
      en: |
        Can a zombie move and attack with the same action? [2]
        Does a zombie bite me right after walking into my zone? [2]
        Do zombies attack or move first? [2]
        Do all zombies on the board activate? [1]
        Does a zombie move on after attacking? [2]
        What does a Zombie do when it activates? [1]
        What can a Zombie spend its Action on? [1]
        Do distant Zombies act too? [1]
        In what order are Zombie Attacks and Moves resolved? [2]
        Do we finish all bites before moving any Zombie? [2]
        A walker just stepped into my space during the zombie turn. Does it also get to wound me straight away? [2]
        Some zombies are on top of a survivor and others are down the street. Which ones do we handle first? [2]
        Three walkers killed the only survivor in their zone. Do they also get to walk on with that same activation? [2]
      de: |
        Kann sich ein Zombie bewegen und angreifen? [2]
        Greift ein Zombie sofort an, wenn er meine Zone betritt? [2]
        Kommen erst die Angriffe oder die Bewegungen? [2]
        Werden alle Zombies aktiviert? [1]
    words:
      en: bite, walk, zombie turn, sequence, both, horde
      de: Aktivierung, Angriff, Bewegung, Zombiezug, beißen, Reihenfolge
  - digest: 810f66e062f3
    title:
      en: Zombie Attacks and Wounds
      de: Zombieangriffe und Wunden
    questions:
      en: |
        Do zombies roll dice to hit? [2]
        How many wounds does it take to die? [7]
        Do I lose an item when a zombie hits me? [3]
        Who picks the item I lose? [4]
        Who gets bitten if several survivors are in the zone? [8]
        Does a wound take up an inventory slot? [6]
        Can I get rid of a wound card or give it away? [6]
        Can others pick up a dead survivor's gear? [7]
        When does a Zombie attack? [1]
        Does every Zombie in my Zone attack? [1]
        Can I dodge or block a Zombie Attack? [2]
        What if I am hit while carrying no Equipment? [3]
        What do I get in place of the lost Equipment? [5]
        Can I move a Wounded card from my hand to another slot? [6]
        When is a Survivor eliminated? [7]
        What happens to an eliminated Survivor's Equipment? [7]
        Can one Survivor take all the Wounded cards for the group? [8]
        Two walkers are in my zone when the zombies activate and I am alone. Is my character simply dead? [7]
        Three of us share a space with two zombies. Can we decide among ourselves who takes the hits? [8]
        I got bitten while holding a chainsaw and a pan. Can I choose to throw away the pan? [4]
        My wound card is sitting in my hand slot. Can I shift it to the backpack to hold a weapon? [6]
      de: |
        Würfeln Zombies für ihren Angriff? [2]
        Verliere ich bei einer Wunde Ausrüstung? [3]
        Belegt eine Wunde einen Inventarplatz? [6]
        Bei wie vielen Wunden stirbt man? [7]
        Wer bekommt die Wunden, wenn mehrere Überlebende in der Zone sind? [8]
    words:
      en: bite, damage, hit points, die, automatic hit, lose item, health, injury
      de: Angriff, Wundenkarte, Ausrüstung, ausgeschaltet, Biss, sterben, Schaden verteilen, Lebenspunkte
  - digest: 883184ab84ce
    title:
      en: Assigning wounds and feeding frenzy
      de: Wunden verteilen und Fressrausch
    questions:
      en: |
        Who gets bitten when several of us share a space with a zombie? [2]
        Can we give the wound to someone who has no items? [3]
        Can we put the damage on a character who is already hurt? [4]
        Do all zombies in my space attack, even if fewer would kill me? [7]
        Do the leftover zombies move on after the survivor is dead? [9]
        Does one walker hurt everyone in its space? [1]
        How many wounds does a Walker inflict in a Zone with two Survivors? [1]
        Do we have to spread zombie wounds evenly? [4]
        What is a feeding frenzy? [7]
        Do Zombies attack as a group? [6]
        Do Zombies spend their Action on overkill? [9]
        How many Walkers does it take to kill two Survivors? [9]
        Two of us are standing with one walker and neither wants to take the hit, do we roll for it or choose? [2]
        Seven walkers attacked our two characters and four were enough to kill both, can the other three walk on? [9]
        My friend carries nothing and I have the shotgun, can he take the bite so that I lose no gear? [3]
      de: |
        Wer bekommt die Wunde, wenn mehrere Überlebende in der Zone stehen? [2]
        Dürfen wir die Wunde jemandem ohne Ausrüstung geben? [3]
        Greifen immer alle Zombies in der Zone an? [7]
        Laufen überzählige Zombies weiter, wenn der Überlebende schon tot ist? [9]
    words:
      en: bite, damage, distribute hits, take the hit, sacrifice, excess zombies, swarm
      de: Wunde, Angriff, Fressrausch, Schlurfer, Biss, Schaden verteilen, opfern
  - digest: 8c13926e4a3f
    questions:
      en: |
        Do zombies go for someone they see or for the loudest spot? [2]
        Can a zombie attack and move with the same action? [1]
        Do zombies chase the closest survivor or the loudest one? [3]
        Where do zombies go if they cannot see anyone? [4]
        Can zombies open or break down doors? [5]
        How far do zombies walk? [1]
        Do zombies still move if we are all behind closed doors? [5]
        Which Zombies get to move? [1]
        How do Zombies pick their target Zone? [2]
        Does line of sight take priority over noise? [2]
        What if Zombies see Survivors in different Zones? [3]
        Does distance matter when zombies see two groups? [3]
        Do Survivors count as Noise tokens for Zombie movement? [3]
        Can noise lure zombies that see nobody? [4]
        What do Zombies do with no open path to the Survivors? [5]
        Do locked doors stop Zombies? [5]
        A walker can see me down the street, but my friend made lots of noise around the corner, who does it follow? [2]
        The zombies see me one space away and three teammates four spaces away in the other direction, which way do they go? [3]
        We are all inside a building with every door shut, do the zombies outside just stand still? [5]
        I hid around a corner and left three noise markers in the street, will the horde head for those? [4]
      de: |
        Wohin bewegen sich die Zombies? [2]
        Geht bei Zombies Sicht vor Lärm? [2]
        Laufen Zombies zum nächsten oder zum lautesten Überlebenden? [3]
        Wohin gehen Zombies, die niemanden sehen? [4]
        Können Zombies Türen öffnen? [5]
    words:
      en: line of sight, chase, loudest, aggro, lure, closed door, nearest, zombie AI
      de: Zombiebewegung, Zielzone, Lärm, Sichtlinie, verfolgen, anlocken, verschlossene Tür
  - digest: 442bb7c07889
    title:
      en: Shortest route and splitting groups
      de: Kürzester Weg und Gruppen aufteilen
    questions:
      en: |
        Which way do zombies go if two paths are equally long? [2]
        What happens if two spaces are equally loud? [3]
        How do we split an odd number of zombies? [4]
        Do we really add extra zombies when a group splits? [4]
        Can we choose the way the horde goes when paths are tied? [2]
        Do zombies ever take a detour? [1]
        Which route do Zombies take to their target Zone? [1]
        When do Zombies split into groups? [2]
        Do Zombies split three ways if there are three equal routes? [2]
        What if target Zones have the same number of Noise tokens? [3]
        Must split groups be the same size? [4]
        Is each Zombie type evened out separately in a split? [4]
        Does a single walker become two at a fork? [4]
        Three walkers can reach us going left or right around the block in the same number of steps, where does the third go? [4]
        The zombies see nobody and two different spaces both have three noise, which one do they head for? [3]
        A walker and a runner have two equal ways to us, can we just send one each way without adding any? [4]
      de: |
        Was machen Zombies bei zwei gleich langen Wegen? [2]
        Was passiert, wenn zwei Zonen gleich laut sind? [3]
        Wie teilen wir eine ungerade Zahl Zombies auf? [4]
        Nehmen Zombies immer den kürzesten Weg? [1]
    words:
      en: tie, odd number, divide, pathfinding, equidistant, duplicate, fork, horde
      de: kürzester Weg, aufteilen, Zielzone, Gleichstand, ungerade, gleich weit, verdoppeln
  - digest: ca45bb6a4995
    title:
      en: Abomination, Fatties, too few miniatures
      de: Monstrum, Fettbrocken, fehlende Figuren
    questions:
      en: |
        Does the Abomination split when two paths are equal? [1]
        Who decides which way the Abomination goes in a tie? [1]
        What if we have no figures left to even out a split? [2]
        Does a Fatty added in a split bring two walkers along? [3]
        Can a split give us a second Abomination? [1]
        Which Zombie never splits? [1]
        Can the players choose the Abomination's direction at a fork? [1]
        When does a split cause an extra activation? [2]
        Which zombies act again if there are not enough minis for a split? [2]
        Does the extra activation from a split happen immediately? [2]
        Do Fatties get a Walker escort when splitting? [3]
        The Abomination has two equally short ways to reach us and we only own one figure, what do we do? [1]
        We need one more runner to make both halves of the group equal but all are on the board, what now? [2]
        The horde divided and we had to add a second fat zombie, does he come with his usual walkers? [3]
      de: |
        Teilt sich das Monstrum auf? [1]
        Wer bestimmt die Richtung des Monstrums bei gleich langen Wegen? [1]
        Was passiert, wenn beim Aufteilen Figuren fehlen? [2]
        Bekommt ein Fettbrocken beim Aufteilen Schlurfer dazu? [3]
    words:
      en: abom, boss, out of minis, figures, free move, fat zombie, divide, tie
      de: Monstrum, Fettbrocken, aufteilen, zusätzliche Aktivierung, Begleitung, Figuren fehlen, Abomination
  - digest: 42d7f1659858
    title:
      en: Example of a mixed split
    questions:
      en: |
        Is a second Fatty added when a group with one Fatty splits? [4]
        How are three Runners divided between two routes? [5]
        Do we add a fourth Runner to keep the split groups identical? [6]
      de: |
        Wie teilt sich eine gemischte Zombiegruppe auf? [2]
        Kommt beim Aufteilen ein zweiter Fettbrocken dazu? [4]
        Wie werden drei Läufer auf zwei Wege verteilt? [5]
    words:
      en: mixed horde, odd number, divide, duplicate, even out
      de: aufteilen, Schlurfer, Fettbrocken, Läufer, ungerade, auffüllen
  - digest: bdf02f7b113b
    title:
      en: Two Actions and their order
      de: Zwei Aktionen und ihre Reihenfolge
    questions:
      en: |
        How many actions do runners get? [1]
        Can a runner move and bite in the same turn? [6]
        Do runners take both actions in a row or wait for the other zombies? [2]
        Can a runner attack twice? [2]
        Do runners move two spaces? [2]
        Does a runner run past me or stop to attack? [2]
        Which Zombies activate twice per turn? [1]
        When do Runners resolve their second Action? [2]
        Do Runners take their first Action along with the other Zombies? [2]
        What does a Runner do with its second Action if nobody is in its Zone? [2]
        Does a Fatty moving in with Runners also get to attack? [5]
        Am I safe one Zone away from a Runner? [6]
        How many Wounds does each Runner inflict per Attack? [7]
        I ended my turn next to three runners and they walked into my space, do they get to hit me right away? [6]
        We have walkers and runners in one group, do we move the runners twice first or move everybody once? [2]
        A runner is two spaces from me at the start of the zombie turn, will it reach me and also bite? [2]
      de: |
        Wie viele Aktionen haben Läufer? [1]
        Wann machen Läufer ihre zweite Aktion? [2]
        Kann ein Läufer ziehen und im selben Zug angreifen? [6]
        Können Läufer zweimal angreifen? [2]
    words:
      en: fast zombies, sprinter, double move, twice, bite, speed, two spaces
      de: Läufer, zweite Aktion, Aktivierung, Renner, schnelle Zombies, zweimal ziehen
  - digest: 2d9bf1a29076
    title:
      en: Examples of Runners attacking first
    questions:
      en: |
        Can a single Runner in my Zone kill me by attacking twice? [4]
        How many Wounds are enough to kill a Survivor? [6]
        What happens to the extra Wounds after a Survivor is dead? [6]
        Do Zombies that attacked also move once their victim is dead? [7]
        Do Runners move on with their second Action after killing a Survivor? [9]
      de: |
        Kann mich ein einzelner Läufer in einer Runde töten? [4]
        Wie viele Wunden töten einen Überlebenden? [6]
        Was passiert mit überzähligen Wunden? [6]
        Ziehen Läufer weiter, nachdem sie jemanden getötet haben? [9]
    words:
      en: double attack, bite twice, overkill, excess damage, hit points, fast zombies
      de: Läufer, zweite Aktion, Wunden, Doppelangriff, überzähliger Schaden, weiterlaufen
  - digest: 3584e03174b8
    title:
      en: Spawning Zombies each turn
      de: Neue Zombies in jeder Runde
    questions:
      en: |
        How many zombie cards do we draw each round? [6]
        Which color line on the zombie card do we use? [4]
        Do we use the highest player's level for spawning? [4]
        What happens when the zombie deck runs out? [9]
        Does a Fatty always come with two Walkers? [8]
        In what order do we do the spawn points? [7]
        When do new zombies come onto the board? [1]
        Where do Zombies appear? [1]
        What are Spawn Zones? [2]
        How do I spawn Zombies in a Spawn Zone? [3]
        Whose Danger Level sets the spawn? [4]
        How many Zombies and which type are placed? [5]
        Does each Spawn Zone get its own card? [6]
        Must we always begin with the same Spawn Zone? [7]
        Does a Fatty added for a split get escorts? [8]
        Do we reshuffle the discarded Zombie cards? [9]
        Which line applies if one Survivor is Blue and another Yellow? [12]
        One of us has reached yellow while everybody else is still blue, which row of the zombie card counts now? [4]
        A group of zombies split and we added a Fatty to even it out, does he bring two Walkers along? [8]
        Our map has three spawn points, do we draw one card for all of them or one for each? [6]
        We drew the last zombie card with two spawn points still to go, what do we do now? [9]
      de: |
        Wie viele Zombiekarten ziehen wir pro Runde? [6]
        Welche Zeile der Zombiekarte gilt? [4]
        Kommt ein Fettbrocken immer mit zwei Schlurfern? [8]
        Was passiert, wenn der Zombiestapel leer ist? [9]
        In welcher Reihenfolge werden die Brutzonen abgehandelt? [7]
    words:
      en: spawn point, new zombies, reinforcements, threat level, highest XP, empty deck, row
      de: Brutzone, Zombiekarte, Gefahrenstufe, Fettbrocken, spawnen, Nachschub, neu mischen
  - digest: 4246627de3b7
    title:
      en: Extra Activation cards
      de: Karten mit zusätzlicher Aktivierung
    questions:
      en: |
        What does an Extra Activation card do? [4]
        Do we also spawn zombies when we draw an Extra Activation card? [3]
        Does Extra Activation do anything at blue level? [5]
        Does Extra Activation affect all zombies or only one type? [4]
        Does Extra Activation apply to the whole board? [4]
        Do zombies attack on an Extra Activation card? [4]
        Which special cards are in the Zombie deck? [1]
        Which Zombie cards put no Zombies in the designated Zone? [2]
        Which Zombies get another turn from an Extra Activation card? [4]
        At which Danger Level are Extra Activation cards ignored? [5]
        Which line of a Zombie card is read if just one Survivor is at Red? [6]
        When do we read the Blue line of a Zombie card? [10]
        What spawns at Yellow on the example Zombie card? [13]
        We are all still in blue and drew a card giving the Walkers an extra turn, do they really move again? [5]
        We drew Extra Activation for a spawn point, does that spawn point stay empty or do zombies come as well? [3]
        The card says Walkers get an extra turn, is that only those near the spawn or every Walker on the map? [4]
      de: |
        Was bewirkt eine Karte mit zusätzlicher Aktivierung? [4]
        Erscheinen bei einer zusätzlichen Aktivierung auch neue Zombies? [3]
        Gilt die zusätzliche Aktivierung auf der blauen Gefahrenstufe? [5]
        Welche Zombies sind von der zusätzlichen Aktivierung betroffen? [4]
    words:
      en: extra turn, bonus move, act again, move twice, free attack, spawn card
      de: zusätzliche Aktivierung, Gefahrenstufe, Zombiekarte, Extrazug, nochmal bewegen, Sonderkarte
  - digest: d2d48024bf96
    title:
      en: Extra Activation at Blue
      de: Zusätzliche Aktivierung bei Blau
    questions:
      en: |
        What happens with the Runner Extra Activation card at the Blue Danger Level? [1]
        Do Runners get an extra turn while we are still in blue? [1]
      de: |
        Was passiert bei der zusätzlichen Aktivierung der Läufer auf der blauen Gefahrenstufe? [1]
        Bekommen Läufer bei Blau einen Extrazug? [1]
    words:
      en: extra activation, extra turn, no effect, starting level
      de: blaue Gefahrenstufe, Läufer, zusätzliche Aktivierung, keine Wirkung
  - digest: b931f5b596ef
    title:
      en: Runner activation, manholes, Danger Level
      de: Läuferaktivierung, Gullys und Gefahrenstufe
    questions:
      en: |
        How does the sewer card work? [4]
        Do zombies come out of manholes on tiles with no survivors? [5]
        Does the danger level go down when the most experienced survivor dies? [7]
        Do Runners get two actions on an extra activation? [2]
        Do we put zombies on the spawn point too when we draw a Manhole card? [3]
        Does every manhole on my tile spawn zombies? [4]
        Whose level decides how many zombies spawn? [6]
        At which Danger Levels does the Extra Activation card activate Runners? [1]
        Do all Runners act immediately on their Extra Activation card? [1]
        How many Actions do Runners receive in an extra activation? [2]
        Where are Zombies placed for a Manhole card? [4]
        Must a Survivor be in the manhole's Zone or only on its tile? [4]
        What if no Survivor is on a tile with a manhole? [5]
        Do dead Survivors count for the Danger Level? [6]
        Which Danger Level applies after the leading Survivor is eliminated? [7]
        Our only orange character just got eaten and the rest of us are yellow, do we keep spawning at orange? [7]
        We drew the sewer card while spread over two map tiles, which manholes do the zombies climb out of? [4]
        We are at yellow and drew the extra turn for Runners, do they get one action or both? [2]
        I drew a Manhole card but none of us is on a tile with a sewer cover, does anything appear? [5]
      de: |
        Wo erscheinen Zombies bei einer Gullykarte? [4]
        Kommen Zombies aus Gullys auf Kartenteilen ohne Überlebende? [5]
        Sinkt die Gefahrenstufe, wenn der erfahrenste Überlebende stirbt? [7]
        Haben Läufer bei einer zusätzlichen Aktivierung zwei Aktionen? [2]
    words:
      en: sewer, drain, extra turn, dies, killed, threat level, highest XP
      de: Gullykarte, Gefahrenstufe, Läufer, Kartenteil, Kanalisation, Kanaldeckel, Extrazug, sterben
  - digest: 796f33d1b59a
    title:
      en: Manhole spawning example
      de: Beispiel zur Gullykarte
    questions:
      en: |
        How many Walkers appear in a Zone with two manholes in the example? [2]
        Can Survivors at a crossroads count as being on four tiles for a Manhole card? [4]
        Why does one manhole in the example spawn no Zombie? [5]
        Do Survivors in a street between two tiles trigger the manholes on both? [8]
      de: |
        Wie viele Schlurfer erscheinen im Beispiel in einer Zone mit zwei Gullys? [2]
        Auf wie vielen Kartenteilen stehen Überlebende an einer Kreuzung? [4]
        Zählt eine Straße bei der Gullykarte zu beiden Kartenteilen? [8]
    words:
      en: sewer, intersection, junction, tile border, straddling
      de: Gully, Kreuzung, Kartenteil, Straße, Kanalisation, Kanaldeckel
  - digest: 16a96387a2cd
    title:
      en: Running out of miniatures
      de: Wenn die Figuren ausgehen
    questions:
      en: |
        What happens if we run out of zombie figures? [3]
        Do we still place the last few zombies if there are not enough? [3]
        Do all zombies get an extra turn when minis run out, or only that type? [3]
        What if we have to spawn an Abomination and its figure is already on the board? [3]
        Does running out of figures during a split cause an extra activation? [2]
        In which situations can we run out of miniatures? [2]
        Does the miniature shortage rule apply when populating a building? [2]
        What if there are no Walkers left to spawn? [3]
        When does the extra activation for missing miniatures happen? [3]
        Do the newly placed Zombies also activate when the miniatures run out? [3]
        Do we substitute another Zombie type when Runners or Fatties run out? [3]
        The card says to place six Walkers but only two are left in the box, what do we do? [3]
        We opened a building and have no more Runner figures for the last room, does anything happen instead? [3]
        A horde has to split and we lack the figures to even out the groups, do the zombies get another turn? [2]
      de: |
        Was passiert, wenn die Zombiefiguren ausgehen? [3]
        Werden die restlichen Figuren trotzdem aufgestellt? [3]
        Welche Zombies werden zusätzlich aktiviert, wenn Figuren fehlen? [3]
        Gilt die Regel für fehlende Figuren auch beim Aufteilen? [2]
    words:
      en: minis, figures, models, shortage, empty supply, extra turn, none left
      de: Miniaturen, zusätzliche Aktivierung, Figuren ausgehen, Vorrat leer, nicht genug Zombies, Extrazug
  - digest: 65de2d94103a
    title:
      en: Attack dice and Dual weapons
      de: Angriffswürfel und beidhändige Waffen
    questions:
      en: |
        How many dice do I roll when I attack? [1]
        Can I use two weapons at the same time? [2]
        Does dual wielding cost one action or two? [2]
        Can I dual wield two different weapons? [2]
        Can I shoot my two guns at different zones? [3]
        Can melee weapons be dual wielded? [8]
        Does a weapon have to be in my hand to attack with it? [1]
        What does a weapon's Dice number mean? [1]
        What does the Dual symbol do? [2]
        Must both Dual weapons be equipped in hand? [2]
        Can two identical weapons without the Dual symbol attack together? [2]
        Must Dual weapons be aimed at the same Zone? [3]
        Can I fire two Sub MGs with a single Action? [5]
        How many dice do two Sub MGs roll? [6]
        How many dice do I get with two machetes? [8]
        I have a pistol in one hand and a machete in the other, can I attack with both for one action? [2]
        I am holding two Sub MGs with zombies on both sides of me, can I fire one in each direction? [3]
        I just found a second machete and hold one in each hand, do I roll more dice now? [8]
      de: |
        Wie viele Würfel werfe ich bei einem Angriff? [1]
        Kann ich zwei Waffen gleichzeitig benutzen? [2]
        Müssen beidhändig geführte Waffen identisch sein? [2]
        Darf ich mit zwei Waffen auf verschiedene Zonen schießen? [3]
    words:
      en: dual wield, akimbo, two guns, pair, matching weapons, split fire, fight
      de: Kampfaktion, Würfelanzahl, beidhändig, identische Waffen, Angriff, zwei Pistolen, Doppelwaffen
  - digest: 00c7c11f2195
    title:
      en: Hits and Damage needed to kill
      de: Treffer und nötiger Schaden
    questions:
      en: |
        What do I need to roll to hit a zombie? [1]
        Does damage from several hits add up? [5]
        How much damage does it take to kill a Fatty? [4]
        What can kill the Abomination? [4]
        Can I kill several zombies with one attack roll? [7]
        Does rolling exactly the number on the weapon count as a hit? [1]
        Do two Sub MGs together kill a Fatty? [8]
        How is the Accuracy number used in combat? [1]
        How much Damage does each hit inflict? [2]
        How many targets does one hit affect? [2]
        How much Damage kills a Walker or Runner? [3]
        Does a Molotov kill an Abomination? [4]
        Can many 1 Damage hits bring down a Fatty or Abomination? [5]
        Does a Fatty absorb hits from a weak weapon? [8]
        Is one machete hit enough for a Fatty? [10]
        I rolled three hits with a one damage gun against a Fatty, is he dead or at least wounded? [5]
        I hit the Abomination twice with a two damage axe, that makes four, so does it die? [4]
        I got five hits on three Walkers and a Fatty with my Sub MGs, which of them are removed? [7]
      de: |
        Was muss ich würfeln, um zu treffen? [1]
        Wird der Schaden mehrerer Treffer addiert? [5]
        Wie viel Schaden braucht man für einen Fettbrocken? [4]
        Womit tötet man das Monstrum? [4]
    words:
      en: add up, stack, cumulative, hit points, health, to-hit roll, immune
      de: Treffer, Genauigkeit, Schaden, Fettbrocken, Monstrum, addieren, Lebenspunkte
  - digest: 4649e84bf983
    title:
      en: Excess Damage from one hit
      de: Überschüssiger Schaden eines Treffers
    questions:
      en: |
        Can one 2 damage hit kill two zombies? [2]
        Does extra damage carry over to another zombie? [2]
        Can I split the damage of a hit? [2]
        How many zombies does one successful die kill? [2]
        Does one machete hit kill two Runners? [1]
        What is overkill? [2]
        Is remaining damage wasted? [2]
        How many targets can each hit take out? [2]
        Does higher Damage mean more Walkers killed per hit? [2]
        What if the machete in the example had hit two Runners instead of a Fatty? [1]
        My axe does two damage and I rolled one success against two Walkers, do both of them die? [2]
        I killed a Runner with a machete and have one point of damage left, can it go to the second Runner? [1]
        My friend wants to spread a three damage hit over three normal zombies, is he allowed to? [2]
      de: |
        Tötet ein Treffer mit 2 Schaden zwei Zombies? [2]
        Verfällt überschüssiger Schaden? [2]
        Kann ich den Schaden eines Treffers aufteilen? [2]
        Tötet ein Machetentreffer zwei Läufer? [1]
    words:
      en: carry over, spill over, split damage, excess, leftover, cleave, double kill
      de: Treffer, Schaden, Ziel, verfallen, Restschaden, aufteilen, übertragen
  - digest: 03a282504be1
    title:
      en: Range value on Melee weapons
      de: Reichweite bei Nahkampfwaffen
    questions:
      en: |
        What does the range on a weapon card mean? [1]
        Do weapons have a minimum as well as a maximum range? [1]
        What does range 0 mean? [2]
        Can a range 0 weapon hit the next Zone? [2]
      de: |
        Was bedeutet die Reichweite auf der Waffenkarte? [1]
        Was heißt Reichweite 0? [2]
        Trifft eine Nahkampfwaffe die Nachbarzone? [2]
    words:
      en: distance, how far, close combat, same space, weapon stats
      de: Reichweite, Nahkampf, Zonen, Entfernung, Waffenwerte
  - digest: cac3302f426b
    title:
      en: Dice value on weapons
      de: Würfelwert auf Waffen
    questions:
      en: |
        What does the dice number on a weapon card mean? [1]
        How many dice do I roll for one attack? [1]
        Does one Action roll all of a weapon's dice? [1]
      de: |
        Was bedeutet die Würfelzahl auf der Waffenkarte? [1]
        Wie viele Würfel werfe ich pro Angriff? [1]
    words:
      en: attack roll, dice icon, weapon stats, number of attacks
      de: Würfel, Aktion, Waffe, Würfelanzahl, Angriffswurf
  - digest: 61f0f2ec7eb5
    title:
      en: Die results needed to hit
      de: Nötiges Würfelergebnis für Treffer
    questions:
      en: |
        What do I need to roll to hit a zombie? [1]
        Does rolling exactly the number on my weapon count as a hit? [1]
        What does 4+ on a weapon card mean? [1]
        Do I have to roll high or low when attacking? [1]
        Do I add my attack dice together or does each count separately? [1]
        What happens if I roll under the number on my weapon? [2]
        What does Accuracy mean? [1]
        Which rolls are a success? [1]
        Must I beat the Accuracy value or just match it? [1]
        Is a lower Accuracy number better? [1]
        When does an attack die miss? [2]
        Is a result below Accuracy a failure? [2]
        My pistol says 4+ and I rolled exactly a 4, my friend says I needed more, did I hit? [1]
        I swung at a zombie and rolled a 2 and a 3 with a 4+ weapon, can I add them up? [1]
        I attacked and all my dice came up lower than the number on the weapon card, did I just miss? [2]
      de: |
        Was muss ich würfeln, um einen Zombie zu treffen? [1]
        Was bedeutet 4+ auf der Waffenkarte? [1]
        Reicht es, genau den Genauigkeitswert zu würfeln? [1]
        Wann geht ein Angriff daneben? [2]
    words:
      en: to hit, miss, target number, hit chance, attack dice, threshold
      de: Genauigkeit, Erfolg, Fehlschlag, Treffer, Trefferwert, daneben, Würfelwurf
  - digest: 740c05689c2f
    title:
      en: Damage, door and silent symbols
      de: Schadens-, Tür- und Lautlos-Symbole
    questions:
      en: |
        What does the Damage number on a weapon card mean? [1]
        What Damage value is needed for Fatties? [2]
        How can I tell whether a weapon opens doors? [4]
        Does a silent melee weapon make noise when I attack? [5]
        Which symbol means a door is opened without a Noise token? [6]
      de: |
        Was bedeutet der Schadenswert auf der Waffenkarte? [1]
        Woran erkenne ich, ob eine Waffe Türen öffnet? [4]
        Macht eine lautlose Nahkampfwaffe Lärm? [5]
        Wann öffne ich eine Tür ohne Lärm? [6]
    words:
      en: icons, symbols, quiet, stealth, break in, weapon stats
      de: Schaden, Türen öffnen, lautlos, Lärmmarker, Symbole, leise, aufbrechen
  - digest: 179270a48022
    title:
      en: Dual symbol on pistols
      de: Beidhändig-Symbol bei Pistolen
    questions:
      en: |
        What does the Dual symbol on the pistol mean? [1]
        Can I fire two pistols with one Action? [1]
        Can my two pistols shoot at different Zones? [1]
      de: |
        Was bedeutet das Beidhändig-Symbol auf der Pistole? [1]
        Kann ich zwei Pistolen mit einer Aktion abfeuern? [1]
        Müssen beide Pistolen auf dieselbe Zone zielen? [1]
    words:
      en: dual wield, akimbo, two guns, handguns, pair
      de: beidhändig, Pistole, dieselbe Zone, zwei Waffen, gleichzeitig schießen
  - digest: 143371c90ab2
    title:
      en: Range and Dice on guns
      de: Reichweite und Würfel bei Schusswaffen
    questions:
      en: |
        How far can my gun shoot? [1]
        What do two range numbers like 0-1 or 1-3 mean? [1]
        Can I shoot closer than a weapon's minimum range? [1]
        Is a weapon with range 0 Melee only? [2]
        How many dice do I roll when I fire a weapon? [3]
      de: |
        Wie weit kann meine Waffe schießen? [1]
        Was bedeutet eine Reichweite wie 1-3? [1]
        Darf ich unter der Mindestreichweite schießen? [1]
        Wie viele Würfel werfe ich beim Schießen? [3]
    words:
      en: distance, shoot, point blank, gun stats, spaces away
      de: Reichweite, Würfel, Zonen, Mindestreichweite, Schussweite, Entfernung
  - digest: 61f0f2ec7eb5
    title:
      en: Die results needed to hit
      de: Nötiges Würfelergebnis für Treffer
    questions:
      en: |
        What do I need to roll to hit a zombie? [1]
        Does rolling exactly the number on my weapon count as a hit? [1]
        What does 4+ on a weapon card mean? [1]
        Do I have to roll high or low when attacking? [1]
        Do I add my attack dice together or does each count separately? [1]
        What happens if I roll under the number on my weapon? [2]
        What does Accuracy mean? [1]
        Which rolls are a success? [1]
        Must I beat the Accuracy value or just match it? [1]
        Is a lower Accuracy number better? [1]
        When does an attack die miss? [2]
        Is a result below Accuracy a failure? [2]
        My pistol says 4+ and I rolled exactly a 4, my friend says I needed more, did I hit? [1]
        I swung at a zombie and rolled a 2 and a 3 with a 4+ weapon, can I add them up? [1]
        I attacked and all my dice came up lower than the number on the weapon card, did I just miss? [2]
      de: |
        Was muss ich würfeln, um einen Zombie zu treffen? [1]
        Was bedeutet 4+ auf der Waffenkarte? [1]
        Reicht es, genau den Genauigkeitswert zu würfeln? [1]
        Wann geht ein Angriff daneben? [2]
    words:
      en: to hit, miss, target number, hit chance, attack dice, threshold
      de: Genauigkeit, Erfolg, Fehlschlag, Treffer, Trefferwert, daneben, Würfelwurf
  - digest: 71d353d3018c
    title:
      en: Damage and noisy weapons
      de: Schaden und laute Waffen
    questions:
      en: |
        Does shooting a gun make noise? [5]
        Do two pistols fired together make one noise token or two? [6]
        Is noise counted per die or per action with dual weapons? [6]
        Does a noisy weapon make noise even if I miss? [5]
        How much damage does a gun need to kill a Fatty? [2]
        Is a weapon's Damage dealt for each success? [1]
        What Damage value eliminates Fatties? [2]
        What does the noisy symbol on a weapon mean? [5]
        When does a weapon produce a Noise token? [5]
        How many Noise tokens do Dual weapons produce per Action? [6]
        I fired both my Sub MGs at once and rolled six dice, how many noise markers do I put down? [6]
        I shot my two pistols three times this turn, is that one noise marker or one for each action? [6]
        I fired my shotgun and missed with every die, do I still have to place a noise marker? [5]
      de: |
        Macht Schießen Lärm? [5]
        Wie viele Lärmmarker erzeugen zwei gleichzeitig abgefeuerte Waffen? [6]
        Macht eine laute Waffe auch bei einem Fehlschuss Lärm? [5]
        Welcher Schadenswert tötet einen Fettbrocken? [2]
    words:
      en: loud, gunshot, sound marker, dual wield, akimbo, icon
      de: Schaden, laut, Lärmmarker, beidhändige Waffen, Schuss, Geräusch, Krach
  - digest: b4d1d6da031b
    title:
      en: Attacking in your own Zone
      de: Angriff in der eigenen Zone
    questions:
      en: |
        Can I choose which zombie I hit in melee? [3]
        Can I hit other survivors with a melee attack? [7]
        Can I attack the next zone with a melee weapon? [1]
        Does targeting priority apply in close combat? [3]
        Can I split my melee hits between several zombies? [3]
        What counts as a melee weapon? [1]
        Must I be in the same Zone as a Zombie for Melee? [1]
        Does a Melee weapon have to be equipped? [1]
        What do I need to roll for a Melee hit? [2]
        Who assigns the hits in Melee? [3]
        Can I pick Melee targets after rolling? [6]
        Can I kill a Runner or Fatty before the Walkers in Melee? [6]
        Are Survivors in my Zone safe from my machetes? [7]
        I swing the chainsaw in a space where my teammate is standing too, can he get hurt by it? [7]
        There are three Walkers and a Runner in my space and I got one axe hit, can I pick the Runner? [3]
        A zombie is standing just through the doorway in the next room, can I hit it with my katana? [1]
      de: |
        Darf ich im Nahkampf das Ziel frei wählen? [3]
        Kann ich im Nahkampf Mitspieler treffen? [7]
        Kann ich mit einer Nahkampfwaffe die Nachbarzone angreifen? [1]
        Was muss ich im Nahkampf würfeln? [2]
    words:
      en: close combat, hand to hand, friendly fire, pick target, teammate, same space
      de: Nahkampf, Nahkampfwaffe, Treffer verteilen, eigene Zone, Ziel wählen, Eigenbeschuss
  - digest: b9ffbddb3241
    title:
      en: Conditions for shooting
      de: Voraussetzungen fürs Schießen
    questions:
      en: |
        What do I need in order to shoot a zombie? [1]
        Can I shoot at a zone I cannot see? [1]
        What counts as a ranged weapon? [1]
        Does my gun have to be in my hand to fire? [1]
        Can I shoot at any zombie I can see? [1]
        Does a Ranged attack need Line of Sight? [1]
        Must the target Zone be within the weapon's Range? [1]
        Is a weapon with Range 0-1 a Ranged weapon? [1]
        What max Range makes a weapon Ranged? [1]
        Which Zones can a Survivor shoot at? [1]
        A zombie is within my rifle's range but around the corner of a building, can I still shoot it? [1]
        I can see Walkers far down the street but only have a pistol, is seeing them enough to fire? [1]
        My shotgun says range 0-1 and I fire in my own space, is it still a ranged weapon? [1]
      de: |
        Wann darf ich auf einen Zombie schießen? [1]
        Brauche ich für den Fernkampf eine Sichtlinie? [1]
        Was zählt als Fernkampfwaffe? [1]
        Muss die Waffe zum Schießen ausgerüstet sein? [1]
    words:
      en: gun, firearm, fire, distance, LOS, visible
      de: Fernkampf, Fernkampfwaffe, Sichtlinie, Reichweite, schießen, Schusswaffe
  - digest: 80d166a8350f
    questions:
      en: |
        Which Danger Level is a Survivor at with 18 experience points? [1]
        How much more experience does Ned need for Orange in the example? [2]
        How many Skills can Ned choose between at Orange? [3]
      de: |
        Auf welcher Gefahrenstufe ist man mit 18 Erfahrungspunkten? [1]
        Zwischen wie vielen Fertigkeiten wählt Ned bei Orange? [3]
    words:
      en: XP, level up, tracker, abilities
      de: Erfahrungspunkte, Gefahrenstufe, Fertigkeiten, aufsteigen
  - digest: cbf95e087e33
    title:
      en: Wounds, Goalie Mask and Gasoline
      de: Wunden, Torwartmaske und Benzin
    questions:
      en: |
        Does a Wounded card take up an inventory slot? [2]
        Does a second Wound kill a Survivor? [3]
        What does the Goalie Mask do? [4]
        Is the Goalie Mask discarded when it prevents a wound? [4]
        What do I need to make a Molotov? [5]
      de: |
        Belegt eine Wunde einen Ausrüstungsplatz? [2]
        Stirbt man bei der zweiten Wunde? [3]
        Was bewirkt die Torwartmaske? [4]
        Was brauche ich für einen Molotow? [5]
    words:
      en: hockey mask, armor, injury, craft, petrol, backpack, health
      de: Wunde, Ausrüstungsplatz, Torwartmaske, Benzin, Glasflaschen, Molotow, Verletzung
  - digest: 95604cd60c20
    title:
      en: Minimum and maximum Range
      de: Mindest- und Höchstreichweite
    questions:
      en: |
        What do the two range numbers on a gun mean? [7]
        Can I shoot zombies in my own zone? [9]
        Can I shoot closer than the minimum range? [8]
        How far can my weapon shoot? [10]
        How do I make a sniper rifle? [2]
        How far can I shoot inside a building? [5]
        What do a Rifle and a Scope combine into? [2]
        Can the Sniper Rifle pick out Runners among Walkers? [2]
        Can the Fire Axe break doors and kill Fatties? [3]
        Is Line of Sight indoors limited to one Zone? [5]
        Is Range counted in Zones? [6]
        Which value is the minimum Range? [7]
        What does a minimum Range of 0 mean? [9]
        Can I fire beyond the maximum Range? [11]
        A Walker is in my space and my gun says range 1-3, am I able to shoot it? [8]
        I have a long range rifle inside a house, can I hit a zombie that is two rooms away? [5]
        My pistol shows 0-1 and the zombies are two spaces down the road, can I reach them? [11]
      de: |
        Was bedeuten die zwei Zahlen bei der Reichweite? [7]
        Kann ich in meine eigene Zone schießen? [9]
        Wie weit kann ich in einem Gebäude schießen? [5]
        Wie baue ich ein Scharfschützengewehr? [2]
    words:
      en: point blank, same space, distance, too close, gun, indoors
      de: Reichweite, Mindestreichweite, Höchstreichweite, Scharfschützengewehr, Zielfernrohr, Feuerwehraxt, Entfernung
  - digest: a5ed39698e30
    title:
      en: Shooting through occupied Zones
      de: Durch besetzte Zonen schießen
    questions:
      en: |
        Can I shoot through a zone with other survivors in it? [4]
        Can I shoot past zombies at a zone behind them? [4]
        Do figures in between block my shot? [3]
        Can I use the rifle in my own zone? [1]
        Do I have to shoot the nearest zombies? [3]
        How far does the Sub MG shoot? [2]
        What does a range of 1-3 mean? [1]
        How many Zones away can the rifle shoot? [1]
        Can the Sub MG fire in its owner's Zone? [2]
        Are Actors between the shooter and the target ignored? [3]
        Can Survivors or Zombies in the line of fire be hit? [4]
        My teammate stands between me and the zombies I want to shoot with the rifle, will I hit her? [4]
        There are Walkers one space away and a Runner behind them, can I fire over them at the Runner's space? [3]
        Zombies walked into my space and all I hold is the rifle, can I shoot them with it? [1]
      de: |
        Darf ich durch eine Zone mit Mitspielern hindurchschießen? [4]
        Blockieren Zombies dazwischen meinen Schuss? [3]
        Kann ich das Gewehr in meiner eigenen Zone benutzen? [1]
        Wie weit schießt die Maschinenpistole? [2]
    words:
      en: line of fire, in the way, block, shoot past, friendly fire, SMG, teammate
      de: Fernkampf, Gewehr, Maschinenpistole, Reichweite, hindurchschießen, Schusslinie, im Weg
  - digest: 84bd3571d1ba
    title:
      en: Targeting priority when shooting
      de: Zielreihenfolge beim Schießen
    questions:
      en: |
        Can I choose which zombie I shoot? [1]
        Do I hit my teammates when I shoot into their zone? [3]
        Who gets hit first by a ranged attack? [2]
        Can I hit myself when shooting in my own zone? [3]
        Do I have to kill the Walkers before shooting the Fatty? [4]
        Is there friendly fire? [3]
        Does the shooter pick the targets of a Ranged weapon? [1]
        What is the targeting priority order? [2]
        Are Survivors hit before Zombies? [3]
        Is the shooter exempt from his own hits? [3]
        Which Zombie type is shot first? [4]
        Where do Fatties and Abominations come in the targeting priority? [5]
        Do Fatties and Abominations share the same priority? [5]
        My friend is surrounded by Walkers and I fire my shotgun into his space, do the hits really go to him first? [3]
        I rolled one hit with my shotgun on a Fatty and two Walkers, can I put it on the Fatty? [1]
        I am alone in a space with zombies and use my pistol there, can I wound myself? [3]
      de: |
        Darf ich im Fernkampf das Ziel aussuchen? [1]
        Treffe ich Mitspieler, wenn ich in ihre Zone schieße? [3]
        In welcher Reihenfolge werden Fernkampftreffer verteilt? [2]
        Kann ich mich selbst treffen? [3]
    words:
      en: friendly fire, teammate, gun, aim, hit order, allies, pick target
      de: Zielpriorität, Fernkampf, Treffer, Überlebende, Eigenbeschuss, Trefferreihenfolge, Mitspieler treffen
  - digest: e02d503533ed
    title:
      en: Assigning ranged hits, Runners last
      de: Fernkampftreffer verteilen, Läufer zuletzt
    questions:
      en: |
        Can I shoot a Runner while other zombies are in its zone? [1]
        Do leftover ranged hits move on to the next zombie type? [1]
        Can I kill a teammate by shooting? [7]
        Does a survivor in the line of fire in the target zone take just one hit or more? [7]
        Must all Walkers be dead before my shots hit anything else? [1]
        When do hits pass to the next priority? [1]
        Are Runners the last to be hit by shots? [1]
        Can I spread ranged hits over different priorities as I like? [1]
        How many dice does Doug roll with two Sub MGs in the example? [4]
        How many Sub MG hits kill Ned in the example? [7]
        Where do the remaining hits go after a Survivor is killed? [7]
        I rolled five hits into a space with my friend and four Walkers, how many of them does he take? [7]
        I scored three hits on two Walkers and a Runner with my gun, does the third hit kill the Runner? [1]
        A Runner is standing with a Fatty that my pistol cannot kill, can my shots ever reach the Runner? [1]
      de: |
        Kann ich auf Läufer schießen, solange andere Zombies in der Zone sind? [1]
        Gehen übrige Treffer auf die nächste Zombieart über? [1]
        Kann ich einen Mitspieler erschießen? [7]
        Wie viele Treffer bekommt ein Überlebender in der Zielzone ab? [7]
    words:
      en: friendly fire, teammate, leftover hits, shield, hit order, shooting
      de: Läufer, Zielpriorität, Treffer zuweisen, Eigenbeschuss, übrige Treffer, erschießen
  - digest: e384e4663c7a
    title:
      en: Fatty shielding example, friendly fire
    questions:
      en: |
        Do leftover hits go to Runners if my gun can't hurt the Fatty? [2]
        How can I target Runners first? [3]
        Can I choose which zombie I hit with a Melee weapon? [3]
        How many Wounds does a Survivor take from a 2 Damage weapon? [4]
        Can friendly fire kill a teammate in one hit? [4]
      de: |
        Schützt ein Fettbrocken die Läufer vor Schüssen? [2]
        Wie kann ich Läufer zuerst treffen? [3]
        Wie viele Wunden macht eine Waffe mit 2 Schaden bei Überlebenden? [4]
    words:
      en: friendly fire, absorb, soak, wasted hits, targeting priority, teammate
      de: Fettbrocken, Läufer, Treffer, Wunden, Eigenbeschuss, Zielreihenfolge
  - digest: 8dcdaeb4294f
    no_rule: 'yes'
  - digest: f16a2ae2316d
    title:
      en: Combining cards into weapons
      de: Karten zu Waffen kombinieren
    questions:
      en: |
        Does combining items cost an action? [3]
        How do I craft a weapon? [2]
        Do both parts have to be in my own inventory to combine them? [2]
        How many slots does a combined weapon take? [3]
        Can I equip a crafted weapon right away? [4]
        Is making a Molotov free? [3]
        What is improved weaponry? [1]
        Can any two Equipment cards be combined? [1]
        How many cards do I need to build an improved weapon? [2]
        Can I combine cards that are in my backpack? [2]
        Does a rifle with scope use one slot or two? [3]
        Does putting a newly built weapon in my hand cost an Action? [4]
        I have the bottle and my friend has the gasoline. Can we combine them without trading first? [2]
        I just found a scope with my last action. Can I still attach it to my rifle? [3]
        I built a Molotov from cards in my reserve. Do I need to reorganize before I can hold it? [4]
      de: |
        Kostet das Kombinieren eine Aktion? [3]
        Müssen beide Karten in meinem Inventar sein? [2]
        Wie viele Plätze belegt eine kombinierte Waffe? [3]
        Darf ich die gebaute Waffe sofort in die Hand nehmen? [4]
    words:
      en: craft, assemble, upgrade, merge items, attach, backpack
      de: kombinieren, verbesserte Waffen, Inventar, bauen, basteln, ausrüsten
  - digest: 8fde25f9477d
    title:
      en: Rifle with Scope
      de: Gewehr mit Zielfernrohr
    questions:
      en: |
        How do I make a sniper rifle? [1]
        What does the scope do? [3]
        Can I put the scope on a pistol or shotgun? [1]
        Can I avoid hitting teammates with the sniper rifle? [3]
        Does the sniper rifle ignore targeting priority? [3]
        Which cards make a Sniper Rifle? [1]
        Does the Scope work without a Rifle? [1]
        Where do I put the Scope card? [2]
        Do I discard the Scope when building the sniper rifle? [2]
        Can I shoot Runners first with a scoped Rifle? [3]
        I found a scope but only have an SMG. Can I attach it to that? [1]
        My friend is in a zone full of walkers and I have the sniper rifle. Can I shoot without hurting her? [3]
        I combined rifle and scope but can't find a sniper rifle card in the box. What do I use? [2]
      de: |
        Wie baue ich ein Scharfschützengewehr? [1]
        Passt das Zielfernrohr auch auf andere Waffen? [1]
        Darf ich mit dem Scharfschützengewehr meine Ziele wählen? [3]
        Wohin kommt die Zielfernrohr-Karte? [2]
    words:
      en: targeting priority, friendly fire, aim, pick off, attach, sight
      de: Scharfschützengewehr, Gewehr, Zielfernrohr, Ziele wählen, zielen, Sniper
  - digest: 10474c4cfdc2
    title:
      en: Making and throwing a Molotov
      de: Molotow bauen und werfen
    questions:
      en: |
        How do I make a Molotov? [1]
        Do I have to roll to hit with a Molotov? [2]
        Does a Molotov kill the Abomination? [4]
        Does a Molotov kill survivors in the zone too? [4]
        Can I use a Molotov more than once? [5]
        Does throwing a Molotov cost an action? [2]
        What are the Glass Bottle and Gasoline for? [1]
        Do I discard the ingredients of a Molotov? [1]
        Is a Molotov a Ranged Combat Action? [2]
        How many zombies does a Molotov kill? [3]
        Does a Molotov kill Fatties? [3]
        What happens to my hand slot after using a Molotov? [5]
        My friend is stuck in the same space as the Abomination. If I throw the Molotov, does he die as well? [4]
        I am throwing a Molotov at twelve zombies and the card shows no dice. How many do I get? [3]
        I just used my Molotov. Do I keep the card or get the bottle back? [5]
      de: |
        Wie baue ich einen Molotowcocktail? [1]
        Muss ich für den Molotow würfeln? [2]
        Tötet der Molotow auch das Monstrum und Überlebende? [4]
        Kann ich den Molotow mehrmals benutzen? [5]
    words:
      en: firebomb, cocktail, throw, burn, petrol, auto hit, friendly fire
      de: Molotow, Glasflasche, Benzin, Monstrum, werfen, Brandbombe
  - digest: efccc244bfff
    title:
      en: Running over zombies
      de: Zombies überfahren
    questions:
      en: |
        How do I run over zombies with a car? [1]
        How many dice do I roll when driving through zombies? [2]
        Can a car kill a Fatty or the Abomination? [3]
        Can I run over other survivors by accident? [4]
        Who gets the XP for zombies killed by a car? [6]
        Does the car hit zombies in the zone it starts in? [1]
        Can I choose which zombies the car hits? [4]
        Does a car attack cost an extra Action on top of driving? [1]
        Which Zones does a car attack affect? [2]
        Do I roll for passengers inside the driven car? [2]
        Which die results hit in a car attack? [3]
        How much Damage does a car do? [3]
        In what order are car hits assigned? [4]
        Must Survivors on foot be killed before the car hits Walkers? [5]
        Do passengers earn experience from roadkill? [6]
        I am driving through a street with my friend on foot and three walkers. Can I steer around him? [5]
        I drove into a fatty and two runners and rolled three hits. Does anything die? [4]
        We flattened six zombies with three people in the car. Do we share the experience? [6]
      de: |
        Wie überfahre ich Zombies? [1]
        Wie viele Würfel werfe ich beim Überfahren? [2]
        Kann ein Auto einen Fettbrocken töten? [3]
        Kann ich Mitspieler überfahren? [4]
        Wer bekommt die Erfahrung beim Überfahren? [6]
    words:
      en: ram, roadkill, vehicle, XP, pedestrians, friendly fire, mow down
      de: Autoangriff, überfahren, Fahrer, Zielreihenfolge, Erfahrungspunkte, rammen
  - digest: e50a4c8767c0
    title:
      en: Reloading and fighting from cars
      de: Nachladen und Kampf aus dem Auto
    questions:
      en: |
        Do I have to reload my gun? [1]
        Can I fire the Sawed-off twice in a turn? [1]
        Do weapons reload automatically between turns? [2]
        Does one action reload two Sawed-offs? [4]
        Can I attack from inside a car? [5]
        Can zombies hurt me while I'm in a car? [6]
        What does reloading cost? [1]
        Which weapons need reloading? [1]
        Is reloading free in the End Phase? [2]
        Is a fired weapon still empty after I pass it to another Survivor? [3]
        How do I reload Dual weapons? [4]
        Can I use a Melee weapon from a car? [5]
        Is there a penalty for shooting from a car? [5]
        Does a car protect me from friendly fire? [6]
        I fired the sawed-off with my last action. Do I have to spend an action reloading next turn? [2]
        I shot the sawed-off and handed it to Phil. Can he fire it straight away this round? [3]
        We are all sitting in the car with walkers around it. Are we safe from bites? [6]
        I am a passenger with a katana. Can I slash zombies without getting out? [5]
      de: |
        Muss ich meine Waffe nachladen? [1]
        Werden Waffen am Rundenende automatisch nachgeladen? [2]
        Lädt eine Aktion zwei gleiche Waffen nach? [4]
        Darf ich aus dem Auto heraus angreifen? [5]
        Schützt mich das Auto vor Zombies? [6]
    words:
      en: ammo, empty gun, shotgun, dual wield, drive-by, safe in vehicle, cover
      de: nachladen, Abgesägte, Endphase, Auto, Schutz, Munition, beidhändig
  - digest: 291a0221fa17
    questions:
      en: |
        How many dice are rolled for each Zone in the car example? [6]
        Does the car also attack the Zone it starts in? [6]
        Can the car run over and kill a Survivor on foot? [7]
        Does a Fatty absorb the hits from a car? [10]
        Can I drive back and forth between two Zones with one Action? [13]
      de: |
        Wie viele Würfel wirft man im Autobeispiel pro Zone? [6]
        Kann das Auto einen Überlebenden überfahren? [7]
        Fängt ein Fettbrocken die Treffer des Autos ab? [10]
        Darf ich mit dem Auto hin und her fahren? [13]
    words:
      en: run over, roadkill, vehicle, ram, reverse, friendly fire
      de: Polizeiauto, Treffer, Fettbrocken, überfahren, hin und her, Beispiel
  - digest: 002c1861656a
    questions:
      en: |
        Can the car hit Runners while a Fatty is in their Zone? [1]
        Why is it pointless to roll for Zone 2 in the car example? [1]
        Does the car attack a Zone again when it drives back into it? [2]
      de: |
        Kann das Auto Läufer treffen, wenn ein Fettbrocken in der Zone steht? [1]
        Greift das Auto eine Zone beim Zurückfahren erneut an? [2]
    words:
      en: car, run over, shield, vehicle, soak
      de: Fettbrocken, Läufer, Treffer, Auto, überfahren, abfangen
  - digest: 03c4afd5d14f
    title:
      en: Skill basics, +1 Action, +1 Damage
      de: Fertigkeiten allgemein, +1 Aktion, +1 Schaden
    questions:
      en: |
        Can I use a new skill right away when I level up? [6]
        Do I get the extra action in the same turn I reach yellow? [7]
        Does a skill override the normal rules? [2]
        What does +1 Action do? [8]
        What does +1 Damage do? [9]
        Why are there skills that none of our characters has? [3]
        Where are the effects of Skills explained? [1]
        What has priority when a Skill conflicts with the general rules? [2]
        Can I give unused Skills to Survivors I create? [5]
        When do Skills and bonuses take effect? [6]
        Can I use a Skill gained in the middle of my turn on my remaining Actions? [7]
        Can +1 Action be spent on anything? [8]
        Does +1 Damage apply to both Melee and Ranged? [9]
        I leveled up with my third action and unlocked +1 Action, can I take a fourth one right now? [7]
        My character's ability says one thing and the rulebook says the opposite, which one do we follow? [2]
        I have +1 Damage: Ranged and a pistol that does one damage, do my shots now do two? [9]
      de: |
        Darf ich eine neue Fertigkeit sofort nutzen? [6]
        Bekomme ich die zusätzliche Aktion noch im selben Zug? [7]
        Haben Fertigkeiten Vorrang vor den Regeln? [2]
        Was bewirkt +1 Schaden? [9]
    words:
      en: abilities, perks, powers, override, fourth action, right away, unlock
      de: Fertigkeiten, +1 Aktion, +1 Schaden, Vorrang, Fähigkeit, aufsteigen, sofort
  - digest: 28e2b7b7b7b5
    title:
      en: Roll bonuses and extra dice
      de: Wurfboni und zusätzliche Würfel
    questions:
      en: |
        What does +1 to dice roll mean? [1]
        What is the difference between +1 die and +1 to dice roll? [7]
        Does +1 to dice roll apply to every die or just one? [1]
        Can +1 to dice roll turn a 6 into a 7? [2]
        Do I get two extra dice from +1 die with dual weapons? [8]
        Does a Combat skill count for both melee and shooting? [1]
        What is the maximum result with +1 to dice roll? [2]
        What does +1 to dice roll: Melee do? [3]
        What does +1 to dice roll: Ranged do? [5]
        What does +1 die: Combat do? [7]
        Does +1 die: Combat work with guns? [7]
        What does +1 die: Melee do? [9]
        How many extra dice do Dual melee weapons get with +1 die: Melee? [10]
        I have +1 to dice roll: Ranged and rolled a 3 with a gun that needs 4, is it a hit? [5]
        I hold two machetes and have +1 die: Melee, do I roll three dice or four? [10]
        My card says +1 to dice roll: Combat, do I throw one more die or add one to the numbers? [1]
      de: |
        Was bedeutet +1 auf den Würfelwurf? [1]
        Was ist der Unterschied zwischen +1 Würfel und +1 auf den Wurf? [7]
        Bekomme ich mit zwei Waffen durch +1 Würfel zwei Würfel mehr? [8]
        Kann ein Würfelergebnis höher als 6 sein? [2]
    words:
      en: modifier, plus one, to-hit bonus, dual wield, akimbo, ability, additional dice
      de: +1 Würfel, Würfelwurf, Nahkampf, Fernkampf, beidhändig, Zusatzwürfel, Trefferbonus
  - digest: 0c03b7c3147b
    title:
      en: Free Actions, Range and movement Skills
      de: Freie Aktionen, Reichweite, Bewegung
    questions:
      en: |
        Can I search twice with +1 free Search Action? [9]
        Can I use my free Move Action for something else? [6]
        Can I use the free Combat Action for shooting and melee? [4]
        Does +1 max Range work on melee weapons? [10]
        Does +1 die: Ranged give two dice with dual guns? [2]
        Does +1 Zone per Move stack with other movement skills? [12]
        What does +1 die: Ranged do? [1]
        What does +1 free Combat Action give me? [3]
        Can a free Combat Action open a door? [4]
        What does +1 free Move Action do? [5]
        What does +1 free Search Action do? [8]
        How much farther can I shoot with +1 max Range? [10]
        Does +1 max Range change the minimum Range? [10]
        Does +1 Zone per Move apply to every Move Action? [11]
        I used my free search and found nothing good, can I spend a normal action to search again? [9]
        I fire two pistols and have +1 die: Ranged, do I add one die or one for each gun? [2]
        Wanda already moves two zones and now has +1 Zone per Move, can she go three at once? [12]
        I do not want to walk this turn, can I turn my free move into an extra attack? [6]
      de: |
        Darf ich mit der freien Suchaktion zweimal suchen? [9]
        Darf ich die freie Bewegungsaktion für etwas anderes nutzen? [6]
        Wofür gilt die freie Kampfaktion? [4]
        Was bewirkt +1 maximale Reichweite? [10]
        Ist +1 Zone pro Bewegung mit anderen Effekten kombinierbar? [12]
    words:
      en: bonus action, free attack, search twice, longer distance, dual wield, faster, ability
      de: freie Kampfaktion, freie Bewegung, freie Suche, Reichweite, +1 Würfel Fernkampf, Gratisaktion, kombinieren
  - digest: becfc017ba7e
    title:
      en: Re-roll, double Molotov, double move
      de: Neuwurf, doppelter Molotow, doppelte Bewegung
    questions:
      en: |
        Can I reroll only the misses with 1 re-roll per turn? [1]
        Can I keep the first result if the reroll is worse? [2]
        Can I combine the reroll skill with Plenty of Ammo? [3]
        What does 2 cocktails are better than 1 do? [4]
        Do I have to move two zones with 2 Zones per Move Action? [5]
        Does 2 Zones per Move Action work on every move? [5]
        How often can I use the 1 re-roll per turn Skill? [1]
        Can 1 re-roll per turn be used for any Action of the Survivor? [1]
        Does the new result of a re-roll replace the old one? [2]
        Does the re-roll Skill stack with Equipment re-rolls? [3]
        Which Skill gives two Molotov cards? [4]
        How far can I go with 2 Zones per Move Action? [5]
        I rolled two hits and four misses, can my reroll skill let me keep the hits and throw the rest again? [1]
        I used my reroll and ended up with fewer hits than before, may I go back to the first roll? [2]
        I combined gasoline and bottles and have the two cocktails skill, how many Molotov cards do I take? [4]
        Wanda moves two spaces per action but I only want to go one, can I stop early? [5]
      de: |
        Muss ich beim Wiederholungswurf alle Würfel neu werfen? [1]
        Gilt nach dem Neuwurf das neue Ergebnis? [2]
        Mit welcher Fertigkeit bekomme ich zwei Molotows? [4]
        Darf ich mit „2 Zonen pro Bewegung“ auch nur eine Zone gehen? [5]
    words:
      en: reroll, roll again, misses, second chance, double move, roller skates, firebomb
      de: Wiederholungswurf, Molotow, 2 Zonen pro Bewegung, neu würfeln, Fertigkeit, Rollschuhe
  - digest: 44c3aca618d7
    title:
      en: Treating weapons as Dual
      de: Alle Waffen beidhändig führen
    questions:
      en: |
        What does Ambidextrous do? [1]
        Can I dual wield any weapon type with Ambidextrous? [1]
        Does Ambidextrous work for both melee weapons and guns? [1]
        Can I use two chainsaws at once with Ambidextrous? [1]
        Can I fire two shotguns together with Ambidextrous? [1]
        Which Skill gives all weapons the Dual symbol? [1]
        Do my weapons need a printed Dual symbol if I am Ambidextrous? [1]
        Does Ambidextrous apply to Ranged weapons? [1]
        Does Ambidextrous apply to Melee weapons? [1]
        Does Ambidextrous add anything to weapons that are already Dual? [1]
        I am Ambidextrous and hold two fire axes without the dual icon, can I swing both in one action? [1]
        I just leveled up and could pick Ambidextrous, what would it change about my weapons? [1]
        My friend says two rifles can never be fired together, but does my Ambidextrous skill allow it? [1]
      de: |
        Was bewirkt die Fertigkeit Beidhändig? [1]
        Gilt Beidhändig für Nah- und Fernkampfwaffen? [1]
        Kann ich mit Beidhändig zwei Kettensägen gleichzeitig benutzen? [1]
        Brauchen meine Waffen mit Beidhändig noch das Symbol? [1]
    words:
      en: dual wield, akimbo, both hands, two weapons, pair, ability
      de: Beidhändig, Nahkampfwaffen, Fernkampfwaffen, Symbol, zwei Waffen, Fertigkeit
  - digest: 7cbf51313d39
    title:
      en: Born leader to Hold your nose
      de: Anführer, Schicksal, Horten und weitere
    questions:
      en: |
        When does the action from Born leader have to be used? [2]
        Can I give the Born leader action to myself? [1]
        Can I redraw a search card with Destiny? [4]
        Can Gunslinger dual wield any gun? [5]
        How many extra items does Hoard let me carry? [6]
        Can I search in the street with Hold your nose? [8]
        Does Hold your nose let me search twice in a turn? [9]
        What does Born leader do? [1]
        Does Born leader cost me one of my own Actions? [1]
        Can a Born leader Action be saved for later? [2]
        How often can I use Destiny? [3]
        What happens to the first card drawn with Destiny? [4]
        Does Gunslinger give Ranged weapons the Dual symbol? [5]
        Does the extra Hoard card go in reserve? [6]
        How often can I use Hold your nose? [7]
        Do I have to kill a Zombie for Hold your nose? [8]
        Can the free Hold your nose Action be used for something else? [9]
        I gave my friend a bonus action with Born leader. Does she take it right now or on her own turn? [2]
        I have Destiny, threw away my first find and the second card is junk too. Can I draw a third? [3]
        I have Gunslinger and a shotgun in each hand. Can I fire both with one action? [5]
        I already searched this turn and then killed a walker. Does Hold your nose give me another search? [9]
      de: |
        Wann muss die Aktion von Geborener Anführer genutzt werden? [2]
        Darf ich mit Schicksal eine Ausrüstungskarte neu ziehen? [4]
        Was bewirkt Revolverheld? [5]
        Wie viele Karten darf ich mit Horten zusätzlich tragen? [6]
        Darf ich mit Nase zuhalten auf der Straße suchen? [8]
    words:
      en: give an action, redraw, dual wield, akimbo, inventory slot, backpack, loot corpses
      de: Geborener Anführer, Schicksal, Revolverheld, Horten, Nase zuhalten, Aktion schenken, beidhändig, Rucksack
  - digest: 8ac8a917e2e0
    questions:
      en: |
        What does Is that all you've got do? [4]
        Can I drop items instead of taking wounds with Is that all you've got? [3]
        Can Is that all you've got block several wounds at once? [3]
        Does Is that all you've got work with an empty inventory? [3]
        Can Is that all you've got heal an old wound? [2]
        When can I use Is that all you've got? [2]
        Is Is that all you've got limited to once per turn? [2]
        How many cards does Is that all you've got cost per Wound? [3]
        Can Is that all you've got protect another Survivor? [3]
        Do I still take the Wounded card after using Is that all you've got? [4]
        Two walkers are about to bite me and I have Is that all you've got. Can I drop two items and stay unhurt? [4]
        I was wounded last round and have just unlocked Is that all you've got. Can I discard something to remove it? [2]
        I have Is that all you've got but only one item, and three hits are coming. How many can I cancel? [3]
      de: |
        Was bewirkt die Fertigkeit „Ist das alles?“ [4]
        Wann darf ich „Ist das alles?“ einsetzen? [2]
        Wie viele Karten kostet „Ist das alles?“ pro Wunde? [3]
        Heilt „Ist das alles?“ alte Wunden? [2]
    words:
      en: prevent damage, block a bite, cancel hit, sacrifice item, avoid injury, soak
      de: Ist das alles, Wunde, Ausrüstung abwerfen, Inventar, Schaden verhindern, Biss abwehren
  - digest: 2e90fb40b217
    title:
      en: Closing doors
      de: Türen schließen
    questions:
      en: |
        Can I close a door again with Lock it down? [1]
        Does Lock it down cost an action? [1]
        Do zombies spawn again when a door closed with Lock it down is reopened? [2]
        Which skill lets me shut a door? [1]
        Can a door closed with Lock it down be opened again? [2]
        What does Lock it down do? [1]
        How many Actions does closing a door with Lock it down take? [1]
        Can I use Lock it down more than once per turn? [1]
        Does Lock it down work on any open door? [1]
        Do we draw Zombie cards after reopening a Lock it down door? [2]
        A horde is coming and I have Lock it down. Can I shut the door that we smashed open earlier? [1]
        We closed a door with Lock it down and now want back in. Do the rooms fill up with zombies again? [2]
        I have Lock it down but have used all my actions running inside. Can I still shut the door for free? [1]
      de: |
        Kann ich mit Verriegeln eine Tür wieder schließen? [1]
        Kostet Verriegeln eine Aktion? [1]
        Erscheinen neue Zombies, wenn eine verriegelte Tür wieder geöffnet wird? [2]
        Welche Fertigkeit schließt Türen? [1]
    words:
      en: shut, barricade, reopen, respawn, seal a building
      de: Verriegeln, Tür schließen, Aktion, Zombiebrut, zumachen, verbarrikadieren
  - digest: 17b0f25d3f7c
    title:
      en: Making the noisiest Zone
      de: Die lauteste Zone erzeugen
    questions:
      en: |
        What does the Loud skill do? [2]
        How long does Loud last? [2]
        Does the noise from Loud follow me when I move? [2]
        What if two survivors use Loud? [3]
        Does Loud beat a zone with lots of noise tokens? [2]
        How often can I use Loud? [1]
        Is Loud optional? [1]
        Which Zone counts as noisiest after Loud? [2]
        Does Loud cover the entire map? [2]
        Whose Loud applies if several Survivors use it? [3]
        I used Loud and then ran two zones away. Is the noise where I shouted or where I am now? [2]
        My friend fired six shots in another street after I used Loud. Which place is noisier? [2]
        Two of us used Loud in different places this round. Which spot draws the zombies? [3]
      de: |
        Was bewirkt die Fertigkeit Laut? [2]
        Wie lange hält Laut an? [2]
        Wie oft darf ich Laut einsetzen? [1]
        Was gilt, wenn zwei Überlebende Laut einsetzen? [3]
    words:
      en: lure, attract zombies, shout, distraction, decoy, noisiest, taunt
      de: Laut, Lärm, Lärmmarker, lauteste Zone, anlocken, ablenken, schreien
  - digest: a437002d3cf8
    title:
      en: Re-rolling an Action's dice
      de: Würfel einer Aktion neu werfen
    questions:
      en: |
        Can I reroll only my misses with Lucky? [1]
        Is Lucky once per turn or once per action? [1]
        Can I keep the better result with Lucky? [2]
        Does Lucky stack with other rerolls? [3]
        Can I use Lucky twice on the same attack? [1]
        What does Lucky do? [1]
        Must Lucky re-roll all the dice? [1]
        Is the Lucky re-roll optional? [1]
        Does the new Lucky result replace the old one? [2]
        Can I combine Lucky with 1 re-roll per turn? [3]
        Does Lucky work together with Equipment re-rolls? [3]
        I rolled one hit and two misses and have Lucky. Can I keep the hit and throw the other two again? [1]
        My second roll with Lucky was even worse than the first. May I go back to the first? [2]
        I have Lucky and an item that also lets me reroll. Can I use both on one attack? [3]
      de: |
        Muss ich mit Glückspilz alle Würfel neu werfen? [1]
        Gilt Glückspilz bei jeder Aktion? [1]
        Darf ich bei Glückspilz das bessere Ergebnis behalten? [2]
        Ist Glückspilz mit anderen Neuwürfen kombinierbar? [3]
    words:
      en: reroll, misses, second chance, roll again, bad roll
      de: Glückspilz, neu würfeln, alle Würfel, Wurf wiederholen, Glück, zweiter Versuch
  - digest: aa1ef1e06b27
    questions:
      en: |
        How do I heal a wound with Medic? [4]
        Can the Medic heal himself? [5]
        Does Medic cost an action? [4]
        Does the Medic have to be in the same zone? [4]
        Do I get a second weapon with Matching Set? [2]
        Does Matching Set work on every weapon? [2]
        What does Matching Set! do? [2]
        Does Matching Set only trigger on a Search? [2]
        Where does the second Matching Set weapon come from? [2]
        Do I shuffle the deck after Matching Set? [3]
        How often can Medic be used? [4]
        How many Wounded cards does Medic remove? [4]
        Can I use Medic on my own Survivor? [5]
        I found a pistol while searching and have Matching Set. Can I look through the deck for another one? [2]
        Two of my teammates in my zone are hurt and I am the Medic. Can I patch up both this turn? [4]
        A friend handed me a machete and I have Matching Set. Do I get its twin from the deck? [2]
        My Medic got bitten and nobody else is around. Can he treat his own wound? [5]
      de: |
        Wie heilt der Sanitäter eine Wunde? [4]
        Kann der Sanitäter sich selbst heilen? [5]
        Kostet Sanitäter eine Aktion? [4]
        Bekomme ich mit Passendes Paar eine zweite Waffe? [2]
    words:
      en: first aid, cure, doctor, injury, pair of weapons, twin weapon, dual wield
      de: Passendes Paar, Sanitäter, heilen, Wunde, zweite Waffe, Suche, verarzten, beidhändig
  - digest: e4e0dd6bd67b
    title:
      en: Making no Noise
      de: Keinen Lärm machen
    questions:
      en: |
        Do guns make noise if I have Ninja? [3]
        Does a Ninja's figure count as noise? [3]
        Can I turn Ninja off to attract zombies? [4]
        Does a Ninja make noise when breaking a door? [3]
        What does the Ninja skill do? [1]
        Is a Ninja completely silent? [1]
        Does a Ninja's Equipment produce Noise tokens? [3]
        Is a chainsaw silent with Ninja? [3]
        Do I count a Ninja when finding the loudest Zone? [3]
        Is Ninja optional? [4]
        I have Ninja and just fired a shotgun three times. Do I put down any noise markers? [3]
        Three of us stand in one zone and one is a Ninja. Does that count as two noise or three? [3]
        I am the Ninja but want to draw the horde away from my friends. Can I be loud on purpose? [4]
      de: |
        Was bewirkt die Fertigkeit Ninja? [1]
        Machen die Waffen eines Ninjas Lärm? [3]
        Zählt die Figur des Ninjas als Lärmmarker? [3]
        Darf ein Ninja absichtlich Lärm machen? [4]
    words:
      en: silent, stealth, quiet, sneak, sound, gunshots
      de: Ninja, Lärm, Lärmmarker, lautlos, leise, schleichen
  - digest: e1bbc3f63a01
    title:
      en: Slippery and Sniper
      de: Flink und Scharfschütze
    questions:
      en: |
        Can I walk past zombies without penalty with Slippery? [1]
        Does Slippery cost extra actions to leave a zone with zombies? [1]
        Does Sniper ignore the targeting priority? [2]
        Can I avoid hitting my friends with Sniper? [2]
        Does Sniper work with any gun? [2]
        Does Slippery work against any number of zombies? [1]
        What does Slippery do? [1]
        Does a Slippery Survivor still spend the Move Action itself? [1]
        Can I move through a Zone with Zombies using Slippery? [1]
        What does the Sniper Skill do? [2]
        Does Sniper apply to all Ranged Combat Actions? [2]
        Can a Sniper shoot Runners before Walkers? [2]
        I am surrounded by four walkers and have Slippery. How many actions does it take to get out? [1]
        My teammate is in a zone full of zombies and I have Sniper. Can I shoot in without hurting her? [2]
        There is a fatty in front of two runners and I have Sniper. May I pick off the runners first? [2]
      de: |
        Kostet es mit Flink Zusatzaktionen, an Zombies vorbeizugehen? [1]
        Was bewirkt die Fertigkeit Flink? [1]
        Darf der Scharfschütze seine Ziele frei wählen? [2]
        Kann ich als Scharfschütze Treffer auf Mitspieler vermeiden? [2]
    words:
      en: escape, disengage, run past, movement penalty, friendly fire, targeting priority, aim
      de: Flink, Scharfschütze, Bewegung, Ziele wählen, Fernkampf, entwischen, Zielreihenfolge, Eigenbeschuss
  - digest: ce3e4817f3f5
    title:
      en: Starting Equipment Skill and Swordmaster
      de: Startausrüstung und Schwertmeister
    questions:
      en: |
        What does the Starts with a skill mean? [1]
        Do I have to search for the weapon in my Starts with skill? [1]
        Can Swordmaster dual wield any melee weapon? [2]
        Does Swordmaster only work with swords? [2]
        Does Swordmaster affect guns? [2]
        When do I get the Equipment from Starts with a? [1]
        Is the Starts with item assigned automatically? [1]
        What does Swordmaster do? [2]
        Do all Melee weapons get the Dual symbol with Swordmaster? [2]
        Can a Swordmaster use two chainsaws at once? [2]
        My character sheet says Starts with a pistol. Do I simply take that card before we begin? [1]
        I have Swordmaster and a fire axe in each hand. Can I swing both with one action? [2]
        I am a Swordmaster holding two crowbars, and my friend says the skill is only for blades. Is he right? [2]
      de: |
        Was bedeutet die Fertigkeit „Beginnt mit“? [1]
        Wann bekomme ich die Ausrüstung aus „Beginnt mit“? [1]
        Was bewirkt Schwertmeister? [2]
        Gilt Schwertmeister für alle Nahkampfwaffen? [2]
    words:
      en: starting weapon, initial gear, dual wield, two weapons, akimbo, close combat
      de: Beginnt mit, Ausrüstung, Schwertmeister, Nahkampfwaffen, Startwaffe, beidhändig, zwei Waffen
  - digest: fbc6638a1129
    title:
      en: Ignoring a Zombie Attack
      de: Zombieangriff ignorieren
    questions:
      en: |
        What does the Tough skill do? [1]
        Does Tough work every round or once per game? [1]
        Does Tough block all zombies in my zone or just one? [1]
        Does Tough protect me from friendly fire? [1]
        Does Tough work again when zombies get an extra activation? [1]
        How many Attacks does Tough ignore? [1]
        When does Tough reset? [1]
        In which phase does Tough apply? [1]
        Do I take a wound from the first bite with Tough? [1]
        Does Tough stop a Runner's second Attack too? [1]
        Three walkers attack my survivor who has Tough, do I ignore all of them or only the first? [1]
        I used Tough last round and now another zombie is biting me, can I use it again? [1]
        A teammate shot into my zone and hit my Tough survivor, can I shrug that off? [1]
      de: |
        Was bewirkt die Fertigkeit Zäh? [1]
        Wie oft kann ich Zäh nutzen? [1]
        Schützt Zäh vor mehreren Zombies? [1]
        Hilft Zäh gegen Beschuss durch Mitspieler? [1]
    words:
      en: block, armor, absorb hit, prevent wound, bite, tank, damage reduction
      de: Zäh, Angriff ignorieren, Zombiephase, Wunde verhindern, Biss, abwehren
  - digest: a93b3be617d0
    title:
      en: Dual weapons at different Zones
      de: Zwei Waffen, verschiedene Zonen
    questions:
      en: |
        What does Trick shot do? [1]
        Can I shoot at two different zones with Trick shot? [1]
        Do I need two matching guns for Trick shot? [1]
        Does Trick shot work with melee weapons? [1]
        Does Trick shot cost one action or two? [1]
        Which weapons does Trick shot require? [1]
        Can each Dual weapon aim at its own Zone with Trick shot? [1]
        Can I split my fire using Trick shot? [1]
        Does Trick shot work with a single gun? [1]
        How many Zones can Trick shot target in one Action? [1]
        I have Trick shot and two pistols, with zombies to my left and right, can I fire both ways at once? [1]
        My survivor has Trick shot but holds only one rifle, can I spread the shots over two spaces? [1]
        I carry two machetes and just unlocked Trick shot, does it do anything for me? [1]
      de: |
        Was bewirkt Trickschuss? [1]
        Darf ich mit Trickschuss in zwei Zonen schießen? [1]
        Brauche ich für Trickschuss zwei gleiche Waffen? [1]
        Kostet Trickschuss nur eine Aktion? [1]
    words:
      en: split fire, dual wield, akimbo, two guns, two pistols, separate spaces
      de: Trickschuss, beidhändig, Fernkampfwaffen, verschiedene Zonen, Schüsse aufteilen, zwei Pistolen
  - digest: 3cb1f1b2a29f
    title:
      en: Mission order and special rules
      de: Missionsreihenfolge und Sonderregeln
    questions:
      en: |
        Do we have to play the missions in order? [2]
        What wins if a mission rule contradicts the normal rules? [3]
        Does a scenario rule override a card? [3]
        How many missions come with the game? [1]
        Where can I get more scenarios? [5]
        Is there a Tutorial Mission for beginners? [1]
        Can we pick any Mission we like? [2]
        Do Missions differ in difficulty and length? [2]
        Do Mission special rules supersede common rules? [3]
        Are extra Missions free to download? [5]
        Can I create my own Missions with a map editor? [6]
        We only have an hour tonight and want to jump to a later scenario, can we skip the earlier ones? [2]
        The mission text says one thing and my equipment card says another, which one do we follow? [3]
        We have finished every scenario in the book and want more, are there any others available? [5]
      de: |
        Müssen wir die Missionen der Reihe nach spielen? [2]
        Haben Missionsregeln Vorrang vor Grundregeln und Karten? [3]
        Wie viele Missionen gibt es? [1]
        Wo finde ich weitere Szenarien? [5]
    words:
      en: scenario, campaign, override, precedence, rule conflict, custom maps, quest
      de: Missionen, Sonderregeln, Vorrang, Reihenfolge, Szenario, Kampagne, Karteneditor
  - digest: 794210db2823
    title:
      en: Tutorial goal and setup
      de: Ziel und Aufbau des Tutorials
    questions:
      en: |
        How do we win the tutorial? [8]
        Which zombie cards do we use in the tutorial? [10]
        What weapons do we start with in the tutorial? [13]
        Where do the pistol, axe and crowbar go in the tutorial? [14]
        Which map tiles do we need for the tutorial? [7]
        What is the Objective of the Tutorial? [8]
        How is the reduced Zombie deck built for the Tutorial? [10]
        What happens to the other Zombie cards in the Tutorial? [11]
        Is the Fire Axe starting equipment in the Tutorial? [13]
        What do the first three searches find in the Tutorial? [15]
        Are Pan cards dealt in the Tutorial? [16]
        We are setting up the tutorial for our first game, do we shuffle in the whole pile of spawn cards? [10]
        In the tutorial everyone only got a frying pan and nobody has the pistol, did we set up wrong? [13]
        One of us just picked up the objective marker in the tutorial, is the game over now? [8]
      de: |
        Wie gewinnt man das Tutorial? [8]
        Welche Zombiekarten braucht man im Tutorial? [10]
        Welche Startausrüstung gibt es im Tutorial? [13]
        Welche Kartenteile braucht das Tutorial? [7]
    words:
      en: first game, intro scenario, training mission, mission 0, spawn cards, starting weapons
      de: Tutorial, Zielmarker, Zombiestapel, Startausrüstung, Einführungsmission, erstes Spiel, Bratpfanne
  - digest: d923dd6df5cc
    no_rule: 'yes'
  - digest: d68afc55b5ce
    questions:
      en: |
        How do we win City Blocks? [9]
        Which supplies do we need in City Blocks? [6]
        Does everyone have to reach the exit in City Blocks? [7]
        Does the food have to be carried out in City Blocks? [8]
        Can we leave before finding all the food in City Blocks? [7]
        Which tiles are needed for City Blocks? [5]
        How many Canned Food, Rice and Water cards does City Blocks require? [6]
        How many Survivors must reach the Exit Zone in City Blocks? [7]
        Is the escaped Survivors' Equipment pooled in City Blocks? [8]
        Can different Survivors carry the supplies in City Blocks? [8]
        In City Blocks we found two waters and a rice but no canned food, is that enough to win? [9]
        The survivor carrying our only rice died before the exit in City Blocks, do we still win with the rest? [9]
        Only one of us made it out in City Blocks, holding all three supplies, does that count as victory? [7]
      de: |
        Wie gewinnt man City Blocks? [9]
        Welche Vorräte brauchen wir in City Blocks? [6]
        Müssen in City Blocks alle den Ausgang erreichen? [7]
        Welche Kartenteile braucht City Blocks? [5]
    words:
      en: City Blocks, food mission, provisions, scavenge, victory condition, scenario goal
      de: Konserven, Reis, Wasser, Ausgangszone, Vorräte, Lebensmittel, Siegbedingung
  - digest: 101354468e51
    title:
      en: Escape mission with medicine cabinet
      de: Fluchtmission mit Medizinschrank
    questions:
      en: |
        How do we win the medicine cabinet mission? [7]
        Does everyone have to get out in the medicine cabinet mission? [7]
        What does the medicine cabinet do? [10]
        Can I heal a wound with the medicine cabinet? [10]
        Can I save the medicine cabinet for later or for a teammate? [10]
        Which tiles are needed for the medicine cabinet mission? [6]
        What does the Objective token represent in the 60 minute escape mission? [8]
        Do we need to take the medicine cabinet to win? [7]
        How many Wounded cards does the medicine cabinet remove? [10]
        Who is healed by the medicine cabinet? [10]
        I picked up the medicine cabinet while unhurt, can I use it when I get bitten later on? [10]
        One survivor died on the way in the medicine cabinet mission, can the others still win by leaving? [7]
        My wounded survivor just grabbed the medicine cabinet token, do I discard my wound straight away? [10]
      de: |
        Was bewirkt der Medizinschrank? [10]
        Müssen in der Mission mit dem Medizinschrank alle entkommen? [7]
        Kann ich den Medizinschrank für später aufheben? [10]
        Welche Kartenteile braucht die Mission mit dem Medizinschrank? [6]
    words:
      en: heal, first aid, medkit, cure injury, escape, evacuate
      de: Medizinschrank, Ausgangszone, Zielmarker, Wunde, heilen, Erste Hilfe, Flucht
  - digest: 5bcef6706b7e
    questions:
      en: |
        How do we win the 24hrs Race of Zombicity? [9]
        Does everyone need to hit red level in the 24hrs Race? [9]
        Can I search a police car more than once in the 24hrs Race? [10]
        Do we need to reach an exit in the 24hrs Race? [9]
        Which map tiles do we need for the 24hrs Race? [8]
        Which Danger Level must be reached in the 24hrs Race? [9]
        How many Survivors must reach Red in the rest home mission? [9]
        Do we have to kill every zombie in the 24hrs Race? [9]
        Is a cop car empty after one Search in the 24hrs Race? [10]
        Which boards make up the rest home mission? [8]
        One of us just got into the red on the experience track in the 24hrs Race, have we won already? [9]
        My friend already looted the cop car in the 24hrs Race, can I search it again on my turn? [10]
        We are playing the rest home mission and cannot find an exit on the map, how does it end? [9]
      de: |
        Wie gewinnt man das 24-Stunden-Rennen? [9]
        Müssen im 24-Stunden-Rennen alle die rote Gefahrenstufe erreichen? [9]
        Darf ich im 24-Stunden-Rennen ein Polizeiauto mehrmals durchsuchen? [10]
        Welche Kartenteile braucht das 24-Stunden-Rennen? [8]
    words:
      en: 24 hours race, Zombicity, cop car, max level, experience goal, victory condition, nursing home
      de: rote Gefahrenstufe, Polizeiauto, durchsuchen, 24-Stunden-Rennen, Altenheim, Siegbedingung
  - digest: 16400982226d
    questions:
      en: |
        How do we win the zombie nest mission? [8]
        Do all survivors have to reach the same spawn zone in the nest mission? [8]
        Can I search a police car more than once in the nest mission? [10]
        Do I always get a weapon from a police car in the nest mission? [11]
        What happens if I draw Aaahh! from a police car in the nest mission? [14]
        Which tiles are needed for the nest mission? [7]
        Must the final Spawn Zone be clear of Zombies in the nest mission? [8]
        How many cards do I draw from a police car in the nest mission? [11]
        Do I keep non-weapon cards from a cop car in the nest mission? [12]
        How much XP is an Objective worth in the nest mission? [15]
        In the nest mission we all made it to the spawn point but one walker is still there. Have we won? [8]
        Playing the nest mission, my friend already looted the cop car. Can I look in it again for a gun? [10]
        In the nest mission a zombie card came up before any weapon in the police car. Do I keep drawing? [14]
      de: |
        Wie gewinnen wir die Nest-Mission? [8]
        Welche Kartenteile brauchen wir für die Nest-Mission? [7]
        Darf ich in der Nest-Mission ein Polizeiauto mehrmals durchsuchen? [10]
        Was passiert in der Nest-Mission bei einer Aaahh!-Karte im Polizeiauto? [14]
    words:
      en: cop car, loot, trunk, spawn point, victory condition, scenario
      de: Brutzone, Polizeiauto, durchsuchen, Waffe, Nest, Streifenwagen, Siegbedingung
  - digest: 38b30b0fba99
    questions:
      en: |
        Which tiles are needed for the city center mission? [10]
        How many experience points does an Objective token give in the city center mission? [11]
        Who gets the XP for picking up an objective in the city center mission? [11]
      de: |
        Welche Kartenteile brauchen wir für die Mission im Stadtzentrum? [10]
        Wie viele Erfahrungspunkte bringt ein Zielmarker in der Mission im Stadtzentrum? [11]
    words:
      en: XP, map setup, scenario, downtown, red X
      de: Stadtzentrum, Kartenteile, Zielmarker, Erfahrungspunkte, Aufbau, Innenstadt
  - digest: 74fd32bcd990
    title:
      en: Z-Mart mission tiles
      de: Kartenteile der Z-Mart-Mission
    questions:
      en: |
        Which tiles are needed for the Z-Mart mission? [10]
        How many map boards does the supermarket scenario use? [10]
      de: |
        Welche Kartenteile brauchen wir für die Z-Mart-Mission? [10]
        Aus wie vielen Teilen besteht der Spielplan im Supermarkt-Szenario? [10]
    words:
      en: map setup, board layout, scenario, grocery store
      de: Kartenteile, Supermarkt, Aufbau, Spielplan
  - digest: c20a8c6a8d55
    title:
      en: Z-Mart mission objectives
      de: Ziele der Z-Mart-Mission
    questions:
      en: |
        How do we win the Z-Mart mission? [8]
        How many supplies do we need in the Z-Mart mission? [8]
        What counts as supplies in the Z-Mart mission? [3]
        Can we leave on foot in the Z-Mart mission? [5]
        Do we all have to be in one car in the Z-Mart mission? [4]
        Can I search the starting zone in the Z-Mart mission? [9]
        Must the Z-Mart tasks be done in order? [1]
        Where do supply cards go in the Z-Mart mission? [2]
        Does Water count as a supply in the supermarket scenario? [3]
        How many cars can we use to escape the supermarket? [4]
        What happens to a car that reaches the Exit Zone in the Z-Mart mission? [6]
        Which supply cards count toward victory in the Z-Mart mission? [7]
        Where is searching forbidden in the supermarket scenario? [9]
        We drove out of the supermarket map with only five food cards in the cars. Did we lose? [8]
        In the Z-Mart mission we found only rice and water, no cans. Do we need one of each kind? [3]
        Our first car reached the exit in the Z-Mart mission. Can it turn around and pick up the others? [6]
      de: |
        Wie gewinnen wir die Z-Mart-Mission? [8]
        Was zählt in der Z-Mart-Mission als Vorrat? [3]
        Müssen wir in der Z-Mart-Mission mit dem Auto zum Ausgang? [5]
        Darf ich in der Z-Mart-Mission die Startzone durchsuchen? [9]
    words:
      en: Z-Mart, supermarket, groceries, provisions, victory condition, escape, drive away
      de: Vorräte, Konserven, Reis, Wasser, Ausgangszone, Supermarkt, Lebensmittel, Siegbedingung
  - digest: 3e7ddb7c857f
    title:
      en: Loading and unloading supplies
      de: Vorräte ein- und ausladen
    questions:
      en: |
        How do I load food into a car? [1]
        Does putting supplies in a car cost an action? [1]
        Can I load several food cards into a car with one action? [1]
        Can I take supplies back out of a car? [1]
        Can I store weapons in a car like supplies? [1]
        Which cards can be placed under a car token? [1]
        Must I be in the car's Zone to place supplies? [1]
        What does unloading Water from a car cost? [1]
        How many supply cards can I stash in a car per Action? [1]
        Do I have to sit in the car to load Rice or Canned Food? [1]
        I am standing by the car with rice and two waters. Is loading all of it one action or three? [1]
        We put the canned food in the wrong car. Can somebody take it out again and carry it over? [1]
        The car is one space away from my survivor. Can I toss my supplies in from here? [1]
      de: |
        Wie lade ich Vorräte ins Auto? [1]
        Kostet das Einladen von Vorräten eine Aktion? [1]
        Darf ich Vorräte wieder aus dem Auto nehmen? [1]
        Wie viele Vorratskarten darf ich pro Aktion einladen? [1]
    words:
      en: load, unload, trunk, stash, store, groceries, vehicle
      de: Vorräte, Auto, Aktion, einladen, ausladen, Kofferraum, Lebensmittel
  - digest: 017062ea5224
    title:
      en: Z-Mart cars and map notes
    questions:
      en: |
        Can we use the cars in the Z-Mart mission? [1]
        Are vehicles drivable in the supermarket scenario? [1]
        Is there a no search Zone on the Z-Mart map? [3]
      de: |
        Dürfen wir in der Z-Mart-Mission Auto fahren? [1]
        Gibt es auf der Z-Mart-Karte eine Zone mit Suchverbot? [3]
    words:
      en: drive, vehicles, map legend, Z-Mart, supermarket
      de: Autos, Startzone, aufgebrochene Tür, fahren, Legende, Supermarkt
  - digest: ba492e67356c
    questions:
      en: |
        How do we win the hospital quarantine mission? [8]
        Do both doors of a building open at once in the quarantine mission? [9]
        Can I open just one door of a building in the quarantine mission? [9]
        Do I need a second action for the other door in the quarantine mission? [9]
        Do we have to shut down the spawn points in the radioactive zombie mission? [8]
        Which tiles are needed for the hospital quarantine mission? [7]
        What is the objective of the nuclear plant scenario? [8]
        What is dual door opening? [9]
        Does dual door opening affect other buildings? [9]
        Which doors are linked in the radioactive zombie mission? [9]
        In the hospital mission I broke open the front door and my friend says the back one opens too. Really? [9]
        We are setting up the easy scenario with the radioactive zombies. Which map boards do we take? [7]
        We killed every zombie in the quarantine mission but the spawn points are still active. Have we won? [8]
      de: |
        Wie gewinnen wir die Quarantäne-Mission? [8]
        Öffnen sich in der Quarantäne-Mission beide Türen eines Gebäudes gleichzeitig? [9]
        Welche Kartenteile brauchen wir für die Quarantäne-Mission? [7]
        Kann ich in der Krankenhaus-Mission nur eine Tür öffnen? [9]
    words:
      en: linked doors, both doors, back door, spawn points, victory condition, Grindhouse
      de: Brutzonen neutralisieren, doppelte Türöffnung, Quarantäne, Krankenhaus, Hintertür, Missionsziel
  - digest: 66973060c4eb
    title:
      en: Walkers starting inside buildings
      de: Schlurfer in Gebäuden zu Spielbeginn
    questions:
      en: |
        Do zombies start inside the buildings with Zombie occupation? [1]
        How many walkers go in each room with Zombie occupation? [1]
        Do we still spawn when opening a door with Zombie occupation? [2]
        Do the starting walkers from Zombie occupation replace the spawn cards? [2]
        Do streets also get a walker with Zombie occupation? [1]
        What does Zombie occupation mean? [1]
        Which zombie type is placed for Zombie occupation? [1]
        Is Zombie occupation one Walker per building or per Zone? [1]
        When are the Zombie occupation Walkers placed? [1]
        Does Zombie occupation change how building spawns are resolved? [2]
        We are setting up the mission with Zombie occupation and a building has four rooms. One walker or four? [1]
        I opened a door and every room already has its Zombie occupation walker. Do we draw zombie cards on top? [2]
        With Zombie occupation my friend wants to place the walkers only once a door opens. Shouldn't they be there from the start? [1]
      de: |
        Stehen bei der Zombie-Besetzung schon Zombies in den Gebäuden? [1]
        Wie viele Schlurfer kommen bei der Zombie-Besetzung in jeden Raum? [1]
        Ziehen wir trotz Zombie-Besetzung Zombiekarten beim Türöffnen? [2]
        Wann werden die Schlurfer der Zombie-Besetzung aufgestellt? [1]
    words:
      en: pre-placed zombies, setup, rooms, indoors, initial zombies, infested
      de: Zombie-Besetzung, Schlurfer, Gebäudezone, Zombiebrut, Raum, Startzombies, Aufbau
  - digest: 1c241ed4f943
    title:
      en: Escaping Zombies and defeat
      de: Entkommende Zombies und Niederlage
    questions:
      en: |
        How many zombies can escape through the Zombie Exits before we lose? [4]
        What happens when a zombie reaches a Zombie Exit? [3]
        Do we remove the noise tokens on the Zombie Exits each round? [1]
        How much noise is on a Zombie Exit? [1]
        Can we still kill a zombie that has reached a Zombie Exit? [3]
        How many Zombie Exit Zones are there? [1]
        Are the Zombie Exit Noise counters permanent? [1]
        What do the Zones with seven Noise counters represent? [2]
        Where do we put Zombies that left by a Zombie Exit? [3]
        Is the game lost immediately when the fourth Zombie escapes? [4]
        We are clearing noise at the end of the round, do the two piles on the zombie exits go too? [1]
        Three walkers have already got out through the zombie exits and a runner just followed, is it over? [4]
        A zombie just stepped onto the zombie exit space, does it need another move to leave the board? [3]
      de: |
        Wie viele Zombies dürfen durch die Zombie-Ausgänge entkommen? [4]
        Was passiert, wenn ein Zombie den Zombie-Ausgang erreicht? [3]
        Bleiben die Lärmmarker an den Zombie-Ausgängen liegen? [1]
        Wie viel Lärm liegt auf einem Zombie-Ausgang? [1]
    words:
      en: lose condition, get away, noise tokens, containment, game over, slip through
      de: Zombie-Ausgang, dauerhafte Lärmmarker, entkommen, verloren, Niederlage, Geräusch
  - digest: 313b8dcb1933
    title:
      en: Shutting down Spawn Zones
      de: Brutzonen ausschalten
    questions:
      en: |
        How do I shut down a spawn point? [1]
        How many actions does it take to neutralize a spawn? [1]
        Can I neutralize a spawn with zombies on it? [2]
        Can I neutralize a spawn from the next zone? [1]
        Do the spawns we must neutralize work behind locked doors? [3]
        Who can neutralize a Spawn Zone? [1]
        Must I stand in the Spawn Zone to neutralize it? [1]
        Do I need equipment to disable a spawn? [1]
        Must the Zone be clear before neutralizing? [2]
        Is an unneutralized Spawn Zone active while its doors are locked? [3]
        I am standing on the spawn marker with one walker beside me, can I close the spawn now? [2]
        One of the spawns we have to shut down is in a building nobody has opened, do zombies appear there? [3]
        I killed the last zombie on the spawn point and have one action left, is that enough to disable it? [1]
      de: |
        Wie neutralisiere ich eine Brutzone? [1]
        Wie viele Aktionen kostet das Neutralisieren einer Brutzone? [1]
        Darf ich eine Brutzone mit Zombies darin neutralisieren? [2]
        Sind die zu neutralisierenden Brutzonen hinter verschlossenen Türen aktiv? [3]
    words:
      en: close spawn, disable, shut down, spawn point, destroy, stop spawning
      de: Brutzone, neutralisieren, Aktion, verschlossene Tür, Spawnpunkt, ausschalten
  - digest: 39d65539f3af
    title:
      en: Bunker mission goal and tiles
    questions:
      en: |
        How do we win the bunker mission? [9]
        Does everyone have to get into the bunker? [9]
        Do we have to kill all zombies in the bunker? [10]
        Do we have to clear the whole map in the bunker mission? [10]
        Which map tiles do we need for the bunker mission? [8]
        What is the objective of the police station bunker mission? [9]
        How many Survivors must be in the bunker Zone? [9]
        Must the bunker be cleansed? [10]
        Can we win with Zombies still in the bunker? [10]
        Which boards make up the bunker mission? [8]
        I made it into the bunker but there is still a fatty in there with me, have we won? [10]
        Only one of us reached the empty bunker while the rest are stuck outside, is that enough? [9]
        We shot every zombie in the bunker from the doorway, does someone still have to walk in? [9]
      de: |
        Wie gewinnt man die Bunkermission? [9]
        Müssen alle Überlebenden in den Bunker? [9]
        Muss der Bunker frei von Zombies sein? [10]
        Welche Kartenteile braucht die Bunkermission? [8]
    words:
      en: victory condition, clear out, safe room, scenario goal, win
      de: Bunker, säubern, Überlebender, Polizeiwache, Siegbedingung, Missionsziel
  - digest: 8dd422d25684
    questions:
      en: |
        How do we open the blue door in the bunker mission? [1]
        How do we open the green door in the bunker mission? [3]
        When does the blue spawn start in the bunker mission? [2]
        Can I break the colored doors with an axe in the bunker mission? [1]
        What happens when we take the blue objective in the bunker mission? [2]
        Which Objective unlocks the blue door in the bunker mission? [1]
        Is the blue Spawn Zone active from the start of the bunker mission? [2]
        What is the green Objective for in the bunker mission? [3]
        Does the blue Objective unlock the green door in the bunker mission? [3]
        Must I personally have taken the blue Objective to open its door in the bunker mission? [1]
        In the bunker mission I am at the green door with a crowbar but we have no green token, can I open it? [3]
        We just picked up the blue token in the bunker mission, do zombies now come from the blue marker? [2]
        My friend took the blue objective across the map in the bunker mission, can I open the blue door now? [1]
      de: |
        Wie öffnen wir in der Bunkermission die blaue Tür? [1]
        Wann wird in der Bunkermission die blaue Brutzone aktiv? [2]
        Wie öffnen wir in der Bunkermission die grüne Tür? [3]
        Kann man in der Bunkermission farbige Türen vorher aufbrechen? [1]
    words:
      en: key, unlock, locked, colored doors, spawn point, police station
      de: blaue Tür, grüne Tür, Zielmarker, blaue Brutzone, Schlüssel, aufschließen
  - digest: e998e085a2c9
    title:
      en: Map legend and experience
      de: Kartenlegende und Erfahrung
    questions:
      en: |
        How much XP is the blue objective worth in the bunker mission? [2]
        How much experience does the green objective give in the bunker mission? [4]
        What do the 5 XP labels on the bunker map mean? [1]
      de: |
        Wie viel Erfahrung bringt das blaue Ziel in der Bunkermission? [2]
        Wie viel Erfahrung bringt das grüne Ziel in der Bunkermission? [4]
    words:
      en: experience points, map key, legend, token reward
      de: Erfahrungspunkte, blaues Ziel, grünes Ziel, Kartenlegende
  - digest: 1de87aa210ea
    questions:
      en: |
        How do we win Might Makes Right? [11]
        How many survivors do we start with in Might Makes Right? [15]
        How many people can play Might Makes Right? [10]
        How many survivors must get back in Might Makes Right? [11]
        Do we all have to leave at once in Might Makes Right? [12]
        Which tiles are needed for Might Makes Right? [9]
        Can Might Makes Right be played solo? [10]
        How many Survivors must return with two players in Might Makes Right? [11]
        Where is the exit in Might Makes Right? [12]
        What happens to a leaving Survivor's Equipment in Might Makes Right? [13]
        When is victory achieved in Might Makes Right? [14]
        Does each player begin Might Makes Right with a single Survivor? [15]
        I am playing Might Makes Right alone, do I really begin with one character instead of four? [15]
        In Might Makes Right one of us is back at the start already, can he leave before the others arrive? [12]
        Three of us are playing Might Makes Right and five survivors got out, is that enough to win? [11]
      de: |
        Wie gewinnt man Might Makes Right? [11]
        Mit wie vielen Überlebenden startet man in Might Makes Right? [15]
        Für wie viele Spieler ist Might Makes Right? [10]
        Wie verlässt man in Might Makes Right das Spielfeld? [12]
    words:
      en: rescue mission, solo, exit, escape, evacuate, win condition, characters
      de: Startzone, Überlebende, Spielfeld verlassen, Rettungsmission, Siegbedingung, Spielerzahl
  - digest: 9e87581082b7
    questions:
      en: |
        How do we get new survivors in Might Makes Right? [6]
        Who controls a rescued survivor in Might Makes Right? [6]
        Does a new survivor get a weapon in Might Makes Right? [7]
        What does the blue objective do in Might Makes Right? [9]
        Can we drive the cars in Might Makes Right? [10]
        Can a rescued survivor act right away in Might Makes Right? [8]
        How many Objectives are there in Might Makes Right? [1]
        How many Objectives are neutral in Might Makes Right? [2]
        Which token is the marked one in Might Makes Right? [3]
        Are Objectives placed face down in Might Makes Right? [4]
        How much experience does an Objective give in Might Makes Right? [5]
        Who gets the new Survivor on a tie in Might Makes Right? [6]
        Is the new Survivor random in Might Makes Right? [6]
        Where does a new Survivor appear in Might Makes Right? [7]
        Does the marked token still give experience in Might Makes Right? [9]
        In Might Makes Right I took the token but my friend has fewer characters, which of us gets the new one? [6]
        I flipped an objective in Might Makes Right and it was blue underneath, do I get anything at all? [9]
        We just rescued somebody in Might Makes Right, does she start with a pan or empty-handed? [7]
      de: |
        Wie bekommt man in Might Makes Right neue Überlebende? [6]
        Hat ein neuer Überlebender in Might Makes Right Ausrüstung? [7]
        Was bewirkt der blaue Zielmarker in Might Makes Right? [9]
        Darf man in Might Makes Right Autos benutzen? [10]
    words:
      en: rescue, recruit, extra character, XP, decoy, drive, reinforcements
      de: Zielmarker, neuer Überlebender, Erfahrungspunkte, blauer Marker, retten, Autos
  - digest: 2ca7a7d4df75
    questions:
      en: |
        Can I search a police car more than once in Might Makes Right? [1]
        How does searching a cop car work in Might Makes Right? [2]
        Do I keep the other cards from a police car search in Might Makes Right? [3]
        What if I draw Aaahh! at a police car in Might Makes Right? [4]
        Do I always get a weapon from a police car in Might Makes Right? [4]
        Does a police car ever run empty in Might Makes Right? [1]
        How many cards do I draw at a police car in Might Makes Right? [2]
        Are non-weapon cards discarded at a police car in Might Makes Right? [3]
        Can a Walker appear from a police car in Might Makes Right? [4]
        What interrupts a police car search in Might Makes Right? [4]
        In Might Makes Right I searched the cop car and drew water first, do I keep drawing? [2]
        A zombie card came up while I searched the police car in Might Makes Right, do I still get a gun? [4]
        My friend already took a shotgun from the police car in Might Makes Right, can I search it too? [1]
      de: |
        Darf ich in Might Makes Right ein Polizeiauto mehrmals durchsuchen? [1]
        Wie viele Karten ziehe ich in Might Makes Right am Polizeiauto? [2]
        Behalte ich in Might Makes Right am Polizeiauto auch andere Karten als Waffen? [3]
        Was passiert in Might Makes Right bei Aaahh! am Polizeiauto? [4]
    words:
      en: cop car, trunk, loot, gun, cruiser, surprise zombie
      de: Polizeiauto, durchsuchen, Waffe, Aaahh-Karte, Schlurfer, Streifenwagen, Kofferraum
  - digest: 45ca5bbbd4c7
    title:
      en: Tiles for the exploration mission
      de: Kartenteile der Erkundungsmission
    questions:
      en: |
        Which tiles are needed for the hard 120 minute mission about exploring around the hideout? [6]
        Which mission uses tiles 7B, 2B, 5B and 5C? [6]
      de: |
        Welche Kartenteile braucht die schwere 120-Minuten-Mission rund um das Versteck? [6]
        Welche Mission nutzt die Kartenteile 7B, 2B, 5B und 5C? [6]
    words:
      en: scenario, map setup, board layout, map pieces
      de: Mission, Kartenteile, Szenario, Aufbau, Versteck
  - digest: 32176bec7ce4
    no_rule: 'yes'
  - digest: 2b28e8f7ba4c
    questions:
      en: |
        Is there a quick summary of the turn order for players? [2]
        Does play go clockwise? [4]
        How many Actions does a Survivor have at first? [5]
        Can I do the same Action several times in one turn? [6]
        How far does one Move Action take me? [7]
      de: |
        Wird im Uhrzeigersinn gespielt? [4]
        Wie viele Aktionen hat ein Überlebender am Anfang? [5]
        Darf ich dieselbe Aktion mehrmals pro Zug ausführen? [6]
    words:
      en: cheat sheet, quick reference, turn order, repeat action, twice
      de: Startspieler, Aktionen, Uhrzeigersinn, Kurzübersicht, Zugreihenfolge, wiederholen
  - digest: 17b60dba764a
    questions:
      en: |
        Can I search outside in the street? [1]
        How many times can a Survivor search per turn? [2]
        What do I draw when I search? [2]
      de: |
        Darf ich auf der Straße suchen? [1]
        Wie oft darf ein Überlebender pro Zug suchen? [2]
        Was ziehe ich beim Suchen? [2]
    words:
      en: loot, scavenge, find items, outdoors, quick reference
      de: Suchen, Ausrüstungsstapel, im Gebäude, plündern, Gegenstände finden
  - digest: b2def97e128b
    questions:
      en: |
        What do I need to open a door? [1]
        Do Zombies spawn for every door of a building or just the first? [2]
      de: |
        Was brauche ich, um eine Tür zu öffnen? [1]
        Erscheinen Zombies nur bei der ersten Tür eines Gebäudes? [2]
    words:
      en: break in, breach, tool, locked, quick reference
      de: Tür öffnen, Ausrüstung, Gebäude, aufbrechen, Werkzeug
  - digest: f0adf411d16e
    questions:
      en: |
        Which action lets me trade items with another Survivor? [1]
        Must we be in the same Zone to exchange Equipment? [1]
      de: |
        Mit welcher Aktion tausche ich Ausrüstung? [1]
        Müssen wir zum Tauschen in derselben Zone stehen? [1]
    words:
      en: trade, swap, give item, hand over, gear
      de: Inventar umorganisieren, Ausrüstung, Zone, tauschen, weitergeben
  - digest: fcf5dc79226d
    questions:
      en: |
        Must a gun be equipped for Ranged Combat? [1]
        Can I fight in melee without a weapon? [2]
        Can I get in a car when there are Zombies? [3]
        Can I change to an occupied seat in a car? [4]
      de: |
        Muss die Waffe für den Fernkampf ausgerüstet sein? [1]
        Kann ich ohne Waffe im Nahkampf angreifen? [2]
        Darf ich ins Auto steigen, wenn Zombies da sind? [3]
        Kann ich im Auto den Platz wechseln? [4]
    words:
      en: unarmed, bare hands, shoot, vehicle, switch places, quick reference
      de: Fernkampf, Nahkampf, einsteigen, Sitzplatz wechseln, Auto, unbewaffnet
  - digest: 2005758de806
    questions:
      en: |
        Can we drive cars in every Mission? [1]
        Can a passenger drive the car? [2]
        Does a moving car hit Survivors as well as Zombies? [3]
      de: |
        Darf man in jeder Mission Auto fahren? [1]
        Muss ich zum Fahren auf dem Fahrersitz sitzen? [2]
        Überfährt das Auto auch Überlebende? [3]
    words:
      en: run over, vehicle, roadkill, ram, passenger
      de: Auto fahren, Fahrersitz, Mission, überfahren, Fahrzeug
  - digest: 00cdbd5c2831
    questions:
      en: |
        Must I be in the same Zone to take an Objective token? [1]
        Can a Zombie both attack and move with one Action? [6]
        Do Zombies go for visible Survivors or for noise first? [10]
        What do Zombies do when two paths are equally short? [12]
        When do Runners take their second Action? [14]
      de: |
        Muss ich in der Zone stehen, um einen Zielmarker zu nehmen? [1]
        Können Zombies angreifen und sich bewegen? [6]
        Folgen Zombies zuerst der Sicht oder dem Lärm? [10]
        Wann machen Läufer ihre zweite Aktion? [14]
    words:
      en: cheat sheet, quick reference, zombie turn, pass, bite, route
      de: Zielmarker, Lärm machen, Aktivierung, Läufer, Zombiephase, Kurzübersicht, aufteilen
  - digest: 8ab2eca9210d
    title:
      en: Spawn step summary
      de: Kurzübersicht zur Zombie-Brut
    questions:
      en: |
        In what order do we draw cards for the Spawn Zones? [1]
        Whose Danger Level counts when zombies spawn? [2]
        How many Walkers spawn with a Fatty? [3]
        What happens if we run out of zombie miniatures? [5]
      de: |
        In welcher Reihenfolge ziehen wir Karten für die Brutzonen? [1]
        Welche Gefahrenstufe gilt für neue Zombies? [2]
        Wie viele Schlurfer kommen mit einem Fettbrocken? [3]
        Was passiert, wenn die Zombiefiguren ausgehen? [5]
    words:
      en: out of figures, new zombies, spawn points, cheat sheet, quick reference
      de: Brutzone, Gefahrenstufe, Zusatzaktivierung, Fettbrocken, Schlurfer, spawnen, Figuren alle
  - digest: dc03bd0165b9
    title:
      en: Note on Fatty escorts
      de: Hinweis zur Begleitung des Fettbrockens
    questions:
      en: |
        Does a Fatty spawn alone? [1]
        How many Walkers come with each Fatty? [1]
        In which phase does a Fatty bring Walkers along? [1]
      de: |
        Erscheint ein Fettbrocken allein? [1]
        Wie viele Schlurfer bringt jeder Fettbrocken mit? [1]
    words:
      en: escort, fat zombie, accompanied, extra zombies
      de: Fettbrocken, Schlurfer, Brutphase, Begleitung, dicker Zombie
  - digest: cbeb0a8c0cd0
    title:
      en: End of round summary
      de: Kurzübersicht zum Rundenende
    questions:
      en: |
        What do we do at the end of the round? [1]
        When are Noise tokens removed? [1]
        Does noise carry over to the next round? [1]
        Who gets the first player token next? [2]
      de: |
        Was passiert am Ende der Runde? [1]
        Wann werden Lärmmarker entfernt? [1]
        Wer wird der nächste Startspieler? [2]
    words:
      en: cleanup, end of round, clear sound markers, starting player, rotate
      de: Lärmmarker, Startspielermarker, Uhrzeigersinn, Endphase, Rundenende, aufräumen
  - digest: 9e028021b59c
    title:
      en: Game rules versus summary
      de: Spielregeln und Kurzübersicht
    questions:
      en: |
        Do the game rules override the turn summary? [3]
        What counts if the quick reference contradicts the full rules? [3]
      de: |
        Haben die Spielregeln Vorrang vor der Rundenübersicht? [3]
        Was gilt, wenn die Kurzübersicht den Regeln widerspricht? [3]
    words:
      en: precedence, conflict, contradiction, cheat sheet, quick reference
      de: Rundenübersicht, Spielregeln, Vorrang, Widerspruch, Spielhilfe
  - digest: ec0de6d8734c
    no_rule: 'yes'
  - digest: 7e8757da325a
    title:
      en: Abomination in targeting order
      de: Monstrum in der Zielreihenfolge
    questions:
      en: |
        Where does the Abomination come in the shooting order? [1]
        Does the Abomination count as a Fatty when I shoot? [1]
        Is the Abomination hit before Runners? [1]
        Do I have to hit Walkers before the Abomination? [1]
        Who gets hit first, a Fatty or the Abomination? [1]
        What is the Abomination's targeting priority? [1]
        Which zombie type does the Abomination count as for targeting? [1]
        Does the Abomination have its own targeting rank? [1]
        How are ranged hits assigned to an Abomination? [1]
        Do Fatty and Abomination share the same priority? [1]
        I am shooting into a zone with the Abomination and two runners. Which of them takes my hits first? [1]
        The target list only shows survivor, walker, fatty and runner. Where does the Abomination fit in? [1]
        A Fatty and the Abomination stand in the same zone and I open fire. Are they on the same level? [1]
      de: |
        Wo steht das Monstrum in der Zielreihenfolge? [1]
        Zählt das Monstrum beim Zielen als Fettbrocken? [1]
        Wird das Monstrum vor den Läufern getroffen? [1]
        Muss ich erst die Schlurfer treffen und dann das Monstrum? [1]
    words:
      en: priority order, shooting order, assign hits, ranged attack, abom, boss zombie
      de: Monstrum, Fettbrocken, Zielpriorität, Abscheulichkeit, Trefferreihenfolge, Fernkampf
