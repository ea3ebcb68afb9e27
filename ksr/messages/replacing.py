"""Replacing a game or supplement that its owner has worked on."""

from ksr.phrases import Phrase

EDITS_IN_THE_WAY = Phrase(
    'Nothing was replaced, because work of yours on "{id}" would be lost. Settle what is named below, and your other '
    "edits are carried over.",
    "Nichts wurde ersetzt, weil sonst deine Arbeit an „{id}“ verloren ginge. Kläre, was unten genannt ist, dann werden "
    "deine übrigen Änderungen übernommen.",
)
RULE_CHANGED = Phrase(
    'You edited, moved or removed "{title}" ({id}), and it is not the same in the new source.',
    "Du hast „{title}“ ({id}) bearbeitet, verschoben oder entfernt, und in der neuen Quelle steht es anders.",
)
RULE_DIFFERS = Phrase(
    '"{title}" ({id}) differs from the new source. The release that imported it kept no record of whether you '
    "edited it.",
    "„{title}“ ({id}) weicht von der neuen Quelle ab. Die Version, die es importiert hat, hielt nicht fest, ob du es "
    "bearbeitet hast.",
)
EDITED_UNRECORDED = Phrase(
    "This file was saved after its import, and the release that imported it kept no record of what you changed.",
    "Diese Datei wurde nach dem Import gespeichert, und die Version, die sie importiert hat, hielt nicht fest, was du "
    "geändert hast.",
)
KEY_CHANGED = Phrase(
    'Your "{key}" differs from that of the new source.', "Dein „{key}“ weicht von dem der neuen Quelle ab."
)
FILE_CHANGED = Phrase(
    "You edited this file, and the new source has another version of it.",
    "Du hast diese Datei bearbeitet, und die neue Quelle hat eine andere Fassung davon.",
)
LINK_LOST = Phrase(
    'This supplement rests on the rule "{id}", which is now "{new}". Change that in it.',
    "Diese Ergänzung stützt sich auf die Regel „{id}“, die jetzt „{new}“ heißt. Ändere das darin.",
)
CARRIED_OVER = Phrase(
    "Your work was carried over from the folder that this replaces: {names}.",
    "Deine Arbeit wurde aus dem ersetzten Ordner übernommen: {names}.",
)
NOT_CARRIED_OVER = Phrase(
    "Your {name} does not fit the new rules, so it stays in the old folder: {path}",
    "Deine {name} passt nicht zu den neuen Regeln und bleibt darum im alten Ordner: {path}",
)
LEFT_BEHIND = Phrase(
    'Another game, "{title}", had the id "{id}", and its notes or supplements are still there. Nothing was added.',
    "Ein anderes Spiel, „{title}“, hatte die Id „{id}“, und seine Notizen oder Ergänzungen sind noch da. "
    "Nichts wurde hinzugefügt.",
)
KEEP_NOTES = Phrase(
    "A removed game with the same id has left notes or supplements. Do they belong to this game? [y/N]",
    "Ein entferntes Spiel mit derselben Id hat Notizen oder Ergänzungen hinterlassen. Gehören sie zu diesem? [j/N]",
)
NOTES_PUT_AWAY = Phrase(
    "The notes and supplements of the removed game are kept in {path}",
    "Die Notizen und Ergänzungen des entfernten Spiels liegen in {path}",
)
LINK_OUTSIDE = Phrase(
    "This is a link to a place outside its folder, so it is not read. Put the file itself there.",
    "Diese Verknüpfung führt aus ihrem Ordner hinaus und wird nicht gelesen. Lege die Datei selbst dorthin.",
)
IS_NOTES = Phrase("These are notes, which belong to a game.", "Das sind Notizen, die zu einem Spiel gehören.")
IS_TABLE_STATE = Phrase("This file holds scores, not rules.", "Diese Datei enthält Punkte, keine Regeln.")
IS_PART = Phrase(
    "This is one file of a game or supplement. Name the folder that holds it.",
    "Das ist eine einzelne Datei eines Spiels oder einer Ergänzung. Nenne den Ordner, in dem sie liegt.",
)
