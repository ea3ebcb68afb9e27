"""The three kinds of reply, as they look without colour."""

import io
from dataclasses import replace

import pytest

from ksr.cli.views.answers import show_reply
from ksr.cli.views.screen import Screen
from ksr.games.entries import Credit, Entry, Link
from ksr.search.reply import Reply

PICKING = Entry(
    *("orchard", "The Orchard", "en", "picking", "Picking"),
    text="Choose a tree. Pick 3 apples from it. Pears stay.",
    sources=(Credit("rulebook", "The booklet", "page 2"),),
    related=(Link("basket", "The basket"),),
    sheets=(),
    highlight="Pick 3 apples from it.",
)
STEPS = "\n".join(f"{number}. Do thing {number}." for number in range(1, 12))
SELLING = replace(PICKING, rule="selling", title="Selling " * 9, text=STEPS, highlight="Do thing 11.")


def lines(*answers, sure, at_prompt=False):
    out = io.StringIO()
    show_reply(
        Screen(out, io.StringIO(), "en"), Reply("?", "en", answers, (), sure=sure), ["orchard"], at_prompt=at_prompt
    )
    return out.getvalue().splitlines()


def test_the_answering_part_has_a_bar_beside_it():
    assert lines(PICKING, sure=True)[:5] == [
        "Picking · The Orchard",
        "",
        "  Choose a tree.",
        "▌ Pick 3 apples from it.",
        "  Pears stay.",
    ]


def test_nothing_is_shown_twice():
    assert sum("Do thing 11." in line for line in lines(SELLING, sure=True)) == 1


def test_an_unsure_reply_shows_the_first_match_in_full_and_the_others_in_short():
    shown = lines(PICKING, SELLING, sure=False)
    assert shown[:3] == ["Closest match", "", "Picking · The Orchard"]
    assert [line for line in shown if "▌" in line] == ["▌ Pick 3 apples from it.", "     ▌ Do thing 11."]
    assert "  Pears stay." in shown
    assert not any("Do thing 10." in line for line in shown)


def test_a_long_quote_of_another_match_is_visibly_cut():
    text = "Sell " + "many " * 55 + "pears."
    quoted = [
        line for line in lines(PICKING, replace(SELLING, text=text, highlight=text), sure=False) if "many" in line
    ]
    assert len(quoted) == 3 and quoted[-1].endswith("many …")


@pytest.mark.parametrize("sure", [True, False])
def test_recognised_text_says_so(sure):
    shown = lines(replace(PICKING, recognised=True), replace(SELLING, recognised=True), sure=sure)
    assert sum("recognised from a picture" in line for line in shown) == (1 if sure else 2)


@pytest.mark.parametrize(("rest", "last"), [("- Plums", "- …"), ("Then rest.", "- Pears")])
def test_an_unsure_reply_shows_that_a_list_goes_on(rest, last):
    part = "Pick one:\n- Apples\n- Pears"
    shown = lines(SELLING, replace(PICKING, text=f"{part}\n{rest}", highlight=part), sure=False)
    assert [line for line in shown if "▌" in line][-1].endswith(last)


@pytest.mark.parametrize("columns", [40, 80])
def test_at_the_table_prompt_everything_else_is_one_line(monkeypatch, columns):
    monkeypatch.setenv("COLUMNS", str(columns))
    *_, text, blank, last = lines(PICKING, SELLING, SELLING, sure=True, at_prompt=True)
    assert (text, blank) == ("  Pears stay.", "")
    assert last.startswith("Source: rulebook · 1 details · 2 Sell") and len(last) <= columns


def test_with_nothing_related_a_reply_that_is_not_found_names_no_topics():
    assert lines(sure=False) == ["That is not in these rules, as far as ksr knows them."]
