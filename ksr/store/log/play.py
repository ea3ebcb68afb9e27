"""One play in the log."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from ksr.formula.values import Points
from ksr.phrases import BLANK, Lang, Phrase
from ksr.sheets.result_model import Result
from ksr.store.log.dates import sortable
from ksr.store.log.kept_result import Background, Plain, number, record_of


class Seat(NamedTuple):
    name: str
    """As the play's result has it."""
    person: str | None
    """Who that is across all plays. None for an anonymous player."""
    total: Points | None
    rank: int | None
    won: bool
    team: str | None
    typed: str
    """An imported score as it was typed, if that was not a plain number."""


@dataclass(frozen=True, slots=True)
class Play:
    """The short facts are at hand, and `result` is built when it is asked for: a list of plays needs none."""

    id: str
    file: str
    lang: Lang
    date: str = ""
    moment: str = ""
    """The date in the form `YYYY-MM-DD …`, however the file spells it. Blank if it has none."""
    place: str = ""
    comment: str = ""
    game: str = ""
    """Blank if the file has no result, and cannot be scored now."""
    titles: Phrase = BLANK
    """The game's title when the play was saved."""
    counts_as: str = ""
    counted_title: str = ""
    """The id and the title of the game that it counts for."""
    seats: tuple[Seat, ...] = ()
    lowest_wins: bool = False
    outcome: str | None = None
    is_cut_short: bool = False
    """Whether it stopped before its end, so that its totals compare with no others."""
    background: Background = field(default_factory=Background)
    _json: str = field(default="", repr=False)

    @classmethod
    def of(
        cls,
        id: str,
        file: str,
        lang: Lang,
        parts: Plain,
        text: str,
        counts_as: tuple[str, Phrase],
        person_of: Mapping[str, str],
    ) -> "Play":
        """`text` is `parts` as JSON, and `person_of` gives the person for every name at the table."""
        kept, date = parts["result"], parts.get("date", "")
        background, seats = record_of(Background, kept), []
        for player in kept.get("players", ()):
            name, total, rank = player["name"], player.get("total"), player.get("rank")
            person = (
                None if name in background.anonymous else person_of.get(own := background.people.get(name, name), own)
            )
            standing = number(total) if total else None, int(rank) if rank else None, name in kept.get("winners", ())
            seats.append(Seat(name, person, *standing, player.get("team"), background.typed.get(name, "")))
        heading = date, sortable(date), parts.get("place", ""), parts.get("comment", "")
        game = kept["game"], record_of(Phrase, kept.get("game_title", kept["game"])), counts_as[0], counts_as[1][lang]
        ways = kept.get("lowest_wins") == "true", kept.get("outcome"), kept.get("cut_short") == "true"
        return cls(id, file, lang, *heading, *game, tuple(seats), *ways, background, text)

    @property
    def title(self) -> str:
        return self.titles[self.lang]

    @property
    def ignored(self) -> bool:
        """Whether it is left out of the statistics."""
        return self.background.ignored

    @property
    def source(self) -> str:
        return self.background.source

    @property
    def is_by_title(self) -> bool:
        return self.background.by_title

    @property
    def result(self) -> Result | None:
        return self.result_without()

    def result_without(self, *parts: str) -> Result | None:
        """The lines of a pad take longer to build than all the rest."""
        kept = json.loads(self._json)["result"] if self._json else {}
        return record_of(Result, {name: kept[name] for name in kept if name not in parts}, self.lang) if kept else None


def best_total(seats: Iterable[Seat], *, lowest_wins: bool) -> Points | None:
    totals = [seat.total for seat in seats if seat.total is not None]
    return (min if lowest_wins else max)(totals, default=None)
