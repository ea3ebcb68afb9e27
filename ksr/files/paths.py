"""Where ksr keeps things."""

import os
import sys
from pathlib import Path
from typing import NamedTuple

_PACKAGE = Path(__file__).parent.parent


class Home(NamedTuple):
    """The user's folders. Only `cache` may be deleted without loss."""

    games: Path
    sheets: Path
    state: Path
    cache: Path
    supplements: Path
    model: Path

    @property
    def root(self) -> Path:
        """The folder that holds the games and the plays."""
        return self.games.parent

    @property
    def swap_plan(self) -> Path:
        """This file is there while several folders are being replaced as one step."""
        return self.root / ".swap" / "plan.json"


def home(root: str | os.PathLike[str] | None = None) -> Home:
    """The folders under `root` or KSR_HOME, or else those that the platform prescribes. None need exist yet."""
    if chosen := root or os.environ.get("KSR_HOME"):
        return Home(*(Path(chosen).expanduser().absolute() / name for name in Home._fields))
    import platformdirs

    folders = platformdirs.PlatformDirs("ksr", appauthor=False)
    data, state = _in_use(folders.user_data_path), _in_use(folders.user_state_path)
    return Home(data / "games", data / "sheets", state, folders.user_cache_path, data / "supplements", data / "model")


def _in_use(prescribed: Path) -> Path:
    """On macOS, newer releases of platformdirs heed the XDG variables. Files from before stay where they are."""
    if sys.platform != "darwin" or prescribed.exists():
        return prescribed
    earlier = Path("~/Library/Application Support/ksr").expanduser()
    return earlier if earlier.exists() else prescribed


def bundled(name: str) -> Path:
    """A data folder that ships with ksr: inside the package when installed, beside it in a checkout."""
    installed = _PACKAGE / name
    return installed if installed.is_dir() else _PACKAGE.parent / name
