"""Teams as people write them: `Anna + Ben`, or with a name, `Red: Anna + Ben`."""

import re
from collections.abc import Iterable, Mapping

from ksr.errors import KsrError
from ksr.games.model import MOST_PLAYERS
from ksr.messages import sheets as msg
from ksr.sheets.state import tidy
from ksr.spelling import shortened

_BETWEEN_MEMBERS = re.compile(r"[+&/,]|\s(?:and|und)\s", re.IGNORECASE)


def members_in(text: str) -> tuple[str, ...]:
    return tuple(filter(None, map(tidy, _BETWEEN_MEMBERS.split(text))))


def team_name(members: Iterable[str]) -> str:
    """That of a team which was given none."""
    return " + ".join(members)


def written_team(name: str, members: tuple[str, ...]) -> str:
    return name if name == team_name(members) else f"{name}: {team_name(members)}"


def check_new_team(name: str, members: tuple[str, ...], others: Mapping[str, tuple[str, ...]]) -> None:
    """A player by themselves is a team of one."""
    if not members:
        raise KsrError(msg.EMPTY_TEAM(name=shortened(name)))
    known = [person.casefold() for team in others.values() for person in team]
    for member in members:
        if member.casefold() in known:
            raise KsrError(msg.PLAYER_TWICE(name=shortened(member)), field="players")
        if len(known) >= MOST_PLAYERS:
            raise KsrError(msg.TOO_MANY_PLAYERS(limit=MOST_PLAYERS), field="players")
        known.append(member.casefold())
    if name.casefold() in map(str.casefold, others):
        raise KsrError(msg.TEAM_TWICE(name=shortened(name)))
