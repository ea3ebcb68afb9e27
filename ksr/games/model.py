"""A game, as its folder describes it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from ksr.errors import Fault, UnknownNameError, suggestion
from ksr.frozen import Frozen, freeze
from ksr.games.folder import SCORE
from ksr.games.phase_model import Course
from ksr.games.sheet_model import Sheet
from ksr.messages import games as msg
from ksr.phrases import Lang, Phrase, joined
from ksr.spelling import folded, shortened

PART_NUMBER = re.compile(r" \(\d+\)$")
"""It ends the title of a rule that goes on under the heading before: `Setup (2)`."""
MOST_PLAYERS = 99
TEXT_LIMIT = 1000
"""Characters in a rule's text: a whole chapter is not an answer."""
SupplementKind = Literal["expansion", "rulebook", "faq", "errata", "house"]
SUPPLEMENT_KINDS: tuple[SupplementKind, ...] = ("expansion", "rulebook", "faq", "errata", "house")
"""In the order in which they are laid over a game, so that house rules have the last word."""


@dataclass(frozen=True, slots=True)
class Supplement:
    id: str
    title: Phrase
    kind: SupplementKind


@dataclass(frozen=True, slots=True)
class Note:
    """What the user has written down: a ruling, or a value read off the board."""

    number: int
    text: str
    rule: str | None = None
    supplement: str | None = None
    """The supplement that holds the rule, if one does."""


@dataclass(frozen=True, slots=True)
class Source:
    grade: str
    credit: Phrase
    urls: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Card:
    """What `game.yaml` says."""

    id: str
    title: Phrase
    edition: Phrase
    languages: tuple[Lang, ...]
    players: range | None
    minutes: int | None
    """The longest playing time that the box states."""
    credit: Phrase
    aliases: tuple[str, ...]
    sources: Mapping[str, Source]
    synonyms: Mapping[Lang, tuple[tuple[str, ...], ...]]

    def __post_init__(self) -> None:
        freeze(self, "sources", "synonyms")

    @property
    def full_title(self) -> Phrase:
        return joined([self.title, self.edition], ": ")

    @property
    def player_counts(self) -> str:
        """`2–4`, or `2`; blank if the game does not say."""
        return "–".join(map(str, sorted({self.players[0], self.players[-1]}))) if self.players else ""


@dataclass(frozen=True, slots=True)
class Citation:
    source: Source
    where: Phrase


@dataclass(frozen=True, slots=True)
class Rule:
    id: str
    title: Phrase
    text: Phrase
    """One line for each paragraph or list item."""
    section: Phrase
    words: Mapping[Lang, tuple[str, ...]]
    questions: Mapping[Lang, tuple[str, ...]]
    related: tuple[str, ...]
    citations: tuple[Citation, ...]
    languages: tuple[Lang, ...] = ()
    """Those it is written in, if they are not all of its game's."""
    notes: tuple[str, ...] = ()
    """What the user has noted about it."""
    lacks_values: bool = False
    """Whether it sends the reader to values that are printed on the components."""
    supplement: Supplement | None = None
    written_id: str = ""
    """Its id in its supplement's file. `id` differs from it if the game had that one already."""
    changes: tuple[str, ...] = ()
    """The game's rules that it amends or replaces."""
    replaces: bool = False
    is_note: bool = False
    """Whether it is a note of the user's that stands alone."""
    apart: bool = False
    """Whether it is probably no rule, such as a caption or a credit. Only a question finds it, for want of better."""
    recognised: bool = False
    """Whether its text was read from a picture, so that a number in it may be wrong."""
    has_page: bool = False
    """Whether the page of the rulebook that it stands on can be drawn."""
    prepared: bool = False
    """Whether an assistant has given it words and questions, or found it to be no rule."""
    summary: bool = False
    """Whether it is put together from sentences of other rules."""

    def __post_init__(self) -> None:
        freeze(self, "words", "questions")


@dataclass(frozen=True, slots=True)
class Term:
    term: Phrase
    short: Phrase
    """The abbreviation; blank in a language that has none."""
    meaning: Phrase
    rule: str | None
    key: bool


@dataclass(frozen=True, slots=True)
class Game:
    card: Card
    rules: Mapping[str, Rule]
    course: Course
    glossary: tuple[Term, ...]
    sheets: Mapping[str, Sheet]
    supplements: tuple[Supplement, ...] = ()
    """Those that are laid over it."""
    warnings: tuple[Phrase, ...] = ()
    """What was left out to make the game work."""
    unscorable: tuple[Fault, ...] = ()
    """The damage that could change a total, and so stops a scoring."""
    lapsed_sheet: Fault | None = None
    """Why the scoring sheet that its owner accepted is out of use, so that the plain pad only stands in for it."""
    has_unread_rulings: bool = False
    """Whether notes, house rules or errata were left out, which may say who wins a tie."""
    prepared: bool = False
    """Whether an assistant has prepared every rule that did not come with ksr."""
    overview: str = "overview"
    """The id of the rule that explains the game, if it has one."""

    def __post_init__(self) -> None:
        freeze(self, "rules", "sheets")

    @property
    def id(self) -> str:
        return self.card.id

    @property
    def listed(self) -> Mapping[str, Rule]:
        """The rules without what is kept apart: those that lists, counts and aids have."""
        return Frozen({name: rule for name, rule in self.rules.items() if not rule.apart})

    def languages_of(self, rule: Rule) -> tuple[Lang, ...]:
        return rule.languages or self.card.languages

    def changes_to(self, rule: str | None) -> tuple[Rule, ...]:
        """The errata and house rules for that rule, the weightiest first."""
        changes = [each for each in self.rules.values() if rule in each.changes] if self.supplements else []
        return tuple(sorted(changes, key=lambda each: -self.supplements.index(each.supplement)))

    def rule(self, name: str) -> Rule:
        """The rule with that id or title, or with that number in its book."""
        wanted = folded(name)
        by_title = (rule for rule in self.rules.values() if wanted in (folded(rule.title.en), folded(rule.title.de)))
        if rule := self.rules.get(wanted) or next(by_title, None) or self._numbered(name):
            return rule
        fix = suggestion(name, self.rules, most=0)
        raise UnknownNameError(msg.UNKNOWN_RULE(name=shortened(name), game=self.id, fix=fix), field="rule")

    def _numbered(self, name: str) -> Rule | None:
        """The rule whose title, or else one of whose lines, begins with `7.1`; or else the first below that number."""
        if not (number := re.fullmatch(r"(?i)(?:rule|regel|§)? ?(\d+(?:\.\d+)*[a-z]?)\.?", name.strip())):
            return None
        rules, start = self.listed.values(), rf"(?im)^(?:§ ?)?{re.escape(number[1])}"
        titles = [(rule, rule.title.en) for rule in rules]
        lines = [(rule, rule.text.en) for rule in rules if "." in number[1]]  # Any list has a line `7.`.
        forms = (rf"{start}[.):]? ", rf"{start}(?:\.\d|[a-z]\b)")
        return next((rule for form in forms for rule, text in titles + lines if re.search(form, text)), None)

    def sheet(self, name: str) -> Sheet:
        """The sheet with that id or German name."""
        for sheet in self.sheets.values():
            if sheet.is_named(name):
                return sheet
        if self.lapsed_sheet and folded(name) == SCORE:
            raise UnknownNameError(self.lapsed_sheet, field="sheet")
        fix = suggestion(name, self.sheets) or msg.NO_SHEETS
        raise UnknownNameError(msg.UNKNOWN_SHEET(name=shortened(name), game=self.id, fix=fix), field="sheet")

    def terms(self, typed: str = "") -> tuple[Term, ...]:
        """The glossary's terms with that abbreviation, or else those that contain the text."""
        wanted = folded(typed)
        short = [t for t in self.glossary if wanted and wanted in (folded(t.short.en), folded(t.short.de))]
        return tuple(short or (t for t in self.glossary if wanted in folded(t.term.en) or wanted in folded(t.term.de)))
