"""A checklist as Markdown task lists."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from ksr.checklists import Checklist, ChecklistPhase, ChecklistStep, table_rules
from ksr.games.model import Card, Game
from ksr.messages import aid as msg
from ksr.messages import checklists as checklist_msg
from ksr.messages import common, supplements
from ksr.phrases import Lang
from ksr.spelling import capitalised, harmless

_MARKUP = re.compile(r"[\\`*_\[\]<>|~#$]|&(?=#?\w+;)")
_LIST_MARKER = re.compile(r"^(\d{1,9}(?=[.)](?: |$))|(?=[-+=]))")


def render_markdown(game: Game, checklist: Checklist) -> str:
    lang = checklist.lang
    blocks = [f"# {_escaped(checklist.title)}", _escaped(checklist.setting), _escaped(checklist.supplements)]
    blocks += [f"## {checklist_msg.AIM[lang]}", _escaped(checklist.aim)] if checklist.aim else []
    for phase in checklist.phases:
        blocks += _phase(phase, lang)
    if checklist.reminders:
        reminders = (f"- {_worded(step, lang)}" for step in checklist.reminders)
        blocks += [f"## {msg.REMINDERS[lang]}", "\n".join(reminders)]
    if own := table_rules(game, checklist):
        blocks += [
            f"## {supplements.AT_THIS_TABLE[lang]}",
            "\n".join(f"- {_worded(replace(step, forgotten=False), lang)}" for step in own),
        ]
    if credits := "\n".join(_credits(game.card, lang)):
        blocks += [f"## {msg.CREDITS[lang]}", credits]
    return "\n\n".join(filter(None, blocks)) + "\n"


def _phase(phase: ChecklistPhase, lang: Lang) -> list[str]:
    notes = " · ".join(filter(None, (_marked(phase.condition, "**"), _marked(phase.who, "*"))))
    return [f"## {_escaped(phase.title)}", notes, "\n".join(_items(phase.steps, lang))]


def _items(steps: Sequence[ChecklistStep], lang: Lang) -> Iterator[str]:
    """Options hang under the step before them; with none before, they are a plain list."""
    indent = ""
    for step in steps:
        if step.option:
            yield f"{indent}- {_worded(step, lang)}"
        else:
            indent = "  "
            yield f"- [ ] {_worded(step, lang)}"


def _worded(step: ChecklistStep, lang: Lang) -> str:
    parts = [
        _marked(step.lead and f"{step.lead}:", "*"),
        _marked(step.option and f"{step.option}:", "**"),
        _marked(step.body, "**" if step.forgotten else ""),
        f"⚠ *{checklist_msg.FORGOTTEN[lang]}*" if step.forgotten else "",
        f"(`{step.rule}`)" if step.rule else "",
    ]
    return " ".join(filter(None, parts))


def _credits(card: Card, lang: Lang) -> Iterator[str]:
    if card.credit[lang]:
        yield f"- {msg.GAME_BY[lang]}: {_escaped(card.credit[lang])}"
    by_grade: dict[str, dict[str, None]] = {}
    for source in card.sources.values():
        by_grade.setdefault(common.GRADES[source.grade][lang], {})[source.credit[lang]] = None
    for grade, names in by_grade.items():
        yield f"- {capitalised(grade)}: {_escaped('; '.join(names))}"


def _marked(text: str, emphasis: str) -> str:
    escaped = _escaped(text)
    return escaped and f"{emphasis}{escaped}{emphasis}"


def _escaped(text: str) -> str:
    """One line in which nothing is markup, wherever it stands."""
    line = _MARKUP.sub(r"\\\g<0>", harmless(" ".join(text.split())))
    return _LIST_MARKER.sub(r"\1\\", line)
