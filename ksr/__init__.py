"""An offline companion for board games: rule look-up, checklists and scoring.

What `__all__` lists is the Python API; every module inside the package is private.
"""

from typing import TYPE_CHECKING

from ksr.version import __version__ as __version__

if TYPE_CHECKING:
    from ksr.api import *  # noqa: F403
else:

    def __getattr__(name: str) -> object:
        """Load the API on first use, so that a command pays only for what it needs."""
        from importlib import import_module
        from importlib.util import find_spec

        # Importing a module of the package asks for its name here first.
        if name == "__all__" or not (name.startswith("_") or find_spec(f"ksr.{name}")):
            api = import_module("ksr.api")
            if name == "__all__" or name in api.__all__:
                return getattr(api, name)
        raise AttributeError(f"module 'ksr' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return [*__getattr__("__all__"), "__version__"]
