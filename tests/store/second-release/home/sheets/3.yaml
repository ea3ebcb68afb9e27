format: 1
pad: Flood
date: '2026-03-09'
mode: [coop]
categories: [Points]
table:
  Points: 7
players:
  Anna: {}
  Ben: {}
won: true
result:
  format: 1
  game: flood
  game_title: Flood
  by_title: true
  sheet: score
  title: {en: Flood · Final scoring, de: Flood · Schlusswertung}
  winners: [Anna, Ben]
  outcome: won
  players:
  - {name: Anna, total: 7, rank: 1}
  - {name: Ben, total: 7, rank: 1}
  table: {Points: 7}
  lines:
  - {id: Points, label: Points, table: 7}
  entries_checksum: 2e5ba187
