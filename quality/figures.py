"""Asking the trials' questions, and turning the outcomes into tables."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ksr.search.reply import Reply
from ksr.search.reranking import Scorer
from ksr.search.weights import Weights
from quality.trials import Trial

_REPORTED = ("First", "Top 3", "Sure, right", "Sure, wrong", "Highlight")
_LIMITS = (0.8, 0.83, 0.85, 0.87, 0.89, 0.92, 0.95)


class Outcome(NamedTuple):
    trial: Trial
    answers: list[int]
    sure: bool
    chance: float
    highlight: str
    may_be_sure: bool
    """Whether nothing but its chance stands in the way."""

    @property
    def first(self) -> bool:
        return not self.trial.right.isdisjoint(self.answers[:1])


Rows = dict[str, list[Outcome]]


def outcome(trial: Trial, weights: Weights, scorer: Scorer | None = None) -> Outcome:
    inquiry = trial.inquiry
    verdict = inquiry.verdict(weights)
    if scorer and inquiry.needs_model(verdict):
        verdict = inquiry.reconsidered(verdict, weights, scorer)
    answers, highlight = inquiry.answers(verdict, 3), ""
    if answers and trial.evidence:
        highlight = inquiry.highlighted(verdict, answers[0], "en", weights).highlight
    may_be_sure = verdict.sure or (verdict.found and inquiry.may_be_sure(verdict.shortlist, weights))
    return Outcome(trial, answers, verdict.sure, verdict.chance, highlight, may_be_sure)


def outcome_of(trial: Trial, reply: Reply) -> Outcome:
    index = trial.inquiry.index
    numbers = {index.entry(rule, "en").rule: rule for rule in range(index.size)}
    answers = [numbers[entry.rule] for entry in reply.answers]
    return Outcome(trial, answers, reply.sure, reply.chance, reply.answers[0].highlight if answers else "", False)


def figures(outcomes: Sequence[Outcome]) -> dict[str, float | None]:
    """In percent; None where no question counts towards a figure."""
    answerable = [each for each in outcomes if each.trial.labelled.labels]
    return {
        "First": _share(each.first for each in answerable),
        "Top 3": _share(not each.trial.right.isdisjoint(each.answers) for each in answerable),
        "Sure, right": _share(each.sure and each.first for each in answerable),
        "Sure, wrong": _share(each.sure and not each.first for each in outcomes),
        "Declined": _share(not each.answers for each in outcomes if not each.trial.labelled.labels),
        "Follow-ups": _share(each.first for each in answerable if each.trial.labelled.kind == "follow-up"),
        "New topics": _share(each.first for each in answerable if each.trial.labelled.kind == "switch"),
        "Highlight": _share(e.trial.holds_evidence(e.highlight) for e in answerable if e.first and e.trial.evidence),
    }


def table(rows: Rows) -> str:
    body = ([name, str(len(row)), *(_percent(figures(row)[each]) for each in _REPORTED)] for name, row in rows.items())
    return _markdown(["Questions", "Count", *_REPORTED], body)


def limits(rows: Rows) -> str:
    """The sure answers, right and wrong, that each limit on the chance would give."""

    def cell(row: list[Outcome], limit: float) -> str:
        reached = figures([each._replace(sure=each.may_be_sure and each.chance >= limit) for each in row])
        return f"{_percent(reached['Sure, right'])} / {reached['Sure, wrong']:.1f}"

    body = ([name, *(cell(row, limit) for limit in _LIMITS)] for name, row in rows.items())
    return _markdown(["Questions", *map(str, _LIMITS)], body)


def _markdown(head: list[str], body: Iterable[list[str]]) -> str:
    return "\n".join("| " + " | ".join(row) + " |" for row in (head, ["---"] * len(head), *body))


def _share(flags: Iterable[bool]) -> float | None:
    counted = list(flags)
    return 100 * sum(counted) / len(counted) if counted else None


def _percent(share: float | None) -> str:
    return "" if share is None else f"{share:.0f}"
