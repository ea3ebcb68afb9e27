"""`ksr backup`."""

from pathlib import Path
from typing import Annotated

import typer

from ksr.cli import options
from ksr.cli.run import Run
from ksr.cli.views.archives import show_backup
from ksr.cli.views.progress import progress_line
from ksr.messages import archives as msg


def backup(
    run: Run,
    file: Annotated[Path, typer.Argument(metavar="FILE.zip", help="The file to write.")],
    force: options.Force = False,
) -> None:
    """Write all your games, notes and plays to one file.

    The backup holds everything but the cache, the model and an assistant's command. It can be made while ksr is
    running, and ksr restore brings it back on any computer.

    Examples:
      ksr backup ksr-backup.zip
    """
    with progress_line(run.screen, msg.BACKING_UP) as progress:
        written = run.writing(lambda force: run.library.backup(file, force=force, progress=progress), force)
    show_backup(run.screen, written)
