"""Every job that ksr does, for its own fronts and for Python programs alike.

`Library` is the whole interface, and the other modules here are its parts. They import the machinery only when it is
used, because imports are most of a command's time.
"""

from __future__ import annotations

import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Literal, Unpack

from ksr.files import paths
from ksr.games.entries import Entry, entry_of
from ksr.library.assisting import Assisting
from ksr.library.games import Games, Shelved, language_of
from ksr.library.notes import Noted, Notes
from ksr.library.questions import Progress, Questions, unwatched
from ksr.library.shelving import Checked, Shelving
from ksr.library.supplements import Supplements, Switch
from ksr.library.warnings import Warnings
from ksr.phrases import Lang, Phrase
from ksr.store.settings import use_game
from ksr.store.wishes import Wishes

if TYPE_CHECKING:
    from ksr.assistant import Assistant
    from ksr.assistant.command import AssistantCommand
    from ksr.assistant.preparing import Preparation
    from ksr.assistant.proposal import Proposal
    from ksr.assistant.trial import Trial
    from ksr.checklists import Checklist
    from ksr.games.model import Game, SupplementKind, Term
    from ksr.games.pad_model import PadOptions
    from ksr.library.evening import Evening
    from ksr.library.log import PlayLog
    from ksr.library.picking import Playable
    from ksr.library.scores import SavedScore, Scores, State, Unfinished
    from ksr.library.statistics import Stats
    from ksr.library.stocking import Stocked, StockingStep
    from ksr.reranker.installing import ModelStatus
    from ksr.scoring.form import Form
    from ksr.scoring.session import Scoring
    from ksr.search.reply import Reply
    from ksr.sheets.results import Result
    from ksr.store.archives.backups import Backup
    from ksr.store.archives.receiving import Received
    from ksr.store.archives.sharing import Shared
    from ksr.store.exchange.importing import Imported
    from ksr.store.log.play import Play
    from ksr.store.own_games import Added
    from ksr.store.supplements import Supplemented

AnyPath = str | os.PathLike[str]


def _paths(given: AnyPath | Sequence[AnyPath]) -> list[Path]:
    return [Path(given)] if isinstance(given, str | os.PathLike) else [*map(Path, given)]


class Library:
    """The games, plays and settings under `home`, a folder as KSR_HOME is. Threads may share one."""

    def __init__(self, home: AnyPath | None = None) -> None:
        self._warnings = Warnings()
        self._games = Games(paths.home(home), self._warnings.add)
        if self._games.home.swap_plan.exists():  # A ksr was killed while it restored or took in an archive.
            from ksr.store.archives.swapping import finish

            finish(self._games.home)
        self._questions = Questions(self._games)
        self._assisting = Assisting(self._games)
        self._supplements = Supplements(self._games, self._questions)
        self._notes = Notes(self._games, self._supplements, self._questions)
        self._shelving = Shelving(self._games, self._supplements)

    @property
    def _scores(self) -> Scores:
        from ksr.library.scores import Scores

        return Scores(self._games)

    @property
    def _log(self) -> PlayLog:
        from ksr.library.log import PlayLog

        return PlayLog(self._games)

    def take_warnings(self) -> list[Phrase]:
        """What went wrong in this caller's jobs without stopping them, such as a broken game that was left out."""
        return self._warnings.take()

    def paths(self) -> dict[str, str]:
        """The user's folders, and that of the built-in games."""
        folders = {**self._games.home._asdict(), "content": paths.bundled("content")}
        return {name: str(path) for name, path in folders.items()}

    # The shelf

    def games(self) -> tuple[Shelved, ...]:
        """Every game that can be read. Each of the others gives a warning."""
        return self._games.shelved()

    def list_games(self, *, lang: Lang | None = None) -> dict[str, str]:
        """The title of every readable game, by its id."""
        return {each.card.id: each.card.full_title[language_of(lang)] for each in self.games()}

    def game(self, game: str) -> Game:
        """The whole game in both languages, with its notes and the supplements that are on."""
        return self._games.game(game)

    def use(self, game: str | None) -> None:
        """Choose tonight's game, or none."""
        use_game(self._games.home, None if game is None else self._games.card(game).id)

    def in_use(self) -> tuple[str, ...]:
        """The id of tonight's game, if one is chosen."""
        return self._games.in_use()

    def add(
        self,
        source: AnyPath | Sequence[AnyPath],
        *,
        id: str | None = None,
        title: str | None = None,
        replace: bool = False,
        discard_edits: bool = False,
        keep_notes: bool | None = None,
        progress: Progress = unwatched,
    ) -> Added:
        """Add a game from a rules file, a game folder, or photos of a rulebook's pages.

        `keep_notes` says whether the notes and supplements of a removed game with that id belong to this one.
        """
        return self._shelving.add(_paths(source), Wishes(id, title, replace, discard_edits, keep_notes), progress)

    def add_all(
        self,
        sources: AnyPath | Sequence[AnyPath],
        *,
        to: str | None = None,
        kind: SupplementKind | None = None,
        replace: bool = False,
        discard_edits: bool = False,
        keep_notes: bool | None = None,
        progress: Progress = unwatched,
        report: Callable[[StockingStep], None] = lambda _: None,
    ) -> Stocked:
        """Add each of these files, and of those in these folders, that is not there yet. None stops the others."""
        from ksr.library.stocking import Stocking

        stocking = Stocking(self._games, self._shelving, self._supplements, self._notes, to)
        return stocking.add(
            _paths(sources), kind, Wishes(None, None, replace, discard_edits, keep_notes), progress, report
        )

    def new(self, id: str, *, lang: Lang | None = None, keep_notes: bool | None = None) -> Added:
        """Add a small working game to edit."""
        from ksr.store import own_games

        return own_games.start(self._games.home, id, language_of(lang), keep_notes)

    def check(self, game: AnyPath | None = None, *, to: str | None = None) -> list[Checked]:
        """Every fault in a game on the shelf, in the folder at a Path, or in all games. `to` is a supplement's game."""
        return self._shelving.check(game, to)

    def remove(self, game: str) -> Path:
        """Take one of the user's games off the shelf. Gives the place where its folder is kept."""
        return self._shelving.remove(game)

    # Rules

    def ask(
        self,
        game: str | Sequence[str] | None,
        question: str,
        *,
        lang: Lang | None = None,
        limit: int = 3,
        after: str | None = None,
        assistant: Assistant | None = None,
    ) -> Reply:
        """The rules that answer the question, best first. Of several games, or of all, the best rule of each.

        `after` is the question asked just before. The answer is in the question's language unless `lang` is given.
        If ksr is not sure, the `assistant` reads the best matches.
        """
        return self._questions.ask(game, question, lang, limit, after, assistant)

    def index(self, *, rebuild: bool = False, progress: Progress = unwatched) -> dict[str, int]:
        """Build every index that needs it, and drop those of games that are gone. The number of rules, by game."""
        return self._questions.index(rebuild, progress)

    def rules(self, game: str, *, lang: Lang | None = None) -> dict[str, Entry]:
        """Every rule of the game, by its id."""
        loaded, language = self.game(game), language_of(lang)
        return {rule.id: entry_of(loaded, rule, language) for rule in loaded.listed.values()}

    def rule(self, game: str, rule: str, *, lang: Lang | None = None) -> Entry:
        """The rule with that id or title."""
        loaded = self.game(game)
        return entry_of(loaded, loaded.rule(rule), language_of(lang))

    def page(self, game: str, rule: str, path: AnyPath | None = None, *, force: bool = False) -> Path:
        """Write the rulebook's page with the rule marked on it, as a PNG in the cache or at `path`. Gives its place."""
        return self._shelving.page(game, rule, path, force)

    def glossary(self, game: str, term: str = "") -> tuple[Term, ...]:
        """The game's terms, or those that fit a term or abbreviation."""
        return self.game(game).terms(term)

    def checklist(
        self,
        game: str,
        *,
        round: int | None = None,
        players: int | None = None,
        phase: str | None = None,
        lang: Lang | None = None,
    ) -> Checklist:
        """The phases and steps that apply in that round with that many players."""
        from ksr.checklists import checklist
        from ksr.messages import checklists as msg

        loaded = self.game(game)
        if not loaded.course.phases:
            self._warnings.add(msg.NO_CHECKLIST(game=loaded.card.full_title))
        return checklist(loaded, language_of(lang), round=round, players=players, phase=phase)

    def write_aid(
        self, checklist: Checklist, path: AnyPath, *, paper: Literal["a4", "letter"] = "a4", force: bool = False
    ) -> None:
        """Write a player aid with that checklist, as `.pdf` on `a4` or `letter` paper, or as `.md`."""
        from ksr.library.aids import write_aid

        write_aid(self._games, checklist, Path(path), paper, force)

    def evening(
        self, game: str, *, players: int | None = None, lang: Lang | None = None, assistant: Assistant | None = None
    ) -> Evening:
        """A game at the table, taken up where it was left."""
        from ksr.library.evening import Evening

        return Evening(self, self._games, game, players, lang, assistant)

    # Supplements and notes

    def supplements(self, game: str | None = None) -> list[Switch]:
        """Those of one game, or of every game on the shelf."""
        return self._supplements.listed(game)

    def add_supplement(
        self,
        game: str,
        source: AnyPath | Sequence[AnyPath],
        *,
        kind: SupplementKind | None = None,
        id: str | None = None,
        title: str | None = None,
        replace: bool = False,
        discard_edits: bool = False,
        progress: Progress = unwatched,
    ) -> Supplemented:
        """Lay a rules file, photos or a partial game folder over a game. Without `kind`, its name decides."""
        return self._supplements.add(game, _paths(source), kind, Wishes(id, title, replace, discard_edits), progress)

    def switch(self, game: str, supplement: str, *, on: bool) -> None:
        """A supplement that is off leaves no trace in answers, checklists, aids or scoring."""
        self._supplements.switch(game, supplement, on=on)

    def remove_supplement(self, game: str, supplement: str) -> Path:
        """Gives the place where its folder is kept."""
        return self._supplements.remove(game, supplement)

    def notes(self, game: str, rule: str | None = None) -> list[Noted]:
        """All of the game's notes, or those on one rule."""
        return self._notes.listed(game, rule)

    def note(self, game: str, text: str, *, rule: str | None = None, link: bool = True) -> Noted:
        """Record a ruling or a value on the rule with that id or title, or else, with `link`, on one that fits it."""
        return self._notes.add(game, text, rule, link)

    def add_notes(self, game: str, file: AnyPath) -> tuple[Noted, ...]:
        """Add the notes in a `notes.yaml` that the game does not have yet."""
        return self._notes.add_file(game, Path(file))

    def change_note(self, game: str, number: int, text: str | None = None, *, rule: str | None = None) -> Noted:
        """Give a note another text, another rule, or both. With a blank rule, it stands alone."""
        return self._notes.change(game, number, text, rule)

    def remove_note(self, game: str, number: int) -> Noted:
        """Gives the note that was removed."""
        return self._notes.remove(game, number)

    # Scoring. It is of a `game` on the shelf, or else on a plain `pad` with that title.

    def score(
        self,
        game: str | None,
        state: State,
        *,
        pad: str | None = None,
        lang: Lang | None = None,
        **ways: Unpack[PadOptions],
    ) -> Result:
        """The final scoring of a table state."""
        return self._scores.score(game, state, pad, lang, ways)

    def save_score(
        self,
        game: str | None,
        state: State,
        *,
        pad: str | None = None,
        date: str | None = None,
        place: str | None = None,
        comment: str | None = None,
        lang: Lang | None = None,
        **ways: Unpack[PadOptions],
    ) -> SavedScore:
        """Score a table state, and keep the play in the log."""
        return self._scores.save(game, state, pad, lang, ways, date=date, place=place, comment=comment)

    def scoring(
        self,
        game: str | None,
        *,
        pad: str | None = None,
        players: int | None = None,
        date: str | None = None,
        place: str | None = None,
        comment: str | None = None,
        lang: Lang | None = None,
        **ways: Unpack[PadOptions],
    ) -> Scoring:
        """A final scoring to enter step by step. `players` is how many there are, if that is known."""
        from ksr.scoring.session import Scoring

        subject = self._scores.subject(game, pad, ways)
        return Scoring(subject, language_of(lang), players, date=date, place=place, comment=comment)

    def unfinished(self) -> tuple[Unfinished, ...]:
        """The scorings that were left unfinished and that nobody is using, the newest first."""
        return tuple(self._scores.unfinished())

    def resume(self, id: str, *, lang: Lang | None = None) -> Scoring:
        """Take up one of them."""
        return self._scores.resume(id, lang)

    def template(
        self,
        game: str | None,
        sheet: str | None = None,
        *,
        pad: str | None = None,
        lang: Lang | None = None,
        **ways: Unpack[PadOptions],
    ) -> str:
        """A commented table-state file to fill in, for a calculator or else the final scoring."""
        return self._scores.template(game, sheet, pad, lang, ways)

    def calc(self, game: str, sheet: str, state: State, *, lang: Lang | None = None) -> Result:
        """One of the game's calculators applied to a table state."""
        return self._scores.calc(game, sheet, state, lang)

    def calc_words(self, game: str, sheet: str, words: Sequence[str], *, lang: Lang | None = None) -> Result:
        """The same from words such as `ruby=3` and `Anna.gold=7`."""
        return self._scores.calc_words(game, sheet, words, lang)

    def calculator(self, game: str, sheet: str, *, lang: Lang | None = None) -> Form:
        """A calculator to fill in step by step."""
        return self._scores.calculator(game, sheet, lang)

    # The log. `game` is on the shelf, or the title of any game in the log. `since` is a date, a month or a year.

    def history(
        self,
        game: str | None = None,
        *,
        player: str | Sequence[str] | None = None,
        since: str | None = None,
        lang: Lang | None = None,
        progress: Progress = unwatched,
    ) -> list[Play]:
        """The saved plays, by date."""
        return self._log.select(game, player, since, lang, progress).plays

    def stats(
        self,
        game: str | None = None,
        *,
        player: str | Sequence[str] | None = None,
        since: str | None = None,
        lang: Lang | None = None,
        progress: Progress = unwatched,
    ) -> Stats:
        """Plays, wins and scores, by game, player and month."""
        from ksr.library.statistics import statistics

        return statistics(*self._log.select(game, player, since, lang, progress))

    def play(self, id: str, *, lang: Lang | None = None) -> Play:
        """One saved play."""
        return self._log.play(id, lang)

    def edit(self, id: str, *, lang: Lang | None = None) -> Scoring:
        """A scoring that corrects a saved play."""
        from ksr.scoring.session import Scoring
        from ksr.scoring.subject import Subject

        return Scoring.correcting(Subject(self._games), id, language_of(lang))

    def amend(self, id: str, *, date: str | None = None, place: str | None = None, comment: str | None = None) -> None:
        """Change when and where a play took place, or its comment. A blank place or comment takes it away."""
        self._log.amend(id, date, place, comment)

    def delete_play(self, id: str) -> Path:
        """Take a play out of the log. Gives the place where its file is kept."""
        return self._log.delete_play(id)

    def players(self) -> list[str]:
        """Everyone in the log, the most recently saved first."""
        return list(dict.fromkeys(self._log.book().people.values()))

    def merge_players(self, spelling: str, name: str) -> str:
        """Count the plays of one name under another, known or new. Gives that name. No play is changed."""
        return self._log.merge_players(spelling, name)

    def unmerge_player(self, spelling: str) -> None:
        """Let a merged spelling count for itself again."""
        self._log.unmerge_player(spelling)

    def merge_games(self, spelling: str, title: str, *, lang: Lang | None = None) -> str:
        """Count the plays of one game under another title, known or new. Gives that title. No play is changed."""
        return self._log.merge_games(spelling, title, lang)

    def unmerge_game(self, spelling: str) -> None:
        """Let a merged title count for itself again."""
        self._log.unmerge_game(spelling)

    def import_plays(self, file: AnyPath, *more: AnyPath, progress: Progress = unwatched) -> Imported:
        """Take in what is new or changed in files from BG Stats or BoardGameGeek."""
        from ksr.store.exchange.importing import import_plays

        return import_plays(self._games.home, _paths([file, *more]), progress)

    def export_plays(
        self,
        file: AnyPath,
        game: str | None = None,
        *,
        id: str | None = None,
        player: str | Sequence[str] | None = None,
        since: str | None = None,
        lang: Lang | None = None,
        force: bool = False,
    ) -> int:
        """Write the plays that fit, or the one with `id`. Gives the rows of a `.csv`, or the plays of a `.bgsplay`."""
        return self._log.export_plays(Path(file), id, game, player, since, lang, force)

    def bgstats_link(self, id: str, *, lang: Lang | None = None) -> str:
        """The address that hands this play, and no other, to BG Stats. It holds names, and leads to the app's host."""
        return self._log.bgstats_link(id, lang)

    def pick(
        self,
        *,
        players: int | None = None,
        minutes: int | None = None,
        unplayed: bool = False,
        lang: Lang | None = None,
        progress: Progress = unwatched,
    ) -> tuple[Playable, ...]:
        """The games on the shelf and in the imported collection that fit, longest unplayed first."""
        from ksr.library.picking import picks

        return picks(self._games, self._log.book(progress), players, minutes, unplayed, language_of(lang))

    # Archives

    def share(self, games: str | Sequence[str], path: AnyPath, *, pdf: bool = True, force: bool = False) -> Shared:
        """Write a ZIP file with these games, their preparation, supplements and notes."""
        from ksr.library import archives

        return archives.share(self._games, self._shelving, games, Path(path), pdf, force)

    def add_archive(
        self,
        path: AnyPath,
        *,
        id: str | None = None,
        title: str | None = None,
        replace: bool = False,
        discard_edits: bool = False,
        keep_notes: bool | None = None,
        progress: Progress = unwatched,
    ) -> tuple[Received, ...]:
        """Take in what `share` wrote, wholly or not at all, beside what is there."""
        from ksr.library import archives

        wishes = Wishes(id, title, replace, discard_edits, keep_notes)
        return archives.add(self._games, self._shelving, Path(path), wishes, progress)

    def backup(self, path: AnyPath, *, force: bool = False, progress: Progress = unwatched) -> Backup:
        """Write a ZIP file with everything but the cache, the model and the assistant's command."""
        from ksr.store.archives.backups import back_up

        return back_up(self._games.home, Path(path), force, progress)

    def restore(self, path: AnyPath, *, replace: bool = False, progress: Progress = unwatched) -> Backup:
        """Put a backup in the place of everything. A home that is in use needs `replace`, and a copy of it is kept."""
        from ksr.store.archives.backups import restore

        return restore(self._games.home, Path(path), replace, progress)

    # Assistants. One is any function from a request to its reply, and runs only in a call that it is passed to.

    def assistant(self, command: str | None = None, *, timeout: float | None = None) -> AssistantCommand | None:
        """The assistant with that command, or else the one that is set, if any. `timeout` is for one question."""
        return self._assisting.assistant(command, timeout)

    def set_assistant(self, command: str, *, timeout: float | None = None, progress: Progress = unwatched) -> Trial:
        """Try the command on known questions, and keep it unless it would make answers worse."""
        return self._assisting.set(command, timeout, progress)

    def remove_assistant(self) -> bool:
        """False if none was set."""
        return self._assisting.remove()

    def preparation(self, game: str, *, size: int | None = None) -> Preparation:
        """How far the game and its supplements are prepared. `size` is the characters of rules in a request."""
        return self._assisting.preparation(game, size)

    def prepare(
        self,
        game: str,
        assistant: Assistant,
        *,
        size: int | None = None,
        timeout: float | None = None,
        progress: Progress = unwatched,
    ) -> Preparation:
        """Put every open request to the assistant. One that gets no usable reply gives a warning, and stays open."""
        return self._assisting.prepare(game, assistant, size, timeout, progress)

    def write_request(self, game: str, path: AnyPath, *, size: int | None = None, force: bool = False) -> bool:
        """Write the next open request to a file. False if there is none."""
        return self._assisting.write_request(game, Path(path), size, force)

    def take_reply(self, game: str, reply: str, *, size: int | None = None) -> Preparation:
        """Keep what is valid of the reply to an open request. It is an error if nothing is."""
        return self._assisting.take_reply(game, reply, size)

    def accept_proposal(self, proposal: Proposal, *, accepted: bool = True) -> None:
        """Put a proposed scoring sheet and player count to use, or decline them."""
        self._assisting.settle(proposal, accepted)

    def unprepare(self, game: str) -> Path | None:
        """Take the preparation off a game and its supplements. Gives the place where it is kept, if there was one."""
        return self._assisting.undo(game)

    # The optional model

    def model(self) -> ModelStatus:
        """Whether the model is installed and whole, and what installing it would fetch."""
        from ksr.reranker import installing

        return installing.status(self._games.home.model)

    def install_model(self, source: AnyPath | None = None, *, progress: Progress = unwatched) -> bool:
        """Download the model, or copy it from a folder. False if it was there already."""
        from ksr.reranker import installing

        copy = None if source is None else Path(source)
        return installing.install(self._games.home.model, source=copy, progress=progress)

    def remove_model(self) -> bool:
        """False if there was none."""
        from ksr.reranker import installing

        return installing.remove(self._games.home.model)
