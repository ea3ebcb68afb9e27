# Machine-written: a large model's replies to ksr prepare. `python -m quality prepare` makes this file.
format: 1
machine_written: 'yes'
rules:
  - digest: ddee9d499bf6
    title:
      en: Origins and the five-card game
      de: Ursprung und Fünf-Karten-Spiel
    questions:
      en: |
        How does modern cribbage differ from the original game? [4]
        Was cribbage originally played with five cards? [4]
        Who invented cribbage? [2]
      de: |
        Wie unterscheidet sich das moderne Cribbage vom ursprünglichen? [4]
        Wer hat Cribbage erfunden? [2]
    words:
      en: history, origin, inventor, old version
      de: ursprüngliches Spiel, fünf Karten, Geschichte, Erfinder
  - digest: cafb4dcc4c8c
    title:
      en: Number of players
      de: Spielerzahl
    questions:
      en: |
        How many people do we need to play? [1]
        Can we play with three? [2]
        Can four people play? [2]
        Is cribbage only for two? [2]
        Can I play one against one? [1]
        What is the standard number of players? [1]
        How many play in the basic game? [1]
        Are there variants for more players? [2]
        What is the maximum player count? [2]
        What is the minimum player count? [1]
        A friend dropped by while the two of us were about to start, is there a way to include him? [2]
        We are two couples at game night and have one board, can all of us play in the same game? [2]
        It is just my grandfather and me tonight, are two people enough for a proper game of cribbage? [1]
      de: |
        Wie viele Spieler braucht man? [1]
        Kann man zu zweit spielen? [1]
        Geht Cribbage zu dritt? [2]
        Kann man zu viert spielen? [2]
    words:
      en: player count, how many people, head to head, group size
      de: Spieler, Varianten, Spielerzahl, zu zweit, zu dritt, zu viert
  - digest: 4326a46b2265
    title:
      en: Card ranks and values
      de: Rangfolge und Kartenwerte
    questions:
      en: |
        Is the ace high or low? [2]
        How much are face cards worth? [3]
        Can an ace count as 11? [3]
        Do we play with jokers? [1]
        Does an ace come after the king? [2]
        Are jack, queen and king the same rank because they all count 10? [2]
        How many cards are in the deck? [1]
        Which pack do we use? [1]
        What is the order of the cards? [2]
        Which card is the highest? [2]
        What is the counting value of a jack, queen or king? [3]
        What are tenth cards? [3]
        What are number cards worth? [3]
        I put down a queen and added twelve to the total, my friend says it is only ten, who is right? [3]
        I hold an ace and a four and want to call it fifteen like in blackjack, can the ace be eleven? [3]
        I have queen, king and ace in my hand and think they are in order, does the ace rank above the king? [2]
      de: |
        Ist das Ass hoch oder niedrig? [2]
        Wie viel zählen Bube, Dame und König? [3]
        Wie viel zählt das Ass? [3]
        Mit wie vielen Karten spielt man? [1]
    words:
      en: face cards, picture cards, ace low, standard deck, jokers, pip value, worth
      de: Rangfolge, Zählwert, Kartenwerte, Ass, Bildkarten, Kartenspiel
  - digest: e53a47ca4424
    title:
      en: Keeping score with pegs
      de: Punkte mit Stiften stecken
    questions:
      en: |
        How do I keep score on the board? [8]
        Why do I have two pegs? [10]
        Which peg do I move when I score? [10]
        Where do the pegs start? [7]
        Which track is mine? [5]
        Do I count from the front peg or the back peg? [10]
        Do we need a cribbage board? [1]
        How many rows and holes does the board have? [2]
        What are the game holes? [4]
        Where is the board placed? [5]
        Does each player peg his own points? [5]
        How many pegs does each player get? [6]
        How many points is one hole? [8]
        How do I mark my first score? [8]
        How do I record the second score? [9]
        What does the gap between my pegs show? [10]
        I scored four and just moved my front peg forward, my uncle says I should move the other one, is he right? [10]
        Our board has a few extra holes at one end that are not part of the tracks, what are they for? [4]
        I got two points and then three more, and one peg is still at the start, where does it go? [9]
      de: |
        Wie zählt man Punkte auf dem Brett? [8]
        Welchen Stift setze ich weiter? [10]
        Wo starten die Stifte? [7]
        Wie viele Stifte hat jeder? [6]
    words:
      en: pegging, leapfrog, back peg, scoreboard, track, pins, starting holes
      de: Cribbage-Brett, Stifte, Löcher, stecken, Punkte zählen, Zählbrett, Stecker
  - digest: 15d1cfc940d4
    title:
      en: Pegging direction and game length
      de: Steckrichtung und Spiellänge
    questions:
      en: |
        Which way do the pegs go around the board? [1]
        Do I start on the inside or outside track? [1]
        Do we play to 61 or 121? [3]
        How many laps make a game to 121? [3]
        Where do I go when I reach the end of the row? [1]
        In which direction do I peg on the outer row? [1]
        Which row do I come back on? [1]
        What does once around mean? [2]
        How many points is one lap? [2]
        What does twice around mean? [3]
        My peg has reached the far end of the outside line of holes, where do I put it next? [1]
        My friend suggested a quick game of just once around the board, how many points are we playing to? [2]
        We agreed on 121 points but my two rows only have sixty holes, do I go around again? [3]
      de: |
        In welche Richtung steckt man auf dem Brett? [1]
        Beginne ich innen oder außen? [1]
        Wie viele Punkte sind eine Runde ums Brett? [2]
        Spielt man bis 61 oder 121? [3]
    words:
      en: direction, lap, track, target score, short game, long game
      de: äußere Reihe, innere Reihe, einmal herum, zweimal herum, Richtung, Zielpunktzahl
  - digest: df5c6c38dab9
    title:
      en: First dealer, shuffle and cut
      de: Erster Geber, Mischen, Abheben
    questions:
      en: |
        Who deals first? [1]
        Does the high or low card win the cut for deal? [1]
        What if we both cut the same number? [2]
        Who shuffles? [3]
        Who cuts the deck before the deal? [4]
        Can I cut just one or two cards before the deal? [4]
        How do we choose the first dealer? [1]
        Who gets the first crib? [1]
        Do suits break a tie when drawing for deal? [2]
        Who has the right to shuffle last? [3]
        How many cards must stay in each packet when cutting before the deal? [4]
        We each pulled a card to see who starts dealing and both got a seven, what do we do now? [2]
        My opponent shuffled the deck although it is my deal, may I shuffle it once more before dealing? [3]
        Before the deal my friend lifted only the top two cards as his cut, is that a legal cut? [4]
      de: |
        Wer gibt zuerst? [1]
        Was passiert, wenn beide den gleichen Wert ziehen? [2]
        Wer mischt zuletzt? [3]
        Wer hebt vor dem Geben ab? [4]
    words:
      en: cut for deal, first crib, tie, redraw, setup, pone
      de: Geber, mischen, abheben, auslosen, Gleichstand, Spielbeginn
  - digest: 298b6f7794f3
    title:
      en: Dealing the hands
      de: Karten austeilen
    questions:
      en: |
        How many cards does each player get? [1]
        Who gets the first card? [1]
        Can I deal two or three cards at once? [1]
        Who deals the next hand? [2]
        Does the same person deal all game? [2]
        What is the starting hand size? [1]
        Are the cards dealt face down? [1]
        How are the cards dealt? [1]
        Do we take turns dealing? [2]
        Is it better to be the dealer? [3]
        I handed out five cards each and my grandmother says that is one too few, how many should it be? [1]
        I scored the most in the last hand and dealt it too, do I deal again or do we swap? [2]
        My friend gave himself the first card and dealt in batches of three, is that the right way to deal? [1]
      de: |
        Wie viele Karten bekommt jeder? [1]
        Wer bekommt die erste Karte? [1]
        Werden die Karten einzeln gegeben? [1]
        Wer gibt als Nächstes? [2]
    words:
      en: hand size, starting hand, hand out, switch dealer, take turns
      de: geben, Geber, sechs Karten, austeilen, Handkarten, abwechseln
  - digest: 6c66ca1627ea
    title:
      en: Discarding to the crib
      de: Karten ins Crib ablegen
    questions:
      en: |
        How many cards do I discard? [1]
        What is the crib? [2]
        Who gets the points in the crib? [3]
        Do I have to give cards to my opponent's crib? [1]
        Do I show the cards that I throw away? [1]
        Can I look at my hand before discarding? [1]
        What does laying away mean? [1]
        Does the dealer also discard two? [1]
        How many cards are in the crib? [2]
        Where do the discards go? [2]
        Whose crib is it? [3]
        What are balking cards? [4]
        What should the nondealer throw to the crib? [4]
        All six of my cards fit together nicely and I would like to keep them, must I really give up two? [1]
        I threw two fives into the extra pile when my wife was dealing, do I score them or does she? [3]
        We each put two cards aside and now have two little piles, do they stay separate or go together? [2]
      de: |
        Wie viele Karten muss ich ablegen? [1]
        Was ist das Crib? [2]
        Wem gehört das Crib? [3]
        Lege ich die Karten verdeckt ab? [1]
    words:
      en: discard, throw, toss, box, kitty, extra hand
      de: ablegen, Crib, Geber, abwerfen, drücken, Krippe
  - digest: 0047af50b634
    title:
      en: Cutting the starter, his heels
      de: Startkarte aufdecken, Bube als Starter
    questions:
      en: |
        What happens if the cut card is a jack? [5]
        Who gets the points for turning up a jack? [5]
        Do we flip the starter before or after discarding? [1]
        Who cuts for the starter? [1]
        Who flips the cut card? [3]
        Can I just take the top card of the deck as the starter? [2]
        When is the starter cut? [1]
        What is the stock? [1]
        How many cards must each packet have when cutting for the starter? [2]
        Which card is turned up after the cut? [3]
        Where does the starter go? [3]
        What is the starter? [4]
        What is two for his heels? [5]
        When does the dealer peg for a jack starter? [5]
        I cut the deck and the dealer flipped a jack, we both want the two points, who gets them? [5]
        My friend wants to see the turned card before choosing what to throw into the crib, is that allowed? [1]
        I lifted almost the whole deck for the starter and left only two cards, do I need to cut again? [2]
      de: |
        Wann wird die Startkarte aufgedeckt? [1]
        Wer hebt für die Startkarte ab? [1]
        Wer deckt die Startkarte auf? [3]
        Was passiert, wenn die Startkarte ein Bube ist? [5]
    words:
      en: cut card, turn-up, flip, nibs, up card, shared card
      de: Startkarte, Starter, abheben, Bube, aufdecken, zwei Punkte
  - digest: 44aff40b480c
    title:
      en: Counting to 31 and Go
      de: Zählen bis 31 und Go
    questions:
      en: |
        Who plays the first card? [1]
        Can the count go over 31? [4]
        How many points do I get for exactly 31? [5]
        What happens if I cannot play a card? [6]
        Who gets the point for a go? [6]
        Do I get the go point as well as two for 31? [7]
        Do I have to keep playing after my opponent says go? [6]
        Can I say go when I have a card that fits? [6]
        Does the dealer or the nondealer lead? [1]
        Are cards played face up? [1]
        What does the dealer announce with the second card? [2]
        Do we alternate cards and call out the running total? [3]
        What is the highest total allowed in the play? [4]
        When must I say Go? [6]
        Can I lay several cards in a row after a Go? [6]
        What do I peg for reaching 31 after a Go? [7]
        The count is 27 and I only have a nine and a king left, what do I do? [6]
        My opponent said go and I then hit exactly 31, do I score two or three? [7]
        She said go at 25 and I hold an ace and a two, must I play them both? [6]
      de: |
        Wer spielt die erste Karte aus? [1]
        Darf die Summe über 31 gehen? [4]
        Wie viele Punkte gibt es für genau 31? [5]
        Wer bekommt den Punkt für Go? [6]
        Muss ich nach dem Go des Gegners weiterspielen? [6]
    words:
      en: pegging, thirty-one, running total, lead, pass, bust, cannot play
      de: Ausspielen, Go, einunddreißig, Geber, Summe, passen, Punkte stecken
  - digest: ae5a8328e2ab
    title:
      en: Restarting the count, last card
      de: Neue Zählung und letzte Karte
    questions:
      en: |
        Who leads after a go? [1]
        Does the count go back to zero after a go? [1]
        Do I get a point for the last card? [2]
        How much is a double run worth? [5]
        Does the dealer always score at least one point? [3]
        Who starts the new count? [1]
        Does the last card of all count as a go? [2]
        Do I score for the final card if the total is far below 31? [2]
        Why is the dealer bound to peg in play? [3]
        Can I peg for anything besides 31 and go? [4]
        Are fifteens included in the 8 for a double run? [5]
        I took the point for go and we both still have cards, which of us plays next? [1]
        I played the very last card and the total was only 18, do I peg anything? [2]
        I have 3, 4, 4, 5 and my friend calls it a double run, how many points is that without fifteens? [5]
      de: |
        Wer spielt nach einem Go aus? [1]
        Beginnt die Zählung nach einem Go wieder bei null? [1]
        Gibt es einen Punkt für die letzte Karte? [2]
        Wie viel zählt eine Doppelfolge? [5]
    words:
      en: reset, restart, one for last, final card, who goes next, pegging
      de: Go, letzte Karte, neue Zählung, Doppelfolge, ausspielen, von vorn
  - digest: 65decbfe13a9
    title:
      en: Multiple runs, nineteen, counting order
      de: Mehrfachfolgen, Neunzehn, Zählreihenfolge
    questions:
      en: |
        How much is a triple run worth? [2]
        How many points is a run with two pairs in it? [4]
        What does it mean when someone says they have nineteen? [6]
        Can a hand score 19? [5]
        Do I have to count my hand in a certain order? [7]
        Are the pairs already included in a triple run's score? [2]
        What is a triple run? [1]
        What does K-K-K-Q-J score? [2]
        What is a quadruple run? [3]
        Are fifteens added on top of a quadruple run? [4]
        Which hand scores are impossible? [5]
        What do I say for a hand with no points? [6]
        Do I count fifteens, runs or pairs first? [7]
        How is 9-6-5-4-4 counted? [8]
        What does fifteen 2, fifteen 4 mean? [8]
        I have 8, 8, 7, 6, 6 and keep getting different totals, what are the runs and pairs worth together? [4]
        My grandpa said he had nineteen and then did not move his peg at all, why? [6]
        I counted my pairs before my fifteens and my friend says that is against the rules, is it? [7]
      de: |
        Wie viel zählt eine Dreifachfolge? [2]
        Wie viel zählt eine Folge mit zwei Paaren? [4]
        Was bedeutet: Ich habe neunzehn? [6]
        Muss ich in einer bestimmten Reihenfolge zählen? [7]
    words:
      en: double double run, zero hand, no points, impossible score, straight, three of a kind
      de: Dreifachfolge, Vierfachfolge, neunzehn, Zählreihenfolge, null Punkte, Straße
  - digest: a59d985c0ec8
    title:
      en: Reaching 15 in play
      de: 15 beim Ausspielen erreichen
    questions:
      en: |
        How many points do I get for making 15? [1]
        Do I score for fifteen while we are laying cards? [1]
        Do my opponent's cards count towards 15 in pegging? [1]
        Do I have to hit 15 exactly? [1]
        Can I score fifteen from just the last two cards when the count is higher? [1]
        What do I peg when the count totals 15? [1]
        Who scores when the running total reaches fifteen? [1]
        Does it matter how many cards make the 15 in play? [1]
        Do I score for going past 15? [1]
        What is fifteen for two? [1]
        My opponent led a king and I put a five on it, do I get points right away? [1]
        We played a 10, a 7 and then an 8, do the seven and eight score as fifteen? [1]
        It took four small cards from both of us to reach exactly fifteen, does the last player score? [1]
      de: |
        Wie viele Punkte gibt es für 15? [1]
        Muss ich die 15 genau treffen? [1]
        Zählen die Karten des Gegners für die 15 mit? [1]
        Wer bekommt beim Ausspielen die Punkte für 15? [1]
    words:
      en: fifteen two, running total, pegging, add up, sum, two points
      de: fünfzehn, Summe, zwei Punkte, ausspielen, stecken
  - digest: 8f888c8fb4f4
    title:
      en: Matching ranks in play
      de: Gleiche Ränge beim Ausspielen
    questions:
      en: |
        How many points for a pair while pegging? [1]
        How much is three of a kind in the play? [2]
        How much is four of a kind in the play? [3]
        Do a king and a jack count as a pair? [5]
        Does a ten pair with a face card? [4]
        Does a pair count if another card was played in between? [1]
        What do I peg for matching the previous card? [1]
        Can I pair my opponent's card? [1]
        What is a pair royal? [2]
        What is a double pair royal? [3]
        Do tenth cards pair by rank or by value? [4]
        Does a queen only pair with a queen? [4]
        I played a seven, she played a seven and I added a third one, how many do I peg? [2]
        He put down a queen and I followed with a king, both are worth ten, do I get two points? [5]
        The cards went 4, 9, 4, can I claim a pair for the two fours? [1]
      de: |
        Wie viele Punkte gibt ein Paar beim Ausspielen? [1]
        Wie viel zählt die dritte gleiche Karte? [2]
        Wie viel zählen vier gleiche Karten? [3]
        Sind König und Bube ein Paar? [5]
    words:
      en: three of a kind, four of a kind, trips, face cards, match, same number, pegging
      de: Paar, gleicher Rang, Drilling, Vierling, Bildkarten, gleiche Karte
  - digest: 471d881e023e
    title:
      en: Sequences during the play
      de: Folgen beim Ausspielen
    questions:
      en: |
        Do cards have to be played in order to make a run? [3]
        Does a run have to be in the same suit? [2]
        How many cards do I need for a run? [1]
        How many points is a run while pegging? [1]
        Does a run or pair carry over after the count resets? [6]
        Can I score off my own cards after my opponent says go? [5]
        Does a duplicate card in the middle break a run? [3]
        Who pegs for a run in play? [1]
        Can I extend my opponent's run and score again? [1]
        Do runs depend on rank alone? [2]
        Must a run be made of the last cards played? [3]
        Is 7, 6, 8 a run? [4]
        What does 5, 2, 4, 3 score? [4]
        Do combinations count when one player plays several times in succession? [5]
        Does a go interrupt a combination? [6]
        We played 4, 6 and then I put down a 5, does that count as a straight although it is out of order? [3]
        The last count ended with a 7 and an 8 and I started the new one with a 9, is that a run? [6]
        My opponent could not play, so I laid two threes one after the other, do I get the pair? [5]
      de: |
        Müssen die Karten einer Folge der Reihe nach gespielt werden? [3]
        Muss eine Folge dieselbe Farbe haben? [2]
        Wie viele Punkte bringt eine Folge? [1]
        Zählt eine Folge über ein Go hinweg? [6]
    words:
      en: straight, out of order, consecutive, pegging, carry over, extend
      de: Folge, Rang, Farbe, Straße, Reihenfolge, Sequenz, unterbrochen
  - digest: 64bdf1e57ccd
    title:
      en: Counting hands and crib
      de: Hände und Crib zählen
    questions:
      en: |
        Who counts their hand first? [2]
        Does the cut card count for both players? [3]
        Can I use the same card in more than one combination? [5]
        When is the crib counted? [2]
        How much is three of a kind in my hand? [6]
        Does the turned-up card count for the crib too? [3]
        When are the hands shown? [1]
        Does the dealer count his hand before the crib? [2]
        How many cards does each hand include when counting? [3]
        Does the starter belong to each hand? [3]
        Does every separate fifteen, pair or run count? [5]
        Why does a pair royal count 6? [6]
        How much is four of a kind in the show? [6]
        We are both a few holes from the finish and have enough in hand, who gets to count first? [2]
        I have one five and three face cards, can I use the five for three different fifteens? [5]
        I dealt and my opponent wants to use the flipped card for his hand too, may he? [3]
      de: |
        Wer zählt seine Hand zuerst? [2]
        Zählt die Startkarte für beide Spieler? [3]
        Darf ich eine Karte in mehreren Kombinationen verwenden? [5]
        Wann wird das Crib gezählt? [2]
        Wie viel zählt ein Drilling auf der Hand? [6]
    words:
      en: cut card, turn-up, counting order, reuse cards, box, hand scoring, first count
      de: Zeigen, Crib, Startkarte, Geber, Handwertung, zählen, Drilling, mehrfach verwenden
  - digest: 5b489c0b3234
    title:
      en: Best possible hand, double runs
      de: Höchste Hand und doppelte Folge
    questions:
      en: |
        What is the best hand you can get? [1]
        What is the most points one hand can score? [2]
        How do you count a 29 hand? [2]
        Do the two points for cutting a jack count in my hand? [3]
        What is a double run? [4]
        Which cards make the highest possible hand? [1]
        Which five must be the starter for a perfect hand? [1]
        How many fifteens are in four fives and a jack? [2]
        What does a double pair royal add to the hand? [2]
        When is his heels pegged? [3]
        What is a run with a duplicated card called? [4]
        I hold three fives and a jack, and the cut is the five in my jack's suit, what do I score? [2]
        I turned up a jack as dealer and pegged two, do I add those again when counting my hand? [3]
        I am holding 4, 3, 3, 2 and my dad calls it a double run, what does he mean? [4]
      de: |
        Was ist die bestmögliche Hand? [1]
        Wie kommt man auf 29 Punkte? [2]
        Zählen die 2 Punkte für den aufgedeckten Buben zur Hand? [3]
        Was ist eine doppelte Folge? [4]
    words:
      en: perfect hand, best hand, twenty-nine, cut card, four of a kind, straight with a pair
      de: höchste Hand, doppelte Folge, Startkarte, Bube, Höchstpunktzahl, Vierling, perfekte Hand
  - digest: 61bf04aeb696
    title:
      en: Counting combinations of fifteen
      de: Fünfzehner zählen
    questions:
      en: |
        How many points is a fifteen worth in my hand? [1]
        Can I use the same card in more than one fifteen? [1]
        Can a fifteen be made of three or more cards? [1]
        Do I score every different way to make 15? [1]
        Do cards have to be the same suit to make 15? [1]
        What does a fifteen score? [1]
        How many cards do I need for a fifteen? [1]
        What do I get for cards adding up to 15? [1]
        Is there a limit to fifteens in one hand? [1]
        Does a fifteen with more cards score more? [1]
        I have one five, a king and a queen in my hand, can I count the five with both of them? [1]
        My 2, 3, 4 and 6 add up to fifteen together, does that score although it takes four cards? [1]
        I am counting two sevens and two eights, how many points do I get for the fifteens? [1]
      de: |
        Wie viele Punkte bringt eine Fünfzehn? [1]
        Darf ich eine Karte für mehrere Fünfzehner nutzen? [1]
        Darf eine Fünfzehn aus mehr als zwei Karten bestehen? [1]
        Zählt jede Kombination, die 15 ergibt? [1]
    words:
      en: 15, 15s, add up, sum, fifteen-two, reuse cards
      de: Fünfzehn, Kombination, Summe, Fünfzehner, zusammenzählen
  - digest: 245751b0625c
    title:
      en: Counting pairs in the hand
      de: Paare in der Hand zählen
    questions:
      en: |
        How many points is a pair worth? [1]
        How much is three of a kind in my hand? [1]
        How much is four of a kind in my hand? [1]
        Do a king and a queen count as a pair? [1]
        Can one card be part of several pairs? [1]
        What counts as a pair? [1]
        What do two cards of the same rank score? [1]
        How many points for two pairs? [1]
        Does suit or color matter for a pair? [1]
        Are high pairs worth more than low pairs? [1]
        I am counting my hand and have three eights, is that one pair or three separate pairs? [1]
        I have a ten and a jack, both worth ten, can I score them as a pair? [1]
        My hand has two fours and two nines, how many points do I peg for the matching cards? [1]
      de: |
        Wie viele Punkte bringt ein Paar? [1]
        Was zählt ein Drilling? [1]
        Was zählt ein Vierling? [1]
        Sind König und Dame ein Paar? [1]
    words:
      en: two of a kind, three of a kind, four of a kind, matching cards, same number, triple
      de: Paar, gleicher Rang, Pärchen, Drilling, Vierling, gleiche Karten
  - digest: a42c5d6eea15
    title:
      en: Counting sequences in the hand
      de: Folgen in der Hand zählen
    questions:
      en: |
        How many points is a run worth? [1]
        How many cards do I need for a straight? [1]
        Does a run have to be in the same suit? [1]
        Do two consecutive cards count as a run? [1]
        Can I count a run twice if I have a duplicate card? [1]
        What counts as a run? [1]
        What does a sequence of three score? [1]
        How much is a run of four? [1]
        How many points for five cards in a row? [1]
        What is the shortest run that scores? [1]
        I have a 6, 7 and 8 in different suits in my hand, does that still score as a straight? [1]
        I am holding 9, 10, jack and queen, how many points do I get for having them in order? [1]
        My hand has 3, 4, 5 and another 5, can I score the run once with each five? [1]
      de: |
        Wie viele Punkte bringt eine Folge? [1]
        Wie viele Karten brauche ich für eine Straße? [1]
        Muss eine Folge dieselbe Farbe haben? [1]
        Was zählen vier Karten in Reihe? [1]
    words:
      en: straight, consecutive, in a row, in order, mixed suits
      de: Folge, Sequenz, Straße, Reihe, aufeinanderfolgend
  - digest: 06cb4c40ccb8
    title:
      en: Flushes in hand and crib
      de: Flush in Hand und Crib
    questions:
      en: |
        How many points is a flush? [1]
        Does a four-card flush count in the crib? [2]
        Do three cards in my hand plus the cut card make a flush? [1]
        Does the starter have to match for a flush in my hand? [1]
        How many cards do I need for a flush? [1]
        Can the crib score a flush at all? [1]
        When is a flush worth 5? [1]
        What if the turned-up card matches my flush? [1]
        Does the same color count as a flush? [1]
        Does a crib flush need all five cards? [2]
        What does a four-flush in the crib score? [2]
        My crib has four hearts but the cut card is a spade, do I get four points for it? [2]
        I hold three clubs and the turned-up card is also a club, does that count as a flush? [1]
        All four of my cards are diamonds and so is the cut, how many points is that? [1]
      de: |
        Wie viele Punkte bringt ein Flush? [1]
        Zählen vier Karten gleicher Farbe im Crib? [2]
        Reichen drei Handkarten plus Startkarte für einen Flush? [1]
        Wann zählt ein Flush 5 Punkte? [1]
    words:
      en: cut card, suited, all hearts, box, kitty, five-card flush
      de: Flush, gleiche Farbe, Startkarte, Crib, Krippe, einfarbig
  - digest: 276540df8d8b
    title:
      en: Jack matching the starter
      de: Bube in Farbe der Startkarte
    questions:
      en: |
        What is nobs? [1]
        Do I get a point for having a jack? [1]
        Does nobs count in the crib? [1]
        Does any jack count for nobs? [1]
        Can the non-dealer score nobs? [1]
        How many points is his nobs? [1]
        Which suit must the jack be for nobs? [1]
        What does a jack matching the cut card score? [1]
        Does the jack have to be in my hand for nobs? [1]
        Is it nobs if the starter itself is a jack? [1]
        I have the jack of hearts and the turned-up card is the six of hearts, do I get something extra? [1]
        I found a jack in my crib with the same suit as the cut, can I count a point for it? [1]
        My jack is the same color as the cut card but a different suit, does it still score? [1]
      de: |
        Was bedeutet His Nobs? [1]
        Wann bringt ein Bube einen Punkt? [1]
        Zählt der passende Bube auch im Crib? [1]
        Welche Farbe muss der Bube haben? [1]
    words:
      en: knobs, one for his nob, right jack, cut card, knave
      de: Bube, Startkarte, gleiche Farbe, Nobs, Extrapunkt, passender Bube
  - digest: d7c3da86456d
    title:
      en: Miscounted and overlooked points
      de: Verzählte und übersehene Punkte
    questions:
      en: |
        Can I take points my opponent missed? [2]
        What happens if I forget to count some points? [2]
        What happens if someone claims too many points? [1]
        Do I have to count my hand out loud? [1]
        Is Muggins a standard rule or optional? [2]
        Is the crib counted aloud? [1]
        Can I make my opponent correct an overcount? [1]
        What is Muggins? [2]
        When can I call Muggins? [2]
        How many points do I get for calling Muggins? [2]
        Who scores overlooked points? [2]
        I counted six but really had eight, and my grandpa pegged the other two for himself, can he do that? [2]
        My opponent announced twelve points but I only see ten in her hand, what can I do about it? [1]
        My friend just moves his peg silently without telling me what he has, does he have to say it? [1]
      de: |
        Darf ich Punkte nehmen, die mein Gegner übersehen hat? [2]
        Was ist Muggins? [2]
        Was passiert, wenn jemand zu viele Punkte ansagt? [1]
        Muss ich laut zählen? [1]
    words:
      en: steal points, missed points, miscount, overcount, undercount, cutthroat
      de: Muggins, laut zählen, übersehene Punkte, Korrektur, verzählt, Punkte klauen
  - digest: 757e470b7383
    title:
      en: Winning, counting order and lurch
      de: Sieg, Zählreihenfolge und Lurch
    questions:
      en: |
        How many points do I need to win? [1]
        Who counts their hand first? [2]
        Who wins if we both would reach 121 in the same hand? [3]
        Does the dealer still get to count after the other player goes out? [3]
        Can I win during pegging before the hands are counted? [2]
        What is a skunk? [5]
        Can we play a short game to 61? [1]
        How many times do we go around the board? [2]
        In what order are scores pegged? [2]
        Is the crib counted before or after the dealer's hand? [2]
        Does the higher total win or the first one out? [3]
        How many points does the loser need to avoid a lurch? [4]
        When is it a single game for stakes? [4]
        When does a win count double? [5]
        We are both a few holes from the end and I dealt, my wife counted first and went out, do I lose? [3]
        I reached the finish while my friend was still on 55, does that count as two wins? [5]
        It is my crib and I want to count it first so I can peg out, is that allowed? [2]
      de: |
        Wie viele Punkte braucht man zum Sieg? [1]
        Wer zählt seine Hand zuerst? [2]
        Darf der Geber noch zählen, wenn der Gegner im Ziel ist? [3]
        Wann zählt ein Sieg doppelt? [5]
    words:
      en: skunk, skunked, peg out, first count, finish line, winning score, pone
      de: Spielziel, Zählreihenfolge, Geber, Zielloch, doppeltes Spiel, Schneider, gewinnen
  - digest: 28ece3c27959
    title:
      en: Misdeals and wrong card counts
      de: Vergeben und falsche Kartenzahl
    questions:
      en: |
        What happens if a card is flipped over while dealing? [2]
        Who deals again after a misdeal? [2]
        What if a player has too many or too few cards? [4]
        What if the crib has the wrong number of cards? [5]
        Is there a penalty for having the wrong number of cards? [4]
        Do we redeal if the deck is missing a card? [2]
        What counts as a misdeal? [2]
        What if a card is found face up in the pack? [2]
        Does the dealer lose the deal after a misdeal? [2]
        Can I demand a new deal if my opponent's hand is wrong? [4]
        How much do I peg for my opponent's incorrect hand? [4]
        Who pegs 2 for an incorrect crib? [5]
        Is a wrong crib corrected or redealt? [5]
        While dealing I accidentally turned one card face up and we both saw it, do we start over? [2]
        We already discarded to the crib and my friend notices he still holds five cards, what do we do? [4]
        We both have four cards but there are five in the crib, does anyone get points for that? [5]
      de: |
        Wann muss neu gegeben werden? [2]
        Wer gibt nach dem Vergeben? [2]
        Was passiert, wenn jemand zu viele Karten hat? [4]
        Was gilt bei falscher Kartenzahl im Crib? [5]
    words:
      en: redeal, dealing mistake, too many cards, too few cards, face up, penalty, missing card
      de: vergeben, neu geben, falsche Kartenzahl, Crib, aufgedeckte Karte, Geberfehler, Strafpunkte
  - digest: 9efe70215e5c
    title:
      en: Pegging too few or too many
      de: Zu wenig oder zu viel gesteckt
    questions:
      en: |
        I pegged too few points, can I fix it? [1]
        What happens if I move my peg too far? [2]
        Is there a penalty for overpegging? [2]
        Can I still take points I forgot to peg last hand? [1]
        How long do I have to challenge my opponent's pegging? [2]
        Do I get points for catching my opponent pegging too much? [2]
        Until when can I correct a peg placed short? [1]
        Can I correct underpegging after playing my next card? [1]
        Does the cut for the next deal end corrections? [1]
        What if a player pegs more than his announced score? [2]
        Must an overpegged score be moved back on demand? [2]
        How many points does the opponent peg for an overpegging error? [2]
        I said eight but only moved six holes, and I have already played another card, can I add the two? [1]
        My opponent announced six and moved his peg nine holes, does he just go back or do I get something? [2]
        We have already cut for the next hand and I notice she pegged too many earlier, is it too late? [2]
      de: |
        Darf ich zu wenig gesteckte Punkte nachtragen? [1]
        Was passiert, wenn jemand zu viele Punkte steckt? [2]
        Bis wann kann man einen Steckfehler korrigieren? [2]
        Wie viele Punkte bekommt der Gegner, wenn ich zu weit stecke? [2]
    words:
      en: overpegging, underpegging, miscount, scoring mistake, penalty, wrong hole, forgot points
      de: Stift, stecken, Fehler, korrigieren, verzählt, Strafpunkte, Punkte vergessen
  - digest: 477da3721e1b
    no_rule: 'yes'
  - digest: add5db4a6def
    no_rule: 'yes'
