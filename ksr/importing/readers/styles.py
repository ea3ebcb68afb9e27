"""What a web page's style sheets say about an element. Word processors save struck-out and bold text that way."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

import tinycss2  # type: ignore[import-untyped]
from justhtml import Element, JustHTML, Node, SelectorError, matches

from ksr.importing.readers.flow import is_hidden

_PROPERTIES = re.compile(
    "display|visibility|opacity|mso-hide|font(?:-size|-weight|-family)?|text-(?:decoration|shadow)|vertical-align|"
    "list-style(?:-type)?|color|(?:-webkit-)?background-clip|clip(?:-path)?|transform|left|top|width|height|overflow|"
    "background(?:-color|-image)?|animation|transition|content"
)
_ON_A_DESKTOP = re.compile(r"(?:only)?(?:screen|all)?(?:(?:and)?\(min-width:(?:\d{1,3}px|1[0-2]\d\dpx|[\d.]+r?em)\))?")
_SUBJECT = re.compile(r"(?:^|[ >+~])([\w*-]*)([.#][\w-]+)?[^ >+~]*$")
_STATE = re.compile(r":(?!not\(|(?:first|last|only|nth)-(?:child|of-type))")
_SIDE = re.compile(r"(?<=[\w\])])::?(before|after)$")
_MOST_RIVALS = 30
"""So many rules are tried for each tag, class or id."""


class _Rule(NamedTuple):
    weight: tuple[int, int, int]
    selector: str
    values: dict[str, str]


class Styles:
    """What holds on a wide screen counts: no rule for print, a phone or a state such as `:hover`."""

    def __init__(self, elements: Iterable[Node]) -> None:
        self._rules: dict[tuple[str, str], list[_Rule]] = {}
        sheets = (f"@media {(each.attrs or {}).get('media') or ''} {{{each.to_text()}}}" for each in elements)
        rules = (rule for sheet in sheets for rule in _unconditional(tinycss2.parse_stylesheet(sheet, True, True)))
        for order, rule in enumerate(rules):
            values = _values(rule.content)
            for written in map(str.strip, tinycss2.serialize(rule.prelude).split(",") if values else ()):
                selector, side, *_ = *_SIDE.split(written), ""
                if len(selector) < 200 and not _STATE.search(selector) and (subject := _SUBJECT.search(selector)):
                    weight = selector.count("#"), selector.count(".") + selector.count("["), order
                    key = subject[2] or subject[1].lower() or "*"
                    self._rules.setdefault((key, side), []).append(_Rule(weight, selector, values))

    @classmethod
    def within(cls, html: str) -> "Styles":
        return cls(JustHTML(html, sanitize=False).query("style"))

    def of(self, element: Element) -> str:
        """Its style, as if it were all written in its `style` attribute."""
        return _written(self._values(element, ""))

    def words(self, element: Element, side: str) -> str:
        """What is written `before` or `after` it. A mere ornament is no word."""
        values = self._values(element, side)
        is_shown = re.search(r"\w", values.get("content", "")) and not is_hidden({"style": _written(values)})
        return values["content"] if is_shown else ""

    def _values(self, element: Element, side: str) -> dict[str, str]:
        classes, own = ((element.attrs.get(name) or "") for name in ("class", "style"))
        keys = ("*", element.name, f"#{element.attrs.get('id')}", *(f".{name}" for name in classes.split()[:20]))
        values: dict[str, str] = {}
        for rule in sorted(
            (r for key in keys for r in self._rules.get((key, side), ())[-_MOST_RIVALS:]), key=lambda r: r[0]
        ):
            values |= rule.values if _applies(rule.selector, element) else {}
        values |= _values(own) if own and not side else {}
        return {name.lstrip("!"): values[name] for name in sorted(values, reverse=True)}


def _written(values: dict[str, str]) -> str:
    return ";".join(f"{name}:{value}" for name, value in values.items() if name != "content")


def _unconditional(rules: Iterable[Any], depth: int = 0) -> Iterator[Any]:
    for rule in rules:
        if rule.type == "qualified-rule":
            yield rule
        elif rule.type == "at-rule" and rule.content and depth < 4:
            condition, kind = _values_of(rule.prelude), rule.lower_at_keyword
            is_met = (
                any(map(_ON_A_DESKTOP.fullmatch, condition.split(","))) if kind == "media" else "not" not in condition
            )
            if is_met and kind in ("media", "layer", "supports"):
                yield from _unconditional(tinycss2.parse_stylesheet(rule.content, True, True), depth + 1)


def _values(source: object) -> dict[str, str]:
    """The name of one that is `!important` begins with that mark."""
    found = (each for each in tinycss2.parse_blocks_contents(source, True, True) if each.type == "declaration")
    named = ((each.lower_name.removesuffix("-line"), each) for each in found)
    return {
        "!" * each.important + name: _words_of(each.value) if name == "content" else _values_of(each.value)
        for name, each in named
        if _PROPERTIES.fullmatch(name)
    }


def _words_of(tokens: Sequence[Any]) -> str:
    """Nothing if a counter or an attribute is among them, since `Step :` would say less than no words."""
    is_plain = all(each.type in ("string", "whitespace") for each in tokens)
    return "".join(each.value for each in tokens if is_plain and each.type == "string")[:200]


def _values_of(tokens: Iterable[Any], *, is_inner: bool = False) -> str:
    """Without brackets within brackets, which can nest deeper than Python's calls."""
    text = ""
    for each in tokens:
        if each.type in ("ident", "number", "dimension", "percentage", "hash", "literal"):
            text += each.serialize()
        elif each.type == "url":
            text += "url()"
        elif each.type in ("function", "() block") and not is_inner:
            name, inner = (each.name, each.arguments) if each.type == "function" else ("", each.content)
            text += f"{name}({_values_of(inner, is_inner=True)})"
    return text.lower()


def _applies(selector: str, element: Element) -> bool:
    try:
        return bool(matches(element, selector))
    except SelectorError:
        return False
