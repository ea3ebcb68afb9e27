# Machine-written: a large model's replies to ksr prepare. `python -m quality prepare` makes this file.
format: 1
machine_written: 'yes'
rules:
  - digest: 4ec2e67991a8
    title:
      en: Aim of the game
      de: Ziel des Spiels
    questions:
      en: |
        How do I win at checkers? [1]
        Do I have to capture all the pieces to win? [1]
        Do I win if my opponent cannot move? [1]
        Is being blocked a draw or a loss? [1]
        How many people play checkers? [1]
        What is the object of draughts? [1]
        What are the two ways to win? [1]
        Does making the opponent's pieces immobile win? [1]
        Do I lose when my last piece is taken? [1]
        Is draughts only for two players? [1]
        My friend still has two pieces but both are completely stuck, have I won or is it a tie? [1]
        I just jumped my opponent's very last checker, is the game over now? [1]
        My son got a piece to my side first and says he has won, is that the goal? [1]
      de: |
        Wie gewinnt man bei Dame? [1]
        Muss ich alle Steine schlagen, um zu gewinnen? [1]
        Gewinne ich, wenn der Gegner nicht mehr ziehen kann? [1]
        Wie viele Spieler spielen Dame? [1]
    words:
      en: goal, objective, blocked, trapped, no moves, stalemate, capture all
      de: Dame, Spielziel, gewinnen, bewegungsunfähig, blockiert, alle Steine schlagen
  - digest: 36c60b5cfea7
    title:
      en: Situations the rules omit
      de: Nicht geregelte Fälle
    questions:
      en: |
        What happens if the rules do not cover a situation? [2]
        Who decides an unregulated dispute in a tournament? [2]
        May the referee use his own judgement? [3]
      de: |
        Was gilt, wenn die Regeln einen Fall nicht abdecken? [2]
        Darf der Schiedsrichter nach eigenem Ermessen entscheiden? [3]
    words:
      en: dispute, arbiter, discretion, loophole, unclear rule
      de: Schiedsrichter, Turnierleiter, Ermessen, Streitfall, Regellücke
  - digest: 7ec9b17e73e4
    title:
      en: Board size and colours
      de: Größe und Farben des Bretts
    questions:
      en: |
        How many squares does a checkers board have? [1]
        Is the board 8x8 or 10x10? [1]
        What colours is the official draughtboard? [2]
        How big should the squares be? [3]
      de: |
        Wie viele Felder hat das Damebrett? [1]
        Welche Farben hat das offizielle Brett? [2]
        Wie groß müssen die Felder sein? [3]
    words:
      en: checkerboard, 8x8, dimensions, grid, chessboard, regulation board
      de: Damebrett, Felder, Reihen, Brettgröße, Spielbrett, Maße
  - digest: 25f7d390bd14
    title:
      en: Board orientation and corners
      de: Ausrichtung des Bretts und Ecken
    questions:
      en: |
        Which way round does the board go? [1]
        Should the dark corner be on my left or right? [1]
        Does it matter how the board is turned? [1]
        What is the double corner? [2]
        What is the single corner? [2]
        How is the draughtboard placed between the players? [1]
        Which colour is my near left square? [1]
        Is the white square on my right? [1]
        On which side is my Single Corner? [2]
        On which side is my Double Corner? [2]
        We set up and I have a light square in my bottom left corner, is the board turned wrong? [1]
        My friend says light on the right, like in chess, does that go for checkers too? [1]
        Someone told me to run my king to the double corner, which corner do they mean? [2]
      de: |
        Wie herum liegt das Brett? [1]
        Muss das dunkle Eckfeld links oder rechts sein? [1]
        Was ist die Doppelecke? [2]
        Was ist die einfache Ecke? [2]
    words:
      en: orientation, rotate, bottom left, dark square, which way round, board setup
      de: Damebrett, Doppelecke, einfache Ecke, Ausrichtung, dunkles Feld, unten links
  - digest: 49e20c60e480
    title:
      en: Playing squares, numbering and material
      de: Spielfelder, Nummerierung und Material
    questions:
      en: |
        Do we play on the dark or the light squares? [1]
        How many squares are actually used? [1]
        How do I write down checkers moves? [2]
        What do the numbers 1 to 32 mean? [1]
        Can I use a board with numbers printed on it? [3]
        Which squares are numbered? [1]
        Are the white squares used for play? [1]
        What is the official notation system? [2]
        May an official draughtboard show square numbers? [3]
        Is a shiny board allowed in tournaments? [4]
        My friend put all his checkers on the light squares, aren't we supposed to use the dark ones? [1]
        A book gives a move as 11-15 and I do not understand it, what are those numbers? [2]
        I have a glossy glass board that reflects the lamps, could it be used in a tournament? [4]
      de: |
        Spielt man auf den dunklen oder hellen Feldern? [1]
        Wie werden Züge notiert? [2]
        Dürfen Nummern auf dem Brett stehen? [3]
        Darf das Brett spiegeln? [4]
    words:
      en: dark squares, black squares, coordinates, write down moves, shiny, glossy
      de: Spielfelder, Nummerierung, Notation, dunkle Felder, aufschreiben, spiegeln
  - digest: 260f3dbe0c9a
    title:
      en: Number of pieces
      de: Anzahl der Steine
    questions:
      en: |
        How many checkers does each player get? [1]
        How many pieces do we need in total? [1]
        Do both players start with the same number of pieces? [1]
        What does men mean in checkers? [1]
        Do we start with 12 or 20 pieces each? [1]
        How many dark discs are there? [1]
        How many light discs are there? [1]
        How many men does a side begin with? [1]
        What are the discs called? [1]
        Does each player have just one colour? [1]
        Our box came with fifteen discs of each colour, how many do we actually put on the board? [1]
        We found an old set with 22 pieces altogether, is that enough for a proper game? [1]
        My brother set up only eight checkers per side, is that the right number to start with? [1]
      de: |
        Wie viele Steine bekommt jeder Spieler? [1]
        Wie viele Steine braucht man insgesamt? [1]
        Haben beide gleich viele Steine? [1]
        Spielt man mit 12 oder 20 Steinen? [1]
    words:
      en: checkers, counters, chips, twelve, piece count, per side
      de: Spielsteine, dunkle Steine, helle Steine, Anzahl, zwölf, Damesteine
  - digest: 5c0edb7879b9
    title:
      en: Official piece colours and size
      de: Offizielle Farben und Maße
    questions:
      en: |
        What colours are official checkers pieces? [1]
        Is Black the same side as Red? [2]
        What shape and diameter must the pieces have? [3]
        How thick may the pieces be? [3]
      de: |
        Welche Farben haben die offiziellen Steine? [1]
        Ist Schwarz dasselbe wie Rot? [2]
        Wie groß und dick müssen die Steine sein? [3]
    words:
      en: regulation checkers, dimensions, width, round, tournament set
      de: Spielsteine, Rot und Weiß, Durchmesser, Dicke, Größe, Maße
  - digest: 39ebcad32a7f
    title:
      en: Starting position and colour contrast
      de: Startaufstellung und Farbkontrast
    questions:
      en: |
        How do I set up the pieces? [2]
        How many rows do I fill at the start? [2]
        Where do the white pieces start? [4]
        Can we play with pieces of other colours? [1]
        Which squares stay empty at the start? [5]
        Must the men contrast with the squares? [1]
        Where are the Red pieces set? [2]
        Which side starts on squares 1 to 12? [3]
        Who starts on squares 21 to 32? [5]
        Where is square 32? [5]
        We have not played in years and forgot the layout, where do the checkers go at the beginning? [2]
        Our black pieces are hard to see on the black squares, is such a set allowed? [1]
        I am copying a game from a book, which colour should I put on the low numbered squares? [3]
      de: |
        Wie werden die Steine aufgestellt? [2]
        Auf welchen Feldern beginnt Weiß? [5]
        Wie viele Reihen werden besetzt? [2]
        Darf man andersfarbige Steine verwenden? [1]
    words:
      en: setup, starting position, initial layout, three rows, arrange checkers
      de: Aufstellung, rote Steine, weiße Steine, Kontrast, Grundstellung, aufbauen, drei Reihen
  - digest: 0d5f4fcc7eec
    title:
      en: Colours and first move
      de: Farbwahl und erster Zug
    questions:
      en: |
        Who goes first? [3]
        How do we decide who gets which color? [1]
        Do we switch colors after each game? [2]
        Does red or white start? [3]
        Can I move twice in a row? [3]
        Does the winner get to start the next game? [2]
        Are colours chosen at random for the first game? [1]
        Who plays Red in the first game? [1]
        Do players alternate colours in subsequent games? [2]
        Which colour makes the first move? [3]
        Do we take turns moving? [3]
        We both want to play the red pieces in our first game. How are we supposed to settle it? [1]
        I lost the first game as white and we want a rematch. Do we keep our colors or swap? [2]
        My friend says white always begins, like in chess, but I think red does. Who is right? [3]
      de: |
        Wer fängt an? [3]
        Wie wird bestimmt, wer welche Farbe spielt? [1]
        Wechseln wir nach jeder Partie die Farben? [2]
        Wird immer abwechselnd gezogen? [3]
    words:
      en: starting player, goes first, coin toss, color, swap sides, rematch, turn order
      de: erster Zug, Farbe, Rot, abwechselnd, anfangen, Startspieler, auslosen
  - digest: 2cd092dba8b4
    title:
      en: Types of move
      de: Zugarten
    questions:
      en: |
        How many types of move are there? [1]
        What kinds of moves exist in checkers? [1]
        What are the four basic moves? [1]
      de: |
        Welche Zugarten gibt es? [1]
        Wie viele Arten von Zügen gibt es? [1]
    words:
      en: kinds of moves, movement overview, move categories
      de: Zugarten, gewöhnlicher Zug, Schlagzug, Zugmöglichkeiten
  - digest: deb663afcfe2
    title:
      en: Moving forward and crowning
      de: Vorwärtsziehen und Krönen
    questions:
      en: |
        How does a regular checker move? [1]
        Can a normal piece move backwards? [1]
        Can I move a piece straight ahead or sideways? [1]
        How do I get a king? [3]
        Can I move again right after getting kinged? [3]
        What if there is no spare piece to crown my king? [5]
        Who has to put the second checker on a new king? [4]
        How many squares can a man move? [1]
        Can a man move onto an occupied square? [1]
        What happens when a piece reaches the other side? [3]
        What is the king-row or crown-head? [3]
        Does crowning end my turn? [3]
        How is a king marked? [4]
        When must the man be crowned? [4]
        May either player crown a man? [4]
        Can we borrow a man from another set? [5]
        My son slid his normal checker one square back to get away from mine. Is he allowed to do that? [1]
        I reached the last row but none of my pieces have been taken yet. What do I stack on top? [5]
        My piece just got to the far end and I want to move it straight back out. Is my turn over? [3]
        My opponent will not put a checker on my piece in his back row. Can I do it myself? [4]
      de: |
        Wie zieht ein normaler Stein? [1]
        Darf ein einfacher Stein rückwärts ziehen? [1]
        Wie bekomme ich eine Dame? [3]
        Ist mein Zug nach der Umwandlung zur Dame vorbei? [3]
        Was tun, wenn kein Stein zum Krönen da ist? [5]
    words:
      en: king me, promotion, kinged, regular checker, back row, stack, backwards, queen
      de: Stein, diagonal vorwärts, Dame, krönen, Grundlinie, Umwandlung, letzte Reihe, rückwärts
  - digest: 974c3c81bbbd
    title:
      en: King's directions and range
      de: Zugrichtung und Reichweite der Dame
    questions:
      en: |
        How does a king move? [1]
        Can a king move backwards? [1]
        How many spaces can a king move? [1]
        Can a king fly along the whole diagonal? [1]
        Can a king move sideways or in a straight line? [1]
        What is the ordinary move of a king? [1]
        In which directions can a crowned man go? [1]
        Does a king need a vacant square to move to? [1]
        Is a king limited to one square? [1]
        Can a double piece go both forward and back? [1]
        My grandpa slides his king across several empty squares at once, like a bishop in chess. Is that legal? [1]
        I just got my first king and do not know what changes. Which ways can I move it now? [1]
        My friend moved her king to the square directly beside it in the same row. Can kings do that? [1]
      de: |
        Wie zieht die Dame? [1]
        Wie viele Felder darf die Dame ziehen? [1]
        Darf die Dame rückwärts ziehen? [1]
        Darf die Dame gerade oder seitwärts ziehen? [1]
    words:
      en: flying king, queen, double piece, stacked checker, multiple spaces, range, long move
      de: Dame, diagonal, rückwärts, Nachbarfeld, fliegende Dame, Doppelstein, Reichweite
  - digest: 08668bbf5122
    title:
      en: Jumping with a regular piece
      de: Schlagen mit einfachem Stein
    questions:
      en: |
        How do I take an opponent's piece? [1]
        Can a regular piece jump backwards? [1]
        Can a normal checker capture a king? [1]
        Can I jump over my own pieces? [1]
        Can I jump two pieces that stand directly behind each other? [1]
        What happens to a piece that gets jumped? [3]
        How does a man capture? [1]
        Must the square behind the enemy piece be empty? [1]
        Where does my man land after a jump? [1]
        Can a man capture from a distance? [1]
        Can I jump a piece on the edge of the board? [1]
        What is a jump? [2]
        When is the captured piece removed? [3]
        An enemy checker is diagonally behind my normal piece with a free square beyond it. Can I take it? [1]
        I hopped over a king with my single checker and my brother says kings are immune. Is he right? [1]
        I want to take a piece, but another one sits on the square right behind it. Can I still jump? [1]
      de: |
        Wie schlage ich einen Stein? [1]
        Darf ein einfacher Stein rückwärts schlagen? [1]
        Darf ein normaler Stein eine Dame schlagen? [1]
        Darf ich über eigene Steine springen? [1]
        Was passiert mit dem geschlagenen Stein? [3]
    words:
      en: take, eat, hop, kill, regular checker, backwards, landing space
      de: schlagen, Sprung, Stein, freies Feld, überspringen, fressen, rückwärts schlagen
  - digest: 93ae23a01a8b
    title:
      en: Multiple jumps and the king-row
      de: Mehrfachsprung und Grundlinie
    questions:
      en: |
        Can I double jump? [1]
        How many pieces can I take in one turn? [1]
        Can I keep jumping after getting kinged? [2]
        Can regular pieces make multiple jumps, or only kings? [1]
        Do I get a king if I jump into the last row? [2]
        When do I take the pieces off in a double jump? [3]
        Does a capturing move continue if another jump is available? [1]
        Is there a limit on chained jumps? [1]
        Do I continue jumping with the same piece? [1]
        Does reaching the king-row end a capturing sequence? [2]
        When may a newly crowned king jump again? [2]
        Are captured pieces removed one by one or at the end? [3]
        I jumped into the back row, got crowned, and could jump straight back out over another piece. Can I do it now? [2]
        My sister took three of my checkers in one go with a normal piece. Is that really allowed? [1]
        During a triple jump my opponent picks up each checker as he hops it. Should they stay until he finishes? [3]
      de: |
        Darf ich mehrere Steine in einem Zug schlagen? [1]
        Darf ich nach der Umwandlung zur Dame sofort weiterschlagen? [2]
        Wann werden die Steine beim Mehrfachsprung entfernt? [3]
        Können auch einfache Steine mehrfach springen? [1]
    words:
      en: double jump, triple jump, multi-jump, chain, kinged, back row, promotion, combo
      de: Mehrfachsprung, weiterschlagen, Grundlinie, Dame, Schlagfolge, Doppelsprung, Kettensprung
  - digest: 2eee475639f6
    title:
      en: Compulsory capture and choice of jumps
      de: Schlagzwang und Wahl des Sprungs
    questions:
      en: |
        Do I have to jump if I can? [1]
        If I have two possible jumps, can I choose? [2]
        Do I have to take the jump that captures the most pieces? [2]
        Can I stop halfway through a double jump? [3]
        Can I jump the same piece twice? [4]
        Do I have to capture with my king rather than a normal piece? [2]
        Are captures compulsory? [1]
        Can I make a normal move instead of taking? [1]
        Must I capture a piece that was not offered on purpose? [1]
        Is there a maximum capture rule? [2]
        Which jump has priority? [2]
        Must a multiple jump be completed? [3]
        How often can one man be jumped in a sequence? [4]
        My opponent put a checker in front of me as bait and I do not want to take it. Can I refuse? [1]
        I can take one piece on the left or two on the right. May I go for the single one? [2]
        After my first hop, the second would land me in a trap. Can I just stay where I am? [3]
        My king is jumping in a loop and comes back to a checker it already hopped. Can it cross again? [4]
      de: |
        Muss ich schlagen, wenn ich kann? [1]
        Darf ich zwischen mehreren Schlagmöglichkeiten wählen? [2]
        Muss ich die meisten Steine schlagen? [2]
        Darf ich einen Mehrfachsprung abbrechen? [3]
        Darf ich denselben Stein zweimal überspringen? [4]
    words:
      en: forced jump, mandatory, must take, optional, decline, double jump, majority rule, longest
      de: Schlagzwang, Mehrfachsprung, Schlagpflicht, Mehrschlag, auswählen, abbrechen, fressen müssen
  - digest: 9a58c26215b6
    title:
      en: Jumping with a king
      de: Schlagen mit der Dame
    questions:
      en: |
        Can a king jump backwards? [1]
        How does a king take pieces? [1]
        Can a king capture from a distance? [1]
        Does a king jump differently from a normal piece? [1]
        Can a king land further away after a jump? [1]
        What is the capturing move of a king? [1]
        In which directions may a king capture? [1]
        Can a king still jump forward? [1]
        Can a king take a piece behind it? [1]
        Can a king jump sideways? [1]
        An enemy checker is diagonally behind my king with an empty square after it. Can I jump it? [1]
        My uncle flew his king down the whole diagonal to take my piece far away. Can kings capture like that? [1]
        My friend says that a king may only jump back towards my own side. Can it take forwards too? [1]
      de: |
        Wie schlägt die Dame? [1]
        Darf die Dame rückwärts schlagen? [1]
        Darf die Dame aus der Entfernung schlagen? [1]
        Schlägt die Dame anders als ein normaler Stein? [1]
    words:
      en: jump, take, queen, flying king, crowned piece, double checker, reverse
      de: Dame, schlagen, rückwärts, vorwärts, springen, fressen, Doppelstein
  - digest: 50050797cf63
    title:
      en: Touch-move and adjusting
      de: Berührt, geführt und Zurechtrücken
    questions:
      en: |
        If I touch a piece, do I have to move it? [2]
        Can I straighten a piece without moving it? [1]
        Can I change my mind after starting to slide a piece? [4]
        What if I touch a piece that cannot move? [3]
        Can I touch my opponent's pieces to center them? [1]
        Can I take back a move? [4]
        Must I announce before adjusting pieces? [1]
        May I adjust pieces during my opponent's turn? [1]
        Is there a touch-move rule? [2]
        Must I play a touched piece after an adjustment warning? [2]
        Does touching count when it is not my turn? [2]
        Which rule applies if the touched piece is not legally playable? [3]
        What if a piece is played over the corner of its square? [4]
        When am I committed to a direction? [4]
        I put my finger on a checker, then saw a better move with another one. Can I still switch? [2]
        I pushed my piece partly towards the left square without letting go. May I go right instead? [4]
        Some checkers are sitting crooked and I would like to tidy them up. Do I need to say something first? [1]
        I grabbed a checker and then noticed that it is completely blocked. What happens now? [3]
      de: |
        Muss ich einen berührten Stein ziehen? [2]
        Darf ich Steine zurechtrücken? [1]
        Was passiert, wenn der berührte Stein nicht ziehen kann? [3]
        Darf ich die Richtung eines angefangenen Zuges ändern? [4]
    words:
      en: touch-move, j'adoube, take back, undo, straighten, change my mind, let go
      de: berühren, zurechtrücken, berührt geführt, anfassen, Zug zurücknehmen, umentscheiden
  - digest: b97638a1dece
    title:
      en: Penalties, missed jumps, wrong moves
      de: Strafen, versäumtes Schlagen, Fehlzüge
    questions:
      en: |
        What happens if I make an illegal move? [1]
        What happens if I miss a jump? [4]
        Can I take my opponent's piece for not jumping? [1]
        Can I stop halfway through a double jump? [4]
        Can a normal piece move backwards? [7]
        How many illegal moves before I lose? [2]
        Is there a caution for the first offence? [1]
        Is an illegal move taken back? [1]
        Does a second improper move forfeit the game? [2]
        Do cautions carry over to the next game? [2]
        Is omitting a capture an illegal move? [4]
        What if I touch a piece that cannot move? [5]
        What if I land on a wrong square? [6]
        Is moving an uncrowned man backwards an offence? [7]
        I overlooked a jump and my grandpa removed my checker as a penalty, is that the real rule? [1]
        My opponent was already warned once and has now skipped another capture, do I win? [2]
        I accidentally slid my checker onto a light square, what happens now? [6]
      de: |
        Was passiert bei einem regelwidrigen Zug? [1]
        Was passiert, wenn ich das Schlagen vergesse? [4]
        Darf ich einen Stein pusten, der nicht geschlagen hat? [1]
        Darf ein normaler Stein rückwärts ziehen? [7]
        Verliere ich beim zweiten Verstoß? [2]
    words:
      en: huffing, missed jump, forgot to jump, warning, take back, double jump, penalty
      de: regelwidriger Zug, Verwarnung, Partieverlust, Schlagzwang, pusten, rückwärts, zurücknehmen
  - digest: de2fbef3a3b6
    title:
      en: Further offences and accepted errors
      de: Weitere Verstöße und geduldete Fehler
    questions:
      en: |
        Can I keep jumping after reaching the back row with a normal piece? [3]
        What if an illegal move is noticed too late? [5]
        What happens if I remove the wrong piece after a jump? [1]
        Is moving out of turn illegal? [4]
        Can I put a piece back on the board? [2]
        Is accidentally removing my own piece when capturing an offence? [1]
        Is adding extra pieces an illegal move? [2]
        May an uncrowned man continue a capture through the king-row? [3]
        Can I move twice in a row? [4]
        When is an illegal move condoned? [5]
        Does an illegal move stand once I reply? [5]
        My checker jumped into the last row and could jump straight out again, may I continue in the same turn? [3]
        I made my move and only then saw that my opponent had skipped a jump, can I still complain? [5]
        After a double jump my friend picked up three of my pieces by mistake, does that count as an illegal move? [1]
      de: |
        Darf ein einfacher Stein nach Erreichen der letzten Reihe weiterschlagen? [3]
        Was gilt, wenn ein falscher Zug zu spät bemerkt wird? [5]
        Was passiert, wenn ich den falschen Stein wegnehme? [1]
        Ist es ein Verstoß zu ziehen, wenn ich nicht dran bin? [4]
    words:
      en: out of turn, noticed too late, back row, keep jumping, wrong checker, move stands
      de: regelwidriger Zug, Damenreihe, weiterschlagen, geduldet, falscher Stein, zu spät bemerkt
  - digest: 0a10fe4e7ecc
    title:
      en: Displaced pieces, refusing the rules
      de: Verschobene Steine, Regelverweigerung
    questions:
      en: |
        What happens if the board gets bumped? [1]
        Do I lose if I knock pieces over by accident? [1]
        Do we restart if the pieces get scattered? [1]
        What if my opponent refuses to follow the rules? [2]
        What if someone flatly refuses to make a required jump? [2]
        Are accidentally displaced pieces replaced? [1]
        Is there a penalty for displacing pieces by accident? [1]
        What if a bystander disturbs the pieces? [1]
        Does refusing to adhere to the rules forfeit the game? [2]
        Is there a warning first for refusing a rule? [2]
        The cat jumped on the table and moved several checkers, do we put them back and carry on? [1]
        My sleeve knocked two pieces off their squares and my opponent claims the win, is he right? [1]
        I showed my brother the rule and he still will not take back his move, does he lose? [2]
      de: |
        Was passiert, wenn Steine versehentlich verrutschen? [1]
        Gibt es eine Strafe für umgestoßene Steine? [1]
        Müssen wir nach einem Stoß ans Brett neu anfangen? [1]
        Was passiert, wenn sich jemand weigert, die Regeln einzuhalten? [2]
    words:
      en: bumped, knocked over, scattered, spilled, put back, automatic loss
      de: verschobene Steine, versehentlich, Partieverlust, umgestoßen, verrutscht, sich weigern
  - digest: 7531737731eb
    title:
      en: Possible outcomes
      de: Mögliche Ergebnisse
    questions:
      en: |
        What results can a game of checkers have? [1]
        Can checkers end in a tie? [1]
        Is there any outcome besides a win or a draw? [1]
      de: |
        Welche Ergebnisse gibt es bei Dame? [1]
        Kann Dame unentschieden enden? [1]
    words:
      en: outcome, tie, ending, victory
      de: Sieg, Remis, Ergebnis, unentschieden, Spielausgang
  - digest: 0c68885ef7d1
    title:
      en: Ways to win
      de: Wege zum Sieg
    questions:
      en: |
        How do I win? [1]
        What happens if I cannot move? [1]
        Is stalemate a draw in checkers? [1]
        Do I have to capture every piece to win? [1]
        Can I give up at any time? [3]
        Do I lose if my time runs out? [5]
        Does the player who makes the last move win? [1]
        Do I lose if all my pieces are blocked? [1]
        Can I pass when no move is available? [1]
        Do I win if my opponent resigns? [3]
        Does a forfeit count as a win for the opponent? [4]
        What if a player fails to reach the time control? [5]
        My last checker is trapped against the edge and it is my turn, is that a tie or a loss? [1]
        I have more pieces than my opponent but none of them can move, who wins? [1]
        I was well ahead when my clock ran out, does my opponent really get the game? [5]
      de: |
        Wann habe ich gewonnen? [1]
        Was passiert, wenn ich nicht mehr ziehen kann? [1]
        Darf ich jederzeit aufgeben? [3]
        Verliere ich, wenn meine Zeit abläuft? [5]
    words:
      en: stalemate, trapped, stuck, give up, surrender, out of time, game over
      de: Sieg, blockiert, aufgeben, Zeitkontrolle, zugunfähig, Patt, eingesperrt
  - digest: e708536d85ae
    title:
      en: Agreement, repetition and 40 moves
      de: Einigung, Wiederholung und 40 Züge
    questions:
      en: |
        When is a game a draw? [2]
        Can we just agree to a tie? [1]
        Is it a draw if we keep moving back and forth? [3]
        How many moves without a capture make a draw? [6]
        What happens if only kings are left and nobody can catch the other? [4]
        Does moving a normal piece reset the 40 move count? [5]
        Can a draw be agreed at any stage? [1]
        How many times must the same position occur? [3]
        Do the repetitions have to be consecutive? [3]
        Must I show the repetition to the referee? [3]
        Must both conditions of the 40 move rule hold? [4]
        Is it 40 moves each or in total? [5]
        Does a capture restart the 40 moves? [6]
        We each have one king and have been chasing each other forever, when can we call it a tie? [4]
        My opponent just shuffles his king in the corner and the board keeps looking the same, can I claim a draw? [3]
        Nobody has jumped for forty moves but I pushed a regular checker recently, is it still a draw? [5]
      de: |
        Wann ist eine Partie remis? [2]
        Dürfen wir uns auf ein Unentschieden einigen? [1]
        Ist dreimal dieselbe Stellung remis? [3]
        Nach wie vielen Zügen ohne Schlagen ist es remis? [6]
    words:
      en: tie, threefold repetition, back and forth, no progress, move limit, endless chase, deadlock
      de: Remis, Stellungswiederholung, 40-Züge-Regel, Einigung, unentschieden, hin und her ziehen
  - digest: 4ac6759f125d
    title:
      en: Colours, ballots, crowning, resigning
      de: Farbwahl, Auslosung, Krönen, Aufgeben
    questions:
      en: |
        How do we decide who gets which colour? [1]
        Does the coin toss winner choose the colour? [2]
        Who puts the crown on my piece? [8]
        How do I resign? [9]
        Do we have to play the moves on the opening card? [6]
        What are the two methods of random selection? [1]
        How does hiding a piece in each hand work? [3]
        Who picks a hand? [4]
        Which colour do I play after choosing a hand? [5]
        What is a 3 move ballot? [6]
        Who moves after the balloted opening? [7]
        Do I crown my own king? [8]
        Does stopping the clock mean resigning? [9]
        We both want to play red in the first game, what is the fair way to settle it? [2]
        I reached the far row and said king me, is it my opponent's job to stack the piece? [8]
        We drew a card with three opening moves and played them, whose turn is it now? [7]
      de: |
        Wie wird die Farbe ausgelost? [1]
        Wer krönt meinen Stein zur Dame? [8]
        Wie gebe ich auf? [9]
        Wer zieht nach der ausgelosten Eröffnung? [7]
    words:
      en: coin flip, pick sides, king me, give up, concede, opening card
      de: Münzwurf, Farbwahl, Eröffnungsauslosung, krönen, aufgeben, losen
  - digest: 9375ed63cc01
    title:
      en: Wording of a draw offer
      de: Wortlaut des Remisangebots
    questions:
      en: |
        How do I offer a draw? [1]
        What do I say to propose a tie? [1]
        Does just saying "draw?" count as an offer? [1]
      de: |
        Wie biete ich Remis an? [1]
        Was sage ich, um ein Unentschieden vorzuschlagen? [1]
    words:
      en: propose a tie, ask, call it even, wording
      de: Remisangebot, Remis anbieten, Unentschieden, vorschlagen
  - digest: 0fbcf4f1f2e2
    title:
      en: Clock terms and flag fall
      de: Uhrbegriffe und Blättchenfall
    questions:
      en: |
        How does a checkers timer work? [1]
        Can we use a digital clock? [4]
        What does it mean when my flag falls? [6]
        Which button do I hit on the timer? [2]
        Can both players' timers run at once? [1]
        What is a draughts clock? [1]
        How many displays does the timer have? [1]
        What happens when I push the button on my side? [2]
        What does "pressing their clock" mean? [3]
        Do the rules for manual clocks also cover electronic ones? [4]
        Does "clock" mean the whole device or one display? [5]
        What is running out of time called? [6]
        We only have an electronic timer at the club, but the rules talk about mechanical ones. Can we still use it? [4]
        My opponent pointed at the timer and said my flag had fallen. What does that mean? [6]
        I pushed the button on my side and the other display began ticking. Is that supposed to happen? [2]
      de: |
        Wie funktioniert die Dameuhr? [1]
        Sind Digitaluhren erlaubt? [4]
        Was bedeutet Blättchenfall? [6]
        Welchen Knopf drücke ich an der Uhr? [2]
    words:
      en: timer, chess clock, electronic, analog, out of time, flagged, timeout
      de: Dameuhr, Zeitanzeige, Blättchenfall, Digitaluhr, Uhr drücken, Schachuhr, Zeit abgelaufen
  - digest: 0f2a07b969c1
    title:
      en: Placing, starting and pressing
      de: Aufstellen, Starten und Drücken
    questions:
      en: |
        Who chooses which side of the board the timer goes on? [1]
        Who starts the clock? [4]
        Does the clock start if a player is late? [4]
        When do I hit the timer? [5]
        Do both players start with the same time? [3]
        Can my opponent stop me from pressing my clock after I move? [6]
        Who decides where the draughts clock is placed? [1]
        Do clocks have to be wound up before play? [2]
        Must both clock faces show the same time? [3]
        Does the referee start the clocks if both players are missing? [4]
        Do I have to press the clock after every move? [5]
        How does my opponent's time get started? [5]
        Am I always allowed to press my clock after moving? [6]
        My opponent has not shown up and the round is beginning. Does the referee start the timer anyway? [4]
        I am left-handed and want the timer on my left, but my opponent disagrees. Who gets to choose? [1]
        My opponent replied so fast that I had not hit the button yet. May I still press it? [6]
      de: |
        Wer bestimmt, wo die Uhr steht? [1]
        Wer startet die Uhr? [4]
        Läuft die Uhr, wenn ein Spieler zu spät kommt? [4]
        Wann muss ich die Uhr drücken? [5]
        Haben beide zu Beginn dieselbe Zeit? [3]
    words:
      en: timer setup, late arrival, no-show, hit the button, arbiter, absent, position
      de: Uhr aufstellen, aufziehen, Schiedsrichter, Turnierleiter, Uhr drücken, Verspätung, Uhr starten
  - digest: c4ef33a0783f
    title:
      en: Move completion and forgotten presses
      de: Zugabschluss und vergessenes Drücken
    questions:
      en: |
        When is my move finished in a timed game? [1]
        What happens if I forget to hit the clock? [2]
        Should I tell my opponent they forgot to press the clock? [4]
        Can a spectator remind a player about the timer? [4]
        Who has to count the moves? [3]
        Is a move completed before the clock is pressed? [1]
        Whose time is used between moving and pressing the clock? [2]
        Does my time keep running after I move my piece? [2]
        Who is responsible for pressing the clock? [3]
        Must I keep track of the number of moves myself? [3]
        May a third party give a warning about the clock or move count? [4]
        I moved but forgot the button and lost five minutes while my opponent was thinking. Do I get that time back? [2]
        I was watching my friend play and saw he had not hit his timer. Am I allowed to say something? [4]
        I moved my checker, but time ran out before I hit the button. Does the move count as finished? [1]
      de: |
        Wann ist ein Zug mit Uhr abgeschlossen? [1]
        Was passiert, wenn ich vergesse, die Uhr zu drücken? [2]
        Dürfen Zuschauer an die Uhr erinnern? [4]
        Wer muss die Züge mitzählen? [3]
    words:
      en: forgot, timer, remind, spectator, bystander, end of turn, move count
      de: Zug abgeschlossen, Uhr drücken, Zugzahl, Warnung, vergessen, Zuschauer, erinnern
  - digest: 4978a594debf
    title:
      en: Clock handling and penalties
      de: Umgang mit der Uhr, Strafen
    questions:
      en: |
        Do I have to hit the clock with the same hand I moved with? [1]
        Can I keep my finger on the timer button? [2]
        Can I slam the clock? [4]
        Can I pick up the timer to look at it? [4]
        What is the penalty for mishandling the clock? [5]
        Can I dispute the time shown on the clock? [6]
        Which hand may press the clock? [1]
        May I hover over the button? [2]
        How must the draughts clock be handled? [3]
        Is knocking over the clock forbidden? [4]
        Do I get a warning the first time I bang the timer? [5]
        Do I forfeit for a second clock offence? [5]
        Is the clock's indication conclusive? [6]
        My opponent holds his hand just above the timer button the whole time while he thinks. Is that allowed? [2]
        I was already warned for banging the timer and now I have knocked it over. Do I lose the game? [5]
        I move with my right hand and tap the timer with my left, and my opponent complained. Is he right? [1]
        My opponent cannot believe his time is gone, but the timer seems to work fine. Does the reading stand? [6]
      de: |
        Mit welcher Hand darf ich die Uhr drücken? [1]
        Darf ich den Finger auf dem Knopf lassen? [2]
        Darf ich die Uhr hochheben oder draufhauen? [4]
        Welche Strafe gibt es für falschen Umgang mit der Uhr? [5]
        Ist die Anzeige der Uhr verbindlich? [6]
    words:
      en: slam, bang, timer, same hand, warning, penalty, lift, etiquette
      de: Uhr drücken, Knopf, Verwarnung, Partieverlust, umwerfen, draufhauen, hochheben, Strafe
  - digest: 15458076f2e3
    title:
      en: Defects, both flags, leaving the board
      de: Defekt, beide Blättchen, Brett verlassen
    questions:
      en: |
        What happens if the timer breaks during the game? [1]
        What if both players run out of time? [3]
        Can I get up and walk around during a game? [4]
        Can I go to the bathroom during a game? [4]
        Is the clock paused for a toilet break? [5]
        How much time do we get on a replacement clock? [2]
        Must a defective clock be replaced? [1]
        Who swaps a faulty timer and sets the times? [2]
        Does the game continue if both flags have fallen? [3]
        What if nobody knows whose flag fell first? [3]
        When may a player leave the board? [4]
        Is a smoking break allowed? [4]
        Do the clocks keep running while I am out for a cigarette? [5]
        The battery in our timer died mid-game and the display is blank. Who decides how much time we each have left? [2]
        We both ran out of time and nobody saw who was first. Is it a draw or do we play on? [3]
        I need the restroom in the middle of a tournament game. Can I stop the timer while I am gone? [5]
        My opponent keeps wandering off to watch the other games when it is my turn. Is he allowed to? [4]
      de: |
        Was passiert, wenn die Uhr kaputt ist? [1]
        Was gilt, wenn bei beiden die Zeit abgelaufen ist? [3]
        Darf ich während der Partie das Brett verlassen? [4]
        Läuft die Uhr weiter, wenn ich auf die Toilette gehe? [5]
    words:
      en: broken timer, malfunction, bathroom, restroom, pause, cigarette, out of time, leave the table
      de: defekte Uhr, Ersatzuhr, Blättchenfall, Toilette, Raucherpause, kaputt, aufstehen, Zeit abgelaufen
  - digest: 85d815297d7a
    title:
      en: Assistant for the clock
      de: Hilfsperson für die Uhr
    questions:
      en: |
        Can someone else press the clock for me? [1]
        What if a disabled player cannot use the timer? [1]
        Do I have to bring my own clock helper? [1]
        Does my clock helper need approval? [1]
        Can a friend work the timer if I am injured? [1]
        When is a clock assistant allowed? [1]
        Who provides the assistant for the clock? [1]
        Who must accept the clock assistant? [1]
        What if a player is unable to operate the clock? [1]
        Can the tournament controller refuse my clock helper? [1]
        My arm is in a cast and I cannot reach the timer. Can my brother push the button for me? [1]
        A blind player at our tournament cannot work the timer. Is he allowed to bring somebody to do it? [1]
        My opponent brought a helper to hit the timer without asking the organiser. Does that need permission? [1]
      de: |
        Darf jemand anderes für mich die Uhr drücken? [1]
        Was gilt, wenn ein Spieler die Uhr nicht bedienen kann? [1]
        Wer stellt den Helfer für die Uhr? [1]
        Muss der Turnierleiter dem Helfer zustimmen? [1]
    words:
      en: helper, disability, injured, handicap, timer, accessibility, blind
      de: Assistent, Uhr bedienen, Turnierleiter, Helfer, Behinderung, Verletzung
  - digest: 4732d600702b
    title:
      en: Basics and first time control
      de: Grundlagen und erste Zeitkontrolle
    questions:
      en: |
        How much time do I get in a tournament game? [5]
        How many moves do I have to make in the first hour? [5]
        With a clock, is the time limit per move or for several moves? [1]
        What is the little flag on the clock for? [2]
        Do we have to set the time limit before the game? [3]
        What is a time control? [1]
        Is there a minimum number of moves when using a clock? [1]
        Can the allotted time cover all moves of the game? [1]
        When does the flag rise and fall? [2]
        Must time controls be specified in advance? [3]
        What is the first time control? [5]
        How long do I have for the first 30 moves? [5]
        I have made only 25 moves and my first hour is nearly over. How many do I need to reach? [5]
        The small red marker on my timer has started to lift up near the hour. What does that mean? [2]
        The organiser only told us about a time limit halfway through the game. Shouldn't it be announced beforehand? [3]
      de: |
        Wie viel Bedenkzeit habe ich im Turnier? [5]
        Wie viele Züge muss ich in der ersten Stunde machen? [5]
        Wofür ist das Blättchen an der Uhr? [2]
        Muss die Bedenkzeit vorher feststehen? [3]
    words:
      en: time limit, thinking time, timer, 60 minutes, thirty moves, move quota
      de: Zeitkontrolle, Blättchen, erste Stunde, Mindestzahl Züge, Bedenkzeit, Zeitlimit
  - digest: 75187960a895
    title:
      en: Time after the first hour
      de: Bedenkzeit nach der ersten Stunde
    questions:
      en: |
        How much time do I get after the first hour? [1]
        How many moves do I have to make per half hour? [1]
        Do I get more time after the first time control? [1]
        Does the second time control repeat? [1]
        Is there sudden death after the second time control? [1]
        What is the second time control? [1]
        How long do I have for the next 15 moves? [1]
        How many moves are required in each succeeding half hour? [1]
        How long is the second time period? [1]
        Which byelaw covers the second time control? [2]
        We both got through the first hour and the game is still going. How fast do we have to play now? [1]
        I made my 15 moves in the extra half hour and the game is not over. Do I get another 30 minutes? [1]
        My opponent says I need 30 more moves in the second time period, I think it is 15. Who is right? [1]
      de: |
        Was ist die zweite Zeitkontrolle? [1]
        Wie viel Zeit habe ich nach der ersten Stunde? [1]
        Wie viele Züge muss ich pro halbe Stunde machen? [1]
        Wiederholt sich die zweite Zeitkontrolle? [1]
    words:
      en: extra time, 30 minutes, fifteen moves, overtime, time limit, long game
      de: zweite Zeitkontrolle, halbe Stunde, 15 Züge, Bedenkzeit, Zusatzzeit, Verlängerung
  - digest: d36b20522e1e
    title:
      en: Resetting clocks and flag fall
      de: Uhren nachstellen und Blättchenfall
    questions:
      en: |
        Does unused time carry over? [3]
        How much time is added after the first time control? [1]
        Who resets the clocks? [1]
        When does a flag count as fallen? [6]
        Can I claim that my opponent's time is up? [6]
        Can the referee call a fallen flag? [6]
        Are both clocks reset at the time control? [1]
        Are 30 minutes added at every later time control? [2]
        What happens to time saved in one period? [3]
        Does each time display have a flag? [4]
        What is checked immediately after a flag falls? [5]
        Has a flag fallen if nobody notices it? [6]
        I made my required moves with ten minutes to spare, do I keep them for the next period? [3]
        We reached the time control and neither of us knows who should adjust the timer, whose job is it? [1]
        My opponent's time ran out a while ago but nobody said anything, does it count yet? [6]
      de: |
        Wird übrige Zeit übertragen? [3]
        Wer stellt nach der Zeitkontrolle die Uhren? [1]
        Wie viel Zeit kommt nach der Zeitkontrolle dazu? [1]
        Wann gilt das Blättchen als gefallen? [6]
    words:
      en: timer, carry over, extra time, out of time, referee, half an hour
      de: Zeitkontrolle, Uhr, Fallblättchen, Turnierleiter, Restzeit, Bedenkzeit, Zeit abgelaufen
  - digest: 4d9a3e3fc024
    title:
      en: Running out of time
      de: Zeitüberschreitung
    questions:
      en: |
        What happens if I run out of time? [1]
        Do I lose on time even if I am winning? [1]
        Is it a draw if my time runs out in an even position? [1]
        Can I win on time with only one piece left? [1]
        What if I am one move short when my time is up? [1]
        Does the position on the board matter when time expires? [1]
        What is the penalty for missing the time control? [1]
        Who wins when a clock runs out? [1]
        Are pieces counted when time is up? [1]
        I had five kings against one when my clock ran out, do I really lose? [1]
        My opponent's time expired in a dead even ending and he wants half a point, does he get it? [1]
        My flag dropped just before my last required move, may I still play it and go on? [1]
      de: |
        Was passiert, wenn meine Zeit abläuft? [1]
        Verliere ich auf Zeit, obwohl ich besser stehe? [1]
        Was gilt, wenn ich die vorgeschriebenen Züge nicht schaffe? [1]
        Zählt die Stellung bei Zeitüberschreitung? [1]
    words:
      en: timeout, lose on time, flagged, clock runs out, time forfeit
      de: Zeitüberschreitung, Bedenkzeit, Zugzahl, verloren, Zeit abgelaufen, Uhr
  - digest: da8312aae087
    title:
      en: One player arriving late
      de: Ein Spieler kommt zu spät
    questions:
      en: |
        What happens if my opponent does not show up? [1]
        How late can I be and still play? [3]
        Do I get my time back if I arrive late? [3]
        When do I forfeit for being late? [4]
        Can I start my absent opponent's clock? [1]
        Whose clock starts first? [2]
        Must I consult the tournament controller before starting an absent player's clock? [1]
        Which clock runs at the beginning of the game? [2]
        May I play if I arrive within an hour? [3]
        What if I arrive after my flag has fallen? [4]
        What happens if I am 2 hours late? [5]
        When are both games forfeited? [5]
        I got stuck in traffic and reached the tournament forty minutes late, can I still play my game? [3]
        The round has begun and the seat opposite me is empty, do I just wait or start the timer? [1]
        My opponent turned up ninety minutes late, does he lose only the first game or both? [5]
      de: |
        Was passiert, wenn mein Gegner nicht erscheint? [1]
        Wie viel darf ich zu spät kommen? [3]
        Wann verliere ich kampflos? [4]
        Was passiert bei zwei Stunden Verspätung? [5]
        Wessen Uhr läuft zuerst? [2]
    words:
      en: no-show, tardy, default, grace period, walkover, timer, referee
      de: abwesend, Verspätung, Uhr, Turnierleiter, kampflos, Wartezeit, zu spät
  - digest: 783d749bc66a
    title:
      en: Both absent and stopping clocks
      de: Beide abwesend, Uhren anhalten
    questions:
      en: |
        What happens if neither player shows up? [2]
        Can I pause the clock myself? [4]
        What do I do if the board gets knocked over? [5]
        What if there is no spare piece to crown a king? [5]
        Is it a draw if both players are missing? [2]
        Whose clock runs when both players are absent? [1]
        How many points do two absent players receive? [2]
        How long may both players be absent? [2]
        Who may stop the clocks? [4]
        Are both clock faces stopped in an interruption? [4]
        When must I seek the tournament controller's assistance? [5]
        Someone bumped our table and the pieces slid everywhere, may we fix it ourselves or must we call someone? [5]
        I need a quick break in a tournament game, can we agree to pause the timer? [4]
        My opponent and I both missed the round by over an hour, do we each get half a point? [2]
      de: |
        Was passiert, wenn beide Spieler fehlen? [2]
        Darf ich die Uhr selbst anhalten? [4]
        Was tun, wenn die Steine verrutscht sind? [5]
        Was tun, wenn ein benötigter Stein fehlt? [5]
    words:
      en: double forfeit, no-show, pause, referee, knocked over, timer, break
      de: beide abwesend, Uhr anhalten, Turnierleiter, Unterbrechung, null Punkte, Pause, Schiedsrichter
  - digest: 4909cdd39e69
    title:
      en: Restarting after an interruption
      de: Fortsetzung nach einer Unterbrechung
    questions:
      en: |
        Who decides when the game is restarted after the clocks were stopped? [1]
        Can we restart the clock ourselves after the referee paused it? [1]
        How long does an interruption by the tournament controller last? [1]
      de: |
        Wer entscheidet, wann die Partie weitergeht? [1]
        Dürfen wir die Uhr nach einer Unterbrechung selbst wieder starten? [1]
    words:
      en: resume, pause, referee, arbiter, continue
      de: Turnierleiter, Uhr, fortsetzen, Unterbrechung, Schiedsrichter
  - digest: ce0762317714
    title:
      en: Asking for a declared draw
      de: Remis beim Turnierleiter beantragen
    questions:
      en: |
        What can I do if my opponent refuses a draw and just plays on my clock? [2]
        Can the referee declare a draw? [3]
        Do I have to offer a draw before calling the referee in a quickplay finish? [2]
        Can I claim a draw after my time has run out? [2]
        Can I get a draw in a quickplay finish if my opponent is ahead? [4]
        What is a quickplay finish? [1]
        Must all remaining moves be made in a limited time in a quickplay finish? [1]
        When may I ask the tournament controller to intervene? [2]
        How does the tournament controller judge a draw request? [3]
        Can a game be drawn against my opponent's will? [3]
        When does the tournament controller let the game continue? [4]
        We each have two kings and I have a minute left, but he will not accept a tie, what can I do? [2]
        I am a piece down and short of time, will the referee give me a draw if I ask? [4]
        The referee called our level ending a draw although I wanted to play on, is he allowed to? [3]
      de: |
        Was ist die Endspurtphase? [1]
        Was kann ich tun, wenn mein Gegner das Remis ablehnt? [2]
        Darf der Turnierleiter die Partie remis geben? [3]
        Wann lässt der Turnierleiter weiterspielen? [4]
    words:
      en: sudden death, time trouble, tie, referee, adjudication, draw claim, run down the clock
      de: Endspurtphase, Remis, Turnierleiter, ausgeglichen, Zeitnot, unentschieden, Schiedsrichter
  - digest: c8167ceaa3a2
    title:
      en: Score sheets and writing moves
      de: Partieformular und Mitschreiben
    questions:
      en: |
        Do I have to write down my moves in a tournament? [3]
        Do I have to write down my opponent's moves too? [4]
        Can I fill in the moves later? [4]
        Can I keep my score sheet? [1]
        Can I use my own notebook to record a game? [4]
        What is a score-sheet? [1]
        Who owns the score sheet? [1]
        Do I get a score sheet for every game? [2]
        Must both players record each game? [3]
        Must I record move for move? [4]
        Does my handwriting have to be legible? [4]
        My opponent is already writing everything down, do I really have to do it as well? [3]
        We played several quick moves and I want to note them all afterwards, is that allowed? [4]
        I wanted to take my game record home but the organiser collected it, can he do that? [1]
      de: |
        Muss ich meine Züge aufschreiben? [3]
        Muss ich auch die Züge des Gegners notieren? [4]
        Wem gehört das Partieformular? [1]
        Darf ich Züge später nachtragen? [4]
    words:
      en: notation, write down, keep score, move list, game log
      de: Partieformular, Aufzeichnung, Notation, mitschreiben, Schreibpflicht, Veranstalter
  - digest: c35d8c27da6f
    title:
      en: Keeping and checking the score-sheet
      de: Partieformular führen und vergleichen
    questions:
      en: |
        Can I move before writing down my opponent's move? [1]
        Can I make several moves and write them down later? [1]
        Can I hide my score-sheet? [2]
        Can I look at my opponent's score-sheet to check mine? [3]
        Do I have to write down a draw offer? [4]
        By when must I record my own move? [1]
        Where must the score-sheet be placed? [2]
        Must the referee be able to see my move list? [2]
        Whom do I ask before comparing game records? [3]
        On whose time do I verify my record? [3]
        Which player records the offer of a draw? [4]
        My opponent moved and I answered right away, then wrote both moves down. Did I break a rule? [1]
        I think I missed a move in my notes. Can I borrow his sheet while his clock is running? [3]
        My opponent keeps her score-sheet on her lap under the table. Is that allowed? [2]
      de: |
        Darf ich ziehen, bevor ich den Zug des Gegners notiert habe? [1]
        Wo muss das Partieformular liegen? [2]
        Darf ich meine Mitschrift mit der des Gegners vergleichen? [3]
        Muss ein Remisangebot notiert werden? [4]
    words:
      en: write down moves, notation, move list, copy, borrow, scorecard
      de: Partieformular, notieren, Remisangebot, Schiedsrichter, mitschreiben, vergleichen
  - digest: ea8353d6a403
    title:
      en: Handing in sheets, writing assistants
      de: Formularabgabe und Schreibhilfe
    questions:
      en: |
        What do I do with my score sheet after the round? [1]
        Do both players have to sign the score sheet? [2]
        What happens if I forget to hand in my score sheet? [3]
        Can someone else write my moves if I'm injured? [4]
        Is my clock changed if an assistant keeps score for me? [5]
        Who collects the game records? [1]
        Must the result be shown on the score sheet? [1]
        Do I need my opponent's signature? [2]
        What is the penalty for an incomplete or unsigned record? [3]
        What if a medical condition stops me from keeping score? [4]
        Who provides and approves the writing assistant? [4]
        Who adjusts the clock for a player with an assistant? [5]
        I won both games but walked off without giving the referee my sheets. Do I still get the points? [3]
        My writing hand is in a cast. Can my brother sit next to me and note the moves? [4]
        I signed my sheet but my opponent hasn't. Is my signature alone enough? [2]
      de: |
        Wann muss ich das Partieformular abgeben? [1]
        Müssen beide Spieler unterschreiben? [2]
        Was passiert, wenn ich mein Formular nicht abgebe? [3]
        Darf jemand für mich mitschreiben, wenn ich verletzt bin? [4]
    words:
      en: signature, submit, turn in, report result, scribe, disability, injury
      de: Partieformular, unterschreiben, abgeben, null Punkte, Assistent, Schreibhilfe, Ergebnis melden
  - digest: d5ac6874fc8e
    title:
      en: Recording moves when short of time
      de: Mitschreiben in Zeitnot
    questions:
      en: |
        Do I have to write down moves when I'm low on time? [2]
        How many minutes left counts as time trouble? [1]
        Can I stop marking my sheet altogether in time trouble? [2]
        Do I have to fill in the missing moves after time trouble? [3]
        Can I stop recording because my opponent is short of time? [2]
        What is time shortage? [1]
        Does exactly 5 minutes count as time shortage? [1]
        When may I use ticks instead of notation? [2]
        How long may I keep ticking moves? [2]
        What must I do after a flag has fallen? [3]
        Can I move before updating my score-sheet? [3]
        I have four minutes on my clock and writing slows me down. Can I just make check marks? [2]
        The flag fell and my last eight moves are only ticks. May I move first and catch up later? [3]
        My opponent stopped writing his moves with seven minutes left. Is that too early? [1]
      de: |
        Ab wann bin ich in Zeitnot? [1]
        Muss ich in Zeitnot mitschreiben? [2]
        Reichen in Zeitnot Häkchen auf dem Formular? [2]
        Wann muss ich die fehlenden Züge nachtragen? [3]
    words:
      en: time trouble, time pressure, low on time, check marks, five minutes, catch up
      de: Zeitnot, Häkchen, Blättchenfall, Partieformular, nachtragen, mitschreiben
  - digest: f5f0c7ba5afb
    title:
      en: Both players short of time
      de: Beide Spieler in Zeitnot
    questions:
      en: |
        Who writes down the moves if we are both low on time? [1]
        Does the referee have to watch when both players are in time trouble? [1]
        Are the clocks stopped after a flag falls when we were both short of time? [2]
        How do we fill in missing moves after a mutual time scramble? [3]
        Can I copy my opponent's sheet after we were both in time trouble? [3]
        What happens if both players are in time shortage? [1]
        Can an assistant record the moves in mutual time shortage? [1]
        Who stops the clocks after mutual time shortage? [2]
        Do both players update their score-sheets after the flag falls? [3]
        May we use the referee's record to catch up? [3]
        We each have about three minutes left and neither of us is writing moves. Who keeps track? [1]
        A flag dropped after we both rushed our moves. Does my clock run while I complete my sheet? [2]
        After our time scramble neither of us remembers the moves. Can we copy the referee's notes? [3]
      de: |
        Wer schreibt mit, wenn beide in Zeitnot sind? [1]
        Werden die Uhren nach beiderseitiger Zeitnot angehalten? [2]
        Wie tragen wir die fehlenden Züge nach? [3]
        Darf ich vom Formular des Schiedsrichters abschreiben? [3]
    words:
      en: mutual time trouble, time scramble, low on time, arbiter, reconstruct, copy moves
      de: beiderseitige Zeitnot, Schiedsrichter, Uhren anhalten, Partieformular, nachtragen, abschreiben
  - digest: 048785003e6f
    title:
      en: Sportsmanship, seating and handshake
      de: Fairness, Platz einnehmen, Handschlag
    questions:
      en: |
        Do I have to shake hands with my opponent? [3]
        When do I have to be at my table? [2]
        Can I sit at any table I like? [2]
        Is there a rule against bad sportsmanship? [1]
        Is the handshake before or after playing? [3]
        May players bring the game into disrepute? [1]
        What general behaviour is expected of players? [1]
        Must I be seated before the starting time? [2]
        Where do I sit for a round? [2]
        How do we greet each other before a round? [3]
        My opponent refused to shake my hand before we started. Is he required to? [3]
        The round starts at ten. Is it fine if I am just walking into the hall at that time? [2]
        A player is making a scene and embarrassing the whole tournament. Does any rule cover that? [1]
      de: |
        Muss ich meinem Gegner die Hand geben? [3]
        Wann muss ich am Tisch sitzen? [2]
        Darf ich mir den Tisch aussuchen? [2]
        Gibt es eine Regel gegen unsportliches Verhalten? [1]
    words:
      en: handshake, etiquette, sportsmanship, manners, punctual, on time, behaviour
      de: Verhalten, Handschlag, Spieltisch, Rundenbeginn, pünktlich, unsportlich
  - digest: 84f0a84afa3e
    title:
      en: Calling the controller, leaving the board
      de: Turnierleiter rufen, Brett verlassen
    questions:
      en: |
        Who decides if we disagree about a rule? [1]
        Can I call the referee about my opponent's behaviour? [1]
        Can I leave the board when it's my turn? [5]
        Can I go to the toilet on my move? [5]
        Can we argue a dispute out at the table? [3]
        What can I ask the tournament controller to rule upon? [1]
        Do I have the right to a ruling on procedure? [1]
        What must the tournament controller do first in a dispute? [2]
        May a ruling disturb other games? [2]
        Where should an extended discussion take place? [3]
        Whose permission do I need to step away on my turn? [5]
        My opponent and I can't agree whether his jump was legal. Can I get an official to decide? [1]
        It is my move and I badly need the bathroom. Can I just get up and go? [5]
        Our argument with the director is dragging on and the next table is annoyed. Should we go elsewhere? [3]
      de: |
        Wer entscheidet bei einem Regelstreit? [1]
        Darf ich den Turnierleiter rufen? [1]
        Wo werden längere Diskussionen geführt? [3]
        Darf ich das Brett verlassen, wenn ich am Zug bin? [5]
    words:
      en: referee, arbiter, dispute, complaint, argument, bathroom break, walk away
      de: Turnierleiter, Regelfrage, Brett verlassen, Schiedsrichter, Streit, Toilette, aufstehen
  - digest: 4ee3cda9e060
    title:
      en: Watching other games
      de: Bei anderen Partien zuschauen
    questions:
      en: |
        Can I walk around and watch other games? [1]
        Can I look at another board while my opponent thinks? [1]
        Do I count as a spectator once my games are over? [2]
        Can I stand behind a friend to watch his game? [1]
        Am I still treated as a player after I finish? [2]
        May players wander the playing area to view games in progress? [1]
        Is standing at other tables permitted? [1]
        Can I scout a rival's ongoing game? [1]
        What is my status after finishing my games? [2]
        When does a player become a spectator? [2]
        My opponent is taking ages, so I strolled over to see the top board. Is that against the rules? [1]
        I finished early and others are still playing. Do the spectator rules now apply to me? [2]
        Another competitor keeps hovering by our table between his own moves. Is he allowed to? [1]
      de: |
        Darf ich herumlaufen und andere Partien ansehen? [1]
        Darf ich an fremden Brettern stehen bleiben? [1]
        Gelte ich nach meiner Partie als Zuschauer? [2]
        Darf ich kiebitzen, während mein Gegner nachdenkt? [1]
    words:
      en: watch, wander, kibitz, onlooker, observe, other boards
      de: Zuschauer, Spielbereich, herumlaufen, zuschauen, kiebitzen
  - digest: 3e7712d5728a
    title:
      en: Offering a draw
      de: Remis anbieten
    questions:
      en: |
        How do I offer a draw? [1]
        Do I offer a draw before or after my move? [1]
        Can I take back a draw offer? [3]
        Can I still accept a draw after making my move? [3]
        Can I keep offering draws? [5]
        Do I have to accept a draw offer? [3]
        When is the right moment to propose a tie? [1]
        Can I attach conditions to a draw offer? [2]
        How long does a draw offer remain valid? [3]
        How do I decline a draw? [3]
        Is a draw offer noted on the score-sheet? [4]
        When may I offer a second draw? [5]
        May I offer a draw again if the position has changed substantially? [5]
        I offered a draw and then noticed a double jump that wins. He hasn't answered yet. Can I cancel it? [3]
        My opponent asks for a draw after every single move even though I said no. Is that allowed? [5]
        She offered a tie, I moved a piece without answering and now I regret it. Is the offer still open? [3]
      de: |
        Wann darf ich Remis anbieten? [1]
        Kann ich ein Remisangebot zurücknehmen? [3]
        Wie lehne ich ein Remis ab? [3]
        Wie oft darf ich Remis anbieten? [5]
    words:
      en: tie, propose, take back, retract, call it even, repeated offers, agreed draw
      de: Remisangebot, annehmen, ablehnen, zurückziehen, unentschieden, vorschlagen
  - digest: 9017e480d64a
    title:
      en: Outside help and distractions
      de: Hilfsmittel und Ablenkung
    questions:
      en: |
        Can I look at notes or a book during a game? [1]
        Can I ask a friend for advice? [1]
        Can I talk to other people while playing? [4]
        Can I keep offering a draw? [3]
        Can I point at squares or hold my hand over the board? [2]
        Is my opponent allowed to make noises? [2]
        May I analyse on another board during play? [1]
        Are outside sources of information allowed? [1]
        What counts as distracting an opponent? [2]
        Is hovering over the board forbidden? [2]
        Do unreasonable claims count as annoying the opponent? [3]
        Whom may I address during a game? [4]
        My opponent hums and taps on the table whenever I am thinking, is that against the rules? [2]
        He has asked for a tie after each of his last five moves, can I make him stop? [3]
        I chatted with a teammate about lunch while my game was still running, was that forbidden? [4]
      de: |
        Darf ich während der Partie Notizen benutzen? [1]
        Darf ich während der Partie mit anderen reden? [4]
        Darf ich immer wieder Remis anbieten? [3]
        Was gilt als Ablenkung des Gegners? [2]
    words:
      en: cheating, coaching, hints, talking, noise, trash talk, opening book
      de: Notizen, Ratschläge, ablenken, Remisangebot, stören, reden, vorsagen
  - digest: c8f65f879784
    title:
      en: Score-sheet use, leaving the venue
      de: Partieformular und Verlassen des Turnierareals
    questions:
      en: |
        Can I write personal notes on my score-sheet? [1]
        Can I leave the building during a game? [2]
        Can I go to the toilet during a game? [3]
        Can I go for a smoke during a game? [3]
        Can I get a drink while my game is running? [3]
        What may be recorded on the score-sheet? [1]
        May I note clock times and draw offers? [1]
        Whose permission do I need to leave the playing venue? [2]
        What counts as the playing venue? [3]
        Who can designate other places as part of the venue? [3]
        My opponent is scribbling possible moves in the margin of his sheet, is he allowed to do that? [1]
        I left something in my car and want to fetch it mid-game, do I have to ask first? [2]
        My opponent went to the snack area without asking anyone, does that count as leaving the venue? [3]
      de: |
        Was darf ich auf das Partieformular schreiben? [1]
        Darf ich das Turnierareal verlassen? [2]
        Darf ich während der Partie zur Toilette? [3]
        Darf ich während der Partie rauchen gehen? [3]
    words:
      en: toilet, bathroom break, go outside, cigarette, personal notes, walk away
      de: Partieformular, Turnierareal, Erlaubnis, Toilette, Raucherbereich, rausgehen
  - digest: d2edf924ed90
    title:
      en: Game fixing and losing properly
      de: Absprachen und Verhalten bei Niederlage
    questions:
      en: |
        Can I lose on purpose to help a friend? [1]
        Can we agree on the result before the game? [1]
        Can I just walk away from a lost game? [3]
        Do I have to stop my clock when I lose? [2]
        Can we go over the game at our table afterwards? [4]
        Is collusion illegal? [1]
        What are the sanctions for fixing or throwing games? [1]
        Can I be banned for manipulating ratings? [1]
        When must the loser stop their clock? [2]
        Should I resign rather than abandon a lost position? [3]
        May a finished game be analysed in the playing area? [4]
        My opponent offered to share the prize money if I let him win, what could happen if I agree? [1]
        He was losing, so he left the table and let his time run out without a word, is that okay? [3]
        We finished early and started replaying our moves while others were still playing, is that allowed? [4]
      de: |
        Darf ich absichtlich verlieren? [1]
        Welche Strafe droht bei Ergebnisabsprachen? [1]
        Darf ich eine verlorene Partie einfach verlassen? [3]
        Darf ich die Partie danach im Spielbereich analysieren? [4]
    words:
      en: match fixing, lose on purpose, sandbagging, prearranged result, rage quit, post-mortem, bribe
      de: Absprache, Sperre, aufgeben, analysieren, Schiebung, absichtlich verlieren, unsportlich
  - digest: bcb1922b70cc
    title:
      en: Players' phones, repeated rule breaking
      de: Spielerhandys und wiederholte Regelverstöße
    questions:
      en: |
        Can I bring my phone to a tournament game? [1]
        What happens if my phone rings during my game? [2]
        Can a player keep a phone that is on silent or switched off? [1]
        Can a player wear a smartwatch? [1]
        What happens if a player keeps breaking the rules? [3]
        Are players allowed electronic means of communication? [1]
        Who can authorise a player's mobile phone? [1]
        Does a ringing mobile lose the game? [2]
        Does a player get a warning first for a ringing phone? [2]
        What is the penalty for a player's persistent refusal to comply? [3]
        My opponent's cell went off in his jacket in the middle of our game, do I win? [2]
        I am on call for work and need my phone while playing, can I get permission? [1]
        My opponent has been told several times to follow the rules and still refuses, can he be forfeited? [3]
      de: |
        Darf ich als Spieler mein Handy mitbringen? [1]
        Was passiert, wenn mein Handy klingelt? [2]
        Wer darf einem Spieler ein Handy erlauben? [1]
        Was passiert, wenn ein Spieler ständig gegen die Regeln verstößt? [3]
    words:
      en: cell phone, smartphone, smartwatch, ringtone, forfeit, repeat offender
      de: Mobiltelefon, elektronische Geräte, Partieverlust, Handy, klingeln, Regelverstoß
  - digest: fd520f0f3982
    title:
      en: Silence and no interference
      de: Ruhe und Nichteinmischung
    questions:
      en: |
        Can spectators talk during a game? [3]
        Can someone watching tell a player it is their turn? [5]
        Can a spectator say that time has run out? [5]
        Can onlookers give hints? [4]
        Can spectators stand wherever they like? [2]
        Do spectators have any special privileges? [1]
        Whose instructions must spectators follow? [1]
        Can spectators be confined to one area? [2]
        Must the audience be silent while any game is ongoing? [3]
        May spectators distract the players? [4]
        May a spectator point out a flag fall? [5]
        I am watching my son and he forgot to press his clock, may I remind him? [5]
        Two people behind me keep whispering about my game, are they allowed to do that? [3]
        The organiser told us to watch from behind a rope, can he really keep us away from the boards? [2]
      de: |
        Dürfen Zuschauer während der Partie reden? [3]
        Darf ein Zuschauer sagen, wer am Zug ist? [5]
        Darf ein Zuschauer auf abgelaufene Zeit hinweisen? [5]
        Wo dürfen sich Zuschauer aufhalten? [2]
    words:
      en: audience, onlookers, bystanders, kibitzing, whispering, parents, watching
      de: Zuschauer, Ruhe, einmischen, Zuschauerbereich, Kiebitz, reinreden
  - digest: 2b8963252849
    title:
      en: Reporting, chatting and analysing
      de: Melden, Gespräche und Analysen
    questions:
      en: |
        What can I do if I see an illegal move while watching? [1]
        Can a spectator make a claim for a player? [1]
        Can I talk to a player between the two games of a round? [2]
        Can spectators follow a game on their own board? [3]
        Can a spectator check a running game on a computer? [3]
        To whom may spectators report irregularities? [1]
        May the players hear a spectator's report? [1]
        Is spectator conversation with players allowed in the interval? [2]
        May spectators analyse ongoing games? [3]
        Who can permit spectators to analyse? [3]
        I was watching and saw a player miss a forced jump, should I tell the players or the official? [1]
        My daughter has just finished the first game of her round, can I coach her before the second? [2]
        We spectators set up a pocket board to try out moves from the top game, is that allowed? [3]
      de: |
        Darf ein Zuschauer Regelverstöße melden? [1]
        Darf ein Zuschauer für einen Spieler reklamieren? [1]
        Dürfen Zuschauer zwischen zwei Partien mit Spielern sprechen? [2]
        Dürfen Zuschauer laufende Partien analysieren? [3]
    words:
      en: onlooker, report cheating, coaching, break between games, engine, bystander
      de: Zuschauer, Unregelmäßigkeit, Turnierleiter, analysieren, melden, Pause
  - digest: b2abba35d462
    title:
      en: Spectators' phones and expulsion
      de: Zuschauerhandys und Saalverweis
    questions:
      en: |
        Can spectators bring their phones? [1]
        Can a spectator be thrown out? [2]
        Can I bring a tablet or laptop when watching? [1]
        Can a spectator keep a phone on silent? [1]
        What happens if a spectator ignores the official? [2]
        Are electronic devices forbidden for spectators? [1]
        Who can authorise a spectator's mobile phone? [1]
        Where does the spectators' phone ban apply? [1]
        What is the penalty for a spectator's persistent refusal? [2]
        When is an onlooker expelled from the venue? [2]
        I am only there to watch my friend play, do I still have to leave my cell outside? [1]
        A parent was told three times to step back and keeps ignoring it, can he be removed? [2]
        I want to take pictures with my smartphone as a visitor, do I need permission to bring it in? [1]
      de: |
        Dürfen Zuschauer Handys mitbringen? [1]
        Wer darf Zuschauern Geräte erlauben? [1]
        Kann ein Zuschauer des Saales verwiesen werden? [2]
        Was passiert, wenn ein Zuschauer Anweisungen ignoriert? [2]
    words:
      en: cell phone, smartphone, kicked out, ejected, audience, visitor
      de: Zuschauer, Mobiltelefon, Saalverweis, Handy, rauswerfen, Turnierleiter
  - digest: 40304881644f
    title:
      en: General duties of the controller
      de: Allgemeine Pflichten des Turnierleiters
    questions:
      en: |
        Who enforces the rules in a tournament? [1]
        Is the tournament controller bound by the official rules? [1]
        In whose interest must the tournament controller act? [2]
        Who is responsible for the quality of boards and pieces? [3]
        Who makes sure that players are not disturbed? [3]
      de: |
        Welche Aufgaben hat der Turnierleiter? [1]
        Ist der Turnierleiter an die Regeln gebunden? [1]
        Wer sorgt für gutes Material und Ruhe? [3]
    words:
      en: referee, arbiter, tournament director, duties, enforce, playing conditions
      de: Turnierleiter, Spielbedingungen, Spielmaterial, Schiedsrichter, Aufgaben
  - digest: 18d179327e07
    title:
      en: Administrative powers and seating
      de: Organisatorische Befugnisse und Sitzordnung
    questions:
      en: |
        Can the tournament controller appoint assistants? [1]
        Who takes entries and makes the pairings? [1]
        Who settles disputes in a tournament? [2]
        Who collects scores and reports the results? [2]
        Who decides where the players sit? [3]
      de: |
        Wer erstellt die Paarungen? [1]
        Wer entscheidet Streitfälle? [2]
        Wer bestimmt die Sitzordnung? [3]
    words:
      en: tournament director, referee, matchups, registration, table assignment, helpers
      de: Turnierleiter, Assistenten, Paarungen, Streitfälle, Sitzordnung, Ergebnisse melden
  - digest: 33c4c44c3f2a
    title:
      en: Starting and supervising rounds
      de: Rundenstart und Aufsicht
    questions:
      en: |
        Who oversees the ballot of openings? [1]
        Who makes sure the clocks start on time? [1]
        Who supervises the progress of the competition? [3]
        Should the referee watch when players are short of time? [4]
        Who imposes penalties on players? [4]
      de: |
        Wer überwacht die Auslosung der Eröffnungen? [1]
        Wer sorgt für den pünktlichen Start der Uhren? [1]
        Muss der Turnierleiter bei Zeitnot zusehen? [4]
    words:
      en: referee, opening draw, three-move ballot, time trouble, tournament director
      de: Turnierleiter, Eröffnungsauslosung, Rundenbeginn, Zeitnot, Aufsicht, Schiedsrichter
  - digest: 3c05a4caaf7f
    title:
      en: Intervention and penalties
      de: Eingreifen und Strafen
    questions:
      en: |
        Can the referee step in during a game? [1]
        Will the referee tell me if I forget to press my clock? [2]
        What are the penalties for breaking a rule? [4]
        Can I be disqualified from a tournament? [5]
        What happens if I break a rule by accident? [6]
        When may the tournament controller intervene? [1]
        May the controller say that my opponent has moved? [2]
        Can a breach be punished with just a warning? [4]
        Can the controller declare my game lost? [4]
        Can spectators be penalised too? [4]
        Can someone be expelled from the event? [5]
        Does the controller have discretion over unintentional violations? [6]
        The official watched my time run down because I had not hit the button, should he have told me? [2]
        It is my first tournament and I broke a rule without knowing, will I automatically lose the game? [6]
        My opponent was caught cheating, can the referee throw him out of the whole event? [5]
      de: |
        Darf der Turnierleiter in eine Partie eingreifen? [1]
        Darf der Turnierleiter mich an die Uhr erinnern? [2]
        Welche Strafen gibt es bei Regelverstößen? [4]
        Was gilt bei einem unabsichtlichen Verstoß? [6]
    words:
      en: referee, punishment, sanctions, forfeit, kicked out, accidental, remind
      de: Turnierleiter, Verwarnung, Partieverlust, Disqualifikation, Ausschluss, Strafe, versehentlich
  - digest: c0078ce314a1
    title:
      en: Appealing a controller's decision
      de: Einspruch gegen eine Entscheidung
    questions:
      en: |
        Can I challenge the referee's decision? [1]
        Who hears my appeal? [2]
        Can I bring witnesses to an appeal? [4]
        When can the referee be overruled? [7]
        Can my opponent's relative sit on the appeals committee? [3]
        Who appoints the appeals committee? [1]
        How many people are on an appeals committee? [2]
        What experience do appeals committee members need? [2]
        Must the appeals committee be impartial? [3]
        Is an appeal heard in private? [4]
        Whose testimony counts most in an appeal? [5]
        When do I learn the result of my appeal? [6]
        May the committee substitute its own judgement for the controller's? [7]
        The official ruled my game lost and I think he is wrong, is there any way to protest? [1]
        One person judging my complaint is my opponent's coach, is that allowed? [3]
        The referee and I remember differently what was said at the board, whom will the panel believe? [5]
      de: |
        Kann ich gegen eine Entscheidung des Turnierleiters Einspruch einlegen? [1]
        Wie viele Personen gehören zum Schiedsgericht? [2]
        Sind beim Einspruch Zeugen erlaubt? [4]
        Wann wird eine Entscheidung aufgehoben? [7]
    words:
      en: protest, challenge, complaint, overturn, panel, referee, jury
      de: Berufungsausschuss, Einspruch, Zeugen, Turnierleiter, Schiedsgericht, Protest, Beschwerde
  - digest: 832c25c7bd95
    title:
      en: Official interpretation of the rules
      de: Offizielle Regelauslegung
    questions:
      en: |
        What does the WCDF Rules Committee do? [1]
        Who reviews questions about the rules of play? [1]
        Who has the final say when a rule is unclear? [2]
        Where can I get an official interpretation? [2]
      de: |
        Was macht die Regelkommission der WCDF? [1]
        Wer entscheidet bei unklarer Regelauslegung? [2]
    words:
      en: clarification, ambiguous rule, governing body, federation, final say
      de: Regelkommission, Auslegung, offizielle Entscheidung, Weltverband, Regelfrage
