"""Asking, and browsing the rules."""

from itertools import groupby

from starlette.responses import Response

from ksr.errors import KsrError
from ksr.games.entries import Entry, in_full
from ksr.web.visit import Visit


def ask(visit: Visit) -> Response:
    game, question, phone = visit.game.id, visit["q"], visit.phone
    if not question:
        return visit.page("ask.html", reply=None, fault="")
    last_game, last_question, before, since = phone.last_asked
    # A reload must not read a question as a follow-up to itself.
    after = None if game != last_game else before if question == last_question else since
    try:
        reply = visit.table.library.ask(game, question, lang=visit.lang, after=after, assistant=visit.table.assistant)
    except KsrError as error:
        if error.faults[0].field != "question":
            raise
        return visit.page("ask.html", 422, reply=None, fault=error.faults[0].text)
    phone.last_asked = (game, question, after, reply.topic)
    first = in_full(reply.answers)
    own = [entry for entry in reply.answers[len(first) :] if entry.is_the_tables]
    others = [entry for entry in reply.answers[len(first) :] if not entry.is_the_tables]
    return visit.page("ask.html", reply=reply, fault="", first=first, own=own, others=others)


def contents(visit: Visit) -> Response:
    rules = visit.table.library.game(visit.game.id).listed.values()
    sections = [(title, list(each)) for title, each in groupby(rules, lambda rule: rule.section)]
    return visit.page("contents.html", sections=sections)


def rule(visit: Visit) -> Response:
    return visit.page("rule.html", entry=_entry(visit))


def page(visit: Visit) -> Response:
    return visit.page("page.html", entry=_entry(visit))


def picture(visit: Visit) -> Response:
    return Response(visit.table.library.page(visit.game.id, visit["rule"]).read_bytes(), media_type="image/png")


def _entry(visit: Visit) -> Entry:
    return visit.table.library.rule(visit.game.id, visit["rule"], lang=visit.lang)
