"""The games that fit tonight."""

from collections.abc import Sequence

from ksr.cli.views.charts import ChartRow, chart
from ksr.cli.views.layout import QUIET, View, message
from ksr.library.picking import Playable
from ksr.messages import common
from ksr.messages import stats as msg
from ksr.phrases import Lang

_UNKNOWN = "?"


def picks_view(picks: Sequence[Playable], lang: Lang, width: int) -> View:
    if not picks:
        return [message(msg.NO_GAME_FITS[lang])]
    labels = msg.SEATS, msg.MINUTES, msg.PLAYS, msg.LAST_PLAYED, msg.RULES
    heading = ChartRow(msg.GAME[lang], [label[lang] for label in labels])
    sure, unsure = ([_row(each, lang) for each in picks if bool(each.unknown) == side] for side in (False, True))
    lines = chart(heading, [*sure, *unsure], width, widest_name=width)
    each = len(lines) // (len(picks) + 1)  # On a narrow screen a game takes two lines.
    if unsure:
        at = each * (len(sure) + 1)
        lines[at:at] = [*([""] if sure else []), message(msg.MAY_FIT[lang], QUIET)]
    return lines


def _row(pick: Playable, lang: Lang) -> ChartRow:
    counts = "–".join(map(str, sorted({pick.players[0], pick.players[-1]}))) if pick.players else _UNKNOWN
    last = pick.last_played or (_UNKNOWN if pick.plays else msg.NEVER[lang])
    rules = (common.YES if pick.id else common.NO)[lang]
    return ChartRow(pick.title, (counts, str(pick.minutes or _UNKNOWN), str(pick.plays), last, rules))
