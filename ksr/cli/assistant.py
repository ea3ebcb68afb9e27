"""`ksr assistant`."""

import shlex
from typing import Annotated, Literal

import typer

from ksr.cli import options
from ksr.cli.run import Run
from ksr.cli.views.layout import View, message
from ksr.cli.views.progress import progress_line
from ksr.documents.assistant import assistant_document
from ksr.errors import KsrError
from ksr.messages import assisting as msg


def assistant(
    run: Run,
    action: Annotated[
        Literal["set", "remove"] | None,
        typer.Argument(metavar="[set|remove]", help="With neither, say which one is set."),
    ] = None,
    words: Annotated[
        list[str] | None,
        typer.Argument(metavar="[COMMAND]", help="The command to set, in quotes."),
    ] = None,
    timeout: options.Timeout = None,
) -> None:
    """Set a language model of yours to read when ksr is unsure.

    COMMAND gets a request on standard input and prints its reply. It is split as a shell would split it, and runs
    without one, in an empty folder. It is first tried on a dozen known questions, and refused if it would make answers
    worse. The assistant only points: what you read is always the rulebook's own text.

    Examples:
      ksr assistant
      ksr assistant set "ollama run MODEL" --timeout 90
      ksr assistant set "llm -m MODEL"
      ksr assistant remove
    """
    trial = None
    view: View = []
    if action != "set" and (words or timeout):
        raise KsrError(msg.ONLY_WITH_SET)
    if action == "set":
        if not words:
            raise KsrError(msg.SET_NEEDS_COMMAND)
        line = words[0] if len(words) == 1 else shlex.join(words)
        run.screen.say(msg.WILL_TRY(command=line))
        with progress_line(run.screen, msg.TRYING, is_slow=True) as progress:
            trial = run.library.set_assistant(line, timeout=timeout, progress=progress)
        view.append(message(msg.PASSED(right=trial.right, asked=trial.asked)[run.lang]))
    is_removed = action == "remove" and run.library.remove_assistant()
    command = run.library.assistant()
    text = msg.REMOVED if is_removed else msg.IS_SET(command=command.line) if command else msg.NONE_SET
    run.screen.result([*view, message(text[run.lang])], assistant_document(command, trial))
