format: 1
game: orchard
date: '2026-03-07'
place: At Ben's
comment: First of the year
players:
  Anna:
    apples: 5
    pears: 1
    coins: 0
  Jürgen:
    apples: 3
    pears: 2
    coins: 1
result:
  format: 1
  game: orchard
  game_title: {en: The Orchard, de: Der Obstgarten}
  sheet: score
  title: {en: The Orchard · Final scoring, de: Der Obstgarten · Schlusswertung}
  supplements:
  - {id: gift, title: Gift}
  winners: [Jürgen]
  tie_break: coins
  players:
  - name: Anna
    total: 17
    rank: 2
    rows: {apples: 10, pears: 2, gift: 5}
  - name: Jürgen
    total: 17
    rank: 1
    rows: {apples: 6, pears: 6, gift: 5}
  lines:
  - id: apples
    label: Apples
    figures:
      Anna: {value: 10, working: 5 × 2}
      Jürgen: {value: 6, working: 3 × 2}
  - id: pears
    label: Pears
    figures: {Anna: 2, Jürgen: 6}
  - id: gift
    label: Gift
    figures: {Anna: 5, Jürgen: 5}
  tie_lines:
  - id: coins
    label: Coins
    figures: {Anna: 0, Jürgen: 1}
  sheet_checksum: 405d7a44
  entries_checksum: c05e0203
