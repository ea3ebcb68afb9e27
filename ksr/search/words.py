"""Words and their stems, the same for questions, rules and word lists."""

import re
import unicodedata
import zlib
from collections.abc import Iterable, Mapping
from functools import lru_cache

import Stemmer as snowball  # noqa: N813

from ksr.phrases import Lang

_WORD = re.compile(r"[^\W\d_]{1,60}|\d{1,9}(?:\.\d{1,9}){0,5}")
"""A number such as `7.1` is one word, or it would be the same as `1.7`."""
_CLITIC = re.compile(r"(?i)(?<=\w)(?:(n['’`´]t)|['’`´](?:s|ve|re|ll|d|m))\b|(?<=\d)(?:ern?|st|nd|rd|th|ten?)\b")
_MAY_HAVE_CLITIC = re.compile(r"['’`´\d]")
"""Far quicker to look for."""
_ACCENT = re.compile("[\u0300-\u036f]")
_TYPED_UMLAUT = re.compile(r"(?:(?<=[ao])|(?<=[^aeq]u)|(?<=^u))e(?![ds]?\b)")
_PARTICLE = "ab|an|auf|aus|ein|mit|nach|um|vor|weg|zu|zuruck|zusammen|frei|hin|raus|rein|los|hoch|weiter|fest|"
_PARTICIPLE = re.compile(f"({_PARTICLE})(?:ge|(?<=.)zu)(?=(.{{3,}}?(?:t|en|ern|eln))(?:e[nmrs]?)?$)")
_VERB_ENDING = re.compile(r"(?<=\w\w[^aiot])(?:e?t)+(?:e[nmrs]?|est|s|ung|ungen)?$|(?<=\w\wel)n$|(?<=\w{4})ung(?:en)?$")
"""Snowball's German stemmer is made for nouns and adjectives, and leaves `kauft` apart from `kaufen`."""
_ENDINGS = {"e", "n", "s", "t", "en", "er", "es", "et", "em", "st", "te", "ern", "est", "ten", "ete"}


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


def fingerprint(words: Iterable[str]) -> int:
    """The same for two texts of the same plain words."""
    return zlib.crc32(" ".join(words).encode())


class Stemmer:
    """Snowball's stems for plain words. `forms` holds the stems of the words that it gets wrong."""

    def __init__(self, lang: Lang, forms: Mapping[str, str]) -> None:
        self._lang, self._forms = lang, forms
        self._regular = self._german if lang == "de" else self._english
        self.stem = lru_cache(maxsize=50_000)(self._stem)

    def key(self, words: Iterable[str]) -> str:
        """One stem for a word or a phrase, so that `set up`, `set-up` and `setting up` are all `setup`."""
        *first, last = words
        return self.stem("".join(map(self.stem, first)) + last)

    def _stem(self, word: str) -> str:
        return self._forms.get(word) or (word if len(word) < 4 else self._regular(word))

    def _snowball(self, word: str) -> str:
        return str(snowball.Stemmer(self._lang, 0).stemWord(word))  # A new one, since threads may not share it.

    def _english(self, word: str) -> str:
        return self._snowball(word.replace("our", "or") if len(word) > 7 else word)

    def _german(self, word: str) -> str:
        for cut in (-1, -2, -3):
            if word[cut:] in _ENDINGS and (form := self._forms.get(word[:cut])):
                return form
        # `abgegeben` and `abzugeben` are `abgeben`.
        if ("ge" in word or "zu" in word) and (match := _PARTICIPLE.match(word)):
            particle, verb = match.groups()
            if form := self._forms.get("ge" + verb):
                return particle + form
            word = particle + verb
        return self._snowball(_VERB_ENDING.sub("", word))
