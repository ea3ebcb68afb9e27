# Machine-written: a large model's replies to ksr prepare. `python -m quality prepare` makes this file.
format: 1
machine_written: 'yes'
rules:
  - rule: overview
    heading: Overview
    digest: d38709991e51
    title:
      en: Theme and number of players
      de: Thema und Spielerzahl
    questions:
      en: |
        How many people can play? [3]
        Can we play with two players? [3]
        What is the game about? [3]
      de: |
        Wie viele Spieler können mitspielen? [3]
        Kann man zu zweit spielen? [3]
        Worum geht es im Spiel? [3]
    words:
      en: player count, two-player, goal, objective
      de: Finanziers, Straßenbahngesellschaft, Spielerzahl, Spielziel
  - rule: contents
    heading: 1. Contents
    digest: bf85f2e5d3a8
    title:
      en: Components and supply limits
      de: Spielmaterial und Vorratsgrenzen
    questions:
      en: |
        How many shares, rails and depots does each company have? [2]
        How many trams of each type are there? [3]
        Which cube colour is which passenger? [6]
        What happens if the bank runs out of money? [8]
        Can I keep building if my company runs out of track or depots? [9]
      de: |
        Wie viele Aktien hat jede Gesellschaft? [2]
        Welche Farbe steht für welchen Fahrgast? [6]
        Was passiert, wenn der Bank das Geld ausgeht? [8]
        Sind Schienen und Depots begrenzt? [9]
    words:
      en: components, box, bank breaks, out of money, track pieces, piece limit, colours
      de: Inhalt, Kronen, Schienen, Depots, Spielmaterial, Bank leer, begrenzt
  - rule: preparing-the-city
    heading: 2. Preparing the city
    digest: a4f7963beb3c
    title:
      en: Setup and starting cash
      de: Aufbau und Startkapital
    questions:
      en: |
        How much money do we start with? [4]
        Who goes first? [6]
        Can I hide my money? [5]
        Do I have to show how much cash my company has? [5]
        How many passengers go on the board at the start? [1]
        In what order are the trams stacked? [2]
        How many passengers does Corn Market start with? [1]
        Are starting passengers drawn at random? [1]
        Which tramcars lie on top in the Works? [2]
        How is the concession deck prepared? [3]
        How many crowns does each player get with three, four or five players? [4]
        Are shares and loan notes public? [5]
        Who takes the gavel at the start? [6]
        We are setting up for four people and cannot find how much cash each of us should get, what is it? [4]
        My friend keeps his money under the table and will not tell me the amount during auctions, is that allowed? [5]
        I put my loans face down so nobody sees how deep in debt I am, can I do that? [5]
      de: |
        Wie viel Startgeld bekommt jeder? [4]
        Wer fängt an? [6]
        Darf ich mein Geld geheim halten? [5]
        Wie viele Fahrgäste kommen zu Beginn auf den Plan? [1]
        Wie werden die Wagen gestapelt? [2]
    words:
      en: setup, starting money, starting capital, first player, hidden money, open information, secret
      de: Vorbereitung, Kronen, Hammer, Fahrgäste, Aufbau, Startgeld, Startspieler, geheim
  - rule: course-of-a-year
    heading: 3. Course of a year
    digest: c14c25ed0baa
    title:
      en: Phases, separate money and deals
      de: Phasen, getrenntes Geld und Absprachen
    questions:
      en: |
        How many rounds do we play? [1]
        Is my company's money the same as my own? [3]
        Can I make deals with other players? [4]
        Do I have to keep a promise? [4]
        Can I give or lend money to another player? [4]
        Can I sell shares directly to another player? [4]
        How many years does the game last? [1]
        What are the phases of a year? [1]
        Does the Exchange come before Operations? [1]
        What happens in each phase, in short? [2]
        Must cash and treasury be kept apart? [3]
        Are bargains binding? [4]
        Can players trade concessions? [4]
        I run a company with lots of money and I am broke myself, can I just treat it as mine? [3]
        Tom promised not to sell my company's stock and then did it anyway, can I make him take it back? [4]
        My friend offers me twenty crowns for one of my concession cards, are we allowed to do that? [4]
      de: |
        Wie viele Runden dauert das Spiel? [1]
        Welche Phasen hat ein Jahr? [1]
        Ist die Firmenkasse mein eigenes Geld? [3]
        Sind Absprachen bindend? [4]
        Darf ich Mitspielern Geld oder Aktien geben? [4]
    words:
      en: round order, game length, deals, negotiation, bribe, lend, company money, private sale
      de: Jahr, Bargeld, Kasse, Absprache, Rundenablauf, Versprechen, verhandeln, leihen
  - rule: the-council-auction
    heading: 4. The Council Auction
    digest: 9e5831b560ea
    title:
      en: How bidding works
      de: Ablauf des Bietens
    questions:
      en: |
        Who starts the bidding? [2]
        What is the minimum bid? [2]
        Can I outbid someone by just one? [3]
        Can I get back into an auction after passing? [4]
        Who gets the money from the winning bid? [5]
        Do the losing bidders have to pay? [5]
        How many concessions are auctioned each year? [1]
        Who chooses the order of the concessions? [1]
        Are concessions sold together or one at a time? [1]
        May the gavel holder pass instead of opening? [2]
        In which direction does bidding go? [3]
        What is the minimum raise? [3]
        May I bid on the next concession after passing? [4]
        Whom does the auction winner pay? [5]
        Anna bid seven and I said eight, but she says that is not enough, how much must I go up? [3]
        I passed early and now the card is going really cheap, can I jump back in with a bid? [4]
        I have the hammer and want the best card to be sold last, do I get to decide that? [1]
      de: |
        Wie viele Konzessionen werden versteigert? [1]
        Wie hoch ist das Mindestgebot? [2]
        Um wie viel muss ich erhöhen? [3]
        Darf ich nach dem Passen wieder mitbieten? [4]
        An wen zahlt der Gewinner? [5]
    words:
      en: minimum bid, increment, outbid, re-enter, drop out, auctioneer, starting bid
      de: Versteigerung, Konzession, Gebot, Hammer, passen, Auktion, Mindestgebot, überbieten
  - rule: the-council-auction-2
    heading: 4. The Council Auction (2)
    digest: 8fb2ba7116a4
    title:
      en: Limits, no bids and overbidding
      de: Limit, keine Gebote, ungedeckte Gebote
    questions:
      en: |
        Can I win all three auctions in one round? [1]
        What happens if nobody bids? [2]
        What happens when the concession cards run out? [3]
        Can I bid more money than I have? [4]
        What if I win an auction and cannot pay? [5]
        How many concessions may I win per year? [1]
        Does an unsold concession stay for next year? [2]
        Who is fined when a concession gets no bid, and how much? [2]
        Is the auction skipped once the deck is exhausted? [3]
        What if fewer than three concessions remain? [3]
        Can I cover a bid with loans? [4]
        When must I take the loan for my bid? [4]
        How much cash do I forfeit for a bid I cannot cover? [5]
        May I take part in the repeated auction after failing to pay? [5]
        Everyone passed on a card while I had the hammer, and now they say I owe a fine, really? [2]
        I won with a bid of thirty but only have twenty crowns, can I borrow the rest right now? [4]
        Only two cards are left in the auction deck, do we shuffle the unsold ones back in? [3]
      de: |
        Wie viele Konzessionen darf ich pro Jahr ersteigern? [1]
        Was passiert, wenn niemand bietet? [2]
        Was passiert, wenn der Konzessionsstapel leer ist? [3]
        Darf ich mehr bieten, als ich habe? [4]
        Was passiert, wenn ich mein Gebot nicht zahlen kann? [5]
    words:
      en: everyone passes, unsold, overbid, cannot afford, borrow, penalty, empty deck
      de: Konzession, Gebot, Strafe, Kredit, alle passen, zahlungsunfähig, Stapel leer
  - rule: the-exchange
    heading: 5. The Exchange
    digest: 355031dbd822
    title:
      en: Trading turns and passing
      de: Börsenzüge und Passen
    questions:
      en: |
        What can I do on my turn in the stock round? [1]
        Can I buy more than one share per turn? [1]
        Can I sell and buy in the same turn? [1]
        Can I come back in after passing in the stock round? [2]
        When does the stock round end? [3]
        Who gets the first player marker next? [3]
        Who begins the Exchange? [1]
        How many shares may I sell at once? [1]
        Can I sell shares of two companies in one turn? [1]
        Is passing in the Exchange final? [2]
        When does the Exchange close? [3]
        Who receives the gavel after the Exchange? [3]
        What happens to the gavel on a tie for least cash? [3]
        I want to sell a share and use the money straight away for another one, is that a single turn? [1]
        I passed, then someone dumped stock and it is cheap now, can I still buy when it comes round to me? [2]
        Two of us are equally poor after the share trading is over, which one takes the hammer? [3]
      de: |
        Was darf ich in meinem Zug an der Börse tun? [1]
        Darf ich im selben Zug kaufen und verkaufen? [1]
        Darf ich nach dem Passen wieder handeln? [2]
        Wann endet die Börsenphase? [3]
        Wer bekommt danach den Hammer? [3]
    words:
      en: stock round, stock market, priority deal, first player, re-enter, hammer, poorest
      de: Börse, Aktie, passen, Hammer, Aktienrunde, Startspieler, kaufen
  - rule: the-exchange-2
    heading: 5. The Exchange (2)
    digest: 13c2f5a4b693
    title:
      en: Founding companies and buying shares
      de: Gesellschaft gründen und Aktien kaufen
    questions:
      en: |
        How do I start a new company? [1]
        Which starting stock prices can I choose? [1]
        Where can I put my first station? [3]
        Can I start two companies in the same round? [4]
        Who gets the money when I buy a share? [6]
        Does the stock price go up when someone buys? [7]
        How many shares of one company can I own? [8]
        How many shares must a founder buy? [1]
        Where do the other six shares go after founding? [2]
        Who is Chairman of a new company? [3]
        Is the first depot free? [3]
        Can I found a company in Corn Market? [3]
        How many companies may I found per year? [4]
        What does a share cost? [5]
        Do I pay the founding price or the current price? [5]
        Does money for a Pool share go to the treasury? [6]
        Do purchases move the price marker? [7]
        May I hold a sixth share of a company? [8]
        I am starting a company and want my home base where another company already has one, is that allowed? [3]
        I bought a share that someone had sold earlier, do I pay the company or the bank? [6]
        The company started at 10 but its marker has climbed since, what do I pay for an unsold share? [5]
        I already own five shares of my company and want the rest too, can I keep buying? [8]
      de: |
        Wie gründe ich eine Gesellschaft? [1]
        Wohin darf das erste Depot? [3]
        Wer bekommt das Geld beim Aktienkauf? [6]
        Steigt der Kurs durch Käufe? [7]
        Wie viele Aktien einer Gesellschaft darf ich besitzen? [8]
    words:
      en: start a company, float, par value, IPO, home station, stock, share limit, president
      de: gründen, Aktie, Vorsitzender, Depot, Kasse, Startkurs, Aktienlimit, Firma
  - rule: the-exchange-3
    heading: 5. The Exchange (3)
    digest: 78216316c281
    title:
      en: Selling shares and the Pool
      de: Aktien verkaufen und der Pool
    questions:
      en: |
        How much money do I get for selling stock? [2]
        Does the price drop before or after I get paid for a sale? [2]
        Can I sell stock in a company that has not run yet? [3]
        Can I still sell if the bank pool is full? [3]
        Can I buy back stock I just sold? [4]
        Where do sold shares go? [1]
        Who pays me when I sell shares? [2]
        How many rungs does the marker drop per share sold? [2]
        Does selling lower the stock value? [2]
        How many shares of one company can the Pool hold? [3]
        When can shares first be sold? [3]
        How long must I wait to buy into a company after selling it? [4]
        I dumped three shares at once, do I get the same price for each or less for every one? [2]
        We just started a new company and I already want out before its first run, can I sell? [3]
        I sold two shares to push the price down and want to buy them again cheaply this round, is that legal? [4]
      de: |
        Wie viel bekomme ich für verkaufte Aktien? [2]
        Wie stark fällt der Kurs beim Verkauf? [2]
        Wie viele Aktien passen in den Pool? [3]
        Ab wann darf ich Aktien verkaufen? [3]
        Darf ich verkaufte Aktien im selben Jahr zurückkaufen? [4]
    words:
      en: stock, dump, buy back, rebuy, open market, stock value, sale limit
      de: Aktien, Pool, Kurs, verkaufen, Anteile, zurückkaufen, Kursverlust
  - rule: the-exchange-4
    heading: 5. The Exchange (4)
    digest: 37ad5c3d67d6
    title:
      en: Change of Chairman
      de: Wechsel des Vorsitzenden
    questions:
      en: |
        How do I take over someone else's company? [1]
        Does the new president get the company's money and trams? [1]
        Who runs the company if we own the same number of shares? [2]
        Can I sell all my stock in a company I run? [3]
        Can I dump my company on another player? [1]
        When does the Chairman change? [1]
        Does the charter change hands immediately? [1]
        What happens to the treasury in a takeover? [1]
        Does the sitting Chairman stay on a tie? [2]
        Which of two equal challengers becomes Chairman? [2]
        May a Chairman sell his last share? [3]
        Can a company be left without a director? [3]
        I bought a third share and now have as many as the boss of the company, do I take control? [2]
        I sold down to one share and two other players hold two each, which of them gets the company? [2]
        Nobody else owns any stock in my failing company and I want to get rid of my final share, can I? [3]
      de: |
        Wie übernehme ich eine Gesellschaft? [1]
        Was passiert beim Wechsel mit Kasse und Wagen? [1]
        Wer ist bei gleich vielen Aktien Vorsitzender? [2]
        Darf der Vorsitzende seine letzte Aktie verkaufen? [3]
    words:
      en: president, director, hostile takeover, majority, control, dump a company, tie
      de: Vorsitzender, Konzession, Kasse, Übernahme, Mehrheit, Direktor, Gleichstand
  - rule: operations
    heading: 6. Operations
    digest: 0dbc7ccee0e5
    title:
      en: Operating order and who pays
      de: Betriebsreihenfolge und wer zahlt
    questions:
      en: |
        Which company goes first? [1]
        Who goes first if two companies have the same stock price? [1]
        Do other shareholders get a vote on what the company does? [2]
        Can I do the company's steps in any order? [2]
        Do I pay for company things with my own money? [3]
        In what order do companies operate? [1]
        Do Operations go by seating or by share price? [1]
        How are equal prices on a rung resolved? [1]
        Who makes the decisions in Operations? [2]
        Where does the money for a company's costs come from? [3]
        What is the treasury used for? [3]
        Two company markers are on the same price space and mine got there later, which of us operates first? [1]
        I own three shares of my friend's company and disagree with his plans, do I have any say? [2]
        My company is short of cash for track and I have plenty myself, can I chip in? [3]
      de: |
        In welcher Reihenfolge sind die Gesellschaften dran? [1]
        Wer beginnt bei gleichem Kurs? [1]
        Wer entscheidet für die Gesellschaft? [2]
        Zahle ich die Kosten aus eigener Tasche? [3]
    words:
      en: turn order, operating round, president, company money, personal cash, tie, vote
      de: Betrieb, Kurs, Vorsitzender, Kasse, Reihenfolge, Betriebsrunde, Firmengeld
  - rule: laying-the-line
    heading: Laying the line
    digest: 043670a4d6c3
    title:
      en: Building rails and depots
      de: Schienen und Depots bauen
    questions:
      en: |
        How many tracks can I build per turn? [1]
        Does new track have to connect to my existing line? [1]
        How much does track cost? [2]
        Can I build on a street where someone else already has track? [3]
        Can I remove or relocate my track? [5]
        How do I build a station and what does it cost? [6]
        Can I build past another company's station? [8]
        Where may a company lay rails? [1]
        What does a rail cost on a bridge or hill? [2]
        How many companies fit on one street? [3]
        Who gets the extra 3 crowns for a shared street? [3]
        Can two companies share a bridge? [4]
        Can a rail be taken up again? [5]
        How many depots can I build in a turn? [6]
        Can I build a depot before laying rails? [6]
        Must my network reach the district for a depot? [6]
        How many depots fit in a district? [7]
        How many depots does Corn Market hold? [7]
        Does a rival's depot block construction? [8]
        Blue already has track over the bridge I need, can I pay extra and put mine next to it? [4]
        I am the second company to build along a street, does the surcharge go to the bank or to my opponent? [3]
        I laid a piece of track last round that turned out useless, can I pick it up and use it elsewhere? [5]
        There is already another company's shed in the district I just reached, can I put mine there as well? [7]
      de: |
        Wie viele Schienen darf ich pro Zug legen? [1]
        Was kostet eine Schiene? [2]
        Dürfen zwei Gesellschaften auf derselben Straße bauen? [3]
        Was kostet ein Depot? [6]
        Wie viele Depots passen in einen Bezirk? [7]
        Blockiert ein fremdes Depot den Bau? [8]
    words:
      en: track, station, connect, parallel track, surcharge, remove, neighbourhood, shed
      de: Schiene, Straße, Brücke, Depot, Bezirk, Gleis bauen, Strecke, Baukosten
  - rule: running-the-cars
    heading: Running the cars
    digest: e391a18e6eb0
    title:
      en: Runs, passengers and fares
      de: Fahrten, Fahrgäste und Fahrpreise
    questions:
      en: |
        Does my route have to start at a station? [1]
        How far can each tram go? [2]
        Can two of my trams use the same track? [3]
        Can I drive on another company's track? [4]
        How many passengers do I pick up at each stop? [5]
        How much is each passenger worth? [6]
        Do I earn anything at a stop with no passengers? [9]
        How many runs does each tramcar make? [1]
        Can a run loop through a district twice? [1]
        How many streets does an Open Car, Saloon or Double-Decker cover? [2]
        May a run stop short? [2]
        What is the toll for a rival's rail? [4]
        How many rival streets may one run include? [4]
        Can a Chairman refuse the use of his rail? [4]
        Do I collect a passenger in the starting district? [5]
        What fare do dockers, clerks and gentry pay? [6]
        Will gentry board an Open Car? [7]
        Where do collected passengers go? [8]
        What does an empty district yield? [9]
        I want to drive over one piece of Red's track and he says he will not allow it, can he stop me? [4]
        There is a rich passenger waiting on my route but I only have the cheapest tram, can I pick him up? [7]
        The company before me took all the people along my route, do I get no money at all now? [9]
        My two trams both leave the same depot along the same first street and then split up, is that allowed? [3]
      de: |
        Wo muss eine Fahrt beginnen? [1]
        Wie weit fährt jeder Wagen? [2]
        Dürfen zwei meiner Wagen dieselbe Straße nutzen? [3]
        Darf ich fremde Schienen befahren? [4]
        Wie viel zahlen die Fahrgäste? [6]
        Was bringt ein leerer Bezirk? [9]
    words:
      en: route, revenue, income, range, track, train, pick up, loop
      de: Fahrt, Straßenbahnwagen, Fahrgast, Fahrpreis, Maut, Route, Reichweite, Einnahmen
  - rule: dividing-the-takings
    heading: Dividing the takings
    digest: 36c3f4bb114b
    title:
      en: Dividends and price movement
      de: Dividenden und Kursbewegung
    questions:
      en: |
        Can I pay out half and keep half in the company? [1]
        How much does each share get in a payout? [2]
        How does the stock price go up? [2]
        Who gets the dividend for unsold shares? [3]
        What happens to the stock price if I withhold? [4]
        Does the price always rise when I pay a dividend? [5]
        Who decides whether to distribute or retain the fares? [1]
        Where do retained fares go? [1]
        Are dividends rounded up or down? [2]
        How many rungs does the price climb after distributing? [2]
        Does the treasury get dividends for shares on the charter? [3]
        Do Pool shares pay dividends to anyone? [3]
        Does the price fall if there are no fares? [4]
        What happens with a dividend below 2 crowns per share? [5]
        My company earned 30 crowns and that does not divide evenly among the shares, how much does each one get? [2]
        Our new company had no tram and earned nothing this round, does its stock value still go down? [4]
        I paid out but it only came to one crown a share, does the marker move up anyway? [5]
      de: |
        Darf ich nur einen Teil ausschütten? [1]
        Wie viel Dividende bekommt jede Aktie? [2]
        Wer bekommt die Dividende für unverkaufte Aktien? [3]
        Was passiert mit dem Kurs, wenn ich einbehalte? [4]
        Steigt der Kurs bei jeder Ausschüttung? [5]
    words:
      en: payout, withhold, half pay, revenue, profit, stock value, unsold shares
      de: Dividende, ausschütten, einbehalten, Kurs, Kasse, Gewinn, auszahlen
  - rule: visiting-the-works
    heading: Visiting the Works
    digest: f5bea93405e1
    title:
      en: Buying and scrapping tramcars
      de: Wagen kaufen und verschrotten
    questions:
      en: |
        How much do trams cost? [1]
        Can I pick any tram or only the next one in the pile? [1]
        How many trams can a company have? [2]
        When do the old trams rust? [3]
        Can I buy a tram from another company? [4]
        Does my company have to own a tram? [5]
        Can I use my own money to buy a tram? [5]
        When does a company buy tramcars? [1]
        What is the price of an Open Car, Saloon or Double-Decker? [1]
        How do depots affect the tramcar limit? [2]
        What happens when the first Double-Decker is sold? [3]
        Is there compensation for scrapped Open Cars? [3]
        May companies trade tramcars? [4]
        When must a company buy a tramcar? [5]
        Who pays the shortfall on a forced tramcar purchase? [5]
        Someone bought the first double-decker before my company's turn, can I run my open cars one last time? [3]
        I run two companies and want to move a spare tram from one to the other, is that possible? [4]
        My company has no tram and not enough cash for one, do I have to pay the rest myself? [5]
        My company already has a tram and is five crowns short of a better one, can I add my own cash? [5]
      de: |
        Was kosten die Wagen? [1]
        Wie viele Wagen darf eine Gesellschaft besitzen? [2]
        Wann werden offene Wagen verschrottet? [3]
        Dürfen Gesellschaften untereinander Wagen handeln? [4]
        Muss ich einen Wagen aus eigener Tasche bezahlen? [5]
    words:
      en: trams, train limit, rust, obsolete, forced purchase, emergency buy, personal money
      de: Straßenbahnwagen, Doppeldecker, verschrotten, Werk, Wagenlimit, Zwangskauf, Privatgeld
  - rule: matters-of-money
    heading: 7. Matters of money
    digest: 0d802f11a65a
    title:
      en: Loans, interest and the Reckoning
      de: Kredite, Zinsen und Abrechnung
    questions:
      en: |
        When can I borrow money? [2]
        How many loans can I have? [3]
        Can my company take a loan? [4]
        How much interest do I pay? [5]
        Can I pay back a loan at any time? [6]
        Can I take a new loan to pay interest? [7]
        When do new passengers appear on the board? [8]
        How many crowns does a loan give? [2]
        Can I borrow during another player's turn? [2]
        May I hold a fifth loan note? [3]
        When is interest due? [5]
        In which year does interest rise? [5]
        Do I pay interest on a note I only just took? [5]
        What does it cost to redeem a note? [6]
        Can I repay before interest is charged? [6]
        Does a note taken to pay interest cost interest straight away? [7]
        Which districts get a passenger after the Reckoning? [8]
        When does the year marker advance? [8]
        I borrowed for the auction and now have spare cash mid-round, can I return it early to avoid the interest? [6]
        I took my loan in year two and it is now year four, do I pay three or five? [5]
        I had to borrow again just to cover my interest, do I owe interest on that new loan right now? [7]
        The year is over and some areas still have a cube on them, do they get another passenger? [8]
      de: |
        Wann darf ich einen Kredit aufnehmen? [2]
        Wie viele Kredite darf ich haben? [3]
        Dürfen Gesellschaften Kredite aufnehmen? [4]
        Wie hoch sind die Zinsen? [5]
        Wann darf ich Kredite zurückzahlen? [6]
        Wann kommen neue Fahrgäste? [8]
    words:
      en: debt, repay, pay back, credit, loan limit, end of round, refill passengers
      de: Kredit, Schuldschein, Zinsen, Abrechnung, tilgen, Schulden, zurückzahlen, Geld leihen
  - rule: matters-of-money-2
    heading: 7. Matters of money (2)
    digest: ad67853fa0bb
    title:
      en: Bankruptcy and price ladder limits
      de: Bankrott und Grenzen der Kursleiter
    questions:
      en: |
        What happens if I cannot pay? [1]
        Can a player be eliminated? [2]
        What happens to a bankrupt player's stock? [3]
        Can I use the track of a closed company? [4]
        Can a stock price drop to zero? [6]
        Does the price go up when a company is sold out? [7]
        Must I borrow before selling shares for a compulsory payment? [1]
        Do selling restrictions apply in a forced sale? [1]
        When am I bankrupt? [2]
        Does the Pool limit apply in a bankruptcy? [3]
        What happens to a bankrupt player's concessions? [3]
        When does a company close? [4]
        Is there a toll on a closed company's rails? [4]
        What are the lowest and highest prices on the Exchange ladder? [5]
        What if a marker would fall below the lowest rung? [6]
        When does a company climb an additional rung? [7]
        I owe money I do not have and would rather sell stock than take more loans, can I choose? [1]
        Tom went broke and was the only owner of his company, do we take its track off the board? [4]
        My company is already at the bottom price and should drop again, does it go out of business? [6]
        Players own all eight shares of my company at the end of the year, is there a bonus? [7]
      de: |
        Was passiert, wenn ich nicht zahlen kann? [1]
        Scheide ich bei Bankrott aus? [2]
        Was passiert mit den Schienen einer geschlossenen Gesellschaft? [4]
        Kann der Kurs unter 4 fallen? [6]
        Steigt der Kurs, wenn alle Aktien verkauft sind? [7]
    words:
      en: broke, eliminated, insolvent, forced sale, sold out, minimum price, maximum price, stock
      de: bankrott, Pflichtzahlung, Kursleiter, Gesellschaft schließen, pleite, ausscheiden, ausverkauft, Mindestkurs
  - rule: the-last-bell
    heading: 8. The last bell
    digest: 0c3c3c24d1e9
    title:
      en: Game end and final wealth
      de: Spielende und Endvermögen
    questions:
      en: |
        When is the game over? [1]
        Does the game stop immediately when a stock hits the top price? [2]
        How do I work out my final score? [3]
        What do unpaid loans cost at the end? [3]
        Does company money count for me at the end? [4]
        What is the tiebreaker? [5]
        Is there a Reckoning in the sixth year? [1]
        Can the game end early? [2]
        What happens when a price reaches 48? [2]
        What are my shares worth at the end? [3]
        How much is deducted per unredeemed note? [3]
        Are tramcars or concessions worth anything at the end? [4]
        Who wins? [5]
        What if tied players have the same number of notes? [5]
        A company reached 48 in the fourth year while others still had to run, do we finish the round? [2]
        The game is over and my company has eighty crowns in it, do I get any of that? [4]
        I still have two loans at the end, do I subtract twenty for each or more? [3]
        Anna and I finished with exactly the same amount of money, which of us is the winner? [5]
      de: |
        Wann endet das Spiel? [1]
        Was passiert, wenn ein Kurs 48 erreicht? [2]
        Wie berechne ich mein Endvermögen? [3]
        Was kosten offene Kredite am Ende? [3]
        Zählt die Firmenkasse am Ende mit? [4]
        Wer gewinnt bei Gleichstand? [5]
    words:
      en: final score, net worth, end trigger, tiebreaker, unpaid loans, company money, stock value
      de: Spielende, Schlusskurs, Schuldschein, Kasse, Endwertung, Vermögen, Gleichstand
  - rule: two-financiers
    heading: 9. Two financiers
    digest: f97c3c201bb9
    title:
      en: Two-player rules and the Widow
      de: Regeln zu zweit und die Witwe
    questions:
      en: |
        Can we play with two players? [1]
        How much money do we start with in a two-player game? [1]
        How many cards are auctioned with two players? [2]
        How does the dummy player work with two? [3]
        Can the Widow take over my company? [4]
        Who gets the Widow's payouts? [5]
        How many companies are used with two players? [1]
        How many concessions are revealed per year with two financiers? [2]
        Who is the Widow? [3]
        When does the Widow take a share? [3]
        Which company does the Widow buy? [3]
        Who pays for the Widow's share? [3]
        Does the Widow ever sell? [4]
        Can the Widow become Chairman? [4]
        Where do the Widow's dividends go? [5]
        In our two-player game the dummy now has more shares of my company than I do, do I lose control? [4]
        The Widow just took a share of my company, does the company get any money for it? [3]
        We are two and I paid a dividend, does the part for the Widow's shares go to my company? [5]
      de: |
        Wie spielt man zu zweit? [1]
        Wie viel Startgeld gibt es zu zweit? [1]
        Wie viele Konzessionen werden zu zweit versteigert? [2]
        Welche Aktie nimmt die Witwe? [3]
        Kann die Witwe Vorsitzende werden? [4]
    words:
      en: 2-player variant, dummy player, neutral player, bot, head to head, starting money
      de: Witwe, zwei Finanziers, zu zweit, neutraler Spieler, Zweispielervariante, Startgeld
  - rule: the-concessions
    heading: 10. The concessions
    digest: 9f8e37b79fb2
    title:
      en: Ownership and duration
      de: Besitz und Wirkungsdauer
    questions:
      en: |
        Does a concession belong to me or to my company? [1]
        Can I use one concession for both of my companies? [2]
        Do I keep my concessions if someone takes over my company? [1]
        Can I use a concession for a company I only hold shares in? [2]
        Can I use a concession right after winning it? [3]
        Are concessions permanent or single use? [3]
        Who owns concessions? [1]
        Which companies does a concession serve? [2]
        Must I be Chairman for my concession to apply? [2]
        What does once mean on a concession? [3]
        When is a concession discarded? [3]
        How long does a concession last? [3]
        Blue took over my company and says my bonus cards from the auction go with it, is that right? [1]
        I run two companies and won one card at auction, do I have to assign it to one of them? [2]
        I used my auction card last year and it does not say once, can I use it again? [3]
      de: |
        Gehört eine Konzession mir oder der Gesellschaft? [1]
        Gilt eine Konzession für alle meine Gesellschaften? [2]
        Darf ich eine Konzession sofort nutzen? [3]
        Wie oft darf ich eine Konzession nutzen? [3]
    words:
      en: privates, bonus cards, special powers, permanent, single use, takeover, auction cards
      de: Konzession, Besitzer, einmalig, dauerhaft, Sonderkarte, Privileg
  - rule: iron-foundry
    heading: Iron Foundry
    digest: 7c790e393544
    title:
      en: Laying a fourth rail
      de: Eine vierte Schiene legen
    questions:
      en: |
        What does the Iron Foundry do? [2]
        Is the extra track from the Iron Foundry free? [2]
        How many tracks can I build with the Iron Foundry? [2]
        Can I use the Iron Foundry every round? [2]
        Do I have to build the extra Iron Foundry track? [2]
        Does the Iron Foundry allow a fourth rail? [2]
        What does the Iron Foundry's rail cost? [2]
        How often does the Iron Foundry work? [2]
        Is the Foundry's fourth rail optional? [2]
        Does the Iron Foundry make rails cheaper? [2]
        I have the Iron Foundry and just built my fourth piece of track, do I have to pay for it? [2]
        I used the Foundry for an extra track last year, can my company build four again this year? [2]
        My extra Iron Foundry track goes on a hill, do I pay the usual hill price for it? [2]
      de: |
        Was macht die Eisengießerei? [2]
        Ist die vierte Schiene der Eisengießerei kostenlos? [2]
        Gilt die Eisengießerei jedes Jahr? [2]
        Wie viele Schienen darf ich mit der Eisengießerei legen? [2]
    words:
      en: extra track, additional track, four tracks, build limit, ironworks
      de: Eisengießerei, vierte Schiene, zusätzliches Gleis, Baulimit
  - rule: swing-bridge-once
    heading: Swing Bridge (once)
    digest: 7e70ef30a28c
    title:
      en: A free bridge rail
      de: Eine kostenlose Brückenschiene
    questions:
      en: |
        What does the Swing Bridge do? [2]
        Can I use the Swing Bridge where someone already has track? [2]
        Do I pay anything when using the Swing Bridge? [2]
        How often can I use the Swing Bridge? [1]
        Can I use the Swing Bridge on a hill or normal street? [2]
        Is the Swing Bridge single use? [1]
        What does a rail cost with the Swing Bridge? [2]
        Does the Swing Bridge work on an occupied bridge? [2]
        Does the Swing Bridge also work on an empty bridge? [2]
        Can two companies share a bridge through the Swing Bridge? [2]
        Red has blocked the only river crossing I need and I own the Swing Bridge, can I build there too? [2]
        I used the Swing Bridge next to Blue's track and he wants money from me, do I owe anything? [2]
        I crossed the river with the Swing Bridge last year, can I use it again for a second crossing? [1]
      de: |
        Was macht die Drehbrücke? [2]
        Gilt die Drehbrücke auf einer besetzten Brücke? [2]
        Kostet die Schiene mit der Drehbrücke etwas? [2]
        Wie oft darf ich die Drehbrücke nutzen? [1]
    words:
      en: free track, river crossing, blocked, share a bridge, single use
      de: Drehbrücke, Brücke, Schiene, besetzt, kostenlos, einmalig
  - rule: rack-railway
    heading: Rack Railway
    digest: 3c77d523a256
    title:
      en: Cost of hill streets
      de: Kosten für Hügelstraßen
    questions:
      en: |
        What does the Rack Railway do? [2]
        How much is track on a hill with the Rack Railway? [2]
        Are hills free with the Rack Railway? [2]
        Does the Rack Railway make bridges cheaper too? [2]
        Does the Rack Railway apply to every hill I build on? [2]
        What do hill streets cost with the Rack Railway? [2]
        Does the Rack Railway remove the hill surcharge? [2]
        Which streets does the Rack Railway affect? [2]
        Do hills count as level streets for cost with the Rack Railway? [2]
        Does the Rack Railway discount flat streets? [2]
        I own the Rack Railway and want to build uphill, do I pay ten or just the normal price? [2]
        I am laying three hill tracks in one turn with the Rack Railway, are all of them cheaper? [2]
        I tried to use my Rack Railway discount on a bridge and the others objected, who is right? [2]
      de: |
        Was macht die Zahnradbahn? [2]
        Was kosten Hügelstraßen mit der Zahnradbahn? [2]
        Gilt die Zahnradbahn auch für Brücken? [2]
        Gilt die Zahnradbahn für jeden Hügel? [2]
    words:
      en: discount, cheaper track, slope, mountain, terrain cost, cog railway
      de: Zahnradbahn, Hügelstraße, Berg, Steigung, Rabatt, billiger
  - rule: mail-contract
    heading: Mail Contract
    digest: 786a773fc17c
    title:
      en: Bonus for Corn Market runs
      de: Bonus für Fahrten zum Kornmarkt
    questions:
      en: |
        What does the Mail Contract do? [2]
        Does the mail money go to me or the company? [2]
        Do I get the Mail Contract bonus for each tram? [2]
        Can I pay out the mail money as dividends? [3]
        Does my route have to end at Corn Market for the Mail Contract? [2]
        How many crowns does the Mail Contract pay? [2]
        Which runs earn the Mail Contract money? [2]
        Is passing through Corn Market enough for the Mail Contract? [2]
        Does Mail Contract money count as a fare? [3]
        Does the treasury keep the mail money when I distribute? [3]
        Both my trams went through Corn Market and I have the Mail Contract, is that four crowns or eight? [2]
        I am paying out this round, do I add the mail bonus to the total before dividing it? [3]
        My tram only starts in Corn Market and then drives away, does the Mail Contract still pay? [2]
      de: |
        Was bringt der Postvertrag? [2]
        Wer bekommt das Geld aus dem Postvertrag? [2]
        Gilt der Postvertrag für jede Fahrt? [2]
        Wird das Postgeld als Dividende ausgeschüttet? [3]
    words:
      en: post, bonus income, dividend, payout, route, per tram, company money
      de: Postvertrag, Kornmarkt, Kasse, Fahrt, Fahrgeld, Bonus, Dividende
  - rule: velvet-cushions
    heading: Velvet Cushions
    digest: 775dc42c4d6d
    title:
      en: Higher fares from gentry
      de: Mehr Fahrgeld von Vornehmen
    questions:
      en: |
        What does Velvet Cushions do? [2]
        Is the Velvet Cushions bonus per passenger or per trip? [2]
        Does Velvet Cushions work for ordinary passengers too? [2]
        Is the Velvet Cushions money on top of the normal fare? [2]
        Can I use Velvet Cushions more than once? [2]
        How much more do gentry pay with Velvet Cushions? [2]
        Which passengers does Velvet Cushions affect? [2]
        How many extra crowns does Velvet Cushions earn? [2]
        Must the gentry be carried for Velvet Cushions to pay? [2]
        Does Velvet Cushions raise the ticket price for rich riders? [2]
        I carried three posh passengers on one trip with Velvet Cushions, do I get three extra or nine? [2]
        My tram only picked up workers this round, does Velvet Cushions give me anything for them? [2]
        A gentry passenger was left waiting on my line, does he still pay the Velvet Cushions bonus? [2]
      de: |
        Was bringen die Samtkissen? [2]
        Wie viel mehr zahlen Vornehme mit Samtkissen? [2]
        Gilt der Bonus der Samtkissen pro Fahrgast? [2]
        Gelten Samtkissen für alle Fahrgäste? [2]
    words:
      en: fare bonus, rich passengers, upper class, first class, extra income, ticket price
      de: Samtkissen, Vornehme, Kronen, Oberschicht, Fahrpreis, Zuschlag, Fahrgast
  - rule: night-service-once
    heading: Night Service (once)
    digest: cec38ef08b43
    title:
      en: A second run for one tramcar
      de: Zweite Fahrt eines Wagens
    questions:
      en: |
        What does Night Service do? [2]
        Can my tram go twice with Night Service? [2]
        Can I use the same track again with Night Service? [2]
        Do all my trams run again with Night Service? [2]
        Can I use Night Service every round? [1]
        How often can Night Service be used? [1]
        Is Night Service a one-time effect? [1]
        How many tramcars get a second run from Night Service? [2]
        May the Night Service run reuse streets? [2]
        Does the Night Service trip need a different route? [2]
        My tram has done its trip and I play Night Service, may it drive the very same route again? [2]
        The company owns three trams and has Night Service, does each of them get an extra trip? [2]
        I used Night Service last round and want another extra trip now, is the card used up? [1]
      de: |
        Was macht der Nachtdienst? [2]
        Darf ich beim Nachtdienst dieselben Straßen noch einmal befahren? [2]
        Wie viele Wagen fahren beim Nachtdienst erneut? [2]
        Wie oft kann ich den Nachtdienst nutzen? [1]
    words:
      en: extra trip, run twice, same route, same track, single use, night tram
      de: Nachtdienst, Straßenbahnwagen, zweite Fahrt, einmalig, Zusatzfahrt, gleiche Strecke
  - rule: banker-s-nephew
    heading: Banker's Nephew
    digest: 01f6ed7ac1e6
    title:
      en: One interest-free note
      de: Ein zinsfreier Schuldschein
    questions:
      en: |
        What does Banker's Nephew do? [2]
        Do I still pay interest with Banker's Nephew? [2]
        Does Banker's Nephew cover all my loans? [2]
        Does Banker's Nephew cancel the debt itself? [2]
        Does Banker's Nephew work every time interest is due? [2]
        How many notes are interest-free with Banker's Nephew? [2]
        Who benefits from Banker's Nephew? [2]
        Can Banker's Nephew cover another player's note? [2]
        Does Banker's Nephew make borrowing cheaper? [2]
        Does Banker's Nephew help if I have no notes? [2]
        I have three loans and the Banker's Nephew, on how many of them do I pay interest? [2]
        I only took one loan and own the Banker's Nephew, do I owe any interest this round? [2]
        My friend thinks his Banker's Nephew wipes out a whole loan, is it not just the interest? [2]
      de: |
        Was macht der Neffe des Bankiers? [2]
        Muss ich mit dem Neffen des Bankiers Zinsen zahlen? [2]
        Für wie viele Kredite gilt der Neffe des Bankiers? [2]
        Erlässt der Neffe des Bankiers auch die Schuld selbst? [2]
    words:
      en: loan, debt, interest-free, borrow, IOU, credit
      de: Neffe des Bankiers, Zinsen, Schuldschein, Kredit, Darlehen, zinsfrei
  - rule: discreet-broker-once
    heading: Discreet Broker (once)
    digest: d93855c4404e
    title:
      en: Selling without a price drop
      de: Verkauf ohne Kursverlust
    questions:
      en: |
        What does Discreet Broker do? [2]
        Does the share price drop when I sell with Discreet Broker? [2]
        Can I use Discreet Broker more than once? [1]
        Does Discreet Broker cover all my sales in a round? [2]
        Can I use Discreet Broker on somebody else's sale? [2]
        Is Discreet Broker a one-time effect? [1]
        How often may Discreet Broker be used? [1]
        How many sales does Discreet Broker protect? [2]
        Who may make the Discreet Broker sale? [2]
        Does the stock marker stay put with Discreet Broker? [2]
        I need cash and want to dump stock using Discreet Broker, does the company's value still go down? [2]
        I sold with Discreet Broker earlier in the game and am selling again, does the price stay this time too? [1]
        Another player is selling shares of my company, can my Discreet Broker stop the price from falling? [2]
      de: |
        Was macht der diskrete Makler? [2]
        Sinkt der Kurs, wenn ich mit dem diskreten Makler verkaufe? [2]
        Wie oft darf ich den diskreten Makler nutzen? [1]
        Gilt der diskrete Makler für mehrere Verkäufe? [2]
    words:
      en: sell shares, stock value, dump stock, no drop, single use, stock market
      de: diskreter Makler, Verkauf, Kurs, einmalig, Aktien verkaufen, Kursverlust
  - rule: alderman-s-ear
    heading: Alderman's Ear
    digest: 057043b546fd
    title:
      en: Matching the highest bid
      de: Mit dem Höchstgebot gleichziehen
    questions:
      en: |
        What does Alderman's Ear do? [2]
        Do I have to outbid others if I have Alderman's Ear? [2]
        Who wins a tied bid with Alderman's Ear? [2]
        Can I use Alderman's Ear in every auction? [2]
        Can I still raise normally with Alderman's Ear? [2]
        May I match the highest bid with Alderman's Ear? [2]
        Who is the leading bidder after Alderman's Ear is used? [2]
        Can I offer the same amount with Alderman's Ear? [2]
        Does Alderman's Ear let me skip the minimum raise? [2]
        Must others bid higher after I match with Alderman's Ear? [2]
        Ben bid 20, I said 20 too with Alderman's Ear and everybody passed, which of us wins the auction? [2]
        I have exactly as much money as the current top bid, can Alderman's Ear keep me in the auction? [2]
        My opponent matched my offer with Alderman's Ear, do I have to go higher to get the lead back? [2]
      de: |
        Was macht das Ohr des Ratsherrn? [2]
        Muss ich mit dem Ohr des Ratsherrn überbieten? [2]
        Wer führt bei gleichem Gebot mit dem Ohr des Ratsherrn? [2]
        Gilt das Ohr des Ratsherrn in jeder Versteigerung? [2]
    words:
      en: auction, tie, equal offer, outbid, same amount, win ties
      de: Ohr des Ratsherrn, Höchstgebot, gleichziehen, Höchstbietender, Auktion, Versteigerung, Gleichstand
  - rule: running-powers
    heading: Running Powers
    digest: 647b72b70317
    title:
      en: Exemption from tolls
      de: Befreiung von der Maut
    questions:
      en: |
        What does Running Powers do? [2]
        Do I pay to use other companies' track with Running Powers? [2]
        Does Running Powers cover all my companies? [2]
        Can I charge a toll to a company with Running Powers? [2]
        Does Running Powers work on every trip? [2]
        Does a company with Running Powers pay tolls? [2]
        Which fees does Running Powers waive? [2]
        Does Running Powers apply to the company or the player? [2]
        Is there a limit to the tolls Running Powers saves? [2]
        Is rival track free with Running Powers? [2]
        A rival tram with Running Powers drove over my rails and its owner refuses to pay, is he right? [2]
        I run two companies and one has Running Powers, does the other travel toll-free as well? [2]
        My route uses the lines of two other companies, does Running Powers spare me both fees? [2]
      de: |
        Was bringen die Fahrrechte? [2]
        Muss ich mit Fahrrechten Maut zahlen? [2]
        Sind fremde Gleise mit Fahrrechten kostenlos? [2]
        Gelten die Fahrrechte für alle meine Gesellschaften? [2]
    words:
      en: trackage rights, track fee, toll-free, opponent's rails, rent, free passage
      de: Fahrrechte, Maut, Gesellschaft, Streckengebühr, fremde Gleise, gebührenfrei
  - rule: corner-plot-once
    heading: Corner Plot (once)
    digest: 61d908ac6135
    title:
      en: Depot in a full district
      de: Depot im vollen Bezirk
    questions:
      en: |
        What does Corner Plot do? [2]
        Can I build where there is no space left with Corner Plot? [2]
        Is the Corner Plot depot free? [2]
        Can I use Corner Plot twice? [1]
        Does Corner Plot kick out someone else's depot? [2]
        How often can Corner Plot be used? [1]
        Is Corner Plot a one-time effect? [1]
        Does Corner Plot allow a depot in a full district? [2]
        What does a depot cost with Corner Plot? [2]
        Who pays for the Corner Plot depot? [2]
        Does Corner Plot ignore the depot limit of a district? [2]
        All the station spots in the centre are taken and I have Corner Plot, can I still squeeze in? [2]
        I played Corner Plot and the others say I must pay for the building anyway, is that true? [2]
        I already used Corner Plot and now another area is blocked, may I build there too? [1]
      de: |
        Was macht das Eckgrundstück? [2]
        Darf ich mit dem Eckgrundstück in einem vollen Bezirk bauen? [2]
        Was kostet das Depot mit dem Eckgrundstück? [2]
        Wie oft kann ich das Eckgrundstück nutzen? [1]
    words:
      en: extra slot, station, no space, blocked, occupied, single use, tram shed
      de: Eckgrundstück, Depot, voller Bezirk, einmalig, besetzt, kein Platz, Betriebshof
  - rule: transport-museum
    heading: Transport Museum
    digest: 349fbd05dbb6
    title:
      en: Money for scrapped tramcars
      de: Geld für verschrottete Wagen
    questions:
      en: |
        What does Transport Museum do? [2]
        Do I get money for obsolete trams with Transport Museum? [2]
        Does the Transport Museum money go to me or the company? [2]
        Does Transport Museum pay for other companies' trams? [2]
        Does Transport Museum pay per tram or just once? [2]
        How many crowns does Transport Museum pay per tramcar? [2]
        When does Transport Museum pay out? [2]
        Which treasury collects from Transport Museum? [2]
        Which scrapped tramcars count for Transport Museum? [2]
        What compensation does Transport Museum give for a lost tram? [2]
        Two of my company's old trams were scrapped at once and it has the Transport Museum, is that 10 or 20? [2]
        My tram became obsolete and I pocketed the Transport Museum money myself, should it go to the company? [2]
        A rival had to scrap his trams, does my Transport Museum earn anything from that? [2]
      de: |
        Was macht das Verkehrsmuseum? [2]
        Wie viel zahlt das Verkehrsmuseum pro verschrottetem Wagen? [2]
        Wer bekommt das Geld vom Verkehrsmuseum? [2]
        Zählen fremde Wagen für das Verkehrsmuseum? [2]
    words:
      en: obsolete, rusted trams, compensation, salvage value, refund, company cash, retired
      de: Verkehrsmuseum, Kasse, verschrottet, Kronen, veraltet, Entschädigung, ausmustern
  - rule: regatta-day-once
    heading: Regatta Day (once)
    digest: 43d3481a94d3
    title:
      en: Extra waterfront passengers
      de: Zusätzliche Fahrgäste am Ufer
    questions:
      en: |
        What does Regatta Day do? [2]
        When can I play Regatta Day? [2]
        Where can I put the Regatta Day passengers? [2]
        Can I split the Regatta Day passengers between different areas? [2]
        Can I use Regatta Day more than once? [1]
        Do I get to pick which passengers come with Regatta Day? [2]
        Is Regatta Day a one-time effect? [1]
        How many passengers does Regatta Day add? [2]
        Is Regatta Day used before or after a run? [2]
        Can Regatta Day passengers go to inland districts? [2]
        May all three Regatta Day passengers go to one waterfront district? [2]
        My tram is halfway through its trip with empty seats, can I play Regatta Day now to fill it? [2]
        I drew three people for Regatta Day and want them all at the harbour on my line, is that allowed? [2]
        I held Regatta Day earlier in the game and the coast is empty again, can I repeat it? [1]
      de: |
        Was macht der Regattatag? [2]
        Wann darf ich den Regattatag einsetzen? [2]
        Wohin kommen die Fahrgäste beim Regattatag? [2]
        Wie viele Fahrgäste ziehe ich beim Regattatag? [2]
        Wie oft geht der Regattatag? [1]
    words:
      en: extra riders, harbour, coast, seaside, spawn, single use, boat race
      de: Regattatag, Fahrgäste, Uferbezirk, einmalig, Hafen, Passagiere, nachziehen
  - rule: municipal-bond
    heading: Municipal Bond
    digest: c81224b08ee8
    title:
      en: Income at each Reckoning
      de: Einkommen bei jeder Abrechnung
    questions:
      en: |
        What does Municipal Bond do? [2]
        When do I get the Municipal Bond money? [2]
        Can I pay my loan interest with the Municipal Bond income? [2]
        Does Municipal Bond pay me or my company? [2]
        Does Municipal Bond pay out only once? [2]
        How many crowns does Municipal Bond pay? [2]
        Does Municipal Bond pay in every Reckoning? [2]
        Does Municipal Bond pay before or after interest? [2]
        Who receives the Municipal Bond income? [2]
        How much regular income does Municipal Bond give? [2]
        I am broke and interest is due, but I hold the Municipal Bond, do I collect its money first? [2]
        My friend says the four coins from my Municipal Bond belong in the company's cash, is he right? [2]
        I collected from the Municipal Bond at the last Reckoning, do I get paid again at this one? [2]
      de: |
        Was bringt die Stadtanleihe? [2]
        Wann zahlt die Stadtanleihe aus? [2]
        Kommt das Geld der Stadtanleihe vor den Zinsen? [2]
        Bekommt der Spieler oder die Gesellschaft das Geld der Stadtanleihe? [2]
    words:
      en: passive income, payout, every round, personal cash, city bond, revenue
      de: Stadtanleihe, Abrechnung, Kronen, Zinsen, Einkommen, Auszahlung, Kommunalanleihe
