"""From a folder to a game: the one loader for built-in games and the user's own."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import cache, cached_property

from ksr.errors import Fault, KsrError
from ksr.games.folder import PREPARED_FILE, GameFolder
from ksr.games.model import Card, Game, Rule
from ksr.games.parts import in_order, misnamed_files, no_part, open_part
from ksr.games.phase_reader import read_course
from ksr.games.records import Reading, Record
from ksr.games.rule_reader import read_card, read_glossary, read_rules
from ksr.games.sheet_reader import read_sheets


def load_game(folder: GameFolder, *, prepared: bool = True) -> Game:
    """The game with what is laid over it, or an error with every fault in the game's own files.

    Without `prepared`, what an assistant wrote is left out.
    """
    prepared = prepared and any((path / PREPARED_FILE).is_file() for path in (folder.path, *folder.layers))
    if folder.additions or prepared:
        from ksr.games.layering import layered

        return layered(load_game(folder._replace(additions=None, layers=()), prepared=False), folder, prepared=prepared)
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
    game = _game(folder, lambda part: None if part == "rules" else open_part(folder, part, reading))
    if reading.faults:
        raise KsrError(*reading.faults)
    return replace(game, rules=_RulesOnDemand(folder, game.card))


class _RulesOnDemand(Mapping[str, Rule]):
    def __init__(self, folder: GameFolder, card: Card) -> None:
        self._folder, self._card = folder, card

    @cached_property
    def _rules(self) -> dict[str, Rule]:
        reading = Reading(self._card.languages)
        rules = read_rules(open_part(self._folder, "rules", reading) or no_part(), self._card.sources)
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
    record = open_part(folder, "game", reading)
    card = read_card(folder, record or no_part())
    if reading.faults:
        raise KsrError(*reading.faults)
    return card


def inspect_game(folder: GameFolder) -> tuple[Game, list[Fault]]:
    """As much of the game as can be read, and its faults in the order of files and lines."""
    reading = Reading(faults=misnamed_files(folder))
    try:
        game = _game(folder, lambda part: open_part(folder, part, reading))
    except KsrError as flood:
        return _game(folder, lambda _: None), in_order(flood.faults)
    return game, in_order(reading.faults)


def _game(folder: GameFolder, opened: Callable[[str], Record | None]) -> Game:
    card_record = opened("game")
    card = read_card(folder, card_record or no_part())
    return Game(
        card=card,
        rules=read_rules(
            opened("rules") or no_part(), card.sources if card_record else None, has_pages=folder.has_pages
        ),
        course=read_course(opened("phases") or no_part(), card.players),
        glossary=read_glossary(opened("glossary") or no_part()),
        sheets=read_sheets(opened("sheets") or no_part()),
    )
