"""Raised, spaced, slanted and tiny type changes no rule."""

import pytest
from importing.test_pdf_traps import FILLER, Drawing, page, read  # noqa: F401

from ksr.errors import KsrError
from ksr.importing.pipeline import import_rules

# ruff: noqa: F811


@pytest.mark.parametrize(("size", "rise"), [(7, 2), (5, 6), (9.5, 4)])
def test_a_mark_after_a_number(page, read, size, rise):
    x = page.put(page.put(50, 680, "The limit is 12"), 680 + rise, "1", size=size)
    page.put(x, 680, " cards in your hand.")
    assert read()["Prices"] == "The limit is 12¹ cards in your hand."


def test_accents_that_are_drawn_after_the_line(page, read):
    page.put(50, 680, "Du bekommst 5 Munzen fur Birnen.")
    for before in ("Du bekommst 5 M", "Du bekommst 5 Munzen f"):
        page.put(51 + page.stringWidth(before, "Helvetica", 10), 680, "¨")
    assert read()["Prices"] == "Du bekommst 5 Münzen für Birnen."


def test_an_initial_on_the_baseline(page, read):
    page.put(page.put(50, 670, "W", size=22) + 2, 670, "hen a storm comes, all the boats go back home.")
    assert read()["Prices"] == "When a storm comes, all the boats go back home."


def test_spaced_words_within_a_sentence(page, read):
    x = page.put(50, 680, "Choose A B C D E F within ")
    page.put(x, 680, "exactly 12 rounds.", charSpace=3)
    assert read()["Prices"] == "Choose A B C D E F within exactly 12 rounds."


def test_a_narrow_justified_column(page, read):
    page.put(50, 680, "Whenever the", "merchant reaches", "a harbour, score.", wordSpace=14)
    assert read()["Prices"] == "Whenever the merchant reaches a harbour, score."


@pytest.mark.parametrize(
    ("text", "size", "angle"),
    [
        ("Ties go to the youngest", 7, 0),
        ("A player without a ship must pass.", 4.5, 0),
        ("Nobody holds more than 7 cards in hand.", 10, 20),
    ],
)
def test_a_rule_is_no_label(page, read, text, size, angle):
    page.put(50, 680, FILLER)
    page.translate(60, 500)
    page.rotate(angle)
    page.put(0, 0, text, size=size)
    assert read()["Prices"].endswith(text)


def test_white_text_in_a_group(page, read):
    page.beginForm("group")
    page.put(50, 660, "A tower costs 8 coins.", colour=(1, 1, 1))
    page.endForm()
    page.doForm("group")
    page.put(50, 680, "A tower costs 12 coins.")
    assert read()["Prices"] == "A tower costs 12 coins."


def test_a_small_heading_that_exclaims(page, read):
    page.put(50, 680, FILLER)
    page.put(50, 655, "Ravens!", font="Helvetica-Bold")
    page.put(50, 640, "A raven steals one of your pears.")
    assert read()["Ravens!"] == "A raven steals one of your pears."


@pytest.mark.parametrize("cover", ["Jane Doe", "Advanced Rules", "Moonlight Games"])
def test_a_cover_does_not_overrule_a_name_that_says_something(tmp_path, cover):
    book = Drawing(str(tmp_path / "pear-tree.pdf"))
    book.put(50, 780, cover, size=30)
    book.head(50, 740, "Baskets")
    book.put(50, 720, FILLER)
    book.save()
    assert import_rules(tmp_path / "pear-tree.pdf").title == "Pear Tree"


def test_wide_spaces_before_capitals_in_a_justified_column(page, read):
    lines = ("Der Spieler nimmt sich", "zwei Körbe Äpfel", "und drei Leitern", "aus dem großen Vorrat.")
    for index, line in enumerate(lines):
        page.put(
            50, 680 - 12 * index, line, wordSpace=(115 - page.stringWidth(line, "Helvetica", 10)) / line.count(" ")
        )
    assert read()["Prices"] == " ".join(lines)


def test_a_sentence_goes_on_with_a_stressed_word_or_a_number(page, read):
    page.put(50, 680, "When you climb the ladder, you")
    page.put(page.put(50, 668, "MAY ", font="Helvetica-Bold"), 668, "pick pears, but never more than")
    page.put(
        50,
        656,
        "4 in one turn, and if you already have",
        "9, you must climb down (losing 2 points,",
        "–1 with a rope).",
    )
    assert "\n" not in read()["Prices"]


def test_a_row_of_captions_is_no_heading(page, read):
    page.put(50, 680, FILLER)
    for x, caption in ((110, "RED BASKET"), (260, "BLUE BASKET")):
        page.put(x, 600, caption, font="Helvetica-Bold")
    page.put(50, 584, "Both baskets are emptied into the cart at the end of every single round.")
    assert "Both baskets" in read()["Prices"]


def test_names_in_the_type_of_headings(page, read):
    page.put(50, 680, FILLER)
    names = ("Picker", "Carter", "Gardener", "R2-B", "“Shake it!”")
    for index, name in enumerate(names):
        page.put(50, 640 - 40 * index, name, font="Helvetica-Bold")
        page.put(50, 628 - 40 * index, f"This helper brings you {index + 2} more pears in every round of the game.")
    assert [title.rpartition(": ")[2] for title in read()][2:] == list(names)


def test_a_heading_with_a_remark(page, read):
    page.put(50, 680, FILLER)
    page.put(50, 656, "Pick", font="Helvetica-Bold")
    page.put(50, 644, "Take one pear from the lowest branch of the tree.")
    page.put(page.put(50, 620, "Shake", font="Helvetica-Bold"), 620, " once a turn.")
    page.put(50, 608, "Take all pears from the highest branch of the tree.")
    assert list(read().values())[-1].startswith("once a turn.\nTake all pears")


def test_unpainted_text_over_an_illustration_is_no_recognised_scan(page, read):
    page.put(50, 680, FILLER)
    for x in range(40, 300, 18):
        page.patch(x, 600, 9, 40, (0.6, 0.6, 0.9))
    page.put(50, 615, "Ladders always require another eighteen pears.", mode=3)
    assert read()["Prices"] == FILLER


@pytest.mark.parametrize("flat", [" " * 30, "_" * 90])
def test_spaces_and_blanks_do_not_make_a_page_too_dense(page, read, flat):
    page.put(50, 680, FILLER)
    page.put(50, 600, *[flat] * 140, size=3.5)
    assert read()["Prices"].startswith(FILLER)


def test_a_page_with_too_many_characters_is_refused(page, read):
    page.put(50, 600, *[FILLER * 20] * 200, size=0.5)
    with pytest.raises(KsrError, match="Page 1 holds more than the limit"):
        read()


def test_a_raised_fraction(page, read):
    x = page.put(page.put(50, 680, "A pear costs 1"), 683, "1", size=6)
    page.put(page.put(page.put(x, 680, "/"), 680, "2", size=6), 680, " coins at the market.")
    assert read()["Prices"] == "A pear costs 1½ coins at the market."
