"""Phases and their steps, as strips."""

from collections.abc import Sequence
from dataclasses import replace

from ksr.checklists import ChecklistPhase, ChecklistStep
from ksr.phrases import Lang
from ksr.render.pdf import symbols
from ksr.render.pdf.fonts import Face
from ksr.render.pdf.headings import continued, phase_heading
from ksr.render.pdf.lines import LEADING, Span, portions, wrapped, written
from ksr.render.pdf.marks import TINT, Box, Mark, Strip, moved

_MARGIN = 3.0
"""Around the text of a forgotten step, within its tint. All steps are indented by it, so that boxes line up."""


def phase_strips(phase: ChecklistPhase, lang: Lang, width: float, size: float) -> list[Strip]:
    first, *rest = step_strips(phase.steps, width, size)
    again = continued(phase, lang, width, size)
    strips = [replace(first, gap=4, give=2), *(replace(strip, resume=again) for strip in rest)]
    return [*phase_heading(phase, width, size), *strips]


def step_strips(steps: Sequence[ChecklistStep], width: float, size: float) -> list[Strip]:
    strips: list[Strip] = []
    for before, step in zip((None, *steps), steps, strict=False):
        if before and step.option and not before.option:
            strips[-1] = replace(strips[-1], sticky=True)
        sign = symbols.pointer(size) if step.option else symbols.tick_box(size, dashed=step.optional)
        strips += _signed(step, sign, _hang(size) - 3 if step.option else 0, width, size)
    return strips


def reminder_strips(steps: Sequence[ChecklistStep], width: float, size: float) -> list[Strip]:
    plain = (replace(step, forgotten=False) for step in steps)
    return [strip for step in plain for strip in _signed(step, symbols.alert(size), 0, width, size)]


def _hang(size: float) -> float:
    return size + 4.5


def _signed(step: ChecklistStep, sign: list[Mark], indent: float, width: float, size: float) -> list[Strip]:
    left = _MARGIN + indent + (size + 2 if step.option else _hang(size))
    padding = _MARGIN - 0.5 if step.forgotten else 0
    right = width - (_hang(size) + _MARGIN if step.forgotten else 0)
    strips: list[Strip] = []
    for lines in portions(wrapped(_spans(step), right - left, size)):
        height = len(lines) * size * LEADING + 2 * padding
        marks = written(lines, left, padding, size)
        if not strips:
            marks += moved(sign, _MARGIN + indent, padding)
        if step.forgotten:
            alert = moved(symbols.alert(size), width - _MARGIN - 1 - size, padding)
            marks = [Box(0, 0, width, height, TINT, radius=2), *marks, *alert]
        strips.append(Strip(height, tuple(marks)))
    return [replace(strips[0], gap=2.6, give=5), *strips[1:]]


def _spans(step: ChecklistStep) -> list[Span]:
    return [
        Span(step.lead and f"{step.lead}:", Face.ITALIC),
        Span(step.option and f"{step.option}:", Face.BOLD),
        Span(step.body, Face.SEMIBOLD if step.forgotten else Face.REGULAR),
    ]
