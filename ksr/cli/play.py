"""`ksr play`."""

from typing import Annotated

from ksr.cli import options
from ksr.cli.run import Run
from ksr.dialogue.terminal import Terminal, complete_with, remembering


def play(
    words: Annotated[list[str] | None, options.words("[GAME]", "The game.")] = None,
    players: options.Players = None,
    game: options.GameOption = None,
    lang: options.Language = None,
    as_json: options.AsJson = False,
) -> None:
    """Keep one prompt open for the whole game.

    Anything typed is a question. 1, 2 or 3 opens that hit, next and back step through the phases, and end, calc,
    score, help and quit do what they say. It goes on where it was, also after a crash.

    \b
    Examples:
      ksr play mombasa
      ksr play zavandor --players 3 --lang de
    """
    from ksr.dialogue.play import TablePrompt
    from ksr.search.finder import Finder

    run = Run(lang, as_json)
    folder = run.only_game(words, game)
    terminal = Terminal(run.screen, remembering(run.home.state / "prompt-history"))
    prompt = TablePrompt(terminal, run.home, folder, Finder(run.home.cache), players, lang)
    complete_with(prompt.completions)
    prompt.run()
