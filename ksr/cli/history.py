"""`ksr history`."""

from contextlib import suppress
from dataclasses import asdict
from functools import partial
from pathlib import Path
from shlex import quote
from typing import Annotated

import typer

from ksr.cli import log_options, options
from ksr.cli.completion import completing
from ksr.cli.run import Run
from ksr.cli.views.history import PlayList, history_view, play_view
from ksr.cli.views.layout import Unbroken, plain
from ksr.cli.views.progress import progress_line
from ksr.documents.log import play_document
from ksr.errors import KsrError, UnknownNameError
from ksr.files.reading import read_text
from ksr.library import Library
from ksr.messages import exchange
from ksr.messages import log as msg
from ksr.spelling import folded

_FILTERS = ("GAME", "--player", "--since")
_HEADING = ("--date", "--place", "--comment")
_MERGING = ("--merge-into", "--unmerge")
_JOBS = {
    "--import": (),
    **dict.fromkeys(_MERGING, ("--player", "GAME")),
    "--export": ("ID", *_FILTERS),
    "--delete": ("ID",),
    "--edit": ("ID", *_HEADING),
    **dict.fromkeys(_HEADING, ("ID", *_HEADING)),
    "ID": (),
}
"""What may stand beside each."""

_ids_and_games = completing(lambda ctx: [*log_options.games(ctx), *(play.id for play in Library().history())])
_names = completing(lambda _: [*Library().players(), *(game.id for game in Library().stats().games)])


def history(
    run: Run,
    words: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[ID | GAME]",
            help="A saved play, or a game to list only its plays.",
            autocompletion=_ids_and_games,
        ),
    ] = None,
    player: log_options.Player = None,
    since: log_options.Since = None,
    edit: Annotated[bool, typer.Option("--edit", help="Correct the play at the prompts.")] = False,
    date: Annotated[str | None, typer.Option("--date", metavar="DATE", help="Change the play's date.")] = None,
    place: Annotated[str | None, typer.Option("--place", metavar="TEXT", help="Change where it was played.")] = None,
    comment: Annotated[str | None, typer.Option("--comment", metavar="TEXT", help="Change its comment.")] = None,
    delete: Annotated[bool, typer.Option("--delete", help="Delete the play, and keep a copy.")] = False,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Do not ask before deleting.")] = False,
    merge_into: Annotated[
        str | None,
        typer.Option(
            "--merge-into", metavar="NAME", help="Count --player or --game under this name.", autocompletion=_names
        ),
    ] = None,
    unmerge: Annotated[bool, typer.Option("--unmerge", help="Count --player or --game separately again.")] = False,
    source: Annotated[
        list[Path] | None,
        typer.Option("--import", metavar="FILE...", help="Take in plays from BG Stats or BoardGameGeek."),
    ] = None,
    target: Annotated[
        Path | None, typer.Option("--export", metavar="FILE", help="Write a .csv table, or a .bgsplay for BG Stats.")
    ] = None,
    force: options.Force = False,
    game: log_options.PlayedGame = None,
) -> None:
    """List, show, correct, import or export saved plays.

    A play keeps its result, whatever happens to its game later, and its id never changes.

    Examples:
      ksr history
      ksr history mombasa --player Anna
      ksr history 1 --edit
      ksr history 1 --date 14.03.2026 --place "At Ben's"
      ksr history --player Juergen --merge-into Jürgen
      ksr history --game "Fery Lane" --merge-into "Ferry Lane"
      ksr history --import BGStatsExport.json
      ksr history --export plays.csv
      ksr history 1 --export tonight.bgsplay
    """
    word = "" if source else " ".join(words or ()).strip()
    if word and game:
        raise KsrError(msg.ONE_JOB(first="ID | GAME", second="--game"))
    changes = edit or delete or (date, place, comment) != (None, None, None)
    merges = unmerge or merge_into is not None
    id = word if word and (changes or (not merges and _is_play(run, word))) else None
    game = game or (None if id else word or None)
    given = {
        "ID": id,
        "GAME": game,
        "--player": player or None,
        "--since": since,
        "--import": source or None,
        "--export": target,
    }
    given |= {"--date": date, "--place": place, "--comment": comment, "--merge-into": merge_into}
    switches = {"--edit": edit, "--delete": delete, "--unmerge": unmerge}
    _check([name for name, value in {**given, **switches}.items() if value not in (None, False)])
    if source:
        _import(run, [*source, *map(Path, words or ())])
    elif target:
        export = partial(run.library.export_plays, target, game, id=id, player=player, since=since, lang=run.lang)
        count = run.writing(lambda force: export(force=force), force)
        text, key = (
            (exchange.EXPORTED, "rows") if target.suffix.lower() == ".csv" else (exchange.EXPORTED_PLAYS, "plays")
        )
        run.screen.result(
            [Unbroken(plain(text(count=count, path=target)[run.lang]))], {"file": str(target), key: count}
        )
    elif merges:
        _merge(run, player or [], game, merge_into)
    elif id is None:
        _list(run, game, player, since)
    elif delete:
        _delete(run, id, yes=yes)
    else:
        if (date, place, comment) != (None, None, None):
            run.library.amend(id, date=date, place=place, comment=comment)
        (_edit if edit else _show)(run, id)


def _is_play(run: Run, word: str) -> bool:
    with suppress(UnknownNameError):
        return bool(run.library.play(word))
    return False


def _check(given: list[str]) -> None:
    """Refuse options that contradict each other, or that would have no effect."""
    if (job := next((name for name in _JOBS if name in given), None)) is None:
        return
    if job == "--export":
        job, given = ("ID", [name for name in given if name != job]) if "ID" in given else (job, given)
    elif "ID" in _JOBS[job] and "ID" not in given:
        raise KsrError(msg.NEEDS_ID(option=job))
    if other := next((name for name in given if name not in (job, *_JOBS[job])), None):
        raise KsrError(msg.ONE_JOB(first=job, second=other))


def _list(run: Run, game: str | None, player: list[str] | None, since: str | None) -> None:
    screen = run.screen
    _mention_drafts(run, game)
    with progress_line(screen, msg.READING_LOG) as progress:
        plays = run.library.history(game, player=player, since=since, lang=run.lang, progress=progress)
    view = history_view(plays, run.lang, is_whole=not (game or player or since))
    screen.result(view, {"sheets": [*map(play_document, plays)]} if screen.as_json else {})


def _show(run: Run, id: str) -> None:
    play = run.library.play(id, lang=run.lang)
    _mention_drafts(run, play.game)
    if play.result:
        run.screen.result(play_view(play, run.lang, run.screen.width), play_document(play))
    else:  # It has no result, and its game is gone or has changed; what was entered can still be read.
        text = read_text(Path(play.file), limit_mb=5)
        run.screen.result([plain(text.rstrip())], {**play_document(play), "text": text})


def _mention_drafts(run: Run, only: str | None) -> None:
    for game, pad in () if run.screen.as_json else dict.fromkeys(each[1:3] for each in run.library.unfinished()):
        if only is None or (game in run.names.ids_for(only) if game else folded(pad or "") == folded(only)):
            run.screen.warn(msg.UNFINISHED(game=game or f"--pad {quote(pad or '')}"))


def _edit(run: Run, id: str) -> None:
    from ksr.cli.score import score_at_prompts

    score_at_prompts(run, run.library.edit(id, lang=run.lang), is_new=False)


def _delete(run: Run, id: str, *, yes: bool) -> None:
    if not yes:
        run.screen.say(PlayList([run.library.play(id, lang=run.lang)], run.lang))
        if not run.confirm(msg.CONFIRM_DELETE, msg.NEEDS_YES):
            run.screen.result([plain(msg.NOT_DELETED[run.lang])], {"id": id, "deleted": False, "copy": None})
            return
    copy = run.library.delete_play(id)
    view = Unbroken(plain(msg.DELETED(id=id, path=copy)[run.lang]))
    run.screen.result([view], {"id": id, "deleted": True, "copy": str(copy)})


def _merge(run: Run, players: list[str], game: str | None, name: str | None) -> None:
    library, spellings = run.library, [*players, *([game] if game else [])]
    if len(spellings) != 1:
        raise KsrError(msg.NEEDS_PLAYER(option=_MERGING[name is None]))
    (spelling,) = spellings
    if name is None:
        (library.unmerge_game if game else library.unmerge_player)(spelling)
        text, name = msg.UNMERGED(name=spelling), spelling
    else:
        name = library.merge_games(game, name, lang=run.lang) if game else library.merge_players(spelling, name)
        text = msg.MERGED(spelling=spelling, name=name)
    run.screen.result([plain(text[run.lang])], {"game" if game else "player": spelling, "counts_as": name})


def _import(run: Run, files: list[Path]) -> None:
    from ksr.cli.views.imported import imported_view

    with progress_line(run.screen, exchange.IMPORTING) as progress:
        imported = run.library.import_plays(*files, progress=progress)
    run.screen.result(imported_view(imported, run.lang), asdict(imported))
