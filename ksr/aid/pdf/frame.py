"""What every page has: the game's title and edition above, and a line of help below."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ksr.aid.pdf import symbols
from ksr.aid.pdf.flow import Band
from ksr.aid.pdf.fonts import Face
from ksr.aid.pdf.lines import LEADING, Line, Span, centred, clipped, length_of, single, text_strips, wrapped, written
from ksr.aid.pdf.marks import BLACK, GREY, SMALLEST, WHITE, Box, Mark, moved, rule
from ksr.checklists import Checklist
from ksr.games.model import Game
from ksr.messages import aid as msg
from ksr.messages import checklists as checklist_msg
from ksr.phrases import Phrase

HEAD, FOOT = 40.0, 26.0
"""Their heights, with the space that sets them off."""
_TITLE_SIZES = (26.0, 23.0, 20.0, 17.0, 15.0)
_EDITION_SCALE = 0.68
_PADDING = 8.0
_MIDDLE = 14.0


@dataclass(frozen=True, slots=True)
class Frame:
    game: Game
    checklist: Checklist
    width: float

    def head(self) -> list[Mark]:
        """The title, the edition in white on black, and the setting at the right."""
        size = self._title_size() or _TITLE_SIZES[-1]
        small = size * _EDITION_SCALE
        title, edition = self._names()
        room = self._title_room()
        tag = clipped(edition[0], max(room / 2, room - length_of(title, size)), small)
        name = clipped(title[0], room - length_of(tag, small) + 0.01, size)
        marks = written([name], 0, _MIDDLE - size * LEADING / 2, size)
        if edition[0].text:
            left, width = length_of(name, size) + _PADDING * 1.5, length_of(tag, small) + 2 * _PADDING
            marks.append(Box(left, _MIDDLE - small * 0.72, width, small * 1.44, BLACK, radius=3))
            marks += centred(tag, left + width / 2, _MIDDLE, small, WHITE)
        for number, line in enumerate(self._corner()):
            marks += written([line], self.width - length_of(line, SMALLEST), 2 + number * SMALLEST * LEADING, SMALLEST)
        return marks

    def opening(self) -> Band:
        """Above all else: the whole title if the head has to shorten it, and the supplements that are on."""
        title = [] if self._title_size() else [(self.checklist.title, SMALLEST + 2)]
        strips = [
            strip
            for text, size in (*title, (self.checklist.supplements, SMALLEST))
            if text
            for strip in text_strips(wrapped([Span(text, Face.SEMIBOLD)], self.width, size), size)
        ]
        return Band([*strips[:-1], *(replace(last, height=last.height + _PADDING) for last in strips[-1:])])

    def foot(self, number: int, count: int, *, front: bool) -> list[Mark]:
        lang = self.checklist.lang
        page = single(msg.PAGE(number=number, count=count)[lang])
        left = self.width - length_of(page, SMALLEST)
        hint = clipped(Span(msg.LOOK_UP(game=self.game.id)[lang]), left - _PADDING, SMALLEST)
        marks = self._legend() if front else written([hint], 0, 0, SMALLEST)
        marks += [*written([page], left, 0, SMALLEST), rule(-3, self.width, 0.4, GREY)]
        return moved(marks, 0, FOOT - SMALLEST * LEADING)

    def _legend(self) -> list[Mark]:
        steps = [step for phase in self.checklist.phases for step in phase.steps]
        entries: Sequence[tuple[bool, list[Mark], Phrase]] = (
            (bool(steps), symbols.tick_box(SMALLEST), msg.STEP),
            (any(s.optional and not s.option for s in steps), symbols.tick_box(SMALLEST, dashed=True), msg.OPTIONAL),
            (any(step.option for step in steps), symbols.pointer(SMALLEST), msg.CHOICE),
            (any(step.forgotten for step in steps), symbols.alert(SMALLEST), checklist_msg.FORGOTTEN),
        )
        marks: list[Mark] = []
        x = 0.0
        for used, sign, meaning in entries:
            if used:
                line = single(meaning[self.checklist.lang])
                marks += [*moved(sign, x, 0), *written([line], x + SMALLEST + 3, 0, SMALLEST)]
                x += length_of(line, SMALLEST) + 2.8 * SMALLEST
        return marks

    def _names(self) -> tuple[Line, Line]:
        card, lang = self.game.card, self.checklist.lang
        return single(card.title[lang], Face.BOLD), single(card.edition[lang], Face.BOLD)

    def _corner(self) -> list[Line]:
        lang, counts = self.checklist.lang, self.game.card.player_counts
        setting = self.checklist.setting
        if counts and not setting:
            setting = checklist_msg.WITH_PLAYERS(numbers=counts)[lang]
        face = Face.BOLD if self.checklist.setting else Face.REGULAR
        return [single(msg.PLAYER_AID[lang], Face.SEMIBOLD), clipped(Span(setting, face), self.width / 3, SMALLEST)]

    def _title_room(self) -> float:
        return self.width - max(length_of(line, SMALLEST) for line in self._corner()) - 5 * _PADDING

    def _title_size(self) -> float | None:
        """The largest at which title and edition fit side by side."""
        title, edition = self._names()
        unit = length_of(title, 1) + length_of(edition, _EDITION_SCALE)
        return next((size for size in _TITLE_SIZES if unit * size <= self._title_room()), None)
