"""From a folder to a game: the one loader for built-in games and the user's own."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from functools import cache, cached_property
from pathlib import Path

from ksr.errors import Fault, KsrError
from ksr.files import tree
from ksr.files.reading import read_text
from ksr.games.folder import FORMATS, PARTS, SIZE_LIMIT_MB, SUFFIXES, GameFolder
from ksr.games.model import Card, Game, Rule
from ksr.games.phase_reader import read_course
from ksr.games.records import Reading, Record
from ksr.games.rule_reader import read_card, read_glossary, read_rules
from ksr.games.sheet_reader import read_sheets
from ksr.messages import games as msg
from ksr.spelling import likeliest

_REQUIRED = ("game", "rules")


def load_game(folder: GameFolder) -> Game:
    """The game, or an error with every fault in its files."""
    if folder.built_in:
        return _built_in(folder)
    game, faults = inspect_game(folder)
    if faults:
        raise KsrError(*faults)
    return game


@cache
def _built_in(folder: GameFolder) -> Game:
    """Read once. Its rules are most of that work and were checked for the release, so they wait until needed."""
    reading = Reading()
    game = _game(folder, lambda part: None if part == "rules" else _open(folder, part, reading))
    if reading.faults:
        raise KsrError(*reading.faults)
    return replace(game, rules=_RulesOnDemand(folder, game.card))


class _RulesOnDemand(Mapping[str, Rule]):
    def __init__(self, folder: GameFolder, card: Card) -> None:
        self._folder, self._card = folder, card

    @cached_property
    def _rules(self) -> dict[str, Rule]:
        reading = Reading(self._card.languages)
        rules = read_rules(_open(self._folder, "rules", reading) or _nothing(), self._card.sources)
        if reading.faults:
            raise KsrError(*reading.faults)
        return rules

    def __getitem__(self, rule: str) -> Rule:
        return self._rules[rule]

    def __iter__(self) -> Iterator[str]:
        return iter(self._rules)

    def __len__(self) -> int:
        return len(self._rules)


def load_card(folder: GameFolder) -> Card:
    """Only `game.yaml`, which is enough to list a game."""
    reading = Reading()
    record = _open(folder, "game", reading)
    card = read_card(folder, record or _nothing())
    if reading.faults:
        raise KsrError(*reading.faults)
    return card


def inspect_game(folder: GameFolder) -> tuple[Game, list[Fault]]:
    """As much of the game as can be read, and its faults in the order of files and lines."""
    reading = Reading(faults=_misnamed_files(folder))
    try:
        game = _game(folder, lambda part: _open(folder, part, reading))
    except KsrError as flood:
        return _game(folder, lambda _: None), in_order(flood.faults)
    return game, in_order(reading.faults)


def in_order(faults: Iterable[Fault]) -> list[Fault]:
    return sorted(dict.fromkeys(faults), key=lambda fault: (fault.file or "", fault.line or 0))


def _game(folder: GameFolder, opened: Callable[[str], Record | None]) -> Game:
    card_record = opened("game")
    card = read_card(folder, card_record or _nothing())
    return Game(
        card=card,
        rules=read_rules(opened("rules") or _nothing(), card.sources if card_record else None),
        course=read_course(opened("phases") or _nothing(), card.players),
        glossary=read_glossary(opened("glossary") or _nothing()),
        sheets=read_sheets(opened("sheets") or _nothing()),
    )


def _nothing() -> Record:
    """Stands for a file that is absent or unreadable. What it lacks is not reported again."""
    return Record(tree.Node("", 1), "", Reading())


def _open(folder: GameFolder, part: str, reading: Reading) -> Record | None:
    paths = folder.files(part)
    if not paths:
        if part in _REQUIRED:
            reading.faults.append(Fault(msg.MISSING_FILE, str(folder.path / f"{part}.yaml")))
        return None
    if len(paths) > 1:
        reading.faults.append(Fault(msg.TWO_FILES(other=paths[0].name), str(paths[1])))
    file = str(paths[0])
    try:
        text = paths[0].read_text(encoding="utf-8") if folder.built_in else read_text(paths[0], SIZE_LIMIT_MB)
        record = Record(tree.parse(text, file), file, reading)
        stated = record.nodes.get("format", record)
        record.nodes = FORMATS[part].upgraded(record.nodes, record.text("format"), file, stated.line)
    except KsrError as error:
        reading.faults += error.faults
        return None
    return record


def _misnamed_files(folder: GameFolder) -> list[Fault]:
    """Files such as `phase.yaml` or `sheets.yaml.txt`, which were surely meant as a part that is absent."""
    absent = [part for part in PARTS if not folder.files(part)]
    faults = []
    for path in _listing(folder.path) if absent else []:
        stem, _, endings = path.name.lower().partition(".")
        if f".{endings.removesuffix('.txt')}" in (*SUFFIXES, ".json") and (part := likeliest(stem, absent)):
            faults.append(Fault(msg.STRAY_FILE(name=f"{part}.yaml"), str(path)))
    return faults


def _listing(path: Path) -> list[Path]:
    try:
        return sorted(path.iterdir())
    except OSError:
        return []
