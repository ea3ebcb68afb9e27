"""What the search knows of a language before it has seen any game: the word lists in `index/`."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from ksr.phrases import LANGUAGES, Lang
from ksr.search.words import Stemmer, plain

OTHER: dict[Lang, Lang] = {"de": "en", "en": "de"}


class Kind:
    """The kinds of word. They are plain texts, so that they can be cached."""

    # Listed words, named after their files.
    WEAK = "weak"
    EVERYDAY = "everyday"
    SYNONYM = "synonyms"
    TOPIC = "topics"
    ADVICE = "advice"
    # Words in no list: any, one made of known parts, one that a capital or an article marks as a noun,
    # and a capitalised one in English.
    UNLISTED = "unlisted"
    COMPOUND = "compound"
    NOUN = "noun"
    NAME = "name"


class Language:
    """One language's lists, from the tables that `read_lists` makes."""

    def __init__(self, lang: Lang, tables: dict[str, Any]) -> None:
        self.lang = lang
        self.stem = Stemmer(lang, tables["forms"]).stem
        self.stop: frozenset[str] = tables["stop"]
        self.particles: frozenset[str] = tables["particles"]
        self.articles: frozenset[str] = tables["articles"]
        self.affixes: list[str] = tables["affixes"]
        self.spellings: frozenset[str] = tables["spellings"]
        """Every listed word, not stemmed."""
        self.openers: frozenset[str] = tables["openers"]
        """The stems with which a listed phrase begins."""
        self.kinds: dict[str, str] = tables["kinds"]
        self.compounds: dict[str, list[str]] = tables["compounds"]
        self._lines: dict[str, list[int]] = tables["lines"]
        self._meanings: list[str] = tables["meanings"]

    def synonyms(self, stem: str, within: "Language") -> list[str]:
        """The stems that mean the same, in this language or the other."""
        return [other for line in self._lines.get(stem, ()) for other in within._meanings[line].split()]

    def key(self, words: Iterable[str]) -> str:
        """One stem for a word or a phrase, so that `set up`, `set-up` and `setting up` are all `setup`."""
        *first, last = words
        return self.stem("".join(map(self.stem, first)) + last)


Lexicon = dict[Lang, Language]


def lexicon_of(tables: dict[Lang, dict[str, Any]]) -> Lexicon:
    return {lang: Language(lang, tables[lang]) for lang in LANGUAGES}


def read_lists(folder: Path) -> dict[Lang, dict[str, Any]]:
    """The lists, stemmed, as plain data that can be cached."""
    meanings = [line.split("=") for line in _lines(folder / "synonyms.txt")]
    return {lang: _tables(lang, folder / lang, [line[n] for line in meanings]) for n, lang in enumerate(LANGUAGES)}


def _tables(lang: Lang, folder: Path, meanings: list[str]) -> dict[str, Any]:
    forms = _forms(lang, folder)
    stem = Stemmer(lang, forms).stem
    spellings, openers = set(forms), set()

    def keys(line: str) -> Iterator[str]:
        for entry in line.split():
            if "_" in entry:
                *first, last = entry.split("_")
                openers.add(stem(first[0]))
                yield stem("".join(map(stem, first)) + last)
            else:
                spellings.add(entry)
                yield stem(entry)

    groups = [list(dict.fromkeys(keys(line))) for line in meanings]
    lines: dict[str, list[int]] = {}
    for number, group in enumerate(groups):
        for key in group:
            lines.setdefault(key, []).append(number)
    kinds = dict.fromkeys(lines, Kind.SYNONYM)
    for kind in (Kind.EVERYDAY, Kind.TOPIC, Kind.WEAK, Kind.ADVICE):
        kinds |= dict.fromkeys(keys(" ".join(_lines(folder / f"{kind}.txt"))), kind)
    stop = frozenset(" ".join(_lines(folder / "stop.txt")).split())
    compounds = [entry.split("+") for line in _lines(folder / "compounds.txt") for entry in line.split()]
    return {
        "forms": forms,
        "stop": stop,
        "particles": frozenset(" ".join(_lines(folder / "particles.txt")).split()),
        "articles": frozenset(" ".join(_lines(folder / "articles.txt")).split()),
        "affixes": " ".join(_lines(folder / "affixes.txt")).split(),
        "spellings": frozenset(spellings | stop),
        "openers": frozenset(openers),
        "kinds": kinds,
        "compounds": {stem("".join(parts)): [stem(part) for part in parts if parts[1:]] for parts in compounds},
        "lines": lines,
        "meanings": [" ".join(group) for group in groups],
    }


def _forms(lang: Lang, folder: Path) -> dict[str, str]:
    """`base: form form` gives the forms the stem of the base; words on a line without a colon keep their ending."""
    lines = [line.rpartition(":") for line in _lines(folder / "forms.txt")]
    forms = {word: word for base, _, words in lines if not base for word in words.split()}
    stem = Stemmer(lang, dict(forms)).stem
    return forms | {word: stem(base) for base, _, words in lines if base for word in words.split()}


def _lines(path: Path) -> list[str]:
    lines = path.read_text(encoding="utf-8").splitlines()
    return [" ".join(map(plain, line.split())) for line in lines if line.strip() and not line.startswith("#")]
