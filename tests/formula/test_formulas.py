from dataclasses import dataclass, replace

import pytest

from ksr.formula.evaluation import evaluate
from ksr.formula.parsing import Names, parse
from ksr.formula.templates import parse_template
from ksr.formula.values import FormulaError, Shape, Unknown
from ksr.phrases import Phrase

NAMES = Names(
    shared={"table.prizes": Shape.LIST},
    personal=dict.fromkeys(("x", "y", "house", "open", "later"), Shape.NUMBER)
    | dict.fromkeys(("wines", "barrels"), Shape.LIST),
    has_player=True,
    choices={
        "house": {"wood": Phrase("Wood", "Holz"), "clay": Phrase("Clay", "Lehm"), "stone": Phrase("Stone", "Stein")}
    },
)
PLAYERS = (
    {"x": 7, "y": 1, "house": 1, "wines": (7, 3, 5, 3), "barrels": (2, 1, 0)},
    {"x": 7, "wines": (), "barrels": (2, 0, 0)},
    {"x": 2, "wines": (), "barrels": ()},
    {"x": 0, "wines": (), "barrels": (1, 3, 0)},
)


@dataclass
class Seat:
    values: dict

    def value(self, name):
        return {"table.prizes": (9, 6, 3), **self.values}.get(name, Unknown(frozenset([name])))

    def players(self):
        return [Seat(values) for values in PLAYERS]


def value(text, player=0):
    return evaluate(parse(text, NAMES, list_allowed=True), Seat(PLAYERS[player]))


@pytest.mark.parametrize(
    ("text", "expected"),
    {
        "1 + 2 * x - -3": 18,
        "[x // 2, -x // 2, x % 4]": (3, -4, 3),
        "x\n  + 1": 8,
        "wines // 2": (3, 1, 2, 1),
        "10 - wines": (3, 7, 5, 7),
        "barrels * table.prizes": (18, 6, 0),
        "[x == 7, x != 7, x < 7, x <= 7, x > 7, x >= 7]": (1, 0, 0, 1, 0, 1),
        "3 < wines <= 5": (0, 0, 1, 0),
        "[x and 5, 0 or 5, x and 0, not x, not 0]": (1, 1, 0, 0, 1),
        "1 if x > 9 else 2": 2,
        "[sum(wines), sum([]), len(wines), len([])]": (18, 0, 4, 0),
        "[min(wines), max(wines), min(x, 9, 8), max(x, 9, 8)]": (3, 7, 7, 9),
        "min(wines, 4)": (4, 3, 4, 3),
        "max(barrels, [1, 1, 1])": (2, 1, 1),
        "top(wines, 2)": (7, 5),
        "top(wines, 9)": (7, 5, 3, 3),
        "top(wines, -1)": (),
        "distinct(wines)": (7, 3, 5),
        "lookup([-5, 2, 3, 99], {-5: -2, 3: 1, 6: 3})": (-2, -2, 1, 3),
        "lookup(x, {0: 0, 7: 4})": 4,
        "across(x + 1)": (8, 8, 3, 1),
        "len(across(1))": 4,
        "[given(x), given(open)]": (1, 0),
        "[x ** 2, 2 ** 3 ** 2, -x ** 2, 0 ** 0, (-1) ** 999999999]": (49, 512, -49, 1, -1),
        "barrels ** 2": (4, 1, 0),
        "20 - x - 3 + 2 * 3 // 4": 11,
        "last(wines)": 3,
        "[house == clay, house == 'stone', house != wood, given(house)]": (1, 0, 1, 1),
        "lookup(house, {stone: 2, wood: -1, clay: 5})": 5,
        "best(2, [x, y], x ** 2 + y ** 2)": 82,
        "best(2, [x, y], 10 * min(x, y) + x)": 37,
        "best(2, barrels, sum(barrels ** 2) + 7 * min(barrels))": 18,
        "best(1, [y, barrels], y + 9 * min(barrels))": 10,
        "best(0, [x, y], x * y) + x": 14,
        "-best(1, [x, y], -x * y)": 8,
        "999999999999998 + 1": 10**15 - 1,
    }.items(),
)
def test_values(text, expected):
    assert repr(value(text)) == repr(expected)


@pytest.mark.parametrize(("term", "expected"), [("+1", 506), ("-1", -492), ("*1", 7)])
def test_a_flat_formula_may_fill_the_whole_length(term, expected):
    assert value("x" + term * 499) == expected


def test_level_players_pool_their_places():
    assert [value("places(x, table.prizes)", player) for player in range(4)] == [7, 7, 3, 0]


def test_a_majority_is_shared_and_an_empty_column_pays_nobody():
    shares = [value("majority(barrels, table.prizes)", player) for player in range(4)]
    assert shares == [(4, 0, 0), (4, 0, 0), (0, 0, 0), (0, 6, 0)]


@pytest.mark.parametrize(
    ("text", "needs"),
    [
        ("open + later * x", {"open", "later"}),
        ("0 * open", {"open"}),
        ("open and later", {"open"}),
        ("later if x else open", {"later"}),
        ("later if open else x", {"open"}),
        ("places(open, table.prizes)", {"open"}),
        ("best(open, [x, later], x)", {"open", "later"}),
        ("best(1, [x], x + open)", {"open"}),
        ("lookup(open, {0: 1})", {"open"}),
    ],
)
def test_a_formula_waits_for_just_the_inputs_that_it_needs(text, needs):
    assert value(text) == Unknown(frozenset(needs))


def test_the_side_that_is_not_needed_is_not_calculated():
    assert value("[x or open, 0 and open, 1 if x else 1 // 0]") == (1, 0, 1)


REFUSED = {
    "is not a formula": ["", "x=5", "x; 9", "x +", "(x", "x # half", "010", "x × 2", "x\0", "import os"],
    "is not allowed": [
        *("1 << 99", "~x", "1.5", "'a' * 9", "None", "1, 5", "wines[0]", "x.real", "x in wines"),
        *("__import__('os').system('true')", "lambda: 1", "(x := 5)", "sum(w for w in wines)", "f'{x}'", "{0: 1}"),
        *("sum(*wines)", "max(wines, key=x)", "table.prizes.x"),
    ],
    'Write "//"': ["x / 2", "x / 2 + 1"],
    'power with "**"': ["2^3"],
    "is a choice, not a number": ["house", "house + 1", "house == 1", "house > wood", "best(1, [house], x)"],
    'Did you mean "stone"': ["house == ston", "lookup(house, {wood: 0, clay: 1, ston: 2})"],
    "one entry for each of wood, clay and stone": [
        "lookup(house, {wood: 0, clay: 1})",
        "lookup(house, {wood: 0, clay: 1, stone: 2, wood: 3})",
    ],
    "inside another best": ["best(1, [x], best(1, [y], y))", "sum(across(best(1, [y], y)))"],
    'Did you mean "wines"': ["sum(wine)"],
    'Did you mean "table.prizes"': ["sum(prizes)"],
    "neither an input nor an earlier row": ["__import__", "row.x", "table.x"],
    "There is no function": ["__import__('os')", "abs(x)", "x(1)"],
    "does not fit the form": [
        *("sum(x)", "len()", "min(x)", "max()", "sum(top(wines))", "sum(distinct(x))", "places(wines, wines)"),
        *("sum(majority(x, wines))", "sum(across())", "given(1)", "lookup(x, wines)", "lookup(x)"),
        *("best(1, x)", "best(1, [x, x], x)", "best(1, [x + 1], x)", "best(1, [], x)"),
    ],
    "must be one number": [
        "wines",
        "sum([wines])",
        "not wines",
        "wines and 1",
        "1 if wines else 0",
        "across(wines)",
        "wines" + "+1" * 490,
    ],
    "one branch is a list": ["sum(wines if x else 0)"],
    "rising steps": [f"lookup(x, {steps})" for steps in ("{}", "{3: 1, 0: 0}", "{0: 1, 0: 2}", "{0: x}", "{**x}")],
    "inside another comparison": ["sum(across(sum(across(x))))", "places(len(across(1)), wines)"],
    "limit of 15 digits": ["1000000000000000", "lookup(x, {0: 1000000000000000})"],
    "limit of 100 levels": ["-" * 150 + "1", "-" * 999 + "1"],
    "limit of 1,000 characters": ["1" + " " * 1000],
}


@pytest.mark.parametrize(
    ("text", "said"), [(text, said) for said in REFUSED for text in REFUSED[said]], ids=lambda t: repr(t[:30])
)
def test_refusals(text, said):
    with pytest.raises(FormulaError) as refusal:
        parse(text, NAMES)
    assert said in str(refusal.value)


@pytest.mark.parametrize("text", ["x", "places(1, table.prizes)"])
def test_the_table_reaches_players_only_through_across(text):
    table = replace(NAMES, has_player=False)
    with pytest.raises(FormulaError, match="belongs to one player"):
        parse(text, table)
    assert evaluate(parse("sum(across(x))", table), Seat({})) == 16


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("x // 0", "divides by 0"),
        ("wines % 0", "divides by 0"),
        ("max([])", "empty list"),
        ("wines + barrels", "Lists of 4 and 3 numbers"),
        ("majority(barrels, [1])", "Lists of 3 and 1 numbers"),
        ("lookup(x, {8: 1})", "7 is below the first step"),
        ("999999999 * 999999999", "15 digits"),
        ("9 ** 9 ** 9", "15 digits"),
        ("x ** -1", "no whole number"),
        ("last([])", "no last number"),
        ("best(60, wines, sum(wines))", "too many ways to add 60 wild cards to 4 counts"),
        ("best(999999999, [x], x)", "too many ways"),
        ("sum([999999999999999, 1])", "15 digits"),
    ],
)
def test_a_formula_without_a_result_is_an_error_and_never_0(text, said):
    with pytest.raises(FormulaError, match=said):
        value(text)


@pytest.mark.parametrize(
    ("text", "filled"),
    [
        ("{x} × {x + 1}", "7 × 8"),
        ("{wines} or {wines // 2 | +}", "7, 3, 5, 3 or 3 + 1 + 2 + 1"),
        ("{[]} {[] | +} {open}", "– 0 ?"),
        ("{lookup(x, {0: 0, 5: 2})} points", "2 points"),
    ],
)
def test_templates(text, filled):
    assert parse_template(Phrase.same(text), NAMES).filled(Seat(PLAYERS[0])) == Phrase.same(filled)


def test_a_template_shows_a_choice_by_its_label():
    assert parse_template(Phrase.same("{x} × {house}"), NAMES).filled(Seat(PLAYERS[0])) == Phrase(
        "7 × Clay", "7 × Lehm"
    )


@pytest.mark.parametrize(("text", "said"), [("{x", "no partner"), ("x}", "no partner"), ("{z}", "neither an input")])
def test_a_template_is_checked_in_each_language(text, said):
    with pytest.raises(FormulaError, match=said):
        parse_template(Phrase("{x}", text), NAMES)
