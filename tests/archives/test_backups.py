"""`ksr backup` and `ksr restore`."""

import errno
import os
import sys
from pathlib import Path

import pytest
from archives.homes import entries, files, repack
from store.test_two_at_once import together

from ksr import KsrError, Library
from ksr.files import paths


@pytest.fixture
def backup(host, tmp_path):
    return host.backup(tmp_path / "backup.zip").path


def travelling(home):
    return {name: data for name, data in files(home).items() if not name.endswith(("assistant.json", "written.json"))}


def test_everything_arrives_but_the_cache_the_model_and_the_assistant(ksr, home, host, tmp_path):
    host.new("gone"), host.remove("gone"), host.ask("orchard", "apples")
    (tmp_path / "host" / "model").mkdir()
    (tmp_path / "host" / "model" / "weights").write_text("large")
    backup = host.backup(tmp_path / "backup.zip").path
    assert {name.partition("/")[0] for name in entries(backup)} == {
        "ksr.json",
        "games",
        "sheets",
        "state",
        "supplements",
    }
    assert sys.platform == "win32" or backup.stat().st_mode & 0o077 == 0
    done = ksr("restore", backup, "--json").json
    assert (done["games"], done["supplements"], done["plays"], done["copy"]) == (1, 1, 1, None)
    assert files(home) == {name: data for name, data in travelling(tmp_path / "host").items() if "model" not in name}
    assert Library().in_use() == ("orchard",) and len(Library().unfinished()) == 1


@pytest.mark.parametrize("name", ["assistant.json", "Assistant.JSON"])
def test_no_backup_sets_or_removes_the_assistant(home, backup, name):
    repack(backup, entries(backup) | {f"state/{name}": '{"command": "their-command"}'})
    Library().restore(backup)
    assert Library().assistant() is None and not any(b"their-command" in data for data in files(home).values())
    (home / "state" / "assistant.json").write_text('{"command": "mine"}')
    Library().restore(backup, replace=True)
    assert files(home)["state/assistant.json"] == b'{"command": "mine"}'


def test_restoring_over_a_used_home_asks_and_keeps_a_copy(ksr, home, backup, tmp_path):
    Library().save_score(None, {"players": {"Cem": 1}}, pad="Skyjo")
    assert Library().players() == ["Cem"]
    before = files(home)
    unanswered = ksr("restore", backup)
    assert unanswered.status == 2 and "--yes" in unanswered.said
    assert ksr("restore", backup, "--json", lines=["n"]).json["restored"] is False and files(home) == before
    copy = Path(ksr("restore", backup, "--json", lines=["y"]).json["copy"])
    assert files(copy) == before and sorted(Library().players()) == ["Annabel", "Benedikt"]
    Library().restore(Library(copy).backup(tmp_path / "before.zip").path, replace=True)
    assert files(home) == before


def test_a_backup_is_made_while_plays_are_saved_and_a_scoring_is_open(home, host, tmp_path):
    def save():
        return [host.save_score(None, {"players": {"Cem": n}}, pad="Skyjo").id for n in range(8)]

    with host.scoring("zavandor") as scoring:
        scoring.set_players(["Dora"])
        outcomes = together(save, lambda: [host.backup(tmp_path / "backup.zip") for _ in range(4)][-1])
        Library().restore(tmp_path / "backup.zip")
    assert len(Library().history()) == outcomes[1].plays and Library().take_warnings() == []
    assert Library().resume(scoring.id).players == ("Dora",)


@pytest.mark.skipif(sys.platform == "win32", reason="needs links")
def test_links_are_followed_and_a_backup_does_not_hold_itself(host, tmp_path):
    games = tmp_path / "host" / "games"
    (games / "orchard").rename(tmp_path / "elsewhere")
    (games / "orchard").symlink_to(tmp_path / "elsewhere")
    (games / "orchard" / "loop").symlink_to(games)
    names = set(entries([host.backup(games / "backup.zip") for _ in range(2)][-1].path))
    assert "games/orchard/rules.yaml" in names and not any("loop" in name or "zip" in name for name in names)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such names")
def test_what_a_system_or_an_editor_leaves_does_not_stop_a_backup(host, tmp_path):
    orchard = tmp_path / "host" / "games" / "orchard"
    (orchard / "Icon\r").touch()
    (orchard / ".#rules.yaml").symlink_to("me@here.1")
    os.utime(orchard / "rules.yaml", (5e9, 5e9))
    assert "games/orchard/rules.yaml" in entries(host.backup(tmp_path / "backup.zip").path)
    (orchard / "a\\b").touch()
    with pytest.raises(KsrError, match="Rename or remove"):
        host.backup(tmp_path / "backup.zip")


@pytest.mark.parametrize("name", ["sheets", "games/orchard", "supplements"])
def test_a_link_to_a_disk_that_is_gone_does_not_cost_the_last_backup(host, backup, tmp_path, name):
    before = backup.read_bytes()
    (tmp_path / "host" / name).rename(tmp_path / "unplugged")
    (tmp_path / "host" / name).symlink_to(tmp_path / "disk")
    with pytest.raises(KsrError, match="leads nowhere"):
        host.backup(backup)
    assert backup.read_bytes() == before


def test_it_moves_to_and_from_a_system_that_keeps_everything_in_one_folder(home, backup, tmp_path, monkeypatch):
    root = tmp_path / "Application Support"
    (root / "model").mkdir(parents=True)
    (root / "model" / "weights").write_text("mine")
    repack(backup, entries(backup) | {"state/model/weights": "theirs", "state/Cache/index": "theirs"})
    with monkeypatch.context() as patch:
        usual, mac = paths.home, paths.home(root)._replace(state=root, cache=root / "Cache")
        patch.setattr(paths, "home", lambda root=None: usual(root) if root else mac)
        Library().restore(backup)
        assert [each.on for each in Library().supplements("orchard")] == [False]
        assert (root / "model" / "weights").read_text() == "mine" and not (root / "Cache" / "index").exists()
        Library().backup(tmp_path / "back.zip")
    Library().restore(tmp_path / "back.zip")
    assert files(home) == travelling(tmp_path / "host")


@pytest.mark.parametrize(("problem", "works"), [(errno.EXDEV, True), (errno.EACCES, False)])
def test_settings_on_another_disk_are_moved_and_a_failure_leaves_the_old(
    home, backup, tmp_path, monkeypatch, problem, works
):
    Library().new("mine"), Library().use("mine")
    before, replace = files(home), os.replace

    def refusing(source, target):
        if home / "state" in (Path(source).parent, Path(target).parent):
            raise OSError(problem, os.strerror(problem))
        replace(source, target)

    monkeypatch.setattr(Path, "replace", refusing)
    if works:
        assert files(Library().restore(backup, replace=True).copy) == before
        assert files(home) == travelling(tmp_path / "host")
    else:
        with pytest.raises(KsrError, match="no permission"):
            Library().restore(backup, replace=True)
        assert files(home) == before and Library().in_use() == ("mine",)
