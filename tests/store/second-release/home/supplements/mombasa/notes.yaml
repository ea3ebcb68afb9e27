format: 1
notes:
  - number: 1
    text: We play with open hands
