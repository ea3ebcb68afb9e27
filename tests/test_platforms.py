"""What differs between systems, as far as it can be imitated on any of them."""

import errno
import os
from types import SimpleNamespace

import platformdirs
import pytest

from ksr.cli import boundary
from ksr.cli.prompts import terminal
from ksr.files import paths, writing
from ksr.phrases import preferred_language


@pytest.mark.parametrize(
    ("variables", "expected"),
    [
        ({"LANGUAGE": "de", "LANG": "en_US.UTF-8"}, "de"),
        ({"LANGUAGE": "fr:de_AT:en", "LANG": "en_US.UTF-8"}, "de"),
        ({"LANGUAGE": "en_GB:de", "LC_ALL": "de_DE.UTF-8"}, "en"),
        ({"LANGUAGE": "fr", "LANG": "de_DE.UTF-8"}, "de"),
        ({"KSR_LANG": "en", "LANGUAGE": "de"}, "en"),
    ],
)
def test_the_language_is_chosen_as_gettext_does(monkeypatch, variables, expected):
    for name in ("KSR_LANG", "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    assert preferred_language() == expected


def test_on_macos_games_are_found_after_the_prescribed_folder_has_moved(monkeypatch, tmp_path):
    moved = SimpleNamespace(**{f"user_{kind}_path": tmp_path / kind for kind in ("data", "state", "cache")})
    monkeypatch.setattr(platformdirs, "PlatformDirs", lambda *_, **__: moved)
    monkeypatch.setattr(paths, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.delenv("KSR_HOME")
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    assert paths.home().games == tmp_path / "data/games"
    earlier = tmp_path / "Library/Application Support/ksr"
    earlier.mkdir(parents=True)
    assert (paths.home().games, paths.home().state) == (earlier / "games", earlier)


@pytest.mark.parametrize(("platform", "status"), [("win32", 0), ("linux", 2)])
def test_windows_reports_a_closed_pipe_as_an_invalid_argument(ksr, monkeypatch, platform, status):
    def closed(*_):
        raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr("ksr.cli.views.screen.Screen.write", closed)
    monkeypatch.setattr(boundary.sys, "platform", platform)
    assert ksr("paths", "--json").status == status


def test_on_windows_an_aid_that_is_open_in_a_viewer_is_named_as_such(ksr, monkeypatch, tmp_path):
    def denied(*_):
        raise PermissionError(errno.EACCES, "Access is denied")

    (tmp_path / "aid.md").write_text("old")
    monkeypatch.setattr(writing, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(os, "replace", denied)
    outcome = ksr("checklist", "mombasa", "-o", tmp_path / "aid.md", "--force")
    assert outcome.status == 2 and "Close it and try again" in outcome.said


class Libedit:
    """Like libedit, which cuts the header off a history that is over its limit, and cannot read one without it."""

    def __init__(self):
        self.lines, self.limit = [], None

    def set_history_length(self, limit):
        self.limit = limit

    def get_current_history_length(self):
        return len(self.lines)

    def remove_history_item(self, position):
        del self.lines[position]

    def read_history_file(self, path):
        header, *lines = path.read_text().splitlines()
        self.lines = lines if header == "_HiStOrY_V2_" else []

    def write_history_file(self, path):
        path.write_text("\n".join(["_HiStOrY_V2_", *self.lines][-(self.limit or 0) :]))


def test_a_long_history_is_kept_under_libedit(monkeypatch, tmp_path):
    first, second = Libedit(), Libedit()
    monkeypatch.setattr(terminal, "_readline", iter([first, second]).__next__)
    monkeypatch.setattr(terminal, "read_line", lambda line: first.lines.append(line) or line)
    read = terminal.remembering(tmp_path / "history")
    for number in range(510):
        read(str(number))
    terminal.remembering(tmp_path / "history")
    assert second.lines == [str(number) for number in range(10, 510)]
