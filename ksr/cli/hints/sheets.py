from ksr.phrases import Phrase

NO_PLAYERS = Phrase("--template shows how.", "--template zeigt, wie.")
NOT_A_STATE = Phrase("--template shows how.", "--template zeigt, wie.")
EMPTY_STATE = Phrase("--template prints a file to fill in.", "--template gibt eine Datei zum Ausfüllen aus.")
CSV_IS_NO_STATE = Phrase(
    "--template prints a YAML file to fill in.", "--template gibt eine YAML-Datei zum Ausfüllen aus."
)
LIST_NEEDS_ROUNDS = Phrase("Or add --rounds for one value per round.", "Oder ergänze --rounds für einen Wert je Runde.")
