"""Whoosh, imported without the warnings that its old string escapes cause when it is first compiled."""

import warnings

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
