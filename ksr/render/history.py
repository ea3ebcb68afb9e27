"""The list of saved score sheets."""

from collections.abc import Sequence
from dataclasses import dataclass

from rich.text import Text

from ksr.documents.results import result_document
from ksr.messages import store as msg
from ksr.render.layout import ACCENT, ALERT, GOOD, QUIET, Hanging, View, message, plain
from ksr.render.screen import Screen
from ksr.sheets.results import Result


@dataclass(frozen=True, slots=True)
class Listed:
    id: str
    file: str
    date: str
    result: Result | None
    """None if the sheet cannot be scored now."""


def show_history(screen: Screen, sheets: Sequence[Listed]) -> None:
    column = max((len(sheet.id) for sheet in sheets), default=0)
    view: View = []
    for sheet in sheets:
        text = _summary(sheet.date, sheet.result) if sheet.result else plain(msg.UNSCORABLE[screen.lang], ALERT)
        view.append(Hanging(plain(f"{sheet.id:>{column}}  ", ACCENT), text))
    view += ["", message(msg.HISTORY_HINT[screen.lang], QUIET)] if sheets else [message(msg.NO_HISTORY[screen.lang])]
    documents = [
        {"id": each.id, "date": each.date, "file": each.file, **(result_document(each.result) if each.result else {})}
        for each in sheets
    ]
    screen.result(view, {"sheets": documents})


def _summary(date: str, result: Result) -> Text:
    in_order = sorted(result.players, key=lambda player: player.rank or len(result.players) + 1)
    scores = [
        plain(f"{each.name} {each.total if each.rank else '–'}{'*' * (each.rank == 1)}", GOOD if each.rank == 1 else "")
        for each in in_order
    ]
    return Text.assemble(plain(f"{date}  " if date else "", QUIET), plain(f"{result.game}  "), Text(", ").join(scores))
