"""Importing twice, importing what is no export, and being stopped on the way."""

import itertools
import json
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest
from log.exports import ANNA, BEN, TILES, export, games_in, page, play, plays_in, record, seat, standings, uuid
from store.disks import Killed, Mishap, contents, watched

from ksr import KsrError, Library

PLAYS = [
    play(TILES, seat(ANNA, str(day), True), seat(BEN, "2+"), playDate=f"2024-05-0{day} 20:00:00") for day in (3, 1, 2)
]


def scores(sheets):
    return {sheet["id"]: sheet["players"][0]["total"] for sheet in sheets}


def test_the_summary_says_what_was_added(ksr, export_file):
    file = export_file(*PLAYS)
    shown = ksr("history", "--import", file).shown
    assert "Imported plays: 3 (games: 1, players: 2)" in shown and "kept as text: 3" in shown
    assert ksr("history", "--import", file).shown == "The export has no new plays. Already in the log: 3"


def test_progress_runs_forward_to_the_end(export_file):
    shares = []
    Library().import_plays(export_file(*PLAYS), progress=lambda done, total: shares.append(done / total))
    assert shares == sorted(shares) and shares[0] == 0 and 0.8 < shares[-1] <= 1


def test_importing_again_adds_only_what_is_new(ksr, home, imported, export_file):
    assert scores(imported(*PLAYS[:2])) == {"1": 1, "2": 3}
    ksr("history", "1", "--delete", "--yes")
    ksr("history", "2", "--comment", "Mine")
    shutil.rmtree(home / "cache")
    grown = [{**each, "uuid": uuid(number).lower()} for number, each in enumerate(PLAYS)]
    done = ksr("history", "--import", export_file(*grown, grown[-1]), "--json").json
    assert (done["added"], done["known"], done["deleted"]) == (1, 1, 1)
    assert scores(ksr("history", "--json").json["sheets"]) == {"3": 2, "2": 3}


def damaged(change):
    data = export(*json.loads(json.dumps(PLAYS)))
    change(data)
    return json.dumps(data).encode()


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "no BG Stats export"),
        (b"date,game\n2024-05-01,Tiles\n", "no BG Stats export"),
        (b'{"plays": []}', "no BG Stats export"),
        (json.dumps(export(*PLAYS)).encode()[:-200], "cut off"),
        (b'{"plays": ' + b"[" * 100_000, "cut off"),
        (damaged(lambda data: data["plays"][2].pop("uuid")), 'number 3, "uuid"'),
        (damaged(lambda data: data["plays"][2].update(playDate="2024-13-01")), '"playDate"'),
        (damaged(lambda data: data["plays"][2].update(gameRefId=99)), '"gameRefId"'),
        (damaged(lambda data: data["plays"][2].update(playerScores=[5])), '"playerScores"'),
        (damaged(lambda data: data["plays"][2]["playerScores"][0].update(winner="no")), '"winner"'),
        (damaged(lambda data: data["plays"].append(None)), "number 4"),
        (damaged(lambda data: data["players"].clear()), '"playerRefId"'),
        (damaged(lambda data: data["games"][0].update(name=[])), '"name"'),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_wrong_or_damaged_file_changes_nothing(ksr, home, tmp_path, data, cause):
    (tmp_path / "bad.json").write_bytes(data)
    done = ksr("history", "--import", tmp_path / "bad.json")
    assert (done.status, done.out) == (2, "") and cause in done.said
    assert not home.exists()


def test_a_file_past_the_limit_is_refused(ksr, tmp_path):
    with (tmp_path / "large.json").open("wb") as file:
        file.truncate(50 * 1024 * 1024 + 1)
    done = ksr("history", "--import", tmp_path / "large.json")
    assert done.status == 2 and "50 MB" in done.said


@pytest.mark.parametrize("kind", ["kill", "error"])
def test_an_import_that_is_cut_short_is_finished_by_the_next(home, export_file, kind):
    file = export_file(*PLAYS[:2])
    for moment in itertools.count():
        shutil.rmtree(home, ignore_errors=True)
        mishap = Mishap(kind, moment)
        with watched(mishap), suppress(Killed, KsrError):
            Library().import_plays(file)
        Library().import_plays(file)
        assert [each.seats[0].total for each in Library().history()] == [1, 3]
        if not mishap.happened:
            assert moment > 8
            break


def test_two_imports_at_once_add_each_play_once(export_file):
    file = export_file(*PLAYS)
    with ThreadPoolExecutor(4) as pool:
        added = list(pool.map(lambda _: Library().import_plays(file).added, range(4)))
    assert (sum(added), len(Library().history())) == (3, 3)


def test_an_imported_play_has_no_entries_to_correct(ksr, home, imported):
    imported(*PLAYS)
    before = contents(home)
    done = ksr("history", "1", "--edit")
    assert done.status == 2 and "was imported" in done.said and contents(home) == before


@pytest.mark.skipif(sys.platform != "linux", reason="The cap on memory is Linux's")
@pytest.mark.parametrize(
    ("start", "each", "end"),
    [('{"players":[],"games":[],"plays":[', "{},", "{}]}"), ("<plays>", "<a/>", "</plays>"), ("<plays", " a=''", "/>")],
    ids=["records", "elements", "attributes"],
)
def test_millions_of_empty_records_are_refused_within_a_gigabyte(home, tmp_path, start, each, end):
    import resource

    (path := tmp_path / "log").write_text(start + each * (48_000_000 // len(each)) + end)
    done = subprocess.run(
        [sys.executable, "-m", "ksr", "history", "--import", path],
        capture_output=True,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (1 << 30, 1 << 30)),
    )
    assert done.returncode == 2 and "limit" in done.stderr and not home.exists()


def test_a_file_whose_players_have_no_uuid_is_taken_once(ksr, take):
    assert [take("no-player-uuid.bgsplay")["added"] for _ in range(2)] == [1, 0]
    assert standings(ksr) == {"Ina": (1, 1), "Olaf": (1, 0)}


def test_two_games_of_one_name_stay_two(ksr, take):
    assert take("same-name.json")["namesakes"] == ["Dune (2)"]
    assert take("same-name.json")["updated"] == []
    take(page(record(1, "Dune", thing=283355), record(2, "Dune", thing=7)))
    assert games_in(ksr) == {"Dune": 1, "Dune (2)": 2, "Dune (3)": 1}


def test_a_play_has_its_own_way_to_win(ksr, take):
    take("own-setting.json")
    assert ksr("stats", "bulls", "--json").json["games"][0]["best"] == 12
    assert [each.get("outcome") for each in plays_in(ksr)] == [None, None, "lost", "won"]


def test_a_score_with_a_thousands_mark_is_no_fraction(ksr, take):
    take("thousands.json")
    assert "Ina 1.250*, Olaf 980" in ksr("history").shown and plays_in(ksr)[0]["players"][0]["total"] is None


def test_one_damaged_file_among_several_stops_them_all(ksr, home, export_file, tmp_path):
    (tmp_path / "bad.xml").write_text("<plays><play")
    done = ksr("history", "--import", export_file(*PLAYS), tmp_path / "bad.xml")
    assert done.status == 2 and "bad.xml" in done.said and not home.exists()
