format: 1
pad: Tiles
place: Home
date: '2024-05-01 20:15:30'
comment: Close
result:
  format: 1
  game: tiles
  game_title: Tiles
  by_title: true
  sheet: score
  title: Tiles
  supplements:
  - {title: 'Tiles: Harbour'}
  winners: [Anna]
  named_winners: true
  players:
  - name: Anna
    total: 28
    rank: 1
    rows: {Walls: 30, Floor: -2}
  - name: Ben
    total: 25
    rows: {Walls: 25}
  - {name: Anonymous player}
  lines:
  - id: Walls
    label: Walls
    figures:
      Anna: 30
      Ben: {value: 25, working: 20+5}
  - id: Floor
    label: Floor
    figures: {Anna: -2}
  notices: ['Floor: Ben x']
  minutes: 45
  anonymous: [Anonymous player]
  typed: {Ben: 20+5, Anonymous player: 9+}
  roles: {Anna: Mason}
  source: 00abcdef-0000-0000-0000-000000000000
