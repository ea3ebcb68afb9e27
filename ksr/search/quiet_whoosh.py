"""Whoosh, imported quickly, and without the warnings that its old string escapes cause when it is first compiled."""

import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from types import ModuleType


@contextmanager
def _without_urllib() -> Iterator[None]:
    """Whoosh imports `urlretrieve` and never calls it. What it brings along would slow a question by a sixth."""
    stand_in = ModuleType("urllib.request")
    vars(stand_in)["urlretrieve"] = None
    sys.modules.setdefault(stand_in.__name__, stand_in)
    try:
        yield
    finally:
        if sys.modules[stand_in.__name__] is stand_in:
            del sys.modules[stand_in.__name__]


with _without_urllib():
    import whoosh.compat

with warnings.catch_warnings():
    warnings.simplefilter("ignore")
    # Whoosh would import these on its own when an index is first opened.
    import whoosh.filedb.compound
    import whoosh.index
    import whoosh.reading
    import whoosh.searching  # noqa: F401
    from whoosh import analysis, fields, scoring
    from whoosh.codec.whoosh3 import W3Codec
    from whoosh.filedb.filestore import RamStorage
    from whoosh.lang.snowball import EnglishStemmer, GermanStemmer

__all__ = ["EnglishStemmer", "GermanStemmer", "RamStorage", "W3Codec", "analysis", "fields", "scoring"]
