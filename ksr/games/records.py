"""Typed reading of a game's YAML, which notes each fault and reads on, so that all are reported at once."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import TypeVar

from ksr.errors import Fault, KsrError, suggestion
from ksr.files.tree import Node, missing_space
from ksr.games.folder import ID_PATTERN
from ksr.messages import games as msg
from ksr.phrases import BLANK, LANGUAGES, Lang, Phrase
from ksr.spelling import shortened, slug, yes_or_no

Choice = TypeVar("Choice", bound=str)
_MOST_SUGGESTIONS = 50
_MOST_NAMES = 2000
MOST_FAULTS = 10_000


@dataclass
class Reading:
    """What is known and what went wrong so far, while one game is read."""

    languages: tuple[Lang, ...] = ()
    rule_ids: Collection[str] | None = None
    """None while the rules are unreadable: then no reference to one counts as a fault."""
    renamed: Mapping[str, str] = field(default_factory=dict)
    """The ids under which a supplement's rules join the game, where its own were taken."""
    faults: list[Fault] = field(default_factory=list)
    gaps: int = 0
    """How many of the faults left something unread, so that a sheet with one cannot be calculated."""

    def note(self, fault: Fault, *, is_gap: bool = True) -> None:
        if len(self.faults) >= MOST_FAULTS:
            raise KsrError(*self.faults, Fault(msg.TOO_MANY_FAULTS(limit=MOST_FAULTS), fault.file, fault.line))
        self.faults.append(fault)
        self.gaps += is_gap


class Record:
    """One mapping in a file. Each getter returns a blank where the value is absent or faulty."""

    def __init__(self, node: Node, file: str, reading: Reading) -> None:
        self.file, self.line, self.reading = file, node.line, reading
        self.nodes = node.value if isinstance(node.value, dict) else {}
        self._readable = isinstance(node.value, dict) or node.value == ""
        if not self._readable:
            fix = missing_space(node.value) if isinstance(node.value, str) else None
            self.fault(msg.NEEDS_MAPPING(fix=fix or BLANK))

    def __contains__(self, key: str) -> bool:
        value = self.nodes[key].value if key in self.nodes else ""
        return bool(value.strip() if isinstance(value, str) else value)

    def fault(self, text: Phrase, key: str | None = None, *, is_gap: bool = True) -> None:
        line = self.nodes[key].line if key in self.nodes and key is not None else self.line
        self.reading.note(Fault(text, self.file, line), is_gap=is_gap)

    def fix(self, typed: str, names: Iterable[str]) -> Phrase:
        """A suggestion, as long as there are few enough faults and names for it to be worth the time."""
        known = list(islice(names, _MOST_NAMES)) if len(self.reading.faults) < _MOST_SUGGESTIONS else []
        return suggestion(typed, known) if 0 < len(known) < _MOST_NAMES else BLANK

    def expect(self, required: str, optional: str = "") -> "Record":
        """Report keys that are missing or unknown. Each argument lists keys with spaces between them."""
        known = f"{required} {optional}".split()
        for key, node in self.nodes.items():
            if key not in known:
                fix = missing_space(key) or (self.fix(key, known) if node.value else msg.QUOTE_COMMAS)
                self.fault(msg.UNKNOWN_KEY(key=shortened(key), fix=fix), key)
        for key in required.split():
            if key not in self and self._readable:
                self.fault(msg.MISSING_KEY(key=key), key)
        return self

    def record(self, key: str) -> "Record":
        return Record(self.nodes.get(key, Node("", self.line)), self.file, self.reading)

    def records(self, key: str) -> Iterator["Record"]:
        items = self.nodes[key].value if key in self else []
        if not isinstance(items, list):
            self.fault(msg.NEEDS_LIST(key=key), key)
            return
        for item in items:
            yield Record(item, self.file, self.reading)

    def each(self, key: str) -> list["Record"]:
        """For one value or a list of them: each alone under that key."""
        node = self.nodes.get(key, Node([], self.line))
        items = node.value if isinstance(node.value, list) else [node]
        return [Record(Node({key: item}, item.line), self.file, self.reading) for item in items]

    def text(self, key: str) -> str:
        return self._text(self.nodes[key], key) if key in self else ""

    def texts(self, key: str) -> tuple[str, ...]:
        """A list of texts; a single one is a list of one."""
        if key not in self:
            return ()
        node = self.nodes[key]
        texts = (self._text(item, key) for item in (node.value if isinstance(node.value, list) else [node]))
        return tuple(filter(None, texts))

    def words(self, key: str) -> tuple[str, ...]:
        """A list of short texts, which may also be written as one with commas."""
        return tuple(word for text in self.texts(key) for word in split_words(text))

    def phrase(self, key: str, *, lines: bool = False, partial: bool = False) -> Phrase:
        """One text, or one per language. It is made one line unless `lines`; `partial` lets languages be blank."""
        if key in self and isinstance(self.nodes[key].value, dict):
            each = self.record(key).expect("", "de en")
            english, german = each.text("en"), each.text("de")
            if not partial:
                for lang in self.reading.languages:
                    if lang not in each:
                        self.fault(msg.MISSING_LANGUAGE(key=key, lang=lang), key, is_gap=False)
                english, german = english or german, german or english
        else:
            english = german = self.text(key)
        return Phrase(english, german) if lines else Phrase(" ".join(english.split()), " ".join(german.split()))

    def per_language(self, key: str) -> dict[Lang, tuple[str, ...]]:
        """A list of texts for each of the game's languages."""
        if key in self and isinstance(self.nodes[key].value, dict):
            each = self.record(key).expect("", "de en")
            return {lang: each.texts(lang) for lang in LANGUAGES}
        return dict.fromkeys(LANGUAGES, self.texts(key))

    def number(self, key: str, lowest: int, highest: int) -> int | None:
        return self.as_number(self.text(key), key, lowest, highest) if key in self else None

    def numbers(self, key: str, lowest: int, highest: int) -> tuple[int, ...]:
        numbers = (self.as_number(word, key, lowest, highest) for word in self.words(key))
        return tuple(sorted({number for number in numbers if number is not None}))

    def as_number(self, text: str, key: str, lowest: int, highest: int) -> int | None:
        if re.fullmatch(r"[+-]?[0-9]{1,9}", text) and lowest <= int(text) <= highest:
            return int(text)
        self.fault(msg.NEEDS_NUMBER(key=key, lowest=lowest, highest=highest, found=shortened(text)), key)
        return None

    def flag(self, key: str) -> bool:
        answer = yes_or_no(self.text(key)) if key in self else False
        if answer is None:
            self.choice(key, ("yes", "no"))
        return bool(answer)

    def choice(self, key: str, choices: Sequence[Choice]) -> Choice:
        """One of the choices; the first is the default."""
        found = self.text(key) or choices[0]
        for choice in choices:
            if found.lower() == choice:
                return choice
        self.fault(msg.BAD_CHOICE(key=key, found=shortened(found), fix=self.fix(found, choices)), key)
        return choices[0]

    def id(self, taken: Collection[str]) -> str:
        found = self.text("id")
        if found and not ID_PATTERN.fullmatch(found):
            self.fault(msg.BAD_ID(found=shortened(found), example=shortened(slug(found)) or "my-rule"), "id")
        elif found and found in taken:
            self.fault(msg.ID_TWICE(id=shortened(found)), "id")
        return found

    def rules(self, key: str) -> tuple[str, ...]:
        """Ids of rules, each of which must exist."""
        ids, known = self.words(key), self.reading.rule_ids
        for found in ids:
            if known is not None and found not in known:
                self.fault(msg.DANGLING_RULE(id=shortened(found), fix=self.fix(found, known)), key, is_gap=False)
        return tuple(self.reading.renamed.get(found, found) for found in ids)

    def rule(self) -> str | None:
        return next(iter(self.rules("rule")), None)

    def _text(self, node: Node, key: str) -> str:
        if isinstance(node.value, str):
            return node.value.strip()
        self.reading.note(Fault(msg.NEEDS_TEXT(key=shortened(key)), self.file, node.line))
        return ""


def split_words(text: str) -> tuple[str, ...]:
    return tuple(word for part in text.split(",") if (word := " ".join(part.split())))
