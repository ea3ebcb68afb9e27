from ksr.phrases import Phrase

NO_SUCH_PLAY = Phrase("`ksr history` lists them.", "`ksr history` zeigt alle.")
NO_SUCH_GAME = Phrase("`ksr history` lists what it has.", "`ksr history` zeigt alle Partien.")
NO_SUCH_PLAYER = Phrase("`ksr stats --all` lists the players.", "`ksr stats --all` zeigt alle Namen.")
MEANT_PLAYER = Phrase(
    "For one player's plays, write --player {name}.", "Für die Partien einer Person schreibe --player {name}."
)
IMPORTED_STAYS = Phrase("--date, --place and --comment work.", "--date, --place und --comment funktionieren.")
ENTRIES_EDITED = Phrase("`ksr history {id} --edit` scores them anew.", "`ksr history {id} --edit` wertet neu.")
DATE_AHEAD = Phrase("`ksr history {id} --date DATE` changes it.", "`ksr history {id} --date DATUM` ändert es.")
CUT_OFF = DAMAGED_RESULT = Phrase(
    "Or check its entries, save them as a new play with `ksr score {file} --save`, and delete this one.",
    "Oder prüfe die Einträge, speichere sie mit `ksr score {file} --save` als neue Partie und lösche diese.",
)
