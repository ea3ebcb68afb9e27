"""The text of a play's file: a table state, with the play's date, place and comment, and last its result."""

import json
import re
import zlib
from collections.abc import Mapping
from contextlib import suppress

import yaml

from ksr.errors import Fault, KsrError
from ksr.files import tree
from ksr.files.dumping import dump
from ksr.messages import log as msg
from ksr.phrases import LANGUAGES
from ksr.spelling import folded
from ksr.store.log.kept_result import KEPT_RESULT, Plain, background_from, result_from

HEADING = ("date", "place", "comment")

_GERMAN = {"datum": "date", "ort": "place", "kommentar": "comment"}
_NOT_ENTRIES = (*HEADING, "format", "corrects", "result")
_DUMPER = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
_PART = re.compile(r"^(\w+) *:.*\n(?:\n*[ \t].*\n)*", re.MULTILINE)
_GAME = re.compile(r"^(?:game|pad|spiel) *:.*\n(?:\n*[ \t].*\n)*", re.MULTILINE | re.IGNORECASE)


def parts_of(text: str, file: str) -> Plain:
    """The file's top-level parts. A file that is no mapping has none."""
    root = _plain(tree.parse(text, file))
    return {_part_name(name): part for name, part in root.items()} if isinstance(root, dict) else {}


def heading_of(parts: Plain) -> dict[str, str]:
    texts = {name: part.strip() for name in HEADING if isinstance(part := parts.get(name), str)}
    return {name: text for name, text in texts.items() if text not in ("", "~", "null")}


def checked_result(parts: Plain, file: str) -> Plain:
    """The `result` part, once it is certain that it can be read."""
    try:
        result = KEPT_RESULT.upgraded(parts["result"], parts["result"].get("format", ""), file)
        background_from(result)
        for lang in LANGUAGES:
            result_from(result, lang)
    except (KeyError, TypeError, AttributeError, ValueError):
        raise KsrError(Fault(msg.DAMAGED_RESULT, file)) from None
    return result


def result_text(result: Plain) -> str:
    """Denser than the rest of the file, and written by libyaml, because an import writes thousands."""
    return yaml.dump(
        {"result": result}, Dumper=_DUMPER, default_flow_style=None, sort_keys=False, allow_unicode=True, width=110
    )


def with_parts(text: str, file: str, heading: Mapping[str, str], result: Plain | None = None) -> str:
    """The text with these parts put in, and without those that are blank. The user's layout and remarks stay.

    A layout that cannot take further lines, such as JSON, is written anew with the same values.
    """
    added = {name: value for name, value in heading.items() if value}
    last = result_text(result) if result else ""
    replaced = [*heading, "result"] if result else list(heading)
    others = {name: part for name, part in parts_of(text, file).items() if name not in replaced}
    rest = _PART.sub(lambda part: "" if _part_name(part[1]) in replaced else part[0], text.removesuffix("\n") + "\n")
    place = game.end() if (game := _GAME.search(rest)) else len(rest)
    edited, parts = rest[:place] + (dump(added) if added else "") + rest[place:], {**added, **others}
    with suppress(KsrError):
        if parts_of(f"{edited}next: line\n", file) == {**parts, "next": "line"}:
            return edited + last
    return dump(parts) + last


def entries_checksum(parts: Plain) -> str:
    """The same for two files with the same entries, whatever their layout, heading and result."""
    return checksum({name: part for name, part in parts.items() if name not in _NOT_ENTRIES})


def revision_checksum(text: str) -> str:
    """Without the result, so that a draft still knows the play it corrects after that has been given one."""
    entries, mark, _ = text.partition("\nresult:\n")
    return f"{zlib.crc32((entries + mark[:1]).encode()):08x}"


def checksum(data: object) -> str:
    return f"{zlib.crc32(json.dumps(data, sort_keys=True).encode()):08x}"


def _part_name(name: str) -> str:
    spelled = folded(name)
    return _GERMAN.get(spelled) or (spelled if spelled in _NOT_ENTRIES else name)


def _plain(node: tree.Node) -> object:
    if isinstance(node.value, str):
        return node.value
    if isinstance(node.value, list):
        return [_plain(item) for item in node.value]
    return {name: _plain(item) for name, item in node.value.items()}
