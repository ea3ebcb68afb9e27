"""Reading PDFs, scans and photos."""

from ksr.phrases import Phrase

DENSE_PAGE = Phrase(
    "Page {page} holds more than the limit of {limit} characters. Save the pages with the rules as a PDF of their own.",
    "Seite {page} hat mehr als die Grenze von {limit} Zeichen. Speichere die Seiten mit den Regeln als eigenes PDF.",
)
NO_TEXT = Phrase(
    "No text could be read in it. Check that it is the right file, and that a scan or photo is sharp.",
    "Darin war kein Text lesbar. Prüfe, ob es die richtige Datei ist und ob ein Scan oder Foto scharf ist.",
)
NEEDS_OCR = Phrase(
    "Reading a scan or a photo needs text recognition (pages: {pages}). In the source folder of ksr, run "
    '`pip install ".[ocr]"`, and then add the file again.',
    "Um einen Scan oder ein Foto zu lesen, braucht es eine Texterkennung (Seiten: {pages}). Führe im Quellordner "
    'von ksr `pip install ".[ocr]"` aus und füge die Datei dann neu hinzu.',
)
UNREAD_PAGES = Phrase(
    "These pages seem to be scans, and were not read: {pages}. To read them, run "
    '`pip install ".[ocr]"` in the source folder of ksr.',
    "Diese Seiten scheinen Scans zu sein und wurden nicht gelesen: {pages}. Um sie zu lesen, führe im Quellordner "
    'von ksr `pip install ".[ocr]"` aus.',
)
OCR_MEMORY = Phrase(
    "Text recognition ran out of memory. It needs about 1 GB, so close other programs and try again.",
    "Der Texterkennung ging der Speicher aus. Sie braucht etwa 1 GB; schließe andere Programme und versuch es erneut.",
)
PAGES_WITHOUT_TEXT = Phrase(
    "No text was found on these pages, which may be pictures: {pages}.",
    "Auf diesen Seiten wurde kein Text gefunden, vielleicht sind es Bilder: {pages}.",
)
RECOGNISED = Phrase(
    "The text of these pages was recognised in a picture, so a number may be wrong or missing: {pages}.",
    "Der Text dieser Seiten wurde in einem Bild erkannt, darum kann eine Zahl falsch sein oder fehlen: {pages}.",
)
DAMAGED_PICTURE = Phrase(
    "The picture is damaged, or of a kind that ksr cannot read. Save it as JPEG or PNG.",
    "Das Bild ist beschädigt oder von einer Art, die ksr nicht lesen kann. Speichere es als JPEG oder PNG.",
)
HUGE_PICTURE = Phrase(
    "The picture has more than the limit of {limit} megapixels. Save it in a smaller size.",
    "Das Bild hat mehr als die Grenze von {limit} Megapixeln. Speichere es kleiner.",
)
TOO_MANY_PICTURES = Phrase(
    "A book may have {pages} pages and {limit} MB, and this picture is beyond that. Add only those with rules.",
    "Ein Buch darf {pages} Seiten und {limit} MB haben, und dieses Bild geht darüber hinaus. Füge nur die mit Regeln "
    "hinzu.",
)
