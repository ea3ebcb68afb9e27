"""Changing several folders of a home as one step.

The new ones are made beside the home's own. Then a plan is written, which is the moment of the change: if ksr is killed
after it, the next ksr carries out the rest before it reads anything.
"""

import json
import os
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from ksr.files import paths
from ksr.files.paths import Home
from ksr.files.writing import make_folder, replace_file, turn_at, writing


@contextmanager
def steady(home: Home) -> Iterator[None]:
    """No swap begins or is half done meanwhile."""
    with turn_at(home.root):
        if home.swap_plan.exists():
            _carry_out(home)
        yield


def finish(home: Home) -> None:
    """Carry out the rest of a swap that was cut short, or wait for one that is under way."""
    with steady(home):
        pass


@contextmanager
def staging(home: Home) -> Iterator[Home]:
    """Gives an empty home in which to make the new folders."""
    make_folder(home.root)
    with steady(home):
        shutil.rmtree(work := home.swap_plan.parent, ignore_errors=True)  # Left by a kill before any change.
        try:
            yield paths.home(work / "new")
        finally:
            if not home.swap_plan.exists():
                shutil.rmtree(work, ignore_errors=True)


def swap(home: Home, names: Sequence[str], keep: str | None = None) -> None:
    """Put the staged files and folders, such as `games/orchard`, in the place of the home's.

    The old ones are kept in `keep`, a folder below the home's root, or else are dropped.
    """
    plan = {"names": names, "old": keep or f"{home.swap_plan.parent.name}/old"}
    make_folder(home.swap_plan.parent)
    replace_file(home.swap_plan, json.dumps(plan).encode())
    _carry_out(home)


def place_of(home: Home, name: str) -> Path:
    folder, _, rest = name.partition("/")
    return Path(home[home._fields.index(folder)], rest)


def _carry_out(home: Home) -> None:
    """Every step can be repeated."""
    work = home.swap_plan.parent
    with writing(home.root):
        plan = json.loads(home.swap_plan.read_bytes())
        names, old = plan["names"], home.root / plan["old"]
        if not (cleared := work / "cleared").exists():
            try:
                for name in names:
                    _move(place_of(home, name), old / name)
                cleared.touch()
            except OSError:
                for name in names:
                    _move(old / name, place_of(home, name))
                home.swap_plan.unlink()
                raise
        for name in names:
            _move(work / "new" / name, place_of(home, name))
        home.swap_plan.unlink()
    shutil.rmtree(work, ignore_errors=True)


def _move(source: Path, target: Path) -> None:
    if not os.path.lexists(source):
        return
    make_folder(target.parent)
    try:
        source.replace(target)
    except PermissionError:
        raise
    except OSError:  # The two are on different disks, or a running ksr has just made the folder anew.
        if source.is_dir() and not source.is_symlink():
            shutil.copytree(source, target, dirs_exist_ok=True)
            shutil.rmtree(source)
        else:
            shutil.move(source, target)
