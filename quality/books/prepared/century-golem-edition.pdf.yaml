# Machine-written: a large model's replies to ksr prepare. `python -m quality prepare` makes this file.
format: 1
machine_written: 'yes'
rules:
  - digest: 578f2bf6d2fd
    no_rule: 'yes'
  - digest: 8ca176dbb96c
    title:
      en: Card rows, coins, starting hand
      de: Kartenreihen, Münzen, Starthand
    questions:
      en: |
        Which cards do I start with? [7]
        How many golems are laid out? [2]
        How many cards go in the market row? [10]
        How many coins do we put out? [3]
        Which golem do the silver coins go above? [4]
        Do leftover starter cards get shuffled into the deck? [8]
        How do I recognise the starter cards? [5]
        How do we set up the game? [1]
        How many Point cards are face up? [2]
        On which side of the deck does the Point card row go? [2]
        Where do the copper tokens go? [3]
        How many silver tokens do we use for our number of players? [4]
        What does the purple border on a Merchant card mean? [6]
        How many starting cards are there? [5]
        What is in each player's starting hand? [7]
        How is the Merchant deck formed? [9]
        How many Merchant cards are laid out face up? [10]
        We are setting up for three people and have a heap of metal coins, how many of each kind do we use? [3]
        There are only two of us and six purple-edged cards are left over, do they go in the draw pile? [8]
        We laid out five golems and cannot agree which end gets the bronze coins, next to the deck or far from it? [3]
      de: |
        Mit welchen Karten starte ich? [7]
        Wie viele Golemkarten liegen offen aus? [2]
        Wie viele Händlerkarten kommen in die Auslage? [10]
        Wie viele Münzen werden ausgelegt und wo? [3]
        Was passiert mit übrigen Startkarten? [8]
    words:
      en: coins, bronze, market, starter cards, opening hand, scoring cards, preparation, display
      de: Spielaufbau, Punktekarten, Händlerkarten, Startkarten, Kupfermünzen, Silbermünzen, Auslage, Vorbereitung
  - digest: 23925be5ef1b
    title:
      en: First player and starting crystals
      de: Startspieler und Startkristalle
    questions:
      en: |
        Who goes first? [3]
        How many gems do I start with? [4]
        Does everyone begin with the same crystals? [4]
        Do later players get something extra for going last? [8]
        What is the order of the gem colours? [1]
        Does anyone start with a green gem? [8]
        How are the crystal bowls arranged? [1]
        Does turquoise come before magenta? [1]
        How are the Caravan cards dealt? [2]
        What does the symbol on one Caravan card mean? [3]
        Where do I put my starting crystals? [4]
        How many yellow crystals does the first player get? [5]
        What does the second player start with? [6]
        What does the third player start with? [7]
        Which crystals does the fourth player get? [8]
        Which crystals does the fifth player get? [9]
        We dealt out the storage cards and mine has a little icon that nobody else has, does that mean I begin? [3]
        I am going first and only got three yellow gems while my friend got four, is that correct? [5]
        We are lining up the four cups of gems and are not sure whether blue or pink comes last, which is it? [1]
      de: |
        Wer fängt an? [3]
        Mit wie vielen Kristallen starte ich? [4]
        In welcher Reihenfolge stehen die Kristallfarben? [1]
        Was bekommen der vierte und der fünfte Spieler zu Beginn? [8]
    words:
      en: gems, starting resources, start player, who begins, blue, pink, cups, colour ranking
      de: Startspieler, Kristalle, Karawanenkarte, Schalen, Edelsteine, Startkapital, anfangen, Farbreihenfolge
  - digest: 8644c9c40a32
    title:
      en: Turn order and four actions
      de: Zugfolge und vier Aktionen
    questions:
      en: |
        How many actions do I get on my turn? [3]
        Can I play a card and buy a golem in the same turn? [3]
        Can I pass my turn? [3]
        Does picking my cards back up take my whole turn? [6]
        Can I play more than one card per turn? [4]
        What can I do on my turn? [3]
        How is a round structured? [2]
        Does play go clockwise? [2]
        Who starts each round? [2]
        Do I have to perform an action? [3]
        Is acquiring a Merchant card an action of its own? [5]
        What does the Rest action do? [6]
        How do I get my used cards back? [6]
        Does claiming a Point card count as my action? [7]
        I just played a card and now have exactly the gems for a golem, can I grab it right away? [3]
        I took a new card from the market and want to use it at once, must I wait until next turn? [3]
        My hand is empty so I picked up all my used cards, may I also play one of them now? [3]
      de: |
        Wie viele Aktionen habe ich pro Zug? [3]
        Darf ich eine Karte spielen und im selben Zug einen Golem nehmen? [3]
        Darf ich passen? [3]
        Wie bekomme ich meine gespielten Karten zurück? [6]
        In welcher Reihenfolge wird gespielt? [2]
    words:
      en: pass, skip, turn order, options, buy, golem, pick up cards, actions per turn
      de: Spielzug, Aktion, ausspielen, erwerben, rasten, passen, Uhrzeigersinn, Zugablauf
  - digest: 2ffbb05de824
    title:
      en: Playing a card from hand
      de: Eine Handkarte ausspielen
    questions:
      en: |
        How do I play a card? [1]
        Where does a card go after I use it? [1]
        Do my used cards lie face up or face down? [1]
        Does a card go back to the market when I play it? [1]
        How many kinds of cards can I play? [2]
        What happens in the Play action? [1]
        When is a Merchant card's effect executed? [1]
        Can other players see the cards I have played? [1]
        Does a card have to be in my hand to be played? [1]
        How many types of Merchant cards are there? [2]
        I used a card to get gems and put it straight back in my hand, should it stay on the table? [1]
        My friend flips his used cards over so that we cannot see them, is he allowed to do that? [1]
        We have been throwing our used cards on one shared discard pile, does everybody keep their own instead? [1]
      de: |
        Wie spiele ich eine Karte aus? [1]
        Wohin kommt eine gespielte Karte? [1]
        Liegen gespielte Karten offen? [1]
        Wie viele Arten von Händlerkarten gibt es? [2]
    words:
      en: use a card, activate, discard pile, play area, used cards, tableau
      de: ausspielen, Händlerkarte, Effekt, offen ablegen, Handkarte, Ablage, benutzen
  - digest: 07caba9b4fef
    title:
      en: Gaining crystals from the bowls
      de: Kristalle aus den Schalen nehmen
    questions:
      en: |
        What does a card with only gems on it do? [1]
        Do I have to pay anything to play a Crystal card? [1]
        Can I choose the colours I take with a Crystal card? [1]
        How do I get new gems? [1]
        Do gems from a Crystal card come from the supply or from other players? [1]
        How many crystals does a Crystal card give? [1]
        Where do I put the crystals gained from a Crystal card? [1]
        Do I take all the crystals shown on a Crystal card? [1]
        What do I get for a Crystal card showing one green and one yellow? [2]
        Do I take from the bowls when playing a Crystal card? [1]
        I played a card that shows a green and a yellow gem and no arrow, do I get both or pick one? [2]
        My card shows two yellow gems but I need green, can I take a different colour instead? [1]
        I just took gems for my card, do they stay on that card or go into my own storage? [1]
      de: |
        Was macht eine Kristallkarte? [1]
        Wie bekomme ich neue Kristalle? [1]
        Darf ich mir bei einer Kristallkarte die Farbe aussuchen? [1]
        Wohin lege ich die erhaltenen Kristalle? [1]
    words:
      en: gems, production card, create, gain, collect, supply, resources, income
      de: Kristallkarte, Karawane, Schale, Edelsteine, Vorrat, produzieren, nehmen
  - digest: 63c463e00992
    title:
      en: Raising crystal levels
      de: Kristalle aufwerten
    questions:
      en: |
        Can I upgrade the same gem twice with one card? [3]
        Do I have to use both upgrades? [2]
        Can I split the upgrades between two different gems? [3]
        Can I turn a yellow into a blue with Upgrade 2? [3]
        What does the card with the grey gems do? [1]
        Can Upgrade 2 raise two gems by two steps each? [1]
        How does the Upgrade 2 card work? [1]
        How many levels does one upgrade raise a crystal? [1]
        Must the crystal I upgrade be on my caravan? [1]
        Is upgrading mandatory when I play an Upgrade card? [2]
        Can I upgrade just one crystal by one level? [2]
        What does a yellow crystal upgrade to? [3]
        What does a green crystal upgrade to? [3]
        I have only one yellow gem and played my upgrade card, can I bump it up two colours at once? [3]
        I need just one green for a golem and want to keep my other yellows, may I skip the second upgrade? [2]
        My friend turned two yellows into two blues with his starting upgrade card, is that how it works? [1]
      de: |
        Darf ich denselben Kristall zweimal aufwerten? [3]
        Muss ich beide Aufwertungen nutzen? [2]
        Darf ich zwei verschiedene Kristalle aufwerten? [3]
        Wie funktioniert die Aufwertungskarte? [1]
    words:
      en: gem, improve, promote, convert, next colour, grey crystals, blue, same gem twice
      de: Aufwertungskarte, aufwerten, Stufe, Kristall, verbessern, umwandeln, Edelstein, upgraden
  - digest: 9aad18f67e23
    title:
      en: Exchanging crystals with a card
      de: Kristalle per Karte tauschen
    questions:
      en: |
        How does a trade card work? [1]
        Can I use a trade card several times in one turn? [2]
        Can I do a trade in reverse? [1]
        Do I have to trade as many times as possible? [4]
        Can I pay a trade with different colors than shown? [1]
        Do I trade with other players or the supply? [1]
        What does the arrow on a Trade card mean? [1]
        Which crystals do I give up in a trade? [1]
        Where do traded crystals go? [1]
        Is there a limit on repeating an exchange? [2]
        Can I trade without all the required gems? [2]
        How many blue can I get for 6 yellow with a two-for-one card? [4]
        I have six yellow gems and a card that turns two into a blue. Can I do it three times at once? [4]
        My card shows yellow above the arrow and green below. Can I hand in green to get yellow? [1]
        I could make the swap twice but want to keep some crystals. May I do it just once? [4]
      de: |
        Wie funktioniert eine Tauschkarte? [1]
        Darf ich eine Tauschkarte mehrmals in einem Zug nutzen? [2]
        Darf ich auch rückwärts tauschen? [1]
        Muss ich so oft wie möglich tauschen? [4]
    words:
      en: exchange, swap, convert, gems, repeat, multiple times, reverse
      de: Tauschkarte, Kristalle, Karawane, Pfeil, mehrfach, umtauschen, Edelsteine
  - digest: bafcbfd46dad
    title:
      en: Buying a Merchant card
      de: Händlerkarte erwerben
    questions:
      en: |
        How do I buy a merchant card? [1]
        Is the first card in the row free? [3]
        Can I pay for a merchant card with any color? [1]
        Do I get the crystals lying on the card I take? [5]
        Does a new merchant card go to my hand or my played cards? [1]
        Can I pay with the crystals on the card I'm taking? [1]
        How is the merchant row refilled? [6]
        Where do I put the crystals I pay for a Merchant card? [1]
        Do I place a crystal for the leftmost Merchant card? [2]
        What does the fourth Merchant card cost? [4]
        How many gems go on each skipped card? [4]
        What happens to crystals on an acquired card? [5]
        Which way do Merchant cards slide? [6]
        Where does the new card from the merchant deck go? [6]
        I want the third card in the market. Do my two gems go in the bowls or on the cards I skip? [1]
        The leftmost card has four crystals piled on it. Can I take it for nothing and keep them all? [5]
        I have no crystals at all. Can I still get a new merchant card? [3]
        I took a card from the middle of the row. Does the new one go straight into the gap? [6]
      de: |
        Wie kaufe ich eine Händlerkarte? [1]
        Ist die linke Händlerkarte kostenlos? [3]
        Bekomme ich die Kristalle auf der genommenen Karte? [5]
        Wie wird die Händlerreihe aufgefüllt? [6]
    words:
      en: buy, purchase, market, cost, skip cards, gems, refill
      de: Händlerkarte, erwerben, Kristalle, kaufen, Auslage, nachrücken, kostenlos
  - digest: fcd07746351c
    title:
      en: Taking played cards back
      de: Gespielte Karten zurücknehmen
    questions:
      en: |
        How do I get my played cards back? [1]
        Do I get all my cards back when I rest? [1]
        Can I rest while I still have cards in hand? [1]
        Do played cards return automatically? [1]
        Can I use a merchant card again later? [1]
        What does resting do? [1]
        Does it cost crystals to rest? [1]
        Can I pick up only some cards when resting? [1]
        Do I shuffle or draw when I rest? [1]
        What is hand-building? [2]
        I have played every card and my hand is empty. How do I get to use them again? [1]
        I still hold three cards but want my upgrade card back. Do I have to play the others first? [1]
        My friend picks up just one card when he rests. Shouldn't it be all of them? [1]
      de: |
        Wie bekomme ich meine gespielten Karten zurück? [1]
        Nehme ich beim Rasten alle Karten auf? [1]
        Darf ich rasten, wenn ich noch Handkarten habe? [1]
        Kostet das Rasten etwas? [1]
    words:
      en: pick up, retrieve, refresh, reset, discard pile, recover, reuse
      de: rasten, Händlerkarten, auf die Hand nehmen, ausruhen, zurücknehmen, Ablage
  - digest: 42e97b8d22f5
    title:
      en: Buying Point cards, earning coins
      de: Punktekarten und Münzen erhalten
    questions:
      en: |
        How do I buy a golem? [1]
        Can I use better crystals in place of the ones shown on a golem? [1]
        When do I get a copper or silver coin? [5]
        What happens when the copper coins run out? [6]
        Are my golems kept face down? [3]
        Do I have to pay extra for golems further right? [1]
        What do I need to claim a Point card? [1]
        Where do the crystals paid for a Point card go? [2]
        Can others see my claimed Point cards? [3]
        How is the Point card row refilled? [4]
        Which way do the golems slide? [4]
        Which Point cards come with a bonus token? [5]
        How many tokens do I take with the leftmost Point card? [5]
        When does the silver pile move? [6]
        The golem needs two green but I have one green and a pink. Can the pink stand in? [1]
        I took the second golem from the left. Do I get one of the coins above it? [5]
        I just took the last copper coin. Do the silver ones stay over the second card? [6]
      de: |
        Wie kaufe ich einen Golem? [1]
        Wann bekomme ich eine Kupfer- oder Silbermünze? [5]
        Was passiert, wenn die Kupfermünzen alle sind? [6]
        Liegen meine Punktekarten verdeckt? [3]
        Wie wird die Reihe der Punktekarten aufgefüllt? [4]
    words:
      en: golem, coins, buy, victory card, gems, gold coin, score
      de: Punktekarte, Kupfer, Silber, Kristalle, Golem, Münzen, kaufen
  - digest: 4d6111125516
    title:
      en: Maximum crystals held
      de: Höchstzahl an Kristallen
    questions:
      en: |
        How many crystals can I hold? [1]
        Can I go over 10 crystals during my turn? [2]
        What happens if I have too many crystals? [2]
        Can I choose which crystals to discard? [2]
        Is the limit 10 in total or per color? [1]
        What is the caravan's capacity? [1]
        Is there a maximum number of gems? [1]
        When is the caravan limit checked? [2]
        Where do excess crystals go? [2]
        Can I keep new crystals and return old ones when over the limit? [2]
        I have nine gems and my card gives me four more. Do I take them all and then throw some away? [2]
        Halfway through repeating a trade I would have twelve crystals. Do I have to discard right then? [2]
        All the spaces on my caravan are full. Can I keep extra gems next to it? [1]
      de: |
        Wie viele Kristalle darf ich haben? [1]
        Darf ich während meines Zuges mehr als 10 Kristalle haben? [2]
        Wann muss ich überzählige Kristalle abgeben? [2]
        Darf ich wählen, welche Kristalle ich abgebe? [2]
    words:
      en: maximum, capacity, storage, gems, discard, too many, full
      de: Karawane, Limit, Kristalle, abgeben, Obergrenze, Lager voll
  - digest: d8124d16a5ac
    title:
      en: When the supply runs out
      de: Wenn der Vorrat ausgeht
    questions:
      en: |
        What happens if a crystal color runs out? [2]
        Is the crystal supply limited? [1]
        Do I still get crystals if the bowl is empty? [2]
        Can I block others by hoarding one color? [1]
        Can we use something else as crystals? [2]
        Are gems unlimited? [1]
        Can I trade for a color that is exhausted? [1]
        What do we use as a substitute for crystals? [2]
        How do we track additional yellow crystals? [2]
        Do I take another color when a bowl is empty? [2]
        My card gives three yellow but there is only one left in the bowl. Do I lose the other two? [2]
        My friend took all the pink gems and says nobody can get any now. Is that true? [1]
        With five players we keep emptying the yellow cup. Should we use coins as stand-ins? [2]
      de: |
        Was passiert, wenn eine Kristallfarbe ausgeht? [2]
        Ist der Kristallvorrat begrenzt? [1]
        Bekomme ich Kristalle, wenn die Schale leer ist? [2]
        Dürfen wir Ersatzmaterial benutzen? [2]
    words:
      en: empty bowl, gems, unlimited, infinite, shortage, proxy, bank
      de: Kristallvorrat, unbegrenzt, Ersatz, Schale leer, aufgebraucht
  - digest: ea73cc404ccf
    title:
      en: End trigger, scoring and ties
      de: Spielende, Wertung und Gleichstand
    questions:
      en: |
        How many golems end the game? [1]
        Do the others get another turn after the last golem is taken? [1]
        Are leftover crystals worth points? [5]
        How much are the coins worth? [3]
        Who wins a tie? [7]
        Does the player who ends the game automatically win? [6]
        How many Point cards end a 2 or 3 player game? [1]
        When does a 4 or 5 player game end? [1]
        Do we finish the round? [1]
        What counts toward my final score? [2]
        How many points is a copper token? [3]
        How many points is a silver token? [4]
        Do yellow crystals score? [5]
        Is a pink crystal worth more than a green at the end? [5]
        What is the tiebreaker? [7]
        There are three of us and I just got my fifth golem. Is the game over? [1]
        The last player in the round took her final golem. Does everybody get one more turn? [1]
        I ended with three yellow, two green and a blue gem. How many points is that? [5]
        We both finished with 78 points and I was the starting player. Who wins? [7]
      de: |
        Wie viele Golems beenden das Spiel? [1]
        Wird die Runde noch zu Ende gespielt? [1]
        Wie viel sind die Münzen wert? [3]
        Geben übrige Kristalle Punkte? [5]
        Wer gewinnt bei Gleichstand? [7]
    words:
      en: golems, coins, final scoring, tiebreaker, leftover gems, last round, winner
      de: Spielende, Punktekarten, Kupfer, Silber, Gleichstand, Endwertung, Golems, Münzen
