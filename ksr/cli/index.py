"""`ksr index`."""

from typing import Annotated

import typer

from ksr.cli import options
from ksr.cli.run import Run
from ksr.errors import KsrError
from ksr.messages import shelf
from ksr.messages import store as msg
from ksr.render.layout import plain
from ksr.render.progress import progress_line


def index(
    rebuild: Annotated[bool, typer.Option("--rebuild", help="Build even the indexes that are up to date.")] = False,
    lang: options.Language = None,
    as_json: options.AsJson = False,
) -> None:
    """Build the search index of every game now.

    You never have to: an index builds itself on first use and whenever its game changes. This also deletes
    the indexes of games that are gone.

    \b
    Examples:
      ksr index --rebuild
    """
    from ksr.search.finder import Finder

    run = Run(lang, as_json)
    folders = run.shelf.folders()
    sizes = {}
    finder = Finder(run.home.cache)
    with progress_line(run.screen, msg.INDEXING) as progress:
        finder.sweep([folder.id for folder in folders])
        for done, folder in enumerate(folders):
            progress(done, len(folders))
            try:
                sizes[folder.id] = finder.prepare(folder, rebuild=rebuild)
            except KsrError as error:
                run.screen.warn(shelf.SKIPPED(game=folder.id, fault=error.faults[0].phrase))
            finder.require_kept()
    view = [plain(msg.INDEXED(id=game, rules=size)[run.lang]) for game, size in sizes.items()]
    run.screen.result(view, {"games": [{"id": game, "rules": size} for game, size in sizes.items()]})
