"""Which game is meant by the words that someone typed."""

from collections.abc import Sequence

from ksr.files import paths
from ksr.games.folder import supplement_folders
from ksr.games.shelf import Shelf, supplement_named
from ksr.spelling import folded

_LONGEST_NAME = 12
"""Words."""
_MOST_WORDS = 50


class GameNames(Shelf):
    """Games are passed around by their ids. Only the names of their folders are read here."""

    def __init__(self) -> None:
        self._home = paths.home()
        super().__init__(self._home.games)

    def supplement_ids(self, game: str) -> list[str]:
        return [path.name for path in supplement_folders(self._home.supplements / game)]

    def supplement(self, game: str, name: str) -> str:
        return supplement_named(self._home.supplements / game, name).name

    def split(self, words: Sequence[str]) -> tuple[tuple[str, ...], list[str]]:
        """The games that the longest run of leading words spells, if any, and the words after it."""
        counts = range(min(len(words), _LONGEST_NAME), 0, -1)
        runs = [(" ".join(words[:n]), list(words[n:])) for n in counts if folded(words[n - 1])]
        # Ids go first because aliases cost a reading of the built-in games; none of those extends an id.
        for name, rest in [run for run in runs if self.with_id(run[0])] or runs:
            if ids := self.ids_for(name):
                return ids, rest
        return (), list(words)

    def mentioned(self, question: str) -> str | None:
        """A game that the question names somewhere, or that its first words nearly spell."""
        words = question.split()[:_MOST_WORDS]
        meant = next((ids[0] for word in words if (ids := self.ids_for(word.rstrip("?.")))), None)
        if not meant and len(words) > 2:  # An added game's id is often its title and more.
            part = f"-{folded(' '.join(words[:2]))}-"
            meant = next((id for id in self.ids() if part in f"-{folded(id)}-"), None)
        return meant or (self.mistaken_for(words[0]) if words else None)

    def mistaken_for(self, word: str, shortest: int = 6) -> str | None:
        """The game that the word nearly spells, unless it is a word of play in an id or alike only by chance."""
        meant = self.likeliest(word) if len(word) >= shortest and " " not in word else None
        return meant if meant and folded(word) not in meant and meant[0] == folded(word)[:1] else None
