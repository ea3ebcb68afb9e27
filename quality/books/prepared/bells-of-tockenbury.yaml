# Machine-written: a large model's replies to ksr prepare. `python -m quality prepare` makes this file.
format: 1
machine_written: 'yes'
rules:
  - rule: overview-2
    heading: Overview
    digest: 76c2452657e4
    no_rule: 'yes'
  - rule: in-the-box
    heading: In the box
    digest: defaa99f0ac5
    title:
      en: Components and Part cards
      de: Spielmaterial und Teilekarten
    questions:
      en: |
        How many Part cards of each type are there? [1]
        Which metals and grades can a Part have? [2]
        How many Oddments are in the deck? [3]
        How many Seals does each player have? [7]
        How many coins and Rust tokens come in the box? [9]
      de: |
        Wie viele Teilekarten gibt es pro Sorte? [1]
        Welche Metalle und Stufen gibt es? [2]
        Wie viele Siegel hat jeder? [7]
    words:
      en: components, contents, card count, pieces, suits, distribution
      de: Spielmaterial, Teile, Federn, Räder, Zifferblätter, Gehäuse, Siegel, Inhalt
  - rule: opening-the-shop
    heading: Opening the shop
    digest: e2e3348ec2e8
    title:
      en: Setup and first player
      de: Aufbau und Startspieler
    questions:
      en: |
        Who goes first? [6]
        How much money do I start with? [1]
        How many cards do we start with? [2]
        How do the Chime cards go into the deck? [4]
        Does the last player get any compensation? [7]
        What if the bank runs out of coins? [8]
        What does each player take at setup? [1]
        Are Oddments shuffled in with the Parts? [2]
        How many cards go in the Arcade? [3]
        Which end is the Doorstep and which the Back Room? [3]
        How is the deck built? [4]
        How many Commissions are face up? [5]
        How many Journeymen are in the Hiring Line? [5]
        Who gets the Winding Key? [6]
        Who gets an extra Penny at the start? [7]
        Are Rust tokens limited? [8]
        We shuffled the four bell cards in with everything else before dealing, is that how they are supposed to go in? [4]
        I have to take a Rust token but all of them are already in use, do I get away without one? [8]
        I sit to the right of the starting player and will go last, do I get four coins or five? [7]
      de: |
        Wer fängt an? [6]
        Mit wie viel Geld starte ich? [1]
        Wie viele Karten bekommt jeder? [2]
        Wie kommen die Glockenkarten in den Stapel? [4]
        Was tun, wenn Münzen oder Rost ausgehen? [8]
    words:
      en: setup, first player, starting hand, starting money, market, coins, preparation
      de: Werkbank, Arkade, Aufziehschlüssel, Aufbau, Startspieler, Startgeld, Starthand, Auslage
  - rule: overview
    heading: A day in the trade
    digest: 8724eb35ff09
    title:
      en: Actions on your turn
      de: Aktionen im Zug
    questions:
      en: |
        How many actions do I get per turn? [2]
        Can I do the same action twice? [3]
        Can I build two clocks in one turn? [3]
        Can I pass? [4]
        How do I get money when I am broke? [4]
        Can I trade cards with other players? [5]
        Can I lend someone coins? [5]
        In which direction does play go? [1]
        Which actions can I choose from? [2]
        When do I Sweep Up? [2]
        Can I Buy twice in a turn? [3]
        Which action cannot be repeated? [3]
        What do I get for an action I forgo? [4]
        Are gifts allowed? [5]
        May I threaten other players? [5]
        I have nothing useful to do this turn and want to skip both actions, do I get two coins for that? [4]
        I have the parts for two different orders ready, can I Assemble both with my two actions? [3]
        Anna has the spring I need and I have a dial she wants, are we allowed to swap them? [5]
      de: |
        Wie viele Aktionen habe ich pro Zug? [2]
        Darf ich dieselbe Aktion zweimal machen? [3]
        Was bekomme ich, wenn ich passe? [4]
        Darf ich mit Mitspielern tauschen? [5]
    words:
      en: pass, skip, trade, swap, turn structure, income, repeat
      de: Aktionen, Zug, verzichten, passen, tauschen, leihen, Zugablauf
  - rule: buy
    heading: Buy
    digest: f74264e5703d
    title:
      en: Buying from the Arcade
      de: In der Arkade kaufen
    questions:
      en: |
        How much does a card from the market cost? [2]
        Is the first card in the row free? [2]
        Do the cards slide down between my two purchases? [3]
        Is the market refilled right after I buy? [3]
        Does a bought card go to my hand or my board? [1]
        Is an Oddment free on the Doorstep? [4]
        How many cards do I get with one Buy? [1]
        Who do I pay when I Buy? [1]
        Where is a card's price shown? [1]
        What does the Back Room cost? [2]
        What do the middle stalls cost? [2]
        When is the gap in the Arcade closed? [3]
        How much extra does an Oddment cost? [4]
        I took the free card and want to take the next one for free as well once it moves up, can I? [3]
        There is an Oddment in the free slot and I have no coins at all, can I still pick it up? [4]
        I bought a grade 4 silver part from the second slot, do I pay by its number or its position? [1]
      de: |
        Was kosten die Karten in der Arkade? [2]
        Rutschen die Karten nach dem Kauf sofort nach? [3]
        Wohin kommt eine gekaufte Karte? [1]
        Was kostet ein Oddment? [4]
    words:
      en: market, card row, coins, refill, slide down, surcharge, slot
      de: kaufen, Arkade, Stand, Preis, Markt, nachrutschen, Aufpreis, kostenlos
  - rule: reserve
    heading: Reserve
    digest: 0d2df5d1c559
    title:
      en: Reserving cards with Seals
      de: Karten mit Siegeln reservieren
    questions:
      en: |
        Can I buy a card someone else has reserved? [2]
        Does reserving cost money? [2]
        Can I reserve an order? [1]
        Do I pay the old or the new price for a reserved card? [3]
        When do I get my Seal back? [4]
        Can I move my Seal to another card? [5]
        Can I reserve a Journeyman? [7]
        How do I Reserve a card? [1]
        Can two Seals be on the same card? [1]
        Who may fulfil a sealed Commission? [2]
        Does a reserved Part go into my hand? [3]
        Does a sealed Part still slide along? [3]
        What happens to my Seal if the card is discarded? [4]
        What if both my Seals are already out? [5]
        Is there a penalty for lifting a Seal from a Commission? [5]
        Can Seals go in the Hiring Line? [7]
        I put my marker on a part when it cost three and it has since slid to the free slot, what do I pay? [3]
        Tom has his marker on an order but I have all the parts first, can I complete it anyway? [2]
        I reserved an order I cannot finish and want that marker for something else, does switching cost me anything? [5]
        I want to hire a worker next turn and fear Anna will take him, can I put my Seal on him? [7]
      de: |
        Wie reserviere ich eine Karte? [1]
        Darf ich eine fremd reservierte Karte kaufen? [2]
        Welchen Preis zahle ich für ein reserviertes Teil? [3]
        Wann bekomme ich mein Siegel zurück? [4]
        Darf ich mein Siegel versetzen? [5]
        Kann ich Gesellen reservieren? [7]
    words:
      en: claim, dibs, block, marker, reservation, lock, cancel
      de: reservieren, Siegel, Auftrag, Rost, vormerken, blockieren, versetzen
  - rule: tinker
    heading: Tinker
    digest: 4caf91e73b5f
    title:
      en: Workbench cards and polishing
      de: Werkbank und Polieren
    questions:
      en: |
        How do I get cards onto my board? [1]
        How many cards fit on my Workbench? [2]
        Do Workbench cards count towards my hand limit? [2]
        Can I take a card back from my Workbench? [3]
        What can I do if my Workbench is full? [3]
        How do I get rid of Rust? [4]
        Can I lay cards and polish in the same action? [4]
        What does Tinker do? [1]
        How many cards can I move with one Tinker? [1]
        Are Workbench cards face up? [1]
        When may I discard Workbench cards? [3]
        Do I get anything for discarded Workbench cards? [3]
        What does polishing cost? [4]
        How much Rust does polishing remove? [4]
        Can I polish with brass or iron? [4]
        I put the wrong part on my board last turn and would like it in my hand again, is that possible? [3]
        My only silver part is already lying on my Workbench, can I use that one to clean off my Rust? [4]
        All four spaces on my board are taken and I have a better wheel in hand, can I replace one? [3]
      de: |
        Wie viele Karten darf ich auf die Werkbank legen? [1]
        Zählt die Werkbank zum Handlimit? [2]
        Darf ich Karten von der Werkbank zurücknehmen? [3]
        Wie werde ich Rost los? [4]
    words:
      en: player board, tableau, play cards, remove rust, clean, take back, capacity
      de: tüfteln, Werkbank, polieren, Rost, Silber, auslegen, Handlimit
  - rule: assemble
    heading: Assemble
    digest: 799f8ba5a3a7
    title:
      en: Building a Clock
      de: Eine Uhr bauen
    questions:
      en: |
        What cards do I need to build a clock? [1]
        Can I build a clock entirely from my hand? [2]
        Can I swap or upgrade a part in a finished clock? [4]
        How much money do I get for making a clock? [5]
        Do all parts have to be the same metal? [6]
        How do wild cards work in a clock? [9]
        Can I use two jokers in one clock? [10]
        Can a Clock have two Wheels or lack a Case? [1]
        How many Parts must come from my Workbench? [2]
        Where do finished Clocks go? [3]
        What is the Window? [3]
        Can I reuse cards from a Clock? [4]
        Which grade sets the Pennies I collect? [5]
        What is a Pure Clock? [6]
        What makes a Clock Regulated? [7]
        Can a Clock be both Pure and Regulated? [8]
        Can a Clock with an Oddment be Pure? [9]
        What grade is an Oddment? [9]
        How many Oddments may a Clock hold? [10]
        I have one part on my bench and the other three in my hand, can I finish the clock now? [2]
        I built a clock with a wild card and three good parts, do I really get no coins for it? [9]
        My clock has the numbers 3, 1, 4 and 2, does it count as a run even though they are mixed? [7]
        I drew a better dial after finishing my clock, can I replace the old one with it? [4]
      de: |
        Welche Teile brauche ich für eine Uhr? [1]
        Darf ich eine Uhr ganz aus der Hand bauen? [2]
        Darf ich Teile einer fertigen Uhr austauschen? [4]
        Wie viel Geld bringt eine Uhr? [5]
        Wann ist eine Uhr rein? [6]
        Wie funktioniert der Joker in einer Uhr? [9]
    words:
      en: build, complete set, wild card, joker, straight, same colour, coins, upgrade
      de: Uhr, Feder, Rad, Zifferblatt, Gehäuse, Werkbank, zusammenbauen, Joker
  - rule: assemble-2
    heading: Assemble (2)
    digest: 153462b21ef2
    title:
      en: Fulfilling a Commission
      de: Einen Auftrag erfüllen
    questions:
      en: |
        How do I complete an order? [1]
        Does claiming an order cost an extra action? [1]
        Can I use a clock I built earlier for a new order? [2]
        Can one clock fill two orders? [3]
        Can I use a higher number than the order asks for? [4]
        When can I fulfil a Commission? [1]
        Do I have to take a Commission my Clock meets? [1]
        Where does a fulfilled Commission go? [1]
        Can Clocks in my Window claim a Commission? [2]
        How many patrons can one Clock satisfy? [3]
        Are a Commission's demands exact or minimums? [4]
        A new order just came up that matches the clock I finished last turn perfectly, can I take it? [2]
        The clock I just built fits two of the face-up customer cards, do I get both of them? [3]
        The customer wants a level 2 dial and mine is a 4, does that still count? [4]
      de: |
        Wie erfülle ich einen Auftrag? [1]
        Kostet das Erfüllen eine eigene Aktion? [1]
        Darf ich eine früher gebaute Uhr für einen Auftrag nutzen? [2]
        Kann eine Uhr zwei Aufträge erfüllen? [3]
        Darf ein Teil besser sein als verlangt? [4]
    words:
      en: contract, customer, complete an order, old clock, retroactive, requirements, exact match
      de: Auftrag, Auftragsbuch, Kunde, erfüllen, Mindestanforderung, Bestellung, nachträglich
  - rule: hire
    heading: Hire
    digest: 843636cbd4fb
    title:
      en: Taking on Journeymen
      de: Gesellen einstellen
    questions:
      en: |
        How much does it cost to hire a helper? [1]
        Can I use a worker's power in the turn I hire him? [2]
        How many helpers can I have? [3]
        Can I replace one of my workers with a new one? [3]
        Do helpers or completed orders count towards my hand limit? [4]
        How do I get a Journeyman? [1]
        When is the Hiring Line replenished? [1]
        When does a Journeyman's ability become available? [2]
        Can I employ a third Journeyman? [3]
        Where does a dismissed Journeyman go? [3]
        Are Journeymen and fulfilled Commissions part of my hand? [4]
        I hired someone with my first action and want his bonus on my second, or must I wait a turn? [2]
        I already have two assistants and a much better one just turned up, can I fire one to get him? [3]
        I just took a worker from the row, do we flip a new one now or at the end of my turn? [1]
      de: |
        Was kostet ein Geselle? [1]
        Darf ich einen Gesellen sofort nutzen? [2]
        Wie viele Gesellen darf ich haben? [3]
        Wohin kommt ein entlassener Geselle? [3]
        Zählen Gesellen zum Handlimit? [4]
    words:
      en: helper, worker, assistant, apprentice, recruit, fire, hand limit
      de: Geselle, anheuern, entlassen, Fähigkeit, Helfer, Arbeiter, einstellen
  - rule: keeping-good-order
    heading: Keeping good order
    digest: a74c28e8cf6a
    title:
      en: Hand limit, Doorstep and refilling
      de: Handlimit, Türschwelle und Auffüllen
    questions:
      en: |
        How many cards can I hold? [2]
        Can I go over the hand limit during my turn? [2]
        Do I take one rust for each card I discard? [3]
        Can I hide my money? [4]
        How long does a reserved card stay on the Doorstep? [7]
        When and how is the market refilled? [8]
        Can I look through the discard pile? [10]
        What do I do first when I Sweep Up? [1]
        Does the hand limit apply on other players' turns? [2]
        What is the penalty for too many cards? [3]
        Do I choose which cards to discard? [3]
        Is there a limit on Pennies? [4]
        What happens to an unsealed card on the Doorstep? [6]
        When is a sealed card on the Doorstep discarded? [7]
        Which way do the cards in the stalls slide? [8]
        How many Commissions should be in the Order Book? [9]
        When are new Commissions revealed? [9]
        What if the Commission stack runs out? [9]
        May I reorder the discard pile? [10]
        I ended my turn with eight cards and threw away three, is that three rust tokens or only one? [3]
        The card I reserved is sitting in the last market spot at the end of my own turn, do I lose it? [7]
        I bought a card with my first action, does a new one come out before my second? [8]
        We have no order cards left to fill up the display, do we reuse the old ones? [9]
      de: |
        Wie viele Karten darf ich auf der Hand haben? [2]
        Wie viel Rost bekomme ich fürs Abwerfen? [3]
        Darf ich mein Geld verstecken? [4]
        Was passiert mit einer reservierten Karte auf der Türschwelle? [7]
        Wie wird die Auslage aufgefüllt? [8]
        Darf ich den Ablagestapel durchsehen? [10]
    words:
      en: cleanup, hand size, market, replenish, reserved card, hidden money, too many cards, conveyor
      de: Aufräumen, Handlimit, Rost, Türschwelle, Auftragsbuch, Zugende, nachlegen, Auslage
  - rule: keeping-good-order-2
    heading: Keeping good order (2)
    digest: 713eaee58f4e
    title:
      en: Chimes, Inspections and wages
      de: Glockenschlag, Inspektion und Löhne
    questions:
      en: |
        What happens when a Chime card is drawn? [2]
        Which of my cards cause rust? [3]
        Does iron in my hand or in finished clocks rust? [4]
        How much do I have to pay my helpers? [5]
        What happens if I cannot pay a worker? [6]
        Can I choose not to pay wages? [6]
        What if I draw a Chime from the deck myself? [8]
        Do we finish refilling the Arcade before the Inspection? [2]
        What triggers an Inspection? [2]
        How much Rust does each iron Part give? [3]
        Does an Inspection affect every player? [3]
        Does an Oddment count as iron in an Inspection? [4]
        When are Journeymen's wages due? [5]
        Where does an unpaid Journeyman go? [6]
        What happens to Commissions in an Inspection? [7]
        Does a sealed Commission survive an Inspection? [7]
        Do I get a replacement card for a drawn Chime? [8]
        When is the Inspection held for a Chime drawn mid-turn? [8]
        A bell card came up while we were refilling the market, do we stop right away or fill the rest first? [2]
        I have two helpers but only one coin when wages are due, what happens to the second one? [6]
        I drew blind from the deck and got a bell card, do I get another card and is the inspection now? [8]
        I have a wild card and two iron parts on my bench at the inspection, how much rust is that? [4]
      de: |
        Was passiert bei einer Glockenschlag-Karte? [2]
        Wofür bekomme ich bei der Inspektion Rost? [3]
        Rostet Eisen auf der Hand? [4]
        Wie viel Lohn kosten Gesellen? [5]
        Was passiert, wenn ich den Lohn nicht zahlen kann? [6]
        Werden die Aufträge bei der Inspektion ausgetauscht? [7]
    words:
      en: bell card, event card, upkeep, salary, cannot pay, helpers, wild card, market
      de: Glockenschlag, Inspektion, Rost, Eisen, Lohn, Geselle, Unterhalt, Ereigniskarte
  - rule: in-brief
    heading: In brief
    digest: e2ed97f108c6
    title:
      en: Turn summary
      de: Zugübersicht
    questions:
      en: |
        What is the order of steps in a turn? [1]
        Is there a quick summary of a turn? [1]
        What comes after my two actions? [1]
      de: |
        In welcher Reihenfolge läuft ein Zug ab? [1]
        Gibt es eine Kurzübersicht des Zuges? [1]
    words:
      en: turn sequence, cheat sheet, quick reference, checklist
      de: zwei Aktionen, Kurzübersicht, Zugablauf, Reihenfolge
  - rule: midnight
    heading: Midnight
    digest: a66b4e401489
    title:
      en: Game end and last round
      de: Spielende und letzte Runde
    questions:
      en: |
        What triggers the end of the game? [1]
        Do we take rust and pay wages on the last Chime? [1]
        How many more turns do we get after the fourth Chime? [3]
        Does everyone get the same number of turns? [4]
        Does the first player marker ever move? [4]
        Can I reserve a card in the last round? [5]
        Which Chime announces Midnight? [1]
        Is there an Inspection at Midnight? [1]
        Are the discards reshuffled at Midnight? [2]
        How is the Arcade filled after the fourth Chime? [2]
        Who takes the very last turn? [3]
        Is there one more full round after Midnight? [3]
        Does the Winding Key change hands? [4]
        Do Seals stay in force in the final round? [5]
        The fourth bell came up in the middle of a round, do we stop now or does everyone go again? [3]
        The last bell is out and we have no cards left to fill the market, do we shuffle the discards? [2]
        It is the final round and Tom wants a card I reserved earlier, is it still protected? [5]
      de: |
        Wann endet das Spiel? [1]
        Gibt es beim vierten Glockenschlag eine Inspektion? [1]
        Wie viele Züge gibt es nach Mitternacht noch? [3]
        Wechselt der Startspieler? [4]
        Darf ich in der letzten Runde reservieren? [5]
    words:
      en: game end, end trigger, final round, last bell, start player, equal turns, reshuffle
      de: Mitternacht, vierter Glockenschlag, Aufziehschlüssel, Siegel, Spielende, letzte Runde, Startspieler
  - rule: midnight-2
    heading: Midnight (2)
    digest: b7c82f802e16
    title:
      en: Final scoring and ties
      de: Schlusswertung und Gleichstand
    questions:
      en: |
        How do we add up points at the end of the game? [1]
        Who wins if we have the same score? [9]
        Is leftover money worth anything at the end? [5]
        Do cards left in my hand count against me? [7]
        What happens if I reserved an order and never finished it? [6]
        Can I use the same clock in two sets? [4]
        Does a wild card count as a case for the set bonus? [4]
        How many minus points is rust? [6]
        How much Renown is a Clock worth? [2]
        What is the bonus for a Pure Clock? [2]
        How many extra points does a Regulated Clock give? [2]
        What do fulfilled Commissions score? [3]
        What makes a Collection and what is it worth? [4]
        How many Pennies make one Renown, and do we round up or down? [5]
        What is the penalty for a Commission that still has my Seal? [6]
        Do loose Parts on my Workbench score? [7]
        Who wins the game? [8]
        What is the second tiebreaker if Rust is equal? [9]
        Can players share the victory? [10]
        The game ended and I have seven coins left over, do I get one point or two for them? [5]
        Anna and I both finished on 41 points with two rust each, so which of us is the winner? [9]
        I had a half-built clock lying in front of me when the game ended, do I lose points for it? [7]
        I built three clocks and each has a case of another metal, do I get something extra for that? [4]
      de: |
        Wie viele Punkte ist eine Uhr am Ende wert? [2]
        Wer gewinnt bei Gleichstand? [9]
        Bringt übriges Geld am Spielende Punkte? [5]
        Wie viele Minuspunkte geben Rost und unerfüllte reservierte Aufträge? [6]
        Was zählt als Sammlung? [4]
        Zählen übrige Handkarten bei der Wertung? [7]
    words:
      en: victory points, VP, endgame scoring, tiebreaker, set bonus, leftover coins, negative points, shared win
      de: Ansehen, Sammlung, Rost, Auftrag, Siegpunkte, Endwertung, Gleichstand, Minuspunkte
  - rule: smaller-towns
    heading: Smaller towns
    digest: e8cb180b81af
    title:
      en: Two-player and solo games
      de: Spiel zu zweit und solo
    questions:
      en: |
        What changes with only two players? [1]
        Can I play this by myself? [4]
        Which cards do we take out for a 2 player game? [1]
        Is the market smaller with two players? [3]
        Which card does the bot take in solo mode? [5]
        Can the solo opponent take a card I reserved? [5]
        Do I win the solo game on a tie? [7]
        What does the hourglass symbol on a Part mean? [1]
        How many Commissions are in the Order Book with two players? [1]
        How many Seals does each player get in a two-player game? [2]
        How do I set up for solo play? [4]
        When does the Factory take its turn? [5]
        What does the Factory pick if several Parts have the same grade? [5]
        Is the Arcade refilled after the Factory takes a card? [5]
        Does the Factory pay or get Rust? [6]
        Can the Factory claim Commissions? [6]
        How does the Factory score? [7]
        What are silver cards worth to the solo bot? [7]
        It is just my wife and me tonight, do we use the whole deck and lay out all the orders? [1]
        Playing alone, two cards in the market share the highest number, which one does the automatic opponent grab? [5]
        I finished my solo game with exactly as many points as the Factory, did I win or lose? [7]
      de: |
        Was ändert sich im Spiel zu zweit? [1]
        Wie viele Siegel hat jeder bei zwei Spielern? [2]
        Kann man allein spielen? [4]
        Welche Karte nimmt die Fabrik im Solospiel? [5]
        Wie punktet die Fabrik und wann gewinne ich solo? [7]
    words:
      en: solo mode, solitaire, single player, automa, bot, dummy player, 2p variant, head to head
      de: Fabrik, Sanduhr, Auftragsbuch, Siegel, zu zweit, Solospiel, allein, Automa
  - rule: the-journeymen
    heading: The Journeymen
    digest: 5e322546cea3
    title:
      en: Precedence and optional abilities
      de: Vorrang und freiwillige Fähigkeiten
    questions:
      en: |
        My helper card says one thing and the rulebook another, which wins? [1]
        Do I have to use my Journeyman's power? [2]
        Can a character card break the normal rules? [1]
        Can I skip my helper's ability this turn? [2]
        Can another player force me to use my Journeyman? [2]
        Does a Journeyman override the rules? [1]
        What takes priority when a Journeyman contradicts the rulebook? [1]
        Are Journeyman abilities optional? [2]
        Is a helper's effect mandatory? [2]
        May I decline a Journeyman's ability? [2]
        My helper lets me do something that the basic rules forbid and my friend objects, who is right? [1]
        Using my character's power would actually hurt me this turn, am I allowed to just ignore it? [2]
        I did not use my Journeyman and the others say I must redo my turn with it, is that so? [2]
      de: |
        Was gilt, wenn ein Geselle den Regeln widerspricht? [1]
        Geht der Kartentext des Gesellen vor? [1]
        Muss ich die Fähigkeit meines Gesellen nutzen? [2]
        Darf ich auf den Effekt meines Helfers verzichten? [2]
    words:
      en: golden rule, override, conflict, mandatory, helper, special power, character card
      de: Geselle, Fähigkeit, Widerspruch, freiwillig, Vorrang, Helfer, Pflicht
  - rule: the-haggler
    heading: The Haggler
    digest: 5ef2910f57ae
    title:
      en: Discount on Arcade cards
      de: Rabatt auf Karten der Arkade
    questions:
      en: |
        What does the Haggler do? [2]
        Can I use the Haggler's discount on every purchase? [2]
        Can the Haggler make a card free? [3]
        Do I get money back if I use the Haggler on a free card? [3]
        Can I use the Haggler on my second purchase instead of the first? [2]
        How much less do I pay with the Haggler? [2]
        How often per turn does the Haggler work? [2]
        Does the Haggler apply only to cards from the Arcade? [2]
        Can the Haggler take a price below zero? [3]
        What is the minimum cost with the Haggler? [3]
        I have the Haggler and bought two cards from the market this turn, are both of them a coin cheaper? [2]
        The card I want already costs nothing and I own the Haggler, does the bank pay me a coin? [3]
        A market card costs one coin and I am broke, can I still get it with my Haggler? [2]
      de: |
        Was macht der Feilscher? [2]
        Wie oft pro Zug gilt der Rabatt des Feilschers? [2]
        Kann eine Karte mit dem Feilscher kostenlos sein? [3]
        Bekomme ich mit dem Feilscher bei einer Gratiskarte Geld heraus? [3]
    words:
      en: discount, cheaper, cost reduction, free card, market, coin, negative cost
      de: Feilscher, Arkade, Penny, Preis, Rabatt, billiger, kostenlos
  - rule: the-packrat
    heading: The Packrat
    digest: f8b8b4252c18
    title:
      en: Larger hand limit
      de: Höheres Handkartenlimit
    questions:
      en: |
        What does the Packrat do? [2]
        How many cards can I hold with the Packrat? [2]
        Do I have to discard right away if I lose the Packrat? [3]
        Do I keep the bigger hand after the Packrat is gone? [3]
        Can I keep eight cards with the Packrat? [2]
        What is my hand limit with the Packrat? [2]
        Does the Packrat raise my maximum hand size? [2]
        What happens when the Packrat leaves me? [3]
        When does the usual limit apply again after the Packrat? [3]
        Must I discard down at the next Sweep Up without the Packrat? [3]
        I was holding seven cards when my Packrat went away, do I throw the extra ones out now or later? [3]
        My turn is ending with six cards in hand and I have the Packrat, do I need to discard? [2]
        I replaced the Packrat with another helper, how long may I hang on to my extra cards? [3]
      de: |
        Was macht der Hamsterer? [2]
        Wie viele Handkarten darf ich mit dem Hamsterer haben? [2]
        Muss ich sofort abwerfen, wenn ich den Hamsterer verliere? [3]
        Ab wann gilt ohne den Hamsterer wieder das normale Handlimit? [3]
    words:
      en: hand size, maximum cards, 7 cards, discard down, hoarder, pack rat
      de: Hamsterer, Handlimit, Aufräumen, Handkarten, sieben Karten, abwerfen
  - rule: the-oiler
    heading: The Oiler
    digest: 5daf54bb9313
    title:
      en: Rust protection during Inspections
      de: Rostschutz bei Inspektionen
    questions:
      en: |
        What does the Oiler do? [2]
        Does the Oiler make me immune to all rust? [3]
        Do I get rust in an Inspection if I have the Oiler? [2]
        Does the Oiler remove rust I already have? [2]
        Can I still get penalty tokens with the Oiler? [3]
        When does the Oiler prevent Rust? [2]
        Does the Oiler work in every Inspection? [2]
        How much Inspection Rust does the Oiler block? [2]
        Does the Oiler stop Rust from other sources? [3]
        Which Rust still reaches me despite the Oiler? [3]
        An Inspection came up and I would normally get two rust, but I have the Oiler, do I take any? [2]
        Something gave me rust on my own turn, outside an Inspection, can my Oiler cancel that? [3]
        I just hired the Oiler and have three rust from earlier, can I put those back now? [2]
      de: |
        Was macht der Öler? [2]
        Bekomme ich mit dem Öler bei der Inspektion Rost? [2]
        Schützt der Öler vor jedem Rost? [3]
        Entfernt der Öler Rost, den ich schon habe? [2]
    words:
      en: immune, protection, prevent, block, penalty tokens, oil can
      de: Öler, Rost, Inspektion, Schutz, immun, Strafmarker
  - rule: the-gilder
    heading: The Gilder
    digest: 3b0b3860104d
    title:
      en: Treating iron as brass
      de: Eisen als Messing nutzen
    questions:
      en: |
        What does the Gilder do? [2]
        Does the Gilder's iron piece count as brass for an order? [3]
        Do I get the same-metal bonus with the Gilder? [3]
        Can the Gilder change two iron cards in one clock? [2]
        Can the Gilder turn a part into silver? [2]
        When do I use the Gilder? [2]
        How many Parts can the Gilder treat as brass? [2]
        Can the Gilder turn brass into iron? [2]
        Does the Gilder help make a Clock Pure? [3]
        Do patrons accept a Part changed by the Gilder? [3]
        Which metal counts for Commissions when I use the Gilder? [3]
        I am building a clock that is all brass except one iron card, does my Gilder make it Pure? [3]
        A customer wants an all-brass clock and mine has one iron piece covered by the Gilder, can I deliver it? [3]
        I got the Gilder after finishing a clock with an iron part, can I still change that part to brass? [2]
      de: |
        Was macht der Vergolder? [2]
        Wie viele Eisenteile darf der Vergolder als Messing zählen? [2]
        Wird die Uhr durch den Vergolder rein? [3]
        Zählt das Teil mit dem Vergolder für Aufträge als Messing? [3]
    words:
      en: convert, substitute, change material, same metal bonus, commission, order, gilded
      de: Vergolder, Eisen, Messing, rein, Auftraggeber, umwandeln, Metall ändern
  - rule: the-errand-boy
    heading: The Errand Boy
    digest: b75f269351f4
    title:
      en: Buying blind from the deck
      de: Blind vom Stapel kaufen
    questions:
      en: |
        What does the Errand Boy do? [2]
        Can I buy straight from the draw pile with the Errand Boy? [2]
        Can I look at the card before paying with the Errand Boy? [2]
        Do I pay extra if the Errand Boy draws a wild card? [3]
        Does using the Errand Boy take my Buy action? [2]
        How much does the top card of the deck cost with the Errand Boy? [2]
        Is the Errand Boy's card instead of or on top of a normal purchase? [2]
        Which card does the Errand Boy fetch? [2]
        Is there a surcharge for an Oddment with the Errand Boy? [3]
        What does a joker cost through the Errand Boy? [3]
        I paid one coin for a face-down card with the Errand Boy and got an Oddment, do I owe more? [3]
        Nothing in the market suits me and I have the Errand Boy, may I take a chance on the pile? [2]
        My friend peeked at the top card with his Errand Boy and then refused to buy it, is that allowed? [2]
      de: |
        Was macht der Laufbursche? [2]
        Was kostet die oberste Stapelkarte mit dem Laufburschen? [2]
        Darf ich mit dem Laufburschen die Karte vorher ansehen? [2]
        Zahle ich mit dem Laufburschen für einen Joker Aufpreis? [3]
    words:
      en: blind buy, draw pile, face down, topdeck, peek, wild card, extra cost
      de: Laufbursche, kaufen, oberste Karte, Aufpreis, Nachziehstapel, verdeckt, blind ziehen
  - rule: the-ragpicker
    heading: The Ragpicker
    digest: 9cf5e03ed2b6
    title:
      en: Buying from the discard pile
      de: Vom Ablagestapel kaufen
    questions:
      en: |
        What does the Ragpicker do? [2]
        Can I get a discarded card back with the Ragpicker? [2]
        Can I search the whole discard pile with the Ragpicker? [2]
        Does the Ragpicker cost an action? [2]
        Can I use the Ragpicker twice in a turn? [2]
        How many Pennies does the Ragpicker's card cost? [2]
        Which discard may the Ragpicker take? [2]
        How often can the Ragpicker be used? [2]
        Does the Ragpicker count as a Buy? [2]
        Is the Ragpicker's card free? [2]
        My neighbour just threw away exactly the part I need, can I pick it up with my Ragpicker? [2]
        The card I want is third from the top of the discards, may my Ragpicker dig it out? [2]
        I took a discard with the Ragpicker and the one underneath is good too, can I buy that as well? [2]
      de: |
        Was macht der Lumpensammler? [2]
        Was kostet eine Karte aus der Ablage mit dem Lumpensammler? [2]
        Darf der Lumpensammler den Ablagestapel durchsuchen? [2]
        Kostet der Lumpensammler eine Aktion? [2]
        Wie oft pro Zug geht der Lumpensammler? [2]
    words:
      en: retrieve, salvage, recover, thrown away, trash, scavenger, rag picker
      de: Lumpensammler, Ablagestapel, Kaufaktion, oberste Karte, zurückholen, abgeworfen
  - rule: the-notary
    heading: The Notary
    digest: dccbf56cc495
    title:
      en: Reserving without an action
      de: Reservieren ohne Aktion
    questions:
      en: |
        What does the Notary do? [2]
        Is reserving free with the Notary? [2]
        Can I reserve twice for free with the Notary? [2]
        Can I still reserve in the final round with the Notary? [3]
        Do I keep all my actions after reserving with the Notary? [2]
        Does a Reserve use up an action with the Notary? [2]
        How many free Reserves does the Notary give each turn? [2]
        Does the Notary work every turn? [2]
        Does the Notary lift the last-round ban on reserving? [3]
        When can the Notary not be used? [3]
        I have the Notary and put my marker on two cards this turn, how many actions did that cost? [2]
        It is the final round and my friend says his Notary overrides the rules so he may reserve, true? [3]
        I have spent all my actions but not reserved yet, can I still do so thanks to the Notary? [2]
      de: |
        Was macht der Notar? [2]
        Kostet Reservieren mit dem Notar eine Aktion? [2]
        Wie oft darf ich mit dem Notar gratis reservieren? [2]
        Darf ich mit dem Notar in der letzten Runde reservieren? [3]
    words:
      en: free action, bonus action, reservation, place a seal, dibs, final round
      de: Notar, reservieren, Aktion, letzte Runde, freie Aktion, Siegel setzen, vormerken
  - rule: the-locksmith
    heading: The Locksmith
    digest: 273445fb7c88
    title:
      en: Buying sealed Parts
      de: Versiegelte Teile kaufen
    questions:
      en: |
        Can I buy a part someone else reserved if I have the Locksmith? [2]
        How much extra do I pay when using the Locksmith? [2]
        Who gets the extra money from the Locksmith? [2]
        Can the Locksmith take a reserved order? [3]
        Can my opponent refuse when I use the Locksmith? [2]
        What does the Locksmith do? [2]
        Do I still pay the normal price with the Locksmith? [2]
        Can the Locksmith get past a rival's Seal? [2]
        What do I get if a Locksmith buys my sealed Part? [2]
        Does the Locksmith work on Sealed Commissions? [3]
        My friend put her marker on the part I need and I have the Locksmith, what does it cost me? [2]
        I used the Locksmith on a reserved part, do the two extra coins go to the bank or the other player? [2]
        Someone reserved the clock order I was building toward, can my Locksmith let me take it anyway? [3]
      de: |
        Kann ich mit dem Schlosser ein reserviertes Teil kaufen? [2]
        Wie viel zahle ich mit dem Schlosser extra? [2]
        Wer bekommt den Aufpreis beim Schlosser? [2]
        Wirkt der Schlosser bei versiegelten Aufträgen? [3]
    words:
      en: reserved, steal, surcharge, break a seal, coins, opponent, order
      de: Schlosser, Siegel, Bauteil, Auftrag, reserviert, Aufpreis, wegschnappen
  - rule: the-joiner
    heading: The Joiner
    digest: 206cee699f3d
    title:
      en: Larger Workbench
      de: Größere Werkbank
    questions:
      en: |
        How many cards can I keep with the Joiner? [2]
        What happens to my extra cards if I lose the Joiner? [3]
        Do I get Rust for discarding when the Joiner leaves? [3]
        Can I wait before discarding after losing the Joiner? [3]
        Does the Joiner give me more room for parts? [2]
        What does the Joiner do? [2]
        What is the Workbench limit with the Joiner? [2]
        Can I hold a seventh card with the Joiner? [2]
        How many cards may stay on my Workbench once the Joiner is gone? [3]
        Is there a penalty for cards discarded after losing the Joiner? [3]
        I had six cards on my bench and just lost my Joiner, do I have to throw two away now? [3]
        My Joiner left and I discarded a card, my friend says I must take Rust for it, is that right? [3]
        I hired the Joiner and already have four parts on my bench, how many more will fit? [2]
      de: |
        Wie viele Karten passen mit dem Tischler auf die Werkbank? [2]
        Was passiert, wenn ich den Tischler verliere? [3]
        Bekomme ich Rost, wenn ich nach Verlust des Tischlers abwerfe? [3]
        Was bewirkt der Tischler? [2]
    words:
      en: carpenter, capacity, storage, card limit, extra slots, dismissed
      de: Tischler, Werkbank, Rost, abwerfen, Schreiner, Kartenlimit, Platz
  - rule: the-prodigy
    heading: The Prodigy
    digest: 16f9ad024170
    title:
      en: One-card assembly and wages
      de: Montage mit einer Karte, Lohn
    questions:
      en: |
        Can I build with just one card if I have the Prodigy? [2]
        How much do I have to pay the Prodigy? [3]
        Can the Prodigy build with no cards from my bench? [2]
        Do I have to use only one card with the Prodigy? [2]
        Does the Prodigy cost more upkeep than other workers? [3]
        What does the Prodigy do? [2]
        How many Workbench cards do I need to Assemble with the Prodigy? [2]
        Is the Prodigy's ability optional? [2]
        What are the Prodigy's wages? [3]
        What is the downside of the Prodigy? [3]
        I have a single part on my bench and the Prodigy working for me, can I already build? [2]
        It is time to pay our workers and I have the Prodigy, does he get the same as the rest? [3]
        I never used my Prodigy's ability this round, do I still owe him twice the pay? [3]
      de: |
        Darf ich mit dem Wunderkind mit nur einer Karte bauen? [2]
        Wie viel Lohn bekommt das Wunderkind? [3]
        Was bewirkt das Wunderkind? [2]
        Muss ich die Fähigkeit des Wunderkinds nutzen? [2]
    words:
      en: build, single part, salary, upkeep, twice the pay, minimum cards
      de: Wunderkind, zusammenbauen, Werkbank, doppelter Lohn, Gehalt, Unterhalt
  - rule: the-engraver
    heading: The Engraver
    digest: 006f1eae5591
    title:
      en: Renown for Oddments
      de: Ansehen für Kuriositäten
    questions:
      en: |
        How many points does the Engraver give? [2]
        Do I get the Engraver's bonus if he left before the end? [2]
        Does the Engraver score for every Oddment or only one? [2]
        Does the Engraver improve the quality of an Oddment? [3]
        When do I score the Engraver's points? [2]
        What does the Engraver do? [2]
        How much Renown is an Oddment worth with the Engraver? [2]
        Must Oddments be in my Window for the Engraver? [2]
        Does the Engraver reward anything besides Oddments? [2]
        Does an Oddment's grade change with the Engraver? [3]
        I had the Engraver most of the game but lost him in the last round, do my Oddments still score? [2]
        The game is over and I have the Engraver and three Oddments on display, how many points is that? [2]
        I have the Engraver and want my Oddment to count as a better clock, does he upgrade it? [3]
      de: |
        Wie viele Punkte bringt der Graveur? [2]
        Zählt der Graveur, wenn ich ihn vor Spielende verliere? [2]
        Verbessert der Graveur die Güte einer Kuriosität? [3]
        Wann wird der Graveur gewertet? [2]
    words:
      en: victory points, endgame bonus, final scoring, quality, display, upgrade
      de: Graveur, Kuriosität, Schaufenster, Ansehen, Güte, Siegpunkte, Schlusswertung
  - rule: the-old-hand
    heading: The Old Hand
    digest: 9ef4e951757a
    title:
      en: Unpaid helper and Penny income
      de: Gehilfe ohne Lohn, Penny-Einnahmen
    questions:
      en: |
        Do I have to pay the Old Hand? [2]
        Does the Old Hand count toward my worker limit? [2]
        Do I get a coin from the Old Hand when I finish my own order? [3]
        Who pays the Old Hand's coin, the bank or my opponent? [3]
        Does the Old Hand pay every time someone else completes an order? [3]
        What does the Old Hand do? [3]
        What are the Old Hand's wages? [2]
        Can I have the Old Hand on top of my maximum number of Journeymen? [2]
        When does the Old Hand earn a Penny? [3]
        How much does the Old Hand give per rival Commission? [3]
        I already have as many workers as allowed and want the Old Hand, must I let one go? [2]
        Two opponents each finished an order this round and I have the Old Hand, do I get two coins? [3]
        It is payday and I am completely broke, do I owe anything to keep my Old Hand? [2]
      de: |
        Muss ich dem Altgesellen Lohn zahlen? [2]
        Zählt der Altgeselle zum Gesellenlimit? [2]
        Wann bringt mir der Altgeselle einen Penny? [3]
        Gilt der Altgeselle auch bei meinen eigenen Aufträgen? [3]
    words:
      en: free worker, upkeep, worker limit, passive income, coin, opponent's order
      de: Altgeselle, Lohn, Gesellen, Auftrag, Penny, alter Hase, kostenlos, Limit
