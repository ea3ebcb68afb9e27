"""Reading PDFs, scans and photos."""

from ksr.phrases import Phrase

DENSE_PAGE = Phrase(
    "Page {page} holds more than the limit of {limit} characters. Save the pages with the rules as a PDF of their own.",
    "Seite {page} hat mehr als die Grenze von {limit} Zeichen. Speichere die Seiten mit den Regeln als eigenes PDF.",
)
