# Machine-written: a large model's replies to ksr prepare. `python -m quality prepare` makes this file.
format: 1
machine_written: 'yes'
rules:
  - digest: 86270e2926f6
    no_rule: 'yes'
  - digest: a755b1809f7c
    title:
      en: Board and card counts
      de: Spielplan und Kartenzahl
    questions:
      en: |
        Is the game board double-sided? [1]
        How many cards are in the Dungeon Deck? [3]
        Which cards make up the Reserve? [5]
        How many Mercenary, Explore, Secret Tome and Goblin cards are there? [5]
      de: |
        Ist der Spielplan doppelseitig? [1]
        Wie viele Karten hat der Verliesstapel? [3]
        Welche und wie viele Karten gehören zur Reserve? [5]
    words:
      en: box contents, card count, missing cards, inventory
      de: Spielmaterial, Spielplan, Verliesstapel, Reserve, Inhalt, Kartenanzahl
  - digest: 8c2e7e104dd3
    title:
      en: Player pieces, Artifacts and Secrets
      de: Spielermaterial, Artefakte und Geheimnisse
    questions:
      en: |
        Which cards are in my starting deck? [2]
        How many cubes does each player get? [4]
        How many artifacts do we use with two players? [15]
        How many artifacts are removed with three players? [14]
        How many minor secrets go in each room? [22]
        What do we do with leftover major secrets? [19]
        Can we choose which artifacts to leave out? [13]
        How many cards does a starting deck have? [5]
        How many Burgles do I start with? [6]
        How many Stumbles are in my deck? [7]
        Where do the Artifacts go during setup? [12]
        Are Artifacts placed face up? [12]
        How many Artifacts are there and what are they worth? [12]
        How are Major Secrets placed? [17]
        May we look at the unused Major Secrets? [19]
        Are Minor Secrets placed face down at random? [21]
        We are setting up for two people. Do all seven treasures go on the board or do we take some away? [15]
        Every big question mark space has a token and we still have some left. Did we do something wrong? [18]
        Our cards got mixed up after the last game. Which ten should each player have at the start? [2]
      de: |
        Welche Karten sind im Startdeck? [2]
        Wie viele Würfel bekommt jeder Spieler? [4]
        Wie viele Artefakte werden zu zweit entfernt? [15]
        Wie viele kleine Geheimnisse kommen in einen Raum? [22]
        Was passiert mit übrigen großen Geheimnissen? [19]
    words:
      en: setup, starter cards, treasures, leftover tokens, two-player, question mark tokens, meeple
      de: Startdeck, Artefakte, große Geheimnisse, kleine Geheimnisse, Aufbau, Lärmwürfel, zu zweit
  - digest: 0dabc958eb23
    title:
      en: Market, dragon and card setup
      de: Markt, Drache und Karten aufbauen
    questions:
      en: |
        Where does the dragon start on the rage track? [11]
        Where does the dragon marker go with two players? [14]
        How many black cubes go in the bag? [16]
        How many cards are face up in the dungeon row? [20]
        Which items go in the market? [1]
        Is the Goblin shuffled into the deck? [18]
        How many Master Keys are for sale? [2]
        How many Backpacks are there? [3]
        What are the three Crowns worth? [4]
        Where do the Monkey Idols go? [5]
        How many Mastery tokens do we put out, and where? [7]
        What values do Gold tokens have? [9]
        Where does the Dragon marker start with 4 players? [12]
        Which Rage Track space is used with 3 players? [13]
        What is in the Dragon Bag at the start? [16]
        Which piles form the Reserve? [18]
        How is the Dungeon Row set up? [20]
        There are three of us and we put the dragon figure at the very start of its track. Is that right? [13]
        We have three little monkey tokens left after setting up. Do they all go in the same room? [5]
        We are filling the cloth bag for the first time. Do our colored cubes go in or just the black ones? [16]
      de: |
        Wo startet der Drache auf der Wutleiste? [11]
        Wie viele schwarze Würfel kommen in den Beutel? [16]
        Wie viele Karten liegen in der Verliesreihe? [20]
        Welche Gegenstände kommen auf den Markt? [1]
        Wohin kommen die Affenstatuen? [5]
    words:
      en: setup, shop, starting position, coins, card display, two players, preparation
      de: Markt, Wutleiste, Drachenbeutel, Verliesreihe, Reserve, Affenstatuen, Aufbau, Auslage
  - digest: 1d57d4b84d44
    title:
      en: Opening row, pawns and first hand
      de: Startauslage, Figuren und Starthand
    questions:
      en: |
        Does the dragon attack if a symbol shows up during setup? [1]
        What do we do with dragon cards in the starting row? [1]
        How many cards do I draw at the start? [4]
        Where does my pawn start? [4]
        Do I shuffle my starting deck? [4]
        Can the first Dungeon Row contain a Dragon Attack symbol? [1]
        Are cards replaced at setup discarded or shuffled back? [1]
        Where on a card is the Dragon Attack symbol? [1]
        Where does the Dungeon discard pile go? [2]
        Do we begin inside or outside the dungeon? [4]
        How big is my opening hand? [4]
        We dealt the first six cards and two have the dragon icon. Do we get attacked before anyone has played? [1]
        We swapped out a dragon card during setup, and the new one has a dragon too. Do we keep going? [1]
        We are ready to begin but cannot see a start space. Where do we put our figures? [4]
      de: |
        Was passiert mit Drachensymbolen in der Startauslage? [1]
        Wie viele Karten ziehe ich zu Beginn? [4]
        Wo startet meine Figur? [4]
        Wohin kommt der Verlies-Ablagestapel? [2]
    words:
      en: setup, starting hand, start space, meeple, initial row, dragon icon, entrance
      de: Drachenangriff-Symbol, Verliesreihe, Ablagestapel, Spielfigur, Starthand, Startfeld, Aufbau
  - digest: 3d98dccbee22
    title:
      en: First player and starting Clank
      de: Startspieler und Anfangslärm
    questions:
      en: |
        Who goes first? [1]
        How much Clank does each player start with? [3]
        Which side of the board should we use for our first game? [7]
        Which direction do turns go? [2]
        Does the last player start with any Clank? [6]
        Is there a drawback to going first? [3]
        Can the first player be chosen randomly? [1]
        Does play proceed clockwise? [2]
        How many cubes does the first player put in the Clank Area? [3]
        How much Clank does the second player place? [5]
        How much Clank do the third and fourth players add? [6]
        Which board side is recommended for beginners? [7]
        What is on the back of the board? [8]
        We are playing with two and I go first. How many cubes do each of us put out at the start? [3]
        The board has a map on both sides and none of us has played before. Which one do we pick? [7]
        I am the fourth player and everybody else has put cubes on the banner. Do I add any? [6]
      de: |
        Wer fängt an? [1]
        Mit wie viel Lärm startet jeder Spieler? [3]
        Welche Spielplanseite nehmen wir für die erste Partie? [7]
        In welcher Richtung wird gespielt? [2]
    words:
      en: starting player, turn order, initial noise, starting cubes, beginner map, back side
      de: Startspieler, Uhrzeigersinn, Lärmwürfel, Vorderseite, anfangen, Startlärm, Rückseite
  - digest: c4e2aebd59e5
    title:
      en: Deck-building basics and resources
      de: Deckbau-Grundlagen und Ressourcen
    questions:
      en: |
        How many cards do I have each turn? [17]
        Do I have to play all my cards? [17]
        Can I keep cards for my next turn? [17]
        When do I shuffle my discard pile? [23]
        Do new cards go into my hand? [22]
        Can I play my cards in any order? [17]
        Does each player have their own deck? [16]
        What is my hand size? [17]
        Which three resources are there? [18]
        What is Skill used for? [19]
        What do Swords do? [20]
        What do Boots do? [21]
        Is my discard pile face up? [22]
        What happens when I need to draw and my deck is empty? [23]
        When do I get to use the cards I have acquired? [24]
        I drew a Stumble and do not want to make noise, can I just leave it unplayed? [17]
        I need five cards but only two are left in my deck, do I mix them in with my discards? [23]
        My deck has just run out but I do not need to draw yet, should I shuffle now or wait? [23]
      de: |
        Wie viele Handkarten habe ich pro Zug? [17]
        Muss ich alle Karten ausspielen? [17]
        Wann mische ich meinen Ablagestapel? [23]
        Wohin kommen neue Karten? [22]
        Wofür sind Fähigkeitspunkte, Schwerter und Stiefel? [18]
    words:
      en: hand size, reshuffle, draw pile, hold cards, currency, attack, movement points
      de: Deckbau, Fähigkeitspunkte, Schwerter, Stiefel, Ablagestapel, Handkarten, neu mischen
  - digest: 93efd36cf87a
    title:
      en: Identical starting decks
      de: Gleiche Startdecks
    questions:
      en: |
        Does everyone start with the same cards? [1]
        Are the starting decks different for each colour? [1]
        How do the players' decks become different? [2]
      de: |
        Starten alle mit denselben Karten? [1]
        Unterscheiden sich die Startdecks? [1]
        Wie werden die Decks verschieden? [2]
    words:
      en: starter deck, identical, asymmetric, beginning cards
      de: Startdeck, gleiche Karten, identisch, Anfangskarten
  - digest: 4cf26ae7676e
    title:
      en: Goals and carrying an Artifact
      de: Spielziele und Artefakt tragen
    questions:
      en: |
        How many artifacts can I carry? [5]
        Can I swap my artifact for a better one? [5]
        Can I drop an artifact? [5]
        How do I win? [7]
        Do I have to get an artifact? [1]
        Do I have to get out alive? [2]
        Where do I have to go to escape? [4]
        What are my two goals? [3]
        Must everyone steal an Artifact? [1]
        How do I escape the dragon? [4]
        Am I stuck with the first Artifact I pick up? [5]
        Does other loot count towards winning? [7]
        Who becomes the Greatest Thief in the Realm? [7]
        Are all Artifacts worth the same? [10]
        Are the valuable Artifacts harder to reach? [10]
        I grabbed the 5-point artifact early and now I am standing on the 25, can I trade up? [5]
        I got out first with a cheap artifact, does that make me the winner or do we count points? [7]
        I have my artifact and the dragon is getting angry, where exactly do I need to run to? [4]
      de: |
        Wie viele Artefakte darf ich tragen? [5]
        Darf ich mein Artefakt gegen ein besseres tauschen? [5]
        Wie gewinne ich? [7]
        Muss ich ein Artefakt holen? [1]
        Wie entkomme ich aus dem Verlies? [4]
    words:
      en: objective, win, swap, drop, exit, second artifact, artefact, get out
      de: Artefakt, Verlies, entkommen, Beute, Spielziel, tauschen, ablegen, gewinnen
  - digest: 883091ec973e
    title:
      en: Number and timing of actions
      de: Anzahl und Zeitpunkt der Aktionen
    questions:
      en: |
        How many actions can I take per turn? [4]
        Can I buy more than one card in a turn? [4]
        Do I have to play all my cards before I act? [5]
        Can I move, fight and buy in the same turn? [3]
        Can I move, do something and then move again? [4]
        Can I fight several monsters in one turn? [4]
        What do I spend Skill, Swords and Boots on? [3]
        Is there a fixed order for actions? [3]
        May I repeat the same action? [4]
        What limits my actions? [4]
        Can I take actions between playing cards? [5]
        Can I play all my cards first and add up the resources? [5]
        I have seven skill and see two cheap cards that I like, may I buy both this turn? [4]
        I played two cards and moved, can I now play the other three and keep going? [5]
        My friend says that after fighting a monster my turn is over, even though I have boots left, is it? [4]
      de: |
        Wie viele Aktionen habe ich pro Zug? [4]
        Darf ich mehrere Karten in einem Zug kaufen? [4]
        Muss ich erst alle Karten ausspielen? [5]
        Darf ich im selben Zug laufen, kämpfen und kaufen? [3]
    words:
      en: action limit, multiple buys, any order, split movement, turn structure, repeat
      de: Aktionen, Ressourcen, beliebig oft, Reihenfolge, Spielzug, mehrmals kaufen
  - digest: 29770a49075d
    title:
      en: Buying cards with Skill
      de: Karten mit Fähigkeitspunkten kaufen
    questions:
      en: |
        How do I buy a card? [1]
        Where does a card go after I buy it? [3]
        Can I use a card in the turn I buy it? [3]
        Can I buy cards with gold? [1]
        Which number on a card is the price? [2]
        Can I always buy from the piles next to the row? [1]
        Which cards can I acquire with Skill? [1]
        What does a blue banner mean? [1]
        What does a yellow banner mean? [1]
        How does the Reserve differ from the Dungeon Row? [1]
        Where is the Skill Cost of a card? [2]
        Does an acquired card go to my discard pile? [3]
        When does a new card become part of my deck? [3]
        I just bought a card with two boots on it, can I use them right now to move? [3]
        I am one point short for a card in the row but have lots of coins, can I pay the difference? [1]
        The card I want has numbers in several corners, which one tells me what it costs? [2]
      de: |
        Wie kaufe ich eine Karte? [1]
        Wohin kommt eine gekaufte Karte? [3]
        Darf ich eine gekaufte Karte sofort benutzen? [3]
        Kann ich Karten mit Gold bezahlen? [1]
        Wo stehen die Kosten einer Karte? [2]
    words:
      en: buy, purchase, price, recruit, card row, blue points
      de: Karte erwerben, Fähigkeitspunkte, Verliesreihe, Reserve, Ablagestapel, kaufen, Preis
  - digest: d999acdc11b8
    title:
      en: Purple Device cards
      de: Violette Gerätekarten
    questions:
      en: |
        What are the purple cards? [1]
        Does a Device go into my deck? [2]
        Can I save a Device for later? [3]
        What do I pay for a Device with? [2]
        Where does a Device go after I use it? [3]
        Can I use the same Device twice? [3]
        How do I recognise a Device? [1]
        Can Devices be acquired with Skill? [2]
        When do I perform the Use text of a Device? [3]
        Does a Device go to my discard pile or the Dungeon's? [3]
        Where is the Dungeon discard pile? [3]
        Where is the Skill Cost of a Device? [4]
        I bought a purple card and put it in my own discard pile like the others, was that wrong? [2]
        I paid for the Teleporter but would rather use it next turn, can I keep it in front of me? [3]
        There is a Shrine in the row that says Use, can I just do that for free? [2]
      de: |
        Was sind die lila Karten? [1]
        Kommt ein Gerät in mein Deck? [2]
        Darf ich ein Gerät für später aufheben? [3]
        Wohin kommt ein benutztes Gerät? [3]
        Womit bezahle ich ein Gerät? [2]
    words:
      en: one-time effect, instant, buy, activate, keep, violet card
      de: Gerät, benutzen, Verlies-Ablagestapel, Fähigkeitspunkte, lila Karte, Soforteffekt, einmalig
  - digest: ddc9d29523b4
    title:
      en: Defeating monsters and the Goblin
      de: Monster und den Goblin besiegen
    questions:
      en: |
        How do I kill a monster? [2]
        Do defeated monsters go into my deck? [5]
        Can I fight the Goblin more than once per turn? [7]
        Does the Goblin go away when I beat it? [7]
        What do I get for killing a monster? [4]
        Can I use Skill against a monster? [2]
        How many swords do I need for a monster? [3]
        What are the cards with red banners? [1]
        What do I fight monsters with? [2]
        Where is a monster's strength shown? [3]
        What does the Defeat text mean? [4]
        Where does a defeated monster go? [5]
        Can I fight the Goblin in the Reserve? [6]
        Do I earn the Goblin's reward every time? [7]
        Can every player fight the Goblin? [7]
        I have four swords and there are no monsters in the row, can I hit the goblin twice? [7]
        I beat an orc and put it in my discard pile as a trophy, is that where it belongs? [5]
        The monster needs three swords and I only have two, can I make up the rest with skill? [2]
      de: |
        Wie besiege ich ein Monster? [2]
        Kommen besiegte Monster in mein Deck? [5]
        Darf ich den Goblin mehrmals pro Zug bekämpfen? [7]
        Was bekomme ich für ein besiegtes Monster? [4]
        Wie viele Schwerter brauche ich für ein Monster? [3]
    words:
      en: kill, attack, combat, enemy, slay, trophy, farm the goblin
      de: Monster, Schwerter, besiegen, Belohnung, Goblin, kämpfen, töten, rote Karte
  - digest: f48de1c68a54
    title:
      en: Purchasing Market items
      de: Gegenstände am Markt kaufen
    questions:
      en: |
        How much do market items cost? [3]
        Do I have to be in the market to buy an item? [2]
        Can I pay for market items with Skill? [3]
        Do market items go into my deck? [4]
        Do I have to buy something when I am in the market? [2]
        What is the Market? [1]
        Can I shop in any Market room? [2]
        Do all Market items have the same price? [3]
        How much Gold is a key, backpack or crown? [3]
        Where do I put an item I bought? [4]
        Where are Market items explained? [5]
        I have seven gold but I am one room away from the shop, can I buy the key from here? [2]
        I want the most valuable crown at the market, does it cost more than the backpack? [3]
        I just bought something from the merchants, does it go in my discards or stay in front of me? [4]
      de: |
        Was kosten Gegenstände am Markt? [3]
        Muss ich zum Kaufen in einem Marktraum stehen? [2]
        Kann ich am Markt mit Talent statt Gold bezahlen? [3]
        Wohin lege ich gekaufte Gegenstände? [4]
    words:
      en: shop, store, price, spend coins, vendor, seven gold
      de: Markt, Marktraum, Gold, Gegenstand, einkaufen, Preis, Händler
  - digest: 7acad48ae7a9
    title:
      en: Moving with Boots
      de: Bewegung mit Stiefeln
    questions:
      en: |
        How do I move my pawn? [1]
        How far does one boot take me? [2]
        Can I move without any boots? [1]
        Can I move several rooms in one turn? [2]
        Can I move to a room with no tunnel to it? [2]
        What are Boots for? [1]
        Which resource pays for movement? [1]
        How many Boots does a normal tunnel cost? [2]
        How many spaces can I walk per turn? [2]
        Does a Boot move me all the way to the next room? [2]
        I played three cards with boot symbols this turn, does that mean I can walk three rooms? [2]
        My hand has no boots at all, do I still get one free step? [1]
        Two rooms are side by side but no path joins them, can I step across with a boot? [2]
      de: |
        Wie bewege ich meine Figur? [1]
        Wie weit komme ich mit einem Stiefel? [2]
        Kann ich mich ohne Stiefel bewegen? [1]
        Darf ich mehrere Räume weit gehen? [2]
    words:
      en: movement, walk, steps, shoe icon, pawn, spaces
      de: Stiefel, Tunnel, Raum, bewegen, laufen, Schritte
  - digest: d24abe5db599
    title:
      en: Tunnel icons and room tokens
      de: Tunnelsymbole und Raumplättchen
    questions:
      en: |
        What do the footprints on a path mean? [2]
        Can I go through a monster tunnel without swords? [4]
        How do I get through a locked tunnel? [5]
        Can I go backwards along an arrow? [6]
        Does picking up a token cost anything? [7]
        Does the dragon move up when I take an artifact? [8]
        How much damage do monsters on a path do? [3]
        How many Boots does a Footprint tunnel need? [2]
        What do Monster icons in a tunnel do? [3]
        How much tunnel damage does each Sword prevent? [4]
        Must I spend Swords in a Monster tunnel? [4]
        What does the lock icon mean? [5]
        Where do I get a Master Key? [5]
        Are arrow tunnels one-way? [6]
        When can I take a Secret, Monkey Idol or Artifact? [7]
        How far does an Artifact advance the Rage Track? [8]
        The path ahead shows two monsters and I have only one sword, can I go through and take a hit? [4]
        I have one boot left and the next tunnel has little feet on it, can I still get across? [2]
        I want to use the passage with a padlock but have no key, is there another way to open it? [5]
        I just grabbed an artifact and my friend moved the dragon up its track, is that correct? [8]
      de: |
        Was bedeuten die Fußspuren im Tunnel? [2]
        Darf ich ohne Schwerter durch einen Monstertunnel? [4]
        Wie komme ich durch einen Tunnel mit Schloss? [5]
        Darf ich gegen die Pfeilrichtung gehen? [6]
        Rückt der Drache vor, wenn ich ein Artefakt nehme? [8]
    words:
      en: one-way, padlock, locked door, feet symbol, path, pick up, wounds, loot
      de: Tunnel, Fußspuren, Monstersymbol, Generalschlüssel, Artefakt, Wutleiste, Einbahnstraße, Schloss
  - digest: ea306e9c4133
    title:
      en: Token limits and Crystal Caves
      de: Plättchenlimits und Kristallhöhlen
    questions:
      en: |
        Can I take both secrets in a room? [1]
        Can I carry two artifacts? [3]
        Can I swap my artifact for a better one? [3]
        Do I have to pick up an artifact when I enter its room? [4]
        Do I have to stop in a crystal cave? [8]
        Can I teleport out of a crystal cave? [9]
        Do I have to show my secret token? [6]
        How many tokens can I take when entering a room? [1]
        Must I exit and re-enter for a second token? [2]
        May I take an Artifact if I already have one? [3]
        Is taking a token optional? [4]
        Can I pass up an Artifact for a more valuable one? [5]
        When are Minor and Major Secrets revealed? [6]
        Where are Secret tokens explained? [7]
        Can I use Boots after entering a Crystal Cave? [8]
        When can I walk again after a Crystal Cave? [9]
        I took one secret last turn and stayed in the room, can I grab the other one now without moving? [2]
        I walked into a crystal room with two boots left over, can I keep going? [8]
        I am carrying the cheap artifact and just reached the 25 point one, can I take it instead? [3]
        I teleported out of the crystal cave I walked into this turn, can I use my remaining boots now? [9]
      de: |
        Darf ich beide Geheimnisse in einem Raum nehmen? [1]
        Darf ich zwei Artefakte tragen? [3]
        Muss ich ein Artefakt aufnehmen? [4]
        Muss ich in der Kristallhöhle stehen bleiben? [8]
        Darf ich mich aus der Kristallhöhle teleportieren? [9]
    words:
      en: stop moving, second artifact, swap, carry limit, ends movement, face up, come back
      de: Kristallhöhle, Artefakt, Geheimnis, Plättchen, erschöpft, stehen bleiben, aufdecken
  - digest: e4672590a5e3
    title:
      en: Ending your turn
      de: Den Zug beenden
    questions:
      en: |
        Do I have to play all my cards? [2]
        Can I keep cards for next turn? [2]
        Can I save unused boots, swords or skill? [4]
        How many cards do I draw after my turn? [3]
        Do I have to spend all my resources? [2]
        When do played cards get discarded? [3]
        When does my turn end? [2]
        Where do my played cards go? [3]
        When do I draw my new hand? [3]
        What is the hand size? [3]
        Does leftover Skill carry over? [4]
        Are unused Swords and Boots wasted? [4]
        I have a Stumble in my hand and would rather not play it, can I end my turn anyway? [2]
        I had two skill left and nothing to buy, can I add them to my next turn? [4]
        I have three boots but want to stay where I am, am I forced to use them? [2]
      de: |
        Muss ich alle Karten ausspielen? [2]
        Kann ich übrige Stiefel, Schwerter oder Talent aufsparen? [4]
        Wie viele Karten ziehe ich nach? [3]
        Wann endet mein Zug? [2]
    words:
      en: carry over, leftover, cleanup, hand size, save for later, hold cards
      de: Zugende, Ablagestapel, nachziehen, verfallen, aufsparen, Handkarten
  - digest: 152d3baccdb0
    title:
      en: Taking and using Gold
      de: Gold nehmen und nutzen
    questions:
      en: |
        Is gold worth points at the end? [2]
        Do I keep gold between turns? [1]
        What can I spend gold on? [2]
        Where do I take my gold from? [1]
        How many points is each coin? [2]
        Does Gold come from the Bank? [1]
        Where do I keep my Gold? [1]
        Do I take tokens when a card gives Gold? [1]
        Does unspent money score? [2]
        Can Gold buy Market items? [2]
        I earned two gold this turn and did not use it, does it vanish like my skill does? [1]
        The game is over and I have eleven coins left, do they add anything to my score? [2]
        I spent seven gold at the market earlier, do I still count it as points at the end? [2]
      de: |
        Bringt Gold am Ende Punkte? [2]
        Behalte ich Gold über meinen Zug hinaus? [1]
        Wofür kann ich Gold ausgeben? [2]
        Woher nehme ich Gold? [1]
    words:
      en: coins, money, cash, victory points, currency, savings
      de: Gold, Bank, Punkte, Münzen, Geld, ausgeben
  - digest: 1bad0808941e
    title:
      en: Adding and removing Clank
      de: Clank hinzufügen und entfernen
    questions:
      en: |
        What do I do when a card gives me Clank? [2]
        How does negative Clank work? [5]
        Can minus Clank take my cubes out of the bag? [5]
        Can I save negative Clank for next turn? [8]
        What if I have no cubes in the Clank area to remove? [7]
        Can I remove another player's cubes with minus Clank? [5]
        How do I gain Clank? [1]
        Where do my Clank cubes come from? [2]
        Where do noise cubes go? [2]
        Can cards remove Clank? [4]
        How many cubes does each negative Clank remove? [5]
        Can negative Clank cancel Clank gained later in the turn? [7]
        When is leftover negative Clank lost? [8]
        Does Move Silently cancel a Stumble? [10]
        I played Move Silently with no cubes out, then drew and played a Stumble, do I still add a cube? [7]
        All my cubes are already in the dragon bag and I have minus two Clank, can I fish them out? [5]
        I had one minus Clank unused last turn, can I use it against this turn's noise? [8]
      de: |
        Was mache ich, wenn ich Clank erhalte? [2]
        Wie funktioniert negatives Clank? [5]
        Darf ich mit Minus-Clank Würfel aus dem Beutel nehmen? [5]
        Kann ich negatives Clank für den nächsten Zug aufheben? [8]
    words:
      en: noise, minus clank, reduce, cancel, stealth, carry over, take back cubes
      de: Clank, Clank-Bereich, Würfel, negatives Clank, Lärm, Krach, Vorrat
  - digest: 850a0f5a6753
    questions:
      en: |
        Is there an example of a turn with Boots, Swords and Skill? [1]
        Can I keep moving after entering a Crystal Cave if I have Boots left? [2]
        Where does a defeated Orc Grunt go? [4]
        Where does a card I just bought go? [5]
        Do I get gold or skill right away from a Kobold Merchant I just acquired? [6]
      de: |
        Darf ich nach einer Kristallhöhle weiterlaufen? [2]
        Wohin kommt ein besiegter Ork? [4]
        Kann ich eine gerade gekaufte Karte sofort nutzen? [6]
    words:
      en: sample turn, walkthrough, buy, purchased card, use immediately
      de: Stiefel, Schwerter, Kristallhöhle, Ablagestapel, Beispielzug, kaufen
  - digest: 3e95e1506a90
    title:
      en: Taking damage
      de: Schaden nehmen
    questions:
      en: |
        How do I track damage? [5]
        Where do my damage cubes come from in a monster tunnel? [7]
        Can I go through a monster tunnel without a sword? [7]
        Can I knock myself out by walking through a monster tunnel? [8]
        Which cubes mark wounds from a dragon attack? [6]
        Where is the Health Meter? [4]
        From which side do I fill my Health Meter? [5]
        What do I do when I get hurt? [5]
        Do my cubes pulled from the Dragon Bag go on my health track? [6]
        Does tunnel damage come from my personal supply or the Clank! area? [7]
        Can I voluntarily take my last point of damage? [8]
        I have one health left and no swords, and the only way out has a monster icon. Can I go through? [8]
        The dragon pulled two of my cubes. Do I use those as wounds or take new ones from my pile? [6]
        I ran past a monster in a tunnel without fighting. Where do I take the cube for the wound from? [7]
      de: |
        Wie markiere ich Schaden? [5]
        Darf ich ohne Schwert durch einen Monstertunnel? [7]
        Woher kommen die Schadenswürfel beim Drachenangriff? [6]
        Darf ich freiwillig meinen letzten Lebenspunkt verlieren? [8]
    words:
      en: wounds, hit points, HP, life track, injury, suicide, hurt
      de: Schaden, Lebensleiste, Monstertunnel, Vorrat, Wunden, Lebenspunkte, Verletzung
  - digest: 95ba4ff4b8a8
    title:
      en: Healing and being knocked out
      de: Heilen und bewusstlos werden
    questions:
      en: |
        What happens when I die? [5]
        Do I still score if I'm knocked out? [6]
        What happens if I die in the Depths? [7]
        Do I get points if I die without an artifact? [7]
        Where do healed cubes go? [2]
        Can I still win after being knocked out? [6]
        Can damage be healed? [1]
        How does healing work? [2]
        Can a healed cube be used for Clank! again? [3]
        When am I knocked out? [4]
        What happens when my health track is full? [4]
        When do the townsfolk rescue me? [6]
        Do I lose if I can't be rescued? [8]
        The dragon killed me just above the line and I am carrying an artifact. Do I count my points? [6]
        I had the best artifact and lots of gold but died in the lower half. Is my score zero? [7]
        I drank a healing potion. Do the cubes go back in the bag or into my own pile? [2]
      de: |
        Was passiert, wenn ich sterbe? [5]
        Bekomme ich Punkte, wenn ich bewusstlos werde? [6]
        Was passiert, wenn ich in den Tiefen oder ohne Artefakt sterbe? [7]
        Wohin kommen geheilte Würfel? [2]
    words:
      en: die, death, killed, eliminated, KO, zero points, above the line, recover
      de: heilen, bewusstlos, Tiefen, Artefakt, gerettet, sterben, ausscheiden, null Punkte
  - digest: 1ee5313b3e7e
    title:
      en: Leaving the dungeon, Mastery token
      de: Verlies verlassen und Meisterschaftsmarker
    questions:
      en: |
        How do I get out of the dungeon? [1]
        Can I leave without an artifact? [3]
        What bonus do I get for escaping alive? [2]
        Does everyone who escapes get 20 points or just the first? [2]
        Do I get a Mastery token if I'm knocked out and rescued? [2]
        Where is the exit? [1]
        When may I head back to the start? [1]
        How do I earn a Mastery token? [2]
        How many points is a Mastery token worth? [2]
        Do I need an Artifact to be rescued? [3]
        I am almost dead and have only gold, no artifact. Can I just run back outside to be safe? [3]
        I was the second player to make it out with an artifact. Do I get the bonus too? [2]
        I was knocked out one room from the exit with my artifact. Do I still get the extra 20 points? [2]
      de: |
        Wie komme ich aus dem Verlies heraus? [1]
        Darf ich das Verlies ohne Artefakt verlassen? [3]
        Wie bekomme ich den Meisterschaftsmarker? [2]
        Wie viele Punkte bringt die Flucht? [2]
    words:
      en: escape, exit, entrance, get out, escape bonus, survive
      de: Meisterschaftsmarker, Artefakt, Verlies verlassen, Flucht, Ausgang, entkommen
  - digest: 20410a4a64f1
    title:
      en: Refilling the row, triggering attacks
      de: Reihe auffüllen, Drachenangriff auslösen
    questions:
      en: |
        When does the dragon attack? [4]
        Does the dragon attack twice if two dragon symbols come up? [5]
        Do I replace a card right after buying it? [3]
        Do dragon symbols already lying in the row trigger another attack? [4]
        Does the dragon attack if no new cards are revealed? [4]
        When is the Dungeon Row refilled? [3]
        How many cards are in the Dungeon Row? [3]
        Where do new cards for the market row come from? [3]
        What does the Dragon Attack symbol mean? [4]
        How many dragon attacks can one refill cause? [5]
        I bought a card and still have skill left. Can I flip a new one and buy that too? [3]
        We refilled three spaces and all three cards show the dragon. Do we draw from the bag three times? [5]
        A card with the dragon icon has been sitting there since last turn. Does she attack again? [4]
      de: |
        Wann greift der Drache an? [4]
        Wann wird die Verliesreihe aufgefüllt? [3]
        Greift der Drache bei zwei Symbolen zweimal an? [5]
        Lösen schon ausliegende Drachensymbole einen Angriff aus? [4]
    words:
      en: replenish, restock, market row, dragon icon, trigger, multiple attacks
      de: Verliesreihe, auffüllen, Drachenangriff, Drachensymbol, Auslage, nachlegen
  - digest: 9e6c0c0ba328
    title:
      en: Resolving a dragon attack
      de: Drachenangriff durchführen
    questions:
      en: |
        How does a dragon attack work? [1]
        How many cubes do we pull from the bag? [3]
        What do black cubes do? [4]
        Do black cubes go back in the bag? [4]
        Do we empty the bag after an attack? [5]
        Can the dragon hurt me when it's not my turn? [4]
        When do Clank! cubes go into the Dragon Bag? [2]
        Does everyone's Clank! go in the bag? [1]
        What does the number on the Rage Track mean? [3]
        Who takes damage from a colored cube? [4]
        What happens to undrawn cubes? [5]
        Why is making noise bad? [6]
        We pulled only black cubes when the dragon attacked. Does anybody get hurt, and do we put them back? [4]
        I made no noise this round but one of my old cubes came out of the bag. Does it still count? [5]
        Our first dragon symbol just came up and there are cubes in the Clank area. What do we do with them? [1]
      de: |
        Wie läuft ein Drachenangriff ab? [1]
        Wie viele Würfel ziehen wir aus dem Beutel? [3]
        Kommen schwarze Würfel zurück in den Beutel? [4]
        Bleiben nicht gezogene Würfel im Beutel? [5]
    words:
      en: pull cubes, sack, pouch, wounds, miss, neutral cubes
      de: Drachenangriff, Drachenbeutel, Wutleiste, schwarze Würfel, Schaden, Lärm, Säckchen
  - digest: 11e29a49ef95
    title:
      en: Advancing the Rage Track
      de: Vorrücken auf der Wutleiste
    questions:
      en: |
        When does the dragon marker move up? [2]
        Does every artifact make the dragon angrier or only the first? [2]
        Does a dragon egg move the dragon? [2]
        Does the dragon marker advance after each attack? [2]
        What does higher dragon rage do? [3]
        What increases the dragon's rage? [2]
        How many spaces does the Rage Track advance for an Artifact? [2]
        Do other Minor Secrets raise the rage? [2]
        What kind of token is a Dragon Egg? [2]
        When do we start drawing more cubes per attack? [3]
        I am the second player to grab an artifact. Do we move the dragon up again? [2]
        I flipped a small secret token and it shows an egg. What happens to the dragon? [2]
        We have been moving the dragon figure one step after every attack. Is that right? [2]
      de: |
        Wann rückt der Drache auf der Wutleiste vor? [2]
        Macht jedes Artefakt den Drachen wütender? [2]
        Was passiert mit dem Drachen, wenn ich ein Drachenei finde? [2]
        Was bewirkt mehr Wut des Drachen? [3]
    words:
      en: anger, angrier, threat level, dragon track, move up, escalation
      de: Wutleiste, Drachenmarker, Drachenei, Artefakt, Zorn, vorrücken
  - digest: 2aa17bbd5e97
    title:
      en: Dragon Attack example
      de: Beispiel für einen Drachenangriff
    questions:
      en: |
        Is there an example of a Dragon Attack? [3]
        Does the dragon attack twice if two new cards show the symbol? [3]
        How many cubes are drawn on the fifth space of the Rage Track? [6]
        What happens to a black cube drawn in an attack? [7]
        How much damage do I take if two of my cubes are pulled? [9]
      de: |
        Gibt es ein Beispiel für einen Drachenangriff? [3]
        Greift der Drache bei zwei Symbolen zweimal an? [3]
        Wie viele Würfel werden auf dem fünften Feld der Wutleiste gezogen? [6]
        Was passiert mit einem gezogenen schwarzen Würfel? [7]
    words:
      en: attack example, pull cubes, wounds, multiple dragon icons
      de: Drachenangriff, Drachenbeutel, Wutleiste, Schaden, schwarzer Würfel, Beispiel
  - digest: 3b2195386b21
    title:
      en: After escaping or being knocked out
      de: Nach Flucht oder Ohnmacht
    questions:
      en: |
        Do I still take turns after I escape? [3]
        Can the dragon still hurt me once I am out of the dungeon? [7]
        What happens when a dead player's cubes are drawn? [7]
        Do other players' cards affect me after I leave? [6]
        Can I keep playing after I die? [3]
        Can I still get Clank after escaping? [4]
        Does a knocked out player take normal turns? [3]
        Can I go back in after leaving the dungeon? [3]
        Does a knocked out player add Clank to the Clank Area? [4]
        Do cards that affect all players apply to knocked out players? [6]
        Do an escaped player's cubes count as black cubes? [7]
        Do my cubes stay in the Dragon Bag after I leave? [7]
        I made it out with my artifact, and then two of my cubes came out of the bag. Do I take damage? [7]
        A card says all players get more Clank, but Anna has already escaped. Does she add a cube too? [6]
        My health bar is full and the others are still playing. Do I keep drawing and playing cards? [3]
      de: |
        Bin ich nach der Flucht noch am Zug? [3]
        Kann mich der Drache außerhalb des Verlieses noch verletzen? [7]
        Was passiert mit gezogenen Würfeln eines ausgeschiedenen Spielers? [7]
        Betreffen mich Karten noch, wenn ich draußen bin? [6]
    words:
      en: dead, die, eliminated, exit, safe, immune, noise
      de: Verlies verlassen, bewusstlos, Drachenbeutel, schwarze Würfel, ausgeschieden, entkommen, tot, Lärm
  - digest: 89a8d2b667ba
    title:
      en: The Countdown Track
      de: Die Countdown-Leiste
    questions:
      en: |
        How many turns do we have left after the first player escapes? [6]
        What triggers the end of the game? [1]
        Does the countdown start if someone dies? [1]
        Does the second player out also go on the countdown track? [3]
        What happens if I am still inside when the countdown ends? [6]
        How many extra cubes are drawn during the countdown? [5]
        What do I do on my turn if I was the first one out? [2]
        Where does the first player to leave put their pawn? [1]
        Where is the Countdown Track? [1]
        When does the countdown advance? [2]
        Do later knockouts speed up the countdown? [3]
        Which countdown spaces cause a Dragon Attack? [4]
        Does the dragon attack on the first countdown space? [4]
        How many additional cubes for the second, third and fourth space? [5]
        What happens on the fifth space of the Countdown Track? [6]
        My friend grabbed a cheap artifact and ran out while I am deep down. How long do I have to get out? [6]
        Tom got killed by the dragon before anybody escaped. Does that start the final rounds too? [1]
        Two of us have now left the dungeon. Do we both move along the track and set off attacks? [3]
        The pawn just moved to the third countdown space. Do we pull more cubes from the bag than usual? [5]
      de: |
        Wann beginnt der Countdown? [1]
        Wie viele Züge bleiben, nachdem der Erste entkommen ist? [6]
        Kommen weitere Spieler auch auf die Countdown-Leiste? [3]
        Wie viele zusätzliche Würfel werden im Countdown gezogen? [5]
        Was passiert auf dem letzten Countdown-Feld? [6]
    words:
      en: endgame trigger, final rounds, timer, escape, dies, turns left, last turn
      de: Countdown-Leiste, Drachenangriff, zusätzliche Würfel, bewusstlos, letzte Runden, Spielende auslösen, entkommen
  - digest: ec578214009a
    title:
      en: Final scoring and ties
      de: Endwertung und Gleichstand
    questions:
      en: |
        How do we score at the end? [2]
        Who wins a tie? [9]
        Is gold worth points? [5]
        When is the game over? [1]
        Do I score if I get knocked out in the Depths? [2]
        Do I still score if I die above the Depths? [2]
        Does the first player out win? [8]
        Does the game end once everyone has escaped or is knocked out? [1]
        Which players add up their score? [2]
        How many points is my Artifact worth? [3]
        Do other tokens count for points? [4]
        How many points per coin? [5]
        Do the cards in my deck score? [6]
        What is the number in the top right corner of a card? [7]
        Who becomes the Greatest Thief in the Realm? [8]
        What is the tiebreaker? [9]
        We both finished with exactly 87 points, but my artifact is worth more than his. Who is the winner? [9]
        I got out of the lower half with my artifact but died before the exit. Do I get to count my points? [2]
        I ended the game with twelve coins that I never spent. Do they add anything to my total? [5]
      de: |
        Wann endet das Spiel? [1]
        Was zählt am Ende Punkte? [2]
        Ist Gold Siegpunkte wert? [5]
        Bekomme ich Punkte, wenn ich in den Tiefen ausscheide? [2]
        Wer gewinnt bei Gleichstand? [9]
    words:
      en: victory points, VP, tiebreaker, final scoring, coins, game over, tally
      de: Punkte, Artefakt, Gold, Gleichstand, Tiefen, Endwertung, Siegpunkte, Sieger
  - digest: b9ecce01825f
    title:
      en: Timing of Acquire effects
      de: Zeitpunkt von Erwerben-Effekten
    questions:
      en: |
        What does Acquire mean on a card? [1]
        Do I get the Acquire bonus every time I play the card? [1]
        Do I get the Acquire effect right away when I buy the card? [1]
        How many times does an Acquire effect happen? [1]
        Can I save an Acquire bonus until I draw the card? [1]
        When is Acquire text carried out? [1]
        Is Acquire a one-time effect? [1]
        Does Acquire trigger when played from my hand? [1]
        Who gets the Acquire effect of a Dungeon Row card? [1]
        Does Acquire happen on purchase or on reveal? [1]
        I just bought a card that says Acquire and shows a heart. Do I heal now or when I draw it? [1]
        A gem I bought earlier came up in my hand and says Acquire +2 Clank. Do I add the cubes again? [1]
        My friend takes the Acquire bonus each time his card comes around. Is he playing it right? [1]
      de: |
        Was bedeutet Erwerben auf einer Karte? [1]
        Gilt der Erwerben-Effekt bei jedem Ausspielen? [1]
        Bekomme ich den Erwerben-Bonus sofort beim Kauf? [1]
        Wie oft wird der Erwerben-Text ausgeführt? [1]
    words:
      en: buy, purchase, on-buy effect, when bought, immediate bonus, one-off
      de: Erwerben, Verliesreihe, einmalig, kaufen, Kaufeffekt, Sofortbonus
  - digest: f63984c8f883
    title:
      en: Timing of Arrive effects
      de: Zeitpunkt von Ankunft-Effekten
    questions:
      en: |
        What does Arrive mean on a card? [1]
        Does Arrive happen before or after the dragon attacks? [1]
        Do I have to buy or fight a card for its Arrive effect to happen? [1]
        Does Clank from an Arrive card go into the bag for the same attack? [1]
        Does Arrive repeat every turn while the card is in the row? [1]
        When is Arrive text carried out? [1]
        Does Arrive trigger as soon as the card is flipped? [1]
        Does Arrive trigger when I play the card from my hand? [1]
        Which comes first when refilling the Dungeon Row, Arrive or the Dragon Attack? [2]
        Do Arrive effects happen during the refill at the end of a turn? [2]
        We flipped one card with a dragon symbol and another saying Arrive, everyone gets Clank. Which do we do first? [1]
        A monster with Arrive text has been sitting in the row for three turns. Do we apply it every time? [1]
        A new card says Arrive, put cubes back in the bag. Do we do that now or when someone takes it? [1]
      de: |
        Was bedeutet Ankunft auf einer Karte? [1]
        Kommt der Ankunft-Effekt vor oder nach dem Drachenangriff? [1]
        Wann wird der Ankunft-Text ausgeführt? [1]
        Gilt der Ankunft-Effekt jede Runde erneut? [1]
    words:
      en: flipped, enters play, appears, arrival, timing, order of effects
      de: Ankunft, aufdecken, Drachenangriff, Verliesreihe, Erscheinen, nachlegen, Reihenfolge
  - digest: 9a8fc97c3eff
    title:
      en: Danger cards and extra cubes
      de: Gefahr-Karten und zusätzliche Würfel
    questions:
      en: |
        What does Danger mean on a card? [1]
        Do several Danger cards stack? [1]
        Does a Danger card make the dragon attack by itself? [2]
        Does Danger apply to every attack or only once? [2]
        Does Danger still count after the card leaves the row? [1]
        How many additional cubes per Danger card? [1]
        Where must a Danger card be to take effect? [1]
        When do we pull the extra cube for Danger? [2]
        How do we stop a Danger effect? [1]
        Does Danger make Dragon Attacks stronger? [1]
        There are two monsters marked Danger face up and the dragon attacks. How many more cubes do we draw? [1]
        I killed the monster with Danger on it just before the dragon attacked. Do we still draw one more? [1]
        We turned over a Danger card but there is no dragon symbol. Do we have to draw a cube now? [2]
      de: |
        Was bedeutet Gefahr auf einer Karte? [1]
        Addieren sich mehrere Gefahr-Karten? [1]
        Löst eine Gefahr-Karte einen Drachenangriff aus? [2]
        Gilt Gefahr bei jedem Angriff? [2]
    words:
      en: extra cube, stack, cumulative, draw more, plus one, ongoing effect
      de: Gefahr, zusätzlicher Würfel, Drachenbeutel, Drachenangriff, Verliesreihe, mehr ziehen, Klötzchen
  - digest: 52aba73353c9
    title:
      en: Discarding for card effects
      de: Abwerfen für Karteneffekte
    questions:
      en: |
        Can I discard a card I already played? [2]
        Do I still get the effect of a card I discard? [3]
        Do I make Clank if I discard a Stumble? [3]
        Can I draw with Sleight of Hand if my hand is empty? [6]
        Do I have to discard to get the bonus? [4]
        Can I discard a card whenever I want? [1]
        Which cards can I discard? [2]
        Must the discarded card come from my hand? [2]
        Does a discarded card give skill, swords or boots? [3]
        Can discarding avoid Clank? [3]
        Is discarding a cost that I must actually pay? [4]
        What does Sleight of Hand do? [5]
        What if I have no card to discard? [6]
        Sleight of Hand is the last card in my hand and I have nothing to throw away. Do I still draw two? [6]
        I threw away a Stumble to pay for another card's ability. Do I still have to add the cube? [3]
        I already used a Burgle for its skill and now a card asks me to discard. Can I pick that Burgle? [2]
      de: |
        Darf ich eine schon gespielte Karte abwerfen? [2]
        Wirkt eine abgeworfene Karte noch? [3]
        Kann ich durch Abwerfen Lärm vermeiden? [3]
        Bekomme ich den Effekt, wenn ich nichts abwerfen kann? [4]
    words:
      en: throw away, toss, Stumble, empty hand, pay cost, avoid noise, ditch
      de: abwerfen, Handkarte, Fingerfertigkeit, ablegen, Stolpern, leere Hand, Lärm vermeiden
  - digest: 2911640ee8b4
    title:
      en: Healing rooms and scattered Markets
      de: Heilbrunnen und verstreute Märkte
    questions:
      en: |
        What does the Fountain of Healing do? [1]
        Do I heal again if I stay on the fountain? [1]
        Can I leave the fountain and come back to heal again? [1]
        Do I have to stop at the fountain to heal? [1]
        Where is the market on the back side of the board? [3]
        How much damage does a Fountain of Healing heal? [1]
        When does the fountain trigger? [1]
        Does teleporting into a fountain room heal me? [1]
        Is the Market one group of spaces on the reverse side? [2]
        Where are the traveling merchants? [3]
        I am just running through the room with the heart on my way out, do I still heal one? [1]
        I started my turn in the fountain room and did not move, do I get another cube back? [1]
        We flipped the board over and cannot find the big shop in the middle, where do we buy things? [3]
      de: |
        Was bewirkt der Heilbrunnen? [1]
        Heile ich erneut, wenn ich am Brunnen stehen bleibe? [1]
        Muss ich am Heilbrunnen anhalten? [1]
        Wo ist der Markt auf der Rückseite des Spielplans? [3]
    words:
      en: heart room, regain health, recover, shop, back side, second map
      de: Heilbrunnen, Schaden heilen, Markt, Rückseite, fahrende Händler, Herzfeld
  - digest: 65613ccaae6e
    title:
      en: Timing of conditional effects
      de: Zeitpunkt bedingter Effekte
    questions:
      en: |
        Does the order I play my cards in matter? [2]
        Do I get a card's bonus if I meet its condition later in the turn? [2]
        Does Rebel Scout draw if I play the other companion afterwards? [4]
        Do I get the Mountain King's bonus if I buy a crown after playing him? [7]
        Do I need an item before playing a card that asks for it? [2]
        What can a card's effect depend on? [1]
        Do "if you have" effects work retroactively? [2]
        What does Rebel Scout need to draw a card? [3]
        Do two companions trigger each other in either order? [4]
        What does the Mountain King give with a crown? [7]
        I played a card that needs an artifact and picked one up later that turn, do I get the bonus? [2]
        I put down Rebel Scout first and another companion second, my friend says I missed the draw, did I? [4]
        I played the Mountain King, walked to the market and bought a crown, do I get the extra boot now? [7]
      de: |
        Ist die Reihenfolge der ausgespielten Karten wichtig? [2]
        Gilt ein Bonus, wenn ich die Bedingung erst später im Zug erfülle? [2]
        Ziehe ich mit dem Rebellenspäher, wenn der Gefährte danach kommt? [4]
        Wirkt der Bergkönig mit einer später gekauften Krone? [7]
    words:
      en: retroactive, sequence, conditional bonus, combo, timing, trigger afterwards
      de: Reihenfolge, Gefährte, Krone, Bergkönig, Bedingung, nachträglich, rückwirkend
  - digest: c7152a5cbb5b
    title:
      en: Played cards and limited Reserve
      de: Gespielte Karten und begrenzte Reserve
    questions:
      en: |
        Do cards I played this turn get reshuffled? [3]
        Do played cards go straight to my discard pile? [1]
        Can I draw and play the same card twice in one turn? [3]
        Can the Secret Tomes run out? [5]
        What happens when the Mercenary or Explore pile is empty? [5]
        What is the play area? [1]
        How do I track the cards used this turn? [2]
        Which cards are left out of a mid-turn reshuffle? [3]
        Are the Reserve cards limited? [4]
        Is there an endless supply of Explore cards? [4]
        I need to draw but my deck is empty mid-turn, do I shuffle in the cards I just played? [3]
        The last Secret Tome has been bought, can I still buy one and use something as a stand-in? [5]
        My friend tosses each card on his discards as he plays it, is that the right way? [1]
      de: |
        Werden gerade gespielte Karten mit eingemischt? [3]
        Wohin kommen ausgespielte Karten? [1]
        Sind die Karten der Reserve begrenzt? [4]
        Was passiert, wenn ein Reservestapel leer ist? [5]
    words:
      en: in play, mid-turn shuffle, empty pile, sold out, unlimited, basic cards
      de: Spielbereich, Reserve, Ablagestapel, neu mischen, begrenzt, Söldner, ausverkauft
  - digest: 9772f77e8f6a
    title:
      en: Empty personal cube supply
      de: Leerer Würfelvorrat
    questions:
      en: |
        What happens if I run out of cubes? [3]
        Do I still add Clank with no cubes left? [3]
        Can I go through a monster tunnel with no cubes? [2]
        Can I play Stumble for free when my supply is empty? [3]
        Do healed cubes become available for Clank again? [4]
        Can I choose to take tunnel damage with an empty supply? [2]
        Can other players force me to add Clank when I have none left? [3]
        Is there a penalty for being unable to add Clank? [3]
        How do I get cubes back into my supply? [4]
        How long am I exempt from adding Clank? [4]
        All my cubes are in the bag or on the board and I played Stumble, what do I add? [3]
        I have no swords and no cubes left, can I walk past the monster and take the hit anyway? [2]
        I was out of cubes and then healed one, do I have to make noise again from now on? [4]
      de: |
        Was passiert, wenn ich keine Würfel mehr habe? [3]
        Muss ich ohne Würfel noch Clank hinzufügen? [3]
        Darf ich ohne Würfel im Tunnel Schaden nehmen? [2]
        Kommen geheilte Würfel zurück in den Vorrat? [4]
    words:
      en: no cubes left, empty supply, noise, monster path, maxed out
      de: persönlicher Vorrat, Würfel, Clank, Tunnelschaden, keine Steine mehr, Lärm
  - digest: 382b12535d12
    title:
      en: Moving without Boots
      de: Bewegung ohne Stiefel
    questions:
      en: |
        Can I teleport anywhere on the board? [1]
        Can I teleport through a locked tunnel without a key? [3]
        Do I take monster damage when I teleport? [2]
        Can I teleport the wrong way along an arrow? [3]
        Does teleporting cost boots? [2]
        Can I keep walking after teleporting into a crystal cave? [4]
        How far does a Teleport move me? [1]
        Must the room be connected to mine to Teleport? [1]
        Does Teleport ignore footprint tunnels? [2]
        Do I need Swords when teleporting? [2]
        Does Teleport work on one-way passages? [3]
        Can I use Boots after teleporting out of a Crystal Cave I entered this turn? [4]
        The room next to mine has no tunnel leading to it, can I teleport through the wall? [1]
        I have no key but I do have a teleport, can I get past the padlock? [3]
        I teleported into a crystal room and still have two boots, may I use them? [4]
      de: |
        Wie weit darf ich mich teleportieren? [1]
        Darf ich mich durch verschlossene Tunnel teleportieren? [3]
        Nehme ich beim Teleportieren Monsterschaden? [2]
        Darf ich nach dem Teleport in eine Kristallhöhle weiterlaufen? [4]
    words:
      en: warp, jump, adjacent room, bypass, through walls, without key
      de: teleportieren, verbundener Raum, Stiefel, Kristallhöhle, Einbahntunnel, verschlossen, beamen
  - digest: eb71ec69930a
    title:
      en: Trashing and wrap-around tunnels
      de: Entsorgen und Randtunnel
    questions:
      en: |
        What does trashing a card mean? [2]
        Can I use a card and then trash it in the same turn? [3]
        Can I trash a card from my discard pile? [3]
        Where do tunnels that run off the board lead? [4]
        How many boots does a tunnel off the edge cost? [5]
        Does a trashed card ever come back? [2]
        What lets me trash a card? [1]
        Why would I trash my starting cards? [2]
        Can I trash from my draw deck? [3]
        When is a trashed card returned to the box? [3]
        What are wrap-around tunnels? [4]
        Does a wrap-around tunnel count as one move? [5]
        I played a Burgle and then got to trash a card, can I pick that one and keep its skill? [3]
        A path runs off the left edge of the map, is it a dead end or can I use it? [4]
        I trashed a Stumble, does it go on my discard pile or leave the game for good? [2]
      de: |
        Was bedeutet es, eine Karte zu entsorgen? [2]
        Darf ich eine gerade gespielte Karte entsorgen? [3]
        Wohin führen Tunnel am Spielplanrand? [4]
        Wie viele Stiefel kostet ein Randtunnel? [5]
    words:
      en: deck thinning, get rid of, destroy, cull, off the map, loop around, dead end
      de: entsorgen, Ablagestapel, Spielbereich, Randtunnel, Deck ausdünnen, gegenüberliegende Seite
  - digest: 016320601984
    no_rule: 'yes'
  - digest: ff7f8ae8066a
    no_rule: 'yes'
  - digest: 0f7c5471d0e9
    title:
      en: Healing two damage
      de: Zwei Schaden heilen
    questions:
      en: |
        What does the Potion of Greater Healing do? [1]
        How much does the big healing potion heal? [1]
        Can I drink the Potion of Greater Healing on another player's turn? [1]
        Can I save the Potion of Greater Healing for later? [1]
        Does the Potion of Greater Healing cost anything to use? [1]
        When can I use the Potion of Greater Healing? [1]
        How many damage cubes does the Potion of Greater Healing remove? [1]
        Does the Potion of Greater Healing restore all my health? [1]
        Must I use the Potion of Greater Healing as soon as I find it? [1]
        Can the Potion of Greater Healing be used out of turn? [1]
        The dragon attacks on my friend's turn and would knock me out, can I drink my Greater Healing potion? [1]
        I found the Potion of Greater Healing while unhurt, can I hold on to it until I need it? [1]
        I have five wounds and use the big health potion, how many cubes come off my track? [1]
      de: |
        Was bewirkt der große Heiltrank? [1]
        Wie viel Schaden heilt der große Heiltrank? [1]
        Darf ich den großen Heiltrank im fremden Zug nutzen? [1]
        Kann ich den großen Heiltrank aufheben? [1]
    words:
      en: big health potion, drink, recover, wounds, hit points, major secret
      de: großer Heiltrank, heilen, Schaden, trinken, Lebenspunkte, großes Geheimnis
  - digest: 96058e00b63a
    title:
      en: Five Skill token
      de: Plättchen mit fünf Fähigkeitspunkten
    questions:
      en: |
        What does the Greater Skill Boost do? [1]
        Can I save the Greater Skill Boost for a later turn? [1]
        Do I keep the Greater Skill Boost after using it? [1]
        Do I get the 5 Skill from the Greater Skill Boost every turn? [1]
        Can I buy cards with the Greater Skill Boost in the turn I find it? [1]
        How much Skill does the Greater Skill Boost give? [1]
        How much buying power is the Greater Skill Boost? [1]
        When do I gain the Skill from the Greater Skill Boost? [1]
        Is the Greater Skill Boost used immediately? [1]
        Does the Greater Skill Boost go back in the box? [1]
        I flipped a big secret with a blue 5 on it and there is nothing I want to buy, can I hold it? [1]
        I spent the five points from my Greater Skill Boost, does the token go back in the room or leave the game? [1]
        I found the Greater Skill Boost halfway through my move, do I get the points now or next turn? [1]
      de: |
        Was bringt der große Fähigkeitsschub? [1]
        Darf ich den großen Fähigkeitsschub aufheben? [1]
        Wann bekomme ich die 5 Punkte vom großen Fähigkeitsschub? [1]
        Kommt der große Fähigkeitsschub danach in die Schachtel? [1]
    words:
      en: major secret, blue 5, buying power, blue diamond, one-time bonus
      de: großer Fähigkeitsschub, Fähigkeitspunkte, großes Geheimnis, Kaufkraft, sofort, blaue 5
  - digest: '332897934157'
    title:
      en: Five Gold token
      de: Plättchen im Wert von fünf Gold
    questions:
      en: |
        How much is the Greater Treasure worth? [1]
        Can I pay with the Greater Treasure at the market? [2]
        Do I have to spend the Greater Treasure right away? [2]
        Does the Greater Treasure count as gold at the end? [2]
        Do I get five coins on top of the Greater Treasure token? [1]
        What does the Greater Treasure do? [1]
        Does the Greater Treasure count as normal money? [1]
        May I keep the Greater Treasure until the end of the game? [2]
        How do I spend the Greater Treasure? [2]
        Do I need to swap the Greater Treasure for coins? [1]
        I have two coins and the big secret showing 5 gold, can I put them together to buy a key? [2]
        The game is over and I never spent my Greater Treasure, do I add it to my gold? [2]
        I flipped a big secret with a 5 coin on it, do I keep the token or take money from the bank? [1]
      de: |
        Wie viel ist der große Schatz wert? [1]
        Kann ich mit dem großen Schatz bezahlen? [2]
        Darf ich den großen Schatz bis zum Ende behalten? [2]
        Zählt der große Schatz als normales Gold? [1]
    words:
      en: major secret, money, coins, cash, pay, big treasure
      de: großer Schatz, Gold, großes Geheimnis, Geld, Münzen, ausgeben
  - digest: c328bc92b7ac
    title:
      en: Token for drawing three cards
      de: Plättchen zum Ziehen dreier Karten
    questions:
      en: |
        What does Flash of Brilliance do? [1]
        Can I save Flash of Brilliance for later? [1]
        Do I have to draw when I find Flash of Brilliance? [1]
        Can I use Flash of Brilliance more than once? [1]
        Do I draw for Flash of Brilliance now or with my next hand? [1]
        How many cards do I draw with Flash of Brilliance? [1]
        How many extra cards does the card draw secret give? [1]
        When does Flash of Brilliance take effect? [1]
        Where does the Flash of Brilliance token go afterwards? [1]
        Do I keep the Flash of Brilliance token? [1]
        I turned over a big secret showing three cards after playing my whole hand, do I draw them right now? [1]
        I found Flash of Brilliance but am afraid of drawing my Stumble cards, may I wait a turn? [1]
        I drew my three cards for Flash of Brilliance, does the token stay with me or leave the game? [1]
      de: |
        Was macht der Geistesblitz? [1]
        Wie viele Karten ziehe ich beim Geistesblitz? [1]
        Darf ich den Geistesblitz aufheben? [1]
        Was passiert danach mit dem Geistesblitz-Plättchen? [1]
    words:
      en: major secret, extra cards, draw 3, card draw, one-time use
      de: Geistesblitz, drei Karten ziehen, großes Geheimnis, nachziehen, Extrakarten, sofort
  - digest: dccb08ef87d8
    title:
      en: Chalice value and Artifact status
      de: Wert des Kelchs und Artefaktfrage
    questions:
      en: |
        How many points is the Chalice worth? [1]
        Does the Chalice count as an artifact? [2]
        Can I carry the Chalice and an artifact together? [2]
        Can I leave the dungeon with only the Chalice? [2]
        Do I need a backpack for the Chalice? [2]
        What does the Chalice do? [1]
        Do I keep the Chalice token? [1]
        When is the Chalice scored? [1]
        What is the golden cup worth? [1]
        Does the Chalice trigger cards that require an Artifact? [2]
        I found a cup with a 7 on it and already carry an artifact, am I allowed to keep both? [2]
        I am almost dead and only have the Chalice, does that count as the artifact I need to escape? [2]
        We are adding up scores and I have a goblet from a secret room, what do I get for it? [1]
      de: |
        Wie viele Punkte bringt der Kelch? [1]
        Zählt der Kelch als Artefakt? [2]
        Darf ich Kelch und Artefakt gleichzeitig tragen? [2]
        Behalte ich den Kelch bis zum Spielende? [1]
    words:
      en: cup, goblet, grail, major secret, victory points, artefact
      de: Kelch, Artefakt, Siegpunkte, Pokal, Becher, großes Geheimnis
  - digest: 49dc161e1a6d
    title:
      en: Locked tunnels and key points
      de: Verschlossene Tunnel und Schlüsselpunkte
    questions:
      en: |
        What does the key do? [1]
        How do I get through a path with a padlock? [1]
        Is the key used up when I go through a lock? [1]
        Is the key worth points? [2]
        Does one key work for all the locks? [1]
        Can I pass a lock without a key? [1]
        Which tunnels does the Master Key let me use? [1]
        What does the lock icon on a tunnel mean? [1]
        Can I use the Master Key more than once? [1]
        How many points is the Master Key worth at the end of the game? [2]
        Does the Master Key still score if I used it? [2]
        I bought a key and went through one locked passage, do I hand it back or can I open the next too? [1]
        My friend went through a padlock path with his key, can I follow him without having my own? [1]
        We are counting scores and I still have the key from the shop, does it add anything? [2]
      de: |
        Wofür ist der Generalschlüssel? [1]
        Wie komme ich durch Tunnel mit Schloss? [1]
        Wird der Schlüssel verbraucht? [1]
        Wie viele Punkte bringt der Schlüssel? [2]
    words:
      en: padlock, locked door, unlock, passage, skeleton key, reusable, market item
      de: Generalschlüssel, Tunnel, Schloss, Schlüssel, verschlossen, aufschließen, Siegpunkte
  - digest: fe51d9d4f980
    title:
      en: Carrying an additional Artifact
      de: Ein zusätzliches Artefakt tragen
    questions:
      en: |
        What does the backpack do? [1]
        Can I carry two artifacts with a backpack? [1]
        How can I pick up a second artifact? [1]
        Is the backpack worth points? [2]
        Does an empty backpack still score? [2]
        How many additional Artifacts does the Backpack allow? [1]
        Does the Backpack raise my carrying limit? [1]
        Can I hold three Artifacts with one Backpack? [1]
        How many points is the Backpack worth at the end of the game? [2]
        Does the Backpack score on top of the Artifact in it? [2]
        I already have an artifact and just bought the bag at the shop, can I go and grab another one? [1]
        I bought a backpack but never got to a second artifact, do I still get points for it? [2]
        My friend has one backpack and two artifacts and wants to take a third, is that allowed? [1]
      de: |
        Was bringt der Rucksack? [1]
        Kann ich mit dem Rucksack zwei Artefakte tragen? [1]
        Wie viele Punkte ist der Rucksack wert? [2]
        Zählt der Rucksack auch ohne zweites Artefakt? [2]
    words:
      en: bag, rucksack, second artifact, two artifacts, carrying limit, market item, artefact
      de: Rucksack, Artefakt, tragen, Tasche, zweites Artefakt, Siegpunkte
  - digest: c91ad8dbcf35
    title:
      en: Crown values and buying order
      de: Wert und Reihenfolge der Kronen
    questions:
      en: |
        How many points is a crown worth? [1]
        Which crown do I get when I buy one? [2]
        Can I take the highest crown first? [2]
        What does a crown do? [1]
        Does the first buyer get the best crown? [2]
        What does the number on a Crown mean? [1]
        Are all Crowns worth the same? [1]
        Do I take the most valuable Crown available? [2]
        In what order are the Crowns sold? [2]
        Are Crowns drawn at random? [2]
        I am the first to buy a crown and there are three with different numbers, which one do I take? [2]
        My friend already bought the best crown, which one do I get if I buy one now? [2]
        My crown has a 9 on it, is that the price or what it scores at the end? [1]
      de: |
        Wie viele Punkte bringt eine Krone? [1]
        Welche Krone bekomme ich beim Kauf? [2]
        Was bedeutet die Zahl auf der Krone? [1]
        Bekommt der erste Käufer die beste Krone? [2]
    words:
      en: highest crown, victory points, market item, shop, purchase, first come first served
      de: Krone, Punkte, wertvollste, kaufen, Markt, höchste Krone
  - digest: fe6463a6235f
    title:
      en: Potion that heals damage
      de: Trank gegen Schaden
    questions:
      en: |
        How much does the healing potion heal? [1]
        Can I drink the healing potion during a dragon attack on someone else's turn? [1]
        Do I have to use the healing potion right away? [1]
        When can I use the healing potion? [1]
        Does the healing potion restore all my health? [1]
        What does the Potion of Healing do? [1]
        How much damage does the Potion of Healing remove? [1]
        How many cubes come off my health track with the Potion of Healing? [1]
        Can the Potion of Healing be used out of turn? [1]
        Can I save the Potion of Healing for a later turn? [1]
        The dragon is about to knock me out on my friend's turn, can I quickly drink my healing potion? [1]
        I found a small secret with a heart bottle but I am not hurt yet, can I use it later? [1]
        I have four wounds and want to drink my Potion of Healing, how many of them go away? [1]
      de: |
        Wie viel heilt der Heiltrank? [1]
        Wann darf ich den Heiltrank benutzen? [1]
        Darf ich den Heiltrank im Zug eines anderen trinken? [1]
        Kann ich den Heiltrank aufheben? [1]
    words:
      en: health potion, heart, wound, hit points, drink, minor secret, restore life
      de: Heiltrank, heilen, Schaden, Lebenspunkte, Herz, Wunde, kleines Geheimnis
  - digest: 929264578d13
    title:
      en: Potion for an extra Boot
      de: Trank für einen zusätzlichen Stiefel
    questions:
      en: |
        What does the potion with the boot do? [1]
        How much extra movement does the Potion of Swiftness give? [1]
        Do I have to use the Potion of Swiftness right away? [1]
        Can I use the Potion of Swiftness on another player's turn? [1]
        Can I add the Potion of Swiftness to the boots from my cards? [1]
        How many Boots does the Potion of Swiftness give? [1]
        When can I use the Potion of Swiftness? [1]
        Does the speed potion give me an extra step? [1]
        Can I save the Potion of Swiftness for later? [1]
        Can I drink the Potion of Swiftness in the turn I find it? [1]
        I am one step short of the artifact and have a bottle token with a boot, can I use it to get there? [1]
        I just picked up the Potion of Swiftness and have no boots left, may I drink it and keep walking? [1]
        I drew no movement cards at all this turn, can I still move with my speed potion? [1]
      de: |
        Was macht der Trank der Schnelligkeit? [1]
        Wie viele Stiefel gibt der Trank der Schnelligkeit? [1]
        Wann darf ich den Trank der Schnelligkeit benutzen? [1]
        Kann ich den Stiefeltrank aufheben? [1]
    words:
      en: speed potion, movement, extra step, move, drink, minor secret, shoe
      de: Trank der Schnelligkeit, Stiefel, Bewegung, Extraschritt, Stiefeltrank, kleines Geheimnis
  - digest: 7ccf53c59a50
    title:
      en: Potion for two Swords
      de: Trank für zwei Schwerter
    questions:
      en: |
        What does the potion with the swords do? [1]
        How much attack does the Potion of Strength give? [1]
        Can I save the Potion of Strength for a later fight? [1]
        Can I add the Potion of Strength to the swords from my cards? [1]
        Can I use the Potion of Strength outside my turn? [1]
        How many Swords does the Potion of Strength give? [1]
        When can I use the Potion of Strength? [1]
        Does the Potion of Strength help against monsters? [1]
        Must I drink the Potion of Strength immediately? [1]
        Can I use the Potion of Strength in the turn I find it? [1]
        The monster needs three swords and I only played one, can my strength potion make up the difference? [1]
        I found a bottle token with two swords but there is nothing to fight now, can I use it another turn? [1]
        I have no attack cards in hand this turn, can I beat the goblin with just the Potion of Strength? [1]
      de: |
        Was macht der Trank der Stärke? [1]
        Wie viele Schwerter gibt der Stärketrank? [1]
        Wann darf ich den Stärketrank benutzen? [1]
        Kann ich den Stärketrank für später aufheben? [1]
    words:
      en: attack potion, fight, combat, drink, minor secret, bottle
      de: Trank der Stärke, Schwerter, Stärketrank, Angriff, Kampf, kleines Geheimnis
  - digest: 9b847f99d24d
    title:
      en: Two Skill token
      de: Plättchen mit zwei Fähigkeitspunkten
    questions:
      en: |
        What does the small Skill Boost do? [1]
        Can I save the Skill Boost for a later turn? [1]
        Do I keep the Skill Boost token after using it? [1]
        Does the Skill Boost give 2 Skill every turn? [1]
        Can I buy cards with the Skill Boost in the turn I find it? [1]
        How much Skill does the Skill Boost give? [1]
        How much buying power is the small Skill Boost? [1]
        When do I gain the Skill from the Skill Boost? [1]
        Is the Skill Boost used immediately? [1]
        Does the Skill Boost go back in the box? [1]
        I flipped a small secret with a blue 2 after I had finished buying, can I hold it until next turn? [1]
        I have three skill from cards and just found a Skill Boost, can I buy a card that costs five? [1]
        I spent the two points from my Skill Boost, does the token go back in the pile or leave the game? [1]
      de: |
        Was bringt der kleine Fähigkeitsschub? [1]
        Darf ich den Fähigkeitsschub aufheben? [1]
        Wann bekomme ich die 2 Punkte vom Fähigkeitsschub? [1]
        Kommt der Fähigkeitsschub danach in die Schachtel? [1]
    words:
      en: minor secret, blue 2, buying power, blue diamond, one-time bonus
      de: Fähigkeitsschub, Fähigkeitspunkte, kleines Geheimnis, Kaufkraft, sofort, blaue 2
  - digest: 804a442cba9f
    title:
      en: Two Gold token
      de: Plättchen im Wert von zwei Gold
    questions:
      en: |
        How much is the small Treasure token worth? [1]
        Can I pay with the Treasure token at the market? [2]
        Do I have to spend the Treasure token right away? [2]
        Does the Treasure token count as gold at the end? [2]
        Do I get two coins on top of the Treasure token? [1]
        What does the Treasure token do? [1]
        Does the Treasure token count as normal money? [1]
        May I keep the Treasure token until the end of the game? [2]
        How do I spend the Treasure token? [2]
        Do I need to swap the Treasure token for coins? [1]
        I have five coins and the small secret showing 2 gold, can I put them together to buy a backpack? [2]
        The game is over and I never spent my Treasure token, do I add it to my gold? [2]
        I flipped a small secret with a 2 coin on it, do I keep the token or take money from the bank? [1]
      de: |
        Wie viel ist das Schatzplättchen wert? [1]
        Kann ich mit dem Schatzplättchen bezahlen? [2]
        Darf ich das Schatzplättchen bis zum Ende behalten? [2]
        Zählt das Schatzplättchen als normales Gold? [1]
    words:
      en: minor secret, money, coins, cash, pay, small treasure
      de: Schatz, Gold, kleines Geheimnis, Geld, Münzen, ausgeben
  - digest: 0720187ca519
    title:
      en: Trashing a card
      de: Eine Karte entsorgen
    questions:
      en: |
        What does the Magic Spring do? [1]
        Can I save the Magic Spring for a later turn? [1]
        Do I have to trash a card with the Magic Spring? [1]
        Can I use a card first and then trash it with the Magic Spring? [1]
        Can the Magic Spring remove a card from my draw deck? [1]
        Do I keep the Magic Spring token? [2]
        When does the Magic Spring take effect? [1]
        How many cards does the Magic Spring trash? [1]
        Can the Magic Spring trash from my discard pile or play area? [1]
        Where does a card trashed by the Magic Spring go? [2]
        Is the Magic Spring a one-time use? [2]
        I found the Magic Spring and have a Stumble in my discards, can I get rid of it for good? [1]
        I flipped the Magic Spring but only have good cards out this turn, can I wait until next turn? [1]
        I removed a card with the Magic Spring, does it come back when I reshuffle my deck? [2]
      de: |
        Was bewirkt die Magische Quelle? [1]
        Kann ich die Magische Quelle aufheben? [1]
        Muss ich mit der Magischen Quelle eine Karte entsorgen? [1]
        Wohin kommt die mit der Magischen Quelle entsorgte Karte? [2]
    words:
      en: remove a card, deck thinning, get rid of, destroy, cull, minor secret
      de: Magische Quelle, entsorgen, Ablagestapel, Spielbereich, Karte entfernen, Deck ausdünnen
  - digest: bbca185fe435
    title:
      en: Egg points and dragon rage
      de: Punkte und Drachenwut
    questions:
      en: |
        What does the Dragon Egg do? [1]
        How many points is a Dragon Egg worth? [1]
        Does taking a Dragon Egg make the dragon angrier? [2]
        Do I keep the Dragon Egg? [1]
        Does every Dragon Egg move the dragon marker? [2]
        When does the Dragon Egg score? [1]
        Does the Dragon Egg go back in the box? [1]
        How far does the Dragon marker advance for a Dragon Egg? [2]
        Does the Dragon Egg affect the Rage Track? [2]
        What is the downside of finding a Dragon Egg? [2]
        I flipped a secret token and it shows an egg, do I hold on to it and what is it worth? [1]
        I picked up a Dragon Egg and my friend says the dragon moves up its track, is that true? [2]
        We just found the second Dragon Egg of the game, does the dragon go up another step? [2]
      de: |
        Was bewirkt das Drachenei? [1]
        Wie viele Punkte bringt ein Drachenei? [1]
        Rückt der Drache beim Drachenei auf der Wutleiste vor? [2]
        Behalte ich das Drachenei? [1]
    words:
      en: minor secret, anger, angry dragon, victory points, threat level
      de: Drachenei, Wutleiste, Drachenmarker, Siegpunkte, Ei, kleines Geheimnis
