"""`ksr prepare`."""

import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ksr.cli import options
from ksr.cli.boundary import BAD_INPUT
from ksr.cli.completion import game_ids
from ksr.cli.run import Run
from ksr.cli.views.layout import Unbroken, View, message
from ksr.cli.views.preparation import preparation_view, proposal_view
from ksr.cli.views.progress import progress_line
from ksr.documents.assistant import preparation_document
from ksr.errors import KsrError
from ksr.files.reading import decode, read_stream, read_text
from ksr.messages import assisting as msg
from ksr.phrases import Phrase, listed

if TYPE_CHECKING:
    from ksr.assistant.preparing import Preparation

_REPLY_MB = 1


def prepare(
    run: Run,
    words: Annotated[
        list[str] | None,
        typer.Argument(metavar="[GAME]...", help="The games.", autocompletion=game_ids),
    ] = None,
    everything: Annotated[bool, typer.Option("--all", help="Every game that you added, and all supplements.")] = False,
    command: options.With = None,
    yes: Annotated[
        bool, typer.Option("--yes", "-y", help="Send the rules, and accept a checked scoring sheet, without asking.")
    ] = False,
    undo: Annotated[bool, typer.Option("--undo", help="Take the preparation off the game.")] = False,
    request: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write the next request, for a chat window; - prints it.")
    ] = None,
    reply: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Take in the chat's answer; - reads standard input.")
    ] = None,
    size: Annotated[
        int | None,
        typer.Option(min=1000, max=200_000, metavar="N", help="Characters of rules in a request; 8000 if not given."),
    ] = None,
    timeout: options.Timeout = None,
    force: options.Force = False,
) -> None:
    """Let an assistant prepare an added game, once.

    The assistant writes a title, keywords and sample questions for each rule, picks the book's sentences for an
    overview and a checklist, and proposes a scoring sheet, which you accept or not. No rule's text changes, and the
    game needs no assistant afterwards. The exit status is 2 if a request is left open; the same command goes on there.

    Examples:
      ksr prepare my-game --with "ollama run MODEL"
      ksr prepare --all --yes
      ksr prepare my-game --request request.txt
      ksr prepare my-game --reply reply.txt --request request.txt
      ksr prepare my-game --undo
    """
    by_hand = "--reply" if reply else "--request" if request else ""
    ways = [name for name, given in ((by_hand, by_hand), ("--with", command is not None), ("--undo", undo)) if given]
    if len(ways) > 1 or (everything and words):
        first, second = ways[:2] if len(ways) > 1 else ("GAME", "--all")
        raise KsrError(msg.NOT_BOTH(first=first, second=second))
    games = _all(run) if everything else _named(run, words or [])
    if undo:
        _undo(run, games)
    elif not by_hand:
        _by_command(run, games, command, timeout, size, yes=yes, everything=everything)
    elif everything or len(games) > 1:
        raise KsrError(msg.ONE_GAME)
    else:
        _by_hand(run, games[0], request, reply, size, yes=yes, force=force)


def _all(run: Run) -> list[str]:
    own = set(run.names.ids(own=True))
    return [game for game in run.names.ids() if game in own or run.names.supplement_ids(game)]


def _named(run: Run, words: Sequence[str]) -> list[str]:
    games, rest = [], list(words)
    while rest:
        named, rest = run.names.split(rest)
        games.append(run.one_of(named or run.names.ids_named(rest.pop(0))))
    if not (games := games or list(run.library.in_use())):
        raise KsrError(msg.WHICH_GAMES)
    return list(dict.fromkeys(games))


def _undo(run: Run, games: Sequence[str]) -> None:
    kept = {game: run.library.unprepare(game) for game in games}
    lines = [
        msg.UNDONE(game=game, path=path) if path else msg.NOTHING_TO_UNDO(game=game) for game, path in kept.items()
    ]
    undone = [{"game": game, "prepared": False, "copy": path and str(path)} for game, path in kept.items()]
    run.screen.result([Unbroken(message(line[run.lang])) for line in lines or [msg.NO_OWN_GAMES]], {"games": undone})


def _by_command(
    run: Run,
    games: Sequence[str],
    command: str | None,
    timeout: int | None,
    size: int | None,
    *,
    yes: bool,
    everything: bool,
) -> None:
    states = {}
    for game in games:
        try:
            states[game] = run.library.preparation(game, size=size)
        except KsrError as error:  # One broken game does not hold up the others.
            if len(games) == 1:
                raise
            run.screen.report(error)
    waiting = [state for state in states.values() if state.requests]
    assistant = run.library.assistant(command)
    if waiting and assistant is None and not any(state.proposal and not state.proposal.accepted for state in waiting):
        raise KsrError(msg.NO_ASSISTANT(game=waiting[0].game))
    if waiting and assistant and _may_send(run, waiting, assistant.line, yes):
        for game in (state.game for state in waiting):
            try:
                with progress_line(run.screen, msg.PREPARING(game=game), is_slow=True) as progress:
                    states[game] = run.library.prepare(game, assistant, size=size, timeout=timeout, progress=progress)
            except KeyboardInterrupt:
                run.screen.say("", msg.STOPPED)
                raise
    settled = [_settled(run, state, size, yes=yes, again=not everything) for state in states.values()]
    _show(run, settled, msg.STILL_OPEN)
    if len(states) < len(games) or any(state.requests for state in settled):
        raise typer.Exit(BAD_INPUT)


def _may_send(run: Run, states: Sequence["Preparation"], command: str, yes: bool) -> bool:
    requests = [request for state in states for request in state.requests]
    count = msg.REQUESTS(count=len(requests)) if requests[1:] else msg.ONE_REQUEST
    size = _number(round(sum(map(len, requests)), -2))
    run.screen.say(msg.WILL_SEND(titles=listed(s.title for s in states), command=command, size=size, requests=count))
    if not (agreed := yes or run.confirm(msg.SEND, msg.NEEDS_YES)):
        run.screen.say(msg.NOT_SENT)
    return agreed


def _by_hand(
    run: Run, game: str, request: Path | None, reply: Path | None, size: int | None, *, yes: bool, force: bool
) -> None:
    state = run.library.preparation(game, size=size)
    if reply:
        piped = str(reply) == "-"
        text = decode(read_stream(sys.stdin.buffer, "-", _REPLY_MB), "-") if piped else read_text(reply, _REPLY_MB)
        before, state = state.proposal, run.library.take_reply(game, text, size=size)
        if state.proposal != before or yes:
            state = _settled(run, state, size, yes=yes, again=False)
    if not (request and state.requests):
        _show(run, [state], msg.NEXT_REQUEST)
    elif str(request) == "-" and not run.screen.as_json:
        run.screen.write(state.requests[0])
    elif str(request) == "-":
        _show(run, [state], msg.NEXT_REQUEST, request=state.requests[0])
    else:
        run.writing(lambda force: run.library.write_request(game, request, size=size, force=force), force)
        facts = {"file": request, "size": _number(len(state.requests[0])), "count": len(state.requests), "game": game}
        view = preparation_view(state, run.lang) if reply else []
        document = {"games": [preparation_document(state, run.lang)], "file": str(request)}
        run.screen.result([*view, message(msg.REQUEST_WRITTEN(**facts)[run.lang])], document)


def _settled(run: Run, state: "Preparation", size: int | None, *, yes: bool, again: bool) -> "Preparation":
    """Show the proposed scoring, and ask. One that was declined is offered `again`, but `--yes` never takes it."""
    proposal = state.proposal
    if proposal is None or proposal.accepted or (proposal.accepted is False and (yes or not again)):
        return state
    run.screen.say(*proposal_view(proposal, state.title, run.lang))
    accepted = None
    with suppress(KsrError):  # There is nobody to ask, so it waits.
        accepted = yes or run.confirm(msg.ACCEPT, msg.NEEDS_YES)
    if accepted is not None:
        run.library.accept_proposal(proposal, accepted=accepted)
    return run.library.preparation(state.game, size=size)


def _show(run: Run, states: Sequence["Preparation"], still_open: Phrase, **more: str) -> None:
    view: View = [] if states else [message(msg.NO_OWN_GAMES[run.lang])]
    for state in states:
        view += preparation_view(state, run.lang)
        if state.requests:
            view.append(message(still_open(count=len(state.requests), game=state.game)[run.lang]))
    run.screen.result(view, {"games": [preparation_document(state, run.lang) for state in states], **more})


def _number(number: int) -> Phrase:
    return Phrase(f"{number:,}", f"{number:,}".replace(",", "."))
