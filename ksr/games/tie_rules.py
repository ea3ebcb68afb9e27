"""What the table has laid down about ties. No formula follows it, so ksr cannot tell who wins one."""

import re
from collections.abc import Iterator

from ksr.games.model import Game
from ksr.games.sheet_model import Sheet
from ksr.messages import sheets as msg
from ksr.phrases import Phrase
from ksr.spelling import folded

_TIE = re.compile(
    r"\b(ties?|tied|tying|tiebreak\w*|(a|on|of)-draw|(is|are)-drawn|deadlock\w*|dead-heat|patt|pattsituation|remis|stechen"
    r"|(share[ds]?|joint|split)-(the-)?(win|victory|first)\w*|geteilte\w?-sieg|sieg-geteilt)\b"
    r"|draws?:|gleichst(a|ae)nd|unentschieden|punkte?gleich|gleichauf"
)
_LEVEL = re.compile(r"\b(same|equal|level|even\b|both\b|identical|gleich|genauso|ebenso|beide|(d\w\w)?selbe)")
_RESULT = re.compile(r"\b(wins?|winners?|scores?|totals?|points|vps?|gewinn\w*|sieg\w*|punkt\w*|summen?)\b")


def tie_rules(game: Game, sheet: Sheet) -> tuple[Phrase, ...]:
    """The notes, house rules and errata that speak of a tie, and whatever is attached to the game's rule for one."""
    return tuple(dict.fromkeys(_rulings(game, sheet)))


def _rulings(game: Game, sheet: Sheet) -> Iterator[Phrase]:
    if game.has_unread_rulings:
        yield msg.UNREAD_RULINGS
    cited = {row.rule for row in sheet.ranking.tie_breaks} if sheet.ranking else set()
    on_ties = {rule.id for rule in game.rules.values() if rule.id in cited or _concerns_ties(rule.title)}
    for rule in game.rules.values():
        overrules = rule.supplement and rule.supplement.kind in ("house", "errata")
        if on_ties.intersection(rule.changes) or (overrules and _concerns_ties(rule.title, rule.text)):
            yield rule.text
        yield from (note for note in map(Phrase.same, rule.notes) if rule.id in on_ties or _concerns_ties(note))


def _concerns_ties(*texts: Phrase) -> bool:
    """In doubt it does: that costs the players one question, and only when they are level."""
    words = folded(" ".join(f"{text.en} {text.de}" for text in texts))
    return bool(_TIE.search(words) or (_LEVEL.search(words) and _RESULT.search(words)))
