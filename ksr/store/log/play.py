"""One play in the log."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from ksr.formula.values import Points
from ksr.phrases import Lang
from ksr.sheets.result_model import Result
from ksr.store.log.dates import sortable
from ksr.store.log.kept_result import Background, Plain, background_from, number, result_from, text_in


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


@dataclass(frozen=True)
class Play:
    """The short facts are at hand, and `result` is built when it is asked for: a list of plays needs none."""

    id: str
    file: str
    date: str = ""
    place: str = ""
    comment: str = ""
    game: str = ""
    title: str = ""
    """The game's title when the play was saved."""
    seats: tuple[Seat, ...] = ()
    lowest_wins: bool = False
    outcome: str | None = None
    ignored: bool = False
    """Whether it is left out of the statistics."""
    lang: Lang = "en"
    kept: Plain | None = field(default=None, repr=False)
    """The `result` part of the file. None if the file has none, and cannot be scored now."""

    @classmethod
    def of(cls, id: str, file: str, parts: Plain, lang: Lang, person_of: dict[str, str]) -> "Play":
        """`person_of` gives the person for every name at the table."""
        kept: dict[str, Any] = parts["result"]
        winners, people, typed = kept.get("winners", ()), kept.get("people", {}), kept.get("typed", {})
        seats = []
        for player in kept.get("players", ()):
            name, rank = player["name"], player.get("rank")
            person = None if name in kept.get("anonymous", ()) else person_of[people.get(name, name)]
            standing = number(player.get("total")), int(rank) if rank else None, name in winners
            seats.append(Seat(name, person, *standing, player.get("team"), typed.get(name, "")))
        return cls(
            id=id,
            file=file,
            date=parts.get("date", ""),
            place=parts.get("place", ""),
            comment=parts.get("comment", ""),
            game=kept["game"],
            title=text_in(kept.get("game_title", kept["game"]), lang),
            seats=tuple(seats),
            lowest_wins=kept.get("lowest_wins") == "true",
            outcome=kept.get("outcome"),
            ignored=kept.get("ignored") == "true",
            lang=lang,
            kept=kept,
        )

    @cached_property
    def result(self) -> Result | None:
        return None if self.kept is None else result_from(self.kept, self.lang)

    @property
    def figures(self) -> Result | None:
        """The result without the pad's labels and workings, which take longer to build than all the rest."""
        return None if self.kept is None else result_from({**self.kept, "lines": [], "tie_lines": []}, self.lang)

    @property
    def background(self) -> Background:
        return Background() if self.kept is None else background_from(self.kept)

    @cached_property
    def moment(self) -> str:
        """The date in the form `YYYY-MM-DD …`, however the file spells it. Blank if it has none."""
        return sortable(self.date)

    def counted_rows(self) -> Iterator[tuple[str, str | None, Points]]:
        """Each row that gives points: its label, a player or None for a group that plays together, and the value."""
        kept = self.kept or {}
        lines = (line for line in kept.get("lines", ()) if line.get("uncounted") != "true")
        owners = [(each["name"], each.get("rows", {})) for each in kept.get("players", ())]
        for line in lines:
            id, label = line.get("id", ""), text_in(line.get("label", ""), self.lang)
            for name, rows in [(None, kept.get("table", {}))] if self.outcome and "table" in line else owners:
                if (value := number(rows.get(id))) is not None:
                    yield label, name, value

    @property
    def titles(self) -> tuple[str, ...]:
        """The game's title in each language."""
        title = self.kept.get("game_title", self.game) if self.kept else self.title
        return (title,) if isinstance(title, str) else (title["en"], title["de"])

    @property
    def is_cut_short(self) -> bool:
        """Whether it stopped before its target or its last round, so that its totals compare with no others."""
        return self.kept is not None and self.kept.get("cut_short") == "true"

    @property
    def is_by_title(self) -> bool:
        """Whether its game was not on the shelf."""
        return self.kept is not None and self.kept.get("by_title") == "true"


def best_total(seats: Iterable[Seat], *, lowest_wins: bool) -> Points | None:
    totals = [seat.total for seat in seats if seat.total is not None]
    return (min if lowest_wins else max)(totals, default=None)
