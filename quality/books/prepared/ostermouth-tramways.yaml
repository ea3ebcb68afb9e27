# Machine-written: an assistant wrote this for ksr prepare, and ksr checked it against the book.
# You may change or delete any entry.
format: 1
machine_written: 'yes'
rules:
  - rule: overview
    digest: d38709991e51
    heading: Overview
    title:
      en: Theme and player count
      de: Thema und Spielerzahl
    questions:
      en:
        - How many people can play?
        - What is the game about?
        - Can six of us play?
      de:
        - Wie viele Leute können mitspielen?
        - Worum geht es im Spiel?
    words:
      en: player count, goal, premise, maximum players
      de: Finanziers, Straßenbahn, Aktien, Spielerzahl, Spielidee
  - rule: contents
    digest: bf85f2e5d3a8
    heading: 1. Contents
    title:
      en: Components and supply limits
      de: Material und Vorratsgrenzen
    questions:
      en:
        - What comes in the box?
        - Which cube colour is which passenger?
        - What if we run out of money, rails or depots?
      de:
        - Welche Farbe hat welcher Fahrgast?
        - Was passiert, wenn Geld, Schienen oder Depots ausgehen?
    words:
      en: components, inventory, bank breaks, out of track, piece limit
      de: Kronen, Schienen, Depots, Fahrgäste, Spielmaterial, Inhalt, Bank leer
  - rule: preparing-the-city
    digest: a4f7963beb3c
    heading: 2. Preparing the city
    title:
      en: Setup and starting cash
      de: Aufbau und Startkapital
    questions:
      en:
        - How do we set up?
        - How many passengers go in each district at the start?
        - How many cubes start in Corn Market?
        - In what order are the trams stacked?
        - How much money do I start with?
        - What is the starting cash with three, four or five players?
        - Can I hide my money?
        - Are company funds, shares and loans public?
        - Who gets the gavel first?
      de:
        - Wie bauen wir auf?
        - Wie viel Startgeld bekommt jeder?
        - Darf ich mein Geld geheim halten?
        - Wie viele Fahrgäste kommen anfangs auf den Plan?
        - Wer fängt an?
    words:
      en: setup, starting money, first player, hidden money, capital, open information
      de: Kronen, Fahrgäste, Hammer, Aufbau, Startkapital, Startspieler, verdeckt
  - rule: course-of-a-year
    digest: c14c25ed0baa
    heading: 3. Course of a year
    title:
      en: Phases and player deals
      de: Phasen und Absprachen
    questions:
      en:
        - How many rounds are there?
        - What is the order of phases in a year?
        - Is company money the same as my money?
        - Can we make deals?
        - Do I have to keep a promise?
        - Can I give or lend cash to another player?
        - Can I sell shares or concessions directly to another player?
      de:
        - Welche Phasen hat ein Jahr?
        - Ist die Firmenkasse mein Geld?
        - Sind Absprachen bindend?
        - Darf ich Aktien oder Geld an Mitspieler geben?
    words:
      en: round structure, negotiation, deals, bribe, company money, game length
      de: Jahr, Firmenkasse, Bargeld, Phasen, Rundenablauf, Absprachen, verhandeln
  - rule: the-council-auction
    digest: 9e5831b560ea
    heading: 4. The Council Auction
    title:
      en: Bidding for concessions
      de: Auf Konzessionen bieten
    questions:
      en:
        - How many concessions are auctioned each year?
        - Who decides which card is auctioned first?
        - Who starts the bidding?
        - What is the minimum bid?
        - Does the gavel holder have to bid?
        - Can I raise by just 1 crown?
        - Can I bid again after passing?
        - Who gets the money from a winning bid?
      de:
        - Wie viele Konzessionen werden versteigert?
        - Wie hoch ist das Mindestgebot?
        - Um wie viel muss ich erhöhen?
        - Darf ich nach dem Passen wieder mitbieten?
    words:
      en: minimum bid, increment, outbid, drop out, re-enter
      de: Versteigerung, Konzession, Gebot, passen, Auktion, Mindestgebot, überbieten
  - rule: the-council-auction-2
    digest: 8fb2ba7116a4
    heading: 4. The Council Auction (2)
    title:
      en: Limits, no bids and overbidding
      de: Limits, kein Gebot, ungedeckte Gebote
    questions:
      en:
        - How many concessions can I win in a year?
        - What happens if nobody bids on a card?
        - Who pays the fine for an unsold concession, and how much?
        - What if the concession deck runs out?
        - Can I bid more money than I have?
        - What happens if I win an auction and can't pay?
      de:
        - Wie viele Konzessionen darf ich pro Jahr ersteigern?
        - Was passiert, wenn niemand bietet?
        - Darf ich mehr bieten, als ich habe?
        - Was passiert, wenn ich mein Gebot nicht zahlen kann?
    words:
      en: overbid, everyone passes, penalty, unsold, can't afford, empty deck
      de: Konzession, Strafe, Kredit, kein Gebot, ungedeckt, Stapel leer
  - rule: the-exchange
    digest: 355031dbd822
    heading: 5. The Exchange
    title:
      en: Trading turns and the gavel
      de: Börsenzüge und der Hammer
    questions:
      en:
        - What can I do on my turn in the stock round?
        - Who starts the Exchange?
        - How many shares can I buy per turn?
        - Can I buy and sell in the same turn?
        - Can I sell shares of two companies at once?
        - Can I trade again after passing?
        - When does the Exchange end?
        - Who gets the gavel next?
        - Who gets the gavel if two players are equally poor?
      de:
        - Was darf ich an der Börse tun?
        - Wie viele Aktien darf ich pro Zug kaufen?
        - Darf ich nach dem Passen wieder handeln?
        - Wann endet die Börsenphase?
        - Wer bekommt den Hammer?
    words:
      en: stock round, priority deal, first player, stock market, poorest
      de: Börse, Aktie, passen, Hammer, Aktienrunde, Startspieler
  - rule: the-exchange-2
    digest: 13c2f5a4b693
    heading: 5. The Exchange (2)
    title:
      en: Founding companies and buying shares
      de: Firmen gründen und Aktien kaufen
    questions:
      en:
        - How do I start a company?
        - Which starting share prices can I choose?
        - How many shares must the founder buy?
        - Who runs a new company?
        - Where can the first depot go, and is it free?
        - Can I start in Corn Market?
        - Can I found two companies in one year?
        - How much does a share cost?
        - Who gets the money when I buy from the charter or the Pool?
        - Does buying shares raise the price?
        - How many shares of one company can I own?
      de:
        - Wie gründe ich eine Gesellschaft?
        - Welche Startkurse gibt es?
        - Wo darf das erste Depot stehen?
        - Wohin geht das Geld beim Aktienkauf?
        - Steigt der Kurs, wenn ich kaufe?
        - Wie viele Aktien einer Firma darf ich haben?
    words:
      en: float, par value, IPO, president, stock limit, home station, start a company
      de: gründen, Gesellschaft, Aktie, Vorsitzender, Startkurs, Aktienlimit, Firma
  - rule: the-exchange-3
    digest: 78216316c281
    heading: 5. The Exchange (3)
    title:
      en: Selling shares
      de: Aktien verkaufen
    questions:
      en:
        - Where do shares go when I sell them?
        - Do I get the price before or after the drop?
        - How far does the stock fall when I sell?
        - How many shares can be in the Pool?
        - Can I sell if the Pool is full?
        - Can I sell shares of a company that hasn't operated yet?
        - Can I buy back stock I sold this year?
      de:
        - Wie viel bekomme ich beim Aktienverkauf?
        - Wie stark fällt der Kurs beim Verkauf?
        - Wie viele Aktien passen in den Pool?
        - Darf ich verkaufte Aktien im selben Jahr zurückkaufen?
    words:
      en: dump stock, open market, rebuy, cash out, stock value
      de: verkaufen, Pool, Kurs, Aktien, abstoßen, zurückkaufen, Kursverlust
  - rule: the-exchange-4
    digest: 37ad5c3d67d6
    heading: 5. The Exchange (4)
    title:
      en: Change of Chairman
      de: Wechsel des Vorsitzenden
    questions:
      en:
        - How do I take over a company?
        - When does the Chairman change?
        - Does the new Chairman get the company's money and trams?
        - Who is Chairman if we own the same number of shares?
        - Two players tie with more shares than the Chairman, who takes over?
        - Can I sell my last share as Chairman?
        - Can I dump my company on someone else?
      de:
        - Wie übernehme ich eine Gesellschaft?
        - Wer ist Vorsitzender bei gleich vielen Aktien?
        - Bekommt der neue Vorsitzende die Firmenkasse?
        - Darf ich als Vorsitzender meine letzte Aktie verkaufen?
    words:
      en: takeover, president, majority, dump company, control, director
      de: Vorsitzender, Aktien, Übernahme, Mehrheit, Direktor, Gleichstand
  - rule: operations
    digest: 0dbc7ccee0e5
    heading: 6. Operations
    title:
      en: Operating order and who pays
      de: Betriebsreihenfolge und Kostenträger
    questions:
      en:
        - Which company operates first?
        - Who goes first if two companies have the same share price?
        - Who makes the decisions for a company?
        - Can I do the operating steps in any order?
        - Do I pay company costs from my own money?
      de:
        - Welche Gesellschaft ist zuerst dran?
        - Wer fährt bei gleichem Kurs zuerst?
        - Zahle ich Firmenkosten aus eigener Tasche?
    words:
      en: operating round, turn order, president, company funds, tie
      de: Betrieb, Kurs, Vorsitzender, Firmenkasse, Reihenfolge, Betriebsrunde
  - rule: laying-the-line
    digest: 043670a4d6c3
    heading: Laying the line
    title:
      en: Rails and depots
      de: Schienen und Depots
    questions:
      en:
        - How many rails can a company lay per turn?
        - Does new track have to connect to my network?
        - What does track cost, also on hills and bridges?
        - Can I build on a street that already has a rival's rail?
        - What do I pay as the second company on a street, and to whom?
        - Can two companies share a bridge?
        - Can I move or remove track?
        - What does a depot cost, and how many can I build per turn?
        - Where can I build a depot?
        - How many depots fit in a district or in Corn Market?
        - Can I lay track past a rival's depot?
      de:
        - Wie viele Schienen darf ich legen?
        - Was kostet eine Schiene?
        - Dürfen zwei Firmen auf derselben Straße bauen?
        - Was kostet ein Depot?
        - Wie viele Depots passen in einen Bezirk?
        - Blockiert ein fremdes Depot den Bau?
    words:
      en: track, station, building cost, parallel track, extend route, connect
      de: Schiene, Depot, Brücke, Hügel, Straße, Gleis bauen, Streckenbau
  - rule: running-the-cars
    digest: e391a18e6eb0
    heading: Running the cars
    title:
      en: Runs, passengers and fares
      de: Fahrten, Fahrgäste und Fahrpreise
    questions:
      en:
        - Where must a tram start, and how often does it run?
        - Can a route visit the same district twice?
        - How far can each type of tram go?
        - Can I run a shorter route than the maximum?
        - Can two of my trams use the same street?
        - Can I use another company's track, and what is the toll?
        - Can a rival stop me from using his rail?
        - How many passengers do I pick up per district, and does the start count?
        - What does each kind of passenger pay?
        - Can an Open Car carry gentry?
        - What happens to passengers after I carry them?
        - Do I earn anything from an empty district?
      de:
        - Wie weit fährt welcher Wagen?
        - Dürfen zwei meiner Wagen dieselbe Straße nutzen?
        - Darf ich fremde Gleise befahren?
        - Wie viel zahlen die Fahrgäste?
        - Fahren feine Leute im offenen Wagen?
        - Was bringt ein leerer Bezirk?
    words:
      en: route, revenue, range, income, track, pick up cubes, ticket price
      de: Fahrt, Straßenbahnwagen, Fahrgast, Fahrpreis, Maut, Reichweite, Einnahmen, Route
  - rule: dividing-the-takings
    digest: 36c3f4bb114b
    heading: Dividing the takings
    title:
      en: Dividends and price changes
      de: Dividende und Kursänderung
    questions:
      en:
        - Can I pay out half and keep half?
        - Who decides whether to pay a dividend?
        - How much does each share get, and how do we round?
        - When does the share price go up?
        - Who gets the dividend for unsold shares on the charter?
        - Do Pool shares pay out to anyone?
        - What happens to the price if I withhold?
        - What if the company earned nothing?
        - Does a tiny dividend still raise the price?
      de:
        - Wie wird die Dividende berechnet?
        - Darf ich nur einen Teil ausschütten?
        - Wer bekommt die Dividende für unverkaufte Aktien?
        - Was passiert mit dem Kurs, wenn ich einbehalte?
        - Steigt der Kurs auch bei kleiner Dividende?
    words:
      en: payout, withhold, half pay, stock price, profit, revenue
      de: Dividende, ausschütten, einbehalten, Kurs, Einnahmen, auszahlen, Gewinn
  - rule: visiting-the-works
    digest: f5bea93405e1
    heading: Visiting the Works
    title:
      en: Buying and scrapping tramcars
      de: Wagen kaufen und verschrotten
    questions:
      en:
        - When can a company buy trams?
        - What does each type of tram cost?
        - Can I buy a Saloon while Open Cars are still on top?
        - How many trams can a company own?
        - When are Open Cars scrapped?
        - Do I get money for scrapped trams?
        - Can I buy a tram from another company?
        - Does a company have to own a tram?
        - What if the company can't afford its required tram?
        - Can I chip in my own money for an extra tram?
      de:
        - Was kosten die Wagen?
        - Wie viele Wagen darf eine Firma haben?
        - Wann werden offene Wagen verschrottet?
        - Muss eine Firma einen Wagen kaufen?
        - Darf ich einen Wagen mit eigenem Geld bezahlen?
    words:
      en: rust, obsolete, train limit, forced purchase, emergency buy, trams
      de: Werk, Straßenbahnwagen, Doppeldecker, verschrotten, Zwangskauf, Wagenlimit, Privatgeld
  - rule: matters-of-money
    digest: 0d802f11a65a
    heading: 7. Matters of money
    title:
      en: Loans, interest and year end
      de: Kredite, Zinsen und Jahresende
    questions:
      en:
        - When can I take a loan?
        - How much money does a loan give?
        - How many loans can I have?
        - Can a company borrow?
        - How much interest do I pay?
        - When does the interest go up?
        - Do I pay interest on a loan I only just took?
        - When can I pay back a loan, and for how much?
        - Can I borrow to pay interest, and is interest due on that loan?
        - When do new passengers appear on the board?
        - When does the year marker move?
      de:
        - Wann darf ich einen Kredit aufnehmen?
        - Wie viele Kredite darf ich haben?
        - Dürfen Firmen Kredite aufnehmen?
        - Wie hoch sind die Zinsen?
        - Wann darf ich Kredite zurückzahlen?
        - Wann kommen neue Fahrgäste?
    words:
      en: debt, repay, credit, pay back, refill passengers, end of round
      de: Kredit, Zinsen, Schuldschein, Abrechnung, tilgen, Schulden, Fahrgäste auffüllen
  - rule: matters-of-money-2
    digest: ad67853fa0bb
    heading: 7. Matters of money (2)
    title:
      en: Bankruptcy and price limits
      de: Bankrott und Kursgrenzen
    questions:
      en:
        - What happens if I can't pay?
        - Do I have to take loans before selling shares to cover a debt?
        - Do selling limits still apply in a forced sale?
        - Am I out of the game if I go bankrupt?
        - What happens to a bankrupt player's shares and concessions?
        - What happens to a company nobody owns?
        - Can I use a closed company's track for free?
        - What are the lowest and highest share prices?
        - What if a price would drop below 4?
        - Does a sold-out company go up in price?
      de:
        - Was passiert, wenn ich nicht zahlen kann?
        - Was passiert mit den Aktien eines bankrotten Spielers?
        - Darf ich die Gleise einer geschlossenen Firma nutzen?
        - Kann der Kurs unter 4 fallen?
        - Steigt der Kurs, wenn alle Aktien verkauft sind?
    words:
      en: broke, insolvent, eliminated, sold out, minimum price, forced sale
      de: bankrott, Kursleiste, Pflichtzahlung, pleite, ausscheiden, ausverkauft, Mindestkurs
  - rule: the-last-bell
    digest: 0c3c3c24d1e9
    heading: 8. The last bell
    title:
      en: Game end and final wealth
      de: Spielende und Endvermögen
    questions:
      en:
        - When does the game end?
        - What happens when a share price hits 48?
        - Do we finish the year after the end is triggered?
        - How do I work out my final score?
        - What do unpaid loans cost at the end?
        - Does company money count for me at the end?
        - Are trams or concessions worth anything at the end?
        - Who wins?
        - How are ties broken?
      de:
        - Wann endet das Spiel?
        - Wie berechne ich mein Endvermögen?
        - Was kosten offene Kredite am Ende?
        - Zählt die Firmenkasse am Ende?
        - Wer gewinnt bei Gleichstand?
    words:
      en: final scoring, net worth, winner, tiebreaker, unpaid loans, game over
      de: Spielende, Aktien, Schuldschein, Vermögen, Schlusswertung, Gleichstand, Sieger
  - rule: two-financiers
    digest: f97c3c201bb9
    heading: 9. Two financiers
    title:
      en: Two players and the Widow
      de: Zu zweit mit der Witwe
    questions:
      en:
        - What changes with two players?
        - How many companies are used with two players?
        - How much starting cash do we get with two players?
        - How many concessions are auctioned in a two-player game?
        - When does the Widow buy, and which share?
        - Who pays for the Widow's share?
        - Can the Widow sell or take over a company?
        - Who gets the Widow's dividends?
      de:
        - Was ändert sich zu zweit?
        - Wie viel Startgeld gibt es zu zweit?
        - Welche Aktie kauft die Witwe?
        - Kann die Witwe Vorsitzende werden?
    words:
      en: 2 player variant, dummy player, neutral shareholder, bot
      de: Witwe, zwei Finanziers, zu zweit, Variante, neutraler Spieler
  - rule: the-concessions
    digest: 9f8e37b79fb2
    heading: 10. The concessions
    title:
      en: Ownership and use of concessions
      de: Besitz und Nutzung von Konzessionen
    questions:
      en:
        - Does a concession belong to me or to my company?
        - Does a concession work for all the companies I run?
        - Can I use a concession for a company where I only hold shares?
        - Do I keep my concession if I lose the chair?
        - What does once mean on a concession?
        - Can I use a concession as soon as I win it?
        - Do concessions expire?
      de:
        - Gehört die Konzession mir oder der Firma?
        - Gilt eine Konzession für alle meine Firmen?
        - Was bedeutet einmalig auf einer Konzession?
        - Ab wann darf ich eine Konzession nutzen?
    words:
      en: privates, special powers, one-time, permanent, ability cards
      de: Konzession, einmalig, Gesellschaft, Sonderkarte, dauerhaft
  - rule: iron-foundry
    digest: 7c790e393544
    heading: Iron Foundry
    title:
      en: A fourth rail
      de: Eine vierte Schiene
    questions:
      en:
        - What does the Iron Foundry do?
        - How many rails can I lay with the Iron Foundry?
        - Is the Iron Foundry's extra rail free?
        - Can I use the Iron Foundry every year?
      de:
        - Wie viele Schienen darf ich mit der Eisengießerei legen?
        - Ist die Schiene der Eisengießerei kostenlos?
    words:
      en: extra track, additional build, 4 rails
      de: Eisengießerei, vierte Schiene, zusätzliches Gleis
  - rule: swing-bridge-once
    digest: 7e70ef30a28c
    heading: Swing Bridge (once)
    title:
      en: A free bridge rail
      de: Kostenlose Schiene auf einer Brücke
    questions:
      en:
        - What does the Swing Bridge do?
        - Can I build on a taken bridge with the Swing Bridge?
        - Does the Swing Bridge rail cost anything?
        - How often can I use the Swing Bridge?
      de:
        - Darf ich mit der Drehbrücke auf eine besetzte Brücke bauen?
        - Kostet die Schiene mit der Drehbrücke etwas?
    words:
      en: free track, river crossing, blocked bridge, share
      de: Drehbrücke, Brücke, Schiene, kostenlos, besetzt
  - rule: rack-railway
    digest: 3c77d523a256
    heading: Rack Railway
    title:
      en: Cheaper hill streets
      de: Günstigere Hügelstraßen
    questions:
      en:
        - What does the Rack Railway do?
        - What does track on a hill cost with the Rack Railway?
        - Does the Rack Railway make bridges cheaper?
      de:
        - Was kosten Hügel mit der Zahnradbahn?
        - Gilt die Zahnradbahn auch für Brücken?
    words:
      en: discount, terrain cost, slope, mountain
      de: Zahnradbahn, Hügelstraße, Rabatt, Steigung
  - rule: mail-contract
    digest: 786a773fc17c
    heading: Mail Contract
    title:
      en: Bonus for Corn Market runs
      de: Bonus für Fahrten zum Kornmarkt
    questions:
      en:
        - What does the Mail Contract pay?
        - Does the Mail Contract pay for each tram through Corn Market?
        - Can Mail Contract money be paid out as a dividend?
        - Do I or the company get the Mail Contract money?
      de:
        - Wie viel bringt der Postvertrag?
        - Zählt das Geld vom Postvertrag zur Dividende?
    words:
      en: post, bonus income, dividend, subsidy
      de: Postvertrag, Kornmarkt, Firmenkasse, Zusatzeinnahme
  - rule: velvet-cushions
    digest: 775dc42c4d6d
    heading: Velvet Cushions
    title:
      en: Higher gentry fares
      de: Höherer Fahrpreis für feine Leute
    questions:
      en:
        - What do Velvet Cushions do?
        - How much extra do gentry pay with Velvet Cushions?
        - Do Velvet Cushions apply to clerks or dockers?
      de:
        - Was bringen die Samtkissen?
        - Für welche Fahrgäste gelten die Samtkissen?
    words:
      en: gold cubes, fare bonus, rich passengers, surcharge
      de: Samtkissen, feine Leute, Fahrpreis, goldene Würfel, Aufschlag
  - rule: night-service-once
    digest: cec38ef08b43
    heading: Night Service (once)
    title:
      en: A second run
      de: Eine zweite Fahrt
    questions:
      en:
        - What does Night Service do?
        - Can all my trams run twice with Night Service?
        - Can the Night Service run use the same streets again?
        - How often can I use Night Service?
      de:
        - Was macht der Nachtverkehr?
        - Darf ich beim Nachtverkehr dieselben Straßen fahren?
    words:
      en: run twice, extra trip, double run, same route
      de: Nachtverkehr, zweite Fahrt, Extrafahrt, doppelt fahren
  - rule: banker-s-nephew
    digest: 01f6ed7ac1e6
    heading: Banker's Nephew
    title:
      en: One interest-free loan
      de: Ein zinsfreier Kredit
    questions:
      en:
        - What does the Banker's Nephew do?
        - How many loans are interest-free with the Banker's Nephew?
        - Does the Banker's Nephew cancel the loan itself?
      de:
        - Was bringt der Neffe des Bankiers?
        - Für wie viele Kredite gilt der Neffe des Bankiers?
    words:
      en: free loan, debt, waive, credit
      de: Neffe des Bankiers, Zinsen, Schuldschein, zinsfrei, Kredit
  - rule: discreet-broker-once
    digest: d93855c4404e
    heading: Discreet Broker (once)
    title:
      en: Selling without a price drop
      de: Verkauf ohne Kursverlust
    questions:
      en:
        - What does the Discreet Broker do?
        - Does the stock fall when I sell with the Discreet Broker?
        - Does the Discreet Broker cover several shares in one sale?
        - How often can I use the Discreet Broker?
      de:
        - Fällt der Kurs beim diskreten Makler?
        - Wie oft darf ich den diskreten Makler nutzen?
    words:
      en: sell shares, no drop, stock value, dump
      de: diskreter Makler, Verkauf, Kurs, Aktien abstoßen
  - rule: alderman-s-ear
    digest: 057043b546fd
    heading: Alderman's Ear
    title:
      en: Matching the highest bid
      de: Mit dem Höchstgebot gleichziehen
    questions:
      en:
        - What does the Alderman's Ear do?
        - Do I have to raise if I own the Alderman's Ear?
        - Who leads the auction after a bid is matched with the Alderman's Ear?
      de:
        - Muss ich mit dem Ohr des Ratsherrn überbieten?
        - Wer führt, wenn ich mit dem Ohr des Ratsherrn gleichziehe?
    words:
      en: auction, equal bid, tie, same amount
      de: Ohr des Ratsherrn, Höchstgebot, gleichziehen, Versteigerung
  - rule: running-powers
    digest: 647b72b70317
    heading: Running Powers
    title:
      en: No tolls
      de: Keine Maut
    questions:
      en:
        - What do Running Powers do?
        - Is using a rival's track free with Running Powers?
        - Do Running Powers let me use more than one rival street?
      de:
        - Was bringen die Fahrrechte?
        - Zahle ich mit den Fahrrechten Maut?
    words:
      en: rival track, fee, free passage, trackage rights
      de: Fahrrechte, Maut, fremde Gleise, Gebühr
  - rule: corner-plot-once
    digest: 61d908ac6135
    heading: Corner Plot (once)
    title:
      en: Depot in a full district
      de: Depot im vollen Bezirk
    questions:
      en:
        - What does the Corner Plot do?
        - Can I build a depot in an occupied district with the Corner Plot?
        - Is the Corner Plot depot free?
        - How often can I use the Corner Plot?
      de:
        - Darf ich mit dem Eckgrundstück in einem vollen Bezirk bauen?
        - Kostet das Depot mit dem Eckgrundstück etwas?
    words:
      en: extra station, occupied, second depot, blocked
      de: Eckgrundstück, Depot, Bezirk, besetzt, zusätzlicher Platz
  - rule: transport-museum
    digest: 349fbd05dbb6
    heading: Transport Museum
    title:
      en: Money for scrapped tramcars
      de: Geld für verschrottete Wagen
    questions:
      en:
        - What does the Transport Museum do?
        - How much does the Transport Museum pay per scrapped tram?
        - Do I or the company get the Transport Museum money?
      de:
        - Wie viel zahlt das Verkehrsmuseum?
        - Wer bekommt das Geld vom Verkehrsmuseum?
    words:
      en: compensation, rusted, obsolete trams, refund
      de: Verkehrsmuseum, verschrottet, Firmenkasse, Entschädigung
  - rule: regatta-day-once
    digest: 43d3481a94d3
    heading: Regatta Day (once)
    title:
      en: Extra waterfront passengers
      de: Zusätzliche Fahrgäste am Ufer
    questions:
      en:
        - What does Regatta Day do?
        - When do I play Regatta Day?
        - How many passengers does Regatta Day add?
        - Where can I put the Regatta Day cubes?
        - Can I use Regatta Day more than once?
      de:
        - Wann spiele ich den Regattatag?
        - Wohin kommen die Fahrgäste vom Regattatag?
    words:
      en: extra cubes, harbour, riverside, coast
      de: Regattatag, Fahrgäste, Uferbezirk, Hafen, zusätzliche Würfel
  - rule: municipal-bond
    digest: c81224b08ee8
    heading: Municipal Bond
    title:
      en: Yearly income for the owner
      de: Jährliches Einkommen für den Besitzer
    questions:
      en:
        - How much does the Municipal Bond pay?
        - When do I get the Municipal Bond money?
        - Can I pay interest with the Municipal Bond money?
        - Does the Municipal Bond pay me or my company?
      de:
        - Wie viel bringt die Stadtanleihe?
        - Zahlt die Stadtanleihe vor den Zinsen?
    words:
      en: yearly income, payout, personal cash, annuity
      de: Stadtanleihe, Abrechnung, Kronen, Einkommen, Zinsen
