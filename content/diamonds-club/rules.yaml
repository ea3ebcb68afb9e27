format: 1
rules:
  - id: overview
    section: {de: Überblick und Aufbau, en: Overview and set-up}
    title: {de: Das Spiel in Kürze, en: The game in brief}
    text:
      de: |
        Jeder legt einen Park an und bezahlt ihn mit Edelsteinen; der wertvollste Park gewinnt. Eine Runde läuft so:
        1. Reihum setzt ihr Münzen auf einen neu ausgelegten Markt und bekommt dafür Ausrüstung, Tiere oder
           Fortschritte. Münzen auf Nachbarfeldern machen ein Feld teurer.
        2. Je 1 Diamant geht an den mit den meisten übrigen Münzen und an den Führenden der Startspielerleiste.
        3. Jeder Satz Ausrüstung (Mine, Schürfrecht und Schiff) bringt dir Edelsteine.
        4. Damit baust du Bauwerke und Wälder. Danach füllt ihr eure Münzen auf.

        Das Spiel endet nach der Runde, in der jemand seine 14 hellgrünen Parkfelder gefüllt hat. Siegpunkte gibt es
        für Bauwerke, Wälder, Tiere, Bonuskarten und Entwicklungsleisten. Gewinnen kann nur, wer seine 3
        Pflichtfelder passend bebaut hat.
      en: |
        Everyone lays out a park and pays for it with gems; the most valuable park wins. A round goes like this:
        1. You take turns placing coins in a freshly laid market, to get equipment, animals or progress. Coins on
           neighbouring spaces make a space dearer.
        2. The player with the most coins left and the leader of the start player track get 1 diamond each.
        3. Each set of equipment (mine, mining right and ship) brings you gems.
        4. You spend them on buildings and forests. Then everyone's coins are topped up.

        The game ends after the round in which someone fills their 14 light green park spaces. Buildings, forests,
        animals, bonus cards and development tracks score victory points. You can win only with the matching
        buildings on your 3 mandatory spaces.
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
        - Wie spielt man Diamonds Club?
        - Was ist das für ein Spiel?
        - Ich habe das noch nie gespielt, was muss ich wissen?
        - Erklär mir kurz das Spielprinzip
        - Fass die Regeln kurz zusammen
        - Bring mir das Spiel bei
        - Das Wichtigste in Kürze
        - Wir haben das Spiel vom Flohmarkt und keine Ahnung, was uns erwartet.
        - Meine Großeltern spielen gleich mit, wie beschreibe ich ihnen das Ganze in drei Sätzen?
        - Hier liegen Münzen, Schiffe, Klunker und Gärten, wie hängt das alles grob zusammen?
        - Unsere letzte Partie ist Jahre her, frisch bitte schnell das Wesentliche auf.
        - Ich bin zu spät gekommen und habe die Erklärung verpasst, was ist der Grundgedanke?
        - Niemand will das Regelheft lesen, was ist das Allernötigste zum Mitspielen?
        - Ich blicke überhaupt nicht durch, was ist der rote Faden vom Geld zum Garten?
        - Uns bleibt nur eine Minute zum Erklären, was ist der Kern?
        - Im Grunde wetteifern wir also um den prächtigsten Park, richtig?
        - Dem Namen nach dreht sich doch alles ums Diamantensammeln, oder was ist das Thema?
      en:
        - Explain the game
        - What is it about?
        - What is this game about?
        - How does it work?
        - How does the game work?
        - How do you play Diamonds Club?
        - What kind of game is this?
        - I have never played, what do I need to know?
        - Give me the basic idea
        - Sum up the rules briefly
        - Teach me the game
        - The short version for a beginner
        - My grandparents are joining us, how do I pitch the whole thing in three sentences?
        - I see coins, boats, jewels and gardens, how does it all broadly fit together?
        - We haven't played for years, give us a quick refresher on the essentials.
        - I turned up late and missed the explanation, what's the general concept?
        - Nobody wants to read the manual, what's the bare minimum to join in?
        - I'm totally lost, what's the thread that leads from money to a garden?
        - We have just one minute for the teach, what's the heart of it?
        - So basically we're competing to landscape the grandest park, right?
        - Judging by the name it's all about hoarding diamonds, or what is the theme?
    related: [round-structure, game-end, final-scoring]
    sources:
      summary: Ablauf einer Runde; Spielende und Wertung
      goblins-snelspel: {de: 14 hellgrüne Felder, en: 14 light green spaces}

  - id: components
    title: {de: Spielerzahl und Material, en: Player count and components}
    text:
      de: |
        Diamonds Club ist für 2 bis 4 Personen ab 10 Jahren und dauert 60 bis 75 Minuten. Zum Material gehören:
        - 56 Münzen; 100 Edelsteine (je 20 in vier Farben und 20 Diamanten)
        - 84 Landschaftsplättchen mit Wald auf der Rückseite (je 21 Brunnen, Orangerien, Pavillons, Rosengärten)
        - 21 Tierplättchen (je 7 Teiche, Wildparks, Volieren); 8 Bonuskarten
        - 16 Minen, 20 Schürfrechte, 20 Schiffe
        - 12 doppelseitige Marktstreifen (6 dunkle, 6 helle) und 2 Streifen für den geschlossenen Markt

        Ob zu zweit außer dem kleineren Markt Sonderregeln gelten, ist nicht bekannt; sieh in der Anleitung nach.
      en: |
        Diamonds Club is for 2 to 4 players aged 10 and up, and takes 60 to 75 minutes. The components include:
        - 56 coins; 100 gems (20 in each of four colours, and 20 diamonds)
        - 84 landscape tiles with forest on the back (21 each of fountain, orangery, pavilion, rose garden)
        - 21 animal tiles (7 each of pond, deer park, aviary); 8 bonus cards
        - 16 mines, 20 mining rights, 20 ships
        - 12 double-sided market strips (6 dark, 6 light) and 2 closed-market strips

        Whether two players have special rules besides the smaller market is not known; see the rulebook.
    words:
      de: Spielerzahl, Personen, Spielmaterial, Inhalt, Schachtel, Komponenten, vollständig, Spieldauer, Minuten,
        Mindestalter, zu fünft, solo, Zweierspiel, Sonderregeln zu zweit
      en: player count, components, contents, box, inventory, complete, playing time, duration, minutes, age,
        five players, solo, two-player variant
    questions:
      de:
        - Für wie viele Personen ist das Spiel?
        - Können wir auch zu fünft oder allein spielen?
        - Was ist alles in der Schachtel?
        - Wie viele Minuten dauert eine Partie?
        - Ab welchem Alter ist das Spiel?
        - Gibt es Sonderregeln für das Zweierspiel?
        - Wie viele Münzen und Edelsteine gehören zum Spielmaterial?
        - Ist unser Spiel vollständig, wie viele Plättchen müssen es sein?
        - Wir haben nur eine Stunde, schaffen wir das?
        - Wir sind sechs Leute, können alle mitmachen?
        - Kann mein achtjähriges Kind mitspielen?
        - Wir zählen nur 19 Schiffe, fehlt eins?
        - Wie viele Teiche liegen dem Spiel bei?
        - Wie viel Zeit sollten wir einplanen?
        - Wir haben gebraucht gekauft und zählen nach, wie viele Klunker müssen es pro Farbe sein?
        - Beim Einräumen finde ich nur 16 Bergwerke, aber 20 Boote, ist das normal?
        - Ich sortiere die Gebäudeplättchen in Tütchen, wie viele gehören zu jeder Sorte?
        - Um zehn müssen die Gäste los, wie lange sitzen wir ungefähr an einer Partie?
        - Ich suche ein Geschenk für eine Zehnjährige, passt die Altersempfehlung?
        - Alle haben abgesagt, wie viele Leute braucht man mindestens dafür?
        - Wir sind vier und ein Nachbar will noch einsteigen, reicht das Material?
        - In unserer Packung liegen nur sieben Bonuskarten, ist eine verloren gegangen?
        - Das ist doch ein kurzes Spiel für eine halbe Stunde, oder?
        - Im Karton müssten doch 60 Geldstücke sein, wir haben nur 56, stimmt das?
      en:
        - How many people can play?
        - Does it work solo or with five?
        - What comes in the box?
        - How many minutes does a game take?
        - What age is it for?
        - Is there a two-player variant?
        - How many coins and gems should the box contain?
        - Is our copy complete, how many tiles should there be?
        - We only have an hour, is that enough?
        - There are six of us, can everyone join?
        - Is my eight-year-old old enough?
        - We only count 19 boats, is one lost?
        - How many ponds are supplied with the game?
        - How much time should we allow?
        - We bought it second-hand and are checking, how many jewels should each colour have?
        - Packing up I find only 16 mines but 20 boats, is that normal?
        - I'm bagging the building tiles, how many belong to each sort?
        - Our guests must leave by ten, roughly how long does one session last?
        - Everyone cancelled on me, what's the minimum number of people required?
        - There are four of us and a neighbour wants in, is that over the maximum?
        - Our copy has only seven bonus cards, has one gone missing?
        - This is a quick half-hour filler, isn't it?
        - The box should hold 60 coins and we only have 56, is that right?
    related: [setup, unlimited-supply, market-strips]
    sources:
      rulebook: {de: Spielmaterial, en: Components}
      ode-funagain: {de: Spieldauer, en: playing time}
      topolino-ludorium: {de: Tiere je Art, en: animals per kind}

  - id: setup
    title: {de: Aufbau und Startausstattung, en: Set-up and starting supplies}
    text:
      de: |
        Jeder beginnt mit einem Parktableau, 10 Münzen und 4 Edelsteinen: je einem blauen, gelben, grünen und
        roten. Auf der Startspielerleiste steht der Startspieler auf 0, die anderen nach Sitzordnung auf 1, 2,
        3. Den vollständigen Aufbau findest du in der Anleitung.

        Unbestätigt: Jeder hat 10 Spielsteine und stellt je einen oben auf die drei Entwicklungsleisten. Der
        erste Startspieler wird ausgelost. Blau ist Saphir, Gelb Topas, Grün Smaragd und Rot Rubin.
      en: |
        Everyone begins with a park board, 10 coins and 4 gems: one blue, one yellow, one green and one red. On
        the start player track, the start player goes on 0 and the others on 1, 2, 3 in seating order. For the
        full set-up, see the rulebook.

        Unconfirmed: Everyone has 10 markers and puts one at the top of each of the three development tracks.
        The first start player is picked at random. Blue is sapphire, yellow topaz, green emerald and red ruby.
    words:
      de: Aufbau, aufbauen, Spielvorbereitung, Setup, Spielbeginn, Spielanfang, Startkapital, Startgeld,
        Startausstattung, Startedelsteine, austeilen, auslosen, erster Startspieler
      en: setup, set up, preparation, start of the game, starting money, starting coins, starting gems, initial,
        hand out, random, very first player
    questions:
      de:
        - Wie bauen wir das Spiel auf?
        - Was bekommt jeder zu Spielbeginn?
        - Wie hoch ist das Startkapital?
        - Hat man am Anfang der Partie schon Edelsteine?
        - Wer fängt in der allerersten Runde an?
        - Wie viele Spielsteine hat jeder?
        - Welche Farben sind Saphir, Topas, Smaragd und Rubin?
        - Wohin kommen die Marker vor der Partie?
        - Frisch ausgepackt, was kriegt jeder?
        - Mit wie viel Kohle fange ich an?
        - Kriege ich zum Start auch einen Diamanten?
        - Wie heißt der gelbe Stein?
        - Wo stehen meine drei Anzeiger, bevor es losgeht?
        - Ich sitze an dritter Stelle, auf welchem Feld starte ich?
        - Beginnt der Jüngste die Partie?
        - Ich teile gerade aus, welche Klunker lege ich jedem vor der ersten Runde hin?
        - Jeder hat sein Gartenbrett bekommen, wie viele Taler zähle ich anfangs dazu ab?
        - Ich habe ein Häufchen Holzsteine in meiner Farbe, wohin gehören sie vor Spielbeginn?
        - Wir können uns nicht einigen, wer die Partie eröffnet, wird das gelost?
        - Ich sitze direkt hinter dem Startspieler, auf welche Zahl kommt anfangs mein Pöppel?
        - Ich bin zu Beginn Letzter von vier, bekomme ich zum Ausgleich mehr Startgeld?
        - Wir sind nur zu zweit, welche Felder der Startspielerleiste besetzen wir beim Aufbau?
        - Mir wurden nur drei Startsteine ausgeteilt, welche Farben müsste ich haben?
        - Die vier Edelsteine zum Start darf ich mir doch frei aussuchen, oder?
        - Die Entwicklungsmarker beginnen doch ganz unten auf ihren Leisten, richtig?
      en:
        - How do we set the game up?
        - What does each player start with?
        - How much starting money do we get?
        - Do I have any gems when the game begins?
        - Who begins the very first round?
        - Where do the markers go during setup?
        - How many markers does each player have?
        - Which colours are sapphire, topaz, emerald and ruby?
        - Just unboxed it, what does everyone get?
        - How much cash is dealt out at the outset?
        - Do I start with a diamond too?
        - What is the yellow stone called?
        - Where do my three sliders sit before we begin?
        - I am third in seat order, which space do I start on?
        - Does the youngest begin the game?
        - I'm dealing things out, which jewels does each person get before round one?
        - Everyone has a garden mat, how many coins do I count out with it initially?
        - I have a handful of wooden pieces in my colour, where do they go before play?
        - We can't agree who opens the game, do we draw lots?
        - I sit right after the start player, which number does my pawn begin on?
        - I'm last of four at the outset, do I get extra starting cash as compensation?
        - With only two of us, which start player track spaces are filled during set-up?
        - I was dealt just three starting stones, which colours should I have?
        - I can pick any four gems I like to begin with, right?
        - The development markers begin at the bottom of their tracks, don't they?
    related: [components, round-structure, market-strips]
    sources:
      superfred-trictrac: {de: Startausstattung, en: starting supplies}
      boardgame-superfred: {de: Startspielerleiste, en: start player track}
      superfred: {de: "Spielsteine, erster Startspieler", en: "markers, first start player"}
      trictrac: {de: Namen der Edelsteine, en: gem names}

  - id: round-structure
    title: {de: Ablauf einer Runde, en: The phases of a round}
    text:
      de: |
        Eine Runde hat fünf Phasen, danach räumt ihr auf (Rundenende). Eine feste Rundenzahl gibt es nicht.
        1. Marktstreifen auslegen
        2. Kaufen: Münzen auf dem Markt einsetzen
        3. Diamanten vergeben; ab hier gilt die Reihenfolge der Startspielerleiste
        4. Edelsteine erwerben: Mine, Schürfrecht und Schiff eintauschen
        5. Bauen: mit Edelsteinen den Park füllen
      en: |
        A round has five phases, followed by a clean-up. There is no fixed number of rounds.
        1. Lay out the market strips
        2. Buy: place coins in the market
        3. Award diamonds; from here on, the start player track sets the turn order
        4. Gain gems: trade in a mine, a mining right and a ship
        5. Build: spend gems to fill your park
    words:
      de: Rundenablauf, Ablauf, Phasen, Phasenfolge, Spielablauf, Übersicht, Rundenübersicht, Schritte, Abschnitte,
        nächste Phase, Rundenstruktur, Durchgang, Abfolge, Spielverlauf, was kommt wann
      en: round structure, phases, phase order, sequence of play, outline, flow, steps, stages, next phase, round
        summary, cycle, walkthrough, gameplay, after shopping, after the market, round overview
    questions:
      de:
        - Wie läuft eine Runde ab?
        - Welche Phasen gibt es?
        - Aus wie vielen Phasen besteht eine Runde?
        - Welche Phase kommt nach dem Kaufen?
        - Wird erst gebaut oder kommen erst die Edelsteine?
        - In welcher Abfolge spielen wir die Phasen?
        - Rundenablauf kurz erklärt
        - Welche Etappen hat ein Durchgang?
        - Was machen wir nacheinander in jeder Runde?
        - Was folgt auf die Diamantenvergabe?
        - Welcher Schritt kommt zuerst, welcher zuletzt?
        - Der Einkauf ist durch, womit geht es weiter?
        - Kommen die Diamanten vor oder nach dem Verschiffen?
        - Alle haben ihre Steine, was ist als Nächstes dran?
        - Kann ich mit den neuen Steinen noch in derselben Runde bauen?
        - Darf ich schon während des Markts bauen?
        - Wir haben den Faden verloren, welche Phase folgt?
        - Die Pappstreifen liegen und jeder hat Geld, welche Etappen stehen jetzt nacheinander an?
        - Wir haben eben die durchsichtigen Steine verteilt, welcher Abschnitt schließt sich an?
        - Ich habe Mine, Lizenz und Boot beisammen, in welcher Phase wird das eingelöst?
        - Ich schreibe einen Spickzettel, wie heißen die fünf Schritte eines Durchgangs?
        - Einer will direkt nach dem Shoppen bauen, haben wir dazwischen etwas übersprungen?
        - Hat die allererste Runde schon alle fünf Phasen oder fällt etwas weg?
        - Niemand hat etwas zum Verschiffen, mit welcher Phase geht es dann weiter?
        - Welche Phase ist die allerletzte, bevor wir den Tisch aufräumen?
        - Wir bauen doch zuerst und gehen danach auf den Markt, oder?
        - Jeder spielt doch alle Phasen am Stück durch, bevor der Nächste drankommt, richtig?
      en:
        - How does a round work?
        - What are the phases?
        - How many phases make up a round?
        - Which phase follows buying?
        - Does building come before or after getting gems?
        - In what sequence do the steps of a round happen?
        - Which parts does one cycle consist of?
        - Walk me through a typical round
        - What follows the diamond awards?
        - Explain the basic gameplay loop
        - Which step is first and which is last?
        - Shopping is over, what comes now?
        - Do diamonds come before or after shipping?
        - Everyone has their stones, what is up next?
        - Can I build with my new stones in the same round?
        - May I build while the market is still on?
        - We lost the thread, which phase follows?
        - The cardboard strips are down and everyone has cash, which stages lie ahead?
        - We've just handed out the clear stones, which segment comes straight after?
        - I've gathered a mine, permit and boat, in which phase do they get redeemed?
        - Someone wants to build straight after shopping, have we skipped something in between?
        - Does the very first round already include all five phases?
        - Nobody has anything to ship, so which phase do we continue with?
        - Which phase is the very last one before we tidy the table?
        - We build first and visit the market afterwards, right?
        - Each player runs through all the phases before the next person goes, don't they?
    related: [market-strips, round-end, game-end]
    sources:
      summary: Ablauf einer Runde
      goblins-bordspel: {de: fünf Phasen, en: five phases}

  - id: market-strips
    section: {de: Markt und Kaufen, en: The market and buying}
    title: {de: Marktstreifen auslegen, en: Laying out the market strips}
    text:
      de: |
        Zu Beginn jeder Runde legt ihr pro Person 1 dunkelbraun und 1 hellbraun gerahmten Marktstreifen aus.
        1. Trennt die Streifen nach Rahmenfarbe und mischt beide Stapel für sich.
        2. Legt sie Seite an Seite in den Spielplan: erst die dunklen, danach die hellen.
        3. Zu zweit oder zu dritt füllt ihr die Lücken mit den roten Türen.

        Ein Streifen hat 6 Felder. Bei 2, 3 oder 4 Personen besteht der Markt aus 4, 6 oder 8 Streifen.
      en: |
        At the start of every round, lay out 1 dark brown and 1 light brown market strip per player.
        1. Sort the strips by frame colour and shuffle each pile on its own.
        2. Put them side by side on the board: the dark ones first, then the light ones.
        3. With two or three players, fill the gaps with the red doors.

        A strip has 6 spaces. With 2, 3 or 4 players the market has 4, 6 or 8 strips.
    words:
      de: Marktstreifen, Streifen, auslegen, Auslage, Markt aufbauen, mischen, dunkelbraun, hellbraun, Rahmenfarbe,
        rote Türen, Lücken, Marktgröße, zu zweit, zu dritt, zu viert, Phase 1, Reihen, abdecken, Raster, Marktaufbau
      en: market strips, strips, lay out, layout, market setup, shuffle, dark brown, light brown, frame colour, red
        doors, gaps, market size, grid, two players, three players, four players, phase 1, build the market, rows,
        columns, filler, cover up
    questions:
      de:
        - Wie viele Marktstreifen brauchen wir zu dritt?
        - Wie wird der Markt ausgelegt?
        - Mischen wir helle und dunkle Streifen zusammen?
        - Welche Rahmenfarbe kommt zuerst in den Plan?
        - Wozu sind die roten Türen da?
        - Wir sind nur zwei und im Markt bleibt Platz frei, was kommt da hin?
        - Wird die Auslage jede Runde neu gemischt?
        - Wie viele Felder hat der Markt bei vier Spielern?
        - Wie groß ist das Einkaufsraster zu zweit?
        - Wozu sind die Streifen mit den geschlossenen Läden da?
        - Wie viele Reihen kommen pro Mitspieler hin?
        - Womit decken wir ungenutzte Plätze im Markt ab?
        - Müssen wir die Pappstreifen vorher sortieren?
        - Wird das Angebot zufällig zusammengestellt?
        - Schrumpft der Markt bei weniger Leuten?
        - Was sollen die Teile mit den roten Toren?
        - Die Streifen haben verschieden braune Ränder, ist das wichtig?
        - Wir sind zu viert, brauchen wir die Türen?
        - Es sind Streifen übrig, ist das richtig?
        - Sieht der Markt jede Runde gleich aus?
        - Dunkel und hell abwechselnd oder nacheinander legen?
        - Wir sind zu dritt und haben sechs Leisten hingelegt, was kommt in den leeren Rest?
        - Ich habe alle Pappstreifen in einen Haufen gemischt, war das falsch?
        - Ich halte zwei gemischte Stapel in der Hand, mit welchem Braunton fange ich an?
        - Wir legen als Paar die Auslage, wie viele dunkle und wie viele helle brauchen wir?
        - Ein neuer Durchgang startet, dürfen wir das alte Warenangebot einfach liegen lassen?
        - In Vollbesetzung bleibt keine Lücke im Plan, wie viele Streifen liegen dann?
        - Zu zweit zählen wir nur 24 Kästchen zum Einkaufen, ist das schon alles?
        - Bei drei Leuten, teilen sich helle und dunkle Streifen trotzdem genau hälftig auf?
        - Es kommen doch immer alle zwölf Streifen auf den Plan, oder?
        - Pro Person legen wir doch nur einen einzigen Streifen aus, richtig?
      en:
        - How many strips do we use with three players?
        - How is the market laid out?
        - Are the dark and light strips shuffled together?
        - Which frame colour goes into the board first?
        - What do the red doors do?
        - There are only two of us and part of the market is empty, what goes there?
        - Do we reshuffle the market every round?
        - How big is the market grid with four?
        - How big is the shopping grid with two?
        - What are the strips with the shut shops for?
        - How many rows go down per person?
        - What covers the unused part of the market?
        - Must the cardboard strips be sorted beforehand?
        - Is the shop arranged at random?
        - Does the market shrink with fewer people?
        - What are the pieces with the red gates?
        - The strips have different brown edges, does that matter?
        - There are four of us, do we need the doors?
        - Some strips are left over, is that right?
        - Does the market look the same every round?
        - Do dark and light alternate or go one lot after the other?
        - Three of us have laid six slats, what goes in the bare remainder?
        - I shuffled all the cardboard strips into one heap, was that a mistake?
        - I'm holding two shuffled piles, which shade of brown do I lay first?
        - We're arranging the display as a couple, how many dark and how many pale?
        - A new round is beginning, can we just leave the old display as it is?
        - At full player count no gap remains, how many strips are down then?
        - With two we count only 24 squares to shop from, is that all?
        - With an odd number of players, are dark and light strips still split evenly?
        - All twelve strips always go on the board, right?
        - We lay out just a single strip per person, don't we?
    related: [buying-order, round-end]
    sources:
      summary: Marktstreifen auslegen
      trictrac-spielekritik: {de: Größe des Markts, en: market size}

  - id: buying-order
    title: {de: Reihenfolge beim Kaufen, en: Turn order when buying}
    text:
      de: |
        Gekauft wird im Uhrzeigersinn, beginnend beim Startspieler (Feld 0 der Startspielerleiste). Bist du
        dran, setzt du Münzen auf 1 noch freies Marktfeld oder passt. Die Reihenfolge bleibt die ganze Kaufphase
        (Phase 2) über gleich, auch wenn jemand mit Zylindern vorrückt.
      en: |
        Buying goes clockwise from the start player (space 0 of the start player track). On your turn, place
        coins on 1 market space that is still empty, or pass. The order stays the same for the whole buying
        phase (phase 2), even if someone moves ahead with top hats.
    words:
      de: Kaufreihenfolge, Kaufphase, Marktphase, Einkauf, Uhrzeigersinn, reihum kaufen, zuerst kaufen, zuerst
        setzen, besetztes Feld, unbesetzt, gleiches Feld, Zug im Markt, Phase 2, wer kauft zuerst,
        Einkaufsreihenfolge, verdrängen, überbieten, belegtes Marktfeld, liegt schon Geld, schon jemand drauf
      en: buying order, buying phase, market phase, shopping, clockwise, buys first, places first, occupied space,
        taken space, same space, market turn, phase 2, who shops first, shopping order, outbid, bump, next buyer,
        someone already there, spot taken
    questions:
      de:
        - Wer setzt als Erster Münzen auf den Markt?
        - In welcher Reihenfolge wird eingekauft?
        - Geht die Kaufphase im Uhrzeigersinn?
        - Darf ich auf ein Feld setzen, das schon besetzt ist?
        - Ändert sich die Reihenfolge noch während des Kaufens?
        - Ben hat mich mit Zylindern überholt, kauft er jetzt vor mir?
        - Wie viele Marktfelder darf ich pro Zug nehmen?
        - Wie läuft Phase 2 ab?
        - Wer darf als Erster einkaufen?
        - Ändert sich die Reihenfolge mitten im Einkauf?
        - Wer eröffnet den Einkaufsbummel?
        - Wer ist nach mir mit Geldlegen dran?
        - Können zwei Leute denselben Marktplatz belegen?
        - Kann ich jemanden von seinem Feld verdrängen?
        - Darf ich zwei Sachen direkt hintereinander kaufen?
        - Anna liegt schon auf dem Schiff, das ich will, darf ich mehr hinlegen?
        - Darf ich noch einmal auf mein eigenes Feld setzen?
        - Ich habe gerade Hüte genommen, bin ich jetzt früher dran?
        - Gebe ich mein ganzes Geld auf einmal aus oder geht es reihum?
        - Kann dieselbe Mine im Markt zweimal gekauft werden?
        - Geht es beim Shoppen links herum?
        - Die Auslage liegt bereit und alle greifen zum Geld, wer darf den ersten Taler legen?
        - Ich habe gerade die Mine genommen, darf ich das passende Boot sofort hinterherkaufen?
        - Meine rechte Nachbarin hat eben gesetzt, bin ich jetzt mit Einkaufen dran?
        - Ich bin durch drei Hüte an die Spitze gezogen, kaufe ich ab sofort zuerst?
        - Mein Wunschfeld wurde mir vor der Nase weggeschnappt, kann ich es mit mehr Geld übernehmen?
        - Auf dem einzigen Tierfeld liegt nur eine Münze, darf ich meine dazulegen?
        - Alle haben einmal gekauft und es ist noch Geld da, wer setzt als Nächster?
        - Ich bin Letzter in der Einkaufsrunde, darf ich zum Ausgleich zwei Felder belegen?
        - Beim Einkaufen ziehen doch alle gleichzeitig, wer schneller ist, gewinnt das Feld?
      en:
        - Who places coins in the market first?
        - What order do we buy in?
        - Does the market phase go clockwise?
        - May I go on a space that someone has already taken?
        - Can the order change while we are still buying?
        - Ben overtook me with hats, does he now shop before me?
        - How many market spaces can I claim per turn?
        - How does the buying phase work?
        - Who gets first pick in the market?
        - Does the order change halfway through shopping?
        - Who opens the shopping?
        - Whose go is it after I put my money down?
        - Can two people share one market spot?
        - Can I bump someone off their square?
        - May I buy two things back to back?
        - Anna's coins are on the boat I want, can I put down more?
        - May I go on my own square a second time?
        - I just took hats, is my go earlier now?
        - Do I spend all my money at once or do we go round?
        - Can the same mine in the market be bought twice?
        - Does shopping go round to the left?
        - The display is ready and everyone is reaching for cash, who lays the first coin?
        - I just took the mine, can I snap up the matching boat immediately?
        - The player on my right has just placed, is it my turn to shop?
        - Three hats just shot me into the lead, do I shop first from now on?
        - My square was snatched from under my nose, can I take it over with more money?
        - The only animal square holds just one coin, may I add mine to it?
        - Everybody has bought once and still has cash, who places next?
        - I'm last in the shopping rotation, may I claim two squares to compensate?
        - We all shop simultaneously and the fastest hand gets the spot, don't we?
    related: [coin-cost, passing, start-player]
    sources: {summary: Kaufen}

  - id: coin-cost
    title: {de: Was ein Marktfeld kostet, en: What a market space costs}
    text:
      de: |
        Ein Marktfeld kostet 1 Münze, plus 1 für jede Münze auf den waagrecht und senkrecht angrenzenden
        Feldern, egal von wem. Diagonale Nachbarn zählen nicht. Du darfst jedes freie Feld wählen und musst den
        Aufpreis zahlen. Der ganze Betrag bleibt dort liegen und verteuert die Nachbarfelder.

        Beispiel: Auf zwei Nachbarfeldern liegen 1 und 2 Münzen. Du zahlst 1 + 1 + 2 = 4.
      en: |
        A market space costs 1 coin, plus 1 for every coin on the spaces next to it horizontally or vertically,
        whoever placed it. Diagonals do not count. You may choose any empty space and must pay the surcharge.
        The whole payment stays there and makes the neighbouring spaces dearer.

        Example: two neighbouring spaces hold 1 and 2 coins. You pay 1 + 1 + 2 = 4.
    words:
      de: Marktfeld Kosten, Feldpreis, Marktpreis, Einsatz, Münzen setzen, Nachbarfeld, Nachbarmünze, benachbart,
        angrenzend, daneben, diagonal, schräg, waagrecht, senkrecht, Aufpreis, teurer, Münzstapel, Münzen daneben,
        wie viel hinlegen, über Eck, ringsum, umliegend, Mindesteinsatz, links und oben, rechts und unten
      en: space cost, market price, place coins, adjacent, adjacency, neighbour, neighbor, next to, beside,
        diagonal, orthogonal, horizontal, vertical, surcharge, extra coins, more expensive, coin stack, coins next
        door, how many to put down, neighbouring coins, corner, surrounding, nearby, bordering, left and above,
        right and below
    questions:
      de:
        - Wie viele Münzen muss ich für ein Marktfeld zahlen?
        - Zählen schräg angrenzende Felder mit?
        - Nebenan liegen zwei und drei Münzen, was kostet mich das Feld?
        - Zahle ich pro Nachbarfeld oder pro Münze darauf?
        - Bleiben alle bezahlten Münzen auf dem Feld liegen?
        - Was kostet ein Feld ohne Nachbarn?
        - Machen auch meine eigenen Münzen daneben den Einsatz teurer?
        - Darf ich mir jedes freie Feld im Markt aussuchen?
        - Was kostet ein Schiff oder eine Mine im Markt?
        - Rechts liegt eine Münze und darunter drei, was zahle ich?
        - Warum ist dieses Feld so teuer?
        - Zählen meine eigenen Münzen nebenan mit?
        - Wie berechne ich den Betrag für einen Platz?
        - Gilt über Eck auch als angrenzend?
        - Ringsum liegt schon Geld, wie viel muss ich drauflegen?
        - Reicht eine einzige Münze?
        - Kostet es mehr, direkt neben einem Gegner zu setzen?
        - Links liegen 2, oben 1 und schräg 4, was macht das?
        - Ich habe drei Münzen hingelegt, zahlt der Nachbar jetzt vier?
        - Geht der Aufpreis an die Bank oder an den Mitspieler?
        - Ist das 5er-Schiff teurer als das 2er?
        - Muss ich neben meinen eigenen Münzen anlegen?
        - Auf den Feldern steht kein Preis, woher weiß ich ihn?
        - Wie mache ich Ben das Feld teurer?
        - Über meinem Wunschkästchen liegt ein Dreierturm und links ein Taler, wie viel muss ich hinblättern?
        - Ich habe eben vier Münzen bezahlt, lege ich alle aufs Kästchen oder nur eine?
        - Ich möchte direkt neben meinen Einsatz von vorhin, bekomme ich da Rabatt?
        - Zwischen meinem Feld und dem nächsten Geldstapel ist eine Lücke, verteuert der mich trotzdem?
        - Nachdem ich gekauft habe, setzt jemand neben mich, muss ich dann nachzahlen?
        - Der Markt ist noch völlig leer, was kostet der allererste Kauf?
        - Auf allen vier Seiten liegen je zwei Münzen, zahle ich wirklich neun?
        - Geld liegt nur an den Ecken meines Kästchens, bleibt es beim Mindestpreis?
        - Es zählt doch nur der höchste Stapel nebenan und nicht die Summe, oder?
        - Ich darf den Aufpreis doch weglassen, wenn die Nachbarmünzen mir selbst gehören, richtig?
      en:
        - How many coins do I pay for a market space?
        - Do diagonal neighbours raise the cost?
        - There are two coins on the left and three above, what do I owe?
        - Is the surcharge per adjacent space or per coin?
        - Does the whole payment stay on the space?
        - What does a space with nothing around it cost?
        - Do my own coins next door make it more expensive too?
        - Can I pick any empty spot in the market?
        - How much is a ship or a mine in the market?
        - One coin lies to the right and three below, what do I pay?
        - Why is this spot so pricey?
        - Do my own coins next door count?
        - How do I work out the amount for a square?
        - Do spaces touching at a corner count?
        - The spot is surrounded by money, what do I owe?
        - Is a single coin enough?
        - Does going right beside an opponent cost more?
        - There are 2 on the left, 1 above and 4 at a slant, what does that make?
        - I put down three coins, does the neighbour now pay four?
        - Does the extra go to the bank or to the other player?
        - Is the 5 boat dearer than the 2 boat?
        - Must I place next to my own coins?
        - The squares show no price, how do I know it?
        - How do I make a square dearer for Ben?
        - I just paid four coins, do they all sit on the square or only one?
        - I want to go right beside my earlier stake, do I get a discount?
        - Someone placed next to me after I bought, do I have to pay the difference?
        - The market is still completely bare, what does the very first purchase cost?
        - Two coins lie on each of the four sides, do I really pay nine?
        - Money only touches my square at its corners, is it still the minimum price?
        - Only the tallest neighbouring pile counts rather than the sum, right?
        - I can waive the surcharge when the adjacent coins are my own, can't I?
    related: [market-rewards, buying-order, passing]
    sources:
      summary: Kaufen
      trictrac-monpetitcoin: {de: Münzen bleiben liegen, en: payment stays there}

  - id: market-rewards
    title: {de: Was ein Marktfeld bringt, en: What a market space gives you}
    text:
      de: |
        Du bekommst sofort, was dein Marktfeld zeigt:
        - Mine, Schürfrecht oder Schiff: Nimm 1 passendes Plättchen aus dem Vorrat und leg es vor dich.
        - Tier: Setz ein Tierplättchen deiner Wahl in deinen Park.
        - Entwicklung: Rücke auf der gezeigten Leiste 1 Feld weiter.
        - Zylinder, auch zusätzlich zu etwas anderem: Rücke auf der Startspielerleiste vor.

        Unbestätigt: Schürfrechte und Schiffe mit kleinem Wert bringen dich zugleich auf der Startspielerleiste vor.
      en: |
        You get whatever your market space shows, at once:
        - Mine, mining right or ship: take 1 matching tile from the supply and put it in front of you.
        - Animal: place an animal tile of your choice in your park.
        - Development: move 1 space along the track shown.
        - Top hats, which can come on top of something else: advance on the start player track.

        Unconfirmed: Low-value mining rights and ships also move you up the start player track.
    words:
      de: Gegenstand, Belohnung, Marktsymbole, abgebildet, Abbildung, Angebot, sofort nehmen, Mine kaufen, Schiff
        kaufen, Schürfrecht kaufen, Ausrüstung bekommen, Feldarten, Gegenwert, Mine bekommen, Schiff bekommen,
        Feldsymbole, Waren, erhältlich, Münze gelegt, dafür kriegen
      en: reward, item, market symbols, market icons, pictured, on offer, take immediately, buy a mine, buy a ship,
        buy a mining right, get equipment, space types, get a mine, get a ship, space icons, goods, for sale, wares
    questions:
      de:
        - Was bekomme ich für ein besetztes Marktfeld?
        - Was kann man auf dem Markt alles kaufen?
        - Nehme ich den Gegenstand sofort oder erst nach der Phase?
        - Wie komme ich an eine Mine?
        - Ich habe auf ein Schiff gesetzt, was passiert jetzt?
        - Woher bekomme ich ein Schürfrecht?
        - Was bedeuten die Bilder auf den Marktfeldern?
        - Das Feld zeigt zwei Dinge, kriege ich beide?
        - Was habe ich davon, dass ich dort Geld hinlege?
        - Woher kriege ich ein Boot?
        - Welche Waren sind im Angebot?
        - Wann wird mir das Gekaufte ausgehändigt?
        - Wie besorge ich mir eine Lizenz?
        - Darf ich mir aussuchen, welche Mine ich nehme?
        - Wohin lege ich den eben gekauften Frachter?
        - Auf dem Feld sind ein Boot und ein Hut, muss ich wählen?
        - Warum sollte jemand das kleine 2er-Schiff nehmen?
        - Meine Münze liegt, nehme ich mir jetzt das Plättchen?
        - Kommt die gekaufte Mine in meinen Park?
        - Kann ich im Markt direkt Edelsteine kaufen?
        - Das Feld zeigt eine rote Mine, darf ich eine blaue nehmen?
        - Mein Taler liegt auf dem Bild einer Urkunde, was nehme ich mir dafür?
        - Ich habe einen Dampfer mit Hut daneben erwischt, stehen mir Plättchen und Schritt zu?
        - Ich habe eben das grüne Bergwerk bezahlt, woher nehme ich das Teil dazu?
        - Ein Mitspieler meint, die Ware gibt es erst nach dem Einkaufen, hat er recht?
        - Ich sehe Boote, Verträge, Tiere und Hüte in der Auslage, was liefert welches Bild?
        - Ich musste fünf Münzen für das Schiffsfeld zahlen, bekomme ich dafür mehr als ein Plättchen?
        - Übrig ist nur die schwächste Lizenz, gibt es bei kleinen Werten ein Extra dazu?
        - Mein Feld zeigt ein 3er-Boot, darf ich stattdessen ein größeres aus dem Vorrat nehmen?
        - Die Zahl auf dem Marktfeld sagt doch, wie viele Schiffe ich bekomme, oder?
        - Gekaufte Ausrüstung bleibt doch bis zum Rundenende auf dem Markt liegen, richtig?
      en:
        - What do I get for claiming a market space?
        - What can be bought in the market?
        - Do I take the item straight away or after the phase?
        - How do I get hold of a mine?
        - I put my coin on a ship, what happens now?
        - Where do mining rights come from?
        - What do the pictures on the market spaces mean?
        - The space shows two things, do I get both?
        - What is in it for me when I put money on a spot?
        - Where do I get a boat from?
        - Which goods are for sale?
        - When is my purchase handed over?
        - How do I acquire a permit?
        - May I choose which mine I take?
        - Where do I put the boat I just bought?
        - The square has a boat and a hat, must I choose?
        - Why would anyone take the little 2 boat?
        - My coin is down, do I grab the tile now?
        - Does the mine I bought go in my park?
        - Can I buy gems directly in the market?
        - The square shows a red mine, may I take a blue one?
        - I landed a steamer with a hat beside it, am I owed both tile and step?
        - I just paid for the green pit, where do I fetch the actual piece from?
        - A friend says the merchandise only arrives after shopping ends, is he right?
        - I see boats, deeds, animals and hats on display, what does each picture deliver?
        - The ship square cost me five coins, do I get more than one tile for that?
        - My square shows a 3 boat, may I take a bigger one from the stock?
        - The number on the square is how many ships I receive, right?
        - Purchased gear stays lying in the market until the round ends, doesn't it?
    related: [top-hats, animals, development-tracks]
    sources:
      summary: Kaufen
      westpark: {de: kleine Werte, en: low values}

  - id: top-hats
    title: {de: Zylinder, en: Top hats}
    text:
      de: |
        Jeder Zylinder auf deinem Marktfeld bringt deinen Stein auf der Startspielerleiste 1 Feld weiter. Stehen
        dort schon Steine, kommt deiner obenauf. Ziehst du über Feld 9 hinaus, wirst du automatisch Startspieler.
        Was gilt, wenn das mehreren gelingt, ist nicht bekannt; sieh in der Anleitung nach.
      en: |
        Each top hat on your market space moves your marker 1 space along the start player track. If markers are
        already there, yours goes on top. Move past space 9 and you automatically become start player. What
        happens if several players do so is not known; see the rulebook.
    words:
      de: Zylinder, Hut, Hüte, Zylinderhut, Hutsymbol, Startspielerleiste vorrücken, vorziehen, obendrauf, stapeln,
        Feld 9, neun, Ende der Startspielerleiste, überholen, schwarze Hüte, Kopfbedeckung, über 9 hinaus
      en: top hat, hat, hats, hat symbol, cylinder, advance start player track, move up, on top, stack markers,
        space 9, nine, end of the start player track, overtake, black hats, headwear, past 9
    questions:
      de:
        - Was bringen mir die Zylinder?
        - Wofür steht der Hut auf dem Marktfeld?
        - Wie weit ziehe ich bei zwei Hüten?
        - Wie komme ich auf der Startspielerleiste nach vorn?
        - Auf dem Feld steht schon Annas Stein, kommt meiner drauf oder drunter?
        - Was passiert, wenn ich über die 9 hinausziehe?
        - Dürfen mehrere Steine auf demselben Feld der Startspielerleiste stehen?
        - Zwei von uns sind über Feld 9, was nun?
        - Was sollen die Hüte auf manchen Feldern?
        - Wozu dient die Kopfbedeckung?
        - Wie viele Schritte gibt ein Hut?
        - Ich lande auf einem Mitspieler, wohin mit meinem Stein?
        - Die Reihenfolgeleiste ist zu Ende, wohin ziehe ich?
        - Bin ich hinter der Neun sicher Erster?
        - Auf dem Feld sind drei Zylinder, gehe ich drei vor?
        - Kriege ich für den Hut ein Plättchen?
        - Überspringe ich besetzte Felder auf der Hutleiste?
        - Ich stehe auf 8 und bekomme drei Hüte
        - Ziehe ich für den Hut sofort oder später?
        - Darf ich mich auf Bens Stein draufsetzen?
        - Mein Kästchen zeigt zwei schwarze Melonen, welchen Stein bewege ich wie weit?
        - Ich habe vorhin einen Hut genommen und jetzt noch zwei, addieren sich die Schritte?
        - Auf dem Weg nach vorn steht ein Gegner, zählt sein Feld beim Hüteziehen mit?
        - Ich ziehe mit dem Zylinder auf den Platz einer Mitspielerin, wird sie zurückgeschubst?
        - Ich lande mit den Hüten genau auf der Neun, bin ich damit schon automatisch Startspieler?
        - Ich stehe ganz am Ende der Hutleiste und bekomme noch einen Zylinder, was passiert?
        - Mein Zielfeld auf der Hutleiste ist besetzt, verfällt mein Schritt dann?
        - Wer später auf ein Feld kommt, schiebt seinen Stein doch unter die anderen, oder?
        - Ein Hutfeld bringt doch immer nur einen Schritt, egal wie viele abgebildet sind?
      en:
        - What are top hats good for?
        - What does the hat icon mean?
        - How far do two hats move me?
        - How do I advance on the start player track?
        - I land on Anna's marker, does mine go above or below?
        - What if I move beyond space 9?
        - Can markers share a space on the turn order track?
        - Two of us ran off the end of the start player track, what now?
        - Why do some spaces have hats on them?
        - What is the headwear for?
        - How many steps is one hat worth?
        - My disc arrives where another already stands, what now?
        - The turn order track has ended, where do I move?
        - Am I guaranteed first once past nine?
        - The square has three top hats, do I go three forward?
        - Do I get a tile for the hat?
        - Do I skip occupied spaces on the hat track?
        - I am on 8 and get three hats
        - Do I move for a hat right now or later?
        - May I sit on top of Ben's marker?
        - My square shows two black bowlers, which piece do I move and how far?
        - I took one hat earlier and two more now, do the steps accumulate?
        - An opponent stands in my path, does his space count when I move for hats?
        - My top hat carries me onto another player's spot, is she knocked back?
        - My hats land me exactly on nine, am I automatically start player already?
        - I'm at the very end of the hat track and gain another, what happens?
        - My destination on the hat track is occupied, is my step wasted?
        - Whoever arrives later tucks their disc underneath the others, right?
        - A hat square is always just one step however many are pictured, isn't it?
    related: [start-player, diamond-awards]
    sources: {summary: "Kaufen, Zylinder-Hüte"}

  - id: animals
    title: {de: Tierplättchen nehmen und legen, en: Taking and placing animal tiles}
    text:
      de: |
        Für ein Tierfeld im Markt wählst du Teich, Wildpark oder Voliere und legst das Plättchen sofort auf ein
        freies hellgrünes Parkfeld. War es dein letztes und sind deine Pflichtfelder bebaut, endet das Spiel
        nach dieser Runde; weitere Tiere kommen dann auf dunkelgrüne Felder. Was gilt, wenn eine Tierart
        ausgeht, ist nicht bekannt.

        Unbestätigt: Auf Pflichtfelder dürfen keine Tiere.
      en: |
        For an animal space in the market, choose a pond, deer park or aviary and put it on an empty light green
        space of your park at once. If that was your last one and your mandatory spaces are built on, the game
        ends after this round; further animals then go on dark green spaces. What happens when a kind of animal
        runs out is not known.

        Unconfirmed: Animals may not go on mandatory spaces.
    words:
      de: Tierplättchen, Tier kaufen, Tier legen, Tierfeld, Tierart wählen, Teich, Wildpark, Voliere, Gehege, Vögel,
        Hirsch, Reh, Fische, Zoo, Tiersymbol, wohin mit dem Tier, Vogelhaus, Tiere ansiedeln, Viecher
      en: animal tile, buy an animal, place an animal, animal space, choose an animal, pond, deer park, aviary,
        enclosure, birds, deer, fish, zoo, animal icon, where animals go, bird house, wildlife, creature, species,
        pets
    questions:
      de:
        - Wie bekomme ich Tiere?
        - Darf ich mir die Tierart aussuchen?
        - Wohin lege ich ein gekauftes Tierplättchen?
        - Welche Tiere gibt es?
        - Kommt der Teich sofort in den Park oder erst beim Bauen?
        - Kann ein Tier auf dem letzten freien Feld das Spielende auslösen?
        - Ich kaufe noch eine Voliere und habe kein helles Feld mehr, wohin damit?
        - Die Wildparks sind alle, was nun?
        - Wohin stelle ich das Viech, das ich eben gekauft habe?
        - Muss ich für ein Gehege noch Edelsteine zahlen?
        - Darf ich ein Tier aufheben und später einsetzen?
        - Wie siedle ich Vögel oder Rehe an?
        - Belegt ein See einen Bauplatz?
        - Darf ich dieselbe Tierart noch einmal nehmen?
        - Ich brauche noch die Vögel, darf ich die einfach wählen?
        - Darf das Reh auf ein Feld mit aufgedrucktem Gebäude?
        - Kann ich Tiere in der Bauphase mit Steinen kaufen?
        - Was ist das Plättchen mit dem Wasser?
        - Ich habe aufs Tierfeld gesetzt, und jetzt?
        - Nehmen Tiere im Garten Platz weg?
        - Es gibt keine Teiche mehr
        - Ich habe im Markt das Tiersymbol bezahlt, welche drei Gehege stehen zur Wahl?
        - Ich halte den Vogelkäfig in der Hand, auf welche Wiese darf ich ihn setzen?
        - Ich will den Fischweiher erst später unterbringen, darf er neben meinem Brett warten?
        - Mein Nachbar hat gerade die Hirsche genommen, darf ich dieselbe Art wählen?
        - Ich kaufe in dieser Marktphase schon mein zweites Tier, kommt auch das sofort in den Garten?
        - Mein Reh hat eben die letzte helle Wiese belegt, wohin kommt ein weiteres Tier?
        - Frei sind nur noch die vorgedruckten Bauplätze, darf der Teich dort hinein?
        - Ich brauche eine Voliere, aber der Stapel ist leer, ist das irgendwo geregelt?
        - Welches Tier ich bekomme, wird doch blind gezogen, oder?
        - Tiere leben doch außerhalb des Parks und brauchen kein eigenes Feld, richtig?
      en:
        - How do I get animals?
        - Can I choose which animal I take?
        - Where does an animal tile go?
        - What kinds of animal are there?
        - Is the pond placed right away or in the building phase?
        - Can an animal on my last space trigger the end?
        - I bought another aviary but have no light space left, where do I put it?
        - The deer parks are all gone, what now?
        - Where do I stick the critter I have just bought?
        - Do I also pay gems for an enclosure?
        - Can I hold an animal back and place it later?
        - How do I bring birds or deer into my garden?
        - Does a lake take up a plot?
        - May I pick the same species again?
        - I still need the birds, can I just pick those?
        - Can the deer go on a space with a printed building?
        - Can I buy animals with stones in the building phase?
        - What is the tile with the water?
        - I put my coin on the animal square, now what?
        - Do animals use up room in my garden?
        - There are no ponds left
        - I paid for the animal symbol in the market, which three habitats can I pick from?
        - I'm holding the birdcage, which patch of lawn may I set it on?
        - I'd rather house the fish pool later, can it wait beside my mat?
        - My neighbour just took the stags, may I choose the same species?
        - I'm buying my second animal this market, does that also enter my garden immediately?
        - My deer just covered the last pale lawn, where would one more animal go?
        - Only the preprinted plots are vacant, may the duck pond go on one?
        - I need an aviary but that pile is empty, is this covered anywhere?
        - Which animal I receive is drawn blind, right?
        - Animals live outside the park and need no plot of their own, do they?
    related: [animal-scoring, full-park, mandatory-spaces]
    sources:
      summary: "Kaufen, Tierplättchen"
      kinako: {de: Pflichtfelder, en: mandatory spaces}

  - id: development-tracks
    lacks_values: yes
    title: {de: Die drei Entwicklungsleisten, en: The three development tracks}
    text:
      de: |
        Ein Entwicklungsfeld im Markt schiebt deinen Marker auf der gezeigten Leiste 1 Feld nach unten.
        - Baum: legt fest, wie viele Siegpunkte jeder Wald in deinem Park zählt (2 bis 6).
        - Technik: Weiter unten gibt es mehr oder bessere Bonus-Edelsteine, wenn du Sätze eintauschst.
        - Geld: Du erhältst sofort 1 Münze. Für die nächste Runde wird dein Geld auf den neuen Wert aufgefüllt
          (10 bis 14).

        Die Werte der einzelnen Felder sind hier nicht erfasst; lies sie auf den Leisten neben deinem Marker ab.
      en: |
        A development space in the market moves your marker 1 space down the track shown.
        - Tree: sets how many victory points each forest in your park is worth (2 to 6).
        - Technology: further down, you get more or better bonus gems when you trade in sets.
        - Money: take 1 coin at once. For the next round, your coins are topped up to the new value (10 to 14).

        The values of the individual spaces are not recorded here; read them off the tracks, beside your marker.
    words:
      de: Entwicklungsleiste, Entwicklungsmarker, Entwicklung, Baumleiste, Waldleiste, Geldleiste, Technikleiste,
        Baummarker, Geldmarker, Fortschritt, Upgrade, verbessern, aufwerten, Stufe, nach unten, Waldwert, Einkommen
        erhöhen, Leistenwerte, drei Leisten, Schieber, Skalen auf meinem Plan, aufsteigen, Ausbau, Baumsymbol,
        Geldsymbol, mehr Münzen, mehr als 10
      en: development track, development marker, tree track, forest track, money track, income track, technology
        track, progress, upgrade, improve, level, move down, forest value, raise income, track values, immediate
        coin, three tracks, sliders, scales on my board, level up, tree icon, money icon, trees score more, better
        forests
    questions:
      de:
        - Was bringen die drei Entwicklungsleisten?
        - Wie weit und in welche Richtung rückt der Entwicklungsmarker?
        - Wozu ist die Leiste mit dem Baum gut?
        - Wie mache ich meine Wälder wertvoller?
        - Kriege ich sofort eine Münze, wenn mein Geldmarker vorrückt?
        - Wie kann ich mein Einkommen steigern?
        - Wie verbessere ich meine Technik?
        - Welche Werte stehen auf den Feldern der Leisten?
        - Wie viele Stufen hat eine Entwicklungsleiste?
        - Wozu sind die drei Skalen neben meinem Park gut?
        - Wie kriege ich dauerhaft mehr Einkommen?
        - Wie steige ich eine Stufe auf?
        - Bleibt mein Fortschritt über die Runden erhalten?
        - Was passiert, wenn ich auf das Baumsymbol setze?
        - Was bewirkt das Geldsymbol im Markt?
        - Schiebe ich den Anzeiger hoch oder runter?
        - Ich habe das Bäumchen im Markt genommen, kriege ich einen Wald?
        - Werden auch meine schon gepflanzten Bäume mehr wert?
        - Darf ich die Extramünze noch in dieser Runde ausgeben?
        - Darf ich mir aussuchen, welchen Anzeiger ich schiebe?
        - Ben hat zwölf Münzen und ich nur zehn, wie hat er das gemacht?
        - Was sind die drei Spalten auf meinem Tableau?
        - Ich habe im Markt den Geldsack erwischt, was bekomme ich sofort und was später?
        - Mein Taler liegt auf dem Zahnrad, welchen Schieber bewege ich wohin?
        - Ich will voll auf Wälder setzen, wie weit lässt sich ihr Wert hochtreiben?
        - Ich habe vier Münzen für ein Fortschrittsfeld bezahlt, rücke ich dafür mehrere Stufen?
        - Ich hätte lieber Technik, mein Feld zeigt aber den Baum, darf ich tauschen?
        - Mit der letzten Münze kaufe ich den Geldfortschritt, bekomme ich direkt wieder eine?
        - Ich habe die Baumskala nie verbessert, bei welchem Waldwert steht sie dann?
        - Wie viel Einkommen ist drin, wenn ich die Geldspalte bis zum Anschlag ausbaue?
        - Ein Entwicklungsfeld schiebt doch alle drei Anzeiger gleichzeitig weiter, oder?
        - Auf den Skalen ist doch oben besser und ich arbeite mich hinauf, richtig?
      en:
        - What do the three development tracks do?
        - How far and which way does a development marker move?
        - What is the tree track for?
        - How do I make my forests more valuable?
        - Do I get a coin right away for advancing on the money track?
        - How can I increase my income?
        - How do I upgrade my technology?
        - What are the values on each step of the tracks?
        - How many levels does a track have?
        - What are the three scales beside my park for?
        - How do I raise my income for good?
        - How do I level up?
        - Is my progress permanent?
        - What happens when I take the tree icon?
        - What does the money symbol in the market do?
        - Do I slide the indicator up or down?
        - I took the little tree in the market, do I get a forest?
        - Do the trees I already planted go up in value too?
        - May I spend the extra coin this same round?
        - Can I choose which slider I move?
        - Ben has twelve coins and I only ten, how did he do that?
        - What are the three columns on my player board?
        - I grabbed the money bag in the market, what do I get now and what later?
        - My coin is on the gear wheel, which slider moves and in what direction?
        - I'm going all in on woodland, how high can I push its worth?
        - I paid four coins for an upgrade square, do I advance several levels?
        - I'd prefer technology but my square shows the tree, may I swap?
        - My last coin buys the money upgrade, do I get one straight back?
        - I never improved the tree scale, what forest value does it sit at?
        - How much income is possible if I max out the money column?
        - A development square pushes all three sliders along at once, right?
        - The top of each scale is best and I climb upwards, don't I?
    related: [technology-bonus, refill-coins, final-scoring]
    sources: {summary: "Kaufen, Entwicklungs-Marker; Rundenende; Spielende und Wertung"}

  - id: passing
    title: {de: Passen beim Kaufen, en: Passing in the market}
    text:
      de: |
        Wenn du keine Münzen mehr setzen kannst oder willst, passt du. Damit ist das Kaufen für dich in dieser
        Runde vorbei; wieder einsteigen geht nicht. Die anderen machen weiter, und die Kaufphase endet erst, wenn
        alle gepasst haben. Übrige Münzen können dir danach einen Diamanten bringen.
      en: |
        When you cannot or do not want to place any more coins, you pass. That ends your buying for this round; you
        cannot come back in. The others carry on, and the buying phase ends only when everyone has passed. Coins
        you have left can then earn you a diamond.
    words:
      de: passen, gepasst, aussteigen, aussetzen, aufhören, wieder einsteigen, Kauf beenden, Ende der Kaufphase,
        pleite, kein Geld mehr, Kaufzwang, freiwillig, verzichten, raus sein, abwarten, blank, nichts kaufen, zu
        teuer, nicht leisten, Geld reicht nicht,
        alles zu teuer, kein Feld bezahlbar, Münzen reichen nicht
      en: pass, passed, drop out, skip a turn, stop buying, rejoin, come back in, buying ends, broke, out of coins,
        cannot afford, forced to buy, sit out, skip a go, quit, opt out, buy nothing, re-enter, too expensive,
        every space too dear, costs too much, cannot afford any space
    questions:
      de:
        - Darf ich nach dem Passen noch einmal kaufen?
        - Muss ich alle Münzen ausgeben?
        - Wann ist die Kaufphase vorbei?
        - Ich kann mir kein Marktfeld mehr leisten, was jetzt?
        - Kann ich im Markt einen Zug aussetzen und später weitermachen?
        - Alle anderen sind ausgestiegen, darf ich allein weiterkaufen?
        - Darf ich passen, obwohl ich noch Geld habe?
        - Wie funktioniert das Passen?
        - Kann ich einmal aussetzen und danach weiterkaufen?
        - Ich will nichts mehr kaufen, darf ich Schluss machen?
        - Mein Geldbeutel ist leer, bin ich raus?
        - Ist das Aussteigen im Markt endgültig?
        - Ich habe es mir anders überlegt, darf ich wieder mitkaufen?
        - Wie lange geht das Einkaufen weiter?
        - Ich habe noch 2 Münzen, aber alles kostet mehr
        - Ich habe gepasst und sehe jetzt ein billiges Feld
        - Ben ist raus, ist der Markt für alle zu?
        - Nur ich habe noch Geld, darf ich mehrmals hintereinander setzen?
        - Darf ich gleich im ersten Zug aussteigen?
        - Ich will mein Geld behalten, muss ich trotzdem setzen?
        - Ich habe eben gesagt, ich bin fertig, jetzt lockt doch ein Boot, darf ich zurück?
        - Ich will erst abwarten, was die anderen kaufen, kann ich einmal schieben?
        - Zwei sind schon ausgestiegen, shoppen wir übrigen beiden einfach weiter?
        - In der Auslage reizt mich nichts mehr, wie beende ich meinen Einkauf?
        - Ich möchte meine drei Taler zurückhalten, darf ich trotz bezahlbarer Felder aufhören?
        - Ich habe noch einen Taler und das billigste Kästchen kostet zwei, muss ich aussteigen?
        - Ich bin als Letzter übrig, darf ich in Ruhe weiterkaufen, bis ich blank bin?
        - Alle haben aufgehört, obwohl noch viele Felder frei sind, ist der Markt damit geschlossen?
        - Sobald der Erste aussteigt, hat doch jeder nur noch einen Kauf, oder?
        - Passen im Markt gilt doch nur für diesen einen Zug, richtig?
      en:
        - Can I buy again once I have passed?
        - Do I have to spend all my coins?
        - When is the buying phase over?
        - I cannot afford any market space, what now?
        - May I skip one turn in the market and rejoin later?
        - Everyone else has dropped out, can I keep shopping alone?
        - May I pass with money still in hand?
        - How does passing work?
        - Can I skip one go and carry on shopping afterwards?
        - I want nothing else, may I quit shopping?
        - My purse is empty, am I out?
        - Is dropping out of the market final?
        - I changed my mind, can I jump back in?
        - How long does the shopping go on?
        - I have 2 coins left but everything costs more
        - I passed and now spot a cheap square
        - Ben is out, is the market shut for everyone?
        - Only I have money left, can I place several times running?
        - May I drop out on my very first go?
        - I want to hang on to my money, must I still place?
        - I just said I was done but now a boat tempts me, can I return?
        - Two have already bowed out, do the remaining two of us simply keep shopping?
        - Nothing on display appeals any more, how do I end my shopping trip?
        - I want to hold back three coins, may I stop although squares are affordable?
        - I have one coin and the cheapest square costs two, must I fold?
        - I'm the last one standing, may I keep buying until I'm skint?
        - Everyone has stopped although many squares are vacant, is the market closed now?
        - Once the first person drops out, everyone gets only one more purchase, right?
        - A pass in the market only lasts for that one turn, doesn't it?
    related: [diamond-awards, buying-order, building-order]
    sources: {summary: Kaufen; Diamanten vergeben}

  - id: open-information
    title: {de: Besitz liegt offen, en: Holdings are open to view}
    text:
      de: |
        Dein Besitz ist nicht geheim: Was du bekommst, musst du für alle sichtbar vor dich legen, also etwa Minen,
        Schürfrechte, Schiffe, Münzen und Edelsteine.
      en: |
        Your holdings are not secret: whatever you receive must lie in front of you where everyone can see it, for
        example mines, mining rights, ships, coins and gems.
    words:
      de: offen, verdeckt, geheim, geheim halten, verstecken, verbergen, sichtbar, einsehbar, öffentlich, zeigen,
        Sichtschirm, nachzählen, Auskunft, hinter der Hand, verheimlichen, einsehen, Besitz, sagen, verraten, Geld
        nennen
      en: open information, hidden, secret, hide, conceal, visible, public, private, face up, face down, show,
        screen, reveal, keep secret, out of sight, disclose, belongings, in plain view, tell, fist, coins in hand
    questions:
      de:
        - Darf ich meine Edelsteine verstecken?
        - Ist mein Geld geheim?
        - Liegen die Plättchen offen oder verdeckt?
        - Muss ich zeigen, was ich gekauft habe?
        - Darf ich sehen, wie viele Münzen die anderen noch haben?
        - Ben hält seine Sachen in der Hand, ist das erlaubt?
        - Gibt es verdeckte Informationen?
        - Muss ich verraten, was ich besitze?
        - Dürfen die anderen sehen, was ich habe?
        - Darf ich fragen, wie reich jemand ist?
        - Kann ich meinen Kram in die Tasche stecken?
        - Muss mein Vermögen auf dem Tisch liegen?
        - Darf ich bei den Gegnern gucken?
        - Darf ich meine Schiffe zudecken?
        - Anna will nicht sagen, wie viele Münzen sie noch hat
        - Darf ich mein Restgeld in der Faust halten?
        - Darf ich Bens Klunker zählen, bevor ich baue?
        - Darf ich meine Lizenzen umgedreht hinlegen?
        - Gibt es einen Sichtschutz?
        - Darf ich beim Geld bluffen?
        - Mein Gegenüber schiebt seine Taler unter das Gartenbrett, muss er sie herausrücken?
        - Ich überlege zu passen, darf ich vorher das Restgeld der anderen nachzählen?
        - Ich möchte meine Rubine als Überraschung im Beutel lassen, ist das erlaubt?
        - Eine Mitspielerin stapelt ihre Boote so, dass man die Zahlen nicht sieht, darf sie das?
        - Ich habe eben eine Lizenz gekauft, muss sie für alle erkennbar auf dem Tisch liegen?
        - Ich habe nur noch eine einzige Münze, muss selbst die sichtbar bleiben?
        - Darf ich wenigstens in der letzten Runde meine Klunker mit der Hand abschirmen?
        - Ich bin schon ausgestiegen, dürfen die anderen trotzdem noch in meine Kasse schauen?
        - Nur die Plättchen sind öffentlich, Geld ist doch Privatsache, oder?
        - Man muss sich doch merken, was die Gegner haben, Spicken ist verboten, richtig?
      en:
        - May I hide my gems?
        - Is money kept secret?
        - Are my tiles face up or face down?
        - Must I show what I have bought?
        - Can I look at how many coins the others have left?
        - Ben keeps his stuff in his hand, is that allowed?
        - Is any information private?
        - Do I have to tell people what I own?
        - Are the others entitled to see what I have got?
        - May I ask how rich someone is?
        - Can I put my stuff in my pocket?
        - Must my belongings stay on the table?
        - Can I check what my opponents hold?
        - May I cover up my ships?
        - Anna won't say how many coins she has left
        - Can I keep my remaining cash in my fist?
        - May I count Ben's jewels before I build?
        - May I lay my permits upside down?
        - Do we play behind screens?
        - Can I bluff about my money?
        - The player opposite tucks his coins under his mat, must he bring them out?
        - I'm thinking of passing, may I first count everyone else's remaining cash?
        - I'd like to leave my rubies in a pouch as a surprise, is that allowed?
        - Someone piles her boats so the numbers can't be seen, may she?
        - I just bought a permit, must it lie where the whole table can read it?
        - I'm down to a single coin, does even that have to stay on display?
        - Only tiles are public and cash is my own business, right?
        - You have to memorise what opponents own because peeking is forbidden, don't you?
    related: [market-rewards, diamond-awards]
    sources: {summary: Kaufen}

  - id: diamond-awards
    section: {de: Diamanten und Edelsteine, en: Diamonds and gems}
    title: {de: Diamanten vergeben, en: Awarding diamonds}
    text:
      de: |
        Sobald beim Kaufen alle gepasst haben, bekommt je 1 Diamanten,
        - wer die meisten Münzen übrig hat
        - wer auf der Startspielerleiste führt

        Bei Gleichstand bekommt in beiden Fällen jeder Beteiligte einen. Diamanten sind die durchsichtigen
        Edelsteine und gelten als Joker für jede Farbe.
      en: |
        Once everyone has passed in the market, 1 diamond each goes to:
        - whoever has the most coins left
        - whoever leads on the start player track

        If either is tied, every tied player gets one. Diamonds are the clear gems and are wild: they count as
        any colour.
    words:
      de: Diamant, Diamanten verteilen, Diamantenvergabe, Joker, durchsichtig, transparent, weißer Stein, klar,
        meiste Münzen, meistes Geld, Restgeld, sparen, Führender, Gleichstand Münzen, Phase 3, meistes Geld übrig,
        sparsam, durchsichtige Steine, farblos, Reichster, nicht ausgegeben, Glasstein, klarer Stein
      en: diamond, diamond award, wild, wildcard, joker, clear gem, transparent, white gem, most coins, most money,
        unspent coins, saving, richest, leader, tied for coins, phase 3, most money left, thrifty, clear stones,
        colourless, see-through, wealthiest, glass stone, clear one
    questions:
      de:
        - Wer bekommt die Diamanten?
        - Was bringt es, am meisten Geld übrig zu haben?
        - Wir haben gleich viele Münzen übrig, wer kriegt den Diamanten?
        - Bekommt der Führende auf der Startspielerleiste etwas?
        - Zwei stehen vorn auf demselben Feld, erhalten beide einen Diamanten?
        - Kann ich einen Diamanten als beliebige Farbe einsetzen?
        - Wann und wie viele Joker werden verteilt?
        - Wird belohnt, wer am wenigsten ausgibt?
        - Zwei haben gleich viele Münzen übrig, gibt es zwei Diamanten?
        - Wofür sind die farblosen Steine?
        - Kriegt etwas, wer die meisten Hüte gesammelt hat?
        - Kann ich beide Diamanten zugleich abräumen?
        - Mir fehlt Rot, geht stattdessen ein Joker?
        - Was bekommt der Reichste nach dem Einkaufen?
        - Alle haben null Münzen übrig, wer kriegt den Diamanten?
        - Ich habe zwei Münzen gespart und die anderen eine, gibt das was?
        - Muss ich mein Restgeld für den Diamanten abgeben?
        - Mir fehlt ein grüner Stein zum Bauen, geht der durchsichtige?
        - Mein Stein liegt vorne unter Annas, kriege ich auch einen Diamanten?
        - Wie komme ich an die glasklaren Steine?
        - Bekommt der Zweitreichste auch etwas?
        - Der Markt ist zu und wir haben drei, eins und null Taler übrig, wer wird belohnt?
        - Ich war am sparsamsten und führe bei den Hüten, stehen mir zwei Brillanten zu?
        - Mein Bauwerk verlangt Blau und ich habe nur Glitzersteine ohne Farbe, gehen die?
        - Ich liege fünf Münzen vor allen anderen, bekomme ich dafür mehr als einen Joker?
        - Ich habe gerade als Erster gepasst, bekomme ich den Sparer-Diamanten sofort oder erst später?
        - Drei von uns haben genau zwei Taler behalten, bekommt jeder einen Brillanten?
        - Unsere Pöppel stehen vorn übereinander, geht der untere beim Diamanten leer aus?
        - Niemand hat diese Runde einen Hut gekauft, wird der Diamant für die Führung trotzdem vergeben?
        - Bei gleich viel Restgeld bekommt doch keiner den Diamanten, oder?
        - Den Joker kriegt doch, wer im Markt am meisten ausgegeben hat, richtig?
      en:
        - Who receives the diamonds?
        - What are the clear stones for?
        - Is there a reward for having the most money left?
        - We have the same number of coins left, who gets the diamond?
        - Does the leader of the start player track get anything?
        - Two markers share the lead, do both get a diamond?
        - Can a diamond stand in for any colour?
        - When are the wild gems handed out, and how many?
        - Is whoever spends least rewarded?
        - Two of us kept the same amount, are there two diamonds?
        - How do I earn a colourless stone?
        - Is there a prize for collecting the most hats?
        - Can one person win both diamonds?
        - I lack red, can I use a wild instead?
        - What does the wealthiest player get after shopping?
        - Everyone has zero coins left, who gets the diamond?
        - I saved two coins and the others one, does that earn anything?
        - Do I hand in my spare cash for the diamond?
        - I am a green stone short for building, will the see-through one do?
        - My marker is in front but under Anna's, do I get a diamond too?
        - How do I get the glassy ones?
        - Does the second richest get anything?
        - The market has closed and we have three, one and zero coins left, who is rewarded?
        - I was the most frugal and lead on hats, am I owed two sparklers?
        - My building needs blue and I only have uncoloured crystals, will they work?
        - I'm five coins ahead of everybody else, does that earn more than one wild?
        - I just passed first, do I get the saver's diamond now or only later?
        - Three of us kept exactly two coins each, does everyone get a sparkler?
        - Our pawns are stacked in the lead, does the bottom one miss out on the diamond?
        - Nobody bought a hat this round, is the leader's diamond still handed out?
        - When leftover cash is tied, nobody gets the diamond, right?
        - The wild goes to whoever spent the most in the market, doesn't it?
    related: [start-player, top-hats, passing]
    sources:
      summary: Diamanten vergeben
      bordspeler-jamtan: {de: je 1 Diamant, en: 1 diamond each}

  - id: start-player
    title: {de: Neuer Startspieler und neue Reihenfolge, en: New start player and turn order}
    text:
      de: |
        Startspieler wird, wer nach der Diamantenvergabe auf der Startspielerleiste führt. Teilen sich mehrere
        das vorderste Feld, zählt der oberste Stein. Der Wechsel gilt sofort: Schon in dieser Runde erwerbt ihr
        Edelsteine und baut in der Reihenfolge der Leiste, vom höchsten Feld zum niedrigsten. Erst die nächste
        Runde beginnt wieder im Uhrzeigersinn.
      en: |
        Whoever leads on the start player track after the diamonds are awarded becomes start player. If several
        share the lead, the marker on top counts. The change applies at once: in this same round you gain gems
        and build in track order, from the highest space to the lowest. Play goes clockwise again only when the
        next round begins.
    words:
      de: Startspieler, Startspielerwechsel, neuer Startspieler, Startspielerleiste, Spielerreihenfolge,
        Zugreihenfolge, Reihenfolge ändert sich, anfangen, oberster Stein, vorne, gleichauf, absteigend, wer fängt
        an, Gleichstand auf der Startspielerleiste, oben liegender Stein, Vorrang, wer beginnt, übereinander, nach
        dem Markt, Letzter sein
      en: start player, starting player, first player, new start player, turn order, player order, order changes,
        goes first, topmost marker, furthest ahead, level on the track, descending, initiative, who goes first, tie
        on the start player track, stacked markers, priority, who begins, lead off, being last, last in order
    questions:
      de:
        - Wie wird der neue Startspieler bestimmt?
        - Wann wechselt der Startspieler?
        - Wir stehen beide ganz vorn auf demselben Feld, wer fängt an?
        - Zählt der obere oder der untere Stein?
        - Welche Reihenfolge gilt nach der Diamantenvergabe?
        - Ändert sich die Zugreihenfolge mitten in der Runde?
        - Geht es nach dem Kaufen im Uhrzeigersinn weiter oder nach der Leiste?
        - Gleichstand auf der Startspielerleiste
        - Wie schaffe ich es, als Erster dranzukommen?
        - Unsere Steine liegen übereinander, wer ist vorn?
        - Wandert das Anfangen einfach nach links weiter?
        - Wer eröffnet den nächsten Durchgang?
        - Gleich viele Hüte, wer hat Vorrang?
        - Ab wann darf der Führende zuerst?
        - Wer kommt als Zweiter, wer als Letzter dran?
        - Ich habe die meisten Hüte, fange ich sofort an oder erst nächste Runde?
        - Ben kam nach mir auf dasselbe Feld, ist er vor mir dran?
        - Keiner hat einen Hut genommen, wer beginnt?
        - Wozu ist die Leiste von 0 bis 9?
        - Ich war Startspieler und wurde überholt, was ändert sich?
        - Gilt nach dem Markt noch die Sitzordnung?
        - Nach dem Einkauf stehen wir auf 6, 4 und 1, in welcher Folge geht es weiter?
        - Ich habe den Markt eröffnet, liege bei den Hüten aber hinten, bleibe ich Erster?
        - Die Brillanten sind verteilt und ich führe, muss ich auf meinen Vortritt noch warten?
        - Ich sitze links vom neuen Anführer, stehe auf der Leiste aber hinten, wann komme ich dran?
        - Drei Scheiben stapeln sich auf dem vordersten Feld, welche davon gibt den Ton an?
        - Ich führe schon wieder auf der Hutleiste, darf ich zweimal nacheinander Startspieler sein?
        - Ich liege nur ein Feld vorn, reicht das, um den Startspieler abzulösen?
        - Startspieler wird doch, wer das meiste Geld übrig hat, oder?
        - Bei Gleichstand vorn beginnt doch, wer zuerst auf dem Feld war, richtig?
      en:
        - How is the new start player decided?
        - When does the first player change?
        - We are both in front on the same space, who starts?
        - Does the top or the bottom marker go first?
        - What is the turn order after the diamonds?
        - Does player order change in the middle of a round?
        - After buying, do we carry on clockwise or follow the track?
        - Tie on the start player track
        - How do I get to go first?
        - Our markers are stacked, who is ahead?
        - Does going first simply rotate to the left?
        - Who leads off the next round?
        - Equal on hats, who has priority?
        - From when does the leader act first?
        - Who goes second and who goes last?
        - I have the most hats, do I lead now or only next round?
        - Ben reached the same space after me, does he go before me?
        - Nobody took a hat, who begins?
        - What is the track from 0 to 9 for?
        - I was first player and got overtaken, what changes?
        - Does seating order still apply after the market?
        - After shopping we stand on 6, 4 and 1, in what sequence do we continue?
        - I climbed onto the front stack last, does that make me the leader?
        - I opened the market but trail on hats, do I remain first?
        - The diamonds are handed out and I'm ahead, must I wait to take the lead role?
        - I sit left of the new leader but trail on the track, when do I act?
        - Three discs are piled on the foremost space, which of them takes precedence?
        - I lead the hat track yet again, can I be first player twice running?
        - I'm only one space ahead, is that enough to dethrone the start player?
        - Whoever has the most cash left becomes start player, right?
        - With a tie in front, whoever reached the space earliest begins, don't they?
    related: [top-hats, diamond-awards, round-end]
    sources: {summary: Diamanten vergeben; Rundenende}

  - id: gem-sets
    title: {de: "Edelsteine für Mine, Schürfrecht, Schiff", en: "Gems for a mine, mining right and ship"}
    text:
      de: |
        Für jeden Satz aus 1 Mine, 1 Schürfrecht und 1 Schiff bekommst du Edelsteine in der Farbe der Mine. Das
        Schürfrecht begrenzt den Abbau, das Schiff den Transport (Werte 2 bis 5); es gilt die kleinere Zahl.
        Schürfrecht 5 und Schiff 2 ergeben also 2 Steine, ohne Technikbonus. Alle drei Plättchen gehen zurück in
        den Vorrat. Du darfst mehrere Sätze eintauschen.

        Der Startspieler beginnt, dann geht es nach der Startspielerleiste von vorn nach hinten.
      en: |
        Each set of 1 mine, 1 mining right and 1 ship gives you gems in the colour of the mine. The right limits
        what you dig and the ship what you carry (values 2 to 5); the lower number counts. So right 5 and ship 2
        give 2 gems, before any technology bonus. All three tiles go back to the supply. You may trade in
        several sets.

        The start player goes first, then follow the start player track from highest to lowest.
    words:
      de: Edelsteine erwerben, Satz, Set, eintauschen, einlösen, Mine, Schürfrecht, Schiff, abbauen, fördern,
        schürfen, Ertrag, Ausbeute, transportieren, Ladung, Kapazität, kleinere Zahl, niedrigerer Wert,
        Edelsteinfarbe, Phase 4, Set einlösen, nach dem Einlösen, Plättchen abgeben, verschiffen, Laderaum,
        wiederverwenden, Rubine, Saphire, Smaragde, Topase
      en: gain gems, set, trade in, cash in, exchange, mine, mining right, ship, dig, mining, yield, production,
        transport, cargo, capacity, lower number, minimum, gem colour, phase 4, cash in a set, after cashing in,
        hand the tiles back, redeem, haul, smaller number, reuse, rubies, sapphires, emeralds, topaz
    questions:
      de:
        - Wie komme ich an Edelsteine?
        - Was gehört zu einem vollständigen Satz?
        - Ich habe Schürfrecht 4 und Schiff 3, wie viele Steine kriege ich?
        - Wovon hängt die Farbe der Edelsteine ab?
        - Was bedeutet die Zahl auf dem Schiff?
        - Wozu brauche ich ein Schürfrecht?
        - Muss ich die Mine nach dem Eintauschen abgeben?
        - Bekomme ich auch ohne Schiff Edelsteine?
        - Wer löst seine Sätze zuerst ein?
        - Darf ich zwei Sets in einer Runde eintauschen?
        - Schiff und Lizenz zeigen verschiedene Zahlen, welche gilt?
        - Sind die drei Plättchen nach dem Eintauschen weg?
        - Mein Boot ist zu klein, verfällt der Überschuss?
        - Werden die beiden Zahlen addiert?
        - Was brauche ich alles, um Rubine zu gewinnen?
        - Kann ein Frachter zwei Gruben bedienen?
        - Liefert mein Bergwerk jede Runde wieder?
        - Ich habe Mine und Boot, aber keine Lizenz, kriege ich Steine?
        - Zwei kleine Schiffe für eine Mine, darf ich die zusammenlegen?
        - Blaue Mine, 5er-Vertrag, 3er-Boot, was gibt das?
        - Ich habe zwei Minen und zwei Schiffe, darf ich frei kombinieren?
        - Ich brauche gelbe Steine, welche Mine muss ich haben?
        - Was bedeutet die Zahl auf der Lizenz?
        - Kriege ich aus einer Mine verschiedene Farben?
        - Vor mir liegen ein rotes Bergwerk, eine 3er-Urkunde und ein 4er-Dampfer, was ernte ich?
        - Ich habe meine Saphire kassiert, darf ich wenigstens den Frachter davon behalten?
        - Ich habe zweimal die komplette Ausrüstung beisammen, darf ich beide Fuhren abrechnen?
        - Mein Kahn hat noch Laderaum frei, darf ich Steine aus einer zweiten Grube zuladen?
        - Wir wollen alle gleichzeitig unsere Ausrüstung einlösen, wer ist eigentlich zuerst dran?
        - Lizenz und Boot zeigen beide eine 4, bekomme ich vier oder acht Klunker?
        - Ich habe Vertrag und Dampfer, aber kein Bergwerk, darf ich eine Farbe wählen?
        - Was ist die größte Ausbeute, die eine einzelne Lieferung ohne Technik bringen kann?
        - Es zählt doch die höhere Zahl von Lizenz und Boot, oder?
        - Zwei Schürfrechte darf ich doch für eine größere Fördermenge zusammenlegen, richtig?
      en:
        - How do I obtain gems?
        - Which three tiles make a full set?
        - My mining right says 4 and my ship 3, how many gems is that?
        - What decides the colour of the gems I get?
        - What does the number on a boat mean?
        - What is a mining right for?
        - Do I hand the tiles back after using them?
        - Does a mine produce anything without a ship?
        - Who cashes in their sets first?
        - May I trade two sets in one round?
        - The ship says 5 and the licence 2, which matters?
        - Are the three tiles gone once I have traded them?
        - How do I get coloured stones?
        - My boat is too small, is the excess lost?
        - Are the two numbers added together?
        - What do I need to extract rubies?
        - Can one vessel serve two pits?
        - Is my mine reusable every round?
        - I have a mine and a boat but no permit, do I get stones?
        - Two small boats for one mine, can I add them together?
        - Blue mine, a 5 contract and a 3 boat, what does that give?
        - I have two mines and two ships, can I pair them as I like?
        - I need yellow stones, which mine must I have?
        - What is the number on the licence?
        - Can one mine give me different colours?
        - I have a red quarry, a 3 deed and a 4 steamer, what do I harvest?
        - I've collected my sapphires, may I at least keep the freighter I used?
        - I have two complete kits of equipment, can I settle both loads?
        - My barge has spare room in the hold, can I add stones from a second pit?
        - We all want to redeem our gear at once, who is actually first?
        - Permit and boat both show 4, do I get four jewels or eight?
        - I have a contract and a steamer but no mine, may I choose a colour?
        - What's the biggest payload a single delivery can bring without technology?
        - It's the higher number of permit and boat that counts, right?
    related: [technology-bonus, carry-over, market-rewards]
    sources:
      summary: Edelsteine erwerben
      topolino-jamtan: {de: Werte 2 bis 5, en: values 2 to 5}

  - id: technology-bonus
    lacks_values: yes
    title: {de: Technikbonus, en: Technology bonus}
    text:
      de: |
        Du bekommst den Bonus für jeden Satz aus Mine, Schürfrecht und Schiff, den du eintauschst. Es gelten die
        Edelsteinsymbole neben deinem Marker auf der Technikleiste:
        - dunkles Symbol: 1 Edelstein mehr, in der Farbe der benutzten Mine
        - helles Symbol: 1 Diamant

        Unbestätigt: Stehen dort mehrere Symbole, bringt jedes 1 Stein.
      en: |
        You get the bonus for every set of mine, mining right and ship that you trade in. Go by the gem symbols
        beside your marker on the technology track:
        - dark symbol: 1 extra gem in the colour of the mine used
        - light symbol: 1 diamond

        Unconfirmed: Where there are several symbols, each gives 1 gem.
    words:
      de: Technikbonus, Technik, Technikmarker, Technologie, Bonusstein, Bonus-Edelstein, Extrastein, zusätzlicher
        Edelstein, dunkles Symbol, helles Symbol, Edelsteinsymbol, Bonus pro Satz, Bonusdiamant, Extrasteine,
        Zahnrad, Zugabe, Forschung, Technikstand
      en: technology bonus, tech, technology marker, bonus gem, extra gem, additional gem, dark symbol, light
        symbol, gem icon, bonus per set, bonus diamond, mining bonus, extra gems, cog, research, tech level
    questions:
      de:
        - Wie funktioniert der Technikbonus?
        - Was bedeutet das dunkle Edelsteinsymbol?
        - Was bekomme ich für das helle Symbol neben meinem Marker?
        - Gilt der Bonus pro Satz oder einmal pro Runde?
        - Welche Farbe hat der zusätzliche Edelstein?
        - Ich tausche zwei Sets ein, gibt es den Extrastein doppelt?
        - Bekomme ich den Technikbonus auch ohne Satz?
        - Neben meinem Technikmarker sind zwei Symbole, was kriege ich?
        - Wie viele Steine gibt es durch die Forschung obendrauf?
        - Was nützt mir ein hoher Technikstand?
        - Gibt es die Zugabe bei jeder Lieferung?
        - Kriege ich durch Technik auch Joker?
        - Darf der Extrastein die Schiffskapazität übersteigen?
        - Heller oder dunkler Stein auf der Leiste, was ist der Unterschied?
        - Auf meiner Leiste ist ein dunkler Klunker abgebildet, was heißt das?
        - Darf ich mir die Farbe vom Bonusstein aussuchen?
        - Ich habe diese Runde nichts verschifft, gibt die Technik trotzdem was?
        - Warum kriegt Ben mit demselben Schiff einen Stein mehr?
        - Rote und blaue Mine eingelöst, welche Zugaben kriege ich?
        - Steht das helle Symbol für einen Diamanten?
        - Mein Zahnradschieber steht neben einem schwarzen Steinchen und ich löse Grün ein, was kommt dazu?
        - Neben meinem Technikstein ist ein weißer Klunker gemalt, was nehme ich bei der Lieferung extra?
        - Ich rechne drei Fuhren ab, wie oft greift meine Forschung dabei?
        - Meine Technikstufe zeigt ein helles und ein dunkles Zeichen, muss ich mich für eins entscheiden?
        - Ich bin auf der Technikskala weit gekommen, zählen auch die Symbole der früheren Stufen?
        - Mein 2er-Kahn ist randvoll, bekomme ich den Technikstein trotzdem obendrauf?
        - Mir fehlt das Boot zum Satz, liefert die Forschung wenigstens den Extraklunker?
        - Neben meinem Technikmarker ist gar kein Edelstein abgebildet, gibt es dann eine Zugabe?
        - Das dunkle Symbol bringt doch einen Stein in meiner Wunschfarbe, oder?
        - Den Technikbonus gibt es doch nur einmalig beim Vorrücken, richtig?
      en:
        - How does the tech bonus work?
        - What does the dark gem symbol give?
        - What do I get for the light icon beside my marker?
        - Is the bonus per set or once a round?
        - What colour is the extra gem?
        - I cash in two sets, do I get the additional gem twice?
        - Do I get the technology bonus without a set?
        - My tech marker is next to two symbols, what do I receive?
        - How many more stones does research get me?
        - What good is a high tech level?
        - Does the extra come with every shipment?
        - Can technology earn me wilds?
        - May the bonus exceed my ship's capacity?
        - Pale or dark stone on the track, what is the difference?
        - My track pictures a dark jewel, what does that mean?
        - May I choose the colour of the bonus stone?
        - I shipped nothing this round, does tech still give me something?
        - Why does Ben get one stone more with the same ship?
        - I cashed a red and a blue mine, which extras do I get?
        - Does the pale symbol stand for a diamond?
        - My cog slider is beside a black stone and I'm redeeming green, what gets added?
        - A white jewel is drawn next to my tech disc, what extra comes with a delivery?
        - I'm settling three loads, how many times does my research kick in?
        - My tech level shows one pale and one dark icon, must I pick between them?
        - I've come far on the technology scale, do the earlier levels' symbols count too?
        - My 2 barge is full to the brim, do I still get the tech stone?
        - I lack the boat for a set, does research at least deliver the extra jewel?
        - No gem is pictured beside my technology marker, is there any bonus then?
        - The dark symbol gives a stone in whichever colour I fancy, right?
        - The tech bonus is a one-off when I advance, isn't it?
    related: [gem-sets, development-tracks]
    sources: {summary: "Edelsteine erwerben, Bonus"}

  - id: carry-over
    title: {de: Was du in die nächste Runde mitnimmst, en: What you keep for the next round}
    text:
      de: |
        Von übrigen Minen, Schürfrechten und Schiffen darfst du höchstens 2 Plättchen für die nächste Runde
        behalten, und sie müssen verschiedener Art sein. Mine und Schiff geht also, zwei Schiffe nicht. Alles
        darüber hinaus gibst du nach dem Eintauschen in den Vorrat zurück.

        Unbestätigt: Übrige Edelsteine behältst du. Ob es dafür eine Grenze gibt, ist nicht bekannt.
      en: |
        Of your unused mines, mining rights and ships you may keep at most 2 tiles for the next round, and they
        must be of different kinds. So a mine and a ship are fine, but two ships are not. After trading in your
        sets, return any others to the supply.

        Unconfirmed: You keep unspent gems. Whether there is a limit on them is not known.
    words:
      de: mitnehmen, behalten, aufheben, aufbewahren, übrige Plättchen, ungenutzt, unvollständiger Satz, Folgerunde,
        verfallen, abwerfen, überzählig, lagern, Handlimit, zwei Schiffe, Edelsteine behalten, übrige Plättchen
        behalten, ungenutzte Schiffe, horten, bunkern, übertragen, Reste, Steine nächste Runde, Steine mitnehmen
      en: carry over, keep, save, store, leftover tiles, unused, spare, incomplete set, partial set, next round,
        discard, expire, hand limit, two ships, keep gems, keep leftover tiles, unused ships, still have, stockpile,
        hoard, roll over, retain
    questions:
      de:
        - Wie viele Gegenstände darf ich für die nächste Runde aufheben?
        - Darf ich zwei Schiffe behalten?
        - Was passiert mit einem unvollständigen Satz?
        - Ich habe Mine und Schürfrecht, aber kein Schiff, verfallen die?
        - Muss ich ungenutzte Minen abgeben?
        - Müssen die mitgenommenen Plättchen verschieden sein?
        - Kann ich Edelsteine für später sparen?
        - Wohin kommen überzählige Schürfrechte?
        - Mir bleiben zwei Minen und ein Recht übrig, was davon darf ich aufheben?
        - Verfällt, was ich nicht einlösen konnte?
        - Darf ich Ausrüstung horten?
        - Kann ich mein Boot erst nächstes Mal benutzen?
        - Muss ich doppelte Lizenzen wegwerfen?
        - Wie viel darf ich in den nächsten Durchgang retten?
        - Bleiben nicht verbaute Klunker bei mir?
        - Ich habe kein Schiff mehr bekommen, war die Mine umsonst?
        - Eine rote und eine blaue Mine übrig, zählen die als verschieden?
        - Darf ich einen kompletten Satz für später aufsparen?
        - Ich habe nach dem Bauen noch fünf Steine, muss ich die abgeben?
        - Gibt es ein Limit, wie viele Klunker ich bunkern darf?
        - Drei Lizenzen und sonst nichts, wie viele bleiben mir?
        - Darf ich meinen Diamanten für nächste Runde aufheben?
        - Nach dem Einlösen liegen noch ein Dampfer und eine Urkunde bei mir, dürfen beide bleiben?
        - Ich sitze auf einem 2er- und einem 5er-Boot, muss eins davon zurück?
        - Ich habe mich verkauft und vier Ausrüstungsteile übrig, wann muss ich ausmisten?
        - Ich spare Smaragde für ein teures Gebäude, überstehen sie den Rundenwechsel?
        - Mein Nachbar will zwei Bergwerke in den nächsten Durchgang schleppen, ist das zulässig?
        - Ich habe von jeder Ausrüstungsart genau eins ungenutzt, darf ich alle drei einlagern?
        - Nur eine einsame Lizenz ist übrig geblieben, wird die mir weggenommen?
        - Zwei Boote und zwei Gruben ohne Vertrag, was davon rette ich in die Folgerunde?
        - Ich darf doch von jeder Sorte zwei Plättchen aufbewahren, oder?
        - Ungenutzte Ausrüstung muss am Rundenende doch komplett zurück, richtig?
      en:
        - How many items can I save for next round?
        - May I hold on to two ships?
        - What happens to an incomplete set?
        - I have a mine and a right but no boat, do I lose them?
        - Must I discard unused mines?
        - Do the tiles I keep have to be different?
        - Do unspent gems carry over?
        - Where do my spare mining rights go?
        - I am left with two mines and a right, which may I hang on to?
        - Do I lose what I could not use?
        - May I stockpile equipment?
        - Can I use my boat next time instead?
        - Must I throw away duplicate permits?
        - How much may I roll over?
        - Do stones I did not build with stay with me?
        - I missed out on a boat, was my mine for nothing?
        - A red and a blue mine left, do those count as different?
        - Can I save a complete set for later?
        - I still have five stones after building, do I hand them in?
        - Is there a limit on how many jewels I can stash?
        - Three permits and nothing else, how many stay with me?
        - May I save my diamond for next round?
        - After redeeming I still have a steamer and a deed, may both stay with me?
        - I'm stuck with a 2 boat and a 5 boat, must one go back?
        - I overbought and have four spare pieces of gear, when must I trim down?
        - I'm saving emeralds for an expensive building, do they survive into the following round?
        - My neighbour wants to drag two pits into the next round, is that legal?
        - I have exactly one unused tile of each kind, may I bank all three?
        - Only a lonely permit is left over, is that taken away from me?
        - Two boats and two quarries with no contract, what can I salvage for next time?
        - I'm allowed to store two tiles of every kind, right?
        - Unused gear is use it or lose it each round, isn't it?
    related: [gem-sets, refill-coins]
    sources: {summary: Edelsteine erwerben}

  - id: unlimited-supply
    title: {de: Wenn der Vorrat leer ist, en: When the supply runs out}
    text:
      de: |
        Gegenstände wie Minen, Schürfrechte und Schiffe sind nicht begrenzt. Fehlt einer im Vorrat, nimm etwas
        Passendes als Ersatz. Ob das auch für Tierplättchen, Bauwerke und Edelsteine gilt, ist nicht bekannt; sieh
        in der Anleitung nach.
      en: |
        Items such as mines, mining rights and ships are not limited. If the supply runs out of one, use a suitable
        substitute. Whether this also goes for animal tiles, buildings and gems is not known; see the rulebook.
    words:
      de: Vorrat leer, aufgebraucht, ausgegangen, ausverkauft, vergriffen, begrenzt, unbegrenzt, limitiert, Ersatz,
        ersetzen, knapp, reicht nicht, keine mehr da, alle weg, keine Schiffe mehr, sind alle, erschöpft,
        Platzhalter, unendlich
      en: supply empty, run out, ran out, exhausted, sold out, limited, unlimited, finite, substitute, proxy,
        replacement, shortage, none left, all gone, no ships left, depleted, used up, placeholder, infinite
    questions:
      de:
        - Ist der Vorrat begrenzt?
        - Es ist kein passendes Schiff mehr da, was tun?
        - Die Minen sind ausgegangen, darf ich trotzdem eine kaufen?
        - Dürfen wir Ersatz für fehlende Plättchen nehmen?
        - Was passiert, wenn die Schürfrechte nicht reichen?
        - Sind die Gegenstände limitiert?
        - Die roten Edelsteine sind aufgebraucht, und jetzt?
        - Gehe ich leer aus, wenn der Stapel alle ist?
        - Es gibt keine Boote mehr, gehe ich leer aus?
        - Dürfen wir improvisieren, wenn Material fehlt?
        - Das letzte Bergwerk ist vergeben, habe ich Pech?
        - Gibt es unendlich viele Lizenzen?
        - Darf ein Zettel als Platzhalter dienen?
        - Die Bank hat das Teil nicht mehr, was nun?
        - Die Rubine sind alle weg, ich müsste aber drei bekommen
        - Das Feld zeigt ein 4er-Schiff, aber im Vorrat liegt keins
        - Keine Brunnenplättchen mehr da
        - Es sind nicht genug Diamanten für alle da
        - Kann ich den anderen alle Minen wegkaufen?
        - Dürfen wir einen Knopf als Schiff nehmen?
        - Ich habe gerade eine Lizenz bezahlt und finde keine mehr im Karton, was nehme ich?
        - Mein Vordermann hat den letzten 5er-Dampfer genommen, ist das gleiche Marktfeld jetzt wertlos?
        - Wir haben eine Büroklammer als Bergwerk hingelegt, gilt die wie ein echtes Plättchen?
        - Ein Mitspieler will mir den Kauf verbieten, weil der Bootstapel leer ist, zu Recht?
        - Alle blauen Gruben liegen schon bei den anderen, muss ich auf eine Rückgabe warten?
        - Kein 3er-Vertrag ist mehr da, muss ich mich mit einem kleineren begnügen?
        - Sämtliche Schiffe sind vergriffen, wie behelfen wir uns für den Rest des Einkaufs?
        - Mir stehen vier Saphire zu und nur zwei liegen da, gilt die Ersatzregel auch dafür?
        - Was weg ist, ist weg, die Ausrüstung ist doch absichtlich knapp, oder?
        - Die Stückzahl der Minen in der Schachtel ist doch eine feste Obergrenze, richtig?
      en:
        - Is the supply limited?
        - No ship of that value is left, what do we do?
        - The mines have run out, can I still buy one?
        - May we use a substitute for missing tiles?
        - What if there are not enough mining rights?
        - Are the items meant to be finite?
        - We ran out of red gems, now what?
        - Do I get nothing when the pile is empty?
        - There are no boats left in the box, do I miss out?
        - May we improvise when pieces are lacking?
        - The last mine has been taken, am I out of luck?
        - Are permits infinite?
        - Can a scrap of paper be a placeholder?
        - The bank no longer has that tile, what now?
        - The rubies are all gone but I am owed three
        - The square shows a 4 ship but there is none in the pile
        - No fountain tiles left
        - There are not enough diamonds to go round
        - Can I buy up all the mines so the others get none?
        - May we use a button as a ship?
        - I just paid for a permit and can't find one in the box, what do I take?
        - The previous player took the last 5 steamer, is the matching square worthless now?
        - We put down a paperclip as a mine, does it work like a real tile?
        - A friend wants to forbid my purchase because the boat pile is bare, is he right?
        - All the blue pits are with other players, must I wait for one to return?
        - No 3 contract remains, do I have to settle for a smaller one?
        - Every ship is out of stock, how do we make do for the remaining purchases?
        - I'm owed four sapphires and only two remain, does the substitute rule cover those?
        - When it's gone it's gone, the gear is deliberately scarce, right?
        - The number of mines in the box is a hard cap, isn't it?
    related: [market-rewards, components]
    sources: {summary: Edelsteine erwerben}

  - id: building-order
    section: {de: Bauen, en: Building}
    title: {de: Reihenfolge und Passen beim Bauen, en: Turn order and passing when building}
    text:
      de: |
        Gebaut wird in der Reihenfolge der Startspielerleiste: erst der Startspieler, dann von vorn nach hinten.
        Bist du dran, darfst du 1 Landschaftsplättchen (Bauwerk oder Wald) bauen, oder du passt. Nach dem Passen
        baust du in dieser Runde nichts mehr. Ihr kommt immer wieder an die Reihe, bis alle gepasst haben.
      en: |
        You build in the order of the start player track: the start player first, then from highest to lowest. On
        your turn you may build 1 landscape tile (a building or a forest), or pass. Once you pass, you build nothing
        more this round. Turns keep going round until everyone has passed.
    words:
      de: Baureihenfolge, Bauphase, Baurunde, Bauzug, zuerst bauen, reihum bauen, passen beim Bauen, Bauen beenden,
        mehrmals bauen, pro Zug, nacheinander, Phase 5, wer baut zuerst, abwechselnd bauen, Bauzwang, Baulimit, alle
        auf einmal bauen, mehrere Gebäude
      en: building order, building phase, build turn, builds first, take turns building, pass when building, stop
        building, build again, per turn, one at a time, several builds, phase 5, who builds first, build several,
        construction order, build limit, skip building, first to place a building, several buildings
    questions:
      de:
        - Wer darf zuerst bauen?
        - In welcher Reihenfolge läuft die Bauphase?
        - Wie viele Plättchen darf ich pro Zug bauen?
        - Darf ich in einer Runde mehrmals bauen?
        - Ich habe beim Bauen gepasst, kann ich später doch noch bauen?
        - Wann endet die Bauphase?
        - Muss ich etwas bauen?
        - Baut jeder alles auf einmal oder abwechselnd?
        - Darf ich gleich zwei Sachen auf einmal hinstellen?
        - Wer legt beim Errichten los?
        - Darf ich als Einziger weiterbauen, wenn alle raus sind?
        - Kann ich mit dem Bauen erst einmal abwarten?
        - Wird nach Sitzordnung gebaut?
        - Wie viele Häuser schaffe ich höchstens pro Runde?
        - Ich habe Steine für drei Gebäude, darf ich alle sofort hinstellen?
        - Ich will meine Steine sparen, darf ich das Bauen auslassen?
        - Ich habe im Markt gepasst, darf ich trotzdem bauen?
        - Ich habe eins gebaut, komme ich nochmal dran?
        - Baut der mit den meisten Hüten zuerst?
        - Zählt ein Wald als mein Bauzug?
        - Alle haben ihre Klunker, ich stehe bei den Hüten an zweiter Stelle, wann darf ich bauen?
        - Ich habe eben den Brunnen gesetzt, darf die Laube direkt hinterher oder muss ich warten?
        - Ich wollte beim Bauen nur kurz aussetzen, darf ich jetzt wieder einsteigen?
        - Mein Nachbar stellt drei Plättchen auf einen Schlag in seinen Garten, ist das erlaubt?
        - Jeder hat einmal gebaut und ich habe noch Steine, startet ein zweiter Umlauf?
        - Ich kann mir kein einziges Gebäude leisten, was mache ich in meinem Bauzug?
        - Nur ich bin noch im Baugeschäft, darf ich mehrere Züge hintereinander machen?
        - Gleich im ersten Umlauf will niemand etwas errichten, ist die Bauphase damit vorbei?
        - Pro Zug darf ich doch ein Gebäude und zusätzlich einen Baum setzen, oder?
        - Sobald einer beim Bauen passt, ist doch für alle Schluss, richtig?
      en:
        - Who gets to build first?
        - What order does the building phase go in?
        - How many tiles may I build on one turn?
        - Can I build more than once in a round?
        - I passed during building, may I still build later?
        - When does the building phase finish?
        - Am I forced to build?
        - Do we build everything at once or take turns?
        - Can I put up two things in one go?
        - Who kicks off construction?
        - May I carry on building alone when the rest are done?
        - Can I wait a turn and build afterwards?
        - Do we build in seating order?
        - Is there a cap on houses per round?
        - I have stones for three buildings, can I put them all down now?
        - I want to save my stones, may I sit out the building?
        - I passed in the market, may I still build?
        - I have built one, does it come round to me again?
        - Does the one with the most hats build first?
        - Does a forest count as my build for the turn?
        - Everyone has their jewels and I'm second on hats, when do I get to build?
        - I just placed a fountain, can the gazebo follow immediately or must I wait?
        - I only meant to skip one building turn, may I jump back in now?
        - My neighbour plonks three tiles into his garden at once, is that allowed?
        - Everybody has built once and I still have stones, does a second lap begin?
        - I can't afford a single structure, what do I do on my building turn?
        - I'm the only one still constructing, may I take several turns in a row?
        - Nobody wants to erect anything on the first lap, is the building phase over?
        - Each turn I may place one building plus a tree on top, right?
        - As soon as one person passes on building, it ends for everyone, doesn't it?
    related: [building, price-boards, start-player]
    sources: {summary: Bauen}

  - id: building
    lacks_values: yes
    title: {de: Bauwerke und Wald bauen, en: Adding buildings and forests}
    text:
      de: |
        Du bezahlst mit Edelsteinen, nicht mit Münzen, und legst das Plättchen auf ein freies hellgrünes Parkfeld
        deiner Wahl (zu Pflichtfeldern siehe unten). Es gibt 4 Bauwerke: Brunnen, Orangerie, Pavillon und
        Rosengarten. Für einen Wald (Baum) nimmst du ein Plättchen vom größten Bauwerkstapel im Vorrat und drehst es
        um. Die Preise für Bauwerke und Wald sind hier nicht erfasst; lies sie auf den Preistafeln ab.

        Unbestätigt: Auf ein Pflichtfeld darf nur das dort abgebildete Bauwerk.
      en: |
        Pay with gems, not coins, and put the tile on an empty light green space of your choice (for mandatory
        spaces, see below). There are 4 buildings: fountain, orangery, pavilion and rose garden. For a forest (tree),
        take a tile from the largest pile of buildings in the supply and turn it over. The prices of buildings and
        forests are not recorded here; read them off the price boards.

        Unconfirmed: A mandatory space takes only the building pictured on it.
    words:
      de: Bauwerk, Gebäude, errichten, Baukosten, Gebäudekosten, Gebäudearten, mit Edelsteinen bezahlen, Brunnen,
        Orangerie, Pavillon, Rosengarten, Wald bauen, Baum pflanzen, Waldplättchen, umdrehen, Landschaftsplättchen,
        platzieren, Bauplatz, Bäume pflanzen, Wald bekommen, Haus hinstellen, aufforsten, Standort, größter Stapel,
        Rückseite mit Bäumen
      en: building, construct, building cost, building types, pay with gems, fountain, orangery, pavilion, rose
        garden, build a forest, plant a tree, forest tile, flip a tile, landscape tile, placement, plot, plant
        trees, get a forest, put up a house, position, largest pile, grow trees, trees on the back
    questions:
      de:
        - Wie baue ich ein Gebäude?
        - Bezahle ich Bauwerke mit Münzen oder mit Edelsteinen?
        - Welche Arten von Bauwerken gibt es?
        - Wohin darf ich ein Gebäude in meinem Park legen?
        - Wie bekomme ich einen Wald?
        - Welches Plättchen drehe ich für einen Baum um?
        - Was kostet ein Brunnen, Pavillon oder Rosengarten?
        - Wie teuer ist ein Wald?
        - Müssen Bauwerke im Park aneinandergrenzen?
        - Wofür gebe ich Edelsteine aus?
        - Woher nehme ich das Plättchen für einen Wald?
        - Womit bezahle ich den Brunnen?
        - Kann ich ein Haus mit Bargeld kaufen?
        - Ist die Stelle im Garten egal?
        - Wir finden keine Bäume in der Schachtel
        - Von welchem Stapel wird aufgeforstet?
        - Was kann ich alles in meinen Garten stellen?
        - Warum sind hinten auf allen Gebäuden Bäume?
        - Mir fehlt ein Stein, darf ich mit Münzen aufzahlen?
        - Muss ich für einen Wald eines meiner Gebäude umdrehen?
        - Welche Farben brauche ich für die Orangerie?
        - Darf ich den Pavillon in irgendeine Ecke setzen?
        - Darf ich auf ein schon belegtes Parkfeld bauen?
        - Ich habe jetzt Klunker, was mache ich damit?
        - Ich will ein Wäldchen anlegen, nehme ich dafür irgendein Gebäudeplättchen und wende es?
        - Ich habe das Gewächshaus bezahlt, darf es weit weg von meinen anderen Plättchen stehen?
        - Ich habe ein Häufchen Rubine und Saphire, was lässt sich damit alles errichten?
        - Ich möchte ein Rosenbeet, wo sehe ich, welche Klunker ich dafür abgeben muss?
        - Im Vorrat ist der Brunnenstapel am höchsten, stammt mein Baum dann von dort?
        - Ich habe keine Edelsteine, aber sechs Taler übrig, bekomme ich dafür eine Laube?
        - Mein Garten ist noch völlig leer, muss das erste Gebäude an einen bestimmten Platz?
        - Die Rosengärten sind fast alle, darf ich ausgerechnet davon einen als Wald umdrehen?
        - Gebäude kauft man doch im Markt, genau wie die Tiere, oder?
        - Für Bäume gibt es doch einen eigenen Plättchenstapel, richtig?
      en:
        - How do I put up a building?
        - Are buildings paid for with coins or gems?
        - Which kinds of building exist?
        - Where in my park may a building go?
        - How do I plant a forest?
        - I cannot find any tree tiles, which tile do I flip?
        - What does a fountain, pavilion or orangery cost?
        - How much is a forest to build?
        - Do tiles in my park have to touch?
        - What do I spend gems on?
        - Where does the tile for some trees come from?
        - What do I pay for a fountain with?
        - Can I buy a house with cash?
        - Does the position in my garden matter?
        - We see no woods in the box
        - Which stack do trees get taken from?
        - What can I add to my grounds?
        - Why are there trees on the back of every building?
        - I am a stone short, can I make it up with coins?
        - Must I flip one of my own buildings to get a forest?
        - Which colours do I need for the orangery?
        - Can I stick the gazebo in any corner?
        - May I build on a park space that is already filled?
        - I have jewels now, what do I do with them?
        - I want a little grove, do I take just any building tile and reverse it?
        - I've paid for the greenhouse, may it stand far away from my other tiles?
        - I have a heap of rubies and sapphires, what sorts of things can they erect?
        - I'd like a rose bed, where do I see which jewels to hand over?
        - The fountain stack is the tallest in the supply, does my tree come from there?
        - I have no gems but six spare coins, will they buy a gazebo?
        - My garden is still totally bare, must the first structure go somewhere specific?
        - Rose gardens are nearly gone, may I flip one of those for my woodland?
        - Buildings are bought in the market just like animals, right?
        - Trees have their own separate pile of tiles, don't they?
    related: [price-boards, mandatory-spaces, bonus-cards]
    sources:
      summary: Bauen
      rulebook: {de: Spielmaterial, en: Components}
      kinako: {de: Pflichtfelder, en: mandatory spaces}

  - id: price-boards
    lacks_values: yes
    title: {de: Preistafeln und steigende Baupreise, en: Price boards and rising prices}
    text:
      de: |
        Jeder Spielstein, der schon auf einer Preistafel steht, verteuert sie um 1 beliebigen Edelstein. Hast du
        gebaut, setzt du einen deiner Spielsteine auf das Feld gleicher Farbe der benutzten Tafel; für dich ist sie
        bis zum Rundenende gesperrt. Die Grundpreise sind hier nicht erfasst; sie stehen auf den Tafeln.

        Unbestätigt: Mit einem Jokerkauf kannst du dieselbe Art in der Runde noch einmal bauen. Sein Preis ist
        nicht bekannt; sieh in der Anleitung nach.
      en: |
        Each marker already on a price board adds 1 gem of any colour to its price. After you build, put one of
        your markers on the matching colour space of the board you used; you may not use that board again this
        round. The base prices are not recorded here; they are printed on the boards.

        Unconfirmed: A wild purchase lets you build the same kind again in that round. Its price is not known; see
        the rulebook.
    words:
      de: Preistafel, Preistabelle, Baupreis, Grundpreis, Preis steigt, Preiserhöhung, Aufschlag, Gebäude teurer,
        gleiches Gebäude, zweimal, doppelt bauen, einmal pro Runde, gesperrt, Stein auf der Tafel, Jokerkauf, teurer
        bauen, schon gebaut, Aufpreis beim Bauen, Mehrkosten, dieselbe Gebäudeart, blockiert, jemand hat schon
        gebaut, auch bauen
      en: price board, price table, price chart, base price, price rises, price increase, building dearer, same
        building, twice, duplicate, once per round, blocked, marker on the board, wild purchase, costs more to
        build, already built, building surcharge, markup, same type again, locked out
    questions:
      de:
        - Wie funktionieren die Preistafeln?
        - Darf ich dasselbe Gebäude zweimal in einer Runde bauen?
        - Wird ein Bauwerk teurer, wenn es vor mir jemand gebaut hat?
        - Anna und Ben haben schon einen Brunnen gebaut, wie viel zahle ich mehr?
        - Welche Farbe muss der Edelstein für den Aufschlag haben?
        - Wohin stelle ich meinen Spielstein nach dem Bauen?
        - Wo finde ich die Grundpreise?
        - Was ist der Jokerkauf?
        - Ben hat vor mir eine Orangerie gebaut, zahle ich jetzt mehr?
        - Darf ich zwei Brunnen in einer Runde bauen?
        - Zahlen Nachzügler beim Bauen drauf?
        - Ich bin der Dritte mit einem Pavillon, was kostet das extra?
        - Darf ich gleich noch einen Wald pflanzen?
        - Wie markiere ich, was ich errichtet habe?
        - Ist ein Gebäude blockiert, wenn dort ein fremder Stein steht?
        - Darf ich einen Rosengarten bauen, den schon jemand gebaut hat?
        - Auf der Tafel stehen schon zwei Pöppel, was heißt das für mich?
        - Mein eigener Stein steht schon beim Brunnen, darf ich nochmal?
        - Zahle ich den Zuschlag in Münzen oder Steinen?
        - Ich baue als Letzter, ist dann alles teurer?
        - Anna hat einen Brunnen gebaut, wird dadurch auch der Pavillon teurer?
        - Ich brauche zwei Pavillons, geht das in derselben Runde?
        - Beim Gewächshaus stehen schon drei fremde Figuren, wie viele Klunker lege ich zusätzlich drauf?
        - Ich habe gerade die Laube bezahlt, was muss ich auf ihrer Tafel hinterlassen?
        - Jemand war vor mir beim Brunnen, darf ich den Zuschlag mit einem beliebigen Topas begleichen?
        - Ich habe diese Runde schon ein Rosenbeet, darf ich an einer anderen Tafel weiterbauen?
        - Nach mir baut jemand dasselbe Gebäude, wird es für ihn teurer als für mich?
        - Auf der Tafel steht noch niemand, zahle ich dann nur den aufgedruckten Betrag?
        - Den Grundpreis habe ich genau, den Zuschlag aber nicht, darf ich trotzdem bauen?
        - Meine Tafel ist für mich gesperrt, gibt es einen Umweg zum zweiten gleichen Gebäude?
        - Gegen Aufpreis darf ich dieselbe Tafel doch beliebig oft benutzen, oder?
        - Jedes Gebäude kann pro Runde doch nur ein einziger Spieler bauen, richtig?
      en:
        - How do the price boards work?
        - May I build the same type twice in one round?
        - Does a building get more expensive after someone else builds it?
        - Anna and Ben already built a fountain, how much extra do I pay?
        - What colour must the gem for the price increase be?
        - Where do I put my marker after building?
        - Where are the base prices listed?
        - What is the wild purchase?
        - Ben built an orangery before me, do I pay extra now?
        - Is the second fountain of a round dearer?
        - Do latecomers pay more to build?
        - I am third to want a pavilion, what is the markup?
        - May I plant another forest straight after my first?
        - How do I mark what I have constructed?
        - Does an opponent's marker lock me out of that building?
        - Two pawns are on the chart already, what does that mean for me?
        - My own marker is already by the fountain, can I go again?
        - Do I pay the markup in coins or stones?
        - I build last, is everything dearer by then?
        - Anna built a fountain, does that make the pavilion dearer too?
        - I need two pavilions, can I do that in one round?
        - Three rival figures already stand by the greenhouse, how many additional jewels do I owe?
        - I just paid for the gazebo, what must I leave on its chart?
        - Someone beat me to the fountain, can any old topaz cover the premium?
        - I already got a rose bed this round, may I carry on at a different chart?
        - Somebody builds the same thing after me, do they pay more than I did?
        - Nobody is on the chart yet, do I pay only the printed amount?
        - I have exactly the base price but not the markup, can I still build?
        - That board is closed to me now, is there a workaround for a second identical building?
        - For a surcharge I can reuse the same board as often as I like, right?
        - Only one player can build each type per round, can't they?
    related: [building, building-order, round-end]
    sources:
      summary: Bauen
      monpetitcoin: {de: Jokerkauf, en: wild purchase}

  - id: mandatory-spaces
    lacks_values: yes
    title: {de: Die 3 Pflichtfelder, en: The 3 mandatory spaces}
    text:
      de: |
        Die 3 Pflichtfelder deines Parks musst du bis zum Spielende mit den passenden Bauwerken füllen, sonst
        wirst du nicht gewertet und kannst nicht gewinnen. Solange eines fehlt, kannst du das Spielende nicht
        auslösen und darfst keine dunkelgrünen Felder nutzen. Welche Bauwerke du brauchst, zeigt dein Tableau.

        Unbestätigt: Auf ein Pflichtfeld darf nur das abgebildete Bauwerk. Die Vorgaben sind je nach Tableau
        anders; eines verlangt etwa 2 Pavillons und 1 Orangerie.
      en: |
        You must fill the 3 mandatory spaces in your park with the matching buildings by the end of the game, or
        you are not scored and cannot win. While one is missing, you cannot trigger the end and may not use dark
        green spaces. Your park board shows which buildings you need.

        Unconfirmed: A mandatory space takes only the building pictured. They differ from board to board; one
        needs 2 pavilions and 1 orangery, for example.
    words:
      de: Pflichtfeld, Pflichtgebäude, Pflichtbauten, Pflicht, vorgeschrieben, vorgedruckt, aufgedruckte Gebäude,
        markierte Felder, Vorgabe, nicht gewertet, ausgeschieden, disqualifiziert, unbebaut, Strafe, vorgedruckte
        Gebäude, muss gebaut werden, verlangt, vorgegeben, zwingend, Bilder im Park, abgebildete Gebäude
      en: mandatory space, mandatory building, required, compulsory, obligatory, must build, preprinted, printed
        buildings, marked spaces, reserved, not scored, eliminated, disqualified, penalty, must be built,
        prescribed, requirement, essential, never built, pictures in my park
    questions:
      de:
        - Was sind Pflichtfelder?
        - Was passiert, wenn mir am Ende ein Pflichtgebäude fehlt?
        - Muss ich die drei aufgedruckten Gebäude wirklich bauen?
        - Kann ich mit einem leeren Pflichtfeld gewinnen?
        - Kann ich das Spiel beenden, bevor meine Pflichtfelder bebaut sind?
        - Darf ich auf Dunkelgrün legen, solange ein Pflichtfeld frei ist?
        - Darf ein Wald oder ein anderes Bauwerk auf ein Pflichtfeld?
        - Haben alle dieselben Pflichtbauten?
        - Bin ich raus, wenn eines der aufgedruckten Häuser fehlt?
        - Warum sind auf meinem Tableau schon Häuser abgebildet?
        - Muss ich die vorgegebenen Bauten zuerst errichten?
        - Bis wann müssen die drei Vorgaben erfüllt sein?
        - Ich habe ein verlangtes Gebäude vergessen, zählen meine Punkte?
        - Gibt es Bauwerke, die jeder haben muss?
        - Auf drei Feldern in meinem Garten ist schon etwas aufgemalt
        - Ich habe die meisten Punkte, aber die vorgedruckte Orangerie fehlt
        - Darf ich einen Brunnen dahin setzen, wo ein Pavillon abgebildet ist?
        - Mein Tableau zeigt andere Gebäude als Bens, stimmt das?
        - Zählen die aufgedruckten Häuser schon als gebaut?
        - Gibt es nur Minuspunkte, wenn eine Vorgabe offen bleibt?
        - In meinem Garten sind zwei Lauben und ein Gewächshaus vorgezeichnet, was verlangt das von mir?
        - Ich habe die verlangte Orangerie auf eine normale Wiese gestellt, ist die Vorgabe damit erfüllt?
        - Mein Gegner macht gleich Schluss und mir fehlt ein vorgedruckter Bau, was droht mir?
        - Ich will die vorgezeichneten Plätze bis zuletzt aufschieben, ist das erlaubt?
        - Ich möchte einen Baum über die aufgemalte Fontäne pflanzen, geht das?
        - Zwei der drei Vorgaben habe ich geschafft, werde ich wenigstens teilweise gewertet?
        - Alle normalen Wiesen sind voll, nur ein Pflichtplatz ist offen, darf ich ins Dunkle ausweichen?
        - Ich führe haushoch, aber ein vorgeschriebener Platz ist leer, fliege ich wirklich aus der Wertung?
        - Die aufgemalten Gebäude sind doch nur Deko oder ein Vorschlag, oder?
        - Auf den Pflichtplätzen reicht doch irgendein Bauwerk, Hauptsache belegt, richtig?
      en:
        - What are the mandatory spaces?
        - What if I am missing a required building at the end?
        - Do I really have to build the three buildings printed on my board?
        - Can I win with a compulsory space empty?
        - Can I end the game before my mandatory spaces are built on?
        - May I use dark green while a required space is open?
        - Can a forest or a different building cover a marked space?
        - Does everyone need the same mandatory buildings?
        - Am I out if one of the pictured houses is missing?
        - Why are houses already shown on my player board?
        - Must the prescribed buildings come first?
        - By when must the three requirements be met?
        - I forgot a needed building, do my points count?
        - Are there structures everyone has to have?
        - Three spaces in my garden already have something drawn on them
        - I have the most points but the preprinted orangery is missing
        - Can I put a fountain where a pavilion is pictured?
        - My board shows different buildings from Ben's, is that right?
        - Do the printed houses count as already built?
        - Is it just minus points if a requirement stays open?
        - Two gazebos and a greenhouse are sketched in my garden, what does that demand of me?
        - I put the required orangery on an ordinary lawn, does that satisfy the requirement?
        - My opponent is about to finish and I lack one preprinted structure, what do I risk?
        - I want to plant a tree over the drawn fountain, can I?
        - I managed two of the three requirements, do I at least get partial credit?
        - I'm miles ahead but one prescribed plot is bare, am I really excluded from scoring?
        - Any structure will do on the compulsory plots as long as they're covered, won't it?
    related: [building, game-end, full-park]
    sources:
      summary: Bauen; Spielende und Wertung
      kinako: {de: nur abgebildetes Bauwerk, en: pictured building only}
      trictrac: {de: verschiedene Tableaus, en: boards differ}
      ludolegars: {de: zwei gleiche Bauwerke, en: two of a kind}

  - id: full-park
    title: {de: Voller Park und dunkelgrüne Felder, en: A full park and the dark green spaces}
    text:
      de: |
        Sind alle hellgrünen Felder deines Parks belegt, kommen weitere Plättchen auf die dunkelgrünen. Dafür
        müssen auch deine 3 Pflichtfelder bebaut sein. Ein Park hat 14 hellgrüne und 5 dunkelgrüne Felder. Was
        gilt, wenn alle 19 belegt sind, ist nicht bekannt; sieh in der Anleitung nach.
      en: |
        Once all the light green spaces in your park are filled, further tiles go on the dark green ones. Your
        3 mandatory spaces must be built on as well. A park has 14 light green and 5 dark green spaces. What
        happens when all 19 are filled is not known; see the rulebook.
    words:
      de: Park voll, dunkelgrün, dunkle Felder, dunkler Bereich, kein Platz, Platzmangel, Zusatzfelder,
        Reservefelder, Überlauf, weiterbauen, Parkgröße, Anzahl Parkfelder, kein Platz mehr, Garten voll, alles
        zugebaut, erweitern, dunkle Fläche
      en: park full, dark green, dark spaces, dark area, no room, out of space, overflow, extra spaces, reserve
        spaces, keep building, park size, number of park spaces, no room left, garden full, expand, darker section,
        nowhere, nowhere to put
    questions:
      de:
        - Wofür sind die dunkelgrünen Felder?
        - Mein Park ist voll, darf ich noch weiterbauen?
        - Wohin mit Plättchen, für die kein Platz mehr ist?
        - Ab wann darf ich den dunklen Bereich nutzen?
        - Wie viele Felder hat ein Park?
        - Was ist der Unterschied zwischen hellgrün und dunkelgrün?
        - Darf ich gleich auf Dunkelgrün bauen?
        - Auch die dunklen Felder sind alle belegt, was nun?
        - Alle hellen Felder sind belegt, wo kommt das nächste Gebäude hin?
        - Mein Grundstück ist dicht, wohin mit dem Rest?
        - Wie viele Teile passen in meinen Garten?
        - Wann wird die dunkle Fläche freigeschaltet?
        - Darf ich über die 14 hinaus bauen?
        - Kann ich meinen Park erweitern?
        - Ich habe noch Steine, aber keine helle Wiese mehr
        - Warum ist ein Teil vom Rasen dunkler?
        - Ein helles Feld ist noch frei, darf ich schon aufs dunkle?
        - Wo kommt das fünfzehnte Plättchen hin?
        - Gehen mehr als 19 Plättchen?
        - Was sind die fünf dunklen Plätze?
        - Meine helle Wiese ist komplett zugepflastert und ich kann noch eine Laube bezahlen, wohin damit?
        - Am Rand meines Gartens liegt ein schattiger Streifen, wann darf ich den bepflanzen?
        - Mein Nachbar hat seinen ersten Brunnen gleich auf den dunklen Rasen gesetzt, ist das erlaubt?
        - Ich habe 14 Plättchen samt Pflichtbauten liegen, wie viele passen jetzt noch dazu?
        - Ich will nach dem Füllen meines Gartens noch einen Baum pflanzen, gibt es Ausweichplätze?
        - Dreizehn helle Plätze sind belegt, ist der dunkle Rand damit schon freigegeben?
        - Ich habe alle 19 Plätze voll und noch Klunker, ist geregelt, wie es weitergeht?
        - Welche zwei Bedingungen müssen erfüllt sein, bevor das erste Plättchen ins Dunkelgrüne darf?
        - Bei 14 Plättchen ist doch das absolute Maximum im Garten erreicht, oder?
        - Heller und dunkler Rasen sind doch gleichwertig und nur Optik, richtig?
      en:
        - What is the dark green area for?
        - My park is full, may I keep building?
        - Where do tiles go when there is no room?
        - When may I start using the dark spaces?
        - How many spaces does a park have?
        - What is the difference between light and dark green?
        - Can I build on dark green straight away?
        - Even my overflow spaces are filled, what now?
        - Every light space is taken, where does my next building go?
        - My grounds are packed, where does the rest go?
        - How many tiles fit in my garden?
        - When is the darker section unlocked?
        - May I build beyond the 14?
        - Can I expand my park?
        - I still have stones but no pale lawn left
        - Why is part of the grass darker?
        - One light space is still free, can I use a dark one yet?
        - Where does the fifteenth tile go?
        - Can I have more than 19 tiles?
        - What are the five dark plots?
        - My pale lawn is completely paved over and I can afford another gazebo, where to?
        - There's a shaded strip in my garden, when may I start planting it?
        - My neighbour put his first fountain straight on the darker grass, is that legal?
        - I have 14 tiles down including the required ones, how many more will fit?
        - I want one more tree after filling my garden, are there any spillover plots?
        - Thirteen pale plots are covered, has the dark border opened up yet?
        - All 19 plots are crammed and I have jewels left, is that case covered?
        - Which two conditions must hold before my first tile may go on dark green?
        - Fourteen tiles is the absolute maximum a garden can hold, right?
    related: [game-end, mandatory-spaces]
    sources:
      summary: Bauen
      goblins-snelspel: {de: Zahl der Felder, en: number of spaces}

  - id: bonus-cards
    lacks_values: yes
    title: {de: Bonuskarten, en: Bonus cards}
    text:
      de: |
        Wer mit einem Bauwerk als Erster die Bedingung einer Bonuskarte erfüllt, bekommt sie sofort. Am Ende
        zählt sie 3 bis 5 Siegpunkte, siehe Karte. Es gibt 8 Karten, darunter für 3 Rosengärten, für alle 4
        Bauwerkarten und für 5 Bauwerke einer Art.

        Unbestätigt: Weitere gibt es für 3 Brunnen, für 3 Orangerien und für 3 Pavillons. Die übrigen zwei sind
        hier nicht erfasst.
      en: |
        The first player whose new building meets the condition of a bonus card takes it at once. It scores 3 to
        5 victory points at the end; see the card. There are 8 cards, including ones for 3 rose gardens, for all
        4 kinds of building and for 5 buildings of one kind.

        Unconfirmed: Others are for 3 fountains, for 3 orangeries and for 3 pavilions. The remaining two are not
        recorded here.
    words:
      de: Bonuskarte, Karte, Auftrag, Auftragskarte, Zielkarte, Aufgabe, Prämie, Bedingung, erfüllen, als Erster,
        Kartenwert, drei gleiche, fünf gleiche, vier verschiedene Bauwerke, als Erster erfüllt, Auszeichnung,
        Meilenstein, Errungenschaft, drei Pavillons, drei Brunnen, drei Orangerien
      en: bonus card, card, objective, goal card, achievement, milestone, condition, fulfil, claim, first to build,
        card value, three of a kind, five of a kind, all four buildings, objective card, first to achieve, task,
        mission, race, three pavilions, three fountains, three orangeries
    questions:
      de:
        - Wie bekomme ich eine Bonuskarte?
        - Nehme ich die Karte sofort oder erst am Rundenende?
        - Ben erfüllt die Bedingung nach mir auch, kriegt er die Karte ebenfalls?
        - Welche Bonuskarten gibt es?
        - Wie viele Punkte ist eine bestimmte Bonuskarte wert?
        - Gibt es etwas für drei Rosengärten?
        - Ich habe alle vier Gebäudearten, bekomme ich eine Prämie?
        - Was bringen fünf gleiche Bauwerke?
        - Ich habe als Erster drei Rosengärten, bekomme ich etwas?
        - Kann mir jemand die Auszeichnung wieder abnehmen?
        - Wird belohnt, wer am schnellsten drei Brunnen hat?
        - Kostet es etwas, einen Auftrag einzulösen?
        - Wozu liegen die Karten neben dem Plan?
        - Zwei schaffen dasselbe Ziel, wer bekommt es?
        - Anna hat die Karte für drei Brunnen, ich habe jetzt vier, kriege ich sie?
        - Wir bauen beide in derselben Runde den dritten Pavillon, wer kriegt die Karte?
        - Ich habe von jedem Gebäude eins, gibt das was extra?
        - Auf der Karte sind drei Rosengärten, was heißt das?
        - Gibt es was für fünf von derselben Sorte?
        - Die Karte ist schon weg, gehe ich leer aus?
        - Ich habe eben mein drittes Gewächshaus hingestellt, darf ich mir die passende Karte schnappen?
        - Brunnen, Laube, Rosenbeet und Orangerie stehen jetzt bei mir, welche Auszeichnung winkt dafür?
        - Ich sammle nur Pavillons und habe gerade den fünften gebaut, gibt es dafür eine Trophäe?
        - Mein Gegner hat mich bei den Rosenbeeten überholt, muss ich meine Karte herausrücken?
        - Ich habe die Aufgabe mitten in der Bauphase geschafft, wann gehört die Karte mir?
        - Ich schaffe das Ziel nur einen Zug nach meiner Nachbarin, teilen wir uns die Prämie?
        - Ich habe drei Sorten Gebäude und einen Wald, reicht das für die Vielfaltskarte?
        - Mir fehlt für die Dreierkarte noch ein Brunnen, darf ich sie schon reservieren?
        - Die Bonuskarten gehen doch erst am Schluss an den mit den meisten Gebäuden, oder?
        - Jeder, der die Aufgabe irgendwann erfüllt, bekommt doch die Kartenpunkte, richtig?
      en:
        - How do I claim a bonus card?
        - Do I take the card immediately or at the end of the round?
        - Ben meets the condition after me, does he get the card too?
        - Which bonus cards are there?
        - How many points is a particular bonus card worth?
        - Is there anything for three rose gardens?
        - I have one of every building, do I earn a card?
        - What do five identical buildings get me?
        - I am the first with three rose gardens, do I get something?
        - Can someone steal my award later?
        - Is the quickest to three fountains rewarded?
        - Does completing a task cost anything?
        - What are the cards beside the board for?
        - Two of us reach the same goal, who gets it?
        - Anna has the card for three fountains and I now have four, do I get it?
        - We both build our third pavilion in the same round, who gets the card?
        - I have built all four types, is there something extra?
        - The card pictures three rose gardens, what does that mean?
        - Is there anything for five of the same sort?
        - The card has already been taken, do I miss out?
        - I just put up my third greenhouse, may I grab the matching card?
        - Fountain, gazebo, rose bed and orangery all stand in my park, which award does that earn?
        - My rival has overtaken me in rose beds, must I surrender my card?
        - I completed the challenge midway through building, when does the card become mine?
        - I hit the target just one turn after my neighbour, do we split the prize?
        - I have three kinds of building and a forest, is that enough for the variety card?
        - I'm one fountain short of the triple card, can I reserve it already?
        - Bonus cards only go out at the end, to whoever has the most buildings, right?
        - Everyone who eventually meets the goal gets the card's points, don't they?
    related: [building, final-scoring]
    sources:
      summary: Bonuskarten; Spielende und Wertung
      rulebook: {de: Spielmaterial, en: Components}
      topolino-hiew: {de: "nur der Erste, Bedingungen", en: "first player only, conditions"}
      topolino: {de: weitere Bedingungen, en: further conditions}

  - id: refill-coins
    section: {de: Rundenende, en: End of the round}
    title: {de: Münzen auffüllen, en: Topping up coins}
    text:
      de: |
        Am Rundenende füllst du deine Münzen auf den Wert auf, den dein Marker auf der Geldleiste zeigt (10 bis 14).
        Nimm dazu eingesetzte Münzen vom Spielplan. Übrige Münzen zählen dabei mit und kommen nicht obendrauf: Hast
        du noch 3 und dein Marker zeigt 11, nimmst du 8.
      en: |
        At the end of the round, top your coins up to the value your marker shows on the money track (10 to 14).
        Take them from the coins placed on the board. Coins you have left count towards that value and do not come
        on top: if you still have 3 and your marker shows 11, take 8.
    words:
      de: auffüllen, Einkommen, neues Geld, Münzen zurück, Geld zurückbekommen, Startbestand, Geldvorrat, Budget,
        Nachschub, übrige Münzen, Geld ansparen, Münzen pro Runde, Münzmaximum, Geld zurück, ausgegebene Münzen,
        Zahltag, Gehalt, aufstocken, Taschengeld
      en: top up, refill, replenish, income, new money, coins back, allowance, budget, leftover coins, save up
        money, coins per round, maximum coins, money back, spent coins, payday, salary, wages, restock, kept coins,
        10 to 14
    questions:
      de:
        - Wie viel Geld bekomme ich für die neue Runde?
        - Bekomme ich meine eingesetzten Münzen zurück?
        - Kommen übrige Münzen zum Einkommen dazu?
        - Kann ich Geld für die nächste Runde ansparen?
        - Ich habe noch drei Münzen, wie viele nehme ich mir am Rundenende?
        - Wann gibt es neues Geld?
        - Woher nehme ich die Münzen zum Auffüllen?
        - Wie hoch kann mein Startbestand höchstens sein?
        - Sind die Münzen auf dem Markt für immer weg?
        - Woher kommt frisches Geld für die nächste Runde?
        - Wann ist Zahltag?
        - Habe ich nächstes Mal mehr, wenn ich jetzt knausere?
        - Starte ich jede Runde wieder mit zehn?
        - Auf welchen Betrag wird aufgestockt?
        - Verfällt mein Restgeld?
        - Ich habe alles ausgegeben, bin ich nächste Runde pleite?
        - Vier Münzen gespart, habe ich dann vierzehn?
        - Wem gehört das Geld, das noch auf dem Markt liegt?
        - Mein Marker zeigt 12, kriege ich 12 dazu?
        - Kriegt jeder gleich viel neue Kohle?
        - Nehme ich genau meine eigenen Münzen vom Plan zurück?
        - Ich habe fünf Taler übrig und meine Geldskala zeigt 13, wie viele nehme ich nach?
        - Die Runde ist um und der Markt liegt voller Geld, wie verteilen wir das zurück?
        - Mein Nachbar nimmt sich zu seinem Restgeld volle zehn Münzen dazu, stimmt das so?
        - Ich habe diese Runde die Geldleiste verbessert, bis wohin wird meine Kasse jetzt aufgefüllt?
        - Ich habe viel mehr ausgegeben als die anderen, starte ich deshalb ärmer in den nächsten Markt?
        - Ich habe gar nichts gekauft und noch alle zehn Taler, bekomme ich trotzdem Nachschub?
        - Mein Portemonnaie ist restlos leer und der Marker zeigt 10, was steht mir zu?
        - Kann ich durch eisernes Sparen mit mehr als 14 Münzen in eine Runde gehen?
        - Gespartes Geld kommt doch als Polster auf mein Einkommen obendrauf, oder?
        - Frische Münzen gibt es doch direkt nach dem Einkaufen, noch vor dem Bauen, richtig?
      en:
        - How much money do I get each round?
        - Do I get my placed coins back?
        - Are leftover coins added to my income?
        - Can I save money for the next round?
        - I still have three coins, how many do I take at the end of the round?
        - When do we receive new coins?
        - Where do the coins for the refill come from?
        - What is the highest possible income?
        - Are the coins I put in the market gone for good?
        - Where does fresh cash for the next round come from?
        - When is payday?
        - Will I have more next time if I am stingy now?
        - Do I begin every round with ten again?
        - Up to what amount is my purse restocked?
        - Do I lose cash I did not spend?
        - I spent everything, am I broke next round?
        - Saved four coins, do I then have fourteen?
        - Who gets the money still lying in the market?
        - My marker shows 12, do I get 12 on top?
        - Does everybody get the same fresh cash?
        - Do I take exactly my own coins back off the board?
        - I have five coins left and my money scale reads 13, how many do I draw?
        - The round is over and the market is littered with cash, how is it redistributed?
        - My neighbour takes a full ten on top of his leftovers, is that correct?
        - I improved my money track this round, what level does my wallet refill to now?
        - I splurged far more than the others, do I enter the next market poorer?
        - I bought nothing and still hold all ten coins, do I receive any more?
        - My wallet is completely drained and my marker says 10, what am I due?
        - By scrimping, can I ever start a round with more than 14 coins?
        - Savings are a cushion added on top of my allowance, right?
        - Fresh coins arrive straight after shopping, before we build, don't they?
    related: [development-tracks, round-end, diamond-awards]
    sources: {summary: Rundenende}

  - id: round-end
    title: {de: Aufräumen am Rundenende, en: Clean-up at the end of a round}
    text:
      de: |
        Hat nach dem Bauen niemand alle hellgrünen Parkfelder belegt, bereitet ihr die nächste Runde vor:
        1. Füllt eure Münzen bis zum Wert eurer Geldleiste auf.
        2. Räumt die Spielsteine von allen Preistafeln.
        3. Startspielerleiste: Der neue Startspieler kommt auf 0, die anderen nach Sitzordnung auf 1, 2, 3. Ab
           jetzt gilt wieder der Uhrzeigersinn.
        4. Weiter geht es mit dem Auslegen des Markts; dreht dafür gegebenenfalls einige Streifen um.
      en: |
        If nobody has filled all their light green park spaces after building, prepare the next round:
        1. Top up your coins to the value on your money track.
        2. Clear the markers from all price boards.
        3. Start player track: the new start player goes on 0, the others on 1, 2, 3 in seating order. Play is
           clockwise again from now on.
        4. Continue by laying out the market, turning some strips over if need be.
    words:
      de: Rundenende, aufräumen, abräumen, zurücksetzen, Reset, neue Runde, zwischen den Runden, Preistafeln leeren,
        Feld 0, Sitzreihenfolge, Streifen umdrehen, Rückseite Marktstreifen, nach dem Bauen, Phase 6, Preistafeln
        abräumen, wegräumen, wenden, Rundenwechsel, Marker bleiben stehen
      en: end of round, clean-up, cleanup, tidy up, reset, upkeep, new round, between rounds, clear price boards,
        space 0, seating order, flip strips, back of the strips, after building, phase 6, clear the price boards,
        wipe, housekeeping, maintenance, positions stay, hats reset
    questions:
      de:
        - Was machen wir am Ende einer Runde?
        - Wie bereiten wir die nächste Runde vor?
        - Wann kommen die Steine von den Preistafeln herunter?
        - Wird die Startspielerleiste zurückgesetzt?
        - Auf welche Felder kommen die Steine der anderen, wenn der Startspieler auf 0 geht?
        - Spielen wir in der neuen Runde wieder im Uhrzeigersinn?
        - Werden Marktstreifen zwischen den Runden umgedreht?
        - Alle sind mit dem Bauen fertig, wie geht es weiter?
        - Was müssen wir wegräumen, bevor es weitergeht?
        - Wann kriege ich meine Steine von den Tafeln zurück?
        - Bleibt mein Vorsprung bei den Hüten erhalten?
        - Werden die Gebäude nächste Runde wieder billiger?
        - Was kommt alles auf Anfang zurück?
        - Wann wenden wir die Marktreihen?
        - Checkliste vor dem nächsten Durchgang
        - Bleiben unsere Spielsteine auf der Preistafel stehen?
        - Ich stehe bei den Hüten auf 7, muss ich zurück?
        - Keiner will mehr bauen und kein Park ist voll, was jetzt?
        - Ich war Zweiter auf der Leiste, komme ich auf die 1?
        - Mein Pöppel steht noch beim Brunnen, wann darf er weg?
        - Runde vorbei, was nicht vergessen?
        - Gilt der Bauaufschlag auch noch in der nächsten Runde?
        - Das letzte Gebäude der Runde steht, welche Handgriffe fehlen bis zum nächsten Markt?
        - Die Preistafeln sind voller Holzfiguren, bekommt jeder seine vor dem neuen Durchgang wieder?
        - Ich bin neuer Startspieler und stehe auf der 6, wohin kommt mein Stein beim Aufräumen?
        - Ich war bei den Hüten Letzter, sitze aber links vom Startspieler, welches Feld bekomme ich?
        - Wir räumen zwischen zwei Durchgängen auf, sollen wir einige Pappstreifen auf die Rückseite legen?
        - Ich bin über das Ende der Hutleiste hinausgezogen, wird auch das wieder auf null gestellt?
        - Diese Runde hat niemand gebaut, setzen wir die Hutleiste trotzdem zurück?
        - Wir sind nur zwei, auf welche Zahlen kommen unsere Pöppel beim Zurücksetzen?
        - Gesammelte Hutschritte bleiben doch die ganze Partie über stehen, oder?
        - Die Sperre an meiner Preistafel gilt doch auch im nächsten Durchgang weiter, richtig?
      en:
        - What do we do when a round is over?
        - How do we get ready for the next round?
        - When do markers come off the price boards?
        - Does the start player track reset?
        - Where do the other markers go when the start player moves to 0?
        - Is the new round clockwise again?
        - Do we flip market strips between rounds?
        - Everyone has finished building, what next?
        - What needs tidying before we carry on?
        - When do I get my markers back from the boards?
        - Do I keep my lead in hats for next round?
        - Do building prices go back to normal next round?
        - What gets wiped between rounds?
        - When do we turn the market rows over?
        - checklist before the next round
        - I am on 7 with the hats, must I go back?
        - Nobody wants to build and no park is full, what now?
        - I was second on the track, do I go on the 1?
        - My pawn is still by the fountain, when does it come off?
        - Round over, what must we not forget?
        - Does the building markup last into the next round?
        - The round's last building is placed, what chores remain before the next market?
        - The price charts are covered in wooden figures, does everyone reclaim theirs before we continue?
        - I'm the new start player standing on 6, where does my disc go during clean-up?
        - I was last on hats but sit left of the start player, which space do I get?
        - We're tidying between rounds, should some cardboard strips go onto their reverse side?
        - I ran off the end of the hat track, does even that get zeroed?
        - Nobody built anything this round, do we still reset the hat track?
        - With only two of us, which numbers do our pawns return to at the reset?
        - Hat steps I've collected stay with me for the whole game, right?
        - My lockout from a price board continues into the following round, doesn't it?
    related: [refill-coins, market-strips, game-end]
    sources:
      summary: Rundenende; Spielende und Wertung
      boardgame-superfred: {de: Felder 1 bis 3, en: spaces 1 to 3}

  - id: game-end
    section: {de: Spielende und Wertung, en: Game end and scoring}
    title: {de: Wann das Spiel endet, en: When the game ends}
    text:
      de: |
        Das Spiel endet nach der Runde, in der jemand alle 14 hellgrünen Felder seines Parks belegt, ob durch
        Bauen oder mit einem Tier. Spielt sie ganz fertig und wertet dann. Eine feste Rundenzahl gibt es nicht.
        Wer seine 3 Pflichtfelder nicht passend bebaut hat, kann das Ende nicht auslösen und wird nicht
        gewertet.
      en: |
        The game ends after the round in which someone fills all 14 light green spaces in their park, whether by
        building or with an animal. Play that round out, then score. There is no fixed number of rounds. Anyone
        without the matching buildings on their 3 mandatory spaces cannot trigger the end and is not scored.
    words:
      de: Spielende, Spiel endet, Spiel beenden, Schluss, vorbei, Endbedingung, Ende auslösen, letzte Runde,
        Schlussrunde, zu Ende spielen, Rundenzahl, wie viele Runden, letztes hellgrünes Feld, wann ist Schluss,
        letztes Feld bebaut, Partie aus, abbrechen, Finale, Spiel aus, vierzehntes Plättchen
      en: game end, game over, end trigger, end condition, finish the game, last round, final round, finish the
        round, number of rounds, how many rounds, last light green space, endgame, when to stop, last space filled,
        conclude, last turn, fourteenth, 14th tile
    questions:
      de:
        - Wann ist die Partie vorbei?
        - Wodurch wird das Spielende ausgelöst?
        - Wie viele Runden werden gespielt?
        - Anna hat ihr letztes hellgrünes Feld bebaut, ist sofort Schluss?
        - Wird die letzte Runde noch fertig gespielt?
        - Dürfen die anderen noch bauen, nachdem einer seinen Park gefüllt hat?
        - Gibt es danach noch eine weitere Runde?
        - Müssen für das Spielende auch die dunkelgrünen Felder belegt sein?
        - Mias Park ist fertig, dürfen wir anderen noch bauen?
        - Woran merken wir, dass wir aufhören müssen?
        - Wie lange spielen wir weiter?
        - Wie viele Plätze muss ich füllen, damit es aus ist?
        - Brechen wir mitten in der Runde ab?
        - Bekommt jeder noch einen letzten Zug?
        - Endet das Spiel, sobald ein Park voll ist?
        - Mir fehlt nur noch ein Feld, ist danach Schluss?
        - Ben hat schon im Markt sein letztes Feld gefüllt, wird noch verschifft und gebaut?
        - Zählen Wälder und Tiere mit, um das Spiel zu beenden?
        - Brauche ich 14 oder 19 Plättchen fürs Ende?
        - Wir spielen schon die sechste Runde, wann hört das auf?
        - Mein Garten ist fertig, war es das?
        - Ich habe gerade meine vierzehnte helle Wiese bepflanzt, dürfen alle ihre Klunker noch verbauen?
        - Ein Teich hat beim Einkaufen den Garten meiner Nachbarin vollgemacht, welche Phasen spielen wir noch?
        - Der Startspieler ist als Erster fertig geworden, hängen wir noch einen ganzen Durchgang an?
        - Wir spielen schon ewig und überall sind Lücken, gibt es ein Rundenlimit?
        - Ich möchte die Partie schnell beenden, was muss dafür auf meinem Brett liegen?
        - Der vollste Garten hat nach dem Bauen 13 Plättchen, geht es noch weiter?
        - Zwei füllen ihren Park in derselben Runde, ändert das etwas am Zeitpunkt des Endes?
        - Mein Garten ist voll, aber die dunklen Plätze sind leer, ist das schon das Finale?
        - Wir spielen doch, bis jeder seinen Park fertig hat, oder?
        - Die Partie ist doch aus, sobald alle Bonuskarten vergeben sind, richtig?
      en:
        - When is the game over?
        - What triggers the end?
        - How many rounds do we play?
        - Anna covered her last light green space, do we stop immediately?
        - Is the final round played out?
        - May the others still build after someone fills their park?
        - Is there one more round afterwards?
        - Must the dark green spaces be filled to end the game?
        - Mia's park is complete, do the rest of us still get to build?
        - How do we know it is time to stop?
        - How long do we keep playing?
        - How many plots must I fill to finish?
        - Do we break off in the middle of the round?
        - Does everybody get one last go?
        - I am just one space short, is it over after that?
        - Ben filled his last space during the market, do we still ship and build?
        - Do forests and animals count towards ending the game?
        - Do I need 14 or 19 tiles to end it?
        - We are in the sixth round already, when does it stop?
        - My garden is finished, is that it?
        - I just planted my fourteenth pale lawn, may everyone still spend their jewels?
        - A pond completed my neighbour's garden during shopping, which phases do we still play?
        - The start player finished first, do we tack on a whole extra round?
        - We've been playing forever and everyone has gaps, is there a round limit?
        - The fullest garden has 13 tiles after building, do we carry on?
        - Two people complete their parks in the same round, does that change when we stop?
        - My garden is full but the dark plots are bare, is this the finale already?
        - We keep going until everybody has completed their park, right?
        - The game stops once all the bonus cards are claimed, doesn't it?
    related: [final-scoring, mandatory-spaces, full-park]
    sources:
      summary: Kaufen; Bauen; Spielende und Wertung
      goblins-snelspel: {de: 14 hellgrüne Felder, en: 14 light green spaces}

  - id: final-scoring
    title: {de: Schlusswertung, en: Final scoring}
    text:
      de: |
        Es gewinnt die höchste Punktzahl. Gewertet wird nur, wer seine 3 Pflichtfelder passend bebaut hat.
        - Bauwerke: je 4 Siegpunkte (Wälder zählen nicht dazu)
        - Wälder: je 2 bis 6, laut deiner Baumleiste
        - Tiere: 10 je Satz aus 3 verschiedenen, 1 je einzelnes Plättchen
        - Bonuskarten: je 3 bis 5, siehe Karte
        - Stand der Entwicklungsmarker: 1 bis 3, siehe Leisten
        - Münzen und Edelsteine: keine Punkte

        Unbestätigt: Jeder der drei Marker zählt für sich, auf den ersten Feldern mit 0 Punkten.
      en: |
        The highest score wins. You are scored only if your 3 mandatory spaces hold the matching buildings.
        - Buildings: 4 victory points each (forests are not buildings)
        - Forests: 2 to 6 each, as your tree track shows
        - Animals: 10 per set of 3 different ones, 1 per single tile
        - Bonus cards: 3 to 5 each, see the card
        - Position of the development markers: 1 to 3, see the tracks
        - Coins and gems: no points

        Unconfirmed: Each of the three markers scores separately, with 0 points on the early spaces.
    words:
      de: Schlusswertung, Endwertung, Wertung, Abrechnung, Siegpunkte, Punkte zählen, SP, gewinnen, Sieger,
        Spielziel, Punkte pro Bauwerk, Punkte pro Wald, Gebäudepunkte, Waldpunkte, Entwicklungspunkte, Bonuskarte
        Punkte, Wald Punkte, Gebäude Punkte, am Ende wert, Endergebnis, auszählen, Gesamtpunkte, Orangerie wert,
        Pavillon wert, Rosengarten wert
      en: final scoring, end scoring, score, victory points, VP, count points, tally, win, winner, aim of the game,
        points per building, points per forest, building worth, tree worth, development points, bonus card points,
        forest points, building points, worth at the end, total, final result, calculate score, orangery worth,
        pavilion worth
    questions:
      de:
        - Wofür gibt es am Ende Punkte?
        - Wer gewinnt das Spiel?
        - Wie viele Siegpunkte bringt ein Gebäude?
        - Was zählt ein Wald bei der Wertung?
        - Bringt ein Baum auch die 4 Punkte für Bauwerke?
        - Geben die Entwicklungsmarker am Schluss Punkte?
        - Sind übrige Münzen oder Edelsteine Punkte wert?
        - Wie rechnen wir am Schluss ab?
        - Was bringen meine Häuser und Bäume beim Zusammenzählen?
        - Wie viele Siegpunkte zählt eine Bonuskarte?
        - Sind alle Häuser gleich viel wert?
        - Wie ermitteln wir das Endergebnis?
        - Was bringt ein Brunnen beim Auszählen?
        - Gewinnt, wer seinen Garten zuerst fertig hat?
        - Worauf kommt es für den Sieg an?
        - Ich habe fünf Bäume und mein Marker steht auf 4, was gibt das?
        - Kriege ich für meine restlichen Diamanten noch was?
        - Gibt es Minuspunkte für leere Wiesen?
        - Gibt es Extrapunkte dafür, das Spiel zu beenden?
        - Wir sind fertig, wie zählen wir?
        - Was sind die Punktzahlen 1 bis 3 an meinen Leisten?
        - Sieben Gebäude sind wie viele Punkte?
        - In meinem Garten stehen acht Bauten und drei Wäldchen, wie rechne ich das zusammen?
        - Ich führe den Punktezettel, welche Posten frage ich bei jedem ab?
        - Meine Schieber sind weit nach unten gewandert, was bringt ihr Stand bei der Abrechnung?
        - Ich habe einen Baum ganz früh gepflanzt, zählt am Schluss der damalige oder der jetzige Wert?
        - Meine Nachbarin hat das Ende ausgelöst, ich habe aber mehr Punkte, wer ist Sieger?
        - Ich sitze zum Schluss auf zwölf Rubinen, lassen die sich in Punkte umtauschen?
        - Meine drei Anzeiger stehen noch auf dem Startfeld, bringen sie in der Wertung etwas?
        - Mein Baummarker steht auf 6, zählt ein Wald dann wirklich mehr als ein Gebäude?
        - Eine Orangerie bringt am Ende doch mehr Punkte als ein Brunnen, oder?
        - Von den drei Entwicklungsmarkern wird doch nur der beste gewertet, richtig?
      en:
        - What scores at the end?
        - How do you win?
        - How many points is each building worth?
        - What does a forest score?
        - Does a tree also get the 4 points for a building?
        - Do the development tracks give victory points?
        - Are leftover coins or gems worth points?
        - How do we add up the final score?
        - What do my houses and trees come to when we add up?
        - How many victory points does a bonus card count for?
        - Are all houses worth the same?
        - How do we calculate our totals?
        - What does a fountain add to my result?
        - Does whoever finishes their garden first win?
        - What matters for victory?
        - I have five trees and my marker is on 4, what does that make?
        - Do I get anything for my remaining diamonds?
        - Are there minus points for empty lawns?
        - Are there extra points for ending the game?
        - We are finished, how do we count up?
        - What are the scores of 1 to 3 along my tracks?
        - Seven buildings make how many points?
        - My garden has eight structures and three groves, how do I total that?
        - I'm keeping the score pad, which categories do I ask each person for?
        - My sliders have travelled a long way down, what do their positions earn in the tally?
        - I planted a tree very early, does it score its value then or its value now?
        - My neighbour triggered the end but I have more points, who is champion?
        - I'm sitting on twelve rubies at the finish, can they be converted into points?
        - My three indicators never left their starting spots, do they score anything?
        - My tree marker is on 6, does a forest really outscore a building?
        - An orangery earns more points at the end than a fountain, right?
        - Only the best of my three development markers scores, doesn't it?
    related: [animal-scoring, tie-break, mandatory-spaces]
    sources: {summary: Spielende und Wertung}

  - id: animal-scoring
    title: {de: Punkte für Tiere, en: Points for animals}
    text:
      de: |
        Jeder Satz aus 3 verschiedenen Tieren (Teich, Wildpark und Voliere) bringt am Ende 10 Siegpunkte, jedes
        einzelne Tierplättchen 1.

        Unbestätigt: Plättchen in einem Satz zählen nicht noch einmal einzeln; er bringt also 10, nicht 13. Für
        2 Teiche, 2 Wildparks und 1 Voliere gibt es 10 + 2 = 12 Punkte.
      en: |
        Each set of 3 different animals (pond, deer park and aviary) scores 10 victory points at the end, and
        each single animal tile scores 1.

        Unconfirmed: Tiles in a set do not also score singly, so a set is worth 10, not 13. With 2 ponds, 2 deer
        parks and 1 aviary you score 10 + 2 = 12.
    words:
      de: Tierwertung, Tierpunkte, Tiere wert, Tiere zählen, Tiersatz, Tierset, Kombi, Kombination, Dreierset, Trio,
        drei verschiedene Tiere, gleiche Tiere, einzelnes Tier, 10 Punkte, Tiere am Ende wert, Artenvielfalt,
        Tiersammlung, Teich Punkte
      en: animal scoring, animal points, animals worth, animal set, combo, combination, trio, triple, three
        different animals, identical animals, single animal, 10 points, animals worth at the end, variety, animal
        collection, pond points
    questions:
      de:
        - Wie viele Punkte bringen Tiere?
        - Was ist ein einzelnes Tierplättchen wert?
        - Was gibt es für Teich, Wildpark und Voliere zusammen?
        - Zählt eine Tierkombi 10 oder 13?
        - Ich habe drei Teiche, ist das auch ein Satz?
        - Kann ich mehrere Dreiersets werten?
        - Was zählen zwei Teiche, zwei Wildparks und eine Voliere?
        - Bringen zwei verschiedene Tiere schon etwas?
        - Was zählen meine Tiere zum Schluss?
        - Ich habe von jeder Tierart eins, was gibt das?
        - Was zählt ein Gehege, das übrig bleibt?
        - Bringt Artenvielfalt mehr als lauter gleiche?
        - Wie rechne ich meinen Zoo ab?
        - Sind zwei komplette Tierreihen 20 wert?
        - Ich habe Vögel und Rehe, aber keinen Teich, was kriege ich?
        - Vier Tiere im Park, wie viele Punkte?
        - Sind doppelte Tiere wertlos?
        - Müssen die drei Tiere für die 10 Punkte nebeneinanderliegen?
        - Zählt ein Gehege 4 wie ein Gebäude?
        - Warum sollte ich alle drei Arten sammeln?
        - Ich habe drei Vogelkäfige, zwei Weiher und ein Wildgehege, was ergibt das zusammen?
        - Mir fehlt nur noch das Reh zum Trio, wie viele Punkte macht das aus?
        - Mein Nachbar zählt für sein Tiertrio zehn plus drei Einzelpunkte, ist das korrekt?
        - Ich habe zwei Teiche und ein Wildgehege, gelten drei Tiere schon als Sammlung?
        - Ich besitze nur einen einsamen Weiher, geht der bei der Wertung leer aus?
        - Ich habe jede Tierart dreimal, sind das wirklich 30 Punkte?
        - Ich habe nur eine Voliere, darf sie in zwei Tiersätzen zugleich mitzählen?
        - Drei gleiche Tiere bringen als Drilling doch auch zehn Punkte, oder?
        - Zwei verschiedene Arten geben doch wenigstens die halbe Satzprämie, richtig?
      en:
        - How do animals score?
        - What is a lone animal tile worth?
        - What do I get for a pond, a deer park and an aviary together?
        - Is an animal combo 10 or 13?
        - I have three ponds, does that count as a set?
        - Can I score more than one trio?
        - How many points for two ponds, two deer parks and one aviary?
        - Is a pair of different animals worth anything?
        - What do my beasts count for when it is over?
        - I have one of each species, what is that worth?
        - What does a leftover enclosure score?
        - Does variety beat having identical creatures?
        - How do I tally my zoo?
        - Are two complete animal collections worth 20?
        - I have birds and deer but no pond, what do I get?
        - Four animals in my park, how many points?
        - Are duplicate animals worthless?
        - Must the three animals be side by side for the 10 points?
        - Does an enclosure score 4 like a building?
        - Why collect all three species?
        - I keep fish, stags and birds, one of each, what do I write down?
        - I have three birdcages, two pools and one deer enclosure, what's that altogether?
        - I only need the deer to complete my trio, how many points is that swing?
        - My neighbour counts ten plus three singles for his animal trio, is that correct?
        - I have two ponds and a deer park, do any three animals make a collection?
        - I own just one solitary duck pond, does it score nothing at all?
        - I have every species three times over, is that really 30 points?
        - I have only one aviary, can it count towards two animal sets at once?
        - Three matching animals also earn ten as a triplet, right?
        - Two different species earn at least half the set bonus, don't they?
    related: [animals, final-scoring]
    sources: {summary: Spielende und Wertung}

  - id: tie-break
    title: {de: Gleichstand am Spielende, en: A tie at the end of the game}
    text:
      de: |
        Haben mehrere die meisten Siegpunkte, gewinnt von ihnen, wer noch die meisten Edelsteine hat. Steht es auch
        dann gleich, teilen sie sich den Sieg.

        Unbestätigt: Diamanten zählen dabei als Edelsteine mit.
      en: |
        If several players have the most victory points, the one among them with the most gems left wins. If they
        are still level, they share the win.

        Unconfirmed: Diamonds count as gems for this.
    words:
      de: Gleichstand, Patt, unentschieden, punktgleich, Punktgleichheit, gleich viele Punkte, Tiebreak, Tiebreaker,
        Remis, geteilter Sieg, mehrere Sieger, Stechen, beide gleich viele Punkte, punktgleich wer gewinnt, gleiches
        Ergebnis, gleiche Punktzahl
      en: tie, tie-break, tiebreaker, draw, tied score, same score, equal points, level on points, shared win, joint
        winners, dead heat, most gems left, both same score, who wins a tie, even score, identical totals
    questions:
      de:
        - Wer gewinnt bei Gleichstand?
        - Wir haben gleich viele Punkte, und jetzt?
        - Was entscheidet bei einem Patt am Schluss?
        - Kann es mehrere Sieger geben?
        - Punkte und Edelsteine sind gleich, wer siegt?
        - Zählen Diamanten beim Tiebreak mit?
        - Entscheiden bei Punktgleichheit Münzen oder Edelsteine?
        - Kann die Partie unentschieden ausgehen?
        - Wir liegen beide bei 62, wer ist Sieger?
        - Zwei liegen am Schluss gleichauf, was nun?
        - Teilen wir uns den ersten Platz?
        - Helfen übrige Klunker bei gleichem Ergebnis?
        - Keiner hat mehr Punkte als der andere
        - Dieselbe Endsumme, wer hat die Nase vorn?
        - Gleiche Punkte, ich habe mehr Geld, Ben mehr Steine, wer siegt?
        - Gewinnt bei gleichem Stand, wer den Park zuerst voll hatte?
        - Drei von uns haben am Ende gleich viel
        - Entscheidet bei gleicher Summe die Hutleiste?
        - Kopf an Kopf nach der Abrechnung
        - Kein eindeutiger Sieger, was sagt die Regel?
        - Wir haben beide 71 Punkte, ich noch drei Klunker und sie einen, wer siegt?
        - Es steht unentschieden, ich habe zwei Brillanten und er zwei Rubine, zählen meine mehr?
        - Zweimal nachgerechnet und die Spitze bleibt gleich, was vergleichen wir als Nächstes?
        - Wir sind punktgleich, ich habe mehr Gebäude und sie mehr Edelsteine, was gibt den Ausschlag?
        - Beide Führenden haben ihre Steine restlos verbaut, feiern wir dann gemeinsam?
        - Der Drittplatzierte hat die meisten Klunker, spielt das beim Patt der ersten beiden eine Rolle?
        - Drei sind punktgleich, zwei davon auch bei den Steinen vorn gleichauf, wer gewinnt?
        - Bei einem Remis gewinnt doch, wer mehr Taler übrig hat, oder?
        - Bei Punktgleichheit spielen wir doch eine Verlängerung, bis einer vorn liegt, richtig?
      en:
        - Who wins a tie?
        - We finished on the same score, now what?
        - What is the tiebreaker?
        - Can there be more than one winner?
        - Points and gems are both equal, who takes it?
        - Do diamonds count for the tie-break?
        - Do coins or gems settle a tied score?
        - Can the game end in a draw?
        - We are both on 62, who is the winner?
        - Two of us end up neck and neck, what now?
        - Do we share first place?
        - Do spare jewels help when totals match?
        - Neither has more points than the other
        - Identical results, who comes out ahead?
        - Same points, I have more cash and Ben more stones, who takes it?
        - On level scores, does whoever filled their park first win?
        - Three of us ended on the same total
        - Does the hat track settle equal totals?
        - Dead even after the count
        - No clear winner, what do the rules say?
        - We both have 71, I have three jewels left and she has one, who wins?
        - We recounted twice and the top is still level, what do we compare next?
        - It's going to be close, is it worth keeping stones for a possible tiebreak?
        - Both joint leaders spent every last stone, do we celebrate together?
        - Third place holds the most jewels, does that matter when the top two are tied?
        - Three are tied on points and two of them also top on stones, who wins?
        - A drawn game goes to whoever has more coins left, right?
    related: [final-scoring, game-end]
    sources: {summary: Spielende und Wertung}
