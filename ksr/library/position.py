"""Where a game stands, as `next` and `back` move through its phases and rounds."""

from dataclasses import dataclass, replace

from ksr.checklists import Checklist, ChecklistPhase, checklist
from ksr.games.model import Game
from ksr.phrases import Lang


@dataclass(frozen=True, slots=True)
class Position:
    game: Game
    players: int | None
    round: int = 1
    step: int = 0
    """Which of the round's phases."""

    @property
    def has_rounds(self) -> bool:
        return any(phase.stage == "round" for phase in self.game.course.phases)

    @property
    def phase(self) -> ChecklistPhase | None:
        """None only in a game without phases."""
        return next(iter(self.current("en").phases), None)

    def start(self) -> "Position":
        return replace(self, round=1, step=0)._or_nearest()

    def at(self, number: int, phase: str | None = None) -> "Position":
        """That phase of that round, or else the round's first."""
        phases = replace(self, round=number).whole_round().phases
        named = [step for step, each in enumerate(phases) if each.id == phase]
        step = min(named or [step for step, each in enumerate(phases) if each.stage == "round"] or [0])
        return replace(self, round=number, step=step)._or_nearest()

    def for_players(self, players: int) -> "Position":
        return replace(self, players=players).at(self.round, self.phase.id if self.phase else None)

    def moved(self, direction: int) -> "Position | None":
        """One phase on (1) or back (-1); None past either end of the game."""
        if 0 <= self.step + direction < len(self.whole_round().phases):
            return replace(self, step=self.step + direction)
        last = self.game.course.last_round if self.has_rounds else 1
        for number in range(self.round + direction, last + 1 if direction > 0 else 0, direction):
            if count := len(replace(self, round=number).whole_round().phases):
                return replace(self, round=number, step=0 if direction > 0 else count - 1)
        return None

    def current(self, lang: Lang) -> Checklist:
        whole = self.whole_round(lang)
        return replace(whole, phases=whole.phases[self.step : self.step + 1])

    def ending(self, lang: Lang) -> Checklist:
        whole = checklist(self.game, lang, players=self.players)
        return replace(whole, phases=tuple(phase for phase in whole.phases if phase.stage == "end"))

    def label(self, lang: Lang) -> list[str]:
        """The round, if one is under way, and the phase."""
        course = self.game.course
        number = f"{course.round_name[lang]} {self.round}" + (f"/{course.round_count}" if course.round_count else "")
        for phase in self.current(lang).phases:
            return [number, phase.title] if phase.stage == "round" else [phase.title]
        return []

    def whole_round(self, lang: Lang = "en") -> Checklist:
        """With the set-up before the first round and the end after the last. Without rounds, the whole game."""
        return checklist(self.game, lang, round=self.round if self.has_rounds else None, players=self.players)

    def _or_nearest(self) -> "Position":
        """Conditions can leave a round without a phase."""
        return self if self.phase else self.moved(1) or self.moved(-1) or self
