format: 1
game: vinhos-2010
date: 2026-12-25 07:03
corrects: 1 8be2165e
table:
  columns: [9, 12, 5]
players:
  'No':
    track: 40
    account_points: 5
    barrels: [1, 2, 0]
    multiplier_points: 10
  Zoë:
    track: 45
    account_points: 3
    barrels: [1, 0]
    multiplier_points: 6
    adjustment: -2
