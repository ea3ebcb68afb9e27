"""The score pad, and entering it at the prompts."""

from ksr.phrases import Phrase

TOTAL = Phrase("Total", "Summe")
RANK = Phrase("Rank", "Platz")
TIE_BREAK = Phrase("Tie: {label}", "Gleichstand: {label}")
WINS = Phrase("{names} wins with {total}.", "{names} gewinnt (Summe: {total}).")
SHARE_WIN = Phrase("{names} share the win with {total} each.", "{names} teilen sich den Sieg (Summe: {total}).")
DECIDED_BY = Phrase("Decided by the tie-break: {label}.", "Bei Gleichstand entscheidet: {label}.")
NOBODY_WINS = Phrase("Nobody is ranked, so nobody wins.", "Niemand wird gewertet, also gewinnt niemand.")
NOBODY_WON = Phrase("Nobody wins.", "Niemand gewinnt.")
LOWEST_WINS = Phrase("The lowest total wins.", "Die niedrigste Summe gewinnt.")
WINS_OUTRIGHT = Phrase("{names} wins.", "{names} gewinnt.")
SHARE_OUTRIGHT = Phrase("{names} share the win.", "{names} teilen sich den Sieg.")
WON_BY = Phrase("Decided by: {label}.", "Entschieden durch: {label}.")
ALL_WON = Phrase("Everyone won: {names}.", "Alle haben gewonnen: {names}.")
ALL_LOST = Phrase("Everyone lost: {names}.", "Alle haben verloren: {names}.")
LOST_ALONE = Phrase("{names} loses.", "{names} verliert.")
GROUP_TOTAL = Phrase("The total is {total}.", "Die Summe ist {total}.")
TEAM = Phrase("Team {name}", "Team {name}")
TEAM_TOTAL = Phrase("Team total", "Teamsumme")
UNRANKED = Phrase("Not ranked: {names} ({why}).", "Nicht gewertet: {names} ({why}).")

CALCULATORS = Phrase("Calculators", "Rechner")
CALCULATOR_HINT = Phrase(
    "`{command} {sheet}` asks for the values, or add them: `{command} {sheet} {example}`. "
    "`{score}` does the final scoring.",
    "`{command} {sheet}` fragt die Werte ab, oder du gibst sie mit: `{command} {sheet} {example}`. "
    "`{score}` macht die Schlusswertung.",
)
SEVERAL_PLAYERS = Phrase(
    "Several players: Anna.{input}=N Ben.{input}=N", "Mehrere Spieler: Anna.{input}=N Ben.{input}=N"
)
ONLY_SCORE = Phrase("There is only the final scoring: `ksr score`.", "Es gibt nur die Schlusswertung: `ksr score`.")
ONE_SOURCE = Phrase(
    'Give either one file or NAME=VALUE words; "{word}" does not fit. A file\'s name needs a . or / in it.',
    "Gib entweder eine Datei oder Wörter der Form NAME=WERT an; „{word}“ passt nicht. Ein Dateiname braucht . oder /.",
)
NOT_A_FILE = Phrase(
    '"{word}" is not understood. To read a file of that name, write ./{word}.',
    "„{word}“ ist unverständlich. Für eine Datei dieses Namens schreibe ./{word}.",
)
TEMPLATE_ALONE = Phrase(
    "--template prints a file to fill in, and reads none. Send it to one with > table.yaml.",
    "--template gibt eine Datei zum Ausfüllen aus und liest keine. Leite sie mit > tisch.yaml in eine Datei.",
)

SCORE_INTRO = Phrase(
    "Sums like 5+2 work. `back` returns to the line before, and `quit` stops. Every entry is saved at once.",
    "Summen wie 5+2 gehen auch. Mit `zurück` kommst du zur vorigen Zeile, mit `beenden` hörst du auf. "
    "Jede Eingabe wird sofort gespeichert.",
)
CALC_INTRO = Phrase(
    "Sums like 5+2 work. `back` returns to the line before, and `quit` stops.",
    "Summen wie 5+2 gehen auch. Mit `zurück` kommst du zur vorigen Zeile, mit `beenden` hörst du auf.",
)
NOTHING_OPEN = Phrase(
    "The sheet is complete, so there is nothing to answer. Correct an entry instead.",
    "Das Blatt ist vollständig, es gibt nichts zu beantworten. Korrigiere stattdessen eine Eingabe.",
)
PLAYERS = Phrase("Players", "Spieler")
PLAYERS_HELP = Phrase("Their names, with commas between them.", "Die Namen, mit Kommas dazwischen.")
NO_NAMES = Phrase("Type the names, like `Anna, Ben`.", "Tippe die Namen, etwa `Anna, Ben`.")
NAMES_NEED_COMMAS = Phrase(
    "That is one name. Put commas between the names: `{fixed}`.",
    "Das ist nur ein Name. Setze Kommas zwischen die Namen: `{fixed}`.",
)
NAME_TOO_LONG = Phrase(
    '"{name}" is too long. A name has at most {limit} characters.',
    "„{name}“ ist zu lang. Ein Name hat höchstens {limit} Zeichen.",
)
WOULD_DROP = Phrase(
    "That would drop all the others. List them with commas between, or type `{name},` to keep only this one.",
    "Damit fielen alle anderen weg. Nenne sie mit Kommas dazwischen, oder tippe `{name},` für nur diesen Namen.",
)
JUST_ME = Phrase("one player", "ein Spieler")
CATEGORIES = Phrase("Categories", "Kategorien")
CATEGORIES_HELP = Phrase(
    "This game has no scoring sheet. Name what scores, with commas between.",
    "Dieses Spiel hat kein Wertungsblatt. Nenne, was Punkte bringt, mit Kommas dazwischen.",
)
SKIP = Phrase("skip", "überspringen")
ONE_EACH = Phrase("One value per player, with spaces between.", "Ein Wert je Spieler, mit Leerzeichen dazwischen.")
YES_NO_HINT = Phrase("Type y or n.", "Tippe j oder n.")
LIST_HINT = Phrase("A list like 3 1 2, or - for none.", "Eine Liste wie 3 1 2, oder - für nichts.")
ZERO_HINT = Phrase("Type 0 for nothing.", "Tippe 0 für nichts.")
WRONG_COUNT = Phrase(
    "This needs {wanted} values, not {found}: for {names}, with spaces between. {fix}",
    "Hier braucht es {wanted} Werte statt {found}: für {names}, mit Leerzeichen dazwischen. {fix}",
)
ONE_FOR_TABLE = Phrase(
    "This needs one number for the whole table, or a sum like 5+2.",
    "Hier braucht es eine Zahl für den ganzen Tisch oder eine Summe wie 5+2.",
)
SUM_FOR_LIST = Phrase(
    "This is a list, and a sum would count as one number. Type `{terms}`, or the one number.",
    "Das ist eine Liste, und eine Summe zählte als eine Zahl. Tippe `{terms}` oder die eine Zahl.",
)
MEANT_COMMAND = Phrase("Did you mean `{word}`?", "Meintest du `{word}`?")
NEEDS_VALUE = Phrase("Type a value, `back` or `quit`. {fix}", "Tippe einen Wert, `zurück` oder `beenden`. {fix}")
FOR_PLAYER = Phrase("{name}: {fault}", "{name}: {fault}")
TIED = Phrase("{names} are level for first place.", "{names} liegen gleichauf an der Spitze.")
CORRECT = Phrase(
    "Press Enter if all is right. To correct a value, type a line like `{example}`, or `edit` to see them all.",
    "Drücke Enter, wenn alles stimmt. Zum Korrigieren tippe eine Zeile wie `{example}`; `ändern` zeigt alle Werte.",
)
SEVERAL_FIT = Phrase(
    "That fits several entries, so nothing is changed yet. Type the value at the right one; Enter keeps the others.",
    "Das passt zu mehreren Eingaben, noch ist nichts geändert. Tippe den Wert bei der richtigen, sonst Enter.",
)
CHANGED = Phrase("Changed: {entry} (was {old})", "Geändert: {entry} (vorher {old})")
SET_OR_ADD = Phrase(
    "Type `{number}` as the new value, or `{old}+{number}` to add it.",
    "Tippe `{number}` als neuen Wert, oder `{old}+{number}` zum Addieren.",
)
PICK_ENTRY = Phrase("Type a number to enter that line again.", "Tippe eine Nummer, um die Zeile neu einzugeben.")
UNKNOWN_CORRECTION = Phrase(
    '"{text}" names no entry. {fix} `edit` lists them all, and Enter finishes.',
    "Zu „{text}“ passt keine Eingabe. {fix} `ändern` zeigt alle; mit Enter bist du fertig.",
)
RESUME = Phrase("There is an unfinished scoring from {date}:", "Es gibt eine angefangene Wertung vom {date}:")
GO_ON = Phrase("Go on with it? [Y/n]", "Damit weitermachen? [J/n]")
SET_ASIDE = Phrase("It is set aside as {path}", "Sie liegt jetzt unter {path}")
BAD_DRAFT = Phrase(
    "An unfinished scoring cannot be taken up. It is set aside as {path} ({fault})",
    "Eine angefangene Wertung lässt sich nicht fortsetzen. Sie liegt jetzt unter {path} ({fault})",
)
SAVED = Phrase(
    "Saved: `ksr history {id}` shows it again.", "Die Wertung ist gespeichert; `ksr history {id}` zeigt sie wieder."
)
SAVED_BESIDE = Phrase(
    "Sheet {old} was changed elsewhere meanwhile, so this one is saved as {new}.",
    "Wertung {old} wurde inzwischen anderswo geändert; diese ist deshalb als {new} gespeichert.",
)
NOT_SAVED = Phrase("Saving failed; you can go on. {fault}", "Speichern ging nicht; du kannst weitermachen. {fault}")
RESCUE = Phrase(
    "This could not be saved. Copy it into a file, and `ksr score FILE` reads it:",
    "Das ließ sich nicht speichern. Kopiere es in eine Datei; `ksr score DATEI` liest sie:",
)
DRAFT_KEPT = Phrase(
    "Everything entered is kept. `ksr score {game}` goes on from here.",
    "Alle Eingaben sind gesichert. `ksr score {game}` macht hier weiter.",
)
INPUT_ENDED = Phrase(
    "The input ended before the sheet was complete. To read a table state from a pipe, add - to the command.",
    "Die Eingabe endete, bevor das Blatt vollständig war. Um einen Spielstand aus einer Pipe zu lesen, hänge - an.",
)
