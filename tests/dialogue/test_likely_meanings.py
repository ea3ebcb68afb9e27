"""Lines are taken for what they most likely mean, whether they are typed or piped."""

import pytest
from dialogue.evenings import MOMBASA, totals


def rows(done):
    return done.json["players"][0]["rows"]


def test_keeping_the_categories_goes_on_with_what_is_missing(score, orchard):
    assert rows(score(orchard, "Anna, Ben", "a, b", "3 4", "back", "back", "", "5 6")) == {"a": 3, "b": 5}


def test_numbers_with_commas_are_always_categories(score, orchard):
    assert rows(score(orchard, "Anna, Ben", "1, 2", "3 4", "5 6")) == {"1": 3, "2": 5}


def test_one_may_skip_the_categories(score, orchard):
    assert totals(score(orchard, "Anna, Ben", "1 2")) == {"Anna": 1, "Ben": 2}
    assert totals(score(orchard, "Anna, Ben", "-1 +1")) == {"Anna": -1, "Ben": 1}
    assert score(orchard, "Anna, Ben", "-", "Ben").json["winners"] == ["Ben"]


@pytest.mark.parametrize(
    ("typed", "names"),
    [("Anna, Ben und Cem", ["Anna", "Ben", "Cem"]), ("A and B, C and D, E", ["A and B", "C and D", "E"])],
)
def test_one_may_end_the_names_with_and(score, orchard, typed, names):
    assert list(totals(score(orchard, typed, "", "1 2 3"))) == names


def test_a_question_is_no_name(score, orchard):
    done = score(orchard, "who wins a tie", "Anna, Ben", "how many apples", "", "1 2")
    assert rows(done) == {"Points": 1} and "Put commas" not in done.said


def test_a_question_on_a_pad_without_rules_is_told_so(ksr):
    done = ksr("score", "--pad", "Azul", "--json", lines=["Anna, Ben", "", "who wins a tie?", "1 2"])
    assert totals(done) == {"Anna": 1, "Ben": 2} and "no rules for this game" in done.said


def test_a_category_with_a_question_mark_can_be_entered_again(score, orchard):
    assert totals(score(orchard, "Anna, Ben", "Most?", "1 2", "most?", "3 4")) == {"Anna": 3, "Ben": 4}


@pytest.mark.parametrize(("line", "points"), [("+2 +2 -4", [2, 2, -4]), ("-1 0 +1,5", [-1, 0, 1.5])])
def test_every_value_may_have_a_sign(score, orchard, line, points):
    assert list(totals(score(orchard, "A, B, C", "", line)).values()) == points


@pytest.mark.parametrize(
    ("line", "hint"),
    [("20,20,9", "`20 20 9`"), ("5 +2 9", "3 values, not 2"), ("undo", "`back`"), ("1 2 -2*5", "-3 or 41.5")],
)
def test_a_refused_line_gets_a_hint(score, orchard, line, hint):
    assert hint in score(orchard, "A, B, C", "", line, "1 2 3").said


@pytest.mark.parametrize(("line", "hint"), [("ben +3", "`Ben adjustment 3`"), ("Anna -2", "`Anna adjustment -2`")])
def test_a_house_rule_is_pointed_to_the_adjustment(score, line, hint):
    done = score("mombasa", *MOMBASA, line, "ben anpassung 1")
    assert hint in done.said and totals(done) == {"Anna": 128, "Ben": 152}


def test_a_name_is_mended_after_the_result(score, orchard):
    assert totals(score(orchard, "Anna, Bne", "", "1 2", "names", "Anna, Ben")) == {"Anna": 1, "Ben": 2}
