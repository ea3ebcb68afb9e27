"""Values of the two Vinhos rule sets that are easy to get wrong, and what must not pass from one to the other."""

import re

import pytest
from aid.games import built_in

import ksr
from ksr.checklists import checklist

RESERVE, VINTAGE = "vinhos-2010", "vinhos-2016"
MARK = {"de": "Unbestätigt:", "en": "Unconfirmed:"}
each_edition = pytest.mark.parametrize("edition", [RESERVE, VINTAGE])
each_language = pytest.mark.parametrize("lang", ["de", "en"])


def parts(edition, rule, lang):
    """A rule's text as what is confirmed and what is not."""
    confirmed, _, unconfirmed = built_in(edition).rules[rule].text[lang].partition(MARK[lang])
    return confirmed, unconfirmed


def steps(edition, phase, **setting):
    (listed,) = [each for each in checklist(built_in(edition), "en", **setting).phases if each.id == phase]
    return " ".join(step.text for step in listed.steps)


def test_the_first_year_of_2010_reveals_no_tile_and_moves_no_marker():
    first = steps(RESERVE, "year-start", round=1)
    assert "weather 0" in first
    assert "No marker advances (unconfirmed)" in first
    assert not re.search("reveal|feature markers", first, re.IGNORECASE)


def test_the_set_up_of_2010_lays_out_the_tile_that_the_first_year_uses():
    assert "weather 0" in steps(RESERVE, "setup")
    assert "weather 0" in parts(RESERVE, "setup", "en")[0]


@pytest.mark.parametrize("year", range(2, 7))
def test_every_later_year_of_2010_does_both(year):
    later = steps(RESERVE, "year-start", round=year)
    assert "reveal" in later
    assert "feature markers" in later
    assert "weather 0" not in later


def test_the_first_year_of_2016_reveals_a_tile_because_it_has_no_neutral_one():
    assert "Reveal" in steps(VINTAGE, "year-start", round=1)


def test_the_2010_checklist_says_what_a_press_release_is_for():
    assert "enter 1 wine for the fair" in steps(RESERVE, "actions")


@each_edition
def test_everyone_starts_with_a_vineyard_which_only_2016_calls_free(edition):
    for text in (parts(edition, "setup", "en")[1], steps(edition, "setup")):
        assert "vineyard and its wine" in text
        assert ("free vineyard" in text) == (edition == VINTAGE)


@each_language
@each_edition
@pytest.mark.parametrize("rule", ["vineyards", "estates"])
def test_the_vineyards_of_an_estate_share_region_and_colour(edition, rule, lang):
    assert re.search("Region und Farbe|region and (one )?colour", parts(edition, rule, lang)[1])


@pytest.mark.parametrize(
    ("edition", "other", "rule", "german", "english"),
    [
        (VINTAGE, RESERVE, "estates", "5 Ländereien", "5 estates"),
        (VINTAGE, RESERVE, "setup", "19 und 20 Bagos", "19 and 20 Bagos"),
        (VINTAGE, RESERVE, "magnate-tiles", "wenn du es bei der Messe nimmst", "when you take that tile at the fair"),
        (RESERVE, VINTAGE, "bank", "sofort 2 Siegpunkte", "2 victory points at once"),
    ],
)
def test_a_fact_from_one_report_is_unconfirmed_and_stays_in_its_edition(edition, other, rule, german, english):
    for lang, fact in (("de", german), ("en", english)):
        assert fact in parts(edition, rule, lang)[1]
        assert [each.id for each in built_in(other).rules.values() if fact in each.text[lang]] == []


@each_language
def test_the_2016_table_from_cash_to_points(lang):
    rows = re.findall(r"(\d+)(?:-(\d+))? Bagos[a-z ]*: (\d+)", parts(VINTAGE, "final-scoring", lang)[1])
    assert [int(points) for _, _, points in rows] == [0, 1, 3, 5, 7, 10, 14, 18, 22]
    assert [int(lowest) for lowest, _, _ in rows] == list(range(0, 25, 3))
    assert [int(highest) for _, highest, _ in rows[:-1]] == list(range(2, 24, 3))


@each_edition
def test_the_runner_up_of_two_is_marked_unconfirmed(edition):
    (notice,) = [each for each in built_in(edition).sheets["fair"].notices if "runner-up" in str(each.text.en)]
    assert "unconfirmed" in str(notice.text.en)
    assert "unbestätigt" in str(notice.text.de)


@each_edition
@pytest.mark.parametrize(
    ("question", "rule"),
    [
        ("can you explain this game to us", "overview"),
        ("what's the game about", "overview"),
        ("worum geht's bei dem Spiel eigentlich", "overview"),
        ("erkläre uns kurz das Spiel", "overview"),
        ("explain the fair", "fair"),
        ("how does exporting work", "export"),
        ("erklär mir die Pressemitteilung", "press-release"),
        ("wie funktioniert die Produktion", "production"),
    ],
)
def test_the_overview_comes_first_and_answers_only_general_questions(edition, question, rule):
    assert next(iter(built_in(edition).rules)) == "overview"
    assert ksr.ask(edition, question).answers[0].rule == rule
