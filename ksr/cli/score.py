"""`ksr score`."""

from typing import Annotated

from ksr.cli import options
from ksr.cli.run import Run
from ksr.cli.state_source import game_for, read_state_file, split_file
from ksr.errors import KsrError
from ksr.games.folder import SCORE, GameFolder
from ksr.games.loading import load_without_rules
from ksr.messages import scoring as msg
from ksr.messages import sheets
from ksr.render.pad import show_result
from ksr.sheets.plain import plain_pad
from ksr.sheets.results import calculate
from ksr.spelling import shortened


def score(
    words: Annotated[
        list[str] | None,
        options.words("[GAME] [FILE | -]", "A table state in YAML or JSON; - reads it from standard input."),
    ] = None,
    template: options.Template = False,
    game: options.GameOption = None,
    lang: options.Language = None,
    as_json: options.AsJson = False,
) -> None:
    """Score a finished game, at prompts or from a file.

    The prompts take one line per category for everyone, such as 23 17 5+2 9. Type back to go back. Every entry
    is saved as it is made, and the finished sheet goes to ksr history. For a game with no scoring sheet, you name
    the categories.

    \b
    Examples:
      ksr score mombasa
      ksr score mombasa --template > table.yaml
      ksr score mombasa table.yaml --json
    """
    run = Run(lang, as_json)
    others, name = split_file(words)
    named, rest = run.named(others, game)
    if rest:
        if not named:
            run.shelf.all_named(" ".join(rest))  # A mistyped game is the likelier fault.
        raise KsrError(msg.NOT_A_FILE(word=shortened(rest[0])))
    if name and template:
        raise KsrError(msg.TEMPLATE_ALONE)
    if name:
        file = read_state_file(name)
        loaded = load_without_rules(game_for(run, named, file))
        sheet = file.score_sheet(loaded)
        show_result(run.screen, calculate(loaded, sheet, file.state(loaded, sheet), run.lang))
    elif template:
        from ksr.sheets.state_text import template_text

        loaded = load_without_rules(game_for(run, named, None))
        run.screen.write(
            template_text(loaded, loaded.sheets.get(SCORE) or plain_pad([sheets.POINTS[run.lang]]), run.lang)
        )
    else:
        from ksr.dialogue.scoring import Scoring

        Scoring(run.terminal, run.home, load_without_rules(run.one_of(named or run.in_use() or _unfinished(run)))).run()


def _unfinished(run: Run) -> tuple[GameFolder, ...]:
    from ksr.store.drafts import unfinished_games

    return next(filter(None, map(run.shelf.find, unfinished_games(run.home))), ())
