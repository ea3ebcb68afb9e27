"""Supplements and notes."""

from collections.abc import Iterable

from ksr.library.notes import Noted
from ksr.library.supplements import Switch
from ksr.phrases import Lang
from ksr.store.supplements import Supplemented


def supplements_document(game: str | None, switches: Iterable[Switch], lang: Lang) -> dict[str, object]:
    listed = [
        {
            "game": each.game,
            "id": each.supplement.id,
            "title": each.supplement.title[lang],
            "kind": each.supplement.kind,
            "on": each.on,
            "broken": each.broken,
            "unknown": each.unknown,
            "folder": str(each.path),
        }
        for each in switches
    ]
    return {"game": game, "supplements": listed}


def supplemented_document(added: Supplemented, lang: Lang) -> dict[str, object]:
    return {
        "game": added.game.id,
        "supplement": added.supplement.id,
        "title": added.supplement.title[lang],
        "kind": added.supplement.kind,
        **added.counts,
        "links": [{"rule": rule.id, "to": other.id} for rule, other in added.links],
        "doubts": [doubt[lang] for doubt in (*added.doubts, *added.caveats)],
        "folder": str(added.path),
        "copy": str(added.copy) if added.copy else None,
    }


def notes_document(game: str, notes: Iterable[Noted]) -> dict[str, object]:
    listed = [
        {
            "number": note.number,
            "text": note.text,
            "rule": rule.id if rule else note.rule,
            "rule_gone": bool(note.rule and not rule),
        }
        for note, rule in notes
    ]
    return {"game": game, "notes": listed}
