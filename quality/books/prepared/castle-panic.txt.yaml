# Machine-written: a large model's replies to ksr prepare. `python -m quality prepare` makes this file.
format: 1
machine_written: 'yes'
rules:
  - digest: aff89da2367c
    title:
      en: Winning, losing and game versions
      de: Sieg, Niederlage und Spielvarianten
    questions:
      en: |
        How do we win? [3]
        When do we lose? [4]
        Do we have to kill every monster to win? [3]
        Do we win as soon as the last monster token is drawn? [3]
        Do we lose if all the walls are gone? [4]
        Can I play alone? [6]
        How many people can play? [10]
        Is Castle Panic cooperative? [1]
        What are the players trying to do? [2]
        How many Towers must remain to win? [3]
        Must we play through all the Monster tokens? [3]
        What happens when all 6 Towers are destroyed? [4]
        Which versions of the game are there? [6]
        Which version do the main rules describe? [7]
        Where are the Master Slayer, Overlord and Solitaire rules? [8]
        What age is the game for? [9]
        The monster pile is empty but three monsters are still on the board, have we won already? [3]
        We killed the last monster with no walls and just one tower standing, does that count as a win? [3]
        A troll just knocked down our last tower but we still have walls, is the game over? [4]
      de: |
        Wie gewinnen wir? [3]
        Wann haben wir verloren? [4]
        Müssen wir alle Monster besiegen? [3]
        Kann man allein spielen? [6]
        Wie viele Spieler können mitspielen? [10]
    words:
      en: goal, victory, defeat, game over, team, solo, kill, modes
      de: Spielziel, kooperativ, Türme, Monster, gewinnen, verlieren, Spielende, Spielerzahl
  - digest: f4a070d7e1c6
    title:
      en: Board, cards and Monster tokens
      de: Spielplan, Karten und Monstermarker
    questions:
      en: |
        How many Castle cards are in the game? [3]
        How many Monster tokens should there be? [4]
        What are the Castle cards used for? [3]
        Where are the components described in detail? [1]
      de: |
        Wie viele Burgkarten gibt es? [3]
        Wie viele Monstermarker gehören zum Spiel? [4]
    words:
      en: contents, box, missing pieces, deck size, triangles
      de: Spielmaterial, Burgkarten, Monstermarker, Spielplan, Inhalt, Anzahl
  - digest: fe2dca710fec
    title:
      en: Walls, Towers, Tar and Fortify tokens
      de: Mauern, Türme, Teer- und Verstärkungsmarker
    questions:
      en: |
        Can destroyed Walls be rebuilt? [1]
        What are the plastic stands for? [2]
        How many Towers are there? [3]
        What is the Tar token for? [6]
        How many Fortify tokens are there? [7]
      de: |
        Können zerstörte Mauern wieder aufgebaut werden? [1]
        Wofür sind die Plastikfüße? [2]
        Wofür ist der Teermarker? [6]
        Wie viele Verstärkungsmarker gibt es? [7]
    words:
      en: pieces, bases, standees, assemble, contents, repair
      de: Mauern, Türme, Teermarker, Verstärkungsmarker, Standfüße, Spielmaterial
  - digest: 62425036a8d9
    title:
      en: Arcs, colors, rings and spaces
      de: Sektoren, Farben, Ringe und Felder
    questions:
      en: |
        What is an arc? [5]
        What is the difference between an arc and a color? [6]
        What counts as one space? [8]
        What are the numbers around the board for? [11]
        In what order are the rings? [7]
        Do the turn order cards get used in play? [2]
        What kind of die does the game use? [1]
        What are the Order of Play cards for? [3]
        How is the board divided? [4]
        How many arcs make up a color? [6]
        Which colors are on the board? [6]
        How many rings are there and what are they called? [7]
        What does Archer 5 mean? [8]
        Which ring is the Forest? [9]
        Where do Monsters start on the board? [11]
        Which ring comes after the Forest? [12]
        Where is the Knight ring? [13]
        Which ring is closest to the Castle? [14]
        Two monsters are in the red Knight ring but under different numbers, are they in the same space? [8]
        A token refers to an arc, does that mean the whole blue section or only one numbered slice? [5]
        We see the numbers one to six printed in the trees around the edge, what do they mean? [11]
      de: |
        Was ist ein Sektor? [5]
        Was zählt als ein Feld? [8]
        Welche Ringe gibt es auf dem Spielplan? [7]
        Wofür sind die Zahlen im Wald? [11]
    words:
      en: wedge, slice, sector, circle, zone, woods, layout, player aid
      de: Sektor, Ring, Farbe, Feld, Wald, Bogen, Kreis, Übersichtskarte
  - digest: 297f767d3b10
    title:
      en: The Castle ring and Wall line
      de: Burgring und Mauerlinie
    questions:
      en: |
        What is the Castle ring? [1]
        In which ring do the Towers stand? [2]
        Where are Walls placed and built? [3]
        Are the Walls in the Swordsman ring or the Castle ring? [3]
        What is printed in the corners of the board? [4]
      de: |
        Was ist der Burgring? [1]
        Wo stehen die Türme? [2]
        Wo werden Mauern gebaut? [3]
        Was steht in den Ecken des Spielplans? [4]
    words:
      en: middle, inner circle, inside the castle, courtyard, cheat sheet
      de: Burgring, Türme, Mauern, Schwertkämpferring, Mitte, Innenhof
  - digest: 2c93ac65ae7d
    title:
      en: Castle and starting Monsters
      de: Burg und Startmonster aufstellen
    questions:
      en: |
        Which monsters do we start with? [5]
        Do the starting monsters go in the Forest or the Archer ring? [6]
        Do we roll the die to place the first monsters? [9]
        Which way should the monster triangles point? [10]
        Do we start with all the walls up? [4]
        Do later monsters also start in the Archer ring? [7]
        Can two starting monsters share an arc? [9]
        Is setup different for the other versions of the game? [1]
        Where do the Towers go at setup? [2]
        Does it matter which Tower goes in which space? [3]
        Where are the Walls put at the start? [4]
        How many Goblins, Orcs and Trolls are set up? [5]
        How many Monsters go in each arc at setup? [6]
        Why do the first Monsters start in the Archer ring? [8]
        Who chooses where the starting Monsters go? [9]
        Which number points toward the Castle? [10]
        We drew six random tokens for the start and got a boulder, should we have picked specific monsters? [5]
        The troll token has a different number on each corner, which one faces the castle when we set up? [10]
        We put the first six monsters in the trees and nobody could attack, did we set up wrong? [6]
      de: |
        Mit welchen Monstern beginnt das Spiel? [5]
        In welchem Ring stehen die Startmonster? [6]
        Dürfen wir aussuchen, wo die Startmonster stehen? [9]
        Welche Zahl des Monsters zeigt zur Burg? [10]
        Wohin kommen Türme und Mauern beim Aufbau? [2]
    words:
      en: initial monsters, beginning, preparation, orientation, facing, triangles, health
      de: Spielaufbau, Türme, Mauern, Bogenschützenring, Startmonster, Ausrichtung, Vorbereitung
  - digest: 416cb60cbe28
    title:
      en: Dealing the starting hands
      de: Startkarten austeilen
    questions:
      en: |
        Can I show my cards to the other players? [5]
        Do we play with open hands? [4]
        How many cards does each player start with? [7]
        Does hand size depend on the number of players? [6]
        Do the turn order cards get shuffled into the deck? [1]
        Who gets an Order of Play card? [1]
        What is the Order of Play card for? [2]
        What do we do with extra Order of Play cards? [3]
        Are Castle cards dealt faceup or facedown? [4]
        Do I need to keep my hand secret? [5]
        Where do I find how many cards to deal? [7]
        My son keeps looking at my cards to plan his trades, are hands supposed to be hidden in this game? [5]
        I drew a card that only lists the steps of a turn, should that have been in the deck? [1]
        We played with two last time and are five today, do we each get the same number of cards? [6]
      de: |
        Spielen wir mit offenen Karten? [4]
        Wie viele Karten bekommt jeder zu Beginn? [7]
        Hängt die Handkartenzahl von der Spielerzahl ab? [6]
        Werden die Übersichtskarten eingemischt? [1]
    words:
      en: open hands, hidden, hand size, starting hand, player aid, reference card, show
      de: Burgkarten, Handkarten, offen, austeilen, Übersichtskarte, Starthand, geheim
  - digest: 1deb169e8ca2
    title:
      en: First player and phase order
      de: Startspieler und Phasenfolge
    questions:
      en: |
        Who goes first? [1]
        Which direction do turns go? [2]
        What do I do on my turn? [3]
        Can I do the phases in a different order? [3]
        Can I trade after playing cards? [6]
        How is the starting player chosen? [1]
        Does play continue clockwise? [2]
        How many phases does a turn have? [3]
        What is the first thing I do on my turn? [4]
        Do I discard before or after trading? [5]
        Which phases are optional? [5]
        When do I play cards? [7]
        I already attacked a monster and now see a useful swap with my friend. Can I go back and trade? [6]
        I would like to trade first and then throw away a card for a new one. Is that order allowed? [3]
        We have set up the castle and nobody knows who should begin. Is there a rule for that? [1]
      de: |
        Wer fängt an? [1]
        In welcher Richtung wird gespielt? [2]
        Welche Phasen hat ein Zug? [3]
        Darf ich nach dem Ausspielen noch tauschen? [6]
    words:
      en: turn order, starting player, turn sequence, steps, who begins
      de: Phasen, Uhrzeigersinn, Startspieler, Zugablauf, Reihenfolge, anfangen
  - digest: 2847d84d8709
    title:
      en: Setting up piles and tokens
      de: Stapel und Marker bereitlegen
    questions:
      en: |
        How do we prepare the Monster pile? [1]
        Are the Monster tokens facedown? [1]
        Where do the Tar and Fortify tokens go at setup? [4]
        What do we do with the rest of the Castle deck? [5]
        Is the discard pile faceup? [7]
      de: |
        Wie wird der Monstervorrat vorbereitet? [1]
        Wohin kommen die Teer- und Verstärkungsmarker? [4]
        Was passiert mit den restlichen Burgkarten? [5]
        Liegt der Ablagestapel offen? [7]
    words:
      en: setup, shuffle, monster pool, supply, leftover tiles
      de: Monsterstapel, Teer, Verstärkung, Nachziehstapel, Ablagestapel, Aufbau, mischen
  - digest: 33d06f92ab4b
    title:
      en: Refilling your hand
      de: Die Hand auffüllen
    questions:
      en: |
        When do I draw new cards? [1]
        How many cards do I draw at the start of my turn? [1]
        What happens when the deck runs out? [2]
        Do I draw on my first turn? [3]
        Do I draw if my hand is already full? [1]
        What does Draw Up mean? [1]
        Do I refill to a full hand? [1]
        Are the Castle discards reshuffled? [2]
        Do we lose when the Castle deck is empty? [2]
        Why is there no draw up on the first turn? [3]
        I played all of my cards last turn. Do I get just one new card or a whole new hand? [1]
        I need three more cards but there is only one left in the pile. Where do I get the rest? [2]
        We just dealt the cards and I am starting. Do I pick up any more before I play? [3]
      de: |
        Wie viele Karten ziehe ich zu Beginn meines Zuges? [1]
        Was passiert, wenn der Kartenstapel leer ist? [2]
        Ziehe ich im ersten Zug nach? [3]
        Wann fülle ich meine Hand auf? [1]
    words:
      en: refill, replenish, empty deck, top up, out of cards
      de: nachziehen, volle Hand, Burgkarten, neu mischen, auffüllen, Stapel leer
  - digest: 0a37280f4e9c
    title:
      en: Swapping a card with the deck
      de: Eine Karte am Stapel austauschen
    questions:
      en: |
        How many cards can I discard per turn? [1]
        Do I have to discard? [2]
        Can I throw away my whole hand and redraw? [1]
        Can I discard again if the new card is bad? [1]
        Can I discard and draw after playing cards? [1]
        When may I discard and draw? [1]
        Do I get a replacement for a discarded card? [1]
        Can I discard two cards? [1]
        How do I get rid of a useless card? [1]
        Can I skip the discard phase? [2]
        None of my cards can hit anything this turn. May I dump several of them and draw new ones? [1]
        I swapped a card with the deck and the new one is just as useless. Can I try once more? [1]
        I like all of my cards but my friend says I must throw one away. Is that true? [2]
      de: |
        Wie viele Karten darf ich abwerfen? [1]
        Muss ich eine Karte abwerfen? [2]
        Darf ich meine ganze Hand austauschen? [1]
        Wann darf ich abwerfen und neu ziehen? [1]
    words:
      en: mulligan, swap, redraw, throw away, cycle, dump, useless card
      de: abwerfen, neu ziehen, ersetzen, austauschen, wegwerfen, freiwillig
  - digest: 420e1e237572
    title:
      en: When you may trade
      de: Wann getauscht werden darf
    questions:
      en: |
        Can I swap cards with other players? [1]
        Can I start a trade when it isn't my turn? [1]
        Can two other players trade with each other during my turn? [1]
        Who can I trade with? [1]
        Is the trade limit the same for every player count? [2]
        When can a player trade cards? [1]
        What is trading for? [1]
        Must the active player be part of a trade? [1]
        What decides how many cards I can trade? [2]
        Is there a limit on trading? [2]
        My friend has exactly the knight I need and it is my turn. Is there a way to get it from her? [1]
        It is Dad's turn, and my sister and I want to swap cards between us. Is that allowed? [1]
        We usually play with three but today there are six of us. Does that change the swapping? [2]
      de: |
        Darf ich Karten mit Mitspielern tauschen? [1]
        Darf ich tauschen, wenn ich nicht dran bin? [1]
        Dürfen zwei andere in meinem Zug tauschen? [1]
        Wovon hängt ab, wie viele Karten ich tauschen darf? [2]
    words:
      en: swap, exchange, out of turn, teammate, active player
      de: Karten tauschen, Mitspieler, eigener Zug, Spielerzahl, handeln, Tauschphase
  - digest: 719aa63b2985
    title:
      en: Number and use of cards
      de: Anzahl und Einsatz der Karten
    questions:
      en: |
        How many cards can I play on my turn? [1]
        Can I play my whole hand? [1]
        Can I play a card with no target just to get rid of it? [1]
        Can I attack and build in the same turn? [2]
        Do I keep a card after using it? [3]
        Is there a limit in the Play Cards phase? [1]
        Must a card be able to complete its effect? [1]
        What can cards be used for? [2]
        Can cards rebuild destroyed Walls? [2]
        Where do played cards go? [3]
        Is a card discarded as soon as it is played? [3]
        I have four cards that can all hit something. My friend says it is one card per turn. Who is right? [1]
        There is no monster in the red area. Can I play my red archer anyway so I draw more next turn? [1]
        I just used a knight and now want to fetch a card from the discards. Is the knight already in there? [3]
      de: |
        Wie viele Karten darf ich pro Zug spielen? [1]
        Darf ich eine Karte ohne Ziel ausspielen? [1]
        Wofür kann ich Karten einsetzen? [2]
        Wohin kommen gespielte Karten? [3]
    words:
      en: card limit, whole hand, actions per turn, unlimited, waste a card, used cards
      de: Karten spielen, Ziel, Ablagestapel, angreifen, Mauern bauen, beliebig viele, Kartenlimit
  - digest: 7b73b2c554a2
    title:
      en: Hitting Monsters and trade limits
      de: Monster treffen und Tauschregeln
    questions:
      en: |
        How do I attack a monster? [2]
        Can I hit monsters in the forest? [4]
        Can I hit the same monster more than once in a turn? [3]
        Can I just give a card to another player? [8]
        How many trades can I make with six players? [5]
        Can I refuse a trade? [7]
        Can I trade with someone who has no cards? [8]
        Must a card match both color and ring? [2]
        Can an Archer hit a Monster in the Knight ring? [2]
        Can I attack several Monsters with several cards? [3]
        Are Monsters safe in the Forest ring? [4]
        In a 6-player game, can both trades be with the same player? [6]
        Can I trade with two different players in a six-player game? [6]
        Who chooses which cards are traded? [7]
        Do I have to get a card back in a trade? [9]
        A goblin just appeared in the trees in the red area and I have a red archer. Can I shoot it now? [4]
        I have a blue knight and the orc is in the blue swordsman ring. Is the right color enough? [2]
        My friend's hand is empty and I would like to pass her my spare brick. Can I? [8]
        I hold two green archers and there is an orc in that space. Can I use both on it? [3]
      de: |
        Wie greife ich ein Monster an? [2]
        Kann ich Monster im Wald treffen? [4]
        Darf ich dasselbe Monster mehrmals treffen? [3]
        Darf ich Karten verschenken? [8]
        Wie oft darf man zu sechst tauschen? [5]
    words:
      en: shoot, range, trees, outer ring, gift, swap, empty hand, fight
      de: angreifen, treffen, Farbe, Ring, Wald, tauschen, verschenken, Reichweite
  - digest: 2a5b48b8d8e1
    title:
      en: Trading with two to five players
      de: Tauschen mit zwei bis fünf Spielern
    questions:
      en: |
        How many cards can I trade per turn with 2 to 5 players? [2]
        Can I trade twice in a two-player game? [2]
        Can I trade two cards for one with 2 to 5 players? [1]
        Can I trade with anyone or only my neighbor with 2 to 5 players? [1]
        Can I swap with two different people in a four-player game? [2]
        How does a trade work in a 2- to 5-player game? [1]
        Is a trade one for one with three players? [1]
        Who can I trade with in a five-player game? [1]
        How many trades are allowed with four players? [2]
        Is a second swap allowed with fewer than six players? [2]
        There are three of us and I need a brick from one friend and mortar from the other. Can I get both? [2]
        In our two-player game I want to offer two archers for her Barbarian. Is that allowed? [1]
        We are playing with five and the card I need is held by someone across the table. Can we swap? [1]
      de: |
        Wie oft darf ich bei 2 bis 5 Spielern tauschen? [2]
        Darf ich zu zweit zwei Karten gegen eine tauschen? [1]
        Mit wem darf ich bei 2 bis 5 Spielern tauschen? [1]
        Darf ich zu viert mit zwei Mitspielern tauschen? [2]
    words:
      en: swap, exchange, one for one, trade limit, second trade
      de: tauschen, ein Tausch pro Zug, eins gegen eins, Tauschlimit, Karten wechseln
  - digest: 3e1ce79510bb
    title:
      en: Damage and the Castle ring
      de: Schaden und der Burgring
    questions:
      en: |
        Can I attack a monster inside the castle? [1]
        Which cards work on monsters in the castle ring? [2]
        How much damage does a card do? [3]
        How do we track a monster's health? [4]
        How many hits does it take to kill a troll? [6]
        What do the numbers on the monster tokens mean? [5]
        Can every card hit in the Castle ring? [1]
        How do I recognise a card that hits in the Castle ring? [2]
        Does each hit deal 1 point of damage? [3]
        Which way do I rotate a hit Monster? [4]
        Which number should point toward the Castle? [4]
        Do all Monsters begin with the same damage points? [5]
        How many points does a Goblin have? [6]
        How much health does an Orc have? [6]
        An orc got past the walls and is among the towers. Can I use just any of my cards on it? [1]
        I hit a troll once but it is not dead. How do we remember that it is wounded? [4]
        The monster triangle has a different number in each corner. Which one is its current life? [4]
      de: |
        Kann ich Monster in der Burg angreifen? [1]
        Wie viel Schaden macht ein Treffer? [3]
        Wie zeige ich Schaden an einem Monster an? [4]
        Wie viele Lebenspunkte haben Goblin, Ork und Troll? [6]
    words:
      en: health, hit points, HP, wounded, inside the walls, life, turn the token
      de: Burgring, Schaden, Treffer, drehen, Troll, Ork, Lebenspunkte, verwundet
  - digest: 9d5a545e8060
    title:
      en: When a Monster dies
      de: Wann ein Monster stirbt
    questions:
      en: |
        When is a monster dead? [1]
        Where do killed monsters go? [2]
        Do dead monsters go back into the draw pile? [2]
        Is a monster with one point left still alive? [1]
        What does slain mean? [1]
        How is a Monster slain? [1]
        What happens when a Monster loses its last point? [1]
        When do we take a Monster off the board? [1]
        Are slain Monsters discarded faceup? [2]
        Is there a Monster discard pile? [2]
        I hit a goblin that was showing a one, is it gone now or does it need another hit? [1]
        We just killed a troll, do we mix its token back in with the face-down ones? [2]
        My son removes the orc as soon as it is turned to one, is that too early? [1]
      de: |
        Wann ist ein Monster besiegt? [1]
        Wohin kommen besiegte Monster? [2]
        Kommen tote Monster zurück in den Vorrat? [2]
        Lebt ein Monster mit einem Punkt noch? [1]
    words:
      en: kill, dead, defeat, zero health, hit points, remove
      de: Monster erschlagen, Ablagestapel, letzter Punkt, töten, besiegen, Lebenspunkte
  - digest: 2a30eece2c7e
    title:
      en: Cards that delay Monsters
      de: Karten, die Monster aufhalten
    questions:
      en: |
        Are there cards that slow Monsters down? [1]
        Can a Monster be pushed back into the Forest? [1]
        Do slowing cards also damage Monsters? [1]
      de: |
        Kann man Monster verlangsamen? [1]
        Kann man Monster in den Wald zurückschicken? [1]
        Machen bremsende Karten auch Schaden? [1]
    words:
      en: delay, push back, stall, stop, woods
      de: verlangsamen, Wald, aufhalten, zurückdrängen, bremsen
  - digest: 7f2973c3c4e9
    title:
      en: Brick and Mortar
      de: Ziegel und Mörtel
    questions:
      en: |
        How do I rebuild a wall? [2]
        Do I need both brick and mortar? [2]
        Can I build a wall with two bricks? [2]
        Can I build a wall on someone else's turn? [1]
        Can I play the brick and another player the mortar? [2]
        Can brick and mortar rebuild a tower? [1]
        In which phase are Walls built? [1]
        Can destroyed Walls be replaced? [1]
        What does a Wall cost? [2]
        What is the Brick card for? [2]
        Does a Mortar card do anything alone? [2]
        I have a brick but no mortar, can I lay it down now and finish the wall next turn? [2]
        A troll just smashed a wall at the end of my turn, can I repair it immediately? [1]
        We lost a tower and I hold both building cards, can I put the tower back up? [1]
      de: |
        Wie baue ich eine Mauer wieder auf? [2]
        Brauche ich Ziegel und Mörtel? [2]
        Wann darf ich Mauern bauen? [1]
        Kann ich mit Ziegel und Mörtel einen Turm bauen? [1]
    words:
      en: rebuild, repair, fix, cement, broken wall, construct
      de: Mauer bauen, Ziegel, Mörtel, reparieren, wieder aufbauen, Stein
  - digest: 44d78f35e2d7
    title:
      en: Placing and moving Monsters
      de: Monster einsetzen und bewegen
    questions:
      en: |
        How many monsters do we draw each turn? [1]
        Where does a new monster start? [2]
        Can several monsters be in the same space? [4]
        Which way do monsters move inside the castle? [5]
        Can I build a wall where the tower is gone? [7]
        Can we double up walls? [8]
        Do we flip both monster tokens at once? [1]
        In what order are Monster tokens resolved? [1]
        What is the die roll for when drawing a Goblin, Orc or Troll? [2]
        Which corner of a new Monster points at the Castle? [3]
        How much health does a new Monster start with? [3]
        Is there a limit of Monsters per space? [4]
        Do Monsters ever leave the Castle ring? [5]
        How do Monsters outside the Castle move? [6]
        Can a second Wall be added to an existing one? [8]
        Do all Monsters move each turn? [9]
        I rolled a four for the new orc but a goblin is already there, do I roll again? [4]
        A troll got inside and knocked down a tower, where does it go on the next move? [5]
        All our walls are standing and I have brick and mortar, can I stack another on top? [8]
        My first token was an effect that moves monsters, does it also move the second one I draw? [1]
      de: |
        Wie viele Monster ziehen wir pro Zug? [1]
        Wo werden neue Monster eingesetzt? [2]
        Dürfen mehrere Monster auf einem Feld stehen? [4]
        Wie bewegen sich Monster in der Burg? [5]
        Darf ich eine Mauer ohne Turm dahinter bauen? [7]
    words:
      en: spawn, starting health, stack, share a space, advance, double wall, inside the castle
      de: Monster ziehen, Waldring, Burgring, Uhrzeigersinn, Mauer, einsetzen, auswürfeln
  - digest: 373c039ab945
    title:
      en: Special tokens, empty Monster pile
      de: Sonderplättchen und leerer Monstervorrat
    questions:
      en: |
        What happens when the monster pile runs out? [11]
        Do we reshuffle dead monsters? [10]
        What if there is only one monster token left to draw? [9]
        Do we keep playing when there are no monsters left to draw? [11]
        Can we plan our moves together? [1]
        Can I be part of a trade on another player's turn? [2]
        What kinds of Special Monster tokens are there? [8]
        What if there are not enough Monster tiles to draw? [9]
        Does the Monster pile refill? [10]
        Is the Draw 2 New Monsters phase skipped once the pile is empty? [11]
        A token tells us to draw four monsters but only two remain, do we take the rest from the discards? [9]
        We drew the last monster token and several are still on the board, what do we do at the end of turns? [11]
        My friend wants to mix the killed monsters back in now the pile is empty, is that right? [10]
      de: |
        Was passiert, wenn der Monstervorrat leer ist? [11]
        Werden besiegte Monster neu gemischt? [10]
        Was gilt, wenn nicht genug Monster zum Ziehen da sind? [9]
        Welche besonderen Monsterplättchen gibt es? [8]
    words:
      en: run out, reshuffle, last token, no monsters left, depleted, empty bag
      de: Monstervorrat, Bossmonster, Monstereffekt, Phase überspringen, aufgebraucht, neu mischen
  - digest: 000d1c0af47d
    title:
      en: Passing to the next player
      de: Wechsel zum nächsten Spieler
    questions:
      en: |
        When is my turn over? [1]
        Who goes next? [2]
        Do we play clockwise? [2]
        Can I play cards after drawing the new monsters? [1]
        Do I refill my hand at the end of my turn? [1]
        What is the last step of a turn? [1]
        Does anything happen after resolving Monster tokens? [1]
        Does play pass to the left or right? [2]
        What is the turn order? [2]
        Can we choose who takes the next turn? [2]
        I just placed the two new monsters and still hold a useful card, can I play it now? [1]
        My sister across the table has the perfect card, can we let her go next? [2]
        We finished placing the monsters after my go, is it my left or right neighbour's turn? [2]
      de: |
        Wann ist mein Zug zu Ende? [1]
        Wer ist als Nächstes dran? [2]
        Spielen wir im Uhrzeigersinn? [2]
        Darf ich nach dem Monsterziehen noch Karten spielen? [1]
    words:
      en: clockwise, next player, turn order, direction of play
      de: Zugende, linker Nachbar, Uhrzeigersinn, Reihenfolge, nächster Spieler
  - digest: 42fd1e056b6a
    title:
      en: Winning, losing and special tokens
      de: Sieg, Niederlage und Sonderplättchen
    questions:
      en: |
        How do we win? [3]
        When do we lose? [2]
        Do we lose if all towers are gone but walls still stand? [2]
        Do we have to kill every monster to win? [3]
        What if the last monster dies destroying the last tower? [3]
        Does a boss's power happen once or every turn? [4]
        Do effect tokens go on the board? [5]
        When does the game end? [1]
        Do we lose when all Walls are destroyed? [2]
        How many Monster tokens must be played to win? [3]
        How many Towers must remain? [3]
        When does a Boss Monster's special effect trigger? [4]
        Do Boss Monsters attack the Castle normally? [4]
        What happens to a Monster Effect after it is resolved? [5]
        What is the hand size in a 4-player game? [6]
        We drew the last monster token but three are still on the board, have we already won? [3]
        Our last tower just fell but we still have two walls up, can we keep playing? [2]
        I drew a token with an event instead of a creature, do I roll to place it in the forest? [5]
      de: |
        Wie gewinnen wir? [3]
        Wann haben wir verloren? [2]
        Müssen alle Monster besiegt werden? [3]
        Wann wirkt der Effekt eines Bossmonsters? [4]
        Kommen Monstereffekte auf den Spielplan? [5]
    words:
      en: game over, victory, defeat, survive, win condition, event token
      de: Spielende, letzter Turm, Bossmonster, Monstereffekt, gewinnen, verlieren
  - digest: 2c8cfd6616a0
    title:
      en: Example of drawing up
      de: Beispiel zum Nachziehen
    questions:
      en: |
        Is there an example of the Draw Up phase? [1]
        How many cards does Joe draw in the sample turn? [1]
      de: |
        Gibt es ein Beispiel für das Nachziehen? [1]
        Wie viele Karten zieht Joe im Beispielzug? [1]
    words:
      en: sample turn, refill hand, example, walkthrough
      de: nachziehen, Hand auffüllen, Beispielzug
  - digest: d72c349f9cbb
    title:
      en: Example of discarding
      de: Beispiel zum Abwerfen
    questions:
      en: |
        Is there an example of the discard and draw phase? [1]
        How does Joe swap a card he doesn't need in the sample turn? [2]
      de: |
        Gibt es ein Beispiel für das Abwerfen und Nachziehen? [1]
        Wie wird Joe im Beispielzug eine unnötige Karte los? [2]
    words:
      en: example, swap with the deck, useless card, redraw
      de: abwerfen, nachziehen, Beispiel, Karte austauschen
  - digest: 0d529ff4a972
    title:
      en: Example of a trade
      de: Beispiel zum Tauschen
    questions:
      en: |
        Is there an example of trading cards? [1]
        Can we talk things over before making a trade? [3]
        Does the other player have to accept a trade? [4]
      de: |
        Gibt es ein Beispiel für den Kartentausch? [1]
        Dürfen wir uns vor dem Tausch absprechen? [3]
        Muss der Mitspieler dem Tausch zustimmen? [4]
    words:
      en: example, swap, exchange, table talk, deal
      de: Karten tauschen, Mitspieler, Beispiel, absprechen, handeln
  - digest: 37e63f18b3c3
    title:
      en: Example of attacking and building
      de: Beispiel zum Angreifen und Bauen
    questions:
      en: |
        Can I play two Archer cards on the same Monster in one turn? [1]
        Where does a slain Monster go? [2]
        Which way do I rotate a Monster token after a hit? [4]
        Can I attack and build a Wall in the same turn? [5]
        Where do I place a newly built Wall? [6]
      de: |
        Darf ich dasselbe Monster zweimal in einem Zug treffen? [1]
        Wohin kommt ein besiegtes Monster? [2]
        Wie drehe ich ein Monster nach einem Treffer? [4]
        Wohin stelle ich eine neue Mauer? [6]
    words:
      en: example, attack, kill, track health, rebuild, walkthrough
      de: Karten spielen, Treffer, Mauer bauen, Ziegel, Mörtel, Beispiel, Monster drehen
  - digest: 40de4f2125e8
    title:
      en: Example of drawing Monsters
      de: Beispiel zum Monsterziehen
    questions:
      en: |
        How does the die decide where a new Goblin goes? [2]
        Does a Monster Effect token count as one of the two Monsters drawn? [8]
        Who has to discard for Plague! Archers? [6]
        What if I have no cards when a Plague is drawn? [7]
        Where does a Monster Effect token go afterwards? [8]
      de: |
        Wo wird ein neuer Goblin eingesetzt? [2]
        Wer muss bei der Bogenschützen-Seuche abwerfen? [6]
        Was passiert bei einer Seuche, wenn ich keine Karten habe? [7]
        Wohin kommt ein Monstereffekt-Plättchen danach? [8]
    words:
      en: example, spawn, event tile, empty hand, walkthrough
      de: Monsterplättchen, Wald, Seuche, Monstereffekt, Bogenschützen, Beispiel, einsetzen
  - digest: 3a3681d06d25
    no_rule: 'yes'
  - digest: 85c67339ead1
    no_rule: 'yes'
  - digest: 3fe24d2341af
    title:
      en: Structures and card types
      de: Bauwerke und Kartenarten
    questions:
      en: |
        What counts as a hit card? [3]
        Is the Barbarian a hit card? [5]
        Is a Hero a hit card? [3]
        Does an Any Color card count as a color card? [7]
        What counts as a castle structure? [1]
        Is a Fortify token a structure? [1]
        Are Walls and Towers Castle Structures? [1]
        Do the Wizard's Tower and Keep count as structures? [2]
        Where is a card's type labelled? [3]
        Are Archers, Knights and Swordsmen hit cards? [3]
        How do I recognise a Special card? [4]
        What do the purple jewels mean? [4]
        Is Nice Shot a Special card? [5]
        What is a Color card? [6]
        An effect makes us discard color cards and I am holding an Any Color Knight. Do I lose it too? [7]
        A card tells me to play it together with a hit card. Which of my cards would qualify? [3]
        One of my cards has purple gems on it instead of red, green or blue. What type is it? [4]
      de: |
        Was zählt als Trefferkarte? [3]
        Was gehört zu den Burgbauwerken? [1]
        Woran erkenne ich Spezialkarten? [4]
        Zählen Karten mit beliebiger Farbe als Farbkarten? [7]
    words:
      en: attack cards, card types, definitions, glossary, buildings, wild color, gems
      de: Burgbauwerke, Trefferkarten, Spezialkarten, Farbkarten, Kartenarten, Angriffskarten, Begriffe
  - digest: eb4f1c2709ab
    title:
      en: Barbarian and Nice Shot
      de: Barbar und Guter Schuss
    questions:
      en: |
        Can the Barbarian kill a monster in the forest? [1]
        Can the Barbarian kill a monster inside the castle? [1]
        Can I play Nice Shot on its own? [3]
        Does the Barbarian work on boss monsters? [1]
        Does Nice Shot kill a monster at full health? [3]
        Can I use Nice Shot with a Hero? [2]
        What does the Barbarian do? [1]
        Does color or ring matter for the Barbarian? [1]
        Does the Barbarian slay outright or deal one damage? [1]
        Which cards can Nice Shot be combined with? [2]
        What does Nice Shot do? [3]
        Must the card played with Nice Shot be able to hit that Monster? [3]
        A troll got through the walls and is smashing our towers. Can I use my Barbarian on it there? [1]
        I have Nice Shot and a Red Archer, but the monster is in the blue area. Can I still kill it? [3]
        A boss just appeared in the trees and I am holding the Barbarian. Do I have to wait until it moves? [1]
      de: |
        Kann der Barbar Monster im Wald besiegen? [1]
        Wirkt der Barbar im Burgring? [1]
        Kann ich Guter Schuss allein spielen? [3]
        Mit welchen Karten kann ich Guter Schuss kombinieren? [2]
    words:
      en: instant kill, one-shot, destroy, boss, combo, inside the walls
      de: Barbar, Guter Schuss, besiegen, Wald, Burgring, sofort töten, Volltreffer
  - digest: e01b3183ab50
    title:
      en: Drive Him Back, Tar, Fortify, Missing
      de: Zurücktreiben, Teer, Verstärken, Aussetzen
    questions:
      en: |
        How far does Drive Him Back push a monster? [2]
        Can I use Drive Him Back on a monster inside the castle? [2]
        Can I choose which forest space Drive Him Back sends a monster to? [2]
        What does the Missing card do? [6]
        Does Missing skip both new monsters or just one? [6]
        Can I put Fortify on a tower? [5]
        Does a monster keep its numbered arc with Drive Him Back? [2]
        How many monsters does Drive Him Back move? [2]
        What is the Tar card for? [3]
        Is Tar permanent? [3]
        How can I make a wall stronger? [4]
        Which Wall can get the Fortify token? [5]
        Which phase does Missing affect? [6]
        Is there a card that stops new monsters from coming? [6]
        A troll got in among our towers and I am holding Drive Him Back, can I send it to the woods? [2]
        I played Missing this turn and we disagree about the end of the turn, do we draw any monsters at all? [6]
        I drew Fortify Wall and want to protect the red side, can I pick whichever wall I like? [5]
      de: |
        Wohin kommt ein Monster, das ich zurücktreibe? [2]
        Kann ich ein Monster aus der Burg zurücktreiben? [2]
        Wie verstärke ich eine Mauer? [5]
        Was bewirkt die Karte Missing? [6]
    words:
      en: push back, knockback, woods, freeze, skip spawn, strengthen, no new monsters
      de: zurücktreiben, Teer, Mauer verstärken, Wald, zurückschieben, keine neuen Monster
  - digest: ecde0df7fd70
    title:
      en: Draw 2, Scavenge, Any Color, Hero
      de: Nachziehen, Plündern, beliebige Farbe, Held
    questions:
      en: |
        Can Draw 2 Cards take me over the hand limit? [1]
        Can I take any card from the discards with Scavenge? [2]
        Which cards can hit monsters inside the castle? [6]
        Can a Hero attack in the forest or the castle? [5]
        Can a Swordsman hit a monster that is past the walls? [6]
        Can an Any Color Archer hit in any ring? [4]
        Does a monster get hurt when it is pushed back through a wall? [8]
        What does Draw 2 Cards do? [1]
        How do I get a card back from the discard pile? [2]
        Where does the Scavenged card go? [3]
        What does Any Color mean on a Knight card? [4]
        Which rings can a Hero hit? [5]
        Does a Hero have to match the color? [5]
        Does the Barbarian work in the Castle ring? [6]
        How do I recognize cards that work in the Castle ring? [7]
        Does driving a Monster back destroy a Wall or Fortify token? [8]
        An orc is knocking down our towers and I only have a Hero and a Knight, can I attack it? [6]
        My hand was already full when I played Draw 2 Cards, do I get to keep the extra cards? [1]
        We drove a troll out of the castle and there is a wall in its way, does the wall break? [8]
        The Barbarian was played five turns ago and I just got Scavenge, can I dig it out again? [2]
      de: |
        Welche Karten wirken gegen Monster im Burgring? [6]
        Wo darf der Held angreifen? [5]
        Darf ich mit 2 Karten ziehen über das Handlimit kommen? [1]
        Darf ich mit Plündern jede Karte aus der Ablage holen? [2]
        Was bedeutet beliebige Farbe beim Bogenschützen? [4]
    words:
      en: hand limit, wild card, retrieve, inside the walls, castle icon, attack range
      de: Karten ziehen, Plündern, Held, Burgring, beliebige Farbe, Ablagestapel, Handlimit, Joker
  - digest: b26e204661ab
    title:
      en: Tar details and Fortify limit
      de: Teer im Detail, Verstärkungslimit
    questions:
      en: |
        How long does Tar last? [5]
        Can I tar a monster in the forest or inside the castle? [2]
        Does a tarred monster move when a token says monsters move? [4]
        Can I put two Fortify tokens on one wall? [8]
        Can I play the cards from Draw 2 Cards right away? [6]
        Does a monster still move after Drive Him Back? [1]
        Does a driven back Monster move in Phase 5? [1]
        Where can the Tar token be placed? [2]
        How many monsters does Tar hold? [2]
        In which phases does Tar stop movement? [3]
        Does a tarred monster rotate with a clockwise token? [4]
        When is the Tar token removed? [5]
        Can the next player hit the monster that was tarred? [5]
        What does Missing do in the Overlord version? [7]
        How many Fortify tokens can a Wall have? [8]
        I tarred a troll in the red zone and then we drew red monsters move one, does it stay stuck? [4]
        I put Tar on an orc last turn and now my sister is playing, is the orc still frozen? [5]
        One of our walls is already reinforced and I got Fortify back, can I stack another token on it? [8]
      de: |
        Wie lange wirkt Teer? [5]
        Darf ich Teer im Wald oder in der Burg einsetzen? [2]
        Bewegt sich ein geteertes Monster durch neue Monsterplättchen? [4]
        Darf eine Mauer doppelt verstärkt werden? [8]
        Darf ich gerade gezogene Karten sofort spielen? [6]
    words:
      en: tarred, stuck, frozen, duration, wear off, double fortify, stack
      de: Teer, Verstärkungsmarker, Overlord, festkleben, Wirkungsdauer, Monster aufhalten
  - digest: cace2800a563
    title:
      en: Fortified Walls and Scavenge details
      de: Verstärkte Mauern und Plündern
    questions:
      en: |
        What happens when a monster hits a fortified wall? [1]
        Does a monster take damage from a Fortify token? [1]
        Does a fortified wall stop the boulder? [3]
        Does the boulder destroy both the Fortify token and the wall? [3]
        Can I play the card I got with Scavenge right away? [4]
        Can I check the discards before deciding to use Scavenge? [5]
        How much damage does a fortified Wall deal? [1]
        Is the Fortify token or the Wall removed first? [1]
        Where does a Monster stand after attacking a fortified Wall? [2]
        What does a Giant Boulder do to a Fortify token? [3]
        In which phase may a Scavenged card be played? [4]
        May I look through the discard pile for Scavenge? [5]
        An orc ran into our reinforced wall and we took the token off, does the orc also lose a life? [1]
        The big rock rolled into the wall we just fortified, does it keep going and smash the tower too? [3]
        I fished the Barbarian out of the discards with Scavenge, do I have to wait a turn to use it? [4]
      de: |
        Was passiert, wenn ein Monster eine verstärkte Mauer angreift? [1]
        Stoppt eine verstärkte Mauer den Felsbrocken? [3]
        Darf ich die mit Plündern geholte Karte sofort spielen? [4]
        Darf ich vor dem Plündern die Ablage ansehen? [5]
    words:
      en: reinforced wall, fortification, rolling rock, absorb hit, peek, same turn
      de: verstärkte Mauer, Felsbrocken, Plündern, Ablagestapel, Befestigung, Schaden
  - digest: 06e5bc4be057
    title:
      en: Monsters hitting Walls
      de: Monster treffen auf Mauern
    questions:
      en: |
        What happens when a monster reaches a wall? [2]
        If two monsters hit a wall together, do both take damage? [3]
        Does the second monster get through when the first breaks the wall? [5]
        Does a monster move into the castle after destroying a wall? [8]
        Who decides which monster is hurt by the wall? [3]
        What happens if a monster reaches the castle where there is no wall? [6]
        Can several monsters share a space? [10]
        Do all Monsters move at the same time? [1]
        Does one Wall block a whole group? [1]
        When does a Monster attack a Wall? [2]
        Are the other Monsters hurt in a group attack on a Wall? [4]
        Do Monsters take damage entering through a gap? [6]
        How much damage does a Wall do to a Monster? [7]
        How many hits does it take to destroy a Wall? [7]
        Where does a Monster stay after breaking a Wall? [8]
        Where do several Monsters stand after destroying a Tower? [9]
        Can Monster tokens be stacked? [10]
        What happens when a full health Troll attacks a Wall? [11]
        A goblin and a troll crashed into the same wall together, can we choose to have the goblin die? [3]
        An orc smashed our wall and survived, do we put it inside the castle now or leave it outside? [8]
        The wall on that side was destroyed earlier and a troll is walking in, does it lose any health? [6]
      de: |
        Was passiert, wenn ein Monster eine Mauer angreift? [7]
        Wer nimmt Schaden, wenn mehrere Monster dieselbe Mauer angreifen? [3]
        Bleibt das Monster nach dem Zerstören der Mauer draußen? [8]
        Was passiert, wenn keine Mauer im Weg steht? [6]
        Dürfen mehrere Monster auf einem Feld stehen? [10]
    words:
      en: break through, breach, gap, knock down, multiple monsters, hit points, crash
      de: Mauer angreifen, Schwertkämpferring, Schaden, mehrere Monster, einreißen, Lücke, durchbrechen
  - digest: 86ebb0c16c16
    title:
      en: Tower destruction and clockwise movement
      de: Turmverlust und Bewegung im Uhrzeigersinn
    questions:
      en: |
        How do monsters move once they are inside the castle? [5]
        What happens when a monster hits a tower? [2]
        Can we rebuild a tower? [7]
        When do we lose the game? [8]
        Can I attack a monster inside the castle with normal cards? [9]
        Do walls hurt or block monsters that are already inside? [4]
        Do Towers stop Monster movement? [1]
        How much damage does a Tower deal to a Monster? [2]
        Where does a Monster stand after destroying a Tower? [3]
        Do Walls affect Monsters in the Castle ring? [4]
        Which direction do Monsters go around the Castle ring? [5]
        How long does a Monster keep circling the castle? [6]
        Are destroyed Towers gone for good? [7]
        How many Towers must fall for us to lose? [8]
        Which cards affect Monsters in the Castle ring? [9]
        A troll knocked over a tower and is still alive in the middle, where does it go next turn? [5]
        We have just one tower left and I hold Brick and Mortar, can I put a tower back up? [7]
        A goblin with one life walked into a tower, does the tower still fall even though the goblin dies? [2]
      de: |
        Wie bewegen sich Monster in der Burg? [5]
        Was passiert, wenn ein Monster einen Turm erreicht? [2]
        Kann man Türme wieder aufbauen? [7]
        Wann haben wir verloren? [8]
        Welche Karten wirken im Burgring? [9]
    words:
      en: inside the castle, center, repair, game over, defeat, knock down, circle around
      de: Burgring, Turm zerstört, Uhrzeigersinn, verlieren, wieder aufbauen, Niederlage, Burghof
  - digest: d5b23c950150
    title:
      en: Several Monsters hitting one Tower
      de: Mehrere Monster an einem Turm
    questions:
      en: |
        What happens when two monsters hit the same tower? [1]
        Do all monsters take damage when they destroy a tower together? [2]
        Who decides which monster gets hurt by a tower? [1]
        Do two monsters in one space destroy two towers? [1]
        Can we give the tower damage to the weakest monster? [1]
        How much damage does a Tower deal to a group of Monsters? [1]
        Is the Tower removed when several Monsters enter at once? [1]
        How many Monsters are wounded by one Tower? [1]
        What happens to the other Monsters in the Tower's space? [2]
        Does the rest of the group stay unharmed after a tower falls? [2]
        A troll and a goblin walked into the same tower together. Do they each lose a hit point or only one of them? [1]
        Three monsters just knocked over a tower and one is nearly dead. Can we choose that one to take the hit? [1]
        The goblin died smashing our tower, and an orc came in with it. Does anything happen to the orc? [2]
      de: |
        Was passiert, wenn zwei Monster denselben Turm treffen? [1]
        Nehmen alle Monster am Turm Schaden? [2]
        Wer entscheidet, welches Monster den Schaden bekommt? [1]
        Wie viel Schaden macht ein Turm bei mehreren Monstern? [1]
    words:
      en: multiple monsters, group, stack, simultaneously, knock down, hit points
      de: Turm, Monster, Schaden, Burgring, gleichzeitig, mehrere Monster, Turm zerstört
  - digest: 53bdbe3fd7b9
    title:
      en: A Troll in the Castle ring
      de: Ein Troll im Burgring
    questions:
      en: |
        What happens when a Troll moves into a Tower's space? [1]
        Which way does a Troll move once it is inside the Castle? [2]
        Is a Tower still destroyed if the Troll dies hitting it? [2]
        Can one Troll destroy more than one Tower? [2]
      de: |
        Was passiert, wenn ein Troll in den Burgring zieht? [1]
        In welche Richtung zieht ein Troll in der Burg? [2]
        Wird der Turm zerstört, auch wenn der Troll dabei stirbt? [2]
    words:
      en: inside the walls, last hit point, knock down, dies
      de: Troll, Burgring, Turm, Uhrzeigersinn, Beispiel, letzter Lebenspunkt
  - digest: 4eb67582875a
    title:
      en: What special tokens are
      de: Was Sonderplättchen sind
    questions:
      en: |
        Are there tokens other than regular Monsters? [1]
        What makes Special Monster tokens different from normal ones? [1]
      de: |
        Gibt es außer normalen Monstern noch andere Plättchen? [1]
        Was unterscheidet besondere Monsterplättchen von normalen? [1]
    words:
      en: effect tokens, powers, event tiles
      de: besondere Monsterplättchen, Fähigkeiten, Sonderplättchen, Effekte
  - digest: 0d6497209ae5
    title:
      en: Recognizing Boss Monsters
      de: Bossmonster erkennen
    questions:
      en: |
        How can I tell which monsters are bosses? [2]
        What does the gold color on a monster mean? [2]
        When does a boss's power happen? [1]
        Do bosses attack like normal monsters? [1]
        Does a boss use its effect every turn? [1]
        What is a Boss Monster? [1]
        How do Boss Monsters differ from regular ones? [1]
        Does a Boss effect trigger as soon as it is drawn? [1]
        Do Boss Monsters damage the Castle as usual? [1]
        Which tokens have gold behind their damage points? [2]
        I pulled a monster whose numbers have a golden background, unlike the others. Is there something special about it? [2]
        A boss has reached our wall and my son thinks it does extra damage. Does it attack any differently? [1]
        We just drew our first boss token. Do we carry out its power now or when it reaches the castle? [1]
      de: |
        Woran erkenne ich ein Bossmonster? [2]
        Was bedeutet der goldene Hintergrund? [2]
        Wann wirkt der Effekt eines Bossmonsters? [1]
        Greifen Bosse wie normale Monster an? [1]
    words:
      en: yellow numbers, power, ability, elite, leader, health
      de: Bossmonster, Sondereffekt, goldener Hintergrund, Endgegner, Anführer
  - digest: 1946434f8a05
    title:
      en: Three more Monster tokens
      de: Drei weitere Monsterplättchen
    questions:
      en: |
        What does the Goblin King do? [3]
        How many extra monsters come with the Goblin King? [3]
        Do the Goblin King's extra monsters go in the same space as him? [3]
        Do I roll separately for each monster the Goblin King brings? [3]
        Does the Goblin King only bring goblins? [3]
        Do effect tokens count among the Goblin King's three draws? [3]
        Where is the Goblin King placed? [2]
        Do I roll the die for the Goblin King? [2]
        Do I place the Goblin King before drawing his extra tokens? [3]
        Are the Goblin King's tokens resolved right away? [3]
        Does the Goblin King count as one of his three tokens? [3]
        We drew the Goblin King and rolled a 4. Do his three buddies all go in number 4 as well? [3]
        One of the tokens I drew for the Goblin King was a Plague rather than a monster. Do we resolve it? [3]
        The Goblin King came out and my daughter is searching the pile for three goblins. Shouldn't they be drawn at random? [3]
      de: |
        Was macht der Goblinkönig? [3]
        Wie viele Plättchen zieht man für den Goblinkönig? [3]
        Wird für jedes Monster des Goblinkönigs einzeln gewürfelt? [3]
        Wo wird der Goblinkönig eingesetzt? [2]
    words:
      en: boss, summon, spawn, extra monsters, minions, reinforcements
      de: Goblinkönig, Wald, Monsterplättchen, Koboldkönig, zusätzliche Monster, Gefolge
  - digest: 788df19c485c
    title:
      en: Advancing Monsters in one color
      de: Monster einer Farbe rücken vor
    questions:
      en: |
        What does the Orc Warlord do? [3]
        Does the Orc Warlord move himself too? [3]
        Does the Orc Warlord move all monsters or just one color? [3]
        Does the Orc Warlord only move orcs? [3]
        Does the Orc Warlord affect both numbered sections of his color? [3]
        Do monsters inside the castle move for the Orc Warlord? [3]
        Where is the Orc Warlord placed? [2]
        Do I roll the die for the Orc Warlord? [2]
        Which color advances when the Orc Warlord is drawn? [3]
        How far do Monsters move for the Orc Warlord? [3]
        Which way does the Orc Warlord send Monsters in the Castle ring? [3]
        We put the Orc Warlord in the red forest. Does he stay there or step forward with the other red monsters? [3]
        The Orc Warlord landed in blue and a troll is already inside our castle in blue. Does that troll move? [3]
        The Warlord showed up in green and my friend started advancing the monsters in red too. Is that right? [3]
      de: |
        Was macht der Ork-Kriegsherr? [3]
        Bewegt sich der Ork-Kriegsherr selbst mit? [3]
        Welche Monster rücken beim Ork-Kriegsherrn vor? [3]
        Wo wird der Ork-Kriegsherr eingesetzt? [2]
    words:
      en: boss, advance, push forward, extra move, charge
      de: Ork-Kriegsherr, Wald, Farbe, Burgring, vorrücken, Ork-Anführer
  - digest: b3fa111af377
    title:
      en: Healing and one-time Boss effects
      de: Heilung und einmalige Bosseffekte
    questions:
      en: |
        What does the Healer do? [3]
        Does the Healer heal monsters every turn? [5]
        Can the Healer raise a monster above its starting health? [4]
        Does the Healer heal all monsters or only those in his color? [3]
        Does the Healer bring dead monsters back? [3]
        Do boss powers happen only once? [5]
        Where is the Healer placed? [2]
        How much health does the Healer restore? [3]
        Does the Healer heal Monsters fully? [3]
        What does the Healer do to an undamaged Monster? [4]
        When do Boss Monster special effects occur? [5]
        How do bosses behave after they are placed? [6]
        The Healer has been on the board for three turns and my husband keeps healing the monsters. Is that correct? [5]
        We drew the Healer with a troll down to its last point. Does it go back to three or just two? [3]
        The Healer came out but none of the monsters is hurt. Do they get an extra hit point anyway? [4]
      de: |
        Was macht der Heiler? [3]
        Heilt der Heiler in jeder Runde? [5]
        Was macht der Heiler mit unverletzten Monstern? [4]
        Wirken Bosseffekte nur einmal? [5]
        Wo wird der Heiler eingesetzt? [2]
    words:
      en: hit points, restore, regenerate, ongoing, one-time, wounded
      de: Heiler, Schadenspunkt, Bossmonster, heilen, Lebenspunkte, einmalig
  - digest: 4315f63af3b2
    title:
      en: Troll Mage, movement and draw tokens
      de: Trollmagier, Bewegungs- und Ziehplättchen
    questions:
      en: |
        What does the Troll Mage do? [3]
        Does the Troll Mage move himself too? [3]
        Do monsters in the forest move on a clockwise token? [6]
        Do monsters get closer when they move clockwise? [5]
        Do monsters inside the castle move counter-clockwise too? [8]
        Is Draw 4 Monster Tokens on top of the normal two? [9]
        When do I resolve the extra monsters from Draw 3? [10]
        Do the forest and castle count as part of a color? [4]
        Where is the Troll Mage placed? [2]
        Does the Troll Mage advance Monsters of every color? [3]
        How do Monsters in the Castle ring move for the Troll Mage? [3]
        What does the Monsters Move Clockwise token do? [5]
        Does a clockwise token shift Monsters one number or a whole color? [5]
        Does Monsters Move Clockwise affect the Castle ring? [6]
        What does the Monsters Move Counter-Clockwise token do? [7]
        Do Forest Monsters rotate counter-clockwise? [8]
        In what order are Draw 4 tokens resolved? [9]
        How many tokens do I draw in total with Draw 3? [10]
        My first token said Draw 4 Monster Tokens. Do I still have to draw my normal second one as well? [9]
        We just placed the Troll Mage in the forest. Does he step forward right away along with everything else? [3]
        A troll is inside our castle and we drew the counter-clockwise token. Does it go backwards or stay put? [8]
        We drew the clockwise arrow and some monsters are still waiting in the trees. Do they shift sideways too? [6]
      de: |
        Was macht der Trollmagier? [3]
        Bewegen sich Monster im Wald auch im Uhrzeigersinn? [6]
        Was macht das Plättchen Gegen den Uhrzeigersinn? [7]
        Kommen die vier Monsterplättchen zu den normalen zwei dazu? [9]
        Gehören Wald und Burg zu den Farben? [4]
    words:
      en: boss, rotate, shift sideways, arrow token, extra monsters, advance, anticlockwise
      de: Trollmagier, Uhrzeigersinn, Burgring, Wald, Monsterplättchen ziehen, vorrücken, seitlich bewegen
  - digest: 7988903e0736
    title:
      en: Discard and Plague tokens
      de: Abwurf- und Seuchenplättchen
    questions:
      en: |
        What does a Plague token do? [4]
        Does the Plague hit everyone or only the player who drew it? [4]
        Do I lose all my Archers to the Plague or just one? [8]
        Does the Plague take Knights of every color? [6]
        Can I choose the card for All Players Discard 1 Card? [1]
        What if I have no cards when everyone must discard? [2]
        What does the All Players Discard 1 Card token do? [1]
        Is the forced discard random? [1]
        Is there a penalty for an empty hand on the discard token? [2]
        Which cards does Plague! Swordsmen remove? [4]
        What does Plague! Knights do? [6]
        What happens on Plague! Archers? [8]
        Does the Archer Plague affect other kinds of card? [8]
        My friend drew the Knight plague on her turn and I hold three Knights. Do I have to lose them all? [6]
        I played my whole hand and then drew the token that makes everybody discard. Do I owe a card later? [2]
        The everyone-discards token came up and my brother wants to pull a card blindly from my hand. Can't I pick? [1]
      de: |
        Was macht die Seuche? [4]
        Trifft die Seuche alle Spieler? [4]
        Muss ich bei der Seuche alle Bogenschützen abwerfen? [8]
        Darf ich mir die Karte aussuchen, wenn alle eine abwerfen müssen? [1]
        Was passiert, wenn ich keine Karte zum Abwerfen habe? [2]
    words:
      en: disease, lose cards, throw away, empty hand, forced discard, sickness
      de: Seuche, abwerfen, Schwertkämpfer, Ritter, Bogenschützen, Pest, Karten verlieren
  - digest: ea17cd503316
    title:
      en: Effect tokens and color moves
      de: Effektplättchen und Farbbewegung
    questions:
      en: |
        Do effect tokens go on the board? [1]
        What does Monsters in Red Move 1 do? [4]
        Do monsters in the forest move when their color is drawn? [3]
        Does a color move token affect monsters in other colors? [5]
        Where does an effect token go after we use it? [1]
        What are Monster Effects? [1]
        Do Monster Effects stay in play? [1]
        What are the small symbols on effect tokens for? [2]
        What does Monsters in Blue Move 1 mean? [3]
        How far do Monsters in the Red arc move? [4]
        Which way do Monsters go for Green Move 1? [5]
        I drew a token saying blue monsters move, do all of them in the blue section move or just one? [3]
        We already moved the monsters this turn and then drew the green move token, do they go again? [5]
        I flipped a token with an arrow instead of a creature, do I roll the die to place it? [1]
      de: |
        Kommen Monstereffekte auf den Spielplan? [1]
        Was bedeutet Monster in Rot ziehen 1? [4]
        Ziehen bei einem Farbplättchen auch Monster im Wald? [3]
        Wohin kommt ein benutztes Effektplättchen? [1]
    words:
      en: event token, advance, color section, arrow token, extra move, wedge
      de: Monstereffekte, Ablagestapel, Farbbereich, Ring, vorrücken, Ereignisplättchen
  - digest: 11d590d3c4d2
    title:
      en: How the Boulder rolls
      de: Wie der Felsbrocken rollt
    questions:
      en: |
        How does the giant boulder work? [5]
        Where does the boulder start? [6]
        What stops the boulder? [5]
        Does the boulder move one space per turn or all at once? [5]
        Do we put the boulder on the board? [4]
        Can we attack the boulder? [4]
        Is a Giant Boulder a Monster that stays in play? [4]
        Does the Boulder resolve instantly? [5]
        Does the Boulder destroy everything in its path? [5]
        Does a Fortify token stop the Boulder? [5]
        Do we roll the die for the Boulder's arc? [6]
        In which direction does the Boulder roll? [7]
        I drew the big rock and put it in the forest like a monster, was that wrong? [4]
        The boulder is heading for a wall with a tower behind it, does it smash both? [5]
        I rolled a two for the boulder, which way does it travel from there? [7]
      de: |
        Wie funktioniert der Felsbrocken? [5]
        Wo startet der Felsbrocken? [6]
        Was hält den Felsbrocken auf? [5]
        Wird der Felsbrocken auf den Spielplan gelegt? [4]
    words:
      en: rock, stone, crush, smash, direction, straight line
      de: Felsbrocken, Wald, Mauer, Turm, Befestigung, Stein, rollen
  - digest: d20528bb4e12
    title:
      en: Boulder kills and stopping
    questions:
      en: |
        Does the boulder kill monsters in the forest? [1]
        Who gets the monsters killed by a boulder? [2]
        What happens if there is no wall or tower in the boulder's way? [5]
        Does the boulder destroy both a wall and a tower? [4]
        Can anything besides a boulder damage monsters in the forest? [3]
        Does the boulder kill monsters on the far side? [6]
        Which Monsters does the Boulder destroy? [1]
        Does the Boulder kill a full-health troll or boss? [1]
        Do Boulder kills count as trophies in Master Slayer? [2]
        How can Monsters be damaged in the Forest ring? [3]
        When does the Boulder stop? [4]
        Does a fortified wall survive the Boulder? [4]
        Does the Boulder roll through the Castle into the opposite arc? [5]
        What if the Boulder hits no structure at all? [6]
        What happens to the Boulder token afterwards? [7]
        The boulder came down a lane with no wall or tower left, does it hit the tower on the other side? [5]
        I drew the boulder and it flattened three orcs, do I get the points for them? [2]
        A goblin has just appeared in the woods where the rock starts, is it squashed too? [1]
      de: |
        Tötet der Felsbrocken Monster im Wald? [1]
        Wer bekommt die vom Felsbrocken getöteten Monster? [2]
        Was passiert, wenn dem Felsbrocken nichts im Weg steht? [5]
        Zerstört der Felsbrocken Mauer und Turm? [4]
    words:
      en: rock, crush, squash, kill credit, other side, woods, pass through
      de: Felsbrocken, Waldring, Trophäen, gegenüberliegender Bereich, überrollen, Stein
  - digest: 8030e430c3f2
    title:
      en: Trophy scoring and Overlord plays
      de: Trophäenwertung und Overlord-Züge
    questions:
      en: |
        Who gets the monster in Master Slayer? [1]
        How many points is each monster worth in Master Slayer? [3]
        How much is a boss worth in Master Slayer? [4]
        Does anyone win Master Slayer if the castle falls? [5]
        How are ties broken in Master Slayer? [7]
        Can the Overlord choose where a monster starts? [8]
        How many tokens can the Overlord play per turn? [12]
        Do players keep trophies in Master Slayer? [1]
        Who scores Monsters killed by Walls or Boulders in Master Slayer? [2]
        Does a trophy score its top value in Master Slayer? [3]
        When are Master Slayer victory points added up? [5]
        Who becomes the Master Slayer? [6]
        Can the Overlord play one Monster and one Monster Effect? [10]
        Must the Overlord roll the die when placing two Monsters? [11]
        May the Overlord play no tokens at all? [12]
        In Master Slayer I hit a troll twice and my friend finished it off, who keeps it? [1]
        We both have fifteen points in Master Slayer but I killed more monsters, do I win? [7]
        As the Overlord I want to play two orcs and pick their spots myself, is that allowed? [11]
        In Master Slayer a goblin died on our wall during my turn, can I claim it? [2]
      de: |
        Wer bekommt bei Master Slayer das Monster? [1]
        Wie viele Punkte bringt ein Boss bei Master Slayer? [4]
        Wer gewinnt bei Master Slayer im Gleichstand? [7]
        Darf der Overlord das Startfeld eines Monsters wählen? [8]
        Wie viele Plättchen darf der Overlord spielen? [12]
    words:
      en: competitive mode, killing blow, last hit, score, tiebreaker, individual winner, monster player
      de: Master Slayer, Trophäen, Siegpunkte, Bossmonster, Overlord, Gleichstand, letzter Treffer
  - digest: 0ffb01e04f7e
    title:
      en: Overlord and special tokens
      de: Overlord und Sonderplättchen
    questions:
      en: |
        Can the Overlord aim the boulder? [1]
        How do Draw 3 and Draw 4 tokens work for the Overlord? [3]
        Does the Overlord have to play the tokens just drawn? [4]
        Can the Overlord ever play more than two tokens? [5]
        What does the Missing card do against the Overlord? [8]
        Can the Overlord choose where extra monsters go? [7]
        Must the Overlord roll for a Giant Boulder? [2]
        What happens when the Overlord plays the Goblin King? [3]
        Do extra drawn tokens go into the Overlord's hand? [3]
        How many tokens may the Overlord play after Draw 4? [4]
        Are the Overlord's extra Monsters placed randomly? [6]
        Can the Overlord draw tokens after Missing? [8]
        Do the Overlord's Monsters still move after Missing? [8]
        I am the Overlord and want to send the boulder at their last tower, can I pick the lane? [1]
        As Overlord I played Draw 3 and got weak goblins, can I play the trolls I was holding instead? [4]
        We played Missing against the Overlord, can he still put down monsters from his hand? [8]
      de: |
        Darf der Overlord den Felsbrocken lenken? [1]
        Was passiert, wenn der Overlord den Goblinkönig spielt? [3]
        Muss der Overlord die gerade gezogenen Plättchen spielen? [4]
        Was bewirkt die Karte Missing gegen den Overlord? [8]
    words:
      en: monster player, aim the rock, extra monsters, villain, skip spawning
      de: Overlord, Felsbrocken, Goblinkönig, Monsterplättchen, auswürfeln, zusätzliche Monster
  - digest: 1d70ae35e166
    title:
      en: Overlord setup and turn timing
      de: Aufbau und Zugfolge des Overlords
    questions:
      en: |
        Can one player control the monsters? [1]
        When does the Overlord take a turn? [6]
        Does the Overlord count toward the number of players? [3]
        How many monster tokens does the Overlord hold? [4]
        Does the Overlord get castle cards? [3]
        Can we see the Overlord's tokens? [4]
        What is the Overlord version? [1]
        How is the Overlord chosen? [2]
        How does setup differ in the Overlord game? [3]
        Is the Overlord's hand hidden? [4]
        How many steps does the Overlord's turn have? [5]
        Which phases does the Overlord's turn replace? [6]
        Four of us are playing and one is the Overlord, do we use the hand size for three or four? [3]
        Does our Overlord go once per round, or after each one of us has had a turn? [6]
        I am defending against an Overlord, do I still draw two monsters at the end of my turn? [6]
      de: |
        Kann ein Spieler die Monster steuern? [1]
        Wann ist der Overlord am Zug? [6]
        Zählt der Overlord bei der Spielerzahl mit? [3]
        Wie viele Monsterplättchen hat der Overlord auf der Hand? [4]
    words:
      en: one versus all, play as monsters, villain, bad guy, versus mode, game master
      de: Overlord, Monsterplättchen, Burgspieler, Aufbau, einer gegen alle, Monster spielen
  - digest: 10718b207f3d
    title:
      en: The Overlord's turn
      de: Der Zug des Overlords
    questions:
      en: |
        When does the Overlord take a turn? [2]
        Does the Overlord go after every player or once per round? [2]
        How many monster tokens does the Overlord hold? [3]
        Who moves the monsters in the Overlord game? [3]
        Do castle players still draw monsters when there is an Overlord? [1]
        Can the Overlord pass without playing monsters? [4]
        When does a Castle player's turn end in the Overlord variant? [1]
        What happens after phase 4 in Overlord mode? [2]
        Does the Overlord move monsters before or after drawing? [3]
        What is the Overlord's hand size? [3]
        When does the Overlord refill their tokens? [3]
        Must the Overlord play Monster tokens each turn? [4]
        We are playing with an Overlord and I have finished my cards. Do I move the monsters or does he? [3]
        I am the Overlord and still have one token from last turn. Do I draw three more or only two? [3]
        Three of us defend against one Overlord. Does she act after each of us or after we have all gone? [2]
      de: |
        Wann ist der Overlord am Zug? [2]
        Wie viele Monsterplättchen hat der Overlord auf der Hand? [3]
        Wer bewegt in der Overlord-Variante die Monster? [3]
        Muss der Overlord Monster ausspielen? [4]
    words:
      en: one versus many, monster player, villain, hand size, refill, turn order
      de: Overlord, Monsterplättchen, Burgspieler, Monster bewegen, Monsterspieler, nachziehen
  - digest: 27db050d40fe
    title:
      en: Monster token steps in brief
      de: Monsterplättchen-Schritte in Kürze
    questions:
      en: |
        What follows Move Monsters in the variant's turn summary? [1]
        Up to how many Monster tokens are drawn into hand in the variant? [1]
        Are Monster tokens drawn before they are played in the variant? [1]
      de: |
        Was folgt in der Variante auf das Bewegen der Monster? [1]
        Auf wie viele Monsterplättchen wird in der Variante aufgezogen? [1]
    words:
      en: Overlord, turn summary, order of play, quick reference
      de: Monsterplättchen, Monster bewegen, Kurzübersicht, Zugablauf
  - digest: f4c966e6d9d2
    title:
      en: Rules for one player
      de: Regeln für eine Person
    questions:
      en: |
        Can I play alone? [1]
        How many cards do I hold in a solo game? [2]
        How many cards can I discard when playing solo? [3]
        Can I trade in a one-player game? [4]
        What changes when I play by myself? [2]
        Can I discard one card, draw, and then discard another in solo? [3]
        Is there a single-player mode? [1]
        Do the standard rules apply in solitaire? [2]
        What is the solitaire hand size? [2]
        Do I draw replacements for both discards in solitaire? [3]
        Must I discard two cards in solo or can it be one? [3]
        Is the Trade Cards phase skipped in solitaire? [4]
        I am playing on my own and have two useless cards. Can I swap both for new ones this turn? [3]
        Nobody else wants to play tonight, so I am defending alone. How many cards do I draw up to? [2]
        In my solo game I have reached the trading step and have no partner. Do I just skip it? [4]
      de: |
        Kann man allein spielen? [1]
        Wie viele Handkarten habe ich im Solospiel? [2]
        Wie viele Karten darf ich solo abwerfen? [3]
        Gibt es im Solospiel eine Tauschphase? [4]
    words:
      en: single player, alone, by myself, hand size, swap cards
      de: Solospiel, Handkarten, abwerfen, Tauschphase, allein spielen, Einzelspieler
  - digest: 6624ce93347f
    title:
      en: The King's Tower
      de: Der Königsturm
    questions:
      en: |
        What is the King's Tower? [1]
        What happens if the King's Tower is destroyed? [2]
        Does everyone discard when the King's Tower falls? [2]
        Is the smaller hand permanent after losing the King's Tower? [3]
        Is there a King's Tower with six players? [1]
        Do we use the King's Tower in a normal game? [1]
        Which tower becomes the King's Tower? [1]
        What about unclaimed Towers in My Home Is My Castle? [1]
        How many cards do we discard for the King's Tower? [2]
        When do we discard after the King's Tower is lost? [2]
        By how much does hand size drop without the King's Tower? [3]
        Four of us each claimed a tower for My Home Is My Castle. Does one of the spare towers become special? [1]
        A troll just smashed the King's Tower on my turn. Do only I lose a card or do we all? [2]
        We lost the King's Tower last round and it's my turn to draw. Do I refill to my usual hand? [3]
      de: |
        Was ist der Königsturm? [1]
        Was passiert, wenn der Königsturm zerstört wird? [2]
        Bleibt das Handlimit nach dem Verlust des Königsturms kleiner? [3]
        Gibt es den Königsturm auch zu sechst? [1]
    words:
      en: hand limit, penalty, royal tower, spare tower, variant
      de: Königsturm, Handkartenzahl, abwerfen, zerstört, Handlimit, Strafe
  - digest: c3d128050ad7
    title:
      en: When to add optional rules
      de: Wann optionale Regeln dazukommen
    questions:
      en: |
        Do we have to use the optional rules? [1]
        Should we play the standard game before adding variants? [1]
        Can we use just some of the optional rules? [1]
      de: |
        Müssen wir die optionalen Regeln verwenden? [1]
        Sollten wir zuerst das Standardspiel spielen? [1]
    words:
      en: variants, house rules, first game, modules
      de: optionale Regeln, Standardspiel, Varianten, Zusatzregeln
  - digest: bbbe0ad2a241
    title:
      en: Easier Battles, resources, starting Walls
      de: Leichtere Kämpfe, Rohstoffe, Startmauern
    questions:
      en: |
        How can we make the game easier for kids? [1]
        Is there a way to make the game shorter? [1]
        How does Dwindling Resources work? [1]
        Can we play a variant that starts with no walls? [2]
        How many walls do we start with in Random Walls? [8]
        What if I roll the same spot twice for Random Walls? [10]
        What is the Easier Battles option? [1]
        Which cards are removed at each shuffle in Dwindling Resources? [1]
        How do we set up Under Construction? [2]
        Are any Walls in play at the start of Under Construction? [3]
        How does Under Construction with Random Walls begin? [7]
        How do we decide where the Random Walls go? [9]
        Do we reroll when a Random Wall's arc is taken? [10]
        My five-year-old finds the game too long and hard. Is there an official option for taking some monsters out? [1]
        We are using Dwindling Resources and just reshuffled for the second time. Do we remove another Brick and Mortar? [1]
        We are rolling for Random Walls and got a 4 again, where a wall already stands. Is that wall lost? [10]
      de: |
        Wie machen wir das Spiel für Kinder leichter? [1]
        Wie funktioniert die Variante Schwindende Rohstoffe? [1]
        Startet man in der Variante Im Bau ohne Mauern? [3]
        Wie viele Mauern gibt es bei Zufällige Mauern? [8]
        Was passiert bei Zufällige Mauern, wenn dort schon eine Mauer steht? [10]
    words:
      en: easy mode, difficulty, kids, shorter game, variant, reshuffle
      de: leichteres Spiel, Mauern, Ziegel, Mörtel, Schwierigkeit, Kinder, Variante, auswürfeln
  - digest: 4872078d2b68
    title:
      en: Player Walls and Rough Start
      de: Spielermauern und harter Start
    questions:
      en: |
        How does the Player Walls variant work? [1]
        Do I need Brick and Mortar to place my own wall in Player Walls? [3]
        When can I put down my wall in Player Walls? [2]
        Which monsters do we start with in Rough Start? [4]
        Where do the monsters go in Rough Start? [5]
        Can we pick how many walls to start with in Under Construction? [6]
        How many Walls does each player hold in Player Walls? [1]
        Are any Walls on the board at the start of Player Walls? [1]
        Where may I place my Wall in Player Walls? [2]
        Is the Wall I hold in Player Walls free to build? [3]
        Do the Rough Start Orcs and Trolls replace the standard monsters? [4]
        In which ring do Rough Start monsters begin? [5]
        How do we place a chosen number of starting Walls? [6]
        We are using Player Walls and a troll is about to get in on my friend's turn. Can I place my wall now? [2]
        I still hold my wall from the Player Walls setup but have no building cards. Can I put it down anyway? [3]
        We want to try Rough Start and have three Orcs and three Trolls ready. Do we put one per arc or roll? [5]
      de: |
        Wie funktioniert die Variante Spielermauern? [1]
        Wann darf ich bei Spielermauern meine Mauer setzen? [2]
        Brauche ich bei Spielermauern Ziegel und Mörtel? [3]
        Mit welchen Monstern beginnt der harte Start? [4]
        Wo werden die Monster beim harten Start aufgestellt? [5]
    words:
      en: free wall, harder setup, starting monsters, variant, hard mode, random placement
      de: Spielermauern, harter Start, Orks, Trolle, Bogenschützenring, Gratismauer, Startmonster
  - digest: 4fbcabe17d5e
    title:
      en: Combos, stronger Heroes, new hand
      de: Kombos, stärkere Helden, neue Hand
    questions:
      en: |
        How does the All for One variant work? [2]
        Can a Hero hit inside the castle with Heroic Powers? [3]
        Can I throw away my whole hand with Desperate Times? [5]
        Can I still play cards after using Desperate Times? [6]
        Does All for One work in the forest or castle? [2]
        Which optional rules make our cards stronger? [3]
        Which three cards are needed for All for One? [2]
        Must the All for One cards be the same color? [2]
        Which rings can Hero cards reach with Heroic Powers? [3]
        How much damage does a Hero do with Heroic Powers? [3]
        When do I decide to use Desperate Times? [4]
        How many cards do I redraw with Desperate Times? [5]
        Which phases are skipped with Desperate Times? [6]
        Do Monsters still move and appear with Desperate Times? [7]
        We use All for One and I hold a red archer, knight and swordsman, can I kill a red troll outright? [2]
        My hand is useless and we play with Desperate Times, can I swap it all and then still trade? [6]
        An orc is inside the castle on the blue side, can my blue Hero hit it with Heroic Powers? [3]
      de: |
        Wie funktioniert die Variante Alle für einen? [2]
        Darf ein Held mit Heldenkräften im Burgring treffen? [3]
        Darf ich bei Verzweifelte Zeiten die ganze Hand tauschen? [5]
        Welche Phasen entfallen bei Verzweifelte Zeiten? [6]
    words:
      en: easy mode, easier variant, mulligan, instant kill, combo, redraw
      de: Alle für einen, Heldenkräfte, Verzweifelte Zeiten, Hand abwerfen, leichtere Variante, Burgring
  - digest: aad311f8ba44
    title:
      en: Own Towers and closed hands
      de: Eigene Türme und verdeckte Karten
    questions:
      en: |
        How can we make the game a bit harder? [2]
        Am I out if my tower falls in My Home Is My Castle? [4]
        Can I claim a spare tower in My Home Is My Castle? [5]
        Can we play with hidden hands? [7]
        Can I say what cards I have in the closed hands variant? [8]
        When do we choose Towers in My Home Is My Castle? [3]
        How many Towers does each player own in My Home Is My Castle? [3]
        Is there a variant with player elimination? [4]
        What are the extra Towers for with fewer than 6 players in My Home Is My Castle? [5]
        Do eliminated players score for Master Slayer in My Home Is My Castle? [6]
        What is Friends Close, Enemies Closer? [7]
        May we show cards in Friends Close, Enemies Closer? [8]
        Four of us play with personal towers and mine was just destroyed, can I move to an unowned one? [5]
        I had the most kills but was knocked out when my own tower fell, can I still be Master Slayer? [6]
        We are playing with closed hands and my friend wants to peek at mine for a trade, may he? [8]
      de: |
        Wie machen wir das Spiel etwas schwerer? [2]
        Scheide ich in der Variante mit eigenen Türmen aus, wenn mein Turm fällt? [4]
        Darf ich in der Turmvariante einen Ersatzturm übernehmen? [5]
        Darf ich bei verdeckten Händen meine Karten nennen? [8]
    words:
      en: harder variant, difficulty, elimination, hidden hands, personal tower, table talk
      de: eigener Turm, Ersatzturm, verdeckte Handkarten, ausscheiden, schwerer, Variante
  - digest: c3c4b3c0482d
    title:
      en: Not Over Yet variant
      de: Variante Noch nicht vorbei
    questions:
      en: |
        How does the Not Over Yet variant work? [1]
        Do dead monsters come back in Not Over Yet? [1]
        What if we run short of monster tokens in Not Over Yet? [1]
        How many monsters do we draw from the discards in Not Over Yet? [1]
        When do we reshuffle monsters in Not Over Yet? [1]
        Which pile is shuffled in Not Over Yet? [1]
        Which phase does Not Over Yet affect? [1]
        Are the discards shuffled facedown in Not Over Yet? [1]
        Must Phase 6 be completed in full in Not Over Yet? [1]
        Can a slain boss return in Not Over Yet? [1]
        We are playing Not Over Yet and only one token is left to draw, where does the second come from? [1]
        In Not Over Yet our last token says draw three more monsters, do we take them from the dead pile? [1]
        We use Not Over Yet and the pile ran dry mid-draw, do we pick discards or draw them blind? [1]
      de: |
        Wie funktioniert die Variante Noch nicht vorbei? [1]
        Kommen bei Noch nicht vorbei besiegte Monster zurück? [1]
        Wann mischen wir bei Noch nicht vorbei die Monsterablage? [1]
        Wie viele Monster ziehen wir bei Noch nicht vorbei nach? [1]
    words:
      en: reshuffle, dead monsters return, run out, harder variant, respawn
      de: Noch nicht vorbei, Monsterablage, Monstervorrat, neu mischen, schwerere Variante
  - digest: dca85f468c1f
    title:
      en: Monster Recycling and Final Charge
      de: Monster-Recycling und letzter Ansturm
    questions:
      en: |
        How can we make the game much harder? [1]
        Do monsters killed by a boulder come back with Monster Recycling? [1]
        Do monsters slain by cards return with Monster Recycling? [1]
        When does the Final Charge start? [3]
        Do monsters still move normally in the Final Charge? [4]
        What is the Monster Recycling Program? [1]
        Where do Monsters that die on Walls or Towers go with Monster Recycling? [1]
        Does Final Charge apply on every player's turn? [3]
        When is the die rolled in Final Charge? [4]
        What decides the special movement in Final Charge? [5]
        We play with Monster Recycling and a goblin died hitting our wall, does it go back in the pile? [1]
        We are using Final Charge and just placed the very last monster, what changes from now on? [3]
        In Final Charge do we roll the die instead of the normal monster move or on top of it? [4]
      de: |
        Wie funktioniert Monster-Recycling? [1]
        Kommen beim Monster-Recycling vom Felsen getötete Monster zurück? [1]
        Wann beginnt der letzte Ansturm? [3]
        Wann wird beim letzten Ansturm gewürfelt? [4]
    words:
      en: hard mode, expert variant, respawn, extra movement, endgame rush, difficulty
      de: Monster-Recycling, letzter Ansturm, Felsbrocken, Sonderbewegung, zurückmischen, schwere Variante
  - digest: 84b54780585f
    title:
      en: Stronger options for the Overlord
      de: Stärkere Optionen für den Overlord
    questions:
      en: |
        How can we make the Overlord stronger? [1]
        How many tokens does the Overlord hold with More Minions? [1]
        Can the Overlord set a monster aside with Secret Forces? [2]
        Does the Secret Forces token count toward the Overlord's hand? [3]
        Can the Overlord swap a token with Monstrous Choices? [5]
        Does the Overlord play more tokens with More Minions? [1]
        When is the Secret Forces token chosen? [2]
        Is the Secret Forces token kept facedown? [2]
        When may the Overlord play the Secret Forces token? [4]
        How is the Secret Forces monster placed? [4]
        How often can the Overlord use Monstrous Choices? [5]
        Where does the old token go in Monstrous Choices? [5]
        Which Monster movements can the die roll chart give? [7]
        I am the Overlord with More Minions and hold four monsters, can I play three of them this turn? [1]
        As Overlord I hid a boss for Secret Forces, can I play it on top of my usual two tokens? [4]
        I drew a weak goblin as Overlord with Monstrous Choices, can I put it back and take another? [5]
      de: |
        Wie machen wir den Overlord stärker? [1]
        Wie viele Plättchen hält der Overlord bei Mehr Schergen? [1]
        Zählt das geheime Plättchen zur Hand des Overlords? [3]
        Darf der Overlord bei Monströse Auswahl ein Plättchen tauschen? [5]
    words:
      en: monster player, villain, one versus many, hidden monster, redraw, hand limit
      de: Overlord, Mehr Schergen, geheime Truppen, Monsterplättchen, austauschen, Monsterspieler
  - digest: c0be664eeddf
    title:
      en: The Charging Horde variant
      de: Variante Die stürmende Horde
    questions:
      en: |
        How does The Charging Horde work? [1]
        How many monsters do we draw in The Charging Horde? [1]
        Can we trade twice in The Charging Horde? [2]
        How can we make The Charging Horde easier? [2]
        Is there a variant with three monsters per turn? [1]
        Which phase does The Charging Horde change? [1]
        Does The Charging Horde apply on every player's turn? [1]
        How many trades does the easier Charging Horde allow? [2]
        Can both Charging Horde trades be with the same player? [2]
        May I trade with two different players in The Charging Horde? [2]
        We find two monsters a turn too easy, is there an official version where more come out? [1]
        We keep losing with The Charging Horde, is there a way to soften it a little? [2]
        In the easier Charging Horde I want one card from Mom and one from Dad, is that allowed? [2]
      de: |
        Wie funktioniert Die stürmende Horde? [1]
        Wie viele Monster zieht man bei der stürmenden Horde? [1]
        Darf man bei der stürmenden Horde zweimal tauschen? [2]
        Wie wird die stürmende Horde leichter? [2]
    words:
      en: hard mode, three monsters, extra monster, swap cards, difficulty
      de: stürmende Horde, drei Monster, zweimal tauschen, schwere Variante, Monsterplättchen
  - digest: 6d7ae0a607e3
    title:
      en: Barbarian, Draw 2, Drive Him Back
      de: Barbar, 2 Karten ziehen, Zurücktreiben
    questions:
      en: |
        Can the Barbarian kill a monster in the Forest? [4]
        Can the Barbarian kill a monster inside the castle? [4]
        Does the Barbarian kill a full health monster outright? [4]
        Can I play the cards from Draw 2 Cards right away? [6]
        Can Draw 2 Cards take me over the hand limit? [5]
        Where does Drive Him Back send the monster? [8]
        What does the Crowns and Quests expansion add? [1]
        What is in The Dark Titan expansion? [2]
        What does the Barbarian card do? [4]
        Is the Barbarian limited to one color? [4]
        What does Draw 2 Cards do? [5]
        Does Drive Him Back change the Monster's arc? [8]
        How many Monsters does Drive Him Back move? [8]
        Does Drive Him Back move a Monster one ring or all the way? [8]
        A troll is inside our castle and I hold the Barbarian, can I use it to kill him there? [4]
        I played Draw 2 Cards and got a Knight that I need now, must I wait until next turn? [6]
        I used Drive Him Back on an orc in section four, do I roll the die for its new place? [8]
      de: |
        Kann der Barbar ein Monster im Wald besiegen? [4]
        Wirkt der Barbar auch in der Burg? [4]
        Darf ich die mit „2 Karten ziehen“ gezogenen Karten sofort spielen? [6]
        Wohin kommt das Monster bei „Drive Him Back“? [8]
    words:
      en: instant kill, hand limit, push back, knock back, woods, special cards
      de: Barbar, 2 Karten ziehen, zurücktreiben, Wald, Burgring, Handlimit, Sonderkarten
  - digest: 2769ebe9d856
    title:
      en: Fortify Wall, Missing, Nice Shot
      de: Mauer verstärken, Missing, Nice Shot
    questions:
      en: |
        What happens when a monster hits a fortified wall? [2]
        Does a fortified wall stop the Giant Boulder? [4]
        Does a monster take damage from a fortified wall? [2]
        What does the Missing card do? [5]
        Do monsters still move when I play Missing? [5]
        Can I play Nice Shot on its own? [7]
        Does Nice Shot kill any monster in one hit? [7]
        Where do I put the Fortify token? [1]
        Does the Wall survive when its Fortify token is removed? [2]
        Where does a Monster end up after attacking a fortified Wall? [3]
        Does a Giant Boulder remove the Fortify token? [4]
        Which card lets us skip drawing new Monsters? [5]
        What does Missing do in the Overlord version? [6]
        Which cards can be combined with Nice Shot? [7]
        The boulder rolled into our reinforced wall, do we lose the whole wall or only the extra token? [4]
        An orc just smashed the reinforcement on our wall, does it move into the castle or stay outside? [3]
        I have Nice Shot and a red Archer, can I kill an unhurt troll in the red Archer ring? [7]
        I played Missing this turn, do we skip both new monsters or just one of them? [5]
      de: |
        Was passiert, wenn ein Monster eine verstärkte Mauer angreift? [2]
        Hält eine verstärkte Mauer den Felsbrocken auf? [4]
        Was bewirkt die Karte „Missing“? [5]
        Kann ich „Nice Shot“ allein spielen? [7]
    words:
      en: reinforce, strengthen, rock, skip monsters, instant kill, one shot, special cards
      de: Mauer verstärken, Verstärkungsmarker, Felsbrocken, keine neuen Monster, Volltreffer, sofort töten
  - digest: 6c9b833756a5
    title:
      en: Scavenge and Tar
      de: Plündern und Teer
    questions:
      en: |
        Can I take any card from the discard pile with Scavenge? [1]
        Can I play the scavenged card right away? [3]
        Can I use Tar on a monster in the Forest? [4]
        Can I tar a monster inside the castle? [4]
        How long does Tar last? [7]
        Does a tarred monster move when a token says monsters move? [6]
        How many cards does Scavenge get back? [1]
        May I look through the discard pile for Scavenge? [1]
        Where does the card found with Scavenge go? [2]
        How many Monsters does Tar affect? [4]
        In which phases does Tar stop a Monster? [5]
        Does Tar protect against Monster movement effects? [6]
        When is the Tar token removed? [7]
        Can the tarred Monster be hit on the next player's turn? [7]
        I tarred a troll and then drew Monsters Move Clockwise, does the troll move with the others? [6]
        I used Scavenge to get the Barbarian back from the discards, can I play him this same turn? [3]
        I put Tar on an orc, does it stay stuck until my next turn or only for this one? [7]
      de: |
        Darf ich mit „Scavenge“ jede Karte aus dem Ablagestapel nehmen? [1]
        Darf ich die mit „Scavenge“ geholte Karte sofort spielen? [3]
        Kann ich Teer im Wald oder in der Burg einsetzen? [4]
        Wie lange wirkt Teer? [7]
        Bewegt sich ein geteertes Monster durch Monstereffekte? [6]
    words:
      en: retrieve, get back, stuck, freeze, immobilize, tarred, special cards
      de: Teer, Teermarker, Ablagestapel, plündern, zurückholen, festkleben, aufhalten
  - digest: 2b8ea23a1da1
    title:
      en: What each Boss does
      de: Was die einzelnen Bosse tun
    questions:
      en: |
        What does the Goblin King do? [2]
        Which monsters does the Orc Warlord move? [4]
        What does the Troll Mage do? [5]
        Does the Troll Mage move himself too? [5]
        How much does the Healer heal? [6]
        Can the Healer heal a monster above its starting health? [7]
        Does the Orc Warlord move out of the Forest when he appears? [4]
        Where is the Goblin King placed? [1]
        How many more Monster tokens does the Goblin King bring? [2]
        Do I roll the die to place the Orc Warlord? [3]
        Does the Orc Warlord affect the whole color? [4]
        Does the Troll Mage move every Monster on the board? [5]
        Where does the Healer start? [5]
        Which Monsters regain a point from the Healer? [6]
        Does the Healer do anything to undamaged Monsters? [7]
        I drew the Goblin King as my first monster, how many extra tokens do I have to draw for him? [2]
        The Orc Warlord landed in red, do only orcs advance or all the monsters in the red area? [4]
        The Healer came out while a troll was down to one point, does it go back to three or two? [6]
        We drew the Troll Mage and put him in the trees, does he step forward with all the rest? [5]
      de: |
        Was macht der Goblinkönig? [2]
        Welche Monster bewegt der Ork-Kriegsherr? [4]
        Was macht der Trollmagier? [5]
        Wie viel heilt der Heiler? [6]
        Kann der Heiler über die vollen Lebenspunkte hinaus heilen? [7]
    words:
      en: special monsters, boss ability, hit points, advance, summon, wizard, maximum
      de: Bossmonster, Goblinkönig, Ork-Kriegsherr, Trollmagier, Heiler, vorrücken, Lebenspunkte
  - digest: 337ad56dde78
    title:
      en: Color and clockwise movement tokens
      de: Bewegung nach Farbe, im Uhrzeigersinn
    questions:
      en: |
        What does the Monsters in Red Move 1 token do? [2]
        Do monsters in the Forest move on a color move token? [5]
        Do monsters inside the castle move on a color move token? [4]
        What does Monsters Move Clockwise do? [6]
        Do monsters in the Forest or castle also move clockwise? [7]
        Do monsters get closer when they move clockwise? [6]
        Which Monsters move for Monsters in Blue Move 1? [1]
        How far do Monsters go on Monsters in Green Move 1? [3]
        In which direction do Monsters in the Castle ring move for a color token? [4]
        Are the Forest and Castle rings part of the colored arcs? [5]
        Does Monsters Move Clockwise shift one space or a whole color? [6]
        Does Monsters Move Clockwise affect every Monster? [7]
        I just placed a goblin in the blue forest and then drew the blue move token, does it advance too? [5]
        We drew green monsters move and an orc is inside the castle on the green side, where does it go? [4]
        I drew the token with a curved arrow going clockwise, do the monsters in the trees shift as well? [7]
      de: |
        Was bedeutet „Monster in Rot ziehen 1“? [2]
        Ziehen bei einem Farbmarker auch Monster im Wald? [5]
        Wohin ziehen Monster in der Burg bei einem Farbmarker? [4]
        Was passiert bei „Monster ziehen im Uhrzeigersinn“? [6]
    words:
      en: advance, rotate, shift sideways, arrow token, woods, event token
      de: Monstereffekte, Uhrzeigersinn, Farbe, Wald, Burgring, vorrücken, Pfeilmarker
  - digest: dcd283774a6c
    title:
      en: Counter-clockwise, Plagues, discards, extra draws
      de: Gegen den Uhrzeigersinn, Seuchen, Zusatzmonster
    questions:
      en: |
        What does a Plague token do? [4]
        Does a Plague affect everyone or only the player who drew it? [4]
        Do I discard all my Knights or just one for the Plague? [6]
        Can I choose which card to lose for All Players Discard 1 Card? [9]
        What if I have no cards when everyone must discard? [10]
        Is Draw 3 Monster Tokens on top of the normal two? [11]
        Do monsters in the Forest and castle move counter-clockwise too? [2]
        How far do Monsters move counter-clockwise? [1]
        Do Monsters change rings when moving counter-clockwise? [1]
        Which cards are lost to Plague! Archers? [4]
        What does Plague! Knights do? [6]
        Does Plague! Swordsmen hit Swordsman cards of every color? [8]
        Is the card for All Players Discard 1 Card random? [9]
        Are the tokens from Draw 3 Monster Tokens resolved as usual? [11]
        What does Draw 4 Monster Tokens do? [12]
        My first token said draw four monsters, do I still draw my second normal token on top of those? [12]
        Tom drew the Archer plague on his turn and I hold three Archers, do I lose them all too? [4]
        Everybody has to throw away a card but my hand is already empty, do I owe one later? [10]
        We drew the counter-clockwise arrow and a troll is inside the castle, does he move as well? [2]
      de: |
        Was bewirkt eine Seuche? [4]
        Betrifft die Seuche alle Spieler? [4]
        Was passiert, wenn ich abwerfen soll und keine Karten habe? [10]
        Kommt „Ziehe 3 Monster“ zu den normalen zwei hinzu? [11]
        Ziehen auch Monster in Wald und Burg gegen den Uhrzeigersinn? [2]
    words:
      en: anticlockwise, disease, lose cards, empty hand, extra monsters, rotate, event token
      de: gegen den Uhrzeigersinn, Seuche, Bogenschützen, Ritter, Schwertkämpfer, abwerfen, zusätzliche Monster,
        Pest
  - digest: 334dea42b777
    title:
      en: Giant Boulder path and damage
      de: Weg und Schaden des Felsbrockens
    questions:
      en: |
        What does the Giant Boulder do? [2]
        Does the Giant Boulder kill monsters? [2]
        Does the Giant Boulder hit monsters in the forest? [2]
        What stops the Giant Boulder? [3]
        What happens if there is no wall or tower in the Giant Boulder's way? [4]
        Does the Giant Boulder destroy both a wall and the tower behind it? [3]
        Where does the Giant Boulder start? [1]
        Do I roll the die for the Giant Boulder? [1]
        Does the Giant Boulder destroy a full-health Troll outright? [2]
        Do monsters stop the Giant Boulder? [3]
        Does a Fortify token stop the Giant Boulder? [3]
        Can the Giant Boulder roll through the Castle ring into the opposite arc? [4]
        We drew the big rock and rolled a 3, where two orcs are still in the forest. Are they squashed? [2]
        The boulder came down a lane where our wall and tower are already gone. Does it hit the other side? [4]
        The boulder hit our reinforced wall. Do we lose just the fortify token or does it keep going? [3]
      de: |
        Wo startet der Felsbrocken? [1]
        Tötet der Felsbrocken auch Monster im Wald? [2]
        Was stoppt den Felsbrocken? [3]
        Rollt der Felsbrocken durch die Burg auf die andere Seite? [4]
    words:
      en: rock, stone, crush, squash, kill, other side, lane
      de: Riesiger Felsbrocken, Mauer, Turm, Befestigung, Wald, Stein, überrollen
  - digest: a31ea71aa4e2
    no_rule: 'yes'
  - digest: 21853c104630
    title:
      en: Turn steps at a glance
      de: Zugablauf im Überblick
    questions:
      en: |
        What is the order of play on my turn? [1]
        Do I draw up at the start of my turn? [1]
        Do I discard and draw before trading? [2]
        Is trading cards optional? [3]
        Do I play cards before or after trading? [4]
      de: |
        In welcher Reihenfolge läuft mein Zug ab? [1]
        Muss ich eine Karte abwerfen und nachziehen? [2]
        Tausche ich vor oder nach dem Ausspielen? [3]
    words:
      en: turn sequence, phases, turn summary, quick reference, swap
      de: Zugablauf, nachziehen, abwerfen, tauschen, Karten ausspielen, Reihenfolge, Phasen
