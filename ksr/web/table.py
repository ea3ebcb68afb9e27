"""What all phones share: the game, its place in the round, and its scoring."""

import threading
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime

from ksr.documents.verdict import verdict
from ksr.errors import KsrError
from ksr.games.model import Game
from ksr.library import Library
from ksr.library.evening import EVENING, Evening
from ksr.library.scores import Unfinished
from ksr.messages import common
from ksr.messages import web as msg
from ksr.phrases import BLANK, Lang, Phrase, joined
from ksr.scoring.session import Scoring
from ksr.web.phones import Phones


class Table:
    def __init__(
        self, library: Library, tell: Callable[[Phrase], None], assistant: Callable[[str], str] | None = None
    ) -> None:
        """`tell` speaks to the host, at the terminal."""
        self.library, self.tell, self.assistant = library, tell, assistant
        self.phones = Phones()
        self.lock = threading.RLock()
        """Held for everything but a question, which may take long and changes nothing here."""
        self.revision = 0
        self.sitting = 0
        """Grows when the table moves on to another game, so that a form of the old one cannot change the new."""
        self.players: int | None = None
        """How many play this game, if someone has said so."""
        self.evening: Evening | None = None
        self.scoring: Scoring | None = None
        self._warned: set[Phrase] = set()

    @property
    def game(self) -> Game | None:
        return evening.game if (evening := self.evening) else None

    @property
    def title(self) -> Phrase:
        game, scoring = self.game, self.scoring
        return game.card.full_title if game else scoring.title if scoring else BLANK

    @property
    def fewest(self) -> int:
        return game.card.players[0] if (game := self.game) and game.card.players else 1

    @property
    def is_ready(self) -> bool:
        """Whether the scoring lacks nothing but the tap on Save. One name alone may just be the first to sit down."""
        scoring = self.scoring
        needed = max(self.fewest, self.players or 2)
        return bool(scoring and scoring.is_unfinished and scoring.is_complete and len(scoring.people) >= needed)

    def news(self, lang: Lang) -> str:
        """What a phone on another page is told of the scoring."""
        if not ((scoring := self.scoring) and scoring.people):
            return ""
        with scoring.lock:
            if scoring.play_id and not scoring.is_unfinished:
                return verdict(scoring.preview(lang), lang)[0]
            return (msg.NOT_SAVED_YET if self.is_ready else msg.SCORING_BEGUN)[lang]

    def pass_on_warnings(self) -> bool:
        """Whether this thread's work gave any. Only the host reads them, each once, because they name files."""
        warnings = self.library.take_warnings()
        for warning in warnings:
            if warning not in self._warned:
                self._warned.add(warning)
                self.tell(joined([common.WARNING, warning], ": "))
        return bool(warnings)

    def play(self, game: str, players: int | None = None) -> None:
        evening = self.library.evening(game, players=players)
        if not self.game or self.game.id != evening.game.id:
            self._move_on(evening, None)
            self.players = players

    def play_on_pad(self, title: str) -> None:
        scoring = self.library.scoring(None, pad=title)
        if self.title != scoring.title or not (self.scoring and self.scoring.mode):
            self._move_on(self.library.evening(scoring.game.id) if scoring.game else None, scoring)
            self._take_up(scoring)

    def open_scoring(self) -> Scoring:
        """The table's own. While that is blank, this evening's unfinished one takes its place if there is any."""
        if self.scoring is None:
            if self.evening is None:
                raise KsrError(msg.NO_GAME_YET)
            self.scoring = self.evening.scoring()
        if _is_blank(self.scoring):
            self._take_up(self.scoring)
        return self.scoring

    def scoring_to_join(self) -> Scoring:
        """The first to sit down gets the game as it is now, however long ago someone looked at the blank sheet."""
        if self.scoring and _is_blank(self.scoring) and not self.scoring.mode:
            self.scoring = None
        return self.open_scoring()

    def score_anew(self) -> None:
        """After a finished play, the same people play the same way again. Any other sheet is set aside."""
        old = self.open_scoring()
        if self.is_ready:
            self.save()
        if old.is_unfinished:
            self.tell(msg.GIVEN_UP(path=old.set_aside()))
            return
        old.close()
        if self.game and not old.mode:
            self.scoring = new = self.library.scoring(self.game.id)
        else:
            self.scoring = new = self.library.scoring(None, pad=self.game.id if self.game else old.title.en)
        if old.categories:
            new.set_categories(old.categories)
        new.set_teams(old.teams) if old.teams else new.set_players(old.players)

    def save(self, *, overwrite: bool = False) -> None:
        scoring = self.open_scoring()
        is_new, id = scoring.play_id is None, scoring.save(overwrite=overwrite)
        if is_new:
            self.tell(msg.SAVED_AS(game=self.title, id=id))
        if self.evening:
            self.evening.save()

    def save_if_due(self, *, is_everyone_in: bool = False) -> None:
        """A complete sheet may still lack a player who has not sat down, and would then name the wrong winner."""
        scoring = self.open_scoring()
        if scoring.is_complete and (is_everyone_in or scoring.play_id or len(scoring.people) == self.players):
            with suppress(KsrError):  # The page then offers to save, and that says what is wrong.
                self.save()

    def unfinished(self) -> list[Unfinished]:
        """This evening's, the newest first."""
        return [each for each in self.library.unfinished() if each.changed >= datetime.now(UTC) - EVENING]

    def close(self) -> None:
        if self.scoring:
            self.scoring.close()
            if self.scoring.is_unfinished and self.scoring.people:
                self.tell(msg.STILL_OPEN(game=self.title))
        if self.evening:
            self.evening.save(leaving=True)

    def _move_on(self, evening: Evening | None, scoring: Scoring | None) -> None:
        if self.is_ready:  # Nobody else will sit down now.
            with suppress(KsrError):  # It then stays a draft, and the host is told so.
                self.save()
        self.close()
        self.evening, self.scoring, self.players = evening, scoring, None
        self.sitting += 1

    def _take_up(self, scoring: Scoring) -> None:
        earlier = scoring.earlier()
        for id in [each.id for each in self.unfinished() if each.id in earlier] if earlier else ():
            try:
                scoring.resume(id)
                return
            except KsrError as error:
                self.tell(error.faults[0].phrase)


def _is_blank(scoring: Scoring) -> bool:
    return not (scoring.is_unfinished or scoring.play_id)
