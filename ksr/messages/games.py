"""Faults in a game's files, and names that a game does not have."""

from ksr.phrases import Phrase

UNKNOWN_RULE = Phrase('{game} has no rule "{name}". {fix}', "{game} hat keine Regel „{name}“. {fix}")
UNKNOWN_SHEET = Phrase('{game} has no calculator "{name}". {fix}', "{game} hat keinen Rechner „{name}“. {fix}")
NO_SHEETS = Phrase("It has none at all.", "Es hat gar keinen.")
ROUND = Phrase("Round", "Runde")

MISSING_FILE = Phrase("This file is missing. Every game needs it.", "Diese Datei fehlt. Jedes Spiel braucht sie.")
TWO_FILES = Phrase(
    "{other} holds the same part of the game. Merge the two files.",
    "{other} enthält denselben Teil des Spiels. Führe die beiden Dateien zusammen.",
)
STRAY_FILE = Phrase(
    'ksr does not read a file of this name. Rename it to "{name}", or move it away.',
    "Eine Datei mit diesem Namen liest ksr nicht. Benenne sie in „{name}“ um oder verschiebe sie.",
)
TOO_MANY_FAULTS = Phrase(
    "ksr stopped reading here, at the limit of {limit:,} faults. Mend those and check again.",
    "Hier hat ksr aufgehört zu lesen, an der Grenze von {limit} Fehlern. Behebe sie und prüfe erneut.",
)
NEEDS_MAPPING = Phrase(
    'Expected lines of the form "key: value" here. {fix}',
    "Hier werden Zeilen der Form „Schlüssel: Wert“ erwartet. {fix}",
)
NEEDS_LIST = Phrase(
    '"{key}" must be a list, with "- " before each item.',
    "„{key}“ muss eine Liste sein, mit „- “ vor jedem Eintrag.",
)
NEEDS_TEXT = Phrase(
    '"{key}" must be a text. Put it in quotes if it has ": " or starts with a bracket.',
    "„{key}“ muss ein Text sein. Setze ihn in Anführungszeichen, wenn er „: “ enthält oder mit einer Klammer beginnt.",
)
NEEDS_NUMBER = Phrase(
    '"{key}" must be a whole number from {lowest} to {highest}, not "{found}".',
    "„{key}“ muss eine ganze Zahl von {lowest} bis {highest} sein, nicht „{found}“.",
)
BAD_CHOICE = Phrase('"{key}" cannot be "{found}". {fix}', "„{key}“ kann nicht „{found}“ sein. {fix}")
MISSING_KEY = Phrase('"{key}" is missing or empty. Add it.', "„{key}“ fehlt oder ist leer. Ergänze es.")
UNKNOWN_KEY = Phrase('"{key}" is not a key here. {fix}', "„{key}“ ist hier kein Schlüssel. {fix}")
QUOTE_COMMAS = Phrase(
    "Inside {} a text with a comma needs quotes.", "In {} braucht ein Text mit Komma Anführungszeichen."
)
MISSING_LANGUAGE = Phrase(
    '"{key}" has no text for "{lang}". Add one, or take the language out of game.yaml.',
    "„{key}“ hat keinen Text für „{lang}“. Ergänze ihn oder nimm die Sprache aus game.yaml.",
)
BAD_ID = Phrase(
    '"{found}" is not an id. Use lower-case letters, digits and hyphens, as in "{example}".',
    "„{found}“ ist keine Id. Nimm Kleinbuchstaben, Ziffern und Bindestriche, wie in „{example}“.",
)
BAD_NAME = Phrase(
    '"{found}" cannot stand in a formula. Use lower-case letters, digits and _, and no word like "if" or "table".',
    "„{found}“ kann in keiner Formel stehen. Nimm Kleinbuchstaben, Ziffern und _, und kein Wort wie „if“ oder „table“.",
)
ID_TWICE = Phrase('"{id}" is taken already. Rename one.', "„{id}“ ist schon vergeben. Benenne eines um.")
DANGLING_RULE = Phrase('There is no rule "{id}". {fix}', "Eine Regel „{id}“ gibt es nicht. {fix}")
DANGLING_SOURCE = Phrase('game.yaml names no source "{id}". {fix}', "game.yaml nennt keine Quelle „{id}“. {fix}")
TEXT_TOO_LONG = Phrase(
    "The text has {length} characters, and the limit is {limit:,}. Split the rule.",
    "Der Text hat {length} Zeichen, die Grenze ist {limit}. Teile die Regel auf.",
)
DANGLING_VALUE = Phrase(
    '"values" has nothing to fill {{{name}}} with. {fix}', "„values“ hat nichts, um {{{name}}} zu füllen. {fix}"
)
ONE_DEPENDENCY = Phrase(
    'A value depends on either "players" or "rounds". Give one of them.',
    "Ein Wert hängt entweder von „players“ oder von „rounds“ ab. Gib eines davon an.",
)
VALUE_GAP = Phrase(
    '{{{name}}} has no value for {by} = {number}. Add one, or limit the step with "{by}".',
    "{{{name}}} hat keinen Wert für {by} = {number}. Ergänze ihn oder begrenze den Schritt mit „{by}“.",
)
ONE_PER_LIST = Phrase(
    '"one_per" is for a list, and names an earlier list of the table.',
    "„one_per“ gilt für eine Liste und nennt eine frühere Liste des Tischs.",
)
NOTHING_TO_RANK = Phrase(
    "A sheet with a ranking needs an input and a row for the players.",
    "Ein Blatt mit Rangfolge braucht eine Eingabe und eine Zeile für die Spieler.",
)
REPLACES_OR_AMENDS = Phrase(
    'A rule has either "replaces" or "amends". Remove one.',
    "Eine Regel hat entweder „replaces“ oder „amends“. Entferne eines.",
)
DANGLING_PHASE = Phrase('There is no phase "{id}". {fix}', "Eine Phase „{id}“ gibt es nicht. {fix}")
