"""What `ksr assistant` and `ksr prepare` say."""

from ksr.phrases import BLANK, Phrase

# ksr assistant, and reading

NONE_SET = Phrase(
    'No assistant is set. Set one with `ksr assistant set "COMMAND"`.',
    'Es ist kein Assistent eingestellt. Stelle einen mit `ksr assistant set "BEFEHL"` ein.',
)
IS_SET = Phrase(
    "The assistant is `{command}`. It gets each question that ksr is not sure of, with about twenty rules.",
    "Der Assistent ist `{command}`. Er bekommt jede Frage, bei der ksr unsicher ist, mit etwa zwanzig Regeln.",
)
REMOVED = Phrase(
    "The assistant is removed. Prepared games stay prepared.",
    "Der Assistent ist entfernt. Vorbereitete Spiele bleiben vorbereitet.",
)
SET_NEEDS_COMMAND = Phrase(
    'Name the command, as in `ksr assistant set "ollama run MODEL"`.',
    'Nenne den Befehl, etwa so: `ksr assistant set "ollama run MODELL"`.',
)
ONLY_WITH_SET = Phrase(
    "A command and `--timeout` go only with `ksr assistant set`.",
    "Ein Befehl und `--timeout` gehen nur mit `ksr assistant set`.",
)
WILL_TRY = Phrase(
    "`{command}` is tried on a dozen questions about the built-in games.",
    "`{command}` wird an einem Dutzend Fragen zu den eingebauten Spielen erprobt.",
)
TRYING = Phrase("Trying", "Probe")
PASSED = Phrase("It got {right} of {asked} right.", "Er hat {right} von {asked} richtig beantwortet.")
ASKING = Phrase("Asking the assistant; Ctrl-C skips it", "Frage den Assistenten; Strg-C überspringt ihn")
SKIPPED = Phrase("The assistant was skipped.", "Der Assistent wurde übersprungen.")
NOT_BOTH = Phrase(
    "`{first}` and `{second}` do not go together. Leave one out.",
    "`{first}` und `{second}` passen nicht zusammen. Lass eines weg.",
)

# ksr prepare

WHICH_GAMES = Phrase("Name the games to prepare, or give `--all`.", "Nenne die Spiele, oder gib `--all` an.")
ONE_GAME = Phrase("`--request` and `--reply` take one game.", "`--request` und `--reply` nehmen nur ein Spiel.")
NO_ASSISTANT = Phrase(
    'No assistant is set. Name its command with `--with "COMMAND"`, or use a chat window: '
    "`ksr prepare {game} --request request.txt`.",
    'Es ist kein Assistent eingestellt. Nenne seinen Befehl mit `--with "BEFEHL"`, oder nimm ein Chatfenster: '
    "`ksr prepare {game} --request anfrage.txt`.",
)
WILL_SEND = Phrase(
    "The rules of {titles} go to `{command}`: about {size} characters, in {requests}.",
    "Die Regeln von {titles} gehen an `{command}`: etwa {size} Zeichen, in {requests}.",
)
ONE_REQUEST = Phrase("one request", "einer Anfrage")
REQUESTS = Phrase("{count} requests", "{count} Anfragen")
SEND = Phrase("Send them? [y/N]", "Senden? [j/N]")
NEEDS_YES = Phrase(
    "Nothing was sent. Answer the question, or give `--yes`.",
    "Es wurde nichts gesendet. Beantworte die Frage, oder gib `--yes` an.",
)
NOT_SENT = Phrase("Nothing was sent.", "Es wurde nichts gesendet.")
PREPARING = Phrase("Preparing {game}", "Bereite {game} vor")
STOPPED = Phrase(
    "What has come back so far is kept. The same command goes on from there.",
    "Was bisher zurückkam, ist gespeichert. Derselbe Befehl macht dort weiter.",
)
NOTHING_TO_PREPARE = Phrase(
    "{title} needs no preparing: its rules have sample questions already.",
    "{title} braucht keine Vorbereitung: Seine Regeln haben schon Beispielfragen.",
)
NO_OWN_GAMES = Phrase(
    "There is nothing to prepare. `ksr add FILE` adds a rulebook.",
    "Es gibt nichts vorzubereiten. `ksr add DATEI` fügt ein Regelheft hinzu.",
)
IS_PREPARED = Phrase(
    "{title} is prepared: {done} of {total} rules.", "{title} ist vorbereitet: {done} von {total} Regeln."
)
PARTLY_PREPARED = Phrase(
    "{title} is partly prepared: {done} of {total} rules.",
    "{title} ist zum Teil vorbereitet: {done} von {total} Regeln.",
)
NOT_PREPARED = Phrase("{title} is not prepared yet.", "{title} ist noch nicht vorbereitet.")
HAS_GAINED = Phrase("It has gained {parts}.", "Hinzugekommen: {parts}.")
OVERVIEW = Phrase("an overview", "ein Überblick")
CHECKLIST = Phrase("a checklist", "eine Checkliste")
SHEET = Phrase("a scoring sheet", "ein Wertungsbogen")
PLAYER_COUNT = Phrase("the player count", "die Spielerzahl")
KEEPS_PAD = Phrase("It is scored on the plain pad.", "Gewertet wird auf dem einfachen Block.")
MOSTLY_NO_RULE = Phrase(
    "The assistant took most of the book for no rule, so ksr ignores that. Run `ksr prepare {game} --undo`, and try "
    "a larger model.",
    "Der Assistent hielt das meiste im Heft für keine Regel; ksr übergeht das. Führe `ksr prepare {game} --undo` aus, "
    "und versuche ein größeres Modell.",
)
NOT_ACCEPTED = Phrase(
    "The proposed scoring is not in use. `ksr prepare {game}` shows it and asks.",
    "Die vorgeschlagene Wertung wird nicht benutzt. `ksr prepare {game}` zeigt sie und fragt nach.",
)
STILL_OPEN = Phrase(
    "Requests still open: {count}. The same command asks only for those.",
    "Noch offene Anfragen: {count}. Derselbe Befehl stellt nur diese.",
)
NEXT_REQUEST = Phrase(
    "Requests still open: {count}. `ksr prepare {game} --request FILE` writes the next.",
    "Noch offene Anfragen: {count}. `ksr prepare {game} --request DATEI` schreibt die nächste.",
)
REQUEST_WRITTEN = Phrase(
    "Wrote {file}, with {size} characters. Requests still open, with this one: {count}. Paste it into a chat, save the "
    "answer in a file, and run `ksr prepare {game} --reply FILE`.",
    "{file} geschrieben, mit {size} Zeichen. Offene Anfragen, mit dieser: {count}. Füge sie in einen Chat ein, "
    "speichere die Antwort in einer Datei, und führe `ksr prepare {game} --reply DATEI` aus.",
)
UNDONE = Phrase(
    "{game} is as it was before it was prepared. The assistant's files are kept in {path}",
    "{game} ist wieder wie vor der Vorbereitung. Die Dateien des Assistenten liegen in {path}",
)
NOTHING_TO_UNDO = Phrase(
    "{game} has no preparation to undo.", "{game} hat keine Vorbereitung, die sich aufheben ließe."
)

# The proposed scoring

PROPOSAL = Phrase("The assistant's proposal for {title}", "Der Vorschlag des Assistenten für {title}")
PLAYERS = Phrase("Players: {numbers}", "Spieler: {numbers}")
INPUTS = Phrase("What players enter", "Was die Spieler eingeben")
KINDS = {
    "yes-no": Phrase(" (yes or no, counted as 1 or 0)", " (ja oder nein, zählt 1 oder 0)"),
    "list": Phrase(" (a list)", " (eine Liste)"),
}
NO_KIND = BLANK
HIGHEST_WINS = Phrase("The highest total wins.", "Die höchste Summe gewinnt.")
LOWEST_WINS = Phrase("The lowest total wins.", "Die niedrigste Summe gewinnt.")
ACCEPT = Phrase(
    "Does this agree with the quotes, and is it to be used from now on? [y/N]",
    "Stimmt das mit den Zitaten überein, und soll es von nun an gelten? [j/N]",
)

# ksr mcp

NO_MCP = Phrase(
    "`ksr mcp` needs the library {library}, which is missing or too old. In the source folder of ksr, run: "
    'pip install ".[mcp]"',
    "`ksr mcp` braucht die Bibliothek {library}, die fehlt oder zu alt ist. Führe im Quellordner von ksr aus: "
    'pip install ".[mcp]"',
)
WAITS_FOR_APP = Phrase(
    "This command is for a chat app to start, and now waits for its messages. Ctrl-D ends it.",
    "Diesen Befehl startet eine Chat-App, und er wartet jetzt auf ihre Nachrichten. Strg-D beendet ihn.",
)
