from ksr.phrases import Phrase

EDITS_IN_THE_WAY = Phrase(
    "--discard-edits replaces it without your edits, and keeps a copy.",
    "--discard-edits ersetzt es ohne deine Änderungen und behält eine Kopie.",
)
LEFT_BEHIND = Phrase(
    "Add --keep-notes if they belong to this game, or --no-keep-notes to put them away. Or choose another id.",
    "Gehören sie zu diesem Spiel, ergänze --keep-notes; --no-keep-notes legt sie beiseite. Oder wähle eine andere Id.",
)
IS_NOTES = Phrase("Name it with --to GAME.", "Nenne es mit --to SPIEL.")
IS_TABLE_STATE = Phrase("`ksr score FILE` scores it.", "`ksr score DATEI` wertet sie.")
NOT_CARRIED_OVER = Phrase(
    "Copy it to the new folder, and ksr check will say what to change.",
    "Kopiere sie in den neuen Ordner, dann sagt dir ksr check, was zu ändern ist.",
)
