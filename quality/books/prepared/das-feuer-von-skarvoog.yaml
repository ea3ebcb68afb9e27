# Maschinell erstellt: Ein Assistent hat dies für ksr prepare geschrieben, und ksr hat es am Regelheft geprüft.
# Du darfst jeden Eintrag ändern oder löschen.
format: 1
machine_written: 'yes'
rules:
  - rule: overview
    digest: a20582aeac29
    heading: Überblick
    title:
      en: Premise and shared goal
      de: Spielidee und gemeinsames Ziel
    questions:
      en:
        - Is this a cooperative game?
        - What is the game about?
      de:
        - Spielen wir miteinander oder gegeneinander?
        - Kann ein Wärter allein gewinnen?
        - Worum geht es im Spiel?
    words:
      en: lighthouse, keepers, ships, cooperative, goal
      de: kooperativ, Team, Spielziel, Koop
  - rule: was-in-der-schachtel-liegt
    digest: b8434ea67f11
    heading: Was in der Schachtel liegt
    title:
      en: Cards and components
      de: Karten und Material
    questions:
      en:
        - How many copies of each light card are there?
        - How many mirrors and gusts are there?
      de:
        - Was gehört alles zum Spiel?
        - Wie oft gibt es jede Zahl pro Farbe?
        - Wie viele Spiegel und Böen sind im Spiel?
    words:
      en: light cards, mirrors, gusts, components, card distribution
      de: Spielmaterial, Inhalt, Kartenverteilung, Komponenten
  - rule: vor-einbruch-der-dunkelheit
    digest: 03b42b091775
    heading: Vor Einbruch der Dunkelheit
    title:
      en: Setup and hand size
      de: Aufbau und Handkarten
    questions:
      en:
        - How do we set up?
        - How much oil do we start with?
        - How many cards does each player get?
        - When are the gusts shuffled in?
        - Who goes first?
      de:
        - Wie bauen wir auf?
        - Mit wie vielen Schiffen spielen wir?
        - Wo starten die ersten Schiffe?
        - Mit wie viel Öl beginnen wir?
        - Darf ich mir meinen Wärter aussuchen?
        - Wie viele Klopfmarker bekomme ich?
        - Wie viele Karten bekommt jeder zu dritt oder zu viert?
        - Wie hoch ist das Handlimit?
        - Wann kommen die Böen in den Stapel?
        - Wer fängt an, und in welche Richtung spielen wir?
    words:
      en: night card, fleet, oil cans, hand limit, setup, first player, deal
      de: Aufbau, Vorbereitung, Startspieler, Starthand, Kartenanzahl, Szenario
  - rule: das-schweigen-im-turm
    digest: 3b56e3011d63
    heading: Das Schweigen im Turm
    title:
      en: What may be said
      de: Erlaubte und verbotene Kommunikation
    questions:
      en:
        - Can we talk about our cards?
        - Are gestures allowed?
        - Can I ask a rules question during play?
        - Can we agree on a strategy beforehand?
        - What is the penalty for giving something away?
      de:
        - Ab wann dürfen wir nicht mehr reden?
        - Darf ich sagen, welche Karten ich habe?
        - Dürfen wir unseren nächsten Zug besprechen?
        - Sind Gesten oder Blicke erlaubt?
        - Darf ich während des Spiels nach einer Regel fragen?
        - Darf ich offene Karten vorlesen?
        - Darf ich fragen, wie viele Karten jemand hat?
        - Dürfen wir vorher eine Strategie absprechen?
        - Dürfen wir geheime Zeichen ausmachen?
        - Was passiert, wenn jemand aus Versehen etwas verrät?
    words:
      en: silence, secret codes, oil can, table talk, communication, hints, penalty
      de: reden, Kommunikation, Redeverbot, Gesten, verraten, Strafe, Tipps geben
  - rule: das-schweigen-im-turm-2
    digest: 8775fd966a01
    heading: Das Schweigen im Turm (2)
    title:
      en: Knocking and the foghorn
      de: Klopfen und Nebelhorn
    questions:
      en:
        - When can I knock, and does it cost my action?
        - What do the light and dark sides of the marker mean?
        - Do mirrors count when knocking?
        - When do I get my knock marker back?
        - How often can we use the foghorn?
        - What do we say when the foghorn sounds?
      de:
        - Wann darf ich klopfen?
        - Kostet Klopfen meine Aktion?
        - Was bedeuten die helle und die dunkle Seite des Markers?
        - Darf ich beim Klopfen bluffen?
        - Muss ich den Marker umdrehen, wenn er nicht mehr stimmt?
        - Zählt ein Spiegel beim Klopfen als passende Karte?
        - Wann bekomme ich meinen Klopfmarker zurück?
        - Dürfen mehrere am selben Schiff klopfen?
        - Wer darf das Nebelhorn wann und wie oft benutzen?
        - Was sagen wir beim Nebelhorn an?
        - Was sage ich beim Nebelhorn, wenn ich zwei Farben gleich oft habe?
        - Darf ich beim Nebelhorn Zahlen verraten?
    words:
      en: knock, knock marker, foghorn, speaking tube, hint, clue token, communicate
      de: Hinweis geben, Tipp, Hinweismarker, Kommunikation, andeuten, tuten
  - rule: das-schweigen-im-turm-3
    digest: 858e5aef6aba
    heading: Das Schweigen im Turm (3)
    title:
      en: Foghorn example
      de: Beispiel zum Nebelhorn
    questions:
      en:
        - Is there an example of using the foghorn?
      de:
        - Gibt es ein Beispiel für das Nebelhorn?
        - Dürfen wir nach dem Nebelhorn weiterreden?
    words:
      en: example, foghorn, silence, naming colours
      de: Beispielrunde, Farbansage, Horn benutzen
  - rule: dein-dienst
    digest: d4179a57b68b
    heading: Dein Dienst
    title:
      en: Taking an action and drawing
      de: Aktionspflicht und Nachziehen
    questions:
      en:
        - How many actions do I get per turn?
        - Can I pass?
        - How many cards do I draw?
      de:
        - Wie viele Aktionen habe ich pro Zug?
        - Darf ich aussetzen, wenn ich nichts spielen will?
        - Was mache ich ohne Handkarten?
        - Wann ziehe ich nach?
        - Wie viele Karten ziehe ich nach?
        - Darf ich mehrere Karten auf einmal ziehen?
    words:
      en: action, pass, draw, hand limit, skip turn, refill hand
      de: aussetzen, Zugzwang, Hand auffüllen, Zugablauf
  - rule: leuchten
    digest: 101c355623a9
    heading: Leuchten
    title:
      en: Playing cards and mirrors
      de: Karten und Spiegel anlegen
    questions:
      en:
        - Which card can I play on a ship?
        - Can I play the same number as the last card?
        - Can I skip numbers?
        - When can I play an 8?
        - How does a mirror work?
        - Can a mirror start a signal?
      de:
        - Welche Karte darf ich an ein Schiff legen?
        - Müssen die Farben in der abgebildeten Reihenfolge kommen?
        - Mit welcher Zahl darf ich ein Signal beginnen?
        - Darf ich dieselbe oder eine kleinere Zahl anlegen?
        - Darf ich Zahlen überspringen?
        - Darf ich an meine eigene Karte anlegen?
        - Wann darf ich eine 8 spielen?
        - Wie funktioniert der Spiegel, und welchen Wert hat er?
        - Darf ein Spiegel die erste Karte sein?
        - Darf ich ein Schiff mit einem Spiegel abschließen?
        - Darf ich einen Spiegel auf einen Spiegel legen?
    words:
      en: shine, signal, colour sequence, strength, mirror, wild card, ascending
      de: Joker, aufsteigend, gleicher Wert, Farbreihenfolge, ausspielen, höher, überspringen
  - rule: leuchten-2
    digest: 9390818be672
    heading: Leuchten (2)
    title:
      en: Rescues and new ships
      de: Rettung und neue Schiffe
    questions:
      en:
        - When is a ship rescued?
        - When do we get oil for a rescue?
        - When does a new ship appear?
        - Who chooses the lane for a new ship?
      de:
        - Wann ist ein Schiff gerettet?
        - Was passiert mit den Karten eines geretteten Schiffs?
        - Wann bekommen wir Öl für eine Rettung?
        - Gibt es Öl, wenn nur zwei von uns Karten angelegt haben?
        - Wie merken wir uns, wer welche Karte gelegt hat?
        - Wann kommt ein neues Schiff auf den Plan?
        - Kommt das neue Schiff vor oder nach dem Kartenziehen?
        - Wo wird ein neues Schiff eingesetzt?
        - Wer bestimmt die Fahrrinne für das neue Schiff?
    words:
      en: rescued, harbour, oil can, fleet, lane, complete signal, reward
      de: Belohnung, Ölbonus, nachlegen, Schiff fertig, Spur, Nachschub
  - rule: schoepfen
    digest: 901a58f90fd5
    heading: Schöpfen
    title:
      en: Refilling oil
      de: Öl nachfüllen
    questions:
      en:
        - How do we get more oil?
        - Can I use a mirror to scoop oil?
        - How much oil fits in the tank?
      de:
        - Wie bekommen wir neues Öl?
        - Welche Karten muss ich zum Schöpfen abwerfen?
        - Müssen die Zahlen beim Schöpfen gleich sein?
        - Darf ich mit einem Spiegel schöpfen?
        - Wie viel Öl passt in den Tank?
        - Was passiert mit neuem Öl, wenn der Tank voll ist?
    words:
      en: scoop, oil can, tank, refuel, maximum oil, pair
      de: tanken, nachfüllen, Öllimit, Brennstoff, Pärchen
  - rule: putzen
    digest: f090bdfec604
    heading: Putzen
    title:
      en: Discarding or removing cards
      de: Karten abwerfen oder entfernen
    questions:
      en:
        - How do I get rid of bad cards?
        - Can I remove a card from a ship?
        - What does cleaning cost?
        - Can we look through the discard pile?
        - What if I can't do any action?
      de:
        - Was kostet Putzen?
        - Wie werde ich schlechte Handkarten los?
        - Wie viele Karten darf ich beim Putzen abwerfen?
        - Kann ich eine Karte von einem Schiff wieder wegnehmen, und welche?
        - Darf ich beim Putzen abwerfen und zugleich ein Signal kürzen?
        - Darf ich die entfernte Karte auf die Hand nehmen?
        - Wird offen oder verdeckt abgeworfen?
        - Dürfen wir den Ablagestapel durchsehen?
        - Was mache ich, wenn gar keine Aktion möglich ist?
    words:
      en: clean, oil can, discard, signal, undo, swap hand, stuck
      de: Hand austauschen, zurücknehmen, korrigieren, nichts spielbar, blockiert, durchsuchen
  - rule: von-wind-und-wellen
    digest: 21ceed7a6ba7
    heading: Von Wind und Wellen
    title:
      en: Effect of a gust
      de: Wirkung einer Böe
    questions:
      en:
        - What happens when I draw a gust?
        - Do I draw a replacement for a gust?
        - What if I draw two gusts in one turn?
        - Does a ship that needs just one more card still drift?
      de:
        - Was passiert, wenn ich eine Böe ziehe?
        - Darf ich eine Böe auf der Hand behalten?
        - Wie weit treiben die Schiffe?
        - Wie viel Öl kostet eine Böe?
        - Wohin kommt die Böe danach?
        - Ziehe ich für eine Böe eine Ersatzkarte?
        - Was passiert bei zwei Böen in einem Zug?
        - Bewegt sich ein Schiff, dem nur noch eine Karte fehlt?
        - Ist ein fast fertiges Schiff auch auf dem letzten Feld sicher?
    words:
      en: gust, drift, cliffs, oil can, storm card, ships move
      de: Sturmkarte, Windstoß, vorrücken, Ölverlust, Ersatzkarte, fast fertig
  - rule: von-wind-und-wellen-2
    digest: fd5695401023
    heading: Von Wind und Wellen (2)
    title:
      en: Wrecks and the anchor symbol
      de: Wracks und Ankersymbol
    questions:
      en:
        - When does a ship crash?
        - Can we use a lane with a wreck?
        - When is a wrecked ship replaced?
        - What does the anchor on a ship mean?
      de:
        - Wann geht ein Schiff unter?
        - Was passiert mit den Karten an einem zerschellten Schiff?
        - Dürfen wir eine Fahrrinne mit Wrack wieder benutzen?
        - Wann kommt nach einem Wrack ein neues Schiff?
        - Was passiert, wenn für ein neues Schiff kein Platz ist?
        - Was bedeutet der Anker auf einem Schiff?
        - Schützt der Anker vor jeder Böe?
        - Warum dreht man ein Schiff quer?
    words:
      en: wreck, lane, anchor symbol, sink, crash, blocked
      de: sinken, untergehen, Schiffbruch, blockierte Spur, kein Platz, stranden
  - rule: von-wind-und-wellen-3
    digest: 6f08f0dc99a2
    heading: Von Wind und Wellen (3)
    title:
      en: Empty tank and midnight
      de: Leerer Tank und Mitternacht
    questions:
      en:
        - Do we lose when the oil runs out?
        - Can I spend oil with an empty tank?
        - What happens when the deck runs out the first time?
        - How does passing cards at midnight work?
        - Can we trade cards at other times?
      de:
        - Haben wir verloren, wenn das Öl alle ist?
        - Wann geht das Feuer aus?
        - Darf ich mit leerem Tank putzen?
        - Was passiert, wenn der Stapel zum ersten Mal leer ist?
        - Wann ist Mitternacht?
        - Werden die Böen wieder eingemischt?
        - Wem darf ich um Mitternacht eine Karte geben?
        - Müssen um Mitternacht alle eine Karte weitergeben?
        - Dürfen wir sonst Karten tauschen?
    words:
      en: empty tank, fire goes out, midnight, reshuffle, pass cards, out of oil
      de: kein Öl, neu mischen, Karten tauschen, weitergeben, Halbzeit, aufgebraucht
  - rule: von-wind-und-wellen-4
    digest: b887f6c92384
    heading: Von Wind und Wellen (4)
    title:
      en: A wrongly played card
      de: Falsch angelegte Karte
    questions:
      en:
        - What if we notice a wrong card too late?
        - What is the penalty for a misplay?
      de:
        - Was passiert, wenn wir eine falsch gelegte Karte zu spät bemerken?
        - Muss ich eine unpassende Karte nach meinem Zug zurücknehmen?
        - Welche Strafe gibt es für einen Legefehler?
    words:
      en: wrong light, oil can, misplay, mistake, penalty
      de: Fehler, Strafe, verlegt, Versehen, ungültige Karte
  - rule: kurz-gesagt
    digest: acbd6ebd6a18
    heading: Kurz gesagt
    title:
      en: Turn summary
      de: Zugablauf im Überblick
    questions:
      en:
        - What is the order of a turn?
        - Which three actions are there?
      de:
        - In welcher Reihenfolge läuft mein Zug ab?
        - Welche drei Aktionen gibt es?
        - Gibt es eine Kurzfassung des Zuges?
    words:
      en: knock, shine, scoop, clean, turn order, summary
      de: Zugablauf, Kurzübersicht, Spielhilfe, Zusammenfassung
  - rule: der-morgen-graut
    digest: 92da26a3a0d8
    heading: Der Morgen graut
    title:
      en: Winning, losing and stars
      de: Sieg, Niederlage und Sterne
    questions:
      en:
        - How do we win?
        - How many ships can we lose?
        - What happens when the deck runs out a second time?
        - How do we earn stars?
        - Can we retry a lost night?
        - Does oil carry over to the next night?
      de:
        - Wann haben wir gewonnen?
        - Muss ich nach dem letzten Schiff noch nachziehen?
        - Wann haben wir verloren?
        - Wie viele Schiffe dürfen untergehen?
        - Was passiert, wenn der Stapel zum zweiten Mal leer ist?
        - Ist auch noch einmal dran, wer die letzte Karte gezogen hat?
        - Was gilt, wenn nach der letzten Runde noch Schiffe übrig sind?
        - Wofür gibt es Sterne?
        - Dürfen wir eine verlorene Mission mit anderen Wärtern wiederholen?
        - Behalten wir unser Öl für die nächste Nacht?
        - Welche Gruppe ist bei gleich vielen Sternen besser?
    words:
      en: win, lose, stars, logbook, game end, final round, score
      de: Spielende, Niederlage, Siegbedingung, Wertung, letzte Runde, Kampagne, Punkte
  - rule: ein-rat-der-alten-waerter
    digest: b4872c5a2021
    heading: Ein Rat der alten Wärter
    no_rule: 'yes'
  - rule: kleine-besatzung
    digest: c37ff68929f7
    heading: Kleine Besatzung
    title:
      en: Two players and solo
      de: Zu zweit und allein
    questions:
      en:
        - What changes with two players?
        - When do two players get oil for a rescue?
        - How do I play solo?
        - When is the gallery refilled?
        - Do I get oil for rescues in solo?
      de:
        - Wie viele Karten und Klopfmarker bekommt man zu zweit?
        - Wann gibt es zu zweit Öl für eine Rettung?
        - Darf ich zu zweit beide Marker in einem Zug legen?
        - Wie spiele ich solo, und mit wie vielen Handkarten?
        - Was ist die Galerie?
        - Darf ich Karten aus der Galerie anlegen oder zum Schöpfen nehmen?
        - Wann wird die Galerie nachgefüllt?
        - Habe ich solo eine Wärterkarte oder das Nebelhorn?
        - Bekomme ich allein Öl für gerettete Schiffe?
    words:
      en: two players, solo, gallery, knock markers, variant, open row
      de: Solo, 2 Spieler, Variante, Einzelspieler, Auslage
  - rule: die-waerter
    digest: 2973323ca66f
    heading: Die Wärter
    title:
      en: Using keeper abilities
      de: Fähigkeiten einsetzen
    questions:
      en:
        - How often can I use my keeper ability?
        - Does my ability cost my action?
        - Do abilities refresh at midnight?
      de:
        - Wie oft darf ich meine Wärterfähigkeit nutzen?
        - Darf ich meine Fähigkeit im Zug eines anderen einsetzen?
        - Kostet die Fähigkeit meine Aktion?
        - Was mache ich mit meiner Wärterkarte nach dem Benutzen?
        - Bekomme ich meine Fähigkeit um Mitternacht zurück?
    words:
      en: keeper card, ability, midnight, character power, refresh
      de: Charakter, Rolle, Sonderfähigkeit, aufladen, verbraucht
  - rule: die-lotsin
    digest: 6874dcd94086
    heading: Die Lotsin
    title:
      en: Moving a ship back
      de: Ein Schiff zurücksetzen
    questions:
      en:
        - What does the pilot do?
        - Can the pilot move a ship on the outermost space?
      de:
        - Was kann die Lotsin?
        - Wie weit darf die Lotsin ein Schiff zurückschieben?
        - Wirkt die Lotsin auf ein Schiff, das ganz außen steht?
    words:
      en: pilot, ship, open sea, push back
      de: zurückschieben, Zeit gewinnen, weg von den Klippen, Lotse
  - rule: der-maschinist
    digest: 0b77d6b84f8a
    heading: Der Maschinist
    title:
      en: Scooping with any cards
      de: Schöpfen mit beliebigen Karten
    questions:
      en:
        - What does the machinist do?
        - Can the machinist scoop with mirrors?
      de:
        - Was kann der Maschinist?
        - Darf der Maschinist mit zwei verschiedenen Farben Öl holen?
        - Darf der Maschinist Spiegel zum Schöpfen abwerfen?
    words:
      en: machinist, scoop, any colours, engineer, refuel
      de: Öl holen, tanken, gemischte Farben, Mechaniker
  - rule: die-funkerin
    digest: 9dea65a80a23
    heading: Die Funkerin
    title:
      en: Asking for the highest card
      de: Nach der höchsten Karte fragen
    questions:
      en:
        - What can the radio operator ask?
        - Does everyone hear the answer to the radio operator?
      de:
        - Was darf die Funkerin fragen?
        - Wie viele Mitspieler darf die Funkerin befragen?
        - Hören alle die Antwort an die Funkerin?
        - Darf ich die Funkerin anlügen?
    words:
      en: radio operator, highest strength, colour, ask, information
      de: Auskunft, größte Zahl, Information, Funker
  - rule: der-wetterkundler
    digest: 411660e50b29
    heading: Der Wetterkundler
    title:
      en: Reordering the deck
      de: Den Stapel vorsortieren
    questions:
      en:
        - Can the meteorologist rearrange the top cards?
        - Can the meteorologist tell the others what he saw?
      de:
        - Was kann der Wetterkundler?
        - Wie viele Karten darf sich der Wetterkundler ansehen?
        - Darf der Wetterkundler die Karten umsortieren?
        - Darf der Wetterkundler vor einer Böe warnen?
    words:
      en: meteorologist, top three cards, deck, peek, reorder
      de: spicken, umsortieren, Vorschau, Meteorologe
  - rule: die-glasschleiferin
    digest: 58e72cf97423
    heading: Die Glasschleiferin
    title:
      en: Playing equal strength
      de: Gleiche Stärke anlegen
    questions:
      en:
        - Can the glass grinder play the same number?
        - Can the glass grinder play a lower card?
      de:
        - Was kann die Glasschleiferin?
        - Darf ich mit der Glasschleiferin dieselbe Zahl anlegen?
        - Darf die Glasschleiferin auch eine niedrigere Karte legen?
    words:
      en: glass grinder, light card, equal strength, same number
      de: gleiche Zahl, gleicher Wert, gleich hoch
  - rule: der-smutje
    digest: f1732b3d2996
    heading: Der Smutje
    title:
      en: Swapping a card
      de: Eine Karte tauschen
    questions:
      en:
        - How does the cook's swap work?
        - Can I refuse the cook's swap?
      de:
        - Was kann der Smutje?
        - Wer sucht beim Smutje die Karten aus?
        - Darf ich den Tausch mit dem Smutje verweigern?
        - Sehen die anderen, welche Karten der Smutje tauscht?
    words:
      en: ship's cook, swap, face down, trade cards
      de: Koch, Kartentausch, weitergeben, verweigern
  - rule: die-strandlaeuferin
    digest: a3afba80dcbd
    heading: Die Strandläuferin
    title:
      en: Retrieving a discard
      de: Karte aus der Ablage holen
    questions:
      en:
        - What can the beachcomber take from the discards?
        - Must the beachcomber show the card?
        - What if the beachcomber goes over the hand limit?
      de:
        - Was kann die Strandläuferin?
        - Darf die Strandläuferin die ganze Ablage durchsehen?
        - Darf die Strandläuferin einen Spiegel zurückholen?
        - Muss die Strandläuferin die Karte zeigen?
        - Was passiert, wenn ich durch die Strandläuferin über dem Handlimit bin?
    words:
      en: beachcomber, discard pile, light card, retrieve, hand limit
      de: zurückholen, Ablagestapel, Handlimit, bergen
  - rule: der-lehrling
    digest: 34a0c1e5094d
    heading: Der Lehrling
    title:
      en: Shining twice
      de: Zweimal leuchten
    questions:
      en:
        - What does the apprentice do?
        - Can the apprentice play both cards on one ship?
      de:
        - Was kann der Lehrling?
        - Wie viele Karten darf der Lehrling in einem Zug anlegen?
        - Darf der Lehrling beide Karten an dasselbe Schiff legen?
    words:
      en: apprentice, shine twice, different ships, double play
      de: zwei Karten, Doppelzug, Azubi, doppelt anlegen
  - rule: die-naechte
    digest: 3d4434b0538e
    heading: Die Nächte
    title:
      en: Precedence and order of nights
      de: Vorrang und Reihenfolge der Nächte
    questions:
      en:
        - Does a night's condition override keeper cards?
        - Do we have to play the nights in order?
      de:
        - Was gilt, wenn die Nachtkarte den Regeln widerspricht?
        - Hat meine Wärterfähigkeit Vorrang vor der Auflage?
        - Müssen wir die Nächte der Reihe nach spielen?
    words:
      en: night, condition, mission, scenario, override
      de: Mission, Szenario, Vorrang, Sonderregel, überspringen
  - rule: erste-wache-4-schiffe
    digest: ebb62cf1e7bb
    heading: Erste Wache (4 Schiffe)
    title:
      en: The introductory night
      de: Die Einstiegsnacht
    questions:
      en:
        - How many ships and gusts are in First Watch?
        - Does First Watch have other special rules?
      de:
        - Wie viele Schiffe hat die Erste Wache?
        - Mit wie vielen Böen spielen wir die Erste Wache?
        - Gibt es in der Ersten Wache weitere Sonderregeln?
    words:
      en: First Watch, gusts, first mission, beginner
      de: erste Mission, Einstieg, Anfänger, erste Partie
  - rule: dichter-nebel-5-schiffe
    digest: b78b0bb32b66
    heading: Dichter Nebel (5 Schiffe)
    title:
      en: Dark knocks, two foghorns
      de: Dunkles Klopfen, zweimal Nebelhorn
    questions:
      en:
        - Can I knock with the light side in Thick Fog?
        - How often can we use the foghorn in Thick Fog?
      de:
        - Wie viele Schiffe hat Dichter Nebel?
        - Darf ich im Dichten Nebel hell klopfen?
        - Wie oft dürfen wir im Dichten Nebel das Horn benutzen?
    words:
      en: Thick Fog, knock, dark side, foghorn, limited hints
      de: Nebelmission, helle Seite, Hinweise eingeschränkt, zweite Mission
  - rule: der-geleitzug-6-schiffe
    digest: b3a6c5b88fc4
    heading: Der Geleitzug (6 Schiffe)
    title:
      en: Rescuing in a fixed order
      de: Retten in fester Reihenfolge
    questions:
      en:
        - In what order must we rescue ships in the Convoy?
        - Can I play on later ships in the Convoy?
        - Which starting ship comes first in the Convoy?
      de:
        - Wie viele Schiffe hat der Geleitzug?
        - In welcher Reihenfolge müssen wir im Geleitzug retten?
        - Darf ich im Geleitzug schon an spätere Schiffe anlegen?
        - Darf ich im Geleitzug ein späteres Schiff zuerst fertig machen?
        - Welches Startschiff ist im Geleitzug zuerst dran?
    words:
      en: Convoy, order of appearance, starting ships, sequence
      de: Konvoi, nacheinander, ältestes Schiff, vorarbeiten
  - rule: das-leck-6-schiffe
    digest: a3cc66d80d96
    heading: Das Leck (6 Schiffe)
    title:
      en: A smaller tank
      de: Kleinerer Tank
    questions:
      en:
        - How much oil does the tank hold in The Leak?
        - How much oil do we need for the star in The Leak?
      de:
        - Wie viele Schiffe hat die Nacht Das Leck?
        - Wie viel Öl passt beim Leck in den Tank?
        - Mit wie viel Öl starten wir beim Leck?
        - Wie viele Kannen brauchen wir beim Leck für den Stern?
    words:
      en: The Leak, tank, oil star, capacity, starting oil
      de: Öllimit, Startöl, undicht, wenig Öl
  - rule: die-springflut-7-schiffe
    digest: f1c251969323
    heading: Die Springflut (7 Schiffe)
    title:
      en: No moving back, no anchors
      de: Kein Zurücksetzen, keine Anker
    questions:
      en:
        - Can ships be moved back in Spring Tide?
        - Do anchors work in Spring Tide?
      de:
        - Wie viele Schiffe hat die Springflut?
        - Darf die Lotsin in der Springflut ein Schiff zurückschieben?
        - Schützt der Anker in der Springflut vor Böen?
    words:
      en: Spring Tide, anchor symbol, move back, pilot
      de: Lotsin, zurückschieben, Flutmission, Ankerschutz
  - rule: die-lange-finsternis-8-schiffe
    digest: 32db217dd4d5
    heading: Die lange Finsternis (8 Schiffe)
    title:
      en: No numbers, passing or wrecks
      de: Keine Zahlen, Kartenweitergabe, Wracks
    questions:
      en:
        - Can we name numbers in the Long Darkness?
        - Can we pass cards in the Long Darkness?
        - Does one wreck lose the Long Darkness?
      de:
        - Wie viele Schiffe hat die lange Finsternis?
        - Darf die Funkerin in der langen Finsternis nach Zahlen fragen?
        - Darf der Smutje in der langen Finsternis tauschen?
        - Dürfen wir in der langen Finsternis um Mitternacht Karten weitergeben?
        - Verlieren wir die lange Finsternis schon mit einem Wrack?
    words:
      en: Long Darkness, numbers, pass cards, wreck, final mission
      de: letzte Mission, Dunkelheit, Tauschverbot, sofort verloren
