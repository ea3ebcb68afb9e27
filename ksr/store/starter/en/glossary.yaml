# Try: ksr glossary $id
format: 1
terms:
  - {term: victory points, short: VP, meaning: What wins the game., rule: scoring, key: yes}
