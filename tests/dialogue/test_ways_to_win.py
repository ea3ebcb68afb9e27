"""Rounds, teams and the other ways to win, at the prompts."""

import pytest
from dialogue.evenings import MOMBASA, own_game, prompts, totals

from ksr import Library

START = ["Anna, Ben", "", "12 30", "5 10"]
"""Two rounds: Anna 17, Ben 40."""


@pytest.fixture
def pad(ksr):
    return lambda words, *lines: ksr("score", "--pad", "Skyjo", "--json", *words.split(), lines=lines)


def test_rounds_show_running_totals_and_end_at_the_target(pad):
    done = pad("--lowest --target 50", *START, "1 10")
    assert (totals(done), done.json["winners"]) == ({"Anna": 18, "Ben": 50}, ["Anna"])
    assert "Total: Anna 12 · Ben 30" in done.said and "Total: Anna 17 · Ben 40" in done.said


def test_rounds_end_at_their_count(pad):
    done = pad("--max-rounds 2", *START)
    assert totals(done) == {"Anna": 17, "Ben": 40} and "Round 2 of 2" in done.said


@pytest.mark.parametrize("last", ["", "done", "fertig"])
def test_a_game_with_no_limit_ends_when_the_players_say_so(pad, last):
    assert totals(pad("--rounds", *START, last)) == {"Anna": 17, "Ben": 40}


def test_a_stray_enter_does_not_end_a_game_that_has_a_target(pad):
    assert len(pad("--target 50", *START, "", "1 10").json["rounds"]) == 3


@pytest.mark.parametrize("undo", ["back", "next"])
def test_a_game_that_was_ended_too_soon_goes_on(pad, undo):
    done = pad("--rounds", *START, "", undo, "1 1", "2 2", "done")
    assert (totals(done), [play.id for play in Library().history()]) == ({"Anna": 20, "Ben": 43}, ["1"])


@pytest.mark.parametrize(
    "lines",
    [
        ["round 1 Ben 3"],
        ["r1 ben 3"],
        ["Ben Runde 1: 3"],
        ["r1 12 3"],
        ["r1 Ben points 3"],
        ["round 1", "12 3"],
        ["r1 Ben", "3"],
    ],
)
def test_an_earlier_round_is_corrected_during_the_game_and_after_it(pad, lines):
    assert totals(pad("--rounds", *START, *lines, "done")) == {"Anna": 17, "Ben": 13}
    assert totals(pad("--rounds", *START, "done", *lines)) == {"Anna": 17, "Ben": 13}


def test_back_walks_through_the_rounds(pad):
    assert totals(pad("--rounds", *START, "back", "back", "0 0", "", "1 1", "done")) == {"Anna": 6, "Ben": 11}


def test_a_round_is_deleted(pad):
    done = pad("--rounds", *START, "round 1 delete", "done")
    assert totals(done) == {"Anna": 5, "Ben": 10} and "Round 1 is deleted (was 12 30)" in done.said


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("Ben 3", "Say which round"),
        ("r7 Ben 3", "no round 7"),
        ("r1 Bne 3", "names no entry"),
        ("r1 3", "needs 2 values"),
    ],
)
def test_a_correction_that_is_unclear_changes_nothing(pad, line, said):
    done = pad("--rounds", *START, "done", line)
    assert totals(done) == {"Anna": 17, "Ben": 40} and said in done.said


def test_a_correction_below_the_target_reopens_the_game(pad):
    assert totals(pad("--target 40", *START, "r2 Ben 1", "30 0")) == {"Anna": 47, "Ben": 31}


def test_a_round_of_several_categories_is_not_left_half_done(pad):
    done = pad("--rounds", "Anna, Ben", "Tricks, Bonus", "1 2", "3 4", "5 6", "done", "r2 delete", "done")
    assert "Round 2 is not complete" in done.said and totals(done) == {"Anna": 4, "Ben": 6}


def test_a_player_may_be_called_like_a_round(pad):
    assert totals(pad("--rounds", "R2, Ben", "", "1 2", "3 4", "R2 r1 9", "done")) == {"R2": 12, "Ben": 6}


@pytest.mark.parametrize("kept", range(1, 7))
def test_every_entry_outlives_the_end_of_the_program(ksr, pad, kept):
    lines = ["Red: Anna + Ben, Cem + Dora", "Cards, Bonus", "1 2", "3 4,5", "5 6", "7 8", "done"]
    assert pad("--teams --lowest --rounds --date 2025-03-14", *lines[:kept]).status == 2
    assert [each.pad for each in Library().unfinished()] == ["Skyjo"]
    done = ksr("score", "--json", lines=["y", *lines[kept:]])
    assert (totals(done), done.json["winners"]) == ({"Anna": 16, "Ben": 16, "Cem": 20.5, "Dora": 20.5}, ["Anna", "Ben"])
    assert Library().play("1").date.startswith("2025-03-14") and [each.pad for each in Library().unfinished()] == []


def test_a_saved_game_is_corrected_and_played_on(ksr, pad):
    pad("--rounds", *START, "done")
    done = ksr("history", "1", "--edit", "--json", lines=["r1 Anna 2", "next", "1 1", "done"])
    assert (totals(done), done.json["id"]) == ({"Anna": 8, "Ben": 41}, "1")


def test_a_forgotten_lowest_is_put_right(pad):
    assert pad("", "Anna, Ben", "", "12 30", "lowest").json["winners"] == ["Anna"]
    pad("--highest", "", "")
    assert pad("--lowest", "y", "12 30").json["winners"] == ["Anna"]


def test_the_next_evening_needs_no_options_and_no_names(pad):
    pad("--teams --lowest --max-rounds 1", "Anna + Ben, Cem + Dora", "", "1 2")
    done = pad("", "", "9 8")
    assert done.json["winners"] == ["Cem", "Dora"] and "lowest total wins, in teams, up to round 1" in done.said


def test_half_points(pad):
    assert totals(pad("", "Anna, Ben", "", "41,5 41", "Ben 40.5")) == {"Anna": 41.5, "Ben": 40.5}


def test_partners_need_a_plus(pad):
    done = pad("--teams", "Anna, Ben, Cem", "Anna + Ben vs Cem", "", "3 4", "Ben 5")
    assert "Put + between partners" in done.said and done.json["winners"] == ["Anna", "Ben"]


@pytest.mark.parametrize(("lines", "outcome", "total"), [(["n", ""], "lost", None), (["y", "17"], "won", 17)])
def test_a_cooperative_game(pad, lines, outcome, total):
    done = pad("--coop", "Anna, Ben", *lines)
    assert (done.json["outcome"], totals(done)) == (outcome, {"Anna": total, "Ben": total})


def test_a_cooperative_game_in_rounds(pad):
    done = pad("--coop --target 10", "Anna, Ben", "4", "7", "y")
    assert (done.json["winners"], totals(done)) == (["Anna", "Ben"], {"Anna": 11, "Ben": 11})


@pytest.mark.parametrize(
    ("typed", "winners"),
    {
        "ben": ["Ben"],
        "li": ["Li Wei"],
        "Li Wei, Anna": ["Anna", "Li Wei"],
        "a b": ["Anna", "Ben"],
        "n y n": ["Ben"],
        "-": [],
    }.items(),
)
def test_a_winner_with_no_points(pad, typed, winners):
    assert pad("--no-points", "Anna, Ben, Li Wei", "Zoe", typed).json["winners"] == winners


def test_a_dash_for_the_categories_means_no_points(pad):
    assert pad("", "Anna, Ben", "-", "Ben").json["winners"] == ["Ben"]


def test_a_dash_never_drops_points_that_were_entered(pad):
    done = pad("", "Anna, Ben", "", "1 2", "categories", "-", "")
    assert totals(done) == {"Anna": 1, "Ben": 2} and "would drop the points" in done.said


def test_the_games_own_tie_break_names_the_winner(pad):
    done = pad("", "Anna, Ben", "", "5 5", "winner Ben")
    assert done.json["winners"] == ["Ben"] and "`winner Anna`" in done.said


@pytest.mark.parametrize(("line", "winners"), [("ben 55", ["Ben"]), ("anna 55", ["Anna"]), ("lowest", ["Anna"])])
def test_a_named_winner_gives_way_when_the_points_end_the_tie(pad, line, winners):
    assert pad("", "Anna, Ben", "", "50 50", "gewinner anna", line).json["winners"] == winners


def test_a_winner_who_is_named_against_the_points_stays_with_a_note(pad):
    result = pad("", "Anna, Ben", "", "1 50", "winner Anna", "ben 55").json
    assert (result["winners"], result["notices"]) == (["Anna"], ["The winner was named. In the lead by points: Ben."])


def test_teams_keep_their_points_when_they_are_named_in_another_order(pad):
    done = pad("--teams", "A + B, C + D", "", "1 5", "teams", "Red: D + C, Blue: A + B")
    assert totals(done) == {"A": 1, "B": 1, "C": 5, "D": 5}


def test_choices_and_defaults(score, home):
    sheet = """sheets:
      - id: score
        inputs: [{id: house, choices: [wood, clay, stone]}, {id: rooms, default: 2}]
        rows: [{id: rooms, formula: "rooms * lookup(house, {wood: 1, clay: 2, stone: 3})"}]"""
    own_game(home, "farm", sheets=sheet)
    done = score("farm", "Anna, Ben, Cem", "wood clay ston3", "w clay s", "", "Anna house stone")
    assert totals(done) == {"Anna": 6, "Ben": 4, "Cem": 6}
    assert "Anna, Ben, Cem [Enter: 2 2 2]" in prompts(done) and "Choose from: Wood, Clay, Stone" in done.said


def test_known_players_are_recognised_without_a_question(pad):
    pad("", "Anna, Jürgen", "", "1 2")
    done = pad("", "anna, Juergen, Jan", "", "1 2 3")
    assert list(totals(done)) == ["Anna", "Jürgen", "Jan"] and "anna → Anna, Juergen → Jürgen" in done.said
    assert list(totals(pad("", "Jurgen, Jan", "back", "Jurgen, Jan", "", "1 2"))) == ["Jurgen", "Jan"]
    assert list(totals(pad("", "Anna, Änna", "", "1 2"))) == ["Anna", "Änna"]


def test_a_record_is_announced_unless_the_game_was_broken_off(pad):
    pad("--lowest --target 40", *START)
    assert "record" in pad("", "", "", "3 40").said
    assert "record" not in pad("", "", "", "1 1", "done").said


@pytest.mark.parametrize("question", ["zählen anteilskarten auf der hand?", "zählen anteilskarten auf der hand"])
@pytest.mark.parametrize("place", [1, len(MOMBASA)])
def test_a_rule_question_is_answered_and_the_prompt_comes_again(score, question, place):
    done = score("mombasa", *MOMBASA[:place], question, *MOMBASA[place:], lang="de")
    assert totals(done) == {"Anna": 128, "Ben": 151}
    assert "Anteil" in done.said.partition(question)[2].partition(">")[0] and "keine Zahl" not in done.said


@pytest.mark.parametrize("line", ["23 17?", "2e 1x?", "twenty three seventeen", "Ben diamnd trak ten"])
@pytest.mark.parametrize("place", [1, len(MOMBASA)])
def test_a_mistyped_entry_is_not_taken_for_a_question(score, monkeypatch, line, place):
    monkeypatch.setattr(Library, "ask", lambda *_: pytest.fail("asked"))
    assert totals(score("mombasa", *MOMBASA[:place], line, *MOMBASA[place:])) == {"Anna": 128, "Ben": 151}


def test_a_category_may_end_in_a_question_mark(score, orchard):
    assert score(orchard, "Anna, Ben", "Longest road?", "2 0").json["players"][0]["rows"] == {"Longest road?": 2}
