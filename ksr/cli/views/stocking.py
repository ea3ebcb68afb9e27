"""Adding many books: a line for each as it is done, and what they have in common at the end."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from itertools import groupby

from ksr.cli.hints import hinted
from ksr.cli.views.layout import ACCENT, ALERT, GOOD, QUIET, TITLE, Clipped, Hanging, Unbroken, View, message, plain
from ksr.cli.views.progress import progress_line
from ksr.cli.views.screen import Screen
from ksr.documents.stocking import stocked_document
from ksr.errors import Fault, KsrError
from ksr.library.stocking import Skipped, Stocked, StockingStep
from ksr.messages import stocking as msg
from ksr.messages import store, supplements
from ksr.phrases import Lang, Phrase, joined
from ksr.spelling import shortened
from ksr.store.own_games import Added
from ksr.store.supplements import Supplemented

_NARROWEST, _WIDEST = 22, 36
"""The column of ids."""
_NAMED = 8
"""Of a longer list, only so many are named."""


class StockingView(ExitStack):
    def __init__(self, screen: Screen) -> None:
        super().__init__()
        self._screen = screen
        self._bar: Callable[[int, int], None] | None = None

    def advance(self, done: int, total: int) -> None:
        if self._bar:
            self._bar(done, total)

    def report(self, step: StockingStep) -> None:
        self.close()
        if step.outcome is None:
            label = msg.READING(number=step.number, count=step.of, name=shortened(step.file.name, 30))
            self._bar = self.enter_context(progress_line(self._screen, label, is_slow=self._screen.err.isatty()))
        elif not self._screen.as_json:
            self._screen.result([_line(step, self._screen.lang)], {})

    def close_with(self, stocked: Stocked) -> None:
        screen, lang = self._screen, self._screen.lang
        view: View = []
        if remarks := list(_remarks(stocked)):
            view += ["", plain(store.UNSURE[lang], ALERT), *(Hanging("  - ", message(each[lang])) for each in remarks)]
        there = sum(each.id is not None for each in stocked.skipped)
        view += [
            "",
            plain(msg.TOTALS(added=len(stocked.added), there=there, refused=len(stocked.refused))[lang], TITLE),
        ]
        if first := next(iter(stocked.added), None):
            view.append(Unbroken(plain(msg.FOLDERS(path=first.path.parent)[lang])))
            view.append(message(msg.TRY_NEXT(id=first.game.id)[lang], QUIET))
        screen.result(view, stocked_document(stocked, lang))
        screen.report(KsrError(*(fault for each in stocked.refused for fault in each.faults[:3])), everything=True)


def _line(step: StockingStep, lang: Lang) -> Clipped:
    """What the screen cuts off is said elsewhere."""
    name, facts = step.file.name, []
    match outcome := step.outcome:
        case Skipped(id=None):
            state, style, facts = msg.REFUSED, ALERT, [outcome.reason]
        case Skipped(id=str(name)):
            state, style = msg.THERE, QUIET
        case Added() | Supplemented():
            state, style = msg.REPLACED if outcome.copy else msg.ADDED, GOOD
            name, facts = outcome.path.name, _facts(outcome)
        case _:
            state, style, facts = msg.ADDED, GOOD, [msg.NOTES(count=len(outcome or ()))]
    column = max(len(each[lang]) for each in (msg.THERE, msg.REPLACED, msg.REFUSED))
    width = min(max(step.longest_name, _NARROWEST), _WIDEST)
    shown = plain(name, ACCENT)
    shown.truncate(width, overflow="ellipsis", pad=True)
    start = plain(f"{state[lang]:{column}}  ", style) + shown + plain("  ")
    return Clipped([start + plain(joined(facts, " · ")[lang])])


def _facts(added: Added | Supplemented) -> list[Phrase]:
    if isinstance(added, Supplemented):
        return [msg.RULES(count=added.counts["rules"]), supplements.KINDS[added.supplement.kind]]
    game = added.game
    return [msg.RULES(count=len(game.listed)), *[msg.WITH_CHECKLIST] * bool(game.course.phases), game.card.full_title]


def _remarks(stocked: Stocked) -> Iterator[Phrase]:
    """Each only once, after the books that it concerns."""
    doubts: dict[Phrase, list[str]] = {}
    for added in stocked.added:
        for doubt in added.doubts:
            common = msg.TITLES_GUESSED if _code(doubt) == "title-from-name" else doubt
            doubts.setdefault(common, []).append(added.path.name)
    for _, alike in groupby(sorted(doubts, key=_code), _code):
        *first, last = alike  # They differ only in their facts, so the hint comes once.
        yield from (joined([_some(doubts[each]), each], ": ") for each in first)
        yield joined([_some(doubts[last]), hinted(last)], ": ")
    left_out: dict[Phrase, list[str]] = {}
    for each in stocked.skipped:
        if not (each.faults or each.id):
            left_out.setdefault(each.reason, []).append(each.file.name)
    yield from (msg.LEFT_OUT(names=_some(names), reason=hinted(reason)) for reason, names in left_out.items())
    yield from map(hinted, dict.fromkeys(caveat for added in stocked.added for caveat in added.caveats))


def _code(doubt: Phrase) -> str:
    return Fault(doubt).code


def _some(names: Sequence[str]) -> Phrase:
    first = joined(names[:_NAMED], ", ")
    return msg.AND_MORE(names=first, count=len(names) - _NAMED) if names[_NAMED:] else first
