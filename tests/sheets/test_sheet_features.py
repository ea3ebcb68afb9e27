"""What a game's sheet can do beyond the five examples in the docs, and its faults."""

import pytest
from dialogue.evenings import own_game, totals


@pytest.fixture
def scored(ksr, home):
    def run(sheet, state, *words):
        if not (home / "games" / "orchard").exists():
            own_game(home, "orchard", sheets=f"sheets:\n  - {{id: score, {sheet}}}")
        return ksr("score", "orchard", "-", *words, stdin=state)

    return run


ONE = "inputs: [{id: a}], rows: [{id: a, formula: a}]"


def test_a_row_with_no_label_takes_that_of_its_input(scored):
    sheet = "inputs: [{id: vp, label: Victory points}], rows: [{id: vp, formula: vp}, {id: lost_vp, formula: 0}]"
    assert "Victory points 3 Lost vp 0" in scored(sheet, "players: {Anna: {vp: 3}}").shown


def test_a_round_knows_its_number_and_the_total_so_far(scored):
    sheet = """rounds: {count: len(across(1)) + 1}, inputs: [{id: a}],
        rows: [{id: a, formula: a * round}, {id: halved, formula: -25 if row.so_far + row.a == 50 else 0},
               {id: best, once: yes, formula: max(row.a)}]"""
    done = scored(sheet, "players: {Anna: [10, 20, 1], Ben: [1, 1, 1]}", "--json")
    assert done.json["players"][0]["rows"] == {"a": 53, "halved": -25, "best": 40}
    assert (totals(done), done.json["notices"]) == ({"Anna": 68, "Ben": 9}, [])


def test_the_table_and_lists_can_change_with_each_round(scored):
    sheet = """rounds: yes, inputs: [{id: rate, for: table}, {id: sets, type: list}],
        rows: [{id: sets, formula: sum(sets ** 2) * table.rate}]"""
    by_input = "table: {rate: [1, 10]}\nplayers: {Anna: {sets: [[2, 3], []]}, Ben: {sets: [[1], [2]]}}"
    by_round = "players: [Anna, Ben]\nrounds: [{table: 1, Anna: [2, 3], Ben: [1]}, {table: 10, Anna: [], Ben: 2}]"
    for state in (by_input, by_round):
        assert totals(scored(sheet, state, "--json")) == {"Anna": 13, "Ben": 41}


def test_added_teams_add_their_tie_breaks_too(scored):
    sheet = """inputs: [{id: a}, {id: b}], rows: [{id: a, formula: a * a}],
        ranking: {teams: added, tie_breaks: [{id: b, formula: b}]}"""
    state = "teams: [[Anna, Ben], [Cem]]\nplayers: {Anna: {a: 3, b: 2}, Ben: {a: 4, b: 2}, Cem: {a: 5, b: 3}}"
    result = scored(sheet, state, "--json").json
    assert (result["winners"], result["tie_break"]) == (["Anna", "Ben"], "b")
    assert [team["total"] for team in result["teams"]] == [25, 25]


def test_a_sheet_may_have_no_points_at_all(scored):
    sheet = "inputs: [{id: winner, type: yes-no}], ranking: {outright: {formula: winner}}"
    done = scored(sheet, "players: [Anna, Ben]\nwinner: Ben", "--json")
    assert (done.json["winners"], totals(done)) == (["Ben"], {"Anna": None, "Ben": None})


def test_a_cooperative_sheet_adds_the_table_and_everyone(scored):
    sheet = """inputs: [{id: a}, {id: b, for: table}], ranking: {won: row.total > 9},
        rows: [{id: a, formula: a}, {id: b, for: table, formula: table.b}]"""
    result = scored(sheet, "table: {b: 5, adjustment: -1}\nplayers: {Anna: 2, Ben: 4}", "--json").json
    assert (result["outcome"], result["players"][0]["total"]) == ("won", 10)
    assert scored(sheet, "table: {b: 5}\nplayers: {Anna: 2, Ben: 2}", "--json").json["outcome"] == "lost"


def test_a_row_that_is_not_counted_is_only_shown(scored):
    sheet = "inputs: [{id: a}], rows: [{id: a, formula: a, counted: no}, {id: b, formula: row.a * 2}]"
    assert "(A) 3 B 6 ─────────── Total 6" in scored(sheet, "players: {Anna: 3}").shown


def test_a_round_shows_the_step_that_decides_it_and_no_step_is_shown_as_a_sum(scored):
    sheet = """rounds: {target: 2}, inputs: [{id: a}], rows: [{id: cash, formula: 2 * a, counted: no},
        {id: richest, formula: row.cash == max(across(row.cash)), counted: no}, {id: seal, formula: row.richest},
        {id: tricks, formula: a, counted: no}]"""
    state = "players: {Anna: {a: [3, 5]}, Ben: {a: [1, 4]}}"
    shown = scored(sheet, state).shown
    assert all(part in shown for part in ("Cash: 6", "Cash: 2", "Cash: 10", "Cash: 8", "(Tricks) 8 5"))
    assert ("(Cash)" in shown, "Richest" in shown) == (False, False)
    assert scored(sheet, state, "--json").json["players"][0]["rows"]["cash"] == 16


@pytest.mark.parametrize(("typed", "total"), {"stein": 2, "Red brick": 1, "red_brick": 1, "sto": 2, "": 0}.items())
def test_a_choice_is_named_in_either_language(scored, typed, total):
    sheet = """inputs: [{id: a, default: straw,
        choices: {straw: , red_brick: Red brick, stone: {en: Stone, de: Stein}}}],
        rows: [{id: a, formula: "lookup(a, {straw: 0, red_brick: 1, stone: 2})"}]"""
    assert totals(scored(sheet, f"players: {{Anna: {{a: {typed} }}}}", "--json")) == {"Anna": total}
    assert "fits several choices. Choose from: Straw, Stone." in scored(sheet, "players: {Anna: {a: st}}").said


@pytest.mark.parametrize(
    ("state", "said"),
    [
        ("players: {Anna: {a: 1.5}}", "has a comma or point"),
        ("players: [Anna]\nrounds: [[1]]", "not scored in rounds"),
        ("teams: {Red: [Anna]}", "not scored in teams"),
        ("players: {Anna: {a: 1}}\nwon: yes", "does not fit the way in which this game is won"),
        ("players: {Anna: {a: 1}}\ntarget: 5", "does not fit the way in which this game is won"),
    ],
)
def test_a_file_cannot_change_how_a_sheet_is_won(scored, state, said):
    done = scored(ONE, state)
    assert done.status == 2 and said in done.said


@pytest.mark.parametrize(
    ("sheet", "said"),
    [
        (ONE.replace("{id: a}", "{id: a, type: choice}"), 'two or more "choices"'),
        (ONE.replace("{id: a}", "{id: a, type: list, choices: [x, y]}"), 'two or more "choices"'),
        (ONE.replace("{id: a}", "{id: a, choices: [x, Big]}"), "cannot stand in a formula"),
        (ONE.replace("{id: a}", "{id: a, choices: [x, y], default: z}"), '"default"'),
        (ONE.replace("{id: a}", "{id: a, max: 3, default: 4}"), '"default"'),
        (ONE.replace("{id: a}", "{id: a, optional: yes, default: 4}"), "neither"),
        (ONE.replace("{id: a}", "{id: a, once: yes}") + ", rounds: 3", 'not marked "once"'),
        (ONE.replace("a}]", "a}, {id: round}]", 1) + ", rounds: 3", "taken already"),
        (ONE + ", rounds: {count: a}", "neither an input"),
        (ONE + ", rounds: {until: 5}", '"until"'),
        (ONE + ", rounds: 3, ranking: {tie_breaks: [{id: t, formula: a}]}", "must be one number"),
        (ONE + ", ranking: {teams: mixed}", "shared, added"),
        (ONE + ", ranking: {won: a}", "belongs to one player"),
        (ONE + ", ranking: {won: 1, teams: yes}", 'does not go with "won"'),
    ],
    ids=lambda part: part[-40:],
)
def test_a_faulty_sheet_never_reaches_the_table(scored, sheet, said):
    done = scored(sheet, "players: [Anna]")
    assert done.status == 2 and "sheets.yaml:2" in done.said and said in done.said


@pytest.mark.parametrize(("name", "text"), [("table.csv", "Anna\n23\n"), ("table.txt", "name;cash\nAnna;23\n")])
def test_a_csv_file_is_no_table_state(ksr, tmp_path, name, text):
    (tmp_path / name).write_text(text, encoding="utf-8")
    done = ksr("score", "mombasa", tmp_path / name)
    assert done.status == 2 and "CSV" in done.said and "no table state. --template" in done.said


def test_a_value_may_follow_the_space_that_tab_leaves(ksr):
    spaced = ksr("calc", "zavandor", "mining", "ruby=", "3", "wild_emerald=", "1", "--json")
    assert spaced.json == ksr("calc", "zavandor", "mining", "ruby=3", "wild_emerald=1", "--json").json
    assert ksr("calc", "zavandor", "mining", "ruby=", "emerald=1").status == 2
