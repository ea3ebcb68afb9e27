# Machine-written: a large model's replies to ksr prepare. `python -m quality prepare` makes this file.
format: 1
machine_written: 'yes'
rules:
  - digest: 9adb0c06b10b
    title:
      en: Player count, age and duration
      de: Spielerzahl, Alter und Dauer
    questions:
      en: |
        How many people can play? [2]
        What is the minimum age? [2]
        How long does a game take? [2]
      de: |
        Mit wie vielen Leuten kann man spielen? [2]
        Ab welchem Alter ist Bohnanza geeignet? [2]
        Wie lange dauert eine Partie? [2]
        Wer ist der Autor des Spiels? [2]
    words:
      en: players, age, duration, player count, playing time
      de: Spielerzahl, Spielzeit, Mindestalter, Altersempfehlung
  - digest: 9858023f1983
    title:
      en: Goal of the game
      de: Ziel des Spiels
    questions:
      en: |
        What is Bohnanza about? [1]
        What is the goal of the game? [5]
        How do you win? [5]
      de: |
        Worum geht es bei Bohnanza? [1]
        Was ist das Ziel des Spiels? [5]
        Wie gewinnt man? [5]
        Warum lohnt es sich, viele Bohnen auf einem Feld zu sammeln? [4]
    words:
      en: bean farmer, coins, goal, objective, winner
      de: Spielziel, Sieger, Münzen, Geld, Grundidee
  - digest: 0e7e975ae94e
    title:
      en: Fields, first player and starting hand
      de: Felder, Startspieler und Starthand
    questions:
      en: |
        How many cards does each player start with? [11]
        How many fields do we get with three players? [3]
        How many fields with four or five players? [4]
        What does the big number on a card mean? [10]
        How many cards and bean types are there? [9]
      de: |
        Wie viele Karten bekommt jeder am Anfang? [11]
        Wie viele Felder hat jeder Spieler? [2]
        Hat man zu dritt ein drittes Feld? [3]
        Mit wie vielen Feldern spielt man zu viert oder zu fünft? [4]
        Was bedeutet die große Zahl auf der Karte? [10]
        Wie wird bestimmt, wer anfängt? [5]
        Wie viele Bohnenfeld-Ablagen erhält jeder? [1]
        Welche Seite der Ablage gilt bei drei Spielern? [3]
        Welche Seite des Tableaus nehmen wir bei 4 oder 5 Spielern? [4]
        Wer bekommt die Startspielerkarte? [6]
        Bekommt jeder eine Übersichtskarte? [7]
        Wo ist die Übersicht für den fünften Spieler? [8]
        Wie viele Bohnenkarten sind im Spiel? [9]
        Wie viele Bohnensorten gibt es? [9]
        Woran sehe ich, wie selten eine Bohne ist? [10]
        Werden die Handkarten einzeln ausgeteilt? [11]
        Wir sind zu dritt, und die Pappe hat auf einer Seite zwei und auf der anderen drei Äcker. Welche gehört nach oben? [3]
        Wir spielen zu fünft, finden in der Schachtel aber nur vier Spielhilfen. Fehlt da eine? [8]
        Auf meiner Bohne steht eine große 20, und mein Bruder meint, das seien Punkte. Was heißt die Zahl wirklich? [10]
    words:
      en: setup, bean field mat, starting player, hand cards, bean types, deal, starting hand, player aid
      de: Aufbau, Starthand, austeilen, Acker, Tableau, Spielhilfe, Häufigkeit
  - digest: 8281aaf1fc42
    title:
      en: The piles on the table
      de: Die Stapel auf dem Tisch
    questions:
      en: |
        Where do the remaining cards go after dealing? [1]
        Which side of the draw pile faces up? [1]
        Where do the discard pile and coin piles go? [2]
      de: |
        Wohin kommen die restlichen Karten nach dem Austeilen? [1]
        Welche Seite liegt beim Nachziehstapel oben? [1]
        Wo liegt der Ablagestapel? [2]
        Hat jeder einen eigenen Talerstapel? [2]
    words:
      en: draw pile, discard pile, coin pile, coin side, deck, face down
      de: Zugstapel, Deck, Talon, verdeckt, Abwurfstapel, Münzseite
  - digest: 6e04a590d965
    title:
      en: Order of cards in hand
      de: Reihenfolge der Handkarten
    questions:
      en: |
        Can I sort my hand? [5]
        Can I ever change the order of my cards? [1]
        Which card is the front of my hand? [2]
        Where do new cards go in my hand? [4]
      de: |
        Darf ich meine Handkarten sortieren? [5]
        Darf ich die Karten wenigstens am Anfang ordnen? [1]
        Welche Karte ist auf der Hand vorne? [2]
        Wohin stecke ich neue Karten? [4]
        Darf ich gleiche Bohnen auf der Hand zusammenstecken? [5]
        Was ist die wichtigste Regel des Spiels? [1]
        Darf ich die Reihenfolge auf der Hand irgendwann ändern? [1]
        Wohin kommt die zuerst ausgeteilte Karte? [2]
        Woran erkenne ich die vorderste Karte? [3]
        Kommen weitere Karten nach vorne oder nach hinten? [4]
        Darf ich meine Hand mischen? [1]
        Ich habe nach dem Austeilen aus Gewohnheit meine Karten nach Sorten geordnet, und alle haben protestiert. Ist das verboten? [5]
        Meine erste Bohne passt gar nicht, und ich würde sie gern nach hinten stecken. Geht das? [1]
        Ich halte meine Karten als Fächer und weiß nicht, ob links oder rechts vorne ist. Welche zählt als erste? [3]
    words:
      en: hand order, sort, front card, rearrange, reorder, back of hand
      de: umstecken, umsortieren, ordnen, Kartenfächer, hinten einreihen, vertauschen
  - digest: 3e5091568470
    title:
      en: Turn order and the four phases
      de: Zugreihenfolge und die vier Phasen
    questions:
      en: |
        What do I do on my turn? [5]
        Which direction does play go? [2]
        Is the starting player card passed on? [3]
        Who takes the first turn? [1]
      de: |
        Was mache ich, wenn ich dran bin? [5]
        In welche Richtung wird gespielt? [2]
        Wird die Startspielerkarte weitergegeben? [3]
        Wer ist zuerst dran? [1]
        Darf ich die Phasen in anderer Reihenfolge spielen? [5]
        Wer ist der erste aktive Spieler? [1]
        Wer kommt als Nächstes an die Reihe? [2]
        Wer behält die Startspielerkarte? [4]
        Wie viele Phasen hat ein Zug? [5]
        Womit beginnt mein Zug? [6]
        In welcher Phase wird gehandelt? [7]
        Was kommt nach dem Handeln? [8]
        Was ist die letzte Phase des Zuges? [9]
        Nach meinem Zug wollte mein Nachbar die Startspielerkarte haben, weil er jetzt dran ist. Muss ich sie abgeben? [3]
        Ich würde gern zuerst tauschen und erst danach aus der Hand pflanzen. Darf ich das umdrehen? [5]
        Der erste Spieler ist fertig, und beide Nachbarn wollen weitermachen. Geht es links oder rechts herum? [2]
    words:
      en: active player, phases, clockwise, starting player card, turn order, turn sequence
      de: Zugablauf, Spielrichtung, dran sein, Rundenablauf, Schritte, Startmarker
  - digest: 01771f21de5a
    title:
      en: Bean types on fields
      de: Sorten auf den Feldern
    questions:
      en: |
        Can I mix different beans in one field? [1]
        Can I plant the same bean in two fields? [2]
        How many bean types can a field hold? [1]
        How are cards laid out on a field? [3]
      de: |
        Darf ich verschiedene Bohnen auf ein Feld legen? [1]
        Darf ich dieselbe Sorte auf zwei Feldern haben? [2]
        Muss ich eine Bohne zu dem Feld legen, auf dem die Sorte schon wächst? [2]
        Wie viele Sorten passen auf ein Feld? [1]
        Wie lege ich die Karten auf das Feld? [3]
        Welche Bohnen darf ich zusammen anbauen? [1]
        Darf ich Sorten auf einem Acker mischen? [1]
        Ist die gleiche Sorte auf mehreren Feldern gleichzeitig erlaubt? [2]
        Darf ich gleiche Bohnen auf verschiedene Felder verteilen? [2]
        Werden Bohnenkarten untereinander oder nebeneinander gelegt? [3]
        Auf meinem Acker liegen Feuerbohnen, und ich habe eine Saubohne. Kann ich sie einfach dazulegen? [1]
        Ich habe schon Blaue Bohnen liegen und möchte mit einer weiteren das leere Feld anfangen. Ist das erlaubt? [2]
        Mein Mitspieler stapelt seine gepflanzten Bohnen zu einem Haufen. Wie sollen die Karten eigentlich liegen? [3]
    words:
      en: plant, field, same type, variety, mix beans, column
      de: pflanzen, Acker, Beet, mischen, Bohnenart, sortenrein, aufteilen
  - digest: c5c112bf1c20
    title:
      en: Mandatory and optional planting
      de: Pflichtbohne und zweite Bohne
    questions:
      en: |
        Do I have to plant the first card in my hand? [1]
        Is planting the second card optional? [2]
        Can I plant three beans from my hand? [3]
        What if I have no free field for my bean? [5]
        What if I start my turn with no cards? [6]
      de: |
        Muss ich die erste Karte aus der Hand pflanzen? [1]
        Wie viele Bohnen darf ich am Anfang meines Zuges anbauen? [3]
        Muss ich auch die zweite Karte anbauen? [2]
        Was passiert, wenn meine Bohne auf kein Feld passt? [5]
        Was mache ich, wenn ich keine Handkarten habe? [6]
        Darf ich mir aussuchen, welche Handkarte ich pflanze? [1]
        Muss die zweite Bohne dieselbe Sorte sein wie die erste? [2]
        Welche Karte muss ich in der 1. Phase anbauen? [1]
        Darf ich das Pflanzen aus der Hand auslassen? [1]
        Welche Karte darf ich als zweite anbauen? [2]
        Darf ich eine dritte Bohne aus der Hand anbauen? [3]
        Wie beginne oder verlängere ich eine Kartenreihe? [4]
        Muss ich abernten, wenn alle Felder belegt sind? [5]
        Entfällt die 1. Phase bei leerer Hand? [6]
        Meine beiden Felder sind belegt, und vorne auf der Hand steckt eine andere Sorte. Muss ich wirklich ein Feld abreißen? [5]
        Ich habe drei gleiche Bohnen ganz vorne auf der Hand. Darf ich alle drei auf einmal pflanzen? [3]
        Ich habe alle Karten weggetauscht und bin jetzt mit leerer Hand dran. Wie fängt mein Zug an? [6]
        Meine erste Karte passt nicht, aber die zweite wäre perfekt. Kann ich nur die zweite spielen? [1]
    words:
      en: plant from hand, front card, first phase, second bean, forced harvest, empty hand, mandatory
      de: pflanzen, ausspielen, Anbaupflicht, Zwangsernte, leere Hand, Felder voll, Zugbeginn
  - digest: 96385a216274
    title:
      en: Turning over cards and making offers
      de: Aufdecken und Angebote machen
    questions:
      en: |
        How many cards do I turn over? [1]
        Who owns the face-up cards? [2]
        Can I keep the face-up beans instead of trading them? [3]
        When may I pull a card out of my hand for a trade? [10]
        Do both players have to agree to a trade? [11]
      de: |
        Wie viele Karten decke ich auf? [1]
        Wem gehören die zwei offenen Karten? [2]
        Muss ich die aufgedeckten Bohnen tauschen oder darf ich sie behalten? [3]
        Darf ich die aufgedeckten Karten auf die Hand nehmen? [3]
        Darf ich eine offene Karte zusammen mit einer Handkarte anbieten? [9]
        Wann darf ich die Karte zum Tauschen aus der Hand ziehen? [10]
        Kann mich jemand zu einem Tausch zwingen? [11]
        Was mache ich in der zweiten Phase? [1]
        Dürfen alle die gezogenen Karten sehen? [1]
        Dürfen sich Mitspieler die offenen Bohnen einfach nehmen? [2]
        Was kann ich mit den aufgedeckten Karten machen? [3]
        Darf ich eine aufgedeckte Bohne behalten und die andere anbieten? [6]
        Darf ich sagen, welche Bohne ich haben möchte? [8]
        Darf ich mein Angebot nachträglich erhöhen? [9]
        Müssen beide Seiten dem Handel zustimmen? [11]
        Warum soll die Karte beim Verhandeln in der Hand bleiben? [12]
        Ich habe zwei Bohnen umgedreht, und meine Schwester greift gleich nach einer, weil sie bei ihr passt. Darf sie das? [2]
        Mein Freund zieht beim Verhandeln ständig Karten heraus und steckt sie woanders zurück. Wann darf er sie überhaupt herausnehmen? [10]
        Beide aufgedeckten Bohnen passen perfekt auf meine Felder. Muss ich sie den anderen trotzdem zum Tausch anbieten? [3]
    words:
      en: turn over, bean cards, trade, draw pile, flip, face-up cards, offer
      de: tauschen, umdrehen, offene Karten, Auslage, verhandeln, Tauschphase, Deal
  - digest: 3813f6f1e6af
    title:
      en: Received cards and gifts
      de: Erhaltene Karten und Geschenke
    questions:
      en: |
        Can I put traded cards into my hand? [2]
        Can I give beans away for free? [6]
        Do I have to accept a gift? [7]
        Can I keep trading after the face-up cards are gone? [9]
        When does the trading phase end? [10]
      de: |
        Darf ich getauschte Karten auf die Hand nehmen? [2]
        Darf ich Bohnen verschenken? [6]
        Muss ich ein Geschenk annehmen? [7]
        Wohin lege ich Bohnen, die ich ertauscht habe? [1]
        Darf ich weitertauschen, wenn die zwei offenen Karten weg sind? [9]
        Wer bestimmt, wann das Tauschen vorbei ist? [10]
        Pflanze ich eine ertauschte Bohne sofort ein? [1]
        Was bedeuten die quer liegenden Karten neben den Feldern? [1]
        Legen auch die Mitspieler erhaltene Karten quer ab? [5]
        Geht ein Handel ohne Gegenleistung? [6]
        Kann ich jemandem eine Bohne aufzwingen? [7]
        Was passiert, wenn ein Geschenk abgelehnt wird? [8]
        Darf ich nach den aufgedeckten Karten noch mit Handkarten handeln? [9]
        Wann endet die Handelsphase? [10]
        Muss ich das Ende des Handels ansagen? [10]
        Mein Bruder will mir eine Bohne schenken, die mein Feld ruinieren würde. Darf ich einfach Nein sagen? [7]
        Ich habe eine Bohne ertauscht, die ich erst später brauche. Kann ich sie hinten zu meinen Handkarten stecken? [2]
        Ich bin beide offenen Karten losgeworden, und die anderen wollen weitermachen. Darf ich noch Karten aus meiner Hand anbieten? [9]
    words:
      en: traded cards, gift, set aside, hand, donate, refuse, end trading
      de: ertauscht, verschenken, spenden, umsonst, aufzwingen, tauschen, gratis
  - digest: cb643e5ace30
    title:
      en: Who may trade what
      de: Wer womit handeln darf
    questions:
      en: |
        Can non-active players trade with each other? [2]
        Can I trade any card from my hand? [4]
        Can I trade on a card I just received? [6]
        Can I trade beans that are already planted? [7]
        Can I trade two cards for one? [8]
      de: |
        Dürfen Spieler untereinander tauschen, wenn sie nicht dran sind? [2]
        Darf ich jede Karte aus meiner Hand tauschen oder nur die vorderste? [4]
        Darf ich eine ertauschte Bohne weitertauschen? [6]
        Darf ich schon gepflanzte Bohnen tauschen? [7]
        Darf ich zwei Karten gegen eine tauschen? [8]
        Darf ich tauschen, wenn ich nicht am Zug bin? [3]
        Wer darf handeln? [1]
        Muss der aktive Spieler an jedem Tausch beteiligt sein? [1]
        Dürfen alle ihre Handkarten anbieten? [3]
        Spielt die Position der Karte auf der Hand beim Handeln eine Rolle? [4]
        Wer darf mit den zwei aufgedeckten Karten handeln? [5]
        Darf ich eine erhaltene Karte an einen Dritten weitergeben? [6]
        Darf ich Karten von meinem Feld abgeben? [7]
        Müssen beide Seiten gleich viele Karten geben? [8]
        Papa ist dran, aber meine Schwester hat genau die Bohne, die ich brauche. Dürfen wir zwei direkt miteinander tauschen? [2]
        Ich habe gerade eine Bohne bekommen, und jetzt bietet mir jemand etwas Besseres dafür. Darf ich sie gleich wieder hergeben? [6]
        Die Bohne, die mein Mitspieler will, steckt mitten in meiner Hand. Darf ich sie dort für den Tausch herausziehen? [4]
        Auf meinem Feld liegt eine einzelne Bohne, die meine Freundin sammelt. Kann ich sie ihr im Tausch geben? [7]
    words:
      en: trading rules, active player, hand cards, fields, swap, re-trade, uneven trade
      de: tauschen, weitertauschen, Ringtausch, gepflanzte Bohnen, am Zug, Tauschregeln, ungleicher Tausch
  - digest: 918a85f0de09
    title:
      en: Planting after trading
      de: Anbaupflicht nach dem Handel
    questions:
      en: |
        Do I have to plant the beans I got in a trade? [1]
        What happens if nobody wants my face-up cards? [2]
        Can I plant the new beans in any order? [3]
        What if a bean doesn't match any of my fields? [6]
      de: |
        Muss ich ertauschte Bohnen einpflanzen? [1]
        Was passiert, wenn niemand meine aufgedeckten Karten will? [2]
        Darf ich eine unpassende offene Bohne einfach abwerfen? [2]
        Darf ich mir die Reihenfolge beim Einpflanzen aussuchen? [3]
        Was mache ich, wenn eine Bohne auf keines meiner Felder passt? [6]
        Pflanzen auch die Spieler, die nicht dran sind? [1]
        Darf ich zwischen dem Anbauen zweier Bohnen ernten? [6]
        Wann werden die quer liegenden Karten angebaut? [1]
        Darf ich eine erhandelte Bohne für später liegen lassen? [1]
        Muss der aktive Spieler nicht gehandelte aufgedeckte Karten anbauen? [2]
        Müssen die aufgedeckten Bohnen vor den ertauschten aufs Feld? [3]
        Muss ich ernten, wenn alle Felder belegt sind? [6]
        Darf ich eine fremde Sorte auf ein belegtes Feld legen? [6]
        Keiner will meine aufgedeckte Bohne, nicht mal geschenkt, und beide Felder sind voll. Muss ich dafür wirklich ein Feld räumen? [6]
        Ich habe eine passende und eine unpassende Bohne bekommen. Darf ich erst die passende pflanzen und dann ernten? [3]
        Ich habe im Zug meiner Mutter eine Bohne ertauscht. Pflanze ich die jetzt oder erst, wenn ich selbst dran bin? [1]
    words:
      en: plant, traded cards, face-up cards, harvest, field, forced harvest, planting order
      de: pflanzen, einpflanzen, ertauscht, Zwangsernte, Felder voll, Acker, Pflicht
  - digest: 04b5488f5dba
    title:
      en: Drawing and ending the turn
      de: Drei Karten und Zugende
    questions:
      en: |
        How many cards do I draw at the end of my turn? [1]
        Does everyone draw or only the active player? [1]
        Where do new cards go in my hand? [2]
        Can I sort the cards I draw? [2]
        Who plays next? [3]
      de: |
        Wie viele Karten ziehe ich am Ende meines Zuges? [1]
        Ziehen alle nach oder nur der, der dran ist? [1]
        Wohin stecke ich die neuen Karten? [2]
        Darf ich die nachgezogenen Karten einsortieren? [2]
        Fülle ich meine Hand auf fünf Karten auf? [1]
        Wer ist als Nächstes dran? [3]
        Was passiert in der vierten Phase? [1]
        Ziehe ich die Karten einzeln oder auf einmal? [1]
        Kommen neue Karten vorn oder hinten auf die Hand? [2]
        Darf ich die Reihenfolge der drei gezogenen Karten ändern? [2]
        Wird im Uhrzeigersinn gespielt? [3]
        Wann wechselt der aktive Spieler? [3]
        Ich habe eine Bohne nachgezogen, die ich schon vorn auf der Hand habe. Darf ich sie direkt dazustecken? [2]
        Ich habe alles weggetauscht und am Zugende keine Karte mehr auf der Hand. Wie viele darf ich jetzt ziehen? [1]
        Bei uns zieht nach jedem Zug jeder eine Karte. Ist das richtig, oder zieht nur der Spieler am Zug? [1]
    words:
      en: draw cards, draw pile, hand order, active player, end of turn, back of hand
      de: Zugende, Hand auffüllen, sortieren, einsortieren, Uhrzeigersinn, neue Karten
  - digest: c041b116ad2d
    title:
      en: When to harvest and the beanometer
      de: Erntezeitpunkt und Bohnometer
    questions:
      en: |
        When can I harvest? [1]
        Can I harvest when it isn't my turn? [1]
        How do I read the beanometer? [3]
        Can a harvest earn no coins? [4]
      de: |
        Wann darf ich ernten? [1]
        Darf ich ernten, wenn ich nicht dran bin? [1]
        Darf ich mitten im Tauschen ein Feld verkaufen? [1]
        Was bedeuten die Zahlen und Münzen unten auf der Karte? [3]
        Wie viel Geld bekomme ich für meine Bohnen? [3]
        Darf ich ernten, auch wenn es dafür keinen Taler gibt? [4]
        Gibt es eine feste Phase für die Ernte? [1]
        Darf ich freiwillig abernten? [1]
        Sind alle Bohnensorten gleich viel wert? [2]
        Was ist das Bohnometer? [3]
        Wo sehe ich, wie viele Karten ich für einen Taler brauche? [3]
        Bringt jede Ernte Taler? [4]
        Meine Freundin ist am Zug, und ich möchte schon mal mein volles Feld zu Geld machen. Muss ich warten? [1]
        Ich muss ein Feld mit nur zwei Bohnen räumen, die Karte verlangt aber mindestens vier. Bekomme ich trotzdem etwas? [4]
        Auf meinem Feld liegen fünf gleiche Bohnen, und ich will verkaufen. Wo lese ich ab, was sie wert sind? [3]
    words:
      en: harvest, beanometer, coins, bean field, sell, out of turn
      de: verkaufen, Geld, Münzen, Feld räumen, Wert, außer der Reihe, Gold
  - digest: a25a4cd0734f
    title:
      en: Harvest steps and beanometer
      de: Ernteablauf und Bohnometer
    questions:
      en: |
        How does harvesting work? [4]
        How many coins do I get for a harvest? [5]
        Can I harvest only part of a field? [9]
        Where do the coins come from? [6]
        What happens to the leftover beans? [8]
      de: |
        Wie funktioniert das Ernten? [4]
        Woher weiß ich, wie viele Taler ich bekomme? [5]
        Darf ich nur einen Teil eines Feldes ernten? [9]
        Woher nehme ich die Taler? [6]
        Was passiert mit den übrigen Bohnen nach der Ernte? [8]
        Kann ich ernten, ohne einen Taler zu bekommen? [1]
        Wie lese ich das Bohnometer? [1]
        Was bringen 3 oder 4 Saubohnen? [2]
        Wie viele Saubohnen brauche ich für zwei, drei oder vier Taler? [3]
        Gibt es für mehr als 8 Saubohnen zusätzliche Taler? [3]
        Welche Karten zähle ich bei der Ernte? [4]
        Wie viele Karten drehe ich auf die Talerseite? [6]
        Wohin kommen die verdienten Taler? [7]
        Kommen die restlichen Karten offen auf den Ablagestapel? [8]
        Ist das Feld nach der Ernte immer leer? [9]
        Wie viel sind 3 Feuerbohnen wert? [11]
        Ich habe vier Saubohnen, brauche aber nur drei für den Taler. Darf die vierte auf dem Acker bleiben? [9]
        Ich will meine Bohnen verkaufen, aber in der Schachtel sind gar keine Münzen. Womit werde ich bezahlt? [6]
        Ich muss ein Feld mit nur zwei Saubohnen abräumen. Bekomme ich dafür überhaupt etwas? [1]
    words:
      en: harvest, beanometer, coins, stink bean, discard pile, sell, payout, partial harvest
      de: verkaufen, Münzen, Geld, Teilernte, Ertrag, abräumen, Zahlen unten auf der Karte
  - digest: c52b586dc025
    title:
      en: Harvesting single beans
      de: Einzelne Bohnen ernten
    questions:
      en: |
        Can I harvest a field with only one bean? [1]
        What if all my fields have just one bean? [1]
        What is the bean protection rule? [1]
        Do I have to harvest my bigger field instead of a single bean? [1]
      de: |
        Darf ich ein Feld mit nur einer Bohne ernten? [1]
        Was ist, wenn auf allen meinen Feldern nur eine Bohne liegt? [1]
        Muss ich das große Feld abreißen, wenn auf dem anderen nur eine Karte liegt? [1]
        Darf ich frei wählen, welches Feld ich ernte? [1]
        Ist eine einzelne Bohne auch geschützt, wenn ich Platz brauche? [1]
        Was besagt die Bohnenschutzregel? [1]
        Wann darf ich eine einzelne Bohnenkarte ernten? [1]
        Gilt der Bohnenschutz auch bei drei Feldern? [1]
        Zählen die Felder der Mitspieler für die Bohnenschutzregel? [1]
        Sind auch zwei Bohnen auf einem Feld geschützt? [1]
        Ich habe fünf Blaue Bohnen und daneben eine einzelne Saubohne und brauche Platz. Darf ich die einzelne wegwerfen? [1]
        Auf meinen beiden Äckern liegt jeweils genau eine Karte, und ich muss etwas Neues pflanzen. Darf ich eine davon ernten? [1]
        Meine drei Felder haben eine, eine und vier Bohnen. Welches davon darf ich abräumen? [1]
    words:
      en: bean protection rule, single bean, harvest, one-card field, singleton, lone bean
      de: Einzelbohne, nur eine Karte, abreißen, wegwerfen, Einerfeld, Platz schaffen, verkaufen
  - digest: 1a8e752ae0df
    title:
      en: Reshuffling the discard pile
      de: Ablagestapel neu mischen
    questions:
      en: |
        What happens when the deck runs out? [1]
        When do we reshuffle the discards? [1]
        Are coin cards shuffled back in? [1]
        How is the new draw pile formed? [2]
      de: |
        Was passiert, wenn der Stapel leer ist? [1]
        Wird sofort gemischt, wenn die letzte Karte gezogen wurde? [1]
        Werden die Taler wieder mit eingemischt? [1]
        Was mache ich, wenn zum Ziehen nicht genug Karten da sind? [1]
        Kommen abgelegte Bohnen wieder ins Spiel? [2]
        Wann wird der Ablagestapel gemischt? [1]
        Welche Karten bilden den neuen Nachziehstapel? [1]
        Wer mischt, wenn der Nachziehstapel aufgebraucht ist? [1]
        Darf man die Ablage einfach nur umdrehen? [1]
        Wohin kommt der neue Nachziehstapel? [2]
        Ich soll mehrere Karten ziehen, aber es liegt nur noch eine da. Woher bekomme ich den Rest? [1]
        Ich habe genau die letzte Karte genommen. Mischen wir jetzt gleich oder erst, wenn wieder jemand ziehen muss? [1]
        Unser Stapel ist zum ersten Mal durch, und Lisa will auch die Münzkarten einsammeln. Was wird wirklich gemischt? [1]
    words:
      en: draw pile, discard pile, reshuffle, empty deck, run out, last card
      de: aufgebraucht, Zugstapel alle, Deck, Talon, keine Karten mehr, durchgespielt
  - digest: 0cdbd4342394
    title:
      en: Final harvest and winner
      de: Letzte Ernte und Sieger
    questions:
      en: |
        When does the game end? [1]
        Do we finish the turn when the deck runs out the third time? [2]
        Do we harvest our fields at the end? [3]
        Do cards in hand count at the end? [4]
        Who wins a tie? [8]
      de: |
        Wann ist das Spiel zu Ende? [1]
        Wie oft wird der Stapel durchgespielt? [1]
        Zählen die Handkarten am Ende noch? [4]
        Darf ich am Schluss meine Felder noch ernten? [3]
        Wer gewinnt bei Gleichstand? [8]
        Wird die Runde noch zu Ende gespielt? [2]
        Darf ich am Ende noch Bohnen aus der Hand pflanzen? [4]
        Endet das Spiel beim dritten leeren Nachziehstapel sofort? [1]
        Was passiert, wenn der Stapel beim Aufdecken zum dritten Mal leer wird? [2]
        Wird noch gehandelt, wenn nur eine Karte aufgedeckt werden konnte? [2]
        Bringen die Bohnen auf den Feldern am Ende Taler? [3]
        Wie werden die Punkte gezählt? [5]
        Wie viel ist eine Karte im Talerstapel wert? [6]
        Wer gewinnt das Spiel? [7]
        Entscheidet die Sitzposition bei gleich vielen Talern? [8]
        Im dritten Durchgang konnte ich nur noch eine Karte aufdecken. Dürfen wir trotzdem noch tauschen und pflanzen? [2]
        Meine Schwester und ich haben beide 14 Münzen, und sie hat angefangen. Wer von uns hat gewonnen? [8]
        Das Spiel ist vorbei, und ich habe noch drei passende Bohnen auf der Hand. Darf ich sie dazulegen? [4]
        Der Stapel ist beim Nachziehen zum dritten Mal ausgegangen. Kommen die anderen noch einmal dran? [1]
    words:
      en: game end, third time, final harvest, coins, tie, scoring, winner, tiebreaker
      de: Endwertung, Sieger, Unentschieden, letzte Runde, Punkte, Münzen, dritter Durchgang
