"""The set-up of a plain pad, as a table-state file states or implies it."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace

from ksr.errors import Fault, KsrError, suggestion
from ksr.files.tree import Node, missing_space
from ksr.games.pad_model import PadMode, PadSetup
from ksr.games.sheet_model import ADJUSTMENT, LARGEST, MOST_ROUNDS, WINNER
from ksr.messages import games as game_msg
from ksr.messages import sheets as msg
from ksr.phrases import Lang
from ksr.sheets.entering import TABLE_NAMES
from ksr.sheets.lineup import Lineup, Listing, is_blank, texts_in
from ksr.sheets.plain import MOST_CATEGORIES, WON
from ksr.sheets.state import input_named, tidy
from ksr.sheets.state_values import rounds_in
from ksr.spelling import folded, shortened

MODES = ("highest", "lowest", "rounds", "teams", "coop", "no-points")
_GERMAN_MODES = ("hoechste", "niedrigste", "runden", "teams", "kooperativ", "ohne-punkte")
MODE_WORDS = dict(zip((*MODES, *_GERMAN_MODES), MODES * 2, strict=True)) | {"cooperative": "coop", "koop": "coop"}


def mode_words(mode: PadMode) -> tuple[str, ...]:
    flags = (mode.lowest, mode.rounds, mode.teams, mode.coop, mode.no_points)
    return tuple(word for word, flag in zip(MODES[1:], flags, strict=True) if flag) or MODES[:1]


def stated_categories(parts: Mapping[str, Node], file: str | None) -> tuple[str, ...]:
    node = parts.get("categories")
    if node is None or is_blank(node):
        return ()
    texts = node.value.split(",") if isinstance(node.value, str) else texts_in(node)
    if texts is None:
        raise KsrError(Fault(msg.BAD_CATEGORIES, file, node.line))
    return tuple(filter(None, map(tidy, texts)))


def stated_mode(parts: Mapping[str, Node], file: str | None) -> PadMode:
    """A `mode` line leaves nothing open, so that a saved pad scores the same whatever has been usual since."""
    target, max_rounds = _number(parts, "target", LARGEST, file), _number(parts, "max_rounds", MOST_ROUNDS, file)
    rounds, teams, coop = (not is_blank(parts.get(part)) for part in ("rounds", "teams", "won"))
    rounds = rounds or bool(target or max_rounds)
    if is_blank(node := parts.get("mode")) or node is None:
        return PadMode(None, rounds or None, teams or None, coop or None, None, target, max_rounds)
    texts = re.split("[ ,]+", node.value.strip()) if isinstance(node.value, str) else texts_in(node)
    for text in ["{…}"] if texts is None else texts:
        if folded(text) not in MODE_WORDS:
            raise KsrError(Fault(msg.UNKNOWN_MODE(name=shortened(text), fix=suggestion(text, MODES)), file, node.line))
    words = {MODE_WORDS[folded(text)] for text in texts or ()}
    if {"highest", "lowest"} <= words:
        raise KsrError(Fault(msg.MODES_CLASH(first="highest", second="lowest"), file, node.line))
    rounds, teams, coop = rounds or "rounds" in words, teams or "teams" in words, coop or "coop" in words
    return PadMode("lowest" in words, rounds, teams, coop, "no-points" in words, target or 0, max_rounds or 0)


def setup_of(parts: Mapping[str, Node], file: str | None, mode: PadMode, title: str, lang: Lang) -> PadSetup:
    """Without `categories`, they are the names that the values have."""
    lineup = Lineup.of(parts, file, in_teams=bool(mode.teams))
    listings = [*lineup.teams, *lineup.players]
    columns = [each.name for each in lineup.teams or lineup.players]
    if "rounds" in parts and isinstance(parts["rounds"].value, list | dict):
        listings += [each for _, round in rounds_in(parts, file, columns) for each in round]
    of_table = {each.name for each in listings if folded(each.name) in TABLE_NAMES} - {*columns, *lineup.people}
    shared = [each for each in listings if each.name in of_table]
    own = [each for each in listings if each.name not in of_table and _categories([each], "?")]
    shared += [Listing("", parts["table"])] if "table" in parts else []
    found = _categories([*own, *(shared if mode.coop else ())], msg.POINTS[lang])
    categories = stated_categories(parts, file) or found
    if categories and "mode" not in parts:
        mode = replace(mode, no_points=None)
    elif not categories and not all(is_blank(parts.get(part)) for part in ("won", "winners")):
        mode = PadMode(no_points=None if mode.coop else True, rounds=False).over(mode)
    apart = bool(own) if mode.coop else any(lineup.team_of(each.name) for each in own)
    return PadSetup(categories, mode, title, apart)


def _categories(listings: Iterable[Listing], unnamed: str) -> tuple[str, ...]:
    found: dict[str, str] = {}
    has_bare = False
    for node in (each.values for each in listings):
        if not isinstance(node.value, dict):
            has_bare |= not is_blank(node) and not (isinstance(node.value, str) and missing_space(node.value))
            continue
        for key, value in node.value.items():
            is_answer = isinstance(value.value, str) and not re.search("[0-9½]", value.value)
            built_in = [ADJUSTMENT, *([WINNER, WON] if is_answer else [])]
            if len(found) <= MOST_CATEGORIES and not input_named(built_in, key) and not missing_space(key):
                found.setdefault(folded(key), tidy(key))
    return tuple(found.values()) or ((unnamed,) if has_bare else ())


def _number(parts: Mapping[str, Node], part: str, highest: int, file: str | None) -> int | None:
    node = parts.get(part)
    if node is None or is_blank(node):
        return None
    text = node.value.strip() if isinstance(node.value, str) else "…"
    if re.fullmatch("[0-9]{1,9}", text) and int(text) <= highest:
        return int(text)
    fault = game_msg.NEEDS_NUMBER(key=part, lowest=1, highest=highest, found=shortened(text))
    raise KsrError(Fault(fault, file, node.line))
