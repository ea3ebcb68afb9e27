# Machine-written: a large model's replies to ksr prepare. `python -m quality prepare` makes this file.
format: 1
machine_written: 'yes'
rules:
  - digest: a6cae29825dd
    title:
      en: Players and goal of the game
      de: Spielerzahl und Spielziel
    questions:
      en: |
        How do I win at chess? [5]
        What does checkmate mean? [5]
        How many people can play? [3]
        How many types of pieces are there? [3]
        Can a game end with no winner? [6]
      de: |
        Was ist das Ziel beim Schach? [5]
        Was bedeutet Schachmatt? [5]
        Wie viele Spieler braucht man? [3]
        Kann eine Partie unentschieden enden? [6]
    words:
      en: objective, aim, win, player count, tie, basics
      de: Spielziel, Schachmatt, Remis, gewinnen, Spielerzahl
  - digest: ab527cbbb03a
    title:
      en: The board and its orientation
      de: Das Brett und seine Ausrichtung
    questions:
      en: |
        Which way round does the board go? [4]
        What color is the bottom right square? [4]
        How many squares are on the board? [1]
        Can I play chess on a checkers board? [1]
        Which squares count as white if my board isn't black and white? [2]
        What size is the chessboard grid? [1]
        Do the square colors alternate? [1]
        What are light and dark squares? [2]
        How many pieces are on the board at the start? [3]
        Is the near-right corner white for both players? [4]
        We set everything up and I have a dark square in my right corner. Do we need to turn the board? [4]
        Our board is green and cream. Which of those are the black squares? [2]
        We found a board with ten by ten squares. Is that the right one for chess? [1]
      de: |
        Wie herum liegt das Schachbrett? [4]
        Welche Farbe hat das Feld unten rechts? [4]
        Wie viele Felder hat das Brett? [1]
        Welche Felder gelten bei einem bunten Brett als weiß? [2]
    words:
      en: orientation, rotate, bottom right, 8x8, grid, sideways
      de: Schachbrett, Felder, hell und dunkel, Ausrichtung, rechts unten, Brett drehen
  - digest: 473f69392cd0
    title:
      en: Number of each piece
      de: Anzahl der einzelnen Figuren
    questions:
      en: |
        How many pieces does each player have? [1]
        What are the pieces called? [2]
        How many queens do I start with? [4]
        How many rooks, bishops and knights do I get? [5]
        How many pawns does each side have? [8]
      de: |
        Wie viele Figuren hat jeder Spieler? [1]
        Wie heißen die Figuren? [2]
        Wie viele Türme, Läufer und Springer habe ich? [5]
        Wie viele Bauern gibt es pro Seite? [8]
    words:
      en: components, complete set, chessmen, horse, castle, 16
      de: König, Dame, Turm, Läufer, Springer, Bauer, Figurensatz, Pferd
  - digest: 58874a215f50
    title:
      en: Arranging the pieces
      de: Aufstellung der Figuren
    questions:
      en: |
        How do I set up the pieces? [1]
        Which square does the queen start on? [3]
        Where do the pawns go at the start? [2]
        Does the king or the queen go on its own color? [3]
        What does white on right mean? [4]
        What is the starting position? [1]
        Which pieces go in the back row? [2]
        How many pawns stand in the second row? [2]
        Does the black queen start on a dark square? [3]
        Is there an easy way to remember the setup? [3]
        Which color is the corner square on my right? [4]
        I always mix up king and queen when setting up. Which one goes on the white square for White? [3]
        Our queens aren't facing each other and both stand on light squares. Who set up wrong? [3]
        My son put his pawns in the row closest to him and the big pieces in front. Is that right? [2]
      de: |
        Wie stelle ich die Figuren auf? [1]
        Auf welchem Feld steht die Dame am Anfang? [3]
        In welche Reihe kommen die Bauern? [2]
        Welche Farbe hat das rechte Eckfeld? [4]
    words:
      en: starting position, layout, back rank, front line, queen placement, king and queen swapped
      de: Grundstellung, Dame, Bauernreihe, Aufbau, Grundreihe, weiße Dame weißes Feld
  - digest: 765fdd3744f8
    title:
      en: Turn order and duty to move
      de: Zugfolge und Zugpflicht
    questions:
      en: |
        Who goes first? [2]
        Can I pass my turn? [3]
        Do I have to move if every move is bad for me? [3]
        Can I make two moves in a row? [2]
        When is the game over? [4]
        What happens if I run out of time? [5]
        Who is called White and who Black? [1]
        Can Black start the game? [2]
        Do players alternate moves? [2]
        Is it legal to skip a move? [3]
        Does resigning end the game? [4]
        Do I lose by exceeding the time limit? [5]
        Whatever I move, I lose my last pawn. Can I just stay put and let him go again? [3]
        My friend says you may move two pawns on the very first turn. Is that true? [2]
        My clock hit zero while I was a queen ahead. Did I really lose? [5]
      de: |
        Wer fängt an? [2]
        Darf ich aussetzen? [3]
        Wann ist die Partie zu Ende? [4]
        Was passiert, wenn meine Zeit abläuft? [5]
    words:
      en: pass, zugzwang, starting player, take turns, timeout, give up, clock
      de: Weiß beginnt, Zugpflicht, Zeitüberschreitung, Zugzwang, aussetzen, passen, abwechselnd
  - digest: c6b65dabf4c4
    title:
      en: Moving, jumping and capturing
      de: Ziehen, Springen und Schlagen
    questions:
      en: |
        How do I capture a piece? [4]
        Which pieces can jump over others? [3]
        Can two pieces share a square? [2]
        Can I take my own piece? [2]
        Can I get a captured piece back? [5]
        Can I take the king? [6]
        Do all pieces move the same way? [1]
        Can I move onto an occupied square? [2]
        Can the queen jump over my own pawns? [3]
        Can a knight be blocked by pieces in between? [3]
        Where does my piece end up after taking? [4]
        Which capture doesn't land on the enemy's square? [4]
        What happens to taken pieces? [5]
        Can the king be captured or only checked? [6]
        My friend hopped over my pawn like in checkers and removed it. Is that how taking works? [4]
        My opponent didn't notice the check, so I grabbed his king. Did I win? [6]
        My horse is surrounded by my own pawns. Can it leap over them to get out? [3]
        My bishop is in my rook's way. Can I take my own piece to free the square? [2]
      de: |
        Wie schlage ich eine Figur? [4]
        Welche Figuren dürfen springen? [3]
        Dürfen zwei Figuren auf einem Feld stehen? [2]
        Kommen geschlagene Figuren zurück ins Spiel? [5]
        Darf man den König schlagen? [6]
    words:
      en: kill, eat, leap, hop, blocked, same square, revive, horse
      de: schlagen, überspringen, freies Feld, Springer, rauswerfen, fressen, eigene Figur
  - digest: 5ea4bf9ad890
    title:
      en: How the king moves
      de: Gangart des Königs
    questions:
      en: |
        How does the king move? [1]
        Can the king move diagonally? [1]
        Can the king go backwards? [1]
        Can the king ever move two squares? [2]
        How many times can I castle? [2]
        How far can the king go in a turn? [1]
        In which directions may the king step? [1]
        Can the king move sideways? [1]
        What is the king's special move? [2]
        May each player castle once per game? [2]
        My king is being chased and I want to run three squares away. Is that allowed? [1]
        My friend says the king only goes straight, never on a slant. Is she right? [1]
        I castled early on and now want to castle on the other side. Can I? [2]
      de: |
        Wie zieht der König? [1]
        Wie viele Felder darf der König gehen? [1]
        Darf der König schräg oder rückwärts ziehen? [1]
        Wie oft darf ich rochieren? [2]
    words:
      en: backwards, sideways, one step, one space, any direction, range
      de: König, ein Feld, Rochade, diagonal, rückwärts, schräg
  - digest: ec160af45033
    title:
      en: How the rook moves
      de: Gangart des Turms
    questions:
      en: |
        How does the rook move? [1]
        Can a rook move diagonally? [1]
        Can the rook go backwards or sideways? [1]
        How far can a rook go? [1]
        Can a rook jump over pieces? [1]
        In which directions does the castle piece move? [1]
        Must the rook's path be vacant? [1]
        Can the rook move just one square? [1]
        Can a rook turn a corner in one move? [1]
        Does the rook move during castling? [2]
        My tower is in the corner behind a pawn. Can it move forward past that pawn? [1]
        My opponent slid his rook all the way across the board in one go. Is that allowed? [1]
        I want to move my rook three up and then two left in the same turn. Can I? [1]
      de: |
        Wie zieht der Turm? [1]
        Wie weit darf der Turm ziehen? [1]
        Darf der Turm diagonal ziehen? [1]
        Darf der Turm über Figuren springen? [1]
    words:
      en: tower, castle piece, straight line, sideways, backwards, ranks and files
      de: Turm, senkrecht, waagerecht, Rochade, geradeaus, seitwärts
  - digest: ec1e7c000eac
    title:
      en: How the bishop moves
      de: Gangart des Läufers
    questions:
      en: |
        How does the bishop move? [1]
        Can a bishop go backwards? [1]
        Can a bishop jump over pieces? [1]
        Can a bishop change square color? [1]
        Can the bishop move straight? [1]
        How far can a bishop go? [1]
        In which directions may the bishop move? [1]
        Must the bishop's diagonal be vacant? [1]
        Can the bishop move only one square? [1]
        Can a bishop change direction during a move? [1]
        Both my starting bishops have ended up on dark squares. Did I move one wrongly? [1]
        My own pawn stands on the diagonal in front of my bishop. Can I slide past it? [1]
        My friend moved her bishop from one corner to the opposite corner. Can it go that far? [1]
      de: |
        Wie zieht der Läufer? [1]
        Darf der Läufer rückwärts ziehen? [1]
        Darf der Läufer über Figuren springen? [1]
        Kann der Läufer die Feldfarbe wechseln? [1]
    words:
      en: slanted, backwards, same color, pointy piece, slide, range
      de: Läufer, diagonal, freie Felder, schräg, Feldfarbe, rückwärts
  - digest: 13c129f242a0
    title:
      en: How the queen moves
      de: Gangart der Dame
    questions:
      en: |
        How does the queen move? [1]
        Can the queen jump over pieces? [1]
        Can the queen move like a knight? [1]
        Can the queen go backwards? [1]
        How far can the queen go? [1]
        In which directions may the queen move? [1]
        Can the queen move diagonally? [1]
        Must the queen's path be vacant? [1]
        Can the queen move just one square? [1]
        Can the queen change direction in one move? [1]
        My brother says the queen can do everything, even the horse's L move. Is he right? [1]
        My own pawn is in front of my queen. Can she go straight past it? [1]
        I want to move my queen two squares up and then diagonally in the same turn. Is that allowed? [1]
      de: |
        Wie zieht die Dame? [1]
        Darf die Dame über Figuren springen? [1]
        Darf die Dame wie ein Springer ziehen? [1]
        Wie weit darf die Dame ziehen? [1]
    words:
      en: straight line, backwards, sideways, any direction, range, slide
      de: Dame, diagonal, waagerecht, senkrecht, Königin, rückwärts
  - digest: 7992bd47a291
    title:
      en: How the knight moves
      de: Gangart des Springers
    questions:
      en: |
        How does the horse move? [2]
        Can the knight jump over pieces? [3]
        Can a knight move backwards? [2]
        Does the knight capture the pieces it jumps over? [3]
        Can I block a knight? [3]
        Can a knight move straight or diagonally? [1]
        Which squares can a knight reach? [1]
        What is the knight's L shape? [2]
        Does the knight go two then one or one then two? [2]
        How many squares does a knight move? [2]
        Can the knight leap over both my own and enemy pieces? [3]
        It is the first move and my horse is behind a row of pawns. Can it come out already? [3]
        My friend moved his knight one forward and two sideways. I thought it had to be two forward. Is it legal? [2]
        I put a pawn between his knight and my queen. Does that stop the attack? [3]
      de: |
        Wie zieht der Springer? [2]
        Darf das Pferd über Figuren springen? [3]
        Darf der Springer rückwärts ziehen? [2]
        Kann man einen Springer blockieren? [3]
    words:
      en: horse, L shape, leap, hop, backwards, horsey
      de: Springer, springen, Pferd, L-Form, Rösselsprung, überspringen
  - digest: 837d82eeaecf
    title:
      en: Pawn moves and captures
      de: Ziehen und Schlagen mit Bauern
    questions:
      en: |
        How does a pawn move? [2]
        When can a pawn move two squares? [3]
        Can a pawn take a piece straight in front of it? [6]
        Can a pawn move or capture backwards? [4]
        Can a pawn move diagonally without taking? [6]
        Can every pawn move two or only the first one? [3]
        Can a pawn jump over a piece with its double step? [3]
        What if the square in front of my pawn is occupied? [2]
        Can a pawn go sideways? [2]
        Is the pawn's two-square move optional? [3]
        Can a pawn that has already moved advance two? [3]
        Which piece captures differently from how it moves? [5]
        How does a pawn capture? [6]
        Which squares does a pawn attack? [6]
        What special moves do pawns have? [7]
        Our pawns are standing head to head. Can I take his, or are both of them stuck? [2]
        It is move twenty and my edge pawn has never moved. Can it still go two steps? [3]
        An enemy bishop is diagonally behind my pawn. Can the pawn take it? [6]
        A knight stands right in front of my unmoved pawn. Can I hop over it by moving two? [3]
      de: |
        Wie zieht der Bauer? [2]
        Wann darf ein Bauer zwei Felder ziehen? [3]
        Darf ein Bauer rückwärts ziehen? [4]
        Wie schlägt der Bauer? [6]
        Darf ein Bauer geradeaus schlagen? [6]
    words:
      en: double step, first move, take, blocked pawn, straight ahead, retreat, kill
      de: Bauer, Doppelschritt, schräg schlagen, vorwärts, rückwärts, blockiert, geradeaus
  - digest: b15569db3a04
    title:
      en: Castling and its conditions
      de: Rochade und ihre Bedingungen
    questions:
      en: |
        How do I castle? [1]
        Can I castle out of check? [5]
        Can I castle through check? [5]
        Can I castle if my king has moved and gone back? [3]
        Can I castle if my rook is attacked? [5]
        Can I castle if I was in check earlier? [5]
        Can I castle with a piece in between? [4]
        How many squares does the king move when castling long or short? [1]
        Where does the rook go in castling? [1]
        Do king and rook just swap places? [1]
        When is castling allowed? [2]
        Can I castle with a rook that has moved? [3]
        Can I castle on one side if the other rook has moved? [3]
        Must the squares between king and rook be empty? [4]
        Can I castle into check? [5]
        May the rook pass over an attacked square when castling? [5]
        My opponent moved his king two squares and hopped the tower over it in one turn. Is that a real move? [1]
        I blocked a check a few moves ago without moving my king. Am I still allowed to castle? [5]
        His bishop attacks the square my king would cross but not the one it lands on. Can I castle? [5]
        I want to castle queenside but my knight is still next to the rook. Does it have to move first? [4]
      de: |
        Wie geht die Rochade? [1]
        Darf ich aus dem Schach heraus rochieren? [5]
        Darf der König bei der Rochade über ein bedrohtes Feld ziehen? [5]
        Darf ich rochieren, wenn König oder Turm schon gezogen haben? [3]
        Darf ich rochieren, wenn der Turm angegriffen ist? [5]
    words:
      en: castle, kingside, queenside, swap, switch, tower, long castle, short castle
      de: Rochade, König, Turm, bedrohtes Feld, rochieren, kurze Rochade, lange Rochade, tauschen
  - digest: 325c52424ac7
    title:
      en: Capturing a pawn in passing
      de: Bauern im Vorbeigehen schlagen
    questions:
      en: |
        How does en passant work? [1]
        Can I take a pawn that moved two squares and landed next to mine? [1]
        Can I do en passant a turn later? [2]
        Can pieces other than pawns capture en passant? [1]
        Does en passant work if the pawn moved only one square? [1]
        Do I have to take en passant? [1]
        Where does my pawn land after en passant? [3]
        On which rank must my pawn be for en passant? [1]
        Must the pawns be on adjacent files for en passant? [1]
        Can I capture a bishop or queen en passant? [1]
        When does the right to en passant expire? [2]
        Must I capture in passing immediately? [2]
        Can a pawn on b4 take one that went from a2 to a4? [3]
        My opponent moved his pawn diagonally to an empty square and removed my pawn beside it. Is he cheating? [1]
        Her pawn jumped two squares past mine, and I moved something else first. Can I still take it? [2]
        His pawn got next to mine in two single steps. Can I capture it in passing? [1]
      de: |
        Wie funktioniert en passant? [1]
        Darf ich en passant auch später schlagen? [2]
        Können nur Bauern en passant schlagen? [1]
        Wo landet mein Bauer nach en passant? [3]
    words:
      en: in passing, double step, side by side, sideways capture, weird pawn capture, e.p.
      de: en passant, Bauer, Doppelschritt, im Vorbeigehen, schlagen, daneben
  - digest: 643c691ee2ae
    title:
      en: Pawn reaching the last rank
      de: Bauer auf der letzten Reihe
    questions:
      en: |
        What happens when my pawn reaches the other side? [1]
        Can I have two queens? [3]
        Can I only promote to a piece I have lost? [2]
        Do I have to choose a queen when promoting? [1]
        Can a pawn become a king or stay a pawn? [1]
        What if there is no spare queen for promotion? [4]
        On which rank does a pawn promote? [1]
        Which pieces can a pawn turn into? [1]
        Who chooses the promotion piece? [1]
        Is promotion mandatory? [1]
        Can I promote to a queen while mine is still on the board? [2]
        What is the maximum number of queens? [3]
        Can I have three knights or rooks? [3]
        Who provides a missing promotion piece? [4]
        My pawn got to the end but I still have my queen. My friend says I can only take back a captured piece. True? [2]
        A new queen would give stalemate. May I turn my pawn into a rook instead? [1]
        I am promoting in a tournament and there is no second queen on the table. What should I do? [4]
      de: |
        Was passiert, wenn mein Bauer die andere Seite erreicht? [1]
        Darf ich zwei Damen haben? [3]
        Darf ich nur in geschlagene Figuren umwandeln? [2]
        Muss ich in eine Dame umwandeln? [1]
        Was tun, wenn keine zweite Dame da ist? [4]
    words:
      en: queening, second queen, end of the board, last row, underpromotion, upgrade, get piece back
      de: Bauernumwandlung, achte Reihe, Dame, zweite Dame, eintauschen, Grundlinie, Unterverwandlung
  - digest: 0a7424783842
    title:
      en: Check and escaping it
      de: Schachgebot und Abwehr
    questions:
      en: |
        What does check mean? [1]
        How do I get out of check? [4]
        Can I move my king into check? [3]
        Can I ignore a check or answer it with my own check? [3]
        Can the king take the piece that is checking it? [6]
        Can a pinned piece give check? [2]
        Do I have to move my king when in check? [7]
        Can two kings stand next to each other? [3]
        Can two pieces give check at once? [1]
        What is a pinned piece? [2]
        Can I move a piece if that exposes my king? [3]
        Can my king capture a protected piece? [3]
        Is leaving my king in check legal? [3]
        Where may my king flee from check? [5]
        Can another piece capture the attacker to end a check? [6]
        Can I block a check? [7]
        I am in check but could checkmate him with my next move. May I do that and leave my king attacked? [3]
        His bishop is pinned to his king. Can my king step on a square that bishop attacks? [2]
        Her unprotected queen is right next to my king giving check. Can my king just take it? [6]
        A rook is checking me from across the board. Can I put my knight in the way? [7]
      de: |
        Was bedeutet Schach? [1]
        Wie komme ich aus dem Schach? [4]
        Darf ich meinen König ins Schach ziehen? [3]
        Darf der König die angreifende Figur schlagen? [6]
        Kann eine gefesselte Figur Schach geben? [2]
    words:
      en: escape, interpose, expose the king, self-check, illegal move, shield, king in danger
      de: Schach, gefesselt, König bedroht, schlagen, dazwischenziehen, Schachgebot, ausweichen
  - digest: 97ce0db94884
    title:
      en: What counts as checkmate
      de: Wann es Schachmatt ist
    questions:
      en: |
        What is checkmate? [1]
        What is the difference between check and checkmate? [1]
        Do I have to take the king to win? [2]
        Is it checkmate if I can still block or take the attacker? [1]
        Is it checkmate if my king can't move but isn't in check? [1]
        Can my king take a protected queen to escape mate? [4]
        Who loses when a king is checkmated? [1]
        Does the game end immediately at mate? [1]
        What if I have no legal move out of check? [1]
        Is the king ever removed from the board? [2]
        What does a typical checkmate look like? [4]
        My king is attacked and every square around it is covered too. Have I lost? [1]
        I mated my friend but he says he gets another turn until I actually take his king. Does he? [2]
        Her queen is next to my king and guarded by a rook, and I have nowhere to go. Is that mate? [4]
      de: |
        Wann ist es Schachmatt? [1]
        Was ist der Unterschied zwischen Schach und Matt? [1]
        Muss ich den König schlagen, um zu gewinnen? [2]
        Darf mein König eine gedeckte Dame schlagen? [4]
    words:
      en: mated, win, trapped king, game over, kill the king, cornered
      de: Schachmatt, matt, König, verlieren, gewinnen, kein Ausweg
  - digest: 5326c9376859
    title:
      en: Stalemate, insufficient material, agreement
      de: Patt, Materialmangel und Einigung
    questions:
      en: |
        What happens if I can't move but am not in check? [2]
        Is stalemate a win or a draw? [2]
        What if only the two kings are left? [6]
        Can I win with just a king and a bishop? [6]
        Can I checkmate with only a king and a knight? [6]
        Can we just agree to a draw? [7]
        Is it stalemate if my king is stuck but another piece can move? [2]
        How can a game end in a tie? [1]
        Is a draw automatic when there is no legal move? [2]
        What is a stalemate? [3]
        What happens if neither side can possibly checkmate? [5]
        Do we play on in a dead position? [5]
        What counts as insufficient material? [6]
        Is bishop against bishop on the same color a draw? [6]
        Does a draw offer need both players to agree? [7]
        I have a queen and my friend only a king. He is not in check but cannot move anywhere. Did I win? [2]
        We have traded everything and I have a king and a horse against his bare king. Do we keep playing? [6]
        I offered to call it a tie but my opponent wants to carry on. Does he have to accept? [7]
        All the pawns are locked and neither king can ever get through, so nobody can mate. Is the game over? [5]
      de: |
        Was passiert, wenn ich nicht ziehen kann und nicht im Schach stehe? [2]
        Ist Patt ein Sieg oder Remis? [2]
        Was gilt, wenn nur noch die Könige übrig sind? [6]
        Kann ich mit König und Läufer oder Springer gewinnen? [6]
        Können wir uns auf Remis einigen? [7]
    words:
      en: tie, dead position, bare king, lone king, stuck, not enough pieces, trapped king
      de: Remis, Patt, ungenügendes Material, Remisangebot, Unentschieden, tote Stellung, zugunfähig
  - digest: 59f31c529db6
    title:
      en: How to claim a draw
      de: Remis reklamieren
    questions:
      en: |
        How do I claim a draw? [1]
        Can I claim a draw on my opponent's turn? [1]
        Can I claim a draw before making the move that causes it? [1]
        Do I have to say something to get a draw by repetition or fifty moves? [1]
        Who is allowed to claim a draw? [1]
        Must I have the move to claim a draw? [1]
        What do I declare when claiming a draw? [1]
        Is announcing my intended move enough for a draw claim? [1]
        When can I call a draw? [1]
        Is claiming a draw optional? [1]
        My next move would bring up the same position for the third time. Do I announce it first to get the draw? [1]
        I noticed that I could call a draw, but it is my opponent's turn now. Do I have to wait? [1]
        A draw could have been called, but neither of us said anything. Does the game just go on? [1]
      de: |
        Wie reklamiere ich ein Remis? [1]
        Muss ich am Zug sein, um Remis zu beanspruchen? [1]
        Kann ich Remis mit einem angekündigten Zug reklamieren? [1]
        Wer darf Remis reklamieren? [1]
    words:
      en: call a draw, announce, demand, tie, my turn, request
      de: Remis reklamieren, am Zug, Zug ankündigen, beanspruchen, Unentschieden verlangen
  - digest: 5ad74d051eb2
    title:
      en: Moves without capture or pawn move
      de: Züge ohne Schlagen oder Bauernzug
    questions:
      en: |
        What is the 50 move rule? [1]
        How many moves do I have to checkmate a lone king? [1]
        Is it 50 moves each or 50 in total? [1]
        What resets the 50 move count? [1]
        Does a check restart the fifty-move count? [1]
        Is it a draw after 16 or 21 moves with only a king left? [1]
        When does the fifty-move rule apply? [1]
        Does a pawn move reset the fifty moves? [1]
        Does a capture reset the fifty moves? [1]
        How long can a game go on without anything being taken? [1]
        Does the fifty-move rule apply with many pieces on the board? [1]
        I only have my king left and my friend has been chasing it forever. After how many moves is it a tie? [1]
        We had counted forty moves without anything being taken, then he pushed a pawn. Do we start again from zero? [1]
        We have each made 25 moves with no captures and my opponent says that makes fifty. Is he right? [1]
      de: |
        Was ist die 50-Züge-Regel? [1]
        Zählen die 50 Züge pro Spieler oder insgesamt? [1]
        Wann beginnt die Zählung der 50 Züge neu? [1]
        Wie viele Züge habe ich, um den einzelnen König mattzusetzen? [1]
    words:
      en: 50 move rule, move limit, no progress, reset count, lone king, endless chase, tie
      de: 50-Züge-Regel, Schlagen, Bauernzug, Remis, Zuglimit, Unentschieden, kein Fortschritt
  - digest: c8a0a2402144
    title:
      en: Repeated positions
      de: Wiederholte Stellungen
    questions:
      en: |
        Is it a draw if we repeat the same moves three times? [1]
        Do the three repetitions have to be in a row? [1]
        Is it the moves or the position that has to repeat? [1]
        Does it have to be the same player's turn for a repetition? [1]
        Do three checks in a row count as repetition? [1]
        What is threefold repetition? [1]
        How many times must a position occur for a draw? [1]
        What counts as the same position? [1]
        Do castling rights matter for repetition? [1]
        Does an en passant option make a repeated position different? [1]
        Does the first occurrence count towards the three? [1]
        We both keep moving the same pieces back and forth and neither will give in. When is it a tie? [1]
        The same setup appeared on moves 20, 24 and 31, with other moves in between. Can I call a draw? [1]
        The board looked identical three times, but the first time I could still castle. Does that one count? [1]
      de: |
        Wann ist es Remis durch Stellungswiederholung? [1]
        Müssen die Wiederholungen direkt hintereinander sein? [1]
        Muss bei der Wiederholung derselbe Spieler am Zug sein? [1]
        Zählt das Rochaderecht bei der Stellungswiederholung? [1]
    words:
      en: repeat moves, back and forth, 3-fold, loop, consecutive, tie, shuffling
      de: dreifache Stellungswiederholung, gleiche Stellung, Rochaderecht, Zugwiederholung, hin und her, Remis
  - digest: 121af017f032
    title:
      en: Valid claims and perpetual check
      de: Berechtigte Reklamation und Dauerschach
    questions:
      en: |
        Is perpetual check a draw? [3]
        Can I keep checking the king forever? [3]
        Is there a limit on how many checks I can give in a row? [3]
        What happens if my draw claim is correct? [1]
        Can my opponent refuse a valid draw claim? [1]
        Is the game drawn once a claim is proven true? [1]
        What is perpetual check? [2]
        Did perpetual check use to be a draw? [2]
        Is the perpetual check rule still in effect? [3]
        Which rules end a game of endless checks? [3]
        I am losing but can check his king with my queen on every move. Is that a tie right away? [3]
        My grandpa says that announcing endless checks ends the game as a draw. Is that still a rule? [3]
        I showed that the position came up three times, but my opponent wants to play on. Is the game over? [1]
      de: |
        Ist Dauerschach ein Remis? [3]
        Wie oft darf ich hintereinander Schach geben? [3]
        Was ist Dauerschach? [2]
        Was passiert, wenn meine Remisreklamation stimmt? [1]
    words:
      en: endless checks, infinite check, repeated checks, checking forever, tie, valid claim
      de: Dauerschach, Remis, Reklamation, ewiges Schach, ständig Schach geben, Unentschieden
