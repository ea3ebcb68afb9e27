"""Phases and their steps, as strips."""

from collections.abc import Sequence
from dataclasses import replace

from ksr.aid.pdf import symbols
from ksr.aid.pdf.flow import Band, column_width, headed
from ksr.aid.pdf.fonts import Face
from ksr.aid.pdf.headings import bar, continued, phase_heading
from ksr.aid.pdf.lines import LEADING, Span, portions, wrapped, written
from ksr.aid.pdf.marks import TINT, Box, Mark, Strip, moved, spaced
from ksr.checklists import ChecklistPhase, ChecklistStep
from ksr.phrases import Lang

_MARGIN = 3.0
"""Around the text of a forgotten step, within its tint. All steps are indented by it, so that boxes line up."""
_PHASE_TIE, _OPTION_TIE = 35.0, 85.0


def phase_strips(phase: ChecklistPhase, lang: Lang, width: float, size: float) -> list[Strip]:
    """The phase within one column, under a heading of its own."""
    first, *rest = step_strips(phase.steps, width, size)
    again = continued(phase, lang, width, size)
    later = (replace(strip, resume=again, tie=strip.tie + _PHASE_TIE) for strip in rest)
    return [*phase_heading(phase, width, size), replace(first, gap=4, give=2), *later]


def phase_band(phase: ChecklistPhase, width: float, size: float) -> Band:
    """The phase across the page, under a bar."""
    note = " · ".join(filter(None, (phase.condition, phase.who)))
    return headed(bar(phase.title, width, note), step_strips(phase.steps, column_width(width), size))


def step_strips(steps: Sequence[ChecklistStep], width: float, size: float) -> list[Strip]:
    strips: list[Strip] = []
    indent = 0.0
    for before, step in zip((None, *steps), steps, strict=False):
        if not step.option:
            indent = _hang(size) - 3
            strips += _signed(step, symbols.tick_box(size, dashed=step.optional), 0, width, size)
            continue
        if before and not before.option:
            strips[-1] = replace(strips[-1], sticky=True)
        sign = symbols.pointer(size)
        strips += (replace(strip, tie=_OPTION_TIE) for strip in _signed(step, sign, indent, width, size))
    return strips


def reminder_strips(steps: Sequence[ChecklistStep], width: float, size: float) -> list[Strip]:
    plain = (replace(step, forgotten=False) for step in steps)
    return [strip for step in plain for strip in _signed(step, symbols.alert(size), 0, width, size)]


def _hang(size: float) -> float:
    return size + 4.5


def _signed(step: ChecklistStep, sign: list[Mark], indent: float, width: float, size: float) -> list[Strip]:
    left = _MARGIN + indent + (size + 2 if indent else _hang(size))
    padding = _MARGIN - 0.5 if step.forgotten else 0
    right = width - (_hang(size) + _MARGIN if step.forgotten else 0)
    if step.forgotten:
        sign = [*sign, *moved(symbols.alert(size), width - 2 * _MARGIN - indent - size - 1, 0)]
    runs = portions(wrapped(_spans(step), right - left, size))
    strips = []
    for number, lines in enumerate(runs, 1):
        top, bottom = padding * (number == 1), padding * (number == len(runs))
        height = top + len(lines) * size * LEADING + bottom
        tint = [Box(0, 0, width, height, TINT, radius=2 if len(runs) == 1 else 0)] if step.forgotten else []
        signs = moved(sign, _MARGIN + indent, top) if number == 1 else []
        strips.append(Strip(height, (*tint, *signs, *written(lines, left, top, size))))
    return spaced(strips, gap=3, give=6.5)


def _spans(step: ChecklistStep) -> list[Span]:
    return [
        Span(step.lead and f"{step.lead}:", Face.ITALIC),
        Span(step.option and f"{step.option}:", Face.BOLD),
        Span(step.body, Face.SEMIBOLD if step.forgotten else Face.REGULAR),
    ]
