"""Threads that share a finder."""

import os
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from ksr.search import building
from ksr.search.finder import Finder
from quality.questions import bundled_files, read_questions

MODEL = os.environ.get("KSR_TEST_MODEL")


@pytest.fixture(autouse=True)
def frequent_switches():
    usual = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    yield
    sys.setswitchinterval(usual)


@pytest.mark.parametrize(("model", "step"), [(None, 1), (MODEL, 12)], ids=["words", "model"])
def test_eight_threads_get_what_one_gets(tmp_path, shelf, model, step):
    if step > 1 and not model:
        pytest.skip("KSR_TEST_MODEL does not name the folder of the reranking model")
    asked = list(read_questions(*bundled_files("table-talk")))[::step]

    def asking(finder):
        return lambda each: finder.ask(
            [shelf.named(each.game)], each.question, lang=None, fallback="en", after=each.after
        )

    shared, alone = (Finder(tmp_path, model and Path(model)) for _ in range(2))
    with ThreadPoolExecutor(8) as pool:
        together = list(pool.map(asking(shared), asked))
    assert together == list(map(asking(alone), asked))


def test_a_slow_build_is_made_once_and_holds_up_no_other_game(tmp_path, orchard, write_game, monkeypatch):
    zoo = write_game("zoo", {"vet": ("Tierarzt", "Der Tierarzt kostet 3 Münzen.")})
    finder, build, built, released = Finder(tmp_path), building.build, [], threading.Event()

    def slow(game, lexicon):
        built.append(game.id)
        assert game.id == "zoo" or released.wait(60)
        return build(game, lexicon)

    def best(game):
        return finder.ask([game], "Münzen", lang=None, fallback="de").answers[0].game

    monkeypatch.setattr(building, "build", slow)
    with ThreadPoolExecutor(4) as pool:
        waiting = pool.map(best, [orchard] * 4)
        assert best(zoo) == "zoo"
        released.set()
        assert list(waiting) == ["orchard"] * 4
    assert sorted(built) == ["orchard", "zoo"]
