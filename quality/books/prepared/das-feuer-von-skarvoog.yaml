# Machine-written: a large model's replies to ksr prepare. `python -m quality prepare` makes this file.
format: 1
machine_written: 'yes'
rules:
  - rule: overview
    heading: Überblick
    digest: a20582aeac29
    title:
      en: The shared goal
      de: Gemeinsames Ziel
    questions:
      en: |
        Is the game cooperative? [5]
        Can one player win alone? [5]
        What is the game about? [4]
      de: |
        Spielen wir miteinander oder gegeneinander? [5]
        Kann ein Spieler allein gewinnen? [5]
        Worum geht es im Spiel? [4]
    words:
      en: lighthouse, keepers, win together, cooperative, team, goal
      de: kooperativ, Team, Spielziel, zusammen, Koop
  - rule: was-in-der-schachtel-liegt
    heading: Was in der Schachtel liegt
    digest: b8434ea67f11
    title:
      en: Components and card distribution
      de: Spielmaterial und Kartenverteilung
    questions:
      en: |
        How many copies of each light card are there? [1]
        How many mirrors and gusts are there? [2]
        How many spaces does a channel have? [5]
      de: |
        Wie oft gibt es jede Lichtkarte? [1]
        Welche Farben und Zahlen gibt es? [1]
        Wie viele Spiegel und Böen sind im Spiel? [2]
        Wie viele Felder hat eine Fahrrinne? [5]
        Wie viele Ölkannen gibt es insgesamt? [6]
    words:
      en: light cards, mirrors, gusts, ships, components, box contents, distribution
      de: Spielmaterial, Inhalt, Kartenverteilung, Zubehör, Kartenwerte
  - rule: vor-einbruch-der-dunkelheit
    heading: Vor Einbruch der Dunkelheit
    digest: 03b42b091775
    title:
      en: Setup, starting hand, hand limit
      de: Aufbau, Starthand und Handlimit
    questions:
      en: |
        How many cards does each player get? [6]
        What is the hand limit? [7]
        Who goes first? [9]
        How much oil do we start with? [4]
        When are the gusts shuffled in? [8]
      de: |
        Wie viele Karten bekommt jeder? [6]
        Wie viele Karten darf ich auf der Hand haben? [7]
        Wer fängt an? [9]
        Mit wie viel Öl starten wir? [4]
        Wo stehen die Schiffe am Anfang? [3]
        Darf ich mir meine Rolle aussuchen? [5]
        Kann ich eine Böe auf der Starthand haben? [8]
        Wie bauen wir das Spiel auf? [1]
        Wozu dient die Nachtkarte? [1]
        Wie viele Schiffe spielen mit? [2]
        Was ist die Flotte? [2]
        Wie viele Schiffe liegen zu Beginn offen? [3]
        Wohin kommen die übrigen Ölkannen? [4]
        Wie viele Klopfmarker hat jeder? [5]
        Wie groß ist das Handlimit zu dritt und zu viert? [7]
        Wann werden die Böen eingemischt? [8]
        In welche Richtung wird gespielt? [9]
        Wir haben alle Karten zusammen gemischt, und ich habe gleich eine Böe ausgeteilt bekommen, haben wir etwas falsch gemacht? [8]
        Letztes Mal hatte jeder fünf Karten, heute sind wir zu viert, bleibt es bei derselben Anzahl? [6]
        Nach dem Aufbau ist die rechte Spur noch leer, kommt dort nicht auch ein Schiff hin? [3]
    words:
      en: night card, fleet, oil cans, hand limit, setup, starting hand, first player
      de: Spielaufbau, Vorbereitung, Startspieler, Starthand, Kartenlimit, Rolle, Szenario
  - rule: das-schweigen-im-turm
    heading: Das Schweigen im Turm
    digest: 3b56e3011d63
    title:
      en: What you may say
      de: Erlaubte und verbotene Kommunikation
    questions:
      en: |
        Are we allowed to talk? [2]
        When does the silence begin? [1]
        Can I say how many cards I hold? [4]
        Can we agree on a strategy beforehand? [5]
        What is the penalty for letting something slip? [6]
      de: |
        Dürfen wir während des Spiels miteinander reden? [2]
        Darf ich sagen, welche Karten ich habe? [2]
        Sind Gesten oder Zeichen erlaubt? [2]
        Darf ich nach einer Regel fragen? [3]
        Dürfen wir vorher eine Strategie absprechen? [5]
        Was passiert, wenn jemand aus Versehen etwas verrät? [6]
        Ab wann gilt das Schweigen? [1]
        Darf ich anderen Tipps für ihren Zug geben? [2]
        Darf ich auf ein Schiff zeigen? [2]
        Darf ich offene Karten vorlesen? [3]
        Darf ich fragen, wie viele Karten jemand hat? [4]
        Sind Geheimcodes erlaubt? [5]
        Welche Strafe gibt es fürs Verplappern? [6]
        Tom ist herausgerutscht, dass er nur rote Karten hat, müssen wir jetzt neu anfangen oder kostet das etwas? [6]
        Wir wollen vorher ausmachen, dass Kratzen am Kopf eine hohe grüne Karte bedeutet, ist das erlaubt? [5]
        Anna hat ihre Karten schon angeschaut, wir anderen noch nicht, dürfen wir noch kurz den Plan besprechen? [1]
    words:
      en: silence, secret codes, communication, table talk, gestures, penalty
      de: reden, Kommunikation, Redeverbot, Gesten, verraten, Strafe, Tipps geben
  - rule: das-schweigen-im-turm-2
    heading: Das Schweigen im Turm (2)
    digest: 8775fd966a01
    title:
      en: Knocking and the foghorn
      de: Klopfen und Nebelhorn
    questions:
      en: |
        Does knocking cost my action? [2]
        What do the two sides of the knock marker mean? [3]
        When do I get my knock marker back? [6]
        How often can we use the foghorn? [8]
        What do we say when the foghorn is blown? [9]
      de: |
        Wie kann ich den anderen einen Hinweis geben? [2]
        Kostet Klopfen meine Aktion? [2]
        Was bedeuten die helle und die dunkle Seite des Markers? [3]
        Muss ich den Klopfmarker umdrehen, wenn er nicht mehr stimmt? [4]
        Zählt ein Spiegel beim Klopfen als passende Karte? [5]
        Wann bekomme ich meinen Klopfmarker zurück? [6]
        Wie oft dürfen wir das Nebelhorn benutzen? [8]
        Was darf ich beim Nebelhorn sagen? [9]
        Wann darf ich klopfen? [2]
        Darf ich klopfen, wenn ich nicht dran bin? [2]
        Darf ich beim Klopfen lügen? [4]
        Darf ich meinen Klopfmarker an ein anderes Schiff verlegen? [6]
        Dürfen mehrere Klopfmarker an einem Schiff liegen? [7]
        Wer darf das Nebelhorn blasen und wann? [8]
        Muss ich vor dem Nebelhorn die anderen fragen? [8]
        Welche Farbe nenne ich beim Nebelhorn bei Gleichstand? [9]
        Darf ich beim Nebelhorn Zahlen nennen? [10]
        Ich hatte angezeigt, dass ich nichts Passendes habe, und ziehe jetzt die richtige Karte nach, darf ich den Marker ändern? [4]
        Das Schiff mit meinem Hinweismarker ist gerade an den Klippen gesunken, ist der Marker jetzt auch verloren? [6]
        Tom hat ins Horn geblasen, und ich habe zwei rote und zwei grüne Karten, was soll ich ansagen? [9]
        Ich habe meine Karte schon gespielt und möchte jetzt noch schnell klopfen, ist es dafür zu spät? [2]
    words:
      en: knock, knock marker, foghorn, hint, clue, signal, communication token
      de: Hinweis, Tipp, Hinweismarker, signalisieren, Kommunikation, umdrehen, Tröte
  - rule: das-schweigen-im-turm-3
    heading: Das Schweigen im Turm (3)
    digest: 858e5aef6aba
    title:
      en: Foghorn example
      de: Beispiel zum Nebelhorn
    questions:
      en: |
        Is there an example of the foghorn? [2]
        Does the player who blows the foghorn name a colour too? [3]
        Does silence resume after the foghorn? [4]
      de: |
        Gibt es ein Beispiel für das Nebelhorn? [2]
        Nennt auch der Bläser des Nebelhorns eine Farbe? [3]
        Gilt nach dem Nebelhorn wieder das Schweigen? [4]
    words:
      en: example, foghorn, silence, name a colour
      de: Spielbeispiel, Farbansage, weiterreden
  - rule: dein-dienst
    heading: Dein Dienst
    digest: d4179a57b68b
    title:
      en: Turn, passing and drawing
      de: Zugablauf, Passen und Nachziehen
    questions:
      en: |
        How many actions do I get per turn? [1]
        Can I pass? [2]
        When do I draw cards? [3]
        How many cards do I draw? [3]
      de: |
        Wie viele Aktionen habe ich pro Zug? [1]
        Darf ich passen? [2]
        Muss ich etwas tun, auch wenn es uns schadet? [1]
        Was mache ich, wenn ich keine Karten mehr habe? [2]
        Wann ziehe ich nach? [3]
        Wie viele Karten ziehe ich nach? [3]
        Was mache ich, wenn ich am Zug bin? [1]
        Darf ich zwei Aktionen kombinieren? [1]
        Wann ist Aussetzen erlaubt? [2]
        Ziehe ich die Karten einzeln oder auf einmal? [3]
        Muss ich bis zum Handlimit auffüllen? [3]
        Keine meiner Karten passt, und ich möchte sie alle behalten, kann ich diese Runde einfach aussetzen? [2]
        Mir fehlen nach meiner Aktion zwei Karten auf der Hand, nehme ich nur eine oder fülle ich ganz auf? [3]
        Tom zieht immer zuerst eine Karte und macht dann seine Aktion, ist das die richtige Reihenfolge? [3]
    words:
      en: action, pass, draw, hand limit, skip turn, refill hand
      de: aussetzen, Zugablauf, Zugzwang, auffüllen, Pflicht, überspringen
  - rule: leuchten
    heading: Leuchten
    digest: 101c355623a9
    title:
      en: Playing cards to a signal
      de: Karten an ein Signal legen
    questions:
      en: |
        Which card can I play on a ship? [4]
        Do the colours have to be played in order? [3]
        When can I play an 8? [7]
        How does a mirror work? [8]
        Can a mirror start a signal? [9]
      de: |
        Welche Karte darf ich an ein Schiff legen? [4]
        Muss ich die Farben der Reihe nach legen? [3]
        Darf ich die gleiche Zahl noch einmal anlegen? [4]
        Darf ich Zahlen überspringen? [5]
        Darf ich an meine eigene Karte anlegen? [6]
        Wann darf ich eine 8 spielen? [7]
        Darf ich mit einem Joker anfangen? [9]
        Wie viele Karten lege ich beim Leuchten? [1]
        Was ist ein Signal? [2]
        Was bedeutet die Kennung eines Schiffs? [3]
        Mit welcher Stärke darf ein Signal beginnen? [4]
        Müssen die Zahlen im Signal aufsteigen? [4]
        Darf eine 8 mitten im Signal liegen? [7]
        Welche Farbe hat ein Spiegel? [8]
        Welche Stärke hat ein Spiegel? [8]
        Darf ein Spiegel ein Signal beenden? [9]
        Dürfen zwei Spiegel hintereinander liegen? [10]
        Am Schiff liegt eine weiße Vier und ich habe die passende rote, aber auch eine Vier, darf ich sie legen? [4]
        Nach der Fünf hat jemand einen Spiegel gelegt, welche Zahl brauche ich jetzt mindestens? [8]
        Ich habe nur die zweite Farbe des Schiffs auf der Hand, darf ich die schon vorab hinlegen? [3]
    words:
      en: signal, colour sequence, strength, mirror, wild card, ascending, play a card
      de: Joker, ausspielen, aufsteigend, Reihenfolge, Kartenwert, gleiche Zahl, Acht
  - rule: leuchten-2
    heading: Leuchten (2)
    digest: 9390818be672
    title:
      en: Rescues and new ships
      de: Rettung und neue Schiffe
    questions:
      en: |
        When is a ship rescued? [1]
        When does a rescue give oil? [3]
        When does a new ship arrive? [4]
        Who chooses where the new ship goes? [4]
      de: |
        Wann ist ein Schiff gerettet? [1]
        Bekommen wir für jedes gerettete Schiff Öl? [3]
        Was passiert mit den Karten eines geretteten Schiffs? [2]
        Wann kommt ein neues Schiff ins Spiel? [4]
        Wer entscheidet, wohin das neue Schiff kommt? [4]
        Wie merken wir uns, wer welche Karte gelegt hat? [3]
        Wohin kommt ein gerettetes Schiff? [1]
        Was passiert bei vollständiger Kennung? [1]
        Kommt das Signal auf die Ablage? [2]
        Wie viele Wärter müssen für die Ölkanne beitragen? [3]
        Kommt das neue Schiff vor oder nach dem Nachziehen? [4]
        Auf welchem Feld startet ein neues Schiff? [4]
        Muss die Fahrrinne für ein neues Schiff leer sein? [4]
        Wir haben ein Schiff mit drei Karten gerettet, aber zwei davon waren von mir, gibt es trotzdem Öl? [3]
        Ich habe gerade ein Schiff fertig gemacht, ziehe ich erst Karten oder lege ich erst das neue aus? [4]
        Zwei Bahnen sind frei und wir streiten, wo das neue Schiff hinsoll, wer hat das letzte Wort? [4]
    words:
      en: rescue, harbour, oil can, fleet, lane, reward, new ship
      de: Belohnung, Bonusöl, Nachschub, nachlegen, Bahn, Schiff fertig, Teamwork
  - rule: schoepfen
    heading: Schöpfen
    digest: 901a58f90fd5
    title:
      en: Oil for the tank
      de: Öl für den Tank
    questions:
      en: |
        How do we get more oil? [1]
        Do the two cards for oil need the same colour? [1]
        Can I use a mirror to get oil? [2]
        How much oil does the tank hold? [3]
      de: |
        Wie bekommen wir neues Öl? [1]
        Müssen die zwei Karten zum Ölholen dieselbe Farbe haben? [1]
        Darf ich einen Joker zum Schöpfen benutzen? [2]
        Wie viel Öl dürfen wir höchstens haben? [3]
        Spielen die Zahlen beim Schöpfen eine Rolle? [1]
        Was kostet das Schöpfen? [1]
        Wie viele Ölkannen bringt das Schöpfen? [1]
        Sind zwei Spiegel ein Paar zum Schöpfen? [2]
        Wie viele Kannen fasst der Tank? [3]
        Was passiert mit überzähligem Öl? [3]
        Ich habe eine grüne Karte und einen Spiegel, kann ich die beiden für eine Kanne Öl abwerfen? [2]
        Unser Tank ist mit sechs Kannen voll und wir bekommen noch eine, dürfen wir sie danebenstellen? [3]
        Ich habe zwei Fünfen in verschiedenen Farben auf der Hand, reicht das, um Öl zu holen? [1]
    words:
      en: draw oil, oil can, tank, mirror, refuel, pair, limit
      de: tanken, nachfüllen, Öl holen, Brennstoff, Paar, Joker, Maximum
  - rule: putzen
    heading: Putzen
    digest: f090bdfec604
    title:
      en: Discarding or removing cards
      de: Karten abwerfen oder entfernen
    questions:
      en: |
        How do I get rid of bad cards? [1]
        Can I remove a card from a signal? [1]
        May we look through the discard pile? [3]
        What if I cannot take any action? [4]
      de: |
        Wie werde ich schlechte Handkarten los? [1]
        Kann ich eine Karte von einem Schiff wieder wegnehmen? [1]
        Darf ich die entfernte Karte auf die Hand nehmen? [2]
        Dürfen wir den Ablagestapel durchsehen? [3]
        Was passiert, wenn ich gar nichts machen kann? [4]
        Darf ich beim Putzen abwerfen und eine Signalkarte entfernen? [1]
        Was kostet das Putzen? [1]
        Wie viele Handkarten darf ich beim Putzen abwerfen? [1]
        Welche Karte eines Signals darf ich entfernen? [1]
        Wohin kommt die weggeputzte Karte? [2]
        Wird offen oder verdeckt abgeworfen? [3]
        Wann darf ich kostenlos eine Karte abwerfen? [4]
        An einem Schiff liegt eine viel zu hohe Karte und keiner kommt darüber, wie kriegen wir sie weg? [1]
        Der Tank ist leer, keine Karte passt und ein Paar habe ich auch nicht, was mache ich jetzt? [4]
        Ich weiß nicht mehr, ob die rote Sieben schon weg ist, darf ich in der Ablage nachschauen? [3]
    words:
      en: clean, discard, remove card, discard pile, stuck, no legal move
      de: Hand austauschen, wegnehmen, Ablagestapel, durchsuchen, passen, blockiert, zugunfähig
  - rule: von-wind-und-wellen
    heading: Von Wind und Wellen
    digest: 21ceed7a6ba7
    title:
      en: Drawing a gust
      de: Eine Böe ziehen
    questions:
      en: |
        What happens when I draw a gust? [2]
        Do I draw a replacement for a gust? [3]
        What if I draw two gusts in one turn? [4]
        Does a ship missing one card still drift? [5]
      de: |
        Was passiert, wenn ich eine Böe ziehe? [2]
        Darf ich eine Böe auf der Hand behalten? [1]
        Ziehe ich für eine Böe eine Ersatzkarte? [3]
        Was passiert bei zwei Böen in einem Zug? [4]
        Bewegt sich ein fast gerettetes Schiff bei einer Böe? [5]
        Wann bewegen sich die Schiffe? [2]
        Muss ich eine Böe sofort zeigen? [1]
        Wie weit treiben die Schiffe bei einer Böe? [2]
        Wie viel Öl kostet eine Böe? [2]
        Kommt bei der Böe erst die Bewegung oder das Öl? [2]
        Wohin kommt eine gezogene Böe? [3]
        Kostet die zweite Böe auch Öl? [4]
        Was heißt, ein Schiff hat das Feuer in Sicht? [5]
        Hält ein Schiff auch auf dem innersten Feld seine Position? [5]
        Ich habe beim Nachziehen gleich zwei Windkarten hintereinander erwischt, rücken die Schiffe jetzt zwei Felder vor? [4]
        Dem Schiff direkt vor den Klippen fehlt nur noch eine Karte und jetzt kommt eine Böe, ist es sicher? [5]
        Ich habe eine Böe gezogen und jetzt eine Karte zu wenig auf der Hand, darf ich noch eine nehmen? [3]
    words:
      en: gust, drift, cliffs, oil, wind card, storm, ships move
      de: Windkarte, Sturm, Windstoß, vorrücken, Ersatzkarte, Ölverbrauch
  - rule: von-wind-und-wellen-2
    heading: Von Wind und Wellen (2)
    digest: fd5695401023
    title:
      en: Wrecks and anchor ships
      de: Wracks und Ankerschiffe
    questions:
      en: |
        When does a ship crash? [1]
        Can we reuse a lane with a wreck? [2]
        When is a wrecked ship replaced? [3]
        What if no lane is free? [4]
        What does the anchor symbol mean? [5]
      de: |
        Wann geht ein Schiff unter? [1]
        Was passiert mit den Karten eines gesunkenen Schiffs? [2]
        Dürfen wir eine Bahn mit Wrack wieder benutzen? [2]
        Wann kommt nach einem Untergang ein neues Schiff? [3]
        Was passiert, wenn kein Platz für ein neues Schiff ist? [4]
        Was bedeutet der Anker auf einem Schiff? [5]
        Zerschellt ein Schiff schon auf dem innersten Feld? [1]
        Wohin kommt das Wrackplättchen? [2]
        Wie lange ist eine Fahrrinne gesperrt? [2]
        Erscheint der Ersatz für ein Wrack sofort? [3]
        Dürfen wir ein wartendes Schiff ansehen? [4]
        Wie viele Böen ignoriert ein Schiff mit Ankersymbol? [5]
        Warum wird ein Schiff quer gedreht? [5]
        Unser Schiff ist gerade auf das letzte Feld vor den Felsen gerückt, ist es damit schon kaputt? [1]
        Wir müssten ein neues Schiff auslegen, aber alle Bahnen sind besetzt oder gesperrt, wohin damit? [4]
        Das Schiff mit dem Anker ist beim ersten Wind stehen geblieben, bleibt es beim zweiten auch stehen? [5]
    words:
      en: wreck, lane, anchor symbol, crash, sink, blocked
      de: sinken, untergehen, Schiffbruch, Felsen, Bahn, blockiert
  - rule: von-wind-und-wellen-3
    heading: Von Wind und Wellen (3)
    digest: 6f08f0dc99a2
    title:
      en: Empty tank and midnight
      de: Leerer Tank und Mitternacht
    questions:
      en: |
        Do we lose when the oil runs out? [1]
        When does the fire go out? [2]
        What happens when the deck first runs out? [4]
        How does passing cards at midnight work? [5]
        Can we trade cards? [6]
      de: |
        Haben wir verloren, wenn das Öl alle ist? [1]
        Wann geht das Feuer aus? [2]
        Was passiert, wenn der Stapel leer ist? [4]
        Werden die Böen wieder eingemischt? [4]
        Dürfen wir Karten tauschen? [6]
        Muss jeder um Mitternacht eine Karte weitergeben? [5]
        Spielen wir mit leerem Tank weiter? [1]
        Was passiert, wenn wir Öl zahlen müssen und keins haben? [2]
        Darf ich bei leerem Tank freiwillig Öl ausgeben? [3]
        Wann ist Mitternacht? [4]
        Wem gebe ich um Mitternacht eine Karte? [5]
        Wird die Karte um Mitternacht verdeckt weitergegeben? [5]
        Darf ich einem Mitspieler eine Karte schenken? [6]
        Wir haben gerade unsere letzte Kanne Öl verbraucht, ist das Spiel jetzt sofort verloren? [1]
        Es ist Mitternacht und einer von uns will keine Karte abgeben, dürfen die anderen trotzdem weitergeben? [5]
        Ich habe genau die Karte, die meine Freundin braucht, darf ich sie ihr einfach rüberschieben? [6]
    words:
      en: empty tank, fire goes out, midnight, reshuffle, pass a card, trade
      de: kein Öl, Licht aus, Karten tauschen, weitergeben, Halbzeit, Stapel leer
  - rule: von-wind-und-wellen-4
    heading: Von Wind und Wellen (4)
    digest: b887f6c92384
    title:
      en: A wrongly played light
      de: Falsch angelegtes Licht
    questions:
      en: |
        What happens if a card was played wrongly? [1]
        Can we take back an illegal light later? [1]
        What is the penalty for a misplay? [1]
        Does a wrongly played light stay? [1]
      de: |
        Was passiert, wenn jemand eine Karte falsch angelegt hat? [1]
        Dürfen wir ein falsches Licht später zurücknehmen? [1]
        Gibt es eine Strafe für eine falsch gespielte Karte? [1]
        Bleibt eine falsch gelegte Karte im Signal liegen? [1]
        Müssen wir nach einem Legefehler neu anfangen? [1]
        Was kostet ein falsch angelegtes Licht? [1]
        Wie viel Öl verlieren wir für einen Legefehler? [1]
        Ab wann kostet ein falsches Licht eine Ölkanne? [1]
        Wird ein unerlaubtes Licht entfernt? [1]
        Was gilt, wenn ein Legefehler erst nach dem Zug auffällt? [1]
        Wir merken zwei Züge später, dass eine Karte gar nicht an das Schiff gepasst hat, was machen wir jetzt? [1]
        Ich habe aus Versehen die falsche Farbe angelegt und der Nächste ist schon dran, darf ich sie zurückholen? [1]
        Mein Sohn hat letzte Runde ein unpassendes Licht gespielt und keiner hat es gesehen, verlieren wir dafür etwas? [1]
    words:
      en: wrong light, oil can, misplay, mistake, penalty, undo
      de: Fehler, Strafe, Versehen, zurücknehmen, Regelverstoß, Karte
  - rule: kurz-gesagt
    heading: Kurz gesagt
    digest: acbd6ebd6a18
    title:
      en: Turn summary
      de: Der Zug im Überblick
    questions:
      en: |
        What is the order of a turn? [1]
        Which actions can I choose from? [1]
        Do I knock before or after my action? [1]
        Do new ships come before drawing? [1]
      de: |
        In welcher Reihenfolge läuft ein Zug ab? [1]
        Welche Aktionen stehen zur Wahl? [1]
        Wird vor oder nach der Aktion geklopft? [1]
        Kommen neue Schiffe vor dem Nachziehen? [1]
    words:
      en: knock, shine, draw oil, clean, turn order, quick reference
      de: Zugablauf, Kurzregel, Reihenfolge, Übersicht, Zusammenfassung
  - rule: der-morgen-graut
    heading: Der Morgen graut
    digest: 92da26a3a0d8
    title:
      en: Winning, losing and stars
      de: Sieg, Niederlage und Sterne
    questions:
      en: |
        How do we win? [1]
        When do we lose? [3]
        What happens when the deck runs out a second time? [4]
        How do we earn stars? [6]
        Does oil carry over to the next night? [8]
      de: |
        Wann haben wir gewonnen? [1]
        Wann haben wir verloren? [3]
        Wie viele Schiffe dürfen untergehen? [3]
        Was passiert, wenn der Stapel zum zweiten Mal leer ist? [4]
        Wofür gibt es Sterne? [6]
        Dürfen wir eine verlorene Nacht noch einmal spielen? [7]
        Nehmen wir übriges Öl in die nächste Partie mit? [8]
        Muss für den Sieg die Auflage der Nacht erfüllt sein? [1]
        Ziehen wir nach dem letzten Schiff noch nach? [2]
        Ist das Spiel aus, wenn das Feuer erlischt? [3]
        Hat auch der noch einen Zug, der die letzte Karte zog? [4]
        Was gilt, wenn nach den letzten Zügen Schiffe übrig sind? [5]
        Wie viele Kannen brauchen wir für einen Stern? [6]
        Was tragen wir ins Logbuch ein? [6]
        Dürfen wir beim Wiederholen andere Wärter wählen? [7]
        Welche Gruppe liegt bei gleich vielen Sternen vorn? [9]
        Wir haben alle Schiffe gerettet, aber die Sonderaufgabe dieser Nacht nicht geschafft, zählt das als Sieg? [1]
        Uns ist gerade ein Schiff an den Klippen zerschellt, ist das Spiel damit schon verloren? [3]
        Ich habe die letzte Karte gezogen und wir haben schon einmal gemischt, komme ich selbst noch einmal dran? [4]
    words:
      en: win, lose, wreck, stars, logbook, game end, retry, final turn
      de: Spielende, Siegbedingung, Niederlage, Wertung, letzte Runde, Kampagne, untergehen
  - rule: ein-rat-der-alten-waerter
    heading: Ein Rat der alten Wärter
    digest: b4872c5a2021
    no_rule: 'yes'
  - rule: kleine-besatzung
    heading: Kleine Besatzung
    digest: c37ff68929f7
    title:
      en: Two players and solo
      de: Zu zweit und allein
    questions:
      en: |
        What changes with two players? [1]
        Can I knock twice per turn with two players? [3]
        How do I play solo? [4]
        When is the gallery refilled in solo play? [6]
        Do rescues give oil in solo play? [7]
      de: |
        Wie viele Karten bekommt jeder bei zwei Spielern? [1]
        Darf ich zu zweit zweimal in einem Zug klopfen? [3]
        Wann gibt es zu zweit Öl für ein gerettetes Schiff? [2]
        Kann man das Spiel allein spielen? [4]
        Wann fülle ich im Solospiel die offenen Karten auf? [6]
        Bekomme ich solo Öl für Rettungen? [7]
        Wie viele Klopfmarker hat jeder zu zweit? [1]
        Müssen zu zweit beide am Signal beteiligt sein, um die Ölkanne zu bekommen? [2]
        Wie viele Handkarten habe ich allein? [4]
        Was ist die Galerie im Solospiel? [4]
        Darf ich solo aus der Galerie leuchten? [5]
        Darf ich solo mit Karten der Galerie schöpfen? [5]
        Welches Material entfällt im Solospiel? [7]
        Habe ich allein eine Wärterkarte oder das Nebelhorn? [7]
        Wir spielen zu zweit und ich habe noch beide Klopfmarker, darf ich sie im selben Zug einsetzen? [3]
        Ich spiele allein und habe eine der drei offenen Karten benutzt, lege ich sofort eine neue nach? [6]
        Wir sind nur zwei und haben beide Karten an das gerettete Schiff gelegt, reicht das für die Ölkanne? [2]
    words:
      en: two players, solo, gallery, knock tokens, hand size, single player
      de: zwei Spieler, Solo, Solovariante, Einzelspieler, Spielerzahl, Auslage
  - rule: die-waerter
    heading: Die Wärter
    digest: 2973323ca66f
    title:
      en: Using and refreshing abilities
      de: Fähigkeiten einsetzen und auffrischen
    questions:
      en: |
        How often can I use my keeper ability? [1]
        Does my ability cost my action? [1]
        Can I use my ability on another player's turn? [1]
        When do keeper cards refresh? [3]
      de: |
        Wie oft darf ich meine Sonderfähigkeit benutzen? [1]
        Kostet die Fähigkeit meines Wärters meine Aktion? [1]
        Darf ich meine Fähigkeit im Zug eines anderen einsetzen? [1]
        Bekomme ich meine benutzte Fähigkeit zurück? [3]
        Kann ich meinen Wärter in einer Nacht zweimal nutzen? [3]
        Wann darf ich meine Wärterkarte einsetzen? [1]
        Habe ich zusätzlich zur Fähigkeit meine normale Aktion? [1]
        Was mache ich mit der Wärterkarte nach dem Einsatz? [2]
        Was bedeutet eine umgedrehte Wärterkarte? [2]
        Was passiert um Mitternacht mit den Wärterkarten? [3]
        Ich habe gerade die Fähigkeit meiner Figur benutzt, darf ich in diesem Zug trotzdem noch eine Karte spielen? [1]
        Ich habe meinen Wärter gleich am Anfang eingesetzt und jetzt ist Mitternacht, darf ich ihn wieder umdrehen? [3]
        Meine Freundin ist dran und ein Schiff droht zu zerschellen, darf ich mit meiner Fähigkeit eingreifen? [1]
    words:
      en: keeper, ability, midnight, character, special power, free action, refresh
      de: Charakter, Rolle, Sonderfähigkeit, freie Aktion, auffrischen, verbraucht
  - rule: die-lotsin
    heading: Die Lotsin
    digest: 6874dcd94086
    title:
      en: Moving a ship back
      de: Ein Schiff zurücksetzen
    questions:
      en: |
        What does the Pilot do? [1]
        How far can the Pilot move a ship back? [1]
        Can the Pilot move several ships? [1]
        Can the Pilot push a ship off the board? [2]
      de: |
        Was kann die Lotsin? [1]
        Wie weit darf die Lotsin ein Schiff zurücksetzen? [1]
        Kann die Lotsin mehrere Schiffe bewegen? [1]
        Kann die Lotsin ein Schiff ganz vom Plan schieben? [2]
        Darf ich mir mit der Lotsin das Schiff aussuchen? [1]
        In welche Richtung bewegt die Lotsin ein Schiff? [1]
        Um wie viele Felder versetzt die Lotsin ein Schiff? [1]
        Holt die Lotsin ein Schiff von den Klippen weg? [1]
        Wirkt die Lotsin auf dem äußersten Feld? [2]
        Wo ist die Grenze beim Zurücksetzen mit der Lotsin? [2]
        Ein Schiff steht direkt vor den Klippen und ich bin die Lotsin, wie weit kann ich es wegziehen? [1]
        Das Schiff steht noch ganz außen, kann ich es mit der Lotsin zurück in die Flotte schicken? [2]
        Zwei Schiffe sind gleichzeitig in Gefahr, darf ich mit der Lotsin beide ein Feld zurückschieben? [1]
    words:
      en: pilot, ship, open sea, push back, outermost space, delay
      de: Lotse, zurückschieben, Boot, rückwärts, Zeit gewinnen, Spielfeldrand
  - rule: der-maschinist
    heading: Der Maschinist
    digest: 0b77d6b84f8a
    title:
      en: Drawing oil with any colours
      de: Schöpfen mit beliebigen Farben
    questions:
      en: |
        What does the Engineer do? [1]
        Do the Engineer's cards have to match in colour? [1]
        Can the Engineer use mirrors to get oil? [2]
        How many cards does the Engineer need to draw oil? [1]
      de: |
        Was kann der Maschinist? [1]
        Müssen die Karten beim Maschinisten dieselbe Farbe haben? [1]
        Darf der Maschinist mit Spiegeln Öl holen? [2]
        Wie viele Karten braucht der Maschinist zum Schöpfen? [1]
        Gilt die Fähigkeit des Maschinisten dauerhaft? [1]
        Welche Farben darf der Maschinist zum Schöpfen nutzen? [1]
        Wie lange wirkt der Maschinist? [1]
        Reicht dem Maschinisten eine Karte zum Schöpfen? [1]
        Zählen Spiegel für den Maschinisten? [2]
        Kann der Maschinist zwei Spiegel abgeben? [2]
        Der Tank ist fast leer und ich habe nur verschiedene Farben, kann ich als Maschinist trotzdem Öl holen? [1]
        Ich bin der Maschinist und habe einen Spiegel und eine rote Karte, darf ich damit schöpfen? [2]
        Ich habe den Maschinisten letzte Runde eingesetzt, darf ich jetzt wieder mit gemischten Farben schöpfen? [1]
    words:
      en: engineer, machinist, draw oil, any colour, mirror, refuel
      de: Mechaniker, Öl holen, tanken, nachfüllen, verschiedenfarbig, Joker
  - rule: die-funkerin
    heading: Die Funkerin
    digest: 9dea65a80a23
    title:
      en: Asking for the highest value
      de: Nach der höchsten Stärke fragen
    questions:
      en: |
        What can the Radio Operator ask? [1]
        Can the Radio Operator ask everyone? [1]
        Is the answer to the Radio Operator public? [2]
        Must I tell the Radio Operator the truth? [2]
      de: |
        Was darf ich mit der Funkerin fragen? [1]
        Darf die Funkerin alle Mitspieler fragen? [1]
        Dürfen alle die Antwort an die Funkerin hören? [2]
        Muss ich der Funkerin die Wahrheit sagen? [2]
        Darf die Funkerin meine Karten ansehen? [1]
        Was kann die Funkerin? [1]
        Nach wie vielen Farben fragt die Funkerin? [1]
        Darf die Funkerin nach der niedrigsten Karte fragen? [1]
        Welche Stärke muss ich der Funkerin nennen? [1]
        Wie antwortet man der Funkerin? [2]
        Die Funkerin fragt mich nach Rot und ich habe zwei rote Karten, muss ich beide Zahlen nennen? [1]
        Eigentlich dürfen wir nicht über Karten reden, soll ich der Funkerin meine Antwort zuflüstern oder laut sagen? [2]
        Ich bin die Funkerin und will wissen, wer eine hohe grüne Karte hat, darf ich in die Runde fragen? [1]
    words:
      en: radio operator, highest strength, colour, ask, hint, card value, communication
      de: Funker, Hinweis, Kartenwert, höchste Zahl, verraten, Kommunikation
  - rule: der-wetterkundler
    heading: Der Wetterkundler
    digest: 411660e50b29
    title:
      en: Viewing and ordering the top cards
      de: Oberste Karten ansehen und ordnen
    questions:
      en: |
        What does the meteorologist do? [1]
        How many cards may the meteorologist look at? [1]
        Can the meteorologist reorder the top cards? [1]
        Can the meteorologist tell others what is coming? [2]
      de: |
        Was kann der Wetterkundler? [1]
        Darf ich als Wetterkundler sagen, welche Karten kommen? [2]
        Wie viele Karten darf der Wetterkundler anschauen? [1]
        Darf der Wetterkundler die Karten umsortieren? [1]
        Darf ich als Wetterkundler eine der Karten behalten? [1]
        Welche Karten sieht sich der Wetterkundler an? [1]
        In welcher Reihenfolge legt der Wetterkundler die Karten zurück? [1]
        Darf der Wetterkundler Karten unter den Stapel schieben? [1]
        Darf der Wetterkundler die drei Karten zeigen? [2]
        Sind dem Wetterkundler Andeutungen erlaubt? [2]
        Ich habe als Wetterkundler gesehen, dass gleich etwas Schlimmes kommt. Darf ich die anderen warnen? [2]
        Als Wetterkundler gefällt mir die oberste Karte nicht. Kann ich sie an die dritte Stelle legen? [1]
        Unter den drei Karten, die ich als Wetterkundler sehe, ist genau die richtige. Darf ich sie gleich nehmen? [1]
    words:
      en: meteorologist, weather expert, top three cards, deck, peek, reorder, scry
      de: spicken, vorausschauen, umsortieren, Nachziehstapel, Vorhersage, warnen
  - rule: die-glasschleiferin
    heading: Die Glasschleiferin
    digest: 58e72cf97423
    title:
      en: Light card of equal strength
      de: Gleich starke Lichtkarte
    questions:
      en: |
        What does the glass grinder do? [1]
        Can the glass grinder play the same number again? [1]
        Can the glass grinder play a lower card? [1]
        How long does the glass grinder's ability last? [1]
      de: |
        Was kann die Glasschleiferin? [1]
        Darf ich mit der Glasschleiferin dieselbe Zahl noch einmal legen? [1]
        Darf ich mit der Glasschleiferin auch eine niedrigere Karte legen? [1]
        Wie lange gilt die Fähigkeit der Glasschleiferin? [1]
        Gilt die Glasschleiferin auch für meine Mitspieler? [1]
        Darf die Lichtkarte der Glasschleiferin so stark sein wie ihre Vorgängerin? [1]
        Muss die Glasschleiferin einen gleichen Wert legen? [1]
        Wirkt die Glasschleiferin nur in diesem Zug? [1]
        Mit welcher Karte wird bei der Glasschleiferin verglichen? [1]
        Welcher Wärter erlaubt gleich hohe Lichtkarten? [1]
        Am Schiff liegt eine Vier, und ich habe auch nur eine Vier. Kann ich sie mit der Glasschleiferin anlegen? [1]
        Ich habe letzte Runde die Glasschleiferin benutzt. Darf ich jetzt immer noch gleiche Werte aufeinanderlegen? [1]
        Ich bin die Glasschleiferin, und meine Karte ist um eins schwächer als die letzte. Reicht das auch? [1]
    words:
      en: glass grinder, light card, equal strength, same number, same value, lens grinder
      de: gleiche Zahl, gleicher Wert, gleich hoch, doppelt legen, Linsenschleiferin
  - rule: der-smutje
    heading: Der Smutje
    digest: f1732b3d2996
    title:
      en: Swapping a card with a teammate
      de: Kartentausch mit einem Mitspieler
    questions:
      en: |
        What does the ship's cook do? [1]
        Can I refuse a swap with the cook? [2]
        Who picks the cards in the cook's swap? [2]
        Is the cook's swap face down? [1]
      de: |
        Was kann der Smutje? [1]
        Darf ich den Tausch mit dem Smutje ablehnen? [2]
        Darf der Smutje eine bestimmte Karte verlangen? [2]
        Wie viele Karten tauscht der Smutje? [1]
        Dürfen die anderen sehen, was der Smutje tauscht? [1]
        Darf der Smutje eine Karte einfach verschenken? [1]
        Tauscht der Smutje offen oder verdeckt? [1]
        Mit wem darf der Smutje tauschen? [1]
        Wer wählt beim Smutje die Karten aus? [2]
        Zieht der Smutje blind aus der Hand des Mitspielers? [2]
        Ist der Tausch mit dem Smutje für den Mitspieler Pflicht? [2]
        Der Smutje will mit mir tauschen, aber ich brauche alle meine Karten. Kann ich Nein sagen? [2]
        Ich bin der Smutje und wollte bei meiner Nachbarin eine Karte ziehen. Oder sucht sie selbst eine aus? [2]
        Beim Tausch mit dem Smutje wollte Jan die beiden Karten offen über den Tisch schieben. Ist das erlaubt? [1]
    words:
      en: ship's cook, swap, face down, refuse, trade, exchange cards
      de: Koch, Schiffskoch, Kartentausch, weitergeben, verweigern, Zwangstausch
  - rule: die-strandlaeuferin
    heading: Die Strandläuferin
    digest: a3afba80dcbd
    title:
      en: Retrieving a discarded light card
      de: Lichtkarte aus der Ablage holen
    questions:
      en: |
        What does the beachcomber do? [1]
        Which cards can the beachcomber take from the discard pile? [1]
        Must the beachcomber show the card? [1]
        Must I discard if the beachcomber puts me over the hand limit? [2]
      de: |
        Was kann die Strandläuferin? [1]
        Darf ich mit der Strandläuferin jede Karte aus dem Ablagestapel nehmen? [1]
        Muss ich die Karte der Strandläuferin den anderen zeigen? [1]
        Muss ich abwerfen, wenn ich durch die Strandläuferin zu viele Karten habe? [2]
        Ziehe ich nach der Strandläuferin noch nach? [2]
        Darf die Strandläuferin die ganze Ablage durchsuchen? [1]
        Wie viele Lichtkarten nimmt die Strandläuferin? [1]
        Kann die Strandläuferin nur Lichtkarten zurückholen? [1]
        Bleibt die Karte der Strandläuferin geheim? [1]
        Darf die Strandläuferin das Handlimit überschreiten? [2]
        Ich habe mit der Strandläuferin eine Karte zurückgeholt und halte jetzt eine mehr als erlaubt. Muss eine weg? [2]
        Die Karte, die wir brauchen, liegt ganz unten im Ablagestapel. Komme ich mit der Strandläuferin da heran? [1]
        Wir dürfen unsere Karten ja nicht verraten. Gilt das auch für die, die ich als Strandläuferin herausnehme? [1]
    words:
      en: beachcomber, discard pile, light card, retrieve, hand limit, take back
      de: Ablagestapel, zurückholen, Handlimit, abgeworfene Karte, wiederbekommen, Handkartenlimit
  - rule: der-lehrling
    heading: Der Lehrling
    digest: 34a0c1e5094d
    title:
      en: Shining twice
      de: Zweimal leuchten
    questions:
      en: |
        What does the apprentice do? [1]
        Can the apprentice play two cards on the same ship? [1]
        How many times can the apprentice shine? [1]
        Can the apprentice shine twice with only one ship out? [1]
      de: |
        Was kann der Lehrling? [1]
        Darf ich mit dem Lehrling zwei Karten an dasselbe Schiff legen? [1]
        Wie viele Karten darf ich mit dem Lehrling spielen? [1]
        Kann der Lehrling zweimal leuchten, wenn nur ein Schiff da ist? [1]
        Darf der Lehrling statt des zweiten Leuchtens etwas anderes tun? [1]
        Wie oft leuchtet der Lehrling? [1]
        Muss der Lehrling an verschiedenen Schiffen leuchten? [1]
        Leuchtet der Lehrling direkt hintereinander? [1]
        Darf zwischen den beiden Karten des Lehrlings jemand anderes spielen? [1]
        Welcher Wärter erlaubt zwei Lichtkarten in einem Zug? [1]
        Einem Schiff fehlen genau zwei Karten, und ich habe beide. Kann ich es mit dem Lehrling sofort retten? [1]
        Ich bin der Lehrling, aber es liegt gerade nur ein Boot aus. Darf ich trotzdem zwei Karten legen? [1]
        Ich habe mit dem Lehrling einmal geleuchtet. Kann ich mir das zweite Mal für später aufheben? [1]
    words:
      en: apprentice, shine twice, different ships, double action, two cards, extra play
      de: Doppelzug, zwei Karten legen, Extraaktion, Azubi, doppelt anlegen, dasselbe Boot
  - rule: die-naechte
    heading: Die Nächte
    digest: 3d4434b0538e
    title:
      en: Precedence and order of nights
      de: Vorrang und Reihenfolge der Nächte
    questions:
      en: |
        Does a night's special rule override the basic rules? [1]
        Does a keeper card beat the night's rule? [1]
        Do we have to play the nights in order? [2]
        Can we skip a night? [2]
      de: |
        Was gilt, wenn die Nacht einer Grundregel widerspricht? [1]
        Darf meine Wärterfähigkeit die Sonderregel der Nacht aushebeln? [1]
        Müssen wir die Nächte der Reihe nach spielen? [2]
        Dürfen wir eine Nacht überspringen? [2]
        Können wir mit einer beliebigen Nacht anfangen? [2]
        Geht die Auflage einer Nacht den Grundregeln vor? [1]
        Hat die Wärterkarte oder die Auflage Vorrang? [1]
        Welche Regel gewinnt bei einem Widerspruch? [1]
        Welche Reihenfolge der Nächte wird empfohlen? [2]
        Ist die abgedruckte Reihenfolge vorgeschrieben? [2]
        Meine Charakterkarte erlaubt etwas, das unser Szenario ausdrücklich verbietet. Woran müssen wir uns halten? [1]
        Wir sind an einer Nacht dreimal gescheitert und haben keine Lust mehr darauf. Dürfen wir einfach die nächste spielen? [2]
        In der Anleitung steht es so, bei unserer Nacht aber anders. Was zählt denn nun? [1]
    words:
      en: night, condition, keeper cards, order, scenario, precedence, override, skip
      de: Szenario, Mission, Level, Vorrang, Widerspruch, Sonderregel, überspringen, Kampagne
  - rule: erste-wache-4-schiffe
    heading: Erste Wache (4 Schiffe)
    digest: ebb62cf1e7bb
    title:
      en: Gusts in the opening night
      de: Böen in der Einstiegsnacht
    questions:
      en: |
        How many gusts are used in First Watch? [1]
        How many ships are in First Watch? [1]
        Does First Watch have any other special rule? [2]
        How do we set up First Watch? [1]
      de: |
        Mit wie vielen Böen spielt man die Erste Wache? [1]
        Wie viele Schiffe gibt es in der Ersten Wache? [1]
        Hat die Erste Wache Sonderregeln? [2]
        Was ist in der Ersten Wache anders als sonst? [1]
        Kommen in der Ersten Wache alle Böen ins Spiel? [1]
        Wie wird die Erste Wache aufgebaut? [1]
        Wie viele Windkarten brauchen wir für die Erste Wache? [1]
        Wie viele Boote gehören zur Ersten Wache? [1]
        Welche Auflage hat die Erste Wache? [1]
        Gibt es in der Ersten Wache eine weitere Auflage? [2]
        Wir spielen zum ersten Mal und nehmen die Erste Wache. Wie viele von den Sturmkarten brauchen wir dafür? [1]
        Bei der Ersten Wache kam gerade eine vierte Böe zum Vorschein. Haben wir falsch aufgebaut? [1]
        Wir haben für die Erste Wache die Böen abgezählt. Müssen wir sonst noch etwas Besonderes beachten? [2]
    words:
      en: First Watch, gusts, ships, first night, intro scenario, wind cards
      de: erste Nacht, Einstiegsszenario, Anfängerpartie, Windkarten, Sturmkarten, Level 1
  - rule: dichter-nebel-5-schiffe
    heading: Dichter Nebel (5 Schiffe)
    digest: b78b0bb32b66
    title:
      en: Knocking and foghorn in fog
      de: Klopfen und Nebelhorn im Nebel
    questions:
      en: |
        What are the special rules for Dense Fog? [1]
        Can I knock with the light side in Dense Fog? [1]
        How often can we use the foghorn in Dense Fog? [2]
        How many ships are in Dense Fog? [1]
      de: |
        Welche Sonderregeln gelten bei Dichter Nebel? [1]
        Darf ich bei Dichter Nebel mit der hellen Seite klopfen? [1]
        Wie oft dürfen wir bei Dichter Nebel das Horn benutzen? [2]
        Darf man bei Dichter Nebel überhaupt klopfen? [1]
        Wie viele Schiffe gibt es bei Dichter Nebel? [1]
        Mit welcher Seite ist Klopfen bei Dichter Nebel gestattet? [1]
        Sind Hinweise bei Dichter Nebel eingeschränkt? [1]
        Wie viele Boote gehören zur Nacht Dichter Nebel? [1]
        Darf das Nebelhorn bei Dichter Nebel zweimal geblasen werden? [2]
        Welchen Ausgleich gibt es bei Dichter Nebel? [2]
        Wir spielen Dichter Nebel, und ich möchte mit der hellen Seite ein Zeichen geben. Ist das erlaubt? [1]
        Wir haben bei Dichter Nebel das Horn schon einmal benutzt und stecken wieder fest. Geht es noch einmal? [2]
        Mein Mitspieler meint, bei Dichter Nebel sei Klopfen komplett verboten. Stimmt das? [1]
    words:
      en: Dense Fog, knock, dark side, foghorn, hint, signal, fog scenario
      de: Nebelnacht, Hinweis geben, Signal, helle Seite, tuten, Nebelszenario
  - rule: der-geleitzug-6-schiffe
    heading: Der Geleitzug (6 Schiffe)
    digest: b3a6c5b88fc4
    title:
      en: Order of rescue
      de: Reihenfolge der Rettung
    questions:
      en: |
        In what order must ships be rescued in the Convoy? [1]
        Can I play cards on later ships in the Convoy? [2]
        Which starting ship comes first in the Convoy? [3]
        How many ships are in the Convoy? [1]
      de: |
        In welcher Reihenfolge müssen wir beim Geleitzug die Schiffe retten? [1]
        Darf ich beim Geleitzug schon Karten an ein späteres Schiff legen? [2]
        Welches Startschiff kommt beim Geleitzug zuerst dran? [3]
        Darf ich beim Geleitzug ein neueres Schiff zuerst fertig machen? [2]
        Wie viele Schiffe gibt es beim Geleitzug? [1]
        Welche Auflage hat der Geleitzug? [1]
        Muss beim Geleitzug das älteste Schiff zuerst gerettet werden? [1]
        Wann darf ich beim Geleitzug die abschließende Karte legen? [2]
        Dürfen wir beim Geleitzug spätere Schiffe vorbereiten? [2]
        Gilt beim Geleitzug das linke oder das rechte Startschiff als früher? [3]
        Beim Geleitzug könnte ich das zweite Boot jetzt retten, aber das erste ist noch nicht fertig. Darf ich? [2]
        Wir beginnen den Geleitzug, und beide Schiffe liegen gleichzeitig aus. Welches zählt als erstes? [3]
        Im Geleitzug passt keine meiner Karten an das vorderste Schiff. Kann ich stattdessen an ein anderes anlegen? [2]
    words:
      en: Convoy, order of appearance, rescue, starting ships, final card, sequence, oldest ship
      de: Konvoi, der Reihe nach, ältestes Schiff, letzte Karte, vorziehen, fertig machen
  - rule: das-leck-6-schiffe
    heading: Das Leck (6 Schiffe)
    digest: a3cc66d80d96
    title:
      en: Smaller tank and oil star
      de: Kleiner Tank und Öl-Stern
    questions:
      en: |
        How much oil do we start with in the Leak? [1]
        How many cans does the tank hold in the Leak? [1]
        How many cans earn the oil star in the Leak? [2]
        How many ships are in the Leak? [1]
      de: |
        Mit wie viel Öl starten wir beim Leck? [1]
        Wie viel Öl passt beim Leck in den Tank? [1]
        Wie viele Kannen brauchen wir beim Leck für den Stern? [2]
        Können wir beim Leck eine vierte Kanne bekommen? [1]
        Wie viele Schiffe gibt es beim Leck? [1]
        Welche Auflage hat die Nacht Das Leck? [1]
        Ist der Tank beim Leck zu Beginn voll? [1]
        Was ist beim Leck die Obergrenze an Kannen? [1]
        Gibt es beim Leck den Öl-Stern? [2]
        Genügen beim Leck zwei Kannen für den Öl-Stern? [2]
        Wir spielen Das Leck, haben drei Kannen und würden noch eine dazubekommen. Dürfen wir sie behalten? [1]
        Wir haben Das Leck mit zwei übrigen Kannen geschafft. Bekommen wir dafür den Stern fürs Öl? [2]
        Wir bauen gerade Das Leck auf. Nehmen wir die normale Menge Öl oder weniger? [1]
    words:
      en: Leak, tank, oil cans, oil star, fuel, capacity, starting oil
      de: Ölvorrat, Startöl, Brennstoff, Obergrenze, Ölmarker, undicht
  - rule: die-springflut-7-schiffe
    heading: Die Springflut (7 Schiffe)
    digest: f1c251969323
    title:
      en: Moving back and anchors at spring tide
      de: Zurücksetzen und Anker bei Springflut
    questions:
      en: |
        What are the special rules for Spring Tide? [1]
        Can ships be moved back in Spring Tide? [1]
        Do anchor symbols work in Spring Tide? [1]
        How many ships are in Spring Tide? [1]
      de: |
        Welche Sonderregeln gelten bei der Springflut? [1]
        Darf ich bei der Springflut ein Schiff zurückschieben? [1]
        Wirken Anker bei der Springflut? [1]
        Wie viele Schiffe gibt es bei der Springflut? [1]
        Gibt es bei der Springflut irgendeinen Weg, ein Schiff zurückzusetzen? [1]
        Welche Auflage hat die Springflut? [1]
        Kann ein Schiff in der Springflut zurückgesetzt werden? [1]
        Werden Ankersymbole in der Springflut ignoriert? [1]
        Was bringt eine Karte mit Anker bei der Springflut? [1]
        Wie viele Boote gehören zur Springflut? [1]
        Wir spielen die Springflut, und ich habe eine Karte mit Anker gelegt. Passiert dadurch etwas mit dem Schiff? [1]
        Bei der Springflut ist ein Boot kurz vor dem Untergang. Können wir es ein Feld zurückbewegen? [1]
        Mein Mitspieler meint, bei der Springflut seien nur die Anker gesperrt, anderes Zurückschieben aber nicht. Stimmt das? [1]
    words:
      en: Spring Tide, move back, anchor symbols, no effect, push back, flood
      de: zurückschieben, zurückbewegen, Ankerkarte, Sturmflut, Hochwasser, Flutszenario
  - rule: die-lange-finsternis-8-schiffe
    heading: Die lange Finsternis (8 Schiffe)
    digest: 32db217dd4d5
    title:
      en: Long Darkness restrictions and defeat
      de: Verbote und Niederlage der Finsternis
    questions:
      en: |
        How many ships are used in the Long Darkness? [1]
        Can we say numbers in the Long Darkness? [1]
        Can we pass cards in the Long Darkness? [1]
        Do we lose the Long Darkness after one wreck? [2]
      de: |
        Welche Sonderregeln gelten in der langen Finsternis? [1]
        Darf ich in der langen Finsternis sagen, welche Zahlen ich habe? [1]
        Darf ich in der langen Finsternis Zahlen mit den Fingern zeigen? [1]
        Dürfen wir in der langen Finsternis Karten tauschen? [1]
        Wie viele Schiffe dürfen in der langen Finsternis sinken? [2]
        Wann haben wir die lange Finsternis verloren? [2]
        Mit wie vielen Schiffen spielt man die lange Finsternis? [1]
        Darf man in der langen Finsternis Zahlen nennen? [1]
        Ist Karten weitergeben in der langen Finsternis erlaubt? [1]
        Gilt das Verbot der langen Finsternis für alle Spieler? [1]
        Was passiert beim ersten Wrack in der langen Finsternis? [2]
        Dürfen wir uns in der langen Finsternis ein Wrack leisten? [2]
        Wir spielen die lange Finsternis und meine Freundin klopft ihren Kartenwert auf den Tisch, ist das erlaubt? [1]
        Meine Fähigkeit lässt mich sonst eine Karte an Mitspieler abgeben, geht das auch in der langen Finsternis? [1]
        In der langen Finsternis ist uns gleich zu Beginn ein Schiff untergegangen, ist die Partie damit schon vorbei? [2]
    words:
      en: long darkness, ships, wreck, defeat, pass cards, scenario, table talk, communication limit
      de: Szenario, Redeverbot, Kommunikation, Kartenwerte verraten, tauschen, Schiffbruch, gesunken, verloren
