"""Adding several files at once."""

from ksr.phrases import Phrase

TOO_MANY_FILES = Phrase(
    "These folders hold more than the limit of {limit} files. Name the folder that has the rulebooks.",
    "Diese Ordner enthalten mehr als die Grenze von {limit} Dateien. Nenne den Ordner mit den Regelheften.",
)
NO_RULE_FILES = Phrase(
    "This folder has no game.yaml, and no rules as PDF, Word, Markdown, text or a saved web page.",
    "Dieser Ordner hat weder game.yaml noch Regeln als PDF, Word, Markdown, Text oder gespeicherte Webseite.",
)
SEVERAL = Phrase(
    "These are several books, and an id or a title is for one. Add that one by itself.",
    "Das sind mehrere Regelhefte, und eine Id oder ein Titel gilt für eines. Füge dieses einzeln hinzu.",
)
PHOTOS_NEED_TITLE = Phrase(
    "These pictures are read as the pages of one book, which needs a title.",
    "Diese Bilder werden als Seiten eines Regelhefts gelesen, und das braucht einen Titel.",
)
NO_RULE_FILE = Phrase("By its name, such a file holds no rules.", "Dem Namen nach enthält so eine Datei keine Regeln.")
A_PICTURE = Phrase(
    "Pictures are not added together with other files.", "Bilder werden nicht mit anderen Dateien zusammen hinzugefügt."
)
THERE_ALREADY = Phrase("It is on the shelf already, as {id}.", "Das steht schon als {id} im Regal.")
OTHER_FILE = Phrase(
    'You have "{id}" already, from another file or an earlier version of this one.',
    "„{id}“ hast du schon, aus einer anderen Datei oder einer früheren Fassung von dieser.",
)
SAME_NAME = Phrase(
    'Another of these files has the id "{id}". Add this one by itself, with an id of its own.',
    "Eine andere dieser Dateien hat die Id „{id}“. Füge diese einzeln hinzu, mit einer eigenen Id.",
)

READING = Phrase("{number}/{count} {name}", "{number}/{count} {name}")
ADDED = Phrase("added", "neu")
REPLACED = Phrase("replaced", "ersetzt")
THERE = Phrase("there already", "schon da")
REFUSED = Phrase("refused", "abgelehnt")
RULES = Phrase("rules: {count}", "Regeln: {count}")
NOTES = Phrase("notes: {count}", "Notizen: {count}")
WITH_CHECKLIST = Phrase("checklist", "Checkliste")
TITLES_GUESSED = Phrase(
    "The text states no title, so it is a guess. You can change it in game.yaml.",
    "Der Text nennt keinen Titel, darum ist er geraten. Ändern kannst du ihn in game.yaml.",
)
LEFT_OUT = Phrase("Left out: {names}. {reason}", "Ausgelassen: {names}. {reason}")
AND_MORE = Phrase("{names} and {count} more", "{names} und {count} weitere")
TOTALS = Phrase(
    "Added: {added} · there already: {there} · refused: {refused}",
    "Hinzugefügt: {added} · schon da: {there} · abgelehnt: {refused}",
)
FOLDERS = Phrase("Their folders, for you to edit: {path}", "Bearbeiten kannst du sie hier: {path}")
TRY_NEXT = Phrase(
    "`ksr games` lists the shelf. Try `ksr ask {id} …`.", "`ksr games` zeigt das Regal. Probiere `ksr ask {id} …`."
)
