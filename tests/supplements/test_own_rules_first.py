"""The table's own rule comes before the book's, whether or not it is linked."""

import pytest

from ksr import Library

BOOK = """\
# Ferry Lane

## Setup

Deal four cards to each player, and lay five cards face up beside the river. If three of them are gulls, lay new ones.

## A turn

The most seasoned sailor goes first. On your turn, draw two cards or claim a crossing.

## Claiming a crossing

Play as many cards as the crossing has spaces, and put a ferry on each of them.

## Scoring

The player with the longest continuous route receives the bonus card, which adds 10 points to the score.
"""
HOUSE = """
rules:
  - {id: fifteen, title: Longest route, text: "Longest route: 15 points."}
  - {id: snacks, title: Snacks, text: Whoever sinks a biscuit brings snacks next time.}
"""


@pytest.fixture
def library(ksr, tmp_path):
    (tmp_path / "ferry.md").write_text(BOOK, encoding="utf-8")
    ksr("add", tmp_path / "ferry.md", "--id", "ferry")
    return Library()


def asked(library, game, question, **how):
    return [entry.rule for entry in library.ask(game, question, **how).answers]


@pytest.mark.parametrize("kind", ["house", "errata"])
@pytest.mark.parametrize("question", ["longest route bonus", "how many points for the longest route"])
def test_one_that_fits_comes_first_and_the_books_rule_next(ksr, library, folder, kind, question):
    ksr("add", folder("ours", supplement=f"kind: {kind}\ntitle: Ours", rules=HOUSE), "--to", "ferry")
    assert asked(library, "ferry", question)[:2] == ["fifteen", "scoring"]
    assert asked(library, "ferry", question, limit=1)[0] == "fifteen"


def test_an_faq_is_not_put_first_for_that(ksr, library, folder):
    ksr("add", folder("ours", supplement="kind: faq\ntitle: Ours", rules=HOUSE), "--to", "ferry")
    assert not any(entry.is_the_tables for entry in library.ask("ferry", "longest route bonus").answers)


def test_one_that_does_not_fit_stays_out_of_the_way(ksr, library, folder):
    ksr("add", folder("house", rules=HOUSE), "--to", "ferry")
    assert asked(library, "ferry", "how do I claim a crossing", limit=1) == ["claiming-a-crossing"]


def test_a_note_that_shares_no_word_with_the_question_is_shown_too(ksr, library):
    ksr("note", "ferry", "youngest starts")
    shown = ksr("ask", "ferry", "who goes first", "--limit", "1").shown
    assert "youngest starts" in shown and "most seasoned sailor" in shown


def test_a_number_that_is_asked_for_comes_first(ksr, folder):
    rules = "rules: [{id: short, title: Short game, text: We play only six rounds.}]"
    ksr("add", folder("house", rules=rules), "--to", "mombasa")
    assert asked(Library(), "mombasa", "how many rounds are there")[:2] == ["short", "round-structure"]


def test_a_change_does_not_answer_for_the_whole_section_of_its_rule(ksr, folder):
    rules = "rules: [{id: ties, title: Ties, text: The youngest of the tied players wins., amends: tie-break}]"
    ksr("add", folder("house", rules=rules), "--to", "mombasa")
    assert asked(Library(), "mombasa", "when does the game end")[0] == "game-end"


@pytest.mark.parametrize(
    ("question", "text"),
    [
        ("how many cards do I start with", "Everyone starts with 6 ferry cards"),
        ("what if three gulls are face up", "Three gulls do not clear the display"),
    ],
)
def test_a_line_of_a_list_comes_first_too(ksr, library, tmp_path, question, text):
    (tmp_path / "house.md").write_text(f"# House rules\n\n- {text}\n- Losers tidy up\n", encoding="utf-8")
    ksr("add", tmp_path / "house.md", "--to", "ferry", "--kind", "house")
    assert library.ask("ferry", question).answers[0].text == text
