"""Who is let in. Every request passes here first."""

import asyncio
import base64
import hashlib
import html
import secrets
from collections.abc import Callable

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ksr.messages import web as msg
from ksr.phrases import Lang, Phrase
from ksr.web.phones import MOST_PHONES, Phones
from ksr.web.visit import language_asked

LARGEST_BODY = 64 * 1024
_FREE_TRIES = 10
_PAUSE = 0.1
"""Seconds for each key, one after the other, once too many were wrong. That slows guessing and locks nobody out."""
_COOKIE_SECONDS = 24 * 60 * 60
_STYLE = "body{font:1.15rem/1.5 system-ui,sans-serif;max-width:26rem;margin:25vh auto 0;padding:0 1.5rem}"
"""That of a refusal, which gets no style sheet."""
_STYLE_HASH = base64.b64encode(hashlib.sha256(_STYLE.encode()).digest()).decode()
_HEADERS = {
    "Content-Security-Policy": f"default-src 'none'; style-src 'self' 'sha256-{_STYLE_HASH}'; script-src 'self'; "
    "img-src 'self'; connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    "Referrer-Policy": "same-origin",  # With no-referrer, a form's Origin would be null.
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-store",
}


class Guard:
    """Trades the key for a cookie, and passes on only the requests of phones that have one."""

    def __init__(self, app: ASGIApp, host: str, phones: Phones, lang: Lang, tell: Callable[[Phrase], None]) -> None:
        self._app, self._host, self._phones, self._lang, self._tell = app, host, phones, lang, tell
        self._key = secrets.token_urlsafe(16)
        self._cookie = f"ksr-{host.rpartition(':')[2].strip(']')}"  # A browser shares cookies among a host's ports.
        self._wrong_keys, self._turn = 0, asyncio.Lock()

    @property
    def url(self) -> str:
        return f"http://{self._host}/?key={self._key}"

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        await (await self._answer(Request(scope)) or self._app)(scope, receive, send_with_headers)

    async def _answer(self, request: Request) -> Response | None:
        """None if the request may pass."""
        headers = request.headers
        if headers.getlist("host") != [self._host]:
            return self._refusal(request, msg.SCAN_FIRST, 403)
        phone = request.state.phone = self._phones.find(request.cookies.get(self._cookie, ""))
        if request.method == "GET" and request.scope["path"] == "/" and "key" in request.query_params:
            return RedirectResponse("/", 303) if phone else await self._join(request)
        if phone is None:
            return self._refusal(request, msg.SCAN_FIRST, 403)
        if request.method in ("GET", "HEAD"):
            return None
        if headers.get("origin") != f"http://{self._host}":
            return self._refusal(request, msg.FOREIGN_FORM, 403)
        if "transfer-encoding" in headers or int(headers.get("content-length", 0)) > LARGEST_BODY:
            return self._refusal(request, msg.FORM_TOO_LARGE(limit=LARGEST_BODY // 1024), 413)
        return None

    async def _join(self, request: Request) -> Response:
        if self._wrong_keys >= _FREE_TRIES:
            async with self._turn:
                await asyncio.sleep(_PAUSE)
        if not is_same(request.query_params["key"], self._key):
            self._wrong_keys += 1
            return self._refusal(request, msg.SCAN_FIRST, 403 if self._wrong_keys <= _FREE_TRIES else 429)
        if (cookie := self._phones.join()) is None:
            return self._refusal(request, msg.TABLE_FULL(limit=MOST_PHONES), 429)
        self._tell(msg.JOINED(number=self._phones.joined, address=request.client.host if request.client else "?"))
        response = RedirectResponse("/", 303)
        response.set_cookie(self._cookie, cookie, max_age=_COOKIE_SECONDS, httponly=True, samesite="lax")
        return response

    def _refusal(self, request: Request, text: Phrase, status: int) -> Response:
        lang = language_asked(request, self._lang)
        return HTMLResponse(
            f'<!doctype html><html lang="{lang}"><meta charset="utf-8"><title>ksr</title><style>{_STYLE}</style>'
            '<meta name="viewport" content="width=device-width"><meta name="color-scheme" content="light dark">'
            f"<h1>ksr</h1><p>{html.escape(text[lang])}</p></html>",
            status,
        )


def is_same(given: str, secret: str) -> bool:
    """In a time that tells nothing about the secret."""
    return secrets.compare_digest(given.encode(errors="replace"), secret.encode())
