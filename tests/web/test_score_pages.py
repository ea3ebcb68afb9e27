"""Whole scorings through plain forms, as a phone without JavaScript sends them."""

import signal
import sys

import pytest

from ksr import Library
from ksr.errors import StorageError
from ksr.phrases import Phrase

ANNA, BEN, TABLE = (23, 0, "5+2", 1, 2, 25, 15), (17, 6, 1, 0, 4, 10, 30), (8, 6, 3, 10)


def plays():
    return [({p.name: p.total for p in play.result.players}, play.result.winners) for play in Library().history()]


def pad(evening, *ticks, players=("Anna", "Ben"), **typed):
    """The phones of a plain pad that is set up so."""
    tonight = evening()
    phone = tonight.phone().press("Open", {"The game's title": "Pebbles"})
    phone.press("Use this", {**dict.fromkeys(ticks, True), **typed})
    return [tonight.phone().sit(name) for name in players]


def own_game(evening, tmp_path, sheet, players=None):
    (tmp_path / "game").mkdir()
    for name, text in {
        "game": "{title: Ours, languages: [en]}",
        "rules": "rules: [{id: end, title: End, text: The most points win.}]",
        "sheets": f"sheets: [{{id: score, {sheet}}}]",
    }.items():
        (tmp_path / f"game/{name}.yaml").write_text(text)
    Library().add(tmp_path / "game", id="ours")
    return evening("ours", players=players)


def test_everyone_fills_in_a_column_and_it_is_one_play(evening):
    tonight = evening("mombasa", players=2)
    anna, ben = tonight.phone().sit("Anna"), tonight.phone().sit("Ben")
    twice = ben.filled("Enter", zip(ben.labels, map(str, BEN), strict=False))
    assert anna.enter(*ANNA).find("#column h2") == ["The table's values"]
    assert anna.find("#status") == ["Still missing: Ben and the table's values."]
    anna.enter(*TABLE)
    assert plays() == []
    assert ben.send(*twice).find(".verdict") == ben.send(*twice).find(".verdict") == ["Ben wins with 151."]
    assert anna.open("/ask").find("#top .news") == ["Ben wins with 151. ›"]
    assert plays() == [({"Anna": 128, "Ben": 151}, ("Ben",))]
    assert Library().bgstats_link(Library().history()[0].id) in [link.attrs["href"] for link in ben.page.query("a")]
    assert anna.open("/score").follow("Anna").press("Enter", {"Cash": "53"}).find(".verdict") == ["Anna wins with 158."]
    assert plays() == [({"Anna": 158, "Ben": 151}, ("Anna",))]


def test_nothing_is_saved_while_a_player_may_be_missing(evening):
    anna, ben = pad(evening)
    anna.enter(3), ben.enter(5)
    assert plays() == []
    assert ben.add("Cem").find("#column h2") == ["Cem"]
    save = ben.enter(9).filled("Save the play")
    ben.send(*save), ben.send(*save)
    assert plays() == [({"Anna": 3, "Ben": 5, "Cem": 9}, ("Cem",))]


@pytest.mark.parametrize(("path", "button"), [("/games", "Mombasa"), ("/score", "Begin a new sheet")])
def test_a_complete_pad_says_that_it_is_not_saved_and_is_saved_when_the_table_goes_on(evening, path, button):
    anna, ben = pad(evening)
    anna.enter(3), ben.enter(5)
    assert ben.text.index("not saved yet") < ben.text.index("Total")
    assert anna.open("/games").find("#top .news") == ["The play is not saved yet. ›"]
    anna.open(path).press(button)
    assert plays() == [({"Anna": 3, "Ben": 5}, ("Ben",))]


def test_a_pad_with_an_empty_seat_is_kept_for_the_tables_return(evening):
    tonight = evening("mombasa", players=3)
    anna = tonight.phone().sit("Anna").enter(*ANNA).enter(*TABLE)
    tonight.phone().sit("Ben").enter(*BEN)
    anna.open("/games").press("Diamonds Club")
    assert plays() == []
    assert any(line.startswith("Mombasa is not saved") for line in tonight.told)
    assert anna.open("/games").press("Mombasa The scoring has begun").open("/score?who=Ben").value("Cash") == "17"


def test_a_choice_shows_its_default_and_then_what_was_chosen(evening, tmp_path):
    sheet = "inputs: [{id: house, choices: [wood, stone], default: wood}, {id: rooms}],"
    tonight = own_game(
        evening, tmp_path, sheet + " rows: [{id: r, formula: 'rooms * lookup(house, {wood: 1, stone: 2})'}]"
    )
    anna = tonight.phone().sit("Anna")
    assert [each.attrs["value"] for each in anna.page.query("#cells [checked]")] == ["wood"]
    anna.press("Enter", {"Stone": True})
    assert [each.attrs["value"] for each in anna.page.query("#cells [checked]")] == ["stone"]
    assert anna.find("#lacking a") == ["Rooms"]
    assert anna.enter(3).find(".verdict") == ["Anna wins with 6."]


def test_a_list_that_no_longer_fits_the_tables_says_why(evening):
    anna = evening("vinhos-2010").phone().sit("Anna").enter(40, 5, "1 2 0", 8).enter("6 8 10 4")
    assert anna.find("#lacking a") == ["Barrels per export column"]
    assert "4" in anna.find(".fault")[0]
    assert len(anna.find(".kept")) == 3


def test_what_is_asked_at_the_end_is_not_missing_in_a_round(evening, tmp_path):
    sheet = "rounds: 2, inputs: [{id: tricks}, {id: flags, once: yes}],"
    tonight = own_game(
        evening, tmp_path, sheet + " rows: [{id: t, formula: tricks}, {id: f, formula: flags, once: yes}]"
    )
    anna, _ = tonight.phone().sit("Anna"), tonight.phone().sit("Ben")
    assert (anna.enter(1).find("#status"), anna.labels) == (
        ["Still missing: Ben."],
        ["Tricks", "Adjustment (optional)"],
    )


def test_a_bad_value_stays_beside_its_reason_and_loses_no_other(evening):
    anna = evening("mombasa").phone().sit("Anna").enter("2x", 4)
    assert (anna.status, anna.value("Cash"), anna.find(".bad label")) == (422, "2x", [anna.labels[0]])
    assert "2x" in anna.find(".bad .fault")[0]
    assert anna.open("/score").value(anna.labels[1]) == "4"


def test_the_later_of_two_editors_is_told_and_may_insist(evening):
    tonight = evening("mombasa")
    anna = tonight.phone().sit("Anna")
    ben = tonight.phone().sit("Ben").follow("Anna")
    anna.enter(23)
    assert "23" in ben.enter(32).find(".fault")[0]
    assert (ben.value("Cash"), anna.open("/score").value("Cash")) == ("32", "23")
    ben.press("Enter")
    assert anna.open("/score").value("Cash") == "32"


def test_a_field_that_was_not_touched_undoes_nobodys_entry(evening):
    tonight = evening("mombasa")
    anna = tonight.phone().sit("Anna")
    ben = tonight.phone().sit("Ben").follow("Anna")
    anna.enter(23)
    assert (ben.enter("", 4).status, ben.value("Cash")) == (200, "23")


def test_nor_does_the_default_of_such_a_field(evening, tmp_path):
    tonight = own_game(evening, tmp_path, "inputs: [{id: a, default: 1}, {id: b}], rows: [{id: r, formula: a + b}]")
    anna = tonight.phone().sit("Anna")
    ben = tonight.phone().sit("Ben").follow("Anna")
    anna.enter(5)
    assert (ben.enter("", 4).status, anna.open("/score").value("A")) == (200, "5")


def test_a_known_name_keeps_its_spelling_and_a_seat_can_be_taken_again(evening):
    Library().save_score(None, {"players": {"Jürgen": 1}}, pad="Other")
    tonight = evening("mombasa")
    tonight.phone().sit("juergen").enter(5)
    assert tonight.phone().open("/score").press("Jürgen").value("Cash") == "5"
    assert tonight.table.scoring.people == ("Jürgen",)


def test_a_tie_break_is_asked_of_those_who_tie(evening, tmp_path):
    sheet = "inputs: [{id: points}, {id: coins}], rows: [{id: points, formula: points}],"
    tonight = own_game(evening, tmp_path, sheet + " ranking: {tie_breaks: [{id: coins, formula: coins}]}", 3)
    anna, ben, cem = (tonight.phone().sit(name) for name in ("Anna", "Ben", "Cem"))
    anna.enter(9), ben.enter(9), cem.enter(4)
    assert "Coins" not in cem.open("/score").labels
    assert anna.open("/score").find("#lacking a") == ["Coins"]
    anna.open("/score").press("Enter", {"Coins": "1"}), ben.open("/score").press("Enter", {"Coins": "2"})
    assert plays() == [({"Anna": 9, "Ben": 9, "Cem": 4}, ("Ben",))]


def test_a_tie_that_the_tables_own_rule_concerns_is_asked_about(evening):
    Library().note("mombasa", "The poorer player wins a tie")
    tonight = evening("mombasa", players=2)
    anna, ben = tonight.phone().sit("Anna"), tonight.phone().sit("Ben")
    anna.enter(*ANNA).enter(*TABLE)
    assert "The poorer player wins a tie" in ben.enter(*ANNA).open("/score").find("#who-won")[0]
    assert plays() == []
    ben.press("Confirm", {"Ben": True})
    assert plays() == [({"Anna": 128, "Ben": 128}, ("Ben",))]


def test_rounds_run_to_their_target_with_halves_and_negative_numbers(evening):
    anna, ben = pad(evening, "The lowest total", **{"Ends at": "20"})
    for hers, his in [("-2", "12,5"), ("7+1", "9.5")]:
        anna.open("/score").enter(hers), ben.open("/score").enter(his)
    assert ben.press("Save the play").find(".verdict")[0].startswith("Anna wins with 6.")
    assert plays() == [({"Anna": 6, "Ben": 22}, ("Anna",))]


def test_open_rounds_end_when_someone_says_so_and_one_can_be_changed(evening):
    anna, ben = pad(evening, "Score round by round")
    for hers, his in [(1, 2), (3, 4)]:
        anna.open("/score").enter(hers), ben.open("/score").enter(his)
    anna.open("/score?who=Anna&round=1").enter(10)
    ben.open("/score").press("That was the last round")
    assert plays() == [({"Anna": 13, "Ben": 6}, ("Anna",))]


def test_teams_have_one_column_each(evening):
    (anna,) = pad(evening, "Teams", players=["Anna"])
    anna.press("Add", {"Name": "Ben", "Anna": True})
    anna.press("Add", {"Name": "Cem", "Name of a new team": "Red"})
    anna.press("Add", {"Name": "Dora", "Red": True})
    anna.open("/score").enter(7).follow("Red").enter(9).press("Save the play")
    assert plays() == [({"Anna": 7, "Ben": 7, "Cem": 9, "Dora": 9}, ("Cem", "Dora"))]


def test_a_cooperative_game_is_lost_together(evening):
    anna, _ = pad(evening, "All win or lose together")
    anna.open("/score").press("Enter", {"no": True}).press("Save the play")
    assert [play.result.outcome for play in Library().history()] == ["lost"]


def test_without_points_the_winner_is_ticked(evening):
    anna, ben = pad(evening, "There are no points")
    late = ben.open("/score").filled("Confirm", {"Ben": True})
    assert anna.open("/score").press("Confirm").status == 422
    anna.press("Confirm", {"Anna": True})
    assert ben.send(*late).status == 409
    assert [winners for _, winners in plays()] == [("Anna",)]


def test_a_second_play_is_begun_once(evening):
    anna, ben = pad(evening)
    anna.enter(3), ben.enter(5).press("Save the play")
    late = anna.open("/score").filled("Begin a new sheet")
    ben.press("Begin a new sheet").enter(8)
    anna.send(*late).enter(9).press("Save the play")
    assert [totals for totals, _ in plays()] == [{"Anna": 3, "Ben": 5}, {"Anna": 9, "Ben": 8}]


def test_an_entry_that_the_disk_refused_is_not_confirmed(evening, monkeypatch):
    def fail(*_):
        raise StorageError(Phrase.same("/secret/place is full"))

    anna = evening("mombasa").phone().sit("Anna")
    assert len(anna.enter(1).find(".kept")) == 1
    monkeypatch.setattr("ksr.store.drafts.Draft.save", fail)
    assert anna.enter(2).find(".kept") == []
    assert "cannot write" in anna.text
    assert "secret" not in anna.html


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
def test_a_killed_server_loses_nothing_and_the_prompts_can_finish(serve, join, ksr):
    server = serve("mombasa")
    join(server).sit("Anna").enter(*ANNA).enter(*TABLE)
    server.stop(signal.SIGKILL)
    server = serve()
    join(server).sit("Ben").enter(*BEN[:-1])
    said = server.stop(signal.SIGINT)
    assert "Ben has taken a seat" in said
    assert "`ksr score`" in said or "ksr score" in said
    assert "Traceback" not in said
    assert "Ben wins with 151." in ksr("score", "mombasa", lines=["y", "30", ""]).shown
    assert plays() == [({"Anna": 128, "Ben": 151}, ("Ben",))]


def test_a_scoring_left_at_the_prompts_is_taken_up_though_a_phone_has_seen_the_blank_sheet(evening):
    phone = evening("mombasa").phone().open("/score")
    with Library().scoring("mombasa") as scoring:
        scoring.set_players(["Anna", "Ben"])
    assert phone.open("/score").find("#columns a") == ["Anna", "Ben", "Table"]


def test_two_who_saw_the_blank_sheet_both_get_a_seat(evening):
    tonight = evening("mombasa")
    anna, ben = tonight.phone().open("/score"), tonight.phone().open("/score")
    anna.press("Join", {"Your name": "Anna"}), ben.press("Join", {"Your name": "Ben"})
    assert tonight.table.scoring.people == ("Anna", "Ben")


def test_a_column_is_done_only_with_its_points_while_an_outright_win_is_open(evening, tmp_path):
    sheet = "inputs: [{id: mill, type: yes-no, default: no}, {id: sheep}, {id: pigs, default: 1}],"
    sheet += " rows: [{id: animals, formula: sheep + pigs}], ranking: {outright: {formula: mill, label: the mill}}"
    tonight = own_game(evening, tmp_path, sheet)
    anna, ben = tonight.phone().sit("Anna"), tonight.phone().sit("Ben")
    assert anna.enter().find("#status") == ["Still missing: Anna and Ben."]
    assert anna.enter(4).find("#status") == ["Still missing: Ben."]
    assert ben.enter(2).find(".verdict") == ["Anna wins with 5."]


def test_a_large_table_gets_a_pad_for_every_few_players(evening):
    phones = pad(evening, players="ABCDEFG")
    last = [phone.enter(1) for phone in phones][-1]
    assert last.find("#result thead") == ["A B C D", "E F G"]
