"""A rule in one language, with everything that is shown beside it.

The search keeps entries in its index, so that an answer needs neither the game's files nor its model.
"""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple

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
    highlight: str = ""
    """In a reply, the part of the text that answers the question."""

    def packed(self) -> tuple[Any, ...]:
        """The entry in built-in types alone, for the index to keep."""
        texts = (self.game, self.game_title, self.lang, self.rule, self.title, self.text)
        return (texts, *([tuple(item) for item in items] for items in (self.sources, self.related, self.sheets)))

    @classmethod
    def unpacked(cls, packed: tuple[Any, ...]) -> "Entry":
        (game, game_title, lang, rule, title, text), sources, related, sheets = packed
        links, calculators = tuple(map(Link._make, related)), tuple(map(Link._make, sheets))
        return cls(game, game_title, lang, rule, title, text, tuple(map(Credit._make, sources)), links, calculators)


def entry_of(game: "Game", rule: "Rule", wanted: Lang) -> Entry:
    written = game.languages_of(rule)
    lang = wanted if wanted in written else written[0]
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
