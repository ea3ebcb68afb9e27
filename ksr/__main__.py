"""The start of the `ksr` command, and of `python -m ksr`."""

import gc
import sys
import warnings
from types import ModuleType


def main() -> None:
    # Nearly all that a command allocates lives until it ends. Searching that for garbage, while modules load
    # and again at exit, would add a fifth to the time of a question. A server does leave garbage.
    if sys.argv[1:2] not in (["serve"], ["mcp"]):
        gc.set_threshold(200_000)
    warnings.filterwarnings("ignore", module=".*whoosh")  # Its old string escapes, when it is first compiled.
    if "ask" in sys.argv[1:]:
        _import_whoosh_lightly()
    from ksr.cli.main import run

    try:
        run()
    finally:
        gc.freeze()


def _import_whoosh_lightly() -> None:
    """Whoosh imports `urlretrieve` and never calls it. What that brings along would slow a question by a sixth."""
    if (name := "urllib.request") not in sys.modules:
        sys.modules[name] = ModuleType(name)
        vars(sys.modules[name])["urlretrieve"] = None
        import whoosh.compat  # noqa: F401

        del sys.modules[name]


if __name__ == "__main__":
    main()
