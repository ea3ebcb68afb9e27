"""Statistics."""

from ksr.phrases import Phrase

ALL_GAMES = Phrase("All games", "Alle Spiele")
SINCE = Phrase("since {date}", "seit {date}")
PLAY_COUNT = (Phrase("1 play", "1 Partie"), Phrase("{count} plays", "{count} Partien"))
GAME_COUNT = (Phrase("1 game", "1 Spiel"), Phrase("{count} games", "{count} Spiele"))
PLAYER_COUNT = (Phrase("1 player", "1 Person"), Phrase("{count} players", "{count} Personen"))
NOTHING_COUNTS = Phrase(
    "All of these plays are marked as ignored or incomplete, so they have no statistics. `ksr history` lists them.",
    "Alle diese Partien sind als ignoriert oder abgebrochen markiert und zählen nicht. `ksr history` zeigt sie.",
)

PLAYER = Phrase("Player", "Name")
GAME = Phrase("Game", "Spiel")
PLAYS = Phrase("Plays", "Partien")
WINS = Phrase("Wins", "Siege")
WIN_RATE = Phrase("Rate", "Quote")
SOLO = Phrase.same("Solo")
COOPERATIVE = Phrase("Co-op", "Koop")
LAST_PLAYED = Phrase("Last", "Zuletzt")
HEAD_TO_HEAD = Phrase("Head to head", "Im Vergleich")
AHEAD = Phrase("Ahead", "Vorn")
BEST = Phrase("Best", "Rekord")
AVERAGE = Phrase("Average", "Schnitt")
MOST_WINS = Phrase("Most wins", "Meiste Siege")
TOGETHER = Phrase("together", "gemeinsam")
LEVEL = Phrase("{count} players", "{count} Personen")
PERCENT = Phrase("{number}%", "{number} %")
MONTH = Phrase("Month", "Monat")
YEAR = Phrase("Year", "Jahr")
CATEGORY = Phrase("Average per category", "Schnitt je Kategorie")
WINNERS = Phrase("Winners", "Sieger")
OTHERS = Phrase("Others", "Übrige")
WHEN_WINNING = Phrase("In wins", "Bei Siegen")
OTHERWISE = Phrase("Otherwise", "Sonst")
LEAD = Phrase("Difference", "Unterschied")

BEST_SCORE = Phrase("Best score: {best} ({names})", "Rekord: {best} ({names})")
AVERAGE_SCORE = Phrase("Average score: {average}", "Punkte im Schnitt: {average}")
WINNING_AVERAGE = Phrase("Average winning score: {average}", "Punkte bei einem Sieg im Schnitt: {average}")
LOWEST_WINS = Phrase("The lowest score wins.", "Es gewinnt die niedrigste Punktzahl.")
WON_TOGETHER = Phrase("Won together: {wins} of {plays} ({rate})", "Gemeinsam gewonnen: {wins} von {plays} ({rate})")
WON_AGAINST = Phrase(
    "Won against others: {wins} of {plays} ({rate})", "Gegen andere gewonnen: {wins} von {plays} ({rate})"
)
WON_ALONE = Phrase("Won solo: {wins} of {plays} ({rate})", "Solo gewonnen: {wins} von {plays} ({rate})")
LAST_PLAYED_ON = Phrase("Last played: {date}", "Zuletzt gespielt: {date}")
NEVER_OPPONENTS = Phrase(
    "{names} were not opponents in any play that has a winner.",
    "{names} haben in keiner Partie mit Sieger gegeneinander gespielt.",
)
APART = Phrase(
    "Wins and rates are against others. Solo and cooperative plays stand apart.",
    "Siege und Quote gelten gegen andere. Solo- und Koop-Partien stehen für sich.",
)
UNDECIDED = Phrase(
    "Plays that count as nobody's win or loss: {count}",
    "Partien, die weder als Sieg noch als Niederlage zählen: {count}",
)
MORE = Phrase("… and {count} more", "… und {count} weitere")
SEE_ALL = Phrase("`--all` shows every player, game and month.", "`--all` zeigt alle Namen, Spiele und Monate.")
LEFT_OUT = Phrase(
    "Ignored or incomplete plays, which are left out: {count}",
    "Ignorierte oder abgebrochene Partien, die nicht mitzählen: {count}",
)
ANONYMOUS = Phrase("Anonymous players are not listed.", "Anonyme Mitspielende sind nicht aufgeführt.")

SEATS = Phrase("Players", "Personen")
MINUTES = Phrase("Min.", "Min.")
RULES = Phrase("Rules", "Regeln")
NEVER = Phrase("never", "nie")
MAY_FIT = Phrase(
    "These may fit, but their player count or time is unknown (?):",
    "Diese passen vielleicht, doch Personenzahl oder Dauer sind unbekannt (?):",
)
ALL_PICKS = Phrase("`--all` shows all {count} games.", "`--all` zeigt alle {count} Spiele.")
NO_GAME_FITS = Phrase(
    "No game fits. `ksr pick` alone lists all, and `ksr history --import FILE` adds your games from BG Stats.",
    "Kein Spiel passt. `ksr pick` allein zeigt alle, und `ksr history --import DATEI` liest deine aus BG Stats.",
)
