format: 1
rounds: {count: 4, name: Season}
values:
  trees: {players: {2: 4, 3: 5, 4: 6}}
phases:
  - id: setup
    stage: setup
    title: Set-up
    steps:
      - text: Plant {trees} trees.
  - id: harvest
    title: Harvest
    who: Clockwise
    steps:
      - {text: Pick fruit., rule: picking}
      - {text: Refill the trees., rounds: [2], forgotten: yes}
