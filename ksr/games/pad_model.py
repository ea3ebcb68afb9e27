"""How a plain pad is set up. It stands in for the sheet of a game that has none."""

from dataclasses import asdict, dataclass, replace
from typing import TypedDict


class PadOptions(TypedDict, total=False):
    """A `PadMode` as keywords. What is left out, or None, stays as it was, or as at the game's last play."""

    lowest: bool | None
    rounds: bool | None
    target: int | None
    max_rounds: int | None
    teams: bool | None
    coop: bool | None
    no_points: bool | None


@dataclass(frozen=True, slots=True)
class PadMode:
    """How the game is won. None leaves a matter open, and counts as no in the end."""

    lowest: bool | None = None
    rounds: bool | None = None
    teams: bool | None = None
    coop: bool | None = None
    no_points: bool | None = None
    target: int | None = None
    """The total that ends the game; 0 for none."""
    max_rounds: int | None = None
    """0 for no limit."""

    def over(self, usual: "PadMode") -> "PadMode":
        """This mode, with what it leaves open taken from the usual one, as far as that fits."""
        has_rounds = self.rounds or self.target or self.max_rounds
        if has_rounds:
            usual = replace(usual, rounds=True, no_points=None)
        elif self.rounds is False or self.no_points:
            usual = replace(usual, rounds=None, target=None, max_rounds=None)
        if self.lowest or self.no_points:
            usual = replace(usual, lowest=None, no_points=None)
        if self.teams or self.coop:
            usual = replace(usual, teams=None, coop=None)
        return replace(usual, **{name: value for name, value in asdict(self).items() if value is not None})


@dataclass(frozen=True, slots=True)
class PadSetup:
    categories: tuple[str, ...] = ()
    mode: PadMode = PadMode()
    title: str = ""
    """That of a game which is not on the shelf."""
    apart: bool = False
    """Whether those who play together still have points of their own, which are added up."""
