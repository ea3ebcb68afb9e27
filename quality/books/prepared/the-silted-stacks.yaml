# Machine-written: a large model's replies to ksr prepare. `python -m quality prepare` makes this file.
format: 1
machine_written: 'yes'
rules:
  - rule: overview
    heading: Overview
    digest: 36b803648fb4
    title:
      en: Player count and cooperation
      de: Spielerzahl und Zusammenspiel
    questions:
      en: |
        How many people can play? [4]
        What is a Salvager? [4]
        Is the game cooperative? [5]
        Can one player win alone while the others lose? [5]
      de: |
        Wie viele Spieler können mitspielen? [4]
        Wer sind die Berger? [4]
        Ist das Spiel kooperativ? [5]
    words:
      en: co-op, team, number of players, solo
      de: Berger, gemeinsam gewinnen, kooperativ, Spielerzahl
  - rule: contents
    heading: 1. Contents
    digest: aa6dcbfc2e1d
    title:
      en: What is in the box
      de: Inhalt der Schachtel
    questions:
      en: |
        What comes in the box? [1]
        How many Folios, Satchels and Ambushes are among the Cache tokens? [1]
        How many monster figures are there? [1]
        How many Gear and Seepage cards are there? [1]
      de: |
        Was gehört zum Spielmaterial? [1]
        Wie viele Hinterhalte gibt es unter den Verstecken? [1]
        Wie viele Monsterfiguren gibt es? [1]
    words:
      en: components, pieces, miniatures, missing parts
      de: Saalplättchen, Verstecke, Folianten, Spielmaterial, Inhalt
  - rule: preparing-the-descent
    heading: 2. Preparing the Descent
    digest: dbd1bc358f17
    title:
      en: Map, Caches and starting equipment
      de: Plan, Verstecke und Startausrüstung
    questions:
      en: |
        How do we build the map? [1]
        Do doors start open or closed? [2]
        Are all three books always somewhere on the board? [3]
        What does each player start with? [4]
        Does everyone get a lantern? [5]
        Where does the water level start? [6]
        How can we make the game harder? [6]
        How many Halls do we lay out? [1]
        Are the room tiles chosen at random? [1]
        Where do Doors go at setup? [2]
        Where are the Caches placed? [3]
        Are the search tokens face down? [3]
        Where do the Salvagers begin? [4]
        How much Breath do I start with? [4]
        Can I choose my starting Gear? [4]
        Who carries the Lantern at the start? [5]
        What is the Gauge set to at the beginning? [6]
        We have more search tokens than desk symbols on our map. Could one of the books end up left in the box? [3]
        We are setting up and two of us want to hold the lamp. Is there a rule about who gets it? [5]
        We won our first game easily and want more of a challenge. What should we change in the setup? [6]
      de: |
        Wie viele Säle werden ausgelegt? [1]
        Sind die Türen am Anfang geschlossen? [2]
        Wohin kommen die Verstecke? [3]
        Womit startet jeder Spieler? [4]
        Wer bekommt die Laterne? [5]
        Wie machen wir das Spiel schwerer? [6]
    words:
      en: setup, rooms, map layout, difficulty, starting items, search tokens, air
      de: Anleger, Säle, Verstecke, Laterne, Pegel, Aufbau, Schwierigkeit, Startausrüstung
  - rule: preparing-the-descent-2
    heading: 2. Preparing the Descent (2)
    digest: 8f9b3d6d3d73
    title:
      en: Water levels and the Landing
      de: Wasserstände und der Anleger
    questions:
      en: |
        How do I tell how flooded a room is? [1]
        Which rooms have water at the start? [2]
        Can the starting tile flood? [3]
        Can monsters follow me onto the Landing? [3]
        How many water tokens make a room deep? [1]
        What do Dry, Shallow and Deep mean? [1]
        What is a Hall with one Water marker? [1]
        How many Halls begin Shallow? [2]
        Does any Hall start Deep? [2]
        Does the Landing ever get Water markers? [3]
        Can a Blot enter the Landing? [3]
        I ran back to the starting tile with a monster right behind me. Can it come in after me? [3]
        We have finished laying out the rooms. Do we put water tokens anywhere before the first round begins? [2]
        Water is spreading from the room next to the Landing. Do we put a marker on the Landing too? [3]
      de: |
        Woran erkenne ich, ob ein Saal trocken, flach oder tief ist? [1]
        Welche Säle stehen am Anfang unter Wasser? [2]
        Kann der Anleger überflutet werden? [3]
        Dürfen Kleckse den Anleger betreten? [3]
    words:
      en: flooded, water level, safe zone, start tile, rooms, monsters
      de: trocken, flach, tief, Wassermarker, Anleger, Wasserstand, Startfeld, überflutet
  - rule: the-round
    heading: 3. The Round
    digest: 037e75058ad5
    title:
      en: Phases, turn order and actions
      de: Phasen, Reihenfolge und Aktionen
    questions:
      en: |
        How many actions do I get? [3]
        Who goes first? [2]
        Do we have to play clockwise? [2]
        Can I take one action, let a friend go, then finish my turn? [3]
        Can I do the same action twice? [4]
        Can I save actions for the next round? [4]
        Do monsters move after each player or after all of us? [1]
        What are the phases of a round? [1]
        Does the Ink Phase come before the Water Phase? [1]
        Can the Salvagers' order change each round? [2]
        Can Salvagers interleave their actions? [3]
        May actions be repeated? [4]
        What happens to unused actions? [4]
        I want to open a door, let my friend run through, and then close it with my next action. Can we do that? [3]
        I went last in the previous round and it would help if I went first now. Is that allowed? [2]
        I only needed two of my actions this turn. Can I keep the third and have four next time? [4]
      de: |
        Aus welchen Phasen besteht eine Runde? [1]
        In welcher Reihenfolge sind wir dran? [2]
        Wie viele Aktionen habe ich? [3]
        Darf ich meinen Zug unterbrechen? [3]
        Darf ich dieselbe Aktion mehrmals machen? [4]
    words:
      en: turn order, first player, split turn, action points, carry over, clockwise
      de: Runde, Tintenphase, Wasserphase, Aktionen, Zugreihenfolge, Startspieler, aufsparen
  - rule: move
    heading: Move
    digest: 8aa8360d45b9
    title:
      en: Steps, water and passing figures
      de: Schritte, Wasser und andere Figuren
    questions:
      en: |
        How far can I move with one action? [2]
        Can I move diagonally? [5]
        How does water slow me down? [3]
        Can I walk through other players? [6]
        Can I move through monsters? [6]
        Can two figures share a space? [6]
        Do I get hurt for walking away from a monster? [7]
        Can I carry a leftover step into my next move? [4]
        How many steps does a Move give? [2]
        What does a space cost in a Dry Hall? [3]
        How many steps does a Shallow space cost? [3]
        How far can I swim in a Deep Hall? [3]
        Can steps from two Move actions be pooled? [4]
        Can I combine steps if I do another action in between? [4]
        Do figures move only orthogonally? [5]
        Can I stop on a companion's space? [6]
        What does leaving a space next to a Blot cost? [7]
        Do I take a Wound for each adjacent Blot when I leave? [7]
        I am wading through shallow water and using two moves in a row. Do I get two spaces or three? [4]
        Three monsters are next to me and I want to run. Do I take one wound or three? [7]
        My friend is standing in the doorway and I need to get into the room. Can I squeeze past her? [6]
        The room I am in has two water markers. How many spaces do I get for one move action? [3]
      de: |
        Wie weit darf ich mit einer Aktion laufen? [2]
        Was kostet Bewegung im Wasser? [3]
        Darf ich Schritte aus zwei Aktionen zusammenlegen? [4]
        Darf ich diagonal ziehen? [5]
        Darf ich durch andere Figuren hindurch? [6]
        Bekomme ich eine Wunde, wenn ich von einem Klecks weggehe? [7]
    words:
      en: diagonal, walk, swim, wade, disengage, opportunity attack, movement points, monsters
      de: bewegen, Schritte, Wunde, Klecks, laufen, schwimmen, diagonal, fliehen
  - rule: climb
    heading: Climb
    digest: 2de363ddbfc2
    title:
      en: Getting on and off Shelves
      de: Auf Regale und wieder herunter
    questions:
      en: |
        How do I get on top of a bookcase? [2]
        Do I need a ladder to climb? [2]
        Can I walk through shelves? [3]
        Does water affect me on a shelf? [4]
        Can I move along the top of the shelves? [4]
        Can I jump down without a ladder? [5]
        Does jumping off a shelf hurt? [5]
        What does the Climb action do? [2]
        How do I get down from a Shelf safely? [2]
        Do Shelves block movement? [3]
        Does a Deep Hall count as Dry while I am on a Shelf? [4]
        Can I cross to a Shelf that isn't connected? [4]
        Does jumping off cost an action? [5]
        Do I take a Wound jumping into a Deep Hall? [5]
        I am on a bookcase with no actions left and want to get down. Can I just hop off? [5]
        The room has flooded completely while I am standing on a shelf. Do I count as being in the water? [4]
        I jumped from a shelf into a room with one water marker. Is that enough water to avoid the wound? [5]
      de: |
        Wie komme ich auf ein Regal? [2]
        Darf ich durch Regale laufen? [3]
        Betrifft mich das Wasser auf dem Regal? [4]
        Kostet Herunterspringen eine Aktion? [5]
        Bekomme ich beim Springen eine Wunde? [5]
    words:
      en: bookcase, fall damage, high ground, leap, obstacle, above water
      de: klettern, Leiter, Regal, herunterspringen, Bücherregal, Fallschaden
  - rule: search
    heading: Search
    digest: 7ddeba1cc043
    title:
      en: Revealing Caches
      de: Verstecke aufdecken
    questions:
      en: |
        Can I search with a monster in the room? [2]
        Do I have to stand on a token to search it? [2]
        How do I find new equipment? [3]
        Do I keep both cards from a Satchel? [3]
        What happens when I flip an Ambush? [4]
        Do I lose my remaining actions after an Ambush? [4]
        Does picking up a book I found cost another action? [5]
        What does the Search action do? [2]
        Can I reveal a Cache on an adjacent space? [2]
        Does a Blot in the next Hall prevent searching? [2]
        How many Gear cards do I draw for a Satchel? [3]
        Which monster appears in an Ambush? [4]
        Where is the Ambush Smudge placed? [4]
        What happens when I reveal a Folio? [5]
        There is a Blot at the far end of my room, nowhere near me. Can I still flip the token on the desk? [2]
        My first action was a search and a monster jumped out. Can I use my other two actions to fight it? [4]
        I turned over a bag token and drew two great items. Can I keep one and give the other to a friend? [3]
      de: |
        Darf ich suchen, wenn ein Klecks im Saal ist? [2]
        Muss ich zum Suchen auf dem Versteck stehen? [2]
        Was bringt eine Tasche? [3]
        Was passiert bei einem Hinterhalt? [4]
        Was passiert, wenn ich einen Folianten finde? [5]
    words:
      en: loot, flip token, trap, bag, book, monster in room, explore
      de: suchen, Versteck, Tasche, Hinterhalt, Foliant, aufdecken, Falle, Beute
  - rule: handle
    heading: Handle
    digest: 9e393e5e9c20
    title:
      en: Doors, picking up and trading
      de: Türen, Aufheben und Tauschen
    questions:
      en: |
        Does opening a door cost an action? [2]
        Can I close a door again? [2]
        How do I give an item to another player? [2]
        How many items can we trade in one action? [2]
        Can I pick up several things at once? [2]
        Does dropping something cost an action? [3]
        What does the Handle action do? [2]
        Where must I stand to open a Door? [2]
        Can I pick up items from a neighbouring space? [2]
        Must a companion be adjacent to exchange items? [2]
        Can one Handle action open a Door and trade too? [2]
        Is putting an item down free? [3]
        My friend is next to me and we want to swap two items for one. Does that take one action or several? [2]
        Three things are lying on my space. Do I need to spend an action on each one to take them? [2]
        My slots are full and I have no actions left. Can I still leave an item on the floor? [3]
      de: |
        Kostet eine Tür öffnen eine Aktion? [2]
        Wie gebe ich einem Mitspieler Gegenstände? [2]
        Darf ich mehrere Sachen auf einmal aufheben? [2]
        Kostet Ablegen eine Aktion? [3]
    words:
      en: trade, give, swap, hand over, shut, interact, equipment
      de: Hantieren, Tür öffnen, aufheben, tauschen, fallen lassen, übergeben, Gegenstände
  - rule: rest
    heading: Rest
    digest: 5fe927ae1afc
    title:
      en: Healing Wounds by resting
      de: Wunden heilen durch Ausruhen
    questions:
      en: |
        How do I heal? [2]
        How much does resting heal? [2]
        Can I rest twice in one turn? [3]
        Can I rest when a monster can see me? [3]
        Can I heal a teammate with Rest? [2]
        Can I rest with an enemy nearby if it can't see me? [3]
        What does the Rest action do? [2]
        How many Wounds does a Salvager remove by Resting? [2]
        How often may I Rest? [3]
        Where is Resting allowed? [3]
        Does a Blot's sight prevent Rest? [3]
        I have three wounds and nothing else to do, can I spend all my actions on resting to clear them? [3]
        A monster is far across the room with a clear view of me, may I still take a rest? [3]
        I am hiding behind a bookcase with an enemy on the other side, am I allowed to heal there? [3]
      de: |
        Wie kann ich mich heilen? [2]
        Wie viele Wunden heilt Ausruhen? [2]
        Darf ich mehrmals pro Zug ausruhen? [3]
        Darf ich ausruhen, wenn mich ein Monster sieht? [3]
    words:
      en: heal, recover, health, damage, hit points, monster
      de: Ausruhen, Wunde, Sicht, Klecks, heilen, rasten, erholen
  - rule: seeing-in-the-dark
    heading: 4. Seeing in the Dark
    digest: 04ff1a9cfb90
    title:
      en: Tracing and blocking sight
      de: Sichtlinie und Hindernisse
    questions:
      en: |
        How does line of sight work? [1]
        Can I shoot past a teammate? [2]
        Do monsters block line of sight? [2]
        Can I see through a door? [2]
        Can I see past a corner? [3]
        What can I see from on top of a bookcase? [4]
        Can monsters see me on a Shelf? [4]
        Is sight traced from centre to centre? [1]
        What blocks the line of sight? [2]
        Do desks block sight? [2]
        Do Shelves block sight? [2]
        Do Salvagers block a Blot's view? [2]
        Is a line that grazes an obstacle clear? [3]
        Does a figure on a Shelf ignore Blots for sight? [4]
        Do walls still block sight from a Shelf? [4]
        My friend is standing directly between me and the monster, can I still see it and attack? [2]
        The line to my target just touches the tip of a wall, does that count as blocked? [3]
        I climbed onto a bookcase and want to hit an enemy behind another bookcase, can I see it? [4]
        I ducked behind a table to hide from the ink monsters, can they still see me? [2]
      de: |
        Wie wird die Sichtlinie bestimmt? [1]
        Was blockiert die Sicht? [2]
        Kann ich an Mitspielern vorbeischießen? [2]
        Ist die Sicht frei, wenn die Linie eine Ecke streift? [3]
        Was sehe ich von einem Regal aus? [4]
    words:
      en: LOS, visibility, cover, bookcase, high ground, monster, shoot through, table
      de: Sichtlinie, Wand, Tür, Regal, Ecke, Hindernis, Deckung, blockieren
  - rule: seeing-in-the-dark-2
    heading: 4. Seeing in the Dark (2)
    digest: f634660fd9f1
    title:
      en: Range, darkness and the Lantern
      de: Reichweite, Dunkelheit und Laterne
    questions:
      en: |
        Do diagonals count as adjacent? [1]
        How do I count range? [1]
        How far can I see in the dark? [2]
        Does the Lantern still work if it is dropped? [3]
        Does the Lantern light up the next room through an open door? [4]
        Can monsters see me in the dark? [5]
        Can I see into a lit room from a dark one? [2]
        Is range counted orthogonally? [1]
        How far away is a diagonal space? [1]
        When can a Salvager see more than two spaces? [2]
        When is a Hall lit? [3]
        How much does the Lantern illuminate? [3]
        Does light spill through a doorway? [4]
        Do Blots need light? [5]
        How far can Blots see? [5]
        A monster is standing diagonally next to my figure, are we close enough for hand-to-hand fighting? [1]
        I am holding the lamp and want to shoot an enemy four spaces away in the dark room next door, can I? [2]
        The player with the lamp went down and it is lying on the ground, is the room dark now? [3]
        I am at the far end of an unlit room, can the ink monster really spot me from there? [5]
      de: |
        Gelten diagonale Felder als benachbart? [1]
        Wie weit sehe ich im Dunkeln? [2]
        Leuchtet die Laterne auch am Boden? [3]
        Scheint Licht durch eine Tür? [4]
        Sehen Monster im Dunkeln? [5]
    words:
      en: darkness, lamp, vision, room, illuminate, monster, dropped, neighbouring
      de: Reichweite, diagonal, Laterne, beleuchtet, Halle, Dunkelheit, Sichtweite, Lampe
  - rule: fighting
    heading: 5. Fighting
    digest: e1854ee677a1
    title:
      en: Striking and destroying Blots
      de: Angreifen und Kleckse zerstören
    questions:
      en: |
        How do I attack a monster? [1]
        Can I fight without a weapon? [2]
        What do I need to roll to hit? [3]
        How many hits does it take to kill a monster? [5]
        Does damage stay on a monster between attacks? [6]
        Can extra hits go to a second enemy? [7]
        Can I reroll my attack dice? [8]
        Can I use two weapons in one attack? [1]
        How many dice do I roll for a Strike? [1]
        Must the Blot be in sight and range to Strike? [1]
        How many dice do bare hands roll? [2]
        Is a 4 a hit? [3]
        What bonus do I get attacking from a Shelf? [4]
        What is the penalty for attacking while swimming? [4]
        Can I drop to zero dice? [4]
        What does a Blot's Body mean? [5]
        Can two Salvagers add their hits together? [6]
        What does a reroll cost? [8]
        How many dice may I reroll for 1 Breath? [8]
        How often can I reroll per Strike? [8]
        I scored two hits on a monster that needs three, can my friend finish it off with one more? [6]
        I am swimming with no weapon and would lose my only die, can I still attack at all? [4]
        I rolled four hits against a tiny enemy with another one right beside it, do I kill both? [7]
        I paid a Breath to reroll and missed again, may I pay another one and try once more? [8]
      de: |
        Wie greife ich ein Monster an? [1]
        Kann ich ohne Waffe kämpfen? [2]
        Welche Würfelzahlen sind Treffer? [3]
        Bleibt Schaden auf einem Monster liegen? [6]
        Darf ich Angriffswürfel neu würfeln? [8]
    words:
      en: combat, kill, monster, unarmed, hit points, overkill, height bonus, enemy health
      de: Angriff, Waffe, Treffer, Klecks, Atem, neu würfeln, Kampf, unbewaffnet
  - rule: fighting-2
    heading: 5. Fighting (2)
    digest: 5701f03fbaf8
    title:
      en: Bites, being Sunk and rescue
      de: Bisse, Versinken und Rettung
    questions:
      en: |
        Do monsters roll dice to attack? [1]
        What happens when I run out of health? [2]
        Do I drop my items when I am knocked out? [2]
        Do monsters keep attacking a downed player? [3]
        How do I revive a teammate? [4]
        How much health do I get back when revived? [4]
        Can I act in the round I am revived? [4]
        How many Wounds does a Blot's Bite inflict? [1]
        When is a Salvager Sunk? [2]
        What does Stamina mean? [2]
        Does a Sunk Salvager take turns? [3]
        Can I get up on my own when Sunk? [3]
        How many actions does it cost to haul someone up? [4]
        Must I be adjacent to haul up a companion? [4]
        Are the Wounds removed by hauling up rounded up or down? [4]
        My character just took his last point of damage, am I dead for good or can somebody help me? [4]
        I went down while carrying the lamp and a book, what happens to the things I was holding? [2]
        My friend picked me up while I had five wounds, how many of them do I get to remove? [4]
        A monster is standing next to our unconscious teammate, does it bite him again or go for someone else? [3]
      de: |
        Würfeln die Monster beim Angriff? [1]
        Was passiert, wenn ich zu viele Wunden habe? [2]
        Verliere ich meine Gegenstände, wenn ich versunken bin? [2]
        Wie belebe ich einen Mitspieler wieder? [4]
        Darf ich nach dem Aufhelfen sofort handeln? [4]
    words:
      en: knocked out, downed, revive, death, unconscious, monster damage, health, rescue
      de: Biss, Wunden, Ausdauer, versunken, aufhelfen, wiederbeleben, bewusstlos, sterben
  - rule: what-the-library-does
    heading: 6. What the Library Does
    digest: 6d3b03a55bb1
    title:
      en: Blot activation and movement
      de: Aktivierung und Bewegung der Kleckse
    questions:
      en: |
        Which monsters move first? [1]
        Who do the monsters go after? [2]
        Who gets attacked if two players are equally close? [3]
        What does a monster do if it can't see anyone? [4]
        Can monsters open doors? [5]
        Am I safe on top of a bookcase? [5]
        Does water slow monsters down? [5]
        Can a monster move and attack in the same turn? [2]
        What happens in the Ink Phase? [1]
        In which order do Blots activate? [1]
        How far does a Blot move? [2]
        When does a Blot bite? [2]
        Do Blots prefer someone carrying a Folio? [3]
        When do the players choose a Blot's victim? [3]
        How far does a Blot move towards the Lantern? [4]
        Do closed Doors stop Blots? [5]
        Can Blots climb Shelves? [5]
        Two of us are the same distance from a monster and I am carrying a book, which one does it chase? [3]
        We are all hidden out of view of the ink monsters, do they just stay where they are? [4]
        I climbed a bookcase and an enemy is right next to it, can it bite me up there? [5]
        I am closer to the monster but hidden, while my friend is further away in plain view, who does it target? [2]
      de: |
        In welcher Reihenfolge ziehen die Monster? [1]
        Wen greifen die Kleckse an? [2]
        Was macht ein Monster, das niemanden sieht? [4]
        Können Monster Türen öffnen? [5]
        Bin ich auf einem Regal sicher? [5]
    words:
      en: monster turn, enemy movement, AI, target priority, chase, tie, bookcase, attack
      de: Tintenphase, Klecks, beißen, Laterne, Regal, Monsterzug, Zielwahl, Gegnerbewegung
  - rule: what-the-library-does-2
    heading: 6. What the Library Does (2)
    digest: e2c16cfac0c5
    title:
      en: Seepage cards, flooding and spawning
      de: Sickerkarten, Flutung und neue Kleckse
    questions:
      en: |
        How many flood cards do we draw each round? [1]
        Where do new monsters appear? [2]
        What happens if a room is already fully flooded? [3]
        What if the card shows a room that isn't on the board? [4]
        What happens if we run out of monster figures? [5]
        What happens when the flood deck runs out? [6]
        When does the water level go up? [3]
        What happens in the Water Phase? [1]
        When do we draw two Seepage cards? [1]
        What changes when the Gauge reaches 6? [1]
        Which Hall gains a Water marker? [2]
        Which Blot does a Seepage card spawn? [2]
        Does a Deep Hall get another marker? [3]
        Which drain is used for a Hall not in play? [4]
        Who loses Breath when no Blot figure is left? [5]
        Does reshuffling the Seepage deck raise the Gauge? [6]
        We drew a flood card for a room that is already deep under water, do we add another token there? [3]
        The card names a room we are not using in this game, do we skip it or still place the monster? [4]
        We need to place a new Smudge but all of those miniatures are already on the board, what now? [5]
        We just flipped the last card of the water deck, is there a penalty for shuffling it again? [6]
      de: |
        Wie viele Sickerkarten ziehen wir pro Runde? [1]
        Wo erscheinen neue Monster? [2]
        Was passiert, wenn die Halle schon tief ist? [3]
        Was tun, wenn keine Monsterfigur mehr da ist? [5]
        Was passiert, wenn der Flutstapel leer ist? [6]
    words:
      en: flood card, water level, room, new monsters, out of miniatures, empty deck, flood track
      de: Wasserphase, Sickerkarte, Pegel, Wassermarker, Abfluss, Flutkarte, Wasserstand, neue Monster
  - rule: what-the-library-does-3
    heading: 6. What the Library Does (3)
    digest: c20f7d4ba8b7
    title:
      en: Breath and flooded Halls
      de: Atem und überflutete Hallen
    questions:
      en: |
        What happens if I end the round in deep water? [1]
        What happens when I run out of air? [2]
        How do I get my Breath back? [3]
        Do I lose or regain Breath in shallow water? [3]
        How many actions does it take to open a door to a flooded room? [4]
        Are books destroyed by water? [5]
        Can I breathe on a bookcase in a flooded room? [3]
        How much Breath does swimming cost? [1]
        How many Wounds do I take per missing Breath? [2]
        How much damage does drowning do? [2]
        Up to how much does Breath refill? [3]
        Does the Landing or a Dry Hall restore Breath? [3]
        Which Doors are held by the pressure? [4]
        Does flooding harm Caches? [5]
        When is a loose Folio pulped? [5]
        Is a carried Folio safe in a Deep Hall? [5]
        I am still swimming at the end of the round and have no air tokens left, do I drown? [2]
        I got out of the deep water into a room that is only partly flooded, do I get my air back? [3]
        I am on the dry side of a door with a fully flooded room behind it, does opening cost extra? [4]
        Someone dropped a book in a room that is completely under water, how long do we have to pick it up? [5]
      de: |
        Was passiert, wenn ich am Rundenende im tiefen Wasser bin? [1]
        Was passiert, wenn mir der Atem ausgeht? [2]
        Wie bekomme ich Atem zurück? [3]
        Was kostet es, eine Tür an einer tiefen Halle zu öffnen? [4]
        Wird ein Foliant im Wasser zerstört? [5]
    words:
      en: drowning, air, oxygen, underwater, recover, stuck door, book destroyed
      de: Atem, schwimmen, tiefe Halle, Wasserdruck, Foliant, ertrinken, Luft, auffüllen
  - rule: in-short
    heading: In short
    digest: d84b682fdadd
    title:
      en: Round summary
      de: Die Runde in Kürze
    questions:
      en: |
        What is the order of a round in short? [1]
        Do the Blots move before Seepage is drawn? [1]
        Is Breath checked before or after Seepage? [1]
      de: |
        Wie läuft eine Runde in Kürze ab? [1]
        Ziehen die Kleckse vor der Sickerkarte? [1]
        Wird der Atem vor oder nach der Sickerkarte geprüft? [1]
    words:
      en: cheat sheet, sequence, quick reference, phases
      de: Kleckse, Atem, Pegel, Rundenablauf, Kurzübersicht
  - rule: burdens
    heading: 7. Burdens
    digest: 647e4385e0ea
    title:
      en: Item slots, Gear and rescuing Folios
      de: Plätze, Ausrüstung und Folianten retten
    questions:
      en: |
        How many items can I carry? [1]
        How much space does a book take up? [2]
        Does using an item cost an action? [4]
        Can I use my gear on someone else's turn? [4]
        What happens to my things when I swim? [3]
        Do we reshuffle the gear deck when it is empty? [5]
        How do I rescue a Folio? [6]
        When does the boss appear? [8]
        How many slots does a Salvager have? [1]
        Does the Lantern fill a slot? [2]
        Can I carry two Folios at once? [2]
        When is paper Gear lost? [3]
        Is a carried Folio ruined by deep water? [3]
        Does using a weapon take an action? [4]
        Can discarded Gear ever come back? [5]
        Does a rescued Folio still fill my slots? [6]
        What does a rescue do to the Gauge? [7]
        Can the Gauge drop below 1? [7]
        Where does the Censor rise? [8]
        I have three gear cards and just found one of the big books. Do I have room to carry it? [2]
        I need to swim through a flooded room carrying a Folio and a paper item. Do I lose either of them? [3]
        A monster is about to bite me in its phase and I have an item that would help. Can I use it now? [4]
        I walked onto the Landing with a book on my last step. Do I need another action to hand it in? [6]
      de: |
        Wie viele Gegenstände darf ich tragen? [1]
        Wie viele Plätze belegt ein Foliant? [2]
        Was passiert beim Schwimmen mit Papierausrüstung? [3]
        Kostet Ausrüstung benutzen eine Aktion? [4]
        Wann ist ein Foliant gerettet? [6]
        Wann erscheint der Zensor? [8]
    words:
      en: inventory, carry limit, equipment, book, boss spawn, free action, water level, reshuffle
      de: Ausrüstung, Foliant, Laterne, Pegel, Zensor, Inventar, Traglimit, Buch retten
  - rule: the-last-page
    heading: 8. The Last Page
    digest: e22746cbe881
    title:
      en: Winning, losing and rating
      de: Sieg, Niederlage und Wertung
    questions:
      en: |
        How do we win? [1]
        Do we have to kill the boss to win? [2]
        Does everyone have to get back to the start? [1]
        Can we win if a teammate is down? [1]
        How do we lose? [3]
        Is the game over if one book is destroyed? [3]
        What if we win and lose at the same moment? [4]
        How many Folios must be rescued? [1]
        Must the Censor be defeated? [2]
        What happens when the Gauge reaches 10? [3]
        What if all Salvagers are Sunk? [3]
        How do we work out our score? [5]
        How many points is destroying the Censor worth? [5]
        What is the penalty for leaving a companion behind? [5]
        What breaks a tie between equal ratings? [6]
        All three books are safe but one of us is still wading back through the library. Have we won yet? [1]
        My friend is Sunk far away and the rest of us are on the Landing with every book. Can we just leave him? [1]
        One of the books got pulped but we have saved the other two. Can we play on for a partial win? [3]
        The water marker hit 10 at the very moment we met the goal. Does that count as a win? [4]
      de: |
        Wie gewinnen wir? [1]
        Müssen wir den Zensor besiegen? [2]
        Wann haben wir verloren? [3]
        Was gilt, wenn Sieg und Niederlage gleichzeitig eintreten? [4]
        Wie berechnen wir unsere Punkte? [5]
    words:
      en: game over, victory condition, boss, score, escape, books, tiebreaker, dead teammate
      de: Sieg, Niederlage, Foliant, Pegel, Zensor, Spielende, Punktwertung
  - rule: small-expeditions
    heading: 9. Small Expeditions
    digest: d2b72081bce3
    title:
      en: Two-player and solo rules
      de: Regeln zu zweit und solo
    questions:
      en: |
        What changes with two players? [1]
        How many actions do we get with only two characters? [1]
        Can I play alone? [2]
        How many characters do I control in solo? [2]
        Do my two solo characters share their items? [2]
        Can I skip a bad flood card when playing solo? [3]
        How many Ambushes are removed with two Salvagers? [1]
        When is the Ambush taken out for a small game? [1]
        Do solo Salvagers get four actions each? [2]
        How often may a solo player cancel a Seepage card? [3]
        Where does the skipped Seepage card go in solo? [3]
        Do I draw a replacement for the skipped Seepage card? [3]
        My wife and I are playing with one character each and three actions feels too few. Are we supposed to get more? [1]
        I am playing alone and one of my characters needs the other's weapon across the map. Is the inventory shared? [2]
        In my solo game I put a terrible Seepage card under the deck. Do I now have to draw another one? [3]
      de: |
        Was ändert sich zu zweit? [1]
        Wie viele Aktionen hat man mit zwei Figuren? [1]
        Wie funktioniert das Solospiel? [2]
        Darf ich solo eine Sickerkarte ignorieren? [3]
    words:
      en: single player, alone, 2 players, two-handed, skip event, characters
      de: zwei Berger, Solospiel, vier Aktionen, Hinterhalt, Sickerkarte, zu zweit, allein
  - rule: salvagers
    heading: Salvagers
    digest: d5cfea080bdd
    title:
      en: Diver, Binder, Porter and Page
      de: Taucherin, Buchbinderin, Träger und Page
    questions:
      en: |
        How long can the Diver hold her breath? [1]
        How fast does the Diver move in deep water? [2]
        Can the Binder heal other players? [3]
        Can the Binder heal herself and a friend with one Rest? [3]
        How many items can the Porter carry? [4]
        Can the Porter move a downed teammate? [5]
        Does the Page get hurt when walking away from monsters? [6]
        Does the Page need a ladder to climb? [6]
        What is the Diver's Stamina? [1]
        Does the Diver refill to 5 Breath? [1]
        Does the Diver treat Deep Halls as Shallow for movement? [2]
        How many Wounds does the Binder remove? [3]
        Must the Binder be adjacent to heal? [3]
        How much health does the Binder have? [3]
        What is the Porter's Stamina? [4]
        Does dragging a Sunk companion slow the Porter? [5]
        How much Stamina does the Page have? [6]
        What are the Page's abilities? [6]
        My friend has gone under and I am the Porter standing beside her. Can I pull her along without paying extra steps? [5]
        I play the Page and want to run from a Blot next to me. Do I take the usual wound? [6]
        I am the Binder and my hurt teammate is three spaces away in the same room. Can I patch him up? [3]
        I am the Diver in a fully flooded room. Am I limited to one space per action like everyone else? [2]
      de: |
        Wie viel Atem hat die Taucherin? [1]
        Wie bewegt sich die Taucherin in tiefem Wasser? [2]
        Kann die Buchbinderin andere heilen? [3]
        Kann der Träger Versunkene mitschleppen? [5]
        Was kann der Page? [6]
    words:
      en: character abilities, heroes, classes, health, hit points, healer, carry teammate
      de: Taucherin, Buchbinderin, Träger, Page, Ausdauer, Charakterfähigkeiten, Lebenspunkte
  - rule: blots
    heading: Blots
    digest: bfc87846620a
    title:
      en: Smudge, Quillfish, Marginal and Censor
      de: Schmierfleck, Federfisch, Marginalie und Zensor
    questions:
      en: |
        Do closed doors stop a Smudge? [2]
        Can a Quillfish follow me into a dry room? [4]
        What happens to a Quillfish if we drain its room? [5]
        Am I safe from a Marginal on top of a shelf? [7]
        Does the Censor count as a Blot? [9]
        Does the Censor attack everyone next to him? [9]
        Does the Lantern work in the Censor's room? [10]
        Does the Censor come back after being killed? [11]
        What are the Smudge's stats? [1]
        Does a Smudge need the Door open? [2]
        How fast is a Quillfish? [3]
        How tough is a Quillfish? [3]
        What are the Marginal's Body, Speed and Bite? [6]
        How far can a Marginal spit? [7]
        Does a Marginal bite as well as spit? [7]
        What is the Censor's Body? [8]
        How much damage does the Censor deal? [8]
        Can the Censor's Hall be lit? [10]
        We slammed a door to keep the little Smudge monsters out. Can they still get through to us? [2]
        We pumped the last water out of a room with two fish monsters in it. Do they swim away or die? [5]
        Three of us are standing around the boss when he attacks. Does he pick one of us or hit all three? [9]
        I climbed a bookcase to be safe and a Marginal is three spaces away. Can it still hurt me? [7]
      de: |
        Halten Türen einen Schmierfleck auf? [2]
        Kann der Federfisch in trockene Säle? [4]
        Wie weit spuckt die Marginalie? [7]
        Welche Werte hat der Zensor? [8]
        Greift der Zensor alle Nachbarn an? [9]
        Kommt der Zensor nach seinem Tod wieder? [11]
    words:
      en: monsters, enemy stats, boss, ranged attack, respawn, health, darkness
      de: Kleckse, Schmierfleck, Federfisch, Marginalie, Zensor, Monsterwerte, Endgegner
  - rule: gear-window-pole
    heading: 'Gear: Window Pole'
    digest: cc0c028ff61b
    title:
      en: Dice, range and pushing
      de: Würfel, Reichweite und Wegstoßen
    questions:
      en: |
        How many dice do I roll with the Window Pole? [2]
        How far does the Window Pole reach? [2]
        Can I push a monster with the Window Pole? [3]
        Do I have to push with the Window Pole? [3]
        Can the Window Pole push sideways or pull? [3]
        What does the Window Pole do? [2]
        Must I be adjacent to use the Window Pole? [2]
        How far does the Window Pole knock a target back? [3]
        In which direction does the Window Pole push? [3]
        When does the Window Pole's push apply? [3]
        There is one empty space between me and a Blot, and I have the Window Pole. Can I attack from here? [2]
        I attacked with the Window Pole but the monster survived. Can I at least shove it away from me? [3]
        I want to use the Window Pole to knock a Blot to the left, out of the doorway. Can I pick the direction? [3]
      de: |
        Wie viele Würfel hat die Fensterstange? [2]
        Welche Reichweite hat die Fensterstange? [2]
        Kann ich mit der Fensterstange Gegner wegstoßen? [3]
        In welche Richtung schiebt die Fensterstange? [3]
    words:
      en: weapon, knockback, shove, reach, stick, attack
      de: Fensterstange, Reichweite, wegstoßen, Waffe, zurückschieben
  - rule: gear-date-stamp
    heading: 'Gear: Date Stamp'
    digest: 5de06f7f9c40
    title:
      en: Dice and double hits
      de: Würfel und Doppeltreffer
    questions:
      en: |
        How many dice do I roll with the Date Stamp? [2]
        Can I use the Date Stamp from a distance? [2]
        What does a 6 do with the Date Stamp? [3]
        Do two sixes with the Date Stamp count as four hits? [3]
        Can the Date Stamp score more than three hits? [3]
        What does the Date Stamp do? [2]
        What is the Date Stamp's range? [2]
        Must the Date Stamp's target be adjacent? [2]
        Which result counts double with the Date Stamp? [3]
        Does the Date Stamp have critical hits? [3]
        I attacked with the Date Stamp and rolled two sixes and a one. How many hits is that in total? [3]
        A Blot is two spaces away and my only weapon is the Date Stamp. Do I need to step closer first? [2]
        The boss needs five hits and my Date Stamp has just three dice. Is it even possible to roll that many? [3]
      de: |
        Wie viele Würfel hat der Datumsstempel? [2]
        Geht der Datumsstempel auch auf Entfernung? [2]
        Was bringt eine 6 beim Datumsstempel? [3]
        Zählt beim Datumsstempel jede Sechs doppelt? [3]
    words:
      en: melee weapon, critical hit, sixes, double damage, close combat
      de: Datumsstempel, benachbart, Treffer, Nahkampfwaffe, Sechs, doppelter Schaden
  - rule: gear-blotting-sheet-paper
    heading: 'Gear: Blotting Sheet (paper)'
    digest: 9d9461e8f8de
    title:
      en: Destroying a Blot without rolling
      de: Klecks ohne Würfeln vernichten
    questions:
      en: |
        What does the Blotting Sheet do? [2]
        Do I need to roll for the Blotting Sheet? [2]
        Can the Blotting Sheet kill the Censor? [2]
        Can I use the Blotting Sheet more than once? [2]
        Can I use the Blotting Sheet at a distance? [2]
        Is the Blotting Sheet a paper item? [1]
        Which Blots can the Blotting Sheet destroy? [2]
        Does the Blotting Sheet work on Body 2? [2]
        How many monsters does one Blotting Sheet remove? [2]
        Do I discard the Blotting Sheet after use? [2]
        The boss is right next to me and I am holding the Blotting Sheet. Can I wipe him out with it? [2]
        Two small monsters are adjacent to me and I have one Blotting Sheet. Does it get rid of both? [2]
        I killed a Blot with the Blotting Sheet and want to keep the card for the next one. Can I? [2]
      de: |
        Was macht das Löschblatt? [2]
        Muss ich für das Löschblatt würfeln? [2]
        Wirkt das Löschblatt gegen den Zensor? [2]
        Kann ich das Löschblatt mehrmals benutzen? [2]
    words:
      en: instant kill, single use, automatic, blotter, monster, consumable
      de: Löschblatt, Klecks, Papier, vernichten, Löschpapier, einmalig
  - rule: gear-bilge-pump
    heading: 'Gear: Bilge Pump'
    digest: fea8f7c2f168
    title:
      en: Pumping out Water
      de: Wasser abpumpen
    questions:
      en: |
        What does the Bilge Pump do? [2]
        How many actions does the Bilge Pump cost? [2]
        Do I discard the Bilge Pump after using it? [3]
        Can I use the Bilge Pump on a neighboring room? [2]
        How much water does the Bilge Pump remove? [2]
        Which Gear removes a Water marker? [2]
        Can I work the Bilge Pump with only one action? [2]
        Which Hall does the Bilge Pump drain? [2]
        Does the Bilge Pump clear all Water markers at once? [2]
        Is the Bilge Pump reusable? [3]
        My room has three water tokens and I use the Bilge Pump, do they all go or just one? [2]
        I pumped last turn and my friend says the Bilge Pump is used up now, is that true? [3]
        The room next door is flooding, can I drain it with my Bilge Pump from where I stand? [2]
      de: |
        Was macht die Lenzpumpe? [2]
        Wie viele Aktionen kostet die Lenzpumpe? [2]
        Behalte ich die Lenzpumpe nach dem Benutzen? [3]
        Wirkt die Lenzpumpe auch in einer Nachbarhalle? [2]
    words:
      en: drain, flood, bail out, reusable, room, token, single use
      de: Lenzpumpe, Wassermarker, Halle, abpumpen, Überflutung, wiederverwendbar
  - rule: gear-oilskin
    heading: 'Gear: Oilskin'
    digest: dec4d208953d
    title:
      en: Protecting paper Gear
      de: Schutz für Papierausrüstung
    questions:
      en: |
        What does the Oilskin do? [2]
        Do I lose my paper items when swimming with the Oilskin? [2]
        Does the Oilskin protect things lying on the floor? [3]
        Does my Oilskin protect a teammate's items? [2]
        Does the Oilskin cover all my paper items? [2]
        Which Gear keeps paper dry while swimming? [2]
        What kind of Gear does the Oilskin protect? [2]
        Whose paper Gear survives with the Oilskin? [2]
        Are dropped items safe thanks to the Oilskin? [3]
        Must I carry an item for the Oilskin to protect it? [3]
        I have to swim through a flooded room carrying paper cards and the Oilskin, do they get ruined? [2]
        I dropped a paper item and the room flooded while I stood there with the Oilskin, is it safe? [3]
        My friend swims along with me and only I have the Oilskin, does her paper stuff survive too? [2]
      de: |
        Was bewirkt das Ölzeug? [2]
        Übersteht meine Papierausrüstung mit Ölzeug das Schwimmen? [2]
        Schützt das Ölzeug Gegenstände am Boden? [3]
        Schützt mein Ölzeug auch die Sachen von Mitspielern? [2]
    words:
      en: waterproof, raincoat, wet, soaked, keep dry, dropped, ruined
      de: Ölzeug, Papierausrüstung, schwimmen, Boden, wasserdicht, nass, Regenmantel
  - rule: gear-flare
    heading: 'Gear: Flare'
    digest: cf195b2b9917
    title:
      en: Lighting a Hall from afar
      de: Eine Halle aus der Ferne erhellen
    questions:
      en: |
        What does the Flare do? [2]
        How long does the Flare's light last? [2]
        Can I use the Flare more than once? [2]
        Can I throw the Flare into another room? [2]
        Do I need line of sight for the Flare? [2]
        How many rooms does the Flare light? [2]
        Is the Flare discarded when used? [2]
        Which Hall can I light with the Flare? [2]
        Must I trace a line into the Hall for the Flare? [2]
        Does the Flare have a maximum range? [2]
        Is the Hall still lit by the Flare next round? [2]
        I want to light a dark room around the corner with my Flare but have no line into it, can I? [2]
        I used the Flare on my turn, is the room still bright when my teammate goes later this round? [2]
        My Flare flies through two rooms to reach a third, are the rooms on the way lit as well? [2]
      de: |
        Was macht die Leuchtfackel? [2]
        Wie lange leuchtet die Leuchtfackel? [2]
        Brauche ich für die Leuchtfackel eine Sichtlinie? [2]
        Wird die Leuchtfackel nach Gebrauch abgeworfen? [2]
    words:
      en: illuminate, dark room, line of sight, throw, single use, range, torch
      de: Leuchtfackel, Halle, beleuchten, Rundenende, Sichtlinie, Licht, Leuchtrakete
  - rule: gear-desk-bell
    heading: 'Gear: Desk Bell'
    digest: 8ac4c0a5135e
    title:
      en: Drawing the Blots' attacks
      de: Angriffe der Kleckse auf sich ziehen
    questions:
      en: |
        What does the Desk Bell do? [2]
        Can I protect a teammate by ringing the Desk Bell? [2]
        Does ringing the Desk Bell cost an action? [2]
        Does the Desk Bell attract Blots from other rooms? [2]
        Does the Desk Bell work if the Blots cannot see me? [2]
        How long does the Desk Bell last? [2]
        When does the Desk Bell take effect? [2]
        Whom do Blots choose as their victim after the Desk Bell is rung? [2]
        Does the Desk Bell affect all Blots in my Hall? [2]
        Can a Blot ignore the Desk Bell? [2]
        Does the Desk Bell apply beyond the next Ink Phase? [2]
        My friend is badly hurt and two Blots are in our room, will both go for me if I ring the Desk Bell? [2]
        I rang the Desk Bell while hidden in the dark, do the Blots still attack me? [2]
        I rang the Desk Bell last round, do the Blots have to keep targeting me in this one? [2]
      de: |
        Was bewirkt die Tischglocke? [2]
        Kostet das Läuten der Tischglocke eine Aktion? [2]
        Wirkt die Tischglocke auch, wenn die Kleckse mich nicht sehen? [2]
        Lockt die Tischglocke Kleckse aus anderen Hallen an? [2]
    words:
      en: taunt, lure, decoy, aggro, distract, target, monsters, hidden
      de: Tischglocke, Kleckse, Tintenphase, Opfer, läuten, ablenken, Klingel
  - rule: gear-smelling-salts
    heading: 'Gear: Smelling Salts'
    digest: 727b47b69920
    title:
      en: Hauling up a Sunk companion
      de: Versunkene Gefährten hochziehen
    questions:
      en: |
        What do the Smelling Salts do? [2]
        Does using Smelling Salts cost an action? [2]
        Can I use Smelling Salts on myself? [2]
        How close do I have to be to use Smelling Salts? [2]
        Can I use Smelling Salts more than once? [2]
        Which Gear hauls up a Sunk companion for free? [2]
        Are Smelling Salts discarded after use? [2]
        Must the Sunk companion be adjacent for Smelling Salts? [2]
        How many companions do Smelling Salts revive? [2]
        Do Smelling Salts help someone who is not Sunk? [2]
        I have no actions left and my teammate is down right next to me, can I still use the Smelling Salts? [2]
        My own character is Sunk and carries the Smelling Salts, can I get myself back up with them? [2]
        Two friends are knocked out beside me, does one Smelling Salts card bring both of them back? [2]
      de: |
        Was bewirkt das Riechsalz? [2]
        Kostet das Riechsalz eine Aktion? [2]
        Kann ich das Riechsalz auf mich selbst anwenden? [2]
        Muss ich für das Riechsalz neben dem Gefährten stehen? [2]
    words:
      en: revive, rescue, knocked out, downed, teammate, free action, single use
      de: Riechsalz, versunken, Gefährte, hochziehen, benachbart, wiederbeleben, retten
