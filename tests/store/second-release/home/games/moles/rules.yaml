# The rules, quoted from your file. If a question misses its rule, give the rule a line such as
#   words: tie, draw, level
format: 1
rules:
  - id: digging
    title: Digging
    text: |
      Dig up to 5 holes in your turn.
    sources: {file: {de: Zeile 5, en: line 5}}

  - id: worms
    title: Worms
    text: |
      Each worm is worth two points at the end of the game.
    sources: {file: {de: Zeile 9, en: line 9}}
