"""`ksr model`."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from ksr.cli.hints import hinted
from ksr.cli.run import Run
from ksr.cli.views.layout import ALERT, View, message
from ksr.cli.views.progress import progress_line
from ksr.errors import KsrError
from ksr.messages import model as msg


def model(
    run: Run,
    action: Annotated[
        Literal["install", "remove"] | None,
        typer.Argument(metavar="[install|remove]", help="With neither, say whether it is installed."),
    ] = None,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Download without asking first.")] = False,
    source: Annotated[
        Path | None, typer.Option("--from", metavar="FOLDER", help="Install from this folder, with no network.")
    ] = None,
) -> None:
    """Install or remove the optional model.

    The model reorders a few rules when the words of a question leave ksr unsure, which helps most with imported
    rulebooks. It writes no text. Downloading it is the only time that ksr connects to anything.

    Examples:
      ksr model
      ksr model install
      ksr model install --from ./model-files
    """
    if source and action != "install":
        raise KsrError(msg.FROM_NEEDS_INSTALL)
    if action == "install":
        _install(run, source, yes)
    is_removed = action == "remove" and run.library.remove_model()
    status = run.library.model()
    facts = {"name": status.name, "size": round(status.download_size / 1e6)}
    view: View = [message(msg.REMOVED[run.lang])] if is_removed else []
    if status.damage:
        view.append(message(hinted(status.damage.phrase)[run.lang], ALERT))
    elif not is_removed:
        view.append(message((msg.INSTALLED if status.installed else msg.NOT_INSTALLED)(**facts)[run.lang]))
    if not (status.has_extra or is_removed):
        view.append(message(msg.EXTRA_MISSING[run.lang], ALERT))
    damage = status.damage and status.damage.worded(run.lang)
    state = {"installed": status.installed and not status.damage, "damage": damage}
    about = {key: getattr(status, key) for key in ("has_extra", "name", "revision", "licence")}
    run.screen.result(view, {**state, **about, "size": status.download_size})


def _install(run: Run, source: Path | None, yes: bool) -> None:
    status = run.library.model()
    if status.installed and not status.damage:
        return
    if source is None:
        if not status.has_extra:
            raise KsrError(msg.EXTRA_MISSING)
        size = round(status.download_size / 1e6)
        run.screen.say(msg.WILL_DOWNLOAD(name=status.name, licence=status.licence, size=size))
        if not (yes or run.confirm(msg.CONFIRM, msg.NEEDS_YES)):
            return
    with progress_line(run.screen, msg.COPYING if source else msg.DOWNLOADING) as progress:
        run.library.install_model(source, progress=progress)
