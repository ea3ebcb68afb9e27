# Machine-written: a large model's replies to ksr prepare. `python -m quality prepare` makes this file.
format: 1
machine_written: 'yes'
rules:
  - digest: a62fd4ffe1be
    title:
      en: Starting buttons, boards and patches
      de: Startknöpfe, Pläne und Flicken
    questions:
      en: |
        How many buttons do we start with? [1]
        Who goes first? [5]
        Where does the neutral pawn start? [7]
        How do we lay out the patches? [6]
        Where do the little 1x1 patches go? [9]
        Does the second player get extra starting buttons? [1]
        What does each player take at the start? [1]
        Where do the remaining buttons go? [2]
        Where does the time board go? [3]
        Where do the time tokens start? [4]
        Are all regular patches placed in the circle? [6]
        Which is the smallest patch for setup? [7]
        Does the neutral token go before or after the 1x2 patch? [7]
        What do we do with the special tile during setup? [8]
        We made the ring of fabric pieces and have a wooden pawn left over. Where do we put it? [7]
        There are five tiny brown squares in the box. Do they go in the circle with the other pieces? [9]
        It is our first game and we can't find how much money each of us gets. How much? [1]
      de: |
        Mit wie vielen Knöpfen starten wir? [1]
        Wer fängt an? [5]
        Wo startet die neutrale Spielfigur? [7]
        Wie werden die Flicken ausgelegt? [6]
        Wohin kommen die Spezialflicken? [9]
    words:
      en: starting money, first player, pawn, leather patches, ring, prepare, pieces
      de: Aufbau, Knöpfe, Zeitplan, Flicken, Spielfigur, Startspieler, Startgeld, Lederflicken
  - digest: a418f3f61ce9
    title:
      en: Whose turn it is
      de: Wer am Zug ist
    questions:
      en: |
        Whose turn is it? [2]
        Can I take two turns in a row? [3]
        Who goes next if we are on the same space? [4]
        Do we simply alternate turns? [1]
        What can I do on my turn? [8]
        Can I take buttons and buy a patch in the same turn? [7]
        How is turn order decided? [2]
        Does the player furthest behind on the time board move? [2]
        Is there a limit on consecutive turns? [3]
        Does the top or bottom time token play first? [4]
        When do I get another turn immediately? [6]
        How many actions do I get per turn? [7]
        Do I have to buy a patch on my turn? [8]
        I bought a piece and my marker is still behind my wife's. Do I go again? [3]
        I landed exactly on my opponent's space and put my disc on his. Which of us plays now? [4]
        My friend has had three turns and I haven't had one. Can that be right? [3]
      de: |
        Wer ist am Zug? [2]
        Darf ich mehrmals hintereinander ziehen? [3]
        Wer ist dran, wenn beide auf demselben Feld stehen? [4]
        Welche Aktionen habe ich in meinem Zug? [8]
    words:
      en: turn order, go again, extra turn, double turn, stacked, last place, time track
      de: Zeitstein, Zeitplan, am Zug, Zugreihenfolge, nochmal dran, hinten, gleiches Feld
  - digest: a8cc19f87e78
    title:
      en: Passing for buttons
      de: Vorrücken für Knöpfe
    questions:
      en: |
        How do I pass? [1]
        How many buttons do I get for passing? [2]
        Can I choose how far to move when I pass? [1]
        Do I stop on my opponent's space or one ahead when passing? [1]
        What can I do if I can't afford a patch? [1]
        Do my buttons for advancing depend on my quilt? [2]
        Where does my time token go when I advance? [1]
        Can I advance further than one space past my opponent? [1]
        How do I get money without buying a patch? [2]
        What is each space worth when advancing? [2]
        How many buttons do I receive for advancing 4 spaces? [4]
        I am five spaces behind and need just two buttons. Can I move only two spaces and stop? [1]
        We are on the same space and I don't want any patch. Do I move one and take one button? [2]
        I am broke and all three pieces are too expensive. How do I get more buttons? [2]
      de: |
        Wie funktioniert das Passen? [1]
        Wie viele Knöpfe bekomme ich fürs Vorrücken? [2]
        Darf ich wählen, wie weit ich vorrücke? [1]
        Was mache ich, wenn ich keinen Flicken bezahlen kann? [1]
    words:
      en: pass, skip, earn money, overtake, leapfrog, can't afford, one ahead
      de: vorrücken, Knöpfe erhalten, Zeitstein, passen, überholen, Geld
  - digest: 77fc9d81fddf
    title:
      en: Order of the buying steps
      de: Reihenfolge der Kaufschritte
    questions:
      en: |
        How many steps does taking a patch have? [1]
        Can I do the steps of buying a patch in any order? [1]
      de: |
        Aus wie vielen Schritten besteht das Nehmen eines Flickens? [1]
        Ist die Reihenfolge der Schritte beim Flickenkauf fest? [1]
    words:
      en: buy, purchase, sequence, procedure
      de: Flicken nehmen, Schritte, Reihenfolge, kaufen
  - digest: 30c900ded4e7
    title:
      en: Patches available to buy
      de: Zur Wahl stehende Flicken
    questions:
      en: |
        Which patches can I buy? [1]
        How many patches can I choose from? [1]
        Can I take any patch in the circle? [3]
        Can I buy a patch behind the pawn? [3]
        Do I have to take the very next patch? [1]
        In which direction do I count the three patches? [1]
        What does the neutral token show? [1]
        Can I pick the second or third patch ahead? [1]
        Is the fourth patch available? [3]
        Can I skip patches I can't afford to reach others? [3]
        The piece that fits my gap perfectly is fourth from the pawn. Can I pay extra to take it? [3]
        We can't agree whether to count left or right from the wooden figure. Which way is it? [1]
        None of the next three pieces fit on my board. May I look further along the ring? [3]
      de: |
        Welche Flicken darf ich kaufen? [1]
        Aus wie vielen Flicken darf ich wählen? [1]
        In welche Richtung zählt man die drei Flicken? [1]
        Darf ich einen Flicken hinter der Spielfigur nehmen? [3]
    words:
      en: buy, pawn, next three, available, market, piece, selection
      de: Flicken wählen, Spielfigur, Uhrzeigersinn, kaufen, Auswahl, nächste drei
  - digest: 154c996ca971
    title:
      en: Where the neutral token goes
      de: Wohin die neutrale Figur kommt
    questions:
      en: |
        Where does the pawn go after I buy a patch? [1]
        Do I have to move the neutral token when I take a patch? [1]
        Does the pawn always move just one patch forward? [1]
        Does the pawn jump over the patches I skipped? [1]
        Can I put the neutral token wherever I want? [1]
        When does the neutral token move? [1]
        How far does the neutral token move? [1]
        Who moves the neutral marker? [1]
        Does the neutral token go next to the chosen patch? [1]
        How does the pawn travel around the circle? [1]
        I bought the third piece in line. Does the wooden figure move there or stay where it was? [1]
        We have been moving the pawn three pieces ahead after every purchase. Is that right? [1]
        I want to leave the pawn in place so I can buy the piece I skipped next. Can I? [1]
      de: |
        Wohin kommt die Spielfigur nach dem Kauf? [1]
        Muss ich die neutrale Figur versetzen? [1]
        Wie weit zieht die neutrale Figur? [1]
        Überspringt die Figur nicht gewählte Flicken? [1]
    words:
      en: pawn, spool, wooden marker, meeple, after buying
      de: neutrale Spielfigur, versetzen, Flicken, Pöppel, Holzfigur
  - digest: 44d604d4c7e8
    title:
      en: Button cost of a patch
      de: Knopfkosten eines Flickens
    questions:
      en: |
        How much does a patch cost? [2]
        Do I pay my opponent or the bank for a patch? [1]
        Can I take a patch without enough buttons? [1]
        What does the number next to the button on the tag mean? [2]
        Do the buttons sewn on a patch count as its price? [2]
        Where is a patch's price shown? [2]
        What do I pay for patches with? [1]
        Where do spent buttons go? [1]
        Is a patch with 0 on its label free? [2]
        Does the third patch in line cost extra? [1]
        The piece has a 7 on its tag and two buttons drawn on the fabric. Which is the price? [2]
        I have four buttons and the piece costs five. Can I owe one and pay later? [1]
        I just bought a piece and my opponent is holding out his hand. Does he get the buttons? [1]
      de: |
        Was kostet ein Flicken? [2]
        An wen zahle ich die Knöpfe? [1]
        Darf ich einen Flicken ohne genug Knöpfe nehmen? [1]
        Was bedeutet die Zahl neben dem Knopf auf dem Etikett? [2]
    words:
      en: price, cost, bank, money, tag, afford, buy
      de: bezahlen, Knöpfe, Etikett, Vorrat, Preis, Kosten
  - digest: 34af246c0be9
    title:
      en: Fitting and turning patches
      de: Flicken drehen und einpassen
    questions:
      en: |
        Can I flip a patch over? [2]
        Can I rotate a patch? [2]
        Can patches overlap? [1]
        Does a new patch have to touch my other patches? [1]
        Can I turn a patch that is already on my quilt? [2]
        What are the rules for placing a patch? [1]
        Can I stack a patch on top of another? [1]
        Can I cover a single square of an earlier piece? [1]
        May I mirror a piece? [2]
        Must a patch keep the orientation it had in the circle? [2]
        My L piece only fits if I use its back side. Am I allowed to turn it over? [2]
        The new piece would fit if one corner lay on top of another patch. Is that okay? [1]
        I want to start a second area in the far corner, away from my other pieces. Can I? [1]
      de: |
        Darf ich Flicken umdrehen oder spiegeln? [2]
        Darf ich Flicken drehen? [2]
        Dürfen sich Flicken überlappen? [1]
        Müssen Flicken aneinandergrenzen? [1]
    words:
      en: flip, rotate, mirror, stack, cover, placement, fit
      de: Flicken, Decke, überlappen, drehen, spiegeln, wenden, legen
  - digest: 116663613c30
    title:
      en: Time cost of a patch
      de: Zeitkosten eines Flickens
    questions:
      en: |
        How far do I move after buying a patch? [1]
        What does the hourglass number on a patch mean? [1]
        What happens if I land on my opponent's space? [2]
        Do I have to move the full time shown on the patch? [1]
        Can both time tokens share a space? [2]
        Where is a patch's time cost shown? [1]
        Do I advance on the time track when I take a patch? [1]
        Do I skip the space my opponent is on? [2]
        Whose time token goes on top? [2]
        What does a time of 2 on the label mean? [3]
        I bought a piece with a 3 by the hourglass. Do I move three or jump just ahead of my opponent? [1]
        My move ends exactly where my friend's disc is. Do I go on top, underneath or one further? [2]
        The patch says six time but I would rather move four. Can I move fewer spaces? [1]
      de: |
        Wie weit ziehe ich nach dem Kauf eines Flickens? [1]
        Was bedeutet die Sanduhr auf dem Flicken? [1]
        Was passiert, wenn ich auf dem Feld des Gegners lande? [2]
        Welcher Zeitstein liegt oben? [2]
    words:
      en: hourglass, time cost, track, stack, marker, disc, advance
      de: Zeitstein, Zeitplan, Etikett, Sanduhr, vorrücken, obendrauf
  - digest: ec9a59fe7ed4
    title:
      en: Leather patches and button income
      de: Lederflicken und Knopfeinkommen
    questions:
      en: |
        Do I have to land exactly on a button to get income? [3]
        How many buttons do I get when I pass a button on the track? [6]
        Can I save a leather patch for later? [4]
        How do I get the little one-square patches? [4]
        Do my patches pay out every time or just once? [7]
        Do I get income when I pass instead of buying? [1]
        How can I fill a single-square hole? [5]
        Does my time token move with every action? [1]
        What are the marked spaces on the time board? [3]
        Do I resolve both events if I pass two marked spaces? [3]
        When must a special patch be placed? [4]
        Does a special patch cost anything? [4]
        Can anything else patch single spaces? [5]
        How is button income calculated? [6]
        What do the buttons printed on a patch mean? [7]
        My marker jumped over the small brown square without stopping on it, do I still get to take it? [3]
        I bought a piece with two buttons on it and moved past a payday, does the new piece count? [6]
        I got a leather patch but have no small hole yet, can I keep it beside my board? [4]
        My opponent crossed a button symbol on the track, do I collect buttons too? [3]
      de: |
        Muss ich genau auf dem Knopffeld landen? [3]
        Wie viele Knöpfe bekomme ich als Einkommen? [6]
        Darf ich einen Lederflicken aufheben? [4]
        Bringen Flicken bei jeder Wertung Knöpfe? [7]
        Wie fülle ich einzelne Lücken? [5]
    words:
      en: leather patch, 1x1, payday, payout, collect money, time track, brown square
      de: Zeitplan, Spezialflicken, Knopfeinkommen, Zeitstein, Lederflicken, Knopfwertung, Einerflicken
  - digest: a5f2913941fb
    title:
      en: The 7x7 bonus
      de: Der 7x7-Bonus
    questions:
      en: |
        How do I get the 7x7 bonus? [1]
        Can both players get the 7x7 bonus? [1]
        How many points is the special tile worth? [1]
        Can the 7x7 square be anywhere on my board? [1]
        Can the 7x7 square have holes in it? [1]
        Can patches stick out of the 7x7 area? [1]
        Who receives the special tile? [1]
        How big an area must I fill for the bonus tile? [1]
        Does the second player to fill a 7x7 get anything? [1]
        Do leather patches count toward the 7x7 square? [1]
        Does a 6x8 rectangle earn the special tile? [1]
        I filled a seven by seven block one turn after my wife did, do I get points too? [1]
        My covered square is in the middle of the board rather than a corner, does it count for the bonus? [1]
        I have a seven by seven area with just one tiny gap, can I take the bonus tile? [1]
      de: |
        Wie bekomme ich das Sonderplättchen? [1]
        Können beide den 7x7-Bonus bekommen? [1]
        Wie viele Punkte bringt das Sonderplättchen? [1]
        Darf das 7x7-Quadrat Lücken haben? [1]
    words:
      en: bonus tile, seven by seven, bonus points, solid block, no gaps
      de: Sonderplättchen, 7x7-Quadrat, Decke, sieben Punkte, Bonusplättchen, lückenlos
  - digest: 7be0d8508cf3
    title:
      en: Reaching the last space
      de: Das letzte Feld erreichen
    questions:
      en: |
        When does the game end? [1]
        Do I keep playing after my opponent reaches the end? [1]
        Do I need an exact move to reach the last space? [2]
        Can I buy a patch that costs more time than I have left? [2]
        How many buttons do I get for passing at the very end? [3]
        Must both time tokens reach the last space? [1]
        Does the game end when a quilt is full? [1]
        What if my time token would move past the last space? [2]
        Is there a penalty for overshooting the end? [2]
        Does action A pay for spaces beyond the finish? [3]
        My friend is already in the middle of the track and I am six spaces behind, do I still get turns? [1]
        I have two spaces left and want a piece with five time on it, can I take it? [2]
        My opponent has finished and I am three spaces away, do I get three or four buttons for passing? [3]
      de: |
        Wann endet das Spiel? [1]
        Spiele ich weiter, wenn mein Gegner im Ziel ist? [1]
        Darf ich einen Flicken nehmen, der mehr Zeit kostet, als ich noch habe? [2]
        Wie viele Knöpfe bekomme ich beim Vorrücken ins Ziel? [3]
    words:
      en: game over, finish line, overshoot, exact count, center of the track, last turn
      de: Spielende, Zielfeld, Zeitstein, Zeitplan, vorrücken, übers Ziel hinaus
  - digest: f40955594184
    title:
      en: Final points and tiebreaker
      de: Endpunkte und Gleichstand
    questions:
      en: |
        How do we count points at the end? [1]
        How many points do I lose per empty square? [2]
        Who wins a tie? [4]
        Do buttons printed on my patches count as points? [1]
        Can my score be negative? [2]
        Who wins the game? [3]
        Are leftover buttons worth points? [1]
        Is the special tile added to my score? [1]
        What is the penalty for holes in my quilt? [2]
        Do I have to fill the whole board to win? [3]
        Does reaching the final space first matter? [4]
        Is there a scoring example? [10]
        I have twelve buttons and ten uncovered squares, does that really leave me on minus eight? [2]
        We ended with exactly the same score but I got to the middle first, who is the winner? [4]
        My quilt has one gap that is three squares big, do I lose two points or six? [2]
      de: |
        Wie werden am Ende die Punkte gezählt? [1]
        Wie viele Minuspunkte kostet ein leeres Feld? [2]
        Wer gewinnt bei Gleichstand? [4]
        Zählen die Knöpfe auf den Flicken als Punkte? [1]
    words:
      en: tiebreaker, holes, gaps, penalty, negative score, uncovered squares, winner
      de: Wertung, Knöpfe, leere Felder, Gleichstand, Minuspunkte, Lücken, Sieger
  - digest: c4d4be45b624
    no_rule: 'yes'
  - digest: dd6e1f13a029
    title:
      en: Box contents
      de: Spielmaterial
    questions:
      en: |
        Is there a difference between the two sides of the time board? [6]
        How many patches come in the box? [9]
        How many leather patches are there? [3]
        Which values do the button tiles have? [11]
        What colors are the time tokens? [2]
      de: |
        Unterscheiden sich die beiden Seiten des Zeitplans? [6]
        Wie viele Flicken gibt es? [9]
        Wie viele Lederflicken gibt es? [3]
        Welche Werte haben die Knopfplättchen? [11]
    words:
      en: box contents, missing pieces, inventory, denominations, which side
      de: Spielmaterial, Flicken, Lederflicken, Zeitplan, Knöpfe, Inhalt, vollständig
