"""Text that exists in both languages."""

import os
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Literal

Lang = Literal["de", "en"]
LANGUAGES: tuple[Lang, ...] = ("de", "en")
OTHER: dict[Lang, Lang] = {"de": "en", "en": "de"}


@dataclass(frozen=True, slots=True)
class Phrase:
    """One text in English and German. `phrase[lang]` picks one; `phrase(name=...)` fills in a message."""

    en: str
    de: str
    _made_of: tuple[tuple[str, object], ...] = field(default=(), compare=False, repr=False)
    """Its message under a blank name and its facts under theirs, or the parts that were joined."""

    @classmethod
    def same(cls, text: str) -> "Phrase":
        return cls(text, text)

    @classmethod
    def of(cls, text_in: Callable[[Lang], str]) -> "Phrase":
        return cls(text_in("en"), text_in("de"))

    def __getitem__(self, lang: Lang) -> str:
        return self.de if lang == "de" else self.en

    def __bool__(self) -> bool:
        return bool(self.en or self.de)

    def __call__(self, **facts: object) -> "Phrase":
        def fill(lang: Lang) -> str:
            text = self[lang]
            for name, fact in facts.items():
                if fact == BLANK:  # A fix that is not known leaves no gap.
                    text = text.replace(f" {{{name}}}", "")
            return text.format_map({name: _worded(fact, lang) for name, fact in facts.items()})

        return Phrase(fill("en"), fill("de"), (("", self), *facts.items()))

    def messages(self) -> Iterator[tuple["Phrase", dict[str, object]]]:
        """The messages that it was made of, each with its facts. The outermost comes first."""
        facts = dict(self._made_of)
        message = facts.pop("", None if facts else self)
        if isinstance(message, Phrase):
            yield message, facts
        for fact in facts.values():
            if isinstance(fact, Phrase):
                yield from fact.messages()


BLANK = Phrase.same("")
_AND = Phrase("and", "und")


def _worded(fact: object, lang: Lang) -> object:
    return fact[lang] if isinstance(fact, Phrase) else fact


def joined(parts: Iterable[object], separator: str = " ") -> Phrase:
    """The parts that are not blank, one after the other."""
    kept = [part for part in parts if part not in ("", BLANK)]
    de, en = (separator.join(str(_worded(part, lang)) for part in kept) for lang in LANGUAGES)
    return Phrase(en, de, tuple((str(place), part) for place, part in enumerate(kept)))


def listed(parts: Iterable[object], last: Phrase = _AND) -> Phrase:
    """`3, 5 and 6`."""
    items = list(parts)
    return joined([joined(items[:-1], ", "), last, items[-1]]) if len(items) > 1 else joined(items)


def preferred_language() -> Lang:
    """The language of KSR_LANG, else the first of LANGUAGE that ksr speaks, else the locale's, else English."""
    chosen = os.environ.get("KSR_LANG", "").strip().lower()
    wishes = [chosen, *os.environ.get("LANGUAGE", "").lower().split(":")]
    chosen = next((wish for wish in wishes if wish.startswith(LANGUAGES)), None) or _locale_name().lower()
    return "de" if chosen.startswith(("de", "german")) else "en"


def _locale_name() -> str:
    for variable in ("LC_ALL", "LC_MESSAGES", "LANG"):
        if name := os.environ.get(variable):
            return name
    import locale  # Windows sets none of the variables.

    try:
        return locale.getlocale()[0] or ""
    except ValueError:
        return ""
