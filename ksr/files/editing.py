"""Rewriting a YAML file that holds one list, such as the rules or the notes, with every comment in it kept."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace

import yaml

from ksr.errors import Fault, KsrError
from ksr.files import tree
from ksr.files.dumping import dump
from ksr.messages import games as msg

Data = str | list["Data"] | dict[str, "Data"]
_COMMENT = re.compile(r"(?<!\S)#.*")


@dataclass(frozen=True, slots=True)
class Stanza:
    fields: Mapping[str, object]
    comments: tuple[str, ...] = ()
    """Those above it and within it."""
    written: str = ""
    """Its lines, comments included, for as long as they can be used as they are."""

    def changed(self, fields: Mapping[str, object]) -> "Stanza":
        return self if fields == self.fields else Stanza(fields, self.comments)

    def commented(self, comments: tuple[str, ...]) -> "Stanza":
        """With these comments above it as well."""
        added = tuple(each for each in comments if each not in self.comments)
        return Stanza(self.fields, (*added, *self.comments), self.written and _lines(added, "  ") + self.written)

    @property
    def text(self) -> str:
        return self.written or _lines(self.comments, "  ") + dump({"items": [_bare(self.fields)]}).partition("\n")[2]


@dataclass(frozen=True, slots=True)
class YamlList:
    """A mapping, of which `key` holds the list. A file without a list has the key `""`."""

    key: str
    head: Stanza
    """The other keys, and the comments above the list."""
    items: tuple[Stanza, ...] = ()
    tail: tuple[str, ...] = ()
    """The comments below it."""

    @classmethod
    def read(cls, text: str, file: str, key: str = "") -> "YamlList":
        text = tree.cleaned(text)
        root = tree.parse(text, file)
        nodes = root.value or {}
        listed = (nodes[key].value or []) if isinstance(nodes, dict) and key in nodes else []
        if not isinstance(nodes, dict) or not isinstance(listed, list):
            raise KsrError(Fault(msg.NEEDS_LIST(key=key), file, root.line))
        lines, comments = text.split("\n"), comments_in(text)
        items, start = [], None
        is_last = list(nodes)[-1:] == [key]
        for node, following in zip(listed, [*(each.line for each in listed[1:]), len(lines) + 1], strict=False):
            if not isinstance(fields := plain(node), dict):
                raise KsrError(Fault(msg.NEEDS_LIST(key=key), file, node.line))
            end = following - 1
            while end > node.line and lines[end - 1].strip() in ("", comments.get(end)):
                end -= 1
            if start is None:
                start = node.line
                is_item = lines[start - 1].lstrip().startswith("-")  # Not so for a list in brackets, beside its key.
                while is_item and lines[start - 2].strip() == comments.get(start - 1):
                    start -= 1
            span = range(start, end + 1)
            own = tuple(comments.pop(number) for number in span if number in comments)
            written = _moved([lines[number - 1] for number in span], lines[node.line - 1]) if is_last else ""
            items.append(Stanza(fields, own, written))
            start = end + 1
        tail = tuple(comments.pop(number) for number in list(comments) if start and number >= start)
        head = Stanza({name: plain(node) for name, node in nodes.items() if name != key}, tuple(comments.values()))
        listing = cls(key, head, tuple(items), tail)
        return (
            listing
            if listing._reads_back()
            else replace(listing, items=tuple(Stanza(i.fields, i.comments) for i in items))
        )

    def without(self, place: int) -> "YamlList":
        """The item's comments stay, because they may be about more than it."""
        before, item, after = self.items[:place], self.items[place], self.items[place + 1 :]
        if after:
            return replace(self, items=(*before, after[0].commented(item.comments), *after[1:]))
        return replace(self, items=before, tail=(*item.comments, *self.tail))

    def text(self, gap: str = "") -> str:
        """`gap` stands between the items."""
        head = _lines(self.head.comments) + (dump(_bare(self.head.fields)) if self.head.fields else "")
        return head + f"{self.key}:\n" * bool(self.key) + gap.join(each.text for each in self.items) + _lines(self.tail)

    def _reads_back(self) -> bool:
        """Not so for a list in brackets, whose items have no lines of their own."""
        try:
            root = plain(tree.parse("items:\n" + "".join(each.text for each in self.items), ""))
        except KsrError:
            return False
        return root == {"items": [each.fields for each in self.items] or ""}


def plain(node: tree.Node) -> Data:
    """As texts, lists and dictionaries."""
    if isinstance(node.value, dict):
        return {key: plain(each) for key, each in node.value.items()}
    return node.value if isinstance(node.value, str) else [plain(each) for each in node.value]


def _bare(value: object) -> object:
    """So that a number that was read as text is not written in quotes."""
    if isinstance(value, Mapping):
        return {key: _bare(each) for key, each in value.items()}
    if isinstance(value, list):
        return [*map(_bare, value)]
    return int(value) if isinstance(value, str) and re.fullmatch("0|[1-9][0-9]{0,8}", value) else value


def comments_in(text: str) -> dict[int, str]:
    """By their lines. The scanner drops them, so they are what follows the last token of a line."""
    ends: dict[int, int] = {}
    for token in yaml.scan(text, Loader=tree.LOADER):
        if isinstance(token, yaml.ScalarToken):
            ends |= dict.fromkeys(
                range(token.start_mark.line + bool(token.style in ("|", ">")), token.end_mark.line), len(text)
            )
            ends[token.end_mark.line] = token.end_mark.column
    found = ((number, _COMMENT.search(line, ends.get(number, 0))) for number, line in enumerate(text.split("\n")))
    return {number + 1: comment[0].rstrip() for number, comment in found if comment}


def _moved(lines: list[str], first: str) -> str:
    """An item's lines, indented as `dump` indents a list."""
    indent = re.compile(f"^ {{0,{len(first) - len(first.lstrip())}}}(?=.)")
    return "".join(indent.sub("  ", line) + "\n" for line in lines).lstrip("\n")


def _lines(comments: tuple[str, ...], indent: str = "") -> str:
    return "".join(f"{indent}{comment}\n" for comment in comments)
