"""The files that a game added from a PDF has beside its YAML."""

from typing import Any

from ksr.files.formats import Format

PDF_FILE = "rulebook.pdf"
PDF_LIMIT_MB = 200
PLACES_FILE = "rulebook.places"
"""Where each rule stands in the PDF. JSON, but not by its name: the search reads a game's `.json` for each question."""
PLACES_FORMAT: Format[dict[str, Any]] = Format()
