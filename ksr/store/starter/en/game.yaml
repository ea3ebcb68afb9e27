# A made-up game to start from. Replace what you like, then run: ksr check $id
format: 1
$title
languages: [en]            # de, en or both; with both, write texts as {de: ..., en: ...}
players: {min: 2, max: 4}
sources:                   # what you wrote the rules from; every answer shows it
  booklet: {grade: rulebook, credit: A made-up example}
