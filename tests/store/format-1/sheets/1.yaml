format: 1
game: vinhos-2010
date: 2026-12-25 07:03
table:
  columns: [9, 12]
players:
  'No':
    track: 40
    account_points: 5
    barrels: [1, 2]
    multiplier_points: 10
  Zoë:
    track: 45
    account_points: 3
    barrels: [1, 0]
    multiplier_points: 6
    adjustment: -2
