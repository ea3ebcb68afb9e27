"""Which plays are of the same game, although some name it only by its title, or by another spelling."""

from collections.abc import Iterable
from functools import cache

from ksr.phrases import Phrase
from ksr.sheets.plain import pad_id
from ksr.store.log.kept_result import Plain, record_of
from ksr.store.log.roster import Roster


class GameTitles:
    def __init__(self, results: Iterable[Plain], roster: Roster) -> None:
        """`results` are those of all plays, the earliest first."""
        self._pad_id = cache(lambda title: pad_id(title) or title)
        games = list(dict.fromkeys(map(_game_of, reversed(list(results)))))[::-1]
        shelved = {id: title for id, title in games if id}
        self._ids = {self._pad_id(text): id for id, title in shelved.items() for text in (title.en, title.de)}
        self._ids |= {self._pad_id(id): id for id in shelved}
        self.spellings = {self.key(name): Phrase.same(name) for name in roster.merged.values()}
        """The title of each game by its id, whether or not it was merged into another."""
        self.spellings |= {self.key(title.en): title for id, title in games if not id} | shelved
        self._merged = {self.key(old): new for old, new in roster.merged.items()}

    def key(self, name: str) -> str:
        """The id for a title or an id. A game that was not on the shelf joins one that has its title."""
        return self._ids.get(self._pad_id(name), self._pad_id(name))

    def counted(self, name: str) -> str:
        """The id of the game that a title or an id counts for."""
        chain = [self.key(name)]
        while chain[-1] in self._merged and (target := self.key(self._merged[chain[-1]])) not in chain:
            chain.append(target)
        return chain[-1]

    def of(self, result: Plain) -> tuple[str, Phrase]:
        """The id and the title of the game that a play counts for."""
        id, title = _game_of(result)
        counted = self.counted(id or title.en)
        return counted, self.spellings.get(counted, title)


def _game_of(result: Plain) -> tuple[str, Phrase]:
    """The id is blank for a game that was not on the shelf."""
    title = record_of(Phrase, result["game_title" if "game_title" in result else "game"])
    return "" if result.get("by_title") == "true" else result["game"], title
