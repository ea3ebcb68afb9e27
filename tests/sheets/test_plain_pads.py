"""Every way to win on a plain pad, from a file."""

import json

import pytest
from dialogue.evenings import own_game, totals
from hypothesis import given
from hypothesis import strategies as st

from ksr import KsrError, Library
from ksr.files.dumping import dump
from ksr.games.pad_model import PadMode, PadSetup
from ksr.sheets.plain import plain_pad
from ksr.sheets.state import TableState
from ksr.sheets.state_file import StateFile
from ksr.sheets.state_text import state_parts

TWO = "players: {Anna: {points: 12}, Ben: {points: 30}}"


@pytest.fixture
def pad(ksr):
    return lambda text, *words, title="Skyjo": ksr("score", "--pad", title, "-", *words, stdin=text)


def test_the_lowest_total_wins(pad):
    assert pad(TWO, "--json").json["winners"] == ["Ben"]
    result = pad(TWO, "--lowest", "--json").json
    assert (result["game"], result["winners"], result["lowest_wins"]) == ("skyjo", ["Anna"], True)
    assert "Anna wins with 12. The lowest total wins." in pad(TWO, "--lowest").shown


@pytest.mark.parametrize(
    ("typed", "points"),
    {"41.5": 41.5, "41,5": 41.5, "41.50": 41.5, "41½": 41.5, "40+1,5": 41.5, "20.5+21.5": 42, "42.0": 42}.items(),
)
def test_half_a_point_wins(pad, typed, points):
    done = pad(f"players: {{Anna: {{points: {typed}}}, Ben: {{points: 41}}}}", "--json")
    assert done.json["winners"] == ["Anna"]
    assert json.dumps(totals(done)) == json.dumps({"Anna": points, "Ben": 41})


@pytest.mark.parametrize(("typed", "points"), {"-0.5": -0.5, "-3,5": -3.5, ".5": 0.5, "5+-1.5": 3.5}.items())
def test_halves_below_one(pad, typed, points):
    assert totals(pad(f"players:\n  Anna: {typed}", "--json")) == {"Anna": points}


@pytest.mark.parametrize("typed", ["1.500", "2,000", "41.25", "1.5.5", "41,55"])
def test_what_may_be_thousands_is_refused(pad, typed):
    done = pad(f"players:\n  Anna:\n    points: {typed}")
    assert done.status == 2 and f':3: Anna, points: "{typed}" is neither a whole number nor a half' in done.said


def test_german_shows_a_decimal_comma(pad):
    assert "Anna gewinnt (Summe: 41,5)." in pad("players: {Anna: 41.5, Ben: 41}", "--lang", "de").shown


@pytest.mark.parametrize(
    "text",
    [
        "mode: rounds\nplayers: {Anna: {points: [12, 5+2]}, Ben: {points: [30, -2]}}",
        "mode: [rounds]\nplayers:\n  Anna: 12 7\n  Ben: 30, -2",
        "players: [Anna, Ben]\nrounds: [[12, 30], [7, -2]]",
        "players: [Anna, Ben]\nrounds:\n  - 12 30\n  - {ben: -2, Anna: 7}\n  -",
        "spieler: [Anna, Ben]\nrunden:\n  1: {Anna: {a: 10, b: 2}, Ben: {a: 30, b: 0}}\n"
        "  2: {Anna: {a: 7, b: 0}, Ben: {a: 0, b: -2}}",
    ],
)
def test_rounds_as_people_write_them(pad, text):
    done = pad(text, "--json")
    assert totals(done) == {"Anna": 19, "Ben": 28}
    scores = [[(each["points"], each["total"]) for each in round["scores"]] for round in done.json["rounds"]]
    assert scores == [[(12, 12), (30, 30)], [(7, 19), (-2, 28)]]


@pytest.mark.parametrize(
    ("words", "notices"),
    [
        (["--max-rounds", 3], ["This is the standing after round 2 of 3."]),
        (["--max-rounds", 2], []),
        (["--target", 41], ["Nobody has reached the target of 41."]),
        (["--target", 40], []),
        (["--target", 30], ["The game was due to end after round 1. The later rounds are counted too."]),
    ],
)
def test_a_game_that_stops_early_or_late_says_so(pad, words, notices):
    done = pad("players: {Anna: [12, 7], Ben: [30, 10]}", "--json", *words)
    assert (done.json["notices"], totals(done)) == (notices, {"Anna": 19, "Ben": 40})


@pytest.mark.parametrize(
    "text",
    [
        "players: {Anna + Ben: 30, Cem & Dora: 12}",
        "teams: {Red: [Anna, Ben], Blue: Cem + Dora}\nplayers: {Red: {tricks: 30}, blue: {tricks: 12}}",
        "teams:\n  Red: {players: [Anna, Ben], tricks: 30}\n  Cem + Dora: {tricks: 12}",
        "teams: [[Anna, Ben], [Cem, Dora]]\nplayers: [Anna, Ben, Cem, Dora]\nrounds: [[20, 2], [10, 10]]",
    ],
)
def test_a_team_scores_as_one(pad, text):
    done = pad(text, "--teams", "--json")
    assert (totals(done), done.json["winners"]) == ({"Anna": 30, "Ben": 30, "Cem": 12, "Dora": 12}, ["Anna", "Ben"])
    assert [(team["players"], team["rank"]) for team in done.json["teams"]] == [
        (["Anna", "Ben"], 1),
        (["Cem", "Dora"], 2),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "teams: {Red: [Anna, Ben]}\nplayers: {Anna: 1, Ben: 20, Cem: 20.5}",
        "players: {Anna: {team: Red, a: 1}, Ben: {team: red, a: 20}, Cem: {a: 20.5}}",
    ],
)
def test_the_points_of_partners_are_added(pad, text):
    done = pad(text, "--teams", "--json")
    assert (totals(done), done.json["winners"]) == ({"Anna": 1, "Ben": 20, "Cem": 20.5}, ["Anna", "Ben"])
    assert (
        "Total 1 20 20.5 Team total 21 21 20.5 Rank 1 1 2 Red (Anna and Ben) wins with 21."
        in pad(text, "--teams").shown
    )


def test_a_cooperative_game_is_lost_or_won_together(pad):
    lost = "players: {Anna: {points: 0}, Ben: {points: 0}}\nwon: no"
    assert "Everyone lost: Anna and Ben." in pad(lost, "--coop").shown
    result = pad(lost, "--json").json
    assert (result["outcome"], result["winners"], [p["rank"] for p in result["players"]]) == ("lost", [], [None, None])
    done = pad("players: [Anna, Ben]\ntable: {points: 17}\ngewonnen: ja", "--json")
    assert (done.json["winners"], totals(done)) == (["Anna", "Ben"], {"Anna": 17, "Ben": 17})
    assert totals(pad("players: [Anna, Ben]\nwon: yes", "--json")) == {"Anna": None, "Ben": None}


@pytest.mark.parametrize(
    ("text", "winners", "ranks", "said"),
    [
        ("players: [Anna, Ben]\nwinner: ben", ["Ben"], [2, 1], "Ben wins."),
        ("players: [Anna, Ben, Cem]\nwinners: Anna, Cem", ["Anna", "Cem"], [1, 3, 1], "Anna and Cem share the win."),
        ("players: [Anna, Ben]\nwinners: []", [], [None, None], "Nobody wins."),
        ("players: {Anna: 5, Ben: 5, Cem: 9}\nwinner: Ben", ["Ben"], [3, 1, 2], "Ben wins."),
        (
            "teams: {Spies: [Anna, Ben], Rest: [Cem]}\nwinner: Ben",
            ["Anna", "Ben"],
            [1, 1, 2],
            "Spies (Anna and Ben) wins.",
        ),
    ],
)
def test_a_winner_is_named(pad, text, winners, ranks, said):
    result = pad(text, "--json").json
    assert (result["winners"], [player["rank"] for player in result["players"]]) == (winners, ranks)
    assert pad(text).shown.partition(" Note: ")[0].endswith(said)


@pytest.mark.parametrize(
    ("text", "words", "said"),
    [
        (TWO, ["--coop"], "Add the line `won: yes` or `won: no`"),
        ("players: [Anna, Ben]", ["--no-points"], "`winners: [Anna]`"),
        ("players: [Anna, Ben]\nwinner: Ana", [], ':2: "Ana" is not among the players. Did you mean "Anna"?'),
        ("players: {Anna: [1, 2]}", [], "add --rounds"),
        ("players: {Anna: [1, 2], Ben: [1]}", ["--rounds"], "Ben, round 2: a value is missing"),
        ("players: {Anna: [1, x]}", ["--rounds"], 'Anna, round 2, Points: "x" is not a number'),
        ("players: [Anna, Ben]\nrounds: [[1, 2, 3]]", [], "3 values for 2 players"),
        ("players: [Anna, Ben]\nrounds: [{Anna: 1, Bne: 2}]", [], '"Bne" is not among the players'),
        (f"{TWO}\nrounds: 5", [], '"max_rounds"'),
        (f"players: [Anna]\nrounds: {[[1]] * 201}", [], "limit of 200"),
        (f"{TWO}\nlowest: yes", [], "Write `mode: [lowest]`"),
        (f"{TWO}\nmode: lowst", [], 'Did you mean "lowest"?'),
        (f"{TWO}\ntarget: lots", [], '"target"'),
        (TWO, ["--target", "-5"], "out of range"),
        (TWO, ["--coop", "--teams"], '"coop" and "teams" do not go together'),
        ("players: {Anna + Ben: 1, Ben + Cem: 2}", ["--teams"], 'two players named "Ben"'),
        ("teams: {Red: [Anna, Ben]}\nplayers: {Red: 3, Anna: 1, Ben: 2}", [], "score apart"),
        (f"pad: Uno\n{TWO}", [], 'is for "Uno", not for Skyjo'),
        ("players:\n  Anna: {cards: 1}\n  coins: 3", [], ':3: Expected lines of the form "name: value"'),
    ],
    ids=lambda part: str(part)[:30],
)
def test_refusals(pad, text, words, said):
    done = pad(text, *words)
    assert done.status == 2 and said in done.said


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["mombasa", "--lowest"], "`ksr score --pad mombasa`"),
        (["Sushi", "Go"], "`ksr score --pad 'Sushi Go'`"),
        (["--pad", "Sushi", "Go"], "in quotes"),
        ([], "`ksr score --pad Skyjo`"),
        (["--pad", " "], "no title"),
        (["--pad", "Uno", "--date", "yesterday-ish"], "is not a date"),
    ],
)
def test_a_command_that_cannot_work_names_the_one_that_does(ksr, words, said):
    done = ksr("score", *words)
    assert done.status == 2 and said in done.said


def test_a_file_is_saved_only_when_asked(pad):
    assert "--save" in pad(TWO, "--date", "2025-03-14").said and [play.id for play in Library().history()] == []
    assert pad(TWO, "--save", "--date", "14.03.2025", "--json").json["id"] == "1"
    assert Library().play("1").date.startswith("2025-03-14")


def test_the_mode_is_remembered_per_game_until_it_is_changed(ksr, pad, home):
    pad(TWO, "--lowest", "--save")
    assert pad(TWO, "--json", title="skyjo").json["winners"] == ["Anna"]
    assert pad(TWO, "--json", title="Uno").json["winners"] == ["Ben"]
    pad(TWO, "--highest", "--save")
    assert pad(TWO, "--json").json["winners"] == ["Ben"]
    assert ksr("score", Library().play("1").file, "--json").json["winners"] == ["Anna"]


def test_a_game_on_the_shelf_takes_the_options_too(ksr, home):
    own_game(home, "orchard")
    assert ksr("score", "orchard", "-", "--lowest", "--save", "--json", stdin=TWO).json["winners"] == ["Anna"]
    result = ksr("score", "--pad", "Orchard", "-", "--json", stdin=TWO).json
    assert (result["game"], result["winners"]) == ("orchard", ["Anna"])


def test_a_saved_file_says_when_it_sets_a_record_or_adds_a_lookalike(pad):
    pad("players: {Jürgen: 12, Ben: 30}", "--save")
    done = pad("players: {Juergen: 40, ben: 5}", "--save", "--json")
    assert done.json["records"][0] == {"names": ["Juergen"], "total": 40, "before": 30, "holders": ["Ben"]}
    assert '"Jürgen" is known' in done.said and '"Ben"' not in done.said


@pytest.mark.parametrize(
    ("words", "old", "new", "winners"),
    [
        (["--lowest", "--rounds"], "Points:", "Points: [3, 4]", ["Anna", "Ben"]),
        (["--teams"], "Points:", "Points: 3", ["Anna", "Ben", "Cem", "Dora"]),
        (["--coop"], "won:", "won: no", []),
        (["--no-points"], "winners:", "winners: [Ben]", ["Ben"]),
    ],
)
def test_a_template_needs_only_its_values(ksr, words, old, new, winners):
    text = ksr("score", "--pad", "Tom's: Game", "--template", *words).out
    assert ksr("score", "-", stdin=text).status == 2
    assert ksr("score", "-", "--json", stdin=text.replace(old, new)).json["winners"] == winners


def test_titles_in_any_script_stay_apart(pad):
    assert len({pad(TWO, "--json", title=title).json["game"] for title in ("麻将 2", "围棋 2", "2")}) == 3


def test_python_takes_the_same_options():
    state = {"players": {"Anna": [12, 0.5], "Ben": [30, 1]}}
    result = Library().score(None, state, pad="Skyjo", lowest=True, rounds=True)
    assert (result.winners, result.players[0].total, result.game_title) == (("Anna",), 12.5, "Skyjo")
    with pytest.raises(KsrError, match="either a game or a pad"):
        Library().score(None, state)


NAMES = st.sampled_from(["Anna", "No", "007", "table", "players", "name", "team", "winner", "won", "A + B", "1,5", "~"])


@given(
    st.lists(NAMES, min_size=4, max_size=4, unique=True),
    st.lists(NAMES, min_size=1, max_size=2, unique=True),
    st.data(),
)
def test_a_half_filled_pad_of_any_mode_is_read_back(names, categories, data):
    way = data.draw(st.sampled_from(["alone", "teams", "coop"]))
    flags = [data.draw(st.booleans()) for _ in range(3)]
    mode = PadMode(flags[0], flags[1], way == "teams", way == "coop", False, 50 * flags[1], 0)
    try:
        sheet = plain_pad(PadSetup(tuple(categories), mode, "A: b"))
    except KsrError:
        assert way == "coop" and "won" in categories
        return
    teams = {names[0]: tuple(names[:2]), "Reds & Co": tuple(names[2:])} if mode.teams else {}
    state = TableState(tuple(teams or names), teams=teams)
    for each in sheet.inputs:
        for cell in (cell for number in (1, 2, 3) for cell in state.cells(each, number)):
            if value := data.draw(st.sampled_from([None, 1] if each.kind == "yes-no" else [None, 7, -2.5])):
                state = state.with_values({cell: value})
    file = StateFile.parse(dump(state_parts("", sheet, state)), "draft.yaml")
    again = file.score_sheet(None)
    assert (again.pad, file.state(None, again, draft=True)) == (sheet.pad, state)
