"""The course of a game, as `phases.yaml` describes it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from ksr.phrases import Phrase

Stage = Literal["setup", "round", "end"]
STAGES: tuple[Stage, ...] = ("setup", "round", "end")
BLANK_PATTERN = r"\{([a-z][a-z0-9_-]*)\}"
"""A place in a step's text that one of the course's `values` fills."""


@dataclass(frozen=True, slots=True)
class Condition:
    """The only rounds and player counts in which something applies; empty means all."""

    rounds: tuple[int, ...]
    players: tuple[int, ...]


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


@dataclass(frozen=True, slots=True)
class Course:
    round_name: Phrase
    round_count: int | None
    values: Mapping[str, Varying]
    phases: tuple[Phase, ...]
    reminders: tuple[Step, ...]
