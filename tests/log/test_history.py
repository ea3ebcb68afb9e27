"""Listing, dating, deleting and exporting plays, and the people in them."""

import csv
from pathlib import Path

import pytest
from log.exports import ANNA, RAILWAYS, play, seat
from store.disks import contents

from ksr.files import paths
from ksr.store.log.recording import Recording


def ids(ksr, *words):
    return [sheet["id"] for sheet in ksr("history", *words, "--json").json["sheets"]]


def standings(ksr):
    return {each["name"]: (each["plays"], each["wins"]) for each in ksr("stats", "--json").json["players"]}


def test_last_weeks_play_is_listed_under_its_date(ksr, save):
    save("Skyjo", "--date", "2025-03-08", Anna=1, Ben=2)
    save("Ticket to Ride", "--date", "1.3.2025", Anna=1, Cem=2)
    assert ksr("history").out.splitlines()[:2] == [
        "2  2025-03-01  Ticket to Ride  Cem 2*, Anna 1",
        "1  2025-03-08  Skyjo           Ben 2*, Anna 1",
    ]
    assert [ids(ksr, "ticket", "to", "ride"), ids(ksr, "--player", "ben"), ids(ksr, "--since", "2.3.2025")] == [
        ["2"],
        ["1"],
        ["1"],
    ]


def test_a_game_whose_title_is_a_number_can_be_named(ksr, imported):
    imported(play(RAILWAYS, seat(ANNA)))
    assert ids(ksr, "1830") == ids(ksr, "--game", "1830") == ["1"]


def test_date_place_and_comment_can_be_changed_and_taken_away(ksr, home, save):
    save("Skyjo", "--place", "Home", "--comment", "One\n\nresult:\n  two", Anna=1, Ben=2)
    path = home / "sheets" / "1.yaml"
    path.write_text(f"# Mine\n{path.read_text('utf-8')}", "utf-8")
    done = ksr("history", "1", "--date", "24.12.2025", "--place", "No: #1", "--json")
    assert [done.json[key] for key in ("date", "place", "comment")] == ["2025-12-24", "No: #1", "One\n\nresult:\n  two"]
    done = ksr("history", "1", "--comment", "", "--json")
    assert (done.json["comment"], done.json["winners"], done.err) == (None, ["Ben"], "")
    assert path.read_text("utf-8").startswith("# Mine\n")
    ksr("history", "1", "--edit", lines=["Anna points 5"])
    done = ksr("history", "1", "--json")
    assert (done.json["date"], done.json["place"], done.json["winners"]) == ("2025-12-24", "No: #1", ["Anna"])


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["1", "--date", "31.02.2025"], "not a date"),
        (["1", "--comment", "x" * 1001], "1000 characters"),
        (["--delete"], "`ksr history ID --delete`"),
        (["skyjo", "--delete", "--yes"], "no saved play"),
        (["--date", "2025-01-01"], "`ksr history ID --date`"),
        (["1", "--delete", "--edit"], "do not go together"),
        (["1", "--delete", "--yes", "--player", "Anna"], "do not go together"),
        (["--merge-into", "Anna"], "--player NAME"),
        (["1", "--delete"], "--yes"),
        (["skyo"], "Skyjo"),
        (["--player", "Ana"], "Anna"),
        (["--export", "plays.json"], ".csv"),
        (["--player", "Anna", "--merge-into", "Ben"], "two people"),
        (["--player", "Anna", "--unmerge"], "was not merged"),
    ],
)
def test_a_mistake_is_named_and_changes_nothing(ksr, home, save, words, cause):
    save("Skyjo", Anna=1, Ben=2)
    before = contents(home)
    done = ksr("history", *words)
    assert (done.status, done.out) == (2, "") and cause in done.said
    assert contents(home) == before


def test_a_deleted_play_is_kept_and_can_be_put_back(ksr, home, save):
    save("Skyjo", Anna=1, Ben=2)
    assert ksr("history", "1", "--delete", "--json", lines=["n"]).json["deleted"] is False
    copy = Path(ksr("history", "1", "--delete", "--json", lines=["y"]).json["copy"])
    assert ids(ksr) == []
    copy.rename(home / "sheets" / copy.name)
    assert ids(ksr) == ["1"]


def test_no_id_is_given_out_twice(ksr, home, save):
    save("Skyjo", Anna=1, Ben=2)
    (home / "sheets" / "1.yaml").rename(home / "sheets" / "40.yaml")
    assert ids(ksr) == ["40"]
    (home / "sheets" / "40.yaml").unlink()
    save("Skyjo", Anna=1, Ben=2)
    (home / "sheets" / "41.yaml").unlink()
    save("Skyjo", Anna=1, Ben=2)
    ksr("history", "42", "--delete", "--yes")
    (home / "sheets" / ".last-id.json").unlink()
    save("Skyjo", Anna=1, Ben=2)
    assert ids(ksr) == ["43"]


def test_a_known_name_is_found_in_any_spelling(save):
    save("Skyjo", Anna=1, Jürgen=2, Zoë=3, 李=4)
    recording = Recording(paths.home(), print)
    typed = ["anna", "Juergen", "JURGEN", "Zoe", "Anna", "Anne", "王"]
    assert list(map(recording.known_name, typed)) == ["Anna", "Jürgen", "Jürgen", "Zoë", None, None, None]


def test_two_spellings_are_merged_and_parted_without_touching_a_play(ksr, home, save):
    save("Skyjo", Anna=1, Jürgen=2)
    save("Skyjo", anna=1, Juergen=2)
    plays = [path.read_bytes() for path in sorted(home.glob("sheets/[0-9].yaml"))]
    apart = {"Anna": (2, 0), "Jürgen": (1, 1), "Juergen": (1, 1)}
    assert standings(ksr) == apart
    ksr("history", "--player", "Juergen", "--merge-into", "jürgen")
    assert standings(ksr) == {"Anna": (2, 0), "Jürgen": (2, 2)}
    assert ids(ksr, "--player", "Juergen") == ["1", "2"]
    ksr("history", "--player", "Jürgen", "--merge-into", "Jo")
    assert standings(ksr) == {"Anna": (2, 0), "Jo": (2, 2)} and ids(ksr, "--player", "Jo") == ["1", "2"]
    ksr("history", "--player", "Jo", "--merge-into", "Jürgen")
    ksr("history", "--player", "Juergen", "--unmerge")
    assert standings(ksr) == apart
    assert [path.read_bytes() for path in sorted(home.glob("sheets/[0-9].yaml"))] == plays


def test_a_damaged_list_of_players_is_reported_and_not_overwritten(ksr, home, save):
    save("Skyjo", Anna=1, Ben=2)
    (path := home / "sheets" / ".players.yaml").write_text("merged: [Anna]")
    assert "count separately" in ksr("stats").said
    assert ksr("history", "--player", "Anna", "--merge-into", "Jo").status == 2
    assert path.read_text() == "merged: [Anna]"


@pytest.mark.parametrize(("typed", "offer"), [("history --player J", "Jürgen"), ("stats sk", "skyjo")])
def test_names_and_games_complete_in_the_shell(ksr_process, save, typed, offer):
    save("Skyjo", Anna=1, Jürgen=2)
    words = {"COMP_WORDS": f"ksr {typed}", "COMP_CWORD": str(len(typed.split()))}
    assert ksr_process(_KSR_COMPLETE="complete_bash", **words).out.split() == [offer]


def test_the_export_has_a_row_for_each_player_and_no_formula(ksr, save, tmp_path):
    options = "--date", "2025-03-01", "--place", "@home", "--comment", 'Say "hi",\nthen;=A1'
    save("+Spiel", *options, **{"=1+1": -3, "Jürgen": 41.5})
    save("Skyjo", Anna=1, Ben=2)
    assert ksr("history", "spiel", "--export", tmp_path / "plays.csv", "--json").json["rows"] == 2
    assert (tmp_path / "plays.csv").read_bytes().startswith(b"\xef\xbb\xbfplay,date,")
    with (tmp_path / "plays.csv").open(encoding="utf-8-sig", newline="") as file:
        first, second = csv.DictReader(file)
    assert [first[key] for key in ("game", "player", "score", "won", "place", "comment")] == [
        *("'+Spiel", "'=1+1", "-3", "0", "'@home"),
        'Say "hi",\nthen;\'=A1',
    ]
    assert [second[key] for key in ("date", "player", "score", "rank", "won")] == [
        *("2025-03-01", "Jürgen", "41.5", "1", "1")
    ]
