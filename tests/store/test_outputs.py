import os
import sys

import pytest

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
