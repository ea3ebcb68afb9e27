"""A scoring as a set of cells, as a phone fills it in."""

import dataclasses
import random

import pytest
from dialogue.evenings import own_game

from ksr import Cell, ConflictError, KsrError, Library

POINTS = ("rights_points", "artifact_points", "jewelry_points")


def zavandor(**points):
    scoring = Library().scoring("zavandor")
    for name, values in points.items():
        scoring.add_player(name)
        scoring.set_all({Cell(name, each): value for each, value in zip(POINTS, values, strict=False)})
    return scoring


def pad(*names, categories=("Points",), **ways):
    scoring = Library().scoring(None, pad="Skyjo", **ways)
    scoring.set_players(names)
    scoring.set_categories(categories)
    return scoring


def totals(scoring):
    return {player.name: player.total for player in scoring.preview().players}


def fault_of(job):
    with pytest.raises(KsrError) as caught:
        job()
    return caught.value.faults[0].code, caught.value.faults[0].field


def test_cells_are_set_in_any_order_and_a_preview_saves_nothing():
    scoring = Library().scoring("mombasa")
    scoring.set_players(["Anna", "Ben"])
    cells = list(scoring.open_cells())
    random.Random(1).shuffle(cells)
    for cell in cells:
        assert cell in scoring.open_cells() and not scoring.is_complete
        scoring.set(cell, 2)
    scoring.set(Cell(player="Ben", input="cash"), "10+7")
    assert scoring.is_complete and totals(scoring) == {"Anna": 22, "Ben": 37}
    assert (scoring.preview("de").title, Library().history()) == ("Mombasa · Schlusswertung", [])
    scoring.clear(Cell("Ben", "cash"))
    assert scoring.open_cells() == (Cell("Ben", "cash"),)
    assert fault_of(scoring.preview) == fault_of(scoring.save) == ("missing", "Ben.cash")


def test_a_field_describes_its_cell_in_both_languages(home):
    inputs = "[{id: house, choices: {wood: {en: Wood, de: Holz}, clay: Clay}}, {id: rooms, default: 2}]"
    rows = '[{id: rooms, formula: "rooms * lookup(house, {wood: 1, clay: 2})"}]'
    own_game(home, "farm", sheets=f"sheets: [{{id: score, inputs: {inputs}, rows: {rows}}}]")
    scoring = Library().scoring("farm")
    scoring.add_player("Anna")
    scoring.set(Cell("Anna", "house"), "ho")
    house, rooms, adjustment = scoring.fields()
    assert (house.kind, house.value.en, house.value.de, house.is_open) == ("choice", "Wood", "Holz", False)
    assert (rooms.default.en, rooms.value.en, rooms.is_open, adjustment.optional) == ("2", "", True, True)
    scoring.set(rooms.cell, "")
    assert scoring.is_complete and totals(scoring) == {"Anna": 2}
    with pytest.raises(dataclasses.FrozenInstanceError):
        house.kind = "list"


def test_a_tie_breaks_cells_appear_on_a_tie_for_those_concerned():
    scoring = zavandor(Anna=(1, 1, 1), Ben=(1, 1, 0), Cem=(0, 0, 0))
    assert not any(field.cell.input == "gold" for field in scoring.fields())
    scoring.set(Cell("Ben", "jewelry_points"), 1)
    assert [field.cell.player for field in scoring.fields() if field.cell.input == "gold"] == ["Anna", "Ben"]
    assert scoring.tied == ("Anna", "Ben")


@pytest.mark.parametrize(
    ("cell", "value", "code"),
    [
        (Cell("Anna", "rights_points"), "x", "not-a-number"),
        (Cell("Anna", "rights_points"), True, "not-a-number"),
        (Cell("Anna", "rights_points"), 1.5, "comma-in-number"),
        (Cell("Anna", "rights_points"), -1, "out-of-range"),
        (Cell("Anna", "rights_points"), [1, 2], "one-value"),
        (Cell("Anna", "rights_points", 2), 1, "has-no-round"),
        (Cell("Zoe", "rights_points"), 1, "not-playing"),
        (Cell(None, "rights_points"), 1, "unknown-input"),
    ],
)
def test_a_bad_value_names_its_cell_and_changes_nothing(cell, value, code):
    scoring = zavandor(Anna=())
    before = scoring.revision
    assert fault_of(lambda: scoring.set_all({Cell("Anna", "gold"): 3, cell: value})) == (code, cell.key)
    assert (scoring.revision, Cell("Anna", "gold") in scoring.state.values) == (before, False)


def test_the_later_of_two_editors_is_told_but_a_double_tap_is_not():
    scoring, cell = pad("Anna", "Ben"), Cell("Anna", "Points")
    scoring.set(cell, "4,5", expected="")
    scoring.set(cell, 4.5, expected="")
    with pytest.raises(ConflictError, match=r"4\.5") as caught:
        scoring.set(cell, 7, expected="")
    assert caught.value.faults[0].field == "Anna.Points"
    scoring.set(cell, -7, expected="4,5")
    assert scoring.fields()[0].value.en == "-7"


def test_players_come_and_go_and_the_others_keep_their_values():
    scoring = zavandor(Anna=(1, 0, 0), Ben=(2, 0, 0), Cem=(3, 0, 0))
    scoring.remove_player("Anna")
    scoring.rename_player("Ben", "Anna")
    scoring.add_player("Dora")
    assert {cell.player for cell in scoring.open_cells()} == {"Dora"}
    assert fault_of(lambda: scoring.rename_player("Dora", "cem")) == ("player-twice", "players")
    assert fault_of(lambda: scoring.add_player(" ")) == ("blank-name", "players")
    scoring.remove_player("Dora")
    assert totals(scoring) == {"Anna": 2, "Cem": 3}


def test_teams_keep_their_points_as_people_join_and_leave():
    scoring = pad("Anna", "Cem", teams=True)
    scoring.set_all({Cell("Anna", "Points"): 1, Cell("Cem", "Points"): 2})
    scoring.add_player("Ben", "Anna")
    scoring.add_player("Dora", "Red")
    scoring.set(Cell("Red", "Points"), 3)
    scoring.rename_player("Red", "Blue")
    scoring.rename_player("Anna", "Ann")
    assert scoring.teams == {"Ann + Ben": ("Ann", "Ben"), "Cem": ("Cem",), "Blue": ("Dora",)}
    assert fault_of(lambda: scoring.rename_player("Blue", "Cem"))[0] == "team-twice"
    scoring.remove_player("Ann")
    scoring.remove_player("Cem")
    assert totals(scoring) == {"Ben": 1, "Dora": 3}


def test_the_mode_changes_as_long_as_no_value_is_lost():
    scoring = pad("Anna", "Ben")
    scoring.set_mode(teams=True, rounds=True)
    assert scoring.open_cells() == (Cell("Anna", "Points", 1), Cell("Ben", "Points", 1))
    scoring.set_all(dict(zip(scoring.open_cells(), (1, 2), strict=True)))
    scoring.set_mode(lowest=True, target=2)
    assert fault_of(lambda: scoring.set_mode(rounds=False, target=0)) == ("would-drop-values", "mode")
    assert scoring.is_complete and scoring.preview().winners == ("Anna",)


def test_rounds_open_one_after_the_other_until_they_are_ended():
    scoring = pad("Anna", rounds=True)
    for number in (1, 2):
        assert scoring.open_round == number
        scoring.set(Cell("Anna", "Points", number), 10 * number)
    scoring.end_rounds()
    scoring.drop_round(1)
    assert scoring.is_complete and totals(scoring) == {"Anna": 20}
    scoring.next_round()
    assert scoring.open_cells() == (Cell("Anna", "Points", 2),)


def test_a_game_without_points_asks_who_won_and_a_cooperative_one_whether():
    scoring = pad("Anna", "Ben", categories=())
    assert scoring.asks_who_won and scoring.fields() == ()
    scoring.name_winners(["Ben"])
    assert (scoring.winners, scoring.preview().winners) == (("Ben",), ("Ben",))
    together = pad("Anna", "Ben", coop=True)
    together.set(Cell(None, "won"), False)
    assert together.preview().outcome == "lost" and not together.can_name_winners


def test_lines_go_on_from_whatever_cells_were_set():
    scoring = zavandor(Anna=(4, 5), Ben=(4,))
    assert scoring.question.cells == (Cell("Ben", "artifact_points"),)
    scoring.set(Cell("Ben", "artifact_points"), 0)
    scoring.answer("1 2")
    assert scoring.question is None and totals(scoring) == {"Anna": 10, "Ben": 6}


def test_a_calculator_is_filled_in_the_same_way_and_keeps_nothing(home):
    form = Library().calculator("mombasa", "shares")
    assert [(field.cell.input, field.default.en) for field in form.fields()][:2] == [("coins", ""), ("track", "0")]
    form.set_all({Cell(None, "coins"): 6, Cell(None, "track"): "5+2"})
    assert form.preview().table == {"value": 42} and not home.exists()


def test_results_cannot_be_changed():
    result = zavandor(Anna=(1, 2, 3), Ben=(0, 0, 0)).result()
    for mapping in (result.table, result.players[0].rows, result.lines[0].figures):
        with pytest.raises(TypeError):
            mapping["cash"] = 0


def test_a_fault_in_a_mapping_has_a_field_and_no_place():
    with pytest.raises(KsrError) as caught:
        Library().score("zavandor", {"players": {"Anna": {"gold": "x"}}})
    (fault,) = caught.value.faults
    assert (fault.file, fault.line, fault.field) == (None, None, "Anna.gold") and str(caught.value).startswith("Anna,")
