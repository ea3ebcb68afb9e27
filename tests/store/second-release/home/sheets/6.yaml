format: 1
pad: Fire Brigade
date: '2024-05-02 19:00:00'
result:
  format: 1
  game: fire-brigade
  game_title: Fire Brigade
  by_title: true
  sheet: score
  title: Fire Brigade
  outcome: lost
  players:
  - {name: Anna}
  - {name: Ben (2)}
  source: 00abcdef-0000-0000-0000-000000000001
