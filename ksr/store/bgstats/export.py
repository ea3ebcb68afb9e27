"""Reading an export. All of it is checked before a single play is written."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from ksr.errors import Fault, KsrError
from ksr.files.reading import read_text
from ksr.messages import log as msg
from ksr.sheets.state import tidy
from ksr.store.log.dates import sortable
from ksr.store.log.play_file import tidy_lines

SIZE_LIMIT_MB = 50

Json = dict[str, Any]


class ExportedPlayer(NamedTuple):
    uuid: str
    name: str
    is_anonymous: bool
    is_owner: bool


class ExportedGame(NamedTuple):
    title: str
    cooperative: bool
    lowest_wins: bool


class ExportedSeat(NamedTuple):
    player: ExportedPlayer
    anonymous_name: str
    score: str
    won: bool
    rank: int
    """0 for none."""
    team: str
    role: str
    column: str
    """What stands for this seat in the score sheet."""


class ExportedPlay(NamedTuple):
    uuid: str
    date: str
    game: ExportedGame
    seats: tuple[ExportedSeat, ...]
    place: str
    comment: str
    board: str
    minutes: int
    ignored: bool
    expansions: tuple[str, ...]
    sheet: str
    """The score sheet, as JSON."""


class _DamageError(Exception):
    """Its argument is the key whose value is missing or of the wrong kind."""


def read_export(path: Path) -> list[ExportedPlay]:
    """The plays, oldest first, each once."""
    export, file = _json(path), str(path)
    if not all(isinstance(export.get(name), list) for name in ("plays", "players", "games")):
        raise KsrError(Fault(msg.NOT_AN_EXPORT, file))
    try:
        reader = _Reader(export)
    except _DamageError as error:
        raise KsrError(Fault(msg.DAMAGED_LISTS(key=error), file)) from None
    plays: dict[str, ExportedPlay] = {}
    for number, record in enumerate(export["plays"], 1):
        try:
            play = reader.play(record)
        except _DamageError as error:
            raise KsrError(Fault(msg.DAMAGED_PLAY(number=number, key=error), file)) from None
        plays.setdefault(play.uuid, play)
    return sorted(plays.values(), key=lambda play: play.date)


def _json(path: Path) -> Json:
    text = read_text(path, SIZE_LIMIT_MB)
    if not text.lstrip().startswith("{"):
        raise KsrError(Fault(msg.NOT_AN_EXPORT, str(path)))
    try:
        export: Json = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise KsrError(Fault(msg.BROKEN_EXPORT, str(path), getattr(error, "lineno", None))) from None
    return export


class _Reader:
    def __init__(self, export: Json) -> None:
        owner = _inner(export.get("userInfo")).get("meRefId")
        self._players = {
            _whole(each, "id"): ExportedPlayer(
                uuid=_uuid(each),
                name=tidy(_text(each, "name")) or "?",
                is_anonymous=_flag(each, "isAnonymous"),
                is_owner=each["id"] == owner,
            )
            for each in _records(export, "players")
            if "id" in each
        }
        self._games = {
            _whole(each, "id"): ExportedGame(
                title=tidy(_text(each, "name")) or "?",
                cooperative=_flag(each, "cooperative"),
                lowest_wins=each.get("highestWins") is not None and not _flag(each, "highestWins"),
            )
            for each in _records(export, "games")
            if "id" in each
        }
        self._places = {_whole(each, "id"): tidy(_text(each, "name")) for each in _records(export, "locations")}

    def play(self, record: object) -> ExportedPlay:
        if not isinstance(record, dict) or "playerScores" not in record:
            raise _DamageError("playerScores")
        if not (date := sortable(_text(record, "playDate"))):
            raise _DamageError("playDate")
        if (game := self._games.get(_whole(record, "gameRefId"))) is None:
            raise _DamageError("gameRefId")
        expansions = (self._games.get(_whole(each, "gameRefId")) for each in _records(record, "expansionPlays"))
        return ExportedPlay(
            uuid=_uuid(record),
            date=date,
            game=game,
            seats=tuple(self._seat(each, _flag(record, "usesTeams")) for each in _records(record, "playerScores")),
            place=self._places.get(_whole(record, "locationRefId"), ""),
            comment=tidy_lines(_text(record, "comments")),
            board=tidy(_text(record, "board")),
            minutes=_whole(record, "durationMin"),
            ignored=_flag(record, "ignored"),
            expansions=tuple(each.title for each in expansions if each),
            sheet=sheet if isinstance(sheet := record.get("scoresheet") or "", str) else json.dumps(sheet),
        )

    def _seat(self, record: Json, in_teams: bool) -> ExportedSeat:
        if (player := self._players.get(_whole(record, "playerRefId"))) is None:
            raise _DamageError("playerRefId")
        return ExportedSeat(
            player=player,
            anonymous_name=tidy(_text(record, "anonymousName")),
            score=tidy(_text(record, "score")),
            won=_flag(record, "winner"),
            rank=max(_whole(record, "rank"), 0),
            team=tidy(_text(record, "team")) if in_teams else "",
            role=tidy(_text(record, "role")),
            column=str(_inner(record.get("metaData")).get("scoreUuid") or "").lower(),
        )


def _inner(value: object) -> Json:
    """An object, or one that is JSON inside a string."""
    if isinstance(value, str):
        with suppress(ValueError, RecursionError):
            value = json.loads(value)
    return value if isinstance(value, dict) else {}


def _records(record: Json, key: str) -> list[Json]:
    records = [] if record.get(key) is None else record[key]
    if not isinstance(records, list) or not all(isinstance(each, dict) for each in records):
        raise _DamageError(key)
    return records


def _text(record: Json, key: str) -> str:
    if isinstance(value := record.get(key), dict | list):
        raise _DamageError(key)
    return "" if value is None else str(value)


def _uuid(record: Json) -> str:
    if not (uuid := tidy(_text(record, "uuid")).lower()):
        raise _DamageError("uuid")
    return uuid


def _whole(record: Json, key: str) -> int:
    try:
        return int(record.get(key) or 0)
    except (TypeError, ValueError, OverflowError):
        raise _DamageError(key) from None


def _flag(record: Json, key: str) -> bool:
    if (value := record.get(key)) not in (True, False, None):
        raise _DamageError(key)
    return bool(value)
