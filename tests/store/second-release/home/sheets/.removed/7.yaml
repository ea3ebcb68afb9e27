format: 1
pad: Golf
date: '2024-05-03 19:00:00'
result:
  format: 1
  game: golf
  game_title: Golf
  by_title: true
  sheet: score
  title: Golf
  winners: [Anna]
  lowest_wins: true
  players:
  - {name: Anna, total: 3, rank: 1}
  - {name: Ben, total: 8, rank: 2}
  source: 00abcdef-0000-0000-0000-000000000002
