format: 1
sheets:
  - id: score
    german: wertung
    rules: [final-scoring, game-end, tie-break]
    inputs:
      - id: cash
        german: bargeld
        label: {de: Bargeld, en: Cash}
        help: {de: Die Pfund in Münzen vor dir., en: The pounds in coins in front of you.}
        max: 999
      - id: mombasa
        for: table
        label: {de: "Mombasa: Münzen in der Basis", en: "Mombasa: coins in the base"}
        help:
          de: Zähle die freiliegenden Münzsymbole in der schwarzen Basis. Das letzte Feld einer Spalte zeigt 2.
          en: Count the uncovered coin icons in the black base. The last space of a column shows 2.
        max: 99
      - id: mombasa
        label: {de: "Mombasa: Anteile", en: "Mombasa: shares"}
        help:
          de: >-
            Das letzte erreichte oder passierte Anteilssymbol der Leiste plus Anteile auf Karten, etwa 5+2.
            Vergiss die Karten in den Sammelreihen nicht.
          en: >-
            The last share icon reached or passed on the track, plus shares on cards, as in 5+2.
            Don't miss the cards lying in the resting decks.
        max: 99
      - id: cape_town
        for: table
        german: kapstadt
        label: {de: "Kapstadt: Münzen in der Basis", en: "Cape Town: coins in the base"}
        help:
          de: Zähle die freiliegenden Münzsymbole in der roten Basis. Das letzte Feld einer Spalte zeigt 2.
          en: Count the uncovered coin icons in the red base. The last space of a column shows 2.
        max: 99
      - id: cape_town
        german: kapstadt
        label: {de: "Kapstadt: Anteile", en: "Cape Town: shares"}
        help:
          de: >-
            Das letzte erreichte oder passierte Anteilssymbol der Leiste plus Anteile auf Karten, etwa 5+2.
            Vergiss die Karten in den Sammelreihen nicht.
          en: >-
            The last share icon reached or passed on the track, plus shares on cards, as in 5+2.
            Don't miss the cards lying in the resting decks.
        max: 99
      - id: saint_louis
        for: table
        german: st_louis
        label: {de: "Saint-Louis: Münzen in der Basis", en: "Saint-Louis: coins in the base"}
        help:
          de: Zähle die freiliegenden Münzsymbole in der weißen Basis. Das letzte Feld einer Spalte zeigt 2.
          en: Count the uncovered coin icons in the white base. The last space of a column shows 2.
        max: 99
      - id: saint_louis
        german: st_louis
        label: {de: "Saint-Louis: Anteile", en: "Saint-Louis: shares"}
        help:
          de: >-
            Das letzte erreichte oder passierte Anteilssymbol der Leiste plus Anteile auf Karten, etwa 5+2.
            Vergiss die Karten in den Sammelreihen nicht.
          en: >-
            The last share icon reached or passed on the track, plus shares on cards, as in 5+2.
            Don't miss the cards lying in the resting decks.
        max: 99
      - id: cairo
        for: table
        german: kairo
        label: {de: "Kairo: Münzen in der Basis", en: "Cairo: coins in the base"}
        help:
          de: Zähle die freiliegenden Münzsymbole in der orangen Basis. Das letzte Feld einer Spalte zeigt 2.
          en: Count the uncovered coin icons in the orange base. The last space of a column shows 2.
        max: 99
      - id: cairo
        german: kairo
        label: {de: "Kairo: Anteile", en: "Cairo: shares"}
        help:
          de: >-
            Das letzte erreichte oder passierte Anteilssymbol der Leiste plus Anteile auf Karten, etwa 5+2.
            Vergiss die Karten in den Sammelreihen nicht.
          en: >-
            The last share icon reached or passed on the track, plus shares on cards, as in 5+2.
            Don't miss the cards lying in the resting decks.
        max: 99
      - id: diamond_track
        german: diamantenleiste
        label: {de: Diamantenleiste, en: Diamond track}
        help:
          de: Nur der letzte Pfundwert, den dein Diamantmarker überschritten hat. Vor dem ersten ist es 0.
          en: Only the last value in pounds that your diamond marker has passed. Short of the first, it is 0.
        max: 999
      - id: bookkeeping_track
        german: buchhaltungsleiste
        label: {de: Buchhaltungsleiste, en: Bookkeeping track}
        help:
          de: >-
            Nur der letzte Pfundwert, den dein Tintenfass überschritten hat. Vor dem ersten ist es 0;
            Bücher zählen nicht.
          en: >-
            Only the last value in pounds that your ink jar has passed. Short of the first, it is 0;
            books score nothing.
        max: 999
    rows:
      - {id: cash, label: {de: Bargeld, en: Cash}, formula: cash, rule: final-scoring}
      - id: mombasa
        label: Mombasa
        formula: mombasa * table.mombasa
        working: "{mombasa} × {table.mombasa}"
        rule: share-scoring
      - id: cape_town
        label: {de: Kapstadt, en: Cape Town}
        formula: cape_town * table.cape_town
        working: "{cape_town} × {table.cape_town}"
        rule: share-scoring
      - id: saint_louis
        label: Saint-Louis
        formula: saint_louis * table.saint_louis
        working: "{saint_louis} × {table.saint_louis}"
        rule: share-scoring
      - id: cairo
        label: {de: Kairo, en: Cairo}
        formula: cairo * table.cairo
        working: "{cairo} × {table.cairo}"
        rule: share-scoring
      - id: diamond_track
        label: {de: Diamanten, en: Diamond track}
        formula: diamond_track
        rule: final-scoring
      - id: bookkeeping_track
        label: {de: Buchhaltung, en: Bookkeeping}
        formula: bookkeeping_track
        rule: final-scoring
    notices:
      - when: max(table.mombasa, table.cape_town, table.saint_louis, table.cairo) > 20
        text:
          de: >-
            {max(table.mombasa, table.cape_town, table.saint_louis, table.cairo)} Münzen in einer Basis sehen nach
            einem Tippfehler aus. Zähl bitte nach; ein Höchstwert ist hier nicht bekannt.
          en: >-
            {max(table.mombasa, table.cape_town, table.saint_louis, table.cairo)} coins in one base look like a
            typing slip. Please count again; no maximum is known here.
    examples:
      - name: The rulebook's 5 + 2 Cape Town shares at 6 coins; each track in its own row
        table: {mombasa: 8, cape_town: 6, saint_louis: 3, cairo: 10}
        players:
          Anna: {cash: 23, mombasa: 0, cape_town: 5+2, saint_louis: 1, cairo: 2, diamond_track: 10, bookkeeping_track: 0}
          Ben: {cash: 17, mombasa: 6, cape_town: 1, saint_louis: 0, cairo: 4, diamond_track: 0, bookkeeping_track: 30}
        expect:
          players:
            Anna: {cash: 23, mombasa: 0, cape_town: 42, saint_louis: 3, cairo: 20, diamond_track: 10,
                   bookkeeping_track: 0, total: 98, rank: 2}
            Ben: {mombasa: 48, diamond_track: 0, bookkeeping_track: 30, total: 141, rank: 1}
          winners: [Ben]
          notices: 0
      - name: Two players on 100 both win, whatever their cash
        table: {mombasa: 5, cape_town: 0, saint_louis: 0, cairo: 0}
        players:
          Anna: {cash: 100, mombasa: 0, cape_town: 0, saint_louis: 0, cairo: 0, diamond_track: 0, bookkeeping_track: 0}
          Ben: {cash: 50, mombasa: 10, cape_town: 0, saint_louis: 0, cairo: 0, diamond_track: 0, bookkeeping_track: 0}
          Cem: {cash: 99, mombasa: 0, cape_town: 0, saint_louis: 0, cairo: 0, diamond_track: 0, bookkeeping_track: 0}
        expect: {winners: [Anna, Ben], tie_break: none, players: {Cem: {rank: 3}}, notices: 0}
      - name: A doubled key in a base's coins
        table: {mombasa: 5, cape_town: 66, saint_louis: 0, cairo: 0}
        players:
          Anna: {cash: 9, mombasa: 0, cape_town: 1, saint_louis: 0, cairo: 0, diamond_track: 0, bookkeeping_track: 0}
          Ben: {cash: 9, mombasa: 1, cape_town: 0, saint_louis: 0, cairo: 0, diamond_track: 0, bookkeeping_track: 0}
        expect: {notices: 1}

  - id: shares
    german: anteile
    title: {de: Wert deiner Anteile an einer Kompanie, en: Value of your shares in a company}
    rules: [share-scoring]
    inputs:
      - id: coins
        for: table
        german: münzen
        label: {de: Münzen in der Basis, en: Coins in the base}
        help:
          de: Zähle die freiliegenden Münzsymbole in der Basis. Das letzte Feld einer Spalte zeigt 2.
          en: Count the uncovered coin icons in the company's base. The last space of a column shows 2.
        max: 99
        required: yes
      - id: track
        for: table
        german: leiste
        label: {de: Anteile auf der Leiste, en: Shares on the track}
        help:
          de: Das letzte erreichte oder passierte Anteilssymbol, nicht die Summe der Symbole.
          en: The last share icon reached or passed, not the sum of the icons.
        max: 99
      - id: cards
        for: table
        german: karten
        label: {de: Anteile auf Karten, en: Shares on cards}
        help: {de: Auch die Karten in den Sammelreihen., en: The cards in your resting decks count too.}
        max: 99
    rows:
      - id: value
        for: table
        label: {de: Pfund, en: Pounds}
        formula: (table.track + table.cards) * table.coins
        working: "({table.track} + {table.cards}) × {table.coins}"
        rule: share-scoring
    examples:
      - name: The rulebook's example
        table: {coins: 6, track: 5, cards: 2}
        expect: {table: {value: 42}}

  - id: expansion
    german: ausbreitung
    title: {de: Kosten einer Ausbreitung, en: Cost of an expansion}
    rules: [expansion-cost, expansion]
    inputs:
      - id: single
        for: table
        german: einfach
        label: {de: Einfache Grenzen, en: Single borders}
        help:
          de: Wie viele Regionen du über eine einfache Grenze betrittst.
          en: How many regions you enter across a single border.
        max: 99
      - id: double
        for: table
        german: doppelt
        label: {de: Doppelte Grenzen, en: Double borders}
        help:
          de: Wie viele Regionen du über eine doppelte Grenze betrittst.
          en: How many regions you enter across a double border.
        max: 99
      - id: occupied
        for: table
        german: besetzt
        label: {de: Besetzte Regionen, en: Occupied regions}
        help:
          de: In wie vielen dieser Regionen ein Posten einer anderen Kompanie steht.
          en: How many of those regions hold another company's post.
        max: 99
    rows:
      - id: points
        for: table
        label: {de: Ausbreitungspunkte, en: Expansion points}
        formula: table.single + 2 * table.double + table.occupied
        working: "{table.single} × 1 + {table.double} × 2 + {table.occupied} × 1"
        rule: expansion-cost
    notices:
      - when: table.occupied > table.single + table.double
        text:
          de: Das kann nicht stimmen, es sind mehr besetzte Regionen als Grenzen. Zähle auch deren Grenzen mit.
          en: This cannot be right, as there are more occupied regions than borders. Count their borders too.
    examples:
      - name: The rulebook's example, 1 + 1 + 3
        table: {single: 2, double: 1, occupied: 1}
        expect: {table: {points: 5}, notices: 0}
      - name: The border of an occupied region was left out
        table: {occupied: 1}
        expect: {table: {points: 1}, notices: 1}
