format: 1
notes:
  - number: 1
    text: Jürgen digs first
    rule: digging
