"""The rows at the edges of a PDF's page, which are kept out of its columns."""

from collections import Counter
from dataclasses import dataclass

from ksr.importing.columns import Row, Run, rows_of
from ksr.importing.model import BOLD

_MARGIN = 0.1
"""The share of a page's height at its top and bottom in which headers and footers stand."""
_LARGEST_HEADER = 1.5
"""As a multiple of the body's size. Larger words are a heading, even if they open several pages."""


@dataclass(frozen=True, slots=True)
class Page:
    runs: list[Run]
    height: float


class Margins:
    def __init__(self, pages: list[Page], body: float, heading: float) -> None:
        """`body` is the size of the running text, and type above the size `heading` may be a heading's."""
        self._body = body
        self._heading = heading
        self._counts = Counter(key for page in pages for key in set(map(_key, page.runs)))

    def split(self, page: Page) -> tuple[list[Row], list[Row], list[Row]]:
        """The rows above the text, those of the text, and those below or turned on their side."""
        rows = rows_of([run for run in page.runs if not run.turned])

        def is_apart(index: int) -> bool:
            return 0 < index < len(rows) and rows[index - 1][0].base - rows[index][0].base > 1.7 * self._body

        high, low = (1 - _MARGIN) * page.height, _MARGIN * page.height
        starts = (n for n in (1, 2) if is_apart(n) and rows[n - 1][0].base > high)
        top = next((n for n in starts if all(map(self._may_be_header, rows[:n]))), 0)
        ends = (len(rows) - 1, len(rows) - 2)
        bottom = next((n for n in ends if n >= top and is_apart(n) and rows[n][0].base < low), len(rows))
        return rows[:top], rows[top:bottom], rows[bottom:] + [[run] for run in page.runs if run.turned]

    def _may_be_header(self, row: Row) -> bool:
        """Type of a heading's size is a header's if it is a bare number, or returns at that height on another page."""
        if len(row) == 1 and row[0].text.strip(BOLD).isdecimal():
            return True
        return all(run.size <= self._heading for run in row) or any(
            self._counts[_key(run)] > 1 and run.size < _LARGEST_HEADER * self._body for run in row
        )


def _key(run: Run) -> tuple[str, int]:
    return run.text, round(run.base)
