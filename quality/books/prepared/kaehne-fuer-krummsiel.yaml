# Maschinell erstellt: Ein Assistent hat dies für ksr prepare geschrieben, und ksr hat es am Regelheft geprüft.
# Du darfst jeden Eintrag ändern oder löschen.
format: 1
machine_written: 'yes'
rules:
  - rule: ueberblick
    digest: 6faa4b08407c
    heading: Überblick
    title:
      en: Players, age and goal
      de: Spielerzahl, Alter und Ziel
    questions:
      en:
        - How many people can play?
        - What is the goal of the game?
      de:
        - Wie viele Leute können mitspielen?
        - Ab welchem Alter ist das Spiel?
        - Was ist das Ziel des Spiels?
    words:
      en: tile-laying, canal builders, thalers, player count, age, goal
      de: Spielerzahl, Mindestalter, Spielziel, Spielidee
  - rule: das-ist-in-der-schachtel
    digest: eb2537675ddc
    heading: Das ist in der Schachtel
    title:
      en: Components
      de: Spielmaterial
    questions:
      en:
        - What comes in the box?
        - How do I recognise the special tiles?
      de:
        - Was gehört alles zum Spiel?
        - Woran erkenne ich die Sonderplättchen?
        - Wie viele Waren gibt es von jeder Sorte?
    words:
      en: land tiles, barges, cargo, pennant, components, contents
      de: Spielmaterial, Inhalt, Komponenten, Teile fehlen
  - rule: bevor-es-losgeht
    digest: 9d6c97d984c2
    heading: Bevor es losgeht
    title:
      en: Setup and starting supplies
      de: Aufbau und Startausstattung
    questions:
      en:
        - How do we set up?
        - What do I start with?
        - Which tile is at the front of the row?
        - Should we use special tiles in our first game?
        - Who goes first?
      de:
        - Wie bauen wir auf?
        - Wo startet mein Boot?
        - Mit wie viel Geld fange ich an?
        - Wie viele Stege und Spaten bekomme ich?
        - Wo steht die Ente am Anfang?
        - Was ist der Bauhof, und wie viele Plättchen liegen dort?
        - Welches Plättchen ist das vorderste?
        - Sollen wir im ersten Spiel die Sonderplättchen benutzen?
        - Wer fängt an?
        - In welche Richtung wird gespielt?
    words:
      en: starting harbour, barge, jetties, builder's yard, setup, first player, starting money
      de: Aufbau, Vorbereitung, Startspieler, Startgeld, Auslage, Boot
  - rule: overview
    digest: 2c2e12ecd25d
    heading: So wird gespielt
    title:
      en: The three steps of a turn
      de: Die drei Schritte eines Zuges
    questions:
      en:
        - What do I do on my turn?
        - Do I have to place a tile?
        - Can I sail before digging?
      de:
        - Was mache ich in meinem Zug?
        - Muss ich jedes Mal ein Plättchen legen?
        - Muss ich einen Steg bauen oder fahren?
        - Darf ich erst fahren und dann graben?
        - Darf ich den Steg nach dem Schippern bauen?
    words:
      en: dig, jetty, sail, turn sequence, mandatory
      de: Zugablauf, Phasen, Pflicht, fahren, Plättchen legen
  - rule: graben
    digest: '776968781363'
    heading: Graben
    title:
      en: Taking and placing tiles
      de: Plättchen nehmen und anlegen
    questions:
      en:
        - What does it cost to skip tiles in the row?
        - Do I get the coins lying on a tile?
        - Where can I place my tile?
        - Must my canal connect to the harbour?
        - What if my tile fits nowhere?
        - What happens at the edge of the table?
      de:
        - Welches Plättchen ist gratis?
        - Was kostet ein Plättchen weiter hinten?
        - Bekomme ich die Münzen, die auf einem Plättchen liegen?
        - Darf ich mit diesen Münzen gleich das Überspringen bezahlen?
        - Wann wird der Bauhof aufgefüllt?
        - Darf ich mein Plättchen drehen?
        - Darf ich nur über Eck anlegen?
        - Darf ein Kanal an einem Ufer enden?
        - Darf Wiese an Acker grenzen?
        - Muss mein Kanal mit dem Hafen verbunden sein?
        - Was passiert, wenn mein Plättchen nirgends passt?
        - Was machen wir, wenn wir den Tischrand erreichen?
    words:
      en: dig, builder's yard, tile, water, bank, placement rules, matching edges, market
      de: Legeregeln, Auslage, Teil, Kärtchen, Kanten, nachlegen, Tischrand
  - rule: graben-2
    digest: 6bb4d1ad2c20
    heading: Graben (2)
    title:
      en: New farms and filled gaps
      de: Neue Höfe und geschlossene Lücken
    questions:
      en:
        - How much cargo goes on a new farm?
        - What if the supply is short for a farm?
        - What do I get for filling a hole?
      de:
        - Wie viele Waren kommen auf einen neuen Hof?
        - Welche Sorte Fracht kommt auf den Bauernhof?
        - Was passiert, wenn für einen Hof nicht genug Fracht im Vorrat ist?
        - Was bekomme ich, wenn ich ein Loch in der Landschaft schließe?
        - Gibt es auch für eine Lücke mit drei Nachbarn einen Spaten?
    words:
      en: farm, cargo, gap, spade, goods, fill a hole
      de: Bauernhof, Waren, Loch füllen, bestücken, Schaufel
  - rule: einen-steg-bauen
    digest: 95ae1f45c8bf
    heading: Einen Steg bauen
    title:
      en: Jetties and tolls
      de: Stege und Wegegeld
    questions:
      en:
        - What does a jetty cost?
        - Where can I build a jetty?
        - How much toll do I pay at a rival's jetty?
        - What if I can't pay the toll?
        - Can I move a jetty?
      de:
        - Was kostet ein Steg?
        - Darf ich einen Steg auf ein älteres Plättchen stellen?
        - Darf ein Steg auf einem Hof, in einem Dorf oder ohne Wasser stehen?
        - Was bringt mir ein Steg?
        - Wie viel zahle ich an einem fremden Steg?
        - Zahle ich an meinem eigenen Steg?
        - Zahle ich doppelt, wenn ich zweimal am selben Steg vorbeifahre?
        - Was passiert, wenn ich das Wegegeld nicht zahlen kann?
        - Darf ich einen Steg versetzen oder zurücknehmen?
    words:
      en: jetty, toll, thaler, dock, fee, pier
      de: Maut, Zoll, Gebühr, Anleger, versetzen, pleite
  - rule: schippern
    digest: 44bc144d16a5
    heading: Schippern
    title:
      en: Moving and loading
      de: Fahren und Laden
    questions:
      en:
        - How far can my barge move?
        - Can I turn around mid-move?
        - Can I pass or stop next to another barge?
        - Does loading cost a stroke?
        - How much cargo can I carry?
        - Can I load from a farm someone else placed?
      de:
        - Wie weit darf ich mit meinem Boot fahren?
        - Wie viele Felder zählt der Starthafen?
        - Darf ich mitten in der Fahrt umdrehen?
        - Darf ich Ruderschläge aufsparen?
        - Darf ich andere Boote überholen?
        - Dürfen zwei Kähne auf demselben Plättchen stehen?
        - Wo lade ich Waren ein und aus?
        - Kostet Einladen oder Abliefern einen Schlag?
        - Darf ich nach dem Laden weiterfahren?
        - Wie viele Waren passen in mein Boot?
        - Darf ich verschiedene Sorten zugleich laden?
        - Darf ich von einem Hof laden, den ein anderer gelegt hat?
    words:
      en: sail, barge, oar strokes, cargo, load, movement, boat, capacity
      de: Boot, Bewegung, Reichweite, überholen, Ladelimit, Waren, umdrehen
  - rule: schippern-2
    digest: 4b5e6934bec0
    heading: Schippern (2)
    title:
      en: Deliveries and prices
      de: Liefern und Preise
    questions:
      en:
        - How much do I get for a delivery?
        - Can I deliver two of the same good to a village?
        - Do the baskets ever empty?
        - Can I sell cargo at the starting harbour?
      de:
        - Wie viel Geld bekomme ich für eine Lieferung?
        - Welche Waren nimmt ein Dorf an?
        - Darf ich zwei gleiche Waren in dasselbe Dorf liefern?
        - Werden die Marktkörbe wieder leer?
        - Was bringen die zweite und dritte Fracht in einem Dorf?
        - Kann ich Waren im Starthafen verkaufen, und wie viele?
        - Was zahlt der Starthafen?
        - Wohin kommen die im Hafen verkauften Frachten?
    words:
      en: village, market basket, cargo, starting harbour, sell, price, deliver
      de: verkaufen, Preis, Erlös, Waren, abladen, Geld verdienen
  - rule: was-alte-schiffer-wissen
    digest: f1015348abc9
    heading: Was alte Schiffer wissen
    title:
      en: Using spades
      de: Spaten einsetzen
    questions:
      en:
        - What can I do with a spade?
        - Which tiles can I build over?
        - How many extra strokes does a spade give?
        - Can I use two spades in a turn?
        - How many spades can I hold?
      de:
        - Wofür sind Spaten gut?
        - Darf ich ein Plättchen auf ein anderes legen?
        - Müssen die Kanten beim Überbauen passen?
        - Darf ich Höfe, Dörfer oder Sonderplättchen überbauen?
        - Darf ich ein Plättchen mit Boot, Steg oder Ente überbauen?
        - Darf ich ein Plättchen ein zweites Mal überbauen?
        - Wie viel weiter fahre ich mit einem Spaten?
        - Darf ich zwei Spaten in einem Zug benutzen?
        - Wie viele Spaten darf ich haben?
    words:
      en: spade, build over, extra strokes, shovel, cover tile, stack
      de: Schaufel, überdecken, ersetzen, Extraschritte, Spatenlimit, drauflegen
  - rule: was-alte-schiffer-wissen-2
    digest: c7d404334c7e
    heading: Was alte Schiffer wissen (2)
    title:
      en: Village festival and the duck
      de: Dorffest und Ente
    questions:
      en:
        - What happens when a village is full?
        - When do farms get new cargo?
        - When and where do I move the duck?
        - What does it cost to pass the duck?
        - What happens if I feed the duck an apple?
        - Is there a toll where the duck sits?
      de:
        - Wann gibt es ein Dorffest?
        - Was bekomme ich, wenn ich den letzten Korb fülle?
        - Wer bekommt beim Dorffest Geld?
        - Wann kommen neue Waren auf die Höfe?
        - Werden auch Höfe aufgefüllt, auf denen noch etwas liegt?
        - Was passiert, wenn ich ein Plättchen mit Schilf lege?
        - Wohin darf ich die Ente setzen?
        - Was kostet es, an der Ente vorbeizufahren?
        - Was bringt es, der Ente einen Apfel zu geben?
        - Muss ich Wegegeld zahlen, wenn die Ente am Steg sitzt?
    words:
      en: village festival, duck, reeds, apple, refill farms, feed, obstacle
      de: Dorf voll, Nachschub, Ente füttern, blockieren, Hindernis, Bonus
  - rule: was-alte-schiffer-wissen-3
    digest: 2d1d1a5f7634
    heading: Was alte Schiffer wissen (3)
    title:
      en: Loops, trading and secrets
      de: Rundkanal, Tauschverbot und Geheimes
    questions:
      en:
        - What do I get for closing a canal loop?
        - What if I close several loops at once?
        - Does a loop made by building over count?
        - Can I trade or dump cargo?
        - Can I hide my money?
      de:
        - Was zählt als Rundkanal?
        - Was bekomme ich, wenn ich einen Kreis schließe?
        - Wie viel Geld bringt ein Rundkanal höchstens?
        - Was gilt, wenn ich mehrere Kreise auf einmal schließe?
        - Zählt ein Rundkanal, der durch Überbauen entsteht?
        - Dürfen wir Waren untereinander tauschen?
        - Darf ich Fracht wegwerfen, wenn mein Boot voll ist?
        - Darf ich mein Geld verstecken?
        - Müssen Spaten und Ladung offen liegen?
        - Dürfen wir uns Tipps geben?
    words:
      en: circular canal, thalers, cargo, overboard, loop, trade, hidden money
      de: Kreis, Ring, Schleife, handeln, wegwerfen, verdeckt, Tipps
  - rule: kurz-gemerkt
    digest: ac1b1b4eb461
    heading: Kurz gemerkt
    title:
      en: Turn reminder
      de: Merkhilfe zum Zug
    questions:
      en:
        - Is there a quick summary of a turn?
        - In short, what are farms and villages for?
      de:
        - Gibt es eine Kurzfassung des Zuges?
        - Wie lautet der Merksatz für die Reihenfolge?
        - Wozu sind Höfe und Dörfer kurz gesagt da?
    words:
      en: dig, jetty, sail, summary, cheat sheet
      de: Kurzübersicht, Merksatz, Spielhilfe, Zusammenfassung
  - rule: eine-runde-am-kuechentisch
    digest: 375b0b76e62f
    heading: Eine Runde am Küchentisch
    title:
      en: Sample round with three players
      de: Beispielrunde zu dritt
    questions:
      en:
        - Is there an example of a whole round?
      de:
        - Gibt es ein Beispiel für eine ganze Runde?
    words:
      en: round, builder's yard, example of play, sample turn
      de: Beispielrunde, Spielbeispiel, Musterzug
  - rule: eine-runde-am-kuechentisch-2
    digest: 5cd04a0c91a5
    heading: Eine Runde am Küchentisch (2)
    title:
      en: Miscounts, forgotten rewards, change
      de: Verzählt, vergessen, Geld wechseln
    questions:
      en:
        - Can I redo my move if I miscounted?
        - Can I still claim a reward I forgot?
        - Can I make change at any time?
      de:
        - Ich habe mich beim Fahren verzählt, darf ich noch einmal?
        - Bis wann darf ich meine Fahrt zurücknehmen?
        - Ich habe eine Belohnung vergessen, bekomme ich sie noch?
        - Wann verfällt ein vergessener Bonus?
        - Darf ich Fünfer in Einer wechseln?
    words:
      en: miscount, forgotten reward, coins, undo, take back, make change
      de: rückgängig, Zug zurücknehmen, Fehler, nachträglich, Kleingeld
  - rule: feierabend
    digest: b07f30062b53
    heading: Feierabend
    title:
      en: Final trip and scoring
      de: Heimfahrt und Schlusswertung
    questions:
      en:
        - When does the game end?
        - How does the final trip home work?
        - What do I get for ending in the harbour?
        - How do jetties score?
        - What are leftover spades and cargo worth?
        - What is the tiebreaker?
      de:
        - Wann endet das Spiel?
        - Spielen wir die Runde zu Ende, wenn der Beutel leer ist?
        - Wie weit darf ich bei der Heimfahrt fahren?
        - Lege ich bei der Heimfahrt noch ein Plättchen?
        - Zahle ich auf der Heimfahrt Wegegeld?
        - Darf ich auf der Heimfahrt noch liefern?
        - Was bringt es, am Ende im Starthafen zu stehen?
        - Wie werden Stege gewertet, und zählen Dörfer diagonal oder ohne Wasserverbindung?
        - Was sind übrige Spaten wert?
        - Was kostet Fracht, die noch im Boot liegt?
        - Wer gewinnt?
        - Was entscheidet bei Gleichstand?
    words:
      en: trip home, starting harbour, jetties, thalers, game end, final scoring, tiebreaker
      de: Spielende, Endwertung, letzte Runde, Sieger, Punkte, unentschieden, Minuspunkte
  - rule: andere-gewaesser
    digest: d5962c696865
    heading: Andere Gewässer
    title:
      en: Two players, solo and children
      de: Zu zweit, allein, mit Kindern
    questions:
      en:
        - What changes with two players?
        - How much is the toll with two players?
        - How do I play solo?
        - What is the solo target score?
        - Is there an easier version for children?
      de:
        - Was ändert sich bei zwei Spielern?
        - Wie viele Plättchen kommen zu zweit aus dem Spiel?
        - Wie hoch ist das Wegegeld zu zweit?
        - Wie spiele ich solo, und mit wie vielen Plättchen?
        - Gibt es im Solospiel Stege?
        - Was passiert solo nach jedem Zug mit dem Bauhof?
        - Wie viele Taler brauche ich solo?
        - Gibt es einfachere Regeln für Kinder?
        - Kosten Plättchen im Kinderspiel etwas?
        - Spielen Kinder mit Ente und Stegen?
        - Was bringt eine Lieferung im Kinderspiel?
    words:
      en: two players, solo, children, toll, canal master, variant, kids
      de: Solo, 2 Spieler, Kindervariante, vereinfacht, Variante, Einzelspieler
  - rule: die-sonderplaettchen
    digest: b1266105570a
    heading: Die Sonderplättchen
    title:
      en: General rules for special tiles
      de: Allgemeine Regeln für Sonderplättchen
    questions:
      en:
        - Can everyone use a special tile?
        - Can I build a jetty on a special tile?
      de:
        - Gelten für Sonderplättchen die normalen Legeregeln?
        - Darf ich ein Sonderplättchen nutzen, das ein anderer gelegt hat?
        - Darf ich einen Steg auf ein Sonderplättchen bauen?
    words:
      en: special tiles, effect, jetty, pennant tiles, owner
      de: Spezialplättchen, Wimpel, Effekt, Besitzer
  - rule: schleuse
    digest: 011151d1e91f
    heading: Schleuse
    title:
      en: Forced stop and extra strokes
      de: Zwangshalt und Extraschläge
    questions:
      en:
        - Do I have to stop in the lock?
        - What bonus do I get after the lock?
        - How many barges fit in the lock?
      de:
        - Muss ich in der Schleuse stehen bleiben?
        - Was passiert in der Schleuse mit meinen übrigen Schlägen?
        - Welchen Bonus habe ich nach der Schleuse?
        - Wie viele Boote passen in die Schleuse?
    words:
      en: lock, stop, strokes, sluice, extra movement
      de: stoppen, Zwangshalt, Bonusschritte, Boote, durchfahren
  - rule: trogbruecke
    digest: ce52800713cc
    heading: Trogbrücke
    title:
      en: Crossing on two levels
      de: Kreuzung auf zwei Ebenen
    questions:
      en:
        - Can I turn on the aqueduct?
        - Does a jetty on the aqueduct charge both canals?
      de:
        - Wie funktioniert die Trogbrücke?
        - Darf ich auf der Trogbrücke abbiegen?
        - Gilt ein Steg auf der Trogbrücke für beide Kanäle?
    words:
      en: aqueduct, canals, jetty, crossing, overpass
      de: Aquädukt, Kreuzung, Überführung, geradeaus, Wegegeld
  - rule: windmuehle
    digest: 6d16b916649a
    heading: Windmühle
    title:
      en: One extra stroke
      de: Ein Schlag mehr
    questions:
      en:
        - What does the windmill do?
        - Does diagonal count for the windmill?
      de:
        - Was bringt die Windmühle?
        - Wo muss mein Boot für den Windmühlenbonus stehen?
        - Zählt diagonal zur Windmühle auch?
        - Bekomme ich den Schlag, wenn ich an der Windmühle nur vorbeifahre?
    words:
      en: windmill, stroke, adjacent, extra movement
      de: Mühle, Rückenwind, Extraschritt, diagonal
  - rule: werft
    digest: 4a5c28ef151c
    heading: Werft
    title:
      en: Buying a spade
      de: Spaten kaufen
    questions:
      en:
        - What does a spade cost at the shipyard?
        - Do I have to stop at the shipyard to buy?
      de:
        - Was kann ich in der Werft tun?
        - Was kostet ein Spaten in der Werft?
        - Darf ich in der Werft mehrere Spaten kaufen?
        - Darf ich in der Werft im Vorbeifahren kaufen?
    words:
      en: shipyard, spade, buy, shovel
      de: Schaufel, Preis, erwerben, stehen bleiben
  - rule: tauschkran
    digest: 7e18219d5a3b
    heading: Tauschkran
    title:
      en: Swapping cargo
      de: Fracht wechseln
    questions:
      en:
        - How does the swap crane work?
        - Do I have to stop at the crane?
      de:
        - Was macht der Tauschkran?
        - Wie viele Waren darf ich am Kran tauschen?
        - Muss ich am Tauschkran anhalten?
        - Darf ich mir am Kran die Sorte aussuchen?
    words:
      en: swap crane, cargo, supply, exchange goods
      de: Kran, umladen, Ware umtauschen, Sorte ändern
  - rule: niedrige-bruecke
    digest: 9db98bcc6ae7
    heading: Niedrige Brücke
    title:
      en: Passing with a light load
      de: Durchfahrt mit wenig Ladung
    questions:
      en:
        - Can a full barge pass the low bridge?
        - How much cargo can I carry under the low bridge?
      de:
        - Was gilt an der niedrigen Brücke?
        - Darf ich mit vollem Boot unter der niedrigen Brücke durch?
        - Wie viele Waren darf ich an der niedrigen Brücke geladen haben?
    words:
      en: low bridge, barge, cargo, fully loaded
      de: voll beladen, Durchfahrt, Ladelimit, gesperrt
  - rule: wirtshaus
    digest: 5d7a11c45e6e
    heading: Wirtshaus
    title:
      en: Thalers from the other players
      de: Taler von den Mitspielern
    questions:
      en:
        - What do I get at the inn?
        - Do I get paid again if I stay at the inn?
      de:
        - Was bekomme ich im Wirtshaus?
        - Wer bezahlt das Geld im Wirtshaus?
        - Bekomme ich etwas, wenn ich am Wirtshaus nur vorbeifahre?
        - Kassiere ich noch einmal, wenn ich im Wirtshaus stehen bleibe?
    words:
      en: inn, thaler, tavern, pub, collect from everyone
      de: Kneipe, Gasthaus, kassieren, Runde ausgeben
  - rule: stromschnelle
    digest: 96f88870d472
    heading: Stromschnelle
    title:
      en: One-way with the arrow
      de: Einbahnfahrt mit dem Pfeil
    questions:
      en:
        - Can I enter the rapids against the arrow?
        - Do the rapids cost a stroke?
        - Can I build a jetty on the rapids?
      de:
        - Was kostet die Fahrt in die Stromschnelle?
        - Darf ich gegen den Pfeil in die Stromschnelle fahren?
        - Darf ich auf der Stromschnelle einen Steg bauen?
    words:
      en: rapids, arrow, stroke, one way, current
      de: Einbahnstraße, Strömung, stromaufwärts, gratis fahren
  - rule: schloss
    digest: a4d37feb577f
    heading: Schloss
    title:
      en: A village for tulips only
      de: Ein Dorf nur für Tulpen
    questions:
      en:
        - What does the castle accept and pay?
        - Does the castle count as a village?
        - Is there a festival at the castle?
      de:
        - Welche Waren nimmt das Schloss?
        - Wie viele Tulpen darf ich ans Schloss liefern?
        - Was zahlt das Schloss pro Tulpe?
        - Zählt das Schloss als Dorf, auch für Stege?
        - Gibt es ein Dorffest, wenn das Schloss voll ist?
    words:
      en: castle, village, tulips, festival, palace
      de: Burg, Palast, Blumen, Tulpenpreis
  - rule: obstgarten
    digest: 723720ac4a96
    heading: Obstgarten
    title:
      en: A farm with four apples
      de: Ein Hof mit vier Äpfeln
    questions:
      en:
        - How many apples go on the orchard?
        - Is the orchard ever refilled?
      de:
        - Wie viele Äpfel kommen auf den Obstgarten?
        - Zählt der Obstgarten als Hof?
        - Bekommt der Obstgarten beim Dorffest neue Äpfel?
    words:
      en: orchard, farm, apples, refill
      de: Apfelgarten, Plantage, Nachschub, nachwachsen
  - rule: weiher
    digest: b4a69293d0f7
    heading: Weiher
    title:
      en: Matches water and bank
      de: Passt an Wasser und Ufer
    questions:
      en:
        - Where can I place the pond?
        - Does the pond count for a canal loop?
      de:
        - Wo darf ich den Weiher anlegen?
        - Müssen die Kanten am Weiher passen?
        - Kann ich mit dem Weiher einen Rundkanal schließen?
    words:
      en: pond, water, bank, circular canal, wild tile
      de: Teich, See, Joker, passt überall
  - rule: treidelpfad
    digest: 1331b73a3c6e
    heading: Treidelpfad
    title:
      en: Being towed by the horse
      de: Vom Pferd ziehen lassen
    questions:
      en:
        - How far does the towpath horse pull me?
        - Do I pay tolls on the towpath?
        - Does the duck stop the horse?
      de:
        - Was kostet der Treidelpfad?
        - Wie weit zieht mich das Pferd?
        - Verbrauche ich auf dem Treidelpfad Ruderschläge?
        - Zahle ich beim Treideln an fremden Stegen?
        - Was passiert, wenn die Ente dem Pferd im Weg sitzt?
    words:
      en: towpath, horse, toll, duck, tow, shortcut
      de: treideln, schleppen, Abkürzung, Leinpfad
