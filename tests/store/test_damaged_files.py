import os

import pytest
from dialogue.evenings import totals

DAMAGE = [b"", b"\0" * 64, b'{"format": 1, "ga', b"[1]", b"[" * 100_000, b'{"format": 2, "game": "zavandor"}']
LINES = ["Anna, Ben", "Apples", "5 7"]


def put(path, data):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)


@pytest.mark.parametrize("data", [*DAMAGE, b'{"game": 5}'], ids=lambda data: repr(data[:20]))
def test_damaged_settings_mean_no_game_in_use(ksr, home, orchard, data):
    put(home / "state" / "settings.json", data)
    assert ksr("games", "--json").json["in_use"] is None
    assert ksr("remove", "orchard", "--yes").status == 0
    ksr("use", "mombasa")
    assert ksr("use", "--json").json["game"] == "mombasa"


@pytest.mark.parametrize(
    "data",
    [
        *DAMAGE[2:4],
        b'{"round": 99, "phase": "action", "players": null}',
        b'{"round": 2, "phase": "action", "players": 17}',
        b'{"round": "2", "phase": 1, "players": null, "left": 1' + b"0" * 400 + b"}",
    ],
    ids=lambda data: repr(data[:45]),
)
def test_a_damaged_bookmark_is_only_a_place_lost(ksr, home, data):
    put(home / "state" / "play" / "mombasa.json", data)
    assert ksr("play", "mombasa", "--json").json["phases"][0]["id"] == "setup"


@pytest.mark.parametrize("data", [*DAMAGE, b"players: {Anna: {Apples: x}}"], ids=lambda data: repr(data[:20]))
def test_a_damaged_draft_is_set_aside_and_the_good_one_offered(ksr, home, orchard, data):
    ksr("score", "orchard", lines=LINES[:2])
    put(home / "state" / "drafts" / "orchard" / "bad.yaml", data)
    for good in set(home.glob("state/drafts/orchard/*.yaml")) - set(home.rglob("bad.yaml")):
        os.utime(good, (0, 0))
    done = ksr("score", "--json", lines=["y", LINES[2]])
    assert totals(done) == {"Anna": 5, "Ben": 7} and "cannot be taken up" in done.said
    assert (home / "state" / "drafts" / "orchard" / "set-aside" / "bad.yaml").read_bytes() == data


@pytest.mark.parametrize(
    "data",
    [*DAMAGE[:3], b"players: [[], {}]\ncategories: {a: 5}\ngame: orchard", b"date: x"],
    ids=lambda data: repr(data[:20]),
)
def test_a_damaged_sheet_keeps_its_id_and_blocks_no_other(ksr, home, orchard, data):
    put(home / "sheets" / "1.yaml", data)
    assert ksr("score", "orchard", "--json", lines=["", *LINES]).json["id"] == "2"
    done = ksr("history")
    assert "Play 1 cannot be scored" in done.said and "Ben 7" in done.out
    assert ksr("history", "1", "--edit").status == 2
    assert (home / "sheets" / "1.yaml").read_bytes() == data


def test_files_in_the_place_of_the_folders_stop_only_the_saving(ksr, home, orchard):
    put(home / "state", b"")
    put(home / "sheets", b"")
    assert totals(ksr("score", "orchard", "--json", lines=LINES)) == {"Anna": 5, "Ben": 7}
    assert [ksr(*words).status for words in (["play", "mombasa"], ["history"], ["games"])] == [0, 0, 0]


@pytest.mark.parametrize(
    "damage",
    [lambda text: text[: text.index("Anna")], lambda text: text.replace("categories: [Points]", "categories: {a: 1}")],
)
def test_a_damaged_play_still_says_that_the_lowest_total_wins(ksr, home, damage):
    ksr("score", "--pad", "Golf", "--lowest", lines=["Anna, Ben", "1 2"])
    path = home / "sheets" / "1.yaml"
    path.write_text(damage(path.read_text("utf-8")), "utf-8")
    assert ksr("score", "--pad", "Golf", "--json", lines=["Anna, Ben", "1 2"]).json["winners"] == ["Anna"]
    assert ksr("score", "--pad", "Darts", "--json", lines=["Anna, Ben", "1 2"]).json["winners"] == ["Ben"]
