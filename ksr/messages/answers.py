"""Answers, contents and the glossary."""

from ksr.phrases import Phrase

CALCULATE = Phrase("Calculate", "Rechnen")
RELATED = Phrase("See also", "Siehe auch")
SOURCE = Phrase("Source", "Quelle")
NEXT_BEST = Phrase("Other matches", "Weitere Treffer")
OTHER_GAMES = Phrase("In other games, perhaps", "In anderen Spielen vielleicht")
DETAILS = Phrase("details", "Details")
CLOSEST = Phrase("Closest match", "Am besten passt")
READ = Phrase("Picked by your assistant", "Von deinem Assistenten ausgewählt")
NONE_SETTLES = Phrase(
    "Your assistant read the closest rules, and none of them settles this.",
    "Dein Assistent hat die nächstliegenden Regeln gelesen, und keine davon klärt das.",
)
RECOGNISED = Phrase(
    "This text was recognised from a picture. Check any number on the page.",
    "Dieser Text wurde aus einem Bild erkannt. Prüfe Zahlen auf der Seite nach.",
)
KEPT_APART = Phrase(
    "This is probably no rule, but a caption, an example or the like.",
    "Das ist wohl keine Regel, sondern eine Bildunterschrift, ein Beispiel oder Ähnliches.",
)
PICK_HIT = Phrase("Type a number for the whole rule.", "Tippe eine Nummer für die ganze Regel.")
NOT_COVERED = Phrase(
    "That is not in these rules, as far as ksr knows them.", "Das steht nicht in diesen Regeln, soweit ksr sie kennt."
)
NOT_COVERED_IN = Phrase("{game}: not in these rules.", "{game}: Das steht nicht in diesen Regeln.")
NEAREST = Phrase("Nearest topics", "Vielleicht passt")
OPEN_HINT = Phrase("Open one with `ksr show {game} ID`.", "`ksr show {game} ID` öffnet eine Regel.")
OTHER_LANGUAGE = Phrase(
    "{game} has only {language} text, so that was searched.", "{game} gibt es nur auf {language}; dort wurde gesucht."
)
ANY_GAME = Phrase("GAME", "SPIEL")
NO_QUESTION = Phrase(
    "The question is missing. Add it after the game, like `ksr ask {game} who starts`.",
    "Die Frage fehlt. Schreibe sie hinter das Spiel, etwa `ksr ask {game} wer fängt an`.",
)
ALL_GAMES_ASKED = Phrase(
    'All games were asked. Did you mean "{meant}"? Then begin with it: `ksr ask {meant} …`.',
    "Alle Spiele wurden gefragt. Meintest du „{meant}“? Dann beginne damit: `ksr ask {meant} …`.",
)
OTHER_GAME_MEANT = Phrase(
    'This answer is for the game in use. Did you mean "{meant}"? Then begin with it: `ksr ask {meant} …`.',
    "Diese Antwort gilt für das gewählte Spiel. Meintest du „{meant}“? Dann beginne damit: `ksr ask {meant} …`.",
)
UNCONFIRMED = Phrase("Unconfirmed", "Unbestätigt")
NO_GLOSSARY = Phrase("{game} has no glossary.", "{game} hat kein Glossar.")
NO_TERM = Phrase(
    'The glossary of {game} has no "{term}". {fix} `ksr ask` searches the rules.',
    "Im Glossar von {game} steht kein „{term}“. {fix} `ksr ask` sucht in den Regeln.",
)
GLOSSARY = Phrase("Glossary", "Glossar")
MEANING = Phrase("Meaning", "Bedeutung")
SOURCES = Phrase("Sources", "Quellen")
