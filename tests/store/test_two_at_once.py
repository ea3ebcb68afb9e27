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
from ksr.library import Library
from ksr.store.installing import put_away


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


def test_a_running_draft_is_not_offered(ksr, orchard, other):
    finish = other("score", "orchard", lines=["Anna, Ben", "Apples,"], until="Apples")
    done = ksr("score", "orchard", "--json", lines=["Cem, Dora", "Nuts", "1 2"])
    assert totals(done) == {"Cem": 1, "Dora": 2} and "unfinished" not in done.said
    assert "ksr history 2" in finish("5 7")
    assert totals(ksr("history", "2", "--json")) == {"Anna": 5, "Ben": 7}
    assert totals(ksr("history", "1", "--json"))["Dora"] == 2


def test_a_place_that_is_set_during_a_correction_stays(ksr, orchard, other):
    ksr("score", "orchard", "--comment", "Close", lines=["Anna, Ben", "Apples", "5 7"])
    finish = other("history", "1", "--edit", lines=[], until="Press Enter if all is right")
    ksr("history", "1", "--place", "Home", "--comment", "")
    assert "meanwhile" not in finish("Ben apples 2", "")
    (play,) = ksr("history", "--json").json["sheets"]
    assert (play["winners"], play["place"], play["comment"]) == (["Anna"], "Home", None)


@pytest.mark.parametrize(("answers", "kept"), [([], [1, 7]), (["", "n"], [1, 7]), (["y"], [5, 2])])
def test_the_later_editor_of_a_play_is_told_and_chooses(ksr, orchard, other, answers, kept):
    ksr("score", "orchard", lines=["Anna, Ben", "Apples", "5 7"])
    finish = other("history", "1", "--edit", lines=[], until="Press Enter if all is right")
    ksr("history", "1", "--edit", lines=["Anna apples 1"])
    assert "corrected play 1 meanwhile" in " ".join(finish("Ben apples 2", *answers).split())
    assert [[seat.total for seat in play.seats] for play in Library().history()] == [kept]
    assert bool(Library().unfinished()) == (not answers)


def test_plays_saved_and_amended_in_the_same_instant_are_all_kept(each_kind_of_lock):
    library = Library()

    def save(points):
        return lambda: library.save_score(None, {"players": {"Anna": {"Points": points}}}, pad="Skyjo").id

    save(9)()
    changes = [lambda: library.amend("1", place="Home"), lambda: library.amend("1", comment="Close"), library.stats]
    ids = together(*map(save, range(6)), *changes)[:6]
    assert [library.play(id).seats[0].total for id in ids] == list(range(6))
    assert (library.play("1").place, library.play("1").comment, len(library.history())) == ("Home", "Close", 7)


def test_of_games_added_under_one_id_in_the_same_instant_one_wins(home, brought):
    outcomes = together(*[lambda: Library().add(brought)] * 4)
    assert sum(isinstance(outcome, KsrError) for outcome in outcomes) == 3
    assert contents(home / "games") == contents(brought.parent)


def test_replacing_and_removing_in_the_same_instant_keeps_every_version(home, orchard, brought, each_kind_of_lock):
    old, new = contents(orchard), contents(brought)
    replacing = [lambda: Library().add(brought, replace=True, discard_edits=True)] * 4
    outcomes = together(*replacing, lambda: put_away(orchard))
    assert not any(isinstance(outcome, KsrError) for outcome in outcomes)
    versions = [contents(folder) for folder in home.rglob("orchard")]
    assert (versions.count(old), versions.count(new)) == (1, 4)


def test_supplements_that_are_switched_off_in_the_same_instant_are_all_off(tmp_path):
    names, library = "abcd", Library()
    for name in names:
        (tmp_path / f"{name}.md").write_text(f"## Gift {name}\n\nEveryone gets a gift.\n")
        library.add_supplement("mombasa", tmp_path / f"{name}.md", kind="expansion")
    # Each waits for a line, and then dawdles between reading the switches and writing them.
    script = """if True:
        import sys, time, ksr.store.switches as switches
        from ksr.library import Library
        read = switches.read_switches
        switches.read_switches = lambda *args: (read(*args), time.sleep(0.1))[0]
        print(flush=True), input(), Library().switch("mombasa", sys.argv[1], on=False)"""
    pipes = dict.fromkeys(("stdin", "stdout"), subprocess.PIPE)
    children = [subprocess.Popen([sys.executable, "-c", script, name], bufsize=0, **pipes) for name in names]
    assert all(child.stdout.readline() for child in children)
    for child in children:
        child.stdin.write(b"\n")
    assert [(child.communicate(timeout=60), child.returncode)[1] for child in children] == [0] * 4
    assert [each.on for each in library.supplements("mombasa")] == [False] * 4
