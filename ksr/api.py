"""The Python API: `Library`, the types that it returns, and some of its methods as functions on the usual folders."""

from ksr.assistant.command import AssistantCommand
from ksr.assistant.preparing import Preparation
from ksr.assistant.proposal import Proposal
from ksr.assistant.trial import Trial
from ksr.checklists import Checklist
from ksr.errors import ConflictError, Fault, KsrError
from ksr.games.entries import Entry
from ksr.games.model import Game, Term
from ksr.library import Library
from ksr.library.evening import Evening
from ksr.library.games import Shelved
from ksr.library.notes import Noted
from ksr.library.picking import Playable
from ksr.library.scores import SavedScore, State, Unfinished
from ksr.library.shelving import Checked
from ksr.library.statistics import Stats
from ksr.library.stocking import Skipped, Stocked, StockingStep
from ksr.library.supplements import Switch
from ksr.phrases import Lang, Phrase
from ksr.reranker.installing import ModelStatus
from ksr.scoring.form import Field, Form
from ksr.scoring.session import Scoring
from ksr.search.reply import Reply
from ksr.sheets.result_model import Result
from ksr.sheets.state import Cell
from ksr.store.archives.backups import Backup
from ksr.store.archives.receiving import Received
from ksr.store.archives.sharing import Shared
from ksr.store.exchange.importing import Imported
from ksr.store.log.play import Play
from ksr.store.own_games import Added
from ksr.store.supplements import Supplemented

__all__ = ["Added", "AssistantCommand", "Backup", "Cell", "Checked", "Checklist", "ConflictError", "Entry", "Evening"]
__all__ += ["Fault", "Field", "Form", "Game", "Imported", "KsrError", "Library", "ModelStatus", "Noted", "Phrase"]
__all__ += ["Play", "Playable", "Preparation", "Proposal", "Received", "Reply", "Result", "SavedScore", "Scoring"]
__all__ += ["Shared", "Shelved", "Skipped", "Stats", "Stocked", "StockingStep", "Supplemented", "Switch", "Term"]
__all__ += ["Trial", "Unfinished", "ask", "calc", "checklist", "glossary", "list_games", "rules", "score"]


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
