"""The phones' pages, and the terminal that serves them."""

from ksr.phrases import Phrase

# The terminal
SCAN = Phrase("Scan this with each phone, in the same Wi-Fi:", "Scanne das mit jedem Handy, im selben WLAN:")
TO_STOP = Phrase(
    "Whoever has this address can join. Ctrl-C stops.", "Wer diese Adresse hat, kann mitmachen. Strg-C beendet."
)
ONLY_THIS_COMPUTER = Phrase(
    "Only this computer can open this address.", "Diese Adresse lässt sich nur auf diesem Computer öffnen."
)
WITH_ASSISTANT = Phrase(
    "The phones' questions may go to your assistant.", "Die Fragen der Handys gehen bei Bedarf an deinen Assistenten."
)
NOBODY_JOINED = Phrase(
    "Nobody has joined yet. The phones must be in the same Wi-Fi as this computer, without a VPN, and its firewall "
    "must let them in. A guest Wi-Fi keeps devices apart: join one phone's hotspot instead, and start again. {fix}",
    "Noch ist niemand dabei. Die Handys müssen ohne VPN im selben WLAN sein wie dieser Computer, und seine Firewall "
    "muss sie hereinlassen. Ein Gäste-WLAN trennt die Geräte: Nehmt dann den Hotspot eines Handys und startet "
    "neu. {fix}",
)
OTHER_ADDRESS = Phrase("Or try `--host {host}`.", "Oder probiere `--host {host}`.")
JOINED = Phrase("Phone {number} has joined ({address}).", "Handy {number} ist dabei ({address}).")
SEATED = Phrase("{name} has taken a seat (phone {number}).", "{name} hat Platz genommen (Handy {number}).")
MOVED_ON = Phrase("The table now plays {game}.", "Der Tisch spielt jetzt {game}.")
SAVED_AS = Phrase("{game} is saved as play {id}.", "{game} ist als Partie {id} gespeichert.")
GIVEN_UP = Phrase(
    "The table has begun a new scoring. The old one is kept as {path}",
    "Der Tisch hat eine neue Wertung begonnen. Die alte liegt unter {path}",
)
STILL_OPEN = Phrase(
    "{game} is not saved as a play yet. The entries are kept: `ksr score` or `ksr serve` goes on with them.",
    "{game} ist noch nicht als Partie gespeichert. Die Einträge bleiben: `ksr score` oder `ksr serve` macht weiter.",
)
NO_ADDRESS = Phrase(
    "This computer is in no private network that phones could reach. Join the table's Wi-Fi or a phone's hotspot.",
    "Dieser Computer ist in keinem privaten Netz, das Handys erreichen. Verbinde ihn mit dem WLAN oder einem Hotspot.",
)
NOT_OUR_ADDRESS = Phrase('"{host}" is no address of this computer.', "„{host}“ ist keine Adresse dieses Computers.")
PORT_TAKEN = Phrase("Port {port} is in use, or not allowed.", "Port {port} ist belegt oder nicht erlaubt.")
NO_ASSISTANT_SET = Phrase(
    "No assistant is set. Set one with `ksr assistant set COMMAND`, or leave out --assistant.",
    "Es ist kein Assistent eingerichtet. Nimm `ksr assistant set BEFEHL`, oder lass --assistant weg.",
)

# Refusals
SCAN_FIRST = Phrase(
    "Scan the code on the host's screen to join. It is a new one each time ksr starts.",
    "Scanne den Code auf dem Bildschirm des Computers. Er ist bei jedem Start von ksr ein neuer.",
)
FOREIGN_FORM = Phrase(
    "This form does not belong to this table. Load the page again.",
    "Dieses Formular gehört nicht zu diesem Tisch. Lade die Seite neu.",
)
FORM_TOO_LARGE = Phrase("A form may have at most {limit} KB.", "Ein Formular darf höchstens {limit} KB haben.")
TABLE_FULL = Phrase("The table is full: {limit} phones have joined.", "Der Tisch ist voll: {limit} Handys sind dabei.")
NOT_DONE = Phrase("That did not work", "Das hat nicht geklappt")
NO_PAGE = Phrase("There is no such page.", "Diese Seite gibt es nicht.")
ASK_THE_HOST = Phrase(
    "Something is wrong with ksr's files. The computer's screen says what.",
    "Mit den Dateien von ksr stimmt etwas nicht. Der Bildschirm des Computers sagt, was.",
)
SEE_THE_WARNING = Phrase(
    "This may be incomplete or not hold at your table. The computer's screen says why.",
    "Das ist vielleicht unvollständig oder gilt bei euch nicht. Der Bildschirm des Computers sagt, warum.",
)
NO_GAME_YET = Phrase("Choose a game first.", "Wählt zuerst ein Spiel.")
NO_RULES_HERE = Phrase(
    "The table has no game with rules. Choose one first.", "Der Tisch hat kein Spiel mit Regeln. Wählt zuerst eines."
)
OTHER_GAME = Phrase(
    "The table has moved on to another game, so this was not entered.",
    "Der Tisch spielt inzwischen ein anderes Spiel, darum wurde das nicht eingetragen.",
)
OTHER_SCORING = Phrase(
    "The table has begun a new scoring, so this was not entered.",
    "Der Tisch hat eine neue Wertung begonnen, darum wurde das nicht eingetragen.",
)
CELL_GONE = Phrase(
    "Someone has changed the sheet, so a value was not entered. Check the column.",
    "Jemand hat das Blatt geändert, darum wurde ein Wert nicht eingetragen. Prüfe die Spalte.",
)
NO_WHOLE_NUMBER = Phrase('"{text}" is no whole number.', "„{text}“ ist keine ganze Zahl.")
LOST = Phrase(
    "No connection to the table. What you type stays here, and is sent when it is back.",
    "Keine Verbindung zum Tisch. Was du tippst, bleibt hier und wird gesendet, sobald sie wieder da ist.",
)
ENDED = Phrase(
    "ksr was started anew. Scan the new code to go on.",
    "ksr wurde neu gestartet. Scanne den neuen Code, um weiterzumachen.",
)
TO_THE_TABLE = Phrase("Back to the table", "Zurück zum Tisch")

# The frame, and choosing a game
TABS = Phrase("Sections", "Bereiche")
ASK = Phrase("Ask", "Fragen")
ROUND = Phrase("Round", "Runde")
SCORE = Phrase("Score", "Wertung")
OTHER_GAME_LINK = Phrase("Change game", "Spiel wechseln")
SCORING_BEGUN = Phrase("The scoring has begun", "Die Wertung hat begonnen")
WHICH_GAME = Phrase("What are you playing?", "Was spielt ihr?")
FOR_EVERYONE = Phrase(
    "This changes the game on every phone. An unfinished scoring is kept.",
    "Das wechselt das Spiel auf allen Handys. Eine angefangene Wertung bleibt erhalten.",
)
PLAIN_PAD = Phrase("A score pad for any other game", "Ein Block für jedes andere Spiel")
PAD_TITLE = Phrase("The game's title", "Titel des Spiels")
OPEN_PAD = Phrase("Open", "Öffnen")
LANGUAGE = Phrase("Language of this phone", "Sprache dieses Handys")

# Rules
YOUR_QUESTION = Phrase("Your question", "Deine Frage")
NEXT_QUESTION = Phrase("Another question, or a follow-up", "Neue Frage oder Nachfrage")
HOW_TO_ASK = Phrase(
    "Ask in your own words, or type a term. ksr quotes the rule.",
    "Frag in deinen Worten oder tippe einen Begriff. ksr zitiert die Regel.",
)
QUOTED = Phrase("“{text}”", "„{text}“")
CHANGED_HERE = Phrase("With a note or a change of this table's", "Mit einer Notiz oder Änderung dieses Tisches")
OVERVIEW = Phrase("The game in brief", "Das Spiel in Kürze")
ALL_RULES = Phrase("All rules", "Alle Regeln")
SEE_PAGE = Phrase("See the page", "Seite ansehen")
PAGE_PICTURE = Phrase(
    "The rulebook's page, with this rule marked", "Die Seite der Anleitung, auf der diese Regel markiert ist"
)
TO_THE_RULE = Phrase("To the text", "Zum Text")
ZOOM_IN = Phrase("Zoom in", "Vergrößern")
WHOLE_PAGE = Phrase("Whole page", "Ganze Seite")

# The round
BEFORE_THE_GAME = Phrase("Before the game", "Vor dem Spiel")
AFTER_THE_GAME = Phrase("At the end", "Am Ende")
BACK = Phrase("Back", "Zurück")
NEXT = Phrase("Next", "Weiter")
TO_THE_SCORING = Phrase("To the scoring", "Zur Wertung")
NO_PHASES = Phrase("ksr has no checklist for this game.", "Für dieses Spiel hat ksr keine Checkliste.")
JUMP = Phrase("Go to a round or phase", "Zu einer Runde oder Phase")
FROM_THE_START = Phrase("From the start", "Von vorn")
HOW_MANY = Phrase("How many play?", "Wie viele spielen mit?")
WHOLE_CHECKLIST = Phrase("The whole checklist", "Die ganze Checkliste")
REMINDERS = Phrase("At any time", "Jederzeit")

# Cells and calculators
NO_CALCULATORS = Phrase("This game has no calculators.", "Dieses Spiel hat keine Rechner.")
PLAYER = Phrase("Player {number}", "Spieler {number}")
ADD_PLAYER = Phrase("Add a player", "Spieler hinzufügen")
TABLES_VALUES = Phrase("The table's values", "Die Werte des Tisches")
THE_TABLES = Phrase("the table's values", "die Werte des Tisches")
RESULT = Phrase("Result", "Ergebnis")
OPTIONAL = Phrase("optional", "optional")
NEEDED = Phrase("This value is needed.", "Dieser Wert wird gebraucht.")
MINUS = Phrase("minus", "minus")
PLUS = Phrase("plus", "plus")
SPACE = Phrase("space", "Leerzeichen")
HALF = Phrase(".5", ",5")
SEND_AGAIN = Phrase("To replace that with yours, tap Enter.", "Mit „Eintragen“ ersetzt du das durch deinen Wert.")

# The scoring
TAKE_A_SEAT = Phrase("Take a seat", "Nimm Platz")
YOUR_NAME = Phrase("Your name", "Dein Name")
SIT = Phrase("Join", "Los")
JOIN_TEAM = Phrase("Team", "Team")
NEW_TEAM = Phrase("Name of a new team", "Name eines neuen Teams")
WITHOUT_PHONE = Phrase("Add a player without a phone", "Spieler ohne Handy hinzufügen")
THEIR_NAME = Phrase("Name", "Name")
ADD = Phrase("Add", "Dazu")
CHANGE_PLAYERS = Phrase("Change the players", "Spieler ändern")
RENAME = Phrase("Rename", "Umbenennen")
REMOVE = Phrase("Remove with points", "Samt Punkten entfernen")
NOT_ME = Phrase("I am not {name}", "Ich bin nicht {name}")
COLUMNS = Phrase("Columns", "Spalten")
MISSING = Phrase("Still missing: {names}.", "Noch offen: {names}.")
STILL_NEEDED = Phrase("Still needed:", "Es fehlt noch:")
EMPTY_SEATS = Phrase("Empty seats: {count}.", "Freie Plätze: {count}.")
ENTER = Phrase("Enter", "Eintragen")
NOT_ON_DISK = Phrase(
    "The computer cannot write the entries to its disk. Write them down; its screen says what is wrong.",
    "Der Computer kann die Einträge nicht speichern. Schreibt sie auf; sein Bildschirm sagt, woran es liegt.",
)
ONLY_THE_PAD = Phrase(
    "This game's scoring sheet is out of use, so work out the points yourselves. The computer's screen says why, and "
    "how to get a sheet again.",
    "Der Wertungsbogen dieses Spiels gilt gerade nicht, rechnet die Punkte also selbst aus. Der Bildschirm des "
    "Computers sagt, warum, und wie es wieder einen Bogen gibt.",
)
NOT_SAVED_YET = Phrase("The play is not saved yet.", "Die Partie ist noch nicht gespeichert.")
IS_EVERYONE_IN = Phrase("Is everyone on the pad?", "Stehen alle auf dem Block?")
SAVE = Phrase("Save the play", "Partie speichern")
SAVE_OURS = Phrase("Save this version instead", "Stattdessen diese Fassung speichern")
SAVED = Phrase("The play is saved.", "Die Partie ist gespeichert.")
TO_BG_STATS = Phrase("Send it to the BG Stats app", "An die App BG Stats senden")
CORRECT = Phrase("Correct a value", "Einen Wert korrigieren")
WHO_WON = Phrase("Who won?", "Wer hat gewonnen?")
CONFIRM_WINNER = Phrase("Confirm", "Bestätigen")
NOBODY = Phrase("Nobody won", "Niemand")
BY_POINTS = Phrase("Let the points decide", "Nach Punkten")
RULE_DOES_NOT_APPLY = Phrase("That rule does not apply here", "Diese Regel gilt hier nicht")
NAME_WINNER = Phrase("Name the winner", "Sieger festlegen")
TICK_A_WINNER = Phrase("Tick whoever won.", "Hake an, wer gewonnen hat.")
NAMED_MEANWHILE = Phrase(
    "Someone has named another winner meanwhile. Check the result.",
    "Jemand hat inzwischen einen anderen Sieger genannt. Prüfe das Ergebnis.",
)
END_GAME = Phrase("That was the last round", "Das war die letzte Runde")
CHANGE_ROUND = Phrase("Change or add a round", "Runde ändern oder hinzufügen")
DROP_ROUND = Phrase("Delete round {number} for everyone", "Runde {number} für alle löschen")
PLAY_ON = Phrase("Play another round", "Noch eine Runde spielen")
NEW_SCORING = Phrase("Score another play", "Weitere Partie werten")
START_OVER = Phrase("Start over", "Von vorn beginnen")
PLAY_STAYS = Phrase("This play stays saved.", "Diese Partie bleibt gespeichert.")
SAVED_FIRST = Phrase("This play is saved first.", "Diese Partie wird vorher gespeichert.")
ENTRIES_GO = Phrase(
    "This sheet is not saved, and is set aside for everyone.",
    "Dieses Blatt ist nicht gespeichert und wird für alle beiseitegelegt.",
)
BEGIN_ANEW = Phrase("Begin a new sheet", "Neues Blatt beginnen")

# Setting up a plain pad
HOW_SCORED = Phrase("How the game is scored", "So wird gewertet")
WHO_WINS = Phrase("Who wins?", "Wer gewinnt?")
HIGHEST = Phrase("The highest total", "Die höchste Summe")
LOWEST = Phrase("The lowest total", "Die niedrigste Summe")
NO_POINTS = Phrase("There are no points", "Es gibt keine Punkte")
SIDES = Phrase("Who plays together?", "Wer spielt zusammen?")
ALONE = Phrase("Everyone for themselves", "Alle für sich")
TOGETHER = Phrase("All win or lose together", "Alle gewinnen oder verlieren gemeinsam")
CATEGORIES_HELP = Phrase(
    "What scores, with commas between: Sheep, Corn. Leave it empty for a single score.",
    "Was Punkte bringt, mit Kommas: Schafe, Korn. Für nur einen Wert lass es leer.",
)
ROUND_BY_ROUND = Phrase("Score round by round", "Runde für Runde werten")
TARGET = Phrase("Ends at a total of", "Ende bei Summe")
MOST_ROUNDS = Phrase("Number of rounds", "Anzahl Runden")
APPLY = Phrase("Use this", "Übernehmen")
