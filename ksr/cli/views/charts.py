"""Tables of figures, with a bar beside each row where there is room."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size
from rich.text import Text

from ksr.cli.views.layout import ACCENT, QUIET, TITLE, View, plain

_GAP = "  "
_WIDEST_NAME, _NARROWEST_NAME = 30, 12
_LONGEST_BAR, _SHORTEST_BAR = 40, 5


class ChartRow(NamedTuple):
    name: str
    figures: Sequence[str]
    bar: float = 0
    """From -1 to 1. One below 0 is drawn in a lighter shade."""
    remark: tuple[str, str] | None = None
    """A name and its figures, in place of the bar. Only the name may be cut short."""


def chart(heading: ChartRow, rows: Sequence[ChartRow], width: int, *, widest_name: int = _WIDEST_NAME) -> View:
    """Columns with no figure are left out. As room gets short the bars go, and then names move above their rows."""
    columns = [n for n in range(len(heading.figures)) if any(row.figures[n] for row in rows)]
    widths = {n: max(cell_len(row.figures[n]) for row in (heading, *rows)) for n in columns}
    room = width - sum(size + len(_GAP) for size in widths.values())
    longest = max(cell_len(row.name) for row in (heading, *rows))
    has_remarks = any(row.remark for row in rows)
    name_width = min(longest, widest_name, max(room // 2, _NARROWEST_NAME) if has_remarks else room)
    if is_stacked := room < min(longest, _NARROWEST_NAME):
        name_width = 0
    rest = room - name_width - len(_GAP)
    view: View = []
    for row in (heading, *rows):
        style = TITLE if row is heading else ""
        line = plain(_fitted(row.name, name_width), style)
        for n in columns:
            line.append(_GAP + (row.figures[n] or "–").rjust(widths[n]), style or ("" if row.figures[n] else QUIET))
        if has_remarks and rest >= _NARROWEST_NAME:
            name, figures = row.remark or ("", "")
            line.append_text(plain(f"{_GAP}{_fitted(name, rest - len(figures)).rstrip()}{figures}", style))
        elif not has_remarks and rest >= _SHORTEST_BAR:
            line.append_text(_bar(row.bar, min(rest, _LONGEST_BAR)))
        view += [plain(row.name, style), line] if is_stacked else [line]
    return view


def _bar(share: float, width: int) -> Text:
    cells = max(round(abs(share) * width), 1) if share else 0
    return plain(_GAP + ("█" if share > 0 else "░") * cells, ACCENT)


def _fitted(text: str, width: int) -> str:
    if cell_len(text) <= width or width < 1:
        return set_cell_size(text, max(width, 0))
    return set_cell_size(text, width - 1) + "…"
