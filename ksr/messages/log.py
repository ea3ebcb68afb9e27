"""The play log."""

from ksr.phrases import Phrase

NO_SUCH_PLAY = Phrase('There is no saved play "{id}".', "Eine gespeicherte Partie „{id}“ gibt es nicht.")
NO_SUCH_GAME = Phrase(
    'The log has no play or game "{name}". {fix}', "Eine Partie oder ein Spiel „{name}“ ist nicht gespeichert. {fix}"
)
MEANT_PLAYER = Phrase("{name} is a player.", "{name} ist eine Person.")
NO_SUCH_PLAYER = Phrase(
    'Nobody in the log is called "{name}". {fix}', "In den gespeicherten Partien heißt niemand „{name}“. {fix}"
)
NO_HISTORY = Phrase(
    "No play is saved yet. `ksr score GAME` scores one, and `ksr history --import FILE` reads yours from "
    "BG Stats or BoardGameGeek.",
    "Noch ist keine Partie gespeichert. `ksr score SPIEL` wertet eine, und `ksr history --import DATEI` liest deine "
    "aus BG Stats oder BoardGameGeek.",
)
NONE_FITS = Phrase(
    "No saved play fits. `ksr history` lists them all.", "Keine gespeicherte Partie passt. `ksr history` zeigt alle."
)
UNFINISHED = Phrase(
    "An unfinished scoring or correction is not shown here. `ksr score {game}` lets you finish or discard it.",
    "Eine angefangene Wertung oder Korrektur steht hier noch nicht. Mit `ksr score {game}` kannst du sie "
    "fortsetzen oder verwerfen.",
)
HISTORY_HINT = Phrase(
    "* won. `ksr history ID` shows a play, and `ksr stats` sums them up.",
    "* hat gewonnen. `ksr history ID` zeigt eine Partie, `ksr stats` die Statistik.",
)
READING_LOG = Phrase("Reading the plays", "Lese die Partien")
LOST = Phrase("lost", "verloren")
IGNORED = Phrase("not counted", "zählt nicht")
NO_WINNER_MARKED = Phrase("No winner was recorded.", "Es wurde kein Sieg eingetragen.")
INCOMPLETE = Phrase("incomplete", "abgebrochen")
NO_WIN_STATS = Phrase(
    "This play counts as nobody's win or loss.", "Diese Partie zählt weder als Sieg noch als Niederlage."
)
IS_IGNORED = Phrase("This play does not count in the statistics.", "Diese Partie zählt nicht für die Statistik.")
DATE = Phrase("Date", "Datum")
PLACE = Phrase("Place", "Ort")
COMMENT = Phrase("Comment", "Kommentar")
DURATION = Phrase("Duration", "Dauer")
MINUTES = Phrase("{count} min", "{count} Min.")
BOARD = Phrase("Variant", "Variante")
SUPPLEMENTS = Phrase("With", "Mit")
PLAYERS = Phrase("Players", "Am Tisch")

NEEDS_ID = Phrase("Say which play: `ksr history ID {option}`.", "Nenne die Partie: `ksr history ID {option}`.")
ONE_JOB = Phrase(
    "{first} and {second} do not go together. Give one of them.",
    "{first} und {second} passen nicht zusammen. Gib nur eines davon an.",
)
NEEDS_PLAYER = Phrase(
    "Name one spelling: `ksr history --player NAME {option}`, or --game TITLE.",
    "Nenne genau eine Schreibweise: `ksr history --player NAME {option}`, oder --game TITEL.",
)
CONFIRM_DELETE = Phrase("Delete this play? A copy is kept. [y/N]", "Diese Partie löschen? Eine Kopie bleibt. [j/N]")
NEEDS_YES = Phrase(
    "Nothing was deleted, as no answer came. Add --yes to skip the question.",
    "Nichts wurde gelöscht, weil keine Antwort kam. Mit --yes entfällt die Frage.",
)
NOT_DELETED = Phrase("Nothing was deleted.", "Nichts wurde gelöscht.")
DELETED = Phrase(
    "Play {id} is deleted. Its file is kept: {path}", "Partie {id} ist gelöscht. Ihre Datei bleibt erhalten: {path}"
)
IMPORTED_STAYS = Phrase(
    "Play {id} was imported, so it has a result but no entries to correct. Edit {file}, or delete the play and score "
    "it anew.",
    "Partie {id} wurde importiert und hat deshalb ein Ergebnis, aber keine Einträge zum Korrigieren. Bearbeite "
    "{file}, oder lösche die Partie und werte sie neu.",
)
CANNOT_CORRECT = Phrase(
    "Play {id} cannot be corrected, because its entries fit no game or sheet as they are today. Its result stays.",
    "Partie {id} lässt sich nicht korrigieren, weil ihre Einträge heute zu keinem Spiel oder Wertungsbogen passen. "
    "Ihr Ergebnis bleibt.",
)
ENTRIES_EDITED = Phrase(
    "The entries in the file of play {id} were changed after it was scored.",
    "Die Einträge in der Datei der Partie {id} wurden nach der Wertung geändert.",
)
CHANGED_MEANWHILE = Phrase(
    "Someone else has corrected play {id} meanwhile.", "Jemand anderes hat Partie {id} inzwischen korrigiert."
)
DELETED_MEANWHILE = Phrase("Play {id} was deleted meanwhile.", "Partie {id} wurde inzwischen gelöscht.")
NAMES_NO_GAME = Phrase(
    "It names no game. Add a line like `game: ID`.", "Sie nennt kein Spiel. Ergänze eine Zeile wie `game: ID`."
)
UNSCORABLE = Phrase("cannot be scored now", "lässt sich gerade nicht werten")
UNSCORABLE_BECAUSE = Phrase(
    "Play {id} cannot be scored now. {fault}", "Partie {id} lässt sich gerade nicht werten. {fault}"
)
MORE_UNSCORABLE = Phrase("Further plays with a fault: {ids}.", "Weitere Partien mit einem Fehler: {ids}.")

MERGED = Phrase(
    "{spelling} now counts as {name}. The saved plays stay as they are; --unmerge undoes this.",
    "{spelling} zählt jetzt als {name}. Die gespeicherten Partien bleiben, wie sie sind; --unmerge macht das "
    "rückgängig.",
)
UNMERGED = Phrase("{name} counts separately again.", "{name} zählt wieder für sich.")
NOT_MERGED = Phrase(
    '"{name}" was not merged into another name. {fix}', "„{name}“ wurde mit keinem anderen Namen vereint. {fix}"
)
SAME_GAME = Phrase('"{one}" and "{other}" are one game already.', "„{one}“ und „{other}“ sind schon dasselbe Spiel.")
MERGE_NEEDS_NAME = Phrase("The name to merge into is empty.", "Der Name, unter dem gezählt werden soll, ist leer.")
PLAYED_TOGETHER = Phrase(
    "{one} and {other} both took part in play {id}, so they are two people. If that play is wrong, correct it first.",
    "{one} und {other} haben beide in Partie {id} mitgespielt, sind also zwei Personen. Falls diese Partie nicht "
    "stimmt, korrigiere sie zuerst.",
)

BAD_PLAYER_COUNT = Phrase("The number of players must be from 1 to {most}.", "Es können 1 bis {most} Personen spielen.")
BAD_MINUTES = Phrase("The time must be at least 1 minute.", "Die Dauer muss mindestens 1 Minute sein.")
BAD_DATE = Phrase(
    '"{date}" is not a date. Write it like 2026-03-14 or 14.03.2026, or write yesterday.',
    "„{date}“ ist kein Datum. Schreibe es wie 14.03.2026 oder 2026-03-14, oder schreibe gestern.",
)
DATE_AHEAD = Phrase(
    "The date of play {id}, {date}, is in the future.", "Das Datum der Partie {id}, {date}, liegt in der Zukunft."
)
LONG_PLACE = Phrase("A place can have up to {limit} characters.", "Ein Ort darf höchstens {limit} Zeichen haben.")
LONG_COMMENT = Phrase(
    "A comment can have up to {limit} characters.", "Ein Kommentar darf höchstens {limit} Zeichen haben."
)
AMBIGUOUS_DATE = Phrase(
    '"{date}" can mean two days. Write it like 2026-03-14 or 14.03.2026: here {one} or {other}.',
    "„{date}“ kann zwei Tage meinen. Schreibe es wie 14.03.2026 oder 2026-03-14, hier also {one} oder {other}.",
)
DAMAGED_RESULT = Phrase(
    "The `result` part is damaged in {file}. Mend it, or take the file from a backup.",
    "Der Teil `result` in {file} ist beschädigt. Korrigiere ihn, oder hole die Datei aus einer Sicherung.",
)
CUT_OFF = Phrase(
    "The end of {file} is missing, and entries may be missing too. Take the file from a backup.",
    "Das Ende von {file} fehlt, und vielleicht fehlen auch Einträge. Hole die Datei aus einer Sicherung.",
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
