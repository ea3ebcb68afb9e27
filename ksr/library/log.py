"""The saved score sheets."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from ksr.errors import KsrError
from ksr.library.scores import Scores
from ksr.messages import log as msg
from ksr.phrases import Lang

if TYPE_CHECKING:
    from ksr.library.scoring.session import Scoring
    from ksr.sheets.results import Result
    from ksr.store.history import History


class Play(NamedTuple):
    id: str
    file: str
    date: str
    result: Result | None
    """None if the sheet cannot be scored now."""


class PlayLog(Scores):
    def play_ids(self) -> list[str]:
        return self._history().ids()

    def history(self, game: str | None = None, *, lang: Lang | None = None) -> list[Play]:
        """The saved plays of one game or of all, oldest first."""
        saved, games = self._history(), None if game is None else self.named(game)
        plays = (self._play(saved, each, self._language(lang)) for each in saved.ids())
        return [play for play in plays if games is None or (play.result and play.result.game in games)]

    def play(self, id: str, *, lang: Lang | None = None) -> Play:
        saved = self._history()
        saved.require(id)
        return self._play(saved, id, self._language(lang))

    def play_text(self, id: str) -> str:
        """The play's file as it was saved."""
        saved = self._history()
        saved.require(id)
        return saved.text(id)

    def edit(self, id: str, *, lang: Lang | None = None) -> Scoring:
        """A scoring that corrects a saved play."""
        return self._correction(id, lang)

    def _history(self) -> History:
        from ksr.store.history import History

        return History(self.home)

    def _play(self, saved: History, id: str, lang: Lang) -> Play:
        from ksr.sheets.results import calculate

        file = str(saved.path(id))
        try:
            sheet = saved.open(id)
            return Play(id, file, sheet.date, calculate(sheet.game, sheet.sheet, sheet.state, lang))
        except KsrError as error:
            self.warn(msg.UNSCORABLE_BECAUSE(id=id, fault=error.faults[0].phrase))
            return Play(id, file, "", None)
