"""The checklist of a book: its set-up, its turn with each action, and its end. None is better than a wrong one."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise, takewhile

from ksr.games.phase_model import Stage
from ksr.importing.structure.course import BookCourse
from ksr.importing.structure.headings import Rank
from ksr.importing.structure.sections import Section
from ksr.importing.structure.signs import ROUND_END, SCORING, TURN_BEGINS, WINS
from ksr.importing.structure.steps import CHOICE, FoundStep, briefly, steps_in
from ksr.importing.vocabulary import COMMON, COURSE, PHASE, letters, unnumbered

_MOST_STEPS, _MOST_PARAGRAPHS, _MOST_TOPICS = 30, 5, 12
_ACTION, _TOPIC = 380, 260
"""About so many characters say what an action does, and what any other chapter is about."""
_COUNTED = re.compile(
    r"(?i:(?:phase|schritt|step|action|aktion|option) )?(?:(?:\d+\.)?(\d{1,2})\b|([IVX]{1,4}|[A-H])(?=[.):]| [-–]))"
)
_ROMAN = ("I", "II", "III", "IV", "V", "VI", "VII", "VIII")
_IN_ORDER = re.compile(
    r"(?i)phase|\bsteps\b|\bstages\b|\border\b|consist(?:s|ing) of|made up of|"
    r"schritte|abschnitte|reihenfolge|besteht aus"
)
_IN_GENERAL = re.compile(r"(?i)general|overview|rules|allgemein|über(?:blick|sicht)|regeln")
_ANNOUNCED = re.compile(r"(?i)\b([2-9]) (?:phases|steps|phasen|schritten?)\b")
_NUMBERS = ("two", "three", "four", "five", "six", "zwei", "drei", "vier", "fünf", "sechs", *"23456")
_ACTION_COUNT = re.compile(
    rf"(?i)\b(?:of|der|von|aus|dieser|has|have)(?: \w+){{0,2}} ({'|'.join(_NUMBERS)}) (?:\w+ )?(?:actions|options|"
    r"things|aktionen|möglichkeiten)"
)
_ACTIONS = re.compile(r"(?i)actions|aktionen")
_ALL_ACTIONS = re.compile(
    r"(?i)(?:the |die )?(?:main |basic |player |available |possible |haupt|möglichen )?(?:actions|aktionen)"
    r"(?: in detail| explained| im detail| im einzelnen)?"
)
_AN_ACTION = re.compile(r"(?i)(?:action|aktion|option)(?: \w)?\b ?[:–\"„“-]|.+[ -](?:action|aktion)$")
_VERB = re.compile(r"(?:,|\b(?:you|then|and|or|may|must|either)) (?=(\w+))")
_INVENTORY = re.compile(r"(?i)(?:there are|es gibt) (?!.*\b(?:must|may|can|never|muss|darf|kann|nie|ways)).*\.$")
"""Matches a paragraph that only says what kinds of a component there are."""


@dataclass(slots=True, eq=False)
class FoundPhase:
    title: str
    stage: Stage
    steps: list[FoundStep]
    sections: list[Section] = field(default_factory=list)


def phases_of(course: BookCourse, further_rules: str) -> list[FoundPhase]:
    """`further_rules` is the title for what else the book says between its turn and its end."""
    if course.play and _is_torn(course.play):
        return []
    round = _round(course, further_rules) if course.play else []
    phases = [*_in_full(course.setup, "setup"), *round, *_in_full(course.end, "end")]
    for phase in phases:
        # What it announces is a picture.
        if phase.stage != "round" and phase.steps[1:] and phase.steps[-1].text.endswith(":"):
            phase.steps.pop()
    return [phase for phase in phases if phase.steps]


def _in_full(sections: list[Section], stage: Stage) -> list[FoundPhase]:
    """All that the sections say, or the beginning of each paragraph if that is too much. Short parts are one step."""
    phases: list[FoundPhase] = []
    is_short = sum(len(steps_in(section.lines, whole=True)) for section in sections) <= _MOST_STEPS
    for section in sections:
        steps = steps_in(section.lines, whole=is_short)
        if phases and not section.is_marked and (section.level >= Rank.PLAIN or section.heading == phases[-1].title):
            phases[-1].steps += steps  # Its heading may be only a caption.
        elif phases and (any(map(section.is_under, phases[-1].sections)) or _count(section)):
            named = [replace(step, text=f"{unnumbered(section.heading)}: {step.text}") for step in steps[:1]]
            phases[-1].steps += named + steps[1:]
        else:
            phases.append(FoundPhase(section.heading, stage, steps, [section]))
    return [replace(phase, steps=phase.steps[: _MOST_STEPS + 10]) for phase in phases]


def _round(course: BookCourse, further_rules: str) -> list[FoundPhase]:
    turn = course.play[0]
    phases, series = [_phase(turn)], _series(course.play)
    rest = [section for section in course.play[1:] if section.heading.lower() != turn.heading.lower()]
    # Some books tell the whole course briefly, and explain its parts after the end.
    if not series and not any(step.option for step in phases[0].steps) and not any(_offers(phases[0], s) for s in rest):
        later = [section for section in course.appendix if section.is_marked and _offers(phases[0], section)]
        rest, series = rest + later, _series([turn, *later])
    chapter = [] if any(map(_lists_actions, course.play)) else _actions_among(course.appendix, series)
    topics: list[Section] = []
    for section in (section for section in rest if section not in chapter):
        # An action is explained under the phase that offers it, or further on.
        offering = phases[::-1] if section.is_marked else phases[-1:]
        owner = next((phase for phase in offering if _offers(phase, section, series)), None)
        is_of_round = section.is_named(ROUND_END, *[COURSE] * (phases[-1].sections == [turn]))
        is_scoring = ROUND_END.search(phases[-1].title) and (section.is_named(SCORING) or WINS.search(section.text))
        is_chapter = _lists_actions(section) or unnumbered(section.heading).lower() in ("scoring", "wertung")
        is_own = (is_of_round and owner in (None, phases[0])) or (is_chapter and not owner)
        if section in series or is_scoring or is_own:
            phases.append(_phase(section))
        elif owner and not any(_names(step.option, section.heading) for step in _own(owner)):
            _offer(owner, section)
        else:
            topics.append(section)
    if chapter:
        named = next((phase for phase in phases[1:] if _repeats(chapter[0], phase.title)), None)
        phases += [] if named else [_phase(chapter[0])]
        for section in chapter[1:]:
            _offer(named or phases[-1], section)
    for phase in phases:
        for section in _unnamed_actions(phase, course.play, topics, is_alone=bool(course.end and not phases[1:])):
            _offer(phase, section)
            topics.remove(section)
    # A guessed heading may be a caption, and without an end the appendix is among them.
    topics = [topic for topic in topics if (topic.is_marked or not phases[1:]) and course.end]
    has_options = sum(bool(step.option) for phase in phases for step in phase.steps) > 1
    return [*phases, FoundPhase(further_rules, "round", _topics(topics, has_options))]


def _own(phase: FoundPhase) -> list[FoundStep]:
    return [step for step in phase.steps if step.block in phase.sections[0].lines]


def _unnamed_actions(phase: FoundPhase, play: list[Section], topics: list[Section], *, is_alone: bool) -> list[Section]:
    """A phase that only leads up to a choice, or a turn that is only introduced, has its actions in what follows."""
    said = " ".join(step.text for step in phase.steps[-2:])
    if any(step.option for step in phase.steps) or phase.sections[0] not in play:
        return []
    if not CHOICE.search(said) and not (is_alone and len(phase.steps) < 4):
        return []
    following = play[play.index(phase.sections[0]) + 1 :]
    found = [section for section in takewhile(topics.__contains__, following) if section.says_something]
    count = _ACTION_COUNT.search(said)
    if count:
        found = [section for section in found if not any(map(section.is_under, found))]
    most = _NUMBERS.index(count[1].lower()) % 5 + 2 if count else 2 * _MOST_TOPICS
    return found[:most] if found[1:] else []


def _topics(sections: list[Section], is_brief: bool) -> list[FoundStep]:
    """In brief, a chapter that has rules of its own stands for its parts unless they are counted."""
    whole = [section for section in sections if is_brief and len(section.text) > _TOPIC / 2]
    sections = [section for section in sections if _count(section) or not any(map(section.is_under, whole))]
    sections = [replace(s, lines=s.lines[bool(s.lines[1:] and _INVENTORY.match(s.lines[0].text)) :]) for s in sections]
    steps = [
        step for section in sections for step in _as_step(section, _TOPIC if is_brief else _ACTION, is_option=True)
    ]
    if steps[_MOST_TOPICS + 1 :]:
        more = steps[_MOST_TOPICS:]
        steps[_MOST_TOPICS:] = [FoundStep(f"→ {'; '.join(step.option for step in more)}", more[0].block)]
    return steps


def _lists_actions(section: Section) -> bool:
    return section.is_marked and bool(_ALL_ACTIONS.fullmatch(unnumbered(section.heading)))


def _actions_among(appendix: list[Section], series: list[Section]) -> list[Section]:
    """The chapter on the actions with its parts or, if it has none, with what follows it up to another phase."""
    again = [section for section in appendix if any(_repeats(section, phase.heading) for phase in series)]
    for at, first in enumerate(appendix):
        if _lists_actions(first) or (first in again and any(CHOICE.search(line.text) for line in first.lines[-1:])):
            rest = takewhile(lambda s: not s.is_after_break and s not in again, appendix[at + 1 :][: 2 * _MOST_TOPICS])
            return [first, *(section for section in rest if section.is_under(first) or not first.chapter.children)]
    return []


def _repeats(section: Section, title: str) -> bool:
    return letters(unnumbered(title)).startswith(letters(unnumbered(section.heading)))


def _offer(phase: FoundPhase, section: Section) -> None:
    """An action stands below the sentence that offers the choice, and below the actions before it."""
    own = phase.sections[0].lines
    choices = [at for at, step in enumerate(phase.steps) if step.block in own and CHOICE.search(step.text)]
    others = [at for at, step in enumerate(phase.steps) if step.option or step.block not in own]
    at = (others[-1:] or choices[:1] or [len(phase.steps)])[0] + 1
    while at < len(phase.steps) and (
        phase.steps[at].block.marker or phase.steps[at].block is phase.steps[at - 1].block
    ):
        at += 1
    phase.steps[at:at] = _as_step(section, _ACTION, is_option=not _count(section) or _is_choice(phase))
    phase.sections.append(section)


def _is_torn(play: list[Section]) -> bool:
    """Whether the round would lack a phase, since its text was copied out of order or is only an excerpt."""
    turn, phases = play[0], [section for section in play if PHASE.search(section.heading)]
    has_gap = any(b > a + 1 for a, b in pairwise([0, *filter(None, map(_count, phases))]))
    announced = None if turn.is_marked else _ANNOUNCED.search(turn.text)
    is_short = announced and 0 < sum(bool(block.number) for block in turn.lines) < int(announced[1])
    return bool(is_short or (has_gap and ((_count(turn) > 1 and turn in phases) or not turn.is_marked)))


def _phase(section: Section) -> FoundPhase:
    """Its first paragraphs, its choices, and its lists with what announces them."""
    steps = steps_in(section.lines, whole=False)
    paragraphs = list(dict.fromkeys(step.block for step in steps if not step.block.marker))[:_MOST_PARAGRAPHS]
    kept = [
        step
        for before, step in zip([None, *steps], steps, strict=False)
        if step.option or step.block.marker or step.block in paragraphs or CHOICE.search(step.text)
        or step.block.text.endswith(":") or (before and before.text.endswith(":"))
    ]  # fmt: skip
    return FoundPhase(section.heading, "round", kept[:_MOST_STEPS], [section])


def _as_step(section: Section, length: int, *, is_option: bool) -> list[FoundStep]:
    steps, name = steps_in(section.lines, whole=True)[:12], section.heading
    if not steps:
        return []
    texts = [f"{step.option}: {step.text}" if step.option else step.text for step in steps]
    text = briefly(texts, length)
    counted = {step.block: step.text for step in reversed(steps) if step.block.number}
    if len(counted) > 1 and (first := next(at for at, step in enumerate(steps) if step.block.number)) < 3:
        # The first of several steps must not pass for all that there is to do.
        listed = [f"{block.marker} {briefly([said], 100)}" for block, said in reversed(counted.items())]
        text = text if len(" ".join(texts[:first])) > length else " ".join([*texts[:first], *listed])
    return [FoundStep(text if is_option else f"{unnumbered(name)}: {text}", steps[0].block, name * is_option)]


def _series(sections: list[Section]) -> list[Section]:
    """The phases of a round: by that word, by a count without gaps, or by a sentence that names them in order."""
    turn, *rest = sections
    told = _phase(turn)
    named = [s for s in rest if PHASE.search(s.heading) and len(s.heading.split()) <= 12]
    counted: list[Section] = []
    for section in rest:
        is_alike = not counted or (_form(section) == _form(counted[0]) and not section.is_under(counted[-1]))
        counted += [section] if is_alike and _count(section) == len(counted) + 1 else []
    is_beside = counted[1:] and counted[0].chapter.parent in (turn.chapter, turn.chapter.parent)
    # The actions of a phase may have a count of their own.
    if is_beside and not _is_choice(told) and all(section in counted or not _count(section) for section in named):
        return counted + [section for section in named if not _count(section)]
    if len(named) + bool(PHASE.search(turn.heading)) > 1:
        # Where only the headings tell the order, one among them may lack the word.
        among = [s for s in rest[: rest.index(named[-1])] if not turn.lines and s.chapter.parent is turn.chapter]
        return [s for s in rest if s in named or (s in among and not _IN_GENERAL.search(s.heading))]
    order = " ".join(step.text for step in told.steps if _IN_ORDER.search(step.text) or step.block.number)
    parts = [section for section in rest if section.chapter.parent is turn.chapter]
    if not parts:  # They may follow it in a row, under the very names that it gives them.
        beside = (section for section in rest if section.is_marked and section.chapter.parent is turn.chapter.parent)
        parts = list(takewhile(lambda s: unnumbered(s.heading).lower().removeprefix("the ") in order.lower(), beside))
    is_named = sum(_names(order, section.heading) for section in parts) > max(1, len(parts) / 2)
    return parts if is_named and not _is_choice(told) else []


def _offers(phase: FoundPhase, section: Section, series: Sequence[Section] = ()) -> bool:
    """Whether the section explains an action or a step of the phase."""
    own = _own(phase)
    offer = " ".join(f"{s.option} {s.text * (not s.option)}" for s in own if s.option or _lists(s) or s.block.marker)
    # `On your turn, move and then place a worker` offers `Moving` and `Place a worker`, but not `Workers`.
    told = " ".join(step.text for step in own if TURN_BEGINS.search(step.text) and section.is_marked)
    offer += f" {told if ' ' in unnumbered(section.heading) else ' '.join(_VERB.findall(told))}"
    above = next(
        (each for each in phase.sections if section.chapter.parent is each.chapter and section.is_under(each)), None
    )
    is_next = _count(section) == 1 + sum(bool(_count(each)) for each in phase.sections[1:]) and _is_choice(phase)
    if (is_next and section not in series) or (section.is_marked and not series and _AN_ACTION.match(section.heading)):
        return True
    if not section.is_marked and len(section.heading.split()) > 5:
        return False
    if above and section.is_marked:
        said = " ".join(block.text for block in above.lines[:4])
        is_announced = not above.lines or above.lines[-1].text.endswith(":") or _count(section)
        is_offer = (not series or CHOICE.search(said)) if above is phase.sections[0] else _names(said, section.heading)
        if is_announced or is_offer or _ACTIONS.search(above.heading):
            return True
    return _names(re.sub(r"\(.*?\)", "", offer), section.heading)


def _lists(step: FoundStep) -> bool:
    return bool(CHOICE.search(step.text) or _IN_ORDER.search(step.text)) or ": " in step.text


def _is_choice(phase: FoundPhase) -> bool:
    return any(CHOICE.search(step.text) for step in phase.steps if step.block in phase.sections[0].lines[:8])


def _names(text: str, heading: str) -> bool:
    """Whether the text has the words of the heading in some form, or the first two of many."""
    name = re.sub(r"\(.*?\)|^(?:option|action|aktion) \w\b", "", unnumbered(heading).lower())
    words = re.findall(r"[^\W\d]{2,}", name)
    stems = [
        re.sub("(?<=..)ing$|(?<=...)(?:en|e?s|e|n)$", "", w)[:9] for w in words if w not in COMMON["en"] | COMMON["de"]
    ]
    return bool(stems) and all(re.search(rf"\b{stem}", text.lower()) for stem in (stems[:2] if stems[3:] else stems))


def _count(section: Section) -> int:
    """2 for `2. Trade`, `Phase II: Trade` and `B) Trade`; 0 for a heading without a count."""
    found = _COUNTED.match(section.heading)
    if not found:
        return 0
    return int(found[1]) if found[1] else _ROMAN.index(found[2]) + 1 if found[2] in _ROMAN else ord(found[2][0]) - 64


def _form(section: Section) -> str:
    found = _COUNTED.match(section.heading)
    return re.sub(r"\d+", "1", found[0].lower()) if found and found[1] else ""
