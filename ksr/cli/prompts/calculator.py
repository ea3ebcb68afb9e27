"""A calculator at the prompts."""

from ksr.cli.prompts.sheet import SheetPrompt
from ksr.cli.prompts.terminal import QuitError, Terminal
from ksr.cli.views.layout import QUIET, TITLE, plain
from ksr.cli.views.results import show_result
from ksr.errors import KsrError
from ksr.messages import scoring as msg
from ksr.scoring.form import Form


def run_calculator(terminal: Terminal, form: Form) -> None:
    screen = terminal.screen
    screen.say(plain(form.sheet.title[screen.lang], TITLE), msg.CALC_INTRO, style=QUIET)
    try:
        SheetPrompt(terminal, form).fill()
    except QuitError:
        return
    except EOFError:
        raise KsrError(msg.INPUT_ENDED) from None
    finally:
        screen.say("")
    show_result(screen, form.preview(screen.lang))
