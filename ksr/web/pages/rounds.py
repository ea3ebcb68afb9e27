"""The overview, and the table's place in the checklist."""

from starlette.responses import Response

from ksr.errors import KsrError
from ksr.games.entries import entry_of
from ksr.library.evening import Evening
from ksr.messages import web as msg
from ksr.web.visit import Visit, go_to, whole_number


def phase(visit: Visit) -> Response:
    position = _evening(visit).position
    game = position.game
    overview = game.rules.get(game.overview)
    return visit.page(
        "round.html",
        position=position,
        checklist=position.whole_round(visit.lang),
        whole=visit.table.library.checklist(game.id, players=position.players, lang=visit.lang),
        overview=overview and entry_of(game, overview, visit.lang),
    )


def move(visit: Visit) -> Response:
    """A form names the place to go to and not a direction, so that two taps at once move the table only once."""
    visit.require_this_game()
    evening = _evening(visit)
    if players := visit.number("players"):
        evening.set_players(players)
        visit.table.players = players
    else:
        number, _, phase = visit["to"].partition(" ")
        evening.go_to_round(whole_number(number, "to") or 1, phase or None)
    return go_to("/round")


def _evening(visit: Visit) -> Evening:
    if (evening := visit.table.evening) is None:
        raise KsrError(msg.NO_RULES_HERE)
    evening.reload()  # The host may have added a note or switched a supplement.
    return evening
