# Probiere: ksr ask $id wie viele Karten darf ich nehmen
format: 1
rules:
  - id: zug                # Kleinbuchstaben, Ziffern und Bindestriche
    title: Dein Zug
    text: |                # beginne mit der Antwort; höchstens 1000 Zeichen
      Bist du am Zug, wähle eines:
      - Ziehe bis zu 2 Karten.
      - Spiele 1 Karte aus und nimm die Münzen, die sie zeigt.
    words: Aktion, dran, Karten nehmen, Geld     # wie Spieler es nennen; hilft der Suche
    questions:
      - Was mache ich, wenn ich dran bin?
      - Wie viele Karten ziehe ich?
    related: [wertung]
    sources: {heft: Seite 1}

  - id: wertung
    title: Schlusswertung
    text: |
      Das Spiel endet nach 3 Runden. Jede ausgespielte Karte bringt 2 Punkte, je 3 Münzen bringen 1 Punkt.
      Die meisten Punkte gewinnen. Bei Gleichstand zählen die meisten Münzen.
    words: Ende, Sieger, Punkte, Patt
    sources: {heft: Seite 2}
