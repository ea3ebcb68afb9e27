"""Where a game stands, as `next` and `back` move through its phases and rounds."""

from dataclasses import dataclass, replace

from ksr.checklists import Checklist, checklist
from ksr.games.model import Game
from ksr.games.phase_model import Phase, Stage
from ksr.games.phase_reader import MOST_ROUNDS
from ksr.phrases import Lang


@dataclass(frozen=True, slots=True)
class Position:
    game: Game
    players: int | None
    round: int = 1
    step: int = 0
    """Which of the round's phases."""

    @property
    def phases(self) -> list[Phase]:
        """Those of this round, with the set-up before the first and the end after the last."""
        ids = [phase.id for phase in checklist(self.game, "en", round=self.round, players=self.players).phases]
        ending = [] if self._has("round") else self._has("end")
        return [phase for phase in self.game.course.phases if phase.id in ids or phase in ending]

    @property
    def phase(self) -> Phase | None:
        return next(iter(self.phases[self.step :]), None)

    def at(self, number: int, phase: str | None = None) -> "Position":
        """That phase of that round, or else the round's first."""
        start = replace(self, round=number, step=0)
        phases = start.phases
        named = [step for step, each in enumerate(phases) if each.id == phase]
        return replace(start, step=min(named or [s for s, each in enumerate(phases) if each.stage == "round"] or [0]))

    def moved(self, direction: int) -> "Position | None":
        """One phase on (1) or back (-1); None past either end of the game."""
        if 0 <= self.step + direction < len(self.phases):
            return replace(self, step=self.step + direction)
        last = self.game.course.round_count or (MOST_ROUNDS if self._has("round") else 1)
        for number in range(self.round + direction, last + 1 if direction > 0 else 0, direction):
            if count := len(replace(self, round=number).phases):
                return replace(self, round=number, step=0 if direction > 0 else count - 1)
        return None

    def current(self, lang: Lang) -> Checklist:
        phase = self.phase
        return checklist(self.game, lang, round=self.round, players=self.players, phase=phase.id if phase else None)

    def ending(self, lang: Lang) -> Checklist:
        whole = checklist(self.game, lang, round=None, players=self.players)
        return replace(whole, phases=tuple(phase for phase in whole.phases if phase.stage == "end"))

    def label(self, lang: Lang) -> list[str]:
        """The round, if one is under way, and the phase."""
        phase, course = self.phase, self.game.course
        if phase is None:
            return []
        number = f"{course.round_name[lang]} {self.round}" + (f"/{course.round_count}" if course.round_count else "")
        return [number, phase.title[lang]] if phase.stage == "round" else [phase.title[lang]]

    def _has(self, stage: Stage) -> list[Phase]:
        return [phase for phase in self.game.course.phases if phase.stage == stage]
