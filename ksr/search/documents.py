"""A game's rules in one language, as Whoosh documents and as the vocabulary that is kept beside them."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain, pairwise
from typing import NamedTuple

from ksr.games.folder import LIST_ITEM
from ksr.games.model import PART_NUMBER, Game, Rule
from ksr.phrases import LANGUAGES, OTHER, Lang
from ksr.pointers import Pointed, pointed
from ksr.search.analyser import PART, Analyser
from ksr.search.concerns import concerns_in, wording_of
from ksr.search.highlight import HIGHLIGHT_LIMIT
from ksr.search.lexicon import Language
from ksr.search.rule_index import FIELDS, Passage, Place, Vocabulary, field_name, subject_of
from ksr.search.words import fingerprint, plain, split
from ksr.sentences import spans

_FIELD_OF = {
    Place.TITLE: ["title"],
    Place.SECTION: ["text"],
    Place.SENTENCE: ["text"],
    Place.NOTE: ["text", "samples", "samples"],
    Place.KEYWORD: ["samples"] * 2,
    Place.QUESTION: ["samples"],
}
"""A keyword is written twice, because it says more than a word in a sample question. So is a note, which is in its
owner's words."""
_WEIGHT_OF = {place: sum(FIELDS[field] for field in fields) for place, fields in _FIELD_OF.items()}
_ANSWERING = (Place.TITLE, Place.SENTENCE, Place.NOTE)
_RULE_NUMBER = re.compile(r"\d+(?:\.\d+)+")
_OVERVIEW = {"en": "overview", "de": "uberblick"}
_RARITY_POWER = 0.65
_PASSING = 0.9
"""How often a rule must hold a stem to count half towards making it common."""


class _Piece(NamedTuple):
    place: int
    text: str
    """One line."""
    start: int = 0
    end: int = 0


def searched_in(game: Game, rule: Rule) -> tuple[Lang, ...]:
    """An assistant writes its samples in both languages, whichever the book is in."""
    return LANGUAGES if rule.prepared and not rule.apart else game.languages_of(rule)


class Documents:
    def __init__(self, game: Game, rules: list[Rule], language: Language) -> None:
        self._game = game
        self._language = language
        self._lang = lang = language.lang
        self._rules = rules
        self._is_written = [lang in game.languages_of(rule) for rule in rules]
        self._pieces = [list(self._cut(rule)) if lang in searched_in(game, rule) else [] for rule in rules]
        short = ((term.term[lang], term.short[lang]) for term in game.glossary if term.short[lang])
        lines = dict.fromkeys(["", *(piece.text for pieces in self._pieces for piece in pieces)])
        self.analyser = Analyser(language, lines, [*game.card.synonyms.get(lang, ()), *short])
        self.passages = [list(map(self._passage, pieces)) for pieces in self._pieces]

    def fields(self, rule: int) -> dict[str, str]:
        """The texts that Whoosh is to analyse."""
        lines = defaultdict(list)
        for piece in self._pieces[rule]:
            for field in _FIELD_OF[piece.place]:
                lines[field_name(self._lang, field)].append(piece.text)
        return {name: "\n".join(texts) for name, texts in lines.items()}

    def vocabulary(self, other: "Documents | None") -> Vocabulary:
        """`other` holds the rules in the game's other language."""
        analyser, lang = self.analyser, self._lang
        counts = [self._counts(pieces) for pieces in self._pieces]
        listed = [held for rule, held in zip(self._rules, counts, strict=True) if not rule.apart]
        stems = _rarities(counts) | _rarities(listed)  # A hundred backers' names must not make every word rare.
        synonyms: dict[str, list[str]] = {}
        for group in analyser.synonyms:
            for key in group:
                synonyms.setdefault(key, []).extend(same for same in group if same != key and same in stems)
        small_words: dict[str, list[int]] = {}
        samples: dict[int, int] = {}
        questions = [[piece.text for piece in pieces if piece.place == Place.QUESTION] for pieces in self._pieces]
        for rule, texts in enumerate(questions):
            for words in (analyser.lines[text].words for text in texts):
                for word in self._language.stop.intersection(words):
                    small_words.setdefault(word, []).append(rule)
            headings = [each.text for each in self._pieces[rule] if each.place == Place.TITLE and "?" in each.text]
            for text in (*headings, *(texts if self._rules[rule].questions.get(lang) else ())):
                asked = fingerprint(analyser.lines[text].words)
                samples[asked] = -1 if samples.get(asked, rule) != rule else rule
        alone = (held for rule, held in enumerate(counts) if other and self._is_written[rule] > other._is_written[rule])
        return Vocabulary(
            stems=stems,
            untranslated=frozenset(stem for held in alone for stem in held),
            spellings=frozenset(analyser.spellings),
            parts=analyser.parts,
            synonyms=synonyms,
            translations=self._translations(other) if other else {},
            name=frozenset(analyser.keys(split(self._game.card.title[lang]))),
            lengths=[max(1.0, sum(held.values())) * self._is_written[rule] for rule, held in enumerate(counts)],
            questions=list(map(len, questions)),
            subjects=[subject_of((analyser.lines[text].stems for text in texts), stems) for texts in questions],
            small_words=small_words,
            samples={question: rule for question, rule in samples.items() if rule >= 0},
            concerns=self._concerns(),
            numbered=self._numbered(),
            overview=self._overview(),
        )

    def _overview(self) -> int | None:
        """The one that the game names, or else the first with a heading such as `Object of the game`."""
        aim = self._language.headings.get(self._language.key([_OVERVIEW[self._lang]]))
        named = (n for n, rule in enumerate(self._rules) if rule.id == self._game.overview)
        headed = (n for n, rule in enumerate(self._rules) if not rule.apart and self._usual_questions(rule) == aim)
        return next(chain(named, headed), None)

    def _numbered(self) -> dict[str, int]:
        numbered: dict[str, int] = {}
        for number, rule in enumerate(self._rules):
            for line in (*_headings(rule.title[self._lang]), *rule.text[self._lang].split("\n")):
                if found := _RULE_NUMBER.match(line):
                    numbered.setdefault(found[0], number)
        return numbered

    def _cut(self, rule: Rule) -> Iterator[_Piece]:
        lang, text = self._lang, rule.text[self._lang]
        terms = (term for term in self._game.glossary if term.rule == rule.id)
        places: dict[int, Sequence[str]] = {
            Place.TITLE: _headings(rule.title[lang]),
            Place.SECTION: [rule.section[lang]],
            Place.NOTE: rule.notes,
            Place.KEYWORD: [
                *rule.words.get(lang, ()),
                *(name[lang] for term in terms for name in (term.term, term.short)),
            ],
        }
        is_written = lang in self._game.languages_of(rule)
        for place, texts in places.items():
            if is_written or place == Place.KEYWORD:
                yield from (_Piece(place, text.replace("\n", " ")) for text in texts if text)
        yield from self._questions(rule)
        # The sentences of a summary stand in other rules too, and are found there.
        for start, end in spans(text, HIGHLIGHT_LIMIT) if is_written and not rule.summary else ():
            marker = LIST_ITEM.match(text, start, end)
            yield _Piece(Place.SENTENCE, text[marker.end() if marker else start : end], start, end)

    def _questions(self, rule: Rule) -> Iterator[_Piece]:
        """Each with the place of the sentence that it points at. In a rule with two texts, that would be ambiguous."""
        is_plain = rule.prepared and len(self._game.languages_of(rule)) == 1
        sentences = dict(enumerate(spans(rule.text[self._lang], HIGHLIGHT_LIMIT), 1)) if is_plain else {}
        for text in rule.questions.get(self._lang) or (() if rule.apart else self._usual_questions(rule)):
            asked, number, among = pointed(text) if rule.prepared else Pointed(text)
            span = sentences.get(number, ()) if among in (0, len(sentences)) else ()
            if asked:
                yield _Piece(Place.QUESTION, asked.replace("\n", " "), *span)

    def _passage(self, piece: _Piece) -> Passage:
        line, language = self.analyser.lines[piece.text], self._language
        return Passage(
            piece.place,
            line.stems,
            further=line.phrases + line.parts,
            wording=wording_of(line.words),
            has_modal=not language.modals.isdisjoint(line.words),
            has_number=any(map(str.isdigit, line.stems)),
            has_restriction=not language.restrictions.isdisjoint(line.words),
            concerns=concerns_in(line.words, language.answering) if piece.place in _ANSWERING else (),
            start=piece.start,
            end=piece.end,
        )

    def _concerns(self) -> dict[str, float]:
        found = [passage.concerns for passages in self.passages for passage in passages if passage.place in _ANSWERING]
        counts = Counter(chain.from_iterable(found))
        return {name: 1 - math.log(count + 0.5) / math.log(len(found) + 1) for name, count in counts.items()}

    def _usual_questions(self, rule: Rule) -> list[str]:
        """What players ask of any rule with such a heading, such as `Setup`."""
        language = self._language
        found: dict[str, None] = {}
        # A change stands in the section of the rule that it changes, but does not answer for all of that.
        for heading in (*_headings(rule.title[self._lang]), *[rule.section[self._lang]] * (not rule.changes)):
            words = [word for word in map(plain, split(heading)) if word not in language.stop and not word.isdigit()]
            runs: list[Sequence[str]] = [words] if words else []
            # A short key such as `end` or `turn` must be the whole heading.
            runs += [run for run in (*zip(words), *pairwise(words)) if len(language.key(run)) > 4]
            for run in runs:
                found |= dict.fromkeys(language.headings.get(language.key(run), ()))
        return list(found)

    def _counts(self, pieces: list[_Piece]) -> dict[str, float]:
        counts: dict[str, float] = defaultdict(float)
        for piece in pieces:
            line, weight = self.analyser.lines[piece.text], _WEIGHT_OF[piece.place]
            for stem in line.stems + line.phrases:
                counts[stem] += weight
            for part in line.parts:
                counts[part] += weight * PART
        return counts

    def _translations(self, other: "Documents") -> dict[str, list[str]]:
        """For each term of the glossary, the stems of its words in the other language."""
        return {
            key: other.analyser.keys(split(term.term[OTHER[self._lang]]))
            for term in self._game.glossary
            for key in self.analyser.keys([term.term[self._lang]])
        }


def _headings(title: str) -> list[str]:
    """An imported title may be several headings, and the number of a part: `Setup: Money (2)`."""
    return PART_NUMBER.sub("", title).split(": ")


def _rarities(rules: list[dict[str, float]]) -> dict[str, float]:
    """Inverse document frequency, scaled to about 1 for a stem in a single rule, in a game of any size."""
    counts: dict[str, float] = defaultdict(float)
    for held in rules:
        for stem, count in held.items():
            counts[stem] += count / (count + _PASSING)

    def inverse(count: float) -> float:
        return math.log((len(rules) + 1) / (count + 0.5))

    single = max(inverse(1), 0.1)
    return {stem: math.pow(inverse(count) / single, _RARITY_POWER) for stem, count in counts.items()}
