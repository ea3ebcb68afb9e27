# Machine-written: an assistant wrote this for ksr prepare, and ksr checked it against the book.
# You may change or delete any entry.
format: 1
machine_written: 'yes'
rules:
  - rule: overview-2
    digest: 76c2452657e4
    heading: Overview
    no_rule: 'yes'
  - rule: in-the-box
    digest: defaa99f0ac5
    heading: In the box
    title:
      en: Components and Part cards
      de: Material und Bauteilkarten
    questions:
      en:
        - What comes in the box?
        - Which kinds of Part, metals and grades are there?
        - How many Oddments are in the deck?
      de:
        - Was ist in der Schachtel?
        - Welche Bauteile und Metalle gibt es?
    words:
      en: components, contents, card distribution, inventory
      de: Bauteile, Feder, Rad, Zifferblatt, Gehäuse, Spielmaterial, Inhalt
  - rule: opening-the-shop
    digest: e2e3348ec2e8
    heading: Opening the shop
    title:
      en: Setup and first player
      de: Aufbau und Startspieler
    questions:
      en:
        - How do we set up?
        - How much money do I start with?
        - How many cards are dealt?
        - How many cards go in the Arcade?
        - Which end is the Doorstep and which the Back Room?
        - How do the Chimes go into the deck?
        - How many Commissions and Journeymen are laid out?
        - Who goes first?
        - Who gets an extra Penny?
        - What if we run out of Pennies or Rust tokens?
      de:
        - Wie bauen wir auf?
        - Mit wie viel Geld und wie vielen Karten starte ich?
        - Wie kommen die Glockenschläge in den Stapel?
        - Wer fängt an?
        - Was passiert, wenn Münzen oder Rost ausgehen?
    words:
      en: setup, starting money, starting hand, first player, market, preparation
      de: Werkbank, Passage, Glockenschlag, Aufziehschlüssel, Aufbau, Startgeld, Startspieler
  - rule: overview
    digest: 8724eb35ff09
    heading: A day in the trade
    title:
      en: Actions on a turn
      de: Aktionen im Zug
    questions:
      en:
        - What can I do on my turn?
        - How many actions do I get?
        - Which way do turns go?
        - Can I do the same action twice?
        - Can I build two Clocks in one turn?
        - What do I get for skipping an action?
        - How can I get money when I am broke?
        - Can I trade with or lend to other players?
      de:
        - Wie viele Aktionen habe ich?
        - Darf ich dieselbe Aktion zweimal machen?
        - Darf ich zwei Uhren in einem Zug bauen?
        - Was bekomme ich, wenn ich auf eine Aktion verzichte?
    words:
      en: pass, skip, trade, income, turn structure, repeat action
      de: Aktionen, kaufen, reservieren, zusammenbauen, Zugablauf, passen, tauschen
  - rule: buy
    digest: f74264e5703d
    heading: Buy
    title:
      en: Arcade prices
      de: Preise in der Passage
    questions:
      en:
        - How do I buy a Part?
        - Where does a bought card go?
        - What does each stall cost?
        - Which card is free?
        - How much is the Back Room?
        - Do cards slide down between my two purchases?
        - Does an Oddment cost extra?
        - Is an Oddment on the Doorstep free?
      de:
        - Was kosten die Karten in der Auslage?
        - Kommt eine gekaufte Karte auf die Hand?
        - Rücken die Karten zwischen zwei Käufen nach?
        - Kostet ein Joker mehr?
    words:
      en: market, card row, surcharge, joker price, shop
      de: kaufen, Passage, Türschwelle, Hinterzimmer, Preis, Auslage, Aufpreis
  - rule: reserve
    digest: 0d2df5d1c559
    heading: Reserve
    title:
      en: Placing and moving Seals
      de: Siegel setzen und versetzen
    questions:
      en:
        - How do I reserve a card, and does it cost money?
        - Can I reserve a Commission?
        - Can I put my Seal on a card someone else has sealed?
        - Can another player buy my reserved card?
        - Does a sealed Part still slide along the Arcade?
        - Which price do I pay for a reserved Part?
        - When do I get my Seal back?
        - Can I move a Seal if both are in use?
        - Is there a penalty for taking my Seal off a Commission?
        - Can I reserve a Journeyman?
      de:
        - Wie reserviere ich eine Karte?
        - Welchen Preis zahle ich für eine reservierte Karte?
        - Wann bekomme ich mein Siegel zurück?
        - Darf ich ein Siegel versetzen?
        - Darf ich einen Gesellen reservieren?
    words:
      en: claim, dibs, block a card, marker, hold, cancel reservation
      de: reservieren, Siegel, Auftrag, Rost, vormerken, blockieren, versetzen
  - rule: tinker
    digest: 4caf91e73b5f
    heading: Tinker
    title:
      en: The Workbench and polishing
      de: Werkbank und Polieren
    questions:
      en:
        - How do I get cards onto my Workbench?
        - How many cards can I lay down per Tinker?
        - How many cards fit on the Workbench?
        - Do Workbench cards count toward my hand limit?
        - Can I take a card back from the Workbench?
        - What can I do if my Workbench is full?
        - How do I get rid of Rust?
        - How much Rust does polishing remove?
        - Can I polish with a silver Part from my Workbench?
        - Can I lay cards and polish in one action?
      de:
        - Wie viele Karten darf ich auf die Werkbank legen?
        - Darf ich Karten von der Werkbank zurücknehmen?
        - Was mache ich, wenn die Werkbank voll ist?
        - Wie werde ich Rost los?
    words:
      en: play cards, tableau, remove rust, clean, bench limit
      de: tüfteln, Werkbank, polieren, Rost, Silber, auslegen, Rost entfernen
  - rule: assemble
    digest: 799f8ba5a3a7
    heading: Assemble
    title:
      en: Building a Clock
      de: Eine Uhr bauen
    questions:
      en:
        - Which Parts do I need for a Clock?
        - Can I build a Clock straight from my hand?
        - How many Parts must come from the Workbench?
        - What is my Window?
        - Can I swap Parts in a finished Clock?
        - How much money do I get for building a Clock?
        - What makes a Clock Pure?
        - What makes a Clock Regulated, and does the order matter?
        - Can a Clock be both Pure and Regulated?
        - What can an Oddment replace, and which metal is it?
        - What grade does an Oddment have?
        - Can I use two Oddments in one Clock?
      de:
        - Welche Teile brauche ich für eine Uhr?
        - Wie viele Teile müssen von der Werkbank kommen?
        - Wie viel Geld bekomme ich für eine Uhr?
        - Wann ist eine Uhr rein oder reguliert?
        - Wie funktioniert der Joker?
        - Darf ich eine fertige Uhr umbauen?
    words:
      en: build, wild card, joker, set, straight, flush, craft
      de: zusammenbauen, Uhr, rein, reguliert, Schaufenster, Joker, Straße, Güte
  - rule: assemble-2
    digest: 153462b21ef2
    heading: Assemble (2)
    title:
      en: Fulfilling Commissions
      de: Aufträge erfüllen
    questions:
      en:
        - How do I complete a Commission?
        - Does fulfilling an order take an extra action?
        - Do I have to take a Commission my Clock matches?
        - Can I use a Clock I built earlier for a Commission?
        - Can one Clock fill two orders?
        - Can I use a higher grade than the Commission asks for?
        - Do I keep the Clock after fulfilling a Commission?
      de:
        - Wie erfülle ich einen Auftrag?
        - Darf ich eine ältere Uhr für einen Auftrag nutzen?
        - Kann eine Uhr zwei Aufträge erfüllen?
        - Darf die Uhr besser sein als verlangt?
    words:
      en: contract, customer, deliver, requirements, old clock
      de: Auftrag, Auftragsbuch, erfüllen, Kunde, Bestellung, Mindestanforderung
  - rule: hire
    digest: 843636cbd4fb
    heading: Hire
    title:
      en: Hiring Journeymen
      de: Gesellen einstellen
    questions:
      en:
        - What does a Journeyman cost?
        - When is the Hiring Line refilled?
        - Can I use a Journeyman in the turn I hire him?
        - How many Journeymen can I have?
        - Can I replace a Journeyman, and where does the old one go?
        - Do Journeymen or finished Commissions count as hand cards?
      de:
        - Was kostet ein Geselle?
        - Darf ich einen Gesellen sofort nutzen?
        - Wie viele Gesellen darf ich haben?
    words:
      en: recruit, worker, helper, fire, assistant, staff limit
      de: einstellen, Geselle, entlassen, anheuern, Helfer
  - rule: keeping-good-order
    digest: a74c28e8cf6a
    heading: Keeping good order
    title:
      en: Sweeping Up
      de: Aufräumen am Zugende
    questions:
      en:
        - What do I do at the end of my turn?
        - What is the hand limit, and when does it apply?
        - What is the penalty for too many cards?
        - Do I take Rust for each card I discard?
        - Is there a limit on money?
        - Can I hide my Pennies?
        - What happens to the card on the Doorstep?
        - When is a sealed card on the Doorstep discarded?
        - How do we refill the Arcade?
        - When are new Commissions revealed?
        - What if the Commission stack runs out?
        - Can I look through the discard pile?
      de:
        - Wie viele Handkarten darf ich haben?
        - Was passiert, wenn ich zu viele Karten habe?
        - Wird eine reservierte Karte auf der Türschwelle abgeworfen?
        - Wie wird die Auslage aufgefüllt?
        - Wann kommen neue Aufträge?
        - Darf ich mein Geld verstecken?
    words:
      en: cleanup, end of turn, refill market, too many cards, hidden money, restock
      de: aufräumen, Handlimit, Türschwelle, Rost, nachrücken, Zugende, auffüllen
  - rule: keeping-good-order-2
    digest: 713eaee58f4e
    heading: Keeping good order (2)
    title:
      en: Chimes and Inspections
      de: Glockenschlag und Inspektion
    questions:
      en:
        - What happens when a Chime is drawn?
        - Do we finish refilling before the Inspection?
        - Which Parts give Rust in an Inspection?
        - Does iron in my hand or in a finished Clock rust?
        - Does an Oddment on my Workbench rust?
        - When do I pay my Journeymen, and how much?
        - Can I choose not to pay wages?
        - What happens to a Journeyman I can't pay?
        - Are the Commissions replaced at an Inspection?
        - Does a sealed Commission survive an Inspection?
        - What if I draw a Chime outside of refilling the Arcade?
      de:
        - Was passiert bei einem Glockenschlag?
        - Welche Teile rosten bei der Inspektion?
        - Wie viel Lohn zahle ich für Gesellen?
        - Was passiert, wenn ich den Lohn nicht zahlen kann?
        - Bleiben reservierte Aufträge liegen?
    words:
      en: upkeep, salary, bell card, event, corrosion, refresh orders
      de: Glockenschlag, Inspektion, Rost, Eisen, Lohn, Unterhalt, Aufträge austauschen
  - rule: in-brief
    digest: e2ed97f108c6
    heading: In brief
    title:
      en: Turn summary
      de: Zug in Kürze
    questions:
      en:
        - Is there a quick summary of a turn?
        - In short, what order do the end-of-turn steps come in?
        - Does the Inspection come last in a turn?
      de:
        - Gibt es eine Kurzübersicht für den Zug?
        - In welcher Reihenfolge kommen die Schritte am Zugende?
    words:
      en: cheat sheet, checklist, quick reference, summary
      de: Aktionen, Handlimit, Inspektion, Kurzübersicht, Spielhilfe
  - rule: midnight
    digest: a66b4e401489
    heading: Midnight
    title:
      en: Triggering the end
      de: Das Spielende auslösen
    questions:
      en:
        - When does the game end?
        - Is there an Inspection on the fourth Chime?
        - How do we refill the Arcade once the deck is gone?
        - How many turns are left after Midnight?
        - Does everyone get the same number of turns?
        - Does the first player ever change?
        - Can I Reserve in the last round?
        - Do Seals still count in the final round?
      de:
        - Wann endet das Spiel?
        - Gibt es beim vierten Glockenschlag eine Inspektion?
        - Wie viele Züge bleiben nach Mitternacht?
        - Darf ich in der letzten Runde reservieren?
    words:
      en: game end, final round, end trigger, last turn, empty deck
      de: Mitternacht, vierter Glockenschlag, letzte Runde, Spielende, Schlussrunde
  - rule: midnight-2
    digest: b7c82f802e16
    heading: Midnight (2)
    title:
      en: Final scoring and ties
      de: Schlusswertung und Gleichstand
    questions:
      en:
        - How many points is a Clock worth?
        - What are the bonuses for Pure and Regulated?
        - What do completed Commissions score?
        - What is a Collection, and what is it worth?
        - Can a Clock be in two Collections?
        - Does an Oddment Case count for a Collection?
        - Is leftover money worth points?
        - How many points does Rust cost?
        - What is the penalty for a reserved Commission I didn't finish?
        - Do unused Parts score or cost anything?
        - Who wins?
        - What is the tiebreaker?
      de:
        - Wie viele Punkte bringt eine Uhr?
        - Was zählt als Sammlung?
        - Ist übriges Geld etwas wert?
        - Wie viele Minuspunkte bringt Rost?
        - Was kostet ein reservierter, unerfüllter Auftrag?
        - Wer gewinnt bei Gleichstand?
    words:
      en: victory points, final scoring, tiebreaker, winner, set bonus, penalty
      de: Ansehen, Sammlung, Rost, Schlusswertung, Siegpunkte, Minuspunkte, Gleichstand
  - rule: smaller-towns
    digest: e8cb180b81af
    heading: Smaller towns
    title:
      en: Two players and solo
      de: Zu zweit und allein
    questions:
      en:
        - What changes with two players?
        - What does the hourglass on a Part mean?
        - How many Commissions are laid out with two players?
        - How many Seals do I get in a two-player game?
        - Is the Arcade smaller with two players?
        - How do I play solo?
        - When does the Factory take a Part, and which one?
        - Can the Factory take a sealed card?
        - Does the Factory pay, rust or take Commissions?
        - How does the Factory score?
        - Do I win if I tie with the Factory?
      de:
        - Was ändert sich zu zweit?
        - Was bedeutet die Sanduhr auf den Karten?
        - Wie spiele ich allein?
        - Welche Karte nimmt die Fabrik?
        - Wie punktet die Fabrik?
    words:
      en: solo, 2 players, automa, bot, single player, variant
      de: zwei Spieler, Fabrik, Sanduhr, zu zweit, Solospiel, Variante
  - rule: the-journeymen
    digest: 5e322546cea3
    heading: The Journeymen
    title:
      en: General rules for abilities
      de: Allgemeines zu den Fähigkeiten
    questions:
      en:
        - What applies if a Journeyman conflicts with the rulebook?
        - Do I have to use my Journeyman's ability?
        - Can a Journeyman break the normal rules?
      de:
        - Gilt der Geselle oder die Anleitung?
        - Muss ich die Fähigkeit meines Gesellen nutzen?
    words:
      en: override, mandatory, golden rule, card text
      de: Geselle, Fähigkeit, freiwillig, Vorrang
  - rule: the-haggler
    digest: 5ef2910f57ae
    heading: The Haggler
    title:
      en: A discount in the Arcade
      de: Rabatt in der Passage
    questions:
      en:
        - What does the Haggler do?
        - Can I use the Haggler on both purchases in a turn?
        - Do I get a Penny for a free card with the Haggler?
        - Does the Haggler make hiring cheaper?
      de:
        - Wie viel spare ich mit dem Feilscher?
        - Wie oft pro Zug gilt der Feilscher?
    words:
      en: discount, cheaper, bargain, rebate
      de: Feilscher, Preis, Rabatt, billiger
  - rule: the-packrat
    digest: f8b8b4252c18
    heading: The Packrat
    title:
      en: A higher hand limit
      de: Höheres Handlimit
    questions:
      en:
        - What does the Packrat do?
        - How many cards can I hold with the Packrat?
        - Do I discard right away if I lose the Packrat?
      de:
        - Wie viele Karten darf ich mit dem Hamsterer halten?
        - Muss ich sofort abwerfen, wenn der Hamsterer geht?
    words:
      en: hand size, more cards, hoarder, 7 cards
      de: Hamsterer, Handlimit, sieben Karten, Sammler
  - rule: the-oiler
    digest: 5daf54bb9313
    heading: The Oiler
    title:
      en: No Rust in Inspections
      de: Kein Rost bei Inspektionen
    questions:
      en:
        - What does the Oiler do?
        - Does iron on my Workbench rust with the Oiler?
        - Does the Oiler stop Rust for discarding or moving a Seal?
      de:
        - Wovor schützt der Öler?
        - Verhindert der Öler auch Rost fürs Abwerfen?
    words:
      en: rustproof, protection, immune, iron
      de: Öler, Rost, Inspektion, Rostschutz
  - rule: the-gilder
    digest: 3b0b3860104d
    heading: The Gilder
    title:
      en: Treating iron as brass
      de: Eisen als Messing nutzen
    questions:
      en:
        - What does the Gilder do?
        - How many Parts can the Gilder change per Clock?
        - Does the Gilder help make a Clock Pure?
        - Does a gilded Part count as brass for a Commission?
        - Can the Gilder turn a Part into silver?
      de:
        - Macht der Vergolder eine Uhr rein?
        - Gilt der Vergolder auch für Aufträge?
    words:
      en: change metal, convert, plating, orders
      de: Vergolder, Eisen, Messing, rein, Metall ändern
  - rule: the-errand-boy
    digest: b75f269351f4
    heading: The Errand Boy
    title:
      en: Buying from the deck
      de: Vom Stapel kaufen
    questions:
      en:
        - What does the Errand Boy do?
        - What does the top card cost with the Errand Boy?
        - Can I look before buying with the Errand Boy?
        - Do I pay extra if the Errand Boy draws an Oddment?
        - Does the Errand Boy use a Buy action?
      de:
        - Was kostet eine Karte mit dem Laufburschen?
        - Zahle ich beim Laufburschen mehr für einen Joker?
    words:
      en: blind buy, draw pile, random card, top-deck
      de: Laufbursche, oberste Karte, blind kaufen, Nachziehstapel
  - rule: the-ragpicker
    digest: 9cf5e03ed2b6
    heading: The Ragpicker
    title:
      en: Buying from the discards
      de: Von der Ablage kaufen
    questions:
      en:
        - What does the Ragpicker do?
        - What does a card cost with the Ragpicker?
        - Can the Ragpicker take any card from the discards?
        - Does the Ragpicker use an action?
        - Can I use the Ragpicker twice in a turn?
      de:
        - Welche Karte darf der Lumpensammler nehmen?
        - Was kostet der Kauf mit dem Lumpensammler?
    words:
      en: scavenge, retrieve, recycle, buy back
      de: Lumpensammler, Ablagestapel, oberste Karte, zurückholen
  - rule: the-notary
    digest: dccbf56cc495
    heading: The Notary
    title:
      en: A free Reserve
      de: Einmal gratis reservieren
    questions:
      en:
        - What does the Notary do?
        - How many free Reserves does the Notary give per turn?
        - Can I Reserve in the last round with the Notary?
      de:
        - Kostet Reservieren mit dem Notar eine Aktion?
        - Darf ich mit dem Notar in der letzten Runde reservieren?
    words:
      en: free action, seal, bonus action, final round
      de: Notar, reservieren, freie Aktion, Siegel
  - rule: the-locksmith
    digest: 273445fb7c88
    heading: The Locksmith
    title:
      en: Buying a sealed Part
      de: Ein versiegeltes Teil kaufen
    questions:
      en:
        - Can I buy a card someone else reserved with the Locksmith?
        - How much extra does the Locksmith cost, and who gets it?
        - Do I still pay the stall price with the Locksmith?
        - Can the Locksmith take a sealed Commission?
      de:
        - Was zahle ich mit dem Schlosser für eine reservierte Karte?
        - Gilt der Schlosser auch für Aufträge?
    words:
      en: steal, reserved card, break seal, snatch
      de: Schlosser, Siegel, reservierte Karte, wegschnappen
  - rule: the-joiner
    digest: 206cee699f3d
    heading: The Joiner
    title:
      en: A bigger Workbench
      de: Eine größere Werkbank
    questions:
      en:
        - How many cards fit on my Workbench with the Joiner?
        - What happens to my extra cards if I lose the Joiner?
        - Do I take Rust for discarding when the Joiner leaves?
      de:
        - Wie viele Karten passen mit dem Tischler auf die Werkbank?
        - Was passiert, wenn ich den Tischler verliere?
    words:
      en: carpenter, more space, capacity, extra slots
      de: Tischler, Schreiner, Werkbank, mehr Platz
  - rule: the-prodigy
    digest: 16f9ad024170
    heading: The Prodigy
    title:
      en: Assembling mostly from hand
      de: Bauen mit einer Werkbankkarte
    questions:
      en:
        - What does the Prodigy do?
        - How many Parts must come from my Workbench with the Prodigy?
        - Can the Prodigy build entirely from my hand?
        - What wages does the Prodigy get?
      de:
        - Wie viele Werkbankkarten brauche ich mit dem Wunderkind?
        - Wie viel Lohn verlangt das Wunderkind?
    words:
      en: build from hand, salary, faster clock, upkeep
      de: Wunderkind, Werkbank, doppelter Lohn, aus der Hand bauen
  - rule: the-engraver
    digest: 006f1eae5591
    heading: The Engraver
    title:
      en: Points for Oddments
      de: Punkte für Jokerteile
    questions:
      en:
        - How many points does the Engraver give per Oddment?
        - Does the Engraver score if I have lost him before the end?
        - Does the Engraver count Oddments in my hand or on my Workbench?
        - Does the Engraver raise an Oddment's grade?
      de:
        - Wie viele Punkte bringt der Graveur?
        - Muss ich den Graveur am Ende noch haben?
    words:
      en: joker bonus, wild cards, endgame points, victory points
      de: Graveur, Joker, Ansehen, Schaufenster, Bonuspunkte
  - rule: the-old-hand
    digest: 9ef4e951757a
    heading: The Old Hand
    title:
      en: No wages, extra Pennies
      de: Kein Lohn, zusätzliche Pennys
    questions:
      en:
        - Do I pay wages for the Old Hand?
        - Can I have the Old Hand as a third Journeyman?
        - When does the Old Hand give me money?
        - Does the Old Hand pay for my own Commissions?
        - Does the Old Hand's Penny come from my rival?
      de:
        - Kostet der Altgeselle Lohn?
        - Zählt der Altgeselle zum Gesellenlimit?
        - Wann bringt der Altgeselle Geld?
    words:
      en: veteran, free worker, third helper, passive income
      de: Altgeselle, alter Hase, Lohn, Auftrag, dritter Geselle
