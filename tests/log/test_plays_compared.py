"""What earlier plays mean for a new one, and the other way round."""

import csv

import pytest
from log.exports import ANNA, BEN, BRIGADE, GAMES, GOLF, TILES, play, seat

from ksr import Library


def test_a_pad_is_won_and_spelled_as_its_imported_plays(ksr, imported, save):
    imported(play(GOLF, seat(ANNA, "20", True), seat(BEN, "30")), play(BRIGADE, seat(ANNA), seat(BEN)))
    done = ksr("score", "--pad", "GOLF!", "--json", lines=["Anna, Ben", "", "66 25"])
    assert done.json["winners"] == ["Ben"] and "Golf · lowest total wins" in done.said
    (game,) = ksr("stats", "golf", "--json").json["games"]
    assert (game["title"], game["plays"], game["best"]) == ("Golf", 2, 20)
    assert ksr("score", "fire", "brigade", "--json", lines=["", "n", ""]).json["outcome"] == "lost"
    assert "Anna wins" in save("Golf", "--highest", Anna=66, Ben=25).shown


def test_a_title_without_letters_is_imported(imported, monkeypatch):
    monkeypatch.setitem(GAMES, TILES, {"name": "-"})
    assert imported(play(TILES, seat(ANNA, "1", True)))[0]["winners"] == ["Anna"]


def test_a_game_that_was_cut_short_counts_as_a_play_but_not_as_a_score(ksr, save):
    save("Skyjo", "--lowest", "--target", "100", Anna=110, Ben=70)
    assert "best" not in save("Skyjo", Anna=1, Ben=3).shown
    assert "Ben with 60. The best so far was 70" in save("Skyjo", Anna=100, Ben=60).shown
    (game,) = ksr("stats", "--json").json["games"]
    assert (game["plays"], game["best"], game["average"]) == (3, 60, 85)


@pytest.mark.parametrize(
    ("known", "typed"), [("Michael", "Michal"), ("Joe", "Jo"), ("Anna B", "Annab"), ("ben", "Ben")]
)
def test_a_similar_name_is_not_replaced(ksr, save, known, typed):
    save("Skyjo", **{known: 1})
    assert ksr("score", "--pad", "Skyjo", "--json", lines=[f"{typed}, Cem", "", "2 1"]).json["winners"] == [typed]


def test_a_capital_letter_mends_a_hasty_name(ksr, save):
    for name in ("ben", "ben", "Ben", "anna", "Anne"):
        save("Skyjo", **{name: 1})
    assert Library().merge_players("Anne", "Anna") == "Anna"
    assert Library().players() == ["Anna", "Ben"]


def test_a_cooperative_play_without_points_is_corrected(ksr):
    ksr("score", "--pad", "Flood", "-", "--save", stdin="players: [Anna, Ben]\nwon: no")
    assert ksr("history", "1", "--edit", "--json", lines=["won y"]).json["outcome"] == "won"
    assert "Nothing was corrected" in ksr("history", "1", "--edit", lines=[""]).said


def test_a_date_in_the_future_is_kept_with_a_warning(ksr, save):
    assert "in the future" in save("Skyjo", "--date", "18.12.2962", Anna=1).said
    assert "in the future" in ksr("history", "1", "--date", "2962-01-01").said
    assert "in the future" not in ksr("history", "1", "--date", "today").said


def test_a_player_in_place_of_a_game_is_pointed_to_the_option(ksr, save):
    save("Skyjo", Anna=1)
    assert "--player Anna" in ksr("stats", "anna").said


def test_an_unfinished_scoring_is_mentioned_only_with_its_game(ksr, save):
    save("Skyjo", Anna=1)
    ksr("score", "--pad", "Azul", lines=["Anna, Ben", "quit"])
    ksr("score", "mombasa", lines=["Anna, Ben", "quit"])
    assert ksr("history", "skyjo").said == ksr("history", "1").said == ""
    assert ksr("history", "mombasa").said.count("unfinished") == 1 and ksr("history").said.count("unfinished") == 2


def test_the_months_begin_with_one_that_has_a_play(ksr, save):
    for date in ("2020-05-01", "2024-10-01", "2024-12-01"):
        save("Skyjo", "--date", date, Anna=1)
    assert "2024-11" in ksr("stats").shown and "2024-09" not in ksr("stats").shown


def test_the_export_has_one_form_of_date_and_no_formula_after_a_semicolon(ksr, save, tmp_path):
    save("Skyjo", "--date", "2024-05-01", "--comment", "a;+1; - b", Anna=1)
    save("Skyjo", "--date", "2024-05-02 20:15:30", Anna=1)
    ksr("history", "--export", path := tmp_path / "plays.csv")
    rows = csv.DictReader(path.read_text("utf-8-sig").splitlines())
    cells = [(row["date"], row["time"], row["comment"]) for row in rows]
    assert cells == [("2024-05-01", "", "a;'+1; - b"), ("2024-05-02", "20:15", "")]
