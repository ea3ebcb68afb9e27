# Probiere: ksr checklist $id --players 2
format: 1
rounds: {count: 3}         # weglassen, wenn die Rundenzahl schwankt
values:
  karten: {players: {2: 6, 3: 5, 4: 4}}
phases:
  - id: aufbau
    stage: setup           # setup, round (Vorgabe) oder end
    title: Aufbau
    steps:
      - text: Gib allen je {karten} Karten.
  - id: zuege
    title: Züge
    who: Im Uhrzeigersinn ab dem Startspieler
    steps:
      - text: Ziehe bis zu 2 Karten oder spiele 1 aus.
        rule: zug
      - text: Mischt die Ablage wieder ein.
        rounds: [2]        # nur in diesen Runden
        forgotten: yes     # hebt den Schritt hervor
  - id: ende
    stage: end
    title: Spielende
    steps:
      - text: Wertet Karten und Münzen.
        rule: wertung
