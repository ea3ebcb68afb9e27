# Try: ksr score $id
format: 1
sheets:
  - id: score              # the final scoring; any other id is a calculator for `ksr calc`
    rules: [scoring]       # answers with these rules name the command
    inputs:                # asked in this order, of each player
      - {id: cards, label: Cards played, help: Not those in your hand., max: 99}
      - {id: coins, label: Coins, max: 999}
    rows:                  # the lines of the pad; // divides and rounds down
      - {id: cards, label: Cards, formula: cards * 2, working: "{cards} × 2", rule: scoring}
      - {id: coins, label: Coins, formula: coins // 3, working: "{coins} ÷ 3", rule: scoring}
    ranking:
      tie_breaks:
        - {id: coins, label: Most coins, formula: coins, rule: scoring}
    examples:              # `ksr check` runs these
      - name: Coins break a tie
        players:
          Anna: {cards: 4, coins: 7}
          Ben: {cards: 5, coins: 2}
        expect:
          players: {Anna: {cards: 8, coins: 2, total: 10}}
          winners: [Anna]
          tie_break: coins
