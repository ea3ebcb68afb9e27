"""Follow-ups: whether a question leans on the one before it, and which rules fit the two together."""

import math
from functools import cached_property

from ksr.search.clues import scaled
from ksr.search.evidence import Evidence
from ksr.search.lexicon import Kind
from ksr.search.ranking import UNLIKELY, Candidate, Comparison
from ksr.search.weights import Features

_EARLIER = 0.7
"""What a clue of the earlier question weighs in a follow-up."""
_CONJUNCTIONS = frozenset(("and", "but", "or", "so", "und", "aber", "oder", "also"))


class Conversation:
    """Two questions in a row, each already compared with the game on its own."""

    def __init__(self, before: Comparison, now: Comparison) -> None:
        self.before, self._now, self._index = before, now, now.index

    @cached_property
    def together(self) -> Comparison:
        asked = {clue.stem for clue in self._now.clues}
        earlier = (clue for clue in self.before.clues if clue.readings and clue.stem not in asked)
        return Comparison(self._now.question, [*scaled(earlier, _EARLIER), *self._now.clues], self._index)

    def signs(self, before: list[Candidate], now: list[Candidate]) -> Features:
        """For the decision whether it is a follow-up. The candidates are those of each question on its own."""
        question, evidence = self._now.question, self._now.evidence
        strong = [item for item in evidence if item.clue.kind != Kind.WEAK and not item.clue.stem.isdigit()]
        fit = self._now.fits[now[0].rule] if now else {}
        topic = before[0].rule
        chances = dict(now)
        return {
            "conjunction": not _CONJUNCTIONS.isdisjoint(question.words[:1]),
            "pointer": not question.language.pointers.isdisjoint(question.words),
            "ends_in_stop_word": not question.language.stop.isdisjoint(question.words[-1:]),
            "no_stop_word": not question.small_words,
            "words": math.log(1 + len(question.words)),
            "strong_clues": math.log(1 + len(strong)),
            "foreign": any(clue.is_foreign and clue.kind not in (Kind.WEAK, Kind.EVERYDAY) for clue in self._now.clues),
            "names_a_title": max(map(self._in_a_title, strong), default=0.0),
            "title_said": fit.get("title_said", 0.0),
            "keyword": fit.get("keyword", 0.0),
            "questions": fit.get("questions", 0.0),
            "own_chance": now[0].chance if now else 0.0,
            "held_by_topic": sum(item.worth * item.presence(topic) for item in evidence) / (self._now.whole or 1),
            "same_rules": math.log(UNLIKELY + sum(chance * chances.get(rule, 0.0) for rule, chance in before)),
        }

    def fits(self, before: list[Candidate], now: list[Candidate], together: list[Candidate]) -> dict[int, Features]:
        """For ranking a follow-up."""
        rankings = {"before": dict(before), "now": dict(now), "together": dict(together)}
        topic, evidence = before[0].rule, self._now.evidence
        return {
            rule: {name: math.log(UNLIKELY + chances.get(rule, 0.0)) for name, chances in rankings.items()}
            | {
                "same": rule == topic,
                "related": rule in self._index.related[topic] or topic in self._index.related[rule],
                "holds_new": sum(item.worth * item.presence(rule) for item in evidence) / (self._now.whole or 1),
            }
            for rule, _ in together
        }

    def _in_a_title(self, item: Evidence) -> float:
        """A rare word from a title, such as `soil sample`, names a topic of its own."""
        readings = item.clue.readings.items()
        return item.worth * max(sureness * self._index.titled(reading) for reading, sureness in readings)


def mixed(as_follow_up: list[Candidate], as_new_topic: list[Candidate], follows: float) -> list[Candidate]:
    """Both readings in one ranking, each by its chance. Where they disagree, no rule is far ahead and ksr is unsure."""
    chances = {rule: follows * chance for rule, chance in as_follow_up}
    for rule, chance in as_new_topic:
        chances[rule] = chances.get(rule, 0.0) + (1 - follows) * chance
    return sorted(map(Candidate._make, chances.items()), key=lambda candidate: -candidate.chance)
