"""Rules and replies."""

from collections.abc import Iterable, Sequence

from ksr.errors import KsrError
from ksr.games.entries import Credit, Entry
from ksr.games.folder import SCORE
from ksr.messages import answers as msg
from ksr.messages import common, supplements
from ksr.phrases import Lang
from ksr.search.reply import Reply


def reply_document(reply: Reply) -> dict[str, object]:
    return {
        "question": reply.question,
        "lang": reply.lang,
        "found": reply.found,
        "sure": reply.sure,
        "read_by_assistant": reply.read_by_assistant,
        "answers": [entry_document(entry) for entry in reply.answers],
        "nearest": [entry_document(entry) for entry in reply.nearest],
        "notices": [*language_notices(reply), *[msg.RECOGNISED[reply.lang]] * any(e.recognised for e in reply.answers)],
    }


def refusal_document(question: str, error: KsrError, lang: Lang) -> dict[str, object]:
    """In the place of a reply, for one bad line among many."""
    fault = error.faults[0]
    return {**reply_document(Reply(question, lang, (), ())), "error": fault.worded(lang), "code": fault.code}


def rules_document(game: str, entries: Iterable[Entry]) -> dict[str, object]:
    return {"game": game, "rules": [entry_document(entry) for entry in entries]}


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


def cautions_of(entry: Entry, lang: Lang) -> list[str]:
    """What a reader must know about where the text comes from."""
    return [msg.RECOGNISED[lang]] * entry.recognised + [msg.KEPT_APART[lang]] * entry.apart


def origin_of(entry: Entry, lang: Lang, *, with_game: bool = True) -> str:
    """The game, and the supplement with its kind unless the title says it."""
    names = [entry.game_title] * with_game
    if entry.origin:
        title, kinds = entry.origin.title, supplements.KINDS[entry.origin.kind]
        kind = kinds[lang]
        title = kind if title == kinds[entry.lang] else title  # An entry is kept only in the language of its text.
        names.append(title if kind.casefold() in title.casefold() else f"{title} ({kind})")
    return " · ".join(names)


def credits_of(sources: Sequence[Credit], lang: Lang) -> str:
    """By grade. The place is given where a player can look it up."""
    by_grade: dict[str, dict[str, None]] = {}
    for source in sources:
        where = f" ({source.where})" if source.where and source.grade not in common.REPORT_GRADES else ""
        credits = [source.credit + where] if where else source.credit.split(", ")  # Reports share their sites.
        by_grade.setdefault(source.grade, {}).update(dict.fromkeys(credits))
    return "; ".join(f"{common.GRADES[grade][lang]}: {', '.join(credits)}" for grade, credits in by_grade.items())


def command_for(sheet: str, game: str) -> str:
    return " ".join(filter(None, ("score", game) if sheet == SCORE else ("calc", game, sheet)))
