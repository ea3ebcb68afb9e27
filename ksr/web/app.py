"""The routes. None takes a path, and none adds or removes anything but a scoring."""

import asyncio
from collections.abc import Callable
from contextlib import nullcontext
from pathlib import Path

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import ImmutableMultiDict
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from ksr.errors import ConflictError, KsrError, UnknownNameError
from ksr.messages import web as msg
from ksr.phrases import Lang, Phrase
from ksr.web.guard import Guard, is_same
from ksr.web.pages import calculate, games, rounds, rules, score
from ksr.web.table import Table
from ksr.web.visit import Visit, language_asked

Page = Callable[[Visit], Response]

_READING: dict[str, Page] = {
    "/ask": rules.ask,
    "/rules": rules.contents,
    "/rules/{rule}": rules.rule,
    "/rules/{rule}/page": rules.page,
    "/rules/{rule}/page.png": rules.picture,
    "/calc": calculate.calculators,
    "/calc/{sheet}": calculate.calculator,
}
"""These run side by side."""
_SHARED: dict[str, Page] = {
    "/": games.start,
    "/top": games.top,
    "/games": games.shelf,
    "/round": rounds.phase,
    "/score": score.pad,
}
_CHANGING: dict[str, Page] = {"/games": games.choose, "/round": rounds.move, "/score": score.change}


def guarded_app(table: Table, host: str, lang: Lang) -> Guard:
    """`lang` is for a phone that speaks neither language."""

    # Searches that take turns end sooner than those that vie for the interpreter. An assistant's time is spent waiting.
    asking = nullcontext() if table.assistant else asyncio.Lock()

    async def visit_of(request: Request) -> Visit:
        phone, values = request.state.phone, [*request.query_params.multi_items(), *request.path_params.items()]
        if request.method == "POST":
            form = await request.form(max_files=0)
            values += [(name, value) for name, value in form.multi_items() if isinstance(value, str)]
            if not is_same(str(form.get("token", "")), phone.token):
                raise HTTPException(403)
        return Visit(
            table, phone, phone.lang or language_asked(request, lang), ImmutableMultiDict(values), table.revision
        )

    def route(path: str, page: Page, method: str) -> Route:
        def respond(visit: Visit) -> Response:
            with nullcontext() if path in _READING else table.lock:
                try:
                    return page(visit)
                except KsrError as error:
                    return _refused(visit, error)
                finally:
                    if method == "POST":
                        table.revision += 1
                    table.pass_on_warnings()

        async def endpoint(request: Request) -> Response:
            visit = await visit_of(request)
            async with asking if page is rules.ask else nullcontext():
                return await run_in_threadpool(respond, visit)

        return Route(path, endpoint, methods=[method])

    async def revision(request: Request) -> Response:
        return PlainTextResponse(f"{table.revision} {table.sitting}")

    async def unanswered(request: Request, error: Exception) -> Response:
        status = error.status_code if isinstance(error, HTTPException) else 400
        visit = Visit(table, request.state.phone, language_asked(request, lang), ImmutableMultiDict(), table.revision)
        return await run_in_threadpool(_notice, visit, msg.FOREIGN_FORM if status == 403 else msg.NO_PAGE, status)

    routes = [
        *(route(path, page, "GET") for path, page in (_READING | _SHARED).items()),
        *(route(path, page, "POST") for path, page in _CHANGING.items()),
        Route("/revision", revision),
        Mount("/static", StaticFiles(directory=Path(__file__).parent / "static")),
    ]
    app = Starlette(routes=routes, exception_handlers={HTTPException: unanswered, ClientDisconnect: unanswered})
    return Guard(app, host, table.phones, lang, table.tell)


def _refused(visit: Visit, error: KsrError) -> Response:
    status = 404 if isinstance(error, UnknownNameError) else 409 if isinstance(error, ConflictError) else 400
    return _notice(visit, visit.told(error), status)


def _notice(visit: Visit, text: Phrase, status: int) -> Response:
    return visit.page("notice.html", status, notice=text)
