# Machine-written: a large model's replies to ksr prepare. `python -m quality prepare` makes this file.
format: 1
machine_written: 'yes'
rules:
  - digest: e7bff840384f
    no_rule: 'yes'
  - digest: 19274f5405dc
    title:
      en: The race and its winner
      de: Das Wettrennen und sein Sieger
    questions:
      en: |
        Who wins the game? [4]
        What is the basic idea of backgammon? [3]
        Is backgammon luck or skill? [2]
      de: |
        Wer gewinnt das Spiel? [4]
        Worum geht es bei Backgammon? [3]
        Ist Backgammon Glück oder Können? [2]
    words:
      en: goal, aim, victory, pieces, overview
      de: Sieger, Wettrennen, Spielsteine, Spielidee, gewinnen, Glück
  - digest: aee917f6b440
    title:
      en: Checkers, goal, starting to bear off
      de: Steine, Ziel, Beginn des Auswürfelns
    questions:
      en: |
        How many pieces does each player have? [1]
        When can I start taking my pieces off? [4]
        How do I win? [3]
        Do all my pieces have to be home before I remove any? [4]
        Can I set up my pieces however I like? [1]
        How many checkers do I start with? [1]
        Is there a set starting position? [1]
        What is the object of the game? [3]
        Do I have to take off all my checkers first to win? [3]
        When can bearing off begin? [4]
        Where must my checkers be for bearing off? [4]
        I have fourteen pieces in my last quarter and one still far behind, can I start removing the others? [4]
        We found an old set with sixteen discs of each colour, how many do we actually use? [1]
        I got all my pieces into my home area before my friend did, have I already won? [3]
      de: |
        Wie viele Steine hat jeder Spieler? [1]
        Wann darf ich mit dem Auswürfeln beginnen? [4]
        Was ist das Ziel des Spiels? [3]
        Müssen alle Steine im Heimfeld sein? [4]
    words:
      en: pieces, stones, men, setup, remove, win, inner table
      de: Steine, Startaufstellung, Heimfeld, auswürfeln, Spielziel, herausnehmen, abtragen
  - digest: 87f4f5287137
    title:
      en: Who starts and with what
      de: Wer beginnt und womit
    questions:
      en: |
        Who goes first? [2]
        Does the starting player roll again for the first move? [2]
        What if we both roll the same number at the start? [6]
        Can I start the game with doubles? [6]
        When is my turn over? [4]
        Can I change my move before I pick up my dice? [4]
        How many dice does each player roll at the beginning? [1]
        Which numbers are used for the first move? [2]
        Does the higher or the lower roll begin? [2]
        What is played if White rolls a 4 and Black a 2? [3]
        Does picking up the dice end the turn? [4]
        When may the second player roll, and with how many dice? [5]
        How is a tie on the opening roll settled? [6]
        I won the roll to start with a 6 against a 1, do I have to play those or throw afresh? [2]
        We each threw one die to see who begins and both got a 3, what now? [6]
        My friend rolled while I was still thinking and my dice were on the board, was my turn already over? [4]
      de: |
        Wer fängt an? [2]
        Würfelt der Startspieler für den ersten Zug neu? [2]
        Was passiert, wenn beide am Anfang dieselbe Zahl würfeln? [6]
        Wann ist mein Zug beendet? [4]
    words:
      en: first player, who starts, first move, tie, same number, reroll, take back
      de: Eröffnungswurf, Pasch, Zugende, anfangen, Startspieler, Gleichstand, Würfel aufnehmen
  - digest: 95cf7a72974a
    title:
      en: Moving, blocked points and hitting
      de: Ziehen, besetzte Felder und Schlagen
    questions:
      en: |
        Can I use both dice on one piece? [5]
        Can I split my roll between two pieces? [5]
        Can I land where my opponent has two pieces? [11]
        What happens if I land on a single enemy piece? [12]
        Does the middle bar count as a space? [6]
        Can I choose which die to play first? [5]
        Which way do I move? [2]
        What determines how far my checkers move? [1]
        How can I play a 3 and a 4? [5]
        What is a pip? [5]
        Do I count the center bar when crossing it? [6]
        How many checkers does it take to block a point? [11]
        Can I hit two checkers on the same point? [11]
        What does hit mean? [12]
        Where does a captured piece go? [12]
        Does a hit checker start all over? [12]
        I rolled a 3 and a 4, can I move one piece five and another two since it adds up to seven? [5]
        My move would end on a triangle where my friend has two stones, can I knock them both off? [11]
        My friend landed on my lone piece just before it got home, does it really go all the way back? [12]
        I am moving across the ridge in the middle of the board, does that use up one step? [6]
      de: |
        Darf ich beide Würfel mit einem Stein ziehen? [5]
        Darf ich auf ein Feld mit zwei gegnerischen Steinen? [11]
        Was passiert, wenn ich einen einzelnen Stein treffe? [12]
        Zählt die Bar als Feld? [6]
        In welche Richtung ziehe ich? [2]
    words:
      en: capture, blot, blocked, knock off, piece, triangle, split the roll, space
      de: Steine ziehen, schlagen, Bar, Augenzahl, Zunge, blockiert, rauswerfen, Zugrichtung
  - digest: c3e74537b8c5
    title:
      en: Entering from the bar
      de: Von der Bar einwürfeln
    questions:
      en: |
        How do I get a captured piece back in? [1]
        Can I move other pieces while one is on the bar? [2]
        Where does a knocked-off piece come back in? [1]
        Do I have to bring in all my pieces from the bar first? [2]
        What if one of my numbers for coming in is blocked? [5]
        Can I use the rest of my roll after coming back in? [12]
        Into whose home board does a checker on the bar enter? [1]
        Is entering from the bar compulsory? [1]
        May I play the other die if a second checker is still on the bar? [2]
        How does entering with doubles work? [11]
        How many moves remain after entering two checkers with doubles? [12]
        What if I roll doubles and that entry point is blocked? [15]
        I have two pieces in the middle and only one can get in, may I use the other number elsewhere? [2]
        My piece got knocked out and I would rather leave it there and move my others, is that allowed? [2]
        I have two on the bar and rolled double fives with that spot open, what do I get to move? [11]
      de: |
        Wie komme ich von der Bar wieder ins Spiel? [1]
        Darf ich andere Steine ziehen, solange einer auf der Bar liegt? [2]
        Wo wird ein geschlagener Stein eingesetzt? [1]
        Wie würfle ich mit einem Pasch ein? [11]
    words:
      en: captured piece, come back in, knocked off, jail, middle, get back on
      de: Bar, einwürfeln, Heimfeld, Pasch, geschlagener Stein, wieder einsetzen, blockiert
  - digest: 0ceebc593d6b
    title:
      en: Forced moves, lost turns, invalid rolls
      de: Zugzwang, Aussetzen, ungültige Würfe
    questions:
      en: |
        Do I have to move if I can? [4]
        What if I can only play one of my two numbers? [4]
        What happens if I cannot move at all? [5]
        What if a die falls off the board? [7]
        Do I reroll one die or both if one lands crooked? [7]
        What if I cannot get back in from the bar? [2]
        Can I pass? [4]
        What does dancing mean? [1]
        Do I have to wait a turn if my entry point is blocked? [2]
        Can I be dancing without rolling doubles? [3]
        Must the higher number be played? [4]
        When is a turn forfeited? [5]
        On which side of the board do I roll? [6]
        What makes a roll legal? [6]
        Does a die count if it lands on top of a checker? [7]
        Does a tilted die count? [7]
        I rolled a 6 and a 2 and can play either but not both, may I pick the 2? [4]
        One die is leaning against the edge and the other shows a nice six, can I keep the six? [7]
        My only possible move leaves a piece exposed, may I skip my turn instead? [4]
        I am on the bar and both numbers I rolled are blocked, do I roll again or lose my go? [5]
      de: |
        Muss ich ziehen, wenn ich kann? [4]
        Muss ich die höhere Zahl spielen, wenn nur eine geht? [4]
        Was passiert, wenn ich nicht ziehen kann? [5]
        Was gilt, wenn ein Würfel schief liegt oder vom Brett fällt? [7]
        Auf welcher Seite muss ich würfeln? [6]
    words:
      en: cocked dice, reroll, pass, skip, forced move, stuck, fanning, larger number
      de: tanzen, Zugzwang, höhere Zahl, aussetzen, ungültiger Wurf, Würfel brennt, neu würfeln, passen
  - digest: 645ed3240a8d
    title:
      en: Moving with doubles
      de: Ziehen mit einem Pasch
    questions:
      en: |
        What happens when I roll doubles? [1]
        How many moves do I get with a double? [2]
        Do I roll again after doubles? [1]
        Can I move one piece all four times? [3]
        Do I have to move pieces in pairs on doubles? [3]
        Can I split a double among different pieces? [3]
        What if both dice show the same number? [1]
        How do I play 5-5? [2]
        How many pips is a double five? [2]
        Can four different checkers move on doubles? [3]
        Can I move one checker three times and another once? [3]
        I rolled two threes and moved twice, but my opponent says I get more. How many moves is it really? [2]
        I threw double sixes and want to run a single piece the whole way. Can one piece take all the moves? [3]
        My son rolled two fours, moved, and grabbed the dice for another throw. Is that what doubles give you? [1]
      de: |
        Was passiert bei einem Pasch? [1]
        Wie oft darf ich bei einem Pasch ziehen? [2]
        Darf ich mit einem Stein alle vier Züge machen? [3]
        Darf ich den Pasch auf mehrere Steine aufteilen? [3]
    words:
      en: same number, pair, doublets, matching dice, pieces, four moves
      de: Pasch, viermal ziehen, Steine, gleiche Augenzahl, Augen, aufteilen
  - digest: 1597ff338b05
    title:
      en: When and how to remove checkers
      de: Wann und wie man auswürfelt
    questions:
      en: |
        When can I start taking pieces off the board? [2]
        Do all my pieces have to be home before I bear off? [2]
        Do I have to bear off if I can, or may I move instead? [5]
        Can I keep bearing off after one of my pieces is hit? [2]
        Can I take off a piece from a lower point while I have pieces on higher ones? [5]
        How do I win? [1]
        Can I bear off in the same turn my last piece comes home? [3]
        What is the goal of the game? [1]
        Can I remove a checker while one is outside my home board? [2]
        How do the dice decide which checkers come off? [3]
        Which checker can I take off with a 3? [4]
        Which point is the 3 point? [4]
        Can I move within my home board while bearing off? [5]
        What if the point I rolled is empty but higher ones are occupied? [5]
        Can I remove two checkers with one roll? [8]
        Can I play 3-1 and take off only one checker? [11]
        Fourteen of my pieces are home and one is still on its way. Can I start taking the others off? [2]
        I rolled a 3 and taking a piece off would leave one alone. Can I move from the 6 point instead? [5]
        I rolled a 3 with nothing on my 3 point but pieces on the 5 and 2. Can I remove from the 2? [5]
      de: |
        Wann darf ich mit dem Auswürfeln beginnen? [2]
        Müssen alle Steine im Heimfeld sein? [2]
        Muss ich einen Stein herausnehmen oder darf ich auch ziehen? [5]
        Darf ich einen Stein von einem niedrigeren Feld nehmen? [5]
        Wie gewinnt man? [1]
    words:
      en: pieces, take out, stones, inner table, endgame, last quadrant
      de: auswürfeln, Heimfeld, Steine, abtragen, herausnehmen, rauswürfeln
  - digest: aecfd44e589a
    title:
      en: Rolling higher than needed
      de: Höher gewürfelt als nötig
    questions:
      en: |
        Do I need an exact roll to bear off? [2]
        What if I roll higher than any of my pieces? [2]
        Can I choose which piece to take off with a high roll? [2]
        Do I lose my move if I roll a 6 and my 6 point is empty? [2]
        Can I use a 6 on a low piece while I still have one on the 5 point? [2]
        When can I take a checker off the 6 point? [1]
        What does a 6 remove if my 6 point is occupied? [1]
        Which checker comes off on a 6 with an empty 6 point? [2]
        What if both my 6 and 5 points are empty? [2]
        Must an oversized roll be played from the highest point? [2]
        Can a 6-4 bear off two checkers? [5]
        All my remaining pieces are on the 2 and 3 points and I rolled a 6. Can I take one off? [2]
        I rolled a 6 with pieces on the 5 and the 1. I'd like to remove the one on the 1, may I? [2]
        My last piece is on the first point and Grandpa says I must roll exactly a one. Is that true? [2]
      de: |
        Muss ich zum Auswürfeln genau würfeln? [2]
        Was passiert, wenn ich höher würfle, als meine Steine stehen? [2]
        Welchen Stein nehme ich mit einer 6, wenn das Sechserfeld leer ist? [2]
        Wann darf ich einen Stein vom Sechserfeld nehmen? [1]
    words:
      en: exact number, overshoot, too high, highest piece, farthest back, empty point
      de: auswürfeln, Sechserpunkt, höchster Stein, zu hoch gewürfelt, genaue Augenzahl, abtragen
  - digest: 0aaac55305b1
    title:
      en: Points for each kind of win
      de: Punkte je nach Siegart
    questions:
      en: |
        How many points is a win worth? [1]
        What is a gammon? [4]
        What is the difference between a gammon and a backgammon? [6]
        Do I score more if my opponent has lots of pieces left? [2]
        Does taking one piece off save me from a gammon? [4]
        Does a piece on the bar make it a backgammon? [6]
        Is it a backgammon if the loser has already taken a piece off? [6]
        What is a single? [1]
        Does the number of checkers left change a single win? [2]
        How many points is a gammon? [3]
        When does a win count double? [4]
        How many points is a backgammon? [5]
        When does a win count triple? [6]
        Whose home board matters for a backgammon? [6]
        I got all my pieces off and my opponent hadn't removed a single one. Is that worth more than a normal win? [4]
        I won while my friend had nothing off and still had a piece stuck in my home area. What do I score? [6]
        My wife won when I had only one piece off, and she wants a point per piece I have left. Is that right? [2]
      de: |
        Wie viele Punkte bringt ein Sieg? [1]
        Was ist ein Gammon? [4]
        Wie viele Punkte zählt ein Gammon? [3]
        Wann ist es ein Backgammon? [6]
        Zählt es, wie viele Steine der Verlierer übrig hat? [2]
    words:
      en: scoring, skunk, shutout, double win, triple win, pieces left, mars
      de: einfacher Sieg, Gammon, Backgammon, Bar, Wertung, doppelter Sieg, dreifach
  - digest: 75c7fbdc5d95
    title:
      en: Offering the first double
      de: Das erste Doppel anbieten
    questions:
      en: |
        What is the die with 2, 4, 8 up to 64 for? [3]
        When can I double? [4]
        Can I double after I have rolled? [4]
        Can I double on my opponent's turn? [5]
        Who may make the first double? [4]
        Does the 64 at the start mean we play for 64 points? [2]
        Where does the doubling cube start? [1]
        Which number faces up at the beginning? [1]
        What is the starting stake of a game? [2]
        How do I raise the stakes? [4]
        Do we roll the doubling cube? [3]
        What number is the cube turned to for the first double? [4]
        Can I offer the cube just before my opponent rolls? [5]
        What does doubling someone mean? [6]
        I just rolled double sixes and now I'd love to raise the stakes. Can I still offer the cube this turn? [4]
        Our set came with a big die showing numbers up to 64. What are we supposed to do with it? [3]
        I finished my move and want to double before my friend throws his dice. Is that the right moment? [5]
      de: |
        Wofür ist der Verdopplungswürfel? [3]
        Wann darf ich verdoppeln? [4]
        Darf ich nach dem Würfeln noch doppeln? [4]
        Darf ich im Zug des Gegners verdoppeln? [5]
        Wo liegt der Dopplerwürfel am Anfang? [1]
    words:
      en: big die, betting die, wager, multiplier, centered cube, up the ante
      de: Verdopplungswürfel, Einsatz, verdoppeln, Doppler, anbieten, erhöhen
  - digest: a00a2a7192fb
    title:
      en: Accepting or dropping a double
      de: Doppel annehmen oder ablehnen
    questions:
      en: |
        Do I have to accept a double? [3]
        What happens if I refuse a double? [3]
        How many points do I lose if I decline the first double? [3]
        Who gets the cube after a double is accepted? [1]
        Does the cube multiply gammons too? [2]
        Can I say no to a double and keep playing? [3]
        What are my options when I am doubled? [1]
        Where do I put the cube after taking it? [1]
        What is the game worth once a double is accepted? [1]
        How much is a gammon with the cube on 2? [2]
        How much is a backgammon with the cube on 2? [2]
        What does dropping the cube mean? [3]
        My opponent offered to double and I said no thanks. Do we carry on for one point or have I lost? [3]
        I accepted a double and then lost without getting a piece off. How many points does that cost me? [2]
        My friend doubled, I agreed, and he put the cube next to himself. Shouldn't it be on my side? [1]
      de: |
        Muss ich ein Doppel annehmen? [3]
        Was passiert, wenn ich die Verdopplung ablehne? [3]
        Wer bekommt den Würfel nach dem Annehmen? [1]
        Wie viel zählt ein Gammon nach dem Verdoppeln? [2]
    words:
      en: take, pass, decline, refuse, resign, forfeit, cube owner
      de: annehmen, ablehnen, Verdopplungswürfel, Gammon, aufgeben, Doppel
  - digest: 6680e20864f7
    title:
      en: Redoubling
      de: Erneut verdoppeln
    questions:
      en: |
        Who can double after the first double? [1]
        Can I double twice in a row? [1]
        When can I redouble? [1]
        What do I lose if I refuse a redouble? [3]
        How many times can a game be doubled? [5]
        Can I double back after accepting the cube? [1]
        Do I need to hold the cube to redouble? [1]
        Can I redouble after rolling? [1]
        How do I make a redouble? [2]
        What is the game worth after an accepted redouble? [3]
        Who holds the cube on 4? [3]
        How much is a gammon with the cube on 4? [4]
        How much is a backgammon with the cube on 4? [4]
        Can the cube go to 8 and beyond? [5]
        I doubled earlier and my opponent accepted. Now I am even further ahead, can I raise it to 4 myself? [1]
        My friend turned the cube to 4 and I want to give up. Do I lose two points or four? [3]
        The cube is on 4 and I won before my opponent got a piece off. How many points do I get? [4]
      de: |
        Wer darf nach dem ersten Doppel erneut verdoppeln? [1]
        Darf ich zweimal hintereinander doppeln? [1]
        Was verliere ich, wenn ich ein Redoppel ablehne? [3]
        Wie viel zählt ein Gammon bei Würfelstand 4? [4]
        Wie oft kann verdoppelt werden? [5]
    words:
      en: double again, double back, cube ownership, recube, re-raise, second double
      de: Redoppel, Verdopplungswürfel, Einsatz, zurückdoppeln, erneut verdoppeln, Würfelbesitz
  - digest: f55c61e171bc
    title:
      en: Cost of dropping a redouble
      de: Kosten einer abgelehnten Verdopplung
    questions:
      en: |
        How many points do I lose if I refuse a redouble? [1]
        If I decline a double, do I pay the old or the new value? [1]
        What does it cost to pass when the cube goes to 4? [1]
        What does it cost to pass when the cube goes to 8? [2]
        How many points do I win if my opponent turns down my redouble? [1]
        What is ceded by dropping a cube from 2 to 4? [1]
        What is ceded by dropping a cube from 4 to 8? [2]
        Who gets the points when a cube is dropped? [1]
        How much do I lose by refusing a double to 16? [2]
        Does dropping work the same at higher cube values? [2]
        The cube was on 2, my friend offered it at 4 and I said no. Do I lose two points or four? [1]
        I turned the cube to 8 and my opponent gave up. How many points do I write down? [2]
        We have doubled several times and I do not want to accept the next one. What does quitting cost me? [2]
      de: |
        Wie viele Punkte verliere ich, wenn ich ein Redoppel ablehne? [1]
        Zählt beim Ablehnen der alte oder der neue Würfelwert? [1]
        Was kostet das Ablehnen von 2 auf 4? [1]
        Was kostet das Ablehnen von 4 auf 8? [2]
    words:
      en: decline, refuse, pass, redouble, resign, stakes, fold
      de: Verdopplungswürfel, ablehnen, Punkte, aufgeben, Redoppel, Doppler, Einsatz
  - digest: 5904532195f6
    title:
      en: Common questions about moving
      de: Häufige Fragen zum Ziehen
    questions:
      en: |
        Do I have to use both dice? [2]
        How many pieces can I stack on one point? [3]
        Which die do I play first? [5]
        Do I have to hit a lone piece if I land on it? [6]
        If I can only play one of my dice, which one do I use? [7]
        Can I take back a move? [8]
        Can I skip my turn? [10]
        Can the game end in a draw? [4]
        Must I play the entire move? [2]
        Is there a limit of five checkers per point? [3]
        Is a tie possible? [4]
        May I move the lower number first? [5]
        Where does a hit checker go? [6]
        Can I share a point with a single enemy checker? [6]
        Must I play the higher number if I cannot play both? [7]
        Is my move final once I pick up my dice? [8]
        Does a roll count if made before the opponent picked up the dice? [9]
        May I voluntarily pass? [10]
        I rolled a 6 and a 3 and can play either one but not both. Do I get to choose? [7]
        I moved my pieces, then saw something better. My dice are still on the board. Can I change it? [8]
        My opponent threw his dice while I was still thinking about my move. Does he keep that roll? [9]
        Every move I have would leave a piece exposed. Can I simply not move this turn? [10]
        I already have five pieces on one triangle and my friend says it is full. Can I add a sixth? [3]
      de: |
        Muss ich beide Würfel ziehen? [2]
        Wie viele Steine dürfen auf einem Feld stehen? [3]
        Muss ich die höhere Zahl ziehen, wenn nur eine geht? [7]
        Darf ich einen Zug zurücknehmen? [8]
        Darf ich aussetzen? [10]
        Muss ich einen einzelnen Stein schlagen? [6]
    words:
      en: forced move, stack limit, draw, undo, skip turn, blot, premature roll, larger die
      de: Zugzwang, höhere Zahl, schlagen, Unentschieden, passen, Zug zurücknehmen, Steine stapeln, zu früh gewürfelt
  - digest: b4c4fc68e03c
    title:
      en: Illegal moves
      de: Regelwidrige Züge
    questions:
      en: |
        What happens if someone makes an illegal move? [1]
        Can I make my opponent redo a wrong move? [1]
        Can I let an illegal move stand? [1]
        When is it too late to correct a wrong move? [2]
        Who decides whether a miscounted move is fixed? [1]
        May the opponent accept an illegal play? [1]
        Must an illegal move be taken back? [1]
        What if I picked up my dice after moving illegally? [1]
        Can I object to an illegal move after I have rolled? [2]
        Is there a penalty for an illegal move? [1]
        My opponent moved five spaces on a four and picked up his dice. Can I make him play it properly? [1]
        I had already rolled when I noticed that my friend miscounted her last move. Can we still fix it? [2]
        My opponent's wrong move actually helps me, and now he wants to correct it. Can I insist that it stays? [1]
      de: |
        Was passiert bei einem regelwidrigen Zug? [1]
        Darf ich einen falschen Zug des Gegners stehen lassen? [1]
        Kann ich verlangen, dass der Gegner neu zieht? [1]
        Kann ich nach meinem Wurf noch reklamieren? [2]
    words:
      en: wrong move, mistake, miscount, misplay, redo, too late, condone
      de: regelwidriger Zug, zurücknehmen, akzeptieren, verzählt, falsch gezogen, reklamieren, Fehler
  - digest: 25428e3e7dd3
    title:
      en: Making points
      de: Punkte besetzen
    questions:
      en: |
        What does making a point mean? [3]
        How many checkers do I need to own a point? [3]
        Which points are already made at the start? [4]
        What is the best opening roll? [6]
      de: |
        Was heißt es, einen Punkt zu machen? [3]
        Wie viele Steine brauche ich, um ein Feld zu besetzen? [3]
        Welche Punkte sind zu Beginn schon besetzt? [4]
        Was ist der beste Eröffnungswurf? [6]
    words:
      en: block, own a point, secure, tactics, first move, pair
      de: Punkt machen, Eröffnungswurf, Strategie, Feld besetzen, blockieren, Band
  - digest: c78c4f182143
    title:
      en: The six-point prime
      de: Die Sechser-Prime
    questions:
      en: |
        What is a prime? [1]
        Can a checker get past six blocked points in a row? [1]
        Is it legal to build a wall of six points? [1]
        Can I trap my opponent's checkers completely? [3]
      de: |
        Was ist eine Prime? [1]
        Kommt man an sechs besetzten Feldern in Folge vorbei? [1]
        Darf ich eine Mauer aus sechs Feldern bauen? [1]
        Darf ich gegnerische Steine einsperren? [3]
    words:
      en: wall, blockade, full prime, stuck, barrier, jump over
      de: Prime, sechs Punkte in Folge, einsperren, Mauer, Blockade, Sperre
  - digest: 6933af417a7e
    no_rule: 'yes'
  - digest: '991519903215'
    title:
      en: Tournament matches and their length
      de: Turniermatches und ihre Länge
    questions:
      en: |
        How does a backgammon tournament work? [1]
        How many points do we play to? [5]
        What is match play? [2]
        Does the Crawford Rule apply in matches? [6]
        How do I win a match? [2]
        What style of competition do tournaments use? [1]
        Is each round played to a set number of points? [2]
        Who advances to the finals? [3]
        Do matches get longer towards the finals? [4]
        Are matches played to an odd number of points? [5]
        How long are matches in major tournaments? [5]
        When is the Crawford Rule used? [6]
        We want to play a proper match at home rather than single games. What score should we play up to? [5]
        I won one game in my first tournament round, but my opponent set up the board again. Isn't it over? [2]
        Our first round went to 5 points, but the final is listed as 9. Is it normal for that to rise? [4]
      de: |
        Wie läuft ein Backgammon-Turnier ab? [1]
        Bis wie viele Punkte geht ein Match? [5]
        Werden die Matches zum Finale hin länger? [4]
        Gilt im Match die Crawford-Regel? [6]
    words:
      en: match length, target score, first to, knockout, bracket, series
      de: Match, Turnier, Punktzahl, Finale, Crawford-Regel, Matchlänge, K.-o.-System
  - digest: 81cb70ce98b1
    title:
      en: The Crawford game
      de: Das Crawford-Spiel
    questions:
      en: |
        What is the Crawford rule? [1]
        Can I double when my opponent is one point from winning the match? [1]
        How many games does the Crawford rule last? [2]
        Can we double again after the Crawford game? [3]
        Does the Crawford rule apply to both players? [1]
        Can there be a second Crawford game in a match? [3]
        When does the Crawford rule take effect? [1]
        Can the trailing player use the doubling cube in the Crawford game? [1]
        What is the match game without the doubling cube called? [2]
        How long does the cube stay active after the Crawford game? [3]
        Is the Crawford rule or the Jacoby Rule used in money play? [4]
        We are playing to seven and I just reached six, can my opponent double me in the next game? [1]
        I won the Crawford game and am still behind in the match, may I use the cube now? [3]
        We already had our Crawford game and now both of us need one point, is the cube banned again? [3]
      de: |
        Was ist die Crawford-Regel? [1]
        Darf man verdoppeln, wenn einem Spieler nur noch ein Punkt zum Matchsieg fehlt? [1]
        Darf man nach dem Crawford-Spiel wieder verdoppeln? [3]
        Für wie viele Spiele gilt die Crawford-Regel? [2]
    words:
      en: match point, one away, post-Crawford, no doubling, tournament, raise stakes
      de: Crawford-Regel, Crawford-Spiel, Verdopplungswürfel, Match, Doppler, Matchball, verdoppeln
  - digest: 201382dc12b2
    title:
      en: Gammons without a double
      de: Gammon ohne Verdopplung
    questions:
      en: |
        What is the Jacoby rule? [1]
        Does a gammon count double if nobody doubled under the Jacoby rule? [1]
        Does the Jacoby rule also apply to backgammons? [1]
        Does it matter who doubled for the Jacoby rule? [1]
        Do I have to double first to score a gammon under the Jacoby rule? [1]
        When do gammons count only as a single game under the Jacoby Rule? [1]
        What is a backgammon worth with an unused cube under the Jacoby Rule? [1]
        Must the doubling cube have been offered for gammons to count under the Jacoby Rule? [1]
        Does the Jacoby Rule still matter once the cube is turned? [1]
        How many points is an undoubled gammon with the Jacoby Rule? [1]
        We play with the Jacoby rule and I won before my opponent took off any checker, but nobody doubled, what do I score? [1]
        My friend says my triple win is worth just one point because of Jacoby and the untouched cube, is he right? [1]
        My opponent doubled, I accepted and then gammoned him, does the Jacoby rule still reduce my win? [1]
      de: |
        Was ist die Jacoby-Regel? [1]
        Zählt ein Gammon nach der Jacoby-Regel doppelt, wenn nicht verdoppelt wurde? [1]
        Gilt die Jacoby-Regel auch für ein Backgammon? [1]
        Ist es für die Jacoby-Regel egal, wer verdoppelt hat? [1]
    words:
      en: money game, centered cube, undoubled, double win, triple win, one point
      de: Jacoby-Regel, Gammon, Backgammon, Verdopplungswürfel, einfacher Sieg, Geldspiel, Doppler
  - digest: d2af0bb0fd4d
    no_rule: 'yes'
