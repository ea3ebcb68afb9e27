"""A rulebook under a summary fills the summary's gaps. The book here is made up, and its rules are not the game's."""

import pytest

from ksr import Library

BOOK = """\
# The book

## Discount markers

A discount marker lowers the price of one card by a gem, and then goes back to the box.

## Buying gems

Buy up to four gems of one kind at the current price.

## The lantern

Whoever holds the lantern may peek at the tunnel once in each game.
"""


@pytest.fixture(autouse=True)
def book(ksr, tmp_path):
    (tmp_path / "book.md").write_text(BOOK, encoding="utf-8")
    assert ksr("add", tmp_path / "book.md", "--to", "zavandor", "--kind", "rulebook").status == 0


@pytest.mark.parametrize("question", ["what are the discount markers for", "Wofür sind die Rabattmarker?"])
def test_its_passage_is_shown_in_full_where_the_summary_does_not_know(ksr, question):
    summary, passage = Library().ask("zavandor", question, limit=1).answers
    assert (summary.rule, passage.is_from_rulebook) == ("discount-markers", True)
    assert "lowers the price of one card" in ksr("ask", "zavandor", question).shown
    assert "lowers the price of one card" in ksr("play", "zavandor", lines=[question]).shown


def test_a_summary_that_knows_stays_first_and_sure():
    reply = Library().ask("zavandor", "how many gems can I buy")
    assert (reply.answers[0].rule, reply.sure) == ("buy-gems", True)
    assert not any(entry.is_from_rulebook for entry in reply.answers)


def test_it_answers_what_the_summary_never_mentions():
    answers = Library().ask("zavandor", "what does the lantern do").answers
    assert any("peek at the tunnel" in entry.text for entry in answers[:2])
