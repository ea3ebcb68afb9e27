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
PAD_OR_GAME = Phrase(
    '"{word}" does not go with --pad. Put a title of several words in quotes: --pad "Sushi Go".',
    '„{word}“ passt nicht zu --pad. Setze einen Titel aus mehreren Wörtern in Anführungszeichen: --pad "Sushi Go".',
)
TRY_PAD = Phrase(
    "Any game can be scored on a plain pad: `ksr score --pad {title}`.",
    "Auf einem einfachen Block lässt sich jedes Spiel werten: `ksr score --pad {title}`.",
)
BAD_TITLE = Phrase(
    '"{title}" is no title for a pad. Give the game\'s name, in at most {limit} characters.',
    "„{title}“ ist kein Titel für einen Block. Gib den Namen des Spiels an, mit höchstens {limit} Zeichen.",
)
NO_SUBJECT = Phrase("Name either a game or a pad.", "Nenne entweder ein Spiel oder einen Block.")
ONLY_PLAIN = Phrase(
    "{game} has a scoring sheet, which says how it is won.", "{game} hat ein Wertungsblatt, das festlegt, wer gewinnt."
)
ONLY_SCORED = Phrase(
    "The file was only scored. Add --save to keep the play with its date, place and comment.",
    "Die Datei wurde nur gewertet. Mit --save wird die Partie samt Datum, Ort und Kommentar gespeichert.",
)
LIKE_KNOWN = Phrase(
    '"{name}" is saved as a new player, although "{known}" is known.',
    "„{name}“ ist als neuer Spieler gespeichert, obwohl „{known}“ bekannt ist.",
)

MODE_LOWEST = Phrase("lowest total wins", "niedrigste Summe gewinnt")
MODE_TEAMS = Phrase("in teams", "in Teams")
MODE_COOP = Phrase("cooperative", "kooperativ")
MODE_ROUNDS = Phrase("round by round", "Runde für Runde")
MODE_MAX_ROUNDS = Phrase("up to round {count}", "bis Runde {count}")
MODE_TARGET = Phrase("ends at {target}", "Ende bei {target}")
KNOWN_PLAYERS = Phrase(
    "Known players: {names}. If that is someone else, go `back` and type the name again.",
    "Bekannte Spieler: {names}. Ist es jemand anderes, gehe `zurück` und tippe den Namen noch einmal.",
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
TEAMS = Phrase("Teams", "Teams")
TEAMS_HELP = Phrase(
    "Like Anna + Ben, Cem + Dora. A team may have a name: Red: Anna + Ben.",
    "Etwa Anna + Ben, Cem + Dora. Ein Team darf einen Namen haben: Rot: Anna + Ben.",
)
NO_TEAMS_NAMED = Phrase(
    "Put + between partners and a comma between teams: `Anna + Ben, Cem + Dora`.",
    "Setze + zwischen Partner und ein Komma zwischen die Teams: `Anna + Ben, Cem + Dora`.",
)
JUST_ME = Phrase("one player", "ein Spieler")
CATEGORIES = Phrase("Categories", "Kategorien")
CATEGORIES_HELP = Phrase(
    "Name what scores, with commas between, or type - for a game with no points.",
    "Nenne, was Punkte bringt, mit Kommas dazwischen, oder tippe - für ein Spiel ohne Punkte.",
)
NO_POINTS = Phrase("no points", "ohne Punkte")
WOULD_DROP_POINTS = Phrase(
    "That would drop the points. Press Enter to keep them; after the result, `winner NAME` names the winner.",
    "Damit fielen die Punkte weg. Drücke Enter, um sie zu behalten; nach dem Ergebnis nennt `sieger NAME` den Sieger.",
)
WOULD_DROP_VALUES = Phrase(
    "That would drop the values. Clear them first.", "Damit fielen die Werte weg. Lösche sie zuerst."
)
NOT_A_PLAIN_PAD = Phrase("The game's sheet decides this.", "Das legt das Wertungsblatt des Spiels fest.")
NO_CATEGORIES_YET = Phrase("Name the categories first.", "Nenne zuerst die Kategorien.")
BLANK_NAME = Phrase("A name is missing.", "Hier fehlt ein Name.")
ROUNDS_NEED_POINTS = Phrase(
    "Rounds need points. Press Enter, or name the categories.",
    "Runden brauchen Punkte. Drücke Enter oder nenne die Kategorien.",
)
SKIP = Phrase("skip", "überspringen")
ONE_EACH = Phrase("One value per player, with spaces between.", "Ein Wert je Spieler, mit Leerzeichen dazwischen.")
ONE_PER_TEAM = Phrase("One value per team, with spaces between.", "Ein Wert je Team, mit Leerzeichen dazwischen.")
YES_NO_HINT = Phrase("Type y or n.", "Tippe j oder n.")
WINNER_HINT = Phrase(
    "Type one or more names, or - for nobody.", "Tippe einen oder mehrere Namen, oder - für niemanden."
)
WINNER_OR_SHEET = Phrase(
    "Type one or more names, or - to leave it to the sheet.",
    "Tippe einen oder mehrere Namen, oder -, damit das Wertungsblatt entscheidet.",
)
NOBODY = Phrase("nobody", "niemand")
CHOICE_HINT = Phrase(
    "The choices are {choices}; the first letters will do.", "Zur Wahl stehen {choices}; die ersten Buchstaben genügen."
)
LIST_HINT = Phrase("A list like 3 1 2, or - for none.", "Eine Liste wie 3 1 2, oder - für nichts.")
ZERO_HINT = Phrase("Type 0 for nothing.", "Tippe 0 für nichts.")
WRONG_COUNT = Phrase(
    "This needs {wanted} values, not {found}: for {names}, with spaces between. {fix}",
    "Hier braucht es {wanted} Werte statt {found}: für {names}, mit Leerzeichen dazwischen. {fix}",
)
VALUES_NEED_SPACES = Phrase(
    "This needs {wanted} values, with spaces between. Did you mean `{fixed}`?",
    "Hier braucht es {wanted} Werte, mit Leerzeichen dazwischen. Meintest du `{fixed}`?",
)
ONE_FOR_TABLE = Phrase(
    "This needs one number for the whole table, or a sum like 5+2.",
    "Hier braucht es eine Zahl für den ganzen Tisch oder eine Summe wie 5+2.",
)
MEANT_COMMAND = Phrase("Did you mean `{word}`?", "Meintest du `{word}`?")
NEEDS_VALUE = Phrase("Type a value, `back` or `quit`. {fix}", "Tippe einen Wert, `zurück` oder `beenden`. {fix}")
NEEDS_ROUND = Phrase(
    "Type this round's values, or `done` to end the game. {fix}",
    "Tippe die Werte dieser Runde, oder `fertig`, um das Spiel zu beenden. {fix}",
)
ENTERED_MEANWHILE = Phrase("Someone has changed this to {value} meanwhile.", "Jemand hat das auf {value} geändert.")
NEEDS_ROUND_NUMBER = Phrase("This needs a round from 1 to {limit}.", "Hier braucht es eine Runde von 1 bis {limit}.")
HAS_NO_ROUND = Phrase("This is entered once, in no round.", "Das wird einmal eingetragen, in keiner Runde.")
ALL_WIN_OR_LOSE = Phrase("No winner can be named on this sheet.", "Auf diesem Blatt lässt sich kein Sieger nennen.")
FOR_PLAYER = Phrase("{name}: {fault}", "{name}: {fault}")
TIED = Phrase("{names} are level for first place.", "{names} liegen gleichauf an der Spitze.")
CORRECT = Phrase(
    "Press Enter if all is right. To correct a value, type a line like `{example}`, or `edit` to see all names "
    "and values.",
    "Drücke Enter, wenn alles stimmt. Zum Korrigieren tippe eine Zeile wie `{example}`; `ändern` zeigt alle Namen "
    "und Werte.",
)
ROUND_OF = Phrase("Round {number} of {count}", "Runde {number} von {count}")
ROUND_TYPED = Phrase("round {number}", "runde {number}")
LAST_ROUND = Phrase("done", "fertig")
ROUNDS_HELP = Phrase(
    "`done` ends the game. `{example}` corrects a round, and `edit` shows them all.",
    "`fertig` beendet das Spiel. `{example}` korrigiert eine Runde, und `ändern` zeigt alle.",
)
CORRECT_ROUND = Phrase(
    "`{example}` changes one value, `round 1` asks for that round again, and `round 1 delete` removes it.",
    "`{example}` ändert einen Wert, `runde 1` fragt die Runde neu ab, und `runde 1 löschen` entfernt sie.",
)
PLAY_ON = Phrase("`next` adds a round.", "`weiter` fügt eine Runde hinzu.")
BREAK_TIE = Phrase(
    "If the game's rules break the tie, type `winner {name}`.",
    "Wenn die Regeln den Gleichstand auflösen, tippe `sieger {name}`.",
)
WHICH_ROUND = Phrase("Say which round, like `{example}`.", "Nenne die Runde, etwa `{example}`.")
NO_SUCH_ROUND = Phrase(
    "There is no round {number}. Rounds entered so far: {played}.",
    "Eine Runde {number} gibt es nicht. Bisher eingetragene Runden: {played}.",
)
NO_ROUND_YET = Phrase(
    "No round has been entered yet. `quit` stops.", "Es ist noch keine Runde eingetragen. Mit `beenden` hörst du auf."
)
ROUND_UNFINISHED = Phrase(
    "Round {number} is not complete. Finish it, or type `round {number} delete`.",
    "Runde {number} ist nicht vollständig. Trage den Rest ein oder tippe `runde {number} löschen`.",
)
ROUND_DELETED = Phrase("Round {number} is deleted (was {old}).", "Runde {number} ist gelöscht (vorher {old}).")
MEANT_QUESTION = Phrase(
    "To look up a rule, end the line with ?", "Um eine Regel nachzuschlagen, beende die Zeile mit ?"
)
NO_RULES = Phrase(
    "ksr has no rules for this game. `ksr add FILE` puts its rulebook on the shelf.",
    "ksr hat keine Regeln zu diesem Spiel. `ksr add DATEI` stellt die Anleitung ins Regal.",
)
MEANT_ADJUSTMENT = Phrase(
    "To add points or take some off, type `{line}`.", "Für zusätzliche Punkte oder einen Abzug tippe `{line}`."
)
OWN_TIE_RULE = Phrase("This rule may decide: {text}", "Diese Regel kann entscheiden: {text}")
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
DRAFT_WAITS = Phrase(
    "An unfinished scoring was begun on the sheet that is out of use. It is offered again when the game has a sheet, "
    "and its entries are in {path}",
    "Eine angefangene Wertung gehört zu dem Bogen, der nicht mehr gilt. Sie wird wieder angeboten, sobald das Spiel "
    "einen Bogen hat, und ihre Einträge stehen in {path}",
)
SHEET_GONE = Phrase(
    "It was entered on a scoring sheet that the game no longer has.",
    "Sie wurde auf einem Wertungsbogen eingetragen, den das Spiel nicht mehr hat.",
)
SAVED = Phrase(
    "Saved: `ksr history {id}` shows it again.", "Die Wertung ist gespeichert; `ksr history {id}` zeigt sie wieder."
)
UNCHANGED = Phrase(
    "Nothing was corrected, so play {id} stays as it was saved.",
    "Es wurde nichts korrigiert; Partie {id} bleibt, wie sie gespeichert war.",
)
THEIR_VERSION = Phrase("As it is saved now", "So ist sie jetzt gespeichert")
YOUR_VERSION = Phrase("Your version", "Deine Fassung")
SAVE_YOURS = Phrase("Save your version instead? [y/n]", "Stattdessen deine Fassung speichern? [j/n]")
NO_SUCH_SCORING = Phrase(
    'There is no unfinished scoring "{id}", or it is in use.',
    "Eine angefangene Wertung „{id}“ gibt es nicht, oder sie ist gerade geöffnet.",
)
SCORING_IN_USE = Phrase("That scoring is in use elsewhere.", "Diese Wertung ist gerade anderswo geöffnet.")
SCORING_CLOSED = Phrase("This scoring is closed. Resume it.", "Diese Wertung ist geschlossen. Nimm sie wieder auf.")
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
