"""Whoosh, imported without the warnings that its old string escapes cause when it is first compiled."""

import sys
import warnings
from importlib import import_module
from importlib.machinery import ModuleSpec
from importlib.util import module_from_spec
from pathlib import Path

with warnings.catch_warnings():
    warnings.simplefilter("ignore")
    # Whoosh would import these on its own when an index is first opened.
    import whoosh.filedb.compound
    import whoosh.index
    import whoosh.reading
    import whoosh.searching
    from whoosh import analysis, fields, scoring
    from whoosh.codec.whoosh3 import W3Codec
    from whoosh.filedb.filestore import RamStorage

    # Whoosh's own package would import the stemmers of twelve more languages, so its folder gets a second name.
    _spec = ModuleSpec(f"{__name__}_snowball", None, is_package=True)
    _spec.submodule_search_locations = [str(Path(whoosh.__file__).parent / "lang" / "snowball")]
    sys.modules[_spec.name] = module_from_spec(_spec)
    EnglishStemmer = import_module(".english", _spec.name).EnglishStemmer
    GermanStemmer = import_module(".german", _spec.name).GermanStemmer

__all__ = ["EnglishStemmer", "GermanStemmer", "RamStorage", "W3Codec", "analysis", "fields", "scoring"]
