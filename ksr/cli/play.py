"""`ksr play`."""

from pathlib import Path
from typing import Annotated

from ksr.cli import options
from ksr.cli.prompts.terminal import Terminal, complete_with, remembering
from ksr.cli.reading import chosen_assistant
from ksr.cli.run import Run


def play(
    run: Run,
    words: Annotated[list[str] | None, options.words("[GAME]", "The game.")] = None,
    players: options.Players = None,
    command: options.With = None,
    no_assistant: options.NoAssistant = False,
    timeout: options.Timeout = None,
    game: options.GameOption = None,
) -> None:
    """Keep one prompt open for the whole game.

    Anything typed is a question. 1, 2 or 3 opens that hit, next and back step through the phases, and end, calc,
    score, note, page, supplements, help and quit do what they say. It goes on where it was, also after a crash.

    Examples:
      ksr play mombasa
      ksr play zavandor --players 3 --lang de
    """
    from ksr.cli.prompts.table import TablePrompt

    assistant, game = chosen_assistant(run, command, no_assistant, timeout), run.only_game(words, game)
    evening = run.library.evening(game, players=players, lang=run.chosen_lang, assistant=assistant)
    history = Path(run.library.paths()["state"], "prompt-history")
    prompt = TablePrompt(Terminal(run.screen, remembering(history)), run.library, evening)
    complete_with(prompt.completions)
    prompt.run()
