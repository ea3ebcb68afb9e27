"""The date of a play, as people type it."""

import re
from datetime import datetime, timedelta

from ksr.errors import Fault, KsrError
from ksr.messages import log as msg
from ksr.spelling import shortened

_TIME = (
    r"(?:(?:t|,? +)(?P<hour>\d\d?):(?P<minute>\d\d)(?::(?P<second>\d\d)(?:\.\d+)?)?"
    r"(?:z|[+-]\d\d:?\d\d| ?uhr| ?(?P<half>[ap]m))?)?"
)
_DAY, _NAMED, _YEAR = r"(?P<day>\d\d?)(?:\.|st|nd|rd|th)?", r"(?P<month>[a-zä]{3,9})\.?", r"(?P<year>\d{4})"
_SPELLINGS = (
    rf"{_YEAR}[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)",
    rf"(?P<day>\d\d?)\. ?(?P<month>\d\d?)\. ?{_YEAR}",
    rf"{_DAY}[ -]?{_NAMED},?[ -]{_YEAR}",
    rf"{_NAMED} {_DAY},? {_YEAR}",
)
_MONTHS = (
    *("january januar jänner", "february februar", "march märz maerz mrz", "april", "may mai", "june juni"),
    *("july juli", "august", "september", "october oktober", "november", "december dezember"),
)
_DAYS_AGO = {"today": 0, "heute": 0, "yesterday": 1, "gestern": 1, "vorgestern": 2}
_SHORT = re.compile(r"(\d\d?\. ?\d\d?\.) ?(\d\d)")
_EITHER_WAY = re.compile(r"(\d\d?)[/-](\d\d?)[/-](\d{4}.*)")


def now() -> str:
    return datetime.now().isoformat(" ", "minutes")


def sortable(text: str) -> str:
    """`YYYY-MM-DD`, followed by the time if the text has one. Blank if the text is no date."""
    spelled = text.strip().lower()
    found = next(filter(None, (re.fullmatch(spelling + _TIME, spelled) for spelling in _SPELLINGS)), None)
    if found is None:
        return ""
    year, day, hour, minute, second = (int(found[part] or 0) for part in ("year", "day", "hour", "minute", "second"))
    hour = hour % 12 + 12 * (found["half"] == "pm") if found["half"] and hour <= 12 else hour
    try:
        moment = datetime(year, _month(found["month"]), day, hour, minute, second)
    except ValueError:
        return ""
    return moment.isoformat(" ", "seconds" if found["second"] else "minutes") if found["hour"] else str(moment.date())


def checked_date(typed: str, file: str | None = None, line: int | None = None) -> str:
    if (days := _DAYS_AGO.get(typed.strip().casefold())) is not None:
        return str(datetime.now().date() - timedelta(days))
    if date := sortable(typed) or _with_year(typed.strip()):
        return date
    if either := _EITHER_WAY.fullmatch(typed.strip()):
        readings = sorted({sortable(either.expand(order)) for order in (r"\1.\2.\3", r"\2.\1.\3")} - {""})
        if readings[1:]:
            text = msg.AMBIGUOUS_DATE(date=shortened(typed), one=readings[0], other=readings[1])
            raise KsrError(Fault(text, file, line, "date"))
        if readings:
            return readings[0]
    raise KsrError(Fault(msg.BAD_DATE(date=shortened(typed)), file, line, "date"))


def first_day(typed: str) -> str:
    """The day of a date, or the first day of a year (`2026`) or a month (`2026-03`)."""
    start = typed.strip()
    return (sortable(f"{start}-01") or sortable(f"{start}-01-01") or sortable(f"1 {start}") or checked_date(typed))[:10]


def lies_ahead(date: str) -> bool:
    return sortable(date)[:10] > str(datetime.now().date())


def _month(spelled: str) -> int:
    """0 for none."""
    named = (number for number, names in enumerate(_MONTHS, 1) if f" {spelled}" in f" {names}")
    return int(spelled) if spelled.isdecimal() else next(named, 0)


def _with_year(typed: str) -> str:
    """`18.12.26` is in this century, and `18.12.` or `18 Dec` is the last such day up to today."""
    if short := _SHORT.fullmatch(typed):
        return sortable(f"{short[1]}20{short[2]}")
    year = datetime.now().year
    dates = (sortable(f"{typed} {each}") for each in (year, year - 1))
    return next((date for date in dates if date and not lies_ahead(date)), "")
