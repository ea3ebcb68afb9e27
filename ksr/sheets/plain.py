"""The score pad of a game that has no sheet: the players name the categories, and say how it is won."""

import re
from collections.abc import Sequence
from dataclasses import replace

from ksr.errors import KsrError
from ksr.formula.parsing import Formula
from ksr.games.folder import SCORE
from ksr.games.pad_model import PadMode, PadSetup
from ksr.games.sheet_model import (
    LARGEST,
    MOST_ROUNDS,
    Input,
    RankingRules,
    Rounds,
    Row,
    Sheet,
    adjustment_for,
    row_showing,
)
from ksr.messages import sheets as msg
from ksr.phrases import Phrase
from ksr.sheets.state import input_named
from ksr.spelling import folded, shortened, slug

MOST_CATEGORIES = 99
WON = Input("won", msg.WON, "gewonnen", msg.WON_HELP, for_table=True, kind="yes-no")


def plain_pad(setup: PadSetup) -> Sheet:
    mode = setup.mode
    _check(mode)
    inputs = _categories(setup)
    adjustment = adjustment_for(coop=bool(mode.coop))
    if not mode.no_points and _is_free(adjustment, inputs):
        inputs.append(replace(adjustment, halves=True))
    rows = tuple(map(row_showing, inputs))
    ranking = RankingRules(
        lowest=bool(mode.lowest), teams=("added" if setup.apart else "shared") if mode.teams else None
    )
    if mode.coop:
        if not _is_free(WON, inputs):
            raise KsrError(msg.CATEGORY_TWICE(name=Phrase.of(WON.typed_name)))
        inputs.insert(len(setup.categories) if mode.rounds else 0, WON)
        ranking = replace(ranking, won=row_showing(WON))
    rounds = Rounds(_limit(mode.max_rounds), _limit(mode.target)) if mode.rounds else None
    return Sheet(SCORE, msg.FINAL_SCORING, tuple(inputs), rows, ranking, rounds=rounds, pad=setup)


def pad_id(title: str) -> str:
    """What stands for the id of a game that is not on the shelf. It keeps every letter, and signs as in `Catan+`."""
    if not (title.isascii() or all(slug(character) for character in title if character.isalnum())):
        return folded(title)
    parts = re.split("([+#*%=<>$€£∞°×★☆♠♣♥♦])", re.sub("[™®©]", "", title))
    return "".join(part if place % 2 else slug(part) for place, part in enumerate(parts)) or folded(title)


def _check(mode: PadMode) -> None:
    if mode.coop and mode.teams:
        raise KsrError(msg.MODES_CLASH(first="coop", second="teams"))
    if mode.no_points and (mode.lowest or mode.rounds):
        raise KsrError(msg.MODES_CLASH(first="no-points", second="lowest" if mode.lowest else "rounds"))
    for number, highest in ((mode.max_rounds, MOST_ROUNDS), (mode.target, LARGEST)):
        if number and not 0 < number <= highest:
            raise KsrError(msg.OUT_OF_RANGE(number=number, lowest=1, highest=highest))


def _categories(setup: PadSetup) -> list[Input]:
    if len(setup.categories) > MOST_CATEGORIES:
        raise KsrError(msg.TOO_MANY_CATEGORIES(limit=MOST_CATEGORIES))
    mode = setup.mode
    inputs: list[Input] = []
    for name in () if mode.no_points else setup.categories:
        if input_named(inputs, name):
            raise KsrError(msg.CATEGORY_TWICE(name=shortened(name)))
        category = Input(name, Phrase.same(name), lowest=-LARGEST, halves=True, per_round=bool(mode.rounds))
        shared = mode.coop and not setup.apart
        inputs.append(replace(category, for_table=True, optional=not mode.rounds) if shared else category)
    return inputs


def _is_free(extra: Input, categories: Sequence[Input]) -> bool:
    """A category may take the name of an input that every pad would have."""
    return not any(input_named(categories, name) for name in (extra.id, extra.german))


def _limit(number: int | None) -> Row | None:
    return Row("rounds", msg.ROUNDS, Formula.of_number(number)) if number else None
