"""The user's own files: settings and games."""

from ksr.phrases import Phrase

BAD_GAME_ID = Phrase(
    '"{id}" cannot be the id of a game. Use up to {limit} lower-case letters, digits and hyphens, like "{example}".',
    "„{id}“ kann nicht die Id eines Spiels sein. Nimm bis zu {limit} Kleinbuchstaben, Ziffern und Bindestriche, "
    "etwa „{example}“.",
)
ID_BUILT_IN = Phrase(
    '"{id}" names a built-in game. Choose another id, like "my-{id}".',
    "„{id}“ bezeichnet ein eingebautes Spiel. Wähle eine andere Id, etwa „mein-{id}“.",
)
ID_TAKEN = Phrase(
    'You have a game "{id}" already. Choose another id, or replace it.',
    "Ein Spiel „{id}“ hast du schon. Wähle eine andere Id oder ersetze es.",
)
BUILT_IN_STAYS = Phrase(
    '"{id}" is built in and cannot be removed. Only your own games can.',
    "„{id}“ ist eingebaut und lässt sich nicht entfernen. Das geht nur mit eigenen Spielen.",
)
NOT_A_FOLDER = Phrase("There is no such folder. Check the path.", "Diesen Ordner gibt es nicht. Prüfe den Pfad.")
NOT_A_PNG = Phrase(
    "The picture is a PNG. Give it a name that ends in .png.",
    "Das Bild ist ein PNG. Gib ihm einen Namen, der auf .png endet.",
)
PAGE_NEEDS_RULE = Phrase(
    "Name the rule whose page you want: `ksr show {game} RULE --page`.",
    "Nenne die Regel, deren Seite du sehen willst: `ksr show {game} REGEL --page`.",
)
OUTPUT_NEEDS_PAGE = Phrase(
    "-o names the picture of a page. Add --page.", "-o benennt das Bild einer Seite. Ergänze --page."
)
PAGE_WRITTEN = Phrase("The page is in {path}", "Die Seite liegt in {path}")
NO_VIEWER = Phrase(
    "No picture viewer could be started, so open the file yourself.",
    "Es ließ sich kein Bildbetrachter starten; öffne die Datei selbst.",
)
DISCARD_NEEDS_REPLACE = Phrase("--discard-edits needs --replace.", "--discard-edits braucht --replace.")
READING = Phrase("Reading {name}", "Lese {name}")
ADDED = Phrase("Added {title} as {id}.", "{title} ist jetzt als {id} im Regal.")
CONTENTS = Phrase(
    "language: {languages} · rules: {rules} · phases: {phases} · sheets: {sheets}",
    "Sprache: {languages} · Regeln: {rules} · Phasen: {phases} · Wertungen und Rechner: {sheets}",
)
UNSURE = Phrase("Worth a look:", "Sieh dir das an:")
NOT_COPIED = Phrase(
    "Only the game's own files were copied. Left out: {names}.",
    "Kopiert wurden nur die Dateien des Spiels. Ausgelassen: {names}.",
)
FOLDER = Phrase("Its folder, for you to edit: {path}", "Bearbeiten kannst du es hier: {path}")
TRY_NEXT = Phrase(
    "Try `ksr show {id}` or `ksr ask {id} …`. After editing, run `ksr check {id}`.",
    "Probiere `ksr show {id}` oder `ksr ask {id} …`. Nach Änderungen prüft `ksr check {id}`.",
)
TRY_PREPARING = Phrase(
    "With a language model or a chat window, `ksr prepare {id}` makes its answers much better.",
    "Mit einem Sprachmodell oder Chatfenster macht `ksr prepare {id}` die Antworten viel besser.",
)
COPY_KEPT = Phrase("The old folder is kept: {path}", "Der alte Ordner bleibt erhalten: {path}")
CONFIRM_REMOVE = Phrase("Remove {id} from the shelf? A copy is kept. [y/N]", "{id} entfernen? Eine Kopie bleibt. [j/N]")
NEEDS_YES = Phrase(
    "Nothing was removed, as no answer came. Add --yes to skip the question.",
    "Nichts wurde entfernt, weil keine Antwort kam. Mit --yes entfällt die Frage.",
)
KEPT = Phrase("Nothing was removed.", "Nichts wurde entfernt.")
REMOVED = Phrase("Removed {id}.", "{id} ist entfernt.")
SOUND = Phrase(
    "{id}: no faults (rules: {rules}, phases: {phases}, sheets: {sheets}, examples: {examples})",
    "{id}: keine Fehler (Regeln: {rules}, Phasen: {phases}, Wertungen und Rechner: {sheets}, Beispiele: {examples})",
)
FAULTY = Phrase("{id}: needs mending (faults: {count})", "{id}: muss korrigiert werden (Fehler: {count})")
INDEXING = Phrase("Indexing", "Indiziere")
INDEXED = Phrase("{id}: index ready (rules: {rules})", "{id}: Index bereit (Regeln: {rules})")
PATHS = {
    "games": Phrase("Your own games", "Deine eigenen Spiele"),
    "sheets": Phrase("Saved score sheets", "Gespeicherte Wertungen"),
    "state": Phrase("Settings and drafts", "Einstellungen und Entwürfe"),
    "cache": Phrase("Search indexes (safe to delete)", "Suchindizes (darf gelöscht werden)"),
    "supplements": Phrase("Supplements and notes", "Ergänzungen und Notizen"),
    "model": Phrase("The optional reranking model", "Das optionale Sprachmodell"),
    "content": Phrase("Built-in games", "Eingebaute Spiele"),
}
MADE_UP = Phrase(
    "Its rules are made up. Replace them with yours; the comments in the files say how.",
    "Die Regeln sind erfunden. Ersetze sie durch deine; die Kommentare in den Dateien sagen, wie.",
)
IS_PLAY_LOG = Phrase("This file holds plays, not rules.", "Diese Datei enthält Partien, keine Regeln.")
