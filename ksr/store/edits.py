"""Carrying the owner's work over from a game or supplement to the one that replaces it."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from ksr.errors import Fault, KsrError
from ksr.files.editing import Stanza, YamlList
from ksr.files.reading import decode, decode_own, read_text
from ksr.games import unrecorded
from ksr.games.folder import PARTS, PREPARED_FILE, SIZE_LIMIT_MB, SUFFIXES, GameFolder
from ksr.games.pristine import read_pristine
from ksr.messages import replacing as msg
from ksr.phrases import Phrase
from ksr.spelling import shortened
from ksr.store.merging import merged_keys, merged_rules, successors_of

_LISTS = {"rules": "rules", "phases": "phases"}
_HEADINGS = ("game", "supplement")
_IMPORT_SECONDS = 2


@dataclass
class Edits:
    """Parts are named without their suffix, as `rules` is."""

    changed: dict[str, str | None] = field(default_factory=dict)
    """The text for each part that the owner has edited, or None for one that they deleted."""
    own: dict[str, str] = field(default_factory=dict)
    """The parts that the owner wrote, and for which the new source has only a draft or nothing."""
    stuck: list[Fault] = field(default_factory=list)
    """The edits that have no place in the new files."""


def parts_of(files: Mapping[str, bytes], *, are_ours: bool = False) -> dict[str, str]:
    names = {part + suffix: part for part in (*PARTS, "supplement") for suffix in SUFFIXES}
    read = decode_own if are_ours else decode
    return {names[name]: read(data, name) for name, data in files.items() if name in names}


def listing_of(part: str, text: str, file: str = "") -> YamlList:
    return YamlList.read(text, file or f"{part}.yaml", _LISTS.get(part, ""))


def with_keys(text: str, keys: Mapping[str, object]) -> str:
    """A `game.yaml` or `supplement.yaml` with these values."""
    listing = YamlList.read(text, "")
    head = listing.head.changed({**listing.head.fields, **keys})
    return text if head is listing.head else YamlList("", head).text()


def edits_in(folder: Path, new: Mapping[str, str], *, is_import: bool) -> Edits:
    """What the owner did in the folder, fitted to the `new` parts, which an import drafted or a folder holds."""
    edits, paths = Edits(), {path.stem: str(path) for path in GameFolder("", folder).files()}
    mine = dict(_readable(paths, edits.stuck))
    pristine = read_pristine(folder)
    drafted = pristine.drafted
    if is_unrecorded := not drafted and _is_imported(mine):
        drafted = _drafted_checklist(mine)
    if is_import:  # Of a folder that was added, an import replaces only the rules.
        base = (
            drafted
            if drafted or is_unrecorded
            else {p: t for p, t in pristine.copied.items() if p in (*_HEADINGS, "rules")}
        )
    else:
        base = pristine.copied or drafted
    for part in dict.fromkeys([*mine, *base]):
        was, now, comes = base.get(part), mine.get(part), new.get(part)
        if now == comes or (now == was and (comes is not None or now == drafted.get(part))):
            continue
        if now is None:
            edits.changed |= {part: None} if comes == was and part not in paths else {}
        elif comes is None or (is_import and part == "phases" and was is None and not unrecorded.is_marked(now)):
            edits.own[part] = now
        elif comes == was:
            edits.changed[part] = now
        elif part in (*_HEADINGS, "rules"):
            try:
                _merge(edits, part, paths[part], None if is_unrecorded and was is None else was or "", now, comes)
            except KsrError as error:
                edits.stuck += error.faults
        else:
            edits.stuck.append(Fault(msg.FILE_CHANGED, paths[part]))
    is_missed = not edits.stuck and "rules" not in edits.changed and mine.get("rules") != new.get("rules")
    if is_unrecorded and is_missed and _was_saved_later(paths.get("rules"), paths.values()):
        edits.stuck.append(Fault(msg.EDITED_UNRECORDED, paths["rules"]))  # A deleted sentence leaves no other trace.
    return edits


def is_successor(folder: Path, new: Mapping[str, str]) -> bool:
    """Whether the `new` parts are another version of what the folder holds: by their title, or by their rules."""
    with suppress(KsrError):
        now = {path.stem: read_text(path, SIZE_LIMIT_MB) for path in GameFolder("", folder).files("game", "rules")}
        title, *titles = (
            listing_of("game", each.get("game", "")).head.fields.get("title")
            for each in (new, now, read_pristine(folder).drafted)
        )
        old, fresh = (listing_of("rules", each.get("rules", "")) for each in (now, new))
        return title in titles or len(successors_of(old, fresh)) > len(old.items) / 3
    return True


def joined_preparations(mine: str, new: str) -> str:
    """Each entry holds only for the text that it was written about, so both files' entries can stand together."""
    with suppress(KsrError):
        ours, theirs = (YamlList.read(text, PREPARED_FILE, "rules") for text in (mine, new))
        known = {str(entry.fields.get("digest")) for entry in ours.items}
        added = tuple(entry for entry in theirs.items if str(entry.fields.get("digest")) not in known)
        head = ours.head.changed({**theirs.head.fields, **ours.head.fields})
        return mine if head is ours.head and not added else replace(ours, head=head, items=added + ours.items).text()
    return mine


def _readable(paths: Mapping[str, str], faults: list[Fault]) -> Iterator[tuple[str, str]]:
    for part, path in paths.items():
        try:
            yield part, read_text(Path(path), SIZE_LIMIT_MB)
        except KsrError as error:
            faults += error.faults


def _was_saved_later(file: str | None, files: Iterable[str]) -> bool:
    """Than the others, with which an import wrote it."""
    return bool(
        file and Path(file).stat().st_mtime > min(Path(each).stat().st_mtime for each in files) + _IMPORT_SECONDS
    )


def _merge(edits: Edits, part: str, file: str, was: str | None, now: str, comes: str) -> None:
    """`was` is None for an import of which there is no record."""
    mine, new, base = listing_of(part, now, file), listing_of(part, comes), listing_of(part, was or "")
    if part == "rules":
        base, doubtful = unrecorded.drafted_rules(mine, new) if was is None else (base, [])
        merged, stuck = merged_rules(base, mine, new)
        edits.stuck += [Fault(_about(msg.RULE_DIFFERS, rule), file) for rule in doubtful]
        edits.stuck += [Fault(_about(msg.RULE_CHANGED, rule), file) for rule in stuck if rule not in doubtful]
    else:
        merged, keys = merged_keys(unrecorded.drafted_card(mine) if was is None else base, mine, new)
        edits.stuck += [Fault(msg.KEY_CHANGED(key=shortened(key)), file) for key in keys]
    if _content(merged) != _content(new):
        edits.changed[part] = merged.text(gap="\n")


def _content(listing: YamlList) -> list[object]:
    return [listing.tail, *((item.fields, item.comments) for item in (listing.head, *listing.items))]


def _about(message: Phrase, rule: Stanza) -> Phrase:
    title = rule.fields.get("title", "")
    title = next(iter(title.values()), "") if isinstance(title, dict) else title
    return message(title=shortened(str(title)), id=shortened(str(rule.fields.get("id")), 60))


def _is_imported(parts: Mapping[str, str]) -> bool:
    with suppress(KsrError):
        return unrecorded.is_imported(listing_of("game", parts.get("game", "")))
    return False


def _drafted_checklist(parts: Mapping[str, str]) -> dict[str, str]:
    with suppress(KsrError, KeyError):
        if unrecorded.is_drafted_checklist(listing_of("phases", parts["phases"]), listing_of("rules", parts["rules"])):
            return {"phases": parts["phases"]}
    return {}
