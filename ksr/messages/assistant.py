"""Assistants: their command, reading a question's candidates, and preparing a game."""

from ksr.phrases import Phrase

# The command

EMPTY_COMMAND = Phrase(
    'The assistant\'s command is empty. Name a program and its arguments, such as "ollama run MODEL".',
    'Der Befehl des Assistenten ist leer. Nenne ein Programm mit seinen Argumenten, etwa "ollama run MODELL".',
)
OPEN_QUOTE = Phrase(
    "The assistant's command has a quotation mark that is not closed, or ends in a backslash: {command}",
    "Im Befehl des Assistenten ist ein Anführungszeichen offen, oder er endet mit einem Backslash: {command}",
)
CANNOT_START = Phrase(
    "The assistant {name} cannot be started: {reason}. Install it, or give its full path.",
    "Der Assistent {name} lässt sich nicht starten: {reason}. Installiere ihn, oder gib seinen vollen Pfad an.",
)
TOO_SLOW = Phrase(
    "The assistant did not finish within {seconds} s, and was stopped.",
    "Der Assistent wurde in {seconds} s nicht fertig und ist beendet worden.",
)
ENDLESS = Phrase(
    "The assistant wrote without end, and was stopped.", "Der Assistent schrieb ohne Ende und ist beendet worden."
)
FAILED = Phrase(
    "The assistant failed with exit status {status}: {remark}",
    "Der Assistent scheiterte mit dem Exit-Status {status}: {remark}",
)
KILLED = Phrase(
    "The assistant was ended by signal {signal}. It may have run out of memory.",
    "Der Assistent wurde durch das Signal {signal} beendet. Vielleicht ging ihm der Speicher aus.",
)
NO_REMARK = Phrase("it gave no reason.", "Er nannte keinen Grund.")
EMPTY_REPLY = Phrase("The assistant's reply was empty.", "Die Antwort des Assistenten war leer.")
UNUSABLE_REPLY = Phrase(
    "The assistant's reply was not in the form that was asked for.",
    "Die Antwort des Assistenten hatte nicht die verlangte Form.",
)

# The prepared layer

LAYER_COMMENT = Phrase(
    "# Machine-written: an assistant wrote this for ksr prepare, and ksr checked it against the book.\n"
    "# You may change or delete any entry.",
    "# Maschinell erstellt: Ein Assistent hat dies für ksr prepare geschrieben, und ksr hat es am Regelheft geprüft.\n"
    "# Du darfst jeden Eintrag ändern oder löschen.",
)
LAYER_LEFT_OUT = Phrase(
    "The preparation of {game} is left out: {fault}", "Die Vorbereitung von {game} wird ausgelassen: {fault}"
)
LAYER_FULL = Phrase(
    "The preparation would be larger than {limit} MB, which no file of a game may be. What is there stays. Add a book "
    "this long in several parts, as a game and its supplements.",
    "Die Vorbereitung würde größer als {limit} MB, was keine Datei eines Spiels sein darf. Das Bisherige bleibt. Füge "
    "ein so langes Heft in mehreren Teilen hinzu, als Spiel und Ergänzungen.",
)
SHEET_LAPSED = Phrase(
    "The scoring sheet of {game} is out of use, because the rule {rule} has changed since you accepted it. Until there "
    "is a new one or the rule is changed back, the game has only the plain pad.",
    "Der Wertungsbogen von {game} gilt nicht mehr, weil sich die Regel {rule} geändert hat, seit du ihn angenommen "
    "hast. Bis es einen neuen gibt oder die Regel wieder wie vorher lautet, hat das Spiel nur den einfachen Block.",
)
SHEET_NOT_RENEWED = Phrase(
    "The scoring sheet of {game} is out of use, and you have not accepted a new one yet. Until then, the game has only "
    "the plain pad.",
    "Der Wertungsbogen von {game} gilt nicht mehr, und du hast noch keinen neuen angenommen. Bis dahin hat das Spiel "
    "nur den einfachen Block.",
)
SHEET_UNREAD = Phrase(
    "If {game} has a scoring sheet, it is in the preparation that cannot be read. Until that is mended, the game has "
    "only the plain pad.",
    "Falls {game} einen Wertungsbogen hat, steht er in der Vorbereitung, die sich nicht lesen lässt. Bis sie "
    "korrigiert ist, hat das Spiel nur den einfachen Block.",
)
IN_SHORT = Phrase("The game in short", "Das Spiel in Kürze")
OVERVIEW_QUESTIONS = Phrase(
    "Explain the game in short|What is the game about?|How does the game work?|Give me an overview",
    "Erkläre das Spiel kurz|Worum geht es in dem Spiel?|Wie funktioniert das Spiel?|Gib mir einen Überblick",
)
ROW_WITHOUT_RULE = Phrase("The row {row} names no rule.", "Die Zeile {row} nennt keine Regel.")
NUMBER_NOT_IN_RULE = Phrase(
    "The row {row} uses the number {number}, which does not stand in its rule ({rule}).",
    "Die Zeile {row} benutzt die Zahl {number}, die nicht in ihrer Regel steht ({rule}).",
)
KEY_NOT_ALLOWED = Phrase("It has the key {key}, which was not asked for.", "Er hat den unverlangten Schlüssel {key}.")
LABEL_TOO_LONG = Phrase("A label has more than {limit} characters.", "Eine Beschriftung hat über {limit} Zeichen.")
SHEET_REFUSED = Phrase(
    "The assistant's scoring sheet did not pass the check, so the game keeps the plain pad. {reason}",
    "Der Wertungsbogen des Assistenten hat die Prüfung nicht bestanden, das Spiel behält also den einfachen Block. "
    "{reason}",
)

# Setting an assistant

TRIAL_FAILED = Phrase(
    "This assistant would make answers worse, so it is not set. It got {right} of {asked} known questions right, and "
    "{needed} are needed. {reason}",
    "Dieser Assistent würde die Antworten verschlechtern und wird darum nicht eingestellt. Er hat {right} von {asked} "
    "bekannten Fragen richtig beantwortet, nötig sind {needed}. {reason}",
)
SURE_AND_WRONG = Phrase(
    "For {wrong} it was sure of a wrong rule. A larger model may do better.",
    "Bei {wrong} war er sich einer falschen Regel sicher. Ein größeres Modell kann es vielleicht besser.",
)

# Preparing

REPLY_TOO_LONG = Phrase(
    "The reply has more than {limit} characters. Give only the assistant's last answer.",
    "Die Antwort hat mehr als {limit} Zeichen. Gib nur die letzte Antwort des Assistenten an.",
)
NOTHING_IN_REPLY = Phrase(
    "Nothing in this reply answers an open request for {game}. It may be cut off, be about another game, or have been "
    "taken in already. Copy the assistant's whole answer, or put the request to it again.",
    "Nichts in dieser Antwort passt zu einer offenen Anfrage für {game}. Vielleicht ist sie abgeschnitten, gehört zu "
    "einem anderen Spiel oder wurde schon übernommen. Kopiere die ganze Antwort, oder stelle die Anfrage noch einmal.",
)
NO_OPEN_REQUEST = Phrase("No request is open for {game}.", "Für {game} ist keine Anfrage offen.")
PROPOSAL_CHANGED = Phrase(
    "The proposed scoring of {game} has changed meanwhile. Look at it again.",
    "Die vorgeschlagene Wertung von {game} hat sich inzwischen geändert. Sieh sie dir noch einmal an.",
)
TIE_BREAK = Phrase("tie-break {number}, the higher value wins", "{number}. Entscheid bei Gleichstand, mehr gewinnt")
WINS_OUTRIGHT = Phrase("wins whatever the points are", "gewinnt unabhängig von den Punkten")
NO_POINTS = Phrase("a step that gives no points", "ein Zwischenschritt ohne Punkte")
EACH_ROUND = Phrase("in each round", "in jeder Runde")
ROUND_COUNT = Phrase("Number of rounds", "Zahl der Runden")
ROUND_TARGET = Phrase("The game ends at a total of", "Das Spiel endet bei einer Summe von")
