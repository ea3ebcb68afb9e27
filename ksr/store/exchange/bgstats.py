"""Reading an export of BG Stats, or a `.bgsplay` file."""

import json
from collections import Counter
from contextlib import suppress
from typing import Any

from ksr.errors import Fault, KsrError
from ksr.messages import exchange as msg
from ksr.sheets.state import tidy
from ksr.store.exchange import foreign
from ksr.store.exchange.foreign import (
    BGG,
    BoxFacts,
    Collection,
    ForeignLog,
    ForeignPlay,
    ForeignSeat,
    Named,
    check_size,
)
from ksr.store.log.dates import sortable
from ksr.store.log.play_file import tidy_lines

Json = dict[str, Any]

HIGHEST, LOWEST, NO_POINTS = 1, 2, 3
COOPERATIVE, TEAMS = 3, 8
"""A play's `scoringSetting` is one of the first three plus any of these, or 0 for the setting of its game."""
_BOX = ("minPlayerCount", "maxPlayerCount", "minPlayTime", "maxPlayTime")


class _DamageError(Exception):
    """Its argument is the key whose value is missing or of the wrong kind."""


def read_export(text: str, file: str) -> ForeignLog:
    check_size(sum(map(text.count, ",:[{")), 0, file)
    try:
        export: Json = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise KsrError(Fault(msg.BROKEN_EXPORT, file, getattr(error, "lineno", None))) from None
    if not all(isinstance(export.get(name), list) for name in ("plays", "players", "games")):
        raise KsrError(Fault(msg.NOT_AN_EXPORT, file))
    check_size(0, max(len(export[name]) for name in ("plays", "players", "games")), file)
    try:
        reader = _Reader(export)
        collection = reader.collection(export)
    except _DamageError as error:
        raise KsrError(Fault(msg.DAMAGED_LISTS(key=error), file)) from None
    plays: dict[str, ForeignPlay] = {}
    for number, record in enumerate(export["plays"], 1):
        try:
            play = reader.play(record)
        except _DamageError as error:
            raise KsrError(Fault(msg.DAMAGED_PLAY(number=number, key=error), file)) from None
        plays.setdefault(play.source, play)
    return ForeignLog(tuple(sorted(plays.values(), key=lambda play: play.date)), reader.owner, collection)


class _Reader:
    def __init__(self, export: Json) -> None:
        self._players = _named(_records(export, "players"), "bggUsername")
        self._games = _named(_records(export, "games"), "bggId")
        self._settings = {_whole(each, "id"): _setting(each) for each in _records(export, "games")}
        self._places = {_whole(each, "id"): tidy(_text(each, "name")) for each in _records(export, "locations")}
        self.owner = self._players.get(_whole(_inner(export.get("userInfo")), "meRefId"))
        self._posted = Counter[int]()

    def collection(self, export: Json) -> Collection | None:
        """Many a game is marked as an expansion, because it can be joined with another, and as a base game too."""
        games = [each for each in _records(export, "games") if "id" in each]
        if not any("copies" in each for each in games):
            return None
        boxes, dated = {}, [*games, *(each for each in export["plays"] if isinstance(each, dict))]
        for each in games:
            with suppress(_DamageError):  # No play is worth refusing for what a box says.
                dated += (copies := _records(each, "copies"))
                if each.get("isBaseGame") or not each.get("isExpansion"):
                    fewest, most, *times = (max(_whole(each, key), 0) for key in _BOX)
                    owned = any(copy.get("statusOwned") for copy in copies)
                    boxes[self._games[_whole(each, "id")]] = BoxFacts(fewest, most, max(times), owned)
        return Collection(max(sortable(str(each.get("modificationDate"))) for each in dated), boxes)

    def play(self, record: object) -> ForeignPlay:
        if not isinstance(record, dict) or "playerScores" not in record:
            raise _DamageError("playerScores")
        if len(seats := _records(record, "playerScores")) > foreign.MOST_SEATS:
            raise _DamageError("playerScores")
        if not (date := sortable(_text(record, "playDate"))):
            raise _DamageError("playDate")
        if (game := self._games.get(_whole(record, "gameRefId"))) is None:
            raise _DamageError("gameRefId")
        if not (uuid := tidy(_text(record, "uuid")).lower()):
            raise _DamageError("uuid")
        in_teams, own = divmod(_whole(record, "scoringSetting"), TEAMS)
        usual = self._settings[_whole(record, "gameRefId")]
        setting = own if HIGHEST <= own <= NO_POINTS + COOPERATIVE else usual
        points = usual if setting in (NO_POINTS, NO_POINTS + COOPERATIVE) else setting
        expansions = (self._games.get(_whole(each, "gameRefId")) for each in _records(record, "expansionPlays"))
        self._posted[at_bgg := _whole(record, "bggId")] += 1
        return ForeignPlay(
            source=uuid,
            twin=foreign.bgg_play(at_bgg, self._posted[at_bgg]) if at_bgg > 0 else "",
            date=date,
            game=game,
            seats=tuple(self._seat(each, _flag(record, "usesTeams") or in_teams > 0) for each in seats),
            place=self._places.get(_whole(record, "locationRefId"), ""),
            comment=tidy_lines(_text(record, "comments")),
            minutes=max(_whole(record, "durationMin"), 0),
            lowest_wins=points in (LOWEST, LOWEST + COOPERATIVE),
            cooperative=setting > COOPERATIVE,
            modified=sortable(_text(record, "modificationDate")),
            board=tidy(_text(record, "board")),
            ignored=_flag(record, "ignored"),
            expansions=tuple(filter(None, expansions)),
            sheet=sheet if isinstance(sheet := record.get("scoresheet") or "", str) else json.dumps(sheet),
        )

    def _seat(self, record: Json, in_teams: bool) -> ForeignSeat:
        if (player := self._players.get(_whole(record, "playerRefId"))) is None:
            raise _DamageError("playerRefId")
        alias = tidy(_text(record, "anonymousName"))
        return ForeignSeat(
            player=player._replace(name=alias) if player.anonymous and alias else player,
            score=tidy(_text(record, "score")),
            won=_flag(record, "winner"),
            rank=max(_whole(record, "rank"), 0),
            team=tidy(_text(record, "team")) if in_teams else "",
            role=tidy(_text(record, "role")),
            column=str(_inner(record.get("metaData")).get("scoreUuid") or "").lower(),
        )


def _named(records: list[Json], at_bgg: str) -> dict[int, Named]:
    """Other programs leave out the uuid. Two of one name are then told apart by their order."""
    named, seen = {}, Counter[str]()
    for each in (each for each in records if "id" in each):
        name, uuid, bgg = (tidy(_text(each, key)) for key in ("name", "uuid", at_bgg))
        seen[name] += 1
        ids = uuid.lower() or f"{name} #{seen[name]}", f"{BGG}{bgg.casefold()}" if bgg not in ("", "0") else ""
        named[_whole(each, "id")] = Named(name or "?", tuple(filter(None, ids)), _flag(each, "isAnonymous"))
    return named


def _setting(game: Json) -> int:
    is_lowest = game.get("highestWins") is not None and not _flag(game, "highestWins")
    return (LOWEST if is_lowest else HIGHEST) + COOPERATIVE * _flag(game, "cooperative")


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


def _whole(record: Json, key: str) -> int:
    try:
        return int(record.get(key) or 0)
    except (TypeError, ValueError, OverflowError):
        raise _DamageError(key) from None


def _flag(record: Json, key: str) -> bool:
    if (value := record.get(key)) not in (True, False, None):
        raise _DamageError(key)
    return bool(value)
