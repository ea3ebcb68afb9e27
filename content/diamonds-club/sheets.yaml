format: 1
sheets:
  - id: score
    german: wertung
    rules: [final-scoring, animal-scoring, tie-break, game-end]
    inputs:
      - id: mandatory
        type: yes-no
        german: pflichtfelder
        label: {de: "Alle 3 Pflichtfelder bebaut?", en: "All 3 mandatory spaces built?"}
        help:
          de: Jedes mit dem passenden Bauwerk. Wem eines fehlt, der wird nicht gewertet.
          en: Each with the matching building. A player who lacks one is not scored.
      - id: buildings
        german: bauwerke
        label: {de: Bauwerke, en: Buildings}
        help:
          de: Wie viele Brunnen, Orangerien, Pavillons und Rosengärten in deinem Park stehen. Wald zählt hier nicht.
          en: How many fountains, orangeries, pavilions and rose gardens your park has. Forests don't count here.
        max: 99
      - id: forests
        german: wälder
        label: {de: Wälder, en: Forests}
        help: {de: Wie viele Waldplättchen in deinem Park liegen., en: How many forest tiles your park has.}
        max: 99
      - id: forest_value
        german: waldwert
        label: {de: Punkte je Wald, en: Points per forest}
        help:
          de: Die Zahl von 2 bis 6 bei deinem Marker auf der Baumleiste.
          en: The number from 2 to 6 beside your marker on the tree track.
        min: 2
        max: 6
      - id: ponds
        german: teiche
        label: {de: Teiche, en: Ponds}
        help: {de: "In deinem Park, auch auf dunkelgrünen Feldern.", en: "In your park, on dark green spaces too."}
        max: 99
      - id: deer_parks
        german: wildparks
        label: {de: Wildparks, en: Deer parks}
        help: {de: "In deinem Park, auch auf dunkelgrünen Feldern.", en: "In your park, on dark green spaces too."}
        max: 99
      - id: aviaries
        german: volieren
        label: {de: Volieren, en: Aviaries}
        help: {de: "In deinem Park, auch auf dunkelgrünen Feldern.", en: "In your park, on dark green spaces too."}
        max: 99
      - id: bonus_points
        german: bonuspunkte
        label: {de: Punkte auf Bonuskarten, en: Points on bonus cards}
        help:
          de: Die aufgedruckten Punkte, 3 bis 5 je Karte, etwa 3+5.
          en: The printed points, 3 to 5 a card, as in 3+5.
        max: 40
      - id: development_points
        german: entwicklungspunkte
        label: {de: Punkte der Entwicklungsleisten, en: Points on the development tracks}
        help:
          de: Die Siegpunkte bei deinen Entwicklungsmarkern. Sieh auf allen drei Leisten nach.
          en: The victory points beside your development markers. Look at all three tracks.
        max: 99
      - id: gems
        german: edelsteine
        label: {de: Übrige Edelsteine, en: Gems left}
        help:
          de: "Alle Farben zusammen. Unbestätigt: Diamanten zählen mit."
          en: "All colours together. Unconfirmed: diamonds count too."
        max: 999
    rows:
      - id: buildings
        label: {de: Bauwerke, en: Buildings}
        formula: 4 * buildings
        working: "{buildings} × 4"
        rule: final-scoring
      - id: forests
        label: {de: Wälder, en: Forests}
        formula: forests * forest_value
        working: "{forests} × {forest_value}"
        rule: final-scoring
      - id: animals
        label: {de: Tiere, en: Animals}
        formula: 10 * min(ponds, deer_parks, aviaries) + sum([ponds, deer_parks, aviaries] - min(ponds, deer_parks, aviaries))
        working: ["{min(ponds, deer_parks, aviaries)} × 10", "{row.animals - 10 * min(ponds, deer_parks, aviaries)}"]
        rule: animal-scoring
      - {id: bonus_cards, label: {de: Bonuskarten, en: Bonus cards}, formula: bonus_points, rule: bonus-cards}
      - {id: development, label: {de: Entwicklung, en: Development}, formula: development_points, rule: final-scoring}
    ranking:
      eligible:
        formula: mandatory
        otherwise: {de: Pflichtfelder nicht bebaut, en: mandatory spaces not built}
        rule: mandatory-spaces
      tie_breaks:
        - {id: gems, label: {de: Edelsteine, en: Gems}, formula: gems, rule: tie-break}
    notices:
      - when: sum(across(buildings < 3))
        text:
          de: Jemand hat weniger als 3 Bauwerke. Zähle die auf den Pflichtfeldern mit.
          en: Someone has fewer than 3 buildings. Count those on the mandatory spaces too.
    examples:
      - name: 28 + 20 + 10 + 3 + 2, and a set of animals with two left over
        players:
          Anna: {mandatory: yes, buildings: 7, forests: 4, forest_value: 5, ponds: 1, deer_parks: 1, aviaries: 1,
                 bonus_points: 3, development_points: 2}
          Ben: {mandatory: yes, buildings: 5, forests: 0, forest_value: 2, ponds: 2, deer_parks: 2, aviaries: 1,
                bonus_points: 0, development_points: 0}
        expect:
          players:
            Anna: {buildings: 28, forests: 20, animals: 10, bonus_cards: 3, development: 2, total: 63}
            Ben: {animals: 12, total: 32}
          winners: [Anna]
      - name: An empty mandatory space leaves even the best park unranked, and needs no other input
        players:
          Anna: {mandatory: no, buildings: 12, forests: 2, forest_value: 6, ponds: 0, deer_parks: 0, aviaries: 0,
                 bonus_points: 5, development_points: 3}
          Ben: {mandatory: no}
          Cem: {mandatory: yes, buildings: 3, forests: 0, forest_value: 2, ponds: 1, deer_parks: 0, aviaries: 0,
                bonus_points: 0, development_points: 0}
        expect: {players: {Anna: {rank: none}, Ben: {rank: none}, Cem: {total: 13, rank: 1}}, winners: [Cem]}
      - name: Nobody has built the mandatory spaces
        players: {Anna: {mandatory: no}, Ben: {mandatory: no}}
        expect: {winners: [], notices: 0}
      - name: The mandatory buildings were not counted
        players:
          Anna: {mandatory: yes, buildings: 2, forests: 0, forest_value: 2, ponds: 0, deer_parks: 0, aviaries: 0,
                 bonus_points: 0, development_points: 0}
          Ben: {mandatory: no}
        expect: {notices: 1}
      - name: More gems break a tie
        players:
          Anna: {mandatory: yes, buildings: 5, forests: 0, forest_value: 2, ponds: 0, deer_parks: 0, aviaries: 0,
                 bonus_points: 0, development_points: 0, gems: 1}
          Ben: {mandatory: yes, buildings: 4, forests: 2, forest_value: 2, ponds: 0, deer_parks: 0, aviaries: 0,
                bonus_points: 0, development_points: 0, gems: 2}
        expect: {winners: [Ben], tie_break: gems}
      - name: Level in gems too, both win
        players:
          Anna: {mandatory: yes, buildings: 5, forests: 0, forest_value: 2, ponds: 0, deer_parks: 0, aviaries: 0,
                 bonus_points: 0, development_points: 0, gems: 2}
          Ben: {mandatory: yes, buildings: 4, forests: 2, forest_value: 2, ponds: 0, deer_parks: 0, aviaries: 0,
                bonus_points: 0, development_points: 0, gems: 2}
        expect: {winners: [Anna, Ben], tie_break: none, notices: 0}

  - id: gems
    german: edelsteine
    title: {de: Edelsteine aus deinen Sätzen, en: Gems from your sets}
    rules: [gem-sets, technology-bonus]
    inputs:
      - id: mines
        for: table
        german: minen
        label: {de: Minen, en: Mines}
        help: {de: Wie viele vor dir liegen., en: How many lie in front of you.}
        max: 99
      - id: rights
        for: table
        type: list
        german: schürfrechte
        label: {de: Schürfrechte, en: Mining rights}
        help: {de: Die Zahl auf jedem (2 bis 5)., en: The number on each (2 to 5).}
        min: 2
        max: 5
      - id: ships
        for: table
        type: list
        german: schiffe
        label: {de: Schiffe, en: Ships}
        help: {de: Die Zahl auf jedem (2 bis 5)., en: The number on each (2 to 5).}
        min: 2
        max: 5
      - id: bonus
        for: table
        german: technik
        label: {de: Technikbonus je Satz, en: Technology bonus per set}
        help:
          de: Wie viele Edelsteine deine Technikleiste beim Marker zeigt.
          en: How many gems your technology track shows beside the marker.
        max: 9
    rows:
      - id: sets
        for: table
        label: {de: Sätze, en: Sets}
        formula: min(table.mines, len(table.rights), len(table.ships))
        remark:
          de: "Minen {table.mines}, Schürfrechte {len(table.rights)}, Schiffe {len(table.ships)}"
          en: "mines {table.mines}, rights {len(table.rights)}, ships {len(table.ships)}"
        rule: gem-sets
      # Pairing the highest right with the highest ship, and so on down, gives the most gems.
      - id: gems
        for: table
        label: {de: Edelsteine, en: Gems}
        formula: sum(min(top(table.rights, row.sets), top(table.ships, row.sets))) + row.sets * table.bonus
        working:
          - "{min(top(table.rights, row.sets), top(table.ships, row.sets)) | +}"
          - {de: "{row.sets * table.bonus} Bonus", en: "{row.sets * table.bonus} bonus"}
        remark:
          de: "Schürfrechte {top(table.rights, row.sets)} mit den Schiffen {top(table.ships, row.sets)}"
          en: "rights {top(table.rights, row.sets)} with ships {top(table.ships, row.sets)}"
        rule: gem-sets
    examples:
      - name: Right 5 with ship 2
        table: {mines: 1, rights: 5, ships: 2}
        expect: {table: {sets: 1, gems: 2}}
      - name: The best pairing is 5 with 4 and 3 with 2, and each set earns the bonus
        table: {mines: 2, rights: [2, 3, 5], ships: [4, 2], bonus: 1}
        expect: {table: {sets: 2, gems: 8}}
      - name: No ship, no set
        table: {mines: 1, rights: 5, bonus: 1}
        expect: {table: {sets: 0, gems: 0}}

  - id: market
    german: markt
    title: {de: Preis eines Marktfelds, en: Price of a market space}
    rules: [coin-cost]
    inputs:
      - id: neighbours
        for: table
        type: list
        german: nachbarn
        label: {de: Münzen auf den Nachbarfeldern, en: Coins on the neighbouring spaces}
        help:
          de: Die Münzen auf jedem waagrecht oder senkrecht angrenzenden Feld. Diagonale zählen nicht.
          en: The coins on each space beside, above or below it. Diagonals don't count.
        max: 99
    rows:
      - id: cost
        for: table
        label: {de: Münzen, en: Coins}
        formula: 1 + sum(table.neighbours)
        working: ["1", "{table.neighbours | +}"]
        rule: coin-cost
    notices:
      - when: len(table.neighbours) > 4
        text:
          de: Ein Feld hat höchstens 4 Nachbarn. Diagonale zählen nicht.
          en: A space has at most 4 neighbours. Diagonals don't count.
    examples:
      - {name: Neighbours with 1 and 2 coins, table: {neighbours: [1, 2]}, expect: {table: {cost: 4}, notices: 0}}
      - {name: No neighbours, table: {neighbours: []}, expect: {table: {cost: 1}}}
