# Machine-written: a large model's replies to ksr prepare. `python -m quality prepare` makes this file.
format: 1
machine_written: 'yes'
rules:
  - rule: overview-2
    heading: Overview
    digest: cad3d44cb302
    title:
      en: Player count and game length
      de: Spielerzahl und Spiellänge
    questions:
      en: |
        How many people can play? [3]
        Can I play Limestone Gardens alone? [3]
        How many Moons does the game last? [3]
        What is the game about? [4]
      de: |
        Wie viele Spieler können mitspielen? [3]
        Kann man allein spielen? [3]
        Wie viele Monde dauert das Spiel? [3]
        Worum geht es im Spiel? [4]
    words:
      en: player count, solo, number of rounds, theme
      de: Riff, Monde, Spielerzahl, Runden, allein
  - rule: in-the-box
    heading: In the box
    digest: b1685a69e3b8
    title:
      en: Components and supply limits
      de: Spielmaterial und Vorratsgrenzen
    questions:
      en: |
        How many Coral and Dweller cards are in the game? [1]
        What are the green discs, white cubes and pink pieces? [1]
        What if we run out of Plankton or Lime? [2]
        Are Polyps limited? [3]
        Do I still take Algae when the supply is empty? [3]
      de: |
        Was ist in der Schachtel? [1]
        Was tun, wenn Plankton oder Kalk ausgehen? [2]
        Sind Polypen begrenzt? [3]
        Bekomme ich Algen, wenn der Vorrat leer ist? [3]
    words:
      en: components, contents, pieces, run out, token limit, substitute
      de: Plankton, Kalk, Polypen, Algen, Vorrat, Spielmaterial, aufgebraucht
  - rule: getting-ready
    heading: Getting ready
    digest: efac7cf7e733
    title:
      en: Setup and starting hand
      de: Aufbau und Starthand
    questions:
      en: |
        What do I start the game with? [1]
        How many cards do I keep at the start? [3]
        Can I mulligan a bad starting hand? [4]
        Who goes first? [8]
        Does the last player get a bonus? [9]
        How many cards are in the face-up market? [5]
        Are corals and animals in the same deck? [2]
        How much Plankton and Lime do I begin with? [1]
        How many Pulse stones does each player get? [1]
        How many cards are dealt? [2]
        What is the Ocean deck? [2]
        What if I am dealt no Coral? [4]
        How often may I redraw my opening hand? [4]
        What is the Drift? [6]
        Which end of the Drift is the Mouth? [6]
        How many Weather cards are used? [7]
        May we look at the unused Weather cards? [7]
        Who starts with the Conch? [8]
        Who gets an extra Lime in setup? [9]
        My first six cards were all fish and no corals, can I throw them back and draw again? [4]
        I already redrew my starting hand and again have no coral, do I get another try? [4]
        We dealt six cards each and started playing with all of them, were we supposed to discard some? [3]
        I sit to the right of the starting player, do I get anything for going last? [9]
      de: |
        Womit startet jeder Spieler? [1]
        Wie viele Karten behalte ich am Anfang? [3]
        Darf ich meine Starthand tauschen? [4]
        Welches Ende der Drift ist die Mündung? [6]
        Wer fängt an? [8]
    words:
      en: setup, mulligan, opening hand, first player, starting resources, market row, redraw
      de: Gründerfels, Drift, Mündung, Muschelhorn, Spielaufbau, Starthand, Startspieler, Auslage
  - rule: your-reef
    heading: Your Reef
    digest: 116331c47cbe
    title:
      en: Zones, Nooks and neighbours
      de: Zonen, Nischen und Nachbarn
    questions:
      en: |
        How many cards fit in a row? [4]
        Does my starting rock count as a coral? [3]
        Do diagonal cards count as adjacent? [8]
        Can I leave a gap in a row? [4]
        Do animals take up a space in the row? [7]
        Can I put a fish on my starting rock? [3]
        What do the symbols on a coral card mean? [5]
        What are the three Zones of my Reef? [1]
        Which row is the Crest, the Slope and the Deep? [1]
        Where does the Founder Rock go? [2]
        Does the Founder Rock use one of the five spaces? [3]
        In which direction is a Zone filled? [4]
        What are Pearls? [5]
        How many Nooks can a Coral have? [5]
        Which Forms of Coral are there? [6]
        Where are Dwellers placed? [7]
        When are cards neighbours? [8]
        Who are a Dweller's neighbours? [8]
        My card gives points for each coral in the middle row, do I count the rock I started with? [3]
        I have the rock and four corals in my middle row, can I add one more coral there? [4]
        My fish gets a bonus for adjacent cards, does the coral touching at the corner count for that? [8]
        I want to put my first top-row coral in the third spot to line it up, is that allowed? [4]
      de: |
        Wie viele Karten passen in eine Zone? [4]
        Zählt der Gründerfels als Koralle? [3]
        Sind diagonale Karten benachbart? [8]
        Darf ich in einer Reihe Lücken lassen? [4]
        Belegen Bewohner einen Platz in der Zone? [7]
    words:
      en: tableau, adjacent, diagonal, orthogonal, row limit, starting card, animal slots, layout
      de: Riff, Zone, Gründerfels, Nische, Bewohner, benachbart, Reihe, diagonal
  - rule: your-reef-2
    heading: Your Reef (2)
    digest: f54724d459f7
    title:
      en: Ability symbols and card precedence
      de: Fähigkeitssymbole und Vorrang der Karten
    questions:
      en: |
        What does the wave icon mean? [1]
        What does the star icon mean? [2]
        What does the anchor icon mean? [3]
        Does a star ability trigger again in a Surge? [2]
        The card and the rulebook disagree, which is right? [4]
        Do I have to activate anchor abilities? [3]
        When do wave abilities work? [1]
        Which abilities activate during a Surge? [1]
        How often does a star ability happen? [2]
        Does a star ability trigger if the card was not played from my hand? [2]
        Which abilities are permanent? [3]
        Does card text override the rules? [4]
        I just played a coral with a wave symbol, do I get its effect now or only later? [1]
        I moved a fish with a star to another coral, do I get its bonus a second time? [2]
        My card lets me do something the booklet forbids and my friend objects, which one do we follow? [4]
      de: |
        Was bedeutet das Wellensymbol? [1]
        Wann wirkt eine Fähigkeit mit Stern? [2]
        Was bedeutet der Anker? [3]
        Was gilt, wenn eine Karte der Anleitung widerspricht? [4]
    words:
      en: icons, passive, ongoing, one-time effect, on play, golden rule, trigger timing
      de: Welle, Stern, Anker, Fähigkeit, Symbole, Soforteffekt, Dauereffekt, Vorrang
  - rule: overview
    heading: The passing of a Moon
    digest: 0cc69b439c79
    title:
      en: Turns, Resting and trading
      de: Züge, Ruhen und Tauschen
    questions:
      en: |
        How many actions do I get per turn? [3]
        Can I come back in after passing? [4]
        What do I get for passing first? [5]
        When does the round end? [6]
        Can I exchange plankton for lime? [7]
        Can I turn lime back into plankton? [8]
        Can I trade with other players? [9]
        When is the Weather card revealed? [1]
        Who takes the first turn in a Moon? [2]
        Which actions can I choose from? [3]
        What if I cannot take any action? [4]
        May I Rest voluntarily? [4]
        Who gets the Conch next? [5]
        When does the Ebb happen? [6]
        What is the exchange rate of Plankton to Lime? [7]
        Does trading Plankton use my action? [7]
        How often and when may I trade Plankton? [7]
        May I give cards or resources to another player? [9]
        I wanted to skip just one turn and wait for better cards, am I now out for the whole round? [4]
        I am two lime short but have six plankton, can I convert them and still build this turn? [7]
        Everyone else has passed and I still have things to do, can I keep taking turns alone? [6]
        My friend offered me a card from her hand for two of my cubes, is that deal allowed? [9]
      de: |
        Wie viele Aktionen habe ich pro Zug? [3]
        Darf ich nach dem Passen wieder einsteigen? [4]
        Was bekommt, wer zuerst ruht? [5]
        Kann ich Plankton in Kalk tauschen? [7]
        Darf ich mit Mitspielern handeln? [9]
        Wann endet ein Mond? [6]
    words:
      en: pass, round structure, turn order, first player marker, convert, exchange rate, free action, skip
      de: Mond, ruhen, Aktion, Ebbe, Muschelhorn, passen, tauschen, Rundenablauf
  - rule: grow
    heading: Grow
    digest: d48c527842b4
    title:
      en: Playing and Overgrowing Corals
      de: Korallen ausspielen und überwuchern
    questions:
      en: |
        How do I play a coral card? [1]
        Do the last spaces in a row cost extra? [2]
        Can discounts make a coral free? [3]
        Can I replace a coral I already built? [4]
        What happens to the animals when I upgrade a coral? [6]
        Does building over a coral get rid of algae? [5]
        Does upgrading trigger effects for growing a coral? [7]
        Where must a new Coral be placed? [1]
        What do I pay to Grow? [1]
        What is the surcharge for the fourth and fifth spaces? [2]
        Do discounts stack? [3]
        What is the minimum cost of a Coral? [3]
        How much does Overgrowing cost? [4]
        Can I Overgrow with a different Form? [4]
        Can I Overgrow with a Coral of equal or lower cost? [4]
        Do I pay the space surcharge when Overgrowing? [4]
        Where does the Overgrown card go? [5]
        Do Polyps stay when I Overgrow? [6]
        Does Overgrowing count as Growing? [7]
        I replaced a coral holding two fish with one that has only a single slot, where does the other fish go? [6]
        My coral costs two and I have two discounts of one each, do I pay nothing at all? [3]
        My row is full and I have a pricier Fan in hand, can I put it over my cheap Fan? [4]
        I am putting a fifth card in my top row, is that one extra lime or two? [2]
      de: |
        Wie spiele ich eine Koralle aus? [1]
        Kosten der vierte und fünfte Platz mehr? [2]
        Kann eine Koralle durch Rabatte kostenlos werden? [3]
        Wie funktioniert das Überwuchern? [4]
        Was passiert beim Überbauen mit Bewohnern und Polypen? [6]
        Verschwinden Algen beim Überwuchern? [5]
    words:
      en: build, upgrade, replace, build over, minimum price, stack reductions, play a card
      de: wachsen, überwuchern, Koralle, Kalk, Rabatt, bauen, überbauen, aufwerten
  - rule: settle
    heading: Settle
    digest: a4815c175112
    title:
      en: Playing Dwellers and Hunters
      de: Bewohner und Jäger ansiedeln
    questions:
      en: |
        How do I play an animal card? [1]
        Can I play a fish without a free spot? [1]
        Do I have to sacrifice an animal to play a predator? [3]
        Can a Hunter eat another Hunter or an opponent's fish? [3]
        Can I have two of the same animal? [4]
        Can I have two of the same Coral? [4]
        Can I move an animal after placing it? [5]
        What does it cost to Settle a Dweller? [1]
        Where is a Dweller placed? [1]
        Which kinds of Dweller are there? [2]
        What counts as prey? [3]
        Must the prey be in the same Zone? [3]
        Can a Hunter take the Nook of its prey? [3]
        Are duplicate Dwellers allowed in different Zones? [4]
        When can a Dweller change Nooks? [5]
        All my spots are full but I want to play a predator, can it go where the fish it eats was? [3]
        My only small fish is in the top row and I want my Hunter in the bottom row, does that work? [3]
        I drew a second copy of a fish that is already in my reef, may I put it in another row? [4]
      de: |
        Wie spiele ich einen Bewohner aus? [1]
        Braucht ein Jäger Beute aus derselben Zone? [3]
        Darf ich zwei gleiche Tiere haben? [4]
        Darf ich einen Bewohner umsetzen? [5]
    words:
      en: animal, fish, creature, predator, sacrifice, slot, copies, relocate
      de: ansiedeln, Bewohner, Nische, Jäger, Beute, Tier, Fisch, Raubtier
  - rule: forage
    heading: Forage
    digest: 55d2c847f34b
    title:
      en: Drawing cards from Drift or deck
      de: Karten aus Auslage oder Stapel
    questions:
      en: |
        How do I get new cards? [1]
        Can I take one face-up card and one from the deck? [1]
        Do I have to pay for face-up cards? [2]
        Is the row refilled between my two picks? [3]
        What happens when the deck runs out? [4]
        Can I look through the discard pile? [5]
        How many cards do I take when I Forage? [1]
        Can I see the first card before choosing the second? [1]
        Which card in the Drift is free? [2]
        Does drawing from the deck cost Plankton? [2]
        When does the Drift slide and refill? [3]
        Do we reshuffle the discards? [4]
        Are hands secret? [5]
        I took the free card at the end of the row, does the next one move up and become free too? [3]
        I have no Plankton left at all and need cards, which ones can I still take? [2]
        I drew the last card of the pile and am still owed a second one, where does it come from? [4]
      de: |
        Wie viele Karten darf ich ziehen? [1]
        Was kosten die offenen Karten? [2]
        Wann wird die Auslage aufgefüllt? [3]
        Was passiert, wenn der Stapel leer ist? [4]
        Darf ich den Ablagestapel durchsehen? [5]
    words:
      en: draw, market, face-up row, display, replenish, empty deck, blind draw
      de: Nahrungssuche, Strömung, Mündung, Karten ziehen, Auslage, nachfüllen, Ablagestapel
  - rule: surge
    heading: Surge
    digest: 51654e9fd67a
    title:
      en: Activating a Zone
      de: Eine Zone aktivieren
    questions:
      en: |
        In what order do I activate the cards in a row? [1]
        Do I have to use every ability in the row? [2]
        Can I go back to a card I skipped? [2]
        Can I spend resources I just gained in the same activation? [3]
        Can I activate the same row twice in a round? [4]
        Do I get the sunlight bonus with an empty Crest? [5]
        How does a Surge work? [1]
        What are Pulse stones for? [1]
        When do wave abilities trigger? [1]
        Does the Coral or its Dweller go first? [1]
        Are wave abilities optional? [2]
        What is the fee for Surging a Zone again? [4]
        What does a third Surge on one Zone cost? [4]
        What extra do I gain for Surging the Crest? [5]
        My last card in the row makes Plankton that my first card needs, can I run them right to left? [1]
        There are already two of my stones next to my middle row, how much do I pay to run it again? [4]
        My first coral just produced two Plankton, can I feed them straight into the next card that converts them? [3]
      de: |
        In welcher Reihenfolge aktiviere ich die Karten einer Zone? [1]
        Darf ich Fähigkeiten auslassen? [2]
        Kann ich Erträge sofort ausgeben? [3]
        Was kostet es, dieselbe Zone erneut zu aktivieren? [4]
        Wann gibt es Plankton für Sonnenlicht? [5]
    words:
      en: activate, run engine, trigger, produce, optional, repeat, action token
      de: Woge, Pulsstein, Wellenfähigkeit, Zone, aktivieren, Reihe auslösen, Sonnenlicht
  - rule: life-under-water
    heading: Life under water
    digest: 9e09b4ffe553
    title:
      en: Algae and Polyps
      de: Algen und Polypen
    questions:
      en: |
        Who decides where my Algae goes? [2]
        Can a Coral have two Algae? [2]
        Does a Coral covered in Algae still work? [4]
        Do animals on a Smothered Coral still work? [4]
        How do I get rid of Algae? [5]
        How many Polyps fit on one Coral? [7]
        Do I lose my Polyps when a Coral gets Algae? [8]
        Can I move Polyps to another Coral? [9]
        What if all my Corals already have Algae? [2]
        What does Smothered mean? [3]
        Does a Smothered Coral keep its Form? [4]
        Do anchor abilities work under Algae? [4]
        Can a Grazer clean a neighbouring Coral? [5]
        Can a Grazer remove Algae and use its ability too? [5]
        What happens to Polyps beyond the limit? [7]
        Can I put a Polyp on a Smothered card? [8]
        What can Polyps be spent on? [9]
        I have to take two Algae but only one of my corals is still clean, what happens to the other tile? [2]
        My coral already holds three Polyps and would gain a fourth, can I put it on the card next door? [7]
        I activated a row with my Grazer and ate the green tile beside it, do I still get its normal effect? [5]
        I am one resource short for a card and have lots of Polyps, can I pay with those? [9]
      de: |
        Wohin lege ich Algen? [2]
        Was bewirken Algen auf einer Koralle? [4]
        Wie werde ich Algen los? [5]
        Wie viele Polypen passen auf eine Koralle? [7]
        Darf ich Polypen versetzen oder ausgeben? [9]
    words:
      en: seaweed, overgrown, disabled, blocked, eat algae, polyp limit, maximum
      de: Algen, erstickt, Polypen, Weidegänger, Koralle, überwuchert, entfernen
  - rule: life-under-water-2
    heading: Life under water (2)
    digest: 6b9857c9df4f
    title:
      en: Bleaching, Reviving and Resting income
      de: Bleichen, Wiederbeleben, Ertrag beim Ruhen
    questions:
      en: |
        Which coral dies when it gets too hot? [3]
        How can I protect a Coral from Heat? [3]
        Does a Zone Bleach if the Heat equals its tolerance? [3]
        What happens to the animals on a Bleached Coral? [6]
        Does a face-down card still count as a Coral or score? [5]
        Can I get a Bleached Coral back? [7]
        Does Reviving count as playing a card? [7]
        Do I still get passive income after I have passed? [8]
        When is Heat checked? [2]
        What is the tolerance of the Crest, Slope and Deep? [2]
        How many Corals Bleach per Zone? [3]
        Can a Polyp from another card prevent Bleaching? [3]
        What happens to Algae on a Bleached card? [4]
        Does a Bleached card still take up its space? [5]
        Does a Bleached card keep its Pearls, Form or abilities? [5]
        Can Dwellers flee to another Zone? [6]
        What if a fleeing Dweller finds no Nook? [6]
        What does it cost to Revive? [7]
        Do anchor abilities work while Resting? [8]
        The weather card shows Heat 2 and I have corals in all three rows, which rows are affected? [2]
        The last card in my top row is already face down and it is too hot again, is the next one hit? [3]
        My coral got flipped with two fish on it and I have only one free spot, what happens to the second? [6]
        I paid two Lime to flip my coral back up, does that trigger my bonus for growing a coral? [7]
      de: |
        Wie viel Hitze verträgt jede Zone? [2]
        Welche Koralle bleicht aus? [3]
        Wie schütze ich eine Koralle vor Hitze? [3]
        Was passiert mit den Bewohnern einer gebleichten Koralle? [6]
        Wie belebe ich eine Koralle wieder? [7]
    words:
      en: temperature, too hot, dead coral, flip, restore, protect, heatwave, passed
      de: Hitze, Toleranz, bleichen, wiederbeleben, Korallenbleiche, umdrehen, Temperatur
  - rule: the-ebb
    heading: The Ebb
    digest: 39084af62e71
    title:
      en: Order of the Ebb steps
      de: Ablauf der Ebbe
    questions:
      en: |
        Do we take turns during the Ebb or play simultaneously? [1]
        Can I do the Ebb steps in any order? [1]
        Who goes first in the Ebb? [1]
      de: |
        Spielen alle die Ebbe gleichzeitig? [1]
        Ist die Reihenfolge der Schritte in der Ebbe fest? [1]
    words:
      en: simultaneous, end of round, upkeep, cleanup, sequence
      de: Ebbe, gleichzeitig, Reihenfolge, Rundenende
  - rule: feed
    heading: Feed
    digest: 93c0e8d03747
    title:
      en: Feeding Hunters
      de: Jäger füttern
    questions:
      en: |
        Do I have to feed my animals at the end of the round? [1]
        How much does each predator eat? [1]
        Do Grazers and Drifters need feeding? [1]
        What happens if I cannot feed a Hunter? [2]
        Can I choose not to feed a Hunter even if I can afford it? [2]
        What do I pay in the Feed step? [1]
        Which Dwellers cost upkeep? [1]
        Do Hunters need Plankton every Ebb? [1]
        Where does an unfed Hunter go? [2]
        May I let a Hunter starve on purpose? [2]
        I have three predators but only two Plankton at the end of the round, do I lose all or just one? [2]
        I would rather keep my Plankton for next round than spend it on a weak Hunter, is that allowed? [2]
        My Hunter already ate a fish when I played it, do I have to pay for it again in the Ebb? [1]
      de: |
        Was kostet das Füttern der Jäger? [1]
        Welche Tiere muss ich füttern? [1]
        Was passiert, wenn ich einen Jäger nicht füttern kann? [2]
        Darf ich einen Jäger absichtlich hungern lassen? [2]
    words:
      en: upkeep, starve, predator, food, maintenance cost
      de: füttern, Jäger, Plankton, Unterhalt, verhungern, ernähren
  - rule: heat
    heading: Heat
    digest: d730120538b7
    title:
      en: The Heat step
      de: Der Hitze-Schritt
    questions:
      en: |
        What is the second step of the Ebb? [1]
        At which point in the Ebb do I check for Bleaching? [1]
        Does Heat come before or after feeding? [1]
      de: |
        Was ist der zweite Schritt der Ebbe? [1]
        Kommt die Hitze vor oder nach dem Füttern? [1]
    words:
      en: temperature check, heat phase, end of round
      de: Hitze, Bleichen, Zonen, Hitzeprüfung
  - rule: bloom
    heading: Bloom
    digest: 0b55ba41bc8d
    title:
      en: Receiving Algae
      de: Algen erhalten
    questions:
      en: |
        How much Algae do I get at the end of a round? [1]
        What happens in the Bloom step? [1]
        Do I have to take Algae in the Bloom? [1]
        Does every player get the same Algae in the Bloom? [1]
        What does the Algae number on the Weather card mean? [1]
        Which card sets the amount of Algae in the Bloom? [1]
        When do I receive Algae from the Weather? [1]
        What is the third step of the Ebb? [1]
        Does Bloom depend on the size of my reef? [1]
        Where does new Algae come from each round? [1]
        The round is over and the weather card shows two algae, does that mean I have to take two tokens? [1]
        My reef is much smaller than my friend's, do I still get as much algae as he does in the Bloom? [1]
        We have reached the Bloom step and nobody knows how many green tokens to hand out, where do we look? [1]
      de: |
        Wie viele Algen bekomme ich am Rundenende? [1]
        Was passiert bei der Algenblüte? [1]
        Was bedeuten die Algen auf der Wetterkarte? [1]
        Muss ich die Algen bei der Blüte nehmen? [1]
    words:
      en: end of round, seaweed, algae tokens, growth, event card
      de: Blüte, Algen, Wetterkarte, Ebbe, Algenblüte, Rundenende
  - rule: spawn
    heading: Spawn
    digest: bbfe69dc5668
    title:
      en: Gaining Polyps from matching Corals
      de: Polypen durch gleiche Korallen
    questions:
      en: |
        How do I get Polyps at the end of a round? [1]
        How many matching corals do I need to Spawn? [1]
        Does every coral get a Polyp when Spawning? [1]
        Do corals have to be next to each other to Spawn? [1]
        Do I get more Polyps for four or five of the same type? [1]
        Can I Spawn in several rows at once? [1]
        What happens in the Spawn step? [1]
        Which Coral gets the Polyp when I Spawn? [1]
        How many Polyps per Zone does Spawn give? [1]
        Must the three Corals for Spawn share one Form? [1]
        Do Corals in different Zones count together for Spawn? [1]
        What is the fourth step of the Ebb? [1]
        I have three fan corals in one row with a dome between them, do I still get a polyp? [1]
        My whole row is filled with five corals of the same shape, how many polyps does that spawn? [1]
        I own three branch corals but they are spread over two rows, is that enough for spawning? [1]
      de: |
        Wie bekomme ich Polypen am Rundenende? [1]
        Wie viele gleiche Korallen brauche ich zum Laichen? [1]
        Auf welche Koralle kommt der Polyp beim Laichen? [1]
        Müssen die Korallen zum Laichen nebeneinander liegen? [1]
    words:
      en: reproduce, breed, three of a kind, same type, matching shape, row, set bonus
      de: Laichen, Polyp, Koralle, Zone, gleiche Form, vermehren, Reihe
  - rule: clear
    heading: Clear
    digest: 6d5023ea9b73
    title:
      en: Hand limit and round cleanup
      de: Handlimit und Aufräumen
    questions:
      en: |
        Is there a hand limit? [1]
        Can I hold more than seven cards during the round? [1]
        When do I get my action stones back? [1]
        Do my resources carry over to the next round? [2]
        How much Plankton can I keep? [2]
        Is there a limit on Lime? [2]
        Do we refresh the card market between rounds? [3]
        What happens in the Clear step? [1]
        When do I take back my Pulse stones? [1]
        When must I discard down to seven? [1]
        Do I lose Plankton above 5 at the Ebb? [2]
        May I save all my Lime? [2]
        Is the entire Drift replaced? [3]
        When does the Moon marker advance? [3]
        When do we move the round tracker? [3]
        I just drew my ninth card in the middle of the round, do I have to throw two away right now? [1]
        The round is ending and I have eight plankton and twelve lime, how much of that do I get to keep? [2]
        There are still cards in the face-up row that nobody took, do they stay there for the next round? [3]
      de: |
        Wie viele Handkarten darf ich haben? [1]
        Wann bekomme ich meine Pulssteine zurück? [1]
        Wie viel Plankton darf ich behalten? [2]
        Darf ich Kalk in die nächste Runde mitnehmen? [2]
        Wird die Auslage am Rundenende erneuert? [3]
    words:
      en: hand limit, cleanup, carry over, storage cap, refresh market, round tracker, end of round
      de: Handlimit, abwerfen, Pulssteine, Kalk, Plankton, Mondmarker, aufräumen, Auslage erneuern
  - rule: the-last-tide
    heading: The last tide
    digest: 80927c01b55b
    title:
      en: Game end and final scoring
      de: Spielende und Schlusswertung
    questions:
      en: |
        How many rounds do we play? [1]
        How do we count points at the end? [2]
        Do smothered corals score? [2]
        How much is a Polyp worth? [3]
        Do I get a bonus for a full row? [4]
        Are leftover resources worth anything? [6]
        Who wins a tie? [8]
        Do we get Algae in the last round? [1]
        Which steps are left out of the fourth Ebb? [1]
        Do Dwellers score Pearls? [2]
        Does a Polyp on a Smothered Coral count? [3]
        How many Pearls does a complete Zone earn? [4]
        Does a Bleached card spoil the Zone bonus? [4]
        What does a column of three different Forms earn? [5]
        How much Lime makes one Pearl? [6]
        Do Plankton or cards in hand score? [6]
        Who wins the game? [7]
        What is the second tiebreaker? [8]
        Can we share the victory? [9]
        I filled all five spots in a row but one coral is bleached, do I still get the four points? [4]
        One of my corals is covered in algae at the end and has two polyps on it, do those still count? [3]
        The game is over and I have eight lime and four plankton left, how many points is that? [6]
        We both finished with the same score and the same number of bleached cards, who is the winner? [8]
        I have a fan and two domes above one another, does that give the bonus for a column? [5]
      de: |
        Wann endet das Spiel? [1]
        Wie werden am Ende die Punkte gezählt? [2]
        Wie viel ist ein Polyp wert? [3]
        Gibt es einen Bonus für eine volle Zone? [4]
        Zählen übrige Rohstoffe? [6]
        Wer gewinnt bei Gleichstand? [8]
    words:
      en: victory points, final scoring, endgame, tiebreaker, full row bonus, last round, remaining resources
      de: Perlen, Spielende, Polyp, volle Zone, Spalte, Gleichstand, Siegpunkte, Endwertung
  - rule: smaller-seas
    heading: Smaller seas
    digest: ec2a5fe5e522
    title:
      en: Two-player and solo rules
      de: Regeln zu zweit und solo
    questions:
      en: |
        What changes with two players? [1]
        How many turns do I get after my opponent passes in a two-player game? [2]
        Can I play alone? [3]
        What does the Trawler do on its turn? [4]
        How does the Trawler score? [6]
        Who wins a tie in the solo game? [7]
        How can I make the solo game harder? [8]
        Do I get Plankton for passing in solo? [5]
        How many cards are in the Drift with two players? [1]
        When must I Rest in a two-player game? [2]
        What is the Trawler? [3]
        Which card does the Trawler take? [4]
        Does the Trawler take a card when I Rest? [4]
        Does the Trawler Surge, Grow or Settle? [5]
        Who has the Conch in the solo game? [5]
        What is a Dweller worth to the Trawler? [6]
        What do I need to win the solo game? [7]
        How much Heat is added for a harder solo game? [8]
        There are two of us and my wife has already passed, can I keep taking turns as long as I like? [2]
        I am playing by myself and just passed for the round, does the bot still get to grab a card? [4]
        The Trawler caught a fish with three pearls printed on it, does it score three or just one? [6]
        I finished my solo game with exactly the same score as the Trawler, does that count as a win? [7]
      de: |
        Was ändert sich zu zweit? [1]
        Wie viele Züge habe ich zu zweit noch, wenn der Gegner passt? [2]
        Kann ich allein spielen? [3]
        Welche Karte nimmt der Trawler? [4]
        Wie punktet der Trawler? [6]
        Wie mache ich das Solospiel schwerer? [8]
    words:
      en: 2-player, single player, solitaire, automa, bot, difficulty, pass, market size
      de: zwei Spieler, Solospiel, Trawler, Netz, ruhen, allein, Automa, Schwierigkeit
  - rule: a-field-guide
    heading: A field guide
    digest: 00ad2ef1b89e
    title:
      en: Coral card abilities
      de: Fähigkeiten der Korallenkarten
    questions:
      en: |
        How much Plankton does Antler Thicket give? [2]
        Can I use Kiln Dome more than once per Surge? [5]
        Does Widow's Lace trigger on my own Surge? [7]
        Do two Ember Crusts stack? [10]
        Is Harlequin Plate wild for final scoring? [12]
        Does the Mason's Finger discount apply in other rows? [14]
        Where can I place Midnight Whip? [17]
        What does Midnight Whip do? [16]
        Which neighbours count for Antler Thicket? [2]
        What does Kiln Dome cost and give? [4]
        Where does the Polyp from Kiln Dome go? [4]
        When does Widow's Lace give Plankton? [7]
        How much does Ember Crust raise tolerance? [9]
        Does Ember Crust protect its row from heat? [9]
        Which Form is Harlequin Plate while Spawning? [12]
        When does Harlequin Plate count as a Fan? [12]
        How much Lime does Mason's Finger save? [14]
        How many cards do I draw and keep with Midnight Whip? [16]
        Does Midnight Whip live only in the Deep? [17]
        I have six plankton and just activated Kiln Dome, can I pay three times to get six lime? [5]
        I built a second Ember Crust in the same row, does the tolerance now go up by two? [10]
        I have two domes and a Harlequin Plate in one row, does that make three of a kind for spawning? [12]
        My opponent activates her bottom row and I own Widow's Lace, do I get something out of it? [7]
        My Antler Thicket has a branch coral on both sides, how much plankton do I collect from it? [2]
      de: |
        Wie viel Plankton bringt Antler Thicket? [2]
        Darf ich Kiln Dome mehrmals nutzen? [5]
        Addieren sich mehrere Ember Crust? [10]
        Als welche Form zählt Harlequin Plate? [12]
        Wo gilt der Rabatt von Mason's Finger? [14]
        Wo darf ich Midnight Whip bauen? [17]
    words:
      en: card effects, stack, wild, discount, adjacent, heat resistance, convert, card reference
      de: Koralle, Plankton, Kalk, Toleranz, Karteneffekt, Joker, Rabatt, benachbart
  - rule: a-field-guide-2
    heading: A field guide (2)
    digest: b72b47a3f3db
    title:
      en: Grazer, Drifter and Hunter abilities
      de: Fähigkeiten der Weidegänger, Drifter, Jäger
    questions:
      en: |
        Can Pincushion Urchin be eaten? [4]
        Can Lodger Crab trigger again after moving? [7]
        Do I pay the cost when Mirror Squid copies a coral? [9]
        Do I get Glass Fry back when it is eaten? [12]
        Does Parasol Jelly protect its coral from Heat? [14]
        Can Velvet Moray steal from a player who has passed? [17]
        Does Old Greyfin count itself for points? [19]
        Do I have to feed Thorn Star? [22]
        When does Chalkbeak give Lime? [2]
        Where can Lodger Crab move? [6]
        Which abilities can Mirror Squid copy? [9]
        Where do Polyps gained by Mirror Squid go? [10]
        Is Glass Fry discarded when used as prey? [12]
        Which Coral is threatened instead with Parasol Jelly? [14]
        Who can Velvet Moray take Plankton from? [16]
        How much Plankton does Velvet Moray steal? [16]
        How many prey does Old Greyfin need? [19]
        How many Pearls does Old Greyfin score? [19]
        What does Thorn Star do to opponents? [21]
        I moved my Lodger Crab further along the row I am activating, does it get to go a second time? [7]
        My Mirror Squid copied a coral that puts a polyp on itself, which card gets the polyp now? [10]
        My opponent and I have the same amount of plankton, can my Velvet Moray still steal one from him? [16]
        I want to play a predator and my only other creature is the Pincushion Urchin, can I use it as food? [4]
        My Chalkbeak has just cleaned some algae off a coral, do I get a reward for that? [2]
      de: |
        Kann Pincushion Urchin gefressen werden? [4]
        Was darf Mirror Squid kopieren? [9]
        Kommt Glass Fry als Beute zurück auf die Hand? [12]
        Schützt Parasol Jelly vor Hitze? [14]
        Wen darf Velvet Moray bestehlen? [16]
        Wie viel Beute braucht Old Greyfin? [19]
    words:
      en: creature cards, animals, predator, eaten, steal, jellyfish, eel, card effects
      de: Bewohner, Jäger, Beute, Weidegänger, Fische, fressen, stehlen, kopieren
