"""The worked examples and templates of the built-in games, and results that other score pads get wrong."""

import re

import pytest
from sheets import reference
from sheets.tables import GAMES, SCORES, SHEETS, random_tables

from ksr.sheets.examples import example_faults
from ksr.sheets.results import calculate
from ksr.sheets.state_file import StateFile

EXAMPLES = {
    f"{game.id} {sheet.id}: {example.name}": (game, sheet, example)
    for game in GAMES.values()
    for sheet in game.sheets.values()
    for example in sheet.examples
}
NO_SHARES = "mombasa: 0, cape_town: 0, saint_louis: 0, cairo: 0"


@pytest.mark.parametrize("name", EXAMPLES)
def test_worked_example(name):
    assert example_faults(*EXAMPLES[name]) == []


@pytest.mark.parametrize(("game", "sheet"), SHEETS)
def test_every_sheet_has_an_example(game, sheet):
    assert GAMES[game].sheets[sheet].examples


@pytest.mark.parametrize(("game", "sheet"), SCORES)
def test_every_tie_break_a_shared_win_and_being_unranked_have_an_example(game, sheet):
    game, sheet = GAMES[game], GAMES[game].sheets[sheet]
    checked = [example for example in sheet.examples if "winners" in example.expected.value]
    states = [StateFile.of(example.state, None).state(game, sheet) for example in checked]
    results = [calculate(game, sheet, state, "en") for state in states]
    assert {result.tie_break for result in results} == {None, *(row.id for row in sheet.ranking.tie_breaks)}
    assert any(len(result.winners) > 1 for result in results)
    assert any(each.rank is None for result in results for each in result.players) == bool(sheet.ranking.eligible)


@pytest.mark.parametrize("lang", ["en", "de"])
@pytest.mark.parametrize(("game", "sheet"), SHEETS)
def test_a_template_that_is_filled_in_scores(ksr, game, sheet, lang):
    def is_plain(table, players):
        return len(players) in (0, 2) and all("adjustment" not in each for each in players.values())

    command = ["score", game] if sheet == "score" else ["calc", game, sheet]
    template = ksr(*command, "--template", "--lang", lang).out
    assert ("Trage Namen" in template) == (lang == "de")
    for table, players in random_tables(game, sheet, 50):
        try:
            expected = reference.SHEETS[game, sheet](table, players)
        except reference.IncompleteError:
            continue
        if is_plain(table, players):
            break
    lines, values = [], {}
    for line in template.splitlines():
        key = match[1] if (match := re.fullmatch(r" *(\w+):", line)) else None
        values = {"table": table, **players}.get(key, values)
        lines.append(f"{line} {values[key]}" if key in values else line)
    found = ksr(*command, "-", "--json", stdin="\n".join(lines)).json
    assert (found["table"], found["players"]) == (expected["table"], expected["players"])


def test_a_template_that_is_not_filled_in_names_what_is_missing(ksr):
    template = ksr("score", "zavandor", "--template").out
    assert template.count("only for a tie") == 9
    done = ksr("score", "-", stdin=template)
    assert done.status == 2
    assert "Ben: a value is missing for rights_points, artifact_points and jewelry_points." in done.said


def test_two_players_on_100_both_win_and_each_track_has_its_row(ksr):
    state = f"""
table: {{{NO_SHARES}}}
players:
  Anna: {{cash: 90, {NO_SHARES}, diamond_track: 10, bookkeeping_track: 0}}
  Ben: {{cash: 100, {NO_SHARES}, diamond_track: 0, bookkeeping_track: 0}}
  Cem: {{cash: 0, {NO_SHARES}, diamond_track: 0, bookkeeping_track: 0}}
"""
    result = ksr("score", "mombasa", "-", "--json", stdin=state).json
    assert (result["winners"], result["tie_break"], result["notices"]) == (["Anna", "Ben"], None, [])
    assert [(each["total"], each["rank"]) for each in result["players"]] == [(100, 1), (100, 1), (0, 3)]
    assert list(result["players"][0]["rows"].items())[-2:] == [("diamond_track", 10), ("bookkeeping_track", 0)]


def test_each_wine_is_halved_and_a_level_column_is_shared(ksr):
    state = """
table: {columns: 9}
players:
  Anna: {track: 0, money_points: 0, wines: [7, 5, 3], barrels: 2, tile_points: 0}
  Ben: {track: 0, money_points: 0, wines: [], barrels: 2, tile_points: 0}
"""
    players = ksr("score", "vinhos", "2016", "-", "--json", stdin=state).json["players"]
    assert [(each["rows"]["wines"], each["rows"]["export"]) for each in players] == [(6, 4), (0, 4)]


def test_animals_outside_a_set_score_one(ksr):
    state = """
players:
  Anna: {mandatory: ja, buildings: 0, forests: 0, forest_value: 2, ponds: 2, deer_parks: 2, aviaries: 1,
         bonus_points: 0, development_points: 0}
  Ben: {mandatory: no}
"""
    anna, ben = ksr("score", "diamonds-club", "-", "--json", stdin=state).json["players"]
    assert anna["rows"]["animals"] == 12
    assert ben == {"name": "Ben", "rows": {}, "total": None, "rank": None}


@pytest.mark.parametrize(("points", "adjustment", "noted"), [(19, 0, True), (19, 1, False), (20, -1, False)])
def test_the_note_on_the_goal_never_contradicts_the_pad(ksr, points, adjustment, noted):
    rest = "artifact_points: 0, jewelry_points: 0"
    anna = f"rights_points: {points}, {rest}, adjustment: {adjustment}"
    state = f"players: {{Anna: {{{anna}}}, Ben: {{rights_points: 1, {rest}}}}}"
    assert bool(ksr("score", "zavandor", "-", "--json", stdin=state).json["notices"]) == noted


@pytest.mark.parametrize(
    ("words", "table", "rows"),
    [
        ("zavandor mining ruby=3 wild_ruby=1", {}, {"": 6}),
        ("zavandor schürfen Rubin=2+1 tisch.rubin=9", {"new_ruby": 4}, {"": 5}),
        ("zavandor mining table.ruby=6 Dr.No.ruby=1 007.ruby=0", {"new_ruby": 5}, {"Dr.No": 1, "007": 0}),
        ("vinhos-2010 quality vineyards=2 weather=-2", {"quality": 2}, {}),
        ("mombasa shares coins=0 track=5", {"value": 0}, {}),
    ],
)
def test_values_as_words(ksr, words, table, rows):
    result = ksr("calc", *words.split(), "--json").json
    assert result["table"] == table
    assert {each["name"]: each["rows"]["ruby"] for each in result["players"]} == rows
    assert "winners" not in result


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("mombasa shares track=5", "a value is missing for coins"),
        ("zavandor payout ruby=5", "a value is missing for diamond, sapphire and emerald"),
        ("mombasa shares coins=1 münzen=2", '"coins" is given twice'),
        ("mombasa shares coin=1", 'Did you mean "coins"?'),
        ("mombasa shares coins=1,5", "has a comma or point"),
        ("mombasa shares coins = 1", "not of the form NAME=VALUE"),
        ("mombasa shares Anna.coins=1", "no inputs for players"),
        ("vinhos-2016 quality weather=-3", "from -2 to 2"),
        ("vinhos-2016 quality port=maybe", "neither yes nor no"),
    ],
)
def test_faulty_words(ksr, words, said):
    done = ksr("calc", *words.split())
    assert (done.status, done.out) == (2, "")
    assert said in done.said
