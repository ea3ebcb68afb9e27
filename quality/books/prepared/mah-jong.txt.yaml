# Machine-written: a large model's replies to ksr prepare. `python -m quality prepare` makes this file.
format: 1
machine_written: 'yes'
rules:
  - digest: 00a1d790e8da
    title:
      en: Which rule set is used
      de: Zugrunde liegendes Regelwerk
    questions:
      en: |
        Which version of mahjong is this? [1]
        Are these Chinese, Japanese or American rules? [1]
        Which book are the rules based on? [2]
        What do the M numbers mean? [3]
        Why are the basic rules not explained here? [4]
      de: |
        Welche Mah-Jong-Variante wird gespielt? [1]
        Auf welchem Buch beruhen die Regeln? [2]
        Was bedeuten die M-Nummern? [3]
    words:
      en: ruleset, style, riichi, source, reference
      de: klassisch chinesisch, Millington, Hausregeln, Regelwerk, Variante
  - digest: d02fe2d96e5f
    title:
      en: Tile set, numerals and flowers
      de: Steinsatz, Ziffern und Blumen
    questions:
      en: |
        Which tiles do we play with? [1]
        Why are there no numbers on my tiles? [2]
        Can I get tiles with numbers if I cannot read Chinese? [3]
        Can we play without flowers? [4]
        Do we have to use the season tiles? [4]
        Is it a standard Chinese set? [1]
        Which tiles have Arabic numerals? [2]
        How do I switch to the numbered set? [3]
        What does the Tileset preference do? [3]
        What does the Flowers option do? [4]
        I keep mixing up the character tiles because I cannot read the symbols, is there a version with digits? [3]
        We find the bonus tiles too random and never use them at home, how do we take them out? [4]
        Only my flower and season tiles show a little digit and the others have none, is that intended? [2]
      de: |
        Mit welchen Steinen wird gespielt? [1]
        Gibt es Steine mit Ziffern? [3]
        Kann man ohne Blumen und Jahreszeiten spielen? [4]
        Welche Steine tragen arabische Zahlen? [2]
    words:
      en: digits, western numbers, bonus tiles, tile design, turn off, readable
      de: Steine, Ziffern, Blumen, Jahreszeiten, Steinsatz, Ziegel, abschalten
  - digest: 013f7fec06dd
    no_rule: 'yes'
  - digest: 725619a56898
    title:
      en: Game length, East after a wash-out
      de: Spieldauer, Ost nach Remis
    questions:
      en: |
        Does the dealer change if nobody wins the hand? [2]
        Do I stay East after a draw? [2]
        Do the winds rotate after a drawn hand? [2]
        Who deals after the wall runs out with no winner? [2]
        Which rules decide how long a game lasts? [1]
        Is the duration of the game standard? [1]
        Are there house rules on game length? [1]
        Does East pass after a wash-out? [2]
        Who is East after a hand without a winner? [2]
        Do I keep my seat wind after a wash-out? [2]
        We ran out of tiles and nobody went out, does the next player become the dealer now? [2]
        The last hand was a draw and the same player is East again, is that a bug? [2]
        I was South in a hand that ended with no winner and expected to deal next, why am I still South? [2]
      de: |
        Wechselt Ost, wenn niemand gewinnt? [2]
        Wer gibt nach einem Unentschieden? [2]
        Wandern die Winde nach einem Remis weiter? [2]
        Welche Regeln gelten für die Spieldauer? [1]
    words:
      en: dealer, draw, no winner, rotate winds, game length, redeal
      de: Spieldauer, Ost, Wash-Out, Unentschieden, Geber, Windwechsel
  - digest: d592844c469b
    title:
      en: Seating, wall and replacement tiles
      de: Sitzordnung, Mauer und Ersatzsteine
    questions:
      en: |
        How is it decided who sits where? [1]
        Do we roll dice and break the wall? [3]
        How many tiles are in the dead wall? [6]
        Is the dead wall topped up? [6]
        Can we play without a dead wall? [5]
        Where do I draw from after a kong? [7]
        Where does the replacement for a flower come from? [7]
        Can seats be assigned randomly? [1]
        Does the order of connecting decide the seats? [1]
        How is the wall built? [3]
        Who maintains the dead wall? [4]
        What does the DeadWall option do? [5]
        Is there normally a dead wall? [5]
        What does the DeadWall16 option do? [6]
        Is a 16-tile dead wall extended during play? [6]
        What are the loose tiles used for? [7]
        What does the FlowersLoose option do? [7]
        I declared four of a kind and need an extra tile, does it come from the normal wall or the back end? [7]
        I drew a season and my replacement came from the regular wall, should it not be a loose tile? [7]
        We get the same seats every time in the order we join, is there a way to mix them up? [1]
      de: |
        Wie wird die Sitzordnung bestimmt? [1]
        Wie viele Steine hat die tote Mauer? [6]
        Kann man ohne tote Mauer spielen? [5]
        Woher kommt der Ersatzstein nach einem Kong? [7]
        Woher kommt der Ersatz für eine Blume? [7]
    words:
      en: seating order, kong box, supplement tile, break the wall, dice, shuffle, flower replacement
      de: Sitzordnung, Mauer, tote Mauer, Ersatzstein, lose Steine, Kong, austeilen
  - digest: 6d54436adebf
    title:
      en: What makes a winning hand
      de: Aufbau einer Gewinnhand
    questions:
      en: |
        What do I need to win a hand? [1]
        Do I need a pair to go out? [1]
        Can I win with seven pairs? [2]
        Is Thirteen Orphans allowed? [1]
        Can I call Mah Jong with three sets and two pairs? [1]
        What is the object of the game? [1]
        How many sets does a winning hand have? [1]
        Which hands are exceptions to four sets and a pair? [1]
        Does Thirteen Unique Wonders count as a winning hand? [1]
        What does the SevenPairs option do? [2]
        Can the seven pairs be of any tiles? [2]
        My whole hand is pairs but the game will not let me declare a win, what is wrong? [2]
        I have four complete groups and two different single tiles left over, can I already call Mah Jong? [1]
        I collected a special pattern from another rulebook that is not four groups and a pair, can I go out with it? [1]
      de: |
        Was brauche ich für Mah Jong? [1]
        Brauche ich ein Paar zum Gewinnen? [1]
        Kann ich mit sieben Paaren gewinnen? [2]
        Sind die Dreizehn einzigartigen Wunder erlaubt? [1]
    words:
      en: go out, melds, thirteen orphans, complete hand, eyes, special hands, goal
      de: Gewinnhand, vier Sätze, Paar, sieben Paare, dreizehn Wunder, Spielziel, Figuren
  - digest: 1d994c59e57a
    title:
      en: When to declare flowers and seasons
      de: Wann Bonussteine gemeldet werden
    questions:
      en: |
        Do I have to show a flower as soon as I draw it? [3]
        Can I keep a flower in my hand and declare it later? [3]
        Is there a penalty for forgetting to declare a season? [2]
        Can I still win if I declared a flower late? [2]
        Is there any point in holding a bonus tile back? [4]
        When may bonus tiles be declared? [3]
        Must I draw from the wall before declaring a bonus tile? [3]
        What does Millington require for bonus tiles? [1]
        Do late bonus tiles still score? [2]
        Can I still exchange a bonus tile from an earlier turn? [2]
        I just noticed a flower that has been sitting in my hand for three turns, can I still lay it out? [3]
        My friend says my hand is dead because I did not show my season tile right away, is he right? [2]
        I claimed a discard this turn instead of drawing and still hold a flower, may I declare it now? [3]
      de: |
        Muss ich eine Blume sofort auslegen? [3]
        Kann ich Bonussteine später melden? [3]
        Gibt es eine Strafe für eine vergessene Blume? [2]
        Zählen spät gemeldete Bonussteine noch? [2]
    words:
      en: flowers, seasons, reveal, forgot, late, lay out
      de: Bonussteine, melden, Blumen, Jahreszeiten, auslegen, vergessen
  - digest: 2a6f3195e5c6
    title:
      en: Start of the game
      de: Spielbeginn
    questions:
      en: |
        Does the game start according to the standard rules? [1]
        Are there house rules for the commencement of the game? [1]
      de: |
        Beginnt das Spiel nach den Standardregeln? [1]
        Gibt es Sonderregeln für den Spielbeginn? [1]
    words:
      en: start, beginning, opening
      de: Spielbeginn, Anfang, Start
  - digest: 335f5dc83407
    title:
      en: East's start and discard layout
      de: Start von Ost, Anzeige der Abwürfe
    questions:
      en: |
        Can the dealer start playing right away? [2]
        Does everyone have to be ready before the first discard? [2]
        Why can I not discard at the start as East? [2]
        Are discards laid out in order or scattered? [3]
        Do turns follow the normal mahjong rules? [1]
        Is the playing procedure standard? [1]
        Who gives East permission to start? [2]
        Who plays first in a hand? [2]
        How are discards displayed? [3]
        Can the server control the discard layout? [3]
        I am the dealer and the tiles are dealt, but nothing happens when I try to play, what are we waiting for? [2]
        At home we toss tiles into the middle at random, but here they are lined up neatly, is that intended? [3]
        I am still sorting my tiles and East wants to throw the first one already, must he wait for me? [2]
      de: |
        Darf Ost sofort anfangen? [2]
        Müssen alle bereit sein, bevor es losgeht? [2]
        Wie werden abgeworfene Steine angezeigt? [3]
        Gilt der normale Spielablauf? [1]
    words:
      en: dealer, ready, first move, discard pile, pond, turn sequence
      de: Spielablauf, Ost, Erlaubnis, Abwürfe, bereit, Ablage
  - digest: ecaaa39a4786
    title:
      en: Rules followed for chows
      de: Geltende Regeln für Chows
    questions:
      en: |
        Does the program use the standard chow rules? [1]
        Are there any special rules for claiming a run? [1]
        Which sections of M cover the chow? [1]
      de: |
        Gelten für Chows die Standardregeln? [1]
        Gibt es Sonderregeln für eine Folge? [1]
    words:
      en: run, sequence, chi, straight
      de: Chow, Tschi, Folge, Reihe, Standardregel
  - digest: 43dc1b2e9ab3
    title:
      en: Rules followed for pungs
      de: Geltende Regeln für Pungs
    questions:
      en: |
        Does the program use the standard pung rules? [1]
        Are there any special rules for claiming three of a kind? [1]
        Which sections of M cover the pung? [1]
      de: |
        Gelten für Pungs die Standardregeln? [1]
        Gibt es Sonderregeln für einen Drilling? [1]
    words:
      en: triplet, three of a kind, pong, pon
      de: Pung, Pong, Drilling, drei Gleiche, Standardregel
  - digest: 09cfedc16d32
    title:
      en: Concealed, claimed and annexed kongs
      de: Verdeckte, gerufene und ergänzte Kongs
    questions:
      en: |
        Does a kong made with a discard count as concealed? [2]
        What kinds of kong are there? [1]
        Is my four of a kind open if I held three and called the fourth? [2]
        Does a claimed kong count as hidden for doubles? [2]
        Can we play with three types of kong? [3]
        What is an annexed kong? [1]
        What is the difference between a claimed and an annexed kong? [1]
        How does M count claimed kongs for doubling combinations? [1]
        Is a claimed kong exposed for all purposes? [2]
        Which kong convention does the program use by default? [3]
        What does the KongHas3Types option do? [3]
        I had three identical tiles in hand and called the fourth from a discard, is that scored as open or closed? [2]
        My friend wants his called kong to count toward a double for hidden sets, is that right under the normal rules? [2]
        At our club a claimed kong counts as concealed for doubles, is there a setting to play it that way? [3]
      de: |
        Welche Arten von Kong gibt es? [1]
        Zählt ein gerufener Kong als offen oder verdeckt? [2]
        Was ist ein ergänzter Kong? [1]
        Was bewirkt die Option KongHas3Types? [3]
    words:
      en: four of a kind, quad, kan, open kong, closed kong, hidden, promoted kong, melded
      de: Kong, verdeckt, offen, gerufen, ergänzt, Vierling, Kang, Verdopplung
  - digest: d3bfef797ae4
    title:
      en: Kong timing and display
      de: Zeitpunkt und Anzeige von Kongs
    questions:
      en: |
        When can I declare a hidden kong? [2]
        Can I declare a concealed kong right after calling a discard? [2]
        When can I add the fourth tile to my pung? [2]
        Can I make another kong after drawing a replacement tile? [2]
        Can I turn a pung I just called into a kong? [4]
        Why is one tile of my kong face down? [1]
        How does xmj display a claimed kong when three kong types are used? [1]
        Are annexed kongs shown all face up? [1]
        Must I draw from the wall before declaring a kong? [2]
        Does a draw from the dead wall allow a concealed kong? [2]
        Can I extend an older pung after claiming a chow? [2]
        Do other rule sets also restrict when a kong is declared? [3]
        Since which version can I add to a just claimed pung? [4]
        I just took a discard for a run and have four identical tiles in hand, why can't I lay them down? [2]
        I clicked pung although I already held three of that tile, can I still add the fourth straight away? [4]
        I drew a replacement tile and it matches my three of a kind on the table, may I add it now? [2]
        One kong on the screen has its last tile flipped over while another is all face up, what does that mean? [1]
      de: |
        Wann darf ich einen verdeckten Kong melden? [2]
        Darf ich nach dem Aufnehmen eines abgelegten Steins einen verdeckten Kong auslegen? [2]
        Kann ich einen gerade gerufenen Pung zum Kong ergänzen? [4]
        Warum liegt ein Stein des Kongs verdeckt? [1]
    words:
      en: four of a kind, quad, closed kan, upgrade pung, promote, fourth tile, hidden kong
      de: verdeckter Kong, Pung ergänzen, Mauer, melden, Vierling, vierter Stein, anlegen
  - digest: 16419034fcb5
    title:
      en: Calling declaration and changing claims
      de: Warteansage und Zurücknehmen von Rufen
    questions:
      en: |
        Do I have to announce that I am one tile from winning? [2]
        Can I take back a claim? [3]
        Can I change my call from chow to pung? [3]
        I called pung but meant kong, can I fix it? [4]
        Can I declare ready or riichi? [2]
        Are the rules for going Mah Jong standard? [1]
        Is there a Calling declaration? [2]
        Are claims irrevocable? [3]
        Does M let players change their mind about a claim? [3]
        May I add to a just claimed pung? [4]
        Is there an exception to claims being final? [4]
        I clicked the wrong button and claimed a discard that I don't want at all, is there any way to undo it? [3]
        My friend won without ever warning us that he needed only one more tile, did he have to say so? [2]
        I called pung and then noticed that I had three of them in hand, can I still make it a kong? [4]
      de: |
        Muss ich ansagen, dass mir nur noch ein Stein fehlt? [2]
        Kann ich einen Ruf zurücknehmen? [3]
        Darf ich einen Pung-Ruf zum Kong korrigieren? [4]
        Gelten für Mah Jong die üblichen Regeln? [1]
    words:
      en: undo, take back, cancel, misclick, ready hand, tenpai, fishing, announce
      de: Ruf, Ansage, unwiderruflich, Wartehand, zurücknehmen, rückgängig, verklickt
  - digest: 524df2c74548
    title:
      en: Declaring an Original Call
      de: Ansage des Original Call
    questions:
      en: |
        When do I have to declare an Original Call? [1]
        Can I make an Original Call after my first discard? [1]
        What happens if I make an Original Call by mistake? [3]
        Can I change my hand after an Original Call? [3]
        Can I still make an Original Call if someone has already taken a discard? [5]
        Does the game check whether my Original Call is valid? [2]
        Is the Original Call made together with the first discard? [1]
        Does the server verify a calling hand for an Original Call? [2]
        Does a mistaken Original Call harm the other players? [2]
        Is my hand locked after an Original Call? [3]
        Can I go out after a wrong Original Call? [3]
        May an Original Caller change their hand in M? [4]
        How does the Original Call differ from the Japanese version? [5]
        My starting hand needs only one tile but I already threw my first discard, can I still announce an Original Call? [1]
        I pressed Original Call without being ready and the game accepted it, can I still win this hand? [3]
        I made an Original Call and drew a better tile, why won't the program let me swap it in? [3]
        Someone called pung before my first turn and I am one tile from winning, is my Original Call still allowed? [5]
      de: |
        Wann muss ich den Original Call ansagen? [1]
        Darf ich nach einem Original Call meine Hand ändern? [3]
        Was passiert bei einem falschen Original Call? [3]
        Geht ein Original Call noch, wenn schon jemand einen Stein gerufen hat? [5]
    words:
      en: ready from the start, double riichi, locked hand, frozen hand, false call, first turn, tenpai
      de: Original Call, erster Abwurf, Ansage, Ruf zu Beginn, Wartehand, Hand gesperrt, Fehlansage
  - digest: 1fbaf17d2454
    title:
      en: Procedure for robbing a kong
      de: Ablauf beim Kong-Raub
    questions:
      en: |
        Can I steal a tile from someone's kong to win? [1]
        Can I rob a kong after the replacement tile is drawn? [2]
        Can I rob a kong just to make a chow or pung? [3]
        Why do I have to wait after declaring a kong? [3]
        How long do I have to rob a kong? [5]
        Is robbing a kong implemented? [1]
        When must a kong be robbed? [2]
        When does the konger draw the replacement tile? [2]
        What must the other players do after a kong? [3]
        Do I have to pass if I can't rob the kong? [4]
        Does the program pass automatically after a kong? [4]
        Is there a time limit for robbing a kong? [5]
        My opponent added the very tile I need for winning to his pung, can I grab it and go out? [1]
        She made a kong and already took her extra tile before I noticed it was my winning tile, am I too late? [2]
        I declared a kong and the game pauses without giving me my replacement tile, what is it waiting for? [3]
      de: |
        Darf ich einen Kong berauben? [1]
        Kann ich den Kong noch rauben, wenn der Ersatzstein gezogen ist? [2]
        Darf ich einen Kong nur für Mah Jong berauben? [3]
        Gibt es ein Zeitlimit für den Kong-Raub? [5]
    words:
      en: steal, snatch, chankan, fourth tile, four of a kind, loose tile, winning tile
      de: Kong berauben, Kong-Raub, Ersatzstein, passen, Zeitlimit, stehlen, Vierling
  - digest: 0759b0766f79
    title:
      en: Claim window and time limit
      de: Frist und Zeitlimit für Rufe
    questions:
      en: |
        How long do I have to call a discarded tile? [6]
        Can I still take a discard after the next player has drawn? [4]
        Do I have to pass on every discard? [4]
        What happens if I don't react to a discard in time? [5]
        Can I turn off the timer for claims? [6]
        Does the fastest player get the discard? [4]
        Can a discard be claimed until the next discard is made? [4]
        Does M allow late claims for a discard? [3]
        When is the successful claim carried out? [4]
        Can a completed claim be overruled afterwards? [4]
        Is there a time limit for claims? [5]
        Does silence count as passing on a discard? [5]
        What is the default timeout in seconds? [6]
        What does the Timeout option do? [6]
        I noticed too late that I could pung the last tile and the next player has drawn, can I still call it? [4]
        I was thinking about a discard and suddenly the game just went on without me, why did that happen? [5]
        We are beginners and fifteen seconds is too short for deciding on a tile, can we get more time? [6]
        I called a tile straight away but nothing happens until everyone else has clicked, is that normal? [4]
      de: |
        Wie lange habe ich Zeit, einen abgelegten Stein zu rufen? [6]
        Darf ich noch rufen, wenn der Nächste schon gezogen hat? [4]
        Was passiert, wenn ich auf einen Abwurf nicht rechtzeitig reagiere? [5]
        Kann man das Zeitlimit abschalten? [6]
        Muss ich bei jedem Abwurf passen? [4]
    words:
      en: timer, countdown, too late, late call, missed tile, reaction time, priority
      de: Ruf, Abwurf, passen, Zeitlimit, Vorrang, Bedenkzeit, zu spät, verpasst
  - digest: ba419d3e44bb
    title:
      en: Unlawful moves
      de: Regelwidrige Züge
    questions:
      en: |
        Can I make an illegal move? [1]
        Is there a penalty for irregularities in play? [1]
        What happens if I try to break a rule by mistake? [1]
      de: |
        Kann ich einen unerlaubten Zug machen? [1]
        Gibt es Strafen für Regelverstöße? [1]
    words:
      en: illegal move, mistake, foul, misplay, penalty
      de: Unregelmäßigkeiten, unerlaubter Zug, Regelverstoß, Spielfehler
  - digest: 0f00b24a6f17
    title:
      en: Calling Mah Jong wrongly
      de: Falsche Mah-Jong-Ansage
    questions:
      en: |
        What happens if I call Mah Jong without a winning hand? [1]
        Is there a penalty for a false Mah Jong? [1]
        Can I declare a win by mistake? [1]
      de: |
        Was passiert, wenn ich fälschlich Mah Jong rufe? [1]
        Gibt es eine Strafe für eine falsche Ansage? [1]
    words:
      en: wrong call, false win, mahjong in error, penalty
      de: falsche Ansage, Mah Jong rufen, Fehlruf, Strafe
  - digest: 0a111041b055
    title:
      en: Misnamed discards
      de: Falsch benannte Abwürfe
    questions:
      en: |
        What if someone calls a discarded tile by the wrong name? [1]
        Can a discard be falsely named in the program? [1]
      de: |
        Was passiert, wenn ein abgeworfener Stein falsch angesagt wird? [1]
        Kann man einen Abwurf falsch benennen? [1]
    words:
      en: misnamed tile, miscall, wrong name, announce
      de: falsch benennen, Abwurf, Stein ansagen, versprochen
  - digest: c0b9918117fe
    title:
      en: Wrong number of tiles
      de: Fehlerhafte Hand
    questions:
      en: |
        Can I end up with too many or too few tiles? [1]
        What happens with an incorrect hand? [1]
        Can my hand be dead for a wrong tile count? [1]
      de: |
        Kann ich zu viele oder zu wenige Steine haben? [1]
        Was passiert bei einer fehlerhaften Hand? [1]
    words:
      en: dead hand, long hand, short hand, tile count
      de: fehlerhafte Hand, tote Hand, Steinzahl, zu viele Steine
  - digest: 95a239b3d954
    title:
      en: Dangerous discards and no choice
      de: Gefährlicher Abwurf ohne Wahl
    questions:
      en: |
        What if every tile I could throw is dangerous? [1]
        Do I have to say that I had no choice? [1]
        Do I have to show my hand to prove I had no safe discard? [1]
        Who decides whether a dangerous discard was forced? [1]
        Is the cannon rule used in this game? [1]
        Which rules apply to letting off a cannon? [1]
        How do I plead no choice? [1]
        Does the server detect no choice automatically? [1]
        Is my hand revealed after a dangerous discard? [1]
        Can I check an opponent's tiles when he had no choice? [1]
        I only had risky tiles left and threw the one that let my opponent win, must I claim that somewhere? [1]
        Another player fed the winner and the game says he had no choice, why can I not see his tiles? [1]
        I am about to make a dangerous discard but cannot find a no choice button, am I missing something? [1]
      de: |
        Was passiert, wenn ich nur gefährliche Steine abwerfen kann? [1]
        Muss ich ansagen, dass ich keine Wahl hatte? [1]
        Wird meine Hand nach einem gefährlichen Abwurf aufgedeckt? [1]
        Gilt die Kanonenregel? [1]
    words:
      en: risky tile, forced discard, no safe tile, feeding the winner, deal in, liability
      de: Kanone, gefährlicher Abwurf, keine Wahl, gefährliches Spiel, riskanter Stein
  - digest: 3d11ab3a23d9
    title:
      en: Hands without a winner
      de: Spiel ohne Gewinner
    questions:
      en: |
        Which rules apply to a wash-out? [1]
        Is a hand that nobody wins handled in the standard way? [1]
      de: |
        Welche Regeln gelten bei einem Wash-Out? [1]
        Gilt die Standardregel, wenn niemand gewinnt? [1]
    words:
      en: draw, drawn hand, no winner, wall runs out, goulash
      de: Wash-Out, Unentschieden, Remis, Mauer leer, kein Gewinner
  - digest: cfb333441d70
    title:
      en: Table etiquette
      de: Etikette am Tisch
    questions:
      en: |
        Do the etiquette rules apply in the program? [1]
        Are there rules about table manners? [1]
      de: |
        Gelten die Etikette-Regeln im Programm? [1]
        Gibt es Verhaltensregeln? [1]
    words:
      en: manners, courtesy, conduct, behaviour
      de: Etikette, Benehmen, Verhaltensregeln, Höflichkeit
  - digest: b396a4f2e681
    title:
      en: Declaring sets after Mah Jong
      de: Sätze nach Mah Jong aufdecken
    questions:
      en: |
        Do I have to declare my hidden sets myself after someone wins? [2]
        Does the winner have to show the whole hand? [3]
        Do the losers have to show all their tiles? [3]
        Can I take back a set I have declared? [4]
        Can I score more than one pair if I did not win? [5]
        Can I group my tiles however I like for scoring? [2]
        What controls how hands are displayed? [1]
        When are concealed sets declared? [2]
        Must the winner declare a complete hand? [3]
        What may the losers declare? [3]
        Can a declared set be revoked? [4]
        How many scoring pairs may a loser declare? [5]
        Someone else went out and I hold a pair of red dragons and a pair of green ones, can I show both? [5]
        At scoring I laid down a run and then saw that a triplet would be worth more, can I undo it? [4]
        The hand is over and I still have three of a kind hidden in my tiles, is it up to me to show them? [2]
      de: |
        Muss ich verdeckte Sätze nach Mah Jong selbst melden? [2]
        Müssen die Verlierer alles aufdecken? [3]
        Kann ich einen gemeldeten Satz zurücknehmen? [4]
        Dürfen Verlierer mehrere Paare werten? [5]
    words:
      en: reveal, show tiles, lay down, undo, hidden melds, expose
      de: verdeckte Sätze, melden, Paare, aufdecken, auslegen, zurücknehmen
  - digest: 05842aceecb4
    title:
      en: Who pays whom
      de: Wer zahlt an wen
    questions:
      en: |
        Who pays the winner? [1]
        Do the losers pay each other too? [1]
        Does the dealer pay and receive double? [1]
        Who pays when someone lets off a cannon? [1]
        Does the player who threw the winning tile pay extra? [5]
        Do I get more for drawing the winning tile myself? [5]
        Do I have to count my own points? [2]
        How does settlement work? [1]
        How much does each player pay the winner? [1]
        How much do losers pay one another? [1]
        Are East's payments doubled? [1]
        Who scores the hands? [2]
        Who computes the payments? [3]
        What does the LosersSettle option do? [4]
        Can we turn off payments between losers? [4]
        What does the EastDoubles option do? [4]
        What does the DiscDoubles option do? [5]
        When is a self-draw paid double? [5]
        I was East and did not win, and I lost twice as many points as I expected, why is that? [1]
        Another loser had a higher score than the winner, does the winner have to pay him anything? [1]
        I threw a dangerous tile, someone won with it and I was charged for the whole table, is that right? [1]
        At home only the winner ever gets paid, is there a setting to make the program work like that? [4]
      de: |
        Wer bezahlt den Gewinner? [1]
        Zahlen die Verlierer auch untereinander? [1]
        Zahlt Ost doppelt? [1]
        Zahlt mehr, wer den Gewinnstein abgeworfen hat? [5]
        Kann man die Verdopplung für Ost abschalten? [4]
    words:
      en: payout, dealer, banker, settle up, self-pick, pay for all, winning discard
      de: Abrechnung, Zahlung, Ost, doppelt, Verlierer, Differenz, selbst gezogen, Kanone
  - digest: 2df21ab29945
    title:
      en: Scoring order and bonus tiles
      de: Wertungsablauf und Bonussteine
    questions:
      en: |
        How is a hand scored? [1]
        Do I add up points first or double first? [1]
        How many points is a flower worth? [4]
        How many points is a season tile worth? [4]
        Are bonus points doubled too? [1]
        What is the method of scoring? [1]
        When are doubles applied? [1]
        What do the basic points come from? [1]
        What does each bonus tile score? [4]
        Does every bonus tile give points? [4]
        I have three flowers lying in front of me at the end of the hand, how many points do they give? [4]
        My hand has two doubles and some bonus points, do I add the bonus before or after multiplying? [1]
        I picked up a season tile that does not match my seat, does it still give me any points? [4]
      de: |
        Wie wird eine Hand gewertet? [1]
        Wird erst addiert oder erst verdoppelt? [1]
        Wie viele Punkte bringt eine Blume? [4]
        Was zählen Bonussteine? [4]
    words:
      en: flowers, seasons, base score, multiplier, hand value, count up
      de: Wertung, Bonussteine, Verdopplungen, Blumen, Jahreszeiten, Grundpunkte
  - digest: 5d940f3fa7e6
    title:
      en: Point values of pungs
      de: Punktwerte der Pungs
    questions:
      en: |
        How many points is three of a kind worth? [1]
        Does a hidden pung score more than an open one? [1]
        How many points is a pung of winds or dragons? [1]
        Is a pung of ones or nines worth more? [1]
        What is the most a pung can score? [2]
        What does an exposed minor pung score? [1]
        What does an exposed major pung score? [1]
        What does a concealed minor pung score? [1]
        What does a concealed major pung score? [2]
        How much is a closed triplet of honours? [2]
        I called a discard to get three fives of bamboo, how many points do I write down for that set? [1]
        I drew three red dragons myself and never showed them, how many basic points is that set worth? [2]
        I have three nines on the table and three fours hidden in my hand, do both sets score the same? [1]
      de: |
        Wie viele Punkte bringt ein Pung? [1]
        Zählt ein verdeckter Drilling mehr als ein offener? [1]
        Was zählt ein verdeckter Pung aus Hauptsteinen? [2]
        Was zählt ein offener Pung aus Einsen oder Neunen? [1]
    words:
      en: triplet, three of a kind, pong, points, open, hidden, terminals and honours, simples
      de: Pung, offen, verdeckt, Hauptsteine, Nebensteine, Drilling, Punkte
  - digest: ff318bacd814
    title:
      en: Point values of kongs and chows
      de: Punktwerte der Kongs und Chows
    questions:
      en: |
        How many points is four of a kind worth? [1]
        Do I get points for a run? [4]
        Does a hidden kong score more than an open one? [1]
        How many points is a kong of winds or dragons? [1]
        Does a concealed chow score anything? [4]
        What is the most a kong can score? [2]
        What does an exposed minor kong score? [1]
        What does an exposed major kong score? [1]
        What does a concealed minor kong score? [1]
        What does a concealed major kong score? [2]
        How much is a closed quad of ones or nines? [2]
        What is a chow worth? [4]
        I called a discard to make four sixes of circles, how many points do I get for that set? [1]
        I drew all four green dragons myself and declared them, how many basic points is that worth? [2]
        I have three sequences in my hand and the scoring shows zero for each of them, is that a mistake? [4]
      de: |
        Wie viele Punkte bringt ein Kong? [1]
        Was zählt ein verdeckter Kong aus Hauptsteinen? [2]
        Gibt es Punkte für eine Folge? [4]
        Zählt ein verdeckter Vierling mehr als ein offener? [1]
    words:
      en: four of a kind, quad, kan, run, sequence, points, open, hidden
      de: Kong, Chow, offen, verdeckt, Hauptsteine, Vierling, Folge, Punkte
  - digest: abcdfe3a0b3e
    title:
      en: Points for pairs and going out
      de: Punkte für Paare und Mah Jong
    questions:
      en: |
        Does my pair score any points? [1]
        Is a pair of ordinary number tiles worth anything? [1]
        Does a pair of any wind score? [1]
        What if my pair is both my seat wind and the round wind? [2]
        Can I score several pairs if I didn't win? [3]
        How many points do I get for winning the hand? [4]
        What does a pair of Dragons score? [1]
        How much is a pair of Own Wind or Prevailing Wind? [1]
        When does a pair score 4? [2]
        May non-winning hands score more than one pair? [3]
        What are the basic points for going Mah Jong? [4]
        Can the bonus for going out be changed? [5]
        What does the MahJongScore option do? [5]
        How many points does M give for Mah Jong? [5]
        I am East in the East round and hold two East winds, do I get two points or four? [2]
        I lost the hand but have two red dragons and two green dragons, can I count both pairs? [3]
        I went out and we disagree about whether the winner gets ten or twenty points for it, which is right? [4]
        I have two North winds, but it is neither my seat nor the round's wind, do they score? [1]
      de: |
        Welche Paare bringen Punkte? [1]
        Was zählt ein Paar, das eigener Wind und Rundenwind ist? [2]
        Dürfen Verlierer mehrere Paare werten? [3]
        Wie viele Punkte gibt es für Mah Jong? [4]
    words:
      en: eyes, two of a kind, seat wind, round wind, double wind, winning bonus, going out, base score
      de: Paar, Drachen, eigener Wind, Rundenwind, Grundpunkte, Platzwind, Siegbonus
  - digest: b20f899adf94
    title:
      en: Score for Seven Pairs
      de: Punkte für Sieben Paare
    questions:
      en: |
        How many points is Seven Pairs worth? [1]
        Is Seven Pairs always allowed? [1]
        Do the Seven Pairs points come on top of the points for winning? [1]
        Can we change the value of Seven Pairs? [1]
        Is Seven Pairs a limit hand? [1]
        What additional score does a Seven Pairs hand receive? [1]
        Is there a bonus for a hand of only pairs? [1]
        What does the SevenPairsVal option do? [1]
        What is the default value of Seven Pairs? [1]
        Which setting controls the Seven Pairs bonus? [1]
        I went out with seven pairs and no sets at all, how many extra points do I get for that? [1]
        Our group thinks twenty points is too little for seven pairs, is there a setting to raise it? [1]
        I won with seven pairs and already counted my points for going out, do I add another twenty? [1]
      de: |
        Wie viele Punkte bringen Sieben Paare? [1]
        Sind Sieben Paare immer erlaubt? [1]
        Kann man den Wert von Sieben Paaren ändern? [1]
        Was bewirkt die Option SevenPairsVal? [1]
    words:
      en: all pairs, 7 pairs, chiitoitsu, twins, bonus, special hand
      de: Sieben Paare, Zusatzpunkte, Paarhand, Zwillinge, Sonderhand
  - digest: e84051dc7844
    title:
      en: Bonus for a self-drawn win
      de: Bonus für selbst gezogenen Schlussstein
    questions:
      en: |
        Do I get a bonus for drawing the winning tile myself? [1]
        How many points is a self-drawn win worth? [1]
        Is winning from the wall a double or just points? [1]
        Do I get the wall bonus if I win on a discard? [1]
        Is it better to win by self-draw than from a discard? [1]
        What is winning from wall? [1]
        How many points are added if the final tile comes from the wall? [1]
        Does it matter where my winning tile comes from? [1]
        What does self-pick score? [1]
        When do I get the 2 points for winning from the wall? [1]
        I picked up the tile that finished my hand on my own draw, do I score anything extra for it? [1]
        My friend went out on my discard and wants the two points for winning from the wall, does he get them? [1]
        I drew my winning tile myself and want to double my score, but the others say two points, who is right? [1]
      de: |
        Gibt es einen Bonus, wenn ich den Schlussstein selbst ziehe? [1]
        Wie viele Punkte bringt Mah Jong von der Mauer? [1]
        Bekomme ich den Mauerbonus auch bei einem abgelegten Stein? [1]
        Verdoppelt ein selbst gezogener Siegstein? [1]
    words:
      en: self-draw, self-pick, tsumo, zimo, winning tile, bonus
      de: Schlussstein, Mauer, selbst gezogen, Siegstein, Zusatzpunkte
  - digest: 5c158b465c84
    title:
      en: Bonus for a single possible tile
      de: Bonus für einzig möglichen Stein
    questions:
      en: |
        Do I get extra points if only one tile could finish my hand? [1]
        What does filling the only place mean? [1]
        Does a two-sided wait count as filling the only place? [1]
        Is it the only place if all four of my other winning tile are already showing? [2]
        Does waiting for the middle tile of a run give a bonus? [1]
        How many points is filling the only place? [1]
        What does a single wait score? [1]
        Does only place mean one denomination or the last copy of a tile? [1]
        When does a tile not count as available for completing the hand? [2]
        Do dead tiles matter for the only place bonus? [2]
        I held a four and a six and won on the five, nothing else would have worked, is there a bonus? [1]
        I was waiting on three or six, but all four sixes were on the table, does it count as a single wait? [2]
        Two different tiles could have finished my hand and both were still around, do I get the only place points? [1]
      de: |
        Gibt es Punkte, wenn nur ein Stein meine Hand vervollständigen konnte? [1]
        Wie viel bringt der einzig mögliche Schlussstein? [1]
        Zählt es als einzig möglicher Stein, wenn vom anderen alle vier offen liegen? [2]
        Gilt der Bonus für den einzigen Stein auch bei beidseitigem Warten? [1]
    words:
      en: single wait, one chance, closed wait, edge wait, unique wait, dead tile, winning tile
      de: einzig möglicher Stein, Schlussstein, alle vier offen, Einzelwarten, Lücke füllen, toter Stein
  - digest: fbe4c0eb138d
    questions:
      en: |
        Do I get extra points for winning by completing my pair? [1]
        Do losing hands get doubles too? [3]
        Do doubles stack? [4]
        Does my own flower give me a double? [6]
        What do I get for all four flowers? [11]
        Does a pung of dragons double my score? [17]
        Do I get two doubles if my seat wind is also the round wind? [4]
        Does a set of any wind give a double? [19]
        How much is fishing the eyes with a minor or major pair? [1]
        Must I claim the discard for a pair to get fishing the eyes? [2]
        Does my own season alone score extra? [6]
        What does the FlowersOwnEach option change? [7]
        How many doubles for own flower and own season together? [8]
        What does the FlowersOwnBoth option change? [10]
        What does the FlowersBouquet option change? [13]
        How many doubles for all four seasons? [14]
        Does each set of dragons give its own double? [17]
        What is a set of my own wind worth? [19]
        Does a set of the prevailing wind double? [21]
        What is Little Three Dragons? [23]
        I held 5677 and won on a discarded 7 by calling chow, why didn't I get the points for the pair? [2]
        I didn't win the hand but have three red dragons on the table, do I still double my points? [3]
        I have both the flower and the season that match my seat, what does that do to my score? [8]
        I am South in the South round and have three South winds, do I double once or twice? [4]
      de: |
        Gibt es Punkte, wenn ich mit dem Paar Mah Jong mache? [1]
        Bekommen auch Verlierer Verdopplungen? [3]
        Verdoppeln eigene Blume und eigene Jahreszeit? [8]
        Was bringen alle vier Blumen? [11]
        Verdoppelt ein Drachen-Pung? [17]
        Gibt ein Satz im eigenen Wind eine Verdopplung? [19]
    words:
      en: pair wait, multiplier, fan, seat wind, round wind, bonus tiles, dragon pung, stack
      de: Schlusspaar, Verdopplung, Blumen, Jahreszeiten, Drachen, eigener Wind, Rundenwind, Multiplikator
  - digest: 1778427ecab4
    title:
      en: Three Dragons and Four Winds doubles
      de: Drei Drachen und Vier Winde
    questions:
      en: |
        What do I get for sets of all three dragons? [4]
        How many doubles is Little Three Dragons? [1]
        What do three wind sets and a wind pair score? [7]
        What do I get for sets of all four winds? [10]
        What is the difference between Little and Big Four Winds? [6]
        Is Big Three Dragons a limit hand or just doubles? [4]
        What is Big Three Dragons? [3]
        How many doubles is Big Three Dragons? [4]
        Which tiles do I need for Little Four Winds? [6]
        How many doubles is Little Four Winds? [7]
        What is Big Four Winds? [9]
        How many doubles is Big Four Winds? [10]
        Do rules vary on the dragon and wind doubles for non-winning hands? [12]
        Is there an option for other definitions of the dragon and wind doubles? [13]
        I collected three each of the red, green and white dragons, how many times do I double for that combination? [4]
        I have triplets of East, South and West plus two Norths, is that a special hand and what is it worth? [6]
        I managed to get three of a kind in every one of the four winds, how do we score that? [10]
      de: |
        Wie viele Verdopplungen bringen die Kleinen Drei Drachen? [1]
        Was zählen die Großen Drei Drachen? [4]
        Was brauche ich für die Kleinen Vier Winde? [6]
        Wie viele Verdopplungen bringen die Großen Vier Winde? [10]
    words:
      en: small three dragons, small four winds, great dragons, all winds, honour hand, multiplier, fan
      de: Große Drei Drachen, Kleine Drei Drachen, Kleine Vier Winde, Große Vier Winde, Verdopplung, alle Drachen,
        alle Winde
  - digest: 981a1ead3afe
    title:
      en: Concealed pungs and no-score hand
      de: Verdeckte Pungs und punktlose Hand
    questions:
      en: |
        Do I get a bonus for three hidden triplets? [2]
        Does a called kong count toward three concealed pungs? [4]
        Do I get anything for winning with only runs? [7]
        Can my pair be dragons in a no score hand? [6]
        Can a loser get the no score double? [5]
        Do the points for the winning tile spoil a no score hand? [9]
        How many doubles for three concealed pungs? [2]
        How does KongHas3Types affect three concealed pungs? [4]
        Is the no score hand for the winner only? [5]
        What is a no score hand? [6]
        What do I need for the all chows double? [6]
        How many doubles for four chows and a non-scoring pair? [7]
        Can Fishing the Eyes be combined with the no score double? [9]
        Do some rules say extra points invalidate a no score hand? [10]
        Is there an option to forbid extra points with a no score hand? [11]
        I drew three different triplets myself and never exposed any of them, does that double my score? [2]
        I have two hidden pungs and a kong that I called from a discard, is that three concealed pungs? [4]
        I went out with four sequences and a pair of fives, all worth nothing, is there a double for that? [6]
        I won with only runs and got two points for finishing on the pair, do I lose the no score double? [9]
      de: |
        Was bringen drei verdeckte Pungs? [2]
        Zählt ein gerufener Kong für drei verdeckte Pungs? [4]
        Gibt es eine Verdopplung für vier Folgen und ein wertloses Paar? [7]
        Verliere ich durch Zusatzpunkte die Verdopplung für die punktlose Hand? [9]
    words:
      en: three hidden triplets, closed pungs, all chows, all runs, pinfu, worthless hand, sequences, multiplier
      de: drei verdeckte Pungs, punktlose Hand, vier Chows, Verdopplung, Drillinge, nur Folgen, wertloses Paar
  - digest: c9ac5cf94db1
    title:
      en: Double for no chows
      de: Verdopplung ohne Chows
    questions:
      en: |
        What is a hand with no chows worth? [2]
        Do I get a bonus for all pungs? [2]
        Does one run spoil the no chows double? [1]
        Are kongs allowed in a no chows hand? [1]
        Is my score doubled if I have no sequences? [2]
        How many doubles for no chows? [2]
        What counts as a no chows hand? [1]
        What does an all-triplets hand score? [2]
        How many faan is a hand without runs? [2]
        Does a mix of pungs and kongs get the no chows double? [1]
        I went out with four sets of three identical tiles and a pair. Do I get anything extra for that? [2]
        My hand has three pungs and a 4-5-6 run. Can I still claim the double for no chows? [1]
        I won with two pungs, two kongs and a pair, without any runs. How often do I double for that? [2]
      de: |
        Was bringt eine Hand ohne Chows? [2]
        Gibt es eine Verdopplung für nur Drillinge? [2]
        Sind Kongs in einer Hand ohne Chows erlaubt? [1]
        Verliere ich die Verdopplung durch eine einzige Folge? [1]
    words:
      en: all pungs, all triplets, no runs, no sequences, pong hand, toitoi
      de: keine Chows, Verdopplung, ohne Folgen, nur Drillinge, Pong-Spiel, kein Tschi
  - digest: 43db548c1eed
    title:
      en: Fully concealed hand
      de: Vollständig verdeckte Hand
    questions:
      en: |
        What is a fully concealed hand worth? [1]
        Is my hand fully concealed if I win on a discard? [2]
        Does a claimed kong break a concealed hand? [4]
        Do I get a bonus for never calling a tile? [1]
        Can losing hands score the purity doubles? [5]
        How many doubles for a concealed hand? [1]
        What does the ConcealedFully option change? [1]
        Must the hand still be concealed after going out? [2]
        Is a fully concealed hand sometimes worth 3 doubles? [3]
        How does KongHas3Types affect a fully concealed hand? [4]
        What does the LosersPurity option do? [5]
        Do the hand doubles normally apply only to the winner? [5]
        I drew every tile myself, including the winning one, and never exposed anything. What bonus do I get? [1]
        My hand was hidden all game, but I took my last tile from a discard. Does it count as fully concealed? [2]
        I did not win, but all of my tiles are in one suit. Do I still get to double my score? [5]
      de: |
        Was bringt eine vollständig verdeckte Hand? [1]
        Ist die Hand noch ganz verdeckt, wenn ich mit einem Abwurf gewinne? [2]
        Zählt ein gerufener Kong als verdeckt? [4]
        Bekommen auch Verlierer Verdopplungen für reine Hände? [5]
    words:
      en: closed hand, hidden hand, self-drawn, no calls, no exposed sets, menzen tsumo
      de: verdeckte Hand, Verdopplung, gerufener Kong, Verliererhand, geschlossene Hand, selbst gezogen
  - digest: 66b63ce086cd
    title:
      en: Concealed until going out
      de: Verdeckt bis zum letzten Stein
    questions:
      en: |
        What is a semi-concealed hand? [3]
        Do I get a double if my hand was hidden but I won on a discard? [1]
        How much is a semi-concealed hand worth? [1]
        Can a losing hand count as semi-concealed? [3]
        Does a claimed kong spoil a semi-concealed hand? [6]
        Does a semi-concealed hand score any doubles by default? [1]
        What does the ConcealedAlmost option change? [1]
        Until when must a semi-concealed hand stay hidden? [3]
        What is a semi-concealed hand classically awarded? [4]
        Is there a semi-concealed rule where only the pair may be exposed? [5]
        How does KongHas3Types affect a semi-concealed hand? [6]
        I never called a tile until the discard that gave me mahjong, and got no double. Is that right? [1]
        My grandmother always gives one double for a hand that stays hidden until the last tile. Is that a real rule? [4]
        I lost the hand but had not exposed anything. Could that count as semi-concealed? [3]
      de: |
        Was ist eine halb verdeckte Hand? [3]
        Gibt es für eine halb verdeckte Hand eine Verdopplung? [1]
        Kann eine Verliererhand halb verdeckt sein? [3]
        Zählt ein gerufener Kong bei der halb verdeckten Hand als verdeckt? [6]
    words:
      en: win on discard, closed hand, partly hidden, half concealed, last tile claimed
      de: halb verdeckte Hand, Verdopplung, fast verdeckt, letzter Stein gerufen, Sieg mit Abwurf
  - digest: 19e06dfb5526
    title:
      en: One suit plus winds and dragons
      de: Eine Farbe mit Bildsteinen
    questions:
      en: |
        What is one suit with honours worth? [2]
        Do I get a bonus for one suit plus winds and dragons? [2]
        How much is a half flush? [2]
        Can I have dragons in a one-suit hand and still get a double? [1]
        Can one suit with honours include a second suit? [1]
        How many doubles for one suit with honours? [2]
        What counts as one suit with honours? [1]
        What does a mixed one-suit hand score? [2]
        Do bamboos plus winds earn a double? [2]
        How many faan is a semi-pure hand? [2]
        I won with nothing but circles and a pung of red dragons. How many times do I double for the suit? [2]
        My whole hand is bamboo except for a pair of east winds. Which suit bonus is that? [1]
        I have characters, dragons and a single run of circles. Can I still claim one suit with honours? [1]
      de: |
        Was bringt eine Farbe mit Bildsteinen? [2]
        Gibt es eine Verdopplung für eine Farbe mit Winden und Drachen? [2]
        Was zählt als unreines Farbspiel? [1]
        Darf bei einer Farbe mit Bildsteinen eine zweite Farbe dabei sein? [1]
    words:
      en: half flush, mixed one suit, semi-pure, winds and dragons, honors, clean hand
      de: eine Farbe mit Bildsteinen, Verdopplung, Winde, Drachen, unreines Farbspiel, Trumpfsteine
  - digest: cf329997a808
    title:
      en: Pure one-suit hand
      de: Reine Farbhand
    questions:
      en: |
        What is a hand of only one suit worth? [2]
        How much is a full flush? [2]
        Can a one suit only hand contain winds or dragons? [1]
        Do I get a bonus if all my tiles are bamboo? [2]
        Does the pair have to be the same suit for one suit only? [1]
        How many doubles for one suit only? [2]
        What counts as one suit only? [1]
        What does a pure hand score? [2]
        By how much is an all-circles hand multiplied? [2]
        How many faan for a single suit without honours? [2]
        I went out with every single tile in characters, no winds or dragons. How many times do I double? [2]
        All my sets are circles but my pair is green dragons. Does that count as one suit only? [1]
        My friend says her all-bamboo hand multiplies her score by eight. Is it really that much? [2]
      de: |
        Was bringt eine Hand aus nur einer Farbe? [2]
        Wie oft wird beim reinen Farbspiel verdoppelt? [2]
        Dürfen im reinen Farbspiel Winde oder Drachen sein? [1]
        Muss beim reinen Farbspiel auch das Paar dieselbe Farbe haben? [1]
    words:
      en: full flush, pure hand, purity, same suit, all bamboo, chinitsu
      de: nur eine Farbe, drei Verdopplungen, reines Farbspiel, reine Hand, einfarbig
  - digest: d172078e9024
    title:
      en: Double for all majors
      de: Verdopplung für nur Hauptsteine
    questions:
      en: |
        What is all majors worth? [2]
        Do I get a bonus for only ones, nines, winds and dragons? [2]
        What does a hand of terminals and honours score? [2]
        Can an all majors hand contain tiles from 2 to 8? [1]
        Does the pair have to be major for all majors? [1]
        How many doubles for all majors? [2]
        What counts as an all majors hand? [1]
        Is my score doubled if I have no simples? [2]
        How many faan for mixed terminals? [2]
        Is there a double for holding only major tiles? [2]
        I won with pungs of ones, nines and dragons and a pair of winds. Is there a bonus for that? [2]
        All my sets are major tiles but my pair is two fives. Do I still get all majors? [1]
        My friend claims three doubles for having all majors. How many should it really be? [2]
      de: |
        Was bringt eine Hand nur aus Hauptsteinen? [2]
        Gibt es eine Verdopplung für nur Einsen, Neunen, Winde und Drachen? [2]
        Muss auch das Paar aus Hauptsteinen bestehen? [1]
        Wie oft wird für nur Hauptsteine verdoppelt? [2]
    words:
      en: terminals and honours, ones and nines, mixed terminals, no simples, honroutou
      de: nur Hauptsteine, Verdopplung, Einsen und Neunen, Ecksteine, Winde und Drachen
  - digest: ef56f4ba9754
    title:
      en: Only honours without a limit
      de: Nur Bildsteine ohne Limit
    questions:
      en: |
        What is all honours worth in a no-limit game? [2]
        What do I score for only winds and dragons when there is no limit? [2]
        Does all honours stack with all majors? [4]
        When is all honours scored in doubles? [1]
        How many doubles do all honours and all majors give together? [4]
        How many doubles for all honours in an unlimited game? [2]
        Do the all honours doubles apply only in an unlimited game? [1]
        Does an all honours hand also score the all majors double? [4]
        What does a hand without suit tiles score in an uncapped game? [2]
        Does all honours replace the all majors bonus? [4]
        We play without a score cap and I won with nothing but winds and dragons. How often do I double? [2]
        I counted all honours and all majors for the same hand and my friend objects. Can I take both? [4]
        We are playing with a limit and I have all honours. Does the two-double rule apply to us? [1]
      de: |
        Was bringen nur Bildsteine im Spiel ohne Limit? [2]
        Wie oft verdopple ich ohne Limit für nur Winde und Drachen? [2]
        Zählt bei nur Bildsteinen auch die Verdopplung für Hauptsteine? [4]
        Gelten die Verdopplungen für nur Bildsteine nur ohne Limit? [1]
    words:
      en: only winds and dragons, all honors, no limit, uncapped, stack
      de: nur Bildsteine, ohne Limit, zwei Verdopplungen, Winde und Drachen, reines Bildspiel
  - digest: 4b982d55c64c
    title:
      en: Only terminals without a limit
      de: Nur Ecksteine ohne Limit
    questions:
      en: |
        What is all terminals worth in a no-limit game? [2]
        What do I score for only ones and nines when there is no limit? [2]
        Does all terminals stack with all majors? [4]
        When is all terminals scored in doubles? [1]
        Can an all terminals hand contain winds or dragons? [1]
        How many doubles for all terminals in an unlimited game? [2]
        Do the all terminals doubles apply only in an unlimited game? [1]
        Is the all terminals double in M? [3]
        Does an all terminals hand also score the all majors double? [4]
        How many doubles do all terminals and all majors give together? [4]
        We play with no score cap and my winning hand is entirely ones and nines. What is the bonus? [2]
        I took two doubles for all terminals and want another for all majors. Is that counting twice? [4]
        All my sets are ones and nines but my pair is dragons. Is that still all terminals? [1]
      de: |
        Was bringen nur Ecksteine im Spiel ohne Limit? [2]
        Wie oft verdopple ich ohne Limit für nur Einsen und Neunen? [2]
        Zählt bei nur Ecksteinen auch die Verdopplung für Hauptsteine? [4]
        Gelten die Verdopplungen für nur Ecksteine nur ohne Limit? [1]
    words:
      en: ones and nines, heads and tails, no limit, uncapped, end tiles, stack
      de: nur Ecksteine, ohne Limit, zwei Verdopplungen, Einsen und Neunen, Randsteine
  - digest: 455fa7961be3
    title:
      en: Doubles for special winning tiles
      de: Verdopplungen für besondere Schlusssteine
    questions:
      en: |
        Do I get a bonus for winning on the replacement tile after a kong? [2]
        Does winning on a flower replacement count as a loose tile? [5]
        What do I get for winning with the last tile of the wall? [6]
        Is there a bonus for winning on the final discard? [8]
        What is robbing a kong worth? [10]
        What does completing an Original Call score? [12]
        How many doubles for winning with a loose tile? [2]
        Where do replacements for bonus tiles come from? [4]
        Does the loose tile double apply only after a Kong? [5]
        What is winning from the bottom of the sea? [6]
        Do I get a double for stealing a kong tile to win? [10]
        How many doubles for an Original Call? [12]
        I declared four of a kind, drew my extra tile and it completed my hand. Do I get anything for that? [2]
        I drew a flower, and the tile I took in its place gave me mahjong. Is that worth a double? [5]
        The wall was empty and I won on the very last tile thrown away. Does that score extra? [8]
        My friend added a fourth tile to her pung and I took it to win. What bonus do I get? [10]
      de: |
        Was bringt ein Sieg mit dem Ersatzstein nach einem Kong? [2]
        Zählt der Ersatz für eine Blume als loser Stein? [5]
        Was bringt ein Sieg mit dem letzten Stein der Mauer? [6]
        Was bringt ein Sieg mit dem letzten Abwurf? [8]
        Wie viel zählt das Berauben eines Kongs? [10]
    words:
      en: dead wall, supplement tile, flower, final tile, steal a kong, kong box, ready from the start
      de: loser Stein, Ersatzstein, letzter Stein, letzter Abwurf, Kong berauben, Verdopplung, tote Mauer
  - digest: 38e85b11bbb1
    title:
      en: Score limit and the Blessings
      de: Punktelimit und die Segen
    questions:
      en: |
        What is the maximum score for a hand? [1]
        Can we play without a limit? [2]
        How much is a limit hand worth? [1]
        What happens if the dealer is dealt a winning hand? [4]
        What do I get for winning on the very first discard? [6]
        What is the default limit? [1]
        How do I change the score cap? [1]
        What does playing with the roof off mean? [2]
        What does the NoLimit option do? [2]
        What is Heaven's Blessing? [4]
        Can only East get Heaven's Blessing? [4]
        What is Earth's Blessing? [6]
        Whose discard counts for Earth's Blessing? [6]
        After all the doubling my hand comes to over 2000 points. Do I get all of that or is it capped? [1]
        I am East and my starting tiles already make a complete hand. What does that score? [4]
        The dealer threw her first tile and it was exactly the one I needed to win. Is that a special hand? [6]
      de: |
        Wie viele Punkte kann eine Hand höchstens bringen? [1]
        Kann man ohne Limit spielen? [2]
        Was ist der Segen des Himmels? [4]
        Was ist der Segen der Erde? [6]
    words:
      en: maximum score, cap, heavenly hand, earthly hand, instant win, dealer, unlimited
      de: Limit, Limithand, Segen des Himmels, Segen der Erde, Höchstpunktzahl, Obergrenze, Ostwind
  - digest: ca578a3d2bf5
    title:
      en: Limit hands on a specific tile
      de: Limithände mit bestimmtem Stein
    questions:
      en: |
        Is winning on the 5 of Circles as a replacement tile special? [1]
        Does Catching the Moon count on the last discard? [6]
        Do I get a limit for robbing a kong of 2 Bamboos? [8]
        Does Plum Blossom count if the 5 Circles is a normal draw? [1]
        Can I turn off Plum Blossom, Catching the Moon and Carrying Pole? [11]
        What is Gathering Plum Blossom from the Roof? [1]
        Which tile do I need for Catching the Moon? [3]
        What if I go out on the 1 of Dots as the very last tile? [3]
        Do M's rules require the Moon tile to be drawn? [5]
        What is Scratching a Carrying Pole? [8]
        Does robbing any kong count as Scratching a Carrying Pole? [8]
        Are Plum Blossom, Moon and Carrying Pole limit hands? [10]
        I made a kong, drew the five of dots as my replacement and went out. Is that a special hand? [1]
        The very last discard of the hand was the one of circles and I won on it. Does that count as the Moon? [6]
        Someone added a two of bamboo to his pung and I took it to win. Why did I score so much? [8]
      de: |
        Was ist Pflaumenblüte vom Dach pflücken? [1]
        Was ist Den Mond vom Meeresgrund holen? [3]
        Zählt der Mond auch mit dem letzten abgelegten Stein? [6]
        Was bringt es, einen Kong aus Bambus 2 zu rauben? [8]
    words:
      en: special hand, dots, replacement tile, dead wall, maximum score, sticks
      de: Pflaumenblüte, Mond vom Meeresgrund, Tragestange, Kong rauben, Limithand, Ersatzstein, letzter Stein
  - digest: 6dbd0ff8a988
    title:
      en: Kong, honour and terminal limit hands
      de: Limithände mit Kongs und Honneurs
    questions:
      en: |
        What if I win after two kongs in a row? [1]
        Is a hand with four kongs special? [4]
        What is a fully hidden hand of triplets called? [6]
        Can the three-dragons hand contain a run? [8]
        What do I get for sets of all four winds? [13]
        Is a hand of only winds and dragons special? [15]
        Is a hand of only ones and nines special? [17]
        Which tiles count for the all-green hand? [19]
        What is Kong upon Kong? [1]
        Does Kong upon Kong work with three or four successive kongs? [2]
        Can Buried Treasure include a chow or an exposed set? [6]
        What do I need for The Three Great Scholars? [8]
        Do other rules allow a chow in Three Great Scholars? [10]
        Does Big Three Dragons with a chow still reach the limit? [12]
        What is Four Blessings o'er the Door? [13]
        Is All Honours one of the special hands? [15]
        What is Heads and Tails? [17]
        Is the 5 of Bamboo allowed in Imperial Jade? [19]
        I declared a kong, the replacement gave me another kong, and the next replacement won. Is there a name for that? [1]
        I have pungs of all three dragons plus a run and a pair. Does that count as Three Great Scholars? [8]
        My hand is all bamboos and green dragons but includes sevens. Is it still the special green hand? [19]
        I went out with four triplets and a pair and never exposed any of them. Is that a special hand? [6]
      de: |
        Was ist Kong auf Kong? [1]
        Was ist der Verborgene Schatz? [6]
        Darf bei den Drei großen Gelehrten ein Chow dabei sein? [8]
        Was bringt eine Hand mit allen vier Winden? [13]
        Welche Steine gehören zur Kaiserlichen Jade? [19]
    words:
      en: all green, big four winds, ones and nines, hidden treasure, special hands, quads, triplets, honors
      de: Kong auf Kong, Verborgener Schatz, Drei große Gelehrte, Kaiserliche Jade, Limithand, grünes Spiel, Einsen
        und Neunen
  - digest: 4ea4a80aae21
    title:
      en: Nine Gates, Snake and Thirteen Wonders
      de: Neun Tore, Schlange, Dreizehn Wunder
    questions:
      en: |
        Which tiles do I need for Thirteen Orphans? [8]
        Can the pair in Thirteen Unique Wonders be any of the tiles? [8]
        What is Nine Gates? [2]
        What is the difference between Nine Gates and Wriggling Snake? [4]
        Is a fully hidden hand in one suit special? [6]
        What happens if the dealer wins thirteen times in a row? [10]
        Which tiles must I be waiting on with for Nine Gates? [2]
        Must Nine Gates be all one suit? [2]
        What is the Wriggling Snake? [4]
        Which extra tile completes the Wriggling Snake? [4]
        What is Concealed Clear Suit? [6]
        Can Concealed Clear Suit include honours or exposed sets? [6]
        What is Thirteen Unique Wonders? [8]
        Is East's 13th consecutive Mah-Jong a special hand? [10]
        I hold three ones, three nines and one each of two to eight, all in circles. Which hand am I calling on? [2]
        I have one of every wind, dragon, one and nine, with no pair. What do I still need to go out? [8]
        My whole winning hand is bamboos but I exposed one pung earlier. Does it count as Concealed Clear Suit? [6]
      de: |
        Was sind die Neun Tore? [2]
        Welche Steine brauche ich für die Schlange? [4]
        Was ist ein verdecktes reines Farbspiel? [6]
        Was brauche ich für die Dreizehn einzigartigen Wunder? [8]
        Was passiert, wenn Ost dreizehnmal hintereinander gewinnt? [10]
    words:
      en: thirteen orphans, full flush, pure hand, nine lanterns, dealer streak, limit hands, kokushi
      de: Neun Tore, Schlange, reines Farbspiel, Dreizehn einzigartige Wunder, dreizehn Waisen, Limithand, Sonderhand
  - digest: c37c3464964a
    title:
      en: Other doubles and limits
      de: Weitere Verdopplungen und Limits
    questions:
      en: |
        Are there other doubles and limit hands than those listed? [1]
        Which limit hands depend on a specific tile? [3]
      de: |
        Gibt es noch andere Verdopplungen und Limithände? [1]
        Welche Limithände hängen von einem bestimmten Stein ab? [3]
    words:
      en: special hands, house rules, missing hand, variants
      de: Verdopplungen, Limits, Sonderhände, Hausregeln
  - digest: e86e753cc733
    title:
      en: Setting options and program versions
      de: Optionen setzen und Programmversionen
    questions:
      en: |
        How do I change the game settings? [5]
        Can we play online with different software versions? [4]
        Why is an option not available in my game? [2]
        Can I load settings from a file? [5]
        Can players change options or only the server? [5]
        Does every option work in every version? [2]
        What is the protocol version number? [3]
        Which version is used in a networked game? [4]
        Does the version matter when I play alone? [4]
        What does --option-file do? [5]
        Why do options have different names in the interface and the manual? [6]
        My friend joined our network game with an older program and some of my settings stopped working. Why is that? [4]
        I want to start the server with our house rules already applied. Is there a way to pass them in? [5]
        The manual gives a short name for a setting but the menu only shows sentences. Are they the same options? [6]
      de: |
        Wie ändere ich die Spieloptionen? [5]
        Können wir mit verschiedenen Versionen zusammen spielen? [4]
        Warum ist eine Option nicht verfügbar? [2]
        Was ist die Protokollversion? [3]
    words:
      en: settings, configuration, preferences, online, multiplayer, compatibility, house rules
      de: Spieloptionen, Protokollversion, Netzwerkspiel, Optionsdatei, Einstellungen, Konfiguration
  - digest: 0b6ea3aabd91
    title:
      en: Value types and score options
      de: Wertetypen und Punktoptionen
    questions:
      en: |
        What do bool, int and nat mean for an option? [3]
        How long can a string option be, and can it contain spaces? [3]
        Can a score option be a limit, a half-limit, doubles or points? [4]
        What does a limit score option give in a no-limit game? [6]
        What is the highest score the server allows? [7]
      de: |
        Wie lang darf eine Textoption sein? [3]
        Welche Werte kann eine Punktoption haben? [4]
        Was gilt in einem Spiel ohne Limit? [6]
        Was ist die höchstmögliche Punktzahl? [7]
    words:
      en: settings, data types, maximum score, cap, format
      de: Optionstypen, halbes Limit, Verdopplungen, Zeichenkette, Einstellungen, Höchstpunktzahl
  - digest: 272df2e0c559
    title:
      en: Timeout for claims
      de: Zeitlimit für Ansprüche
    questions:
      en: |
        How long do I have to call a discarded tile? [5]
        Is there a timer for robbing a kong? [5]
        Can I turn the timer off? [6]
        How many seconds do I normally get to call pung or chow? [7]
        Why are some settings missing when I play with others? [2]
        Are all options available against older versions of the software? [2]
        What does the Timeout option do? [5]
        Can we change the time allowed to claim a discard? [5]
        In what unit is the Timeout given? [5]
        What does a Timeout of zero mean? [6]
        What is the default time limit for claims? [7]
        I wanted to pung a tile but the game moved on while I was still thinking, how much time is there? [7]
        We are beginners and keep missing discards because of the countdown, can we play with unlimited thinking time? [6]
        My friend has an old release of the program and we cannot pick some settings, is that why? [2]
      de: |
        Wie lange habe ich Zeit, einen abgelegten Stein zu rufen? [5]
        Kann man das Zeitlimit abschalten? [6]
        Wie viele Sekunden sind voreingestellt? [7]
        Warum fehlen Optionen gegen ältere Programmversionen? [2]
    words:
      en: timer, countdown, clock, thinking time, call a tile, too slow, settings
      de: Zeitlimit, Abwurf beanspruchen, Kong rauben, Optionen, Bedenkzeit, rufen, Einstellungen
  - digest: b05b42592196
    title:
      en: Timeout grace and score limit
      de: Kulanzzeit und Punktelimit
    questions:
      en: |
        What is the most points one hand can score? [8]
        Can we change the points cap? [6]
        How much is a limit hand worth if we play without a cap? [7]
        Do I get extra time to call a tile if my connection is slow? [2]
        Does everyone have to agree to local timeouts? [4]
        What does TimeoutGrace do? [1]
        When does the server actually force a timeout? [1]
        Why is there a grace period? [2]
        What happens if TimeoutGrace is zero? [3]
        When may clients handle timeouts locally? [4]
        What does ScoreLimit set? [6]
        What does ScoreLimit mean in a no-limit game? [7]
        What is the default limit on a hand's score? [8]
        My hand came to well over two thousand with all the doubles, but I only got 1000, why is that? [8]
        I switched on local timeouts but the server still runs the clock, do the others need to enable it too? [4]
        We play with no maximum and someone made a special limit hand, how many points does she get? [7]
      de: |
        Wie viele Punkte kann eine Hand höchstens bringen? [8]
        Was ist eine Limithand im Spiel ohne Limit wert? [7]
        Bekomme ich bei langsamer Verbindung mehr Zeit? [2]
        Müssen alle lokalen Timeouts zustimmen? [4]
    words:
      en: maximum points, cap, ceiling, latency, slow connection, extra time, timer
      de: Kulanzzeit, Punktelimit, Limithand, Höchstpunktzahl, Obergrenze, Verzögerung
  - digest: 9b991b9bfe34
    title:
      en: No-limit, going out, seven pairs, flowers
      de: Ohne Limit, Mah-Jong-Punkte, sieben Paare, Blumen
    questions:
      en: |
        Can we play without a points cap? [1]
        How many points do I get just for winning the hand? [4]
        Can I win with seven pairs? [6]
        How much is seven pairs worth? [9]
        Do we have to play with flowers and seasons? [12]
        How many tiles are there without the bonus tiles? [12]
        What does NoLimit do? [1]
        Are hand scores limited by default? [2]
        What does MahJongScore set? [3]
        What is the base score for going out? [4]
        Does any combination of pairs count for SevenPairs? [6]
        Is seven pairs allowed by default? [7]
        Is SevenPairsVal added to the Mah-Jong score? [8]
        How many flowers and seasons are in the game? [11]
        How do I turn off Flowers? [12]
        Are flowers and seasons used by default? [13]
        I collected seven pairs but the program will not let me declare Mah-Jong, do I need to switch something on? [7]
        I went out with seven pairs, do I get the usual twenty for winning on top of that? [8]
        We find the flower tiles too much luck and want to take them out, is there a setting for it? [12]
      de: |
        Kann man ohne Punktelimit spielen? [1]
        Wie viele Punkte gibt es für Mah-Jong? [4]
        Darf ich mit sieben Paaren gewinnen? [6]
        Was sind sieben Paare wert? [9]
        Kann man ohne Blumen und Jahreszeiten spielen? [12]
    words:
      en: uncapped, unlimited, winning bonus, all pairs, chiitoitsu, bonus tiles, house rules
      de: ohne Limit, Grundpunkte, sieben Paare, Blumen, Jahreszeiten, Bonussteine, Siegprämie
  - digest: f6061d0d0cb9
    title:
      en: Flower replacement and flower scores
      de: Ersatzsteine und Wertung für Blumen
    questions:
      en: |
        Where do I draw the replacement for a flower from? [1]
        Do I get a double for just my own flower? [5]
        What do I get for having both my flower and my season? [8]
        Do the bonuses for own flower and own season stack? [7]
        What is a full set of four flowers worth? [10]
        Do four seasons score the same as four flowers? [9]
        What does FlowersLoose do? [1]
        Are flowers replaced from the live wall or by loose tiles by default? [2]
        What does FlowersOwnEach set? [3]
        Is FlowersOwnEach counted twice if I have flower and season? [4]
        What does my own season score by default? [5]
        What is FlowersOwnBoth? [6]
        Is FlowersOwnBoth added to FlowersOwnEach? [7]
        What counts as a bouquet? [9]
        What is the default for FlowersBouquet? [10]
        I drew a season and we disagree whether the new tile comes from the normal wall or the kong box, which? [2]
        I had the flower matching my seat but the program gave me no double for it, is that correct? [5]
        I ended the hand with all four season tiles in front of me, is there a special bonus? [9]
      de: |
        Woher nehme ich den Ersatzstein für eine Blume? [1]
        Was bringt die eigene Blume? [5]
        Was bringen eigene Blume und eigene Jahreszeit zusammen? [8]
        Was sind alle vier Blumen wert? [10]
    words:
      en: bonus tiles, replacement tile, supplement tile, seat flower, matching flower, full set, kong box
      de: eigene Blume, Jahreszeit, lose Steine, Blumenstrauß, Verdopplung, Ersatzstein, Bonussteine
  - digest: f136c6f020bf
    title:
      en: Dead wall options
      de: Optionen für die tote Mauer
    questions:
      en: |
        Do we play until the very last tile of the wall? [1]
        Can we play without a dead wall? [1]
        How many tiles are in the dead wall, 14 or 16? [4]
        Is the dead wall refilled after drawing kong replacements? [4]
        What happens when we reach the dead wall? [1]
        What does the DeadWall option do? [1]
        Is there a dead wall by default? [2]
        What does DeadWall16 do? [3]
        Is a 16-tile dead wall replenished? [3]
        Which dead wall does Millington describe? [3]
        How many tiles top up the dead wall? [4]
        Is DeadWall16 on by default? [5]
        In which version did the DeadWall16 default change? [5]
        What is the protocol default for DeadWall16? [6]
        The hand ended with no winner although there were still fourteen tiles left in the wall, why could we not draw them? [1]
        After the second kong two tiles vanished from the end of the normal wall, is that supposed to happen? [4]
        At home we set aside sixteen tiles and never top them up, can the program do it that way? [3]
      de: |
        Kann man ohne tote Mauer spielen? [1]
        Wie viele Steine hat die tote Mauer? [4]
        Wird die tote Mauer aufgefüllt? [4]
        Endet das Spiel, wenn die tote Mauer erreicht ist? [1]
    words:
      en: kong box, refill, top up, last tile, wall runs out, replacement tiles
      de: tote Mauer, lebende Mauer, lose Steine, auffüllen, Ersatzsteine, letzter Stein
  - digest: b095f175615b
    title:
      en: Concealed hands and losers' doubles
      de: Verdeckte Hände und Verliererverdopplungen
    questions:
      en: |
        Do I get a bonus for winning without exposing any sets? [2]
        Does my hand count as closed if I only called the winning tile? [3]
        Is there a bonus for a hidden hand won on a discard? [4]
        Do losers get doubles for having only one suit? [6]
        Can I score for a concealed hand if I did not win? [6]
        What is a fully concealed hand? [1]
        What is the default for ConcealedFully? [2]
        What does almost concealed mean? [3]
        What does ConcealedAlmost score by default? [4]
        What does LosersPurity do? [6]
        Are purity doubles for losing hands part of Chinese Classical? [8]
        Is LosersPurity on by default? [9]
        I drew every tile myself including the last one and never laid anything open, what extra do I get? [2]
        I kept everything hidden until I claimed a discard to go out and got no double, is that right? [4]
        I had nothing but bamboos when someone else went Mah-Jong, why was my score not doubled? [9]
      de: |
        Was bringt eine vollständig verdeckte Hand? [2]
        Was ist eine fast verdeckte Hand? [3]
        Bekommen Verlierer Verdopplungen für eine reine Farbe? [6]
        Ist LosersPurity standardmäßig eingeschaltet? [9]
    words:
      en: closed hand, hidden hand, no melds, self-drawn, flush, non-winners, multiplier
      de: verdeckte Hand, fast verdeckt, Verdopplung, Verlierer, reine Farbe, geschlossene Hand
  - digest: 32154f404313
    title:
      en: Claimed kongs, losers settling, East doubling
      de: Gerufene Kongs, Verliererausgleich, Ost doppelt
    questions:
      en: |
        Does a kong made from a discard count as concealed? [1]
        Do the losers pay each other too? [7]
        Can we play so that only the winner gets paid? [6]
        Does the dealer pay and receive double? [8]
        Can we turn off East's double payments? [8]
        What does KongHas3Types do? [1]
        How does a claimed kong score for basic points with KongHas3Types? [1]
        Is KongHas3Types on by default? [3]
        What is LosersSettle? [4]
        How much do losers pay one another? [5]
        Whom do losers pay if LosersSettle is off? [6]
        What does EastDoubles do? [8]
        Is East doubled by default? [9]
        Which option makes the discarder pay double? [10]
        I called a discard to complete four of a kind and missed the double for concealed sets, is there a setting? [1]
        I did not win the hand and had to pay another player who also lost, is that correct? [5]
        I was East and lost twice as many points as everyone else, why did that happen? [8]
      de: |
        Zählt ein gerufener Kong als verdeckt? [1]
        Zahlen die Verlierer auch untereinander? [5]
        Kann man einstellen, dass nur der Gewinner bezahlt wird? [6]
        Zahlt und erhält Ost doppelt? [8]
    words:
      en: dealer, banker, settlement, four of a kind, melded kong, called kong, twice
      de: Kong, verdeckt, Verlierer, Ostwind, doppelt zahlen, Abrechnung, Differenz
  - digest: 3786a5f1bfc8
    title:
      en: Discarder pays, washouts, number of rounds
      de: Abwerfer zahlt, Unentschieden, Rundenzahl
    questions:
      en: |
        Does the player who threw the winning tile pay more? [2]
        Who pays what on a self-drawn win with DiscDoubles? [3]
        Can we use Singapore style payments? [1]
        Can we see everyone's tiles after a drawn hand? [7]
        How many rounds does a game have? [12]
        Can we play a shorter game? [10]
        What does DiscDoubles do? [2]
        What do the other players pay on a discard win with DiscDoubles? [2]
        Does the discarder pay double by default? [4]
        Can EastDoubles and DiscDoubles be combined? [5]
        What does ShowOnWashout do? [7]
        What does NumRounds set? [9]
        Which numbers of rounds are allowed? [10]
        Which winds are played in a two-round game? [11]
        What is the default for NumRounds? [12]
        We play Singapore style and I picked my winning tile from the wall myself, does everybody pay me double? [3]
        The wall ran out with no winner and I would like to see what the others held, is that possible? [7]
        We only have an hour and tried to set the game to three rounds, why does it not work? [10]
      de: |
        Zahlt der Abwerfer des Siegsteins doppelt? [2]
        Wer zahlt bei DiscDoubles, wenn ich von der Mauer gewinne? [3]
        Werden die Hände bei einem Unentschieden aufgedeckt? [7]
        Wie viele Runden hat ein Spiel? [12]
        Kann man kürzer spielen? [10]
    words:
      en: self-draw, deal in, shooter, drawn hand, no winner, game length, short game
      de: Abwerfer, doppelt zahlen, Unentschieden, aufdecken, Rundenzahl, Spieldauer, selbst gezogen
  - digest: 5d8c3defcb42
    title:
      en: The GameOption line
      de: Die GameOption-Zeile
    questions:
      en: |
        How are options saved in the option file or .xmjrc? [1]
        What does a game option line look like? [3]
        In what order do the fields of an option line come? [3]
        What does the 0 after GameOption mean? [5]
      de: |
        Wie werden Optionen in der .xmjrc gespeichert? [1]
        Wie sieht eine Optionszeile aus? [3]
        Was bedeutet die 0 nach GameOption? [5]
    words:
      en: config, settings file, syntax, edit by hand, preferences
      de: Optionsdatei, Format, Serverprotokoll, Konfigurationsdatei, Einstellungen
  - digest: 2fc01fbd6cd7
    title:
      en: The option's name field
      de: Feld für den Optionsnamen
    questions:
      en: |
        What does NAME mean in the option file? [1]
        Which field of a GameOption line says which setting it is? [1]
      de: |
        Was bedeutet NAME in der Optionsdatei? [1]
        In welchem Feld steht der Name der Option? [1]
    words:
      en: identifier, key, setting, config field
      de: Name, Option, Bezeichnung, Optionsname
  - digest: b9509eaabc15
    title:
      en: The option's type field
      de: Feld für den Optionstyp
    questions:
      en: |
        What does TYPE mean in the option file? [1]
        Which field of a GameOption line gives the kind of setting? [1]
      de: |
        Was bedeutet TYPE in der Optionsdatei? [1]
        In welchem Feld steht der Typ der Option? [1]
    words:
      en: datatype, kind of setting, config field
      de: Typ, Option, Datentyp, Art der Einstellung
  - digest: a006e621e769
    title:
      en: Minimum protocol version field
      de: Feld für die Mindestprotokollversion
    questions:
      en: |
        What does MINPROT mean in the option file? [1]
        Which protocol version does an option need? [1]
        Is MINPROT the version in which the option was introduced? [1]
      de: |
        Was bedeutet MINPROT in der Optionsdatei? [1]
        Welche Protokollversion braucht eine Option? [1]
    words:
      en: compatibility, required version, oldest version, config field
      de: Protokollversion, Mindestversion, Option, Kompatibilität
  - digest: 51e33893d973
    title:
      en: The enabled field
      de: Das Feld ENABLED
    questions:
      en: |
        What do I put for ENABLED in the option file? [1]
        Is ENABLED ever 0 in a GameOption line? [1]
      de: |
        Was trage ich in der Optionsdatei bei ENABLED ein? [1]
        Kann ENABLED auch 0 sein? [1]
    words:
      en: flag, active, disabled, config field
      de: aktiviert, eingeschaltet, Schalter, Optionsdatei
  - digest: d47cc0f61b11
    title:
      en: Encoding option values
      de: Optionswerte kodieren
    questions:
      en: |
        What goes in the VALUE field of the option file? [1]
        How do I write on or off for a bool option? [1]
        How are doubles, points and limits encoded in a score option? [1]
        What does a score VALUE of 10000 mean? [1]
        How do I enter a half limit in the option file? [1]
      de: |
        Was steht im Feld VALUE? [1]
        Wie schreibe ich an oder aus in die Optionsdatei? [1]
        Wie werden Verdopplungen und Punkte als Wert kodiert? [1]
    words:
      en: encoding, formula, true or false, on or off, number format, half limit
      de: Wert, Ganzzahl, Verdopplungen, Punkte, Kodierung, Formel
  - digest: '677948601413'
    title:
      en: The description field
      de: Das Beschreibungsfeld
    questions:
      en: |
        What does DESC mean in the option file? [1]
        Can I leave out the description in a GameOption line? [1]
        Where does the DESC text come from? [1]
      de: |
        Was bedeutet DESC in der Optionsdatei? [1]
        Darf ich die Beschreibung einer Option weglassen? [1]
    words:
      en: comment, label, optional, help text
      de: Beschreibung, Server, Kommentar, weglassen
