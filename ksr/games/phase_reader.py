"""Reading `phases.yaml`."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from ksr.games.model import MOST_PLAYERS
from ksr.games.phase_model import BLANK_PATTERN, MOST_ROUNDS, STAGES, Condition, Course, Phase, Step, Varying
from ksr.games.records import Record
from ksr.messages import games as msg
from ksr.spelling import shortened


def read_course(record: Record, players: range | None, base: Course | None = None) -> Course:
    """For a supplement, `base` is the game's course, and the result has the steps of both."""
    record.expect("", "format values phases reminders" + " rounds aim" * (base is None))
    rounds = record.record("rounds").expect("", "count name")
    course = base or Course(rounds.phrase("name") or msg.ROUND, rounds.number("count", 1, MOST_ROUNDS), {}, (), ())
    table = record.record("values")
    values = {**course.values, **{name: _varying(table.record(name)) for name in table.nodes}}
    reader = _StepReader(values, Condition(tuple(range(1, (course.round_count or 0) + 1)), tuple(players or ())))
    phases, taken = list(course.phases), set[str]()
    extensible = {phase.id: phase for phase in course.phases}
    for item in record.records("phases"):
        phase_id = item.id(taken)
        taken.add(phase_id)
        if known := extensible.get(phase_id):
            steps = map(
                reader.within(known.condition).step, item.expect("id steps", "title stage after").records("steps")
            )
            phases[phases.index(known)] = replace(known, steps=(*known.steps, *steps))
        else:
            item.expect("id title steps", "stage who rounds players" + " after" * (base is not None))
            phase = reader.phase(phase_id, item)
            phases.insert(_place(phase, item, phases) if base else len(phases), phase)
    reminders = (*course.reminders, *map(reader.step, record.records("reminders")))
    aim = reader.step(record.record("aim")) if "aim" in record else course.aim
    return replace(course, values=values, phases=tuple(phases), reminders=reminders, aim=aim)


def _place(phase: Phase, record: Record, phases: Sequence[Phase]) -> int:
    """A supplement's phase follows the one that it names, or else the last of its stage."""
    ids, after = [each.id for each in phases], record.text("after")
    if after in ids:
        return ids.index(after) + 1
    if after:
        record.fault(msg.DANGLING_PHASE(id=shortened(after), fix=record.fix(after, ids)), "after")
    return sum(STAGES.index(each.stage) <= STAGES.index(phase.stage) for each in phases)


def _varying(record: Record) -> Varying:
    record.expect("", "players rounds")
    if ("players" in record) == ("rounds" in record):
        record.fault(msg.ONE_DEPENDENCY)
    table = record.record("players" if "players" in record else "rounds")
    values = {table.as_number(key, key, 1, MOST_ROUNDS) or 0: table.phrase(key) for key in table.nodes}
    return Varying("players" if "players" in record else "rounds", dict(sorted(values.items())))


@dataclass(frozen=True)
class _StepReader:
    values: Mapping[str, Varying]
    possible: Condition
    """The rounds and player counts that can occur here, as far as they are known."""

    def condition(self, record: Record) -> Condition:
        rounds, players = self.possible.rounds, self.possible.players
        return Condition(
            record.numbers("rounds", min(rounds, default=1), max(rounds, default=MOST_ROUNDS)),
            record.numbers("players", min(players, default=1), max(players, default=MOST_PLAYERS)),
        )

    def within(self, condition: Condition) -> "_StepReader":
        narrowed = Condition(condition.rounds or self.possible.rounds, condition.players or self.possible.players)
        return replace(self, possible=narrowed)

    def phase(self, phase_id: str, record: Record) -> Phase:
        condition = self.condition(record)
        return Phase(
            id=phase_id,
            title=record.phrase("title"),
            stage=record.choice("stage", ("round", *STAGES)),
            who=record.phrase("who"),
            condition=condition,
            steps=tuple(map(self.within(condition).step, record.records("steps"))),
        )

    def step(self, record: Record) -> Step:
        record.expect("text", "rule option rounds players optional forgotten")
        text, condition = record.phrase("text"), self.condition(record)
        for name in dict.fromkeys(re.findall(BLANK_PATTERN, text.en + text.de)):
            self.within(condition).check_value(name, record)
        option = record.phrase("option")
        return Step(text, record.rule(), option, condition, record.flag("optional"), record.flag("forgotten"))

    def check_value(self, name: str, record: Record) -> None:
        if name not in self.values:
            record.fault(msg.DANGLING_VALUE(name=name, fix=record.fix(name, self.values)), "text")
            return
        varying = self.values[name]
        numbers = self.possible.rounds if varying.by == "rounds" else self.possible.players
        if gaps := [number for number in numbers if number not in varying.values]:
            record.fault(msg.VALUE_GAP(name=name, by=varying.by, number=gaps[0]), "text")
