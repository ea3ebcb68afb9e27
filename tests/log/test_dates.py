from datetime import date, timedelta

import pytest

from ksr.errors import KsrError
from ksr.store.log.dates import checked_date, first_day


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("2026-03-04", "2026-03-04"),
        ("04.03.2026", "2026-03-04"),
        (" 4. 3. 2026 ", "2026-03-04"),
        *((typed, "2026-03-07") for typed in ("2026/03/07", "2026.3.7", "7 Mar 2026", "7. März 2026", "07-MAR-2026")),
        *((typed, "2026-03-07") for typed in ("March 7, 2026", "7th March 2026", "Mar. 7 2026")),
        *((typed, "2026-03-14") for typed in ("14/03/2026", "3/14/2026", "14-03-2026")),
        ("7 Okt 2026, 8:15 pm", "2026-10-07 20:15"),
        ("4.3.26", "2026-03-04"),
        ("4.3.2026, 9:05", "2026-03-04 09:05"),
        ("2026-03-04T19:30:15.5+01:00", "2026-03-04 19:30:15"),
    ],
)
def test_a_date_is_kept_in_one_form(typed, meant):
    assert checked_date(typed) == meant


@pytest.mark.parametrize("days", [0, 2, 300])
def test_a_date_without_a_year_is_the_last_such_day(days):
    day = date.today() - timedelta(days)
    assert checked_date(f"{day.day}.{day.month}.") == str(day)


def test_yesterday_is_a_date():
    assert checked_date("Gestern") == str(date.today() - timedelta(1))


@pytest.mark.parametrize(
    "typed", ["", "03/04/2026", "4.3", "31.2.", "2026-02-30", "2026-03-04 25:00", "soon", "7 Foo 2026", "2026"]
)
def test_what_is_ambiguous_or_impossible_is_refused(typed):
    with pytest.raises(KsrError, match="2026-03-14 or"):
        checked_date(typed)


def test_a_span_may_begin_with_a_year_or_a_month():
    assert list(map(first_day, ["2025", "2025-07", "9.7.2025 20:00"])) == ["2025-01-01", "2025-07-01", "2025-07-09"]
