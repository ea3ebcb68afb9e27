from ksr.messages.supplements import HOW_TO_ADD
from ksr.phrases import Phrase

NEEDS_TO = Phrase("Name its game with --to GAME.", "Nenne ihr Spiel mit --to SPIEL.")
IS_SUPPLEMENT = Phrase(
    "`ksr remove {game} --supplement {id}` removes it.", "`ksr remove {game} --supplement {id}` entfernt sie."
)
LOOKS_LIKE_ONE = Phrase(
    "If it belongs to another game, remove it and add it with --to GAME.",
    "Gehört es zu einem anderen, entferne es und füge es mit --to SPIEL hinzu.",
)
BESIDE_BUILT_IN = Phrase(
    "If it is that game's rulebook, remove it and add it with `--to GAME --kind rulebook`.",
    "Ist es dessen Regelheft, entferne es und füge es mit `--to SPIEL --kind rulebook` hinzu.",
)
ID_TAKEN = Phrase(
    "Choose another --id, or add --replace, which keeps a copy.",
    "Wähle eine andere --id, oder nimm --replace, das eine Kopie behält.",
)
LEFT_OUT = Phrase("See `ksr check {game}`.", "Siehe `ksr check {game}`.")
NOTES_LEFT_OUT = Phrase("See `ksr check {game}`.", "Siehe `ksr check {game}`.")
UNKNOWN_NOTE = Phrase("`ksr note {game}` lists them.", "`ksr note {game}` zeigt alle.")
NOTE_TOO_LONG = Phrase(
    "Or put it in a file and use `ksr add --to`.", "Oder füge sie als Datei mit `ksr add --to` hinzu."
)
NOTE_ON_NOTE = Phrase("Change it with --change.", "Ändere sie mit --change.")
HAS_NONE = HOW_TO_ADD
CANNOT_SCORE = Phrase(
    "See `ksr check {game}`, or run `ksr supplements {game} --off {id}`.",
    "Siehe `ksr check {game}`, oder nimm `ksr supplements {game} --off {id}`.",
)
SWITCHES_LOST = Phrase(
    "Run `ksr supplements {game} --on ID`, or the same with --off.",
    "Nimm `ksr supplements {game} --on ID`, oder dasselbe mit --off.",
)
