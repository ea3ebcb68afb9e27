"""`ksr checklist`."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from ksr.cli import options
from ksr.cli.completion import completer
from ksr.cli.run import Run
from ksr.cli.views.checklist import show_checklist
from ksr.cli.views.layout import Unbroken, plain
from ksr.documents.games import checklist_document
from ksr.messages import checklists as msg

Paper = Literal["a4", "letter"]
_phases = completer(lambda game, _: [phase.id for phase in game.course.phases], games=False)


def checklist(
    run: Run,
    words: Annotated[list[str] | None, options.words("[GAME]", "The game.")] = None,
    phase: Annotated[str | None, typer.Option(metavar="ID", help="Only this phase.", autocompletion=_phases)] = None,
    round: Annotated[int | None, typer.Option(metavar="N", help="Only what applies in this round.")] = None,
    players: options.Players = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE", help="Write a player aid: FILE.pdf or FILE.md.")
    ] = None,
    paper: Annotated[Paper, typer.Option(case_sensitive=False, help="The paper size of a PDF.")] = "a4",
    force: options.Force = False,
    game: options.GameOption = None,
) -> None:
    """Show or print the steps of each phase.

    With --round and --players, it leaves out what does not apply and fills in the numbers. Without them, a
    step that does not always apply shows its condition.

    Examples:
      ksr checklist zavandor --round 2 --players 3
      ksr checklist mombasa --phase setup
      ksr checklist vinhos 2016 -o aid.pdf
    """
    steps = run.library.checklist(run.only_game(words, game), round=round, players=players, phase=phase, lang=run.lang)
    if output is None:
        show_checklist(run.screen, steps)
    else:
        run.writing(lambda force: run.library.write_aid(steps, output, paper=paper, force=force), force)
        written = Unbroken(plain(msg.WRITTEN(path=output)[run.lang]))
        run.screen.result([written], {**checklist_document(steps), "file": str(output)})
