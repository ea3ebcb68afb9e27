# Machine-written: a large model's replies to ksr prepare. `python -m quality prepare` makes this file.
format: 1
machine_written: 'yes'
rules:
  - digest: d88dda352ce5
    title:
      en: Cases the Laws don't cover
      de: Nicht geregelte Fälle
    questions:
      en: |
        Do the Laws of Chess cover every situation? [1]
        What do we do if no rule covers our case? [2]
        What qualities is an arbiter assumed to have? [3]
        Can the referee use his own judgement and decide by fairness? [4]
      de: |
        Was gilt, wenn ein Fall nicht in den Regeln steht? [2]
        Was wird von einem Schiedsrichter erwartet? [3]
        Darf der Schiedsrichter nach eigenem Ermessen entscheiden? [4]
    words:
      en: referee, discretion, grey area, loophole, common sense, dispute
      de: Schachregeln, Schiedsrichter, Ermessen, Regellücke, Streitfall
  - digest: 2b532d92511d
    title:
      en: National federations' own rules
      de: Eigene Regeln der Verbände
    questions:
      en: |
        Can a national federation add its own rules? [1]
        May local rules contradict the FIDE Laws? [1]
        Do a federation's rules apply abroad or in FIDE championships? [1]
        Are national rules valid in a FIDE rated or title tournament? [2]
      de: |
        Darf ein Verband eigene Regeln einführen? [1]
        Dürfen nationale Regeln den FIDE-Regeln widersprechen? [1]
        Gelten Verbandsregeln in FIDE-gewerteten Turnieren? [2]
    words:
      en: house rules, local rules, national rules, USCF, Elo, override
      de: Mitgliedsverband, FIDE-Regeln, Zusatzregeln, Hausregeln, Elo-Turnier
  - digest: 07872cc78e7d
    title:
      en: First move and taking turns
      de: Erster Zug und Zugwechsel
    questions:
      en: |
        Who goes first? [2]
        Can Black start? [2]
        Can I move twice in a row? [1]
        How many people play chess? [1]
        When is it my turn? [3]
        Do players move alternately? [1]
        What is chess played on? [1]
        Which color commences the game? [2]
        What does have the move mean? [3]
        Can I move before my opponent's move is made? [3]
        I have the dark pieces and my friend says he always begins because he is White. Is that right? [2]
        I captured a piece and my son thinks that earns another go. Does it? [1]
        My opponent is still holding his piece and I already know my reply. Is it my turn yet? [3]
      de: |
        Wer fängt an? [2]
        Darf Schwarz beginnen? [2]
        Darf ich zweimal hintereinander ziehen? [1]
        Wann bin ich am Zug? [3]
    words:
      en: goes first, starting player, turn order, take turns, whose turn, extra turn
      de: Weiß beginnt, abwechselnd, am Zug, Anzug, anfangen, dran sein
  - digest: 56c4253d7384
    title:
      en: Winning by checkmate
      de: Sieg durch Schachmatt
    questions:
      en: |
        How do I win? [1]
        What is checkmate? [2]
        Can I take the king? [3]
        Can I move into check or stay in check? [3]
        Can I move a piece that is shielding my king? [3]
        What if neither of us can checkmate? [5]
        What is the objective of chess? [1]
        Is it mate if my opponent still has a legal move? [1]
        Does checkmate win the game? [2]
        Is exposing my own king to attack allowed? [3]
        Who loses at checkmate? [4]
        Is it a draw with only two kings left? [5]
        My friend didn't see that his king was attacked and moved a pawn. Can I capture the king and win? [3]
        My king is attacked and nothing I do gets it out of danger. Have I lost? [4]
        We are down to just our kings and nobody can mate. How does it end? [5]
      de: |
        Wie gewinnt man beim Schach? [1]
        Was ist Schachmatt? [2]
        Darf man den König schlagen? [3]
        Darf ich meinen König im Schach stehen lassen? [3]
        Was gilt, wenn keiner mehr mattsetzen kann? [5]
    words:
      en: in check, take the king, kill the king, pinned, tie, insufficient material, aim
      de: Schachmatt, König angegriffen, Remis, Spielziel, gewinnen, König schlagen, unentschieden
  - digest: 5a2f3bf1377d
    title:
      en: Board orientation and piece set
      de: Brettausrichtung und Figurensatz
    questions:
      en: |
        Which way round does the board go? [2]
        What color is the bottom right square? [2]
        How many squares does the board have? [1]
        How many pieces does each player start with? [3]
        Which side is White if our pieces aren't black and white? [3]
        What size is the chessboard grid? [1]
        Which squares are called white and black? [1]
        Is the near right corner white for both players? [2]
        Which pieces are in a set? [4]
        How many queens does each side start with? [6]
        How many rooks, bishops and knights are there? [7]
        How many pawns does White have? [10]
        We are about to start and I have a dark square in my right-hand corner. Should we rotate the board? [2]
        I bought a used set and want to check it is complete. How many of each piece should there be? [4]
        Our pieces are red and cream. Which ones count as the white ones? [3]
      de: |
        Wie herum liegt das Schachbrett? [2]
        Wie viele Felder hat das Brett? [1]
        Wie viele Figuren hat jeder Spieler? [3]
        Welche Figuren gehören zum Spiel? [4]
    words:
      en: orientation, bottom right, rotate, setup, components, complete set
      de: Schachbrett, Eckfeld, Felder, Figuren, rechts unten, Aufbau, Brett drehen
  - digest: c6b2e75d6fe1
    title:
      en: Files, ranks and diagonals
      de: Linien, Reihen und Diagonalen
    questions:
      en: |
        What is a file? [2]
        What is a rank? [3]
        What counts as a diagonal? [4]
        Are ranks the rows or the columns? [3]
        Where is the starting position shown? [1]
        What are the vertical columns called? [2]
        How many files are there? [2]
        What are the horizontal rows called? [3]
        How many ranks does the board have? [3]
        Are all squares of a diagonal the same colour? [4]
        The rules say a rook moves along a file and I don't know the word. Is that up or across? [2]
        Someone told me to watch my back rank. Which line of squares is a rank? [3]
        My friend's slanted move went from a light square to a dark one. Is that still a diagonal? [4]
      de: |
        Was ist eine Linie? [2]
        Was ist eine Reihe? [3]
        Was ist eine Diagonale? [4]
        Wo ist die Anfangsstellung abgebildet? [1]
    words:
      en: starting setup, terminology, slanted, up and down, across, board terms
      de: Linien, Reihen, Diagonale, Anfangsstellung, Spalten, schräg
  - digest: 4e9de6dd4074
    title:
      en: Capturing and attacking squares
      de: Schlagen und Angreifen
    questions:
      en: |
        Can I take my own piece? [1]
        Can two pieces stand on the same square? [1]
        How do I capture? [2]
        What does it mean that a piece is attacked? [3]
        Does a pinned piece still attack squares? [4]
        Can my king move to a square covered by a pinned piece? [4]
        May I move onto a square occupied by my own colour? [1]
        Can I swap two of my own pieces? [1]
        What happens to a captured piece? [2]
        Is capturing part of the same move? [2]
        When does a piece threaten another? [3]
        Can a pinned piece give check? [4]
        My own pawn is blocking my king's only escape. Can I capture it to get away? [1]
        I moved my bishop onto his knight's square. Do I remove the knight right away? [2]
        Her queen is guarded only by a rook that is pinned to her king. Can my king take the queen? [4]
      de: |
        Darf ich eigene Figuren schlagen? [1]
        Wie schlage ich eine Figur? [2]
        Wann gilt eine Figur als angegriffen? [3]
        Greift eine gefesselte Figur trotzdem Felder an? [4]
    words:
      en: take, kill, pinned, threaten, share a square, own piece, guarded
      de: schlagen, angreifen, besetztes Feld, gefesselt, bedrohen, rauswerfen, eigene Figur
  - digest: c77e0087b2e3
    title:
      en: Bishop, rook, queen and knight
      de: Läufer, Turm, Dame und Springer
    questions:
      en: |
        How does the knight move? [5]
        How does the queen move? [3]
        Which pieces can jump over others? [4]
        Can a rook move diagonally? [2]
        How far can a bishop go? [1]
        Can the queen move like a knight? [3]
        Can bishops, rooks and knights move backwards? [1]
        How does the bishop move? [1]
        Can a bishop change square color? [1]
        How does the rook move? [2]
        How many squares can the castle piece go? [2]
        Can the queen move along files, ranks and diagonals? [3]
        May a bishop, rook or queen pass over intervening pieces? [4]
        Can I jump over my own pieces with a rook? [4]
        Does the horse move in an L shape? [5]
        Can a knight be blocked? [5]
        My son hopped his queen over a pawn to take my rook. Is the queen allowed to do that? [4]
        My horse is surrounded by pawns at the start of the game. Can it still get out? [5]
        I slid my bishop from one corner all the way to the other. Is there a limit on distance? [1]
      de: |
        Wie zieht der Springer? [5]
        Wie zieht die Dame? [3]
        Wie zieht der Läufer? [1]
        Wie zieht der Turm? [2]
        Welche Figuren dürfen über andere springen? [4]
    words:
      en: horse, L-shape, jump, straight line, sideways, backwards, blocked, tower
      de: Läufer, Turm, Dame, Springer, Diagonale, Pferd, überspringen, Gangart
  - digest: c6c9e274e33d
    title:
      en: Pawn moves and en passant
      de: Bauernzüge und en passant
    questions:
      en: |
        How does a pawn move? [1]
        When can a pawn move two squares? [1]
        Can a pawn capture straight ahead? [2]
        Can a pawn move or take backwards? [1]
        How does en passant work? [3]
        Do I have to take en passant right away? [4]
        Can a pawn move diagonally without capturing? [2]
        Can pieces other than pawns capture en passant? [3]
        Can a pawn advance if the square in front is occupied? [1]
        Can every pawn go two squares on its first move? [1]
        Can a pawn jump over a piece with its double step? [1]
        Can a pawn move sideways? [1]
        How does a pawn capture? [2]
        Can a pawn take any enemy piece diagonally? [2]
        Where does my pawn land after en passant? [3]
        Can I take en passant a pawn that moved only one square? [3]
        When does the right to capture en passant expire? [4]
        My pawn moved two squares and landed next to his, and he took it by going behind it. Is that legal? [3]
        Our two pawns are standing face to face. Can mine take his or get past it? [2]
        I moved my pawn one square earlier in the game. Can it still do its two-square move now? [1]
        His pawn went two squares past mine, but I played something else first. Can I still take it in passing? [4]
      de: |
        Wie zieht der Bauer? [1]
        Wann darf ein Bauer zwei Felder ziehen? [1]
        Darf ein Bauer geradeaus oder rückwärts schlagen? [2]
        Wie funktioniert en passant? [3]
        Muss ich sofort en passant schlagen? [4]
    words:
      en: double step, in passing, take, backwards, blocked pawn, two spaces, straight ahead
      de: Bauer, Doppelschritt, diagonal schlagen, en passant, im Vorbeigehen, rückwärts, blockiert
  - digest: 7591644780b0
    title:
      en: Promotion, king moves and castling
      de: Umwandlung, Königszug und Rochade
    questions:
      en: |
        What happens when my pawn reaches the other side? [1]
        Can I have two queens? [2]
        Can I only promote to a piece I have lost? [2]
        How does the king move? [4]
        How do I castle? [7]
        Can the two kings stand next to each other? [4]
        Can my king take a protected piece? [4]
        Can I castle on either side? [6]
        Which pieces can a pawn be promoted to? [1]
        Can a pawn stay a pawn or become a king on the last rank? [1]
        On which square does the promoted piece go? [1]
        Does promotion take an extra turn? [1]
        Can a promoted piece give check immediately? [3]
        Can the king move onto an attacked square? [4]
        How many squares can the king move? [4]
        Does castling count as one move? [6]
        How far does the king go in queenside castling? [7]
        Where does the rook end up after castling? [7]
        My pawn got to the last row but my queen is still on the board. Can I get a second one? [2]
        My friend castles by just swapping his king and rook. Which squares should they really end up on? [7]
        Getting a queen would cause stalemate, so I would like a knight instead. Am I allowed to choose? [1]
        My opponent's queen is right next to my king but guarded by a bishop. Can my king take it? [4]
      de: |
        Was passiert, wenn mein Bauer die letzte Reihe erreicht? [1]
        Darf ich zwei Damen haben? [2]
        Wie zieht der König? [4]
        Wie geht die Rochade? [7]
        Dürfen die Könige nebeneinander stehen? [4]
    words:
      en: queening, second queen, underpromotion, last row, swap king and rook, long castle, short castle, get a
        piece back
      de: Umwandlung, König, Rochade, letzte Reihe, zweite Dame, Bauer eintauschen, rochieren
  - digest: 27259a30d55d
    title:
      en: Castling after king or rook moved
      de: Rochade nach Königs- oder Turmzug
    questions:
      en: |
        Can I castle if my king has already moved? [1]
        Can I castle if my king moved and went back? [1]
        Can I castle with a rook that has moved? [1]
        If one rook has moved, can I castle with the other? [1]
        Can I castle twice in a game? [1]
        Can I still castle if I was in check earlier? [1]
        When is the right to castle lost? [1]
        What stops castling permanently? [1]
        Does returning a rook to its corner restore castling? [1]
        Must king and rook both be unmoved to castle? [1]
        Does a king move rule out castling on both sides? [1]
        I stepped my king out of check and later put it back on its starting square. Can I castle now? [1]
        I moved my left rook early on but never touched the king or the right rook. Is castling still possible? [1]
        I was checked earlier and blocked with a bishop, so my king never moved. Have I lost castling? [1]
      de: |
        Darf ich rochieren, wenn der König schon gezogen hat? [1]
        Darf ich mit einem schon bewegten Turm rochieren? [1]
        Darf ich mit dem anderen Turm noch rochieren? [1]
        Darf ich zweimal rochieren? [1]
    words:
      en: castling rights, moved back, unmoved, permanently, castle twice, starting square
      de: Rochaderecht, König gezogen, Turm gezogen, rochieren, zurückgezogen, schon bewegt
  - digest: 1ddf8a17e762
    title:
      en: Blocked castling and check
      de: Verhinderte Rochade und Schachgebot
    questions:
      en: |
        Can I castle out of check? [1]
        Can I castle through check? [1]
        Can I castle if my rook is under attack? [1]
        Can I castle with pieces in between? [1]
        What does check mean? [2]
        Can a pinned piece give check? [2]
        Do I have to get out of check? [3]
        Can I move a piece that is shielding my king? [3]
        Can I castle into check? [1]
        When is castling prevented temporarily? [1]
        May the rook cross an attacked square when castling? [1]
        When is a king in check? [2]
        Can two pieces give check at once? [2]
        May I expose my own king to check? [3]
        Can I ignore a check and make another move? [3]
        Can I answer a check by checking the other king? [3]
        My king is being attacked and castling would get it to safety. Am I allowed to do that? [1]
        An enemy bishop covers the square my king would pass over, but not where it lands. Can I still castle? [1]
        His knight cannot move because it protects his king. Can I put my king on a square that knight attacks? [2]
        I am in check but could checkmate my opponent with my next move. Can I just do that? [3]
      de: |
        Darf ich aus dem Schach heraus rochieren? [1]
        Darf der König bei der Rochade über ein bedrohtes Feld ziehen? [1]
        Darf ich rochieren, wenn der Turm angegriffen ist? [1]
        Kann eine gefesselte Figur Schach geben? [2]
        Muss ich ein Schach abwehren? [3]
    words:
      en: pinned, pin, through check, out of check, threatened, ignore check, in the way
      de: Rochade, Schach, angegriffenes Feld, Fesselung, bedroht, Schach abwehren, Figur dazwischen
  - digest: 84974433f1c2
    title:
      en: One hand and adjusting pieces
      de: Eine Hand und Zurechtrücken
    questions:
      en: |
        Can I use both hands to move? [1]
        Can I castle with two hands? [1]
        Can I straighten a piece without having to move it? [2]
        What do I say before adjusting a piece? [2]
        Can I adjust pieces on my opponent's turn? [2]
        Must each move be made with one hand? [1]
        May I capture using two hands? [1]
        What does j'adoube mean? [2]
        Must I announce an adjustment before touching? [2]
        Can I adjust several pieces at once? [2]
        My opponent grabbed his king in one hand and his rook in the other to castle. Is that allowed? [1]
        My knight is half off its square and I want to center it without being forced to play it. How? [2]
        My opponent picked up a piece and only afterwards said I adjust. Does that count? [2]
      de: |
        Darf ich mit beiden Händen ziehen? [1]
        Darf ich mit zwei Händen rochieren? [1]
        Wie darf ich Figuren zurechtrücken? [2]
        Was bedeutet j'adoube? [2]
    words:
      en: two hands, both hands, straighten, center a piece, tidy, crooked
      de: eine Hand, zurechtrücken, j'adoube, beidhändig, gerade stellen, ankündigen
  - digest: 9e2edae70550
    title:
      en: Touching a piece
      de: Berührte Figuren
    questions:
      en: |
        If I touch a piece, do I have to move it? [2]
        If I touch my opponent's piece, do I have to take it? [2]
        Does accidentally brushing a piece count as touching? [1]
        What if the piece I touched has no legal move? [2]
        What if I touch two of my pieces? [2]
        Does touch-move apply when it isn't my turn? [1]
        Must a touch be deliberate to count? [1]
        Which piece must I move after touching several? [2]
        What if I touch an enemy piece that cannot be captured? [2]
        What if I touch one piece of each colour? [2]
        What if the capture between the two touched pieces is illegal? [3]
        What if it is unclear which piece was touched first? [4]
        I picked up my queen, saw she would be lost and put her back. Can I play something else? [2]
        My sleeve bumped a bishop while I reached for a pawn. My opponent says I must move the bishop. Must I? [1]
        I grabbed his pawn to take it and then noticed that it was protected. Can I change my mind? [2]
        I touched my knight and his rook at the same moment, but the knight cannot take it. Which one counts? [4]
      de: |
        Muss ich eine berührte Figur ziehen? [2]
        Muss ich eine berührte gegnerische Figur schlagen? [2]
        Zählt versehentliches Berühren? [1]
        Was gilt, wenn die berührte Figur nicht ziehen kann? [2]
        Was gilt, wenn unklar ist, welche Figur zuerst berührt wurde? [4]
    words:
      en: touch-move, touch-take, accidental, change my mind, picked up, brushed, put back
      de: berührt geführt, absichtlich berühren, schlagen, anfassen, versehentlich, umentscheiden
  - digest: d2b233f73133
    title:
      en: Touch-move in castling and promotion
      de: Berühren bei Rochade und Umwandlung
    questions:
      en: |
        Can I castle if I touch the rook first? [1]
        Do I move the king or the rook first when castling? [1]
        If I try to castle illegally, do I have to move my king? [2]
        Do I have to castle once I have touched king and rook? [1]
        Can I change my mind about which piece I promote to? [3]
        Can I castle the other way if my first attempt was not allowed? [2]
        What happens if I deliberately touch my king and then my rook? [1]
        What happens if I touch a rook and then my king? [1]
        Must I move the rook after an illegal castling attempt? [2]
        What if my king has no legal move after I tried to castle? [3]
        When is the choice of the promotion piece finalised? [3]
        Can I swap the queen for a knight once it has touched the promotion square? [3]
        I picked up my rook and then my king to castle, and my opponent says it is too late, is he right? [1]
        I started castling and noticed my king would pass through check, may I put it back and move a bishop? [2]
        I was in check and tried to castle, but my king cannot go anywhere, may I block with another piece? [3]
        I touched the last square with a new queen, saw it was stalemate and want a rook instead, can I? [3]
      de: |
        Darf ich rochieren, wenn ich zuerst den Turm berührt habe? [1]
        Muss ich nach einer unerlaubten Rochade mit dem König ziehen? [2]
        Was gilt, wenn der berührte König keinen legalen Zug hat? [3]
        Wann steht die Wahl der Figur bei der Umwandlung fest? [3]
    words:
      en: touch-move, rook first, queening, change my mind, both hands, kingside, queenside
      de: Rochade, König, Turm, Umwandlung, berührt geführt, anfassen, Turm zuerst
  - digest: bdace7546887
    title:
      en: Releasing a piece, finished moves
      de: Figur loslassen, ausgeführter Zug
    questions:
      en: |
        Can I take back a move after letting go of the piece? [2]
        Can I change squares while my hand is still on the piece? [2]
        What if I touch a piece that cannot move? [1]
        When is my move final? [2]
        What if I touch an enemy piece that I cannot take? [1]
        At what point is a capture finished? [3]
        Is there a penalty for touching a blocked piece? [1]
        Can a piece released on a square be moved to another square? [2]
        Am I bound if I let go of a piece on an illegal square? [2]
        Must the captured piece be off the board for the move to be made? [3]
        When is castling considered to have been made? [4]
        On which square is the rook released when castling? [4]
        I put my queen down, let go for a second and then saw she would be lost, can I move her elsewhere? [2]
        I grabbed my knight but it is pinned to my king and has no moves, can I play something else? [1]
        I slid my bishop to a square but kept my finger on it, may I still pick a different square? [2]
      de: |
        Darf ich einen Zug zurücknehmen, wenn ich die Figur losgelassen habe? [2]
        Was passiert, wenn die berührte Figur nicht ziehen kann? [1]
        Wann gilt ein Schlagzug als ausgeführt? [3]
        Wann ist die Rochade ausgeführt? [4]
    words:
      en: takeback, undo, let go, touch-move, finger on the piece, final, change my mind
      de: loslassen, Zug ausgeführt, berühren, schlagen, zurücknehmen, berührt geführt, endgültig
  - digest: db1abe51c419
    title:
      en: Half-finished moves and late claims
      de: Halb ausgeführte Züge, späte Reklamation
    questions:
      en: |
        Can I back out of castling after letting go of my king? [1]
        When is a pawn promotion finished? [2]
        Can I take my pawn back after putting it on the last row? [3]
        Can I still call touch-move after I have touched a piece myself? [6]
        What do I do if my move was not allowed? [5]
        Can I leave the pawn on the last row and just say queen? [2]
        Is castling made once the king is released? [1]
        Must I finish castling after moving my king two squares? [1]
        Does the pawn have to be removed from the board in a promotion? [2]
        Is the move made when I release the pawn on the promotion square? [3]
        May I play the released pawn to another promotion square? [3]
        When is a move called legal? [4]
        Does an illegal move have to be replaced by another? [5]
        When do I forfeit my right to claim a violation of Article 4? [6]
        How long do I have to complain about a touched piece? [6]
        I moved my king two squares and let go, but have not touched the rook, can I play something else instead? [1]
        I pushed my pawn to the end and let go, then saw it could have captured a rook, may I switch? [3]
        My opponent touched his queen but moved a pawn, and I only complained after picking up my knight, is that too late? [6]
      de: |
        Muss ich die Rochade beenden, wenn ich den König losgelassen habe? [1]
        Wann ist die Bauernumwandlung ausgeführt? [2]
        Darf ich den losgelassenen Bauern noch auf ein anderes Umwandlungsfeld ziehen? [3]
        Bis wann kann ich berührt geführt reklamieren? [6]
        Was passiert nach einem regelwidrigen Zug? [5]
    words:
      en: touch-move, let go, queening, last rank, complain, too late, takeback, illegal move
      de: Rochade, Umwandlung, loslassen, regelgemäßer Zug, reklamieren, berührt geführt, letzte Reihe
  - digest: 05a115bbd172
    title:
      en: Checkmate, resignation, stalemate, draws
      de: Matt, Aufgabe, Patt, Remis
    questions:
      en: |
        How do I win? [1]
        What happens if I cannot move but am not in check? [5]
        Is stalemate a win or a tie? [5]
        What happens if only the two kings are left? [8]
        Can I give up? [3]
        Can we just agree to call it a tie? [12]
        Do I have to actually capture the king? [2]
        Can I win with only a king and a bishop against a lone king? [8]
        Does checkmate end the game immediately? [2]
        Does a mate by an illegal move count? [2]
        Who wins when a player resigns? [3]
        Can I take back my resignation? [4]
        What is stalemate? [6]
        Does stalemate count if the move that caused it was illegal? [7]
        What if neither side has enough pieces to mate? [8]
        What is a dead position? [9]
        Does a dead position end the game at once? [10]
        Can we play on after agreeing to a draw? [13]
        I have a queen and a rook, and his lone king is not attacked but has nowhere to go, did I win? [5]
        I said I give up and then noticed that it was not mate after all, can we carry on playing? [4]
        All our pawns are locked and neither king can ever get through, do we have to keep moving? [8]
        My friend mated me with a piece that was pinned to his own king, does he still win? [2]
      de: |
        Wie gewinne ich die Partie? [1]
        Was passiert, wenn ich nicht ziehen kann und nicht im Schach stehe? [5]
        Ist Patt ein Sieg oder unentschieden? [5]
        Was passiert, wenn nur noch die Könige übrig sind? [8]
        Darf ich aufgeben? [3]
        Können wir uns auf Remis einigen? [12]
    words:
      en: tie, give up, surrender, insufficient material, king versus king, game over, concede, victory
      de: Schachmatt, aufgeben, Patt, Remis, tote Stellung, unentschieden, Spielende, gewinnen
  - digest: c679fa4e80d6
    title:
      en: Repetition and fifty-move draws
      de: Stellungswiederholung und 50-Züge-Regel
    questions:
      en: |
        What happens if we keep repeating the same moves? [1]
        Is endless checking a draw? [1]
        How many moves do I have to mate a lone king? [3]
        Does the same position have to come up three times in a row? [1]
        Is it 50 moves each or 50 in total? [3]
        Does a pawn move or a capture reset the 50-move count? [3]
        How often must an identical position appear for a draw? [1]
        Can the game be drawn when the position is about to appear a third time? [1]
        Is repeating a position twice enough for a tie? [1]
        What is the 50-move rule? [3]
        Can the game be drawn if nothing has been captured for a long time? [3]
        Does a check restart the 50 moves? [3]
        My opponent keeps checking me back and forth with his queen and the board looks the same again and again, is it a tie? [1]
        I only have my king left and my friend has been chasing it forever without mating, when is it over? [3]
        We were forty moves into the count when he pushed a pawn, do we start counting from zero? [3]
      de: |
        Ist es remis, wenn dieselbe Stellung dreimal vorkommt? [1]
        Ist Dauerschach unentschieden? [1]
        Wie funktioniert die 50-Züge-Regel? [3]
        Wie viele Züge habe ich, um den blanken König mattzusetzen? [3]
    words:
      en: threefold repetition, fifty-move rule, perpetual check, tie, back and forth, move limit, no progress
      de: Remis, Stellungswiederholung, 50-Züge-Regel, Dauerschach, unentschieden, Zugwiederholung
  - digest: 502631f9fe52
    title:
      en: Clock terms and time controls
      de: Begriffe zur Uhr und Bedenkzeit
    questions:
      en: |
        How does a chess clock work? [1]
        What does it mean when my flag falls? [4]
        Does unused time carry over to the next period? [7]
        Do I get extra time for each move? [5]
        Do we have to fix the time limit before the game? [6]
        Can both timers run at once? [1]
        How many time displays does a chess clock have? [1]
        What does clock mean in the Laws of Chess? [2]
        Does each player have a flag? [3]
        What is it called when a player's time runs out? [4]
        How many moves must I make in the allotted time? [5]
        Is an increment allowed? [5]
        Can the time control be decided during the game? [6]
        Is saved time added in time delay mode? [7]
        I finished my first forty moves with ten minutes to spare, do I keep those for the rest of the game? [7]
        My timer reached zero and my opponent called out flag, what does he mean by that? [4]
        Halfway through the game my friend wants to add bonus seconds per move, did that have to be agreed beforehand? [6]
      de: |
        Wie funktioniert eine Schachuhr? [1]
        Was bedeutet Blättchenfall? [4]
        Wird übrige Zeit in die nächste Zeitperiode übernommen? [7]
        Bekomme ich pro Zug Zusatzzeit? [5]
        Muss die Bedenkzeit vorher festgelegt werden? [6]
    words:
      en: timer, time control, increment, out of time, flagged, carry over, time limit, bonus seconds
      de: Schachuhr, Fallblättchen, Bedenkzeit, Zeitperiode, Zeitgutschrift, Inkrement, Zeit abgelaufen
  - digest: b6b8a9612252
    title:
      en: Time delay and clock placement
      de: Verzögerungsmodus und Platz der Uhr
    questions:
      en: |
        How does a delay work on a chess clock? [3]
        Do unused delay seconds get added to my time? [4]
        Do I lose any time if I move within the delay? [4]
        Do I get the delay on every move? [2]
        Who decides which side the clock goes on? [6]
        Does Black get to choose where the clock stands? [6]
        What is the main thinking time in time delay mode? [1]
        What is the fixed extra time? [2]
        When does my main time start counting down? [3]
        Can I build up time by moving fast in delay mode? [4]
        What must be checked immediately after a flag falls? [5]
        When is the clock's position decided? [6]
        We play with a five second delay and I moved after one second, why did my clock not go up? [4]
        I pressed the button and my opponent's time stood still for a few seconds, is that how delay works? [3]
        I am left-handed and want the clock on my left but my opponent disagrees, who gets to decide? [6]
      de: |
        Wie funktioniert der Verzögerungsmodus? [3]
        Wird ungenutzte Extrazeit gutgeschrieben? [4]
        Wer bestimmt, auf welcher Seite die Uhr steht? [6]
        Was wird nach dem Blättchenfall geprüft? [5]
    words:
      en: simple delay, Bronstein, grace period, timer, clock side, left or right, bank time
      de: Verzögerungsmodus, Hauptbedenkzeit, Extrazeit, Schachuhr, Fallblättchen, Seite der Uhr
  - digest: a9869cf1038a
    title:
      en: Starting the clock, arriving late
      de: Uhrstart und Verspätung
    questions:
      en: |
        Whose clock is started first? [1]
        What happens if I am late for my game? [2]
        How late can I be before I forfeit? [3]
        Can the clock be started if White has not shown up? [1]
        What happens if both players are late? [6]
        When is White's clock started? [1]
        Do I lose if I arrive after the session starts? [2]
        What is the default time? [3]
        Is there a grace period for latecomers? [3]
        Can a competition set a different default time? [5]
        Who loses time if neither player is present? [6]
        Can the arbiter decide that White does not lose the elapsed time? [6]
        I got stuck in traffic and reached the board two minutes after the round began, have I already lost? [2]
        Our tournament allows late arrival and we both came ten minutes late, whose clock does that come off? [6]
        I have the black pieces, the round has begun and my opponent's chair is empty, does his clock run? [1]
      de: |
        Wessen Uhr wird zuerst gestartet? [1]
        Was passiert, wenn ich zu spät komme? [2]
        Wie lang ist die Wartezeit? [3]
        Was gilt, wenn beide Spieler zu spät sind? [6]
    words:
      en: late, forfeit, no-show, zero tolerance, grace period, absent, walkover
      de: Wartezeit, Spielbeginn, Uhr starten, Karenzzeit, zu spät, kampflos, Verspätung
  - digest: 52c0a6b19e96
    title:
      en: Pressing and handling the clock
      de: Drücken und Bedienen der Uhr
    questions:
      en: |
        Do I have to press the clock with the hand I moved with? [6]
        Is my move finished before I hit the clock? [3]
        What happens if I forget to press the clock? [5]
        Do I have to press the clock after checkmate? [3]
        Can I keep my finger on the clock button? [7]
        Can I still press my clock if my opponent has already replied? [2]
        Is slamming the clock allowed? [9]
        When do I start my opponent's clock? [1]
        Can I press the clock before moving? [1]
        May my opponent prevent me from stopping my clock? [2]
        When is a move completed? [3]
        Whose time runs between moving and pressing? [5]
        Can I move with one hand and press with the other? [6]
        May I hover over the clock? [7]
        Can I pick up the clock? [9]
        What is the penalty for improper clock handling? [10]
        My opponent moves with his right hand and taps the timer with his left to save time, is that legal? [6]
        I made my move but forgot the button and lost three minutes, do I get them back? [5]
        The guy across from me bangs the clock so hard that it falls over, can he be punished? [10]
      de: |
        Muss ich die Uhr mit derselben Hand drücken? [6]
        Wann ist ein Zug abgeschlossen? [3]
        Was passiert, wenn ich vergesse, die Uhr zu drücken? [5]
        Darf ich den Finger auf der Uhr lassen? [7]
        Darf ich auf die Uhr schlagen oder sie hochheben? [9]
    words:
      en: press, hit the clock, tap, slam, timer, two hands, forgot
      de: Schachuhr, dieselbe Hand, Zug abgeschlossen, Uhr drücken, Knopf, draufhauen, vergessen
  - digest: ce0f4c8dce10
    title:
      en: Clock assistant and flag fall
      de: Uhrassistent und Blättchenfall
    questions:
      en: |
        Can someone else press the clock for me? [1]
        When does running out of time officially count? [3]
        Can the referee call a flag fall? [3]
        What if nobody notices that time has run out? [3]
        Is my time changed if a helper presses my clock? [2]
        Who provides the clock assistant? [1]
        Must the arbiter accept my assistant? [1]
        Who adjusts the clock of a player with an assistant? [2]
        When is a flag considered to have fallen? [3]
        Can either player claim a flag fall? [3]
        My arm is in a cast and I cannot reach the timer, may my dad press it for me? [1]
        My clock showed zero for a while but neither my opponent nor the referee saw it, had my flag fallen? [3]
        The referee walked by and said my time was up although my opponent had not noticed, can he do that? [3]
      de: |
        Darf jemand anderes für mich die Uhr drücken? [1]
        Wird die Bedenkzeit bei einem Assistenten angepasst? [2]
        Wann gilt das Blättchen als gefallen? [3]
        Darf der Schiedsrichter die Zeitüberschreitung feststellen? [3]
    words:
      en: helper, disability, injured, call time, flagged, time is up, referee
      de: Assistent, Fallblättchen, Schiedsrichter, reklamieren, Helfer, Behinderung, Zeit abgelaufen
  - digest: 7a775add926f
    title:
      en: Running out of time
      de: Zeitüberschreitung
    questions:
      en: |
        What happens if I run out of time? [1]
        Do I lose on time if my opponent has only a king? [2]
        Does checkmate count if my time runs out right after? [1]
        Do I lose on time even when I am far ahead? [1]
        Can I win on time with just a pawn? [2]
        Can I win on time with only a knight or bishop? [2]
        What if I do not complete the prescribed number of moves in time? [1]
        Is a flag fall always a loss? [2]
        When is a timeout a draw? [2]
        Must mate be forced or merely possible to win on time? [2]
        Does stalemate take priority over a flag fall? [1]
        I had a queen and rook against a bare king when my clock hit zero, did I really lose? [2]
        I had made only 39 of the 40 moves when my time ended, is the game lost? [1]
        I gave checkmate and then my opponent pointed out that my clock had run out, who wins? [1]
      de: |
        Was passiert, wenn meine Zeit abläuft? [1]
        Verliere ich auf Zeit, wenn der Gegner nur den König hat? [2]
        Zählt ein Matt, wenn danach die Zeit abläuft? [1]
        Wann ist eine Zeitüberschreitung Remis? [2]
    words:
      en: timeout, flag fall, flagged, insufficient material, lone king, time forfeit, clock hits zero
      de: Zeitüberschreitung, Bedenkzeit, Remis, auf Zeit verlieren, Mattmaterial, blanker König
  - digest: 0bf726bb7d68
    title:
      en: Faulty or wrongly set clocks
      de: Defekte oder falsch gestellte Uhr
    questions:
      en: |
        What happens if the clock breaks during the game? [2]
        What if the clock was set to the wrong time? [4]
        Can I dispute the time shown on the clock? [1]
        How much time do we get on a replacement clock? [3]
        Can I pause the clock myself if it is set wrong? [4]
        Is the clock's indication conclusive? [1]
        Must a clock with an evident defect be replaced? [2]
        Who replaces a faulty clock? [3]
        Who may stop the clocks over an incorrect setting? [4]
        Who corrects the times and move counter? [5]
        Do we restart the game after a wrong clock setting? [5]
        How does the arbiter determine the correct settings? [6]
        The battery died in the middle of our game and the display went blank, what do we do? [2]
        After fifteen moves we noticed that the clock is not adding the bonus seconds, can it be fixed now? [4]
        I feel my time ran down too quickly but the clock seems fine, can I challenge it? [1]
      de: |
        Was passiert, wenn die Uhr kaputtgeht? [2]
        Was tun, wenn die Uhr falsch eingestellt war? [4]
        Wer legt die Zeiten auf der Ersatzuhr fest? [3]
        Ist die Anzeige der Uhr verbindlich? [1]
    words:
      en: broken, malfunction, dead battery, faulty timer, wrong time control, missing increment, reset
      de: Mangel, Ersatzuhr, falsche Einstellung, Zugzähler, defekt, kaputt, Batterie leer
  - digest: e9852bea7a8b
    title:
      en: Both flags down, stopping the clocks
      de: Beide Blättchen gefallen, Uhr anhalten
    questions:
      en: |
        What happens if both players run out of time? [1]
        Can I pause the clock? [3]
        What do I do if I promote and there is no spare queen? [3]
        Can I stop the clock to go to the toilet? [3]
        Is there a penalty for stopping the clock without a reason? [6]
        Can I stop the clock to call the referee? [3]
        Does the game continue if both flags fall before the last period? [1]
        Is it a draw if both flags fall in the final period? [1]
        Who stops the clocks when the game is interrupted? [2]
        When may a player stop the clocks? [3]
        Who decides when the game is restarted? [4]
        Who judges whether I had a valid reason to stop the clocks? [5]
        Can I be punished for pausing the timer? [6]
        We looked up and both clocks showed zero, and nobody knows who ran out first. What is the result? [1]
        My pawn reached the end with seconds left and there is no extra queen nearby. May I pause the timer? [3]
        My opponent paused the clock just to go and get a coffee. Can he be punished for that? [6]
      de: |
        Was passiert, wenn bei beiden die Zeit abgelaufen ist? [1]
        Darf ich die Uhr anhalten? [3]
        Was mache ich, wenn bei der Umwandlung keine Dame da ist? [3]
        Wird grundloses Anhalten der Uhr bestraft? [6]
    words:
      en: pause, timer, double flag, out of time, spare queen, call the referee, break
      de: Blättchenfall, Uhr anhalten, Unterbrechung, Schiedsrichter, Umwandlung, Pause, Zeit abgelaufen
  - digest: 9f04652ee616
    title:
      en: Clock corrections and display screens
      de: Uhrkorrektur und Anzeigetafeln
    questions:
      en: |
        Do I get my time back if the position is reset? [1]
        Who sets the clocks after an illegal move? [1]
        Are screens showing the game allowed in the hall? [3]
        Can I base a claim on the clock's move counter? [4]
        Are clocks that count moves allowed? [3]
        How are clock times determined after an irregularity? [1]
        Is the move counter adjusted when a position is restored? [2]
        Are demonstration boards permitted? [3]
        May monitors show the moves and the number of moves? [3]
        Can I make a claim relying only on a screen? [4]
        We had to go back five moves because of a mistake. What happens to the time we both used? [1]
        The live display shows the same position came up three times. Is that enough for me to claim a draw? [4]
        We took back several moves and now the clock shows the wrong move number. Who corrects it? [2]
      de: |
        Wie wird die Uhr nach einem Regelverstoß eingestellt? [1]
        Wird der Zugzähler korrigiert? [2]
        Sind Monitore und Demobretter im Saal erlaubt? [3]
        Darf ich nur anhand der Anzeige reklamieren? [4]
    words:
      en: reset timer, time back, live board, broadcast, display, evidence, referee
      de: Regelverstoß, Zugzähler, Demonstrationsbrett, Bildschirm, Uhr korrigieren, Zeit zurück, Liveübertragung
  - digest: bceddc18c55f
    title:
      en: Wrong setup, board or colours
      de: Falsche Aufstellung, Brettlage oder Farben
    questions:
      en: |
        What if we set the pieces up wrong? [1]
        Do we restart if the king and queen were swapped? [1]
        What if the board is turned the wrong way? [2]
        What happens if we started with the wrong colors? [3]
        Do we have to start over if the board was sideways? [2]
        Is a game cancelled if the initial position was incorrect? [1]
        Does it matter how late in the game a setup mistake is found? [1]
        Does the game continue on a wrongly placed chessboard? [2]
        Must the position be transferred to a correctly placed board? [2]
        Does a game with colours reversed continue? [3]
        Can the arbiter step in if we have the wrong colours? [3]
        Ten moves in we noticed that my bishop and knight started on each other's squares. Do we begin again? [1]
        Halfway through we saw that the corner square on our right is dark. Does the game still count? [2]
        I was supposed to have black but we have already played several moves with me as white. What now? [3]
      de: |
        Was passiert, wenn die Figuren falsch aufgestellt waren? [1]
        Müssen wir neu anfangen, wenn König und Dame vertauscht waren? [1]
        Was gilt, wenn das Brett falsch herum liegt? [2]
        Was passiert bei vertauschten Farben? [3]
    words:
      en: wrong setup, restart, swapped, rotated, sideways, start over, wrong colors
      de: Anfangsstellung, Brett falsch herum, vertauschte Farben, annullieren, Neustart, falsch aufgebaut
  - digest: 6734d1b239eb
    title:
      en: Knocking pieces over
      de: Umgestoßene Figuren
    questions:
      en: |
        What happens if I knock over a piece? [1]
        Whose time runs while fallen pieces are put back? [1]
        Can I hit the clock before fixing pieces I knocked over? [1]
        Is there a penalty for knocking pieces over? [3]
        Can I stop the clock if my opponent scatters the pieces? [2]
        Who must re-establish the position after displacing pieces? [1]
        Do I fix displaced pieces on my own time? [1]
        Who may stop the clocks when pieces are displaced? [2]
        Can we ask the arbiter for help putting pieces back? [2]
        May the arbiter penalise a player who displaced pieces? [3]
        In a time scramble my opponent toppled his rook, hit the clock, and only then stood it up. Is that allowed? [1]
        My sleeve swept several pieces off the board and we disagree about where they were. What should we do? [2]
        I bumped my king over by accident and my opponent wants me punished. Can the referee do that? [3]
      de: |
        Was passiert, wenn ich Figuren umstoße? [1]
        Auf wessen Zeit werden die Figuren wieder aufgestellt? [1]
        Darf ich bei umgeworfenen Figuren die Uhr anhalten? [2]
        Gibt es eine Strafe für umgeworfene Figuren? [3]
    words:
      en: knock over, bump, topple, fallen pieces, accident, put back, spill
      de: Figuren verschieben, eigene Bedenkzeit, Stellung wiederherstellen, umstoßen, umwerfen, versehentlich,
        aufstellen
  - digest: c8c25d716b30
    title:
      en: Correcting an illegal move
      de: Regelwidrigen Zug korrigieren
    questions:
      en: |
        What happens if someone makes an illegal move? [1]
        What if we notice an illegal move several moves later? [1]
        Can I capture the king if my opponent leaves it in check? [1]
        Do I have to move the same piece after an illegal move? [4]
        What if nobody noticed that a king was in check? [1]
        Is it illegal to leave a pawn on the last row without promoting? [1]
        Which position is reinstated after an illegal move? [1]
        Does a faulty promotion count as an illegal move? [1]
        What if the position before the illegal move cannot be determined? [2]
        Are the clocks adjusted after an illegal move? [3]
        Does touch-move apply to the replacement move? [4]
        Does the game continue after an illegal move is corrected? [5]
        We just realised my king has been in check for three moves and neither of us saw it. Do we go back? [1]
        My friend missed a check, so I took his king and said I had won. Is that right? [1]
        I moved my queen illegally and had to take it back. Can I now play a different piece? [4]
        Both my bishops are on the same color and we cannot remember when it went wrong. Where do we resume? [2]
      de: |
        Was passiert nach einem regelwidrigen Zug? [1]
        Darf ich den König schlagen? [1]
        Was gilt, wenn ein Schach erst später bemerkt wird? [1]
        Muss ich nach einem illegalen Zug dieselbe Figur ziehen? [4]
        Was tun, wenn wir die alte Stellung nicht mehr wissen? [2]
    words:
      en: take back, undo, rewind, missed check, touch-move, invalid move, take the king
      de: regelwidriger Zug, Stellung wiederherstellen, König schlagen, unmöglicher Zug, zurücknehmen, Schach übersehen,
        berührt geführt
  - digest: 379abae474c1
    title:
      en: Illegal move penalties, shifted pieces
      de: Strafen für Fehlzüge, verrutschte Figuren
    questions:
      en: |
        What is the penalty for an illegal move? [1]
        How many illegal moves before I lose? [1]
        Do I lose right away for one illegal move? [1]
        How much extra time do I get for my opponent's illegal move? [1]
        What if we find that a piece is on the wrong square? [3]
        Do I lose on a third illegal move if my opponent has only a king? [2]
        Does the opponent get two minutes for each of the first two illegal moves? [1]
        What happens on a third illegal move? [1]
        When does a third illegal move lead to a draw? [2]
        Is the position re-instated if pieces were displaced from their squares? [3]
        What if we cannot determine where the displaced pieces stood? [4]
        Are the clocks adjusted after displaced pieces are found? [5]
        Does the game go on once shifted pieces are put back? [6]
        My opponent has now left his king in check for the second time. Do I win or just get more time? [1]
        I made my third illegal move, but the other player has nothing but his king. Is it still a loss? [2]
        A pawn must have slid to the next square a while ago and we played on without noticing. What do we do? [3]
      de: |
        Welche Strafe gibt es für einen regelwidrigen Zug? [1]
        Nach wie vielen illegalen Zügen verliere ich? [1]
        Wann ist es trotz drittem regelwidrigen Zug Remis? [2]
        Was passiert, wenn eine Figur auf dem falschen Feld steht? [3]
    words:
      en: penalty, three strikes, time bonus, forfeit, wrong square, shifted, bumped board
      de: regelwidriger Zug, zwei Minuten, Partieverlust, verschobene Figuren, Zeitgutschrift, Strafe, verrutscht
  - digest: 33a5f6aa4b9a
    title:
      en: Duty to keep score
      de: Pflicht zum Mitschreiben
    questions:
      en: |
        Do I have to write down my moves? [1]
        Do I have to write my opponent's moves too? [1]
        Can I write my move down before I play it? [2]
        Can I answer a move first and write it down afterwards? [3]
        Can I play several moves and fill in the sheet later? [4]
        Can someone else write the moves for me? [7]
        Which notation must be used on the scoresheet? [1]
        Does my handwriting have to be legible? [1]
        Can I use my own notebook instead of the official scoresheet? [1]
        When is writing a move in advance allowed? [2]
        By when must I record my previous move? [4]
        Who has to record a draw offer? [5]
        What if a player is unable to keep score? [7]
        Must the arbiter approve my scorekeeping assistant? [7]
        Is my clock adjusted if an assistant records the moves? [8]
        My opponent writes a move down, thinks, crosses it out and plays something else, is he allowed to do that? [2]
        We traded pieces quickly and I made three moves without writing anything, did I break a rule? [4]
        I broke my writing hand before the tournament, may a friend sit beside me and note the moves? [7]
      de: |
        Muss ich die Züge mitschreiben? [1]
        Darf ich meinen Zug aufschreiben, bevor ich ziehe? [2]
        Darf ich erst antworten und dann notieren? [3]
        Muss ein Remisangebot notiert werden? [5]
        Darf jemand anderes für mich mitschreiben? [7]
    words:
      en: notate, write down, scorekeeping, move list, scribe, helper, injury, disability
      de: Aufzeichnung der Züge, Partieformular, Schreibpflicht, Assistent, mitschreiben, notieren, vorher aufschreiben
  - digest: 3c61ac1fd57c
    title:
      en: Scoresheet handling and time trouble
      de: Partieformular und Zeitnot
    questions:
      en: |
        Can I stop writing moves when I am low on time? [3]
        Do I have to keep writing with a 30 second increment? [3]
        Can I stop writing if only my opponent is short of time? [3]
        Do I have to fill in the missing moves afterwards? [4]
        Can I hide my scoresheet? [1]
        Can I take my scoresheet home? [2]
        Must the scoresheet be visible to the arbiter? [1]
        Who owns the scoresheets? [2]
        Below how many minutes may I stop recording? [3]
        How long does the exemption from recording last? [3]
        Must I resume writing if my clock climbs back above five minutes? [3]
        When must I update my scoresheet after a flag fall? [4]
        May I move a piece before catching up my notation? [4]
        I have four minutes left and no bonus seconds, my opponent insists I keep writing the moves, must I? [3]
        We got past the time control and my sheet is missing eight moves, can I play on first? [4]
        After the game the organiser wanted my sheet with the moves, but I want to keep it, whose is it? [2]
      de: |
        Muss ich in Zeitnot mitschreiben? [3]
        Muss ich bei 30 Sekunden Zuschlag immer mitschreiben? [3]
        Wann muss ich fehlende Züge nachtragen? [4]
        Wem gehört das Partieformular? [2]
        Darf ich mein Formular verdecken? [1]
    words:
      en: time trouble, time pressure, increment, stop notating, low on time, catch up, hide
      de: Partieformular, Zeitnot, fünf Minuten, Zeitzuschlag, Blättchenfall, nachtragen, Veranstalter
  - digest: 6c5becc5fd3b
    title:
      en: Completing scoresheets and reconstruction
      de: Züge nachtragen und Rekonstruktion
    questions:
      en: |
        Who writes the moves when both players are short of time? [1]
        Can I borrow my opponent's sheet to copy missing moves? [5]
        What happens if nobody wrote down the moves? [6]
        Is the clock stopped while we both fill in missing moves? [2]
        Do I have to catch up my sheet before moving if only I stopped writing? [4]
        Should the arbiter keep score in a time scramble? [1]
        What does the arbiter do at flag fall when neither player kept score? [2]
        Which sheets may both players use to update their scoresheets? [3]
        When must a single player who stopped recording update his scoresheet? [4]
        Must it be my turn to use the opponent's scoresheet? [5]
        When must I return a borrowed scoresheet? [5]
        Is a game reconstructed on a second chessboard? [6]
        Who supervises replaying the game? [6]
        What is noted before a reconstruction? [7]
        We both stopped writing in the scramble, a flag fell and nobody knows how many moves we made, what now? [6]
        My opponent took my sheet to copy the moves and then moved while still holding it, is that allowed? [5]
        I stopped noting moves but my opponent did not, now his flag has dropped, when do I fill in mine? [4]
      de: |
        Wer schreibt mit, wenn beide in Zeitnot sind? [1]
        Darf ich das Formular des Gegners zum Nachtragen benutzen? [5]
        Was passiert, wenn niemand mitgeschrieben hat? [6]
        Wird die Uhr zum Nachtragen angehalten? [2]
    words:
      en: time scramble, missing moves, borrow, copy, replay, catch up, referee
      de: Partieformular, vervollständigen, Rekonstruktion, zweites Brett, Zeitnot, abschreiben, nachspielen
  - digest: bb950ec88b00
    title:
      en: Unknown move count, signing results
      de: Unklare Zügezahl, Ergebnis unterschreiben
    questions:
      en: |
        Do I have to sign the scoresheet after the game? [2]
        What happens if we signed the wrong result? [3]
        Do I sign my opponent's sheet too? [2]
        What if we cannot tell whether we made enough moves before time ran out? [1]
        Do I lose on time if nobody can prove the move count? [1]
        Which time period does the next move belong to if scoresheets cannot be updated? [1]
        What if there is evidence that more moves were made? [1]
        Who signs the scoresheets? [2]
        Must the result be written on the scoresheet? [2]
        Does an incorrect result stand? [3]
        Can the arbiter change a wrongly recorded result? [3]
        I won but we accidentally wrote down a win for my opponent and both signed, can it be changed? [3]
        My flag fell and we cannot work out whether forty moves were played, how does the game continue? [1]
        My opponent lost and wants to walk off without signing anything, is he required to sign? [2]
      de: |
        Müssen beide Spieler die Formulare unterschreiben? [2]
        Was gilt, wenn ein falsches Ergebnis unterschrieben wurde? [3]
        Was passiert, wenn die Zügezahl nicht feststellbar ist? [1]
        Kann der Schiedsrichter das Ergebnis korrigieren? [3]
    words:
      en: signature, wrong score, result slip, move count, time control, move 40
      de: unterschreiben, Ergebnis, Partieformular, Zeitperiode, Zeitkontrolle, Zügezahl, falsch eingetragen
  - digest: 1bc00f6ed10e
    title:
      en: Offering a draw
      de: Remis anbieten
    questions:
      en: |
        How do I offer a draw? [2]
        Can I take back a draw offer? [5]
        Can I offer a draw on my opponent's turn? [3]
        How long does a draw offer stay open? [5]
        How do I decline a draw? [5]
        Can a tournament ban agreed draws? [1]
        Can I still accept a draw after touching a piece? [5]
        Can there be a minimum number of moves before agreeing a draw? [1]
        Do I offer a draw before or after pressing the clock? [2]
        Is a draw offer at the wrong moment still valid? [3]
        Can conditions be attached to a draw offer? [4]
        Can a draw offer be withdrawn? [5]
        Does making a move reject a draw offer? [5]
        Must a draw offer be noted on the scoresheet? [6]
        Does a draw claim count as a draw offer? [8]
        I offered a draw, then spotted a winning move while my opponent was thinking, can I cancel my offer? [5]
        My friend proposed a tie three moves ago and I played on, now I am losing, can I still accept? [5]
        I claimed a repetition and my opponent simply said he accepts the draw, does my claim work as an offer? [8]
      de: |
        Wie biete ich richtig Remis an? [2]
        Kann ich ein Remisangebot zurücknehmen? [5]
        Wie lange gilt ein Remisangebot? [5]
        Darf ein Turnier Remisvereinbarungen verbieten? [1]
        Gilt eine Remisreklamation als Angebot? [8]
    words:
      en: tie, propose, decline, take back, Sofia rules, split the point, mutual agreement
      de: Remisangebot, Remis vereinbaren, annehmen, ablehnen, zurückziehen, Unentschieden, Punkteteilung
  - digest: 47df67fbb1e8
    title:
      en: Threefold repetition
      de: Dreifache Stellungswiederholung
    questions:
      en: |
        Is it a draw if the same position comes up three times? [1]
        Do the repetitions have to be in a row? [1]
        Is threefold repetition automatic or do I have to claim it? [1]
        How do I claim a draw by repetition? [2]
        Is perpetual check a draw? [1]
        What counts as the same position? [3]
        Can I claim a repetition on my opponent's turn? [1]
        How many times must a position appear for a draw? [1]
        Is it the moves or the position that must repeat? [1]
        Must I write my move down first to claim repetition? [2]
        Can I claim when my opponent's move has just repeated the position? [2]
        Must the same player be on move for a repetition? [3]
        Is the position identical if two rooks have swapped squares? [3]
        Does a lost en passant option make the position different? [4]
        Do castling rights matter for repetition? [3]
        When does a king or rook forced to move lose its castling rights? [5]
        My friend keeps checking me with his queen and my king goes back and forth, can one of us call a tie? [1]
        The board looked the same on moves 20, 24 and 31, with other moves between, does that still count? [1]
        The position came up three times, but the first time I could still castle, is it a draw? [3]
      de: |
        Ist dreimal dieselbe Stellung Remis? [1]
        Müssen die Wiederholungen direkt hintereinander sein? [1]
        Wie reklamiere ich eine Stellungswiederholung? [2]
        Wann gelten Stellungen als gleich? [3]
        Ist Dauerschach Remis? [1]
    words:
      en: threefold, perpetual check, back and forth, three times, tie, in a row, loop
      de: Stellungswiederholung, Remis, reklamieren, gleiche Stellung, Zugwiederholung, Dauerschach, hin und her
        ziehen
  - digest: fef3d2487a78
    title:
      en: Fifty-move rule, losing the claim
      de: 50-Züge-Regel und Verlust des Anspruchs
    questions:
      en: |
        What is the 50 move rule? [2]
        Is it 50 moves each or 50 in total? [2]
        Does a pawn move or capture reset the 50 move count? [2]
        Is the game automatically drawn after 50 moves? [1]
        How many moves do I have to checkmate a lone king? [2]
        Does a check reset the 50 move count? [2]
        Can I claim a draw after touching a piece? [3]
        How do I claim a draw under the fifty-move rule? [1]
        Must it be my turn to claim the 50-move draw? [1]
        Do I write my move down before claiming the 50-move draw? [1]
        Can I claim if my next move will be the fiftieth? [2]
        How long can we play without anything being taken? [2]
        When do I lose the right to claim a repetition or 50-move draw? [3]
        Can I claim the draw on a later move if I missed it? [3]
        I only have my king and my friend has been chasing it around forever without mating. When can I call a draw? [2]
        We were at move 45 without any capture and then he pushed a pawn. Do we count from zero again? [2]
        I picked up my rook and then realized fifty moves had passed. Can I still ask for the draw? [3]
      de: |
        Wie funktioniert die 50-Züge-Regel? [2]
        Wie reklamiere ich Remis nach 50 Zügen? [1]
        Beginnt die Zählung nach einem Bauernzug oder Schlagen neu? [2]
        Darf ich Remis reklamieren, nachdem ich eine Figur berührt habe? [3]
    words:
      en: fifty-move rule, move limit, reset count, no progress, tie, lone king, endless game
      de: 50-Züge-Regel, Remis, reklamieren, Bauernzug, Schlagen, unentschieden, Zuglimit
  - digest: faec763e2f31
    title:
      en: Correct and incorrect draw claims
      de: Richtige und falsche Remisreklamation
    questions:
      en: |
        What happens if my draw claim is wrong? [4]
        Can I stop the clock to claim a draw? [1]
        Can I take back a draw claim? [2]
        Do I lose the game for a false repetition claim? [5]
        Do I have to play the move I announced if my draw claim fails? [6]
        Does my opponent have to agree to a correct draw claim? [3]
        May both clocks be paused for a 50-move or repetition claim? [1]
        Is a draw claim binding? [2]
        What happens when a draw claim is correct? [3]
        How many minutes does the opponent get after an incorrect repetition or 50-move claim? [4]
        What is the penalty for miscounting the 50 moves? [4]
        Does play continue after an incorrect claim? [5]
        Can I change my intended move after a failed claim? [6]
        I claimed threefold repetition but the referee found the position came up only twice. What is my penalty? [4]
        I asked for the 50 move draw and then spotted a win. Can I cancel my claim? [2]
        I wrote down a move to claim repetition and was turned down. Can I now play something else? [6]
      de: |
        Was passiert bei einer falschen Remisreklamation? [4]
        Darf ich die Uhr anhalten, um Remis zu reklamieren? [1]
        Kann ich eine Remisreklamation zurücknehmen? [2]
        Muss ich den angekündigten Zug danach ausführen? [6]
    words:
      en: wrong claim, false claim, penalty, threefold repetition, fifty moves, take back, referee
      de: Remisreklamation, Uhr anhalten, Bedenkzeit, drei Minuten, Zeitstrafe, zurückziehen
  - digest: 56281b130604
    title:
      en: Positions where mate is impossible
      de: Stellungen ohne Mattmöglichkeit
    questions:
      en: |
        What happens if only the two kings are left? [1]
        Is king and bishop against king a draw? [1]
        Can I win with just a king and a knight against a lone king? [1]
        Is it a draw if neither player can checkmate? [1]
        Do I have to claim a draw for insufficient material? [2]
        Is it an automatic draw if mate is possible but can't be forced? [1]
        What is a dead position? [1]
        What counts as insufficient material? [1]
        Is a completely blocked position drawn? [1]
        Does the game end immediately when checkmate becomes impossible? [2]
        Does a dead position count if it came from an illegal move? [2]
        We traded everything and just have our kings walking around. Is the game over and who wins? [1]
        I have a king and two knights against a bare king. My friend says it is instantly a tie. Is it? [1]
        I captured his last pawn, leaving bare kings, and then my time ran out. Was the game already drawn? [2]
      de: |
        Was passiert, wenn nur noch die Könige übrig sind? [1]
        Ist König und Läufer gegen König remis? [1]
        Was ist eine tote Stellung? [1]
        Endet die Partie sofort, wenn kein Matt mehr möglich ist? [2]
    words:
      en: insufficient material, dead position, bare kings, king vs king, not enough pieces, tie, automatic draw
      de: Remis, Matt unmöglich, tote Stellung, ungenügendes Material, unentschieden, König gegen König
  - digest: 023e725cedb5
    title:
      en: Draw claim under two minutes
      de: Remisantrag unter zwei Minuten
    questions:
      en: |
        Can I claim a draw when I'm almost out of time? [2]
        What can I do if my opponent is only trying to run out my clock? [5]
        What is a quickplay finish? [1]
        Can I make a two-minute draw claim after my time has run out? [2]
        Can I stop the clock to claim a draw in a quickplay finish? [3]
        Can the game still be drawn after my flag falls if the arbiter postponed my claim? [9]
        How little time must I have to claim a quickplay draw? [2]
        Must it be my move for the two-minute claim? [2]
        Whom do I call for a quickplay draw claim? [3]
        When does the arbiter grant a draw in a quickplay finish? [5]
        What if the position can't be won by normal means? [5]
        Can the referee refuse or delay a two-minute claim? [6]
        Does the opponent get extra time if the decision is postponed? [7]
        Do we play on while the quickplay decision is pending? [7]
        When is the result of a postponed claim declared? [8]
        I have one minute left in a drawn rook ending and he just shuffles pieces to flag me. Can I get a draw? [5]
        I claimed a draw with ninety seconds left and the referee said play on and added time for my opponent. Is that right? [7]
        The arbiter was watching after my draw claim and then my time ran out. Have I automatically lost? [9]
      de: |
        Kann ich mit weniger als zwei Minuten Remis beantragen? [2]
        Was kann ich tun, wenn mein Gegner nur auf Zeit spielt? [5]
        Was ist die Endspurtphase? [1]
        Was passiert, wenn der Schiedsrichter die Entscheidung aufschiebt? [7]
    words:
      en: sudden death, two-minute rule, flagging, time trouble, time scramble, win on time, referee
      de: Endspurtphase, Remisantrag, zwei Minuten, Blättchenfall, Zeitnot, auf Zeit spielen, Schiedsrichter
  - digest: 204126f04d65
    title:
      en: Rejected quickplay claim
      de: Abgelehnter Antrag in der Endspurtphase
    questions:
      en: |
        What happens if my quickplay draw claim is rejected? [1]
        Is there a penalty for a failed two-minute claim? [1]
        Can I appeal the arbiter's decision on a quickplay draw claim? [2]
        Do I lose clock time if my quickplay claim is refused? [1]
        Who has the last word on a two-minute draw claim? [2]
        How much extra time does the opponent get after a rejected quickplay claim? [1]
        Who receives the two extra minutes in a quickplay finish? [1]
        Is the time bonus mandatory when a quickplay claim is turned down? [1]
        Is the arbiter's decision final in a quickplay finish? [2]
        Can my opponent protest a draw awarded under the two-minute rule? [2]
        I asked for a draw with a minute left and the referee said no. Why did my opponent get more time? [1]
        The arbiter called our game a draw in the time scramble although I was trying to win. Can I protest? [2]
        My opponent's two-minute draw claim was refused. Am I owed anything on my clock? [1]
      de: |
        Was passiert, wenn mein Remisantrag in der Endspurtphase abgelehnt wird? [1]
        Wie viel Zeit bekommt der Gegner nach dem abgelehnten Antrag? [1]
        Kann ich gegen die Entscheidung in der Endspurtphase Protest einlegen? [2]
        Wer hat beim Zwei-Minuten-Antrag das letzte Wort? [2]
    words:
      en: appeal, protest, denied, refused, penalty, referee, sudden death
      de: Endspurtphase, abgelehnt, zwei Minuten, endgültig, Zeitgutschrift, Einspruch
  - digest: 42d71c4d223e
    title:
      en: Scoring wins, draws and losses
      de: Punkte für Sieg, Remis, Niederlage
    questions:
      en: |
        How many points do I get for a win? [1]
        How much is a draw worth? [1]
        Do I get a full point if my opponent doesn't show up? [1]
        Do I get any points for losing? [1]
        Can a tournament use a different scoring system? [1]
        How are games scored in a tournament? [1]
        What does a player who forfeits score? [1]
        What does ½-½ mean? [1]
        What does 1-0 mean? [1]
        Must different scoring be announced in advance? [1]
        Our tournament game ended in a tie. Do we both get half a point or nothing? [1]
        My opponent never came and I won by default. Does that count as much as a real win? [1]
        After round two the organizer suddenly wants three points for a win. Is that allowed? [1]
      de: |
        Wie viele Punkte gibt es für einen Sieg? [1]
        Wie viel zählt ein Remis? [1]
        Bekomme ich für einen kampflosen Sieg einen ganzen Punkt? [1]
        Darf ein Turnier anders werten? [1]
    words:
      en: tournament scoring, tie, walkover, no-show, result, standings, 0.5
      de: Punkte, Sieg, Remis, kampflos, halber Punkt, Wertung, Niederlage
  - digest: 14d034f1d8d5
    title:
      en: Leaving, outside help and phones
      de: Weggehen, Hilfsmittel und Handys
    questions:
      en: |
        What happens if my phone rings during the game? [7]
        Can I have my phone with me on silent? [6]
        Can I go to the toilet during a game? [3]
        Can I leave the room when it's my turn? [4]
        Can I use notes or an opening book while playing? [5]
        Can I ask a friend for advice during the game? [5]
        Can I try out moves on another board? [5]
        Is conduct that brings chess into disrepute forbidden? [1]
        Do I need permission to leave the playing venue? [2]
        What counts as the playing venue? [3]
        May I go for a smoke or a drink during play? [3]
        May I consult a chess engine during play? [5]
        Must electronic devices be completely switched off? [6]
        Can the arbiter permit a mobile phone? [6]
        Do I win if my opponent's device makes a sound? [8]
        What do I score if his phone rings but I can't possibly checkmate? [9]
        My cell phone beeped in my bag in the middle of a tournament game. Do I really lose for that? [7]
        My opponent's phone went off but I have only my king left. Do I get the win or a draw? [9]
        I want to fetch something from my car while my opponent thinks. Do I have to ask the referee? [2]
        My opponent keeps talking over the position with his coach between moves. Is that allowed? [5]
      de: |
        Verliere ich, wenn mein Handy klingelt? [7]
        Darf ich mein Handy lautlos dabeihaben? [6]
        Darf ich während der Partie auf die Toilette? [3]
        Darf ich den Spielbereich verlassen, wenn ich am Zug bin? [4]
        Darf ich Notizen oder Ratschläge nutzen? [5]
    words:
      en: cell phone, ringing, toilet, bathroom, cheating, engine, coaching, etiquette
      de: Turnierareal, Mobiltelefon, Notizen, Handy, klingeln, Toilette, schummeln, vorsagen
  - digest: 1f4ecb827b69
    title:
      en: Smoking, scoresheet use and distractions
      de: Rauchen, Partieformular und Störungen
    questions:
      en: |
        Can I talk to my opponent to put him off? [4]
        Can I keep offering a draw over and over? [5]
        Can I write notes on my scoresheet? [2]
        Can I smoke during a tournament game? [1]
        Do I count as a spectator once my game is over? [3]
        Is making noise at the board allowed? [5]
        Where is smoking permitted? [1]
        What may be recorded on the scoresheet? [2]
        May I write down clock times and draw offers? [2]
        What is the status of players who have finished their games? [3]
        Is it forbidden to distract or annoy the opponent? [4]
        Do unreasonable claims count as a distraction? [5]
        May I bring a source of noise into the playing area? [5]
        My opponent offers a draw after every single move and it is driving me mad. Is he allowed to? [5]
        The guy across from me keeps clicking his pen and humming while I think. Is that against the rules? [4]
        I jotted down a plan and some variations next to my moves so I would not forget. Is that okay? [2]
      de: |
        Darf ich meinen Gegner ablenken? [4]
        Darf ich ständig Remis anbieten? [5]
        Darf ich Notizen auf das Partieformular schreiben? [2]
        Wo darf ich rauchen? [1]
        Bin ich nach meiner Partie Zuschauer? [3]
    words:
      en: trash talk, etiquette, cigarette, notes, disturb, repeated draw offers, pester
      de: Rauchen, Partieformular, ablenken, Remisangebot, Zuschauer, nerven, Lärm, Notizen
  - digest: 866ed26be871
    title:
      en: Consequences of misconduct
      de: Folgen von Fehlverhalten
    questions:
      en: |
        What happens if a player keeps breaking the rules? [2]
        Can I lose a game for bad behavior? [2]
        Can both players lose the same game? [4]
        Do I automatically get the full point if my opponent refuses to follow the rules? [3]
        Is there a punishment for breaking the conduct rules? [1]
        What follows an infraction of Articles 12.1 to 12.6? [1]
        How is persistent refusal to comply with the Laws penalised? [2]
        Does repeated misconduct forfeit the game? [2]
        Who decides the opponent's score after a loss for misconduct? [3]
        What if both players refuse to obey the Laws of Chess? [4]
        My opponent has been told several times to follow the rules and simply refuses. Can he be given a loss? [2]
        Both players at the next board kept ignoring the rules despite the referee. What result do they get? [4]
        My opponent was forfeited for misbehaving, but I only had my king left. Who decides what I score? [3]
      de: |
        Was passiert, wenn jemand ständig gegen die Regeln verstößt? [2]
        Können beide Spieler eine Partie verlieren? [4]
        Welches Ergebnis bekommt der Gegner des Bestraften? [3]
        Werden Verstöße gegen die Verhaltensregeln bestraft? [1]
    words:
      en: forfeit, double forfeit, misconduct, bad behavior, repeat offender, punishment, rule breaking
      de: Verstoß, Strafe, Partieverlust, Weigerung, Fehlverhalten, unsportlich, beide verlieren
  - digest: d64657c924fd
    title:
      en: Appeals against the arbiter
      de: Protest gegen den Schiedsrichter
    questions:
      en: |
        Can I appeal a referee's decision? [1]
        Is the arbiter's ruling final? [1]
        What can I do if I disagree with the arbiter? [1]
        Which decisions cannot be appealed? [1]
        Can a tournament rule out appeals? [1]
        May a player appeal against any decision of the arbiter? [1]
        Can I appeal a decision under Article 10.2.d? [1]
        Is an appeal possible under Appendix D? [1]
        Do the competition rules affect my right to appeal? [1]
        Can I protest a penalty? [1]
        The referee ruled against me and I am sure he got it wrong. Is there any way to challenge it? [1]
        I was given a loss and the organiser says this event allows no protests. Can they do that? [1]
        The arbiter rejected my draw claim under Article 10.2 and I want to contest it. Am I allowed? [1]
      de: |
        Kann ich gegen eine Schiedsrichterentscheidung Protest einlegen? [1]
        Ist die Entscheidung des Schiedsrichters endgültig? [1]
        Wann ist kein Protest möglich? [1]
        Dürfen die Turnierregeln einen Einspruch ausschließen? [1]
    words:
      en: protest, challenge, dispute, referee, overrule, final ruling, complaint
      de: Protest, Schiedsrichter, Entscheidung, Einspruch, Berufung, anfechten, Beschwerde
  - digest: 3fb4a72e514a
    title:
      en: General duties of the arbiter
      de: Allgemeine Aufgaben des Schiedsrichters
    questions:
      en: |
        What does the referee do in a chess tournament? [1]
        Who makes sure the rules are followed? [1]
        Whose job is it to keep the playing hall quiet? [3]
        Is the arbiter allowed to stand and watch my game? [5]
        Should the arbiter watch when we are in time trouble? [5]
        Must the arbiter see that the Laws are strictly observed? [1]
        In whose interest does the arbiter act? [2]
        Who is responsible for a good playing environment? [3]
        Who supervises the progress of the competition? [4]
        When especially should the arbiter observe games? [5]
        Who enforces decisions and imposes penalties? [5]
        It is really loud in the hall and I cannot concentrate. Who is supposed to do something about it? [3]
        We both had seconds left and the referee came and stood right by our board. Is that normal? [5]
        It is my first tournament and somebody called an arbiter is walking around. What is his job? [1]
      de: |
        Welche Aufgaben hat der Schiedsrichter? [1]
        Wer sorgt für Ruhe im Turniersaal? [3]
        Muss der Schiedsrichter in Zeitnot zuschauen? [5]
        Wer verhängt Strafen? [5]
    words:
      en: referee, tournament director, judge, duties, responsibilities, time trouble, official
      de: Schiedsrichter, Spielbedingungen, überwachen, Zeitnot, Aufgaben, Turnierleiter, Schiri
  - digest: 00317f651ea5
    title:
      en: Penalties and additional time
      de: Strafen und Zeitgutschrift
    questions:
      en: |
        What penalties can the referee give? [1]
        Can the arbiter take time off my clock? [1]
        Can I be kicked out of a tournament? [2]
        Do I get extra time if the game is interrupted from outside? [3]
        Can I get more than one penalty at once? [1]
        Can the arbiter give my opponent extra time as a punishment? [1]
        Can the arbiter just issue a warning? [1]
        May the arbiter declare a game lost? [1]
        Can the offender's points be reduced? [1]
        How far can the opponent's points be increased? [2]
        Is expulsion from the event a possible penalty? [2]
        Can both players get additional time for an external disturbance? [3]
        The lights went out for several minutes while my clock was running. Can I get that time back? [3]
        I broke a rule and the referee warned me and also added minutes to my opponent's clock. Can he do both? [1]
        A player behaved terribly and the referee threw him out of the whole tournament. Does he have that power? [2]
      de: |
        Welche Strafen kann der Schiedsrichter verhängen? [1]
        Darf der Schiedsrichter mir Zeit abziehen? [1]
        Kann ich vom Turnier ausgeschlossen werden? [2]
        Bekomme ich bei einer Störung von außen mehr Zeit? [3]
    words:
      en: punishment, sanctions, disqualification, time penalty, forfeit, referee, interruption, kicked out
      de: Strafen, Verwarnung, Zeitabzug, Partieverlust, Turnierausschluss, Zeitgutschrift, Störung, Disqualifikation
  - digest: 6c9889868c5d
    title:
      en: Interference, spectators and phones
      de: Einmischung, Zuschauer und Handys
    questions:
      en: |
        Can spectators give advice or comment on a game? [4]
        Can someone watching point out an illegal move? [6]
        Will the referee tell me if I forgot to press my clock? [3]
        Can I ask the arbiter how many moves have been played? [2]
        Can spectators use their phones in the playing hall? [7]
        Can a teammate talk to me about my game? [4]
        When may the arbiter intervene in a game? [1]
        May the arbiter give the move count after a flag has fallen? [2]
        May the arbiter tell me that my opponent has moved? [3]
        Can players in other games interfere? [4]
        Can an interfering spectator be expelled? [5]
        Whom do I inform if I observe an irregularity? [6]
        Who can authorise a mobile phone? [7]
        Does the ban on communication devices cover areas next to the venue? [7]
        I was watching a game and saw a player make an illegal move. Should I tell the players or someone else? [6]
        I forgot to hit my clock and the referee stood there and said nothing. Should he have told me? [3]
        A parent is texting on his phone right next to the boards. Is that allowed for people who are not playing? [7]
        A bystander keeps whispering moves to my opponent. Can he be sent out of the room? [5]
      de: |
        Dürfen Zuschauer in eine Partie hineinreden? [4]
        Was mache ich als Zuschauer, wenn ich einen Regelverstoß sehe? [6]
        Darf der Schiedsrichter mich an die Uhr erinnern? [3]
        Darf der Schiedsrichter die Zügezahl nennen? [2]
        Sind Handys im Turniersaal erlaubt? [7]
    words:
      en: kibitzing, bystander, advice, hints, cell phone, referee, remind, coach
      de: eingreifen, Zuschauer, Mobiltelefon, Schiedsrichter, Regelverstoß, kiebitzen, vorsagen, Handy
  - digest: 7fc64b3b1e47
    title:
      en: Official rulings on the Laws
      de: Offizielle Regelentscheidungen
    questions:
      en: |
        Who gives official decisions on problems with the Laws of Chess? [1]
        Who may ask FIDE for a ruling? [1]
        Can a national federation have a rules question settled by FIDE? [1]
      de: |
        Wer entscheidet offiziell über Regelfragen? [1]
        Wer darf die FIDE um eine Entscheidung bitten? [1]
    words:
      en: ruling, interpretation, governing body, national association, rules dispute
      de: FIDE, Mitgliedsverband, offizielle Entscheidung, Weltschachbund, Regelauslegung
  - digest: d691e3263ec3
    title:
      en: Definition, supervision and setup errors
      de: Definition, Aufsicht und Aufstellungsfehler
    questions:
      en: |
        How many minutes counts as rapid chess? [1]
        Do I have to write down my moves in a rapid game? [2]
        What happens if we notice the board was set up wrong in rapid? [5]
        Can I castle in rapid if my king and queen started on swapped squares? [6]
        Does touch-move apply in rapid chess? [7]
        Do normal tournament rules apply in rapid games? [3]
        What is a Rapidplay game? [1]
        How does the increment count toward the rapid time limit? [1]
        Is a 60 minute game still rapid? [1]
        Is a scoresheet needed in Rapidplay? [2]
        How many games may one arbiter watch for adequate supervision in Rapidplay? [3]
        Which rules apply in rapid without enough referees? [4]
        Until when can I claim an incorrect clock setting in Rapidplay? [5]
        Can a board turned the wrong way be fixed after three moves in rapid? [5]
        Does the arbiter rule on touched pieces in rapid without being asked? [7]
        Five moves into our rapid game I saw my knight and bishop started on the wrong squares, do we restart? [5]
        We play ten minutes each with ten seconds added per move, does that count as a rapid game? [1]
        My opponent touched his rook and moved another piece in rapid, the referee said nothing, do I have to complain myself? [7]
      de: |
        Wie viel Bedenkzeit hat man im Schnellschach? [1]
        Muss ich im Schnellschach mitschreiben? [2]
        Bis wann kann ich im Schnellschach eine falsche Aufstellung reklamieren? [5]
        Darf ich im Schnellschach rochieren, wenn König und Dame vertauscht sind? [6]
        Greift der Schiedsrichter im Schnellschach bei berührt-geführt von selbst ein? [7]
    words:
      en: rapid chess, time control, active chess, wrong setup, swapped, touch-move, referee, write down
      de: Schnellschach, Bedenkzeit, Aufsicht, Schiedsrichter, Zeitzuschlag, mitschreiben, falsch aufgebaut, vertauscht
  - digest: 3604f8296c7d
    title:
      en: Illegal moves and flag fall
      de: Regelwidrige Züge und Zeitüberschreitung
    questions:
      en: |
        What happens if my opponent makes an illegal move in rapid? [2]
        Can I fix an illegal move in rapid before I hit the clock? [1]
        How do I claim a win on time in rapid? [7]
        What happens if both players run out of time in rapid? [9]
        Will the referee say when someone's time is up in rapid? [6]
        Can I still call an illegal move in rapid after I have replied? [2]
        When is an illegal move completed in Rapidplay? [1]
        Does the arbiter rule on an illegal move in rapid without a claim? [3]
        What if both kings are in check in a rapid game? [4]
        Does the arbiter intervene over an unfinished pawn promotion in Rapidplay? [4]
        When is the flag considered fallen in Rapidplay? [5]
        May the arbiter signal that both flags are down in rapid? [6]
        Must I stop the clocks to call time in rapid? [7]
        Do I need time left myself to win on time in rapid? [8]
        Is a double flag fall a draw in Rapidplay? [9]
        In our rapid game my opponent's clock hit zero, but mine ran out too before I noticed, who wins? [9]
        My opponent left his king in check in rapid and pressed the clock, the referee stayed silent, should I speak up? [3]
        He pushed a pawn to the last row in rapid and never swapped it for a queen, does the referee step in? [4]
      de: |
        Was passiert bei einem regelwidrigen Zug im Schnellschach? [2]
        Wie reklamiere ich im Schnellschach einen Sieg auf Zeit? [7]
        Was gilt im Schnellschach, wenn bei beiden die Zeit abgelaufen ist? [9]
        Darf der Schiedsrichter im Schnellschach den Blättchenfall ansagen? [6]
    words:
      en: rapid chess, flagging, timeout, out of time, double flag, referee, invalid move, press the clock
      de: Schnellschach, regelwidriger Zug, Fallblättchen, Zeitüberschreitung, reklamieren, Zeit abgelaufen, ungültiger
        Zug, Remis
  - digest: 9a3b9ae606b5
    title:
      en: Definition and applicable rules
      de: Definition und geltende Regeln
    questions:
      en: |
        How many minutes counts as blitz? [1]
        What is the difference between blitz and rapid time limits? [1]
        Do I have to write down moves in blitz? [2]
        Are the rules for blitz the same as for rapid? [4]
        Can I claim a draw in the last two minutes of a blitz game? [5]
        What is a blitz game? [1]
        How is the increment counted for blitz? [1]
        Is exactly 15 minutes each still blitz? [1]
        What is adequate supervision in blitz? [2]
        Do the Competition Rules apply in blitz? [2]
        Which rules govern blitz without a referee at each board? [4]
        Does Article 10.2 apply in blitz? [5]
        Which Rapidplay Laws do not apply in blitz? [5]
        We set the clock to ten minutes plus three seconds a move, are we playing blitz or something slower? [1]
        Our club blitz night has just one referee for twenty boards, which set of rules do we follow? [4]
        In blitz my opponent just shuffles pieces to run down my clock, can I ask the referee for a draw? [5]
      de: |
        Bis zu welcher Bedenkzeit ist es Blitzschach? [1]
        Muss ich beim Blitzen mitschreiben? [2]
        Gelten im Blitz die Schnellschachregeln? [4]
        Kann ich im Blitz in den letzten zwei Minuten Remis beantragen? [5]
    words:
      en: speed chess, bullet, lightning chess, five-minute game, time control, referee, bonus seconds
      de: Blitzschach, Bedenkzeit, Aufsicht, Zeitzuschlag, blitzen, Fünfminutenpartie, Schiedsrichter
  - digest: 03894139bc70
    title:
      en: Illegal moves in blitz
      de: Regelwidrige Züge im Blitz
    questions:
      en: |
        Do I lose if I make an illegal move in blitz? [2]
        Can I take back an illegal move in blitz before pressing the clock? [1]
        Do I win in blitz if my opponent leaves his king in check? [2]
        Can I win by an illegal move in blitz with only my king left? [3]
        What happens if nobody notices an illegal move in blitz? [4]
        When is an illegal move completed in blitz? [1]
        What is the penalty for an illegal move in blitz? [2]
        How long do I have to claim an illegal move in blitz? [2]
        When does an illegal move in blitz give only a draw? [3]
        Do I need mating material to claim a win for an illegal blitz move? [3]
        Can we agree to correct an illegal move in blitz? [4]
        Will the arbiter undo an illegal blitz move after the reply? [4]
        In blitz I missed a check, moved a pawn and hit the clock, my friend says he wins, is that right? [2]
        My opponent's knight jumped to an impossible square in blitz and I only noticed after moving, can I still claim? [4]
        I had a bare king in blitz when my opponent made an impossible move, do I get the full point? [3]
      de: |
        Verliere ich im Blitz durch einen regelwidrigen Zug? [2]
        Darf ich im Blitz einen falschen Zug zurücknehmen, bevor ich die Uhr drücke? [1]
        Wann gibt es im Blitz nach einem regelwidrigen Zug nur Remis? [3]
        Kann ich im Blitz noch reklamieren, wenn ich schon gezogen habe? [4]
    words:
      en: speed chess, instant loss, forfeit, insufficient material, takeback, missed check, invalid move
      de: Blitzschach, regelwidriger Zug, Gewinn reklamieren, Remis, unmöglicher Zug, Schach übersehen, zurücknehmen
  - digest: f14fd5d62d73
    title:
      en: Required notation system
      de: Vorgeschriebene Notation
    questions:
      en: |
        Do I have to use algebraic notation in tournaments? [1]
        Can I use descriptive notation? [1]
        What happens if I write my moves in a different system? [3]
        Does my scoresheet count as proof if it is not algebraic? [2]
        Can I write moves in my own shorthand? [1]
        Which notation does FIDE recognize? [1]
        Which notation is recommended for chess books and magazines? [1]
        Can a non-algebraic scoresheet be used as evidence? [2]
        What should the arbiter do about a player using another notation? [3]
        Do I get a warning for the wrong notation? [3]
        I learned to write moves the old way, like P-K4, can I keep doing that in an official tournament? [1]
        I want to prove a repetition, but my moves are written in descriptive notation, will my sheet be accepted? [2]
        The referee saw me noting moves in my own code and told me off, is he right to do that? [3]
      de: |
        Welche Notation ist im Turnier vorgeschrieben? [1]
        Darf ich die beschreibende Notation benutzen? [1]
        Gilt mein Partieformular mit anderer Notation als Beweis? [2]
        Was macht der Schiedsrichter bei falscher Notation? [3]
    words:
      en: descriptive notation, writing down moves, old notation, shorthand, proof, referee
      de: algebraische Notation, Partieformular, Beweismittel, Schreibweise, Züge aufschreiben, Verwarnung
  - digest: e162e1af3132
    title:
      en: Letters for the pieces
      de: Buchstaben der Figuren
    questions:
      en: |
        Which letter stands for which piece? [3]
        What letter do I write for the knight? [4]
        Does K mean king or knight? [3]
        Can I write the piece letters in my own language? [5]
        Do piece letters have to be capitals? [2]
        Does a pawn count as a piece in algebraic notation? [1]
        How is a piece indicated in notation? [2]
        What do Q, R and B mean? [3]
        Why is the knight written as N? [4]
        Are foreign piece abbreviations allowed? [5]
        What do F and L stand for in notation? [6]
        Are figurines recommended in print? [7]
        I wrote K for my horse move and my opponent says that means king, which letter should I use? [4]
        My opponent writes L for bishop on his sheet because he is Dutch, is he allowed to do that? [5]
        A chess magazine shows little pictures of the pieces instead of letters, is that proper notation? [7]
      de: |
        Welcher Buchstabe steht für welche Figur? [3]
        Wofür steht das N in der Notation? [4]
        Darf ich deutsche Abkürzungen für die Figuren schreiben? [5]
        Schreibt man die Figurenbuchstaben groß? [2]
    words:
      en: abbreviations, initials, piece symbols, horse, uppercase, native language
      de: Anfangsbuchstabe, Figur, Großbuchstabe, Figurensymbole, Abkürzung, Kürzel, Springer, Landessprache
  - digest: d7a5aadefbe5
    title:
      en: File letters, rank numbers, pawns
      de: Linien, Reihen und Bauern
    questions:
      en: |
        What letter do I write for a pawn? [1]
        What does a move like e5 with no piece letter mean? [1]
        How are the columns and rows labelled? [3]
        Does White start on rows 1 and 2? [5]
        Where is a1? [3]
        Are the coordinates different for Black? [4]
        Do I write P for a pawn move? [1]
        Are files written in small letters? [3]
        Which way do the letters a to h run for Black? [3]
        How are the ranks numbered? [4]
        Which side is rank 8 on? [4]
        On which ranks do the black pieces start? [5]
        Our board has numbers on the edge and I set White up on 7 and 8. Does that matter for notation? [5]
        I am playing Black on an unmarked board. Is the a column on my left or my right? [3]
        My book says d4 without naming any piece. Which one am I meant to move? [1]
      de: |
        Welchen Buchstaben schreibe ich für den Bauern? [1]
        Wie werden die Linien bezeichnet? [3]
        Wie sind die Reihen nummeriert? [4]
        Auf welchen Reihen steht Weiß am Anfang? [5]
    words:
      en: coordinates, columns, rows, notation, board labels, lowercase
      de: Linien, Reihen, Bauer, Notation, Koordinaten, Spalten, Brettbeschriftung
  - digest: c62b5d75cb6c
    title:
      en: Writing moves and captures
      de: Züge und Schlagen notieren
    questions:
      en: |
        How do I write down a move? [2]
        What does the x mean in a move? [7]
        How do I write a pawn capture? [9]
        How do I write en passant? [11]
        Do I have to write the square a piece came from? [2]
        What does Nf3 mean? [4]
        How is each square named? [1]
        Is there a hyphen between piece letter and square? [3]
        How is a normal pawn move notated? [5]
        How do I record taking a piece? [7]
        What does Bxe5 mean? [8]
        What does dxe5 mean? [10]
        Which square do I write for an en passant capture? [11]
        What does exd6 e.p. mean? [12]
        It is my first tournament and I just moved my rook to d1. What goes on my scoresheet? [4]
        My pawn on the g column took a knight on f3. How do I note that? [9]
        I took in passing. Do I write the square of his pawn or the one where mine landed? [11]
      de: |
        Wie schreibe ich einen Zug auf? [2]
        Was bedeutet das x in der Notation? [7]
        Wie notiere ich das Schlagen mit einem Bauern? [9]
        Wie notiere ich en passant? [11]
    words:
      en: en passant, write down, record, takes, destination, coordinates, scoresheet
      de: Notation, Zielfeld, schlagen, en passant, aufschreiben, mitschreiben
  - digest: 28cb50a26752
    title:
      en: Two identical pieces, same square
      de: Zwei gleiche Figuren, ein Zielfeld
    questions:
      en: |
        How do I write which knight moved if both can reach the square? [1]
        How do I show which rook moved when both are on the same row? [2]
        What do I write if both pieces are in the same column? [3]
        Do I use the letter or the number to tell two pieces apart? [4]
        What does the extra letter in Ngf3 mean? [7]
        When must I indicate which of two identical pieces moved? [1]
        When do I add the file of departure? [2]
        When do I add the rank of departure? [3]
        What if the two pieces are on different ranks and files? [4]
        Where does the x go when either of two pieces could capture? [5]
        What does N5f3 mean? [8]
        How do I write knight from h2 to f3 with another on d4? [9]
        My rooks are on a1 and f1 and I moved one to d1. Is writing Rd1 enough? [2]
        I saw N1f3 in a book and thought it was a typo. What is the first number for? [8]
        Both my horses could jump to f3 and they share neither row nor column. How do I note which one went? [4]
      de: |
        Wie notiere ich, welcher Springer gezogen hat? [1]
        Was schreibe ich, wenn beide Türme auf derselben Reihe stehen? [2]
        Was schreibe ich, wenn beide Figuren auf derselben Linie stehen? [3]
        Was bedeutet Sgf3? [7]
    words:
      en: ambiguous, disambiguation, which rook, extra letter, row, column, notation
      de: gleiche Figuren, Ausgangslinie, Ausgangsreihe, Zielfeld, mehrdeutig, Notation
  - digest: fc8c7811cc70
    title:
      en: Ambiguous captures
      de: Mehrdeutige Schlagzüge
    questions:
      en: |
        How do I write a capture when two pawns could take? [2]
        How do I write a capture when both knights could take? [1]
        What does Ngxf3 mean? [1]
        What is the difference between cxd5 and exd5? [3]
        Is it enough to write xd5 if two pawns can capture? [2]
        Where is the x inserted when naming which knight captured? [1]
        What does N5xf3 mean? [1]
        Do I use the file or the rank to show which pawn captured? [2]
        In what order do I write a capture by one of two pawns? [2]
        How do I record taking on d5 with pawns on c4 and e4? [3]
        I had two pawns attacking his bishop and took with the left one. How do I show that on my sheet? [2]
        Both my knights stand on the g column and one took on f3. What do I write? [1]
        The book says cxd5 and I have two pawns that can take there. Which one is meant? [3]
      de: |
        Wie notiere ich, welcher von zwei Bauern geschlagen hat? [2]
        Wie notiere ich, welcher Springer geschlagen hat? [1]
        Was bedeutet cxd5? [3]
        Was bedeutet Sgxf3? [1]
    words:
      en: which pawn, takes, disambiguation, recapture, column letter, write down
      de: schlagen, zwei Bauern, Ausgangslinie, Notation, Schlagzug, aufschreiben
  - digest: ae8619723fed
    title:
      en: Promotion, castling and other symbols
      de: Umwandlung, Rochade und weitere Zeichen
    questions:
      en: |
        How do I write a pawn promotion? [1]
        How do I write castling? [6]
        What is the difference between 0-0 and 0-0-0? [7]
        How do I note a draw offer? [3]
        What is the symbol for checkmate? [10]
        Do I have to write down check? [13]
        What does d8Q mean? [2]
        How do I record promoting to a knight? [2]
        What does (=) mean? [3]
        How is kingside castling abbreviated? [6]
        How is long castling written? [7]
        What does x stand for? [8]
        What is the sign for check? [9]
        What does ++ or # mean? [11]
        What does e.p. stand for? [12]
        Is marking captures and mate on the scoresheet mandatory? [13]
        My pawn reached the end and became a queen. What do I put on my scoresheet? [1]
        I castled with the rook on the queen's side. Is that two zeros or three? [7]
        My opponent complains that I left out the plus signs and the x's. Do I really need them? [13]
      de: |
        Wie notiere ich eine Bauernumwandlung? [1]
        Wie schreibt man die kurze und die lange Rochade? [6]
        Wie notiere ich ein Remisangebot? [3]
        Muss ich Schach und Matt aufschreiben? [13]
    words:
      en: symbols, O-O, O-O-O, plus sign, hash, queening, short castle, long castle
      de: Umwandlung, Remisangebot, Abkürzungen, kurze Rochade, lange Rochade, Zeichen, Notation
  - digest: 45d1d0b1a4d8
    title:
      en: Quickplay draw claims without an arbiter
      de: Remisantrag im Endspurt ohne Schiedsrichter
    questions:
      en: |
        Can I claim a quickplay draw if there is no arbiter? [11]
        Do we keep playing after a two-minute claim with no arbiter present? [12]
        What if my opponent just plays for time and no referee is there? [13]
        What do I write down for a quickplay draw claim without an arbiter? [14]
        Who decides a quickplay claim made with no arbiter in the venue? [17]
        Is there a sample game in algebraic notation? [1]
        How little time must I have to claim a draw without an arbiter? [11]
        Can I claim after my flag falls if no arbiter is present? [11]
        On what grounds can I claim a quickplay draw without an arbiter? [13]
        When do I need an up to date scoresheet for a claim without an arbiter? [15]
        What must the opponent verify in a claim without an arbiter? [16]
        Can I appeal the later ruling on a claim made without an arbiter? [17]
        Our league match has no referee, I have one minute left and he can't possibly win normally. What can I do? [11]
        My opponent claimed a two-minute draw with no official around and stopped playing. Is the game really over? [12]
        No arbiter is here and I want to claim he isn't trying to win, but my scoresheet is incomplete. Is that a problem? [15]
      de: |
        Kann ich ohne Schiedsrichter in der Endspurtphase Remis beantragen? [11]
        Ist die Partie nach dem Remisantrag ohne Schiedsrichter beendet? [12]
        Was muss ich für den Antrag ohne Schiedsrichter aufschreiben? [14]
        Wer entscheidet später über den Antrag? [17]
    words:
      en: no referee, two-minute rule, sudden death, flagging, time trouble, league match
      de: Endspurtphase, ohne Schiedsrichter, Remisantrag, Endstellung, Beispielpartie, Zeitnot, auf Zeit spielen
  - digest: 7d0fbec12341
    title:
      en: Boards for blind players
      de: Bretter für blinde Spieler
    questions:
      en: |
        How do blind players play against sighted players? [2]
        Can a blind player use their own board? [2]
        Can the sighted player ask for a separate board? [2]
        What must a board for blind players be like? [3]
        How does a blind player tell black pieces from white? [4]
        Can tournament directors adapt the rules for visually handicapped players? [1]
        Who counts as visually handicapped? [2]
        Who may demand two boards? [2]
        What is the minimum size of the blind player's board? [3]
        Which squares are raised on a tactile board? [3]
        Do the blind player's pieces need pegs? [3]
        Must the blind player's pieces be Staunton design? [3]
        I am paired with a blind opponent who brought a small pegged set. Can I still use a normal board? [2]
        My travel set is 15 centimetres wide with holes. Is it good enough for a blind player in a tournament? [3]
        Our club can't follow every rule for blind players exactly. May the organizer change them? [1]
      de: |
        Wie spielen Blinde gegen Sehende? [2]
        Wer darf zwei Bretter verlangen? [2]
        Wie muss ein Blindenschachbrett beschaffen sein? [3]
        Wie erkennt ein blinder Spieler die schwarzen Figuren? [4]
    words:
      en: visually impaired, tactile board, braille set, accessibility, holes, second board
      de: sehbehindert, zwei Bretter, Sicherungsöffnung, Steckschach, Blindenschach, erhöhte Felder
  - digest: d6fb77a21d6b
    title:
      en: Announcing moves with blind players
      de: Zugansage bei blinden Spielern
    questions:
      en: |
        Do I have to say my moves out loud against a blind player? [2]
        Do I repeat my blind opponent's move back? [2]
        How do I announce a promotion against a blind player? [3]
        What do Anna, Bella and Cesar mean? [4]
        Do I have to use the names for the letters in a blind player's game? [4]
        How are moves communicated with a visually handicapped player? [2]
        Who makes an announced move on the second board? [2]
        Must I name the piece chosen when promoting against a blind opponent? [3]
        What is the spoken name for the a-file? [5]
        Which letter is David? [8]
        Which file is Eva? [9]
        What do I call the f-file aloud? [10]
        What does Gustav stand for? [11]
        My blind opponent just said Eva and a number. Which square does she mean? [9]
        Against a blind player I pushed my pawn to the end and silently put a queen there. Must I say so? [3]
        My visually impaired opponent keeps mishearing b and d. Is there a clearer way to call the columns? [4]
      de: |
        Muss ich gegen einen Blinden meine Züge ansagen? [2]
        Muss der Gegner den angesagten Zug wiederholen? [2]
        Wie sage ich eine Bauernumwandlung an? [3]
        Welche Namen stehen für die Linien? [4]
    words:
      en: blind, call out, say aloud, phonetic alphabet, file names, visually impaired
      de: Züge ansagen, wiederholen, Umwandlung, Buchstabieralphabet, Linien, Blindenschach
  - digest: 0563104e6b9d
    title:
      en: Spoken rank numbers for blind play
      de: Ansage der Reihen im Blindenschach
    questions:
      en: |
        How are ranks announced in games with blind players? [1]
        Which language is used for calling out row numbers? [1]
        From which side are the announced ranks counted? [1]
        Which rank is vier? [5]
        What does fuenf mean in an announced move? [6]
      de: |
        Wie werden die Reihen im Blindenschach angesagt? [1]
        In welcher Sprache sagt man die Zahlen an? [1]
        Von welcher Seite werden die Reihen gezählt? [1]
    words:
      en: rows, blind, call out, announce, spoken coordinates
      de: Reihen, deutsche Zahlen, Zugansage, Blindenschach
  - digest: c2fc1579e69c
    title:
      en: Spoken names, touch-move for blind players
      de: Figurennamen und Berühren im Blindenschach
    questions:
      en: |
        How do I announce castling against a blind player? [1]
        What are the pieces called when announcing moves to a blind player? [2]
        Does touch-move apply to blind players? [3]
        Can a blind player feel the pieces without having to move them? [3]
        When does a piece count as touched on a blind player's board? [3]
        What does Lange Rochade mean? [1]
        How is short castling announced? [1]
        What are Koenig, Dame and Turm? [2]
        What do Laeufer, Springer and Bauer mean? [2]
        Is a piece touched once it is out of the securing aperture? [3]
        My blind opponent runs his fingers over all the pieces. Can I make him move the first one he touched? [3]
        My visually impaired opponent said Kurze Rochade. What move do I make on my board? [1]
        A blind player pulled her knight out of its hole and put it back. Does that count as touching it? [3]
      de: |
        Wie sage ich im Blindenschach die Rochade an? [1]
        Wie heißen die Figuren bei der Zugansage? [2]
        Wann gilt eine Figur beim blinden Spieler als berührt? [3]
        Darf ein Blinder die Figuren abtasten? [3]
    words:
      en: blind, touch-move, feel pieces, peg hole, call out, visually impaired
      de: lange Rochade, kurze Rochade, berührt, Sicherungsöffnung, abtasten, berührt geführt, Blindenschach
  - digest: dfbbd5f27766
    questions:
      en: |
        When is a blind player's move complete? [1]
        Can I press the clock before announcing my move in a blind player's game? [2]
        Can a blind player use a special clock? [4]
        Does a blind player have to record the moves? [7]
        Can a blind player use a voice recorder instead of a scoresheet? [7]
        Do normal touch rules apply to the sighted player against a blind opponent? [3]
        Must a captured piece be removed before a blind player's move is executed? [1]
        Must the piece be in a new securing aperture for the move to count? [1]
        When may a blind player start the opponent's clock? [2]
        What features must a clock for the visually handicapped have? [5]
        What do the raised dots on a tactile clock mean? [5]
        Must the minute hand be feelable in the last 5 minutes? [6]
        Can the score be kept in Braille? [7]
        My blind opponent started my clock and only then told me his move. Is that the right order? [2]
        A visually impaired player brought a clock she reads with her fingers. Do I have to accept it? [4]
        My blind opponent speaks each move into a recorder and writes nothing. Is that allowed? [7]
      de: |
        Wann gilt der Zug eines blinden Spielers als ausgeführt? [1]
        Wann darf im Blindenschach die Uhr gedrückt werden? [2]
        Darf ein Blinder eine spezielle Schachuhr benutzen? [4]
        Wie schreibt ein blinder Spieler die Partie mit? [7]
    words:
      en: blind, tactile clock, voice recorder, move completed, press clock, notation
      de: Zug ausgeführt, Blindenuhr, Blindenschrift, Tonband, sehbehindert, Diktiergerät, mitschreiben
  - digest: 262ed34397bf
    title:
      en: Misspoken moves and mismatched boards
      de: Versprecher und abweichende Bretter
    questions:
      en: |
        What if I announce the wrong move in a blind player's game? [1]
        What happens if the two boards show different positions? [2]
        Does the written move or the played move count when the two boards differ? [3]
        What if both the boards and the scoresheets disagree in a blind player's game? [4]
        Are the clocks adjusted after a mix-up between the two boards? [4]
        By when must a slip of the tongue be corrected? [1]
        Can I fix a misspoken move after starting my opponent's clock? [1]
        Who helps correct differences between the two boards? [2]
        Who must adjust his board if both game scores match? [3]
        How far are the moves retraced when the game scores differ? [4]
        Against a blind opponent I said bishop but moved my knight and haven't pressed the clock. Can I correct it? [1]
        My rook is on d1 on my board but on e1 on my blind opponent's. We both wrote d1. Which counts? [3]
        Our two boards don't match and our notes differ from move 18 on. Do we go back? [4]
      de: |
        Was passiert, wenn ich mich bei der Zugansage verspreche? [1]
        Was tun, wenn die Stellungen auf beiden Brettern abweichen? [2]
        Gilt bei zwei Brettern der notierte oder der ausgeführte Zug? [3]
        Was gilt, wenn auch die Mitschriften abweichen? [4]
    words:
      en: blind, misspoke, mismatch, out of sync, discrepancy, rewind, scoresheet
      de: Versprecher, unterschiedliche Stellungen, Partieaufzeichnung, Turnierleiter, falsch angesagt, Blindenschach
  - digest: d5f21c6fae83
    title:
      en: The blind player's assistant
      de: Assistent des blinden Spielers
    questions:
      en: |
        Can a blind player bring a helper? [1]
        What is a blind player's assistant allowed to do? [2]
        Can the blind player's assistant press the clock? [2]
        Can the assistant warn a blind player about time without being asked? [2]
        Can the blind player's assistant claim a win on time? [3]
        Must the visually handicapped player's assistant do all the duties? [1]
        May the assistant make moves on the other board? [2]
        Can the assistant announce both players' moves? [2]
        Can the assistant keep score for a blind player? [2]
        May a blind player ask the assistant how many moves have been played? [2]
        Can the assistant report that the sighted player touched a piece? [3]
        Who handles adjournment formalities for a blind player? [3]
        My blind opponent's helper told him unprompted that he has two minutes left. Is that allowed? [2]
        I touched my queen and the blind player's companion called the referee. May she do that? [3]
        I can't see and want my wife to write the moves and work the clock. Do I have that right? [1]
      de: |
        Darf ein blinder Spieler einen Helfer mitbringen? [1]
        Welche Aufgaben hat der Assistent eines Blinden? [2]
        Darf der Assistent ungefragt die Zeit ansagen? [2]
        Darf der Assistent Zeitüberschreitung reklamieren? [3]
    words:
      en: blind, helper, aide, scribe, companion, visually impaired, flag fall
      de: Assistent, sehbehindert, Züge ansagen, Zeitüberschreitung, Helfer, Begleitperson
  - digest: c42c3c88e673
    title:
      en: Assistant for the sighted player
      de: Assistent für den sehenden Spieler
    questions:
      en: |
        Can the sighted player use an assistant against a blind opponent? [1]
        What if the visually handicapped player doesn't use an assistant? [1]
        Which duties does the sighted player's helper carry out? [1]
      de: |
        Darf der sehende Spieler gegen einen Blinden einen Assistenten nutzen? [1]
        Was gilt, wenn der sehbehinderte Spieler keinen Helfer hat? [1]
    words:
      en: blind, helper, visually impaired, aide
      de: Assistent, sehbehindert, sehender Spieler, blind, Helfer
  - digest: 14b7dd5d2e53
    title:
      en: Differences from standard chess
      de: Unterschiede zum normalen Schach
    questions:
      en: |
        What is Chess960? [1]
        How is Fischer Random different from normal chess? [1]
        Do the pieces move the same in Chess960? [3]
        How do I win in Chess960? [3]
        Do the usual rules like en passant and promotion apply in Chess960? [2]
        Is the Chess960 starting position random? [1]
        When are the pieces shuffled in Chess960? [1]
        How is Chess960 played after setup? [2]
        Do pawns have their normal moves in Fischer Random? [3]
        Is checkmate still the objective in Chess960? [3]
        My friend wants to play Fischer Random and I only know regular chess. What do I need to learn? [2]
        In Chess960 my knight starts in the corner where the rook belongs. Does it still move like a knight? [3]
        We mixed up the back row for Chess960. Can pawns still go two squares on their first move? [3]
      de: |
        Was ist Chess960? [1]
        Ziehen die Figuren im Chess960 wie gewohnt? [3]
        Wie gewinnt man im Chess960? [3]
        Gelten im Fischer-Schach die normalen Regeln? [2]
    words:
      en: Fischer Random, freestyle chess, shuffle chess, variant, 960
      de: Schach960, Anfangsstellung, zufällig, Fischer-Schach, Variante, Freestyle
  - digest: bafea9484b26
    title:
      en: Setting up Chess960
      de: Aufstellung im Chess960
    questions:
      en: |
        How do I set up the pieces for Chess960? [3]
        Does the king have to be between the rooks in Chess960? [3]
        Can both bishops start on the same color in Chess960? [3]
        Does Black get the same setup as White in Chess960? [3]
        Are the pawns shuffled too in Chess960? [2]
        How do we pick a random Chess960 position? [4]
        Is any arrangement allowed in Chess960? [1]
        On which rank do pawns start in Chess960? [2]
        What restrictions apply to the back row in Fischer Random? [3]
        Can the king start in a corner in Chess960? [3]
        Are the black pieces mirrored in Fischer Random? [3]
        Can we use dice, coins or cards to generate a Chess960 position? [4]
        Do we need a computer for the Chess960 setup? [4]
        We drew our Chess960 lineup and both rooks ended up left of the king. Is that a legal start? [3]
        Playing Fischer Random, my friend wants to shuffle his black pieces separately from mine. Is that allowed? [3]
        We want to try Chess960 but have no app with us. Can we roll dice for the setup? [4]
      de: |
        Wie stellt man die Figuren im Chess960 auf? [3]
        Muss der König im Chess960 zwischen den Türmen stehen? [3]
        Dürfen im Chess960 beide Läufer auf derselben Farbe starten? [3]
        Wie lost man die Chess960-Stellung aus? [4]
    words:
      en: Fischer Random, setup, back row, mirrored, shuffle, lineup, freestyle
      de: Anfangsstellung, Grundreihe, Schach960, Aufstellung, auslosen, gespiegelt, würfeln
  - digest: 120c610ae3eb
    title:
      en: Right to castle in Chess960
      de: Rochaderecht im Chess960
    questions:
      en: |
        Can I castle in Chess960? [1]
        How many times can I castle in Chess960? [1]
        Does castling count as one move in Chess960? [1]
        Is castling in Fischer Random the same as in normal chess? [2]
        Can I castle in Chess960 if king and rook don't start on their usual squares? [2]
        Is there castling in Fischer Random? [1]
        Which pieces take part in Chess960 castling? [1]
        May each player castle once in Chess960? [1]
        Why does Chess960 need special castling rules? [2]
        Do standard castling rules apply unchanged in Chess960? [2]
        My friend says there is no castling in Chess960 because the pieces are shuffled. Is he right? [1]
        I already castled in our Fischer Random game. Can I do it again with the other rook? [1]
        In Chess960 my king starts on b1 instead of e1. Am I still allowed to castle at all? [2]
      de: |
        Darf man im Chess960 rochieren? [1]
        Wie oft darf ich im Chess960 rochieren? [1]
        Zählt die Rochade im Chess960 als ein Zug? [1]
        Ist die Rochade im Chess960 anders als im normalen Schach? [2]
    words:
      en: Fischer Random, freestyle, 960, castle twice, shuffle chess
      de: Rochade, Schach960, König, Turm, rochieren, Fischer-Schach
  - digest: 483b01318987
    title:
      en: Four Chess960 castling methods
      de: Vier Rochadearten im Chess960
    questions:
      en: |
        How do I castle in Chess960? [1]
        Can king and rook just swap places when castling in Chess960? [2]
        Can I castle by moving only the king in Chess960? [2]
        Can I castle by moving only the rook in Chess960? [2]
        Do both pieces have to move when castling in Fischer Random? [2]
        How many castling methods are there in Chess960? [1]
        What decides the castling method in Chess960? [1]
        What is double-move castling in Chess960? [1]
        What is transposition castling in Chess960? [2]
        What is king-move-only castling in Chess960? [2]
        What is rook-move-only castling in Chess960? [2]
        In Chess960 my opponent simply switched his king and rook and called it castling. Is that a real move? [2]
        My king already stands on g1 in Fischer Random. Can I castle by just hopping the rook over it? [2]
        In Chess960 my rook is already on its castling square. Does moving just the king count as castling? [2]
      de: |
        Wie rochiert man im Chess960? [1]
        Dürfen König und Turm im Chess960 einfach die Plätze tauschen? [2]
        Kann ich im Chess960 nur mit dem Turm rochieren? [2]
        Kann ich im Chess960 nur mit dem König rochieren? [2]
    words:
      en: Fischer Random, swap, switch places, freestyle, ways to castle
      de: Rochade, Schach960, Doppelzug, Platztausch, rochieren, Fischer-Schach
  - digest: 919e6c1b8912
    questions:
      en: |
        Which piece do I move first when castling in Chess960? [1]
        How do I castle on a real board in Chess960? [1]
        Do I have to take the king off the board to castle in Chess960? [1]
        Do king and rook end on the usual squares after Chess960 castling? [2]
        Does the king always move two squares when castling in Chess960? [2]
        What is the recommended castling order in Chess960? [1]
        Where do I park the king while moving the rook in Chess960 castling? [1]
        When is the king put on his final square in Chess960 castling? [1]
        What are the final positions after castling in Fischer Random? [2]
        Does the starting setup change where Chess960 castling ends? [2]
        I want to castle in Chess960 but my rook stands where the king must land. In what order do I move them? [1]
        In Fischer Random my opponent set his king beside the board while castling. Is that the proper way? [1]
        My king starts on b1 in Chess960. Does he really go all the way to the normal square when castling short? [2]
      de: |
        Welche Figur ziehe ich bei der Chess960-Rochade zuerst? [1]
        Wie führe ich die Chess960-Rochade am Brett aus? [1]
        Muss ich den König bei der Chess960-Rochade neben das Brett stellen? [1]
        Stehen König und Turm nach der Chess960-Rochade wie im normalen Schach? [2]
    words:
      en: Chess960, Fischer Random, over the board, king first, order, lift the king
      de: Rochade, Empfehlung, Endstellung, Schach960, Reihenfolge, König zuerst
  - digest: 7e5c55b4b0be
    questions:
      en: |
        Where do king and rook go when castling long in Chess960? [1]
        Where do king and rook go when castling short in Chess960? [2]
        Do I have to announce castling in Chess960? [4]
        Can the king stay on his square when castling in Chess960? [5]
        How do I write down castling in Chess960? [1]
        What is c-side castling in Chess960? [1]
        What does O-O-O mean in Chess960? [1]
        Where does Black's rook land after queen-side castling in Fischer Random? [1]
        What is g-side castling in Chess960? [2]
        How is king-side castling notated in Chess960? [2]
        How do I avoid misunderstandings when castling in Chess960? [4]
        Can both king and rook stay put in Chess960 castling? [5]
        In Chess960 my king is on f1 and I want to castle with the left rook. Which squares do they end on? [1]
        My opponent castled in Fischer Random without saying anything and I took it for a king move. Must he announce it? [4]
        In Chess960 my rook already stands on f1. Does it just stay there when I castle short? [5]
      de: |
        Wo stehen König und Turm nach der langen Rochade im Chess960? [1]
        Wo stehen König und Turm nach der kurzen Rochade im Chess960? [2]
        Muss ich die Rochade im Chess960 ansagen? [4]
        Darf der König bei der Chess960-Rochade stehen bleiben? [5]
    words:
      en: Chess960, Fischer Random, long castle, short castle, destination squares, announce
      de: c-Rochade, g-Rochade, Zielfelder, Schach960, lange Rochade, kurze Rochade, ansagen
  - digest: 6b12262c644c
    questions:
      en: |
        Can I castle on the first move in Chess960? [1]
        Which squares have to be empty to castle in Chess960? [1]
        Can I jump over other pieces when castling in Chess960? [2]
        Can I castle in Chess960 if a piece is on the king's or rook's landing square? [1]
        Do I have to clear the same squares as in normal chess to castle in Chess960? [3]
        How early can castling happen in Fischer Random? [1]
        Must the rook's path be vacant for Chess960 castling? [1]
        Do the king and castling rook block each other in Chess960? [2]
        Can my other rook block castling in Chess960? [2]
        Which squares may stay filled after c-side castling in Chess960? [4]
        Can e or h be occupied when castling short in Chess960? [4]
        My opponent castled on move one in our Chess960 game before developing anything. Is that even legal? [1]
        In Fischer Random nothing is between my king and rook, but my bishop sits on d1. Can I castle long? [1]
        In Chess960 my knight is still on b1, outside the path of king and rook. May I castle queenside anyway? [4]
      de: |
        Darf ich im Chess960 schon im ersten Zug rochieren? [1]
        Welche Felder müssen für die Chess960-Rochade frei sein? [1]
        Darf ich bei der Chess960-Rochade andere Figuren überspringen? [2]
        Welche Felder dürfen bei der Chess960-Rochade besetzt bleiben? [4]
    words:
      en: Chess960, Fischer Random, empty, blocked, in the way, clear path, occupied
      de: Rochade, freie Felder, erster Zug, Schach960, besetzt, blockiert, im Weg
  - digest: b939b5e67b9d
    title:
      en: Sealing a move to adjourn
      de: Abgabezug bei Partieabbruch
    questions:
      en: |
        What happens if the game isn't finished when the playing session ends? [1]
        How do we pause a game and continue another day? [2]
        Who has to seal a move when we adjourn? [1]
        Can I change my sealed move? [3]
        Do I start my opponent's clock after sealing my move? [2]
        What if I play my move on the board instead of sealing it? [4]
        What is a sealed move? [2]
        Which scoresheets go in the envelope? [2]
        When do I stop my clock when sealing? [2]
        How must the sealed move be written down? [2]
        When does the secret move in the envelope become final? [3]
        Can I adjourn before the end of the session? [5]
        How is my remaining time recorded if I seal early? [5]
        The club is closing, we are still playing and it is my turn. How do we save the game for later? [1]
        I closed the envelope but my clock is still running and I saw something better. Can I rewrite my move? [3]
        The referee told me to seal but I moved my rook on the board by habit. Can I write a different move? [4]
        I want to seal and go home twenty minutes before the session ends. Does that time come off my clock? [5]
      de: |
        Wie unterbrechen wir eine Partie, um später weiterzuspielen? [2]
        Wer muss den Abgabezug machen? [1]
        Darf ich meinen Abgabezug noch ändern? [3]
        Was passiert, wenn ich den Zug auf dem Brett ausführe, statt ihn abzugeben? [4]
        Verliere ich Bedenkzeit, wenn ich vorzeitig abgebe? [5]
    words:
      en: adjournment, pause, suspend, secret move, continue later, postpone, referee
      de: Abgabezug, Hängepartie, Umschlag, Partieformular, vertagen, unterbrechen, Pause
  - digest: e08edf606157
    title:
      en: Envelope details and restoring the position
      de: Umschlagangaben und Wiederaufbau der Stellung
    questions:
      en: |
        What do we write on the envelope when adjourning? [1]
        Who keeps the envelope with the sealed move? [3]
        Can I offer a draw after my opponent has sealed his move? [4]
        How do we set up the board to continue an adjourned game? [5]
        Do the clocks reset when we resume an adjourned game? [5]
        Does the time used by each player go on the envelope? [1]
        Is a pending draw offer noted on the envelope? [1]
        Where are the date, time and venue of resumption recorded? [2]
        Who checks the information on the envelope? [3]
        How long is a draw offer valid during an adjournment? [4]
        Is the position before or after the sealed move set up? [5]
        What times are shown on the clocks at resumption? [5]
        We are stopping for tonight and the secret move is in the envelope. What has to be written on the outside? [1]
        My opponent wants to take the envelope with his sealed move home. Shouldn't the referee look after it? [3]
        I offered a draw after she sealed yesterday and she never answered. Can she still accept it today? [4]
        We are continuing last week's paused game. Do we get fresh clocks or the time we had left? [5]
      de: |
        Was muss bei einer Hängepartie auf dem Umschlag stehen? [1]
        Wer bewahrt den Umschlag auf? [3]
        Wie lange gilt ein Remisangebot nach dem Abgabezug? [4]
        Wie werden Brett und Uhren vor der Wiederaufnahme eingestellt? [5]
    words:
      en: adjournment, paused game, continue later, referee, custody, restore, tie offer
      de: Umschlag, Abgabezug, Remisangebot, Wiederaufnahme, Schiedsrichter, Kuvert, Hängepartie, weiterspielen
  - digest: bd967bef6e22
    title:
      en: Faulty sealed move, ending before resumption
      de: Fehlerhafter Abgabezug, Ende vor Wiederaufnahme
    questions:
      en: |
        Can I resign an adjourned game without coming back to play? [1]
        Can we agree a draw while the game is adjourned? [1]
        When is the envelope with the sealed move opened? [2]
        What happens if my sealed move is illegal? [3]
        Do I lose if nobody can read my sealed move? [3]
        Whom do I notify to resign before resumption? [1]
        Can a paused game end before play restarts? [1]
        Who must be present to open the envelope? [2]
        What is the penalty for an ambiguous sealed move? [3]
        Can I correct a wrongly written sealed move? [3]
        Are there exceptions to losing by a faulty sealed move? [3]
        I studied our adjourned position at home and it is hopeless. Can I just tell the referee I give up? [1]
        I sealed the move and my opponent hasn't arrived yet. Can we open the envelope without him? [2]
        We opened the envelope and it says Nd2, but both his knights can go there. Does he lose? [3]
      de: |
        Kann ich eine Hängepartie vor der Wiederaufnahme aufgeben? [1]
        Dürfen wir während der Unterbrechung Remis vereinbaren? [1]
        Wann wird der Umschlag geöffnet? [2]
        Was passiert bei einem regelwidrigen oder mehrdeutigen Abgabezug? [3]
    words:
      en: adjourned, illegible, unreadable, unclear, invalid, give up, secret move
      de: Abgabezug, mehrdeutig, regelwidrig, Umschlag öffnen, aufgeben, Hängepartie, unleserlich
  - digest: 011e2d96523a
    title:
      en: Resuming with a player absent
      de: Wiederaufnahme bei Abwesenheit eines Spielers
    questions:
      en: |
        How does an adjourned game restart? [1]
        Whose clock starts when we resume an adjourned game? [1]
        Does my clock run if I'm late to answer the sealed move? [2]
        What happens if the player who sealed the move isn't there? [5]
        Do I have to show my reply on the board while the player who sealed is absent? [5]
        When is the sealed move made on the board? [1]
        What if the player who must reply is not present at resumption? [2]
        Can I stop my clock and summon the arbiter when I arrive late for resumption? [3]
        When does a latecomer see the sealed move? [4]
        When is the late player's clock restarted? [5]
        Can I seal my reply in a fresh envelope? [5]
        Who keeps my sealed reply? [6]
        When is the second envelope opened? [6]
        I came ten minutes late to our adjourned game, my clock is ticking and the envelope is still shut. What now? [3]
        My opponent sealed yesterday but hasn't turned up. Can I keep my answer secret and start his clock? [5]
        We are both back on time to continue the paused game. What do we do with the envelope and the clock? [1]
      de: |
        Wie wird eine Hängepartie fortgesetzt? [1]
        Läuft meine Uhr, wenn ich zur Wiederaufnahme zu spät komme? [2]
        Was passiert, wenn der Spieler fehlt, der den Zug abgegeben hat? [5]
        Darf ich meinen Antwortzug auch in einen Umschlag geben? [5]
    words:
      en: adjourned game, late, no-show, continue, paused game, secret answer, referee
      de: Wiederaufnahme, Abgabezug, Antwortzug, abwesend, Umschlag, Hängepartie, verspätet
  - digest: b1084ed69a19
    title:
      en: Forfeit for lateness after adjournment
      de: Verlust durch Verspätung bei Hängepartie
    questions:
      en: |
        How late can I be for an adjourned game? [1]
        Do I win if my opponent never comes back to finish the adjourned game? [1]
        Do I lose for being late if my sealed move is checkmate? [3]
        Is it a draw if the absent player's sealed move is stalemate? [3]
        Can the referee excuse my being late for the resumption? [1]
        What is the default time for an adjourned game? [1]
        Can competition rules change the one hour limit for resumption? [1]
        Are there exceptions when the late player made the sealed move? [2]
        What if mate is impossible after the absent player's sealed move? [3]
        What if the player present runs out of time while the one who sealed is absent? [4]
        I have been waiting seventy minutes to continue our adjourned game and my opponent isn't here. Can I claim the win? [1]
        He never showed up, but we opened the envelope and his sealed move mates me. Who gets the point? [3]
        My flag fell in the resumed game, but my opponent who sealed was over an hour late. Who loses? [4]
      de: |
        Wie viel darf ich zur Hängepartie zu spät kommen? [1]
        Gewinne ich, wenn mein Gegner zur Wiederaufnahme nicht erscheint? [1]
        Was gilt, wenn der Abgabezug des Abwesenden matt setzt? [3]
        Ist es remis, wenn der Abgabezug des Abwesenden patt setzt? [3]
    words:
      en: forfeit, no-show, default time, grace period, walkover, 60 minutes
      de: Hängepartie, Wiederaufnahme, Verspätung, Abgabezug, Karenzzeit, kampflos, nicht erschienen
  - digest: 00cc09c7fff6
    title:
      en: Lost envelope and wrong clock times
      de: Verlorener Umschlag und falsche Uhrzeiten
    questions:
      en: |
        What happens if the envelope with the sealed move is lost? [1]
        Which move is played if the sealed move has gone missing? [3]
        Do we start over if nobody remembers the adjourned position? [4]
        What if the clocks were set wrong when we resumed? [5]
        Can I still get the clock fixed after moving in a resumed game? [6]
        From which position do we continue if the envelope is missing? [1]
        Who sets the clocks if the adjournment times can't be re-established? [2]
        Do we take the player's word for what he sealed? [3]
        When is an adjourned game annulled? [4]
        By when must I point out a clock error on resumption? [5]
        Can the arbiter correct a severe clock error noticed late after resumption? [6]
        We came back to finish our game and the referee can't find the envelope. Do we still play on? [1]
        Our notes are gone and we can't work out where the pieces stood when we paused. Do we replay the game? [4]
        Three moves after resuming I noticed my clock was set ten minutes short. Can I get that time back? [6]
      de: |
        Was passiert, wenn der Umschlag mit dem Abgabezug fehlt? [1]
        Wer stellt die Uhren, wenn die Zeiten der Hängepartie unbekannt sind? [2]
        Was gilt, wenn sich die Abbruchstellung nicht rekonstruieren lässt? [4]
        Bis wann muss ich eine falsch gestellte Uhr bei Wiederaufnahme melden? [5]
    words:
      en: lost, misplaced, wrong time, replay, void, reconstruct, paused game
      de: Umschlag, Abgabezug, annulliert, Bedenkzeit, verloren gegangen, Hängepartie, Uhr falsch gestellt
  - digest: 3fc7026233c2
    title:
      en: Timing of resumption sessions
      de: Dauer der Wiederaufnahme
    questions:
      en: |
        Whose watch decides how long a resumption session lasts? [1]
        Who keeps track of the session length when an adjourned game is continued? [1]
        Must the start and finish of a resumption session be announced in advance? [2]
        How do I know when play on my adjourned game begins and ends? [2]
      de: |
        Nach wessen Uhr richtet sich die Dauer der Wiederaufnahme einer Hängepartie? [1]
        Wer überwacht, wie lange eine vertagte Partie fortgesetzt wird? [1]
        Werden Beginn und Ende der Wiederaufnahme vorher bekannt gegeben? [2]
        Woher weiß ich, wann meine Hängepartie weitergeht? [2]
    words:
      en: adjourned game, adjournment, continuation, schedule, referee's watch, playing hours
      de: Wiederaufnahme, Schiedsrichteruhr, Spielbeginn, Spielende, Hängepartie, Fortsetzung, Zeitplan
