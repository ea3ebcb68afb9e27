"""The score pad: what a phone sees of it."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field

from starlette.responses import Response

from ksr.errors import ConflictError, KsrError
from ksr.games.sheet_model import ADJUSTMENT
from ksr.messages import web as msg
from ksr.phrases import BLANK, Phrase
from ksr.scoring.form import Field
from ksr.scoring.session import Scoring
from ksr.sheets.state import input_of
from ksr.web.cells import CellBox, boxes, enter
from ksr.web.pages.score_changes import CHANGES
from ksr.web.visit import Visit, address, go_to

TABLE = ""
"""Stands for the table's own column, because no player has a blank name."""
_OFFERED_NAMES = 8


@dataclass(frozen=True)
class Trouble:
    """What was wrong with the form that was just sent."""

    form: str = ""
    text: Phrase = BLANK
    boxes: Mapping[str, CellBox] = field(default_factory=dict)
    status: int = 200


def pad(visit: Visit, trouble: Trouble | None = None) -> Response:
    table, scoring, trouble = visit.table, visit.table.open_scoring(), trouble or Trouble()
    fields, seat = scoring.fields(), visit.phone.seat if visit.phone.seat in scoring.people else None
    columns = [name for name in (*scoring.players, TABLE) if any(_column(each.cell.player) == name for each in fields)]
    has_result = scoring.is_complete and len(scoring.people) >= table.fewest
    who = visit.values.get("who", None if has_result else _own_column(visit, scoring))
    if who not in columns:  # In a cooperative game, everything is the table's.
        who = TABLE if columns == [TABLE] and seat and not has_result else None
    theirs = [each for each in fields if _column(each.cell.player) == who]
    number = min(visit.number("round") or scoring.open_round or scoring.rounds, max(scoring.rounds, scoring.open_round))
    is_due = (each for each in theirs if each.cell.round == number or (not each.cell.round and _is_due(scoring, each)))
    shown = boxes(scoring, is_due, visit.lang, trouble.boxes)
    known = dict.fromkeys(filter(None, [visit.phone.seat, *scoring.usual_players, *scoring.known_names()]))
    result = scoring.preview(visit.lang) if has_result else None
    is_saved = has_result and not scoring.is_unfinished
    return visit.page(
        "score.html",
        trouble.status,
        here=address("/score", who=visit.values.get("who"), round=visit["round"] or None),
        scoring=scoring,
        trouble=trouble,
        seat=seat,
        names=[name for name in known if name not in scoring.people][:_OFFERED_NAMES],
        columns=columns,
        missing=_missing(scoring),
        empty_seats=max(table.fewest, table.players or 0) - len(scoring.people),
        who=who,
        number=number,
        lacking=[box for box in shown if box.field.is_open and (scoring.tied or visit["lacking"] or box.text)],
        boxes=[box for box in shown if box.field.cell.input != ADJUSTMENT.id],
        extras=[box for box in shown if box.field.cell.input == ADJUSTMENT.id],
        result=result,
        so_far=scoring.so_far(visit.lang) if scoring.rounds and not result else None,
        is_saved=is_saved,
        link=_link(visit, scoring.play_id) if is_saved and scoring.play_id else None,
    )


def change(visit: Visit) -> Response:
    visit.require_this_game()
    job = visit["do"]
    is_joining = job in ("sit", "add")  # That fits whichever sheet the table has by now.
    scoring = visit.table.scoring_to_join() if is_joining else visit.table.open_scoring()
    try:
        if visit["sheet"] != scoring.id and not is_joining:
            if job == "anew":  # A second tap, or a second player with the same idea.
                return go_to("/score")
            raise ConflictError(msg.OTHER_SCORING)
        if job in CHANGES:
            CHANGES[job](visit, scoring)
            visit.table.save_if_due(is_everyone_in=job in ("end", "winners"))
            return go_to("/score", who=visit["name"] if job == "add" and visit["name"] in scoring.players else None)
        refused = enter(visit, scoring)
    except KsrError as error:
        status = 409 if isinstance(error, ConflictError) else 422
        return pad(visit, Trouble(job, visit.told(error), status=status))
    visit.table.save_if_due()
    if refused:
        return pad(visit, Trouble(boxes=refused, status=422))
    if visit["done"]:
        who = _next_column(visit, scoring)
        fields = (each for each in scoring.fields() if each.is_open and _column(each.cell.player) == who)
        was_left_open = any(f"was-{box.name}" in visit.values for box in boxes(scoring, fields, visit.lang, {}))
        return go_to("/score", who=who, lacking=1 if was_left_open else None)
    return go_to("/score", who=visit.values.get("who"), round=visit["round"] or None)


def _link(visit: Visit, play: str) -> str | None:
    with suppress(KsrError):  # The host may have deleted the play.
        return visit.table.library.bgstats_link(play, lang=visit.lang)
    return None


def _column(player: str | None) -> str:
    return player or TABLE


def _is_due(scoring: Scoring, each: Field) -> bool:
    """What is entered once in a game of rounds waits until it is asked for."""
    return bool(not scoring.open_round or each.is_open or each.value or each.optional)


def _missing(scoring: Scoring) -> list[str]:
    """While it is open whether someone has won outright, no points are due yet. Still, a column lacks them."""
    cells, ranking = list(scoring.open_cells()), scoring.sheet.ranking
    deciding = ranking.outright.formula.names() if ranking and ranking.outright and not scoring.open_round else set()
    if any(input_of(scoring.sheet, cell).name in deciding for cell in cells):
        cells += (each.cell for each in scoring.fields() if not (each.value or each.optional))
    names = {_column(cell.player) for cell in cells} if not scoring.asks_who_won else set()
    return [name for name in (*scoring.players, TABLE) if name in names]


def _own_column(visit: Visit, scoring: Scoring) -> str | None:
    return next(iter(scoring.state.columns_by_name().get(visit.phone.seat or "", ())), None)


def _next_column(visit: Visit, scoring: Scoring) -> str | None:
    """After their own, a player goes on to the table's. After another's, to the next that has no phone."""
    own, missing = _own_column(visit, scoring), _missing(scoring)
    columns, who = scoring.state.columns_by_name(), visit.values.get("who", own)
    served = {name for phone in visit.table.phones.all() for name in columns.get(phone.seat or "", ())}
    wanted = [who, TABLE] if who == own else [who, *(name for name in missing if name not in served)]
    return next((name for name in wanted if name in missing), None)
