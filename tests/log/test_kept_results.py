"""A saved play shows what it showed, whatever happens to its game."""

import dataclasses
import json
import shutil

import pytest
from dialogue.evenings import DIAMONDS, MOMBASA, own_game, totals
from log.exports import ANNA, TILES, play, seat
from store.disks import contents, read_only, watched

from ksr import KsrError, Library
from ksr.frozen import Frozen

SHEETS = """
sheets:
  - id: score
    inputs: [{id: apples}, {id: worms}]
    rows: [{id: fruit, label: Fruit, formula: apples - worms}]
    ranking: {}
"""
OTHER_SHEETS = SHEETS.replace("apples - worms", "apples + worms")
LINES = ["Anna, Ben", "5 4", "0 3"]
EARLIER = """# The final
game: orchard
date: 2025-01-05 20:00
players:
  Anna: {apples: 5, worms: 0}
  Ben: {apples: 4, worms: 3}"""


@pytest.fixture
def sheets(home):
    own_game(home, "orchard", sheets=SHEETS)
    return home / "games" / "orchard" / "sheets.yaml"


@pytest.fixture
def earlier(home, sheets):
    """A play as the first release saved it."""
    (home / "sheets").mkdir()
    (path := home / "sheets" / "7.yaml").write_text(EARLIER, "utf-8")
    return path


def errata(ksr, tmp_path):
    (folder := tmp_path / "errata").mkdir()
    (folder / "sheets.yaml").write_text("sheets: [{id: score, rows: [{id: bait, formula: 2 * worms}]}]", "utf-8")
    done = ksr("add", folder, "--to", "orchard", "--kind", "errata", "--id", "fix")
    assert done.status == 0, done.err


def test_a_changed_formula_changes_no_play_until_it_is_corrected(ksr, sheets):
    ksr("score", "orchard", lines=LINES)
    sheets.write_text(f"# Only a remark\n{SHEETS}", "utf-8")
    assert "has changed" not in ksr("history", "1", "--edit").said
    sheets.write_text(OTHER_SHEETS, "utf-8")
    assert "has changed since" in ksr("history", "1", "--edit", lines=[""]).said
    assert totals(ksr("history", "1", "--json")) == {"Anna": 5, "Ben": 1}
    ksr("history", "1", "--edit", lines=["Anna apples 6"])
    assert totals(ksr("history", "1", "--json")) == {"Anna": 6, "Ben": 7}
    assert "has changed" not in ksr("history", "1", "--edit").said


@pytest.mark.parametrize("lang", ["en", "de"])
@pytest.mark.parametrize(("game", "lines"), [("mombasa", MOMBASA), ("diamonds-club", DIAMONDS)])
def test_a_play_is_kept_whole_in_both_languages_and_is_still_a_table_state(ksr, home, game, lines, lang):
    ksr("score", game, lines=lines)
    assert Library().play("1", lang=lang).result == Library().score(game, home / "sheets" / "1.yaml", lang=lang)


@pytest.mark.parametrize(
    "state",
    [
        "mode: [lowest, rounds]\nplayers: {en: {Points: [1.5, 0]}, de: {Points: [0, -3]}}",
        "mode: [teams]\nteams: {Red: [A, B], Blue: [C]}\nplayers: {Red: {Points: 0}, Blue: {Points: 4}}",
        "mode: [coop]\nwon: no\ntable: {Points: 0}\nplayers: [A, B]",
        "mode: [no-points]\nplayers: [A, B]\nwinners: [B]",
    ],
)
def test_so_is_every_way_to_win(ksr, home, state):
    scored = ksr("score", "-", "--save", stdin=f"pad: Cards\n{state}")
    assert scored.status == 0, scored.err
    assert Library().play("1").result == Library().score(None, home / "sheets" / "1.yaml")


def test_the_supplements_that_were_on_are_kept_and_used_for_a_correction(ksr, sheets, tmp_path):
    ksr("score", "orchard", lines=LINES)
    errata(ksr, tmp_path)
    ksr("score", "orchard", lines=LINES)
    assert "has changed" not in ksr("history", "1", "--edit", lines=["Anna apples 6"]).said
    ksr("supplements", "orchard", "--off", "fix")
    assert "has changed" not in ksr("history", "2", "--edit", lines=["Anna apples 6"]).said
    plays = ksr("history", "--json").json["sheets"]
    assert [([each["id"] for each in play["supplements"]], play["winners"]) for play in plays] == [
        ([], ["Anna"]),
        (["fix"], ["Ben"]),
    ]


def test_an_earlier_play_gets_its_result_and_keeps_its_text(ksr, sheets, earlier, tmp_path):
    errata(ksr, tmp_path)
    assert ksr("history", "7", "--json").json["winners"] == ["Anna"]
    assert earlier.read_text("utf-8").startswith(f"{EARLIER}\nresult:\n")
    sheets.write_text(OTHER_SHEETS, "utf-8")
    assert ksr("history", "7", "--json").json["winners"] == ["Anna"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_so_does_a_state_in_json(ksr, sheets, earlier, encoding):
    players = [{"name": "No", "apples": 5, "worms": 0}, {"name": "Zoë", "apples": "2+2", "worms": 3}]
    earlier.write_text(json.dumps({"game": "orchard", "players": players}), encoding)
    ksr("history", "7", "--place", "Home")
    ksr("history")
    assert totals(ksr("score", earlier, "--json")) == {"No": 5, "Zoë": 1}
    sheets.write_text(OTHER_SHEETS, "utf-8")
    done = ksr("history", "7", "--json")
    assert (totals(done), done.json["place"], done.err) == ({"No": 5, "Zoë": 1}, "Home", "")


def test_an_earlier_play_is_kept_before_its_game_changes(ksr, sheets, earlier):
    with watched(read_only), pytest.raises(KsrError, match="read-only"):
        Library().remove("orchard")
    Library().remove("orchard")
    assert totals(ksr("history", "7", "--json")) == {"Anna": 5, "Ben": 1}


def test_on_a_read_only_disk_it_is_shown_and_kept_later(ksr, home, earlier):
    before = contents(home)
    with watched(read_only):
        assert ksr("stats", "--json").json["plays"] == 1
    assert contents(home) == before
    ksr("history")
    assert "result:" in earlier.read_text("utf-8")


def test_one_whose_game_is_gone_stays_as_it_is_until_the_game_is_back(ksr, home, sheets, earlier):
    shutil.rmtree(sheets.parent)
    assert "7 2025-01-05 cannot be scored now" in ksr("history").shown
    assert ksr("history", "7").out.strip() == earlier.read_text("utf-8") == EARLIER
    own_game(home, "orchard", sheets=SHEETS)
    assert "Anna 5*" in ksr("history").shown


def test_entries_changed_by_hand_count_after_an_edit(ksr, earlier):
    ksr("history")
    earlier.write_text(earlier.read_text("utf-8").replace("apples: 4", "apples: 40"), "utf-8")
    done = ksr("history", "7", "--json")
    assert totals(done)["Ben"] == 1 and "`ksr history 7 --edit`" in done.said
    ksr("history", "7", "--edit", lines=[""])
    done = ksr("history", "7", "--json")
    assert (totals(done)["Ben"], done.err) == (37, "")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("total: 5", "total: five", "`result` part is damaged"),
        ("total: 5", "total: inf", "`result` part is damaged"),
        ("winners: [Anna]", "winners: Anna", "`result` part is damaged"),
        ("- name: Ben", "- nom: Ben", "`result` part is damaged"),
        ("  format: 1", "  format: 2", "Upgrade ksr"),
    ],
)
def test_a_result_that_cannot_be_read_is_reported_and_left_alone(ksr, earlier, old, new, cause):
    ksr("history")
    earlier.write_text(text := earlier.read_text("utf-8").replace(old, new), "utf-8")
    assert cause in ksr("history").said and ksr("stats", "--json").json["plays"] == 0
    assert ksr("history", "7", "--edit").status == 2 and earlier.read_text("utf-8") == text


@pytest.mark.parametrize(
    "damage", [lambda data: b"", lambda data: data[:-9], lambda data: data.replace(b"Anna", b"Xena")]
)
def test_the_cache_is_disposable(ksr, home, earlier, damage):
    shown = ksr("history").out
    cache = home / "cache" / ".plays"
    cache.write_bytes(damage(cache.read_bytes()))
    assert ksr("history").out == shown


@pytest.mark.parametrize("change", ["replace", "remove"])
def test_replacing_or_removing_a_game_keeps_its_earlier_plays_first(ksr, earlier, tmp_path, change):
    own_game(tmp_path / "new", "orchard", sheets=OTHER_SHEETS)
    words = {
        "replace": ["add", tmp_path / "new/games/orchard", "--replace", "--discard-edits"],
        "remove": ["remove", "orchard", "--yes"],
    }
    assert ksr(*words[change]).status == 0
    assert totals(ksr("history", "7", "--json")) == {"Anna": 5, "Ben": 1}


def test_nothing_that_the_log_returns_can_be_changed(imported, save):
    def check(value):
        if dataclasses.is_dataclass(value):
            assert value.__dataclass_params__.frozen
            value = tuple(getattr(value, each.name) for each in dataclasses.fields(value))
        assert isinstance(value, tuple | Frozen | str | int | float | None), value
        for each in value.values() if isinstance(value, Frozen) else value if isinstance(value, tuple) else ():
            check(each)

    imported(play(TILES, seat(ANNA, "2+2", True, role="Mason")))
    save("Skyjo", "--rounds", Anna=1, Ben=2)
    plays = Library().history()
    check((*plays, *(each.result for each in plays), Library().stats("skyjo")))


def test_a_correction_keeps_the_remarks_on_what_it_does_not_change(ksr, earlier):
    ksr("history", "7", "--edit", "--place", "Home", lines=["Ben apples 9"])
    text = earlier.read_text("utf-8")
    assert text.startswith("# The final\ngame: orchard\ndate: 2025-01-05 20:00\nplace: Home\n")
    done = ksr("history", "7", "--json")
    assert (done.json["winners"], done.err) == (["Ben"], "")


@pytest.mark.parametrize("is_imported", [False, True])
def test_a_file_that_is_cut_off_after_any_line_is_named_and_never_scored_anew(ksr, home, sheets, imported, is_imported):
    imported(play(TILES, seat(ANNA, "5", True))) if is_imported else ksr("score", "orchard", lines=LINES)
    lines = (path := home / "sheets" / "1.yaml").read_text("utf-8").splitlines(keepends=True)
    for count in range(len(lines)):
        path.write_text(text := "".join(lines[:count]), "utf-8")
        done = ksr("stats", "--json")
        assert done.json["plays"] == 0 and "Play 1 " in done.said, text
        assert "Play 1 " in ksr("history").said and path.read_text("utf-8") == text


def test_entries_changed_by_hand_are_named_in_the_list_and_the_statistics(ksr, earlier):
    ksr("history")
    earlier.write_text(earlier.read_text("utf-8").replace("apples: 4", "apples: 40"), "utf-8")
    assert all("play 7 were changed" in ksr(command).said for command in ("history", "stats", "history"))


def test_a_play_that_the_second_release_could_not_score_is_not_taken_for_cut_off(ksr, home, sheets, earlier):
    (home / "sheets" / ".last-id.json").write_text('{"id": 9, "format": 1}')
    shutil.rmtree(sheets.parent)
    assert "is missing" not in ksr("history").said
    own_game(home, "orchard", sheets=SHEETS)
    assert "Anna 5*" in ksr("history").shown
