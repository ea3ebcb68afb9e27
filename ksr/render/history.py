"""The list of saved score sheets."""

from collections.abc import Sequence

from rich.text import Text

from ksr.documents.log import history_document
from ksr.library.log import Play
from ksr.messages import log as msg
from ksr.render.layout import ACCENT, ALERT, GOOD, QUIET, Hanging, View, message, plain
from ksr.render.screen import Screen
from ksr.sheets.results import Result


def show_history(screen: Screen, sheets: Sequence[Play]) -> None:
    column = max((len(sheet.id) for sheet in sheets), default=0)
    view: View = []
    for sheet in sheets:
        text = _summary(sheet.date, sheet.result) if sheet.result else plain(msg.UNSCORABLE[screen.lang], ALERT)
        view.append(Hanging(plain(f"{sheet.id:>{column}}  ", ACCENT), text))
    view += ["", message(msg.HISTORY_HINT[screen.lang], QUIET)] if sheets else [message(msg.NO_HISTORY[screen.lang])]
    screen.result(view, history_document(sheets))


def _summary(date: str, result: Result) -> Text:
    in_order = sorted(result.players, key=lambda player: player.rank or len(result.players) + 1)
    scores = [
        plain(f"{each.name} {each.total if each.rank else '–'}{'*' * (each.rank == 1)}", GOOD if each.rank == 1 else "")
        for each in in_order
    ]
    return Text.assemble(plain(f"{date}  " if date else "", QUIET), plain(f"{result.game}  "), Text(", ").join(scores))
