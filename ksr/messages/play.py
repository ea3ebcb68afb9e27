"""The table prompt."""

from ksr.phrases import Phrase

WELCOME = Phrase(
    "Type a question. `next` steps through the phases, and `help` shows the rest.",
    "Tippe eine Frage. `weiter` geht durch die Phasen, `hilfe` zeigt den Rest.",
)
WELCOME_NO_PHASES = Phrase("Type a question, or `help`.", "Tippe eine Frage oder `hilfe`.")
RESUMED = Phrase(
    "Going on where you were. `restart` begins a new game.",
    "Es geht weiter, wo ihr wart. `neustart` beginnt eine neue Partie.",
)
CALC = Phrase("calc", "rechnen")
SCORE = Phrase("score", "wertung")
HELP = (
    (Phrase("a question", "eine Frage"), Phrase("the rule that answers it", "die Regel, die sie beantwortet")),
    (Phrase.same("1, 2, 3"), Phrase("open that hit", "diesen Treffer öffnen")),
    (Phrase("a rule's id", "eine Regel-Id"), Phrase("open that rule", "diese Regel öffnen")),
    (Phrase("page", "seite"), Phrase("that rule's page of an added PDF", "die Seite dieser Regel im eingelesenen PDF")),
    (Phrase("next (n)", "weiter (w)"), Phrase("the next phase", "die nächste Phase")),
    (Phrase("back (b)", "zurück (z)"), Phrase("the previous phase", "die vorige Phase")),
    (Phrase("now", "jetzt"), Phrase("this phase again", "diese Phase noch einmal")),
    (Phrase("round 3", "runde 3"), Phrase("jump to that round", "zu dieser Runde springen")),
    (
        Phrase("players 3", "spieler 3"),
        Phrase("fill in the numbers for that many", "die Zahlen für so viele einsetzen"),
    ),
    (Phrase("end", "ende"), Phrase("the end-of-game checklist", "die Checkliste für das Spielende")),
    (CALC, Phrase("list the calculators; add a name to use one", "die Rechner zeigen; mit Namen einen nutzen")),
    (SCORE, Phrase("the final scoring", "die Schlusswertung")),
    (
        Phrase("note TEXT", "notiz TEXT"),
        Phrase("a note on the rule just shown; `notes` lists them", "eine Notiz zur Regel; `notizen` zeigt alle"),
    ),
    (
        Phrase("supplements", "ergänzungen"),
        Phrase("list them; `off ID` and `on ID` switch one", "alle zeigen; `aus ID` und `an ID` schalten um"),
    ),
    (Phrase("restart", "neustart"), Phrase("back to the set-up", "zurück zum Aufbau")),
    (Phrase("quit", "beenden"), Phrase("leave; the place is kept", "aufhören; die Stelle bleibt gemerkt")),
)
NO_SUCH_HIT = Phrase(
    "There is no hit {number}. Ask a question first.", "Einen Treffer {number} gibt es nicht. Stelle erst eine Frage."
)
AT_START = Phrase("This is the first phase.", "Das ist die erste Phase.")
AT_END = Phrase("The game is over. `score` does the scoring.", "Das Spiel ist zu Ende. `wertung` macht die Wertung.")
THEN_SCORE = Phrase("`score` does the scoring.", "`wertung` macht die Wertung.")
NO_COMMAND = Phrase(
    "If that was meant as a command: `help` lists them.", "Falls das ein Befehl sein sollte: `hilfe` zeigt alle."
)
IF_COMMAND = Phrase("If you meant the command, it is `{word}`.", "Falls du den Befehl meintest: Er heißt `{word}`.")
NO_ENDING = Phrase(
    "This game has no end-of-game checklist. `score` does the scoring.",
    "Dieses Spiel hat keine Checkliste für das Spielende. `wertung` macht die Wertung.",
)
TO_LEAVE = Phrase("`quit` or Ctrl-D leaves.", "`beenden` oder Strg-D hört auf.")
