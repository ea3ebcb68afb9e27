"""Plays from and for other programs."""

from ksr.phrases import Phrase

IMPORTING = Phrase("Importing", "Importiere")
NOT_AN_EXPORT = Phrase(
    "This is no BG Stats export (.json or .bgsplay) and no list of plays from BoardGameGeek (.xml). Nothing was "
    "imported.",
    "Das ist weder ein Export aus BG Stats (.json oder .bgsplay) noch eine Liste von Partien aus BoardGameGeek (.xml). "
    "Nichts wurde importiert.",
)
TOO_MUCH = Phrase(
    "The file holds more than {plays:,} plays or {values:,} values, which is the limit. Nothing was imported.",
    "Die Datei enthält mehr als {plays:,} Partien oder {values:,} Werte; das ist die Grenze. Nichts wurde importiert.",
)
_AGAIN = (" Nothing was imported. Export the plays again.", " Nichts wurde importiert. Exportiere die Partien erneut.")
HAS_DOCTYPE = Phrase(
    "The file declares a document type or entities, which BoardGameGeek's never do." + _AGAIN[0],
    "Die Datei deklariert einen Dokumenttyp oder Entitäten, was bei BoardGameGeek nie vorkommt." + _AGAIN[1],
)
BROKEN_EXPORT = Phrase(
    "The file is cut off or damaged." + _AGAIN[0], "Die Datei ist unvollständig oder beschädigt." + _AGAIN[1]
)
DAMAGED_LISTS = Phrase(
    'The players, games or locations are damaged at "{key}".' + _AGAIN[0],
    "Die Personen, Spiele oder Orte sind bei „{key}“ beschädigt." + _AGAIN[1],
)
DAMAGED_PLAY = Phrase(
    'In the file\'s play number {number}, "{key}" is missing or wrong.' + _AGAIN[0],
    "In der {number}. Partie der Datei fehlt „{key}“ oder ist falsch." + _AGAIN[1],
)
UNREAD_SHEET = Phrase("Score sheet: {text}", "Wertungsbogen: {text}")
UNLABELLED = Phrase("Points", "Punkte")
NO_SEAT = Phrase("(no player)", "(ohne Namen)")
IMPORTED = Phrase(
    "Imported plays: {added} (games: {games}, players: {players})",
    "Importierte Partien: {added} (Spiele: {games}, Personen: {players})",
)
NOTHING_NEW = Phrase("The export has no new plays.", "Der Export enthält keine neuen Partien.")
IMPORT_KNOWN = Phrase("Already in the log", "Schon gespeichert")
IMPORT_DELETED = Phrase("Deleted by you, and not added again", "Von dir gelöscht und nicht wieder aufgenommen")
IMPORT_TWINS = Phrase(
    "Of these, known from ksr or another program", "Davon aus ksr oder einem anderen Programm bekannt"
)
IMPORT_UPDATED = Phrase(
    "Plays updated with changes from the export: {ids}", "Partien mit Änderungen aus dem Export: {ids}"
)
IMPORT_DIFFERING = Phrase(
    "These plays differ in the export, and keep what was entered in ksr: {ids}",
    "Diese Partien lauten im Export anders und behalten, was in ksr eingetragen wurde: {ids}",
)
IMPORT_IGNORED = Phrase(
    "Marked as ignored, and so not in the statistics", "Als ignoriert markiert und deshalb nicht in der Statistik"
)
IMPORT_INCOMPLETE = Phrase(
    "Marked as incomplete, and so not in the statistics", "Als abgebrochen markiert und deshalb nicht in der Statistik"
)
IMPORT_OWNED = Phrase("Games that you own, for `ksr pick`", "Spiele in deinem Besitz, für `ksr pick`")
IMPORT_PAGES = Phrase(
    "That was {records} of {total} records at BoardGameGeek. If you have not imported the other pages yet, do so too.",
    "Das waren {records} von {total} Einträgen bei BoardGameGeek. Importiere auch die übrigen Seiten, falls sie noch "
    "fehlen.",
)
IMPORT_TEXTS = Phrase("Scores that are no number, kept as text", "Punktzahlen, die als Text erhalten bleiben")
IMPORT_SHELF = Phrase("Counted with games on your shelf", "Spielen in deinem Regal zugeordnet")
IMPORT_NAMESAKES = Phrase(
    "Numbered, because another player or game has the same name", "Nummeriert, weil der Name schon vergeben ist"
)
AFTER_IMPORT = Phrase("Try `ksr stats` or `ksr history`.", "Probiere `ksr stats` oder `ksr history`.")
UNKNOWN_KIND = Phrase(
    "The name must end in .csv for a spreadsheet, or in .bgsplay for BG Stats.",
    "Der Name muss auf .csv für eine Tabelle oder auf .bgsplay für BG Stats enden.",
)
NOTHING_TO_EXPORT = Phrase(
    "No saved play fits, so nothing was written.", "Keine gespeicherte Partie passt; nichts wurde geschrieben."
)
EXPORTED_PLAYS = Phrase(
    "Written, to be opened with BG Stats (plays: {count}): {path}",
    "Geschrieben, zum Öffnen mit BG Stats (Partien: {count}): {path}",
)
EXPORTED = Phrase(
    "Written, with one row for each player and play (rows: {count}): {path}",
    "Geschrieben, mit einer Zeile je Person und Partie (Zeilen: {count}): {path}",
)
