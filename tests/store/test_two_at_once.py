import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest
from dialogue.evenings import totals
from store.disks import contents

from ksr.errors import KsrError
from ksr.files import writing
from ksr.games.shelf import Shelf
from ksr.library import Library
from ksr.store import own_games


@pytest.fixture(params=sorted({sys.platform, "win32"}))
def each_kind_of_lock(request, monkeypatch):
    monkeypatch.setattr(writing, "sys", SimpleNamespace(platform=request.param))


@pytest.fixture
def other():
    """Starts a second ksr, types the lines, and waits until it asks for more. Gives a way to finish it."""
    children = []

    def start(*words, lines, until):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        child = subprocess.Popen([sys.executable, "-X", "utf8", "-m", "ksr", *words], encoding="utf-8", **pipes)
        children.append(child)
        child.stdin.write("".join(f"{line}\n" for line in lines))
        child.stdin.flush()
        assert any(line.startswith(until) for line in child.stderr)
        return lambda *rest: child.communicate("".join(f"{line}\n" for line in rest), timeout=60)[1]

    yield start
    for child in children:
        child.kill()
        child.wait()


def together(*tasks):
    """What each task gave, or its KsrError."""
    line = threading.Barrier(len(tasks))

    def run(task):
        line.wait()
        try:
            return task()
        except KsrError as error:
            return error

    with ThreadPoolExecutor(len(tasks)) as pool:
        return list(pool.map(run, tasks))


@pytest.mark.parametrize(("lines", "first"), [(["n", "Cem, Dora", "Nuts", "1 2"], "Dora"), (["y", "1 2"], "Ben")])
def test_two_scorings_get_a_sheet_each(ksr, orchard, other, lines, first):
    finish = other("score", "orchard", lines=["Anna, Ben", "Apples,"], until="Apples")
    assert totals(ksr("score", "orchard", "--json", lines=lines))[first] == 2
    assert "ksr history 2" in finish("5 7")
    assert totals(ksr("history", "2", "--json")) == {"Anna": 5, "Ben": 7}
    assert totals(ksr("history", "1", "--json"))[first] == 2


def test_the_second_correction_of_one_sheet_is_saved_beside_it(ksr, orchard, other):
    ksr("score", "orchard", lines=["Anna, Ben", "Apples", "5 7"])
    finish = other("history", "1", "--edit", lines=[], until="Press Enter if all is right")
    ksr("history", "1", "--edit", lines=["Anna apples 1"])
    assert "saved as 2" in finish("Ben apples 2")
    assert [totals(ksr("history", each, "--json")) for each in "12"] == [{"Anna": 1, "Ben": 7}, {"Anna": 5, "Ben": 2}]


@pytest.mark.parametrize("correcting", [False, True])
def test_sheets_saved_in_the_same_instant_are_all_kept(ksr, orchard, correcting, each_kind_of_lock):
    def scoring(points):
        new = Library().edit("1") if correcting else Library().scoring("orchard")
        for line in [f"Ben apples {points}"] if correcting else ["Anna, Ben", "Apples", f"5 {points}"]:
            (new.correct if correcting else new.answer)(line)
        return new

    if correcting:
        ksr("score", "orchard", lines=["Anna, Ben", "Apples", "5 99"])
    scorings = [scoring(points) for points in range(6)]
    together(*(each.result for each in scorings))
    assert [Library().play(each.play_id).seats[1].total for each in scorings] == list(range(6))
    assert [play.id for play in Library().history()] == list("123456")


def test_of_games_added_under_one_id_in_the_same_instant_one_wins(home, brought):
    outcomes = together(*[lambda: own_games.add(Shelf(home / "games"), brought)] * 4)
    assert sum(isinstance(outcome, KsrError) for outcome in outcomes) == 3
    assert contents(home / "games") == contents(brought.parent)


def test_replacing_and_removing_in_the_same_instant_keeps_every_version(home, orchard, brought, each_kind_of_lock):
    old, new = contents(orchard), contents(brought)
    replacing = [lambda: own_games.add(Shelf(home / "games"), brought, replacing=True)] * 4
    outcomes = together(*replacing, lambda: own_games.put_away(orchard))
    assert not any(isinstance(outcome, KsrError) for outcome in outcomes)
    versions = [contents(folder) for folder in home.rglob("orchard")]
    assert (versions.count(old), versions.count(new)) == (1, 4)
