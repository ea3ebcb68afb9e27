"""The printed player aid and the Markdown checklist."""

from ksr.phrases import Phrase

PLAYER_AID = Phrase("Player aid", "Spielhilfe")
BEFORE_PLAY = Phrase("Before the game", "Vor dem Spiel")
EACH_ROUND = Phrase("Each {name}", "Pro {name}")
WITHOUT = Phrase("Skip: {phase}", "Entfällt: {phase}")
CONTINUED = Phrase("continued", "Fortsetzung")
REMINDERS = Phrase("Easily forgotten", "Wird leicht vergessen")
SCORE_SHEET = Phrase("Score sheet", "Wertungsblatt")
NAME = Phrase("Name", "Name")
TOTAL = Phrase("Total", "Summe")
KEY_TERMS = Phrase("Key terms", "Wichtige Begriffe")
CREDITS = Phrase("Credits", "Quellen")
GAME_BY = Phrase("Game", "Spiel")
FURTHER_SOURCES = Phrase("Further\u00a0sources", "Weitere\u00a0Quellen")
STEP = Phrase("step", "Schritt")
CHOICE = Phrase("one of the choices", "zur Wahl")
OPTIONAL = Phrase("optional rule", "optionale Regel")
LOOK_UP = Phrase("Look up any rule: ksr ask {game} …", "Regeln nachschlagen: ksr ask {game} …")
PAGE = Phrase("Page {number} of {count}", "Seite {number} von {count}")
MISSING_CHARACTERS = Phrase(
    "The aid's font lacks {characters}, so {stand_in} is printed instead. "
    "Reword the text, or write a .md file, which keeps every character.",
    "Der Schrift der Spielhilfe fehlt {characters}; stattdessen wird {stand_in} gedruckt. "
    "Formuliere den Text um oder schreibe eine .md-Datei, die jedes Zeichen behält.",
)
AND_MORE = Phrase("{characters} and {count} more", "{characters} und {count} weitere")
