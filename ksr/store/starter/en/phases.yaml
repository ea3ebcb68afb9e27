# Try: ksr checklist $id --players 2
format: 1
rounds: {count: 3}         # leave out if the number of rounds varies
values:
  cards: {players: {2: 6, 3: 5, 4: 4}}
phases:
  - id: setup
    stage: setup           # setup, round (the default) or end
    title: Set-up
    steps:
      - text: Deal {cards} cards to each player.
  - id: turns
    title: Turns
    who: Clockwise from the start player
    steps:
      - text: Draw up to 2 cards, or play 1.
        rule: turn
      - text: Shuffle the discards back in.
        rounds: [2]        # only in these rounds
        forgotten: yes     # makes the step stand out
  - id: end
    stage: end
    title: End of the game
    steps:
      - text: Score cards and coins.
        rule: scoring
