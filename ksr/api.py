"""The Python API: the jobs of the commands, as functions that return frozen dataclasses."""

import json
import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from ksr import checklists
from ksr.checklists import Checklist
from ksr.errors import KsrError
from ksr.files.paths import home
from ksr.games.entries import Entry, entry_of
from ksr.games.loading import load_card, load_game
from ksr.games.model import Game, Term
from ksr.games.shelf import Shelf
from ksr.messages import common, games
from ksr.phrases import LANGUAGES, Lang, preferred_language
from ksr.search.reply import Reply
from ksr.sheets.results import Result, calculate
from ksr.sheets.state_file import StateFile

State = Mapping[str, object] | str | os.PathLike[str]
"""A table state: a mapping in the shape of the file, or the path of such a file."""


def list_games(*, lang: Lang | None = None) -> dict[str, str]:
    """The title of every readable game, by its id."""
    titles, language = {}, _language(lang)
    for folder in Shelf(home().games).folders():
        with suppress(KsrError):
            titles[folder.id] = load_card(folder).full_title[language]
    return titles


def ask(game: str | None, question: str, *, lang: Lang | None = None, limit: int = 3) -> Reply:
    """The rules that answer the question, best first. With no game, the best rule of each game that has one."""
    from ksr.search.finder import Finder

    shelf = Shelf(home().games)
    folders = shelf.folders() if game is None else shelf.all_named(game)
    return Finder(home().cache).ask(folders, question, lang=lang, fallback=_language(lang), limit=limit)


def rules(game: str, *, lang: Lang | None = None) -> dict[str, Entry]:
    """Every rule of the game, by its id."""
    loaded, language = _game(game), _language(lang)
    return {rule.id: entry_of(loaded, rule, language) for rule in loaded.rules.values()}


def glossary(game: str, term: str = "") -> tuple[Term, ...]:
    """The game's terms, or those that fit a term or abbreviation."""
    return _game(game).terms(term)


def checklist(
    game: str,
    *,
    round: int | None = None,
    players: int | None = None,
    phase: str | None = None,
    lang: Lang | None = None,
) -> Checklist:
    """The phases and steps that apply in that round with that many players."""
    return checklists.checklist(_game(game), _language(lang), round=round, players=players, phase=phase)


def score(game: str, state: State, *, lang: Lang | None = None) -> Result:
    """The final scoring of a table state."""
    loaded, file = _game(game), _state_file(state)
    sheet = file.score_sheet(loaded)
    return calculate(loaded, sheet, file.state(loaded, sheet), _language(lang))


def calc(game: str, sheet: str, state: State, *, lang: Lang | None = None) -> Result:
    """One of the game's calculators applied to a table state."""
    loaded = _game(game)
    chosen = loaded.sheet(sheet)
    return calculate(loaded, chosen, _state_file(state).state(loaded, chosen), _language(lang))


def _game(name: str) -> Game:
    return load_game(Shelf(home().games).named(name))


def _language(lang: Lang | None) -> Lang:
    if lang not in (None, *LANGUAGES):
        raise KsrError(games.BAD_CHOICE(key="lang", found=lang, fix=common.CHOICES(names=", ".join(LANGUAGES))))
    return lang or preferred_language()


def _state_file(state: State) -> StateFile:
    if not isinstance(state, Mapping):
        return StateFile.read(Path(state))
    # Through the same reader as a file, so that the same values are refused.
    text = json.dumps(
        state, ensure_ascii=False, default=lambda other: dict(other) if isinstance(other, Mapping) else str(other)
    )
    return StateFile.parse(text, "<state>")
