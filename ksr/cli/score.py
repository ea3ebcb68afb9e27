"""`ksr score`."""

from functools import partial
from typing import TYPE_CHECKING, Annotated

from ksr.cli import options
from ksr.cli.run import Run
from ksr.cli.state_source import read_state_file, split_file
from ksr.errors import KsrError
from ksr.messages import scoring as msg
from ksr.render.pad import show_result
from ksr.spelling import shortened

if TYPE_CHECKING:
    from ksr.library.scoring.session import Scoring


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
    library = run.library
    others, name = split_file(words)
    named, rest = run.named(others, game)
    if rest:
        if not named:
            library.named(" ".join(rest))  # A mistyped game is the likelier fault.
        raise KsrError(msg.NOT_A_FILE(word=shortened(rest[0])))
    if name and template:
        raise KsrError(msg.TEMPLATE_ALONE)
    if name:
        file = read_state_file(run, name)
        chosen = run.one_of(library.games_for(named, file) or library.in_use())
        show_result(run.screen, library.score(chosen, file, lang=run.lang))
    elif template:
        run.screen.write(library.template(run.one_of(named or library.in_use()), lang=run.lang))
    else:
        chosen = run.one_of(named or library.in_use() or library.unfinished()[:1])
        score_at_prompts(run, library.scoring(chosen, lang=run.lang))


def score_at_prompts(run: Run, scoring: "Scoring", *, is_new: bool = True) -> None:
    from ksr.cli.prompts.scoring import ScoringPrompt

    ScoringPrompt(run.terminal, scoring, partial(run.library.ask, scoring.game.id)).run(is_new=is_new)
