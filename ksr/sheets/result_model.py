"""A finished pad as plain data. It holds all that is needed to show it without its game."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import TYPE_CHECKING, Any, Generic, Literal, TypeVar

from ksr.formula.values import Points
from ksr.frozen import Frozen
from ksr.phrases import Lang, Phrase

if TYPE_CHECKING:
    import typing_extensions

    Text = typing_extensions.TypeVar("Text", default=str)
else:
    Text = TypeVar("Text")  # A `Phrase` while a result is calculated and saved, and a `str` once it is worded.

Outcome = Literal["won", "lost"]


@dataclass(frozen=True, slots=True)
class Figure(Generic[Text]):
    value: Points
    working: Text
    """Such as `7 × 6`; blank where the value was entered as it stands."""
    remark: Text
    running: Points | None = None
    """In a round's line, the total after that round."""


@dataclass(frozen=True, slots=True)
class Line(Generic[Text]):
    """A row, round or tie-break, with a figure for each player or team that has one, or for the table (None)."""

    id: str
    label: Text
    figures: Mapping[str | None, Figure[Text]]
    counted: bool = True
    """False for a row that is shown but not added to the total."""


@dataclass(frozen=True, slots=True)
class PlayerResult:
    """One person. Those who score as one, in a team or a cooperative game, each repeat their shared figures."""

    name: str
    rows: Mapping[str, Points]
    """In a game of several rounds, each row is summed over them."""
    total: Points | None
    """None on a sheet with no ranking, in a game with no points, and where the values were not all given."""
    rank: int | None
    """1 for a winner. None for a player who is not ranked, and for everyone if nobody won."""
    team: str | None = None


@dataclass(frozen=True, slots=True)
class TeamResult:
    name: str
    players: tuple[str, ...]
    total: Points | None
    rank: int | None


@dataclass(frozen=True, slots=True)
class Result(Generic[Text]):
    game: str
    sheet: str
    title: Text
    """The pad's heading: the game's title and the sheet's."""
    game_title: Text
    ranked: bool
    """Whether the sheet has a ranking. If not, there are no totals, ranks or winners."""
    table: Mapping[str, Points]
    players: tuple[PlayerResult, ...]
    winners: tuple[str, ...]
    """Always people, never teams."""
    tie_break: str | None = None
    notices: tuple[Text, ...] = ()
    lines: tuple[Line[Text], ...] = ()
    tie_lines: tuple[Line[Text], ...] = ()
    why_unranked: Text | None = None
    lowest_wins: bool = False
    rounds: tuple[Line[Text], ...] = ()
    teams: tuple[TeamResult, ...] = ()
    outcome: Outcome | None = None
    """How a cooperative game ended; None for any other."""
    outright: Text | None = None
    """Set if the winners were not found by their points: how they won, or blank if they were simply named."""
    cut_short: bool = False
    """Whether a game of rounds stopped before its target or its last round."""

    @property
    def has_points(self) -> bool:
        return any(player.total is not None for player in self.players)

    def worded(self: "Result[Phrase]", lang: Lang) -> "Result":
        def line(each: Line[Phrase]) -> Line:
            figures = {o: Figure(f.value, f.working[lang], f.remark[lang], f.running) for o, f in each.figures.items()}
            return Line(each.id, each.label[lang], Frozen(figures), each.counted)

        parts: dict[str, Any] = {each.name: getattr(self, each.name) for each in fields(self)}
        parts |= {name: part[lang] for name, part in parts.items() if isinstance(part, Phrase)}
        parts |= {name: tuple(map(line, parts[name])) for name in ("lines", "tie_lines", "rounds")}
        parts["notices"] = tuple(notice[lang] for notice in self.notices)
        return Result(**parts)
