"""Fitting the search's decisions one after the other, because each builds on those before it."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from ksr.search import reranking
from ksr.search.ranking import ranked
from ksr.search.reranking import Scorer
from ksr.search.weights import Features, Weights, probability
from quality.questions import PLAIN, UNRELATED
from quality.regression import Case, Choice, fit_cases, fit_choices, mean
from quality.trials import Trial

_DECLINED = {"samples": 0.88, "text": 0.7, "prepared": 0.1}
"""The share of the unanswerable questions that must be declined: of the plain ones, or of all on prepared books, where
most are put in the game's own words and are far harder to tell."""


def fit(trials: Sequence[Trial], old: Weights, scorer: Scorer | None = None) -> Weights:
    """New weights. The old ones stay where the books or the model that they need are not at hand."""
    weights = dict(old)
    has_books = any(trial.labelled.is_book and not trial.labelled.is_made_up for trial in trials)
    of = {profile: [trial for trial in trials if trial.inquiry.profile == profile] for profile in _DECLINED}
    for profile in ("samples", "text") if has_books else ("samples",):
        own = of[profile]
        weights[f"ranking.{profile}"] = _ranking(own)
        weights |= _conversation(profile, own, weights)
        covered, weights[f"sure.{profile}"] = _sureness(own, weights)
        plain = [trial for trial in own if trial.labelled.source in PLAIN]
        weights[f"covered.{profile}"] = _with_threshold(covered, plain, weights, _DECLINED[profile])
        if scorer:
            new = [trial for trial in own if _is_hard(trial) and not trial.labelled.trains_the_adapter]
            weights |= _model(profile, new, weights, scorer)
    if not has_books:
        return weights
    single = (trial for trial in (*of["text"], *of["prepared"]) if not (trial.labelled.after or trial.is_reduced))
    weights["highlight"] = fit_choices(choice for trial in single for choice in _sentences(trial, weights))
    return _with_prepared(of["prepared"], weights)


def _with_prepared(trials: Sequence[Trial], old: Weights) -> Weights:
    """A prepared book has samples, as a built-in game does, and the wording of any other book.

    So it takes the mean of their weights for follow-ups, and partly for what the rules cover. It trusts the model
    as little as a built-in game does, since more weight makes its answers worse.
    """
    weights = dict(old)

    def blended(decision: str, *own: Features) -> Features:
        return mean([old[f"{decision}.samples"], old[f"{decision}.text"], *own])

    weights["ranking.prepared"] = _ranking(trials)
    weights |= {f"{name}.prepared": blended(name) for name in ("follows", "follow-up")}
    weights |= {f"{name}.prepared": old[f"{name}.samples"] for name in ("model", "model-sure")}
    covered, sure = _sureness(trials, weights)
    weights["covered.prepared"] = _with_threshold(blended("covered", covered), trials, weights, _DECLINED["prepared"])
    return weights | {"sure.prepared": sure}


def write_weights(weights: Weights, path: Path) -> None:
    lines = (f"{name}\t{feature}\t{value}\n" for name in sorted(weights) for feature, value in weights[name].items())
    path.write_text("decision\tfeature\tweight\n" + "".join(lines), encoding="utf-8")


def _is_hard(trial: Trial) -> bool:
    labelled = trial.labelled
    return not (labelled.source in PLAIN or labelled.kind == UNRELATED or trial.is_reduced or labelled.is_made_up)


def _emphasis(trial: Trial) -> float:
    """Plain questions are many and easy, and a reduced game or a made-up book is tidier than a real one.

    Conversations count in full, as there are no others.
    """
    return (
        1.0 if _is_hard(trial) or trial.labelled.kind in ("follow-up", "switch") else 0.15 if trial.is_reduced else 0.3
    )


def _choice(trial: Trial, fits: dict[int, Features]) -> Choice:
    return Choice(list(fits.values()), [rule in trial.right for rule in fits], _emphasis(trial))


def _ranking(trials: Sequence[Trial]) -> Features:
    alone = (trial for trial in trials if not trial.labelled.after or trial.labelled.kind == "switch")
    return fit_choices(_choice(trial, trial.inquiry.alone.fits) for trial in alone)


def _conversation(profile: str, trials: Sequence[Trial], weights: Weights) -> Weights:
    cases, choices = [], []
    for trial in trials:
        inquiry, is_follow_up = trial.inquiry, trial.labelled.kind == "follow-up"
        if conversation := inquiry.conversation:
            before, now = (inquiry.candidates(each, weights) for each in (conversation.before, inquiry.alone))
            cases.append(Case(conversation.signs(before, now), is_follow_up, _emphasis(trial)))
            if is_follow_up:
                together = inquiry.candidates(conversation.together, weights)
                choices.append(_choice(trial, conversation.fits(before, now, together)))
    return {f"follows.{profile}": fit_cases(cases), f"follow-up.{profile}": fit_choices(choices)}


def _judged(trials: Iterable[Trial], weights: Weights) -> list[tuple[Trial, Features, bool]]:
    """Each that has a candidate, with its signs and whether the first one is right."""
    shortlists = ((trial, trial.inquiry.shortlist(weights)) for trial in trials)
    return [
        (trial, trial.inquiry.signs(shortlist), shortlist.candidates[0].rule in trial.right)
        for trial, shortlist in shortlists
        if shortlist.candidates
    ]


def _sureness(trials: Sequence[Trial], weights: Weights) -> tuple[Features, Features]:
    """For whether the rules cover a question, and for whether the first one answers it."""
    judged = _judged(trials, weights)
    covered = fit_cases([Case(signs, bool(trial.labelled.labels), _emphasis(trial)) for trial, signs, _ in judged])
    return covered, fit_cases([Case(signs, is_right, _emphasis(trial)) for trial, signs, is_right in judged])


def _with_threshold(covered: Features, trials: Sequence[Trial], weights: Weights, declined: float) -> Features:
    unanswerable = [trial for trial in trials if not trial.labelled.labels]
    covers = [probability(signs, covered) for _, signs, _ in _judged(unanswerable, weights)]
    return covered | {"threshold": _above(covers, (1 - declined) * len(unanswerable))}


def _model(profile: str, trials: Sequence[Trial], weights: Weights, scorer: Scorer) -> Weights:
    verdicts = [(trial, trial.inquiry.verdict(weights)) for trial in trials]
    read = [
        (trial, verdict, fits)
        for trial, verdict in verdicts
        if trial.inquiry.needs_model(verdict) and (fits := trial.inquiry.model_fits(verdict, scorer))
    ]
    ranking = fit_choices(_choice(trial, fits) for trial, _, fits in read)
    cases = []
    for trial, verdict, fits in read:
        candidates = ranked(fits, ranking)
        signs = reranking.signs(fits, candidates, verdict.cover, verdict.chance)
        cases.append(Case(signs, candidates[0].rule in trial.right))
    return {f"model.{profile}": ranking, f"model-sure.{profile}": fit_cases(cases)}


def _sentences(trial: Trial, weights: Weights) -> Iterator[Choice]:
    inquiry = trial.inquiry
    for rule in sorted(trial.right) if trial.evidence else ():
        entry = inquiry.index.entry(rule, "en")
        fits = inquiry.sentence_fits(inquiry.shortlist(weights), rule, entry.lang)
        right = [trial.holds_evidence(entry.text[sentence.start : sentence.end]) for sentence in fits]
        yield Choice(list(fits.values()), right)


def _above(chances: Sequence[float], allowed: float) -> float:
    """The lowest threshold that no more than `allowed` of the chances reach."""
    highest_first = [*sorted(chances, reverse=True), 0.0]
    return round(highest_first[min(max(int(allowed), 0), len(chances))] + 0.001, 3)
