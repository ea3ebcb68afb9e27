# Machine-written: an assistant wrote this for ksr prepare, and ksr checked it against the book.
# You may change or delete any entry.
format: 1
machine_written: 'yes'
rules:
  - rule: overview-2
    digest: fec73f4c1185
    heading: Overview
    no_rule: 'yes'
  - rule: in-the-box
    digest: 5e50a59df234
    heading: In the box
    title:
      en: Components and supply limits
      de: Material und Vorratsgrenzen
    questions:
      en:
        - What comes in the box?
        - What counts as goods, and are pennies included?
        - What if we run out of resources or coins?
        - Are Dykes and Hirelings limited?
      de:
        - Was ist in der Schachtel?
        - Was zählt als Ware?
        - Was passiert, wenn der Vorrat leer ist?
    words:
      en: components, resources, contents, empty supply, piece limit, coins
      de: Waren, Pfennige, Deiche, Tagelöhner, Spielmaterial, Rohstoffe, Vorrat leer
  - rule: before-the-first-bell
    digest: 653ab8613c64
    heading: Before the first bell
    title:
      en: Setup and starting resources
      de: Aufbau und Startausstattung
    questions:
      en:
        - How do we set up?
        - What are the three areas of the board?
        - How many Tide cards do we use?
        - Can we look at the two removed Tide cards?
        - How many Charters are laid out?
        - How many workers do I start with?
        - Where do my spare Monks wait?
        - Where do I start on the Piety and Renown tracks?
        - What goods and money do I begin with?
        - Who goes first?
        - Who gets the extra starting penny?
      de:
        - Wie bauen wir auf?
        - Mit wie vielen Arbeitern starte ich?
        - Welche Waren und wie viel Geld bekomme ich am Anfang?
        - Wie viele Gezeitenkarten brauchen wir?
        - Wer fängt an?
    words:
      en: setup, first player, starting money, starting workers, preparation, initial resources
      de: Handglocke, Gezeitenkarten, Mönche, Prior, Aufbau, Startspieler, Startkapital
  - rule: overview
    digest: 2b7ca3b6b45e
    heading: The order of the season
    title:
      en: Rounds, phases and Brethren
      de: Runden, Phasen und Brüder
    questions:
      en:
        - How many rounds do we play?
        - What is the order of phases in a season?
        - Who counts as Brethren?
        - Is my Prior one of the Brethren?
        - Do Hirelings count as Brethren?
      de:
        - Wie viele Runden spielen wir?
        - Welche Phasen hat eine Jahreszeit?
        - Zählen Tagelöhner als Brüder?
    words:
      en: rounds, phases, game length, brothers, round structure
      de: Jahreszeit, Brüder, Mönche, Tagelöhner, Runden, Phasen, Spieldauer
  - rule: matins
    digest: dc6e5115d62f
    heading: Matins
    title:
      en: Tide, restocking and wool
      de: Gezeiten, Auffüllen und Wolle
    questions:
      en:
        - What do we do at the start of a round?
        - How is the Tide level set?
        - Which card goes on the Horizon, and is it face up?
        - How much peat is added to the Turbary each round?
        - How many eels are added to the Weir?
        - Do untaken peat and eels pile up?
        - When do I get wool?
        - What do my dyked fields produce?
      de:
        - Was passiert zu Beginn einer Runde?
        - Wie wird der Wasserstand bestimmt?
        - Wie viel Torf und wie viele Aale werden nachgelegt?
        - Wann bekomme ich Wolle?
    words:
      en: refill, accumulate, income, start of round, water level, production, replenish
      de: Matutin, Gezeitenkarte, Horizont, Torf, Aale, Wolle, auffüllen, Rundenbeginn
  - rule: labours
    digest: bb9c0d1121f2
    heading: Labours
    title:
      en: Placing workers and passing
      de: Arbeiter einsetzen und passen
    questions:
      en:
        - Who places first in a round?
        - How many workers do I place per turn?
        - When do I carry out a worker's action?
        - Can I take a spot just to block it?
        - Do I have to be able to do the whole action?
        - When does the placement phase end?
        - Can I come back in after passing?
        - Do I get anything for workers I leave at home?
        - Can my Prior go on an occupied space?
        - Who do I pay when my Prior joins another worker, and how much?
        - Can my Prior join another Prior or my own Monk?
        - Can Hirelings go to the Cloister?
      de:
        - Darf ich ein Feld nur zum Blockieren besetzen?
        - Darf ich nach dem Passen wieder einsteigen?
        - Was bringen nicht eingesetzte Mönche?
        - Darf mein Prior auf ein besetztes Feld?
        - Dürfen zwei Prioren auf demselben Feld stehen?
        - Dürfen Tagelöhner ins Kloster?
    words:
      en: worker placement, action space, unused workers, turn order, meeple, taken spot
      de: Arbeit, Station, Prior, passen, Tagelöhner, Arbeiter einsetzen, besetztes Feld, blockieren
  - rule: flood
    digest: 7cb3a2852d7e
    heading: Flood
    title:
      en: Storms and flooded regions
      de: Sturm und überflutete Gebiete
    questions:
      en:
        - What does the storm cloud do?
        - How high can the Tide get?
        - Where does the Horizon card go after we reveal it?
        - Can there be a storm in the last round?
        - When do workers on the Flats get Stranded?
        - Are my workers safe at Tide 2?
        - When does the High Marsh flood?
        - What happens to the peat on the Turbary at Tide 5?
        - Can the Cloister ever flood?
      de:
        - Was bewirkt die Sturmwolke?
        - Ab welchem Wasserstand stranden meine Arbeiter?
        - Was passiert bei Flut 5?
        - Gibt es in der letzten Runde einen Sturm?
        - Ist das Kloster immer sicher?
    words:
      en: high water, water level, safe areas, cut off, surge, last round
      de: Flut, Horizont, Sturmwolke, gestrandet, Watt, Hochwasser, Wasserstand
  - rule: flood-2
    digest: 6ee93b5939f8
    heading: Flood (2)
    title:
      en: Stranded workers and the ferryman
      de: Gestrandete Arbeiter und Fährmann
    questions:
      en:
        - What happens to a Stranded worker?
        - Do I lose the goods my Stranded Monk collected?
        - Can I use a Stranded worker next round?
        - When do I get my Stranded worker back?
        - Does a Stranded worker keep blocking its space?
        - How do I rescue a worker from the water?
        - How much does the ferryman cost?
        - Can I pay the ferryman later?
        - What happens if a Hireling is caught by the flood?
      de:
        - Was passiert mit einem gestrandeten Arbeiter?
        - Behalte ich die Waren eines gestrandeten Mönchs?
        - Wann kommt ein gestrandeter Arbeiter zurück?
        - Was kostet der Fährmann?
        - Was passiert mit einem gestrandeten Tagelöhner?
    words:
      en: rescue, stuck, drowned, boat, lose a worker, trapped
      de: gestrandet, Zuflucht, Fährmann, retten, aussetzen, Fähre
  - rule: supper
    digest: 2986ea65571d
    heading: Supper
    title:
      en: Feeding and spoiling eels
      de: Ernährung und verderbende Aale
    questions:
      en:
        - When do my workers come back home?
        - Do I keep Hirelings for the next round?
        - How much food does each worker need?
        - Do I have to feed Hirelings at Supper?
        - Do I feed Monks in the Refuge?
        - Can I pay money instead of eels?
        - What is the penalty if I can't feed everyone?
        - Can I let Monks starve and keep my eels?
        - How many eels can I keep after feeding?
        - How do I stop my eels from going bad?
        - Does one salt protect all my eels, and for how long?
      de:
        - Wie viele Aale muss ich zum Ernähren zahlen?
        - Kann ich mit Geld statt Aalen ernähren?
        - Was passiert, wenn ich nicht alle ernähren kann?
        - Muss ich gestrandete Mönche ernähren?
        - Wie viele Aale darf ich behalten?
        - Wie mache ich Aale haltbar?
    words:
      en: feed, food, starve, upkeep, rot, fish, end of round
      de: Abendessen, Aale, verderben, Salz, ernähren, hungern, füttern
  - rule: on-the-flats
    digest: 207d8304ceff
    heading: On the Flats
    title:
      en: Salt Pans, Weir, Wrack Line
      de: Salzpfannen, Wehr und Spülsaum
    questions:
      en:
        - How do I make salt?
        - How much peat can I burn at the Salt Pans?
        - How much salt do I get per peat?
        - How many spots do the Salt Pans have?
        - When do I get the bonus salt?
        - Can I get salt at the Salt Pans without peat?
        - How many eels do I take from the Weir?
        - What does the Wrack Line give me?
        - Can I pick wool or salt at the Wrack Line?
        - Can I go to the Wrack Line if someone is there?
        - Can I send several of my own workers to the Wrack Line?
      de:
        - Wie stelle ich Salz her?
        - Wann gibt es ein Salz extra?
        - Wie viele Aale bekomme ich am Wehr?
        - Was bekomme ich am Spülsaum?
        - Dürfen mehrere Arbeiter an den Spülsaum?
    words:
      en: fishing, boil, convert, food source, beachcombing, unlimited space
      de: Salzpfannen, Wehr, Spülsaum, Watt, Torf verbrennen, Salz sieden, fischen
  - rule: in-the-high-marsh
    digest: c73b008d3052
    heading: In the High Marsh
    title:
      en: Turbary, Sea Bank and Market
      de: Torfstich, Deichbau und Markt
    questions:
      en:
        - How much peat do I get at the Turbary?
        - What does a Dyke cost?
        - How many Dykes can I build in one visit?
        - Can I choose which Salting to dyke?
        - How many Dykes can a Hireling build?
        - How many goods can I sell at the market?
        - What are the prices for salt, wool and eels?
        - Can I sell peat?
        - How do I get a Hireling and what does he cost?
        - Can I hire two Hirelings in one visit?
        - Can I use a new Hireling in the same round?
      de:
        - Wie bekomme ich Torf?
        - Was kostet ein Deich?
        - Wie viele Deiche darf ich auf einmal bauen?
        - Was bringen die Waren auf dem Markt?
        - Wie heuere ich einen Tagelöhner an?
        - Ab wann darf ich den Tagelöhner einsetzen?
    words:
      en: dike, levee, prices, hire, temporary worker, earn money, dig
      de: Torfstich, Deich, Salzwiese, Markt, Tagelöhner, verkaufen, anheuern, Preise
  - rule: in-the-cloister-chapel
    digest: a401fe56f755
    heading: 'In the Cloister: Chapel'
    title:
      en: Praying for Piety
      de: Beten für Frömmigkeit
    questions:
      en:
        - How much Piety does the Chapel give?
        - Does my Prior get more in the Chapel?
        - Can I go to the Chapel if another player is there?
        - Can I put two of my workers in the Chapel?
      de:
        - Wie viel Frömmigkeit bringt die Kapelle?
        - Darf ich zwei eigene Arbeiter in die Kapelle stellen?
    words:
      en: pray, church, faith, shared space
      de: Kapelle, Frömmigkeit, Prior, beten, Kirche
  - rule: in-the-cloister-scriptorium
    digest: 72cd16b02505
    heading: 'In the Cloister: Scriptorium'
    title:
      en: Acquiring Charters
      de: Urkunden erwerben
    questions:
      en:
        - How do I buy a Charter?
        - What do I pay at the Scriptorium?
        - Can I take a Charter from the top of the deck?
        - When are new Charters laid out?
        - How many Charters can I have?
        - Can I get rid of a Charter to buy a fifth?
      de:
        - Wie kaufe ich eine Urkunde?
        - Wann werden Urkunden nachgelegt?
        - Wie viele Urkunden darf ich besitzen?
    words:
      en: buy cards, upgrade, card limit, replace, display, restock
      de: Skriptorium, Urkunde, Schreibstube, Karte kaufen, nachlegen, Kartenlimit
  - rule: in-the-cloister-gatehouse
    digest: 80fbdebd51e4
    heading: 'In the Cloister: Gatehouse'
    title:
      en: Admitting a new Monk
      de: Neuen Mönch aufnehmen
    questions:
      en:
        - How do I get more workers?
        - What does a new Monk cost at the Gatehouse?
        - Can I recruit two Monks in one visit?
        - Can I use my new Monk right away?
        - Do I have to feed a new Monk this round?
        - Does a new Monk earn Piety for staying at home?
      de:
        - Wie bekomme ich mehr Mönche?
        - Darf ich den neuen Mönch sofort einsetzen?
        - Muss ich den neuen Mönch schon ernähren?
    words:
      en: recruit, extra worker, novice, family growth, robe
      de: Torhaus, Postulant, Kutte, Mönch, neuer Arbeiter, anwerben
  - rule: in-the-cloister-almonry
    digest: b85275c94672
    heading: 'In the Cloister: Almonry'
    title:
      en: Donating goods for Renown
      de: Waren für Ansehen spenden
    questions:
      en:
        - What does the Almonry do?
        - How many points do I get per donated good?
        - How many goods can I donate at once?
        - Can I give two of the same resource at the Almonry?
        - Can I donate pennies at the Almonry?
      de:
        - Wie viele Punkte bringt eine Spende im Almosenhaus?
        - Wie viele Waren darf ich spenden?
        - Darf ich gleiche Waren spenden?
    words:
      en: donate, charity, alms, victory points, resources
      de: Almosenhaus, Waren, Ansehen, spenden, Siegpunkte
  - rule: in-the-cloister-belfry
    digest: 4cbb2702a257
    heading: 'In the Cloister: Belfry'
    title:
      en: Taking the Handbell
      de: Die Handglocke nehmen
    questions:
      en:
        - How do I become first player?
        - What does the Belfry do?
        - Can I peek at the Horizon card at the Belfry?
        - Do I have to show the others the card I saw at the Belfry?
        - Does turn order change as soon as I take the Handbell?
        - Who starts next round if nobody went to the Belfry?
      de:
        - Wie werde ich Startspieler?
        - Ändert die Handglocke die Reihenfolge sofort?
        - Wer beginnt, wenn niemand im Glockenturm war?
    words:
      en: first player, start player marker, peek, bell tower, forecast
      de: Glockenturm, Handglocke, Horizont, Startspieler, Zugreihenfolge
  - rule: of-life-in-the-marsh
    digest: 0c0a3bdd979f
    heading: Of life in the marsh
    title:
      en: Storage limit and trading
      de: Lagerlimit und Handel
    questions:
      en:
        - How many goods can I store?
        - Can I have more than ten goods during a round?
        - When do I have to discard extra resources?
        - Does money count toward my storage limit?
        - Can I hide my coins or goods?
        - Can I trade with other players?
        - Can I lend or give someone a penny?
      de:
        - Wie viele Waren darf ich lagern?
        - Wann muss ich überzählige Waren abwerfen?
        - Zählt Geld zum Lagerlimit?
        - Dürfen wir untereinander tauschen?
    words:
      en: storage limit, capacity, trade, warehouse, hidden information, discard, money
      de: Lager, Waren, Geldbeutel, Lagerlimit, tauschen, handeln, geheim
  - rule: of-life-in-the-marsh-2
    digest: 7d9a57bf25c9
    heading: Of life in the marsh (2)
    title:
      en: Breached Dykes and mending
      de: Deichbruch und Reparatur
    questions:
      en:
        - When does a Dyke break?
        - Which of my Dykes is hit by the flood?
        - How do I prevent a breach?
        - Does a field behind a broken Dyke still give wool or points?
        - Can I build new Dykes while one is broken?
        - How do I repair a Dyke?
        - What does fixing a Dyke cost?
        - Can I repair and still build two Dykes in the same visit?
        - Can a second Dyke break while one is already down?
      de:
        - Wann bricht ein Deich?
        - Wie verhindere ich einen Deichbruch?
        - Zählt die Salzwiese hinter einem gebrochenen Deich?
        - Wie repariere ich einen Deich?
        - Kann ein zweiter Deich brechen?
    words:
      en: repair, broken dike, fix, reinforce, flood damage, burst
      de: Deichbruch, abstützen, ausbessern, Salzwiese, reparieren, kaputter Deich
  - rule: of-life-in-the-marsh-3
    digest: bbd47796dd8e
    heading: Of life in the marsh (3)
    title:
      en: Piety, Dispensation and Visitation
      de: Frömmigkeit, Dispens und Visitation
    questions:
      en:
        - What happens if I gain Piety above 12?
        - What if I must lose Piety but am at zero?
        - Can my Renown go negative?
        - Can I place two workers in a row?
        - What does a Dispensation cost?
        - How often can I use a Dispensation?
        - Can the two Dispensation workers go to different areas?
        - When does the bishop visit?
        - How many points do first and second in Piety get?
        - What if we tie for the most Piety?
        - Does Piety reset after the Visitation?
      de:
        - Was passiert bei mehr als 12 Frömmigkeit?
        - Was passiert, wenn ich bei 0 Frömmigkeit verliere?
        - Wie funktioniert der Dispens?
        - Wann kommt der Bischof und wie viele Punkte gibt es?
        - Was gilt bei Gleichstand in der Visitation?
        - Wird die Frömmigkeit zurückgesetzt?
    words:
      en: double turn, interim scoring, majority, negative points, overflow, reset, faith
      de: Frömmigkeit, Ansehen, Dispens, Visitation, Bischof, Zwischenwertung, Doppelzug, Minuspunkte
  - rule: the-election
    digest: b23c6070a23c
    heading: The election
    title:
      en: Final scoring and ties
      de: Schlusswertung und Gleichstand
    questions:
      en:
        - When does final scoring happen?
        - How do we count points at the end?
        - How many points is each dyked field worth?
        - How many points do my Monks and Prior give?
        - Do workers in the Refuge score?
        - Is money worth points at the end?
        - How much is each Charter worth?
        - Do leftover resources score?
        - Who wins?
        - What is the tiebreaker?
        - What if we are tied in both Renown and Piety?
      de:
        - Wie läuft die Schlusswertung?
        - Wie viele Punkte bringt eine eingedeichte Salzwiese?
        - Zählen gestrandete Mönche am Ende?
        - Sind Geld und Waren am Ende etwas wert?
        - Wer gewinnt bei Gleichstand?
    words:
      en: final scoring, victory points, winner, tiebreaker, game end, money
      de: Abtwahl, Ansehen, Schlusswertung, Siegpunkte, Gleichstand, Spielende, Sieger
  - rule: a-smaller-house
    digest: 69fb727de750
    heading: A smaller house
    title:
      en: Two-player and solo rules
      de: Zu zweit und allein
    questions:
      en:
        - What changes with two players?
        - How many Salt Pans and Charters are available with two players?
        - Does second place score at the Visitation in a two-player game?
        - Can I play solo, and how do I set it up?
        - Which spaces do the Clerks block on an odd or even Tide?
        - Do the Clerks take goods from their spaces?
        - Can my Prior join a Clerk, and who gets the penny?
        - How much Piety do I need for a solo Visitation?
        - How many points do I need to win solo?
      de:
        - Was ändert sich zu zweit?
        - Wie spiele ich allein?
        - Welche Felder blockieren die Schreiber des Bischofs?
        - Wie gewinne ich solo die Visitation?
        - Wie viele Punkte brauche ich im Solospiel?
    words:
      en: solo, 2 players, dummy workers, single player, variant, target score
      de: zwei Spieler, allein, Schreiber des Bischofs, zu zweit, Solospiel, Variante
  - rule: the-charters
    digest: a3e2468ca86f
    heading: The Charters
    questions:
      en:
        - Can I use a Charter as soon as I buy it?
        - What applies if a Charter contradicts the rulebook?
        - How many workers does the Flat Punt rescue?
        - Do eels count toward my storage with the Smokehouse?
        - Does the Smokehouse keep all my eels fresh?
        - How much can I store with the Tithe Barn?
        - How much salt does the Lead Cauldron give?
        - Does the Sluice Gate protect my Dykes at Tide 5?
        - When does Pilgrim Road pay me, and who pays?
        - Are Hirelings free with the Lay Dormitory?
        - Does the Marsh Relic move my Piety marker?
        - How much food does the Dovecote save?
      de:
        - Wirkt eine Urkunde sofort?
        - Wie viele Arbeiter rettet der Kahn?
        - Was bringt die Räucherei?
        - Schützt das Schleusentor auch bei Flut 5?
        - Wann bekomme ich Geld durch den Pilgerweg?
        - Was macht der Taubenschlag?
    words:
      en: card effects, upgrades, buildings, special abilities, card costs, boat
      de: Urkunden, Kahn, Räucherei, Zehntscheune, Bleikessel, Schleusentor, Pilgerweg, Taubenschlag
  - rule: the-charters-2
    digest: 2ffcbe8371cb
    heading: The Charters (2)
    title:
      en: Market Seal to Stone Cross
      de: Marktsiegel bis Steinkreuz
    questions:
      en:
        - How many goods can I sell with the Market Seal?
        - Can I sell peat with the Market Seal?
        - When can I peek at the Horizon with the Almanac?
        - Can I lie about what I saw with the Almanac?
        - Can I show others the card with the Almanac?
        - What does a new Monk cost with the Fulling Mill?
        - How many points does the Painted Psalter give?
        - Does the Painted Psalter count itself?
        - What do I need to score the Stone Cross?
        - Does the Stone Cross give anything with only four Dykes?
        - What do the Market Seal, Almanac, Fulling Mill, Psalter and Stone Cross cost?
      de:
        - Was bringt das Marktsiegel?
        - Darf ich mit dem Almanach über die Karte lügen?
        - Was kostet ein Mönch mit der Walkmühle?
        - Zählt der Psalter sich selbst mit?
        - Wann gibt das Steinkreuz Punkte?
    words:
      en: endgame bonus, bluff, peek, discount, scoring cards, card effects
      de: Marktsiegel, Almanach, Walkmühle, Psalter, Steinkreuz, Bonuspunkte, bluffen
