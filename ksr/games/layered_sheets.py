"""What supplements and notes do to a game's sheets."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ksr.files.tree import Node
from ksr.formula.parsing import Formula
from ksr.formula.templates import Template
from ksr.games.model import Game
from ksr.games.records import Record
from ksr.games.sheet_model import Notice, Sheet
from ksr.messages import supplements as msg
from ksr.phrases import Phrase


def with_caveats(sheet: Sheet, game: Game) -> Sheet:
    """With a notice for each change or note that concerns the sheet's rules, and that no formula follows."""
    rows = (*sheet.rows, *(sheet.ranking.tie_breaks if sheet.ranking else ()))
    cited = dict.fromkeys(rule for rule in (*sheet.rules, *(row.rule for row in rows)) if rule in game.rules)
    texts: list[Phrase] = []
    for rule in (game.rules[each] for each in cited if each):
        changes = [each.text for each in game.changes_to(rule.id) if each.id not in cited]
        notes = () if rule.lacks_values else rule.notes  # Those are values to enter, not rulings.
        texts += (msg.NOT_CALCULATED(rule=rule.title, text=text) for text in (*changes, *notes))
    always = Formula.of_number(1)
    return replace(sheet, notices=(*sheet.notices, *(Notice(always, Template((t.en,), (t.de,)), "", 0) for t in texts)))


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
