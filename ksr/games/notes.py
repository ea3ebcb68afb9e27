"""The file of a game's notes, and how they join its rules."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from pathlib import Path

from ksr.errors import KsrError
from ksr.games.folder import GameFolder
from ksr.games.model import Game, Note, Rule
from ksr.games.parts import no_part, open_file, open_part
from ksr.games.records import Reading, Record
from ksr.messages import games as game_msg
from ksr.messages import supplements as msg
from ksr.phrases import Phrase

NOTE_LIMIT = 1000
"""Characters."""
_MOST_NOTES = 999_999


def read_notes(additions: Path) -> tuple[Note, ...]:
    """The notes in a game's folder of additions, or an error with the faults in their file."""
    reading = Reading()
    return _notes(open_part(GameFolder("", additions), "notes", reading), reading)


def read_notes_file(path: Path) -> tuple[Note, ...]:
    reading = Reading()
    return _notes(open_file(path, "notes", reading), reading)


def _notes(record: Record | None, reading: Reading) -> tuple[Note, ...]:
    notes: dict[int, Note] = {}
    for item in (record or no_part()).expect("", "format notes").records("notes"):
        item.expect("text", "number rule supplement")
        number = item.number("number", 1, _MOST_NOTES) or max(notes, default=0) + 1
        if number in notes:
            item.fault(game_msg.ID_TWICE(id=number), "number")
        text = " ".join(item.text("text").split())
        if len(text) > NOTE_LIMIT:
            item.fault(msg.NOTE_TOO_LONG(length=len(text), limit=NOTE_LIMIT), "text")
        notes[number] = Note(number, text, item.text("rule") or None, item.text("supplement") or None)
    if reading.faults:
        raise KsrError(*reading.faults)
    return tuple(notes.values())


def rule_of(note: Note, game: Game) -> Rule | None:
    """None for a note that stands alone, and for one whose rule is not in the game."""
    if note.supplement is None:
        rule = game.rules.get(note.rule or "")
        return rule if rule and rule.supplement is None else None
    theirs = (rule for rule in game.rules.values() if rule.supplement and rule.supplement.id == note.supplement)
    return next((rule for rule in theirs if rule.written_id == note.rule), None)


def with_notes(game: Game, notes: Sequence[Note], resting: Collection[str]) -> Game:
    """A note joins its rule, or else becomes a rule itself. Those on the supplements in `resting` rest with them."""
    rules = dict(game.rules)
    for note in notes:
        if rule := rule_of(note, game):
            rules[rule.id] = replace(rules[rule.id], notes=(*rules[rule.id].notes, note.text))
        elif note.supplement not in resting:
            rule_id = f"note-{note.number}"
            while rule_id in rules:
                rule_id = f"my-{rule_id}"
            title = msg.ORPHANED_NOTE(rule=note.rule) if note.rule else msg.YOUR_NOTE
            rules[rule_id] = Rule(
                rule_id, title, Phrase.same(note.text), msg.YOUR_NOTES, {}, {}, (), (), notes=(note.text,), is_note=True
            )
    return replace(game, rules=rules)
