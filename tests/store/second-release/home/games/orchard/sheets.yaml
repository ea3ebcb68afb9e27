format: 1
sheets:
  - id: score
    rules: [scoring]
    inputs:
      - {id: apples, label: Apples, max: 50}
      - {id: pears, label: Pears, max: 50}
      - {id: coins, label: Coins}
    rows:
      - {id: apples, formula: apples * 2, working: "{apples} × 2", rule: scoring}
      - {id: pears, formula: "places(pears, [6, 2])", rule: scoring}
    ranking:
      tie_breaks:
        - {id: coins, formula: coins}
    examples:
      - name: Level in pears
        players:
          Anna: {apples: 5, pears: 3}
          Ben: {apples: 4, pears: 3}
        expect:
          players: {Anna: {apples: 10, pears: 4, total: 14}}
          winners: [Anna]
