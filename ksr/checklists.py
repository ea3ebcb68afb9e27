"""The phases of a game for a round and a player count, in one language."""

import re
from dataclasses import dataclass

from ksr.errors import KsrError, UnknownNameError, suggestion
from ksr.games.folder import OVERRULING
from ksr.games.model import MOST_PLAYERS, Game, Rule
from ksr.games.phase_model import BLANK_PATTERN, Condition, Phase, Stage, Step
from ksr.messages import checklists as msg
from ksr.messages import common, supplements
from ksr.phrases import BLANK, Lang, Phrase, joined, listed
from ksr.spelling import capitalised, folded, shortened


@dataclass(frozen=True, slots=True)
class ChecklistStep:
    lead: str
    """What must hold for the step to apply, such as `Year 4 or 6 only` or `Optional rule`; often blank."""
    option: str
    """The name of the choice, if the step is one of several instead of a box to tick."""
    body: str
    rule: str | None
    optional: bool
    forgotten: bool

    @property
    def text(self) -> str:
        return ": ".join(filter(None, (self.lead, self.option, self.body)))


@dataclass(frozen=True, slots=True)
class ChecklistPhase:
    id: str
    title: str
    stage: Stage
    who: str
    condition: str
    """Such as `Round 2 only`, unless the round and player count have settled it."""
    steps: tuple[ChecklistStep, ...]


@dataclass(frozen=True, slots=True)
class Checklist:
    game: str
    title: str
    lang: Lang
    round: int | None
    players: int | None
    setting: str
    """The round and player count in words; blank if neither is known."""
    phases: tuple[ChecklistPhase, ...]
    reminders: tuple[ChecklistStep, ...]
    supplements: str = ""
    """A sentence that names those that are on; blank if there are none."""
    aim: str = ""
    """What the players are after, if the game states it and the checklist is not for one round or phase."""


def checklist(
    game: Game, lang: Lang, *, round: int | None = None, players: int | None = None, phase: str | None = None
) -> Checklist:
    """What applies in that round with that many players. What depends on an unknown one shows its condition."""
    moment = _Moment(game, lang, round, players)
    moment.check()
    if phase is not None:
        chosen = [moment.phase_named(phase)]
    else:
        chosen = [each for each in game.course.phases if moment.has_stage(each.stage) and moment.meets(each.condition)]
    phases = tuple(worded for each in chosen if (worded := moment.phase(each)).steps)
    reminders = moment.steps(game.course.reminders)
    title = game.card.full_title[lang]
    is_whole = phase is None and round in (None, 1)
    aim = " ".join(step.text for step in moment.steps((game.course.aim,) if game.course.aim and is_whole else ()))
    setting, playing_with = moment.setting(), in_play(game)[lang]
    return Checklist(game.id, title, lang, round, players, setting, phases, reminders, playing_with, aim)


def in_play(game: Game) -> Phrase:
    titles = [each.title for each in game.supplements]
    return supplements.PLAYING_WITH(names=joined(titles, ", ")) if titles else BLANK


def table_rules(game: Game, checklist: Checklist) -> list[ChecklistStep]:
    """What holds at this table though the rulebook does not say it: notes, and changes that the checklist lacks."""
    lang, steps = checklist.lang, []
    listed_already = {*checklist.reminders, *(step for phase in checklist.phases for step in phase.steps)}
    for rule in game.listed.values():
        if rule.changes or (rule.supplement and rule.supplement.kind in OVERRULING):
            steps.append(_as_step(rule, lang))
        lead, about = (rule.title[lang], "") if rule.is_note else (supplements.YOUR_NOTE[lang], rule.title[lang])
        steps += (ChecklistStep(lead, about, note, rule.id, False, False) for note in rule.notes)
    return [step for step in steps if step not in listed_already]


def _as_step(rule: Rule, lang: Lang) -> ChecklistStep:
    title, text = rule.title[lang], " ".join(rule.text[lang].split())
    lead = rule.supplement.title[lang] if rule.supplement else ""
    body = text if rule.changes or text.startswith(title) else f"{title}: {text}"
    return ChecklistStep(lead, "", body, rule.id, optional=False, forgotten=True)


@dataclass(frozen=True, slots=True)
class _Moment:
    game: Game
    lang: Lang
    round: int | None
    players: int | None

    def check(self) -> None:
        course, title = self.game.course, self.game.card.full_title
        last = course.last_round
        if self.round is not None and not 1 <= self.round <= last:
            text = msg.NO_SUCH_ROUND if course.round_count else msg.BAD_ROUND
            raise KsrError(text(name=course.round_name, number=self.round, game=title, count=last), field="round")
        counts = self.game.card.players or range(1, MOST_PLAYERS + 1)
        if self.players is not None and self.players not in counts:
            text = msg.BAD_PLAYERS if counts[1:] else msg.ONLY_PLAYERS
            raise KsrError(text(game=title, fewest=counts[0], most=counts[-1], number=self.players), field="players")

    def setting(self) -> str:
        course = self.game.course
        parts = []
        if self.round:
            text = msg.ROUND_OF if course.round_count else msg.ROUND_NUMBER
            parts.append(text(name=course.round_name, number=self.round, count=course.round_count))
        if self.players:
            parts.append(msg.WITH_PLAYERS(numbers=self.players))
        return joined(parts, ", ")[self.lang]

    def has_stage(self, stage: Stage) -> bool:
        return self.round in (None, {"setup": 1, "round": self.round, "end": self.game.course.round_count}[stage])

    def meets(self, condition: Condition) -> bool:
        return condition.allows(self.round, self.players)

    def phase_named(self, name: str) -> Phase:
        phases = self.game.course.phases
        for phase in phases:
            if folded(name) in (phase.id, folded(phase.title.en), folded(phase.title.de)):
                if not self.meets(phase.condition):
                    condition = _Moment(self.game, self.lang, None, None).open_part(phase.condition)
                    raise KsrError(msg.PHASE_NOT_NOW(title=phase.title, condition=condition), field="phase")
                return phase
        fix = suggestion(name, [phase.id for phase in phases])
        raise UnknownNameError(msg.UNKNOWN_PHASE(game=self.game.id, name=shortened(name), fix=fix), field="phase")

    def phase(self, phase: Phase) -> ChecklistPhase:
        lang = self.lang
        condition = capitalised(self.open_part(phase.condition)[lang])
        steps = self.steps(phase.steps)
        return ChecklistPhase(phase.id, phase.title[lang], phase.stage, phase.who[lang], condition, steps)

    def steps(self, steps: tuple[Step, ...]) -> tuple[ChecklistStep, ...]:
        """A change to a rule becomes a step of its own, before the first that rests on the rule or leads to one."""
        worded: list[ChecklistStep] = []
        start = 0
        for step in (each for each in steps if self.meets(each.condition)):
            start = start if step.option else len(worded)
            changes = (_as_step(change, self.lang) for change in self.game.changes_to(step.rule))
            new = [change for change in changes if change not in worded]
            worded[start:start] = new
            start += len(new)
            worded.append(self._step(step))
        return tuple(worded)

    def open_part(self, condition: Condition) -> Phrase:
        """In words, the part of a condition that this moment does not settle."""
        parts = []
        if condition.rounds and self.round is None:
            others = [n for n in range(1, (self.game.course.round_count or 0) + 1) if n not in condition.rounds]
            if len(others) == 1 < len(condition.rounds):
                parts.append(msg.NOT_IN(what=self._rounds(others[0])))
            else:
                parts.append(msg.ONLY(what=self._rounds(listed(condition.rounds, msg.ROUNDS_JOINED_BY))))
        if condition.players and self.players is None:
            parts.append(msg.ONLY(what=msg.WITH_PLAYERS(numbers=listed(condition.players, common.OR))))
        return joined(parts, ", ")

    def _rounds(self, numbers: object) -> Phrase:
        return msg.ROUND_NUMBER(name=self.game.course.round_noun, number=numbers)

    def _step(self, step: Step) -> ChecklistStep:
        lang = self.lang
        changed = supplements.NO_LONGER if any(each.replaces for each in self.game.changes_to(step.rule)) else BLANK
        lead = joined([msg.OPTIONAL if step.optional else BLANK, self.open_part(step.condition), changed], ", ")[lang]
        body = self._filled(step.text[lang])
        return ChecklistStep(capitalised(lead), step.option[lang], body, step.rule, step.optional, step.forgotten)

    def _filled(self, text: str) -> str:
        """`{goal}` becomes `18`, or else `20/18/16`, and then its sentence ends with `(2/3/4 players)`."""
        keys: dict[str, None] = {}

        def fill(blank: re.Match[str]) -> str:
            varying = self.game.course.values[blank[1]]
            number = self.round if varying.by == "rounds" else self.players
            if number is not None and number in varying.values:
                return varying.values[number][self.lang]
            numbers = "/".join(map(str, varying.values))
            key = self._rounds(numbers) if varying.by == "rounds" else msg.WITH_PLAYERS(numbers=numbers)
            keys[key[self.lang]] = None
            values = [value[self.lang] for value in varying.values.values()]
            return ("/" if all(value.isdigit() for value in values) else " / ").join(values)

        end = re.compile(r"[.?!](?: |$)|$").search(text, text.rfind("}") + 1)
        cut = end.start() if end else len(text)
        filled = re.sub(BLANK_PATTERN, fill, text[:cut])
        return filled + (f" ({', '.join(keys)})" if keys else "") + text[cut:]
