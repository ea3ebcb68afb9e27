"""Who plays, as a table-state file lists them under `players` and `teams`."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from ksr.errors import Fault, KsrError
from ksr.files.tree import Node
from ksr.messages import sheets as msg
from ksr.sheets.state import tidy
from ksr.sheets.teams import members_in, team_name
from ksr.spelling import folded

_BLANKS = ("", "~", "null")
_MEMBERS = ("players", "spieler")


@dataclass(frozen=True, slots=True)
class Listing:
    """A player or a team, with what is written under the name."""

    name: str
    values: Node
    members: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Lineup:
    players: tuple[Listing, ...]
    teams: tuple[Listing, ...] = ()

    @classmethod
    def of(cls, parts: Mapping[str, Node], file: str | None, *, in_teams: bool) -> "Lineup":
        """In teams, `players` may list members, teams that `teams` names, and further ones such as `Anna + Ben`."""
        players = [*_players(parts.get("players"))]
        if not in_teams:
            return cls(tuple(players))
        teams = [*_teams(parts.get("teams"), file)]
        players = [_joined(each, teams) for each in players]
        known = {name.casefold() for team in teams for name in (team.name, *team.members)}
        further = [each for each in players if each.name and each.name.casefold() not in known]
        teams += [Listing(each.name, Node("", each.values.line), members_in(each.name)) for each in further]
        return cls(tuple(players), tuple(teams))

    @property
    def people(self) -> list[str]:
        return [name for team in self.teams for name in team.members] or [each.name for each in self.players]

    def team_of(self, member: str) -> str | None:
        """None too for someone whose team has their own name."""
        wanted = member.casefold()
        if any(team.name.casefold() == wanted for team in self.teams):
            return None
        return next((team.name for team in self.teams if wanted in map(str.casefold, team.members)), None)


def is_blank(node: Node | None) -> bool:
    return node is None or (isinstance(node.value, str) and node.value.strip() in _BLANKS)


def texts_in(node: Node) -> list[str] | None:
    """The items of a list, if all of them are texts."""
    if not isinstance(node.value, list):
        return None
    texts = [item.value for item in node.value if isinstance(item.value, str)]
    return texts if len(texts) == len(node.value) else None


def _players(part: Node | None) -> Iterator[Listing]:
    """From `Anna: {...}`, and from list items that are such or that have a `name`."""
    players = part.value if part else ""
    if isinstance(players, dict):
        yield from (Listing(tidy(name), node) for name, node in players.items())
    for item in players if isinstance(players, list) else ():
        yield _listed(item)


def _listed(item: Node) -> Listing:
    if not isinstance(item.value, dict):
        return Listing(tidy(item.value), Node("", item.line)) if isinstance(item.value, str) else Listing("", item)
    for key, node in item.value.items():
        if folded(key) == "name" and isinstance(node.value, str):
            return Listing(tidy(node.value), _without(item, key))
        if len(item.value) == 1 and not isinstance(node.value, str):
            return Listing(tidy(key), node)
    return Listing("", item)


def _teams(part: Node | None, file: str | None) -> Iterator[Listing]:
    if part is None or is_blank(part):
        return
    if isinstance(part.value, str):
        raise KsrError(Fault(msg.BAD_TEAMS, file, part.line))
    for listing in _players(part):
        name, node, members = listing.name, listing.values, None
        if isinstance(node.value, dict):
            if key := next((key for key in node.value if folded(key) in _MEMBERS), None):
                members, node = node.value[key], _without(node, key)
        elif not (is_blank(node) or (isinstance(node.value, str) and re.match("-?[0-9]", node.value))):
            members, node = node, Node("", node.line)
        names = _members(members, file) if members else members_in(name)
        yield Listing(name or team_name(names), node, names)


def _members(node: Node, file: str | None) -> tuple[str, ...]:
    texts = members_in(node.value) if isinstance(node.value, str) else texts_in(node)
    if texts is None:
        raise KsrError(Fault(msg.BAD_TEAMS, file, node.line))
    return tuple(filter(None, map(tidy, texts)))


def _joined(player: Listing, teams: list[Listing]) -> Listing:
    """A player who says `team: Red` joins that team, unless some team lists them already."""
    values = player.values.value
    key = next((key for key in values if folded(key) == "team"), None) if isinstance(values, dict) else None
    if key is None or not isinstance(values, dict) or not isinstance(text := values[key].value, str):
        return player
    if any(player.name in (team.name, *team.members) for team in teams):
        return player
    name = tidy(text) or player.name
    position = next((n for n, team in enumerate(teams) if team.name.casefold() == name.casefold()), len(teams))
    team = teams[position] if teams[position:] else Listing(name, Node("", values[key].line))
    teams[position : position + 1] = [Listing(team.name, team.values, (*team.members, player.name))]
    return Listing(player.name, _without(player.values, key))


def _without(mapping: Node, key: str) -> Node:
    assert isinstance(mapping.value, dict)
    return Node({other: node for other, node in mapping.value.items() if other != key}, mapping.line)
