# Machine-written: a large model's replies to ksr prepare. `python -m quality prepare` makes this file.
format: 1
machine_written: 'yes'
rules:
  - rule: overview-2
    heading: Overview
    digest: fec73f4c1185
    no_rule: 'yes'
  - rule: in-the-box
    heading: In the box
    digest: 5e50a59df234
    title:
      en: Components, goods and supply limits
      de: Material, Waren und Vorratsgrenzen
    questions:
      en: |
        How many Monks and Priors come in the box? [3]
        What counts as goods? [7]
        Are pennies goods? [7]
        What happens if we run out of resources or money? [8]
        Are Dykes and Hirelings limited? [8]
      de: |
        Was zählt als Ware? [7]
        Sind Pennys Waren? [7]
        Was passiert, wenn Rohstoffe oder Geld ausgehen? [8]
        Sind Deiche und Tagelöhner begrenzt? [8]
    words:
      en: components, contents, resources, coins, supply empty, unlimited, piece limit
      de: Waren, Salz, Torf, Aale, Wolle, Deiche, Spielmaterial, Vorrat leer
  - rule: before-the-first-bell
    heading: Before the first bell
    digest: 653ab8613c64
    title:
      en: Setup and starting resources
      de: Aufbau und Startausstattung
    questions:
      en: |
        How many workers do I start with? [5]
        What resources and money do I get at the start? [8]
        Who goes first? [9]
        Does the last player get a bonus for going last? [9]
        Where do my markers start on the tracks? [7]
        Do we use all the tide cards? [3]
        What are the three regions of the abbey board? [2]
        How many Tide cards go in the stack? [3]
        May we look at the two removed Tide cards? [3]
        How many Charters are dealt face up? [4]
        Where do my other three Monks go? [6]
        What are postulants? [6]
        How much Piety and Renown do I begin with? [7]
        How many eels, peat and pennies does everyone begin with? [8]
        Who takes the Handbell first? [9]
        Who gets the extra penny? [9]
        I have five monks in my colour, can I use all of them in the first round? [6]
        We have eight tide cards but only six rounds to play, what do we do with the spare ones? [3]
        We are setting up and disagree whether the extra coin goes to the left or right of the start player, which? [9]
      de: |
        Mit wie vielen Arbeitern starte ich? [5]
        Was bekomme ich zu Spielbeginn? [8]
        Wer fängt an? [9]
        Wo starten die Scheiben auf den Leisten? [7]
        Wie viele Gezeitenkarten werden benutzt? [3]
    words:
      en: setup, start player, first player, starting workers, starting money, starting resources, compensation
      de: Mönche, Prior, Handglocke, Gezeitenkarten, Aufbau, Startspieler, Startkapital, Vorbereitung
  - rule: overview
    heading: The order of the season
    digest: 2b7ca3b6b45e
    title:
      en: Phases and who are Brethren
      de: Phasen und wer Bruder ist
    questions:
      en: |
        How many rounds do we play? [1]
        What are the phases of a round? [1]
        What does Brethren mean? [2]
        Does my Prior count as one of the Brethren? [2]
        Do hired workers count as Brethren? [3]
        How many seasons does the game last? [1]
        What are the four parts of a season? [1]
        Does the Flood come before Supper? [1]
        Which figures are my Brethren? [2]
        Are Hirelings ever counted as Brethren? [3]
        We have finished placing our workers and do not know whether the flood or the meal comes next, which is it? [1]
        A card tells me to count my Brethren, do I include the Prior or only the ordinary monks? [2]
        I have two grey helpers this round, do they count when a rule talks about my Brethren? [3]
      de: |
        Wie viele Runden hat das Spiel? [1]
        Welche Phasen hat eine Jahreszeit? [1]
        Zählt der Prior zu den Brüdern? [2]
        Zählen Tagelöhner als Brüder? [3]
    words:
      en: rounds, phases, game length, sequence, brothers, hired workers, meeples
      de: Jahreszeit, Brüder, Mönche, Prior, Tagelöhner, Runde, Phasen
  - rule: matins
    heading: Matins
    digest: dc6e5115d62f
    title:
      en: Setting the Tide and restocking
      de: Gezeiten setzen und auffüllen
    questions:
      en: |
        What do we do at the start of each round? [1]
        How is the water level set? [1]
        Does the next tide card go face up or face down? [2]
        Do peat and eels pile up if nobody takes them? [3]
        How do I get wool? [4]
        Do fields without a dyke produce wool? [4]
        Where is the Tide marker set at Matins? [1]
        What numbers can a Tide card show? [1]
        Which card goes on the Horizon? [2]
        How much peat is added to the Turbary? [3]
        How many eels are added to the Weir each season? [3]
        When do dyked Saltings produce? [4]
        How much wool does each dyked Salting give? [4]
        Nobody went fishing last round and two eels are still lying there, do we add two more anyway? [3]
        The water was at 3 last round and the new card shows 2, do we add that or reset the marker? [1]
        I have built dykes on three of my fields, how much wool do I collect when the new round starts? [4]
      de: |
        Was passiert zu Beginn einer Runde? [1]
        Welche Karte kommt auf den Horizont? [2]
        Sammeln sich Torf und Aale an? [3]
        Wie bekomme ich Wolle? [4]
    words:
      en: start of round, refill, accumulate, replenish, income, water level, sheep
      de: Matutin, Gezeitenkarte, Horizont, Torf, Aale, Wolle, Rundenbeginn, auffüllen
  - rule: labours
    heading: Labours
    digest: bb9c0d1121f2
    title:
      en: Placing workers and passing
      de: Arbeiter einsetzen und passen
    questions:
      en: |
        Can I go on a space just to block it? [2]
        Do I have to be able to do the whole action of a space? [2]
        Can I place again after I have passed? [4]
        Do I get anything for workers I do not use? [4]
        Can I put a worker on an occupied spot? [6]
        What is special about the Prior? [6]
        Can hired workers go anywhere? [7]
        Who places first in Labours? [1]
        How many workers do I place per turn? [1]
        When is a station's work carried out? [1]
        When do the Labours end? [3]
        How much Piety do Brethren at home earn when I pass? [4]
        What does it cost my Prior to enter an occupied station? [6]
        Who gets the Prior's penny? [6]
        Can two Priors share a station? [6]
        Can my Prior join my own Monk? [6]
        How are Hirelings placed? [7]
        May a Hireling enter the Cloister? [7]
        I cannot pay for the action but want to put my monk there so Anna cannot have it, is that allowed? [2]
        I passed with two monks and a grey helper still on my board, how much piety do I get? [4]
        My own monk is already on a space and I want to use it again with my Prior, can I? [6]
        Tom's Prior took the spot I need, can I pay him a coin and put my Prior there too? [6]
      de: |
        Darf ich ein Feld nur zum Blockieren besetzen? [2]
        Darf ich nach dem Passen noch einsetzen? [4]
        Was bringen nicht eingesetzte Brüder? [4]
        Darf der Prior auf ein besetztes Feld? [6]
        Dürfen Tagelöhner ins Kloster? [7]
    words:
      en: worker placement, action space, spot, taken, unused workers, turn order, meeple, hired help
      de: Arbeiter, Station, passen, Prior, Frömmigkeit, Tagelöhner, Aktionsfeld, besetzt
  - rule: flood
    heading: Flood
    digest: 7cb3a2852d7e
    title:
      en: Storms and which regions flood
      de: Sturm und überflutete Gebiete
    questions:
      en: |
        What does the cloud symbol on a tide card do? [2]
        How high can the water rise? [2]
        At what level do my workers get flooded? [4]
        Is the High Marsh safe from the water? [5]
        Can the Cloister ever flood? [6]
        Is there a storm in the last round? [3]
        When is the Horizon card revealed? [1]
        How much does a storm raise the Tide? [2]
        Where does the Horizon card go after the Flood? [2]
        What happens to the Tide marker in the sixth season? [3]
        At which Tide are workers on the Flats Stranded? [4]
        Are the Flats safe at Tide 2? [4]
        What happens at Tide 5? [5]
        When is the peat on the Turbary swept away? [5]
        Which region always stays dry? [6]
        The tide was at 2 when I placed by the shore, then a storm came up, is my monk caught now? [4]
        We flipped the face-down card for the storm check, do we discard it or use it for next round? [2]
        It is the final round and there is no card left to turn over for the flood, what do we do? [3]
      de: |
        Was bewirkt die Sturmwolke? [2]
        Was passiert in der letzten Runde bei der Flut? [3]
        Ab welchem Wasserstand stranden Arbeiter im Watt? [4]
        Was passiert bei Flut 5? [5]
        Kann das Kloster überflutet werden? [6]
    words:
      en: water level, high tide, flooded, drown, safe spaces, storm surge, last round
      de: Flut, Horizont, Sturmwolke, gestrandet, Watt, Wasserstand, Hochwasser, überschwemmt
  - rule: flood-2
    heading: Flood (2)
    digest: 6ee93b5939f8
    title:
      en: Stranded workers and the ferryman
      de: Gestrandete Arbeiter und der Fährmann
    questions:
      en: |
        What happens to a worker caught by the flood? [2]
        Do I lose the goods my flooded worker collected? [2]
        When do I get my stranded monk back? [2]
        Does a stranded worker keep blocking its space? [3]
        Can I pay to rescue my workers? [4]
        What happens if a hired worker gets flooded? [5]
        How do I mark a Stranded worker? [1]
        Can I use a Stranded worker next season? [2]
        At which Supper does a Stranded worker come home? [2]
        What is the Refuge for? [3]
        How much does the ferryman cost per worker? [4]
        When must I pay the ferryman? [4]
        Is there a penalty for a Stranded Hireling? [5]
        My monk got caught by the water after collecting eels, do I have to give the eels back? [2]
        My worker was stranded last round and now I have money, can I still pay the boat to fetch him? [4]
        Two of my monks are cut off by the tide, do two pennies save both or only one? [4]
        Tom's monk is lying on its side on the space I want, can I go there this round? [3]
      de: |
        Was passiert mit einem gestrandeten Arbeiter? [2]
        Behalte ich die Waren eines gestrandeten Arbeiters? [2]
        Bleibt sein Feld blockiert? [3]
        Was kostet der Fährmann? [4]
        Was passiert mit einem gestrandeten Tagelöhner? [5]
    words:
      en: rescue, save, boat, flooded, drowned, stuck, lose a worker, cut off
      de: gestrandet, Fährmann, Zuflucht, Tagelöhner, retten, aussetzen, überflutet
  - rule: supper
    heading: Supper
    digest: 2986ea65571d
    title:
      en: Feeding and spoiling eels
      de: Ernähren und verderbende Aale
    questions:
      en: |
        How much food does each worker need? [2]
        What happens if I cannot feed my monks? [4]
        Can I pay money instead of food? [3]
        Can I let my monks starve to keep my eels? [4]
        How many eels can I keep for next round? [5]
        Do I have to feed hired workers? [1]
        Do I feed workers in the Refuge? [2]
        When do my workers come home? [1]
        Do I keep Hirelings after Supper? [1]
        How many eels do I pay at Supper? [2]
        How many pennies replace an eel? [3]
        How much Piety does a hungry mouth cost? [4]
        When do eels spoil? [5]
        How much salt preserves my eels? [5]
        How long do salted eels last? [5]
        I have four monks but only two eels and no money at feeding time, what is the penalty? [4]
        I have six eels left after feeding, do I need one salt for each or one for all? [5]
        One of my monks is lying in the Refuge, does he come back with the others at Supper? [1]
      de: |
        Wie viele Aale braucht jeder Mönch? [2]
        Was passiert, wenn ich nicht alle ernähren kann? [4]
        Darf ich Geld statt Aalen zahlen? [3]
        Wie viele Aale darf ich behalten? [5]
        Muss ich Tagelöhner ernähren? [1]
    words:
      en: feed, food, starve, upkeep, rot, fish, retrieve workers
      de: Abendessen, Aale, Frömmigkeit, Salz, ernähren, hungern, verderben
  - rule: on-the-flats
    heading: On the Flats
    digest: 207d8304ceff
    title:
      en: Salt Pans, Weir, Wrack Line
      de: Salzpfannen, Wehr, Spülsaum
    questions:
      en: |
        How do I make salt? [2]
        Can I use the Salt Pans without any peat? [3]
        How many eels do I get at the Weir? [5]
        Can I go to the Wrack Line if someone is already there? [8]
        Can I send two of my own workers to the Wrack Line? [8]
        Can I pick any resource at the Wrack Line? [7]
        How many spaces do the Salt Pans have? [1]
        How much peat may I burn at the Salt Pans? [2]
        How much salt does one peat give? [2]
        When do the Salt Pans give an extra salt? [3]
        What does a Tide card of 1 do for salt? [3]
        Where do I catch eels? [5]
        What do I get at the Wrack Line? [7]
        Is there a worker limit on the Wrack Line? [8]
        The tide card is a one and I burn three peat, do I get six salt or seven? [3]
        Nobody went fishing for two rounds and the Weir is piled with eels, do I get them all? [5]
        All the good spots are taken and I already have a monk on the Wrack Line, can I add another? [8]
      de: |
        Wie stelle ich Salz her? [2]
        Bekomme ich auch ohne Torf Salz? [3]
        Wie viele Aale bekomme ich am Wehr? [5]
        Was bekomme ich am Spülsaum? [7]
        Dürfen mehrere Arbeiter zum Spülsaum? [8]
    words:
      en: fishing, convert, fuel, beachcombing, action space, unlimited space, resource
      de: Watt, Salzpfannen, Wehr, Spülsaum, Torf, Aale, fischen, Salz sieden
  - rule: in-the-high-marsh
    heading: In the High Marsh
    digest: c73b008d3052
    title:
      en: Turbary, Sea Bank, Market
      de: Torfstich, Deichbau, Markt
    questions:
      en: |
        How do I get peat? [2]
        What does a dyke cost? [4]
        Can I build my dykes in any order? [5]
        What do goods sell for at the market? [8]
        Can I sell peat? [9]
        How do I hire a temporary worker? [10]
        Can I use a hired worker in the same round? [10]
        How much peat do I take at the Turbary? [2]
        How many Dykes can I build per visit? [4]
        Which Salting must be dyked first? [5]
        Can a Hireling build two Dykes? [6]
        How many goods may I sell at the Causeway Market? [8]
        What is the price of wool? [8]
        How many pennies do salt and eels fetch? [8]
        What does a Hireling cost? [10]
        How many Hirelings may I engage per visit? [10]
        I sent my hired hand to the Sea Bank and can afford two dykes, may he build both? [6]
        I have no money but just sold two salt at the market, can I hire a helper with that? [10]
        I want to wall off my farthest field first because it looks best, can I skip the nearer ones? [5]
      de: |
        Wie bekomme ich Torf? [2]
        Was kostet ein Deich? [4]
        In welcher Reihenfolge muss ich eindeichen? [5]
        Was bringen Waren auf dem Markt? [8]
        Wie heuere ich einen Tagelöhner an? [10]
    words:
      en: dike, sea wall, prices, hire, temporary worker, earn money, dig
      de: Torfstich, Deich, Salzwiese, Markt, Tagelöhner, verkaufen, anheuern, Preise
  - rule: in-the-cloister-chapel
    heading: 'In the Cloister: Chapel'
    digest: a401fe56f755
    title:
      en: Gaining Piety
      de: Frömmigkeit gewinnen
    questions:
      en: |
        What do I get at the Chapel? [2]
        Does the Prior get a bonus in the Chapel? [2]
        Can I go to the Chapel if another player is there? [3]
        Can I put two of my workers in the Chapel? [3]
        Can someone block the Chapel? [3]
        How much Piety does the Chapel give? [2]
        How much Piety does the Prior gain in the Chapel? [2]
        Where can I pray for Piety? [2]
        How many workers fit in the Chapel? [3]
        Is the Chapel limited per colour? [3]
        I sent my Prior to the Chapel, does he get three Piety in total or three on top? [2]
        My monk is already praying in the Chapel, can my Prior join him later this round? [3]
        Two other players have pieces in the Chapel, is there still a spot for one of mine? [3]
      de: |
        Wie viel Frömmigkeit bringt die Kapelle? [2]
        Bekommt der Prior in der Kapelle mehr? [2]
        Darf ich in die Kapelle, wenn dort schon jemand steht? [3]
        Darf ich zwei Arbeiter in die Kapelle setzen? [3]
    words:
      en: pray, church, faith, occupied, blocked, leader bonus
      de: Kapelle, Frömmigkeit, Prior, beten, Kirche, besetzt
  - rule: in-the-cloister-scriptorium
    heading: 'In the Cloister: Scriptorium'
    digest: 72cd16b02505
    title:
      en: Acquiring Charters
      de: Urkunden erwerben
    questions:
      en: |
        How do I get a Charter card? [2]
        Is a new Charter turned up right after I buy one? [3]
        How many Charters can I have? [4]
        Can I throw away a Charter to get a better one? [4]
        Can I take a Charter from the top of the deck? [2]
        What does the Scriptorium do? [2]
        What does a Charter cost? [2]
        How many Charters do I take per Scriptorium visit? [2]
        When are the face-up Charters refilled? [3]
        What is the Charter limit? [4]
        May I buy a fifth Charter? [4]
        I already own four Charters and a great one just appeared, can I replace an old one? [4]
        My friend bought a card at the Scriptorium and there is a hole in the row, do we fill it now? [3]
        I put my monk in the Scriptorium, is the card free or do I pay what is on it? [2]
      de: |
        Wie bekomme ich eine Urkunde? [2]
        Wann werden Urkunden nachgelegt? [3]
        Wie viele Urkunden darf ich besitzen? [4]
        Darf ich eine Urkunde abwerfen, um Platz zu machen? [4]
    words:
      en: buy cards, card limit, replace, replenish, display, price
      de: Skriptorium, Urkunde, Schreibstube, Karte kaufen, nachlegen, Kartenlimit
  - rule: in-the-cloister-gatehouse
    heading: 'In the Cloister: Gatehouse'
    digest: 80fbdebd51e4
    title:
      en: Admitting a new Monk
      de: Einen neuen Mönch aufnehmen
    questions:
      en: |
        How do I get more workers? [2]
        What does a new monk cost? [2]
        Can I use a new monk right away? [3]
        Do I have to feed a monk in the round I get him? [3]
        Does a new monk earn Piety in his first round? [3]
        What does the Gatehouse do? [2]
        How much wool is a habit? [2]
        How does a postulant become a Monk? [2]
        How many Monks can I admit per Gatehouse visit? [2]
        When does a new Monk start working? [3]
        Does a newly admitted Monk eat at Supper? [3]
        I just recruited a monk at the Gatehouse, can I place him on my next turn this round? [3]
        My new monk has not worked at all yet, do I really owe an eel for him? [3]
        I have four wool and a worker at the Gatehouse, can I take two new monks at once? [2]
      de: |
        Wie bekomme ich mehr Arbeiter? [2]
        Was kostet ein neuer Mönch? [2]
        Darf ich einen neuen Mönch sofort einsetzen? [3]
        Muss ich einen neuen Mönch gleich ernähren? [3]
    words:
      en: recruit, extra worker, family growth, novice, robe, feed
      de: Torhaus, Mönch, Postulant, Wolle, Kutte, neuer Arbeiter, anwerben
  - rule: in-the-cloister-almonry
    heading: 'In the Cloister: Almonry'
    digest: b85275c94672
    title:
      en: Donating goods for Renown
      de: Waren für Ansehen spenden
    questions:
      en: |
        How many points do I get for donating at the Almonry? [2]
        Can I give the same good twice at the Almonry? [2]
        How many goods can I donate at the Almonry? [2]
        Can I give just one good at the Almonry? [2]
        Are some goods worth more at the Almonry? [2]
        What does the Almonry do? [2]
        How much Renown does each good earn at the Almonry? [2]
        Must Almonry goods be of different kinds? [2]
        What is the most Renown from one Almonry visit? [2]
        Where can I turn goods into Renown? [2]
        I have three spare salt and a monk at the Almonry, can I hand over all of them for points? [2]
        I own one each of all four goods, can I donate the whole lot at the Almonry? [2]
        I only have an eel and a peat to spare, is that enough to use the Almonry? [2]
      de: |
        Wie viel Ansehen bringt das Almosenhaus? [2]
        Darf ich im Almosenhaus gleiche Waren spenden? [2]
        Wie viele Waren darf ich spenden? [2]
        Reicht im Almosenhaus eine einzelne Ware? [2]
    words:
      en: donate, charity, alms, victory points, resources, the poor
      de: Almosenhaus, Waren, Ansehen, spenden, verschiedene Sorten, Siegpunkte
  - rule: in-the-cloister-belfry
    heading: 'In the Cloister: Belfry'
    digest: 4cbb2702a257
    title:
      en: Handbell and turn order
      de: Handglocke und Spielreihenfolge
    questions:
      en: |
        How do I become first player? [2]
        Can I peek at the upcoming card with the Belfry? [2]
        Do I have to show the others the card I saw at the Belfry? [2]
        Does turn order change as soon as I take the bell? [3]
        Who starts next round if nobody took the bell? [4]
        What does the Belfry do? [2]
        How do I get the Handbell? [2]
        How can I see the Horizon card? [2]
        When does the new turn order apply? [3]
        Does the Handbell pass automatically each season? [4]
        I just put my monk in the Belfry and took the bell, do I go first for the rest of this round? [3]
        No one went to the bell tower this round, does the first player marker move to the left? [4]
        I looked at the hidden card from the Belfry and my friends want to see it too, may they? [2]
      de: |
        Wie werde ich Startspieler? [2]
        Darf ich im Glockenturm die Karte am Horizont ansehen? [2]
        Wann ändert sich die Spielreihenfolge? [3]
        Wer behält die Handglocke, wenn niemand zum Glockenturm geht? [4]
    words:
      en: first player, start player marker, bell tower, peek, forecast, go first
      de: Glockenturm, Handglocke, Horizont, Spielreihenfolge, Startspieler, Vorschau
  - rule: of-life-in-the-marsh
    heading: Of life in the marsh
    digest: 0c0a3bdd979f
    title:
      en: Store limit, open information, trading
      de: Lagerlimit, offener Besitz, Tauschen
    questions:
      en: |
        How many resources can I hold? [1]
        Can I go over my storage limit during a round? [2]
        Does money count toward my storage limit? [2]
        Can I hide my money or goods? [3]
        Can I trade with other players? [4]
        What is the capacity of my Store? [1]
        When must I discard excess goods? [2]
        Is the Store limit checked before or after feeding? [2]
        Is there a limit on pennies? [2]
        May I inspect what another player owns? [3]
        Can I lend or give goods to someone? [4]
        I just picked up a big pile of peat and now have thirteen goods, must I discard right away? [2]
        My wife is one eel short for feeding and I have plenty, can I give her one? [4]
        My friend keeps his coins in his fist and will not say how many, is that allowed? [3]
      de: |
        Wie viele Waren darf ich lagern? [1]
        Wann muss ich überzählige Waren abwerfen? [2]
        Zählt Geld zum Lagerlimit? [2]
        Darf ich meinen Besitz geheim halten? [3]
        Darf ich mit Mitspielern tauschen? [4]
    words:
      en: storage limit, capacity, resources, trade, hidden, public information, money
      de: Lager, Waren, Pennys, tauschen, Lagerlimit, verleihen, geheim
  - rule: of-life-in-the-marsh-2
    heading: Of life in the marsh (2)
    digest: 7d9a57bf25c9
    title:
      en: Breached Dykes and mending
      de: Deichbruch und Reparatur
    questions:
      en: |
        When does a dyke break? [2]
        Can I stop my dyke from breaking in a flood? [2]
        How do I repair a broken dyke? [5]
        Can I build new dykes while one is broken? [4]
        Does the land behind a broken dyke still count as protected? [4]
        Can I have two broken dykes at once? [6]
        Does a repair count against how many dykes I can build? [5]
        At what Tide are Dykes Breached? [2]
        Which of my Dykes is Breached? [2]
        How much peat does shoring up cost? [2]
        How do I mark a Breached Dyke? [3]
        Does a Salting behind a Breached Dyke score? [4]
        What does mending a Dyke cost? [5]
        Where do I go to mend a Dyke? [5]
        Can I mend and build on the same Sea Bank visit? [5]
        Do I need to shore up if I already have a breach? [6]
        The water just reached level four and I have no peat left, what happens to my sea walls? [2]
        My wall broke last season and I never fixed it, now there is another big flood, do I lose another? [6]
        I sent a worker to the Sea Bank to fix my broken wall, can he also build a new one? [5]
      de: |
        Wann bricht ein Deich? [2]
        Wie verhindere ich einen Deichbruch? [2]
        Was kostet es, einen Deich zu reparieren? [5]
        Darf ich mit gebrochenem Deich neue Deiche bauen? [4]
        Kann ein zweiter Deich brechen? [6]
    words:
      en: repair, fix, broken dike, sea wall, levee, flood damage, reinforce
      de: Deich, Deichbruch, Flut, Torf, Salzwiese, reparieren, abstützen, Hochwasser
  - rule: of-life-in-the-marsh-3
    heading: Of life in the marsh (3)
    digest: bbd47796dd8e
    title:
      en: Piety, Dispensation and Visitation
      de: Frömmigkeit, Dispens und Visitation
    questions:
      en: |
        What happens if I gain Piety when I am already at the top? [2]
        What if I have to lose Piety and have none? [2]
        Can my score go negative? [3]
        Can I place two workers in a row? [4]
        When does the bishop visit? [6]
        How many points does the most Piety give? [7]
        What happens if we tie for most Piety? [8]
        Does Piety reset after the bishop's visit? [9]
        What is the maximum Piety? [1]
        Does excess Piety turn into pennies? [2]
        Can Renown drop below zero? [3]
        What does a Dispensation cost? [4]
        How often can I seek a Dispensation? [4]
        When must I declare a Dispensation? [4]
        Can my two Dispensation workers go to different regions? [5]
        Is the Visitation before or after Supper? [6]
        What does second place get at the Visitation? [7]
        Is second place awarded after a tie at the Visitation? [8]
        Do we drop to 6 Piety after the second Visitation too? [9]
        I am on twelve on the Piety track and should get two more, are they just wasted? [2]
        I already placed my worker and now want to pay Piety to place another straight away, is it too late? [4]
        The bishop came and two of us are level at the top of the track, what does each of us score? [8]
        I had ten Piety when the bishop came in season three, do I really have to move back down? [9]
      de: |
        Was passiert bei mehr als 12 Frömmigkeit? [2]
        Kann mein Ansehen negativ werden? [3]
        Darf ich zwei Arbeiter hintereinander einsetzen? [4]
        Wann kommt der Bischof? [6]
        Was gilt bei Gleichstand in der Visitation? [8]
        Wird die Frömmigkeit nach der Visitation zurückgesetzt? [9]
    words:
      en: faith, double turn, negative points, overflow, cap, majority scoring, reset, victory points
      de: Frömmigkeit, Ansehen, Dispens, Visitation, Bischof, Doppelzug, Zwischenwertung, Minuspunkte
  - rule: the-election
    heading: The election
    digest: b23c6070a23c
    title:
      en: Final scoring and ties
      de: Schlusswertung und Gleichstand
    questions:
      en: |
        How do we count points at the end? [2]
        When does the game end? [1]
        Is leftover money worth points? [2]
        Do leftover resources score anything? [4]
        How many points is each Charter worth? [3]
        Who wins the game? [5]
        Who wins if there is a tie? [6]
        When is the election held? [1]
        How much Renown is a dyked Salting worth? [2]
        How many points does each of my Brethren score? [2]
        Do Brethren in the Refuge score? [2]
        Do I round pennies down in final scoring? [2]
        Does a Charter's own bonus come on top of its 2 Renown? [3]
        Who is elected abbot? [5]
        What if we tie on both Renown and Piety? [6]
        Does the Handbell holder win ties? [6]
        Is there a final scoring example? [7]
        The game is over and I have seven coins left, do they give me one point or two? [2]
        I ended with a store full of salt and wool, can I count any of it toward my score? [4]
        We both finished on 41 points and are level on the Piety track too, who is the winner? [6]
        One of my monks is still stuck in the Refuge at the end, do I get points for him? [2]
      de: |
        Wie funktioniert die Schlusswertung? [2]
        Bringt übriges Geld Punkte? [2]
        Zählen übrige Waren am Ende? [4]
        Wie viele Punkte bringt eine Urkunde? [3]
        Wer gewinnt bei Gleichstand? [6]
    words:
      en: final scoring, victory points, game end, winner, tiebreaker, money, resources
      de: Abtwahl, Ansehen, Urkunde, Schlusswertung, Siegpunkte, Gleichstand, Spielende
  - rule: a-smaller-house
    heading: A smaller house
    digest: 69fb727de750
    title:
      en: Two-player and solo rules
      de: Zu zweit und solo
    questions:
      en: |
        What changes with two players? [1]
        Does second place score at the bishop's visit with two players? [2]
        Can I play solo? [4]
        Which spaces do the dummy workers block in solo? [5]
        Can I use a space taken by a Clerk in solo? [6]
        How many points do I need to win solo? [7]
        How do I win the bishop's visit when playing alone? [7]
        How many Charters are displayed with two players? [1]
        Which space is covered in a two-player game? [1]
        Do any other rules change for two? [3]
        Do the two-player changes apply in solo? [4]
        How many Bishop's Clerks are there? [4]
        When do the Clerks move? [5]
        Where do Clerks go on an odd Tide? [5]
        Where do Clerks go on an even Tide? [5]
        Do Clerks collect goods? [6]
        Who gets my Prior's penny when he joins a Clerk? [6]
        How much Piety wins a solo Visitation? [7]
        It is just my wife and me tonight, do we need to block any spots or put out fewer cards? [1]
        I am playing alone and a neutral monk is on the Weir, can my Prior still go there? [6]
        I finished my first solo game with 52 points, does that count as a win or a loss? [7]
      de: |
        Was ändert sich zu zweit? [1]
        Wie spiele ich solo? [4]
        Welche Felder besetzen die Schreiber des Bischofs im Solospiel? [5]
        Darf mein Prior solo auf ein besetztes Feld? [6]
        Wie viele Punkte brauche ich solo zum Sieg? [7]
    words:
      en: solo, single player, 2 players, dummy, automa, neutral workers, target score, blocked spaces
      de: zu zweit, Solospiel, Schreiber des Bischofs, Salzpfanne, neutrale Arbeiter, alleine, Zielpunktzahl
  - rule: the-charters
    heading: The Charters
    digest: a3e2468ca86f
    questions:
      en: |
        Can I use a Charter right after buying it? [1]
        What wins if a Charter contradicts the rulebook? [2]
        Do Smokehouse eels count toward my storage limit? [6]
        Does the Lead Cauldron double every peat or just the first? [10]
        Does the Sluice Gate protect me at Tide 5? [13]
        Who pays me for the Pilgrim Road? [15]
        Are Hirelings free with the Lay Dormitory? [17]
        Do I move my Piety marker for the Marsh Relic? [20]
        What does the Flat Punt cost? [3]
        How many workers does the Flat Punt rescue for free? [4]
        What do the Smokehouse and Tithe Barn cost? [5]
        Do eels spoil with the Smokehouse? [6]
        How many goods can I store with the Tithe Barn? [8]
        What do the Lead Cauldron and Sluice Gate cost? [9]
        Do I shore up Dykes at Tide 4 with the Sluice Gate? [12]
        What do the Pilgrim Road and Lay Dormitory cost? [14]
        When do I feed a Hireling with the Lay Dormitory? [17]
        What do the Marsh Relic and Dovecote cost? [18]
        How much Piety does the Marsh Relic add at a Visitation? [19]
        How much food does the Dovecote save at Supper? [22]
        I own the Pilgrim Road and just sent my own monk to the Chapel, do I get a coin for that? [15]
        Two of my workers got caught in the flood and I have the Flat Punt, do both come back free? [4]
        The water reached five and I thought my Sluice Gate kept me safe, do I still have to pay peat? [13]
        I bought the Dovecote just before feeding time, does it already work this season? [1]
      de: |
        Wirkt eine Urkunde sofort nach dem Kauf? [1]
        Verderben Aale mit der Räucherei? [6]
        Wie viele Waren fasst die Zehntscheune? [8]
        Schützt das Schleusentor bei Flut 5? [13]
        Was bewirkt die Reliquie bei der Visitation? [19]
        Was bringt der Taubenschlag? [22]
    words:
      en: upgrades, buildings, card effects, special abilities, price, storage limit, card overrides rules
      de: Urkunden, Stechkahn, Räucherei, Zehntscheune, Schleusentor, Pilgerweg, Taubenschlag, Karteneffekte
  - rule: the-charters-2
    heading: The Charters (2)
    digest: 2ffcbe8371cb
    title:
      en: Market Seal to Stone Cross
      de: Marktsiegel bis Steinkreuz
    questions:
      en: |
        How many goods can I sell with the Market Seal? [2]
        Can I sell peat with the Market Seal? [2]
        Can I tell others what I saw with the Almanac? [5]
        Can I lie about the card I saw with the Almanac? [5]
        What does the Fulling Mill do? [7]
        Does the Painted Psalter count itself? [9]
        Does the Stone Cross score with only four protected fields? [11]
        What does the Market Seal cost? [1]
        What is peat worth with the Market Seal? [2]
        How much is the Almanac? [3]
        When can I look at the Horizon card with the Almanac? [4]
        May I show the Horizon card with the Almanac? [5]
        What does the Fulling Mill cost? [6]
        How much wool is a habit with the Fulling Mill? [7]
        What is the price of the Painted Psalter? [8]
        How does the Painted Psalter score? [9]
        What does the Stone Cross cost? [10]
        How much Renown does the Stone Cross give? [11]
        I peeked at the hidden card with my Almanac and told everyone something false, is bluffing like that allowed? [5]
        At the end I have the Painted Psalter and three other Charters, is its bonus three points or four? [9]
        I bought the Stone Cross but only walled off four of my five fields, do I get part of the bonus? [11]
      de: |
        Wie viele Waren darf ich mit dem Marktsiegel verkaufen? [2]
        Darf ich mit dem Almanach die Horizontkarte zeigen? [5]
        Was bewirkt die Walkmühle? [7]
        Zählt der Psalter sich selbst mit? [9]
        Wann bringt das Steinkreuz Punkte? [11]
    words:
      en: peek, bluff, end game bonus, discount, upgrades, victory points, selling limit
      de: Marktsiegel, Almanach, Walkmühle, Psalter, Steinkreuz, Urkunden, Bonuspunkte, bluffen
