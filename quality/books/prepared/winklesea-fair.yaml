# Machine-written: a large model's replies to ksr prepare. `python -m quality prepare` makes this file.
format: 1
machine_written: 'yes'
rules:
  - rule: overview-2
    heading: Overview
    digest: 00a3ff8e748c
    title:
      en: Player count and aim
      de: Spielerzahl und Spielidee
    questions:
      en: |
        How many people can play? [1]
        What is a Showman? [3]
        What is the aim of the game? [4]
      de: |
        Wie viele Spieler können mitspielen? [1]
        Was ist ein Schausteller? [3]
        Worum geht es im Spiel? [4]
    words:
      en: goal, objective, player count, theme, winner
      de: Schausteller, Standplatz, Spielerzahl, Spielziel, Jahrmarkt
  - rule: overview-2-2
    heading: Overview (2)
    digest: 190a688fa5cf
    title:
      en: Equipment, Rows, Sands, Sea Wall
      de: Material, Reihen, Strand, Ufermauer
    questions:
      en: |
        What comes in the box? [1]
        How many strings of Bunting and Steam Organs are there? [1]
        How many Pitches make up a Row of one colour? [2]
        Which Pitches count as the Sands? [3]
        Which properties are on the Sea Wall? [3]
      de: |
        Was ist in der Schachtel? [1]
        Wie viele Standplätze gehören zu einer Reihe? [2]
        Welche Plätze liegen am Strand und welche auf der Ufermauer? [3]
    words:
      en: components, contents, colour group, set, beach, properties
      de: Spielmaterial, Standplatz, Reihe, Strand, Ufermauer, Farbgruppe, Inhalt
  - rule: to-make-ready
    heading: To Make Ready
    digest: e5dd04227452
    title:
      en: Starting money, Licences, first player
      de: Startgeld, Lizenzen, Startspieler
    questions:
      en: |
        How much money do we start with? [2]
        Who goes first? [6]
        Do we start with any properties? [3]
        Do I pay for the deeds I am dealt at the start? [3]
        Who is the banker? [1]
        Where do our pieces start? [5]
        What does the Town Clerk do? [1]
        May the banker mix his money with the bank's? [1]
        How many pennies does each get with five or six players? [2]
        Where do the remaining Licences go? [3]
        Are the Postcards shuffled and face down? [4]
        How is the Tide Clock set at the start? [4]
        On which day does the peg begin? [4]
        Where does the Gull start? [4]
        Which way does play pass? [6]
        There are five of us tonight and last time we each got 200, is it the same amount now? [2]
        I was dealt two expensive stalls at the start and the banker wants me to pay for them, must I? [3]
        We are setting up and have a wooden bird left over, where does it go? [4]
      de: |
        Wie viel Startgeld bekommt jeder? [2]
        Wer fängt an? [6]
        Bekommt man am Anfang Lizenzen? [3]
        Wer führt die Bank? [1]
        Wo starten die Figuren? [5]
    words:
      en: setup, banker, starting cash, deeds, properties, first player, seagull
      de: Stadtschreiber, Lizenzen, Bahnhof, Startgeld, Bank, Aufbau, Startspieler
  - rule: overview
    heading: The Play
    digest: 07ae2afbfda7
    title:
      en: Rolling, moving and doubles
      de: Würfeln, Ziehen und Pasch
    questions:
      en: |
        Do I roll again on doubles? [4]
        Can I move with just one die? [1]
        Can I use only the blue die? [2]
        Can two players be on the same space? [3]
        What happens when I roll doubles? [4]
        What if a die falls off the table? [5]
        How do I move my Showman? [1]
        Do I have to move the total of both dice? [1]
        Which way do we go round the board? [1]
        Can I bump another Showman off a space? [3]
        How far does the Tide Clock advance on two like numbers? [4]
        Does the tide change before or after I move? [4]
        Do I throw both dice again if one lies crooked? [5]
        I rolled a white 2 and a blue 5 and the spot I want is five ahead, can I move just five? [2]
        I rolled two fours but only want to use the white one, does the tide still move? [4]
        One die landed tilted against the box and the other is a six, may I keep the six? [5]
      de: |
        Darf ich bei einem Pasch noch einmal würfeln? [4]
        Darf ich nur mit einem Würfel ziehen? [1]
        Darf ich nur den blauen Würfel nutzen? [2]
        Dürfen mehrere Figuren auf einem Feld stehen? [3]
        Was passiert, wenn ein Würfel vom Tisch fällt? [5]
    words:
      en: doubles, roll again, extra turn, cocked die, reroll, pawn, share a space
      de: würfeln, weißer Würfel, blauer Würfel, Gezeitenuhr, Pasch, ziehen, Spielfigur
  - rule: the-play-2
    heading: The Play (2)
    digest: df1f73a3d58b
    title:
      en: Takings at the Station
      de: Einnahmen am Bahnhof
    questions:
      en: |
        How much do I get for passing start? [1]
        What if I forget to collect my money for passing the Station? [2]
        Do I get extra for landing exactly on the Station? [1]
        What if the bank runs out of money? [3]
        Do closed stalls add to my income? [1]
        When do I receive Takings? [1]
        How much does each open Pitch add to my Takings? [1]
        Do I have to ask for my Takings? [2]
        How long do I have to claim my salary? [2]
        What goes into the Lifeboat Box? [2]
        Who keeps the game moving? [3]
        May the Town Clerk write more notes on paper? [3]
        I went past the Station and only remembered my money after the next player had rolled, can I still have it? [2]
        I own four open stalls and have just completed a lap, how much does the bank owe me? [1]
        The banker has no notes left to pay me, do I simply go without? [3]
      de: |
        Wie viel Geld bekomme ich am Bahnhof? [1]
        Was passiert, wenn ich meine Einnahmen vergesse? [2]
        Gibt es mehr, wenn ich genau auf dem Bahnhof lande? [1]
        Was passiert, wenn der Bank das Geld ausgeht? [3]
    words:
      en: pass go, salary, income, lap, start space, forgot, bank empty
      de: Einnahmen, Bahnhof, Rettungsbootkasse, über Los, Gehalt, vergessen, Bank leer
  - rule: the-play-3
    heading: The Play (3)
    digest: 1af720a5abcd
    title:
      en: Buying and auctioning Pitches
      de: Standplätze kaufen und versteigern
    questions:
      en: |
        Do I have to buy a property I land on? [1]
        What happens if I do not buy it? [2]
        Can I bid in the auction after declining to buy? [3]
        Is there a minimum bid? [2]
        Who wins a tied bid? [4]
        Do losing bidders pay? [4]
        What if nobody bids? [5]
        How do I buy a vacant Pitch? [1]
        What does a Licence cost? [1]
        What does it mean when a Pitch is Cried? [2]
        Are bids secret or open? [2]
        Can I raise my bid after the fists are opened? [2]
        Is there an auction if I cannot afford the Pitch? [2]
        Who may take part in the Crying? [3]
        How are equal offers decided? [4]
        What if all offers are below half the printed price? [5]
        I landed on a free stall and passed, hoping to get it cheaper at auction, am I allowed to bid? [3]
        Two of us opened our hands with exactly 40 pennies each, who gets the stall? [4]
        The stall costs 60 and the best offer was only 20, is it sold? [5]
      de: |
        Muss ich einen freien Standplatz kaufen? [1]
        Wie läuft die Versteigerung ab? [2]
        Darf ich mitbieten, wenn ich nicht kaufen wollte? [3]
        Gibt es ein Mindestgebot? [2]
        Wer gewinnt bei gleichen Geboten? [4]
    words:
      en: auction, blind bid, minimum bid, tie, unowned property, stall, deed
      de: Standplatz, Lizenz, ausrufen, Gebot, Versteigerung, Mindestgebot, kaufen, Gleichstand
  - rule: the-play-4
    heading: The Play (4)
    digest: 90999807748d
    title:
      en: Paying Admission and Barking
      de: Eintritt zahlen und Anlocken
    questions:
      en: |
        Do I have to pay rent if the owner does not notice? [1]
        Does rent go up if I own two of a colour? [2]
        How much is the rent with a full set? [2]
        What happens when I land on my own property? [3]
        Can I pull another player onto my stall? [3]
        Do I get my start money if I am pulled past the Station? [4]
        What do I pay on a rival's Pitch? [1]
        Where is the Admission shown? [1]
        When is Admission doubled or trebled? [2]
        What does it mean to Bark? [3]
        From how far away can I summon a Showman? [3]
        Can I Bark at someone ahead of me? [3]
        How many rivals can I summon with one Bark? [3]
        Does a summoned Showman pay at once? [3]
        Does a summoned Showman collect Takings? [4]
        I landed on my sister's stall and she only noticed after the next roll, do I still owe her? [1]
        I stopped on my own stall and two players are just behind me, can I drag both in to pay? [3]
        My friend called my piece onto his stall and that took me past the Station, do I collect my 30? [4]
      de: |
        Muss ich Eintritt zahlen, wenn der Besitzer es vergisst? [1]
        Wie hoch ist der Eintritt bei zwei oder drei Plätzen einer Reihe? [2]
        Was passiert auf meinem eigenen Standplatz? [3]
        Wie funktioniert das Anlocken? [3]
        Bekomme ich Einnahmen, wenn ich über den Bahnhof gelockt werde? [4]
    words:
      en: rent, colour set, monopoly, triple, pull, lure, own property, stall
      de: Eintritt, Standplatz, Reihe, anlocken, Miete, Farbgruppe, doppelt, dreifach
  - rule: the-play-5
    heading: The Play (5)
    digest: 88f81efb0db6
    title:
      en: Bunting and Steam Organs
      de: Wimpel und Dampforgeln
    questions:
      en: |
        When can I buy bunting? [1]
        Do I need the whole color set to put up bunting? [1]
        Do I have to build evenly? [2]
        How many flags can I put on one stall? [2]
        How much does bunting raise the rent? [3]
        How do I get a Steam Organ? [4]
        What happens when the bunting runs out? [6]
        What does a string of Bunting cost? [1]
        Can I buy Bunting before I throw? [1]
        What is the most strings a Pitch can carry? [2]
        Is the Bunting bonus doubled or trebled too? [3]
        What does a Steam Organ cost? [4]
        What is the Admission with a Steam Organ? [4]
        Do I need the entire Row for an Organ? [4]
        Can I have two Organs in one Row? [5]
        Can I build an Organ on the Sands? [5]
        Is the stock of Bunting limited? [6]
        I own two stalls of one color and want to put all three flags on just one, is that allowed? [2]
        My opponent is about to reach my stall, can I quickly buy some bunting during her turn? [1]
        I own the whole set on the beach and have three strings up, can I upgrade to an organ there? [5]
        My rent is doubled and I have two strings on the stall, do I add them before or after doubling? [3]
      de: |
        Wann darf ich Wimpel kaufen? [1]
        Muss ich Wimpel gleichmäßig verteilen? [2]
        Um wie viel erhöhen Wimpel den Eintritt? [3]
        Wie baue ich eine Dampforgel? [4]
        Was passiert, wenn keine Wimpel mehr da sind? [6]
    words:
      en: flags, upgrade, houses, hotel, rent, color set, stall, shortage
      de: Wimpel, Dampforgel, Eintritt, Standplatz, Reihe, ausbauen, Miete
  - rule: the-play-6
    heading: The Play (6)
    digest: b21d91014db4
    title:
      en: The Tide and High Water
      de: Gezeiten und Hochwasser
    questions:
      en: |
        Do I pay rent on the beach at high tide? [2]
        Can I buy a stall that is under water? [2]
        What happens to my bunting when the tide comes in? [3]
        What happens if I land on a flooded space? [4]
        What if I am already on the beach when the tide comes in? [4]
        When does a new day begin? [5]
        What is the order of the Tide Clock? [1]
        What comes after Flood? [1]
        Which Pitches are awash at High Water? [2]
        Do awash Pitches count as open for business? [2]
        How much Bunting is lost at High Water? [3]
        Do I get money back for washed away Bunting? [3]
        Do I draw Takings when carried to the First Aid Tent? [4]
        When does the Calendar peg move? [5]
        The tide just turned high and my piece was already standing on the sand, do I get sent to first aid? [4]
        I have flags on three beach stalls and high tide arrived, do I lose one in total or one from each? [3]
        My brother landed on my beach stall while it was under water, does he still owe me anything? [2]
      de: |
        Was passiert bei Hochwasser mit den Plätzen am Strand? [2]
        Verliere ich bei Hochwasser Wimpel? [3]
        Was passiert, wenn ich auf einem überfluteten Feld lande? [4]
        Wann beginnt ein neuer Tag? [5]
    words:
      en: high tide, low tide, beach, flooded, under water, rent, washed away
      de: Gezeitenuhr, Hochwasser, Ebbe, Flut, Strand, überflutet, Kalender
  - rule: of-sundry-other-matters
    heading: Of Sundry Other Matters
    digest: de3798b0897f
    title:
      en: The First Aid Tent
      de: Das Sanitätszelt
    questions:
      en: |
        How do I get out of the First Aid Tent? [2]
        How long do I have to stay in first aid? [2]
        Do I still collect rent while in the First Aid Tent? [3]
        Can I bid in auctions while in first aid? [3]
        Do I miss a turn if I land on the First Aid Tent normally? [4]
        How do I mark a Showman carried to the Tent? [1]
        What does it mean when a piece lies on its side? [1]
        What does it cost to leave the Tent? [2]
        Where does the First Aid fee go? [2]
        Can I leave the Tent for free? [2]
        Does a lying Showman receive Admission? [3]
        Can a Showman in the Tent be summoned by Barking? [3]
        Can I just be visiting the Tent? [4]
        I got sent to first aid and paid the fifteen pennies, can I roll and move on the same turn? [2]
        My piece is lying in the tent and someone landed on my stall, do they still have to pay me? [3]
        I rolled a seven and ended up right on the First Aid Tent, do I have to lie down? [4]
      de: |
        Wie komme ich aus dem Sanitätszelt heraus? [2]
        Bekomme ich im Sanitätszelt weiter Eintritt? [3]
        Darf ich im Sanitätszelt mitbieten? [3]
        Muss ich aussetzen, wenn ich normal auf dem Zelt lande? [4]
    words:
      en: jail, hospital, just visiting, skip a turn, get out, rent, auction
      de: Sanitätszelt, Erste Hilfe, aussetzen, freikaufen, Gefängnis, nur zu Besuch
  - rule: of-sundry-other-matters-2
    heading: Of Sundry Other Matters (2)
    digest: 4e43d3276736
    title:
      en: Lifeboat, Deck Chairs, steamer, Kiosks
      de: Rettungsboot, Liegestühle, Dampfer, Kioske
    questions:
      en: |
        When do I win the money in the Lifeboat Box? [1]
        Do I have to pay when I land on the Lifeboat House? [1]
        Do I get anything for landing on the Deck Chairs? [2]
        Where can the steamer take me? [3]
        Do I pass the Station when I take the steamer? [3]
        When do I draw a card? [4]
        What happens at the Lifeboat House at High Water? [1]
        How much do I contribute to the Lifeboat Box at other tides? [1]
        What do the Deck Chairs do? [2]
        What happens at the Pier Head? [3]
        What is the steamer fare? [3]
        Must I take the steamer? [3]
        Can I buy the Pitch I reach by steamer? [3]
        What happens at a Kiosk? [4]
        How do I get a Postcard? [4]
        I landed on the Lifeboat House at low tide and the box is full of money, can I take it? [1]
        I took the boat from the pier to the far side of the board, do I collect for passing the Station? [3]
        I rode the steamer to a stall that belongs to my sister, do I have to pay her as usual? [3]
      de: |
        Wann bekomme ich das Geld aus der Rettungsbootkasse? [1]
        Was passiert auf den Liegestühlen? [2]
        Wohin darf ich mit dem Dampfer fahren? [3]
        Komme ich mit dem Dampfer am Bahnhof vorbei? [3]
        Was passiert am Kiosk? [4]
    words:
      en: jackpot, pot, free parking, ferry, teleport, event card, special spaces
      de: Rettungsbootkasse, Liegestühle, Dampfer, Kiosk, Postkarte, Jackpot, Sonderfelder
  - rule: of-sundry-other-matters-3
    heading: Of Sundry Other Matters (3)
    digest: 6168393ff23e
    title:
      en: The Bandstand and the Gull
      de: Musikpavillon und Möwe
    questions:
      en: |
        What does the seagull do? [2]
        How do I get rid of the seagull? [4]
        Do I have to move the gull when I land on the Bandstand? [1]
        Can I put the gull on a stall with a Steam Organ? [1]
        Do visitors still pay at a stall with the gull on it? [2]
        Does a stall with the gull still count as open? [3]
        What happens at the Bandstand? [1]
        Where may the Gull be placed? [1]
        Who receives Admission for the Gull's Pitch? [2]
        Does the Gull close a Pitch for business? [3]
        What do chips for the Gull cost? [4]
        When may I pay off the Gull? [4]
        Where does the Gull go after being paid off? [4]
        The bird is sitting on my best stall and someone just landed there, who gets the money? [2]
        My opponent is about to land on my stall with the seagull, can I buy chips right now on his turn? [4]
        I stopped on the Bandstand and like where the gull already is, can I just leave it there? [1]
      de: |
        Was bewirkt die Möwe? [2]
        Wie werde ich die Möwe wieder los? [4]
        Wohin darf ich die Möwe setzen? [1]
        Gilt ein Stand mit Möwe noch als geöffnet? [3]
    words:
      en: seagull, robber, block, rent, shoo away, stall
      de: Möwe, Musikpavillon, Eintritt, Pommes, verscheuchen, blockieren, Miete
  - rule: of-sundry-other-matters-4
    heading: Of Sundry Other Matters (4)
    digest: 54529aaa4c74
    title:
      en: Bargains between players
      de: Handel zwischen Spielern
    questions:
      en: |
        When can I trade with other players? [1]
        Can I trade when it is not my turn? [1]
        Can I sell a stall that has bunting on it? [3]
        Can I lend or give money to another player? [5]
        Do I have to keep a promise made in a deal? [4]
        Can I hide how much money I have? [6]
        Can I strike a Bargain after throwing? [1]
        What can be traded? [2]
        Can Postcards be sold? [2]
        May we set any price in a Bargain? [2]
        Does Bunting stay up for a new owner with only one Pitch in the Row? [3]
        Can I sell one Pitch from a Row with a Steam Organ? [3]
        Are future favours binding? [4]
        Must both sides give something in a Bargain? [5]
        Must my Licences be visible? [6]
        I rolled and landed on an expensive stall, can I now sell something to another player to raise cash? [1]
        My brother promised me free entry in our trade and now he wants to charge me, can he? [4]
        My daughter is nearly broke and I would like to slip her fifty pennies, is that allowed? [5]
      de: |
        Wann darf ich mit Mitspielern handeln? [1]
        Was darf getauscht werden? [2]
        Was passiert beim Verkauf mit den Wimpeln? [3]
        Darf ich Geld verleihen oder verschenken? [5]
        Darf ich mein Geld geheim halten? [6]
    words:
      en: trade, deal, swap, negotiate, borrow, lend, hidden cash, deeds
      de: Handel, Lizenzen, Versprechen, Darlehen, tauschen, leihen, verschenken, Geld verdeckt
  - rule: of-sundry-other-matters-5
    heading: Of Sundry Other Matters (5)
    digest: 51f43ec54f90
    title:
      en: Shuttering and reopening Pitches
      de: Standplätze schließen und wieder öffnen
    questions:
      en: |
        How do I mortgage a property to raise cash? [1]
        Can I collect rent on a closed Pitch? [3]
        Do I have to sell my upgrades before mortgaging? [2]
        How much does it cost to unmortgage? [4]
        Can I trade a mortgaged property? [5]
        Does a closed Pitch still count for my set? [3]
        Do we round up or down when halving? [6]
        How much do I get for Shuttering a Pitch? [1]
        Can I Shutter on another player's turn? [1]
        What does a face-down Licence mean? [1]
        What do I get for selling back Bunting? [2]
        How much is an Organ sold back for? [2]
        Does a Shuttered Pitch take Admission? [3]
        Does a Shuttered Pitch count toward a Row? [3]
        When can I reopen a Pitch? [4]
        Do I pay half or full price to reopen? [4]
        Does a Pitch stay Shuttered after a Bargain? [5]
        What happens to an odd halfpenny? [6]
        I owe more rent than I have in cash, can I flip one of my stalls over to get money? [1]
        Dad landed on my stall while its card was face down, does he have to pay me anything? [3]
        I got a closed stall in a trade, does it open automatically or do I have to pay? [5]
        I own a whole row but closed one of its stalls, do I still count as having all of it? [3]
      de: |
        Wie nehme ich eine Hypothek auf einen Standplatz auf? [1]
        Muss ich vor dem Schließen die Wimpel verkaufen? [2]
        Bekomme ich Eintritt für einen geschlossenen Stand? [3]
        Was kostet das Wiedereröffnen? [4]
        Darf ich einen geschlossenen Stand tauschen? [5]
        Wird beim Halbieren abgerundet? [6]
    words:
      en: mortgage, unmortgage, raise cash, property, rent, sell upgrades, flip deed, stall
      de: schließen, Standplatz, Lizenz, Wimpel, wieder öffnen, Hypothek, Miete, abrunden
  - rule: of-sundry-other-matters-6
    heading: Of Sundry Other Matters (6)
    digest: cc679d3f74c1
    title:
      en: Being Washed Up by debt
      de: Bankrott und seine Folgen
    questions:
      en: |
        What happens if I can't pay? [1]
        Can I trade with someone to avoid going bankrupt? [2]
        Do I get all the properties of a player I bankrupt? [3]
        What happens if I go broke owing the bank? [4]
        Can I be knocked out on the first day, Monday? [7]
        What happens to a bankrupt player's cards? [5]
        Does the banker carry on after going bust? [6]
        When is a player Washed Up? [1]
        Must I Shutter everything before I am out? [1]
        May I strike Bargains once a debt is due? [2]
        What does the creditor receive? [3]
        Who chooses the Licence the creditor gets? [3]
        Does the creditor pay to reopen that Licence? [3]
        Do the remaining Licences become vacant? [3]
        What if I am Washed Up by a debt to the Lifeboat Box? [4]
        Where do a Washed Up player's Postcards go? [5]
        Does a Washed Up Town Clerk stay in office? [6]
        What does a debtor pay on Monday? [8]
        Must I Shutter to pay a debt on Monday? [8]
        I landed on a huge rent and want to quickly sell a stall to my sister to cover it, can I? [2]
        My brother went bust on my stall and owned five properties, how many of them do I get? [3]
        It is still Monday and I owe more than I have, am I really out of the game already? [7]
        I could not pay a fine to the bank and am out, can the others buy my stalls again? [4]
      de: |
        Was passiert, wenn ich nicht zahlen kann? [1]
        Darf ich noch handeln, um die Pleite abzuwenden? [2]
        Was bekommt der Gläubiger? [3]
        Was passiert bei einer Pleite gegenüber der Bank? [4]
        Kann man am Montag ausscheiden? [7]
    words:
      en: bankrupt, broke, go bust, eliminated, out of money, can't afford rent, bank, knocked out
      de: Schulden, Gläubiger, Lizenz, Montag, bankrott, pleite, ausscheiden, zahlungsunfähig
  - rule: the-close-of-the-season
    heading: The Close of the Season
    digest: 5d8ac7dcd6ca
    title:
      en: Game end and final fortunes
      de: Spielende und Schlussvermögen
    questions:
      en: |
        When does the game end? [1]
        Does everyone get a last turn? [1]
        How do we count up who won? [3]
        Are mortgaged properties worth anything at the end? [4]
        What happens if there is a tie? [6]
        Who gets the money in the Lifeboat Box at the end? [4]
        Does the game stop when everyone else is bankrupt? [2]
        What happens when the peg reaches Saturday? [1]
        Does the Tide Clock move during the final turns? [1]
        Can the game end before Saturday? [2]
        What is an open Pitch worth in the final count? [3]
        How much is Bunting worth at the end? [3]
        What does a Steam Organ add to my fortune? [3]
        Do unused Postcards count for anything? [4]
        Who becomes Master of the Fair? [5]
        Does the richest player win? [5]
        Do Pitches on the Sands break ties? [6]
        Can the win be shared? [6]
        The peg hit Saturday during my move, do I finish and do I get another go after the others? [1]
        I have less cash than Mum but many more stalls, do those count toward who wins? [3]
        Two of us ended with exactly the same total, how do we decide who is the winner? [6]
        One of my stalls was still face down when the game finished, do I count half its price? [4]
      de: |
        Wann endet das Spiel? [1]
        Hat jeder noch einen letzten Zug? [1]
        Wie wird das Vermögen am Ende berechnet? [3]
        Zählen geschlossene Stände am Ende? [4]
        Wer gewinnt bei Gleichstand? [6]
    words:
      en: final scoring, winner, tiebreaker, net worth, last round, last player standing, total assets
      de: Samstag, Vermögen, Dampforgel, Wimpel, Spielende, Endabrechnung, Sieger, Gleichstand
  - rule: the-close-of-the-season-2
    heading: The Close of the Season (2)
    digest: a08d81f7e28d
    title:
      en: Two players and short game
      de: Zu zweit und Kurzspiel
    questions:
      en: |
        What changes with two players? [1]
        Are there auctions in a two-player game? [1]
        How many properties do we start with when two play? [1]
        Is there a quicker way to play? [2]
        Do I need a full set to upgrade in the short game? [2]
        How many Licences are dealt when two play? [1]
        Is there Crying with two players? [1]
        What happens to a declined Pitch in a two-player game? [1]
        What is the Day Trip? [2]
        On which day does the peg start in the short game? [2]
        Can Bunting be bought for single Pitches in the Day Trip? [2]
        What is the order of a turn in brief? [3]
        There are only two of us and I do not want the stall I landed on, can my opponent get it cheap? [1]
        We have little time before the kids go to bed, how can we make the game shorter? [2]
        We are playing the Day Trip and I own just one stall in a row, may I put flags on it? [2]
      de: |
        Was ändert sich zu zweit? [1]
        Gibt es zu zweit Versteigerungen? [1]
        Wie geht das Kurzspiel? [2]
        Darf ich im Kurzspiel Wimpel für einzelne Stände kaufen? [2]
    words:
      en: 2 player variant, auction, quick game, faster, shorten, starting properties, turn summary
      de: zwei Spieler, Kurzspiel, Tagesausflug, Donnerstag, zu zweit, Versteigerung, schnelle Variante
  - rule: the-postcards
    heading: The Postcards
    digest: af544220990a
    title:
      en: Drawing and retaining Postcards
      de: Postkarten ziehen und behalten
    questions:
      en: |
        Can I keep an event card for later? [1]
        Do I have to do what the Postcard says? [1]
        How many Postcards can I hold? [2]
        Can I keep my Postcards secret? [1]
        Can I use a kept Postcard more than once? [1]
        What happens if I draw a third card to keep? [2]
        Is a Postcard read aloud? [1]
        When does a Postcard take effect? [1]
        Where does a used Postcard go? [1]
        What does "Retain" mean? [1]
        Are retained Postcards kept face up? [1]
        What is the limit on retained Postcards? [2]
        Must I give up a Postcard when I get a third? [2]
        I drew a bad Postcard and would rather deal with it next turn, can I put it off? [1]
        I already have two saved cards and just drew another marked Retain, do I have to drop one? [2]
        My son hides his saved Postcard under the board so we cannot read it, is that allowed? [1]
      de: |
        Muss ich eine Postkarte sofort ausführen? [1]
        Darf ich Postkarten aufheben? [1]
        Wie viele Postkarten darf ich behalten? [2]
        Wohin kommt eine benutzte Postkarte? [1]
    words:
      en: event card, chance card, hand limit, save for later, bottom of the deck, discard
      de: Postkarte, behalten, vorlesen, Ereigniskarte, aufheben, Kartenlimit, unter den Stapel
  - rule: bank-holiday
    heading: Bank Holiday
    digest: e77412cd80e4
    title:
      en: Immediate Takings
      de: Sofortige Einnahmen
    questions:
      en: |
        What does the Bank Holiday card do? [2]
        Do I move to the start space with Bank Holiday? [2]
        Do I get paid right away for Bank Holiday? [2]
        Does everyone get money from Bank Holiday? [2]
        Do I need to pass the Station to collect for Bank Holiday? [2]
        What do I collect on Bank Holiday? [2]
        When are the Bank Holiday Takings paid? [2]
        Does my piece stay put on Bank Holiday? [2]
        Who collects Takings on Bank Holiday? [2]
        Does Bank Holiday give me my salary? [2]
        I drew Bank Holiday halfway round the board, do I jump ahead to get my money or stay here? [2]
        I picked up Bank Holiday and the others want their income too, is it only for me? [2]
        My brother says my Bank Holiday money only comes when I finish the lap, is he right? [2]
      de: |
        Was macht die Karte Feiertag? [2]
        Muss ich beim Feiertag meine Figur bewegen? [2]
        Bekomme ich beim Feiertag sofort meine Einnahmen? [2]
        Kassieren beim Feiertag alle Spieler? [2]
    words:
      en: salary, income, payday, pass go, stay put, bonus money
      de: Feiertag, Einnahmen, sofort, Gehalt, kassieren, stehen bleiben
  - rule: spring-tide
    heading: Spring Tide
    digest: 0c340b8065d5
    title:
      en: Clock jumps to High Water
      de: Uhr springt auf Hochwasser
    questions:
      en: |
        What does the Spring Tide card do? [2]
        Does the day advance with Spring Tide? [3]
        Can I turn the clock backwards for Spring Tide? [2]
        Do we move the peg if Spring Tide takes the hand past low tide? [3]
        Can Spring Tide bring the end of the game closer? [3]
        Where is the Clock set on Spring Tide? [2]
        Which way does the hand turn for Spring Tide? [2]
        Does Spring Tide cause high tide at once? [2]
        Is the peg moved by Spring Tide? [3]
        Does passing Low Water count during Spring Tide? [3]
        I drew Spring Tide and the pointer went past Low Water on its way, is it a new day now? [3]
        The clock was just past High Water when Spring Tide came up, do we turn it almost all the way round? [2]
        It is Friday and somebody drew Spring Tide, could that push the day marker on to Saturday? [3]
      de: |
        Was macht die Karte Springflut? [2]
        Wohin wird die Uhr bei Springflut gedreht? [2]
        Beginnt durch die Springflut ein neuer Tag? [3]
        Wird der Stift bewegt, wenn die Springflut über Niedrigwasser führt? [3]
    words:
      en: high tide, low tide, day marker, next day, dial, flood
      de: Springflut, Hochwasser, Niedrigwasser, Gezeitenuhr, Flut, Ebbe, Tagesmarker
  - rule: stiff-breeze
    heading: Stiff Breeze
    digest: 8a5598e90eaf
    title:
      en: Everyone loses Bunting
      de: Alle verlieren Wimpel
    questions:
      en: |
        What does the Stiff Breeze card do? [2]
        Does Stiff Breeze hit the player who drew it too? [2]
        Which stall loses flags to Stiff Breeze? [2]
        Do I lose my Organ to Stiff Breeze? [3]
        Does Stiff Breeze take bunting from every one of my stalls? [2]
        Who is affected by Stiff Breeze? [2]
        How many strings of Bunting does Stiff Breeze remove? [2]
        Can I choose any Pitch for Stiff Breeze? [2]
        What if I have no Bunting when Stiff Breeze is drawn? [2]
        Are Organs safe from Stiff Breeze? [3]
        I drew Stiff Breeze and thought only the others lose flags, do I have to remove one as well? [2]
        One of my stalls has three flags and another has one, which loses a flag to Stiff Breeze? [2]
        Stiff Breeze came up and my best stall has a steam organ, does that get blown away? [3]
      de: |
        Was macht die Karte Steife Brise? [2]
        Trifft die Steife Brise auch mich selbst? [2]
        Welcher Stand verliert bei der Steifen Brise Wimpel? [2]
        Sind Orgeln von der Steifen Brise betroffen? [3]
    words:
      en: wind, storm, flags, lose upgrade, blown away, most decorated stall
      de: Steife Brise, Wimpel, Orgel, Standplatz, Wind, Fähnchen, Ausbau verlieren
  - rule: lost-child
    heading: Lost Child
    digest: 2ce1554fb2c1
    title:
      en: Back to the Deck Chairs
      de: Zurück zu den Liegestühlen
    questions:
      en: |
        What does the Lost Child card do? [2]
        Do I move forwards or backwards for Lost Child? [2]
        Do I get paid for passing the start with Lost Child? [3]
        Where does Lost Child send me? [2]
        Can I go the long way round for Lost Child to collect money? [2]
        Which space do I go to on Lost Child? [2]
        In which direction do I reach the Deck Chairs on Lost Child? [2]
        Does Lost Child move my piece? [2]
        Are Takings paid for passing the Station in reverse on Lost Child? [3]
        Does Lost Child earn me a salary? [3]
        Lost Child sent me back past the Station, do I collect my income for crossing it? [3]
        I drew Lost Child and the Deck Chairs are just ahead of me, must I really go backwards? [2]
        My sister took money for going backwards over the start with Lost Child, does she have to return it? [3]
      de: |
        Was macht die Karte Verlorenes Kind? [2]
        Ziehe ich beim Verlorenen Kind vorwärts oder rückwärts? [2]
        Wohin muss ich beim Verlorenen Kind? [2]
        Bekomme ich Geld, wenn ich beim Verlorenen Kind rückwärts über den Bahnhof ziehe? [3]
    words:
      en: move back, sent back, pass go, salary, start space, deckchairs
      de: Verlorenes Kind, Liegestühle, Bahnhof, Einnahmen, rückwärts, zurückgehen, über Los
  - rule: doubtful-whelks
    heading: Doubtful Whelks
    digest: aba32de91d2f
    title:
      en: Sent to the First Aid Tent
      de: Ab ins Sanitätszelt
    questions:
      en: |
        What does the Doubtful Whelks card do? [2]
        Do I get my money for passing start with Doubtful Whelks? [2]
        Where do I put my piece for the Whelks card? [2]
        Can I refuse to go to the Tent for Doubtful Whelks? [2]
        Do I move right away for Doubtful Whelks or roll my way there? [2]
        Which Postcard sends me to the First Aid Tent? [2]
        Are Takings paid on the way with Doubtful Whelks? [2]
        Does Doubtful Whelks move my Showman? [2]
        Do I collect anything while the Whelks card carries me? [2]
        Does Doubtful Whelks put me in First Aid? [2]
        I drew Doubtful Whelks and the Station lies between me and the Tent. Do I get paid for passing it? [2]
        My son got the card about the bad whelks and we don't know where his piece goes. Which space is it? [2]
        Dad took 30 pennies while moving to First Aid for Doubtful Whelks. Does he have to give them back? [2]
      de: |
        Was macht die Karte Verdächtige Wellhornschnecken? [2]
        Wohin muss ich bei Doubtful Whelks? [2]
        Welche Karte schickt mich ins Sanitätszelt? [2]
        Bekomme ich bei der Schneckenkarte unterwegs Geld? [2]
    words:
      en: go to jail, hospital, food poisoning, sick, do not pass Go, bad seafood
      de: Wellhornschnecken, Sanitätszelt, Erste Hilfe, Gefängnis, krank, nicht über Los
  - rule: inspector-of-amusements
    heading: Inspector of Amusements
    digest: 3b87765765dc
    title:
      en: Fees for Bunting and Organs
      de: Gebühr für Wimpel und Orgeln
    questions:
      en: |
        How much do I pay for the Inspector card? [2]
        Do I owe the Inspector anything if I have built nothing? [2]
        Does the Inspector money go to the bank or the middle of the board? [2]
        Does everyone pay the Inspector or only me? [2]
        Does the Inspector charge for the flags I traded in for an Organ? [2]
        What does the Inspector of Amusements do? [2]
        What does the Inspector charge per string of Bunting? [2]
        What does each Steam Organ cost with the Inspector? [2]
        Who receives the Inspector's fee? [2]
        Does the Inspector charge for bare Pitches? [2]
        I drew the Inspector and have four flags and one Organ on my stalls. How do I work out the bill? [2]
        I own five stalls but have put nothing on them. Does the Inspector of Amusements cost me anything? [2]
        My sister put her Inspector payment in the Lifeboat Box. Should it have gone to the bank instead? [2]
      de: |
        Was macht die Karte Inspektor? [2]
        Wie viel zahle ich dem Inspektor pro Wimpelkette? [2]
        Was kostet eine Orgel beim Inspektor? [2]
        An wen geht das Geld beim Inspektor? [2]
    words:
      en: repairs, tax, inspection fee, fine, flags, bank
      de: Inspektor, Wimpelkette, Orgel, Gebühr, Steuer, Reparaturen
  - rule: knobbly-knees-contest
    heading: Knobbly Knees Contest
    digest: de692a7bbb11
    title:
      en: Prize money from rivals
      de: Preisgeld von den Mitspielern
    questions:
      en: |
        How much do I win with the Knobbly Knees card? [3]
        Does the bank or the other players pay for Knobbly Knees? [3]
        Does a player whose piece is lying down pay for Knobbly Knees? [3]
        Is the Knobbly Knees prize 10 from each player or 10 in total? [3]
        Who wins the Knobbly Knees Contest? [2]
        What does the Knobbly Knees Contest do? [3]
        Which rivals must pay for the Knees Contest? [3]
        Is anyone exempt from the Knobbly Knees payment? [3]
        Does Knobbly Knees pay more with more players? [3]
        What is first prize in the Knobbly Knees Contest? [3]
        I drew Knobbly Knees and one opponent's piece is lying on its side. Does he have to pay me as well? [3]
        I won first prize in the knees contest and asked the banker for it. Do the other players pay instead? [3]
        Four of us are playing and I drew Knobbly Knees. How much does each of the others hand over? [3]
      de: |
        Was macht die Karte Knubbelknie-Wettbewerb? [3]
        Wie viel bekomme ich beim Knie-Wettbewerb? [3]
        Wer zahlt den Preis beim Knie-Wettbewerb? [3]
        Müssen liegende Figuren beim Knie-Wettbewerb zahlen? [3]
    words:
      en: collect from each player, beauty contest, lying down, competition, winnings
      de: Knubbelknie-Wettbewerb, erster Preis, aufrecht stehen, Preisgeld, liegende Figur
  - rule: runaway-donkey
    heading: Runaway Donkey
    digest: 4937e31811b0
    title:
      en: Advancing to the Sands
      de: Vorrücken zum Strand
    questions:
      en: |
        Where does the Runaway Donkey take me? [2]
        Do I pay rent where the Donkey drops me? [2]
        Can I buy the stall the Donkey takes me to if it is free? [2]
        Can I choose which beach stall the Donkey goes to? [2]
        Does the Donkey ever move me backwards? [2]
        What does the Runaway Donkey card do? [2]
        Does the Runaway Donkey move count as a normal landing? [2]
        Is Admission due after the Runaway Donkey? [2]
        Does the Donkey go to the nearest Sands Pitch or the next one ahead? [2]
        Does the Donkey skip Pitches on the Sea Wall? [2]
        The Runaway Donkey dropped me on my brother's beach stall. Do I treat it as if I had landed there normally? [2]
        I drew the Donkey and the closest Sands stall is just behind me. Do I go back to that one? [2]
        I got Runaway Donkey and would rather skip ahead to my own beach stall. Can I pick where I stop? [2]
      de: |
        Was macht die Karte Entlaufener Esel? [2]
        Wohin ziehe ich mit dem Esel? [2]
        Muss ich nach der Eselkarte Eintritt zahlen? [2]
        Darf ich den Platz kaufen, zu dem mich der Esel bringt? [2]
    words:
      en: nearest beach stall, move forward, rent, normal landing, donkey ride
      de: Entlaufener Esel, Strand, Standplatz, vorrücken, nächstes Strandfeld
  - rule: sea-fret
    heading: Sea Fret
    digest: 2581a64a5d45
    title:
      en: Movement limited to the white die
      de: Ziehen nur mit weißem Würfel
    questions:
      en: |
        How long does Sea Fret last? [2]
        Does Sea Fret affect everyone? [2]
        Can I use both dice to move during Sea Fret? [2]
        Does Sea Fret still apply on my own next turn? [2]
        Do we still roll the blue die during Sea Fret? [3]
        Can doubles still come up during Sea Fret? [3]
        What does the Sea Fret card do? [2]
        Which die do we move by in the Sea Fret fog? [2]
        When does Sea Fret end? [2]
        How far may a Showman move under Sea Fret? [2]
        How many dice are thrown during Sea Fret? [3]
        I drew Sea Fret last round and now it's my turn again. Am I still limited to the white die? [2]
        Sea Fret is in play and my friend only picked up the white die. Must she throw the blue one too? [3]
        Someone else drew Sea Fret and I want to move my full roll of nine. Does the card restrict me? [2]
      de: |
        Was macht die Karte Seenebel? [2]
        Wie lange gilt der Seenebel? [2]
        Gilt der Seenebel für alle Spieler? [2]
        Würfelt man bei Seenebel trotzdem mit beiden Würfeln? [3]
    words:
      en: fog, mist, slow movement, one die only, duration, blue die
      de: Seenebel, weißer Würfel, Nebel, langsam ziehen, eine Runde lang
  - rule: mayor-s-visit
    heading: Mayor's Visit
    digest: 982418b1881c
    title:
      en: Reopening a Shuttered Pitch
      de: Geschlossenen Stand wieder öffnen
    questions:
      en: |
        What if I draw Mayor's Visit and have no closed stalls? [2]
        Can I take the money instead of reopening with the Mayor card? [2]
        Does the Mayor reopen all my closed stalls? [2]
        Do I pay anything to reopen with Mayor's Visit? [2]
        Can I choose which stall the Mayor reopens? [2]
        What does Mayor's Visit do? [2]
        How many Shuttered Pitches does Mayor's Visit reopen? [2]
        How many pennies does Mayor's Visit give? [2]
        Do I get both the reopening and the cash from the Mayor? [2]
        Can Mayor's Visit reopen a rival's Pitch? [2]
        I drew Mayor's Visit but all of my stalls are already open. Do I get anything from the card? [2]
        I have one closed stall but would rather have the cash from Mayor's Visit. Am I allowed to choose? [2]
        Three of my stalls are shut and the Mayor card just came up. Do they all open again for free? [2]
      de: |
        Was macht die Karte Besuch des Bürgermeisters? [2]
        Kostet das Wiederöffnen beim Bürgermeister etwas? [2]
        Was bekomme ich vom Bürgermeister, wenn kein Stand geschlossen ist? [2]
        Darf ich beim Bürgermeister stattdessen das Geld nehmen? [2]
    words:
      en: unmortgage, closed stall, lift mortgage, no cost, cash instead
      de: Bürgermeister, geschlossener Standplatz, wiedereröffnen, kostenlos, Hypothek ablösen
  - rule: complimentary-ticket-retain
    heading: Complimentary Ticket (Retain)
    digest: 6f9b68efabe0
    title:
      en: Skipping one Admission
      de: Einmal freier Eintritt
    questions:
      en: |
        Can I get out of paying rent with the free ticket? [2]
        Does the free ticket work on a stall with a Steam Organ? [2]
        Does the Complimentary Ticket cover the extra for flags too? [2]
        Can I use the Complimentary Ticket more than once? [2]
        Can I use the Complimentary Ticket for taxes or fines? [2]
        Can I save the Complimentary Ticket for later? [1]
        What does the Complimentary Ticket do? [2]
        How many Admissions does the Complimentary Ticket excuse? [2]
        Where is the Complimentary Ticket not valid? [2]
        Does the Complimentary Ticket cover a doubled or trebled Admission? [2]
        Is the Complimentary Ticket a Retain card? [1]
        I landed on a stall with a Steam Organ and showed my free ticket. The owner refuses it, is he right? [2]
        I stopped on a stall with three flags and hold the Complimentary Ticket. Do I get out of paying entirely? [2]
        I just drew the Complimentary Ticket but owe nobody anything right now. May I hang on to it? [1]
      de: |
        Was macht die Freikarte? [2]
        Gilt die Freikarte bei einer Dampforgel? [2]
        Wie oft kann ich die Freikarte nutzen? [2]
        Darf ich die Freikarte aufheben? [1]
    words:
      en: free ticket, free pass, skip rent, free entry, avoid paying
      de: Freikarte, Eintritt, Dampforgel, keine Miete zahlen, Gutschein
  - rule: sandbags-retain
    heading: Sandbags (Retain)
    digest: 85a1222ec7de
    title:
      en: Protecting Bunting at High Water
      de: Wimpel vor Hochwasser schützen
    questions:
      en: |
        Can Sandbags save my flags from the flood? [2]
        Do Sandbags protect one stall or a whole colour set? [2]
        Can Sandbags cover both of my beach rows? [2]
        Do Sandbags stop my stalls from being flooded? [3]
        Can I play Sandbags after the flood has already taken my flags? [2]
        What does the Sandbags card do? [2]
        When do I play Sandbags? [2]
        How many strings of Bunting do Sandbags save? [2]
        Are my Pitches still awash if I play Sandbags? [3]
        Can I keep Sandbags until I need them? [1]
        High tide just hit and I have flags in two different rows. Does my Sandbags card save them all? [2]
        I played Sandbags and kept my flags. My friend says my stalls still count as flooded, is she right? [3]
        I am holding Sandbags and the tide is about to come in. At what moment should I play the card? [2]
      de: |
        Was bewirken die Sandsäcke? [2]
        Wann spiele ich die Sandsäcke? [2]
        Schützen Sandsäcke eine ganze Reihe? [2]
        Sind meine Stände trotz Sandsäcken überflutet? [3]
    words:
      en: flood protection, high tide, flags, underwater, flooded
      de: Sandsäcke, Hochwasser, Wimpel, überflutet, Flut, Hochwasserschutz
  - rule: stout-umbrella-retain
    heading: Stout Umbrella (Retain)
    digest: 5c9331d00bf1
    title:
      en: Redirecting the Gull
      de: Die Möwe umleiten
    questions:
      en: |
        Can the Umbrella keep the seagull off my stall? [2]
        Can I send the Gull back to the player who placed it with the Umbrella? [2]
        Can I play the Umbrella on someone else's turn? [2]
        Can the Umbrella move a Gull that has been on my stall for a while? [2]
        Can I use the Umbrella to protect another player? [2]
        What does the Stout Umbrella do? [2]
        When is the Stout Umbrella played? [2]
        Where does the Gull go after the Umbrella? [2]
        Who picks the Gull's new Pitch with the Umbrella? [2]
        Can I keep the Stout Umbrella for later? [1]
        My brother put the seagull on my best stall and I have the Umbrella. Can I send it to one of his? [2]
        The bird was just placed on my friend's stall. Can I play my Stout Umbrella to help her out? [2]
        I played the Umbrella to shoo the Gull away. Does it return to the Bandstand or go to an opponent? [2]
      de: |
        Was macht der Regenschirm? [2]
        Wann darf ich den Regenschirm spielen? [2]
        Wohin kommt die Möwe nach dem Regenschirm? [2]
        Darf ich den Regenschirm aufheben? [1]
    words:
      en: seagull, bird, redirect, deflect, block, shoo away
      de: Regenschirm, Möwe, Standplatz, abwehren, umleiten, verscheuchen
  - rule: fortune-teller-retain
    heading: Fortune Teller (Retain)
    digest: e361956c8594
    title:
      en: Throwing the dice again
      de: Wurf wiederholen
    questions:
      en: |
        Can I reroll just one die with the Fortune Teller? [2]
        Can I pick the better of the two rolls with the Fortune Teller? [3]
        Do doubles on the first roll still count if I use the Fortune Teller? [3]
        Can I make another player reroll with the Fortune Teller? [2]
        Does the Fortune Teller give me an extra move? [3]
        What does the Fortune Teller do? [2]
        When do I play the Fortune Teller? [2]
        Must the Fortune Teller's second throw stand? [3]
        Can I throw a third time after the Fortune Teller? [3]
        Can I save the Fortune Teller for a later turn? [1]
        I used the Fortune Teller and my new roll is even worse. Can I take the original numbers instead? [3]
        I rolled doubles and then played the Fortune Teller. Does the first roll still move the Tide Clock? [3]
        I like my white die but not the blue one. Can the Fortune Teller let me rethrow only the blue? [2]
      de: |
        Was macht die Wahrsagerin? [2]
        Darf ich mit der Wahrsagerin nur einen Würfel neu werfen? [2]
        Muss ich den zweiten Wurf der Wahrsagerin nehmen? [3]
        Zählt ein Pasch im ersten Wurf trotz Wahrsagerin? [3]
    words:
      en: reroll, do-over, second chance, cancel roll, mulligan
      de: Wahrsagerin, Wurf, ungültig, neu würfeln, Wurf wiederholen, zweite Chance
