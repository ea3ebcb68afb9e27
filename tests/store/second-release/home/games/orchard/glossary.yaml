format: 1
terms:
  - {term: {en: victory points, de: Siegpunkte}, short: {en: VP, de: SP}, rule: scoring, key: yes}
