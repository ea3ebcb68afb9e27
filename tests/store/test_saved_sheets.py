import re

import pytest
from dialogue.evenings import totals
from hypothesis import given
from hypothesis import strategies as st

from ksr import KsrError, Library
from ksr.files.dumping import dump
from ksr.games.pad_model import PadSetup
from ksr.scoring.dialogue import Dialogue
from ksr.scoring.form import Form
from ksr.sheets.plain import plain_pad
from ksr.sheets.state_file import StateFile
from ksr.sheets.state_text import state_parts
from ksr.spelling import harmless


@pytest.fixture
def keep(ksr, orchard):
    """Scores a game in which Ben has that many points. Its id."""
    return lambda points: ksr("score", "orchard", "--json", lines=["Anna, Ben", "Apples", f"5 {points}"]).json["id"]


def test_an_empty_history_says_how_to_start(ksr):
    assert "ksr score GAME" in ksr("history").shown
    assert ksr("history", "--json").json == {"sheets": []}


def test_sheets_are_listed_oldest_first_with_the_winner_in_front(ksr, keep):
    for points in (7, 2):
        keep(points)
    first, second = ksr("history").out.splitlines()[:2]
    assert re.fullmatch(r"1  [0-9-]{10}  Orchard  Ben 7\W+Anna 5", first)
    assert re.fullmatch(r"2  [0-9-]{10}  Orchard  Anna 5\W+Ben 2", second)
    assert ksr("history", "1", "--lang", "de").out.endswith("Ben gewinnt (Summe: 7).\n")


def test_an_id_outlasts_corrections_deletions_and_files_of_the_users(ksr, home, keep):
    assert [keep(points) for points in (1, 2, 3)] == ["1", "2", "3"]
    (home / "sheets" / "1.yaml").rename(home / "sheets" / "finals.yaml")
    date = ksr("history", "2", "--json").json["date"]
    assert ksr("history", "2", "--edit", "--json", lines=["Ben apples 20"]).json["id"] == "2"
    assert keep(4) == "4"
    sheets = ksr("history", "--json").json["sheets"]
    assert {each["id"]: each["players"][1]["total"] for each in sheets} == {"finals": 1, "2": 20, "3": 3, "4": 4}
    assert sheets[1]["date"] == date


def test_two_games_with_the_same_result_are_two_sheets(keep):
    assert [keep(7), keep(7)] == ["1", "2"]


def test_looking_without_correcting_leaves_the_file_alone(ksr, home, keep):
    keep(7)
    path = home / "sheets" / "1.yaml"
    text = f"# Ben's birthday\n{path.read_text('utf-8')}"
    path.write_text(text, "utf-8")
    assert ksr("history", "1", "--edit", lines=["edit", "3", "", ""]).status == 0
    assert path.read_text("utf-8") == text


@pytest.mark.parametrize("words", [["2"], ["../games/orchard/game"], ["--edit"], ["2", "--edit"]])
def test_a_sheet_that_is_not_there_is_refused(ksr, keep, words):
    keep(7)
    done = ksr("history", *words)
    assert (done.status, done.out) == (2, "") and "`ksr history" in done.said


def test_a_sheet_outlives_its_game(ksr, keep):
    keep(7)
    ksr("remove", "orchard", "--yes")
    assert ksr("history", "1", "--edit").status == 2
    assert totals(ksr("history", "1", "--json")) == {"Anna": 5, "Ben": 7}


def test_whatever_the_prompts_take_as_names_is_read_back(home, orchard):
    game = Library().game("orchard")
    awkward = st.sampled_from([*",,,:#-?'\"[]{}&*!|>%@`~ \t\u00a0\u00ad\u200b\ufeff\u0308\u2000", "null", "---", "<<"])
    lines = st.lists(awkward | st.characters(), max_size=12).map("".join).map(harmless)

    @given(lines, lines)
    def check(names, categories):
        form = Form(game, plain_pad(PadSetup()), "en")
        dialogue = Dialogue(form)
        try:
            dialogue.answer(f"Anna,{names}")
            dialogue.answer(f"Apples,{categories}")
        except KsrError:
            return
        form.set_all({field.cell: 1 for field in form.fields()})
        file = StateFile.parse(dump(state_parts(game.id, form.sheet, form.state)), "draft.yaml")
        assert file.state(game, file.score_sheet(game)) == form.state

    check()
