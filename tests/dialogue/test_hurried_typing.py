"""What people type when they guess."""

import pytest

MOMBASA = ["Anna, Ben", "10 20", "1", "1 1", "2", "1 1", "3", "1 1", "4", "1 1", "0 0", "0 0"]
DIAMONDS = ["Anna, Ben", "y y", "1 2", "1 1", "2 2", "0 0", "0 0", "0 0", "0 0", "0 0"]


def rows_after(ksr, game, lines, *corrections):
    outcome = ksr("score", game, "--json", lines=[*lines, *corrections, ""])
    return outcome, outcome.json["players"][1]["rows"]


@pytest.mark.parametrize(
    ("line", "row", "value"),
    [
        ("cairo coins 6", "cairo", 6),
        ("kairo münzen 6", "cairo", 6),
        ("cape town coins 9", "cape_town", 9),
        ("ben cairo shares 3", "cairo", 12),
        ("ben diamonds 15", "diamond_track", 15),
        ("Ben book 30", "bookkeeping_track", 30),
    ],
)
def test_a_correction_needs_only_telling_words(ksr, line, row, value):
    outcome, rows = rows_after(ksr, "mombasa", MOMBASA, line)
    assert rows[row] == value
    assert "Changed:" in outcome.said


def test_a_correction_that_fits_several_entries_changes_none_and_says_so(ksr):
    outcome, rows = rows_after(ksr, "diamonds-club", DIAMONDS, "ben wald 4", "", "")
    assert rows["forests"] == 2
    assert "nothing is changed yet" in outcome.said


def test_help_and_cancel_at_a_value_prompt(ksr):
    outcome = ksr("calc", "mombasa", "shares", lines=["help", "abbrechen"])
    assert (outcome.status, outcome.out) == (0, "")
    assert outcome.said.count("`quit` stops") == 2


@pytest.mark.parametrize(
    ("words", "table"),
    [
        (["gems", "mines=2", "rights=3", "4", "ships=2,", "5"], {"sets": 2, "gems": 6}),
        (["market", "1", "2"], {"cost": 4}),
    ],
)
def test_a_list_may_have_spaces(ksr, words, table):
    assert ksr("calc", "diamonds-club", *words, "--json").json["table"] == table


@pytest.mark.parametrize(("lang", "typed", "meant"), [("en", "rubies", '"ruby"'), ("de", "rubine", "„rubin“")])
def test_a_suggestion_is_in_the_users_language(ksr, lang, typed, meant):
    assert meant in ksr("calc", "zavandor", "mining", f"{typed}=3", "--lang", lang).said


def test_at_the_table_prompt_a_calculation_with_loose_numbers_is_no_question(ksr):
    assert "NAME=VALUE" in ksr("play", "zavandor", lines=["calc mining ruby 3"]).said
    assert "= 5" in ksr("play", "zavandor", lines=["rechnen schürfen rubin=3"]).shown


def test_the_player_count_can_be_given_at_the_table_prompt(ksr):
    assert "have 18 victory points" in ksr("play", "zavandor", lines=["n", "players 3"]).shown
    assert "2 to 4 players" in ksr("play", "zavandor", lines=["players 9"]).said


def test_names_of_another_player_count_are_not_offered(ksr):
    ksr("score", "mombasa", lines=[*MOMBASA, ""])
    assert "Enter: Anna, Ben" in ksr("play", "mombasa", "-p", "2", lines=["score", "quit"]).said
    assert "Enter: Anna, Ben" not in ksr("play", "mombasa", "-p", "3", lines=["score", "quit"]).said


def test_the_history_marks_winners_and_lists_one_game(ksr):
    ksr("score", "mombasa", lines=[*MOMBASA, ""])
    ksr("score", "diamonds-club", lines=[*DIAMONDS, ""])
    assert "Ben 30*, Anna 20" in ksr("history").shown
    assert [sheet["id"] for sheet in ksr("history", "diamonds club", "--json").json["sheets"]] == ["2"]
