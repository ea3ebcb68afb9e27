"""The game's calculators. They keep nothing, so their forms are sent with GET."""

from starlette.responses import Response

from ksr.games.folder import SCORE
from ksr.messages import web as msg
from ksr.sheets.state import UNNAMED
from ksr.web.cells import boxes, enter
from ksr.web.visit import Visit, go_to

_MOST_PLAYERS = 8
_COMPARING = {"across", "places", "majority"}
"""With these functions, a player alone would always come first."""


def calculators(visit: Visit) -> Response:
    return visit.page("calculators.html", sheets=[each for each in visit.game.sheets.values() if each.id != SCORE])


def calculator(visit: Visit) -> Response:
    sheet = visit.game.sheet(visit["sheet"])
    if sheet.id == SCORE:
        return go_to("/score")
    form, is_sent, is_adding = visit.table.library.calculator(visit.game.id, sheet.id), visit["players"], visit["add"]
    compares = sheet.ranking or any(_COMPARING & row.formula.names() for row in sheet.rows)
    count = min((visit.number("players") or (2 if compares else 1)) + bool(is_adding), _MOST_PLAYERS)
    if sheet.has_players:
        form.set_players([msg.PLAYER(number=n + 1)[visit.lang] for n in range(count)] if count > 1 else [UNNAMED])
    refused = enter(visit, form) if is_sent else {}
    shown = boxes(form, form.fields(), visit.lang, refused)
    if is_sent and not is_adding:
        shown = [box._replace(fault=msg.NEEDED) if box.field.is_open and not box.fault else box for box in shown]
    is_done = is_sent and not is_adding and not any(box.fault for box in shown)
    return visit.page(
        "calculator.html",
        sheet=sheet,
        count=count,
        can_add=sheet.has_players and count < _MOST_PLAYERS,
        columns=[(name, [box for box in shown if box.field.cell.player == name]) for name in (*form.players, None)],
        result=form.preview(visit.lang) if is_done else None,
    )
