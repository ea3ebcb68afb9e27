"""The log as a CSV file, with one row for each player and play."""

import csv
import io
import re
from collections.abc import Iterable
from pathlib import Path

from ksr.errors import Fault, KsrError
from ksr.files.writing import replace_file
from ksr.messages import log as msg
from ksr.store.log.play import Play

_COLUMNS = (
    *("play", "date", "time", "game", "player", "team", "score", "score_text", "rank", "won"),
    *("place", "comment", "anonymous", "ignored"),
)
# A spreadsheet that expects semicolons begins a cell after each, whatever the quotation marks say.
_FORMULA = re.compile(r"^(?=\s*[-=+@－＝＋＠])|(?<=[;\t\n])(?= *(?:[=＝]|[-+@－＋＠]\S))")


def write_csv(plays: Iterable[Play], path: Path) -> int:
    """Gives the number of rows."""
    if path.suffix.lower() != ".csv":  # Mixing up --import and --export must not cost the file.
        raise KsrError(Fault(msg.NOT_CSV, str(path)))
    rows = [
        (
            *(play.id, play.moment[:10] or play.date, play.moment[11:16], play.title),
            *(seat.person or seat.name, seat.team, seat.total, seat.typed, seat.rank, int(seat.won)),
            *(play.place, play.comment, int(seat.person is None), int(play.ignored)),
        )
        for play in plays
        for seat in play.seats
    ]
    text = io.StringIO()
    csv.writer(text).writerows([_COLUMNS, *(map(_cell, row) for row in rows)])
    replace_file(path, text.getvalue().encode("utf-8-sig", "replace"))  # Excel takes UTF-8 only with its mark.
    return len(rows)


def _cell(value: object) -> object:
    return _FORMULA.sub("'", value) if isinstance(value, str) else value
