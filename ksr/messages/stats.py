"""Statistics."""

from ksr.phrases import Phrase

ALL_GAMES = Phrase("All games", "Alle Spiele")
SINCE = Phrase("since {date}", "seit {date}")
PLAY_COUNT = (Phrase("1 play", "1 Partie"), Phrase("{count} plays", "{count} Partien"))
GAME_COUNT = (Phrase("1 game", "1 Spiel"), Phrase("{count} games", "{count} Spiele"))
PLAYER_COUNT = (Phrase("1 player", "1 Person"), Phrase("{count} players", "{count} Personen"))
WIN_COUNT = (Phrase("1 win", "1 Sieg"), Phrase("{count} wins", "{count} Siege"))
NOTHING_COUNTS = Phrase(
    "No play that fits counts in the statistics.", "Keine der passenden Partien zählt für die Statistik."
)

PLAYER = Phrase("Player", "Name")
GAME = Phrase("Game", "Spiel")
PLAYS = Phrase("Plays", "Partien")
WINS = Phrase("Wins", "Siege")
WIN_RATE = Phrase("Rate", "Quote")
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
MORE = Phrase("… and {count} more", "… und {count} weitere")
SEE_ALL = Phrase("`--all` shows every player, game and month.", "`--all` zeigt alle Namen, Spiele und Monate.")
LEFT_OUT = Phrase(
    "Plays that are marked as ignored, and left out: {count}",
    "Als ignoriert markierte Partien, die nicht mitzählen: {count}",
)
ANONYMOUS = Phrase("Anonymous players are not listed.", "Anonyme Mitspielende sind nicht aufgeführt.")
