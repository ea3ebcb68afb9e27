# Machine-written: a large model's replies to ksr prepare. `python -m quality prepare` makes this file.
format: 1
machine_written: 'yes'
rules:
  - digest: d75af831aaec
    title:
      en: Players, sides and first move
      de: Spieler, Seiten und erster Zug
    questions:
      en: |
        Who goes first? [3]
        Does White start as in chess? [3]
        How many people can play? [1]
        Can I hide pieces from my opponent? [1]
        Can I move twice in a row? [3]
        Why are there no black and white pieces? [4]
        What kind of game is shogi? [1]
        Is shogi a full information game? [1]
        Is shogi related to chess? [2]
        Which game is shogi descended from? [2]
        What are the two players called? [3]
        Does Black move first? [3]
        Do the players alternate moves? [3]
        Are the pieces colored? [4]
        My friend plays White and insists that he makes the opening move because that is how chess works, is he right? [3]
        We unpacked the set and all pieces are the same color, are we missing the black ones? [4]
        My opponent keeps some of his pieces hidden in his fist, am I entitled to see them? [1]
      de: |
        Wer fängt an? [3]
        Beginnt Weiß wie beim Schach? [3]
        Wie viele Spieler können mitspielen? [1]
        Warum haben alle Steine dieselbe Farbe? [4]
    words:
      en: starting player, turn order, sente, gote, Japanese chess, player count, open information
      de: Schwarz, Weiß, erster Zug, abwechselnd, Startspieler, Spielerzahl, japanisches Schach
  - digest: 84b3d2de31d7
    title:
      en: Goal, board and piece markings
      de: Spielziel, Brett und Steinbeschriftung
    questions:
      en: |
        How do I tell my pieces from my opponent's? [1]
        Which way should my pieces face? [1]
        What is the goal of the game? [5]
        How big is the board? [6]
        Do pieces go on the squares or on the intersections? [6]
        How do I take an enemy piece? [8]
        What do the symbols on the pieces mean? [2]
        What shape are the pieces? [1]
        How many Kanji characters are on a piece? [2]
        Which character identifies a piece? [3]
        Why do diagrams show only one character? [3]
        Where can I see what the Kanji look like? [4]
        Do I win by capturing the King? [5]
        Are the squares colored? [6]
        How many pieces does each player begin with? [7]
        What is capture by displacement? [8]
        Our pieces got mixed together in the middle of the board and all look alike, how do we know whose is whose? [1]
        I can't read Japanese and each tile has two signs on it, do I need to learn both? [3]
        I want to take my opponent's piece, do I jump over it like in checkers or land on its square? [8]
      de: |
        Woran erkenne ich, wem ein Stein gehört? [1]
        Was ist das Ziel des Spiels? [5]
        Wie groß ist das Brett? [6]
        Wie schlage ich eine Figur? [8]
        Was bedeuten die Schriftzeichen auf den Steinen? [2]
    words:
      en: goal, board size, symbols, ownership, orientation, take a piece, 81 squares
      de: Spielziel, König schlagen, Brett, Schriftzeichen, keilförmig, Brettgröße, Ausrichtung
  - digest: d4ad134c246e
    no_rule: 'yes'
  - digest: 374bcfd0916c
    title:
      en: Movement classes and the king
      de: Zugarten und der König
    questions:
      en: |
        How does the king move? [7]
        Can the king be promoted? [8]
        Do pawns capture diagonally like in chess? [4]
        Do pieces capture the same way they move? [4]
        Can long-range pieces pass through other pieces? [2]
        How many different kinds of pieces are there? [1]
        How many pieces does a player have at the beginning? [1]
        What is a stepping piece? [2]
        How far can a ranging piece move? [2]
        What is a jumping piece? [2]
        Can most pieces promote? [3]
        Is a promoted piece always stronger? [3]
        What does the abbreviation K stand for? [6]
        Can the king move diagonally or backward? [7]
        How many squares can the king go? [7]
        An enemy piece stands directly in front of my pawn and my friend says I am blocked, can I take it? [4]
        My king has walked all the way into the enemy's back rows, do I get to flip it over? [8]
        I want to slide a piece across the board but another one is in the way, may I go past it? [2]
      de: |
        Wie zieht der König? [7]
        Kann der König befördert werden? [8]
        Schlagen Bauern schräg wie im Schach? [4]
        Wie viele verschiedene Figuren gibt es? [1]
        Dürfen weit ziehende Figuren durch andere hindurchziehen? [2]
    words:
      en: sliding piece, leap, blocked, take, upgrade, king movement, gyoku
      de: König, Zugarten, schlagen, Beförderung, springen, Gangart, Figurenarten
  - digest: 18a5c8f0861d
    title:
      en: Rook, bishop, dragon and horse
      de: Turm, Läufer, Drache und Pferd
    questions:
      en: |
        How does the rook move? [2]
        How does the bishop move? [6]
        How does a promoted rook move? [4]
        How does a promoted bishop move? [8]
        Does a promoted rook move like a queen? [4]
        Is the horse the same as the knight? [9]
        Can the rook and bishop go backward? [2]
        What does R stand for? [1]
        Can an unpromoted rook move diagonally? [2]
        Is the rook the same as in chess? [3]
        What is a dragon king? [4]
        How far can the dragon move diagonally? [4]
        What does B stand for? [5]
        How many squares can the bishop go? [6]
        Can the bishop promote? [7]
        What is a dragon horse? [8]
        Can a promoted bishop move straight or sideways? [8]
        I flipped my rook and want to slide it three squares diagonally, my friend says only one, who is right? [4]
        My bishop is promoted and an enemy piece stands right in front of it, can I step forward and take it? [8]
        My opponent wants to jump in an L shape with his promoted bishop because it is called a horse, can he? [9]
        I promoted my rook and now wonder whether it still slides the whole way along a row, does it? [4]
      de: |
        Wie zieht der Turm? [2]
        Wie zieht der Läufer? [6]
        Wie zieht der beförderte Turm? [4]
        Wie zieht der beförderte Läufer? [8]
        Ist das Pferd dasselbe wie der Springer? [9]
    words:
      en: hisha, kaku, major pieces, flipped rook, upgraded bishop, slide, orthogonal, sideways
      de: Turm, Läufer, Drachenkönig, Drachenpferd, befördert, diagonal, gerade, umgedreht
  - digest: 54eb89540260
    title:
      en: Gold, silver, knight and lance
      de: Gold, Silber, Springer und Lanze
    questions:
      en: |
        How does the gold general move? [2]
        How does the silver general move? [5]
        How does the knight move? [8]
        Can the knight go backward or sideways? [9]
        How does the lance move? [13]
        Can a gold be promoted? [3]
        Can a silver move sideways or straight back? [5]
        Which pieces can jump over others? [11]
        Can a gold move diagonally backward? [2]
        Can a gold step straight back? [2]
        What does a silver promote to? [6]
        How does a promoted silver move? [6]
        Which piece is abbreviated N? [7]
        Can a knight be blocked? [8]
        Does the knight move as in chess? [9]
        What does a knight promote to? [10]
        Can a lance jump? [11]
        How far can a lance go? [13]
        Can a lance move backward? [13]
        What does a promoted lance become? [14]
        My gold is under attack and I want to pull it back one square diagonally, is that a legal move? [2]
        I tried to jump my knight two to the side and one forward like in chess, is that allowed here? [9]
        I flipped my silver over, can it still retreat diagonally or does it only move like a gold now? [6]
        I pushed my lance far up the board and now want to bring it home again, can I? [13]
      de: |
        Wie zieht der Goldene General? [2]
        Wie zieht der Silberne General? [5]
        Darf der Springer rückwärts ziehen? [9]
        Wie zieht die Lanze? [13]
        Kann Gold befördert werden? [3]
        Welche Figuren dürfen springen? [11]
    words:
      en: kin, gin, keima, spear, L-shape, backward, sideways, leap
      de: Goldener General, Silberner General, Springer, Lanze, Beförderung, rückwärts, seitwärts, überspringen
  - digest: 5ebfcb2a6a92
    title:
      en: The pawn
      de: Der Bauer
    questions:
      en: |
        How does a pawn move? [2]
        Do pawns capture diagonally? [3]
        Can a pawn move two squares on its first move? [4]
        Is there en passant? [4]
        What does a pawn become when promoted? [5]
        Can a pawn move backwards or sideways? [2]
        Which piece does P stand for? [1]
        How far can a pawn go? [2]
        Can a pawn take the piece directly in front of it? [3]
        How do shogi pawns differ from chess pawns? [3]
        What is a Tokin? [5]
        Does a promoted pawn move like a gold general? [5]
        Our pawns are face to face and I thought they were blocked, but my friend took mine, can he? [3]
        I opened by pushing a pawn two squares as in chess, is that allowed here? [4]
        I have just flipped my pawn over on the far side, what can it do now? [5]
      de: |
        Wie zieht der Bauer? [2]
        Schlägt der Bauer diagonal? [3]
        Darf der Bauer am Anfang zwei Felder ziehen? [4]
        Was ist ein Tokin? [5]
    words:
      en: fu, foot soldier, double step, diagonal, take, backwards
      de: Bauer, Tokin, Goldgeneral, schlagen, Doppelschritt, geradeaus
  - digest: d08587dc38a3
    no_rule: 'yes'
  - digest: 1dde2db36f99
    title:
      en: Starting position diagram
      de: Diagramm der Grundstellung
    questions:
      en: |
        How do I set up the board? [1]
        Does the bishop go on the left or the right? [18]
        Which side does the rook start on? [18]
        What is the order of the back row? [20]
        Which row do the pawns start on? [16]
        Do the golds or the silvers go next to the king? [20]
        What is the opening setup? [1]
        How many files does the board have? [2]
        Where does White's king start? [4]
        Where do White's rook and bishop start? [6]
        On which rank are White's pawns? [8]
        How many pawns does each player have? [16]
        Which pieces go in the corners? [20]
        Where do the knights start? [20]
        We set up the pieces and our two rooks face each other on the same file, is that right? [18]
        I put my pawns on the second row as in chess and have two big pieces left over, where do they go? [16]
        I have four generals and cannot remember which pair stands beside the king, which is it? [20]
      de: |
        Wie werden die Steine aufgestellt? [1]
        Steht der Läufer links oder rechts? [18]
        In welcher Reihe stehen die Bauern? [16]
        Wie ist die Reihenfolge auf der Grundreihe? [20]
    words:
      en: starting position, initial layout, back row, arrange pieces, left or right, bishop, rook
      de: Grundstellung, Aufstellung, Grundreihe, Startposition, aufbauen, Turm, Läufer
  - digest: b4d1015317bd
    title:
      en: Diagram letters and coordinates
      de: Diagrammkürzel und Koordinaten
    questions:
      en: |
        What do b and w mean in the diagram? [1]
        What does bL stand for? [1]
        How are the squares named? [2]
        Are files or ranks the numbered ones? [2]
        How does Japanese notation label the ranks? [2]
      de: |
        Was bedeuten b und w im Diagramm? [1]
        Wie werden die Felder bezeichnet? [2]
        Wie unterscheidet sich die japanische Notation? [2]
    words:
      en: coordinates, abbreviations, rows, columns, square names
      de: Notation, Linien, Reihen, Koordinaten, Abkürzungen
  - digest: 15b224c301e9
    title:
      en: Pawn, lance, knight and generals
      de: Bauer, Lanze, Springer und Generäle
    questions:
      en: |
        Which pieces can promote? [1]
        Can a gold general promote? [7]
        What does a promoted silver move like? [6]
        What does a knight become when promoted? [5]
        What does a lance turn into? [4]
        Can I choose what my pawn promotes to? [3]
        Are pawns the only pieces that promote? [1]
        What does a pawn promote to? [3]
        Which promoted piece is called a tokin? [3]
        Does a promoted lance still slide forward? [4]
        Can a promoted knight still jump? [5]
        Which pieces promote to gold general? [6]
        Does the gold have a promoted side? [7]
        My gold general reached the far rows but its back is blank, does it turn into anything? [7]
        I flipped my knight over, can it still do its jump or only move like a gold? [5]
        My silver has just been promoted and I want to retreat diagonally as before, can I? [6]
      de: |
        Welche Steine können befördert werden? [1]
        Kann der Goldgeneral befördert werden? [7]
        Wozu wird der Silbergeneral befördert? [6]
        Wie zieht ein beförderter Springer? [5]
        Wozu wird die Lanze befördert? [4]
    words:
      en: upgrade, flip over, turn into, red side, minor pieces
      de: Beförderung, Goldgeneral, Silbergeneral, Springer, Lanze, Tokin, umwandeln, umdrehen
  - digest: 96813009d917
    title:
      en: The dragon horse
      de: Das Drachenpferd
    questions:
      en: |
        How does a promoted bishop move? [2]
        What does a bishop promote to? [1]
        Can a promoted bishop move straight? [2]
        Does a promoted bishop keep its diagonal move? [2]
        Can the horse combine a diagonal move and a step in one turn? [2]
        What is a dragon horse? [1]
        Is the horse the same as the knight? [1]
        Does the bishop become a gold general? [1]
        How far can the horse move orthogonally? [2]
        Can the horse step sideways or backwards? [2]
        I have just flipped my bishop over, can it now take the piece directly in front of it? [2]
        My friend slid his promoted bishop three squares straight ahead like a queen, is that allowed? [2]
        My opponent keeps talking about his horse but has no knights left, which piece does he mean? [1]
      de: |
        Wie zieht der beförderte Läufer? [2]
        Wozu wird der Läufer befördert? [1]
        Darf das Drachenpferd gerade ziehen? [2]
        Was ist ein Drachenpferd? [1]
    words:
      en: promoted bishop, uma, flipped bishop, upgrade, straight step, sideways
      de: Läufer, Drachenpferd, Pferd, Beförderung, gerade, umgedrehter Läufer
  - digest: 61721fe9ea26
    title:
      en: The dragon king
      de: Der Drachenkönig
    questions:
      en: |
        How does a promoted rook move? [2]
        What does a rook promote to? [1]
        Can a promoted rook move diagonally? [2]
        Does a promoted rook move like a queen? [2]
        Can the dragon combine a rook move and a diagonal step in one turn? [2]
        What is a dragon king? [1]
        Which piece is called the dragon? [1]
        Does the rook become a gold general? [1]
        How far can the dragon move diagonally? [2]
        Does the dragon keep the rook's long move? [2]
        I have just flipped my rook over, can it now take a piece that is diagonally next to it? [2]
        My friend slid his promoted rook four squares along a diagonal, is that allowed? [2]
        My opponent says that he has made a dragon, which piece is that? [1]
      de: |
        Wie zieht der beförderte Turm? [2]
        Wozu wird der Turm befördert? [1]
        Darf der Drache diagonal ziehen? [2]
        Was ist ein Drachenkönig? [1]
    words:
      en: promoted rook, ryu, flipped rook, upgrade, queen
      de: Turm, Drachenkönig, Drache, Beförderung, schräg, umgedrehter Turm
  - digest: 2804cec1e2b7
    title:
      en: Whether the king promotes
      de: Ob der König befördert wird
    questions:
      en: |
        Can the king promote? [1]
        Does my king get new moves on the far side? [1]
        Do I flip my king in the promotion zone? [1]
        Why is the back of the king blank? [1]
        Can the king become a stronger piece? [1]
        What does the king promote to? [1]
        Is there a promoted king? [1]
        Does the king turn into a dragon king? [1]
        Can the king be upgraded to a gold? [1]
        Does the king change in the last three rows? [1]
        My king ran all the way into the enemy camp, do I turn it over like the other pieces? [1]
        My friend says his king moves further now that it reached my back row, is that true? [1]
        I tried to flip my king and there is nothing written underneath, is my set faulty? [1]
      de: |
        Kann der König befördert werden? [1]
        Wird der König in der Beförderungszone umgedreht? [1]
        Bekommt der König neue Züge? [1]
        Warum ist die Rückseite des Königs leer? [1]
    words:
      en: upgrade, flip, turn over, blank back, promotion zone
      de: König, Beförderung, umdrehen, umwandeln, leere Rückseite
  - digest: 9aea7365fe59
    title:
      en: Promotion zone and forced promotion
      de: Beförderungszone und Beförderungszwang
    questions:
      en: |
        When can I promote a piece? [2]
        Do I have to promote? [2]
        Can I promote when leaving the promotion zone? [3]
        Can I promote later if I declined at first? [3]
        Can a pawn stay unpromoted on the last row? [5]
        When is a knight forced to promote? [6]
        Can I drop a piece already promoted? [8]
        Where is the promotion zone? [1]
        How many rows count for promotion? [1]
        Can I promote without moving the piece? [2]
        Can I promote on a move within the zone? [3]
        When is promotion mandatory? [4]
        Must a lance promote on the last rank? [5]
        Can a knight stay unpromoted on the second-to-last row? [6]
        Why are some promotions forced? [7]
        Does a piece dropped into the zone promote? [8]
        I moved my silver into the enemy's three rows but prefer how it moves now, must I flip it? [2]
        My bishop started in the far three rows and retreated to my side, can I still turn it over? [3]
        My knight jumped to the second row from the end and has nowhere to go, do I have to flip it? [6]
      de: |
        Wann darf ich eine Figur befördern? [2]
        Wo ist die Beförderungszone? [1]
        Darf ich beim Verlassen der Zone befördern? [3]
        Wann muss ich befördern? [4]
        Darf ich eine Figur befördert einsetzen? [8]
    words:
      en: flip, turn over, upgrade, enemy camp, back row, optional, last three rows
      de: Beförderung, Beförderungszone, Bauer, Lanze, Springer, umdrehen, Umwandlung, letzte Reihe
  - digest: 791c4d1d51e9
    title:
      en: Returning captured pieces to play
      de: Geschlagene Figuren wieder einsetzen
    questions:
      en: |
        What happens to pieces I capture? [2]
        Can I use my opponent's captured pieces as my own? [2]
        Can I move and drop in the same turn? [3]
        Can I capture by dropping onto an enemy piece? [2]
        Does a captured promoted piece stay promoted? [4]
        Can I drop into the promotion zone and promote right away? [5]
        Are captured pieces out of the game? [1]
        Where can I put a captured piece back? [2]
        Must the square be vacant for a drop? [2]
        What is a drop? [3]
        Does a drop take my whole turn? [3]
        Can I drop two pieces at once? [3]
        Which side is up when I drop a piece? [4]
        Is it legal to drop in the promotion zone? [5]
        I took my friend's promoted rook and want to put it back on the board, does it come in flipped? [4]
        I placed a captured silver on the board and now want to move another piece too, is that allowed? [3]
        I put a captured pawn down in my opponent's three rows, can I turn it over immediately? [5]
      de: |
        Was passiert mit geschlagenen Figuren? [2]
        Darf ich im selben Zug ziehen und einsetzen? [3]
        Bleibt eine geschlagene Figur befördert? [4]
        Darf ich in der Beförderungszone einsetzen? [5]
    words:
      en: put back, reuse, taken pieces, prisoners, parachute, empty square, redeploy
      de: einsetzen, geschlagene Figur, freies Feld, unbefördert, zurückbringen, Gefangene
  - digest: cf025802fae0
    title:
      en: Forbidden drops
      de: Verbotenes Einsetzen
    questions:
      en: |
        Can I have two pawns in the same column? [2]
        Can I drop a pawn in a column with my promoted pawn? [3]
        Can I checkmate by dropping a pawn? [4]
        Can I give check with a pawn drop if it is not mate? [4]
        Can I checkmate by dropping a piece other than a pawn? [4]
        Can I drop a piece on the last row? [8]
        Does an enemy pawn in the column stop my pawn drop? [2]
        What restrictions are there on drops? [1]
        On which files may I not drop a pawn? [2]
        Does a tokin count for the double pawn rule? [3]
        Is pawn drop mate illegal? [4]
        Can I checkmate by moving a pawn already on the board? [5]
        Can I drop a piece where it could never move? [7]
        Can a lance be dropped on the last rank? [8]
        Where can a knight not be dropped? [8]
        My friend put a captured pawn in a column where he already has a normal pawn, is that legal? [2]
        I placed a captured pawn right in front of the king and he cannot escape, have I won? [4]
        I want to put my captured knight on the second row from the far edge, am I allowed to? [8]
      de: |
        Darf ich zwei Bauern auf derselben Linie haben? [2]
        Zählt ein beförderter Bauer beim Doppelbauernverbot? [3]
        Darf ich mit einem eingesetzten Bauern mattsetzen? [4]
        Wo darf ich Springer und Lanze nicht einsetzen? [8]
    words:
      en: nifu, double pawn, uchifuzume, same column, illegal drop, back row, tokin
      de: Einsetzverbot, Bauer, Linie, Schachmatt, letzte Reihe, Doppelbauer, Bauernmatt
  - digest: 8ba57bb4e892
    title:
      en: Blocking by drop, pieces in hand
      de: Dazwischensetzen und Figuren auf der Hand
    questions:
      en: |
        Can I drop a piece to block a check? [1]
        Can I drop while my king is in check? [1]
        Is it checkmate if I can still put a captured piece in between? [1]
        Can I block a rook or bishop with a dropped pawn? [1]
        What does in hand mean? [3]
        May I drop between my King and a ranging piece? [1]
        Why does checkmate usually come from an adjacent square? [2]
        Can a drop block a Knight's check? [2]
        What are captured pieces called? [3]
        What sets shogi apart from other chess games? [4]
        How do drops change the number of possible moves? [5]
        Do exchanges simplify the game? [6]
        A rook is checking my king from far away and I cannot move, may I put a captured pawn in between? [1]
        My friend says his bishop has mated me across the board, but I still have captured pieces, is it really over? [1]
        A puzzle says I have a gold in hand but I cannot see it on the board, what does that mean? [3]
      de: |
        Darf ich ein Schach durch Einsetzen blocken? [1]
        Darf ich einen Bauern zwischen König und Turm einsetzen? [1]
        Was heißt Figuren auf der Hand? [3]
        Was unterscheidet Shogi vom Schach? [4]
    words:
      en: block check, interpose, shield, reserve, rook check, long-range attack
      de: einsetzen, auf der Hand, König, dazwischensetzen, Schach blocken, Reserve
  - digest: 973dfc5a5005
    title:
      en: King capture, checkmate and resigning
      de: König schlagen, Matt und Aufgabe
    questions:
      en: |
        How do I win? [1]
        Can I actually take the king? [1]
        What counts as checkmate? [2]
        Do I have to get out of check? [3]
        What happens if I do not notice my king is in check? [4]
        Can I give up? [5]
        What is the goal of shogi? [1]
        When is a king mated? [2]
        Is it legal to leave my king under attack? [3]
        Can I ignore a check? [3]
        May I capture an undefended king on the next move? [4]
        How do most games end? [5]
        Do we have to play on until the king is captured? [5]
        My friend missed that his king was attacked and moved something else, can I just take it and win? [4]
        My king is in check but I would rather attack with another piece, do the rules force me to defend? [3]
        I can see that I will be mated in a few moves whatever I do, can I concede now? [5]
      de: |
        Wie gewinne ich? [1]
        Wann ist der König matt? [2]
        Muss ich auf ein Schach reagieren? [3]
        Darf ich den König schlagen, wenn der Gegner das Schach übersieht? [4]
        Kann ich aufgeben? [5]
    words:
      en: victory, goal, ignore check, missed check, give up, concede, tsumi
      de: König schlagen, Schachmatt, aufgeben, Spielziel, Sieg, Schach übersehen
  - digest: 59b8ef706e2b
    title:
      en: Stalemate and chess-style draws
      de: Patt und Remisregeln des Schachs
    questions:
      en: |
        Can we agree to a draw? [4]
        Is stalemate a draw? [6]
        What happens if I have no legal move? [7]
        Is there a 50-move rule? [5]
        Can I force a draw by checking over and over? [8]
        Is there a draw for not having enough pieces? [2]
        How common are draws in shogi? [1]
        Why are ties so rare? [2]
        Do the chess draw rules apply? [3]
        Can I offer a draw? [4]
        Is it a tie after many moves without a capture? [5]
        Who wins a stalemate? [6]
        Do I lose if I cannot move? [7]
        Is perpetual check allowed? [8]
        My king is not in check but I have no move left at all, is it a tie like in chess? [6]
        We have been playing for hours and both want to call it even, is that allowed? [4]
        My opponent is losing and keeps checking my king back and forth forever, does he get a draw? [8]
      de: |
        Darf ich Remis anbieten? [4]
        Ist Patt ein Unentschieden? [6]
        Gibt es die 50-Züge-Regel? [5]
        Ist Dauerschach erlaubt? [8]
        Was passiert, wenn ich nicht ziehen kann? [7]
    words:
      en: tie, agreed draw, no legal moves, 50 moves, endless checks, insufficient material
      de: Remis, Patt, Dauerschach, Remisangebot, Unentschieden, zugunfähig
  - digest: 39a6992f701e
    title:
      en: Repetition and perpetual check
      de: Stellungswiederholung und Dauerschach
    questions:
      en: |
        What happens if we keep repeating the same moves? [2]
        Is perpetual check a draw? [4]
        Is threefold repetition a draw like in chess? [2]
        Can I keep checking the king forever? [3]
        Can we just agree to a draw? [1]
        Do captured pieces in hand matter for a repeated position? [2]
        In how many ways can a draw occur? [1]
        What is Sennichite? [2]
        How many times must a position occur for a draw? [2]
        Must the same player be to move for a repetition? [2]
        What is a check? [3]
        Who loses when a repetition comes from consecutive checks? [3]
        On which repetition does the perpetual checker lose? [4]
        We have both been shuffling the same pieces back and forth and nobody wants to deviate, how does this end? [2]
        I am losing but can check his king again and again with my rook, does that save me a draw? [4]
        The board looks the same for the fourth time but I now hold an extra pawn, is it still a draw? [2]
      de: |
        Was passiert bei Stellungswiederholung? [2]
        Wie oft muss sich eine Stellung für ein Remis wiederholen? [2]
        Ist Dauerschach erlaubt? [4]
        Zählen die Steine auf der Hand bei der Wiederholung mit? [2]
        Auf wie viele Arten kann es ein Unentschieden geben? [1]
    words:
      en: tie, fourfold repetition, threefold repetition, repeated moves, endless loop, back and forth
      de: Remis, Sennichite, Dauerschach, Stellungswiederholung, Unentschieden, Zugwiederholung
  - digest: 2582e27d1abd
    title:
      en: Entering Kings and point count
      de: Eingedrungene Könige und Punktezählung
    questions:
      en: |
        What happens if both kings reach the other side? [1]
        How does the game end if neither king can be mated? [3]
        How many points is each piece worth in an impasse? [3]
        Are promoted pieces worth more in the count? [4]
        How many points do I need for a draw? [5]
        Does the player with more points win an impasse? [5]
        When may players count their pieces? [1]
        Must both Kings already be in the promotion zone for an impasse? [1]
        What is an entering King? [2]
        Why is an entering King hard to mate? [2]
        How much do Rook and Bishop count? [3]
        Does the King count for points? [3]
        Is promotion disregarded when counting? [4]
        What is Jishogi? [5]
        Is exactly 24 points enough? [5]
        What happens if I have fewer than 24 points? [6]
        Both our kings have run into the enemy camp and nobody can checkmate any more, what do we do now? [3]
        We counted pieces and I have 23 while my opponent has 31, is that still a tie? [6]
        We are adding up points in a deadlock, is my promoted rook worth more than a normal one? [4]
      de: |
        Was passiert, wenn beide Könige in der Beförderungszone stehen? [1]
        Wie viele Punkte zählen die Steine beim Auszählen? [3]
        Zählen beförderte Steine mehr? [4]
        Was ist Jishogi? [5]
        Verliere ich mit weniger als 24 Punkten? [6]
    words:
      en: impasse, deadlock, 24-point rule, piece values, enemy camp, tie, nyugyoku
      de: Jishogi, eingedrungener König, Beförderungszone, Punkte zählen, Remis, festgefahren, Figurenwert
  - digest: a0b739f9a058
    title:
      en: Refusing to count pieces
      de: Auszählen verweigern
    questions:
      en: |
        Do I have to agree to count pieces in an impasse? [1]
        Can I play on if I still think I can checkmate? [1]
        What if my opponent refuses to count because he would lose? [3]
        Can I force the end of a deadlocked game? [3]
        Can I keep playing to capture more pieces before the count? [1]
        When may a player refuse to count pieces? [1]
        Do chances to gain material justify refusing the count? [1]
        Is there a strict rule about refusing to count up? [2]
        When are the pieces counted despite a refusal? [3]
        Must all my pieces be protected in the promotion zone to force a count? [3]
        Both kings are safe, but my friend is short of points and just keeps moving, how do I end this? [3]
        I have 23 points and could still win a pawn, my opponent wants to count now, may I say no? [1]
        All my pieces are in the enemy camp and defended, yet he will not stop playing, is the game over? [3]
      de: |
        Darf ich das Auszählen ablehnen? [1]
        Darf ich weiterspielen, wenn ich noch Mattchancen habe? [1]
        Was passiert, wenn mein Gegner nicht zählen will? [3]
        Wann wird trotz Weigerung ausgezählt? [3]
    words:
      en: impasse, jishogi, stalling, play on, decline a draw, deadlock, force the end
      de: auszählen, verweigern, Mattchancen, Beförderungszone, weiterspielen, Remis ablehnen, hinauszögern
  - digest: a95e5ffee853
    title:
      en: Purpose of handicaps
      de: Zweck der Vorgaben
    questions:
      en: |
        Does shogi have a handicap system? [1]
        When are handicaps used? [1]
        How can a beginner have a fair game against a strong player? [2]
        How large can a handicap be? [2]
      de: |
        Gibt es im Shogi Vorgaben? [1]
        Wann spielt man mit Handicap? [1]
        Wie hat ein Anfänger gegen einen starken Spieler eine Chance? [2]
    words:
      en: odds, head start, balance, fair game, skill gap, beginner versus expert
      de: Vorgabe, Handicap, Spielstärke, Ausgleich, Anfänger, faire Partie
  - digest: 1401b2137365
    title:
      en: Ranks and how handicaps work
      de: Ränge und Ablauf der Vorgabe
    questions:
      en: |
        How does a handicap game work? [7]
        Can pieces removed for a handicap be dropped later? [8]
        Does the weaker player get the handicap pieces? [8]
        Which side does the stronger player take in a handicap game? [7]
        What do kyu and dan mean? [1]
        Is a lower kyu number better? [2]
        What rank is a beginner? [1]
        What is the best kyu rank? [2]
        What comes after 1 kyu? [3]
        What is the highest amateur rank? [4]
        How high do professional ranks go? [4]
        Is a professional 1 dan the same as an amateur 1 dan? [5]
        Are shogi ranks like those in go or karate? [6]
        Who plays White with a handicap? [7]
        When are handicap pieces removed? [7]
        Are handicap pieces in hand? [8]
        My teacher took his rook off the board before we started, may he drop it back in later? [8]
        I am 10 kyu and my friend is 5 kyu, which of us is the stronger one? [2]
        I am much better than my son and want to give him odds, which colour do I play and what do I do? [7]
      de: |
        Wie funktioniert eine Vorgabepartie? [7]
        Dürfen Vorgabesteine später eingesetzt werden? [8]
        Wer spielt bei Vorgabe Weiß? [7]
        Was bedeuten Kyu und Dan? [1]
        Was ist der höchste Rang? [4]
    words:
      en: rating, grade, skill level, odds game, drop removed pieces, gote, out of the game
      de: Rang, Kyu, Dan, Vorgabe, Spielstärke, Steine entfernen, Einstufung
  - digest: e99a3251837b
    title:
      en: Lance, bishop and rook handicaps
      de: Vorgabe von Lanze, Läufer, Turm
    questions:
      en: |
        Which handicap should we use for our rank difference? [2]
        What is the smallest handicap? [4]
        Which lance is taken off in a lance handicap? [4]
        Is a rook handicap bigger than a bishop handicap? [7]
        Which piece does the better player give up if we are three ranks apart? [6]
        In what order are the handicaps listed? [1]
        What does a handicap's number in the list mean? [2]
        Where do these handicap rules come from? [3]
        What is the handicap for one rank of difference? [4]
        What is the handicap for two ranks of difference? [5]
        How does the lance and bishop two-game match work? [5]
        When is the bishop handicap used? [6]
        What is removed for four ranks of difference? [7]
        What is removed for five ranks of difference? [8]
        When is the rook and left lance handicap used? [8]
        I am 8 kyu and my friend is 4 kyu, which piece should he take off to make it fair? [7]
        We agreed on a lance handicap, but there are two lances, does it matter which one goes? [4]
        We are only two grades apart and someone said we need to play two games, how does that work? [5]
      de: |
        Welche Vorgabe passt zu unserem Rangunterschied? [2]
        Was ist die kleinste Vorgabe? [4]
        Welche Lanze wird bei der Vorgabe entfernt? [4]
        Wann gibt man den Läufer vor? [6]
        Wann gibt man den Turm vor? [7]
    words:
      en: odds, small handicap, grade gap, handicap table, rook odds, bishop odds
      de: Vorgabe, Lanze, Läufer, Turm, Rangunterschied, Handicapliste, kleine Vorgabe
  - digest: 9f313f927ff3
    title:
      en: Two-piece to eight-piece handicaps
      de: Vorgaben von zwei bis acht Steinen
    questions:
      en: |
        Which pieces come off in a two-piece handicap? [2]
        What is a four-piece handicap? [4]
        What is a six-piece handicap? [6]
        What is an eight-piece handicap? [8]
        Which handicap suits a beginner ten ranks below the opponent? [8]
        Are the golds removed in an eight-piece handicap? [8]
        What is the handicap for six ranks of difference? [1]
        How does the two-game match with rook and lance, then rook and bishop work? [1]
        What is removed for seven ranks of difference? [2]
        What is the rook and bishop handicap called? [3]
        What is the handicap for eight ranks of difference? [4]
        In which handicap are both lances removed? [4]
        What is the handicap for nine ranks of difference? [6]
        When are the knights removed? [6]
        When are the silvers taken off? [8]
        A club player offered me a six-piece game and I am setting up the board, what do I leave off? [6]
        My friend took off two pawns and called it a two-piece handicap, are those the right pieces? [2]
        I am a complete beginner facing someone about ten grades stronger, how many pieces should he give up? [8]
      de: |
        Welche Steine fehlen bei der Zwei-Steine-Vorgabe? [2]
        Was ist eine Vier-Steine-Vorgabe? [4]
        Was wird bei sechs Steinen Vorgabe entfernt? [6]
        Was ist eine Acht-Steine-Vorgabe? [8]
        Welche Vorgabe gilt bei sechs Rängen Unterschied? [1]
    words:
      en: large handicap, big odds, 2-piece, 4-piece, 6-piece, 8-piece, nimai ochi
      de: Vorgabe, Turm, Läufer, Lanzen, Springer, Silbergeneral, großes Handicap
  - digest: ae19ebb6a3f6
    title:
      en: How handicap games play out
      de: Wie Vorgabepartien verlaufen
    questions:
      en: |
        Do handicap games use the same openings and strategy as even games? [2]
        How can a player giving an eight-piece handicap still win? [5]
        Do captured pieces join my army in a handicap game too? [5]
      de: |
        Gelten in Vorgabepartien dieselben Eröffnungen? [2]
        Wie kann man mit acht Steinen Vorgabe noch gewinnen? [5]
        Darf ich auch in Vorgabepartien geschlagene Steine benutzen? [5]
    words:
      en: odds game, komaochi, fewer pieces, stronger player, drops
      de: Vorgabe, Vorgabepartie, Eröffnung, Handicap, geschlagene Steine
  - digest: fe4aedbcbcec
    title:
      en: Queen, pawns, castling and promotion
      de: Dame, Bauern, Rochade und Beförderung
    questions:
      en: |
        Do pawns capture diagonally? [4]
        Can a pawn move two squares on its first move? [5]
        Is there en passant? [5]
        Can I castle? [6]
        Is there a queen? [3]
        Can I choose what a piece promotes to? [8]
        How does shogi differ from chess? [1]
        How do pawns capture? [4]
        Can a pawn take the piece straight in front of it? [4]
        Is there a special move for king and rook? [6]
        What is a castle in shogi? [7]
        How do I build a castle? [7]
        How many kinds of piece can a given piece promote to? [8]
        Can a pawn become a queen? [8]
        Our pawns stand face to face and my friend just took mine straight ahead, is that really allowed? [4]
        I come from chess and opened by pushing my pawn two squares, my opponent objected, who is right? [5]
        Everyone tells me to castle my king early, can I swap it with the rook in one move? [6]
        My pawn reached the far side and I would like a rook for it, may I pick one? [8]
      de: |
        Schlagen Bauern diagonal? [4]
        Darf ein Bauer am Anfang zwei Felder ziehen? [5]
        Gibt es eine Rochade? [6]
        Gibt es eine Dame? [3]
        Darf ich wählen, wozu ein Stein befördert wird? [8]
    words:
      en: diagonal capture, double step, western chess, differences, queening, take straight ahead
      de: Dame, Bauer, Rochade, en passant, Beförderung, Doppelschritt, Burg, Unterschiede zum Schach
