"""Listing, dating, deleting and exporting plays, and the people in them."""

import csv
from pathlib import Path

import pytest
from log.exports import ANNA, RAILWAYS, games_in, play, seat, standings
from store.disks import contents

from ksr.files import paths
from ksr.store.log.recording import Recording


def ids(ksr, *words):
    return [sheet["id"] for sheet in ksr("history", *words, "--json").json["sheets"]]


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
        (["--game", "Skyjo", "--unmerge"], "was not merged"),
        (["--game", "Skyo", "--merge-into", "Azul"], "Skyjo"),
        (["--game", "Skyjo", "--merge-into", " "], "is empty"),
        (["--game", "Skyjo", "--player", "Anna", "--merge-into", "Jo"], "one spelling"),
        (["--player", "Ben", "--player", "Anna", "--merge-into", "Jo"], "one spelling"),
        (["1", "--player", "Anna", "--export", "plays.csv"], "do not go together"),
        (["--since", "2999", "--export", "plays.bgsplay"], "No saved play fits"),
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


def test_the_german_export_has_semicolons_and_decimal_commas(ksr, save, tmp_path):
    save("Skyjo", "--date", "2025-03-01", "--comment", "a;b,=1", Jürgen=12.5, Ben=-0.5)
    ksr("history", "--export", path := tmp_path / "plays.csv", "--lang", "de")
    first, second = csv.DictReader(path.read_text("utf-8-sig").splitlines(), delimiter=";")
    assert (first["player"], first["score"], second["score"], first["comment"]) == ("Jürgen", "12,5", "-0,5", "a;b,'=1")


@pytest.mark.parametrize("name", ["mine.csv", "mine.bgsplay"])
def test_an_export_replaces_only_what_ksr_wrote(ksr, save, tmp_path, name):
    save("Skyjo", Anna=1)
    (path := tmp_path / name).write_text("mine")
    assert ksr("history", "--export", path).status == 2 and path.read_text() == "mine"
    assert ksr("history", "--export", path, "--force").status == 0
    save("Skyjo", Ben=1)
    assert ksr("history", "2", "--export", path).status == 0
    assert "Ben" in path.read_text("utf-8") and "Anna" not in path.read_text("utf-8")


def test_a_merged_name_goes_with_the_one_that_it_was_merged_into(ksr, save):
    for name in ("Al", "Bo", "Cy"):
        save("Skyjo", **{name: 2}, Zoe=1)
    ksr("history", "--player", "Al", "--merge-into", "Bo")
    ksr("history", "--player", "Bo", "--merge-into", "Cy")
    assert standings(ksr) == {"Cy": (3, 3), "Zoe": (3, 0)}
    ksr("history", "--player", "Bo", "--unmerge")
    assert standings(ksr) == {"Bo": (2, 2), "Cy": (1, 1), "Zoe": (3, 0)}


def test_two_titles_are_merged_and_parted(ksr, save):
    for title in ("Ferry Lane", "Fery Lane", "Ferrylane"):
        save(title, Anna=1, Ben=2)
    done = ksr("history", "--game", "fery lane", "--merge-into", "ferry lane", "--json")
    assert done.json == {"game": "fery lane", "counts_as": "Ferry Lane"}
    ksr("history", "--game", "Ferry Lane", "--merge-into", "Ferrylane")
    assert games_in(ksr) == {"Ferrylane": 3} and ids(ksr, "fery", "lane") == ["1", "2", "3"]
    ksr("history", "--game", "Ferry Lane", "--unmerge")
    assert games_in(ksr) == {"Ferry Lane": 2, "Ferrylane": 1}
    ksr("history", "--game", "Ferry Lane", "--merge-into", "Fery Lane")
    assert games_in(ksr) == {"Fery Lane": 2, "Ferrylane": 1}


def test_a_title_is_merged_into_a_game_on_the_shelf_or_renamed(ksr, save):
    save("Mombassa", Anna=1)
    save("Skijo", Anna=1)
    ksr("history", "--game", "Mombassa", "--merge-into", "mombasa")
    ksr("history", "--game", "Skijo", "--merge-into", "Skyjo")
    assert games_in(ksr) == {"Mombasa": 1, "Skyjo": 1} and ids(ksr, "mombasa") == ["1"]


def test_a_sign_makes_another_game_and_punctuation_does_not(ksr, save):
    for title in ("Catan", "catan!", "Catan™", "Catan+", "CATAN +", "C#", "C++", "Mombasa+"):
        save(title, Anna=1)
    assert games_in(ksr) == {"Catan": 3, "Catan+": 2, "C#": 1, "C++": 1, "Mombasa+": 1}
    assert (ids(ksr, "catan+"), ids(ksr, "catan"), ids(ksr, "mombasa")) == (["4", "5"], ["1", "2", "3"], [])
