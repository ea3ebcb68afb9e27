"""The reply to a question: sure, unsure or not found."""

from collections.abc import Sequence
from dataclasses import replace

from rich.padding import Padding
from rich.text import Text

from ksr.cli.views.layout import ACCENT, ALERT, QUIET, TITLE, Clipped, Hanging, View, message, plain
from ksr.cli.views.rules import answering_part, notes_of, origin_of, references, rule_view, stacked, status_of
from ksr.cli.views.screen import Screen
from ksr.documents.answers import language_notices, reply_document
from ksr.games.entries import Entry, leading
from ksr.messages import answers as msg
from ksr.messages import common, supplements
from ksr.phrases import Lang
from ksr.search.reply import Reply
from ksr.spelling import shortened

_MOST_TO_PICK = 3
_SHORT_TITLE = 22


def show_reply(screen: Screen, reply: Reply, asked: Sequence[str], *, at_prompt: bool = False) -> None:
    """`asked` are the games that were named; none if the question went to the whole shelf."""
    screen.result(_reply_view(reply, asked, at_prompt=at_prompt), reply_document(reply))


def _reply_view(reply: Reply, asked: Sequence[str], *, at_prompt: bool) -> View:
    lang = reply.lang
    view: View = [plain(notice, ALERT) for notice in language_notices(reply)]
    if not reply.found:
        return [*view, *_not_found(reply, len(asked) == 1, at_prompt)]
    view += _sure(reply, asked, at_prompt) if reply.sure else _unsure(reply, len(asked) == 1, at_prompt)
    answered = {entry.game for entry in reply.answers}
    silent = [plain(msg.NOT_COVERED_IN(game=game)[lang], ALERT) for game in asked if game not in answered]
    return [*view, "", *silent] if silent else view


def aside_view(reply: Reply) -> View:
    """The reply to a question in the middle of a scoring, where a number would be a score and so opens nothing."""
    if not reply.found:
        return [plain(msg.NOT_COVERED[reply.lang], f"{TITLE} {ALERT}")]
    if not reply.sure:
        return _unsure(reply, one_game=True, at_prompt=True, numbered=False)
    first = leading(reply.answers)
    views = [rule_view(replace(entry, sheets=()), reply.lang, at_prompt=True) for entry in first]
    later = [(0, entry) for entry in reply.answers[len(first) :]]
    return stacked([*views, *_also_at_this_table(later, reply.lang, one_game=True)])


def _sure(reply: Reply, asked: Sequence[str], at_prompt: bool) -> View:
    """The first rule in full. Of rule sets that were asked together, that of each."""
    lang, one_game = reply.lang, len(asked) == 1
    in_full = reply.answers if len(asked) > 1 else leading(reply.answers)
    later = list(enumerate(reply.answers, 1))[len(in_full) :]
    others = [(number, entry) for number, entry in later if not entry.may_overrule]
    views = [[*rule_view(entry, lang, at_prompt), *([] if at_prompt else references(entry, lang))] for entry in in_full]
    views += _also_at_this_table(later, lang, one_game)
    if at_prompt:
        return stacked([*views[:-1], [*views[-1], _quiet_line(in_full[-1], len(in_full), others, lang)]])
    view = stacked(views)
    if others:
        view += ["", plain((msg.NEXT_BEST if one_game else msg.OTHER_GAMES)[lang], QUIET)]
        for number, entry in others:
            view += [_title(number, entry, lang, one_game)] if one_game else _choice(number, entry, lang, one_game)
    return view


def _also_at_this_table(numbered: Sequence[tuple[int, Entry]], lang: Lang, one_game: bool) -> list[View]:
    lines = [
        line for number, entry in numbered if entry.may_overrule for line in _choice(number, entry, lang, one_game)
    ]
    return [[plain(supplements.MAY_APPLY[lang], f"{TITLE} {ALERT}"), *lines, ""]] if lines else []


def _quiet_line(entry: Entry, number: int, others: Sequence[tuple[int, Entry]], lang: Lang) -> Clipped:
    """The best grade among the sources, and the numbers that open the details and the other matches."""
    graded = {source.grade for source in entry.sources} - {"own"}
    grades = [
        plain(f"{msg.SOURCE[lang]}: {name[lang]}", QUIET) for grade, name in common.GRADES.items() if grade in graded
    ]
    opening = [(number, msg.DETAILS[lang]), *((n, shortened(other.title, _SHORT_TITLE)) for n, other in others)]
    return Clipped([*grades[:1], *(plain(f"{n} ", ACCENT) + plain(title, QUIET) for n, title in opening)])


def _unsure(reply: Reply, one_game: bool, at_prompt: bool, *, numbered: bool = True) -> View:
    lang, first = reply.lang, reply.answers[0]
    heading = plain((msg.UNSURE if reply.answers[1:] else msg.UNSURE_OF_ONE)[lang], f"{TITLE} {ALERT}")
    view: View = [heading + plain(f" · {first.game_title}", ACCENT) if one_game and not at_prompt else heading]
    for number, entry in enumerate(reply.answers, 1):
        is_shown = number <= _MOST_TO_PICK or entry.may_overrule
        label = number if numbered else 0
        view += ["", *(_choice(label, entry, lang, one_game) if is_shown else [_title(label, entry, lang, one_game)])]
    hint = msg.PICK_HIT if at_prompt else msg.OPEN_HINT(game=first.game if one_game else msg.ANY_GAME)
    return [*view, "", message(hint[lang], QUIET)] if numbered else view


def _not_found(reply: Reply, one_game: bool, at_prompt: bool) -> View:
    lang = reply.lang
    view: View = [plain(msg.NOT_COVERED[lang], f"{TITLE} {ALERT}")]
    if not reply.nearest:
        return view
    first = reply.nearest[0]
    view += ["", plain(f"{msg.NEAREST[lang]} · {first.game_title}" if one_game else msg.NEAREST[lang], QUIET)]
    view += (_title(number, entry, lang, one_game) for number, entry in enumerate(reply.nearest, 1))
    hint = msg.OPEN_HINT(game=first.game if one_game else msg.ANY_GAME)
    return view if at_prompt else [*view, message(hint[lang], QUIET)]


def _choice(number: int, entry: Entry, lang: Lang, one_game: bool) -> View:
    below = [
        *status_of(entry, lang),
        *notes_of(entry, lang),
        *([] if entry.text == entry.title else answering_part(entry)),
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
