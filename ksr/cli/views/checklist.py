"""A checklist on the screen."""

from rich.text import Text

from ksr.checklists import Checklist, ChecklistPhase, ChecklistStep
from ksr.cli.views.layout import ACCENT, ALERT, QUIET, TITLE, Hanging, View, plain
from ksr.cli.views.screen import Screen
from ksr.documents.games import checklist_document
from ksr.messages import checklists as msg


def show_checklist(screen: Screen, checklist: Checklist, *, titled: bool = True) -> None:
    view: View = [plain(" · ".join(filter(None, (checklist.title, checklist.setting))), TITLE)] if titled else []
    view += [plain(checklist.supplements, QUIET)] if titled and checklist.supplements else []
    view += ["", plain(msg.AIM[checklist.lang], f"{TITLE} {ACCENT}"), Hanging("  ", plain(checklist.aim))] * bool(
        checklist.aim
    )
    for phase in checklist.phases:
        view += [""] * bool(view) + [_heading(phase), *map(_step, phase.steps)]
    if any(step.forgotten for phase in checklist.phases for step in phase.steps):
        view += ["", plain(f"! = {msg.FORGOTTEN[checklist.lang]}", QUIET)]
    screen.result(view, checklist_document(checklist))


def _heading(phase: ChecklistPhase) -> Text:
    heading = plain(phase.title, f"{TITLE} {ACCENT}")
    condition = plain(f" ({phase.condition})" if phase.condition else "", ALERT)
    return Text.assemble(heading, condition, plain(f" · {phase.who}" if phase.who else "", QUIET))


def _step(step: ChecklistStep) -> Hanging:
    emphasis = f"{TITLE} {ALERT}" if step.forgotten else ""
    prefix = Text.assemble(("! " if step.forgotten else "  ", emphasis), "    - " if step.option else "[ ] ")
    text = Text.assemble(
        plain(f"{step.lead}: " if step.lead else "", "italic"),
        plain(f"{step.option}: " if step.option else "", TITLE),
        plain(step.body, emphasis),
        plain(f" ({step.rule})" if step.rule else "", QUIET),
    )
    return Hanging(prefix, text)
