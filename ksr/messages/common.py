"""Words and half-sentences that many messages share."""

from ksr.phrases import Phrase

DID_YOU_MEAN = Phrase('Did you mean "{name}"?', "Meintest du „{name}“?")
CHOICES = Phrase("Choose from: {names}.", "Zur Wahl stehen: {names}.")
ERROR = Phrase("Error", "Fehler")
WARNING = Phrase("Warning", "Warnung")
MORE_FAULTS = Phrase("… and {count} more.", "… und {count} weitere.")
OR = Phrase("or", "oder")
YES = Phrase("yes", "ja")
NO = Phrase("no", "nein")
LANGUAGE_NAMES = {"de": Phrase("German", "Deutsch"), "en": Phrase("English", "Englisch")}
GRADES = {
    "rulebook": Phrase("rulebook", "Regelheft"),
    "summary": Phrase("summary", "Kurzregel"),
    "reported": Phrase("reported", "Berichte"),
    "unconfirmed": Phrase("unconfirmed", "unbestätigt"),
    "own": Phrase("quoted from your own file", "Zitat aus deiner eigenen Datei"),
}
REPORT_GRADES = ("reported", "unconfirmed")
"""Their credits list several sites, and name no place that a player could look up."""
SYSTEM_ERROR = Phrase("The system refused: {reason}.", "Das System meldet einen Fehler: {reason}.")
OPTION_AFTER = Phrase("{option} goes after the command.", "{option} steht hinter dem Befehl.")
COMMAND_FIRST = Phrase(
    "The command comes before the game: ksr ask {words}", "Der Befehl steht vor dem Spiel: ksr ask {words}"
)
