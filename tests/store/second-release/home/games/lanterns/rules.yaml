# The rules, quoted from your file. If a question misses its rule, give the rule a line such as
#   words: tie, draw, level
format: 1
rules:
  - id: setup
    title: Setup
    text: |
      Each player takes three lanterns and one map of the old town.

      The player who last saw a firefly begins the game.
    sources: {file: {de: Seite 1, en: page 1}}

  - id: lighting-a-lantern
    title: Lighting a lantern
    text: |
      Pay two matches to light one lantern on a street next to yours.
    sources: {file: {de: Seite 2, en: page 2}}

  - id: end-of-the-game
    title: End of the game
    text: |
      The game ends when the last street is lit. The most lanterns win.
    sources: {file: {de: Seite 2, en: page 2}}
