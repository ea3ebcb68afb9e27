format: 1
game: mombasa
table: {mombasa: 8, cape_town: 6, saint_louis: 3, cairo: 10}
players:
  Anna: {cash: 23, mombasa: 0, cape_town: 5+2, saint_louis: 1, cairo: 2, diamond_track: 25, bookkeeping_track: 15}
  Ben: {cash: 17, mombasa: 6, cape_town: 1, saint_louis: 0, cairo: 4, diamond_track: 10, bookkeeping_track: 30}
