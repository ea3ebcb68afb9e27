# Ein erfundenes Spiel als Vorlage. Ersetze, was du magst, und prüfe dann mit: ksr check $id
format: 1
$title
languages: [de]            # de, en oder beide; dann schreibe Texte als {de: ..., en: ...}
players: {min: 2, max: 4}
sources:                   # woraus du die Regeln geschrieben hast; jede Antwort zeigt es
  heft: {grade: rulebook, credit: Ein erfundenes Beispiel}
