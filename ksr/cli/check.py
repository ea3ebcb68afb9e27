"""`ksr check`."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from ksr.cli import options
from ksr.cli.boundary import BAD_INPUT
from ksr.cli.run import Run, is_path
from ksr.errors import Fault, KsrError
from ksr.games.folder import GameFolder
from ksr.messages import store as msg
from ksr.render.layout import ALERT, View, plain
from ksr.render.shelf import counts_of
from ksr.sheets.examples import check_game


def check(
    words: Annotated[list[str] | None, options.words("[GAME|FOLDER]", "With neither, every game is checked.")] = None,
    game: options.GameOption = None,
    lang: options.Language = None,
    as_json: options.AsJson = False,
) -> None:
    """Report every fault in a game's files.

    Checks the format, rule ids and formulas, and runs the worked examples. The exit status is 2 if there is a fault.

    \b
    Examples:
      ksr check
      ksr check ./orchard
    """
    run = Run(lang, as_json)
    view: View = []
    reports = []
    for folder in _folders(run, game or " ".join(words or ())):
        loaded, faults = check_game(folder)
        run.screen.report(KsrError(*faults), everything=True)
        text = msg.FAULTY(id=folder.id, count=len(faults)) if faults else msg.SOUND(id=folder.id, **counts_of(loaded))
        view.append(plain(text[run.lang], ALERT if faults else ""))
        listed = [{"file": fault.file, "line": fault.line, "text": fault.text[run.lang]} for fault in faults]
        reports.append({"id": folder.id, "faults": listed})
    run.screen.result(view, {"games": reports})
    if any(report["faults"] for report in reports):
        raise typer.Exit(BAD_INPUT)


def _folders(run: Run, name: str) -> Sequence[GameFolder]:
    if not name:
        return run.shelf.folders()
    path = Path(name)
    if not is_path(name) and (run.shelf.find(name) or not path.is_dir()):
        return run.shelf.all_named(name)
    if not path.is_dir():
        raise KsrError(Fault(msg.NOT_A_FOLDER, name))
    return [GameFolder(path.resolve().name, path)]
