"""The phones that have joined."""

import secrets
import time
from dataclasses import dataclass, field

from ksr.phrases import Lang

MOST_PHONES = 40
_IDLE = 10 * 60
"""Seconds after which a silent phone makes room, if there is none. A scanner's browser may join anew each time."""


@dataclass
class Phone:
    number: int
    token: str = field(default_factory=lambda: secrets.token_urlsafe(16))
    """Stands in each of its forms."""
    seen: float = field(default_factory=time.monotonic)
    lang: Lang | None = None
    """Set if its owner chose one."""
    seat: str | None = None
    last_asked: tuple[str, str, str | None, str | None] = ("", "", None, None)
    """The game, the question, the topic before it and the topic after it."""


class Phones:
    def __init__(self) -> None:
        self._by_cookie: dict[str, Phone] = {}
        self.joined = 0

    def all(self) -> list[Phone]:
        return list(self._by_cookie.values())

    def find(self, cookie: str) -> Phone | None:
        if phone := self._by_cookie.get(cookie):
            phone.seen = time.monotonic()
        return phone

    def join(self) -> str | None:
        """The cookie of a new phone; None if the table is full."""
        if len(self._by_cookie) >= MOST_PHONES:
            cookie, phone = min(self._by_cookie.items(), key=lambda pair: pair[1].seen)
            if phone.seen > time.monotonic() - _IDLE:
                return None
            del self._by_cookie[cookie]
        self.joined += 1
        cookie = secrets.token_urlsafe(24)
        self._by_cookie[cookie] = Phone(self.joined)
        return cookie
