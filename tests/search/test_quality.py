"""Floors under the answer quality. The questions and their labels are model-written."""

from dataclasses import replace

import pytest

from ksr.files.paths import bundled
from ksr.search.weights import FILE, read_weights
from quality.figures import figures, outcome
from quality.questions import bundled_files, read_questions
from quality.trials import Cut, Table

WEIGHTS = read_weights(bundled("index") / FILE)


@pytest.fixture(scope="module")
def measure():
    table = Table(books=None)
    return lambda asked, **how: figures([outcome(trial, WEIGHTS) for trial in table.trials(asked, **how)])


def questions(name):
    return list(read_questions(*bundled_files(name)))


@pytest.mark.parametrize(
    ("name", "floors", "most_sure_wrong"),
    [
        ("questions", {"First": 93, "Top 3": 98, "Sure, right": 78, "Declined": 85}, 1.5),
        ("measured-questions", {"First": 88, "Top 3": 96, "Sure, right": 72, "Declined": 85}, 3),
        ("table-talk", {"First": 79, "Top 3": 92, "Sure, right": 48, "Follow-ups": 75, "New topics": 80}, 2),
        ("hard-measured", {"First": 84, "Top 3": 94, "Sure, right": 60, "Follow-ups": 78, "New topics": 85}, 2),
    ],
)
def test_built_in_games(measure, name, floors, most_sure_wrong):
    reached = measure(questions(name))
    assert all(reached[figure] >= floor for figure, floor in floors.items()), reached
    assert reached["Sure, wrong"] <= most_sure_wrong


def test_games_with_nothing_but_titles_and_texts(measure):
    reached = measure(questions("questions"), cut=Cut.IMPORTED)
    floors = {"First": 67, "Top 3": 88, "Declined": 60}
    assert all(reached[figure] >= floor for figure, floor in floors.items()), reached


def test_a_rule_without_samples_holds_its_own_among_those_with_many():
    trials = Table(books=None).trials(questions("measured-questions"), cut=Cut.SUPPLEMENTED)
    bare = [trial for trial in trials if trial.right and not any(trial.inquiry.index.sampled[n] for n in trial.right)]
    assert sum(not trial.right.isdisjoint(trial.inquiry.alone.fits) for trial in bare) >= 0.93 * len(bare) > 50


def test_preparing_a_book_makes_its_answers_better_and_surer(measure):
    """The weights were fitted on these questions too, most of which are long situations."""
    asked = questions("made-up-books")[:270]
    bare, prepared = measure(asked), measure(asked, prepared=True)
    assert prepared["First"] >= bare["First"] + 15 and prepared["Sure, right"] >= bare["Sure, right"] + 10
    assert bare["Sure, wrong"] <= 1 and prepared["Sure, wrong"] <= 5.5


def test_an_unrelated_question_before_does_little_harm(measure):
    plain = questions("questions")
    in_a_row = [replace(each, after=plain[n - 7].question) for n, each in enumerate(plain)]
    assert measure(in_a_row)["First"] >= measure(plain)["First"] - 3


def test_answers_come_in_the_language_of_the_question(ask):
    asked = questions("questions")
    assert sum(ask(each.game, each.question, fallback=each.lang).lang != each.lang for each in asked) <= 2


def test_in_a_book_without_samples_a_short_question_on_a_new_topic_is_no_follow_up(ask, write_game):
    rules = {
        "setup": ("Setting up", "Deal 3 tickets from the ticket deck to each player, who must keep at least two."),
        "tickets": ("Drawing tickets", "Draw 3 tickets from their deck, and keep at least one."),
        "cards": ("Wagon cards", "When the deck is exhausted, shuffle the discards into a new one."),
        "routes": ("Routes", "Play a set of wagon cards to claim a route."),
        "end": ("Game end", "When a player has two trains left, everyone takes one more turn."),
    }
    game = [write_game("wagons", rules, "en")]
    first = ask(game, "how many tickets do i have to keep")
    second = ask(game, "and at the start?", after=first.topic)
    third = ask(game, "deck is empty what now", after=second.topic)
    assert (second.answers[0].rule, second.topic.startswith(first.topic)) == ("setup", True)
    assert (third.answers[0].rule, third.topic) == ("cards", "deck is empty what now")
