# The rules, quoted from your file. If a question misses its rule, give the rule a line such as
#   words: tie, draw, level
format: 1
rules:
  - id: can-i-dig-under-a-stone
    title: Can I dig under a stone?
    text: |
      No. Digging stops at a stone.
    sources: {file: {de: Zeile 5, en: line 5}}
