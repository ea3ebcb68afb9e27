"""The files that a game added from a PDF has beside its YAML."""

PDF_FILE = "rulebook.pdf"
PLACES_FILE = "rulebook.places"
"""JSON, but not by its name: the search reads every `.json` of a game to see whether its index is fresh."""
PDF_LIMIT_MB = 200
