format: 1
rules:
  - id: overview
    section: {de: Vor dem Spiel, en: Before the game}
    title: {de: Das Spiel in Kürze, en: The game in brief}
    text:
      de: |
        Ihr handelt mit Edelsteinen und bezahlt damit Schürfrechte, Artefakte und Schmuckstücke, die Siegpunkte
        bringen. Jede Runde hat zwei Teile:
        1. Aktionsrunde: Reihum macht jeder 1 Aktion, bis alle dreimal dran waren. Du kannst zum Beispiel Edelsteine
           für Gold kaufen oder verkaufen, mit Edelsteinen etwas erwerben oder 4 Gold nehmen.
        2. Schürfrunde: Deine Schürfrechte liefern Edelsteine. Danach gelten neue Preise: Sorten, die gekauft oder
           ausgegeben wurden, werden teurer; verkaufte und geschürfte werden billiger.

        Hat jemand mindestens 20 Siegpunkte (zu dritt 18, zu viert 16), spielt ihr die Aktionsrunde fertig. Wer dann
        die meisten Punkte hat, gewinnt.
      en: |
        You deal in gems and spend them on mining rights, artifacts and jewelry, which score victory points. Every
        round has two parts:
        1. Action round: you take turns doing 1 action until everyone has had three turns. You can, for example, buy
           or sell gems for gold, spend gems on a purchase, or take 4 gold.
        2. Mining round: your mining rights yield gems. Then new prices apply: kinds of gem that were bought or
           spent get dearer, and those sold or mined get cheaper.

        Once someone has at least 20 victory points (18 with three players, 16 with four), you finish the action
        round. Whoever then has the most points wins.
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
        - Wie spielt man Zavandor?
        - Was ist das für ein Spiel?
        - Ich habe das noch nie gespielt, was muss ich wissen?
        - Erklär mir kurz das Spielprinzip
        - Fass die Regeln kurz zusammen
        - Bring mir das Spiel bei
        - Das Wichtigste in Kürze
        - Wir haben das Gnomenspiel geschenkt bekommen, was ist der Grundgedanke dahinter?
        - Mein Bruder spielt heute erstmals mit, wie beschreibe ich ihm alles in drei Sätzen?
        - Die letzte Partie ist Jahre her, kannst du uns das Wesentliche auffrischen?
        - Ich sehe Gold, Klunker, Minen und Maschinen, wie hängt das alles zusammen?
        - Niemand will das Regelheft lesen, was ist der Kern des Ganzen?
        - Ich muss beim Spieleabend den Erklärbär geben, womit fange ich am besten an?
        - Uns bleiben nur zwei Minuten zum Erklären, was müssen Einsteiger unbedingt verstehen?
        - Das ist doch so eine Art Börsenspiel mit Edelsteinen, oder?
        - Was ist das Thema, und womit verbringt man hier die meiste Zeit?
        - Ist das ein Wirtschaftsspiel oder eher ein Abenteuer mit Zwergen?
      en:
        - Explain the game
        - What is it about?
        - What is this game about?
        - How does it work?
        - How does the game work?
        - How do you play Zavandor?
        - What kind of game is this?
        - I have never played, what do I need to know?
        - Give me the basic idea
        - Sum up the rules briefly
        - Teach me the game
        - The short version for a beginner
        - We were given this gnome game as a present, what is the general concept?
        - My sister is joining for the first time, how do I describe it in three sentences?
        - We have not played for years, can you refresh us on the essentials?
        - I see gold, jewels, mines and machines, how does it all hang together?
        - Nobody feels like reading the manual, what is at the core of this?
        - We only have two minutes for the teach, what must a novice understand?
        - This is basically a stock market game with gemstones, right?
        - What is the theme, and what do players broadly spend their time doing?
    related: [round-structure, actions, game-end]
    sources:
      summary: Aktions-Runde, Schürf-Runde, Spielende

  - id: setup
    title: {de: Aufbau und Startgeld, en: Set-up and starting gold}
    text:
      de: |
        Alle beginnen mit 23 Goldtalern. Gold hältst du auf der Hand, Edelsteine liegen offen vor dir.
        - Übriges Gold, Edelsteine und Joker-Edelsteine bilden sortiert die Bank neben dem Plan.
        - Diamantina kommt in die Mitte, die Gebiete I bis V der Reihe nach ringsum; auf alle sechs je 4
          verdeckte Schürfrechte.
        - Der Wandergnom startet in einem zufälligen Gebiet, nie in Diamantina.
        - Staple Artefakte und Schmuck getrennt nach der Stufe auf der Rückseite, die niedrigste oben. Je 3
          liegen offen aus, dazu die Tauschhändler.

        Unbestätigt: Die Schürfrechte mit heller Rückseite gehören nach Diamantina.
      en: |
        Everyone starts with 23 gold. Keep gold in your hand and gems face up in front of you.
        - Sort the other gold, the gems and the wild gems into a bank beside the board.
        - Diamantina goes in the middle, ringed by districts I to V in order; all six get 4 face-down mining
          rights each.
        - The wandering gnome starts in a random district, never in Diamantina.
        - Stack artifacts and jewelry separately by the stage on their backs, lowest on top. Lay out 3 of each
          face up, and the traders too.

        Unconfirmed: The mining rights with light backs go in Diamantina.
    words:
      de: Aufbau, aufbauen, Spielaufbau, Spielvorbereitung, Setup, Startgeld, Startkapital, Startgold, Anfangsgeld,
        Spielbeginn, am Anfang, austeilen, 23 Gold, Geld geheim, Geld verdeckt, Edelsteine offen, verstecken, Bank,
        Spielplan zusammenlegen, Stufen sortieren, helle Rückseite, Anfangsgold, Tisch vorbereiten,
        Startausstattung, Startguthaben, geheim halten, sichtbar
      en: setup, set up, preparation, starting gold, starting money, starting capital, beginning, start of the game,
        deal out, 23 gold, hidden money, secret gold, gems face up, public information, bank, assemble board, sort
        by stage, light back, seed money, starting funds, prepare the table, keep secret, conceal, visible, starting
        budget, see my gold, see my gems
    questions:
      de:
        - Mit wie viel Geld fängt jeder an?
        - Wie bauen wir das Spiel auf?
        - Darf ich mein Gold geheim halten?
        - Müssen die anderen meine Edelsteine sehen können?
        - Wohin mit dem restlichen Gold und den Steinen beim Aufbau?
        - Wie viele Plättchen kommen zu Beginn in jedes Gebiet?
        - Wie werden die Teile des Spielplans angeordnet?
        - Wie sortieren wir die beiden Kartenstapel vor dem Spiel?
        - Was bekommt jeder Spieler zum Start?
        - Mit wie viel Knete legt jeder los?
        - Wohin kommt der ganze Kram, bevor es losgeht?
        - Wie viel Budget hat man anfangs?
        - Muss ich verraten, wie reich ich bin?
        - Dürfen Mitspieler mein Vermögen nachzählen?
        - Frisch ausgepackt, was müssen wir herrichten?
        - Kriegen alle dieselbe Grundausstattung?
        - Darf ich meine Geldkarten verdeckt auf der Hand halten?
        - Ben versteckt seine Rubine, darf er das?
        - Wohin kommen die Plättchen mit der hellen Rückseite?
        - Was bedeuten die römischen Zahlen hinten auf den Karten?
        - Hat man zu Beginn schon Steine oder Minen?
        - Mischen wir Schmuck und Artefakte zusammen?
        - Welches Teil des Plans gehört in die Mitte?
        - Ich spiele die Bank und teile gerade aus, wie viele Taler bekommt jeder?
        - Vor uns liegen sechs Puzzleteile, in welcher Ordnung kommen die Gebiete um die Stadt?
        - Die Kartenrücken haben verschiedene Stufen, welche gehört beim Stapeln nach ganz oben?
        - Mein Nachbar hält seine Saphire zwischen den Geldkarten verborgen, müssen die auf den Tisch?
        - Der Plan ist zusammengesteckt, welche Karten decken wir vor dem ersten Zug auf?
        - Wir sind nur zu zweit, kommen trotzdem vier verdeckte Minen auf jedes Gebiet?
        - Ich sitze ganz hinten in der Reihenfolge, bekomme ich mehr Startkapital?
        - Nach dem Verteilen sind vier helle Plättchen übrig, gehören die in die Stadt?
        - Das eigene Geld muss für alle sichtbar ausliegen, oder?
        - Die Minenplättchen werden beim Aufbau mit dem Bild nach oben verteilt, richtig?
      en:
        - How much money does each player begin with?
        - How do we set the game up?
        - Is my gold hidden from the others?
        - Do I keep my gems in my hand or on the table?
        - Where does the leftover money go during setup?
        - How many tiles go in each district at the start?
        - How do the board pieces fit together?
        - How are the two decks sorted before play?
        - What does everyone get at the beginning?
        - How much cash is handed out before we begin?
        - Where does everything go before the first turn?
        - Must I tell the others how rich I am?
        - May opponents count my cash?
        - What is our initial budget?
        - Just unboxed it, how do we arrange everything?
        - Can I conceal my stones?
        - May I keep my money cards hidden in my hand?
        - Ben is hiding his rubies, can he do that?
        - Where do the tiles with the pale backs go?
        - What are the Roman numerals on the card backs?
        - Do we own any stones or mines at the outset?
        - Do we shuffle jewellery and artifacts together?
        - Which piece of the board belongs in the centre?
        - We have six jigsaw pieces, in what order do the districts go around the city?
        - The card backs show different stages, which belongs on top when we stack them?
        - My neighbour keeps his sapphires tucked among his money cards, must they be on the table?
        - The board is assembled, which cards do we turn up before the first move?
        - There are only two of us, does every district still get four face-down mines?
        - I am seated last, do I get a bigger bankroll to begin with?
        - Four pale tiles are left after dealing out the rest, do they go in the city?
        - Everyone's money has to lie in plain view, right?
        - The mine tiles are laid out picture side up during setup, aren't they?
    related: [start-prices, player-count, round-structure]
    sources:
      summary: {de: "Einleitung, Mögliche Aktionen", en: "opening paragraph, Mögliche Aktionen"}
      rulebook: {de: Aufbau, en: set-up}
      mindbridge-superfred: {de: Plättchen je Gebiet, en: tiles per district}
      ludorium-superfred: {de: Stapel nach Stufen, en: decks by stage}
      superfred: {de: helle Rückseiten, en: light backs}

  - id: start-prices
    lacks_values: yes
    title: {de: Startpreise der Edelsteine, en: Starting prices of the gems}
    text:
      de: |
        Die Startpreise sind hier nicht gesichert; sieh in der Spielanleitung beim Aufbau nach.

        Unbestätigt: Diamanten beginnen bei 5 Goldtalern, Saphire bei 4. Die Werte für Rubine und Smaragde
        fehlen.
      en: |
        The starting prices are not known for certain here; see the set-up section of the rulebook.

        Unconfirmed: Diamonds begin at 5 gold and sapphires at 4. The figures for rubies and emeralds are
        missing.
    words:
      de: Startpreis, Startpreise, Anfangspreis, Anfangskurs, Startkurs, Startwert, Ausgangspreis, Grundpreis,
        Preise zu Spielbeginn, Startposition Preismarker
      en: starting price, start prices, initial price, opening price, starting value, base price, initial market,
        price marker start position
    questions:
      de:
        - Welche Startpreise haben die Edelsteine?
        - Was kostet ein Diamant ganz am Anfang?
        - Wohin kommen die Preismarker beim Aufbau?
        - Bei welchem Kurs starten Saphire?
        - Anfangspreis Rubin
        - Mit welchem Wert beginnt der Smaragd?
        - Wie stellen wir den Markt zu Spielbeginn ein?
        - Starten alle Sorten gleich teuer?
        - Auf welche Zahl stelle ich die Anzeiger vor dem ersten Zug?
        - Wie teuer sind Saphire in der ersten Runde?
        - Welcher Stein ist zu Beginn wie viel wert?
        - Fangen Diamanten bei 5 an?
        - Kurstafel einrichten
        - Wir bauen gerade auf, wo stehen die Kurse?
        - Die Markttafel ist noch leer, auf welche Felder setzen wir die Steine zu Beginn?
        - Ich bin als Allererster dran und will Diamanten, welcher Eröffnungskurs gilt?
        - Wir haben die Anleitung verlegt und kennen die Anfangswerte der vier Sorten nicht.
        - Wir wollen eine Revanche spielen, worauf setzen wir die Kurse zurück?
        - Diamant und Saphir sind eingestellt, wo starten jetzt Rot und Grün?
        - Noch hat niemand gehandelt, was ist der blaue Stein da wert?
        - Welche Sorte ist vor dem allerersten Zug die billigste auf dem Markt?
        - Zu Spielbeginn stehen alle Kurse ganz unten auf 1, oder?
        - Saphire starten einen Taler günstiger als Diamanten, stimmt das?
        - Wir streiten, ob der Diamant anfangs 4 oder 5 kostet, wer hat recht?
      en:
        - What are the initial gem prices?
        - What does a diamond cost at the very beginning?
        - Where do the price markers go in setup?
        - What price do sapphires start at?
        - ruby starting value
        - What is the opening price of emeralds?
        - How is the market set before the first turn?
        - Do all kinds start equally expensive?
        - Which number do the indicators sit on before anyone moves?
        - How dear are sapphires in round one?
        - Which stone is worth what at the outset?
        - Do diamonds begin on 5?
        - set up the market board
        - We are just setting up, where do the rates stand?
        - The market chart is still blank, which spaces do the markers begin on?
        - I have the very first move and want diamonds, what is the opening rate?
        - We mislaid the manual and do not know the four kinds' initial values.
        - We are playing a rematch, what do we reset the gem prices to?
        - Diamond and sapphire are set, where do red and green begin?
        - Nobody has traded yet, what is the blue stone worth at that point?
        - Which kind is cheapest on the market before the very first turn?
        - All the rates begin right at the bottom on 1, don't they?
        - Sapphires start out one coin cheaper than diamonds, is that correct?
        - We are arguing whether diamonds open at 4 or 5, who is right?
    related: [setup, price-adjustment, price-range]
    sources:
      hobby-japan: {de: Diamant und Saphir, en: diamond and sapphire}

  - id: player-count
    title: {de: Spielerzahl und Spieldauer, en: Player count and playing time}
    text:
      de: |
        Das Spiel ist für 2 bis 4 Personen ab 10 Jahren und dauert 60 bis 90 Minuten. Zu zweit geht es bis 20
        Siegpunkte, zu dritt bis 18, zu viert bis 16.

        Unbestätigt: Je nach Spielerzahl werden einige Gegenstandskarten aussortiert. Welche, ist hier nicht
        bekannt; sieh in der Spielanleitung nach.
      en: |
        The game is for 2 to 4 players aged 10 or over and takes 60 to 90 minutes. Two players play to 20
        victory points, three to 18, four to 16.

        Unconfirmed: Some item cards are taken out, depending on the player count. Which ones is not known here;
        see the rulebook.
    words:
      de: Spielerzahl, Spieleranzahl, Personenzahl, Personen, Spieldauer, Spielzeit, Minuten, Alter,
        Altersempfehlung, Kinder, solo, allein, zu fünft, aussortieren, Karten entfernen
      en: player count, number of players, people, playing time, duration, minutes, age, children, solo, five
        players, remove cards, leave out cards
    questions:
      de:
        - Für wie viele Personen ist das Spiel?
        - Geht das auch zu fünft?
        - Kann man allein spielen?
        - Wie viele Minuten dauert eine Partie?
        - Ab welchem Alter ist es geeignet?
        - Müssen wir zu zweit Karten aussortieren?
        - Welche Gegenstände bleiben zu dritt in der Schachtel?
        - Was ändert sich bei kleinerer Spielerzahl?
        - Wir haben nur eine Stunde, schaffen wir das?
        - Wir sind sechs Leute, können alle mitmachen?
        - Kann mein achtjähriges Kind mitspielen?
        - Geht es auch nur zu zweit?
        - Wie viel Zeit sollten wir einplanen?
        - Spielen wir zu dritt mit allen Schmuckkarten?
        - Wir sind heute nur ein Paar, ist das Spiel dafür überhaupt vorgesehen?
        - Eine Mitspielerin hat abgesagt, müssen wir jetzt Gegenstände aus den Stapeln nehmen?
        - Wir suchen etwas für die Mittagspause, wie lange sitzt man daran ungefähr?
        - Ein fünfter Gast steht vor der Tür, kann er noch mitspielen?
        - Ich habe niemanden zum Spielen, gibt es eine Einzelspielerpartie?
        - Wir sind in Vollbesetzung zu viert, ist das schon die Obergrenze?
        - Man braucht mindestens drei Leute am Tisch, oder?
        - Egal wie viele mitspielen, es bleiben immer alle Artefakte im Spiel, richtig?
      en:
        - How many people can play?
        - Does it work with five?
        - Is there a solo mode?
        - How many minutes does a game take?
        - What age is it suitable for?
        - Do we remove cards with two players?
        - What changes with fewer people?
        - Which items stay in the box with three of us?
        - We only have an hour, is that enough?
        - There are six of us, can everyone join?
        - Is my eight-year-old old enough?
        - Does it work with just two?
        - How much time should we allow?
        - Do three players use all the jewellery cards?
        - One friend cancelled, do we now have to take items out of the decks?
        - A fifth guest is at the door, is there room for him?
        - I have nobody to play with, can it be played single-handed?
        - We have four at the table, is that already the maximum group size?
        - You need at least three people for this, right?
        - However many are playing, every artifact card always stays in, doesn't it?
    related: [setup, components, game-end]
    sources:
      rulebook: {de: Spielerzahl und Alter, en: players and age}
      summary: Spielende
      superfred-cliquenabend: {de: Spieldauer, en: playing time}
      cliquenabend: {de: aussortierte Karten, en: cards taken out}

  - id: components
    title: {de: Spielmaterial, en: Components}
    text:
      de: |
        Zum Spiel gehören:
        - 15 Schmuckstücke, 12 Artefakte und 6 Tauschhändler
        - 80 Edelsteinkarten, 6 Joker-Edelsteinkarten (eine als Ersatz) und 64 Goldkarten
        - 24 Schürfrechte (4 mit heller, 20 mit dunkler Rückseite)
        - 8 Preisanzeiger, 10 Rabattmarker, Wandergnom und Startspielerstein
        - ein Marktplan und ein Spielplan aus sechs Teilen
      en: |
        The game comes with:
        - 15 jewelry cards, 12 artifacts and 6 traders
        - 80 gem cards, 6 wild gem cards (one of them a spare) and 64 gold cards
        - 24 mining rights (4 with a light back, 20 with a dark one)
        - 8 price indicators, 10 discount markers, the wandering gnome and the start player marker
        - a market board, and a main board in six pieces
    words:
      de: Spielmaterial, Material, Inhalt, Schachtel, Karton, Komponenten, Bestandteile, Zubehör, vollständig,
        nachzählen, Materialliste, Ersatzkarte, fehlende Teile
      en: components, contents, box, pieces, parts, inventory, complete, component list, material, spare card,
        included, missing pieces
    questions:
      de:
        - Was ist alles in der Schachtel?
        - Ist unser Spiel vollständig?
        - Wie viele Schmuckstücke und Artefakte gibt es insgesamt?
        - Wie viele Goldkarten gehören zum Material?
        - Wie viele Schürfplättchen sind im Karton?
        - Aus wie vielen Teilen besteht der Plan?
        - Fehlt uns ein Preisanzeiger?
        - Materialliste zum Nachzählen
        - Wir haben nur 23 Minenplättchen, fehlt eins?
        - Eine Jokerkarte ist zu viel, ist die Ersatz?
        - Wie viele helle und dunkle Plättchen müssen es sein?
        - Wie viele Maschinen liegen dem Spiel bei?
        - Gebraucht gekauft, ist alles dabei?
        - Sind keine Münzen dabei, nur Geldkarten?
        - Wir haben das Spiel aus der Bücherei geliehen, was muss bei der Rückgabe drin sein?
        - Beim Einräumen zähle ich 63 Geldkarten, liegt noch eine unterm Tisch?
        - Ich will Kartenhüllen bestellen, wie viele Karten jeder Art gehören dazu?
        - Ich finde nur fünf Händlerkarten im Karton, fehlt uns eine?
        - Wir haben sechs Jokerkarten, obwohl wir nur fünf brauchen, ist das ein Packfehler?
        - Nur vier der Minenplättchen haben eine helle Rückseite, ist der Satz komplett?
        - Neben dem Puzzleplan liegt noch ein zweites Brett bei, gehört das zum Lieferumfang?
        - Es gibt gleich viele Schmuckkarten wie Artefakte in der Packung, oder?
      en:
        - What comes in the box?
        - Is our copy complete?
        - How many jewelry cards and artifacts exist in total?
        - How many gold cards are included?
        - How many mining tiles should the box contain?
        - How many pieces does the board have?
        - Are we missing a price indicator?
        - list of components
        - We only count 23 mine tiles, is one lost?
        - There is one wild card too many, is it a spare?
        - How many pale and dark tiles should there be?
        - How many gadgets are supplied with the game?
        - Bought it used, is everything there?
        - Are there no coins, just money cards?
        - Packing up, I count 63 money cards, is one still under the table?
        - I can only find five trader cards in the box, are we one short?
        - We have six wild cards but seem to need five, is that a packing error?
        - Only four mine tiles have a pale back, is that the full set?
        - There is a second board besides the jigsaw one, is it meant to be included?
        - The box has equally many jewellery and artifact cards, right?
    related: [gem-cards, discount-markers, setup]
    sources:
      rulebook: {de: Spielmaterial, en: components}
      summary: Vorbereitungen für nächste Runde

  - id: gem-cards
    title: {de: Edelsteinsorten und Kartenwerte, en: Gem kinds and card values}
    text:
      de: |
        Es gibt vier Sorten: Diamant, Rubin, Saphir und Smaragd. Eine Edelsteinkarte zeigt 1 oder 4 Edelsteine.
        Jede Sorte hat 14 Einer- und 6 Viererkarten, zusammen 38 Edelsteine.

        Unbestätigt: Zahlst du mit einer Viererkarte, bekommst du den Rest heraus.
      en: |
        There are four kinds: diamond, ruby, sapphire and emerald. A gem card is worth either 1 gem or 4. Each
        kind has 14 single cards and 6 cards of four, making 38 gems.

        Unconfirmed: You get change when you pay with a card of four.
    words:
      de: Viererkarte, Einerkarte, 4er-Karte, Kartenwert, Stückelung, Wechselgeld, Rückgeld, herausgeben, klein
        machen, vier Sorten, Edelsteinarten, passend zahlen, große Karte
      en: card of four, four-gem card, single card, denomination, make change, break a card, overpay, four kinds,
        gem types, get change, exact change, big card
    questions:
      de:
        - Welche Edelsteinsorten gibt es?
        - Was bedeutet die 4 auf der Edelsteinkarte?
        - Bekomme ich auf eine Viererkarte etwas heraus?
        - Zählt die Viererkarte als ein Stein oder als vier?
        - Kann ich eine 4er-Karte klein machen?
        - Wie viele Rubine sind insgesamt im Spiel?
        - Wie heißen die vier Steine?
        - Stückelung der Edelsteinkarten
        - Ich muss 3 Rubine zahlen und habe nur die Karte mit vieren
        - Auf manchen Karten sind vier Steine abgebildet, warum?
        - Muss ich passend zahlen?
        - Verfällt der Rest meiner großen Saphirkarte?
        - Ist eine Vierer dasselbe wie vier einzelne?
        - Gibt es auch Zweierkarten?
        - Die Kette kostet zwei Smaragde und ich habe nur einen Vierer, bekomme ich zwei zurück?
        - Vor mir liegen eine große und zwei kleine Rubinkarten, wie viele Steine sind das?
        - Ich habe vier Saphire gekauft und nur eine Karte bekommen, stimmt das so?
        - Ich kann die Klunker nicht auseinanderhalten, welche Arten kommen im Spiel vor?
        - Wir sortieren die Diamanten, wie viele Einer und wie viele Vierer hat eine Farbe?
        - Ich soll fünf Rubine abgeben und besitze zwei Viererkarten, was passiert mit dem Überschuss?
        - Ich suche eine Karte mit drei Steinen, gibt es diese Stückelung überhaupt?
        - Jede Edelsteinkarte zählt genau als ein Stein, egal was draufsteht, oder?
        - Von Diamanten gibt es weniger Karten als von den anderen Farben, richtig?
      en:
        - Which kinds of gem are there?
        - What does the 4 on a gem card mean?
        - Do I get change from a four-gem card?
        - Does a card of four count as one gem or four?
        - Can I break a big card into singles?
        - How many rubies exist altogether?
        - What are the four stones called?
        - gem card denominations
        - I owe 3 rubies and only have the card with four
        - Some cards picture four stones, why?
        - Do I need to pay the exact amount of gems?
        - Is the rest of my big sapphire card wasted?
        - Is a four the same as four singles?
        - Are there cards worth two gems?
        - The necklace costs two emeralds and I only have a four, do I get two back?
        - I have one big and two small ruby cards, how many stones is that?
        - I bought four sapphires and was handed just one card, is that right?
        - I cannot tell the jewels apart, which varieties appear in this game?
        - We are sorting the diamonds, how many ones and fours does each colour have?
        - I owe a single stone and have no ones, will the bank give change?
        - I must hand over five rubies and hold two fours, what happens to the excess?
        - I am looking for a card with three stones, does that size even exist?
        - Each gem card counts as exactly one stone whatever it shows, right?
        - Diamonds are rarer, with fewer cards than the other colours, aren't they?
    related: [components, buy-gems, empty-supply]
    sources:
      rulebook: {de: Spielmaterial, en: components}
      br-gokurakism: {de: die vier Sorten, en: the four kinds}
      ludorium: {de: Rückgeld, en: change}

  - id: round-structure
    section: {de: Aktionsrunde, en: Action round}
    title: {de: Ablauf einer Runde, en: Sequence of a round}
    text:
      de: |
        Aktionsrunden und Schürfrunden wechseln sich ab, bis jemand das Punkteziel erreicht. Eine feste
        Rundenzahl gibt es nicht.
        1. Aktionsrunde: Alle führen je 3 Aktionen aus.
        2. Schürfrunde: Schürfrechte liefern Edelsteine, danach gelten neue Preise.
        3. Vorbereitung: Der Wandergnom zieht gegebenenfalls weiter, der Startspieler wechselt. Nur zu Beginn
           von Runde 2 gibt es eine Auszahlung.
      en: |
        Action rounds and mining rounds alternate until someone reaches the points goal. There is no fixed
        number of rounds.
        1. Action round: everyone takes 3 actions.
        2. Mining round: mining rights yield gems, then the new prices are set.
        3. Preparation: the wandering gnome may have to move, and the start player changes. Only round 2 opens
           with a payout.
    words:
      de: Ablauf, Rundenablauf, Spielablauf, Spielverlauf, Phasen, Phasenfolge, Rundenstruktur, Rundenübersicht,
        abwechselnd, Rundenzahl, wie viele Runden, was kommt danach, nächste Phase, Rundenarten, nach der
        Aktionsrunde, Rundenfolge, Durchgang, Abschnitte, Abfolge, Zyklus, alle fertig, nach den Aktionen
      en: sequence of play, round structure, phases, order of phases, game flow, outline, alternate, number of
        rounds, how many rounds, what comes next, next phase, types of round, after the action round, stages, cycle,
        gameplay loop, after all actions, actions used up, round overview
    questions:
      de:
        - Wie läuft eine Runde ab?
        - Aus welchen Phasen besteht das Spiel?
        - Was kommt nach der Aktionsrunde?
        - Wie viele Runden werden gespielt?
        - Wechseln sich Aktionen und Schürfen ab?
        - Alle sind mit ihren Aktionen durch, wie geht es weiter?
        - Folgt auf jede Aktionsrunde eine Schürfrunde?
        - Was ist zwischen zwei Runden zu tun?
        - Alle hatten ihre drei Züge, womit geht es weiter?
        - Was folgt aufs Schürfen?
        - Wie greifen die Phasen ineinander?
        - Erst handeln oder erst abbauen?
        - Aus welchen Abschnitten besteht ein Durchgang?
        - Welche Schritte wiederholen sich ständig?
        - Erklär mir kurz den Spielrhythmus
        - In welcher Abfolge kommen die Phasen?
        - Die neuen Preise stehen, was fehlt noch bis zur nächsten Runde?
        - Wird vor oder nach den Aktionen geschürft?
        - Ist nach einer bestimmten Anzahl Durchgänge Schluss?
        - Wir haben den Faden verloren, welche Phase folgt?
        - Was müssen wir am Rundenende alles erledigen?
        - Rundenablauf in Stichworten
        - Jeder hat seinen dritten Zug gemacht und alle schauen sich an, was steht jetzt an?
        - Wir haben die Steine aus den Minen verteilt, welche Schritte fehlen bis zum Weiterspielen?
        - Ich schreibe eine Spielhilfe, aus welchen drei Teilen besteht ein kompletter Durchlauf?
        - Wir sind nach den Zügen direkt in die nächsten Züge gegangen, haben wir etwas übersprungen?
        - Wir streiten, ob erst der Gnom zieht oder erst geschürft wird, wie ist die Abfolge?
        - Wir sind schon im zehnten Durchgang, gibt es ein Rundenlimit?
        - Noch besitzt keiner eine Mine, gehört die Schürfrunde trotzdem zum Ablauf?
        - Laufen die späteren Runden nach demselben Schema ab wie die allererste?
        - Jeder schürft direkt nach seinem eigenen Zug, es gibt keine eigene Phase dafür, oder?
        - Uns fehlt eine Rundenleiste, man spielt doch eine feste Anzahl Runden, richtig?
      en:
        - How does a round go?
        - What phases does the game have?
        - What follows the action round?
        - Is there a set number of rounds?
        - Do actions and mining take turns?
        - We have all finished our actions, what happens now?
        - Which two types of round are there?
        - What do we do between rounds?
        - Everybody has had three goes, what is next?
        - What comes once mining is done?
        - How does the whole thing flow?
        - Do we act first or dig first?
        - Which stages make up one cycle?
        - Which steps keep repeating?
        - Explain the basic gameplay loop
        - In what order do the phases come?
        - The new prices are set, what is left before the next round?
        - Does mining come before or after the actions?
        - Does it stop after a certain count of rounds?
        - We lost the thread, which phase follows?
        - What housekeeping is due at the end of a round?
        - round order in short
        - Everyone has made their third move and we are staring at each other, what is due?
        - We have handed out the stones from the mines, which steps remain before we resume?
        - I am making a player aid, what three parts form one full cycle?
        - We went straight from one set of turns into the next, did we skip something?
        - We disagree whether the gnome walks before or after the digging, what is the sequence?
        - We are already in our tenth round, is there a round limit?
        - Nobody owns a mine yet, is the mining round still part of the sequence?
        - Do later rounds follow the same pattern as the very first one?
        - Each player digs right after their own turn, with no separate phase, right?
        - We cannot find a round tracker, isn't there a fixed count of rounds?
    related: [action-round, mining-yield, game-end]
    sources:
      summary: Aktions-Runde, Schürf-Runde, Vorbereitungen

  - id: action-round
    title: {de: Drei Aktionen je Runde, en: Three actions per round}
    text:
      de: |
        Du hast in jeder Aktionsrunde 3 Aktionen, aber immer nur eine auf einmal. Der Startspieler beginnt, dann
        geht es reihum, bis alle dreimal dran waren. Ob du passen darfst, ist hier nicht bekannt.

        Unbestätigt: Das Artefakt Gnomunculus gibt seinem Besitzer zusätzliche Aktionen.
      en: |
        You have 3 actions in each action round, but only one at a time. The start player begins, and play goes
        round the table until everyone has had three turns. Whether you may pass is not known here.

        Unconfirmed: The Gnomunculus artifact gives its owner extra actions.
    words:
      de: Aktionsrunde, drei Aktionen, 3 Aktionen, Anzahl Aktionen, wie viele Aktionen, Züge, Zugreihenfolge,
        Spielerreihenfolge, reihum, hintereinander, am Stück, nacheinander, wie oft dran, passen, aussetzen, Züge
        pro Runde, an der Reihe, einzeln, dreimal dran, dazwischen, direkt danach, Doppelzug
      en: action round, three actions, 3 actions, number of actions, how many actions, turns, turn order, one at a
        time, in a row, consecutive, back to back, round the table, pass, skip turn, goes per round, whose turn,
        three moves, one by one
    questions:
      de:
        - Wie viele Aktionen hat jeder in einer Runde?
        - Mache ich meine drei Aktionen am Stück?
        - Wie oft komme ich pro Runde dran?
        - In welcher Reihenfolge sind wir am Zug?
        - Wer macht die erste Aktion der Aktionsrunde?
        - Wann ist die Aktionsrunde vorbei?
        - Ich habe eine Aktion gemacht, ist jetzt Ben dran?
        - Darf ich passen?
        - Wie läuft die Aktionsphase ab?
        - Wie oft komme ich dran, bevor geschürft wird?
        - Darf ich drei Sachen direkt hintereinander erledigen?
        - Wie viele Dinge darf ich pro Durchgang erledigen?
        - Muss ich nach jedem Zug auf die anderen warten?
        - Ziehen wir abwechselnd oder gleichzeitig?
        - Darf ich auf eine Aktion verzichten?
        - Wer ist nach mir an der Reihe?
        - Darf ich kaufen und sofort danach bauen, bevor Anna dran ist?
        - Ich will nichts machen, muss ich trotzdem?
        - Ben hat alle drei Züge auf einmal gemacht, ist das richtig?
        - Ich war erst zweimal dran, kommt noch ein Zug?
        - Eine oder drei Aktionen, wenn ich dran bin?
        - Hat jeder gleich viele Züge?
        - Ich habe gerade Rubine gekauft und will gleich weitermachen, muss ich erst die anderen ranlassen?
        - Mein Mitspieler zieht seine drei Sachen am Stück durch, damit es schneller geht, ist das erlaubt?
        - Wir haben uns verzählt, wie oft geht es vor dem Schürfen um den Tisch?
        - Der Startspieler hat seinen dritten Zug hinter sich, komme ich auch noch ein drittes Mal dran?
        - Ich möchte erst abwarten, was die anderen tun, darf ich meinen Zug schieben?
        - Zu zweit geht es so schnell, hat da jeder mehr als drei Züge?
        - Für meinen dritten Zug fällt mir nichts ein, darf ich ihn einfach auslassen?
        - Ich hatte meine drei Züge, aber noch Geld übrig, darf ich weitermachen?
        - Man spielt so lange reihum, bis alle gepasst haben, oder?
        - Alle am Tisch machen ihre Aktionen gleichzeitig, stimmt das?
      en:
        - How many actions does each player have per round?
        - Do I take all three actions at once?
        - How many turns do I get in a round?
        - In what order do we take turns?
        - Who takes the first action of the action round?
        - When is the action round over?
        - I have done one thing, is it Ben's go now?
        - Am I allowed to pass?
        - How does the action phase work?
        - How often is it my go before we mine?
        - Can I do three things back to back?
        - How many things do I get to do each round?
        - Must I wait for the others between my moves?
        - Do we act simultaneously or one after another?
        - Can I forfeit an action and do nothing?
        - Whose turn is it after mine?
        - Can I shop and then build before Anna gets her go?
        - I don't want to do anything, do I have to?
        - Ben did all three moves in one go, is that right?
        - I have only had two goes, is there another?
        - One action or three when I am up?
        - Does everybody get equally many moves?
        - I just bought rubies and want to keep going, must I let the others act first?
        - My opponent rattles off all three moves together to save time, is that allowed?
        - We lost count, how many laps of the table happen before mining?
        - The start player has had her third go, do I still get my third?
        - I would rather see what the others do first, can I delay my move?
        - It goes so fast with two, does each get more than three turns?
        - I have no idea for my third move, may I simply sit it out?
        - I have had my three goes but still have cash, can I continue?
        - We keep going round until everybody has passed, right?
        - Everyone carries out their actions at the same time, don't they?
    related: [actions, soil-samples, start-player]
    sources:
      summary: Aktions-Runde
      reich-der-spiele: Gnomunculus

  - id: soil-samples
    title: {de: Bodenproben, en: Soil samples}
    text:
      de: |
        Eine Bodenprobe kostet 1 Goldtaler: Du siehst dir heimlich ein verdecktes Schürfrecht deiner Wahl an,
        egal wo auf dem Plan. Sein Bild zeigt, welche Edelsteine es liefert. Vor jeder deiner Aktionen darfst du
        so viele Proben nehmen, wie du willst; sie verbrauchen keine Aktion.
      en: |
        A soil sample costs 1 gold: you secretly look at one face-down mining right, anywhere on the board. Its
        picture shows which gems it yields. Before each of your actions you may take as many samples as you
        like; they do not use up an action.
    words:
      de: Bodenprobe, Probe, Proben nehmen, Probebohrung, Plättchen anschauen, drunter gucken, nachsehen, spicken,
        heimlich, umdrehen, verdecktes Plättchen, untersuchen, erkunden, 1 Gold, vor der Aktion, freie Aktion,
        zeigen, drunter schauen, vorher nachsehen, Katze im Sack, auskundschaften, prüfen, Boden testen, Unterseite,
        aufdecken, darunter, was drunter liegt, wissen
      en: soil sample, sample, peek, look at tile, look under, inspect, scout, prospect, survey, secretly, face-down
        tile, hidden tile, 1 gold, before action, free action, flip, reveal, look underneath, sneak a look, buy
        blind, examine, preview, test the ground, underside, spy, dirt
    questions:
      de:
        - Wie teuer ist es, eine Probe zu nehmen?
        - Darf ich unter ein verdecktes Plättchen gucken?
        - Wie viele Bodenproben sind auf einmal erlaubt?
        - Verbraucht das Nachschauen eine Aktion?
        - Wann darf ich Proben nehmen, auch nach meiner Aktion?
        - Muss ich den anderen zeigen, was ich gesehen habe?
        - Darf ich auch Plättchen ansehen, wo der Gnom nicht steht?
        - Wie finde ich vor dem Kauf heraus, was in einer Mine steckt?
        - Was bedeutet das Bild auf dem Plättchen?
        - Muss ich blind kaufen oder darf ich vorher drunterschauen?
        - Ich habe schon zweimal gelinst, darf ich nochmal?
        - Kann ich gegen Gebühr eine Mine vorab prüfen?
        - Darf ich überall auf dem Plan Plättchen anheben?
        - Bleibt geheim, was ich entdeckt habe?
        - Woher weiß ich, welche Sorte dort vergraben ist?
        - Ich habe vergessen, was drunter war, nochmal schauen?
        - Ich habe geguckt und es gefällt mir nicht, muss ich trotzdem kaufen?
        - Ich habe kein Gold mehr, darf ich trotzdem spicken?
        - Drei Plättchen angucken, was kostet das?
        - Darf ich linsen, während Ben am Zug ist?
        - Darf ich gucken und im selben Zug zuschlagen?
        - Bleibt das Plättchen danach verdeckt liegen?
        - Ist Spicken umsonst?
        - Ich suche eine Rubinmine, darf ich gegen einen Taler unter die Plättchen lugen?
        - Ich habe eben verkauft und will jetzt noch schnell eine Mine anschauen, ist das zu spät?
        - Mein Nachbar hat ein Plättchen angehoben und grinst, muss er sagen, was drauf ist?
        - Der Gnom kommt erst später in Gebiet IV, darf ich dort schon vorab kiebitzen?
        - Ich will gleich nur Gold nehmen, darf ich davor trotzdem eine Mine inspizieren?
        - Ich habe genau einen Taler, wie viele Plättchen darf ich dafür ansehen?
        - Darf ich vor einem einzigen Zug sämtliche Minen auf dem Plan durchsehen, wenn ich zahle?
        - Ich habe vor meiner ersten Aktion schon geguckt, geht das vor der dritten wieder?
        - Für einen Taler darf ich alle vier Plättchen eines Gebiets ansehen, oder?
        - Wer unter eine Mine schaut, verliert dafür einen seiner drei Züge, richtig?
      en:
        - What do I pay to take a sample?
        - May I peek under a face-down tile?
        - Is there a limit on soil samples?
        - Does looking at a tile use an action?
        - When can I sample, before or after my action?
        - Do the others get to see the tile I looked at?
        - Can I inspect tiles in a district without the gnome?
        - How do I find out what is in a mine before buying it?
        - What does the picture on the tile tell me?
        - Do I have to buy blind or can I check first?
        - I have looked at two tiles already, can I pay for another look?
        - Can I pay a fee to preview a mine?
        - May I lift any tile anywhere on the board?
        - Do I have to tell what I discovered?
        - How can I know what is buried there?
        - I forgot what was underneath, may I check again?
        - I looked and don't like it, must I still buy?
        - I have no gold left, may I peek anyway?
        - Looking at three tiles, what does that cost?
        - May I sneak a look during Ben's turn?
        - Can I peek and then buy in the same turn?
        - Does the tile stay face down after my look?
        - Is peeking free?
        - I just sold gems and now want a quick look at a mine, is it too late?
        - My neighbour lifted a tile and is grinning, must he say what is on it?
        - The gnome will not reach district IV for a while, can I snoop there already?
        - I only plan to take gold this turn, may I still examine a mine beforehand?
        - I have exactly one coin, how many tiles does that let me view?
        - If I pay, can I check every mine on the board before a single move?
        - I already peeked before my first action, can I do it again before my third?
        - One coin lets me look at all four tiles in a district, right?
        - Checking under a mine costs you one of your three turns, doesn't it?
    related: [buy-mining-right, action-round]
    sources:
      summary: Aktions-Runde
      gokurakism-bga: {de: verbraucht keine Aktion, en: uses no action}

  - id: actions
    title: {de: Die acht möglichen Aktionen, en: The eight possible actions}
    text:
      de: |
        Wenn du dran bist, wählst du eine dieser Aktionen:
        - 1 bis 4 Edelsteine einer Sorte kaufen
        - 1 bis 4 Edelsteine einer Sorte verkaufen
        - 2 Artefakte oder 2 Schmuckstücke ziehen, 1 Karte behalten
        - ein Schürfrecht kaufen
        - einen Gegenstand (Artefakt oder Schmuckstück) kaufen
        - einen Tauschhändler nehmen oder wechseln
        - deinen Tauschhändler nutzen
        - 4 Goldtaler nehmen

        Unbestätigt: Du darfst dieselbe Aktion in einer Runde mehrmals wählen.
      en: |
        On your turn, choose one of these actions:
        - buy 1 to 4 gems of one kind
        - sell 1 to 4 gems of one kind
        - draw 2 artifacts or 2 jewelry cards and keep 1
        - buy a mining right
        - buy an item (an artifact or jewelry)
        - take a trader, or replace yours
        - use your trader
        - take 4 gold

        Unconfirmed: You may choose the same action more than once in a round.
    words:
      de: mögliche Aktionen, welche Aktionen, Aktionsübersicht, Aktionsliste, alle Aktionen, Möglichkeiten,
        Optionen, Zugmöglichkeiten, Auswahl, was tun, was machen, mein Zug, gleiche Aktion, wiederholen, dran sein,
        zur Auswahl, Handlungsmöglichkeiten, Aktionsarten, Schmuck verkaufen, Artefakt verkaufen, Schürfrecht verkaufen
      en: possible actions, which actions, action list, all actions, available actions, options, choices, moves,
        what can I do, my turn, action menu, same action, repeat, menu, possibilities, action types, I am up,
        sell jewelry, sell an artifact, sell a mining right
    questions:
      de:
        - Was kann ich in meinem Zug alles machen?
        - Welche Aktionen stehen zur Wahl?
        - Ich bin dran, was sind meine Möglichkeiten?
        - Liste aller Aktionen
        - Darf ich dieselbe Aktion zweimal wählen?
        - Was zählt alles als Aktion?
        - Welche Optionen habe ich?
        - Wofür kann ich eine Aktion verwenden?
        - Was steht mir in meinem Zug zur Auswahl?
        - Ich bin dran und weiß nicht, was geht
        - Welche Handlungen sind überhaupt erlaubt?
        - Darf ich dreimal dasselbe tun?
        - Müssen meine Aktionen verschieden sein?
        - Welche Alternativen habe ich im Zug?
        - Zähl mir die Zugarten auf
        - Darf ich zweimal hintereinander Steine kaufen?
        - Anna hat diese Aktion schon gemacht, darf ich auch?
        - Ich bin am Zug, hilf mir auf die Sprünge
        - Was gibt es außer Kaufen und Verkaufen noch?
        - Spickzettel für meinen Zug
        - Kann ich nur Steine verkaufen oder auch Schmuck und Minen?
        - Lässt sich ein Artefakt oder Schmuckstück zurückgeben?
        - Muss ich jedes Mal etwas anderes wählen?
        - Ich bin zum ersten Mal am Zug und völlig planlos, was steht alles zur Wahl?
        - Wir haben keine Übersichtskarte, kannst du die acht Zugmöglichkeiten aufzählen?
        - Ich habe vorhin schon Karten gezogen, darf ich diese Runde dieselbe Aktion wiederholen?
        - Ich bereue meinen Ring, gibt es eine Aktion, um ihn wieder zu Geld zu machen?
        - Mein Vorgänger hat gerade verkauft, ist diese Aktionsart damit für mich blockiert?
        - Mir fallen nur sieben Aktionsarten ein, welche habe ich vergessen?
        - Darf ich alle drei Züge einer Runde für genau dieselbe Sache verwenden?
        - Meine Mine nützt mir nichts mehr, ist Zurückverkaufen eine der möglichen Aktionen?
        - Man muss die Aktionen in fester Folge machen, erst kaufen, dann verkaufen, dann bauen, oder?
        - Jede Aktionsart ist pro Runde nur einmal erlaubt, stimmt das?
      en:
        - What can I do when it is my turn?
        - Which actions are available?
        - It's my go, what are my options?
        - list all the actions
        - May I pick the same action twice?
        - What counts as an action?
        - What moves can I choose from?
        - What can I spend an action on?
        - What choices have I got on my go?
        - Which things may I do during the action round?
        - Which kinds of move are legal?
        - May I do the same thing three times?
        - Must my actions all be different?
        - What alternatives do I have on a turn?
        - Remind me of everything a player can do
        - Can I buy stones on two turns running?
        - Anna already did that action, may I too?
        - My move, jog my memory
        - What is there besides buying and selling?
        - cheat sheet for my turn
        - Can I only sell stones, or jewellery and mines too?
        - Is there an action for giving back an artifact or a necklace?
        - Do I have to choose something different each time?
        - It is my first ever turn and I am clueless, what is on the menu?
        - We have no reference card, can you list the eight things a player may do?
        - I already drew cards earlier, may I repeat that same action this round?
        - I regret my ring, is there an action for turning it back into money?
        - The player before me just sold, is that type of action now blocked for me?
        - I can only think of seven kinds of action, which am I forgetting?
        - May I spend all three turns of a round on exactly the same thing?
        - My mine is no use any more, is selling it back one of the options?
        - Actions come in a fixed order, first buy, then sell, then build, right?
        - Each type of action is allowed only once per round, isn't it?
    related: [action-round, buy-gems, buy-mining-right]
    sources:
      summary: Mögliche Aktionen

  - id: buy-gems
    title: {de: Edelsteine kaufen, en: Buying gems}
    text:
      de: |
        Mit einer Aktion kaufst du 1 bis 4 Edelsteine derselben Sorte und zahlst für jeden den aktuellen Preis
        in Gold. Der Zielpreis dieser Sorte steigt dann um genau 1, egal wie viele du gekauft hast. Der aktuelle
        Preis bleibt stehen. Es zählen Edelsteine, nicht Karten.
      en: |
        For one action you buy 1 to 4 gems of a single kind, paying the current price in gold for each. That
        kind's target price then rises by exactly 1, however many you bought. The current price stays put. The
        limit counts gems, not cards.
    words:
      de: Edelsteine kaufen, Steine kaufen, einkaufen, Einkauf, Edelsteinkauf, Kauflimit, am Markt kaufen, Rubine
        kaufen, Diamanten kaufen, Saphire kaufen, Smaragde kaufen, bis zu 4, Sorten mischen, Zielpreis steigt, plus
        1, pauschal, teurer, Gold ausgeben, Steine einkaufen, Steine für Geld, Kaufmenge, zukaufen, nachkaufen,
        Stückpreis, gemischt kaufen
      en: buy gems, purchase gems, buy stones, buy from market, buying limit, buy rubies, buy diamonds, buy
        sapphires, buy emeralds, up to 4, mix kinds, target rises, plus 1, price goes up, more expensive, spend
        gold, gems for money, stock up, shopping, mixed purchase, bulk buy
    questions:
      de:
        - Wie viele Edelsteine darf ich mit einer Aktion kaufen?
        - Kann ich zwei Rubine und zwei Saphire zusammen kaufen?
        - Welchen Preis zahle ich beim Einkauf am Markt?
        - Ich kaufe vier Diamanten, steigt der Zielpreis um 1 oder um 4?
        - Was passiert mit dem Kurs, wenn ich Steine kaufe?
        - Wie komme ich für mein Gold an Smaragde?
        - Gilt das Kauflimit für Karten oder für Steine?
        - Darf ich fünf Steine auf einmal kaufen?
        - Was kostet ein Edelstein?
        - Wie viele Klunker kriege ich auf einen Schlag für mein Geld?
        - Treibt mein Einkauf den Kurs hoch?
        - Mir fehlen zwei Saphire, kann ich sie zukaufen?
        - Wie besorge ich mir Rubine gegen Bezahlung?
        - Muss alles, was ich einkaufe, dieselbe Farbe haben?
        - Wird jeder weitere Stein beim Einkauf teurer?
        - Darf ich auch nur einen einzigen Smaragd kaufen?
        - Wie viele Diamanten darf ich maximal shoppen?
        - Rubine stehen auf 5, was kosten mich drei?
        - Ich will einen roten und einen grünen, geht das in einem Zug?
        - Ich habe genug Geld für sechs Saphire, kriege ich die?
        - Ich nehme nur einen Stein, geht der Marker trotzdem hoch?
        - Darf ich vier Viererkarten kaufen?
        - Wie viele Felder rückt der Anzeiger nach meinem Einkauf?
        - Gibt es Mengenrabatt auf Steine?
        - Smaragde stehen bei 3 und ich nehme vier Stück, muss ich zwölf Taler hinlegen?
        - Ich habe eben zwei Diamanten erstanden, welchen Anzeiger schiebe ich wie weit hoch?
        - Für meinen Ring fehlen ein blauer und ein roter Stein, brauche ich dafür zwei Einkäufe?
        - Saphire sind gerade spottbillig, wie viele darf ich mit einem Zug hamstern?
        - Der Zielmarker steht höher als der aktuelle, welchen Betrag zahle ich beim Einkaufen pro Stein?
        - Ich nehme eine Viererkarte aus der Bank, ist mein Kauflimit damit schon erreicht?
        - Ich habe nur sieben Taler und Rubine kosten vier, wie viele kann ich kaufen?
        - Ich kaufe bloß einen einzelnen Stein, steigt das Ziel genauso stark wie bei vieren?
        - Jeder gekaufte Stein schiebt den Zielpreis ein eigenes Feld nach oben, oder?
        - Der angezeigte Kurs gilt beim Einkauf für das ganze Viererpaket, richtig?
      en:
        - How many gems may I buy in one action?
        - Can I buy different colours together?
        - Which price do I pay when buying from the market?
        - I bought three rubies, does the target go up by one or three?
        - What does buying stones do to the price?
        - How do I turn my gold into emeralds?
        - Is the buying limit four cards or four gems?
        - Can I purchase five diamonds at once?
        - What does a gem cost?
        - How many stones can I pick up for cash in one go?
        - Does my shopping push the rate up?
        - I am two sapphires short, can I get them from the bank?
        - How do I obtain rubies with my coins?
        - Must everything I purchase be one colour?
        - Does each further stone I buy cost more?
        - Can I buy just a single emerald?
        - What is the maximum number of diamonds per purchase?
        - Rubies stand at 5, what do three cost me?
        - I want a red one and a green one, can I do that in one go?
        - I have the cash for six sapphires, can I have them?
        - I only take one stone, does the marker still go up?
        - Could I buy four cards of four?
        - How many notches does the indicator move after my purchase?
        - Are stones cheaper in bulk?
        - Emeralds are at 3 and I take four, do I hand over twelve coins?
        - I just purchased two diamonds, which indicator do I nudge up and how far?
        - My ring needs one blue and one red stone, does that take two shopping trips?
        - Sapphires are dirt cheap right now, how many can I snap up in one move?
        - The target sits above the current marker, which amount do I pay per stone when buying?
        - I take one card of four from the bank, is that my purchase limit reached?
        - I have only seven coins and rubies cost four, how many can I buy?
        - I buy just one stone, does the target climb as much as for four?
        - Every stone I buy bumps the target price one more space, right?
        - The listed rate covers the whole batch of four when buying, doesn't it?
    related: [sell-gems, price-adjustment, price-range]
    sources:
      summary: Mögliche Aktionen
      bgg-si: {de: Edelsteine statt Karten, en: "gems, not cards"}
      br-gokurakism: {de: Preis bleibt stehen, en: price stays put}

  - id: sell-gems
    title: {de: Edelsteine verkaufen, en: Selling gems}
    text:
      de: |
        Mit einer Aktion verkaufst du 1 bis 4 Edelsteine derselben Sorte und bekommst für jeden den aktuellen
        Preis in Gold. Der Zielpreis dieser Sorte sinkt dann um genau 1, egal wie viele du verkauft hast. Der
        aktuelle Preis bleibt stehen. Es zählen Edelsteine, nicht Karten.
      en: |
        For one action you sell 1 to 4 gems of a single kind, receiving the current price in gold for each. That
        kind's target price then falls by exactly 1, however many you sold. The current price stays put. The
        limit counts gems, not cards.
    words:
      de: Edelsteine verkaufen, Steine verkaufen, Verkauf, Verkaufspreis, Verkaufslimit, Erlös, zu Geld machen,
        versilbern, loswerden, abstoßen, an die Bank verkaufen, Rubine verkaufen, Diamanten verkaufen, bis zu 4,
        Zielpreis sinkt, minus 1, pauschal, Steine loswerden, an die Bank abgeben, veräußern, verhökern, Steine
        gegen Geld tauschen, zurückverkaufen
      en: sell gems, sell stones, sale, selling price, selling limit, proceeds, cash in, get rid of, offload, sell
        to bank, sell rubies, sell diamonds, up to 4, target falls, minus 1, gems for money, turn into money, cash
        in gems, get rid of gems, liquidate, unload, flog, exchange gems for gold, return gems, money for gems,
        sell back
    questions:
      de:
        - Wie viele Steine darf ich mit einer Aktion verkaufen?
        - Was bekomme ich für einen verkauften Saphir?
        - Kann ich verschiedene Sorten zusammen verkaufen?
        - Ich verkaufe drei Rubine, um wie viel sinkt der Zielpreis?
        - Wie mache ich meine Edelsteine zu Geld?
        - Verkaufe ich zum aktuellen Preis oder zum Zielpreis?
        - Ich habe sechs Smaragde, werde ich alle auf einmal los?
        - Drückt ein Verkauf den Kurs?
        - Was zahlt mir die Bank für meine Steine?
        - Ich sitze auf Smaragden und brauche Gold, was tun?
        - Kann ich überzählige Rubine gegen Taler zurückgeben?
        - Wie viel kassiere ich pro abgegebenem Diamanten?
        - Wer nimmt mir meine Saphire ab?
        - Darf ich meinen ganzen Bestand verhökern?
        - Rutscht der Marker je verkauftem Stück oder einmal?
        - Diamanten stehen auf 9, was kriege ich für drei?
        - Zahlt die Bank weniger, als der Stein im Einkauf kostet?
        - Ich gebe nur einen ab, sinkt der Marker trotzdem?
        - Zwei Rubine und einen Saphir in einem Rutsch verticken?
        - Darf ich eben gekaufte Steine wieder verkaufen?
        - Bringt der vierte verkaufte Stein weniger als der erste?
        - Rubine stehen bei 8 und ich gebe vier an die Bank, bekomme ich 32 Taler?
        - Ich habe gerade drei Saphire verscherbelt, welchen Anzeiger ziehe ich wie weit runter?
        - Meine Minen spucken mehr Smaragde aus, als ich brauche, wie mache ich Kasse damit?
        - Ich will je einen Stein von drei Farben abstoßen, wie viele Züge kostet das?
        - Der Zielmarker ist schon abgesackt, bekomme ich beim Verkaufen trotzdem noch den hohen Kurs?
        - Ich habe zwei Viererkarten Diamanten, darf ich beide in einer Aktion zu Geld machen?
        - Ich besitze nur noch einen Rubin, gibt es beim Verkauf eine Mindestmenge?
        - Beim Verkaufen zahlt die Bank nur den halben Marktpreis, oder?
        - Wenn ich Steine abstoße, sinkt der aktuelle Kurs sofort mit jedem Stück, richtig?
      en:
        - How many gems may I sell in one action?
        - What do I get for selling a sapphire?
        - Can I sell several kinds together?
        - I sold four diamonds, how far does the target fall?
        - How do I turn my stones into cash?
        - Do I sell at the current or the target price?
        - I have six emeralds, can I get rid of them all at once?
        - Does a sale push the price down?
        - What will the bank pay for my stones?
        - I am sitting on emeralds and need gold, how do I cash them?
        - Can I hand surplus rubies back for coins?
        - How much do I earn per diamond sold?
        - Who takes my sapphires off my hands?
        - May I liquidate my whole stash?
        - Does the marker slip once or per piece sold?
        - Diamonds stand at 9, what do I get for three?
        - Does the bank pay less than a stone costs to buy?
        - I part with just one, does the marker still drop?
        - Flog two rubies and a sapphire in one go?
        - May I sell back stones I just bought?
        - Does the fourth stone sold fetch less than the first?
        - Rubies are at 8 and I give the bank four, do I collect 32 coins?
        - I just dumped three sapphires, which indicator do I lower and by how much?
        - My mines churn out more emeralds than I need, how do I turn a profit?
        - I want to offload one stone each of three colours, how many turns is that?
        - The target has already slumped, do I still get the high rate when I sell?
        - I hold two diamond cards of four, can I cash both in one action?
        - I have just one ruby left, is there a minimum quantity for a sale?
        - I sell the full four, does the target drop further than for one?
        - The bank only pays half the market rate when you sell, right?
    related: [buy-gems, take-gold, price-adjustment]
    sources:
      summary: Mögliche Aktionen
      bgg-si: {de: Edelsteine statt Karten, en: "gems, not cards"}
      br-gokurakism: {de: Preis bleibt stehen, en: price stays put}

  - id: draw-cards
    title: {de: Karten ziehen und Handlimit, en: Drawing cards and the hand limit}
    text:
      de: |
        Mit einer Aktion ziehst du die obersten 2 Karten von einem der Stapel, Artefakte oder Schmuckstücke.
        Eine behältst du auf der Hand, die andere schiebst du verdeckt unter diesen Stapel.

        Du darfst höchstens 1 Gegenstand auf der Hand haben. Hattest du schon einen, musst du noch eine Karte
        abgeben; sie kommt unter den Stapel ihrer Art. Die Handkarte zu kaufen ist eine eigene Aktion.
      en: |
        For one action you draw the top 2 cards of one deck, either artifacts or jewelry. Keep one in your hand
        and slide the other face down under that deck.

        You may hold at most 1 item in your hand. If you already had one, you must give up one more card, which
        goes under the deck of its type. Buying the card in your hand is a separate action.
    words:
      de: Karten ziehen, nachziehen, zwei ziehen, eine behalten, Handlimit, Handkartenlimit, Handkarte, auf der Hand
        halten, reservieren, verdeckter Stapel, unter den Stapel, zurücklegen, abwerfen, ablegen, Artefakt ziehen,
        Schmuck ziehen, blind ziehen, vom Stapel, für später sichern, vormerken, oberste Karten, zurückschieben,
        zwei Handkarten, Schmuck auf der Hand, zwei Karten auf der Hand
      en: draw cards, draw two, keep one, hand limit, hand size, hold, in hand, reserve, face-down deck, bottom of
        the deck, put back, discard, draw artifact, draw jewelry, draw blind, from the deck, save for later, top
        cards, unwanted card, tuck under, card not picked, not chosen, other items
    questions:
      de:
        - Wie viele Karten ziehe ich und wie viele behalte ich?
        - Wohin kommt die Karte, die ich nicht will?
        - Wie viele Gegenstände darf ich auf der Hand halten?
        - Ich habe schon ein Artefakt auf der Hand und ziehe noch mal, was nun?
        - Darf ich von jedem Stapel eine Karte ziehen?
        - Kann ich mir ein Schmuckstück reservieren?
        - Gibt es ein Handlimit?
        - Ist die gezogene Karte damit schon gekauft?
        - Mir gefällt nichts Offenes, komme ich an die verdeckten Karten?
        - Die offenen Karten gefallen mir nicht, darf ich vom Stapel ziehen?
        - Darf ich mehrere ungekaufte Karten horten?
        - Kommt die verschmähte Karte nach oben oder unten?
        - Darf ich beide gezogenen Karten behalten?
        - Kann ich meine alte Handkarte gegen eine neue auswechseln?
        - Kann ich mir etwas vormerken, ohne es zu bezahlen?
        - Ich halte schon Schmuck, darf ich dazu ein Artefakt auf die Hand nehmen?
        - Ich habe jetzt drei Karten auf der Hand, welche müssen weg?
        - Kostet das Ziehen Gold oder Steine?
        - Sehen die anderen, welche Karte ich zurückstecke?
        - Darf ich den ganzen Stapel durchsuchen?
        - Darf ich ziehen und die Karte im selben Zug bezahlen?
        - Wie sichere ich mir eine Karte, die mir keiner wegkaufen kann?
        - Ich habe zwei Schmuckkarten vom Stapel genommen und mag nur eine, wohin mit der anderen?
        - Ich halte noch einen Ring und ziehe zwei Maschinen, unter welchen Stapel kommt der Ring?
        - Mein Mitspieler sammelt schon drei unbezahlte Gegenstände auf der Hand, darf er das?
        - Die Auslage ist mir zu teuer, kann ich mein Glück beim verdeckten Stapel versuchen?
        - Ich habe eine tolle Kette gezogen und die Steine parat, darf ich sie sofort auslegen?
        - Beide neuen Karten sind schlechter als meine alte, darf ich die alte behalten?
        - Meine Hand ist mit einem Gegenstand schon voll, darf ich überhaupt noch ziehen?
        - Ich habe gerade weder Gold noch Steine, darf ich trotzdem zwei Karten ziehen?
        - Das Handlimit ist ein Artefakt plus ein Schmuckstück, oder?
        - Die nicht gewählte Karte kommt offen auf einen Ablagestapel, richtig?
      en:
        - How many cards do I draw and how many do I keep?
        - Where does the card I don't want go?
        - How many items can I hold in my hand?
        - I already hold an artifact and draw again, what now?
        - May I draw one card from each deck?
        - Can I reserve a piece of jewelry for later?
        - Is there a hand limit?
        - Does keeping a drawn card mean I own it?
        - Can I dig through the face-down pile for something better?
        - I dislike the face-up cards, may I try the top of the deck?
        - What becomes of the other card I drew?
        - May I hoard several unbought cards?
        - Does the rejected card go on top or underneath?
        - May I keep both cards I picked up?
        - Can I replace the card I am holding?
        - Can I set something aside without paying yet?
        - Nothing on display suits me, can I look for others?
        - I already hold jewellery, can I add an artifact to my hand?
        - I now have three cards in hand, which must go?
        - Does drawing cost gold or stones?
        - Do the others see the card I tuck back?
        - May I search the whole deck?
        - Can I draw and pay for the card in the same turn?
        - How do I get a card that nobody can buy from under me?
        - I took two jewellery cards off the deck and like only one, where does the other go?
        - I still hold a ring and draw two machines, which deck does the ring go under?
        - My opponent has three unpaid items in his hand already, is that allowed?
        - The display is too pricey for me, can I try my luck with the face-down pile?
        - I drew a great necklace and have the stones ready, can I lay it down immediately?
        - Both new cards are worse than my old one, may I keep the old one?
        - My hand is already full with one item, am I even allowed to draw?
        - I have neither gold nor stones right now, can I still draw two cards?
        - The hand limit is one artifact plus one piece of jewellery, right?
        - The card I turn down goes face up on a discard pile, doesn't it?
    related: [buy-item, artifact-effects]
    sources:
      summary: Mögliche Aktionen

  - id: buy-mining-right
    lacks_values: yes
    title: {de: Ein Schürfrecht kaufen, en: Buying a mining right}
    text:
      de: |
        Mit einer Aktion darfst du 1 verdecktes Schürfrecht kaufen, in Diamantina oder im Gebiet des
        Wandergnoms. Zahle die Edelsteine, die daneben auf dem Plan stehen, in den Vorrat; jeder hebt den
        Zielpreis seiner Sorte um 1. Lege das Plättchen offen vor dich: Es liefert Edelsteine und bringt die
        aufgedruckten Siegpunkte.

        Zwei Rezensionen nennen als Kaufort nur das Gebiet des Gnoms.
      en: |
        For one action you may buy 1 face-down mining right, in Diamantina or in the wandering gnome's district.
        Pay the gems printed next to it on the board into the supply; each raises the target price of its kind
        by 1. Put the tile face up in front of you: it yields gems and scores the victory points printed on it.

        Two reviews name only the gnome's district as the place to buy.
    words:
      de: Schürfrecht kaufen, Schürfrecht erwerben, Mine kaufen, Claim kaufen, Plättchen kaufen, Kosten Schürfrecht,
        Mine bezahlen, Diamantina, Stadt, Mitte, wo kaufen, Gebiet mit dem Gnom, abgedruckte Kosten, mit Edelsteinen
        bezahlen, neue Mine, Zielpreis steigt, Mine bekommen, eigene Mine, Claim abstecken, Lizenz, Konzession,
        Grundstück, Parzelle, Stollen kaufen, Mine nehmen, überall kaufen, Kaufort, beim Gnom, Steine neben dem
        Plättchen,
        Plättchen bezahlen, mit Gold statt Steinen zahlen, ein Stein fehlt
      en: buy mining right, buy a mine, acquire claim, stake a claim, buy tile, mine cost, pay for mine, Diamantina,
        city, centre, where to buy, gnome's district, printed cost, pay with gems, new mine, target rises, get a
        mine, own mine, licence, permit, plot, land, dig site, buy anywhere, away from the gnome, gems beside the
        tile,
        pay for a tile, gold instead of gems, one gem short, claim a mine tile
    questions:
      de:
        - Wie komme ich an ein Schürfrecht?
        - In welchen Gebieten darf ich eine Mine kaufen?
        - Kann ich in Diamantina auch ohne den Gnom kaufen?
        - Was kostet ein Schürfrecht und wo steht das?
        - Kann ich eine Mine mit Gold bezahlen?
        - Ich zahle drei Rubine für ein Schürfrecht, was macht der Zielpreis?
        - Wohin kommen die Steine, mit denen ich die Mine bezahle?
        - Lege ich das gekaufte Plättchen offen hin?
        - Muss der Gnom in dem Gebiet stehen, in dem ich kaufen will?
        - Bringt ein gekauftes Schürfrecht Punkte?
        - Wie werde ich Minenbesitzer?
        - Aus welcher Gegend darf ich mir ein Plättchen holen?
        - Der Gnom steht in III, darf ich in IV zuschlagen?
        - Wo darf ich eine neue Grube eröffnen?
        - Womit bezahle ich eine Abbaulizenz?
        - Ist die Stadt immer zum Kaufen offen?
        - Darf ich zwei Minen auf einmal erwerben?
        - Verteuert mein Minenkauf die abgegebenen Sorten?
        - Wozu dient der Gnom beim Minenkauf?
        - Was bedeuten die Steine, die neben den verdeckten Plättchen aufgedruckt sind?
        - Ich habe die Steine, aber der Zwerg steht woanders
        - Darf ich eine Mine kaufen, ohne vorher drunterzuschauen?
        - Anna hat hier schon gekauft, darf ich im selben Gebiet auch?
        - Das Gebiet vom Gnom ist leergekauft, wo kriege ich jetzt eine Mine?
        - Komme ich an die Plättchen in der Mitte heran?
        - Was ist die Punktzahl auf meinem Minenplättchen?
        - Ich habe eine gute Grube in Gebiet II entdeckt, der Zwerg steht in V, darf ich zugreifen?
        - Ich habe zwei Saphire und einen Rubin für ein Plättchen abgegeben, wie weit steigen die Zielmarker?
        - Ich habe eben eine Mine erworben, bleibt sie auf dem Brett oder kommt sie zu mir?
        - Ich will endlich selbst Steine fördern, wo lese ich den Preis für ein Bergwerk ab?
        - Mir fehlt für die Mine ein Smaragd, darf ich den Gegenwert in Talern zahlen?
        - Meine Steine reichen für zwei Plättchen beim Gnom, bekomme ich beide in einem Zug?
        - Beim Gnom liegt nichts mehr, bleibt mir diese Runde noch Diamantina zum Kaufen?
        - Eine Mine darf ich erst kaufen, nachdem ich dort eine Probe genommen habe, oder?
        - Meine gekauften Schürfrechte halte ich bis zum Schluss verdeckt, richtig?
      en:
        - How do I get a mining right?
        - In which districts can I buy a mine?
        - Can I buy in Diamantina without the gnome?
        - What does a mining right cost and where is that shown?
        - Can I pay for a mine with gold?
        - I paid three rubies for a claim, what happens to the target price?
        - Where do the gems I spend on a mine go?
        - Does the tile I bought stay hidden?
        - Must the gnome be in the district where I want to buy?
        - Is the mine I bought worth points?
        - How do I become a mine owner?
        - Which area may I take a tile from?
        - The gnome is in III, may I buy in IV?
        - Where may I open a new pit?
        - What do I hand over for a digging permit?
        - Is the central town always open for purchases?
        - Can I acquire two mines at once?
        - Does paying for a mine make those gems dearer?
        - What are the stones printed next to the face-down tiles?
        - I have the stones but the dwarf is somewhere else
        - May I buy a mine without looking under it first?
        - Anna already bought here, may I buy in the same area?
        - The gnome's area is sold out, where can I get a mine now?
        - Can I get at the tiles in the centre?
        - What is the score number on my mine tile?
        - I found a good pit in district II but the dwarf is in V, can I buy?
        - I handed in two sapphires and a ruby for a tile, how far do the targets climb?
        - I just acquired a mine, does it stay on the board or come to me?
        - I want to start producing my own stones, where do I read a mine's price?
        - My opponent takes a tile from the capital although no figure stands there, is that legal?
        - I lack one emerald for the mine, may I pay its value in coins?
        - My stones cover two tiles in the gnome's area, can I have both in one move?
        - Nothing is left where the gnome stands, can I still buy in Diamantina this round?
        - I may only purchase a mine after taking a sample there, right?
        - I keep the claims I have bought face down until the end, don't I?
    related: [soil-samples, mining-yield, wandering-gnome]
    sources:
      summary: Mögliche Aktionen, Spielende
      br-hobby-japan: {de: Kosten auf dem Plan, en: cost on the board}
      mindbridge: {de: abweichender Kaufort, en: differing place}
      bgg: {de: abweichender Kaufort, en: differing place}

  - id: buy-item
    title: {de: Artefakt oder Schmuckstück kaufen, en: Buying an artifact or jewelry}
    text:
      de: |
        Mit einer Aktion kaufst du 1 Gegenstand (Artefakt oder Schmuckstück) aus der Auslage oder von deiner
        Hand. Zahle die Edelsteine, die oben auf der Karte stehen. Jeder gezahlte Edelstein hebt den Zielpreis
        seiner Sorte um 1.

        Lege die Karte offen vor dich und fülle eine Lücke gleich vom passenden Stapel auf: Die Auslage muss
        stets 3 Artefakte und 3 Schmuckstücke zeigen.
      en: |
        For one action you buy 1 item (an artifact or jewelry) from the display or from your hand. Pay the gems
        shown at the top of the card. Each gem paid raises the target price of its kind by 1.

        Keep the card face up at your place, and fill any gap from the matching deck straight away: the display
        must always show 3 artifacts and 3 jewelry cards.
    words:
      de: Gegenstand kaufen, Artefakt kaufen, Schmuckstück kaufen, Schmuck kaufen, Karte kaufen, Handkarte kaufen,
        ausspielen, bauen, herstellen, Auslage, auffüllen, nachlegen, nachfüllen, ergänzen, offene Karten,
        Kartenkosten, Schmuck bezahlen, Ring, Kette, aus der Hand kaufen, Handkarte bezahlen, Schmuck bekommen,
        Auslage nachfüllen, Lücke, anfertigen, schmieden
      en: buy item, buy artifact, buy jewelry, buy card, buy from hand, play card, build, craft, display, card row,
        refill, replenish, restock, face-up cards, item cost, pay for jewelry, ring, necklace, pay for an artifact,
        get jewelry, refill display, empty slot, gap, forge, replace bought card
    questions:
      de:
        - Wie kaufe ich ein Schmuckstück?
        - Wo steht, was ein Artefakt kostet?
        - Kann ich den Gegenstand auf meiner Hand kaufen?
        - Wird die Auslage nach einem Kauf sofort aufgefüllt?
        - Wie viele Artefakte und Schmuckstücke müssen offen ausliegen?
        - Steigt der Zielpreis, wenn ich Schmuck mit Saphiren bezahle?
        - Bezahle ich Gegenstände mit Gold oder mit Steinen?
        - Wohin lege ich ein gekauftes Artefakt?
        - Darf ich zwei Gegenstände mit einer Aktion kaufen?
        - Wie komme ich an den Schmuck, der offen ausliegt?
        - Ich habe für ein Schmuckstück fünf Steine bezahlt, was machen die Zielpreise?
        - Kommt für die gekaufte Karte gleich eine neue?
        - Wie bringe ich meine reservierte Karte ins Spiel?
        - Was bedeuten die Symbole oben auf der Karte?
        - In der Kartenreihe ist eine Lücke, wann rückt etwas nach?
        - Was muss ich für eine Maschine abgeben?
        - Wie fertige ich Geschmeide an?
        - Mir fehlt ein Smaragd für die Kette, darf ich Gold drauflegen?
        - Muss ich eine offene Karte erst auf die Hand nehmen, bevor ich sie kaufe?
        - Ist die Karte aus meiner Hand billiger oder gratis?
        - Ich habe von der Hand gebaut, wird dann nachgelegt?
        - Es liegen nur noch zwei Schmuckkarten offen
        - Ich habe die Steine für den Ring beisammen, wie löse ich sie ein?
        - Kostet das Auslegen meiner Handkarte eine Aktion?
        - Ich habe drei Rubine und zwei Diamanten für eine Krone abgegeben, wie weit steigen die Zielmarker?
        - Mein Vorgänger hat eine Maschine weggekauft, wird vor meinem Zug eine neue aufgedeckt?
        - Seit zwei Runden halte ich ein Amulett auf der Hand, wie wird es endlich meins?
        - Ich habe eine Brosche aus der offenen Reihe genommen, von welchem Stapel kommt der Ersatz?
        - Ich habe das Gerät bezahlt, lege ich es sichtbar vor mir ab?
        - Meine Steine reichen für die Handkarte und eine offene, geht beides in einem Zug?
        - Ich habe Berge von Gold, aber keine Steine, kann ich damit Schmuck erwerben?
        - Ich halte schon eine Karte auf der Hand, darf ich trotzdem direkt aus der Auslage kaufen?
        - Die Reihe mit Schmuck und Artefakten wird erst am Rundenende ergänzt, oder?
        - Beim Bezahlen eines Schmuckstücks steigt jede Sorte nur pauschal um eins, richtig?
      en:
        - How do I buy a piece of jewelry?
        - Where is an artifact's cost shown?
        - How do I play the item in my hand?
        - Is the display refilled right after a purchase?
        - How many artifacts and jewelry cards should be face up?
        - Do prices move when I pay gems for jewelry?
        - Are items paid for with gold or gems?
        - Where do I put an artifact I have bought?
        - Can I buy two items with one action?
        - How do I get one of the shiny things on display?
        - I paid five gems for a trinket, what do the targets do?
        - Does a new card come out once I have taken one?
        - How do I bring my reserved card into play?
        - What do the symbols at the top of a card mean?
        - There is a gap in the row, when is it filled?
        - What must I hand over for a gadget?
        - How do I make a piece of jewellery?
        - I am one emerald short for the necklace, can I add gold?
        - Must I take a face-up card into my hand before buying it?
        - Is the card from my hand cheaper or free?
        - I built from my hand, do we deal a new card?
        - Only two jewellery cards are showing
        - I have the stones for the ring, how do I turn them in?
        - Does putting down my hand card take an action?
        - I gave three rubies and two diamonds for a crown, how far do the targets rise?
        - The player before me bought a machine, is a new one revealed before my turn?
        - I have held an amulet in hand for two rounds, how does it finally become mine?
        - I took a brooch from the open row, which deck supplies the replacement?
        - I have paid for the device, do I lay it visibly in front of me?
        - My stones cover both my hand card and a face-up one, can I get both at once?
        - I have piles of gold but no stones, can that buy me jewellery?
        - I already hold a card in hand, may I still buy straight from the display?
        - The row of jewellery and artifacts is only topped up at the round's end, right?
        - Paying for a trinket raises each kind by just a flat one, doesn't it?
    related: [draw-cards, artifact-effects, buy-upgraded-artifact]
    sources:
      summary: Mögliche Aktionen

  - id: take-trader
    title: {de: Einen Tauschhändler nehmen, en: Taking a trader}
    text:
      de: |
        Mit einer Aktion nimmst du 1 offenen Tauschhändler aus der Tischmitte und legst ihn offen vor dich. Du
        kannst nur einen haben: Besitzt du bereits einen, musst du den alten in die Mitte zurückgeben. Mit dem
        Händler zu tauschen ist eine eigene Aktion.
      en: |
        For one action you take 1 face-up trader from the middle of the table and put it face up in front of
        you. You can have only one: if you already own a trader, you must return the old one to the middle.
        Swapping gems with it is a separate action.
    words:
      de: Händler nehmen, Tauschhändler nehmen, Händlerkarte holen, Händler bekommen, Händler wechseln, Händler
        austauschen, anderer Händler, neuer Händler, zweiter Händler, mehrere Händler, Händler zurückgeben,
        anheuern, Tischmitte, wegnehmen, klauen, zwei Händler, Händler besitzen, Kaufmann, Händler tauschen, Händler
        kaufen, Tauscher, anderen Händler wollen
      en: take trader, get trader, hire trader, pick up trader, change trader, replace trader, switch trader, new
        trader, second trader, two traders, return trader, trader limit, middle of the table, steal, different
        trader, recruit, swap my trader, buy a trader
    questions:
      de:
        - Wie bekomme ich einen Tauschhändler?
        - Darf ich zwei Händler gleichzeitig besitzen?
        - Was passiert mit meinem alten Händler, wenn ich einen neuen nehme?
        - Kostet es eine Aktion, eine Händlerkarte zu nehmen?
        - Kann ich Ben seinen Händler wegnehmen?
        - Wie wechsle ich zu einem anderen Händler?
        - Wo liegen die freien Händlerkarten?
        - Wie viele Händlerkarten darf ich haben?
        - Mein Händler nützt mir nichts mehr, kann ich ihn auswechseln?
        - Wie viele von den Tauschleuten darf ich besitzen?
        - Muss ich für einen Händler etwas bezahlen?
        - Wie stelle ich einen Kaufmann ein?
        - Darf ich Tauschkarten sammeln?
        - Muss ich den bisherigen Händler abgeben?
        - Jemand anderes hat den Händler, den ich will
        - Darf ich den Händler nehmen und sofort damit tauschen?
        - Anna hat ihren Händler zurückgelegt, darf ich ihn mir schnappen?
        - Wie komme ich an die Karte mit den zwei Steinsorten?
        - Darf ich mir aussuchen, welchen Händler ich nehme?
        - Wohin mit meinem ausgedienten Tauscher?
        - Zählt ein Händlerwechsel als ganzer Zug?
        - In der Tischmitte liegen Karten mit je zwei Steinen, wie hole ich mir so eine?
        - Ich habe den Rubin-Saphir-Händler und will jetzt einen anderen, was mache ich mit dem alten?
        - Vor meinem Mitspieler liegen zwei Kaufleute nebeneinander, muss er einen abgeben?
        - Ich habe mir gerade einen Krämer geholt, muss ich mit dem Tauschen bis zum nächsten Zug warten?
        - Ich habe einen Händler genommen, kommt er auf die Hand oder sichtbar vor mich?
        - Mein Wunschhändler liegt bei einem Gegner, kann ich ihn abwerben?
        - Ich bin völlig blank, kann ich mir trotzdem einen Tauschhändler zulegen?
        - Ich habe meinen Händler letzte Runde zurückgelegt, darf ich denselben wieder aus der Mitte nehmen?
        - Tauschhändler zieht man blind von einem Stapel, oder?
        - Wenn ich schon einen Händler habe, ist das Auswechseln keine Aktion, richtig?
      en:
        - How do I get a trader?
        - Can I own two traders at the same time?
        - What happens to my old trader when I take a new one?
        - Does picking up a trader card cost an action?
        - Can I take Ben's merchant from him?
        - How do I switch to a different trader?
        - Where are the free trader cards kept?
        - How many trader cards may I have?
        - My trader is no use any more, can I get another instead?
        - How many of those swap cards may I own?
        - Do I pay anything to recruit a merchant?
        - Can I collect several dealers?
        - Must I give up my previous merchant?
        - Someone else has the trader I want
        - How do I grab an exchange card?
        - Can I take a trader and swap with it right away?
        - Anna put her trader back, can I snap it up?
        - How do I get hold of the card with two kinds of stone?
        - Do I get to choose which merchant I take?
        - Where does my retired dealer go?
        - Does changing merchants use a whole turn?
        - There are cards with two stones each in the centre, how do I claim one?
        - I have the ruby sapphire trader and now want another, what happens to the old one?
        - My opponent has two merchants lying side by side, must he give one up?
        - I just hired a dealer, do I have to wait until my next turn to swap?
        - I took a trader, does it go into my hand or visibly in front of me?
        - I am completely broke, can I still get myself a trader?
        - I put my trader back last round, may I take the same one from the middle again?
        - Traders are drawn blind from a pile, right?
        - If I already own a trader, replacing it does not use an action, does it?
    related: [use-trader, actions]
    sources:
      summary: Mögliche Aktionen

  - id: use-trader
    title: {de: Mit dem Händler tauschen, en: Swapping gems with a trader}
    text:
      de: |
        Mit einer Aktion tauschst du 1 oder 2 Edelsteine eins zu eins: Dein Tauschhändler zeigt zwei Sorten, du
        gibst die eine ab und erhältst gleich viele der anderen. Die Richtung wählst du. Für jedes Sortenpaar
        gibt es genau einen Händler, insgesamt 6.

        Unbestätigt: Der Tausch ändert keinen Preis, und du behältst den Händler.
      en: |
        For one action you swap 1 or 2 gems one for one: your trader shows two kinds, and you hand in one kind
        for as many of the other. It works in either direction. Each pair of kinds has exactly one trader, 6 in
        all.

        Unconfirmed: The swap changes no price, and you keep the trader.
    words:
      de: Edelsteine tauschen, Steine tauschen, Tausch, umtauschen, umwandeln, Händler nutzen, Händler anwenden,
        Händler benutzen, Händler einsetzen, Tauschkurs, Tauschverhältnis, eins zu eins, beide Richtungen,
        umgekehrt, andersrum, Kombination, Sortenpaar, Farbe wechseln, Steine umtauschen, verwandeln, 1:1, falsche
        Farbe, abgeben und dafür bekommen, Rubin gegen Smaragd, Saphir gegen Diamant
      en: swap gems, exchange gems, trade gems, convert, use trader, activate trader, exchange rate, ratio, one for
        one, both directions, either way, reverse, pair, combination, barter, change colour, transform, 1:1, vice
        versa, wrong colour, give and get, ruby for sapphire, emerald for diamond
    questions:
      de:
        - Wie viele Steine kann ich beim Händler tauschen?
        - Geht der Tausch auch in die andere Richtung?
        - In welchem Verhältnis wird getauscht?
        - Ich habe Rubine und brauche Saphire, kann ich sie umwandeln?
        - Ändert Tauschen den Zielpreis?
        - Kostet es eine Aktion, den Händler zu benutzen?
        - Gibt es jede Tauschkombination nur einmal?
        - Behalte ich den Händler nach dem Tausch?
        - Was macht ein Tauschhändler?
        - Wie mache ich aus roten Steinen blaue?
        - Mein Händler zeigt Rubin und Diamant, wie viele darf ich wechseln?
        - Ich habe die falsche Farbe, kann ich wechseln?
        - Kriege ich für zwei Smaragde zwei Diamanten?
        - Darf ich drei Steine auf einmal eintauschen?
        - Gilt die Tauschkarte auch rückwärts?
        - Ist der Händler nach Gebrauch verbraucht?
        - Ich habe keinen Händler, darf ich trotzdem Steine umtauschen?
        - Mein Händler zeigt Rubin und Saphir, ich brauche aber Smaragde
        - Diamanten sind viel teurer, muss ich beim Tausch draufzahlen?
        - Darf ich auch nur einen einzigen Stein wechseln?
        - Was bedeuten die zwei Steine auf der Händlerkarte?
        - Darf ich mit Bens Händler tauschen?
        - Vier Rubine in vier Saphire, geht das in einem Zug?
        - Mein Kaufmann zeigt Grün und Blau, darf ich zwei blaue abgeben und zwei grüne nehmen?
        - Letzten Zug habe ich Rubine in Diamanten gewechselt, geht es jetzt auch zurück?
        - Ich habe eben zwei Steine umgetauscht, muss ich auf der Kurstafel etwas verschieben?
        - Nach meinem Tausch will der Nachbar, dass ich die Händlerkarte zurücklege, muss ich das?
        - Ich suche einen Händler für Smaragd gegen Diamant, existiert dieses Paar überhaupt?
        - Smaragde kosten 2 und Diamanten 12, bleibt es beim Händler trotzdem bei eins zu eins?
        - Ich habe nur einen passenden Stein, reicht das für einen Tausch?
        - Ich müsste drei Saphire umwandeln, brauche ich dafür zwei Aktionen?
        - Beim Händler gibt man zwei Steine ab und bekommt nur einen, oder?
        - Meinen Tauschhändler darf ich jederzeit nebenbei benutzen, ohne einen Zug zu opfern, richtig?
      en:
        - How many gems can I swap with my trader?
        - Does the trader work both ways?
        - What is the exchange rate?
        - I have rubies but need sapphires, can I convert them?
        - Does swapping affect the target price?
        - Is using my trader an action?
        - Is there a trader for every pair of colours?
        - Do I keep the trader after using it?
        - What does a trader do?
        - How do I turn red stones into blue ones?
        - My trader shows ruby and diamond, how many can I change?
        - I hold the wrong colour, can I switch it?
        - Do two emeralds get me two diamonds?
        - May I trade three stones at once?
        - Does the merchant also work backwards?
        - Is the trader spent after one use?
        - I have no trader, can I still swap stones?
        - My trader shows ruby and sapphire but I need emeralds
        - Diamonds are far dearer, do I pay the difference when swapping?
        - May I convert just a single stone?
        - What do the two stones on the merchant card mean?
        - May I swap through Ben's trader?
        - Four rubies into four sapphires, can that be one move?
        - My merchant shows green and blue, may I hand in two blues for two greens?
        - Last turn I changed rubies into diamonds, can I now go back the other way?
        - I just converted two stones, do I have to shift anything on the price chart?
        - After my swap my neighbour says I must return the trader card, do I?
        - I am after a trader for emerald and diamond, does that pairing exist?
        - Emeralds cost 2 and diamonds 12, is the trader's deal still one for one?
        - I have only one matching stone, is that enough for a swap?
        - I need to convert three sapphires, will that take two actions?
        - With a trader you give two stones and get only one back, right?
        - I can use my trader on the side whenever I like without losing a turn, correct?
    related: [take-trader, buy-gems]
    sources:
      summary: Mögliche Aktionen
      rulebook: {de: Spielmaterial, en: components}

  - id: take-gold
    title: {de: 4 Goldtaler nehmen, en: Taking 4 gold}
    text:
      de: |
        Mit einer Aktion nimmst du dir 4 Goldtaler aus der Bank.
      en: |
        For one action you take 4 gold from the bank.
    words:
      de: Gold nehmen, Geld nehmen, Geld holen, 4 Gold, vier Taler, Goldaktion, Geldaktion, Geld aus der Bank,
        pleite, blank, kein Geld mehr, Geld beschaffen, knapp bei Kasse, Taschengeld, Notgroschen, Geld verdienen,
        Geld abheben, abgebrannt, kein Cent
      en: take gold, take money, get gold, grab coins, 4 gold, four coins, gold action, money action, money from the
        bank, broke, out of money, need cash, short of gold, free money, pocket money, top up cash, earn money,
        withdraw, skint, penniless
    questions:
      de:
        - Wie viel Gold darf ich mir als Aktion nehmen?
        - Ich bin pleite, wie komme ich an Geld?
        - Kann ich einfach Taler aus der Bank holen?
        - Was bringt die Geldaktion?
        - Kostet Gold nehmen eine Aktion?
        - Ich kann mir nichts leisten, was bleibt mir?
        - Gibt es Geld, ohne etwas zu verkaufen?
        - Wie viele Münzen gibt mir die Bank?
        - Meine Kasse ist leer, gibt es irgendwo Nachschub?
        - Kann ich meinen Zug nur für Bargeld nutzen?
        - Keine Taler und keine Steine mehr, was nun?
        - Wie bessere ich meinen Geldbeutel auf?
        - Darf ich mir jederzeit vier Münzen abholen?
        - Wie verdiene ich schnell ein paar Taler?
        - Muss ich pleite sein, um mir die vier Taler zu holen?
        - Mir fehlen drei Gold, woher kriege ich die?
        - Mir fällt nichts ein, kann ich einfach Kohle nehmen?
        - Waren es drei, vier oder fünf Taler aus der Bank?
        - Meine letzte Aktion ist übrig, gibt es dafür Geld?
        - Knete abholen
        - Ich habe mein ganzes Geld verprasst und nichts zu verkaufen, wie komme ich wieder auf die Beine?
        - Ich will meine Rubine behalten, brauche aber Bares, gibt es einen anderen Weg?
        - Mein Mitspieler greift einfach in die Kasse und nimmt vier Taler, darf er das?
        - Für den Einkauf fehlen mir zwei Münzen, kann ich einen Zug für Geld opfern?
        - Ich verzichte diesen Zug aufs Handeln und hole mir Geld, wie viel steht mir zu?
        - Ich habe schon vierzig Taler, darf ich mir trotzdem noch die vier abholen?
        - Mein Kontostand ist null, kostet mich die Geldaktion irgendetwas außer dem Zug?
        - Gibt die Geldaktion in der letzten Runde mehr als am Anfang?
        - Die vier Gold bekomme ich in jedem Zug automatisch dazu, richtig?
      en:
        - How much gold can I take as an action?
        - I'm broke, how do I get money?
        - Can I just take coins from the bank?
        - What does the money action give?
        - Does taking gold use an action?
        - I can't afford anything, what is left for me?
        - Can I get cash without selling anything?
        - How many coins does the bank give me?
        - My purse is empty, is there a quick way to some coins?
        - Can I spend my turn just collecting cash?
        - No coins and no stones left, what now?
        - How do I fill my wallet?
        - May I simply withdraw four coins?
        - How do I earn a few coins fast?
        - Must I be broke to claim the four coins?
        - I am three gold short, where do I get it?
        - I can't think of anything, can I just grab some cash?
        - Was it three, four or five coins from the bank?
        - I have an action to spare, can I get money for it?
        - collect dosh
        - I blew all my money and have nothing to sell, how do I recover?
        - I want to keep my rubies but need cash, is there another way?
        - My opponent just dips into the bank for four coins, is he allowed to?
        - I am two coins short for my shopping, can I give up a turn for money?
        - I am skipping trading this turn to fetch cash, how much am I entitled to?
        - I already have forty coins, may I still pick up the four?
        - My balance is zero, does the money action cost anything besides the turn?
        - Does the cash action pay more in the last round than at the start?
        - I get the four gold automatically on top of every turn, don't I?
    related: [sell-gems, actions]
    sources:
      summary: Mögliche Aktionen

  - id: mining-yield
    section: {de: Schürfrunde und Preise, en: Mining round and prices}
    title: {de: Ertrag der Schürfrechte, en: What mining rights yield}
    text:
      de: |
        In jeder Schürfrunde liefert dein erstes Schürfrecht einer Sorte 1 Edelstein, jedes weitere dieser Sorte
        2. Mit 1, 2, 3 oder 4 gleichen Rechten sind das 1, 3, 5 oder 7 (ohne Artefakte). Ein Jokervorkommen
        bringt 1 nach Wahl; schürft deshalb am besten in Spielerreihenfolge.

        Nimm die Edelsteine aus dem Vorrat und lege sie offen vor dich (so die Spielanleitung; die Kurzregel
        sagt "auf die Hand").
      en: |
        In every mining round your first mining right of a kind yields 1 gem, and each further one of that kind
        yields 2. So 1, 2, 3 or 4 matching rights give 1, 3, 5 or 7 (without artifacts). A wild deposit gives 1
        of your choice, so it is best to mine in turn order.

        Take the gems from the supply and keep them face up (as in the rulebook; the summary says "into your
        hand").
    words:
      de: Ertrag, Ausbeute, Schürfrunde, schürfen, Produktion, produzieren, liefern, abwerfen, Einkommen an
        Edelsteinen, Ernte, Förderung, zweites Schürfrecht, weitere Mine, gleiche Sorte, mehrere Minen, Rubinmine,
        Diamantmine, Saphirmine, Smaragdmine, zweite Mine, gleiche Farbe, ausschütten, erzeugen, einbringen,
        doppelte Mine
      en: yield, output, mining round, mining, production, produce, gem income, harvest, collect gems, second mining
        right, additional mine, same kind, matching mines, multiple mines, ruby mine, diamond mine, sapphire mine,
        emerald mine, haul, payoff, second mine, same colour, generate, deliver, duplicate mines, identical mines,
        pair of mines, two ruby tiles
    questions:
      de:
        - Wie viele Edelsteine bekomme ich beim Schürfen?
        - Was bringt das zweite Schürfrecht derselben Sorte?
        - Ich habe drei Rubinminen, wie viele Rubine kriege ich?
        - Was passiert in der Schürfrunde?
        - In welcher Reihenfolge wird geschürft?
        - Was liefern zwei Minen verschiedener Farbe?
        - Produzieren meine Minen jede Runde?
        - Woher nehme ich die geschürften Steine und wohin kommen sie?
        - Lohnen sich mehrere gleiche Schürfrechte?
        - Was werfen meine Gruben jede Runde ab?
        - Bringt es mehr, mehrere Minen einer Farbe zu haben?
        - Vor mir liegen zwei Diamantminen und eine für Saphire, was ernte ich?
        - Wann spucken meine Stollen etwas aus?
        - Gibt die dritte gleiche Mine einen oder zwei?
        - Vier Smaragdminen ergeben wie viel?
        - Bekomme ich ohne Mine trotzdem Steine?
        - Liefert eine frisch gekaufte Mine schon diese Runde?
        - Ich habe zwei rote Minen, sind das zwei oder drei Steine?
        - Von jeder Farbe eine Mine, was kommt dabei herum?
        - Ist meine Mine nach einmal Schürfen leer?
        - Muss ich fürs Abbauen etwas zahlen oder eine Aktion opfern?
        - Liefert meine Mine auch, wenn der Gnom weitergezogen ist?
        - Warum kriegt Ben fünf Steine für drei Plättchen?
        - Bringen Minen Gold oder Steine?
        - Ich besitze zwei Saphirgruben und zwei Rubingruben, wie viele Steine darf ich mir nehmen?
        - Meine Nachbarin kassiert sieben Smaragde für nur vier Plättchen, hat sie sich verrechnet?
        - Ich überlege, eine zweite Diamantmine zu holen, um wie viel wächst dann meine Ausbeute?
        - Ich habe meine Ernte aus der Bank genommen, kommt sie auf die Hand oder den Tisch?
        - Alle greifen beim Abbauen gleichzeitig in den Vorrat, sollten wir lieber reihum vorgehen?
        - Ich habe die Mine erst mit meiner allerletzten Aktion gekauft, fördert sie gleich mit?
        - Ich habe noch kein einziges Bergwerk, gehe ich beim Schürfen komplett leer aus?
        - Meine zweite Mine hat eine andere Farbe als die erste, bringt sie trotzdem zwei?
        - Jede Mine liefert immer genau einen Stein pro Runde, oder?
        - Der Ertrag verdoppelt sich mit jeder gleichen Mine, also 1, 2, 4, 8, richtig?
      en:
        - How many gems do my mines produce?
        - What does a second right of the same kind give?
        - I own three sapphire mines, how many sapphires do I get?
        - What happens in the mining round?
        - In what order do we collect our gems?
        - What do two mines of different colours yield?
        - Do my mines pay out every round?
        - Where do mined gems come from and where do I put them?
        - Is there a bonus for matching mining rights?
        - What do my pits turn out each round?
        - Do several mines of one colour give extra?
        - I own two diamond mines and a sapphire one, what do I collect?
        - When do my claims generate something?
        - Does a third identical mine add one or two?
        - Four emerald mines make how many?
        - Do I receive stones without owning a mine?
        - Does a newly bought mine deliver this round?
        - I have two red mines, is that two stones or three?
        - One mine of each colour, what does that bring in?
        - Is my mine spent after producing once?
        - Do I pay or use an action to dig?
        - Does my mine still deliver after the gnome has moved on?
        - Why does Ben get five stones for three tiles?
        - Do mines bring in gold or stones?
        - I own two sapphire pits and two ruby pits, how many stones may I take?
        - My neighbour rakes in seven emeralds from just four tiles, did she miscount?
        - I am considering a second diamond mine, how much would my haul grow?
        - I took my harvest from the bank, does it go in hand or on the table?
        - Everyone grabs from the supply at once when digging, should we go in order instead?
        - I only bought the mine with my very last action, does it produce straight away?
        - I do not have a single mine yet, do I get nothing at mining time?
        - My second mine is a different colour from my first, does it still give two?
        - Every mine always delivers exactly one stone per round, right?
        - Output doubles with each matching mine, so 1, 2, 4, 8, doesn't it?
    related: [wild-mining-right, mining-price-drop, artifact-effects]
    sources:
      summary: Schürf-Runde
      rulebook: {de: Aufbau, en: set-up}

  - id: wild-mining-right
    title: {de: Jokervorkommen, en: Wild deposits}
    text:
      de: |
        Jedes Jokervorkommen (aus Diamantina) bringt dir in der Schürfrunde 1 Edelstein deiner Wahl. Das darf
        auch eine Sorte sein, die du ohnehin schürfst.

        Unbestätigt: Der Joker zählt nicht als Schürfrecht der gewählten Sorte; 3 Rubinrechte und ein Joker
        ergeben also 6 Rubine. Wie man Joker-Edelsteinkarten erhält, ausgibt, verkauft oder bewertet, ist hier
        nicht bekannt; sieh in der Spielanleitung nach.
      en: |
        Each wild deposit (from Diamantina) gives you 1 gem of your choice in the mining round. It may be a kind
        that you mine anyway.

        Unconfirmed: The wild does not count as a mining right of the chosen kind, so 3 ruby rights and a wild
        make 6 rubies. How wild gem cards are gained, spent, sold or valued is not known here; see the rulebook.
    words:
      de: Joker, Jokervorkommen, Jokermine, Joker-Schürfrecht, Jokerplättchen, Jokersymbol, Joker-Edelstein,
        Jokerkarte, beliebiger Edelstein, freie Wahl, aussuchen, Sorte wählen, bunte Mine, Wildcard, alle Farben,
        beliebige Sorte, Wunschstein, Wunschfarbe, Universalmine, alle Steine, alle Sorten
      en: wild, wild deposit, wild mine, wild mining right, wild tile, wild symbol, wild gem card, joker, any gem,
        free choice, choose a gem, pick a colour, rainbow, multicoloured, rainbow tile, all colours, any colour, gem
        of choice, universal mine, flexible
    questions:
      de:
        - Was bringt mir ein Jokervorkommen?
        - Darf ich mit dem Joker eine Sorte nehmen, die ich schon schürfe?
        - Zählt der Joker als weiteres Schürfrecht der Sorte?
        - Ich habe zwei Jokerminen, wie viele Steine gibt das?
        - Was liefert das Jokerplättchen aus Diamantina?
        - Wofür sind die Joker-Edelsteinkarten?
        - Gibt der Joker einen oder zwei Rubine, wenn ich schon eine Rubinmine habe?
        - Was liefert die bunte Mine aus der Mitte?
        - Darf ich mir die Farbe jede Runde neu aussuchen?
        - Darf ich beim Schürfen den Edelstein frei aussuchen?
        - Meine Mine hat keine feste Sorte, was kriege ich?
        - Muss ich mich beim Joker dauerhaft festlegen?
        - Wann bestimme ich meinen Wunschstein?
        - Was ist an den Minen aus der Stadt besonders?
        - Muss der Joker eine Farbe sein, die mir fehlt?
        - Zwei Joker, darf ich zwei verschiedene Farben nehmen?
        - Kann ich mit einer Jokerkarte jeden Stein ersetzen?
        - Darf ich eine Jokerkarte verkaufen?
        - Zwei Saphirminen und ein Joker, wie viele Saphire höchstens?
        - Darf ich mit dem Joker den teuersten Stein wählen?
        - Gibt der zweite Joker auch zwei Steine?
        - Letzte Runde habe ich mit der Regenbogenmine Rubin gewählt, darf es diesmal Smaragd sein?
        - Ich habe drei rote Minen und den Joker auf Rot, sind das sechs oder sieben Rubine?
        - Ich fördere schon Diamanten, darf mein Wunschstein ein weiterer Diamant sein?
        - Neben der Bank liegen Karten mit Joker-Edelsteinen, wie kommt man an die heran?
        - Der Joker ist meine einzige Mine, liefert er auch ohne andere Schürfrechte etwas?
        - Mir gehören alle vier Jokerminen, bekomme ich vier Steine oder sieben?
        - Darf ich mit zwei bunten Minen zweimal dieselbe Sorte wählen?
        - Die Jokermine bringt jede Runde einen Stein von jeder Farbe, oder?
        - Beim Kauf muss ich die Sorte meines Jokervorkommens für immer ansagen, richtig?
      en:
        - What does a wild mining right give me?
        - May the wild be a kind I already mine?
        - Does a wild count as another right of that colour?
        - I have two joker mines, how many gems is that?
        - Can I pick any gem I like?
        - What does the wild tile from Diamantina produce?
        - What are the wild gem cards for?
        - Is my wild worth one ruby or two if I own a ruby mine?
        - What comes out of the multicoloured mine?
        - May I choose a new colour each round?
        - My mine has no fixed kind, what do I get?
        - Am I locked into one colour for the joker?
        - When do I decide on my gem of choice?
        - What is special about the mines from the city?
        - Must the wild be a colour I lack?
        - Two wilds, may I take two different colours?
        - Can a wild card stand in for any stone?
        - Can I sell a joker card?
        - Two sapphire mines and a wild, how many sapphires at most?
        - May I choose the dearest stone with my joker?
        - Does the second wild give two stones as well?
        - My tile from the capital shows no particular colour, what may I take for it?
        - Last round I chose ruby with my rainbow mine, can it be emerald this time?
        - I have three red mines and name red for my joker, is that six rubies or seven?
        - I already produce diamonds, can my free pick be yet another diamond?
        - There are wild gem cards beside the bank, how does anyone get hold of those?
        - The joker is my only mine, does it deliver without any other rights?
        - I own all four wild mines, do I get four stones or seven?
        - With two multicoloured mines, may I name the same kind twice?
        - The joker mine gives one stone of every colour each round, right?
        - I must declare my wild deposit's colour for good when I buy it, correct?
    related: [mining-yield, mining-price-drop]
    sources:
      summary: Schürf-Runde

  - id: mining-price-drop
    title: {de: Schürfen senkt den Zielpreis, en: Mining lowers the target price}
    text:
      de: |
        Jeder geschürfte Edelstein senkt den Zielpreis seiner Sorte um 1. Schürft ihr zusammen 4 Rubine, fällt
        der Rubin-Zielpreis also um 4. Kein Marktwert liegt unter 1.

        Unbestätigt: Auch der Zielpreis stoppt bei 1. Ein per Joker gewählter Edelstein zählt bei
        seiner Sorte mit.
      en: |
        Every gem mined lowers the target price of its kind by 1. If you mine 4 rubies between you, the ruby
        target falls by 4. No market value is ever below 1.

        Unconfirmed: The target price stops at 1 as well. A gem chosen for a wild deposit counts
        towards its kind too.
    words:
      de: Preisverfall, Preissenkung, Preissturz, Zielpreis fällt, Preis sinkt beim Schürfen, billiger durch
        Schürfen, geschürfte Edelsteine, geförderte Menge, Abbau senkt Preis, Kurs fällt, Überangebot, runtersetzen,
        billiger durch Abbau, Preis fällt nach dem Schürfen, Wertverlust, Schwemme, verbilligen, günstiger, Minen
        drücken Preis
      en: price drop, price fall, target drops, mining lowers price, cheaper after mining, gems mined, amount mined,
        production lowers price, glut, oversupply, move marker down, decrease, price falls after digging, lose
        value, devalue, flood the market, after collecting
    questions:
      de:
        - Was passiert beim Schürfen mit dem Zielpreis?
        - Um wie viel fällt der Preis durch geschürfte Steine?
        - Wir haben zusammen fünf Saphire geschürft, wie weit geht der Marker runter?
        - Werden Edelsteine durch den Abbau billiger?
        - Sinkt der Kurs pro geschürftem Stein oder pro Mine?
        - Senken auch Jokersteine den Zielpreis?
        - Zählt für den Preisverfall die Ausbeute aller Spieler?
        - Warum fallen die Preise in der Schürfrunde?
        - Drückt die Förderung den Kurs?
        - Wir haben zusammen sechs Saphire abgebaut, was macht der Markt?
        - Verlieren Rubine an Wert, wenn viele gefördert werden?
        - Müssen wir nach der Ernte den Marker zurückschieben?
        - Beeinflusst der Ertrag meiner Minen den Preis?
        - Keiner hat Smaragde abgebaut, sinken sie trotzdem?
        - Was bewirkt eine Schwemme an Diamanten?
        - Ich ernte drei Rubine, geht der Marker eins oder drei runter?
        - Alle haben ihre Steine aus den Minen, was machen wir mit dem Zielmarker?
        - Warum sind Saphire plötzlich so billig, obwohl keiner verkauft hat?
        - Anna fördert zwei, ich drei, wie viele Schritte abwärts?
        - Macht meine eigene Mine meine Steine weniger wert?
        - Kurs runter nach dem Buddeln
        - Am Tisch wurden insgesamt sieben Smaragde gefördert, wie viele Felder sackt das Ziel ab?
        - Meine zwei Rubinminen haben drei Steine geliefert, geht der Marker zwei oder drei zurück?
        - Wir haben die Ernte verteilt und die Kurstafel nicht angefasst, haben wir etwas vergessen?
        - Ich habe per Joker einen Diamanten genommen, drückt der den Diamantkurs mit?
        - Mein Gegner fördert massenhaft Saphire, verlieren meine gehorteten dadurch an Wert?
        - Diese Runde kam kein einziger Rubin aus den Minen, bleibt sein Zielmarker beim Schürfen stehen?
        - Nur ich baue Diamanten ab und nur einen, reicht das schon für eine Senkung?
        - Das Ziel steht auf 3 und wir fördern fünf Stück, wo landet es nach dem Abbau?
        - Schürfen senkt den Kurs wie ein Verkauf pauschal nur um eins, oder?
        - Geförderte Steine kommen aus dem Vorrat und machen die Sorte deshalb teurer, richtig?
      en:
        - What does mining do to the target price?
        - How far does the price drop for mined gems?
        - We mined five emeralds in total, how far down does the marker go?
        - Does production make gems cheaper?
        - Does the price fall per gem mined or per mine?
        - Do gems taken with a wild lower the target too?
        - Does everyone's output count for the price drop?
        - Why do prices fall in the mining round?
        - Does digging up lots of gems hurt their value?
        - Between us we dug six sapphires, what does the market do?
        - Do rubies lose value when many are produced?
        - Do we slide the marker back after the harvest?
        - Does the yield of my mines influence prices?
        - Nobody dug emeralds, do they still go down?
        - What if production floods the market?
        - I harvest three rubies, does the marker drop one or three?
        - Everyone has their stones from the mines, what do we do with the target marker?
        - Why are sapphires suddenly so cheap when nobody sold any?
        - Anna digs two and I dig three, how many steps down?
        - Does my own mine make my stones worth less?
        - rate down after digging
        - My two ruby mines produced three stones, does the marker go back two or three?
        - We handed out the harvest without touching the price chart, did we forget something?
        - I took a diamond with my joker, does that depress the diamond rate as well?
        - My rival is churning out sapphires, will that devalue the ones I am hoarding?
        - Not one ruby came out of the mines, does its target stay put during mining?
        - Only I dig diamonds, and just one, is that enough to cause a drop?
        - The target is on 3 and we extract five, where does it land after mining?
        - Mining knocks the rate down by a flat one, just like a sale, right?
        - Mined stones leave the supply, so that kind becomes dearer, doesn't it?
    related: [mining-yield, price-adjustment, price-range]
    sources:
      summary: Schürf-Runde

  - id: price-adjustment
    title: {de: Aktueller Preis und Zielpreis, en: Current price and target price}
    text:
      de: |
        Nach dem Schürfen wird der Zielpreis jeder Sorte zum neuen aktuellen Preis: Schiebt die
        Edelsteinplättchen auf diesen Wert. Der aktuelle Preis gilt die ganze Aktionsrunde; Kaufen, Verkaufen,
        Bezahlen und Schürfen bewegen nur den Zielpreis. Nur die Auszahlung zu Beginn von Runde 2 kann beide
        senken.

        Unbestätigt: Marktbeobachter heißt, wer die Preisanzeiger bedient.
      en: |
        After mining, each kind's target price becomes its new current price: move the gem markers to that
        value. The current price holds for the whole action round; buying, selling, paying and mining move only
        the target price. Only the payout at the start of round 2 can lower both.

        Unconfirmed: The market watcher is whoever moves the price indicators.
    words:
      de: Preisanpassung, Preise anpassen, neue Preise, Preise festlegen, angleichen, aktualisieren, aktueller
        Preis, Zielpreis, Unterschied, zwei Preise, Preis nächste Runde, Preismarker, Preisanzeiger,
        Edelsteinplättchen, Markt, Marktbeobachter, Börse, zwei Preismarker, welcher Preis gilt, Preise angleichen,
        Kursänderung, in Kraft treten, Preisschwankung, Preis nachziehen, Preis nachrücken, Preis unverändert, zwei
        Spalten, zweiter Marker
      en: price adjustment, adjust prices, new prices, set prices, update prices, reset, catch up, current price,
        target price, difference, two prices, next round's price, price marker, price indicator, market, market
        watcher, two price markers, which price applies, prices catch up, take effect, sync, align markers, price
        not moved, price unchanged, two columns, second marker
    questions:
      de:
        - Wann ändert sich der aktuelle Preis?
        - Was ist der Unterschied zwischen Zielpreis und aktuellem Preis?
        - Wie werden die Preise für die nächste Runde festgelegt?
        - Was bedeutet Zielpreis?
        - Wann wird der Zielpreis zum echten Preis?
        - Bleibt der Kurs während der ganzen Runde gleich?
        - Warum gibt es zwei Marker pro Sorte?
        - Wohin schieben wir die Edelsteinplättchen nach dem Schürfen?
        - Wer ist der Marktbeobachter?
        - Welcher der beiden Anzeiger gilt gerade?
        - Ab wann wirkt sich mein Kauf auf den echten Kurs aus?
        - Ändern sich die Kurse sofort oder verzögert?
        - Zahlt der Nächste schon den erhöhten Preis?
        - Wann werden beide Anzeiger zusammengeführt?
        - Wer kümmert sich um die Kurstafel?
        - Was lässt die Preise überhaupt schwanken?
        - Ben hat gerade Rubine gekauft, sind sie für mich jetzt teurer?
        - Auf dem Marktplan sind zwei Spalten je Stein, welche ist welche?
        - Welchen der zwei Marker verschiebe ich während der Runde?
        - Der Zielmarker ist fünf Felder weg, springt der Preis ganz dorthin?
        - Wo lese ich ab, was ein Stein jetzt kostet?
        - Anna hat verkauft, kriege ich danach weniger?
        - Woran sehe ich, was Steine nächste Runde kosten?
        - Der Abbau ist erledigt und die beiden Rubinanzeiger stehen auseinander, welcher wandert zu welchem?
        - Drei Leute vor mir haben Diamanten gekauft, zahle ich immer noch den alten Kurs?
        - Ich habe beim Einkaufen versehentlich den aktuellen Marker verschoben, war das der falsche?
        - Ich will billig kaufen und teuer verkaufen, wann schlägt die Kursänderung tatsächlich durch?
        - Einer von uns soll die Anzeiger bedienen, hat dieses Amt einen Namen?
        - Beide Marker stehen nach dem Schürfen auf demselben Feld, ändert sich dann gar nichts?
        - Das Ziel liegt sechs Felder tiefer, fällt der echte Preis auf einen Schlag so weit?
        - Gibt es irgendeine Ausnahme, bei der beide Marker einer Sorte zugleich sinken?
        - Die Kurse werden nach jedem einzelnen Zug neu angeglichen, oder?
        - Zu jeder neuen Runde springen die Preise auf ihre Anfangswerte zurück, richtig?
      en:
        - When does the current price change?
        - What is the difference between target and current price?
        - How are next round's prices set?
        - What does target price mean?
        - When does the target become the real price?
        - Does the price stay the same all round?
        - Why are there two markers for each gem?
        - How do we update the market at the end of the round?
        - Who is the market watcher?
        - Which of the two indicators counts right now?
        - When do the real prices catch up with the other marker?
        - Do prices change immediately or with a delay?
        - Does the next buyer already pay the higher price?
        - When are both indicators lined up again?
        - Who looks after the market board?
        - What makes prices fluctuate?
        - Ben just bought rubies, are they dearer for me now?
        - The market board has two columns per stone, which is which?
        - Which of the two markers do I move during the round?
        - The target is five spaces away, does the price jump all the way?
        - Where do I read what a stone costs right now?
        - Anna has sold some, do I get less after her?
        - How can I see what stones will cost next round?
        - Digging is done and the two ruby indicators are apart, which one moves to which?
        - Three people before me bought diamonds, do I still pay the old rate?
        - I accidentally shifted the current marker while shopping, was that the wrong one?
        - I want to buy low and sell high, when does a price move actually kick in?
        - One of us is supposed to handle the indicators, does that job have a name?
        - Both markers share a space after mining, does nothing change then?
        - The target is six spaces lower, does the real price plunge that far at once?
        - Is there any exception where both markers of a kind go down together?
        - The rates are brought up to date after every single turn, right?
        - Prices snap back to their opening values each new round, don't they?
    related: [mining-price-drop, price-range, buy-gems]
    sources:
      summary: Schürf-Runde, Vorbereitungen
      br-gokurakism: {de: fester Preis je Runde, en: price fixed per round}

  - id: price-range
    title: {de: Preisgrenzen 1 und 15, en: Price limits of 1 and 15}
    text:
      de: |
        Ein Preis fällt nie unter 1 und steigt nie über 15.

        Unbestätigt: Die Grenze gilt bei jedem Verschieben, auch für den Zielpreis, und überzählige Schritte
        verfallen.
      en: |
        A price never falls below 1 or rises above 15.

        Unconfirmed: The limit applies at every marker move, to the target price as well, and excess steps are
        lost.
    words:
      de: Höchstpreis, Mindestpreis, Maximalpreis, Minimalpreis, Preisgrenze, Obergrenze, Untergrenze, Preisspanne,
        Preisbereich, Skala, Ende der Leiste, über 15, unter 1, null, negativ, Deckel, Marktwert, wie teuer
        höchstens, wie billig, Preisdeckel, wertlos, Preis null, Anschlag, Tiefstpreis, Höchstwert, Preislimit,
        billiger als 1, teurer als 15
      en: maximum price, minimum price, highest price, lowest price, price limit, cap, ceiling, floor, price range,
        scale, end of the track, above 15, below 1, zero, negative, market value, how expensive, how cheap, price
        cap, price floor, worthless, price zero, lowest value, upper limit, lower limit, maxed out, rock bottom, at
        the top, cheaper than 1, top of the scale
    questions:
      de:
        - Wie hoch kann ein Preis höchstens steigen?
        - Kann ein Edelstein auf null fallen?
        - Der Zielpreis steht auf 15 und müsste weiter steigen, was nun?
        - Gibt es einen Mindestpreis?
        - In welchem Bereich liegen die Marktwerte?
        - Der Marker ist ganz unten, geht es noch tiefer?
        - Verfallen Schritte über das Ende der Leiste hinaus?
        - Wie teuer kann ein Diamant maximal werden?
        - Gibt es für den Wert eines Steins eine Grenze nach oben?
        - Kann eine Sorte völlig wertlos werden?
        - Steigen die Kurse immer weiter?
        - Kann ein Stein 16 Taler kosten?
        - Können Rubine irgendwann umsonst sein?
        - Der Anzeiger ist am Anschlag, was jetzt?
        - Wie tief kann der Kurs abstürzen?
        - Von wo bis wo reicht die Preisleiste?
        - Smaragde stehen auf 2 und müssten um 5 fallen
        - Der Marker fällt oben vom Brett
        - Merken wir uns die Schritte über 15?
        - Kriege ich für einen Stein immer mindestens 1 Gold?
        - Die Leiste hat keine Felder mehr nach unten
        - Kann ein Kurs ins Minus rutschen?
        - Diamanten stehen auf 14 und ich bezahle vier davon, wo bleibt der Zielmarker stehen?
        - Alle verkaufen Smaragde und der Anzeiger klebt schon am Boden, schieben wir ihn vom Brett?
        - Mein Mitspieler will einen Kurs von 17 auf einem Zettel notieren, ist das zulässig?
        - Rubine werden seit Runden immer teurer, wo ist das Ende der Fahnenstange?
        - Der Marker war oben am Anschlag und jetzt verkauft jemand, geht er direkt auf 14?
        - Der Kurs steht auf 1 und müsste sinken, gibt es die Steine dann geschenkt?
        - Drei Schritte nach unten passten nicht mehr auf die Skala, werden die später verrechnet?
        - Darf wenigstens der Zielmarker vorübergehend über die 15 hinausragen?
        - Bei 10 ist für jeden Edelsteinpreis Schluss, oder?
        - Wenn ein Kurs die 15 übersteigt, crasht er und fängt unten wieder an, richtig?
      en:
        - How high can a price go?
        - Can a gem drop to zero?
        - The target is at 15 and should rise further, what now?
        - Is there a minimum price?
        - What range can market values have?
        - The marker is at the bottom, can it go lower?
        - Are steps beyond the end of the track lost?
        - What is the most a diamond can ever cost?
        - Is there a ceiling on what a stone can be worth?
        - Can a gem become completely worthless?
        - Do values keep climbing forever?
        - Can a stone cost 16 coins?
        - Could rubies ever cost nothing?
        - The indicator would run off the chart, what now?
        - How low can the rate crash?
        - The price is maxed out, does it still climb?
        - Emeralds are on 2 and should fall by 5
        - The marker falls off the top of the board
        - Do we remember the steps past 15?
        - Is a stone always worth at least 1 gold?
        - The track has no more spaces going down
        - Can a rate slip into the minus?
        - Diamonds are on 14 and I spend four of them, where does the target stop?
        - Everyone is dumping emeralds and the indicator has bottomed out, does it leave the board?
        - My opponent wants to note a rate of 17 on paper, is that legal?
        - Rubies have been getting dearer for rounds, where does it top out?
        - The marker was pinned at the top and now someone sells, does it go straight to 14?
        - Three downward steps did not fit on the scale, are they carried over for later?
        - Can the target marker at least go beyond 15 temporarily?
        - No gem price can ever go higher than 10, right?
        - When a rate exceeds 15 it crashes and wraps round to the bottom, doesn't it?
    related: [price-adjustment, mining-price-drop]
    sources:
      summary: Marktwert

  - id: artifact-effects
    lacks_values: yes
    section: {de: Artefakte, en: Artifacts}
    title: {de: Was Artefakte bewirken, en: What artifacts do}
    text:
      de: |
        Artefakte verleihen dauerhafte Fähigkeiten, Schmuckstücke bringen vor allem Siegpunkte. Die genauen
        Wirkungen sind hier nicht bekannt; sieh auf der Karte und in der Spielanleitung nach.

        Unbestätigt:
        - Gnomunculus: 1 oder 2 zusätzliche Aktionen je Runde; wann es 2 sind, ist unklar.
        - Hoovermatic: In der Schürfrunde wählen Spieler Edelsteine und zahlen dem Besitzer Gold; die
          Einzelheiten sind unklar.
        - Alchemister und Emeromobile: wohl auch Artefakte, Wirkung unbekannt.
      en: |
        Artifacts give lasting abilities, while jewelry is mainly for victory points. The exact effects are not
        known here; see the card and the rulebook.

        Unconfirmed:
        - Gnomunculus: 1 or 2 extra actions per round; it is unclear when you get 2.
        - Hoovermatic: in the mining round, players choose gems and pay its owner gold; the details are unclear.
        - Alchemister and Emeromobile: probably artifacts too, effects unknown.
    words:
      de: Fähigkeit, Sonderfähigkeit, Effekt, Wirkung, Funktion, Vorteil, dauerhaft, Artefaktliste, Gnomunculus,
        Gnomunkulus, Hoovermatic, Alchemister, Emeromobile, Zusatzaktion, Extraaktion, vierte Aktion
      en: ability, special ability, effect, power, benefit, permanent, ongoing, artifact list, Gnomunculus,
        Hoovermatic, Alchemister, Emeromobile, extra action, fourth action
    questions:
      de:
        - Welche Fähigkeiten haben die Artefakte?
        - Was macht der Gnomunculus?
        - Wie funktioniert der Hoovermatic?
        - Was kann der Alchemister?
        - Wirkt ein Artefakt einmalig oder dauerhaft?
        - Was unterscheidet Artefakte von Schmuckstücken?
        - Gibt es eine Karte für eine Zusatzaktion?
        - Wozu sind Artefakte gut?
        - Ich habe eine Maschine gekauft, was kann die jetzt?
        - Kann Schmuck auch irgendwas oder gibt er nur Punkte?
        - Warum darf Ben viermal ziehen?
        - Muss ich Anna für ihren Hoovermatic Gold zahlen?
        - Ich verstehe die Fähigkeit auf meinem Gerät nicht
        - Ist die Erfindung nach einmal Benutzen weg?
        - Wie viele Extrazüge gibt der Gnomunculus?
        - Vor mir liegt jetzt der Gnomunculus, wie oft bin ich damit pro Runde dran?
        - Beim Schürfen hält meine Mitspielerin die Hand auf wegen ihres Staubsaugers, was steht ihr zu?
        - Ich schwanke zwischen einer Kette und einem Apparat, welcher bringt mir einen bleibenden Vorteil?
        - In der Auslage ist das Emeromobile aufgetaucht, weiß jemand, was es bewirkt?
        - Ich habe meine Maschine letzte Runde schon genutzt, wirkt sie jetzt immer noch?
        - Unter welcher Bedingung gibt der Gnomunculus zwei Bonuszüge statt nur einem?
        - Ich besitze nur Ringe und Ketten, habe ich dadurch irgendeine Spezialkraft?
        - Artefakte sind Einwegkarten, die man nach dem Effekt abwirft, oder?
        - Maschinen und Schmuck sind im Grunde dasselbe, nur mit anderem Bild, richtig?
      en:
        - What powers do the artifacts have?
        - What does the Gnomunculus do?
        - How does the Hoovermatic work?
        - What is the Emeromobile for?
        - Is an artifact's effect one-off or permanent?
        - How do artifacts differ from jewelry?
        - Is there a card that gives an extra action?
        - What are artifacts good for?
        - I bought a machine, what does it do for me?
        - Does jewellery do anything or is it just points?
        - Why does Ben get four moves?
        - Do I owe Anna gold for her Hoovermatic?
        - I don't understand the power on my gadget
        - Is the contraption gone after one use?
        - How many extra goes does the Gnomunculus give?
        - The Gnomunculus is now in front of me, how many goes do I get each round?
        - During mining my opponent demands money because of her vacuum machine, what is she owed?
        - I am torn between a necklace and a contraption, which gives a lasting advantage?
        - The Emeromobile has turned up in the display, does anyone know its function?
        - I built the Alchemister and cannot make sense of its symbols.
        - I already used my machine last round, does it still work now?
        - Under what condition does the Gnomunculus grant two bonus moves rather than one?
        - I own only rings and necklaces, do they give me any special power?
        - Artifacts are single-use cards that you discard after the effect, right?
        - Machines and jewellery are basically the same with different pictures, aren't they?
    related: [buy-item, artifact-upgrade, discount-markers]
    sources:
      br-gokurakism: {de: dauerhafte Fähigkeiten, en: lasting abilities}
      reich-der-spiele: Gnomunculus
      bga: {de: "Hoovermatic, weitere Namen", en: "Hoovermatic, other names"}

  - id: artifact-upgrade
    title: {de: Artefakte aufwerten (optional), en: Upgrading artifacts (optional)}
    text:
      de: |
        Optional, für Fortgeschrittene: Wertet am Ende der Schürfrunde jedes der 3 ausliegenden Artefakte auf,
        je nachdem, was darüber liegt:
        - Nichts: Legt 1 Edelsteinkarte quer hin, von der Sorte mit der fetten, gelb umrahmten Zahl. Diese Zahl
          ist auch das Maximum, das sich dort sammelt.
        - Eine Karte quer: Dreht sie hochkant.
        - Schon eine oder mehrere Karten: Legt 1 weitere derselben Sorte quer dazu.

        Unbestätigt: Liegt eine Karte quer, wird nur gedreht; eine neue kommt erst dazu, wenn alle hochkant
        liegen.
      en: |
        Optional, for advanced players: at the end of the mining round, upgrade each of the 3 artifacts on
        display, according to what lies above it:
        - Nothing: place 1 gem card sideways, of the kind with the bold, yellow-framed number. That number is
          also the most gems that can collect there.
        - A sideways card: turn it upright.
        - One or more cards already: add 1 more of that kind, sideways.

        Unconfirmed: If a card is sideways, you only turn it; a new one is added only when all are upright.
    words:
      de: Aufwertung, aufwerten, Upgrade, optionale Regel, Variante, Fortgeschrittene, Profiregel, Expertenregel,
        quer legen, hochkant drehen, gelbe Zahl, gelber Rahmen, gelb umrahmt, fett gedruckt, Maximum Aufwertung,
        Ladenhüter, liegen gebliebene Artefakte, Aufwertung der Artefakte, liegengebliebene Artefakte, senkrecht
        drehen, waagerecht, hervorgehoben, drauflegen, Zusatzregel, keiner kauft, ungekauftes Artefakt
      en: upgrade, upgrading, optional rule, variant, advanced rule, expert rule, place sideways, turn upright,
        rotate, horizontal, vertical, yellow number, yellow frame, bold number, upgrade maximum, unsold artifacts,
        upgrade step, first upgrade, place a gem, highlighted, accumulate, tapped, experienced players
    questions:
      de:
        - Wie funktioniert die Aufwertung der Artefakte?
        - Was bedeutet die gelb umrahmte Zahl?
        - Wann wird die quere Karte hochkant gedreht?
        - Welche Edelsteinsorte legen wir über das Artefakt?
        - Wie viele Steine können sich höchstens über einem Artefakt sammeln?
        - Müssen wir mit der Aufwertung spielen?
        - Gibt es eine Variante für Fortgeschrittene?
        - Was passiert mit Artefakten, die keiner genommen hat?
        - Über dem Artefakt liegt schon eine Karte, kommt noch eine dazu?
        - Werden auch Schmuckstücke aufgewertet?
        - Werden Artefakte attraktiver, wenn sie keiner will?
        - Über dem Artefakt liegt noch nichts, welcher Stein kommt hin?
        - Werden unverkaufte Maschinen mit Steinen bestückt?
        - Warum ist eine Zahl auf der Karte hervorgehoben?
        - Können Anfänger das Drauflegen weglassen?
        - Wann kommen Steine auf die ausliegenden Artefakte?
        - Warum liegt die Edelsteinkarte waagerecht?
        - Was soll die dicke Zahl im gelben Kästchen?
        - Die Maschine liegt seit drei Runden da, tut sich da was?
        - Über dem Artefakt liegen schon so viele wie die gelbe Zahl, kommt noch mehr?
        - Drehen und nachlegen in derselben Runde?
        - Kommen auch auf gekaufte Artefakte Steine?
        - Quer oder hochkant, wie lege ich den neuen Stein hin?
        - Wir spielen die Profivariante und haben gerade geschürft, was machen wir mit den drei offenen Maschinen?
        - Über einem Gerät liegt ein Rubin auf der Seite, was passiert damit am Rundenende?
        - Das Artefakt kostet drei verschiedene Sorten, welche davon legen wir als Anreiz darüber?
        - Über der Maschine steht schon ein Saphir aufrecht, wie kommt der nächste dazu?
        - Es ist unsere erste Partie, dürfen wir das Anfüttern der Artefakte einfach weglassen?
        - Die gelbe Zahl ist eine 2 und zwei Steine stehen schon senkrecht, wächst der Haufen weiter?
        - Das Artefakt wurde erst diese Runde aufgedeckt, bekommt es trotzdem schon seinen ersten Stein?
        - Eine Karte steht aufrecht und eine liegt quer, drehen wir nur oder legen wir auch nach?
        - Auch liegengebliebene Ketten und Ringe bekommen jede Runde einen Stein, oder?
        - Aufwerten heißt, dass ich meine eigenen Maschinen mit Edelsteinen verbessere, richtig?
      en:
        - How does upgrading artifacts work?
        - What does the number in the yellow frame mean?
        - When is a sideways card turned upright?
        - Which gem do we place above an artifact?
        - How many gems can pile up on one artifact?
        - Is upgrading compulsory?
        - Is there an advanced variant?
        - What happens to artifacts nobody took this round?
        - There is already a card above the artifact, do we add another?
        - Does jewelry get upgraded as well?
        - Do artifacts get sweeter when nobody wants them?
        - Nothing lies above this artifact so far, what do we put there?
        - Do unbought machines accumulate stones over time?
        - Why is one number on the card highlighted?
        - Can beginners leave out the upgrades?
        - When are gems added to the displayed artifacts?
        - Why is that gem card lying on its side?
        - What is the fat number in the yellow box?
        - That machine has sat there for three rounds, does anything change?
        - It already has as many stones as the yellow number, do more come?
        - Do we rotate and add in the same round?
        - Do artifacts that someone owns get stones too?
        - Sideways or upright, how do I lay the new stone?
        - We are using the expert variant and just mined, what happens to the three face-up machines?
        - A ruby lies on its side above one device, what happens to it at the round's end?
        - The artifact costs three different kinds, which one do we put above it as a sweetener?
        - One sapphire already stands upright over the machine, how is the next one added?
        - It is our first game, may we just skip sweetening the artifacts?
        - The yellow number is 2 and two stones are already vertical, does the heap keep growing?
        - That artifact was only revealed this round, does it get its first stone already?
        - One card is upright and one sideways, do we only rotate or also add another?
        - Unsold rings and necklaces also gain a stone each round, right?
        - Upgrading means levelling up my own machines by spending gems, doesn't it?
    related: [buy-upgraded-artifact, buy-item]
    sources:
      summary: Aufwertung der Artefakte

  - id: buy-upgraded-artifact
    title: {de: Ein aufgewertetes Artefakt kaufen, en: Buying an upgraded artifact}
    text:
      de: |
        Kaufst du ein aufgewertetes Artefakt (optionale Regel), bekommst du die hochkant liegenden Edelsteine
        gratis dazu. Eine quer liegende Karte bekommst du nicht; sie wandert in den Vorrat. Für die
        Preisänderung werden die Gratis-Edelsteine von den Kosten abgezogen, du zahlst also weniger.

        Unbestätigt: Der Zielpreis steigt nur um das, was du selbst zahlst, etwa um 3 bei Kosten von 4 Rubinen
        und 1 Rubin hochkant.
      en: |
        When you buy an upgraded artifact (optional rule), the upright gems above it are yours for free. You do
        not get a sideways card; it returns to the supply. For the price change, the free gems are set against
        the cost, so you pay less.

        Unconfirmed: The target price rises only by what you pay yourself, for example by 3 for a cost of 4
        rubies with 1 ruby upright.
    words:
      de: aufgewertetes Artefakt kaufen, Gratis-Edelsteine, kostenlos dazu, geschenkt, Bonussteine,
        Aufwertungssteine, hochkant liegende Karten, quere Karte beim Kauf, mitnehmen, verrechnen, anrechnen,
        weniger zahlen, Artefakt billiger, Rabatt, Nachlass, Steine dazu bekommen, Gratissteine, Zugabe, abziehen,
        Ermäßigung, Steine auf dem Artefakt, voller Preis
      en: buy upgraded artifact, free gems, bonus gems, upgrade gems, upright cards, sideways card on purchase, gems
        on the artifact, come with it, offset, net cost, pay less, cheaper artifact, discount, reduced cost, gems
        that come with it, freebies, deduct, subtract, full price, gems on it
    questions:
      de:
        - Bekomme ich beim Kauf die Edelsteine über dem Artefakt dazu?
        - Was passiert mit der queren Karte, wenn das Artefakt gekauft wird?
        - Ist ein aufgewertetes Artefakt billiger?
        - Wie werden die Aufwertungssteine verrechnet?
        - Um wie viel steigt der Zielpreis beim Kauf eines aufgewerteten Artefakts?
        - Ich kaufe ein Artefakt mit einer Karte hochkant und einer quer, welche kriege ich?
        - Muss ich für die hochkant liegenden Steine bezahlen?
        - Wem gehören die Karten über dem Artefakt nach dem Kauf?
        - Gehören die Steine über der Karte mir, wenn ich zugreife?
        - Darf ich die angesammelten Steine beim Kauf einstecken?
        - Geht der waagerechte Stein beim Kauf zurück zur Bank?
        - Mindern die aufrechten Karten meinen Kaufpreis?
        - Kann ich mit den draufliegenden Rubinen gleich bezahlen?
        - Treiben geschenkte Steine den Kurs mit hoch?
        - Kriege ich die Rubine, die auf einem Artefakt liegen?
        - Die Maschine kostet 4 Rubine und einer liegt aufrecht darüber, was zahle ich?
        - Der Stein liegt noch quer, kriege ich den beim Kauf mit?
        - Bleiben die Steine für das nächste Artefakt liegen?
        - Ich kaufe den Ladenhüter, was gibt es obendrauf?
        - Zählen nur die gedrehten Steine als Nachlass?
        - Zwei Steine stehen hochkant, spare ich beide?
        - Der Apparat kostet fünf Saphire und zwei stehen senkrecht darüber, wie viele muss ich selbst beisteuern?
        - Ich habe die Maschine genommen und ein waagerechter Rubin bleibt übrig, wohin damit?
        - Ich zahle dank der Zugabe nur drei statt vier Rubine, steigt das Ziel um drei?
        - Mein Mitspieler steckt beim Kauf alle Karten über dem Gerät ein, auch die gekippte, darf er?
        - Ich greife beim lange verschmähten Artefakt zu, kosten die aufrechten Steine darüber extra?
        - Mir fehlt genau ein Smaragd und einer steht hochkant über der Maschine, reicht das zum Kauf?
        - Über dem Artefakt liegt bloß eine einzige quere Karte, zahle ich dann den vollen Preis?
        - Die aufrechten Steine decken meine Rubinkosten komplett, bewegt sich der Rubinmarker überhaupt?
        - Die Steine über dem Artefakt machen es für den Käufer teurer, oder?
      en:
        - Do I get the gems above an artifact when I buy it?
        - What happens to the sideways card when the artifact is bought?
        - Is an upgraded artifact cheaper?
        - How are the upgrade gems set against the cost?
        - How far does the target rise when I buy an upgraded artifact?
        - I am buying an artifact with one card upright and one sideways, which do I get?
        - Do I have to pay for the upright gems?
        - Who gets the cards lying on the artifact after a purchase?
        - Are the stones above the card mine when I take it?
        - Can I pocket the accumulated stones when buying?
        - Does the buyer also get the horizontal card?
        - Are the vertical cards deducted from what I owe?
        - Can I pay with the rubies sitting on it?
        - Do the free stones push the price up too?
        - The machine costs 4 rubies and one stands upright above it, what do I pay?
        - The stone is still sideways, do I get it with my purchase?
        - Do the stones stay there for the next artifact?
        - I am buying the one nobody wanted, what is thrown in?
        - Do only the turned stones count as money off?
        - Two stones are upright, do I save both?
        - The device costs five sapphires and two stand vertical above it, how many must I contribute?
        - I took the machine and a horizontal ruby is left behind, where does it go?
        - Thanks to the freebie I pay three rubies instead of four, does the target rise three?
        - My opponent pockets every card above the gadget he bought, even the tilted one, can he?
        - I am finally buying the long ignored artifact, do the upright stones above it cost extra?
        - I lack exactly one emerald and one stands upright over the machine, can I buy it?
        - Only a single sideways card lies above the artifact, do I pay full price then?
        - The upright stones cover my whole ruby cost, does the ruby marker move at all?
        - The stones above an artifact make it dearer for the buyer, right?
    related: [artifact-upgrade, buy-item]
    sources:
      summary: Aufwertung der Artefakte

  - id: wandering-gnome
    section: {de: Zwischen den Runden, en: Between rounds}
    title: {de: Der Wandergnom, en: The wandering gnome}
    text:
      de: |
        Der Wandergnom zieht am Rundenende nur weiter, wenn in dieser Runde mindestens 1 Schürfrecht aus seinem
        Gebiet gekauft wurde. Dann geht er im Uhrzeigersinn ins nächste Gebiet, in dem noch ein Schürfrecht
        liegt. Diamantina betritt er nie. Er startet in einem zufälligen Gebiet.

        Was gilt, wenn alle Gebiete leer sind, ist hier nicht bekannt.
      en: |
        The wandering gnome moves at the end of a round only if at least 1 mining right was bought in his own
        district that round. He then goes clockwise to the next district that still has a mining right. He never
        enters Diamantina. He starts in a random district.

        What happens once all districts are empty is not known here.
    words:
      de: Wandergnom, Gnom bewegen, Gnom versetzen, Gnom zieht, wandern, weiterziehen, stehen bleiben, Figur,
        Männchen, Uhrzeigersinn, nächstes Gebiet, leeres Gebiet, überspringen, Diamantina tabu, Startgebiet, Figur
        weiterziehen, Spielfigur, Pöppel, umsetzen, Standort
      en: wandering gnome, move gnome, gnome moves, wander, advance, stay put, figure, meeple, little guy,
        clockwise, next district, empty district, skip, never Diamantina, starting district, little man, figure
        moves on, relocate, travel, roam, walking guy
    questions:
      de:
        - Wann zieht der Wandergnom weiter?
        - Bewegt sich der Gnom jede Runde?
        - Niemand hat ein Schürfrecht gekauft, bleibt die Figur stehen?
        - In welche Richtung läuft der Gnom?
        - Darf der Gnom nach Diamantina?
        - Im nächsten Gebiet liegt kein Plättchen mehr, wohin geht er?
        - Zieht der Gnom auch, wenn nur in Diamantina gekauft wurde?
        - Wo steht der Gnom zu Spielbeginn?
        - Wie weit geht er, wenn zwei Minen gekauft wurden?
        - Wann läuft das Männchen ein Gebiet weiter?
        - Überspringt er leergekaufte Gegenden?
        - Darf ich den Zwerg selbst umstellen?
        - Geht der Wichtel sofort nach dem Minenkauf?
        - Was bringt den Zwerg dazu, den Ort zu verlassen?
        - Ist die Stadtmitte für die Figur verboten?
        - Links herum oder rechts herum mit dem Männchen?
        - Der Kerl steht seit drei Runden am selben Fleck, stimmt das?
        - Drei Minen wurden bei ihm gekauft, läuft er drei Gebiete?
        - In seinem Gebiet liegen noch Plättchen, geht er trotzdem?
        - Wohin geht er nach Gebiet V?
        - Kann ich zahlen, damit der Gnom zu mir kommt?
        - Darf der Zwerg rückwärts laufen?
        - Was macht die Figur auf dem Plan?
        - Ich habe beim Zwerg eine Mine gekauft und mein Nachbar will ihn sofort versetzen, stimmt das?
        - Diese Runde gingen nur Plättchen aus der Stadt weg, rührt sich das Männchen?
        - Die Runde ist um und beim Wichtel wurde einmal gekauft, wohin stellen wir ihn?
        - Wir haben den Holzkerl noch in der Hand, in welchem Gebiet beginnt er?
        - Die nächsten zwei Gebiete sind abgegrast, hüpft der Gnom über beide hinweg?
        - Außen liegt nirgends mehr ein Plättchen, zieht der Gnom dann in die Mitte?
        - Im Nachbargebiet liegt nur noch eine einzige Mine, macht er dort trotzdem halt?
        - Der Startspieler darf bestimmen, wohin der Gnom als Nächstes läuft, oder?
        - Der Zwerg bleibt stehen, bis sein Gebiet komplett leergekauft ist, richtig?
      en:
        - When does the wandering gnome move?
        - Does the gnome advance every round?
        - Nobody bought a mine, does the figure stay where it is?
        - Which way does the gnome walk?
        - Can the gnome enter Diamantina?
        - The next district has no tiles left, where does he go?
        - Does a purchase in Diamantina make the gnome move?
        - Where does the gnome start?
        - How far does he go if two rights were bought?
        - When does the little fellow move on?
        - Does he skip areas that are sold out?
        - May I relocate the dwarf myself?
        - Does he leave immediately after a mine is bought?
        - What triggers the pawn to travel?
        - Is the centre off limits for the figure?
        - Does the dwarf remain if nothing was sold there?
        - The chap has stood on the same spot for three rounds, is that right?
        - Three mines were bought in his area, does he walk three?
        - His district still has tiles, does he leave anyway?
        - Where does he go after district V?
        - Can I pay to bring the gnome where I want?
        - Can the dwarf walk backwards?
        - What does the figure on the board do?
        - I bought a mine by the dwarf and my neighbour wants to move him immediately, correct?
        - Only tiles from the city were taken this round, does the little man budge?
        - The round is over and one mine sold in his area, where do we put him?
        - I am waiting for the figure to reach district IV, what gets him going?
        - We are still holding the wooden fellow, which district does he begin in?
        - The next two districts are picked clean, does the gnome hop over both?
        - No tiles remain anywhere in the outer ring, does the gnome head for the centre?
        - The neighbouring district has only one mine left, does he still stop there?
        - The start player decides where the gnome walks next, right?
        - The dwarf stays put until his district is completely sold out, doesn't he?
    related: [buy-mining-right, start-player]
    sources:
      summary: Vorbereitungen für nächste Runde
      rulebook: {de: Aufbau, en: set-up}

  - id: start-player
    title: {de: Startspieler, en: Start player}
    text:
      de: |
        Nach jeder Runde gibt der Startspieler den Startspielerstein nach links weiter, also im Uhrzeigersinn.
        Wer ihn hat, beginnt die nächste Aktionsrunde.

        Wie der allererste Startspieler bestimmt wird, ist hier nicht bekannt; sieh in der Spielanleitung nach.
      en: |
        After each round the start player passes the start player marker to the left, that is, clockwise.
        Whoever holds it begins the next action round.

        How the very first start player is chosen is not known here; see the rulebook.
    words:
      de: Startspieler, Startspielerstein, Startspielermarker, Startspielerwechsel, weitergeben, weiterreichen,
        linker Nachbar, nach links, wer fängt an, wer beginnt, erster Spieler, nächste Runde anfangen, eröffnen,
        rotieren, zuerst dran, loslegen, als Nächstes anfangen, immer Letzter
      en: start player, first player, start player marker, first player token, pass the marker, rotate, left
        neighbour, to the left, who starts, who goes first, who begins, lead, who leads, lead off, kick off, opener,
        always last, play first
    questions:
      de:
        - Wer fängt in der nächsten Runde an?
        - Wechselt der Startspieler?
        - An wen geht der Startspielerstein?
        - Wird der Stein nach links oder rechts weitergegeben?
        - Wann geben wir den Startspielermarker weiter?
        - Wie wird der erste Startspieler bestimmt?
        - Ich habe eben angefangen, wer beginnt jetzt?
        - Beginnt immer derselbe?
        - Wer darf in der neuen Runde als Erster ran?
        - Wer eröffnet den nächsten Durchgang?
        - Rotiert das Anfangen?
        - Wann bin ich mal zuerst dran?
        - Welcher Sitznachbar übernimmt den Anfang?
        - Kann ich mir den ersten Zug sichern?
        - Ich war diese Runde Letzter, fange ich jetzt an?
        - Beginnt der mit den wenigsten Punkten?
        - Anna hat zweimal hintereinander angefangen, stimmt das?
        - Wer legt ganz zu Beginn der Partie los?
        - Fängt der Jüngste an?
        - Wandert der Anfang nach jeder Aktion oder nach jeder Runde?
        - Ich habe diese Runde eröffnet, welchem Nachbarn reiche ich jetzt den Startstein?
        - Meine rechte Nachbarin hat gerade angefangen, bin ich nächste Runde als Erster dran?
        - Alles ist aufgebaut und keiner weiß, wer loslegen darf, gibt es eine Vorgabe?
        - Wir haben vergessen, den Anfangsmarker weiterzuschieben, wann wäre das fällig gewesen?
        - Ich will unbedingt vor den anderen an die Mine, kann ich den Vortritt erkaufen?
        - Wir sind nur zu zweit, fangen wir dann einfach immer abwechselnd an?
        - Diese Runde wurde keine Mine gekauft, wechselt der Startspieler trotzdem?
        - Jeder war schon einmal Erster, geht der Startstein danach einfach weiter im Kreis?
        - Der Reichste eröffnet immer die neue Runde, oder?
        - Der Startspielerstein wandert gegen den Uhrzeigersinn, stimmt das?
      en:
        - Who goes first next round?
        - Does the start player change?
        - Who receives the first player token?
        - Does the marker pass left or right?
        - When do we hand on the start player marker?
        - How is the first start player chosen?
        - I started last round, who begins now?
        - Does the same person always start?
        - Who gets to kick off the new round?
        - Who opens the following round?
        - When will it be my turn to be first?
        - Which neighbour takes over the lead?
        - Does going first move around the table?
        - Can I secure the opening move?
        - I was last this round, do I begin now?
        - Does the player with the fewest points start?
        - Anna has started twice running, is that right?
        - Who kicks off at the very beginning?
        - Does the youngest go first?
        - Does the lead move after each action or each round?
        - I opened this round, which neighbour do I hand the starting token to?
        - The player on my right just led, will I be first next round?
        - Everything is set up and nobody knows who should begin, is there a rule?
        - We forgot to pass the first player piece along, when was that due?
        - I badly want to reach that mine before the others, can I buy first position?
        - With just two of us, do we simply alternate who leads?
        - No mine was bought this round, does the start player still change?
        - Everyone has been first once, does the token just keep circling the table?
        - The richest player always opens the new round, right?
        - The start player marker travels anticlockwise, doesn't it?
    related: [action-round, wandering-gnome]
    sources:
      summary: Vorbereitungen für nächste Runde

  - id: second-round-payout
    title: {de: Auszahlung zu Beginn von Runde 2, en: Payout at the start of round 2}
    text:
      de: |
        Nur zu Beginn von Runde 2 bekommt jeder so viel Gold, wie ein Edelstein der teuersten Sorte gerade
        kostet. Danach sinken ihr aktueller Preis und ihr Zielpreis um 1 je 4 Edelsteinkarten dieser Sorte, die
        alle zusammen besitzen. Sind mehrere Sorten am teuersten, trifft es sie alle.

        Unbestätigt: Eine Viererkarte zählt dabei als 4, und es wird abgerundet. Bei mehreren teuersten Sorten
        gibt es das Gold nur einmal, und jede fällt für sich.
      en: |
        At the start of round 2 only, everyone receives as much gold as one gem of the dearest kind now costs.
        Then its current price and target price fall by 1 for every 4 gem cards of that kind that all players
        own between them. If several kinds tie for dearest, all of them are affected.

        Unconfirmed: A card of four counts as 4 here, and you round down. If kinds tie, the gold is paid only
        once and each kind drops separately.
    words:
      de: Auszahlung, Ausschüttung, zweite Runde, Runde 2, 2. Runde, nach der ersten Runde, Sonderzahlung,
        Bonusgold, Extrageld, Geldsegen, Einkommen, einmalig, teuerste Sorte, wertvollster Edelstein, gleich teuer,
        je 4 Edelsteine, Dividende, Sonderregel, einmaliges Geld, Geld für alle, Finanzspritze, Prämie, Zuschuss,
        höchster Kurs, zwischendurch Geld
      en: payout, second round, round 2, round two, after the first round, bonus gold, extra money, special payment,
        income, one-off, dearest kind, most expensive gem, highest priced, equally expensive, every 4 gems,
        dividend, windfall, one-time money, money for everyone, cash injection, handout, subsidy, priciest, most
        valuable gem, top price, everybody gets coins
    questions:
      de:
        - Was passiert zu Beginn der zweiten Runde?
        - Wie viel Gold bekommt jeder in Runde 2?
        - Gibt es die Auszahlung in jeder Runde?
        - Um wie viel fällt die teuerste Sorte nach der Auszahlung?
        - Zwei Sorten sind gleich teuer, welche zählt für das Bonusgeld?
        - Zählen für die Senkung in Runde 2 die Steine aller Spieler?
        - Sinkt nach der Ausschüttung auch der aktuelle Preis?
        - War da nicht etwas mit Extrageld nach der ersten Runde?
        - Gibt es in Runde 3 wieder Gold für alle?
        - Patt bei der teuersten Sorte
        - Gab es nicht früh im Spiel einmal Geld geschenkt?
        - Wonach richtet sich die Höhe der einmaligen Prämie?
        - Kriegt man das Bonusgeld auch ohne eigene Steine?
        - Warum zählen wir alle Steine der wertvollsten Farbe?
        - Wir besitzen zusammen neun vom teuersten Stein, wie weit runter?
        - Erster Durchgang vorbei, gibt es etwas Besonderes?
        - Gibt es ein regelmäßiges Einkommen an Gold?
        - Diamanten stehen nach Runde eins auf 9, kriegt jeder 9?
        - Kriege ich das Geld pro Stein oder nur einmal?
        - Wir haben zusammen nur drei von der teuersten Sorte, sinkt sie?
        - Zählt eine Viererkarte bei der Auszahlung als eine oder vier?
        - Muss ich für die Ausschüttung Steine abgeben?
        - Nach dem ersten Durchgang stehen Rubine mit 8 ganz oben, wie viel Geld bekommt jetzt jeder?
        - Wir haben die einmalige Prämie verteilt, was passiert nun mit dem Kurs der Spitzensorte?
        - Zu Beginn von Runde zwei besitzen wir zusammen zwölf Diamanten als teuerste Sorte, wie tief fallen sie?
        - Mein Mitspieler will in Runde vier wieder den Geldregen, steht uns der noch einmal zu?
        - Wir sind in Runde zwei und haben kein Extragold verteilt, haben wir etwas vergessen?
        - Saphir und Rubin teilen sich nach Runde eins die Spitze, gibt es das Geld doppelt?
        - Niemand besitzt die teuerste Sorte, wird zum Start der zweiten Runde trotzdem ausgezahlt?
        - Bei der Ausschüttung zählen wir sieben Steine der Spitzensorte, wird auf- oder abgerundet?
        - Den Bonus in Runde zwei bekommt nur, wer die meisten teuren Steine hat, oder?
        - Nach der einmaligen Auszahlung fallen die Preise aller vier Sorten, richtig?
      en:
        - What happens at the start of the second round?
        - How much gold does everyone get in round 2?
        - Is there a payout every round?
        - How far does the most expensive gem drop after the payout?
        - Two kinds are tied for highest price, which one counts?
        - Do we add up everybody's gems for the round two reduction?
        - Does the payout lower the current price as well as the target?
        - Wasn't there some bonus money after the first round?
        - Do we all get gold again in round 3?
        - Don't we all get free cash at some point near the start?
        - What decides the size of the one-off handout?
        - Do I get the bonus cash without owning that gem?
        - Why count everyone's stones of the priciest colour?
        - Together we hold nine of the dearest gem, how far down?
        - Round one is done, does anything special happen?
        - Is there a regular gold income?
        - Diamonds are at 9 after round one, does everyone get 9?
        - Am I paid per stone or just once?
        - We hold only three of the dearest kind between us, does it drop?
        - Does a card of four count as one or four at the payout?
        - Do I hand in stones to get the windfall?
        - After the first round rubies are top at 8, how much cash does everyone receive?
        - We have handed out the one-time bonus, what now happens to the leading gem's rate?
        - Entering round two we jointly own twelve of the priciest stone, how far does it fall?
        - My opponent wants the free money again in round four, are we due another?
        - We are in round two and gave out no extra gold, did we miss something?
        - Sapphire and ruby share top spot after round one, is the money paid twice?
        - Nobody owns the dearest kind, is there still a handout when the second round starts?
        - At the payout we count seven of the top gem, do we round up or down?
        - Only whoever holds the most expensive stones gets the round two bonus, right?
        - After the one-off payout all four kinds drop in price, don't they?
    related: [price-adjustment, round-structure]
    sources:
      summary: Vorbereitungen für nächste Runde

  - id: game-end
    section: {de: Spielende, en: End of the game}
    title: {de: Spielende und Siegpunkte, en: End of the game and victory points}
    text:
      de: |
        Das Ende wird ausgelöst, sobald jemand mindestens 20 Siegpunkte (zu zweit), 18 (zu dritt) oder 16 (zu
        viert) hat. Ihr spielt die laufende Aktionsrunde noch fertig; dann gewinnt, wer die meisten Punkte hat.
        Sie stehen auf Schürfrechten, Artefakten und Schmuckstücken. Gold und Edelsteine zählen nur bei
        Gleichstand.

        Unbestätigt: Eine Schürfrunde folgt nicht mehr.
      en: |
        The end is triggered once someone has at least 20 victory points (2 players), 18 (3 players) or 16 (4
        players). Finish the current action round; then whoever has the most points wins. Points are printed on
        mining rights, artifacts and jewelry. Gold and gems only break ties.

        Unconfirmed: No mining round follows.
    words:
      de: Spielende, Ende, Schluss, vorbei, gewinnen, Sieger, Siegbedingung, Spielziel, Punkteziel, Punktegrenze,
        Siegpunkte, Endwertung, Wertung, Punkte zählen, letzte Runde, zu Ende spielen, 20 Punkte, 18 Punkte, 16
        Punkte, zu zweit, zu dritt, zu viert, wann ist Schluss, aufhören, Zielpunktzahl, Schwelle, Abrechnung,
        beenden, Endbedingung
      en: game end, end, finish, game over, win, winner, victory condition, goal, objective, points goal, threshold,
        victory points, final scoring, score, last round, end trigger, 20 points, 18 points, 16 points, when to
        stop, stop playing, target score, last turns, aim, tally, endgame, winning score, how long, keep going,
        unbought card score
    questions:
      de:
        - Wann ist das Spiel zu Ende?
        - Wie viele Punkte braucht man zu dritt zum Sieg?
        - Wird die Runde noch fertig gespielt, wenn jemand das Ziel erreicht?
        - Wofür gibt es Siegpunkte?
        - Wer gewinnt?
        - Anna hat 16 Punkte, kann ich sie noch überholen?
        - Wird am Schluss noch einmal geschürft?
        - Wie viele Punkte ist ein Schmuckstück wert?
        - Bis wie viel spielen wir mit 2 oder 4 Spielern?
        - Woran merken wir, dass die Partie aus ist?
        - Ben hat die Punktzahl geknackt, kommen wir noch dran?
        - Gewinnt automatisch, wer die Schwelle zuerst erreicht?
        - Brechen wir sofort ab, wenn einer genug Punkte hat?
        - Zählen Minen und Maschinen bei der Abrechnung?
        - Darf ich meine restlichen Aktionen am Schluss noch machen?
        - Gibt Gold Siegpunkte?
        - Was muss ich erreichen, um zu siegen?
        - Ich habe die 18 voll, habe ich schon gewonnen?
        - Muss ich die Punktzahl genau treffen?
        - Zählt der Schmuck auf meiner Hand, den ich nicht bezahlt habe?
        - Ich habe massig Gold, aber wenig Punkte, hilft mir das?
        - Zwei sind in derselben Runde übers Ziel, einer hat mehr
        - Wo sehe ich, wie viele Punkte ich habe?
        - Wir sind zu viert, reichen 16?
        - Ich habe zu dritt mit meiner ersten Aktion 18 Punkte erreicht, spielen wir die Runde aus?
        - Meine Gegnerin hat das Ende ausgelöst, aber ich ziehe noch auf 21 vorbei, wer siegt?
        - Wir wollen abrechnen, welche Karten und Plättchen vor mir bringen überhaupt Punkte?
        - Die letzten Züge sind gemacht, liefern die Minen vor dem Zählen noch einmal?
        - Wir spielen als Paar und ich stehe bei 16, ist damit schon Feierabend?
        - Ich springe zu viert von 14 auf 19, gilt das trotz Überschreiten der Marke?
        - Der Letzte knackt die Grenze mit seiner dritten Aktion, bekommen wir anderen noch einen Zug?
        - Ich liege einen Punkt zurück, habe aber fünfzig Taler, lassen die sich in Punkte umrechnen?
        - Am Ende gewinnt, wer das meiste Geld angehäuft hat, oder?
        - Die Partie ist vorbei, sobald alle Minen verkauft sind, richtig?
      en:
        - When is the game over?
        - How many points do we need with three players?
        - Do we finish the round after someone hits the goal?
        - What gives victory points?
        - How do I win?
        - Anna has reached 16, can I still overtake her?
        - Is there a final mining round?
        - How many points is a piece of jewelry worth?
        - Do gold and gems score points?
        - What score ends a game for 2 or 4 players?
        - What tells us that the game is finished?
        - Ben has hit the number, do the rest of us still get our turns?
        - Does the first to the threshold win automatically?
        - Do we quit at once when someone has enough points?
        - What is the aim, what am I trying to achieve?
        - Do mines and machines count in the tally?
        - How many points do we play to?
        - I have got to 18, have I won already?
        - Must I hit the score exactly?
        - Does the unpaid jewellery in my hand count?
        - I have heaps of gold but few points, does that help?
        - Two passed the goal in the same round and one has more
        - Where can I see how many points I have?
        - There are four of us, is 16 enough?
        - With three players I hit 18 on my first action, do we play out the round?
        - My rival triggered the end but I then climb past her to 21, who wins?
        - We are ready to count up, which cards and tiles in front of me score?
        - The final moves are made, do the mines deliver once more before we count?
        - We are playing head to head and I am on 16, is that the finish line?
        - In a four-player game I jump from 14 to 19, does overshooting still count?
        - The last player reaches the goal with his third action, do we get another go?
        - I trail by one point but have fifty coins, can they be converted to points?
        - Whoever has amassed the most money wins in the end, right?
        - The game is over once all the mines are sold, isn't it?
    related: [tie-break, buy-item, buy-mining-right]
    sources:
      summary: Spielende
      bgg: {de: keine letzte Schürfrunde, en: no final mining round}

  - id: tie-break
    title: {de: Gleichstand am Spielende, en: Tie at the end of the game}
    text:
      de: |
        Bei Gleichstand um die meisten Siegpunkte entscheidet das Gold: Die Beteiligten lassen sich ihre
        restlichen Edelsteine zum aktuellen Preis auszahlen. Wer von ihnen danach insgesamt am meisten Gold
        besitzt, gewinnt.

        Was gilt, wenn auch das Gold gleich ist, und was Joker-Edelsteinkarten dabei wert sind, ist hier nicht
        bekannt.
      en: |
        If players tie for the most victory points, gold decides: the tied players cash in their leftover gems
        at current prices. Whichever of them then has the most gold in total wins.

        What happens if gold is tied too, and what wild gem cards are worth for this, is not known here.
    words:
      de: Gleichstand, Patt, Unentschieden, Remis, punktgleich, Punktgleichheit, gleich viele Punkte, gleichauf,
        Tiebreak, Tiebreaker, Stechen, übrige Edelsteine, Restgeld, mehr Gold, geteilter Sieg, beide gleich viele
        Punkte, punktgleich wer gewinnt, beide vorn, gleiches Ergebnis, zwei Sieger, Geld am Ende
      en: tie, tie-break, tiebreaker, tied, ends in a draw, same score, equal points, level, dead heat, leftover
        gems, remaining gold, most gold, richest, shared win, both same score, level on points, both finished on,
        who wins a tie, joint winners, neck and neck, identical score, same number of points
    questions:
      de:
        - Wer gewinnt bei Punktgleichheit?
        - Wir haben beide 18 Punkte, und jetzt?
        - Was entscheidet bei einem Patt am Ende?
        - Sind übrige Edelsteine am Schluss noch etwas wert?
        - Zu welchem Preis zählen die Steine beim Gleichstand?
        - Spielt mein Restgeld für den Sieg eine Rolle?
        - Was, wenn auch das Gold gleich ist?
        - Zwei liegen gleichauf, wer ist Sieger?
        - Wir liegen beide bei 20, wer ist Sieger?
        - Zwei haben am Ende dieselbe Punktzahl, zählt dann das Gold?
        - Keiner hat mehr Punkte als der andere, was entscheidet?
        - Teilen wir uns den ersten Platz?
        - Gewinnt bei gleichem Ergebnis der Reichere?
        - Werden bei Punktgleichheit die Klunker ausbezahlt?
        - Zwei Führende am Schluss, wer hat die Nase vorn?
        - Gleiche Punkte, ich habe mehr Gold, Ben mehr Steine, wer siegt?
        - Gewinnt bei gleichem Stand, wer zuerst am Ziel war?
        - Zählt beim Stechen der Zielpreis oder der aktuelle?
        - Drei von uns haben am Ende gleich viel
        - Was ist eine Jokerkarte beim Patt wert?
        - Kopf an Kopf nach der Abrechnung
        - Wir haben beide 19 Punkte, ich habe zehn Taler und sie drei Rubine, wie vergleichen wir?
        - Nach dem Zählen liegen zwei vorn, zu welchem Kurs rechnen wir ihre Reststeine um?
        - Bei gleicher Punktzahl beansprucht mein Gegner den Sieg wegen mehr Minen, hat er recht?
        - Wir sind punktgleich und ich habe sieben Saphire, darf ich fürs Stechen alle einlösen?
        - Punkte gleich und nach dem Auszahlen auch die Taler gleich, gibt es ein weiteres Kriterium?
        - Der Drittplatzierte ist am reichsten, mischt er beim Stechen der beiden Führenden mit?
        - Ich habe beim Patt kein Bargeld, aber viele Diamanten, kann ich damit noch gewinnen?
        - Bei einem Unentschieden haben einfach beide gewonnen, oder?
        - Bei Punktgleichheit zählt nur die Stückzahl der übrigen Edelsteine, richtig?
      en:
        - Who wins if the points are equal?
        - We both finished on 18, now what?
        - How are ties broken?
        - Are leftover gems worth anything at the end?
        - Which price is used for gems in the tiebreaker?
        - Does my remaining money matter for the win?
        - What if our gold is level too?
        - What happens if the game is a draw?
        - We are both on 20, who is the winner?
        - Two of us are level at the end, do gold and gems decide?
        - Neither of us has more points, what settles it?
        - Do we share first place?
        - Does the wealthier player win on identical totals?
        - Do we sell off our stones when scores are even?
        - Two leaders at the finish, who comes out ahead?
        - Same points, I have more gold and Ben more stones, who takes it?
        - On level scores, does whoever got there first win?
        - Does the tiebreak use the target price or the current one?
        - Three of us ended on the same total
        - What is a wild card worth in a tie?
        - Dead even after the count
        - We both have 19 points, I hold ten coins and she three rubies, how do we compare?
        - Two of us lead after the count, at what rate are our remaining stones converted?
        - Our scores match and my opponent claims victory for owning more mines, is he right?
        - We are level on points and I have seven sapphires, may I cash them all for the decider?
        - Points are equal and so are coins after cashing in, is there a further criterion?
        - The player in third is richest, does he take part in the two leaders' tiebreak?
        - In the tie I have no cash but many diamonds, can I still win?
        - A draw simply means both players have won, right?
        - On equal points only the number of leftover gems matters, doesn't it?
    related: [game-end, price-adjustment]
    sources:
      summary: Spielende

  - id: discount-markers
    section: {de: Offene Fragen, en: Open questions}
    title: {de: Rabattmarker, en: Discount markers}
    text:
      de: |
        Wozu die 10 Rabattmarker dienen, ist hier nicht bekannt; sieh in der Spielanleitung nach.
      en: |
        What the 10 discount markers are for is not known here; see the rulebook.
    words:
      de: Rabattmarker, Rabattplättchen, Rabattchips, Rabattmarken, Rabattsteine, Discountmarker,
        Discount-Plättchen, Nachlassmarker, Ermäßigungsmarker, Vergünstigungsmarker, zehn Marker, 10 Marker
      en: discount marker, discount markers, discount token, discount tile, discount chit, discount counter,
        discount chip, rebate marker, rebate token, reduction marker, ten markers, 10 markers
    questions:
      de:
        - Wofür sind die Rabattmarker?
        - Wie bekomme ich ein Rabattplättchen?
        - Wann setzt man Rabattchips ein?
        - Wohin kommen die Rabattmarker?
        - Brauchen wir die Rabattmarken überhaupt?
        - Was ist ein Rabattmarker wert?
        - Wozu dienen die zehn kleinen Marker?
        - Discountmarker Bedeutung
        - Nach dem Aufbau sind zehn Marker übrig, wohin damit?
        - Macht so ein Rabattding meine Käufe billiger?
        - Darf ich mehrere Rabattmarker zusammen einlösen?
        - Ist der Rabattchip nach Gebrauch weg?
        - Kriegt jeder zu Beginn Rabattmarker?
        - Diese Rabatt-Teile haben wir nie benutzt
        - Beim Auspacken sind uns zehn Rabattchips entgegengefallen, was stellt man damit an?
        - Wir sind mitten in der Partie und die Rabattmarker liegen unberührt da, machen wir etwas falsch?
        - Mein Mitspieler will mit einem Rabattplättchen weniger für seine Mine zahlen, geht das?
        - Ich hätte gern so einen Gutschein-Marker für Preisnachlass, wie verdient man sich den?
        - Alle zehn Rabattmarker sind vergeben, was passiert, wenn noch jemand einen bräuchte?
        - Ich habe am Schluss einen Rabattchip übrig, ist der noch etwas wert?
        - Kann ein Kauf durch genügend Rabattmarken komplett kostenlos werden?
        - Die Rabattmarker gehören nur zur Variante für Fortgeschrittene, oder?
        - Jedes Rabattplättchen spart genau einen Edelstein, stimmt das?
      en:
        - What are the discount markers for?
        - How do I get a discount token?
        - When are discount chits used?
        - Where do the discount markers go?
        - Do we need the discount tiles at all?
        - What is a discount marker worth?
        - What are these ten little markers?
        - discount counter meaning
        - Ten markers are left over after setup, what are they?
        - Does one of those discount things make purchases cheaper?
        - Can I use several discount markers together?
        - Is a discount chit gone once used?
        - Does everyone start with discount markers?
        - We have never used these discount bits
        - Ten discount chips fell out while unpacking, what do you do with them?
        - We are halfway through and the discount markers lie untouched, are we playing wrong?
        - My opponent wants to pay less for a mine using a discount token, can he?
        - I would love one of those coupon markers for money off, how are they earned?
        - The contents list mentions discount markers but our rules summary never explains them.
        - All ten discount markers are taken, what if someone needs another one?
        - I have a rebate token left at the finish, is it worth anything?
        - Could enough discount counters make a purchase completely free?
        - The discount markers only belong to the advanced variant, right?
        - Each voucher token saves exactly one gem, doesn't it?
    related: [components, artifact-upgrade]
    sources:
      rulebook: {de: Spielmaterial, en: components}

  - id: empty-supply
    title: {de: Wenn der Vorrat ausgeht, en: When the supply runs out}
    text:
      de: |
        Was gilt, wenn Edelsteine, Gold oder ein Kartenstapel ausgehen, ist hier nicht bekannt. Sieh in der
        Spielanleitung nach oder einigt euch am Tisch. Im Spiel sind 38 Edelsteine je Sorte, auf Karten zu 1 und
        zu 4.
      en: |
        What happens when gems, gold or a deck run out is not known here. See the rulebook, or agree on it at
        the table. The game has 38 gems of each kind, on cards worth 1 and 4.
    words:
      de: Vorrat leer, Bank leer, Stapel leer, aufgebraucht, ausgegangen, erschöpft, vergriffen, ausverkauft, Vorrat
        begrenzt, unbegrenzt, Vorrat reicht nicht, Engpass, alle weg, keine mehr da, sind alle, nicht genug da
      en: supply empty, bank empty, deck empty, run out, ran out, exhausted, used up, limited supply, unlimited,
        shortage, depleted, all gone, none left, no more left, not enough left
    questions:
      de:
        - Was passiert, wenn der Vorrat leer ist?
        - Die Rubine sind ausgegangen, was nun?
        - Ist der Vorrat an Edelsteinen begrenzt?
        - Der Artefaktstapel ist aufgebraucht, was tun?
        - Kann die Bank leer werden?
        - Der Vorrat reicht nicht für alle, wer geht leer aus?
        - Kann eine Sorte ausverkauft sein?
        - Nachziehstapel erschöpft
        - Die Saphire sind alle weg, kann ich trotzdem welche kaufen?
        - Meine Mine liefert drei, es liegen aber nur noch zwei da
        - Die Bank hat kein Gold mehr zum Auszahlen
        - Es gibt keinen Schmuck mehr zum Nachlegen
        - Dürfen wir fehlende Steine auf einem Zettel notieren?
        - Ben hortet alle Diamanten, gehe ich leer aus?
        - Keine Einerkarten mehr da
        - Ich will vier Rubine kaufen, aber in der Bank liegt nur noch einer, was gilt?
        - Beim Schürfen reichen die Smaragde nicht für alle, wer wird zuerst bedient?
        - Ich verkaufe teure Diamanten und die Geldkarten reichen nicht zum Auszahlen, was tun?
        - Ich habe eine Maschine gekauft und der Stapel zum Nachlegen ist weg, bleibt das Loch?
        - Uns sind die blauen Steine ausgegangen, dürfen wir Glasperlen als Ersatz nehmen?
        - Ich möchte zwei Schmuckkarten ziehen, doch es liegt nur noch eine im Stapel.
        - Mein Händler soll mir Saphire geben, aber der Haufen ist leergeräumt, platzt der Tausch?
        - Alle 38 Rubine liegen bei den Spielern, kann noch irgendwer welche bekommen?
        - Die Bank hat unendlich viele Steine, auch wenn die Karten alle sind, oder?
        - Wenn eine Sorte vergriffen ist, bekomme ich ersatzweise Gold dafür, richtig?
      en:
        - What happens if the supply is empty?
        - The rubies have run out, what now?
        - Is the gem supply limited?
        - The artifact deck is used up, what do we do?
        - Can the bank run dry?
        - The supply is too small for everyone, who misses out?
        - draw pile exhausted
        - Can the bank be sold out of one gem?
        - The sapphires are all gone, can I still buy some?
        - My mine gives three but only two are left
        - The bank has no gold left to pay out
        - There is no more jewellery to refill with
        - May we note missing stones on paper?
        - Ben is hoarding every diamond, do I go without?
        - No single cards left
        - I want to buy four rubies but the bank has only one left, what applies?
        - There are too few emeralds for everyone at mining time, who is served first?
        - I am selling pricey diamonds and the money cards will not cover it, what now?
        - I bought a machine and the refill pile is gone, does the hole remain?
        - We have run out of blue stones, may we use glass beads as stand-ins?
        - I would like to draw two jewellery cards but only one remains in the deck.
        - My trader should give me sapphires but the pile is bare, does the swap fail?
        - All 38 rubies are held by players, can anyone still get one?
        - The bank has infinite stones even when the cards are gone, right?
        - If a kind is out of stock I receive gold as compensation, don't I?
    related: [gem-cards, components]
    sources:
      rulebook: {de: Spielmaterial, en: components}
