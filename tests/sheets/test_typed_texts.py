"""Differences, and texts that YAML would cut short."""

import pytest

from ksr import KsrError, Library
from ksr.sheets.state_file import StateFile


@pytest.mark.parametrize(
    ("line", "totals"),
    [("12+9-11 51-6", [10, 45]), ("51 - 6 -3-4", [45, -7]), ("12 -3", [12, -3]), ("7,5-2 10−½", [5.5, 9.5])],
)
def test_a_pad_subtracts(line, totals):
    scoring = Library().scoring(None, pad="Skyjo")
    for each in ("Anna, Ben", "", line):
        scoring.answer(each)
    assert [player.total for player in scoring.preview().players] == totals


def test_a_sheet_subtracts_but_not_in_a_list():
    assert Library().calc_words("zavandor", "mining", ["ruby=5-2"]) == Library().calc_words(
        "zavandor", "mining", ["ruby=3"]
    )
    with pytest.raises(KsrError, match="not a number"):
        Library().calc_words("diamonds-club", "gems", ["rights=7-5"])


@pytest.mark.parametrize(
    "line",
    ["comment: Game #3", "Kommentar: Spiel # 3 für Jörg", "comment: #3 of 5", "place: Café #blue", "teams:\n- Team #2"],
)
def test_a_text_is_not_cut_at_a_hash(line):
    with pytest.raises(KsrError, match="in quotes") as refusal:
        StateFile.parse(f"pad: Ärger\n{line}\n", "table.yaml")
    assert refusal.value.faults[0].line == 2 + line.count("\n")


def test_remarks_and_quoted_texts_stay():
    text = "# Top\nplace: Home  # as ever\ncomment: 'Game #3' #sic\nplayers:\n  Anna: 3 #1 bonus\n"
    assert [StateFile.parse(text, "table.yaml").text(part) for part in ("place", "comment")] == ["Home", "Game #3"]
