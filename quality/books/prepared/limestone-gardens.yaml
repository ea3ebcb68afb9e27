# Machine-written: an assistant wrote this for ksr prepare, and ksr checked it against the book.
# You may change or delete any entry.
format: 1
machine_written: 'yes'
rules:
  - rule: overview-2
    digest: cad3d44cb302
    heading: Overview
    title:
      en: Player count and game idea
      de: Spielerzahl und Spielidee
    questions:
      en:
        - How many people can play?
        - How many rounds does the game have?
        - What is the game about?
      de:
        - Wie viele Leute können mitspielen?
        - Wie viele Runden spielen wir?
    words:
      en: player count, rounds, game length, theme
      de: Riff, Monde, Spielerzahl, Runden, Spielidee
  - rule: in-the-box
    digest: b1685a69e3b8
    heading: In the box
    title:
      en: Components and supply limits
      de: Material und Vorratsgrenzen
    questions:
      en:
        - What comes in the box, and which token is which?
        - What if Plankton or Lime runs out?
        - What happens when there are no Polyps or Algae left?
      de:
        - Was ist in der Schachtel?
        - Was passiert, wenn Polypen oder Algen ausgehen?
    words:
      en: components, contents, token colours, piece limit, shortage
      de: Plankton, Kalk, Polypen, Algen, Spielmaterial, Vorrat leer
  - rule: getting-ready
    digest: efac7cf7e733
    heading: Getting ready
    title:
      en: Setup and starting hand
      de: Aufbau und Starthand
    questions:
      en:
        - How do we set up?
        - What resources do I start with?
        - How many Pulse stones do I get?
        - Are Corals and Dwellers in the same deck?
        - How many cards do I get and keep at the start?
        - Can I redraw if I have no Coral?
        - How many cards are in the Drift?
        - Which end of the Drift is the Mouth?
        - How many Weather cards do we use?
        - Who goes first?
        - Who gets the extra Lime?
      de:
        - Wie bauen wir auf?
        - Womit starte ich?
        - Wie viele Startkarten behalte ich?
        - Darf ich ohne Koralle neu ziehen?
        - Welches Ende der Strömung ist die Mündung?
        - Wer fängt an?
    words:
      en: setup, mulligan, starting resources, first player, market, opening hand
      de: Gründerfels, Strömung, Mündung, Muschelhorn, Aufbau, Starthand, Startspieler
  - rule: your-reef
    digest: 116331c47cbe
    heading: Your Reef
    title:
      en: Zones, Nooks and neighbours
      de: Zonen, Nischen und Nachbarn
    questions:
      en:
        - What are the three rows of my Reef?
        - Where does my Founder Rock go?
        - Does the Founder Rock count as a Coral or take up a space?
        - Can a Dweller live on the Founder Rock?
        - How many cards fit in a row?
        - Can I leave gaps in a Zone?
        - What do the symbols on a Coral mean?
        - What are Pearls?
        - Which Coral Forms are there?
        - Do Dwellers take up a space in the row?
        - Do diagonal cards count as neighbours?
        - Which cards are a Dweller's neighbours?
      de:
        - Wie ist mein Riff aufgebaut?
        - Zählt der Gründerfels als Koralle?
        - Wie viele Karten passen in eine Reihe?
        - Brauchen Bewohner einen eigenen Platz?
        - Zählt diagonal als benachbart?
    words:
      en: tableau, adjacent, diagonal, row limit, layout, slots, starting card
      de: Riff, Zone, Gründerfels, Nische, Form, benachbart, Reihe, Auslage
  - rule: your-reef-2
    digest: f54724d459f7
    heading: Your Reef (2)
    title:
      en: Wave, star and anchor
      de: Welle, Stern und Anker
    questions:
      en:
        - What does the wave icon mean?
        - What does the star icon mean?
        - Does a star ability trigger more than once?
        - What does the anchor icon mean?
        - Do I have to Surge to use an anchor ability?
        - What if a card disagrees with the rulebook?
      de:
        - Was bedeuten Welle, Stern und Anker?
        - Wann wirkt eine Sternfähigkeit?
        - Gilt die Karte oder die Anleitung?
    words:
      en: icons, symbols, passive, one-time effect, ongoing, golden rule
      de: Welle, Stern, Anker, Fähigkeit, Symbole, Dauereffekt, Soforteffekt
  - rule: overview
    digest: 0cc69b439c79
    heading: The passing of a Moon
    title:
      en: Turns, Resting and exchanging
      de: Züge, Ruhen und Umtauschen
    questions:
      en:
        - When is the Weather card revealed?
        - Who starts a Moon?
        - What can I do on my turn, and how many actions do I get?
        - What if I can't do anything?
        - Can I act again after Resting?
        - What do I get for passing first?
        - When does a round end?
        - Can I convert Plankton to Lime, and at what rate?
        - Does exchanging Plankton use my action?
        - Can I turn Lime into Plankton?
        - Can I trade with other players?
      de:
        - Was kann ich in meinem Zug tun?
        - Darf ich nach dem Passen wieder einsteigen?
        - Was bekommt, wer zuerst ruht?
        - Kann ich Plankton in Kalk tauschen?
        - Kann ich Kalk in Plankton tauschen?
        - Dürfen wir untereinander handeln?
    words:
      en: pass, round, convert, exchange rate, first player, free action
      de: Mond, ruhen, Muschelhorn, Aktion, passen, umtauschen, Runde, Startspieler
  - rule: grow
    digest: d48c527842b4
    heading: Grow
    title:
      en: Playing and Overgrowing Corals
      de: Korallen spielen und überwachsen
    questions:
      en:
        - How do I play a Coral?
        - Can I put a Coral in any row or space?
        - Do the fourth and fifth spaces cost extra?
        - Do discounts stack, and can a Coral be free?
        - Can I replace a Coral with a better one?
        - Can I Overgrow with a different Form or an equally priced Coral?
        - What do I pay to Overgrow, and does the space surcharge apply?
        - What happens to the old Coral and its Algae?
        - Do I keep the Polyps when I Overgrow?
        - What happens to Dwellers that don't fit on the new Coral?
        - Does Overgrowing count as Growing?
      de:
        - Wie spiele ich eine Koralle aus?
        - Was kosten der vierte und fünfte Platz extra?
        - Kann eine Koralle kostenlos sein?
        - Wie funktioniert das Überwachsen?
        - Was passiert beim Überwachsen mit Polypen und Bewohnern?
    words:
      en: build, upgrade, replace, overbuild, minimum cost, place coral
      de: wachsen, überwachsen, Koralle, Kalk, bauen, überbauen, aufwerten
  - rule: settle
    digest: a4815c175112
    heading: Settle
    title:
      en: Playing Dwellers and prey
      de: Bewohner ausspielen und Beute
    questions:
      en:
        - How do I play a Dweller, and what do I pay?
        - Do I need a free Nook for a fish?
        - What kinds of Dweller are there?
        - What do I have to sacrifice for a Hunter?
        - Must the prey come from the same row?
        - Can a Hunter eat another Hunter or an opponent's fish?
        - Can a Hunter take the spot of its prey?
        - Can I have two of the same Dweller?
        - Can I have two identical Corals?
        - Can I move a Dweller later?
      de:
        - Wie siedle ich einen Bewohner an?
        - Was muss ich für einen Jäger opfern?
        - Muss die Beute aus derselben Zone kommen?
        - Darf ich zwei gleiche Bewohner haben?
        - Darf ich Bewohner umsetzen?
    words:
      en: fish, animal, predator, sacrifice, eat, creature
      de: ansiedeln, Bewohner, Nische, Jäger, Beute, Fisch, Raubfisch, opfern
  - rule: forage
    digest: 55d2c847f34b
    heading: Forage
    title:
      en: Taking new cards
      de: Neue Karten nehmen
    questions:
      en:
        - How do I get more cards?
        - How many cards do I take when I Forage?
        - Can I take one from the Drift and one from the deck?
        - What do cards in the Drift cost?
        - Which cards are free?
        - Does the Drift slide between my two picks?
        - Can I take two free cards from the Mouth?
        - What if the deck runs out?
        - Can I look through the discard pile?
        - Are hands secret?
      de:
        - Wie bekomme ich neue Karten?
        - Was kosten Karten aus der Strömung?
        - Wann wird die Auslage aufgefüllt?
        - Was passiert, wenn der Stapel leer ist?
        - Darf ich die Ablage durchsehen?
    words:
      en: draw cards, market, display, reshuffle, card row, buy
      de: Nahrungssuche, Strömung, Mündung, Karten ziehen, Auslage, nachrücken
  - rule: surge
    digest: 51654e9fd67a
    heading: Surge
    title:
      en: Activating a Zone
      de: Eine Zone aktivieren
    questions:
      en:
        - How do I activate a row?
        - Can I Surge without a Pulse stone?
        - In what order do wave abilities resolve?
        - Does a Coral or its Dweller go first?
        - Can I skip an ability and use it later?
        - Can I spend what I just gained in the same Surge?
        - Can I Surge the same Zone twice in a round?
        - What does a repeat Surge cost?
        - What is the bonus for Surging the Crest?
        - Can I Surge an empty Crest?
      de:
        - Wie aktiviere ich eine Reihe?
        - In welcher Reihenfolge wirken die Wellenfähigkeiten?
        - Darf ich eine Fähigkeit auslassen?
        - Darf ich dieselbe Zone zweimal aktivieren?
        - Welchen Bonus gibt der Riffkamm?
    words:
      en: activate, run engine, produce, trigger row, repeat, income
      de: Brandung, Pulsstein, Welle, Zone, aktivieren, Produktion, Sonnenlicht
  - rule: life-under-water
    digest: 9e09b4ffe553
    heading: Life under water
    title:
      en: Algae and Polyps
      de: Algen und Polypen
    questions:
      en:
        - Who decides where my Algae goes?
        - Can a Coral have two Algae?
        - What if all my Corals already have Algae?
        - What does a Smothered Coral lose, and does it keep its Form?
        - Do Dwellers on a Smothered Coral still work?
        - How do I remove Algae?
        - Can a Grazer clean and use its ability in the same Surge?
        - Which Corals can a Grazer clean?
        - How many Polyps fit on a Coral?
        - Can I put a Polyp on a Coral with Algae?
        - Do I lose Polyps when Algae arrives?
        - Can I move or spend Polyps?
      de:
        - Wohin lege ich Algen?
        - Was bewirken Algen auf einer Koralle?
        - Wie werde ich Algen los?
        - Wie viele Polypen passen auf eine Koralle?
        - Darf ich Polypen auf veralgte Korallen legen?
        - Darf ich Polypen versetzen oder ausgeben?
    words:
      en: seaweed, disabled, blocked, brown tiles, polyp limit, pink tokens
      de: Algen, erstickt, Polypen, Weidegänger, veralgt, entfernen, putzen
  - rule: life-under-water-2
    digest: 6b9857c9df4f
    heading: Life under water (2)
    title:
      en: Bleaching and Reviving
      de: Bleiche und Wiederbelebung
    questions:
      en:
        - How much Heat can each Zone take?
        - Does a Coral Bleach if Heat equals the tolerance?
        - Which Coral Bleaches?
        - How can I prevent Bleaching?
        - Can I use a Polyp from another Coral as a shield?
        - What happens to a Bleached card and its Algae?
        - Does a Bleached card still take a space or count as a Coral?
        - What happens to the Dwellers on a Bleached Coral?
        - How do I Revive a Coral, and what does it cost?
        - Does Reviving trigger star or Grow abilities?
        - Do my anchor abilities still earn after I Rest?
      de:
        - Wie viel Hitze verträgt jede Zone?
        - Welche Koralle bleicht aus?
        - Wie verhindere ich die Bleiche?
        - Was passiert mit den Bewohnern einer gebleichten Koralle?
        - Wie belebe ich eine Koralle wieder?
        - Wirken Ankerfähigkeiten, wenn ich schon ruhe?
    words:
      en: temperature, dead coral, flip, restore, protect, warming, after passing
      de: Hitze, Toleranz, bleichen, wiederbeleben, Korallenbleiche, Temperatur, umdrehen
  - rule: the-ebb
    digest: 39084af62e71
    heading: The Ebb
    title:
      en: Resolving the Ebb together
      de: Die Ebbe gemeinsam abhandeln
    questions:
      en:
        - Do we do the Ebb in turn order or simultaneously?
        - Can I do the Ebb steps in a different order?
        - Does every player take part in the Ebb?
      de:
        - Spielen wir die Ebbe gleichzeitig?
        - Ist die Reihenfolge der Schritte in der Ebbe fest?
    words:
      en: end of round, simultaneous, upkeep, sequence
      de: Ebbe, gleichzeitig, Reihenfolge, Rundenende
  - rule: feed
    digest: 93c0e8d03747
    heading: Feed
    title:
      en: Feeding Hunters
      de: Jäger füttern
    questions:
      en:
        - How much does it cost to feed a Hunter?
        - Do I have to feed Grazers and Drifters?
        - What happens if I can't feed a Hunter?
        - Can I choose to let a Hunter starve?
      de:
        - Was kostet das Füttern eines Jägers?
        - Was passiert mit einem ungefütterten Jäger?
    words:
      en: upkeep, starve, predator, food
      de: füttern, Jäger, Plankton, verhungern, Unterhalt
  - rule: heat
    digest: d730120538b7
    heading: Heat
    title:
      en: Timing of the Bleaching check
      de: Zeitpunkt der Bleiche
    questions:
      en:
        - At which step of the Ebb do we check for Bleaching?
        - Do I check Heat in all three Zones?
        - What do I do in the Heat step?
      de:
        - Wann wird in der Ebbe die Bleiche geprüft?
        - Prüfe ich die Hitze für alle Zonen?
    words:
      en: temperature check, warm water, second step
      de: Hitze, Bleiche, Zonen, Temperatur prüfen
  - rule: bloom
    digest: 0b55ba41bc8d
    heading: Bloom
    title:
      en: Receiving Algae
      de: Algen erhalten
    questions:
      en:
        - When do I get Algae?
        - How many Algae do I take each round?
        - What does the Algae number on the Weather card mean?
      de:
        - Wann bekomme ich Algen?
        - Wie viele Algen bekomme ich pro Runde?
    words:
      en: seaweed, brown tiles, algae growth
      de: Algenblüte, Algen, Wetterkarte, Bewuchs
  - rule: spawn
    digest: bbfe69dc5668
    heading: Spawn
    title:
      en: Gaining Polyps
      de: Polypen erhalten
    questions:
      en:
        - How do I get Polyps at the end of a round?
        - How many matching Corals do I need to Spawn?
        - Do the three Corals have to be side by side to Spawn?
        - Can I Spawn in more than one row?
        - Does every matching Coral get a Polyp?
      de:
        - Wann bekomme ich beim Laichen einen Polypen?
        - Müssen die drei Korallen zum Laichen nebeneinander liegen?
        - Wie viele Polypen gibt es pro Zone?
    words:
      en: breed, reproduce, three of a kind, same shape
      de: laichen, Polyp, Form, vermehren, drei gleiche
  - rule: clear
    digest: 6d5023ea9b73
    heading: Clear
    title:
      en: Limits and round cleanup
      de: Limits und Aufräumen
    questions:
      en:
        - When do I get my Pulse stones back?
        - What is the hand limit?
        - Can I hold more than seven cards during a Moon?
        - How much Plankton can I keep for the next round?
        - Is there a limit on Lime?
        - Is the Drift replaced between rounds?
        - When does the Moon marker move?
      de:
        - Wie viele Handkarten darf ich haben?
        - Wie viel Plankton darf ich behalten?
        - Wann bekomme ich meine Pulssteine zurück?
        - Wird die Auslage nach der Runde erneuert?
    words:
      en: hand limit, cleanup, carry over, storage limit, refresh market
      de: aufräumen, Pulssteine, Plankton, Kalk, Handlimit, Rundenende
  - rule: the-last-tide
    digest: 80927c01b55b
    heading: The last tide
    title:
      en: Final scoring and ties
      de: Schlusswertung und Gleichstand
    questions:
      en:
        - When does the game end?
        - Which steps do we skip in the last Ebb?
        - How do I add up my score?
        - Do Corals with Algae score?
        - How much is a Polyp worth, even on a Smothered Coral?
        - What is the bonus for a full row?
        - Does a row with a Bleached card earn the bonus?
        - How do columns score?
        - Is leftover Lime worth anything?
        - Do Plankton or hand cards give points?
        - Who wins?
        - What is the tiebreaker?
      de:
        - Wann endet das Spiel?
        - Zählen Korallen mit Algen Punkte?
        - Was bringt eine volle Reihe?
        - Wie werden Spalten gewertet?
        - Sind übrige Rohstoffe etwas wert?
        - Wer gewinnt bei Gleichstand?
    words:
      en: final scoring, victory points, tiebreaker, winner, full row bonus, game over
      de: Perlen, Polypen, Spalte, Spielende, Schlusswertung, Siegpunkte, Gleichstand
  - rule: smaller-seas
    digest: ec2a5fe5e522
    heading: Smaller seas
    title:
      en: Two players and solo
      de: Zu zweit und allein
    questions:
      en:
        - How big is the Drift with two players?
        - How many turns can I take after my only opponent Rests?
        - How do I play solo?
        - When does the Trawler take a card, and which one?
        - Does the Trawler take a card when I Rest?
        - Does the Trawler take any actions?
        - Do I get Plankton for Resting in solo?
        - How does the Trawler score?
        - Do I win if I tie with the Trawler?
        - How can I make the solo game harder?
      de:
        - Was ändert sich zu zweit?
        - Wie viele Züge habe ich noch, wenn mein Gegner ruht?
        - Wie spiele ich allein?
        - Wie punktet der Trawler?
        - Wie mache ich das Spiel schwerer?
    words:
      en: 2 players, automa, bot, single player, difficulty, variant
      de: zwei Spieler, Solospiel, Trawler, zu zweit, allein, Fischkutter, Schwierigkeit
  - rule: a-field-guide
    digest: 00ad2ef1b89e
    heading: A field guide
    title:
      en: Coral card abilities
      de: Fähigkeiten der Korallen
    questions:
      en:
        - How much Plankton does Antler Thicket give?
        - What does Kiln Dome convert?
        - Can I use Kiln Dome twice in one Surge?
        - When does Widow's Lace pay me?
        - Does my own Surge trigger Widow's Lace?
        - What does Ember Crust do?
        - Do two Ember Crusts in a row stack?
        - Which Form is Harlequin Plate for Spawning and for scoring?
        - Which Corals does Mason's Finger make cheaper?
        - What happens when I play Midnight Whip?
        - Where can Midnight Whip be placed?
      de:
        - Wie viel Plankton bringt das Geweihdickicht?
        - Wie oft darf ich die Ofenkuppel nutzen?
        - Wann bringt die Witwenspitze Plankton?
        - Wirken zwei Glutkrusten zusammen?
        - Als welche Form zählt die Harlekinplatte?
    words:
      en: card list, card effects, discount, wild form, heat protection, stacking
      de: Geweihdickicht, Ofenkuppel, Witwenspitze, Glutkruste, Harlekinplatte, Maurerfinger, Mitternachtspeitsche,
        Korallenkarten
  - rule: a-field-guide-2
    digest: b72b47a3f3db
    heading: A field guide (2)
    title:
      en: Dweller card abilities
      de: Fähigkeiten der Bewohner
    questions:
      en:
        - When does Chalkbeak give me Lime?
        - Can a Hunter eat the Pincushion Urchin?
        - Where can Lodger Crab move, and can it act again in that Surge?
        - What can Mirror Squid copy, and do I pay the cost?
        - Where do Polyps from Mirror Squid go?
        - What happens when Glass Fry is eaten?
        - Which Coral Bleaches if I have Parasol Jelly?
        - Who can Velvet Moray steal from?
        - Can Velvet Moray rob a player who has passed?
        - How much prey does Old Greyfin need, and how does it score?
        - What does Thorn Star do when played?
        - Do I have to feed Thorn Star?
      de:
        - Darf der Seeigel gefressen werden?
        - Was kopiert der Spiegelkalmar?
        - Wie schützt die Schirmqualle vor Hitze?
        - Wen darf die Samtmuräne bestehlen?
        - Wie punktet die Alte Grauflosse?
        - Muss ich den Dornenstern füttern?
    words:
      en: animal cards, card effects, steal, jellyfish, predators, starfish
      de: Kreideschnabel, Seeigel, Krabbe, Spiegelkalmar, Glasbrut, Schirmqualle, Samtmuräne, Dornenstern
