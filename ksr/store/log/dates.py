"""The date of a play, as people type it."""

import re
from datetime import datetime, timedelta

from ksr.errors import Fault, KsrError
from ksr.messages import log as msg
from ksr.spelling import shortened

_TIME = r"(?:(?:T|,? +)(?P<hour>\d\d?):(?P<minute>\d\d)(?::(?P<second>\d\d)(?:\.\d+)?)?(?:Z|[+-]\d\d:?\d\d)?)?"
_SPELLINGS = (
    re.compile(r"(?P<year>\d{4})-(?P<month>\d\d?)-(?P<day>\d\d?)" + _TIME),
    re.compile(r"(?P<day>\d\d?)\. ?(?P<month>\d\d?)\. ?(?P<year>\d{4})" + _TIME),
)
_DAYS_AGO = {"today": 0, "heute": 0, "yesterday": 1, "gestern": 1, "vorgestern": 2}
_SHORT = re.compile(r"(\d\d?\. ?\d\d?\.) ?(\d\d)?")


def now() -> str:
    return datetime.now().isoformat(" ", "minutes")


def sortable(text: str) -> str:
    """`YYYY-MM-DD`, followed by the time if the text has one. Blank if the text is no date."""
    found = next(filter(None, (spelling.fullmatch(text.strip()) for spelling in _SPELLINGS)), None)
    if found is None:
        return ""
    year, month, day, hour, minute, second = (
        int(found[part] or 0) for part in ("year", "month", "day", "hour", "minute", "second")
    )
    try:
        moment = datetime(year, month, day, hour, minute, second)
    except ValueError:
        return ""
    return moment.isoformat(" ", "seconds" if found["second"] else "minutes") if found["hour"] else str(moment.date())


def checked_date(typed: str, file: str | None = None, line: int | None = None) -> str:
    if (days := _DAYS_AGO.get(typed.strip().casefold())) is not None:
        return str(datetime.now().date() - timedelta(days))
    if date := sortable(typed) or _with_year(typed.strip()):
        return date
    raise KsrError(Fault(msg.BAD_DATE(date=shortened(typed)), file, line, "date"))


def first_day(typed: str) -> str:
    """The day of a date, or the first day of a year (`2026`) or a month (`2026-03`)."""
    start = typed.strip()
    return (sortable(f"{start}-01") or sortable(f"{start}-01-01") or checked_date(typed))[:10]


def lies_ahead(date: str) -> bool:
    return sortable(date)[:10] > str(datetime.now().date())


def _with_year(typed: str) -> str:
    """`18.12.26` is in this century, and `18.12.` is the last such day up to today."""
    if (short := _SHORT.fullmatch(typed)) is None:
        return ""
    if short[2]:
        return sortable(f"{short[1]}20{short[2]}")
    year = datetime.now().year
    dates = (sortable(f"{short[1]}{each}") for each in (year, year - 1))
    return next((date for date in dates if date and not lies_ahead(date)), "")
