"""The dark bars that open a part of the aid, and the headings of phases."""

from dataclasses import replace

from ksr.aid.pdf.fonts import Face
from ksr.aid.pdf.lines import LEADING, Span, clipped, length_of, portions, single, text_strips, wrapped, written
from ksr.aid.pdf.marks import DARK, SMALLEST, WHITE, Box, Strip, rule, spaced
from ksr.checklists import ChecklistPhase
from ksr.messages import aid as msg
from ksr.phrases import Lang

INSET = 6.0
"""From the edge of a bar or a cell to its text."""
_BAR_SIZE = 11.5
_BAR_PADDING = 2.0


def bar(title: str, width: float, note: str = "") -> list[Strip]:
    """White on dark, with the note at the right if there is room."""
    inner = width - 2 * INSET
    aside = single(note, Face.ITALIC)
    beside = length_of(single(title, Face.BOLD), _BAR_SIZE) + length_of(aside, _BAR_SIZE) + INSET <= inner
    strips = []
    for lines in portions(wrapped([Span(title, Face.BOLD), *(() if beside else aside)], inner, _BAR_SIZE)):
        height = len(lines) * _BAR_SIZE * LEADING + 2 * _BAR_PADDING
        marks = [Box(0, 0, width, height, DARK, radius=2), *written(lines, INSET, _BAR_PADDING, _BAR_SIZE, WHITE)]
        if beside:
            left = width - INSET - length_of(aside, SMALLEST + 0.5)
            marks += written([aside], left, _BAR_PADDING + 0.9, SMALLEST + 0.5, WHITE)
        strips.append(Strip(height, tuple(marks), sticky=True))
    return spaced(strips, gap=11, give=10)


def phase_heading(phase: ChecklistPhase, width: float, size: float) -> list[Strip]:
    """The title over a line. Its condition, in a frame, or else who acts stands beside it if there is room."""
    large = size + 2
    free = width - length_of(single(phase.title, Face.BOLD), large) - 2 * INSET
    strips = text_strips(wrapped([Span(phase.title, Face.BOLD)], width, large), large, sticky=True)
    marks, height = list(strips[-1].marks), strips[-1].height + 1.5
    condition, who = single(phase.condition, Face.BOLD), single(phase.who, Face.ITALIC)
    below = []
    right = width
    if phase.condition and (length := length_of(condition, SMALLEST) + 8) <= free:
        right, free = right - length - INSET, free - length - INSET
        marks.append(Box(width - length, height - 15, length - 0.4, 12.6, outline=0.8, radius=3))
        marks += written([condition], width - length + 4, height - 14.8, SMALLEST)
    elif phase.condition:
        below.append(Span(f"{phase.condition}{':' * bool(phase.who)}", Face.BOLD))
    if length_of(who, SMALLEST) <= free:
        marks += written([who], right - length_of(who, SMALLEST), height - 14.8, SMALLEST)
    elif phase.who:
        below += who
    strips[-1] = Strip(height, (*marks, rule(height, width, 0.9)), sticky=True)
    for lines in portions(wrapped(below, width, SMALLEST)) if below else ():
        strips.append(Strip(len(lines) * SMALLEST * LEADING + 2, tuple(written(lines, 0, 2, SMALLEST)), sticky=True))
    return spaced(strips, gap=8, give=14)


def continued(phase: ChecklistPhase, lang: Lang, width: float, size: float) -> Strip:
    """The heading again, for the top of the next column."""
    note = msg.CONTINUED[lang]
    (title,) = clipped(Span(phase.title, Face.BOLD), width - length_of(single(note), SMALLEST) - 3 * INSET, size + 2)
    return phase_heading(replace(phase, title=title.text, who=note, condition=""), width, size)[0]
