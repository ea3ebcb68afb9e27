format: 1
rules:
  - id: overview
    section: {de: Grundlagen, en: Basics}
    title: {de: Das Spiel in Kürze, en: The game in brief}
    text:
      de: |
        Ihr erzeugt in Portugal Wein und macht daraus Geld und Siegpunkte. Wer nach 6 Jahren die meisten Siegpunkte
        hat, gewinnt.

        Jedes Jahr ist jeder zweimal dran. Du ziehst deinen Marker auf eines von 9 Aktionsfeldern; weite Wege und
        besetzte Felder kosten Geld.
        - Weinberge, Weingüter, Önologen und Weinbauern machen den Wein deiner Ländereien besser; in Kellern reift
          er länger.
        - Ein Verkauf bringt Bargeld, ein Export sofort Siegpunkte. Für beides brauchst du ein Fass.
        - Eine Pressemitteilung meldet einen Wein zur Messe an; Weinexperten helfen dabei.

        Danach erzeugt jede deiner Ländereien einen Wein, je nach Wetter besser oder schlechter. Die Jahre 3, 5 und
        6 enden mit einer Messe: Die besten Plätze bringen Siegpunkte, und ihr dürft Wein gegen Magnatenplättchen
        tauschen, die Aktionen oder Punkte bringen. Nach einer letzten Aktion zählen noch Geld, übrige Weine, die
        Mehrheiten im Export und diese Punkteplättchen (Multiplikatoren).
      en: |
        You make wine in Portugal and turn it into money and victory points. Whoever has the most victory points
        after 6 years wins.

        Each year everyone takes two turns. You move your marker to one of 9 action spaces; long moves and occupied
        spaces cost money.
        - Vineyards, wineries, enologists and farmers improve the wine of your estates, and cellars let it age
          longer.
        - A sale pays cash, and an export scores victory points at once. Each takes a barrel.
        - A press release enters a wine for the fair, with help from wine experts.

        Then each of your estates makes a wine, better or worse with the weather. Years 3, 5 and 6 end with a fair:
        the top places earn victory points, and you may trade wine for magnate tiles, which give actions or points.
        After one last action you also score money, leftover wine, export majorities and those point tiles
        (multipliers).
    words:
      de: >-
        Spiel erklären, Spielerklärung, Kurzerklärung, Kurzfassung, Kurzregeln, Zusammenfassung, Spielidee,
        Spielprinzip, Grundidee, Grundregeln, Einführung, Einstieg, Crashkurs, Spielüberblick, worum geht es, Thema,
        Neuling, Anfänger, Spielregeln, Ziel des Spiels
      en: >-
        explain the game, teach the game, game overview, game summary, rules summary, introduction, intro, basics,
        gist, premise, theme, big picture, crash course, in a nutshell, how to play, newcomer, beginner, rules in
        short, object of the game
    questions:
      de:
        - Erklär mir das Spiel
        - Worum geht es?
        - Worum geht es in dem Spiel?
        - Wie funktioniert das Spiel?
        - Wie geht das Spiel?
        - Wie spielt man Vinhos?
        - Was ist das Ziel des Spiels?
        - Kannst du die Regeln kurz zusammenfassen?
        - Ich habe das noch nie gespielt, was muss ich wissen?
        - Gib mir einen groben Überblick
        - Was ist das für ein Spiel?
        - Wie funktioniert das?
        - Was muss man in diesem Spiel machen?
        - Die Spielregeln in Kürze
        - Wir haben Vinhos geschenkt bekommen und keine Ahnung, was erwartet uns da?
        - Gleich kommen Gäste, wie stelle ich ihnen das Ganze in wenigen Sätzen vor?
        - So viele Bereiche auf dem Brett, wie greifen Anbau, Handel und Messe grob ineinander?
        - Wir haben seit Jahren nicht gespielt und brauchen eine schnelle Auffrischung des Wichtigsten.
        - Ich springe spontan für jemanden ein, was ist hier der Grundgedanke?
        - Keiner hat das Regelheft gelesen, mit welchem Minimalwissen können wir loslegen?
        - Uns bleibt nur eine Minute zum Erklären, was ist der Kern des Spiels?
      en:
        - Explain the game
        - What is it about?
        - What is this game about?
        - How does the game work?
        - How does it work?
        - How do you play Vinhos?
        - What is the aim of the game?
        - Can you sum up the rules briefly?
        - I have never played this, what do I need to know?
        - Give me a quick overview
        - Teach me the basics
        - What are we trying to do in this game?
        - the rules in short
        - What is the goal of the game?
        - We got Vinhos as a present and know nothing, what should we expect?
        - Guests arrive shortly, how do I present the whole thing in a few sentences?
        - So many areas on this board, how do farming, trade and fairs roughly connect?
        - It's been years since our last play, give us a quick recap of the essentials.
        - I'm filling in for someone at short notice, what's the main concept here?
        - None of us read the manual, what's the least we need to get going?
        - Nothing makes sense to me yet, what's the broad arc from grape to victory?
        - We have only one minute for the teach, what's the heart of the game?
    related: [calendar, actions, final-scoring]
    sources:
      aid: "Spielablauf: Jahresübersicht; Aktionen; Spielende"
      den-app: {de: "Jahre, Aktionszahl, Messejahre", en: "years, actions, fair years"}

  - id: setup
    title: {de: Aufbau und Spielerzahl, en: Set-up and player count}
    text:
      de: |
        Spielt mit 2 bis 4 Personen auf den Planseiten des 2016er Jahrgangs, ohne das Jahrgangsplättchen mit
        Wetter 0. Jeder hat 8 Fässer, anfangs 2 davon im eigenen Vorrat. Zu zweit nutzt ihr nur 7 der 9 Regionen und
        12 Multiplikatorplättchen. Startgeld zu dritt und zu viert, Startspieler, übriger Aufbau und Solospiel sind
        hier nicht bekannt: siehe Anleitung.

        Unbestätigt:
        - Jeder beginnt mit 1 kostenlosen Weinberg und dessen Wein.
        - Bei jedem Magnaten stehen 2 deiner Fässer.
        - Zu zweit startet ihr mit 19 und 20 Bagos, und jeder wählt in umgekehrter Spielreihenfolge 1
          Magnatenaktionsplättchen.
        - Zu dritt nutzt ihr 8 Regionen, zu zweit nur einen Teil der Exportzone.
      en: |
        Play with 2 to 4 people on the 2016 Special Vintage side of the boards. Leave out the vintage tile with
        weather 0. Everyone has 8 barrels and starts with 2 of them in their supply. Two players use only 7 of the 9
        regions, and 12 multiplier tiles. Starting money for three or four, start player, the rest of the set-up and
        solo play are not known here: see the rulebook.

        Unconfirmed:
        - Everyone starts with 1 free vineyard and its wine.
        - 2 of your barrels start with each magnate.
        - Two players start with 19 and 20 Bagos, and each picks 1 magnate action tile in reverse turn order.
        - Three players use 8 regions, and two players only part of the export area.
    words:
      de: >-
        Aufbau, aufbauen, Vorbereitung, Spielvorbereitung, Setup, Spielbeginn, Startgeld, Startkapital, Startfässer,
        Startaufstellung, Startspieler, Spielerzahl, zu zweit, zu dritt, Solo, allein spielen, aussortieren,
        Schachtel, Startweinberg, erster Weinberg, Anfangsgeld, Grundausstattung, Spielmaterial verteilen,
        wer beginnt die Partie, erster Startspieler, allein gegen das Spiel
      en: >-
        setup, set up, preparation, start of the game, starting money, starting cash, starting barrels, start
        player, player count, two players, three players, solo, play alone, remove from the game, box, components,
        starting vineyard, first vineyard, initial money, opening position, hand out,
        who starts the game, who goes first in year 1, automa, solo opponent
    questions:
      de:
        - Wie bauen wir das Spiel auf?
        - Wie viele Fässer hat jeder zu Spielbeginn?
        - Was ändert sich am Aufbau zu zweit?
        - Mit wie vielen Regionen spielen wir zu dritt?
        - Welches Jahrgangsplättchen wird vor der Partie aussortiert?
        - Kann man auch allein spielen?
        - Wo stehen meine übrigen Fässer beim Start?
        - Wie viele Multiplikatoren legen wir bei 2 Spielern aus?
        - Was kriegt jeder, bevor es losgeht?
        - Fange ich mit leerem Tableau an?
        - Haben wir vor dem ersten Zug schon einen Wein?
        - Muss ich den allerersten Weinberg bezahlen?
        - Wir sind nur zwei, was bleibt in der Schachtel?
        - Können auch 5 Spieler mitmachen?
        - Wer darf ganz am Anfang beginnen?
        - Mit wie viel Geld starten wir zu zweit?
        - Bekommt man zum Start ein Aktionsplättchen?
        - Ich habe acht Holztonnen bekommen, wie viele davon liegen anfangs bei mir?
        - Beim Auspacken finden wir ein Wetterkärtchen mit einer Null, mischen wir das mit ein?
        - Das Brett hat zwei bedruckte Seiten, welche gehört zum 2016er Jahrgang nach oben gedreht?
        - Wir bereiten eine Partie als Paar vor, wie viele Wertungsplättchen der Magnaten brauchen wir?
        - Wir verteilen zu zweit die ersten Aktionsplättchen, wer darf vor Spielbeginn zuerst aussuchen?
        - Der Vierte hat abgesagt, wie viele Gebiete lassen wir zu dritt weg?
        - Wir sind schon vier und es klingelt noch jemand, ist das zu viel?
        - Nach dem Austeilen sind sechs meiner Fässer übrig, wo werden sie aufgestellt?
        - Zu zweit bekommen doch beide genau gleich viel Startgeld, oder?
        - Die ersten Reben muss ich doch von meinem Startkapital kaufen, richtig?
      en:
        - How do we set up the game?
        - How much money do we start with?
        - How many barrels does each player own?
        - What is different in a two-player game?
        - How many regions are in play with 3 players?
        - Which tile goes back in the box before we begin?
        - Is there a solo mode?
        - Where do my other barrels start?
        - Who is the start player?
        - What does everybody get before the first turn?
        - Do I begin with an empty board?
        - Do we already own a wine when the game starts?
        - Do I pay for my very first vineyard?
        - There are just two of us, what do we leave out?
        - Can five of us play?
        - The board is double-sided, which way up?
        - Why does one of us begin with 19 and the other with 20?
        - Do we pick an action tile during set-up?
        - I was handed eight wooden casks, how many begin in front of me?
        - While unpacking we found a weather card marked zero, does it get shuffled in?
        - One face of the board says Special Vintage, is that the one we lay out?
        - We're preparing a game as a couple, how many magnate scoring tiles are needed?
        - Our fourth player cancelled, how many areas do we drop for three?
        - Four are seated and another friend just arrived, is that too many people?
        - With two players both get exactly the same starting purse, right?
        - My opening vines come out of my starting funds, don't they?
    related: [regions, calendar, estates]
    sources:
      jmo-app: {de: "Regionen, Fässer, Plättchen", en: "regions, barrels, tiles"}
      bdml-den: {de: Planseiten, en: board sides}
      jmo: {de: Regionen zu dritt, en: three-player regions}
      app: {de: "Startausstattung, Exportzone", en: "what players start with, export area"}

  - id: calendar
    title: {de: "Jahre, Runden und Messetermine", en: "Years, rounds and fair dates"}
    text:
      de: |
        Ihr spielt 6 Jahre mit je 2 Aktionsrunden. Mit der letzten Aktion am Spielende hat jeder 13 Aktionen.
        Ein Jahr läuft so ab:
        1. Jahresbeginn
        2. Zwei Aktionsrunden
        3. Wartungsphase
        4. Weinproduktion
        5. Messe, nur in den Jahren 3, 5 und 6
      en: |
        The game lasts 6 years of 2 action rounds each. With the last action at the end, everyone gets 13
        actions. A year runs like this:
        1. Start of the year
        2. Two action rounds
        3. Maintenance
        4. Wine production
        5. Fair, only in years 3, 5 and 6
    words:
      de: >-
        Spielablauf, Jahresablauf, Jahresübersicht, Rundenablauf, Phasen, Phasenfolge, Rundenzahl, Anzahl Jahre,
        Spieldauer, Kalender, Zeitplan, Aktionen pro Jahr, Aktionen insgesamt, sechs Jahre, wie viele Runden, Züge
        pro Jahr, nächste Messe, nächste Phase
      en: >-
        course of play, sequence of play, round structure, year overview, phases, order of phases, number of rounds,
        number of years, game length, calendar, timeline, actions per year, total actions, six years, how many
        rounds, course of a year, turns per year, next fair, next phase
    questions:
      de:
        - Wie viele Jahre spielen wir?
        - Wie viele Runden hat die Partie?
        - Wie läuft ein Jahr ab?
        - Wie viele Aktionen habe ich im ganzen Spiel?
        - Wie oft bin ich pro Jahr dran?
        - Welche Phase kommt nach den Aktionen?
        - Kommt erst die Wartung oder erst die Produktion?
        - Wie lange dauert das Spiel?
        - Wie oft bin ich insgesamt dran?
        - In welchen Jahren ist Messe?
        - Wie viele Messen gibt es?
        - Ist nach jedem Jahr eine Messe?
        - Wir sind in Jahr 4, kommt dieses Jahr eine Messe?
        - Wie viele Züge bleiben bis zur ersten Messe?
        - Beide Aktionen sind gespielt, was kommt jetzt?
        - Nur zwei Züge im Jahr, stimmt das?
        - Wann steht die nächste Ausstellung an?
        - Spielen wir zu zweit weniger Jahre?
        - Wann ist die erste Messe?
        - Die zweite Ernte ist eingefahren, ist jetzt schon Zeit für die Ausstellung?
        - Ich rechne meine Züge durch, komme ich insgesamt auf zwölf oder dreizehn?
        - Alle haben in diesem Jahr einmal gezogen, folgt noch ein Durchgang vor der Lese?
        - Nach der Pizzapause wissen wir nur, dass die Wartung erledigt ist, welcher Abschnitt folgt?
        - Wir hatten eben die erste Messe, wie viele Jahre vergehen bis zur nächsten?
        - Kommen im fünften und sechsten Jahr wirklich zwei Messen direkt nacheinander?
        - Womit hört ein Jahr auf, in dem gar keine Messe stattfindet?
        - Bekommen wir in Messejahren weniger Aktionsrunden als in den übrigen?
        - Messe ist doch immer in den geraden Jahren, also zwei, vier und sechs?
      en:
        - How many years do we play?
        - How many rounds are there?
        - What are the phases of a year?
        - How many actions do I get in the whole game?
        - How many turns do I have per year?
        - What comes after the two action rounds?
        - Is maintenance before or after production?
        - How long is the game?
        - How many goes do I get altogether?
        - Which years have a fair?
        - How many fairs are there?
        - Is there a fair every year?
        - We are in year 4, is there a fair this time?
        - How many turns until the first fair?
        - Both actions are done, what comes next?
        - Only two moves a year, is that right?
        - When is the next wine show due?
        - Do two players play fewer years?
        - When is the first fair?
        - Our second harvest is in, is it time for the exhibition yet?
        - I'm budgeting my moves, does the whole game come to twelve or thirteen?
        - We've each moved once this year, is there another go-around before picking grapes?
        - We just held the first fair, how many years pass before the next?
        - Do years five and six really bring two fairs back to back?
        - What is the closing step of a year that has no fair?
        - Do fair years have fewer action rounds than the other years?
        - Fairs always fall in the even years, two, four and six, right?
        - A year has four turns, one for each season, doesn't it?
    related: [year-start, actions, fair]
    sources:
      aid: "Spielablauf: Jahresübersicht"
      den-app: {de: "Jahre, Aktionszahl, Messejahre", en: "years, actions, fair years"}

  - id: own-pieces
    title: {de: Nur eigenes Material versetzen, en: Move only your own pieces}
    text:
      de: |
        Sagt dir eine Regel, dass du etwas versetzen sollst, betrifft das immer nur deine eigenen Teile, nie
        die Fässer, Figuren oder Marker der anderen.
      en: |
        When a rule tells you to move something, it always means your own pieces, never another player's
        barrels, figures or markers.
    words:
      de: >-
        eigenes Material, Spielmaterial, eigene Teile, fremd, fremde Figuren, fremde Fässer, fremde Marker,
        gegnerisch, Gegner, Mitspieler, wessen, anfassen, wegschieben, eigene Farbe, Steine der anderen, verdrängen,
        wegnehmen, Konkurrent, jemand anderem gehören, Figur eines Freundes, Arbeiter der anderen
      en: >-
        own pieces, own components, my pieces, opponent's pieces, someone else's, other player's barrel, other
        player's marker, rival, whose, touch, push away, own colour, belong, other people's pieces, opponent's
        barrels, displace, competitor, anybody's, enemy pieces, not mine
    questions:
      de:
        - Darf ich fremde Fässer versetzen?
        - Wessen Material ist gemeint, wenn ich etwas versetzen soll?
        - Kann ich den Marker eines Mitspielers verschieben?
        - Darf ich nur meine eigenen Teile bewegen?
        - Ben will meine Figur umstellen, darf er das?
        - Gilt Versetzen auch für gegnerische Steine?
        - Kann ich das Fass eines Gegners wegnehmen?
        - eigenes oder fremdes Spielmaterial
        - Darf ich auch etwas von einem Mitspieler verschieben?
        - Darf ich einem Konkurrenten etwas wegnehmen?
        - Kann ich jemanden von seinem Platz verdrängen?
        - Anna hat meine Sachen verrückt, ist das erlaubt?
        - Darf ich Arbeiter vom Nachbarn klauen?
        - Da steht nur „versetze ein Fass“, egal von wem?
        - Darf ich den Bauern eines Freundes woanders hinstellen?
        - Kann ich Ben ärgern und seinen Önologen umstellen?
        - Dürfen andere an mein Tableau?
        - Ich habe kein eigenes Fass dort, darf ich Annas nehmen?
        - Darf ich ein Fass in fremder Spielerfarbe rauswerfen?
        - Kann mir jemand meine Figuren wegziehen?
        - Meins oder das von irgendwem bewegen?
        - Ich spiele Lila und soll etwas umsetzen, darf es auch ein gelbes Teil sein?
        - Mein Gegenüber hat ungefragt meine Holzfigur verstellt, deckt die Regel das?
        - Eine fremde Tonne belegt meinen Wunschplatz, kann ich sie einfach woandershin schubsen?
        - Ich möchte den Führenden ausbremsen und seine Steine verrücken, ist das zulässig?
        - Die Anweisung nennt keinen Besitzer, auf wessen Sachen bezieht sich das Versetzen?
        - Ich habe selbst nichts zum Versetzen, darf ich mich bei den anderen bedienen?
        - In dem Bereich stehen ausschließlich gegnerische Teile, darf ich eins davon bewegen?
        - Versetzen heißt doch, ich suche mir irgendeine Spielerfarbe aus, oder?
        - Niemand außer mir darf meine Holzteile verrücken, sehe ich das richtig?
      en:
        - Can I move another player's pieces?
        - Whose pieces does a rule mean when it says move?
        - May I shift an opponent's barrel?
        - Do I only ever move my own stuff?
        - Ben wants to move my worker, can he?
        - Can I push someone else's marker away?
        - Does move apply to other people's components?
        - own pieces or anyone's
        - May I move something that belongs to an opponent?
        - Can I steal a worker from my neighbour?
        - May I kick somebody's barrel off its spot?
        - Anna messed with my tokens, is that legal?
        - It just says move a barrel, can it be anybody's?
        - Can I displace a competitor's meeple?
        - Can I annoy Ben by shifting his enologist?
        - May others meddle with my board?
        - None of the barrels there is mine, may I use Anna's?
        - Can I bump a barrel in somebody else's colour?
        - Can anyone drag my figures away?
        - move mine or theirs
        - I play purple and must relocate something, could it be a yellow piece?
        - The person opposite repositioned my wooden figure without asking, do the rules cover that?
        - Somebody else's keg is on my preferred spot, can I just nudge it away?
        - I'd like to slow the leader by rearranging his tokens, is that permitted?
        - The instruction mentions no owner, so whose things does the move refer to?
        - I have nothing of my own to move, may I help myself to theirs?
        - That area contains only opponents' bits, am I allowed to shift one?
        - Move means I can pick whichever player colour I like, right?
        - No one but me may reposition my wooden bits, correct?
    related: [movement-cost, maintenance]
    sources:
      aid: Allgemeine Regeln

  - id: estates
    title: {de: Ländereien und ihre Grenzen, en: Estates and their limits}
    text:
      de: |
        Eine Länderei ist ein Bereich deines Tableaus für Weinberge, Weingüter und ein Lager oder einen Weinkeller.
        Sie gehört zu einer Region und erzeugt ihren eigenen Wein.

        Unbestätigt: Dein Tableau hat 5 Ländereien. Jede hat 3 Bauplätze, für höchstens 2 Weinberge und höchstens 2
        Weingüter. Die Weinberge einer Länderei müssen dieselbe Region und Farbe haben; Rot und Weiß darfst du also
        nicht mischen.
      en: |
        An estate is an area of your player board for vineyards, wineries and a warehouse or cellar. It belongs to
        one region and makes its own wine.

        Unconfirmed: your board has 5 estates. Each has 3 building spaces, for at most 2 vineyards and at most 2
        wineries. The vineyards of one estate must share one region and one colour, so you may not mix red and
        white.
    words:
      de: >-
        Länderei, Ländereien, Anwesen, Grundstück, Estate, Bauplätze, Plätze pro Länderei, Länderei voll, Obergrenze
        Länderei, dritter Weinberg, mischen, gleiche Farbe, verschiedene Farben, Rebsorten mischen, Spielertableau,
        Anzahl Ländereien
      en: >-
        estate, estates, property, building spaces, slots, estate full, estate limit, estate size, third vineyard,
        mix, share an estate, same colour, different colours, mix grapes, player board, number of estates
    questions:
      de:
        - Was ist eine Länderei?
        - Wie viele Bauplätze hat eine Länderei?
        - Passt ein dritter Weinberg in dieselbe Länderei?
        - Wie viele Ländereien darf ich haben?
        - Darf ich Rot und Weiß in einer Länderei mischen?
        - Wann ist mein Anwesen voll?
        - Was gehört alles zu einer Länderei?
        - Wie viele Plättchen passen höchstens auf ein Grundstück?
        - Mein Weinberg ist rot, darf ein weißer daneben?
        - Dürfen Douro und Algarve in dieselbe Länderei?
        - Alle drei Plätze sind belegt, kann ich anbauen?
        - Zwei Weinberge und zwei Weingüter zusammen, passt das?
        - Wofür sind die Abschnitte auf meinem Spielerbrett?
        - Müssen beide Weinberge aus derselben Gegend stammen?
        - Darf ich ein Anwesen mit drei Weingütern vollstellen?
        - Darf ich eine sechste Länderei anfangen?
        - Auf meinem Grundstück liegen zwei Traubenfelder und ein Gutshaus, ist da noch Luft?
        - Meine neuen Reben sind weiß, die alten aus derselben Gegend rot, dürfen sie zusammen?
        - Ich habe zwei weiße Weinberge aus Minho und Lisboa, passen sie in ein Anwesen?
        - Mein Brett zeigt fünf gleiche Spalten, was kommt jeweils dort hinein?
        - Ich plane ein Rebenfeld mit zwei Keltereien daneben, ist diese Kombination erlaubt?
        - Alle fünf Anwesen sind vergeben, kann ich neben dem Brett ein weiteres anlegen?
        - Neben zwei Weinbergen ist noch ein Platz leer, dürfen dort wieder Reben hin?
        - Wie viele Weinberge passen im Höchstfall auf mein gesamtes Spielerbrett?
        - Alle meine Anwesen müssen doch zur selben Region gehören, richtig?
      en:
        - What is an estate?
        - How many building spaces does an estate have?
        - Does a third vineyard fit in the same estate?
        - How many estates can I own?
        - Can I mix red and white in one estate?
        - When is my estate full?
        - What makes up an estate?
        - How many tiles fit on one property at most?
        - My vineyard is red, may a white one go next to it?
        - Can Douro and Algarve share an estate?
        - All three slots are taken, can I add more?
        - Two vineyards and two wineries together, does that fit?
        - What are the sections on my player board for?
        - Must both vineyards come from the same area?
        - May I fill a property with three wineries?
        - May I start a sixth estate?
        - My property has two grape fields and a chateau, is there any room left?
        - My new vines are white, the old ones from that area red, can they be combined?
        - I have white vineyards from Minho and Lisboa, do they fit in one holding?
        - I'm planning one plot with two press houses alongside, is that combination legal?
        - All five properties are in use, can I start another beside my mat?
        - One slot is bare next to two vineyards, may more vines go there?
        - What's the greatest number of vineyards my entire player mat can hold?
        - All my properties have to belong to the same region, don't they?
    related: [vineyards, wineries, cellars]
    sources:
      aid: Weinberge; Weinkeller; Weingüter
      hiew: {de: drei Bauplätze, en: three building spaces}
      app: {de: "Region und Farbe, Obergrenzen", en: "region and colour, limits"}

  - id: regions
    title: {de: Die Regionen und ihre Boni, en: The regions and their bonuses}
    text:
      de: |
        Es gibt 9 Regionen; zu zweit spielt ihr mit 7.

        Unbestätigt: Das sind ihre Besonderheiten:
        - Minho: kein Weinkeller erlaubt
        - Trás-os-Montes: +2 Messepunkte für Wein von dort
        - Douro: 2 Portweinplättchen
        - Dão: 1 Weinkeller gratis
        - Ribatejo: 1 Weinbauer gratis
        - Lisboa: 1 Weingut gratis
        - Setúbal: 2 Weinexperten gratis
        - Alentejo: Ansehensmarker geben +2 statt +1
        - Algarve: +1 Weinwert
      en: |
        There are 9 regions; two players use 7.

        Unconfirmed: these are their special features:
        - Minho: no cellar allowed
        - Trás-os-Montes: +2 fair points for its wine
        - Douro: 2 port tiles
        - Dão: 1 free cellar
        - Ribatejo: 1 free farmer
        - Lisboa: 1 free winery
        - Setúbal: 2 free wine experts
        - Alentejo: renown cubes give +2 instead of +1
        - Algarve: +1 wine value
    words:
      de: >-
        Regionen, Regionsbonus, Regionsvorteil, Besonderheit, Anbaugebiet, Portugal, Landkarte, Minho,
        Trás-os-Montes, Douro, Dão, Ribatejo, Lisboa, Lissabon, Setúbal, Alentejo, Algarve, Portweinplättchen
      en: >-
        regions, region bonus, regional benefit, region power, Portugal, map, Minho, Trás-os-Montes, Douro, Dão,
        Ribatejo, Lisboa, Lisbon, Setúbal, Alentejo, Algarve, port tiles
    questions:
      de:
        - Welche Vorteile haben die Regionen?
        - Was bringt mir die Algarve?
        - Was ist das Besondere an Minho?
        - Was bekomme ich im Douro?
        - Welche Region schenkt mir einen Keller?
        - Bonus Setúbal
        - Was gibt es in Lissabon und Ribatejo gratis?
        - Welche Anbaugebiete gibt es?
        - Was kann Trás-os-Montes?
        - Ist es egal, in welcher Gegend ich anfange?
        - Wo gibt es einen Bauern geschenkt?
        - Wo kann ich Portwein machen?
        - In welchem Gebiet sind Keller verboten?
        - Was bedeuten die Symbole auf der Portugalkarte?
        - Ich habe in Dão gekauft, kriege ich etwas dazu?
        - Welche Gegend hilft bei der Messe?
        - Was ist im Alentejo anders?
        - Ich bin neu in Setúbal eingestiegen, welches Willkommensgeschenk bekomme ich dort?
        - Mein Messewein stammt aus Trás-os-Montes, wie viel bringt diese Herkunft extra?
        - Ich hätte gern einen Landarbeiter umsonst, in welchen Landstrich muss ich dafür?
        - Ich habe Reben im Douro gekauft, was sind das für zwei Zusatzplättchen?
        - Ich kann mich zwischen Dão und Lisboa nicht entscheiden, was legt jede Gegend obendrauf?
        - Für eine Kelterei bin ich zu knapp bei Kasse, welches Gebiet spendiert eine?
        - Hat irgendeine Provinz einen Haken, etwa dass man dort etwas nicht bauen darf?
        - Mir fehlt ständig genau ein Punkt Wert, welche Herkunft gibt den immer dazu?
        - Alle Landesteile funktionieren doch gleich und sehen nur anders aus, oder?
        - Die doppelt starken Würfel gibt es doch an der Algarve, richtig?
      en:
        - What does each region do?
        - What is the Algarve bonus?
        - What is special about Minho?
        - What do I get in Douro?
        - Which region gives a free winery?
        - Setúbal benefit
        - What comes free with Dão or Ribatejo?
        - Which wine regions are on the map?
        - Why would I go to Trás-os-Montes?
        - Does it matter which area I settle in?
        - Where do I get a farmer thrown in?
        - Where can I make port?
        - In which area are cellars banned?
        - What do the icons on the map of Portugal mean?
        - I bought in Dão, do I get something extra?
        - Which area helps at the fair?
        - What is different about Alentejo?
        - I've newly moved into Setúbal, what welcome gift do I get there?
        - I'd love a farmhand for nothing, which province should I head to?
        - I bought vines in Douro, what are these two additional tokens that came along?
        - I can't decide between Dão and Lisbon, what sweetener does each one include?
        - I'm too poor for a winery, which part of the country donates one?
        - Is there a catch to any province, like something you can't build there?
        - I'm always exactly one value short, which origin adds that automatically?
        - The double-strength cubes are the Algarve's speciality, aren't they?
    related: [vineyards, wine-value, setup]
    sources:
      jmo-app: {de: Regionenzahl, en: region count}
      app: {de: Vorteile der Regionen, en: regional benefits}

  - id: expert-abilities
    lacks_values: yes
    title: {de: Fähigkeiten der Weinexperten, en: Wine experts' abilities}
    text:
      de: |
        Pro eigenem Zug darfst du die Sonderfähigkeit von 1 Weinexperten nutzen. Zusätzlich oder stattdessen
        ist 1 Magnatenaktionsplättchen erlaubt. Ein aktivierter Experte bleibt verdeckt, bis er zu Beginn von
        Jahr 4 oder 6 wieder aufgedeckt wird.

        Was die einzelnen Experten können, ist hier nicht bekannt: siehe Plättchen und Anleitung.
      en: |
        On each of your turns you may use the special ability of 1 wine expert. You may use 1 magnate action
        tile as well, or instead. An activated expert stays face down until the start of year 4 or 6.

        What the individual experts do is not known here: see the tile and the rulebook.
    words:
      de: >-
        Sonderfähigkeit, Fähigkeit, Expertenfähigkeit, Experten aktivieren, Experten nutzen, Experten einsetzen, WE
        aktivieren, Effekt, Spezialfähigkeit, Experten pro Zug, tappen, Experte und Plättchen, Expertenkraft,
        Talent, Expertenvorteil, Effekte kombinieren, auslösen, Experten verwenden, alle Experten auf einmal
      en: >-
        special ability, ability, expert power, activate, use an expert, trigger, effect, experts per turn, tap,
        exhaust, expert and tile, free action, activate WE, skill, talent, expert bonus, chain effects, combo
    questions:
      de:
        - Wie viele Weinexperten darf ich pro Zug aktivieren?
        - Wann darf ich die Fähigkeit eines Experten nutzen?
        - Darf ich zwei Experten im selben Zug einsetzen?
        - Gehen ein Experte und ein Magnatenplättchen im selben Zug?
        - Was kann mein Weinexperte?
        - Darf ich einen WE nutzen, wenn ich nicht dran bin?
        - Was passiert mit dem Experten, nachdem ich ihn aktiviert habe?
        - Muss ich die Sonderfähigkeit nutzen?
        - Wie oft darf ich die Tricks meiner Fachleute nutzen?
        - Verbraucht der Effekt eines Kenners meine Aktion?
        - Wie löse ich den Vorteil meines Sommeliers aus?
        - Muss ich den Kritiker nach Gebrauch abgeben oder nur umdrehen?
        - Darf ich mehrere Experteneffekte kombinieren?
        - Kann ich einen gerade angeheuerten Experten gleich benutzen?
        - Darf ich einen verdeckten Experten noch einmal aktivieren?
        - Kostet es etwas, einen Experten zu benutzen?
        - Wofür ist das kleine Bild auf dem Expertenplättchen?
        - Warum liegt Bens Experte auf dem Gesicht?
        - Experte vor oder nach der Aktion einsetzen?
        - Ich bin nicht am Zug, darf mein Kenner trotzdem helfen?
        - Ich habe schon einen Experten benutzt, geht noch ein zweiter?
        - Vor mir liegen drei offene Fachleute, wie viele ihrer Kräfte darf ich jetzt abrufen?
        - Ich habe eben ein Magnatenplättchen gespielt, ist mein Sommelier in diesem Zug noch erlaubt?
        - Der Effekt meines Kritikers ist abgehandelt, wie zeige ich an, dass er verbraucht ist?
        - Ich kann das Piktogramm meines Kenners nicht deuten, wo steht seine Wirkung?
        - Ich habe kein Magnatenplättchen, darf ich dafür ersatzweise einen zweiten Experten aktivieren?
        - Letzten Zug habe ich keine Fähigkeit genutzt, darf ich jetzt zwei nachholen?
        - Meine Fachleute sind allesamt umgedreht, kann ich trotzdem eine Sonderkraft auslösen?
        - Ich muss mich doch zwischen Expertenkraft und Magnatenplättchen entscheiden, oder?
        - Eine Expertenfähigkeit geht doch nur einmal pro Jahr statt pro Zug, richtig?
      en:
        - How many wine experts can I activate per turn?
        - When may I use an expert's ability?
        - Can I use two experts in one turn?
        - Can I use an expert and a magnate tile in the same turn?
        - What does my wine expert do?
        - Can I trigger an expert on someone else's turn?
        - What happens to an expert once I have used his power?
        - Is using the ability optional?
        - How often may I use my specialists' tricks?
        - Does a connoisseur's skill use up my action?
        - How do I set off my sommelier's bonus?
        - After using a critic, do I lose him or just flip him?
        - May I chain several expert effects?
        - Can I use an expert straight after hiring him?
        - Can I activate an expert who is already face down?
        - Do I pay anything to use an expert?
        - What is the little picture on the expert tile for?
        - Why is Ben's expert upside down?
        - use an expert before or after my action
        - It isn't my go, can my critic still help?
        - I have already used one expert this turn, may I use a second?
        - I have three face-up specialists, how many of their powers can I call on now?
        - I just played a magnate tile, is my sommelier still allowed this turn?
        - My critic's effect is resolved, how do I indicate that he's spent?
        - I can't interpret my taster's pictogram, where is his effect described?
        - I own no magnate tile, may I activate a second expert in its place?
        - I used no ability last turn, can I catch up with two now?
        - My specialists are all flipped over, can I still set off a special power?
        - I must choose between an expert's power and a magnate tile, right?
        - It's one expert ability per year rather than per turn, isn't it?
    related: [hire-experts, magnate-tiles, year-start]
    sources:
      aid: Allgemeine Regeln; Beginn des Jahres

  - id: year-start
    section: {de: Das Jahr, en: The year}
    title: {de: Jahresbeginn und Jahrgangsplättchen, en: Start of the year and vintage tile}
    text:
      de: |
        Jedes Jahr beginnt mit einem frisch aufgedeckten Jahrgangsplättchen; das bisherige wird abgeworfen.

        Nur in den Jahren 4 und 6 dreht außerdem jeder seine benutzten Weinexperten und
        Magnatenaktionsplättchen zurück auf die Vorderseite. Sie sind dann erneut nutzbar.
      en: |
        Each year opens with a newly revealed vintage tile; the previous one is discarded.

        In years 4 and 6 only, everyone also turns their used wine experts and magnate action tiles face up.
        They can then be used again.
    words:
      de: >-
        Jahresbeginn, Jahresanfang, neues Jahr, Rundenbeginn, Jahrgangsplättchen, Jahresplättchen, Wetterplättchen,
        aufdecken, wieder aufdecken, zurückdrehen, auffrischen, reaktivieren, wieder verfügbar, verbraucht, viertes
        Jahr, Jahr 4, Refresh, neues Wetter, Wetter wechselt, Experten wieder aufdecken, wieder benutzbar,
        Wettervorhersage, aufladen, wiederverwenden, erneut nutzen, Wetter austauschen, bleibt umgedreht
      en: >-
        start of the year, new year, beginning of the round, vintage tile, weather tile, reveal, flip back, turn
        face up, refresh, reset, ready, untap, available again, used experts, year 4, fourth year, new weather,
        weather changes, experts turn face up, usable again, forecast, recharge, reuse, unflip, replace the weather,
        this year's weather
    questions:
      de:
        - Was passiert zu Beginn eines Jahres?
        - Wann kommt ein neues Jahrgangsplättchen?
        - Wann werden die Weinexperten wieder aufgedeckt?
        - Wann kann ich ein verbrauchtes Aktionsplättchen erneut verwenden?
        - Werden die Experten jedes Jahr zurückgedreht?
        - Was geschieht mit dem alten Wetterplättchen?
        - Was ist am Anfang von Jahr 4 und 6 besonders?
        - Mein Experte liegt verdeckt, wann bekomme ich ihn zurück?
        - Wann wechselt das Wetter?
        - Wann wird das nächste Wetterplättchen umgedreht?
        - Wann sind meine benutzten Experten wieder bereit?
        - Gilt dasselbe Wetter die ganze Partie?
        - Womit fängt die neue Runde an?
        - Laden sich erschöpfte Experten irgendwann wieder auf?
        - Kann ich denselben Experten später ein zweites Mal verwenden?
        - Wann ziehen wir die nächste Wettervorhersage?
        - Sind Aktionsplättchen nach einmaligem Gebrauch für immer verbraucht?
        - Bleibt ein umgedrehter Experte für immer so liegen?
        - Alle meine Experten liegen auf dem Rücken, wann stehen sie wieder auf?
        - Jahr 5 fängt an, drehen wir die Experten zurück?
        - Wann sehen wir, ob Sonne oder Regen kommt?
        - Bleibt das Wetter vom Vorjahr liegen?
        - Kommen benutzte Experten nach der Messe wieder?
        - Die Ernte ist durch, was decken wir fürs neue Jahr auf?
        - Mein Magnatenplättchen ist umgedreht, wann geht es wieder?
        - Das vierte Jahr bricht an, welche meiner umgedrehten Sachen werden wieder einsatzbereit?
        - Ich habe mein Bonusplättchen in Jahr 4 verbraucht, ab wann steht es wieder zur Verfügung?
        - Wir haben das nächste Wetterkärtchen gezogen, gilt das vorige zusätzlich weiter?
        - Der Erste will schon seine Aktion machen, müssen wir vorher etwas aufdecken?
        - Mein Kenner ist seit dem ersten Jahr erschöpft, wie lange dauert seine Pause noch?
        - Gibt es vor dem allerletzten Jahr noch eine Auffrischung für Experten und Aktionsplättchen?
        - Niemand hat etwas Verbrauchtes vor sich, was bleibt zum Auftakt von Jahr 4 zu tun?
        - Ziehen wir auch im allerersten Jahr schon ein frisches Wetterkärtchen?
        - Bei jedem Jahreswechsel werden doch alle Magnatenplättchen zurückgedreht, oder?
        - Das Klima bleibt doch bis zur Lese geheim, richtig?
      en:
        - What happens at the start of a year?
        - When do we reveal a new vintage tile?
        - When do wine experts turn face up again?
        - When do used action tiles refresh?
        - Do experts reset every year?
        - What do we do with the old weather tile?
        - What is special at the beginning of years 4 and 6?
        - My expert is face down, when do I get him back?
        - When does the weather change?
        - When is the next weather tile turned over?
        - When are my spent experts ready again?
        - Does the same weather last all game?
        - What is the first thing we do each round?
        - Do exhausted experts ever recharge?
        - Can I reuse the same expert later on?
        - When do we draw the next forecast?
        - Is a spent action tile gone for good?
        - When do we find out what the climate will be?
        - All my experts are tapped, when do they wake up?
        - Year 5 is starting, do we flip experts back?
        - When do we see whether it is sun or rain?
        - Does last year's weather stay out?
        - Do used experts come back after the fair?
        - Harvest is done, what do we turn over for the new year?
        - My magnate tile is flipped, when does it work again?
        - The fourth year is dawning, which of my flipped things become usable again?
        - I spent my bonus tile in year 4, when is it restored?
        - We drew the next weather card, does the previous one still apply as well?
        - The first player wants to act already, must we turn something over beforehand?
        - My sommelier has been exhausted since year one, how much longer is his cooldown?
        - Is there one more refresh for experts and action tiles before the final year?
        - Nobody has anything spent, what's left to do as year 4 opens?
        - Do we draw a fresh weather card even in the opening year?
        - All used magnate tiles flip back at every new year, right?
        - The climate stays secret until we pick the grapes, doesn't it?
    related: [calendar, expert-abilities, wine-quality]
    sources:
      aid: Beginn des Jahres

  - id: movement-cost
    title: {de: Aktionsmarker und Bewegungskosten, en: Action marker and movement costs}
    text:
      de: |
        Dein Aktionsmarker muss in jedem Zug auf ein anderes Feld. Diese Kosten addieren sich:
        - 1 Bago in den Vorrat, wenn das Ziel nicht angrenzt (diagonal gilt als angrenzend)
        - 1 Bago an jeden Mitspieler, dessen Marker schon dort steht
        - 1 Bago in den Vorrat, wenn dort der Jahres-/Steuermarker steht

        Das Geld dafür brauchst du schon vor der Aktion in bar, und die Aktion selbst musst du durchführen und
        bezahlen können. Das Mittelfeld (Passen/Pressemitteilung) ist immer gratis.

        Unbestätigt: Stehen bleiben darfst du nur in der Mitte, wenn keine Bewegung möglich ist.
      en: |
        You must move your action marker to another space every turn. These costs add up:
        - 1 Bago to the supply if the space is not adjacent (diagonals are adjacent)
        - 1 Bago to each player whose marker is already there
        - 1 Bago to the supply if the year/tax marker is there

        You need this money in cash before the action, and you must be able to carry out the action and pay
        for it. The centre space (pass/press release) is always free.

        Unconfirmed: you may stay put only in the centre, when no move is possible.
    words:
      de: >-
        Bewegungskosten, Aktionsmarker, bewegen, ziehen, springen, angrenzend, benachbart, diagonal, besetztes Feld,
        Steuermarker, Jahresmarker, Steuer, Gebühr, Mitspieler bezahlen, stehen bleiben, gleiche Aktion, Aktion
        wiederholen, Zugkosten, Quadrel, Pöppel, Feld besetzt, steht schon jemand, weiter weg, Figur ziehen, Aktion
        nicht ausführen, Wegkosten, Aufpreis, schräg, nebenan, Nachbarfeld, Entfernung, zweimal hintereinander,
        laufen, Zielfeld, Weg bezahlen, dazustellen, noch einmal dieselbe Aktion, Wegzoll, Maut, Eintritt, über Eck,
        quer über das Raster, Finanzamt
      en: >-
        movement cost, action marker, move, jump, adjacent, non-adjacent, neighbouring, diagonal, occupied space,
        tax marker, year marker, tax, fee, pay other players, stay put, same action, repeat an action, pawn,
        quadrel, space occupied, someone already there, further away, move my pawn, not take the action, travel,
        distance, surcharge, next door, far away, twice in a row, walk, destination, share an action space, same as
        last turn, do it again, people standing there, join another player, entry fee, corner to corner, hop, across
        the grid, taxman
    questions:
      de:
        - Was kostet es, meinen Aktionsmarker zu bewegen?
        - Auf dem Feld stehen schon Anna und Ben, wem zahle ich wie viel?
        - Zählt diagonal als benachbart?
        - Was kostet der Sprung auf ein entferntes Feld?
        - Muss ich für den Steuermarker zahlen?
        - Darf ich stehen bleiben und dieselbe Aktion noch mal machen?
        - Kann ich die Bewegung mit dem Erlös der Aktion bezahlen?
        - Darf ich auf ein Feld gehen, ohne die Aktion auszuführen?
        - Was, wenn ich mir die Aktion nicht leisten kann?
        - Darf ich auf ein besetztes Aktionsfeld?
        - Auf meinem Wunschfeld stehen zwei andere, wer bekommt Geld?
        - Kostet es extra, ein Feld zu überspringen?
        - Darf ich auf ein Feld gehen und die Aktion auslassen?
        - Muss ich meine Figur jedes Mal woanders hinstellen?
        - Darf ich zweimal hintereinander dasselbe tun?
        - Ich will von einer Ecke in die gegenüberliegende, wie teuer?
        - Ist ein Schritt nach nebenan oder schräg umsonst?
        - Der Rundenanzeiger steht auf meinem Zielfeld, kostet das Aufpreis?
        - Kriege ich etwas, wenn sich jemand zu mir stellt?
        - Kann ich dahin, wo gerade ein anderer steht?
        - Darf ich das Geld für den Weg erst danach verdienen?
        - Ich habe keinen Bago und das Feld ist belegt, darf ich trotzdem hin?
        - Ben hockt schon auf dem Export, muss ich ihm was geben?
        - Geht die Gebühr an den Mitspieler oder in die Kasse?
        - Weit weg und auch noch besetzt, zahle ich beides?
        - Ich habe gerade verkauft, darf ich gleich wieder verkaufen?
        - Darf ich ein Feld nur zum Blockieren betreten?
        - Was soll der neutrale Stein auf dem Aktionsfeld?
        - Wie weit darf ich meinen Pöppel setzen?
        - Da steht schon wer, was kostet mich das?
        - Drei Leute auf einem Feld, bekommt jeder einen Bago?
        - Mein Ziel liegt gegenüber, dort warten zwei Gegner und der Steuerstein, was kostet alles zusammen?
        - Ich habe eben Keller gebaut und möchte meine Figur einfach dort lassen, erlaubt?
        - Jemand ist auf mein Kästchen gezogen, darf ich von ihm eine Münze verlangen?
        - Ich rücke nur schräg auf ein leeres Nachbarkästchen, fällt dafür etwas an?
        - Auf dem Verkaufsfeld steht jemand, darf ich ihn nachher aus meinen Einnahmen bezahlen?
        - Meine letzte Münze geht für den Weg drauf, der Kauf wäre unbezahlbar, darf ich hin?
        - Ich habe keine Flasche, darf ich trotzdem aufs Exportfeld, nur als Zwischenstopp?
        - Vom Zentrum aus ist kein Zug möglich, darf mein Pöppel ausnahmsweise stehen bleiben?
        - Für jedes übersprungene Kästchen zahle ich doch einzeln, oder?
        - Bei mehreren Gegnern auf dem Zielfeld bekommt doch nur der erste Geld, richtig?
      en:
        - How much does it cost to move my action marker?
        - Two players are already on the space, who do I pay?
        - Do diagonals count as adjacent?
        - What do I pay to jump across the grid?
        - Do I have to pay for the year marker?
        - Can I stay where I am and take the same action twice in a row?
        - Can I pay for the move with the money the action earns?
        - Can I go to a space without doing its action?
        - What if I cannot afford the action?
        - Is an occupied action space blocked?
        - Two others stand on the space I want, who gets paid?
        - Is there a fee for jumping across the grid?
        - May I go to a space and skip its action?
        - Must my pawn go somewhere else each time?
        - May I do the same thing on consecutive turns?
        - How expensive is going from one corner to the opposite one?
        - Is a single step next door free?
        - The round counter sits on my destination, is there a surcharge?
        - Do I collect anything when somebody lands on my spot?
        - Can I do again what I did last turn?
        - What do I owe the people standing there?
        - I have no coins and the space is taken, can I still go there?
        - Ben is sitting on export, do I have to give him anything?
        - Does the fee go to the other player or to the supply?
        - Far away and occupied too, do I pay both?
        - I just sold, can I sell again on my next go?
        - May I park on a space only to block it?
        - What does the neutral piece on the action space do?
        - How far can my pawn go?
        - Three guys are on the spot I need, do I owe each of them?
        - Can I go to the vineyard space while Anna stands on it?
        - My target is across the grid with two rivals and the tax piece, what's the full bill?
        - I just built cellars and would like to leave my meeple there, allowed?
        - Somebody moved onto my square, can I demand a coin from them?
        - I'm only sliding slantwise to an empty neighbouring box, is anything due?
        - Someone is on the sales square, may I pay him afterwards from my takings?
        - My last coin would go on the trip, leaving the purchase unaffordable, may I go?
        - I have no bottles, can I land on export purely as a stepping stone?
        - No move is possible from the centre, may my pawn stay there for once?
        - I pay separately for every box that I leap over, right?
        - With several rivals on my destination, only the first arrival gets paid, correct?
    related: [actions, pass, turn-order]
    sources:
      aid: Aktionen; Passen/Pressemitteilung
      hiew-app: {de: "Diagonalen, Steuermarker", en: "diagonals, tax marker"}
      app: {de: Stehenbleiben, en: staying put}

  - id: turn-order
    title: {de: Spielreihenfolge nach einer Aktionsrunde, en: Turn order after an action round}
    text:
      de: |
        Die Spielreihenfolge wird am Ende jeder vollen Aktionsrunde angepasst, aber nur, wenn darin jemand
        gepasst oder eine Pressemitteilung herausgegeben hat. Wer das tut, stellt seinen Reihenfolgemarker auf
        einen freien Platz der unteren Reihe. Nach einer Messe entscheiden dagegen die Messestände.

        Wie sich die übrigen Marker einordnen, ist hier nicht bekannt: siehe Anleitung.
      en: |
        Turn order is updated at the end of each complete action round, but only if somebody passed or issued
        a press release in it. Whoever does so puts their turn order marker on a free spot in the lower row.
        After a fair, the booths decide instead.

        How the other markers fall in is not known here: see the rulebook.
    words:
      de: >-
        Spielreihenfolge, Zugreihenfolge, Reihenfolge ändern, Reihenfolge anpassen, Reihenfolgeleiste,
        Spielreihenfolgemarker, Startspieler werden, zuerst dran, wer ist dran, Aktionsrunde, untere Reihe,
        Uhrzeigersinn, Turn Order, Reihenfolge nach dem Passen, früher drankommen, umsortieren, Abfolge,
        vordrängeln, Startspielerwechsel, loslegen, feste Reihenfolge
      en: >-
        turn order, player order, order of play, change order, update order, turn order track, turn order marker, go
        first, become first player, who is next, action round, lower row, clockwise, order after passing, go
        earlier, order is adjusted, rotate, seating order, initiative, who acts next, move up in the order, player
        sequence, fixed order
    questions:
      de:
        - Wann ändert sich die Spielreihenfolge?
        - Wie werde ich Startspieler?
        - Gilt die neue Reihenfolge sofort oder erst nach der Aktionsrunde?
        - Niemand hat gepasst, bleibt die Reihenfolge gleich?
        - Ben hat gepasst, wer ist nächste Runde zuerst dran?
        - Ändert eine Pressemitteilung die Zugreihenfolge?
        - Wird die Reihenfolge nach jeder Aktionsrunde angepasst?
        - Wie komme ich in der Reihenfolge nach vorn?
        - Jemand hat gepasst, wann ändert sich, wer zuerst dran ist?
        - Spielen wir einfach reihum im Uhrzeigersinn?
        - Wandert der Startspieler jede Runde weiter?
        - Ich bin immer als Letzter dran, wie ändere ich das?
        - Wird mitten in der Runde umsortiert?
        - Alle hatten ihren Zug, wer macht jetzt weiter?
        - Wer legt in der zweiten Runde des Jahres los?
        - Wozu sind die zwei Reihen auf der Reihenfolgeleiste?
        - Zwei haben gepasst, wer von beiden ist vorn?
        - Kann ich zweimal direkt nacheinander dran sein?
        - Ich habe nicht gepasst, rutsche ich nach hinten?
        - Wann wandern die Marker von unten wieder hoch?
        - Bleibt Anna die ganze Zeit Erste?
        - Wie schaffe ich es, nächste Runde Erster zu sein?
        - Meine Scheibe steht jetzt unten auf Platz eins, ab welchem Moment bin ich vorn?
        - Der Erste hat gepasst und drei kommen noch, spielen die in alter Folge weiter?
        - Diesen Durchgang haben alle nur eingekauft, wer fängt den nächsten an?
        - Man schnappt mir ständig die Reben weg, wie komme ich künftig früher zum Zug?
        - Nach dem ersten Durchgang des Jahres steht eine Scheibe unten, sortieren wir jetzt schon?
        - Am Rundenende steht niemand in der unteren Reihe, gibt es etwas umzustellen?
        - Erst der allerletzte Spieler ging in die Mitte, zählt das noch für die nächste Zugfolge?
        - Keiner hat ausgesetzt, aber einer war bei der Presse, wird neu geordnet?
        - Wer die wenigsten Siegpunkte hat, beginnt doch jede Aktionsrunde, oder?
        - Die Zugfolge bleibt doch immer ein ganzes Jahr lang fest, richtig?
      en:
        - When does turn order change?
        - How do I become first player?
        - Does the new order apply at once or after the action round?
        - Nobody passed, does the order stay the same?
        - Ben passed, who goes first next round?
        - Does a press release change the player order?
        - Do we update the order after every action round?
        - How can I get to play earlier?
        - Somebody passed, when does that change who plays first?
        - Do we simply go clockwise round the table?
        - Does the first player rotate each round?
        - I am always last to act, how do I change that?
        - Is the sequence rearranged mid-round?
        - Everyone has had a turn, who acts next?
        - Why does the order track have two rows?
        - Two of us passed, which one is ahead?
        - Can I end up with back-to-back turns?
        - I didn't pass, do I slip down the order?
        - When do the markers go back up from the bottom row?
        - Does Anna stay first the whole time?
        - My disc now sits first in the lower row, from what moment am I ahead?
        - The leader passed and three have yet to act, do they continue in the old sequence?
        - Everybody only went shopping this round, so who starts the following one?
        - People keep snatching vines before me, how do I get earlier in the queue?
        - One disc is down below after the year's first round, do we reorder now?
        - The round ended with nobody in the bottom row, is there anything to rearrange?
        - Only the final player went to the middle, does that still affect next round's sequence?
        - No one skipped but someone went to the press, is the order redone?
        - Whoever has the fewest victory points leads each action round, right?
        - The playing sequence is always locked for a whole year, isn't it?
    related: [pass, fair-turn-order]
    sources:
      aid: Aktionen; Passen/Pressemitteilung; Messephase

  - id: maintenance
    title: {de: "Wartungsphase: ein Fass zurück", en: "Maintenance: one barrel returns"}
    text:
      de: |
        In der Wartungsphase holst du 1 eigenes Fass aus einem Unternehmen zurück und legst es in deinen
        Vorrat. Das geschieht jedes Jahr nach den beiden Aktionsrunden. Fässer in der Exportzone betrifft es
        nicht.

        Weitere Fässer kannst du mit einer Pressemitteilung von den Magnaten bekommen.
      en: |
        In maintenance, return 1 of your barrels from a local establishment to your supply. This happens every
        year, after the two action rounds. It does not apply to barrels in the export area.

        A press release can get you more barrels from the magnates.
    words:
      de: >-
        Wartungsphase, Wartung, Unterhalt, Verwaltungsphase, Fass zurück, Fässer zurücknehmen, zurückholen,
        zurückbekommen, Fass vom Unternehmen, keine Fässer mehr, Fässer ausgegangen, Fassnachschub, Maintenance,
        Fässer wiederbekommen, abholen, abräumen, heimholen, Leergut, Aufräumphase, Fässer wiederverwenden, alle
        Fässer draußen
      en: >-
        maintenance, maintenance phase, upkeep, barrel back, take back barrels, return a barrel, retrieve, recover,
        reclaim, barrel from an establishment, out of barrels, no barrels left, get barrels back, collect a barrel,
        pick up a barrel, empties, clean-up, free up barrels, reuse barrels, barrels after selling
    questions:
      de:
        - Was passiert in der Wartungsphase?
        - Wie bekomme ich meine Fässer zurück?
        - Wie viele Fässer darf ich pro Jahr zurücknehmen?
        - Wann kommt mein Fass vom Verkauf wieder?
        - Mir sind die Fässer ausgegangen, was nun?
        - Darf ich in der Wartung ein Fass aus dem Export holen?
        - Ich habe drei Fässer bei Unternehmen, kriege ich alle wieder?
        - Fass aus dem Restaurant zurückholen
        - Meine Fässer stehen alle in den Lokalen, wie hole ich sie heim?
        - Kommt ein geliefertes Fass von allein heim?
        - Bleibt mein Fass für immer im Hotel stehen?
        - Wann wird ein Verkaufsfeld wieder frei?
        - Darf ich wählen, welches Fass ich abhole?
        - Was räumen wir zwischen Aktionen und Ernte ab?
        - Kann ich mein Fass wiederhaben?
        - Ich habe dieses Jahr zweimal verkauft, kommen beide Fässer heim?
        - Ich habe kein Fass im Lokal, kriege ich trotzdem eins?
        - Darf ich mitten im Zug ein Fass abholen?
        - Sind exportierte Fässer für immer weg?
        - Kostet das Zurückholen Geld oder eine Aktion?
        - Vorrat leer, woher kriege ich neue Fässer?
        - Die zweite Aktionsrunde ist vorbei und meine Tonne steht im Restaurant, kommt sie jetzt heim?
        - Ich habe je ein Fass in zwei Lokalen, wie viele nehme ich dieses Jahr zurück?
        - Ich habe erst vorhin ans Hotel geliefert, darf genau dieses Fass am Jahresende schon zurück?
        - Mein Fass kommt gerade aus dem Laden zurück, wohin lege ich es?
        - Ein Fass pro Jahr ist mir zu wenig, gibt es noch eine andere Nachschubquelle?
        - Meine Tonnen stehen ausschließlich im Ausland, bekomme ich in der Wartung eine wieder?
        - Letztes Jahr hatte ich nichts abzuholen, darf ich dafür diesmal zwei Fässer nehmen?
        - Im Lokal steht nur ein einzelnes Fass von mir, reicht das zum Zurückholen?
        - Fässer kommen doch nur paarweise aus demselben Lokal zurück, oder?
        - Die Rückgabe der Fässer gibt es doch nur in Messejahren, richtig?
      en:
        - What happens in the maintenance phase?
        - How do I get my barrels back?
        - How many barrels return each year?
        - When does the barrel from a sale come home?
        - I have run out of barrels, what now?
        - Can I take a barrel back from export during upkeep?
        - I have three barrels in establishments, do they all return?
        - retrieve a barrel from the restaurant
        - All my barrels are at the hotels, how do I fetch them home?
        - Does a delivered barrel come back by itself?
        - Is my barrel stuck at the shop forever?
        - When does a sales space become free again?
        - May I choose which barrel I pick up?
        - What gets cleared between the actions and the harvest?
        - Can I have my barrel back?
        - I sold twice this year, do both barrels come home?
        - I have no barrel at any shop, do I still get one?
        - May I fetch a barrel in the middle of my turn?
        - Are exported barrels gone for good?
        - Does taking a barrel back cost money or an action?
        - My supply is empty, where do I get more barrels?
        - The second action round is over and my cask is at the restaurant, does it return now?
        - I have a keg in each of two venues, how many come back this year?
        - I supplied the hotel only moments ago, can that very cask return at year's end?
        - My cask is coming back from the shop, where do I put it?
        - One barrel a year isn't enough for me, is there another source?
        - My kegs are all overseas, do I recover one during upkeep?
        - I had nothing to collect last year, may I take two barrels this time?
        - I have just a lone cask at the venue, is that enough to retrieve it?
        - Barrels only come back in pairs from the same venue, right?
        - The barrel return only happens in years with a fair, doesn't it?
    related: [sales, press-release, production]
    sources:
      aid: Wartungsphase; Passen/Pressemitteilung

  - id: production
    title: {de: Weinproduktion und Reifung, en: Wine production and ageing}
    text:
      de: |
        Jedes Jahr nach der Wartungsphase reift dein Wein, und jede Länderei erzeugt 1 neuen:
        1. Schiebe jeden Wein um 1 Feld vor. Hat er kein Feld mehr zum Reifen, wirf ihn ab (ein Lager hat 2
           Felder, ein Keller 4).
        2. Du darfst deine Önologen und Weinbauern frei umstellen.
        3. Lege in jeder Länderei den neuen Wein mit seiner Qualität auf das erste Feld.

        Unbestätigt: Ohne Weinberg oder bei Qualität 0 oder weniger entsteht dort kein Wein.
      en: |
        Each year after maintenance your wine ages, and each estate makes 1 new wine:
        1. Move every wine on by 1 space. Discard any with no space left to age into (a warehouse has 2
           spaces, a cellar 4).
        2. You may rearrange your enologists and farmers freely.
        3. In each estate, put the new wine with its quality on the first space.

        Unconfirmed: an estate with no vineyard, or with quality 0 or less, makes no wine.
    words:
      de: >-
        Weinproduktion, Produktionsphase, produzieren, Ernte, Weinlese, herstellen, reifen, altern, Reifung,
        weiterschieben, verderben, verfallen, zu alt, Lager voll, Arbeiter umsetzen, Önologen versetzen, Weinbauern
        versetzen, umverteilen, neuer Wein, zu alter Wein, fällt raus, letztes Lagerfeld, ernten, Ertrag, älter
        werden, wegschütten, Essig, Haltbarkeit, Personal umverteilen, weiterrutschen, nach rechts schieben,
        umkippen, runterfallen,
        Wein futsch ohne Keller, zweites Feld, aus der Reihe geschoben
      en: >-
        production, production phase, produce, harvest, make wine, age, ageing, aging, mature, shift wines, spoil,
        expire, too old, warehouse full, move workers, move enologists, move farmers, rearrange, new wine, wine too
        old, falls off, last storage space, slide along, yield, get older, vinegar, go bad, shelf life, redistribute
        staff, relocate workers, crop, rot, put a worker on a different estate, slide right, drop off the end, pour
        away,
        wine lost without a cellar, second space, pushed out of the row
    questions:
      de:
        - Wie läuft die Weinproduktion ab?
        - Wann reifen meine Weine?
        - Was passiert mit einem Wein auf dem letzten Feld?
        - Kann Wein schlecht werden?
        - Darf ich meine Önologen auf eine andere Länderei umsetzen?
        - Wann darf ich Weinbauern versetzen?
        - Wie viele Weine erzeugt eine Länderei pro Jahr?
        - Wohin lege ich den neuen Wein?
        - Wie lange hält sich Wein im Lager?
        - Mein Wein liegt ganz rechts und müsste weiterrücken, ist er verloren?
        - Wann gibt es neue Flaschen?
        - Was geschieht mit Flaschen, die zu lange liegen?
        - Muss ich überlagerten Wein wegschütten?
        - Kommt der Wein automatisch oder kostet Ernten eine Aktion?
        - Dürfen meine Leute vor der Lese den Arbeitsplatz tauschen?
        - Rutschen alle Jahrgänge jedes Jahr eins weiter?
        - Liefern zwei Weinberge nebeneinander auch zwei Weine?
        - Mein Lager ist voll, wohin mit der neuen Ernte?
        - Der Wein fällt hinten runter, kriege ich etwas dafür?
        - Darf ich eine Flasche einfach liegen lassen, statt sie weiterzuschieben?
        - Ich habe drei Anwesen, wie viele Weine kommen dazu?
        - Kostet es etwas, meine Arbeiter umzustellen?
        - Liefert ein eben gekaufter Weinberg noch dieses Jahr?
        - Mein Wein ist zwei Jahre alt und ich habe keinen Keller, kippt er?
        - Darf mein Bauer auf einen anderen Weinberg umziehen?
        - Im Lager ist kein Platz mehr, welcher Wein fliegt raus?
        - Die Lese steht an und der Vorjahreswein belegt den ersten Platz, was passiert mit ihm?
        - Mein Landarbeiter wäre im Nachbaranwesen nützlicher, darf er vor der Ernte noch wechseln?
        - Ich halte das frische Weinplättchen in der Hand, in welches Fach gehört es?
        - Die Fässer sind zurückgeholt, altern wir jetzt zuerst oder stellen wir zuerst Leute um?
        - Ich spare eine Flasche auf, nach wie vielen Ernten ist sie ohne Gewölbe hinüber?
        - Meine Spitzenflasche hat das vierte Kellerfach erreicht, darf sie dort einfach liegen bleiben?
        - Vor meiner alten Flasche ist eine Lücke, muss sie bei der Reifung trotzdem weiter?
        - Ein Anwesen hat überhaupt kein Personal, liefert es trotzdem seine jährliche Flasche?
        - Mit zwei Rebenfeldern im Anwesen ernte ich doch doppelt so viele Flaschen, oder?
        - Wein altert doch nur im Keller und hält im Lager ewig, richtig?
      en:
        - How does production work?
        - When do my wines age?
        - What happens to a wine on the last space?
        - Can wine go off?
        - May I move an enologist to another estate?
        - When can I reassign my farmers?
        - How many wines does an estate make each year?
        - Where does the new wine go?
        - How long does wine keep in the warehouse?
        - My wine is on the last space and has to slide on, is it lost?
        - When do I get new bottles?
        - What happens to bottles I leave lying too long?
        - Do I have to throw out wine that got too old?
        - Is wine made automatically, or does harvesting take an action?
        - May my staff swap jobs before the harvest?
        - Does every bottle get a year older?
        - Do two vineyards in one estate yield two wines?
        - Can I put a worker on a different property?
        - Do bottles rot if I never use them?
        - My warehouse is full, where does the new harvest go?
        - A wine drops off the end, do I get anything for it?
        - May I leave a bottle where it is instead of sliding it?
        - I have three estates, how many wines come in?
        - Does it cost anything to shuffle my workers around?
        - Does a vineyard I just bought deliver this year?
        - My wine is two years old and I have no cellar, do I bin it?
        - Can my farmer change to my other field?
        - Nothing more fits in storage, which wine gets thrown out?
        - Picking time is here and last year's wine fills the first slot, what happens to it?
        - My farmhand would be more useful next door, can he transfer before the harvest?
        - I'm holding the fresh wine tile, which compartment does it belong in?
        - Barrels have been returned, do we mature the wines first or reassign staff first?
        - I'm saving a bottle, after how many harvests is it ruined without a vault?
        - My prize bottle has reached the fourth cellar slot, can it just rest there?
        - There's a gap behind my old bottle, must it still advance when wines age?
        - One property has no staff whatsoever, does it still deliver its annual bottle?
        - Two grape plots in an estate means twice as many bottles, right?
        - Wine only ages in cellars and keeps forever in a warehouse, doesn't it?
    related: [wine-quality, cellars, enologists-farmers]
    sources:
      aid: Weinproduktion
      hiew-app: {de: "Größe von Lager, Keller", en: warehouse and cellar size}
      app: {de: kein Wein, en: no wine}

  - id: wine-quality
    title: {de: Weinqualität berechnen, en: Working out wine quality}
    text:
      de: |
        Für die Qualität eines neuen Weins zählst du in seiner Länderei zusammen:
        - 2 je Weinberg und 2 je Önologe
        - 1 je Weingut und 1 je Weinbauer
        - 3, wenn du Portwein herstellst (wie das geht: siehe Anleitung)
        - das Wetter dieses Jahres, von -2 bis +2

        Beispiel: 2 Weinberge, 1 Weingut, 1 Önologe und Wetter -1 ergeben 6.

        Unbestätigt: Ohne Weinberg oder bei Qualität 0 oder weniger entsteht kein Wein. Mehr als 14 geht
        nicht.
      en: |
        For a new wine's quality, add up in its estate:
        - 2 per vineyard and 2 per enologist
        - 1 per winery and 1 per farmer
        - 3 if you make port (see the rulebook for how)
        - this year's weather, from -2 to +2

        Example: 2 vineyards, 1 winery, 1 enologist and weather -1 make 6.

        Unconfirmed: with no vineyard, or at quality 0 or less, there is no wine. The highest quality is 14.
    words:
      de: >-
        Weinqualität, Qualität, Qualität berechnen, Güte, wie gut, Qualitätspunkte, Qualitätsbonus, Portwein, Port,
        Porto, Wetter, Wetterbedingung, schlechtes Wetter, Regen, Sonne, Qualität null, Höchstqualität, besserer
        Wein, wie gut wird der Wein, Bauer bringt, Önologe bringt, Wetter Einfluss, Wetterabzug, Wettermalus,
        verregnet, sonnig, Missernte, Wein verbessern, Stufe des Weins, regnet, Wetter abziehen, Likörwein, Süßwein,
        Unwetter, Wolken
      en: >-
        wine quality, quality, calculate quality, how good, quality formula, quality bonus, port, port wine, porto,
        weather, bad weather, rain, sun, zero quality, maximum quality, better wine, how good is the wine, farmer
        adds, enologist adds, weather effect, rainy, sunny, storm, weather penalty, improve wine, wine rating, wine
        strength, sunshine, fortified wine, dessert wine, clouds, bad year, good year
    questions:
      de:
        - Wie berechne ich die Qualität meines Weins?
        - Wie viel bringt ein Önologe für den Wein?
        - Was bringt ein Weinbauer?
        - Wie viel Qualität gibt ein Weinberg oder ein Weingut?
        - Welchen Bonus gibt Portwein?
        - Wie wirkt sich das Wetter aus?
        - Ich habe zwei Weinberge und ein Weingut, wie gut wird der Wein?
        - Was passiert bei Qualität 0?
        - Was ist die höchste Qualität?
        - Gibt es Wein ohne Weinberg?
        - Welche Zahl bekommt mein frischer Wein?
        - Wie stark hilft ein Önologe der Qualität?
        - Was zähle ich für den frisch geernteten Wein zusammen?
        - Macht ein verregnetes Jahr meinen Wein schlechter?
        - Wie mache ich meine Weine besser?
        - Gilt der Wetterabzug für jede Länderei?
        - Zählt der Kellermeister mehr als der Bauer?
        - Wie viel ziehe ich ab, wenn es regnet?
        - Was macht ein gutes Klima mit der Qualität?
        - Ein Weinberg und Wetter minus 2, kommt da überhaupt was raus?
        - Welches Zahlenplättchen nehme ich bei der Ernte?
        - Was heißt das Plus oder Minus auf dem Wetterplättchen?
        - Ich habe ein Weingut, aber keine Reben, wie gut wird das?
        - Kann die Qualität negativ werden?
        - Zählen Arbeiter aus meiner anderen Länderei mit?
        - Trifft das Mistwetter auch schon gelagerte Weine?
        - Besser als 14, geht das?
        - Wie viel ist das Männchen auf dem Weinberg bei der Ernte wert?
        - Unwetter mit minus zwei, was heißt das für die Ernte?
        - Ein Rebenfeld mit Bauer, dazu Kelterei mit Önologe und Regen minus eins, welche Zahl wird das?
        - Ich setze bei dieser Lese auf Portwein, um wie viel steigt die Güte?
        - Ich habe ein zweites Traubenfeld angebaut, wie viel besser wird der nächste Jahrgang?
        - Mein Bauer steht auf dem Weinberg, rechne ich Figur und Plättchen beide mit?
        - Die Sonne zeigt plus zwei, gilt das pro Rebenfeld oder einmal pro Flasche?
        - Mein Anwesen ist voll besetzt, dazu Port und Traumwetter, wo liegt die Obergrenze der Güte?
        - Zwei Keltereien mit Önologen, aber keine einzige Rebe, ergibt das Qualität sechs?
        - Meine Weinexperten zählen bei der Qualität der Ernte doch auch mit, oder?
        - Bauer und Önologe verbessern den Wein doch um gleich viel, richtig?
      en:
        - How do I work out the quality of my wine?
        - How much does an enologist add?
        - What does a farmer add to the wine?
        - How much quality does a vineyard or a winery give?
        - What is the bonus for port?
        - How does the weather affect my wine?
        - I have two vineyards and a winery, how good is the wine?
        - What if quality drops to zero or below?
        - What is the best quality possible?
        - Do I get wine without a vineyard?
        - What number does my fresh wine get?
        - By how much does a worker improve the quality?
        - What do I add up for a freshly harvested wine?
        - Does a rainy year make my wine worse?
        - How can I make better wine?
        - Does the weather penalty hit every estate?
        - Does a winemaker count for more than a farmer?
        - What does a good climate do to quality?
        - One vineyard and weather minus 2, do I get anything at all?
        - Which numbered tile do I take at harvest?
        - What does the plus or minus on the weather tile mean?
        - I have a winery but no vines, how good will that be?
        - Can quality go negative?
        - Do workers on my other estate count too?
        - Does lousy weather also hit wine I have stored?
        - Can a wine be better than 14?
        - What does the little guy on my vineyard give me?
        - Two fields, a worker and a sunny year, what does that make?
        - One plot with a farmer, a winery with an enologist, rain minus one, what number results?
        - I'm going for port this harvest, by how much does the grade rise?
        - I planted a second grape field, how much better will the next vintage be?
        - My farmer stands on a vineyard, do I count both the figure and the tile?
        - The sun shows plus two, is that per plot or once per bottle?
        - Two wineries with enologists but not a single vine, does that make quality six?
        - My wine experts count towards the harvest's quality as well, right?
        - Farmers and enologists improve a wine by the same amount, don't they?
    related: [wine-value, production, estates]
    sources:
      aid: Weinproduktion
      giocozona-app: {de: Wetterspanne, en: weather range}
      app: {de: "kein Wein, Höchstqualität", en: "no wine, top quality"}

  - id: wine-value
    title: {de: Weinwert und Qualität, en: Wine value versus quality}
    text:
      de: |
        Verkauf, Export und Pressemitteilung richten sich nach dem Weinwert. Die Qualität steht dagegen seit
        der Produktion fest; nur sie zählt für übrige Weine am Spielende.

        Unbestätigt: Der Weinwert ist die Summe aus
        - Qualität
        - Kellerbonus: 0, 1, 3 oder 5 vom ersten bis zum vierten Feld, im Lager keiner
        - bis zu 2 Ansehensmarkern seiner Region: je 1, im Alentejo je 2
        - 1 für Wein von der Algarve
      en: |
        Sales, exports and press releases go by a wine's value. Its quality is set in production, and only
        that counts for leftover wine at the end.

        Unconfirmed: wine value is the sum of
        - quality
        - cellar bonus: 0, 1, 3 or 5 from the first space to the fourth, none in a warehouse
        - up to 2 renown cubes from its region: 1 each, or 2 each in Alentejo
        - 1 for wine from the Algarve
    words:
      de: >-
        Weinwert, WW, Wert berechnen, Wert oder Qualität, Unterschied Wert Qualität, Kellerbonus, Reifebonus,
        Altersbonus, wertvoller, Wertformel, Gesamtwert, Wert eines Weins, alter Wein wert, gereifter Wein,
        Alterungsbonus, Wertsteigerung durch Alter
      en: >-
        wine value, calculate value, value or quality, value versus quality, difference, cellar bonus, ageing bonus,
        age bonus, more valuable, value formula, total value, worth, old wine worth, aged wine, maturity bonus
    questions:
      de:
        - Wie berechne ich den Weinwert?
        - Was ist der Unterschied zwischen Wert und Qualität?
        - Woraus setzt sich der Wert eines Weins zusammen?
        - Wie hoch ist der Kellerbonus?
        - Wird Wein mit dem Alter wertvoller?
        - Welchen Wert hat ein Wein auf dem dritten Kellerfeld?
        - Gibt das Lager auch einen Reifebonus?
        - Ist Weinwert dasselbe wie Qualität?
        - Auf dem Plättchen steht 6, ist der Wein dann auch 6 wert?
        - Was bedeuten +1, +3 und +5 im Keller?
        - Mein Wein liegt ganz hinten im Keller, was kommt obendrauf?
        - Ohne Keller gealtert, ist er jetzt mehr wert?
        - Zählt beim Verkauf die aufgedruckte Zahl oder die mit Boni?
        - Werden die Kellerboni aufaddiert?
        - Tausche ich das Weinplättchen aus, wenn der Wein reift?
        - Qualität 5, zweites Kellerfeld, ein Würfel, macht zusammen?
        - Ist älterer Wein besser?
        - Mein 7er ist bis ins letzte Kellerfach gereift, mit welcher Zahl geht er in den Handel?
        - Ich habe einen 5er von der Algarve im zweiten Kellerfach, was ist er insgesamt wert?
        - Wir sind uneins, ob Käufer auf die Erntezahl oder auf die gereifte Zahl schauen.
        - Über den Fächern meines Gewölbes stehen kleine Pluszahlen, wozu rechne ich die dazu?
        - Ein 4er aus dem Alentejo im Lager plus zwei Würfel, was ergibt die Rechnung?
        - Der Wein ist eben erst ins vorderste Kellerfach gekommen, hat er schon einen Aufschlag?
        - Meine Flasche liegt im hinteren Fach des Schuppens, ist sie dadurch kostbarer geworden?
        - Wie wertvoll wird ein 6er höchstens, mit voller Reife und zwei Klötzchen?
        - Im vierten Kellerfach bekomme ich doch eins plus drei plus fünf, also neun, oder?
        - Wert und Qualität sind doch nur zwei Wörter für dieselbe Zahl, richtig?
      en:
        - How do I calculate wine value?
        - What is the difference between quality and value?
        - What goes into a wine's value?
        - How big is the cellar bonus?
        - Does wine get more valuable with age?
        - What is a wine on the third cellar space worth?
        - Does a warehouse give an ageing bonus?
        - Is value the same as quality?
        - The tile says 6, so is the wine worth 6?
        - What do the +1, +3 and +5 in the cellar mean?
        - My wine is in the last cellar slot, what do I add on top?
        - It aged without a cellar, is it worth more now?
        - For a sale, is it the printed number or the one with bonuses?
        - Do the cellar bonuses stack?
        - Do I swap the wine tile for a higher one as it matures?
        - Quality 5, second cellar slot, one cube, what is that in all?
        - Is older wine better?
        - My 7 has matured to the last cellar compartment, what figure does it trade at?
        - I have an Algarve 5 in the second cellar slot, what's it worth altogether?
        - We disagree on whether customers judge the harvest number or the matured one.
        - Small plus numbers are printed over my vault's slots, what do I add them to?
        - An Alentejo 4 in the warehouse plus two cubes, what does the sum come to?
        - The wine only just entered the front cellar slot, does it carry a premium yet?
        - My bottle is in the rear slot of the shed, has it appreciated at all?
        - How valuable can a 6 get at most, fully aged with two cubes?
        - The fourth cellar slot gives one plus three plus five, so nine, right?
        - Value and quality are just two words for the same number, aren't they?
    related: [wine-quality, renown, cellars]
    sources:
      aid: Verkauf; Export; Passen/Pressemitteilung; Spielende
      app: {de: "Formel, Boni", en: "formula, bonuses"}

  - id: renown
    title: {de: Ansehensmarker, en: Renown cubes}
    text:
      de: |
        Bei Verkauf, Export und Pressemitteilung darfst du pro Wein bis zu 2 Ansehensmarker aus dessen Region
        entfernen, um seinen Wert zu erhöhen. Eine Region erhält 1 Marker für jeden Weinberg, jedes Weingut
        und jeden Weinkeller, der dort gekauft wird.

        Unbestätigt: Jeder Marker gibt +1, im Alentejo +2. Du darfst nur so viele nehmen wie nötig; ob das
        auch für die Messe gilt, ist offen.
      en: |
        For a sale, export or press release you may remove up to 2 renown cubes per wine from that wine's
        region to raise its value. A region gains 1 cube for each vineyard, winery and cellar bought there.

        Unconfirmed: each cube gives +1, or +2 in Alentejo. You may take only as many as you need; whether
        that also holds for the fair is unclear.
    words:
      de: >-
        Ansehensmarker, Ansehen, Ansehenswürfel, Ruf, Renommee, Prestige, Würfel, Klötzchen, Renown, Wert steigern,
        Wert erhöhen, aufwerten, pushen, Marker entfernen, Marker ausgeben, Würfel auf der Region, Würfel in der
        Region, Wein aufwerten, Wert fehlt, berühmt, Bekanntheit, guter Ruf, knapp zu niedrig, Würfel abgeben, Lücke
        ausgleichen, Punkte fehlen
      en: >-
        renown, renown cubes, cubes, reputation, fame, prestige, boost, raise value, increase value, bump, top up,
        spend cubes, remove cubes, cubes on the region, cubes on the map, blocks, boost a wine, value short, famous,
        popularity, just too low, make up the difference, close the gap
    questions:
      de:
        - Wofür sind die Ansehensmarker?
        - Wie viele Ansehensmarker darf ich pro Wein nutzen?
        - Mein Wein ist einen Punkt zu schwach, kann ich ihn aufwerten?
        - Darf ich Würfel aus einer anderen Region nehmen?
        - Wie viel bringt ein Ansehensmarker?
        - Wie kommt Ansehen auf eine Region?
        - Kann ich Ansehen auch beim Export oder für die Messe einsetzen?
        - Sind die Klötzchen nach dem Benutzen weg?
        - Darf ich mehr Marker entfernen als nötig?
        - Mein Wein ist einen Punkt zu schwach, kann ich nachhelfen?
        - Wozu liegen die Holzwürfel in den Gebieten?
        - Darf ich Würfel verbrauchen, die ein anderer hingelegt hat?
        - Kann ich drei Klötzchen für eine Flasche opfern?
        - Das Feld verlangt 8, mein Wein hat 7, geht da was?
        - Was nützt mir ein berühmtes Anbaugebiet?
        - Müssen die Würfel aus der Heimat des Weins stammen?
        - Zum Exportfeld fehlen meinem Wein zwei Punkte, was tun?
        - In meiner Region liegt kein Würfel mehr, was nun?
        - Wem gehören die kleinen Würfel auf der Landkarte?
        - Kommen benutzte Würfel zurück in die Region?
        - Ich liefere zwei Weine, darf ich für jeden zwei Würfel nehmen?
        - Ben schnappt mir die Klötzchen weg, darf er das?
        - Muss ich Ansehen einsetzen, wenn welches daliegt?
        - Darf ich Würfel nur abräumen, damit sie kein anderer kriegt?
        - Was sollen die Steinchen auf der Portugalkarte?
        - Fürs Hotel fehlt meinem Wein genau 1, was hilft?
        - Ich will meinen Messewein aufpolieren, darf ich dafür Klötzchen aus seiner Heimat abräumen?
        - Eine Gegnerin hat in meinem Gebiet gebaut und einen Würfel gelegt, kann ich den verwenden?
        - Auf meiner Gegend liegt nichts mehr, welche Käufe bringen dort neue Steinchen hin?
        - Ich habe zwei Holzwürfel zum Aufwerten eingesetzt, muss ich sie von der Karte nehmen?
        - Ich verschiffe zwei Flaschen aus demselben Gebiet, darf ich insgesamt vier Würfel ausgeben?
        - Meinem Wein fehlen drei Punkte und Würfel gibt es reichlich, komme ich damit hin?
        - Mir fehlt nur ein Punkt, darf ich trotzdem beide Klötzchen wegnehmen?
        - Die Heimat meines Weins ist leer, darf ich Würfel aus meinem anderen Anbaugebiet nehmen?
        - Für angeheuerte Arbeiter kommt doch auch ein Ansehenswürfel in die Region, oder?
        - Ein Würfel gehört doch dem, der ihn durch seinen Kauf hingelegt hat, richtig?
      en:
        - What are renown cubes for?
        - How many cubes can I spend on one wine?
        - My wine is one short, can I boost it?
        - Can I use cubes from a different region?
        - How much does each renown cube add?
        - How does a region gain renown?
        - Can I use renown when exporting or for the fair?
        - Are the cubes gone after I use them?
        - May I remove more cubes than I need?
        - My wine is one point too weak, can I give it a push?
        - Why are there wooden cubes in the areas?
        - May I use up cubes that somebody else put there?
        - Can I burn three cubes on a single bottle?
        - The space needs 8 and my wine is 7, can I stretch it?
        - What good is a famous region?
        - Must the cubes come from the wine's home area?
        - My region has no cubes on it, can I still boost?
        - Who owns the little cubes on the map?
        - Do spent cubes go back to the region?
        - I deliver two wines, may I take two cubes for each?
        - Ben is snatching the cubes I placed, can he?
        - Must I spend renown if some is lying there?
        - May I waste cubes so that nobody else gets them?
        - What are those cubes lying around on Portugal?
        - I need 1 more to reach the hotel's number, what helps?
        - An opponent built in my area and added a cube, can I spend it?
        - My area is bare now, which purchases put new blocks on it?
        - I used two wooden cubes as a boost, must they come off the map?
        - I'm shipping two bottles from the same area, may I spend four cubes in total?
        - My wine is three short and cubes are plentiful, can I get there?
        - I'm only one point shy, may I remove both blocks anyway?
        - My wine's homeland is empty, can I use cubes from my other growing area?
        - Hiring workers also adds a reputation cube to the region, right?
        - A cube belongs to whoever's purchase put it there, doesn't it?
    related: [wine-value, sales, export]
    sources:
      aid: Verkauf; Export; Passen/Pressemitteilung; Weinberge; Weinkeller; Weingüter
      app: {de: Bonus je Marker, en: bonus per cube}

  - id: actions
    section: {de: Aktionen, en: Actions}
    title: {de: Die Aktionen im Überblick, en: The actions at a glance}
    text:
      de: |
        Pro Zug wählst du mit deinem Aktionsmarker 1 der 9 Felder im Raster aus 3 mal 3:
        - Weinberge (zwei Felder), Weingüter oder Weinkeller kaufen
        - Weinexperten oder Önologen/Weinbauern anheuern
        - Wein verkaufen oder exportieren
        - Passen/Pressemitteilung
      en: |
        Each turn your action marker picks 1 of the 9 spaces in the 3 by 3 grid:
        - buy vineyards (two spaces), wineries or cellars
        - hire wine experts, or enologists/farmers
        - sell or export wine
        - pass/press release
    words:
      de: >-
        Aktionsübersicht, alle Aktionen, Aktionsliste, Aktionsauswahl, Aktionsmöglichkeiten, Möglichkeiten,
        Optionen, Aktionsraster, Raster, neun Felder, neun Aktionen, Zugübersicht, neun Kästchen, drei mal drei
      en: >-
        action overview, all actions, list of actions, available actions, action selection, choices, options, action
        grid, grid, nine spaces, nine actions, turn summary, nine squares, three by three
    questions:
      de:
        - Welche Aktionen gibt es?
        - Was kann ich in meinem Zug machen?
        - Welche Möglichkeiten habe ich, wenn ich dran bin?
        - Wie viele Aktionsfelder gibt es?
        - Übersicht aller Aktionen
        - Wie ist das Aktionsraster aufgebaut?
        - Was steht zur Auswahl?
        - Liste der Aktionen
        - Ich bin dran, was kann ich alles machen?
        - Was bedeuten die neun Kästchen auf dem Plan?
        - Darf ich in einem Zug zwei verschiedene Aktionen machen?
        - Woraus besteht ein Zug?
        - Welche Felder hat das Quadrat?
        - Kann ich im selben Zug bauen und verkaufen?
        - Mein allererster Zug steht an, was habe ich überhaupt im Angebot?
        - Ich schaue auf das Gitter mit den neun Symbolen, was verbirgt sich jeweils dahinter?
        - Ich möchte shoppen gehen, für welche Anschaffungen gibt es eigene Kästchen im Raster?
        - Ich habe gerade Reben gekauft, darf ich im selben Zug noch ein zweites Feld nutzen?
        - Ich zähle neun Kästchen, aber nur acht verschiedene Bilder, welche Aktion ist doppelt?
        - Meine Kasse quillt über, kann ich deshalb mehrere Felder des Rasters auf einmal wählen?
        - Ich habe keine Flaschen mehr, welche Aktionsarten bleiben neben Verkauf und Export?
        - Bauern und Önologen haben doch jeweils ihr eigenes Kästchen im Raster, oder?
        - Inlandsverkauf und Ausfuhr laufen doch über dasselbe Aktionsfeld, richtig?
      en:
        - What actions are there?
        - What can I do on my turn?
        - What are my options?
        - How many action spaces are there?
        - overview of all actions
        - What is on the action grid?
        - Which actions can I choose from?
        - list the actions
        - It's my go, what can I do?
        - What are the nine boxes on the board?
        - May I take two different actions in one turn?
        - What does a turn consist of?
        - What is in the three by three square?
        - Can I build and sell on the same turn?
        - My very first turn is coming up, what's even on offer?
        - I'm looking at the grid of nine icons, what does each one represent?
        - I feel like shopping, which purchases have their own box on the grid?
        - I just bought vines, may I use a second square in the same turn?
        - I count nine boxes but only eight different pictures, which action appears twice?
        - My purse is overflowing, can I therefore pick several grid squares at once?
        - I'm out of bottles, which action types remain apart from selling and exporting?
        - Farmers and enologists each have their own box on the grid, right?
        - Local selling and shipping abroad use the same action square, don't they?
    related: [movement-cost, calendar]
    sources:
      aid: Aktionen
      hiew-app: {de: Raster, en: grid}
      den-app: {de: zwei Weinbergfelder, en: two vineyard spaces}

  - id: vineyards
    title: {de: Weinberge kaufen, en: Buying vineyards}
    text:
      de: |
        Du kaufst pro Aktion 1 oder 2 Weinberge, aber nur 1 aus jeder Region. Der Preis steht auf dem
        Plättchen. Die Aktion gibt es auf zwei Feldern. Für jeden Weinberg:
        1. Nimm das oberste Plättchen der Region und bezahle bar.
        2. Lege es in eine deiner Ländereien. Gründest du damit eine neue, setze deinen Marker in der Region
           ein.
        3. Die Region erhält 1 Ansehensmarker.

        Unbestätigt: Ein zweiter Weinberg in einer Länderei muss Region und Farbe des ersten haben.
      en: |
        You buy 1 or 2 vineyards per action, but only 1 from each region. The price is printed on the tile.
        Two spaces offer this action. For each vineyard:
        1. Take the region's top tile and pay in cash.
        2. Add it to one of your estates. If that starts a new estate, place your marker in the region.
        3. The region gains 1 renown cube.

        Unconfirmed: a second vineyard in an estate must have the region and colour of the first.
    words:
      de: >-
        Weinberg, Weinberge kaufen, WB, Weinbergplättchen, Weinbergpreis, Reben, Rebstöcke, Weingarten, anbauen,
        pflanzen, Land kaufen, neue Länderei, Länderei gründen, eröffnen, oberstes Plättchen, Regionsmarker,
        Vineyard, Reben pflanzen, Anbaufläche, Trauben, Acker, Parzelle, Weinhang, ansiedeln, expandieren, Stück
        Land
      en: >-
        vineyard, buy vineyards, vineyard tile, vineyard price, vines, grapes, plant, buy land, plot, new estate,
        open an estate, found an estate, top tile, region marker, plant vines, grape fields, land, acreage, parcel,
        expand, settle in a region, grow grapes
    questions:
      de:
        - Wie kaufe ich einen Weinberg?
        - Was kostet ein Weinberg?
        - Wie viele Weinberge darf ich mit einer Aktion kaufen?
        - Darf ich zwei Weinberge aus derselben Region nehmen?
        - Darf ich mir das Weinbergplättchen aus dem Stapel aussuchen?
        - Wie gründe ich eine neue Länderei?
        - Wann setze ich meinen Marker in eine Region?
        - Kommt beim Weinbergkauf ein Ansehensmarker dazu?
        - Gibt es das Weinbergfeld zweimal?
        - Wohin lege ich gekaufte Reben?
        - Wie komme ich an neue Rebstöcke?
        - Wo steht, wie teuer ein Stück Land ist?
        - Wie siedle ich mich in einer neuen Gegend an?
        - Darf ich in mehreren Gebieten gleichzeitig Land erwerben?
        - Wie baue ich mehr Trauben an?
        - Darf ich den Rebenstapel durchsuchen?
        - Darf ich in einer Region doppelt zugreifen?
        - Der oberste ist weiß, ich will aber rot, darf ich drunter greifen?
        - Anna ist schon in der Region, darf ich dort auch kaufen?
        - Ist die Zahl auf dem Weinberg der Preis?
        - Zweimal Douro in einem Rutsch, geht das?
        - Wozu lege ich meinen Marker auf die Landkarte?
        - Ich will ein weiteres Anwesen aufmachen, was brauche ich?
        - Was muss ich nach dem Kauf von Reben auf die Karte legen?
        - Ich hätte Geld für drei Weinberge, darf ich?
        - Wie komme ich in eine weitere Region?
        - Darf ich zwei Weinfelder aus Lisboa auf einmal holen?
        - Ich möchte je ein Traubenfeld aus Douro und Minho, geht beides mit einer Aktion?
        - Unter dem gekauften Rebenplättchen kam ein besseres zum Vorschein, darf ich das auch nehmen?
        - Mit diesen Reben fange ich ein neues Grundstück an, was markiere ich auf der Karte?
        - Die Reben kommen in ein Anwesen, das ich schon habe, brauche ich eine weitere Regionsscheibe?
        - Ich habe gerade zwei Parzellen erworben, auf welche Gebiete kommen jetzt Klötzchen?
        - Mein Geld reicht nur für ein Rebenplättchen, muss ich trotzdem zwei nehmen?
        - Das oberste Traubenfeld kann ich nicht bezahlen, darf ich ein günstigeres darunter suchen?
        - Ich will in drei Gegenden gleichzeitig einsteigen, wo liegt die Grenze pro Kauf?
        - Ich darf doch beliebig viele Weinberge kaufen, solange die Regionen verschieden sind, oder?
        - Reben haben doch überall einen Einheitspreis von drei Bagos, richtig?
      en:
        - How do I buy a vineyard?
        - What does a vineyard cost?
        - How many vineyards can I buy in one action?
        - Can I take two vineyards from the same region?
        - Must I take the top vineyard of the stack?
        - How do I start a new estate?
        - When do I put my marker in a region?
        - Does buying a vineyard add a renown cube?
        - Are there two vineyard spaces?
        - Where do I put the vines I bought?
        - How do I get somewhere new to grow vines?
        - Where do I see the price of a piece of land?
        - How do I expand into a new part of the country?
        - May I acquire land in several areas at once?
        - How do I grow more grapes?
        - May I dig through a region's pile for other vines?
        - The top one is white but I want red, may I take one from underneath?
        - Anna is already in that region, can I buy there too?
        - Is the number on the vineyard its price?
        - Two from Douro in one go, is that OK?
        - Why do I put my marker on the map?
        - I want to open another property, what does it take?
        - What goes on the map after I buy vines?
        - I can afford three vineyards, may I?
        - I'd like one grape field each from Douro and Minho, is that a single action?
        - A better plot appeared under the one I bought, may I take that too?
        - These vines begin a brand-new property, what do I mark on the map?
        - The vines are joining an estate I already run, do I need another region disc?
        - I just acquired two parcels, which areas receive a cube now?
        - I can only afford one vine tile, am I obliged to take two?
        - I can't pay for the top plot, may I search beneath for a cheaper one?
        - I want to enter three areas at once, what's the cap per purchase?
        - I can buy as many vineyards as I like if the regions differ, right?
        - Vines have a flat price of three Bagos everywhere, don't they?
    related: [estates, regions, wine-quality]
    sources:
      aid: Weinberge
      den-app: {de: zwei Weinbergfelder, en: two vineyard spaces}
      app: {de: Region und Farbe, en: region and colour}

  - id: wineries
    title: {de: Weingüter kaufen, en: Buying wineries}
    text:
      de: |
        Ein Weingut kostet 3 Bagos; pro Aktion kaufst du 1 oder 2. Jedes braucht einen freien Platz in einer
        deiner Ländereien, und deren Region erhält dafür 1 Ansehensmarker. Ein Weingut hebt die Weinqualität
        um 1 und bietet einem Önologen Platz.

        Unbestätigt: Eine Länderei fasst höchstens 2 Weingüter.
      en: |
        A winery costs 3 Bagos, and one action buys 1 or 2. Each needs a free space in one of your estates,
        whose region then gains 1 renown cube. A winery adds 1 to wine quality and has room for an enologist.

        Unconfirmed: an estate holds at most 2 wineries.
    words:
      de: >-
        Weingut, Weingüter, Weingut kaufen, Weingut bauen, Weingutplättchen, Weingutpreis, Kelterei, Kelter,
        Winzerei, Gutshof, Gebäude, Winery, Gebäude zum Keltern, Weinfabrik, Presshaus, Weinpresse,
        Produktionsstätte, Fabrik, Verarbeitung
      en: >-
        winery, wineries, buy a winery, build a winery, winery tile, winery price, winery cost, press house, wine
        factory, building, chateau, second winery, building for making wine, wine press, production building,
        facility, processing plant, construct a winery, production house
    questions:
      de:
        - Was kostet ein Weingut?
        - Wie viele Weingüter darf ich auf einmal kaufen?
        - Wohin kommt ein neues Weingut?
        - Gibt es für ein Weingut einen Ansehensmarker?
        - Wie baue ich eine Kelterei?
        - Wozu brauche ich ein Weingut?
        - Darf ich zwei Weingüter in dieselbe Länderei setzen?
        - Brauche ich für das Weingut ein freies Feld?
        - Was kostet das Haus, in dem der Wein gemacht wird?
        - Wie errichte ich eine Weinpresse?
        - Was zahle ich für eine Produktionsstätte?
        - Reichen 6 Bagos für zwei Weingüter?
        - Darf ich zwei Keltereien auf verschiedene Anwesen verteilen?
        - Steigt der Ruf der Gegend, wenn ich eine Kelterei hinstelle?
        - Ich habe nur 2 Bagos, reicht das für ein Weingut?
        - Alle Plätze sind belegt, kann ich trotzdem ein Weingut kaufen?
        - Ist das zweite Weingut teurer als das erste?
        - Sind Weingüter in jeder Region gleich teuer?
        - Taugt ein Weingut auch ohne Önologen etwas?
        - Weingut gebaut, kommt jetzt ein Würfel auf die Karte?
        - Gebäude hinstellen Preis
        - Ich habe fünf Münzen dabei, bekomme ich dafür ein oder zwei Gutshäuser?
        - Ich habe zwei Keltereien im selben Anwesen errichtet, gibt das ein oder zwei Klötzchen?
        - Mein neues Presshaus steht bei den Douro-Reben, welche Gegend bekommt den Würfel?
        - Ich will später einen Kellermeister beschäftigen, welches Gebäude muss ich dafür kaufen?
        - Das Häuschenplättchen ist bezahlt, an welche Stelle meines Bretts darf es?
        - Bei mir ist genau ein Bauplatz übrig, darf ich dennoch zwei Kellereien erwerben?
        - Ich könnte mir drei Weingüter leisten, erlaubt eine Aktion so viele?
        - Alles ist zugebaut, kann ich ein Weingut schon mal auf Vorrat kaufen?
        - Ein Weingut bringt doch erst etwas, wenn eine Figur darin steht, oder?
        - Zwei Weingüter auf einmal müssen doch in verschiedene Regionen, richtig?
      en:
        - How much is a winery?
        - How many wineries can I buy at once?
        - Where does a new winery go?
        - Does a winery add a renown cube?
        - How do I build a winery?
        - What is a winery good for?
        - Can I put two wineries in one estate?
        - Do I need an empty space for the winery?
        - What is the price of the place where wine is made?
        - How do I put up a production building?
        - What do I pay for a processing facility?
        - Are 6 Bagos enough for two wineries?
        - May I split two new wineries between different properties?
        - Does constructing a winery make the area better known?
        - I only have 2 Bagos, is that enough for a winery?
        - Every slot is filled, can I still buy a winery?
        - Is the second winery dearer than the first?
        - Are wineries the same price in every region?
        - Is a winery any use with nobody in it?
        - Built a winery, does a cube go on the map now?
        - winery building price
        - I have five coins on me, does that buy one chateau or two?
        - I erected two press houses on the same property, is that one cube or two?
        - My new winery stands beside my Douro vines, which area gets the cube?
        - I plan to employ a winemaker later, which building must I purchase for him?
        - The little house tile is paid for, where on my mat may it go?
        - I have exactly one building spot left, may I still acquire two wineries?
        - I could afford three wineries, does a single action allow that many?
        - Everything is built up, can I buy a winery now and keep it in reserve?
        - A winery does nothing until a figure is standing in it, right?
        - Two wineries bought together must go to different regions, mustn't they?
    related: [estates, enologists-farmers, wine-quality]
    sources:
      aid: Weingüter; Weinproduktion; Önologen/Weinbauern
      app: {de: Obergrenze, en: limit}

  - id: cellars
    title: {de: Weinkeller bauen, en: Building cellars}
    text:
      de: |
        Ein Weinkeller kostet 3 Bagos. Pro Aktion baust du 1 oder 2, aber nicht zwei in derselben Region. Der
        Keller überdeckt das Lager einer Länderei; die Weine von dort ziehen um und behalten ihre Position.
        Die Region erhält 1 Ansehensmarker. Ein Keller fasst 4 Jahrgänge, ein Lager nur 2.

        Unbestätigt: Die vier Kellerfelder erhöhen den Weinwert um 0, 1, 3 und 5. In Minho ist kein Keller
        erlaubt.
      en: |
        A cellar costs 3 Bagos. One action builds 1 or 2, but not two in the same region. The cellar covers an
        estate's warehouse; any wines there move into it and keep their positions. The region gains 1 renown
        cube. A cellar holds 4 vintages, a warehouse only 2.

        Unconfirmed: the four cellar spaces add 0, 1, 3 and 5 to wine value. No cellar is allowed in Minho.
    words:
      de: >-
        Weinkeller, Keller, Keller bauen, Keller kaufen, Kellerplättchen, Kellerpreis, Gewölbe, Lager, Lager
        ausbauen, Lager ersetzen, Lagerplatz, länger lagern, Kapazität, Cellar, mehr Lagerplatz, Lagerraum,
        Reiferaum, aufbewahren, unterkellern, Lager erweitern, Stauraum, aufrüsten, Schuppen
      en: >-
        cellar, wine cellar, build a cellar, buy a cellar, cellar tile, cellar price, vault, warehouse, upgrade
        warehouse, replace warehouse, storage, store longer, capacity, more storage, storeroom, ageing room,
        underground storage, cave, extend storage, dig a cellar
    questions:
      de:
        - Was kostet ein Weinkeller?
        - Wie viele Keller darf ich mit einer Aktion bauen?
        - Darf ich zwei Keller in derselben Region bauen?
        - Wohin lege ich den Keller?
        - Was passiert mit den Weinen im Lager, wenn ich einen Keller baue?
        - Gibt ein Keller einen Ansehensmarker?
        - Wie viele Weine passen in den Keller?
        - Wozu ist ein Weinkeller gut?
        - Wie vergrößere ich mein Lager?
        - Wie kann ich meinen Wein länger reifen lassen?
        - Wie schaffe ich Platz für mehr Flaschen?
        - Ersetzt das Gewölbe meinen alten Lagerraum?
        - Verliert mein Wein beim Umzug in den Keller sein Alter?
        - Was zahle ich für einen Reiferaum?
        - Kann ich Wein mehr als zwei Jahre aufbewahren?
        - Mein Lager ist zu klein, was kann ich tun?
        - Im Lager liegt noch Wein, darf ich trotzdem unterkellern?
        - Belegt der Keller einen Bauplatz?
        - Was ist das Plättchen mit den vier Weinfeldern?
        - Gilt ein Keller für alle meine Ländereien?
        - Kann ich Wein auch ohne Keller aufheben?
        - Keller gebaut, wohin mit den alten Flaschen?
        - Ich hätte Geld für drei Keller, darf ich?
        - Passt ein zweiter Keller auf dieselbe Länderei?
        - Wie verhindere ich, dass mein Wein so früh verdirbt?
        - Ich habe sechs Münzen und Anwesen in zwei Gegenden, darf ich beide jetzt unterkellern?
        - Mein Vorjahreswein lag hinten im Lager, in welches Fach kommt er im neuen Gewölbe?
        - Ich habe das lange Regalplättchen bezahlt, lege ich es über die beiden alten Fächer?
        - Ich habe gerade zwei Gewölbe gegraben, bekommen beide Gebiete ein Klötzchen?
        - Meine Flaschen fliegen zu früh raus, wie viele Jahrgänge hält der Ausbau?
        - Meine beiden Anwesen liegen im Douro, dürfen sie in derselben Aktion Keller bekommen?
        - Mir bleiben nur zwei Bagos, reicht das noch für ein Gewölbe?
        - Ohne Keller ist nur noch mein Anwesen in Minho, darf ich dort einen bauen?
        - Der Keller kommt doch zum Lager dazu, also habe ich sechs Fächer, oder?
        - Beim Kellerbau muss ich die eingelagerten Flaschen doch wegwerfen, richtig?
      en:
        - How much does a cellar cost?
        - How many cellars can I build in one action?
        - Can I build two cellars in the same region?
        - Where does the cellar tile go?
        - Does a cellar add a renown cube?
        - How many wines does a cellar hold?
        - What is a cellar good for?
        - How do I get more storage?
        - How can I let my wine mature for longer?
        - How do I make room for more bottles?
        - Does the basement replace my old storeroom?
        - Does wine lose its age when moved into a new cellar?
        - What do I pay for an ageing room?
        - Can I keep wine for more than two years?
        - My warehouse is too small, what can I do?
        - There is still wine in the shed, may I build over it?
        - Does the cellar take up a building slot?
        - What is the tile with four wine slots?
        - Does one cellar serve all my estates?
        - Can I store wine without a cellar?
        - Just got a cellar, where do the old bottles go?
        - I can afford three cellars, may I?
        - Can an estate have a second cellar?
        - How do I stop my wine spoiling so soon?
        - I have six coins and properties in two areas, can both get a vault now?
        - Last year's wine was at the back of the warehouse, which slot of the new vault?
        - I paid for the long rack tile, does it cover the two old slots?
        - I just dug two vaults, does each area receive a cube?
        - My bottles get tossed too early, how many vintages will the upgrade keep?
        - Both my properties are in Douro, may they get cellars in the same action?
        - I only have two Bagos left, will that still buy a vault?
        - My only estate without a cellar is in Minho, can I build one there?
        - The cellar adds to the warehouse, giving me six slots, right?
        - Building a cellar means throwing out the bottles already stored, doesn't it?
    related: [wine-value, production, regions]
    sources:
      aid: Weinkeller
      hiew-app: {de: "Größe von Lager, Keller", en: warehouse and cellar size}
      app: {de: "Kellerbonus, Minho", en: "cellar bonus, Minho"}

  - id: enologists-farmers
    title: {de: Önologen und Weinbauern anheuern, en: Hiring enologists and farmers}
    text:
      de: |
        Du heuerst pro Aktion 1 oder 2 Önologen oder Weinbauern an. Ein Önologe (Qualität +2) kommt auf eines
        deiner freien Weingüter, ein Weinbauer (Qualität +1) auf einen deiner freien Weinberge. Der Preis ist
        strittig, sieh in der Anleitung nach: Die Spielhilfe nennt je 1 Bago.

        Unbestätigt: Wahrscheinlicher sind 3 Bagos je Önologe und 2 je Weinbauer. Danach kosten sie nichts
        mehr.
      en: |
        You hire 1 or 2 enologists or farmers per action. An enologist (quality +2) goes on one of your empty
        wineries, a farmer (quality +1) on one of your empty vineyards. The price is disputed, so check the
        rulebook: the player aid says 1 Bago each.

        Unconfirmed: 3 Bagos per enologist and 2 per farmer is more likely. After that they cost nothing more.
    words:
      de: >-
        Önologe, Önologen anheuern, Weinbauer, Weinbauern anheuern, Bauer, Winzer, Kellermeister, Arbeiter,
        Personal, Mitarbeiter, Helfer, Männchen, Meeple, Arbeiter einstellen, Arbeiterpreis, laufende Kosten,
        Personal einstellen, Arbeiter holen, Leute einstellen, Erntehelfer, Arbeitskräfte, Angestellte, Lohn, Gehalt
      en: >-
        enologist, oenologist, hire an enologist, farmer, hire a farmer, winemaker, grower, worker, staff, employee,
        meeple, employ workers, worker price, running costs, hire staff, get workers, helpers, field hands,
        labourer, picker, crew, personnel, wage, salary
    questions:
      de:
        - Was kostet ein Önologe?
        - Was kostet ein Weinbauer?
        - Wie viele Arbeiter darf ich auf einmal einstellen?
        - Wohin stelle ich einen neuen Önologen?
        - Kommt der Bauer auf den Weinberg oder auf das Weingut?
        - Kann ich einen Önologen ohne Weingut anheuern?
        - Dürfen zwei Weinbauern auf denselben Weinberg?
        - Wie komme ich an Personal?
        - Kosten meine Arbeiter später noch etwas?
        - Wie bekomme ich jemanden, der im Weinberg arbeitet?
        - Darf ich einen Kellermeister und einen Bauern zusammen nehmen?
        - Alle meine Weingüter sind besetzt, kann ich noch jemanden anstellen?
        - Wie bekomme ich Erntehelfer?
        - Muss ich meinen Angestellten jedes Jahr Lohn zahlen?
        - Darf ich Arbeitskräfte auf Vorrat holen?
        - Wie kriege ich Leute für mein Weingut?
        - Ich habe nur Weinberge, darf da ein Önologe drauf?
        - Darf ein Bauer ins Weingut?
        - Passen zwei Önologen in ein Weingut?
        - Darf ich drei Männchen auf einmal nehmen?
        - Welche Figur kommt auf welches Plättchen?
        - Kostet der Önologe nun 1 oder 3?
        - Auf jedem Weinberg steht schon einer, geht noch ein Bauer?
        - Ich habe eine leere Kelterei und freie Reben, wen kann ich dafür jeweils anwerben?
        - Die Spielhilfe nennt einen Bago pro Arbeiter, mein Mitspieler verlangt mehr, was stimmt?
        - Ich habe gerade einen Landarbeiter bezahlt, auf welches Plättchen stelle ich die Holzfigur?
        - Zwei meiner Traubenfelder sind unbesetzt, kann ich beide mit einer Aktion bemannen?
        - Das Jahr ist um, wollen meine Kellermeister und Knechte jetzt noch einmal Geld?
        - Ich besitze keine einzige Kelterei, wen darf ich dann überhaupt einstellen?
        - Jedes meiner Plättchen trägt schon eine Figur, darf ein Neuer daneben warten?
        - Ich hätte vier freie Arbeitsplätze, wie viele Leute bekomme ich in einem Zug?
        - Pro Aktion gehen doch zwei Önologen und zusätzlich zwei Bauern, oder?
        - Bauern gibt es doch nur als Regionsgeschenk und nicht zu kaufen, richtig?
      en:
        - How much does an enologist cost?
        - What is the price of a farmer?
        - How many workers can I hire at once?
        - Where do I put a new enologist?
        - Does the farmer go on a vineyard or a winery?
        - Can I hire an enologist without a winery?
        - Can two farmers share a vineyard?
        - How do I get staff?
        - Do my workers cost anything later on?
        - How do I get somebody to work my fields?
        - May I take one winemaker and one farmhand together?
        - All my wineries are staffed, can I still employ someone?
        - How do I get grape pickers?
        - Do my employees draw a yearly wage?
        - May I keep spare labourers in reserve?
        - I only have vineyards, can an enologist go on one?
        - May a farmer work in a winery?
        - Do two enologists fit in one winery?
        - May I take three of the little guys at once?
        - Which figure goes on which tile?
        - So is an enologist 1 or 3?
        - Every vineyard has someone on it, can I add another farmer?
        - I have a vacant press house and unattended vines, whom can I recruit for each?
        - The player aid says one Bago per worker, my friend insists it's more, who's right?
        - I just paid for a farmhand, which tile does the wooden figure stand on?
        - Two of my grape fields are unmanned, can one action staff both?
        - The year is over, do my vintners and peasants expect to be paid again?
        - I don't own a single winery, so whom can I actually employ?
        - Every tile of mine already carries a figure, may a newcomer wait alongside?
        - I have four job vacancies, how many people can I sign in one turn?
        - One action gets me two enologists plus two farmers on top, right?
        - Farmers only come as a regional gift and can't be bought, can they?
    related: [wine-quality, production, wineries]
    sources:
      aid: Önologen/Weinbauern; Weinproduktion
      app: {de: "abweichende Preise, Folgekosten", en: "different prices, running costs"}

  - id: hire-experts
    title: {de: Weinexperten anheuern, en: Hiring wine experts}
    text:
      de: |
        Ein Weinexperte (WE) kostet 1 Bago, und du heuerst 1 oder 2 pro Aktion an. Du wählst jedes Mal einen
        der 4 Stapel und erhältst dessen obersten Experten. Er liegt danach offen bei dir. Experten haben eine
        Sonderfähigkeit und können bei einer Pressemitteilung Messepunkte bringen.

        Unbestätigt: Du darfst beliebig viele Experten besitzen.
      en: |
        A wine expert costs 1 Bago, and one action hires 1 or 2. Each time, choose one of the 4 stacks and
        take its top expert. Keep it face up in front of you. Experts have a special ability, and can earn
        fair points in a press release.

        Unconfirmed: there is no limit on how many experts you may own.
    words:
      de: >-
        Weinexperte, WE, Experte, Experten anheuern, Experten kaufen, Experten einstellen, Expertenplättchen,
        Expertenstapel, Expertenpreis, Expertenlimit, Weinkenner, Fachmann, Kenner holen, Experten bekommen,
        Berater, Gutachter, Verkoster, Spezialist, Experten verpflichten
      en: >-
        wine expert, WE, expert, hire experts, buy experts, recruit experts, expert tile, expert stack, expert
        price, expert limit, connoisseur, taster, get connoisseurs, get experts, adviser, consultant, specialist,
        acquire experts, draw an expert
    questions:
      de:
        - Was kostet ein Weinexperte?
        - Wie viele Experten darf ich pro Aktion anheuern?
        - Wie bekomme ich Weinexperten?
        - Von welchem Stapel nehme ich den Experten?
        - Darf ich mir einen Experten aus dem Stapel aussuchen?
        - Liegen neue Experten offen oder verdeckt?
        - Wie viele Experten darf ich höchstens besitzen?
        - Was bedeutet WE?
        - Wie hole ich mir einen von den Fachleuten?
        - Wie teuer ist es, einen Weinkritiker zu verpflichten?
        - Woher kriege ich Berater?
        - Ziehe ich den Sommelier blind oder wähle ich den Haufen?
        - Was zahle ich für zwei Gutachter?
        - Muss ich frisch gekaufte Experten den anderen zeigen?
        - Der oberste Experte gefällt mir nicht, darf ich den darunter nehmen?
        - Was sind die vier Haufen mit den Leuten drauf?
        - Ich habe 2 Bagos, wie viele Kenner kriege ich dafür?
        - Sind manche Experten teurer als andere?
        - Kommt der neue Experte auf die Hand oder vor mich?
        - Sommelier shoppen
        - Muss ich gleich zwei Experten nehmen?
        - Ich habe schon sechs Experten, darf noch einer dazu?
        - Ich bin auf dem Expertenfeld gelandet, darf ich mich bei zwei verschiedenen Haufen bedienen?
        - Nach meinem ersten Kauf liegt ein toller Kenner obenauf, kann ich den gleich dazunehmen?
        - Mein neuer Verkoster ist bezahlt, lege ich ihn mit dem Porträt nach oben ab?
        - Ich überlege, Fachleute anzuwerben, wofür kann ich sie später alles gebrauchen?
        - Ich brauche einen ganz bestimmten Sommelier, darf ich beim Kauf im Stapel wühlen?
        - Ich habe nur noch eine einzige Münze, reicht die für einen Kritiker?
        - Geld spielt keine Rolle, darf ich alle vier obersten Fachleute abräumen?
        - Mehr als sechs Experten darf man doch nicht horten, oder?
        - Der zweite Kenner in derselben Aktion kostet doch Aufpreis, richtig?
      en:
        - What does a wine expert cost?
        - How many experts can I hire in one action?
        - How do I get wine experts?
        - Which stack do I take the expert from?
        - Can I look through the pile for the expert I want?
        - Do new experts come face up or face down?
        - Is there a limit on how many experts I can own?
        - May I hire two experts at once?
        - How do I take on one of the specialists?
        - What is the fee for signing up a wine critic?
        - Where do I pick up advisers?
        - Do I draw a sommelier blind or choose the deck?
        - How much for a couple of tasters?
        - Do others get to see the experts I just bought?
        - What is the price of one wine specialist?
        - I don't like the top expert, may I take the one below?
        - What are the four piles of people for?
        - I have 2 Bagos, how many critics does that buy?
        - Are some experts pricier than others?
        - Does a new expert go in my hand or on the table?
        - grab a sommelier
        - Do I have to take two experts, or is one fine?
        - I already have six experts, may I add another?
        - I've landed on the expert square, may I shop from two different decks?
        - My first purchase uncovered a great critic, can I add him right away?
        - My new taster is paid for, do I lay him portrait side up?
        - I'm thinking of enlisting specialists, what are they useful for later on?
        - I need one specific sommelier, may I rummage through the pile when buying?
        - I'm down to my last coin, is that enough for a critic?
        - Eight connoisseurs already sit before me, must I dismiss one to hire another?
        - Cash isn't an issue, can I sweep up all four top specialists?
        - You can't hoard more than six experts in total, right?
        - The second expert in one action carries a surcharge, doesn't he?
    related: [expert-abilities, press-release]
    sources:
      aid: Weinexperten; Allgemeine Regeln; Passen/Pressemitteilung
      app: {de: kein Limit, en: no limit}

  - id: sales
    lacks_values: yes
    title: {de: Wein verkaufen, en: Selling wine}
    text:
      de: |
        Du verkaufst 1 oder 2 Weine gegen Bargeld. Für jeden Wein:
        1. Belege bei einem Unternehmen ein freies Verkaufsfeld in der Farbe des Weins mit 1 Fass deines
           Vorrats.
        2. Der Weinwert muss die Zahl des Feldes (siehe Spielplan) erreichen. Du darfst ihn mit bis zu 2
           Ansehensmarkern aus der Region des Weins anheben.
        3. Wirf den Wein ab. Du bekommst die Zahl des Feldes in Bagos, auch wenn der Wein mehr wert ist.
      en: |
        Sell 1 or 2 wines for cash. For each wine:
        1. Put 1 barrel from your supply on a free sales space of the wine's colour at a local establishment.
        2. The wine's value must reach the number on the space (see the board). You may raise it with up to 2
           renown cubes from the wine's region.
        3. Discard the wine. Take as many Bagos as the space shows, even if the wine is worth more.
    words:
      de: >-
        Verkauf, verkaufen, Verkaufsfeld, Unternehmen, Restaurant, Hotel, Laden, lokaler Markt, Inland, Geld
        verdienen, Einnahmen, Einkommen, Erlös, Verkaufspreis, Weinfarbe, Rotwein, Weißwein, zu Geld machen, ans
        Hotel liefern, Geld für Wein, im Inland, vor Ort, Käufer, Kunde, Abnehmer, Gastronomie, beliefern,
        verticken, Absatz
      en: >-
        sales, sell, selling, sales space, local establishment, restaurant, hotel, shop, local market, domestic,
        earn money, income, get cash, sale price, wine colour, red wine, white wine, deliver to a restaurant, supply
        a hotel, money for wine, locally, get paid, buyer, customer, client, bar, home market, profit, payout
    questions:
      de:
        - Wie verkaufe ich Wein?
        - Wie komme ich an Geld?
        - Wie viele Weine darf ich pro Aktion verkaufen?
        - Muss die Farbe beim Verkauf passen?
        - Bekomme ich den Wert des Weins oder den des Feldes ausgezahlt?
        - Brauche ich zum Verkaufen ein Fass?
        - Darf ich Rotwein auf ein weißes Feld liefern?
        - Welchen Wert braucht mein Wein für das Restaurant?
        - Kann ich auf ein belegtes Verkaufsfeld verkaufen?
        - Ist der Wein nach dem Verkauf weg?
        - Wohin geht der Erlös, wenn ich ein Lokal beliefere?
        - Wie mache ich Flaschen bei einheimischen Abnehmern zu Geld?
        - Nimmt das Lokal jede Sorte ab?
        - Zahlt der Käufer mehr für einen besseren Wein als verlangt?
        - Wie gut muss eine Flasche für die Gastronomie sein?
        - Darf ich mehrere Kunden im selben Zug beliefern?
        - Ich habe Wein, aber kein Fass, kann ich trotzdem verkaufen?
        - Alle roten Felder sind voll, wohin mit meinem Roten?
        - Mein 9er geht auf ein 6er-Feld im Lokal, kriege ich 9 oder 6?
        - Darf ich unter Wert verscherbeln?
        - Was bedeuten die roten und weißen Zahlenfelder?
        - Gibt es fürs Verkaufen auch Siegpunkte?
        - Darf ich ganz jungen Wein schon ans Restaurant geben?
        - Darf ich drei Flaschen auf einmal loswerden?
        - Mir geht das Geld aus, woher kommt neues?
        - Ich habe meinen Roten ans Hotel geliefert, bekomme ich die Münzen direkt auf die Hand?
        - Ich will einen Weißen und einen Roten an verschiedene Lokale geben, geht das zusammen?
        - Der Laden hat meine Flasche abgenommen, was passiert mit dem Weinplättchen?
        - Das Restaurant zahlt 6 und mein Tropfen ist 11 wert, bekomme ich Wechselgeld?
        - Ich möchte im Gasthaus etwas absetzen, womit markiere ich das belieferte Feld?
        - Mein Wein hat exakt die Zahl, die das Lokal verlangt, genügt das?
        - Frei sind nur noch weiße Plätze und ich habe ausschließlich Rotwein, kann ich verkaufen?
        - In meinem Vorrat liegt nur eine Tonne, kann ich damit zwei Flaschen verkaufen?
        - Ich darf doch meinen ganzen Keller mit einer Aktion an die Lokale verkaufen, oder?
        - Ist mein Wein zu schwach, zahlt das Hotel doch einfach weniger, richtig?
      en:
        - How do I sell wine?
        - How do I make money?
        - Does the colour have to match when selling?
        - Am I paid the wine's value or the number on the space?
        - Do I need a barrel to sell?
        - Can red wine go on a white space?
        - What value does my wine need for a local establishment?
        - Can I sell to a space that is taken?
        - Do I discard the wine after a sale?
        - How do I make money from my bottles?
        - Where does the payment go when I supply a bar?
        - How do I turn bottles into coins with buyers at home?
        - Will a restaurant accept either type of wine?
        - Does the buyer pay extra for a better wine than required?
        - How good must a bottle be for a hotel?
        - May I serve several customers in one turn?
        - I have wine but no barrel, can I still sell?
        - The red spots are all full, where can my red go?
        - My 9 goes on a 6 at the hotel, do I get 9 or 6?
        - May I flog a wine for less than it is worth?
        - What are the red and white numbered spots?
        - Does selling earn victory points too?
        - Can a brand-new wine go to the restaurant?
        - May I offload three bottles at once?
        - I am running low on cash, where does more come from?
        - I delivered my red to the hotel, do I get the coins straight into my hand?
        - I want to give a white and a red to different venues, can that be combined?
        - The shop has accepted my bottle, what becomes of the wine tile?
        - The restaurant pays 6 and my bottle is worth 11, do I get change?
        - I'd like to offload something at the tavern, how do I mark the slot?
        - My wine has precisely the number the venue demands, does that suffice?
        - Only white slots are open and I have nothing but reds, can I sell?
        - There's just one keg in my supply, can it carry two bottles to market?
        - I can sell my entire cellar to the venues in one action, right?
        - If my wine is too weak, the hotel simply pays less, doesn't it?
    related: [wine-value, renown, maintenance]
    sources:
      aid: Verkauf

  - id: export
    lacks_values: yes
    title: {de: Wein exportieren, en: Exporting wine}
    text:
      de: |
        Du exportierst 1 oder 2 Weine und bekommst dafür sofort Siegpunkte. Für jeden Wein:
        1. Belege ein freies Exportfeld mit 1 Fass deines Vorrats.
        2. Der Weinwert muss die Zahl des Feldes (siehe Spielplan) erreichen. Du darfst ihn mit bis zu 2
           Ansehensmarkern aus der Region des Weins anheben.
        3. Wirf den Wein ab. Die Zahl des Feldes bekommst du als Siegpunkte.

        Unbestätigt: Zu zweit nutzt ihr nur einen Teil der Exportzone.
      en: |
        Export 1 or 2 wines to score victory points at once. For each wine:
        1. Put 1 barrel from your supply on a free export space.
        2. The wine's value must reach the number on the space (see the board). You may raise it with up to 2
           renown cubes from the wine's region.
        3. Discard the wine. Score the number on the space as victory points.

        Unconfirmed: two players use only part of the export area.
    words:
      de: >-
        Export, exportieren, Exportfeld, Exportaktion, Ausland, ausführen ins Ausland, Ausfuhr, verschiffen, Schiff,
        Übersee, Mindestwert Export, Wein für Punkte, Sofortpunkte, ins Ausland, Punkte für Wein, andere Länder,
        international, Weltmarkt, ins Ausland verkaufen, Versand
      en: >-
        export, exporting, export space, export action, abroad, overseas, ship, shipping, foreign market, minimum
        value to export, wine for points, immediate points, points for wine, other countries, international, world
        market, sell abroad, shipment
    questions:
      de:
        - Wie exportiere ich Wein?
        - Wie viele Weine darf ich auf einmal exportieren?
        - Was bekomme ich für einen Export?
        - Welchen Wert braucht der Wein für ein Exportfeld?
        - Brauche ich für den Export ein Fass?
        - Gibt es beim Export Geld oder Siegpunkte?
        - Darf ein 9er-Wein auf ein Exportfeld mit 7?
        - Dürfen zwei Fässer auf dasselbe Exportfeld?
        - Welche Bedingung muss ein Wein für den Export erfüllen?
        - Was passiert mit dem Wein, den ich ins Ausland schicke?
        - Was habe ich davon, Flaschen zu verschiffen?
        - Wie liefere ich in andere Länder?
        - Punktet eine Lieferung nach Übersee gleich oder erst später?
        - Wie gut muss eine Flasche fürs Ausland sein?
        - Spielt Rot oder Weiß beim Verschiffen eine Rolle?
        - Kann ich Wein international verkaufen?
        - Ich habe Wein, aber kein Fass, kann ich trotzdem exportieren?
        - Auf dem Exportfeld steht schon Bens Fass, darf ich dazu?
        - Was bedeuten die Zahlen im Exportraster?
        - Mein Wein liegt über der verlangten Zahl, bringt der Export dann mehr?
        - Muss ich die Exportfelder der Reihe nach füllen?
        - Gerade verschifft, wie weit darf ich auf der Punkteleiste vor?
        - Nimmt das Ausland auch billigen Fusel?
        - Darf ich drei Flaschen auf einmal verschiffen?
        - Meine Tonne steht jetzt im Ausland auf einer 8, wie viele Punkte trage ich ab?
        - Ich habe zwei gute Flaschen und zwei Fässer, dürfen beide gleichzeitig aufs Schiff?
        - Die Lieferung nach Übersee ist raus, bleibt das Weinplättchen trotzdem in meinem Keller?
        - Geld habe ich genug, wie verwandle ich meinen Spitzenwein sofort in Siegpunkte?
        - Mein 13er passt nur noch auf ein 9er-Auslandsfeld, bekomme ich 13 oder 9?
        - Der Weinwert ist genauso hoch wie die Exportzahl, muss er nicht darüber liegen?
        - Ich habe nur noch ein Fass, kann ich damit zwei Flaschen ausführen?
        - Fürs Verschiffen kassiere ich doch Münzen und Punkte zugleich, oder?
        - Pro Exportaktion darf ich doch so viele Weine schicken, wie ich Fässer habe, richtig?
      en:
        - How do I export wine?
        - How many wines can I export at once?
        - What do I get for exporting?
        - What value does a wine need for an export space?
        - Do I need a barrel to export?
        - Does exporting give money or points?
        - Can a wine of value 9 go on a 7 export space?
        - Can two barrels share an export space?
        - What condition must a wine meet to be exported?
        - What happens to the wine I ship abroad?
        - How do I send bottles to other countries?
        - Does an overseas shipment score now or later?
        - How good must a bottle be to go abroad?
        - Does red or white matter when shipping?
        - Can I sell internationally?
        - I have wine but no barrel, can I still export?
        - Ben's barrel is on that export spot, may I join it?
        - What do the numbers in the export grid mean?
        - My wine beats the requirement, does the export score more?
        - Must export spaces be filled in order?
        - Just shipped one, how far do I move on the score track?
        - Will they take cheap plonk abroad?
        - May I ship three bottles in one go?
        - My cask now stands on an overseas 8, how many points do I mark?
        - I have two good bottles and two kegs, can both board the ship together?
        - The foreign delivery has gone out, does the wine tile remain in my cellar?
        - I have plenty of money, how do I turn my best bottle into instant points?
        - My 13 only fits a 9 slot abroad, do I score 13 or 9?
        - The wine's value equals the export number, doesn't it need to be higher?
        - I have one cask left, can it take two bottles abroad?
        - Shipping pays me coins and points at the same time, right?
        - One export action sends as many wines as I have barrels, doesn't it?
    related: [export-majorities, wine-value, renown]
    sources:
      aid: Export
      app: {de: Exportzone zu zweit, en: two-player export area}

  - id: pass
    title: {de: Passen, en: Passing}
    text:
      de: |
        Das Feld Passen/Pressemitteilung in der Mitte ist gratis: Du zahlst weder für den Weg noch an
        Mitspieler, die dort stehen. Stelle deinen Reihenfolgemarker auf einen freien Platz der unteren Reihe.
        Dann passt du oder gibst eine Pressemitteilung heraus. Die Spielreihenfolge wird am Ende der
        Aktionsrunde angepasst.
      en: |
        The pass/press release space in the centre is free: you pay nothing to get there and nothing to
        players already on it. Put your turn order marker on a free spot in the lower row. Then either pass or
        issue a press release. Turn order is updated at the end of the action round.
    words:
      de: >-
        passen, gepasst, Passfeld, aussetzen, nichts tun, verzichten, Zug auslassen, Mitte, Mittelfeld, mittleres
        Feld, kostenloses Feld, pleite, kein Geld, skippen, Pause, abwarten, Zentrum, keine Aktion machen,
        Mittelfeld gratis, Zug überspringen, nichts machen, Zugzwang
      en: >-
        pass, passing, pass space, skip, skip my turn, do nothing, sit out, forfeit, centre, center, middle space,
        free space, broke, no money, wait, idle, take a break, take no action, central space, forced to act, have to
        act
    questions:
      de:
        - Wie funktioniert Passen?
        - Kostet Passen etwas?
        - Muss ich Mitspieler bezahlen, die in der Mitte stehen?
        - Was bringt es mir zu passen?
        - Ich bin pleite, was kann ich noch tun?
        - Darf ich einfach aussetzen?
        - Wohin kommt mein Reihenfolgemarker, wenn ich passe?
        - Muss ich auf dem Mittelfeld eine Pressemitteilung machen?
        - Ich will diesen Zug nichts machen, geht das?
        - Darf ich eine Runde Pause machen?
        - Gibt es ein Feld, das nie etwas kostet?
        - Bin ich nach dem Passen für den Rest des Jahres raus?
        - Darf ich mir beim Aussetzen meine Position aussuchen?
        - Kostet der Weg ins Zentrum etwas, wenn es dort voll ist?
        - Muss ich etwas machen, wenn mir nichts einfällt?
        - Ich habe null Bagos, wohin kann ich überhaupt noch?
        - Von der Ecke in die Mitte, kostet das was?
        - Bekomme ich fürs Nichtstun Geld?
        - Was macht das Feld genau in der Mitte?
        - Darf ich passen, obwohl ich etwas anderes könnte?
        - Der Platz in der unteren Reihe ist belegt, darf ich ihn trotzdem nehmen?
        - Verliere ich beim Passen meine Aktion?
        - Nichts auf dem Raster reizt mich, wie lasse ich diesen Zug einfach verstreichen?
        - Mein Pöppel steht jetzt im Zentrum, muss ich noch eine andere Scheibe bewegen?
        - Ich will aufs Mittelfeld, aber meine Flaschen behalten, darf ich dort einfach nichts tun?
        - Ich setze aus und wäre danach gern Dritter, darf ich genau diesen Platz nehmen?
        - Im Zentrum drängeln sich schon alle anderen, bleibt es für mich kostenlos?
        - Mein Geldbeutel und mein Lager sind leer, welcher Zug geht immer?
        - Unten ist der vorderste Platz schon vergeben, kann ich ihn beim Passen trotzdem beanspruchen?
        - Aussetzen ist doch nur im Notfall erlaubt, wenn sonst gar nichts geht, oder?
        - Wer in die Mitte zieht, muss doch zwingend einen Wein anmelden, richtig?
      en:
        - How does passing work?
        - Does it cost anything to pass?
        - Do I pay players who are on the centre space?
        - What do I get for passing?
        - I am broke, what can I still do?
        - Can I skip my turn?
        - Where does my turn order marker go when I pass?
        - Must I issue a press release on the middle space?
        - I would rather sit this turn out, can I?
        - May I take a break for one round?
        - Is there a spot that never costs anything?
        - Am I out for the rest of the year once I pass?
        - Do I pick my position when I skip?
        - Do I owe anything if the middle is crowded?
        - Am I forced to do something every turn?
        - I have zero Bagos, where can I even go?
        - From a corner to the middle, is there a charge?
        - Do I get any money for doing nothing?
        - What does the square right in the middle do?
        - May I pass even though I could do something else?
        - That spot in the bottom row is taken, can I still have it?
        - Do I lose my action by passing?
        - Nothing on the grid tempts me, how do I just let this turn go by?
        - My pawn is now in the central box, must I move another disc too?
        - My opponent in the middle is holding out his hand, do I really owe him?
        - I want the centre but also to keep my bottles, can I simply idle there?
        - I'm sitting out and would like to be third afterwards, may I take that slot?
        - Everyone else is already crowding the centre, does it stay free of charge?
        - My wallet and my warehouse are empty, which move is always available?
        - The front slot below is already claimed, can I still have it when passing?
        - Skipping is only for emergencies when nothing else is possible, right?
        - Anyone moving to the middle is obliged to enter a wine, aren't they?
    related: [press-release, turn-order, movement-cost]
    sources:
      aid: Passen/Pressemitteilung; Aktionen

  - id: press-release
    lacks_values: yes
    section: {de: Messe und Magnaten, en: Fair and magnates}
    title: {de: Pressemitteilung herausgeben, en: Issuing a press release}
    text:
      de: |
        Damit meldest du 1 Wein zur Messe an. Das Feld ist gratis, und wie beim Passen wählst du einen Platz
        in der Spielreihenfolge.
        1. Der Weinwert zählt als Messepunkte. Du darfst ihn mit bis zu 2 Ansehensmarkern der Region des Weins
           anheben.
        2. Belege mit deinem Marker einen freien Messestand und nimm dessen Bonus (siehe Spielplan).
        3. Je Weineigenschaft des Jahrgangsplättchens darfst du 1 offenen Weinexperten dieser Art abwerfen. Er
           bringt so viele Messepunkte, wie das Plättchen Symbole dieser Eigenschaft zeigt, und 1 mehr, wenn
           der Experte einen Pfeil trägt.
        4. Erfüllt der Wein die Erwartung eines Magnaten, darfst du dir von ihm 1 deiner Fässer holen.
        5. Wirf den Wein ab.

        Unbestätigt: Anabela achtet auf die Farbe, Bruno auf den Wert, Carolina auf die Region. Du bekommst
        höchstens 2 Fässer und hast nur 1 Pressemitteilung pro Messe.
      en: |
        This enters 1 wine for the fair. The space is free, and you pick a turn order spot as when passing.
        1. Gain the wine's value in fair points. You may raise it with up to 2 renown cubes from its region.
        2. Put your marker on a free booth and take its bonus (see the board).
        3. For each wine feature on the vintage tile you may discard 1 matching face-up wine expert. It earns
           as many fair points as the tile has symbols of that feature, and 1 more if the expert shows an
           arrow.
        4. If the wine meets a magnate's expectation, you may take 1 of your barrels from that magnate.
        5. Discard the wine.

        Unconfirmed: Anabela judges colour, Bruno value and Carolina region. You get at most 2 barrels, and
        have only 1 press release per fair.
    words:
      de: >-
        Pressemitteilung, Presse, PM, Wein anmelden, Messewein, einreichen, präsentieren, Messestand wählen,
        Standbonus, Weineigenschaft, Eigenschaftssymbole, Pfeil, Experten abwerfen, Magnatenerwartung, Fass vom
        Magnaten, Anabela, Bruno, Carolina, Messepunkte sammeln, Wein vorstellen, Wein zur Messe schicken,
        Messepunkte für den Weinwert, Messewein weg, Experten bei der Pressemitteilung, Experten abwerfen für
        Messepunkte, ankündigen, ausstellen, nominieren, Stand reservieren, Zeitung, Werbung, Wünsche der Magnaten
      en: >-
        press release, press, announce, enter a wine, fair wine, submit, present, choose a booth, booth bonus, wine
        feature, feature symbols, arrow, discard experts, magnate expectations, barrel from a magnate, Anabela,
        Bruno, Carolina, earn fair points, present a wine, send a wine to the fair, fair points for wine value, fair
        wine is gone, experts in a press release, discard experts for fair points, declare, nominate, entry, reserve
        a booth, newspaper, publicity, magnates' wishes, showcase, impress a magnate, satisfy a magnate
    questions:
      de:
        - Wie funktioniert eine Pressemitteilung?
        - Wie melde ich einen Wein für die Messe an?
        - Wie viele Messepunkte bringt mein Wein?
        - Wie setze ich Experten für die Messe ein?
        - Was bedeutet der Pfeil auf dem Weinexperten?
        - Darf ich zwei gleiche Experten für Messepunkte abwerfen?
        - Wie bekomme ich ein Fass von den Magnaten?
        - Wann gibt es den Bonus vom Messestand?
        - Behalte ich den Messewein?
        - Was erwarten die Magnaten von meinem Wein?
        - Wie nehme ich mit einer Flasche am Wettbewerb teil?
        - Behalte ich den Wein, den ich präsentiert habe?
        - Wie helfen mir meine Kenner beim Wettbewerb?
        - Darf ich meinen Beitrag schon vor dem Messejahr einreichen?
        - Wie reserviere ich mir einen Platz in der Messehalle?
        - Wie kündige ich an, welche Flasche ich ausstelle?
        - Mein Wein gefällt einem Magnaten, was habe ich davon?
        - Dürfen sich zwei Aussteller eine Bude teilen?
        - Kann ich zwei Weine ins Rennen schicken?
        - Was habe ich davon, früh anzumelden?
        - Ich habe schon angemeldet, darf ich einen besseren Wein nachschieben?
        - Mein Wein passt zu allen drei Magnaten, sind das drei Fässer?
        - Anna hat meinen Lieblingsstand, kann ich da auch hin?
        - Was will die Dame mit der Weinfarbe von mir?
        - Kann ich den Messewein danach noch verkaufen?
        - Kriege ich die Belohnung auf dem Stand sofort?
        - Muss der Messewein einen Mindestwert haben?
        - Was bedeuten die Symbole auf dem Jahrgangsplättchen für meine Experten?
        - Zählt ein umgedrehter Experte für Messepunkte?
        - Wie befreie ich meine Fässer bei Bruno und den anderen?
        - Sind die Experten weg, die ich für die Messe abgebe?
        - Was wollen die drei Personen auf dem Plan?
        - Wie suche ich den Wein für die Messe aus?
        - Auf welchen Stand darf ich mich stellen?
        - Mein Wein erfüllt zwei Wünsche, gibt das zwei Fässer?
        - Ich melde eine Flasche mit Wert 11 an, wie weit rücke ich auf der Messeleiste vor?
        - Der Jahrgang zeigt zweimal Aroma und mein Aromakenner hat einen Pfeil, was bringt sein Abwurf?
        - Mein Beitrag trifft den Geschmack eines Magnaten, darf ich meine Tonne bei ihm abholen?
        - Ich habe meine Scheibe auf eine freie Bude gestellt, was bekomme ich dafür?
        - Ich habe drei Geschmacksexperten, wie viele davon darf ich bei der Anmeldung abgeben?
        - Die Eigenschaft meines Kenners fehlt auf dem Jahrgangsplättchen, bringt er trotzdem Messepunkte?
        - Mein Wein gefällt einem Magnaten, aber dort steht kein Fass mehr von mir, was dann?
        - Mein passender Sommelier ist schon umgedreht, darf ich ihn bei der Anmeldung noch abwerfen?
        - Bei der Anmeldung zählen doch nur die Wertpunkte über neun, oder?
        - Die eingereichte Flasche bekomme ich nach der Ausstellung doch zurück, richtig?
      en:
        - How does a press release work?
        - How do I enter a wine in the fair?
        - How many fair points does my wine earn?
        - How do experts help at the fair?
        - What does the arrow on an expert mean?
        - Can I discard two experts of the same kind for fair points?
        - How do I get a barrel from a magnate?
        - When do I get the booth bonus?
        - Do I keep the wine I presented?
        - What do the magnates want from my wine?
        - How do I put a bottle into the contest?
        - Do I keep the wine that I presented?
        - How do my connoisseurs help me in the contest?
        - May I register my entry ahead of the fair year?
        - How do I reserve a stall at the show?
        - How do I declare which bottle I will exhibit?
        - My wine pleases a magnate, what do I gain?
        - Can two exhibitors share a stall?
        - Can I nominate two wines?
        - Which of my experts count at the fair?
        - What is the point of announcing early?
        - I have already entered, can I swap in a better wine?
        - My wine suits all three magnates, is that three barrels?
        - Anna took the booth I wanted, can I go there too?
        - Which magnate cares about red or white?
        - Can I still sell my show wine afterwards?
        - Do I get the reward pictured on the stall straight away?
        - Does my entry need a minimum value?
        - What do the icons on the vintage tile mean for my experts?
        - Does a face-down expert earn fair points?
        - How do I unlock my barrels from Bruno and the others?
        - Do I lose the experts I hand in for the fair?
        - What do the three characters on the board want?
        - How do I pick my wine for the fair?
        - Which stand may I go on?
        - I please two magnates, is that two barrels?
        - I'm announcing a bottle worth 11, how far do I advance on the fair track?
        - The vintage shows aroma twice and my aroma critic has an arrow, what does discarding him earn?
        - My entry suits a tycoon's taste, may I collect my cask from him?
        - I've put my disc on a vacant stall, what does that give me?
        - I own three taste experts, how many can I hand in with my announcement?
        - My critic's feature isn't on the vintage tile, does he still earn fair points?
        - My wine pleases a magnate who holds none of my barrels any more, what then?
        - My matching sommelier is already flipped, can I still discard him when I announce?
        - When entering a wine, only the value above nine counts, right?
        - I get my submitted bottle back after the exhibition, don't I?
    related: [fair, fair-points, renown]
    sources:
      aid: Passen/Pressemitteilung
      app: {de: "Magnaten, Obergrenzen", en: "magnates, limits"}

  - id: fair
    title: {de: Ablauf der Messe, en: How the fair runs}
    text:
      de: |
        Die Messe folgt in den Jahren 3, 5 und 6 auf die Weinproduktion:
        1. Wem die Pressemitteilung noch fehlt, der holt sie jetzt nach, in Spielreihenfolge.
        2. Die Rangfolge der Messepunkte bringt Siegpunkte. Zu viert erhält der Letzte 1 Weinexperten gratis.
        3. Die Messestände bestimmen von links nach rechts die neue Spielreihenfolge.
        4. Reihum dürft ihr Weine gegen Magnatenplättchen tauschen.

        Unbestätigt: Die Aktionsmarker bleiben dabei stehen.
      en: |
        The fair follows wine production in years 3, 5 and 6:
        1. Anyone who has not yet issued a press release does so now, in turn order.
        2. The ranking by fair points earns victory points. With four players, last place gets 1 free wine
           expert.
        3. The booths set the new turn order, from left to right.
        4. In turn order, you may trade wines for magnate tiles.

        Unconfirmed: action markers stay where they are.
    words:
      de: >-
        Messe, Weinmesse, Messephase, Messeablauf, Messejahre, Messetermin, Weinprobe, Feira, Pressemitteilung
        nachholen, noch nicht angemeldet, teilnehmen, Fair, Weinfest, nachmelden, Anmeldung vergessen,
        Teilnahmepflicht, nichts eingereicht, Ablauf des Wettbewerbs
      en: >-
        fair, wine fair, fair phase, fair steps, fair years, wine tasting, exhibition, feira, late press release,
        not entered yet, take part, wine show, late entry, forgot to enter, attend, opt out, nothing announced,
        course of the competition
    questions:
      de:
        - Wie läuft die Messe ab?
        - Wann findet die Messe statt?
        - Ich habe noch keine Pressemitteilung gemacht, was passiert bei der Messe?
        - In welcher Reihenfolge werden Pressemitteilungen nachgeholt?
        - Muss ich an der Messe teilnehmen?
        - Müssen die Aktionsmarker zur Messe in die Mitte?
        - Ist die Messe vor oder nach der Produktion?
        - Womit beginnt die Messephase?
        - Ich habe vergessen, einen Wein anzumelden, geht das noch?
        - Darf ich die Ausstellung schwänzen?
        - Was machen wir beim Weinfest der Reihe nach?
        - Wer meldet zuerst nach, wenn mehrere noch fehlen?
        - Ist die Teilnahme am Wettbewerb Pflicht?
        - Die Messe fängt an und mein Wein ist nicht eingereicht?
        - Jahr 3 ist geerntet, wie geht jetzt die Messe?
        - Ich war nie in der Mitte, darf ich trotzdem ausstellen?
        - Kostet die verspätete Anmeldung eine Aktion?
        - Ich habe schon angemeldet, muss ich bei der Messe noch einen Wein abgeben?
        - Ich will keinen Wein hergeben, muss ich mitmachen?
        - Messe Schritt für Schritt
        - Bleibt mein Pöppel während der Messe stehen?
        - Im fünften Jahr ist die Lese erledigt, wie führen wir jetzt die Ausstellung durch?
        - Drei von uns müssen noch nachmelden, wer ist damit zuerst an der Reihe?
        - Sämtliche Weine sind eingereicht, welcher Programmpunkt der Messe kommt als Nächstes?
        - Die Messepreise sind verteilt, welche Schritte fehlen noch, bevor das Jahr endet?
        - Jemand will zur Messe alle Pöppel vom Aktionsraster räumen, gehört das dazu?
        - Niemand war vorher bei der Presse, wird der Wettbewerb dann abgesagt?
        - Meine Züge sind aufgebraucht und ich bin nicht angemeldet, verpasse ich die Ausstellung?
        - Mein Lager war bis zur Ernte leer, darf ich mit dem frischen Wein noch nachmelden?
        - Auf der Messe tauschen wir doch erst Plättchen und werten danach, oder?
        - Die Ausstellung findet doch vor der Weinlese des Jahres statt, richtig?
      en:
        - What happens at the fair?
        - When are the fairs?
        - The fair has come and I have not done a press release, what now?
        - In what order are the missing press releases issued?
        - Do I have to take part in the fair?
        - Do action markers go to the centre for the fair?
        - Is the fair before or after production?
        - What is the first step of the fair phase?
        - I forgot to enter a wine, is it too late?
        - May I opt out of the exhibition?
        - What do we do at the wine show, step by step?
        - Several of us have not registered yet, who does so first?
        - Is attending the competition compulsory?
        - The fair starts and nobody has announced anything?
        - Year 3 is harvested, how do we run the fair now?
        - I never went to the middle, can I still exhibit?
        - Does a late entry use up an action?
        - I announced earlier, do I hand in another wine at the fair?
        - I don't want to give up a wine, must I join in?
        - fair sequence
        - Does my pawn stay put during the fair?
        - The year five grapes are picked, how do we hold the exhibition now?
        - Three of us still need to make late entries, who handles theirs first?
        - All the wines are submitted, which item on the fair's programme comes next?
        - The fair's prizes are awarded, which steps remain before the year closes?
        - Someone wants to clear our pawns off the grid for the fair, is that part of it?
        - Nobody visited the press in advance, is the contest called off?
        - My turns are used up and I'm not registered, do I miss the show?
        - My storage was empty until the harvest, can I make a late entry with fresh wine?
        - At the fair we swap for tiles first and rank afterwards, right?
        - The exhibition takes place before that year's grape harvest, doesn't it?
    related: [press-release, fair-points, magnate-tiles]
    sources:
      aid: Messephase
      den-app: {de: Messejahre, en: fair years}
      faq: {de: Aktionsmarker, en: action markers}

  - id: fair-points
    title: {de: "Messewertung: Siegpunkte nach Platz", en: "Fair scoring: victory points by place"}
    text:
      de: |
        Dein Platz nach Messepunkten bringt Siegpunkte, je nach Messe (Anleitung, Seite 14). Bei Gleichstand
        werden die Punkte der Plätze addiert und geteilt. Nur zu viert erhält der Letzte 1 Weinexperten
        gratis. Zu zweit bringt die erste Messe 9 und 3 Siegpunkte.

        Unbestätigt: Platz 1, 2 und 3 erhalten 9/6/3 (Jahr 3), 12/8/4 (Jahr 5) und 15/10/5 (Jahr 6); zu zweit
        gelten die Werte für Platz 1 und 3. Beim Teilen wird abgerundet. Messepunkte bleiben für die nächste
        Messe erhalten und enden nicht bei 40. Offen ist, was bei Gleichstand mit Platz 4 oder bei 0
        Messepunkten gilt.
      en: |
        Your place by fair points earns victory points, depending on the fair (rulebook, page 14). Tied
        players add up the points for their places and share them. With four players only, last place gets 1
        free wine expert. With two, the first fair pays 9 and 3 victory points.

        Unconfirmed: 1st, 2nd and 3rd score 9/6/3 (year 3), 12/8/4 (year 5) and 15/10/5 (year 6); two players
        use the figures for 1st and 3rd. Shares are rounded down. Fair points carry over to the next fair and
        do not stop at 40. What applies to a tie involving 4th place, or to 0 fair points, is unclear.
    words:
      de: >-
        Messepunkte, MP, Messewertung, Messetabelle, Messesieger, Messe gewinnen, Siegpunkte Messe, Platzierung,
        Rang, erster Platz, zweiter Platz, Letztplatzierter, Letzter, Trostpreis, kostenloser Experte, Gleichstand
        Messe, Messeleiste, zurücksetzen, Letzter auf der Messe, Siegerehrung, Prämierung, Schlusslicht, dritter
        Platz, Verlierer der Messe, Medaille, Zweiter der Messe, Dritter der Messe
      en: >-
        fair points, FP, fair scoring, fair table, fair winner, win the fair, fair victory points, ranking, first
        place, second place, last place, fourth place, consolation prize, free expert, fair tie, fair track, carry
        over, last at the fair, placing, prize, award, runner-up, third place, podium, medal, loser of the fair, top
        of the fair, came first, came second
    questions:
      de:
        - Wie viele Siegpunkte gibt es bei der Messe?
        - Was bekommt der Sieger der zweiten Messe?
        - Was passiert bei Gleichstand auf der Messe?
        - Was kriegt der Letzte bei der Messe?
        - Wie wird die Messe zu zweit gewertet?
        - Werden die Messepunkte nach der Messe zurückgesetzt?
        - Sind Messepunkte dasselbe wie Siegpunkte?
        - Ist bei 40 Messepunkten Schluss?
        - Gibt es den Gratisexperten auch zu dritt?
        - Wir haben gleich viele MP, wer bekommt was?
        - Was bekommt, wer den Wettbewerb gewinnt?
        - Gibt es etwas für den letzten Platz?
        - Was ist der Preis für den besten Wein der Ausstellung?
        - Geht der Dritte beim Wettbewerb leer aus?
        - Sind spätere Messen mehr wert als die erste?
        - Wird der Schlechteste der Verkostung entschädigt?
        - Fangen wir bei der nächsten Messe wieder bei null an?
        - Ich bin auf der Messe Zweiter geworden, wie viele Punkte?
        - Ich führe auf der Messeleiste, was springt dabei raus?
        - Wir sind zu zweit, kriegt der Verlierer der Messe auch was?
        - Vierter von vier, gehe ich ganz leer aus?
        - Zwei teilen sich Platz 1, was bekommt der Nächste?
        - Zählt mein Vorsprung bei der Messe oder nur der Platz?
        - Verfallen meine Messepunkte nach der Wertung?
        - Was bedeutet 9/6/3?
        - Die Messeleiste ist zu Ende, zähle ich weiter?
        - Wir liegen auf der Messe beide gleich, wird geteilt?
        - Ich habe bei der Ausstellung im dritten Jahr Gold geholt, wie viele Siegpunkte sind das?
        - Zu dritt bin ich bei der letzten Messe hinten gelandet, was fällt für mich ab?
        - Ich bin Vizemeister der mittleren Messe, wie viel darf ich mir gutschreiben?
        - Die Prämien sind ausgezahlt, bleibt meine Scheibe auf der Messeleiste, wo sie ist?
        - Von vier Leuten hatte ich die wenigsten Messepunkte, welches Trostpflaster gibt es?
        - Zu zweit stehen wir bei der ersten Messe gleichauf, wie teilen wir 9 und 3?
        - Ich stehe bei 38 Messepunkten und bekomme zehn dazu, verfällt der Rest?
        - Zweiter und Dritter sind auf der Messe gleichauf und die Summe ist ungerade, wie runden wir?
        - Jeder Messepunkt ist doch gleichzeitig auch ein Siegpunkt, oder?
      en:
        - How many victory points does the fair give?
        - What does the winner of the last fair score?
        - How is a tie at the fair scored?
        - What does last place get at the fair?
        - How is the fair scored with two players?
        - Do fair points reset after a fair?
        - Are fair points the same as victory points?
        - Can fair points go past 40?
        - Is there a free expert with three players?
        - We have equal fair points, who gets what?
        - What does the winner of the contest get?
        - Is there anything for finishing bottom?
        - What is the prize for best in show?
        - Does the runner-up in the competition earn anything?
        - Are later fairs worth more than the first?
        - Is the worst exhibitor compensated?
        - Do we start from zero at the next fair?
        - Two of us came top at the fair, do we share?
        - I lead the fair track, what does that get me?
        - There are two of us, does the loser of the fair get anything?
        - Fourth out of four, do I leave empty-handed?
        - Two share first place, what does the next one get?
        - Does my margin at the fair matter or only my rank?
        - Are my fair points wiped after the judging?
        - What does 9/6/3 mean?
        - I ran off the end of the fair track, do I keep counting?
        - We are both level at the fair, is the prize split?
        - I took gold at the year three show, how many victory points is that?
        - With three players I came bottom at the final fair, what's in it for me?
        - I'm runner-up at the middle fair, how much do I add to my score?
        - The awards are paid, does my disc stay where it is on the fair track?
        - Out of four people I had the fewest fair points, what's the booby prize?
        - The two of us are level at the first fair, how do we divide 9 and 3?
        - I'm on 38 fair points and gain ten more, is the overflow lost?
        - Second and third are level at the fair with an odd total, how do we round?
        - Every fair point is also a victory point, right?
        - Head to head, the fair's loser gets the second-place figure, doesn't he?
    related: [fair, press-release, fair-turn-order]
    sources:
      aid: Messephase
      faq-app: {de: "Gleichstand, erste Zweiermesse", en: "ties, first two-player fair"}
      app: {de: "übrige Tabelle, Übertrag", en: "other figures, carry-over"}
      faq: {de: über 40, en: beyond 40}

  - id: fair-turn-order
    title: {de: Spielreihenfolge nach der Messe, en: Turn order after the fair}
    text:
      de: |
        Nach der Messewertung entscheiden die Messestände über die Spielreihenfolge: Wessen Marker am
        weitesten links steht, ist zuerst dran, dann geht es nach rechts weiter. Die Messepunkte spielen dafür
        keine Rolle. Die neue Reihenfolge gilt schon beim anschließenden Nehmen der Magnatenplättchen.
      en: |
        After the fair is scored, the booths set the turn order: the player whose marker is furthest left goes
        first, and so on to the right. Fair points play no part in this. The new order already applies to
        taking magnate tiles straight afterwards.
    words:
      de: >-
        Reihenfolge nach der Messe, Spielreihenfolge Messe, Startspieler nach der Messe, neue Reihenfolge,
        Messestände Reihenfolge, Standposition, linker Stand, rechter Stand, links nach rechts, Messemarker, nach
        der Messe beginnen, Zugreihenfolge Messe, wer beginnt nach der Messe, wer fängt danach an
      en: >-
        turn order after the fair, fair turn order, first player after the fair, new order, booth order, booth
        position, leftmost booth, rightmost booth, left to right, fair marker, start after the fair, player order
        fair, who starts after the fair, who goes first afterwards, start player after the fair
    questions:
      de:
        - Wie ist die Spielreihenfolge nach der Messe?
        - Wer fängt nach der Messe an?
        - Bestimmt der Messestand die Reihenfolge?
        - Wird der Messesieger Startspieler?
        - Zählen die Stände von links oder von rechts?
        - Ich stehe auf dem linken Stand, bin ich jetzt zuerst dran?
        - Ändert die Messe die Zugreihenfolge?
        - Hängt die neue Reihenfolge von den Messepunkten ab?
        - Der Wettbewerb ist vorbei, wer ist als Erster dran?
        - Welche Bude muss ich nehmen, um danach anzufangen?
        - Ich stelle ganz rechts aus, ziehe ich dann zuletzt?
        - Darf der Schlechteste der Ausstellung danach beginnen?
        - Wer eröffnet das Jahr nach dem Weinfest?
        - Wonach sortieren wir uns nach der Prämierung neu?
        - Wer zieht zuerst, wenn die Messe rum ist?
        - Jahr 4 geht los, wer ist nach der Messe vorn?
        - Ich habe die Messe gewonnen, darf ich jetzt anfangen?
        - Gilt nach der Messe noch die alte Reihenfolge?
        - Messe vorbei, wie stellen wir die Reihenfolgemarker auf?
        - Startspieler nach Ausstellung
        - Ist es für die Zugfolge egal, welchen Stand ich nehme?
        - Gilt die Standreihenfolge schon für die Magnatenplättchen?
        - Meine Scheibe steht auf der zweiten Bude von links, wann bin ich nach der Messe dran?
        - Ich will als Erster ein Magnatenplättchen aussuchen, welchen Stand sollte ich dafür belegen?
        - Vor der Ausstellung war ich Startspieler, verliere ich das durch meinen rechten Stand?
        - Ich habe die meisten Messepunkte und den linken Stand, ziehe ich danach zuerst oder zuletzt?
        - Die Preise sind vergeben, wonach ordnen wir jetzt die Scheiben der Zugfolge?
        - Die Bude ganz links ist leer geblieben, wer beginnt dann nach der Messe?
        - Zwei haben gleich viele Messepunkte, wer von ihnen kommt danach früher zum Zug?
        - Wird auch nach der allerletzten Messe noch nach den Ständen umsortiert?
        - Nach der Ausstellung fängt doch an, wer die wenigsten Messepunkte hat, oder?
        - Die Zugfolge der Stände gilt doch erst ab dem nächsten Jahr, richtig?
      en:
        - What is the turn order after a fair?
        - Who goes first after the fair?
        - Does my booth decide the player order?
        - Does the fair winner become first player?
        - Are the booths read from the left or the right?
        - I am on the leftmost booth, do I start now?
        - Does the fair change the turn order?
        - Does the new order depend on fair points?
        - The contest is over, who plays first now?
        - Which stall must I take to lead off afterwards?
        - I exhibit on the far right, do I then act last?
        - Does the worst exhibitor get to begin afterwards?
        - Who opens the year following the festival?
        - How is the playing sequence sorted after the judging?
        - Does winning the fair affect who plays when?
        - Year 4 is starting, who leads after the fair?
        - I won the fair, do I get to start now?
        - Does the old order still hold after the fair?
        - Fair is done, how do we line up the order markers?
        - first player after wine show
        - Does my choice of stall matter for who goes when?
        - Does booth order already apply to picking magnate tiles?
        - My disc is on the second stall from the left, when do I play after the fair?
        - I want first pick of the magnate tiles, which stand should I occupy?
        - I was start player before the show, does my right-hand stall cost me that?
        - I have the most fair points and the left stall, am I first or last afterwards?
        - The prizes are given out, what determines how we line up the order discs?
        - The far left stall stayed vacant, so who begins after the fair?
        - Two of us have equal fair points, which one acts earlier afterwards?
        - Do we still reorder by stalls after the very last fair?
        - After the exhibition, whoever has the fewest fair points starts, right?
        - The order from the stalls only takes effect next year, doesn't it?
    related: [turn-order, fair, magnate-tiles]
    sources:
      aid: Messephase

  - id: magnate-tiles
    lacks_values: yes
    title: {de: Magnatenplättchen, en: Magnate tiles}
    text:
      de: |
        Zum Abschluss jeder Messe darfst du 1 Wein abwerfen und dafür 1 Magnatenplättchen nehmen. Das geht in
        Spielreihenfolge so lange reihum, bis jeder gepasst hat.
        - Aktionsplättchen: Du darfst 1 pro eigenem Zug nutzen, auch zusätzlich zu einem Weinexperten.
          Benutzte werden zu Beginn der Jahre 4 und 6 wieder aufgedeckt.
        - Multiplikatorplättchen zählen am Spielende, aber nur mit einem Fass darauf. Ihre Punkte sind hier
          nicht bekannt: siehe Plättchen und Anleitung.

        Unbestätigt: Das Fass stellst du auf das Multiplikatorplättchen, wenn du es bei der Messe nimmst.
        Es gibt 22 Multiplikator- und 18 Aktionsplättchen. Letztere bieten einen Gratisexperten,
        2 Messepunkte, Verkauf, Export, einen Weinberg 1 Bago billiger, Weingut oder Önologe für 2, Keller
        oder Weinbauer für 1 Bago.
      en: |
        To close each fair, you may discard 1 wine to take 1 magnate tile. Keep going round in turn order
        until everyone has passed.
        - Action tiles: you may use 1 on each of your turns, with or without a wine expert. Used ones turn
          face up again at the start of years 4 and 6.
        - Multiplier tiles score at the end, but only with a barrel on them. Their points are not known
          here: see the tiles and the rulebook.

        Unconfirmed: the barrel goes onto a multiplier tile when you take that tile at the fair.
        There are 22 multiplier tiles and 18 action tiles. The latter offer a free expert, 2 fair
        points, a sale, an export, a vineyard for 1 Bago less, a winery or enologist for 2, or a cellar or
        farmer for 1 Bago.
    words:
      de: >-
        Magnatenplättchen, Magnat, Magnatenaktionsplättchen, Aktionsplättchen, Multiplikator,
        Multiplikatorplättchen, Wertungsplättchen, Bonusplättchen, Plättchen nehmen, Wein gegen Plättchen, Wein
        eintauschen, Zusatzaktion, Extraaktion, Manager, Plättchen der Magnaten bekommen, Gönner, Flasche opfern,
        Wein spenden, Magnatenvorteil, Belohnungsplättchen, Wein schenken
      en: >-
        magnate tile, magnate, magnate action tile, action tile, multiplier, multiplier tile, scoring tile, bonus
        tile, take a tile, wine for a tile, trade in wine, extra action, bonus action, manager, get tiles from the
        magnates, patron, sacrifice a bottle, donate wine, swap wine, reward tile, magnate favour
    questions:
      de:
        - Wie bekomme ich Magnatenplättchen?
        - Was kostet ein Magnatenplättchen?
        - Darf ich nach der Messe mehrere Plättchen nehmen?
        - Wie viele Aktionsplättchen darf ich pro Zug einsetzen?
        - Wann darf ich ein Magnatenaktionsplättchen nutzen?
        - Wer sucht sich zuerst ein Plättchen aus?
        - Was machen die Multiplikatoren?
        - Welche Aktionsplättchen gibt es?
        - Wofür kann ich nach der Messe Wein abwerfen?
        - Was bieten mir die drei hohen Herrschaften nach der Messe an?
        - Wie kaufe ich Boni für die Endwertung?
        - Muss die eingetauschte Flasche besonders gut sein?
        - Kann ich nach dem Wettbewerb Wein für Belohnungen opfern?
        - Ersetzt ein Bonusplättchen meinen normalen Zug?
        - Wie lange geht das Eintauschen reihum?
        - Wann kommt das Fass auf den Multiplikator?
        - Ich habe keinen Wein mehr, kriege ich trotzdem ein Plättchen?
        - Kann ich ein Magnatenplättchen mit Geld kaufen?
        - Reicht ein 1er-Wein für ein Plättchen?
        - Darf ich mir zwischen den Messen ein Plättchen holen?
        - Brauche ich für das Wertungsplättchen ein Fass?
        - Darf ich zwei Bonusplättchen im selben Zug umdrehen?
        - Welches Plättchen macht den Keller billiger?
        - Die Messe ist gewertet und ich habe drei Flaschen übrig, wie viele Plättchen kann ich ertauschen?
        - Ich habe eben eine Flasche gegen ein Kärtchen getauscht, darf ich sofort das nächste nehmen?
        - Ich habe mir ein Wertungsplättchen ausgesucht, was muss ich jetzt noch daraufstellen?
        - Auf meinem Bonuskärtchen ist ein Weinberg mit Rabatt abgebildet, wie viel spare ich?
        - Ich habe ein Magnatenkärtchen mit einem Weingut darauf, was zahle ich damit?
        - Alle anderen haben beim Eintauschen gepasst, darf ich allein weitere Plättchen holen?
        - Mein Lager ist nach der Anmeldung leer, nehmen die Magnaten auch Münzen für Plättchen?
        - Ich besitze drei offene Aktionskärtchen, wie viele darf ich in diesem Zug ausspielen?
        - Plättchen von den Magnaten bekommt doch nur der Gewinner der Messe, oder?
        - Für ein Multiplikatorplättchen muss ich doch mehr Wein abgeben als für ein Aktionsplättchen, richtig?
      en:
        - How do I get magnate tiles?
        - What does a magnate tile cost?
        - Can I take several tiles after the fair?
        - How many action tiles can I use per turn?
        - When may I play a magnate action tile?
        - Who picks a tile first?
        - What do the multiplier tiles do?
        - Which action tiles are there?
        - What can I discard wine for at the end of the fair?
        - What do the three bigwigs offer me after the fair?
        - How do I buy end-game bonuses?
        - Does the bottle I trade in have to be any good?
        - Can I sacrifice wine for rewards once the contest is judged?
        - Does playing a bonus tile replace my normal move?
        - How long do we keep going round swapping bottles?
        - When does the barrel go on the multiplier?
        - I have no wine left, do I still get a tile?
        - Can I buy a magnate tile with money?
        - Is a quality 1 wine enough for a tile?
        - May I pick up a tile between fairs?
        - Do I need a barrel for a scoring tile?
        - May I flip two bonus tiles in the same turn?
        - Which tile makes a cellar cheaper?
        - The fair is scored and I have three spare bottles, how many tiles can I barter for?
        - I just swapped a bottle for a token, may I grab the next one immediately?
        - I've chosen an end-game scoring tile, what do I have to put on it?
        - My bonus token pictures a discounted vineyard, how much do I save?
        - I hold a magnate token showing a winery, what do I pay with it?
        - Everyone else has passed on swapping, may I keep collecting tiles alone?
        - My storage is empty after my entry, will the magnates accept coins for tiles?
        - I own three face-up action tokens, how many can I play this turn?
        - Only the winner of the fair gets tiles from the magnates, right?
        - A multiplier costs more bottles than an action tile, doesn't it?
    related: [expert-abilities, year-start, final-scoring]
    sources:
      aid: Messephase; Allgemeine Regeln; Beginn des Jahres; Spielende
      bdml: {de: Anzahl der Plättchen, en: number of tiles}
      app: {de: "Fass, Wirkungen", en: "barrel, effects"}

  - id: game-end
    section: {de: Spielende, en: End of the game}
    title: {de: Spielende und letzte Aktion, en: End of the game and last action}
    text:
      de: |
        Nach der Messe in Jahr 6 hat jeder noch 1 letzte Aktion. Der Phasenmarker kommt dafür auf das Feld
        neben dem Aktionsraster. Offene Weinexperten und Magnatenplättchen darfst du weiter nach den normalen Regeln
        nutzen. Danach ist Schluss, und es folgt die Schlusswertung.
      en: |
        After the fair in year 6, everyone takes 1 last action. For this, the phase marker goes on the space
        beside the action grid. You may still use face-up wine experts and magnate tiles in the normal way.
        Then the game is over and final scoring follows.
    words:
      de: >-
        Spielende, Ende, Schluss, vorbei, letzte Aktion, letzter Zug, letzte Runde, Schlussaktion, Schlussrunde,
        dreizehnte Aktion, nach der letzten Messe, Spielphasenmarker, Phasenmarker, Finale, wann ist Schluss, noch
        ein Zug, aufhören, Partieende, letzte Gelegenheit, nach Jahr sechs, letztes Jahr vorbei
      en: >-
        game end, end of the game, game over, finish, last action, final action, last turn, final turn, final round,
        thirteenth action, after the last fair, phase marker, end trigger, when to stop, one more go, stop playing,
        last chance, wrap up, before counting points, after year six
    questions:
      de:
        - Wann endet das Spiel?
        - Was passiert nach der letzten Messe?
        - Gibt es am Ende noch eine Aktion?
        - Darf ich in der letzten Aktion noch Experten nutzen?
        - Gehen Magnatenplättchen noch im letzten Zug?
        - Wohin kommt der Phasenmarker am Schluss?
        - Ist nach der dritten Messe sofort Schluss?
        - Wird nach der letzten Aktion noch einmal produziert?
        - Die dritte Messe ist gewertet, dürfen wir noch etwas tun?
        - Woran merken wir, dass die Partie aus ist?
        - Hören wir nach dem sechsten Jahr direkt auf?
        - Was kommt zwischen letztem Wettbewerb und Abrechnung?
        - Kann ich vor dem Auszählen noch schnell verkaufen oder exportieren?
        - Kommt jeder zum Abschluss noch einmal dran?
        - Das sechste Jahr ist durch, wie geht es weiter?
        - War das jetzt mein allerletzter Zug?
        - Gibt es ein siebtes Jahr?
        - Kann die Partie vorzeitig enden?
        - Letzte Messe durch, zählen wir jetzt sofort?
        - Mein Experte liegt am Ende noch offen, darf ich ihn verbrauchen?
        - Wofür ist das Extrafeld neben dem Aktionsraster?
        - Wann ist die dreizehnte Aktion?
        - Ist mit der dritten Messe alles vorbei?
        - Die letzte Preisverleihung ist vorbei und ich habe noch Flaschen, darf ich sie noch verschiffen?
        - Ich habe bei der dritten Messe ein Aktionsplättchen ertauscht, kann ich es überhaupt noch einsetzen?
        - Wir haben das sechste Jahr komplett abgeschlossen, wohin wandert jetzt der Phasenstein?
        - Jeder hat seinen Bonuszug nach der Messe gemacht, was steht jetzt noch an?
        - Ein Mitspieler will nach der letzten Messe direkt abrechnen, fehlt da nicht ein Zug?
        - Ich kaufe im allerletzten Zug noch Reben, wird davon noch einmal geerntet?
        - Im Schlusszug habe ich drei offene Kenner, gelten dafür die üblichen Regeln?
        - Mir reicht eine Abschlussaktion nicht, bekomme ich ganz am Ende noch eine zweite?
        - Nach der dritten Messe spielen wir doch noch ein volles Jahr, oder?
        - Den Extrazug am Schluss bekommt doch nur der Messesieger, richtig?
      en:
        - When does the game end?
        - What happens after the last fair?
        - Do we get one more action at the end?
        - Can I still use experts in the final action?
        - Are magnate tiles allowed on the last turn?
        - Where does the phase marker go at the end?
        - Is the game over straight after the third fair?
        - Is there another production after the last action?
        - The third fair has been scored, do we get to do anything else?
        - How do we know when to stop playing?
        - Do we quit right after the sixth year?
        - What comes between the final contest and the tally?
        - Can I squeeze in a sale or export before we count up?
        - Does everybody get a closing turn after year 6?
        - Anything left to do before points are counted?
        - Was that my very last go?
        - Is there a seventh year?
        - Can the game finish early?
        - Last fair done, do we count up right away?
        - My expert is still face up at the end, may I use him up?
        - What is the extra space beside the action grid for?
        - When do we take the thirteenth action?
        - Is it all over after the 3rd fair?
        - The final awards are over and I still have bottles, do I get to ship them?
        - I picked up an action tile at the third fair, will I ever get to use it?
        - We've completely wrapped up the sixth year, where does the phase piece move now?
        - Everyone has taken their bonus turn after the fair, what's still to come?
        - A friend wants to total up straight after the last fair, aren't we missing a turn?
        - If I buy vines on my very last move, is there another harvest?
        - I have three face-up critics on the closing turn, do the usual rules apply?
        - One closing action isn't enough for me, is there a second at the very end?
        - After the third fair we play one more full year, right?
        - Only the fair's winner gets the extra turn at the finish, don't they?
    related: [final-scoring, calendar, tie-break]
    sources:
      aid: Spielende
      den-app: {de: sechs Jahre, en: six years}

  - id: final-scoring
    title: {de: Schlusswertung, en: Final scoring}
    text:
      de: |
        Es gewinnt, wer die meisten Siegpunkte hat. Am Ende gibt es zusätzlich Punkte für:
        1. dein Geld
        2. übrige Weine: je Wein die halbe Qualität, einzeln abgerundet (7, 5 und 3 ergeben 3 + 2 + 1 = 6)
        3. Mehrheiten in den Exportspalten; bei Gleichstand wird geteilt und abgerundet
        4. deine Magnatenplättchen mit Endwertung (Multiplikatorplättchen), aber nur mit einem Fass darauf

        Unbestätigt: Geld zählt nicht 1 zu 1, sondern nach einer Tabelle (Anleitung, Seite 16):
        - 0-2 Bagos: 0 SP
        - 3-5 Bagos: 1 SP
        - 6-8 Bagos: 3 SP
        - 9-11 Bagos: 5 SP
        - 12-14 Bagos: 7 SP
        - 15-17 Bagos: 10 SP
        - 18-20 Bagos: 14 SP
        - 21-23 Bagos: 18 SP
        - 24 Bagos oder mehr: 22 SP
      en: |
        Whoever has the most victory points wins. At the end, you also score for:
        1. your money
        2. leftover wines: half the quality of each, rounded down wine by wine (7, 5 and 3 make 3 + 2 + 1 = 6)
        3. majorities in the export columns; ties split the points, rounded down
        4. your end-game magnate tiles (multiplier tiles), but only those with a barrel on them

        Unconfirmed: money does not score 1 for 1, but by a table (rulebook, page 16):
        - 0-2 Bagos: 0 VP
        - 3-5 Bagos: 1 VP
        - 6-8 Bagos: 3 VP
        - 9-11 Bagos: 5 VP
        - 12-14 Bagos: 7 VP
        - 15-17 Bagos: 10 VP
        - 18-20 Bagos: 14 VP
        - 21-23 Bagos: 18 VP
        - 24 Bagos or more: 22 VP
    words:
      de: >-
        Schlusswertung, Endwertung, Abrechnung, Endabrechnung, Punkte zählen, Siegpunkte, SP, gewinnen, Spielziel,
        Restgeld, Geld in Punkte, Geldtabelle, Restwein, übrige Weine, halbe Qualität, Plättchen ohne Fass, Scoring,
        Punkte am Ende, übriges Geld, übrige Flaschen, zusammenzählen, Endergebnis, Gewinner ermitteln, Vermögen,
        umrechnen, unverkauft, auszählen
      en: >-
        final scoring, end scoring, endgame points, count points, tally, victory points, VP, win, goal, leftover
        money, cash to points, cash table, leftover wine, unsold wine, half quality, tile without a barrel, points
        at the end, leftover cash, leftover bottles, add up, final total, determine the winner, wealth, convert
        money, unsold bottles, scoring categories
    questions:
      de:
        - Wofür gibt es am Ende Punkte?
        - Wie gewinnt man?
        - Wie viele Siegpunkte bringt mein Geld?
        - Was sind übrige Weine am Spielende wert?
        - Wird pro Wein oder in der Summe abgerundet?
        - Zählt am Ende die Qualität oder der Wert meiner Weine?
        - Zählt ein Magnatenplättchen ohne Fass?
        - Ich habe noch Bagos übrig, zählt jeder einen Punkt?
        - Wie geht die Endabrechnung?
        - Was wird zum Schluss noch alles gezählt?
        - Bringt mein restliches Geld am Ende etwas?
        - Wie ermitteln wir den Gewinner?
        - Welche Posten gehören ins Endergebnis?
        - Sind unverkaufte Flaschen zum Schluss wertlos?
        - Wie wird mein Vermögen in Punkte umgerechnet?
        - Zählen Gebäude und Land in der Abrechnung mit?
        - Was bringt eine liegengebliebene 7er-Flasche am Schluss?
        - Wir sind fertig, was rechnen wir jetzt zusammen?
        - Mein Keller ist am Ende noch voll, bringt das was?
        - Gibt es zum Schluss Punkte für Experten oder Arbeiter?
        - Gewinnt der Reichste?
        - Zählen übrige Fässer im Vorrat am Ende?
        - Ist ein Bago am Ende ein Punkt?
        - Ich habe am Ende 17 Bagos, wie viele Punkte sind das?
        - Bringt Geld über 24 noch mehr Punkte?
        - Am Ende sind Weine übrig, zählen die?
        - Die Partie ist aus und ich zähle 13 Münzen, was gibt die Tabelle dafür her?
        - Bei mir liegen zum Schluss ein 9er und ein 5er, sind das sechs oder sieben Punkte?
        - Mein Restwein ist im Keller lange gereift, zählt der Reifezuschlag bei der Abrechnung mit?
        - Ich führe den Punktezettel, welche vier Posten trage ich am Schluss ein?
        - Auf einem meiner Wertungskärtchen steht bei der Abrechnung keine Tonne, ist es wertlos?
        - Ich beende das Spiel mit nur zwei Bagos, springt dafür ein Punkt heraus?
        - Ich habe am Schluss 35 Münzen gehortet, wo ist der Deckel für Geldpunkte?
        - Ein einsamer 1er liegt am Ende in meinem Lager, bringt der noch etwas?
        - Unverkaufte Flaschen zählen zum Schluss doch mit ihrer vollen Zahl, oder?
        - Restgeld wird doch einfach durch drei geteilt, um die Endpunkte zu bekommen, richtig?
      en:
        - What scores at the end of the game?
        - How do you win?
        - How many points is my money worth?
        - What do I get for leftover wine?
        - Do I round down each wine or the total?
        - Do unsold wines score by quality or by value?
        - Does a magnate tile score without a barrel on it?
        - I have Bagos left, is each worth a point?
        - How do we add up the final score?
        - What else gets counted when the game is over?
        - Is my remaining cash worth something in the end?
        - How do we determine the winner?
        - Which categories go into the final total?
        - Are unsold bottles worthless when we finish?
        - How is my wealth converted into points?
        - Do buildings and land count in the last tally?
        - What does a quality 7 bottle still in storage score?
        - We're done, what do we add up now?
        - My cellar is still full at the end, is that worth anything?
        - Do experts or workers score at the finish?
        - Does the richest player win?
        - Do spare barrels in my supply count at the end?
        - Is one Bago one point at the end?
        - I finish with 17 Bagos, how many points is that?
        - Does money beyond 24 score any more?
        - I have wines left over at the end, do they count?
        - The game is over and I count 13 coins, what does the chart give me?
        - I finished with a 9 and a 5 in storage, is that six points or seven?
        - My leftover wine matured for years, does the cellar premium count in the tally?
        - I'm filling in the score sheet, which four items go on it at the close?
        - One of my scoring tokens has no cask on it at the tally, is it worthless?
        - I end the game with only two Bagos, does that earn even one point?
        - I've hoarded 35 coins by the finish, where do money points max out?
        - A lonely quality 1 is in my warehouse at the end, does it score?
        - Unsold bottles score their full printed number at the finish, right?
        - Remaining cash is simply divided by three for final points, isn't it?
    related: [export-majorities, tie-break, magnate-tiles]
    sources:
      aid: Spielende
      app: {de: Geldtabelle, en: cash table}

  - id: export-majorities
    lacks_values: yes
    title: {de: Mehrheiten in der Exportzone, en: Export majorities}
    text:
      de: |
        Am Spielende wird jede Spalte der Exportzone einzeln gewertet: Wer dort die meisten Fässer hat,
        bekommt ihre Siegpunkte. Liegen mehrere gleichauf vorn, teilen sie die Punkte und runden ab.

        Was jede Spalte wert ist und ob der Zweite etwas bekommt, ist hier nicht bekannt: siehe Spielplan und
        Anleitung.
      en: |
        At the end of the game each column of the export area is scored separately: whoever has the most
        barrels in it takes its victory points. Players tied for the most split the points, rounded down.

        What each column is worth, and whether second place scores, is not known here: see the board and the
        rulebook.
    words:
      de: >-
        Mehrheit, Exportmehrheit, Mehrheitenwertung, Exportspalte, Spalte, Spaltenwertung, Spaltenpunkte, Exportzone
        werten, Exportwertung, meiste Fässer, gleich viele Fässer, Gleichstand Spalte, Punkte teilen, Gleichstand im
        Export, am meisten exportiert, senkrecht, Exportbonus am Ende, Überzahl, größter Exporteur, Fässer
        untereinander, Mehrheit im Ausland
      en: >-
        majority, export majority, area majority, export column, column, column scoring, column points, score the
        export area, export scoring, most barrels, equal barrels, tied column, split points, tie in the export area,
        exported the most, vertical, control a column, dominate, top exporter, export end bonus, shipped the most,
        shipped more than others, majority bonus
    questions:
      de:
        - Wie wird die Exportzone am Ende gewertet?
        - Wer bekommt die Punkte einer Spalte?
        - Was passiert bei Gleichstand in einer Exportspalte?
        - Wie viele Punkte ist eine Spalte wert?
        - Zählen im Export Reihen oder Spalten für die Mehrheit?
        - Bekommt der Zweite in einer Spalte etwas?
        - Anna und ich haben je zwei Fässer in der Spalte, wer punktet?
        - Wird bei geteilter Mehrheit auf- oder abgerundet?
        - Wir haben gleich viele Fässer in einer Spalte, wer punktet?
        - Wird belohnt, wer am meisten verschifft hat?
        - Gibt es zum Schluss einen Bonus für die meisten Lieferungen ins Ausland?
        - Zählen die Auslandsfässer senkrecht oder waagerecht?
        - Drei von uns führen in derselben Spalte, kriegt jeder alles?
        - Reicht ein einziges Fass, um eine Spalte zu gewinnen?
        - Punkten verschiffte Fässer am Ende ein zweites Mal?
        - Ich habe zwei Fässer in der Spalte und Ben eins, kriegt er auch was?
        - In einer Spalte steht gar kein Fass, wer bekommt die Punkte?
        - Zählt für die Mehrheit die Anzahl der Fässer oder ihr Wert?
        - Werden die Spalten nach jeder Messe gewertet oder nur am Schluss?
        - Ist es wichtig, in welche Spalte ich exportiere?
        - Ungerade Spaltenpunkte zu zweit teilen, wie?
        - Kann ich mehrere Spalten gewinnen?
        - Zwei meiner Tonnen stehen im Ausland übereinander und sonst keine, was bringt das zum Schluss?
        - Meine Lieferungen sind über alle Spalten verstreut, nützt mir die größte Gesamtzahl etwas?
        - Ich habe im Export eine ganze Zeile quer belegt, gibt das einen Mehrheitsbonus?
        - Meine Gegnerin hat das höchste Feld der Spalte, ich zwei niedrige, wem gehört sie?
        - Wir werten gerade das Auslandsraster aus, gehen wir Säule für Säule vor?
        - Drei teilen sich die Führung einer Spalte und es geht nicht auf, wohin mit dem Rest?
        - In einer Exportspalte steht es eins zu eins, verfallen ihre Punkte dann?
        - Ich führe in jeder einzelnen Spalte, darf ich wirklich alle Boni einstreichen?
        - Bei gleich vielen Fässern in der Spalte entscheidet doch der teurere Wein, oder?
        - Die Spaltenpunkte gibt es doch für jedes meiner Fässer darin einzeln, richtig?
      en:
        - How is the export area scored at the end?
        - Who gets a column's points?
        - What if we tie in an export column?
        - How many points is each column worth?
        - Are majorities by row or by column?
        - Does second place in a column score?
        - Anna and I both have two barrels in a column, who scores?
        - Do we round a shared majority up or down?
        - We have as many barrels as each other in a column, who scores?
        - Is the biggest exporter rewarded?
        - Is there an end bonus for the most shipments abroad?
        - Are overseas barrels compared vertically or horizontally?
        - Three of us lead the same column, does each get it all?
        - Is a lone barrel enough to control a column?
        - Do shipped barrels score a second time at the end?
        - I have two barrels in the column and Ben has one, does he get anything?
        - A column has no barrels at all, who takes its points?
        - Is the majority by number of barrels or by their value?
        - Are columns scored after each fair or only at the finish?
        - Does it matter which column I export to?
        - How do two of us split an odd column score?
        - Can I win more than one column?
        - Two of my casks are alone in one vertical line overseas, what's that worth at the finish?
        - My shipments are scattered over every column, does the biggest overall count help me?
        - I filled a whole export line sideways, is there a majority bonus for that?
        - My rival holds the column's highest slot and I two low ones, who controls it?
        - We're evaluating the overseas grid, do we go through it column by column?
        - Three share a column's lead and it won't divide evenly, what about the remainder?
        - An export column stands at one apiece, are its points forfeited?
        - I lead every single column, may I really pocket all the bonuses?
        - With equal casks in a column, the pricier wine decides it, right?
        - A column's points are paid for each barrel I have in it, aren't they?
    related: [export, final-scoring, tie-break]
    sources:
      aid: Spielende

  - id: tie-break
    title: {de: Gleichstand am Spielende, en: Tie at the end of the game}
    text:
      de: |
        Bei gleich vielen Siegpunkten gewinnt, wer mehr Fässer in der Exportzone hat. Ist auch das gleich,
        gewinnt, wer mehr Geld besitzt. Was danach gilt, ist hier nicht bekannt.
      en: |
        If victory points are tied, whoever has more barrels in the export area wins. If that is level too,
        whoever has more money wins. What applies after that is not known here.
    words:
      de: >-
        Gleichstand, Unentschieden, Patt, Remis, punktgleich, Punktgleichheit, gleichauf, gleiche Punktzahl,
        Tiebreak, Tiebreaker, Stechen, geteilter Sieg, beide gleich viele Siegpunkte, punktgleich wer gewinnt,
        gleicher Endstand, zwei Gewinner, Kopf an Kopf, gleiches Ergebnis
      en: >-
        tie, tie-break, tiebreaker, draw, tied game, level, same score, equal points, dead heat, shared win, joint
        winners, break a tie, both same score, level on victory points, who wins a tie, identical totals, two
        winners, neck and neck, even score, stalemate
    questions:
      de:
        - Wer gewinnt bei Gleichstand?
        - Wir haben am Ende gleich viele Siegpunkte, was nun?
        - Was ist der Tiebreaker?
        - Entscheidet bei Punktgleichheit das Geld?
        - Punkte und Exportfässer sind gleich, wer siegt?
        - Kann das Spiel unentschieden ausgehen?
        - Zählen beim Patt erst Fässer oder erst Bagos?
        - Gibt es einen geteilten Sieg?
        - Wir liegen beide bei 90 Punkten, wer ist Sieger?
        - Zwei liegen nach der Abrechnung gemeinsam vorn, was entscheidet?
        - Siegt bei gleichem Endstand der Reichere?
        - Gleiches Ergebnis, hilft es mir, mehr verschifft zu haben?
        - Kann es zwei Gewinner geben?
        - Was gilt, wenn Punkte, Fässer und Geld identisch sind?
        - Anna und ich sind am Ende exakt gleich, wer hat gewonnen?
        - Gleiche Punkte, sie hat mehr Geld, ich mehr exportiert, wer siegt?
        - Keiner von uns beiden Punktgleichen hat exportiert, was zählt dann?
        - Entscheidet die Spielreihenfolge bei Punktgleichheit?
        - Drei mit derselben Endpunktzahl, und jetzt?
        - Welche Fässer zählen beim Stechen?
        - Nach der Endabrechnung liegen unsere Punktescheiben aufeinander, wem gebührt der Sieg?
        - Wir sind punktgleich, sie hat fünf Tonnen in Übersee und ich vier, habe ich verloren?
        - Gleiche Endsumme, ich habe die teureren Exportfelder, er mehr Fässer dort, wer liegt vorn?
        - Es steht unentschieden, helfen mir meine Fässer im Hotel oder auf Multiplikatoren beim Stechen?
        - Wir haben dasselbe Ergebnis und gleich oft verschifft, müssen wir jetzt Münzen zählen?
        - Beim Stechen trennt uns nur ein einziger Bago, reicht der zum Sieg?
        - Drei liegen gemeinsam an der Spitze, einer davon hat weniger exportiert, scheidet er aus?
        - Keiner der beiden Führenden hat je ins Ausland geliefert, was gibt dann den Ausschlag?
        - Bei Punktgleichheit gewinnt doch, wer mehr Flaschen im Keller hat, oder?
        - Ein Remis entscheiden doch die höheren Messepunkte, richtig?
      en:
        - Who wins a tie?
        - We finished on the same score, what now?
        - What is the tiebreaker?
        - Does money break a tie?
        - Points and exported barrels are both equal, who wins?
        - Can the game end in a draw?
        - Do barrels or Bagos come first in a tie-break?
        - Can we share the win?
        - We are both on 90 points, who is the winner?
        - Two of us share the lead after the final tally, what decides?
        - Does the richer player win on identical totals?
        - Same result, does it help that I shipped more?
        - Can there be two winners?
        - What if points, barrels and money are all identical?
        - Anna and I ended dead level, who has won?
        - Same points, she has more money and I exported more, who takes it?
        - We are tied and neither of us exported, what counts then?
        - Does turn order settle a tied game?
        - Three of us on the same final score, now what?
        - Which barrels count for breaking a tie?
        - After the final count our score discs are stacked together, who deserves the victory?
        - We're level, she has five casks overseas and I have four, have I lost?
        - Same total, I hold pricier export slots but he has more casks there, who prevails?
        - It's a draw, do my casks at the hotel or on multipliers help break it?
        - We have the same result and shipped equally often, do we count coins now?
        - A single Bago separates us in the tiebreak, is that enough to win?
        - Three share the top score and one of them exported less, is he eliminated?
        - On equal points, whoever has more bottles in the cellar wins, right?
    related: [final-scoring, export-majorities]
    sources:
      aid: Spielende
