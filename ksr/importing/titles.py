"""A telling title for each passage."""

import math
import re
from collections import Counter

from ksr.importing.cutting import Cut, cuts_of
from ksr.importing.model import Passage, Section
from ksr.importing.outline import sections
from ksr.importing.sentences import opening
from ksr.importing.vocabulary import PLAIN, letters, unnumbered
from ksr.spelling import capitalised

_WORD = re.compile(r"[^\W\d_]{3,30}(?:-[^\W\d_]{2,30}){0,2}")
_STEM = 6
_SHORT_HEADING = 32


def passages_of(root: Section, overview: str, *, nouns_are_capitalised: bool) -> list[Passage]:
    """`overview` is the title of what stands before the first heading."""
    cut_sections = [(section, cuts_of(section)) for section in sections(root)]
    keywords = _Keywords([cut for _, cuts in cut_sections for cut in cuts], nouns_are_capitalised)
    shown: set[Section] = set()
    passages = []
    for section, cuts in cut_sections:
        for index, cut in enumerate(cuts):
            topic = cut.lead or (keywords.topic(cut, section.heading) if index else "")
            names = _headings(section, shown, has_lead=bool(cut.lead), has_topic=bool(topic))
            passages.append(Passage(": ".join(filter(None, (*names, topic))) or overview, section, tuple(cut.blocks)))
    return passages


def _headings(section: Section, shown: set[Section], *, has_lead: bool, has_topic: bool) -> list[str]:
    """The headings that open a title: those that are short enough to help, and any that no title has had yet.

    The chapter is left out where the title can do without, since it stands above the rule in the contents.
    """
    lineage = section.lineage
    if len(lineage) == 1 and not has_lead:
        return [_brief(section) if has_topic else section.heading]
    if has_lead:
        helpful = [each for each in lineage[-1:] if len(each.heading) <= _SHORT_HEADING]
    else:
        is_vague = not has_topic and len(section.heading.split()) <= 2
        helpful = [*(each for each in lineage[-2:-1] if is_vague and len(each.heading) <= _SHORT_HEADING), section]
    chosen = [each for each in lineage[1:] if each not in shown or each in helpful]
    names = [_brief(each) if each in shown else each.heading for each in chosen]
    shown.update(chosen)
    return names


def _brief(section: Section) -> str:
    return opening(unnumbered(section.heading), _SHORT_HEADING + 8)


class _Keywords:
    """Finds the words that a passage uses often and the others seldom."""

    def __init__(self, cuts: list[Cut], nouns_are_capitalised: bool) -> None:
        self._capitalised = nouns_are_capitalised
        self._count = len(cuts)
        self._spread = Counter(stem for cut in cuts for stem in {_stem(word) for word in self._words(cut)})

    def topic(self, cut: Cut, heading: str) -> str:
        first = cut.blocks[0].text
        if first.endswith(":") and 1 < len(first) <= _SHORT_HEADING:
            return first[:-1]
        known = {_stem(word) for word in _WORD.findall(heading)}
        bold = {_stem(word) for block in cut.blocks for words in block.bold for word in _WORD.findall(words)}
        spellings: dict[str, list[str]] = {}
        for word in self._words(cut):
            if _stem(word) not in known:
                spellings.setdefault(_stem(word), []).append(word)

        def weight(stem: str) -> float:
            return (len(spellings[stem]) + (stem in bold)) * math.log(1 + self._count / self._spread[stem])

        best = sorted(spellings, key=weight, reverse=True)[:2]
        words = ", ".join(min(spellings[stem], key=len) for stem in spellings if stem in best)
        return capitalised(words) or opening(first, 40)

    def _words(self, cut: Cut) -> list[str]:
        words = []
        for block in cut.blocks:
            for found in _WORD.finditer(block.text):
                word, start = found[0], found.start()
                is_noun = word[0].isupper() and start > 1 and block.text[start - 2] not in ".:!?"
                if len(word) > 3 and word.lower() not in PLAIN and (is_noun or not self._capitalised):
                    words.append(word)
        return words


def _stem(word: str) -> str:
    plain = letters(word)
    return plain.rstrip("ens") if len(plain) > _STEM else plain.removesuffix("s").removesuffix("n").removesuffix("e")
