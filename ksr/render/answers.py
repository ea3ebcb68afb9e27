"""A rule on the screen, and the answer to a question."""

from collections.abc import Sequence

from rich.text import Text

from ksr.games.entries import Credit, Entry
from ksr.games.folder import LIST_ITEM, SCORE, GameFolder
from ksr.messages import answers as msg
from ksr.messages import common, shelf
from ksr.phrases import Lang, Phrase
from ksr.render.layout import ACCENT, ALERT, QUIET, TITLE, Hanging, View, message, plain
from ksr.render.screen import Screen
from ksr.search.reply import Reply

_UNCONFIRMED = f"(?i){msg.UNCONFIRMED.en}|{msg.UNCONFIRMED.de}"
_MOST_IN_FULL = 5


def show_entry(screen: Screen, entry: Entry, *, at_prompt: bool = False) -> None:
    document = {"game": entry.game, "rules": [entry_document(entry)]}
    screen.result(_entry_view(entry, screen.lang, at_prompt), document)


def show_reply(screen: Screen, reply: Reply, asked: Sequence[GameFolder], *, at_prompt: bool = False) -> None:
    """`asked` are the games that were named; none if the question went to the whole shelf."""
    for game, error in reply.skipped:
        screen.warn(shelf.SKIPPED(game=game, fault=error.faults[0].phrase))
    document = {
        "question": reply.question,
        "lang": reply.lang,
        "found": reply.found,
        "answers": [entry_document(entry) for entry in reply.answers],
        "nearest": [entry_document(entry) for entry in reply.nearest],
        "notices": _language_notices(reply),
    }
    screen.result(_reply_view(reply, asked, at_prompt), document)


def entry_document(entry: Entry) -> dict[str, object]:
    return {
        "game": entry.game,
        "rule": entry.rule,
        "title": entry.title,
        "text": entry.text,
        "sources": [source._asdict() for source in entry.sources],
        "lang": entry.lang,
        "related": [link.id for link in entry.related],
        "commands": [f"ksr {_command(link.id, entry.game)}" for link in entry.sheets],
    }


def _reply_view(reply: Reply, asked: Sequence[GameFolder], at_prompt: bool) -> View:
    lang, one_game = reply.lang, len(asked) == 1
    view: View = [plain(notice, ALERT) for notice in _language_notices(reply)]
    if not reply.found:
        view.append(plain(msg.NOT_COVERED[lang], f"{TITLE} {ALERT}"))
        heading = f"{msg.NEAREST[lang]} · {reply.nearest[0].game_title}" if one_game else msg.NEAREST[lang]
        return [*view, *_titles(heading, reply.nearest, 1, one_game), *_open_hint(reply, one_game, at_prompt)]
    in_full = 1 if one_game else _MOST_IN_FULL
    for number, entry in enumerate(reply.answers[:in_full]):
        view += [""] * bool(number) + _entry_view(entry, lang, at_prompt)
    answered = {entry.game for entry in reply.answers}
    for folder in asked:
        if folder.id not in answered:
            view += ["", plain(msg.NOT_COVERED_IN(game=folder.id)[lang], ALERT)]
    return [*view, *_titles(msg.NEXT_BEST[lang], reply.answers[in_full:], in_full + 1, one_game)]


def _language_notices(reply: Reply) -> list[str]:
    foreign = (entry for entry in reply.answers or reply.nearest if entry.lang != reply.lang)
    notices = (msg.OTHER_LANGUAGE(game=e.game_title, language=common.LANGUAGE_NAMES[e.lang]) for e in foreign)
    return list(dict.fromkeys(notice[reply.lang] for notice in notices))


def _titles(heading: str, entries: Sequence[Entry], first: int, one_game: bool) -> View:
    view: View = ["", plain(heading, QUIET)] if entries else []
    for number, entry in enumerate(entries, first):
        name = entry.rule if one_game else f"{entry.game} {entry.rule}"
        view.append(Hanging(plain(f"  {number}  ", ACCENT), plain(entry.title) + plain(f" ({name})", QUIET)))
    return view


def _open_hint(reply: Reply, one_game: bool, at_prompt: bool) -> View:
    if at_prompt or not reply.nearest:
        return []
    return [message(msg.OPEN_HINT(game=reply.nearest[0].game if one_game else msg.ANY_GAME)[reply.lang], QUIET)]


def _entry_view(entry: Entry, lang: Lang, at_prompt: bool) -> View:
    def note(label: Phrase, text: Text) -> Hanging:
        width = max(len(each[lang]) for each in (msg.CALCULATE, msg.RELATED, msg.SOURCE)) + 2
        return Hanging(plain(label[lang].ljust(width), QUIET), text)

    view: View = [Text.assemble(plain(entry.title, TITLE), (" · ", QUIET), plain(entry.game_title, ACCENT)), ""]
    view += [*map(_block, entry.text.split("\n")), ""]
    commands = [_command(link.id, "") if at_prompt else f"ksr {_command(link.id, entry.game)}" for link in entry.sheets]
    view += [note(msg.CALCULATE, plain(command, ACCENT)) for command in commands]
    if entry.related:
        view.append(note(msg.RELATED, plain(", ".join(f"{link.title} ({link.id})" for link in entry.related), QUIET)))
    if entry.sources:
        view.append(note(msg.SOURCE, plain(_credits(entry.sources, lang), QUIET)))
    return view


def _block(line: str) -> Text | Hanging:
    item = LIST_ITEM.match(line)
    text = plain(line[item.end() :] if item else line)
    text.highlight_regex(_UNCONFIRMED, ALERT)
    return Hanging(f"  {item[0]}", text) if item else text


def _credits(sources: Sequence[Credit], lang: Lang) -> str:
    """By grade. The place is given where a player can look it up."""
    by_grade: dict[str, dict[str, None]] = {}
    for source in sources:
        where = f" ({source.where})" if source.where and source.grade not in common.REPORT_GRADES else ""
        credits = [source.credit + where] if where else source.credit.split(", ")  # Reports share their sites.
        by_grade.setdefault(source.grade, {}).update(dict.fromkeys(credits))
    return "; ".join(f"{common.GRADES[grade][lang]}: {', '.join(credits)}" for grade, credits in by_grade.items())


def _command(sheet: str, game: str) -> str:
    return " ".join(filter(None, ("score", game) if sheet == SCORE else ("calc", game, sheet)))
