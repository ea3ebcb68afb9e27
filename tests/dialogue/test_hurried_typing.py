"""What people type when they guess."""

import pytest
from dialogue.evenings import VINHOS_2016, own_game, rows, totals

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
    outcome, bens = rows_after(ksr, "mombasa", MOMBASA, line)
    assert bens[row] == value
    assert "Changed:" in outcome.said


def test_a_correction_that_fits_several_entries_changes_none_and_says_so(ksr):
    outcome, bens = rows_after(ksr, "diamonds-club", DIAMONDS, "ben wald 4", "", "")
    assert bens["forests"] == 2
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


def test_wines_typed_as_a_sum_are_asked_again(score):
    outcome = score("vinhos-2016", *VINHOS_2016[:3], "7+5 + 3", *VINHOS_2016[3:], "")
    assert rows(outcome, "Anna")["wines"] == 6
    assert "Type `7 5 3`" in outcome.said


def test_a_correction_with_a_plus_is_neither_set_nor_added(ksr):
    outcome, bens = rows_after(ksr, "mombasa", MOMBASA, "Ben cash +5")
    assert bens["cash"] == 20
    assert "`5` as the new value, or `20+5`" in outcome.said


def test_a_correction_names_the_old_value(ksr):
    outcome, bens = rows_after(ksr, "mombasa", MOMBASA, "Ben cash 20+5", "Ben adjustment +1", "Ben adjustment +2")
    assert (bens["cash"], bens["adjustment"]) == (25, 2)
    assert "Cash (Ben) = 25 (was 20)" in outcome.said


@pytest.mark.parametrize("line", ["n", "Ja", "2", "Anna und Ben", "Anna; Ben", "Anna&Ben", "Anna Ben"])
def test_a_line_that_lists_no_names_is_asked_again(score, line):
    outcome = score("mombasa", line, *MOMBASA, "")
    assert totals(outcome) == {"Anna": 20, "Ben": 30}
    assert "`Anna, Ben`" in outcome.said


@pytest.mark.parametrize(
    ("position", "line", "said"),
    [(1, "zuruck", "mean `zurück`?"), (2, "bakc", "mean `back`?"), (2, "0 6", "one number for the whole table")],
)
def test_a_bad_value_is_told_its_likely_cause(score, position, line, said):
    outcome = score("mombasa", *MOMBASA[:position], line, *MOMBASA[position:], "")
    assert said in outcome.said
    assert totals(outcome) == {"Anna": 20, "Ben": 30}


@pytest.mark.parametrize("words", [["track=5", "+", "2"], ["track=5+", "2"], ["track=5", "+2"]])
def test_a_sum_may_have_spaces(ksr, words):
    assert ksr("calc", "mombasa", "shares", *words, "coins=6", "--json").json["table"] == {"value": 42}


def test_only_the_tables_values_ask_for_a_players(ksr):
    outcome = ksr("calc", "zavandor", "mining", "table.ruby=6")
    assert outcome.status == 2
    assert "Anna.diamond=N" in outcome.said


@pytest.mark.parametrize(("line", "meant"), [("nxt", "next"), ("weitr", "weiter"), ("scroe", "score")])
def test_the_table_prompt_points_out_a_mistyped_command(ksr, line, meant):
    assert f"it is `{meant}`" in ksr("play", "mombasa", lines=[line]).said


def test_the_table_prompt_takes_an_ordinary_word_for_a_question(ksr):
    assert "the command" not in ksr("play", "mombasa", lines=["bookkeeper"]).said


def test_the_history_says_that_a_scoring_is_unfinished(ksr):
    ksr("score", "mombasa", lines=[*MOMBASA[:3], "quit"])
    assert "`ksr score mombasa` lets you" in ksr("history").said
    ksr("score", "mombasa", lines=["y", *MOMBASA[3:], ""])
    assert ksr("history").err == ""


def test_a_game_called_by_a_part_of_its_id_is_pointed_out(ksr, home):
    own_game(home, "en-big-orchard-rules")
    assert "ksr ask en-big-orchard-rules" in ksr("ask", "Big Orchard picking apples").said


def test_an_option_before_the_command_is_told_its_place(ksr):
    outcome = ksr("--lang=de", "games")
    assert outcome.status == 2
    assert "--lang goes after the command" in outcome.said
