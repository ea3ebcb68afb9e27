"""Table states and results."""

from ksr.phrases import Phrase

FINAL_SCORING = Phrase("Final scoring", "Schlusswertung")
ADJUSTMENT = Phrase("Adjustment", "Korrektur")
ADJUSTMENT_HELP = Phrase("Points from house rules, plus or minus.", "Punkte aus Hausregeln, plus oder minus.")
SOMEONE = Phrase("Player", "Spieler")
TABLE = Phrase("Table", "Tisch")

ABOUT = Phrase("{owner}, {field}: {fault}", "{owner}, {field}: {fault}")
NOT_A_NUMBER = Phrase(
    '"{text}" is not a number. Write a whole number, or a sum like 5+2.',
    "„{text}“ ist keine Zahl. Schreibe eine ganze Zahl oder eine Summe wie 5+2.",
)
COMMA_IN_NUMBER = Phrase(
    '"{text}" has a comma or point. Write one whole number, or a sum like 5+2.',
    "„{text}“ enthält ein Komma oder einen Punkt. Schreibe eine ganze Zahl oder eine Summe wie 5+2.",
)
TOO_MANY_DIGITS = Phrase(
    '"{text}" is longer than the limit of {limit} digits.', "„{text}“ ist länger als die Grenze von {limit} Stellen."
)
OUT_OF_RANGE = Phrase(
    "{number} is out of range. Give a number from {lowest} to {highest}.",
    "{number} liegt außerhalb des Bereichs. Gib eine Zahl von {lowest} bis {highest} an.",
)
NOT_YES_NO = Phrase(
    '"{text}" is neither yes nor no. Write y or n.', "„{text}“ ist weder ja noch nein. Schreibe j oder n."
)
ONE_VALUE = Phrase(
    "This takes one value, not a list. Write a sum like 5+2 to add numbers.",
    "Hier gehört ein Wert hin, keine Liste. Zum Addieren schreibe eine Summe wie 5+2.",
)
TOO_NESTED = Phrase(
    "Expected a number, or a list like [7, 5, 3]. Check the indentation.",
    "Hier wird eine Zahl oder eine Liste wie [7, 5, 3] erwartet. Prüfe die Einrückung.",
)
LIST_TOO_LONG = Phrase(
    "The list is longer than the limit of {limit} numbers.", "Die Liste ist länger als die Grenze von {limit} Zahlen."
)
WRONG_LENGTH = Phrase(
    "This needs {wanted} numbers, as many as the table's list has, not {found}. Give 0 for none.",
    "Nötig sind {wanted} Zahlen, so viele wie in der Liste des Tischs, nicht {found}. Gib 0 für nichts an.",
)
UNKNOWN_INPUT = Phrase(
    '{owner}: there is no input "{name}". {fix}', "{owner}: Eine Eingabe „{name}“ gibt es nicht. {fix}"
)
BELONGS_TO_TABLE = Phrase('It belongs under "table".', "Sie gehört unter „table“.")
BELONGS_TO_PLAYER = Phrase("It belongs to each player.", "Sie gehört zu den einzelnen Spielern.")
INPUT_TWICE = Phrase(
    '{owner}: "{name}" is given twice. Keep one.', "{owner}: „{name}“ steht zweimal da. Behalte eines."
)
PLAYER_TWICE = Phrase(
    'There are two players named "{name}". Give each a name of their own.',
    "Zwei Spieler heißen „{name}“. Gib jedem einen eigenen Namen.",
)
NO_NAME = Phrase("A player has no name. Give one.", "Ein Spieler hat keinen Namen. Gib einen an.")
TOO_MANY_PLAYERS = Phrase(
    "There are more players than the limit of {limit}.", "Es sind mehr Spieler als die Grenze von {limit}."
)
NO_PLAYERS = Phrase(
    'There are no players. Name them under "players"; --template shows how.',
    "Es gibt keine Spieler. Nenne sie unter „players“; --template zeigt, wie.",
)
NO_PLAYER_VALUES = Phrase(
    "These are only the table's values. Add a player's, like Anna.{input}=N.",
    "Das sind nur die Werte des Tischs. Ergänze die eines Spielers, etwa Anna.{input}=N.",
)
TABLE_ONLY = Phrase(
    'This sheet has no inputs for players. Give the values under "table", or without a name.',
    "Dieses Blatt hat keine Eingaben für Spieler. Gib die Werte unter „table“ oder ohne Namen an.",
)
NOT_A_STATE = Phrase(
    'Expected lines of the form "name: value" here; --template shows how. {fix}',
    "Hier werden Zeilen der Form „Name: Wert“ erwartet; --template zeigt, wie. {fix}",
)
EMPTY_STATE = Phrase(
    "There are no values in this. --template prints a file to fill in.",
    "Hier stehen keine Werte. --template gibt eine Datei zum Ausfüllen aus.",
)
UNKNOWN_PART = Phrase(
    '"{name}" is not a part of a table state. {fix}', "„{name}“ ist kein Teil eines Spielstands. {fix}"
)
INDENT_PLAYER = Phrase(
    'If it is a player, indent it under "players:".', "Ist es ein Spieler, rücke ihn unter „players:“ ein."
)
INDENT_INPUT = Phrase("Indent it under its player.", "Rücke es unter seinem Spieler ein.")
PART_TWICE = Phrase('"{name}" is given twice. Merge the two.', "„{name}“ steht zweimal da. Führe beide zusammen.")
PART_NOT_TEXT = Phrase(
    '"{name}" takes one word on the same line. Check the brackets and the indentation below it.',
    "Zu „{name}“ gehört ein Wort in derselben Zeile. Prüfe die Klammern und die Einrückung darunter.",
)
OTHER_GAME = Phrase(
    'This table state is for "{found}", not for {game}. Name that game, or mend the line.',
    "Dieser Spielstand gehört zu „{found}“, nicht zu {game}. Nenne dieses Spiel oder korrigiere die Zeile.",
)
OTHER_SHEET = Phrase(
    'This table state is for the sheet "{found}", not for "{sheet}".',
    "Dieser Spielstand gehört zum Blatt „{found}“, nicht zu „{sheet}“.",
)
NOT_A_PAIR = Phrase(
    '"{word}" is not of the form NAME=VALUE. Write it without spaces, like {example}3.',
    "„{word}“ hat nicht die Form NAME=WERT. Schreibe es ohne Leerzeichen, etwa {example}3.",
)
MISSING = Phrase("{owner}: a value is missing for {names}.", "{owner}: Es fehlt ein Wert für {names}.")
MISSING_FOR_TIE = Phrase(
    "{owner}: the tie for first place needs a value for {names}.",
    "{owner}: Für den Gleichstand um Platz 1 fehlt ein Wert für {names}.",
)
ROW_FAILED = Phrase('"{label}" cannot be calculated. {fault}', "„{label}“ lässt sich nicht berechnen. {fault}")
NOTICE = Phrase("Note", "Hinweis")
NO_CATEGORIES = Phrase(
    "This game has no scoring sheet, so give each player categories of your own, like `Anna: {cards: 12}`.",
    "Dieses Spiel hat kein Wertungsblatt; gib jedem Spieler eigene Kategorien, etwa `Anna: {Karten: 12}`.",
)
BAD_CATEGORIES = Phrase(
    "The categories must be a list of names, like [cards, coins].",
    "Die Kategorien müssen eine Liste von Namen sein, etwa [Karten, Münzen].",
)
CATEGORY_TWICE = Phrase('There are two categories named "{name}".', "Zwei Kategorien heißen „{name}“.")
TOO_MANY_CATEGORIES = Phrase(
    "There are more categories than the limit of {limit}.", "Es sind mehr Kategorien als die Grenze von {limit}."
)
POINTS = Phrase("Points", "Punkte")

EXAMPLE_FAILS = Phrase('Example "{name}": {fault}', "Beispiel „{name}“: {fault}")
EXAMPLE_DIFFERS = Phrase(
    "{what} should be {expected}, but the sheet gives {found}.",
    "{what} sollte {expected} sein, das Blatt ergibt aber {found}.",
)
EXAMPLE_EMPTY = Phrase("{what} must name what to compare. {fix}", "{what} muss nennen, was zu vergleichen ist. {fix}")
EXAMPLE_UNKNOWN = Phrase('The result has no "{what}". {fix}', "Das Ergebnis hat kein „{what}“. {fix}")

TEMPLATE_HEAD = Phrase(
    "{game}: {sheet}\nFill in the names and values, save this as table.yaml, and run:  {command} table.yaml\n"
    "A number may be a sum (5+2). Add or remove players as needed.",
    "{game}: {sheet}\nTrage Namen und Werte ein, speichere dies als tisch.yaml und rufe auf:  {command} tisch.yaml\n"
    "Eine Zahl darf eine Summe sein (5+2). Ergänze oder entferne Spieler nach Bedarf.",
)
TEMPLATE_LIST = Phrase("a list like [7, 5, 3], or []", "eine Liste wie [7, 5, 3] oder []")
TEMPLATE_YES_NO = Phrase("yes or no", "ja oder nein")
TEMPLATE_OPTIONAL = Phrase("optional", "optional")
TEMPLATE_TIE = Phrase("only for a tie", "nur bei Gleichstand")
