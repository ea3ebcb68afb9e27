"""The strict YAML reader: a tree of texts, each with its line.

YAML's own typing turns the player `No` into false and `010` into 8, and lets a repeated key win silently.
So nothing is typed here; whoever knows what a value should be converts it. JSON is read as the YAML that it is.
"""

import json
import re
from collections.abc import Iterable
from dataclasses import dataclass

import yaml

from ksr.errors import Fault, KsrError
from ksr.frozen import Frozen, FrozenList
from ksr.messages import files as msg
from ksr.phrases import Phrase
from ksr.spelling import harmless, shortened

DEPTH_LIMIT = 20
_LONGEST_REJOINED = 2000

LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_TIGHT_COLON = re.compile(r"\s*([^\s:#\"'{\[][^:#]*):([^\s:]+)")
_AMOUNT = re.compile(r"[0-9+ -]*[0-9]")
_PROSE = ("text", "title", "option", "meaning", "label", "de", "en")
_NUMBER_SIGN = re.compile(r" +#[0-9].*")
"""After a text for players, as in `Take card #3 first`, this is no comment."""
_SURROGATE_PAIR = re.compile(r"(?<!\\)\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2}", re.IGNORECASE)
# Word processors and chat programs put these where people typed a space, or nothing at all.
_ODD_SPACES = re.compile("[\u00a0\u2000-\u200a\u202f\u3000]")
_INVISIBLE = re.compile("[\u00ad\u200b\u2060\ufeff]")
_FENCED = re.compile(r"(\s*+)```\w*+ *+(\n.*\n)```\s*", re.DOTALL)


@dataclass(frozen=True, slots=True)
class Node:
    """A text, list or mapping. In a mapping, all but a filled text have the line of their key."""

    value: "str | list[Node] | dict[str, Node]"
    line: int

    def frozen(self) -> "Node":
        """A copy that cannot be changed."""
        if isinstance(self.value, dict):
            return Node(Frozen({key: each.frozen() for key, each in self.value.items()}), self.line)
        return self if isinstance(self.value, str) else Node(FrozenList(map(Node.frozen, self.value)), self.line)


def parse(text: str, file: str) -> Node:
    """The file's one document; an empty file gives an empty text."""
    text = cleaned(text)
    try:
        return _Builder(file, text).build(yaml.parse(text, Loader=LOADER))
    except yaml.MarkedYAMLError as error:
        raise KsrError(_explained(error, text.split("\n"), file)) from None
    except (yaml.YAMLError, ValueError, OverflowError) as error:
        raise KsrError(Fault(msg.BAD_YAML(problem=shortened(str(error), 60)), file)) from None


def cleaned(text: str) -> str:
    """The text as the parser gets it."""
    text = as_seen(text)
    if fenced := _FENCED.fullmatch(text):  # Copied from a chat or a manual. Its lines keep their numbers.
        text = fenced[1] + fenced[2]
    if text.lstrip().startswith("{"):
        # JSON writes an emoji as two escapes, which YAML refuses.
        text = _SURROGATE_PAIR.sub(lambda pair: json.loads(f'"{pair[0]}"'), text)
    return harmless(text)


def as_seen(text: str) -> str:
    """The text with plain spaces, and without the characters that nobody can see in it."""
    return _ODD_SPACES.sub(" ", _INVISIBLE.sub("", text))


def missing_space(text: str) -> Phrase | None:
    """The fix, if the text is a `key:value` that YAML took for one word."""
    tight = _TIGHT_COLON.match(text)
    return msg.NO_SPACE(fixed=shortened(f"{tight[1]}: {tight[2]}")) if tight else None


class _Builder:
    """Builds the tree from parser events, with a stack of its own so that depth cannot exhaust Python's."""

    def __init__(self, file: str, text: str) -> None:
        self._file, self._lines = file, text.split("\n") if re.search(" #[0-9]", text) else []
        self._documents: list[Node] = []
        self._open: list[list[Node] | dict[str, Node]] = [self._documents]
        self._key: tuple[str, int] | None = None

    def build(self, events: Iterable[yaml.Event]) -> Node:
        for event in events:
            if isinstance(event, yaml.NodeEvent):
                self._start(event, event.start_mark.line + 1 if event.start_mark else 1)
            elif isinstance(event, yaml.CollectionEndEvent):
                self._open.pop()
        filled = [document for document in self._documents if document.value != ""]
        if len(filled) > 1:
            raise self._error(msg.SECOND_DOCUMENT, filled[1].line)
        return filled[0] if filled else Node("", 1)

    def _start(self, event: yaml.NodeEvent, line: int) -> None:
        if event.anchor or getattr(event, "tag", None):
            raise self._error(msg.YAML_FEATURE, line)
        if isinstance(event, yaml.ScalarEvent):
            has_escapes = event.style == '"'
            self._add(harmless(event.value) if has_escapes else event.value + self._rest(event), line)
            return
        if len(self._open) > DEPTH_LIMIT:
            raise self._error(msg.TOO_DEEP(limit=DEPTH_LIMIT), line)
        collection: list[Node] | dict[str, Node] = [] if isinstance(event, yaml.SequenceStartEvent) else {}
        self._add(collection, line)
        self._open.append(collection)

    def _rest(self, event: yaml.ScalarEvent) -> str:
        """What YAML would cut off a text without quotes."""
        if not (self._lines and self._key and self._key[0] in _PROSE and not event.style and event.end_mark):
            return ""
        line = "".join(self._lines[event.end_mark.line : event.end_mark.line + 1])
        rest = _NUMBER_SIGN.match(line, event.end_mark.column)
        return rest[0].rstrip() if rest else ""

    def _add(self, value: str | list[Node] | dict[str, Node], line: int) -> None:
        parent = self._open[-1]
        if isinstance(parent, list):
            parent.append(Node(value, line))
        elif self._key:
            self._put(parent, *self._key, Node(value, line if value else self._key[1]))
            self._key = None
        elif not isinstance(value, str):
            raise self._error(msg.KEY_NOT_TEXT, line)
        else:
            self._key = (value, line)

    def _put(self, mapping: dict[str, Node], key: str, line: int, node: Node) -> None:
        if node.value == "" and mapping and _AMOUNT.fullmatch(key):
            # In `{wines: 7,5}`, YAML sees a key `5` with no value. Give the 5 back to the text that it came from.
            last_key, last = next(reversed(mapping.items()))
            if last.line == line and isinstance(last.value, str) and 0 < len(last.value) < _LONGEST_REJOINED:
                mapping[last_key] = Node(f"{last.value},{key}", line)
                return
        if key in mapping:
            raise self._error(msg.KEY_TWICE(key=shortened(key), line=mapping[key].line), line)
        mapping[key] = node

    def _error(self, text: Phrase, line: int) -> KsrError:
        return KsrError(Fault(text, self._file, line))


def _explained(error: yaml.MarkedYAMLError, lines: list[str], file: str) -> Fault:
    """The parser stumbles where the text stops making sense, which is often a line after the mistake."""
    last = max(number for number, line in enumerate(lines) if line.strip() or not number)
    noticed = min(error.problem_mark.line if error.problem_mark else 0, last)
    began = min(error.context_mark.line, last) if error.context_mark else noticed
    context = error.context or ""
    if "depth" in str(error.problem):  # The parser reads ahead, and may reach a limit of its own first.
        return Fault(msg.TOO_DEEP(limit=DEPTH_LIMIT), file, noticed + 1)
    if slashed := [number for number in (noticed - 1, noticed) if lines[max(number, 0)].lstrip().startswith("//")]:
        return Fault(msg.SLASH_COMMENT, file, max(slashed[0], 0) + 1)
    if re.match(r" *\t", lines[noticed]) and "flow" not in context:
        return Fault(msg.TAB, file, noticed + 1)
    if "flow" in context or "quoted" in context:
        return Fault(msg.UNCLOSED, file, began + 1)
    if "cannot start" in str(error.problem):
        return Fault(msg.ODD_START, file, noticed + 1)
    for number in (began, noticed, max(noticed - 1, 0)):
        if fix := missing_space(lines[number]):
            return Fault(fix, file, number + 1)
    if re.match(r"\s*(- )?\[.*\]\s*:", lines[noticed]):
        return Fault(msg.KEY_NOT_TEXT, file, noticed + 1)
    return Fault(msg.BAD_YAML(problem=error.problem), file, (began if "simple key" in context else noticed) + 1)
