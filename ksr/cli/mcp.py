"""`ksr mcp`."""

from ksr.cli import options
from ksr.cli.run import Run
from ksr.errors import KsrError
from ksr.messages import assisting as msg


def mcp(lang: options.Language = None) -> None:
    """Serve the shelf to a chat app, by the Model Context Protocol.

    The app starts this command itself. It can then list games, ask, read rules, see pages, get checklists, calculate,
    score and read statistics, none of which changes anything, and it can prepare a game. It needs the extra "mcp".

    Examples:
      ksr mcp
      ksr mcp --lang de
    """
    run = Run(lang)
    try:
        from ksr.mcp.server import build_server
    except ImportError as error:
        raise KsrError(msg.NO_MCP(library=(error.name or "mcp").partition(".")[0])) from None
    if run.screen.out.isatty():
        run.screen.say(msg.WAITS_FOR_APP)
    build_server(run.library, lang).run("stdio")
