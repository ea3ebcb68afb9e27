"""Which rule of a game an entry of an imported FAQ, errata or house rules is about."""

import re
from contextlib import suppress
from pathlib import Path

from ksr.errors import KsrError, UnknownNameError
from ksr.games.layering import Stack
from ksr.games.model import Rule
from ksr.games.rule_reader import reflowed
from ksr.phrases import Lang
from ksr.search.finder import Finder
from ksr.spelling import folded

_LONGEST_QUERY = 300


class Linker:
    """A wrong link would mark a valid rule as changed, so none is made in doubt."""

    def __init__(self, finder: Finder, bare: Stack, replaced: Path, lang: Lang) -> None:
        """The links of the supplement at `replaced`, if there is one, may be the user's. They hold for equal texts."""
        self._finder, self._bare, self._lang = finder, bare, lang
        self._earlier: dict[str, str] = {}
        with suppress(KsrError):
            for rule in bare.with_supplement(replaced).game.rules.values():
                if rule.supplement and (
                    links := [each for each in rule.changes or rule.related if each in bare.base.rules]
                ):
                    self._earlier[rule.text.en] = links[0]

    def rule_for(self, title: str, text: str) -> str | None:
        if earlier := self._earlier.get(reflowed(text)):
            return earlier
        with suppress(UnknownNameError):
            return self._bare.base.rule(title).id
        entry = text if text.startswith(title) else f"{title} {text}"
        whole, *parts = (
            self._finder.ask([self._bare.folder], query[:_LONGEST_QUERY], lang=None, fallback=self._lang)
            for query in (entry, title, text)
        )
        if not whole.sure or any(part.sure and part.answers[0].rule != whole.answers[0].rule for part in parts):
            return None
        # The search is fitted on questions. A statement must also use the rule's words, and no rival's more.
        first, *rivals = (len(_openings(entry) & _words_of(self._bare.base.rules[each.rule])) for each in whole.answers)
        fewest = 1 if title not in text and all(part.sure for part in parts) else 2
        return whole.answers[0].rule if first >= max([fewest, *rivals]) else None


def _words_of(rule: Rule) -> set[str]:
    listed = (word for words in rule.words.values() for word in words)
    return _openings(" ".join([rule.title.en, rule.title.de, rule.text.en, rule.text.de, *listed]))


def _openings(text: str) -> set[str]:
    """The first letters of each longer word, which most forms of a word share."""
    return {word[:5] for word in re.findall(r"[^\W\d_]{4,}", folded(text))}
