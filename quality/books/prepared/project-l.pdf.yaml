# Machine-written: a large model's replies to ksr prepare. `python -m quality prepare` makes this file.
format: 1
machine_written: 'yes'
rules:
  - digest: 01c5ceaef1f5
    no_rule: 'yes'
  - digest: a631f86198d7
    title:
      en: Contents of the box
      de: Inhalt der Schachtel
    questions:
      en: |
        How many white puzzles are there? [1]
        How many black puzzles come in the box? [2]
        How many pieces of each shape are there? [3]
        How many different shapes are there? [3]
        How many player mats are included? [4]
      de: |
        Wie viele weiße Puzzles gibt es? [1]
        Wie viele schwarze Puzzles gibt es? [2]
        Wie viele Teile gibt es von jeder Form? [3]
    words:
      en: contents, box, missing parts, tiles, blocks
      de: Spielmaterial, Puzzles, Teile, Spielertableau, Inhalt, Steine
  - digest: 05f2f4dc79f7
    title:
      en: Preparing the puzzle decks
      de: Puzzlestapel vorbereiten
    questions:
      en: |
        Do we use all the black puzzles? [4]
        Do we use all the white puzzles? [3]
        Are white and black puzzles shuffled together? [5]
        What do we do with leftover black puzzles? [6]
        Is setup different for solo or five players? [2]
        For how many players is the standard setup? [1]
        Where are the solo rules? [2]
        How is the White puzzle deck formed? [3]
        Are the puzzle decks face down? [3]
        Does the size of the Black deck depend on the number of players? [4]
        Are the Black puzzles chosen at random? [4]
        Where does the Black puzzle deck go? [5]
        We put all twenty black tiles in the pile and the game is taking ages, should we have removed some? [4]
        There are only two of us, do we have to take out some of the white tiles as well? [3]
        We mixed all the puzzle tiles into one big stack, should there be two? [5]
      de: |
        Spielen wir mit allen schwarzen Puzzles? [4]
        Werden alle weißen Puzzles benutzt? [3]
        Werden weiße und schwarze Puzzles getrennt gemischt? [5]
        Was passiert mit übrigen schwarzen Puzzles? [6]
    words:
      en: preparation, tiles, stack, pile, leftover, remove, player count
      de: Spielaufbau, weiße Puzzles, schwarze Puzzles, Stapel, mischen, aussortieren, Vorbereitung
  - digest: 2ac4e3a787de
    title:
      en: Rows, first player, starting pieces
      de: Reihen, Startspieler, Startteile
    questions:
      en: |
        Which pieces do I start with? [9]
        Who goes first? [7]
        How many black puzzles do we use? [2]
        How many puzzles are laid out face up? [3]
        Do I start with a puzzle? [9]
        How many Black puzzles for 2 players? [2]
        How many Black puzzles for 3 players? [2]
        How many Black puzzles for 4 players? [2]
        Where do the puzzle rows go? [3]
        What is the reserve? [4]
        How are the Player mats handed out? [6]
        What does the first player marker on a mat mean? [7]
        Where is my personal supply? [9]
        Does everyone start with a level-1 and a level-2 piece? [9]
        We are setting up for two and do not know how many dark tiles belong in the stack, how many? [2]
        One of the player boards has an extra symbol and I got it, does that mean I begin? [7]
        We are ready to play but nobody has any blocks yet, which ones does each of us get? [9]
      de: |
        Mit welchen Teilen starte ich? [9]
        Wer fängt an? [7]
        Wie viele schwarze Puzzles brauchen wir zu zweit, zu dritt oder zu viert? [2]
        Wie viele Puzzles liegen offen aus? [3]
    words:
      en: starting pieces, who begins, blocks, display, market, player count, tiles
      de: schwarze Puzzles, Startspieler, Spielertableau, Reserve, Startteile, Auslage, Spielerzahl
  - digest: e4030ff6d0ed
    title:
      en: Goal, piece levels, puzzle layout
      de: Ziel, Teilestufen, Aufbau eines Puzzles
    questions:
      en: |
        How do I win? [2]
        What does the number on a puzzle mean? [8]
        What is the little shape in the corner of a puzzle? [9]
        How do I know what level a piece is? [3]
        When is a puzzle finished? [7]
        What is the aim of the game? [1]
        How many levels of pieces are there? [3]
        Does a piece's level depend on its size? [3]
        What do I get for completing puzzles? [5]
        How do I get more pieces? [5]
        What is the recessed area for? [7]
        When are puzzle points scored? [8]
        Which new piece do I gain from a puzzle? [9]
        My tile shows a small blue shape at the top, must I use that piece or do I win it? [9]
        I finished more puzzles than my friend but his have higher numbers, which of us wins? [2]
        I have two differently shaped pieces of the same size, are they the same level? [3]
      de: |
        Wie gewinne ich? [2]
        Was bedeutet die Zahl auf einem Puzzle? [8]
        Was bedeutet das abgebildete Teil auf dem Puzzle? [9]
        Woran erkenne ich die Stufe eines Teils? [3]
    words:
      en: goal, reward, victory points, tile, blocks, corner icon, tier
      de: Puzzle, Punkte, Stufe, Vertiefung, Spielziel, Belohnung, Teile
  - digest: 3cce5233b49f
    title:
      en: Rounds, three actions, final round
      de: Runden, drei Aktionen, letzte Runde
    questions:
      en: |
        How many actions do I get per turn? [5]
        Can I do the same action more than once? [7]
        When does the game end? [3]
        Do we get another turn after the black pile runs out? [4]
        Can I pass or take fewer than three actions? [5]
        Does the game end when the white pile is empty? [3]
        Who starts each round? [2]
        Does play go clockwise? [2]
        What happens when the Black puzzle deck is empty? [4]
        Does everyone get the same number of turns? [4]
        Is there a final round? [4]
        Must I perform all 3 actions? [5]
        How many different actions are there? [6]
        Can I take my actions in any order? [7]
        The last black tile was just turned up on the second player's turn, how many turns do we each have left? [4]
        I want to take a new piece three times in one turn, is that allowed? [7]
        The black stack is gone but four black puzzles still lie face up, has the end been triggered? [3]
      de: |
        Wie viele Aktionen habe ich pro Zug? [5]
        Darf ich dieselbe Aktion mehrmals machen? [7]
        Wann endet das Spiel? [3]
        Gibt es eine letzte Runde, wenn der schwarze Stapel leer ist? [4]
        Darf ich auf Aktionen verzichten? [5]
    words:
      en: end trigger, game over, last turn, repeat, pass, turn order, runs out
      de: Aktionen, Runde, letzte Runde, schwarzer Stapel, Spielende, Uhrzeigersinn, wiederholen
  - digest: b6286ade7e6f
    title:
      en: Getting a new puzzle
      de: Ein neues Puzzle nehmen
    questions:
      en: |
        How many puzzles can I have at once? [5]
        Can I take a puzzle from the top of the pile? [3]
        Is the row refilled right after I take a puzzle? [2]
        Can I peek at the top puzzle before taking it? [4]
        Can I take a black puzzle from the start? [1]
        Can I swap out a puzzle when I already have four? [5]
        How does the Take action work? [1]
        How many puzzles do I get for one Take action? [1]
        Where do I put a puzzle I have taken? [1]
        Which deck replaces a taken puzzle? [2]
        Is a puzzle drawn blind placed face up? [3]
        What is the maximum of unfinished puzzles? [5]
        Do completed puzzles count towards the limit of 4? [5]
        I have four puzzles going and a perfect one just showed up, can I grab it as a fifth? [5]
        I like none of the face-up tiles, may I draw a random one from the stack instead? [3]
        I took a puzzle with my first action, do I see its replacement before my second? [2]
      de: |
        Wie viele Puzzles darf ich gleichzeitig haben? [5]
        Darf ich ein Puzzle verdeckt vom Stapel nehmen? [3]
        Wird die Reihe sofort aufgefüllt? [2]
        Darf ich das oberste Puzzle vorher ansehen? [4]
    words:
      en: blind draw, puzzle limit, refill, peek, pick up, tile, fifth puzzle
      de: Puzzle nehmen, Reihe, Stapel, unfertige Puzzles, nachlegen, blind ziehen, Limit
  - digest: 8f027f8b3108
    title:
      en: Replacing a puzzle row
      de: Eine Puzzlereihe austauschen
    questions:
      en: |
        Can I get rid of the face-up puzzles if I do not like them? [1]
        Can I replace just one puzzle with Recycle? [1]
        Where do recycled puzzles go? [1]
        Can I refresh both rows with one action? [1]
        Does recycling the black row make the game end sooner? [1]
        How does the Recycle action work? [1]
        Must I remove all the puzzles in the row? [1]
        Can I choose the order of recycled puzzles? [1]
        Is the deck shuffled after a Recycle? [1]
        How many new puzzles are revealed after a Recycle? [2]
        Which deck refills a recycled row? [2]
        None of the white tiles suit my pieces, is there a way to wipe them and see new ones? [1]
        I want to clear the black row but keep one good puzzle there, is that allowed? [1]
        I just cleared four puzzles away, do they go in the box or under the pile? [1]
      de: |
        Kann ich die offenen Puzzles austauschen? [1]
        Muss ich die ganze Reihe austauschen? [1]
        Wohin kommen die entfernten Puzzles? [1]
        Wie viele neue Puzzles werden aufgedeckt? [2]
    words:
      en: refresh, wipe, clear the market, reset, swap out, discard, cycle
      de: Recyceln, Reihe, unter den Stapel, austauschen, Auslage erneuern, abräumen
  - digest: 8fa2efd25c31
    title:
      en: Getting and exchanging pieces
      de: Teile nehmen und tauschen
    questions:
      en: |
        How do I get a new piece? [2]
        How do I trade a piece for a bigger one? [3]
        Can I swap a piece for another shape of the same size? [4]
        Can I skip a level when upgrading? [4]
        Can I downgrade a piece? [4]
        What if the next size up has run out? [5]
        Can I upgrade a piece that is already in a puzzle? [3]
        What are the two Upgrade options? [1]
        Can I take a level-1 piece and exchange in one action? [1]
        Do I give anything back for a level-1 piece? [2]
        Where does the returned piece go? [3]
        How many levels higher may the replacement be? [4]
        Can I go down several levels? [4]
        Can I skip a level if only one shape is missing from the reserve? [5]
        I have a four-square L but need the T shape, can I just exchange one for the other? [4]
        I want to upgrade my single square but all two-square pieces are gone, can I take a three? [5]
        All my pieces are stuck in puzzles, can I spend an action to take a small yellow one? [2]
      de: |
        Wie bekomme ich ein neues Teil? [2]
        Darf ich ein Teil gegen ein gleich großes tauschen? [4]
        Darf ich beim Aufwerten eine Stufe überspringen? [4]
        Was passiert, wenn die nächste Stufe leer ist? [5]
    words:
      en: swap, exchange, trade, downgrade, bigger piece, size, block
      de: aufwerten, Stufe, Reserve, Spielteil, tauschen, größeres Teil, abwerten
  - digest: 556bf9602f2a
    title:
      en: Putting a piece into puzzles
      de: Ein Teil ins Puzzle legen
    questions:
      en: |
        Can I flip a piece over? [3]
        Can I move a piece after placing it? [4]
        Can I take a piece back out of a puzzle? [4]
        Can a piece stick out of the shape? [2]
        How many pieces can I place with one action? [1]
        Can I put a piece in someone else's puzzle? [1]
        What does the Place action do? [1]
        Must a piece lie flat in the recessed area? [2]
        May pieces overlap? [2]
        Can I rotate a piece freely? [3]
        Can I use a piece mirrored? [3]
        When can placed pieces be removed? [4]
        I put a piece in the wrong spot last turn and now nothing fits, can I slide it over? [4]
        My L piece only fits if I turn it upside down, is that allowed? [3]
        I need a piece that is sitting in my other unfinished puzzle, can I take it from there? [4]
      de: |
        Darf ich Teile drehen und wenden? [3]
        Darf ich ein gelegtes Teil verschieben? [4]
        Darf ein Teil überstehen? [2]
        Wie viele Teile lege ich pro Aktion? [1]
    words:
      en: mirror, turn over, rearrange, take back, stick out, stack, undo
      de: platzieren, Vertiefung, überlappen, drehen, spiegeln, umlegen, zurücknehmen
  - digest: 51aa714a575a
    title:
      en: Placing into several puzzles
      de: In mehrere Puzzles legen
    questions:
      en: |
        How does the Master action work? [2]
        Can I do the Master action twice in a turn? [4]
        Do I have to put a piece in every puzzle with the Master action? [3]
        Can I put two pieces in one puzzle with the Master action? [3]
        Can I place pieces in several puzzles with one action? [2]
        How often may I use Master? [4]
        How many pieces does Master place per puzzle? [2]
        Where do the pieces for Master come from? [2]
        May I skip a puzzle during Master? [3]
        Can I use Master with fewer pieces than puzzles? [3]
        I have four puzzles but only two pieces left, can I still use the Master action? [3]
        I did a Master action and have two actions to go, may I do another one? [4]
        During my Master action I want to skip one puzzle and put two pieces in another, is that okay? [3]
      de: |
        Wie funktioniert die Meisteraktion? [2]
        Wie oft darf ich die Meisteraktion pro Zug nutzen? [4]
        Muss ich bei der Meisteraktion in jedes Puzzle legen? [3]
        Darf ich bei der Meisteraktion zwei Teile in ein Puzzle legen? [3]
    words:
      en: multi-place, all puzzles at once, several pieces, simultaneous, twice
      de: Meisteraktion, einmal pro Zug, jedes Puzzle, gleichzeitig, mehrere Teile
  - digest: 8bd633bd9079
    title:
      en: Returned pieces and rewards
      de: Teile zurück und Belohnung
    questions:
      en: |
        Do I get my pieces back when I finish a puzzle? [4]
        What reward do I get for finishing a puzzle? [5]
        What if the reward piece has run out? [6]
        Can I finish several puzzles at once? [2]
        Does completing a puzzle cost an action or end my turn? [8]
        Can I reuse pieces from a finished puzzle in the same Master action? [1]
        When is a puzzle considered completed? [1]
        Must every square be filled? [1]
        In what order do I resolve a completed puzzle? [3]
        Do used pieces return to me or the reserve? [4]
        What does the piece pictured on a puzzle mean? [5]
        Can I choose a next level piece if the depicted type is gone? [6]
        Where does a completed puzzle go? [7]
        Are finished puzzles kept face down? [7]
        Can I use returned pieces with my remaining actions? [8]
        I filled my first puzzle and my friend says the pieces go back to the middle, do I lose them? [4]
        My finished puzzle shows a piece that is no longer in the pile, what do I take instead? [6]
        I completed a puzzle with my first action, can I use the new piece with my second? [8]
      de: |
        Bekomme ich meine Teile nach einem fertigen Puzzle zurück? [4]
        Welche Belohnung bekomme ich für ein Puzzle? [5]
        Was passiert, wenn das Belohnungsteil aus ist? [6]
        Kann ich mehrere Puzzles gleichzeitig abschließen? [2]
        Endet mein Zug mit einem fertigen Puzzle? [8]
    words:
      en: finish, solved, reward, bonus piece, get pieces back, reuse, run out
      de: Puzzle abschließen, Vorrat, Siegpunktstapel, Belohnung, fertig, Teile zurück
  - digest: 8b3427e65d57
    title:
      en: Open scoring variant
      de: Variante mit offenen Punkten
    questions:
      en: |
        Can we play with finished puzzles face up? [1]
        Is there a variant where I can see other players' points? [1]
        Does everyone have to agree to open scoring? [2]
        Can we switch to open scores in the middle of a game? [2]
        Is open scoring the standard rule or optional? [1]
        What is the Known Victory Points variant? [1]
        How can we make the game more strategic? [1]
        Who may see a face up Victory Point pile? [1]
        When do we decide on Known Victory Points? [2]
        Can one player veto visible scores? [2]
        We dislike having to remember who scored what, may we leave our completed puzzles showing? [1]
        Halfway through my friend wants everyone to turn their scored puzzles over, do I have to? [2]
        Three of us want open points and one does not, can we play that way anyway? [2]
      de: |
        Dürfen wir mit offenen Siegpunkten spielen? [1]
        Gibt es eine Variante, in der ich fremde Punkte sehe? [1]
        Müssen alle den offenen Punkten zustimmen? [2]
        Wann entscheiden wir über offene Punkte? [2]
    words:
      en: open scoring, public score, visible, hidden points, variant, secret
      de: offene Siegpunkte, Siegpunktstapel, Variante, sichtbar, geheim
  - digest: '220010126908'
    title:
      en: End trigger and final round
      de: Auslöser und letzte Runde
    questions:
      en: |
        When does the game end? [1]
        How many more turns do we get after the black pile runs out? [2]
        Does the game end if the white pile is empty? [1]
        How many black puzzles can I take in the last round? [5]
        Does everyone get the same number of turns? [3]
        Can I take another black puzzle after triggering the end? [5]
        What triggers the end of the game? [1]
        Must the face-up Black puzzles be gone too? [1]
        Do we finish the current round? [2]
        Is there an additional final round? [2]
        Are Black puzzles replaced after the end is triggered? [4]
        When does the limit of 1 Black puzzle start? [5]
        Do Black puzzles taken before the trigger count toward the limit? [5]
        Does the final round limit apply to white puzzles? [5]
        I took a black puzzle and refilled with the last one from the deck, can I take another this turn? [5]
        The black deck ran out on the second player's turn, who still gets to play and how often? [2]
        It is the last round and I want to grab two black tiles, is that allowed? [5]
      de: |
        Wann endet das Spiel? [1]
        Wie viele Züge gibt es noch, wenn der schwarze Stapel leer ist? [2]
        Wie viele schwarze Puzzles darf ich in der letzten Runde nehmen? [5]
        Werden schwarze Puzzles am Ende noch nachgelegt? [4]
    words:
      en: last round, game over, black pile runs out, equal turns, last turn, endgame
      de: Spielende, schwarzer Stapel, letzte Runde, schwarze Puzzles, aufgebraucht, gleich viele Züge
  - digest: 4ae255d85650
    title:
      en: Placing pieces after the final round
      de: Teile nach der letzten Runde legen
    questions:
      en: |
        Can I still finish my puzzles after the last round? [1]
        How many pieces can I place during Finishing Touches? [1]
        How many points do I lose for Finishing Touches? [2]
        Do I have to do Finishing Touches? [1]
        Can I reuse pieces from a puzzle I completed during Finishing Touches? [3]
        Do I get the reward piece for a puzzle finished after the last round? [4]
        Does a big piece cost more points than a small one in Finishing Touches? [2]
        When do Finishing Touches happen? [1]
        Does every player get Finishing Touches? [1]
        Can I fill several puzzles with leftover pieces at game end? [1]
        Which placement rules apply to Finishing Touches? [1]
        Is the Finishing Touches penalty per piece or per puzzle? [2]
        When do puzzles count as completed during Finishing Touches? [3]
        Can I chain Finishing Touches from one puzzle to the next? [3]
        Do Finishing Touches give bonus pieces? [4]
        The game just ended and my puzzle is one piece short, I have the right shape left, can I still put it in? [1]
        After the last round I squeezed three more pieces into my cards, how much comes off my score? [2]
        I filled one card after the game ended and want those pieces back to fill another, is that allowed? [3]
        I completed a card during the end game cleanup, do I still take the shape shown in its corner? [4]
      de: |
        Darf ich nach der letzten Runde noch Puzzles fertigstellen? [1]
        Wie viele Minuspunkte kostet der letzte Schliff? [2]
        Wie viele Teile darf ich am Spielende noch legen? [1]
        Darf ich Teile beim letzten Schliff wiederverwenden? [3]
        Bekomme ich beim letzten Schliff noch das Belohnungsteil? [4]
    words:
      en: penalty, minus points, leftover pieces, end game, reward, reuse, last-minute placement
      de: letzter Schliff, letzte Runde, Punktabzug, Bonusteil, Minuspunkte, übrige Teile, Spielende
  - digest: 39f950d1c065
    title:
      en: Scoring example with Paul
      de: Wertungsbeispiel mit Paul
    questions:
      en: |
        Is there an example of Finishing Touches? [1]
        In the Finishing Touches example, what do a level-2 and a level-3 piece cost together? [2]
        How does Paul reach 21 points in the Finishing Touches example? [4]
      de: |
        Gibt es ein Beispiel für den letzten Schliff? [1]
        Wie kommt Paul im Beispiel zum letzten Schliff auf 21 Punkte? [4]
    words:
      en: sample calculation, penalty, net score, worked case
      de: letzter Schliff, Beispiel, Siegpunkte, Minuspunkte, Beispielrechnung
  - digest: 3e6788d04c74
    title:
      en: Points, penalties and ties
      de: Punkte, Abzüge und Gleichstand
    questions:
      en: |
        How do we count points at the end? [2]
        Do unfinished puzzles cost me points? [3]
        Who wins? [5]
        What happens in a tie? [6]
        Are leftover pieces worth points? [7]
        Can we share the win? [8]
        Which puzzles score? [2]
        How much is deducted for an incomplete puzzle? [3]
        Does an unfinished zero point puzzle cost anything? [3]
        How many points do Finishing Touches deduct? [4]
        Does the most completed puzzles break a tie? [6]
        What is the second tiebreaker? [7]
        What if players are still tied after counting pieces? [8]
        I ended the game with a half-filled four point puzzle, do I get nothing or minus four? [3]
        We both have eighteen points but I finished more puzzles, does that make me the winner? [6]
        We are level on points and on number of puzzles, what do we compare next? [7]
      de: |
        Wie werden am Ende die Punkte gezählt? [2]
        Geben unfertige Puzzles Minuspunkte? [3]
        Wer gewinnt bei Gleichstand? [6]
        Zählen übrige Teile etwas? [7]
    words:
      en: unfinished, negative points, penalty, tiebreaker, winner, draw
      de: Endwertung, Siegpunkte, unfertige Puzzles, Gleichstand, Minuspunkte, Gewinner
  - digest: 6014acd933a5
    title:
      en: Where to find more variants
      de: Wo es weitere Varianten gibt
    questions:
      en: |
        Are there other ways to play Project L? [1]
        Where can I find more gameplay variants online? [1]
      de: |
        Gibt es weitere Spielvarianten? [1]
        Wo finde ich Varianten im Internet? [1]
    words:
      en: game modes, alternative rules, website, download
      de: Spielvarianten, Spielmodi, Zusatzregeln, Webseite
  - digest: c92911d4387f
    no_rule: 'yes'
  - digest: 7adb8d449768
    title:
      en: Puzzle deck, grid and starting pieces
      de: Puzzlestapel, Raster und Startteile
    questions:
      en: |
        How do I set up a solo game? [1]
        How many white and black puzzles do I use solo? [2]
        Do I shuffle white and black puzzles together in solo? [3]
        How many puzzles are face up in solo? [5]
        Which pieces do I start with in solo? [11]
        How many pieces go above each column in solo setup? [7]
        Are the solo puzzles chosen at random? [2]
        Which color goes on top of the solo puzzle deck? [3]
        How big is the solo puzzle grid? [5]
        Which pieces go in the reserve in the solo variant? [6]
        How many locks start over the middle column in single player? [7]
        Do I use a Player mat in solo? [8]
        Does the solo opponent need a Player mat? [10]
        I am playing alone for the first time. Do I make two decks as usual or a single pile? [3]
        I laid out my solo grid and all nine puzzles are white. Did I build the deck wrong? [3]
        Setting up for one player, I have four little yellow pieces for the columns. How do I spread them? [7]
      de: |
        Wie baue ich das Solospiel auf? [1]
        Wie viele weiße und schwarze Puzzles brauche ich solo? [2]
        Wie viele Teile kommen im Solospiel über die Spalten? [7]
        Mit welchen Teilen starte ich im Solospiel? [11]
    words:
      en: single player, solitaire, play alone, one player, bot, starting locks, layout
      de: Solovariante, Aufbau, Puzzlestapel, Raster, Startteile, alleine spielen, Auslage
  - digest: 000bf2ec4098
    title:
      en: Difficulty and opponent's starting pieces
      de: Schwierigkeit und Startteile des Gegners
    questions:
      en: |
        How many pieces does the solo opponent start with? [1]
        How do I make the solo game harder? [1]
        What is the easiest solo setting? [1]
        Which kind of pieces does the solo bot get at the start? [1]
        Does the solo AI get more or fewer pieces on higher difficulty? [1]
        What difficulty levels does the solo variant have? [1]
        How many level-1 pieces for Normal solo? [1]
        How many pieces does the opponent get on Hard solo? [1]
        Does the solo opponent start with any pieces on Unbeatable? [1]
        What goes into the solo opponent's supply at setup? [1]
        I am setting up my first game alone, how many of the little yellow squares do I give the dummy player? [1]
        I keep beating the solo bot easily and want more of a challenge, what do I change at setup? [1]
        I chose the toughest solo mode and the opponent has nothing in its supply, is that really correct? [1]
      de: |
        Mit wie vielen Teilen startet der Solo-Gegner? [1]
        Welche Schwierigkeitsgrade gibt es im Solospiel? [1]
        Wie mache ich das Solospiel schwerer? [1]
        Bekommt der Solo-Gegner auf Unschlagbar Teile? [1]
    words:
      en: AI, bot, automa, single player, easy mode, yellow squares, starting stock
      de: Solovariante, Schwierigkeitsgrad, Vorrat des Gegners, Stufe-1-Teile, unschlagbar, alleine spielen, Startteile
  - digest: ddf06289cbc9
    title:
      en: Solo turn order
      de: Zugreihenfolge im Solospiel
    questions:
      en: |
        Who goes first in solo? [1]
        Does the bot ever start the solo game? [1]
        When does the solo opponent take its turn? [1]
        Does the AI move after each of my actions or after my whole turn? [1]
        How long do we alternate turns in solo? [2]
        What is the turn order in the solo variant? [1]
        Am I the starting player in single player? [1]
        Who plays second in solo? [1]
        Does the solo opponent get a turn every round? [2]
        When does the solo turn sequence stop? [2]
        I have just set up to play alone. Do I begin or does the bot grab a puzzle first? [1]
        I finished my first turn in the solo game. Do I go again or is it the opponent now? [1]
        I have been swapping turns with the AI for a while. Is there a fixed number of rounds? [2]
      de: |
        Wer beginnt im Solospiel? [1]
        Wann ist der Solo-Gegner dran? [1]
        Wie ist die Zugreihenfolge im Solospiel? [1]
        Wie lange wechseln wir uns im Solospiel ab? [2]
    words:
      en: start player, alternate, bot, AI, single player, turn order
      de: Solovariante, erster Zug, Gegner, Startspieler, abwechselnd, anfangen
  - digest: 3552407873bc
    title:
      en: Changes to your turn in solo
      de: Änderungen am eigenen Solozug
    questions:
      en: |
        What is different on my turn in solo? [1]
        Can I take a puzzle from a locked column in solo? [2]
        What happens to the pieces above a column when I take a puzzle in solo? [2]
        Can I draw blind from the deck in solo? [4]
        Can I use Recycle in solo? [6]
        Do I have my usual actions in the solo variant? [1]
        How many locks are removed when I take a puzzle in solo? [2]
        How does the solo opponent's supply gain pieces? [2]
        What if there are no pieces above the column I take from in solo? [3]
        Do locks move if I take from the draw deck in solo? [5]
        Which action is forbidden in single player? [6]
        Playing alone, I took two puzzles from the same column in one turn. Does the bot get two lock pieces? [2]
        In solo I took a puzzle from a column with nothing above it. Does the opponent still get a piece? [3]
        I don't like any of the nine puzzles in my solo game. Can I refresh a row? [6]
      de: |
        Was ist im Solospiel in meinem Zug anders? [1]
        Was passiert mit den Teilen über der Spalte, wenn ich solo ein Puzzle nehme? [2]
        Darf ich im Solospiel vom Stapel ziehen? [4]
        Darf ich im Solospiel die Recycling-Aktion nutzen? [6]
    words:
      en: locks, unlock, bot, AI, blind draw, refresh, single player
      de: Solovariante, Spalte, Vorrat des Gegners, Recycling, Sperre, verdeckt ziehen, Auslage erneuern
  - digest: fb68a296ef2a
    title:
      en: Which puzzle the opponent takes
      de: Welches Puzzle der Gegner nimmt
    questions:
      en: |
        Which puzzle does the solo opponent take? [4]
        Does the bot need pieces to complete its puzzles? [1]
        What happens if all columns are locked in solo? [3]
        What if two puzzles are worth the same on the bot's turn? [5]
        Can the solo opponent take from a locked column? [2]
        What does the AI do on its turn? [1]
        How many puzzles does the solo opponent take per turn? [1]
        Where do the solo opponent's puzzles go? [1]
        When is a column locked in solo? [2]
        Where do removed locks go when every column is blocked in solo? [3]
        Does the bot always pick the highest points? [4]
        What is the solo opponent's tiebreaker? [5]
        Playing alone, it is the bot's turn and every column has a piece above it. What does it do? [3]
        In solo the five point puzzle is in a column with one piece on top. Does the opponent still get it? [2]
        There are two 3 point puzzles in open columns in my solo game. Which one does the AI grab? [5]
      de: |
        Welches Puzzle nimmt der Solo-Gegner? [4]
        Was passiert im Solospiel, wenn alle Spalten gesperrt sind? [3]
        Wann ist eine Spalte im Solospiel gesperrt? [2]
        Welches Puzzle nimmt der Solo-Gegner bei Gleichstand? [5]
    words:
      en: bot, AI, automa, blocked, tiebreaker, highest value, priority
      de: Zug des Gegners, gesperrte Spalte, Siegpunktstapel, Gleichstand, blockiert, Solospiel, Bot
  - digest: c18c5f9d92cf
    title:
      en: Moving locks and refilling the grid
      de: Sperren verschieben und Raster auffüllen
    questions:
      en: |
        What happens after the solo opponent takes a puzzle? [1]
        How do columns get locked in solo? [1]
        Do all of the bot's pieces go above the column or just one? [1]
        Do locks from the other columns move after the bot takes a puzzle? [2]
        Do I refill the gap after the solo opponent takes a puzzle? [3]
        What are the pieces in the solo opponent's supply for? [1]
        Above which column do the solo opponent's pieces go? [1]
        How many pieces move from each other column in solo? [2]
        How do the other columns lose locks after the AI takes a puzzle? [2]
        Where does the replacement puzzle come from in solo? [3]
        The bot just took a puzzle and has six pieces in its supply. Do all six go over that column? [1]
        In solo the opponent took from the left column and the middle has two locks. How many do I shift? [2]
        The AI grabbed a puzzle and left a hole in my solo grid. When do I fill it? [3]
      de: |
        Was passiert, nachdem der Solo-Gegner ein Puzzle genommen hat? [1]
        Wohin kommen die Teile aus dem Vorrat des Solo-Gegners? [1]
        Wie viele Teile wandern im Solospiel von den anderen Spalten? [2]
        Wird das Puzzle des Solo-Gegners ersetzt? [3]
    words:
      en: locks, bot, AI, refill, shift, block, upkeep
      de: Vorrat des Gegners, Spalte, Puzzlestapel, Sperren verschieben, nachlegen, Solospiel
  - digest: 89d1b15f06c3
    title:
      en: Last rounds of a solo game
      de: Letzte Runden im Solospiel
    questions:
      en: |
        When does the solo game end? [1]
        Do I get another turn after the deck runs out in solo? [2]
        Can I take more than one black puzzle in the last solo rounds? [3]
        Are there Finishing Touches in solo mode? [4]
        Does the solo game stop as soon as the deck is empty? [2]
        What triggers the end of the solo variant? [1]
        Do I finish the current round in solo when the puzzle deck is empty? [2]
        How many more rounds are played at the end of a solo game? [2]
        Does the multiplayer limit on Black puzzles apply in solo? [3]
        What comes between the last solo round and Final Scoring? [4]
        I am playing alone and just drew the last puzzle from the pile, how many turns do I have left? [2]
        It is my final solo turn and I want to grab two black puzzles, is that allowed here? [3]
        My solo game is over and one puzzle lacks a single piece, can I still put it in? [4]
      de: |
        Wann endet das Solospiel? [1]
        Wie viele Runden spiele ich solo noch, wenn der Stapel leer ist? [2]
        Darf ich solo am Ende mehrere schwarze Puzzles nehmen? [3]
        Gibt es im Solospiel den letzten Schliff? [4]
    words:
      en: single player, alone, solitaire, last turn, runs out, draw pile
      de: Solovariante, Spielende, Puzzlestapel, schwarze Puzzles, letzter Schliff, allein spielen, letzte Runde
  - digest: e4a1caba69f7
    title:
      en: Who wins a solo game
      de: Wer das Solospiel gewinnt
    questions:
      en: |
        How do I win the solo game? [3]
        Who wins a tie in solo mode? [4]
        Do I lose points for unfinished puzzles in solo? [2]
        Do Finishing Touches cost points in solo? [2]
        How does the solo opponent score? [1]
        How is the solo variant scored? [1]
        Which Victory Point piles are totaled in solo? [1]
        What is deducted from my solo score? [2]
        Must I beat the solo opponent's score outright? [3]
        Is an equal score a loss in the solo variant? [4]
        I played alone and both the bot and I ended on 24 points, does that count as a win? [4]
        My solo game ended with two puzzles still incomplete in front of me, do they lower my score? [2]
        The dummy player has collected a big stack of puzzles in my solo game, how do I count its points? [1]
      de: |
        Wie gewinne ich das Solospiel? [3]
        Wer gewinnt solo bei Gleichstand? [4]
        Gibt es solo Minuspunkte für unfertige Puzzles? [2]
        Wie zähle ich die Punkte des Sologegners? [1]
    words:
      en: AI, bot, automa, dummy, single player, draw, penalty, tiebreaker
      de: Solovariante, Schlusswertung, Siegpunkte, Gegner, Gleichstand, Minuspunkte, Bot
  - digest: ec17a10af407
    title:
      en: When to use Line Clear
      de: Wann Line Clear gespielt wird
    questions:
      en: |
        Can we play with five or six players? [1]
        When do we use the Line Clear Variant? [1]
        Do the rules change with more than 4 players? [1]
        How many puzzle rows does the Line Clear Variant have? [2]
      de: |
        Kann man zu fünft oder zu sechst spielen? [1]
        Wann spielt man die Line-Clear-Variante? [1]
        Wie viele Puzzlereihen hat die Line-Clear-Variante? [2]
    words:
      en: five players, six players, large group, player count, maximum
      de: Line-Clear-Variante, Puzzlereihen, zu fünft, zu sechst, Spielerzahl
  - digest: 68ccfa4b6c23
    title:
      en: Setup for five or six
      de: Aufbau zu fünft oder sechst
    questions:
      en: |
        How do we set up for five or six players? [1]
        How many black puzzles do we use with 5 players? [1]
        How many black puzzles do we use with 6 players? [1]
        How many puzzles are in each row in Line Clear? [2]
        Who starts with the black marker in Line Clear? [8]
        Do we need an expansion to play with six? [9]
        Does Line Clear use the base game setup? [1]
        Where do the second rows of puzzles go in Line Clear? [4]
        How many White and Black rows are there with 5 or 6 players? [4]
        Where is the White marker placed on the table in Line Clear? [5]
        Who gets the other White marker in Line Clear? [6]
        Which side gets the Black marker in Line Clear? [7]
        Which player takes the Black marker in a 6-player game? [8]
        Is Ghost Piece required for 6 players? [9]
        We are five tonight and have laid out four puzzles per row as usual, is that right for Line Clear? [2]
        There are two white and two black markers for the five player game, where does each of them go? [5]
        Six of us want to play but we only own the base box, can we do that? [9]
      de: |
        Wie viele schwarze Puzzles braucht man zu fünft oder zu sechst? [1]
        Wie viele Puzzles liegen bei Line Clear in jeder Reihe? [2]
        Wer bekommt bei Line Clear den schwarzen Marker? [8]
        Braucht man für sechs Spieler eine Erweiterung? [9]
    words:
      en: five players, six players, layout, tokens, large group, preparation
      de: Line-Clear-Variante, Aufbau, schwarze Puzzles, weißer Marker, schwarzer Marker, zu fünft, zu sechst
  - digest: a76ee76d9af7
    title:
      en: Two players acting at once
      de: Zwei Spieler gleichzeitig am Zug
    questions:
      en: |
        How do turns work with five or six players? [1]
        Do two people play at the same time in Line Clear? [2]
        Can I take a puzzle from any row in Line Clear? [3]
        Can I draw from the deck with the black marker in Line Clear? [4]
        Who can recycle in Line Clear? [4]
        Do I wait for the other player before passing my marker in Line Clear? [5]
        Whose turn is it in the Line Clear Variant? [1]
        How many actions does a Line Clear turn have? [1]
        Must both marker holders play simultaneously in Line Clear? [2]
        Which rows match my marker in Line Clear? [3]
        Does the White marker in Line Clear mean only White puzzles? [3]
        Can the rows on the right be recycled in Line Clear? [4]
        In which direction are the Line Clear markers passed? [5]
        We are five players and I have the black marker, but the puzzle I want is on the left, can I take it? [3]
        In our six player game I finished my turn quickly, can I hand my marker on while Tom is still thinking? [5]
        I hold the black marker in Line Clear and dislike all my puzzles on offer, can I refresh the row? [4]
      de: |
        Spielen bei Line Clear zwei Spieler gleichzeitig? [2]
        Aus welchen Reihen darf ich bei Line Clear Puzzles nehmen? [3]
        Wer darf bei Line Clear vom Stapel ziehen oder recyceln? [4]
        Wann werden bei Line Clear die Marker weitergegeben? [5]
    words:
      en: five players, six players, same time, parallel turns, blind draw, refresh, tokens
      de: Line-Clear-Variante, gleichzeitig, weißer Marker, Reihen, recyceln, weitergeben, zu fünft
  - digest: 1b69b0c6a27e
    title:
      en: Ending with five or six
      de: Spielende zu fünft oder sechst
    questions:
      en: |
        When does a five or six player game end? [3]
        How long do we keep playing after the black deck runs out in Line Clear? [2]
        Does the first player take a turn with the second marker in Line Clear? [3]
        Does it matter which marker reaches the first player first in Line Clear? [2]
        Do we still do Finishing Touches in Line Clear? [4]
        What triggers the end of the Line Clear Variant? [1]
        Must the first player be passed both markers in Line Clear? [2]
        Is Final scoring different in Line Clear? [4]
        Does play continue when the first player gets the first of the two Line Clear markers? [8]
        When does the 5-player Line Clear example end? [9]
        We are playing with five and the last black puzzle was just turned up, who still gets a turn? [2]
        The black pile is empty in Line Clear and the starting player just received one marker, do we stop now? [8]
        In our six player game the second marker has reached the starting player, may he still play that turn? [3]
      de: |
        Wann endet das Spiel zu fünft oder zu sechst? [3]
        Was löst bei Line Clear das Spielende aus? [1]
        Wie lange spielt man bei Line Clear nach dem leeren schwarzen Stapel weiter? [2]
        Wird bei Line Clear normal gewertet? [4]
    words:
      en: last round, final turn, starting player, five players, six players, tokens
      de: Line-Clear-Variante, Spielende, schwarzer Stapel, Startspieler, beide Marker, letzte Runde
  - digest: ae2bb09737f8
    title:
      en: What Ghost Piece adds
      de: Was Ghost Piece hinzufügt
    questions:
      en: |
        What does the Ghost Piece expansion add? [1]
        What level are Ghost pieces? [1]
        Are there level 5 pieces? [1]
      de: |
        Was bringt die Ghost-Piece-Erweiterung? [1]
        Welche Stufe haben die Geisterteile? [1]
    words:
      en: pentomino, five squares, add-on, big pieces
      de: Ghost-Piece-Erweiterung, Geisterteile, Stufe 5, Belohnungen, Fünferteile
  - digest: dcf75c9cbe0a
    title:
      en: Ghost Piece contents and compatibility
    questions:
      en: |
        How many puzzles come with the Ghost Piece expansion? [1]
        How many Ghost pieces are there of each shape? [3]
        Does Ghost Piece include an extra player mat? [4]
        Can I combine Ghost Piece with other expansions? [5]
      de: |
        Wie viele Puzzles enthält Ghost Piece? [1]
        Wie viele Geisterteile gibt es pro Form? [3]
        Lässt sich Ghost Piece mit anderen Erweiterungen kombinieren? [5]
    words:
      en: contents, box, missing parts, mix, combine, player board
      de: Spielmaterial, Geisterteile, Spielertableau, Erweiterung, Inhalt, kombinieren
  - digest: 33a9edccf5ef
    title:
      en: Getting Ghost pieces
      de: Geisterteile bekommen
    questions:
      en: |
        How do I get a Ghost piece? [3]
        What level are Ghost pieces? [1]
        What is special about Ghost pieces? [2]
        Can I get a Ghost piece from base game puzzles? [3]
        Can a Level Up reward give me a Ghost piece? [5]
        Can I use the Ghost action without owning a Ghost piece? [2]
        What are the level-5 pieces? [1]
        What unlocks the new Ghost piece action? [2]
        Must the Ghost piece be in my supply to give the extra action option? [2]
        How many ways are there to gain Ghost pieces? [3]
        Can a Ghost piece be a puzzle reward? [4]
        How do I upgrade a piece to level 5? [5]
        We added the expansion and there are big five-square pieces in the reserve. How does anybody actually get one? [3]
        I finished a puzzle with an arrow reward and own a level 4 piece. Can I turn it into a Ghost? [5]
        My only Ghost piece is sitting in an unfinished puzzle. Do I still have access to its special action? [2]
      de: |
        Wie bekomme ich ein Geisterteil? [3]
        Welche Stufe haben Geisterteile? [1]
        Was ist das Besondere an Geisterteilen? [2]
        Kann ich mit einer Level-Up-Belohnung ein Geisterteil bekommen? [5]
    words:
      en: pentomino, five squares, big pieces, obtain, transparent
      de: Geisterteil, Stufe 5, Belohnung, aufwerten, Fünferteil, Erweiterung
  - digest: 1d9ae709cfec
    title:
      en: Single and double arrow upgrades
      de: Aufwerten mit Einzel- und Doppelpfeil
    questions:
      en: |
        What does the arrow on a black puzzle mean? [2]
        Can I get a Ghost piece with the normal Upgrade action? [4]
        Can I Level Up a piece from the puzzle I just finished? [2]
        Can I use the double arrow on the same piece twice? [3]
        Can I split the double arrow between two pieces? [3]
        Can I Level Up a piece that is still in an unfinished puzzle? [2]
        Which puzzles have a Level Up reward? [1]
        What does the Level Up symbol look like? [1]
        Which pieces can a Level Up reward upgrade? [2]
        Do I take my pieces back before the Level Up? [2]
        How many upgrades does the double arrow give? [3]
        Can I swap a level 4 for a level 5 as a regular action? [4]
        What is the only way to get Ghost pieces? [4]
        I completed a puzzle showing two arrows instead of a piece. Can I take my level 3 all the way to level 5? [3]
        I have a level 4 piece and a spare action. Can I just trade it up for a Ghost piece? [4]
        All my pieces were in the arrow puzzle I just finished. May I upgrade one of those as the reward? [2]
      de: |
        Was bedeutet der Pfeil auf einem schwarzen Puzzle? [2]
        Darf ich Teile aus dem gerade fertigen Puzzle aufwerten? [2]
        Darf ich mit dem Doppelpfeil dasselbe Teil zweimal aufwerten? [3]
        Bekomme ich Geisterteile mit der normalen Aufwerten-Aktion? [4]
    words:
      en: trade up, free upgrade, icon, two arrows, bigger piece, symbol
      de: Level-Up-Belohnung, Doppelpfeil, aufwerten, Geisterteil, Pfeilsymbol, hochtauschen
  - digest: 930f1571b4ab
    title:
      en: Splitting a Ghost piece
      de: Ein Geisterteil aufteilen
    questions:
      en: |
        How does the Ghost action work? [1]
        Do I lose the Ghost piece when I split it? [1]
        Can I take any pieces for a Ghost as long as they total five squares? [1]
        Can I place the pieces from a Ghost right away? [2]
        Can I put two pieces from the Ghost action in the same puzzle? [2]
        Can I break up a Ghost piece during Finishing Touches? [4]
        What do I need to take the Ghost action? [1]
        Which levels of piece can I get for a Ghost? [1]
        Must the new pieces form the Ghost's shape? [1]
        Where does the used Ghost piece go? [1]
        How many new pieces per puzzle does the Ghost action allow? [2]
        Do I have to place the pieces from the Ghost action? [2]
        What happens to Ghost action pieces I don't place? [3]
        Is exchanging Ghost pieces allowed in the final placements? [4]
        I split my Ghost into three small pieces and have only two puzzles. What happens to the third piece? [3]
        I want to trade my Ghost piece for five single squares. Is that a legal way to break it up? [1]
        The last round is over and I need small pieces to finish a puzzle. Can I still split my Ghost? [4]
        I broke my Ghost into two pieces that would both fit one puzzle. Can I drop them both in now? [2]
      de: |
        Wie funktioniert die Geisteraktion? [1]
        Müssen die neuen Teile die Form des Geisterteils ergeben? [1]
        Darf ich die Teile aus der Geisteraktion sofort einsetzen? [2]
        Was passiert mit übrigen Teilen aus der Geisteraktion? [3]
        Darf ich Geisterteile beim letzten Schliff tauschen? [4]
    words:
      en: split, break up, smaller pieces, trade in, divide, end game
      de: Geisteraktion, Geisterteil, Reserve, gleiche Form, zerlegen, aufteilen, letzter Schliff
  - digest: 25fd4f6152d1
    title:
      en: What the pack adds
      de: Was das Pack ergänzt
    questions:
      en: |
        What is the Ambassador Pack? [1]
        Does the Ambassador Pack add new puzzles? [1]
      de: |
        Was ist das Botschafter-Pack? [1]
        Bringt das Botschafter-Pack neue Puzzles? [1]
    words:
      en: promo, mini expansion, add-on, start player token
      de: Botschafter-Pack, Puzzles, Startspielermarker, Mini-Erweiterung
  - digest: b6438f16b3d2
    title:
      en: Contents and compatibility
      de: Inhalt und Kombinierbarkeit
    questions:
      en: |
        How many white puzzles are in the Ambassador Pack? [1]
        How many black puzzles does the Ambassador Pack add? [2]
        What is the Ambassador Coin for? [3]
        Can I combine the Ambassador Pack with other expansions? [4]
      de: |
        Wie viele schwarze Puzzles enthält das Botschafter-Pack? [2]
        Wofür ist die Botschaftermünze? [3]
        Kann ich das Botschafter-Pack mit anderen Erweiterungen kombinieren? [4]
    words:
      en: contents, mix, combine, start player token
      de: Botschaftermünze, Startspielermarker, kompatibel, Inhalt, kombinieren
  - digest: b54911b07698
    title:
      en: Completing Ambassador puzzles
      de: Botschafter-Puzzles abschließen
    questions:
      en: |
        Do I get a piece for finishing an Ambassador puzzle? [1]
        What is the reward for an Ambassador puzzle? [2]
        Can I use the Ambassador action on the turn I complete the puzzle? [4]
        Do I lose the points if I use my Ambassador puzzle? [5]
        How often can I use one Ambassador puzzle? [2]
        Can I save the Ambassador action for later? [4]
        How do Ambassador puzzles differ from normal ones? [1]
        What does the M icon on a puzzle mean? [2]
        Where does a completed Ambassador puzzle go? [3]
        Is a finished Ambassador puzzle kept face up? [3]
        How do I activate the Ambassador action? [4]
        How do I show that an Ambassador puzzle is used? [4]
        Does an unused Ambassador puzzle still score? [5]
        I completed a puzzle that shows an M where the reward piece normally is. What do I get for it? [2]
        I just finished an Ambassador puzzle and have an action left. Can I flip it and use it right now? [4]
        The game is over and I flipped my Ambassador puzzle earlier for its action. Do its points still count? [5]
      de: |
        Bekomme ich für ein Botschafter-Puzzle ein Teil? [1]
        Wohin kommt ein fertiges Botschafter-Puzzle? [3]
        Wann darf ich die Botschafteraktion nutzen? [4]
        Zählen die Punkte eines benutzten Botschafter-Puzzles noch? [5]
    words:
      en: single use, save for later, no reward piece, M symbol, activate, promo puzzle
      de: Botschafter-Puzzle, Botschafteraktion, umdrehen, Siegpunkte, einmalig, Belohnung
  - digest: c94e7a5fffcf
    title:
      en: The Ambassador action
      de: Die Botschafteraktion
    questions:
      en: |
        What does the Ambassador action do? [1]
        Can I use more than one Ambassador action in a turn? [1]
        Can I do a Master action and an Ambassador action in the same turn? [1]
        How is the Ambassador action different from the Master action? [1]
        Can one Ambassador puzzle be used several times in a turn? [1]
        Is there a per-turn limit on the Ambassador action? [1]
        What do I pay for each Ambassador action? [1]
        Must I flip a puzzle for every Ambassador action? [1]
        Does the Ambassador action follow the Master action rules? [1]
        Can I take the Ambassador action with no face-up Ambassador puzzle? [1]
        I have two finished Ambassador puzzles face up. Can I flip both and use them in the same turn? [1]
        I already did my Master action this turn and have an unused Ambassador puzzle. Can I use it as well? [1]
        My friend flipped one Ambassador puzzle and took the action three times in a row. Is that how it works? [1]
      de: |
        Was macht die Botschafteraktion? [1]
        Darf ich die Botschafteraktion mehrmals pro Zug nutzen? [1]
        Gehen Meisteraktion und Botschafteraktion im selben Zug? [1]
        Muss ich für jede Botschafteraktion ein Puzzle umdrehen? [1]
    words:
      en: second Master action, extra Master, repeat, once per turn limit, twice
      de: Botschafteraktion, Meisteraktion, umdrehen, mehrmals pro Zug, zweite Meisteraktion
  - digest: 2851d27877fa
    title:
      en: Finesses and Credits in brief
      de: Finessen und Credits im Überblick
    questions:
      en: |
        What does the Finesse expansion add? [1]
        How do I earn Credits? [2]
        What are Credits for? [2]
        Can I buy extra actions with the Finesse expansion? [2]
      de: |
        Was bringt die Finesse-Erweiterung? [1]
        Wie bekomme ich Credits? [2]
        Wofür sind Credits gut? [2]
    words:
      en: currency, coins, bonus actions, objectives, challenges
      de: Finesse, Credits, Zusatzaktionen, Erweiterung, Währung, Aufgaben
  - digest: 149fb02fef08
    title:
      en: Contents and compatibility
      de: Inhalt und Kombinierbarkeit
    questions:
      en: |
        How many Credits come with Finesse? [1]
        How many Finesse tiles are there in each set? [2]
        Can I combine Finesse with other expansions? [3]
        Does Finesse work with the base game? [3]
      de: |
        Wie viele Credits enthält Finesse? [1]
        Wie viele Finesse-Plättchen gibt es? [2]
        Kann ich Finesse mit anderen Erweiterungen kombinieren? [3]
    words:
      en: box contents, coins, parts list, combine, add-on
      de: Spielmaterial, Credits, Finesse-Plättchen, Erweiterung, Münzen, kombinierbar
  - digest: 1d384b5dbe52
    title:
      en: Preparing the bank and tile row
      de: Bank und Plättchenreihe vorbereiten
    questions:
      en: |
        How do I set up the Finesse expansion? [1]
        How many Finesse tiles do we use in a game? [6]
        How many Finesse tiles do we take from each set? [5]
        Which Finesse tiles start face down? [6]
        Do the Finesse tiles go in A, B, C order or are they mixed? [6]
        Do players start with any Credits in Finesse? [2]
        Can we choose which Finesse tiles to play with? [5]
        Does Finesse change the base game setup? [1]
        Where do the Credits go at setup? [2]
        How many Credits form the bank? [2]
        How do I tell the Finesse sets apart? [3]
        How many set C Finesse tiles are selected? [5]
        What happens to unused Finesse tiles? [5]
        Where is the Finesse row placed? [6]
        Where do Finesse tiles go with the Line Clear variant? [6]
        Are the later Finesse goals visible from the start? [7]
        We opened Finesse and have thirty goal tiles with letters on the back, how many of each go on the table? [5]
        My friend laid out all ten Finesse goals face up, shouldn't some of them be hidden at the start? [6]
        We are starting a Finesse game and someone wants to hand out coins to everybody, where do they belong? [2]
      de: |
        Wie baue ich die Finesse-Erweiterung auf? [1]
        Wie viele Finesse-Plättchen nehmen wir aus jedem Set? [5]
        Welche Finesse-Plättchen liegen verdeckt? [6]
        Starten wir mit Credits? [2]
        Wohin kommt die Finesse-Reihe? [6]
    words:
      en: preparation, layout, goal tiles, round track, coins, starting money, hidden
      de: Aufbau, Finesse-Plättchen, Bank, Credits, verdeckt, Vorbereitung, Zielplättchen, Münzen
  - digest: 314f8b83f840
    title:
      en: The active tile each round
      de: Das aktive Plättchen der Runde
    questions:
      en: |
        Which Finesse tile counts this round? [1]
        Can I complete a Finesse goal further down the row? [1]
        Can more than one player score the same Finesse? [4]
        Can I earn a Finesse in the first two rounds? [3]
        Does a Finesse tile stay if nobody completed it? [2]
        Do we flip over the face-down Finesse tiles? [3]
        How many Finesse tiles are active at once? [1]
        Can a face-down Finesse be achieved? [1]
        When is the leftmost Finesse tile removed? [2]
        Do I keep the Finesse tile after achieving it? [2]
        In which round do Finesse goals start? [3]
        Why are two Finesse tiles face down? [3]
        Who may attempt the current Finesse, and when? [4]
        Anna already met this round's Finesse goal on her turn, can I still get it when my turn comes? [4]
        I just did exactly what next round's Finesse tile shows, do I get anything for doing it early? [1]
        The round is over and none of us managed the Finesse goal, do we leave it there for another try? [2]
        We are in round one and the first Finesse tile is upside down, is there no goal yet? [3]
      de: |
        Welches Finesse-Plättchen gilt in dieser Runde? [1]
        Können mehrere Spieler dieselbe Finesse erfüllen? [4]
        Wann wird das Finesse-Plättchen entfernt? [2]
        Gibt es in den ersten beiden Runden eine Finesse? [3]
    words:
      en: round goal, active objective, challenge, discard, round timer, first come first served
      de: Finesse-Plättchen, ganz links, Rundenende, verdeckt, Rundenziel, Aufgabe, abwerfen
  - digest: d237e3153349
    title:
      en: Objectives, empty bank, activating Credits
      de: Ziele, leere Bank, Credits aktivieren
    questions:
      en: |
        How do I complete a Finesse tile? [1]
        What happens if the bank runs out of Credits? [6]
        Can I spend Credits on the turn I earn them? [9]
        Who gives back a Credit if several players tie for most? [6]
        When do my Credits become active? [8]
        What is the difference between Finesse sets A, B and C? [2]
        Do I still get my Credit when none are left? [7]
        What do Set A Finesse tiles require? [2]
        Do I place the pieces or just own them for a Set B Finesse? [3]
        When must I have the pieces for a Set B Finesse? [3]
        What do Set C Finesse tiles ask for? [4]
        How many Credits does the richest player return when the bank is empty? [6]
        Are Credits limited? [6]
        When do I move Credits from the left of my mat to the right? [8]
        What are active Credits for? [9]
        I met the Finesse goal but there are no coins left in the middle, do I take one from another player? [6]
        I just earned two Credits and want to buy an extra action right now, do I have to wait? [9]
        I had the shapes on the B tile during my turn but not when it ended, does the Finesse still count? [3]
        Two of us have the most coins and the bank is empty, do we both have to pay one back? [6]
      de: |
        Wie erfülle ich eine Finesse? [1]
        Was passiert, wenn die Bank keine Credits mehr hat? [6]
        Darf ich Credits sofort ausgeben? [9]
        Wann werden Credits aktiv? [8]
        Was verlangen die Finesse-Plättchen aus Set B? [3]
    words:
      en: coins, money, run out, richest player, round goal, fulfill, shortage
      de: Finesse erfüllen, Credits, leere Bank, aktiv, Spielertableau, Münzen, aufgebraucht, Aufgabe
  - digest: a88b234e3c69
    title:
      en: Credits from pink and blue tiles
      de: Credits für rosa und blaue Plättchen
    questions:
      en: |
        What is the difference between pink and blue Finesse tiles? [1]
        Can I score the same Finesse more than once in a turn? [1]
        How many Credits do I get for a Finesse? [1]
        Can I use Credits from a pink Finesse tile right away? [1]
        When do I get paid for a blue Finesse tile? [2]
        Does a blue Finesse tile pay more if I meet it twice? [2]
        When do pink Finesse tiles pay out? [1]
        Where is the reward shown on a Finesse tile? [1]
        Where do I put newly earned Credits? [1]
        Where do the Credits for a Finesse come from? [1]
        Which Finesse tiles are checked at the end of my turn? [2]
        How do I count Credits for a blue Finesse? [2]
        I did what the pink goal tile shows twice in the same turn, do I get the coins both times? [1]
        I just got coins from a pink Finesse tile and want to spend them this round, is that allowed? [1]
        I met the blue Finesse goal after my first action, do I take the coins now or when my turn ends? [2]
      de: |
        Was ist der Unterschied zwischen rosa und blauen Finesse-Plättchen? [1]
        Kann ich eine Finesse mehrmals pro Zug erfüllen? [1]
        Darf ich neue Credits sofort nutzen? [1]
        Wann bekomme ich Credits für blaue Plättchen? [2]
    words:
      en: coins, reward, payout, earn money, repeat, tile color, goal
      de: Credits, rosa Plättchen, blaue Plättchen, Zugende, Belohnung, Münzen, mehrfach
  - digest: 7ff2f8501c83
    title:
      en: Buying extra actions with Credits
      de: Zusatzaktionen mit Credits kaufen
    questions:
      en: |
        What can I spend Credits on during my turn? [1]
        How much does an extra action cost? [1]
        Can I buy more than one extra action per turn? [2]
        Can I pay Credits to do a second Master action? [3]
        Does Insert count as one of my three actions? [2]
        Can I use Insert on another player's turn? [1]
        What does Insert do? [1]
        When can I use Insert? [1]
        Which actions can I take with Insert? [1]
        Must Credits be active to pay for Insert? [1]
        Where do Credits spent on Insert go? [1]
        Can I take more than 3 actions in a turn with Finesse? [2]
        Does a second Insert cost more? [2]
        How often can I take the Master action with Insert? [3]
        I already did my Master action and have two coins left, can I pay them to do it again? [3]
        I saved up six Credits and want three bonus actions in the same turn, is there a limit? [2]
        I have only taken my first action, can I pay two coins for an extra one now or must I wait? [1]
      de: |
        Was kostet eine zusätzliche Aktion? [1]
        Wofür kann ich Credits ausgeben? [1]
        Darf ich mehrere Zusatzaktionen pro Zug kaufen? [2]
        Kann ich mit Credits eine zweite Meisteraktion machen? [3]
    words:
      en: extra action, bonus action, fourth action, buy, coins, pay, additional move
      de: Einschub, aktive Credits, Meisteraktion, Zusatzaktion, Münzen, Aktion kaufen, vierte Aktion
  - digest: c958fdab72c6
    title:
      en: The two end triggers
      de: Die zwei Endbedingungen
    questions:
      en: |
        When does the game end with Finesse? [1]
        How many rounds does a Finesse game last at most? [4]
        Do we play one more round after the last Finesse tile is gone? [5]
        What happens if the black puzzles run out while Finesse tiles remain? [3]
        Do we still get Finishing Touches when the Finesse tiles run out? [5]
        Does a Finesse game end even if black puzzles are left? [4]
        Which end condition takes priority in Finesse? [1]
        Does the empty Black Puzzle deck still end a Finesse game? [2]
        Do we finish the round when the black deck empties in Finesse? [3]
        When is there an additional round in Finesse? [3]
        When is the last Finesse tile removed? [4]
        What follows the 10th round in Finesse? [5]
        We just removed the last Finesse goal but there are still black cards in the pile, is the game over? [4]
        The black pile ran out in round eight of our Finesse game, do we keep going until the goals are gone? [3]
        Round ten of Finesse is finished and my friend insists everyone gets one more turn, is he right? [5]
      de: |
        Wann endet das Spiel mit Finesse? [1]
        Wie viele Runden dauert Finesse höchstens? [4]
        Gibt es nach dem letzten Finesse-Plättchen noch eine Runde? [5]
        Was passiert bei Finesse, wenn der schwarze Stapel leer ist? [3]
    words:
      en: game over, end trigger, round limit, final turn, game length, empty pile
      de: Spielende, schwarzer Puzzlestapel, letztes Finesse-Plättchen, zusätzliche Runde, letzter Schliff, Rundenlimit,
        Schlussrunde
  - digest: 6ae8c042d7f0
    title:
      en: Paying for placements with Credits
      de: Letzten Schliff mit Credits bezahlen
    questions:
      en: |
        Can I pay Credits to avoid the Finishing Touches penalty? [2]
        How many Credits does each Finishing Touch cost? [2]
        Can I use Credits earned in the last round for Finishing Touches? [1]
        What if I do not have enough Credits for my Finishing Touches? [3]
        Do I have to spend Credits on Finishing Touches? [2]
        Can I mix Credits and minus points for Finishing Touches? [3]
        What happens to Credits left of my mat after the last round? [1]
        Do all Credits become active at game end? [1]
        How do Finishing Touches change with Finesse? [2]
        What are leftover Credits good for after the last round? [2]
        Can I do Finishing Touches with no Credits? [3]
        Do I still lose Victory Points for Finishing Touches in Finesse? [3]
        The game is over and I need two more pieces to finish a card, can I pay coins instead of losing points? [2]
        I earned a Credit on my very last turn, can I still use it for placing leftover pieces? [1]
        I want to place three pieces after the final round but only have one Credit, what about the other two? [3]
      de: |
        Kann ich den letzten Schliff mit Credits bezahlen? [2]
        Wie viele Credits kostet ein Teil beim letzten Schliff? [2]
        Darf ich Credits aus der letzten Runde noch nutzen? [1]
        Was passiert, wenn meine Credits für den letzten Schliff nicht reichen? [3]
    words:
      en: leftover coins, avoid penalty, minus points, pay off, end game pieces
      de: letzter Schliff, Credits, Siegpunkt, Minuspunkte vermeiden, übrige Münzen, Spielende
  - digest: 295e3394b4db
    title:
      en: Breaking ties with Credits
      de: Gleichstand und Credits
    questions:
      en: |
        Who wins a tie in Finesse? [1]
        Do leftover Credits matter for who wins? [1]
        What if we are tied on both points and Credits? [2]
        Do Credits or completed puzzles break a tie first in Finesse? [1]
        Do the normal tiebreakers still apply with Finesse? [2]
        What is the first tie-breaker in Finesse? [1]
        Does having the most Credits win on equal Victory Points? [1]
        How is a draw settled with the Finesse expansion? [1]
        What is the second tie-breaker in Finesse? [2]
        When do we use the standard tie-breaker rules in Finesse? [2]
        We both ended our Finesse game on 24 points but I have more coins left, does that make me the winner? [1]
        Two of us have the same score and the same number of Credits, how do we decide who won? [2]
        We tied in Finesse, she finished more puzzles but I kept more Credits, which one counts first? [1]
      de: |
        Wer gewinnt bei Gleichstand mit Finesse? [1]
        Zählen übrige Credits am Spielende? [1]
        Was gilt, wenn Punkte und Credits gleich sind? [2]
        Gelten mit Finesse die normalen Gleichstandsregeln? [2]
    words:
      en: draw, same score, equal points, leftover coins, tiebreak order
      de: Endwertung, Gleichstand, Siegpunkte, Credits, Unentschieden, punktgleich, Sieger
  - digest: 6d8f7e136be8
    title:
      en: Credits for pieces and puzzles
      de: Credits für Teile und Puzzles
    questions:
      en: |
        Do I get a Credit for each pictured piece I place with a Master action? [3]
        Do pieces in my puzzles count for the end-of-turn Finesse? [5]
        Does the piece-placing Finesse pay more than once per turn? [2]
        How many Credits do I get for unfinished puzzles? [7]
        Do I get a Credit for every puzzle I finish under that Finesse? [9]
        Do several copies of a pictured piece each earn a Credit? [6]
        Do all Finesse tiles of the piece-placing set work alike? [1]
        What does the Finesse for placing depicted pieces give? [2]
        When is the Finesse for owning depicted pieces counted? [5]
        Do pieces in my supply earn Finesse Credits? [5]
        When does the unfinished puzzle Finesse pay? [7]
        What do four open puzzles earn with that Finesse? [8]
        What does the complete-a-puzzle Finesse give? [9]
        What does the Take-a-puzzle Finesse give? [10]
        Do I have to place all the pictured pieces or just any one? [11]
        I placed two of the shapes shown on the Finesse tile in one Master action. Is that one Credit or two? [3]
        The Finesse rewards owning a certain shape, and mine are all sitting in unfinished puzzles. Do they still count? [5]
        I grabbed two puzzles this turn while the Finesse for taking puzzles is active. Do I get paid for both? [10]
      de: |
        Bekomme ich für jedes abgebildete Teil, das ich einsetze, einen Credit? [2]
        Zählen Teile in Puzzles für die Finesse am Zugende? [5]
        Wie viele Credits gibt es für unfertige Puzzles? [7]
        Was bringt die Finesse für fertige Puzzles? [9]
        Was bringt die Finesse fürs Nehmen eines Puzzles? [10]
    words:
      en: pictured shapes, earn coins, round bonus, icon meaning, open puzzles, finish
      de: Finesse-Plättchen, Credits, abgebildete Teile, unfertige Puzzles, Zugende, Rundenbonus
  - digest: 2b1571e9334a
    title:
      en: Credits for Master, types and Upgrades
      de: Credits für Meisteraktion, Sorten und Aufwerten
    questions:
      en: |
        How many Credits does the Master action Finesse give? [2]
        Does the Ambassador action count for the Master Finesse? [2]
        Do duplicates count for the Finesse that rewards types of pieces? [4]
        Do I get a Credit for every Upgrade with that Finesse? [6]
        Does a Level Up reward count for the Upgrade Finesse? [7]
        Does the Master Finesse care which shapes I place? [2]
        Does a normal Place action earn a Credit for a depicted piece? [1]
        What do three pieces in one Master action earn with that Finesse? [3]
        When is the piece-type Finesse counted? [4]
        Do pieces on unfinished puzzles count for the piece-type Finesse? [4]
        What do five pieces of two types earn with the type Finesse? [5]
        What does the Upgrade Finesse give? [6]
        How many Credits for a double Level Up with the Upgrade Finesse? [7]
        The Master Finesse is active and I placed four pieces in one go. Do I get one Credit or four? [2]
        The Finesse pays per type shown and I own three of the same shape. Is that three Credits or only one? [4]
        I finished a puzzle with the double arrow while the Upgrade Finesse is up. Do I earn anything for that? [7]
      de: |
        Wie viele Credits gibt die Finesse für die Meisteraktion? [2]
        Zählt die Botschafteraktion für die Meister-Finesse? [2]
        Zählen doppelte Teile bei der Finesse für Teilesorten? [4]
        Was bringt die Finesse fürs Aufwerten? [6]
        Gibt eine Level-Up-Belohnung auch Credits? [7]
    words:
      en: shapes, variety, duplicates, double arrow, earn coins, round bonus
      de: Credits, Meisteraktion, Botschafteraktion, Aufwerten, Teilesorten, Formen, Doppelpfeil
  - digest: a92b10dd6fdd
    title:
      en: What the pack adds
      de: Was das Pack ergänzt
    questions:
      en: |
        What is the Finesse Ambassador Pack? [1]
        Does the Finesse Ambassador Pack add advanced tiles? [1]
      de: |
        Was ist das Finesse-Botschafter-Pack? [1]
        Bringt das Finesse-Botschafter-Pack neue Plättchen? [1]
    words:
      en: promo, mini expansion, add-on
      de: Finesse-Botschafter-Pack, Finesse-Plättchen, Mini-Erweiterung
  - digest: 5bae184ae770
    title:
      en: Contents and mixing in
      de: Inhalt und Einmischen
    questions:
      en: |
        How many tiles of each set are in the Finesse Ambassador Pack? [1]
        How do I add the Finesse Ambassador tiles to the game? [2]
        Do we still use ten Finesses with the Finesse Ambassador Pack? [3]
        Do we shuffle both Finesse packs together? [3]
      de: |
        Wie viele Plättchen enthält das Finesse-Botschafter-Pack? [1]
        Wie mische ich die neuen Finesse-Plättchen ein? [2]
        Spielt man mit dem Pack weiterhin mit zehn Finessen? [3]
    words:
      en: setup, combine, mix in, promo tiles, contents
      de: Finesse-Plättchen, Sets, zusammenmischen, Inhalt, Aufbau
  - digest: c2417bc2ea59
    title:
      en: Which rules apply
      de: Welche Regeln gelten
    questions:
      en: |
        How do I play with the Finesse Ambassador Pack? [1]
        Does the Finesse Ambassador Pack change the Finesse rules? [1]
      de: |
        Wie spielt man mit dem Finesse-Botschafter-Pack? [1]
        Ändert das Pack die Finesse-Regeln? [1]
    words:
      en: how to play, changes, promo tiles
      de: Regeln, Finesse-Erweiterung, Spielablauf
  - digest: 6b1268ce08ec
    title:
      en: Conditions of the new tiles
      de: Bedingungen der neuen Plättchen
    questions:
      en: |
        What do I get from the Finesse for having no puzzles? [2]
        Do pieces in puzzles count for the no-duplicates Finesse? [6]
        Do I need a Ghost piece for the every-level Finesse? [8]
        Can I use the Recycle Finesse in a solo game? [5]
        Do small pieces in my puzzles spoil the no level-1 or level-2 Finesse? [9]
        How many Credits does the Recycle Finesse give? [4]
        How do the Set A and B tiles of the Finesse Ambassador Pack work? [1]
        When is the no-unfinished-puzzles Finesse checked? [2]
        What does the Insert action Finesse give? [3]
        Does the Recycle Finesse pay each time I Recycle? [4]
        Which Finesse tile is removed for solo play? [5]
        How many Credits for having no duplicate pieces? [6]
        What do I get for owning a piece of every level? [7]
        How many Credits for having no level-1 or level-2 pieces? [9]
        My supply has all different shapes, but a matching one is sitting in a puzzle. Do I get the no-duplicates Credits? [6]
        I have pieces of levels one to four but no Ghost piece. Does that satisfy the every-level Finesse? [8]
        I finished my last puzzle this turn and my mat is empty. How much does the no-puzzles Finesse pay me? [2]
        I am setting up a solo game and drew the Finesse that rewards recycling. Should it stay in? [5]
      de: |
        Was bringt die Finesse, wenn ich keine unfertigen Puzzles habe? [2]
        Wie viele Credits gibt die Recycling-Finesse? [4]
        Zählen Teile in Puzzles bei der Finesse ohne doppelte Teile? [6]
        Brauche ich für die Finesse mit jeder Stufe ein Geisterteil? [8]
        Was bringt die Finesse ohne Teile der Stufe 1 und 2? [9]
    words:
      en: all different, unique shapes, empty mat, one of each size, small pieces, promo tiles
      de: Finesse-Plättchen, Credits, doppelte Teile, jede Stufe, Recyceln, Zugende, alle verschieden
  - digest: 770ece1dba67
    title:
      en: Opponent's puzzles per turn
      de: Puzzles des Gegners pro Zug
    questions:
      en: |
        How many puzzles does the bot take in solo with Finesse? [1]
        Can I play Finesse alone? [1]
        What changes for the solo opponent with Finesse? [1]
        Does the AI take just one puzzle in Finesse solo? [1]
        Can I use Finesses against the automated opponent? [1]
        What does the artificial mastermind do in the Finesse solo variant? [1]
        Does the opponent take 2 puzzles every turn in Finesse solo? [1]
        Is the solo opponent faster with Finesse? [1]
        Is there a single-player mode for Finesse? [1]
        How many tiles does the dummy player grab per Finesse turn? [1]
        I am playing alone with Finesse and have been giving the opponent one puzzle a turn. Should it be more? [1]
        I know the normal solo game and just added the Finesse expansion. Does the automatic opponent behave differently now? [1]
        I just ended my first turn of Finesse solo. How many puzzles do I hand over to the bot? [1]
      de: |
        Wie viele Puzzles nimmt der Gegner im Finesse-Solospiel? [1]
        Kann ich Finesse allein spielen? [1]
        Was ändert sich mit Finesse am Sologegner? [1]
        Nimmt der Bot mit Finesse in jedem Zug zwei Puzzles? [1]
    words:
      en: bot, AI, automa, opponent, single player, alone
      de: Solovariante, künstlicher Gegner, zwei Puzzles, Automa, allein spielen
  - digest: 05a65f026e0e
    title:
      en: Puzzle counts and tile placement
      de: Puzzleanzahl und Platz der Plättchen
    questions:
      en: |
        How do I set up a solo game with Finesse? [1]
        How many white puzzles do I use in Finesse solo? [1]
        How many black puzzles do I use in Finesse solo? [1]
        Are the Finesse tiles set up differently when I play alone? [2]
        Where do the Finesse tiles go in a solo game? [3]
        How does Finesse solo setup differ from the standard Solo variant? [1]
        How big is the puzzle deck in Finesse solo? [1]
        Which rules do I follow to prepare the Finesses for solo? [2]
        Do I set up the solo game or the Finesse expansion first? [2]
        Must the Finesse tiles be in a particular spot by the puzzle grid? [3]
        I am building the deck for my first Finesse game alone. Do I use the same puzzle counts as normal solo? [1]
        My solo grid is laid out and I have the Finesse tiles in my hand. Where do I put them? [3]
        I am preparing a single-player game with Finesse. Do I pick the tiles and Credits the same way as in multiplayer? [2]
      de: |
        Wie baue ich das Solospiel mit Finesse auf? [1]
        Wie viele weiße und schwarze Puzzles nehme ich für Finesse solo? [1]
        Wird Finesse solo wie üblich vorbereitet? [2]
        Wohin kommen die Finesse-Plättchen im Solospiel? [3]
    words:
      en: single player, alone, deck size, preparation, layout
      de: Solovariante, Aufbau, weiße Puzzles, schwarze Puzzles, Finesse-Plättchen, allein spielen
  - digest: bd1151e3bfbb
    title:
      en: Which rules apply on your turn
      de: Geltende Regeln im eigenen Zug
    questions:
      en: |
        How does my turn work in the Finesse solo variant? [1]
        Do the standard Solo rules still apply when I play alone with Finesse? [1]
        Do I use the Finesse expansion rules on my turn in a single-player game? [1]
        Is anything different on my own turn in Finesse solo? [1]
      de: |
        Wie läuft mein Zug in der Finesse-Solovariante ab? [1]
        Gelten die normalen Soloregeln auch, wenn ich allein mit Finesse spiele? [1]
        Gelten die Regeln der Finesse-Erweiterung in meinem Zug im Solospiel? [1]
        Ändert sich im Finesse-Solo etwas an meinem eigenen Zug? [1]
    words:
      en: single player, playing alone, solitaire, one player, combine rules
      de: Solovariante, Finesse-Erweiterung, eigener Zug, allein spielen, Einzelspieler, Solomodus
  - digest: 19dc24d62197
    title:
      en: The opponent's two puzzles
      de: Die zwei Puzzles des Gegners
    questions:
      en: |
        How many puzzles does the opponent take in Finesse solo? [3]
        Does the bot get Credits in Finesse solo? [1]
        Which second puzzle does the opponent take in Finesse solo? [5]
        What if the cheapest puzzles are tied in Finesse solo? [6]
        Do I refill between the bot's two puzzles in Finesse solo? [8]
        Does the solo opponent perform Finesses? [1]
        Does the opponent follow standard Solo rules with Finesse? [2]
        Which puzzle does the AI take first in Finesse solo? [4]
        Must the second puzzle come from the same column in Finesse solo? [5]
        What if the column is empty after the first puzzle in Finesse solo? [7]
        Which gap is refilled first in Finesse solo? [9]
        Playing Finesse alone, the bot took the 5 and its column still has a 1 and a 3. Which goes next? [5]
        In Finesse solo the two remaining puzzles in the column are both worth 1. Which does the opponent take? [6]
        In my Finesse solo game the AI took the last puzzle of a column. Does it take a second from elsewhere? [7]
      de: |
        Wie viele Puzzles nimmt der Gegner im Finesse-Solospiel? [3]
        Bekommt der Gegner im Finesse-Solospiel Credits? [1]
        Welches zweite Puzzle nimmt der Gegner im Finesse-Solospiel? [5]
        Wann werden die Puzzles im Finesse-Solospiel ersetzt? [8]
    words:
      en: bot, AI, automa, lowest value, tiebreaker, refill order, single player
      de: Finesse, Zug des Gegners, zwei Puzzles, Spalte, Credits, nachlegen, Solospiel
  - digest: 118ecf0d6928
    title:
      en: End triggers in Finesse solo
      de: Spielende im Finesse-Solospiel
    questions:
      en: |
        When does a Finesse solo game end? [1]
        Does the standard Solo end trigger still apply with Finesse? [1]
        Can the Finesse end condition finish a single player game? [1]
      de: |
        Wann endet das Finesse-Solospiel? [1]
        Gelten im Finesse-Solospiel beide Endbedingungen? [1]
    words:
      en: game over, end condition, last round, single player
      de: Spielende, Finesse, Solovariante, Endbedingung, letzte Runde
  - digest: bd1151e3bfbb
    title:
      en: Which rules apply on your turn
      de: Geltende Regeln im eigenen Zug
    questions:
      en: |
        How does my turn work in the Finesse solo variant? [1]
        Do the standard Solo rules still apply when I play alone with Finesse? [1]
        Do I use the Finesse expansion rules on my turn in a single-player game? [1]
        Is anything different on my own turn in Finesse solo? [1]
      de: |
        Wie läuft mein Zug in der Finesse-Solovariante ab? [1]
        Gelten die normalen Soloregeln auch, wenn ich allein mit Finesse spiele? [1]
        Gelten die Regeln der Finesse-Erweiterung in meinem Zug im Solospiel? [1]
        Ändert sich im Finesse-Solo etwas an meinem eigenen Zug? [1]
    words:
      en: single player, playing alone, solitaire, one player, combine rules
      de: Solovariante, Finesse-Erweiterung, eigener Zug, allein spielen, Einzelspieler, Solomodus
  - digest: 0f723d50bc93
    title:
      en: Scoring Finesse solo
      de: Wertung im Finesse-Solospiel
    questions:
      en: |
        How do I score a Finesse solo game? [1]
        Is final scoring in Finesse solo different from standard Solo? [1]
      de: |
        Wie wird das Finesse-Solospiel gewertet? [1]
        Ist die Endwertung mit Finesse anders als im normalen Solospiel? [1]
    words:
      en: count points, winner, beat the bot, single player
      de: Endwertung, Finesse, Solovariante, Punkte zählen
  - digest: 610c447257f6
    title:
      en: Rounds in Finesse Line Clear
      de: Runden bei Finesse mit Line Clear
    questions:
      en: |
        Can I combine Finesse with the Line Clear variant? [2]
        When does a new round start in Finesse Line Clear? [2]
        When do we move to the next finesse in Line Clear? [2]
        Which marker advances the finesse in Line Clear? [2]
        Does the finesse change whenever anyone gets the White marker in Line Clear? [2]
        Can we play with 4 rows and Finesses? [1]
        How long does one finesse last in Line Clear? [2]
        What does the White marker do in Finesse Line Clear? [2]
        Which player triggers the new round in Finesse Line Clear? [2]
        How do we count rounds in Line Clear with Finesse? [2]
        We are mixing Finesse with Line Clear and can't tell when a round is over. When do we switch finesse? [2]
        In Finesse Line Clear the starting player just got the other marker, not the white one. Is that a new round? [2]
        The white marker came back to our first player in Line Clear with Finesse. What do we do now? [2]
      de: |
        Kann man Finesse mit der Line-Clear-Variante kombinieren? [2]
        Wann beginnt bei Finesse mit Line Clear eine neue Runde? [2]
        Wann wechseln wir bei Line Clear zur nächsten Finesse? [2]
        Was bewirkt der weiße Marker bei Finesse mit Line Clear? [2]
    words:
      en: combine variants, round change, advance, starting player, white token
      de: Finesse, Line Clear, neue Runde, weißer Marker, Startspieler, Rundenwechsel
