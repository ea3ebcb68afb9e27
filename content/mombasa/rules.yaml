format: 1
rules:
  - id: overview
    section: {de: Aufbau und Überblick, en: Set-up and overview}
    title: {de: Das Spiel in Kürze, en: The game in brief}
    text:
      de: |
        Ihr investiert in vier Kompanien, die sich über Afrika ausbreiten, und wollt am Ende das größte Vermögen
        haben. Keine Kompanie gehört einem Spieler. Jede der 7 Runden läuft so:
        1. Alle legen gleichzeitig und verdeckt Karten aus, anfangs bis zu 3, und decken sie dann auf.
        2. Reihum nutzt ihr sie, immer 1 Aktion auf einmal: Waren bringen neue Karten und Anteile, Ausbreitung
           steigert den Wert einer Kompanie, Buchhalter und Diamantenhändler bringen dich auf deinen eigenen Leisten
           voran. Oder du setzt einen Bonusmarker.
        3. Wer fertig ist, steigt aus und nimmt 1 Stapel früher gespielter Karten zurück auf die Hand.

        Zum Schluss zählst du Bargeld, den Wert deiner Anteile, deine Diamantenleiste und deine Buchhaltungsleiste
        zusammen. Die höchste Summe gewinnt.
      en: |
        You invest in four companies that spread across Africa, and aim to end up with the largest fortune. No
        company belongs to a player. Each of the 7 rounds goes like this:
        1. Everyone lays out cards face down at the same time, up to 3 at first, and then reveals them.
        2. You take turns using them, 1 action at a time: goods bring new cards and shares, expanding raises a
           company's value, and bookkeepers and diamond merchants move you along your own tracks. Or you place a
           bonus marker.
        3. When you are done, you drop out and take 1 pile of cards played earlier back into your hand.

        At the end, add up your cash, the value of your shares, your diamond track and your bookkeeping track. The
        highest total wins.
    words:
      de: Spiel erklären, Spielerklärung, Spielidee, Spielprinzip, Grundidee, Kurzfassung, Kurzerklärung,
        Einführung, Zusammenfassung, Überblick, Crashkurs, Schnelleinstieg, Grundregeln, worum geht es, Neuling,
        Kurzregeln, Regeln in Kürze, das ganze Spiel
      en: explain the game, overview, introduction, summary, basics, gist, premise, big picture, in a nutshell,
        crash course, teach, how to play, newcomer, game idea, game summary, game overview, the whole game, rules in
        short, short rules
    questions:
      de:
        - Erklär mir das Spiel
        - Worum geht es?
        - Worum geht es in dem Spiel?
        - Wie funktioniert das Spiel?
        - Wie geht das Spiel im Groben?
        - Wie spielt man Mombasa?
        - Was ist das für ein Spiel?
        - Ich habe das noch nie gespielt, was muss ich wissen?
        - Erklär mir kurz das Spielprinzip
        - Fass die Regeln kurz zusammen
        - Bring mir das Spiel bei
        - Das Wichtigste in Kürze
        - Wir sitzen zum ersten Mal vor dem Afrikaplan, was ist der Grundgedanke?
        - Meine Freundin ist neu dazugekommen, wie beschreibe ich ihr das Ganze in drei Sätzen?
        - Unsere letzte Partie ist Jahre her, kannst du unser Gedächtnis grob auffrischen?
        - Ich sehe Karten, Häuschen, Bücher und Diamanten, wie hängt das alles zusammen?
        - Keiner hat Lust auf das dicke Regelheft, was ist der Kern des Spiels?
        - Ich soll heute beim Spieleabend den Erklärbär machen, womit steige ich ein?
        - Wir haben nur zwei Minuten zum Erklären, was müssen Anfänger unbedingt verstehen?
        - Das ist doch so eine Art Kriegsspiel um Afrika, oder?
        - Ist das eher ein Wirtschaftsspiel, und was tut man da die ganze Zeit?
        - Welche Rolle übernehmen wir eigentlich, und was ist das Thema dahinter?
      en:
        - Explain the game
        - What is it about?
        - What is this game about?
        - How does it work?
        - How does the game work?
        - How do you play Mombasa?
        - What kind of game is this?
        - I have never played, what do I need to know?
        - Give me the basic idea
        - Sum up the rules briefly
        - Teach me the game
        - The short version for a beginner
        - It has been years since we last played, can you give us a quick refresher?
        - I see cards, huts, books and gems everywhere, how does it all fit together?
        - Nobody wants to read the thick manual, what is the core of this game?
        - We only have two minutes for the teach, what are the essentials?
        - This is basically a war game about conquering Africa, right?
        - Who are we supposed to be, and what is the theme here?
        - Is this an economic game, and what do players broadly spend their time doing?
    related: [round-structure, action-phase, final-scoring]
    sources: {summary: Einleitung; Spielende, rulebook: Object of the game; Playing the game; End of the game}

  - id: components
    title: {de: Spielerzahl und Material, en: Player count and components}
    text:
      de: |
        Mombasa ist für 2 bis 4 Personen ab 12 Jahren. In der Schachtel sind:
        - Spielplan, 4 Spielerablagen, 4 doppelseitige Kompanieleisten, Wertungsblock, 4 Übersichten
        - 44 Aktionskarten, 36 Startkarten, 4 Ausbreitungskarten mit Wert 1, 4 Leistenkarten
        - 60 Münzen (40 Einer, 20 Fünfer), 72 Bücher, 4 Bonusplättchen, 10 Startplättchen
        - 60 Handelsposten, 16 Anteilsmarker, 20 Bonusmarker, 4 Tintenfässer, 4 Diamantmarker, Startspielermarker
      en: |
        Mombasa takes 2 to 4 people, from age 12. The box holds:
        - main board, 4 player boards, 4 two-sided company tracks, score pad, 4 overview sheets
        - 44 action cards, 36 starting cards, 4 expansion cards of value 1, 4 track cards
        - 60 coins (40 ones, 20 fives), 72 books, 4 bonus tiles, 10 starting tiles
        - 60 trading posts, 16 track markers, 20 bonus markers, 4 ink jars, 4 diamond markers, first player marker
    words:
      de: Spielerzahl, Spieleranzahl, Personen, Material, Spielmaterial, Inhalt, Schachtel, Komponenten, Teile,
        vollständig, Alter, solo, zu fünft
      en: player count, number of players, components, contents, box, inventory, pieces, complete, age, solo,
        five players, parts list
    questions:
      de:
        - Für wie viele Personen ist das Spiel?
        - Geht das auch zu fünft oder solo?
        - Was ist alles in der Schachtel?
        - Ab welchem Alter ist Mombasa?
        - Wie viele Buchplättchen liegen dem Spiel bei?
        - Ist mein Spielmaterial vollständig?
        - Wie viele Aktionskarten gehören zum Inhalt?
        - Materialliste Stückzahlen
        - Wir sind sechs Leute, können alle mitmachen?
        - Kann mein zehnjähriges Kind mitspielen?
        - Uns fehlt wohl ein Häuschen, wie viele müssen es sein?
        - Wie viele Einer und Fünfer liegen bei?
        - Geht das auch nur zu zweit?
        - Beim Einpacken nachzählen, was gehört hinein?
        - Wir haben das Spiel vom Flohmarkt, woran prüfen wir, ob alles dabei ist?
        - Nach dem Auspöppeln zähle ich 71 Bücher, ist eins verloren gegangen?
        - Der Karton ist runtergefallen, wie viele Holzteile müssen wir wiederfinden?
        - Ich finde nur drei Tintenfässchen im Beutel, sollten es vier sein?
        - Beim Eintüten komme ich auf 36 Startkarten, ist das der ganze Satz?
        - Heute kommt ein fünfter Gast, reicht das Material für ihn?
        - Alle haben abgesagt, kann ich Mombasa auch ganz allein spielen?
        - Man braucht mindestens drei Leute für eine Partie, stimmt das?
        - Gehören ein Punkteblock und Spielhilfen für jeden zum Lieferumfang?
      en:
        - How many people can play?
        - Does it work solo or with five?
        - What comes in the box?
        - What is the minimum age?
        - How many book tiles should the box contain?
        - Is my copy complete?
        - How many action cards are included?
        - component list
        - There are six of us, can everyone join?
        - Is my ten-year-old old enough?
        - I think a hut is missing, how many should there be?
        - How many ones and fives are supplied?
        - Can just two people play it?
        - Packing up, what should we have?
        - I bought a second-hand copy, how can I check nothing is lost?
        - After punching the cardboard I count 71 books, is one missing?
        - We dropped the box on the floor, how many wooden bits should we find?
        - There are only three inkwells in the bag, should there be four?
        - A fifth friend just turned up, are there enough pieces for her?
        - You need at least three people for a game, right?
        - Should my copy include a scoring notepad and player aids for everyone?
    related: [setup, setup-players]
    sources: {rulebook: Components}

  - id: setup
    title: {de: Den Spielplan aufbauen, en: Setting up the board}
    text:
      de: |
        1. Leisten der ersten Partie: A1 an Mombasa, B1 an Kapstadt, C1 an Saint-Louis, D1 an Kairo.
        2. Jede Basis mit ihren 15 Handelsposten füllen.
        3. Aktionskarten je Buchstabe mischen und verdeckt stapeln, von A (oben) bis E (unten). 12 offen
           auslegen: rechte, mittlere, linke Spalte, jeweils von oben.
        4. Je 4 A-, B- und C-Bücher offen auslegen. Restliche Bücher (verdeckt), Bank und die 4 Bonusplättchen
           kommen neben den Plan.
        5. 1-Pfund-Münzen auf die Rundenfelder 2 bis 7: zu zweit je 1, zu viert je 2; zu dritt je 2 auf 2, 4
           und 6 und je 1 auf 3, 5 und 7.
      en: |
        1. Tracks for a first game: A1 by Mombasa, B1 by Cape Town, C1 by Saint-Louis, D1 by Cairo.
        2. Fill every base with its 15 trading posts.
        3. Shuffle the action cards letter by letter and stack them face down, from A (top) to E (bottom). Lay
           out 12 face up: right, middle, then left column, each from the top.
        4. Lay out 4 books each of A, B and C face up. The other books (face down), the bank and the 4 bonus
           tiles go beside the board.
        5. Put 1-pound coins on round spaces 2 to 7: with two players 1 each, with four 2 each; with three, 2
           each on 2, 4 and 6 and 1 each on 3, 5 and 7.
    words:
      de: Aufbau, aufbauen, Spielaufbau, Spielvorbereitung, Setup, Spielplan aufbauen, erste Partie, Erstspiel,
        mischen, sortieren, Buchstaben, Aufbau zu zweit, Aufbau zu dritt, Aufbau zu viert, Tisch vorbereiten,
        herrichten, Kartenstapel vorbereiten
      en: setup, set-up, set up, board setup, first game, lay out, shuffle, sort, letters, build the stack,
        two-player setup, three-player setup, four-player setup, prepare the table, prepare the deck
    questions:
      de:
        - Wie bauen wir das Spiel auf?
        - Welche Leisten nehmen wir für die erste Partie?
        - Wie werden die Karten mit den Buchstaben A bis E sortiert?
        - Wie viele Münzen kommen beim Aufbau auf die Rundenleiste?
        - Wir sind zu dritt, wie bestücken wir die Rundenfelder?
        - Wie viele Bücher liegen zu Beginn aus?
        - Mit wie vielen Karten startet die Auslage?
        - Was ändert sich am Aufbau zu zweit?
        - Frisch ausgepackt, was kommt wohin?
        - Mischen wir alle Karten einfach zusammen?
        - Liegt A oben oder unten im Stapel?
        - An welche Seite kommt die Leiste C1?
        - Wohin mit den ganzen Häuschen, bevor es losgeht?
        - Kommt auf die 1 der Rundenleiste auch eine Münze?
        - Wohin mit den restlichen Büchern beim Aufbauen?
        - Der Plan liegt auf dem Tisch, welcher Pappstreifen gehört für Einsteiger zu welcher Stadt?
        - Ich habe die Buchstabenkarten sortiert, wie viele decke ich vor Spielbeginn auf?
        - Wir bestücken gerade erstmals den Markt, fangen wir links oder rechts an?
        - Die Bücher liegen in drei Haufen, wie viele je Sorte kommen anfangs offen hin?
        - Wir bereiten für vier Leute vor, wie viele Pfund kommen auf jedes Rundenfeld?
        - Zu dritt geht es nicht gleichmäßig auf, welche Rundenfelder bekommen zwei Münzen?
        - Wir sind nur zwei, kommen trotzdem alle 15 Häuschen in jede Basis?
        - Nach dem Aufbauen sind vier Bonusplättchen übrig, wo werden die bereitgelegt?
        - Die E-Karten liegen zu Beginn ganz oben auf dem Nachziehstapel, oder?
        - Die übrigen Bücher werden beim Aufbau offen neben den Plan gelegt, richtig?
      en:
        - How do we set the game up?
        - Which tracks are used in a first game?
        - How are the cards lettered A to E stacked?
        - How many coins go on the round track during set-up?
        - There are three of us, how do we seed the round spaces?
        - How many books are laid out to begin with?
        - How many cards does the display start with?
        - What changes in a two-player setup?
        - Just unboxed it, what goes where?
        - Do we simply shuffle all the cards together?
        - Is A on top of the deck or at the bottom?
        - Which side does strip C1 go on?
        - Where do all the little houses go before we begin?
        - Does round space 1 get a coin as well?
        - Where do the spare books go when setting up?
        - The board is unfolded, which cardboard strip goes by which city for beginners?
        - I have sorted the lettered cards, how many get dealt face up before we start?
        - We are dealing the opening market, do we begin on the left or right?
        - The books are in three heaps, how many of each letter start face up?
        - We are preparing for four people, how many pounds go on each round space?
        - With three players the coins come out uneven, which round spaces get two?
        - There are only two of us, do we still load every base with 15 huts?
        - Four bonus tiles are left over after laying everything out, where do they wait?
        - The E cards go on top when we build the draw pile, right?
        - Surplus books are left face up beside the board during setup, aren't they?
    related: [setup-players, setup-variable, companies]
    sources: {rulebook: Setup of the first game}

  - id: setup-players
    title: {de: Startausstattung und Startplättchen, en: What each player starts with}
    text:
      de: |
        Du startest mit 1 Pfund, 10 Karten (9 deiner Farbe und die 1er-Ausbreitungskarte deiner Sitzposition) und
        2 Bonusmarkern, zu zweit mit 3. Deine 4 Anteilsmarker und dein Diamantmarker stehen auf den Startfeldern.

        Dein Startplättchen kommt auf den Briefumschlag deiner Spielerablage, darauf das Tintenfass. Es zeigt dein
        erstes Buch, deinen Startbonus (Schritte auf 1 oder 2 Leisten) und 3 deiner Karten. Verteile diese offen
        und in beliebiger Folge auf die 3 farbigen Sammel-Slots; 7 bleiben auf der Hand. Für die erste Partie
        bildet die Anleitung ab, wer welches Plättchen erhält.
      en: |
        You start with 1 pound, 10 cards (9 in your colour and the value 1 expansion card for your seat) and
        2 bonus markers, or 3 with two players. Your 4 track markers and diamond marker begin on their start spaces.

        Your starting tile goes on your board's envelope space, with the ink jar on top. It shows your first book,
        your starting bonus (steps on 1 or 2 tracks) and 3 of your cards. Lay those face up, one per coloured
        resting slot, in any order; 7 stay in your hand. For a first game, the rulebook pictures who gets which tile.
    words:
      de: Startkapital, Startgeld, Starthand, Startkarten, Startplättchen, Startbonus, Startausstattung, Startbuch,
        Spielbeginn, Anfangsgeld, Briefumschlag, austeilen, Anfangskarten, Grundausstattung, Kuvert
      en: starting money, starting cash, starting hand, starting cards, starting tile, starting bonus, starting
        book, start with, opening hand, envelope, player setup, initial cards, begin with, seed money, starter deck
    questions:
      de:
        - Was bekommt jeder zu Spielbeginn?
        - Wie viele Karten habe ich auf der Starthand?
        - Mit wie vielen Bonusmarkern startet man zu zweit?
        - Was bedeuten die drei Symbole auf meinem Startplättchen?
        - Wo steht das Tintenfass am Anfang?
        - Wie funktioniert der Startbonus?
        - Welche Karten liegen schon vor der ersten Runde oben?
        - Mit wie viel Kohle fange ich an?
        - Nur ein Pfund zum Start, stimmt das?
        - Ich habe nur sieben Karten auf der Hand, wo sind die anderen drei?
        - Was kommt auf das Feld mit dem Brief?
        - Wer kriegt welche 1er-Helmkarte?
        - Darf ich die drei Anfangskarten oben beliebig anordnen?
        - Wie viele Pöppel kriegt jeder zu viert?
        - Wo stehen meine Marker, bevor es losgeht?
        - Ich habe mir eine Farbe ausgesucht, was muss jetzt alles vor mir liegen?
        - Beim Verteilen habe ich neun Karten meiner Farbe bekommen, woher kommt die zehnte?
        - Mein Anfangsplättchen zeigt zwei Firmenwappen, darf ich dort vor Spielbeginn schon vorrücken?
        - Ich halte zum Start alle zehn Karten, muss ich welche vorab oben ablegen?
        - Wir spielen zum ersten Mal, wer bekommt welches der Startplättchen zugeteilt?
        - Wir sind nur zwei Spieler, fängt dann jeder mit einem Arbeiter mehr an?
        - Ich sitze an letzter Stelle, bekomme ich zum Ausgleich mehr Startgeld?
        - Dürfen alle drei abgebildeten Anfangskarten auf denselben farbigen Platz oben?
        - Zu Beginn hat noch niemand ein Buch auf seinem Tableau, oder?
        - Mein Diamant und meine vier Firmenmarker beginnen auf den Startfeldern, richtig?
      en:
        - How much money do we start with?
        - What does everyone get at the beginning?
        - How big is my starting hand?
        - How many bonus markers do we start with in a two-player game?
        - What are the three icons on my starting tile?
        - Where does the ink jar begin?
        - How does the starting bonus work?
        - Which cards are already resting before round one?
        - How much cash is dealt to each player?
        - Only one pound to begin with, is that right?
        - I only have seven cards in hand, where are the other three?
        - What goes on the spot with the envelope?
        - Who gets which 1-helmet card at the outset?
        - Can I arrange my three initial resting cards freely?
        - How many workers does each of us get with four players?
        - Where do my markers sit before the first turn?
        - I have picked my colour, what should be in front of me before we begin?
        - I was handed nine cards in my colour, where does the tenth come from?
        - My starter tile shows two company emblems, do I move up there before play begins?
        - I am holding all ten cards at the outset, should some be laid up top?
        - It is our first time, who is assigned which of the starting tiles?
        - With only two of us, does each begin with an additional worker?
        - I am sitting last, do I get more opening cash to compensate?
        - Can all three cards pictured on my starting tile go on one coloured spot?
        - Nobody has a book on their mat when the game begins, right?
        - My gem and four company markers all begin on their start spaces, correct?
    related: [setup, setup-variable, collecting-slots]
    sources: {rulebook: Setup of the first game}

  - id: setup-variable
    title: {de: Variabler Aufbau für Geübte, en: Variable set-up for later games}
    text:
      de: |
        Wer das Spiel kennt, darf Leisten und Startplättchen auslosen:
        - Legt an jeden Rand des Spielplans verdeckt eine der 4 gemischten Leistenkarten, mit einem Pfeil zum Rand.
          Deckt auf: Die Kartenhälfte, die zum Rand weist, nennt die Kompanieleiste (A1 bis D2) für diese Seite.
        - Alle ziehen 2 der 10 Startplättchen und behalten geheim eines. Dann wird gleichzeitig aufgedeckt.
      en: |
        Once you know the game, you may draw the tracks and starting tiles at random:
        - Deal the 4 shuffled track cards face down, one per board edge, an arrow facing that edge. Reveal them: the
          half facing the edge names the company track (A1 to D2) for that side.
        - Everyone draws 2 of the 10 starting tiles and secretly keeps one. All are revealed together.
    words:
      de: variabler Aufbau, Variante, Fortgeschrittene, Geübte, Folgepartie, Leistenkarten, auslosen, zufälliger
        Aufbau, Profispiel, Pfeil, Startplättchen wählen, spätere Partien, Abwechslung, Rückseiten der Leisten
      en: variable setup, variant, advanced setup, experienced, later games, subsequent games, track cards, random
        setup, randomise, arrow, choose starting tile, draft, variety, other side of the tracks
    questions:
      de:
        - Wie geht der variable Aufbau?
        - Wofür sind die vier Leistenkarten?
        - Wie losen wir die Kompanieleisten aus?
        - Darf ich mir mein Startplättchen aussuchen?
        - Gibt es eine Variante für Fortgeschrittene?
        - Was ist ab der zweiten Partie anders?
        - Wann kommen die Leisten A2 bis D2 ins Spiel?
        - Was bedeuten die Pfeile auf den Leistenkarten?
        - Wir kennen das Spiel schon, wie kommt Abwechslung hinein?
        - Dürfen wir die Rückseiten der Leisten verwenden?
        - Ich habe zwei Startplättchen gezogen, behalte ich beide?
        - Zeigen wir die gewählten Startplättchen gleichzeitig?
        - Welche Hälfte der Leistenkarte gilt?
        - Muss A1 immer an Mombasa liegen?
        - Nach drei Partien mit denselben Streifen wollen wir andere, wie werden die bestimmt?
        - Wir haben vier Karten mit Pfeilen und Kürzeln gefunden, wie legen wir die an?
        - Auf der ausgelosten Karte steht B1 und B2, welche Seite bauen wir auf?
        - Wir sind inzwischen erfahren, wie viele Startplättchen zieht jeder zur Auswahl?
        - Mein Nachbar will mein gewähltes Startplättchen sehen, bevor er sich entscheidet, darf er das?
        - Beide gezogenen Startplättchen gefallen mir nicht, muss ich trotzdem eines davon behalten?
        - Durch das Losen landet D2 bei Mombasa statt bei Kairo, ist das zulässig?
        - Die Leistenkarte zeigt mit einer Hälfte vom Brett weg, zählt die trotzdem?
        - Ab der zweiten Partie ist der zufällige Aufbau Pflicht, oder?
        - Geübte suchen sich ihr Startplättchen frei aus allen zehn aus, stimmt das?
      en:
        - How does the variable setup work?
        - What are the four track cards for?
        - How do we randomise the company tracks?
        - Can I pick my own starting tile?
        - Is there an advanced variant?
        - What is different in later games?
        - When are tracks A2 to D2 used?
        - What do the arrows on the track cards mean?
        - We have played before, how do we mix things up?
        - Can we use the other side of the track strips?
        - I was dealt two starting tiles, do I keep both?
        - Is my choice of starting tile secret?
        - Which half of the track card applies?
        - Does A1 always have to sit by Mombasa?
        - After three games with the same strips we want different ones, how are they chosen?
        - We found four cards with arrows and codes, how do we lay them out?
        - The randomiser card reads both B1 and B2, which side do we use?
        - We are veterans now, how many starting tiles does each draw to choose from?
        - My neighbour wants to see my chosen starting tile before deciding, is that allowed?
        - I dislike both starting tiles I drew, must I still keep one of them?
        - The random draw put D2 beside Mombasa instead of Cairo, is that legal?
        - One half of the track card points away from the board edge, does it count?
        - From the second game on, the random layout is compulsory, right?
    related: [setup, setup-players, track-bonuses]
    sources: {rulebook: Setup of subsequent games}

  - id: companies
    title: {de: Die vier Kompanien, en: The four companies}
    text:
      de: |
        Die Kompanien heißen Mombasa (schwarz), Kapstadt (Cape Town, rot), Saint-Louis (weiß) und Kairo (Cairo,
        orange). Keine gehört einem Spieler: Du kannst von jeder Anteile halten und jede ausbreiten. Jede hat eine
        Kompanieleiste und eine Basis mit 15 Handelsposten in 3 Spalten zu je 5. Unter dem letzten Posten einer
        Spalte liegen 2 Münzsymbole.
      en: |
        The companies are Mombasa (black), Cape Town (red), Saint-Louis (white) and Cairo (orange). None belongs to
        a player: you can hold shares in any and expand any. Each has a company track and a base of 15 trading
        posts, in 3 columns of 5. The last post of a column hides 2 coin icons.
    words:
      de: Kompanien, Namen, Kompaniefarben, Kapstadt, Cape Town, Saint-Louis, Kairo, Cairo, schwarz, rot, weiß,
        orange, eigene Kompanie, gehören, meine Farbe, meine Firma, Besitzer
      en: companies, names, company colours, Cape Town, Saint-Louis, Cairo, black, red, white, orange, own company,
        belong, chartered companies, my colour, my company, owner
    questions:
      de:
        - Wie heißen die vier Kompanien?
        - Welche Farbe hat Kairo?
        - Welche Kompanie ist die rote?
        - Gehört mir eine der Kompanien?
        - Aus wie vielen Spalten besteht eine Basis?
        - Ist Saint-Louis weiß oder schwarz?
        - Spiele ich eine eigene Gesellschaft?
        - Hat jede Kompanie 15 Handelsposten?
        - Welche Häuser sind meine?
        - Wem gehören die schwarzen Häuschen?
        - Zu welcher Stadt gehören die orangen Hütten?
        - Keine Firma hat meine Spielerfarbe, welche bin ich?
        - Dürfen Anna und ich in dieselbe Firma investieren?
        - Muss ich mich auf eine Gesellschaft festlegen?
        - Wie heißt die weiße Firma?
        - Jemand sagt, er baut Kapstadt aus, welche Häuschenfarbe meint er damit?
        - Auf dem Brett steht Cape Town, ist das dieselbe Gesellschaft wie Kapstadt?
        - Mein Mitspieler behauptet, Orange sei seine Firma und für mich tabu, stimmt das?
        - Ich habe bisher nur auf Weiß gesetzt, darf ich zusätzlich woanders einsteigen?
        - Die Hütten im Hauptquartier sind umgefallen, wie viele Reihen zu wie vielen waren das?
        - Wir spielen nur zu zweit, gibt es trotzdem vier Handelsgesellschaften?
        - Ich halte fast alle schwarzen Aktien, bin ich damit Eigentümer des Unternehmens?
        - Darf ich an allen vier Unternehmen gleichzeitig beteiligt sein?
        - Wie viele Münzen verbergen sich unter dem hintersten Haus einer Spalte?
      en:
        - What are the four companies called?
        - What colour is Cairo?
        - Which company is the red one?
        - Does one of the companies belong to me?
        - How many columns make up a base?
        - Is Saint-Louis white or black?
        - Do I play as a company?
        - Does each company have 15 trading posts?
        - Which houses are mine?
        - Who owns the black huts?
        - Which city do the orange houses belong to?
        - No firm matches my player colour, which one am I?
        - Can Anna and I both back the same firm?
        - Am I tied to a single company?
        - What is the name of the white one?
        - Someone says they are growing Cape Town, which colour of huts do they mean?
        - I keep mixing up the cities, which colour goes with which corporation?
        - My opponent claims orange is his firm and off limits to me, is that true?
        - So far I have only backed white, may I get involved with another as well?
        - We knocked over a headquarters, how many rows of how many huts was it?
        - With only two players, are there still four trading firms in play?
        - I hold nearly all the black stock, does that make me the boss of it?
        - Am I allowed a stake in all four businesses at the same time?
        - How many coins are hiding under the last hut of a column?
    related: [expansion, company-tracks, share-scoring]
    sources: {rulebook: Setup of the first game; Expansion cards}

  - id: round-structure
    title: {de: Runden und Phasen, en: Rounds and phases}
    text:
      de: |
        Gespielt werden genau 7 Runden, jede mit 3 Phasen:
        1. Planungsphase: Alle legen gleichzeitig Karten aus.
        2. Aktionsphase: reihum je 1 Aktion, bis alle ausgestiegen sind.
        3. Vorbereitungsphase: Münzen zu den Büchern, Kartenauslage auffüllen, Bonusmarker zurück.

        In Runde 7 tritt die Schlusswertung an die Stelle der Vorbereitungsphase.
      en: |
        A game lasts exactly 7 rounds, each with 3 phases:
        1. Planning phase: everyone lays out cards at once.
        2. Action phase: 1 action per turn, clockwise, until everyone has dropped out.
        3. Preparation phase: coins to the books, refill the card display, bonus markers come back.

        In round 7 the final scoring replaces the preparation phase.
    words:
      de: Runden, Phasen, Rundenablauf, Spielablauf, Ablauf, Rundenzahl, Spieldauer, Spiellänge, Rundenstruktur,
        sieben Runden, drei Phasen, Durchgang, Vorbereitungsphase, wie viele Runden, Abschnitte, Etappen, zwischen
        den Runden, Rundenübersicht
      en: rounds, phases, round structure, sequence of play, game flow, number of rounds, game length, seven rounds,
        three phases, phase order, preparation phase, how many rounds, stages, parts of a round, between rounds,
        upkeep, duration, round overview
    questions:
      de:
        - Wie viele Runden spielen wir?
        - Aus welchen Phasen besteht eine Runde?
        - Wie läuft eine Runde ab?
        - Wie lange geht eine Partie?
        - In welcher Reihenfolge kommen die Phasen?
        - Ist die Rundenzahl immer gleich?
        - Welche Phase folgt auf die Planung?
        - Was gehört alles zur Vorbereitungsphase?
        - Spielablauf kurz
        - Wie läuft so eine Runde grob ab?
        - Wie viele Durchgänge hat das Ganze?
        - In welche Abschnitte ist ein Durchgang gegliedert?
        - Sind es zu zweit weniger Runden?
        - Wie oft wiederholt sich der Ablauf insgesamt?
        - Was steht zwischen zwei Runden alles an?
        - Drei Runden sind gespielt, wie viele kommen noch?
        - Was kommt zuerst, Karten legen oder Aktionen?
        - Was müssen wir vor der neuen Runde alles erledigen?
        - Hängt die Anzahl der Durchgänge von der Spielerzahl ab?
        - Phasenfolge
        - Welche Phase ist die dritte?
        - Wir spielen schon ewig und sind in Runde vier, wie viele stehen noch aus?
        - Ich bin nach der Pause raus, aus welchen drei Teilen besteht ein Durchgang?
        - Ich schreibe einen Spickzettel, wie lautet die Abfolge innerhalb einer Runde?
        - Die Aktionen sind durch, welche Aufräumschritte kommen vor dem nächsten Planen?
        - Wir haben direkt neu geplant, haben wir dazwischen eine Phase vergessen?
        - Zu viert dauert es länger, spielen wir dann trotzdem volle sieben Durchgänge?
        - Hat der siebte Durchgang dieselben drei Teile wie die sechs davor?
        - Startet schon die allererste Runde mit der Vorbereitungsphase oder mit der Planung?
        - Nach jedem Durchgang gibt es eine Zwischenwertung, oder?
        - Eine Runde heißt doch, dass jeder genau einmal dran war, richtig?
      en:
        - How does a round work?
        - How many rounds do we play?
        - What are the phases of a round?
        - How does a round go?
        - How long does a game last?
        - In what order do the phases come?
        - Is the number of rounds fixed?
        - Which phase follows planning?
        - What does the preparation phase consist of?
        - game flow overview
        - Roughly how does a round go?
        - How many stages is each round divided into?
        - Are there fewer rounds with two players?
        - How often does the whole cycle repeat?
        - What upkeep happens between rounds?
        - Is it six, seven or eight rounds in total?
        - How many times do we go through the phases?
        - We have done three rounds, how many are left?
        - Which comes first, laying cards or actions?
        - What housekeeping is due before a new round?
        - Does the player count change how many rounds there are?
        - round sequence
        - Which phase is the third?
        - We have been at it for ages and are in round four, how many remain?
        - I lost the thread after our break, what three parts make up a round?
        - The actions are finished, which maintenance steps come before we plan again?
        - We went straight into planning again, did we skip a phase in between?
        - Four players take longer, do we still play the full seven cycles?
        - Does the seventh round have the same three parts as the six before it?
        - Does the very first round open with preparation or with planning?
        - There is an interim scoring phase after every round, isn't there?
        - A round just means everybody has had one go, right?
    related: [planning, action-phase, game-end]
    sources: {summary: Einleitung, rulebook: Playing the game}

  - id: open-money
    title: {de: Geld ist offen und unbegrenzt, en: Money is open and unlimited}
    text:
      de: |
        Dein Geld muss für alle sichtbar liegen; verstecken darfst du es nicht. Der Münzvorrat ist unbegrenzt:
        Ist die Bank leer, behelft euch mit einem Ersatz.
      en: |
        Your money must stay where everyone can see it; hiding it is not allowed. The bank has no limit: if its
        coins run out, make do with a substitute.
    words:
      de: Geld, Münzen, geheim, verdeckt halten, verstecken, offen, sichtbar, öffentlich, unbegrenzt, Bank leer,
        Münzvorrat, ausgehen, Ersatz, Vermögen, Geldlimit, Geld zeigen, Geld verstecken, Kontostand, Kleingeld, Geld
        geheim halten, verraten, verheimlichen
      en: money, coins, secret, hidden, hide, open information, public, visible, unlimited, bank empty, coin supply,
        run out, substitute, conceal, money limit, show money, hide money, balance, disclose, coin shortage, tell
        others, how much I have
    questions:
      de:
        - Darf ich mein Geld verstecken?
        - Ist das Bargeld geheim?
        - Muss ich zeigen, wie viele Pfund ich habe?
        - Die Bank hat keine Münzen mehr, was nun?
        - Ist der Geldvorrat begrenzt?
        - Ben hält seine Münzen in der Faust, ist das erlaubt?
        - Darf ich die Kohle der anderen nachzählen?
        - Geld offen oder verdeckt
        - Dürfen die anderen wissen, wie reich ich bin?
        - Muss ich Auskunft über meinen Kontostand geben?
        - Das Kleingeld ist alle, gehe ich leer aus?
        - Gibt es eine Obergrenze für mein Geld?
        - Darf ich meine Münzen in die Tasche stecken?
        - Anna will nicht sagen, wie viel sie hat, darf sie das?
        - Darf ich meine Pfund unter dem Tableau bunkern?
        - Die Fünfer sind alle weg, was nehmen wir?
        - Die Bank kann mich nicht auszahlen
        - Dürfen wir Knöpfe als Münzen nehmen?
        - Darf ich fragen, wie viel Knete Ben noch hat?
        - Mein Gegenüber hat seine Münzen hinter der Schachtel gestapelt, muss er sie vorzeigen?
        - Ich soll acht Pfund bekommen, aber in der Kasse liegen nur noch drei.
        - Ich möchte wissen, ob mein Nachbar flüssig ist, darf ich seinen Geldhaufen einsehen?
        - Uns sind die Pappmünzen ausgegangen, dürfen wir mit Pokerchips oder Centstücken weitermachen?
        - Jemand legt immer seine Handkarten über sein Erspartes, ist das regelkonform?
        - Darf ich wenigstens in der letzten Runde meine Barschaft abdecken?
        - Ich habe fast den gesamten Münzvorrat gehortet, darf ich noch mehr einnehmen?
        - Es gibt keine Einer mehr zum Auszahlen, dürfen wir den Betrag aufschreiben?
        - Wenn die Bank pleite ist, verfallen alle Einnahmen, oder?
        - Das eigene Geld hält man doch hinter einem Sichtschirm geheim, richtig?
      en:
        - May I hide my money?
        - Is cash secret?
        - Do I have to show how many pounds I have?
        - The bank is out of coins, what now?
        - Is the money supply limited?
        - Ben keeps his coins in his fist, is that allowed?
        - Can I see how rich the others are?
        - money public or private
        - Are the others allowed to know how rich I am?
        - Must I answer when asked about my balance?
        - There are not enough coins left, do I miss out?
        - Is there a cap on how much cash I hold?
        - Can I keep my coins in my pocket?
        - Anna won't say how much she has, can she do that?
        - May I stash my pounds under my mat?
        - The fives are all gone, what do we use?
        - The bank cannot pay me
        - Can we use buttons as stand-in coins?
        - May I count Ben's cash?
        - The player opposite has stacked his coins behind the box lid, must he show them?
        - I am owed eight pounds but only three are left in the supply.
        - Someone keeps laying his cards over his savings, is that legal?
        - Can I at least cover up my funds during the final round?
        - I have hoarded almost every coin in the game, can I still earn more?
        - No singles are left to pay me with, may we write down an IOU?
        - Once the bank goes bust, any further income is lost, right?
        - Everyone's wealth is supposed to be kept behind a screen, isn't it?
    related: [final-scoring]
    sources: {summary: Allgemeines, rulebook: General game notes}

  - id: printed-values
    lacks_values: yes
    title: {de: Werte auf Plan und Leisten, en: Values printed on the boards}
    text:
      de: |
        Diese Zahlen stehen nur auf dem Spielmaterial und sind hier nicht bekannt. Lies sie dort ab:
        - Kompanieleisten: ihre Länge, die Anteile je Feld und die Beträge der Capital Calls
        - Spielerablage: die Pfundwerte der Diamantenleiste und der Buchhaltungsleiste
        - Spielplan: die Münzsymbole der Basen (und damit der höchste Anteilswert), die Preisaufschläge der
          Kartenauslage und die Belohnung jeder einzelnen Region
      en: |
        These numbers appear only on the components and are not known here. Read them there:
        - Company tracks: their length, the share count at each space and the amounts of the capital calls
        - Player board: the pound values along the diamond track and the bookkeeping track
        - Main board: the coin icons in the bases (and so the highest share price), the surcharges in the card
          display and each single region's reward
    words:
      de: aufgedruckte Werte, Tabelle, Skala, Zahlenwerte, Höchstwert, Höchstkurs, maximaler Anteilswert, maximale
        Anteile, Leistenwerte, ablesen, Staffelung, Leistenlänge
      en: printed values, table, scale, exact numbers, highest value, highest share price, maximum share value,
        maximum shares, track values, read off, breakdown, track length
    questions:
      de:
        - Gibt es eine Tabelle der Werte auf der Buchhaltungsleiste?
        - Was ist der höchste mögliche Anteilswert?
        - Auf welchem Feld genau liegt der dritte Anteil?
        - Wie viele Anteile gibt eine Leiste maximal?
        - Wie sind die Leistenwerte gestaffelt?
        - Was ist der Höchstwert der Diamantenleiste?
        - Wie viele Felder ist eine Leiste lang?
        - Welche Zahlen sind auf den Leisten aufgedruckt?
        - Wie viel kann eine Aktie im besten Fall wert werden?
        - Wie viele Münzen stecken insgesamt unter den Häusern einer Basis?
        - Welcher Pfundwert steht ganz am Schluss der Bücherleiste?
        - Welche Aufschläge sind neben den einzelnen Spalten aufgedruckt?
        - Hast du eine Liste aller Regionen mit ihren Werten?
        - Welche Zahlen stehen der Reihe nach auf der Diamantenleiste?
        - Auf unserem Tableau ist eine Zahl der Diamantenleiste abgerieben, was stand da?
        - Ich plane ohne Brett vor mir, wie viele Schritte ist die Kairo-Leiste lang?
        - Ich will die Firmenleisten vergleichen, wo finde ich die Aktienzahl für jedes Feld?
        - Welchen Spitzenkurs erreicht eine Firma, wenn wirklich jedes Münzsymbol freiliegt?
        - Wie viele Aktien sind auf dem allerletzten Feld von A1 aufgedruckt?
        - Welche Zahl ist die kleinste und welche die größte auf der Diamantskala?
        - Du kennst doch sicher die genauen Beträge aller Schranken auswendig, oder?
        - Wo kann ich nachlesen, welche Zahlen in jedem einzelnen Land Afrikas stehen?
      en:
        - Is there a table of the bookkeeping track values?
        - What is the highest possible share price?
        - Exactly which space gives the third share?
        - What is the maximum number of shares on a track?
        - What is the scale of the track values?
        - What is the top value of the diamond track?
        - How many spaces long is a track?
        - Which numbers are printed along the tracks?
        - What is the most a stock can ever be worth?
        - How many coins in all are hidden under a base's houses?
        - Which pound figure is printed last on the book track?
        - Which surcharges are printed beside each column?
        - Have you got a list of all regions and their values?
        - Which figures run along the diamond track?
        - A number on our diamond track has rubbed off, what was printed there?
        - I am planning away from the table, how many steps long is the Cairo strip?
        - We are building a scoring spreadsheet and need every pound figure along the bookkeeping track.
        - I want to compare the strips, where are the share counts for each space listed?
        - What peak price does a firm hit with every single coin icon uncovered?
        - How many stocks are printed on the very last space of A1?
        - What are the smallest and the largest figures on the gem scale?
        - Surely you know the exact amounts of all the tolls by heart, right?
        - Where can I look up the figures for each individual country on the map?
    related: [final-scoring, share-scoring, company-tracks]
    sources: {rulebook: Object of the game}

  - id: planning
    section: {de: Planung und Zugfolge, en: Planning and turns}
    title: {de: "Planungsphase: Karten auslegen", en: "Planning phase: laying out cards"}
    text:
      de: |
        Alle planen gleichzeitig: Du darfst in jeden verfügbaren Aktions-Slot unter deiner Spielerablage 1 Handkarte
        verdeckt legen, Slots also auch leer lassen. Anfangs hast du 3 Slots (die mittleren der fünf), später bis
        zu 5. Wenn alle fertig sind, werden alle Karten zugleich aufgedeckt.
      en: |
        Everyone plans at the same time: you may put 1 hand card face down into each available action slot below
        your player board, and may leave slots empty. You begin with 3 slots (the middle ones of five) and can have
        up to 5 later. When everyone is ready, all cards are revealed together.
    words:
      de: Planungsphase, planen, Planung, auslegen, ausspielen, Handkarten, verdeckt, gleichzeitig, aufdecken,
        Aktions-Slot, Karten legen, Karten wählen, leer lassen, Rundenbeginn, Phase 1, programmieren, Karten
        verdeckt legen, gleichzeitig aussuchen, wie viele Karten legen, Kartenauswahl, geheim aussuchen, zeitgleich,
        parallel, unter dem Tableau, Karten umentscheiden, drei Karten aussuchen
      en: planning phase, plan, play cards, lay out, hand cards, face down, simultaneous, reveal, action slot,
        choose cards, leave empty, start of round, phase 1, programming, fewer cards, lay cards face down, choose at
        the same time, how many cards to play, select cards, pick secretly, commit, below the board, pick three
        cards, flip together
    questions:
      de:
        - Wie viele Karten darf ich pro Runde auslegen?
        - Legen wir die Karten offen oder verdeckt?
        - Planen alle gleichzeitig oder nacheinander?
        - Wann werden die gewählten Karten aufgedeckt?
        - Muss ich jeden Slot belegen?
        - Dürfen zwei Karten in denselben Slot?
        - Welche Slots kann ich am Anfang benutzen?
        - Was mache ich zu Beginn einer Runde mit meinen Handkarten?
        - Ich will nur zwei Karten spielen, geht das?
        - Suchen alle ihre Karten auf einmal aus?
        - Muss ich jeden Platz unten belegen?
        - Darf ich abwarten, was die Mitspieler hinlegen?
        - Sehen die anderen, welche Karten ich ausgesucht habe?
        - Wann drehen wir unsere Auswahl auf die Vorderseite?
        - Lege ich anfangs drei Karten unter mein Brett?
        - Ich habe zu wenige Handkarten, darf ein Platz frei bleiben?
        - Ich habe nur noch zwei Karten auf der Hand, aber drei Plätze
        - Muss der Startspieler seine Karten zuerst hinlegen?
        - Darf ich in dieser Runde gar keine Karte legen?
        - Ben grübelt noch, dürfen wir schon aufdecken?
        - Darf ich Karten unten übereinanderstapeln?
        - Kommen die Karten über oder unter mein Tableau?
        - Mit dem Bild nach unten hinlegen?
        - Die neue Runde beginnt und ich halte sieben Karten, wie viele davon lege ich hin?
        - Einer hat seine Auswahl schon umgedreht, während ich noch überlege, war das zu früh?
        - Mein Nachbar zögert immer, bis er meine drei Karten kennt, darf er das?
        - Unter meinem Brett sind fünf Aussparungen, in welche stecke ich in Runde eins Karten?
        - Ich habe meine Karten versehentlich sichtbar hingelegt, hätten sie geheim bleiben sollen?
        - Auf meiner Hand ist nur noch eine einzige Karte, wie plane ich damit?
        - Darf ich beim Auslegen die Mitte freilassen und nur links und rechts belegen?
        - Ich habe fünf Plätze offen, aber nur vier brauchbare Karten, muss ich auffüllen?
        - Man wählt die Karten reihum im Uhrzeigersinn aus, oder?
        - Zwei Bananenkarten darf ich beim Planen doch zusammen in ein Fach legen, richtig?
      en:
        - How many cards may I play each round?
        - Do the cards go down face up or face down?
        - Do we all plan at once or one after another?
        - When are the chosen cards revealed?
        - Must I fill every slot?
        - Can two cards share one slot?
        - Which slots can I use at first?
        - What do I do with my hand when a round starts?
        - I only want to play two cards, is that fine?
        - Does everybody choose their cards together?
        - Do I have to fill every spot at the bottom?
        - Can I wait to see what my opponents put down?
        - Is my card selection kept secret?
        - When do we show each other what we picked?
        - Do I commit three cards under my mat?
        - I am short of cards, may a spot stay blank?
        - I have only two cards in hand but three slots
        - Does the start player have to put cards down first?
        - May I lay no cards at all this round?
        - Ben is still thinking, can we turn ours up already?
        - Can I double up cards in one spot?
        - Do my chosen cards go above or below my mat?
        - Do I put them picture side down?
        - A new round is starting and I hold seven cards, how many do I put down?
        - One player turned his selection over while I was still deciding, was that too early?
        - My neighbour always stalls until she has seen my three cards, is that allowed?
        - There are five notches under my mat, which ones take cards in round one?
        - I accidentally laid my picks out visibly, should they have stayed hidden?
        - I have one single card left in hand, how do I plan with that?
        - When laying cards, may I skip the centre and fill only left and right?
        - I have five spots open but only four useful cards, must I pad it out?
        - We choose our cards one player at a time going clockwise, right?
        - Two banana cards can be tucked into the same spot during planning, can't they?
    related: [collecting-slots, extra-slots, action-phase]
    sources: {summary: Planungs-Phase, rulebook: Planning phase}

  - id: collecting-slots
    title: {de: Sammel-Slots und Sammelreihen, en: Resting slots and resting decks}
    text:
      de: |
        Zu jedem Aktions-Slot gehört der Sammel-Slot genau gegenüber, oben an deiner Spielerablage. Dorthin wandert
        seine Karte, wenn du aussteigst; so wächst dort eine offene Sammelreihe. Diese Karten ruhen, bis du die
        Reihe aufnimmst, und das geht nur mit 1 Reihe pro Runde. Der Slot, den du für eine Karte wählst, bestimmt
        also, mit welchen Karten sie zurückkommt.
      en: |
        Every action slot is tied to the resting slot straight across from it, at the top of your player board. Its
        card moves there when you drop out, building a face-up resting deck. Those cards do nothing until you pick
        that deck up, and you get only 1 deck per round. So the slot you choose for a card decides which cards it
        comes back with.
    words:
      de: Sammel-Slot, Sammelreihe, Sammelstapel, Kartenablage, eigener Ablagestapel, verknüpft, gegenüber, obere
        Slots, oben, ruhen, inaktiv, Zuordnung, Slotwahl, Kartenrotation, Stapel oben, Karten nach oben, oberhalb,
        über dem Tableau, getrennte Stapel, Ablage oben, links oder rechts, Unterschied der Plätze, Karten hängen
        fest, Karten oben
      en: resting slot, resting deck, collecting slot, collection row, own discard piles, linked, opposite, upper
        slots, above the board, inactive, slot choice, card cycling, piles at the top, cards go up, discard piles,
        separate piles, top row, paired, corresponding pile, left or right, difference between slots, cards stuck up
        top, resting cards
    questions:
      de:
        - Was ist eine Sammelreihe?
        - Wofür sind die Slots oben an meinem Tableau?
        - Ist es egal, in welchen Slot ich eine Karte lege?
        - Wie hängen Aktions-Slot und Sammel-Slot zusammen?
        - Auf welchem Stapel landet eine gespielte Karte?
        - Darf ich Karten benutzen, die oben liegen?
        - Kann ich mir aussuchen, in welche Reihe eine Karte wandert?
        - Hat jeder Slot seine eigene Ablage?
        - Ist es egal, auf welchen Platz ich eine Karte lege?
        - Auf welchem Haufen landet die Karte aus der Mitte?
        - Bleibt eine links gespielte Karte in der linken Spalte?
        - Welche Karten kommen später gemeinsam wieder?
        - Kommen alle Karten auf einen Haufen oder getrennt?
        - Darf ich eine Karte auf einen anderen Stapel umlegen?
        - Was sollen die Karten oberhalb meines Bretts?
        - Macht links, Mitte oder rechts beim Hinlegen einen Unterschied?
        - Meine gute Karte hängt oben fest, kann ich sie trotzdem einsetzen?
        - Liegen die Stapel oben offen oder verdeckt?
        - Darf ich meine oberen Stapel zusammenlegen?
        - Wie sorge ich dafür, dass meine Kaffeekarten im selben Haufen landen?
        - Warum habe ich drei Ablagen statt einer?
        - Bleiben nicht aufgenommene Reihen einfach liegen?
        - Oben stauen sich immer mehr Karten, ist das richtig?
        - Ich habe den Helm rechts gespielt, darf er oben links zu den anderen Helmen?
        - Über meinem Brett liegen drei Fächer voller Karten, haben die dort irgendeine Wirkung?
        - Ich möchte Buchhalter und Bananen später gemeinsam wiederhaben, wo muss ich sie spielen?
        - Mein Mitspieler sortiert seine oberen Haufen nach Waren um, ist das erlaubt?
        - Ich habe meine Ablagen oben verdeckt gestapelt, sollten die Bilder sichtbar sein?
        - Der Platz oben gegenüber ist gerade leer, eröffnet meine Karte dort einen neuen Stapel?
        - Mein mittlerer Haufen oben ist schon riesig, darf die Karte auf einen kleineren ausweichen?
        - Hat mein neuer vierter Platz unten auch eine eigene Ablage gegenüber?
        - Gespielte Karten werden wie bei anderen Deckbauspielen auf einen Haufen geworfen und gemischt, oder?
        - Die Position unten ist doch völlig egal, weil jede Karte überall dasselbe tut, richtig?
      en:
        - What is a resting deck?
        - What are the slots along the top of my board for?
        - Does it matter which slot a card goes in?
        - How are action slots and resting slots linked?
        - Which pile does a played card end up on?
        - Can I use cards that are lying above my board?
        - May I choose which row a card goes to?
        - Does each slot have its own discard pile?
        - Does it matter which spot I play a card in?
        - Which heap does the middle card end up on?
        - Does a card played on the left stay in that column?
        - Which cards return together as a group?
        - Is it one common discard heap or separate ones?
        - Can I switch a card to a different pile?
        - Are the bottom and top positions paired?
        - Does playing left, middle or right make a difference?
        - My good card is stuck up top, can I still use it?
        - Are the piles above my mat face up?
        - May I combine my upper piles?
        - How do I get my coffee cards to land in the same heap?
        - Why do I have three discard piles instead of one?
        - Do the piles I did not take just stay there?
        - Cards keep piling up at the top, is that right?
        - I played my helmet on the right, can it join the other helmets top left?
        - I want my accountant and bananas to return together, where should I play them?
        - My opponent is re-sorting his upper piles by crop, is that allowed?
        - I stacked my discards face down above my board, should the pictures be showing?
        - The spot directly across is empty, does my card start a new pile there?
        - My middle heap up top is already huge, can the card divert to a smaller one?
        - Does my new fourth spot have its own discard pile opposite as well?
        - Played cards go on one heap and get reshuffled like in other deckbuilders, right?
        - The position underneath is irrelevant since a card does the same anywhere, isn't it?
    related: [end-action-phase, planning]
    sources: {summary: Planungs-Phase, rulebook: Planning phase}

  - id: extra-slots
    title: {de: Den 4. und 5. Slot freischalten, en: Unlocking the 4th and 5th slot}
    text:
      de: |
        Zu deinen 3 Aktions-Slots kannst du 2 weitere freischalten, also höchstens 5 haben:
        - Linker Slot: Dein Diamantmarker erreicht oder passiert das Feld rechts vor der „15“.
        - Rechter Slot: Dein Tintenfass erreicht oder passiert das rechte Buch der unteren Buchreihe.

        Ein neuer Slot gilt ab der nächsten Planungsphase dauerhaft und fasst 1 weitere Karte.
      en: |
        You can add 2 action slots to your first 3, for 5 at most:
        - Left slot: get your diamond marker onto or past the space that comes before the "15", to its right.
        - Right slot: get your ink jar onto or past the right-hand book of the bottom row.

        A new slot holds 1 more card in every planning phase from the next one on.
    words:
      de: freischalten, vierter Slot, fünfter Slot, 4. Slot, 5. Slot, zusätzlicher Slot, Zusatzslot, Extra-Slot,
        linker Slot, rechter Slot, äußere Slots, mehr Karten spielen, gesperrt, Kartenplatz, unlocken, vierte Karte,
        mehr als drei Karten, erweitern, fünfte Karte, Kartenlimit erhöhen, weiterer Platz
      en: unlock, fourth slot, fifth slot, 4th slot, 5th slot, extra slot, additional slot, left slot, right slot,
        outer slots, play more cards, locked, more slots, fourth card, more than three cards, fifth card, raise card
        limit, additional spot, capacity, more cards per round
    questions:
      de:
        - Wie schalte ich weitere Slots frei?
        - Wann darf ich eine vierte Karte auslegen?
        - Wie komme ich an den fünften Kartenplatz?
        - Wie weit muss der Diamantmarker für den linken Slot?
        - Welches Buch muss das Tintenfass für den rechten Slot erreichen?
        - Darf ich den neuen Slot sofort benutzen?
        - Wie viele Slots kann man höchstens haben?
        - Was muss ich tun, um mehr als drei Karten zu spielen?
        - Was passiert am Feld vor der 15?
        - Wann darf ich endlich vier Karten legen?
        - Wie öffne ich die äußeren Plätze?
        - Bin ich die ganze Partie auf drei Karten beschränkt?
        - Bringen Diamanten einen weiteren Platz für Karten?
        - Reicht es, am Freischaltfeld vorbeizuziehen?
        - Warum darf Anna fünf Karten legen und ich nicht?
        - Behalte ich den dazugewonnenen Platz dauerhaft?
        - Ich habe mitten in der Runde den vierten Platz geöffnet, darf ich gleich nachlegen?
        - Die beiden Plätze ganz außen sind noch zu, warum?
        - Kann ich mir einen Kartenplatz mit Geld kaufen?
        - Gehen auch sechs Karten?
        - Muss ich erst links und dann rechts freischalten?
        - Bringen Bücher mir einen Platz mehr?
        - Mein Diamant ist an der 15 vorbei, kriege ich jetzt einen Slot?
        - Mein Fässchen ist am Ende der unteren Bücherzeile angekommen, welches Kartenfach geht jetzt auf?
        - Drei Karten pro Runde sind mir zu wenig, auf welchen Leisten muss ich vorankommen?
        - Mein Edelstein steht ein Feld vor der 15, reicht das für den Außenplatz?
        - Bei meiner Nachbarin liegen plötzlich vier Karten unten, wie hat sie das geschafft?
        - Ich habe gerade das linke Fach geöffnet, ab wann darf dort eine Karte hinein?
        - Ich überspringe das Freischaltbuch in einem Rutsch, bekomme ich den rechten Platz trotzdem?
        - Ich schalte erst in Runde sieben den fünften Platz frei, habe ich noch etwas davon?
        - Beide Außenfächer sind offen, bringen weitere Diamanten noch ein sechstes?
        - Der vierte Kartenplatz kommt nach ein paar Runden automatisch für alle, oder?
        - Das zusätzliche Fach gilt nur für eine einzige Runde, stimmt das?
      en:
        - How do I unlock more slots?
        - When may I play a fourth card?
        - How do I open up the fifth card space?
        - How far must my diamond marker go for the left slot?
        - Which book must the ink jar reach for the right slot?
        - Can I use a new slot straight away?
        - What is the most slots I can have?
        - What does it take to play more than three cards?
        - What happens at the space before the 15?
        - When do I finally get to lay four cards?
        - How do I open the outer spots?
        - Am I limited to three cards all game?
        - Do diamonds earn me room for another card?
        - Is moving past the unlock point enough?
        - Why does Anna play five cards when I cannot?
        - Is the added spot mine permanently?
        - How can I put down more cards?
        - I opened the fourth spot mid-round, may I add a card now?
        - The two spots at the far ends are still shut, why?
        - Can I buy an extra card slot with cash?
        - Could I ever play six cards?
        - Must I unlock the left one before the right?
        - Do books get me one more spot?
        - My diamond went past the 15, do I get a slot now?
        - My inkwell reached the right end of the bottom book row, which card spot opens?
        - Three cards a round feels too tight, which tracks do I need to push?
        - My gem sits one space short of the 15, is that enough for the outer spot?
        - My neighbour suddenly has four cards under her mat, how did she manage that?
        - I just opened the far left position, from when can it hold a card?
        - I only unlock my fifth spot in round seven, is it any use?
        - Both outer positions are open, will more diamonds earn me a sixth?
        - Everyone gets the fourth card slot automatically after a few rounds, right?
        - The additional slot only lasts for one single round, doesn't it?
    related: [planning, diamond-merchant, ink-jar]
    sources: {summary: 4. und 5. Slot freischalten, rulebook: Special spaces of the player boards}

  - id: action-phase
    title: {de: "Aktionsphase: dein Zug", en: "Action phase: your turn"}
    text:
      de: |
        In deinem Zug musst du genau 1 Aktion ausführen:
        - Warenkarten einer Sorte nutzen
        - alle Ausbreitungskarten nutzen
        - 1 Buchhalter nutzen
        - 1 Diamantenhändler nutzen
        - 1 Bonusmarker setzen
        - aussteigen

        Der Startspieler beginnt, dann geht es im Uhrzeigersinn, bis alle ausgestiegen sind. Nutzen kannst du nur,
        was offen in deinem Aktionsbereich liegt: eingeplante Karten und Bonusplättchen. Nach der Aktion drehst du
        die genutzten um.
      en: |
        On your turn you must take exactly 1 action:
        - use goods cards of one type
        - use all your expansion cards
        - use 1 bookkeeper
        - use 1 diamond merchant
        - place 1 bonus marker
        - drop out

        The first player starts, and turns go clockwise until everyone has dropped out. You can only use what is
        face up in your action area: planned cards and bonus tiles. After the action, turn the ones you used face
        down.
    words:
      de: Aktionsphase, Zug, am Zug, dran, Aktionen, Aktionsmöglichkeiten, Optionen, reihum, Uhrzeigersinn,
        Zugreihenfolge, Spielerreihenfolge, Zugzwang, aussetzen, eine Aktion pro Zug, genutzte Karten, Phase 2,
        Reihenfolge Aktionsphase, was tun im Zug, dran sein, abwechselnd, Spielrichtung, abhandeln, nichts tun,
        Auswahl an Aktionen, im selben Zug, zwei Aktionen, Karte verbraucht, benutzte Karte umdrehen
      en: action phase, general action phase, turn, my turn, actions, options, choices, clockwise, turn order, skip
        a turn, one action per turn, mandatory action, used cards, spent, phase 2, action phase turn order, what to
        do on a turn, my go, alternate, direction of play, resolve cards, do nothing, who is next, same turn, two
        actions, turn used cards over, one thing per turn
    questions:
      de:
        - Was kann ich in meinem Zug machen?
        - Wie viele Aktionen habe ich, wenn ich dran bin?
        - Wer beginnt die Aktionsphase?
        - Darf ich einmal aussetzen und abwarten?
        - Welche Aktionen gibt es?
        - Was mache ich mit einer Karte, nachdem ich sie benutzt habe?
        - Wie oft komme ich pro Runde an die Reihe?
        - Kann ich eine Aktion machen, für die ich keine Karte eingeplant habe?
        - In welcher Reihenfolge sind wir dran?
        - Wie viele Sachen darf ich machen, wenn ich dran bin?
        - Wer ist nach dem Aufdecken zuerst dran?
        - Geht es links herum oder rechts herum weiter?
        - Darf ich zwei verschiedene Dinge direkt hintereinander tun?
        - Muss ich meine Karten von links nach rechts abarbeiten?
        - Woran erkenne ich, welche Karten schon verbraucht sind?
        - Darf ich spontan eine Karte von der Hand nachspielen?
        - Bin ich gezwungen, etwas zu tun?
        - Darf ich im selben Zug kaufen und bauen?
        - Ich habe Kaffee und Helme liegen, darf ich beides auf einmal machen?
        - Spiele ich alle drei Karten am Stück oder abwechselnd mit den anderen?
        - Darf ich eine schon umgedrehte Karte ein zweites Mal nutzen?
        - Ich habe die falsche Karte gelegt, darf ich eine von der Hand nehmen?
        - Karten sind aufgedeckt, und jetzt?
        - Ich bin dran, was geht?
        - Ich will erst sehen, was Ben macht, darf ich schieben?
        - Ich habe gerade meine Bananen ausgegeben, darf ich gleich noch meine Helme hinterherschieben?
        - Alle drei Karten liegen offen vor mir, darf ich mit der rechten anfangen?
        - Mitten in der Runde fehlt mir ein Buchhalter, darf ich ihn aus der Hand zücken?
        - Mein Nachbar lässt seine benutzten Karten offen liegen, muss er sie nicht wenden?
        - Ich habe meinen ersten Zug gemacht, wer kommt jetzt als Nächstes an die Reihe?
        - Gerade passt mir keine Aktion, kann ich einen Zug auslassen und trotzdem drinbleiben?
        - Ich war diese Runde schon fünfmal dran, gibt es eine Höchstzahl an Zügen?
        - Unten liegt nur noch eine umgedrehte Karte, kann ich die erneut aktivieren?
        - Nach dem Aufdecken handeln alle ihre Karten gleichzeitig ab, oder?
        - Pro Zug darf ich eine Karte nutzen und zusätzlich einen Pöppel setzen, richtig?
      en:
        - What can I do on my turn?
        - How many actions do I get per turn?
        - Who goes first in the action phase?
        - May I skip one turn and wait?
        - Which actions are there?
        - What do I do with a card once I have used it?
        - How many turns do I get in a round?
        - Can I take an action that I planned no card for?
        - In what order do we take turns?
        - How many things can I do on my go?
        - Who acts first once the cards are revealed?
        - Which direction does play go round the table?
        - Can I do two different things back to back?
        - Must I resolve my cards from left to right?
        - How do we mark a card as already spent?
        - Can I play straight from my hand mid-round?
        - Am I forced to do something when I am up?
        - May I buy and build in a single turn?
        - I have coffee and helmets out, can I do both in one go?
        - Do I play all three cards in a row or alternate with the others?
        - Can I use a card a second time once it is turned over?
        - I laid the wrong card, may I use one from my hand instead?
        - The cards are revealed, now what?
        - I'm up, what are my choices?
        - I want to see what Ben does first, can I stall?
        - I just spent my bananas, can I follow up with my helmets straight away?
        - All three cards are face up before me, may I start with the rightmost?
        - Halfway through the round I need an accountant, can I whip one out of my hand?
        - My neighbour leaves his used cards showing, shouldn't he turn them over?
        - I have made my first move, who gets to go after me?
        - No action suits me right now, can I miss a go but stay in?
        - I have already had five goes this round, is there a maximum?
        - Only a face-down card remains below my mat, can I activate it again?
        - After the reveal everybody resolves their cards at the same time, right?
        - Each turn I get one card action plus one worker placement, don't I?
    related: [end-action-phase, goods-cards, bonus-markers]
    sources: {summary: Allgemeine Aktions-Phase, rulebook: General action phase}

  - id: goods-cards
    section: {de: Waren und Kompanieleisten, en: Goods and company tracks}
    title: {de: Warenkarten nutzen, en: Using goods cards}
    text:
      de: |
        Nutze 1 oder mehrere offene Warenkarten derselben Sorte (Kaffee, Bananen oder Baumwolle) aus deinem
        Aktionsbereich; es müssen nicht alle sein. Ihre Wareneinheiten (WE) musst du jetzt ganz ausgeben: für
        höchstens 1 Karte aus der Auslage, für Schritte auf Kompanieleisten oder für beides. Dann drehst du die
        genutzten Karten um, und dein Zug ist vorbei. Sorten mischen darfst du nur mit einem bestimmten
        Leistenbonus.
      en: |
        Use 1 or more face-up goods cards of the same type (coffee, bananas or cotton) in your action area; you need
        not use them all. You must now spend their total goods units: on at most 1 display card, on company track
        steps, or on both. Then turn the used cards face down, and your turn is over. Mixing types is only possible
        with one particular track bonus.
    words:
      de: Warenkarten, Waren, Wareneinheiten, WE, Kaffee, Bananen, Baumwolle, Warensorte, Sorte, Rohstoffe, Güter,
        kombinieren, Sorten mischen, zusammenlegen, Warenaktion, gleiche Ware, Früchte, Bohnen, Karten
        zusammenlegen, Ernte, verschiedene Waren, Waren ausgeben, Warenwert, Kaffeebohnen, Waren aufsparen
      en: goods cards, goods, goods units, unit value, coffee, bananas, cotton, goods type, resources, commodities,
        combine, mix types, add together, goods action, same type, fruit, beans, crops, add cards together, produce,
        harvest, different goods, matching goods, spend goods, coffee beans, save goods
    questions:
      de:
        - Was kann ich mit Warenkarten machen?
        - Darf ich Kaffee und Bananen zusammen einsetzen?
        - Was bedeutet WE?
        - Welche Warensorten gibt es?
        - Muss ich alle Karten einer Sorte auf einmal nutzen?
        - Ich habe zwei Baumwollkarten liegen, darf ich sie addieren?
        - Wofür sind die Wareneinheiten gut?
        - Was passiert mit den Warenkarten nach der Aktion?
        - Darf ich meine Bananen auf zwei Züge verteilen?
        - Wozu sind die Karten mit Kaffee und Bananen gut?
        - Darf ich unterschiedliche Rohstoffe in einen Topf werfen?
        - Kann ich eine Kaffeekarte für nachher zurückhalten?
        - Geht Einkaufen und Vorrücken in derselben Aktion?
        - Wofür kann ich meine Ernte ausgeben?
        - Zählen zwei gleiche Warenkarten als eine Aktion?
        - Ergeben 1 Kaffee und 2 Baumwolle zusammen 3?
        - Ich habe 2 Bananen und 2 Kaffee, reicht das für eine 4er-Karte?
        - Darf ich übrige Waren für den nächsten Zug aufheben?
        - Kann ich von einer 3er-Karte nur einen Teil verbrauchen?
        - Was heißt die Zahl auf der Bananenkarte?
        - Ist Baumwolle mehr wert als Kaffee oder geht mit allem dasselbe?
        - Kann ich meine Bananen direkt zu Geld machen?
        - Was fange ich mit Baumwolle an?
        - Vor mir liegen eine 1er- und eine 3er-Banane, darf ich erst nur die kleine einsetzen?
        - Ich habe drei verschiedene Rohstoffe ausgelegt, brauche ich dafür drei getrennte Züge?
        - Ich habe mit Kaffee bezahlt, gebe ich die Karte ab oder wende ich sie nur?
        - Auf meiner Karte sind weiße Flocken und eine 2, was kann ich damit anstellen?
        - Mit fünf Baumwolle möchte ich etwas kaufen und außerdem laufen, geht beides zusammen?
        - Ich brauche von meiner 4er-Ware nur eine Einheit, bleibt der Rest als Guthaben?
        - Mir fehlt genau ein Kaffee, darf eine Banane als Ersatz einspringen?
        - Alle drei ausgelegten Karten zeigen Bananen, darf ich sie in einem Schwung nutzen?
        - Für Warenkarten nimmt man sich Rohstoffe und lagert sie für spätere Runden, oder?
        - Gleiche Waren muss ich immer alle zusammen ausgeben, so wie die Helme, richtig?
      en:
        - What can I do with goods cards?
        - May I use coffee and bananas together?
        - What are goods units?
        - Which types of goods are there?
        - Must I use every card of a type at once?
        - I have two cotton cards out, can I add them up?
        - What is coffee good for?
        - What happens to the goods cards after the action?
        - Can I spread my bananas over two turns?
        - What are the cards with crops on them good for?
        - Can I pool different resources for one purchase?
        - Can I hold back one of my coffee cards?
        - May I both shop and advance in the same action?
        - What can I spend my produce on?
        - Do several matching goods cards count as one action?
        - Do 1 coffee and 2 cotton make 3?
        - I have 2 bananas and 2 coffee, does that cover a card costing 4?
        - Can I bank unspent units for my next turn?
        - Can I use only part of a 3 card?
        - What is the number on the banana card?
        - Do cotton, coffee and bananas all do the same job?
        - Can I turn my bananas straight into cash?
        - What do I do with cotton?
        - I have a 1 and a 3 banana out, may I spend only the small one first?
        - I laid out three different crops, will that take three separate turns?
        - I paid with coffee, do I surrender the card or just turn it over?
        - My card shows white fluff and a 2, what can I do with that?
        - With five cotton I want to buy something and also move up, can I do both?
        - I need only one unit of my 4 card, does the remainder stay as credit?
        - I am exactly one coffee short, can a banana stand in for it?
        - All three of my cards show bananas, can I use them in one swoop?
        - Goods cards give you resource tokens to stockpile for later rounds, right?
        - Matching crops must always be spent all together, just like helmets, correct?
    related: [buy-card, company-tracks, track-bonuses]
    sources: {summary: Aktion 1, rulebook: Goods cards; Company tracks}

  - id: buy-card
    title: {de: Eine Karte kaufen, en: Buying a card}
    text:
      de: |
        Eine Karte der Auslage kostet ihren roten Kistenwert plus die Zahl rechts neben ihr auf dem Spielplan. Deine
        Wareneinheiten müssen diesen Preis mindestens erreichen. Pro Aktion kaufst du höchstens 1 Karte; sie kommt
        auf deine Hand, ist also erst nächste Runde spielbar. Mit übrigen Einheiten rückst du auf beliebigen
        Kompanieleisten vor.

        Auch bei Preis 0 musst du mindestens 1 Warenkarte nutzen; unter 0 sinkt ein Preis nie. Mit Pfund zahlst du
        nur über ein Bonusfeld. Die Lücke in der Auslage bleibt bis zum Rundenende.
      en: |
        A display card costs its red crate value plus the number printed to its right on the board. Your goods units
        must at least reach that price. You buy at most 1 card per action, and it goes into your hand, so you cannot
        play it before next round. Spare units move you along any company tracks.

        Even at a price of 0 you must use at least 1 goods card; no price falls below 0. You can pay in pounds only
        through a bonus space. The gap in the display stays until the round is over.
    words:
      de: Karte kaufen, Kartenkauf, erwerben, Kartenpreis, Preis, Kosten, Kistenwert, rote Kiste, Aufschlag,
        bezahlen, neue Karte, Preis 0, kostenlos, gratis, überzahlen, Wechselgeld, einkaufen, neue Karte holen,
        Karte für 0, kostenlose Karte, teuer, billig, umsonst, anschaffen, Kaufpreis, Kauflimit, rote Zahl, rote
        Box, Zahl neben der Karte
      en: buy card, purchase, acquire, card price, price, cost, crate value, red crate, surcharge, pay, new card,
        price zero, free card, overpay, change, shopping, get a new card, card for 0, expensive, cheap, for nothing,
        purchase limit, exact amount, red number, red box, number beside the card
    questions:
      de:
        - Was kostet eine Karte aus der Auslage?
        - Darf ich zwei Karten in einem Zug kaufen?
        - Wohin kommt die gekaufte Karte?
        - Die Karte kostet 0, brauche ich trotzdem eine Warenkarte?
        - Was bedeutet die Zahl in der roten Kiste?
        - Ich habe 5 Kaffee und die Karte kostet 3, was ist mit dem Rest?
        - Zählt die Zahl neben der Karte auf dem Plan zum Preis?
        - Kann ich die neue Karte sofort einsetzen?
        - Wie komme ich an bessere Karten?
        - Wie kriege ich bessere Karten in mein Deck?
        - Die Karte ist gratis, brauche ich trotzdem Waren?
        - Wie teuer ist eine Karte vom Markt insgesamt?
        - Muss ich den Betrag passend haben?
        - Mir fehlt eine Banane, darf ich Geld drauflegen?
        - Nehme ich die Neuerwerbung direkt auf die Hand?
        - Ich habe genug Baumwolle für zwei Karten, kriege ich beide?
        - Was soll die kleine rote Box auf der Karte?
        - Auf der Karte steht 2, daneben auf dem Brett 1, was zahle ich?
        - Muss ich eine Kaffeekarte mit Kaffee bezahlen?
        - Ich habe keine Waren liegen, darf ich die Gratiskarte einfach nehmen?
        - Darf ich den eben gekauften Buchhalter noch diese Runde spielen?
        - Kann der Preis ins Minus gehen?
        - Darf ich mehr zahlen als nötig?
        - Mit welchen Waren darf ich am Markt shoppen?
        - Ich will den Helm aus dem Angebot, welche beiden Zahlen ergeben seinen Preis?
        - Ich habe mir eben eine Karte gegönnt, muss sie erst auf einen Ablagestapel?
        - Zwei gleiche Karten liegen an verschiedenen Stellen im Markt, warum kostet eine mehr?
        - Ich zahle mit sechs Bananen eine Karte für vier, gibt es Rückgeld in Münzen?
        - Mein Kaffee ist für eine Karte draufgegangen, darf ich nächsten Zug mit Baumwolle nochmal kaufen?
        - Die Karte kostet schon null und ich habe Rabatt, bekomme ich etwas heraus?
        - Zwei Karten im Angebot kosten nichts, darf ich beide mit einer Banane mitnehmen?
        - Ich kaufe in Runde sieben noch eine Karte, kann ich sie überhaupt noch ausspielen?
        - Beim Einkaufen zählt nur die Zahl in der roten Kiste, oder?
        - Eine Bananenkarte aus dem Markt kann man nur mit Bananen erwerben, stimmt das?
      en:
        - What does a card from the display cost?
        - Can I buy two cards in one turn?
        - Where does a bought card go?
        - The card costs 0, do I still need a goods card?
        - What is the number in the red crate?
        - I have 5 coffee and the card costs 3, what about the rest?
        - Is the number beside the card on the board added to the price?
        - Can I use a new card right away?
        - How do I get better cards?
        - How do I get better cards into my deck?
        - The card is free, do I still need goods?
        - How do I work out how expensive a market card is?
        - Do I need the exact amount for a card?
        - I am one banana short, can I top up with coins?
        - Does my purchase go to my hand or a pile?
        - I have enough cotton for two cards, can I get both?
        - What is the little red box on the card?
        - The card says 2 and the board next to it says 1, what do I pay?
        - Must a coffee card be paid for with coffee?
        - I have no goods out, can I just grab the free card?
        - Can I play the bookkeeper I just bought this round?
        - Can a price go negative?
        - Is it fine to pay more than needed?
        - Which goods can I shop with?
        - I want the helmet on offer, which two numbers make up its price?
        - I just treated myself to a card, does it go to a discard pile first?
        - Two identical cards sit in different market positions, why is one dearer?
        - I pay six bananas for a card costing four, do I get coins back?
        - My coffee went on one card, may I buy another with cotton next turn?
        - The card already costs zero and I have a discount, do I get a refund?
        - Two cards on offer cost nothing, can one banana get me both?
        - If I buy a card in round seven, will I ever get to play it?
        - Only the figure in the red crate matters when shopping, right?
        - A banana card in the market can only be bought with bananas, correct?
    related: [goods-cards, card-spaces, refill-cards]
    sources: {summary: Aktion 1; Allgemeines, rulebook: Acquire 1 card; Bonus spaces; General game notes}

  - id: company-tracks
    title: {de: Auf Kompanieleisten vorrücken, en: Advancing on company tracks}
    text:
      de: |
        Jede Wareneinheit bringt einen deiner Anteilsmarker 1 Feld vor. Du darfst die Schritte beliebig auf eine
        oder mehrere Kompanieleisten verteilen. Das gilt auch für Einheiten, die nach einem Kartenkauf übrig sind.

        So bekommst du Anteile: Du hältst so viele, wie das zuletzt erreichte oder passierte Anteilssymbol zeigt.
        Unterwegs kosten Capital Calls Geld, und Sonderfelder bringen Geld ein.
      en: |
        Each goods unit moves one of your track markers 1 space. You may put all the steps on one company track or
        split them freely among several. The same goes for units left over after buying a card.

        This is how you gain shares: you hold the number on the latest share icon you have reached or passed. On
        the way, capital calls cost money and special spaces pay you money.
    words:
      de: Kompanieleiste, Anteilsmarker, Anteilsleiste, Aktienleiste, vorrücken, vorziehen, Schritte, aufteilen,
        verteilen, überschüssige Einheiten, übrige Waren, investieren, Anteile bekommen, Aktien kaufen, hochgehen,
        Aktien bekommen, Leisten am Rand, hochlaufen, übrige Einheiten, aufsteigen, Teilhaber, Aktionär, Einfluss,
        Überschuss, mehr Anteile, Randleisten, Marker am Rand
      en: company track, track marker, share track, stock track, advance, move up, steps, split, spread, leftover
        units, excess goods, invest, gain shares, buy stock, get shares, tracks at the edge, climb, shareholder,
        influence, spare units, more shares, left after buying, side tracks, outer strips
    questions:
      de:
        - Wie rücke ich auf einer Kompanieleiste vor?
        - Darf ich die Schritte auf mehrere Leisten aufteilen?
        - Wie viele Felder ziehe ich pro Wareneinheit?
        - Wie bekomme ich Anteile an einer Kompanie?
        - Darf ich überschüssige Einheiten für die Leisten verwenden?
        - Kann ich nur vorrücken, ohne eine Karte zu kaufen?
        - Ist die Leiste an eine Warensorte gebunden?
        - Ich habe 4 Bananen, darf ich 2 bei Rot und 2 bei Weiß gehen?
        - Wie komme ich auf den farbigen Bahnen am Rand voran?
        - Wie kaufe ich mich in eine Firma ein?
        - Wie werde ich Teilhaber einer Gesellschaft?
        - Nach dem Einkauf bleibt Kaffee übrig, darf ich damit laufen?
        - Darf ich bei mehreren Firmen gleichzeitig aufsteigen?
        - Bringt jede Banane einen Schritt?
        - Wie erhöhe ich meine Beteiligung?
        - Wozu sind die langen Streifen um den Plan herum?
        - Ich will mehr Kairo-Aktien, was muss ich tun?
        - Mein Kauf war billiger als gedacht, wohin mit den 2 übrigen Einheiten?
        - Muss ich genau auf dem Anteilssymbol landen?
        - Darf ich mit Kaffee auch bei Schwarz hochlaufen?
        - Müssen alle Schritte zur selben Firma?
        - Nichts in der Auslage gefällt mir, kann ich mit den Waren nur laufen?
        - Ich habe fünf Baumwolle übrig, darf ich damit bei drei Firmen ein Stück klettern?
        - Meine Scheibe steht bei Weiß noch am Start, wie bringe ich sie in Bewegung?
        - Rot wächst prächtig und ich will mitverdienen, wie komme ich an die Wertpapiere?
        - Ich bin am Aktiensymbol vorbeigezogen, ohne anzuhalten, gehört mir der Anteil trotzdem?
        - Ich gebe eine 3er-Kaffeekarte nur fürs Laufen aus, wie weit komme ich am Rand?
        - Nach dem Kartenkauf bleibt genau eine Einheit, reicht die für einen Schritt?
        - Mein Marker steht ein Feld vor dem nächsten Anteilssymbol, habe ich den Anteil schon?
        - Darf ich mit vier Bananen auf jeder der vier Außenbahnen je ein Feld gehen?
        - Aktien kauft man direkt für Pfund bei der Bank, oder?
        - Jede Firma akzeptiert zum Vorrücken nur ihre eigene Warensorte, stimmt das?
      en:
        - How do I advance on a company track?
        - May I split my steps between several tracks?
        - How many spaces do I move per goods unit?
        - How do I get shares in a company?
        - Can leftover units go on the tracks?
        - Can I just move up without buying a card?
        - Is a track tied to one type of goods?
        - I have 4 bananas, can I go 2 on red and 2 on white?
        - How do I get ahead on the coloured tracks round the board?
        - How do I buy into a company?
        - How do I become a shareholder?
        - Can spare coffee after a purchase push my marker forward?
        - May I climb with several firms at once?
        - Is each banana one step?
        - How do I increase my holding in a firm?
        - I have bananas left after buying, where do they go?
        - What are the long strips around the board for?
        - I want more Cairo stock, what do I do?
        - My card was cheap, where do the 2 spare units go?
        - Must I land exactly on the share icon?
        - Can coffee move me up on black as well?
        - Do all my steps have to go to one firm?
        - I like nothing in the shop, can I spend my goods just on moving?
        - I have five cotton to spare, can I creep up with three different firms?
        - My disc is still at the start of white's strip, how do I get it moving?
        - Red is booming and I want a piece, how do I acquire its stock?
        - I moved past the share symbol without stopping, is that share still mine?
        - I spend a 3 coffee purely on movement, how far along the edge do I go?
        - Exactly one unit remains after my purchase, is that enough for a step?
        - My marker is one space short of the next share icon, do I have it yet?
        - With four bananas, may I go one space on each of the four outer lanes?
        - You buy stock directly from the bank with pounds, right?
        - Each firm accepts only its own crop for moving up, doesn't it?
    related: [capital-calls, special-spaces, share-scoring]
    sources: {summary: Aktion 1, rulebook: Company tracks; Object of the game}

  - id: capital-calls
    lacks_values: yes
    title: {de: "Capital Calls: zahlen, um weiterzuziehen", en: Capital calls}
    text:
      de: |
        Um auf einer Kompanieleiste einen Capital Call zu überqueren, musst du sofort den aufgedruckten Betrag an
        die Bank zahlen. Sonst bleibt dein Marker davor stehen. Schritte aus einer Belohnung, die nur für diese Leiste
        gelten, verfallen dann. Jede Leiste hat 1 oder 2 solche Stellen; ihr Name stammt aus der englischen Anleitung.
      en: |
        To cross a capital call on a company track, you must pay the bank its printed amount at once. If you do not,
        your marker stops in front of it, and reward steps meant for that track alone are lost. There are 1 or 2
        capital calls per track.
    words:
      de: Zahlschranke, Capital Call, Kapitalabruf, Kapitalerhöhung, Schranke, Maut, Zoll, Gebühr, Sperre, Hürde,
        Zahlstelle, Nachschuss, Sperre auf der Leiste, rote Linie, Wegzoll, Pfundbetrag auf der Leiste, zahlen um
        weiterzuziehen,
        Strich mit Minus auf der Leiste, Münze mit Minus
      en: capital call, toll, barrier, fee, gate, paywall, hurdle, checkpoint, pay to pass, pay to advance, track
        fee, cannot afford, barrier on the track, price on the track, pay to cross,
        line with a minus on the track, minus coin, steps left over
    questions:
      de:
        - Was ist ein Capital Call?
        - Muss ich an der Schranke auf der Leiste zahlen?
        - Ich kann die Gebühr auf der Kompanieleiste nicht bezahlen, was nun?
        - Was bedeutet der Pfundbetrag zwischen zwei Leistenfeldern?
        - Verfallen meine Schritte vor der Zahlschranke?
        - Darf ich die Maut später zahlen?
        - Wie viele Schranken hat eine Leiste?
        - Gilt die Zahlschranke auch für Belohnungsschritte?
        - Ich habe kein Geld für die Schranke, bleibe ich stehen?
        - Mitten auf der Leiste steht ein Preis, muss ich den blechen?
        - Ich bin pleite und will auf der Firmenleiste weiter
        - Mir fehlt ein Pfund zum Überqueren, darf ich trotzdem drüber?
        - An wen geht das Geld fürs Überqueren?
        - Ich will nicht zahlen, darf ich davor anhalten?
        - Kostet das Vorrücken bei einer Firma manchmal Geld?
        - Ben hat dort schon gezahlt, muss ich auch noch?
        - Mein Marker stößt bei Kairo an einen Strich mit Minusmünze, wie komme ich drüber?
        - Ich bekomme drei Belohnungsschritte, aber nach einem kommt die Maut, die ich nicht zahlen kann.
        - Ich bin über die Schranke gezogen und will erst am Rundenende bezahlen, geht das?
        - Der Führende auf der Leiste verlangt meinen Wegzoll für sich, steht ihm der zu?
        - Ich habe schon eine Gebühr hinter mir, kann auf derselben Leiste noch eine kommen?
        - Ich lande genau vor der Bezahllinie, wird jetzt schon etwas fällig?
        - Meine Kasse ist leer, darf ich die Durchfahrt anschreiben lassen oder mit Bananen begleichen?
        - Ich hänge an der Sperre fest, darf ich die geschenkten Kairo-Schritte auf Rot umleiten?
        - Wer genug Geld hat, muss die Schranke auf jeden Fall bezahlen und überqueren, oder?
        - Mit Gratisschritten aus einer Region kommt man kostenlos an der Zahlstelle vorbei, richtig?
      en:
        - What is a capital call?
        - Must I pay at the barrier on the track?
        - I cannot afford the fee on the company track, what now?
        - What is the pound amount between two track spaces?
        - Do I lose steps when stuck at a capital call?
        - May I pay the toll later?
        - How many capital calls does a track have?
        - Do capital calls apply to reward steps too?
        - I cannot pay the toll on the track, do I have to stop?
        - There is a price in the middle of the track, do I have to cough up?
        - I am broke and want to move further up a firm's track
        - I am a pound short of crossing, can I go over anyway?
        - Who receives the money for crossing?
        - I would rather not pay, may I halt before it?
        - Does moving up with a firm ever cost money?
        - Ben already paid there, do I have to as well?
        - My Cairo marker has hit a line with a negative coin, how do I get over?
        - I earn three reward steps, but after one comes a toll I cannot pay.
        - I crossed the barrier and want to settle up at the round's end, is that OK?
        - The leader on the track demands my toll for himself, is he entitled to it?
        - I have already paid one fee, can there be another on the same strip?
        - I land right in front of the pay line, do I owe anything yet?
        - My purse is empty, can I cross the gate on credit or pay in bananas?
        - I am stuck at the gate, may I divert my free Cairo steps to red?
        - If you have the cash, you are forced to pay and cross the barrier, right?
        - Free steps from a region carry you through the tollbooth without paying, don't they?
    related: [company-tracks, special-spaces]
    sources: {rulebook: Details of the company tracks}

  - id: special-spaces
    title: {de: Sonderfelder der Kompanieleisten, en: Special spaces on company tracks}
    text:
      de: |
        Erreichst oder passierst du eines der 2 Sonderfelder einer Kompanieleiste, zahlt dir die Bank sofort den
        Betrag darüber (1 oder 2 Pfund). Alle, die schon auf diesem Feld oder weiter sind, kassieren ihn noch
        einmal. Außerdem schaltest du den Leistenbonus des Feldes frei. Er wirkt erst ab deinem nächsten Zug, und
        die beiden Boni einer Leiste addieren sich nie.
      en: |
        When you land on or pass either of a company track's 2 special spaces, the bank at once pays you the amount
        above it (1 or 2 pounds). Everyone already on or beyond that space is paid it again. You also unlock the
        space's track bonus. It only works from your next turn, and a track's two bonuses never add up.
    words:
      de: Sonderfeld, Spezialfeld, besonderes Feld, Dividende, Ausschüttung, Auszahlung, erneut kassieren, nochmal
        Geld, Nachzügler, mitkassieren, Meilenstein, Münze über der Leiste, Geld auf der Kompanieleiste
      en: special space, dividend, payout, paid again, collect again, latecomer, already past, milestone, threshold,
        track payout, bonus timing, coin above the track, money from a company track
    questions:
      de:
        - Was passiert auf einem Sonderfeld der Kompanieleiste?
        - Bekomme ich nochmal Geld, wenn Ben das Sonderfeld erreicht?
        - Muss ich genau auf dem Sonderfeld landen?
        - Wer kassiert die Dividende?
        - Ab wann gilt der gerade freigeschaltete Bonus?
        - Wie viele Sonderfelder hat eine Leiste?
        - Was bedeutet die Münze über dem Leistenfeld?
        - Kriegen Nachzügler die Auszahlung auch?
        - Anna zieht hinter mir an der Münze vorbei, kriege ich auch was?
        - Ich war zuerst da, kassiere ich jedes Mal mit?
        - Ich bin über das Feld mit der Münze hinweggelaufen, gibt es trotzdem Geld?
        - Zahlt das die Bank oder der Mitspieler, der nachzieht?
        - Ich habe den Rabatt eben erst erreicht, gilt er noch in diesem Zug?
        - Warum bekommt Ben Geld, wenn ich vorrücke?
        - Kriegen auch die etwas, die auf der Leiste noch dahinter stehen?
        - Ich erreiche als Dritter das Feld mit der 2-Pfund-Münze, wer wird jetzt alles ausgezahlt?
        - Ich bin bei Rot längst weiter vorn, verdiene ich mit, wenn jemand das Sonderfeld nachholt?
        - Meine Scheibe ist eben auf dem Feld mit dem Vorteilssymbol gelandet, was bekomme ich sofort?
        - Ich habe mitten im Zug den Helmvorteil erreicht, darf ich ihn direkt mitrechnen?
        - Wir haben vergessen, den Vorausgeeilten ihre Pfund zu geben, stand ihnen das zu?
        - Ich laufe in einem Zug über beide Sonderfelder einer Firma, kassiere ich zweimal?
        - Ich stehe noch genau auf dem Münzfeld und jemand zieht dazu, kriege ich erneut Geld?
        - Ich bin ein Feld vor dem Sonderfeld, als jemand es überholt, gehe ich leer aus?
        - Nur wer zuerst am Sonderfeld ankommt, erhält das Geld und den Vorteil, oder?
        - Die Münze über dem Leistenfeld muss ich zahlen, um die Fähigkeit freizuschalten, richtig?
      en:
        - What happens on a special space of a company track?
        - Am I paid again when Ben reaches the special space?
        - Must I land exactly on the special space?
        - Who collects the dividend?
        - When does a newly unlocked bonus start working?
        - How many special spaces does a track have?
        - What is the coin above a track space?
        - Do latecomers get the payout too?
        - Anna passes the coin behind me, do I get something too?
        - I got there first, do I cash in each time someone follows?
        - I ran right over the space with the coin, am I still paid?
        - Does the bank pay, or the player who catches up?
        - I only just reached the discount, does it apply this same turn?
        - Why does Ben get money when I move up?
        - Do players further back on the track get anything?
        - I am the third to reach the 2 pound space, who all gets paid now?
        - I am way ahead on red, do I profit when someone else hits the special space?
        - My disc just landed on the space with the perk symbol, what do I get immediately?
        - I reached the helmet perk in the middle of my move, can I count it already?
        - We forgot to give the front runners their pounds when I caught up, were they owed?
        - I cross both of a firm's special spaces in one move, do I collect twice?
        - I am still sitting on the coin space when someone joins me, am I paid again?
        - I am one step short of the special space as someone overtakes, do I get nothing?
        - Only the first to arrive at a special space gets its cash and perk, right?
        - The coin above the track space is what I pay to unlock the ability, isn't it?
    related: [track-bonuses, track-bonus-spaces, company-tracks, capital-calls]
    sources: {rulebook: Details of the company tracks}

  - id: track-bonuses
    title: {de: Die Boni der Kompanieleisten, en: Company track bonuses}
    text:
      de: |
        Jede Kompanieleiste hat 2 Boni. Hast du beide freigeschaltet, nutzt du den einen oder den anderen, nie
        beide. Die Leisten C und D öffnen dir zusätzliche Bonusfelder. Die Leisten A und B geben diese Dauerboni:
        - Du hast 1 oder 2 Ausbreitungspunkte mehr, auch für Bücher und das Mehrheitsfeld. Dazu muss eine
          Ausbreitungskarte in deinem Aktionsbereich liegen.
        - Du hast 1 oder 2 Bonusmarker mehr (Leiste B2).
        - Eine Karte kostet 1 weniger, wenn du mit Bananen zahlst.
        - Eine Karte kostet 1 weniger, wenn du mit Baumwolle zahlst.
        - Eine Karte kostet mit allen Waren 1 weniger, und du darfst beim Bezahlen die Sorten mischen.
        - Jede deiner Baumwollkarten zählt 1 Einheit mehr.
      en: |
        Each company track has 2 bonuses. Once you have unlocked the two, you use one or the other, never both.
        Tracks C and D open extra bonus spaces to you. Tracks A and B give these permanent bonuses:
        - You have 1 or 2 more expansion points, for books and the majority space too. This needs an expansion card
          in your action area.
        - You have 1 or 2 extra bonus markers (track B2).
        - A card costs 1 less when you pay with bananas.
        - A card costs 1 less when you pay with cotton.
        - A card costs 1 less with any goods, and you may mix types to pay for it.
        - Each of your cotton cards counts 1 unit more.
    words:
      de: Leistenbonus, Dauerbonus, permanenter Bonus, Sonderfähigkeit, Privileg, Rabatt, Ermäßigung, kumulativ,
        beide Boni, zweiter Bonus, A1, A2, B1, B2, Leistenfähigkeit
      en: track bonus, permanent bonus, special ability, perk, discount, cumulative, stack bonuses, both bonuses,
        second bonus, A1, A2, B1, B2, track power
    questions:
      de:
        - Addieren sich die beiden Boni einer Leiste?
        - Welche Dauerboni gibt es?
        - Was bringt die Leiste B2?
        - Darf ich beide Bonusfelder einer Kompanieleiste in einer Runde belegen?
        - Wie funktioniert der Bananenrabatt?
        - Gilt der Leistenbonus für Ausbreitung auch ohne Karte?
        - Zählt der Baumwollbonus für jede Karte einzeln?
        - Darf ich statt des zweiten Leistenbonus den ersten nehmen?
        - Ich habe beide Helmboni freigeschaltet, sind das plus 3?
        - Wie komme ich an einen weiteren Arbeiter?
        - Mit welchem Vorteil darf ich Waren mischen?
        - Was bedeutet das minus 1 auf der Firmenleiste?
        - Ich habe den Baumwollvorteil und zwei 2er-Baumwollkarten liegen, sind das jetzt sechs Einheiten?
        - Mein Dauervorteil gibt einen Helm extra, hilft der auch beim Erfüllen eines Buchs?
        - Ich habe den Bananennachlass freigeschaltet und zahle mit Kaffee, wird es trotzdem billiger?
        - Ich bin auf B2 weit gekommen, wie viele zusätzliche Pöppel stehen mir zu?
        - Mit dem Rabatt auf alle Waren will ich Kaffee und Baumwolle zusammenwerfen, geht das?
        - Ich habe diese Runde keine Helmkarte gelegt, zählen meine zwei Dauerhelme trotzdem?
        - Ich besitze beide Stufen einer Firma, bekomme ich eine Karte dann um zwei günstiger?
        - Beim Helmvergleich fehlt mir ein Punkt, darf ich meinen Leistenvorteil dazurechnen?
        - Die Fähigkeit von der Firmenleiste darf man nur einmal im Spiel benutzen, oder?
        - Mit dem zweiten Vorteil einer Leiste verliere ich den ersten für immer, stimmt das?
      en:
        - Do the two bonuses of a track stack?
        - Which permanent bonuses are there?
        - What does track B2 give?
        - May I use both extra bonus spaces of a track in one round?
        - How does the banana discount work?
        - Does the expansion track bonus apply without a card?
        - Does the cotton perk count for each card?
        - Can I use the first track bonus instead of the second?
        - I unlocked both helmet perks, is that plus 3?
        - How do I gain another worker?
        - Which perk lets me mix goods?
        - What is the minus 1 on the firm's track?
        - I have the cotton perk and two 2 cotton cards out, is that six units?
        - My ongoing ability gives an extra helmet, does that help satisfy a book too?
        - I unlocked the banana rebate but am paying with coffee, is it still cheaper?
        - I have climbed a long way on B2, how many additional meeples am I due?
        - With the discount on all goods, can I lump coffee and cotton together to pay?
        - I played no helmet card this round, do my two passive helmets still count?
        - I own both tiers of one firm's ability, does a card cost me two less?
        - I am one point behind in the helmet comparison, may I add my track perk?
        - The power from a company strip can only be used once per game, right?
        - Reaching a track's second upgrade means I lose the first for good, doesn't it?
    related: [track-bonus-spaces, special-spaces, bonus-markers]
    sources: {rulebook: Details of the company tracks; Setup}

  - id: track-bonus-spaces
    lacks_values: yes
    title: {de: Die Bonusfelder der Leisten C und D, en: The extra bonus spaces of tracks C and D}
    text:
      de: |
        Ein Bonusfeld, das du auf einer Kompanieleiste C oder D freigeschaltet hast, belegst du wie jedes andere mit
        1 Bonusmarker. Pro Runde darfst du nur eines der 2 Felder einer Leiste nutzen. Ob und was es kostet, steht
        auf dem Feld. Es gibt diese 8:
        - 1 Buchhaltungspunkt und 2 Diamantschritte, oder 2 Punkte und 1 Schritt
        - 2 Buchhaltungspunkte und 2 Diamantschritte
        - 1 Karte zum vollen Preis mit Pfund kaufen und/oder 1 Diamantschritt
        - 1 Karte um 1 billiger mit Pfund kaufen und/oder 2 Diamantschritte
        - 1 Handkarte abwerfen für ihren Kistenwert plus 3 Pfund
        - 1 Kaffeekarte von der Hand abwerfen für ihren Kistenwert plus 8 Pfund
        - Leiste D2: je 2 Schritte auf 2 anderen Kompanieleisten
        - Leiste D2: je 2 Schritte auf allen 3 anderen Kompanieleisten
      en: |
        An extra bonus space that you have unlocked on a C or D company track takes 1 bonus marker, like any other.
        Each round you may use only one of a track's 2 spaces. Any cost is printed on the space. There are these 8:
        - 1 bookkeeping point and 2 diamond steps, or 2 points and 1 step
        - 2 bookkeeping points and 2 diamond steps
        - buy 1 card with pounds at its full price and/or take 1 diamond step
        - buy 1 card with pounds for 1 less and/or take 2 diamond steps
        - discard 1 hand card for its crate value plus 3 pounds
        - discard 1 coffee card from your hand for its crate value plus 8 pounds
        - track D2: 2 steps each on 2 other company tracks
        - track D2: 2 steps each on all 3 other company tracks
    words:
      de: zusätzliches Bonusfeld, Extrafeld, Zusatzfeld, Leistenfeld, freigeschaltetes Feld, Bonusfeld auf der Leiste,
        Leiste C, Leiste D, C1, C2, D1, D2, Kaffeekarte abwerfen, Kaffee verkaufen, plus 8, plus 3
      en: extra bonus space, additional bonus space, track space, unlocked space, bonus space on a track, track C,
        track D, C1, C2, D1, D2, discard coffee card, sell coffee, plus 8, plus 3
    questions:
      de:
        - Welche Felder schalte ich auf den Leisten C und D frei?
        - Wie nutze ich ein Bonusfeld auf einer Kompanieleiste?
        - Darf ich in derselben Runde auf beide Felder einer Leiste setzen?
        - Was kostet das Zusatzfeld auf der Leiste?
        - Wie viel bringt meine Kaffeekarte auf dem Feld mit plus 8?
        - Geht auf dem Feld mit plus 3 jede Handkarte?
        - Darf ich mit dem Feld von D2 auch auf D2 selbst vorrücken?
        - Bekomme ich auf dem Leistenfeld die Karte und den Diamantschritt?
        - Wie teile ich auf dem Leistenfeld Buchhaltungspunkte und Diamantschritte auf?
        - Brauche ich für das freigeschaltete Feld einen Bonusmarker?
        - Ich habe auf C1 ein Einsetzfeld erreicht, wirkt es automatisch oder muss ein Pöppel drauf?
        - Ich stelle meinen Arbeiter auf das D2-Feld, bei welchen Firmen darf ich vorrücken?
        - Ich will meine Kaffeekarte mit Kistenwert 2 auf dem Achterfeld abstoßen, gibt das zehn Pfund?
        - Das Feld auf dem Firmenstreifen zeigt Bücher und Diamanten, welche Kombinationen darf ich wählen?
        - Ich nutze das bessere Kauffeld der Leiste, wie viel Nachlass und wie viele Diamantschritte gibt es?
        - Ich kann mir keine Karte leisten, darf ich auf dem Leistenfeld nur den Diamantschritt nehmen?
        - Ich habe keinen Kaffee auf der Hand, geht für die plus 8 auch eine Banane?
        - Ich stand diese Runde schon auf dem ersten Feld von D1, ist das zweite noch erlaubt?
        - Beim D2-Feld darf ich alle vier Schritte auf eine einzige Firma packen, oder?
        - Die Einsetzfelder auf den Leisten C und D darf jeder auch ohne Freischalten nutzen, richtig?
      en:
        - Which spaces do I unlock on tracks C and D?
        - How do I use a bonus space on a company track?
        - Can I put markers on both spaces of one track in the same round?
        - What does the extra space on the track cost?
        - How much is my coffee card worth on the plus 8 space?
        - Will any hand card do for the plus 3 space?
        - Can the D2 space move me along D2 itself?
        - Does the track's space give me both the card and the diamond step?
        - How do I split bookkeeping points and diamond steps on the track's space?
        - Does the unlocked space need a bonus marker?
        - I reached a worker spot on C1, is it automatic or must I send a meeple?
        - I put my worker on the D2 spot, which firms do I get to climb?
        - I dump a coffee card with crate value 2 on the eight spot, is that ten pounds?
        - The spot on the company strip shows books and gems, which combinations can I choose?
        - I use the track's better shopping spot, how much off and how many diamond steps?
        - I cannot afford any card, may I take just the diamond step from the track's spot?
        - There is no coffee in my hand, will a banana do for the plus 8?
        - I already used D1's first worker spot this round, is its second still allowed?
        - On the D2 spot I can pour all four steps into one firm, right?
        - Anyone may use the worker spots on strips C and D without unlocking them, correct?
    related: [track-bonuses, special-spaces, bonus-markers]
    sources: {rulebook: Details of the company tracks; Extra bonus spaces}

  - id: expansion
    section: {de: Ausbreitung, en: Expansion}
    title: {de: Ausbreitungskarten nutzen, en: Using expansion cards}
    text:
      de: |
        Du musst alle Ausbreitungskarten deines Aktionsbereichs zusammen nutzen, für genau 1 der 4 Kompanien. Diese
        „aktive Kompanie“ wählst du frei. Die Zahlen in den Helmen ergeben zusammen deine Ausbreitungspunkte (AP).
        Damit bringst du 1 oder mehrere Handelsposten aus der Basis der Kompanie in Regionen. Zum Schluss drehst du
        alle diese Karten um, und dein Zug endet, selbst wenn die Punkte für keine Region gereicht haben.
      en: |
        Every expansion card in your action area must be used together, for exactly 1 of the 4 companies. You pick
        any colour; that is the expanding (active) company. The numbers in the helmets add up to your expansion
        points. With them you move 1 or more trading posts from the company's base into regions. Afterwards turn all
        these cards face down and your turn is over, even if the points were too few for any region.
    words:
      de: Ausbreitung, ausbreiten, Ausbreitungskarten, Ausbreitungspunkte, AP, Helm, Tropenhelm, aktive Kompanie,
        expandieren, Expansion, Kompanie wählen, alle auf einmal, zwei Kompanien, Ausbreitungsaktion, Helme, mehrere
        Kompanien, auf zwei Firmen verteilen, Hut, Hüte, Farbe wählen, Firma vergrößern, Helme addieren, Häuser
        bauen, zwei Farben bauen
      en: expansion, expand, expansion cards, expansion points, expansion value, helmet, hat, active company,
        expanding company, explore, choose company, all at once, two companies, expand action, helmets, several
        companies, split between two, grow a company, pick a colour, total helmets, build houses, build two colours
    questions:
      de:
        - Wie funktioniert die Ausbreitung?
        - Muss ich alle Ausbreitungskarten auf einmal spielen?
        - Darf ich meine Punkte auf zwei Kompanien aufteilen?
        - Was bedeutet die Zahl im Helm?
        - Welche Kompanie darf ich ausbreiten?
        - Was ist die aktive Kompanie?
        - Brauche ich Anteile an der Kompanie, mit der ich expandiere?
        - Meine Ausbreitungskarte reicht für nichts, muss ich sie trotzdem umdrehen?
        - Kann ich eine Helmkarte für später aufheben?
        - Wozu sind die Karten mit dem Tropenhelm?
        - Darf ich eine Helmkarte für später aufheben?
        - Werden die Werte meiner Helme zusammengezählt?
        - Darf ich jede Runde eine andere Farbe ausbreiten?
        - Darf ich die Firma vergrößern, die Ben gerade ausgebreitet hat?
        - Kann ich meine Entdecker einzeln nacheinander einsetzen?
        - Wie bringe ich überhaupt Häuser auf die Landkarte?
        - Darf ich mit den Helmen teils Rot, teils Weiß bauen?
        - Ich habe einen 2er- und einen 3er-Helm, kann ich daraus zwei Züge machen?
        - Ich besitze keine roten Aktien, darf ich trotzdem Rot bauen?
        - Was mache ich mit der Karte mit dem Hut drauf?
        - Drei Helme für Kairo und zwei für Mombasa, geht das?
        - Wer bestimmt, welche Firma wächst?
        - Bleibt die Helmkarte offen, wenn ich ihre Punkte nicht brauche?
        - Muss ich bei der Farbe von letzter Runde bleiben?
        - Ich habe drei Karten mit Safarihut ausliegen, zählen die als eine gemeinsame Aktion?
        - Ich will Weiß und Orange gleichzeitig wachsen lassen, darf ich meine Hüte aufteilen?
        - Letzte Runde habe ich Schwarz gepusht, darf ich jetzt zu Kapstadt wechseln?
        - Mein Mitspieler spielt erst einen Helm und will den zweiten später nachschieben, ist das korrekt?
        - Auf meinen Expeditionskarten stehen 1, 2 und 2, mit welcher Stärke ziehe ich los?
        - Mein einzelner Helm reicht nirgendwohin, ist mein Zug damit trotzdem verbraucht?
        - Ich stehe bei Kairo noch auf null, darf ich Kairo dennoch als aktive Firma wählen?
        - Ich brauche nur eine meiner zwei Helmkarten, muss ich wirklich beide umdrehen?
        - Nur der größte Aktionär darf eine Gesellschaft auf der Landkarte vergrößern, oder?
        - Die Helmkarte gibt vor, welche Farbe ich damit ausbreiten muss, richtig?
      en:
        - How does expanding work?
        - Must I play all my expansion cards at once?
        - May I divide my points between two companies?
        - What does the number in the helmet mean?
        - Which company am I allowed to expand?
        - What is the active company?
        - Do I need shares in the company I expand?
        - My expansion card is too weak for anything, is it still flipped?
        - Can I hold one helmet card back for a later turn?
        - What are the cards with the pith helmet for?
        - May I save one helmet card for later?
        - Are the values of my hats totalled?
        - Can I expand a different colour each time?
        - May I grow the firm that Ben just expanded?
        - Can I use my explorers separately, one by one?
        - How do houses get onto the map in the first place?
        - May I build both red and white with one action?
        - I have a 2 helmet and a 3 helmet, can I make two turns of them?
        - I own no red stock, may I still build red?
        - What do I do with the card with a hat on it?
        - Three helmets for Cairo and two for Mombasa, is that OK?
        - Who decides which firm grows?
        - Does a helmet card stay face up if I do not need its points?
        - Must I stick with the colour I grew last round?
        - I want white and orange to grow at once, may I divide my hats?
        - Last round I pushed black, can I switch to Cape Town this time?
        - My opponent plays one helmet and wants to follow with the other later, is that right?
        - My lone helmet gets me nowhere, is my turn still used up?
        - I am still at zero with Cairo, can I pick it as the active firm anyway?
        - I only need one of my two helmet cards, must I really flip both?
        - Only the majority shareholder is allowed to spread a firm across the map, right?
        - The helmet card dictates which colour I have to grow, doesn't it?
    related: [expansion-target, expansion-cost, expansion-rewards]
    sources: {summary: Aktion 2, rulebook: Expansion cards}

  - id: expansion-target
    title: {de: Welche Regionen erreichbar sind, en: Which regions you can enter}
    text:
      de: |
        Die Zielregion muss an die Basis der aktiven Kompanie grenzen oder an eine Region mit einem ihrer
        Handelsposten. Die Kompanie darf dort noch keinen Posten haben; ein fremder ist kein Hindernis. Auch ein
        Posten ohne Verbindung zu seiner Basis zählt als Ausgangspunkt. Basen kann man nicht betreten, und die 2
        Enklaven erreichst du nur über die Region, die sie umschließt.
      en: |
        The region you enter must border the expanding company's base, or a region holding one of that company's
        trading posts. The company must not have a post there already; a rival post does not bar the way. A post cut
        off from its base still counts as a starting point. Bases cannot be entered, and the 2 enclaves are reached
        only through the region around them.
    words:
      de: Zielregion, Zielgebiet, benachbart, angrenzend, Nachbarregion, Nachbarschaft, erreichbar, wohin, Region
        besetzen, Verbindung, abgeschnitten, Enklave, überspringen, zusammenhängend, zweiter Posten, wohin
        ausbreiten, wo auf der Karte, verbunden, irgendwo hinstellen, nebenan, daneben, wo bauen, entfernt liegend,
        isoliert, gleiche Farbe, eingeschlossenes Gebiet, umzingelt
      en: target region, adjacent, adjacency, neighbouring, bordering, accessible, reachable, where to expand, enter
        region, connection, cut off, enclave, jump, contiguous, second post, where on the map, connected, anywhere,
        next to, touching, where to build, far away, isolated, same colour, enclosed area, surrounded
    questions:
      de:
        - In welche Regionen darf ich mich ausbreiten?
        - Muss das neue Gebiet an einen Posten der Kompanie angrenzen?
        - Dürfen zwei Posten derselben Kompanie in einer Region stehen?
        - Darf ich in ein Gebiet, in dem schon eine andere Kompanie steht?
        - Der Posten ist von der Basis abgeschnitten, geht es von dort weiter?
        - Kann ich eine Region überspringen?
        - Wie komme ich in eine Enklave?
        - Wo darf der erste Handelsposten einer Kompanie hin?
        - Kann man eine fremde Basis angreifen?
        - Darf das neue Haus irgendwohin oder nur nebenan?
        - In welche Länder komme ich mit dieser Firma?
        - Muss ich direkt neben dem Hauptquartier anfangen?
        - Darf ich am anderen Ende von Afrika bauen?
        - Braucht es eine durchgehende Kette bis zur Basis?
        - Dort steht schon dieselbe Farbe, darf noch ein Haus dazu?
        - Darf ich vom eben gesetzten Haus aus weiterbauen?
        - Schwarz ist komplett von Rot umzingelt, komme ich da noch raus?
        - Meine Kette wurde unterbrochen, zählen die Häuser dahinter noch?
        - Wie erreiche ich das kleine Gebiet mitten in einem anderen?
        - Darf Weiß neben einem roten Haus anfangen?
        - Blockiert ein gegnerisches Haus den Weg?
        - Darf ich ins Startgebiet einer anderen Firma hinein?
        - Die Firma steht noch nirgends auf der Landkarte, wo geht es los?
        - Ich will das lukrative Land drei Gebiete weiter, darf ich die dazwischen auslassen?
        - Ein weißes Haus steht ganz allein ohne Anschluss nach Hause, darf ich daneben bauen?
        - Ich möchte ein rotes Gebiet mit einem zweiten roten Häuschen absichern, ist das erlaubt?
        - Orange steht direkt vor dem schwarzen Hauptquartier, kann es dort einmarschieren?
        - Alle Nachbarländer sind von anderen Farben belegt, ist die Firma jetzt eingesperrt?
        - Kapstadt hat sein letztes Haus auf der Landkarte verloren, von wo startet es neu?
        - Das umschließende Gebiet gehört einer anderen Firma, darf ich direkt in die Enklave springen?
        - Ich darf neben jedem Haus weiterbauen, das ich selbst gesetzt habe, egal welcher Farbe, richtig?
      en:
        - Which regions may I expand into?
        - Does the new area have to touch one of the company's posts?
        - Can one company have two posts in a region?
        - May I enter a region that another company holds?
        - A post is cut off from the base, can I go on from there?
        - Can I jump over a region?
        - How do I get into an enclave?
        - Where can a company's first trading post go?
        - Can a rival base be attacked?
        - Can the new hut go wherever I like or only next door?
        - Which countries can this company get to?
        - Do I have to start right next to the headquarters?
        - May I build on the far side of Africa?
        - Do I need an unbroken chain to the base?
        - That colour is already there, can I add another house?
        - Can I carry on from the house I just built?
        - Black is completely hemmed in by red, can it get out?
        - My chain was broken, do the houses beyond still count?
        - How do I reach the small area inside another one?
        - Can white start from beside a red house?
        - Does an enemy hut block my path?
        - May I move into another firm's home area?
        - The firm has nothing on the map yet, where does it begin?
        - I want the juicy country three areas away, may I leapfrog those in between?
        - A white hut is stranded with no link home, can I build beside it?
        - I would like to fortify a red area with a second red hut, is that allowed?
        - Orange is on the doorstep of black's headquarters, can it march in?
        - There is a little pocket sitting inside a bigger country, how do I get access?
        - Every neighbouring country is held by other colours, is the firm now boxed in?
        - Cape Town lost its last hut on the map, where does it restart from?
        - Another firm holds the surrounding area, can I hop straight into the enclave?
        - A hut with no supply line to its base is useless as a launch point, right?
        - I can build next to any hut I placed myself, whatever its colour, can't I?
    related: [expansion-cost, place-post, displace-post]
    sources: {summary: Eine Region besetzen, rulebook: Expansion cards}

  - id: expansion-cost
    title: {de: Was eine Region kostet, en: What entering a region costs}
    text:
      de: |
        Eine Region kostet 1 Ausbreitungspunkt über eine einfache Grenze und 2 über eine doppelte. Steht dort ein
        fremder Handelsposten, kommt 1 Punkt dazu. Es zählt die Grenze zu der angrenzenden Basis oder Region der
        aktiven Kompanie, von der du ausgehst. Du darfst weitere Regionen besetzen, solange die Punkte reichen; der
        Rest verfällt. Beispiel: Zwei freie Regionen über einfache Grenzen und eine besetzte über eine doppelte
        kosten 1 + 1 + 3 = 5.
      en: |
        A region costs 1 expansion point across a single border and 2 across a double one. A rival trading post
        there adds 1. What counts is the border with the expanding company's neighbouring base or region that you
        set out from. You may go on entering regions while your points last; the rest are lost. Example: two empty
        regions over single borders and an occupied one over a double border cost 1 + 1 + 3 = 5.
    words:
      de: Ausbreitungskosten, Kosten, Grenze, einfache Grenze, doppelte Grenze, Doppellinie, Linie, überschreiten,
        besetzte Region, Aufpreis, AP berechnen, übrige AP, Restpunkte, verfallen, mehrere Regionen, übrige
        Ausbreitungspunkte, AP aufheben, AP verfallen, dicke Linie, Strich, Grenzübertritt, Zuschlag, wie viele
        Helme, wie viele Gebiete, einmarschieren, Angriffskosten, Doppelstrich, dünne Linie
      en: expansion cost, cost, border, single border, double border, double line, boundary, cross, occupied region,
        extra point, leftover expansion points, unused points, lost, several regions, save points, points are lost,
        thick line, thin line, two lines, how many helmets, how many areas, invade, attack cost, twin line, extra
        helmet
    questions:
      de:
        - Wie viele Ausbreitungspunkte kostet eine Region?
        - Was kostet eine doppelte Grenze?
        - Wie viel mehr zahle ich, wenn dort ein fremder Posten steht?
        - Darf ich übrige Ausbreitungspunkte aufsparen?
        - Kann ich mehrere Regionen in einem Zug besetzen?
        - Was bedeuten die zwei Striche zwischen den Gebieten?
        - Doppellinie und besetzt, wie viele AP brauche ich?
        - Von wo aus rechne ich die Kosten der Ausbreitung?
        - Wie teuer ist es, eine andere Kompanie zu verdrängen?
        - Verfällt der Rest, wenn ich nicht alle Punkte brauche?
        - Ist es teurer, wenn dort schon ein Haus steht?
        - Wie viele Helme brauche ich für das Nachbarland?
        - Wie weit komme ich mit 4 Helmpunkten?
        - Ein Helm bleibt übrig, kriege ich dafür etwas?
        - Reicht ein Punkt für ein leeres Gebiet?
        - Gibt es einen Zuschlag für gegnerische Häuser?
        - Ich habe 2 Helme, reicht das über den Doppelstrich in ein besetztes Land?
        - Warum sind manche Linien auf der Landkarte doppelt?
        - Von einer Seite ist die Grenze einfach, von der anderen doppelt, welche gilt?
        - Kostet das Rauswerfen extra?
        - Kann ich fehlende Helmpunkte mit Pfund ausgleichen?
        - Wie viele Häuser darf ich mit fünf Helmen setzen?
        - Was kostet ein Land höchstens?
        - Ich will über den Doppelstrich in ein Land mit schwarzem Haus, reichen drei Helme?
        - Ich habe zwei leere Gebiete hinter dünnen Linien im Blick, was brauche ich zusammen dafür?
        - Zwei meiner roten Gebiete grenzen ans Ziel, darf ich den billigeren Übergang wählen?
        - Ich greife über eine normale Grenze ein weißes Haus an, wie viele Punkte gehen drauf?
        - Ich ziehe direkt aus dem Hauptquartier los, zählt dessen Grenzlinie auch für den Preis?
        - Nach zwei Ländern habe ich noch einen Helmpunkt, darf ich ihn nächste Runde verwenden?
        - Ich habe nur einen Punkt und ringsum sind Doppellinien, komme ich irgendwo hinein?
        - Mit sieben Helmen könnte ich sechs Länder nehmen, gibt es ein Limit pro Zug?
        - Ein besetztes Land kostet immer das Doppelte, oder?
        - Je weiter ein Gebiet von der Basis weg ist, desto teurer wird es, stimmt das?
      en:
        - How many expansion points does a region take?
        - What does a double border cost?
        - How much extra is it if a rival post is there?
        - Can I save unused expansion points?
        - May I enter several regions in one turn?
        - What do the two lines between areas mean?
        - Double line and occupied, how many points do I need?
        - From where do I count the cost of expanding?
        - How expensive is it to oust another company?
        - Is the rest wasted if I do not need all my points?
        - Does it cost more when a hut is already there?
        - How many helmets do I need for the country next door?
        - How far do 4 helmet points get me?
        - One helmet point is left, does it carry over?
        - Is one point enough for a vacant area?
        - Is there a surcharge for attacking an enemy house?
        - What must I spend to invade enemy territory?
        - I have 2 helmets, is that enough over a twin line into a held country?
        - Why are some lines on the map doubled?
        - The border is single on one side and double on another, which applies?
        - Does kicking someone out cost extra?
        - Can I make up missing helmet points with pounds?
        - How many houses can I put down with five helmets?
        - What is the most that one country can cost?
        - I want to cross twin lines into a country with a black hut, are three helmets enough?
        - I am eyeing two vacant areas behind thin lines, what do they take altogether?
        - Two red areas touch my target, may I use the cheaper crossing?
        - I attack a white hut over an ordinary frontier, how many points does that burn?
        - I set out straight from headquarters, does its boundary line count towards the price too?
        - After two countries I have one helmet point spare, can I use it next round?
        - I have just one point and double lines all around, can I afford anything?
        - With seven helmets I could take six countries, is there a limit per turn?
        - An occupied country always costs twice as much, right?
        - The further an area lies from the base, the dearer it gets, doesn't it?
    related: [expansion-target, place-post, displace-post]
    sources: {summary: Eine Region besetzen, rulebook: Expansion cards}

  - id: place-post
    title: {de: Handelsposten nehmen und setzen, en: Taking and placing a trading post}
    text:
      de: |
        Wähle in der Basis der aktiven Kompanie eine Spalte und nimm ihren vordersten Handelsposten, also den, der
        der Planmitte am nächsten ist. Stelle ihn hochkant in die bezahlte Region: Das zeigt, dass ihre Belohnung
        noch aussteht. Sind die Belohnungen kassiert und fremde Posten verdrängt, stellst du die neuen Posten normal
        hin. Mit leerer Basis kann sich eine Kompanie nicht ausbreiten; wird sie mitten in der Aktion leer,
        verfallen deine restlichen Punkte.
      en: |
        Pick any column in the expanding company's base and take its foremost trading post, the one nearest the
        middle of the board. Stand it on edge in the region you paid for, to show that the reward is still due.
        After rewards and ousting, set the new posts down normally. A company with an empty base cannot expand; if
        it empties during your action, your remaining points are lost.
    words:
      de: Handelsposten setzen, Posten nehmen, entnehmen, platzieren, hochkant, aufrecht, hinstellen, kippen,
        vorderster Posten, Spalte wählen, Planmitte, Häuschen, Basis leer, keine Posten mehr, welches Haus nehmen,
        vorderstes Haus, aus der Basis nehmen, quer, seitlich, Reihenfolge der Häuser, Häuser aufgebraucht
      en: place trading post, take post, which post, on edge, on its side, upright, upended, tip over, foremost,
        front post, choose column, house, empty base, out of posts, which house to take, front house, take from the
        base, sideways, closest to the centre, order of houses, no houses left
    questions:
      de:
        - Welchen Handelsposten nehme ich aus der Basis?
        - Darf ich mir die Spalte aussuchen, aus der ich nehme?
        - Warum stellt man den Posten hochkant?
        - Wann stelle ich die neuen Häuschen richtig hin?
        - Darf ich ein Haus von ganz hinten nehmen?
        - Die Basis ist leer, kann die Kompanie sich noch ausbreiten?
        - Muss ich eine Spalte erst leeren, bevor ich die nächste anfange?
        - Wie setze ich einen neuen Posten in die Region?
        - Darf ich mir irgendein Häuschen aus der Basis greifen?
        - Warum stellt man die Posten erst auf die Kante?
        - Woher kommen die Häuser, die ich baue?
        - Nehme ich die Hütten von innen oder von außen weg?
        - Wie merken wir uns, welche Häuser gerade neu sind?
        - Darf ich gezielt das Haus über den Münzen herausziehen?
        - Die Firma hat keine Häuser mehr im Vorrat, was nun?
        - Es stehen nur noch zwei Häuser in der Basis, ich habe aber Punkte für drei
        - Alle roten Häuschen sind schon draußen, geht Rot noch?
        - Darf ich drei Häuser aus drei verschiedenen Reihen nehmen?
        - Welches Ende der Basis ist vorne?
        - Warum liegt das neue Häuschen gekippt?
        - Darf ich ein Haus von der Landkarte versetzen, wenn die Basis leer ist?
        - Darf ich eins aus der Mitte der Reihe ziehen?
        - Ich will schnell Münzen freilegen, darf ich alle Häuschen aus derselben Reihe holen?
        - Mein Mitspieler greift sich die Hütte direkt am Brettrand, obwohl davor noch welche stehen, darf er?
        - Ich habe das Land bezahlt, wie stelle ich das Holzhaus jetzt genau hinein?
        - Auf der Landkarte stehen noch gekippte Häuser vom letzten Zug, wann werden die gerade gestellt?
        - Ich baue zweimal in einem Zug, darf ich zwischendurch die Spalte im Hauptquartier wechseln?
        - Mitten im Ausbreiten nehme ich das letzte orange Haus, was wird aus meinen restlichen Helmen?
        - Das weiße Hauptquartier ist leergeräumt, darf ich mit Ersatzsteinen weiterbauen?
        - In einer Reihe steht nur noch das hinterste Häuschen, darf ich es jetzt nehmen?
        - Die Häuser müssen gleichmäßig aus allen drei Spalten genommen werden, oder?
      en:
        - Which trading post do I take from the base?
        - May I choose the column I take from?
        - Why is a new post stood on its edge?
        - When do I set the new houses down properly?
        - Can I take a house from the very back?
        - The base is empty, can the company still expand?
        - Must I finish one column before starting another?
        - How do I put a new post in a region?
        - May I grab any hut from the base?
        - Why do we stand the posts on their side first?
        - Where do the houses I build come from?
        - Do I take huts from the inner or the outer end?
        - How do we remember which houses were just added?
        - Can I pull out the house that hides the coins?
        - The firm has run out of houses, what now?
        - Only two houses remain in the base but I have points for three
        - All the red huts are out already, can red still grow?
        - May I take three houses from three different rows?
        - Which end of the base is the front?
        - Why is the new hut tipped over?
        - Can I move a house from the map when the base is empty?
        - May I pluck one from the middle of a row?
        - I want to uncover coins fast, may I take every hut from the same line?
        - My opponent grabs the hut nearest the board edge with others still in front, can he?
        - I have paid for the country, how exactly do I stand the wooden house in it?
        - Some tilted huts from last turn are still on the map, when are they straightened?
        - I build twice in one turn, may I switch columns at headquarters in between?
        - Midway through expanding I take the last orange hut, what becomes of my remaining helmets?
        - White's headquarters has been stripped bare, can I keep building with substitute pieces?
        - Only the rearmost hut is left in one line, may I take it now?
        - Houses have to be drawn evenly from all three columns, right?
        - A hut standing on its edge means it is protected from attack, doesn't it?
    related: [expansion-cost, expansion-rewards, share-scoring]
    sources: {summary: Eine Region besetzen, rulebook: Expansion cards}

  - id: expansion-rewards
    lacks_values: yes
    title: {de: Belohnungen der Regionen, en: Rewards for entering regions}
    text:
      de: |
        Wenn du mit dem Ausbreiten fertig bist, erhältst du sämtliche Belohnungen aller eben besetzten Regionen, in
        einer Reihenfolge deiner Wahl. Je nach Aufdruck sind das:
        - Pfund aus der Bank
        - Schritte auf deiner Diamantenleiste (Minensymbole zählen nur für Diamantenhändler)
        - Schritte auf der Leiste der aktiven Kompanie
        - Buchhaltungspunkte, die du zusammenzählst und sofort ausgibst

        Nur die 2 Regionen, die eine Enklave umschließen, bringen nichts.
      en: |
        When you have finished expanding, you get every reward of all the regions just entered, in whatever order
        you choose. Depending on what is printed there:
        - pounds from the bank
        - steps on your diamond track (mine icons matter only to diamond merchants)
        - steps on the expanding company's track
        - bookkeeping points, which you pool and spend at once

        Only the 2 regions that enclose an enclave give nothing.
    words:
      de: Belohnung, Regionsbelohnung, Regionsbonus, Gebietsbonus, Ertrag, Beute, Prämie, Regionssymbole, Symbole
        auf der Landkarte, eingenommen, kassieren, Reihenfolge der Belohnungen, was bringt eine Region, Symbole im
        Gebiet, neues Gebiet Bonus, Lohn, Einnahmen, Aufdruck im Gebiet, Belohnung fürs Bauen
      en: reward, region reward, region bonus, area bonus, yield, loot, region icons, map symbols, entered regions,
        order of rewards, what a region gives, icons in a region, new territory bonus, benefit, earn, printed in the
        region, reward for building
    questions:
      de:
        - Was bekomme ich für eine besetzte Region?
        - In welcher Reihenfolge nehme ich die Belohnungen?
        - Kassiere ich nach jeder Region oder erst am Schluss?
        - Was bedeuten die Symbole in den Gebieten?
        - Ich habe drei Regionen eingenommen, kriege ich alle Boni?
        - Gibt es die Belohnung auch in einer eroberten Region?
        - Auf welcher Leiste gehe ich durch die Regionsbelohnung vor?
        - Was habe ich vom Ausbreiten?
        - Was springt für mich raus, wenn ich ein Land betrete?
        - Kriege ich das Geld, das im Land aufgedruckt ist?
        - Wer erhält den Gebietsbonus, ich oder die Firma?
        - Zahlt ein Gebiet einmalig oder jede Runde?
        - Im Gebiet ist ein Diamant abgebildet, was kriege ich?
        - Muss ich mich für eines der Symbole im Land entscheiden?
        - Was kriege ich dafür, ein Haus zu bauen?
        - In dem Land ist ein Buch abgebildet, was heißt das?
        - In dem Gebiet ist gar nichts aufgedruckt, gehe ich leer aus?
        - Ben hat das Land schon einmal kassiert, kriege ich es trotzdem?
        - Darf ich die Buchpunkte aus zwei Ländern zusammenlegen?
        - Bringt die Mine beim Betreten etwas?
        - Darf ich erst das Geld aus dem Gebiet nehmen und dann die Schritte?
        - Haus steht, was kriege ich jetzt?
        - Ich habe gerade drei Länder eingenommen, darf ich mir die Abfolge der Prämien aussuchen?
        - Im neuen Gebiet sind Münze und Edelstein aufgedruckt, bekomme ich beides?
        - Ich habe mit Weiß gebaut und das Land gibt Leistenschritte, darf ich die bei Rot gehen?
        - Zwei frisch betretene Gebiete zeigen je ein Buch, darf ich das zu zwei Punkten bündeln?
        - Ich möchte nach dem ersten Haus kassieren und dann weiterbauen, ist das der richtige Zeitpunkt?
        - Das Land rund um die Enklave hat keine Symbole, ist das ein Druckfehler?
        - Dieses Gebiet wechselt schon zum dritten Mal die Farbe, gibt es den Ertrag immer noch?
        - Ich halte keine Aktien der Firma, streiche ich die Beute aus dem Land trotzdem ein?
        - Für ein Bergwerk im eroberten Land rückt mein Diamant sofort vor, oder?
        - Die besetzten Länder werfen ihre Pfund jede Runde aufs Neue ab, richtig?
      en:
        - What do I get for entering a region?
        - In what order do I take the rewards?
        - Do I collect after each region or only at the end?
        - What do the symbols on the map mean?
        - I entered three regions, do I get all their bonuses?
        - Is there still a reward in a region I took over?
        - Which track does a region reward move me on?
        - What do I gain from expanding?
        - What do I gain from entering an area?
        - Do I receive the money printed in a country?
        - Who earns the area bonus, me or the firm?
        - Does a territory pay out once or every round?
        - The area shows a diamond, what do I receive?
        - Must I choose just one of an area's icons?
        - What do I get for putting up a house?
        - The country has a book pictured in it, what does that mean?
        - Nothing is printed in that area, do I go empty-handed?
        - Ben already collected from that country, do I still get it?
        - Can I pool the book points from two countries?
        - Does the mine give anything when I move in?
        - May I take the area's cash first and then its steps?
        - House is down, what do I collect now?
        - I just took three countries, may I choose the sequence of their goodies?
        - The new area has a coin and a gem printed in it, do I get both?
        - I built with white and the land gives track steps, can I take them on red?
        - Two freshly entered areas each show a book, may I bundle that into two points?
        - I want to collect after my first hut and then keep building, is that timing right?
        - The country around the enclave has no symbols, is that a misprint?
        - I hold no stock in the firm, do I still pocket what the country shows?
        - A mine in the land I just took moves my diamond immediately, right?
        - Occupied countries keep producing their pounds every round, don't they?
    related: [displace-post, bookkeeping-points, expansion]
    sources: {summary: Belohnungen für Ausbreitungen, rulebook: Expansion cards}

  - id: displace-post
    title: {de: Fremde Handelsposten verdrängen, en: Ousting rival trading posts}
    text:
      de: |
        Fremde Handelsposten in den eben besetzten Regionen gehen nach den Belohnungen zurück in ihre eigene Basis.
        Du wählst die Spalte; dort kommt der Posten auf das hinterste freie Feld. Das 5. Feld ganz hinten wird aber
        nie wieder besetzt, wenn es einmal frei ist. Gibt es kein erlaubtes Feld, kommt der Posten aus dem Spiel.
        Verdeckt ein zurückgestellter Posten ein Münzsymbol, sinkt der Anteilswert seiner Kompanie.
      en: |
        After the rewards, rival trading posts in the regions just entered go back to their own base. You pick the
        column, and the post fills the free space furthest back in it. But the 5th space, at the very back, is never
        filled again once it has been cleared. With no legal space, the post leaves the game. If a returned post
        covers a coin icon, its company's share value drops.
    words:
      de: verdrängen, vertreiben, rauswerfen, rausschmeißen, schlagen, erobern, fremder Posten, gegnerischer Posten,
        zurückstellen, zurück in die Basis, hinterstes Feld, fünftes Feld, Basis voll, kein Platz, Übernahme,
        rausgeworfenes Haus, kein Platz in der Basis, Konkurrenz, zurückschicken, rausfliegen, Kampf, besiegt
      en: oust, displace, kick out, push out, bump, evict, conquer, take over, rival post, enemy post, return to
        base, rearmost space, fifth space, final space, base full, no room, kicked-out house, back to the base, no
        space in the base, send home, throw out, knock out, competitor, defeated, fight
    questions:
      de:
        - Was passiert mit einem verdrängten Handelsposten?
        - Auf welches Feld der Basis kommt der Posten zurück?
        - Wer sucht die Spalte für das rausgeworfene Haus aus?
        - Darf das letzte Feld einer Spalte wieder belegt werden?
        - In der Basis ist kein Platz mehr, wohin mit dem Posten?
        - Bleibt die andere Kompanie in der Region stehen?
        - Sinkt der Wert einer Kompanie, wenn sie vertrieben wird?
        - Ich gehe mit Rot in ein schwarzes Gebiet, was wird aus dem schwarzen Haus?
        - Wo landet die Hütte, die vorher dort stand?
        - Die Basis hat keinen erlaubten Platz, wohin mit dem verdrängten Posten?
        - Können zwei verschiedene Farben im selben Land bleiben?
        - Ist ein geschlagenes Haus für immer weg?
        - Werden die Münzen durch zurückgeschickte Häuser wieder zugedeckt?
        - Wie schade ich einer Konkurrenzfirma?
        - Fliegt der Gegner vor oder nach der Belohnung raus?
        - Ben hat das weiße Haus rausgekickt, wer stellt es zurück?
        - Darf ich mit dem rausgeflogenen Haus die Doppelmünze zudecken?
        - Frei sind nur noch die Felder ganz hinten, kommt das Haus in die Schachtel?
        - Darf ich das geschlagene Häuschen behalten?
        - Verliere ich etwas, wenn Kairo aus einem Land fliegt?
        - Wie drücke ich den Kurs von Annas Firma?
        - Da stehen jetzt zwei Häuser in einem Land, welches muss weg?
        - Ich habe mit Orange ein weißes Haus geschlagen, wohin genau stelle ich es zurück?
        - Der Großaktionär will bestimmen, in welche Reihe sein rausgeworfenes Haus kommt, darf er das?
        - Ich habe zwei schwarze Hütten vertrieben, darf ich sie auf verschiedene Spalten verteilen?
        - Das heimgeschickte Häuschen landet auf einer freigelegten Münze, sind die Aktien jetzt weniger wert?
        - Ich habe ein besetztes Land erobert, räume ich den Verlierer vor dem Kassieren ab?
        - Eine Spalte der Basis ist komplett leer, auf welchen Platz kommt dort der Rückkehrer?
        - Zwei Reihen sind voll und in der dritten fehlt eins, muss das vertriebene Haus dorthin?
        - Für die rausgekickte Hütte gibt es kein zulässiges Feld, fliegt sie ganz aus der Partie?
        - Geschlagene Häuser kommen grundsätzlich in die Schachtel, oder?
        - Das zurückgeschickte Haus darf ich auf jeden beliebigen freien Platz im Hauptquartier stellen, richtig?
      en:
        - What happens to an ousted trading post?
        - Which base space does a returned post go on?
        - Who picks the column for a house that was kicked out?
        - Can the last space of a column be covered again?
        - There is no room in the base, where does the post go?
        - Does the other company stay in the region?
        - Does a company lose value when it is pushed out?
        - I move red into a black area, what becomes of the black house?
        - Where does the hut that stood there end up?
        - The base has no legal space, where does the ousted post go?
        - Can two different colours coexist in one country?
        - Is a defeated house gone for good?
        - Do houses sent home cover the coins up again?
        - How do I hurt a competing firm?
        - Is the opponent thrown out before or after rewards?
        - Ben kicked out the white house, who puts it back?
        - May I cover the double coin with the hut I bumped?
        - Only the rearmost spots are free, does the hut go in the box?
        - Do I keep the house I knocked out?
        - Do I lose anything when Cairo is thrown out of a country?
        - How do I drag down the price of Anna's firm?
        - There are two huts in one country now, which one leaves?
        - I captured a white hut with orange, where exactly do I put it back?
        - The main shareholder wants to choose which line his evicted hut returns to, can he?
        - I drove out two black huts, may I spread them over different columns?
        - The hut I sent home lands on an exposed coin, is that stock worth less now?
        - I conquered an occupied country, do I clear the loser away before collecting?
        - One column of the base is completely empty, which spot does the returning hut take?
        - Two lines are full and the third lacks one, must the bumped hut go there?
        - There is no permitted spot for the evicted hut, is it out of the game entirely?
        - Captured houses always go back in the box, right?
        - I can put the retreating hut on any vacant spot in its headquarters, can't I?
    related: [expansion-cost, share-scoring, remove-post]
    sources: {summary: Belohnungen für Ausbreitungen, rulebook: Expansion cards}

  - id: bookkeeper
    section: {de: Buchhaltung und Diamanten, en: Bookkeeping and diamonds}
    title: {de: Einen Buchhalter nutzen, en: Using a bookkeeper}
    text:
      de: |
        Du nutzt 1 Buchhalter aus deinem Aktionsbereich, in dieser festen Reihenfolge:
        1. Wenn du willst: für 2 Pfund 1 Buch deiner Buchhaltungsleiste (BL) umdrehen.
        2. Wenn du kannst und willst: Tintenfass vorziehen und die Belohnung des Buchs nehmen, auf dem es dann
           stoppt.
        3. Die Buchhaltungspunkte der Karte ausgeben und neue Bücher auf deine Leiste legen.
        4. Nur diesen Buchhalter umdrehen; dein Zug endet.
        5. Lücken der Bücherauslage zufällig vom Stapel des passenden Buchstabens füllen, solange er reicht.
      en: |
        You use 1 bookkeeper from your action area, in this fixed order:
        1. If you wish, pay 2 pounds to flip 1 book on your bookkeeping track.
        2. If you can and wish to, advance the ink jar and take the reward of the book where it then stops.
        3. Spend the card's bookkeeping points and add any new books to your track.
        4. Turn only this bookkeeper face down; your turn is over.
        5. Fill gaps in the book display at random from the pile of the matching letter, while it lasts.
    words:
      de: Buchhalter, Buchhalterkarte, Buchhaltung, Buchhalteraktion, BL, Buchführung, Ablauf Buchhalter,
        Bücherauslage auffüllen, Bücher nachlegen, Bücherstapel, zwei Buchhalter, Buchauslage auffüllen, neue Bücher
        nachlegen, Buchhalter Ablauf, Büchernachschub, Büchervorrat, Büchermarkt, frische Bücher
      en: bookkeeper, bookkeeper card, bookkeeping, bookkeeper action, accountant, clerk, bookkeeper steps, refill
        book display, book supply, two bookkeepers, refill the book display, new books come out, accounting, restock
        books, replenish books, book market, fresh books
    questions:
      de:
        - Wie funktioniert der Buchhalter?
        - In welcher Reihenfolge läuft die Buchhalteraktion ab?
        - Wann wird die Bücherauslage aufgefüllt?
        - Von welchem Stapel lege ich Bücher nach?
        - Welche Karten drehe ich nach dem Buchhalter um?
        - Darf ich zwei Buchhalter in einem Zug nutzen?
        - Darf ich erst Bücher holen und dann das Tintenfass ziehen?
        - Was heißt BL?
        - Die B-Bücher sind alle, was legen wir nach?
        - Wann werden Bücher nachgelegt?
        - Was tue ich der Reihe nach mit der Buchhalterkarte?
        - Darf ich mir aussuchen, welches Buch nachkommt?
        - Ich habe ein Buch genommen, kommt sofort Ersatz?
        - Ist der Buchhalter danach verbraucht?
        - Ist mein Zug nach der Buchführung vorbei?
        - Ich habe zwei Buchhalter liegen, gehen beide zusammen?
        - Kann ich das frisch geholte Buch im selben Zug noch erfüllen?
        - Erst Fässchen ziehen oder erst neue Bücher aussuchen?
        - Der Stapel mit den C-Büchern ist leer, bleibt die Lücke?
        - Wird zwischen zwei Büchern, die ich nehme, schon nachgelegt?
        - Buchhalter gespielt, was jetzt?
        - Welche Schritte beim Buchhalter sind freiwillig?
        - Ich habe den Mann mit dem Kassenbuch ausgelegt, welche Schritte arbeite ich nacheinander ab?
        - Mein Mitspieler holt erst Bücher und zieht danach sein Fässchen darauf, ist die Reihenfolge erlaubt?
        - Nach meiner Buchführung klaffen zwei Löcher im Bücherangebot, woher kommt der Ersatz?
        - Ich bin mit dem Schreiber fertig, wende ich nur ihn oder auch die anderen Karten?
        - Bei mir liegen zwei Buchhalter offen, muss ich dafür zweimal an die Reihe kommen?
        - Der A-Stapel ist aufgebraucht, dürfen wir das Bücherangebot mit B-Büchern ergänzen?
        - Ich will weder zahlen noch vorziehen, darf ich beim Buchhalter die ersten Schritte auslassen?
        - Mir gefällt kein zweites Buch, darf ich vor meiner nächsten Wahl schon eins aufdecken?
        - Die Bücherauslage wird wie die Karten erst am Rundenende aufgefüllt, oder?
        - Beim Buchhalter muss ich mich zwischen Vorziehen und neuen Büchern entscheiden, richtig?
      en:
        - How does the bookkeeper work?
        - What is the order of steps in the bookkeeper action?
        - When is the book display refilled?
        - Which pile do replacement books come from?
        - Which cards do I turn over after the bookkeeper?
        - May I use two bookkeepers in one turn?
        - Can I take books first and move the ink jar afterwards?
        - What does the accountant card do?
        - The B books have run out, what do we refill with?
        - What does the accountant fellow do?
        - When are the books on offer replaced?
        - Walk me through playing the clerk.
        - Are replacement books drawn blind?
        - I took a book, is the gap restocked immediately?
        - Is the accountant spent afterwards?
        - Does my turn end after doing the accounts?
        - I have two accountants out, can they go together?
        - Can I complete a book in the same turn I picked it up?
        - Do I move the pot first or choose new books first?
        - The pile of C books is empty, does the gap stay?
        - Is the offer restocked between two books that I take?
        - Played a bookkeeper, now what?
        - Which parts of the bookkeeper action are optional?
        - I laid out the man with the ledger, which steps do I work through?
        - My opponent grabs books first and then moves his inkwell onto them, is that order legal?
        - After my accounting there are two holes in the book offer, where do replacements come from?
        - I am done with the scribe, do I flip only him or my other cards too?
        - I have two clerks face up, do they need two separate goes?
        - The A pile is exhausted, may we top up the book offer with B books?
        - I want neither to pay nor to advance, can I skip the accountant's first steps?
        - No second book appeals to me, may I reveal a replacement before choosing again?
        - The book display is only restocked at the round's end, like the cards, right?
        - With a bookkeeper I must choose between advancing and taking new books, mustn't I?
    related: [ink-jar, bookkeeping-points, flip-book]
    sources: {summary: Aktion 3, rulebook: Bookkeeper card; General game notes}

  - id: flip-book
    title: {de: Ein Buch umdrehen, en: Flipping a book}
    text:
      de: |
        Für 2 Pfund darfst du zu Beginn einer Buchhalteraktion genau 1 Buch deiner Buchhaltungsleiste auf die
        Rückseite legen, also bevor das Tintenfass zieht. Das Buch verlangt dann nichts mehr, bringt aber auch
        keine Belohnung.
      en: |
        For 2 pounds you may turn exactly 1 book on your bookkeeping track face down at the start of a bookkeeper
        action, before the ink jar moves. That book then has no requirements, but gives no reward either.
    words:
      de: Buch umdrehen, Buch wenden, Rückseite, umgedrehtes Buch, verdecktes Buch, flippen, 2 Pfund, Buch
        überspringen, Buch umgehen, freikaufen, unerfüllbar, Notlösung, Buch loswerden, unerfüllbares Buch, zu
        schwer, Buch ausschalten, festhängen, Buch ignorieren, Ausweg, Buch nicht schaffen
      en: flip book, turn book over, face-down book, flipped book, back of book, 2 pounds, skip book, bypass, ignore
        requirement, buy off, impossible book, stuck, get rid of a book, skip a book, too hard, cancel a book,
        waive, disable a book, way out, cannot manage a book
    questions:
      de:
        - Was kostet es, ein Buch umzudrehen?
        - Wie viele Bücher darf ich pro Aktion wenden?
        - Wann darf ich ein Buch auf die Rückseite drehen?
        - Ich kann ein Buch nie erfüllen, wie komme ich daran vorbei?
        - Gibt ein umgedrehtes Buch noch eine Belohnung?
        - Kann ich mich von einer Voraussetzung freikaufen?
        - Wofür zahle ich beim Buchhalter 2 Pfund?
        - Muss ich ein Buch umdrehen?
        - Ich hänge an einem Buch fest, kann ich mich freikaufen?
        - Ein Buch ist zu schwer, kann ich es gegen Geld ausschalten?
        - Darf ich für 4 Pfund gleich zwei Bücher wenden?
        - Ein Buch blockiert mich, was kann ich tun?
        - Mir fehlen die Waren fürs Buch, kann ich stattdessen zahlen?
        - Geht das Wenden auch noch nach dem Vorziehen?
        - Das Buch will Baumwolle, die ich nie haben werde, was tun?
        - Ich habe mir ein blödes Buch gelegt, komme ich drum herum?
        - Kann ich auch ohne Buchhalter ein Buch wenden?
        - Was gilt für ein Buch, das mit dem Gesicht nach unten liegt?
        - Ich habe nur 1 Pfund, reicht das zum Wenden?
        - Muss es das nächste Buch sein, das ich umdrehe?
        - Mein nächstes Buch fordert Bananen, die ich verkauft habe, kann ich es gegen Gebühr entschärfen?
        - Ich habe zwei Pfund bezahlt und das Buch gewendet, bekomme ich seine Prämie noch?
        - Mein Fässchen ist schon zwei Bücher gelaufen, darf ich das dritte jetzt noch umklappen?
        - Weiter hinten auf meiner Leiste liegt ein harter Brocken, darf ich ihn vorsorglich wenden?
        - Mein Nachbar dreht einfach eins seiner Bücher auf den Rücken, muss er dafür nicht zahlen?
        - Zwei unmögliche Bücher liegen hintereinander, kann ich mit einem Buchhalter beide neutralisieren?
        - Ich bin völlig blank, darf ich trotzdem ein Buch auf die Rückseite legen?
        - Das Buch hat zwei Bedingungen, fallen durch das Wenden beide weg?
        - Ein Buch darf ich jederzeit für zwei Pfund umdrehen, auch beim Ausbreiten, oder?
        - Beim Buchhalter sind die zwei Pfund fürs Umdrehen jedes Mal Pflicht, stimmt das?
      en:
        - What does it cost to flip a book?
        - How many books may I turn over per action?
        - When may I turn a book face down?
        - I can never satisfy one book, how do I get past it?
        - Does a flipped book still give a reward?
        - Can I pay to ignore a requirement?
        - What are the 2 pounds for when using a bookkeeper?
        - Do I have to flip a book?
        - I am stuck at a book, can I pay my way past it?
        - A book is too hard, can I pay to cancel it?
        - Can I spend 4 pounds to flip two books?
        - A book is blocking me, is there a way around?
        - I lack the goods for a book, can I pay instead?
        - Can I still flip after advancing?
        - The book wants cotton that I will never have, what can I do?
        - I laid myself a rotten book, can I dodge it?
        - Can I flip a book without a bookkeeper?
        - What applies to a book lying on its face?
        - I only have 1 pound, is that enough to flip one?
        - Does it have to be the next book that I turn over?
        - My next book demands bananas I sold off, can I neutralise it for a fee?
        - I paid two pounds and turned the book over, do I still earn its prize?
        - My inkwell has already moved two books, may I still turn over the third?
        - A nasty book lies further along my row, can I turn it over in advance?
        - My neighbour just turned one of his books face down, shouldn't he pay for that?
        - Two hopeless books lie back to back, can one accountant cancel them both?
        - I am completely broke, may I still turn a book onto its blank side?
        - The book has two conditions, does turning it over wipe out both?
        - I can pay two pounds to flip a book any time, even while expanding, right?
        - The two pounds for flipping are compulsory with every bookkeeper, aren't they?
    related: [ink-jar, bookkeeper, place-books]
    sources: {summary: Aktion 3, rulebook: Bookkeeper card}

  - id: ink-jar
    title: {de: Das Tintenfass vorziehen, en: Moving the ink jar}
    text:
      de: |
        Mit einem Buchhalter ziehst du das Tintenfass Buch für Buch vor, so weit du kannst und willst. Die Belohnung
        gibt nur das Buch, auf dem du anhältst; ohne Bewegung gibt es keine.
        - Jedes Buch zeigt oben 1 oder 2 Voraussetzungen. Um es zu betreten, brauchst du für jede mindestens die
          verlangte Summe offen in deinem Aktionsbereich. Nutze den Buchhalter also vor den nötigen Karten.
        - Du zeigst die Karten nur vor: Sie bleiben offen und zählen für jedes Buch neu.
        - Leere Felder darfst du weder betreten noch überspringen. Umgedrehte Bücher betrittst du ohne Voraussetzung
          und ohne Belohnung.
      en: |
        A bookkeeper lets you advance the ink jar one book at a time, as far as you can and care to. Only the book
        where you stop gives its reward; no move, no reward.
        - Each book has 1 or 2 requirements at the top. To enter it, you need at least the total shown for each,
          face up in your action area. So use the bookkeeper before you spend the cards you need.
        - You only show the cards: they stay face up and count afresh for every book.
        - Empty spaces can be neither entered nor jumped. Flipped books can be entered, with no requirement and no
          reward.
    words:
      de: Tintenfass, Tinte, Tintenglas, vorziehen, Voraussetzung, Bedingung, Anforderung, Buch erfüllen, vorweisen,
        vorzeigen, Buchbelohnung, mehrere Bücher, leeres Feld, Lücke, stehen bleiben, nächstes Buch, Bücher
        erfüllen, dieselbe Karte für zwei Bücher, Buch schaffen, Buch abschließen, verlangen, fordern, letztes Buch,
        Buchhaltungsleiste vorrücken, Fläschchen, Tintenfässchen
      en: ink jar, inkwell, ink pot, ink, requirement, condition, prerequisite, fulfil book, show cards, book
        reward, several books, empty space, gap, next book, fulfil books, same card for two books, complete a book,
        satisfy, demand, last book, progress on books, advance on the bookkeeping track, little bottle, little pot
    questions:
      de:
        - Wie bewege ich das Tintenfass?
        - Darf ich über mehrere Bücher auf einmal ziehen?
        - Bekomme ich die Belohnung von jedem Buch, über das ich laufe?
        - Muss ich beide Bedingungen eines Buchs erfüllen?
        - Werden die Karten verbraucht, mit denen ich ein Buch erfülle?
        - Zählt dieselbe Karte für mehrere Bücher?
        - Zählen schon benutzte Karten für die Voraussetzungen?
        - Darf das Tintenfass ein leeres Feld überspringen?
        - Darf ich früher stehen bleiben, obwohl ich weiter könnte?
        - Das Buch verlangt 3 Kaffee, reichen eine 1er und eine 2er?
        - Zählt mein Kaffee für mehrere Bücher hintereinander?
        - Sind die Waren verbraucht, wenn ich ein Buch erfülle?
        - Ich schaffe drei Bücher am Stück, gibt es drei Prämien?
        - Darf ich mehr haben, als das Buch fordert?
        - Muss ich die geforderten Waren abgeben oder nur besitzen?
        - Gelten Handkarten für das, was ein Buch verlangt?
        - Wie komme ich auf der Bücherleiste weiter?
        - Vor mir liegt kein Buch, darf ich trotzdem weiter?
        - Was macht das kleine Fässchen auf meinem Tableau?
        - Ich habe meine Bananen schon ausgegeben, zählen sie noch fürs Buch?
        - Das Buch will Kaffee und Baumwolle, ich habe nur Kaffee
        - Ich habe die Waren, aber keinen Buchhalter, darf ich vorziehen?
        - Kann ich nach dem Vorzeigen mit denselben Karten noch einkaufen?
        - Ich bleibe auf meinem Buch stehen, gibt es die Prämie nochmal?
        - Was bedeuten die Bilder oben auf dem Buch?
        - Gehen übersprungene Buchprämien verloren?
        - Ich könnte drei Bücher weit, aber das zweite hat die bessere Prämie, darf ich dort halten?
        - Zwei Bücher hintereinander wollen je drei Bananen, brauche ich dann insgesamt sechs?
        - Ich habe meine Helme schon umgedreht und spiele jetzt den Buchhalter, erfüllen sie das Buch noch?
        - Ich habe fürs Buch vier Baumwolle vorgezeigt, muss ich die Karten jetzt wenden?
        - Das übernächste Buch könnte ich erfüllen, das nächste nicht, darf mein Töpfchen drüberhüpfen?
        - Zwischen meinem Fässchen und dem nächsten Buch ist ein freier Platz, komme ich hinüber?
        - Mein Tintenglas kommt diesmal keinen Schritt weit, gibt es trotzdem eine Buchprämie?
        - Das Buch fordert vier Kaffee und ich habe nur drei offen, reicht das knapp?
        - Jedes Buch, über das ich hinwegziehe, zahlt seine Belohnung aus, oder?
        - Von den zwei Forderungen oben auf dem Buch genügt eine, richtig?
      en:
        - How do I move the ink jar?
        - Can I go through several books in one action?
        - Do I get the reward of every book I pass?
        - Must I meet both conditions on a book?
        - Are the cards I show for a book used up?
        - Can the same card count for several books?
        - Do cards I have already used count for requirements?
        - May the inkwell jump an empty space?
        - May I stop early although I could go further?
        - The book wants 3 coffee, will a 1 and a 2 do?
        - Does my coffee count for several books in a row?
        - Are the goods used up when I satisfy a book?
        - I complete three books in one go, do all pay out?
        - May I have more than the book asks for?
        - Do I hand in the demanded goods or just have them?
        - Do cards in hand count for what a book needs?
        - How do I progress along my row of books?
        - There is no book ahead of me, can I move on?
        - What does the little pot on my mat do?
        - I already spent my bananas, do they still count for the book?
        - The book wants coffee and cotton, I only have coffee
        - I have the goods but no bookkeeper, may I advance?
        - After showing them, can I still shop with the same cards?
        - I stay on my current book, do I get its prize again?
        - What do the pictures at the top of a book mean?
        - Do I miss out on the books I run past?
        - I could go three books, but the second has the better prize, may I halt there?
        - Two books in a row each want three bananas, do I need six altogether?
        - I already flipped my helmets and now play the accountant, do they still satisfy the book?
        - I showed four cotton for a book, do I have to turn those cards over now?
        - I qualify for the book after next but not the next, can my pot hop over?
        - There is a bare spot between my inkwell and the next book, can I cross it?
        - My ink bottle cannot move at all this time, is there still a book prize?
        - The book asks for four coffee and I have three showing, is that close enough?
        - Every book I travel across pays out its reward, right?
        - Meeting one of the two demands on top of a book is sufficient, isn't it?
    related: [bookkeeper, flip-book, book-icons]
    sources: {summary: Aktion 3, rulebook: Bookkeeper card}

  - id: book-icons
    title: {de: Besondere Symbole auf Büchern, en: Unusual icons on books}
    text:
      de: |
        Es zählen immer die offenen Karten deines Aktionsbereichs:
        - Beliebige Ware: Die ganze Menge muss von einer einzigen Sorte sein.
        - 3 Kaffee und 3 einer beliebigen Ware: Die zweiten 3 kommen zusätzlich; 6 Kaffee genügen auch.
        - Diamantenhändler oder Buchhalter: Einer von beiden genügt; der gerade genutzte Buchhalter zählt nicht.
        - Belohnung „Baumwolle minus 1“: Du erhältst 1 Pfund je Baumwolleinheit, abzüglich 1 Pfund.
      en: |
        Only your action area's face-up cards count for these icons:
        - Any good: the whole amount must be of a single type.
        - 3 coffee and 3 of any good: the second 3 come on top; 6 coffee will also do.
        - Diamond merchant or bookkeeper: either will do; the bookkeeper you are using does not count.
        - Reward "cotton minus 1": you get 1 pound per cotton unit, less 1 pound.
    words:
      de: Buchsymbole, Symbol, Icon, Ikonografie, Zeichen, beliebige Ware, Jokerware, Joker, Baumwolle minus 1,
        Händlersymbol, Buchhaltersymbol, Symbolerklärung
      en: book icons, symbol, icon, iconography, any good, wild good, wildcard, cotton minus 1, merchant icon,
        bookkeeper icon, legend, generic goods
    questions:
      de:
        - Was bedeutet das Symbol für beliebige Ware auf dem Buch?
        - Darf die Jokerware aus verschiedenen Sorten bestehen?
        - Zählt der genutzte Buchhalter selbst für das Buchhaltersymbol?
        - Was heißt Baumwolle minus 1?
        - Reichen 6 Kaffee für 3 Kaffee plus 3 beliebige?
        - Auf dem Buch sind Händler und Buchhalter abgebildet, was heißt das?
        - Darf die beliebige Ware auch Kaffee sein?
        - Buchsymbole Erklärung
        - Das Buch will 4 von irgendwas, gehen 2 Kaffee und 2 Bananen?
        - Das Buch zeigt zwei Personen, brauche ich beide?
        - Brauche ich für dieses Buch einen zweiten Buchhalter?
        - Ich habe 6 Baumwolle, wie viel Geld zahlt das Buch mit dem minus 1?
        - Zählen meine 3 Kaffee zugleich als die 3 beliebigen?
        - Darf ich mir beim Buch die Warensorte aussuchen?
        - Mein Buch zeigt eine 5 ohne bestimmte Ware, darf ich Bananen und Baumwolle zusammenrechnen?
        - Das Buch will drei Kaffee plus drei beliebige, ich habe drei Kaffee und drei Bananen, passt das?
        - Auf dem Buch sind zwei Köpfe, ich habe einen Juwelier offen liegen, genügt der?
        - Ich halte auf dem Buch mit Baumwolle und Minuszeichen, wie berechne ich meine Pfund?
        - Ich habe einen zweiten Buchhalter offen daneben, erfüllt der das Personensymbol auf dem Buch?
        - Ich habe nur fünf Kaffee, reicht das für drei Kaffee und drei Jokerwaren?
        - Bei mir liegt nur eine einzige Baumwolle, was zahlt dann die Belohnung mit minus 1?
        - Mein einziger Buchhalter ist gerade im Einsatz, gilt er fürs abgebildete Männchen auf dem Buch?
        - Baumwolle minus 1 heißt, dass ich eine Baumwolle abgeben muss, oder?
        - Die Jokerware muss etwas anderes sein als der Kaffee daneben, stimmt das?
      en:
        - What does the any-good icon on a book mean?
        - Can the wild goods be of different types?
        - Does the bookkeeper I am using count for the bookkeeper icon?
        - What does cotton minus 1 mean?
        - Is 6 coffee enough for 3 coffee plus 3 of any?
        - The book pictures a merchant and a bookkeeper, meaning what?
        - May the wild good be coffee too?
        - book icons explained
        - The book wants 4 of anything, will 2 coffee and 2 bananas do?
        - The book shows two people, do I need both?
        - Do I need a second bookkeeper for this book?
        - I have 6 cotton, how much cash does the minus 1 book pay?
        - Do my 3 coffee double as the 3 of any kind?
        - May I choose which good to use for the book?
        - My book shows a 5 with no particular crop, can I add bananas and cotton together?
        - It wants three coffee plus three of anything, will three coffee and three bananas do?
        - The book pictures two heads and I have a gem dealer face up, is he enough?
        - I stop on the book with cotton and a minus sign, how are my pounds calculated?
        - A second accountant is face up beside the first, does he satisfy the person symbol?
        - I have only five coffee, does that cover three coffee and three wild goods?
        - Just one cotton is showing, what does the minus 1 reward pay me then?
        - My only clerk is the one being played, does he count as the book's pictured man?
        - Cotton minus 1 means I have to give up one cotton, right?
        - The wildcard crop must differ from the coffee printed next to it, mustn't it?
    related: [ink-jar, remove-post]
    sources: {rulebook: Overview of selected icons}

  - id: bookkeeping-points
    title: {de: Buchhaltungspunkte ausgeben, en: Spending bookkeeping points}
    text:
      de: |
        Buchhaltungspunkte (BP) gibst du sofort aus, beliebig verteilt; aufsparen geht nicht:
        - 1 Punkt: ein A- oder B-Buch aus der Bücherauslage
        - 2 Punkte: ein C-Buch aus der Bücherauslage
        - 1 Punkt: 1 Pfund von der Bank

        Ein Buchhalter gibt dir die Punkte auf seiner Karte auch dann, wenn das Tintenfass nicht bewegt wurde.
        Weitere Punkte bringen manche Regionen, Bücher und Bonusfelder.
      en: |
        Spend bookkeeping points at once, in any mix; they cannot be saved:
        - 1 point: an A or B book from the book display
        - 2 points: a C book from the book display
        - 1 point: 1 pound from the bank

        A bookkeeper gives you the points on its card even if the ink jar did not move. Some regions, books and
        bonus spaces give points too.
    words:
      de: Buchhaltungspunkte, BP, Buchpunkte, Buch kaufen, Bücher holen, Buch nehmen, Buchpreis, A-Buch, B-Buch,
        C-Buch, eintauschen, in Geld tauschen, aufsparen, neue Bücher, Bücher bekommen, Bücher kaufen, neue Bücher
        holen, einlösen, Umtauschkurs, Bücher bezahlen
      en: bookkeeping points, BP, book points, buy book, take books, get books, book cost, A book, B book, C book,
        exchange, cash in, save points, new books, buy books, take new books, redeem, convert points, book price,
        pay for books, money instead of books
    questions:
      de:
        - Was kann ich mit Buchhaltungspunkten machen?
        - Wie viel kostet ein C-Buch?
        - Wie komme ich an neue Bücher?
        - Kann ich Buchpunkte in Geld tauschen?
        - Darf ich Buchhaltungspunkte für später aufheben?
        - Bekomme ich die Punkte auch, wenn das Tintenfass nicht zieht?
        - Ich habe 3 BP, darf ich zwei Bücher und ein Pfund nehmen?
        - Ist ein B-Buch teurer als ein A-Buch?
        - Wie komme ich an weitere Bücher?
        - Gibt es die Punkte auch, wenn ich nicht vorziehe?
        - Ich will kein Buch, kriege ich stattdessen Münzen?
        - Womit bezahle ich Bücher?
        - Wie viele Bücher darf ich mir auf einmal aussuchen?
        - Was bedeutet die Zahl auf der Buchhalterkarte?
        - Welche Bücher kosten das Doppelte?
        - Ein Buchpunkt ist übrig, was mache ich damit?
        - Ich habe nur einen Punkt, reicht das für ein C?
        - Kann ich Bücher mit Pfund oder Kaffee kaufen?
        - Ich konnte kein Buch erfüllen, kriege ich trotzdem neue?
        - Die Region gibt mir Buchpunkte, brauche ich dafür einen Buchhalter?
        - Wie viel Kohle ist ein Buchpunkt wert?
        - Woher gibt es sonst noch Buchpunkte?
        - Mein Buchhalter zeigt eine 3, darf ich dafür ein C-Buch und ein A-Buch nehmen?
        - Im Bücherangebot gefällt mir nichts, kann ich mir die Punkte bar auszahlen lassen?
        - Ich habe beim Ausbreiten einen Buchpunkt bekommen, muss ich ihn auf der Stelle einlösen?
        - Ich möchte zwei B-Bücher aus dem Regal, wie viele Punkte kostet mich das?
        - Mein Fässchen steckt fest, darf ich mit der Zahl auf dem Buchhalter trotzdem einkaufen?
        - Für das C-Buch fehlt mir ein Punkt, darf ich ein Pfund zuzahlen?
        - Ein einzelner Punkt bleibt über, kann ich ihn für ein teures Buch nächste Runde ansparen?
        - Darf ich alle vier Buchpunkte in Münzen umwandeln und gar kein Buch nehmen?
        - A kostet einen Punkt, B zwei und C drei, richtig?
        - Buchpunkte sind doch die Schritte, die mein Tintenfass laufen darf, oder?
      en:
        - What can I do with bookkeeping points?
        - How much is a C book?
        - How do I get new books?
        - Can I turn book points into cash?
        - May I keep bookkeeping points for later?
        - Do I still get the points if my ink jar stays put?
        - I have 3 points, can I take two books and a pound?
        - Does a B book cost more than an A book?
        - How do I obtain more books?
        - Do I get the points even if I do not advance?
        - I want no book, can I have coins instead?
        - What do I pay for books with?
        - How many books may I pick at once?
        - What is the number on the accountant card for?
        - Which books are twice the price?
        - May I take cash rather than a book?
        - One book point is left over, what do I do with it?
        - I have just one point, is that enough for a C?
        - Can I buy books with pounds or coffee?
        - I could not complete any book, do I still get new ones?
        - A region gave me book points, do I need an accountant to spend them?
        - How much cash is one book point worth?
        - Where else do book points come from?
        - My accountant shows a 3, can I take one C book and one A book?
        - Nothing on the bookshelf appeals to me, can I have the points paid out instead?
        - I earned a book point while expanding, must I redeem it on the spot?
        - I would like two B books from the offer, how many points is that?
        - My inkwell is stuck, may I still shop with the number on the clerk?
        - I am one point short for a C book, can I chip in a pound?
        - A single point is spare, can I bank it towards a pricey book next round?
        - May I convert all four book points to coins and take no book at all?
        - A costs one point, B two and C three, right?
        - Bookkeeping points are the number of steps my inkwell may walk, aren't they?
    related: [place-books, bookkeeper, track-ends]
    sources: {summary: Aktion 3, rulebook: Bookkeeping points}

  - id: place-books
    title: {de: Bücher auf die Leiste legen, en: Placing books on your track}
    text:
      de: |
        Neue Bücher legst du am Ende deines Zugs auf beliebige Felder deiner Buchhaltungsleiste, auch mit Lücken.
        Dort bleiben sie: Verschieben oder Entfernen geht nicht. Du darfst ein Buch mit einem neuen überdecken. Ein
        A-Buch darf aber weder auf ein B- oder C-Buch noch auf ein Feld mit durchgestrichenem A. Danach füllst du
        die Bücherauslage auf.
      en: |
        At the end of your turn, put new books on any spaces of your bookkeeping track; gaps are allowed. There they
        stay: they cannot be moved or removed. You may cover a book with a new one. But an A book may go neither on
        a B or C book nor on a space with a crossed-out A. Then refill the book display.
    words:
      de: Buch legen, Bücher platzieren, anlegen, einbauen, überdecken, überbauen, ersetzen, stapeln, drauflegen,
        durchgestrichenes A, verschieben, umsortieren, Position, Lücken lassen, Bücher stapeln, Buch überbauen,
        übereinander, vertauschen, versetzen, Buch ablegen, Bücher nebeneinander, voriges Buch, A mit Kreuz
      en: place book, put book, cover, overbuild, replace, stack books, on top, crossed-out A, move book, rearrange,
        position, leave gaps, remove book, cover a book, swap books, relocate, overwrite, lay a book, books next to
        each other, previous book, A with a cross, struck-through A
    questions:
      de:
        - Wohin lege ich ein neues Buch?
        - Muss ich die Bücher der Reihe nach anlegen?
        - Darf ich ein Buch mit einem anderen überdecken?
        - Was bedeutet das durchgestrichene A?
        - Kann ich ein A-Buch auf ein B-Buch legen?
        - Darf ich Bücher später umsortieren?
        - Wann genau platziere ich die geholten Bücher?
        - Kann ich ein schlechtes Buch ersetzen?
        - Müssen die Bücher lückenlos liegen?
        - Darf ich ein Buch schon weit vorne ablegen?
        - Dürfen zwei Bücher übereinander liegen?
        - Kann ich zwei liegende Bücher vertauschen?
        - Welche Felder sind für A-Bücher verboten?
        - Darf ein C-Buch auf ein A-Buch drauf?
        - Muss ein neues Buch direkt neben dem letzten liegen?
        - Auf meinem Tableau ist ein A mit einem Kreuz, was heißt das?
        - Ich habe ein Buch falsch hingelegt, darf ich es verrücken?
        - Darf ich ein Feld frei lassen und das Buch dahinter legen?
        - Darf ich ein Buch erst einmal beiseitelegen und später einbauen?
        - Geht A auf A?
        - Darf ich ein altes Buch einfach wegnehmen?
        - Darf ein B-Buch ganz an den Anfang?
        - Ich habe ein schweres C-Buch ergattert, darf ich es fünf Felder weiter vorn parken?
        - Auf meiner Leiste liegt ein unpassendes B-Buch, darf ich ein leichtes A darüberpacken?
        - Ich habe zwei neue Bücher in der Hand, darf ich ihre Plätze frei bestimmen?
        - Letzte Runde habe ich ein Buch ungünstig abgelegt, kann ich es nach hinten schieben?
        - Ich bekomme mitten im Zug ein Buch, baue ich es sofort ein oder erst zum Schluss?
        - Frei sind nur noch Felder mit ausgeixtem A, wohin darf mein A-Buch dann?
        - Meine Bücherleiste ist voll belegt, darf ich ein neues auf ein altes legen?
        - Darf ein B-Buch ein C-Buch zudecken, obwohl es der niedrigere Buchstabe ist?
        - Neue Bücher müssen immer direkt vor das Tintenfass gelegt werden, oder?
        - Auf meinem Tableau müssen die Bücher alphabetisch liegen, erst A, dann B, dann C, richtig?
      en:
        - Where do I put a new book?
        - Must books be laid in sequence?
        - May I cover one book with another?
        - What does the crossed-out A mean?
        - Can an A book go on top of a B book?
        - Can I rearrange my books later?
        - When exactly do I place the books I took?
        - Can I replace a bad book?
        - Do my books have to form an unbroken line?
        - May I lay a book far ahead on my board?
        - Can two books sit on the same space?
        - Can I swap two books that are already down?
        - Which spaces are off limits for A books?
        - May a C book overwrite an A book?
        - There is an A with an X through it on my mat, what is that?
        - I put a book in the wrong place, can I shift it?
        - May I leave a space open and put the book beyond it?
        - Can I set a book aside and add it later?
        - Can an A go over an A?
        - May I simply take an old book off my board?
        - Can a B book go right at the start?
        - I snagged a tough C book, may I park it five spaces further along?
        - An awkward B book is on my row, can I bury it under an easy A?
        - I am holding two new books, can I position them wherever I like?
        - Last round I laid a book in a bad spot, can I slide it further back?
        - I gain a book mid-turn, do I slot it in immediately or at the end?
        - Only spaces with the slashed A are free, where can my A book go?
        - My book track is completely filled, may I lay a new one over an old one?
        - Can a B book cover a C book even though it is the lower letter?
        - New books always have to go directly in front of the inkwell, right?
        - Books on my mat must run alphabetically, first A, then B, then C, correct?
    related: [bookkeeping-points, ink-jar, flip-book]
    sources: {summary: Aktion 3, rulebook: Bookkeeping points}

  - id: diamond-merchant
    title: {de: Einen Diamantenhändler nutzen, en: Using a diamond merchant}
    text:
      de: |
        Nutze 1 Diamantenhändler aus deinem Aktionsbereich und drehe ihn danach um. Es gibt nur 5, alle über die
        Kartenauslage:
        - Der einfache Händler: 1 Schritt auf deiner Diamantenleiste und 2 Pfund.
        - Je Kompanie einer: 2 Schritte und 1 Pfund, dazu 1 Schritt je 2 Minen in Regionen mit einem Handelsposten
          dieser Kompanie. Bei 3 Minen sind das 3 Schritte und 1 Pfund.
      en: |
        Use 1 diamond merchant from your action area, then turn it face down. There are only 5, all bought from the
        card display:
        - The plain merchant: 1 step on your diamond track and 2 pounds.
        - One per company: 2 steps and 1 pound, plus 1 step per 2 mines in regions holding that company's trading
          posts. With 3 mines, that makes 3 steps and 1 pound.
    words:
      de: Diamantenhändler, Händler, Händlerkarte, Diamanten, Diamantenleiste, Diamantmarker, Edelsteine, Juwelier,
        Mine, Minensymbol, Diamantenmine, Bergwerk, Kompaniehändler, Diamantschritte, Diamanten bekommen,
        Diamantenkarte, Brillanten, Diamanten sammeln
      en: diamond merchant, merchant, diamond trader, diamond dealer, diamonds, diamond track, diamond marker, gems,
        jeweller, mine icon, diamond mines, company merchant, diamond steps, get diamonds, diamond card, gemstones,
        collect diamonds
    questions:
      de:
        - Was macht der Diamantenhändler?
        - Wie viele Diamantenhändler gibt es im Spiel?
        - Wie komme ich auf der Diamantenleiste voran?
        - Wofür sind die Minensymbole?
        - Kairo hat drei Minen, wie weit ziehe ich mit dem Händler?
        - Darf ich zwei Händler in einem Zug nutzen?
        - Wie viel Geld bringt der Händler?
        - Wird der Diamantenhändler nach der Nutzung umgedreht?
        - Woher bekomme ich einen Diamantenhändler?
        - Was bringt mir der Typ mit den Edelsteinen?
        - Wie sammle ich Edelsteine?
        - Ist der Juwelier danach verbraucht?
        - Wie selten sind die Diamantenkarten?
        - Bringen mehr Bergwerke zusätzliche Schritte?
        - Kostet jeder Händler einen eigenen Zug?
        - Auf dem Händler ist eine rote Firma abgebildet, was heißt das?
        - Die Firma hat nur eine Mine, gibt das einen Extraschritt?
        - Wird bei fünf Minen auf- oder abgerundet?
        - Zählen alle Minen auf der Landkarte oder nur die mit Häusern dieser Farbe?
        - Ich habe keinen Händler in meinen Startkarten, fehlt da einer?
        - Was gibt der Händler ohne Firma?
        - Wie kriege ich meinen Klunker auf dem Tableau vorwärts?
        - Ich spiele den Kairo-Juwelier und Orange steht auf vier Bergwerken, wie weit darf mein Stein?
        - Mein Edelsteinhändler zeigt kein Firmenwappen, wie viele Schritte und Pfund bringt er?
        - Die anderen sammeln fleißig Brillanten, wo bekomme ich so eine Händlerkarte her?
        - Die roten Häuser auf den Minen hat jemand anderes gebaut, zählen sie für meinen Händler?
        - Weiß wurde eben aus einem Minengebiet geworfen, zählt es für den weißen Händler noch?
        - Die Firma meines Händlers hat keine einzige Mine, bekomme ich wenigstens die Grundschritte?
        - Bei drei Bergwerken bleibt eins übrig, gibt das einen halben oder ganzen Zusatzschritt?
        - Zwei Juweliere liegen offen vor mir, darf ich beide in derselben Aktion abrechnen?
        - Jede Mine bringt beim Händler einen eigenen Diamantschritt, oder?
        - Die Pfund auf der Händlerkarte muss ich für die Diamanten bezahlen, richtig?
      en:
        - What does the diamond merchant do?
        - How many diamond merchants exist?
        - How do I move up the diamond track?
        - What are the mine icons for?
        - Cairo has three mines, how far does its merchant move me?
        - May I use two merchants in one turn?
        - How much money does a merchant bring?
        - Is the diamond merchant flipped after use?
        - Where do I get a diamond merchant?
        - What does the fellow with the gems get me?
        - How do I collect jewels?
        - Is the gem dealer spent afterwards?
        - How rare are the diamond cards?
        - Do more mines earn extra steps?
        - Does each trader take a separate turn?
        - My merchant shows the red firm, what does that mean?
        - The firm has only one mine, is that an extra step?
        - With five mines, do I round up or down?
        - Do all mines on the map count, or only those with that colour's huts?
        - There is no merchant in my starting cards, is one missing?
        - What does the dealer without a firm give?
        - How do I push the gem on my mat forward?
        - I play Cairo's jeweller while orange sits on four mines, how far does my gem go?
        - My gem dealer shows no company emblem, how many steps and pounds does he give?
        - The others keep collecting jewels, where do I find one of those dealer cards?
        - Someone else built the red huts on the mines, do they count for my merchant?
        - White was just evicted from a mining area, does it still count for white's dealer?
        - My merchant's firm has no mines at all, do I at least get the basic steps?
        - With three mines one is left over, does that earn another step?
        - Two jewellers are face up before me, may I resolve both in the same action?
        - Every mine gives the merchant one diamond step of its own, right?
        - The pounds on the merchant card are what I pay for the diamonds, aren't they?
    related: [extra-slots, bonus-tiles, track-ends]
    sources: {summary: Aktion 4, rulebook: Diamond merchant card}

  - id: track-ends
    title: {de: Am Ende einer Leiste, en: Reaching the end of a track}
    text:
      de: |
        Auf dem letzten Feld einer Leiste bleibt dein Marker stehen. Danach gilt:
        - Diamantenleiste: Jeder weitere Schritt bringt stattdessen 2 Pfund.
        - Buchhaltungsleiste: Jeden Buchhaltungspunkt musst du als 2 Pfund nehmen; Bücher gibt es nicht mehr.
        - Kompanieleiste: Weitere Schritte auf dieser Leiste verfallen.
      en: |
        On a track's last space your marker stays put. From then on:
        - Diamond track: every further step pays 2 pounds instead.
        - Bookkeeping track: you must take each bookkeeping point as 2 pounds; no more books.
        - Company track: further steps on that track are lost.
    words:
      de: Leistenende, Ende der Leiste, letztes Feld, Endfeld, Anschlag, ausgereizt, Leiste voll, ganz oben,
        darüber hinaus, überzählige Schritte, angekommen, Überlauf
      en: track end, end of track, last space, maxed out, top of track, overflow, beyond the end, surplus steps,
        finished track, overshoot, cap, completed track
    questions:
      de:
        - Was passiert am Ende der Diamantenleiste?
        - Mein Tintenfass steht auf dem letzten Feld, was nun?
        - Verfallen Schritte über das Ende der Kompanieleiste hinaus?
        - Bekomme ich Geld für überzählige Diamantschritte?
        - Darf ich am Leistenende noch Bücher nehmen?
        - Mein Marker ist am Anschlag, geht es weiter?
        - Was bringen Buchhaltungspunkte bei ausgereizter Leiste?
        - Leiste fertig, Ersatz in Pfund
        - Mein Diamant ist ganz durch und ich kriege noch drei Schritte
        - Ich bin bei Kairo ganz vorne angekommen, gibt es Ersatz?
        - Alle Bücher geschafft, was bringt der Buchhalter jetzt noch?
        - Ich habe mehr Schritte als Felder übrig
        - Fängt der Marker am Ende wieder von vorn an?
        - Diamanten voll, nützt der Händler noch was?
        - Mein Edelstein liegt auf dem Schlussfeld und ein Land schenkt mir noch einen Diamanten, was nun?
        - Mein Fässchen ist im Ziel und der Buchhalter zeigt drei Punkte, sind das sechs Pfund?
        - Bei Rot bin ich schon ganz oben und gewinne dort weitere Schritte, sind die futsch?
        - Ich habe die Bücherleiste durchgespielt, darf ich den anderen trotzdem noch Bücher wegschnappen?
        - Mir fehlt ein Feld bis zum Diamantende und ich bekomme vier Schritte, wie viel Geld gibt das?
        - Mein Tintenfass ist ganz durch, ist ein einzelner Buchpunkt jetzt ein oder zwei Pfund wert?
        - Überzählige Schritte bringen auf jeder Leiste zwei Pfund, auch bei den Firmen, oder?
        - Wer die Diamantenleiste vollendet hat, startet dort eine zweite Runde von vorn, richtig?
      en:
        - What happens at the end of the diamond track?
        - My ink jar is on the last space, what now?
        - Are steps beyond the end of a company track lost?
        - Do I get money for surplus diamond steps?
        - May I still take books once my track is finished?
        - My marker is maxed out, can it go on?
        - What are bookkeeping points worth on a completed track?
        - track overflow compensation
        - My diamond has gone all the way and I get three more steps
        - I have topped out on Cairo, is there any compensation?
        - All my books are done, what does the accountant give now?
        - I have more steps than spaces left
        - Does the marker wrap round to the start?
        - Diamonds maxed, is the merchant still any use?
        - My gem is on the final space and a country grants another diamond, what now?
        - My inkwell has finished and the accountant shows three points, is that six pounds?
        - I am already at the summit on red and win more steps there, are they wasted?
        - I have completed my book track, may I still snatch books from the others?
        - My diamond path has run out, is it still worth playing the jeweller?
        - I am one space from the diamond finish and get four steps, how much cash results?
        - My ink pot has gone all the way, is a book point now one pound or two?
        - I overshoot Mombasa's last space by two, am I reimbursed for that?
        - Excess steps pay two pounds on every track, including the company ones, right?
        - Once you complete the diamond track you start a second lap, don't you?
    related: [diamond-merchant, bookkeeping-points, company-tracks]
    sources: {rulebook: Special spaces of the player boards; Company tracks}

  - id: bonus-markers
    section: {de: Bonusfelder und Rundenende, en: Bonus spaces and end of the round}
    title: {de: Einen Bonusmarker setzen, en: Placing a bonus marker}
    text:
      de: |
        Als Aktion stellst du 1 Bonusmarker aus deinem Vorrat (anfangs 2, zu zweit 3) auf ein freies Bonusfeld. Es
        ist dann für den Rest der Runde besetzt. Die meisten Felder haben Kosten oder eine Voraussetzung. Sofort
        wirken:
        - Startspielermarker und 1 Buchhaltungspunkt nehmen
        - 1 Karte mit Geld kaufen: ihr Preis plus 1 Pfund
        - 1 Handkarte abgeben: Du erhältst ihren Kistenwert plus 2 Pfund
        - 4 Mehrheitsfelder: Schritte auf einer Kompanieleiste

        4 weitere Felder (1 oder 2 Pfund) reservieren je ein bestimmtes Bonusplättchen für die nächste Runde.
      en: |
        As your action, put 1 bonus marker from your supply (2 at first, 3 with two players) on a free bonus space,
        which is then taken until the round ends. Most spaces have a cost or a requirement. These work at once:
        - take the first player marker and 1 bookkeeping point
        - buy 1 card with money: its price plus 1 pound
        - give up 1 hand card: you get its crate value plus 2 pounds
        - 4 majority spaces: steps on a company track

        4 more spaces (1 or 2 pounds) each reserve one particular bonus tile for the next round.
    words:
      de: Bonusmarker, Bonusfeld, Bonusaktion, Marker setzen, einsetzen, Arbeiter, Worker, Worker Placement, Pöppel,
        Einsetzfeld, blockiert, besetzt, belegt, freies Feld, Arbeiter einsetzen, Scheibe setzen, besetztes Feld,
        dazustellen, Figur, Spielfigur, wegschnappen, dasselbe Feld
      en: bonus marker, bonus space, bonus action, place marker, worker, worker placement, meeple, pawn, action
        space, blocked, occupied space, taken, free space, place a worker, put a disc, share a space, same spot,
        place a token, claim a space
    questions:
      de:
        - Wie setze ich einen Bonusmarker ein?
        - Welche Bonusfelder gibt es?
        - Darf ich auf ein Bonusfeld, auf dem schon jemand steht?
        - Wie lange bleibt ein Bonusfeld blockiert?
        - Kostet das Setzen eines Markers etwas?
        - Bekomme ich die Belohnung des Bonusfelds sofort?
        - Darf ich zwei Marker in einem Zug setzen?
        - Ist es eine eigene Aktion, meinen Arbeiter einzusetzen?
        - Wofür sind die Bonusmarker gut?
        - Da steht schon jemand, darf ich mit auf das Feld?
        - Kann ich einem Mitspieler ein Feld wegschnappen?
        - Dürfen zwei Figuren auf dasselbe Feld?
        - Brauche ich eine Karte, um eine Figur zu setzen?
        - Muss ich für das Einsetzen eine Bedingung erfüllen?
        - Anna war schneller, kann ich das Feld trotzdem nutzen?
        - Meine Karten sind alle verbraucht, darf ich noch einen Pöppel setzen?
        - Ich habe keinen Marker mehr, darf ich trotzdem ein Bonusfeld nutzen?
        - Darf ich Bens Figur vom Feld schubsen?
        - Darf ich zweimal in der Runde auf dasselbe Feld?
        - Was mache ich mit den zwei Spielsteinen, die ich noch vor mir habe?
        - Darf ich den Arbeiter vor meinen Karten einsetzen?
        - Wohin kann ich meine Männchen stellen?
        - Ich habe noch zwei Holzfiguren herumstehen, welche Plätze auf dem Brett kommen dafür infrage?
        - Mein Wunschfeld ist schon von Blau belegt, darf ich mich gegen Aufpreis dazuquetschen?
        - Ich habe gerade einen Pöppel gesetzt, darf der zweite gleich hinterher?
        - Mein Arbeiter steht jetzt auf dem Feld, welche Felder wirken sofort und welche erst später?
        - Ich will den Platz blockieren, bevor die anderen drankommen, geht das als allererster Zug?
        - Mein Figurenvorrat ist leer, kann ich eine Bonusaktion auch ohne Männchen auslösen?
        - Ich stehe selbst schon auf dem Feld, darf mein zweiter Marker auch dorthin?
        - Ich habe keinen Penny mehr, darf ich trotzdem auf ein kostenpflichtiges Einsetzfeld?
        - Das Einsetzen der Figuren ist eine Gratisaktion zusätzlich zu meinem Zug, oder?
        - Alle Bonusfelder sind umsonst und ohne Bedingung nutzbar, stimmt das?
      en:
        - How do I place a bonus marker?
        - Which bonus spaces are there?
        - Can I use a bonus space that someone is already on?
        - How long does a bonus space stay blocked?
        - Does placing a marker cost anything?
        - Do I get a bonus space's reward immediately?
        - May I place two markers in one turn?
        - Does placing my worker count as my action?
        - What are the bonus markers for?
        - Somebody is already there, may I join them on the space?
        - Can I block an opponent by grabbing a spot?
        - Can two pieces stand on the same spot?
        - Do I need a card to send out a pawn?
        - Must I meet a condition to place there?
        - Anna got there first, can I still use that space?
        - Can my pawn go where another player already stands?
        - My cards are all spent, can I still place a meeple?
        - I have no marker left, can I use a bonus space anyway?
        - Can I shove Ben's pawn off the spot?
        - Can I go to the same spot twice in a round?
        - What do I do with the two pieces still in front of me?
        - May I send a worker out before using my cards?
        - Where can my little men go?
        - I still have two wooden figures standing around, which spots on the board can take them?
        - The spot I wanted is occupied by blue, can I squeeze in for a surcharge?
        - I just placed one meeple, can the second follow right behind it?
        - I want to block a spot before the others act, can that be my very first move?
        - My supply of pawns is empty, can I trigger a bonus action without one?
        - I am already on that space myself, can my second marker go there too?
        - I have not a penny left, may I still use a worker spot with a fee?
        - Sending out a worker is a free action on top of my turn, right?
        - All the bonus spaces are free of charge and have no conditions, correct?
    related: [majority-spaces, card-spaces, bonus-tiles, track-bonus-spaces]
    sources: {summary: Aktion 5, rulebook: Place 1 bonus marker}

  - id: first-player
    title: {de: Startspieler werden, en: Becoming first player}
    text:
      de: |
        Der Startspieler wechselt nur über das Startspieler-Bonusfeld. Wer dort einen Bonusmarker setzt, nimmt sofort
        den Startspielermarker, nutzt 1 Buchhaltungspunkt und beginnt die nächste Runde. Für den amtierenden
        Startspieler ist das Feld in seinem ersten Zug einer Runde gesperrt, danach nicht mehr. Wer die Partie
        beginnt, macht ihr beim Aufbau aus.
      en: |
        The first player changes only through the first player bonus space. Put a bonus marker there and you take
        the first player marker at once, use 1 bookkeeping point and lead the next round. The space is closed to
        the current first player on their opening turn of a round, but not afterwards. You agree during set-up who
        starts the game.
    words:
      de: Startspieler, Startspielermarker, Startspielerfeld, Startspielerwechsel, Startspieler werden, Startspieler
        bleiben, weitergeben, rotieren, Erster werden, Initiative, Startspieler klauen, First Player, wer fängt an,
        wer beginnt, nächste Runde anfangen
      en: first player, start player, starting player, first player marker, first player space, become first, stay
        first, rotate, hand on, initiative, steal first player, who starts, who begins, go first next round
    questions:
      de:
        - Wie werde ich Startspieler?
        - Wechselt der Startspieler jede Runde?
        - Darf der Startspieler selbst auf das Startspielerfeld?
        - Was bringt das Startspielerfeld außerdem?
        - Niemand war auf dem Startspielerfeld, wer behält den Marker?
        - Wandert der Startspielermarker im Uhrzeigersinn?
        - Ab wann gilt der neue Startspieler?
        - Wie wird der erste Startspieler bestimmt?
        - Wer fängt nächste Runde an?
        - Ich bin immer Letzter, wie ändere ich das?
        - Beginnt, wer zuerst gepasst hat?
        - Ich fange schon an, darf ich mir das gleich im ersten Zug wieder sichern?
        - Anna hat jetzt dreimal hintereinander begonnen, stimmt das?
        - Wer legt in der allerersten Runde los?
        - Gibt es fürs Anfangen-Feld auch einen Buchpunkt?
        - Ich habe meinen Pöppel aufs Anfangsfeld gestellt, kriege ich die Startfigur gleich oder später?
        - Mein Nachbar will den Startmarker nach der Runde einfach weiterreichen, ist das richtig?
        - Ich führe diese Runde an und will das behalten, ab welchem Zug darf ich aufs Feld?
        - Mir schnappt ständig jemand die besten Karten weg, wie komme ich nächste Runde zuerst dran?
        - Alles ist aufgebaut, losen wir aus, wer die Partie eröffnet?
        - Keiner hat diese Runde das Startspielerfeld genommen, fängt dann derselbe wieder an?
        - Ich bin Zweiter in der Reihenfolge, ist das Startspielerfeld in meinem ersten Zug auch gesperrt?
        - Wer am wenigsten Geld hat, darf die nächste Runde eröffnen, oder?
        - Der amtierende Startspieler darf die ganze Runde nicht aufs Startspielerfeld, stimmt das?
      en:
        - How do I become first player?
        - Does the start player rotate each round?
        - May the first player take the first player space?
        - What else does the first player space give?
        - Nobody took the first player space, who keeps the marker?
        - Is the first player marker handed on clockwise?
        - From when does the new first player lead?
        - How is the very first start player chosen?
        - Who starts next round?
        - I am always last, how do I change that?
        - Does whoever passed first begin?
        - I already lead, can I lock that in with my opening move?
        - Anna has started three times running, is that right?
        - Who kicks off the very first round?
        - Does the go-first spot also give a book point?
        - I put my meeple on the go-first spot, do I grab the token now or later?
        - My neighbour wants to pass the starting token along after the round, is that right?
        - I lead this round and want to keep it, from which turn may I take the spot?
        - Someone always snatches the best cards, how do I get to act first next round?
        - Everything is set up, do we just agree who opens the game?
        - Nobody claimed the start player spot this round, does the same person lead again?
        - Is the first player spot any use in round seven, do I still get the book point?
        - I am second in order, is the first player space barred on my opening turn too?
        - The poorest player gets to open the next round, right?
        - The current leader is banned from the first player space all round, isn't she?
    related: [bonus-markers, action-phase]
    sources: {rulebook: Bonus spaces}

  - id: card-spaces
    title: {de: "Bonusfelder: Karten gegen Pfund", en: "Bonus spaces: cards for pounds"}
    text:
      de: |
        Zwei Bonusfelder des Spielplans handeln Karten gegen Geld:
        - Kaufen: Zahle 1 Pfund für das Feld und den vollen Kartenpreis in Pfund. Nimm die Karte aus der Auslage auf
          die Hand. Bei Preis 0 bleibt es bei dem 1 Pfund.
        - Abgeben: Wirf 1 Karte endgültig ab und nimm ihren roten Kistenwert plus 2 in Pfund. Sie muss von deiner
          Hand kommen, nicht aus einer Sammelreihe oder dem Aktionsbereich.
      en: |
        Two bonus spaces on the board trade cards for money:
        - Buy: pay 1 pound for the space and the full card price in pounds. The display card goes into your hand.
          At a price of 0, you pay just the 1 pound.
        - Discard: give up 1 card for good and take its red crate value plus 2 in pounds. It must come from your
          hand, not from a resting deck or your action area.
    words:
      de: Karte verkaufen, Karte abwerfen, entsorgen, loswerden, ausdünnen, verschrotten, trashen, mit Geld kaufen,
        mit Pfund zahlen, Barkauf, Verkaufsfeld, Kauffeld, Karte zu Geld machen, Startkarten loswerden
      en: sell card, discard card, trash, get rid of, thin deck, cull, scrap, buy with money, pay in pounds, cash
        purchase, discard space, buy space, cash in a card, ditch a card
    questions:
      de:
        - Kann ich eine Karte mit Geld statt mit Waren kaufen?
        - Wie werde ich eine schwache Karte los?
        - Wie viel bekomme ich für eine verkaufte Handkarte?
        - Darf ich eine Karte aus der Sammelreihe verkaufen?
        - Was kostet das Kauffeld?
        - Kommt die abgeworfene Karte zurück?
        - Kann ich mein Deck ausdünnen?
        - Barkauf über Bonusfeld
        - Ich brauche dringend Geld, kann ich eine Karte verscherbeln?
        - Meine 1er-Banane nervt, kann ich sie wegschmeißen?
        - Ich habe Pfund, aber keine Waren, komme ich trotzdem an die Karte?
        - Darf ich die Karte verkaufen, die ich gerade gespielt habe?
        - In der Kiste steht 3, was bringt der Verkauf?
        - Die Karte kostet 0, zahle ich auf dem Bonusfeld trotzdem das Pfund?
        - Darf ich gleich zwei Karten abstoßen?
        - Die Marktkarte kostet insgesamt 3 und ich will bar zahlen, sind das mit dem Feld vier Pfund?
        - Ich verramsche über das Bonusfeld eine Startkarte mit Kistenwert 1, wie viel Geld gibt das?
        - Meine schlechteste Karte liegt oben im Stapel, darf ich sie von dort aus verhökern?
        - Ich habe mit meinem Pöppel eine Karte gegen Münzen geholt, landet sie auf der Hand?
        - Ich habe meinen alten Helm versilbert und bereue es, kann ich ihn zurückholen?
        - In der roten Kiste steht eine Null, bringt das Wegwerfen trotzdem zwei Pfund?
        - Meine Hand ist leer, darf ich stattdessen eine ausgelegte Karte auf dem Verkaufsfeld abgeben?
        - Mein Geld reicht genau für den Kartenpreis, aber nicht für das Extrapfund, klappt der Barkauf?
        - Auf dem Kauffeld kostet jede Karte pauschal nur ein Pfund, oder?
        - Beim Verkaufen bekomme ich genau den Wert in der Kiste und nichts obendrauf, richtig?
      en:
        - Can I buy a card with money instead of goods?
        - How do I get rid of a weak card?
        - How much do I get for selling a hand card?
        - May I sell a card from a resting deck?
        - What does the buy space cost?
        - Does a trashed card ever come back?
        - Can I thin my deck?
        - cash purchase by bonus space
        - I badly need cash, can I flog a card?
        - My 1 banana is junk, can I throw it away?
        - I have pounds but no goods, can I still get that card?
        - Can I sell the card I have just played?
        - The crate says 3, what does it sell for?
        - The card costs 0, do I still pay the pound on the bonus space?
        - May I dump two cards at once?
        - The market card totals 3 and I want to pay cash, is that four pounds altogether?
        - I junk a starter card with crate value 1 on the bonus spot, what do I earn?
        - My worst card is in a pile up top, can I sell it from there?
        - I used my meeple to get a card for coins, does it land in my hand?
        - I pawned my old helmet card and regret it, can I get it back?
        - The red crate shows zero, does scrapping the card still bring two pounds?
        - My hand is empty, may I give up a laid-out card at the selling spot instead?
        - I can cover the card's price but not the extra pound, does the cash purchase work?
        - On the buying spot every card costs a flat one pound, right?
        - Selling a card pays exactly its crate number and nothing on top, doesn't it?
    related: [bonus-markers, buy-card]
    sources: {rulebook: Bonus spaces; General game notes}

  - id: majority-spaces
    lacks_values: yes
    title: {de: Die Mehrheitsfelder, en: Majority bonus spaces}
    text:
      de: |
        Auf ein Mehrheitsfeld (Kaffee, Bananen, Baumwolle, Ausbreitungspunkte) darfst du, wenn gerade niemand eine
        größere Menge davon offen im Aktionsbereich hat als du; gleich viel genügt. Deine Karten bleiben offen. Je
        nach deiner Menge rückst du auf einer bestimmten Kompanieleiste vor, teils mit Zugabe. Du darfst eine
        niedrigere Stufe wählen.

        Kaffee bringt auf der Kairo-Leiste 2 Schritte (1 bis 2 Einheiten), 3 Schritte (3 bis 4) oder 4 Schritte (ab
        5; dazu entfernst du 1 Posten aus einer Basis). 5 Bananen bringen 3 Schritte auf der Kapstadt-Leiste und
        1 Diamantschritt. Die übrigen Stufen stehen auf dem Spielplan.
      en: |
        You may take a majority space (coffee, bananas, cotton, expansion points) if nobody's action area now shows
        more of it face up than yours; a tie is enough. Your cards stay face up. Your amount sets how far you move
        on one particular company track, sometimes with an extra. You may choose a lower reward.

        Coffee moves you on the Cairo track: 2 steps (1 to 2 units), 3 steps (3 to 4) or 4 steps (5 or more; you
        also remove 1 post from a base). 5 bananas give 3 steps on Cape Town's track and 1 diamond step. The other
        levels are printed on the board.
    words:
      de: Mehrheit, Mehrheitsfeld, Mehrheitsbonus, Majorität, Kaffeemehrheit, Bananenmehrheit, Baumwollmehrheit,
        Ausbreitungsmehrheit, die meisten Waren, geteilte Mehrheit, niedrigere Stufe, Warenvergleich, am meisten
        Bananen, meisten Kaffee, meiste Helme, Max-Feld, mehr als die anderen
      en: majority, majority space, majority bonus, coffee majority, banana majority, cotton majority, expansion
        majority, most goods, shared majority, lower reward, lesser tier, compare goods, most bananas, most coffee,
        most helmets, most cotton, more than the others
    questions:
      de:
        - Wie funktionieren die Mehrheitsfelder?
        - Reicht ein Gleichstand für die Mehrheit?
        - Werden meine Karten durch den Mehrheitsbonus verbraucht?
        - Zählen umgedrehte Karten für die Mehrheit?
        - Ben und ich haben beide 4 Bananen, darf ich auf das Bananenfeld?
        - Darf ich eine niedrigere Stufe nehmen?
        - Was bringt die Kaffeemehrheit?
        - Was habe ich davon, die meiste Baumwolle zu haben?
        - Wir haben gleich viel Baumwolle, darf ich auf das Feld?
        - Was bringen 5 Bananen auf dem Mehrheitsfeld?
        - Anna hatte mehr Kaffee, hat ihn aber schon ausgegeben, darf ich jetzt drauf?
        - Ich habe die meisten Helme, kriege ich dafür etwas?
        - Ich habe nur am zweitmeisten, darf ich trotzdem auf das Feld?
        - Kann ich nach dem Kaffeefeld mit dem Kaffee noch einkaufen?
        - Zählen Handkarten mit, wenn wir vergleichen, wer mehr hat?
        - Gibt es den Bonus für die meisten Bananen automatisch?
        - Ich habe 6 Baumwolle, darf ich die Belohnung für 4 nehmen?
        - Ich habe vier Kaffee offen und keiner mehr, wie viele Schritte bringt mir das Kaffeefeld?
        - Mein Nachbar hat seine sechs Bananen gerade umgedreht, bin ich mit zweien jetzt Spitzenreiter?
        - Ich habe den Bonus für die meiste Baumwolle kassiert, muss ich die Karten jetzt wenden?
        - Mit fünf Kaffee liege ich vorn, was gibt es außer den Kairo-Schritten noch dazu?
        - Ich führe bei den Bananen, darf ich die Schritte auf einer Firma meiner Wahl gehen?
        - Drei von uns zeigen gleich viele Helme, darf einer davon das Vergleichsfeld besetzen?
        - Ich habe nur einen einzigen Kaffee, alle anderen keinen, reicht das für die Mehrheit?
        - Ich hätte Anspruch auf die höchste Stufe, darf ich freiwillig die kleinere nehmen?
        - Für die Mehrheit brauche ich mehr als alle Mitspieler zusammen, oder?
        - Verglichen wird die Anzahl der Kaffeekarten und nicht die Menge darauf, richtig?
      en:
        - How do the majority spaces work?
        - Is a tie enough for a majority?
        - Does a majority bonus use up my cards?
        - Do flipped cards count towards a majority?
        - Ben and I both have 4 bananas, may I take the banana space?
        - May I take a lower tier?
        - What does the coffee majority give?
        - What do I get for having the most cotton?
        - We have the same amount of cotton, may I take the space?
        - What do 5 bananas give on the majority space?
        - Anna had more coffee but already spent it, can I go there now?
        - I have the most helmets, do I get anything for that?
        - I only have the second most, may I still take the spot?
        - After the coffee spot, can I still shop with that coffee?
        - Do hand cards count when we compare who has more?
        - Is the bonus for most bananas automatic?
        - I have 6 cotton, may I take the reward for 4?
        - I show four coffee and nobody has more, how many steps does the coffee spot give?
        - My neighbour just flipped his six bananas, am I now the leader with two?
        - I claimed the bonus for most cotton, do I have to turn those cards over?
        - I am ahead with five coffee, what comes on top of the Cairo steps?
        - I lead in bananas, may I take the steps with any firm I like?
        - Three of us show equally many helmets, can one of us claim the comparison spot?
        - I have a single coffee and everyone else has none, is that a majority?
        - I qualify for the top bracket, may I voluntarily settle for a smaller one?
        - A majority means having more than all my opponents combined, right?
        - We compare the number of coffee cards rather than the units on them, don't we?
    related: [bonus-markers, remove-post, company-tracks]
    sources: {rulebook: Majority bonus spaces}

  - id: remove-post
    title: {de: "Belohnung: Posten aus einer Basis entfernen", en: "Reward: removing a post from a base"}
    text:
      de: |
        Bei dieser Belohnung wählst du eine beliebige Basis und nimmst den vordersten Handelsposten einer Spalte
        endgültig aus dem Spiel. Wird so ein Münzsymbol frei, steigt der Anteilswert. Zeigt die Belohnung 2 Posten,
        dürfen sie aus einer Basis oder aus zweien stammen.
      en: |
        With this reward you pick any base, and the front trading post of one column leaves the game for good. If
        that uncovers a coin icon, the share value rises. Where the reward shows 2 posts, they may come from one
        base or from two.
    words:
      de: Posten entfernen, Entfernen-Symbol, Entfernen-Belohnung, Postensymbol, Haussymbol, abreißen, Abriss,
        vernichten, zerstören, zwei Posten entfernen, Basis abräumen
      en: remove post, removal icon, removal reward, post icon, house icon, demolish, destroy, eliminate, remove two
        posts, clear base, delete post
    questions:
      de:
        - Was bedeutet die Belohnung Posten entfernen?
        - Aus welcher Basis darf ich bei der Belohnung entfernen?
        - Welchen Posten trifft das Entfernen-Symbol?
        - Darf ich zwei Posten aus verschiedenen Basen entfernen?
        - Was bringt es, einen Posten abzureißen?
        - Kommt der per Belohnung entfernte Posten in die Schachtel?
        - Gilt die Entfernen-Belohnung auch für die Landkarte?
        - Haussymbol als Belohnung
        - Auf dem Buch ist ein Haus als Prämie, was mache ich damit?
        - Ich darf ein Haus aus dem Spiel nehmen, welches?
        - Darf ich zum Entfernen das hinterste Haus wählen?
        - Steigt der Kurs, wenn ich ein Haus aus der Basis wegnehme?
        - Kommt das entfernte Häuschen je wieder?
        - Die Belohnung zeigt zwei Häuser, müssen sie dieselbe Farbe haben?
        - Meine Kaffeemehrheit erlaubt mir, ein Haus zu entfernen, muss es aus Kairo sein?
        - Mein Buch belohnt mich mit einem Hausabriss, darf ich ein Häuschen von der Landkarte nehmen?
        - Ich habe als Prämie eine rote Hütte aus dem Hauptquartier genommen, wohin damit?
        - Durch den Abriss kommt eine Münze zum Vorschein, werden die Aktien dadurch wertvoller?
        - Ich darf zwei Häuser streichen, geht ein schwarzes und ein weißes?
        - Darf ich beim Doppelabriss beide Hütten aus derselben Basis wegnehmen?
        - Ich besitze von dieser Firma keine Aktie, darf ich ihre Basis fürs Entfernen wählen?
        - Nur ganz hinten würde eine Münze frei, darf ich für die Prämie dieses Haus wegnehmen?
        - Das als Belohnung entfernte Haus darf ich kostenlos in Afrika bauen, oder?
        - Ein Haus aus der Basis zu entfernen schadet dieser Firma doch, richtig?
      en:
        - What does the remove-a-post reward mean?
        - Which base does the removal reward apply to?
        - Which post does the removal icon hit?
        - May I remove two posts from different bases?
        - Why would I demolish a post?
        - Does a post removed as a reward go into the box?
        - Does the removal reward work on the map too?
        - house icon as a reward
        - My book shows a house as its prize, what do I do with it?
        - I get to take a hut out of the game, which one?
        - May I pick the rearmost house to remove?
        - Does the price rise when I take a hut off the base for a reward?
        - Does the removed hut ever come back?
        - The reward shows two houses, must they be one colour?
        - My coffee majority lets me remove a house, does it have to be Cairo's?
        - My book rewards me with a demolition, may I take a hut off the map?
        - I took a red hut from headquarters as my prize, where does it go?
        - The demolition reveals a coin underneath, does that make the stock more valuable?
        - I get to scrap two houses, can it be one black and one white?
        - For the double removal, may both huts come out of the same base?
        - I own no stock in that firm, can I still choose its base for the removal?
        - Only the back hut would expose a coin, can my removal prize target that one?
        - The house I remove as a reward gets built in Africa for free, right?
        - Deleting a hut from a base hurts that firm, doesn't it?
    related: [majority-spaces, share-scoring]
    sources: {rulebook: Overview of selected icons}

  - id: bonus-tiles
    title: {de: Die vier Bonusplättchen, en: The four bonus tiles}
    text:
      de: |
        Ein reserviertes Bonusplättchen (1 oder 2 Pfund) erhältst du erst in der Vorbereitungsphase, und nur für die
        nächste Runde. Die 3 Kartenplättchen wirken wie Aktionskarten, belegen keinen Slot und werden nach Gebrauch
        umgedreht:
        - Buchhalter mit 1 Buchhaltungspunkt
        - Ausbreitungskarte mit 2 Punkten
        - Diamantenhändler: 2 Schritte, plus 1 je weiterem offenen Händler in deinem Aktionsbereich

        Das Warenplättchen darfst du in einem deiner Züge auf eine offene Warenkarte deines Aktionsbereichs legen:
        Sie zählt 1 Einheit mehr. Es lässt sich weder versetzen noch allein nutzen.
      en: |
        A reserved bonus tile (1 or 2 pounds) only reaches you in the preparation phase, and only for the next
        round. The 3 card tiles work like action cards, need no slot and are turned face down after use:
        - a bookkeeper with 1 bookkeeping point
        - an expansion card with 2 points
        - a diamond merchant: 2 steps, plus 1 per other face-up merchant in your action area

        On one of your turns, you may lay the goods tile on one of your action area's face-up goods cards, which
        then counts 1 unit more. The tile cannot be moved afterwards or used by itself.
    words:
      de: Bonusplättchen, Plättchen, Warenplättchen, Aktionskarten-Plättchen, Kartenplättchen, Plus-1-Plättchen,
        Buchhalterplättchen, Händlerplättchen, Ausbreitungsplättchen, reservieren, Bonuskärtchen, Zusatzkarte, ohne
        Slot, vormerken, sichern, Extraplättchen
      en: bonus tile, tile, goods tile, action card tile, card tile, plus one tile, bookkeeper tile, merchant tile,
        expansion tile, reserve, bonus token, extra card, no slot, reservation, temporary card, chit
    questions:
      de:
        - Welche Bonusplättchen gibt es?
        - Wann bekomme ich das reservierte Plättchen?
        - Braucht ein Bonusplättchen einen Slot?
        - Wie funktioniert das Warenplättchen mit +1?
        - Zählt das Plättchen als normale Aktionskarte?
        - Was macht das Diamantenhändler-Plättchen?
        - Kann ich das Plättchen noch in dieser Runde nutzen?
        - Was mache ich mit dem Bonusplättchen nach der Nutzung?
        - Darf ich das +1 auf eine andere Karte umlegen?
        - Behalte ich das Plättchen länger als eine Runde?
        - Kommt das Plättchen zu meinen drei Karten obendrauf?
        - Ich habe einen Chip vorgemerkt, ab wann gilt er?
        - Hilft das Plättchen auch beim Erfüllen von Büchern?
        - Wie viele verschiedene Kärtchen kann man sich sichern?
        - Ich habe für das Plättchen bezahlt, darf ich es gleich nehmen?
        - Ich habe das +1, aber keine Warenkarte liegen, bringt es etwas?
        - Was sind die vier Pappteile neben dem Plan?
        - Wie viele Helme ist das Plättchen wert?
        - Händlerplättchen und Händlerkarte zusammen, wie viele Schritte?
        - Bringt ein Plättchen in der letzten Runde noch etwas, wenn ich es erst dann reserviere?
        - Wie viele Buchpunkte gibt der Buchhalter-Chip?
        - Ich habe das Helmplättchen und eine 3er-Helmkarte, breite ich mich dann mit fünf aus?
        - Mein Plus-eins-Chip liegt auf dem Kaffee, jetzt bräuchte ich ihn bei den Bananen, geht das?
        - Ich habe den Papp-Buchhalter ergattert, muss ich dafür eine Karte weniger einplanen?
        - Neben meinem Händlerplättchen liegen zwei offene Juweliere, wie viele Diamantschritte bringt es?
        - Ich habe eben zwei Pfund für ein Plättchen hingelegt, warum bekomme ich es noch nicht?
        - Meine Händlerkarte ist schon umgedreht, gibt sie dem Händlerplättchen noch den Extraschritt?
        - Ich habe diese Runde nur Helme ausliegen, kann das Warenplättchen allein als eine Ware gelten?
        - Ich habe mein Plättchen diese Runde nicht gebraucht, gilt es in der nächsten noch?
        - Das Plus-eins-Plättchen erhöht alle meine Warenkarten auf einmal, oder?
        - Ein gekauftes Bonusplättchen gehört mir für den Rest der Partie, richtig?
      en:
        - Which bonus tiles are there?
        - When do I get the tile I reserved?
        - Does a bonus tile take up a slot?
        - How does the +1 goods tile work?
        - Does a tile count as a normal action card?
        - What does the diamond merchant tile do?
        - Can I use the tile this very round?
        - What do I do with a bonus tile after using it?
        - May I shift the +1 to another card?
        - Do I keep a tile for more than one round?
        - Is the tile in addition to my three cards?
        - I claimed a tile, from when is it active?
        - Does a tile help with book requirements too?
        - Does the tile behave like a temporary card?
        - I paid for the tile, may I grab it now?
        - I have the +1 but no goods card out, is it any use?
        - What are the four cardboard pieces beside the board?
        - How many helmets is the tile worth?
        - Merchant tile plus a merchant card, how many steps?
        - Does reserving a tile in the last round do anything?
        - How many book points does the accountant chit give?
        - I have the helmet tile and a 3 helmet card, do I expand with five?
        - My plus one chit is on coffee but now I need it on bananas, can I?
        - I secured the cardboard accountant, do I have to plan one card fewer?
        - Two face-up jewellers lie beside my merchant tile, how many diamond steps does it give?
        - I just paid two pounds for a tile, why don't I receive it yet?
        - My merchant card is already flipped, does it still boost the merchant tile?
        - I only have helmets out this round, can the goods tile count as one good alone?
        - I never used my tile this round, is it still valid in the next?
        - The plus one token boosts all of my goods cards at once, right?
        - A bonus tile I paid for is mine for the rest of the game, isn't it?
    related: [bonus-markers, return-bonus-markers, end-action-phase]
    sources: {summary: Bonus-Plättchen, rulebook: The bonus tiles}

  - id: end-action-phase
    title: {de: Aussteigen und Karten aufnehmen, en: Dropping out and picking up cards}
    text:
      de: |
        Wenn du aussteigst, verfallen ungenutzte Karten und Bonusplättchen für diese Runde.
        1. Nimm zuerst genau 1 deiner Sammelreihen komplett auf die Hand.
        2. Schiebe erst dann jede Karte deines Aktionsbereichs offen in die Sammelreihe über ihrem Slot, überlappend.
           Eben gespielte Karten bekommst du also noch nicht zurück.
        3. Lege Bonusplättchen wieder rechts neben den Spielplan.

        Hast du gepasst, wirst du für den Rest der Runde übersprungen und kannst nicht wieder einsteigen. Sind alle
        draußen, folgt die Vorbereitungsphase, in Runde 7 die Schlusswertung.
      en: |
        When you drop out, unused cards and bonus tiles are wasted for this round.
        1. First take exactly 1 whole resting deck into your hand.
        2. Only then slide each card in your action area, face up and overlapping, to the resting deck above its
           slot. So the cards you just played do not come back yet.
        3. Put any bonus tiles back to the right of the board.

        After you pass, play skips you for the rest of the round, and you cannot come back in. Once everyone is out,
        the preparation phase follows, or in round 7 the final scoring.
    words:
      de: aussteigen, passen, Ausstieg, Aktionsphase beenden, aufhören, fertig, Sammelreihe aufnehmen, Karten
        zurückbekommen, zurück auf die Hand, aufräumen, hochschieben, ungenutzte Karten, übersprungen, wieder
        einsteigen, Karten wieder auf die Hand, gespielte Karten, fertig für die Runde, Stapel aufnehmen, Stapel
        zurückholen, Hand auffüllen, raus sein, unbenutzt, keine Karten mehr, durch sein
      en: drop out, pass, passing, end action phase, done, pick up resting deck, get cards back, recover cards,
        retrieve, clean up, slide up, unused cards, skipped, rejoin, cards back in hand, played cards, done for the
        round, take a pile, reclaim cards, refill hand, sit out, quit the round, no cards left, all cards used
    questions:
      de:
        - Was passiert, wenn ich passe?
        - Wie bekomme ich meine Karten zurück auf die Hand?
        - Nehme ich erst die Sammelreihe oder schiebe ich erst hoch?
        - Wie viele Sammelreihen darf ich aufnehmen?
        - Kann ich ungenutzte Karten in die nächste Runde mitnehmen?
        - Darf ich nach dem Aussteigen wieder einsteigen?
        - Kriege ich die gerade gespielten Karten gleich wieder?
        - Wohin kommt mein Bonusplättchen, wenn ich aussteige?
        - Alle haben gepasst, wie geht es weiter?
        - Wie räume ich meinen Aktionsbereich auf?
        - Wann sehe ich meine benutzten Karten wieder?
        - Ich kann nichts mehr tun, wie höre ich auf?
        - Die anderen spielen noch, muss ich jetzt zuschauen?
        - Welchen Stapel darf ich mir zurückholen?
        - Kriege ich alle Karten wieder oder nur einen Haufen?
        - Darf ich mir einzelne Karten aus mehreren Stapeln picken?
        - Eine Karte blieb unbenutzt, wandert sie trotzdem hoch?
        - Darf ich als Letzter allein weiterspielen?
        - Alle meine Karten sind verbraucht, und jetzt?
        - Meine Hand ist fast leer, wie komme ich wieder an Karten?
        - Ich bin durch, was mache ich mit den Karten unten?
        - Ich habe zu früh gepasst und noch einen Marker übrig
        - Darf ich zwei kleine Stapel statt eines großen nehmen?
        - Kann ich denselben Buchhalter zwei Runden hintereinander spielen?
        - Kommen die umgedrehten Karten offen nach oben?
        - Muss ich mit dem Aufnehmen warten, bis alle fertig sind?
        - Ich habe meinen Kaffee nicht gebraucht, darf er unten liegen bleiben?
        - Ich habe gepasst und sehe jetzt noch ein freies Feld, darf ich zurück ins Geschehen?
        - Mein Mitspieler schiebt erst seine Karten hoch und nimmt dann den Stapel, ist das richtig?
        - Ich mache Feierabend für diese Runde, welche Handgriffe erledige ich an meinem Tableau?
        - Aus dem linken Haufen will ich nur den Buchhalter, darf der Rest liegen bleiben?
        - Ich steige aus und habe noch das Helmplättchen vor mir, wohin kommt es?
        - Ich passe mit einer ungenutzten Bananenkarte, darf sie direkt zurück auf meine Hand?
        - Meine Hand ist komplett leer, darf ich beim Aussteigen ausnahmsweise zwei Reihen aufnehmen?
        - Alle anderen sind schon raus, werden sie übersprungen, während ich weitermache?
        - Am Rundenende bekommt jeder alle seine Karten wieder auf die Hand, oder?
        - Sobald der Erste passt, ist die Runde für alle vorbei, stimmt das?
      en:
        - What happens when I pass?
        - How do I get my cards back into my hand?
        - Do I pick up a deck first or slide my cards up first?
        - How many resting decks may I pick up?
        - Can I carry unused cards into the next round?
        - May I rejoin after dropping out?
        - Can I take back the cards I just played?
        - Where does my bonus tile go when I drop out?
        - Everyone has passed, what comes next?
        - How do I clean up my action area?
        - When do I see my used cards again?
        - I have nothing left to do, how do I finish?
        - The others are still playing, do I sit out?
        - Which pile may I reclaim?
        - Do I get all my cards again or just one stack?
        - Can I cherry-pick cards from different piles?
        - I never used one card, does it still move up?
        - Can I keep going alone after the others quit?
        - All my cards are used up, what do I do?
        - My hand is nearly empty, how do I get cards again?
        - I'm done, what do I do with the cards at the bottom?
        - I passed too early and still have a marker
        - May I take two small piles instead of one big one?
        - Can I play the same accountant two rounds running?
        - Do my flipped cards go up face up?
        - Must I wait for everyone before picking up?
        - I did not use my coffee, can it stay down for next round?
        - I passed and now spot a free space, may I jump back in?
        - My opponent slides his cards up first and then takes the pile, is that right?
        - I am calling it a day for this round, what do I do at my mat?
        - I only want the accountant from the left pile, can the rest stay there?
        - I am bowing out with the helmet tile still before me, where does it go?
        - I pass with an unused banana card, can it go straight back into my hand?
        - My hand is totally empty, may I scoop up two rows when I drop out?
        - Everyone else is already out, are they skipped while I carry on?
        - At the end of a round we all get every card back in hand, right?
        - As soon as one person passes, the round is over for everybody, isn't it?
    related: [collecting-slots, action-phase, round-coins]
    sources: {summary: Aktion 6, rulebook: End your own action phase}

  - id: round-coins
    title: {de: Münzen der Rundenleiste, en: Coins on the round track}
    text:
      de: |
        Zu Beginn der Vorbereitungsphase wandern die Münzen vom niedrigsten noch belegten Feld der Rundenleiste zur
        Bücherauslage, auf die Holzfelder mit derselben Zahl: die erste auf das obere, eine zweite auf das untere.
        Jede gehört nun zum Buch direkt darüber; wer es nimmt, bekommt auch die Münze. Die freigelegte Zahl nennt
        die Runde, die jetzt beginnt.
      en: |
        To open the preparation phase, move the coins from the lowest round track space that still has any to the
        book display's wooden spaces with the same number: the first to the upper one, a second to the lower. Each
        now goes with the book just above; whoever takes that book gets the coin too. The uncovered number tells
        you which round comes next.
    words:
      de: Rundenleiste, Rundenmünzen, Münzstapel, Holzfeld, Münze am Buch, Münzen verschieben, Rundenzähler,
        Rundenanzeiger, aktuelle Runde, welche Runde, oberes Feld, unteres Feld, Geld bei den Büchern, Geld auf den
        Büchern, wievielte Runde, Runden mitzählen, Buch mit Münze
      en: round track, round coins, coin stack, wooden space, coin on book, move coins, round counter, round marker,
        current round, which round, upper space, lower space, money by the books, money under the books, round
        number, round tracker, book with a coin, pound on a book
    questions:
      de:
        - Was passiert mit den Münzen auf der Rundenleiste?
        - Wer bekommt die Münze, die bei einem Buch liegt?
        - Woran sehe ich, in welcher Runde wir sind?
        - Es ist nur eine Münze, kommt sie nach oben oder unten?
        - Wofür sind die Holzfelder in der Bücherauslage?
        - Welchen Münzstapel verschieben wir nach der Runde?
        - Wohin kommt die zweite Münze?
        - Warum liegt Geld bei den Büchern?
        - Wem gehört die Münze unter dem Buch?
        - Wir haben uns verzählt, die wievielte Runde läuft gerade?
        - Darf ich das Pfund behalten, das beim Buch lag?
        - Wie kommt Geld in die Bücherauslage?
        - Bekommt jemand die Münzen von den nummerierten Feldern?
        - Wie zählen wir die Runden mit?
        - Was sollen die Geldstapel über den Büchern?
        - Kriegen wir die Münzen der Rundenleiste als Einkommen?
        - Darf ich nur die Münze nehmen und das Buch liegen lassen?
        - Gehört die Münze zum Buch darüber oder darunter?
        - Wir finden keinen Rundenmarker
        - Ist das schon die letzte Runde, woran sehe ich das?
        - Die erste Runde ist vorbei, wohin wandern jetzt die Pfundstücke vom Feld mit der 2?
        - Ich nehme ein Buch, unter dem ein Geldstück liegt, darf ich das mit einstecken?
        - Nach der Essenspause weiß keiner mehr die Rundennummer, wo lesen wir sie ab?
        - Die Münzen liegen noch auf 5, 6 und 7, in welcher Runde stecken wir?
        - Wir haben zwei Geldstücke vom Rundenzähler genommen, kommen beide zum selben Buch?
        - Zu zweit liegt nur ein Pfund auf dem Rundenfeld, welches der beiden Holzfelder bekommt es?
        - Die Rundenleiste ist jetzt ganz leer geräumt, heißt das, die siebte Runde beginnt?
        - Niemand will das Buch mit dem Pfund, komme ich ohne das Buch an die Münze?
        - Das Geld von der Rundenleiste bekommt immer der Startspieler, oder?
        - Die Münze beim Buch ist ein Aufpreis, den ich zahlen muss, richtig?
      en:
        - What happens to the coins on the round track?
        - Who gets a coin that lies by a book?
        - How can I tell which round we are in?
        - There is only one coin, does it go up or down?
        - What are the wooden spaces in the book display for?
        - Which coin stack do we move after a round?
        - Where does the second coin go?
        - Why is there money next to the books?
        - Who gets the coin under a book?
        - We lost count, what round is it now?
        - May I keep the pound that came with my book?
        - How does cash get into the book display?
        - Does anyone receive the coins on the numbered spaces?
        - How do we keep track of the rounds?
        - I took a book with a coin on it, do I keep that?
        - What are the piles of money above the books?
        - Do we get the round track's coins as income?
        - May I take just the coin and leave the book?
        - Does the coin belong to the book above or below it?
        - We cannot find a round marker
        - Is this the last round already, how can I tell?
        - The first round is over, where do the pounds on the space numbered 2 go?
        - I am taking a book with money lying beneath it, may I pocket that too?
        - Coins are still sitting on 5, 6 and 7, which round are we in?
        - We lifted two coins off the round counter, do both go to the same book?
        - With two players there is only one pound to move, which wooden space gets it?
        - The round track has just been cleared completely, does that mean round seven is starting?
        - Nobody wants the book with the pound, can I get the coin without it?
        - The money from the round track always goes to the start player, right?
        - The coin beside a book is a surcharge I have to pay, isn't it?
    related: [refill-cards, bookkeeping-points, setup]
    sources: {summary: Vorbereitungen für die nächste Runde, rulebook: Preparation phase}

  - id: refill-cards
    title: {de: Die Kartenauslage auffüllen, en: Refilling the card display}
    text:
      de: |
        Die Kartenauslage wird nur in der Vorbereitungsphase aufgefüllt, nicht nach einem Kauf:
        1. Was noch in der rechten Spalte liegt, kommt offen auf den Ablagestapel.
        2. Schiebt in jeder Zeile den Rest ganz nach rechts.
        3. Füllt die Lücken vom Nachziehstapel: rechte, mittlere, dann linke Spalte, jeweils von oben nach unten.

        Ist der Stapel aufgebraucht, bleiben die übrigen Plätze leer.
      en: |
        The card display is refilled only in the preparation phase, not after a purchase:
        1. Whatever is left in the right column goes face up on the discard pile.
        2. In each row, push the remaining cards fully to the right.
        3. Deal into the gaps from the stack: right, middle, then left column, each working downwards.

        Once the stack is used up, any other spaces stay empty.
    words:
      de: Kartenauslage, Auslage, auffüllen, nachfüllen, nachlegen, nachziehen, Markt, aufrutschen, nachrücken,
        rechte Spalte, abräumen, Nachziehstapel, Stapel leer, Ablagestapel, neu mischen, nicht gekaufte Karten, neue
        Karten kommen, Auslage rutscht, liegengeblieben, Ladenhüter, Nachschub, Markt erneuern
      en: card display, display, refill, replenish, restock, refresh, market, slide right, shift, right column,
        clear, draw pile, stack empty, discard pile, reshuffle, unbought cards, new cards come out, display slides,
        unsold, wipe, deck runs out
    questions:
      de:
        - Wie wird die Kartenauslage aufgefüllt?
        - Wird nach einem Kauf sofort eine Karte nachgelegt?
        - Welche Karten fliegen am Rundenende aus der Auslage?
        - In welche Richtung rutschen die Karten?
        - Mit welcher Spalte fangen wir beim Nachlegen an?
        - Der Nachziehstapel ist leer, mischen wir neu?
        - Was passiert mit Karten, die keiner gekauft hat?
        - Markt erneuern Reihenfolge
        - Was wird aus den Karten, die niemand wollte?
        - Liegt die Karte nächste Runde noch im Angebot?
        - Werden liegengebliebene Karten billiger?
        - Kommt der ganze Markt weg oder nur ein Teil?
        - Es gibt nichts mehr zum Nachziehen, bleiben Löcher?
        - Füllen wir von oben oder von unten auf?
        - Ben hat eine Karte gekauft, jetzt ist da ein Loch
        - Der Markt ist leergekauft, kommt diese Runde noch was?
        - Die Karte ganz rechts will ich später, ist sie dann weg?
        - Kommen abgeräumte Karten je wieder ins Angebot?
        - Erst aufrutschen oder erst abwerfen?
        - Wann kommen frische Karten in den Laden?
        - Ich habe eine Karte gekauft und mein Nachbar will sofort eine neue aufdecken, darf er?
        - Die Runde ist um und rechts liegen noch zwei Ladenhüter, wohin kommen die?
        - Im Angebot sind überall Lücken, rutschen die Karten seitlich oder nach unten nach?
        - Wir haben alles zusammengeschoben, auf welchen freien Platz kommt die erste neue Karte?
        - Der Stapel reicht nur noch für drei von sechs Lücken, was passiert mit den übrigen?
        - Diese Runde hat niemand etwas gekauft, fliegt die rechte Spalte trotzdem raus?
        - In einer Zeile liegt nur noch links eine Karte, wandert sie ganz nach rechts durch?
        - Zwischen den Runden werden alle zwölf Marktkarten komplett ausgetauscht, oder?
        - Wenn nichts mehr nachzuziehen ist, mischen wir den Ablagestapel neu, richtig?
      en:
        - How is the card display refilled?
        - Is a bought card replaced straight away?
        - Which cards leave the display after a round?
        - Which way do the cards slide?
        - Which column is refilled first?
        - The draw pile is empty, do we reshuffle?
        - What happens to cards that nobody bought?
        - market refresh order
        - What becomes of the cards that nobody wanted?
        - Will that card still be for sale next round?
        - Do unsold cards get cheaper?
        - Do we wipe the whole shop or only part?
        - The deck ran out, do the holes remain?
        - Do we deal from top to bottom?
        - Ben bought a card and now there is a hole
        - The shop is bought out, does anything more come this round?
        - I want the far right card later, will it be gone?
        - Do cleared cards ever return to the offer?
        - Do we slide first or discard first?
        - When do fresh cards show up for sale?
        - I bought a card and my neighbour wants to reveal a new one immediately, can he?
        - The round is over and two leftovers sit in the right column, where do they go?
        - The offer is full of holes, do cards shuffle sideways or drop downwards?
        - We have pushed everything along, which empty spot gets the first new card?
        - I have my eye on a middle column card, will it survive into next round?
        - The deck only covers three of six gaps, what happens with the others?
        - Nobody bought anything this round, is the right column still thrown out?
        - One row has just its leftmost card remaining, does it travel all the way across?
        - All twelve market cards are swapped out between rounds, right?
        - When there is nothing left to draw we reshuffle the discards, don't we?
    related: [buy-card, round-coins, return-bonus-markers]
    sources: {summary: Vorbereitungen für die nächste Runde, rulebook: Preparation phase}

  - id: return-bonus-markers
    title: {de: Bonusmarker zurücknehmen, en: Taking bonus markers back}
    text:
      de: |
        Im letzten Schritt der Vorbereitungsphase holen alle ihre Bonusmarker zurück; die Bonusfelder sind wieder
        frei. Stand dein Marker auf einem Plättchenfeld, nimmst du jetzt dessen Bonusplättchen. Ein Kartenplättchen
        legst du offen in deinen Aktionsbereich, das Warenplättchen neben deine Spielerablage.
      en: |
        As the last step of the preparation phase, everyone retrieves their bonus markers, freeing the bonus spaces.
        If yours stood on a tile space, you now take that bonus tile. A card tile goes face up into your action
        area, the goods tile beside your player board.
    words:
      de: Bonusmarker zurück, zurücknehmen, zurückholen, zurückbekommen, einsammeln, Arbeiter zurück, Marker
        wiederverwenden, Bonusfelder räumen, wieder frei, Plättchen hinlegen, Rückgabe, Marker abräumen, Scheiben
        zurück, Figuren zurück, wiederbekommen, wieder verfügbar
      en: return bonus markers, take back, retrieve markers, get markers back, recall, workers back, reuse markers,
        clear bonus spaces, free again, put tile, reset, collect markers, discs back, withdraw, pawns back,
        available again
    questions:
      de:
        - Bleiben die Marker über die Runde hinaus stehen?
        - Kann ich meine Bonusmarker jede Runde neu verwenden?
        - Wohin lege ich das Plättchen, das ich mit dem Marker zurückhole?
        - Nehme ich die Marker schon beim Passen zurück?
        - Wann werden die Bonusfelder geräumt?
        - Kommt das erhaltene Bonusplättchen offen in den Aktionsbereich?
        - Arbeiter einsammeln wann
        - Bleiben meine Pöppel für immer auf dem Plan?
        - Wann kriege ich meine Figuren wieder?
        - Sind eingesetzte Arbeiter dauerhaft verloren?
        - Holen alle ihre Pöppel gleichzeitig heim?
        - Darf ich meinen Marker mitten in der Runde wegnehmen?
        - Ist das Feld nächste Runde wieder verfügbar?
        - Neue Runde und mein Pöppel steht noch auf dem Plan
        - Beide Männchen sind eingesetzt, wann habe ich wieder welche?
        - Darf ich meinen Arbeiter stehen lassen, um das Feld zu behalten?
        - Kostet es eine Aktion, die Figuren heimzuholen?
        - Marker vor oder nach dem Auffüllen abräumen?
        - Wohin mit dem +1-Plättchen, wenn ich es abhole?
        - Ich bin gerade ausgestiegen und will meine Pöppel einsammeln, ist das zu früh?
        - Der Markt ist frisch aufgefüllt und unsere Figuren stehen noch herum, kommen die jetzt heim?
        - Ich hole meinen Arbeiter vom Plättchenfeld ab, nehme ich das Plättchen dabei gleich mit?
        - Ich habe beim Abräumen den Papp-Buchhalter erhalten, lege ich ihn offen unter mein Brett?
        - Wir planen schon die neue Runde und ein Männchen blockiert noch ein Feld, muss es weg?
        - Alle meine Figuren sind unterwegs, darf ich eine vorzeitig zurückpfeifen und woanders einsetzen?
        - Ich will nächste Runde wieder dasselbe Feld, muss mein Marker trotzdem erst runter?
        - Ich bekomme beim Einsammeln das Warenplättchen, habe aber noch keine Karten liegen, wohin damit?
        - Man bekommt pro Runde nur einen seiner eingesetzten Arbeiter zurück, oder?
        - Einmal gesetzte Bonusmarker sind für den Rest der Partie verbraucht, stimmt das?
      en:
        - When do my bonus markers come back?
        - Do markers stay out from one round to the next?
        - Can I reuse my bonus markers every round?
        - Where do I put the tile that comes back with my marker?
        - Do I take my markers back as soon as I pass?
        - When are the bonus spaces cleared?
        - Does the tile I receive go face up in my action area?
        - workers return when
        - Do my meeples stay on the board for good?
        - When do my pawns come home?
        - Are my workers single use?
        - Does everyone pull their pieces off together?
        - Can I withdraw my marker mid-round?
        - Is the spot available again next round?
        - New round and my meeple is still on the board
        - Both my workers are out, when do I have them again?
        - May I leave my worker there to hold the spot?
        - Does fetching my pawns cost an action?
        - Do markers come off before or after the refill?
        - Where does the +1 tile go when I collect it?
        - I just dropped out and want to gather up my meeples, is that too early?
        - The market is freshly restocked and our pawns are still out, do they come home now?
        - I am fetching my worker from a tile spot, does the tile come along with it?
        - I received the cardboard accountant while clearing markers, do I lay it face up below my mat?
        - We are already planning and a pawn still blocks a spot, should it have come off?
        - All my workers are out, may I recall one early and use it elsewhere?
        - I want the same spot again next round, must my marker come off first anyway?
        - I collect the goods tile with my marker but have no cards down, where does it wait?
        - You only get one of your placed workers back each round, right?
        - Once placed, a bonus marker is spent for the rest of the game, isn't it?
    related: [bonus-tiles, bonus-markers]
    sources: {summary: Vorbereitungen für die nächste Runde, rulebook: Preparation phase}

  - id: game-end
    section: {de: Spielende und Wertung, en: End of the game and scoring}
    title: {de: Wann das Spiel endet, en: When the game ends}
    text:
      de: |
        Das Spiel endet, sobald in Runde 7 alle aus der Aktionsphase ausgestiegen sind. Eine Vorbereitungsphase gibt
        es dann nicht mehr; es folgt direkt die Schlusswertung.
      en: |
        The game ends once everyone has dropped out of round 7's action phase. There is no preparation phase then;
        you go straight to the final scoring.
    words:
      de: Spielende, Ende, Schluss, vorbei, zu Ende, letzte Runde, siebte Runde, Runde 7, Endbedingung, Partieende,
        vorzeitig, Game Over, wann ist Schluss, Spiel beenden, Finale, letzter Durchgang
      en: game end, end of game, over, finish, last round, final round, seventh round, round 7, end trigger, end
        condition, end early, game over, when to stop, conclude, ending, game finishes
    questions:
      de:
        - Wann ist das Spiel zu Ende?
        - Was passiert nach der siebten Runde?
        - Gibt es in der letzten Runde noch eine Vorbereitungsphase?
        - Kann die Partie vorzeitig enden?
        - Was löst das Spielende aus?
        - Wann kommt die Schlusswertung?
        - Spielen wir Runde 7 noch komplett?
        - Nach welcher Runde ist Schluss?
        - Woran merken wir, dass die Partie aus ist?
        - Ist Schluss, wenn der Kartenstapel leer ist?
        - Darf jeder im letzten Durchgang noch fertig spielen?
        - Gibt es nach Runde sieben noch einen Extrazug?
        - Müssen wir vor der Abrechnung nochmal auffüllen?
        - Wann hören wir auf zu spielen?
        - Eine Basis ist leer, ist das Spiel damit aus?
        - Anna ist am Ende der Diamantenleiste, hören wir jetzt auf?
        - Alle haben in Runde sieben gepasst, war es das?
        - Gibt es eine achte Runde?
        - Wann sind wir endlich fertig?
        - Räumen wir nach der letzten Runde noch auf?
        - Ich habe in der siebten Runde als Erster gepasst, dürfen die anderen noch weitermachen?
        - Der Letzte ist im siebten Durchgang ausgestiegen, geht es direkt ans Zählen?
        - Wir haben sechs Runden hinter uns und einer will schon abrechnen, ist das zu früh?
        - Mein Mitspieler möchte nach Runde sieben noch Marker einsammeln und Karten nachlegen, ist das nötig?
        - Es wird spät, an welchem Punkt ist die Partie offiziell beendet?
        - In Runde sechs sind alle Bücher vergriffen, bricht das Spiel deshalb ab?
        - Im letzten Durchgang hatte ich weniger Züge als die anderen, bekomme ich noch einen Ausgleichszug?
        - Sobald ganz Afrika mit Häusern besetzt ist, hört das Spiel auf, oder?
        - Nach der siebten kommt noch eine Abschlussrunde für die reservierten Plättchen, richtig?
      en:
        - When is the game over?
        - What happens after the seventh round?
        - Is there a preparation phase in the last round?
        - Can the game end early?
        - What triggers the end?
        - When does final scoring take place?
        - Do we play round 7 in full?
        - After which round do we stop?
        - What tells us that we are finished?
        - Does the game stop when the deck is gone?
        - Does everyone get to complete the last round?
        - Is there an extra turn after round seven?
        - Do we bother restocking before the scoring?
        - At what point does the game conclude?
        - A base is empty, does that end the game?
        - Anna maxed her diamonds, do we stop now?
        - Everyone passed in round seven, is that it?
        - Is there an eighth round?
        - When are we finally done playing?
        - Do we still tidy up after the last round?
        - I was first to pass in round seven, do the others get to keep playing?
        - The last player just dropped out of the seventh round, do we go straight to counting?
        - We have done six rounds and someone wants to total up, is that premature?
        - My opponent wants to collect markers and restock after round seven, is that necessary?
        - It is getting late, at what moment is the game officially finished?
        - All the books are gone in round six, does that cut the game short?
        - Someone already has over a hundred pounds, does that trigger an early finish?
        - I had fewer goes than the others in the last round, do I get a catch-up turn?
        - The game stops once all of Africa is covered in huts, right?
        - After the seventh there is one more wrap-up round for reserved tiles, isn't there?
    related: [final-scoring, round-structure, tie-break]
    sources: {summary: Spielende, rulebook: End of the game}

  - id: final-scoring
    title: {de: Die Schlusswertung, en: Final scoring}
    text:
      de: |
        Die höchste Summe in Pfund gewinnt. Nehmt alle Sammelreihen auf und legt die Karten heraus, die unten links
        einen Anteil zeigen. Tragt dann 7 Kategorien in den Wertungsblock ein:
        - Bargeld
        - jede der 4 Kompanien: deine Anteile (Leiste plus Karten) mal die sichtbaren Münzsymbole ihrer Basis
        - Diamantenleiste: der letzte Wert, den dein Marker überschritten hat
        - Buchhaltungsleiste: der letzte Wert, den dein Tintenfass überschritten hat

        Es zählt jeweils nur dieser eine Wert; hast du noch keinen überschritten, gibt es 0. Bücher selbst bringen
        nichts.
      en: |
        The highest total in pounds wins. Pick up all your resting decks and set out the cards with a share at the
        bottom left. Then enter 7 categories on the score pad:
        - cash
        - each of the 4 companies: your shares (track plus cards) times the coin icons showing in its base
        - diamond track: the last value your marker passed
        - bookkeeping track: the last value your ink jar passed

        Only that one value counts per track, or 0 if you have passed none. Books themselves score nothing.
    words:
      de: Schlusswertung, Endwertung, Wertung, Abrechnung, Punkte zählen, Siegpunkte, Wertungsblock, Kategorien,
        Bargeld, Spielziel, gewinnen, Endstand, Diamanten werten, Buchhaltung werten, überschrittener Wert,
        Buchhaltungsleiste Punkte, Diamantenleiste Punkte, Bargeld am Ende, zusammenzählen, auszählen,
        Endabrechnung, Gesamtvermögen, Ergebnis, Punktequellen
      en: final scoring, end scoring, scoring, count points, victory points, score pad, categories, cash, goal,
        objective, win, final total, diamond score, bookkeeping score, last value passed, VP, bookkeeping track
        points, diamond track points, cash at the end, add up, tally, score sheet, total wealth, result, sources of
        points
    questions:
      de:
        - Wie wird am Ende gewertet?
        - Was zählt alles bei der Schlusswertung?
        - Zählt mein Bargeld am Ende mit?
        - Wie viele Punkte bringt die Diamantenleiste am Schluss?
        - Wie wird die Buchhaltungsleiste gewertet?
        - Mein Marker steht zwischen zwei Werten, welcher gilt?
        - Werden die Werte auf der Diamantenleiste addiert?
        - Sind Bücher am Ende etwas wert?
        - Was mache ich vor der Wertung mit meinen Sammelreihen?
        - Was ist das Ziel des Spiels?
        - Zählt mein übriges Geld zum Schluss mit?
        - Was bringen die beiden Leisten auf meinem Tableau am Ende?
        - Wie ermitteln wir, wer am reichsten ist?
        - Was trage ich in die Zeilen auf dem Block ein?
        - Ist jedes Pfund ein Siegpunkt?
        - Was sind meine Edelsteine zum Schluss wert?
        - Was bringt der Stand meines Tintenfasses in der Abrechnung?
        - Mein Diamant hat die erste Zahl nicht erreicht, kriege ich etwas?
        - Gibt es Minuspunkte für nicht erfüllte Bücher?
        - Zählen meine Kaffee- und Bananenkarten zum Schluss?
        - Ich stehe kurz vor der nächsten Zahl, wird aufgerundet?
        - Wir sind fertig, wie rechnen wir ab?
        - Wo finde ich in diesem Spiel die Siegpunkte?
        - Gewinnt einfach, wer am meisten Münzen hat?
        - Wir haben den Block vor uns, welche sieben Posten schreiben wir für jeden auf?
        - Mein Edelstein hat drei Zahlen hinter sich gelassen, nehme ich alle oder nur die letzte?
        - Vor meinem Fässchen liegen noch vier unerledigte Bücher, bringen oder kosten die etwas?
        - Die Partie ist aus und oben liegen noch Kartenstapel, nehme ich die zum Auszählen auf?
        - Ich habe 23 Pfund in Münzen übrig, gehen die eins zu eins in die Summe?
        - Mein Tintenfass hat sich das ganze Spiel nicht bewegt, was trage ich dort ein?
        - Mir fehlt ein Schritt zum nächsten Diamantwert, bekomme ich wenigstens anteilig etwas?
        - Ich habe viele teure Helmkarten ohne Aktiensymbol, zählt ihr Kistenwert in der Endabrechnung?
        - Am Schluss zählen nur die Aktien und das Bargeld verfällt, oder?
        - Gewertet wird entweder die Diamantenleiste oder die Bücherleiste, je nachdem was höher ist, richtig?
      en:
        - How do we score at the end?
        - What counts in the final scoring?
        - Does leftover cash count?
        - What does the diamond track score at the end?
        - How is the bookkeeping track scored?
        - My marker is between two values, which one counts?
        - Are the values on the diamond track added together?
        - Are books worth anything at the end?
        - What do I do with my resting decks before scoring?
        - What is the aim of the game?
        - Does my leftover money count in the end?
        - What do the two tracks on my board score?
        - How do we tally who is richest?
        - What goes in each line of the score sheet?
        - Is every pound a victory point?
        - What are my gems worth when the game is over?
        - How many points does my inkwell's position give?
        - My diamond never reached the first number, do I get anything?
        - Is there a penalty for books I did not complete?
        - Do my coffee and banana cards score at the finish?
        - I am just short of the next number, do I round up?
        - We are finished, how do we total up?
        - Where are the victory points in this game?
        - Does the biggest pile of coins simply win?
        - We have the notepad out, which seven entries do we write down for each player?
        - My gem has left three numbers behind, do I score them all or only the latest?
        - Four unfinished books lie ahead of my inkwell, do they earn or cost anything?
        - The game is done and I still have piles up top, do I gather them for counting?
        - I have 23 pounds in coins left, do they go into my total at face value?
        - My ink pot never moved all game, what do I enter for it?
        - I am one step from the next diamond value, do I get partial credit?
        - I own lots of pricey helmet cards without stock symbols, does their crate value score?
        - Only stock counts at the finish and loose cash is worthless, right?
        - You score either the diamond track or the book track, whichever is higher, don't you?
    related: [share-scoring, tie-break, printed-values]
    sources: {summary: Spielende, rulebook: End of the game}

  - id: share-scoring
    title: {de: Was Anteile wert sind, en: What shares are worth}
    text:
      de: |
        Jeder Anteil bringt am Ende 1 Pfund je sichtbarem Münzsymbol in der Basis seiner Kompanie; der Wert steigt
        also, wenn Posten die Basis verlassen. Je Kompanie zählst du die Zahl auf dem zuletzt erreichten oder
        passierten Anteilssymbol ihrer Leiste (keine Summe) plus die Anteile unten links auf deinen Karten, auch aus
        den Sammelreihen. Beispiel: 5 auf der Leiste und 2 auf Karten ergeben bei 6 Münzsymbolen 42 Pfund.

        Die untersten 8 Karten des Aktionskartenstapels sind reine Anteilskarten mit je 1 Anteil. Sie bleiben bis
        zur Wertung auf der Hand und dürfen in keinen Slot.
      en: |
        At the end, each share pays 1 pound per coin icon showing in its company's base, so the value rises as posts
        leave. For each company, count the number on the latest share icon reached or passed on its track (not a
        sum) plus the shares at the bottom left of your cards, resting decks included. Example: 5 on the track and 2
        on cards, with 6 coin icons, make 42 pounds.

        The action card stack ends with 8 single share cards, worth 1 share each. They stay in your hand until
        scoring and cannot go in a slot.
    words:
      de: Anteile, Anteilswert, Aktien, Aktienwert, Kurs, Münzsymbole, Kompaniewertung, Kompaniewert,
        multiplizieren, Anteilskarten, Zusatzanteil, Anteilssymbol, Anteile zählen, links unten, letzte 8 Karten,
        Aktien am Ende wert, Aktienkurs, Wert einer Kompanie, Firmenwert, wertvoll, malnehmen, freiliegende Münzen,
        Aktienkarte
      en: shares, share value, share price, stock, stock value, coin icons, company scoring, company value,
        multiply, single share cards, additional share, share icon, count shares, bottom left, last 8 cards, stocks
        worth at the end, stock price, valuable, valuation, multiplier, exposed coins, stock card
    questions:
      de:
        - Wie viel ist ein Anteil wert?
        - Wie werden die Kompanien am Ende gewertet?
        - Wie viele Anteile habe ich?
        - Addiere ich die Anteilssymbole auf der Leiste?
        - Zählen Anteile auf Karten in meinen Sammelreihen mit?
        - Was bedeutet das Symbol links unten auf der Karte?
        - Was mache ich mit einer reinen Anteilskarte?
        - Wofür sind die Münzen, die in der Basis zum Vorschein kommen?
        - Wie steigt der Kurs einer Aktie?
        - Wie rechne ich aus, was meine Beteiligungen bringen?
        - Was macht eine Firma wertvoll?
        - Zählen die Häuser auf der Landkarte oder die freien Münzen?
        - Was nehme ich womit mal?
        - Ich habe 4 Aktien und 6 Münzen liegen frei, was ergibt das?
        - Kassiert nur der größte Aktionär oder jeder?
        - Muss ich eine Aktienkarte ausspielen, damit sie zählt?
        - Wie viel Geld bringt eine Firma am Schluss?
        - Was zahlen meine Kairo-Aktien aus?
        - Ich habe viele Aktien, aber die Firma hat sich nie ausgebreitet
        - Ich habe Rot groß gemacht, besitze aber keine Anteile, kriege ich etwas?
        - Ich bin an der 1, der 2 und der 3 vorbei, sind das sechs Aktien?
        - Auf der Karte ist nur ein Anteil und sonst nichts, darf ich sie auslegen?
        - Wozu sind die Münzen unter den Häuschen?
        - Zählt die Aktie auf der Karte, auch wenn sie oben im Stapel liegt?
        - Was ist Schwarz gerade wert?
        - Was bringen drei rote Aktien von der Leiste plus eine Kartenaktie bei sieben freien Münzen?
        - Im weißen Hauptquartier sind immer mehr Geldsymbole zu sehen, was heißt das für meine Wertpapiere?
        - Ich habe eine Karte gekauft, die nur ein Firmenwappen zeigt, bleibt sie einfach auf der Hand?
        - Meine Kaffeekarte hat unten in der Ecke ein Kairo-Zeichen, erhöht das meine Beteiligung?
        - Wir sind zu zweit bei Schwarz beteiligt, müssen wir uns den Firmenwert teilen?
        - In der orangen Basis liegt keine einzige Münze frei, sind meine Aktien dann wertlos?
        - Mein Marker steht bei Weiß vor dem ersten Anteilssymbol, zählt meine weiße Aktienkarte trotzdem?
        - Eine Aktie ist so viel wert, wie die Firma Häuser in Afrika hat, oder?
        - Jedes Feld, das ich auf der Firmenleiste gelaufen bin, zählt als eine Aktie, richtig?
      en:
        - How much is a share worth?
        - How are the companies scored at the end?
        - How many shares do I own?
        - Do I add up the share icons along the track?
        - Do shares on cards in my resting decks count?
        - What is the icon at the bottom left of a card?
        - What do I do with a single share card?
        - What are the coins that get uncovered in a base?
        - How does a stock's price go up?
        - How do I work out what my stakes come to?
        - What makes a firm valuable?
        - Do houses on the map count, or the exposed coins?
        - What gets multiplied by what?
        - I own 4 stocks and 6 coins are visible, what is that?
        - Does only the biggest shareholder get paid?
        - Must I play a stock card for it to count?
        - How much money does a firm bring at the end?
        - What do my Cairo stocks pay?
        - I hold lots of stock but the firm never expanded
        - I made red huge but own no shares, do I get anything?
        - I passed the 1, the 2 and the 3, is that six shares?
        - The card shows only a share and nothing else, can I lay it out?
        - What are the coins under the little houses for?
        - Does the stock on a card count while it sits in a top pile?
        - What is black worth right now?
        - I have three red shares by track, one on a card and seven exposed coins, what's that?
        - More and more money symbols are showing in white's headquarters, what does that mean for my portfolio?
        - I bought a card showing nothing but a company emblem, does it just stay in hand?
        - My coffee card has a Cairo badge in the lower corner, does that add to my holding?
        - Two of us are invested in black, do we have to split the firm's worth?
        - Not a single coin is uncovered in orange's base, is my stock worthless?
        - My white marker never reached a share icon, does my white stock card still pay?
        - A share is worth as much as the firm has huts in Africa, right?
        - Every space I moved along a company strip counts as one share, doesn't it?
    related: [final-scoring, company-tracks, printed-values]
    sources: {summary: Spielende, rulebook: End of the game; Object of the game}

  - id: tie-break
    title: {de: Sieg und Gleichstand, en: Winning and ties}
    text:
      de: |
        Bei Gleichstand (Patt) teilen sich alle mit der höchsten Summe den Sieg; nichts anderes entscheidet. Sonst
        gewinnt allein, wer nach der Schlusswertung die meisten Pfund hat.
      en: |
        On a tie, everyone with the highest total shares the win; there is no tie-breaker. Otherwise the one player
        with the most pounds after final scoring wins.
    words:
      de: Gleichstand, Patt, Unentschieden, Remis, punktgleich, Punktgleichheit, gleichauf, Tiebreak, Tiebreaker,
        Stechen, geteilter Sieg, mehrere Sieger, Sieger, Gewinner, beide gleich viel, punktgleich wer gewinnt,
        gleiche Punktzahl, gleiche Summe, gleich reich
      en: tie, tied, tie-break, tiebreaker, draw, level, same score, equal points, dead heat, shared victory, joint
        winners, winner, both same score, level on money, who wins a tie, identical totals, equally rich, both win,
        same amount, same total
    questions:
      de:
        - Wer gewinnt bei Gleichstand?
        - Gibt es einen Tiebreaker?
        - Wir haben beide gleich viele Punkte, was nun?
        - Kann es mehrere Sieger geben?
        - Entscheidet bei einem Patt das Bargeld?
        - Wer hat gewonnen?
        - Anna und Ben kommen beide auf 100 Pfund, wer liegt vorn?
        - Unentschieden am Ende
        - Wir liegen beide bei 120, wer ist Sieger?
        - Zwei sind am Schluss gleich reich, gewinnen beide?
        - Teilen wir uns den ersten Platz?
        - Gewinnt bei gleicher Summe, wer mehr Anteile hat?
        - Identisches Endergebnis, was gibt den Ausschlag?
        - Exakt dasselbe Ergebnis, zählen jetzt die Diamanten?
        - Drei von uns haben am Ende gleich viel
        - Hat bei gleichem Endstand der Startspieler Vorrang?
        - Müssen wir ein Stechen spielen?
        - Kopf an Kopf nach der Abrechnung
        - Kein eindeutiger Sieger, was sagt die Regel?
        - Wir haben zweimal nachgerechnet und kommen beide auf 143, wer darf jubeln?
        - Bei gleichem Endergebnis beansprucht mein Mitspieler den Sieg wegen mehr Münzen, hat er recht?
        - Gleiche Endsumme, aber mein Tintenfass ist weiter gekommen, bin ich damit vorn?
        - Für unsere Bestenliste brauchen wir einen Gewinner, doch oben stehen zwei gleiche Summen.
        - Alle vier haben zufällig dieselbe Endpunktzahl, haben dann alle gewonnen?
        - Ich liege nach der Abrechnung nur ein Pfund vorn, bin ich alleiniger Sieger?
        - Zwei teilen sich die Spitze, gewinnt dann etwa der Dritte oder niemand?
        - Bei einem Unentschieden spielt man eine Verlängerung, oder?
        - Bei Punktgleichheit gewinnt, wer in der Sitzreihenfolge weiter hinten war, stimmt das?
      en:
        - Who wins a tie?
        - Is there a tiebreaker?
        - We both have the same score, what now?
        - Can there be more than one winner?
        - Does cash decide a draw?
        - Who has won?
        - Anna and Ben both total 100 pounds, who is ahead?
        - level at the end
        - We are both on 120, who is the winner?
        - Two of us end up equally rich, do both win?
        - Do we split first place?
        - With identical totals, do more shares settle it?
        - We finished dead even, what decides?
        - Exactly the same result, do diamonds decide it?
        - Three of us ended on the same amount
        - Does turn order settle equal final scores?
        - Do we need a play-off?
        - Neck and neck after the count
        - No clear winner, what do the rules say?
        - We recounted twice and both come to 143, who gets to celebrate?
        - Our totals match and my opponent claims victory for having more coins, is he right?
        - Same final sum, but my inkwell got further, does that put me ahead?
        - Our league table needs a champion, but the top two totals are equal.
        - All four of us happen to have the same final score, did everybody win?
        - I am just one pound ahead after the count, am I the outright winner?
        - Two players share the top score, does that mean nobody wins?
        - On equal scores the player later in seating order takes it, don't they?
    related: [final-scoring, game-end]
    sources: {summary: Spielende, rulebook: End of the game}
