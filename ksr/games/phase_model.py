"""The course of a game, as `phases.yaml` describes it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from ksr.frozen import freeze
from ksr.phrases import Phrase

Stage = Literal["setup", "round", "end"]
STAGES: tuple[Stage, ...] = ("setup", "round", "end")
MOST_ROUNDS = 999
BLANK_PATTERN = r"\{([a-z][a-z0-9_-]*)\}"
"""A place in a step's text that one of the course's `values` fills."""


@dataclass(frozen=True, slots=True)
class Condition:
    """The only rounds and player counts in which something applies; empty means all."""

    rounds: tuple[int, ...]
    players: tuple[int, ...]

    def allows(self, round: int | None, players: int | None) -> bool:
        """A number that is not known rules nothing out."""
        pairs = ((round, self.rounds), (players, self.players))
        return all(number is None or not allowed or number in allowed for number, allowed in pairs)


@dataclass(frozen=True, slots=True)
class Step:
    text: Phrase
    rule: str | None
    option: Phrase
    condition: Condition
    optional: bool
    forgotten: bool


@dataclass(frozen=True, slots=True)
class Phase:
    id: str
    title: Phrase
    stage: Stage
    who: Phrase
    condition: Condition
    steps: tuple[Step, ...]


@dataclass(frozen=True, slots=True)
class Varying:
    """A value that depends on the round or on the player count."""

    by: Literal["rounds", "players"]
    values: Mapping[int, Phrase]

    def __post_init__(self) -> None:
        freeze(self, "values")


@dataclass(frozen=True, slots=True)
class Course:
    round_name: Phrase
    round_count: int | None
    values: Mapping[str, Varying]
    phases: tuple[Phase, ...]
    reminders: tuple[Step, ...]
    aim: Step | None = None

    def __post_init__(self) -> None:
        freeze(self, "values")

    @property
    def last_round(self) -> int:
        return self.round_count or MOST_ROUNDS

    @property
    def round_noun(self) -> Phrase:
        """The round's name as it stands within a sentence."""
        return Phrase(self.round_name.en.lower(), self.round_name.de)
