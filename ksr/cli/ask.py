"""`ksr ask`."""

import sys
from collections.abc import Callable, Sequence
from typing import Annotated

import typer

from ksr.cli import options
from ksr.cli.boundary import BAD_INPUT, NO_ANSWER
from ksr.cli.reading import chosen_assistant
from ksr.cli.run import Run
from ksr.cli.views.answers import show_reply
from ksr.documents.answers import refusal_document
from ksr.errors import KsrError
from ksr.messages import answers as msg


def ask(
    run: Run,
    words: Annotated[
        list[str] | None,
        options.words("[GAME] QUESTION...", "The question, with no quotes needed. With -, each line of input is one."),
    ] = None,
    limit: Annotated[int, typer.Option(min=1, metavar="N", help="How many of a game's rules to list.")] = 3,
    after: Annotated[
        str | None, typer.Option(metavar="QUESTION", help="The question asked just before, for a follow-up.")
    ] = None,
    command: options.With = None,
    no_assistant: options.NoAssistant = False,
    timeout: options.Timeout = None,
    game: options.GameOption = None,
) -> None:
    """Answer a rule question, in German or English.

    When sure, it shows the rule with a bar beside the part that answers. Otherwise it shows the closest match,
    and two more in short. If an assistant is set, it reads the best matches whenever ksr is unsure. With no game named
    or in use, every game is asked. The exit status is 1 if no rule answers the question.

    Examples:
      ksr ask mombasa who wins a tie
      ksr ask zavandor was kosten bodenproben
      ksr ask mombasa "and with two?" --after "how do we set up"
      ksr ask vinhos 2016 cellar --json
    """
    asked, question = _game_and_question(run, words or [], game)
    lang, assistant = run.chosen_lang, chosen_assistant(run, command, no_assistant, timeout)

    def answer(text: str) -> bool:
        reply = run.library.ask(asked or None, text, lang=lang, limit=limit, after=after, assistant=assistant)
        show_reply(run.screen, reply, asked)
        return reply.found

    if question == "-":
        _answer_lines(run, answer)
    elif not answer(question):
        raise typer.Exit(NO_ANSWER)


def _game_and_question(run: Run, words: Sequence[str], option: str | None) -> tuple[tuple[str, ...], str]:
    named, rest = run.named(words, option)
    if not named:  # The game may stand inside the quotes.
        inside, after = run.names.split(" ".join(rest).split())
        named, rest = (inside, after) if inside else ((), rest)
    asked = named or run.library.in_use()
    question = " ".join(rest).strip()
    if not question:
        raise KsrError(msg.NO_QUESTION(game=asked[0] if asked else msg.ANY_GAME))
    if not named and (meant := run.names.mentioned(question)) and meant not in asked:
        run.screen.warn((msg.OTHER_GAME_MEANT if asked else msg.ALL_GAMES_ASKED)(meant=meant))
    return asked, question


def _answer_lines(run: Run, answer: Callable[[str], bool]) -> None:
    """A line that is refused keeps its place in the output, and the lines after it are still answered."""
    from ksr.cli.prompts.terminal import piped_lines

    status = 0
    for number, line in enumerate(filter(None, map(str.strip, piped_lines(sys.stdin.buffer)))):
        if number and not run.screen.as_json:
            run.screen.write("\n")
        try:
            answer(line)
        except KsrError as error:
            run.screen.report(error)
            run.screen.result([], refusal_document(line, error, run.lang))
            status = BAD_INPUT
    raise typer.Exit(status)
