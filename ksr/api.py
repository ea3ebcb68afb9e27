"""The Python API: `Library`, the types that it returns, and some of its methods as functions on the usual folders."""

from collections.abc import Callable
from inspect import signature
from types import MethodType
from typing import Concatenate, ParamSpec, TypeVar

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
from ksr.library.scores import SavedScore, Unfinished
from ksr.library.shelving import Checked
from ksr.library.statistics import Stats
from ksr.library.stocking import Skipped, Stocked, StockingStep
from ksr.library.supplements import Switch
from ksr.phrases import Phrase
from ksr.reranker.installing import ModelStatus
from ksr.scoring.corrections import Correction
from ksr.scoring.form import Field, Form
from ksr.scoring.questions import Prompt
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

__all__ = ["Added", "AssistantCommand", "Backup", "Cell", "Checked", "Checklist", "ConflictError", "Correction"]
__all__ += ["Entry", "Evening", "Fault", "Field", "Form", "Game", "Imported", "KsrError", "Library", "ModelStatus"]
__all__ += ["Noted", "Phrase", "Play", "Playable", "Preparation", "Prompt", "Proposal", "Received", "Reply", "Result"]
__all__ += ["SavedScore", "Scoring", "Shared", "Shelved", "Skipped", "Stats", "Stocked", "StockingStep"]
__all__ += ["Supplemented", "Switch", "Term", "Trial", "Unfinished", "ask", "calc", "checklist", "glossary"]
__all__ += ["list_games", "rules", "score"]

_P = ParamSpec("_P")
_R = TypeVar("_R")


def _on_the_usual_folders(method: Callable[Concatenate[Library, _P], _R]) -> Callable[_P, _R]:
    def call(*arguments: _P.args, **keywords: _P.kwargs) -> _R:
        return method(Library(), *arguments, **keywords)

    call.__name__ = call.__qualname__ = method.__name__
    call.__doc__, vars(call)["__signature__"] = method.__doc__, signature(MethodType(method, Library))
    return call


list_games = _on_the_usual_folders(Library.list_games)
ask = _on_the_usual_folders(Library.ask)
rules = _on_the_usual_folders(Library.rules)
glossary = _on_the_usual_folders(Library.glossary)
checklist = _on_the_usual_folders(Library.checklist)
score = _on_the_usual_folders(Library.score)
calc = _on_the_usual_folders(Library.calc)
