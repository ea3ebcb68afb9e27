"""One request of a phone, as a page sees it."""

import re
from dataclasses import dataclass
from typing import TYPE_CHECKING
from urllib.parse import urlencode

from starlette.datastructures import ImmutableMultiDict
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response

from ksr.errors import ConflictError, KsrError, StorageError
from ksr.games.model import Game
from ksr.messages import web as msg
from ksr.phrases import Lang, Phrase
from ksr.spelling import shortened
from ksr.web.phones import Phone
from ksr.web.wording import rendered

if TYPE_CHECKING:
    from ksr.web.table import Table


@dataclass(frozen=True)
class Visit:
    table: "Table"
    phone: Phone
    lang: Lang
    values: ImmutableMultiDict[str, str]
    """From the address and the form."""
    revision: int
    """The table's, from before the page was made, so that a change meanwhile is fetched."""

    def __getitem__(self, name: str) -> str:
        return self.values.get(name, "").strip()

    def number(self, name: str) -> int | None:
        """None if it was left blank."""
        return whole_number(self[name], name)

    @property
    def game(self) -> Game:
        if (game := self.table.game) is None:
            raise KsrError(msg.NO_RULES_HERE)
        return game

    def require_this_game(self) -> None:
        """Refuse a form that was made before the table moved on."""
        if self["sitting"] != str(self.table.sitting):
            raise ConflictError(msg.OTHER_GAME)

    def told(self, error: KsrError) -> Phrase:
        """What this phone hears of an error. One about the host's files goes to the terminal."""
        fault = error.faults[0]
        if isinstance(error, StorageError) or fault.file:
            self.table.tell(fault.phrase)
            return msg.ASK_THE_HOST
        return fault.text

    def page(self, template: str, status: int = 200, **facts: object) -> Response:
        facts["has_warnings"] = self.table.pass_on_warnings()
        return HTMLResponse(
            rendered(template, visit=self, table=self.table, lang=self.lang, address=address, **facts), status
        )


def address(path: str, **query: object) -> str:
    given = urlencode({name: value for name, value in query.items() if value is not None})
    return f"{path}?{given}" if given else path


def go_to(path: str, **query: object) -> Response:
    """After a form, so that a reload sends nothing again."""
    return RedirectResponse(address(path, **query), 303)


def whole_number(text: str, field: str) -> int | None:
    if not re.fullmatch(r"[0-9]{0,9}", text):
        raise KsrError(msg.NO_WHOLE_NUMBER(text=shortened(text)), field=field)
    return int(text) if text else None


def language_asked(request: Request, fallback: Lang) -> Lang:
    """The first of the browser's languages that ksr speaks."""
    found = re.search(r"(?:^|,)\s*(de|en)\b", request.headers.get("accept-language", "").lower())
    return fallback if not found else "de" if found[1] == "de" else "en"
