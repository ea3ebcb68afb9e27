format: 1
game: moles
date: 2026-12-25 07:03
categories: [Holes, Lost worms]
players:
  '007':
    Holes: 5
    Lost worms: -1
  Li Wei:
    Holes: 7
    Lost worms: -4
