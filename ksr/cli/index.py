"""`ksr index`."""

from typing import Annotated

import typer

from ksr.cli.run import Run
from ksr.cli.views.layout import plain
from ksr.cli.views.progress import progress_line
from ksr.messages import store as msg


def index(
    run: Run,
    rebuild: Annotated[bool, typer.Option("--rebuild", help="Build even the indexes that are up to date.")] = False,
) -> None:
    """Build the search index of every game now.

    You never have to: an index builds itself on first use and whenever its game changes. This also deletes
    the indexes of games that are gone.

    Examples:
      ksr index --rebuild
    """
    with progress_line(run.screen, msg.INDEXING) as progress:
        sizes = run.library.index(rebuild=rebuild, progress=progress)
    view = [plain(msg.INDEXED(id=game, rules=size)[run.lang]) for game, size in sizes.items()]
    run.screen.result(view, {"games": [{"id": game, "rules": size} for game, size in sizes.items()]})
