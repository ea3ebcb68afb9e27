# Maschinell erstellt: Ein Assistent hat dies für ksr prepare geschrieben, und ksr hat es am Regelheft geprüft.
# Du darfst jeden Eintrag ändern oder löschen.
format: 1
machine_written: 'yes'
rules:
  - rule: ueberblick
    digest: ad15988f95de
    heading: Überblick
    title:
      en: Premise, players and age
      de: Spielidee, Spielerzahl und Alter
    questions:
      en:
        - How many people can play?
        - What is the game about?
      de:
        - Wie viele Leute können mitspielen?
        - Ab welchem Alter ist das Spiel?
        - Worum geht es im Spiel?
    words:
      en: trick-taking, circus, applause, player count, age
      de: Spielerzahl, Mindestalter, Spielziel, Stichvorhersage
  - rule: das-steckt-im-zirkuswagen
    digest: 77593e833c50
    heading: Das steckt im Zirkuswagen
    title:
      en: Cards and components
      de: Karten und Material
    questions:
      en:
        - What comes in the box?
        - Which suits and values are there?
      de:
        - Was ist alles in der Schachtel?
        - Welche Farben und Zahlen gibt es?
        - Woran erkenne ich die Sensationen?
    words:
      en: artist cards, suits, sensations, components, contents
      de: Spielmaterial, Inhalt, Kartenfarben, Sonderkarten
  - rule: bevor-sich-der-vorhang-hebt
    digest: 4bac430e85ef
    heading: Bevor sich der Vorhang hebt
    title:
      en: Setup and dealing
      de: Aufbau und Austeilen
    questions:
      en:
        - What does each player start with?
        - Which cards are removed with three players?
        - Who deals first?
        - How many rounds do we play?
        - How many cards are dealt each round?
      de:
        - Was bekommt jeder zu Beginn?
        - Mit wie vielen Netzen starte ich?
        - Welche Karten kommen zu dritt aus dem Spiel?
        - Welche Sonderkarten nehmen wir in der ersten Partie?
        - Wer gibt zuerst?
        - Wie viele Runden spielen wir?
        - Wie viele Karten bekommt jeder pro Runde?
        - Was ist die Garderobe, und wie viele Karten liegen dort?
        - Was passiert mit den übrigen Karten?
        - Darf ich in den Fundus schauen?
    words:
      en: director, performance, wardrobe, nets, setup, dealer, kitty, rounds
      de: Aufbau, Geber, Runden, Kartenanzahl, Skat, Reststapel, Vorbereitung
  - rule: overview
    digest: 8f632251b4a6
    heading: Große Versprechen
    title:
      en: Redeals and bidding
      de: Neu geben und ansagen
    questions:
      en:
        - Can I ask for a redeal?
        - How does bidding work?
        - Can I bid zero?
        - Can the bids add up to the number of tricks?
        - Can I change my bid?
      de:
        - Darf ich bei einem schlechten Blatt neu geben lassen?
        - Bis wann darf ich neues Austeilen verlangen?
        - Wie sage ich meine Stiche an?
        - Sagen wir reihum oder gleichzeitig an?
        - Darf ich null Stiche ansagen?
        - Was ist ein Ruhetag?
        - Dürfen die Ansagen zusammen genau aufgehen?
        - Darf ich meine Ansage später ändern?
    words:
      en: bid, poster, rest day, redeal, prediction, nil, tricks
      de: Vorhersage, tippen, Stiche, bieten, neu geben, schmeißen, Nullansage
  - rule: grosse-versprechen-2
    digest: adf391174298
    heading: Große Versprechen (2)
    title:
      en: Star, wardrobe and trump
      de: Star, Garderobe und Trumpf
    questions:
      en:
        - Who becomes the star if bids are tied?
        - What does the star do with the wardrobe?
        - Can I discard a sensation to the wardrobe?
        - Who chooses trump?
        - Can we play without trump?
        - What if everyone bids zero?
      de:
        - Wer wird Star des Abends?
        - Wer wird Star, wenn mehrere gleich hoch ansagen?
        - Wer bekommt die Garderobe?
        - Muss ich die Karten aus der Garderobe zeigen?
        - Welche und wie viele Karten lege ich als Star zurück?
        - Darf ich eine Sensation drücken?
        - Wer bestimmt den Trumpf?
        - Wähle ich den Trumpf vor oder nach der Garderobe?
        - Darf ich ohne Trumpf spielen lassen?
        - Was passiert, wenn alle null ansagen?
    words:
      en: star, wardrobe, spotlight, trump, kitty, highest bidder, no trump
      de: Trumpffarbe, drücken, Skat aufnehmen, Höchstbietender, Gleichstand, Karten tauschen
  - rule: grosse-versprechen-3
    digest: 0eebb1a1ac3c
    heading: Große Versprechen (3)
    title:
      en: Announcing a somersault
      de: Einen Salto ankündigen
    questions:
      en:
        - When do I announce a somersault?
        - Do I get my dare star back?
        - Can I somersault on a zero bid?
      de:
        - Wofür ist der Wagnis-Stern?
        - Wann muss ich einen Salto ansagen?
        - In welcher Reihenfolge kündigen wir den Salto an?
        - Dürfen mehrere in derselben Runde einen Salto wagen?
        - Bekomme ich den Stern nach einem gelungenen Salto zurück?
        - Wie oft darf ich einen Salto machen?
        - Darf ich mit Nullansage einen Salto wagen?
    words:
      en: somersault, dare star, rest day, double down, gamble
      de: verdoppeln, Risiko, Kontra, einmalig, Sternmarker
  - rule: manege-frei
    digest: 860032d388f5
    heading: Manege frei!
    title:
      en: Leading and following suit
      de: Ausspielen und Bedienen
    questions:
      en:
        - Who leads the first trick?
        - Do I have to follow suit?
        - Do I have to trump or beat the trick?
        - Can I play a sensation instead of following suit?
        - When can I lead trump?
      de:
        - Was ist ein Auftritt?
        - Wer kommt im ersten Stich raus?
        - Wer spielt zum nächsten Stich aus?
        - Welche Farbe gilt, wenn mit einer Sensation eröffnet wird?
        - Muss ich Farbe bekennen?
        - Was darf ich spielen, wenn ich die Farbe nicht habe?
        - Muss ich stechen, wenn ich nicht bedienen kann?
        - Muss ich eine höhere Karte legen?
        - Darf ich eine Sonderkarte spielen, obwohl ich bedienen könnte?
        - Wann darf ich Trumpf anspielen?
        - Was gilt, wenn ich nur noch Trumpf habe?
    words:
      en: act, trick, follow suit, lead, trump, breaking trump, void
      de: Farbzwang, Farbe bekennen, Stichzwang, rauskommen, anspielen, abwerfen, stechen
  - rule: manege-frei-2
    digest: dc6301609fde
    heading: Manege frei! (2)
    title:
      en: Who wins the trick
      de: Wer den Auftritt gewinnt
    questions:
      en:
        - Who wins a trick?
        - Can a sensation win a trick?
        - Who takes the trick if no card can win?
        - Can I look at the last trick?
      de:
        - Wer bekommt den Stich?
        - Schlägt ein kleiner Trumpf eine hohe Karte?
        - Kann eine fremde Farbe den Stich gewinnen?
        - Kann eine Sensation einen Stich machen?
        - Wer bekommt den Stich, wenn nur Clowns liegen?
        - Wie lege ich meine Stiche ab?
        - Darf ich mir den letzten Stich noch einmal ansehen?
        - Darf ich ältere Stiche durchschauen?
    words:
      en: act, highest trump, suit led, trick winner, review last trick
      de: Stich, Stichgewinner, stechen, nachschauen, Rangfolge
  - rule: was-hinter-den-kulissen-gilt
    digest: 3cef70b87f1d
    heading: Was hinter den Kulissen gilt
    title:
      en: Ones, sevens and multiple sensations
      de: Einsen, Siebenen und mehrere Sensationen
    questions:
      en:
        - Can a 1 beat a 12?
        - What do I get for winning with a 7?
        - In what order do several sensations resolve?
        - Are sensation effects mandatory?
        - Do sensations work in the last trick?
      de:
        - Kann die 1 die 12 schlagen?
        - Müssen 1 und 12 dieselbe Farbe haben?
        - Gewinnt das Nachwuchstalent auch gegen Trumpf?
        - Was bedeutet die Trompete auf der 7?
        - Bekomme ich den Tusch auch, wenn die 7 nur im Stich liegt?
        - Behalte ich die Tuschpunkte bei falscher Ansage?
        - In welcher Reihenfolge wirken mehrere Sonderkarten?
        - Muss ich den Effekt einer Sensation ausführen?
        - Wirken Sensationen auch im letzten Stich?
        - Gilt die Sensation oder die Grundregel?
    words:
      en: young talent, fanfare, trumpet, sensations, bonus points, special cards, last trick
      de: Eins, Sieben, Bonuspunkte, Sonderkarten, letzter Stich, Effekte
  - rule: was-hinter-den-kulissen-gilt-2
    digest: 25e0bfad4fc2
    heading: Was hinter den Kulissen gilt (2)
    title:
      en: Mistakes and table rules
      de: Fehler und Tischregeln
    questions:
      en:
        - Can I take back a card if I failed to follow suit?
        - What is the penalty for a revoke?
        - Can we talk about our cards?
        - Can I trade nets or tomatoes?
      de:
        - Ich habe falsch bedient, darf ich die Karte zurücknehmen?
        - Welche Strafe gibt es, wenn das Nichtbedienen erst später auffällt?
        - Wird die Runde nach einem Bedienfehler abgebrochen?
        - Darf ich über meine Karten reden?
        - Darf ich Netze oder Tomaten verstecken?
        - Darf ich Netze oder Tomaten an andere abgeben?
    words:
      en: follow suit, mistake, tomatoes, revoke, renege, table talk, penalty
      de: Farbe nicht bekannt, Strafe, zurücknehmen, verworfen, Tischgespräch, schummeln
  - rule: kassensturz
    digest: 25e0cfa5e029
    heading: Kassensturz
    title:
      en: Applause, tomatoes and nets
      de: Applaus, Tomaten und Netze
    questions:
      en:
        - How many points do I get for making my bid?
        - What does a successful zero bid score?
        - What happens if I miss my bid?
        - How does a net work?
        - Can I use two nets at once?
        - Can a net save a failed zero bid?
      de:
        - Wie viele Punkte bekomme ich für eine richtige Ansage?
        - Was bringt eine geschaffte Nullansage?
        - Welchen Bonus bekommt der Star?
        - Was passiert, wenn ich meine Ansage verfehle?
        - Sind zu viele Stiche genauso schlimm wie zu wenige?
        - Was machen wir, wenn die Tomaten ausgehen?
        - Wann darf ich ein Netz einsetzen?
        - Was bringt mir ein Netz?
        - Zählt es mit Netz als richtige Ansage?
        - Darf ich zwei Netze in einer Runde benutzen?
        - Hilft ein Netz bei einem verpatzten Ruhetag?
    words:
      en: applause, tomato, net, bid, round scoring, overtricks, penalty
      de: Punkte, Rundenwertung, Stiche, Minuspunkte, Nullansage, Versicherung, Überstich
  - rule: kassensturz-2
    digest: dd01fc2496be
    heading: Kassensturz (2)
    title:
      en: Somersault scoring, next round, interval
      de: Saltowertung, Rundenwechsel und Pause
    questions:
      en:
        - What does a somersault double?
        - What happens if my somersault fails?
        - Can I use a net with a somersault?
        - Who deals next?
        - What happens at the interval?
        - How do I get rid of tomatoes?
      de:
        - Was bringt ein gelungener Salto?
        - Verdoppelt der Salto auch den Starbonus?
        - Zählen Tusch und Sensationspunkte beim Salto doppelt?
        - Was passiert, wenn mein Salto schiefgeht?
        - Darf ich beim Salto ein Netz benutzen?
        - Wer gibt in der nächsten Runde?
        - Werden nach jeder Runde alle Karten gemischt?
        - Wann ist Pause?
        - Wer bekommt in der Pause ein Netz, auch bei Gleichstand?
        - Wie werde ich Tomaten wieder los?
    words:
      en: somersault, interval, net, top hat, double points, halftime, next dealer
      de: doppelte Punkte, Halbzeit, Geberwechsel, Aufholbonus, Tomaten abbauen, Wagnis
  - rule: der-letzte-vorhang
    digest: 4a4b0c082b71
    heading: Der letzte Vorhang
    title:
      en: Final scoring and ties
      de: Schlusswertung und Gleichstand
    questions:
      en:
        - When does the game end?
        - How much does each tomato cost?
        - What is the penalty for the most tomatoes?
        - Are unused nets or stars worth points?
        - What is the tiebreaker?
      de:
        - Wann ist das Spiel vorbei?
        - Wie viele Punkte kostet jede Tomate?
        - Welche Strafe gibt es für die meisten Tomaten?
        - Gilt die Strafe auch, wenn zwei gleich viele Tomaten haben?
        - Kann ich im Minus landen?
        - Was sind übrige Netze wert?
        - Bringt ein unbenutzter Wagnis-Stern Punkte?
        - Wer gewinnt?
        - Was entscheidet bei Punktgleichheit?
        - Wie läuft eine Vorstellung kurz gesagt ab?
    words:
      en: tour, applause, tomatoes, final scoring, game end, winner, tiebreaker
      de: Spielende, Endwertung, Minuspunkte, Sieger, unentschieden, Rundenablauf
  - rule: kleines-zelt-das-spiel-zu-zweit
    digest: d376ed2a9a9c
    heading: 'Kleines Zelt: das Spiel zu zweit'
    title:
      en: The travelling circus dummy
      de: Der Wanderzirkus als dritte Truppe
    questions:
      en:
        - How do we play with two?
        - Which cards are removed for two players?
        - Does the travelling circus follow suit?
        - Do the dummy's sensations work?
        - Who leads after the dummy wins a trick?
      de:
        - Wie spielen wir zu zweit?
        - Welche Karten kommen zu zweit aus dem Spiel?
        - Liegen die Karten des Wanderzirkus offen?
        - Sagt der Wanderzirkus an, und bekommt er Punkte?
        - Wann und welche Karte spielt der Wanderzirkus?
        - Muss der Wanderzirkus Farbe bekennen?
        - Wirken die Sensationen des Wanderzirkus?
        - Wer kommt raus, wenn der Wanderzirkus den Stich macht?
        - Gibt es zu zweit die Strafe für die meisten Tomaten?
    words:
      en: two players, travelling circus, dummy, ghost hand, variant
      de: 2 Spieler, Dummy, Strohmann, neutraler Spieler, Variante
  - rule: familienvorstellung
    digest: 63e453c6063b
    heading: Familienvorstellung
    title:
      en: Rules for children
      de: Regeln für Kinder
    questions:
      en:
        - Is there an easier version for kids?
        - How is trump chosen in the family game?
        - What if a sensation is turned up for trump?
      de:
        - Gibt es eine einfachere Variante für Kinder?
        - Wie viele Runden und Karten hat die Familienvorstellung?
        - Welche Regeln fallen mit Kindern weg?
        - Wie wird in der Familienvorstellung der Trumpf bestimmt?
        - Kennen wir im Kinderspiel den Trumpf schon vor der Ansage?
        - Was gilt, wenn in der Familienvorstellung eine Sensation als Trumpf aufgedeckt wird?
    words:
      en: family performance, children, trump, simplified, short game
      de: Kindervariante, vereinfacht, Einsteiger, kurzes Spiel
  - rule: galaabend
    digest: 47453fea2483
    heading: Galaabend
    title:
      en: The encore for experts
      de: Die Zugabe für Erfahrene
    questions:
      en:
        - How does the encore work?
        - Who deals the encore?
        - Are bids secret in the encore?
        - What is trump in the encore?
        - Can I use nets or a somersault in the encore?
      de:
        - Gibt es eine Variante für Fortgeschrittene?
        - Mit wie vielen Karten wird die Zugabe gespielt?
        - Kommt die Endwertung vor oder nach der Zugabe?
        - Wer gibt in der Zugabe?
        - Bleiben die Ansagen in der Zugabe geheim?
        - Gibt es in der Zugabe Star und Garderobe?
        - Was ist in der Zugabe Trumpf?
        - Darf ich in der Zugabe ein Netz benutzen?
        - Darf ich in der Zugabe einen Salto wagen?
    words:
      en: gala evening, encore, seventh performance, advanced variant, hidden bids
      de: Profivariante, Zusatzrunde, geheime Ansage, Bonusrunde, Fortgeschrittene
  - rule: ratschlaege-aus-dem-wohnwagen
    digest: 7fb8739a4d03
    heading: Ratschläge aus dem Wohnwagen
    no_rule: 'yes'
  - rule: unsere-sensationen
    digest: 2ce20fafb43f
    heading: Unsere Sensationen
    title:
      en: Number of each sensation
      de: Anzahl der Sensationen
    questions:
      en:
        - How many clowns are there?
        - How many copies of each sensation are there?
      de:
        - Wie viele Clowns gibt es?
        - Wie oft ist jede Sonderkarte im Stapel?
        - Gibt es Löwe, Elefant oder Maus doppelt?
    words:
      en: clown, sensation, copies, special cards
      de: Sonderkarten, Anzahl, Häufigkeit, Kartenverteilung
  - rule: clown
    digest: ad157a254e55
    heading: Clown
    title:
      en: No effect, but a tomato bonus
      de: Keine Wirkung, aber Tomatenbonus
    questions:
      en:
        - What does the clown do?
        - What do I get for two clowns in one trick?
      de:
        - Was macht der Clown?
        - Was bekomme ich für zwei Clowns in einem Stich?
        - Darf ich für drei Clowns zwei Tomaten abgeben?
        - Zählen Clowns aus verschiedenen Stichen zusammen?
    words:
      en: clown, tomato, jester, throwaway card
      de: Narr, Lusche, Nullkarte, Tomate loswerden
  - rule: loewe
    digest: 47b622187041
    heading: Löwe
    title:
      en: Stronger than any trump
      de: Stärker als jeder Trumpf
    questions:
      en:
        - Does the lion beat trump?
        - Can I lead the lion in the first trick?
      de:
        - Was macht der Löwe?
        - Schlägt der Löwe auch den höchsten Trumpf?
        - Darf ich die Runde mit dem Löwen eröffnen?
        - Darf ich den Löwen in einem späteren Stich anspielen?
    words:
      en: lion, trump, first card, super trump
      de: Supertrumpf, stechen, anspielen, erster Stich
  - rule: elefant
    digest: 62e71cfffaa7
    heading: Elefant
    title:
      en: Stronger than the lion
      de: Stärker als der Löwe
    questions:
      en:
        - Does the elephant beat the lion?
        - What must I lead after winning with the elephant?
      de:
        - Was macht der Elefant?
        - Wer gewinnt, Elefant oder Löwe?
        - Schlägt der Elefant Trumpf?
        - Was muss ich nach einem Stich mit dem Elefanten ausspielen?
        - Muss ich nach dem Elefanten auch Trumpf anspielen, wenn das meine höchste Karte ist?
    words:
      en: elephant, lion, highest artist, forced lead
      de: Ausspielzwang, stärkste Karte, stechen, rauskommen
  - rule: maus
    digest: a72919255f4e
    heading: Maus
    title:
      en: Against lion and elephant
      de: Gegen Löwe und Elefant
    questions:
      en:
        - When does the mouse win a trick?
        - How many points does the mouse give?
        - What does the mouse do on its own?
      de:
        - Wann gewinnt die Maus den Stich?
        - Schlägt die Maus Löwe und Elefant?
        - Wie viele Punkte bringt die Maus?
        - Muss die Maus nach dem Großtier gespielt werden?
        - Was macht die Maus ohne Löwe oder Elefant?
    words:
      en: mouse, lion, elephant, applause, counter
      de: kontern, Bonuspunkte, Stich, schlagen
  - rule: kopfstand
    digest: 54a17987cac1
    heading: Kopfstand
    title:
      en: Lowest value wins
      de: Der niedrigste Wert gewinnt
    questions:
      en:
        - What does the headstand do?
        - Does trump still win with the headstand?
        - Does a 1 become 13 in a headstand?
      de:
        - Was macht der Kopfstand?
        - Gilt Trumpf beim Kopfstand noch?
        - Welcher von mehreren Trümpfen gewinnt beim Kopfstand?
        - Wird die 1 beim Kopfstand zur 13?
        - Wie lange gilt der Kopfstand?
    words:
      en: headstand, lowest value, trump, reverse ranking
      de: umgekehrt, kleinste Zahl, umdrehen, verkehrte Rangfolge
  - rule: stromausfall
    digest: edc16c838628
    heading: Stromausfall
    title:
      en: One trick without trump
      de: Ein Auftritt ohne Trumpf
    questions:
      en:
        - What does the power cut do?
        - Does the power cut affect trumps already played?
      de:
        - Was macht der Stromausfall?
        - Gilt der Stromausfall auch für schon gespielte Trümpfe?
        - Gilt der Trumpf nach dem Stromausfall im nächsten Stich wieder?
    words:
      en: power cut, no trump, blackout, cancel trump
      de: Trumpf aufheben, Licht aus, trumpflos, Blackout
  - rule: pantomime
    digest: de82d8685463
    heading: Pantomime
    title:
      en: Copying the last artist
      de: Den letzten Artisten kopieren
    questions:
      en:
        - Which card does the mime copy?
        - Does the mime beat the card it copies?
        - What if I lead with the mime?
      de:
        - Welche Karte kopiert die Pantomime?
        - Gewinnt die Pantomime oder das Original?
        - Kann die Pantomime eine Sensation nachmachen?
        - Gibt es einen Tusch, wenn die Pantomime eine 7 kopiert?
        - Was passiert, wenn ich mit der Pantomime eröffne?
    words:
      en: mime, suit and value, tie, copy, mimic
      de: kopieren, Kopie, nachmachen, Spiegelkarte
  - rule: beleuchter
    digest: 6c610a46cc1a
    heading: Beleuchter
    title:
      en: Changing trump
      de: Den Trumpf wechseln
    questions:
      en:
        - Do I have to change trump with the lighting technician?
        - What does the lighting technician do when there is no trump?
      de:
        - Was macht der Beleuchter?
        - Ab wann gilt der neue Trumpf durch den Beleuchter?
        - Darf ich mit dem Beleuchter den alten Trumpf behalten?
        - Darf ich mit dem Beleuchter das Licht ausschalten?
        - Was macht der Beleuchter, wenn es keinen Trumpf gibt?
    words:
      en: lighting technician, spotlight, suit, change trump
      de: Trumpfwechsel, Trumpffarbe ändern, neuer Trumpf
  - rule: messerwerfer
    digest: 2bc14f7f3f6b
    heading: Messerwerfer
    title:
      en: Swapping a hand card
      de: Eine Handkarte tauschen
    questions:
      en:
        - How does the knife thrower work?
        - Can I give back the same card with the knife thrower?
      de:
        - Was macht der Messerwerfer?
        - Wann ziehe ich mit dem Messerwerfer die Karte?
        - Darf ich mir beim Messerwerfer die fremde Karte aussuchen?
        - Welche Karte gebe ich beim Messerwerfer zurück?
        - Darf ich beim Messerwerfer dieselbe Karte zurückgeben?
    words:
      en: knife thrower, draw blind, hand card, steal, swap
      de: klauen, Kartentausch, stehlen, zufällig ziehen
  - rule: wahrsagerin
    digest: d80175fe0a52
    heading: Wahrsagerin
    title:
      en: Changing your bid
      de: Die Ansage ändern
    questions:
      en:
        - How much can the fortune teller change my bid?
        - Can the fortune teller move my bid to or from zero?
        - Can the fortune teller change who is the star?
      de:
        - Was macht die Wahrsagerin?
        - Um wie viel darf ich meine Ansage mit der Wahrsagerin ändern, und wann?
        - Muss ich mit der Wahrsagerin meine Ansage ändern?
        - Darf ich mit der Wahrsagerin auf null gehen?
        - Darf ich mit der Wahrsagerin von null auf eins erhöhen?
        - Kann ich durch die Wahrsagerin Star werden?
    words:
      en: fortune teller, bid, rest day, adjust prediction
      de: Vorhersage korrigieren, Tipp ändern, plus minus eins, anpassen
  - rule: kanonenkugel
    digest: 0f8bb162d6ca
    heading: Kanonenkugel
    title:
      en: Choosing who leads next
      de: Das nächste Ausspiel bestimmen
    questions:
      en:
        - Can I give myself the lead with the cannonball?
        - Does the cannonball cancel the elephant's forced lead?
      de:
        - Was macht die Kanonenkugel?
        - Darf ich mit der Kanonenkugel selbst rauskommen?
        - Muss ich für die Kanonenkugel den Stich gewinnen?
        - Gilt der Ausspielzwang des Elefanten trotz Kanonenkugel?
    words:
      en: cannonball, lead, elephant, next trick
      de: Ausspiel, rauskommen, Vorhand, anspielen
  - rule: doppelter-boden
    digest: 6a82a1bdfaa2
    heading: Doppelter Boden
    title:
      en: A trick vanishes
      de: Ein Auftritt verschwindet
    questions:
      en:
        - Who gets the trick with the false bottom?
        - Does the false bottom cancel other sensations?
        - Who leads after the false bottom?
      de:
        - Was macht der Doppelte Boden?
        - Wer bekommt den Stich mit dem Doppelten Boden?
        - Gibt es beim Doppelten Boden Punkte für Tusch oder Maus?
        - Wirken andere Sensationen trotz Doppeltem Boden?
        - Wer kommt nach dem Doppelten Boden raus?
    words:
      en: false bottom, trick vanishes, void trick, trapdoor, cancel
      de: Stich ungültig, Bombe, annullieren, Falltür
