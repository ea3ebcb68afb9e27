"""A calculator, from words or at the prompts."""

from collections.abc import Sequence

from ksr.dialogue.terminal import QuitError, Terminal
from ksr.errors import KsrError
from ksr.games.model import Game
from ksr.games.sheet_model import Sheet
from ksr.messages import scoring as msg
from ksr.render.layout import QUIET, TITLE, plain
from ksr.render.pad import show_result
from ksr.sheets.entering import state_from_words
from ksr.sheets.results import calculate
from ksr.sheets.state import UNNAMED, TableState


def run_calculator(terminal: Terminal, game: Game, sheet: Sheet, words: Sequence[str]) -> None:
    """Calculate from `NAME=VALUE` words; with none, ask for the values."""
    state = state_from_words(sheet, words) if words else _asked(terminal, sheet)
    if state is not None:
        show_result(terminal.screen, calculate(game, sheet, state, terminal.screen.lang))


def _asked(terminal: Terminal, sheet: Sheet) -> TableState | None:
    from ksr.dialogue.entry import Entry  # A one-liner should not wait for these.
    from ksr.dialogue.questions import Pad, Players

    screen = terminal.screen
    screen.say(plain(sheet.title[screen.lang], TITLE), msg.CALC_INTRO, style=QUIET)
    opening = [Players(usual=(UNNAMED,), several=True)] if sheet.inputs_of(table=False) else []
    entry = Entry(terminal, Pad(sheet, TableState()), opening)
    try:
        entry.fill()
    except QuitError:
        return None
    except EOFError:
        raise KsrError(msg.INPUT_ENDED) from None
    finally:
        screen.say("")
    return entry.pad.state
