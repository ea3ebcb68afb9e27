from ksr.phrases import Phrase

UNREAD_PAGES = Phrase("Then add the file again with --replace.", "Füge die Datei dann mit --replace neu hinzu.")
