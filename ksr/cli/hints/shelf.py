from ksr.phrases import Phrase

NOT_ON_SHELF = Phrase("`ksr games` lists them all.", "`ksr games` zeigt alle.")
GAME_GONE = Phrase(
    "Choose another with `ksr use`, or run `ksr use --clear`.",
    "Wähle mit `ksr use` ein anderes oder führe `ksr use --clear` aus.",
)
SKIPPED = Phrase("See `ksr check {game}`.", "Siehe `ksr check {game}`.")
