"""The score pad of a game that has no sheet: the players name the categories."""

from collections.abc import Sequence

from ksr.errors import KsrError
from ksr.formula.parsing import Formula
from ksr.games.folder import SCORE
from ksr.games.sheet_model import ADJUSTMENT, ADJUSTMENT_ROW, LARGEST, Input, Ranking, Row, Sheet
from ksr.messages import sheets as msg
from ksr.phrases import Phrase
from ksr.sheets.state import input_named
from ksr.spelling import shortened

MOST_CATEGORIES = 99


def plain_pad(categories: Sequence[str]) -> Sheet:
    if len(categories) > MOST_CATEGORIES:
        raise KsrError(msg.TOO_MANY_CATEGORIES(limit=MOST_CATEGORIES))
    inputs: list[Input] = []
    for name in categories:
        if input_named(inputs, name):
            raise KsrError(msg.CATEGORY_TWICE(name=shortened(name)))
        inputs.append(Input(name, Phrase.same(name), lowest=-LARGEST))
    rows = [Row(each.id, each.label, Formula.of_input(each.id)) for each in inputs]
    if not any(input_named(inputs, name) for name in (ADJUSTMENT.id, ADJUSTMENT.german)):
        inputs, rows = [*inputs, ADJUSTMENT], [*rows, ADJUSTMENT_ROW]
    return Sheet(SCORE, msg.FINAL_SCORING, tuple(inputs), tuple(rows), Ranking())


def categories_of(sheet: Sheet) -> tuple[str, ...]:
    """What the players named; nothing for a game's own sheet."""
    return () if sheet.file else tuple(each.id for each in sheet.inputs if each is not ADJUSTMENT)
