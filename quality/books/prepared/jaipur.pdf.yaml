# Machine-written: a large model's replies to ksr prepare. `python -m quality prepare` makes this file.
format: 1
machine_written: 'yes'
rules:
  - digest: 4a5b3568cf9d
    title:
      en: Goal and winning the game
      de: Spielziel und Spielsieg
    questions:
      en: |
        How do I win the game? [7]
        How many rounds do I need to win? [7]
        Who gets the Seal of Excellence? [6]
        What are camels good for? [5]
        How do I earn rupees? [3]
      de: |
        Wie gewinne ich das Spiel? [7]
        Wie viele Runden muss ich gewinnen? [7]
        Wer bekommt das Exzellenzsiegel? [6]
        Wozu sind Kamele gut? [5]
    words:
      en: goal, objective, best of three, victory, money, points
      de: Spielziel, Exzellenzsiegel, Rupien, Händler, gewinnen, Geld, Rundensieg
  - digest: 6eebe34b1a31
    title:
      en: Card and token counts
      de: Anzahl der Karten und Chips
    questions:
      en: |
        How many cards of each good are in the deck? [1]
        How many diamond, gold and silver cards are there? [2]
        How many camels are there? [7]
        How many goods tokens and bonus tokens come in the box? [8]
        Where is the value of a bonus token shown? [12]
      de: |
        Wie viele Karten gibt es von jeder Ware? [1]
        Wie viele Kamele gibt es? [7]
        Wie viele Warenchips gibt es? [8]
        Wo steht der Wert der Bonuschips? [12]
    words:
      en: components, box contents, card distribution, chips, missing pieces
      de: Spielmaterial, Warenkarten, Warenchips, Bonuschips, Kamele, Kartenverteilung, Inhalt
  - digest: 100ce512da3d
    title:
      en: Market, hands and token piles
      de: Markt, Starthand und Chipstapel
    questions:
      en: |
        How many cards do we start with? [3]
        What do I do with camels in my starting hand? [8]
        Do I draw replacements for the camels I was dealt? [8]
        How many camels start in the market? [1]
        Can the market start with five camels? [6]
        Does the highest or the lowest token go on top? [12]
        Are the bonus tokens shuffled or sorted by value? [15]
        Are the other camels shuffled into the deck? [2]
        What happens to the cards left after dealing? [4]
        How is the starting market made? [5]
        How many cards lie in the middle at the start? [5]
        What is a herd? [9]
        Are my camels face up? [8]
        How are the goods tokens sorted? [11]
        May we see the values of all goods tokens? [13]
        How many piles of bonus tokens are there? [15]
        Are the bonus piles spread out? [15]
        I was dealt three camels and now hold only two cards, do I draw back up to five? [8]
        We flipped two cards for the middle and both were camels as well, should we deal again? [6]
        We are stacking the leather chips and cannot agree whether the 4 or the 1 should be taken first, which is it? [12]
      de: |
        Wie viele Karten bekommt jeder am Anfang? [3]
        Was mache ich mit Kamelen auf der Starthand? [8]
        Wie wird der Markt aufgebaut? [5]
        Wie werden die Warenchips sortiert? [12]
        Werden die Bonuschips gemischt? [15]
    words:
      en: setup, starting hand, opening hand, chips, highest on top, preparation, redraw
      de: Spielaufbau, Markt, Herde, Kamele, Warenchips, Bonuschips, Starthand, austeilen
  - digest: c4bbdfac48e1
    title:
      en: Seals, camel token, starting player
      de: Siegel, Kamelchip, Startspieler
    questions:
      en: |
        Who goes first? [4]
        How is the starting player chosen? [4]
        Where does the camel token go during setup? [1]
        Where do we put the Seals of Excellence? [3]
      de: |
        Wer fängt an? [4]
        Wohin kommt der Kamelchip? [1]
        Wohin kommen die Exzellenzsiegel? [3]
    words:
      en: first player, who begins, first turn, setup, camel chip
      de: Startspieler, Kamelchip, Exzellenzsiegel, anfangen, Aufbau
  - digest: 4017bf927fa8
    title:
      en: Taking or selling
      de: Nehmen oder verkaufen
    questions:
      en: |
        Can I take cards and sell in the same turn? [5]
        How many actions do I get per turn? [5]
        What can I do on my turn? [1]
        Can I pass? [1]
        Can I sell first and then pick up a card? [5]
        Which two actions can I choose from? [1]
        Does taking cards use my whole turn? [5]
        Is selling an action of its own? [4]
        When is my turn over? [6]
        Do we alternate turns? [6]
        I just picked up my third diamond from the middle, can I cash them in right away? [5]
        I do not like anything in the market and do not want to sell, may I skip my turn? [1]
        My friend sold his leather and then grabbed a gold to refill his hand, is that allowed? [5]
      de: |
        Darf ich im selben Zug nehmen und verkaufen? [5]
        Was kann ich in meinem Zug tun? [1]
        Darf ich passen? [1]
        Wie viele Aktionen habe ich pro Zug? [5]
    words:
      en: pass, skip, buy and sell, one action, options, same turn
      de: Spielzug, Karten nehmen, Karten verkaufen, Aktion, passen, aussetzen
  - digest: 3e0c0da4506d
    title:
      en: The three ways to take
      de: Drei Arten, Karten zu nehmen
    questions:
      en: |
        Can I take camels and goods in the same turn? [1]
        What are the ways to get cards from the market? [2]
        Can I take two goods without giving anything back? [2]
        Can I swap cards and also take a single one? [1]
        Can I take a good after taking the camels? [1]
        How many options do I have when I take cards? [2]
        Must I choose only one option for taking cards? [1]
        Does taking several goods always mean an exchange? [2]
        May I combine two ways of picking up cards? [1]
        Is taking the camels separate from taking goods? [2]
        There are two camels and a diamond in the middle and I want all three, can I have them in one go? [1]
        My friend just grabbed two silver from the market and put nothing back, is he allowed to? [2]
        I took all the camels and a gold turned up, may I pick that up as well? [1]
      de: |
        Darf ich Kamele und Waren gleichzeitig nehmen? [1]
        Welche Möglichkeiten habe ich, Karten zu nehmen? [2]
        Darf ich mehrere Waren nehmen, ohne zu tauschen? [2]
        Darf ich tauschen und zusätzlich eine Ware nehmen? [1]
    words:
      en: pick up, buy, swap, trade, combine, mix camels and goods
      de: Karten nehmen, Waren, Kamele, tauschen, Möglichkeiten, kombinieren
  - digest: 6d3ef7f0bbc0
    title:
      en: Exchanging with the market
      de: Tauschen mit dem Markt
    questions:
      en: |
        Can I trade camels for goods? [3]
        Can I give back a mix of camels and goods? [3]
        Do the goods I take in a swap have to be the same kind? [1]
        How many cards do I have to put back in a trade? [2]
        Can I take camels as part of a swap? [1]
        Do I refill the market from the deck after a swap? [2]
        How does an exchange work? [2]
        How many goods can I take in an exchange? [1]
        Can I take goods of different types at once? [1]
        Can I return fewer cards than I take? [2]
        Which cards may I return in an exchange? [3]
        Can I pay for an exchange with camels only? [3]
        I want three cards from the middle and have two camels and one leather, can I hand those in together? [3]
        I would like to take a gold, a cloth and a spice in one trade, or must they all match? [1]
        My friend took two diamonds and put back two cheap leathers, does the value not have to be equal? [2]
      de: |
        Wie funktioniert das Tauschen? [2]
        Darf ich Kamele gegen Waren tauschen? [3]
        Darf ich Kamele und Waren gemischt abgeben? [3]
        Darf ich beim Tausch verschiedene Waren nehmen? [1]
        Wie viele Karten muss ich zurücklegen? [2]
    words:
      en: swap, trade, barter, put back, pay with camels, mix, multiple cards
      de: mehrere Waren nehmen, tauschen, Kamele, Tausch, zurücklegen, abgeben
  - digest: 008f863e85ab
    title:
      en: One card and its replacement
      de: Einzelne Karte nehmen und ersetzen
    questions:
      en: |
        Do I have to give something back when I take just one card? [2]
        Is taking one good free? [1]
        How is the gap filled after I take one card? [2]
        Can I draw from the deck instead of the market? [1]
        Can I take one camel as my single card? [1]
        How do I take a single good? [1]
        Where does the single goods card go? [1]
        Can I take any kind of good as my single card? [1]
        Is the market refilled right after taking one good? [2]
        Does the replacement for a single good come from the deck or my hand? [2]
        I only want the diamond from the middle, do I have to put a camel or a card in its place? [2]
        I picked up one silver and now only four cards lie in the market, do we flip a new one? [2]
        Nothing in the middle helps me, may I take the top card of the pile blind instead? [1]
      de: |
        Muss ich etwas abgeben, wenn ich nur eine Ware nehme? [2]
        Wird der Markt nach einer einzelnen Ware aufgefüllt? [2]
        Darf ich verdeckt vom Stapel ziehen? [1]
        Wie nehme ich eine einzelne Ware? [1]
    words:
      en: refill, replenish, free card, pick up one, draw pile, gap
      de: einzelne Ware, Markt, Nachziehstapel, auffüllen, nachlegen, kostenlos
  - digest: 1c6d79f70685
    title:
      en: Taking camels and hand limit
      de: Kamele nehmen und Handlimit
    questions:
      en: |
        Do I have to take all the camels? [1]
        Can I take just one camel? [1]
        How many cards can I hold? [4]
        Do camels go into my hand? [1]
        Can I pick up an eighth card? [4]
        Do I have to give anything back for the camels? [2]
        Can I take camels when I already hold seven cards? [1]
        Where do the camels I take go? [1]
        May I leave some camels in the market? [1]
        How is the market refilled after taking the camels? [2]
        What is the hand limit? [4]
        When is the limit of 7 cards checked? [4]
        Can I hold more than seven cards in the middle of an exchange? [4]
        There are four camels in the middle and I only want two so that my opponent gets fewer new cards, can I? [1]
        I hold seven goods and want to trade two camels for two more, is that allowed? [4]
        I just took five camels and the market is completely empty, where do the new cards come from? [2]
      de: |
        Muss ich alle Kamele nehmen? [1]
        Wie viele Karten darf ich auf der Hand haben? [4]
        Kommen Kamele auf die Hand? [1]
        Wie wird der Markt nach dem Nehmen der Kamele aufgefüllt? [2]
        Wann gilt das Handlimit? [4]
    words:
      en: hand limit, hand size, maximum, seven, full hand, refill, some camels
      de: Kamele, Herde, Handkarten, Handlimit, sieben Karten, auffüllen, volle Hand
  - digest: 790f584610f3
    title:
      en: Selling goods and bonus tokens
      de: Warenverkauf und Bonusmarken
    questions:
      en: |
        How do I sell goods? [1]
        Do I have to sell all my cards of one type? [4]
        How many chips do I get when I sell? [5]
        When do I get a bonus token? [7]
        Which bonus do I get for selling six or more cards? [11]
        Can I look at the bonus tokens before picking one? [12]
        How much are the bonus tokens worth? [13]
        Do I take the highest tokens first? [5]
        Can I mix types of goods in one sale? [1]
        What does a sale earn? [2]
        What are the steps of a sale? [3]
        Where do sold cards go? [4]
        Is there a maximum number of cards I can sell? [4]
        Where do I keep the tokens I earn? [6]
        Is there a bonus for selling only 2 cards? [7]
        What is the bonus for 3 cards sold worth? [13]
        How many rupees is the bonus for 4 or 5 cards? [14]
        Why do bonus tokens show question marks? [15]
        Where is a bonus token's value printed? [15]
        I sold five leather at once, do I get the bonus chips for three and four cards as well? [7]
        I have four spice in hand but only want to sell two of them now, is that allowed? [4]
        I just sold six cards and there is no bonus pile with a six on it, which do I take? [11]
        My opponent flipped several bonus chips to find the best one, is she allowed to do that? [12]
      de: |
        Wie verkaufe ich Waren? [1]
        Muss ich alle Karten einer Sorte verkaufen? [4]
        Wann bekomme ich eine Bonusmarke? [7]
        Wie viel sind die Bonusmarken wert? [13]
        Welchen Bonus gibt es für sechs oder mehr Karten? [11]
    words:
      en: chips, coins, points, cash in, set, six cards, mystery token, peek
      de: verkaufen, Warenmarken, Bonusmarke, Rupien, Ablagestapel, Chips, Punkte, Plättchen
  - digest: 84310c80cd05
    title:
      en: Sale minimum and single type
      de: Mindestmenge und nur eine Sorte
    questions:
      en: |
        Can I sell just one diamond, gold or silver? [1]
        Do I still need two cards if only one token is left? [2]
        Can I sell two different goods in one turn? [4]
        Can I sell a single leather, spice or cloth? [1]
        Can I sell one gold and one silver together as a pair? [4]
        Which goods have a minimum sale? [1]
        What are the 3 most expensive goods? [1]
        How many cards must a sale of silver include? [1]
        What is the least number of diamonds I can sell? [1]
        Does the minimum of 2 apply to the last goods token? [2]
        How many goods types can I sell at once? [4]
        There is one diamond chip left and I hold exactly one diamond card, can I sell it for that chip? [2]
        I have three cloth and two spice and want to get rid of both in the same turn, can I? [4]
        My opponent sold a lone gold card to grab the top chip before me, was that a legal move? [1]
      de: |
        Darf ich einen einzelnen Diamanten verkaufen? [1]
        Brauche ich zwei Karten, wenn nur noch eine Marke da ist? [2]
        Darf ich zwei Warensorten gleichzeitig verkaufen? [4]
        Für welche Waren gilt die Mindestmenge? [1]
    words:
      en: single card, pair, precious, luxury goods, rubies, gems, last chip, mixed sale
      de: Diamanten, Gold, Silber, mindestens zwei, Warensorte, teure Waren, Einzelkarte, Edelsteine
  - digest: bcf54f444b5b
    title:
      en: What ends a round
      de: Auslöser für das Rundenende
    questions:
      en: |
        When does a round end? [1]
        How many token piles have to be empty to end the round? [2]
        What happens when the deck runs out? [4]
        Does the other player get one last turn? [1]
        Do empty bonus token piles count toward ending the round? [2]
        Do we reshuffle the discards when the deck is empty? [4]
        Does the round end immediately? [1]
        Can I still sell my hand once the round is over? [1]
        Does the round end when 3 types of goods token are depleted? [2]
        Does it matter which three goods run out? [2]
        What if the market cannot be filled? [4]
        Does the round end on drawing the last card or on failing to refill? [4]
        My opponent emptied the third pile of chips and I still hold four gold, do I get a final turn to sell? [1]
        The last card of the deck just filled the market back to five, is the round over or do we continue? [4]
        I took three camels and the deck has only one card left to replace them, what happens now? [4]
      de: |
        Wann endet eine Runde? [1]
        Wie viele Markenstapel müssen leer sein? [2]
        Was passiert, wenn der Nachziehstapel leer ist? [4]
        Hat der Gegner am Rundenende noch einen letzten Zug? [1]
    words:
      en: deck runs out, empty stacks, chips, sold out, last turn, round over, refill
      de: Rundenende, Warenmarken, Nachziehstapel, Markt auffüllen, aufgebraucht, letzter Zug, Chips
  - digest: 9c67c9fa5abf
    title:
      en: Camel token, round winner, ties
      de: Kamelmarke, Rundensieger, Gleichstand
    questions:
      en: |
        Who gets the camel token? [1]
        How many points is having the most camels worth? [1]
        Who wins the round? [4]
        What happens if we tie on points? [5]
        Do cards left in my hand score anything? [2]
        Is each camel worth points? [1]
        How do I get a Seal of Excellence? [4]
        When is the camel token awarded? [1]
        What does the bigger herd earn? [1]
        How do we add up the score? [2]
        When do we turn over our tokens? [2]
        What is an easy way to count rupees? [3]
        What does the richer trader receive? [4]
        Do bonus tokens break a tie? [5]
        What is the second tiebreaker? [6]
        Who takes the seal if rupees and bonus tokens are tied? [6]
        We both finished the round with exactly 68 points, so which of us gets the seal for it? [5]
        I ended with six camels and my wife with four, what do I get for having more? [1]
        We have the same score and the same number of bonus chips, how is the round decided now? [6]
        The round ended with three diamonds still in my hand, do they add anything to my total? [2]
      de: |
        Wer bekommt die Kamelmarke? [1]
        Wie viel ist die Kamelmarke wert? [1]
        Wer gewinnt die Runde? [4]
        Was passiert bei Gleichstand? [5]
        Zählen Handkarten bei der Wertung? [2]
    words:
      en: points, tiebreaker, draw, camel bonus, majority, round winner, chips, total
      de: Wertung, Kamelmarke, Rupien, Exzellenzsiegel, Gleichstand, Punkte zählen, Unentschieden
  - digest: dbb062b383b4
    title:
      en: Reset and starting player
      de: Neuaufbau und Startspieler
    questions:
      en: |
        Who goes first in the next round? [2]
        Do we reset everything between rounds? [1]
        Do I keep my camels or hand cards for the next round? [1]
        Do points carry over to the next round? [1]
        Do we play a third round if we each won one? [1]
        When is a new round played? [1]
        How do we set up a new round? [1]
        Do the tokens go back after a round? [1]
        Does the loser of the previous round start? [2]
        Does the starting player simply alternate between rounds? [2]
        I won the first round and my husband says he gets to begin the second one, is he right? [2]
        I finished the round with a big herd of camels, can I take them with me into round two? [1]
        We each have one seal after two rounds, do we set it all up again and play another? [1]
      de: |
        Wer beginnt die nächste Runde? [2]
        Wird für eine neue Runde alles neu aufgebaut? [1]
        Behalte ich Kamele und Karten für die nächste Runde? [1]
        Werden Punkte in die nächste Runde übernommen? [1]
    words:
      en: first player, loser, reset, carry over, second round, third round, reshuffle
      de: neue Runde, Exzellenzsiegel, Verlierer, Startspieler, neu aufbauen, anfangen
  - digest: 359b9beeee1f
    title:
      en: Winning the game
      de: Das Spiel gewinnen
    questions:
      en: |
        How do I win the game? [2]
        How many rounds do I need to win? [1]
        Is the game best of three? [1]
        Do we play a third round if someone won the first two? [1]
        Do total points over all rounds decide the winner? [2]
        When does the game end? [1]
        How many Seals of Excellence are needed? [1]
        Does the game stop immediately at the second seal? [1]
        Who is the overall winner? [2]
        Who becomes the Maharaja's personal trader? [2]
        I won the first two rounds and my friend wants to play the third, is the game already over? [1]
        I scored more rupees overall but my opponent took two of the three rounds, who wins the game? [2]
        We finished one round and I got a seal, have I won already or do we go on? [1]
      de: |
        Wie gewinnt man das Spiel? [2]
        Wann endet das Spiel? [1]
        Wie viele Siegel brauche ich zum Sieg? [1]
        Spielt man nach zwei Siegen noch die dritte Runde? [1]
    words:
      en: best of three, victory, overall winner, game over, match, number of rounds
      de: Spielende, Exzellenzsiegel, gewinnen, Maharadscha, Sieg, zwei Gewinnrunden
  - digest: e84b16f7484d
    title:
      en: Taking goods or camels
      de: Waren oder Kamele nehmen
    questions:
      en: |
        Can I take camels and goods in the same turn? [1]
        Do I have to take all the camels? [2]
        Can I take just one camel? [2]
        Can I pick up a camel as part of a swap for goods? [1]
        How many camels do I take from the market? [2]
        May I mix goods and camels when taking cards from the market? [1]
        Do I also get a goods card when I take the camels? [1]
        Can I leave some camels at the market? [2]
        Can I choose the number of camels I take? [2]
        If the market is five camels, must I take all five? [2]
        There are four camels in the middle and I only want two of them, can I leave the others? [2]
        I want to swap two of my cards for a diamond and a camel from the market, is that allowed? [1]
        My opponent took all the camels and then grabbed a gold as well, can he do both? [1]
      de: |
        Darf ich Kamele und Waren zugleich nehmen? [1]
        Muss ich alle Kamele nehmen? [2]
        Darf ich nur ein Kamel nehmen? [2]
        Darf ich beim Tauschen ein Kamel vom Markt nehmen? [1]
    words:
      en: single camel, some camels, mix, combine, pick up, leave behind
      de: Kamele, Waren, Markt, alle nehmen, mischen, einzelnes Kamel, Auslage
  - digest: 204e691dc963
    title:
      en: Limits on exchanges
      de: Einschränkungen beim Tauschen
    questions:
      en: |
        Can I swap one card for one card? [1]
        Can I use camels to trade for goods? [1]
        Can I give both camels and goods in the same trade? [1]
        Can I put back the same type of good that I take? [1]
        What is the minimum number of cards in a swap? [2]
        Can I trade one camel for one good? [2]
        Which cards can be surrendered in an exchange? [1]
        Can I pay for an exchange with camels only? [1]
        May one goods type be both surrendered and taken? [1]
        Is a 1 for 1 exchange ever allowed? [1]
        Does an exchange need at least 2 cards for 2 cards? [2]
        Can I exchange more than two cards? [2]
        My hand is full and I just want to swap one leather for the diamond in the market, can I? [1]
        I want to take a gold and a cloth and put down a cloth and a camel, is that legal? [1]
        I would like three cards from the market and offer two camels plus a spice for them, does that work? [1]
      de: |
        Darf ich eine Karte gegen eine Karte tauschen? [1]
        Darf ich Kamele und Waren gemischt zum Tausch abgeben? [1]
        Darf ich dieselbe Warensorte abgeben und nehmen? [1]
        Wie viele Karten muss ich mindestens tauschen? [2]
    words:
      en: swap, trade, one for one, minimum, put back, barter, same color
      de: Tausch, Kamele, Warensorte, abgeben, mindestens zwei, eins gegen eins, austauschen
  - digest: b20cce4d2e38
    title:
      en: Camel details and token shortage
      de: Kamel-Sonderfälle und fehlende Chips
    questions:
      en: |
        Who gets the camel bonus in a tie? [1]
        Do camels count towards my hand limit? [5]
        Do I have to tell my opponent how many camels I have? [4]
        Do I still get the bonus if there are not enough tokens left? [3]
        Can I sell more cards than there are tokens? [2]
        Is the bonus based on cards sold or tokens taken? [3]
        How many rupees is the camel token worth? [1]
        Do we split the camel points when tied? [1]
        What happens when fewer tokens are available than cards in a sale? [3]
        Can I keep the size of my herd secret? [4]
        Can I have camels on top of 7 cards in hand? [5]
        I sold five leather but only two chips were left, do I get the bonus for five or none at all? [3]
        The round ended and we both have four camels, do we each get the five points? [1]
        My opponent wants to count my camel pile before his move, do I have to let him? [4]
        I hold seven goods and also have three camels, am I over the limit? [5]
      de: |
        Wer bekommt den Kamelchip bei Gleichstand? [1]
        Zählen Kamele zum Handlimit? [5]
        Muss ich sagen, wie viele Kamele ich habe? [4]
        Bekomme ich den Bonus, wenn nicht genug Warenchips da sind? [3]
    words:
      en: tie, not enough chips, run out, secret, hidden, herd, hand size, camel majority
      de: Kamelchip, Bonuschip, Handlimit, Kamele, Gleichstand, zu wenige Chips, geheim, Herde
  - digest: 6fdb5c61af12
    no_rule: 'yes'
  - digest: cbc0ec5c1712
    no_rule: 'yes'
