# The rules, quoted from your file. If a question misses its rule, give the rule a line such as
#   words: tie, draw, level
format: 1
rules:
  - id: digging
    title: Digging
    text: |
      Dig a hole.
    sources: {file: {de: Zeile 5, en: line 5}}
