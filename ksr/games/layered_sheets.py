"""What supplements and notes do to a game's sheets."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from ksr.files.tree import Node
from ksr.formula.parsing import Formula
from ksr.formula.templates import Template
from ksr.games.folder import OVERRULING, SCORE
from ksr.games.model import Game, Rule
from ksr.games.records import Record
from ksr.games.sheet_model import Notice, Sheet
from ksr.messages import supplements as msg
from ksr.phrases import Phrase

_POINTS = re.compile(r"\b(points?|vps?|sp|scor\w+|\w*punkt\w*|\w*wertung)\b", re.IGNORECASE)


def with_caveats(sheet: Sheet, game: Game) -> Sheet:
    """With a notice for each change or note that no formula follows: on the sheet's rules, or loose and on points."""
    rows = (*sheet.rows, *(sheet.ranking.tie_breaks if sheet.ranking else ()))
    cited = dict.fromkeys(rule for rule in (*sheet.rules, *(row.rule for row in rows)) if rule in game.rules)
    texts: list[Phrase] = []
    for rule in (game.rules[each] for each in cited if each):
        changes = [each.text for each in game.changes_to(rule.id) if each.id not in cited]
        notes = () if rule.lacks_values else rule.notes  # Those are values to enter, not rulings.
        texts += (msg.NOT_CALCULATED(rule=rule.title, text=text) for text in (*changes, *notes))
    if sheet.id == SCORE:
        calculated = {Path(row.file).parent.name for row in rows if row.file}
        loose = (rule for rule in game.listed.values() if rule.id not in cited and _stands_loose(rule, calculated))
        texts += (msg.NOT_CALCULATED(rule=rule.title, text=rule.text) for rule in loose if _POINTS.search(rule.text.en))
    always = Formula.of_number(1)
    return replace(sheet, notices=(*sheet.notices, *(Notice(always, Template((t.en,), (t.de,)), "", 0) for t in texts)))


def _stands_loose(rule: Rule, calculated: Collection[str]) -> bool:
    """Whether it is the table's own rule and linked to none, unless its supplement brings rows for the sheet."""
    supplement = rule.supplement
    overrules = supplement and supplement.kind in OVERRULING and supplement.id not in calculated
    return rule.is_note or bool(overrules and not rule.changes)


class JoinedSheets(Record):
    """Several `sheets.yaml` read as one, in which sheets of the same id are one sheet."""

    def __init__(self, files: Sequence[Record]) -> None:
        super().__init__(Node({}, 1), files[-1].file, files[-1].reading)
        self._files = files

    def records(self, key: str) -> Iterator[Record]:
        by_id: dict[str, list[Record]] = {}
        for sheet in (sheet for file in self._files for sheet in file.records(key)):
            by_id.setdefault(sheet.text("id"), []).append(sheet)
        return (_ExtendedSheet(parts) if parts[1:] else parts[0] for parts in by_id.values())


class _ExtendedSheet(Record):
    """A sheet with what supplements add to it. Each input and row keeps its own file and line."""

    def __init__(self, parts: Sequence[Record]) -> None:
        super().__init__(Node(parts[0].nodes, parts[-1].line), parts[-1].file, parts[-1].reading)
        self._parts = parts
        for part in parts[1:]:
            part.expect("id", "inputs rows notices examples rules")

    def record(self, key: str) -> Record:
        return self._parts[0].record(key)

    def records(self, key: str) -> Iterator[Record]:
        """The earlier examples know nothing of the later inputs."""
        parts = self._parts[-1:] if key == "examples" else self._parts
        return (item for part in parts for item in part.records(key))

    def rules(self, key: str) -> tuple[str, ...]:
        return tuple(rule for part in self._parts for rule in part.rules(key))
