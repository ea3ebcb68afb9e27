"""The supplements and notes that name a game's rules, when those rules are replaced."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from ksr.errors import Fault, KsrError
from ksr.games.folder import GameFolder, supplement_folders
from ksr.games.layering import Stack
from ksr.games.model import Game, Rule
from ksr.games.notes import read_notes
from ksr.messages import replacing as msg
from ksr.store.notes import changing_notes


def losses(additions: Path, old: tuple[Game, GameFolder], new: tuple[Game, GameFolder]) -> list[Fault]:
    """Why supplements that fit the old game would be left out of the new one, or change the wrong rule of it."""
    moved, faults = _moved(old[0].rules.values(), new[0].rules.values()), []
    for path in supplement_folders(additions):
        try:
            rules = Stack(*old, old[0]).with_supplement(path).game.rules.values()
        except KsrError:
            continue
        lost = dict.fromkeys(name for rule in rules for name in rule.changes if name in moved)
        faults += [Fault(msg.LINK_LOST(id=name, new=moved[name]), str(path / "rules.yaml")) for name in lost]
        try:
            Stack(*new, new[0]).with_supplement(path)
        except KsrError as error:
            faults += [] if lost else error.faults
    return faults


def follow_rules(additions: Path, old: Collection[Rule], new: Collection[Rule], supplement: str | None = None) -> None:
    """Keep each note with its rule, if that has another id now. A note whose id went to another rule stands alone."""
    moved = _moved(old, new)
    targets: dict[str | None, str | None] = {name: moved.get(name) for name in (*moved, *moved.values())}
    with suppress(KsrError):  # Notes with a fault are reported wherever they are read.
        if any(note.supplement == supplement and note.rule in targets for note in read_notes(additions)):
            with changing_notes(additions) as notes:
                for note in [each for each in notes.values() if each.supplement == supplement and each.rule in targets]:
                    rule = targets[note.rule]
                    notes[note.number] = replace(note, rule=rule, supplement=rule and supplement)


def _moved(old: Collection[Rule], new: Collection[Rule]) -> dict[str, str]:
    """The new id of each rule whose text stands under another."""
    texts = {rule.written_id or rule.id: rule.text for rule in new}
    names = {text: name for name, text in texts.items()}
    before = ((rule.written_id or rule.id, rule.text) for rule in old)
    return {name: names[text] for name, text in before if text in names and texts.get(name) != text}
