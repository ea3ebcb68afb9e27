"""`ksr checklist`."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from ksr import checklists
from ksr.cli import options
from ksr.cli.completion import completer
from ksr.cli.run import Run
from ksr.errors import KsrError
from ksr.files.writing import replace_file
from ksr.games.loading import load_game, load_without_rules
from ksr.games.model import Game
from ksr.messages import checklists as msg
from ksr.render.checklist import checklist_document, show_checklist
from ksr.render.layout import Unbroken, plain
from ksr.spelling import shortened

Paper = Literal["a4", "letter"]
_phases = completer(lambda game, _: [phase.id for phase in game.course.phases], games=False)


def checklist(
    words: Annotated[list[str] | None, options.words("[GAME]", "The game.")] = None,
    phase: Annotated[str | None, typer.Option(metavar="ID", help="Only this phase.", autocompletion=_phases)] = None,
    round: Annotated[int | None, typer.Option(metavar="N", help="Only what applies in this round.")] = None,
    players: options.Players = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE", help="Write a player aid: FILE.pdf or FILE.md.")
    ] = None,
    paper: Annotated[Paper, typer.Option(case_sensitive=False, help="The paper size of a PDF.")] = "a4",
    game: options.GameOption = None,
    lang: options.Language = None,
    as_json: options.AsJson = False,
) -> None:
    """Show or print the steps of each phase.

    With --round and --players, it leaves out what does not apply and fills in the numbers. Without them, a
    step that does not always apply shows its condition.

    \b
    Examples:
      ksr checklist zavandor --round 2 --players 3
      ksr checklist mombasa --phase setup
      ksr checklist vinhos 2016 -o aid.pdf
    """
    run = Run(lang, as_json)
    loaded = (load_game if output else load_without_rules)(run.only_game(words, game))
    steps = checklists.checklist(loaded, run.lang, round=round, players=players, phase=phase)
    if not loaded.course.phases:
        run.screen.warn(msg.NO_CHECKLIST(game=loaded.card.full_title))
    if output is None:
        show_checklist(run.screen, steps)
        return
    replace_file(output, _aid(run, loaded, steps, output, paper))
    run.screen.result(
        [Unbroken(plain(msg.WRITTEN(path=output)[run.lang]))], {**checklist_document(steps), "file": str(output)}
    )


def _aid(run: Run, game: Game, steps: checklists.Checklist, output: Path, paper: Paper) -> bytes:
    match output.suffix.lower():
        case ".md":
            from ksr.render.markdown import render_markdown

            return render_markdown(game, steps).encode()
        case ".pdf":
            from ksr.render.pdf.aid import render_aid

            aid = render_aid(game, steps, paper)
            for warning in aid.warnings:
                run.screen.warn(warning)
            return aid.data
    raise KsrError(msg.BAD_SUFFIX(name=shortened(output.name)))
