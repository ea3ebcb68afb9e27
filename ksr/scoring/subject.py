"""What is scored: a game on the shelf, or one that has only a title, and on which sheet."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from ksr.errors import KsrError
from ksr.files.paths import Home
from ksr.games.folder import SCORE
from ksr.games.model import Game
from ksr.games.pad_model import PadMode, PadSetup
from ksr.games.sheet_model import Sheet
from ksr.messages import scoring as msg
from ksr.messages import sheets
from ksr.phrases import Lang, Phrase
from ksr.sheets.plain import pad_id, plain_pad
from ksr.sheets.state_file import StateFile
from ksr.store.drafts import pad_folder

if TYPE_CHECKING:
    from ksr.store.log.play import Play
    from ksr.store.log.recording import Recording


class GameSource(Protocol):
    """Where games come from, and warnings go."""

    home: Home

    def game(self, game: str, *, supplements: Collection[str] | None = None) -> Game: ...

    def warn(self, *warnings: Phrase) -> None: ...


@dataclass(frozen=True)
class Subject:
    games: GameSource
    game: Game | None = None
    title: str = ""
    """That of a game which is not on the shelf."""
    wanted: PadMode = field(default_factory=PadMode)
    is_plain: bool = False
    """Whether a plain pad was asked for, even if the game has a sheet."""

    def check(self) -> None:
        """Before anything is entered or read: damage that could change a total stops a scoring."""
        if self.game and self.game.unscorable:
            raise KsrError(*self.game.unscorable)

    @property
    def id(self) -> str:
        return self.game.id if self.game else pad_id(self.title)

    @property
    def drafts(self) -> str:
        """The name under which its drafts are kept."""
        return self.game.id if self.game else pad_folder(self.id)

    def recording(self, **heading: str | None) -> "Recording":
        from ksr.store.log.recording import Recording  # A file for a game's own sheet is scored without the log.

        return Recording(self.games.home, self.games.warn, **heading)

    def blank_sheet(self, lang: Lang, *, with_categories: bool = False) -> Sheet:
        """A plain pad is set up as at the game's last play. A cooperative one does not ask for its categories."""
        if sheet := self._own_sheet():
            return sheet
        mode = self.wanted.over(self._usual_mode())
        has_categories = (with_categories or mode.coop) and not mode.no_points
        return plain_pad(PadSetup(self.usual_categories(lang) if has_categories else (), mode, self._spelled()))

    def sheet_for(self, file: StateFile, lang: Lang) -> Sheet:
        self.check()
        file.check_not_lapsed(None if self.is_plain else self.game)
        if not file.is_plain and (sheet := self._own_sheet()):
            return sheet
        return file.pad_sheet(self._spelled(), self.wanted, self._usual_mode(), lang)

    def usual_categories(self, lang: Lang) -> tuple[str, ...]:
        return (self._last.categories() if self._last else ()) or (sheets.POINTS[lang],)

    def usual_teams(self) -> tuple[tuple[str, tuple[str, ...]], ...]:
        return tuple((team.name, team.members) for team in self._last.lineup().teams) if self._last else ()

    @cached_property
    def plays(self) -> "list[Play]":
        """The game's plays in the log, the most recently saved first."""
        return self._log.plays_of(self.id)

    @cached_property
    def _log(self) -> "Recording":
        return self.recording()

    @cached_property
    def _last(self) -> StateFile | None:
        """The play that was scored last, unless someone has since damaged the parts that are taken from it."""
        with suppress(KsrError):
            if play := next((each for each in self.plays if not each.source), None):
                last = StateFile.read(Path(play.file))
                last.categories(), last.lineup()
                return last
        return None

    def _own_sheet(self) -> Sheet | None:
        if self.is_plain or self.game is None:
            return None
        if SCORE not in self.game.sheets:
            self.games.warn(*[self.game.lapsed_sheet.text] if self.game.lapsed_sheet else [])
            return None
        if self.wanted != PadMode():
            raise KsrError(msg.ONLY_PLAIN(game=self.game.id))
        return self.game.sheets[SCORE]

    def _usual_mode(self) -> PadMode:
        """An imported play has no pad, nor has one whose entries are damaged, but its result says how it was won."""
        own = [play for play in self.plays if not play.source]
        if damaged := self._log.damaged_pad(self.id, own[0].id if own else None):
            return damaged.mode()
        if self._last and self._last.is_plain:
            return self._last.mode()
        plays = own[:1] if own and not self._last else [play for play in self.plays if play.source]
        if not plays:
            return PadMode()
        return PadMode(lowest=plays[0].lowest_wins or None, coop=any(play.outcome for play in plays) or None)

    def _spelled(self) -> str:
        """A title keeps the spelling that it has in the log, unless that was typed all in lower case."""
        known = next((play.title for play in self.plays if play.is_by_title), "") if self.title else ""
        return self.title if not known or known == self.title.lower() else known
