"""A rule in one language, with everything that is shown beside it.

The search keeps entries in its index, so that an answer needs neither the game's files nor its model.
"""

from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from ksr.phrases import Lang

if TYPE_CHECKING:
    from ksr.games.model import Game, Rule


class Credit(NamedTuple):
    grade: str
    credit: str
    where: str


class Link(NamedTuple):
    id: str
    title: str


@dataclass(frozen=True, slots=True)
class Entry:
    game: str
    game_title: str
    lang: Lang
    """The language of the text, which for a game with only one may not be the reader's."""
    rule: str
    title: str
    text: str
    sources: tuple[Credit, ...]
    related: tuple[Link, ...]
    sheets: tuple[Link, ...]
    """The calculators for this rule, the final scoring among them."""


def entry_of(game: "Game", rule: "Rule", wanted: Lang) -> Entry:
    lang = game.card.language_for(wanted)
    return Entry(
        game=game.id,
        game_title=game.card.full_title[lang],
        lang=lang,
        rule=rule.id,
        title=rule.title[lang],
        text=rule.text[lang],
        sources=tuple(Credit(c.source.grade, c.source.credit[lang], c.where[lang]) for c in rule.citations),
        related=tuple(Link(other, game.rules[other].title[lang]) for other in rule.related),
        sheets=tuple(Link(sheet.id, sheet.title[lang]) for sheet in game.sheets.values() if rule.id in sheet.rules),
    )
