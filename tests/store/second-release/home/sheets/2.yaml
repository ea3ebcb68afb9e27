format: 1
pad: Skyjo
date: '2026-03-08'
mode: [lowest, rounds]
categories: [Points]
players:
  Anna:
    Points: [12, 3.5]
  Jogi:
    Points: [0, -2]
result:
  format: 1
  game: skyjo
  game_title: Skyjo
  by_title: true
  sheet: score
  title: {en: Skyjo · Final scoring, de: Skyjo · Schlusswertung}
  winners: [Jogi]
  lowest_wins: true
  players:
  - name: Anna
    total: 15.5
    rank: 2
    rows: {Points: 15.5}
  - name: Jogi
    total: -2
    rank: 1
    rows: {Points: -2}
  lines:
  - id: Points
    label: Points
    figures: {Anna: 15.5, Jogi: -2}
  rounds:
  - id: '1'
    label: {en: Round 1, de: Runde 1}
    figures:
      Anna: {value: 12, running: 12}
      Jogi: {value: 0, running: 0}
  - id: '2'
    label: {en: Round 2, de: Runde 2}
    figures:
      Anna: {value: 3.5, running: 15.5}
      Jogi: {value: -2, running: -2}
  entries_checksum: 4fa073f8
