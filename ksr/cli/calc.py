"""`ksr calc`."""

from typing import Annotated

from ksr.cli import options
from ksr.cli.run import Run
from ksr.cli.state_source import read_state_file, split_file
from ksr.cli.views.results import show_result
from ksr.errors import KsrError
from ksr.games.folder import SCORE
from ksr.games.model import Game
from ksr.library.scores import games_for
from ksr.messages import scoring as msg
from ksr.spelling import shortened


def _follow(game: Game, words: list[str]) -> list[str]:
    return game.sheet(words[0]).typed_names("en") if words else list(game.sheets)


def calc(
    run: Run,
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
) -> None:
    """Calculate a yield, a price or a cost.

    With no sheet, it lists the game's calculators. With no values, it asks for them. A count that is left out
    is 0.

    Examples:
      ksr calc zavandor
      ksr calc zavandor mining ruby=3 wild_emerald=1
      ksr calc mombasa shares coins=6 track=5 cards=2
    """
    library = run.library
    others, name = split_file(words)
    file = read_state_file(name) if name and not template else None
    if file:
        named, rest = run.named(others, game)
        chosen = run.one_of(games_for(run.names, named, file) or library.in_use())
    else:
        chosen, rest = run.game(others, game)
    loaded = library.game(chosen)
    if not rest and not name:
        from ksr.cli.views.contents import show_sheets

        if loaded.lapsed_sheet:
            run.screen.warn(loaded.lapsed_sheet.text)
        show_sheets(run.screen, loaded)
        return
    sheet, values = loaded.sheet(rest[0] if rest else (file and file.text("sheet")) or name or "").id, rest[1:]
    if template:
        if name or values:
            raise KsrError(msg.TEMPLATE_ALONE)
        run.screen.write(library.template(chosen, sheet, lang=run.lang))
    elif file:
        if values:
            raise KsrError(msg.ONE_SOURCE(word=shortened(values[0])))
        show_result(run.screen, library.calc(chosen, sheet, file, lang=run.lang))
    elif values:
        show_result(run.screen, library.calc_words(chosen, sheet, values, lang=run.lang))
    elif sheet == SCORE:
        from ksr.cli.score import score_at_prompts

        score_at_prompts(run, library.scoring(chosen, lang=run.lang))
    else:
        from ksr.cli.prompts.calculator import run_calculator

        run_calculator(run.terminal, library.calculator(chosen, sheet, lang=run.lang))
