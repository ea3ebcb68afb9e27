import pytest
from dialogue.evenings import (
    DIAMONDS,
    MOMBASA,
    VINHOS_2010,
    VINHOS_2016,
    ZAVANDOR_TIE,
    ZAVANDOR_WEALTH,
    prompts,
    rows,
    totals,
)


@pytest.mark.parametrize(
    "lines",
    [
        ["Ben cash 20"],
        ["ben  CASH 15 + 5"],
        ["Ben.cash=20"],
        ["Ben: cash: 20"],
        ["Ben bargeld 20"],
        ["Ben cash", "20"],
        ["cash 23 20"],
        ["cash", "23 20"],
        ["2", "23 20"],
        ["edit", "2", "x", "23 20"],
        ["Ben cash x", "Ben cash 20"],
    ],
)
def test_every_form_of_correction_changes_the_one_saved_sheet(ksr, score, lines):
    done = score("mombasa", *MOMBASA, *lines, "")
    assert totals(done) == {"Anna": 128, "Ben": 154}
    assert [sheet["players"] for sheet in ksr("history", "--json").json["sheets"]] == [done.json["players"]]


@pytest.mark.parametrize(
    ("lines", "anna", "ben"),
    [
        (["Ben cape town 2"], 42, 12),
        (["table cape_town 2"], 14, 2),
        (["cape town 2"], 14, 2),
        (["kapstadt 1 2"], 6, 12),
        (["Cape Town: shares 1 2"], 6, 12),
        (["cape town", "2", "1 2"], 2, 4),
        (["cape town", "5", "back", "2", ""], 14, 2),
    ],
)
def test_a_name_that_the_table_and_the_players_share(score, lines, anna, ben):
    done = score("mombasa", *MOMBASA, *lines)
    assert (rows(done, "Anna")["cape_town"], rows(done, "Ben")["cape_town"]) == (anna, ben)


def test_a_player_called_table_comes_before_the_table(score):
    done = score("mombasa", "Anna, Table", *MOMBASA[1:], "Table cairo 1", "cairo 2")
    assert (rows(done, "Anna")["cairo"], rows(done, "Table")["cairo"]) == (4, 2)


def test_the_longest_name_is_meant_however_its_accents_are_typed(score):
    done = score("mombasa", "Zoë, Zoë Li", *MOMBASA[1:], "Zoe\u0308 Li cash 0")
    assert totals(done) == {"Zoë": 128, "Zoë Li": 134}


@pytest.mark.parametrize(("typed", "fix"), [("Bne cash 3", "Ben cash"), ("cahs 1 2", '"cash"'), ("99", "`edit`")])
def test_a_line_that_names_nothing_changes_nothing(score, typed, fix):
    done = score("mombasa", *MOMBASA, typed)
    assert fix in done.said.partition("names no entry")[2].partition("Enter finishes")[0]
    assert totals(done) == {"Anna": 128, "Ben": 151}


def test_an_adjustment_is_a_row_until_it_is_taken_back(score):
    assert rows(score("mombasa", *MOMBASA, "Ben adjustment -2"), "Ben")["adjustment"] == -2
    assert totals(score("mombasa", *MOMBASA, "edit", "13", "1 2")) == {"Anna": 129, "Ben": 153}
    assert "adjustment" not in rows(score("mombasa", *MOMBASA, "Ben adjustment -2", "Ben adjustment -"), "Ben")


def test_a_list_is_corrected_or_emptied_on_one_line(score):
    done = score("vinhos-2016", *VINHOS_2016, "Anna wines -", "Ben wines 4 4")
    assert (rows(done, "Anna")["wines"], rows(done, "Ben")["wines"]) == (0, 4)


def test_a_negative_value_is_no_part_of_a_categorys_name(score, orchard):
    done = score(orchard, "Anna, Ben", "Round, Round 2", "1 1", "1 1", "Ben round -2", "Ben round 2 7")
    assert rows(done, "Ben") == {"Round": -2, "Round 2": 7}


def test_a_correction_that_makes_a_tie_asks_for_its_breakers(score):
    done = score("diamonds-club", *DIAMONDS, "Cem bonus points 18", "1 2")
    assert "Anna and Cem are level" in done.said
    assert (done.json["winners"], done.json["tie_break"]) == (["Cem"], "gems")


def test_a_correction_can_dissolve_or_widen_a_tie(score):
    tie = [*ZAVANDOR_TIE, *ZAVANDOR_WEALTH]
    done = score("zavandor", *tie, "Ben jewelry 4")
    assert (done.json["winners"], done.json["tie_break"]) == (["Ben"], None)
    done = score("zavandor", *tie, "Cem jewelry 8", "50", "0", "0", "0", "0")
    assert prompts(done)[-6:-1] == ["Cem"] * 5 and done.json["winners"] == ["Cem"]


def test_changing_mandatory_ranks_or_unranks(score):
    assert score("diamonds-club", *DIAMONDS, "Anna mandatory no").json["winners"] == ["Cem"]
    assert score("diamonds-club", *DIAMONDS, "mandatory n n n").json["winners"] == []
    done = score("diamonds-club", *DIAMONDS, "Ben mandatory ja", "15", "1", "3", *["0"] * 5)
    assert (totals(done)["Ben"], done.json["winners"]) == (63, ["Ben"])


def test_new_export_columns_ask_for_the_barrels_only_if_their_number_changed(score):
    assert totals(score("vinhos-2010", *VINHOS_2010, "columns 9 20")) == {"Anna": 79, "Ben": 58}
    assert totals(score("vinhos-2010", *VINHOS_2010, "columns 9", "0", "1")) == {"Anna": 55, "Ben": 63}


def test_a_correction_that_is_broken_off_goes_on_in_the_same_sheet(ksr, score):
    assert score("diamonds-club", *DIAMONDS, "Cem bonus points 18").status == 2
    assert totals(ksr("history", "1", "--json"))["Cem"] == 31
    done = score("diamonds-club", "y", "1 2")
    assert (done.json["id"], ksr("history", "1", "--json").json["winners"]) == ("1", ["Cem"])
