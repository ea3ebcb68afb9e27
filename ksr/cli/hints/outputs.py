from ksr.phrases import Phrase

FOREIGN_FILE = Phrase(
    "Choose another name, or add --force to replace it.", "Wähle einen anderen Namen, oder ersetze sie mit --force."
)
