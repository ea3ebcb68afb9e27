# The checklist, drafted from the phases and steps in your file. Each step names its rule.
format: 1
phases:
  - id: setup
    title: Setup
    stage: setup
    steps:
      - text: Each player takes three lanterns and one map of the old town.
        rule: setup
      - text: The player who last saw a firefly begins the game.
        rule: setup
