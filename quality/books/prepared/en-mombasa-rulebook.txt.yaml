# Machine-written: a large model's replies to ksr prepare. `python -m quality prepare` makes this file.
format: 1
machine_written: 'yes'
rules:
  - digest: 2a2f054b07a2
    title:
      en: Contents of the box
      de: Inhalt der Schachtel
    questions:
      en: |
        What pieces should be in the box? [1]
        How many trading posts are there of each color? [9]
        How many starting action cards does each player color have? [4]
        How many coins come with the game, and in which values? [7]
        How many bonus markers are there per color? [11]
      de: |
        Welches Spielmaterial gehört in die Schachtel? [1]
        Wie viele Handelsposten gibt es pro Farbe? [9]
        Wie viele Startkarten hat jede Spielerfarbe? [4]
        Wie viele Bonusmarker gibt es pro Farbe? [11]
    words:
      en: contents, inventory, missing pieces, parts list, tokens, houses
      de: Spielmaterial, Handelsposten, Aktionskarten, Bonusmarker, Inhalt, fehlende Teile
  - digest: 7f13b1c307fe
    title:
      en: Goal and historical setting
      de: Spielziel und historischer Hintergrund
    questions:
      en: |
        What is the goal of the game? [1]
        Do I win by having the most money? [1]
        Which four companies can players get shares in? [1]
      de: |
        Was ist das Ziel des Spiels? [1]
        Von welchen Kompanien kann man Anteile erwerben? [1]
    words:
      en: objective, aim, how to win, theme, stocks
      de: Spielziel, Handelskompanien, Anteile, Aktien, Thema, gewinnen
  - digest: b030dc4c441e
    title:
      en: Setting up board and company tracks
      de: Spielplan und Kompanieleisten aufbauen
    questions:
      en: |
        Which company tracks should we use for our first game? [12]
        Which track goes with which company in the first game? [13]
        How do I know which two track halves belong together? [5]
        Do we need the track cards in our first game? [11]
        How do we start setting up the board? [9]
        What do the letter and number on a company track mean? [4]
        Must the IDs in both corners of a track match? [5]
        Where does the game board go? [9]
        What do we do with the 4 track cards during setup? [10]
        Where are the company tracks placed? [12]
        At which edge does track A1 go? [13]
        Which tracks do Cape Town, Saint-Louis and Cairo get? [13]
        Which side of the share tracks is face up for beginners? [12]
        We are setting up for the first time and the long strips are printed on both sides, which sides do we use? [12]
        I joined two puzzle pieces and one corner says A1 while the other says A2, is that track assembled wrong? [5]
        We finished setting up our first game and four cards showing tracks are left over, what are they for? [11]
      de: |
        Welche Kompanieleisten nehmen wir im ersten Spiel? [12]
        Welche Leiste gehört zu welcher Kompanie? [13]
        Wie setzt man die Leisten richtig zusammen? [5]
        Brauchen wir die Leistenkarten in der ersten Partie? [11]
    words:
      en: setup, beginner game, share tracks, stock tracks, assemble, puzzle pieces, recommended layout
      de: Kompanieleisten, Leistenkarten, Spielplan, Aufbau, erste Partie, Aktienleiste, zusammenstecken
  - digest: 304d8ae7bb70
    title:
      en: Filling the company bases
      de: Kompaniebasen bestücken
    questions:
      en: |
        Where do the little houses go at the start? [2]
        How many trading posts does each company start with? [2]
        Which color belongs to which company? [2]
        Do the coin symbols in a base start covered? [3]
        Do players get their own trading posts at setup? [2]
        Does a track stay with the same company for the whole game? [1]
        What is meant by the Mombasa track or the Saint-Louis track? [1]
        Can a company track change its company during the game? [1]
        Where are the black trading posts placed in setup? [2]
        Which company do the red, white and orange trading posts belong to? [2]
        Must every space of a company base be filled in setup? [3]
        Do any trading posts start in the regions on the map? [2]
        We handed each player the houses of one color at the start, should they be on the board instead? [2]
        While setting up we left the base spaces with coins printed on them empty, should those get a house too? [3]
        The rules keep talking about the Mombasa track but our strips only show letters and numbers, which one is it? [1]
      de: |
        Wohin kommen die Handelsposten beim Aufbau? [2]
        Welche Farbe gehört zu welcher Kompanie? [2]
        Werden die Münzsymbole in der Basis zu Beginn abgedeckt? [3]
        Welche Leiste ist die Mombasa-Leiste? [1]
    words:
      en: setup, houses, huts, buildings, headquarters, home area, starting position
      de: Handelsposten, Kompaniebasis, Kompanieleiste, Münzsymbol, Häuschen, Aufbau, Hauptquartier
  - digest: c25e1b391e1e
    title:
      en: Building the action card stack
      de: Aktionskartenstapel vorbereiten
    questions:
      en: |
        How do we set up the action card deck? [1]
        Do we shuffle all the action cards together? [1]
        What are the letters in the corner of the action cards for? [1]
        Which letter goes on top of the draw pile? [4]
        Which cards go on the bottom of the deck? [2]
        In what order are the A, B, C, D and E cards stacked? [4]
        Is each letter of action cards shuffled separately? [3]
        How many E cards are there? [2]
        How many D cards go in the stack? [3]
        How many A, B and C action cards are there? [4]
        Where does the action card stack go? [2]
        Is the action card deck face up or face down? [2]
        What is the action card stack? [5]
        Where is the discard pile for action cards? [6]
        We mixed all 44 cards into one pile and then noticed letters in the corners, should we have sorted them first? [1]
        I built the deck and the E cards came out first, did I stack the piles the wrong way round? [2]
        We have five piles of cards marked A to E on the table, how do they become one draw deck? [4]
      de: |
        Wie wird der Aktionskartenstapel vorbereitet? [1]
        Werden alle Aktionskarten zusammen gemischt? [1]
        Welcher Buchstabe liegt im Stapel oben? [4]
        Wohin kommt der Ablagestapel der Aktionskarten? [6]
    words:
      en: deck, draw pile, setup, market deck, seeding, deck order
      de: Aktionskartenstapel, Aktionskarten, Buchstaben, Ablagestapel, Nachziehstapel, mischen, sortieren
  - digest: 16c40e05ea7e
    title:
      en: Initial card display and bank
      de: Erste Kartenauslage und Bank
    questions:
      en: |
        How many cards are laid out in the market at the start? [1]
        In what order do we fill the card display at setup? [2]
        Is it right that B cards are already showing at the start? [3]
        Do the cards for sale go face up? [2]
        Where do we keep the money? [4]
        How many spaces does the card display have? [1]
        Where do the cards for the first display come from? [1]
        Which column of the card display is filled first? [2]
        Is each display column filled from top to bottom? [2]
        How can I check that the card display is set up correctly? [3]
        Which letters should be in the left column after setup? [3]
        What values do the coins have? [4]
        What is the bank? [5]
        We dealt the opening market row by row from left to right, should it have been done by columns instead? [2]
        After setup there are three B cards in the left column of the market, did we make a mistake? [3]
        We are setting up and have a pile of ones and fives, where does that money go during the game? [4]
      de: |
        Wie viele Karten kommen zu Beginn in die Auslage? [1]
        In welcher Reihenfolge wird die Kartenauslage beim Aufbau gefüllt? [2]
        Dürfen am Anfang schon B-Karten ausliegen? [3]
        Was ist die Bank? [5]
    words:
      en: market, offer, card row, setup, deal, money, cash pool
      de: Kartenauslage, Spalte, Bank, Münzen, Markt, Geldvorrat, Aufbau
  - digest: c6d11ba2358a
    title:
      en: Coins on the round track
      de: Münzen auf der Rundenleiste
    questions:
      en: |
        Do we put money on the round track at setup? [1]
        Which round spaces get coins? [1]
        Does the first round space get any coins? [1]
        Does the money on the round track depend on the player count? [1]
        Is the round track set up differently with two players? [1]
        Is space 1 of the round track left empty? [1]
        Where do the coins for the round track come from? [1]
        How are spaces 2 to 7 of the round track filled? [1]
        What determines how many coins go on each round space? [1]
        Does the last round space get coins too? [1]
        We put coins on all seven round spaces when setting up, should the first one have stayed empty? [1]
        Last time we were four and today only two, does the money on the round spaces change? [1]
        We are setting up and see a row of spaces numbered one to seven, does anything go on them? [1]
      de: |
        Auf welche Felder der Rundenleiste kommen Münzen? [1]
        Bleibt Feld 1 der Rundenleiste leer? [1]
        Hängen die Münzen auf der Rundenleiste von der Spielerzahl ab? [1]
        Woher kommen die Münzen für die Rundenleiste? [1]
    words:
      en: money, setup, player count, round counter, turn track, pounds
      de: Rundenleiste, Münzen, Spielerzahl, Bank, Geld, Rundenanzeige, Aufbau
  - digest: 29545f4c6896
    title:
      en: Coins for two players
      de: Münzen bei zwei Spielern
    questions:
      en: |
        How many coins go on the round track with two players? [1]
        How do I set up the round track for two? [2]
        Do we stack coins on the round track in a two-player game? [2]
        Does every round space get money with two players? [2]
        Which coins do we use on the round track for two players? [1]
        How many coins per round space in a 2-player game? [2]
        What value are the round track coins in a 2-player game? [1]
        How many round track spaces are filled with two players? [2]
        How much money in total is on the round counter for two? [1]
        Does any round space stay empty in a 2-player game? [2]
        There are just two of us and the picture shows stacks on the round track. How many coins do we put there? [2]
        We are setting up for two and have taken twelve coins for the round spaces. Is that too many? [1]
        My wife and I are preparing the round track. Can we use any coins or must they be ones? [1]
      de: |
        Wie viele Münzen kommen zu zweit auf die Rundenleiste? [1]
        Wie verteilt man die Münzen bei zwei Spielern? [2]
        Welche Münzen nimmt man zu zweit für die Rundenleiste? [1]
        Bekommt zu zweit jedes Rundenfeld eine Münze? [2]
    words:
      en: two players, setup, money, pounds, round counter
      de: Rundenleiste, Münzen, zwei Spieler, zu zweit, Aufbau
  - digest: 3700cf7e0548
    title:
      en: Coins for three players
      de: Münzen bei drei Spielern
    questions:
      en: |
        How many coins go on the round track with three players? [1]
        How do I set up the round track for three? [2]
        Which round spaces get two coins with three players? [2]
        Which round spaces get only one coin with three players? [3]
        Does every round space get the same money in a three-player game? [3]
        What value are the round track coins in a 3-player game? [1]
        How do we split nine coins over the round track for three? [2]
        How many coins go on the even round spaces with three players? [2]
        How many coins go on the odd round spaces with three players? [3]
        What goes on round space 7 in a 3-player game? [3]
        There are three of us, with nine coins and six round spaces. How are we meant to divide them up? [2]
        Setting up for three, I put two coins on every round space. My friend says some get just one, which ones? [3]
        We usually play with four but tonight there are three. How many coins do we need for the round track? [1]
      de: |
        Wie viele Münzen kommen zu dritt auf die Rundenleiste? [1]
        Auf welche Felder kommen zu dritt zwei Münzen? [2]
        Auf welche Felder kommt zu dritt nur eine Münze? [3]
        Wie baut man die Rundenleiste für drei Spieler auf? [2]
    words:
      en: three players, setup, money, pounds, alternating, round counter
      de: Rundenleiste, Münzen, drei Spieler, zu dritt, Aufbau, abwechselnd
  - digest: 442d009d8ac6
    title:
      en: Four-player coins and book display
      de: Münzen zu viert und Bücherauslage
    questions:
      en: |
        How many coins go on the round track with four players? [1]
        How do we set up the books? [3]
        How many books are face up at the start? [4]
        Do we mix the A, B and C books together? [3]
        Can any book go on any space of the display? [4]
        How many coins per round space in a 4-player game? [2]
        Which coins do we use on the round track for four? [1]
        How many book tiles are there? [3]
        Where does the book supply go? [3]
        Is the book supply face up or face down? [3]
        How many tiles of each letter go in the book display? [4]
        How do we fill the book market at setup? [4]
        We have a big heap of little book tiles with letters on the back. Do we shuffle them into one pile? [3]
        Four of us are setting up and have reached the round track. How many coins go on each space? [2]
        I am filling the book spaces on the board and have only used A tiles. Should there be B and C too? [4]
      de: |
        Wie viele Münzen kommen zu viert auf die Rundenleiste? [1]
        Wie werden die Bücher sortiert? [3]
        Wie viele Bücher liegen am Anfang offen? [4]
        Auf welche Felder der Auslage kommen die Bücher? [4]
    words:
      en: four players, setup, book market, bookkeeping tiles, money, ledger
      de: Rundenleiste, Münzen, Buchplättchen, Bücherauslage, Büchervorrat, zu viert, Aufbau
  - digest: 191e6fd57f7d
    title:
      en: Placing the bonus tiles
      de: Bonusplättchen bereitlegen
    questions:
      en: |
        Where do the bonus tiles go at setup? [1]
        How many bonus tiles are there? [1]
        Are the bonus tiles face up? [1]
        Do we leave space for an action card discard pile? [8]
      de: |
        Wohin kommen die Bonusplättchen? [1]
        Wie viele Bonusplättchen gibt es? [1]
        Brauchen wir Platz für einen Ablagestapel? [8]
    words:
      en: table layout, preparation, special tiles, discards
      de: Bonusplättchen, Ablagestapel, Aktionskarten, Aufbau
  - digest: d73a1e3ed731
    title:
      en: Each player's starting material
      de: Startmaterial der Spieler
    questions:
      en: |
        How much money do I start with? [8]
        What does each player get at the beginning? [1]
        How many cards are in my starting hand? [3]
        Is my hand secret? [3]
        Where do my markers start on the company tracks? [4]
        Where does the ink jar go at first? [7]
        Where does my diamond start? [5]
        Do I need room around my player board? [2]
        Which starting action cards are mine? [3]
        How many track markers do I have? [4]
        Do I put a marker on every company's track? [4]
        Where is the diamond marker placed at setup? [5]
        How many ink jar markers do I get? [6]
        How many pounds do I take from the bank at setup? [8]
        We have finished setting up and everyone has just a single coin. Is that really all the starting money? [8]
        I have a little ink pot piece and can't see where it belongs during setup. Where do I put it? [7]
        I have nine cards in my color. Do I shuffle them into a deck or take them all in hand? [3]
      de: |
        Mit wie viel Geld startet man? [8]
        Wie viele Startkarten bekomme ich? [3]
        Wohin kommen meine Marker auf den Kompanieleisten? [4]
        Wo startet der Diamantmarker? [5]
        Wohin kommt das Tintenfass am Anfang? [7]
    words:
      en: starting money, opening hand, player mat, inkwell, personal supply, cash
      de: Spielertableau, Startkarten, Diamantmarker, Tintenfass, Pfund, Startgeld, Kompanieleiste
  - digest: 7d847c2013b2
    title:
      en: Bonus markers for two players
      de: Bonusmarker bei zwei Spielern
    questions:
      en: |
        How many bonus markers do we get with two players? [2]
        Do I use three workers in a two-player game? [2]
        Where do I keep my bonus markers? [1]
        Do I start the game with bonus markers? [1]
        Are bonus markers shared or does each player have their own? [1]
        What is the number of bonus markers in a 2-player game? [2]
        Do both players get the same number of bonus markers in a game for two? [2]
        Which color of bonus markers do I take? [1]
        Do bonus markers go on or beside my player board? [1]
        When do I receive my bonus markers? [1]
        There are only two of us and we have several bonus markers in each color. How many do we each take? [2]
        I have been handed my bonus markers during setup. Do they go on the main board or stay with me? [1]
        We played a two-player game with two bonus markers each. Should we have had one more apiece? [2]
      de: |
        Wie viele Bonusmarker bekommt man zu zweit? [2]
        Wohin lege ich meine Bonusmarker? [1]
        Hat jeder eigene Bonusmarker? [1]
        Spielt man zu zweit mit drei Bonusmarkern? [2]
    words:
      en: workers, two players, action tokens, pawns, worker placement
      de: Bonusmarker, zwei Spieler, Spielertableau, zu zweit, Arbeiter
  - digest: 2a9660420c8d
    title:
      en: Bonus markers and spares
      de: Bonusmarker und übrige Marker
    questions:
      en: |
        How many bonus markers do we get with three players? [1]
        How many workers does each player have in a four-player game? [1]
        What are the extra bonus markers for? [2]
        Do I get a third bonus marker with three or four players? [1]
        What do we do with leftover bonus markers? [2]
        Do three and four players use the same number of bonus markers? [1]
        Do spare bonus markers go back in the box? [2]
        Which company track needs the spare bonus markers? [2]
        Do the spare markers matter without track B2? [2]
        Four of us are setting up and there are more bonus markers than we expected. How many does each take? [1]
        Each color has bonus markers left over after setup. Did we miss something or do they go in the box? [2]
        We played with three bonus markers each as a couple, and now a third person joins. Is it still three? [1]
      de: |
        Wie viele Bonusmarker bekommt man zu dritt oder zu viert? [1]
        Wofür sind die übrigen Bonusmarker? [2]
        Kommen überzählige Bonusmarker in die Schachtel? [2]
        Bei welcher Kompanieleiste braucht man die zusätzlichen Bonusmarker? [2]
    words:
      en: workers, three players, four players, leftover, extra tokens, unused pieces
      de: Bonusmarker, Kompanieleiste B2, Schachtel, zu dritt, zu viert, übrig, Arbeiter
  - digest: b9c929733b82
    title:
      en: Game goal and variable setup
      de: Spielziel und variabler Aufbau
    questions:
      en: |
        What is the goal of the game? [2]
        How do shares become more valuable? [3]
        What is money used for during the game? [5]
        When do I earn most of my money? [6]
        Which steps change in the variable setup for experienced players? [1]
      de: |
        Was ist das Ziel des Spiels? [2]
        Wie steigt der Wert meiner Anteile? [3]
        Wofür brauche ich während des Spiels Geld? [5]
        Welche Schritte ändern sich beim variablen Aufbau? [1]
    words:
      en: how to win, objective, victory points, stock price, advanced setup, overview
      de: Pfund, Anteile, Handelsposten, Kompanien, variabler Aufbau, Spielziel, gewinnen
  - digest: c5618e403e08
    questions:
      en: |
        Who goes first? [3]
        Who gets which 1 expansion card at the start? [4]
        How many cards does each player start with? [9]
        What do we do with the leftover 1 expansion cards? [10]
        Does my cash count toward my final score? [2]
        Is money on hand added to my total? [2]
        Who gets the first player marker at setup? [3]
        Are the 1-expansion cards dealt at random or by seat? [4]
        Which 1-expansion card does the first player receive? [5]
        Who is the second player? [6]
        Do the third and fourth players get a 1-expansion card? [7]
        Does the 1-expansion card go into my hand? [9]
        Do spare 1-expansion cards go back in the box? [10]
        I have only nine cards in my color but everybody says we start with ten, which one am I missing? [9]
        There are four small expansion cards with different marks in the corner, how do we hand them out? [5]
        We are playing with two and have two of the 1 expansion cards left, do they go into the deck? [10]
      de: |
        Wer wird Startspieler? [3]
        Wer bekommt welche „1“-Ausbreitungskarte? [4]
        Mit wie vielen Karten startet jeder? [9]
        Zählt Bargeld bei der Endwertung? [2]
    words:
      en: starting player, seat order, setup, opening hand, tenth card, money
      de: Startspielermarker, Ausbreitungskarte, Startkarten, Bargeld, Sitzreihenfolge, Starthand
  - digest: 25deee95bfb0
    title:
      en: Assigned starting tiles and their icons
      de: Feste Startplättchen und ihre Symbole
    questions:
      en: |
        Who gets which starting tile? [1]
        What do the symbols on my starting tile mean? [7]
        What are the three icons in a row on the starting tile? [8]
        Is the book on my starting tile a real book? [9]
        What do we do with unused starting tiles? [6]
        In what order are the specific starting tiles handed out? [1]
        Which starting tile does the first player receive? [2]
        Which starting tile goes to the second player? [3]
        Which starting tiles do the third and fourth players get? [4]
        Do spare starting tiles go back in the box? [6]
        Does the starting tile show an ink jar icon? [10]
        Where do I see my starting bonus? [11]
        My starting tile has three little pictures of goods side by side, what are they supposed to tell me? [8]
        We handed out three starting tiles and seven are left on the table, are they used later on? [6]
        I sit to the left of the first player, is there a particular starting tile meant for me? [3]
      de: |
        Wer bekommt welches Startplättchen? [1]
        Was bedeuten die Symbole auf dem Startplättchen? [7]
        Wofür stehen die drei Symbole in einer Reihe auf dem Startplättchen? [8]
        Was passiert mit übrigen Startplättchen? [6]
    words:
      en: start tile, symbols, seat order, leftover tiles, inkwell, preset
      de: Startplättchen, Startbonus, Startbuch, Tintenfass, Symbole, Sitzreihenfolge
  - digest: 5bb21bf33ea7
    title:
      en: Random tracks and starting tile placement
      de: Zufällige Leisten, Startplättchen platzieren
    questions:
      en: |
        How do we pick the company tracks at random? [2]
        What are the track cards for? [5]
        Which half of a track card counts? [5]
        How does my starting bonus work? [7]
        Where does my starting tile go? [9]
        Where does the ink jar start? [10]
        Are the track cards shuffled face down? [2]
        What are the arrows on the track cards for? [3]
        When are the track cards flipped face up? [4]
        Which company track goes on each edge in later games? [5]
        Do the track cards stay on the table? [6]
        How many tracks does a starting bonus refer to? [7]
        What does a starting bonus of 3 on the Mombasa track mean? [8]
        What is the envelope space on the player board for? [9]
        This is our second game and we want different company strips, how do we decide which goes where? [3]
        The track card shows one track on each end, which of the two do we put at that edge? [5]
        My starting tile shows a company flag with a 3, do I move my marker there before we begin? [7]
      de: |
        Wie werden die Kompanieleisten zufällig bestimmt? [2]
        Welche Hälfte der Leistenkarte gilt? [5]
        Wie funktioniert der Startbonus? [7]
        Wohin kommt mein Startplättchen? [9]
        Wo startet das Tintenfass? [10]
    words:
      en: variable setup, randomize, share tracks, second game, inkwell, head start
      de: Leistenkarten, Kompanieleiste, Startbonus, Startplättchen, Tintenfass, zufälliger Aufbau, Briefumschlag
  - digest: '348234279829'
    title:
      en: Counting shares and share value
      de: Anteile zählen und bewerten
    questions:
      en: |
        How do I get shares in a company? [2]
        How much is a share worth? [4]
        Do I add up the share numbers I passed on a track? [2]
        Do shares on cards count too? [3]
        Does share value depend on houses on the map or coins in the base? [4]
        Can I own shares in several companies? [1]
        Do I have to land exactly on a share space? [2]
        Can I advance on every company track? [1]
        What does a share icon on a company track mean? [2]
        How many shares do I own between two share icons? [2]
        Which cards give an additional share? [3]
        What do the coin icons in a company base mean? [4]
        How does a company's share price go up? [4]
        Are track shares and card shares added together? [6]
        What is a share worth with 6 coin icons visible? [7]
        My marker has passed the 1, 2 and 3 share symbols on the Cairo track, do I own three or six? [2]
        Eight red houses are on the map but only five coins show in the base, what is one share worth? [4]
        I bought a card with a small Cape Town share printed on it, is that added to my shares from the track? [6]
      de: |
        Wie bekomme ich Anteile einer Kompanie? [2]
        Wie viel ist ein Anteil wert? [4]
        Werden die Anteilssymbole auf der Leiste addiert? [2]
        Zählen Anteile auf Karten mit? [3]
    words:
      en: stocks, stock price, worth, invest, houses, uncovered coins, cumulative
      de: Anteile, Anteilswert, Kompanieleiste, Münzsymbole, Kompaniebasis, Aktien, Kurs
  - digest: 99ea3c087431
    questions:
      en: |
        What counts toward my final score? [1]
        Who wins the game? [4]
        How many starting tiles do I get to choose from? [7]
        Which cards start in my resting slots? [14]
        Can I choose which starting card goes in which resting slot? [16]
        What do I score if my diamond marker is between two values? [2]
        How does the book track score? [3]
        Do shares of all 4 companies count in my total? [1]
        Which value on the diamond track counts? [2]
        Which value counts for my ink jar marker? [3]
        What happens to the starting tile I do not choose? [9]
        Is the starting tile chosen secretly? [9]
        When are the chosen starting tiles revealed? [10]
        Do the 3 cards on my starting tile come from my hand? [14]
        Are the starting resting cards face up? [15]
        When do I receive my starting bonus? [18]
        What are 7 shares worth with 6 coin icons? [18]
        My diamond stopped between two numbers at the end of the game, do I get the lower or the higher one? [2]
        My starting tile shows three cards, do I play those in round one or put them above my board? [15]
        We were each dealt two starting tiles, may I wait to see what the others take before choosing? [10]
      de: |
        Was zählt zur Endwertung? [1]
        Wer gewinnt das Spiel? [4]
        Aus wie vielen Startplättchen darf ich wählen? [7]
        Welche Karten kommen zu Beginn in die Ablageplätze? [14]
        Welcher Wert zählt auf der Diamantenleiste? [2]
    words:
      en: final score, victory points, winner, draft, discard piles, setup, inkwell
      de: Endwertung, Anteile, Diamantenleiste, Buchhaltungsleiste, Startplättchen, Startbonus, Sieger, Ablageplätze
  - digest: 5682002570a2
    no_rule: 'yes'
  - digest: 731dcef32a59
    title:
      en: Rounds and phases
      de: Runden und Phasen
    questions:
      en: |
        How many rounds does the game last? [1]
        What are the phases of a round? [2]
        When does the game end? [6]
        Do we do the preparation phase after the last round? [6]
        Does the number of rounds change with the player count? [1]
        How many phases does each round have? [2]
        Which phase starts a round? [3]
        What comes after the Planning phase? [4]
        What is the third phase of a round? [5]
        When is the final scoring? [6]
        Is round 7 the last round? [1]
        Everybody has passed in round seven, do we refill the cards again or go straight to counting up? [6]
        We are playing with only two people, do we still play the full seven rounds? [1]
        We have all finished our actions in the first round, which step of the round comes next? [5]
      de: |
        Wie viele Runden werden gespielt? [1]
        Aus welchen Phasen besteht eine Runde? [2]
        Wann endet das Spiel? [6]
        Gibt es nach Runde 7 noch eine Vorbereitungsphase? [6]
    words:
      en: game length, round structure, sequence of play, last round, game over, cleanup
      de: Runden, Planungsphase, Aktionsphase, Vorbereitungsphase, Schlusswertung, Spielende, Rundenablauf
  - digest: b46c3ce0a6e3
    title:
      en: Placing cards in action slots
      de: Karten in Aktionsplätze legen
    questions:
      en: |
        How many cards can I play each round? [10]
        Do we choose our cards at the same time? [1]
        Do I play my cards face down or face up? [5]
        Can I put two cards in one slot? [9]
        How many card slots do I start with? [8]
        Where do I put the cards I want to play? [5]
        What are the steps of the Planning phase? [1]
        Is there a turn order in the Planning phase? [1]
        When are the planned cards turned face up? [3]
        What is the action area? [5]
        When do I use the cards I placed? [6]
        Do my planned cards decide which actions I can perform? [7]
        Which action slots are available at the start? [8]
        How many cards does an action slot hold? [9]
        My board shows five places along the bottom but only three are colored, how many cards may I play in round one? [8]
        I want to see what the first player lays down before I pick my cards, can I wait for that? [1]
        I have two banana cards and would like to stack them in the same slot, is that allowed? [9]
      de: |
        Wie viele Karten darf ich pro Runde auslegen? [10]
        Planen alle gleichzeitig? [1]
        Werden die Karten verdeckt gelegt? [5]
        Dürfen zwei Karten in einen Aktionsplatz? [9]
    words:
      en: programming, secret selection, play cards, card limit, same time, hidden
      de: Planungsphase, Aktionsplatz, Aktionsbereich, verdeckt, gleichzeitig, Karten ausspielen, Kartenslot
  - digest: 5f1e068eb6d8
    title:
      en: Unlocking additional action slots
      de: Zusätzliche Aktionsplätze freischalten
    questions:
      en: |
        How do I get a fourth card slot? [1]
        What is the most cards I can ever play in a round? [2]
        How do I unlock the fifth slot? [1]
        Do I have to land exactly on the space to unlock a slot? [1]
        When do I put a card in a newly unlocked slot? [2]
        How many additional action slots are there? [1]
        Which tracks unlock action slots? [1]
        Does the diamond track give an extra slot? [1]
        Does the bookkeeping track give an extra slot? [1]
        How many more cards does each unlocked slot allow? [2]
        Can I place 5 cards in the Planning phase? [2]
        My friend is suddenly playing four cards per round while I have three, how do I get that too? [1]
        My diamond jumped past the space with the card symbol without stopping, do I still get the extra slot? [1]
        I unlocked a new slot in the middle of the action phase, can I add a card right now? [2]
      de: |
        Wie schalte ich den vierten und fünften Aktionsplatz frei? [1]
        Wie viele Karten kann ich höchstens auslegen? [2]
        Muss ich das Feld zum Freischalten genau treffen? [1]
        Wann darf ich einen neuen Aktionsplatz belegen? [2]
    words:
      en: fourth slot, fifth slot, extra card, maximum, more cards, open up
      de: Aktionsplatz, freischalten, Diamantenleiste, Buchhaltungsleiste, vierte Karte, fünfte Karte, Extraslot
  - digest: c6c7e192925e
    title:
      en: Why slot choice matters
      de: Warum die Platzwahl wichtig ist
    questions:
      en: |
        Does it matter which slot I play a card in? [7]
        Where do my cards go after I have used them? [3]
        Do I get all my played cards back each round? [6]
        How many discard piles can I pick up per round? [6]
        Can I use cards that are above my board? [5]
        Can I choose which pile a played card goes to? [3]
        Can any card go in any slot? [1]
        Which resting slot is an action slot linked to? [2]
        When do cards move up to the resting slots? [3]
        What is a resting deck? [4]
        Do cards pile up in a resting slot over several rounds? [4]
        Are cards in resting decks active? [5]
        How do I recover cards from a resting deck? [6]
        Can I take back cards from two resting decks? [6]
        I played a coffee card in the left slot, can I put it on the right pile with my other coffee afterwards? [3]
        My hand is almost empty and I have three piles above my board, may I pick them all up? [6]
        There is a banana card lying face up on top of my board, can I spend it this round? [5]
      de: |
        Ist es wichtig, in welchen Aktionsplatz ich eine Karte lege? [7]
        Wohin kommen meine gespielten Karten? [3]
        Wie viele Ablagestapel darf ich pro Runde zurücknehmen? [6]
        Darf ich Karten aus den Ablagestapeln benutzen? [5]
    words:
      en: discard piles, pick up, get cards back, column, retrieve, cooldown
      de: Aktionsplatz, Ablageplatz, Ablagestapel, zurücknehmen, inaktiv, Spalte, Karten zurückbekommen
  - digest: de1d11f63790
    title:
      en: Last rounds and fewer cards
      de: Letzte Runden und weniger Karten
    questions:
      en: |
        Do I have to fill all my card slots? [2]
        Can I play fewer than three cards? [2]
        Does it matter which slot I use in the last two rounds? [1]
        Will I get back the cards I play in round 6? [1]
        What if I have fewer cards in hand than slots? [2]
        May I leave an action slot empty? [2]
        Is there a minimum number of cards in the Planning phase? [2]
        From which round on is the slot choice irrelevant? [1]
        Can cards placed in round 6 be played again in round 7? [1]
        Why do slots not matter in rounds 6 and 7? [1]
        I have four slots but want to save my good cards for next round, can I play only two? [2]
        It is round six and I want to use my best card now and again in the final round, is that possible? [1]
        We are planning the last round and Tom is agonizing over which column to use, does it make any difference? [1]
      de: |
        Muss ich alle Aktionsplätze belegen? [2]
        Darf ich weniger als drei Karten legen? [2]
        Ist die Platzwahl in Runde 6 und 7 egal? [1]
        Bekomme ich Karten aus Runde 6 noch zurück? [1]
    words:
      en: empty slot, minimum, final round, hold back, optional, fill every slot
      de: Planungsphase, Aktionsplätze, weniger Karten, letzte Runde, leer lassen, Runde 6
  - digest: 32e72bba709d
    title:
      en: Revealing planned cards
      de: Geplante Karten aufdecken
    questions:
      en: |
        When do we reveal our cards? [1]
        Do I flip all my cards at once or one per turn? [1]
        Can I keep a planned card hidden? [1]
        Do we wait for everyone before revealing? [1]
        Can I see what the others played before the actions start? [1]
        When are the cards in the action area turned face up? [1]
        Do all players reveal simultaneously? [1]
        Must every placed card be turned face up? [1]
        What happens once everyone has placed their cards? [1]
        Are planned cards public during the action phase? [1]
        I finished choosing first and the others are still thinking, should I turn my cards over already? [1]
        My friend wants to reveal each card only when he uses it, is that how it works? [1]
        I would like to leave one card face down as a surprise for later in the round, may I? [1]
      de: |
        Wann werden die Karten aufgedeckt? [1]
        Decken alle gleichzeitig auf? [1]
        Darf ich eine geplante Karte verdeckt lassen? [1]
        Decke ich alle Karten auf einmal auf? [1]
    words:
      en: reveal, flip, show, simultaneous, hidden, secret
      de: aufdecken, Aktionsbereich, offen, umdrehen, gleichzeitig, zeigen
  - digest: 289c35a04da7
    title:
      en: Linked action and resting slots
      de: Verbundene Aktions- und Ablageplätze
    questions:
      en: |
        Which resting slot belongs to which action slot? [1]
        Does a played card go to the pile in the same column? [1]
      de: |
        Welcher Ablageplatz gehört zu welchem Aktionsplatz? [1]
        Bleibt eine gespielte Karte in derselben Spalte? [1]
    words:
      en: column, discard pile, directly above, matching pile
      de: Aktionsplatz, Ablageplatz, Spalte, senkrecht, darüber
  - digest: d08567f71bda
    title:
      en: Turn order and dropping out
      de: Zugreihenfolge und Aussteigen
    questions:
      en: |
        How many actions can I take on my turn? [4]
        Can I skip a turn and act later in the round? [4]
        Can I come back in after passing? [5]
        Who takes the first action in a round? [1]
        Can I keep taking turns after everyone else has passed? [3]
        When is the action phase over? [6]
        Do I use all my cards in one turn? [4]
        Who begins the General action phase? [1]
        Which player goes next? [2]
        Does the General action phase go clockwise? [3]
        How many turns do I get in a round? [3]
        Must I perform an action on my turn? [4]
        How do I drop out of the General action phase? [5]
        Must all players end their own action phase before the round moves on? [6]
        I want to wait and see what the others do first, can I do nothing now and act on my next turn? [4]
        Everyone else has finished and I still have two cards and a marker, may I keep going alone? [3]
        I ended my actions and then noticed a free bonus spot, can I jump back into the round? [5]
        My friend bought a card and placed a bonus marker in the same turn, is that allowed? [4]
      de: |
        Wie viele Aktionen habe ich pro Zug? [4]
        Darf ich aussetzen und später weitermachen? [4]
        Kann ich nach dem Passen wieder einsteigen? [5]
        Wer beginnt die Aktionsphase? [1]
        Wann endet die Aktionsphase? [6]
    words:
      en: pass, skip, turn order, rejoin, starting player, stall, wait
      de: allgemeine Aktionsphase, Startspieler, Uhrzeigersinn, eine Aktion, passen, aussteigen, aussetzen
  - digest: ae7dde41438d
    title:
      en: Goods types and action list
      de: Warenarten und Aktionsübersicht
    questions:
      en: |
        Which types of goods cards are there? [1]
        What unit values can goods cards have? [1]
        Which actions can I choose from on my turn? [2]
        Do I have to use all my expansion cards at once? [3]
        How many bonus markers can I place in one action? [6]
      de: |
        Welche Warenarten gibt es? [1]
        Welche Aktionen kann ich in meinem Zug wählen? [2]
        Muss ich alle Ausbreitungskarten auf einmal nutzen? [3]
    words:
      en: turn options, action overview, resources, commodities, possible moves
      de: Warenkarten, Ausbreitungskarten, Buchhalter, Diamantenhändler, Bonusmarker, Aktionsübersicht
  - digest: 50bceb506ae0
    title:
      en: Card prices and buying
      de: Kartenpreis und Kauf
    questions:
      en: |
        How much does a card in the display cost? [3]
        Does a bought card go straight to my hand? [5]
        What happens if I overpay for a card? [6]
        Is the display refilled after I buy a card? [7]
        Can I buy any card in the display? [1]
        Can I make up a card's price with money? [4]
        How many cards do I acquire with one action? [1]
        Which two values make up the card price? [3]
        What is the red crate number on the board for? [3]
        Must my total unit value match the price? [4]
        Where does an acquired card go? [5]
        Can leftover units advance company tracks? [6]
        When do new cards come into the display? [7]
        The card shows a two in a crate and the board beside it shows a one, what do I pay? [3]
        I used five bananas for a card costing three, are the other two lost? [6]
        My friend bought a card and there is a gap in the market, do we fill it now? [7]
      de: |
        Was kostet eine Karte aus der Auslage? [3]
        Kommt eine gekaufte Karte auf die Hand? [5]
        Was passiert mit überschüssigen Wareneinheiten? [6]
        Wann wird die Auslage aufgefüllt? [7]
    words:
      en: buy, purchase, cost, market, overpay, leftover, refill
      de: Karte erwerben, Kartenauslage, Kartenpreis, Kistenwert, kaufen, auffüllen, Restwert
  - digest: 57c038fa967d
    title:
      en: Example of combining coffee cards
    questions:
      en: |
        Which coffee cards could Blue use in the goods example? [2]
        Can I use just one of my two coffee cards? [2]
        What total do a 1-unit and a 3-unit coffee card make? [3]
      de: |
        Darf ich nur eine meiner zwei Kaffeekarten nutzen? [2]
        Welchen Gesamtwert ergeben 1er- und 3er-Kaffee? [3]
    words:
      en: add together, sum, separately, goods example
      de: Kaffeekarte, Gesamtwert, kombinieren, addieren, Beispiel
  - digest: a90b3b82a946
    title:
      en: Choosing and spending goods cards
      de: Warenkarten wählen und einsetzen
    questions:
      en: |
        Can I combine different goods in one action? [1]
        Do I have to use all my cards of one good at once? [2]
        Can I buy two cards with one goods action? [4]
        Can I buy a card and move on a track in the same action? [5]
        Can I do an action without having played its card? [7]
        What if I have nothing left to do? [8]
        Must goods cards be face up in my action area? [1]
        How many goods cards can I use together? [1]
        What is the minimum number of goods cards? [2]
        How is my total unit value calculated? [3]
        What can I spend goods on? [3]
        What is the maximum number of cards acquired per action? [4]
        Can I use goods only for company tracks? [5]
        Does my Planning phase limit my actions? [6]
        When must I end my action phase? [8]
        I have two coffee and two bananas out, can I add them up to buy a card costing four? [1]
        I have six cotton and see two cards costing three each, can I take both at once? [4]
        I laid out two banana cards, can I use one now and the other on my next turn? [2]
        I forgot to put down my bookkeeper while planning, can I still do that action? [7]
      de: |
        Darf ich verschiedene Waren kombinieren? [1]
        Muss ich alle Karten einer Ware auf einmal nutzen? [2]
        Darf ich mit einer Aktion zwei Karten kaufen? [4]
        Was passiert, wenn ich nichts mehr tun kann? [8]
    words:
      en: mix goods, buy, spend resources, pass, split cards, purchase limit
      de: Warenkarten, Aktionsbereich, Gesamtwert, Kompanieleiste, Waren mischen, kaufen, passen
  - digest: e3c43dfcc9e9
    title:
      en: Flipping used cards
      de: Benutzte Karten umdrehen
    questions:
      en: |
        What do I do with a card after using it? [2]
        Can I use the same card twice in a round? [3]
        Can I use cards in my resting decks? [5]
        Do I have to flip a used card? [2]
        Can I do the bookkeeper action without a bookkeeper in my action area? [4]
        How do I mark a card as used? [2]
        When is a card turned face down? [2]
        Can flipped cards still be used? [3]
        Is a diamond merchant flipped after use? [1]
        Are resting deck cards inactive? [5]
        I used my coffee card to buy something earlier, can I use it again for a track this round? [3]
        My bookkeeper is lying face up on a pile above my board, can I use him? [5]
        I just used my diamond merchant, do I discard it or leave it there turned over? [2]
      de: |
        Was mache ich mit einer benutzten Karte? [2]
        Darf ich eine Karte zweimal pro Runde nutzen? [3]
        Zählen Karten in den Ruhestapeln? [5]
        Geht die Buchhalteraktion ohne Buchhalter im Aktionsbereich? [4]
    words:
      en: spent, exhausted, turn over, reuse, discard piles, tapped
      de: umdrehen, verdeckt, Ruhestapel, Aktionsbereich, benutzt, verbraucht
  - digest: b811d55d6f25
    title:
      en: Purpose of the goods action
      de: Zweck der Warenaktion
    questions:
      en: |
        What are goods cards for? [1]
        Which action gets me new cards? [1]
        Which action advances my markers on the company tracks? [1]
      de: |
        Wofür sind Warenkarten gut? [1]
        Mit welcher Aktion bekomme ich neue Karten? [1]
    words:
      en: buy cards, coffee, bananas, cotton, shares
      de: Warenkarten, Kartenauslage, Kompanieleisten, Karten kaufen, vorrücken
  - digest: ed41c7a4502f
    title:
      en: Spending units on tracks
      de: Einheiten für Leisten einsetzen
    questions:
      en: |
        How do I move up a company track? [1]
        How many spaces do I move per good? [2]
        Can I split my goods between several companies? [4]
        Can I save leftover goods for later? [3]
        Can I advance with what is left after buying a card? [1]
        Does the type of good matter for which company I advance in? [4]
        What does one step on a company track cost? [2]
        Must I use up all units? [3]
        Can I put all units on the same track? [4]
        When do I flip my goods cards face down? [6]
        Which goods cards get flipped? [6]
        Does my turn end after advancing? [7]
        I have four coffee, can I go two steps with Cairo and two with Mombasa? [4]
        I bought a card and have one banana left over, can I move a marker with it? [1]
        I only want to use two of the three units on my card, can I keep one for next turn? [3]
      de: |
        Wie rücke ich auf einer Kompanieleiste vor? [1]
        Wie viele Felder bringt eine Wareneinheit? [2]
        Darf ich Einheiten auf mehrere Kompanien aufteilen? [4]
        Darf ich übrige Einheiten aufheben? [3]
    words:
      en: shares, stock track, invest, steps, leftover goods, move up
      de: Kompanieleiste, Wareneinheit, Leistenmarker, vorrücken, aufteilen, Anteile, Schritte
  - digest: 37444ce94b57
    title:
      en: Example of spending goods
      de: Beispiel für Wareneinsatz
    questions:
      en: |
        Where does a card bought from the display go? [1]
        Can I use a leftover goods unit to advance on a company track after buying? [2]
        What happens to the coffee cards I have spent? [3]
      de: |
        Wohin kommt eine gekaufte Karte? [1]
        Darf ich mit einer übrigen Wareneinheit auf einer Kompanieleiste vorrücken? [2]
        Was passiert mit den benutzten Kaffeekarten? [3]
    words:
      en: leftover goods, change, buy a card, purchase, remainder
      de: Kaffee, Banane, Kompanieleiste, Auslage, Karte kaufen, Rest
  - digest: bb07b5653a14
    title:
      en: Expansion points and choosing a company
      de: Ausbreitungspunkte und Wahl der Kompanie
    questions:
      en: |
        Can I split my expansion points between two companies? [6]
        Do I have to use all my expansion cards at once? [1]
        Can I save a helmet card for a later turn? [2]
        Can I expand any company, even one I have no shares in? [6]
        Does the share on an expansion card limit which company I expand? [10]
        What do the helmet cards do? [13]
        When does the share symbol on an expansion card count? [11]
        Can I expand twice in a round with separate expansion cards? [2]
        What does the number in the helmet mean? [3]
        How many points can an expansion card have? [3]
        How do I work out my total expansion value? [4]
        Do several expansion cards add together? [4]
        How many companies can I expand in one action? [5]
        Who chooses the company to expand? [6]
        Can I ignore the icon in the lower left corner when expanding? [12]
        How do trading posts get onto the map? [13]
        I have two helmet cards out and want to use one now and the other on my next turn. Can I? [2]
        I have five expansion points and would like three for red and two for black. Is that allowed? [6]
        My helmet card has an orange share in its corner. Am I forced to spread the orange company with it? [10]
      de: |
        Muss ich alle Ausbreitungskarten auf einmal nutzen? [1]
        Was bedeutet die Zahl im Helm? [3]
        Darf ich Ausbreitungspunkte auf mehrere Kompanien aufteilen? [6]
        Darf ich jede beliebige Kompanie ausbreiten? [6]
        Spielt der Anteil auf der Ausbreitungskarte beim Ausbreiten eine Rolle? [10]
    words:
      en: hat cards, explore, split points, spread, houses, territory, stock symbol
      de: Ausbreitungskarte, Ausbreitungspunkte, Helm, Kompanie, Handelsposten, aufteilen, expandieren
  - digest: 2d6dbd60bef7
    no_rule: 'yes'
  - digest: 4ec0cfcfd170
    title:
      en: Entering regions and collecting rewards
      de: Regionen betreten und Belohnungen nehmen
    questions:
      en: |
        When do I get the rewards for expanding? [8]
        Do I get the bonus of every region I enter? [2]
        Can I take region rewards in any order? [3]
        How many points does it cost to enter a region? [7]
        Where do the trading posts I place come from? [5]
        Can I collect one region's reward before moving on to the next? [1]
        Do I get rewards for regions the company was already in? [2]
        What do I do once my expansion value is used up? [1]
        Must rewards follow the order in which I entered the regions? [3]
        What is the first step of expanding? [4]
        What do I spend expansion points on? [5]
        How many regions are on the map? [6]
        Which kinds of border are there? [6]
        Does the type of border change the cost of expanding? [7]
        What does a coin symbol in a region give me? [9]
        I spread into three regions in one go. Do I collect the goodies from all three or only the last? [2]
        I entered the book region first and the money region second. Can I take the money before the books? [3]
        I want to expand the red company but have no little houses of my own. Where do I take them from? [5]
      de: |
        Wann bekomme ich die Belohnungen beim Ausbreiten? [8]
        Bekomme ich die Belohnung jeder betretenen Region? [2]
        Ist die Reihenfolge der Belohnungen egal? [3]
        Woher nehme ich die Handelsposten? [5]
        Wie viele Punkte kostet das Betreten einer Region? [7]
    words:
      en: region bonus, territory, area, houses, movement cost, money, loot
      de: Belohnung, Region, Grenze, Handelsposten, Ausbreitungspunkte, Gebietsbonus, Pfund
  - digest: 9309989edb29
    title:
      en: Diamond, track and book rewards
      de: Diamant-, Leisten- und Buchbelohnungen
    questions:
      en: |
        What do I get for a diamond symbol in a region? [1]
        Do the mine symbols give me anything when I expand? [2]
        Which company track do I move up on for a region reward? [3]
        Can I use a region's track steps on another company? [3]
        Can I add up book points from several regions? [4]
        Can I save bookkeeping points from expanding for later? [4]
        How far does my diamond marker move for a region reward? [1]
        What are the mine icons on the map for? [2]
        How many company track spaces does a region give? [3]
        What can I get with a region's bookkeeping points? [4]
        Can I take coins instead of books for a region reward? [4]
        Where do the books from region rewards come from? [4]
        I expanded black into a region that gives track steps, but I'd rather move up on red. May I choose? [3]
        I entered two regions that each show one book point. Can I combine them for a more expensive book? [4]
        The region I entered has a diamond with a little mine under it. Do I get something extra for the mine? [2]
      de: |
        Was bringt das Diamantsymbol in einer Region? [1]
        Wofür sind die Minensymbole? [2]
        Auf welcher Kompanieleiste rücke ich durch die Belohnung vor? [3]
        Darf ich Buchhaltungspunkte mehrerer Regionen zusammenzählen? [4]
    words:
      en: map symbols, region bonus, book points, share track, gem, pool points
      de: Diamantleiste, Mine, Kompanieleiste, Buchhaltungspunkte, Bücher, Regionsbonus, Kartensymbole
  - digest: db0b5ab02291
    title:
      en: Ousting and returning trading posts
      de: Handelsposten verdrängen und zurückstellen
    questions:
      en: |
        What happens when I expand into a region with another company's post? [1]
        Where does a kicked-out trading post go? [2]
        Who chooses which column an ousted post returns to? [3]
        Can a returned post cover the last space of a column again? [5]
        Can two companies share a region? [7]
        Can I put a returned post on any empty space in the base? [4]
        Do I have to oust rival trading posts? [1]
        Are ousted posts removed from the game? [2]
        Which space in a column gets the returned post? [4]
        What is a column's final space? [5]
        Does the fifth space stay uncovered for good? [5]
        Where does a post go in a completely empty column? [6]
        How many trading posts can be in one region? [7]
        When do I stand the upside-down posts upright? [7]
        What do I do with my expansion cards afterwards? [8]
        Does my turn end after expanding? [9]
        I pushed a white house off the map and want to cover the coins at the very back of an empty column. Can I? [5]
        I kicked out a red post and the biggest red shareholder wants to decide where it goes. Isn't that my choice? [3]
        I moved black into an area where orange already stands. Do both houses stay there or does orange leave? [1]
      de: |
        Was passiert mit fremden Handelsposten in einer betretenen Region? [1]
        Wohin kommt ein verdrängter Handelsposten? [2]
        Wer wählt die Spalte für den verdrängten Posten? [3]
        Darf das letzte Feld einer Spalte wieder abgedeckt werden? [5]
        Dürfen zwei Kompanien in derselben Region stehen? [7]
    words:
      en: kick out, displace, bump, take over, houses, send back, replace
      de: verdrängen, Handelsposten, Kompaniebasis, Spalte, letztes Feld, rauswerfen, zurückstellen
  - digest: 8109232f51ad
    no_rule: 'yes'
  - digest: 8d03845b1bf8
    title:
      en: Enclaves, empty and full bases
      de: Enklaven, leere und volle Basen
    questions:
      en: |
        What happens if a company runs out of trading posts? [5]
        Can I expand straight into an enclave? [3]
        Can I move houses already on the map when the base is empty? [5]
        What happens to a kicked out trading post if there is no room in its base? [7]
        Do I lose my leftover expansion points when the last house is placed? [6]
        Why do two regions show no rewards? [4]
        How many enclave regions are on the map? [1]
        What is an enclave region? [2]
        Must I enter the surrounding region before the enclave? [3]
        Do the regions around the enclaves give anything? [4]
        Can a company with an empty base be expanded? [5]
        When can a company with no trading posts left expand again? [5]
        What if the company base runs out in the middle of an expansion? [6]
        Is an ousted trading post ever removed from the game? [7]
        I placed the last Cairo house and still have three expansion points, can I use them for anything else? [6]
        There is a small area completely inside a bigger one, can I jump into it without taking the outer one? [3]
        I pushed a red house off the map but its base has no legal space free, where does it go? [7]
        All the black houses are out on the map and I want to expand Mombasa, is that possible? [5]
      de: |
        Was passiert, wenn eine Kompanie keine Handelsposten mehr hat? [5]
        Wie komme ich in eine Enklave? [3]
        Wohin kommt ein verdrängter Handelsposten, wenn in der Basis kein Feld frei ist? [7]
        Verfallen Ausbreitungspunkte, wenn die Basis leer wird? [6]
    words:
      en: houses, kicked out, displaced, no room, inner territory, supply exhausted, back in the box
      de: Enklave, Handelsposten, Kompaniebasis, verdrängen, Ausbreitungspunkte, Häuschen, rauswerfen, aufgebraucht
  - digest: 62faec1ebaa0
    title:
      en: Too few points, columns, connection
      de: Zu wenige Punkte, Spalten, Verbindung
    questions:
      en: |
        Do trading posts have to be connected to their base? [5]
        Can I expand from a house that has been cut off? [5]
        Can I expand into another company's base? [6]
        Do I have to empty one column before starting the next? [4]
        Can the last space of a base column be covered again? [2]
        What if my expansion card is too weak to enter any region? [1]
        Is a single expansion card flipped face down if its points are not sufficient? [1]
        Do I forfeit the action if my only expansion card gets me nowhere? [1]
        How many coin icons does the final space of a column show? [2]
        Which space in a company base is the most valuable? [2]
        Why empty a base column entirely? [3]
        May I empty the base columns evenly? [4]
        Does a company need an unbroken chain of regions to expand? [5]
        Does a company base count as a region? [6]
        My opponent broke the line of red houses and one is now isolated, can I still spread out from that one? [5]
        I played just one expansion card worth one point and every border costs two, what happens to the card? [1]
        A house got kicked back to its base, can we put it on the last space with the two coins? [2]
        I reached the area next to Cairo with Mombasa, can I move into the Cairo headquarters and attack it? [6]
      de: |
        Müssen Handelsposten mit ihrer Basis verbunden sein? [5]
        Darf man eine Kompaniebasis betreten? [6]
        Kann das letzte Feld einer Spalte wieder abgedeckt werden? [2]
        Was passiert, wenn meine Ausbreitungskarte für keine Region reicht? [1]
        Muss ich erst eine Spalte ganz leeren? [4]
    words:
      en: cut off, isolated, contiguous, supply line, headquarters, houses, wasted card
      de: Ausbreitungskarte, Kompaniebasis, Spalte, Verbindung, Münzsymbole, abgeschnitten, zusammenhängend, verfallen
  - digest: c93911518a87
    title:
      en: Which regions can be entered
      de: Welche Regionen erreichbar sind
    questions:
      en: |
        Where can I place a trading post when expanding? [3]
        Can I expand into a region that another company already occupies? [4]
        Can a company have two houses in the same region? [5]
        Do I have to expand next to existing trading posts? [3]
        Can I skip over a region when expanding? [3]
        Where does a company's first house on the map go? [3]
        What is the first step of entering a region? [2]
        What does directly accessible mean? [3]
        Can I always enter a region adjacent to the company's base? [3]
        Can I expand from any trading post of the expanding company? [3]
        Does another company's trading post block a region? [4]
        May I enter a region that already holds the expanding company's own post? [5]
        I am expanding Cairo and the area I want already has a black house in it, may I go there anyway? [4]
        I want the diamonds in an area far away from any red house, can Cape Town just jump there? [3]
        There is already a white house in a region, can I add a second white one to get the reward again? [5]
      de: |
        In welche Regionen darf ich eine Kompanie ausbreiten? [3]
        Darf ich eine Region betreten, in der eine andere Kompanie steht? [4]
        Dürfen zwei Handelsposten derselben Kompanie in einer Region stehen? [5]
        Darf ich beim Ausbreiten Regionen überspringen? [3]
    words:
      en: neighboring, occupied, territory, area, houses, attack, take over, jump
      de: Region betreten, direkt erreichbar, benachbart, Handelsposten, angrenzend, besetzt, Gebiet, ausbreiten
  - digest: 74740c15a85e
    title:
      en: Entry cost and placing posts
      de: Kosten und Einsetzen der Handelsposten
    questions:
      en: |
        How many expansion points does it cost to enter a region? [2]
        What do the double lines on the map mean? [3]
        How much extra does it cost to kick out another company? [4]
        Which house do I take from the base? [8]
        Can I take trading posts from any column? [7]
        Why are new trading posts placed on their side? [10]
        From where is the cost of entering a region counted? [1]
        What does a single line border cost? [2]
        How many points to cross a double line border? [3]
        Does an occupied region consume an additional expansion point? [4]
        What does a double border plus a rival trading post cost? [4]
        Where does the trading post come from when I expand? [5]
        How many trading posts are placed per region entered? [5]
        How many columns and spaces does a company base have? [6]
        Who chooses the column the trading post is taken from? [7]
        Must I take the foremost trading post of a column? [8]
        How do I place the trading post in the region? [10]
        I want to cross a double line into an area that has a black house, how many points do I need altogether? [4]
        My friend took a house from the back of a column to uncover the coins early, is that allowed? [8]
        I am expanding into three areas, can I take each house from a different column of the base? [7]
        I have only one expansion point left and the next border is drawn with two lines, can I cross it? [3]
      de: |
        Wie viele Ausbreitungspunkte kostet es, eine Region zu betreten? [2]
        Was kostet eine doppelte Grenzlinie? [3]
        Was kostet eine Region mit fremdem Handelsposten zusätzlich? [4]
        Welchen Handelsposten muss ich aus der Basis nehmen? [8]
        Darf ich die Spalte in der Basis frei wählen? [7]
    words:
      en: cost, price, occupied, kick out, houses, thick border, movement points, sideways
      de: Ausbreitungspunkte, einfache Grenze, doppelte Grenze, Handelsposten, Spalte, Kosten, besetztes Gebiet,
        Häuschen
  - digest: 1bffb57fd98e
    title:
      en: Several regions and leftover points
      de: Mehrere Regionen und übrige Punkte
    questions:
      en: |
        Can I enter more than one region in a single expansion? [2]
        Do I have to use all my expansion points? [3]
        Can I save unused expansion points for later? [3]
        Do I get a region's reward immediately when I place the house? [1]
        Is there a limit to how many houses I can place in one action? [2]
        What does a trading post standing on its edge mark? [1]
        How often can I repeat entering a region? [2]
        What happens to excess expansion points? [3]
        May I stop expanding voluntarily? [3]
        Why does the last region in the expansion example consume 3 points? [6]
        Is there an example of spending 5 expansion points on Cape Town? [8]
        I had five expansion points but only spent four, can I keep the last one for my next turn? [3]
        I could still afford another area but it would hurt a company I own, am I forced to keep expanding? [3]
        I played expansion cards worth six in total, can I spread over several areas or only into one? [2]
      de: |
        Darf ich mit einer Ausbreitung mehrere Regionen betreten? [2]
        Muss ich alle Ausbreitungspunkte verbrauchen? [3]
        Kann ich übrige Ausbreitungspunkte aufheben? [3]
        Was bedeutet ein hochkant stehender Handelsposten? [1]
    words:
      en: leftover, unused, carry over, save points, multiple areas, stop early, houses
      de: Ausbreitungspunkte, Ausbreitungswert, verfallen, Belohnung, Restpunkte, aufsparen, mehrere Gebiete
  - digest: 7b5fa441f174
    questions:
      en: |
        In the expansion example, what does entering the first region cost? [1]
        How is the first region marked as entered in the expansion example? [2]
      de: |
        Was kostet im Ausbreitungsbeispiel die erste Region? [1]
        Wie wird im Beispiel die betretene Region markiert? [2]
    words:
      en: expansion example, sample turn, house, sideways
      de: Region betreten, Ausbreitungspunkt, Handelsposten, Beispiel, einfache Grenze
  - digest: 83939a38a851
    title:
      en: Ink jar and book basics
      de: Grundlagen zu Tintenfass und Büchern
    questions:
      en: |
        What does the bookkeeper card do? [1]
        How do I move my inkwell forward? [1]
        Can my ink jar move onto a space without a book? [4]
        What are the books for? [5]
        Do I start the game with a book? [6]
        Which action advances the ink jar marker? [1]
        Does advancing on the bookkeeping track give rewards? [2]
        Which spaces of the bookkeeping track can the ink jar enter? [4]
        Do I need book tiles before I can advance? [5]
        Where do the books for my track come from? [5]
        Where is my first book? [6]
        I played my bookkeeper but the next space on my book track is empty, can I move the inkwell anyway? [4]
        I have a little ink pot on my player board and no idea how it moves, which card do I need? [1]
        My inkwell has reached my last book and is stuck, what do I have to do to get further? [5]
      de: |
        Was macht die Buchhalterkarte? [1]
        Wie ziehe ich mein Tintenfass vor? [1]
        Darf das Tintenfass auf ein Feld ohne Buch? [4]
        Habe ich zu Beginn schon ein Buch? [6]
    words:
      en: inkwell, ink pot, accountant, ledger, book track, empty space
      de: Buchhalter, Tintenfass, Buchhaltungsleiste, Buchplättchen, Bücherleiste, vorrücken
  - digest: 40e46ebdfe81
    title:
      en: Gaining and spending at once
      de: Erhalt und sofortiger Einsatz
    questions:
      en: |
        How do I get new books? [1]
        Where do bookkeeping points come from? [2]
        Can I save bookkeeping points for later? [4]
        Do I have to spend book points immediately? [3]
        Can I buy books with money or goods? [1]
        Do book points from several regions add up? [6]
        What are bookkeeping points for? [1]
        Can expanding a company give bookkeeping points? [2]
        Does a bookkeeper give bookkeeping points? [2]
        When must a bookkeeping point reward be used? [3]
        Is there a way to keep track of unspent bookkeeping points? [4]
        What does Blue take for 3 bookkeeping points in the example? [6]
        When does Blue place his acquired books in the example? [8]
        Are the taken A-books replaced in the example? [9]
        I got one book point but the book I want costs two, can I keep the point until next turn? [4]
        I expanded into three areas that each show a book point, can I spend them all together? [6]
        I have lots of cash and need another book for my track, can I simply pay for one? [1]
      de: |
        Wie bekomme ich neue Bücher? [1]
        Woher bekomme ich Buchhaltungspunkte? [2]
        Kann ich Buchhaltungspunkte aufsparen? [4]
        Werden Buchhaltungspunkte aus mehreren Regionen zusammengezählt? [6]
    words:
      en: book points, buy books, carry over, store, accumulate, ledger, accounting points
      de: Buchhaltungspunkte, Buchauslage, Bücher, Belohnung, aufsparen, Buchpunkte, sofort ausgeben
  - digest: 895a0e265c17
    title:
      en: Prices of books
      de: Preise der Bücher
    questions:
      en: |
        How much does a book cost? [2]
        What can I spend bookkeeping points on? [2]
        Can I take money instead of a book? [6]
        How many points does a C book cost? [5]
        Can I take several books at once? [2]
        Does a B book cost more than an A book? [4]
        Can I split bookkeeping points between books and pounds? [2]
        What does an A-book cost? [3]
        How many bookkeeping points for a B-book? [4]
        Can I get a C-book with 1 bookkeeping point? [5]
        How many pounds is a bookkeeping point worth? [6]
        What can I do with a leftover bookkeeping point? [6]
        I have three book points, can I take one C book and turn the last point into a coin? [2]
        None of the books on offer suits me, can I cash in all my book points for money instead? [6]
        My friend says books cost one, two and three points for A, B and C, is that correct? [4]
      de: |
        Wie viele Buchhaltungspunkte kostet ein Buch? [2]
        Was kostet ein C-Buch? [5]
        Kann ich für Buchhaltungspunkte Geld nehmen? [6]
        Darf ich Buchhaltungspunkte aufteilen? [2]
    words:
      en: price, book points, money, cash in, convert, buy, coins
      de: Buchhaltungspunkte, A-Buch, B-Buch, C-Buch, Pfund, Kosten, in Geld umtauschen
  - digest: 75a2d2c69665
    title:
      en: When and where books go
      de: Wann und wohin Bücher kommen
    questions:
      en: |
        When do I put new books on my track? [1]
        Can I place a book anywhere on my track? [3]
        What does the crossed out A mean? [5]
        Do books have to go on the next free space? [3]
        Can I keep a book aside and place it later? [2]
        Can I use a new book in the same turn I get it? [1]
        Are acquired books placed immediately or at the end of the turn? [1]
        Must I use up all bookkeeping points before placing books? [1]
        Where do acquired books go? [2]
        May I leave gaps when placing books? [3]
        Can an A-book go on an empty space with a crossed out A? [5]
        Which spaces take only B- and C-books? [5]
        My next free space shows an A with a cross through it and I only bought an A book, can it go there? [5]
        I got a difficult C book and want to put it far ahead on my track, is that allowed? [3]
        I took two books and do not know yet where they fit, can I hold them until next round? [2]
      de: |
        Wann lege ich neue Bücher auf meine Leiste? [1]
        Darf ich ein Buch auf ein beliebiges Feld legen? [3]
        Was bedeutet das durchgestrichene A? [5]
        Darf ich ein Buch aufheben und später legen? [2]
    words:
      en: gaps, next free slot, placement, X symbol, book track, hold back
      de: Bücher legen, Buchhaltungsleiste, durchgestrichenes A, Zugende, Lücke, platzieren
  - digest: 648feecd8f88
    title:
      en: Book requirements, gaps and permanence
      de: Buchanforderungen, Lücken und Umlegen
    questions:
      en: |
        Can I move or rearrange books after placing them? [7]
        Can I remove a book from my track? [7]
        Can my ink jar skip an empty space? [5]
        What do the symbols at the top of a book mean? [3]
        Do I have to fill my book track in order? [6]
        Can I complete several books at once? [4]
        Do I need books to advance on the bookkeeping track? [1]
        Where does a book show its requirements? [3]
        Which cards count for meeting a book's requirements? [3]
        Why put books with similar requirements next to each other? [4]
        Why fill the bookkeeping track from front to back? [5]
        May I place a book farther up the track? [6]
        Is a placed book permanent? [7]
        I put a book in a bad spot two rounds ago, can I swap it with the one next to it? [7]
        I left a gap between two books on my track, can my inkwell jump over the hole? [5]
        My next book shows bananas and I have banana cards only in my hand, does that fulfill it? [3]
      de: |
        Darf ich gelegte Bücher umlegen oder entfernen? [7]
        Darf das Tintenfass leere Felder überspringen? [5]
        Womit erfülle ich die Anforderungen eines Buchs? [3]
        Muss ich die Leiste der Reihe nach füllen? [6]
    words:
      en: rearrange, swap books, gap, jump over, conditions, inkwell, relocate
      de: Anforderungen, Aktionsbereich, Buchhaltungsleiste, leere Felder, überspringen, umlegen, Lücke
  - digest: 74c3e00616cf
    title:
      en: Covering, refilling and flipping books
      de: Bücher überdecken, nachlegen, umdrehen
    questions:
      en: |
        Can I put a new book on top of an old one? [1]
        Can I cover a B or C book with an A book? [2]
        What can I do about a book I cannot fulfill? [5]
        How much does it cost to flip a book? [6]
        How many books can I flip per bookkeeper action? [5]
        How far can I move my ink jar with one bookkeeper? [9]
        How is the book display refilled? [3]
        May books be stacked on the bookkeeping track? [1]
        Can a B-book cover a C-book? [2]
        Which letter replaces a book taken from the display? [3]
        What are the steps of the bookkeeper action? [4]
        Do I flip a book before or after moving the ink jar? [5]
        Who gets the 2 pounds for turning a book face down? [6]
        Can the ink jar marker move backward? [8]
        Do I have to move the ink jar as far as possible? [9]
        My inkwell is stuck in front of a book needing cotton I never have, can I pay to get past it? [5]
        I bought an easy A book and want to lay it over a hard C book on my track, can I? [2]
        I could move my inkwell over four books but would rather stop after two, is that allowed? [9]
        Two impossible books are in my way, can I pay four pounds and turn both over in one action? [5]
      de: |
        Darf ich ein Buch auf ein anderes legen? [1]
        Darf ein A-Buch ein B- oder C-Buch überdecken? [2]
        Was kostet es, ein Buch umzudrehen? [6]
        Wie weit darf ich das Tintenfass ziehen? [9]
        Wie wird die Buchauslage aufgefüllt? [3]
    words:
      en: overbuild, replace, stack, turn over, inkwell, stuck, replenish, cook the books
      de: Buch überdecken, Buch umdrehen, Tintenfass, Buchauslage, auffüllen, überbauen, ersetzen
  - digest: 1e9b880de305
    title:
      en: Meeting book requirements
      de: Bedingungen der Bücher erfüllen
    questions:
      en: |
        Can I use the same cards for several books? [11]
        Do I flip the cards I use to meet a book's requirements? [13]
        Can I skip a book? [1]
        How many books can I advance in one go? [9]
        Do cards in my hand count for books? [4]
        Can I add several cards together for a book? [5]
        Do I need both things shown on a book? [7]
        How does the ink jar marker move? [1]
        When do I check a book's requirements? [2]
        Where does a book show its requirements, and how many? [3]
        Do face-down cards count for a book? [4]
        May my total value exceed what a book requires? [5]
        Does the order of requirements on a tile matter? [6]
        Is each book checked separately? [10]
        Are book requirements cumulative? [11]
        Are cards used up by entering a book? [12]
        Two books in a row each ask for two bananas and I have only two showing, can I pass both? [11]
        I cannot fulfil the next book but could do the one after it, may my inkwell jump over? [1]
        I just used my coffee cards to move along the books, can I still buy something with them this round? [12]
      de: |
        Darf ich dieselben Karten für mehrere Bücher nutzen? [11]
        Muss ich die Karten für ein Buch umdrehen? [13]
        Darf ich ein Buch überspringen? [1]
        Welche Karten zählen für die Bedingungen eines Buchs? [4]
        Wie weit darf das Tintenfass ziehen? [9]
    words:
      en: inkwell, ink pot, conditions, fulfil, skip a book, reuse cards, spend, accountant
      de: Tintenfass, Buch, Bedingungen, Aktionsbereich, Buchhaltung, erfüllen, überspringen, verbrauchen
  - digest: eada48b4fe8e
    title:
      en: Stopping and book rewards
      de: Anhalten und Belohnung der Bücher
    questions:
      en: |
        Do I get the reward of every book I pass? [4]
        Can I stop early on the book track? [3]
        Can I move onto an empty space of the book track? [2]
        Does a face-down book give a reward? [5]
        Do I get a book's reward again if I do not move? [6]
        Do I still get bookkeeping points if my ink jar does not move? [7]
        Can I place new books before moving my ink jar? [7]
        Do flipped book tiles have requirements? [1]
        Can the ink jar cross a gap between books? [2]
        Must I move the ink jar as far as possible? [3]
        Which book's reward do I receive? [4]
        When do I use the bookkeeping points on the bookkeeper card? [7]
        Can I flip a book whose requirement I do not meet? [9]
        How many pounds does flipping a book cost? [9]
        I moved my inkwell over three books in one action, do I collect all three bonuses or just the last? [4]
        I could go one book further but like this bonus better, am I allowed to stay here? [3]
        I played my bookkeeper but cannot fulfil the next book, do I still get to take new ones? [7]
        I paid to turn a book over and ended my move on it, do I get what was printed on it? [5]
      de: |
        Bekomme ich die Belohnung jedes überquerten Buchs? [4]
        Darf ich mit dem Tintenfass früher anhalten? [3]
        Darf das Tintenfass auf ein leeres Feld? [2]
        Bringt ein umgedrehtes Buch eine Belohnung? [5]
        Bekomme ich Buchhaltungspunkte, auch wenn ich nicht ziehe? [7]
    words:
      en: inkwell, bonus, gap, face-down book, stop early, pass over, accountant
      de: Tintenfass, Belohnung, umgedrehtes Buch, Buchhaltungspunkte, Buchhalter, Lücke, anhalten
  - digest: 9307c5a28f08
    title:
      en: Bookkeeper timing and finishing
    questions:
      en: |
        Do cards I have already used count for books? [10]
        Should I use the bookkeeper before my other cards? [9]
        What happens to the bookkeeper after I use it? [6]
        Can I use the same bookkeeper twice in a round? [6]
        Can I do another action after the bookkeeper? [7]
        Do I use the book's reward or the bookkeeper's points first? [4]
        Do I check each book as the ink jar moves? [1]
        Where does the ink jar stop if I cannot meet the next book? [2]
        Can a book's reward be bookkeeping points? [3]
        Are bookkeeping points from a reward and from the bookkeeper used separately? [4]
        When does my turn end after a bookkeeper action? [7]
        Where are special book requirements and rewards explained? [8]
        Are flipped cards valid for requirements? [10]
        I spent my cotton on a new card earlier this round and now my book needs cotton, does it still count? [10]
        The book I stopped on gives two points and my bookkeeper gives two, can I lump them together? [4]
        I want to expand and also need those expansion cards for a book, which do I have to do first? [9]
      de: |
        Zählen schon benutzte Karten für die Bücher? [10]
        Muss ich den Buchhalter vor den anderen Karten nutzen? [9]
        Wird der Buchhalter nach der Aktion umgedreht? [6]
        Nutze ich zuerst die Belohnung des Buchs oder die Punkte des Buchhalters? [4]
    words:
      en: accountant, spent cards, already used, inkwell, sequence, turned over
      de: Buchhalter, Buchhaltungspunkte, umdrehen, Bedingungen, Tintenfass, benutzte Karten, Reihenfolge
  - digest: c2969322cbe1
    title:
      en: Getting and using diamond merchants
      de: Diamantenhändler erwerben und nutzen
    questions:
      en: |
        How do I move up the diamond track? [1]
        How do I get a diamond merchant? [3]
        Do I start with a diamond merchant? [2]
        Can I use two diamond merchants in one action? [4]
        Do I round up or down with an odd number of mines? [8]
        Does a diamond merchant give money too? [1]
        What does the diamond merchant action do? [1]
        Which card type is missing from the starting hand? [2]
        How many diamond merchants are in the game? [3]
        Must the diamond merchant be in my action area? [4]
        How many spaces and pounds does the Cairo diamond merchant normally give? [6]
        How many extra spaces do 3 mine icons give? [8]
        How many extra spaces do 4 mine icons give? [9]
        None of my starting cards has a diamond on it, is something missing from my set? [2]
        I played the Cairo diamond guy and the company has three mines, do I get one extra step or two? [8]
        I have two diamond traders face up, can I use both at once or does each take a turn? [4]
      de: |
        Wie komme ich auf der Diamantenleiste voran? [1]
        Woher bekomme ich einen Diamantenhändler? [3]
        Wie viele Diamantenhändler gibt es? [3]
        Darf ich zwei Diamantenhändler in einer Aktion nutzen? [4]
        Wie viele Extraschritte geben drei Minen? [8]
    words:
      en: diamond trader, dealer, gems, money, round down, buy
      de: Diamantenhändler, Diamantenleiste, Pfund, Minen, Kartenauslage, Edelsteine, abrunden
  - digest: e93f549bd81e
    title:
      en: Merchant effects and mine icons
      de: Händlereffekte und Minensymbole
    questions:
      en: |
        What are the mine symbols on the map for? [5]
        Do I get both the diamond steps and the money? [1]
        Which mines count for a company's diamond merchant? [4]
        How many extra steps do I get for mines? [5]
        Do I need shares in the company to use its diamond merchant? [4]
        Do the other companies' diamond merchants work like Cairo's? [6]
        What does the basic diamond merchant give? [1]
        What does the Cairo diamond merchant give? [2]
        When do I check for additional diamond spaces? [3]
        When does a company control a region? [4]
        Does a single mine icon give an additional space? [5]
        Do mines give extra pounds as well? [5]
        How many diamond merchants does each company have? [6]
        Do I flip the diamond merchant after use? [7]
        Does my turn end after using a diamond merchant? [8]
        I played the Cairo diamond card and orange houses stand in regions with five mines, how far do I move? [5]
        My friend placed all the orange trading posts, do those mines still count for my Cairo merchant? [4]
        My diamond card shows one step and two coins, do I have to choose between them? [1]
      de: |
        Wofür sind die Minensymbole? [5]
        Bekomme ich Diamantenschritte und Geld? [1]
        Welche Minen zählen für den Kairo-Diamantenhändler? [4]
        Funktionieren die anderen Diamantenhändler genauso? [6]
        Wird der Diamantenhändler danach umgedreht? [7]
    words:
      en: diamond trader, bonus steps, money, houses, Cape Town, Saint-Louis, mine symbol
      de: Diamantenhändler, Minensymbol, Kompanie, Handelsposten, Diamantenleiste, Kairo, Extraschritte
  - digest: be4d20ba4187
    title:
      en: How bonus spaces work
      de: So funktionieren Bonusfelder
    questions:
      en: |
        Can I use a bonus space that someone else already took? [5]
        How many bonus markers can I place in one turn? [1]
        What are the bonus markers for? [1]
        Do I get the bonus right away or next round? [4]
        Can I use the same bonus space twice in a round? [5]
        Can I take a bonus space just to block it without meeting its condition? [3]
        How do I place a bonus marker? [2]
        Must a bonus space be empty? [2]
        Do bonus spaces have a requirement or cost? [3]
        When do I receive a bonus space's reward? [4]
        When can I use a bonus tile I reserved? [4]
        How long does a bonus marker block its space? [5]
        My opponent already has a disc on the bonus spot I wanted, can I put mine there as well? [5]
        I have two bonus markers left and would like to place both before the next player goes, can I? [1]
        I put my marker on a spot showing a bonus tile, may I use the tile in this round already? [4]
      de: |
        Darf ich ein besetztes Bonusfeld nutzen? [5]
        Wie viele Bonusmarker darf ich pro Zug einsetzen? [1]
        Bekomme ich den Bonus sofort oder in der nächsten Runde? [4]
        Muss ich die Bedingung eines Bonusfelds erfüllen? [3]
    words:
      en: worker placement, workers, occupied, action spot, disc, taken, share a space
      de: Bonusmarker, Bonusfeld, Bonusplättchen, blockiert, besetzt, Arbeiter einsetzen, Bedingung
  - digest: 3549100475f3
    title:
      en: First player bonus space
      de: Startspieler-Bonusfeld
    questions:
      en: |
        How do I become the starting player? [4]
        Does the first player marker rotate each round? [5]
        Can the first player take the first player space again? [3]
        Can I take the first player space with my very first action? [2]
        Who starts next round if nobody takes the first player space? [5]
        When is the first player bonus space forbidden? [2]
        May other players take the first player space on their first turn? [2]
        Can the first player use the first player space in later turns? [3]
        When do I take the first player marker? [4]
        Does the first player space count for this round or the next? [4]
        Is there another way to change the first player? [5]
        I am the starting player and want to keep it, can I grab the start player spot as my opening move? [2]
        Nobody put a marker on the start player spot this round, does the token pass to the left? [5]
        I just placed my disc on the start player spot, do I get the token now or at round end? [4]
      de: |
        Wie werde ich Startspieler? [4]
        Wechselt der Startspieler automatisch jede Runde? [5]
        Darf der Startspieler im ersten Zug das Startspielerfeld besetzen? [2]
        Darf der Startspieler das Startspielerfeld später nutzen? [3]
    words:
      en: starting player, turn order, rotate, go first, start token, opening move
      de: Startspielermarker, Bonusfeld, Startspieler, erster Zug, Zugreihenfolge, anfangen
  - digest: 08aab53e659b
    title:
      en: Buying and removing cards for money
      de: Karten für Geld kaufen, verkaufen
    questions:
      en: |
        Can I buy cards with money instead of goods? [4]
        How do I get rid of weak cards? [7]
        How much money do I get for trashing a card? [9]
        Can I trash a card from my played cards or discard piles? [7]
        Where does a card bought with money go? [5]
        Do I pay the 1 pound on top of the card price at the buying space? [6]
        Can I get a sold card back? [8]
        What does the card buying bonus space cost? [2]
        How many cards can I buy with pounds on the bonus space? [3]
        Must the entire card price be paid in pounds? [3]
        Is there another way to acquire cards for money? [4]
        Must a removed card come from my hand? [7]
        Where does a card removed through the bonus space go? [7]
        Is a removed card out of my card stock for good? [8]
        What is the red crate-value worth when removing a card? [9]
        How much do I get for removing a 1-unit coffee card? [11]
        I have two bananas and the card costs three, can I just pay the missing one with a coin? [4]
        I want to sell a weak starting card but it is lying in one of my resting piles, can I? [7]
        I used the bonus spot to throw away my one coffee card, how many coins should I take? [11]
        I paid one pound for the buy a card spot, is the card now free or do I pay again? [3]
      de: |
        Kann ich Karten mit Geld statt mit Waren kaufen? [4]
        Wie werde ich schwache Karten los? [7]
        Wie viel Geld bekomme ich für eine entfernte Karte? [9]
        Muss die entfernte Karte von der Hand kommen? [7]
        Wohin kommt eine mit Geld gekaufte Karte? [5]
    words:
      en: trash, sell card, cull, deck thinning, cash, coins, scrap, purchase
      de: Karte kaufen, Karte entfernen, Pfund, Kistenwert, Bonusfeld, verkaufen, Deck ausdünnen
  - digest: 36dc0fca86a2
    title:
      en: Coffee majority bonus space
      de: Bonusfeld für die Kaffeemehrheit
    questions:
      en: |
        Can I take the coffee majority if I am tied? [1]
        Do I flip my coffee cards after claiming the majority? [7]
        Can I still spend my coffee after taking the coffee bonus? [6]
        Do used face down cards count for the coffee majority? [1]
        What do I get for having the most coffee? [2]
        Does the coffee majority count cards or units? [1]
        Who may place a marker on the coffee majority space? [1]
        When is the coffee majority checked? [1]
        Which company track does the coffee majority advance? [2]
        What is the majority reward for 1 or 2 coffee? [2]
        How far do I move on the Cairo track with 3 or 4 coffee? [3]
        What do I get for 5 or more coffee? [4]
        Which base can I remove a trading post from with the coffee bonus? [4]
        Does the coffee majority space use up my cards? [6]
        Anna and I both show three coffee, am I allowed to put my marker on the most coffee spot? [1]
        My opponent had more coffee but already spent it on a card, can I now claim the coffee majority? [1]
        I took the coffee bonus and my friend says I must turn those cards over now, is he right? [7]
      de: |
        Reicht ein Gleichstand für die Kaffeemehrheit? [1]
        Muss ich die Kaffeekarten nach dem Mehrheitsbonus umdrehen? [7]
        Zählen verdeckte Karten für die Kaffeemehrheit? [1]
        Was bekomme ich für 5 oder mehr Kaffee? [4]
    words:
      en: most coffee, majority, tied, max space, spent cards, beans, exhaust
      de: Kaffee, Mehrheit, Kairo-Leiste, Gleichstand, Bonusfeld, umdrehen, meister Kaffee
  - digest: '171708703688'
    title:
      en: Majority spaces in general
      de: Mehrheitsfelder allgemein
    questions:
      en: |
        How do the majority spaces work? [1]
        Is a tie enough for a majority bonus? [1]
        Do face down cards count for a majority? [1]
        Do cards in my hand count toward a majority? [1]
        What do I get from a majority space? [2]
        Can I take a majority space if someone has more than me? [1]
        How many majority bonus spaces are there? [1]
        Do the banana and cotton majorities work like the coffee one? [1]
        Is there a majority for expansion points? [1]
        At what moment must I have the majority? [1]
        What determines the size of a majority reward? [2]
        Can I choose which company track a majority space advances? [2]
        Do majority spaces give additional rewards such as pounds? [2]
        We both have four cotton showing and I want the cotton bonus spot, is being equal good enough? [1]
        I had the most expansion points but already used those cards, can I still claim the majority spot? [1]
        I was second in bananas until the leader spent his, can I now put my marker on the banana spot? [1]
      de: |
        Wie funktionieren die Mehrheitsfelder? [1]
        Reicht eine geteilte Mehrheit? [1]
        Zählen schon benutzte Karten für die Mehrheit? [1]
        Welche Belohnung gibt ein Mehrheitsfeld? [2]
    words:
      en: tie, most bananas, most cotton, max spaces, highest, used cards, equal
      de: Mehrheitsfeld, geteilte Mehrheit, Wareneinheiten, Ausbreitungspunkte, Kompanieleiste, Gleichstand, die
        meisten
  - digest: f42c9ff0a9ed
    title:
      en: Lesser rewards and banana example
      de: Kleinere Belohnung und Bananenbeispiel
    questions:
      en: |
        Can I choose a lower majority reward than I qualify for? [3]
        With 6 cotton, may I take the 4+ cotton reward instead? [3]
        Why may Blue take the banana majority space in the example? [4]
        What is the majority reward for 5 bananas? [5]
        Which company track does the banana majority advance? [5]
      de: |
        Darf ich auf einem Mehrheitsfeld eine kleinere Belohnung wählen? [3]
        Was bekomme ich für die Mehrheit mit 5 Bananen? [5]
        Auf welcher Leiste bringt mich die Bananenmehrheit voran? [5]
    words:
      en: lower tier, smaller bonus, most bananas, downgrade, reward level
      de: Mehrheitsfeld, Bananen, Baumwolle, Kapstadt-Leiste, niedrigere Stufe, kleinere Belohnung
  - digest: 8692711883db
    title:
      en: Reserving bonus tiles and passing
      de: Bonusplättchen reservieren und passen
    questions:
      en: |
        Do I get the bonus tile right away when I put my marker there? [4]
        When do I receive a reserved bonus tile? [5]
        Can I come back into the round after passing? [8]
        Can I pass while I still have actions left? [7]
        Can I save unused action cards for the next round? [10]
        Can I keep an unused bonus tile for later? [10]
        Does a bonus tile space have an immediate effect? [2]
        For which round do I reserve a bonus tile? [3]
        In which phase are bonus tiles handed out? [5]
        When should I end my own action phase? [7]
        What does dropping out of the General action phase mean? [8]
        Should I use the cards in my action area before passing? [9]
        Do leftover bonus tiles carry over? [10]
        I put my marker on the bookkeeper tile space and want to use the tile this round. Is that allowed? [4]
        I passed, and now I see a bonus space I could still use. May I take another turn? [8]
        I have one face-up goods card left that I can't use. Can it stay there for next round? [10]
      de: |
        Bekomme ich das Bonusplättchen sofort? [4]
        Wann erhalte ich ein reserviertes Bonusplättchen? [5]
        Darf ich nach dem Passen wieder einsteigen? [8]
        Kann ich ungenutzte Karten oder Bonusplättchen in die nächste Runde mitnehmen? [10]
    words:
      en: pass, passing, carry over, save for later, leftover, delayed bonus
      de: Bonusplättchen, reservieren, Aktionsphase beenden, passen, aussteigen, aufheben
  - digest: 4cac0fb95df7
    title:
      en: Picking up a resting deck, cleanup
      de: Sammelstapel aufnehmen und aufräumen
    questions:
      en: |
        How do I get my played cards back? [2]
        How many discard piles can I pick up when I pass? [2]
        Do I pick up a pile before or after discarding this round's cards? [6]
        Can I choose which discard pile each played card goes to? [7]
        Can I take only some cards from a resting deck? [5]
        Do I keep my bonus tiles after passing? [9]
        What are the steps for ending my action phase? [1]
        Must I pick up a resting deck? [2]
        How many cards does a resting deck have in the first round? [3]
        Can a resting deck hold several cards? [4]
        How do I clean up my action area? [7]
        Are discarded cards face up or face down? [7]
        How do I add a card to a resting deck? [8]
        Where do bonus tiles go at cleanup? [9]
        May I look at the cards in my discard piles? [10]
        I just passed and want the coffee card I played this round straight back in my hand. Is that possible? [6]
        I have three piles above my board and my hand is nearly empty. Can I pick up two of them? [2]
        I played expansion cards in different slots. Can I put them all on the same discard pile? [7]
      de: |
        Wie bekomme ich meine gespielten Karten zurück? [2]
        Wie viele Ablagestapel darf ich aufnehmen? [2]
        Nehme ich erst einen Stapel auf oder räume ich erst auf? [6]
        Auf welchen Stapel kommen meine gespielten Karten? [7]
        Muss ich Bonusplättchen zurückgeben? [9]
    words:
      en: discard pile, pass, retrieve, recover cards, get cards back, end of round
      de: Sammelstapel, Aktionsbereich, aufräumen, Ablagestapel, passen, Karten zurücknehmen
  - digest: c3059f717e2e
    title:
      en: After players have passed
      de: Nach dem Passen
    questions:
      en: |
        Do I get any more turns after I pass? [7]
        Can the others keep playing after I have passed? [7]
        When does the round end? [8]
        How many rounds does the game last? [9]
        When do we do final scoring? [9]
        Is there an example of ending your own action phase? [1]
        Who is skipped in the General action phase? [7]
        What happens once everyone has passed? [8]
        When does the Preparation phase for the next round start? [8]
        Is there a Preparation phase after round 7? [9]
        When is the game over? [9]
        Everyone else has passed and I still have cards and markers. Can I take several turns in a row? [7]
        The last player just ended his action phase in round three. What do we do next? [8]
        We all passed in the seventh round. Do we set up another round or count points now? [9]
      de: |
        Komme ich nach dem Passen noch einmal dran? [7]
        Was passiert, wenn alle gepasst haben? [8]
        Wie viele Runden hat das Spiel? [9]
        Wann kommt die Schlusswertung? [9]
    words:
      en: pass, everyone passed, game end, game length, seven rounds, last round
      de: Aktionsphase beenden, Vorbereitungsphase, Schlusswertung, passen, Rundenende, Spielende
  - digest: 8a6c4b435155
    title:
      en: Receiving and placing bonus tiles
      de: Bonusplättchen erhalten und auslegen
    questions:
      en: |
        When do I get the bonus tile I reserved? [1]
        Can I have more than one bonus tile in a round? [2]
        Does a bonus tile use up one of my card slots? [4]
        Do bonus tiles count as action cards? [4]
        Can I play my full number of cards plus a bonus tile? [5]
        In which phase do reserved bonus tiles arrive? [1]
        Do I get all the bonus tiles I reserved? [2]
        How many bonus tiles are there? [3]
        Which action card tiles exist? [3]
        Do I need a free action slot for the bookkeeper-card tile? [4]
        What is the advantage of action card bonus tiles? [4]
        Where do I put an action card bonus tile? [5]
        I have markers on two different bonus tile spaces. Do I get both tiles or must I pick one? [2]
        I got the expansion tile but only have three slots. Do I have to play one card fewer? [4]
        I just received the diamond merchant tile and don't know where to lay it. Does it go in my hand? [5]
      de: |
        Wann bekomme ich mein reserviertes Bonusplättchen? [1]
        Darf ich mehrere Bonusplättchen haben? [2]
        Welche Bonusplättchen gibt es? [3]
        Belegt ein Bonusplättchen einen Aktionsslot? [4]
    words:
      en: extra card, card limit, temporary card, bonus token, free slot
      de: Bonusplättchen, Aktionskarte, Aktionsslot, reservieren, Zusatzkarte, Kartenplatz
  - digest: 33e0969deb90
    title:
      en: Effects of the action card tiles
      de: Wirkung der Aktionskarten-Plättchen
    questions:
      en: |
        What does the bookkeeper bonus tile do? [7]
        How far do I move with the diamond merchant tile? [8]
        Does the diamond merchant tile count itself for the extra step? [9]
        How much is the expansion bonus tile worth? [10]
        Can I use a bonus tile twice in a round? [2]
        Do bonus tiles count as cards of their type for majorities? [1]
        Are action card tiles used like regular cards? [1]
        Is a bonus tile flipped face down after use? [2]
        Where do I keep the +1 goods tile when I receive it? [6]
        How many bookkeeping points does the bookkeeper-card tile grant? [7]
        Do other face-up diamond merchants add spaces to the diamond merchant tile? [9]
        Do face-down merchants count for the diamond merchant tile? [9]
        Can I combine the expansion-card tile with other expansion cards? [10]
        I have the diamond merchant tile and two more merchants face up. How many steps do I get on the diamond track? [9]
        I am using the bookkeeper tile instead of a real bookkeeper card. Does it work the same way? [7]
        I just received the +1 goods tile. Do I have to put it on a card during planning? [6]
      de: |
        Wie viele Buchhaltungspunkte bringt das Buchhalter-Plättchen? [7]
        Wie weit ziehe ich mit dem Diamantenhändler-Plättchen? [8]
        Welchen Wert hat das Ausbreitungs-Plättchen? [10]
        Zählen Bonusplättchen wie normale Aktionskarten? [1]
    words:
      en: bonus token, accountant, diamond trader, diamond steps, expansion points, tile abilities
      de: Buchhalter, Diamantenhändler, Ausbreitungskarte, Bonusplättchen, Diamantenleiste, umdrehen
  - digest: 625f6233ec3d
    title:
      en: Using the +1 goods tile
      de: Das +1-Warenplättchen nutzen
    questions:
      en: |
        How does the +1 goods tile work? [2]
        Can I move the +1 goods tile to another card? [3]
        Can I use the +1 goods tile by itself? [5]
        Does the +1 goods tile count for majorities? [2]
        Can I put the +1 goods tile on an expansion card? [1]
        Can I use the +1 goods tile twice? [4]
        Where do I place the +1 goods tile? [1]
        Can the +1 goods tile go on a face-down card? [1]
        Which type of goods does the +1 tile count as? [2]
        By how much does the +1 goods tile raise the unit value? [2]
        Is placing the +1 goods tile final? [3]
        What happens to the +1 goods tile after I use its card? [4]
        Does the +1 tile need a goods card? [5]
        I put the +1 tile on my coffee for the majority and now want it on bananas. Can I switch it? [3]
        I have the +1 goods tile but played no cotton card. Can it count as one cotton? [5]
        I spent the banana card with the +1 tile on it. Do I get the tile back for my next purchase? [4]
      de: |
        Wie funktioniert das +1-Warenplättchen? [2]
        Darf ich das +1-Plättchen auf eine andere Karte verschieben? [3]
        Kann ich das +1-Plättchen ohne Warenkarte nutzen? [5]
        Zählt das +1-Plättchen für Mehrheiten? [2]
    words:
      en: plus one, boost, extra good, bananas, cotton, majority, wild
      de: +1-Warenplättchen, Warenkarte, Einheit, Kaffee, plus eins, verstärken
  - digest: 74db1e7201dc
    title:
      en: Steps and round track coins
      de: Ablauf und Münzen der Rundenleiste
    questions:
      en: |
        What do we do between rounds? [1]
        What are the coins on the round track for? [6]
        Where do the coins from the round track go? [6]
        Which book gets the coin if there is only one? [7]
        Where do two coins from the round track go? [8]
        Do players get the round track coins as income? [6]
        What is the first step of the Preparation phase? [1]
        When is the card display filled up? [2]
        When do bonus markers return to the players? [3]
        How many coins are on each space of the round track? [5]
        Which coin stack is moved each round? [6]
        What are the numbered wooden spaces in the book display? [6]
        Does the second row of books get a coin? [8]
        Everybody has passed and round one is over, what do we have to tidy up before we plan again? [1]
        There are two coins on the next round space, do both go under the same book? [8]
        We have only one coin per round space in our game, does it go to the upper or lower row of books? [7]
      de: |
        Was passiert zwischen den Runden? [1]
        Wohin kommen die Münzen von der Rundenleiste? [6]
        In welche Reihe kommt eine einzelne Münze? [7]
        Wie werden zwei Münzen auf die Buchauslage verteilt? [8]
    words:
      en: cleanup, upkeep, end of round, between rounds, money, reset
      de: Vorbereitungsphase, Rundenleiste, Buchauslage, Münzen, Rundenende, aufräumen
  - digest: 1894aecc9858
    title:
      en: Coins under books, current round
      de: Münzen unter Büchern, aktuelle Runde
    questions:
      en: |
        Do I get the coin lying under a book when I take it? [2]
        Which book does a coin in the display belong to? [1]
        Is the coin next to a book an extra cost? [2]
        Can I take the coin without taking the book? [2]
        How do we know which round we are in? [3]
        Is a coin linked to the book above or below it? [1]
        What are the coins in the book display for? [2]
        Who receives a coin from the book display? [2]
        What does the revealed number on the round track mean? [3]
        Is there a round marker? [3]
        I picked a book that has a pound lying right below it, is that money mine now? [2]
        A coin sits between two rows of books, which of the two books does it come with? [1]
        We lost count of the rounds and cannot find a round marker, how can we tell where we are? [3]
      de: |
        Bekomme ich die Münze unter einem Buch dazu? [2]
        Zu welchem Buch gehört eine Münze in der Auslage? [1]
        Woran sehen wir, in welcher Runde wir sind? [3]
        Muss ich die Münze bei einem Buch bezahlen? [2]
    words:
      en: bonus money, pound, round counter, current round, round marker, free cash
      de: Münze, Buchauslage, Rundenleiste, Buch nehmen, Rundenzähler, Bonusgeld
  - digest: 58981ca1a026
    title:
      en: Discarding, sliding and refilling cards
      de: Karten abwerfen, aufrücken, nachlegen
    questions:
      en: |
        How do we refill the card market? [5]
        Which unbought cards are discarded at the end of a round? [1]
        Do the leftover cards slide over? [3]
        What happens when the action card deck runs out? [8]
        Do we reshuffle the discarded action cards? [8]
        In what order are new cards put in the display? [5]
        What happens to cards in the right column? [1]
        How many cards can be left in a row after discarding? [2]
        Where do two remaining cards in a row go? [3]
        Where does a single remaining card in a row move? [4]
        Do cards change rows when the display shifts? [4]
        When is the middle column filled? [6]
        Which column is filled last? [7]
        Do display spaces stay empty if the stack is used up? [8]
        The round is over and three cards are still in the rightmost column, do they stay for next round? [1]
        One row has only its leftmost card left, does it move one step or all the way to the right? [4]
        The draw pile ran out while refilling the market in round six, should we shuffle the discards? [8]
      de: |
        Wie wird die Kartenauslage aufgefüllt? [5]
        Welche Karten werden am Rundenende abgeworfen? [1]
        Rücken die übrigen Karten nach rechts auf? [3]
        Was passiert, wenn der Aktionskartenstapel leer ist? [8]
    words:
      en: market, refill, slide, shift, replenish, reshuffle, deck runs out, unsold cards
      de: Kartenauslage, auffüllen, rechte Spalte, Aktionskartenstapel, nachlegen, aufrücken, Markt
  - digest: b4fbc709badc
    title:
      en: Bonus markers and tiles return
      de: Bonusmarker zurück, Bonusplättchen nehmen
    questions:
      en: |
        When do I get my bonus markers back? [1]
        When do I receive the bonus tile I reserved? [2]
        Where do I put a bonus tile? [2]
        Where does the +1 goods tile go? [3]
        Can I use my bonus markers again every round? [1]
        Are all bonus spaces cleared between rounds? [1]
        Where do returned bonus markers go? [1]
        What happens to a marker on a bonus tile space? [2]
        Is a bonus tile placed face up in my action area? [2]
        Does the +1 goods tile go in the action area? [3]
        What comes after the bonus markers are returned? [4]
        I placed all my bonus discs this round, are they gone for good or do they come back? [1]
        Last round I put a marker on the spot with the bookkeeper tile, when do I actually take the tile? [2]
        I just got the +1 goods tile, do I lay it with my played cards like the other tiles? [3]
      de: |
        Wann bekomme ich meine Bonusmarker zurück? [1]
        Wann erhalte ich das reservierte Bonusplättchen? [2]
        Wohin lege ich ein Bonusplättchen? [2]
        Wohin kommt das „+1“-Warenplättchen? [3]
    words:
      en: workers, retrieve, discs, reserved tile, cleanup, end of round
      de: Bonusmarker, Bonusplättchen, Aktionsbereich, Warenplättchen, zurücknehmen, Arbeiter, Rundenende
  - digest: f4071d66c954
    title:
      en: Starting the final scoring
      de: Beginn der Schlusswertung
    questions:
      en: |
        When does the game end? [1]
        How do we do the final scoring? [7]
        Do share cards in my discard piles count at the end? [3]
        Does leftover money count as points? [8]
        Do I have to have played a card for its share to count? [4]
        How do I know which cards give shares? [4]
        Is there anything after the General action phase of round 7? [2]
        Do I pick up all my resting decks at game end? [3]
        Where on a card is the additional company share shown? [4]
        What do I do with my share cards for scoring? [5]
        What is the scoring note pad for? [6]
        How many scoring categories are there? [7]
        What is scored first? [8]
        Which company is scored first? [9]
        The game is over and two of my cards with share symbols are still in the piles above my board, do they count? [3]
        I finished with 23 pounds in coins, is each of them worth one in the final total? [8]
        I bought a card with a share in the last round and never played it, do I still get that share? [4]
      de: |
        Wann endet das Spiel? [1]
        Wie läuft die Schlusswertung ab? [7]
        Zählen Anteilskarten aus den Ablagestapeln mit? [3]
        Zählt übriges Geld am Ende? [8]
    words:
      en: endgame, points, score sheet, leftover money, stocks, discard piles, tally
      de: Spielende, Schlusswertung, Wertungsblock, Bargeld, Anteile, Ablagestapel, Punkte zählen
  - digest: 797da24476c9
    title:
      en: Scoring company shares
      de: Kompanieanteile werten
    questions:
      en: |
        How do I score my shares at the end? [1]
        Do I add up all the share symbols I passed or only the last? [3]
        Do shares on cards count at the end of the game? [3]
        Do I count houses on the map or coins in the base for scoring? [1]
        Does only the biggest shareholder score a company? [2]
        What if my marker is between two share icons at the end? [3]
        What do I multiply my number of shares by? [1]
        Do covered coin icons count for the share value? [1]
        What are shares worth if no coin icons are uncovered? [1]
        Is each player's share result written down separately? [2]
        How is my total number of shares worked out? [3]
        Are Cape Town, Saint-Louis and Cairo scored like Mombasa? [4]
        In what order are the companies scored? [4]
        I have four Mombasa shares on the track and one on a card, with seven coins showing, what do I score? [1]
        My marker ended one step short of the next share symbol, which number do I use for scoring? [3]
        I am far behind Anna on the Cairo track, do I still get money for my two shares? [2]
      de: |
        Wie werden Anteile am Spielende gewertet? [1]
        Zählt nur das letzte erreichte Anteilssymbol? [3]
        Zählen Anteile auf Karten bei der Wertung? [3]
        In welcher Reihenfolge werden die Kompanien gewertet? [4]
    words:
      en: stocks, share price, payout, final score, points, formula, worth
      de: Anteile, Münzsymbole, Kompaniebasis, multiplizieren, Schlusswertung, Aktien, Anteilswert
  - digest: cc9835a0fc84
    title:
      en: Single share cards
      de: Einzelne Anteilskarten
    questions:
      en: |
        What do the cards with only a share on them do? [3]
        Can I play a share card in an action slot? [5]
        Where do I keep a share card after buying it? [4]
        When do the share cards show up? [2]
        Is it normal that the share cards never came out? [2]
        How many shares is a share card worth? [3]
        How many single share cards are there? [1]
        Where in the stack are the single share cards? [1]
        What decides how early single share cards reach the display? [2]
        Does a single share card count for any company or a specific one? [3]
        Does a single share card stay in hand until final scoring? [4]
        Does a single share card have an action? [5]
        I bought a card that only shows a company share. Can I put it in a slot as a filler this round? [5]
        We finished the game and the share cards at the bottom of the deck never appeared. Did we do something wrong? [2]
        I just acquired a pure share card. Do I move my marker now or hold the card until the end? [4]
      de: |
        Was bringen die einzelnen Anteilskarten? [3]
        Darf ich eine Anteilskarte in einen Aktionsslot legen? [5]
        Bleibt die Anteilskarte bis zum Ende auf der Hand? [4]
        Wann kommen die Anteilskarten in die Auslage? [2]
    words:
      en: stock card, bottom of the deck, certificate, market, dead card
      de: Anteilskarte, Kompanie, Aktionsslot, Schlusswertung, Aktie, Auslage
  - digest: bd23792fa0c9
    title:
      en: Scoring diamonds, books and the winner
      de: Diamanten, Bücher und Sieger werten
    questions:
      en: |
        How do I score the diamond track? [1]
        How do I score the bookkeeping track? [2]
        What if my marker is between two values at the end? [1]
        Are books worth anything at the end? [4]
        Who wins the game? [6]
        Is there a tiebreaker? [7]
        Do I add up all the diamond values I passed or take only the last? [1]
        Which value does my ink jar score? [2]
        Do books ahead of my ink jar raise my bookkeeping score? [2]
        What if my marker hasn't reached the first scoring value? [3]
        Do completed book tiles score extra? [4]
        How many categories make up the final score? [5]
        Does the most money win? [6]
        Do tied players share the victory? [7]
        My diamond ended one space short of the next big number. Do I score that number or the one before? [1]
        I have books laid far along my track but the ink jar never got there. Do I get anything for them? [4]
        Two of us finished with exactly the same total of pounds. How do we decide who has won? [7]
      de: |
        Wie wird die Diamantleiste gewertet? [1]
        Wie wird die Buchhaltungsleiste gewertet? [2]
        Sind Bücher am Ende etwas wert? [4]
        Wer gewinnt das Spiel? [6]
        Was passiert bei Gleichstand? [7]
    words:
      en: final scoring, tiebreaker, end game points, inkwell, book track, draw
      de: Diamantleiste, Buchhaltungsleiste, Tintenfass, Gleichstand, Schlusswertung, Sieger, Bücher
  - digest: 45d375657ca7
    title:
      en: Capital calls and track ends
      de: Kapitalforderungen und Leistenende
    questions:
      en: |
        What do the coin symbols between spaces on a company track mean? [2]
        Do I have to pay to move up a company track? [2]
        What if I can't pay a capital call? [3]
        Can I pass a capital call now and pay later? [2]
        What happens when I reach the end of a company track? [4]
        Can I save or move track steps that I can't use from a reward? [5]
        Do I pay a capital call when the steps come from a reward? [5]
        How many capital calls does a company track have? [1]
        When is a capital call paid? [2]
        Who receives the capital call money? [2]
        Where does my marker stop if I don't pay the toll? [3]
        Does my marker stay on the last space for good? [4]
        Do I still move part of the way if a capital call blocks me? [5]
        Are reward steps beyond the track's end lost? [5]
        I get three steps on the red track, but there is a fee after the first and I'm broke. What happens to the others? [5]
        I am at the top of the black track and a region gives me two more black steps. Can I use them elsewhere? [5]
        My marker is about to cross a line showing some pounds. Do I receive that money or pay it? [2]
      de: |
        Was ist eine Kapitalforderung? [2]
        Was passiert, wenn ich die Kapitalforderung nicht zahlen kann? [3]
        Was passiert am Ende einer Kompanieleiste? [4]
        Verfallen Schritte, die ich nicht nutzen kann? [5]
    words:
      en: toll, fee, barrier, share track, maxed out, can't afford, wasted steps
      de: Kapitalforderung, Kompanieleiste, Pfund, letztes Feld, Gebühr, Schranke, verfallen
  - digest: 6cf85e0d77ed
    title:
      en: Expansion, marker and discount bonuses
      de: Boni für Ausbreitung, Marker und Rabatte
    questions:
      en: |
        How does the banana discount from a company track work? [2]
        Can I mix different goods to buy a card with the track bonus? [4]
        Does the cotton discount work when I pay with other goods? [5]
        Can I use the card discount more than once? [3]
        Can a company track give me more bonus markers? [1]
        What happens to leftover goods when I pay with mixed types? [4]
        By how much does the special track bonus raise my expansion value? [1]
        How many additional bonus markers can the track bonus give? [1]
        How much cheaper is a card with the banana bonus? [2]
        Is there a track bonus that discounts cards for any goods? [3]
        Does the goods discount apply when buying with pounds? [3]
        Can excess units from a mixed payment advance company tracks? [4]
        What does the cotton purchase bonus do? [5]
        I unlocked the track bonus for mixing goods and have coffee and bananas out. Can I combine them for one card? [4]
        I have the cotton discount but want to pay for this card with coffee. Is it still one cheaper? [5]
        I reached the helmet bonus on a company track and played two expansion cards. Is it added per card or to the total? [1]
      de: |
        Wie viel erhöht der Sonderbonus meinen Ausbreitungswert? [1]
        Wie funktioniert der Bananenrabatt? [2]
        Darf ich mit dem Leistenbonus verschiedene Waren mischen? [4]
        Gilt der Baumwollrabatt auch für andere Waren? [5]
    words:
      en: discount, cheaper cards, mix goods, extra workers, company power, permanent ability
      de: Sonderbonus, Ausbreitungswert, Bonusmarker, Kartenpreis, Rabatt, Waren mischen, Bananen, Baumwolle
  - digest: f2dd97df755e
    title:
      en: Increased cotton value
      de: Erhöhter Baumwollwert
    questions:
      en: |
        Is the cotton +1 per card or just once in total? [2]
        Does the cotton bonus count for majorities? [1]
        Does the cotton bonus count for book requirements? [1]
        Does the cotton bonus help when buying cards? [1]
        Do I get the cotton bonus without playing a cotton card? [1]
        What does the cotton track bonus do? [1]
        By how much is a cotton card's unit value raised? [1]
        Must the cotton cards be in my action area for the bonus? [1]
        Does the cotton bonus raise coffee or bananas too? [1]
        How much extra do three cotton cards get with the bonus? [2]
        I have the cotton bonus and played a 1 and a 2 cotton. Is my total four or five? [2]
        My cotton only beats my rival's if I add my track bonus. Does it count when we compare for the majority? [1]
        My next book needs three cotton and I have a 2 card plus the cotton bonus. Is that enough? [1]
      de: |
        Gilt der Baumwollbonus pro Karte oder insgesamt? [2]
        Zählt der Baumwollbonus für Mehrheiten? [1]
        Zählt der Baumwollbonus für Bücher? [1]
        Um wie viel steigt der Wert meiner Baumwollkarten? [1]
    words:
      en: plus one, per card, majority, boost, company power, track bonus
      de: Baumwolle, Warenwert, Aktionsbereich, pro Karte, Leistenbonus, plus eins
  - digest: 734a564aa5a2
    title:
      en: Bookkeeping points and diamond steps
      de: Buchhaltungspunkte und Diamantschritte
    questions:
      en: |
        What does the special space with books and diamonds give? [1]
        Do I get both book points and diamond steps from that special space? [1]
        Can I save the bookkeeping point from the special space? [1]
        Can I take two book points and two diamonds from the special space? [2]
        Can I choose between the two book and diamond rewards? [2]
        How many diamond steps come with 1 bookkeeping point? [1]
        When must I use the special space's bookkeeping point? [1]
        What is the alternative book and diamond reward? [2]
        How far does my diamond move if I take 2 bookkeeping points? [2]
        Can I take three diamond steps and no book points from the special space? [1]
        I used the company space showing books and diamonds in two combinations. Do I get both lines or pick one? [2]
        I took one book point and two diamonds, but no book appeals to me. Can I keep the point for later? [1]
        I need a book that costs two points. Can the book and diamond space cover that, and do I still move my diamond? [2]
      de: |
        Was bringt das Sonderfeld mit Büchern und Diamanten? [1]
        Muss ich den Buchhaltungspunkt vom Sonderfeld sofort nutzen? [1]
        Wie viele Diamantschritte bekomme ich bei zwei Buchhaltungspunkten? [2]
        Darf ich zwischen den beiden Belohnungen wählen? [2]
    words:
      en: book points, gems, company bonus space, either or, combination
      de: Buchhaltungspunkt, Diamantleiste, Belohnung, Sonderfeld, Buchpunkte, Wahl
  - digest: 8843f44e8bfc
    title:
      en: Buying or removing a card
      de: Karte kaufen oder entfernen
    questions:
      en: |
        Can I buy a card with money on the special space? [1]
        Can I both buy a card and move my diamond on the special space? [1]
        Can I take only the diamond step without buying a card? [1]
        How much money do I get for trashing a card on the special space? [4]
        Does the card I sell have to come from my hand? [3]
        Do I get a removed card back later? [3]
        What do I pay for a display card on the special buying space? [1]
        Can I pay partly with goods on the special buying space? [1]
        Where does the card bought with pounds go? [1]
        What is the requirement for the card-selling special space? [3]
        Where does the removed card go? [3]
        What is added to the red crate-value for a removed card? [4]
        When do I get the pounds for a removed card? [4]
        I used the company space to get rid of a card with a 2 in the red crate. How many pounds is that? [4]
        I want to sell a weak card on the special space, but it is in one of my resting piles. Can I? [3]
        I am on the space with a card purchase and a diamond but have no money. Can I still take the diamond? [1]
      de: |
        Darf ich auf dem Sonderfeld eine Karte mit Geld kaufen? [1]
        Bekomme ich den Diamantschritt auch ohne Kauf? [1]
        Muss die entfernte Karte von der Hand kommen? [3]
        Wie viel Geld bekomme ich für eine entfernte Karte? [4]
    words:
      en: trash, sell a card, deck thinning, cash purchase, money, company bonus space
      de: Kartenpreis, Pfund, Diamantleiste, Kistenwert, Karte entfernen, verkaufen, entsorgen
  - digest: 11f1e86366a9
    title:
      en: Discounted purchase and selling coffee
      de: Verbilligter Kauf und Kaffeeverkauf
    questions:
      en: |
        Can I buy a card with money on the company track bonus space? [1]
        Can I both buy a card and move 2 on the diamond track with that bonus space? [1]
        Where does a card bought with the discount bonus space go? [1]
        How much money do I get for trashing a coffee card on the track bonus space? [4]
        Can I sell a coffee card from my action area on the coffee bonus space? [3]
        By how much does the buy-a-card reward reduce the price? [1]
        How many diamond steps come with the discounted card reward? [1]
        Can I take only the diamond steps without buying a card? [1]
        Which card must I remove for the +8 pounds reward? [3]
        Where does the removed coffee card go? [3]
        Does the red crate-value count when removing a coffee card? [4]
        I am on the track space that lets me buy a card for one less. Do I pay with goods or coins? [1]
        I want the crate value plus 8 payout but have only bananas in hand. Can I remove those instead? [3]
        I sold a coffee card with a 2 on its red crate at the company bonus space. How much cash is that? [4]
      de: |
        Darf ich auf dem Bonusfeld eine Karte kaufen und zusätzlich 2 Diamantenschritte gehen? [1]
        Wie viel Rabatt gibt das Bonusfeld beim Kartenkauf? [1]
        Wie viel Geld bekomme ich für das Entfernen einer Kaffeekarte? [4]
        Muss die Kaffeekarte aus meiner Hand kommen? [3]
    words:
      en: discount, trash, sell coffee, cash, coins, market, cull
      de: Kartenauslage, Diamantenleiste, Kaffeekarte, Kistenwert, Pfund, Rabatt, verkaufen
  - digest: 546beeecf93c
    title:
      en: Advancing on two other tracks
      de: Auf zwei anderen Leisten vorrücken
    questions:
      en: |
        What does the D2 bonus space with two company tracks do? [1]
        Can I put all four steps of the D2 reward on one company? [1]
        Can I advance on D2 itself with its two-track reward? [1]
        Do I choose which two companies the D2 reward advances? [1]
        Can I split the D2 two-track reward over three companies? [1]
        How many spaces does each marker move with the D2 two-track reward? [1]
        Must the 2 company tracks for the D2 reward be different? [1]
        Which track is excluded from the two-track reward? [1]
        When do I move my markers for the D2 two-track reward? [1]
        How many share tracks does the smaller D2 bonus advance? [1]
        I used the D2 space that advances two companies, but I only care about Cairo. Can I pick it twice? [1]
        Mombasa has the D2 track and I used its two-company bonus. May Mombasa be one of the two? [1]
        I put my marker on the D2 two-track space. Is that two steps in total or two on each? [1]
      de: |
        Was bringt das D2-Bonusfeld mit zwei Kompanieleisten? [1]
        Darf ich beim D2-Bonus alle Schritte auf einer Leiste gehen? [1]
        Darf ich mit dem Bonus auf Leiste D2 selbst vorrücken? [1]
        Wie viele Felder ziehe ich beim D2-Bonus pro Leiste? [1]
    words:
      en: share tracks, stock tracks, advance, steps, two companies, split
      de: Kompanieleiste, Leistenmarker, Belohnung, vorrücken, Anteile, zwei Kompanien
  - digest: e0a3ed83ed39
    title:
      en: Three-track and bookkeeping-diamond rewards
      de: Drei Leisten, Buchhaltung plus Diamanten
    questions:
      en: |
        Do I advance in all other companies with the three-track D2 reward? [1]
        Does the three-track reward also move me on D2? [1]
        Can I share out the steps of the three-track reward as I like? [1]
        Do I get both bookkeeping points and diamond steps from the track bonus space? [3]
        Can I save the 2 bookkeeping points from the track reward for later? [2]
        How many spaces does each marker move with the three-track D2 reward? [1]
        Which company track is left out of the three-track reward? [1]
        How many bookkeeping points does the bookkeeping and diamond reward give? [3]
        How many diamond steps come with the 2 bookkeeping points? [3]
        When must I use the bookkeeping and diamond reward? [2]
        I used the D2 space that shows three companies. Can I put all six steps into just one of them? [1]
        My track bonus space shows books and diamonds. Do I have to pick one or do I get both? [3]
        I took the bookkeeping and diamond reward but like none of the books. Can I keep the points until next round? [2]
      de: |
        Wie weit rücke ich beim D2-Bonus auf den drei anderen Leisten vor? [1]
        Gilt der Drei-Leisten-Bonus auch für D2? [1]
        Bekomme ich Buchhaltungspunkte und Diamantenschritte zusammen? [3]
        Muss ich die 2 Buchhaltungspunkte sofort nutzen? [2]
    words:
      en: share tracks, stock, advance, all companies, book points, diamond steps
      de: Kompanieleisten, Buchhaltungspunkte, Diamantenleiste, Belohnung, vorrücken, Bücher
  - digest: 1e2bafa8160b
    title:
      en: Special space payouts, expansion bonus
      de: Geld auf Sonderfeldern, Ausbreitungsbonus
    questions:
      en: |
        Do I get money for reaching a special space on a company track? [11]
        Do I have to land exactly on a special space to get the coins? [11]
        Does my permanent expansion bonus work without an expansion card? [2]
        Does the permanent expansion bonus count for majorities and books? [1]
        Where do extra bonus markers come from? [3]
        How many special spaces does each company track have? [10]
        How many pounds does a special space pay? [11]
        When do I receive the money for passing a special space? [11]
        What do the coins above a company track space mean? [11]
        How many expansion cards do I need in my action area for the track bonus? [2]
        Do I take additional bonus markers from the box? [3]
        Who do I pay for an extra bonus space that shows a cost? [4]
        I moved three steps on a company track and jumped over the space with the coin. Do I still get paid? [11]
        I unlocked the expansion bonus but played only goods cards this round. Can I expand with the bonus alone? [2]
        A company track gives me another bonus marker, but all of mine are in use. Where do I get it? [3]
      de: |
        Bekomme ich Geld, wenn ich ein Sonderfeld erreiche oder überschreite? [11]
        Wie viele Sonderfelder hat jede Kompanieleiste? [10]
        Gilt der dauerhafte Ausbreitungsbonus ohne Ausbreitungskarte? [2]
        Woher nehme ich zusätzliche Bonusmarker? [3]
    words:
      en: coins, payout, cash, share track, milestone, extra worker, passive ability
      de: Sonderfeld, Kompanieleiste, Pfund, Dauerbonus, Bonusmarker, Ausbreitungskarte, Geld
  - digest: 378649e43623
    title:
      en: Repeat payouts and unlocking bonuses
      de: Erneute Auszahlung und Bonus freischalten
    questions:
      en: |
        Do I get money again when someone else passes a special space I already passed? [2]
        Does only the first player get the coins at a special space? [1]
        Can I use a track bonus right after unlocking it? [5]
        How do I unlock a company's special ability? [4]
        Do I have to pay the players ahead of me at a special space? [2]
        Who gets paid when a special space is reached? [2]
        Can I collect from the same special space more than once? [2]
        How much do earlier players receive at a special space? [2]
        Is passing a special space enough to unlock its bonus? [4]
        When does a special track bonus take effect? [5]
        Can I use a bonus unlocked in the middle of an action? [5]
        Must I wait until next round to use a new track bonus? [5]
        I passed the coin space on the Cairo track two rounds ago and now Anna got there. Do I earn again? [2]
        While spending my bananas I unlocked the banana bonus. Can I add it to this same purchase? [5]
        I am the last to reach the special space on this track. Do I still get the ability? [4]
      de: |
        Bekomme ich erneut Geld, wenn ein Mitspieler das Sonderfeld erreicht? [2]
        Bekommt nur der Erste Geld auf dem Sonderfeld? [1]
        Wie schalte ich einen Leistenbonus frei? [4]
        Ab wann darf ich einen freigeschalteten Bonus nutzen? [5]
    words:
      en: dividend, payout, coins, company ability, perk, activate, same turn
      de: Sonderfeld, Leistenbonus, freischalten, Auszahlung, Dividende, Sonderfähigkeit
  - digest: 7a925b1eb494
    title:
      en: Two types of track bonuses
      de: Zwei Arten von Leistenboni
    questions:
      en: |
        What is the difference between permanent bonuses and extra bonus spaces? [1]
        How often can I use a permanent bonus? [3]
        How do I use the bonus spaces on a company track? [4]
        Do I need a bonus marker for an extra bonus space? [4]
        Can I use a permanent bonus more than once per round? [3]
        What kinds of special track bonuses are there? [1]
        Which tracks have permanent bonuses? [2]
        What do tracks C and D offer? [2]
        When does a permanent bonus apply? [3]
        Does using an extra bonus space take my action? [4]
        How many special bonuses does each company track have? [5]
        How does a track's second bonus differ from its first? [6]
        I already used my permanent track bonus earlier this round. Does it apply again on my next action? [3]
        I unlocked an action space on a C track. Is it free to use or must I place a marker? [4]
        We are playing with only A and B tracks and can't find any extra spaces for markers. Are there none? [2]
      de: |
        Welche Arten von Leistenboni gibt es? [1]
        Wie oft darf ich einen Dauerbonus nutzen? [3]
        Wie nutze ich die zusätzlichen Bonusfelder? [4]
        Auf welchen Leisten gibt es Dauerboni? [2]
    words:
      en: passive ability, ongoing effect, perk, company power, worker spot, upgrade
      de: Dauerbonus, zusätzliche Bonusfelder, Leistenbonus, Bonusmarker, Fähigkeit, Einsetzfeld
  - digest: 8afa00937a31
    title:
      en: Combining a track's two bonuses
      de: Beide Boni einer Leiste kombinieren
    questions:
      en: |
        Do the two bonuses of a company track stack? [2]
        Can I still use the first bonus after unlocking the second? [1]
        Can I use both bonus spaces of one track in the same round? [3]
        Does the second track bonus replace the first? [1]
        Can I put two markers on one company's bonus spaces? [4]
        Are permanent bonuses of one track cumulative? [2]
        May I choose between the first and second special track bonus? [1]
        How many extra bonus spaces per track may I use each round? [3]
        Do I add the lower and higher permanent bonus together? [2]
        Does my marker on one extra bonus space bar me from the other? [4]
        I unlocked both the +1 and the +2 bonus on the same company track. Do I get +3 now? [2]
        My marker is on the track's first bonus space and I just unlocked the better one. Can I use it this round? [4]
        I have both bonuses of a company unlocked but the weaker one suits me now. May I pick it? [1]
      de: |
        Addieren sich die beiden Boni einer Kompanieleiste? [2]
        Darf ich den ersten Bonus noch nutzen, wenn ich den zweiten habe? [1]
        Darf ich beide Bonusfelder einer Leiste in einer Runde nutzen? [3]
        Darf ich zwei Marker auf die Bonusfelder derselben Leiste setzen? [4]
    words:
      en: stack, stacking, add up, combine, replace, upgraded ability
      de: kumulativ, Leistenbonus, Bonusfelder, addieren, kombinieren, beide Boni
  - digest: 615267ee8364
    title:
      en: Zero-price cards and money
      de: Kostenlose Karten und Geld
    questions:
      en: |
        Can I take a card that costs zero without using a goods card? [2]
        Can a card's price go negative? [4]
        Can I hide my money? [7]
        What if the bank runs out of coins? [9]
        Can I use all my goods for company tracks if the card is free? [3]
        Do I still pay for the bonus space if the card is free? [6]
        Must I use at least 1 goods card to acquire a card from the display? [2]
        What happens to my units when the card price is zero? [3]
        Can a special track bonus reduce a card price below zero? [4]
        Do I pay pounds for a zero-price card bought via a bonus marker space? [5]
        Is money open information? [7]
        Is the supply of coins limited? [8]
        My discount brings a card down to nothing and I have no goods face up, can I just take it? [2]
        My discount is two and the card costs only one, do I get the difference back? [4]
        My friend keeps his coins in his fist and will not say how many he has, is that allowed? [7]
      de: |
        Brauche ich eine Warenkarte, auch wenn die Karte nichts kostet? [2]
        Kann ein Kartenpreis unter null fallen? [4]
        Darf ich mein Geld geheim halten? [7]
        Was passiert, wenn die Münzen ausgehen? [9]
    words:
      en: free card, discount, negative cost, secret cash, open information, bank empty
      de: Kartenpreis, Warenkarte, Bonusfeld, Münzen, kostenlos, Rabatt, Geld geheim
  - digest: 5dba85920f38
    title:
      en: Extra slots and bookkeeping track end
      de: Zusatzslots und Ende der Buchhaltungsleiste
    questions:
      en: |
        How do I get to play more cards per round? [2]
        Can I use a newly unlocked card slot right away? [3]
        What happens when my ink jar reaches the end of the track? [8]
        What if a pile of books runs out? [1]
        Do I have to land exactly on the space to unlock a slot? [4]
        Can I still take books once my ink jar is on the last space? [9]
        Are empty spaces in the book display refilled when a letter's supply is gone? [1]
        How does the diamond marker unlock an additional action slot? [2]
        How does the ink jar marker unlock an additional action slot? [4]
        Is an unlocked slot usable in all following Planning phases? [5]
        Does the ink jar stay on the final space? [7]
        How many pounds is each bookkeeping point worth after finishing the track? [8]
        May I use bookkeeping points in another way after finishing the track? [9]
        My diamond just passed the spot above the extra card slot, may I put down a fourth card this round? [3]
        My inkwell is on the very last book and I just earned three book points, what do I get? [8]
        There are no B books left to refill the display, do we use C books instead? [1]
      de: |
        Wie schalte ich zusätzliche Aktionsslots frei? [2]
        Ab wann darf ich den neuen Slot nutzen? [3]
        Was passiert, wenn das Tintenfass das letzte Feld erreicht? [8]
        Was passiert, wenn ein Bücherstapel leer ist? [1]
    words:
      en: fourth card, fifth card, extra card slot, inkwell, maxed out, out of books
      de: Aktionsslot, freischalten, Tintenfass, Diamantenleiste, Buchhaltungspunkte, vierte Karte, Leistenende
  - digest: 56623e43389f
    title:
      en: End of the diamond track
      de: Ende der Diamantenleiste
    questions:
      en: |
        What happens when I reach the end of the diamond track? [1]
        Are extra diamond steps lost once I am at the end? [2]
        How much money do I get for surplus diamonds? [2]
        Does the diamond marker start over? [1]
        Is a diamond merchant still useful when my track is maxed? [2]
        Does my diamond marker remain on the final space? [1]
        Can I go past the last diamond space? [1]
        What do I receive instead of moving on the diamond track? [2]
        Are the 2 pounds per diamond space or per reward? [2]
        Do all diamond rewards turn into pounds at the end of the track? [2]
        My diamond is on the last space and my merchant gives three more steps, what do I get? [2]
        I have finished the diamond track with two rounds to go, do I put the marker back at the start? [1]
        A book gives me a diamond step but I cannot go any further, is it just wasted? [2]
      de: |
        Was passiert am Ende der Diamantenleiste? [1]
        Verfallen überzählige Diamantenschritte? [2]
        Wie viel Geld bekomme ich pro überzähligem Schritt? [2]
        Fängt der Diamantmarker wieder von vorn an? [1]
    words:
      en: maxed out, overflow, excess steps, last space, money, surplus
      de: Diamantenleiste, Diamantmarker, letztes Feld, Pfund, überzählig, Maximum
  - digest: 4871d34b4bd5
    title:
      en: Cotton book, any good, post removal
      de: Baumwollbuch, beliebige Ware, Posten entfernen
    questions:
      en: |
        How much money does the book with cotton minus 1 pay? [2]
        Can I mix goods for the book that needs 4 of any good? [4]
        What does the crossed-out trading post icon mean? [5]
        Which trading post may I remove from a base? [6]
        Does a trading post removed from a base go on the map? [7]
        Can I pick any company when removing a trading post? [5]
        What is the requirement of the cotton money book? [1]
        Do I have to stop on the cotton book to get its pounds? [2]
        What does the cotton book pay for 6 cotton? [3]
        What does the cotton book pay for only 1 cotton? [3]
        Which goods meet the requirement of 4 units of one good? [4]
        Must the removed trading post be the foremost in its column? [6]
        Does a removed trading post ever come back? [7]
        My book asks for four of any good and I have two bananas and two coffee, is that enough? [4]
        My reward lets me take a house out of a company base, can I pick one from the back? [6]
        I stopped on the book that pays for cotton and have four cotton showing, how many coins do I take? [2]
      de: |
        Wie viel Geld bringt das Buch mit Baumwolle minus 1? [2]
        Darf ich für 4 Einheiten einer Ware verschiedene Waren mischen? [4]
        Welchen Handelsposten darf ich aus der Basis entfernen? [6]
        Wohin kommt der entfernte Handelsposten? [7]
    words:
      en: book icons, symbol, wild good, mix goods, crossed-out house, minus one, money
      de: Baumwolle, Bedingung, Handelsposten entfernen, Kompaniebasis, beliebige Ware, Buchsymbole, Häuschen
  - digest: 4e4eb013fac1
    title:
      en: Combined requirements and coin icons
      de: Kombinierte Bedingungen und Münzsymbole
    questions:
      en: |
        Does the bookkeeper I am using count for a book that needs a bookkeeper? [7]
        Can I use coffee for both parts of the book with 3 coffee and 3 of any good? [5]
        Do I need both a diamond merchant and a bookkeeper for the book that shows them? [6]
        Can I count the same 3 coffee twice on one book? [1]
        Can I mix cotton and bananas for the 3 of any good? [1]
        What does the book with 3 coffee and 3 further units require? [1]
        Do 3 coffee and 3 cotton meet the coffee-plus-one-good book? [3]
        Do 3 coffee and 3 bananas meet the coffee-plus-one-good book? [4]
        Are 6 coffee enough for the coffee-plus-one-good book? [5]
        Must the diamond merchant be face up to meet a book's requirement? [6]
        Do I need a second bookkeeper for the bookkeeper requirement? [7]
        Which icon means paying pounds to the bank? [8]
        Which icon means taking pounds from the bank? [9]
        My next book shows a bookkeeper and I am playing one right now, does that fulfil it automatically? [7]
        The book wants three coffee plus three of anything and I only have four coffee showing, can I move on? [5]
        I have a diamond merchant face up but no second bookkeeper, can I enter the book that shows both? [6]
      de: |
        Zählt der gerade benutzte Buchhalter für die Bedingung eines Buchs? [7]
        Reichen 6 Kaffee für 3 Kaffee plus 3 einer Ware? [5]
        Brauche ich Diamantenhändler und Buchhalter oder nur einen? [6]
        Was bedeuten die Münzsymbole? [8]
    words:
      en: book icons, wild good, second bookkeeper, count twice, coin symbol, accountant
      de: Bedingung, Kaffee, Buchhalter, Diamantenhändler, Pfund, beliebige Ware, Münzsymbol
  - digest: c2848952d9ed
    title:
      en: Diamond, bookkeeping, two-post icons
    questions:
      en: |
        What does the diamond symbol with a number mean? [1]
        What does the book symbol with a number give me? [2]
        Can I take money instead of books for bookkeeping points? [2]
        Do the two removed trading posts have to be from the same company? [3]
        Can I split bookkeeping points between books and coins? [2]
        How far does the diamond icon move my marker? [1]
        What can I acquire with a bookkeeping point reward? [2]
        Where do books from a bookkeeping point reward come from? [2]
        What does the icon for removing 2 trading posts do? [3]
        May I remove both trading posts from one company base? [3]
        My reward shows a gem with a 2, do I take something or move my marker? [1]
        I earned two book points but like only one book on offer, can I take cash for the other? [2]
        My reward removes two houses, may I take one from Cairo and one from Mombasa? [3]
      de: |
        Was bedeutet das Diamantsymbol mit Zahl? [1]
        Was mache ich mit Buchhaltungspunkten als Belohnung? [2]
        Darf ich Münzen statt Bücher nehmen? [2]
        Müssen die zwei Handelsposten aus derselben Basis kommen? [3]
    words:
      en: reward icons, symbol, gem, book points, two houses, money
      de: Diamantenleiste, Buchhaltungspunkte, Handelsposten entfernen, Kompaniebasis, Symbole, Belohnung
