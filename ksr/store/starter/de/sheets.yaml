# Probiere: ksr score $id
format: 1
sheets:
  - id: score              # die Schlusswertung; jede andere Id ist ein Rechner für `ksr calc`
    rules: [wertung]       # Antworten mit diesen Regeln nennen den Befehl
    inputs:                # werden in dieser Reihenfolge für jeden Spieler abgefragt
      - {id: karten, label: Ausgespielte Karten, help: Nicht die auf der Hand., max: 99}
      - {id: muenzen, label: Münzen, max: 999}
    rows:                  # die Zeilen des Blocks; // teilt und rundet ab
      - {id: karten, label: Karten, formula: karten * 2, working: "{karten} × 2", rule: wertung}
      - {id: muenzen, label: Münzen, formula: muenzen // 3, working: "{muenzen} ÷ 3", rule: wertung}
    ranking:
      tie_breaks:
        - {id: muenzen, label: Meiste Münzen, formula: muenzen, rule: wertung}
    examples:              # `ksr check` rechnet sie nach
      - name: Münzen lösen den Gleichstand
        players:
          Anna: {karten: 4, muenzen: 7}
          Ben: {karten: 5, muenzen: 2}
        expect:
          players: {Anna: {karten: 8, muenzen: 2, total: 10}}
          winners: [Anna]
          tie_break: muenzen
