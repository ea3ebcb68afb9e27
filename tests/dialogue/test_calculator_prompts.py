import pytest
from dialogue.evenings import rows


@pytest.mark.parametrize(
    ("words", "lines", "expected"),
    [
        ("mombasa shares", ["", "6", "x", "4", "back", "3+2", "2"], {"value": 42}),
        ("mombasa shares", ["back", "6", "", ""], {"value": 0}),
        ("vinhos-2016 quality", ["2", "1", "", "", "", "-2"], {"quality": 3}),
        ("diamonds-club market", ["1 2"], {"cost": 4}),
    ],
)
def test_a_calculator_asks_for_its_values_and_saves_nothing(ksr, home, words, lines, expected):
    assert ksr("calc", *words.split(), "--json", lines=lines).json["table"] == expected
    assert not home.exists()


def test_one_player_needs_no_name_and_optional_prices_can_be_skipped(ksr):
    done = ksr("calc", "zavandor", "mining", "--json", lines=["", "", "3", "", "", "", "1", "", "", *[""] * 4])
    assert (rows(done, "")["ruby"], done.json["table"]) == (6, {})


def test_back_over_a_skipped_price(ksr):
    lines = ["Anna, Ben", *[""] * 8, "", "", "back", "back", "9", "", "", ""]
    assert ksr("calc", "zavandor", "mining", "--json", lines=lines).json["table"] == {"new_diamond": 9}


def test_players_share_the_places_at_the_fair(ksr):
    done = ksr("calc", "vinhos-2016", "fair", "--json", lines=["Anna, Ben, Cem", "9 6 3", "11 11 8"])
    assert [rows(done, name)["points"] for name in ("Anna", "Ben", "Cem")] == [7, 7, 3]


def test_a_calculator_that_is_left_gives_no_result(ksr):
    left, ended = (ksr("calc", "mombasa", "shares", lines=lines) for lines in (["6", "quit"], ["6"]))
    assert (left.status, left.out, ended.status, ended.out) == (0, "", 2, "")
