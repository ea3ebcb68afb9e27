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
        Screen(out, io.StringIO(), "en"), Reply("?", "en", answers, (), (), sure=sure), ["orchard"], at_prompt=at_prompt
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


def test_an_answering_part_that_lies_far_down_is_seen_first():
    shown = lines(replace(SELLING, title="Selling"), sure=True)
    assert shown[2:6] == ["▌   11. Do thing 11.", "", "The whole rule:", "    1. Do thing 1."]


def test_an_unsure_reply_says_so_and_shows_only_the_answering_parts():
    shown = lines(PICKING, SELLING, sure=False)
    assert shown[0].startswith("Not sure.")
    assert [line for line in shown if "▌" in line] == ["     ▌ Pick 3 apples from it.", "     ▌ Do thing 11."]
    assert not any("Pears" in line for line in shown)


@pytest.mark.parametrize(("rest", "last"), [("- Plums", "- …"), ("Then rest.", "- Pears")])
def test_an_unsure_reply_shows_that_a_list_goes_on(rest, last):
    part = "Pick one:\n- Apples\n- Pears"
    shown = lines(replace(PICKING, text=f"{part}\n{rest}", highlight=part), sure=False)
    assert [line for line in shown if "▌" in line][-1].endswith(last)


@pytest.mark.parametrize("columns", [40, 80])
def test_at_the_table_prompt_everything_else_is_one_line(monkeypatch, columns):
    monkeypatch.setenv("COLUMNS", str(columns))
    *_, text, blank, last = lines(PICKING, SELLING, SELLING, sure=True, at_prompt=True)
    assert (text, blank) == ("  Pears stay.", "")
    assert last.startswith("Source: rulebook · 1 details · 2 Sell") and len(last) <= columns


def test_with_nothing_related_a_reply_that_is_not_found_names_no_topics():
    assert lines(sure=False) == ["That is not in these rules, as far as ksr knows them."]
