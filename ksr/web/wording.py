"""The templates. A `Phrase` in them comes out in the phone's language, and everything is escaped."""

from collections.abc import Iterator, Sequence
from math import ceil
from pathlib import Path
from typing import NamedTuple

import jinja2
from jinja2.runtime import Context

from ksr.documents import answers
from ksr.documents.grid import grid_of
from ksr.documents.verdict import verdict
from ksr.games.entries import Entry
from ksr.games.folder import LIST_ITEM, SCORE
from ksr.messages import answers as answer_messages
from ksr.messages import checklists, common, scoring, sheets, supplements, web
from ksr.phrases import Phrase, listed
from ksr.sheets.typed import written_points
from ksr.spelling import harmless

_LETTERS_ACROSS = 26


class MarkedLine(NamedTuple):
    bullet: str
    before: str
    marked: str
    after: str


def marked_lines(entry: Entry) -> Iterator[MarkedLine]:
    """The paragraphs and list items of its text, each with its share of the highlight."""
    start = entry.text.find(entry.highlight)
    end = start + len(entry.highlight) * (start >= 0)
    for line in entry.text.split("\n"):
        bullet = item[0] if (item := LIST_ITEM.match(line)) else ""
        first, last = (max(place, len(bullet)) for place in (start, end))
        yield MarkedLine(bullet.strip().replace("-", "•"), line[len(bullet) : first], line[first:last], line[last:])
        start, end = start - len(line) - 1, end - len(line) - 1


def side_by_side(names: Sequence[str]) -> list[Sequence[str]]:
    """A pad's columns, in even groups that fit a phone. Any more would be out of sight."""
    fitting = min(4, max(2, _LETTERS_ACROSS * len(names) // (len("".join(names)) or 1)))
    size = ceil(len(names) / ceil(len(names) / fitting)) if names else 1
    return [names[start : start + size] for start in range(0, len(names), size)]


@jinja2.pass_context
def _worded(context: Context, value: object) -> object:
    text = value[context["lang"]] if isinstance(value, Phrase) else value
    return harmless(text) if type(text) is str else text  # What a macro gives is escaped already, and no plain str.


_TEMPLATES = jinja2.Environment(
    loader=jinja2.FileSystemLoader(Path(__file__).parent / "templates"),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    finalize=_worded,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_TEMPLATES.globals.update(
    {"msg": web, "answer_msg": answer_messages, "checklist_msg": checklists, "common_msg": common},
    scoring_msg=scoring,
    sheet_msg=sheets,
    supplement_msg=supplements,
    answers=answers,
    grid_of=grid_of,
    zip=zip,
    verdict=verdict,
    points=written_points,
    listed=listed,
    marked_lines=marked_lines,
    side_by_side=side_by_side,
    SCORE=SCORE,
)


def rendered(template: str, **facts: object) -> str:
    return _TEMPLATES.get_template(template).render(facts)
