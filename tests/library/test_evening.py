"""An evening at the table, with no terminal."""

import pytest
from dialogue.evenings import MOMBASA

from ksr import KsrError, Library


def test_it_moves_through_the_phases_and_is_taken_up_again():
    evening = Library().evening("mombasa", players=3)
    assert evening.now().phases[0].id == "setup" and evening.move(-1) is None
    phase = evening.go_to_round(3).phases[0].id
    later = Library().evening("mombasa")
    assert later.is_resumed and (later.position.round, later.position.players) == (3, 3)
    assert later.now().phases[0].id == phase


def test_a_scored_game_is_not_taken_up():
    evening = Library().evening("mombasa")
    evening.go_to_round(7)
    scoring = evening.scoring()
    for line in MOMBASA:
        scoring.answer(line)
    scoring.result()
    evening.save(leaving=True)
    assert not Library().evening("mombasa").is_resumed


def test_it_remembers_the_last_reply():
    evening = Library().evening("mombasa")
    with pytest.raises(KsrError, match="Ask a question first"):
        evening.open_hit(1)
    reply = evening.ask("who wins a tie")
    assert evening.shown.rule == "tie-break"
    assert evening.open_hit(2) == reply.answers[1] == evening.shown


@pytest.mark.parametrize(
    ("between", "seconds", "rule"),
    [
        (lambda evening: None, 60, "tie-break"),
        (lambda evening: None, 1800, None),
        (lambda evening: evening.move(1), 0, None),
        (lambda evening: evening.scoring(), 0, None),
        (lambda evening: evening.note("Bring biscuits"), 0, None),
    ],
)
def test_a_note_joins_the_rule_only_straight_after_the_answer(monkeypatch, between, seconds, rule):
    monkeypatch.setattr("ksr.library.evening.monotonic", lambda: 0)
    evening = Library().evening("mombasa")
    evening.ask("who wins a tie")
    between(evening)
    monkeypatch.setattr("ksr.library.evening.monotonic", lambda: seconds)
    assert evening.note("Order pizza at eight").note.rule == rule
