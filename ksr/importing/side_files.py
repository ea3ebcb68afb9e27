"""The files that a game added from a PDF has beside its YAML."""

from typing import Any

from ksr.files.formats import Format
from ksr.games.folder import PDF_FILE as PDF_FILE
from ksr.games.folder import PLACES_FILE as PLACES_FILE

PDF_LIMIT_MB = 200
PLACES_FORMAT: Format[dict[str, Any]] = Format()
