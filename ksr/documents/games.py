"""What a game holds besides its rules."""

from collections.abc import Iterable

from ksr.checklists import Checklist
from ksr.games.model import Game, Term
from ksr.phrases import Lang

_STEP_KEYS = ("text", "rule", "optional", "forgotten")


def checklist_document(checklist: Checklist) -> dict[str, object]:
    phases = [
        {
            "id": phase.id,
            "title": phase.title,
            "stage": phase.stage,
            "who": phase.who,
            "condition": phase.condition,
            "steps": [{key: getattr(step, key) for key in _STEP_KEYS} for step in phase.steps],
        }
        for phase in checklist.phases
    ]
    setting = {"game": checklist.game, "round": checklist.round, "players": checklist.players}
    return {**setting, "aim": checklist.aim, "phases": phases}


def sheets_document(game: Game, lang: Lang) -> dict[str, object]:
    sheets = [{"id": s.id, "title": s.title[lang], "inputs": [i.name for i in s.inputs]} for s in game.sheets.values()]
    return {"game": game.id, "sheets": sheets}


def terms_document(game: str, terms: Iterable[Term], lang: Lang) -> dict[str, object]:
    return {"game": game, "terms": [_term_document(term, lang) for term in terms]}


def _term_document(term: Term, lang: Lang) -> dict[str, object]:
    short = {"de": term.short.de or None, "en": term.short.en or None}
    return {"de": term.term.de, "en": term.term.en, "short": short, "meaning": term.meaning[lang], "rule": term.rule}
