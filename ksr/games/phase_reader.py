"""Reading `phases.yaml`."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace

from ksr.games.model import MOST_PLAYERS
from ksr.games.phase_model import BLANK_PATTERN, MOST_ROUNDS, STAGES, Condition, Course, Phase, Step, Varying
from ksr.games.records import Record
from ksr.messages import games as msg


def read_course(record: Record, players: range | None) -> Course:
    record.expect("", "format rounds values phases reminders")
    rounds = record.record("rounds").expect("", "count name")
    count = rounds.number("count", 1, MOST_ROUNDS)
    table = record.record("values")
    values = {name: _varying(table.record(name)) for name in table.nodes}
    reader = _StepReader(values, Condition(tuple(range(1, (count or 0) + 1)), tuple(players or ())))
    phases: dict[str, Phase] = {}
    for item in record.records("phases"):
        item.expect("id title steps", "stage who rounds players")
        condition = reader.condition(item)
        within = reader.within(condition)
        phase = Phase(
            id=item.id(phases),
            title=item.phrase("title"),
            stage=item.choice("stage", ("round", *STAGES)),
            who=item.phrase("who"),
            condition=condition,
            steps=tuple(map(within.step, item.records("steps"))),
        )
        phases[phase.id] = phase
    reminders = tuple(map(reader.step, record.records("reminders")))
    return Course(rounds.phrase("name") or msg.ROUND, count, values, tuple(phases.values()), reminders)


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
