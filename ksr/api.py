"""The functions of the Python API. Each is the method of that name, on a `Library` in the usual folders."""

from ksr.checklists import Checklist
from ksr.errors import KsrError as KsrError
from ksr.games.entries import Entry
from ksr.games.model import Term
from ksr.library import Library
from ksr.library.scores import State
from ksr.phrases import Lang
from ksr.search.reply import Reply
from ksr.sheets.results import Result


def list_games(*, lang: Lang | None = None) -> dict[str, str]:
    """The title of every readable game, by its id."""
    return Library().list_games(lang=lang)


def ask(
    game: str | None, question: str, *, lang: Lang | None = None, limit: int = 3, after: str | None = None
) -> Reply:
    """The rules that answer the question, best first. With no game, the best rule of each game that has one."""
    return Library().ask(game, question, lang=lang, limit=limit, after=after)


def rules(game: str, *, lang: Lang | None = None) -> dict[str, Entry]:
    """Every rule of the game, by its id."""
    return Library().rules(game, lang=lang)


def glossary(game: str, term: str = "") -> tuple[Term, ...]:
    """The game's terms, or those that fit a term or abbreviation."""
    return Library().glossary(game, term)


def checklist(
    game: str,
    *,
    round: int | None = None,
    players: int | None = None,
    phase: str | None = None,
    lang: Lang | None = None,
) -> Checklist:
    """The phases and steps that apply in that round with that many players."""
    return Library().checklist(game, round=round, players=players, phase=phase, lang=lang)


def score(game: str, state: State, *, lang: Lang | None = None) -> Result:
    """The final scoring of a table state."""
    return Library().score(game, state, lang=lang)


def calc(game: str, sheet: str, state: State, *, lang: Lang | None = None) -> Result:
    """One of the game's calculators applied to a table state."""
    return Library().calc(game, sheet, state, lang=lang)
