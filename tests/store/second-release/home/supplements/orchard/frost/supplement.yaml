format: 1
kind: expansion
