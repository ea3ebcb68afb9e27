"""The cells of a scoring or a calculator as the fields of a page, and back."""

import hashlib
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from ksr.errors import ConflictError, KsrError
from ksr.messages import web as msg
from ksr.phrases import BLANK, Lang, Phrase, joined
from ksr.scoring.form import Field, Form
from ksr.scoring.session import Scoring
from ksr.sheets.state import input_of
from ksr.spelling import yes_or_no
from ksr.web.visit import Visit


class CellBox(NamedTuple):
    name: str
    field: Field
    text: str
    was: str
    """What the cell held when the page was made. It comes back with the form, to find an entry made meanwhile."""
    default: str
    misfit: Phrase
    """Why a list that was entered no longer fits the table's."""
    fault: Phrase = BLANK


def boxes(form: Form, fields: Iterable[Field], lang: Lang, refused: Mapping[str, CellBox]) -> list[CellBox]:
    """A value that was refused stays in its box."""
    return [refused.get(box.name, box) for box in (_box(form, field, lang) for field in fields)]


def enter(visit: Visit, form: Form) -> dict[str, CellBox]:
    """Set each cell by itself, so that one bad value loses no other. Gives those that were refused."""
    refused, done = {}, set[str]()
    # An entry can open further cells, such as those of a tie-break.
    while new := [box for box in boxes(form, form.fields(), visit.lang, {}) if box.name not in done]:
        done.update(box.name for box in new)
        for box in new:
            text, was = visit[box.name], visit.values.get(f"was-{box.name}", None if isinstance(form, Scoring) else "")
            takes_default = not (text or box.text or box.field.optional) and box.default
            if was is None or (text == was and not takes_default):
                continue
            try:
                form.set(box.field.cell, text, expected=was)
            except ConflictError as error:
                refused[box.name] = box._replace(text=text, fault=joined([error.faults[0].text, msg.SEND_AGAIN]))
            except KsrError as error:
                refused[box.name] = box._replace(text=text, was=was, fault=error.faults[0].text)
    sent = (key.removeprefix("was-") for key in visit.values if key.startswith("was-"))
    if any(name not in done and visit[name] != visit[f"was-{name}"] for name in sent):
        raise ConflictError(msg.CELL_GONE)
    return refused


def _box(form: Form, field: Field, lang: Lang) -> CellBox:
    """A name can be any text, so a box's is a digest. A calculator's players are numbered, and keep their places."""
    cell = field.cell
    owner = (form.id, cell.player) if isinstance(form, Scoring) else (None, *form.players).index(cell.player)
    name = "c" + hashlib.sha256(ascii((owner, cell.input, cell.round)).encode()).hexdigest()[:8]
    text, value = _as_sent(field, field.value, lang), form.state.values.get(cell)
    misfit = field.is_open and value is not None and form.state.misfit(input_of(form.sheet, cell), value, cell.round)
    return CellBox(name, field, text, text, _as_sent(field, field.default, lang), misfit or BLANK)


def _as_sent(field: Field, typed: Phrase, lang: Lang) -> str:
    """A radio button sends an id."""
    if field.kind == "yes-no" and typed:
        return "yes" if yes_or_no(typed.en) else "no"
    return next((each.id for each in field.choices if typed.en in (each.id, each.label.en)), typed[lang])
