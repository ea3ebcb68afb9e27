# Machine-written: a large model's replies to ksr prepare. `python -m quality prepare` makes this file.
format: 1
machine_written: 'yes'
rules:
  - rule: overview
    heading: Overview
    digest: 85e4425620ca
    no_rule: 'yes'
  - rule: what-s-in-the-box
    heading: What's in the Box
    digest: 4c99fdac48cf
    title:
      en: Components and supply limits
      de: Spielmaterial und Vorratsgrenzen
    questions:
      en: |
        How many Planter tiles are there of each family and colour? [2]
        Which Fixtures are there, and how many of each? [3]
        What do the symbols and bricks on a Planter show? [7]
        What happens if we run out of Droplets? [8]
        Are Brace tokens limited? [9]
      de: |
        Wie viele Pflanzkübel gibt es pro Farbe? [2]
        Was zeigen die Symbole auf einem Pflanzkübel? [7]
        Was tun, wenn die Tropfen ausgehen? [8]
        Sind die Stützen begrenzt? [9]
    words:
      en: components, contents, pieces, tile distribution, water tokens, unlimited supply, weight
      de: Pflanzkübel, Tropfen, Stützen, Last, Spielmaterial, Inhalt, Vorrat leer
  - rule: before-you-dig-in
    heading: Before You Dig In
    digest: 8de162054f89
    title:
      en: Setup and Roof layout
      de: Aufbau und Dachplan
    questions:
      en: |
        What does each player start with? [1]
        Who goes first? [8]
        Does the last player get anything extra? [9]
        Which rows are in the shade and which in the sun? [4]
        Which spaces count as the edge of the roof? [3]
        How many Neighbour cards do I keep? [7]
        Is my Neighbour card secret? [7]
        How many Droplets and Nests do I get at the start? [1]
        How big is the Roof grid? [2]
        Where is the Hatch? [2]
        What is a Beam? [3]
        What is the Parapet? [3]
        How many Beams are sunny? [4]
        Do Fixtures go in the bag with the Planters? [5]
        How many Visitors are laid out face up? [6]
        What is the Skyline? [6]
        What happens to the Neighbour I don't keep? [7]
        Who starts with the Stairwell Key? [8]
        Who receives an extra Droplet in setup? [9]
        We just opened the box and cannot agree on who should begin, is there a rule for the starting player? [8]
        I was dealt two Neighbour cards at the start and like both, do I really have to give one up? [7]
        I am looking at the middle row of my board and cannot tell, is it sunny or shady? [4]
        I sit to the right of the first player, do I start with two water or three? [9]
      de: |
        Womit startet jeder Spieler? [1]
        Wer fängt an? [8]
        Welche Reihen liegen im Schatten? [4]
        Welche Felder gehören zur Brüstung? [3]
        Wie viele Besucher liegen offen aus? [6]
        Wie viele Nachbarkarten behalte ich? [7]
    words:
      en: setup, first player, starting resources, edge spaces, border, grid, player board, water
      de: Dach, Luke, Balken, Brüstung, Schatten, Spielaufbau, Startspieler, Randfelder
  - rule: a-year-on-the-roof
    heading: A Year on the Roof
    digest: b42040d5759c
    title:
      en: Seasons and game length
      de: Jahreszeiten und Spiellänge
    questions:
      en: |
        How many rounds does the game last? [1]
        When does the game end? [1]
        Is there a winter round? [1]
        How many Deliveries are there in the whole game? [2]
        When do we hold the Committee Meeting? [2]
        How many Seasons are played? [1]
        In what order do the Seasons come? [1]
        Which Season is the last? [1]
        How many Deliveries are in a Season? [2]
        What are the phases of a Season? [2]
        Is there a Committee Meeting after every Delivery? [2]
        We just finished autumn and still have empty spaces on our roofs, do we go on with winter? [1]
        Everyone has picked tiles three times in spring, do we go straight to summer or does something come first? [2]
        We have done one Delivery and my friend wants to hold the Meeting already, is that too early? [2]
      de: |
        Wie viele Runden dauert das Spiel? [1]
        Gibt es einen Winter? [1]
        Wie viele Lieferungen hat eine Jahreszeit? [2]
        Wann findet die Versammlung statt? [2]
    words:
      en: rounds, game length, game end, round structure, phases, number of turns
      de: Jahreszeit, Lieferung, Versammlung, Runden, Spielende, Spielablauf
  - rule: deliveries
    heading: Deliveries
    digest: eea01cdb9c85
    title:
      en: Turn order and choosing Crates
      de: Zugablauf und Kistenwahl
    questions:
      en: |
        What can I do on my turn? [3]
        How much does it cost to take a lower crate? [5]
        Do I pay for skipping empty spaces? [5]
        Can I pay with the water lying on the crate I take? [6]
        Can I pass instead of taking tiles? [7]
        How many tiles do we put out each round? [1]
        What if all the tiles drawn are the same colour? [2]
        Do I have to do a Chore? [3]
        Who loads the Lift? [1]
        How many Crates go on the Lift? [1]
        How many Planters are in a Crate? [1]
        When is the Lift redrawn? [2]
        Who picks first in a Delivery, and which way does play go? [3]
        How many Chores can I do per turn? [3]
        Can I welcome a Visitor before my Chore? [3]
        Which Crate is free? [4]
        Where do the Droplets I pay for skipping go? [5]
        Do I keep the Droplets on my chosen Crate? [6]
        May I decline to take a Crate? [7]
        I have no water left and want the third pair of tiles, which has two drops on it, can I use those? [6]
        The top crate is already gone and I want the second one, do I still have to pay a drop? [5]
        None of the tiles on offer fit my roof at all, can I just sit this turn out? [7]
        We are three players and laid out three pairs of tiles, should there have been one more? [1]
      de: |
        Was mache ich in meinem Zug? [3]
        Wie viele Kisten kommen in den Aufzug? [1]
        Was kostet es, eine Kiste zu überspringen? [5]
        Darf ich mit den Tropfen auf der gewählten Kiste bezahlen? [6]
        Muss ich eine Kiste nehmen? [7]
        Was passiert, wenn alle Plättchen dieselbe Farbe haben? [2]
    words:
      en: draft, market, elevator, tile pair, water, turn sequence, redraw, same colour
      de: Lieferung, Aufzug, Kiste, Tropfen, überspringen, Zugablauf, Auslage, passen
  - rule: deliveries-2
    heading: Deliveries (2)
    digest: 92b5bdc92ae2
    title:
      en: Leftover Crate, Key, empty bag
      de: Restkiste, Schlüssel, leerer Beutel
    questions:
      en: |
        What happens to the tiles nobody took? [1]
        Who goes first next round? [2]
        What do we do when the bag is empty? [3]
        Does the water on the last crate stay for the next round? [1]
        Does the first player marker just pass clockwise? [2]
        Can I see the discarded tiles? [1]
        Where does the leftover Crate go? [1]
        Who gets the Droplets on the unchosen Crate? [1]
        What is the Compost? [1]
        Does each player have their own Compost? [1]
        Who gets the Key after a Delivery? [2]
        How do I become start player? [2]
        Does the whole Compost go back into the bag? [3]
        When is the bag refilled? [3]
        Everyone has picked and one pair of tiles is left with three drops on it, does it stay there? [1]
        Nobody took the top crate this round and I took the second one, do I get the key? [2]
        We ran out of tiles halfway through filling the lift, is the game over or do we reuse discards? [3]
      de: |
        Was passiert mit der übrigen Kiste? [1]
        Wer bekommt die Tropfen auf der Restkiste? [1]
        Wer wird nächster Startspieler? [2]
        Was passiert, wenn der Beutel leer ist? [3]
    words:
      en: discard pile, first player marker, next start player, end of round, cleanup, out of tiles, reshuffle
      de: Kiste, Kompost, Schlüssel, Beutel, Startspieler, Rundenende, Ablage, nachfüllen
  - rule: planting
    heading: Planting
    digest: d8989fe1b530
    title:
      en: Placing, composting and storing Planters
      de: Pflanzkübel legen, kompostieren, lagern
    questions:
      en: |
        Where can I place a tile? [2]
        Does diagonal count as adjacent? [3]
        Do my two tiles have to go next to each other? [4]
        Can I build on the middle space? [5]
        What if I can't or don't want to place a tile? [6]
        Can I save a tile for later? [6]
        Does planting a stored tile cost an action? [7]
        Where can the purple plants go? [8]
        In which order do I place my two Planters? [1]
        Where does my first Planter go? [2]
        Can I put a Planter on top of another tile? [2]
        What does adjacent mean? [3]
        Can I split a Crate? [4]
        May anything cover the Hatch? [5]
        What do I get for composting a Planter? [6]
        How many Planters fit in the Shed? [6]
        When can I plant from the Shed? [7]
        Is a stored Planter in addition to my Crate? [7]
        Must Climbers stand on the Parapet or by the Hatch? [8]
        My new tile would only touch the others at a corner, is that a legal spot to put it? [3]
        I already have a tile in my shed and want to keep another one too, is there room? [6]
        I put a tile in storage a moment ago, can I take it out and plant it this same turn? [7]
        I got a Climber but have not reached the edge of my roof yet, can it go beside the centre? [8]
      de: |
        Wo darf ich ein Plättchen anlegen? [2]
        Zählt diagonal als benachbart? [3]
        Müssen beide Plättchen nebeneinander liegen? [4]
        Kann ich ein Plättchen abwerfen oder aufheben? [6]
        Wann darf ich aus dem Schuppen pflanzen? [7]
        Wo dürfen Kletterpflanzen stehen? [8]
    words:
      en: tile placement, diagonal, orthogonal, discard, storage, centre space, edge, vines
      de: pflanzen, benachbart, Luke, Schuppen, kompostieren, Kletterpflanzen, anlegen, diagonal
  - rule: planting-2
    heading: Planting (2)
    digest: f52570cabf0b
    title:
      en: Wilting and the Load limit
      de: Verwelken und Traglast
    questions:
      en: |
        What happens if I put a sun plant in the shade? [1]
        Can I place a shade plant on a sunny space? [1]
        Do wilted plants still count for their family? [2]
        Do wilted plants still weigh anything? [2]
        How much weight can a row hold? [3]
        Can I overload a Beam and fix it later in my turn? [4]
        Is there a weight limit for columns? [5]
        When does a Planter become Wilted? [1]
        What does the brown side of a tile mean? [1]
        What happens to a moon Planter in the sun? [1]
        Do the bricks on a Wilted Planter count toward Load? [2]
        What is the maximum Load of a Beam? [3]
        May a placement exceed the Load limit? [4]
        Does the Hatch weigh anything? [5]
        The only free spot for my sun-loving tile is in the shadow, can I put it there and what happens? [1]
        My row already has seven bricks and I want to add a two-brick tile, then move another away, is that okay? [4]
        One of my plants is flipped to brown, do I still count its bricks when adding up the row? [2]
      de: |
        Was passiert mit einer Sonnenpflanze im Schatten? [1]
        Zählen verwelkte Pflanzen zu einer Familie? [2]
        Wie viel Gewicht trägt ein Balken? [3]
        Darf ich einen Balken kurz überlasten? [4]
        Haben Spalten ein Gewichtslimit? [5]
    words:
      en: weight limit, overload, row, withered, wrong light, capacity, flip tile
      de: verwelkt, Schatten, Sonne, Balken, Traglast, Ziegel, Gewicht, überladen
  - rule: pottering-about
    heading: Pottering About
    digest: 1eb9e2db5eb1
    title:
      en: Who may choose a Chore
      de: Wer welche Arbeit wählen darf
    questions:
      en: |
        Can I take the same Chore as another player? [2]
        Can I block an action for others by choosing it? [2]
        How many different Chores are there? [2]
        Can everyone use every Chore? [2]
        Does turn order matter for which Chores are available? [2]
        Are the Chores open to everyone? [2]
        Are Chores exclusive? [2]
        Does it matter if an opponent already chose my Chore? [2]
        Is there a limit on players per Chore? [2]
        Can a garden action be occupied? [2]
        The player before me just watered her plants and I want to do the same, is that action taken now? [2]
        I am last in the round and all four chores have been used by others, can I still pick one? [2]
        My friend says chores work like worker placement with one player each, is he right about that? [2]
      de: |
        Darf ich dieselbe Gartenarbeit wählen wie ein Mitspieler? [2]
        Kann man Aktionen blockieren? [2]
        Wie viele Gartenarbeiten gibt es? [2]
        Stehen die Gartenarbeiten allen offen? [2]
    words:
      en: action, blocked, occupied, exclusive, worker placement, task
      de: Gartenarbeit, Aktion, dieselbe wählen, besetzt, blockieren
  - rule: water
    heading: Water
    digest: da26b54e6b72
    title:
      en: Reviving Wilted Planters
      de: Verwelkte Pflanzen wiederbeleben
    questions:
      en: |
        How do I revive a wilted plant? [2]
        How much does watering cost? [2]
        Will a watered plant wilt again in the wrong light? [3]
        How many plants can I water at once? [4]
        Do I have to keep watering a revived plant? [3]
        Does a revived plant still ignore the light if I move it? [3]
        What does the Water Chore do? [2]
        How do I turn a Planter back to its colourful side? [2]
        What does settled in mean? [3]
        How long does a revived Planter ignore the light? [3]
        Can I revive two Planters with one Chore? [4]
        Do I pay a Droplet for each Planter I Water? [4]
        I watered my sun plant but it is still standing in the shade, does it turn brown again next round? [3]
        I have three brown tiles and three water drops, can I flip all of them back in one action? [4]
        I have just one drop left and two withered plants, is that enough to rescue both of them? [4]
      de: |
        Wie rette ich eine verwelkte Pflanze? [2]
        Was kostet Gießen? [2]
        Verwelkt eine gegossene Pflanze wieder? [3]
        Wie viele Pflanzen darf ich auf einmal gießen? [4]
    words:
      en: unwilt, flip back, restore, rescue, brown tile, withered, watering
      de: Gießen, Tropfen, verwelkt, wiederbeleben, Pflanzkübel, zurückdrehen, bewässern
  - rule: repot
    heading: Repot
    digest: 395d97075c13
    title:
      en: Moving a Planter
      de: Einen Pflanzkübel versetzen
    questions:
      en: |
        Can I move a plant I have already placed? [2]
        How much does it cost to move a tile? [2]
        Can I swap two plants? [4]
        Does a wilted plant recover if I move it into the right light? [4]
        Can I move a tile if it splits my garden? [3]
        Can a plant wilt when I repot it? [2]
        What does the Repot Chore do? [2]
        How many Planters can I Repot at once? [2]
        Must the new Plot be empty when I Repot? [2]
        Do the planting rules and weight limit apply to Repot? [2]
        May Repotting leave tiles cut off from the Hatch? [3]
        Can two Planters trade places? [4]
        Can I Repot a Wilted Planter? [4]
        I moved my brown sun plant onto a sunny space, do I get to flip it back for free? [4]
        If I take this tile away, two others will no longer connect to the entrance, may I still move it? [3]
        Two of my plants would each be better off in the other's spot, can I just switch them? [4]
      de: |
        Darf ich eine gelegte Pflanze versetzen? [2]
        Was kostet Umtopfen? [2]
        Darf ich zwei Pflanzen tauschen? [4]
        Erholt sich eine verwelkte Pflanze durch Umtopfen? [4]
        Dürfen Plättchen durch Umtopfen von der Luke getrennt werden? [3]
    words:
      en: relocate, rearrange, swap, shift, transplant, disconnected, isolated
      de: Umtopfen, Tropfen, Luke, Pflanzkübel, versetzen, verschieben, tauschen
  - rule: reinforce
    heading: Reinforce
    digest: 3310b39aa9de
    title:
      en: Adding a Brace
      de: Eine Stütze anbringen
    questions:
      en: |
        How can I put more weight in a row? [2]
        How much does a Brace cost? [2]
        How much extra weight does a Brace allow? [2]
        Can I reinforce the same row twice? [3]
        Can I move a Brace to another row? [3]
        What does the Reinforce Chore do? [2]
        How do I raise a Beam's limit? [2]
        Where do I put a Brace? [2]
        How many Braces can a Beam have? [3]
        Is a fitted Brace permanent? [3]
        My row is at its weight limit and I still want to add a heavy plant there, what can I do? [2]
        I already strengthened this row once and it is full again, may I buy a second support for it? [3]
        I no longer need the support on my top row, can I shift it down to another one? [3]
      de: |
        Wie erhöhe ich die Traglast eines Balkens? [2]
        Was kostet Verstärken? [2]
        Darf ich einen Balken zweimal verstärken? [3]
        Kann ich eine Stütze versetzen? [3]
    words:
      en: support, strengthen, weight capacity, row, upgrade, extra load
      de: Verstärken, Stütze, Balken, Tropfen, Traglast, Gewicht, Strebe
  - rule: build
    heading: Build
    digest: 11e957b3ec73
    title:
      en: Fixtures and the Droplet limit
      de: Einbauten und Tropfenlimit
    questions:
      en: |
        How much does it cost to build something? [2]
        Can I have two Benches or two Hives? [4]
        Can I move a Fixture later? [5]
        How does the Bench score? [6]
        What does the Rain Barrel do? [7]
        How does the beehive score? [8]
        Does an Awning revive wilted plants? [9]
        How many water drops can I hold? [10]
        Where can I place a Fixture? [2]
        How much does a Fixture weigh? [3]
        What is the Load of the Rain Barrel? [3]
        Do Fixtures belong to a family? [4]
        Can a Fixture be removed? [5]
        Do diagonal Plots count for the Bench? [6]
        When does the Rain Barrel give Droplets? [7]
        How many points per Blossom next to a Hive? [8]
        What does an Awning do? [9]
        What is the Droplet limit? [10]
        When do I return surplus Droplets? [11]
        Can I briefly have more than six Droplets? [11]
        My bench has three herbs and one berry tile around it, is that worth four points or two? [6]
        I just gained drops and now have eight, can I spend some this turn before I lose the extra? [11]
        I built an awning next to a plant that was already brown, does it flip back to green? [9]
        My rain barrel is making the row too heavy for new plants, can I tear it down or shift it? [5]
      de: |
        Was kostet Bauen? [2]
        Darf ich zwei gleiche Einbauten haben? [4]
        Wie punktet die Bank? [6]
        Was bringt die Regentonne? [7]
        Wie punktet der Bienenstock? [8]
        Wie viele Tropfen darf ich haben? [10]
    words:
      en: building, furniture, structure, beehive, canopy, water limit, weight, duplicate
      de: Bauen, Bank, Regentonne, Bienenstock, Markise, Tropfen, Einbauten, Wasserlimit
  - rule: winged-guests
    heading: Winged Guests
    digest: a28101244039
    title:
      en: Visitor patterns and Nests
      de: Besuchermuster und Nester
    questions:
      en: |
        How do I get a bird card? [2]
        Can I rotate or mirror a pattern? [3]
        Do I have to complete the pattern this turn? [4]
        What does a grey square on a Visitor mean? [5]
        Can I take two Visitors in one turn? [6]
        Can I use the same plant for two patterns? [7]
        Do I lose a Visitor if I break up its pattern? [8]
        How many Visitors can I have in total? [9]
        What does a Visitor card show? [1]
        Where do I put the Nest? [2]
        Must I take a Visitor when I have its pattern? [2]
        Does a flipped pattern count? [3]
        Can a Fixture or Wilted Planter fill a grey square? [5]
        Does the Hatch count for a grey square? [5]
        When is the Skyline refilled? [6]
        Can I repot a Planter with a Nest? [7]
        Can Planters without a Nest be reused for another Visitor? [7]
        What happens when all five Nests are in use? [9]
        A new bird just came up and I built that exact shape three rounds ago, can I claim it? [4]
        My tiles match the card but as a mirror image, does the animal still come to my roof? [3]
        I moved one of the plants that I used for a bird earlier, do I have to give the card back? [8]
        My garden matches two of the face-up cards at once, may I grab both of them now? [6]
      de: |
        Wie bekomme ich eine Besucherkarte? [2]
        Darf ich Muster drehen oder spiegeln? [3]
        Was bedeutet ein graues Feld im Muster? [5]
        Wie viele Besucher darf ich pro Zug nehmen? [6]
        Darf eine Pflanze für mehrere Muster zählen? [7]
    words:
      en: bird, animal card, objective, claim, shape, wild square, reuse tiles, overlap
      de: Besucher, Muster, Nest, drehen, spiegeln, Vogel, Auftragskarte, Auslage
  - rule: the-committee-meeting
    heading: The Committee Meeting
    digest: 4e274836430b
    title:
      en: Scoring Beds, rain and new Visitors
      de: Beete werten, Regen, neue Besucher
    questions:
      en: |
        How do we score at the end of a season? [3]
        How many matching plants do I need for a group to score? [2]
        Do I score all my groups or just the biggest? [3]
        Do plants connect across the hatch? [5]
        How much water do I get between seasons? [6]
        Is there a bonus for having no wilted plants? [7]
        Do we reshuffle when the visitor deck runs out? [9]
        What is a Bed? [2]
        Does a Bed have to be a straight line? [2]
        How many points is a Bed worth in Spring, Summer and Autumn? [3]
        Does a Nest break up a Bed? [4]
        Does the Hatch link Planters? [5]
        How many Droplets does the rain give? [6]
        What is a commendation worth? [7]
        When is the Skyline refreshed? [8]
        When does the Season marker advance? [8]
        Do Rain Barrels work in Autumn? [10]
        Are commendations awarded in Autumn? [10]
        How many Deliveries come before a Meeting? [12]
        I have four herbs together and three berries together at the end of summer, do both groups give me points? [3]
        My matching flowers are on both sides of the roof door, do they count as one big group? [5]
        We need four new visitor cards but only two are left in the deck, do we shuffle the old ones? [9]
        It is the last scoring and I have a rain barrel, do I still collect water for leftover points? [10]
      de: |
        Was zählt als Beet? [2]
        Werte ich alle Beete oder nur das größte? [3]
        Verbindet die Luke meine Pflanzkästen? [5]
        Wie viele Tropfen bringt der Regen? [6]
        Werden abgeworfene Besucher neu gemischt? [9]
        Regnet es auch im Herbst? [10]
    words:
      en: season scoring, end of round, cluster, biggest group, matching plants, water, refill, empty deck
      de: Versammlung, Beet, Regen, Tropfen, Belobigung, Besucher, Zwischenwertung, größte Gruppe
  - rule: the-brass-watering-can
    heading: The Brass Watering Can
    digest: a18397fd0dbe
    title:
      en: Final scoring and ties
      de: Schlusswertung und Gleichstand
    questions:
      en: |
        When is the game over? [1]
        How do I add up my final score? [2]
        Do I get points for a completely filled line? [3]
        Is leftover water worth anything? [4]
        How many points do dead plants cost me? [5]
        Do I lose points for empty spaces? [6]
        What is the tiebreaker? [8]
        Does the game end after Autumn? [1]
        When do Visitors, Bench and Hive score? [2]
        What is a full Beam worth? [3]
        Does the Hatch count as filled for a Beam? [3]
        Do Wilted Planters count towards a complete Beam? [3]
        How many Droplets make a point? [4]
        What is the penalty for a Wilted Planter? [5]
        What does a Planter left in my Shed cost? [5]
        Are Bare Plots penalised? [6]
        Who wins the game? [7]
        What if points and Load are both tied? [8]
        One of my beams is full but a plant on it has wilted, do I still get the four points? [3]
        The game is over and I still have a tile in my shed that I never placed, does that hurt me? [5]
        My sister and I both finished on 56 points, does the lighter or the heavier roof win? [8]
        I ended the game with five water drops left over, how many points do they give me? [4]
      de: |
        Wann endet das Spiel? [1]
        Was zählt bei der Schlusswertung? [2]
        Was bringt ein voller Balken? [3]
        Sind übrige Tropfen Punkte wert? [4]
        Wie viele Minuspunkte geben verwelkte Pflanzen? [5]
        Wer gewinnt bei Gleichstand? [8]
    words:
      en: final score, endgame, tiebreaker, minus points, full row, empty spaces, dead plants, water
      de: Spielende, Balken, Tropfen, verwelkt, Schuppen, Endwertung, Gleichstand, Minuspunkte
  - rule: smaller-households
    heading: Smaller Households
    digest: 1da3b26f9b20
    title:
      en: Two-player and solo rules
      de: Regeln für zwei und solo
    questions:
      en: |
        What changes with two players? [1]
        Who gets the water on the removed crate in a two-player game? [2]
        Can I play alone? [5]
        Which crate does the solo opponent take? [6]
        How does the Landlord score in solo? [8]
        Who wins a tie in the solo game? [8]
        Do I get a character card in solo? [9]
        How many Crates are loaded with two players? [1]
        Who composts a Crate in a two-player game, and when? [2]
        How does the Key pass with two players? [3]
        Is the Caretaker used with two players? [4]
        How many Crates are loaded in the solo game? [5]
        Who picks first, me or the Landlord? [5]
        Which Crate does the Landlord take if Loads are equal? [6]
        Does the Landlord pay or collect Droplets? [6]
        Which Visitor does the Landlord claim at a Meeting? [7]
        What are the Landlord's bricks worth? [8]
        Are Neighbours used when playing alone? [9]
        Playing with just my wife, I went first and threw out a crate with two drops on it, who gets them? [2]
        In my solo game both remaining crates weigh the same, which one does the automatic opponent take? [6]
        I played by myself and ended on exactly the same score as the Landlord, did I win? [8]
      de: |
        Was ändert sich zu zweit? [1]
        Wer bekommt zu zweit die Tropfen der kompostierten Kiste? [2]
        Wie funktioniert das Solospiel? [5]
        Welche Kiste nimmt der Vermieter? [6]
        Wie punktet der Vermieter? [8]
    words:
      en: 2-player variant, head to head, solitaire, single player, automa, bot, dummy player
      de: zu zweit, Solospiel, Vermieter, Kiste, Schlüssel, allein spielen, Automa
  - rule: neighbours
    heading: Neighbours
    digest: c7211877087a
    title:
      en: General rules for abilities
      de: Allgemeines zu den Fähigkeiten
    questions:
      en: |
        Do I have to use my character's power? [1]
        Can I skip my Neighbour's ability when it would hurt me? [1]
        What counts if a card and the rulebook disagree? [2]
        Can my character card break the normal rules? [2]
        Are special powers mandatory? [1]
        Is a Neighbour's ability optional? [1]
        May I decline my Neighbour's effect? [1]
        What if a card contradicts the rules? [2]
        Does card text take priority? [2]
        Does a Neighbour override the rulebook? [2]
        I would rather not use my neighbour's power this turn but my friend says I must, who is right? [1]
        My character card allows something that the rulebook clearly forbids, which one should we follow? [2]
        I did not use my neighbour's ability last turn, did I break a rule by leaving it out? [1]
      de: |
        Muss ich die Fähigkeit meines Nachbarn nutzen? [1]
        Sind Sonderfähigkeiten freiwillig? [1]
        Was gilt, wenn Karte und Regel sich widersprechen? [2]
        Hat der Kartentext Vorrang? [2]
    words:
      en: character, special power, mandatory, override, priority, golden rule
      de: Nachbar, Fähigkeit, freiwillig, Widerspruch, Charakterkarte, Vorrang
  - rule: neighbours-the-caretaker
    heading: 'Neighbours: The Caretaker'
    digest: c39622dddadb
    title:
      en: Skipping a Crate for free
      de: Kiste kostenlos überspringen
    questions:
      en: |
        What does the Caretaker do? [1]
        Do I have to pay to pass over a crate as the Caretaker? [1]
        Can the Caretaker skip more than one crate for free? [1]
        Does the crate the Caretaker skips still get water? [2]
        How often can I use the Caretaker? [1]
        Which Crate does the Caretaker skip for free? [1]
        Does the Caretaker work in every Delivery? [1]
        Can the Caretaker take the second Crate without paying? [1]
        Where does the Caretaker's Droplet come from? [2]
        Does the Caretaker put his own Droplet on the first Crate? [2]
        I have the Caretaker and want the third crate in line, do I skip both earlier ones for nothing? [1]
        I passed over the first crate with my Caretaker and the next player wants a drop on it, is she right? [2]
        I am the Caretaker and have no water left at all, can I still take the second crate? [1]
      de: |
        Was macht der Hausmeister? [1]
        Wie viele Kisten überspringt der Hausmeister kostenlos? [1]
        Gilt der Hausmeister in jeder Lieferung? [1]
        Woher kommt der Tropfen beim Hausmeister? [2]
    words:
      en: janitor, pass over, water, bank, discount, character power
      de: Hausmeister, Kiste, überspringen, Tropfen, Vorrat, gratis
  - rule: neighbours-the-retired-engineer
    heading: 'Neighbours: The Retired Engineer'
    digest: 29b64cb46d6e
    title:
      en: Cost and strength of Braces
      de: Kosten und Stärke der Stützen
    questions:
      en: |
        What does the Retired Engineer do? [1]
        How much do I pay for a support with the Engineer? [1]
        How much extra weight can the Engineer's supports hold? [1]
        Are braces free for the Engineer? [1]
        Does the Engineer help other players' braces too? [1]
        What do Braces cost with the Retired Engineer? [1]
        How many Droplets does the Engineer pay per Brace? [1]
        By how much do the Retired Engineer's Braces raise the limit? [1]
        Does the Engineer's bonus apply to all my Braces? [1]
        What is the Engineer's ability? [1]
        I have the Engineer and only one water drop left, is that enough to reinforce my roof? [1]
        My roof is getting too heavy and I add a brace as the Engineer, how much more can it carry? [1]
        I built a second brace with the Retired Engineer, does that one also add four to the limit? [1]
      de: |
        Was macht der Ingenieur im Ruhestand? [1]
        Was kosten Stützen mit dem Ingenieur? [1]
        Um wie viel erhöhen die Stützen des Ingenieurs das Limit? [1]
        Gilt der Ingenieur für alle meine Stützen? [1]
    words:
      en: support, reinforce, weight limit, capacity, discount, water
      de: Ingenieur, Stütze, Tropfen, Traglast, verstärken, Gewichtslimit
  - rule: neighbours-the-night-nurse
    heading: 'Neighbours: The Night Nurse'
    digest: c3f3345ead1a
    title:
      en: Moon Planters and wilting
      de: Mondpflanzen und Verwelken
    questions:
      en: |
        What does the Night Nurse do? [1]
        Can I put moon plants anywhere with the Night Nurse? [1]
        Do the Night Nurse's moon plants survive in the sun? [1]
        Does the Night Nurse protect all my plants? [1]
        Does the Night Nurse protect other players' moon plants? [1]
        Which Planters never wilt with the Night Nurse? [1]
        Can moon Planters wilt if I have the Night Nurse? [1]
        Does placement matter for the Night Nurse's moon Planters? [1]
        What is the Night Nurse's ability? [1]
        Does the Nurse only work for the moon symbol? [1]
        I have the Night Nurse and put a moon tile on a sunny spot, does it dry up anyway? [1]
        One of my plants without a moon is in the wrong place, can my Night Nurse keep it alive? [1]
        My friend says the Night Nurse only saves one moon plant, but I have three, are they all safe? [1]
      de: |
        Was macht die Nachtschwester? [1]
        Verwelken Mondpflanzen mit der Nachtschwester? [1]
        Darf ich mit der Nachtschwester Mondpflanzen überall hinlegen? [1]
        Schützt die Nachtschwester alle Pflanzen? [1]
    words:
      en: wither, die, dry up, shade plants, immune, protect
      de: Nachtschwester, Mond, Pflanzkasten, verwelken, Schattenpflanze, eingehen
  - rule: neighbours-the-collector
    heading: 'Neighbours: The Collector'
    digest: 6b8de84f7024
    title:
      en: A larger Shed
      de: Ein größerer Schuppen
    questions:
      en: |
        What does the Collector do? [1]
        How many tiles can I store with the Collector? [1]
        Does the Collector lose points for plants left in the shed? [1]
        Is the Collector's penalty per tile or only once? [1]
        Can the Collector keep more than one plant for later? [1]
        How many Planters does the Collector's Shed hold? [1]
        What is the Collector's storage limit? [1]
        Are the Collector's leftover Planters penalised? [1]
        Is the Collector exempt from the Shed penalty? [1]
        What is the Collector's ability? [1]
        I am the Collector and finished the game with three tiles in my shed, do all of them cost points? [1]
        I have the Collector and three plants already stored, can I put a fourth one aside too? [1]
        There is already a tile in my shed and I cannot use the new one, can my Collector keep both? [1]
      de: |
        Was macht der Sammler? [1]
        Wie viele Pflanzkästen passen in den Schuppen des Sammlers? [1]
        Bekommt der Sammler Minuspunkte für übrige Pflanzkästen? [1]
        Zählt die Strafe beim Sammler pro Plättchen? [1]
    words:
      en: storage, store tiles, reserve, save for later, minus points, capacity
      de: Sammler, Schuppen, Pflanzkasten, lagern, aufbewahren, Minuspunkte
  - rule: neighbours-the-chef
    heading: 'Neighbours: The Chef'
    digest: a5053c7c4520
    title:
      en: Composting Herbs and Berries
      de: Kräuter und Beeren kompostieren
    questions:
      en: |
        What does the Chef do? [1]
        How much water does the Chef get for throwing away herbs? [1]
        Does the Chef's bonus work on every kind of plant? [1]
        Does the Chef get two drops in total or two extra? [1]
        Can I use the Chef more than once per turn? [1]
        How many Droplets does the Chef gain for composting? [1]
        Which families does the Chef apply to? [1]
        Do Berries count for the Chef? [1]
        When does the Chef's ability trigger? [1]
        Does the Chef's reward replace the normal Droplet? [1]
        I have the Chef and discarded a berry tile, do I take two water drops or three altogether? [1]
        I composted a flower as the Chef and took two drops, but my friend objects, who is right? [1]
        As the Chef I threw away both a herb and a berry this turn, do I get the bonus for each? [1]
      de: |
        Was macht der Koch? [1]
        Wie viele Tropfen bekommt der Koch fürs Kompostieren? [1]
        Für welche Pflanzen gilt der Koch? [1]
        Wie oft darf ich den Koch nutzen? [1]
    words:
      en: cook, discard, throw away, extra water, double, fruit
      de: Koch, kompostieren, Kräuter, Beeren, Tropfen, abwerfen, Wasser
  - rule: neighbours-the-painter
    heading: 'Neighbours: The Painter'
    digest: 25e19ea1b8ef
    title:
      en: Mirrored Visitor patterns
      de: Gespiegelte Besuchermuster
    questions:
      en: |
        What does the Painter do? [1]
        Can I flip a pattern with the Painter? [1]
        Do I have to mirror patterns with the Painter? [1]
        Does the Painter work for any Visitor? [1]
        Is the Painter limited to once per Season? [1]
        Which Neighbour allows a mirror image? [1]
        Does a reversed shape count with the Painter? [1]
        Can the Painter still use the printed pattern? [1]
        Can the Painter swap left and right in a pattern? [1]
        Does the Painter change which plants a Visitor needs? [1]
        I have the Painter and my plants form the L from the card but backwards, does it count? [1]
        I already mirrored one pattern with the Painter, can I do it again for another animal? [1]
        My friend has the Painter and claimed a bird with a flipped layout, is that allowed? [1]
      de: |
        Was kann der Maler? [1]
        Darf ich mit dem Maler ein Muster spiegeln? [1]
        Wie oft darf ich den Maler nutzen? [1]
        Muss ich mit dem Maler spiegeln? [1]
    words:
      en: flip, reversed, backwards, reflected, shape, artist
      de: Maler, Spiegelbild, Besucher, Muster, spiegeln, seitenverkehrt
  - rule: neighbours-the-scavenger
    heading: 'Neighbours: The Scavenger'
    digest: 57dcabb67590
    title:
      en: Swapping with the Compost
      de: Tausch mit dem Kompost
    questions:
      en: |
        What does the Scavenger do? [1]
        How often can I use the Scavenger? [1]
        Can the Scavenger take any tile from the Compost? [1]
        Does the Scavenger's swap count as composting? [2]
        Can the Scavenger swap a Planter that is already on my roof? [1]
        When does the Scavenger exchange a Planter? [1]
        Which Planter does the Scavenger give up? [1]
        How many Planters can the Scavenger exchange? [1]
        Can the Scavenger get a discarded tile back? [1]
        Does the Scavenger trigger composting effects? [2]
        I took a crate with a plant I do not want, can my Scavenger trade it for a discarded one? [1]
        I put a tile in the compost using the Scavenger, do I get whatever composting normally gives? [2]
        I used the Scavenger earlier this season and see another good tile in the compost, can I swap again? [1]
      de: |
        Was kann der Sammler? [1]
        Wie oft darf ich den Sammler nutzen? [1]
        Darf der Sammler jeden Pflanzkasten aus dem Kompost nehmen? [1]
        Zählt der Tausch des Sammlers als Kompostieren? [2]
    words:
      en: swap, trade, discard pile, retrieve, tile, salvage
      de: Sammler, Pflanzkasten, Kiste, Kompost, Jahreszeit, tauschen, Ablage
  - rule: neighbours-the-twins
    heading: 'Neighbours: The Twins'
    digest: 5a9880627d1c
    title:
      en: Two Chores in one turn
      de: Zwei Arbeiten in einem Zug
    questions:
      en: |
        What do the Twins do? [1]
        Can I do the same Chore twice with the Twins? [1]
        How often can I use the Twins? [1]
        How many Chores do the Twins allow in a turn? [1]
        Do the Twins give me a whole extra turn? [1]
        Which Neighbour allows two Chores? [1]
        Must the Twins' Chores be different? [1]
        Do the Twins work every turn? [1]
        When can I use the Twins again? [1]
        Must both of the Twins' Chores be in the same turn? [1]
        I have the Twins and would like to repeat the action I just did, is that allowed? [1]
        I used the Twins last season, do I get the double action again in this one? [1]
        My friend with the Twins does two chores on every single turn, is that right? [1]
      de: |
        Was können die Zwillinge? [1]
        Darf ich mit den Zwillingen dieselbe Arbeit zweimal machen? [1]
        Wie oft darf ich die Zwillinge nutzen? [1]
        Wie viele Arbeiten erlauben die Zwillinge? [1]
    words:
      en: extra action, double action, second task, repeat, bonus chore
      de: Zwillinge, Arbeiten, Jahreszeit, Zusatzaktion, Doppelaktion, Aufgabe
  - rule: selected-visitors-goldfinch-4-points
    heading: 'Selected Visitors: Goldfinch (4 points)'
    digest: 2c07c63089bf
    title:
      en: Line of Grasses
      de: Reihe aus Gräsern
    questions:
      en: |
        What do I need for the Goldfinch? [1]
        How many points is the Goldfinch worth? [1]
        Do the Goldfinch's grasses have to be in a straight line? [1]
        How many grasses does the Goldfinch need? [1]
        Does an L shape count for the Goldfinch? [1]
        What is the Goldfinch's pattern? [1]
        Which plant family attracts the Goldfinch? [1]
        Are two Grasses enough for the Goldfinch? [1]
        What does the Goldfinch score? [1]
        Which Visitor wants three Grasses in a row? [1]
        I have three grasses touching but they bend round a corner, can I take the Goldfinch? [1]
        My row has two grasses and a herb, is that good enough for the Goldfinch? [1]
        We are adding up scores and I have the Goldfinch, how much does it give me? [1]
      de: |
        Was brauche ich für den Stieglitz? [1]
        Wie viele Punkte bringt der Stieglitz? [1]
        Müssen die Gräser für den Stieglitz in gerader Linie liegen? [1]
        Wie viele Gräser braucht der Stieglitz? [1]
    words:
      en: finch, bird, three in a row, pattern, attract
      de: Stieglitz, Gräser, gerade Linie, Distelfink, Reihe, Vogel
  - rule: selected-visitors-hawk-moth-5-points
    heading: 'Selected Visitors: Hawk Moth (5 points)'
    digest: fdc0a72900b9
    title:
      en: Moon Blossoms and Climber
      de: Mondblüten und Kletterpflanze
    questions:
      en: |
        What do I need for the Hawk Moth? [1]
        How many points is the Hawk Moth worth? [1]
        Do any blossoms count for the Hawk Moth? [1]
        Does a straight line work for the Hawk Moth? [1]
        Do both blossoms need a moon for the Hawk Moth? [1]
        What shape is the Hawk Moth's pattern? [1]
        How many moon Blossoms does the Hawk Moth need? [1]
        Does the Hawk Moth require a Climber? [1]
        What does the Hawk Moth score? [1]
        Which Visitor wants moon Blossoms in an L? [1]
        I have two flowers and a vine in an L but only one flower shows a moon, do I get the Hawk Moth? [1]
        My two moon flowers and climber are all in one row, is that enough for the Hawk Moth? [1]
        I made an L from three moon blossoms, can I take the Hawk Moth without a climber? [1]
      de: |
        Was brauche ich für den Schwärmer? [1]
        Wie viele Punkte bringt der Schwärmer? [1]
        Müssen es für den Schwärmer Mondblüten sein? [1]
        Welche Form verlangt der Schwärmer? [1]
    words:
      en: hawkmoth, night flowers, vine, corner shape, pattern, butterfly
      de: Schwärmer, Mondblüten, Kletterpflanze, L-Form, Nachtfalter, Motte
  - rule: selected-visitors-blackbird-6-points
    heading: 'Selected Visitors: Blackbird (6 points)'
    digest: 82d3a670a08f
    title:
      en: Berry square and Droplet cost
      de: Beerenquadrat und Tropfenabgabe
    questions:
      en: |
        What do I need for the Blackbird? [1]
        How many points is the Blackbird worth? [1]
        Do I have to pay a Droplet for the Blackbird? [2]
        Can I take the Blackbird with no Droplets? [2]
        Do four berries in a row count for the Blackbird? [1]
        What is the Blackbird's pattern? [1]
        How many Berries does the Blackbird need? [1]
        What happens on welcoming the Blackbird? [2]
        How many Droplets does the Blackbird cost? [2]
        Is the Blackbird's water loss once or repeated? [2]
        I have a two by two block of berries but no water left, can I still get the Blackbird? [2]
        I just took the Blackbird and want to keep my last water drop, can I refuse to give it up? [2]
        My four berries form a T shape, is that good enough to attract the Blackbird? [1]
      de: |
        Was brauche ich für die Amsel? [1]
        Wie viele Punkte bringt die Amsel? [1]
        Muss ich für die Amsel einen Tropfen abgeben? [2]
        Bekomme ich die Amsel auch ohne Tropfen? [2]
    words:
      en: 2x2, block, water, pay, fruit, cost, pattern
      de: Amsel, Beeren, Quadrat, Tropfen, Wasser abgeben, Viererblock
  - rule: selected-visitors-swift-5-points
    heading: 'Selected Visitors: Swift (5 points)'
    digest: 34ae91453aeb
    title:
      en: Climbers in opposite corners
      de: Kletterpflanzen in gegenüberliegenden Ecken
    questions:
      en: |
        What do I need for the Swift? [1]
        How many points is the Swift worth? [1]
        Do two corners on the same side count for the Swift? [1]
        Does it matter what is between the Swift's climbers? [2]
        Do the Swift's climbers have to be connected? [2]
        What is the Swift's pattern? [1]
        Which corners of the Roof does the Swift need? [1]
        How many Climbers does the Swift require? [1]
        Can the Plots between be empty for the Swift? [2]
        Do other plants in between block the Swift? [2]
        I have vines in my top left and bottom right corners with nothing between, can I take the Swift? [2]
        Both my top corners have climbers on them, is that enough for the Swift? [1]
        One climber is in a corner and the other is next to the far corner, does the Swift come? [1]
      de: |
        Was brauche ich für den Mauersegler? [1]
        Wie viele Punkte bringt der Mauersegler? [1]
        Welche Ecken zählen für den Mauersegler? [1]
        Sind die Felder dazwischen beim Mauersegler egal? [2]
    words:
      en: diagonal, vines, far corners, pattern, bird, empty spaces
      de: Mauersegler, Kletterpflanzen, gegenüberliegende Ecken, Dach, diagonal, Ranken
  - rule: selected-visitors-pigeon-2-points
    heading: 'Selected Visitors: Pigeon (2 points)'
    digest: 745e74ee9c0e
    title:
      en: Herb pattern and Nest exemption
      de: Kräutermuster und Nestausnahme
    questions:
      en: |
        What do I need for the Pigeon? [1]
        Does the Pigeon need a Nest? [2]
        Can I take a Pigeon when I am out of Nests? [2]
        How many points is the Pigeon worth? [1]
        Do two herbs side by side count for the Pigeon? [1]
        What is the Pigeon's pattern? [1]
        How many Herbs does the Pigeon need? [1]
        What lies between the Pigeon's Herbs? [1]
        Does the Pigeon use up a Nest? [2]
        Which Visitor can be welcomed without a Nest? [2]
        All my nests are used up but I have the herbs for the Pigeon, can I still take it? [2]
        My two herbs are directly next to each other, is that right for the Pigeon? [1]
        I just got a Pigeon and have one nest left, can I save that nest for another bird? [2]
      de: |
        Was brauche ich für die Taube? [1]
        Braucht die Taube ein Nest? [2]
        Darf ich die Taube nehmen, wenn ich keine Nester mehr habe? [2]
        Wie viele Punkte bringt die Taube? [1]
    words:
      en: dove, gray square, gap, out of nests, pattern, bird
      de: Taube, Kräuter, graues Feld, Nest, ohne Nest, Lücke
  - rule: selected-visitors-kestrel-8-points
    heading: 'Selected Visitors: Kestrel (8 points)'
    digest: 72742fc2eec7
    title:
      en: Five families and scared Pigeon
      de: Fünf Familien und verscheuchte Taube
    questions:
      en: |
        What do I need for the Kestrel? [1]
        How many points is the Kestrel worth? [1]
        Does a row count for the Kestrel? [1]
        Does the order of plants matter for the Kestrel? [1]
        Do I lose my Pigeon when I take the Kestrel? [2]
        Does the Kestrel scare other players' Pigeons? [2]
        What is the Kestrel's pattern? [1]
        How many families does the Kestrel need in one column? [1]
        How many Pigeons does the Kestrel scare off? [2]
        Where does a Pigeon scared by the Kestrel go? [2]
        Does the Kestrel affect a Pigeon I welcome later? [2]
        I have two pigeons and just got the Kestrel, do I lose both of them or only one? [2]
        I have one of each plant type going across my roof, does that earn me the Kestrel? [1]
        The Kestrel chased away my pigeon, does that card go back for someone else to take? [2]
      de: |
        Was brauche ich für den Turmfalken? [1]
        Wie viele Punkte bringt der Turmfalke? [1]
        Verliere ich durch den Turmfalken eine Taube? [2]
        Ist die Reihenfolge der Pflanzen beim Turmfalken egal? [1]
    words:
      en: falcon, bird of prey, one of each, vertical line, plant types, chase away
      de: Turmfalke, fünf Familien, Spalte, Taube, verscheuchen, Falke, senkrecht
