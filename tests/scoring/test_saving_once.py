"""One play for one scoring, with real threads and processes."""

import subprocess
import sys

import pytest
from store.test_two_at_once import together

from ksr import Cell, ConflictError, KsrError, Library

BEGIN = """
import os, sys, ksr
from ksr.store.drafts import Draft
scoring = ksr.Library().scoring(None, pad="Skyjo")
for line in ("Anna, Ben", "", "1 2"):
    scoring.answer(line)
"""


def begun(*names):
    scoring = Library().scoring(None, pad="Skyjo")
    scoring.set_categories(["Points"])
    scoring.set_players(names)
    return scoring


def saved():
    return [[seat.total for seat in play.seats] for play in Library().history()]


def test_eight_threads_fill_in_one_scoring_and_all_save_it():
    scoring, names = begun(), [f"P{number}" for number in range(8)]
    together(*(lambda n=name: (scoring.add_player(n), scoring.set(Cell(n, "Points"), n[1:])) for name in names))
    assert together(*[scoring.save] * 8) == ["1"] * 8
    scoring.set(Cell("P0", "Points"), 100)
    assert scoring.save() == "1" and [sorted(each) for each in saved()] == [[1, 2, 3, 4, 5, 6, 7, 100]]


def test_of_threads_that_change_one_cell_one_succeeds():
    scoring = begun("Anna")
    outcomes = together(*(lambda n=n: scoring.set(Cell("Anna", "Points"), n, expected="") for n in range(6)))
    assert sum(isinstance(each, ConflictError) for each in outcomes) == 5
    assert scoring.preview().players[0].total == outcomes.index(None)


def test_a_draft_is_offered_only_once_it_is_closed_and_then_to_one():
    with begun("Anna") as first:
        assert Library().unfinished() == () == Library().scoring(None, pad="Skyjo").earlier()
        with pytest.raises(KsrError, match="in use"):
            Library().resume(first.id)
    assert [(each.id, each.pad) for each in Library().unfinished()] == [(first.id, "Skyjo")]
    outcomes = together(*[lambda: Library().resume(first.id)] * 4)
    assert [each.players for each in outcomes if not isinstance(each, KsrError)] == [("Anna",)]
    with pytest.raises(ConflictError, match="closed"):
        first.add_player("Ben")


def test_the_lock_dies_with_its_process():
    script = f"{BEGIN}print(scoring.id, flush=True)\ninput()"
    with subprocess.Popen([sys.executable, "-c", script], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as child:
        id = child.stdout.readline().decode().strip()
        assert Library().unfinished() == ()
        child.kill()
    assert Library().resume(id).result().winners == ("Ben",)


def test_a_kill_just_after_saving_leaves_one_play(home):
    script = f"{BEGIN}Draft.discard = lambda draft: os._exit(9)\nscoring.save()"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 9
    scoring = Library().resume(Library().unfinished()[0].id)
    scoring.set(Cell("Ben", "Points"), 5)
    assert (scoring.save(), saved(), Library().unfinished()) == ("1", [[1, 5]], ())
    assert list(home.glob("state/drafts/*/*")) == []


@pytest.mark.parametrize("id", ["nothing", "../../settings", ""])
def test_an_unknown_scoring_is_not_resumed(id):
    for resume in (Library().resume, begun("Anna").resume):
        with pytest.raises(KsrError, match="no unfinished scoring"):
            resume(id)
