# Probiere: ksr glossary $id
format: 1
terms:
  - {term: Siegpunkte, short: SP, meaning: Sie entscheiden das Spiel., rule: wertung, key: yes}
