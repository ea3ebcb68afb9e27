"""A play that was changed in the other program after it was imported."""

import json
import os
import shutil
import time
from pathlib import Path

import pytest
from log.exports import ANNA, BEN, GOLF, TILES, export, page, play, player, plays_in, record, seat
from store.disks import contents

CASES = Path(__file__).parent / "cases"
LATER = {"modificationDate": "2024-06-01 08:00:00"}
SEATS = seat(ANNA, "5", True), seat(BEN, "3")


def test_a_corrected_play_gets_its_new_winner_and_keeps_what_was_changed_here(ksr, take):
    take("before.json")
    ksr("history", "1", "--place", "Home")
    assert "updated with changes from the export: 1" in ksr("history", "--import", CASES / "corrected.json").shown
    assert [(each["winners"], each["place"]) for each in plays_in(ksr)] == [(["Ben"], "Home")]


def test_an_older_export_undoes_nothing_and_the_same_one_writes_nothing(ksr, home, take):
    take("corrected.json")
    before = contents(home / "sheets")
    assert take("before.json")["updated"] == take("corrected.json")["updated"] == []
    assert contents(home / "sheets") == before


def test_every_part_follows(ksr, take):
    take(export(play(TILES, *SEATS, comments="Old")))
    changes = {"playDate": "2024-04-01 10:00:00", "locationRefId": 1, "ignored": True, **LATER}
    assert take(export(play(GOLF, *SEATS, **changes)))["updated"] == ["1"]
    (now,) = plays_in(ksr)
    facts = [now[key] for key in ("title", "date", "place", "comment", "ignored")]
    assert facts == ["Golf", "2024-04-01 10:00:00", "Café Süd", None, True]


def test_a_part_that_both_changed_stays_and_is_named(ksr, home, take):
    take(export(play(TILES, *SEATS)))
    ksr("history", "1", "--comment", "Mine")
    path = home / "sheets" / "1.yaml"
    path.write_text("# Remark\n" + path.read_text("utf-8").replace("total: 5", "total: 6"), "utf-8")
    done = take(export(play(TILES, seat(ANNA, "7", True), SEATS[1], comments="Theirs", locationRefId=1, **LATER)))
    (now,) = plays_in(ksr)
    assert (done["differing"], now["comment"], now["players"][0]["total"], now["place"]) == (
        ["1"],
        "Mine",
        6,
        "Café Süd",
    )
    assert path.read_text("utf-8").startswith("# Remark\n")


def test_a_record_that_was_corrected_at_boardgamegeek_follows(ksr, take):
    take(page(record(1, "Azul", player("Ina", win=1), player("Olaf"))))
    assert take(page(record(1, "Azul", player("Ina"), player("Olaf", win=1))))["updated"] == ["1"]
    assert [each["winners"] for each in plays_in(ksr)] == [["Olaf"]]


class TestOfTheSecondRelease:
    FILES = Path(__file__).parent.parent / "store" / "second-release"

    @pytest.fixture
    def old(self, home):
        shutil.copytree(self.FILES / "home", home)
        return json.loads((self.FILES / "export.json").read_text("utf-8"))

    def test_the_same_export_changes_no_play(self, ksr, take, old):
        before = plays_in(ksr)
        assert take(old)["updated"] == [] and plays_in(ksr) == before

    def test_a_correction_is_taken_and_the_old_file_kept(self, ksr, home, take, old):
        text = (home / "sheets" / "5.yaml").read_text("utf-8")
        anna, ben, _ = old["plays"][0]["playerScores"]
        anna["winner"], ben["winner"] = False, True
        assert take(old)["updated"] == ["5"]
        now = ksr("history", "5", "--json").json
        assert (now["winners"], now["place"]) == (["Ben"], "Home")
        assert (home / "sheets" / ".removed" / "5.yaml").read_text("utf-8") == text

    def test_a_result_that_was_edited_here_is_known_by_its_files_time(self, ksr, home, take, old):
        path = home / "sheets" / "5.yaml"
        text = path.read_text("utf-8").replace("total: 28", "total: 29").replace("place: Home\n", "")
        path.write_text(text, "utf-8")
        os.utime(path, (time.time() + 60,) * 2)
        old["plays"][0] |= {"modificationDate": "2030-01-01 10:00:00", "locationRefId": None}
        ksr("history", "5", "--json")
        assert (take(old)["differing"], take(old)["updated"]) == (["5"], [])
        assert 29 in [each["total"] for each in ksr("history", "5", "--json").json["players"]]

    def test_a_result_that_was_edited_here_stays_if_the_app_has_not_touched_it(self, ksr, home, take, old):
        path = home / "sheets" / "5.yaml"
        path.write_text(path.read_text("utf-8").replace("total: 28", "total: 29"), "utf-8")
        old["plays"][0]["modificationDate"] = old["plays"][0]["playDate"]
        assert take(old)["differing"] == ["5"]
        take(old)
        assert ksr("history", "5", "--json").json["players"][0]["total"] == 29

    def test_a_score_that_was_misread_is_mended(self, ksr, home, take, old):
        path = home / "sheets" / "5.yaml"
        path.write_text(path.read_text("utf-8").replace("total: 28", "total: 1.25"), "utf-8")
        old["plays"][0]["playerScores"][0]["score"] = "1.250"
        old["plays"][0]["modificationDate"] = old["plays"][0]["playDate"]
        assert take(old)["updated"] == ["5"] and "Anna 1.250*" in ksr("history").shown
