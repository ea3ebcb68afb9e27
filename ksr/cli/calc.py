"""`ksr calc`."""

from typing import Annotated

from ksr.cli import options
from ksr.cli.run import Run
from ksr.cli.state_source import game_for, read_state_file, split_file
from ksr.dialogue.calculator import run_calculator
from ksr.errors import KsrError
from ksr.games.folder import SCORE
from ksr.games.loading import load_without_rules
from ksr.games.model import Game
from ksr.messages import scoring as msg
from ksr.render.pad import show_result
from ksr.sheets.results import calculate
from ksr.spelling import shortened


def _follow(game: Game, words: list[str]) -> list[str]:
    return game.sheet(words[0]).typed_names("en") if words else list(game.sheets)


def calc(
    words: Annotated[
        list[str] | None,
        options.words(
            "[GAME] [SHEET] [NAME=VALUE... | FILE | -]",
            "Values are written ruby=3, Anna.ruby=3 or table.ruby=6, and a list as 7,5,3.",
            _follow,
        ),
    ] = None,
    template: options.Template = False,
    game: options.GameOption = None,
    lang: options.Language = None,
    as_json: options.AsJson = False,
) -> None:
    """Calculate a yield, a price or a cost.

    With no sheet, it lists the game's calculators. With no values, it asks for them. A count that is left out
    is 0.

    \b
    Examples:
      ksr calc zavandor
      ksr calc zavandor mining ruby=3 wild_emerald=1
      ksr calc mombasa shares coins=6 track=5 cards=2
    """
    run = Run(lang, as_json)
    others, name = split_file(words)
    file = read_state_file(name) if name and not template else None
    if file:
        named, rest = run.named(others, game)
        folder = game_for(run, named, file)
    else:
        folder, rest = run.game(others, game)
    loaded = load_without_rules(folder)
    if not rest and not name:
        from ksr.render.contents import show_sheets

        show_sheets(run.screen, loaded)
        return
    sheet, values = loaded.sheet(rest[0] if rest else (file and file.text("sheet")) or name or ""), rest[1:]
    if template:
        from ksr.sheets.state_text import template_text

        if name or values:
            raise KsrError(msg.TEMPLATE_ALONE)
        run.screen.write(template_text(loaded, sheet, run.lang))
    elif file:
        if values:
            raise KsrError(msg.ONE_SOURCE(word=shortened(values[0])))
        show_result(run.screen, calculate(loaded, sheet, file.state(loaded, sheet), run.lang))
    elif sheet.id == SCORE and not values:
        from ksr.dialogue.scoring import Scoring

        Scoring(run.terminal, run.home, loaded).run()
    else:
        run_calculator(run.terminal, loaded, sheet, values)
