"""`ksr restore`."""

from pathlib import Path
from typing import Annotated

import typer

from ksr.cli.run import Run
from ksr.cli.views.archives import show_restored
from ksr.cli.views.progress import progress_line
from ksr.errors import KsrError
from ksr.messages import archives as msg


def restore(
    run: Run,
    file: Annotated[Path, typer.Argument(metavar="FILE.zip", help="What ksr backup wrote.")],
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Do not ask before replacing what is here.")] = False,
) -> None:
    """Bring back your games, notes and plays from a backup.

    They take the place of what is here; nothing is merged. If anything is here, ksr asks first and keeps a copy.

    Examples:
      ksr restore ksr-backup.zip
    """

    def bring_back(replace: bool) -> None:
        with progress_line(run.screen, msg.UNPACKING) as progress:
            restored = run.library.restore(file, replace=replace, progress=progress)
        show_restored(run.screen, restored)

    try:
        bring_back(yes)
    except KsrError as error:
        if error.faults[0].code != "home-in-use":
            raise
        run.screen.say(error.faults[0].text)
        bring_back(True) if run.confirm(msg.CONFIRM_RESTORE, msg.NEEDS_YES) else show_restored(run.screen, None)
