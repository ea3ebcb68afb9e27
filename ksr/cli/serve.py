"""`ksr serve`."""

import os
import sys
import threading
from contextlib import suppress
from typing import TYPE_CHECKING, Annotated

import typer

from ksr.cli import options
from ksr.cli.hints import hinted
from ksr.cli.run import Run
from ksr.cli.views.layout import ACCENT, ALERT, QUIET, TITLE, Unbroken, View, message, plain
from ksr.errors import KsrError
from ksr.messages import web as msg
from ksr.phrases import BLANK, Phrase

if TYPE_CHECKING:
    from ksr.web.table import Table

_PATIENCE = 30
"""Seconds until the terminal says what to try, if nobody has joined."""


def serve(
    run: Run,
    words: Annotated[
        list[str] | None, options.words("[GAME]", "The game. With none named or in use, the phones choose one.")
    ] = None,
    players: options.Players = None,
    host: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Listen here, in place of the address in your Wi-Fi.")
    ] = None,
    port: Annotated[int, typer.Option(min=0, max=65535, metavar="N", help="The port; 0 takes a free one.")] = 8642,
    assistant: Annotated[
        bool, typer.Option("--assistant", help="Let the phones' questions go to your assistant.")
    ] = False,
    game: options.GameOption = None,
) -> None:
    """Put the game on every phone at the table.

    Each player scans the QR code, and can then ask questions, follow the round, calculate and fill in their own
    column of the score pad. The phones need only the same Wi-Fi. The traffic is not encrypted. Ctrl-C stops.

    Examples:
      ksr serve mombasa
      ksr serve zavandor --players 3 --port 0
    """
    from ksr.web import server
    from ksr.web.addresses import listen
    from ksr.web.app import guarded_app
    from ksr.web.table import Table

    speaking = threading.Lock()

    def tell(text: Phrase) -> None:
        """A terminal that is gone does not stop the table."""
        with speaking, suppress(OSError):
            run.screen.say(hinted(text))

    helper = run.library.assistant() if assistant else None
    if assistant and not helper:
        raise KsrError(msg.NO_ASSISTANT_SET)
    table = Table(run.library, tell, helper)
    _begin(run, table, words, game, players)
    table.pass_on_warnings()
    listener = listen(host, port)
    app = guarded_app(table, listener.host, run.lang)
    run.screen.result(_welcome(run, table, app.url), {"url": app.url})
    advice = msg.NOBODY_JOINED(fix=msg.OTHER_ADDRESS(host=listener.others[0]) if listener.others else BLANK)
    reminder = threading.Timer(_PATIENCE, lambda: None if table.phones.joined else tell(advice))
    reminder.daemon = True
    reminder.start()
    try:
        server.run(app, listener.socket)
    finally:
        table.lock.acquire()  # For good: a change under way is finished, and no other begins.
        table.close()


def _begin(run: Run, table: "Table", words: list[str] | None, game: str | None, players: int | None) -> None:
    """With no game named, the scoring that a stopped server left goes before the game in use."""
    left = None if words or game is not None else next(iter(table.unfinished()), None)
    if left and left.pad:
        table.play_on_pad(left.pad)
    elif left and left.game:
        table.play(left.game, players)
    elif words or game is not None or run.library.in_use():
        table.play(run.only_game(words, game), players)
    table.players = players
    if table.game:  # The first phone to ask should not wait for the index.
        run.library.ask(table.game.id, table.title.en)


def _welcome(run: Run, table: "Table", url: str) -> View:
    from ksr.cli.views.qr import qr_view

    lang = run.lang
    view: View = [plain(table.title[lang] or "ksr", TITLE), plain(msg.SCAN[lang]), ""]
    view += qr_view(url, has_colours=sys.stdout.isatty() and not os.environ.get("NO_COLOR"))
    view += ["", Unbroken(plain(url, ACCENT))]
    if url.startswith(("http://127.", "http://localhost", "http://[::1]")):
        view.append(message(msg.ONLY_THIS_COMPUTER[lang], ALERT))
    if table.assistant:
        view.append(message(msg.WITH_ASSISTANT[lang], QUIET))
    return [*view, message(msg.TO_STOP[lang], QUIET)]
