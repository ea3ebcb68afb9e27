"""Rules and replies."""

from collections.abc import Iterable
from pathlib import Path

from ksr.errors import KsrError
from ksr.games.entries import Entry
from ksr.games.folder import SCORE
from ksr.messages import answers as msg
from ksr.messages import common
from ksr.phrases import Lang
from ksr.search.reply import Reply


def reply_document(reply: Reply) -> dict[str, object]:
    return {
        "question": reply.question,
        "lang": reply.lang,
        "found": reply.found,
        "sure": reply.sure,
        "answers": [entry_document(entry) for entry in reply.answers],
        "nearest": [entry_document(entry) for entry in reply.nearest],
        "notices": language_notices(reply),
    }


def refusal_document(question: str, error: KsrError, lang: Lang) -> dict[str, object]:
    """In the place of a reply, for one bad line among many."""
    fault = error.faults[0]
    return {**reply_document(Reply(question, lang, (), ())), "error": fault.worded(lang), "code": fault.code}


def rules_document(game: str, entries: Iterable[Entry]) -> dict[str, object]:
    return {"game": game, "rules": [entry_document(entry) for entry in entries]}


def page_document(game: str, picture: Path) -> dict[str, object]:
    return {"game": game, "file": str(picture)}


def entry_document(entry: Entry) -> dict[str, object]:
    return {
        "game": entry.game,
        "rule": entry.rule,
        "title": entry.title,
        "text": entry.text,
        "highlight": entry.highlight,
        "sources": [source._asdict() for source in entry.sources],
        "lang": entry.lang,
        "related": [link.id for link in entry.related],
        "commands": [f"ksr {command_for(link.id, entry.game)}" for link in entry.sheets],
        "supplement": entry.supplement,
        "notes": entry.notes,
        "lacks_values": entry.lacks_values,
        "apart": entry.apart,
        "recognised": entry.recognised,
        "replaces": [link.id for link in entry.changes if entry.replaces],
        "amends": [link.id for link in entry.changes if not entry.replaces],
        "changed_by": [change.rule for change in entry.changed_by],
    }


def language_notices(reply: Reply) -> list[str]:
    foreign = (e for e in reply.answers or reply.nearest if e.lang != reply.lang and not e.origin)
    notices = (msg.OTHER_LANGUAGE(game=e.game_title, language=common.LANGUAGE_NAMES[e.lang]) for e in foreign)
    return list(dict.fromkeys(notice[reply.lang] for notice in notices))


def command_for(sheet: str, game: str) -> str:
    return " ".join(filter(None, ("score", game) if sheet == SCORE else ("calc", game, sheet)))
