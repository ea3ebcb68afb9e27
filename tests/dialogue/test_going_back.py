import pytest
from dialogue.evenings import (
    DIAMONDS,
    MOMBASA,
    VINHOS_2010,
    VINHOS_2016,
    ZAVANDOR_TIE,
    ZAVANDOR_WEALTH,
    own_game,
    prompts,
    rows,
    totals,
)

SCORED = {"Anna": 128, "Ben": 151}


def test_back_at_the_first_question_asks_it_again(score):
    assert totals(score("mombasa", "back", "back", *MOMBASA)) == SCORED


@pytest.mark.parametrize(
    ("game", "lines"),
    [("zavandor", ZAVANDOR_TIE + ZAVANDOR_WEALTH), ("diamonds-club", DIAMONDS), ("vinhos-2016", VINHOS_2016)],
)
def test_from_every_line_back_to_the_names_and_enter_keeps_everything(score, game, lines):
    typed = []
    for count, line in enumerate(lines, 1):
        typed += [line, *["back"] * count, *[""] * count]
    done = score(game, *typed, "")
    assert len(prompts(done)) == len(typed) + 1
    assert done.json["players"] == score(game, *lines).json["players"]


def test_back_after_resuming(score):
    score("mombasa", "Anna, Ben", "1 1", "8", "quit")
    done = score("mombasa", "y", "back", "back", "23 17", "", *MOMBASA[3:])
    assert prompts(done)[1:4] == ["Table [Enter: 8]", "Anna, Ben [Enter: 1 1]", "Table [Enter: 8]"]
    assert totals(done) == SCORED


def test_back_after_the_result_changes_the_last_line(score):
    assert totals(score("mombasa", *MOMBASA, "back", "0 0")) == {"Anna": 113, "Ben": 121}


def test_back_from_a_correction_goes_to_the_line_above_it(score):
    done = score("mombasa", *MOMBASA, "Ben diamond track", "back", "2 5", "0")
    assert totals(done) == {"Anna": 128, "Ben": 151}
    assert (rows(done, "Ben")["cairo"], rows(done, "Ben")["diamond_track"]) == (50, 0)


def test_tie_breakers_are_dropped_when_back_dissolves_the_tie(score):
    done = score("zavandor", *ZAVANDOR_TIE, "4 9", "6", "back", "back", "back", "3 4 5", "")
    assert (done.json["winners"], done.json["tie_break"]) == (["Ben"], None)
    assert prompts(done)[-2:] == ["Anna, Ben, Cem [Enter: 3 3 5]", ""]


def test_back_that_changes_who_is_level_asks_the_newcomer(score):
    done = score("diamonds-club", "Anna, Ben, Cem", "y y y", "3 3 1", "0 0 0", "3 3 3", *["0 0 0"] * 5)
    assert done.status == 2 and "Anna and Ben are level" in done.said
    done = score("diamonds-club", "y", "back", "0 0 8", "1 2 3")
    assert "Anna, Ben and Cem are level" in done.said and done.json["winners"] == ["Cem"]


def test_who_is_no_longer_ranked_is_not_asked_again(score):
    done = score("diamonds-club", "Anna, Ben", "y y", "20 25", "back", "back", "y n", "quit")
    assert prompts(done)[-1] == "Anna [Enter: 20]"


def test_renaming_keeps_the_values_and_goes_on_with_what_is_missing(score):
    done = score("mombasa", "Ana, Ben", *MOMBASA[1:4], *["back"] * 4, "Anna, Ben", *MOMBASA[4:])
    assert totals(done) == SCORED


def test_values_follow_their_player_when_the_order_changes_or_one_leaves(score):
    done = score("zavandor", "Anna, Ben, Cem", "1 2 3", "back", "back", "Cem, Anna", "0 0", "0 0")
    assert list(totals(done).items()) == [("Cem", 3), ("Anna", 1)]


def test_an_added_player_is_asked_alone_and_can_go_back(score):
    lines = ["players", "Anna, Ben, Cem", "9", "1", "back", "back", "5", "", "1", "1", "1", "0", "0"]
    done = score("mombasa", *MOMBASA, *lines)
    assert prompts(done)[14:20] == ["Cem", "Cem", "Cem", "Cem [Enter: 1]", "Cem [Enter: 9]", "Cem [Enter: 1]"]
    assert totals(done) == {**SCORED, "Cem": 5 + 8 + 6 + 3 + 10}


def test_a_value_typed_after_one_back_too_many_drops_nobody(score, orchard):
    done = score(orchard, "Anna, Ben", "A, B", "1 2", "back", "back", "3 4", "back", "5", "", "", "", "3 4")
    assert done.said.count("That would drop all the others") == 2
    assert totals(done) == {"Anna": 4, "Ben": 6}


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (["Apples, Pears"], {"Apples": 2, "Pears": 4}),
        (["Pears, Aples"], {"Pears": 4, "Aples": 2}),
        (["Pears,"], {"Pears": 4}),
        (["Aples, Nuts, Pears", "back", "", "5 6"], {"Aples": 2, "Nuts": 6, "Pears": 4}),
        (["Pears, pears", ""], {"Aples": 2, "Pears": 4}),
    ],
)
def test_categories_can_be_renamed_moved_removed_and_added(ksr, score, orchard, lines, expected):
    score(orchard, "Anna, Ben", "Aples, Pears", "1 2", "3 4", "categories", *lines)
    assert rows(ksr("history", "1", "--json"), "Ben") == expected


def test_a_category_can_take_the_place_of_the_adjustment(score, orchard):
    done = score(orchard, "Anna, Ben", "A", "1 2", "Ben adjustment 5", "categories", "A, Korrektur", "1 1")
    assert totals(done) == {"Anna": 2, "Ben": 3}


def test_barrels_are_asked_again_when_the_number_of_columns_changes(score):
    done = score("vinhos-2010", *VINHOS_2010[:-1], "back", "back", "back", "9 12 5", "", "1 2", "1 2 0", "quit")
    assert "Type a value" in done.said and prompts(done)[-1] == "Ben"
    done = score("vinhos-2010", "y", "back", "", "1 0 1", "10 6")
    assert totals(done) == {"Anna": 71, "Ben": 63}


def test_a_sheet_opens_although_a_list_that_nothing_needs_is_outdated(ksr, score, home):
    sheets = """
    sheets:
      - id: score
        inputs:
          - {id: fields, label: Fields, type: list, for: table}
          - {id: points, label: Points}
          - {id: seeds, label: Seeds, type: list, one_per: fields}
        rows: [{id: points, formula: points + len(table.fields)}]
        ranking: {tie_breaks: [{id: seeds, formula: sum(seeds)}]}
    """
    own_game(home, "farm", sheets=sheets)
    score("farm", "Anna, Ben", "1 1", "5 5", "1 1", "2 2", "Anna points 9", "fields 1 1 1")
    assert totals(ksr("history", "1", "--json")) == {"Anna": 12, "Ben": 8}
