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
    'There are no players. Name them under "players".', "Es gibt keine Spieler. Nenne sie unter „players“."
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
    'Expected lines of the form "name: value" here. {fix}', "Hier werden Zeilen der Form „Name: Wert“ erwartet. {fix}"
)
EMPTY_STATE = Phrase("There are no values in this.", "Hier stehen keine Werte.")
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
CUT_AT_HASH = Phrase(
    'A # starts a remark, which is left out. If it belongs to the text, put that in quotes: "{text}". '
    "Otherwise move the remark to a line of its own.",
    'Mit # beginnt eine Anmerkung, die wegfällt. Gehört es zum Text, setze ihn in Anführungszeichen: "{text}". '
    "Sonst stelle die Anmerkung in eine eigene Zeile.",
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

ROUNDS = Phrase("Rounds", "Runden")
ROUND = Phrase("Round {number}", "Runde {number}")
IN_ROUND = Phrase("{owner}, round {number}", "{owner}, Runde {number}")
ROUNDS_LEFT = Phrase(
    "This is the standing after round {played} of {count}.", "Das ist der Stand nach Runde {played} von {count}."
)
TARGET_OPEN = Phrase("Nobody has reached the target of {target}.", "Niemand hat das Ziel von {target} erreicht.")
PLAYED_ON = Phrase(
    "The game was due to end after round {round}. The later rounds are counted too.",
    "Das Spiel wäre nach Runde {round} zu Ende gewesen. Die späteren Runden zählen trotzdem mit.",
)
NOT_PER_ROUND = Phrase(
    '{owner}: "{name}" is given once for the whole game. Move it out of "rounds".',
    "{owner}: „{name}“ gilt einmal für das ganze Spiel. Nimm es aus „rounds“ heraus.",
)
NO_ROUNDS = Phrase(
    'This sheet is not scored in rounds. Give the values under "players".',
    "Dieses Blatt wird nicht in Runden gewertet. Gib die Werte unter „players“ an.",
)
BAD_ROUNDS = Phrase(
    '"rounds" takes one line per round, like `- {{Anna: 12, Ben: 30}}`. {fix}',
    "Zu „rounds“ gehört eine Zeile je Runde, etwa `- {{Anna: 12, Ben: 30}}`. {fix}",
)
ONE_VALUE_EACH = Phrase(
    "This one has {found} values for {wanted} players.", "Diese hat {found} Werte für {wanted} Spieler."
)
MEANT_MAX_ROUNDS = Phrase('Their number is set by "max_rounds".', "Ihre Anzahl legt „max_rounds“ fest.")
TOO_MANY_ROUNDS = Phrase(
    "There are more rounds than the limit of {limit}.", "Es sind mehr Runden als die Grenze von {limit}."
)
LIST_NEEDS_ROUNDS = Phrase(
    "This takes one value, not a list. Write a sum like 5+2.",
    "Hier gehört ein Wert hin, keine Liste. Schreibe eine Summe wie 5+2.",
)
NOT_POINTS = Phrase(
    '"{text}" is not a number. Write one like 41, -3 or 41.5, or a sum like 5+2.',
    "„{text}“ ist keine Zahl. Schreibe eine wie 41, -3 oder 41,5, oder eine Summe wie 5+2.",
)
NOT_A_HALF = Phrase(
    '"{text}" is neither a whole number nor a half like 41.5. Write thousands without a separator.',
    "„{text}“ ist weder eine ganze Zahl noch eine halbe wie 41,5. Schreibe Tausender ohne Trennzeichen.",
)
NOT_A_CHOICE = Phrase('"{text}" does not fit here. {fix}', "„{text}“ gibt es hier nicht. {fix}")
SEVERAL_CHOICES = Phrase('"{text}" fits several choices. {fix}', "„{text}“ passt zu mehreren Möglichkeiten. {fix}")
WITH_WILDS = Phrase("with wilds {counts}", "mit Jokern {counts}")

WON = Phrase("Won together", "Gemeinsam gewonnen")
WON_HELP = Phrase("Did you win?", "Habt ihr gewonnen?")
WINNER = Phrase("Winner", "Sieger")
NAMED_WINNER = Phrase("Named winner", "Genannter Sieger")
UNREAD_RULINGS = Phrase(
    "(Some of your notes or house rules cannot be read.)", "(Einige eurer Notizen oder Hausregeln sind nicht lesbar.)"
)
QUOTED = Phrase('"{text}"', "„{text}“")
OWN_TIE = Phrase(
    "{names} are level, and a rule may decide who wins: {rules} Say who won with a line like `winners: [NAME]`.",
    "{names} liegen gleichauf, und eine Regel kann entscheiden, wer gewinnt: {rules} "
    "Gib den Sieger mit einer Zeile wie `winners: [NAME]` an.",
)
PASSED_OVER = Phrase(
    "The winner was named. In the lead by points: {names}.", "Der Sieger wurde genannt. Nach Punkten vorn: {names}."
)
WINNER_HELP = Phrase("Who won?", "Wer hat gewonnen?")
SAY_IF_WON = Phrase(
    "A cooperative game is won or lost together. Add the line `won: yes` or `won: no`.",
    "Ein kooperatives Spiel wird gemeinsam gewonnen oder verloren. Ergänze die Zeile `won: ja` oder `won: nein`.",
)
SAY_WHO_WON = Phrase(
    "Say who won with a line like `winners: [Anna]`, or `winners: []` if nobody did.",
    "Gib mit einer Zeile wie `winners: [Anna]` an, wer gewonnen hat, oder mit `winners: []`, dass es niemand war.",
)
NOT_PLAYING = Phrase('"{name}" is not among the players. {fix}', "„{name}“ spielt nicht mit. {fix}")
SHEET_DECIDES = Phrase(
    '"{name}" does not fit the way in which this game is won. Remove the line.',
    "„{name}“ passt nicht dazu, wie dieses Spiel gewonnen wird. Entferne die Zeile.",
)
EMPTY_TEAM = Phrase(
    'The team "{name}" has no players. List them, like [Anna, Ben].',
    "Das Team „{name}“ hat keine Spieler. Nenne sie, etwa [Anna, Ben].",
)
TEAM_TWICE = Phrase('There are two teams named "{name}".', "Zwei Teams heißen „{name}“.")
BAD_TEAMS = Phrase(
    '"teams" takes one line per team, like `Red: [Anna, Ben]`.',
    "Zu „teams“ gehört eine Zeile je Team, etwa `Rot: [Anna, Ben]`.",
)
NO_TEAMS = Phrase(
    'This game is not scored in teams. Name everyone under "players".',
    "Dieses Spiel wird nicht in Teams gewertet. Nenne alle unter „players“.",
)
TEAM_SCORES = Phrase(
    '{name} is in the team "{team}", which scores as one. Give the values for the team.',
    "{name} gehört zum Team „{team}“, das gemeinsam gewertet wird. Gib die Werte für das Team an.",
)
MEMBERS_SCORE = Phrase(
    'The players of the team "{team}" score apart. Give the values for each of them.',
    "Die Spieler des Teams „{team}“ werden einzeln gewertet. Gib die Werte für jeden von ihnen an.",
)
MODES_CLASH = Phrase(
    '"{first}" and "{second}" do not go together. Choose one.',
    "„{first}“ und „{second}“ passen nicht zusammen. Wähle eines davon.",
)
UNKNOWN_MODE = Phrase('"{name}" is not a mode of a plain pad. {fix}', "„{name}“ ist kein Modus eines Blocks. {fix}")
MEANT_MODE = Phrase("Write `mode: [{name}]`.", "Schreibe `mode: [{name}]`.")
CSV_IS_NO_STATE = Phrase(
    "A CSV file or spreadsheet is no table state.", "Eine CSV-Datei oder Tabelle ist kein Spielstand."
)
TEMPLATE_PER_ROUND = Phrase("one value per round, like [12, 5, 30]", "ein Wert je Runde, etwa [12, 5, 30]")
TEMPLATE_LIST_PER_ROUND = Phrase("one list per round, like [[7, 5], []]", "eine Liste je Runde, etwa [[7, 5], []]")
TEMPLATE_DEFAULT = Phrase("{value} if left blank", "{value}, wenn es leer bleibt")

NEEDS_CHOICES = Phrase(
    'An input of the type "choice", and no other, has two or more "choices", like [wood, stone].',
    "Eine Eingabe vom Typ „choice“, und nur sie, hat zwei oder mehr „choices“, etwa [wood, stone].",
)
DEFAULT_ALONE = Phrase(
    'An input with a "default" is neither "required" nor "optional". Keep one of them.',
    "Eine Eingabe mit „default“ ist weder „required“ noch „optional“. Behalte eines davon.",
)
NOTHING_PER_ROUND = Phrase(
    'A sheet with rounds needs an input and a row that are not marked "once".',
    "Ein Blatt mit Runden braucht eine Eingabe und eine Zeile ohne „once“.",
)
NOT_IN_COOP = Phrase(
    '"{key}" does not go with "won": in a cooperative game, everyone wins or loses together.',
    "„{key}“ passt nicht zu „won“: In einem kooperativen Spiel gewinnen oder verlieren alle gemeinsam.",
)
SUM_FOR_LIST = Phrase(
    "This is a list, and a sum would count as one number. Type `{terms}`, or the one number.",
    "Das ist eine Liste, und eine Summe zählte als eine Zahl. Tippe `{terms}` oder die eine Zahl.",
)
FOR_LAPSED_SHEET = Phrase(
    "These entries cannot be scored now, and stay as they are. {reason}",
    "Diese Einträge lassen sich jetzt nicht werten und bleiben, wie sie sind. {reason}",
)
