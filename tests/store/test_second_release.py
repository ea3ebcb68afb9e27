"""A home that the second release made, and the history that it printed. Never change `second-release/`."""

import json
import shutil
from pathlib import Path
from types import SimpleNamespace

import pytest
from dialogue.evenings import totals
from PIL import Image

from ksr import Library

FILES = Path(__file__).parent / "second-release"


@pytest.fixture(autouse=True)
def stored(home):
    shutil.copytree(FILES / "home", home)


def test_the_games_and_tonights_one(ksr):
    done = ksr("check")
    assert (done.status, done.err) == (0, "")
    games = ksr("games", "--json").json
    assert [each["id"] for each in games["games"] if not each["built_in"]] == ["lanterns", "moles", "orchard"]
    assert ksr("ask", "worms", "--json").json["answers"][0]["text"].startswith("Each worm is worth two points")


def test_a_passage_is_marked_on_its_page(tmp_path):
    Library().page("lanterns", "lighting-a-lantern", tmp_path / "page.png")
    colours = Image.open(tmp_path / "page.png").convert("RGB").getcolors(1 << 24)
    assert any(max(colour) - min(colour) > 30 for _, colour in colours)  # The page itself is black and white.


def test_supplements_and_their_switches(ksr):
    switches = ksr("supplements", "orchard", "--json").json["supplements"]
    assert {each["id"]: (each["kind"], each["on"]) for each in switches} == {
        "frost": ("expansion", False),
        "gift": ("house", True),
    }
    done = ksr("score", "orchard", "-", "--json", stdin="players: {A: {apples: 2, pears: 1}, B: {apples: 1, pears: 0}}")
    assert (totals(done)["A"], done.err) == (4 + 6 + 5, "")
    assert ksr("ask", "moles", "can I dig under a stone", "--json").json["answers"][0]["supplement"] == "stones"


def test_notes(ksr):
    assert ksr("show", "moles", "digging", "--json").json["rules"][0]["notes"] == ["Jürgen digs first"]
    assert [each["text"] for each in ksr("note", "mombasa", "--json").json["notes"]] == ["We play with open hands"]


def test_a_draft_and_a_bookmark(ksr, home, monkeypatch):
    left = json.loads((home / "state/play/mombasa.json").read_text("utf-8"))["left"]
    monkeypatch.setattr("ksr.store.bookmarks.time", SimpleNamespace(time=lambda: left + 60))
    done = ksr("score", "zavandor", "--json", lines=["y", "5 5", "11 2"])
    assert (totals(done), done.json["id"]) == ({"Anna": 20, "Ben": 11}, "8")
    place = ksr("play", "mombasa", "--json").json
    assert (place["round"], place["players"]) == (1, 3)


def test_the_plays_are_as_they_were(ksr, home):
    before = {path: path.read_bytes() for path in home.glob("sheets/*.yaml")}
    done = ksr("history", "--json")
    printed = json.loads((FILES / "history.json").read_text("utf-8"))["sheets"]
    assert [{key: now[key] for key in then} for now, then in zip(done.json["sheets"], printed, strict=True)] == printed
    assert done.err == "" and {path: path.read_bytes() for path in before} == before
    assert "Apples 5 × 2 = 10 3 × 2 = 6" in ksr("history", "1").shown
    assert "Runde 2 3,5 → 15,5" in ksr("history", "2", "--lang", "de").shown


def test_a_play_is_corrected_in_place(ksr):
    done = ksr("history", "1", "--edit", lines=["Anna apples 6"])
    assert "has changed" not in done.said
    play = ksr("history", "1", "--json").json
    assert (play["winners"], play["place"], play["players"][0]["total"]) == (["Anna"], "At Ben's", 19)


def test_merged_players_and_imported_plays(ksr):
    assert [each["id"] for each in ksr("history", "--player", "Jürgen", "--json").json["sheets"]] == ["1", "2"]
    done = ksr("history", "--import", FILES / "export.json", "--json").json
    assert (done["added"], done["known"], done["deleted"]) == (0, 2, 1)
    assert ksr("history", "5", "--json").json["place"] == "Home"
