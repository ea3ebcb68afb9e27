"""The front of the aid: the round tracker, the set-up and the phases of a round."""

from dataclasses import replace
from itertools import groupby

from ksr.checklists import Checklist
from ksr.games.model import Game
from ksr.games.phase_model import Stage
from ksr.messages import aid as msg
from ksr.messages import checklists as checklist_msg
from ksr.phrases import Phrase
from ksr.render.pdf.flow import Band, column_width
from ksr.render.pdf.headings import bar
from ksr.render.pdf.marks import Strip
from ksr.render.pdf.steps import phase_strips
from ksr.render.pdf.tracker import tracker


def front(game: Game, checklist: Checklist, width: float, size: float) -> list[Band]:
    column = column_width(width)
    strips: list[Strip] = []
    for stage, phases in groupby((p for p in checklist.phases if p.stage != "end"), lambda phase: phase.stage):
        first, *rest = (strip for phase in phases for strip in phase_strips(phase, checklist.lang, column, size))
        title = _stage_title(stage, game, checklist)[checklist.lang]
        strips += [*bar(title, column), replace(first, gap=5, give=2), *rest]
    return [Band(tracker(game.course, checklist, width)), Band(strips, columns=2)]


def _stage_title(stage: Stage, game: Game, checklist: Checklist) -> Phrase:
    name = game.course.round_name
    if stage == "setup":
        return msg.BEFORE_PLAY
    if checklist.round:
        return checklist_msg.ROUND_NUMBER(name=name, number=checklist.round)
    return msg.EACH_ROUND(name=Phrase(name.en.lower(), name.de))
