"""Who won."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass

from ksr.formula.values import Points, Unknown

TieBreak = Callable[[str], Points | Unknown]
"""Gives a player's value; the higher one wins."""


@dataclass(frozen=True, slots=True)
class Standing:
    ranks: Mapping[str, int]
    compared: Mapping[str, Sequence[str]]
    """The players that each tie-break was applied to."""
    decided_by: str | None
    """The last tie-break that narrowed the leaders."""
    needs: frozenset[Hashable]
    """The inputs that a tie for first place waits for."""


def rank(totals: Mapping[str, Points], tie_breaks: Mapping[str, TieBreak]) -> Standing:
    """Order players by total, then by each tie-break; those still level share a rank.

    A tie whose values are not all known stays a tie, and no later tie-break is tried on it.
    """
    groups = _grouped(totals)
    stuck: list[list[str]] = []
    compared: dict[str, list[str]] = {}
    decided_by = None
    needs: frozenset[Hashable] = frozenset()
    for name, tie_break in tie_breaks.items():
        refined: list[list[str]] = []
        for group in groups:
            values = {player: tie_break(player) for player in group} if len(group) > 1 and group not in stuck else {}
            known = {player: value for player, value in values.items() if not isinstance(value, Unknown)}
            leading = not refined
            if len(known) < len(group):
                stuck.append(group)
                refined.append(group)
                if leading:
                    needs = needs.union(*(value.needs for value in values.values() if isinstance(value, Unknown)))
                continue
            refined += _grouped(known)
            compared.setdefault(name, []).extend(group)
            if leading and len(refined) > 1:
                decided_by = name
        groups = refined
    ranks: dict[str, int] = {}
    for group in groups:
        ranks |= dict.fromkeys(group, len(ranks) + 1)
    return Standing(ranks, compared, decided_by, needs)


def rank_behind(winners: Sequence[str], others: Sequence[str], totals: Mapping[str, Points]) -> Standing:
    """The winners are given. The others follow by their totals, or share a rank if those are not all known."""
    has_totals = all(player in totals for player in others)
    behind = rank({player: totals[player] if has_totals else 0 for player in others}, {}).ranks
    ranks = dict.fromkeys(winners, 1) | {player: len(winners) + place for player, place in behind.items()}
    return Standing(ranks, {}, None, frozenset())


def _grouped(values: Mapping[str, Points]) -> list[list[str]]:
    levels = sorted(set(values.values()), reverse=True)
    return [[player for player, value in values.items() if value == level] for level in levels]
