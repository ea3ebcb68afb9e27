format: 1
pad: Spies
date: '2026-03-10'
mode: [no-points]
players:
  Anna: {}
  Ben: {}
winners: [Ben]
result:
  format: 1
  game: spies
  game_title: Spies
  by_title: true
  sheet: score
  title: {en: Spies · Final scoring, de: Spies · Schlusswertung}
  winners: [Ben]
  named_winners: true
  players:
  - {name: Anna, rank: 2}
  - {name: Ben, rank: 1}
  entries_checksum: 22b9b6cd
