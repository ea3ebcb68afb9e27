"""Adding many books: a line for each as it is done, and what they have in common at the end."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack

from rich.text import Text

from ksr.cli.hints import hinted
from ksr.cli.views.layout import ACCENT, ALERT, GOOD, QUIET, TITLE, Hanging, Unbroken, View, message, plain
from ksr.cli.views.progress import progress_line
from ksr.cli.views.screen import Screen
from ksr.documents.stocking import stocked_document
from ksr.errors import KsrError
from ksr.library.stocking import Skipped, Stocked, StockingStep
from ksr.messages import stocking as msg
from ksr.messages import store, supplements
from ksr.phrases import Lang, Phrase, joined
from ksr.spelling import shortened
from ksr.store.own_games import Added
from ksr.store.supplements import Supplemented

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
            self._bar = self.enter_context(progress_line(self._screen, label))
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


def _line(step: StockingStep, lang: Lang) -> Hanging:
    match outcome := step.outcome:
        case Skipped(id=None):
            state, style, name, facts = msg.REFUSED, ALERT, step.file.name, []
        case Skipped(id=str(name)):
            state, style, facts = msg.SKIPPED, QUIET, [msg.ALREADY]
        case Added() | Supplemented():
            state, style, name, facts = (
                msg.REPLACED if outcome.copy else msg.ADDED,
                GOOD,
                outcome.path.name,
                _facts(outcome),
            )
        case _:
            state, style, name, facts = msg.ADDED, GOOD, step.file.name, [msg.NOTES(count=len(outcome or ()))]
    column = max(len(each[lang]) for each in (msg.SKIPPED, msg.REPLACED, msg.REFUSED))
    text = Text.assemble(plain(name, ACCENT), plain("  " + joined(facts, " · ")[lang]))
    return Hanging(plain(f"{state[lang]:{column}}  ", style), text)


def _facts(added: Added | Supplemented) -> list[Phrase]:
    if isinstance(added, Supplemented):
        title, kind = added.supplement.title, supplements.KINDS[added.supplement.kind]
        return [title, kind, msg.RULES(count=added.counts["rules"])]
    game = added.game
    return [game.card.full_title, msg.RULES(count=len(game.listed)), *[msg.WITH_CHECKLIST] * bool(game.course.phases)]


def _remarks(stocked: Stocked) -> Iterator[Phrase]:
    """Each only once, after the books that it concerns."""
    doubts: dict[Phrase, list[str]] = {}
    for added in stocked.added:
        for doubt in added.doubts:
            doubts.setdefault(doubt, []).append(added.path.name)
    yield from (joined([_some(names), hinted(doubt)], ": ") for doubt, names in doubts.items())
    left_out: dict[Phrase, list[str]] = {}
    for each in stocked.skipped:
        if not (each.faults or each.id):
            left_out.setdefault(each.reason, []).append(each.file.name)
    yield from (msg.LEFT_OUT(names=_some(names), reason=hinted(reason)) for reason, names in left_out.items())
    yield from map(hinted, dict.fromkeys(caveat for added in stocked.added for caveat in added.caveats))


def _some(names: Sequence[str]) -> Phrase:
    first = joined(names[:_NAMED], ", ")
    return msg.AND_MORE(names=first, count=len(names) - _NAMED) if names[_NAMED:] else first
