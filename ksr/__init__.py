"""An offline companion for board games: rule look-up, checklists and scoring.

What `__all__` lists is the Python API; every module inside the package is private.
"""

from typing import TYPE_CHECKING

from ksr.version import __version__ as __version__

__all__ = ["KsrError", "Library", "ask", "calc", "checklist", "glossary", "list_games", "rules", "score"]

if TYPE_CHECKING:
    from ksr.api import ask, calc, checklist, glossary, list_games, rules, score
    from ksr.errors import KsrError
    from ksr.library import Library
else:

    def __getattr__(name: str) -> object:
        """Load the API on first use, so that a command pays only for what it needs."""
        if name not in __all__:
            raise AttributeError(f"module 'ksr' has no attribute {name!r}")
        from importlib import import_module

        return getattr(import_module("ksr.api"), name)

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
