from ksr.phrases import Phrase

ONLY_PLAIN = Phrase(
    "For a plain pad instead: `ksr score --pad {game}`.", "Für einen einfachen Block: `ksr score --pad {game}`."
)
LIKE_KNOWN = Phrase(
    "If they are one person: `ksr history --player {name} --merge-into {known}`",
    "Ist es dieselbe Person: `ksr history --player {name} --merge-into {known}`",
)
