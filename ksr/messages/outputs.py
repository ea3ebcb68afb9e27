"""Files that the user names for ksr to write."""

from ksr.phrases import Phrase

FOREIGN_FILE = Phrase(
    "This file exists, and ksr did not write it or it was changed since. It is left as it is.",
    "Diese Datei gibt es schon, und sie stammt nicht von ksr oder wurde seither geändert. Sie bleibt, wie sie ist.",
)
REPLACE_IT = Phrase(
    "{path} exists, and ksr did not write it or it was changed since. Replace it? [y/N]",
    "{path} gibt es schon, und die Datei stammt nicht von ksr oder wurde seither geändert. Ersetzen? [j/N]",
)
