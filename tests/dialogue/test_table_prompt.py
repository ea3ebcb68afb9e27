import json
import time
from contextlib import suppress
from pathlib import Path

import pytest
from dialogue.evenings import MOMBASA, own_game, prompts

SAMPLES = Path(__file__).parent.parent / "importing" / "samples"


@pytest.fixture
def play(ksr, home, tmp_path_factory):
    """Types the lines at `ksr play --json`. All tests share their indexes."""
    cache = tmp_path_factory.getbasetemp() / "play-cache"
    cache.mkdir(exist_ok=True)
    home.mkdir(exist_ok=True)
    with suppress(OSError):
        (home / "cache").symlink_to(cache)

    def run(words, *lines):
        done = ksr("play", *words.split(), "--json", lines=lines)
        assert done.status == 0, done.err
        done.documents = [json.loads(line) for line in done.out.splitlines()]
        done.places = [(each["round"], each["phases"][0]["id"]) for each in done.documents if "phases" in each]
        return done

    return run


def phases(*stages_and_more, rounds=""):
    lines = (f"  - {{title: T{n}, steps: [{{text: Do it.}}], {more}}}" for n, more in enumerate(stages_and_more))
    return "\n".join([rounds, "phases:", *lines])


def test_a_question_is_answered_and_a_number_opens_its_hit(play):
    done = play("mombasa", "1", "who wins a tie?", "2", "9", "share-scoring")
    _, reply, second, by_id = done.documents
    assert reply["answers"][0]["rule"] == "tie-break"
    assert (second["rules"][0], by_id["rules"][0]["rule"]) == (reply["answers"][1], "share-scoring")
    assert "no hit 1" in done.said and "no hit 9" in done.said


def test_questions_that_begin_with_a_command_stay_questions(play):
    questions = [
        *("end of the round", "next player", "back to the hand", "score for shares", "help with books", "quit early"),
        *("calc the value of shares", "round 7 rules", "now what", "restart rules", "2 players", "weiter ziehen"),
        'it\'s "quoted" * -1',
    ]
    done = play("mombasa", *questions)
    assert [each["question"] for each in done.documents[1:]] == questions


def test_answers_follow_the_language_of_the_question_unless_one_is_fixed(play):
    question = "Wer gewinnt bei Gleichstand?"
    assert play("mombasa", question).documents[1]["lang"] == "de"
    assert play("mombasa --lang en", question).documents[1]["lang"] == "en"


def test_a_question_past_the_limit_does_not_end_the_evening(play):
    done = play("mombasa", "x" * 1001, "", "next")
    assert "1,000" in done.said and done.places[-1] == (1, "planning")


@pytest.mark.parametrize(
    ("game", "rounds"), [("mombasa", 7), ("vinhos-2010", 6), ("vinhos-2016", 6), ("zavandor", 3), ("diamonds-club", 3)]
)
def test_next_and_back_walk_through_the_checklists_of_the_rounds(ksr, play, game, rounds):
    lists = [ksr("checklist", game, "--round", n, "--players", 3, "--json").json for n in range(1, rounds + 1)]
    expected = [{**each, "phases": [phase]} for each in lists for phase in each["phases"]]
    steps = len(expected) - 1
    done = play(f"{game} --players 3", *["next"] * steps, "end", *["back"] * (steps + 1))
    ending = done.documents.pop(steps + 1)
    assert done.documents == expected + expected[-2::-1]
    assert (done.places[0], ending["phases"][0]["id"]) == ((1, "setup"), "end")
    assert "This is the first phase." in done.said


@pytest.mark.parametrize(
    ("lang", "lines"),
    [
        ("en", ["round 6", "NEXT", "back", "now", "year 3", "restart", "help", "quit", "next"]),
        ("de", ["runde 6", "weiter", "zurück", "jetzt", "Jahr 3", "neustart", "hilfe", "beenden", "weiter"]),
    ],
)
def test_every_command_in_both_languages(play, lang, lines):
    done = play(f"vinhos-2016 --lang {lang}", *lines)
    start = (6, "year-start")
    assert done.places == [(1, "setup"), start, (6, "actions"), start, start, (3, "year-start"), (1, "setup")]
    assert {"en": "Year 6/6 · ", "de": "Jahr 6/6 · "}[lang] in prompts(done)[1]
    assert f"{lines[3]} " in done.said.partition(lines[6])[2]


def test_the_game_ends_after_its_last_round(play):
    done = play("mombasa", "round 8", "round 7", "next", "next", "next")
    assert done.places[1:] == [(7, "planning"), (7, "action"), (7, "end")]
    assert "Error" in done.said and "The game is over" in done.said


def test_a_player_count_that_the_game_lacks_is_refused(ksr):
    assert ksr("play", "mombasa", "--players", 5).status == 2


def test_calculators_at_the_prompt(play):
    lines = ["calc shares coins=6 track=5 cards=2", "calc Anteile", "6", "1", "", "calc shares", "quit"]
    done = play("mombasa", *lines, "calc shars coins=1", "calc shares coins=x", "calc", "next")
    assert [each["table"] for each in done.documents[1:3]] == [{"value": 42}, {"value": 6}]
    assert 'Did you mean "shares"' in done.said and "not a number" in done.said
    assert "expansion" in json.dumps(done.documents[3]) and done.places[-1] == (1, "planning")


@pytest.mark.parametrize("command", ["score", "calc score", "calc Wertung"])
def test_a_scored_game_is_saved_and_the_next_starts_with_the_set_up(ksr, play, command):
    play("mombasa", "round 7", command, *MOMBASA, "", "now", "score", "quit")
    assert ksr("history", "1", "--json").json["winners"] == ["Ben"]
    assert play("mombasa").places == [(1, "setup")]


def test_a_scoring_that_is_left_keeps_the_place_and_the_entries(play):
    play("mombasa", "round 7", "score", *MOMBASA[:3], "quit")
    done = play("mombasa", "score", "y", *MOMBASA[3:])
    assert (done.places, done.documents[1]["winners"]) == ([(7, "planning")], ["Ben"])


def test_the_place_and_the_player_count_are_kept_for_the_evening(play, monkeypatch):
    play("zavandor --players 3", "round 2", "next", "quit")
    again = play("zavandor")
    assert (again.places, again.documents[0]["players"]) == ([(2, "action-round")], 3)
    assert "Going on where you were" in again.said
    tomorrow = time.time() + 13 * 60 * 60
    monkeypatch.setattr(time, "time", lambda: tomorrow)
    assert play("zavandor").places == [(1, "setup")]


def test_a_game_without_phases_or_a_sheet(play, orchard):
    done = play(orchard, "next", "back", "now", "end", "restart", "calc", "pick apples", "score", "A, B", "", "1 2", "")
    assert set(prompts(done)[:8]) == {"orchard"} and "no end-of-game checklist" in done.said
    assert (done.documents[-2]["found"], done.documents[-1]["winners"]) == (True, ["B"])


def test_an_imported_game_steps_through_its_checklist(ksr, play):
    assert ksr("add", SAMPLES / "lighthouse.md").status == 0
    listed = [phase["id"] for phase in ksr("checklist", "lighthouse", "--round", 1, "--json").json["phases"]]
    done = play("lighthouse", *["next"] * (len(listed) - 1))
    assert len(listed) > 1 and [phase for _, phase in done.places] == listed


def test_a_game_without_rounds_goes_from_set_up_to_end(play, home):
    own_game(home, "short", phases=phases("id: a, stage: setup", "id: b, stage: end", rounds="rounds: {count: 3}"))
    done = play("short", "next", "next")
    assert [phase for _, phase in done.places] == ["a", "b"] and "The game is over" in done.said


def test_rounds_without_a_phase_are_passed_over(play, home):
    own_game(home, "gaps", phases=phases("id: a, rounds: [2, 4]", rounds="rounds: {count: 5}"))
    done = play("gaps", "next", "next", "back", "round 3", "round 5", "restart")
    assert [number for number, _ in done.places] == [2, 4, 2, 4, 4, 2]


def test_a_phase_is_not_mistaken_for_one_whose_title_is_its_id(play, home):
    own_game(home, "twins", phases=phases("id: first", "id: t0"))
    assert play("twins", "next").places == [(1, "first"), (1, "t0")]
