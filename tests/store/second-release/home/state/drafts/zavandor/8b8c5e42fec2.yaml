format: 1
game: zavandor
date: 2026-12-29 17:50
players:
  Anna:
    rights_points: 4
  Ben:
    rights_points: 4
