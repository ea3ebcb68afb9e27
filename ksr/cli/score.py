"""`ksr score`."""

import shlex
from functools import partial
from typing import TYPE_CHECKING, Annotated, Any

import typer

from ksr.cli import log_options, options
from ksr.cli.run import Run
from ksr.cli.state_source import read_state_file, split_file
from ksr.cli.views.layout import QUIET
from ksr.cli.views.results import records_view, result_view, show_result
from ksr.documents.results import records_document, result_document
from ksr.errors import KsrError, UnknownNameError
from ksr.games.pad_model import PadOptions
from ksr.library.scores import games_for
from ksr.messages import scoring as msg
from ksr.messages import shelf
from ksr.phrases import joined
from ksr.spelling import shortened

if TYPE_CHECKING:
    from ksr.scoring.session import Scoring


def _switch(names: str, help: str) -> Any:
    return typer.Option(names, help=f"Plain pad: {help}")


def _limit(name: str, help: str) -> Any:
    return typer.Option(name, metavar="N", help=f"Plain pad: {help} 0 lifts the limit.")


def score(
    run: Run,
    words: Annotated[
        list[str] | None,
        options.words("[GAME] [FILE | -]", "A table state in YAML or JSON; - reads it from standard input."),
    ] = None,
    pad: Annotated[
        str | None,
        typer.Option(
            "--pad",
            metavar="TITLE",
            help="Use a plain pad, for a game that is not on the shelf.",
            autocompletion=log_options.games,
        ),
    ] = None,
    lowest: Annotated[bool | None, _switch("--lowest/--highest", "the lowest total wins.")] = None,
    rounds: Annotated[bool | None, _switch("--rounds/--no-rounds", "score round by round.")] = None,
    target: Annotated[int | None, _limit("--target", "play rounds until a total reaches N.")] = None,
    max_rounds: Annotated[int | None, _limit("--max-rounds", "play N rounds.")] = None,
    teams: Annotated[bool | None, _switch("--teams/--no-teams", "score in teams.")] = None,
    coop: Annotated[bool | None, _switch("--coop/--no-coop", "everyone wins or loses together.")] = None,
    no_points: Annotated[bool | None, _switch("--no-points/--points", "note only who won.")] = None,
    save: Annotated[bool, typer.Option("--save", help="Keep the play from FILE in the history.")] = False,
    date: Annotated[str | None, typer.Option(metavar="DATE", help="When it was played, such as 2026-03-14.")] = None,
    place: Annotated[str | None, typer.Option(metavar="TEXT", help="Where it was played.")] = None,
    comment: Annotated[str | None, typer.Option(metavar="TEXT", help="A comment to keep with the play.")] = None,
    template: options.Template = False,
    game: options.GameOption = None,
) -> None:
    """Score a game, at prompts or from a file.

    The prompts take one line per category for everyone, such as 23 17 5+2 9. Type back to go back. Every entry
    is saved as it is made, and the finished sheet goes to ksr history. A game with no scoring sheet gets a plain
    pad: you name the categories, and the options say how the game is won. They are remembered from its last play.

    Examples:
      ksr score mombasa
      ksr score --pad Skyjo --lowest --target 100
      ksr score --pad Tichu --teams --rounds
      ksr score mombasa --template > table.yaml
      ksr score mombasa table.yaml --save --date 2025-03-14
    """
    library = run.library
    ways = PadOptions(
        lowest=lowest, rounds=rounds, target=target, max_rounds=max_rounds, teams=teams, coop=coop, no_points=no_points
    )
    others, name = split_file(words)
    if others and pad is None and game is None and not run.names.split(others)[0] and _has_pad(run, " ".join(others)):
        pad, others = " ".join(others), []
    named = _named(run, others, game, pad)
    if template and (name or save):
        raise KsrError(msg.TEMPLATE_ALONE)
    file = read_state_file(name) if name else None
    chosen = None
    if pad is None and (named or not (file and file.title)):
        games = (games_for(run.names, named, file) if file else named) or library.in_use()
        unfinished = None if games or file or template else next(iter(library.unfinished()), None)
        if not (games or unfinished):
            raise KsrError(joined([shelf.NO_GAME, msg.TRY_PAD(title="Skyjo")]))
        chosen, pad = (unfinished.game, unfinished.pad) if unfinished else (run.one_of(games), None)
    if template:
        run.screen.write(library.template(chosen, pad=pad, lang=run.lang, **ways))
    elif file is None:
        scoring = library.scoring(chosen, pad=pad, lang=run.lang, date=date, place=place, comment=comment, **ways)
        score_at_prompts(run, scoring)
    elif save:
        saved = library.save_score(
            chosen, file, pad=pad, lang=run.lang, date=date, place=place, comment=comment, **ways
        )
        view = [*result_view(saved.result, run.lang, run.screen.width), *records_view(saved.records, run.lang)]
        run.screen.result(view, {**result_document(saved.result), "id": saved.id, **records_document(saved.records)})
        run.screen.say(msg.SAVED(id=saved.id), style=QUIET)
    else:
        show_result(run.screen, library.score(chosen, file, pad=pad, lang=run.lang, **ways))
        if date or place or comment:
            run.screen.warn(msg.ONLY_SCORED)


def score_at_prompts(run: Run, scoring: "Scoring", *, is_new: bool = True) -> None:
    from ksr.cli.prompts.scoring import ScoringPrompt

    ask = partial(run.library.ask, scoring.game.id) if scoring.game else None
    ScoringPrompt(run.terminal, scoring, ask).run(is_new=is_new)


def _has_pad(run: Run, title: str) -> bool:
    """Whether the log has plays of a game with that title that was not on the shelf."""
    try:
        return any(play.is_by_title for play in run.library.history(title))
    except UnknownNameError:
        return False


def _named(run: Run, words: list[str], game: str | None, pad: str | None) -> tuple[str, ...]:
    if pad is not None and (words or game is not None):
        raise KsrError(msg.PAD_OR_GAME(word=shortened(game or " ".join(words))))
    named, rest = run.named(words, game)
    if rest and not named:
        try:
            run.names.ids_named(" ".join(rest))  # A mistyped game is the likelier fault.
        except UnknownNameError as error:
            raise UnknownNameError(
                joined([error.faults[0].text, msg.TRY_PAD(title=shlex.quote(shortened(" ".join(rest))))])
            ) from None
    if rest:
        raise KsrError(msg.NOT_A_FILE(word=shortened(rest[0])))
    return named
