"""The log as a CSV file, with one row for each player and play."""

import csv
import io
import re
from collections.abc import Iterable

from ksr.phrases import Lang
from ksr.sheets.typed import written_points
from ksr.store.log.play import Play, Seat

_COLUMNS = (
    *("play", "date", "time", "game", "player", "team", "score", "score_text", "rank", "won"),
    *("place", "comment", "anonymous", "ignored"),
)
_NOBODY = Seat("", None, None, None, False, None, "")
"""Gives a row to a play that lists no players."""


def csv_data(plays: Iterable[Play], lang: Lang) -> tuple[bytes, int]:
    """The file, and the number of its rows. In German it has the semicolons and decimal commas that Excel expects."""
    rows = [
        (
            *(play.id, play.moment[:10] or play.date, play.moment[11:16], play.counted_title),
            *(seat.person or seat.name, seat.team, seat.total, seat.typed, seat.rank, int(seat.won)),
            *(play.place, play.comment, int(seat.person is None), int(play.ignored)),
        )
        for play in plays
        for seat in play.seats or [_NOBODY]
    ]
    text = io.StringIO()
    writer = csv.writer(text, delimiter=";" if lang == "de" else ",")
    writer.writerows([_COLUMNS, *([_cell(value, lang) for value in row] for row in rows)])
    return text.getvalue().encode("utf-8-sig", "replace"), len(rows)  # Excel takes UTF-8 only with its mark.


def _cell(value: object, lang: Lang) -> object:
    if isinstance(value, float):
        return written_points(value, lang)
    # A spreadsheet that expects the other separator begins a cell after each, whatever the quotation marks say.
    after = ",;\t\n" if lang == "de" else ";\t\n"
    formula = rf"^(?=\s*[-=+@－＝＋＠])|(?<=[{after}])(?= *(?:[=＝]|[-+@－＋＠]\S))"
    return re.sub(formula, "'", value) if isinstance(value, str) else value
