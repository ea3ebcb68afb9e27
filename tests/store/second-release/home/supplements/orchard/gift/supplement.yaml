format: 1
kind: house
