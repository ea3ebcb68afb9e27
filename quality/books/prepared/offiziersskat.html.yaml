# Machine-written: a large model's replies to ksr prepare. `python -m quality prepare` makes this file.
format: 1
machine_written: 'yes'
rules:
  - digest: 9001023fc2db
    no_rule: 'yes'
  - digest: 41588f36fae2
    no_rule: 'yes'
  - digest: 61bcddc846a5
    title:
      en: Type of game
      de: Art des Spiels
    questions:
      en: |
        What kind of game is Lieutenant Skat? [1]
        Is it a card game? [1]
      de: |
        Was für eine Art Spiel ist Offiziersskat? [1]
        Ist Offiziersskat ein Kartenspiel? [1]
    words:
      en: card game, arcade, genre, game type
      de: Genre, Kategorie, Spieltyp
  - digest: 3731762a348e
    title:
      en: Players and basic play
      de: Spielerzahl und Grundablauf
    questions:
      en: |
        How many players are needed? [1]
        Can I play against the computer? [2]
        Can I play a face-down card? [5]
        When does the round end? [6]
      de: |
        Wie viele Spieler braucht man? [1]
        Kann man Offiziersskat zu dritt spielen? [2]
        Kann ich allein gegen den Computer spielen? [2]
        Darf ich eine verdeckte Karte ausspielen? [5]
        Wie viele Karten spiele ich pro Zug? [5]
        Wann ist die Runde vorbei? [6]
        Kann der zweite Spieler ein Mensch sein? [2]
        Gibt es eine KI? [2]
        Womit wird gespielt? [3]
        Werden die Karten gemischt? [4]
        Welcher Teil der Karten liegt offen? [4]
        Wann werden die Punkte zusammengezählt? [6]
        Ich habe gerade niemanden zum Mitspielen und möchte trotzdem eine Partie machen, kann das Programm den Gegner übernehmen? [2]
        Meine offenen Karten sind alle schlecht, darf ich stattdessen auf gut Glück eine der verdeckten nehmen? [5]
        Wir sind heute drei Leute wie beim normalen Skat, können alle gleichzeitig mitspielen oder nur zwei? [2]
    words:
      en: two players, AI, face-up cards, player count, computer opponent, solo
      de: Spielerzahl, zu zweit, Computergegner, allein, Bot, Einzelspieler
  - digest: dcd809ac70bf
    no_rule: 'yes'
  - digest: 4c1d5954a32d
    title:
      en: Target score, layout and playing
      de: Zielpunktzahl, Auslage und Ausspielen
    questions:
      en: |
        How many points do I need to win? [1]
        How many cards does each player get? [2]
        How are the cards laid out? [3]
        Can I see my opponent's cards? [5]
        How do I play a card? [6]
      de: |
        Wie viele Punkte brauche ich zum Gewinnen? [1]
        Reichen genau 60 Punkte? [1]
        Wie viele Karten bekommt jeder? [2]
        Wie werden die Karten ausgelegt? [3]
        Darf ich die Karten des Gegners sehen? [5]
        Wie spiele ich eine Karte aus? [6]
        Muss ich auf die Karte des Gegners eine Karte zugeben? [7]
        Was ist das Spielziel? [1]
        Wie viele Reihen mit wie vielen Karten gibt es? [3]
        Wie viele Karten liegen verdeckt und wie viele offen? [4]
        Was liegt unter den offenen Karten? [4]
        Welche Karten darf ich anklicken? [6]
        Was macht der Gegner nach meinem Zug? [7]
        Zieht der Computer automatisch? [9]
        Ich habe am Ende genau sechzig Augen gesammelt und dachte, das genügt, habe ich damit gewonnen? [1]
        Ich sehe vor mir nur acht Karten, obwohl jeder sechzehn haben soll, wo sind denn die anderen? [4]
        Mein Mitspieler kann alle meine oberen Karten sehen und ich seine, ist das wirklich so gedacht? [5]
    words:
      en: goal, 60 points, 16 cards, rows, deal, layout, win, face down
      de: Augen, 61, gewinnen, austeilen, geben, Aufbau, verdeckt, ausspielen
  - digest: 34266a08671f
    title:
      en: Trick points and game end
      de: Stichwertung und Spielende
    questions:
      en: |
        When does the game end? [2]
        How many tricks are played? [2]
        Who wins the game? [3]
        When are points awarded? [1]
      de: |
        Wann ist das Spiel zu Ende? [2]
        Wie viele Stiche werden gespielt? [2]
        Wer gewinnt am Ende? [3]
        Zählen die meisten Stiche oder die meisten Punkte? [3]
        Bekommen bei einem Stich beide Spieler Punkte? [1]
        Was passiert, nachdem beide eine Karte gelegt haben? [1]
        Wann werden die Kartenwerte berechnet? [1]
        Wie viele Runden hat ein Spiel? [2]
        Werden immer alle Karten gespielt? [2]
        Wie wird der Sieger ermittelt? [3]
        Ich habe mehr Stiche gemacht als mein Gegner, aber er hat mehr Augen, wer von uns hat gewonnen? [3]
        Ich liege schon uneinholbar vorn, und es liegen noch Karten auf dem Tisch, spielen wir trotzdem weiter? [2]
        Wir haben beide eine Karte gelegt, und nur mein Gegner hat Punkte dafür bekommen, ist das richtig? [1]
    words:
      en: points, 16 rounds, winner, trick, game end, scoring
      de: Stich, Augen, Spielende, Sieger, Abrechnung, auszählen
  - digest: 8ce978670c37
    no_rule: 'yes'
  - digest: 82dfcb824bbb
    title:
      en: What the screen shows
      de: Anzeigen auf dem Bildschirm
    questions:
      en: |
        How do I see whose turn it is? [2]
        What does the scoreboard show? [6]
        Where do I see if a human or the computer is playing? [7]
        Where is the trump suit shown? [8]
      de: |
        Woran sehe ich, wer gerade dran ist? [2]
        Wo liegen die gewonnenen Karten? [4]
        Was zeigt die Punktetafel an? [6]
        Wo sehe ich, ob Mensch oder Computer spielt? [7]
        Wo wird die Trumpffarbe angezeigt? [8]
    words:
      en: game board, scoreboard, active player, trump suit, screen, interface
      de: Bildschirm, Oberfläche, Spielstand, Trumpfanzeige, Computergegner
  - digest: 9f3bba511cba
    title:
      en: Card layout, trumps and jacks
      de: Kartenauslage, Trumpf und Buben
    questions:
      en: |
        How many cards does each player get? [1]
        When is a face-down card turned over? [3]
        How is trump chosen? [4]
        Are jacks always trumps? [5]
        Which jack is highest? [8]
      de: |
        Wie viele Karten bekommt jeder? [1]
        Wann darf ich eine verdeckte Karte umdrehen? [3]
        Wer bestimmt, was Trumpf ist? [4]
        Sind Buben immer Trumpf? [5]
        Zählt ein Bube zu seiner aufgedruckten Farbe? [5]
        Welcher Bube ist der höchste? [8]
        Wie viele Karten liegen offen und wie viele verdeckt? [2]
        Darf ich die unteren Karten vorher aufdecken? [3]
        Wird die Trumpffarbe in jedem Spiel neu ausgelost? [4]
        Darf ich mir den Trumpf aussuchen? [4]
        Welche Karten sind Trumpf, wenn Herz Trumpf ist? [6]
        Wie viele Trümpfe gibt es insgesamt? [7]
        Wie ist die Reihenfolge der Buben? [8]
        Sticht der Herzbube den Karobuben? [8]
        Herz ist Trumpf, und mein Gegner hat mein Pik-Ass mit dem Pikbuben geholt. Ist der Bube denn kein Pik? [5]
        Ich habe gerade eine Karte gespielt, unter der noch eine verdeckte liegt. Wird die jetzt aufgedeckt? [3]
        Wir haben beide einen Buben in den Stich gelegt, ich Pik und er Kreuz. Wer bekommt ihn? [8]
    words:
      en: trump suit, jacks, face-down cards, face-up cards, deal, flip, random trump
      de: Bauer, Unter, Wenzel, austeilen, aufdecken, Trumpf ansagen, Jungs
  - digest: 38658ce57bf7
    title:
      en: Ranking of trumps
      de: Rangfolge im Trumpf
    questions:
      en: |
        What is the order of the trumps? [1]
        What is the highest trump? [1]
        Does a jack beat the ace of trumps? [1]
        Is the trump ten higher than the king? [1]
      de: |
        Was ist der höchste Trumpf? [1]
        Ist ein Bube höher als das Trumpf-Ass? [1]
        Ist die Trumpf-Zehn höher als der Trumpf-König? [1]
        Wer gewinnt den Stich, wenn beide Trumpf spielen? [1]
        Was ist der kleinste Trumpf? [1]
        Wie ist die Reihenfolge der Trumpfkarten? [1]
        Welcher Trumpf kommt nach den Buben? [1]
        Kann der Kreuzbube überstochen werden? [1]
        Schlägt im Trumpf die Dame die Neun? [1]
        Ist der Bube der Trumpffarbe höher als die anderen Buben? [1]
        Ich habe das Trumpf-Ass gespielt, und mein Gegner legt den Karobuben darauf. Wem gehört der Stich? [1]
        Im Stich liegen König und Zehn der Trumpffarbe, und wir streiten uns. Welche Karte ist stärker? [1]
        Herz ist Trumpf, und ich dachte, dann sei der Herzbube der beste. Verliert er trotzdem gegen den Pikbuben? [1]
    words:
      en: trump order, jack of clubs, ranking, highest trump, overtrump, card strength
      de: Rangfolge, höchster Trumpf, überstechen, Stichkraft, der Alte, stärkste Karte
  - digest: 79a0cc3feb44
    title:
      en: Ranking in plain suits
      de: Rangfolge außerhalb des Trumpfs
    questions:
      en: |
        What is the card order in a non-trump suit? [1]
        Does the ten beat the king? [1]
        Is the ace high or low? [1]
        What is the lowest card in a plain suit? [1]
      de: |
        Ist die Zehn höher als der König? [1]
        Welche Karte ist in einer normalen Farbe die höchste? [1]
        Ist das Ass hoch oder niedrig? [1]
        Wer gewinnt den Stich, wenn beide dieselbe Farbe ohne Trumpf legen? [1]
        Welche Karte ist in einer normalen Farbe die niedrigste? [1]
        Wie ist die Reihenfolge in einer Fehlfarbe? [1]
        Schlägt in einer Fehlfarbe das Ass die Zehn? [1]
        Ist in einer Fehlfarbe der König höher als die Dame? [1]
        Kommt der Bube in der Reihenfolge einer Fehlfarbe vor? [1]
        Wie sind Neun, Acht und Sieben in einer Fehlfarbe geordnet? [1]
        Ich habe den Pik-König gespielt und mein Gegner die Pik-Zehn, Trumpf ist Herz. Warum bekommt er den Stich? [1]
        Im Stich liegen Karo-Acht und Karo-Neun, beide kein Trumpf und ohne Punkte. Wer gewinnt ihn? [1]
        Ich kenne nur Rommé und würde die Zehn hinter der Dame einordnen. Wo steht sie in einer normalen Farbe? [1]
    words:
      en: plain suit, card order, non-trump, side suit, ranking, ace high
      de: Rangfolge, normale Farbe, Nichttrumpf, Beifarbe, höhere Karte, Stichkraft
  - digest: 151a64ccb71b
    title:
      en: Card values, Grand, leading and winning
      de: Kartenwerte, Grand, Ausspielen und Sieg
    questions:
      en: |
        How many points is each card worth? [1]
        What is trump in a Grand? [12]
        Who leads the next trick? [16]
        How many points do I need to win? [18]
        What happens at 60 each? [19]
        Can I play a face-down card? [15]
      de: |
        Wie viele Punkte sind die Karten wert? [1]
        Was ist beim Grand Trumpf? [12]
        Wer kommt nach einem Stich raus? [16]
        Wie viele Punkte brauche ich zum Gewinnen? [18]
        Was passiert bei 60 zu 60? [19]
        Darf ich mit Trumpf anspielen? [14]
        Darf ich eine verdeckte Karte spielen? [15]
        Wie viele Augen zählt das Ass? [3]
        Was ist die Zehn wert? [4]
        Was zählen König und Dame? [5]
        Wie viele Punkte bringt ein Bube? [7]
        Zählen Neun, Acht und Sieben etwas? [8]
        Was ist ein Grand? [11]
        Was bedeutet das Bubensymbol als Trumpfanzeige? [13]
        Darf ich frei wählen, welche Karte ich ausspiele? [14]
        Welche Karten sind spielbar? [15]
        Wer bekommt die Punkte der gespielten Karten? [17]
        Reichen 61 Augen zum Sieg? [18]
        Gibt es ein Unentschieden? [19]
        Statt einer Farbe wird bei uns als Trumpf nur ein Bube angezeigt. Was bedeutet das für dieses Spiel? [13]
        Wir haben ausgezählt und beide genau 60 Augen. Wer von uns hat denn jetzt gewonnen? [19]
        Ich habe mehr Stiche gemacht als mein Gegner, aber nur 52 Punkte. Habe ich trotzdem gewonnen? [18]
        Ich habe gerade den Stich geholt, aber mein Gegner will jetzt anfangen. Wer legt die nächste Karte? [16]
    words:
      en: card values, Grand, trick, lead, points to win, tie, jacks only, card points
      de: Augen, zählen, Luschen, rauskommen, anspielen, Gleichstand, 61 Punkte
  - digest: 566ff0d6f8c8
    title:
      en: Game points and running total
      de: Siegerpunkte und Gesamtpunktzahl
    questions:
      en: |
        Do points carry over between games? [1]
        How is my total score calculated? [1]
        Are game points awarded after every game? [1]
        What gets added to the overall score? [1]
      de: |
        Werden die Punkte über mehrere Spiele zusammengezählt? [1]
        Wie kommt meine Gesamtpunktzahl zustande? [1]
        Gibt es nach jedem Spiel Siegerpunkte? [1]
        Behalte ich meine Siegerpunkte im nächsten Spiel? [1]
        Zählen für den Gesamtstand die Augen oder die Siegerpunkte? [1]
        Was sind Siegerpunkte? [1]
        Wann werden Siegerpunkte vergeben? [1]
        Wozu werden die Siegerpunkte addiert? [1]
        Gibt es eine Gesamtwertung? [1]
        Was wird nach einer Partie aufgeschrieben? [1]
        Ich habe mit 75 Augen gewonnen, aber mein Gesamtstand ist nur ein wenig gestiegen. Was wird da addiert? [1]
        Wir wollen den ganzen Abend mehrere Partien spielen. Wie halten wir fest, wer insgesamt vorne liegt? [1]
        Wir beginnen gerade die zweite Partie. Fangen wir auch in der Gesamtwertung wieder bei null an? [1]
    words:
      en: game points, total score, running total, carry over, cumulative
      de: Gesamtstand, Gesamtwertung, aufschreiben, mehrere Partien, zusammenzählen, Punktekonto
  - digest: c6071fee6d74
    title:
      en: Score by points taken
      de: Wertung nach erreichten Punkten
    questions:
      en: |
        How many game points is a win worth? [3]
        What do I score for a 60-60 draw? [2]
        What do I get for more than 90 points? [4]
        What do I score for taking all 120 points? [5]
      de: |
        Wie viele Siegerpunkte bekomme ich für einen Sieg? [3]
        Was bekomme ich bei einem Unentschieden? [2]
        Gibt es mehr Punkte, wenn der Gegner Schneider ist? [4]
        Was bekomme ich, wenn ich alle Augen hole? [5]
        Zählen genau 90 Augen schon als hoher Sieg? [3]
        Wie werden Augen in die Wertung umgerechnet? [1]
        Welche Wertung gibt es für 60 Punkte? [2]
        Was bringen 61 bis 90 Punkte? [3]
        Ab wie vielen Augen gibt es 3 Siegerpunkte? [4]
        Was bringen 91 bis 119 Punkte? [4]
        Welche Wertung gibt es für 120 Punkte? [5]
        Was ist die höchste Wertung in einem Spiel? [5]
        Ich habe genau 90 Augen und mein Gegner 30. Schreibe ich mir zwei oder drei Punkte auf? [3]
        Mein Gegner hat keinen einzigen Stich bekommen. Wie viel ist so ein Sieg für mich wert? [5]
        Unser Spiel ging 60 zu 60 aus. Bekommt man dafür trotzdem etwas gutgeschrieben? [2]
    words:
      en: points, score, scoring table, game points, schneider, schwarz, shutout
      de: Schneider, Schwarz, Augen, Siegerpunkte, Abrechnung, Punktetabelle, Unentschieden
  - digest: 25669e62c4e8
    no_rule: 'yes'
  - digest: 9c7646503586
    no_rule: 'yes'
  - digest: 560f0ff9e87d
    title:
      en: Following suit and winning tricks
      de: Bedienen und Stiche gewinnen
    questions:
      en: |
        Do I have to follow suit? [2]
        Do I have to trump if I cannot follow? [3]
        Who wins a trick with trumps? [4]
        Who wins a trick without trumps? [5]
        Who leads the next trick? [7]
      de: |
        Muss ich Farbe bedienen? [2]
        Was darf ich spielen, wenn ich die Farbe nicht habe? [3]
        Muss ich stechen, wenn ich nicht bedienen kann? [3]
        Darf ich trumpfen, obwohl ich die Farbe habe? [2]
        Wer bekommt den Stich? [5]
        Wer kommt nach einem Stich raus? [7]
        Darf ich eine verdeckte Karte spielen? [1]
        Wie beginnt der erste Stich? [1]
        Zählen beim Bedienen nur aufgedeckte Karten? [2]
        Darf ich eine andere Farbe abwerfen? [3]
        Wer gewinnt, wenn beide Trumpf spielen? [4]
        Schlägt ein kleiner Trumpf eine hohe Fehlfarbe? [4]
        Welche Karte gewinnt ohne Trumpf? [5]
        Kann eine höhere Karte anderer Farbe den Stich holen? [6]
        Wer spielt die nächste Karte aus? [7]
        Mein Gegner spielt Herz und ich habe offen nur das Herz-Ass, muss ich es wirklich zugeben? [2]
        Er hat eine Sieben ausgespielt und ich lege ein Ass in anderer Farbe, kein Trumpf, wem gehört der Stich? [6]
        Ich habe kein Pik offen liegen, will meinen Trumpf aber aufheben, darf ich etwas anderes abwerfen? [3]
    words:
      en: trick, trump, suit, follow suit, lead, ruff, face-up cards
      de: bedienen, Farbzwang, bekennen, stechen, abwerfen, Trumpfzwang, rauskommen
  - digest: 8a3cc7557042
    no_rule: 'yes'
  - digest: ed0d78393163
    no_rule: 'yes'
  - digest: 02b39b4077e1
    no_rule: 'yes'
  - digest: 44c9c1e93141
    no_rule: 'yes'
  - digest: 7071fa2e003f
    title:
      en: Decks, undo, saving, names
      de: Kartenblatt, Zurücknehmen, Speichern, Namen
    questions:
      en: |
        Can I undo a move? [5]
        Can I save the game? [11]
        How do I change the card deck? [2]
        How do I change player names? [13]
        Can I play with the keyboard? [7]
        Are there hints? [9]
      de: |
        Kann ich einen Zug rückgängig machen? [5]
        Kann ich das Spiel speichern? [11]
        Wie ändere ich das Aussehen der Karten? [2]
        Wie ändere ich meinen Namen? [13]
        Kann ich ohne Maus spielen? [7]
        Kann mir das Programm einen Zug vorschlagen? [9]
        Gibt es verschiedene Kartenblätter? [2]
        Wo finde ich Blatt aussuchen? [2]
        Darf ich eine gespielte Karte zurücknehmen? [5]
        Gibt es eine Steuerung per Tastatur? [7]
        Gibt es Tipps im Spiel? [9]
        Kann ich eine Partie später fortsetzen? [11]
        In welchem Menü ändere ich die Spielernamen? [13]
        Ich habe mich verklickt und die falsche Karte gespielt, kann ich das irgendwie ungeschehen machen? [5]
        Ich muss mitten in der Partie den Rechner ausschalten, kann ich morgen an derselben Stelle weitermachen? [11]
        Ich kann die Bilder auf den Karten schlecht erkennen, lässt sich ein anderes Design einstellen? [2]
    words:
      en: card deck, undo, keyboard, hints, save game, player names, rename, theme
      de: rückgängig, Undo, Kartendesign, umbenennen, Zugvorschlag, fortsetzen, verklickt
  - digest: def7f300b263
    no_rule: 'yes'
  - digest: 965811ae0afb
    title:
      en: New game, quitting and statistics
      de: Neustart, Abbruch und Statistik
    questions:
      en: |
        How do I start a new game? [1]
        How do I abort a game? [2]
        How do I reset the statistics? [4]
        Are my statistics saved? [6]
        How do I quit the program? [7]
      de: |
        Wie starte ich eine neue Partie? [1]
        Wie breche ich ein laufendes Spiel ab? [2]
        Wie lösche ich meine bisherigen Ergebnisse? [4]
        Bleibt meine Statistik nach dem Schließen erhalten? [6]
        Wie schließe ich das Programm? [7]
        Was macht Strg+N? [1]
        Welches Tastenkürzel beendet ein Spiel? [2]
        Was bewirkt Statistik zurücksetzen? [5]
        Was zeigt die Spielstatistik? [6]
        Wann wird die Statistik gespeichert? [6]
        Was macht Strg+Q? [7]
        Meine Karten sind hoffnungslos und ich will diese Partie abbrechen, ohne das Programm zu schließen, wie geht das? [2]
        Mein Bruder hat an meinem Rechner ständig verloren, wie setze ich die Bilanz wieder auf null? [4]
        Wir sind mit der Partie fertig und wollen gleich noch eine spielen, wo muss ich klicken? [1]
    words:
      en: new game, end game, clear statistics, quit, restart, shortcut, exit
      de: Neustart, abbrechen, aufgeben, schließen, Tastenkürzel, Bilanz, Highscore
  - digest: e18ca9efee62
    title:
      en: Starting player and player control
      de: Startspieler und Steuerung wählen
    questions:
      en: |
        How do I choose who goes first? [1]
        Can I play against the computer? [4]
        Can two people play on one machine? [7]
        Which player is at the top and which at the bottom? [1]
      de: |
        Wie stelle ich ein, wer anfängt? [1]
        Kann ich gegen den Computer spielen? [4]
        Können wir zu zweit an einem Rechner spielen? [7]
        Kann der Computer gegen sich selbst spielen? [4]
        Bin ich oben oder unten Spieler 1? [1]
        Gilt der neue Startspieler schon für die laufende Partie? [1]
        Wo ändere ich den Startspieler? [1]
        Kann Spieler 2 das nächste Spiel beginnen? [1]
        Wo wähle ich, wer Spieler 1 spielt? [3]
        Lässt sich der obere Spieler mit der Maus steuern? [4]
        Wo lege ich fest, wer unten spielt? [6]
        Kann der Computer Spieler 2 übernehmen? [7]
        Der Computer kommt bei uns immer als Erster raus, ich möchte aber auch mal anfangen, wo stelle ich das um? [1]
        Meine Freundin will mitspielen, aber die oberen Karten werden automatisch gelegt, wie schalte ich auf Mensch um? [4]
        Ich möchte lieber die obere Seite spielen und die untere dem Rechner überlassen, geht das? [7]
    words:
      en: starting player, settings, mouse, computer, go first, AI opponent, hotseat
      de: anfangen, Vorhand, KI, Bot, menschlicher Gegner, zu zweit, Hotseat
  - digest: c1e67704d1d8
    title:
      en: Theme, card deck and names
      de: Design, Kartenblatt und Spielernamen
    questions:
      en: |
        How do I change the table theme? [1]
        How do I pick different card fronts and backs? [6]
        Why do my cards look blurry? [10]
        How do I change the player names? [12]
      de: |
        Wie ändere ich den Hintergrund des Spieltischs? [1]
        Kann ich andere Kartenbilder einstellen? [6]
        Kann ich die Kartenrückseite ändern? [6]
        Warum sind meine Karten unscharf? [10]
        Wie trage ich meinen eigenen Namen ein? [12]
        Ändert ein neues Design auch die Karten? [3]
        Wo wähle ich das Design für das Spielfeld? [1]
        Beeinflusst das Design mehr als das Aussehen? [2]
        Wo kann ich das Blatt aussuchen? [4]
        Welche Taste öffnet die Auswahl des Kartenblatts? [5]
        Was macht F10? [5]
        Was bedeutet SVG bei einem Kartenblatt? [8]
        Welche Kartenblätter sehen bei geänderter Fenstergröße besser aus? [9]
        Wie benenne ich die Spieler um? [12]
        Ich habe das Fenster groß gezogen, und jetzt sind die Karten ganz verpixelt, was kann ich dagegen tun? [9]
        Ich habe ein anderes Design gewählt, aber die Karten sehen aus wie vorher, wo stelle ich die um? [3]
        Bei uns stehen noch die voreingestellten Namen am Tisch, wo können wir unsere eigenen eintragen? [12]
    words:
      en: theme, card deck, player names, scalable graphics, background, card back, rename, blurry
      de: Hintergrund, Theme, Skin, Kartendeck, Kartenmotiv, verpixelt, unscharf, umbenennen
  - digest: 0ebb3b18d464
    title:
      en: Standard KDE menu items
      de: Übliche KDE-Menüeinträge
    questions:
      en: |
        Where are the other Settings menu items explained? [1]
        Where can I read about the Help menu? [1]
      de: |
        Wo werden die übrigen Einträge im Menü Einstellungen erklärt? [1]
        Wo finde ich Informationen zum Menü Hilfe? [1]
        Hat Lieutenant Skat die üblichen KDE-Menüpunkte? [1]
    words:
      en: settings, help, KDE Fundamentals, standard menu, options
      de: Standardmenü, Menüpunkte, Optionen, Hilfemenü
  - digest: 334a4b1c66f6
    no_rule: 'yes'
  - digest: 99bc6c7ce36b
    no_rule: 'yes'
  - digest: c3149ad0f1d1
    no_rule: 'yes'
  - digest: acc3912896c9
    no_rule: 'yes'
  - digest: e955c97f38d2
    no_rule: 'yes'
