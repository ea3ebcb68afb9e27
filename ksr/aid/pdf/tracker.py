"""The round tracker: a field for each round, which says what is special about it."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

from ksr.aid.pdf import symbols
from ksr.aid.pdf.fonts import Face
from ksr.aid.pdf.lines import LEADING, Line, Span, centred, clipped, length_of, single, written
from ksr.aid.pdf.marks import SMALLEST, TINT, WHITE, Box, Mark, Strip, moved
from ksr.checklists import Checklist
from ksr.games.phase_model import Course
from ksr.messages import aid as msg

_OPEN_ENDED = 11
"""Rounds that get a field when their number varies; a last field stands for the rest."""
_NUMBER_SIZE = 15.0
_NARROWEST, _WIDEST = 30.0, 140.0
_PADDING = 5.0
_SPACING = 3.0
_MOST_NOTES = 3


@dataclass(frozen=True, slots=True)
class _Field:
    label: str
    notes: tuple[Line, ...] = ()
    alert: bool = False
    """A step that tables forget happens in this round and not in all."""
    current: bool = False

    @property
    def least_width(self) -> float:
        number = length_of(single(self.label, Face.BOLD), _NUMBER_SIZE) + self.alert * (SMALLEST + _PADDING)
        return max(_NARROWEST, *(w + 2 * _PADDING for w in (number, *(length_of(n, SMALLEST) for n in self.notes))))


def tracker(course: Course, checklist: Checklist, width: float) -> list[Strip]:
    """None if the number of rounds is unknown, and no round differs from another."""
    conditions = (each for phase in course.phases for each in (phase.condition, *(s.condition for s in phase.steps)))
    if not course.round_count and not any(condition.rounds for condition in conditions):
        return []
    name = clipped(Span(course.round_name[checklist.lang], Face.BOLD), _WIDEST, SMALLEST + 3)
    left = length_of(name, SMALLEST + 3) + 2 * _PADDING
    strips: list[Strip] = []
    for fields, widths in _rows(_fields(course, checklist), width - left):
        notes = max(1, *(len(field.notes) for field in fields))
        height = _NUMBER_SIZE * LEADING + notes * SMALLEST * LEADING + _PADDING
        marks = [] if strips else centred(name, left / 2 - _PADDING, height / 2, SMALLEST + 3)
        x = left
        for field, field_width in zip(fields, widths, strict=True):
            marks += moved(_drawn(field, field_width, height), x, 0)
            x += field_width + _SPACING
        strips.append(Strip(height, tuple(marks), gap=_SPACING))
    return strips


def _fields(course: Course, checklist: Checklist) -> list[_Field]:
    lang, players, count = checklist.lang, checklist.players, course.round_count
    phases = [phase for phase in course.phases if phase.stage == "round" and phase.condition.allows(None, players)]
    special = [phase for phase in phases if phase.condition.rounds]
    last = count or max(_OPEN_ENDED, checklist.round or 0, *(max(phase.condition.rounds) for phase in special))
    alerts = {
        number
        for phase in phases
        for step in phase.steps
        if step.forgotten and step.condition.allows(None, players)
        for number in step.condition.rounds
        if number in (phase.condition.rounds or step.condition.rounds)
    }
    fields = []
    for number in range(1, last + 1):
        notes = []
        for phase in special:
            usual = count is not None and len(set(phase.condition.rounds)) == count - 1 > 1
            if (number in phase.condition.rounds) != usual:
                notes.append((msg.WITHOUT(phase=phase.title) if usual else phase.title)[lang])
        if len(notes) > _MOST_NOTES:
            notes[_MOST_NOTES - 1 :] = ["…"]
        lines = tuple(clipped(Span(note, Face.SEMIBOLD), _WIDEST, SMALLEST) for note in notes)
        fields.append(_Field(str(number), lines, number in alerts, number == checklist.round))
    return fields if count else [*fields, _Field("…")]


def _rows(fields: Sequence[_Field], width: float) -> list[tuple[Sequence[_Field], list[float]]]:
    """As few rows as will do, each with the same number of fields, and the fields' widths."""
    for count in range(ceil(len(fields) / (width // _NARROWEST)), len(fields) + 1):
        per_row = ceil(len(fields) / count)
        rows = [fields[start : start + per_row] for start in range(0, len(fields), per_row)]
        if all(sum(field.least_width + _SPACING for field in row) <= width + _SPACING for row in rows):
            break
    return [(row, _widths(row, per_row, width)) for row in rows]


def _widths(fields: Sequence[_Field], places: int, width: float) -> list[float]:
    """Equal shares of the width, except for the fields that need more."""
    free = width - (places - 1) * _SPACING
    for least in sorted((field.least_width for field in fields), reverse=True):
        if least > free / places and places > 1:
            free, places = free - least, places - 1
    return [max(field.least_width, free / places) for field in fields]


def _drawn(field: _Field, width: float, height: float) -> list[Mark]:
    marks: list[Mark] = [Box(0, 0, width, height, TINT if field.notes else WHITE, 2.4 if field.current else 0.8, 3)]
    marks += written([single(field.label, Face.BOLD)], _PADDING, 1.5, _NUMBER_SIZE)
    marks += written(field.notes, _PADDING, _NUMBER_SIZE * LEADING + 1.5, SMALLEST)
    if field.alert:
        marks += moved(symbols.alert(SMALLEST), width - SMALLEST - _PADDING, 4)
    return marks
