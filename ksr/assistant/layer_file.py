"""Writing `prepared.yaml`. Whoever calls these holds the turn at its folder.

A reply's entries are appended, so that saving the last reply about a long book costs no more than saving the first.
"""

import os
import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from ksr.errors import Fault, KsrError
from ksr.files.editing import Stanza, YamlList
from ksr.files.reading import MB
from ksr.files.writing import replace_file, writing
from ksr.games.folder import FORMATS, SIZE_LIMIT_MB
from ksr.games.prepared_reader import UNFINISHED, layer_text
from ksr.messages import assistant as msg
from ksr.phrases import Lang

_TAIL = 2 * MB
"""More than the entries of any one reply."""
_LAST_ENTRY = re.compile(rb"\n  - rule: .*\n(?:(?:    .*|[ \r]*| *#.*)\n)*+")


def appended(path: Path, entries: Sequence[Mapping[str, object]]) -> bool:
    """Whether they could be: the file must end in its list of rules, laid out as ksr does it, and have room."""
    data = "".join(Stanza(entry).text for entry in entries).encode()
    if not path.is_file():
        return False
    with writing(path), path.open("r+b") as file:
        size = file.seek(0, os.SEEK_END)
        file.seek(max(size - _TAIL, 0))
        tail = file.read()
        is_fit = UNFINISHED not in tail and _LAST_ENTRY.fullmatch(tail, tail.rfind(b"\n  - "))
        if not is_fit or size + len(data) > SIZE_LIMIT_MB * MB:
            return False
        for part in (UNFINISHED[-1:] + data[1:], data[:1]):  # Until its first byte is in, the rest does not count.
            file.seek(size)
            file.write(part)
            file.flush()
            os.fsync(file.fileno())
    return True


def rewrite(
    path: Path,
    lang: Lang,
    digests: Collection[str],
    entries: Sequence[Mapping[str, object]] = (),
    **parts: Mapping[str, object],
) -> None:
    """Add the entries and set the parts. An entry that is there twice, or is about none of the digests, is dropped."""
    listing = YamlList.read(layer_text(path) if path.is_file() else msg.LAYER_COMMENT[lang], str(path), "rules")
    listing = replace(listing, items=(*listing.items, *map(Stanza, entries)))
    kept: dict[str, Stanza] = {}
    comments: tuple[str, ...] = ()
    for item in listing.items:
        key = f"{item.fields.get('rule')} {item.fields.get('digest')}"
        if key in kept or str(item.fields.get("digest")) not in digests:
            comments += item.comments
        else:
            kept[key] = item
    fields = {"format": FORMATS["prepared"].version, "machine_written": "yes", **listing.head.fields, **parts}
    head = Stanza(fields, (*listing.head.comments, *comments))
    data = replace(listing, head=head, items=tuple(kept.values())).text().encode()
    if len(data) > SIZE_LIMIT_MB * MB:
        raise KsrError(Fault(msg.LAYER_FULL(limit=SIZE_LIMIT_MB), str(path)))
    replace_file(path, data)
