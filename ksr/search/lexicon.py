"""What the search knows of a language before it has seen any game: the word lists in `index/`."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ksr.phrases import LANGUAGES, Lang
from ksr.search.concerns import Cues, read_concerns
from ksr.search.translations import Translations, side_of
from ksr.search.words import Stemmer, plain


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
        stemmer = Stemmer(lang, tables["forms"])
        self.stem, self.key = stemmer.stem, stemmer.key
        self.stop: frozenset[str] = tables["stop"]
        self.particles: frozenset[str] = tables["particles"]
        self.articles: frozenset[str] = tables["articles"]
        self.affixes: list[str] = tables["affixes"]
        self.prefixes = tuple(affix[:-1] for affix in self.affixes if affix.endswith("-"))
        self.spellings: frozenset[str] = tables["spellings"]
        """Every listed word, not stemmed."""
        self.openers: frozenset[str] = tables["openers"]
        """The stems with which a listed phrase begins."""
        self.kinds: dict[str, str] = tables["kinds"]
        self.compounds: dict[str, list[str]] = tables["compounds"]
        self.pointers: frozenset[str] = tables["pointers"]
        self.modals: frozenset[str] = tables["modals"]
        self.restrictions: frozenset[str] = tables["restrictions"]
        self.asking: Cues = tables["concerns"][0]
        self.answering: Cues = tables["concerns"][1]
        self.overview: list[frozenset[str]] = tables["overview"]
        self.deals: list[frozenset[str]] = tables["deals"]
        """These two hold the lines of their files."""
        self.headings: dict[str, list[str]] = tables["headings"]
        """For a usual heading of rulebooks, what players ask of it."""
        self.translations = Translations(tables["translations"], self.stem)
        self._lines: dict[str, list[int]] = tables["lines"]
        self._meanings: list[str] = tables["meanings"]

    def synonyms(self, stem: str, within: "Language") -> list[str]:
        """The stems that mean the same, in this language or the other."""
        return [other for line in self._lines.get(stem, ()) for other in within._meanings[line].split()]


Lexicon = dict[Lang, Language]


def lexicon_of(tables: dict[Lang, dict[str, Any]]) -> Lexicon:
    return {lang: Language(lang, tables[lang]) for lang in LANGUAGES}


def read_lists(folder: Path) -> dict[Lang, dict[str, Any]]:
    """The lists, stemmed, as plain data that can be cached."""
    meanings, translations = (_halves(folder / name) for name in ("synonyms.txt", "translations.txt"))
    return {
        lang: _tables(lang, folder / lang, meanings[lang]) | {"translations": side_of(translations[lang])}
        for lang in LANGUAGES
    }


def _tables(lang: Lang, folder: Path, meanings: list[str]) -> dict[str, Any]:
    forms = _forms(lang, folder)
    stemmer = Stemmer(lang, forms)
    stem = stemmer.stem
    spellings, openers = set(forms), set()

    def keys(entries: list[str]) -> Iterator[str]:
        for entry in entries:
            if "_" in entry:
                openers.add(stem(entry.partition("_")[0]))
            else:
                spellings.add(entry)
            yield stemmer.key(entry.split("_"))

    groups = [list(dict.fromkeys(keys(line.split()))) for line in meanings]
    lines: dict[str, list[int]] = {}
    for number, group in enumerate(groups):
        for key in group:
            lines.setdefault(key, []).append(number)
    kinds = dict.fromkeys(lines, Kind.SYNONYM)
    for kind in (Kind.EVERYDAY, Kind.TOPIC, Kind.WEAK, Kind.ADVICE):
        kinds |= dict.fromkeys(keys(_words(folder / f"{kind}.txt")), kind)
    names = _words(folder / "names.txt")
    stop = frozenset(_words(folder / "stop.txt") + names)
    verbs, partners, prepositions = map(str.split, _lines(folder / "deals.txt"))
    compounds = [entry.split("+") for entry in _words(folder / "compounds.txt")]
    return {
        "forms": forms,
        "stop": stop,
        "particles": frozenset(_words(folder / "particles.txt")),
        "articles": frozenset(_words(folder / "articles.txt")),
        "pointers": frozenset(_words(folder / "pointers.txt")),
        "modals": frozenset(_words(folder / "modals.txt")),
        "restrictions": frozenset(_words(folder / "restrictions.txt")),
        "concerns": read_concerns(_lines(folder / "concerns.txt")),
        "overview": [frozenset(line.split()) for line in _lines(folder / "overview.txt")],
        "deals": [frozenset(map(stem, verbs)), frozenset(partners + names), frozenset(prepositions)],
        "headings": _headings(folder, stemmer),
        "affixes": _words(folder / "affixes.txt"),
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


def _headings(folder: Path, stemmer: Stemmer) -> dict[str, list[str]]:
    """`heading heading: question? question?`"""
    headings: dict[str, list[str]] = {}
    for names, _, questions in (line.partition(":") for line in _lines(folder / "headings.txt")):
        for key in {stemmer.key(name.split("_")) for name in names.split()}:
            headings.setdefault(key, []).extend(filter(None, map(str.strip, questions.split("?"))))
    return headings


def _halves(path: Path) -> dict[Lang, list[str]]:
    """`German = English`"""
    lines = [line.split("=") for line in _lines(path)]
    return {lang: [line[n] for line in lines] for n, lang in enumerate(LANGUAGES)}


def _words(path: Path) -> list[str]:
    return " ".join(_lines(path)).split()


def _lines(path: Path) -> list[str]:
    lines = path.read_text(encoding="utf-8").splitlines()
    kept = (line.split() for line in lines if line.strip() and not line.startswith("#"))
    return [" ".join("_".join(map(plain, phrase.split("_"))) for phrase in line) for line in kept]
