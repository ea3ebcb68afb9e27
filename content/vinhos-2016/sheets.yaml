format: 1
sheets:
  - id: score
    german: wertung
    rules: [final-scoring, export-majorities, tie-break, game-end]
    inputs:
      - id: track
        german: punkteleiste
        label: {de: Siegpunkte bisher, en: Victory points so far}
        help:
          de: Dein Punktestand nach der letzten Messe und den letzten Zügen, vor der Schlusswertung.
          en: Your score after the last fair and the last moves, before any final scoring.
        min: -99
        max: 999
      - id: money_points
        german: geldpunkte
        label: {de: Punkte für Geld, en: Points for money}
        help:
          de: Die Siegpunkte für dein Bargeld laut der Tabelle des Spiels, nicht die Bagos selbst.
          en: The victory points for your cash from the game's table, not the Bagos themselves.
        max: 99
      - id: wines
        type: list
        german: weine
        label: {de: Übrige Weine, en: Wines left}
        help:
          de: Die Qualität jedes Weins in deinen Lagern und Kellern, nicht sein Wert. ksr halbiert sie.
          en: The quality of each wine in your warehouses and cellars, not its value. ksr halves each.
        max: 99
      - id: columns
        for: table
        type: list
        german: spalten
        label: {de: Punkte der Exportspalten, en: Points of the export columns}
        help:
          de: Die Siegpunkte für die Mehrheit in jeder Spalte, wie auf dem Spielplan, von links nach rechts.
          en: The victory points for the majority in each column, as printed on the board, from left to right.
        max: 99
      - id: barrels
        type: list
        one_per: columns
        german: fässer
        label: {de: Fässer je Exportspalte, en: Barrels per export column}
        help:
          de: Deine Fässer in jeder Spalte, von links nach rechts, mit 0 für keines.
          en: Your barrels in each column, from left to right, with 0 for none.
        max: 99
      - id: tile_points
        german: magnatenplättchen
        label: {de: Punkte aus Magnatenplättchen, en: Points from magnate tiles}
        help:
          de: Die Siegpunkte deiner Plättchen für das Spielende, etwa 8+12. Nur die mit einem Fass darauf zählen.
          en: The victory points of your end-game tiles, like 8+12. Only those with a barrel on them count.
        max: 999
      - id: money
        german: geld
        label: {de: Geld, en: Money}
        help: {de: "Deine Bagos, nicht die Punkte dafür.", en: "Your Bagos, not the points for them."}
        max: 999
    rows:
      - {id: track, label: {de: Punkte bisher, en: Points so far}, formula: track, rule: final-scoring}
      - {id: money, label: {de: Geld, en: Money}, formula: money_points, rule: final-scoring}
      - id: wines
        label: {de: "Übrige Weine", en: "Wines, halved"}
        formula: sum(wines // 2)
        working: "{wines // 2 | +}"
        rule: final-scoring
      - id: export
        label: Export
        formula: sum(majority(barrels, table.columns))
        working: "{majority(barrels, table.columns) | +}"
        rule: export-majorities
      - {id: magnate_tiles, label: {de: Magnatenplättchen, en: Magnate tiles}, formula: tile_points, rule: final-scoring}
    ranking:
      tie_breaks:
        - {id: barrels, label: {de: Exportfässer, en: Export barrels}, formula: sum(barrels), rule: tie-break}
        - {id: money, label: {de: Geld, en: Money}, formula: money, rule: tie-break}
    notices:
      - when: sum(across(row.rank == 1)) > 1
        text:
          de: Auch bei Fässern und Geld steht es gleich. Dazu sagen die Quellen nichts, deshalb teilt ksr den Sieg.
          en: Barrels and money are level too. The sources do not say what happens then, so ksr shares the win.
      - when: max(across(sum(barrels))) > 8
        text:
          de: Jemand hat {max(across(sum(barrels)))} Fässer im Export, aber jeder besitzt nur 8. Vertippt?
          en: Someone has {max(across(sum(barrels)))} barrels in export, but each player owns only 8. A typing slip?
      - when: max(across(sum(top(wines, 1)))) > 20
        text:
          de: Ein Wein hat Qualität {max(across(sum(top(wines, 1))))}. Fehlt zwischen zwei Weinen ein Leerzeichen?
          en: One wine has quality {max(across(sum(top(wines, 1))))}. Is a space missing between two wines?
    examples:
      - name: Each wine is halved by itself; a level column worth 9 gives 4 each, and an empty one nothing
        table: {columns: [9, 7, 5]}
        players:
          Anna: {track: 40, money_points: 7, wines: [7, 5, 3], barrels: [2, 1, 0], tile_points: 8+12}
          Ben: {track: 52, money_points: 0, wines: [7, 5, 4], barrels: [2, 0, 0], tile_points: 10}
        expect:
          players:
            Anna: {track: 40, money: 7, wines: 6, export: 11, magnate_tiles: 20, total: 84}
            Ben: {wines: 7, export: 4, total: 73}
          winners: [Anna]
          notices: 0
      - name: More barrels exported break a tie, and money is not needed
        table: {columns: [6, 6]}
        players:
          Anna: {track: 50, barrels: [1, 0], money_points: 1, wines: [], tile_points: 0}
          Ben: {track: 50, barrels: [0, 2], money_points: 1, wines: [], tile_points: 0}
        expect: {winners: [Ben], tie_break: barrels, notices: 0}
      - name: With equal barrels, money breaks the tie
        table: {columns: [6, 6]}
        players:
          Anna: {track: 50, barrels: [1, 0], money_points: 1, wines: [], tile_points: 0, money: 5}
          Ben: {track: 50, barrels: [0, 1], money_points: 1, wines: [], tile_points: 0, money: 4}
        expect: {winners: [Anna], tie_break: money, notices: 0}
      - name: Two typing slips, each with its notice
        table: {columns: [6, 6]}
        players:
          Anna: {track: 50, barrels: [11, 0], money_points: 1, wines: [], tile_points: 0}
          Ben: {track: 50, barrels: [0, 2], money_points: 1, wines: [75, 3], tile_points: 0}
        expect: {notices: 2}
      - name: Level in everything
        table: {columns: [6, 6]}
        players:
          Anna: {track: 50, barrels: [1, 0], money_points: 1, wines: [], tile_points: 0, money: 4}
          Ben: {track: 50, barrels: [0, 1], money_points: 1, wines: [], tile_points: 0, money: 4}
        expect: {winners: [Anna, Ben], tie_break: none, notices: 1}

  - id: quality
    german: qualität
    title: {de: Qualität eines neuen Weins, en: Quality of a new wine}
    rules: [wine-quality, production]
    inputs:
      - {id: vineyards, for: table, german: weinberge, label: {de: Weinberge der Länderei, en: Vineyards on the estate}, max: 9}
      - {id: wineries, for: table, german: weingüter, label: {de: Weingüter der Länderei, en: Wineries on the estate}, max: 9}
      - {id: farmers, for: table, german: weinbauern, label: {de: Weinbauern der Länderei, en: Farmers on the estate}, max: 9}
      - {id: enologists, for: table, german: önologen, label: {de: Önologen der Länderei, en: Enologists on the estate}, max: 9}
      - {id: port, for: table, type: yes-no, german: portwein, label: {de: "Portwein?", en: "Port?"}}
      - id: weather
        for: table
        german: wetter
        label: {de: Wetter, en: Weather}
        help: {de: Von -2 bis +2 laut Jahrgangsplättchen., en: From -2 to +2 as on the vintage tile.}
        min: -2
        max: 2
    rows:
      - id: quality
        for: table
        label: {de: Qualität, en: Quality}
        formula: >-
          max(0, 2 * table.vineyards + table.wineries + table.farmers + 2 * table.enologists + 3 * table.port
          + table.weather)
        working:
          - {de: "{2 * table.vineyards} (Weinberge)", en: "{2 * table.vineyards} (vineyards)"}
          - {de: "{table.wineries} (Weingüter)", en: "{table.wineries} (wineries)"}
          - {de: "{table.farmers} (Weinbauern)", en: "{table.farmers} (farmers)"}
          - {de: "{2 * table.enologists} (Önologen)", en: "{2 * table.enologists} (enologists)"}
          - {de: "{3 * table.port} (Portwein)", en: "{3 * table.port} (port)"}
          - {de: "{table.weather} (Wetter)", en: "{table.weather} (weather)"}
        rule: wine-quality
    notices:
      - when: row.quality == 0 or table.vineyards == 0
        text:
          de: "Unbestätigt: Bei Qualität 0 oder ohne Weinberg bringt die Länderei dieses Jahr keinen Wein."
          en: "Unconfirmed: at quality 0, or with no vineyard, the estate makes no wine this year."
    examples:
      - name: 4 + 1 + 2 - 1
        table: {vineyards: 2, wineries: 1, enologists: 1, weather: -1}
        expect: {table: {quality: 6}, notices: 0}
      - {name: A starting wine, table: {vineyards: 1}, expect: {table: {quality: 2}}}
      - {name: A starting wine with a farmer, table: {vineyards: 1, farmers: 1}, expect: {table: {quality: 3}}}
      - {name: A starting wine with a winery, table: {vineyards: 1, wineries: 1}, expect: {table: {quality: 3}}}
      - {name: A starting port, table: {vineyards: 1, port: yes}, expect: {table: {quality: 5}}}
      - {name: The worst weather, table: {vineyards: 1, weather: -2}, expect: {table: {quality: 0}, notices: 1}}
      - {name: Never below 0, table: {wineries: 1, weather: -2}, expect: {table: {quality: 0}}}

  - id: fair
    german: messe
    title: {de: Siegpunkte einer Messe, en: Victory points of a fair}
    rules: [fair-points, fair]
    inputs:
      - id: places
        for: table
        type: list
        german: plätze
        label: {de: Siegpunkte der Plätze, en: Points for the places}
        help:
          de: >-
            Die aufgedruckten Siegpunkte dieser Messe, ab Platz 1. Gib zu zweit nur die zwei ein, die vergeben werden.
          en: >-
            The victory points printed for this fair, from first place down. With two players, give only the two
            that are awarded.
        max: 99
        required: yes
      - id: fair_points
        german: messepunkte
        label: {de: Messepunkte, en: Fair points}
        help: {de: Dein Stand an Messepunkten., en: Your current fair points.}
        max: 999
    rows:
      - id: points
        label: {de: Siegpunkte, en: Victory points}
        formula: places(fair_points, table.places)
        remark:
          de: "Platz {1 + sum(across(fair_points) > fair_points)}"
          en: "place {1 + sum(across(fair_points) > fair_points)}"
        rule: fair-points
    notices:
      - when: len(across(1)) == 2 and len(table.places) > 2
        text:
          de: >-
            Zu zweit erhält der Zweite die Punkte von Platz 3; für die zweite und dritte Messe ist das
            unbestätigt. Gib zu zweit nur die Werte von Platz 1 und 3 ein.
          en: >-
            With two players, the runner-up takes the points of third place; for the second and third fairs this is
            unconfirmed. For two players, give only the first and third values.
      - when: len(across(1)) == 4 and sum(across(fair_points) == min(across(fair_points))) > 1
        text:
          de: Was bei Gleichstand mit Platz 4 gilt, sagen die Quellen nicht. ksr teilt auch hier die Punkte.
          en: The sources do not say how a tie involving 4th place is scored. ksr shares the points here too.
      - when: sum(table.places != top(table.places, len(table.places)))
        text:
          de: Ein hinterer Platz bringt hier mehr als ein vorderer. Gib die Punkte ab Platz 1 ein.
          en: A lower place pays more than a higher one here. Give the points from first place down.
      - when: sum(across(fair_points == 0 and row.points > 0))
        text:
          de: Ob man mit 0 Messepunkten Siegpunkte erhält, sagen die Quellen nicht.
          en: The sources do not say whether 0 fair points can score.
    examples:
      - name: Two players level at the first fair
        table: {places: [9, 3]}
        players: {Anna: {fair_points: 12}, Ben: {fair_points: 12}}
        expect: {players: {Anna: {points: 6}, Ben: {points: 6}}, notices: 0}
      - name: Two players level at the second fair
        table: {places: [12, 4]}
        players: {Anna: {fair_points: 20}, Ben: {fair_points: 20}}
        expect: {players: {Anna: {points: 8}, Ben: {points: 8}}}
      - name: Two players level at the third fair
        table: {places: [15, 5]}
        players: {Anna: {fair_points: 41}, Ben: {fair_points: 41}}
        expect: {players: {Anna: {points: 10}, Ben: {points: 10}}}
      - name: Two of three level for first place
        table: {places: [9, 6, 3]}
        players: {Anna: {fair_points: 8}, Ben: {fair_points: 11}, Cem: {fair_points: 11}}
        expect: {players: {Anna: {points: 3}, Ben: {points: 7}, Cem: {points: 7}}, notices: 0}
      - name: Level for third and fourth place
        table: {places: [12, 8, 4]}
        players: {Anna: {fair_points: 20}, Ben: {fair_points: 15}, Cem: {fair_points: 9}, Dee: {fair_points: 9}}
        expect: {players: {Cem: {points: 2}, Dee: {points: 2}}, notices: 1}
      - name: The places were given from the last
        table: {places: [3, 9]}
        players: {Anna: {fair_points: 12}, Ben: {fair_points: 5}}
        expect: {notices: 1}
      - name: Fourth place takes no points
        table: {places: [9, 6, 3]}
        players: {Anna: {fair_points: 8}, Ben: {fair_points: 11}, Cem: {fair_points: 2}, Dee: {fair_points: 9}}
        expect: {players: {Anna: {points: 3}, Ben: {points: 9}, Cem: {points: 0}, Dee: {points: 6}}, notices: 0}
