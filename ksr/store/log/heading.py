"""A play's date, place and comment, as the user gives them."""

import unicodedata

from ksr.errors import KsrError
from ksr.files.tree import as_seen
from ksr.messages import log as msg
from ksr.sheets.state import tidy
from ksr.spelling import harmless
from ksr.store.log.dates import checked_date

_PLACE_LIMIT, _COMMENT_LIMIT = 100, 1000


def checked_heading(date: str | None, place: str | None, comment: str | None) -> dict[str, str]:
    """Those that are given. A blank place or comment takes the old one away."""
    heading = {} if date is None else {"date": checked_date(str(date))}
    if place is not None:
        if len(place) > _PLACE_LIMIT:
            raise KsrError(msg.LONG_PLACE(limit=_PLACE_LIMIT), field="place")
        heading["place"] = tidy(place)
    if comment is not None:
        if len(comment) > _COMMENT_LIMIT:
            raise KsrError(msg.LONG_COMMENT(limit=_COMMENT_LIMIT), field="comment")
        heading["comment"] = tidy_lines(comment)
    return heading


def tidy_lines(text: str) -> str:
    lines = unicodedata.normalize("NFC", as_seen(text)).splitlines()
    return harmless("\n".join(line.rstrip() for line in lines).strip())
