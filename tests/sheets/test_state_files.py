"""Table states as people type and save them, and their limits."""

import json

import pytest

MB = 1024 * 1024
STATE = """\
game: mombasa
table: {mombasa: 8, cape_town: 6, saint_louis: 3, cairo: 10}
players:
  Zoë:
    cash: 10
    mombasa: 0
    cape_town: 5+2
    saint_louis: 1
    cairo: 2
    diamond_track: 25
    bookkeeping_track: 15
  Ben: {cash: 17, mombasa: 6, cape_town: 1, saint_louis: 0, cairo: 4, diamond_track: 10, bookkeeping_track: 30}
"""
TOTALS = {"Zoë": 115, "Ben": 151}
VINHOS = """\
table: {columns: [9, 7]}
players:
  Anna: {track: 0, money_points: 0, wines: WINES, barrels: [1, 0], tile_points: 0}
"""


@pytest.fixture
def score(ksr, tmp_path):
    def run(content, *words, game="mombasa"):
        path = tmp_path / "table.yaml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return ksr("score", game, path, *words)

    return run


def totals(done):
    return {each["name"]: each["total"] for each in done.json["players"]}


def assert_refused(done, line, *parts):
    assert (done.status, done.out) == (2, "")
    assert f"table.yaml{f':{line}' if line else ''}: " in done.said
    assert [part for part in parts if part not in done.said] == [], done.said


SAVED = {
    "clean": STATE,
    **{name: STATE.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")},
    "crlf": STATE.replace("\n", "\r\n"),
    "cr": STATE.replace("\n", "\r"),
    "combining mark": STATE.replace("ë", "e\u0308"),
    "no-break spaces": STATE.replace(" ", "\u00a0"),
    "code fence": f"```yaml\n{STATE}```\n",
    "document marks": f"---\n{STATE}...\n",
    "german": STATE.replace("players", "Spieler").replace("table", "Tisch").replace("cash", "BARGELD"),
    "spelling of keys": STATE.replace("cape_town", "Cape Town").replace("saint_louis", "' saint-louis '"),
    "list of players": STATE.replace("  Zoë:", "  - name: Zoë").replace("  Ben:", "  - Ben:"),
    **{typed: STATE.replace("cash: 10", f"cash: {typed}") for typed in ("010", "+10", "'10'", "„10“", "7 + 3")},
}


@pytest.mark.parametrize("name", SAVED)
def test_the_same_result_however_it_is_saved(score, name):
    assert totals(score(SAVED[name], "--json")) == TOTALS


@pytest.mark.parametrize("form", [{}, {"indent": "\t"}, {"separators": (",", ":")}])
def test_json(score, form):
    state = {"players": {"😀": {"mandatory": False, "gems": None}}}
    assert totals(score(json.dumps(state, **form), "--json", game="diamonds-club")) == {"😀": None}


@pytest.mark.parametrize(
    ("typed", "points"), [("[7, 5, 3]", 6), ("7,5,3", 6), ("7, 5, 5", 7), ("'7 5 3'", 6), ("7", 3), ("[]", 0)]
)
def test_lists(score, typed, points):
    result = score(VINHOS.replace("WINES", typed), "--json", game="vinhos-2016").json
    assert result["players"][0]["rows"]["wines"] == points


@pytest.mark.parametrize("name", ["No", "Off", "007", "[rot]", "<b>", "null", "1:30", ":star:"])
def test_a_name_stays_as_it_is(score, name):
    state = STATE.replace("Ben", json.dumps(name) if name[0] in "[:" else name)
    assert score(state, "--json").json["winners"] == [name]
    assert score(state).out.count(name) == 2


@pytest.mark.parametrize("name", ["\x1b[2JBen", '"\\e]0;title\\aBen"', '"\\x9b31mBen\\u202e"'])
def test_escape_codes_in_a_name_are_shown_harmlessly(score, name):
    state = STATE.replace("Ben", name)
    for done in (score(state), score(state, "--json"), score(state.replace("17", "x"))):
        assert "Ben" in done.out + done.err
        assert not set("\x1b\x07\x9b\u202e") & set(done.out + done.err)


@pytest.mark.parametrize(
    ("old", "new", "line", "parts"),
    [
        ("Ben", "Zoë", 12, ['"Zoë" is given twice, first in line 4']),
        ("Ben", "ZOË", 12, ['two players named "ZOË"']),
        ("    cairo: 2", "    cash: 2", 9, ['"cash" is given twice, first in line 5']),
        ("    cairo: 2", "    Bargeld: 2", 9, ['"cash" is given twice']),
        ("cash: 10", "cash:3", 5, ['Write "cash: 3"']),
        ("cairo: 2", "cairo:2", 9, ['Write "cairo: 2"']),
        ("cash: 17", "cash:3", 12, ['Write "cash: 3"']),
        ("cash: 10", "cahs: 10", 5, ['no input "cahs"', 'Did you mean "cash"?']),
        ("cash: 10", "cash: 1,5", 5, ['Zoë, cash: "1,5" has a comma or point']),
        ("cash: 17", "cash: 1,5", 12, ['Ben, cash: "1,5" has a comma or point']),
        ("cash: 10", "cash: 1.000", 5, ["comma or point"]),
        *(("cash: 10", f"cash: {text}", 5, ["not a number"]) for text in ("5--2", "1_0", "0x10", "1 0", "1e1", "５")),
        ("cash: 10", "cash: -1", 5, ["from 0 to 999"]),
        ("cash: 10", "cash: 999+1", 5, ["1000 is out of range"]),
        ("cash: 10", "cash: 1234567890", 5, ["limit of 9 digits"]),
        pytest.param("cash: 10", "cash: " + "9" * 5000, 5, ["limit of 9 digits"], id="5000 digits"),
        ("cash: 10", "cash: [7, 3]", 5, ["one value, not a list"]),
        ("cash: 10", "cash:", 4, ["Zoë: a value is missing for cash"]),
        (", cairo: 10", "", 2, ["Table: a value is missing for cairo"]),
        ("cairo: 10", "cairo: 10, cash: 1", 2, ["It belongs to each player"]),
        ("    cairo: 2", "\tcairo: 2", 9, ["indented with a tab. Use spaces"]),
        ("  Ben", "Ben", 12, ['indent it under "players:"']),
        ("  Ben", "    Ben", 12, ["Check the indentation"]),
        ("Ben", "[rot]", 12, ["Put it in quotes"]),
        ("Ben", "@ben", 12, ["Put it in quotes"]),
        ("Ben", "*Ben", 12, ["in quotes"]),
        ("cairo: 10}", "cairo: 10", 2, ["not closed"]),
        ("players", "player", 3, ['Did you mean "players"?']),
        ("game: mombasa", "game: zavandor", 1, ['is for "zavandor", not for mombasa']),
        ("game: mombasa", "game: [zavandor]", 1, ["takes one word"]),
        ("game: mombasa", "Format: 2", 1, ["Upgrade ksr"]),
        ("game: mombasa", "categories: {a: b}", 1, ["must be a list of names"]),
        ("game: mombasa", "categories: [a, A]", 1, ["two categories named"]),
    ],
)
def test_a_mistake_is_named_with_its_line_and_fix(score, old, new, line, parts):
    assert old in STATE
    assert_refused(score(STATE.replace(old, new)), line, *parts)


def test_all_faulty_values_are_named_at_once(score):
    done = score(STATE.replace("cash: 10", "cash: x").replace("cairo: 4", "kiaro: 4"))
    assert [line.split("table.yaml:")[1].split(":")[0] for line in done.err.splitlines()] == ["5", "12"]


def test_blank_categories_do_not_turn_a_scoring_into_zeros(score):
    assert_refused(score("categories:\nplayers: [Anna, Ben]\n"), 2, "a value is missing for cash")


def test_barrels_must_match_the_columns(score):
    done = score(VINHOS.replace("WINES", "[]").replace("[1, 0]", "[1]"), game="vinhos-2016")
    assert_refused(done, 3, "needs 2 numbers")


@pytest.mark.parametrize(
    ("content", "said"), [(b"", "no values"), (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0", "not a text file")]
)
def test_a_file_that_is_no_table_state(score, content, said):
    assert_refused(score(content), None, said)


def test_a_state_may_have_one_megabyte(score, ksr):
    full = STATE.encode().ljust(MB, b"#")
    assert totals(score(full, "--json")) == TOTALS
    assert_refused(score(full + b"#"), None, "limit of 1 MB")
    assert "<stdin>: The file is larger than the limit of 1 MB" in ksr("score", "-", stdin=full + b"#").said


@pytest.mark.parametrize("depth", [20, 100_000])
@pytest.mark.parametrize(("opening", "closing"), [("[", "]"), ("{a: ", "}")])
def test_a_state_may_be_20_levels_deep(score, depth, opening, closing):
    assert_refused(score(f"\ntable: {opening * depth}1{closing * depth}"), 2, "limit of 20 levels")


def test_the_limits_on_lists_and_players(score):
    assert_refused(score(VINHOS.replace("WINES", str([1] * 201)), game="vinhos-2016"), 3, "limit of 200 numbers")
    crowd = "players:\n" + "".join(f"  P{number}: {{mandatory: no}}\n" for number in range(100))
    assert_refused(score(crowd, game="diamonds-club"), 101, "limit of 99")


def test_a_number_may_have_nine_digits(score):
    state = STATE.replace("cash: 17", "cash: 17, adjustment: 999999999")
    assert totals(score(state, "--json"))["Ben"] == TOTALS["Ben"] + 999_999_999


def test_a_plain_pad_may_have_99_categories(score):
    def pad(count):
        names = [f"c{number}" for number in range(count)]
        return json.dumps({"categories": names, "players": {"Anna": dict.fromkeys(names, 1)}})

    assert totals(score(pad(99), "--json")) == {"Anna": 99}
    assert_refused(score(pad(100)), 1, "more categories than the limit of 99")


def test_thousands_of_faults_end_in_a_short_report(score):
    done = score("players:\n  Anna:\n" + "".join(f"    key{number}: 1\n" for number in range(5000)))
    assert_refused(done, 3, "more.")
    assert len(done.err.splitlines()) < 30
