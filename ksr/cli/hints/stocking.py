from ksr.phrases import Phrase

PHOTOS_NEED_TITLE = Phrase("Add --title TEXT.", "Ergänze --title TEXT.")
A_PICTURE = Phrase(
    "`ksr add PICTURE... --title TEXT` reads photos of a rulebook.",
    "`ksr add BILD... --title TEXT` liest Fotos eines Regelhefts.",
)
OTHER_FILE = Phrase(
    "Add it by itself with --replace, or with another --id.",
    "Füge sie einzeln mit --replace hinzu, oder mit einer anderen --id.",
)
