"""The first page, and moving on to another game."""

from starlette.responses import Response

from ksr.errors import KsrError, UnknownNameError
from ksr.messages import web as msg
from ksr.phrases import BLANK, LANGUAGES, Phrase
from ksr.web.visit import Visit, go_to


def start(visit: Visit) -> Response:
    return go_to("/ask" if visit.table.game else "/score" if visit.table.scoring else "/games")


def top(visit: Visit) -> Response:
    """The head of a page whose body must not be made again, such as an answer."""
    return visit.page("top.html", tab="")


def shelf(visit: Visit, fault: Phrase = BLANK) -> Response:
    cards = sorted(
        (each.card for each in visit.table.library.games()), key=lambda c: c.full_title[visit.lang].casefold()
    )
    unfinished = visit.table.unfinished()
    pads, begun = dict.fromkeys(each.pad for each in unfinished if each.pad), {each.game for each in unfinished}
    return visit.page("games.html", 422 if fault else 200, cards=cards, pads=pads, begun=begun, fault=fault)


def choose(visit: Visit) -> Response:
    if chosen := next((lang for lang in LANGUAGES if lang == visit["lang"]), None):
        visit.phone.lang = chosen
        return go_to("/games")
    table, sitting = visit.table, visit.table.sitting
    if visit["game"]:
        try:
            table.play(visit["game"])
        except UnknownNameError:
            raise UnknownNameError(msg.NO_PAGE) from None
    else:
        try:
            table.play_on_pad(visit["pad"])
        except KsrError as error:
            return shelf(visit, visit.told(error))
    if table.sitting != sitting:
        table.tell(msg.MOVED_ON(game=table.title))
    return go_to("/ask" if visit["game"] else "/score")
