# Machine-written: an assistant wrote this for ksr prepare, and ksr checked it against the book.
# You may change or delete any entry.
format: 1
machine_written: 'yes'
rules:
  - rule: overview-2
    digest: 00a3ff8e748c
    heading: Overview
    title:
      en: Player count and game idea
      de: Spielerzahl und Spielidee
    questions:
      en:
        - How many people can play?
        - What is the game about?
        - What is a Showman?
      de:
        - Wie viele Leute können mitspielen?
        - Worum geht es im Spiel?
    words:
      en: player count, goal, premise, maximum players
      de: Schausteller, Jahrmarkt, Spielerzahl, Spielidee
  - rule: overview-2-2
    digest: 190a688fa5cf
    heading: Overview (2)
    title:
      en: Equipment, Rows and the Sands
      de: Material, Reihen und Strand
    questions:
      en:
        - What comes in the box?
        - What is a Row, and how many Pitches does it have?
        - Which Pitches are on the Sands and which on the Sea Wall?
      de:
        - Was ist in der Schachtel?
        - Welche Stände gehören zum Strand?
    words:
      en: components, contents, colour group, beach, properties, yellow spaces
      de: Standplatz, Reihe, Strand, Ufermauer, Spielmaterial, Farbgruppe
  - rule: to-make-ready
    digest: e5dd04227452
    heading: To Make Ready
    title:
      en: Setup and starting money
      de: Aufbau und Startgeld
    questions:
      en:
        - How do we set up?
        - Who is the banker?
        - How much money do we start with?
        - How much starting cash is there with five or six players?
        - How many Licences do I get at the start, and do I pay for them?
        - Where do the Tide Clock and Calendar start?
        - Where does the Gull begin?
        - Which space do our pawns start on?
        - Who goes first?
        - Which way do turns go?
      de:
        - Wie bauen wir auf?
        - Wie viel Startgeld bekommt jeder?
        - Wie viele Lizenzen bekomme ich am Anfang?
        - Wer verwaltet die Bank?
        - Wer fängt an?
    words:
      en: setup, banker, starting cash, first player, deeds, start space
      de: Stadtschreiber, Lizenzen, Bahnhof, Aufbau, Startgeld, Startspieler, Bank
  - rule: overview
    digest: 07ae2afbfda7
    heading: The Play
    title:
      en: Throwing and moving
      de: Würfeln und ziehen
    questions:
      en:
        - How do I move?
        - Do I have to use both dice?
        - Can I move by just the blue die?
        - Can I move backwards?
        - Can two pawns share a space?
        - Do I roll again on doubles?
        - When does the Tide Clock advance?
        - Does the tide change before or after I move on a double?
        - If one die falls off the table, do I reroll both?
      de:
        - Muss ich beide Würfel nutzen?
        - Darf ich nur mit dem blauen Würfel ziehen?
        - Was passiert bei einem Pasch?
        - Dürfen mehrere Figuren auf einem Feld stehen?
        - Was passiert, wenn ein Würfel vom Tisch fällt?
    words:
      en: doubles, roll, reroll, cocked die, movement, pawn, extra turn
      de: würfeln, weißer Würfel, blauer Würfel, Gezeitenuhr, Pasch, ziehen
  - rule: the-play-2
    digest: df1f73a3d58b
    heading: The Play (2)
    title:
      en: Takings at the Station
      de: Einnahmen am Bahnhof
    questions:
      en:
        - How much do I get for passing the Station?
        - Do I have to land exactly on the Station to get paid?
        - Do my Pitches increase my Takings?
        - I forgot to collect my Takings, can I still get them?
        - Where do unclaimed Takings go?
        - What if the bank runs out of money?
      de:
        - Wie viel Geld bekomme ich am Bahnhof?
        - Ich habe meine Einnahmen vergessen, was nun?
        - Was passiert, wenn der Bank das Geld ausgeht?
    words:
      en: pass go, salary, lap money, forgot, bank empty, income
      de: Einnahmen, Bahnhof, Rettungsbootkasse, über Los, Gehalt, vergessen
  - rule: the-play-3
    digest: 1af720a5abcd
    heading: The Play (3)
    title:
      en: Buying and Crying a Pitch
      de: Stand kaufen oder versteigern
    questions:
      en:
        - How do I buy a Pitch?
        - Do I have to buy the stall I land on?
        - What happens if I don't want or can't afford a Pitch?
        - How does Crying work?
        - What is the minimum bid?
        - Can I bid on a Pitch I turned down?
        - Who wins a tied auction?
        - Do losing bidders pay?
        - What if nobody bids enough?
      de:
        - Wie kaufe ich einen Stand?
        - Wie funktioniert die Versteigerung?
        - Wie hoch ist das Mindestgebot?
        - Darf ich mitbieten, wenn ich den Kauf abgelehnt habe?
        - Wer gewinnt bei gleichen Geboten?
    words:
      en: auction, blind bid, unowned property, minimum bid, tie, stall
      de: Standplatz, Lizenz, ausrufen, Versteigerung, verdeckt bieten, Mindestgebot, kaufen
  - rule: the-play-4
    digest: 90999807748d
    heading: The Play (4)
    title:
      en: Admission and Barking
      de: Eintritt und Anlocken
    questions:
      en:
        - What do I pay when I land on someone else's Pitch?
        - Do I owe rent if the owner forgets to ask?
        - How much is Admission with two Pitches of a colour?
        - What is the rent for a full Row?
        - What happens when I land on my own Pitch?
        - How does Barking work?
        - How far away can a rival be for me to Bark?
        - Can I Bark at someone ahead of me, or at several players?
        - Does a summoned player have to pay?
        - Do I get Takings if I am Barked past the Station?
      de:
        - Was zahle ich auf einem fremden Stand?
        - Muss ich zahlen, wenn der Besitzer es vergisst?
        - Wie hoch ist der Eintritt bei zwei oder drei Ständen einer Reihe?
        - Wie funktioniert das Anlocken?
        - Bekomme ich Einnahmen, wenn ich über den Bahnhof gelockt werde?
    words:
      en: rent, colour set, monopoly, triple, pull opponent, lure, own property
      de: Eintritt, Reihe, anlocken, Miete, doppelt, dreifach, eigener Stand
  - rule: the-play-5
    digest: 88f81efb0db6
    heading: The Play (5)
    title:
      en: Bunting and Steam Organs
      de: Wimpel und Dampforgeln
    questions:
      en:
        - When can I buy Bunting?
        - What does Bunting cost?
        - Do I need the whole Row to hang Bunting?
        - Do I have to build evenly?
        - How many strings can one Pitch have?
        - How much does Bunting add to the rent, and is it doubled?
        - How do I build a Steam Organ, and what does it cost?
        - What is the Admission with an Organ?
        - Can I have two Organs in a Row?
        - Can I put an Organ on the Sands?
        - What if the Bunting runs out?
      de:
        - Wann darf ich Wimpel kaufen?
        - Brauche ich für Wimpel die ganze Reihe?
        - Wie viele Wimpel passen auf einen Stand?
        - Wie stark erhöhen Wimpel den Eintritt?
        - Wie baue ich eine Dampforgel?
        - Darf eine Orgel am Strand stehen?
    words:
      en: houses, hotel, upgrade, flags, build evenly, rent increase, shortage
      de: Wimpel, Dampforgel, Eintritt, Reihe, ausbauen, Häuser, Hotel
  - rule: the-play-6
    digest: b21d91014db4
    heading: The Play (6)
    title:
      en: High Water and the Calendar
      de: Hochwasser und Kalender
    questions:
      en:
        - What is the order of the tides?
        - What happens at High Water?
        - Can I buy a Pitch on the Sands while it is flooded?
        - Do flooded Pitches charge rent?
        - Do awash Pitches count for my Takings?
        - How much Bunting do I lose to the tide, and am I refunded?
        - What if I am already standing on the Sands when the water comes?
        - What happens if I land on a flooded Pitch?
        - Do I collect Takings when washed to the First Aid Tent?
        - When does the next day begin?
      de:
        - Was passiert bei Hochwasser?
        - Kosten überflutete Stände Eintritt?
        - Verliere ich bei Hochwasser Wimpel?
        - Was passiert, wenn ich auf einem überfluteten Stand lande?
        - Wann rückt der Kalender weiter?
    words:
      en: high tide, flooded, underwater, beach, next day, washed away
      de: Gezeitenuhr, Hochwasser, Strand, überflutet, Kalender, Flut, Ebbe
  - rule: of-sundry-other-matters
    digest: de3798b0897f
    heading: Of Sundry Other Matters
    title:
      en: The First Aid Tent
      de: Das Sanitätszelt
    questions:
      en:
        - How do I get out of the First Aid Tent?
        - What does leaving the Tent cost, and where does the money go?
        - How many turns do I miss in the Tent?
        - Do I still collect rent while in the Tent?
        - Can I bid in auctions while lying down?
        - Can I be Barked out of the Tent?
        - What happens if I land on the Tent with a normal roll?
      de:
        - Wie komme ich aus dem Sanitätszelt?
        - Bekomme ich im Sanitätszelt Eintritt?
        - Darf ich im Sanitätszelt mitbieten?
        - Was passiert, wenn ich normal auf dem Zelt lande?
    words:
      en: jail, just visiting, skip turn, bail, hospital, get out
      de: Sanitätszelt, Erste Hilfe, aussetzen, freikaufen, Gefängnis, nur zu Besuch
  - rule: of-sundry-other-matters-2
    digest: 4e43d3276736
    heading: Of Sundry Other Matters (2)
    title:
      en: Lifeboat, Deck Chairs, Pier, Kiosk
      de: Rettungsboot, Liegestühle, Pier, Kiosk
    questions:
      en:
        - What happens when I land on the Lifeboat House?
        - When do I win the money in the Lifeboat Box?
        - What do I pay at the Lifeboat House if it isn't High Water?
        - Does anything happen on the Deck Chairs?
        - What does the steamer at the Pier Head cost?
        - Do I have to take the steamer?
        - Can the steamer take me to the Sands?
        - Can I buy the Pitch I reach by steamer, or must I pay rent there?
        - Do I collect Takings on the steamer?
        - What do I do on a Kiosk?
      de:
        - Wann bekomme ich die Rettungsbootkasse?
        - Was passiert bei den Liegestühlen?
        - Wohin darf ich mit dem Dampfer fahren?
        - Bekomme ich mit dem Dampfer Einnahmen am Bahnhof?
        - Was mache ich am Kiosk?
    words:
      en: jackpot, free parking, ferry, teleport, chance space, special spaces, pot
      de: Rettungsbootkasse, Liegestühle, Pier, Dampfer, Kiosk, Frei Parken, Sonderfelder
  - rule: of-sundry-other-matters-3
    digest: 6168393ff23e
    heading: Of Sundry Other Matters (3)
    title:
      en: The Bandstand and the Gull
      de: Musikpavillon und Möwe
    questions:
      en:
        - What happens when I land on the Bandstand?
        - Do I have to move the Gull?
        - Can I put the Gull on a Pitch with an Organ?
        - Who gets the rent for a Pitch with the Gull?
        - Do I still pay if the Gull is on the Pitch?
        - Does a Pitch with the Gull count for Takings?
        - How do I get rid of the Gull?
        - Where does the Gull go after I pay for chips?
      de:
        - Was passiert am Musikpavillon?
        - Wer bekommt den Eintritt, wenn die Möwe auf dem Stand sitzt?
        - Darf die Möwe zu einer Dampforgel?
        - Wie werde ich die Möwe los?
    words:
      en: seagull, robber, block rent, shoo, remove bird
      de: Möwe, Musikpavillon, Eintritt, Pommes, verscheuchen, Vogel
  - rule: of-sundry-other-matters-4
    digest: 54529aaa4c74
    heading: Of Sundry Other Matters (4)
    title:
      en: Bargains between players
      de: Geschäfte zwischen Spielern
    questions:
      en:
        - When can I trade?
        - Can I make a deal after rolling or on someone else's turn?
        - What can be traded?
        - Can I sell a Postcard I am keeping?
        - What happens to the Bunting when I trade a Pitch?
        - Can Bunting stay if the buyer has only one Pitch of that Row?
        - Can I sell a single Pitch from a Row with an Organ?
        - Are promises like free rent binding?
        - Can I lend or give money to another player?
        - Can I hide my cash or my Licences?
      de:
        - Wann darf ich handeln?
        - Was darf ich tauschen?
        - Was passiert beim Tausch mit den Wimpeln?
        - Darf ich eine Reihe mit Orgel teilweise verkaufen?
        - Darf ich Geld leihen oder verschenken?
        - Darf ich mein Geld verstecken?
    words:
      en: trade, deal, swap, negotiate, lend, immunity, hidden cash
      de: Geschäft, Lizenzen, Versprechen, handeln, tauschen, leihen, schenken
  - rule: of-sundry-other-matters-5
    digest: 51f43ec54f90
    heading: Of Sundry Other Matters (5)
    title:
      en: Shuttering and reopening Pitches
      de: Stände schließen und wieder öffnen
    questions:
      en:
        - How can I raise cash when I am short?
        - When can I mortgage a Pitch, and how much do I get?
        - Can I Shutter a Pitch that has Bunting on it?
        - What do I get for selling back Bunting or an Organ?
        - Does a Shuttered Pitch collect rent or count for Takings?
        - Does a Shuttered Pitch count toward my colour set?
        - What does it cost to reopen a Pitch?
        - When can I reopen a Pitch?
        - Can I trade a Shuttered Pitch, and does it stay closed?
        - Do we round halves up or down?
      de:
        - Wie nehme ich eine Hypothek auf einen Stand auf?
        - Was bekomme ich für zurückverkaufte Wimpel?
        - Zählt ein geschlossener Stand zur Reihe?
        - Was kostet das Wiedereröffnen?
        - Darf ich einen geschlossenen Stand tauschen?
        - Wird auf- oder abgerundet?
    words:
      en: mortgage, unmortgage, raise cash, closed stall, rounding, pawn property
      de: Stand schließen, wiedereröffnen, Lizenz, Hypothek, beleihen, abrunden
  - rule: of-sundry-other-matters-6
    digest: cc679d3f74c1
    heading: Of Sundry Other Matters (6)
    title:
      en: Being Washed Up
      de: Bankrott und Ausscheiden
    questions:
      en:
        - What happens if I can't pay?
        - When am I out of the game?
        - Can I trade to avoid going bankrupt?
        - What do I get when I bankrupt another player?
        - Do I pay to reopen the Licence I take from a bankrupt player?
        - What happens to a bankrupt player's other Pitches?
        - What if I go broke owing the bank or the Lifeboat Box?
        - What happens to a bankrupt player's Postcards?
        - Does the Town Clerk keep the job after going bust?
        - Can I go bankrupt on Monday?
        - Do I have to Shutter Pitches to pay a debt on Monday?
      de:
        - Was passiert, wenn ich nicht zahlen kann?
        - Darf ich handeln, um die Pleite abzuwenden?
        - Was bekommt der Gläubiger?
        - Was passiert mit den Ständen eines bankrotten Spielers?
        - Kann ich am Montag pleitegehen?
    words:
      en: bankrupt, broke, eliminated, bust, can't pay, first day protection
      de: Schulden, Gläubiger, Montag, bankrott, pleite, ausscheiden
  - rule: the-close-of-the-season
    digest: 5d8ac7dcd6ca
    heading: The Close of the Season
    title:
      en: Game end and final fortunes
      de: Spielende und Endvermögen
    questions:
      en:
        - When does the game end?
        - Who still gets a turn once Saturday is reached?
        - Does the tide change during the last turns?
        - What if everyone else is bankrupt?
        - How do I count my final wealth?
        - What are Bunting and Organs worth at the end?
        - Do Shuttered Pitches or Postcards count at the end?
        - Who gets the Lifeboat Box at the end?
        - Who wins?
        - What is the tiebreaker?
      de:
        - Wann endet das Spiel?
        - Wer ist am Samstag noch dran?
        - Wie berechne ich mein Vermögen?
        - Zählen geschlossene Stände am Ende?
        - Wer gewinnt bei Gleichstand?
    words:
      en: final scoring, net worth, winner, tiebreaker, last round, game over
      de: Samstag, Saisonende, Vermögen, Spielende, Schlusswertung, Gleichstand, Sieger
  - rule: the-close-of-the-season-2
    digest: a08d81f7e28d
    heading: The Close of the Season (2)
    title:
      en: Two players and short game
      de: Zu zweit und Kurzspiel
    questions:
      en:
        - What changes with two players?
        - How many Licences do we get in a two-player game?
        - Are there auctions with two players?
        - What happens to a Pitch I decline in a two-player game?
        - Is there a quicker version?
        - On which day does the Day Trip start?
        - Can I buy Bunting for a single Pitch in the short game?
        - What is the order of things in a turn?
      de:
        - Was ändert sich zu zweit?
        - Gibt es zu zweit Versteigerungen?
        - Wie geht das Kurzspiel?
        - Wie läuft ein Zug ab?
    words:
      en: 2 players, quick game, variant, faster, turn summary
      de: zu zweit, Kurzspiel, Tagesausflug, Donnerstag, Variante, Zugablauf
  - rule: the-postcards
    digest: af544220990a
    heading: The Postcards
    title:
      en: Drawing and retaining Postcards
      de: Postkarten ziehen und behalten
    questions:
      en:
        - Do I have to carry out a Postcard immediately?
        - Where do used Postcards go?
        - What does Retain mean?
        - Can I keep a Postcard secret?
        - Can I use a kept Postcard more than once?
        - How many Postcards can I hold?
        - What if I draw a third Retain card?
      de:
        - Muss ich eine Postkarte sofort ausführen?
        - Wie viele Postkarten darf ich behalten?
        - Liegen behaltene Postkarten offen?
    words:
      en: chance cards, event cards, hand limit, save for later, discard
      de: Postkarte, behalten, Ereigniskarte, Handlimit, aufheben
  - rule: bank-holiday
    digest: e77412cd80e4
    heading: Bank Holiday
    title:
      en: Immediate Takings
      de: Sofortige Einnahmen
    questions:
      en:
        - What does Bank Holiday do?
        - Do I move to the Station for Bank Holiday?
        - What money do I get from Bank Holiday?
      de:
        - Was bringt die Karte Feiertag?
        - Muss ich beim Feiertag zum Bahnhof ziehen?
    words:
      en: salary, payday, income, bonus money
      de: Feiertag, Einnahmen, Gehalt, Zahltag
  - rule: spring-tide
    digest: 0c340b8065d5
    heading: Spring Tide
    title:
      en: Straight to High Water
      de: Sofort Hochwasser
    questions:
      en:
        - What does Spring Tide do?
        - Where do I set the Clock for Spring Tide?
        - Does the day advance if Spring Tide passes Low Water?
      de:
        - Was macht die Springflut?
        - Rückt der Kalender bei der Springflut weiter?
    words:
      en: high tide, instant flood, calendar, next day
      de: Springflut, Hochwasser, Gezeitenuhr, Kalender
  - rule: stiff-breeze
    digest: 8a5598e90eaf
    heading: Stiff Breeze
    title:
      en: Everyone loses Bunting
      de: Alle verlieren Wimpel
    questions:
      en:
        - What does Stiff Breeze do?
        - Does Stiff Breeze hit me too if I drew it?
        - Which Pitch loses Bunting to Stiff Breeze, and how much?
        - Does Stiff Breeze affect Steam Organs?
      de:
        - Welcher Stand verliert bei der Steifen Brise Wimpel?
        - Trifft die Steife Brise auch Orgeln?
    words:
      en: wind, flags, blown away, most decorated
      de: Steife Brise, Wimpel, Orgel, Wind, wegwehen
  - rule: lost-child
    digest: 2ce1554fb2c1
    heading: Lost Child
    title:
      en: Back to the Deck Chairs
      de: Zurück zu den Liegestühlen
    questions:
      en:
        - Where does Lost Child send me?
        - Do I move forwards or backwards for Lost Child?
        - Do I get paid for passing the Station with Lost Child?
      de:
        - Wohin muss ich beim Verlorenen Kind?
        - Bekomme ich beim Verlorenen Kind Geld am Bahnhof?
    words:
      en: move back, pass go, salary, sent back
      de: Verlorenes Kind, Liegestühle, rückwärts, Bahnhof
  - rule: doubtful-whelks
    digest: aba32de91d2f
    heading: Doubtful Whelks
    title:
      en: Sent to the Tent
      de: Ab ins Sanitätszelt
    questions:
      en:
        - What does Doubtful Whelks do?
        - Where do I go for Doubtful Whelks?
        - Do I collect Takings on the way with Doubtful Whelks?
      de:
        - Was passiert bei den Verdächtigen Schnecken?
        - Bekomme ich bei den Verdächtigen Schnecken unterwegs Einnahmen?
    words:
      en: go to jail, food poisoning, sick, hospital
      de: Verdächtige Schnecken, Wellhornschnecken, Sanitätszelt, Gefängnis, krank
  - rule: inspector-of-amusements
    digest: 3b87765765dc
    heading: Inspector of Amusements
    title:
      en: Fee for Bunting and Organs
      de: Gebühr für Wimpel und Orgeln
    questions:
      en:
        - How much do I pay the Inspector of Amusements?
        - What does the Inspector charge for an Organ?
        - Does the Inspector's fee go to the bank or the Lifeboat Box?
        - Do I owe the Inspector anything without Bunting or Organs?
      de:
        - Wie viel zahle ich beim Inspektor?
        - An wen geht das Geld beim Inspektor?
    words:
      en: tax, repairs, fee, fine
      de: Inspektor, Wimpel, Orgel, Steuer, Gebühr
  - rule: knobbly-knees-contest
    digest: de692a7bbb11
    heading: Knobbly Knees Contest
    title:
      en: Prize money from rivals
      de: Preisgeld von den Mitspielern
    questions:
      en:
        - How much do I win in the Knobbly Knees Contest?
        - Who pays for the Knobbly Knees Contest?
        - Does someone lying in the First Aid Tent pay for Knobbly Knees?
      de:
        - Wie viel bringt der Knubbelknie-Wettbewerb?
        - Zahlt man im Sanitätszelt für den Knubbelknie-Wettbewerb?
    words:
      en: collect from everyone, birthday card, competition, winnings
      de: Knubbelknie-Wettbewerb, erster Preis, Preisgeld, alle zahlen
  - rule: runaway-donkey
    digest: 4937e31811b0
    heading: Runaway Donkey
    title:
      en: Forward to the Sands
      de: Vorwärts zum Strand
    questions:
      en:
        - Where does the Runaway Donkey take me?
        - Do I pay rent or get to buy after the Runaway Donkey?
        - What if the Runaway Donkey takes me to the Sands at High Water?
      de:
        - Wohin bringt mich der entlaufene Esel?
        - Muss ich nach dem Esel Eintritt zahlen?
    words:
      en: beach, move forward, nearest stall, forced move
      de: entlaufener Esel, Strand, vorrücken, nächster Stand
  - rule: sea-fret
    digest: 2581a64a5d45
    heading: Sea Fret
    title:
      en: Moving by the white die
      de: Ziehen mit dem weißen Würfel
    questions:
      en:
        - What does Sea Fret do?
        - How long does Sea Fret last?
        - Who is slowed by Sea Fret?
        - Do we still roll both dice during Sea Fret?
        - Do doubles still count during Sea Fret?
      de:
        - Wie lange gilt der Seenebel?
        - Würfeln wir bei Seenebel mit beiden Würfeln?
    words:
      en: fog, mist, slow movement, one die only
      de: Seenebel, weißer Würfel, Nebel, langsam ziehen
  - rule: mayor-s-visit
    digest: 982418b1881c
    heading: Mayor's Visit
    title:
      en: Free reopening
      de: Kostenlos wieder öffnen
    questions:
      en:
        - What does the Mayor's Visit do?
        - How many Pitches can I reopen with the Mayor's Visit?
        - What if I have nothing Shuttered for the Mayor's Visit?
        - Can I take the Mayor's money instead of reopening?
      de:
        - Was bringt der Besuch des Bürgermeisters?
        - Was bekomme ich beim Bürgermeister ohne geschlossenen Stand?
    words:
      en: unmortgage, lift mortgage, closed stall, no cost
      de: Besuch des Bürgermeisters, wiedereröffnen, kostenlos, Hypothek
  - rule: complimentary-ticket-retain
    digest: 6f9b68efabe0
    heading: Complimentary Ticket (Retain)
    title:
      en: Skipping one Admission
      de: Einmal freier Eintritt
    questions:
      en:
        - What does the Complimentary Ticket do?
        - Can I use the Complimentary Ticket at a Steam Organ?
        - Does the Complimentary Ticket work on a Pitch with Bunting?
        - Can I save the Complimentary Ticket for later?
      de:
        - Was bringt die Freikarte?
        - Gilt die Freikarte bei einer Dampforgel?
    words:
      en: free pass, skip rent, free entry, avoid paying
      de: Freikarte, Eintritt, Dampforgel, keine Miete
  - rule: sandbags-retain
    digest: 85a1222ec7de
    heading: Sandbags (Retain)
    title:
      en: Protecting Bunting from the tide
      de: Wimpel vor Hochwasser schützen
    questions:
      en:
        - What do Sandbags do?
        - When do I play Sandbags?
        - Do Sandbags protect one Pitch, one Row or all of them?
        - Can I still charge rent at High Water with Sandbags?
      de:
        - Wann spiele ich die Sandsäcke?
        - Sind meine Stände trotz Sandsäcken überflutet?
    words:
      en: flood protection, high tide, keep flags, defend
      de: Sandsäcke, Hochwasser, Wimpel, Flutschutz
  - rule: stout-umbrella-retain
    digest: 5c9331d00bf1
    heading: Stout Umbrella (Retain)
    title:
      en: Redirecting the Gull
      de: Die Möwe umlenken
    questions:
      en:
        - What does the Stout Umbrella do?
        - When can I play the Stout Umbrella?
        - Where does the Gull go after the Umbrella?
        - Can the Umbrella remove a Gull that landed earlier?
      de:
        - Wann spiele ich den Regenschirm?
        - Wohin schicke ich die Möwe mit dem Regenschirm?
    words:
      en: seagull, deflect, redirect, shoo
      de: Regenschirm, Möwe, umlenken, abwehren
  - rule: fortune-teller-retain
    digest: e361956c8594
    heading: Fortune Teller (Retain)
    title:
      en: Throwing again
      de: Noch einmal würfeln
    questions:
      en:
        - What does the Fortune Teller do?
        - When do I play the Fortune Teller?
        - Can I reroll just one die with the Fortune Teller?
        - Does a double cancelled by the Fortune Teller move the tide?
        - Can I go back to my first roll after the Fortune Teller?
      de:
        - Darf ich mit der Wahrsagerin nur einen Würfel neu werfen?
        - Zählt bei der Wahrsagerin ein Pasch aus dem ersten Wurf?
        - Muss ich bei der Wahrsagerin den zweiten Wurf nehmen?
    words:
      en: reroll, second chance, redo, cancel doubles
      de: Wahrsagerin, neu würfeln, zweiter Wurf, Wurf wiederholen
