"""The games that fit tonight."""

from collections.abc import Sequence
from itertools import groupby, islice

from ksr.cli.views.charts import ChartRow, chart
from ksr.cli.views.layout import QUIET, View, message
from ksr.library.picking import Playable
from ksr.messages import common
from ksr.messages import stats as msg
from ksr.phrases import Lang

_UNKNOWN = "?"
_MOST_ROWS = 10


def picks_view(picks: Sequence[Playable], lang: Lang, width: int, *, everything: bool) -> View:
    """A long list would push its best games off the screen, so each part is cut short: unplayed, played and unsure."""
    if not picks:
        return [message(msg.NO_GAME_FITS[lang])]
    parts = [list(part) for _, part in groupby(picks, lambda each: None if each.unknown else each.plays > 0)]
    most = len(picks) if everything or len(picks) <= 3 * _MOST_ROWS else _MOST_ROWS
    labels = msg.SEATS, msg.MINUTES, msg.PLAYS, msg.LAST_PLAYED, msg.RULES
    heading = ChartRow(msg.GAME[lang], [label[lang] for label in labels])
    rows = [_row(each, lang) for part in parts for each in part[:most]]
    lines = chart(heading, rows, width, widest_name=width)
    height = len(lines) // (len(rows) + 1)  # On a narrow screen a game takes two lines.
    view, rest = lines[:height], iter(lines[height:])
    for part in parts:
        view += ["", message(msg.MAY_FIT[lang], QUIET)] if part[0].unknown else []
        view += islice(rest, height * len(part[:most]))
        view += [message(msg.MORE(count=len(part) - most)[lang], QUIET)] if part[most:] else []
    return view + (["", message(msg.ALL_PICKS(count=len(picks))[lang], QUIET)] if len(rows) < len(picks) else [])


def _row(pick: Playable, lang: Lang) -> ChartRow:
    counts = "–".join(map(str, sorted({pick.players[0], pick.players[-1]}))) if pick.players else _UNKNOWN
    last = pick.last_played or (_UNKNOWN if pick.plays else msg.NEVER[lang])
    rules = (common.YES if pick.id else common.NO)[lang]
    return ChartRow(pick.title, (counts, str(pick.minutes or _UNKNOWN), str(pick.plays), last, rules))
