"""A scoring that is answered line by line, with no terminal."""

import pytest
from dialogue.evenings import MOMBASA, ZAVANDOR_TIE

from ksr import KsrError, Library


def entered(game, lines):
    scoring = Library().scoring(game)
    for line in lines:
        scoring.answer(line)
    return scoring


def totals(result):
    return {player.name: player.total for player in result.players}


def test_it_asks_until_the_sheet_is_complete():
    scoring = entered("mombasa", MOMBASA[:-1])
    assert list(scoring.question.names) == ["Anna", "Ben"]
    scoring.answer(MOMBASA[-1])
    assert scoring.question is None
    assert totals(scoring.result()) == {"Anna": 128, "Ben": 151} and scoring.play_id == "1"
    with pytest.raises(KsrError, match="complete"):
        scoring.answer("1 2")


def test_a_refused_answer_leaves_the_question_open():
    scoring = entered("mombasa", MOMBASA[:1])
    question = scoring.question
    with pytest.raises(KsrError, match="needs 2 values"):
        scoring.answer("23")
    assert scoring.question == question


def test_after_going_back_a_blank_line_keeps_an_answer():
    scoring = entered("mombasa", MOMBASA[:3])
    scoring.back()
    scoring.back()
    for line in ("33 17", "", *MOMBASA[3:]):
        scoring.answer(line)
    assert totals(scoring.result()) == {"Anna": 138, "Ben": 151}


def test_a_correction_changes_the_same_play():
    scoring = entered("mombasa", MOMBASA)
    scoring.result()
    assert scoring.correct("Anna cash 100").old == "23"
    assert scoring.result().winners == ("Anna",)
    assert [play.result.winners for play in Library().history()] == [("Anna",)]


def test_it_says_when_a_question_is_there_to_break_a_tie():
    assert entered("zavandor", ZAVANDOR_TIE[:-1]).tied == ()
    assert entered("zavandor", ZAVANDOR_TIE).tied == ("Anna", "Ben")


def test_an_abandoned_scoring_is_taken_up():
    entered("mombasa", MOMBASA[:4])
    scoring = Library().scoring("mombasa")
    scoring.resume(scoring.earlier()[0])
    for line in MOMBASA[4:]:
        scoring.answer(line)
    assert totals(scoring.result()) == {"Anna": 128, "Ben": 151}
    assert Library().unfinished() == ()
