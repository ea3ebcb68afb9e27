"""Files as the first release stored them. Every later one must open them: never change `format-1/`."""

import re
import shutil
from pathlib import Path

import pytest
from dialogue.evenings import rows, totals

FILES = Path(__file__).parent / "format-1"


@pytest.fixture(params=["with format", "without format"])
def stored(request, home):
    shutil.copytree(FILES, home)
    for path in home.rglob("*.*") if request.param == "without format" else ():
        text, count = re.subn(r'format: 1\n|"format": 1, ', "", path.read_text("utf-8"))
        assert count == 1
        path.write_text(text, "utf-8")
    return request.param


def test_a_written_game(ksr, stored):
    assert ksr("check", "orchard").shown == "orchard: no faults (rules: 2, phases: 2, sheets: 1, examples: 1)"
    rule = ksr("ask", "orchard", "ernten", "--lang", "de", "--json").json["answers"][0]
    assert (rule["text"], rule["related"]) == ("Du darfst bis zu 3 Früchte pflücken.", ["scoring"])
    assert rule["sources"] == [{"grade": "rulebook", "credit": "A made-up booklet", "where": "page 2"}]
    phases = ksr("checklist", "orchard", "--players", 3, "--json").json["phases"]
    steps = [(step["text"], step["forgotten"]) for phase in phases for step in phase["steps"]]
    assert steps == [("Plant 5 trees.", False), ("Pick fruit.", False), ("Season 2 only: Refill the trees.", True)]
    assert "Siegpunkte" in ksr("glossary", "orchard", "VP").out
    done = ksr("score", "orchard", "--json", lines=["Anna, Ben", "5 3", "1 2", "0 1"])
    assert (totals(done), done.json["winners"], done.json["tie_break"]) == ({"Anna": 12, "Ben": 12}, ["Ben"], "coins")


def test_an_imported_game(ksr, stored):
    (rule,) = ksr("show", "moles", "--json").json["rules"]
    assert (rule["rule"], rule["title"], rule["text"]) == ("digging", "Digging", "Dig a hole.")
    assert rule["sources"] == [{"grade": "own", "credit": "moles.md", "where": "line 5"}]


def test_a_table_state(ksr, home, stored):
    done = ksr("score", home / "table.yaml", "--json")
    assert list(rows(done, "Anna").values()) == [23, 0, 42, 3, 20, 25, 15]
    assert list(rows(done, "Ben").values()) == [17, 48, 6, 0, 40, 10, 30]


def test_saved_sheets(ksr, stored):
    done = ksr("history", "1", "--json")
    assert (done.json["game"], done.json["date"]) == ("vinhos-2010", "2026-12-25 07:03")
    assert rows(done, "No") == {"track": 40, "account": 5, "export": 16, "multipliers": 10}
    assert rows(done, "Zoë") == {"track": 45, "account": 3, "export": 4, "multipliers": 6, "adjustment": -2}
    done = ksr("history", "3", "--json")
    assert (list(rows(done, "Anna").values()), totals(done)) == ([20, 12, 12, 5, 0], {"Anna": 49, "[rot]": None})


def test_saved_sheets_keep_their_ids_and_text_and_gain_a_result(ksr, home, stored):
    before = {path: path.read_text("utf-8") for path in home.glob("sheets/*.yaml")}
    sheets = ksr("history", "--json").json["sheets"]
    assert [(each["id"], each["winners"]) for each in sheets] == [("1", ["No"]), ("2", ["007"]), ("3", ["Anna"])]
    assert all(path.read_text("utf-8").startswith(f"{text}result:\n") for path, text in before.items())
    shutil.rmtree(home / "games")
    shutil.rmtree(home / "cache")
    assert ksr("history", "--json").json["sheets"] == sheets


def test_a_saved_plain_pad(ksr, stored):
    done = ksr("history", "2", "--json")
    assert (rows(done, "007"), rows(done, "Li Wei")) == ({"Holes": 5, "Lost worms": -1}, {"Holes": 7, "Lost worms": -4})


def test_a_draft_that_corrects_a_sheet(ksr, stored):
    done = ksr("score", "vinhos-2010", "--json", lines=["y", "1 0 1"])
    if stored == "with format":
        assert (totals(done), done.json["id"]) == ({"No": 71, "Zoë": 61}, "1")
    else:
        assert "corrected play 1 meanwhile" in done.said


def test_the_settings_and_a_bookmark(ksr, stored):
    place = ksr("play", "--json").json
    assert (place["game"], place["round"], place["players"], place["phases"][0]["id"]) == ("mombasa", 3, 3, "action")


def test_a_sheet_of_a_later_format_is_refused(ksr, home):
    (home / "sheets").mkdir(parents=True)
    text = (FILES / "sheets" / "1.yaml").read_text("utf-8").replace("format: 1", "format: 2")
    (home / "sheets" / "1.yaml").write_text(text, "utf-8")
    done = ksr("history", "1", "--edit")
    assert done.status == 2 and "Upgrade ksr" in done.said
