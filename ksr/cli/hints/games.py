from ksr.phrases import Phrase

UNKNOWN_RULE = Phrase(
    "`ksr show {game}` lists them, and `ksr ask` searches.", "`ksr show {game}` zeigt alle, `ksr ask` sucht."
)
NO_SHEETS = Phrase("`ksr score` gives a plain score pad.", "`ksr score` gibt einen leeren Wertungsblock.")
MISSING_FILE = Phrase("`ksr new ID` writes an example.", "`ksr new ID` schreibt ein Beispiel.")
