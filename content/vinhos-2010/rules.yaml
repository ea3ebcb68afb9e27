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
        - Weinberge, Weingüter und Önologen machen den Wein deiner Ländereien besser; in Kellern reift er länger.
        - Ein Verkauf füllt dein Konto, ein Export bringt sofort Siegpunkte. Für beides brauchst du ein Fass.
        - Bei der Bank hebst du Bargeld ab, zahlst ein oder investierst.
        - Eine Pressemitteilung meldet einen Wein zur Messe an, wo dir Weinexperten helfen.

        Danach werden Zinsen und Löhne gebucht, und jede deiner Ländereien erzeugt einen Wein, je nach Wetter besser
        oder schlechter. Die Jahre 3, 5 und 6 enden mit einer Messe, deren beste Plätze Siegpunkte bringen. Zum
        Schluss zählen noch dein Konto, die Mehrheiten im Export und Multiplikatoren, die du bei den Magnaten gegen
        Wein bekommst.
      en: |
        You make wine in Portugal and turn it into money and victory points. Whoever has the most victory points
        after 6 years wins.

        Each year everyone takes two turns. You move your marker to one of 9 action spaces; long moves and occupied
        spaces cost money.
        - Vineyards, wineries and enologists improve the wine of your estates, and cellars let it age longer.
        - A sale pays into your account, and an export scores victory points at once. Each takes a barrel.
        - At the bank you withdraw cash, deposit it or invest.
        - A press release enters a wine for the fair, where wine experts help you.

        Then you settle interest and wages, and each of your estates makes a wine, better or worse with the weather.
        Years 3, 5 and 6 end with a fair, whose top places earn victory points. At the end you also score your
        account, export majorities and the multipliers that you get from the magnates in return for wine.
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
        - Wir haben die Schachtel gerade geöffnet, was spielen wir hier eigentlich?
        - Meine Eltern steigen heute neu ein, wie beschreibe ich ihnen das Ganze in zwei Minuten?
        - Der Plan erschlägt mich, wie hängen Anbau, Handel, Bank und Messe grob zusammen?
        - Unsere letzte Partie ist ewig her, frisch bitte kurz das Wesentliche auf.
        - Ich habe die Erklärung verpasst und sitze schon am Tisch, worauf läuft alles hinaus?
        - Wir haben null Vorwissen und keine Zeit fürs Regelheft, was ist das Allernötigste?
        - Ich sehe vor lauter Details nichts mehr, was ist der rote Faden?
        - Wenn ich mir nur drei Dinge über Vinhos merken kann, welche wären das?
        - Wir sind also Winzer in Portugal und wirtschaften um Siegpunkte, richtig?
        - Ist das im Kern ein Wirtschaftsspiel, bei dem jeder für sich spielt?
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
        - A friend brought this over and nobody knows it, what are we in for?
        - The board looks overwhelming, how do growing, trading, banking and fairs broadly fit together?
        - We haven't played in ages, can you refresh us on the essentials?
        - I arrived late and missed the explanation, what is the general idea here?
        - I'm completely lost in the details, what is the core loop from grapes to victory?
        - If I only remember three things about Vinhos, what should they be?
        - Is this an economic game where everybody runs their own wine business?
    related: [calendar, actions, final-scoring]
    sources:
      summary: "Spielablauf: Jahresübersicht; Aktionen; Spielende"
      giocozona-ludorium: {de: "Jahre, Aktionen, Messetermine", en: "years, actions, fair dates"}

  - id: setup
    title: {de: Aufbau und Spielerzahl, en: Set-up and player count}
    text:
      de: |
        Spielt mit 2 bis 4 Personen auf den Planseiten der 2010er Auslese und legt das Jahrgangsplättchen mit Wetter
        0 aus. Jeder hat 8 Fässer und beginnt mit Kontostand 5. Zu zweit nutzt ihr nur 7 der 9 Regionen. Startgeld,
        Startspieler, Regionenzahl zu dritt, übriger Aufbau und Solospiel sind hier nicht bekannt: siehe Anleitung.

        Unbestätigt:
        - Jeder beginnt mit 1 Weinberg und dessen Wein. In der Erstausgabe musste man diesen Weinberg kaufen; ob das
          noch gilt, steht in der Anleitung.
        - Der Startwein hat Qualität 2 (mit Weinbauer oder Weingut 3, als Portwein 5).
        - Der Investitionsmarker startet je nach Quelle auf 0 oder +1.
      en: |
        Play with 2 to 4 people on the 2010 Reserve side of the boards, and lay out the vintage tile with weather 0.
        Everyone has 8 barrels and starts with an account balance of 5. Two players use only 7 of the 9 regions.
        Starting money, start player, the number of regions for three, the rest of the set-up and solo play are not
        known here: see the rulebook.

        Unconfirmed:
        - Everyone starts with 1 vineyard and its wine. In the first edition you had to buy that vineyard; see the
          rulebook for whether you still do.
        - The starting wine has quality 2 (3 with a farmer or winery, 5 as port).
        - The investment marker starts on 0 or +1; sources differ.
    words:
      de: >-
        Aufbau, aufbauen, Vorbereitung, Spielbeginn, Startgeld, Startkapital, Startwein, Startausstattung,
        Startspieler, Spielerzahl, Personen, zu zweit, solo, Planseite, Setup, Startweinberg, erster Weinberg,
        Anfangsgeld, Grundausstattung, Spielmaterial verteilen,
        wer beginnt die Partie, erster Startspieler, allein gegen das Spiel
      en: >-
        setup, set up, preparation, starting money, starting cash, starting wine, starting balance, start player,
        player count, two players, solo, board side, components, starting vineyard, first vineyard, initial money,
        opening position, hand out,
        who starts the game, who goes first in year 1, automa, solo opponent
    questions:
      de:
        - Wie bauen wir das Spiel auf?
        - Wie viele Fässer hat jeder insgesamt?
        - Wo steht das Konto zu Spielbeginn?
        - Wie viele Leute können mitspielen?
        - Geht das auch solo?
        - Wo startet der Investitionsmarker?
        - Welche Seite vom Plan brauchen wir?
        - Wie viele Regionen bauen wir zu zweit auf?
        - Was kriegt jeder, bevor es losgeht?
        - Fange ich mit leerem Tableau an?
        - Haben wir vor dem ersten Zug schon einen Wein?
        - Muss ich den allerersten Weinberg bezahlen?
        - Wir sind nur zwei, was bleibt in der Schachtel?
        - Können auch 5 Spieler mitmachen?
        - Wer darf ganz am Anfang beginnen?
        - Wie viel Guthaben habe ich am Anfang?
        - Wir packen gerade aus, welches Wetterplättchen legen wir beim Aufbauen schon hin?
        - Ich verteile die Holzteile, wie viele Tonnen gehören zu jeder Spielerfarbe?
        - Das Brett ist beidseitig bedruckt, gehört die Auslese nach oben?
        - Ich richte die Bank her, auf welche Zahl kommen anfangs unsere Kontoscheiben?
        - Mein Startweinberg kam mit einem Bauern, welche Qualität hat dann der Startwein?
        - Ich beginne im Douro, welche Zahl bekommt mein Startwein als Portwein?
        - Einer hat abgesagt, reichen zwei Leute für eine Partie überhaupt aus?
        - Wir sind mit vier Leuten schon voll, passt noch ein Nachzügler dazu?
        - Zum Start hat doch jeder ein leeres Konto und noch keine Reben, oder?
        - Als Paar bauen wir trotzdem alle neun Gebiete auf, stimmt das?
      en:
        - How do we set the game up?
        - How much cash do we begin with?
        - How many barrels does each player own in all?
        - What is the starting account balance?
        - How many people can play?
        - Is there a solo mode?
        - Which side of the board do we use?
        - What quality is my starting wine?
        - How many regions do we set up for two players?
        - What does everybody get before the first turn?
        - Do I begin with an empty board?
        - Do we already own a wine when the game starts?
        - Do I pay for my very first vineyard?
        - There are just two of us, what do we leave out?
        - Can five of us play?
        - The board is double-sided, which way up?
        - How much is in the bank when we begin?
        - We're unpacking now, which weather tile should be lying out before anyone begins?
        - I'm sorting the wooden bits by colour, how many casks belong to each person?
        - One face of the board says 2010 Reserve, is that the one we want?
        - I'm preparing the bank, which number do our account discs begin on?
        - My opening vineyard came with a winery, does my starting wine get a higher number?
        - I'm beginning in Douro, what is my starting wine if it is port?
        - Someone cancelled and only a couple of us remain, is that enough people?
        - Four are already seated and another friend turned up, what is the maximum headcount?
        - Everybody kicks off with nothing in the bank and no vines, right?
        - As a couple we still set out all nine areas, don't we?
    related: [calendar, regions, bank]
    sources:
      companion-jmo: {de: "Fässer, Regionenzahl", en: "barrels, region count"}
      companion-giocozona: {de: "Startkonto, Wetter in Jahr 1", en: "starting balance, weather in year 1"}
      bdml-tabletopden: {de: Planseiten, en: board sides}
      companion: {de: "Startweinberg, Startwein, Investitionsmarker", en: "starting vineyard and wine, investment marker"}
      giocozona: {de: "Kauf des Startweinbergs, Investitionsmarker", en: "buying the starting vineyard, investment marker"}

  - id: calendar
    title: {de: "Jahre, Runden und Messetermine", en: "Years, rounds and fair dates"}
    text:
      de: |
        Eine Partie dauert 6 Jahre mit je 2 Aktionsrunden, du hast also 12 reguläre Aktionen. Ein Jahr läuft
        so ab:
        1. Jahresbeginn
        2. Zwei Aktionsrunden
        3. Wartungsphase
        4. Weinproduktion
        5. Messe, nur in den Jahren 3, 5 und 6
      en: |
        A game lasts 6 years of 2 action rounds each, so you have 12 regular actions. A year runs like this:
        1. Start of the year
        2. Two action rounds
        3. Maintenance
        4. Wine production
        5. Fair, only in years 3, 5 and 6
    words:
      de: >-
        Spieldauer, Spiellänge, Rundenzahl, Anzahl Jahre, Jahresablauf, Jahresübersicht, Phasen, Phasenfolge,
        Kalender, Zeitplan, Messetermine, Messejahre, Aktionen pro Jahr, wie viele Runden, Züge pro Jahr, nächste
        Messe, nächste Phase
      en: >-
        game length, number of rounds, number of years, phases, sequence of play, year structure, calendar,
        schedule, timeline, fair dates, fair years, actions per year, how many rounds, course of a year, turns per
        year, next fair, next phase
    questions:
      de:
        - Wie viele Jahre spielen wir?
        - Wie viele Runden hat eine Partie?
        - Wie viele Aktionen habe ich pro Jahr?
        - In welchen Jahren ist Messe?
        - Welche Phasen hat ein Jahr?
        - Wie oft komme ich insgesamt dran?
        - Kommt erst die Wartung oder erst die Produktion?
        - Wie viele Messen gibt es?
        - Wie oft bin ich insgesamt dran?
        - Ist nach jedem Jahr eine Messe?
        - Wir sind in Jahr 4, kommt dieses Jahr eine Messe?
        - Wie viele Züge bleiben bis zur ersten Messe?
        - Beide Aktionen sind gespielt, was kommt jetzt?
        - Nur zwei Züge im Jahr, stimmt das?
        - Wann steht die nächste Ausstellung an?
        - Spielen wir zu zweit weniger Jahre?
        - Wann ist die erste Messe?
        - Wir haben gerade das zweite Jahr geerntet, steht jetzt schon eine Messe an?
        - Ich plane voraus, wie viele reguläre Züge habe ich über die ganze Partie?
        - Jeder war dieses Jahr einmal dran, kommt noch ein Durchgang vor der Ernte?
        - Wir wurden unterbrochen und hatten eben die Wartung, welcher Abschnitt folgt?
        - Die erste Messe ist vorbei, wie lange dauert es bis zur zweiten?
        - Liegen die letzten beiden Messen wirklich in zwei direkt aufeinanderfolgenden Jahren?
        - Hat das sechste Jahr genauso viele Aktionsrunden wie alle davor?
        - In einem Jahr ohne Messe, welcher Schritt bildet da den Abschluss?
        - Die Messe ist doch alle zwei Jahre, also im zweiten, vierten und sechsten?
        - Wir ernten doch nach jeder einzelnen Aktionsrunde, oder nur einmal jährlich?
      en:
        - How many years do we play?
        - How many rounds are there?
        - How many actions do I get each year?
        - Which years have a fair?
        - What are the phases of a year?
        - How many turns do I get in total?
        - Does maintenance come before production?
        - How many fairs are there?
        - How many goes do I get altogether?
        - Is there a fair every year?
        - We are in year 4, is there a fair this time?
        - How many turns until the first fair?
        - Both actions are done, what comes next?
        - Only two moves a year, is that right?
        - When is the next wine show due?
        - Do two players play fewer years?
        - When is the first fair?
        - We just harvested in the second year, is a fair due already?
        - I'm planning ahead, how many regular moves does the entire game give me?
        - Everyone has acted once this year, is there another lap before the harvest?
        - The first fair just ended, how long is the gap until the second?
        - Are the last two fairs really held in consecutive years?
        - Does the sixth year have as many action rounds as the earlier ones?
        - In a year with no fair, which step closes it out?
        - Fairs come every other year, in two, four and six, right?
        - We harvest after every single action round, don't we, or just annually?
    related: [year-start, actions, game-end]
    sources:
      summary: "Spielablauf: Jahresübersicht"
      giocozona-ludorium: {de: "Jahre, Aktionsrunden, Messetermine", en: "years, rounds, fair dates"}

  - id: own-pieces
    title: {de: Nur eigenes Material versetzen, en: Move only your own pieces}
    text:
      de: |
        Sagt dir eine Regel, dass du etwas versetzen sollst, betrifft das immer nur deine eigenen Teile, nie die
        Fässer, Figuren oder Marker der anderen.
      en: |
        When a rule tells you to move something, it always means your own pieces, never another player's
        barrels, figures or markers.
    words:
      de: >-
        eigenes Material, Spielmaterial, eigene Teile, fremd, fremde Fässer, fremde Figuren, gegnerisch, wessen,
        andere Farbe, anfassen, wegschieben, Steine der anderen, verdrängen, wegnehmen, Konkurrent, jemand anderem
        gehören, Figur eines Freundes, Arbeiter der anderen
      en: >-
        own pieces, my stuff, opponent's pieces, someone else's, other player's, rival, whose, another colour,
        touch, belong, other people's pieces, opponent's barrels, displace, competitor, anybody's, enemy pieces, not
        mine
    questions:
      de:
        - Darf ich fremde Fässer versetzen?
        - Wessen Material ist gemeint, wenn ich etwas versetzen soll?
        - Kann ich die Figuren meiner Mitspieler bewegen?
        - Gilt Versetzen nur für meine eigenen Sachen?
        - Bens Fass ist mir im Weg, darf ich es wegschieben?
        - Darf ich gegnerische Marker verschieben?
        - Kann ich den Önologen eines anderen umsetzen?
        - fremdes Spielmaterial bewegen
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
        - Ich soll etwas versetzen und greife nach der blauen Tonne, spiele aber Gelb, erlaubt?
        - Mein Sitznachbar hat einfach mein Holzmännchen umgestellt und beruft sich auf die Regel, darf er?
        - Ein gegnerisches Fass steht genau auf meinem Wunschplatz, darf ich es beiseiteräumen?
        - Im Text steht keine Spielerfarbe dabei, wessen Teile darf ich dann verrücken?
        - Von mir steht dort nichts mehr, darf ich ersatzweise etwas Fremdes bewegen?
        - Alle meine Fässer sitzen fest, darf ich stattdessen das eines Rivalen verschieben?
        - Zu zweit gibt es nur einen Gegner, sind dessen Figuren trotzdem tabu?
        - Beim Versetzen darf man doch jede beliebige Farbe anfassen, oder?
        - Meine Spielsteine sind vor dem Zugriff der anderen immer sicher, richtig?
      en:
        - May I move an opponent's barrel?
        - Whose pieces does a rule mean when it says move?
        - Can I shift other players' figures?
        - Do I only ever move my own stuff?
        - Ben's barrel is in my way, can I push it aside?
        - Am I allowed to touch a rival's markers?
        - Can I relocate someone else's enologist?
        - moving components of another colour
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
        - I'm told to move something and reached for a blue cask, but I play yellow, okay?
        - The player beside me relocated my wooden guy and claims the rule allows it, true?
        - A rival's cask occupies exactly the spot I want, may I shove it elsewhere?
        - The instruction names no player colour, so whose bits may I shift?
        - Nothing of mine is left there, may I move a foreign piece instead?
        - All my own casks are stuck, could I slide an opponent's in their place?
        - Head to head with a single opponent, are his figures still off limits?
        - When it says move, any colour on the table is fair game, right?
        - My tokens are always safe from being shifted by other people, aren't they?
    related: [magnate-favor, take-back-barrels]
    sources:
      summary: Allgemeine Regeln

  - id: year-start
    title: {de: Jahresbeginn und Jahrgangsplättchen, en: Start of the year and vintage tile}
    text:
      de: |
        Zu Beginn der Jahre 2 bis 6 wechselt der Jahrgang:
        1. Das bisherige Jahrgangsplättchen wird abgeworfen, das nächste kommt offen ins Spiel.
        2. Es zeigt, welche Eigenschaftsmarker ihr vorrückt.
        3. Nur in den Jahren 4 und 6: Alle aktivierten Weinexperten werden zurück auf die Vorderseite gedreht.

        In Jahr 1 deckt ihr nichts auf: Das Plättchen mit neutralem Wetter (0) liegt seit dem Aufbau aus.

        Unbestätigt: In Jahr 1 rückt auch kein Eigenschaftsmarker vor.
      en: |
        At the start of years 2 to 6 the vintage changes:
        1. Discard the previous vintage tile and reveal the next.
        2. Advance the feature markers as that tile shows.
        3. In years 4 and 6 only: turn all activated wine experts face up again.

        In year 1 you reveal nothing: the tile with neutral weather (0) has been there since set-up.

        Unconfirmed: no feature marker moves in year 1 either.
    words:
      de: >-
        Jahresbeginn, Jahresanfang, Beginn des Jahres, neues Jahr, Jahreswechsel, Rundenbeginn, Jahrgangsplättchen,
        Jahrgang, Wetterplättchen, Eigenschaftsmarker, wieder aufdecken, zurückdrehen, auffrischen, reaktivieren,
        viertes Jahr, sechstes Jahr, neues Wetter, Wetter wechselt, Experten wieder aufdecken, wieder benutzbar,
        Wettervorhersage, aufladen, wiederverwenden, erneut nutzen, Wetter austauschen, bleibt umgedreht
      en: >-
        start of year, new year, beginning of the round, vintage tile, weather tile, reveal, feature markers,
        refresh, reset, flip back, face up again, reactivate, ready, fourth year, sixth year, new weather, weather
        changes, experts turn face up, usable again, forecast, recharge, reuse, unflip, replace the weather, this
        year's weather
    questions:
      de:
        - Was passiert am Anfang eines Jahres?
        - Wann kommt ein neues Jahrgangsplättchen?
        - Wann werden benutzte Experten wieder aufgedeckt?
        - Was machen wir mit dem alten Wetterplättchen?
        - Rücken die Eigenschaftsmarker zu Jahresbeginn vor?
        - Mein Experte liegt verdeckt, wann kriege ich ihn wieder?
        - Was ist im 4. und 6. Jahr besonders?
        - Welches Wetter gilt im ersten Jahr?
        - Werden WE jedes Jahr zurückgedreht?
        - Wann wird das nächste Wetterplättchen umgedreht?
        - Wann sind meine benutzten Experten wieder bereit?
        - Gilt dasselbe Wetter die ganze Partie?
        - Womit fängt die neue Runde an?
        - Laden sich erschöpfte Experten irgendwann wieder auf?
        - Kann ich denselben Experten später ein zweites Mal verwenden?
        - Wann ziehen wir die nächste Wettervorhersage?
        - Schiebt der neue Jahrgang die Marker für Aroma und Geschmack weiter?
        - Bleibt ein umgedrehter Experte für immer so liegen?
        - Alle meine Experten liegen auf dem Rücken, wann stehen sie wieder auf?
        - Jahr 5 fängt an, drehen wir die Experten zurück?
        - Wann sehen wir, ob Sonne oder Regen kommt?
        - Bleibt das Wetter vom Vorjahr liegen?
        - Kommen benutzte Experten nach der Messe wieder?
        - Die Ernte ist durch, was decken wir fürs neue Jahr auf?
        - Decken wir schon im ersten Jahr ein Plättchen auf?
        - Bewegen sich die Eigenschaftsmarker in Jahr 1?
        - Wofür ist das Wetterplättchen mit der Null?
        - Wir gehen ins vierte Jahr, was passiert mit meinen umgedrehten Fachleuten?
        - Das neue Wetterkärtchen zeigt noch Eigenschaftssymbole, was müssen wir damit zu Jahresbeginn tun?
        - Das zweite Jahr startet, legen wir den neuen Jahrgang dazu oder ersetzt er den alten?
        - Ich habe meinen Kenner in Jahr 1 verbraucht, wie lange muss ich aufs Auffrischen warten?
        - Wir wollten gerade mit den Aktionen loslegen, hätte vorher jemand das Wetter wechseln müssen?
        - Vor dem allerletzten Jahr, werden da die verbrauchten Experten noch einmal aufgefrischt?
        - Niemand hat einen Experten umgedreht, was bleibt zum Auftakt von Jahr 6 zu tun?
        - Im Auftaktjahr liegt nur die Null aus, ziehen wir zusätzlich einen Jahrgang?
        - Zu jedem Jahreswechsel erholen sich doch alle benutzten Experten, oder?
        - Das Wetter erfahren wir doch erst kurz vor der Ernte, richtig?
      en:
        - What happens when a new year begins?
        - When do we reveal the next vintage tile?
        - When do used experts flip back over?
        - What do we do with the old weather tile?
        - Do the feature markers advance at the start of the year?
        - My expert is face down, when is he available again?
        - What is special about years 4 and 6?
        - What is the weather in the first year?
        - Do experts refresh every round?
        - When is the next weather tile turned over?
        - When are my spent experts ready again?
        - Does the same weather last all game?
        - What is the first thing we do each round?
        - Do exhausted experts ever recharge?
        - Can I reuse the same expert later on?
        - When do we draw the next forecast?
        - Does the new vintage push the taste and aroma tracks up?
        - When do we find out what the climate will be?
        - All my experts are tapped, when do they wake up?
        - Year 5 is starting, do we flip experts back?
        - When do we see whether it is sun or rain?
        - Does last year's weather stay out?
        - Do used experts come back after the fair?
        - Harvest is done, what do we turn over for the new year?
        - Do we flip a tile in the very first year?
        - Do the feature markers move in year 1?
        - What is the weather tile with the zero for?
        - We're heading into the fourth year, what happens to my flipped specialists?
        - The fresh weather card also pictures some features, what do we do with those on revealing it?
        - Year two is opening, does the new vintage join the old one or replace it?
        - I spent my sommelier in year 1, how long must I wait for his refresh?
        - We were about to take actions, should somebody have changed the weather first?
        - Going into the very last year, do spent experts get restored once more?
        - Nobody has flipped an expert, what is left to do as year 6 opens?
        - Only the zero tile is showing in the opening year, do we draw another?
        - Every used expert recovers at each turn of the year, right?
        - The weather stays hidden until just before the harvest, doesn't it?
    related: [calendar, expert-abilities, wine-quality]
    sources:
      summary: Beginn des Jahres
      companion-giocozona: {de: Wetter in Jahr 1, en: weather in year 1}
      companion: {de: Marker in Jahr 1, en: markers in year 1}

  - id: movement-cost
    section: {de: Dein Zug, en: Your turn}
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
        belegt, Steuermarker, Jahresmarker, Rundenmarker, Steuer, Gebühr, stehen bleiben, gleiche Aktion
        wiederholen, Aktionsfeld, Quadrel, Mitspieler bezahlen, Feld besetzt, steht schon jemand, weiter weg, Figur
        ziehen, Aktion nicht ausführen, Wegkosten, Aufpreis, schräg, nebenan, Nachbarfeld, Entfernung, zweimal
        hintereinander, laufen, Zielfeld, Weg bezahlen, dazustellen, noch einmal dieselbe Aktion, Wegzoll, Maut,
        Eintritt, über Eck, quer über das Raster, Finanzamt
      en: >-
        movement cost, action marker, pawn, move, jump, adjacent, non-adjacent, diagonal, occupied space, tax
        marker, year marker, round marker, tax, fee, toll, stay put, repeat same action, action space, quadrel, pay
        other players, space occupied, someone already there, further away, move my pawn, not take the action,
        travel, distance, surcharge, next door, far away, twice in a row, walk, destination, share an action space,
        same as last turn, do it again, people standing there, join another player, entry fee, corner to corner,
        hop, across the grid, taxman
    questions:
      de:
        - Was kostet es, meinen Aktionsmarker zu bewegen?
        - Darf ich stehen bleiben und dieselbe Aktion noch mal machen?
        - Auf dem Feld stehen schon Anna und Ben, wem zahle ich was?
        - Zählt diagonal als benachbart?
        - Was zahle ich für einen Sprung auf ein weit entferntes Feld?
        - Muss ich für den Steuermarker bezahlen?
        - Kann ich die Bewegung mit Geld zahlen, das ich erst durch die Aktion bekomme?
        - Darf ich auf ein Feld ziehen, ohne die Aktion auszuführen?
        - Darf ich auf ein besetztes Aktionsfeld?
        - Kann ich die Zugkosten vom Konto bezahlen?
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
        - Ich springe ans andere Ende, dort stehen ein Mitspieler und der Steuerstein, was macht das zusammen?
        - Meine Figur steht auf den Weinbergen und ich will dort gleich wieder kaufen, geht das?
        - Eine Mitspielerin stellt ihren Pöppel zu meinem, schuldet sie mir dafür eine Münze?
        - Ich gehe nur ein Kästchen schräg und dort ist niemand, muss ich etwas abdrücken?
        - Ich will zur Bank hüpfen und den Weg vom abgehobenen Geld zahlen, klappt das?
        - Nach der Weggebühr bleibt nichts mehr für den Kauf, darf ich trotzdem dorthin?
        - Mein Konto ist dick, aber meine Hand leer, kann ich ein belegtes Aktionsfeld betreten?
        - Ich stehe in der Mitte und kann nirgendwohin, darf meine Figur dort bleiben?
        - Je weiter ich laufe, desto teurer wird es, ein Bago pro Schritt, richtig?
        - Wer zuerst auf einem Aktionsfeld steht, sperrt es für alle anderen, oder?
      en:
        - What does it cost to move my action marker?
        - Can I stay where I am and repeat the action?
        - Two people are already on the space I want, who gets paid?
        - Do diagonals count as adjacent?
        - How much is it to jump across the grid?
        - Do I pay for the tax marker?
        - Can I pay for the move with money that the action gives me?
        - May I go to a space if I can't afford its action?
        - Is an occupied action space blocked?
        - Must I have the movement fee in cash beforehand?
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
        - I'm leaping to the far side where an opponent and the tax piece sit, what's the total?
        - My meeple is on vineyards and I want to shop there again immediately, allowed?
        - Another player just parked her pawn next to mine on one square, does she owe me?
        - I'm stepping one box at a slant and nobody is there, any charge?
        - Can I hop to the bank and cover the trip with what I withdraw?
        - After the toll I'd have nothing left for the purchase, may I still go?
        - My account is fat but my pockets are empty, can I enter an occupied action space?
        - I'm in the centre with no possible move, may my pawn remain there?
        - The further I travel the more I pay, one Bago per step, right?
        - Whoever reaches an action square first locks everyone else out, don't they?
    related: [actions, pass, divest]
    sources:
      summary: Aktionen; Passen/Pressemitteilung
      companion-hiew: {de: "Diagonalen, Steuermarker", en: "diagonals, tax marker"}
      companion: {de: Stehenbleiben, en: staying put}

  - id: turn-order
    title: {de: Spielreihenfolge nach einer Aktionsrunde, en: Turn order after an action round}
    text:
      de: |
        Die Spielreihenfolge wird am Ende jeder vollen Aktionsrunde angepasst, aber nur, wenn darin jemand
        gepasst oder eine Pressemitteilung herausgegeben hat. Wer das tut, stellt seinen Reihenfolgemarker auf
        einen freien Platz der unteren Reihe. Nach einer Messe beginnt dagegen, wer die wenigsten Messepunkte
        hat.

        Wie sich die übrigen Marker einordnen, ist hier nicht bekannt: siehe Anleitung.
      en: |
        Turn order is updated at the end of each complete action round, but only if somebody passed or issued
        a press release in it. Whoever does so puts their turn order marker on a free spot in the lower row.
        After a fair, whoever has the fewest fair points goes first instead.

        How the other markers fall in is not known here: see the rulebook.
    words:
      de: >-
        Spielreihenfolge, Zugreihenfolge, Spielerreihenfolge, Reihenfolge ändern, anpassen, neu ordnen,
        Aktionsrunde, Rundenende, Startspieler werden, zuerst dran, als Nächstes dran, Turn Order, Reihenfolge nach
        dem Passen, früher drankommen, Reihenfolge anpassen, umsortieren, Abfolge, vordrängeln, Startspielerwechsel,
        loslegen, feste Reihenfolge
      en: >-
        turn order, player order, order of play, change order, update, adjust, reorder, action round, end of round,
        become first player, go first, who is next, order after passing, go earlier, order is adjusted, rotate,
        seating order, initiative, who acts next, move up in the order, player sequence, fixed order
    questions:
      de:
        - Wann ändert sich die Spielreihenfolge?
        - Wird die Reihenfolge nach jeder Aktionsrunde angepasst?
        - Niemand hat gepasst, bleibt die Reihenfolge gleich?
        - Wie werde ich Startspieler?
        - Ben hat gepasst, gilt die neue Reihenfolge sofort?
        - Wer ist in der nächsten Aktionsrunde zuerst dran?
        - Ändert eine Pressemitteilung die Zugreihenfolge?
        - Spielerreihenfolge neu sortieren wann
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
        - Ich habe meine Scheibe eben unten ganz nach vorn gestellt, ab wann gilt das?
        - Einer war in der Mitte, zwei sind noch nicht dran gewesen, sortieren wir schon um?
        - Wir haben alle nur gebaut und verkauft, wer eröffnet den nächsten Durchgang?
        - Ich will nächste Runde unbedingt vor den anderen ziehen, wie drängle ich mich vor?
        - In der ersten Jahreshälfte hat jemand gepasst, wirkt das schon auf die zweite Aktionsrunde?
        - Die untere Reihe ist am Rundenende komplett leer, verschieben wir trotzdem etwas?
        - Der Letzte der Runde hat als Einziger gepasst, wird die Zugfolge noch angepasst?
        - Es gab nur eine Pressemitteilung und kein Passen, ordnen wir trotzdem neu?
        - Die Zugfolge wird doch nur einmal am Jahresende neu bestimmt, oder?
        - Nach jedem Durchgang fängt doch automatisch der linke Nachbar an, richtig?
      en:
        - When does turn order change?
        - Do we adjust the order after every action round?
        - Nobody passed, does the order stay the same?
        - How do I become first player?
        - Ben passed, does the new order apply at once?
        - Who goes first in the next action round?
        - Does a press release alter the player order?
        - update order of play when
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
        - I just put my disc at the front of the lower row, when does that kick in?
        - One person visited the middle and two haven't acted yet, do we reorder already?
        - We all just built and sold this round, who leads the next one?
        - I badly need to act before the others next round, how do I jump the queue?
        - Somebody passed in the year's first half, does that affect the order of the second?
        - The bottom row is completely empty as the round ends, do we rearrange anything?
        - Only the very last player passed this round, is the sequence still updated?
        - There was one press release but no actual pass, do we still redo the order?
        - The playing sequence only gets revised once a year, right?
        - The lead automatically moves to the left-hand neighbour after each round, doesn't it?
    related: [pass, fair-turn-order]
    sources:
      summary: Aktionen; Passen/Pressemitteilung; Messephase

  - id: take-back-barrels
    title: {de: Fässer zurücknehmen, en: Taking barrels back}
    text:
      de: |
        Du darfst 2 deiner Fässer zurückholen, wenn beide beim selben Unternehmen liegen. Das geht vor deiner
        Aktion und vor der Messe, beliebig oft, aber nur paarweise. Pro Paar wählst du 2 verschiedene Regionen
        und legst auf jede 1 Ansehensmarker.
      en: |
        You may take back 2 of your barrels if both are at the same local establishment. You may do so before
        your action and before the fair, as often as you like, but only in pairs. For each pair, choose 2
        different regions and put 1 renown cube on each.
    words:
      de: >-
        Fässer zurücknehmen, zurückholen, zurückbekommen, wiederbekommen, einsammeln, Paar, paarweise, zwei Fässer,
        einzelnes Fass, Unternehmen, keine Fässer mehr, Fässer ausgegangen, Fässer wiederbekommen, abholen,
        abräumen, heimholen, Leergut, leere Fässer, Fässer wiederverwenden, alle Fässer draußen
      en: >-
        take back barrels, retrieve, recover, reclaim, return, get back, pair, two barrels, single barrel, local
        establishment, out of barrels, no barrels left, get barrels back, collect barrels, pick up barrels, empties,
        pull barrels, free up barrels, reuse barrels, barrels after selling
    questions:
      de:
        - Wie bekomme ich meine Fässer zurück?
        - Mein Vorrat an Fässern ist leer, was nun?
        - Darf ich ein einzelnes Fass zurücknehmen?
        - Müssen beide Fässer vom selben Unternehmen kommen?
        - Wann darf ich Fässer zurückholen?
        - Was bekomme ich für ein zurückgenommenes Paar?
        - Dürfen beim Zurückholen beide Ansehensmarker in dieselbe Region?
        - Kann ich vor der Messe mehrere Paare einsammeln?
        - Kriege ich Fässer nach dem Verkauf wieder?
        - Meine Fässer stehen alle in den Lokalen, wie hole ich sie heim?
        - Kostet es eine Aktion, Fässer vom Hotel abzuholen?
        - Ein Fass im Casino, eins im Hotel, kann ich beide abräumen?
        - Kommen gelieferte Fässer von allein zurück?
        - Wie mache ich meine Verkaufsfelder wieder frei?
        - Darf ich vier Fässer auf einmal heimholen?
        - Kann ich mein Fass wiederhaben?
        - Ich habe drei Fässer im selben Lokal, kriege ich alle?
        - Dort steht eins von mir und eins von Ben, ist das ein Paar?
        - Darf ich Fässer aus dem Export zurückholen?
        - Ich habe meine Aktion schon gemacht, darf ich noch Fässer holen?
        - Kann ich Fässer holen und gleich wieder damit verkaufen?
        - Wohin kommen die zwei Würfel fürs Abholen?
        - Kostet das Zurückholen Geld?
        - Zwei meiner Tonnen stehen im selben Restaurant und ich bin gleich dran, darf ich sie einsammeln?
        - Ich habe eben ein Fasspaar heimgeholt, darf ich die Gebiete für die Würfel frei wählen?
        - Gleich beginnt die Messe und mein Vorrat ist leer, kann ich vorher Fässer abholen?
        - Ich habe je zwei Fässer in Hotel und Casino, gehen beide Paare im selben Zug?
        - Ich habe gerade verkauft und dadurch ein Pärchen im Lokal, darf es sofort zurück?
        - In jedem Lokal steht genau ein Fass von mir, bekomme ich irgendeins davon wieder?
        - Ich hole zwei Paare auf einmal ab, wie viele Klötzchen verteile ich dann?
        - Ich baue nur in einer Gegend an, dürfen beim Fässerholen beide Würfel dorthin?
        - Am Jahresende wandern doch alle Verkaufsfässer automatisch zu ihren Besitzern zurück, oder?
        - Fässer darf man doch nur einmal pro Jahr zurückholen, richtig?
      en:
        - How do I get my barrels back?
        - I have run out of barrels, what now?
        - Can I retrieve just one barrel?
        - Must both barrels come from the same establishment?
        - When may I reclaim barrels?
        - What do I gain for a returned pair?
        - Can both renown cubes for a pair go on one region?
        - May I recover several pairs before the fair?
        - Are barrels stuck for good after a sale?
        - All my barrels are at the restaurants, how do I fetch them home?
        - Does collecting barrels from a hotel use my action?
        - One barrel at the casino, one at the hotel, can I lift both?
        - Do delivered barrels come home by themselves?
        - How do I free up the sales spaces I filled?
        - May I pull four barrels at once?
        - Can I have my barrel back?
        - I have three barrels at one venue, do I get them all?
        - One there is mine and one is Ben's, is that a pair?
        - May I bring barrels back from export?
        - I already took my action, can I still fetch barrels?
        - Can I fetch barrels and sell with them right away?
        - Where do the two cubes for collecting go?
        - Is there a charge for taking barrels back?
        - Two of my casks sit in the same restaurant and my turn is starting, can I collect?
        - I just brought a pair of kegs home, may I pick any areas for the cubes?
        - The fair is about to open and I'm out of casks, can I fetch some first?
        - I have two barrels each at the hotel and casino, can both pairs return this turn?
        - My sale just completed a pair at one venue, may I lift it straight afterwards?
        - I have exactly one cask in every venue, can any of them come home?
        - If I retrieve two pairs together, how many cubes do I hand out?
        - I only grow in one area, can both cubes from retrieving barrels go there?
        - All the casks from sales automatically return to their owners at year's end, right?
        - Reclaiming barrels is limited to once a year, isn't it?
    related: [sales, renown]
    sources:
      summary: Allgemeine Regeln

  - id: divest
    lacks_values: yes
    title: {de: Investition auflösen, en: Divesting}
    text:
      de: |
        Du darfst jederzeit eine Investition zu Geld machen, auch ohne Bankaktion: Dein Investitionsmarker
        geht 1 Feld zurück, und du bekommst den Betrag in Bagos, den der Spielplan dafür nennt. Vom Konto
        abheben kannst du dagegen mit der Aktion Bank.
      en: |
        You may divest at any time, without the bank action: move your investment marker back 1 space and take
        the Bagos that the board shows for it. Withdrawing from your account, however, is part of the bank
        action.
    words:
      de: >-
        desinvestieren, Investition auflösen, Investitionsmarker zurück, Anlage auflösen, jederzeit, immer Geld
        abheben, ohne Bankaktion, Notgeld, schnell Geld, Geldnot, pleite, kein Bargeld, flüssig, zu Geld machen,
        Geldanlage zu Bargeld, schnell an Geld, Anteile verkaufen, liquidieren, Anlage kündigen, knapp bei Kasse,
        Investition zurücknehmen, dringend Geld, Geld ohne Aktion
      en: >-
        divest, disinvest, cash in investment, liquidate, investment marker back, any time, without bank action,
        emergency cash, quick money, broke, short of cash, out of money, raise cash, cash out investments, quick
        cash, sell shares, sell investment, undo investment, lower investment, strapped, need money urgently, money
        without an action
    questions:
      de:
        - Kann ich jederzeit Geld abheben?
        - Wie löse ich eine Investition auf?
        - Mir fehlt Bargeld, wie komme ich sofort an welches?
        - Was bekomme ich, wenn ich den Investitionsmarker zurücksetze?
        - Komme ich an Geld, ohne zur Bank zu gehen?
        - Kostet Desinvestieren eine Aktion?
        - Darf ich meine Anlage auch außerhalb meines Zuges zu Geld machen?
        - Ich bin pleite, was kann ich tun?
        - Mir fehlt Bargeld, komme ich an meine Anlage heran?
        - Kann ich Anteile wieder verkaufen?
        - Darf ich eine Geldanlage rückgängig machen?
        - Mir fehlt mitten im Zug ein Bago, woher nehmen?
        - Wie komme ich an angelegtes Kapital zurück?
        - Darf ich die Investitionsleiste freiwillig runtergehen?
        - Ich habe Geld angelegt, aber nichts in der Hand, was geht?
        - Kann ich den Zinsmarker zurückschieben und kassieren?
        - Muss ich zum Auflösen aufs Bankfeld?
        - Kriege ich das Geld aus der Anlage bar?
        - Darf ich zwei Stufen meiner Investition auflösen?
        - Mir fehlt das Geld für den Weg, darf ich vorher Anteile abstoßen?
        - Notverkauf Geldanlage
        - Ich stehe beim Weingut und mir fehlen Münzen, darf ich schnell meine Anlage versilbern?
        - Gerade zieht ein anderer, kann ich nebenbei meine Investition zu Barem machen?
        - Ich habe den Anlagestein einen Schritt zurückgesetzt, wo lese ich die Auszahlung ab?
        - Letztes Jahr habe ich zu viel investiert, kann ich das ohne Zugverlust zurückdrehen?
        - Meine Figur steht weit weg von der Bank, komme ich trotzdem an mein angelegtes Kapital?
        - Kasse und Konto sind beide leer, nur die Investition steht hoch, was rettet mich?
        - Meine beiden Aktionen sind dieses Jahr verbraucht, darf ich trotzdem noch desinvestieren?
        - Mir fehlt nur ein einziger Bago, wie weit muss der Investitionsmarker dafür zurück?
        - Einmal investiertes Geld ist doch bis zum Schluss fest gebunden, oder?
        - Wenn Auflösen jederzeit geht, darf ich doch auch jederzeit ans Konto, richtig?
      en:
        - Can I get money at any time?
        - How does divesting work?
        - I am short of cash, how do I raise some right now?
        - What do I get for moving my investment marker back?
        - Can I get Bagos without going to the bank?
        - Does divesting take an action?
        - May I cash in an investment outside my turn?
        - I'm broke, what can I do?
        - I am out of cash, can I get at what I invested?
        - Can I sell off my shares?
        - May I undo an investment?
        - I am a coin short mid-turn, where can I find one?
        - How do I pull my invested capital back out?
        - May I step down the investment track voluntarily?
        - I have money invested but none in hand, what are my ways out?
        - Can I slide the interest marker back and pocket the money?
        - Must I be on the bank space to cash out?
        - Is what I divest paid in coins?
        - May I cash in two steps of my investment?
        - I can't pay for my move, may I dump shares first?
        - emergency sell-off
        - I'm buying a winery and come up short, can I quickly sell some stock?
        - Another player is mid-move, may I cash out an investment in the meantime?
        - I slid my investment disc back a notch, where do I read the payout?
        - I overinvested last year, can I reverse that without wasting a turn?
        - My pawn is nowhere near the bank, can I still unlock my invested funds?
        - Wallet and account are both empty but my investment is high, what can rescue me?
        - Both my actions are spent this year, am I still allowed to divest?
        - I need just one more Bago, how far back must my investment marker go?
        - Money once invested is tied up until the game ends, right?
        - Since divesting works any time, I can dip into my account any time too, yes?
    related: [bank, maintenance]
    sources:
      summary: Allgemeine Regeln; Bank

  - id: expert-abilities
    lacks_values: yes
    title: {de: Fähigkeiten der Weinexperten, en: Wine experts' abilities}
    text:
      de: |
        In deinem Zug darfst du so viele Weinexperten aktivieren, wie du willst, und ihre Sonderfähigkeiten
        einsetzen. Aktivierte Experten liegen verdeckt und werden erst zu Beginn der Jahre 4 und 6 wieder
        aufgedeckt. Für die Messe kannst du nur offene wählen.

        Was die einzelnen Fähigkeiten bewirken, ist hier nicht bekannt: siehe Plättchen und Anleitung.
      en: |
        On your turn you may activate as many wine experts as you like and use their special abilities.
        Activated experts lie face down and only turn face up again at the start of years 4 and 6. You can only
        choose face-up ones for the fair.

        What each ability does is not known here: see the tile and the rulebook.
    words:
      de: >-
        Weinexperten, WE, Sonderfähigkeit, Fähigkeit, Spezialfähigkeit, Effekt, aktivieren, nutzen, benutzen,
        einsetzen, umdrehen, mehrere pro Zug, Expertensymbol, Expertenbonus, Expertenkraft, Experten pro Zug,
        Talent, Expertenvorteil, Effekte kombinieren, auslösen, Experten verwenden, alle Experten auf einmal
      en: >-
        wine experts, ability, special ability, power, effect, activate, use, trigger, flip, tap, exhaust, several
        per turn, expert icon, expert power, experts per turn, skill, talent, expert bonus, chain effects, combo
    questions:
      de:
        - Wie viele Weinexperten darf ich pro Zug aktivieren?
        - Wann kann ich die Sonderfähigkeit eines Experten nutzen?
        - Darf ich zwei WE im selben Zug benutzen?
        - Was können die Weinexperten?
        - Kann ich einen Experten einsetzen, wenn Ben dran ist?
        - Was passiert mit einem Experten nach dem Aktivieren?
        - Was bedeutet das Symbol auf meinem Experten?
        - WE Fähigkeit nutzen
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
        - Darf ich drei Experten nacheinander zünden?
        - Vor mir liegen vier offene Fachleute, darf ich alle ihre Kräfte in diesem Zug abfeuern?
        - Ich habe gerade den Effekt meines Sommeliers genutzt, wie markiere ich das?
        - Ich will die Fähigkeit jetzt nutzen, verliere ich den Kenner damit für die nächste Messe?
        - Ein Mitspieler hat drei Expertenkräfte hintereinander ausgespielt, war das regelgerecht?
        - Ich verstehe das Piktogramm auf meinem Kritiker nicht, wo wird seine Wirkung erklärt?
        - Alle meine Kenner liegen schon verdeckt, kann ich noch irgendeine Fähigkeit auslösen?
        - Ich habe nur einen Experten, darf er im selben Zug zweimal wirken?
        - Mein Zug ist gerade vorbei, darf ich nachträglich noch eine Expertenkraft einsetzen?
        - Pro Zug ist doch nur eine einzige Expertenfähigkeit erlaubt, oder?
        - Die Sonderkraft eines Experten wirkt doch dauerhaft, ohne ihn umzudrehen, richtig?
      en:
        - How many wine experts may I activate per turn?
        - When can I use an expert's special ability?
        - Can I trigger two experts in the same turn?
        - What do wine experts do?
        - May I use an expert's power during Ben's turn?
        - What happens to an expert once activated?
        - What does the icon on my expert mean?
        - using expert powers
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
        - Can I fire off three experts in a row?
        - I have four face-up specialists, can I unleash all their powers this turn?
        - I just used my sommelier's perk, how do I show that he is spent?
        - If I trigger this critic's power now, does that rule him out for the coming fair?
        - An opponent rattled off three expert effects back to back, was that legal?
        - I can't decipher the pictogram on my taster, where is his effect explained?
        - Every one of my experts is already flipped, can I still trigger any ability?
        - I own a single expert, can his power fire twice in one turn?
        - My turn has just ended, may I belatedly squeeze in an expert's skill?
        - Only one expert ability is permitted each turn, right?
        - An expert's power is passive and always on, with no flipping, isn't it?
    related: [year-start, hire-experts, fair-experts]
    sources:
      summary: Allgemeine Regeln; Beginn des Jahres; Messephase

  - id: expert-limit
    title: {de: Höchstens 6 Weinexperten, en: At most 6 wine experts}
    text:
      de: |
        Du darfst höchstens 6 Weinexperten besitzen. Sobald es mehr sind, musst du bis auf 6 abwerfen: Schiebe
        jeden abgeworfenen Experten mit der Vorderseite nach oben unter seinen Stapel.
      en: |
        You may hold at most 6 wine experts. Whenever you have more, you must discard down to 6: slide each
        discarded expert face up under its stack.
    words:
      de: >-
        Expertenlimit, Limit, Handlimit, Obergrenze, Maximum, maximal, höchstens, zu viele Experten, überzählig,
        siebter Experte, sieben, sechs, besitzen, behalten, WE, unter den Stapel, schon sechs Experten, mehr als
        sechs, horten, Höchstzahl, Experten sammeln, Experten entlassen, begrenzt, Experten insgesamt, erlaubte
        Anzahl
      en: >-
        expert limit, hand limit, maximum, max, cap, too many experts, excess, surplus, seventh expert, seven, six,
        hold, keep, own, discard down, already have six experts, more than six, hoard, stockpile experts, dismiss an
        expert, upper limit, possess, experts in total
    questions:
      de:
        - Wie viele Weinexperten darf ich haben?
        - Gibt es ein Limit für WE?
        - Ich habe jetzt sieben Experten, was nun?
        - Wohin kommen überzählige Experten?
        - Muss ich sofort abwerfen, wenn ich zu viele Experten habe?
        - Darf ich mehr als 6 Experten behalten?
        - Kommen Experten offen oder verdeckt unter den Stapel?
        - maximale Anzahl Weinexperten
        - Nach dem Anheuern habe ich sieben Experten, muss einer weg?
        - Kann ich beliebig viele Kenner horten?
        - Wie viele Kritiker dürfen gleichzeitig vor mir liegen?
        - Muss ich einen Sommelier entlassen, wenn es zu viele werden?
        - Darf ich acht Fachleute sammeln?
        - Zählen umgedrehte Experten zur Höchstzahl?
        - Ich habe sechs und bekomme einen geschenkt, was passiert?
        - Darf ich aussuchen, welcher Experte gehen muss?
        - Ich bin bei Experten am Anschlag, darf ich trotzdem neue holen?
        - Ben hat sieben Kenner vor sich, ist das erlaubt?
        - Kommt der Experte zu viel in die Schachtel?
        - Expertenobergrenze
        - Ich hatte fünf Kenner und kaufe zwei dazu, wie viele darf ich behalten?
        - Setúbal bringt mir zwei Gratisexperten und ich bin damit bei acht, was jetzt?
        - Ich muss einen überzähligen Sommelier loswerden, unter welchen Haufen schiebe ich ihn?
        - Uns fällt auf, dass eine Mitspielerin sieben Fachleute hortet, wie korrigieren wir das?
        - Ich gebe meinen siebten Kritiker zurück, zeigt sein Bild dabei nach oben?
        - Ich habe genau sechs Experten, muss da schon einer gehen?
        - Von meinen sieben Experten sind drei verbraucht, bin ich trotzdem über der Grenze?
        - Darf ich den siebten Kenner wenigstens bis zur Messe behalten und dann abbauen?
        - Das Limit von sechs gilt doch je Expertensorte und nicht insgesamt, oder?
        - Überschüssige Experten kommen doch oben auf den Stapel zurück, richtig?
      en:
        - How many wine experts can I have?
        - Is there a hand limit for experts?
        - I just got a seventh expert, what now?
        - Where do excess experts go?
        - Must I discard at once when I have too many experts?
        - May I keep more than 6 experts?
        - Do surplus experts go under the stack face up?
        - max number of experts
        - After hiring I have seven experts, does one have to go?
        - Can I hoard as many connoisseurs as I like?
        - How many critics may sit in front of me at one time?
        - Must I dismiss a sommelier when I am over the cap?
        - May I collect eight specialists?
        - Do flipped experts count towards the maximum?
        - I have six and get one for free, what happens?
        - May I choose which expert has to leave?
        - I am maxed out on experts, can I still get new ones?
        - Ben has seven critics in front of him, is that legal?
        - Does the extra expert go back in the box?
        - expert cap
        - I had five tasters and bought two more, how many may stay?
        - Setúbal's freebies push me up to eight experts, what do I do now?
        - I must shed a surplus sommelier, which pile does he slide beneath?
        - We noticed someone sitting on seven specialists, how do we fix that?
        - I'm handing back my seventh critic, should his portrait face upwards?
        - I'm at exactly six experts, does anyone have to leave yet?
        - Three of my seven experts are spent, am I still over the ceiling?
        - Could I hang on to a seventh until the fair and trim down afterwards?
        - The limit of six is per type of expert rather than overall, right?
        - Excess experts go back on top of their pile, don't they?
    related: [hire-experts, expert-abilities]
    sources:
      summary: Allgemeine Regeln

  - id: magnate-favor
    lacks_values: yes
    title: {de: Magnatenvorteil nutzen, en: Using a magnate's favour}
    text:
      de: |
        Du darfst 1 Magnatenvorteil pro Zug nutzen: vor dem Ziehen deines Aktionsmarkers, vor der Aktion oder
        danach.
        1. Wirf 1 Wein deines Tableaus ab, egal welchen.
        2. Verschiebe eines deiner Fässer bei den Magnaten in seiner Reihe. Es darf nicht blockiert sein.
        3. Nutze die zugehörigen Effekte (siehe Spielplan). Einige wirken erst in der Schlusswertung.

        Auch ein Multiplikator, der für dich 0 Siegpunkte wert ist, ist erlaubt.

        Unbestätigt: Ein Fass auf einem Multiplikator bleibt dort für immer.
      en: |
        You may use 1 magnate favour per turn: before moving your action marker, before the action or after
        it.
        1. Discard any 1 wine from your player board.
        2. Move one of your barrels at the magnates within its row. It must not be blocked.
        3. Apply the effects that go with it (see the board). Some only count in final scoring.

        You may take a multiplier even if it is worth 0 victory points to you.

        Unconfirmed: a barrel on a multiplier stays there for good.
    words:
      de: >-
        Magnatenvorteil, Magnat, Manager, Gunst, Gefallen, Magnatenaktion, Bonusaktion, Zusatzaktion, Wein abwerfen,
        Wein abgeben, Fass verschieben, Fass versetzen, blockiertes Fass, gleiche Reihe, Multiplikator nehmen, null
        Punkte, einmal pro Zug, Wein an Magnaten abgeben, Gönner, bestechen, Flasche opfern, Wein spenden,
        Wertungsfeld, Wein schenken
      en: >-
        magnate favour, favor, benefit, perk, manager, magnate action, bonus action, extra action, discard a wine,
        give up wine, move barrel, blocked barrel, same row, take multiplier, zero points, once per turn, take a
        multiplier, favour, give wine to a magnate, patron, bribe, sacrifice a bottle, donate wine, scoring spot
    questions:
      de:
        - Wie nutze ich einen Magnatenvorteil?
        - Wie oft pro Zug darf ich zum Magnaten?
        - Geht der Magnatenvorteil auch nach meiner Aktion?
        - Welchen Wein muss ich für den Magnaten abwerfen?
        - Darf ich mein Fass in eine andere Reihe versetzen?
        - Kann ich einen Multiplikator nehmen, der mir keine Punkte bringt?
        - Darf ich ein blockiertes Fass bewegen?
        - Wie komme ich an einen Multiplikator?
        - Was bringen mir die Fässer bei den Magnaten?
        - Kann ich einen schlechten Wein für eine Extraaktion abgeben?
        - Was können die drei hohen Herrschaften für mich tun?
        - Darf ich vor dem Ziehen eine Flasche für einen Bonus opfern?
        - Muss der Wein für den Gönner besonders gut sein?
        - Kann ich zwei Gefallen im selben Zug einfordern?
        - Darf ich ein Wertungsfeld nur besetzen, um es zu blockieren?
        - Wirkt die Belohnung vom Magnaten sofort oder erst später?
        - Ich habe kein Fass bei Bruno, kann ich ihn trotzdem nutzen?
        - Ich habe keinen Wein, geht der Magnatenvorteil trotzdem?
        - Reicht ein 1er-Wein für den Magnaten?
        - Kostet der Besuch beim Magnaten meine Aktion?
        - Kriege ich mein Fass vom Multiplikator wieder runter?
        - Darf mein Fass von Anabela zu Carolina wechseln?
        - Was sind die Felder neben den drei Personen?
        - Wohin mit einer Flasche, die keiner kaufen will?
        - Ich habe eine schwache Flasche übrig und ein Fass beim Magnaten, was kann ich damit anstellen?
        - Meine Hauptaktion ist erledigt, darf ich hinterher noch Wein für einen Gefallen abgeben?
        - Mein Pöppel ist schon gezogen, passt der Magnatenbonus noch vor die eigentliche Aktion?
        - Ich habe dem Gönner eine Flasche überlassen, wohin darf mein Fass jetzt rutschen?
        - Mein Fass steht jetzt auf einem Wertungsfeld der Magnaten, darf es später weiterwandern?
        - Mein einziges Fass bei den Magnaten ist blockiert, bekomme ich trotzdem einen Vorteil?
        - Die Bedingung des Multiplikators erfülle ich gar nicht, darf ich ihn dennoch belegen?
        - Mein Tableau ist ohne Wein, kann ich den Gefallen stattdessen mit Münzen bezahlen?
        - Mit Fässern bei zwei Magnaten habe ich doch zwei Vorteile pro Zug, oder?
        - Der abgeworfene Wein muss für den Gefallen doch zum Geschmack des Magnaten passen, richtig?
      en:
        - How do I use a magnate's favour?
        - How often per turn can I use the magnates?
        - Can I take the magnate benefit after my action?
        - Which wine do I have to give up to a magnate?
        - May my barrel move to a different row?
        - Can I claim a multiplier that scores me nothing?
        - Can a blocked barrel be moved?
        - How do I get a multiplier?
        - What are my barrels at the magnates good for?
        - Can I dump a poor wine for a bonus action?
        - What can the three bigwigs do for me?
        - May I sacrifice a bottle for a bonus before moving?
        - Does the wine for a patron have to be any good?
        - Can I call in two favours in the same turn?
        - May I grab a scoring spot just to deny others?
        - Does a tycoon's reward apply now or later?
        - I have no barrel with Bruno, can I still use him?
        - I have no wine, can I still get a favour?
        - Is a quality 1 wine enough for a magnate?
        - Does visiting a magnate use up my action?
        - Can I take my barrel off a multiplier again?
        - May my barrel switch from Anabela to Carolina?
        - What are the spaces beside the three people?
        - What use is a junk bottle that nobody will buy?
        - I have a weak bottle spare and a cask with a tycoon, what can I do?
        - My main action is finished, can I still hand over wine for a perk?
        - My pawn has already moved, can a magnate's bonus slot in before the action itself?
        - I gave the patron a bottle, where is my cask allowed to slide now?
        - My cask landed on a magnate's scoring space, can it wander on later?
        - My only barrel among the magnates is blocked, can I still call in a favour?
        - I don't meet the multiplier's condition at all, may I occupy it anyway?
        - My board has no wine on it, can coins buy the favour instead?
        - Having casks with two magnates means two favours each turn, right?
        - The bottle I discard for a favour must suit that magnate's taste, mustn't it?
    related: [press-release, game-end, final-scoring]
    sources:
      summary: Allgemeine Regeln
      companion: {de: Fass auf Multiplikator, en: barrel on a multiplier}

  - id: actions
    section: {de: Aktionen, en: Actions}
    title: {de: Die Aktionen im Überblick, en: The actions at a glance}
    text:
      de: |
        Du wählst pro Zug eine von 9 Aktionen im 3x3-Raster:
        - Ausbauen: Weinberge, Weingüter, Weinkeller
        - Anheuern: Önologen, Weinexperten
        - Wein und Geld: Verkauf, Export, Bank
        - In der Mitte: Passen/Pressemitteilung
      en: |
        Each turn you choose one of 9 actions on the 3x3 grid:
        - Build up: vineyards, wineries, cellars
        - Hire: enologists, wine experts
        - Wine and money: sales, export, bank
        - In the centre: pass/press release
    words:
      de: >-
        Aktionsübersicht, Aktionsliste, alle Aktionen, neun Aktionen, Möglichkeiten, Optionen, Auswahl, Überblick,
        Aktionsraster, Zugmöglichkeiten, Aktionsarten, Liste, neun Kästchen, drei mal drei
      en: >-
        action overview, action list, all actions, nine actions, options, choices, overview, menu, action grid,
        available actions, kinds of action, list, nine squares, three by three
    questions:
      de:
        - Welche Aktionen gibt es?
        - Was sind meine Möglichkeiten?
        - Übersicht aller Aktionen
        - Welche neun Aktionen zeigt das Raster?
        - Was steht zur Auswahl?
        - Liste der Aktionen
        - Wie viele verschiedene Aktionen gibt es?
        - Welche Optionen habe ich?
        - Ich bin dran, was kann ich alles machen?
        - Was bedeuten die neun Kästchen auf dem Plan?
        - Darf ich in einem Zug zwei verschiedene Aktionen machen?
        - Woraus besteht ein Zug?
        - Welche Felder hat das Quadrat?
        - Kann ich im selben Zug bauen und verkaufen?
        - Ich bin zum ersten Mal am Zug und ratlos, zwischen welchen Dingen wähle ich?
        - Vor mir ist dieses Gitter mit neun Bildchen, wofür stehen die alle?
        - Ich will meinen Betrieb vergrößern, welche Aktionen gehören zum Ausbauen?
        - Ich habe gerade einen Keller gebaut, darf ich im selben Zug noch Leute anheuern?
        - Ich suche auf dem Raster alles rund um Geld, welche Felder sind das?
        - Ich habe Geld im Überfluss, darf ich deshalb zwei Aktionsarten in einem Zug wählen?
        - Ohne eine einzige Flasche, welche Aktionsarten gibt es außer Verkauf und Export?
        - Gibt es außer den neun Feldern im Raster noch eine zehnte Hauptaktion?
        - Verkauf und Export sind doch ein und dasselbe Aktionsfeld, oder?
        - Önologen und Experten teilen sich doch ein Kästchen im Raster, richtig?
      en:
        - Which actions are there?
        - What are my options?
        - overview of all actions
        - Which nine actions does the grid show?
        - What is there to choose from?
        - list of actions
        - How many different actions exist?
        - What choices do I have?
        - It's my go, what can I do?
        - What are the nine boxes on the board?
        - May I take two different actions in one turn?
        - What does a turn consist of?
        - What is in the three by three square?
        - Can I build and sell on the same turn?
        - It's my first ever turn and I'm clueless, what is on the menu?
        - I'm staring at this grid of nine little pictures, what do they all stand for?
        - I want to grow my business, which actions count as building up?
        - I just built a cellar, may I also pick a hiring action this turn?
        - I'm scanning the grid for anything to do with money, which squares are those?
        - With no bottles at all, which action types exist besides sales and export?
        - Is there a tenth main action apart from those in the grid?
        - Selling and exporting are one and the same action square, right?
        - Enologists and experts share a single box on the grid, don't they?
    related: [movement-cost, calendar]
    sources:
      summary: Aktionen
      companion-hiew: {de: "Raster, neun Aktionen", en: "grid, nine actions"}

  - id: vineyards
    title: {de: Weinberge kaufen, en: Buying vineyards}
    text:
      de: |
        Du darfst pro Aktion beliebig viele Weinberge kaufen, aber nur 1 aus jeder Region. Der Preis steht auf
        dem Plättchen. Für jeden Weinberg:
        1. Nimm das oberste Plättchen der Region und bezahle bar.
        2. Lege es in eine deiner Ländereien. Gründest du damit eine neue, setze deinen Marker in der Region
           ein.
        3. Die Region erhält 1 Ansehensmarker.

        Unbestätigt: Ein zweiter Weinberg in einer Länderei muss Region und Farbe des ersten haben.
      en: |
        You may buy any number of vineyards per action, but only 1 from each region. The price is printed on
        the tile. For each vineyard:
        1. Take the region's top tile and pay in cash.
        2. Add it to one of your estates. If that starts a new estate, place your marker in the region.
        3. The region gains 1 renown cube.

        Unconfirmed: a second vineyard in an estate must have the region and colour of the first.
    words:
      de: >-
        Weinberg, Weinberge kaufen, WB, Weinbergplättchen, Reben, Rebstöcke, Weinfeld, Anbaufläche, Land kaufen,
        erwerben, Preis, oberstes Plättchen, pro Region, neue Länderei, gründen, eröffnen, Regionsmarker, Reben
        pflanzen, Trauben, Acker, Parzelle, Weinhang, ansiedeln, expandieren, Stück Land
      en: >-
        vineyard, buy vineyards, vineyard tile, vines, grapes, field, plot, buy land, purchase, price, top tile, per
        region, new estate, found, open, region marker, plant vines, grape fields, land, acreage, parcel, expand,
        settle in a region, grow grapes
    questions:
      de:
        - Wie viele Weinberge darf ich auf einmal kaufen?
        - Was kostet ein Weinberg?
        - Darf ich zwei Weinberge aus derselben Region kaufen?
        - Kann ich mir einen WB aus dem Stapel aussuchen?
        - Muss ich den Weinberg bar bezahlen?
        - Wie eröffne ich eine neue Länderei?
        - Wann setze ich meinen Marker in eine Region?
        - Kommt beim Weinbergkauf ein Ansehensmarker dazu?
        - Wohin lege ich die gekauften Reben?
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
        - Darf ich vier Weinberge kaufen, wenn das Geld reicht?
        - Wie komme ich in eine weitere Region?
        - Darf ich zwei Weinfelder aus Lisboa auf einmal holen?
        - Ich will in drei verschiedenen Gegenden je ein Rebenplättchen kaufen, geht das in einem Zug?
        - Ich habe eben das oberste Traubenfeld gekauft, das nächste gefällt mir auch, darf ich nachlegen?
        - Ich eröffne mit den neuen Reben ein Anwesen, was kommt dafür auf die Landkarte?
        - Ich erweitere ein bestehendes Anwesen um Reben, setze ich noch eine Scheibe in die Region?
        - Ich habe Land in zwei Gebieten erworben, bekommt jedes davon ein Klötzchen?
        - Mein Bargeld reicht nicht für den Weinberg, darf der Rest vom Konto kommen?
        - Das obere Rebenplättchen ist mir zu teuer, darf ich ein billigeres herausziehen?
        - Gibt es eine Obergrenze, wenn ich in jeder Region einen Weinberg kaufen will?
        - Mehr als zwei Weinberge pro Aktion sind doch verboten, oder?
        - Alle Rebflächen kosten doch denselben Festpreis, egal welches Plättchen, richtig?
      en:
        - How many vineyards can I buy in one action?
        - What does a vineyard cost?
        - May I buy two vineyards from the same region?
        - Can I pick any vineyard from the stack?
        - Do I pay for vineyards in cash?
        - How do I start a new estate?
        - When do I put my marker on a region?
        - Does buying a vineyard add a renown cube?
        - Where do the vines I bought go?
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
        - May I buy four vineyards if I have the money?
        - I want one grape tile from each of three different areas, is that a single action?
        - I just bought the top plot and like the one revealed, can I grab that too?
        - These new vines open a fresh property, what do I put on the map?
        - I'm adding vines to an existing estate, do I place another disc in the region?
        - I purchased farmland in two areas, does each of them receive a cube?
        - My coins don't cover the vineyard, can the rest come from my account?
        - The uppermost plot is too pricey, may I fish out a cheaper one?
        - Is there any ceiling if I want a vineyard from every single region?
        - You can never buy more than two vineyards in an action, right?
        - Every patch of vines costs the same flat amount, doesn't it?
    related: [estates, regions, renown]
    sources:
      summary: Weinberge
      companion: {de: Region und Farbe, en: region and colour}

  - id: wineries
    title: {de: Weingüter kaufen, en: Buying wineries}
    text:
      de: |
        Ein Weingut kostet 3 Bagos, und du kaufst 1 oder 2 pro Aktion. Jedes kommt auf einen freien Platz in
        einer deiner Ländereien, und deren Region erhält 1 Ansehensmarker. Bei der Produktion bringt jedes
        Weingut +1 Qualität.
      en: |
        A winery costs 3 Bagos, and you buy 1 or 2 per action. Each goes on a free space in one of your estates,
        and that estate's region gains 1 renown cube. In production, each winery adds 1 to the quality.
    words:
      de: >-
        Weingut, Weingüter, Weingut kaufen, Weingut bauen, Weingutplättchen, Kellerei, Kelterei, Winzerei, Gebäude,
        Preis, Kosten, freies Feld, Winery, Gebäude zum Keltern, Weinfabrik, Presshaus, Weinpresse,
        Produktionsstätte, Fabrik, Verarbeitung
      en: >-
        winery, wineries, buy winery, build winery, winery tile, wine press, factory, building, price, cost, free
        space, purchase, building for making wine, press house, production building, facility, processing plant,
        construct a winery, production house
    questions:
      de:
        - Was kostet ein Weingut?
        - Wie viele Weingüter darf ich pro Aktion kaufen?
        - Wohin kommt ein neues Weingut?
        - Gibt es für ein Weingut einen Ansehensmarker?
        - Kann ich drei Weingüter auf einmal bauen?
        - Wie teuer sind zwei Kellereien?
        - Brauche ich für das Weingut ein freies Feld?
        - Wie läuft die Aktion Weingüter?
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
        - Ich habe sieben Münzen und stehe auf dem Weingutfeld, wie viele Häuschen bekomme ich?
        - Ich habe eben zwei Keltereien hingestellt, wie viele Klötzchen kommen auf die Landkarte?
        - Meine neue Kelterei steht im Algarve-Anwesen, welches Gebiet gewinnt dadurch an Ansehen?
        - Ich halte das gekaufte Gutshaus in der Hand, wo auf meinem Brett gehört es hin?
        - Ich überlege, eine Kellerei zu kaufen, was kostet sie und was nützt sie mir?
        - Nur ein Bauplatz ist noch frei, kann ich trotzdem zwei Weingüter mitnehmen?
        - Ich hätte neun Bagos übrig, ist nach zwei Weingütern wirklich Schluss?
        - Nirgends ist Platz, darf ich ein Weingut kaufen und neben dem Tableau parken?
        - Im Doppelpack gibt es auf Weingüter doch Rabatt, oder?
        - Weingüter muss man doch immer paarweise kaufen, ein einzelnes geht nicht, richtig?
      en:
        - What does a winery cost?
        - How many wineries may I buy per action?
        - Where does a new winery go?
        - Does a winery add a renown cube?
        - Can I build three wineries at once?
        - How much are two wineries?
        - Do I need an empty space for a winery?
        - How does the winery action work?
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
        - I'm on the winery square with seven coins, how many little houses can I get?
        - I just erected two press houses, how many cubes go on the map?
        - My new winery sits in my Algarve property, which area gains reputation from it?
        - I'm holding the chateau tile I bought, where on my mat does it belong?
        - I'm thinking of getting a winery, what's the outlay and what's the benefit?
        - Only one building spot is vacant, can I still take two wineries?
        - I have nine Bagos to burn, must I really stop after two wineries?
        - There's no room anywhere, may I buy a winery and park it beside my board?
        - There's a bulk discount for buying two wineries together, right?
        - Wineries always have to be bought in twos, never singly, don't they?
    related: [estates, enologists, wine-quality]
    sources:
      summary: Weingüter; Weinproduktion

  - id: cellars
    title: {de: Weinkeller bauen, en: Building a cellar}
    text:
      de: |
        Ein Weinkeller kostet 2 Bagos, und du baust 1 pro Aktion. Lege ihn über das Lager einer deiner
        Ländereien; die Weine von dort ziehen in den Keller um und behalten ihre Position. Die Region erhält 1
        Ansehensmarker. Ein Keller fasst 4 Jahrgänge, ein Lager nur 2.

        Unbestätigt: Die vier Kellerfelder heben den Weinwert um 0, 1, 3 und 5. In Minho ist kein Keller
        erlaubt.
      en: |
        A cellar costs 2 Bagos, and you build 1 per action. Lay it over the warehouse of one of your estates;
        the wines there move into the cellar and keep their positions. The region gains 1 renown cube. A cellar
        holds 4 vintages, a warehouse only 2.

        Unconfirmed: the four cellar spaces add 0, 1, 3 and 5 to a wine's value. No cellar is allowed in Minho.
    words:
      de: >-
        Weinkeller, Keller, Keller bauen, Keller kaufen, Kellerplättchen, Gewölbe, Lager, Lager ausbauen, überbauen,
        umlagern, Lagerplatz, Kapazität, Preis, Kosten, Cellar, länger lagern, mehr Lagerplatz, Lagerraum,
        Reiferaum, aufbewahren, unterkellern, Lager erweitern, Stauraum, aufrüsten, Schuppen
      en: >-
        cellar, wine cellar, build cellar, buy cellar, cellar tile, basement, warehouse, upgrade warehouse, storage,
        capacity, transfer wines, price, cost, store longer, more storage, storeroom, ageing room, underground
        storage, cave, extend storage, dig a cellar
    questions:
      de:
        - Was kostet ein Weinkeller?
        - Darf ich zwei Keller in einer Aktion bauen?
        - Was passiert beim Kellerbau mit den Weinen im Lager?
        - Wohin lege ich den Keller?
        - Bringt ein Keller einen Ansehensmarker?
        - Wie viele Weine passen in Keller und Lager?
        - Wozu ist ein Keller gut?
        - Fangen meine Weine im neuen Keller wieder vorne an?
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
        - Ich hätte Geld für mehrere Keller, darf ich?
        - Passt ein zweiter Keller auf dieselbe Länderei?
        - Wie verhindere ich, dass mein Wein so früh verdirbt?
        - Ich habe vier Münzen und zwei Anwesen, darf ich beide in einem Zug unterkellern?
        - Meine Flasche lag auf dem zweiten Lagerplatz, wo liegt sie nach dem Kellerbau?
        - Ich habe das lange Regalplättchen gekauft, kommt es neben oder auf mein Lager?
        - Mein Gewölbe ist gerade fertig geworden, steigt dadurch der Ruf der Gegend?
        - Ich will guten Wein für später bunkern, wie viele Jahrgänge fasst der Ausbau?
        - Beide Lagerplätze sind belegt, muss ich sie vor dem Kellerbau leer räumen?
        - Ich habe nur noch einen Bago in der Hand, reicht das für ein Gewölbe?
        - Mein einziges Anwesen liegt in Minho, kann ich die Kelleraktion dort nutzen?
        - Keller und Lager zusammen ergeben doch sechs Plätze für Flaschen, oder?
        - Ein Keller kostet doch drei Bagos, genau wie ein Weingut, richtig?
      en:
        - What does a cellar cost?
        - May I build two cellars in one action?
        - What happens to the wines in my warehouse when I add a cellar?
        - Where does the cellar tile go?
        - Does a cellar add a renown cube?
        - How many wines fit in a cellar or a warehouse?
        - What is a cellar good for?
        - Do my wines keep their slots in the new cellar?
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
        - I can afford several cellars, may I?
        - Can an estate have a second cellar?
        - How do I stop my wine spoiling so soon?
        - I have four coins and two properties, can both get a vault this turn?
        - My bottle was in the second warehouse slot, where does it sit once the cellar is built?
        - I bought the long wine rack tile, does it go beside or over my warehouse?
        - My vault has just been finished, does the area's reputation go up?
        - I want to lay down good wine for later, how many vintages does the upgrade hold?
        - Both warehouse slots are occupied, must I empty them before digging a cellar?
        - I'm down to a single Bago, will that pay for a vault?
        - My only property is in Minho, can I use the cellar action on it?
        - Cellar plus warehouse gives me six slots for bottles altogether, right?
        - A cellar is three Bagos, the same as a winery, isn't it?
    related: [production, wine-value, estates]
    sources:
      summary: Weinkeller
      companion-hiew: {de: Fassungsvermögen, en: capacity}
      companion: {de: "Kellerbonus, Minho", en: "cellar bonus, Minho"}

  - id: enologists
    title: {de: Önologen anheuern, en: Hiring enologists}
    text:
      de: |
        Önologen heuerst du mit einer eigenen Aktion an. Jeder bringt bei der Produktion +2 Qualität und
        kostet in jeder Wartungsphase 1 Bago vom Konto.

        Unbestätigt: Du heuerst 1 oder 2 Önologen für je 1 Bago an und stellst jeden auf ein leeres Weingut.
        Weinbauern kannst du nicht anheuern; nur die Region Ribatejo gibt dir einen.
      en: |
        Hiring enologists is an action of its own. Each adds 2 to the quality in production and costs 1 Bago
        from your account in every maintenance phase.

        Unconfirmed: you hire 1 or 2 enologists for 1 Bago each and put each on an empty winery. You cannot
        hire farmers; only the Ribatejo region gives you one.
    words:
      de: >-
        Önologe, Önologen anheuern, Önologen einstellen, Önologen kaufen, Önologenaktion, Enologe, Kellermeister,
        Weinbauer bekommen, Weinbauern anheuern, Bauer, Arbeiter einstellen, Personal einstellen, Leute einstellen,
        Männchen, Meeple, Erntehelfer, Arbeitskräfte, Mitarbeiter
      en: >-
        enologist, oenologist, hire enologist, recruit enologist, buy enologist, enologist action, winemaker, get
        farmer, hire farmer, hire workers, hire staff, meeple, labourer, picker, personnel, helpers
    questions:
      de:
        - Wie bekomme ich einen Önologen?
        - Was kostet es, einen Önologen anzuheuern?
        - Wie viele Önologen darf ich pro Aktion einstellen?
        - Brauche ich für einen Önologen ein Weingut?
        - Kann ich Weinbauern anheuern?
        - Woher kriege ich einen Weinbauern?
        - Gibt es eine eigene Aktion für Önologen?
        - Wohin stelle ich einen neuen Önologen?
        - Wie kriege ich Leute für mein Weingut?
        - Alle meine Weingüter sind besetzt, kann ich noch jemanden anstellen?
        - Ich habe nur Weinberge, darf da ein Önologe drauf?
        - Darf ich einen Kellermeister auf Vorrat holen?
        - Wo kaufe ich die Männchen für den Weinberg?
        - Darf ich drei Önologen auf einmal nehmen?
        - Wer ist die Figur, die auf dem Weingut steht?
        - Erntehelfer besorgen
        - Ich habe zwei leere Keltereien, kann ich beide in einem Zug mit Personal besetzen?
        - Ich stehe auf dem Önologenfeld, was zahle ich sofort pro Holzfigur?
        - Mein Nachbar hat einen Bauern auf seinen Reben, kann ich mir auch einen anwerben?
        - Ich überlege, einen Kellermeister einzustellen, was bringt er und welche Folgekosten hat er?
        - Ich habe eben ein Weingut gekauft, brauche ich für den Önologen einen weiteren Zug?
        - Ich besitze noch keine einzige Kelterei, darf ich schon einen Weinmacher verpflichten?
        - Drei Weingüter stehen bei mir leer, wie viele Önologen kriege ich mit einer Aktion?
        - Ich habe nur einen Bago, reicht das als Handgeld für einen Kellermeister?
        - Auf dem Önologenfeld darf ich doch wahlweise auch Landarbeiter anheuern, oder?
        - Bei jedem neuen Weingut ist doch automatisch ein Önologe dabei, richtig?
      en:
        - How do I get an enologist?
        - What does hiring an enologist cost?
        - How many enologists can I hire per action?
        - Does an enologist need a winery?
        - Can I hire farmers?
        - Where do I get a farmer from?
        - Is there a separate action for enologists?
        - Where does a new enologist go?
        - All my wineries are staffed, can I still employ someone?
        - I only have vineyards, can an enologist go on one?
        - May I keep a spare winemaker in reserve?
        - Where do I buy the little guys for my fields?
        - May I take on three enologists at once?
        - Who is the figure that stands on a winery?
        - get grape pickers
        - I have two vacant press houses, can I staff both in one turn?
        - I've landed on the enologist square, what's the upfront fee per wooden figure?
        - My neighbour has a farmhand on his vines, can I recruit one as well?
        - I'm considering a cellar master, what does he add and what does employing him involve?
        - I just bought a winery, does getting its enologist take a separate turn?
        - I don't own a single winery yet, may I sign a vintner anyway?
        - Three of my wineries stand empty, how many enologists will one action get me?
        - I only have one Bago, is that enough to sign on a winemaker?
        - The enologist square also lets me hire field workers instead, right?
        - Each new winery automatically comes with its own enologist, doesn't it?
    related: [maintenance, wineries, wine-quality]
    sources:
      summary: Wartungsphase; Weinproduktion
      companion-hiew: {de: neunte Aktion, en: ninth action}
      companion: {de: "Preis, Anzahl, Weinbauern", en: "price, number, farmers"}

  - id: hire-experts
    title: {de: Weinexperten anheuern, en: Hiring wine experts}
    text:
      de: |
        Ein Weinexperte kostet 1 Bago, und du heuerst 1 oder 2 pro Aktion an. Wähle jedes Mal einen der vier
        Stapel, nimm dessen oberstes Plättchen und lege es aufgedeckt zu dir. Mehr als 6 Experten darfst du
        nicht behalten.
      en: |
        A wine expert costs 1 Bago, and you hire 1 or 2 per action. Each time, choose one of the four stacks and
        put its top tile face up in front of you. You may not keep more than 6 experts.
    words:
      de: >-
        Weinexperten anheuern, Experten kaufen, einstellen, anstellen, anwerben, engagieren, WE, Expertenplättchen,
        vier Stapel, oberster Experte, Preis, Kosten, Kenner holen, Experten bekommen, Berater, Gutachter,
        Verkoster, Spezialist, Experten verpflichten
      en: >-
        hire experts, buy experts, recruit, employ, get an expert, wine expert, expert tile, four stacks, pile, top
        expert, price, cost, get connoisseurs, get experts, adviser, consultant, specialist, acquire experts, draw
        an expert
    questions:
      de:
        - Was kostet ein Weinexperte?
        - Wie viele Experten darf ich pro Aktion anheuern?
        - Wie komme ich an WE?
        - Darf ich mir einen Experten aus dem Stapel aussuchen?
        - Von welchem Stapel nehme ich den Experten?
        - Lege ich neue Experten offen vor mich?
        - Kann ich drei Experten auf einmal kaufen?
        - Dürfen beide Experten vom selben Stapel sein?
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
        - Ich stehe auf dem Expertenfeld, darf ich je einen von zwei verschiedenen Haufen nehmen?
        - Ich habe den obersten Kenner genommen, darf ich den darunter gleich mitkaufen?
        - Ich habe gerade einen Verkoster bezahlt, mit welcher Seite nach oben lege ich ihn ab?
        - Für die Messe fehlen mir noch Fachleute, wie werbe ich welche an?
        - Ich suche einen bestimmten Sommelier, darf ich den Stapel beim Kauf durchblättern?
        - Mir bleibt genau eine Münze, bekomme ich dafür noch einen Weinkenner?
        - Ich habe reichlich Geld, darf ich von allen vier Stapeln je einen kaufen?
        - Keiner der vier obersten Kritiker passt mir, darf ich tiefer im Haufen wählen?
        - Der zweite Experte im selben Zug kostet doch mehr als der erste, oder?
        - Beim Anheuern wird mir doch zufällig ein Stapel zugeteilt, richtig?
      en:
        - What does a wine expert cost?
        - How many experts can I hire in one action?
        - How do I get wine experts?
        - May I look through a stack for the expert I want?
        - Which pile do I take an expert from?
        - Do newly hired experts lie face up?
        - Can I buy three experts at once?
        - May both experts come from the same stack?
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
        - I'm on the expert square, may I take one each from two different decks?
        - I took the top taster, can I buy the one beneath him straight away?
        - I just paid for a critic, which side up do I lay him down?
        - I'm short of specialists for the fair, how do I enlist some?
        - I have exactly one coin left, will that get me a wine buff?
        - Money is no object, can I purchase one from each of the four piles?
        - None of the four top critics appeals, may I choose from deeper down?
        - The second expert hired in a turn costs more than the first, right?
        - When hiring, the pile I draw from is picked at random, isn't it?
    related: [expert-limit, expert-abilities, fair-experts]
    sources:
      summary: Weinexperten; Allgemeine Regeln

  - id: sales
    lacks_values: yes
    title: {de: Wein verkaufen, en: Selling wine}
    text:
      de: |
        Du verkaufst 1 oder mehr Weine; der Erlös geht aufs Konto, nicht ins Bargeld. Für jeden Wein:
        1. Belege bei einem Unternehmen ein freies Verkaufsfeld in der Farbe des Weins mit 1 Fass deines
           Vorrats.
        2. Der Weinwert muss die Zahl des Feldes (siehe Spielplan) erreichen. Du darfst ihn mit bis zu 2
           Ansehensmarkern aus der Region des Weins anheben.
        3. Wirf den Wein ab. Dein Konto steigt um die Zahl des Feldes, auch wenn der Wein mehr wert ist.
      en: |
        Sell 1 or more wines; the money goes into your account, not your cash. For each wine:
        1. Put 1 barrel from your supply on a free sales space of the wine's colour at a local establishment.
        2. The wine's value must reach the number on the space (see the board). You may raise it with up to 2
           renown cubes from the wine's region.
        3. Discard the wine. Your account rises by the number on the space, even if the wine is worth more.
    words:
      de: >-
        Verkauf, verkaufen, Verkaufsfeld, Erlös, Einnahmen, Verkaufspreis, Geld verdienen, Gutschrift, Inland,
        lokaler Markt, Unternehmen, Hotel, Restaurant, Casino, Weinfarbe, Rotwein, Weißwein, rot, weiß, ans Hotel
        liefern, Geld für Wein, im Inland, vor Ort, Käufer, Kunde, Abnehmer, Gastronomie, beliefern, verticken,
        Absatz
      en: >-
        sales, sell, sale, sales space, proceeds, income, revenue, earn money, local market, local establishment,
        domestic, hotel, restaurant, casino, wine colour, red wine, white wine, deliver to a restaurant, supply a
        hotel, money for wine, locally, get paid, buyer, customer, client, bar, home market, profit, payout
    questions:
      de:
        - Wie verkaufe ich Wein?
        - Bekomme ich den Erlös bar oder aufs Konto?
        - Wie viele Weine darf ich pro Aktion verkaufen?
        - Darf ich Rotwein auf ein weißes Feld verkaufen?
        - Mein Wein ist mehr wert als das Verkaufsfeld, wie viel Geld kriege ich?
        - Brauche ich zum Verkaufen ein Fass?
        - Welchen Wert braucht der Wein für ein Verkaufsfeld?
        - Kann ich auf ein belegtes Feld verkaufen?
        - Wie verdiene ich Geld mit meinem Wein?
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
        - Ich habe verkauft und keine Münzen bekommen, ist das richtig?
        - Ich habe meinen Weißen ans Casino geliefert, nehme ich Münzen oder schiebe ich die Kontoscheibe?
        - Ich habe vier Flaschen und vier Fässer, darf ich alles auf einmal an Lokale verkaufen?
        - Ich habe eben ans Restaurant verkauft, bleibt das Weinplättchen auf meinem Brett?
        - Das Hotel verlangt 7 und mein Tropfen ist 10 wert, bekomme ich die Differenz gutgeschrieben?
        - Ich will einen Roten im Gasthaus absetzen, was stelle ich dort auf das Feld?
        - Mein Wein trifft die Zahl im Lokal ganz genau, reicht das zum Verkaufen?
        - Für meinen Weißwein sind nur noch rote Plätze frei, darf ich ausweichen?
        - Alle meine Tonnen sind unterwegs, nimmt das Restaurant die Flasche auch ohne?
        - Pro Verkaufsaktion darf ich doch höchstens zwei Weine loswerden, oder?
        - Ein zu schwacher Wein geht doch trotzdem ins Lokal, nur für weniger Geld, richtig?
      en:
        - How do I sell wine?
        - Does sale money go to cash or to my account?
        - How many wines may I sell in one action?
        - Can I sell a red on a white space?
        - My wine is worth more than the sales space, how much am I paid?
        - Do I need a barrel to sell?
        - What value does a wine need for a local establishment?
        - Can I sell to a space that is taken?
        - How do I earn money from my wine?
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
        - I sold a wine and got no coins, is that right?
        - I delivered my white to the casino, do I take coins or move my account disc?
        - I have four bottles and four casks, can they all go to local venues at once?
        - I just sold to the restaurant, does the wine tile stay on my mat?
        - The hotel asks for 7 and mine is worth 10, am I credited the difference?
        - I want to offload a red at the tavern, what do I put on the spot?
        - My wine matches the venue's number exactly, is that sufficient to sell?
        - Only red slots remain and my bottle is white, may I use one anyway?
        - All my kegs are out, will the restaurant take a bottle without one?
        - One sales action is capped at two wines, right?
        - A wine below the venue's number still sells, just for less money, doesn't it?
    related: [take-back-barrels, wine-value, bank]
    sources:
      summary: Verkauf

  - id: export
    lacks_values: yes
    title: {de: Wein exportieren, en: Exporting wine}
    text:
      de: |
        Du exportierst 1 oder mehr Weine und bekommst dafür sofort Siegpunkte. Für jeden Wein:
        1. Belege ein freies Exportfeld mit 1 Fass deines Vorrats.
        2. Der Weinwert muss die Zahl des Feldes (siehe Spielplan) erreichen. Du darfst ihn mit bis zu 2
           Ansehensmarkern aus der Region des Weins anheben.
        3. Wirf den Wein ab. Deine Siegpunkte stehen neben der Reihe des Feldes.

        Unbestätigt: Zu zweit nutzt ihr nur einen Teil der Exportzone.
      en: |
        Export 1 or more wines to score victory points at once. For each wine:
        1. Put 1 barrel from your supply on a free export space.
        2. The wine's value must reach the number on the space (see the board). You may raise it with up to 2
           renown cubes from the wine's region.
        3. Discard the wine. Score the victory points printed beside that space's row.

        Unconfirmed: two players use only part of the export area.
    words:
      de: >-
        Export, exportieren, Exportfeld, Exportaktion, Exportzone, Ausland, ausführen, Ausfuhr, verschiffen,
        verschicken, Mindestwert, Reihe, Zeile, Sofortpunkte, ins Ausland, Punkte für Wein, andere Länder,
        international, Weltmarkt, ins Ausland verkaufen, Versand
      en: >-
        export, exporting, export space, export action, export area, abroad, overseas, ship, foreign market, minimum
        value, row, immediate points, points for wine, other countries, international, world market, sell abroad,
        shipment
    questions:
      de:
        - Wie exportiere ich Wein?
        - Wie viele Punkte bringt ein Export sofort?
        - Wie viele Weine darf ich auf einmal exportieren?
        - Welchen Wert braucht mein Wein für ein Exportfeld?
        - Brauche ich für den Export ein Fass?
        - Bekomme ich beim Export Geld oder Siegpunkte?
        - Darf ich auf ein belegtes Exportfeld?
        - Was passiert mit dem Wein, den ich ins Ausland schicke?
        - Welche Bedingung muss ein Wein für den Export erfüllen?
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
        - Was ist die Zahl am Rand der Exportreihe?
        - Ich habe mein Fass ins Auslandsraster gestellt, wo lese ich meine Sofortpunkte ab?
        - Drei Flaschen sind reif und ich habe drei Fässer, darf ich alle zugleich verschiffen?
        - Ich habe gerade nach Übersee geliefert, muss ich das Weinplättchen jetzt abgeben?
        - Ich brauche dringend Siegpunkte statt Geld, wohin schicke ich meinen Spitzenwein?
        - Mein 12er soll auf ein niedrigeres Exportfeld, ist das erlaubt und was zählt dann?
        - Mein Wein erreicht die Zahl des Exportfelds haargenau, genügt das schon?
        - Wir spielen nur zu zweit, stehen uns trotzdem alle Auslandsfelder offen?
        - Mein Fassvorrat ist aufgebraucht, kann die Flasche auch ohne Tonne aufs Schiff?
        - Beim Verschiffen bekomme ich doch den vollen Weinwert als Siegpunkte, oder?
        - Für eine Ausfuhr wird mir doch zusätzlich Geld aufs Konto gebucht, richtig?
      en:
        - How do I export wine?
        - How many points does an export give right away?
        - How many wines may I export at once?
        - What value does my wine need for an export space?
        - Do I need a barrel to export?
        - Does exporting pay money or victory points?
        - Can I use an export space that is taken?
        - What happens to a wine I ship abroad?
        - What condition must a wine meet to be exported?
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
        - What is the number at the side of the export row?
        - I put my cask in the overseas grid, where do I read my instant points?
        - Three bottles are ready and I have three casks, may I ship them all together?
        - I just sent one to foreign buyers, do I surrender the wine tile now?
        - I need victory points rather than money, where should my best bottle be sent?
        - I want my 12 on a lower export slot, is that legal and what scores?
        - My wine hits the export slot's number exactly, is that good enough?
        - It's only the two of us, is the whole overseas grid open?
        - My stock of kegs is empty, can a bottle board the ship without one?
        - Shipping scores my wine's full value as victory points, right?
        - An export also credits some money to my account, doesn't it?
    related: [export-majorities, wine-value, renown]
    sources:
      summary: Export
      companion: {de: Spiel zu zweit, en: two players}

  - id: bank
    lacks_values: yes
    title: {de: "Bank: abheben, einzahlen, investieren", en: "Bank: withdraw, deposit, invest"}
    text:
      de: |
        Mit der Aktion Bank darfst du Folgendes tun, so oft du willst:
        - Abheben: Senke deinen Kontostand und nimm ebenso viele Bagos als Bargeld.
        - Einzahlen: Gib Bargeld in den Vorrat und erhöhe deinen Kontostand um diesen Betrag.
        - Investieren: Schiebe deinen Investitionsmarker vor. Den Preis zeigt der Spielplan rechts vom Marker.

        Unbestätigt: Hebst du bis auf das Feld „-2 SP“ ab, verlierst du sofort 2 Siegpunkte. Das Konto endet bei 24.
      en: |
        With the bank action you may do the following as often as you like:
        - Withdraw: lower your account balance and take that many Bagos in cash.
        - Deposit: return cash to the supply and raise your balance by that amount.
        - Invest: advance your investment marker. The board shows the price to the right of the marker.

        Unconfirmed: if you withdraw down to the "-2 VP" space, you lose 2 victory points at once. The account stops
        at 24.
    words:
      de: >-
        Bank, Bankaktion, Konto, Kontomarker, abheben, auszahlen, einzahlen, Einzahlung, sparen, investieren,
        Investition, anlegen, Investitionsmarker vor, Bargeld, Guthaben, Kontolimit, Banco do Vinho, Geld vom Konto
        holen, Erspartes, Sparbuch, überweisen, Buchung, Geldautomat, Bankbesuch, Geld anlegen, Anteile kaufen
      en: >-
        bank, bank action, account, account marker, withdraw, withdrawal, deposit, pay in, save, invest, investment,
        advance investment marker, cash, balance, account limit, Banco do Vinho, get money from the account,
        savings, transaction, transfer money, take out money, ATM, buy shares, put money in
    questions:
      de:
        - Was kann ich bei der Bank machen?
        - Wie hebe ich Geld vom Konto ab?
        - Wie zahle ich Bargeld ein?
        - Was kostet Investieren?
        - Darf ich in einer Aktion abheben und investieren?
        - Wie oft darf ich pro Bankaktion investieren?
        - Wie rücke ich den Investitionsmarker vor?
        - Wie hoch kann das Konto steigen?
        - Wie mache ich aus meinem Guthaben Bargeld?
        - Wie kriege ich Verkaufserlöse in die Hand?
        - Kann ich Münzen aufs Sparbuch legen?
        - Wie erhöhe ich meine künftigen Zinsen?
        - Gibt es einen Höchstbetrag beim Abheben?
        - Darf ich bei einem Besuch mehrere Buchungen machen?
        - Mein Konto ist voll, aber ich habe keine Münzen, wie komme ich dran?
        - Darf ich das Konto komplett leer räumen?
        - Was bedeutet das Feld mit -2 SP auf der Kontoleiste?
        - Kostet Abheben Siegpunkte?
        - Ich stehe schon bei 24, geht noch mehr drauf?
        - Muss ich zum Einzahlen extra aufs Bankfeld?
        - Wofür sind meine zwei Marker in der Bank?
        - Gibt es Gebühren beim Geldholen?
        - Ich stehe auf der Bank und will sechs Bagos mitnehmen, was mache ich mit meiner Scheibe?
        - Ich habe zu viele Münzen herumliegen, wie bekomme ich sie gutgeschrieben?
        - Ich möchte eine Stufe mehr anlegen, auf welcher Seite des Markers steht der Preis?
        - Ich habe eben abgehoben, darf ich das Geld beim selben Besuch gleich investieren?
        - Ich zahle fünf Münzen am Schalter ein, wohin lege ich die Geldstücke?
        - Ich hebe alles bis zum untersten Feld ab, droht mir eine Strafe?
        - Mein Guthaben steht bei 22 und ich will fünf einzahlen, wo ist der Deckel?
        - Mein Geld reicht für drei Investitionsschritte, gehen alle in einer Bankaktion?
        - Am Bankschalter muss ich mich doch für genau einen Vorgang entscheiden, oder?
      en:
        - What can I do at the bank?
        - How do I withdraw from my account?
        - How do I deposit cash?
        - What does investing cost?
        - May I withdraw and invest in the same action?
        - How many times can I invest per bank visit?
        - How do I advance my investment marker?
        - How high can the account go?
        - How do I turn my balance into cash?
        - How do I turn my balance into cash in hand?
        - How do I get my sales earnings into my hand?
        - Can I put spare coins into savings?
        - How do I raise my future interest?
        - Is there a cap on how much I take out?
        - May I make several transactions in one visit?
        - My account is full but I have no coins, how do I get at it?
        - May I empty my account completely?
        - What is the -2 VP space on the account track?
        - Does withdrawing cost victory points?
        - I am already at 24, can I add more?
        - Do I need the bank space just to pay money in?
        - What are my two markers at the bank for?
        - Is there a charge for drawing money?
        - I'm at the bank and want six Bagos to spend, what happens to my disc?
        - I have a heap of loose coins, how do I get them credited?
        - I'd like to invest one level higher, which side of the marker shows the price?
        - I just withdrew some money, can I invest it during the same visit?
        - If I draw my savings down to the very bottom space, am I penalised?
        - My balance is 22 and I want to deposit five, where is the ceiling?
        - I can afford three investment steps, do they all fit in one bank action?
        - At the teller I have to pick just one kind of transaction, right?
    related: [divest, maintenance, final-scoring]
    sources:
      summary: Bank
      companion: {de: "Punktabzug, Kontolimit", en: "penalty, account limit"}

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
        passen, gepasst, Passfeld, aussetzen, nichts tun, verzichten, Zug auslassen, Mittelfeld, Mitte, kostenlos,
        gratis, untere Reihe, Reihenfolgemarker, Spielreihenfolgemarker, Pause, abwarten, Zentrum, keine Aktion
        machen, Mittelfeld gratis, nichts machen, Zugzwang
      en: >-
        pass, passing, pass space, skip turn, do nothing, sit out, centre space, center, middle, free, no cost,
        lower row, bottom row, turn order marker, middle space, wait, idle, take a break, take no action, central
        space, forced to act, have to act
    questions:
      de:
        - Was passiert, wenn ich passe?
        - Kostet Passen etwas?
        - Ben steht schon in der Mitte, muss ich ihn bezahlen?
        - Wohin kommt mein Reihenfolgemarker beim Passen?
        - Darf ich einfach aussetzen?
        - Muss ich auf dem Mittelfeld eine Pressemitteilung herausgeben?
        - Ich kann mir keine Aktion leisten, darf ich nichts tun?
        - Ist das Feld für Passen und Pressemitteilung gratis?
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
        - Mir nützt gerade keine Aktion, was muss ich tun, um einfach abzuwarten?
        - Ich habe meine Figur ins Zentrum gestellt, was mache ich mit meiner Reihenfolgescheibe?
        - Eine Mitspielerin will Geld, weil ich mich zu ihr in die Mitte stelle, zu Recht?
        - Ich gehe in die Mitte, will aber keinen Wein anmelden, ist das in Ordnung?
        - Ich setze aus und möchte nächste Runde absichtlich hinten sein, darf ich den Platz wählen?
        - Alle drei Gegner stehen schon im Zentrum, ist es für mich trotzdem umsonst?
        - Ich habe weder Münzen noch Flaschen, welches Feld kann ich immer betreten?
        - Beim Aussetzen ist vorn in der unteren Reihe schon besetzt, wohin darf meine Scheibe?
        - Passen darf doch nur, wer sich wirklich nichts anderes leisten kann, oder?
        - Wer passt, lässt seine Reihenfolgescheibe doch einfach oben stehen, richtig?
      en:
        - What happens when I pass?
        - Does passing cost anything?
        - Ben is already in the centre, do I pay him?
        - Where does my turn order marker go when I pass?
        - Can I just skip my turn?
        - Do I have to issue a press release on the middle space?
        - No action suits me, may I do nothing?
        - Is the pass and press release space free?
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
        - No action helps me right now, what do I do to simply bide my time?
        - I've put my meeple in the central square, what happens with my order disc?
        - An opponent wants a coin because I joined her in the middle, is she entitled?
        - I'm going to the centre but don't want to enter a wine, is that fine?
        - I'm skipping and would like to be late next round, may I pick that slot?
        - All three rivals already stand in the middle, is it still free for me?
        - I have neither coins nor bottles, which square is always open to me?
        - I'm passing but the front lower slot is occupied, where may my disc go?
        - Passing is only allowed when you truly can't afford anything else, right?
        - When I pass, my order disc just stays in the upper row, doesn't it?
    related: [press-release, turn-order, movement-cost]
    sources:
      summary: Passen/Pressemitteilung; Aktionen

  - id: press-release
    lacks_values: yes
    title: {de: Pressemitteilung herausgeben, en: Issuing a press release}
    text:
      de: |
        Damit meldest du 1 Wein zur Messe an. Das Feld ist gratis, und wie beim Passen wählst du einen Platz
        in der Spielreihenfolge.
        1. Wähle den Wein und lies seinen Wert auf deinem Tableau ab. Du darfst ihn mit bis zu 2
           Ansehensmarkern seiner Region anheben.
        2. Nimm das Messeplättchen für diesen Wert; ein höherer kann dir mehr Weinexperten erlauben. Jeder Punkt
           über 9 bringt 1 Messepunkt (Wert 13: 4).
        3. Belege damit einen freien Messestand und nimm dessen Bonus.
        4. Die zwei Weineigenschaften des Standes bringen Messepunkte, je nach Bereich ihrer Marker.
        5. Erfüllt der Wein die Erwartung eines Magnaten, darfst du 1 Fass deines Vorrats zu ihm stellen. Für
           Bruno zählt der angehobene Wert.
        6. Wirf den Wein ab.

        Unbestätigt: Anabela achtet auf die Farbe, Carolina auf die Region. Du setzt höchstens 2 Fässer, in
        Jahr 1 keines, und hast nur 1 Pressemitteilung pro Messe.
      en: |
        This enters 1 wine for the fair. The space is free, and you pick a turn order spot as when passing.
        1. Choose the wine and read its value from your player board. You may raise it with up to 2 renown
           cubes from its region.
        2. Take the fair tile for that value; a higher one can allow you more wine experts. Each point above 9
           gives 1 fair point (value 13: 4).
        3. Put the tile on a free booth and take its bonus.
        4. The booth's two wine features give fair points, by the zones their markers are in.
        5. If the wine meets a magnate's expectation, you may place 1 barrel from your supply with that
           magnate. Bruno goes by the raised value.
        6. Discard the wine.

        Unconfirmed: Anabela judges colour and Carolina region. You place at most 2 barrels, none in year 1,
        and have only 1 press release per fair.
    words:
      de: >-
        Pressemitteilung, Presse, PM, Pressemeldung, herausgeben, veröffentlichen, Wein anmelden, einreichen,
        Messewein, Messestand, Standbonus, Messeplättchen, Wert über 9, Magnatenerwartung, Erwartungen, Fass zum
        Magnaten, Anabela, Bruno, Carolina, Wein vorstellen, Wein zur Messe schicken, Messepunkte für den Weinwert,
        Messewein weg, ankündigen, ausstellen, nominieren, Stand reservieren, Zeitung, Werbung, Wünsche der Magnaten
      en: >-
        press release, PR, announce, issue, publish, enter wine, submit, register, fair wine, booth, stand, booth
        bonus, fair tile, value above 9, magnate expectations, requirements, barrel to magnate, Anabela, Bruno,
        Carolina, enter a wine, present a wine, send a wine to the fair, fair points for wine value, fair wine is
        gone, declare, nominate, entry, reserve a booth, newspaper, publicity, magnates' wishes, showcase, impress a
        magnate, satisfy a magnate
    questions:
      de:
        - Wie funktioniert eine Pressemitteilung?
        - Wie melde ich meinen Wein für die Messe an?
        - Mein Messewein hat Wert 12, wie viele Messepunkte gibt das?
        - Welches Messeplättchen nehme ich?
        - Was bekomme ich für den Messestand?
        - Wie kriege ich ein Fass zu einem Magnaten?
        - Was erwarten Anabela, Bruno und Carolina?
        - Behalte ich den Wein nach der Pressemitteilung?
        - Darf ich einen besetzten Stand wählen?
        - Gibt es MP für die beiden Eigenschaften am Stand?
        - Wie nehme ich mit einer Flasche am Wettbewerb teil?
        - Behalte ich den Wein, den ich präsentiert habe?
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
        - Mein Wein ist nur 8 wert, gibt das trotzdem Messepunkte?
        - Darf ich schon im ersten Jahr ein Fass zu Bruno stellen?
        - Was wollen die drei Personen auf dem Plan?
        - Wie suche ich den Wein für die Messe aus?
        - Auf welchen Stand darf ich mich stellen?
        - Mein Wein erfüllt zwei Wünsche, gibt das zwei Fässer?
        - Ich melde einen Wein mit Wert 13 an, was bringt der Überschuss über neun?
        - Ich habe mein Plättchen auf eine Bude mit zwei Symbolen gelegt, was bekomme ich dafür?
        - Mein angemeldeter Tropfen erfüllt den Wunsch eines Magnaten, woher nehme ich das Fass?
        - Ich schwanke zwischen zwei Flaschen für die Anmeldung, was bringt das höhere Messeplättchen?
        - Ich habe meine Flasche der Presse vorgestellt, reift sie bis zur Messe bei mir weiter?
        - Mein eingereichter Wein hat genau Wert 9, gibt das schon zusätzliche Messepunkte?
        - Mein Beitrag gefällt einem Magnaten, aber mein Fassvorrat ist leer, kann ich eins setzen?
        - Ich melde gleich im ersten Jahr an, darf da schon ein Fass zu den Magnaten?
        - Bei der Anmeldung zählt doch der ganze Weinwert als Messepunkte, oder?
        - Vor derselben Messe darf ich doch mehrmals an die Presse gehen, richtig?
      en:
        - How does a press release work?
        - How do I enter my wine for the fair?
        - My fair wine has value 12, how many fair points is that?
        - Which fair tile do I take?
        - What do I get for my booth?
        - How do I get a barrel to a magnate?
        - What do Anabela, Bruno and Carolina expect?
        - Do I keep the wine after announcing it?
        - Can I choose a booth that is taken?
        - Do the two features on the booth score fair points?
        - How do I put a bottle into the contest?
        - Do I keep the wine that I presented?
        - May I register my entry ahead of the fair year?
        - How do I reserve a stall at the show?
        - How do I declare which bottle I will exhibit?
        - My wine pleases a magnate, what do I gain?
        - Can two exhibitors share a stall?
        - Can I nominate two wines?
        - What is the point of announcing early?
        - I have already entered, can I swap in a better wine?
        - My wine suits all three magnates, is that three barrels?
        - Anna took the booth I wanted, can I go there too?
        - Which magnate cares about red or white?
        - Can I still sell my show wine afterwards?
        - Do I get the reward pictured on the stall straight away?
        - Does my entry need a minimum value?
        - My entry is only worth 8, does it still earn fair points?
        - May I put a barrel with Bruno in the first year?
        - What do the three characters on the board want?
        - How do I pick my wine for the fair?
        - Which stand may I go on?
        - I please two magnates, is that two barrels?
        - I'm announcing a wine worth 13, what does the excess over nine earn?
        - I put my tile on a stall showing two symbols, what do they pay me?
        - My announced bottle meets a tycoon's wish, where does the cask come from?
        - I'm torn between two bottles to enter, what does a higher fair tile get me?
        - I showed my bottle to the press, does it keep ageing with me until the fair?
        - My submission is worth exactly 9, does that earn any extra fair points?
        - My entry impresses a magnate but my barrel supply is empty, can I place one?
        - I'm announcing in the opening year, may a cask go to the magnates already?
        - When I enter a wine, its whole value becomes fair points, right?
        - I can go to the press several times before the same fair, can't I?
    related: [fair, renown, pass]
    sources:
      summary: Passen/Pressemitteilung
      companion: {de: "Magnaten, Obergrenzen", en: "magnates, limits"}

  - id: maintenance
    section: {de: Wartung und Wein, en: Maintenance and wine}
    lacks_values: yes
    title: {de: "Wartungsphase: Zinsen und Löhne", en: "Maintenance: interest and wages"}
    text:
      de: |
        Die Wartungsphase läuft jedes Jahr über dein Konto:
        1. Zinsen erhöhen den Kontostand, Negativzinsen senken ihn.
        2. Jeder deiner Önologen kostet 1 Bago Lohn vom Konto.

        Ein Önologe, den du nicht bezahlen kannst, verlässt dich, und läuft dein Konto leer, verlierst du 2
        Siegpunkte.

        Unbestätigt: Die Zinsen reichen von -2 bis +3 (siehe Spielplan). Kannst du Negativzinsen nicht zahlen,
        verlierst du 2 Siegpunkte und ein Weingut, ersatzweise einen Weinberg.
      en: |
        Each year, maintenance goes through your account:
        1. Interest raises your balance; negative interest lowers it.
        2. Each of your enologists costs a wage of 1 Bago from the account.

        An enologist you cannot pay leaves, and running the account dry costs 2 victory points.

        Unconfirmed: interest ranges from -2 to +3 (see the board). If you cannot pay negative interest, you
        lose 2 victory points and a winery, or a vineyard if you have none.
    words:
      de: >-
        Wartung, Wartungsphase, Unterhalt, Zinsen, Negativzinsen, Minuszinsen, Verzinsung, Rendite, Lohn, Gehalt,
        Önologen bezahlen, laufende Kosten, Konto leer, Schulden, Strafe, zahlungsunfähig, Upkeep, Personal
        bezahlen, Fixkosten, Dividende, Lohnzahlung, Zahltag, Konto überziehen, unbezahlt,
        Ende der Kontoleiste, unter null, Scheibe ganz unten, Önologe kostet Lohn
      en: >-
        maintenance, maintenance phase, upkeep, interest, negative interest, interest rate, dividend, wages, salary,
        pay enologists, running costs, empty account, overdrawn, debt, penalty, cannot pay, pay the staff, payroll,
        payday, annual costs, unpaid, overdraft, return on investment,
        bottom of the account track, below zero, disc in the red, enologist costs wages
    questions:
      de:
        - Was passiert in der Wartungsphase?
        - Wann bekomme ich Zinsen?
        - Wie viel Lohn kriegt ein Önologe?
        - Zahle ich die Önologen bar oder vom Konto?
        - Mein Konto reicht nicht für die Löhne, was nun?
        - Was sind Negativzinsen?
        - Gehen Zinsen aufs Konto?
        - Welche laufenden Kosten habe ich jedes Jahr?
        - Wem muss ich Gehalt zahlen?
        - Wann wollen meine Angestellten ihr Geld?
        - Wirft meine Geldanlage jährlich etwas ab?
        - Kündigt ein Kellermeister, der kein Geld bekommt?
        - Warum schrumpft mein Guthaben jedes Jahr?
        - Kann mein Konto ins Minus rutschen?
        - Arbeiten die Bauern umsonst?
        - Ich habe Bargeld, aber das Konto ist leer, darf ich den Lohn so zahlen?
        - Drei Önologen, was kostet mich das im Jahr?
        - Kommen erst die Zinsen oder erst die Gehälter?
        - Mein Investitionsmarker steht im Minus, was passiert am Jahresende?
        - Kann ich ein Weingut verlieren, weil ich nicht zahlen kann?
        - Wollen Experten auch jedes Jahr Geld?
        - Kriege ich Minuspunkte, wenn der Lohn das Konto leert?
        - Ich beschäftige zwei Kellermeister und bekomme einen Bago Zins, wie ändert sich mein Kontostand?
        - Die Aktionen sind durch, was wird jetzt von meinem Guthaben abgebucht?
        - Mein Anlagestein zeigt plus zwei, bekomme ich den Ertrag als Münzen ausgezahlt?
        - Ich habe einen Bauern, einen Önologen und drei Experten, wer steht auf der Gehaltsliste?
        - Meine Zinsen kommen gerade erst rein, darf ich davon schon die Löhne bestreiten?
        - Mein Guthaben deckt nur einen von zwei Kellermeistern, was wird aus dem anderen?
        - Nach den Gehältern ist mein Konto leergelaufen, wie viele Siegpunkte kostet mich das?
        - Löhne werden doch nur in den Messejahren fällig, oder?
        - Zinsen sind doch immer ein Gewinn und können nie Geld kosten, richtig?
      en:
        - What happens during maintenance?
        - When do I get interest?
        - What wage does an enologist get?
        - Are enologists paid in cash or from the account?
        - My account can't cover the salaries, what now?
        - How does negative interest work?
        - Is interest added to my balance?
        - What upkeep do I owe each year?
        - Which of my workers draw a salary?
        - When do my employees want their money?
        - Does my investment pay out every year?
        - Does an unpaid winemaker quit?
        - Why does my balance shrink each year?
        - Can my account go into the red?
        - Do farmhands work for free?
        - I have cash but an empty account, may I pay wages with that?
        - Three enologists, what does that cost me a year?
        - Which comes first, interest or salaries?
        - My investment marker is below zero, what happens at year's end?
        - Can I lose a winery because I can't pay?
        - Do experts want paying every year too?
        - Do I lose points if wages drain my account?
        - I employ two winemakers and earn one Bago interest, how does my balance change?
        - The actions are over, what gets debited from my savings now?
        - My investment disc shows plus two, is that return handed to me as coins?
        - I have a farmer, an enologist and three experts, who is on the payroll?
        - My interest has only just arrived, can it already cover this year's wages?
        - My balance covers just one of my two winemakers, what becomes of the other?
        - I can't meet the negative interest and own no winery, what gets repossessed?
        - Salaries have bled my account dry, how many victory points does that cost?
        - Wages only fall due in years with a fair, right?
        - Interest is always a gain and can never cost me money, can it?
    related: [bank, enologists, divest]
    sources:
      summary: Wartungsphase
      companion-giocozona: {de: leeres Konto, en: empty account}
      companion: {de: "Zinsspanne, unbezahlte Zinsen", en: "interest range, unpaid interest"}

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
        Weinproduktion, Produktion, produzieren, herstellen, Ernte, Weinlese, reifen, Reifung, altern,
        weiterschieben, verderben, verfallen, zu alt, letztes Feld, neuer Wein, Önologen umstellen, Weinbauern
        versetzen, zu alter Wein, fällt raus, letztes Lagerfeld, Arbeiter umsetzen, ernten, Ertrag, älter werden,
        wegschütten, Essig, Haltbarkeit, Personal umverteilen, weiterrutschen, nach rechts schieben, umkippen,
        runterfallen
      en: >-
        production, produce, make wine, harvest, age, ageing, aging, mature, shift wines, spoil, expire, too old,
        last space, new wine, move enologists, reassign farmers, rearrange workers, wine too old, falls off, last
        storage space, slide along, move workers, yield, get older, vinegar, go bad, shelf life, redistribute staff,
        relocate workers, crop, rot, put a worker on a different estate, slide right, drop off the end, pour away
    questions:
      de:
        - Wie läuft die Weinproduktion ab?
        - Wie reifen meine Weine?
        - Mein Wein liegt auf dem letzten Feld, was passiert mit ihm?
        - Wann darf ich Önologen und Weinbauern versetzen?
        - Wie viele Weine erzeugt eine Länderei?
        - Wohin kommt der neue Wein?
        - Kann Wein schlecht werden?
        - Wird erst gealtert oder erst geerntet?
        - Darf mein Önologe in eine andere Länderei wechseln?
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
        - Wir ernten gerade und vorn liegt noch die Flasche vom Vorjahr, wohin mit ihr?
        - Ich möchte meinen Kellermeister vor der Lese ins bessere Anwesen schicken, ist das erlaubt?
        - Ich habe den frischen Jahrgang ausgerechnet, auf welchen Platz im Regal kommt er?
        - Die Löhne sind bezahlt, in welcher Abfolge reifen, umstellen und ernten wir jetzt?
        - Ich habe eine Flasche nie verkauft, wie viele Ernten übersteht sie im einfachen Lager?
        - Mein bester Tropfen liegt auf dem vierten Kellerplatz, überlebt er die nächste Lese?
        - Der vordere Lagerplatz ist leer, muss die hintere Flasche trotzdem weiterrücken und raus?
        - In einem Anwesen stehen nur Gebäude und keine Reben, erntet es etwas?
        - Jeder einzelne Weinberg liefert doch jährlich seine eigene Flasche, oder?
        - Einmal eingesetzte Arbeiter bleiben doch für immer in ihrem Anwesen, richtig?
      en:
        - How does wine production work?
        - How do my wines age?
        - My wine is on the last space, what happens to it?
        - When may I move my enologists and farmers?
        - How many wines does an estate make?
        - Where does the new wine go?
        - Can wine go off?
        - Do we age first or harvest first?
        - Can my enologist switch to another estate?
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
        - We're harvesting and last year's bottle is still in the front slot, where does it go?
        - I'd like to transfer my winemaker to my better property before picking, is that allowed?
        - I've worked out the fresh vintage, which position on the rack does it take?
        - Wages are settled, in what sequence do we age, reassign and harvest now?
        - I never sold this bottle, how many harvests will it survive in a plain warehouse?
        - My finest wine sits in the fourth cellar slot, will it outlast the next harvest?
        - The front warehouse slot is empty, must the rear bottle still shift and be dumped?
        - One property has buildings but no vines, does it yield anything this year?
        - Each individual vineyard produces its own bottle every year, right?
        - Once placed, workers are stuck in that estate forever, aren't they?
    related: [wine-quality, cellars, estates]
    sources:
      summary: Weinproduktion
      companion-hiew: {de: Lager- und Kellerfelder, en: warehouse and cellar spaces}
      companion: {de: kein Wein, en: no wine}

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
        Qualität, Weinqualität, Güte, Qualitätspunkte, berechnen, ausrechnen, Formel, Wetter, Wetterbedingung,
        Regen, Sonne, Portwein, Porto, Portweinbonus, Weinbauer, Önologenbonus, wie gut, Zahl auf dem Wein, wie gut
        wird der Wein, Bauer bringt, Önologe bringt, Wetter Einfluss, Wetterabzug, Wettermalus, verregnet, sonnig,
        Missernte, Wein verbessern, Stufe des Weins, regnet, Wetter abziehen, Likörwein, Süßwein, Unwetter, Wolken
      en: >-
        quality, wine quality, grade, quality points, calculate, work out, formula, weather, weather modifier, rain,
        sun, port, porto, port bonus, farmer, enologist bonus, how good, number on the wine, how good is the wine,
        farmer adds, enologist adds, weather effect, rainy, sunny, storm, weather penalty, improve wine, wine
        rating, wine strength, sunshine, fortified wine, dessert wine, clouds, bad year, good year
    questions:
      de:
        - Wie berechne ich die Qualität meines Weins?
        - Wie viel Qualität bringt ein Weinberg?
        - Was bringt ein Önologe für den Wein?
        - Was bringt ein Weinbauer?
        - Um wie viel verbessert ein Weingut den Wein?
        - Welchen Bonus gibt Portwein?
        - Wie wirkt sich das Wetter aus?
        - Zwei Weinberge, ein Weingut und schlechtes Wetter, wie gut wird der Wein?
        - Was passiert bei Qualität 0?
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
        - Ich habe zwei Rebenfelder, eine Kelterei, einen Kellermeister und Sonne plus eins, welche Zahl ergibt das?
        - Ich mache dieses Jahr Portwein, wie viel schlage ich auf die Ernte drauf?
        - Auf meinen Reben steht jetzt ein Landarbeiter, um wie viel steigt der neue Jahrgang?
        - Mein Önologe steht im Weingut, zähle ich für die Güte beide oder nur ihn?
        - Das Wetterkärtchen zeigt minus eins, ziehe ich das je Weinberg oder je Wein ab?
        - Mit Portwein und Traumwetter käme ich rechnerisch über 14, welche Zahl nehme ich?
        - Ich habe nur ein nacktes Rebenfeld bei neutralem Wetter, wie gut wird die Flasche?
        - Ein Keller verbessert doch auch die Qualität der frischen Ernte, oder?
        - Weinberg und Weingut bringen doch gleich viel für die Güte, richtig?
      en:
        - How do I calculate my wine's quality?
        - How much quality does a vineyard give?
        - What does an enologist add to the wine?
        - What does a farmer do?
        - How much does a winery improve the wine?
        - What is the bonus for port?
        - How does the weather affect my wine?
        - Two vineyards, one winery and bad weather, how good is the wine?
        - What if the quality comes to 0?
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
        - Two grape plots, one press house, a winemaker and sunshine plus one, what number is that?
        - I'm making port this year, how much do I add to the harvest?
        - A farmhand now stands on my vines, how much better is the new vintage?
        - My enologist stands in a winery, do both count towards the grade or only him?
        - The forecast shows minus one, do I subtract that per vineyard or per wine?
        - With port and perfect weather my sum tops 14, which number do I use?
        - I have one bare plot in neutral weather, how strong does the bottle turn out?
        - A cellar also improves the quality of the fresh harvest, right?
        - Vineyards and wineries contribute equally to a wine's grade, don't they?
    related: [production, wine-value, regions]
    sources:
      summary: Weinproduktion
      companion-giocozona: {de: Wetterspanne, en: weather range}
      companion: {de: "Qualität 0, Höchstqualität", en: "quality 0, highest quality"}

  - id: wine-value
    lacks_values: yes
    title: {de: Weinwert und Qualität, en: Wine value versus quality}
    text:
      de: |
        Verkauf, Export und Pressemitteilung richten sich nach dem Weinwert; du bestimmst ihn mit der Tabelle
        deines Tableaus. Die Qualität steht dagegen seit der Produktion fest.

        Unbestätigt: Der Weinwert ist die Summe aus
        - Qualität
        - Kellerbonus: 0, 1, 3 oder 5 vom ersten bis zum vierten Feld, im Lager keiner
        - bis zu 2 Ansehensmarkern seiner Region: je 1, im Alentejo je 2
        - 1 für Wein von der Algarve
      en: |
        Sales, exports and press releases go by a wine's value, which you work out with the table on your
        player board. Its quality is set in production.

        Unconfirmed: wine value is the sum of
        - quality
        - cellar bonus: 0, 1, 3 or 5 from the first space to the fourth, none in a warehouse
        - up to 2 renown cubes from its region: 1 each, or 2 each in Alentejo
        - 1 for wine from the Algarve
    words:
      de: >-
        Weinwert, WW, Wert berechnen, Wert bestimmen, Wert oder Qualität, Kellerbonus, Reifebonus, Altersbonus,
        Werttabelle, Wertformel, Gesamtwert, Unterschied Wert Qualität, alter Wein wert, gereifter Wein,
        Alterungsbonus, Wertsteigerung durch Alter
      en: >-
        wine value, calculate value, determine value, value versus quality, difference, cellar bonus, ageing bonus,
        age bonus, value table, value formula, total value, worth, old wine worth, aged wine, maturity bonus
    questions:
      de:
        - Wie berechne ich den Weinwert?
        - Was ist der Unterschied zwischen Wert und Qualität?
        - Wie viel ist mein Wein wert?
        - Wie hoch ist der Kellerbonus?
        - Wird Wein mit dem Alter wertvoller?
        - Woraus setzt sich der WW zusammen?
        - Gibt das Lager einen Reifebonus?
        - Welchen Wert hat ein Wein auf dem dritten Kellerfeld?
        - Auf dem Plättchen steht 6, ist der Wein dann auch 6 wert?
        - Was bedeuten +1, +3 und +5 im Keller?
        - Mein Wein liegt ganz hinten im Keller, was kommt obendrauf?
        - Ohne Keller gealtert, ist er jetzt mehr wert?
        - Zählt beim Verkauf die aufgedruckte Zahl oder die mit Boni?
        - Werden die Kellerboni aufaddiert?
        - Tausche ich das Weinplättchen aus, wenn der Wein reift?
        - Qualität 5, zweites Kellerfeld, ein Würfel, macht zusammen?
        - Ist älterer Wein besser?
        - Mein 6er liegt auf dem dritten Platz im Gewölbe, mit welcher Zahl biete ich ihn an?
        - Meine Algarve-Flasche hat Qualität 4 und liegt im Lager, was ist sie wert?
        - Wir streiten, ob fürs Hotel die Erntezahl oder die Zahl nach der Reifung zählt.
        - Auf meinem Spielerbrett ist eine kleine Rechentabelle, was ermittle ich damit?
        - Ein 5er aus dem Alentejo, zweiter Kellerplatz, zwei Würfel, was kommt insgesamt heraus?
        - Die Flasche liegt ganz frisch auf dem ersten Kellerplatz, gibt das schon einen Zuschlag?
        - Mein Wein liegt hinten im einfachen Lager, hat das Warten seinen Wert gesteigert?
        - Jedes Jahr im Keller bringt doch genau einen Punkt mehr Wert, oder?
        - Durchs Altern steigt doch die aufgedruckte Qualität selbst, richtig?
      en:
        - How do I work out a wine's value?
        - What is the difference between value and quality?
        - How much is my wine worth?
        - How big is the cellar bonus?
        - Does wine gain value with age?
        - What makes up wine value?
        - Does a warehouse give an ageing bonus?
        - What is the value of a wine on the third cellar space?
        - The tile says 6, so is the wine worth 6?
        - What do the +1, +3 and +5 in the cellar mean?
        - My wine is in the last cellar slot, what do I add on top?
        - It aged without a cellar, is it worth more now?
        - For a sale, is it the printed number or the one with bonuses?
        - Do the cellar bonuses stack?
        - Do I swap the wine tile for a higher one as it matures?
        - Quality 5, second cellar slot, one cube, what is that in all?
        - Is older wine better?
        - My 6 sits in the vault's third slot, what figure do I offer it at?
        - My Algarve bottle has quality 4 and lies in the warehouse, what's it worth?
        - We're arguing whether buyers look at the harvest number or the matured number.
        - There's a little reckoning chart on my player mat, what does it work out?
        - An Alentejo 5 in the second cellar slot with two cubes, what's the grand total?
        - The bottle is brand new in the first cellar slot, any premium yet?
        - My wine is at the back of a plain warehouse, has waiting made it appreciate?
        - What is the most an 8 can be worth, fully matured with two cubes?
        - Each year in the cellar adds exactly one to the value, right?
        - Ageing raises the printed quality itself, not just the value, doesn't it?
    related: [wine-quality, renown, cellars]
    sources:
      summary: Passen/Pressemitteilung; Export; Verkauf
      companion: {de: "Formel, Boni", en: "formula, bonuses"}

  - id: renown
    title: {de: Ansehensmarker, en: Renown cubes}
    text:
      de: |
        Bei Verkauf, Export und Pressemitteilung darfst du pro Wein bis zu 2 Ansehensmarker aus dessen Region
        entfernen, um seinen Wert zu erhöhen. Für die Messe kannst du so mehr Weinexperten spielen, Brunos
        Erwartung erfüllen oder mehr Messepunkte für einen Wert über 9 holen. Neue Marker kommen durch
        gekaufte Weinberge, Weingüter und Weinkeller und durch zurückgenommene Fässer in die Regionen.

        Unbestätigt: Jeder Marker gibt +1, im Alentejo +2. Du darfst nur so viele nehmen wie nötig; ob das
        auch für die Messe gilt, ist offen.
      en: |
        For a sale, export or press release you may remove up to 2 renown cubes per wine from that wine's
        region to raise its value. For the fair, this can let you play more wine experts, meet Bruno's
        expectation or gain more fair points for a value above 9. Regions gain cubes when vineyards, wineries
        and cellars are bought and when barrels are taken back.

        Unconfirmed: each cube gives +1, or +2 in Alentejo. You may take only as many as you need; whether
        that also holds for the fair is unclear.
    words:
      de: >-
        Ansehensmarker, Ansehen, Ansehenswürfel, Würfel, Klötzchen, Ruf, Ruhm, Renommee, Prestige, Reputation, Wert
        steigern, Wert erhöhen, aufwerten, pushen, entfernen, ausgeben, Würfel in der Region, Wein aufwerten, Wert
        fehlt, berühmt, Bekanntheit, guter Ruf, knapp zu niedrig, Würfel abgeben, Lücke ausgleichen, Punkte fehlen
      en: >-
        renown, renown cubes, cubes, reputation, fame, prestige, boost, raise value, increase value, bump, top up,
        spend cubes, remove cubes, cubes on the map, blocks, boost a wine, value short, famous, popularity, just too
        low, make up the difference, close the gap
    questions:
      de:
        - Wozu sind Ansehensmarker gut?
        - Wie viele Ansehensmarker darf ich pro Wein einsetzen?
        - Meinem Wein fehlt ein Punkt, kann ich den Wert steigern?
        - Darf ich Würfel aus einer anderen Region nehmen?
        - Was bringt Ansehen bei der Pressemitteilung?
        - Kann ich mit Ansehen Brunos Erwartung erfüllen?
        - Darf ich beim Export oder Verkauf Ansehensmarker ausgeben?
        - Wie kommen die Klötzchen in die Regionen?
        - Wie viel bringt ein Ansehensmarker?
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
        - Mein Messewein steht bei 9, bringen mir zwei Klötzchen aus seiner Gegend mehr Messepunkte?
        - Ich möchte auf der Messe mehr Fachleute einsetzen dürfen, helfen die Holzwürfel dabei?
        - Ein Gegner hat im Douro gebaut und Würfel hinterlassen, darf mein Douro-Wein sie nutzen?
        - Mein Gebiet ist abgegrast, wodurch kommen dort wieder neue Steinchen hin?
        - Für Brunos Anspruch ist meine Flasche knapp zu schwach, kann der Ruf der Gegend aushelfen?
        - Mir fehlen drei Punkte und es liegen fünf Würfel da, wie viele darf ich nehmen?
        - Meine Flasche reicht schon fürs Hotel, darf ich trotzdem Klötzchen verbrauchen?
        - Nur im Nachbargebiet liegen noch Würfel, kann ich mir die für meinen Wein borgen?
        - Die Klötzchen wirken doch dauerhaft und bleiben nach dem Aufwerten liegen, oder?
        - Zwei Würfel sind doch das Limit für die ganze Aktion, nicht pro Flasche, richtig?
      en:
        - What are renown cubes for?
        - How many renown cubes may I spend per wine?
        - My wine is one short, can I boost its value?
        - May I take cubes from a different region?
        - What does renown do for a press release?
        - Can I use renown to satisfy Bruno?
        - May I spend cubes when exporting or selling?
        - How do cubes get into the regions?
        - How much does one cube add?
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
        - My show wine stands at 9, would two cubes from its area earn more fair points?
        - I'd like to field more specialists at the fair, can the wooden blocks help?
        - A rival built in Douro and left cubes there, may my Douro wine use them?
        - My area has been picked clean, what puts fresh blocks back on it?
        - I'm three short and five cubes are lying there, how many may I take?
        - My bottle already qualifies for the hotel, may I burn cubes regardless?
        - The cubes are a permanent boost and stay put after use, right?
        - Two cubes is the limit for the whole action rather than per bottle, isn't it?
    related: [wine-value, press-release, take-back-barrels]
    sources:
      summary: Passen/Pressemitteilung; Export; Verkauf; Weinberge; Weinkeller; Weingüter; Allgemeine Regeln
      companion: {de: Bonus pro Marker, en: bonus per cube}

  - id: estates
    lacks_values: yes
    title: {de: Ländereien und ihre Grenzen, en: Estates and their limits}
    text:
      de: |
        Eine Länderei ist ein Bereich deines Tableaus für Weinberge, Weingüter und ein Lager oder einen Weinkeller.
        Sie gehört zu einer Region und erzeugt ihren eigenen Wein. Wie viele Ländereien du haben kannst, ist hier
        nicht bekannt: siehe dein Tableau.

        Unbestätigt: Die Weinberge einer Länderei müssen dieselbe Region und Farbe haben; Rot und Weiß darfst du
        also nicht mischen. Eine Länderei hat 3 Bauplätze, für höchstens 2 Weinberge und höchstens 2 Weingüter. Auf
        jeden Weinberg passt 1 Weinbauer, auf jedes Weingut 1 Önologe.
      en: |
        An estate is an area of your player board for vineyards, wineries and a warehouse or cellar. It belongs to
        one region and makes its own wine. How many estates you may have is not known here: see your player board.

        Unconfirmed: the vineyards of one estate must share one region and one colour, so you may not mix red and
        white. An estate has 3 building spaces, for at most 2 vineyards and at most 2 wineries. Each vineyard takes
        1 farmer, each winery 1 enologist.
    words:
      de: >-
        Länderei, Ländereien, Anwesen, Landgut, Grundstück, Bauplätze, Länderei voll, Platz pro Länderei, mischen,
        dritter Weinberg, Estate, gleiche Farbe, verschiedene Farben, Rebsorten mischen, Spielertableau, Anzahl
        Ländereien
      en: >-
        estate, estates, property, domain, building spaces, building slots, estate full, room per estate, estate
        limit, mix, third vineyard, estate layout, same colour, different colours, mix grapes, player board, number
        of estates
    questions:
      de:
        - Was ist eine Länderei?
        - Wie viele Weinberge passen in eine Länderei?
        - Wie viele Bauplätze hat eine Länderei?
        - Wie viele Weingüter passen in ein Anwesen?
        - Darf ich Rot und Weiß in einer Länderei mischen?
        - Passen zwei Önologen auf ein Weingut?
        - Wann ist eine Länderei voll?
        - Ist in der Länderei Platz für einen dritten Weinberg?
        - Mein Weinberg ist rot, darf ein weißer daneben?
        - Dürfen Douro und Algarve in dieselbe Länderei?
        - Alle drei Plätze sind belegt, kann ich anbauen?
        - Zwei Weinberge und zwei Weingüter zusammen, passt das?
        - Wofür sind die Abschnitte auf meinem Spielerbrett?
        - Müssen beide Weinberge aus derselben Gegend stammen?
        - Darf ich ein Anwesen mit drei Weingütern vollstellen?
        - Wie viele Ländereien darf ich haben?
        - Dürfen zwei Bauern auf einen Weinberg?
        - In meinem Anwesen liegen zwei Rebenfelder und eine Kelterei, passt noch etwas hinein?
        - Ich habe weiße Trauben aus derselben Gegend wie meine roten, dürfen sie zusammen liegen?
        - Beide Rebenplättchen sind rot, aber aus verschiedenen Gebieten, teilen sie sich ein Grundstück?
        - Mein Brett ist in mehrere Parzellen unterteilt, was gehört jeweils in eine hinein?
        - Ich habe ein Rebenfeld und zwei Keltereien zusammengelegt, ist diese Aufteilung zulässig?
        - Ein Bauplatz ist noch leer, darf neben zwei Weinberge ein dritter?
        - Auf jeder Kelterei steht schon eine Figur, darf sich eine zweite dazuquetschen?
        - Wie viele Arbeiter haben in einem voll ausgebauten Anwesen höchstens Platz?
        - Mein ganzes Spielerbrett ist doch eine einzige große Länderei, richtig?
      en:
        - What is an estate?
        - How many vineyards fit in one estate?
        - How many building spaces does an estate have?
        - How many wineries fit on one property?
        - Can I mix red and white in an estate?
        - Can two enologists share a winery?
        - When is an estate full?
        - Is there room for a third vineyard in my estate?
        - My vineyard is red, may a white one go next to it?
        - Can Douro and Algarve share an estate?
        - All three slots are taken, can I add more?
        - Two vineyards and two wineries together, does that fit?
        - What are the sections on my player board for?
        - Must both vineyards come from the same area?
        - May I fill a property with three wineries?
        - How many estates can I own?
        - Can two farmers stand on one vineyard?
        - My property holds two grape plots and a press house, will anything else fit?
        - I've got white grapes from the same area as my reds, can they sit together?
        - Both vine tiles are red but from different areas, may they share a property?
        - My mat is divided into several compartments, what belongs in each one?
        - I've grouped one plot with two wineries, is that a legal layout?
        - One building slot is still bare, can a third vineyard join the other two?
        - Each winery already has a figure on it, can a second one squeeze in?
        - How many workers can a fully developed property accommodate at most?
        - My whole player mat is one big estate, isn't it?
    related: [vineyards, wineries, production]
    sources:
      summary: Weinberge; Weingüter; Weinkeller
      hiew: {de: Bauplätze, en: building spaces}
      companion: {de: "Region und Farbe, Obergrenzen", en: "region and colour, limits"}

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
        Regionsbonus, Regionen, Anbaugebiete, Besonderheiten, Portugal, Landkarte, Minho, Trás-os-Montes, Douro,
        Dão, Ribatejo, Lisboa, Lissabon, Setúbal, Alentejo, Algarve, Portweinplättchen
      en: >-
        region bonus, regions, regional traits, Portugal, map, Minho, Trás-os-Montes, Douro, Dão, Ribatejo,
        Lisboa, Lisbon, Setúbal, Alentejo, Algarve, port tiles
    questions:
      de:
        - Welche Boni haben die Regionen?
        - Was bringt Douro?
        - Was ist an Minho besonders?
        - Was bekomme ich in Setúbal?
        - Woher kommen die Portweinplättchen?
        - Welche Region schenkt mir einen Keller?
        - Was kann die Algarve?
        - Welche Anbaugebiete gibt es?
        - Ist es egal, in welcher Gegend ich anfange?
        - Wo gibt es einen Bauern geschenkt?
        - Wo kann ich Portwein machen?
        - In welchem Gebiet sind Keller verboten?
        - Was bedeuten die Symbole auf der Portugalkarte?
        - Ich habe in Dão gekauft, kriege ich etwas dazu?
        - Welche Gegend hilft bei der Messe?
        - Was ist im Alentejo anders?
        - Ich habe mich gerade bei Lissabon angesiedelt, welches Geschenk gehört dazu?
        - Ich komme mit Wein aus Trás-os-Montes zur Messe, was bringt mir die Herkunft?
        - Ich brauche Fachleute, welcher Landstrich liefert welche umsonst mit?
        - Beim Douro liegen so kleine Extraplättchen, wie viele davon stehen mir zu?
        - Ich schwanke zwischen Ribatejo und Algarve, worin unterscheiden sich ihre Vorzüge?
        - Für ein Gewölbe fehlt mir das Geld, welche Gegend spendiert mir eins?
        - Gibt es einen Landesteil, der einen Nachteil oder ein Bauverbot mitbringt?
        - In meinem Gebiet liegen kaum Würfel, wo zählen sie wenigstens doppelt?
        - Die Gegenden unterscheiden sich doch nur im Namen und haben keine Sonderregeln, oder?
        - Das Gratis-Weingut gibt es doch im Dão und den Keller in Lisboa, richtig?
      en:
        - What bonuses do the regions have?
        - What does Douro give me?
        - What is special about Minho?
        - What do I get in Setúbal?
        - Where do port tiles come from?
        - Which region comes with a free cellar?
        - What does the Algarve do?
        - Which regions are on the map?
        - Does it matter which area I settle in?
        - Where do I get a farmer thrown in?
        - Where can I make port?
        - In which area are cellars banned?
        - What do the icons on the map of Portugal mean?
        - I bought in Dão, do I get something extra?
        - Which area helps at the fair?
        - What is different about Alentejo?
        - I've just settled around Lisbon, which freebie comes along with that?
        - I'm bringing Trás-os-Montes wine to the fair, what does its origin earn me?
        - I need specialists, which province throws some in for nothing?
        - There are little extra tokens beside Douro, how many am I entitled to?
        - I'm torn between Ribatejo and the Algarve, how do their perks compare?
        - I can't afford a vault, which part of the country gifts me one?
        - Does any province come with a drawback or a building ban?
        - Cubes are scarce on the map, in which area do they count double?
        - The provinces are just flavour with no special rules, right?
        - Dão gives the free winery and Lisboa the free cellar, doesn't it?
    related: [vineyards, wine-value, setup]
    sources:
      companion-jmo: {de: Regionenzahl, en: region count}
      companion: {de: Regionsboni, en: region bonuses}

  - id: fair
    section: {de: Messe, en: The fair}
    title: {de: Ablauf der Messe, en: How the fair runs}
    text:
      de: |
        Die Messe beendet die Jahre 3, 5 und 6:
        1. Wem die Pressemitteilung noch fehlt, der holt sie jetzt nach, in Spielreihenfolge.
        2. Wählt geheim Weinexperten und zeigt sie gleichzeitig.
        3. Rückt die Eigenschaftsmarker vor, für die ein Experte das anzeigt; dann bringen die Experten
           Messepunkte.
        4. Vergebt Siegpunkte nach Messepunkten. Zu viert erhält der Letzte 1 Weinexperten gratis.
        5. Werft die gespielten Experten ab und nehmt eure Messeplättchen zurück.
        6. Neue Spielreihenfolge: Wer die wenigsten Messepunkte hat, beginnt.
      en: |
        The fair ends years 3, 5 and 6:
        1. Anyone who has not issued a press release does so now, in turn order.
        2. Choose wine experts in secret and reveal them together.
        3. Advance feature markers where an expert shows it; then the experts give fair points.
        4. Award victory points by fair points. With four players, last place gets 1 free wine expert.
        5. Discard the experts played and take back your fair tiles.
        6. New turn order: whoever has the fewest fair points goes first.
    words:
      de: >-
        Messe, Messephase, Weinmesse, Messeablauf, Ablauf, Schritte, Weinprobe, Feira, teilnehmen, Pressemitteilung
        nachholen, keine Pressemitteilung, Messeplättchen zurück, Weinfest, nachmelden, Anmeldung vergessen,
        Teilnahmepflicht, nichts eingereicht, Ablauf des Wettbewerbs
      en: >-
        fair, fair phase, wine fair, fair steps, procedure, tasting, show, feira, take part, late press release, no
        press release yet, fair tile back, wine show, late entry, forgot to enter, attend, opt out, nothing
        announced, course of the competition
    questions:
      de:
        - Wie läuft die Messe ab?
        - Ich habe noch keine Pressemitteilung gemacht und jetzt ist Messe, was nun?
        - Womit beginnt die Messephase?
        - In welcher Reihenfolge werden Pressemitteilungen nachgeholt?
        - Bekomme ich mein Messeplättchen zurück?
        - Muss ich an der Messe teilnehmen?
        - Welche Schritte hat die Weinmesse?
        - Bleibt mein Plättchen nach der Messe auf dem Stand?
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
        - Was räumen wir nach der Messe ab?
        - Die Ernte im fünften Jahr ist eingelagert, wie wickeln wir jetzt den Wettbewerb ab?
        - Zwei von uns haben noch nichts eingereicht, wer sucht sich beim Nachmelden zuerst einen Stand?
        - Alle haben ihren Wein angemeldet, was ist der nächste Programmpunkt der Messe?
        - Die Siegpunkte der Ausstellung sind vergeben, was wird danach noch aufgeräumt?
        - Mein Plättchen liegt nach der Preisvergabe noch auf der Bude, nehme ich es wieder mit?
        - Kein Einziger war vorher bei der Presse, fällt die Messe dann aus?
        - Ich hatte keinen Zug mehr für die Anmeldung übrig, bin ich vom Wettbewerb ausgeschlossen?
        - Läuft die allerletzte Messe nach denselben Schritten ab wie die erste?
        - Auf der Messe zeigen wir doch erst die Experten und melden danach nach, oder?
        - Meinen Messestand behalte ich doch gleich für die nächste Ausstellung, richtig?
      en:
        - How does the fair work?
        - The fair is here and I never issued a press release, what now?
        - What is the first step of the fair phase?
        - In what order do late press releases happen?
        - Do I get my fair tile back?
        - Do I have to take part in the fair?
        - Walk me through the wine tasting
        - Does my tile stay on the booth after the fair?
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
        - What do we clear away after the fair?
        - Year five's harvest is stored, how do we conduct the contest from here?
        - Two of us haven't submitted anything, who gets to make their late entry first?
        - Everybody's wine is registered, what is next on the fair's agenda?
        - The show's victory points are handed out, what tidying up comes after that?
        - My tile is still on the stall after the prizes, do I retrieve it?
        - Not one of us went to the press beforehand, is the fair cancelled?
        - I had no spare turn to register, am I shut out of the contest?
        - Does the very last fair follow the same procedure as the first?
        - At the fair we reveal experts first and handle late entries afterwards, right?
        - My stall stays reserved for the next exhibition, doesn't it?
    related: [fair-experts, fair-points, press-release]
    sources:
      summary: Messephase
      giocozona-ludorium: {de: Messetermine, en: fair dates}

  - id: fair-experts
    lacks_values: yes
    title: {de: Weinexperten auf der Messe, en: Wine experts at the fair}
    text:
      de: |
        Dein Messeplättchen zeigt, wie viele Weinexperten du höchstens spielen darfst. Sie müssen offen
        liegen, und ihre Weineigenschaft muss zu deinem Messestand passen.
        1. Alle wählen geheim und decken gleichzeitig auf.
        2. Experten mit entsprechendem Symbol rücken ihren Eigenschaftsmarker vor.
        3. Danach bringt jeder gespielte Experte die Messepunkte des Bereichs, in dem sein Eigenschaftsmarker
           steht (siehe Spielplan).
        4. Nach der Wertung wirfst du die gespielten Experten ab.
      en: |
        Your fair tile shows the most wine experts you may play. They must be face up, and their wine feature
        must match your booth.
        1. Everyone chooses in secret and reveals at the same time.
        2. Experts with the symbol for it advance their feature marker.
        3. Then each played expert gives the fair points of the zone that its feature marker is in (see the
           board).
        4. After scoring, discard the experts you played.
    words:
      de: >-
        Experten auf der Messe, Experten ausspielen, WE, verdeckt wählen, geheim, gleichzeitig, vorzeigen, zum Stand
        passen, Eigenschaft, Eigenschaftsmarker, Eigenschaftsleiste, Bereich, Pfeil, Geschmack, Aroma, Aussehen,
        Alkohol, Messepunkte für Experten, Messepunkte durch Experten, Experten nach der Messe, Experten behalten,
        Experten mitnehmen, Jury, verdeckt bieten, Experten beim Wettbewerb
      en: >-
        experts at the fair, play experts, choose secretly, hidden, simultaneous, reveal, match booth, feature,
        characteristic, feature marker, feature track, zone, arrow, taste, aroma, look, alcohol, fair points for
        experts, fair points from experts, experts after the fair, keep experts, bring experts, commit experts,
        blind bid, judges, experts at the contest
    questions:
      de:
        - Wie viele Weinexperten darf ich auf der Messe ausspielen?
        - Müssen die Experten zu meinem Messestand passen?
        - Wählen wir die Experten geheim?
        - Darf ich einen schon umgedrehten Experten zur Messe schicken?
        - Wie viele Messepunkte bringt ein Experte?
        - Rücken die Eigenschaftsmarker vor, bevor die Experten punkten?
        - Behalte ich meine Experten nach der Messe?
        - Was bedeutet die Zahl auf dem Messeplättchen?
        - Zeigen wir die WE nacheinander oder gleichzeitig?
        - Sind die Fachleute weg, die ich beim Wettbewerb eingesetzt habe?
        - Was bringen meine Kenner bei der Verkostung?
        - Wie viele Kritiker darf ich zur Ausstellung mitnehmen?
        - Sehen die anderen vorher, wen ich ins Rennen schicke?
        - Hilft ein Aromakenner an einem Stand ohne Aroma?
        - Darf ein besserer Wein mehr Fachleute mitbringen?
        - Behalte ich die Sommeliers, die ich nicht vorgezeigt habe?
        - Ich habe vier Experten, aber mein Plättchen zeigt 2, was gilt?
        - Keiner meiner Experten passt zum Stand, was nun?
        - Muss ich bei der Messe überhaupt Experten spielen?
        - Darf ich nachlegen, wenn ich Bens Experten gesehen habe?
        - Was macht der Pfeil auf dem Experten?
        - Wozu sind die Leisten für Geschmack, Aroma, Aussehen und Alkohol?
        - Profitieren andere davon, wenn mein Experte den Marker hochschiebt?
        - Mein Stand zeigt Geschmack und Aroma, darf mein Alkoholfachmann mit vor die Jury?
        - Wir haben die Kenner aufgedeckt und einer hat ein Pfeilsymbol, wird erst geschoben oder erst gezählt?
        - Ich habe zwei passende Kritiker vorgezeigt, wo lese ich ihre Messepunkte ab?
        - Ein Mitspieler will erst meine Auswahl sehen und dann seine Fachleute bestimmen, darf er das?
        - Ich habe drei Sommeliers in den Wettbewerb geschickt, was geschieht nach der Wertung mit ihnen?
        - Mein einziger passender Kenner liegt verdeckt, kann er auf der Messe trotzdem punkten?
        - Ich besitze mehr passende Fachleute, als mein Messeplättchen erlaubt, zählen die übrigen auch?
        - Der Marker rutscht durch einen gegnerischen Experten in den nächsten Bereich, welcher Wert gilt für meinen?
        - Jeder ausgespielte Experte bringt doch pauschal einen Messepunkt, oder?
        - Auf der Messe zählen doch automatisch alle Kenner, die vor mir liegen, richtig?
      en:
        - How many experts may I play at the fair?
        - Do my experts have to match my booth?
        - Are experts chosen in secret?
        - Can I send a face-down expert to the fair?
        - How many fair points does an expert give?
        - Do feature markers advance before the experts score?
        - Do I keep my experts after the fair?
        - What does the number on the fair tile mean?
        - Do we reveal experts one by one or together?
        - Are the specialists I played in the contest gone?
        - What do my connoisseurs contribute at the tasting?
        - How many critics may I bring along to the show?
        - Do the others see beforehand whom I commit?
        - Is an aroma taster any use at a stall without aroma?
        - Does a better wine let me bring more specialists?
        - Do I hang on to sommeliers that I did not reveal?
        - Which of my experts count at the fair?
        - I have four experts but my tile says 2, which applies?
        - None of my experts matches my booth, what now?
        - Do I have to play any experts at the fair?
        - May I add more once I have seen Ben's experts?
        - What does the arrow on an expert do?
        - What are the taste, aroma, look and alcohol tracks for?
        - Do others benefit when my expert pushes the marker up?
        - My stall shows taste and aroma, may my alcohol specialist face the jury?
        - I showed two matching tasters, where do I read off their fair points?
        - An opponent wants to see my selection before committing his specialists, can he?
        - I sent three sommeliers into the contest, what becomes of them after the judging?
        - My only matching critic is flipped over, can he still score at the show?
        - I own more suitable experts than my fair tile permits, do the extras contribute?
        - A rival's expert nudges the marker into the next zone, which value applies to mine?
        - Every expert played is worth a flat one fair point, right?
        - All the critics in front of me automatically count at the fair, don't they?
    related: [fair, fair-points, expert-abilities]
    sources:
      summary: Messephase

  - id: fair-points
    title: {de: "Messewertung: Siegpunkte nach Platz", en: "Fair scoring: victory points by place"}
    text:
      de: |
        Dein Platz nach Messepunkten bringt Siegpunkte, je nach Messe (Anleitung, Seite 17). Nur zu viert
        erhält der Letzte 1 Weinexperten gratis.

        Unbestätigt: Platz 1, 2 und 3 erhalten 9/6/3 (Jahr 3), 12/8/4 (Jahr 5) und 15/10/5 (Jahr 6); zu zweit
        gelten die Werte für Platz 1 und 3. Bei Gleichstand werden die Punkte der Plätze addiert und geteilt
        (abgerundet). Messepunkte bleiben für die nächste Messe erhalten. Offen ist, was bei Gleichstand mit
        Platz 4 oder bei 0 Messepunkten gilt.
      en: |
        Your place by fair points earns victory points, depending on the fair (rulebook, page 17). With four
        players only, last place gets 1 free wine expert.

        Unconfirmed: 1st, 2nd and 3rd score 9/6/3 (year 3), 12/8/4 (year 5) and 15/10/5 (year 6); two players
        use the figures for 1st and 3rd. Tied players add up the points for their places and share them,
        rounded down. Fair points carry over to the next fair. What applies to a tie involving 4th place, or
        to 0 fair points, is unclear.
    words:
      de: >-
        Messewertung, Messepunkte, MP, Siegpunkte Messe, Messesieger, Messe gewinnen, Platzierung, Rang, Rangliste,
        erster Platz, zweiter Platz, Letzter, Letztplatzierter, Vierter, Trostpreis, kostenloser Experte,
        Gleichstand Messe, Messetabelle, zurücksetzen, Letzter auf der Messe, Siegerehrung, Prämierung,
        Schlusslicht, dritter Platz, Verlierer der Messe, Medaille, Zweiter der Messe, Dritter der Messe
      en: >-
        fair scoring, fair points, FP, fair victory points, fair winner, win the fair, placing, rank, ranking, first
        place, second place, last place, fourth, consolation prize, free expert, fair tie, prize table, carry over,
        reset, last at the fair, prize, award, runner-up, third place, podium, medal, loser of the fair, top of the
        fair, came first, came second
    questions:
      de:
        - Wie viele Siegpunkte gibt es auf der Messe?
        - Was bekommt der Messesieger?
        - Was kriegt der Letzte auf der Messe?
        - Gibt es den Gratis-Experten auch zu dritt?
        - Wie werden MP zu SP?
        - Wir haben gleich viele Messepunkte, wer bekommt die Siegpunkte?
        - Werden Messepunkte nach der Messe zurückgesetzt?
        - Was bringt der zweite Platz im Spiel zu zweit?
        - Wozu sind Messepunkte gut?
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
        - Wir liegen auf der Messe beide gleich, wird geteilt?
        - Ich habe die Ausstellung im fünften Jahr gewonnen, wie weit rücke ich auf der Siegpunktleiste?
        - Wir sind zu dritt und ich bin Schlusslicht der ersten Messe, was bekomme ich?
        - Die Preise sind verteilt, schieben wir die Scheiben auf der Messeleiste zurück an den Anfang?
        - Zu viert bin ich beim Wettbewerb ganz hinten gelandet, welches Trostpflaster steht mir zu?
        - Zwei liegen bei der ersten Messe gemeinsam vorn, 15 durch zwei, wie runden wir?
        - Alle drei stehen auf der Messeleiste gleichauf, wie verteilen wir die Prämien?
        - Meine Messepunkte werden doch eins zu eins zu Siegpunkten, oder?
        - Bei Gleichstand auf der Messe kassieren doch beide den vollen Preis, richtig?
      en:
        - How many victory points does the fair award?
        - What does the fair winner get?
        - What does last place at the fair receive?
        - Is there a free expert with three players too?
        - How do fair points turn into VP?
        - We are level on fair points, who scores what?
        - Are fair points reset after a fair?
        - What does second place score with two players?
        - What are fair points for?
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
        - We are both level at the fair, is the prize split?
        - I won the show in year five, how far do I advance on the score track?
        - There are three of us and I trailed at the first fair, what do I receive?
        - Prizes are handed out, do the discs on the fair track slide back to the start?
        - I finished bottom of four in the contest, what is the booby prize?
        - Two jointly lead the first fair, that's 15 halved, which way do we round?
        - Head to head I lost the second fair, do I score eight or four?
        - All three of us are level on the fair track, how are the awards divided?
        - My fair points convert one for one into victory points, right?
        - When tied at the fair, both players collect the full prize, don't they?
    related: [fair, fair-turn-order, fair-experts]
    sources:
      summary: Messephase
      companion: {de: "Punktetabelle, Gleichstand, Übertrag", en: "points table, ties, carry-over"}

  - id: fair-turn-order
    title: {de: Spielreihenfolge nach der Messe, en: Turn order after the fair}
    text:
      de: |
        Nach einer Messe beginnt, wer die wenigsten Messepunkte hat; wer die meisten hat, ist zuletzt dran. Die
        Spielreihenfolge ist also die Messerangliste rückwärts. Wer gleichauf liegt, behält untereinander die
        bisherige Reihenfolge.
      en: |
        After a fair, whoever has the fewest fair points goes first, and whoever has the most goes last: turn
        order is the fair ranking reversed. Tied players keep their previous order among themselves.
    words:
      de: >-
        Reihenfolge nach der Messe, Spielreihenfolge Messe, Zugreihenfolge, Startspieler nach der Messe, umgekehrt,
        rückwärts, umgedreht, wenigste Messepunkte, Letzter beginnt, Sieger zuletzt, gleichauf, neue Reihenfolge,
        wer beginnt nach der Messe, wer fängt danach an
      en: >-
        turn order after fair, player order after fair, start player after fair, reverse, reversed, inverse, fewest
        fair points, loser goes first, winner goes last, tied order, new order, catch-up, who starts after the fair,
        who goes first afterwards, start player after the fair
    questions:
      de:
        - Wer beginnt nach der Messe?
        - Wie ändert die Messe die Spielreihenfolge?
        - Ist der Messesieger danach als Letzter dran?
        - Wir haben gleich viele MP, wer ist zuerst dran?
        - Wird die Reihenfolge nach Messepunkten umgedreht?
        - Wer wird nach der Weinmesse Startspieler?
        - Darf der Letzte der Messe anfangen?
        - Zugreihenfolge bei Gleichstand auf der Messe
        - Der Wettbewerb ist vorbei, wer ist als Erster dran?
        - Ich war bei der Ausstellung am schlechtesten, ziehe ich nun zuerst?
        - Muss sich der Beste des Wettbewerbs hinten anstellen?
        - Tauschen Punktgleiche nach der Verkostung ihre Plätze in der Zugfolge?
        - Wer eröffnet das Jahr nach dem Weinfest?
        - Wonach sortieren wir uns nach der Prämierung neu?
        - Wer zieht zuerst, wenn die Messe rum ist?
        - Jahr 4 geht los, wer ist nach der Messe vorn?
        - Ich habe die Messe gewonnen, darf ich jetzt anfangen?
        - Gilt nach der Messe noch die alte Reihenfolge?
        - Messe vorbei, wie stellen wir die Reihenfolgemarker auf?
        - Startspieler nach Ausstellung
        - Warum bin ich als Messesieger plötzlich Letzter?
        - Bestimmt mein Stand, wann ich nach der Messe dran bin?
        - Wir haben 20, 14 und 9 Messepunkte, in welcher Folge ziehen wir danach?
        - Ich bin beim Wettbewerb Zweiter von vier geworden, an welcher Stelle bin ich künftig dran?
        - Vor der Messe hatte ich mir den ersten Platz in der Zugfolge gesichert, bleibt der?
        - Ich liege auf der Messeleiste weit zurück, darf ich dafür das neue Jahr eröffnen?
        - Die Preise sind vergeben und die Reihenfolgescheiben stehen noch alt, wie sortieren wir sie?
        - Zwei teilen sich den letzten Messeplatz, wer von beiden zieht danach zuerst?
        - Alle haben exakt gleich viele Messepunkte, ändert sich die Zugfolge dann überhaupt?
        - Ich führe auf der Messe mit nur einem Punkt, muss ich trotzdem ganz nach hinten?
        - Nach der Messe fängt doch an, wer die wenigsten Siegpunkte hat, oder?
        - Die Zugfolge nach der Ausstellung richtet sich doch nach den Buden von links, richtig?
      en:
        - Who goes first after the fair?
        - How does the fair change turn order?
        - Does the fair winner play last afterwards?
        - We tied on fair points, which of us moves first?
        - Is the order the reverse of the fair ranking?
        - Who is start player once the fair is over?
        - Does the loser of the fair get to begin?
        - player order when tied at the fair
        - The contest is over, who plays first now?
        - I did worst at the show, do I act first now?
        - Does the best exhibitor drop to the back of the queue?
        - Do level players swap seats after the tasting?
        - Who opens the year following the festival?
        - How is the playing sequence sorted after the judging?
        - Does winning the fair affect who plays when?
        - Year 4 is starting, who leads after the fair?
        - I won the fair, do I get to start now?
        - Does the old order still hold after the fair?
        - Fair is done, how do we line up the order markers?
        - first player after wine show
        - Why am I suddenly last after winning the fair?
        - Does my booth decide when I play after the fair?
        - We have 20, 14 and 9 fair points, in what sequence do we play afterwards?
        - I placed second of four in the contest, which position do I act in next?
        - I had secured first in turn order before the fair, does that survive it?
        - I'm trailing badly on the fair track, do I get to open the new year?
        - Awards are done and the order discs haven't moved yet, how do we rearrange them?
        - Two of us share bottom place at the fair, which one acts first afterwards?
        - Everyone has identical fair points, does the playing order change at all?
        - I lead the fair by a single point, must I still go to the back?
        - After a fair, whoever has the fewest victory points starts, right?
        - Order after the show follows the stalls from left to right, doesn't it?
    related: [fair-points, turn-order]
    sources:
      summary: Messephase

  - id: game-end
    section: {de: Spielende, en: End of the game}
    title: {de: "Spielende: letzte Magnatenvorteile", en: "Game end: last magnate favours"}
    text:
      de: |
        Das Spiel endet nach der Messe in Jahr 6 mit letzten Magnatenvorteilen: In Spielreihenfolge darf jeder
        1 Wein abwerfen und dafür 1 Magnatenvorteil nutzen. Das geht so lange reihum, bis alle gepasst haben.
        Die Fähigkeiten offener Weinexperten darfst du dabei weiterhin einsetzen. Danach folgt die
        Schlusswertung.
      en: |
        The game ends after the fair in year 6, with a last chance at the magnates: in turn order, each player
        may discard 1 wine to use 1 magnate favour. Keep going round until everyone has passed. You may still
        use the abilities of face-up wine experts. Final scoring follows.
    words:
      de: >-
        Spielende, Ende, Schluss, vorbei, zu Ende, nach der letzten Messe, dritte Messe, letzte Runde, Schlussrunde,
        letzte Magnatenvorteile, übrige Weine, Restweine abwerfen, bis alle passen, vor der Wertung, wann ist
        Schluss, noch ein Zug, aufhören, Partieende, letzte Gelegenheit, nach Jahr sechs, letztes Jahr vorbei
      en: >-
        game end, end of game, game over, finish, after the last fair, third fair, final round, closing round, last
        favours, leftover wines, remaining wines, until all pass, before scoring, when to stop, one more go, stop
        playing, last chance, wrap up, before counting points, after year six
    questions:
      de:
        - Wann endet das Spiel?
        - Was passiert nach der letzten Messe?
        - Kann ich am Ende noch übrige Weine bei den Magnaten loswerden?
        - Wie oft darf ich am Spielende einen Magnatenvorteil nutzen?
        - Darf ich am Schluss noch Experten aktivieren?
        - In welcher Reihenfolge werfen wir am Ende Weine ab?
        - Gibt es vor der Wertung noch einen letzten Zug?
        - Was mache ich mit meinen Restweinen?
        - Die dritte Messe ist gewertet, dürfen wir noch etwas tun?
        - Woran merken wir, dass die Partie aus ist?
        - Hören wir nach dem sechsten Jahr direkt auf?
        - Was kommt zwischen letztem Wettbewerb und Abrechnung?
        - Darf ich zum Abschluss mehrere Flaschen gegen Gefallen tauschen?
        - Wie lange geht das Abgeben am Schluss reihum?
        - Das sechste Jahr ist durch, wie geht es weiter?
        - War das jetzt mein allerletzter Zug?
        - Gibt es ein siebtes Jahr?
        - Kann die Partie vorzeitig enden?
        - Letzte Messe durch, zählen wir jetzt sofort?
        - Mein Experte liegt am Ende noch offen, darf ich ihn verbrauchen?
        - Ich habe zum Schluss drei Weine übrig, darf ich alle zu den Magnaten bringen?
        - Darf ich nach der letzten Messe noch verkaufen?
        - Ist mit der dritten Messe alles vorbei?
        - Die letzte Preisverleihung ist durch und mein Keller noch voll, darf ich Flaschen bei Magnaten einlösen?
        - Ich habe in der Schlussrunde eine Flasche abgegeben, komme ich noch einmal an die Reihe?
        - Ich will am Ende alle Restflaschen auf einen Schlag eintauschen, oder wechseln wir uns ab?
        - Beim letzten Magnatenbesuch habe ich noch einen unbenutzten Kenner, darf seine Fähigkeit noch wirken?
        - Wir haben die Messe im sechsten Jahr abgerechnet, was fehlt noch vor dem Zusammenzählen?
        - Alle anderen haben zum Schluss gepasst, darf ich allein weiter Wein gegen Gefallen tauschen?
        - Nach der dritten Messe hat niemand mehr eine Flasche, gehen wir direkt zur Abrechnung?
        - Ich möchte meine letzten Weine nicht hergeben, ist die Abschlussrunde bei den Magnaten freiwillig?
        - Nach der letzten Messe hat doch jeder noch eine normale Aktion im Raster, oder?
        - Ganz am Ende gibt es doch nur einen einzigen Gefallen pro Person, richtig?
      en:
        - When does the game end?
        - What happens after the last fair?
        - Can I still spend leftover wines on the magnates at the end?
        - How many magnate favours may I use at game end?
        - May I still activate experts at the very end?
        - In what order do we discard wines at the end?
        - Is there a last turn before scoring?
        - What do I do with my remaining wines?
        - The third fair has been scored, do we get to do anything else?
        - How do we know when to stop playing?
        - Do we quit right after the sixth year?
        - What comes between the final contest and the tally?
        - Can I trade several bottles for perks before we count up?
        - How long do we keep going round dumping wine at the finish?
        - Anything left to do before points are counted?
        - Was that my very last go?
        - Is there a seventh year?
        - Can the game finish early?
        - Last fair done, do we count up right away?
        - My expert is still face up at the end, may I use him up?
        - I have three wines left at the finish, may they all go to the magnates?
        - May I still sell after the last fair?
        - Is it all over after the 3rd fair?
        - The final awards are over and my cellar is stocked, can I redeem bottles with the magnates?
        - I gave up one bottle in the closing round, will it come round to me again?
        - Can I trade all my leftovers in one swoop at the finish, or do we alternate?
        - During the last magnate visits I still have an unused critic, may his ability fire?
        - We've settled the sixth year's fair, what remains before we total everything?
        - Everyone else has passed at the finish, may I keep swapping wine for favours alone?
        - Nobody has a bottle after the third fair, do we go straight to scoring?
        - I'd rather not part with my last wines, is the closing magnate round optional?
        - After the final fair everyone gets one more normal grid action, right?
        - At the very end it's just one favour per person, isn't it?
    related: [magnate-favor, final-scoring, calendar]
    sources:
      summary: Spielende
      giocozona-ludorium: {de: sechs Jahre, en: six years}

  - id: final-scoring
    lacks_values: yes
    title: {de: Schlusswertung, en: Final scoring}
    text:
      de: |
        Es gewinnt, wer die meisten Siegpunkte hat. Am Ende gibt es zusätzlich Punkte für:
        1. deinen Kontostand (Punkte siehe Spielplan)
        2. Mehrheiten in den Exportspalten
        3. deine Multiplikatoren bei den Magnaten (Werte siehe Spielplan)

        Unbestätigt: Das Konto zählt nicht 1 zu 1, sondern nach einer Tabelle. Bargeld, Investitionen und übrige
        Weine zählen für sich allein nichts. Ein Multiplikator wertet Bargeld, mit höchstens 16 Punkten.
      en: |
        Whoever has the most victory points wins. At the end, you also score for:
        1. your account balance (see the board for the points)
        2. majorities in the export columns
        3. your magnate multipliers (see the board for their rates)

        Unconfirmed: the account does not score 1 for 1, but by a table. Cash, investments and leftover wine
        score nothing by themselves. One multiplier scores cash, for at most 16 points.
    words:
      de: >-
        Schlusswertung, Endwertung, Endabrechnung, Abrechnung, Wertung, Siegpunkte, SP, Punkte zählen, Endpunkte,
        gewinnen, Sieger, Spielziel, Kontostand Punkte, Kontotabelle, Geld in Punkte, Multiplikatoren werten, Punkte
        am Ende, übriges Geld, übrige Flaschen, zusammenzählen, Endergebnis, Gewinner ermitteln, Vermögen,
        umrechnen, unverkauft, auszählen
      en: >-
        final scoring, end scoring, endgame points, tally, count points, victory points, VP, win, winner, goal,
        account points, balance table, money to points, score multipliers, points at the end, leftover cash,
        leftover bottles, add up, final total, determine the winner, wealth, convert money, unsold bottles, scoring
        categories
    questions:
      de:
        - Wofür gibt es am Ende Punkte?
        - Wie läuft die Schlusswertung?
        - Wie viele Siegpunkte bringt mein Kontostand?
        - Zählt Bargeld am Ende etwas?
        - Wann werden die Multiplikatoren gewertet?
        - Wer gewinnt das Spiel?
        - Bringen übrige Weine Siegpunkte?
        - Was sind die Magnaten-Multiplikatoren wert?
        - Gibt es Punkte für Investitionen?
        - Was wird zum Schluss noch alles gezählt?
        - Bringt mein restliches Geld am Ende etwas?
        - Wie ermitteln wir den Gewinner?
        - Welche Posten gehören ins Endergebnis?
        - Sind unverkaufte Flaschen zum Schluss wertlos?
        - Wie wird mein Vermögen in Punkte umgerechnet?
        - Zählen Gebäude und Land in der Abrechnung mit?
        - Wir sind fertig, was rechnen wir jetzt zusammen?
        - Mein Keller ist am Ende noch voll, bringt das was?
        - Gibt es zum Schluss Punkte für Experten oder Arbeiter?
        - Gewinnt der Reichste?
        - Zählen übrige Fässer im Vorrat am Ende?
        - Ist ein Bago am Ende ein Punkt?
        - Zählt zum Schluss das Geld in der Hand oder das auf dem Konto?
        - Ich habe am Ende 15 auf dem Konto, wie viele Punkte?
        - Am Ende sind Weine übrig, zählen die?
        - Die Partie ist aus und ich habe einen Haufen Münzen, sind die irgendetwas wert?
        - Mein Investitionsstein steht am Schluss ganz oben, bekomme ich dafür Punkte?
        - Ich habe zwei Fässer auf Wertungsfeldern der Magnaten, wie fließen die ins Endergebnis ein?
        - Ich führe den Punktezettel, welche Posten muss ich zum Abschluss bei jedem eintragen?
        - Meine Kontoscheibe steht bei der Abrechnung weit oben, wo lese ich die Punkte ab?
        - Ich habe den Bargeld-Multiplikator und ein Vermögen in der Hand, sind die Punkte gedeckelt?
        - Ich stehe auf keinem Multiplikator, woher bekomme ich zum Schluss überhaupt noch Punkte?
        - Ein 14er liegt bei der Abrechnung unverkauft im Gewölbe, ist er völlig verschenkt?
        - Restweine bringen am Ende doch ihre halbe Qualität als Punkte, oder?
        - Münzen und Guthaben werden für die Endpunkte doch zusammengerechnet, richtig?
      en:
        - What scores at the end?
        - How does final scoring work?
        - How many points is my account balance worth?
        - Does cash count for anything at the end?
        - When are multipliers scored?
        - How do you win the game?
        - Is leftover wine worth points?
        - What are the magnate multipliers worth?
        - Do investments score?
        - What else gets counted when the game is over?
        - Is my remaining cash worth something in the end?
        - How do we determine the winner?
        - Which categories go into the final total?
        - Are unsold bottles worthless when we finish?
        - How is my wealth converted into points?
        - Do buildings and land count in the last tally?
        - We're done, what do we add up now?
        - My cellar is still full at the end, is that worth anything?
        - Do experts or workers score at the finish?
        - Does the richest player win?
        - Do spare barrels in my supply count at the end?
        - Is one Bago one point at the end?
        - At the end, is it cash in hand or money in the bank that scores?
        - I finish with 15 in my account, how many points?
        - I have wines left over at the end, do they count?
        - The game is over and I'm holding a pile of coins, do they score anything?
        - My investment disc finished at the very top, does that earn me points?
        - I have two casks on the magnates' scoring spots, how do they enter my final result?
        - I'm keeping the score sheet, which items do I enter for everyone at the close?
        - My account disc ended up high, where do I look up its points?
        - I hold the cash multiplier and a fortune in coins, are its points capped?
        - I'm on no multiplier at all, what else can score for me at the finish?
        - A 14 is lying unsold in my vault at the tally, is it completely wasted?
        - Leftover bottles score half their quality at the end, right?
        - Coins and savings are lumped together for the final points, aren't they?
    related: [export-majorities, tie-break, magnate-favor]
    sources:
      summary: Spielende
      companion: {de: "Bargeld, Restweine, Kontotabelle", en: "cash, wine, account table"}
      companion-variants: {de: Bargeld-Multiplikator (ältere Auflage), en: cash multiplier (older printing)}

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
        Exportmehrheit, Mehrheit, Mehrheitenwertung, Spalte, Exportspalte, Spaltenwertung, Spaltenpunkte,
        Exportzone, meiste Fässer, gleich viele Fässer, Gleichstand Spalte, Punkte teilen, abrunden, aufrunden,
        Gleichstand im Export, am meisten exportiert, senkrecht, Exportbonus am Ende, Überzahl, größter Exporteur,
        Fässer untereinander, Mehrheit im Ausland
      en: >-
        export majority, majority, area majority, column, export column, column scoring, column points, export area,
        most barrels, equal barrels, tied column, split points, round down, round up, tie in the export area,
        exported the most, vertical, control a column, dominate, top exporter, export end bonus, shipped the most,
        shipped more than others, majority bonus
    questions:
      de:
        - Wie werden die Exportspalten gewertet?
        - Wer bekommt die Punkte einer Spalte?
        - Wir haben gleich viele Fässer in einer Spalte, was nun?
        - Wird beim Teilen der Exportpunkte abgerundet?
        - Zählt die Mehrheit pro Reihe oder pro Spalte?
        - Was bringen meine Exportfässer am Spielende?
        - Kriegt der Zweite in einer Spalte auch etwas?
        - Wie viel ist eine Spalte wert?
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
        - Im Auslandsraster stehen drei meiner Tonnen übereinander, was bringt mir das am Schluss?
        - Ich habe insgesamt am meisten verschifft, führe aber in keiner Spalte, bekomme ich den Bonus?
        - Meine Fässer füllen eine waagerechte Exportreihe, zählt das als Mehrheit?
        - Ich habe zwei billige Lieferungen in der Spalte, mein Gegner eine teure, wer gewinnt sie?
        - Wir rechnen gerade das Ausland ab, vergleichen wir alles zusammen oder jede Säule einzeln?
        - Eine Spalte steht zwei zu zwei und lässt sich nicht glatt halbieren, wer kriegt den Rest?
        - Alle vier haben je ein Fass in derselben Exportspalte, wie wird aufgeteilt?
        - Außer mir hat niemand in diese Spalte geliefert, gehören mir ihre vollen Punkte?
        - Bei Patt in einer Spalte gewinnt doch, wer zuerst dort stand, oder?
        - Den Spaltenbonus gibt es doch sofort, sobald ich dort in Führung gehe, richtig?
      en:
        - How are the export columns scored?
        - Who gets a column's points?
        - We have the same number of barrels in a column, what now?
        - Do we round down when splitting export points?
        - Are majorities by row or by column?
        - What do my export barrels score at the end?
        - Does second place in a column get anything?
        - How much is each column worth?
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
        - Three of my casks line up vertically in the overseas grid, what's that worth at the finish?
        - I shipped the most overall but lead no column, do I get a bonus?
        - My kegs fill a horizontal export row, does that count as a majority?
        - I have two cheap shipments in a column, my rival one expensive, who wins it?
        - We're tallying the foreign market, do we compare everything together or each column separately?
        - A column is two against two and won't halve evenly, who gets the remainder?
        - All four of us have one cask in the same export column, how is it divided?
        - Nobody else delivered to this column, are its full points mine?
        - A deadlocked column goes to whoever got there first, right?
        - The column bonus pays out the moment I take the lead there, doesn't it?
    related: [export, final-scoring, tie-break]
    sources:
      summary: Spielende

  - id: tie-break
    title: {de: Gleichstand am Spielende, en: Tie at the end of the game}
    text:
      de: |
        Bei gleich vielen Siegpunkten gewinnt, wer mehr Fässer in der Exportzone hat. Ist auch das gleich,
        gewinnt, wer mehr Geld besitzt. Was danach gilt, ist hier nicht bekannt.

        Unbestätigt: Als Geld zählen Bargeld plus Konto, nach dem Auflösen der Investitionen.
      en: |
        If victory points are tied, whoever has more barrels in the export area wins. If that is level too,
        whoever has more money wins. What applies after that is not known here.

        Unconfirmed: money means cash plus account, after divesting.
    words:
      de: >-
        Gleichstand, Punktgleichheit, punktgleich, gleiche Punktzahl, unentschieden, Patt, Remis, Tiebreak,
        Tiebreaker, Stechen, geteilter Sieg, gleichauf, beide gleich viele Siegpunkte, punktgleich wer gewinnt,
        gleicher Endstand, zwei Gewinner, Kopf an Kopf, gleiches Ergebnis
      en: >-
        tie, tie-break, tiebreaker, tied game, draw, level, same score, equal points, dead heat, shared win, joint
        winners, break the tie, both same score, level on victory points, who wins a tie, identical totals, two
        winners, neck and neck, even score, stalemate
    questions:
      de:
        - Wer gewinnt bei Gleichstand?
        - Wir haben am Ende gleich viele Siegpunkte, was nun?
        - Was ist der Tiebreaker?
        - Entscheiden bei Punktgleichheit Fässer oder Geld?
        - Punkte und exportierte Fässer sind gleich, wer siegt?
        - Zählt das Konto beim Gleichstand als Geld?
        - Kann das Spiel unentschieden ausgehen?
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
        - Nach dem Zusammenzählen stehen unsere Scheiben auf demselben Feld, wer darf sich Sieger nennen?
        - Wir sind punktgleich, ich habe vier Tonnen im Ausland und er drei, reicht mir das?
        - Beim Stechen ums Geld habe ich mehr Münzen, sie mehr Guthaben, wie vergleichen wir?
        - Es steht unentschieden und mein Kapital steckt in Investitionen, zählt das noch mit?
        - Wir haben dieselbe Endsumme, helfen mir meine Fässer in den Lokalen beim Stechen?
        - Punkte gleich, Auslandsfässer gleich, ich habe einen Bago mehr, gewinne ich damit?
        - Drei sind punktgleich und zwei davon haben gleich viel verschifft, wie geht es weiter?
        - Beide Führenden haben null Fässer exportiert, welches Kriterium greift als Nächstes?
        - Bei Punktgleichheit gewinnt doch der Bessere der letzten Messe, oder?
        - Bei einem Remis schaut man doch zuerst aufs Vermögen, richtig?
      en:
        - Who wins a tie?
        - We finished on the same score, what now?
        - What is the tiebreaker?
        - Do barrels or money break a tie?
        - Points and exported barrels are both equal, who wins?
        - Does my account count as money for the tie-break?
        - Can the game end in a draw?
        - Is there a shared win?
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
        - After adding up, our score discs share one space, who gets to claim victory?
        - We're level, I have four casks overseas and he has three, is that decisive?
        - In the money tiebreak I have more coins and she more savings, how do we compare?
        - It's a draw and my capital is sitting in investments, does that still count?
        - Our totals match, do my casks at the restaurants help separate us?
        - Equal points, equal shipments, but I have one Bago more, do I edge it?
        - Three are tied and two of those shipped equally, how do we proceed?
        - Both joint leaders exported zero barrels, which criterion comes next?
        - A tied game goes to whoever did better at the last fair, right?
    related: [final-scoring, export-majorities]
    sources:
      summary: Spielende
      companion: {de: was als Geld zählt, en: what counts as money}
