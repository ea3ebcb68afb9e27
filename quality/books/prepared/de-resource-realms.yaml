# Machine-written: a large model's replies to ksr prepare. `python -m quality prepare` makes this file.
format: 1
machine_written: 'yes'
rules:
  - digest: 269a36dc0a43
    title:
      en: Origin and premise
      de: Vorbild und Spielidee
    questions:
      en: |
        Is the game based on Catan? [1]
        What is the game about? [2]
      de: |
        Auf welchem Spiel basiert Resource Realms? [1]
        Ist das Spiel wie Catan? [1]
        Worum geht es im Spiel? [2]
    words:
      en: Settlers of Catan, introduction, overview, premise
      de: Spielidee, Vorbild, Überblick, Original
  - digest: 741df520048e
    title:
      en: Winning and victory points
      de: Sieg und Siegpunkte
    questions:
      en: |
        How many points do I need to win? [1]
        When does the game end? [1]
        What gives victory points? [2]
        Does the longest road give points? [2]
      de: |
        Wie viele Punkte brauche ich zum Gewinnen? [1]
        Wann ist das Spiel zu Ende? [1]
        Wofür bekomme ich Punkte? [2]
        Gibt es Punkte für die längste Straße? [2]
        Zählen Rohstoffe als Punkte? [2]
        Wer gewinnt das Spiel? [1]
        Was passiert bei 10 Siegpunkten? [1]
        Bringen Siedlungen und Städte Siegpunkte? [2]
        Welche Sonderpunkte gibt es? [2]
        Bringen einzelne Straßen Siegpunkte? [2]
        Anna hat gerade ihren zehnten Punkt gemacht, und ich war noch nicht dran, spielen wir die Runde zu Ende? [1]
        Ich komme nur zusammen mit der längsten Straße auf zehn Punkte, zählt das trotzdem als Sieg? [2]
        Ich habe keinen Platz mehr für neue Dörfer, auf welche Arten kann ich sonst noch Punkte sammeln? [2]
    words:
      en: victory points, win, longest road, largest army, game end, score
      de: Spielende, Siegbedingung, Sieger, Wertung, Handelsstraße, Bonuspunkte
  - digest: 5462757fd9ea
    title:
      en: Piece and card counts
      de: Anzahl der Teile und Karten
    questions:
      en: |
        How many settlements does each player have? [3]
        How many roads does each player have? [4]
        How many knights are in the deck? [5]
        How many cards are there per resource? [6]
      de: |
        Wie viele Felder gibt es von jeder Landschaft? [1]
        Wie viele Städte und Siedlungen hat jeder Spieler? [2]
        Wie viele Straßen kann ich höchstens bauen? [4]
        Wie viele Ritter und Siegpunktkarten sind im Stapel? [5]
        Wie viele Karten gibt es pro Rohstoff? [6]
    words:
      en: components, hexes, cities, settlements, roads, piece limit, contents
      de: Inhalt, Zubehör, Figuren, Vorrat, Baulimit, Kartenverteilung
  - digest: 3b0f311aae56
    title:
      en: Initial placement and starting resources
      de: Startaufstellung und Startrohstoffe
    questions:
      en: |
        Who goes first? [3]
        How many settlements and roads do I start with? [4]
        Which resources do I start with? [5]
        How is the board set up? [1]
      de: |
        Wer fängt an? [3]
        Mit wie vielen Dörfern und Straßen startet man? [4]
        Welche Rohstoffe bekomme ich am Anfang? [5]
        Bekomme ich Startkarten für beide Siedlungen? [5]
        Dürfen wir die Felder zufällig auslegen? [1]
        Wie wird das Spielfeld aufgebaut? [1]
        Welche Figuren bekommt jeder Spieler? [2]
        Darf ich meine Farbe wählen? [2]
        Wie wird die Startreihenfolge bestimmt? [3]
        Setzen wir die ersten Siedlungen abwechselnd? [4]
        Welche Siedlung bringt die Startrohstoffe? [5]
        Ich habe meine beiden ersten Häuser gesetzt und für alle angrenzenden Felder Karten genommen, war das zu viel? [5]
        Mein kleiner Bruder will als Jüngster unbedingt zuerst setzen, wie wird eigentlich entschieden, wer beginnt? [3]
        Tom stellt zu Beginn gleich beide Dörfer auf die besten Plätze, bevor wir dran sind, darf er das? [4]
    words:
      en: setup, starting order, second settlement, initial placement, starting resources, first player
      de: Gründungsphase, Startspieler, Startrohstoffe, Vorbereitung, Startaufstellung, Dorf
  - digest: 05df3fd32db3
    title:
      en: Phases of a turn
      de: Phasen eines Zuges
    questions:
      en: |
        What are the phases of a turn? [2]
        Do I get resources on other players' rolls? [5]
        Who can I trade with? [6]
        When can I build? [7]
        What happens on a 7? [8]
      de: |
        Was mache ich, wenn ich dran bin? [2]
        Bekomme ich auch Rohstoffe, wenn ein anderer würfelt? [5]
        Darf ich handeln, wenn ich nicht dran bin? [6]
        Darf ich vor dem Würfeln bauen? [2]
        Darf ich im Zug eines anderen bauen? [7]
        Was passiert bei einer 7? [8]
        Wann darf ich eine Entwicklungskarte ausspielen? [7]
        Welche Phasen hat eine Runde? [2]
        Wer würfelt? [3]
        Was bedeutet die gewürfelte Zahl? [4]
        Welche Felder produzieren? [4]
        Wie bekomme ich Rohstoffe? [5]
        Mit wem darf ich tauschen? [6]
        Kann ich mit der Bank handeln? [6]
        Was kann ich in der Bauphase tun? [7]
        Wann wird der Räuber versetzt? [8]
        Anna hat eine Acht gewürfelt, und wir haben beide ein Dorf an dem Feld, bekommt nur sie die Karte? [5]
        Ich habe schon eine Straße gebaut und möchte jetzt noch tauschen, kommt das Handeln nicht vor dem Bauen? [6]
        An dem gewürfelten Feld liegt von mir nur eine Straße, bekomme ich dafür auch einen Rohstoff? [5]
    words:
      en: roll, resources, trade, build, robber, turn order, production, seven
      de: Zugablauf, Reihenfolge, Ertrag, tauschen, Sieben, Ressourcen, klauen
  - digest: 7fbf3f17eb6d
    title:
      en: Building costs
      de: Baukosten
    questions:
      en: |
        What does a road cost? [1]
        What does a settlement cost? [2]
        What does a city cost? [3]
        What does a development card cost? [4]
      de: |
        Was kostet eine Straße? [1]
        Was kostet eine Siedlung? [2]
        Was kostet eine Stadt? [3]
        Was kostet eine Entwicklungskarte? [4]
        Kann ich eine Stadt direkt bauen, ohne vorher ein Dorf zu haben? [3]
        Welche Rohstoffe brauche ich für einen Weg? [1]
        Was brauche ich für ein neues Dorf? [2]
        Wie viel Erz und Getreide braucht eine Stadt? [3]
        Wie werte ich eine Siedlung auf? [3]
        Was zahle ich, um eine Karte zu kaufen? [4]
        Wofür brauche ich Wolle? [2]
        Ich habe drei Erz und zwei Weizen wie bei Catan, reicht das hier auch für eine Stadt? [3]
        Ich habe Holz, Ziegel und ein Schaf auf der Hand, was fehlt mir noch für ein Haus? [2]
        Ich möchte meine Stadt auf eine freie Kreuzung stellen, muss dort vorher eine Siedlung von mir stehen? [3]
    words:
      en: road, settlement, city, development card, building costs, upgrade, price
      de: Baukosten, Preis, Dorf, Weizen, Schaf, Ziegel, aufwerten, Stein
  - digest: e486a063ec2c
    title:
      en: Purpose and number of types
      de: Zweck und Anzahl der Arten
    questions:
      en: |
        What are development cards for? [1]
        How many kinds of development card are there? [2]
      de: |
        Wozu sind Entwicklungskarten gut? [1]
        Wie viele Arten von Entwicklungskarten gibt es? [2]
    words:
      en: development cards, types, dev cards, action cards
      de: Aktionskarten, Ereigniskarten, Sonderkarten, Kartentypen
  - digest: 48ff5e52c993
    title:
      en: Knights and largest army
      de: Ritter und größte Rittermacht
    questions:
      en: |
        What does the knight do? [1]
        How many knights do I need for largest army? [2]
        How many points is largest army worth? [2]
        Do unplayed knights count? [2]
      de: |
        Was macht die Ritterkarte? [1]
        Kann ich mit einem Ritter den Räuber von meinem Feld vertreiben? [1]
        Wie viele Ritter brauche ich für die größte Rittermacht? [2]
        Wie viele Punkte bringt die größte Rittermacht? [2]
        Zählen Ritter auf der Hand für die Rittermacht mit? [2]
        Wer hat die Rittermacht bei gleich vielen Rittern? [2]
        Darf ich mit dem Ritter den Banditen ohne eine 7 versetzen? [1]
        Was passiert, wenn ich einen Ritter ausspiele? [1]
        Wer erhält die größte Rittermacht? [2]
        Reichen zwei Ritter für die Sonderpunkte? [2]
        Muss ich für die Rittermacht die meisten Ritter haben? [2]
        Ich habe zwei Ritter offen liegen und einen dritten noch verdeckt, bekomme ich schon die zwei Punkte? [2]
        Anna hatte zuerst drei Ritter, jetzt habe ich auch drei ausgespielt, wem gehört die Rittermacht? [2]
        Der Räuber steht seit Runden auf meinem besten Feld, und niemand würfelt eine Sieben, hilft mir da mein Ritter? [1]
    words:
      en: knight, robber, largest army, soldier, move the bandit
      de: Soldat, größte Armee, Ritterkarte, vertreiben, Dieb, Bonuspunkte
  - digest: e3a2b5a97bb1
    title:
      en: Hidden victory point cards
      de: Verdeckte Siegpunktkarten
    questions:
      en: |
        Do I have to reveal a victory point card? [2]
        Does a victory point card count immediately? [1]
        Can I win with a point card I just bought? [1]
        When do I show my victory point cards? [2]
      de: |
        Muss ich eine Siegpunktkarte sofort zeigen? [2]
        Zählt die Siegpunktkarte auch verdeckt? [1]
        Kann ich mit einer gerade gekauften Siegpunktkarte sofort gewinnen? [1]
        Wie viel ist eine Siegpunktkarte wert? [1]
        Darf ich die Siegpunktkarte freiwillig aufdecken? [2]
        Ab wann zählt die Siegpunktkarte? [1]
        Muss ich die Siegpunktkarte ausspielen, damit sie zählt? [1]
        Wie lange bleibt die Siegpunktkarte verdeckt? [2]
        Darf ich Punktekarten geheim halten? [2]
        Wann decke ich meine Siegpunktkarten auf? [2]
        Ich habe neun Punkte und ziehe eine Karte mit einem Siegpunkt, muss ich bis zur nächsten Runde warten? [1]
        Tom hatte nur acht Punkte auf dem Brett und deckt plötzlich zwei Punktekarten auf, durfte er die verheimlichen? [2]
        Ich habe eine Punktekarte gekauft, und die anderen wollen sie sehen, muss ich sie offen hinlegen? [2]
    words:
      en: victory point card, face down, reveal, hidden points, secret, VP
      de: Punktekarte, geheim, aufdecken, versteckte Punkte, zeigen
  - digest: 0b464ce98142
    title:
      en: Progress cards and when playable
      de: Straßenbau, Monopol, Erfindung und Wartezeit
    questions:
      en: |
        Can I play a development card the turn I buy it? [3]
        Do victory point cards count immediately? [3]
        What does Monopoly do? [1]
        How many free roads does Road Building give? [1]
        What does the Invention card do? [1]
      de: |
        Darf ich eine gerade gekaufte Entwicklungskarte sofort spielen? [3]
        Zählt eine frisch gezogene Siegpunktkarte gleich? [3]
        Was macht die Monopolkarte? [1]
        Muss ich die Straßen bei der Karte Straßenbau bezahlen? [1]
        Darf ich mir bei Erfindung die Rohstoffe aussuchen? [1]
        Kann ich eine Fortschrittskarte mehrmals benutzen? [1]
        Welche Fortschrittskarten gibt es? [1]
        Wie viele Straßen bekomme ich durch Straßenbau? [1]
        Müssen bei Monopol alle Spieler alle Karten der Sorte abgeben? [1]
        Wie viele Rohstoffe bringt die Erfindung? [1]
        Ab wann darf ich eine Entwicklungskarte ausspielen? [3]
        Darf ich einen Ritter im Zug des Kaufs einsetzen? [3]
        Welche Entwicklungskarten wirken ohne Wartezeit? [3]
        Ich habe Monopol auf Holz gespielt und mein Bruder will nur eine Karte herausrücken, muss er alle abgeben? [1]
        Ich habe eben einen Ritter gekauft und möchte damit gleich den Räuber vertreiben, geht das noch in diesem Zug? [3]
        Ich stehe bei neun Punkten und ziehe eine Karte mit Siegpunkt, muss ich damit eine Runde warten? [3]
    words:
      en: progress card, road building, monopoly, invention, year of plenty, dev card, same turn
      de: Aktionskarte, Ereigniskarte, Gratisstraßen, Wartezeit, frisch gezogen, gleiche Runde
  - digest: e0c01a3f0ad3
    title:
      en: Number of cards per turn
      de: Anzahl der Karten pro Zug
    questions:
      en: |
        How many development cards can I play per turn? [1]
        Can I play two knights in one turn? [1]
        Does the limit apply to victory point cards? [1]
        Are development cards counted automatically? [2]
      de: |
        Wie viele Entwicklungskarten darf ich pro Zug spielen? [1]
        Darf ich zwei Ritter hintereinander ausspielen? [1]
        Kann ich Ritter und Monopol im selben Zug nutzen? [1]
        Darf ich mehrere Siegpunktkarten auf einmal aufdecken? [1]
        Muss ich meine Entwicklungskarten selbst mitzählen? [2]
        Gibt es ein Limit beim Ausspielen von Entwicklungskarten? [1]
        Ist eine zweite Entwicklungskarte im Zug erlaubt? [1]
        Zählen Siegpunkte zum Limit von einer Karte? [1]
        Wie werden Entwicklungskarten verwaltet? [2]
        Werden Entwicklungskarten automatisch gezählt? [2]
        Ich habe in diesem Zug schon einen Ritter gespielt und möchte jetzt noch Straßenbau nutzen, darf ich das? [1]
        Ich habe drei Entwicklungskarten aufgespart und will alle auf einmal raushauen, geht das in einem Zug? [1]
        Ich habe gerade Erfindung gespielt und besitze noch zwei Siegpunktkarten, gelten die in diesem Zug trotzdem? [1]
    words:
      en: development card, per turn, victory points, dev card, limit, multiple cards
      de: Kartenlimit, zwei Karten, mehrere Karten, hintereinander, gleichzeitig, Aktionskarte
  - digest: 0853205e8a7a
    title:
      en: Trading with players, bank, harbours
      de: Tausch mit Mitspielern, Bank, Häfen
    questions:
      en: |
        Can I trade with other players? [1]
        What is the bank trade rate? [2]
        Can I trade with the bank without a port? [2]
        What do harbours do? [2]
      de: |
        Darf ich mit anderen Spielern Rohstoffe tauschen? [1]
        Muss ich mit Mitspielern eins zu eins tauschen? [1]
        Wie viele Karten muss ich der Bank für einen Rohstoff geben? [2]
        Kann ich ohne Hafen mit der Bank tauschen? [2]
        Was bringt mir ein Hafen? [2]
        Ist der Handel mit Mitspielern frei verhandelbar? [1]
        Gibt es feste Preise zwischen Spielern? [1]
        Wie ist der Tauschkurs bei der Bank? [2]
        Für welche Rohstoffe gilt 4:1? [2]
        Wann darf ich 3:1 oder 2:1 tauschen? [2]
        Meine Freundin verlangt drei Holz für ein einziges Erz, darf sie den Preis einfach so festlegen? [1]
        Niemand will mit mir tauschen und ich habe vier Schafe übrig, komme ich trotzdem an einen anderen Rohstoff? [2]
        Ich habe eine Siedlung am Hafen gebaut, muss ich der Bank jetzt immer noch vier Karten geben? [2]
    words:
      en: trade, bank, harbour, port, exchange rate, swap, negotiate
      de: tauschen, Tauschkurs, Umtausch, Seehandel, vier zu eins, feilschen
  - digest: a2db71270df0
    title:
      en: Moving, discarding and stealing
      de: Versetzen, Karten abgeben und stehlen
    questions:
      en: |
        What happens when a 7 is rolled? [1]
        How do I move the robber? [1]
        When do I have to discard half my cards? [2]
        Who can I steal from with the robber? [3]
      de: |
        Was passiert, wenn eine Sieben gewürfelt wird? [1]
        Ab wie vielen Handkarten muss ich abwerfen? [2]
        Muss ich mit genau sieben Karten etwas abgeben? [2]
        Zählen Entwicklungskarten beim Räuber zum Handlimit? [2]
        Von wem darf ich mit dem Räuber klauen? [3]
        Darf ich jedem am Räuberfeld eine Karte wegnehmen? [3]
        Wann wird der Räuber versetzt? [1]
        Kann ich den Banditen mit einem Ritter bewegen? [1]
        Wie viele Rohstoffkarten muss ich beim Räuber abgeben? [2]
        Wer verliert die Hälfte seiner Karten? [2]
        Wie viele Karten stehle ich mit dem Räuber? [3]
        Darf ich mit dem Räuber eine Entwicklungskarte stehlen? [3]
        Der Räuber steht seit Runden auf meinem besten Feld, wie bekomme ich ihn da wieder weg? [1]
        Es fiel eine Sieben und ich habe zehn Rohstoffe auf der Hand, wie viele davon verliere ich? [2]
        Ich habe den Räuber auf ein Feld gestellt, an dem zwei Gegner wohnen, darf ich bei beiden ziehen? [3]
    words:
      en: robber, bandit, knight, steal, discard half, seven, hand limit
      de: Sieben, Dieb, klauen, abwerfen, Handlimit, vertreiben, Karte ziehen
  - digest: 08a8feb880f1
    title:
      en: Victory points and winning
      de: Siegpunkte und Spielziel
    questions:
      en: |
        How many points do I need to win? [6]
        How many points is a city worth? [2]
        How many roads do I need for Longest Road? [4]
        How many knights do I need for Largest Army? [5]
      de: |
        Wie viele Punkte brauche ich zum Gewinnen? [6]
        Wird die Runde noch zu Ende gespielt, wenn jemand zehn Punkte hat? [6]
        Wie viele Punkte zählt eine Stadt? [2]
        Ab wann bekomme ich die längste Straße? [4]
        Wie viele Ritter brauche ich für die größte Armee? [5]
        Zählen Punktekarten zum Sieg mit? [3]
        Was ist eine Siedlung wert? [1]
        Wie viele Siegpunkte bringt ein Dorf? [1]
        Bringt eine Stadt mehr als eine Siedlung? [2]
        Geben Entwicklungskarten Siegpunkte? [3]
        Wie viele Siegpunkte bringt die Längste Straße? [4]
        Reichen vier Straßen für den Bonus? [4]
        Was ist die Größte Rittermacht wert? [5]
        Wann ist das Spiel gewonnen? [6]
        Ich habe vier Straßen am Stück und damit mehr als alle anderen, bekomme ich schon die Sonderpunkte? [4]
        Ich habe als Einziger zwei Ritter ausgespielt, gehört mir damit schon der Bonus für die meisten Ritter? [5]
        Ich habe gerade meinen zehnten Punkt gemacht und die anderen wollen noch einen letzten Zug, steht ihnen der zu? [6]
    words:
      en: victory points, settlement, city, longest road, largest army, win, scoring
      de: Spielziel, Spielende, Wertung, Sonderpunkte, Handelsstraße, größte Armee, Dorf
  - digest: d4e7f3e1d50f
    title:
      en: Building distance and connection
      de: Abstand und Anschluss beim Bauen
    questions:
      en: |
        How far apart must settlements be? [1]
        Can I build next to another settlement? [1]
        Do roads have to connect to my own pieces? [2]
        Can two buildings share a space? [3]
      de: |
        Wie weit müssen Siedlungen auseinander stehen? [1]
        Darf ich direkt neben einer anderen Siedlung bauen? [1]
        Gilt der Abstand auch zu meinen eigenen Siedlungen? [1]
        Darf ich eine Straße irgendwo frei hinlegen? [2]
        Darf ich meine Straße an eine fremde Siedlung anschließen? [2]
        Können zwei Spieler auf demselben Platz bauen? [3]
        Welchen Mindestabstand brauchen Siedlungen? [1]
        Reicht ein Feld Abstand zwischen zwei Dörfern? [1]
        Woran müssen Straßen angrenzen? [2]
        Muss eine neue Straße mit meinem Netz verbunden sein? [2]
        Wie viele Siedlungen oder Städte dürfen auf einem Feld stehen? [3]
        Dürfen Siedlung und Stadt auf demselben Feld stehen? [3]
        Ich möchte mein Haus gleich neben das meines Gegners setzen, aber das Spiel lässt mich nicht, warum? [1]
        Ich will auf der anderen Seite der Karte eine Straße anfangen, wo ich noch nichts habe, geht das? [2]
        Auf dem besten Platz steht schon die Stadt meiner Schwester, darf ich meine Siedlung dazustellen? [3]
    words:
      en: settlement, city, road, distance rule, placement, adjacent, connected
      de: Abstandsregel, Bauregeln, Bauplatz, Dorf, Haus, verbunden, benachbart, besetzt
  - digest: e9f96e449060
    title:
      en: Automatic scoring and winner display
      de: Automatische Zählung und Siegeranzeige
    questions:
      en: |
        Are points counted automatically? [1]
        Does the game end by itself at 10 points? [2]
        How is the winner shown? [3]
      de: |
        Muss ich meine Siegpunkte selbst zählen? [1]
        Endet das Spiel bei 10 Punkten von allein? [2]
        Wo sehe ich, wer gewonnen hat? [3]
        Verwaltet das Programm Sonderpunkte und Entwicklungskarten? [4]
    words:
      en: digital version, automatic scoring, overlay, winner, app, victory screen
      de: App, Programm, Computer, Punktestand, Siegeranzeige, Einblendung
