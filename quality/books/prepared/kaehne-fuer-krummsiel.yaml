# Machine-written: a large model's replies to ksr prepare. `python -m quality prepare` makes this file.
format: 1
machine_written: 'yes'
rules:
  - rule: ueberblick
    heading: Überblick
    digest: 6faa4b08407c
    title:
      en: Players, age and goal
      de: Spielerzahl, Alter und Ziel
    questions:
      en: |
        How many people can play? [1]
        What age is the game for? [1]
        What is the goal of the game? [6]
      de: |
        Wie viele Spieler können mitspielen? [1]
        Ab welchem Alter ist das Spiel? [1]
        Kann man allein spielen? [1]
        Was ist das Ziel des Spiels? [6]
        Gewinnt, wer das meiste Geld hat? [6]
    words:
      en: tile-laying game, most thalers, player count, age, goal, win
      de: Spielziel, Spielerzahl, Altersempfehlung, gewinnen, solo
  - rule: das-ist-in-der-schachtel
    heading: Das ist in der Schachtel
    digest: eb2537675ddc
    title:
      en: Components
      de: Spielmaterial
    questions:
      en: |
        How many tiles are in the box? [2]
        How do I recognise special tiles? [2]
        Which kinds of cargo are there? [4]
      de: |
        Wie viele Plättchen gehören zum Spiel? [2]
        Woran erkenne ich die Sonderplättchen? [2]
        Wie viele Boote und Stege gibt es? [3]
        Welche Frachten gibt es und wie viele je Sorte? [4]
        Welche Werte haben die Münzen? [6]
    words:
      en: tiles, barges, jetties, cargo, components, box contents
      de: Spielmaterial, Inhalt, Zubehör, vollständig, Teile, Fähnchen
  - rule: bevor-es-losgeht
    heading: Bevor es losgeht
    digest: 9d6c97d984c2
    title:
      en: Setup and first player
      de: Aufbau und Startspieler
    questions:
      en: |
        Who goes first? [10]
        What does each player start with? [2]
        How many tiles are laid out face up? [6]
        Which tile is at the front of the row? [8]
        Should we use special tiles in the first game? [9]
      de: |
        Wer fängt an? [10]
        Mit wie viel Geld starte ich? [2]
        Wo steht mein Boot am Anfang? [2]
        Wie viele Plättchen liegen offen aus? [6]
        Welches Plättchen in der Auslage ist das vorderste? [8]
        Sollen wir im ersten Spiel die Sonderplättchen benutzen? [9]
        Wie bauen wir das Spiel auf? [1]
        Wohin kommt der Starthafen? [1]
        Wie viele Stege und Spaten bekommt jeder? [2]
        Was passiert mit den Figuren übriger Farben? [3]
        Was gehört in den Vorrat? [4]
        Wo startet die Ente? [5]
        Was kommt in den Beutel? [6]
        Was ist der Bauhof? [7]
        In welche Richtung wird gespielt? [10]
        Wir haben vier Kärtchen neben den Sack gelegt und streiten, an welchem Ende die Reihe beginnt, wo ist vorn? [8]
        Wir spielen nur zu zweit, und es sind Stege in anderen Farben übrig, dürfen wir die mitbenutzen? [3]
        Beim Aufbauen ist die Ente übrig geblieben, kommt sie mit den Booten in den Hafen oder woandershin? [5]
    words:
      en: starting harbour, builder's yard, supply, setup, first player, starting money, tile row
      de: Spielaufbau, Vorbereitung, Startspieler, Startkapital, Startgeld, Auslage, Boot
  - rule: overview
    heading: So wird gespielt
    digest: 2c2e12ecd25d
    title:
      en: Order of a turn
      de: Ablauf eines Zuges
    questions:
      en: |
        What do I do on my turn? [1]
        Do I have to place a tile? [1]
        Do I have to move my boat? [2]
        Can I sail before digging? [3]
      de: |
        Was mache ich, wenn ich dran bin? [1]
        Muss ich jeden Zug ein Plättchen legen? [1]
        Darf ich erst fahren und dann legen? [3]
        Muss ich mein Boot bewegen? [2]
        Muss ich einen Steg bauen? [2]
        Ist Graben Pflicht? [1]
        Darf ich ganz passen? [1]
        Welche Schritte im Zug sind freiwillig? [2]
        Wann darf ich schippern? [2]
        Ist die Reihenfolge der Aktionen fest? [3]
        Ich bin schon mit dem Boot gefahren und habe dabei Geld verdient, darf ich jetzt noch einen Steg bauen? [3]
        Keines der offenen Kärtchen gefällt mir, kann ich das Legen auslassen und nur mit meinem Kahn fahren? [1]
        Mein Boot steht gerade gut, und ich möchte nach dem Anlegen des Plättchens einfach aufhören, geht das? [2]
    words:
      en: dig, build a jetty, sail, turn sequence, mandatory, optional, skip
      de: Zugablauf, Phasen, Aktionen, Pflicht, freiwillig, passen, fahren
  - rule: graben
    heading: Graben
    digest: '776968781363'
    title:
      en: Taking and placing a tile
      de: Plättchen nehmen und anlegen
    questions:
      en: |
        What does it cost to skip a tile? [2]
        When is the tile row refilled? [4]
        Which edges have to match? [6]
        Must my canal connect to the harbour? [8]
        What if my tile fits nowhere? [9]
      de: |
        Muss ich das erste Plättchen nehmen oder darf ich aussuchen? [2]
        Darf ich die Münzen auf einem Plättchen behalten? [3]
        Darf ich das Plättchen drehen? [5]
        Darf ein Kanal einfach an Land enden? [6]
        Darf ich Wiese an Acker legen? [7]
        Muss mein Kanal mit dem Hafen verbunden sein? [8]
        Was passiert, wenn mein Plättchen nirgends passt? [9]
        Was machen wir, wenn der Tisch zu Ende ist? [10]
        Woher nehme ich beim Graben mein Plättchen? [1]
        Welches Plättchen im Bauhof ist kostenlos? [2]
        Was kostet das Überspringen? [2]
        Wohin kommt das Geld für übersprungene Plättchen? [2]
        Kann ich mit den Münzen vom Plättchen das Überspringen bezahlen? [3]
        Wann wird der Bauhof aufgefüllt? [4]
        An welchem Ende der Auslage wird nachgelegt? [4]
        Darf ich nur über Eck anlegen? [5]
        Müssen alle Seiten zu den Nachbarplättchen passen? [6]
        Kostet der Ersatz für ein unpassendes Plättchen etwas? [9]
        Darf man die Landschaft verschieben? [10]
        Ich bin pleite, aber auf dem dritten Kärtchen liegen zwei Münzen, kann ich es nehmen und damit gleich bezahlen? [3]
        Mein Teil passt links mit dem Wasser, aber oben stößt der Kanal gegen eine Wiese, darf es so liegen? [6]
        Mein Plättchen passt nur an eine Stelle, die meinem Gegner hilft, darf ich es zurückwerfen und ein anderes nehmen? [9]
        Wir haben bis an den Tischrand gebaut, und Tom will alles zur Mitte rücken, um weiterzulegen, darf er das? [10]
    words:
      en: dig, tile, builder's yard, skip, placement, matching edges, rotate, refill
      de: Legeregeln, Kärtchen, Auslage, nachziehen, diagonal, Tischrand, kaufen, Anlegeregel
  - rule: graben-2
    heading: Graben (2)
    digest: 6bb4d1ad2c20
    title:
      en: New farms and filled gaps
      de: Neue Höfe und geschlossene Lücken
    questions:
      en: |
        How many goods go on a new farm? [1]
        What if the cargo supply runs short? [2]
        What do I get for filling a hole? [3]
        How do I get more spades? [3]
      de: |
        Wie kommen Waren aufs Spielfeld? [1]
        Wie viele Waren kommen auf einen neuen Bauernhof? [1]
        Darf ich mir die Warensorte für den Hof aussuchen? [1]
        Was passiert, wenn nicht genug Frachten im Vorrat sind? [2]
        Bekomme ich etwas, wenn ich ein Loch schließe? [3]
        Wie bekomme ich neue Spaten? [3]
        Was passiert, wenn ich ein Plättchen mit Hof lege? [1]
        Wann werden die Frachten auf den Hof gelegt? [1]
        Bleibt ein Hof bei leerem Vorrat ohne Fracht? [2]
        Auf wie vielen Seiten muss die Lücke umbaut sein? [3]
        Wie viele Spaten gibt es für eine Lücke? [3]
        Ich habe einen Käsehof gelegt, aber es ist nur noch ein Käse übrig, nehmen wir dafür eine andere Sorte? [2]
        Mein Kärtchen passt in eine Stelle, die an drei Seiten Nachbarn hat, bekomme ich dafür schon die Schaufel? [3]
        Ich habe gerade einen Bauernhof mit Äpfeln angelegt, kommen die Äpfel auf das Plättchen oder direkt zu mir? [1]
    words:
      en: farm, cargo, gap, spade, goods, hole, reward
      de: Bauernhof, Waren, Loch füllen, Schaufel, Bonus, bestücken
  - rule: einen-steg-bauen
    heading: Einen Steg bauen
    digest: 95ae1f45c8bf
    title:
      en: Jetties and tolls
      de: Stege und Wegegeld
    questions:
      en: |
        What does a jetty cost? [1]
        Where can I build a jetty? [1]
        How much toll do I pay at a jetty? [3]
        What if I cannot pay the toll? [4]
        Can I move a jetty later? [5]
      de: |
        Was kostet ein Steg? [1]
        Darf ich einen Steg auf ein älteres Plättchen setzen? [1]
        Darf ich in einem Dorf oder auf einem Bauernhof einen Steg bauen? [2]
        Was bringt mir ein Steg? [3]
        Muss ich an meinem eigenen Steg zahlen? [3]
        Zahle ich doppelt, wenn ich zweimal am selben Steg vorbeifahre? [3]
        Was passiert, wenn ich die Maut nicht zahlen kann? [4]
        Kann ich einen Steg später versetzen? [5]
        Wo darf ich einen Steg bauen? [1]
        Braucht ein Steg Wasser auf dem Plättchen? [1]
        Wo sind Stege verboten? [2]
        Wie hoch ist das Wegegeld? [3]
        Muss ich an jedem fremden Steg zahlen? [3]
        Bekommt der Besitzer des Stegs sein Geld, wenn der andere pleite ist? [4]
        Bekomme ich gebaute Stege zurück? [5]
        Ich bin in einem Zug an Annas Steg vorbei und wieder zurück gefahren, sie will zwei Münzen, stimmt das? [3]
        Ich habe kein Geld mehr, und der einzige Weg führt über Toms Steg, darf ich trotzdem durchfahren? [4]
        Meine drei Stege sind verbaut, und an einem fährt nie jemand vorbei, darf ich ihn woanders hinstellen? [5]
    words:
      en: jetty, toll, barge, pier, dock, fee, relocate
      de: Maut, Zoll, Gebühr, Anleger, Brücke, versetzen, pleite, Boot
  - rule: schippern
    heading: Schippern
    digest: 44bc144d16a5
    title:
      en: Moving and loading the barge
      de: Kahn bewegen und beladen
    questions:
      en: |
        How far can my boat move? [1]
        Can I turn around? [3]
        Can I pass or share a tile with another boat? [5]
        Does loading cost movement? [7]
        How much cargo can I carry? [8]
        Can I load from any farm? [9]
      de: |
        Wie weit darf ich mit meinem Boot fahren? [1]
        Darf ich umdrehen oder rückwärts fahren? [3]
        Darf ich andere Boote überholen? [5]
        Dürfen zwei Boote auf demselben Plättchen stehen? [5]
        Kostet Einladen oder Abliefern Bewegung? [7]
        Wie viele Waren passen in mein Boot? [8]
        Darf ich von einem Hof laden, den ein anderer gelegt hat? [9]
        Wie viele Ruderschläge habe ich pro Zug? [1]
        Wie weit bringt mich ein Schlag? [2]
        Als wie viele Felder zählt der Starthafen? [2]
        Kann ich Ruderschläge aufsparen? [4]
        Muss ich alle Schläge nutzen? [4]
        Wo dürfen mehrere Kähne anhalten? [5]
        Wo lade ich Frachten ein und wo liefere ich ab? [6]
        Darf ich nach dem Laden weiterfahren? [7]
        Darf ich verschiedene Sorten zusammen laden? [8]
        Wem gehören die Höfe? [9]
        Mein letzter Schritt endet genau auf dem Bauernhof, auf dem schon Annas Boot steht, darf ich dort bleiben? [5]
        Ich habe den Käsehof gelegt, und Tom schnappt mir den ganzen Käse weg, darf er das überhaupt? [9]
        Ich bin ein Feld gefahren und habe Äpfel aufgeladen, ist mein Zug damit vorbei oder geht es weiter? [7]
        Letzte Runde bin ich nur ein Feld gerudert, darf ich dafür jetzt fünf Felder weit fahren? [4]
    words:
      en: barge, oar strokes, load, cargo, movement, boat, capacity, overtake
      de: Boot, Schiff, Bewegung, überholen, umdrehen, Ladekapazität, Waren, Schritte
  - rule: schippern-2
    heading: Schippern (2)
    digest: 4b5e6934bec0
    title:
      en: Selling cargo
      de: Frachten verkaufen
    questions:
      en: |
        How much do I earn for a delivery? [3]
        Can I deliver the same good twice to a village? [2]
        Do baskets ever empty again? [2]
        Can I sell at the starting harbour? [4]
      de: |
        Wie viel Geld bekomme ich für eine Lieferung? [3]
        Kann ich zweimal dieselbe Ware in ein Dorf liefern? [2]
        Werden die Körbe im Dorf wieder frei? [2]
        Kann ich Waren auch im Hafen verkaufen? [4]
        Ist Käse mehr wert als Äpfel oder Tulpen? [3]
        Wohin mit Waren, die kein Dorf mehr nimmt? [4]
        Wie viele Marktkörbe hat ein Dorf? [1]
        Welche Sorten nimmt ein Dorf an? [1]
        Wohin kommt die gelieferte Fracht? [2]
        Was bringt die erste Fracht in einem Dorf? [3]
        Was bringen die zweite und die dritte Fracht? [3]
        Was zahlt der Starthafen pro Stück? [4]
        Wie viel darf ich im Starthafen verkaufen? [4]
        Was passiert mit den im Starthafen verkauften Frachten? [4]
        Ich komme mit drei Käse in ein leeres Dorf, kann ich dort alle drei auf einmal verkaufen? [2]
        Anna hat schon Tulpen ins Dorf gebracht, und ich liefere jetzt den ersten Apfel, bekomme ich vier oder drei Münzen? [3]
        Mein Boot ist voller Äpfel, aber alle Apfelkörbe sind besetzt, kann ich sie noch irgendwo zu Geld machen? [4]
    words:
      en: village, market basket, deliver, starting harbour, sell, price, payout
      de: verkaufen, Preis, Erlös, Waren, Geld verdienen, abladen
  - rule: was-alte-schiffer-wissen
    heading: Was alte Schiffer wissen
    digest: f1015348abc9
    title:
      en: Using a spade
      de: Spaten einsetzen
    questions:
      en: |
        What does a spade do? [2]
        Which tiles can I build over? [4]
        Can a spade give extra movement? [5]
        How many spades can I use per turn or own? [6]
      de: |
        Wofür ist der Spaten gut? [2]
        Darf ich ein Plättchen auf ein anderes legen? [2]
        Darf ich einen Hof oder ein Dorf überbauen? [4]
        Kann ich ein Plättchen überbauen, auf dem ein Boot oder Steg steht? [4]
        Wie kann ich weiter fahren als normal? [5]
        Darf ich zwei Spaten in einem Zug benutzen? [6]
        Wie viele Spaten darf ich haben? [6]
        Was kostet das Überbauen? [2]
        Müssen beim Überbauen die Seiten passen? [3]
        Welche Plättchen darf ich überbauen? [4]
        Darf ich Sonderplättchen oder das Plättchen mit der Ente überdecken? [4]
        Wie hoch darf gestapelt werden? [4]
        Wie viele zusätzliche Schläge bringt ein Spaten? [5]
        Ist der Spaten nach dem Einsatz weg? [2]
        Tom hat meine Kurve überbaut, und ich möchte jetzt ein drittes Kärtchen obendrauf legen, geht das? [4]
        Ich habe beim Legen schon eine Schaufel benutzt, darf ich mit der zweiten noch zwei Felder weiter fahren? [6]
        Ich möchte mit dem Spaten Annas Kanal kappen, sodass Wasser an Land stößt, ist das erlaubt? [3]
        Ich habe schon drei Spaten und würde jetzt einen vierten bekommen, darf ich den behalten? [6]
    words:
      en: spade, build over, stack, extra strokes, shovel, cover a tile, boost
      de: Schaufel, überdecken, ersetzen, umbauen, Extrabewegung, drauflegen, Limit
  - rule: was-alte-schiffer-wissen-2
    heading: Was alte Schiffer wissen (2)
    digest: c7d404334c7e
    title:
      en: Village festival and the duck
      de: Dorffest und Ente
    questions:
      en: |
        What happens when a village is full? [1]
        When are farms refilled? [3]
        When and where is the duck moved? [6]
        What does it cost to enter the duck's tile? [7]
        Can I feed the duck? [8]
        Do I pay a toll where the duck sits? [9]
      de: |
        Was passiert, wenn ein Dorf voll ist? [1]
        Wer bekommt beim Dorffest Geld? [2]
        Wann kommen neue Waren auf leere Höfe? [3]
        Wann wird die Ente bewegt? [6]
        Wohin darf ich die Ente setzen? [6]
        Kann ich an der Ente vorbeifahren? [7]
        Wie werde ich die Ente los? [8]
        Muss ich am Steg zahlen, wenn dort die Ente sitzt? [9]
        Wann wird ein Dorffest gefeiert? [1]
        Was bekomme ich für den letzten Korb? [2]
        Wer erhält beim Dorffest den Spaten? [2]
        Wie viele Frachten bekommt ein leerer Hof beim Dorffest? [3]
        Werden halb volle Höfe auch aufgefüllt? [4]
        Was bedeutet das Schilf auf einem Plättchen? [6]
        Muss ich die Ente bei Schilf versetzen? [6]
        Darf die Ente in ein Dorf, in den Hafen oder zu einem Kahn? [6]
        Wie viele Schläge kostet das Feld mit der Ente? [7]
        Was bringt es, die Ente mit einem Apfel zu füttern? [8]
        Anna hat das Dorf voll gemacht, und mein Boot steht zufällig auch dort, bekomme ich ebenfalls etwas ab? [2]
        Ich habe nur noch einen Schritt übrig, und vor mir sitzt die Ente, komme ich noch auf ihr Feld? [7]
        Ich habe keinen Apfel im Boot, aber einen Käse, kann ich die Ente auch damit weglocken? [8]
        Beim Fest liegt auf einem Bauernhof noch eine einzelne Tulpe, kommt dort trotzdem eine neue dazu? [4]
    words:
      en: village festival, duck, reeds, apple, refill farms, feed, toll, completed village
      de: Dorf voll, Nachschub, nachfüllen, füttern, verscheuchen, blockieren, Maut, Bonus
  - rule: was-alte-schiffer-wissen-3
    heading: Was alte Schiffer wissen (3)
    digest: 2d1d1a5f7634
    title:
      en: Canal loops, trading, hidden money
      de: Rundkanal, Tauschverbot und geheimes Geld
    questions:
      en: |
        What do I get for closing a canal loop? [1]
        What if I close several loops at once? [2]
        Can I trade or dump cargo? [4]
        Can I keep my money secret? [5]
      de: |
        Bekomme ich etwas, wenn ich einen Kanal zum Kreis schließe? [1]
        Was zählt, wenn ich zwei Ringe auf einmal schließe? [2]
        Gibt es Geld für einen Rundkanal, den ich mit dem Spaten baue? [3]
        Darf ich mit Mitspielern Waren tauschen? [4]
        Darf ich Ladung wegwerfen, um Platz zu machen? [4]
        Muss ich zeigen, wie viel Geld ich habe? [5]
        Dürfen wir uns Tipps geben? [6]
        Was ist ein Rundkanal? [1]
        Wie viele Taler bringt ein Rundkanal höchstens? [1]
        Wann wird ein Rundkanal ausgezahlt? [1]
        Zählt bei mehreren Rundkanälen der längste oder der kürzeste? [2]
        Bringt eine durch Überbauen entstandene Runde Taler? [3]
        Darf ich Frachten über Bord werfen? [4]
        Darf ich Spaten und Ladung verstecken? [5]
        Ich habe einen Ring aus zehn Kärtchen geschlossen, bekomme ich dafür wirklich zehn Münzen oder gibt es eine Grenze? [1]
        Mein Boot ist voller Tulpen, und ich hätte lieber den Käse vom Hof, darf ich eine Tulpe rauswerfen? [4]
        Tom versteckt seine Münzen unter der Hand und verrät nicht, wie viele es sind, darf er das? [5]
    words:
      en: circular canal, loop, trade, overboard, secret money, ring, dump cargo
      de: Kreis, Ring, Schleife, handeln, wegwerfen, Geld verstecken, Tipps
  - rule: kurz-gemerkt
    heading: Kurz gemerkt
    digest: ac1b1b4eb461
    title:
      en: The turn in brief
      de: Der Zug in Kürze
    questions:
      en: |
        Is there a short summary of a turn? [1]
        What are the three steps in brief? [1]
      de: |
        Gibt es eine Kurzfassung des Zuges? [1]
        Wie lautet der Merksatz für die drei Schritte? [1]
    words:
      en: summary, dig, jetty, sail, quick reference
      de: Kurzregel, Zusammenfassung, Übersicht, Spickzettel
  - rule: eine-runde-am-kuechentisch
    heading: Eine Runde am Küchentisch
    digest: 375b0b76e62f
    title:
      en: A sample round
      de: Beispielrunde zu dritt
    questions:
      en: |
        Is there an example of a whole round? [1]
        What does a typical turn look like? [4]
      de: |
        Gibt es ein Beispiel für eine ganze Runde? [1]
        Wie sieht ein typischer Zug aus? [4]
    words:
      en: example round, sample turn, walkthrough
      de: Beispiel, Beispielzug, Proberunde, Musterrunde
  - rule: eine-runde-am-kuechentisch-2
    heading: Eine Runde am Küchentisch (2)
    digest: 5cd04a0c91a5
    title:
      en: Take-backs, missed rewards, making change
      de: Zurücknehmen, Vergessenes und Geldwechsel
    questions:
      en: |
        Can I take back my move? [4]
        What if I miscounted my movement? [4]
        Can I claim a reward I forgot? [5]
        Can I make change at any time? [6]
      de: |
        Darf ich meine Fahrt zurücknehmen? [4]
        Was passiert, wenn ich mich beim Fahren verzählt habe? [4]
        Darf ich eine vergessene Belohnung nachträglich nehmen? [5]
        Verfällt eine Belohnung, die ich übersehen habe? [5]
        Kann ich jederzeit Geld wechseln? [6]
        Bis wann darf ich das Schippern wiederholen? [4]
        Wann ist es zu spät, einen Fahrfehler zu korrigieren? [4]
        Wie lange kann ich eine Belohnung nachholen? [5]
        Wo tausche ich große Münzen in kleine? [6]
        Darf ich Münzen auch außerhalb meines Zuges wechseln? [6]
        Ich bin ein Feld zu weit gefahren und die Nächste hat schon ein Plättchen genommen, darf ich noch korrigieren? [4]
        Mir fällt zwei Runden später ein, dass ich meine Belohnung nicht genommen habe, bekomme ich sie noch? [5]
        Ich muss einen Taler zahlen und habe nur eine große Münze, darf ich sie schnell kleinmachen? [6]
    words:
      en: miscount, forgotten reward, change coins, undo, take back, mistake
      de: rückgängig, zurücknehmen, Fehler, korrigieren, nachträglich, Wechselgeld
  - rule: feierabend
    heading: Feierabend
    digest: b07f30062b53
    title:
      en: Game end and final scoring
      de: Spielende, Heimfahrt und Abrechnung
    questions:
      en: |
        When does the game end? [1]
        How does the trip home work? [2]
        What are jetties worth at the end? [6]
        Is there a penalty for undelivered cargo? [8]
        Who wins a tie? [10]
      de: |
        Wann ist das Spiel zu Ende? [1]
        Darf jeder noch einmal fahren, wenn der Beutel leer ist? [2]
        Muss ich in der letzten Fahrt noch Wegegeld zahlen? [3]
        Wie viel sind meine Stege am Ende wert? [6]
        Gibt es Abzug für Waren, die noch im Boot liegen? [8]
        Wer gewinnt bei Gleichstand? [10]
        Was bekomme ich, wenn ich am Ende wieder im Hafen bin? [5]
        Wird die laufende Runde zu Ende gespielt? [1]
        Wie viele Schläge habe ich auf der Heimfahrt? [2]
        Darf ich vor der Heimfahrt noch graben? [2]
        Kann ich auf der Heimfahrt liefern? [3]
        Wie läuft die Schlusswertung ab? [4]
        Wie viele Taler bringt der Starthafen? [5]
        Zählen diagonale Dörfer für einen Steg? [6]
        Braucht der Steg eine Wasserverbindung zum Dorf? [6]
        Was sind übrige Spaten wert? [7]
        Was kostet nicht gelieferte Fracht? [8]
        Wie gewinnt man? [9]
        Kann der Sieg geteilt werden? [11]
        Ich habe gerade das letzte Plättchen aus dem Beutel gezogen, hören wir sofort auf oder kommen die anderen noch dran? [1]
        Mein Steg liegt direkt neben zwei Dörfern, aber kein Kanal führt hin, bekomme ich trotzdem Geld dafür? [6]
        Wir haben am Ende beide 38 Taler, ich habe drei Stege gebaut und sie zwei, wer hat gewonnen? [10]
    words:
      en: game end, trip home, final scoring, home port, jetty, tiebreaker, winner
      de: Spielende, Schlusswertung, Endwertung, letzte Runde, Sieger, unentschieden, Minuspunkte
  - rule: andere-gewaesser
    heading: Andere Gewässer
    digest: d5962c696865
    title:
      en: Two players, solo, children
      de: Zu zweit, allein, mit Kindern
    questions:
      en: |
        What changes with two players? [1]
        What is the toll in a two-player game? [2]
        How do I play solo? [4]
        What score wins the solo game? [6]
        Is there a simpler version for kids? [7]
      de: |
        Was ändert sich bei zwei Spielern? [1]
        Wie hoch ist das Wegegeld zu zweit? [2]
        Kann man das Spiel allein spielen? [4]
        Wie viele Taler brauche ich, um solo zu gewinnen? [6]
        Gibt es einfachere Regeln für Kinder? [7]
        Darf ich im Solospiel Stege bauen? [4]
        Wie viele Plättchen kommen zu zweit aus dem Spiel? [1]
        Dürfen wir zu zweit die aussortierten Plättchen ansehen? [1]
        Gibt es zu zweit weitere Sonderregeln? [3]
        Mit wie vielen Plättchen spiele ich allein? [4]
        Was passiert solo nach jedem Zug mit dem Bauhof? [5]
        Wann bin ich im Solospiel Kanalmeister? [6]
        Ab welchem Alter geht die Kindervariante? [7]
        Kosten Plättchen in der Kindervariante etwas? [7]
        Spielen Leichtmatrosen mit Ente und Stegen? [7]
        Was bringt eine Lieferung in der Kindervariante? [8]
        Wir sind heute nur zu zweit, spielen wir trotzdem mit allen Plättchen im Beutel oder müssen welche raus? [1]
        Ich spiele allein und auf dem vordersten Plättchen liegen Münzen, darf ich sie beim Abwerfen behalten? [5]
        Meine fünfjährige Tochter möchte mitspielen, kann aber noch kaum rechnen, was können wir weglassen? [7]
    words:
      en: two players, solo, children, toll, variant, single player, junior rules
      de: zwei Spieler, Solo, Solovariante, Kinderregeln, vereinfacht, Varianten
  - rule: die-sonderplaettchen
    heading: Die Sonderplättchen
    digest: b1266105570a
    title:
      en: General rules for special tiles
      de: Allgemeine Regeln für Sonderplättchen
    questions:
      en: |
        How are special tiles placed? [1]
        Can everyone use a special tile? [2]
        Does a special tile belong to whoever placed it? [2]
        Can I build a jetty on a special tile? [3]
      de: |
        Werden Sonderplättchen anders angelegt als normale? [1]
        Darf ich ein Sonderplättchen nutzen, das ein anderer gelegt hat? [2]
        Gehört ein Sonderplättchen dem, der es legt? [2]
        Darf ich auf einem Sonderplättchen einen Steg bauen? [3]
        Treffen mich auch die Nachteile meines eigenen Sonderplättchens? [2]
        Wie lege ich ein Sonderplättchen an? [1]
        Gelten die üblichen Legeregeln für Spezialplättchen? [1]
        Für wen gilt die Wirkung eines Sonderplättchens? [2]
        Sind Anleger auf Spezialplättchen erlaubt? [3]
        Gibt es Ausnahmen beim Stegbau auf Sonderplättchen? [3]
        Ich habe die Windmühle gelegt und jetzt will mein Bruder ihren Vorteil auch nutzen, darf er das? [2]
        Ich möchte meinen Steg auf ein Plättchen mit besonderem Gebäude setzen, geht das oder nur auf normale Kanäle? [3]
        Ich habe zum ersten Mal ein Sonderplättchen genommen, darf ich es einfach irgendwo hinlegen? [1]
    words:
      en: special tiles, effect, jetty, placement, owner, dock
      de: Spezialplättchen, Sonderfelder, Effekt, Besitzer, Legeregeln, Anleger
  - rule: schleuse
    heading: Schleuse
    digest: 011151d1e91f
    title:
      en: Stopping in the lock
      de: Halt in der Schleuse
    questions:
      en: |
        Do I have to stop in the lock? [1]
        Do I lose my remaining movement in the lock? [1]
        What bonus does the lock give next turn? [2]
        Can two boats share the lock? [3]
      de: |
        Muss ich in der Schleuse anhalten? [1]
        Was passiert in der Schleuse mit meinen übrigen Bewegungspunkten? [1]
        Welchen Bonus bekomme ich nach der Schleuse? [2]
        Darf ich in die Schleuse, wenn dort schon ein Boot steht? [3]
        Kann ich durch die Schleuse einfach durchfahren? [1]
        Was bewirkt die Schleuse? [1]
        Verfallen in der Schleuse die restlichen Schläge? [1]
        Wie viele Schläge mehr gibt die Schleuse? [2]
        Wann gilt der Bonus der Schleuse? [2]
        Wie viele Kähne passen in die Schleuse? [3]
        Ich bin mit meinem ersten Schritt in die Schleuse gefahren und habe noch welche übrig, darf ich weiter? [1]
        In der Schleuse liegen schon zwei Boote und ich möchte auch hinein, ist noch Platz für mich? [3]
        Ich stehe seit dem letzten Zug in der Schleuse, wie viel weiter als sonst darf ich jetzt fahren? [2]
    words:
      en: lock, stop, strokes, barge, movement points, bonus move, share a tile
      de: Zwangshalt, stoppen, Bewegungspunkte, Boot, besetzt, Bonus
  - rule: trogbruecke
    heading: Trogbrücke
    digest: ce52800713cc
    title:
      en: Crossing on two levels
      de: Kreuzung auf zwei Ebenen
    questions:
      en: |
        Can I turn on the aqueduct? [2]
        Does a jetty on the aqueduct collect on both levels? [3]
        Are the two canals on the aqueduct connected? [1]
        Do I pay a toll for passing under the aqueduct? [3]
      de: |
        Darf ich auf der Trogbrücke abbiegen? [2]
        Kann ich auf der Trogbrücke vom oberen in den unteren Kanal wechseln? [2]
        Gilt ein Steg auf der Trogbrücke für beide Kanäle? [3]
        Muss ich zahlen, wenn ich unter einer Trogbrücke mit Steg durchfahre? [3]
        Ist die Trogbrücke eine normale Kreuzung? [1]
        Was ist die Trogbrücke? [1]
        Sind die Kanäle der Trogbrücke miteinander verbunden? [1]
        Muss ich auf der Trogbrücke geradeaus fahren? [2]
        Auf welcher Ebene der Trogbrücke kassiert ein Steg? [3]
        Fällt auf der Trogbrücke oben und unten Wegegeld an? [3]
        Ich stehe auf der Trogbrücke und das Dorf liegt links am anderen Kanal, darf ich dorthin abbiegen? [2]
        Der Steg meiner Schwester steht oben auf der Trogbrücke und ich fahre unten durch, muss ich trotzdem zahlen? [3]
        Ich baue einen Steg auf die Trogbrücke, muss ich mich für einen der beiden Kanäle entscheiden? [3]
    words:
      en: aqueduct, crossing, turn, jetty, overpass, straight ahead, toll
      de: Aquädukt, Kanalbrücke, Überführung, Kreuzung, geradeaus, Wegegeld
  - rule: windmuehle
    heading: Windmühle
    digest: 6d16b916649a
    title:
      en: Extra movement from the windmill
      de: Zusätzlicher Schlag durch Wind
    questions:
      en: |
        What does the windmill do? [1]
        Does the windmill work diagonally? [1]
        Do I get the windmill bonus when passing by? [1]
        Do I have to start on the windmill itself? [1]
      de: |
        Was bringt mir die Windmühle? [1]
        Gilt die Windmühle auch diagonal? [1]
        Bekomme ich den Bonus der Windmühle im Vorbeifahren? [1]
        Muss ich direkt auf der Windmühle stehen? [1]
        Wie viel weiter darf ich mit der Windmühle fahren? [1]
        Wie viele Schläge mehr gibt die Windmühle? [1]
        Auf welchen Plättchen wirkt die Windmühle? [1]
        Wann muss mein Kahn bei der Windmühle liegen? [1]
        Zählen Nachbarfelder der Windmühle? [1]
        Wirkt die Windmühle auch auf ihrem eigenen Plättchen? [1]
        Mein Boot steht zu Beginn der Fahrt schräg neben der Windmühle, darf ich ein Feld weiter fahren? [1]
        Ich komme mitten in meiner Fahrt an der Windmühle vorbei, bekomme ich dafür sofort einen Schritt extra? [1]
        Ich starte direkt neben der Windmühle, aber auf einem anderen Kanal, gilt der Bonus trotzdem? [1]
    words:
      en: windmill, extra stroke, adjacent, movement bonus, tailwind, diagonal
      de: Rückenwind, Bonus, Bewegungspunkt, Reichweite, angrenzend, diagonal
  - rule: werft
    heading: Werft
    digest: 4a5c28ef151c
    title:
      en: Buying spades
      de: Spaten kaufen
    questions:
      en: |
        What does a spade cost at the shipyard? [1]
        Can I buy several spades at the shipyard? [1]
        Do I have to stop at the shipyard to buy? [1]
        What does the shipyard do? [1]
      de: |
        Was kostet ein Spaten in der Werft? [1]
        Darf ich in der Werft mehrere Spaten kaufen? [1]
        Kann ich an der Werft im Vorbeifahren einkaufen? [1]
        Muss ich in der Werft etwas kaufen? [1]
        Was kann ich in der Werft machen? [1]
        Was bewirkt die Werft? [1]
        Wie viele Taler zahle ich in der Werft? [1]
        Wie viele Spaten pro Zug gibt es in der Werft? [1]
        Muss ich auf der Werft anhalten? [1]
        Bekomme ich in der Werft neue Schaufeln? [1]
        Ich stehe auf der Werft und habe sechs Taler, darf ich gleich drei Spaten auf einmal mitnehmen? [1]
        Meine Fahrt führt über die Werft, ich will aber weiter zum Dorf, kann ich unterwegs einen Spaten kaufen? [1]
        Ich bin auf der Werft gelandet und möchte mein Geld lieber sparen, muss ich den Spaten nehmen? [1]
    words:
      en: shipyard, spade, buy, boatyard, shovel, price
      de: Schaufel, Schippe, Preis, einkaufen, nachkaufen, Werkzeug
  - rule: tauschkran
    heading: Tauschkran
    digest: 7e18219d5a3b
    title:
      en: Swapping cargo at the crane
      de: Fracht am Kran wechseln
    questions:
      en: |
        Do I have to stop at the swap crane? [1]
        How many goods can I swap at the crane? [1]
        Can I take any good at the crane? [1]
        How often can I use the crane per turn? [1]
      de: |
        Muss ich am Tauschkran anhalten? [1]
        Wie viele Waren darf ich am Tauschkran tauschen? [1]
        Darf ich mir am Tauschkran jede Ware aussuchen? [1]
        Kann ich am Tauschkran mit einem Mitspieler tauschen? [1]
        Kann ich den Tauschkran mit leerem Boot nutzen? [1]
        Was bewirkt der Tauschkran? [1]
        Wie oft pro Zug darf ich den Tauschkran nutzen? [1]
        Woher kommt die neue Fracht beim Tauschkran? [1]
        Funktioniert der Tauschkran im Vorbeifahren? [1]
        In welchem Verhältnis wird am Tauschkran getauscht? [1]
        Ich fahre am Tauschkran vorbei und will einen Apfel gegen eine Tulpe tauschen, darf ich danach weiterfahren? [1]
        Ich komme in einem Zug zweimal über den Tauschkran, darf ich dann auch zweimal eine Ware tauschen? [1]
        Ich habe drei falsche Waren geladen und stehe am Tauschkran, kann ich alle auf einmal umtauschen? [1]
    words:
      en: swap crane, cargo, supply, exchange, trade goods, passing through
      de: Ware tauschen, umtauschen, umladen, Ladung, Boot, Durchfahrt
  - rule: niedrige-bruecke
    heading: Niedrige Brücke
    digest: 9db98bcc6ae7
    title:
      en: Cargo limit at the bridge
      de: Frachtgrenze an der Brücke
    questions:
      en: |
        How much cargo can I carry under the Low Bridge? [1]
        Can I enter the Low Bridge with three goods? [1]
        Can an empty barge pass the Low Bridge? [1]
        What does the Low Bridge tile do? [1]
      de: |
        Mit wie vielen Waren darf ich unter der Niedrigen Brücke durch? [1]
        Darf ich mit drei Frachten auf die Niedrige Brücke fahren? [1]
        Komme ich mit genau zwei Waren unter der Niedrigen Brücke durch? [1]
        Darf ein leeres Boot zur Niedrigen Brücke? [1]
        Gilt das Limit der Niedrigen Brücke auch, wenn ich nur durchfahre? [1]
        Was bewirkt die Niedrige Brücke? [1]
        Welche Kähne dürfen auf die Niedrige Brücke? [1]
        Wie hoch ist das Frachtlimit der Niedrigen Brücke? [1]
        Wann ist die Niedrige Brücke für mich gesperrt? [1]
        Wie viel Ladung ist an der Niedrigen Brücke erlaubt? [1]
        Ich habe drei Waren an Bord und der einzige Weg zum Dorf führt unter der Niedrigen Brücke durch, darf ich fahren? [1]
        Mein Boot hat genau zwei Waren geladen und mein Bruder meint, das sei zu viel für die Niedrige Brücke, stimmt das? [1]
        Ich will mit vier Frachten nur auf der Niedrigen Brücke anhalten und gar nicht weiterfahren, ist das erlaubt? [1]
    words:
      en: low bridge, barge, cargo, boat, load limit, pass under
      de: Ladung, Waren, Boot, Durchfahrt, überladen, Ladelimit
  - rule: wirtshaus
    heading: Wirtshaus
    digest: 5d7a11c45e6e
    title:
      en: Coins for stopping at the inn
      de: Taler beim Anhalten am Wirtshaus
    questions:
      en: |
        What do I get for stopping at the inn? [1]
        Do I get coins for passing through the inn? [1]
        Who pays when I land on the inn? [1]
        Can I stay at the inn and collect again? [2]
      de: |
        Was bekomme ich, wenn ich am Wirtshaus anhalte? [1]
        Kriege ich auch Geld, wenn ich am Wirtshaus nur vorbeifahre? [1]
        Zahlt beim Wirtshaus die Bank oder zahlen die Mitspieler? [1]
        Kann ich am Wirtshaus stehen bleiben und jede Runde kassieren? [2]
        Muss ich zahlen, wenn ein anderer am Wirtshaus hält? [1]
        Was bewirkt das Wirtshaus? [1]
        Wie viele Taler gibt jeder Mitspieler beim Wirtshaus? [1]
        Muss meine Fahrt auf dem Wirtshaus enden? [1]
        Bringt Liegenbleiben am Wirtshaus erneut Taler? [2]
        Gibt es im Wirtshaus ohne Bewegung noch einmal Geld? [2]
        Ich stehe seit dem letzten Zug am Wirtshaus und bewege mein Boot nicht, müssen die anderen wieder zahlen? [2]
        Ich bin über das Wirtshaus gefahren und ein Feld dahinter stehen geblieben, bekomme ich trotzdem die Münzen? [1]
        Wir spielen zu viert und ich lande auf dem Wirtshaus, bekomme ich insgesamt einen Taler oder von jedem einen? [1]
    words:
      en: inn, thaler, tavern, pub, coins, stop, stay
      de: Kneipe, Gasthaus, Taverne, Geld, kassieren, anhalten, parken
  - rule: stromschnelle
    heading: Stromschnelle
    digest: 96f88870d472
    title:
      en: Direction of travel and jetties
      de: Fahrtrichtung und Stege
    questions:
      en: |
        Can I enter the rapids against the arrow? [1]
        Do the rapids cost a movement point? [1]
        Can I build a jetty on the rapids? [2]
        What does the arrow on the rapids mean? [1]
      de: |
        Darf ich gegen den Pfeil in die Stromschnelle fahren? [1]
        Kostet die Stromschnelle einen Bewegungspunkt? [1]
        Kann ich auf der Stromschnelle einen Steg bauen? [2]
        Komme ich mit zusätzlichen Schlägen die Stromschnelle hinauf? [1]
        Was bedeutet der Pfeil auf der Stromschnelle? [1]
        Wie viele Schläge kostet die Einfahrt in die Stromschnelle? [1]
        In welcher Richtung ist die Stromschnelle befahrbar? [1]
        Ist die Stromschnelle eine Einbahnstraße? [1]
        Hält ein Steg auf der Stromschnelle? [2]
        Ist ein Anleger an der Stromschnelle erlaubt? [2]
        Ich bin die Stromschnelle hinuntergefahren und möchte jetzt auf demselben Weg zurück, geht das irgendwie? [1]
        Ich fahre mit dem Pfeil auf die Stromschnelle und wir streiten, ob ich dieses Feld mitzählen muss, wer hat recht? [1]
        Ich habe gerade die Stromschnelle angelegt und würde gern meinen Steg daraufsetzen, darf ich das? [2]
    words:
      en: rapids, arrow, stroke, jetty, one-way, upstream, free move, dock
      de: Strömung, Einbahnstraße, stromaufwärts, Wildwasser, Bewegungspunkt, gratis, Anleger
  - rule: schloss
    heading: Schloss
    digest: a4d37feb577f
    title:
      en: Delivering tulips to the castle
      de: Tulpen ans Schloss liefern
    questions:
      en: |
        Which goods does the castle accept? [1]
        How much does the castle pay per tulip? [1]
        Does the castle count as a village? [1]
        Can the castle have a village festival? [2]
      de: |
        Welche Waren kann ich beim Schloss abliefern? [1]
        Wie viel Geld bringt eine Tulpe am Schloss? [1]
        Zählt das Schloss als Dorf? [1]
        Gibt es ein Dorffest, wenn das Schloss voll ist? [2]
        Kann ich dem Schloss mehr als drei Tulpen verkaufen? [1]
        Nimmt das Schloss auch Äpfel an? [1]
        Wie viele Tulpen nimmt das Schloss insgesamt? [1]
        Wie viele Taler zahlt das Schloss pro Stück? [1]
        Gilt die Tulpengrenze am Schloss pro Lieferung oder insgesamt? [1]
        Wird am Schloss jemals ein Fest gefeiert? [2]
        Ich habe gerade die dritte Tulpe zum Schloss gebracht, wird jetzt wie in einem Dorf ein Fest ausgelöst? [2]
        Am Schloss wurden schon drei Tulpen abgegeben und ich komme mit einer weiteren an, werde ich sie noch los? [1]
        Ich stehe mit Äpfeln und einer Tulpe am Schloss, darf ich dort meine ganze Ladung verkaufen? [1]
    words:
      en: castle, tulips, village, village festival, palace, deliver, sell, flowers
      de: Burg, Palast, Blumen, liefern, verkaufen, Preis, Feier
  - rule: obstgarten
    heading: Obstgarten
    digest: 723720ac4a96
    title:
      en: Apple supply in the orchard
      de: Apfelvorrat im Obstgarten
    questions:
      en: |
        How many apples start on the orchard? [1]
        Is the orchard ever refilled? [1]
        Does the orchard count as a farm? [1]
        What happens when the orchard is empty? [1]
      de: |
        Wie viele Äpfel kommen auf den Obstgarten? [1]
        Wachsen die Äpfel im Obstgarten nach? [1]
        Zählt der Obstgarten als Bauernhof? [1]
        Was passiert, wenn der Obstgarten leer ist? [1]
        Bekommt der Obstgarten Nachschub, wenn die anderen Höfe aufgefüllt werden? [1]
        Was bewirkt der Obstgarten? [1]
        Welche Ware gibt es im Obstgarten? [1]
        Womit startet der Obstgarten? [1]
        Wird der Obstgarten jemals aufgefüllt? [1]
        Gelten die Regeln für Höfe auch für den Obstgarten? [1]
        Ich habe den letzten Apfel aus dem Obstgarten geladen, legen wir dort später wieder neue hin? [1]
        Ich habe gerade den Obstgarten gezogen und angelegt, wie viele Waren muss ich jetzt darauflegen? [1]
        Wir füllen gerade alle Höfe auf und im Obstgarten liegt nur noch ein Apfel, kommt dort etwas dazu? [1]
    words:
      en: orchard, apples, farm, refill, restock, regrow
      de: Bauernhof, Apfelbaum, Plantage, nachwachsen, Nachschub, abgeerntet
  - rule: weiher
    heading: Weiher
    digest: b4a69293d0f7
    title:
      en: Pond placement and canal loops
      de: Weiher anlegen und Rundkanal
    questions:
      en: |
        Do the edges of the pond have to match? [1]
        Can the pond touch a land edge? [1]
        Can the pond complete a canal loop? [2]
        Is the pond a wild tile? [1]
      de: |
        Darf ich den Weiher überall anlegen, egal ob Wasser oder Land angrenzt? [1]
        Müssen die Kanten beim Weiher passen? [1]
        Kann ich mit dem Weiher einen Rundkanal schließen? [2]
        Darf ein Kanal am Weiher enden? [1]
        Zählt ein Kreis, der durch den Weiher führt? [2]
        Darf der Weiher an ein Ufer stoßen? [1]
        Was darf an die Seiten des Weihers grenzen? [1]
        Ist der Weiher beim Anlegen ein Joker? [1]
        Gilt der Weiher als Verbindung für einen Rundkanal? [2]
        Unterbricht der Weiher eine Kanalschleife? [2]
        Ich will den Weiher in eine Lücke legen, an die zweimal Wasser und einmal Land grenzt, passt er dort? [1]
        Ich habe mit dem Weiher die letzte Lücke in einem Ring aus Kanälen geschlossen, zählt das als Rundkanal? [2]
        Neben dem Weiher ist noch Platz und ich möchte mein Plättchen mit der Landseite daranlegen, darf ich das? [1]
    words:
      en: pond, bank, circular canal, lake, wild tile, loop, edges
      de: Teich, See, Joker, Kante, anlegen, Schleife, Ring
  - rule: treidelpfad
    heading: Treidelpfad
    digest: 1331b73a3c6e
    title:
      en: Being towed by the horse
      de: Vom Pferd ziehen lassen
    questions:
      en: |
        What does the horse on the towpath cost? [1]
        How far does the towpath horse pull me? [1]
        Does the towpath use my movement points? [1]
        Do I still pay tolls on the towpath? [2]
        Can the towpath horse pass the duck? [2]
      de: |
        Was kostet das Pferd auf dem Treidelpfad? [1]
        Wie weit zieht mich das Pferd vom Treidelpfad aus? [1]
        Verbraucht der Treidelpfad meine Bewegungspunkte? [1]
        Muss ich auf dem Treidelpfad trotzdem Wegegeld zahlen? [2]
        Kann mich das Pferd vom Treidelpfad an der Ente vorbeiziehen? [2]
        Zieht das Pferd vom Treidelpfad auch um die Kurve? [1]
        Wie funktioniert der Treidelpfad? [1]
        Wie viele Taler zahle ich fürs Treideln? [1]
        Endet das Treideln an einer Abzweigung? [1]
        Kostet der Treidelpfad Schläge? [1]
        Entfällt die Maut beim Treideln? [2]
        Wo hält das Pferd vom Treidelpfad, wenn die Ente im Weg ist? [2]
        Ich lasse mich vom Treidelpfad aus ziehen und mitten auf der Geraden sitzt die Ente, wo bleibt mein Boot stehen? [2]
        Ich habe das Pferd am Treidelpfad schon bezahlt und jetzt will meine Schwester unterwegs noch Wegegeld, hat sie recht? [2]
        Das Pferd vom Treidelpfad zieht mich auf eine Kreuzung zu, dahinter geht es gerade weiter, darf ich durchfahren? [1]
    words:
      en: towpath, horse, toll, duck, tow, pull, junction, free movement
      de: treideln, abschleppen, Leinpfad, Maut, Zoll, Kreuzung, Bewegungspunkte
