"""A rule in one language, with everything that is shown beside it.

The search keeps entries in its index, so that an answer needs neither the game's files nor its model.
"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, fields
from typing import TYPE_CHECKING, Any, NamedTuple

from ksr.games.folder import OVERRULING
from ksr.phrases import Lang

if TYPE_CHECKING:
    from ksr.games.model import Game, Rule

_GAP = r"(?i)\b(?:not known|unconfirmed|unclear|disputed|nicht bekannt|unbestätigt|unklar|umstritten)\b"


class Credit(NamedTuple):
    grade: str
    credit: str
    where: str


class Link(NamedTuple):
    id: str
    title: str


class Origin(NamedTuple):
    """The supplement that a rule comes from."""

    id: str
    title: str
    kind: str


_LISTS = {"sources": Credit, "related": Link, "sheets": Link, "changes": Link}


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
    notes: tuple[str, ...] = ()
    lacks_values: bool = False
    origin: Origin | None = None
    changes: tuple[Link, ...] = ()
    """The rules that this one amends or replaces."""
    replaces: bool = False
    changed_by: tuple["Entry", ...] = ()
    highlight: str = ""
    """In a reply, the part of the text that answers the question."""
    apart: bool = False
    """Whether it is probably no rule, such as a caption or a credit."""
    recognised: bool = False
    """Whether its text was read from a picture, so that a number in it may be wrong."""
    has_page: bool = False
    """Whether the page of the rulebook that it stands on can be drawn."""

    @property
    def supplement(self) -> str | None:
        return self.origin.id if self.origin else None

    @property
    def is_the_tables(self) -> bool:
        """Whether the table has had its say in it: as a house rule, an erratum or a note."""
        return bool(self.notes) or (self.origin is not None and self.origin.kind in OVERRULING)

    @property
    def is_from_rulebook(self) -> bool:
        """Whether it is a passage of the publisher's book that lies under a summary."""
        return self.origin is not None and self.origin.kind == "rulebook"

    @property
    def has_gap(self) -> bool:
        """Whether it says that something is not known for certain."""
        return self.lacks_values or bool(re.search(_GAP, self.text))

    @property
    def is_note(self) -> bool:
        """Whether it is a note that stands alone."""
        return self.notes == (self.text,) and not self.sources

    def packed(self) -> dict[str, Any]:
        """The entry in built-in types alone, for the index to keep."""
        packed = {each.name: getattr(self, each.name) for each in fields(self)}
        packed |= {name: [tuple(item) for item in packed[name]] for name in _LISTS}
        return packed | {"origin": tuple(self.origin or ()), "changed_by": [each.packed() for each in self.changed_by]}

    @classmethod
    def unpacked(cls, packed: dict[str, Any]) -> "Entry":
        values = dict(packed)
        values |= {name: tuple(kind(*item) for item in packed[name]) for name, kind in _LISTS.items()}
        values["origin"] = Origin(*packed["origin"]) if packed["origin"] else None
        values["changed_by"] = tuple(map(cls.unpacked, packed["changed_by"]))
        return cls(**values)


def entry_of(game: "Game", rule: "Rule", wanted: Lang) -> Entry:
    written = game.languages_of(rule)
    lang = wanted if wanted in written else written[0]
    supplement = rule.supplement
    around = wanted if supplement else lang  # The game may have the language that its supplement lacks.
    return Entry(
        game=game.id,
        game_title=game.card.full_title[around],
        lang=lang,
        rule=rule.id,
        title=rule.title[lang],
        text=rule.text[lang],
        sources=tuple(Credit(c.source.grade, c.source.credit[lang], c.where[lang]) for c in rule.citations),
        related=tuple(Link(other, game.rules[other].title[around]) for other in rule.related),
        sheets=tuple(Link(sheet.id, sheet.title[lang]) for sheet in game.sheets.values() if rule.id in sheet.rules),
        notes=rule.notes,
        lacks_values=rule.lacks_values,
        origin=Origin(supplement.id, supplement.title[around], supplement.kind) if supplement else None,
        changes=tuple(Link(other, game.rules[other].title[around]) for other in rule.changes),
        replaces=rule.replaces,
        changed_by=tuple(entry_of(game, change, wanted) for change in game.changes_to(rule.id)),
        apart=rule.apart,
        recognised=rule.recognised,
        has_page=rule.has_page,
    )


def with_changes(entries: Iterable[Entry], limit: int | None = None) -> tuple[Entry, ...]:
    """Each rule preceded by the errata and house rules that change it. `limit` never parts a rule from those."""
    found = {(entry.game, entry.rule): entry for entry in entries}
    listed: dict[tuple[str, str], Entry] = {}
    for entry in found.values():
        if limit is not None and len(listed) >= limit:
            break
        changed = next((other for other in found.values() if is_change_of(entry, other)), entry)
        for each in (*changed.changed_by, changed):
            listed.setdefault((each.game, each.rule), found.get((each.game, each.rule), each))
    return tuple(listed.values())


def leading(entries: Sequence[Entry]) -> tuple[Entry, ...]:
    """Of entries that `with_changes` has ordered: the first rule, after its changes."""
    end = next((n for n, other in enumerate(entries) if is_change_of(entries[0], other)), 0)
    return tuple(entries[: end + 1])


def in_full(entries: Sequence[Entry]) -> tuple[Entry, ...]:
    """The answers to show whole: the first rule after its changes, and the rulebook's passage that fills its gap."""
    first = leading(entries) if entries else ()
    following = entries[len(first) : len(first) + 1] if first and first[-1].has_gap else ()
    return (*first, *(entry for entry in following if entry.is_from_rulebook))


def is_change_of(entry: Entry, other: Entry) -> bool:
    return entry.game == other.game and any(link.id == other.rule for link in entry.changes)
