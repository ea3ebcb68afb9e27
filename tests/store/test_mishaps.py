"""A kill, Ctrl-C or an error at every file operation in turn, and disks that are full or read-only."""

import errno
import itertools
import shutil
from contextlib import suppress

import pytest
from dialogue.evenings import totals
from store.disks import Killed, Mishap, contents, failure, full, read_only, watched

from ksr import Library
from ksr.cli.prompts import terminal
from ksr.files.paths import home as folders
from ksr.store.drafts import unfinished

LINES = ["Anna, Ben", "Apples", "5 7"]
KINDS = ["kill", "ctrl-c", "error"]


@pytest.fixture
def each_moment(ksr, home, tmp_path, monkeypatch):
    """Runs a command from the same start, once for each moment of mishap. Gives how many lines it had read."""

    def run(kind, *words, lines=()):
        start = shutil.copytree(home, tmp_path / "start")
        for moment in itertools.count():
            mishap, waiting = Mishap(kind, moment), [*lines, ""]
            with monkeypatch.context() as patch, watched(mishap), suppress(Killed):
                patch.setattr(terminal, "read_line", lambda _, waiting=waiting: waiting.pop(0))
                assert ksr(*words).status in (0, 2, 130)
            if not mishap.happened:
                assert moment > 1
                return
            yield len(lines) + 1 - len(waiting)
            shutil.rmtree(home)
            shutil.copytree(start, home)

    return run


def saved(ksr):
    done = ksr("history", "--json")
    assert done.err == ""
    return {sheet["id"]: [player["total"] for player in sheet["players"]] for sheet in done.json["sheets"]}


@pytest.mark.parametrize("kind", KINDS)
def test_a_scoring_loses_at_most_the_line_being_saved(ksr, home, orchard, each_moment, kind):
    for read in each_moment(kind, "score", "orchard", lines=LINES):
        if drafts := unfinished(folders()):
            text = next(iter(drafts)).read_text("utf-8")
            kept = sum(mark in text for mark in ("Ben", "Apples", "Apples: 7"))
            assert kept >= read - 1
            assert ksr("score", lines=["y", *LINES[kept:]]).status == 0
        elif not (home / "sheets" / "1.yaml").exists():
            assert read == 1
            continue
        assert (saved(ksr), unfinished(folders())) == ({"1": [5, 7]}, {})


@pytest.mark.parametrize("kind", KINDS)
def test_a_corrected_sheet_is_the_old_or_the_new_one(ksr, orchard, each_moment, kind):
    ksr("score", "orchard", lines=LINES)
    for _ in each_moment(kind, "history", "1", "--edit", lines=["Ben apples 9"]):
        if unfinished(folders()):
            ksr("score", lines=["y"])
            assert saved(ksr) == {"1": [5, 9]}
        else:
            assert saved(ksr) in ({"1": [5, 7]}, {"1": [5, 9]})


@pytest.mark.parametrize("kind", KINDS)
def test_a_draft_outlives_a_mishap_while_it_is_taken_up(ksr, home, orchard, each_moment, kind):
    ksr("score", "orchard", lines=LINES[:2])
    for _ in each_moment(kind, "score", lines=["y", LINES[2]]):
        assert any(b"categories: [Apples]" in data for name, data in contents(home).items() if name.endswith(".yaml"))


@pytest.mark.parametrize("kind", KINDS)
def test_a_replaced_game_is_whole_and_the_old_one_is_kept(ksr, home, orchard, brought, each_moment, kind):
    old, new = contents(orchard), contents(brought)
    for _ in each_moment(kind, "add", brought, "--replace", "--discard-edits"):
        assert contents(orchard) in ((old, new, {}) if kind == "kill" else (old, new))
        assert old in map(contents, [orchard, *home.glob("games/.removed/*/orchard")])
        Library().add(brought, replace=True, discard_edits=True)
        assert contents(orchard) == new


@pytest.mark.parametrize("kind", KINDS)
def test_a_removed_game_is_on_the_shelf_or_kept(ksr, home, orchard, each_moment, kind):
    old = contents(orchard)
    ksr("use", "orchard")
    for _ in each_moment(kind, "remove", "orchard", "--yes"):
        assert old in map(contents, [orchard, *home.glob("games/.removed/*/orchard")])


def test_a_new_game_is_whole_or_absent(ksr, home, orchard, each_moment):
    for _ in each_moment("kill", "new", "plums"):
        assert not (home / "games" / "plums").exists() or ksr("check", "plums").status == 0


def test_tonights_game_is_the_old_or_the_new_one(ksr, orchard, each_moment):
    ksr("use", "orchard")
    for _ in each_moment("kill", "use", "mombasa"):
        assert ksr("use", "--json").json["game"] in ("orchard", "mombasa")


@pytest.mark.parametrize("disk", [full, read_only])
def test_a_scoring_that_cannot_be_saved_is_printed(ksr, orchard, disk):
    with watched(disk):
        done = ksr("score", "orchard", "--json", lines=LINES)
    assert (totals(done), done.json["id"]) == ({"Anna": 5, "Ben": 7}, None)
    assert "Saving failed" in done.said and "is kept" not in done.said
    rescued = done.err[done.err.index("format: 1") :]
    assert totals(ksr("score", "-", "--json", stdin=rescued)) == totals(done)


def test_the_reserve_saves_a_scoring_when_the_disk_fills_up(ksr, home, orchard):
    reserve = home / "state" / "drafts" / ".reserve"

    def full_until_released(operation, target):
        if reserve.exists():
            full(operation, target)

    with watched(full_until_released):
        done = ksr("score", "orchard", lines=LINES)
    assert "Saving failed" not in done.said and saved(ksr) == {"1": [5, 7]}


@pytest.mark.parametrize(("disk", "reason"), [(full, "full"), (read_only, "read-only")])
def test_a_disk_that_takes_nothing_changes_nothing(ksr, home, orchard, brought, disk, reason):
    ksr("score", "orchard", lines=LINES)
    ksr("use", "orchard")
    (home / "state" / "drafts" / ".reserve").unlink()
    before = contents(home)
    with watched(disk):
        for words in (["add", brought, "--replace"], ["new", "plums"], ["remove", "orchard", "-y"], ["use", "mombasa"]):
            done = ksr(*words)
            assert done.status == 2 and reason in done.said
        assert "Apples: 9" in ksr("history", "1", "--edit", lines=["Ben apples 9"]).err
        done = ksr("play", "mombasa", lines=["next", "next"])
        assert done.said.count("Saving failed") == 1 and "Action phase" in done.out
    assert contents(home) == before


def test_sheets_are_saved_on_a_disk_without_links(ksr, orchard):
    def no_links(operation, target):
        if operation == "link":
            raise failure(errno.EPERM)

    with watched(no_links):
        ksr("score", "orchard", lines=LINES)
        ksr("score", "orchard", lines=["", "", "1 2"])
    assert saved(ksr) == {"1": [5, 7], "2": [1, 2]}
