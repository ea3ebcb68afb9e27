"""What ksr drafted in a folder that has no record of it, as far as that can be told: early releases kept none.

An import only quotes. So a rule counts as drafted if the new import has all its sentences too, and a checklist if
its steps quote the old rules. The marks below are those of the released importers, and must not follow later ones.
"""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace

from ksr.files.editing import Stanza, YamlList
from ksr.spelling import slug

_OUR_COMMENT = re.compile(
    r"#(   | Drafted by ksr add| Von ksr add entworfen| The rules, quoted from| Die Regeln, aus deiner Datei"
    r"| Credits and small print from| Impressum und Kleingedrucktes aus"
    r"| The checklist, drafted from| Die Checkliste, aus den Phasen)"
)
_SEAM = re.compile(r"[.!?:;]\s|\n\s*(?:\n|- |\d+\. )")


class _Book:
    """The words of some rules, whatever their punctuation and wherever they were cut."""

    def __init__(self, rules: YamlList) -> None:
        texts, titles = ([str(rule.fields.get(key, "")) for rule in rules.items] for key in ("text", "title"))
        others = (str(rule.fields.get(key, "")) for rule in rules.items for key in ("section", "words"))
        self._sentences = {_words(each) for text in texts for each in _SEAM.split(text)}
        self._stream = f" {_words(' '.join([*texts, *titles, *others]))} "

    def has(self, pieces: Iterable[str]) -> bool:
        return all(each in self._sentences or f" {each} " in self._stream for each in filter(None, map(_words, pieces)))


def is_imported(card: YamlList) -> bool:
    match card.head.fields:
        case {"sources": {"file": {"grade": "own"}}}:
            return True
    return False


def is_marked(text: str) -> bool:
    """Whether the file began as a draft, whatever became of it since."""
    return bool(_OUR_COMMENT.match(text))


def drafted_card(card: YamlList) -> YamlList:
    """Its title may have been chosen, and so counts as the owner's."""
    fields = {key: value for key, value in card.head.fields.items() if key in ("format", "languages", "sources")}
    return YamlList("", Stanza(fields, _ours(card.head.comments)))


def drafted_rules(old: YamlList, new: YamlList) -> tuple[YamlList, list[Stanza]]:
    """The rules without what the owner added, and those whose text either the owner or the source has changed."""
    book, drafted, doubtful = _Book(new), [], []
    for rule in old.items:
        match rule.fields:
            case {"id": str(name), "title": str(title), "text": str(text), "sources": {"file": _}}:
                keys = ["id", "section", "text", "sources"]
                keys += ["title"] if re.sub(r"-?\d+$", "", name).removeprefix("rule") in slug(title) else []
                keys += ["words"] if book.has(str(rule.fields.get("words")).split(",")) else []
                drafted.append(Stanza({key: value for key, value in rule.fields.items() if key in keys}))
                doubtful += [] if book.has(_SEAM.split(text)) else [rule]
    head = replace(old.head, comments=_ours(old.head.comments))
    return YamlList(old.key, head, tuple(drafted), _ours(old.tail)), doubtful


def is_drafted_checklist(phases: YamlList, rules: YamlList) -> bool:
    comments = (*phases.head.comments, *(each for phase in phases.items for each in phase.comments), *phases.tail)
    book = _Book(rules)

    def is_quoted(step: object) -> bool:
        return isinstance(step, dict) and set(step) == {"text", "rule"} and book.has(_SEAM.split(str(step["text"])))

    def is_drafted(phase: Mapping[str, object]) -> bool:
        steps = phase.get("steps")
        return (
            set(phase) == {"id", "title", "stage", "steps"} and isinstance(steps, list) and all(map(is_quoted, steps))
        )

    is_bare = len(comments) == 1 and _ours(comments) == comments and set(phases.head.fields) == {"format"}
    return is_bare and all(is_drafted(phase.fields) for phase in phases.items)


def _ours(comments: Iterable[str]) -> tuple[str, ...]:
    return tuple(filter(_OUR_COMMENT.match, comments))


def _words(text: str) -> str:
    return " ".join(re.findall(r"\w+", text.casefold()))
