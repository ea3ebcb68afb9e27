"""Where ksr keeps things."""

import os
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


def home() -> Home:
    """The folders under KSR_HOME, or else those that the platform prescribes. None need exist yet."""
    if chosen := os.environ.get("KSR_HOME"):
        root = Path(chosen).expanduser().absolute()
        return Home(*(root / name for name in Home._fields))
    import platformdirs

    folders = platformdirs.PlatformDirs("ksr", appauthor=False)
    data = folders.user_data_path
    state, cache = folders.user_state_path, folders.user_cache_path
    return Home(data / "games", data / "sheets", state, cache, data / "supplements", data / "model")


def bundled(name: str) -> Path:
    """A data folder that ships with ksr: inside the package when installed, beside it in a checkout."""
    installed = _PACKAGE / name
    return installed if installed.is_dir() else _PACKAGE.parent / name
