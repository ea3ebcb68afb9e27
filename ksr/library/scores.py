"""Final scorings and calculators."""

from __future__ import annotations

import json
import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

from ksr.errors import Fault, UnknownNameError
from ksr.games.folder import SCORE
from ksr.library.games import Games
from ksr.phrases import Lang

if TYPE_CHECKING:
    from ksr.games.model import Game
    from ksr.library.scoring.form import Form
    from ksr.library.scoring.session import Scoring
    from ksr.sheets.results import Result
    from ksr.sheets.state_file import StateFile

State = Mapping[str, object] | str | os.PathLike[str]
"""A table state: a mapping in the shape of the file, or the path of such a file."""


class Scores(Games):
    def score(self, game: str, state: State | StateFile, *, lang: Lang | None = None) -> Result:
        """The final scoring of a table state."""
        from ksr.sheets.results import calculate

        loaded, file = self._game_of(game, state)
        sheet = file.score_sheet(loaded)
        return calculate(loaded, sheet, file.state(loaded, sheet), self._language(lang))

    def calc(self, game: str, sheet: str, state: State | StateFile, *, lang: Lang | None = None) -> Result:
        """One of the game's calculators applied to a table state."""
        from ksr.sheets.results import calculate

        loaded, file = self._game_of(game, state)
        chosen = loaded.sheet(sheet)
        return calculate(loaded, chosen, file.state(loaded, chosen), self._language(lang))

    def calc_words(self, game: str, sheet: str, words: Sequence[str], *, lang: Lang | None = None) -> Result:
        """The same from words such as `ruby=3` and `Anna.gold=7`."""
        from ksr.sheets.entering import state_from_words
        from ksr.sheets.results import calculate

        loaded = self.game(game)
        chosen = loaded.sheet(sheet)
        return calculate(loaded, chosen, state_from_words(chosen, words), self._language(lang))

    def template(self, game: str, sheet: str | None = None, *, lang: Lang | None = None) -> str:
        """A commented table-state file to fill in, for a calculator or else the final scoring."""
        from ksr.messages.sheets import POINTS
        from ksr.sheets.plain import plain_pad
        from ksr.sheets.template import template_text

        loaded, language = self.game(game), self._language(lang)
        chosen = loaded.sheet(sheet) if sheet else loaded.sheets.get(SCORE) or plain_pad([POINTS[language]])
        return template_text(loaded, chosen, language)

    def scoring(self, game: str, *, players: int | None = None, lang: Lang | None = None) -> Scoring:
        """A final scoring to enter step by step. `players` is how many there are, if that is known."""
        from ksr.library.scoring.session import Scoring

        return Scoring(self, self.game(game), self._language(lang), players)

    def calculator(self, game: str, sheet: str) -> Form:
        """A calculator to fill in step by step."""
        from ksr.library.scoring.form import Form

        loaded = self.game(game)
        return Form.calculator(loaded, loaded.sheet(sheet))

    def unfinished(self) -> list[str]:
        """The games on the shelf that have an unfinished scoring, the newest first."""
        from ksr.store.drafts import unfinished_games

        return list(filter(self.find, unfinished_games(self.home)))

    @staticmethod
    def read_state(state: State | StateFile) -> StateFile:
        """A table state, before it is held against a game."""
        from ksr.sheets.state_file import StateFile

        if isinstance(state, StateFile):
            return state
        if not isinstance(state, Mapping):
            return StateFile.read(Path(state))
        # Through the same reader as a file, so that the same values are refused.
        text = json.dumps(
            state, ensure_ascii=False, default=lambda other: dict(other) if isinstance(other, Mapping) else str(other)
        )
        return StateFile.parse(text, "<state>")

    @staticmethod
    def read_state_stream(stream: BinaryIO, name: str) -> StateFile:
        from ksr.files.reading import decode, read_stream
        from ksr.sheets.state_file import SIZE_LIMIT_MB, StateFile

        return StateFile.parse(decode(read_stream(stream, name, SIZE_LIMIT_MB), name), name)

    def games_for(self, named: Sequence[str], file: StateFile) -> tuple[str, ...]:
        """The games that are named, or else the file's own. The file also settles which of several is meant."""
        stated = file.text("game")
        if stated and not named:
            try:
                return self.named(stated)
            except UnknownNameError as error:
                raise UnknownNameError(Fault(error.faults[0].text, file.file, file.parts["game"].line)) from None
        return tuple(game for game in named if game in self.find(stated)) or tuple(named)

    def _game_of(self, game: str, state: State | StateFile) -> tuple[Game, StateFile]:
        named = self.named(game)
        file = self.read_state(state)
        meant = self.games_for(named, file)
        return self.game(meant[0] if len(meant) == 1 else game), file
