"""The play log."""

from ksr.phrases import Phrase

NO_SUCH_PLAY = Phrase(
    'There is no saved sheet "{id}". `ksr history` lists them.',
    "Eine gespeicherte Wertung „{id}“ gibt es nicht. `ksr history` zeigt alle.",
)
NO_HISTORY = Phrase(
    "No score sheet is saved yet. `ksr score GAME` starts one.",
    "Noch ist keine Wertung gespeichert. `ksr score SPIEL` beginnt eine.",
)
UNFINISHED = Phrase(
    "An unfinished scoring or correction is not shown here. `ksr score {game}` goes on with it.",
    "Eine angefangene Wertung oder Korrektur steht hier noch nicht. `ksr score {game}` macht damit weiter.",
)
HISTORY_HINT = Phrase(
    "* won. `ksr history ID` shows a sheet, and --edit corrects it.",
    "* hat gewonnen. `ksr history ID` zeigt eine Wertung, --edit korrigiert sie.",
)
EDIT_NEEDS_ID = Phrase(
    "Say which sheet to correct: `ksr history ID --edit`.", "Nenne die Wertung: `ksr history ID --edit`."
)
NAMES_NO_GAME = Phrase(
    "It names no game. Add a line like `game: ID`.", "Sie nennt kein Spiel. Ergänze eine Zeile wie `game: ID`."
)
UNSCORABLE = Phrase("cannot be scored now", "lässt sich gerade nicht werten")
UNSCORABLE_BECAUSE = Phrase(
    "Sheet {id} cannot be scored now. {fault}", "Wertung {id} lässt sich gerade nicht berechnen. {fault}"
)


BAD_DATE = Phrase(
    '"{date}" is not a date. Write it like 2026-03-14 or 14.03.2026.',
    "„{date}“ ist kein Datum. Schreibe es wie 14.03.2026 oder 2026-03-14.",
)
LONG_PLACE = Phrase("A place can have up to {limit} characters.", "Ein Ort darf höchstens {limit} Zeichen haben.")
LONG_COMMENT = Phrase(
    "A comment can have up to {limit} characters.", "Ein Kommentar darf höchstens {limit} Zeichen haben."
)
DAMAGED_RESULT = Phrase(
    "Its `result` part is damaged. Mend it, or delete that part to have the entries scored again.",
    "Der Teil `result` ist beschädigt. Korrigiere ihn, oder lösche ihn, damit die Einträge neu gewertet werden.",
)
DAMAGED_ROSTER = Phrase(
    "`merged` and `imported` must hold lines of the form `name: name`. Mend the file, or delete it.",
    "Unter `merged` und `imported` müssen Zeilen der Form `Name: Name` stehen. Korrigiere oder lösche die Datei.",
)
ROSTER_SKIPPED = Phrase(
    "Merged names count separately for now. {fault}", "Vereinte Namen zählen vorerst getrennt. {fault}"
)
SHEET_CHANGED = Phrase(
    "The game's scoring sheet has changed since play {id} was saved. The result below is by today's sheet. "
    "It replaces the saved one only if you correct an entry.",
    "Der Wertungsbogen des Spiels hat sich geändert, seit Partie {id} gespeichert wurde. Das Ergebnis unten folgt dem "
    "heutigen Bogen. Es ersetzt das gespeicherte nur, wenn du einen Eintrag korrigierst.",
)
GAME_RECORD = Phrase(
    "A new record for this game: {names} with {total}. The best so far was {before}, by {holders}.",
    "Neuer Rekord in diesem Spiel: {names} mit {total}. Der bisherige lag bei {before} ({holders}).",
)
PERSONAL_BEST = Phrase(
    "A personal best for {names}: {total}, up to now {before}.",
    "Persönliche Bestleistung für {names}: {total}, bisher {before}.",
)
