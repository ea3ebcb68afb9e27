from ksr.phrases import Phrase

TITLE_FROM_NAME = Phrase("Or add the file again with --title.", "Oder füge die Datei mit --title neu hinzu.")
GUESSED_HEADINGS = Phrase("Check the titles with ksr show.", "Prüfe die Titel mit ksr show.")
PDF_LAYOUT = Phrase(
    "`ksr show GAME RULE --page` opens the page that a rule stands on.",
    "`ksr show SPIEL REGEL --page` öffnet die Seite, auf der eine Regel steht.",
)
BAD_TITLE = Phrase("Give another one with --title.", "Gib mit --title einen anderen an.")
PDF_NOT_KEPT = Phrase(
    "Add the file again: ksr add FILE --id {id} --replace",
    "Füge die Datei neu hinzu: ksr add DATEI --id {id} --replace",
)
DAMAGED_PLACES = Phrase("Add the PDF again, with --replace.", "Füge das PDF mit --replace neu hinzu.")
