# Machine-written: an assistant wrote this for ksr prepare, and ksr checked it against the book.
# You may change or delete any entry.
format: 1
machine_written: 'yes'
rules:
  - rule: overview
    digest: 85e4425620ca
    heading: Overview
    no_rule: 'yes'
  - rule: what-s-in-the-box
    digest: 4c99fdac48cf
    heading: What's in the Box
    title:
      en: Components and supply limits
      de: Material und Vorratsgrenzen
    questions:
      en:
        - What comes in the box?
        - What do the bricks and symbols on a Planter show?
        - What if we run out of Droplets or Braces?
      de:
        - Was bedeuten die Symbole auf den Pflanzkübeln?
        - Was passiert, wenn Tropfen oder Stützen ausgehen?
    words:
      en: components, contents, icons, plant colours, empty supply, weight
      de: Pflanzkübel, Tropfen, Stützen, Pflanzenfamilie, Spielmaterial, Inhalt, Symbole
  - rule: before-you-dig-in
    digest: 8de162054f89
    heading: Before You Dig In
    title:
      en: Setup and roof layout
      de: Aufbau und Dachplan
    questions:
      en:
        - How do we set up?
        - How many Droplets and Nests do I start with?
        - How big is my Roof, and where is the Hatch?
        - What is a Beam?
        - Which spaces are the Parapet?
        - Which rows are shady and which are sunny?
        - How many Visitor cards are laid out?
        - How many Neighbours do I get to keep?
        - Is my Neighbour card secret?
        - Who goes first?
        - Who gets an extra Droplet at the start?
      de:
        - Wie bauen wir auf?
        - Mit wie vielen Tropfen starte ich?
        - Welche Reihen liegen im Schatten?
        - Welche Felder gehören zur Brüstung?
        - Wie viele Nachbarn behalte ich?
        - Wer fängt an?
    words:
      en: setup, first player, starting resources, grid, edge spaces, character card
      de: Dach, Balken, Brüstung, Luke, Schatten, Aufbau, Startspieler, Rand
  - rule: a-year-on-the-roof
    digest: b42040d5759c
    heading: A Year on the Roof
    title:
      en: Seasons and game length
      de: Jahreszeiten und Spieldauer
    questions:
      en:
        - How many rounds does the game last?
        - How many Deliveries are there in a Season?
        - When does the Committee Meeting happen?
        - Is there a Winter?
      de:
        - Wie viele Runden spielen wir?
        - Wie viele Lieferungen hat eine Jahreszeit?
    words:
      en: rounds, game length, structure, number of turns
      de: Jahreszeit, Lieferung, Versammlung, Runden, Spieldauer
  - rule: deliveries
    digest: eea01cdb9c85
    heading: Deliveries
    title:
      en: Loading and choosing Crates
      de: Kisten laden und wählen
    questions:
      en:
        - How many Crates go on the Lift?
        - How many tiles are in a Crate?
        - What if all the tiles on the Lift are the same colour?
        - Who picks first in a Delivery?
        - What do I do on my turn, and in what order?
        - Do I have to do a Chore?
        - Which Crate is free?
        - What does it cost to take a lower Crate?
        - Do I pay to skip empty spots on the Lift?
        - Do I get the Droplets lying on my Crate?
        - Can I pay for skipping with the Droplets on the Crate I take?
        - Can I pass instead of taking a Crate?
      de:
        - Wie viele Kisten kommen in den Aufzug?
        - Wie läuft mein Zug ab?
        - Was kostet eine Kiste weiter unten?
        - Muss ich für leere Plätze zahlen?
        - Bekomme ich die Tropfen auf der Kiste?
        - Muss ich eine Kiste nehmen?
    words:
      en: draft, market, elevator, turn sequence, tile pair, pay to skip
      de: Lieferung, Aufzug, Kiste, Tropfen, überspringen, Zugablauf, Auslage
  - rule: deliveries-2
    digest: 92b5bdc92ae2
    heading: Deliveries (2)
    title:
      en: Leftover Crate and the Key
      de: Übrige Kiste und Schlüssel
    questions:
      en:
        - What happens to the Crate nobody took?
        - Who gets the Droplets on the leftover Crate?
        - Is the Compost shared and visible?
        - Who is first player in the next Delivery?
        - How do I get the Key?
        - What do we do when the bag is empty?
      de:
        - Was passiert mit der übrigen Kiste?
        - Wer bekommt den Schlüssel?
        - Was machen wir, wenn der Beutel leer ist?
    words:
      en: first player, discard pile, empty bag, end of round, out of tiles
      de: Kompost, Schlüssel, Beutel, übrige Kiste, Startspieler, Ablage
  - rule: planting
    digest: d8989fe1b530
    heading: Planting
    title:
      en: Placement, composting and the Shed
      de: Anlegen, Kompostieren und Schuppen
    questions:
      en:
        - Where can I place a Planter?
        - Does it matter which of my two tiles I plant first?
        - Do diagonals count as adjacent?
        - Do both tiles from a Crate have to go next to each other?
        - Can I cover the Hatch?
        - What can I do with a tile I can't or don't want to plant?
        - What do I get for composting a tile?
        - How many tiles fit in my Shed?
        - When can I plant the tile from my Shed?
        - Does planting from the Shed use up my Chore?
        - Where can Climbers go?
      de:
        - Wo darf ich einen Kübel anlegen?
        - Zählt diagonal als benachbart?
        - Müssen beide Plättchen nebeneinander liegen?
        - Was mache ich mit einem Plättchen, das nicht passt?
        - Wie funktioniert der Schuppen?
        - Wo dürfen Kletterpflanzen stehen?
    words:
      en: diagonal, orthogonal, discard, reserve, storage, placement rules, vines
      de: pflanzen, benachbart, Schuppen, kompostieren, Kletterpflanze, Luke, anlegen, aufheben
  - rule: planting-2
    digest: f52570cabf0b
    heading: Planting (2)
    title:
      en: Wilting and weight limits
      de: Welken und Traglast
    questions:
      en:
        - When does a plant wilt?
        - Can I put a sun tile in the shade?
        - What happens to a moon plant on a sunny spot?
        - Does a Wilted Planter still count as its colour?
        - Do Wilted tiles still weigh anything?
        - How many bricks can a row hold?
        - Can I overload a Beam if I fix it in the same turn?
        - Is there a weight limit for columns?
        - Does the Hatch count toward the Load?
      de:
        - Wann verwelkt eine Pflanze?
        - Zählt eine welke Pflanze noch zu ihrer Familie?
        - Wie viel Gewicht trägt eine Reihe?
        - Darf ich einen Balken kurz überlasten?
        - Gibt es ein Limit für Spalten?
    words:
      en: weight limit, row capacity, overload, withered, wrong light, flip tile
      de: verwelkt, Traglast, Balken, Ziegel, Schatten, Gewicht, Reihe, überladen
  - rule: pottering-about
    digest: 1eb9e2db5eb1
    heading: Pottering About
    title:
      en: Availability of Chores
      de: Verfügbarkeit der Gartenarbeiten
    questions:
      en:
        - Can I do the same Chore as another player?
        - Can an opponent block a Chore?
        - How many different Chores are there?
      de:
        - Darf ich dieselbe Gartenarbeit wie ein Mitspieler wählen?
        - Wie viele Gartenarbeiten gibt es?
    words:
      en: actions, blocked, taken, tasks
      de: Gartenarbeit, Aktion, blockiert, besetzt
  - rule: water
    digest: da26b54e6b72
    heading: Water
    title:
      en: Reviving Wilted Planters
      de: Welke Pflanzen wiederbeleben
    questions:
      en:
        - How do I fix a Wilted plant?
        - What does watering cost?
        - Will a watered plant wilt again in the wrong light?
        - How many plants can I water in one turn?
        - Does one Droplet cover watering two plants?
      de:
        - Wie rette ich eine welke Pflanze?
        - Verwelkt eine gegossene Pflanze wieder?
        - Wie viele Pflanzen darf ich auf einmal gießen?
    words:
      en: heal, restore, flip back, unwilt, brown tile
      de: gießen, verwelkt, Tropfen, wiederbeleben, zurückdrehen, wässern
  - rule: repot
    digest: 395d97075c13
    heading: Repot
    title:
      en: Moving a Planter
      de: Einen Kübel versetzen
    questions:
      en:
        - Can I move a tile I already planted?
        - What does repotting cost?
        - Do the normal placement rules apply when I Repot?
        - Can a plant wilt when I move it?
        - Can I move a tile if that disconnects others from the Hatch?
        - Can I swap two Planters?
        - Does a Wilted plant recover if I move it to the right light?
      de:
        - Darf ich einen gelegten Kübel versetzen?
        - Darf ich zwei Kübel tauschen?
        - Dürfen beim Umtopfen Plättchen abgeschnitten werden?
        - Erholt sich eine welke Pflanze durch Umtopfen?
    words:
      en: relocate, swap, rearrange, disconnected, shift
      de: umtopfen, Pflanzkübel, Tropfen, versetzen, verschieben, umstellen
  - rule: reinforce
    digest: 3310b39aa9de
    heading: Reinforce
    title:
      en: Adding a Brace
      de: Eine Stütze anbringen
    questions:
      en:
        - How can I make a row carry more weight?
        - What does a Brace cost?
        - How many extra bricks does a Brace allow?
        - Can I put two Braces on the same row?
        - Can I move a Brace to another Beam?
      de:
        - Wie erhöhe ich die Traglast einer Reihe?
        - Was kostet eine Stütze?
        - Darf ein Balken zwei Stützen haben?
    words:
      en: support, strengthen, weight capacity, row upgrade
      de: verstärken, Stütze, Balken, Traglast, Gewichtslimit
  - rule: build
    digest: 11e957b3ec73
    heading: Build
    title:
      en: Fixtures and the Droplet limit
      de: Einbauten und Tropfenlimit
    questions:
      en:
        - What does a Fixture cost, and where can I put it?
        - How much does each Fixture weigh?
        - Do Fixtures count as a plant family?
        - Can I have two of the same Fixture?
        - Can I move or remove a Fixture?
        - How does the Bench score, and do diagonals count?
        - What does the Rain Barrel give me?
        - How does the Hive score?
        - What does the Awning do?
        - Does an Awning revive Wilted plants?
        - How many Droplets can I hold?
        - When do I give back extra Droplets?
      de:
        - Was kostet ein Einbau?
        - Wie punktet die Bank?
        - Was bringt die Regentonne?
        - Wie punktet der Bienenstock?
        - Was macht die Markise?
        - Wie viele Tropfen darf ich haben?
    words:
      en: buildings, furniture, beehive, water limit, weight, duplicates, canopy
      de: bauen, Einbauten, Bank, Regentonne, Bienenstock, Markise, Tropfenlimit
  - rule: winged-guests
    digest: a28101244039
    heading: Winged Guests
    title:
      en: Visitor patterns and Nests
      de: Besuchermuster und Nester
    questions:
      en:
        - How do I claim a Visitor, and where does the Nest go?
        - Can I rotate or flip a Visitor's pattern?
        - Can I use a pattern I finished in an earlier turn?
        - What does the grey square on a Visitor mean?
        - Can the Hatch or a Wilted tile be the grey square?
        - Can I take two Visitors in one turn?
        - When is a taken Visitor replaced?
        - Can I move a Planter with a Nest on it?
        - Can I use the same tiles for two Visitors?
        - Do I lose a Visitor if I break its pattern?
        - How many Visitors can I have?
      de:
        - Wie bekomme ich einen Besucher?
        - Darf ich das Muster drehen oder spiegeln?
        - Was bedeutet das graue Feld?
        - Darf ich Kübel für mehrere Muster nutzen?
        - Verliere ich den Besucher, wenn ich das Muster zerstöre?
        - Wie viele Besucher darf ich pro Zug nehmen?
    words:
      en: birds, objective cards, claim, wildcard, shape, reuse tiles, goal
      de: Besucher, Muster, Nest, graues Feld, Vögel, Auftragskarte, spiegeln, Joker
  - rule: the-committee-meeting
    digest: 4e274836430b
    heading: The Committee Meeting
    title:
      en: Beds, rain and commendations
      de: Beete, Regen und Belobigung
    questions:
      en:
        - What counts as a Bed, and how big must it be?
        - Do I score all my groups or just the biggest?
        - How many points is a Bed worth each Season?
        - Do Planters with Nests count in a Bed?
        - Does a Bed connect through the Hatch?
        - How many Droplets do I get when it rains?
        - What is the bonus for having no Wilted plants?
        - Do we replace the Visitors after each Season?
        - What if the Visitor deck runs out?
        - Does it rain in Autumn, even with a Rain Barrel?
        - Is there a commendation in the last Season?
      de:
        - Was zählt als Beet?
        - Werte ich alle Beete oder nur das größte?
        - Verbindet die Luke ein Beet?
        - Wie viele Tropfen bringt der Regen?
        - Regnet es im Herbst?
        - Werden abgeworfene Besucher neu gemischt?
    words:
      en: interim scoring, end of season, cluster, biggest group, income, bonus
      de: Versammlung, Beet, Regen, Belobigung, Zwischenwertung, größte Gruppe, Rundenende
  - rule: the-brass-watering-can
    digest: a18397fd0dbe
    heading: The Brass Watering Can
    title:
      en: Final scoring and ties
      de: Schlusswertung und Gleichstand
    questions:
      en:
        - When does the game end?
        - What do I add up in final scoring?
        - How many points is a full row worth?
        - Do the Hatch and Wilted tiles count toward a complete row?
        - Are leftover Droplets worth points?
        - How many points do I lose per Wilted plant?
        - Is there a penalty for a tile left in my Shed?
        - Do empty spaces cost points?
        - Who wins?
        - What is the tiebreaker?
      de:
        - Wann endet das Spiel?
        - Wie viele Punkte bringt eine volle Reihe?
        - Sind übrige Tropfen etwas wert?
        - Wofür gibt es Minuspunkte?
        - Wer gewinnt bei Gleichstand?
    words:
      en: final scoring, tiebreaker, winner, full row, minus points, game over
      de: Gießkanne, Punkte, Spielende, Schlusswertung, volle Reihe, Minuspunkte, Gleichstand
  - rule: smaller-households
    digest: 1da3b26f9b20
    heading: Smaller Households
    title:
      en: Two-player and solo rules
      de: Zu zweit und allein
    questions:
      en:
        - How many Crates do we use with two players?
        - Who removes a Crate in a two-player game, and who gets its Droplets?
        - How does the Key pass with two players?
        - Can we use the Caretaker with two players?
        - How do I play solo, and with how many Crates?
        - Which Crate does the Landlord take?
        - Does the Landlord pay or take Droplets?
        - When does the Landlord get a Visitor?
        - How does the Landlord score?
        - Do I win if I tie with the Landlord?
        - Do I get a Neighbour in the solo game?
      de:
        - Was ändert sich zu zweit?
        - Wer bekommt zu zweit den Schlüssel?
        - Wie spiele ich allein?
        - Welche Kiste nimmt der Vermieter?
        - Wie punktet der Vermieter?
        - Wer gewinnt solo bei Gleichstand?
    words:
      en: 2 players, automa, bot, single player, variant, dummy opponent
      de: zwei Spieler, Solospiel, Vermieter, zu zweit, allein, Variante
  - rule: neighbours
    digest: c7211877087a
    heading: Neighbours
    title:
      en: Using Neighbour abilities
      de: Nachbarfähigkeiten nutzen
    questions:
      en:
        - Do I have to use my Neighbour's power?
        - What if my Neighbour card conflicts with the rulebook?
        - Does card text override the rules?
      de:
        - Muss ich die Fähigkeit meines Nachbarn nutzen?
        - Gilt die Karte oder die Anleitung?
    words:
      en: character power, mandatory, override, golden rule
      de: Nachbar, Fähigkeit, freiwillig, Widerspruch, Vorrang
  - rule: neighbours-the-caretaker
    digest: c39622dddadb
    heading: 'Neighbours: The Caretaker'
    title:
      en: Skipping a Crate for free
      de: Eine Kiste gratis überspringen
    questions:
      en:
        - What does the Caretaker do?
        - How many Crates can the Caretaker skip for free?
        - Does a Droplet still go on the Crate the Caretaker skips?
        - Can I use the Caretaker in every Delivery?
      de:
        - Was kann der Hausmeister?
        - Kommt beim Hausmeister trotzdem ein Tropfen auf die Kiste?
    words:
      en: janitor, discount, lift cost, character power
      de: Hausmeister, Kiste, überspringen, kostenlos, Aufzug
  - rule: neighbours-the-retired-engineer
    digest: 29b64cb46d6e
    heading: 'Neighbours: The Retired Engineer'
    title:
      en: Cheaper, stronger Braces
      de: Billigere, stärkere Stützen
    questions:
      en:
        - What does the Retired Engineer do?
        - What does a Brace cost with the Engineer?
        - How much more weight does the Engineer's Brace hold?
      de:
        - Was kostet eine Stütze mit dem Ingenieur?
        - Wie viel trägt eine Stütze des Ingenieurs?
    words:
      en: reinforce, discount, weight, support
      de: Ingenieur im Ruhestand, Stütze, Traglast, verstärken, Rabatt
  - rule: neighbours-the-night-nurse
    digest: c3f3345ead1a
    heading: 'Neighbours: The Night Nurse'
    title:
      en: Moon Planters in any light
      de: Mondpflanzen in jedem Licht
    questions:
      en:
        - What does the Night Nurse do?
        - Can I put moon plants in the sun with the Night Nurse?
        - Does the Night Nurse protect sun plants too?
      de:
        - Was kann die Nachtschwester?
        - Schützt die Nachtschwester auch Sonnenpflanzen?
    words:
      en: shade plants, wither, sunny rows, immune
      de: Nachtschwester, Mondpflanze, verwelken, Schattenpflanze
  - rule: neighbours-the-collector
    digest: 6b8de84f7024
    heading: 'Neighbours: The Collector'
    title:
      en: A bigger Shed
      de: Ein größerer Schuppen
    questions:
      en:
        - What does the Collector do?
        - How many tiles can the Collector store?
        - Does the Collector lose points for every tile left in the Shed?
      de:
        - Wie viele Kübel darf der Sammler lagern?
        - Bekommt der Sammler Minuspunkte für den Schuppen?
    words:
      en: storage, reserve, capacity, minus points
      de: Sammler, Schuppen, lagern, Minuspunkte
  - rule: neighbours-the-chef
    digest: a5053c7c4520
    heading: 'Neighbours: The Chef'
    title:
      en: Composting Herbs and Berries
      de: Kräuter und Beeren kompostieren
    questions:
      en:
        - What does the Chef do?
        - How many Droplets does the Chef get for composting?
        - Which plants give the Chef's bonus?
        - Can I use the Chef more than once in a turn?
      de:
        - Wie viele Tropfen bekommt der Koch fürs Kompostieren?
        - Für welche Pflanzen gilt der Koch?
    words:
      en: cook, discard bonus, extra water, green and red tiles
      de: Koch, kompostieren, Kräuter, Beeren, abwerfen
  - rule: neighbours-the-painter
    digest: 25e19ea1b8ef
    heading: 'Neighbours: The Painter'
    title:
      en: Mirrored patterns
      de: Gespiegelte Muster
    questions:
      en:
        - What does the Painter do?
        - Can I flip a Visitor's shape with the Painter?
        - Can the Painter still use the unmirrored pattern?
      de:
        - Was kann der Maler?
        - Darf ich mit dem Maler Muster spiegeln?
    words:
      en: flip, reflect, reversed shape, artist
      de: Maler, Spiegelbild, Muster, spiegeln, seitenverkehrt
  - rule: neighbours-the-scavenger
    digest: 57dcabb67590
    heading: 'Neighbours: The Scavenger'
    title:
      en: Swapping with the Compost
      de: Mit dem Kompost tauschen
    questions:
      en:
        - What does the Scavenger do?
        - How often can I use the Scavenger?
        - Can the Scavenger pick any tile from the Compost?
        - Can the Scavenger swap a tile from my Shed or Roof?
        - Do I get a Droplet for the Scavenger's swap?
      de:
        - Wie oft darf der Resteverwerter tauschen?
        - Welche Plättchen darf der Resteverwerter tauschen?
        - Bekomme ich beim Resteverwerter einen Tropfen?
    words:
      en: swap, discard pile, retrieve, trade tile
      de: Resteverwerter, Kompost, tauschen, Plünderer, zurückholen
  - rule: neighbours-the-twins
    digest: 5a9880627d1c
    heading: 'Neighbours: The Twins'
    title:
      en: Two Chores in one turn
      de: Zwei Gartenarbeiten pro Zug
    questions:
      en:
        - What do the Twins do?
        - How often can I use the Twins?
        - Can I do the same Chore twice with the Twins?
      de:
        - Wie oft darf ich die Zwillinge nutzen?
        - Darf ich mit den Zwillingen zweimal dasselbe tun?
    words:
      en: extra action, double action, second chore, repeat
      de: Zwillinge, Gartenarbeit, Doppelaktion, Zusatzaktion
  - rule: selected-visitors-goldfinch-4-points
    digest: 2c07c63089bf
    heading: 'Selected Visitors: Goldfinch (4 points)'
    title:
      en: Pattern of three Grasses
      de: Muster aus drei Gräsern
    questions:
      en:
        - What do I need for the Goldfinch?
        - How many points is the Goldfinch worth?
        - Can the Goldfinch's Grasses form a bend?
      de:
        - Was brauche ich für den Stieglitz?
        - Wie viele Punkte bringt der Stieglitz?
    words:
      en: finch, bird, yellow tiles, three in a row
      de: Stieglitz, Gräser, gerade Linie, Distelfink, Dreierreihe
  - rule: selected-visitors-hawk-moth-5-points
    digest: fdc0a72900b9
    heading: 'Selected Visitors: Hawk Moth (5 points)'
    title:
      en: Moon Blossoms and Climber pattern
      de: Muster aus Mondblüten und Kletterpflanze
    questions:
      en:
        - What do I need for the Hawk Moth?
        - How many points is the Hawk Moth worth?
        - Do sun Blossoms count for the Hawk Moth?
        - What shape does the Hawk Moth need?
      de:
        - Was brauche ich für den Schwärmer?
        - Zählen Sonnenblüten für den Schwärmer?
    words:
      en: butterfly, night flowers, pink and purple, corner shape
      de: Schwärmer, Mondblüten, Kletterpflanze, L-Form, Nachtfalter
  - rule: selected-visitors-blackbird-6-points
    digest: 82d3a670a08f
    heading: 'Selected Visitors: Blackbird (6 points)'
    title:
      en: Berry square and Droplet cost
      de: Beerenquadrat und Tropfenabgabe
    questions:
      en:
        - What do I need for the Blackbird?
        - How many points is the Blackbird worth?
        - Do I have to pay a Droplet for the Blackbird?
        - Can I take the Blackbird with no Droplets?
      de:
        - Was brauche ich für die Amsel?
        - Darf ich die Amsel ohne Tropfen nehmen?
    words:
      en: 2x2, red tiles, block, pay water
      de: Amsel, Beeren, Quadrat, Tropfen, Viererblock
  - rule: selected-visitors-swift-5-points
    digest: 34ae91453aeb
    heading: 'Selected Visitors: Swift (5 points)'
    title:
      en: Climbers in opposite corners
      de: Kletterpflanzen in gegenüberliegenden Ecken
    questions:
      en:
        - What do I need for the Swift?
        - How many points is the Swift worth?
        - Do two corners on the same side count for the Swift?
        - Do the spaces between the Swift's Climbers have to be filled?
      de:
        - Was brauche ich für den Mauersegler?
        - Müssen beim Mauersegler die Felder dazwischen belegt sein?
    words:
      en: diagonal, purple tiles, vines, bird
      de: Mauersegler, Kletterpflanzen, Ecken, gegenüberliegend, diagonal
  - rule: selected-visitors-pigeon-2-points
    digest: 745e74ee9c0e
    heading: 'Selected Visitors: Pigeon (2 points)'
    title:
      en: Herb pattern without a Nest
      de: Kräutermuster ohne Nest
    questions:
      en:
        - What do I need for the Pigeon?
        - How many points is the Pigeon worth?
        - Do I put a Nest down for the Pigeon?
        - Can I take a Pigeon when all my Nests are used?
      de:
        - Was brauche ich für die Taube?
        - Brauche ich für die Taube ein Nest?
    words:
      en: dove, green tiles, sixth visitor, out of nests
      de: Taube, Kräuter, Nest, graues Feld, ohne Nest
  - rule: selected-visitors-kestrel-8-points
    digest: 72742fc2eec7
    heading: 'Selected Visitors: Kestrel (8 points)'
    title:
      en: Five families in a column
      de: Fünf Familien in einer Spalte
    questions:
      en:
        - What do I need for the Kestrel?
        - How many points is the Kestrel worth?
        - Does the order of plants matter for the Kestrel?
        - Does the Kestrel make me lose a Pigeon, and how many?
        - Does the Kestrel affect other players' Pigeons?
        - Where does a Pigeon chased off by the Kestrel go?
      de:
        - Was brauche ich für den Turmfalken?
        - Ist die Reihenfolge beim Turmfalken egal?
        - Verliere ich durch den Turmfalken meine Taube?
    words:
      en: falcon, all colours, vertical line, bird of prey
      de: Turmfalke, Spalte, fünf Familien, Taube, verscheuchen, alle Farben
