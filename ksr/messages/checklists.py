"""Checklists."""

from ksr.phrases import Phrase

NO_SUCH_ROUND = Phrase(
    "{name} {number} does not exist: {game} has {count}. Choose one from 1 to {count}.",
    "{name} {number} gibt es nicht: {game} hat {count}. Wähle eine Zahl von 1 bis {count}.",
)
BAD_ROUND = Phrase(
    "{name} {number} does not exist. Choose one from 1 to {count}.",
    "{name} {number} gibt es nicht. Wähle eine Zahl von 1 bis {count}.",
)
BAD_PLAYERS = Phrase(
    "{game} is for {fewest} to {most} players, not {number}.",
    "{game} ist für {fewest} bis {most} Spieler, nicht für {number}.",
)
ONLY_PLAYERS = Phrase(
    "The player count of {game} is {most}, not {number}.", "{game} ist für {most} Spieler, nicht für {number}."
)
UNKNOWN_PHASE = Phrase('{game} has no phase "{name}". {fix}', "{game} hat keine Phase „{name}“. {fix}")
PHASE_NOT_NOW = Phrase(
    '"{title}" does not take place then ({condition}).', "„{title}“ findet dann nicht statt ({condition})."
)
NO_CHECKLIST = Phrase(
    "{game} has no checklist. Write one in phases.yaml in its folder.",
    "{game} hat keine Checkliste. Schreibe eine in phases.yaml in seinem Ordner.",
)
ONLY = Phrase("{what} only", "nur {what}")
ROUNDS_JOINED_BY = Phrase("or", "und")
NOT_IN = Phrase("not in {what}", "nicht in {what}")
ROUND_NUMBER = Phrase("{name} {number}", "{name} {number}")
WITH_PLAYERS = Phrase("{numbers} players", "{numbers} Spieler")
OPTIONAL = Phrase("Optional rule", "Optionale Regel")
AIM = Phrase("Aim of the game", "Ziel des Spiels")
FORGOTTEN = Phrase("easily forgotten", "wird leicht vergessen")
ROUND_OF = Phrase("{name} {number} of {count}", "{name} {number} von {count}")
WRITTEN = Phrase("Wrote {path}.", "{path} geschrieben.")
BAD_SUFFIX = Phrase(
    'ksr cannot write "{name}". End the name with .pdf or .md.',
    "„{name}“ kann ksr nicht schreiben. Lass den Namen auf .pdf oder .md enden.",
)
