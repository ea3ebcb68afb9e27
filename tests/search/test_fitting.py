"""The fitter and the figures of the package `quality`."""

import pytest
from assistant.stand_ins import BOOK, answer

from ksr.search.reading import Pick
from ksr.search.weights import probability, read_weights, shares
from quality import preparations
from quality.figures import figures, outcome, outcome_of
from quality.questions import bundled_files, digest, letters, read_questions
from quality.trials import Table

pytest.importorskip("sklearn", reason="the extra `fit` is not installed")

from ksr.files.paths import bundled
from quality.fitting import write_weights
from quality.regression import Case, Choice, fit_cases, fit_choices

WEIGHTS = read_weights(bundled("index") / "weights.tsv")


def test_the_regressions_recover_the_odds_of_their_examples():
    options = [{"bold": 1.0}, {"bold": 0.0}]
    choices = [Choice(options, [True, False])] * 3000 + [Choice(options, [False, True])] * 1000
    assert shares(options, fit_choices(choices)) == pytest.approx([0.75, 0.25], abs=0.01)
    cases = [Case({"x": x}, n < yes) for x, yes in ((0.0, 800), (1.0, 3600)) for n in range(4000)]
    assert [probability({"x": x}, fit_cases(cases)) for x in (0.0, 1.0)] == pytest.approx([0.2, 0.9], abs=0.02)


def test_weights_survive_their_file(tmp_path):
    write_weights(WEIGHTS, tmp_path / "weights.tsv")
    assert read_weights(tmp_path / "weights.tsv") == WEIGHTS


def test_evidence_counts_as_a_phrase_and_as_its_digest(tmp_path):
    (tmp_path / "plums.md").write_text(
        "# Plums\n\n## Picking\n\nPick up to 3 plums.\n\n## Selling\n\nSell a plum for 2 coins.\n"
    )
    rows = [
        ("plums.md", "how many plums may I pick", "up to 3 plums"),
        ("plums.md", "how many plums may I pick", digest(letters("Up to 3 Plums"))),
        ("plums.md", "how many plums may I pick", "for 2 coins"),
        ("plums.md", "how many plums may I pick", "in no rule of the book"),
        ("absent.pdf", "who wins", "none"),
    ]
    lines = ["file\tlang\tquestion\tevidence", *(f"{book}\ten\t{asked}\t{label}" for book, asked, label in rows)]
    (tmp_path / "asked.tsv").write_text("\n".join(lines))
    table, asked = Table(tmp_path), list(read_questions(tmp_path / "asked.tsv"))
    reached = figures([outcome(trial, WEIGHTS) for trial in table.trials(asked)])
    assert (reached["First"], reached["Top 3"], reached["Highlight"]) == (50, 75, 100)
    assert table.missing_books(asked) == ["absent.pdf"]


@pytest.fixture
def orchard(tmp_path, monkeypatch):
    """A table with one real book, and a question that only its preparation or a reader can place."""
    monkeypatch.setattr(preparations, "kept", lambda book: tmp_path / "kept.yaml")
    (tmp_path / "orchard.md").write_text(BOOK, encoding="utf-8")
    row = "orchard.md\ten\twhat does the crow steal\teats one fruit of each tree"
    (tmp_path / "asked.tsv").write_text(f"file\tlang\tquestion\tevidence\n{row}")
    return Table(tmp_path), list(read_questions(tmp_path / "asked.tsv"))


def test_a_real_books_preparation_is_kept_without_its_words(orchard, tmp_path):
    table, asked = orchard
    assert table.prepare("orchard.md", lambda request: "") == 6
    quoting = "at the gate? | When the raven reaches the gate, it eats one what?"
    assert table.prepare("orchard.md", lambda request: answer(request).replace("at the gate?", quoting)) == 0
    assert table.prepare("orchard.md", lambda request: pytest.fail("Nothing is open.")) == 0
    assert "raven" not in (tmp_path / "kept.yaml").read_text(encoding="utf-8")
    [trial] = table.trials(asked, prepared=True)
    assert outcome(trial, WEIGHTS).first
    assert trial.inquiry.index.entry(min(trial.right), "en").title == "The raven: Arrival at the gate"


@pytest.mark.parametrize(("title", "wrong"), [("The raven", 0), ("Setup", 100)])
def test_a_readers_pick_is_judged(orchard, title, wrong):
    table, asked = orchard
    [trial] = table.trials(asked)
    reply = table.read(trial, WEIGHTS, lambda _, rules: Pick([rule.title for rule in rules].index(title)))
    reached = figures([outcome_of(trial, reply)])
    assert (reached["Sure, right"], reached["Sure, wrong"]) == (100 - wrong, wrong)


def test_the_preparations_still_fit_the_made_up_books():
    asked = {each.game: each for each in read_questions(*bundled_files("made-up-books"))}
    profiles = [trial.inquiry.profile for trial in Table(books=None).trials(asked.values(), prepared=True)]
    assert profiles == ["prepared"] * len(asked)


def test_every_label_of_a_made_up_book_is_in_one_of_its_rules():
    asked = [each for each in read_questions(*bundled_files("made-up-books")) if each.labels]
    trials = list(Table(books=None).trials(asked))
    assert len(trials) == len(asked) > 1700
    assert [trial.labelled.question for trial in trials if not trial.right] == []
