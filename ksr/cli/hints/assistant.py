from ksr.phrases import Phrase

TOO_SLOW = Phrase("`--timeout SECONDS` allows it more time.", "`--timeout SEKUNDEN` lässt ihm mehr Zeit.")
LAYER_LEFT_OUT = Phrase(
    "Mend the file, or set it aside with `ksr prepare {game} --undo`.",
    "Korrigiere die Datei, oder lege sie mit `ksr prepare {game} --undo` beiseite.",
)
SHEET_LAPSED = Phrase(
    "`ksr prepare {game}` asks an assistant for a new sheet.",
    "`ksr prepare {game}` bittet einen Assistenten um einen neuen Bogen.",
)
SHEET_NOT_RENEWED = Phrase("`ksr prepare {game}` goes on with it.", "`ksr prepare {game}` macht damit weiter.")
