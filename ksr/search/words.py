"""Words and their stems, the same for questions, rules and word lists."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import lru_cache

from ksr.phrases import Lang

_WORD = re.compile(r"[^\W\d_]{1,60}|\d{1,9}")
_CLITIC = re.compile(r"(?i)(?<=\w)(?:(n['’`´]t)|['’`´](?:s|ve|re|ll|d|m))\b|(?<=\d)(?:ern?|st|nd|rd|th|ten?)\b")
_MAY_HAVE_CLITIC = re.compile(r"['’`´\d]")
"""Far quicker to look for."""
_ACCENT = re.compile("[\u0300-\u036f]")
_TYPED_UMLAUT = re.compile(r"(?:(?<=[ao])|(?<=[^aeq]u)|(?<=^u))e(?![ds]?\b)")
_PARTICLE = "ab|an|auf|aus|ein|mit|nach|um|vor|weg|zu|zuruck|zusammen|frei|hin|raus|rein|los|hoch|weiter|fest|"
_PARTICIPLE = re.compile(f"({_PARTICLE})(?:ge|(?<=.)zu)(?=(.{{3,}}?(?:t|en|ern|eln))(?:e[nmrs]?)?$)")
_VOWEL = re.compile("[aeiouy]")
_SHORT_SYLLABLE = re.compile("[^aeiou]*[aeiou][^aeiouwxy]")


def split(text: str) -> list[str]:
    """The words and numbers as they are written. Nothing in a text is syntax."""
    text = unicodedata.normalize("NFKC", text).replace("\xad", "")
    return _WORD.findall(_CLITIC.sub(_spelled_out, text) if _MAY_HAVE_CLITIC.search(text) else text)


def _spelled_out(clitic: re.Match[str]) -> str:
    return "nt" if clitic[1] else ""


def plain(text: str) -> str:
    """Lower case without accents, and one spelling for `ü`, `ue` and `u`."""
    text = text.casefold()
    if not text.isascii():
        text = _ACCENT.sub("", unicodedata.normalize("NFD", text))
    return _TYPED_UMLAUT.sub("", text) if "ue" in text or "ae" in text or "oe" in text else text


class Stemmer:
    """Cuts the endings off plain words. `forms` holds the stems of those that no rule gets right."""

    def __init__(self, lang: Lang, forms: Mapping[str, str]) -> None:
        self._forms = forms
        self._cut = self._german if lang == "de" else _english
        self.stem = lru_cache(maxsize=50_000)(self._stem)

    def key(self, words: Iterable[str]) -> str:
        """One stem for a word or a phrase, so that `set up`, `set-up` and `setting up` are all `setup`."""
        *first, last = words
        return self.stem("".join(map(self.stem, first)) + last)

    def _stem(self, word: str) -> str:
        return self._forms.get(word) or (word if len(word) < 4 else self._cut(word))

    def _german(self, word: str) -> str:
        stem = self._without_endings(word)
        # `abgegeben` and `abzugeben` are `abgeben`, but `Gebieten` has nothing to do with `bieten`.
        if ("ge" in word or "zu" in word) and stem not in self._forms and (match := _PARTICIPLE.match(word)):
            particle, verb = match.groups()
            form = self._forms.get("ge" + verb)
            return particle + form if form else self._without_endings(particle + verb)
        return stem

    def _without_endings(self, word: str) -> str:
        while len(word) > 3 and (length := _german_ending(word)):
            word = word[:-length]
            if form := self._forms.get(word):
                return form
        return word


def _german_ending(word: str) -> int:
    last, before = word[-1], word[-2]
    if last == "e":
        return 1
    if last == "n":
        return 1 if before in "el" or word.endswith("ern") else 0
    if last == "t":
        return 1 if before not in "aiot" and not word.endswith("wert") else 0
    if last == "s":
        return 1 if before not in "saiu" else 0
    if len(word) > 4 and before == "e" and last in "rm":
        return 2
    return 3 if len(word) > 6 and word.endswith("ung") else 0


def _english(word: str) -> str:
    if word.endswith(("ies", "ied")) and len(word) > 4:
        word = word[:-3] + "y"
    elif word.endswith("s") and not word.endswith(("ss", "us", "is")):
        word = word[:-1]
    for ending in ("ing", "ed"):
        if word.endswith(ending) and _VOWEL.search(rest := word[: -len(ending)]) and not word.endswith("eed"):
            if len(rest) > 3 and rest[-1] == rest[-2] and rest[-1] not in "lsfz":
                return rest[:-1]
            word = rest + "e" if _SHORT_SYLLABLE.fullmatch(rest) or len(rest) < 3 else rest
            break
    if len(word) > 6:
        word = word.removesuffix("ly")
    if len(word) > 7:
        word = word.removesuffix("ment").replace("our", "or")
    # The e stays where it tells two words apart: `plane` and `plan`, `rate` and `rat`.
    return word[:-1] if word.endswith("e") and len(word) > 3 and not _SHORT_SYLLABLE.fullmatch(word[:-1]) else word
