format: 1
game: diamonds-club
date: 2026-12-25 07:03
players:
  Anna:
    mandatory: true
    buildings: 5
    forests: 3
    forest_value: 4
    ponds: 2
    deer_parks: 2
    aviaries: 1
    bonus_points: 5
    development_points: 0
  '[rot]':
    mandatory: false
