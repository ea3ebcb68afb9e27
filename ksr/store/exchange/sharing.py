"""Plays for BG Stats: a `.bgsplay` file, or a link that hands one play to the app."""

import json
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from functools import cached_property
from urllib.parse import quote
from uuid import UUID

from ksr.sheets.typed import written_points
from ksr.store.exchange.bgstats import COOPERATIVE, HIGHEST, LOWEST, NO_POINTS, TEAMS, Json
from ksr.store.exchange.foreign import BGG
from ksr.store.exchange.identity import ids_of, modified_of, uuid_for, uuid_of
from ksr.store.log.logbook import Logbook
from ksr.store.log.play import Play, Seat
from ksr.store.log.roster import Roster

_ABOUT = "Plays from ksr (Kurzspielregeln), for the app BG Stats."
_LINK = "https://app.bgstatsapp.com/createPlay.html?data="
_ANONYMOUS = "Anonymous player"


class Sharing:
    """What it gives holds only the plays that were asked for, with their players, games and places."""

    def __init__(self, logbook: Logbook) -> None:
        self._logbook = logbook
        self._lists: dict[str, dict[str, Json]] = {"players": {}, "locations": {}, "games": {}}

    def file(self, plays: Sequence[Play]) -> bytes:
        """It names no owner (`meRefId`), because ksr does not know which player that is."""
        records = list(map(self._play, plays))
        lists = {name: list(entries.values()) for name, entries in self._lists.items()}
        document = {"about": _ABOUT, **lists, "plays": records, "userInfo": {"meRefId": 0}}
        return json.dumps(document, ensure_ascii=False, indent=1).encode("utf-8", "replace")

    def link(self, play: Play) -> str:
        game = self._game(play.counted_title, play)
        players = [
            {
                "name": seat.name,
                "sourcePlayerId": self._player(seat)["uuid"] if seat.person else f"anonymous {number}",
                "winner": seat.won,
                "startPlayer": False,
                **_given(score=(seat.typed or None) if seat.total is None else seat.total, rank=seat.rank, team=team),
            }
            for number, (seat, team) in enumerate(zip(play.seats, _teams(play), strict=True), 1)
        ]
        moment = _moment(play)
        with suppress(ValueError, OverflowError, OSError):  # A year that the system's clock does not reach.
            moment = datetime.fromisoformat(moment).astimezone(UTC).strftime("%Y-%m-%d %H:%M:%S")
        facts = {key: game[key] for key in ("name", "highestWins", "noPoints")}
        document = {
            "sourceName": "ksr",
            "sourcePlayId": uuid_of(play).upper(),
            "playDate": moment,
            **_given(durationMin=play.background.minutes, comments=play.comment or None, location=play.place or None),
            "game": {**facts, "sourceGameId": game["uuid"], **_given(bggId=game["bggId"] or None)},
            "players": players,
        }
        return _LINK + quote(json.dumps(document, ensure_ascii=False, separators=(",", ":")), "", errors="replace")

    def _play(self, play: Play) -> Json:
        background, teams = play.background, _teams(play)
        seats = [
            {
                "playerRefId": self._entry("players", self._player(seat)),
                "score": seat.typed or (None if seat.total is None else written_points(seat.total, "en")),
                "winner": seat.won,
                "rank": seat.rank or 0,
                "seatOrder": 0,
                "startPlayer": False,
                **_given(team=team, role=background.roles.get(seat.name)),
                **({} if seat.person or seat.name.startswith(_ANONYMOUS) else {"anonymousName": seat.name}),
            }
            for seat, team in zip(play.seats, teams, strict=True)
        ]
        place = {"uuid": uuid_for("place", play.place).upper(), "name": play.place}
        expansions = (each.title[play.lang] for each in background.supplements if not each.id)
        points = NO_POINTS if _has_no_points(play) else LOWEST if play.lowest_wins else HIGHEST
        return {
            "uuid": uuid_of(play).upper(),
            "gameRefId": self._entry("games", self._game(play.counted_title, play)),
            **({"locationRefId": self._entry("locations", place)} if play.place else {}),
            "playDate": _moment(play),
            "modificationDate": modified_of(play),
            "bggId": _bgg_number([id for id, part in ids_of(play.id, background).items() if not part]),
            "playerScores": seats,
            "expansionPlays": [{"gameRefId": self._entry("games", self._game(each, play))} for each in expansions],
            "usesTeams": any(teams),
            "manualWinner": True,
            "scoringSetting": points + COOPERATIVE * bool(play.outcome) + TEAMS * any(teams),
            "ignored": play.ignored,
            "durationMin": background.minutes or 0,
            "rounds": 0,
            **_given(comments=play.comment or None, board=background.board or None),
        }

    def _entry(self, name: str, record: Json) -> int:
        """Its id in that list."""
        entries = self._lists[name]
        return int(entries.setdefault(record["uuid"], {"id": len(entries) + 1, **record})["id"])

    def _player(self, seat: Seat) -> Json:
        uuid = _uuid(self._players.get((seat.person or "").casefold(), []), "player", seat.person or "")
        return {"uuid": uuid, "name": seat.person or _ANONYMOUS, "isAnonymous": seat.person is None}

    def _game(self, title: str, play: Play) -> Json:
        id = play.counts_as if title == play.counted_title else self._logbook.titles.counted(title)
        ids = self._games.get(id, [])
        return {
            "uuid": _uuid(ids, "game", id),
            "name": title,
            "bggId": _bgg_number(ids),
            "highestWins": not play.lowest_wins,
            "noPoints": _has_no_points(play),
            "cooperative": bool(play.outcome),
            "usesTeams": any(_teams(play)),
        }

    @cached_property
    def _players(self) -> dict[str, list[str]]:
        roster = self._logbook.roster("players")
        return _ids_by(roster, lambda name: roster.final(name).casefold())

    @cached_property
    def _games(self) -> dict[str, list[str]]:
        return _ids_by(self._logbook.roster("games"), self._logbook.titles.counted)


def _ids_by(roster: Roster, key: Callable[[str], str]) -> dict[str, list[str]]:
    ids: dict[str, list[str]] = {}
    for id, name in sorted(roster.imported.items(), key=lambda each: each[1] in roster.merged):
        ids.setdefault(key(name), []).append(id)
    return ids


def _uuid(ids: Sequence[str], kind: str, name: str) -> str:
    """The one that BG Stats gave it, so that the app knows it again."""
    for id in ids:
        with suppress(ValueError):
            return str(UUID(id)).upper()
    return uuid_for(kind, name.casefold()).upper()


def _bgg_number(ids: Sequence[str]) -> int:
    numbers = (id.removeprefix(BGG).partition(" #")[0] for id in ids if id.startswith(BGG))
    return next((int(number) for number in numbers if number.isdecimal() and len(number) < 16), 0)


def _moment(play: Play) -> str:
    """A play without a time is at noon, which is on the same day in nearly every time zone."""
    moment = play.moment or modified_of(play)
    return moment + " 12:00:00"[len(moment) - len("2026-03-14") :]


def _teams(play: Play) -> list[str | None]:
    """An imported team `1` is called `Team 1` in the log."""
    names = [seat.team and seat.team.removeprefix("Team ") for seat in play.seats]
    return [name if name and name.isdigit() else seat.team for name, seat in zip(names, play.seats, strict=True)]


def _has_no_points(play: Play) -> bool:
    return not any(seat.total is not None or seat.typed for seat in play.seats)


def _given(**facts: object) -> Json:
    return {key: fact for key, fact in facts.items() if fact is not None}
