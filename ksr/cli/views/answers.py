"""The reply to a question: the answer, the closest matches, or none."""

from collections.abc import Sequence
from dataclasses import replace

from rich.padding import Padding
from rich.text import Text

from ksr.cli.views.layout import ACCENT, ALERT, QUIET, TITLE, Clipped, Hanging, View, message, plain
from ksr.cli.views.rules import answering_part, notes_of, references, rule_view, stacked, status_of
from ksr.cli.views.screen import Screen
from ksr.documents.answers import language_notices, origin_of, reply_document
from ksr.games.entries import Entry, in_full
from ksr.messages import answers as msg
from ksr.messages import common, supplements
from ksr.phrases import Lang
from ksr.search.reply import Reply
from ksr.spelling import shortened

_MOST_QUOTED = 2
_SHORT_QUOTE = 200
_SHORT_TITLE = 22


def show_reply(screen: Screen, reply: Reply, asked: Sequence[str], *, at_prompt: bool = False) -> None:
    """`asked` are the games that were named; none if the question went to the whole shelf."""
    screen.result(_reply_view(reply, asked, at_prompt=at_prompt), reply_document(reply))


def _reply_view(reply: Reply, asked: Sequence[str], *, at_prompt: bool) -> View:
    lang = reply.lang
    view: View = [plain(notice, ALERT) for notice in language_notices(reply)]
    if not reply.found:
        return [*view, *_not_found(reply, len(asked) == 1, at_prompt)]
    view += _matches(reply, asked, at_prompt)
    answered = {entry.game for entry in reply.answers}
    silent = [plain(msg.NOT_COVERED_IN(game=game)[lang], ALERT) for game in asked if game not in answered]
    return [*view, "", *silent] if silent else view


def aside_view(reply: Reply) -> View:
    """The reply to a question in the middle of a scoring, where a number would be a score and so opens nothing."""
    if not reply.found:
        return [plain(msg.NOT_COVERED[reply.lang], f"{TITLE} {ALERT}")]
    answers = tuple(replace(entry, sheets=()) for entry in reply.answers)
    return _matches(replace(reply, answers=answers), [answers[0].game], at_prompt=True, numbered=False)


def _matches(reply: Reply, asked: Sequence[str], at_prompt: bool, *, numbered: bool = True) -> View:
    """The first rule in full, then what the table has added to it, and then the other matches in short."""
    lang, one_game = reply.lang, len(asked) == 1
    whole = reply.answers if reply.sure and len(asked) > 1 else in_full(reply.answers)  # Each rule set has its say.
    later = [(number * numbered, entry) for number, entry in enumerate(reply.answers, 1)][len(whole) :]
    own = [(number, entry) for number, entry in later if entry.is_the_tables]
    others = [pair for pair in later if pair not in own]
    views = [[*rule_view(entry, lang, at_prompt), *([] if at_prompt else references(entry, lang))] for entry in whole]
    if not reply.sure:
        views.insert(0, [plain(msg.CLOSEST[lang], ALERT)])
    elif reply.read_by_assistant:
        views.insert(0, [plain(msg.READ[lang], QUIET)])
    if own:
        choices = (line for number, entry in own for line in _choice(number, entry, lang, one_game))
        views.append([plain(supplements.MAY_APPLY[lang], f"{TITLE} {ALERT}"), *choices])
    if reply.sure and at_prompt:
        last = [_quiet_line(whole[-1], len(whole), others, lang)] * numbered
        return stacked([*views[:-1], [*views[-1], *[""] * bool(own), *last]])
    if others:
        views.append(_others(others, lang, one_game, reply.sure))
        if numbered and not reply.sure:
            hint = msg.PICK_HIT if at_prompt else msg.OPEN_HINT(game=asked[0] if one_game else msg.ANY_GAME)
            views.append([message(hint[lang], QUIET)])
    return stacked(views)


def _others(others: Sequence[tuple[int, Entry]], lang: Lang, one_game: bool, is_sure: bool) -> View:
    view: View = [plain((msg.NEXT_BEST if one_game else msg.OTHER_GAMES)[lang], QUIET)]
    for place, (number, entry) in enumerate(others):
        if (is_sure and one_game) or (not is_sure and place >= _MOST_QUOTED):
            view.append(_title(number, entry, lang, one_game))
        else:
            view += _choice(number, entry, lang, one_game, _SHORT_QUOTE if one_game else None)
    return view


def _quiet_line(entry: Entry, number: int, others: Sequence[tuple[int, Entry]], lang: Lang) -> Clipped:
    """The best grade among the sources, and the numbers that open the details and the other matches."""
    graded = {source.grade for source in entry.sources} - {"own"}
    grades = [
        plain(f"{msg.SOURCE[lang]}: {name[lang]}", QUIET) for grade, name in common.GRADES.items() if grade in graded
    ]
    opening = [(number, msg.DETAILS[lang]), *((n, shortened(other.title, _SHORT_TITLE)) for n, other in others)]
    return Clipped([*grades[:1], *(plain(f"{n} ", ACCENT) + plain(title, QUIET) for n, title in opening)])


def _not_found(reply: Reply, one_game: bool, at_prompt: bool) -> View:
    lang = reply.lang
    view: View = [plain((msg.NONE_SETTLES if reply.read_by_assistant else msg.NOT_COVERED)[lang], f"{TITLE} {ALERT}")]
    if not reply.nearest:
        return view
    first = reply.nearest[0]
    view += ["", plain(f"{msg.NEAREST[lang]} · {first.game_title}" if one_game else msg.NEAREST[lang], QUIET)]
    view += (_title(number, entry, lang, one_game) for number, entry in enumerate(reply.nearest, 1))
    hint = msg.OPEN_HINT(game=first.game if one_game else msg.ANY_GAME)
    return view if at_prompt else [*view, message(hint[lang], QUIET)]


def _choice(number: int, entry: Entry, lang: Lang, one_game: bool, longest: int | None = None) -> View:
    below = [
        *status_of(entry, lang),
        *notes_of(entry, lang),
        *([] if entry.text == entry.title else answering_part(entry, longest)),
    ]
    return [
        _title(number, entry, lang, one_game, TITLE),
        *(Padding(line, (0, 0, 0, 5), expand=False) for line in below),
    ]


def _title(number: int, entry: Entry, lang: Lang, one_game: bool, style: str = "") -> Hanging:
    """Number 0 gives a dash."""
    name = entry.rule if one_game else f"{entry.game} {entry.rule}"
    origin = origin_of(entry, lang, with_game=False)
    text = Text.assemble(
        plain(entry.title, style), plain(origin and f" · {origin}", ACCENT), plain(f" ({name})", QUIET)
    )
    return Hanging(plain(f"  {number or '-'}  ", ACCENT), text)
