"""The front of the aid: the aim, the round tracker, the set-up and the phases of a round."""

from itertools import groupby

from ksr.aid.pdf.flow import Band, column_width, headed
from ksr.aid.pdf.headings import bar
from ksr.aid.pdf.lines import Span, text_strips, wrapped
from ksr.aid.pdf.marks import Strip, spaced
from ksr.aid.pdf.steps import phase_band, phase_strips
from ksr.aid.pdf.tracker import tracker
from ksr.checklists import Checklist, ChecklistPhase
from ksr.games.model import Game
from ksr.games.phase_model import Stage
from ksr.messages import aid as msg
from ksr.messages import checklists as checklist_msg
from ksr.phrases import Phrase


def front(game: Game, checklist: Checklist, width: float, size: float, *, stacked: bool) -> list[Band]:
    """With `stacked`, the set-up stands above the round. Otherwise both run down the same two columns."""
    lang, column = checklist.lang, column_width(width)
    aim = spaced(text_strips(wrapped([Span(checklist.aim)], width, size), size), gap=5, give=2) if checklist.aim else []
    bands = [
        Band([*bar(checklist_msg.AIM[lang], width), *aim] if aim else []),
        Band(tracker(game.course, checklist, width)),
    ]
    left_to_the_back = ending(checklist)
    running: list[Strip] = []
    shown = (phase for phase in checklist.phases if phase not in left_to_the_back)
    for stage, group in groupby(shown, lambda phase: phase.stage):
        phases = list(group)
        if stage == "end" or (stacked and stage == "setup"):
            bands += (phase_band(phase, width, size) for phase in phases)
            continue
        title = _stage_title(stage, game, checklist)[lang]
        strips = [strip for phase in phases for strip in phase_strips(phase, lang, column, size)]
        if stacked:
            bands.append(headed(bar(title, width), strips, gap=6))
        else:
            running += [*bar(title, column), *spaced(strips, gap=5, give=2)]
    return [*bands, Band(running, columns=2)]


def ending(checklist: Checklist) -> list[ChecklistPhase]:
    """The phases for the back: those of the end, unless the front would be empty without them."""
    phases = [phase for phase in checklist.phases if phase.stage == "end"]
    return phases if len(phases) < len(checklist.phases) else []


def _stage_title(stage: Stage, game: Game, checklist: Checklist) -> Phrase:
    if stage == "setup":
        return msg.BEFORE_PLAY
    if checklist.round:
        return checklist_msg.ROUND_NUMBER(name=game.course.round_name, number=checklist.round)
    return msg.EACH_ROUND(name=game.course.round_noun)
