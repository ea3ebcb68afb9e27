format: 1
rounds: {count: 7}
values:
  markers: {players: {2: 3, 3: 2, 4: 2}}
phases:
  - id: setup
    stage: setup
    title: {de: Aufbau, en: Set-up}
    who: {de: Alle gemeinsam, en: Everyone together}
    steps:
      - text:
          de: "Leisten anlegen: A1 Mombasa, B1 Kapstadt, C1 Saint-Louis, D1 Kairo."
          en: "Lay the tracks: A1 Mombasa, B1 Cape Town, C1 Saint-Louis, D1 Cairo."
        rule: setup
      - text:
          de: Stattdessen Leisten auslosen; später 1 von 2 gezogenen Startplättchen wählen.
          en: Draw the tracks at random instead; later keep 1 of 2 dealt starting tiles.
        rule: setup-variable
        optional: yes
      - text:
          de: Jede Basis mit ihren 15 Handelsposten füllen.
          en: Fill every base with its 15 trading posts.
        rule: setup
      - text:
          de: Aktionskarten je Buchstabe mischen, von A (oben) bis E stapeln.
          en: Shuffle the action cards by letter; stack them from A (top) to E.
        rule: setup
      - text:
          de: "12 Karten auslegen: rechte, mittlere, linke Spalte, jeweils von oben."
          en: "Lay out 12 cards: right, middle, left column, each from the top."
        rule: setup
      - text:
          de: Je 4 A-, B- und C-Bücher auslegen; Bank und 4 Bonusplättchen bereitlegen.
          en: Lay out 4 books each of A, B and C, the bank and the 4 bonus tiles.
        rule: setup
      - text:
          de: Je 1 Pfund auf die Rundenfelder 2 bis 7.
          en: Put 1 pound on each of round spaces 2 to 7.
        rule: setup
        players: [2]
      - text:
          de: Je 2 Pfund auf die Rundenfelder 2, 4 und 6, je 1 auf 3, 5 und 7.
          en: Put 2 pounds on round spaces 2, 4 and 6, and 1 on 3, 5 and 7.
        rule: setup
        players: [3]
      - text:
          de: Je 2 Pfund auf die Rundenfelder 2 bis 7.
          en: Put 2 pounds on each of round spaces 2 to 7.
        rule: setup
        players: [4]
      - text:
          de: "Für jeden: Spielerablage, 9 Startkarten, 1 Pfund, {markers} Bonusmarker."
          en: "Each player takes a board, 9 starting cards, 1 pound and {markers} bonus markers."
        rule: setup-players
      - text:
          de: Anteilsmarker und Diamantmarker auf die Startfelder stellen.
          en: Put track markers and diamond markers on their start spaces.
        rule: setup-players
      - text:
          de: Startspieler bestimmen; 1er-Ausbreitungskarten nach Sitzfolge verteilen.
          en: Choose a first player; hand out the value 1 expansion cards by seat.
        rule: setup-players
      - text:
          de: Startplättchen mit Tintenfass auf die Spielerablage legen; Startbonus nehmen.
          en: Put your starting tile and ink jar on your board; take the starting bonus.
        rule: setup-players
      - text:
          de: Die 3 Karten, die das Startplättchen zeigt, offen auf die Sammel-Slots verteilen.
          en: Lay the 3 cards shown on the starting tile face up, one per resting slot.
        rule: setup-players

  - id: planning
    title: {de: Planungsphase, en: Planning phase}
    who: {de: Alle gleichzeitig, en: Everyone at once}
    steps:
      - text:
          de: Lege bis zu 1 Handkarte verdeckt in jeden verfügbaren Aktions-Slot.
          en: Put up to 1 hand card face down in each available action slot.
        rule: planning
      - text:
          de: Wenn alle fertig sind, gemeinsam aufdecken.
          en: When everyone is ready, reveal together.
        rule: planning

  - id: action
    title: {de: Aktionsphase, en: Action phase}
    who:
      de: Ab dem Startspieler reihum, bis alle ausgestiegen sind
      en: Clockwise from the first player, until all have dropped out
    steps:
      - text:
          de: Genau 1 Aktion pro Zug; genutzte Karten danach umdrehen.
          en: Take exactly 1 action per turn; flip the cards you used.
        rule: action-phase
      - option: {de: Waren, en: Goods}
        text:
          de: 1 Sorte; höchstens 1 Karte kaufen (Kiste + Aufschlag), Rest auf Kompanieleisten
          en: 1 type; buy at most 1 card (crate + surcharge), the rest goes on company tracks
        rule: goods-cards
      - option: {de: Ausbreiten, en: Expand}
        text:
          de: alle Ausbreitungskarten für 1 Kompanie; eine Grenze kostet 1, eine doppelte 2, ein fremder Posten +1
          en: all expansion cards for 1 company; a border costs 1, a double one 2, a rival post +1
        rule: expansion
      - option: {de: Buchhalter, en: Bookkeeper}
        text:
          de: auf Wunsch 1 Buch umdrehen (2 Pfund), Tintenfass ziehen, Punkte ausgeben, Bücher nachlegen
          en: you may flip 1 book (2 pounds); move the ink jar, spend the points, refill the books
        rule: bookkeeper
      - option: {de: Diamantenhändler, en: Diamond merchant}
        text:
          de: 1 Schritt und 2 Pfund; Kompaniehändler 2 Schritte (+1 je 2 Minen) und 1 Pfund
          en: 1 step and 2 pounds; company merchant 2 steps (+1 per 2 mines) and 1 pound
        rule: diamond-merchant
      - option: {de: Bonusmarker, en: Bonus marker}
        text:
          de: "auf 1 leeres Feld für Startspieler, Karte kaufen (Preis + 1 Pfund) oder abgeben, Mehrheit oder Plättchen (1 oder 2 Pfund)"
          en: "on 1 empty space, to go first, buy (price + 1 pound) or discard a card, use a majority, or reserve a tile (1 or 2 pounds)"
        rule: bonus-markers
      - option: {de: Aussteigen, en: Drop out}
        text:
          de: keine Züge mehr in dieser Runde; Ungenutztes verfällt
          en: no more turns this round; anything unused is wasted
        rule: end-action-phase
      - text:
          de: Beim Aussteigen ZUERST 1 Sammelreihe aufnehmen, DANN die Aktionskarten hochschieben.
          en: On dropping out, pick up 1 resting deck BEFORE sliding your action cards up.
        rule: end-action-phase
        forgotten: yes
      - text:
          de: Beim Aussteigen Bonusplättchen neben den Spielplan zurücklegen.
          en: On dropping out, put any bonus tiles back beside the board.
        rule: end-action-phase

  - id: preparation
    title: {de: Vorbereitungsphase, en: Preparation phase}
    who: {de: Alle gemeinsam, en: Everyone together}
    rounds: [1, 2, 3, 4, 5, 6]
    steps:
      - text:
          de: Nächsten Münzstapel der Rundenleiste zu den Büchern legen, oberes Holzfeld zuerst.
          en: Move the round track's next coins to the books, upper wooden space first.
        rule: round-coins
        forgotten: yes
      - text:
          de: Rechte Spalte der Kartenauslage abwerfen, den Rest nach rechts schieben.
          en: Discard the card display's right column; push the rest to the right.
        rule: refill-cards
      - text:
          de: "Auffüllen: rechte, mittlere, linke Spalte, jeweils von oben."
          en: Refill the right, middle and left column, each from the top.
        rule: refill-cards
      - text:
          de: Bonusmarker zurückholen und reservierte Bonusplättchen nehmen.
          en: Retrieve your bonus markers and take any bonus tiles you reserved.
        rule: return-bonus-markers

  - id: end
    stage: end
    title: {de: Schlusswertung, en: Final scoring}
    who: {de: "Alle, nach der letzten Aktionsphase", en: "Everyone, after the last action phase"}
    steps:
      - text:
          de: Alle Sammelreihen aufnehmen; Karten mit Anteilen herauslegen.
          en: Pick up all resting decks; set out the cards that show shares.
        rule: final-scoring
      - text: {de: Bargeld zählen., en: Count your cash.}
        rule: final-scoring
      - text:
          de: "Je Kompanie: Anteile (Leiste + Karten) mal sichtbare Münzsymbole ihrer Basis."
          en: "Each company: shares (track + cards) times the coin icons showing in its base."
        rule: share-scoring
      - text:
          de: "Diamantenleiste: nur der zuletzt überschrittene Wert."
          en: "Diamond track: only the last value passed."
        rule: final-scoring
      - text:
          de: "Buchhaltungsleiste: nur der zuletzt überschrittene Wert."
          en: "Bookkeeping track: only the last value passed."
        rule: final-scoring
      - text:
          de: Die höchste Summe gewinnt; bei Gleichstand wird der Sieg geteilt.
          en: The highest total wins; tied players share the win.
        rule: tie-break

reminders:
  - text:
      de: Nimm erst 1 Sammelreihe auf und schiebe dann die gespielten Karten hoch.
      en: Pick up 1 resting deck first, and only then slide your played cards up.
    rule: end-action-phase
  - text:
      de: Für Bücher und Mehrheiten zählen nur ungenutzte Karten im Aktionsbereich.
      en: Only unused cards in your action area count for books and majorities.
    rule: ink-jar
  - text:
      de: Nur das Buch, auf dem das Tintenfass anhält, gibt seine Belohnung.
      en: Only the book where the ink jar stops gives its reward.
    rule: ink-jar
  - text:
      de: Erreicht oder passiert jemand ein Sonderfeld, kassieren alle erneut, die schon so weit sind.
      en: When someone reaches or passes a special space, all who got there earlier are paid again.
    rule: special-spaces
  - text:
      de: Einen Capital Call überquerst du nur, wenn du sofort zahlst.
      en: You cross a capital call only by paying at once.
    rule: capital-calls
  - text:
      de: Ein verdrängter Posten kommt nie auf das letzte Feld einer Spalte.
      en: An ousted post never goes on the last space of a column.
    rule: displace-post
  - text:
      de: Bücher werden am Zugende nachgelegt, Karten erst zwischen den Runden.
      en: Books are refilled at the end of the turn, cards only between rounds.
    rule: refill-cards
  - text:
      de: Der Startspieler wechselt nur über sein Bonusfeld.
      en: Only its bonus space moves the first player marker.
    rule: first-player
