"""The rules for a tie that no formula follows, so that ksr cannot tell who wins one."""

import re
from collections.abc import Iterator
from itertools import islice

from ksr.games.model import Game, Rule
from ksr.games.sheet_model import Sheet
from ksr.messages import sheets as msg
from ksr.phrases import Phrase
from ksr.sentences import sentences
from ksr.spelling import folded, likeliest

_TIE = re.compile(
    r"\b(ties?|tied|tying|tiebreak\w*|(a|on|of)-draw(?!-(pile|deck|stack|card))|(is|are)-drawn|deadlock\w*|dead-heat"
    r"|patt|pattsituation|remis|stechen|(share[ds]?|joint|split)-(the-)?(win|victory|first)\w*|geteilte\w?-sieg"
    r"|sieg-geteilt|draws-(go|are|count)|stalemate\w*|neck-and-neck)\b"
    r"|draws?:|gleichst(a|ae)nd|unentschieden|punkte?gleich|gleichauf"
)
_OFTEN_MISTYPED = ("tiebreak", "tiebreaker", "gleichstand", "unentschieden", "punktgleich")
_LEVEL = re.compile(
    r"\b(same|equal|level|even\b|both\b|identical|match|two-leaders|gleich|genauso|ebenso|beide|(d\w\w)?selbe)"
)
_RESULT = re.compile(r"\b(wins?|winners?|scores?|totals?|points|vps?|leaders|gewinn\w*|sieg\w*|punkt\w*|summen?)\b")
_WINS = re.compile(r"\b(wins?|won|is-the-winner|victory(?!-point)|gewinn(t|en)|gewonnen|sieg(t|er|erin)?)\b")
_SAME_POINTS = re.compile(r"\b(same|equal|gleich\w*|d\w\wselbe\w?|several)(-\w+){0,5}-(score|total|points|\w*punkt)")
_DECIDES = re.compile(r"\b(break\w*|broken|tiebreak\w*|most|fewest|entscheide\w*|meisten|wenigsten)\b")
_SHARED = re.compile(r"\b(shar\w+|joint\w*|(all|both)(-\w+){0,3}-win|teil\w+|geteilt\w*|gemeinsam|mehrere-\w*ger)\b")
_MOST_SENTENCES = 3


def tie_rules(game: Game, sheet: Sheet) -> tuple[Phrase, ...]:
    """What the table has laid down about ties, and on a plain pad what the game's own rules say."""
    return tuple(dict.fromkeys(_rulings(game, sheet)))


def _rulings(game: Game, sheet: Sheet) -> Iterator[Phrase]:
    if game.has_unread_rulings:
        yield msg.UNREAD_RULINGS
    cited = {row.rule for row in sheet.ranking.tie_breaks} if sheet.ranking else set()
    on_ties = {rule.id for rule in game.rules.values() if rule.id in cited or _speaks_of_ties(_words(rule.title))}
    printed = []
    for rule in game.listed.values():
        kind = rule.supplement.kind if rule.supplement else None
        if on_ties.intersection(rule.changes) or (kind in ("house", "errata") and _may_decide(rule.title, rule.text)):
            yield rule.text
        elif kind in ("faq", "expansion") or (sheet.pad and not rule.is_note):  # A sheet follows its game's book.
            printed.append(rule)
    for rule in game.rules.values():
        yield from (note for note in map(Phrase.same, rule.notes) if rule.id in on_ties or _may_decide(note))
    yield from islice((each for rule in printed for each in _tie_breaks(rule)), _MOST_SENTENCES)


def _may_decide(*texts: Phrase) -> bool:
    """In doubt, the table's own words may: that costs the players one question, and only when they are level."""
    words = _words(*texts)
    is_mistyped = any(likeliest(word, _OFTEN_MISTYPED, 0.85) for word in set(words.split("-")) if len(word) > 6)
    return _speaks_of_ties(words) or is_mistyped or bool(_WINS.search(words))


def _tie_breaks(rule: Rule) -> Iterator[Phrase]:
    """A book speaks of many ties. These are its sentences that give one of the level players the win."""
    title, whole = folded(rule.title.en), folded(rule.text.en)
    if rule.summary or not (_WINS.search(f"{title}-{whole}") or "break" in title):
        return
    is_all_about_ties = _TIE.search(title) and not _SHARED.search(whole)
    for sentence in sentences(rule.text.en):
        words = folded(sentence)
        is_about_ties = is_all_about_ties or _TIE.search(words) or _SAME_POINTS.search(words)
        if is_about_ties and (_DECIDES.search(words) or _WINS.search(words)) and not _SHARED.search(words):
            yield Phrase.same(sentence) if rule.text.en == rule.text.de else rule.text


def _speaks_of_ties(words: str) -> bool:
    return bool(_TIE.search(words) or (_LEVEL.search(words) and _RESULT.search(words)))


def _words(*texts: Phrase) -> str:
    return folded(" ".join(f"{text.en} {text.de}" for text in texts))
