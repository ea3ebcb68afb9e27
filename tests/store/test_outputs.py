import io
import os
import sys
from types import SimpleNamespace

import pytest

from ksr.cli.views import page
from ksr.cli.views.screen import Screen
from ksr.files import paths
from ksr.files.writing import ForeignFileError
from ksr.store.outputs import write_output


def test_only_what_ksr_wrote_is_replaced(tmp_path):
    home, file = paths.home(), tmp_path / "aid.md"
    file.touch()
    write_output(home, file, b"first", force=False)
    write_output(home, file, b"second", force=False)
    assert file.read_bytes() == b"second"
    file.write_bytes(b"second, with a line of mine")
    with pytest.raises(ForeignFileError):
        write_output(home, file, b"third", force=False)
    assert file.read_bytes() == b"second, with a line of mine"
    write_output(home, file, b"third", force=True)
    assert file.read_bytes() == b"third"


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such modes")
def test_the_folders_of_a_new_home_are_private(ksr, home):
    usual = os.umask(0o022)
    try:
        ksr("note", "mombasa", "Anna always starts")
        ksr("new", "orchard")
        ksr("use", "orchard")
    finally:
        os.umask(usual)
    folders = [home, *(path for path in home.glob("*/") if path.is_dir()), home / "supplements" / "mombasa"]
    assert {path.stat().st_mode & 0o777 for path in folders} == {0o700}


def test_an_aid_does_not_replace_the_rulebook_unasked(ksr, tmp_path, monkeypatch):
    book = tmp_path / "mombasa.md"
    book.write_text("The rulebook")
    done = ksr("checklist", "mombasa", "-o", book, lines=["y"])
    assert (done.status, book.read_text()) == (2, "The rulebook") and "--force" in done.said
    monkeypatch.setattr("ksr.cli.run._is_attended", lambda: True)
    assert ksr("checklist", "mombasa", "-o", book, lines=[""]).status == 2 and book.read_text() == "The rulebook"
    assert ksr("checklist", "mombasa", "-o", book, lines=["y"]).status == 0 and "Mombasa" in book.read_text("utf-8")
    assert ksr("checklist", "zavandor", "-o", book).status == 0 and "Zavandor" in book.read_text("utf-8")
    book.write_text("Mine again")
    assert ksr("checklist", "mombasa", "-o", book, "--force").status == 0


def test_on_windows_a_page_opens_without_a_shell(tmp_path, monkeypatch):
    opened = []
    monkeypatch.setattr(page, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(os, "startfile", opened.append, raising=False)
    page.show_page(Screen(io.StringIO(), io.StringIO(), "en"), "jam", tmp_path / "a & b.png", opened=True)
    assert opened == [tmp_path / "a & b.png"]
