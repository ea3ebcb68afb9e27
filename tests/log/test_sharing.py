"""Plays that go to BG Stats, and come back."""

import json
import shutil
import time
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import pytest
from log.exports import ANNA, ANONYMOUS, BEN, GAMES, HARBOUR, TILES, export, page, play, plays_in, record, seat, uuid

from ksr import KsrError, Library

STATES = [
    "mode: [lowest]\nplace: Café & Co\ncomment: Close\nplayers: {Anna: {Points: 1.5}, Jürgen: {Points: -3}}",
    "mode: [teams]\nteams: {Red: [A, B], Blue: [C]}\nplayers: {Red: {Points: 0}, Blue: {Points: 4}}",
    "mode: [coop]\nwon: no\ntable: {Points: 7}\nplayers: [A, B]",
    "mode: [no-points]\nplayers: [A, B]\nwinners: [B]",
]


@pytest.fixture
def shared(ksr, tmp_path):
    def run(*words):
        done = ksr("history", *words, "--export", path := tmp_path / "out.bgsplay")
        assert done.status == 0, done.err
        return json.loads(path.read_text("utf-8"))

    return run


def linked(id):
    address = urlsplit(Library().bgstats_link(id))
    assert address[:3] == ("https", "app.bgstatsapp.com", "/createPlay.html") and not address.fragment
    return json.loads(*parse_qs(address.query, strict_parsing=True)["data"])


def facts(each):
    seats = [(seat.name, seat.total, seat.won, seat.team) for seat in each.seats]
    return each.title, each.moment[:16], each.place, each.comment, each.lowest_wins, each.outcome, seats


@pytest.mark.parametrize("state", STATES)
def test_a_play_arrives_whole_elsewhere_and_is_known_when_it_comes_back(ksr, take, shared, tmp_path, state):
    ksr("score", "-", "--save", stdin=f"pad: Cards\n{state}")
    before, done = plays_in(ksr), take(shared("1"))
    assert (done["added"], done["known"], done["differing"], plays_in(ksr)) == (0, 1, [], before)
    (friend := Library(tmp_path / "friend")).import_plays(tmp_path / "out.bgsplay")
    assert facts(friend.play("1")) == facts(Library().play("1"))


def test_a_play_keeps_its_id_through_a_correction_also_from_an_earlier_release(ksr, home, take, shared):
    shutil.copytree(Path(__file__).parent.parent / "store" / "second-release" / "home", home)
    file = shared()
    ksr("history", "1", "--edit", "--date", "2020-01-01", lines=["Anna apples 40"])
    ksr("history", "2", "--delete", "--yes")
    before, done = plays_in(ksr), take(file)
    assert (done["added"], done["deleted"], done["differing"], plays_in(ksr)) == (0, 1, ["1"], before)


def test_an_imported_play_goes_back_under_the_apps_ids_and_loses_nothing(ksr, take, shared):
    sheet = {"groups": [{"rows": [{"label": "Roads", "scores": {"a": "9"}}]}]}
    seats = seat(ANNA, "4+5", True, "a", role="Mason"), seat(ANONYMOUS, anonymousName="Guest")
    original = export(play(TILES, *seats, sheet=sheet, expansionPlays=[{"gameRefId": HARBOUR}]))
    take(original, page(record(7, "Azul", quantity=2)))
    file, before = shared(), plays_in(ksr)
    assert uuid(0) in [each["uuid"] for each in file["plays"]]
    assert {uuid(1000 + ANNA), uuid(2000 + TILES)} < {each["uuid"] for each in file["players"] + file["games"]}
    assert take(file)["updated"] == take(original)["updated"] == [] and plays_in(ksr) == before


def test_the_file_and_the_link_hold_one_play_and_nothing_of_the_others(save, take, shared):
    take(export(play(TILES, seat(BEN, "5"), locationRefId=1, comments="Secret")))
    save("Skyjo", "--place", "Home", Anna=1, Cem=2)
    for text in (json.dumps(each, ensure_ascii=False) for each in (shared("2"), linked("2"))):
        assert "Cem" in text and not any(word in text for word in ("Ben", "Tiles", "Süd", "Secret"))


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="Windows does not set a time zone this way")
def test_the_link_has_the_play_with_its_time_in_utc(save, monkeypatch):
    save("Skyjo & #1", "--lowest", "--date", "2025-03-01 00:30", "--place", "a=b&c", Anna=1.5, Jürgen=2)
    with monkeypatch.context() as patch:
        patch.setenv("TZ", "CET-1")
        time.tzset()
        data = linked("1")
    time.tzset()
    assert (data["playDate"], data["location"], data["sourceName"]) == ("2025-02-28 23:30:00", "a=b&c", "ksr")
    assert (data["game"]["name"], data["game"]["highestWins"], data["game"]["noPoints"]) == ("Skyjo & #1", False, False)
    seats = [[each[key] for key in ("name", "score", "rank", "winner")] for each in data["players"]]
    assert seats == [["Anna", 1.5, 1, True], ["Jürgen", 2, 2, False]]
    with pytest.raises(KsrError, match="no saved play"):
        linked("2")


@pytest.mark.parametrize(("title", "name"), [("Tiles", "Anna"), ("Fliesen", "Anni")])
def test_a_linked_play_comes_back_under_a_new_id_and_counts_once(ksr, save, take, title, name):
    save(title, "--date", "2024-05-01 20:15", **{name: 31}, Ben=28)
    back = play(TILES, seat(ANNA, "31", True), seat(BEN, "28"))
    done = take(export(back, {**back, "playDate": "2024-05-01 22:00:00"}))
    assert (done["added"], done["twins"]) == (1, 1)
    ksr("history", "1", "--edit", lines=["Ben points 40"])
    done = take(export(back))
    assert (done["added"], done["differing"], plays_in(ksr)[0]["winners"]) == (0, ["1"], ["Ben"])


def test_two_plays_without_scores_at_different_times_stay_two(ksr, take):
    ksr("score", "-", "--save", "--date", "2024-05-01 18:00", stdin=f"pad: {GAMES[TILES]['name']}\n{STATES[3]}")
    assert take(export(play(TILES, seat(ANNA), seat(BEN, winner=True))))["added"] == 1


def test_a_linked_play_without_scores_is_known_by_its_time_and_players_under_another_title(ksr, take):
    state = "pad: Fliesen\nmode: [no-points]\nplayers: [Anna, Ben]\nwinners: [Ben]"
    ksr("score", "-", "--save", "--date", "2024-05-01 20:15", stdin=state)
    back = play(TILES, seat(ANNA), seat(BEN, winner=True))
    done = take(export(back, {**back, "playDate": "2024-05-01 22:00:00"}))
    assert (done["added"], done["twins"]) == (1, 1)


@pytest.mark.parametrize("name", ["solo.json", "no-player-uuid.bgsplay", "bgg-plays.xml"])
def test_plays_are_not_added_as_a_rulebook(ksr, home, name):
    done = ksr("add", Path(__file__).parent / "cases" / name)
    assert done.status == 2 and "ksr history --import" in done.said and not list(home.glob("games/*"))
