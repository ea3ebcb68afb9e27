"""The text of a play's file: a table state, with the play's date, place and comment, and last its result."""

import json
import unicodedata
import zlib
from collections.abc import Mapping
from contextlib import suppress

import yaml

from ksr.errors import KsrError
from ksr.files import tree
from ksr.files.dumping import dump
from ksr.messages import log as msg
from ksr.sheets.result_model import Result
from ksr.sheets.state import tidy
from ksr.spelling import folded, harmless
from ksr.store.log.dates import checked_date
from ksr.store.log.kept_result import KEPT_RESULT, Background, Plain, record_of

HEADING = ("date", "place", "comment")

_GERMAN = {"datum": "date", "ort": "place", "kommentar": "comment"}
_NOT_ENTRIES = (*HEADING, "format", "corrects", "result")
_TOP = ("format", "game", "pad", *HEADING)
_PLACE, _COMMENT = (100, msg.LONG_PLACE), (1000, msg.LONG_COMMENT)
_DUMPER, _LOADER = getattr(yaml, "CSafeDumper", yaml.SafeDumper), getattr(yaml, "CBaseLoader", yaml.BaseLoader)


def parts_of(text: str, file: str) -> Plain:
    """The file's top-level parts. A file that is no mapping has none."""
    root = as_read(tree.parse(text, file))
    return {_part_name(name): part for name, part in root.items()} if isinstance(root, dict) else {}


def as_read(value: object) -> object:
    """A parsed file, or data that is to become one, as lists, mappings and texts."""
    if isinstance(value := value.value if isinstance(value, tree.Node) else value, str):
        return value
    if isinstance(value, Mapping):
        return {name: as_read(each) for name, each in value.items()}
    if isinstance(value, list | tuple):
        return list(map(as_read, value))
    return yaml.representer.SafeRepresenter().represent_data(value).value


def heading_of(parts: Plain) -> dict[str, str]:
    texts = {name: part.strip() for name in HEADING if isinstance(part := parts.get(name), str)}
    return {name: text for name, text in texts.items() if text not in ("", "~", "null")}


def checked_heading(date: str | None, place: str | None, comment: str | None) -> dict[str, str]:
    """Those that the user has given. A blank place or comment takes the old one away."""
    for name, text, (limit, fault) in (("place", place, _PLACE), ("comment", comment, _COMMENT)):
        if len(text or "") > limit:
            raise KsrError(fault(limit=limit), field=name)
    heading = date if date is None else checked_date(str(date)), place and tidy(place), comment and tidy_lines(comment)
    return {name: text for name, text in zip(HEADING, heading, strict=True) if text is not None}


def tidy_lines(text: str) -> str:
    lines = unicodedata.normalize("NFC", tree.as_seen(text)).splitlines()
    return harmless("\n".join(line.rstrip() for line in lines).strip())


def checked_result(parts: Plain, file: str) -> Plain:
    """The `result` part, once it is certain that it can be read."""
    try:
        result = KEPT_RESULT.upgraded(parts["result"], parts["result"].get("format", ""), file)
        background, _ = record_of(Background, result), record_of(Result, result)
    except (KeyError, TypeError, AttributeError, ValueError):
        raise KsrError(msg.DAMAGED_RESULT(file=file)) from None
    if not (background.entries_checksum or background.source):  # One of them ends every result.
        raise KsrError(msg.CUT_OFF(file=file))
    return result


def play_text(parts: Mapping[str, object]) -> str:
    """The result is denser than the rest, and written by libyaml, because an import writes thousands."""
    order = sorted(parts, key=lambda name: (*_TOP, name).index(name))
    rest = {name: parts[name] for name in order if name != "result" and parts[name] != ""}
    result = {"result": parts["result"]} if "result" in parts else None
    dense = yaml.dump(result, Dumper=_DUMPER, default_flow_style=None, sort_keys=False, allow_unicode=True, width=110)
    return (dump(rest) if rest else "") + (dense if result else "")


def with_parts(text: str, file: str, changes: Mapping[str, object]) -> str:
    """The text with these parts put in, and without those that are blank. The user's layout and remarks stay.

    A layout that cannot take further lines, such as JSON, is written anew with the same values.
    """
    old, text = parts_of(text, file), text.removesuffix("\n") + "\n"
    root = None
    with suppress(yaml.YAMLError):
        root = yaml.compose(harmless(tree.as_seen(text)), _LOADER)
    if not isinstance(root, yaml.MappingNode) or root.flow_style or root.start_mark.column:
        return play_text({**old, **changes})
    lines, starts = [f"{line}\n" for line in text.split("\n")[:-1]], [key.start_mark.line for key, _ in root.value]
    new = {name: part for name, part in changes.items() if name not in old}
    lines.insert(root.end_mark.line, play_text({name: part for name, part in new.items() if name not in HEADING}))
    after = max((place for place, name in enumerate(old) if name in _TOP), default=0)
    for place, (name, start, end) in enumerate(zip(old, starts, [*starts[1:], root.end_mark.line], strict=False)):
        own = [number for number in range(start, end) if lines[number][0] != "#"]
        for number in own if name in changes else ():
            lines[number] = play_text({name: changes[name]}) if number == start else ""
        lines[own[-1]] += play_text({each: new[each] for each in HEADING if each in new}) if place == after else ""
    return "".join(lines)


def entries_checksum(parts: Mapping[str, object]) -> str:
    """The same for two files with the same entries, whatever their layout, heading and result."""
    return checksum({name: part for name, part in parts.items() if name not in _NOT_ENTRIES})


def checksum(data: object) -> str:
    return f"{zlib.crc32(json.dumps(as_read(data), sort_keys=True).encode()):08x}"


def _part_name(name: str) -> str:
    spelled = folded(name)
    return _GERMAN.get(spelled) or (spelled if spelled in _NOT_ENTRIES else name)
