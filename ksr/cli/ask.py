"""`ksr ask`."""

import sys
from collections.abc import Callable, Sequence
from typing import Annotated

import typer

from ksr.cli import options
from ksr.cli.boundary import BAD_INPUT, NO_ANSWER
from ksr.cli.run import Run
from ksr.errors import KsrError
from ksr.games.folder import GameFolder
from ksr.messages import answers as msg
from ksr.render.answers import show_reply
from ksr.spelling import folded

_MOST_WORDS = 50


def ask(
    words: Annotated[
        list[str] | None,
        options.words("[GAME] QUESTION...", "The question, with no quotes needed. With -, each line of input is one."),
    ] = None,
    limit: Annotated[int, typer.Option(min=1, metavar="N", help="How many of a game's rules to list.")] = 3,
    game: options.GameOption = None,
    lang: options.Language = None,
    as_json: options.AsJson = False,
) -> None:
    """Answer a rule question, in German or English.

    Shows the best rule in full and the next ones by title. With no game named or in use, it shows the best
    rule of each game that has one. The exit status is 1 if no rule answers the question.

    \b
    Examples:
      ksr ask mombasa who wins a tie
      ksr ask zavandor was kosten bodenproben
      ksr ask vinhos 2016 cellar --json
    """
    from ksr.search.finder import Finder

    run = Run(lang, as_json)
    asked, question = _game_and_question(run, words or [], game)
    folders = asked or run.shelf.folders()

    finder = Finder(run.home.cache)

    def answer(text: str) -> bool:
        reply = finder.ask(folders, text, lang=lang, fallback=run.lang, limit=limit)
        show_reply(run.screen, reply, asked)
        return reply.found

    if question == "-":
        _answer_lines(run, answer)
    elif not answer(question):
        raise typer.Exit(NO_ANSWER)


def _game_and_question(run: Run, words: Sequence[str], option: str | None) -> tuple[tuple[GameFolder, ...], str]:
    named, rest = run.named(words, option)
    if not named:  # The game may stand inside the quotes.
        inside, after = run.shelf.split(" ".join(rest).split())
        named, rest = (inside, after) if inside else ((), rest)
    asked = named or run.in_use()
    question = " ".join(rest).strip()
    if not question:
        raise KsrError(msg.NO_QUESTION(game=asked[0].id if asked else msg.ANY_GAME))
    if not named and (meant := _game_mentioned(run, question.split()[:_MOST_WORDS], asked)):
        run.screen.warn((msg.OTHER_GAME_MEANT if asked else msg.ALL_GAMES_ASKED)(meant=meant))
    return asked, question


def _game_mentioned(run: Run, words: Sequence[str], asked: Sequence[GameFolder]) -> str | None:
    """Another game that the question names further on, or that its first words nearly spell."""
    names = (word.rstrip("?.") for word in words)
    meant = next((folders[0].id for name in names if (folders := run.shelf.find(name))), None)
    if not meant and len(words) > 2:
        meant = run.shelf.holding(" ".join(words[:2]))  # An added game's id is often its title and more.
    if not meant and len(words[0]) > 5:
        meant = run.shelf.likeliest(words[0])
        if meant and (folded(words[0]) in meant or meant[0] != folded(words[0])[0]):
            return None  # A word of play that is part of an id, or one that is alike by chance.
    return None if meant in [folder.id for folder in asked] else meant


def _answer_lines(run: Run, answer: Callable[[str], bool]) -> None:
    """A line that is refused keeps its place in the output, and the lines after it are still answered."""
    from ksr.dialogue.terminal import piped_lines

    status = 0
    for number, line in enumerate(filter(None, map(str.strip, piped_lines(sys.stdin.buffer)))):
        if number and not run.screen.as_json:
            run.screen.write("\n")
        try:
            answer(line)
        except KsrError as error:
            run.screen.report(error)
            refusal = {"found": False, "answers": [], "nearest": [], "error": error.faults[0].worded(run.lang)}
            run.screen.result([], {"question": line, "lang": run.lang, **refusal})
            status = BAD_INPUT
    raise typer.Exit(status)
