"""A rule on the screen, and the answer to a question."""

from collections.abc import Sequence

from rich.text import Text

from ksr.documents.answers import command_for, language_notices, reply_document, rules_document
from ksr.games.entries import Credit, Entry
from ksr.games.folder import LIST_ITEM
from ksr.messages import answers as msg
from ksr.messages import common
from ksr.phrases import Lang, Phrase
from ksr.render.layout import ACCENT, ALERT, QUIET, TITLE, Hanging, View, message, plain
from ksr.render.screen import Screen
from ksr.search.reply import Reply

_UNCONFIRMED = f"(?i){msg.UNCONFIRMED.en}|{msg.UNCONFIRMED.de}"
_MOST_IN_FULL = 5


def show_entry(screen: Screen, entry: Entry, *, at_prompt: bool = False) -> None:
    screen.result(_entry_view(entry, screen.lang, at_prompt), rules_document(entry.game, [entry]))


def show_reply(screen: Screen, reply: Reply, asked: Sequence[str], *, at_prompt: bool = False) -> None:
    """`asked` are the games that were named; none if the question went to the whole shelf."""
    screen.result(reply_view(reply, asked, at_prompt=at_prompt), reply_document(reply))


def reply_view(reply: Reply, asked: Sequence[str], *, at_prompt: bool) -> View:
    lang, one_game = reply.lang, len(asked) == 1
    view: View = [plain(notice, ALERT) for notice in language_notices(reply)]
    if not reply.found:
        view.append(plain(msg.NOT_COVERED[lang], f"{TITLE} {ALERT}"))
        heading = f"{msg.NEAREST[lang]} · {reply.nearest[0].game_title}" if one_game else msg.NEAREST[lang]
        return [*view, *_titles(heading, reply.nearest, 1, one_game), *_open_hint(reply, one_game, at_prompt)]
    in_full = 1 if one_game else _MOST_IN_FULL
    for number, entry in enumerate(reply.answers[:in_full]):
        view += [""] * bool(number) + _entry_view(entry, lang, at_prompt)
    answered = {entry.game for entry in reply.answers}
    for game in asked:
        if game not in answered:
            view += ["", plain(msg.NOT_COVERED_IN(game=game)[lang], ALERT)]
    return [*view, *_titles(msg.NEXT_BEST[lang], reply.answers[in_full:], in_full + 1, one_game)]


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
    commands = [
        command_for(link.id, "") if at_prompt else f"ksr {command_for(link.id, entry.game)}" for link in entry.sheets
    ]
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
