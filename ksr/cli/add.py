"""`ksr add`."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NoReturn, TypedDict

import typer

from ksr.cli.boundary import BAD_INPUT
from ksr.cli.completion import game_ids
from ksr.cli.run import Done, Run
from ksr.cli.views.archives import show_received
from ksr.cli.views.progress import progress_line
from ksr.cli.views.shelf import show_added
from ksr.cli.views.stocking import StockingView
from ksr.cli.views.supplements import show_notes, show_supplemented
from ksr.errors import KsrError
from ksr.games.model import SupplementKind
from ksr.library.stocking import are_archives, are_several
from ksr.messages import archives, replacing, supplements
from ksr.messages import store as msg
from ksr.spelling import shortened

if TYPE_CHECKING:
    from ksr.library.archives import Received

KeepNotes = Annotated[
    bool | None,
    typer.Option(
        "--keep-notes/--no-keep-notes",
        help="Whether the notes and supplements of a removed game with this id belong to the new one.",
    ),
]


class _Ways(TypedDict):
    id: str | None
    title: str | None
    replace: bool
    discard_edits: bool


def add(
    run: Run,
    sources: Annotated[
        list[Path],
        typer.Argument(
            metavar="FILE...|FOLDER",
            help="Rules as PDF, Word, Markdown, text or a saved web page; photos of them; a folder; or an archive.",
        ),
    ],
    to: Annotated[
        str | None,
        typer.Option("--to", metavar="GAME", help="Lay it over this game, as a supplement.", autocompletion=game_ids),
    ] = None,
    kind: Annotated[
        SupplementKind | None,
        typer.Option(case_sensitive=False, help="What kind of supplement it is. Without this, its name decides."),
    ] = None,
    game_id: Annotated[
        str | None, typer.Option("--id", metavar="ID", help="The id, in place of the file's name.")
    ] = None,
    title: Annotated[
        str | None, typer.Option("--title", metavar="TEXT", help="The title, in place of the one that ksr finds.")
    ] = None,
    replace: Annotated[
        bool, typer.Option("--replace", help="Replace your game or supplement of that id, keeping a copy of it.")
    ] = False,
    discard_edits: Annotated[
        bool, typer.Option("--discard-edits", help="With --replace: do not carry over what you edited in it.")
    ] = False,
    keep_notes: KeepNotes = None,
) -> None:
    """Add games or supplements, from rules files or folders.

    A rules file is cut into rules under their headings, and becomes an ordinary game folder that you can edit.
    A game folder is checked first, and only its data is copied. With --to, either becomes a supplement of that
    game: an FAQ, errata, an expansion, house rules, or the rulebook of a built-in game.

    Of several files, or a folder of them, each is added unless it is there already. One that is refused does not
    stop the others. Pictures are read as the pages of one book. An archive from ksr share is taken in
    whole, beside what you have.

    Examples:
      ksr add rulebook.pdf --id orchard
      ksr add ~/Rulebooks
      ksr add page*.jpg --title "The Orchard"
      ksr add ./orchard --replace
      ksr add orchard.zip
      ksr add errata.md --to mombasa --kind errata
      ksr add zavandor.pdf --to zavandor --kind rulebook
    """
    if kind and to is None:
        raise KsrError(supplements.KIND_NEEDS_TO)
    if discard_edits and not replace:
        raise KsrError(msg.DISCARD_NEEDS_REPLACE)
    game = None if to is None else run.only_game(None, to)
    ways: _Ways = {"id": game_id, "title": title, "replace": replace, "discard_edits": discard_edits}
    if are_archives(sources) and game is None:
        _add_archives(run, sources, ways, keep_notes)
    if are_several(sources) and game_id is None and title is None:
        with StockingView(run.screen) as view:
            stocked = run.library.add_all(
                sources,
                to=game,
                kind=kind,
                replace=replace,
                discard_edits=discard_edits,
                keep_notes=keep_notes,
                progress=view.advance,
                report=view.report,
            )
        view.close_with(stocked)
        raise typer.Exit(BAD_INPUT if stocked.refused else 0)
    label = msg.READING(name=shortened(title if title and sources[1:] else sources[0].name))

    def add_game(keep_notes: bool | None) -> None:
        with progress_line(run.screen, label) as progress:
            added = run.library.add(sources, keep_notes=keep_notes, progress=progress, **ways)
        show_added(run.screen, added)

    if game is None:
        minding_notes(run, add_game, keep_notes)
        return
    try:
        with progress_line(run.screen, label) as progress:
            laid = run.library.add_supplement(game, sources, kind=kind, progress=progress, **ways)
    except KsrError as error:
        if error.faults[0].code != "is-notes":
            raise
        notes = run.library.add_notes(game, sources[0])
        show_notes(run.screen, game, notes, supplements.NOTES_ADDED(game=game, count=len(notes)))
    else:
        show_supplemented(run.screen, laid)


def _add_archives(run: Run, paths: list[Path], ways: _Ways, keep_notes: bool | None) -> NoReturn:
    games: list[Received] = []
    refused = []

    def take(path: Path, keep_notes: bool | None) -> None:
        with progress_line(run.screen, archives.UNPACKING) as progress:
            games.extend(run.library.add_archive(path, keep_notes=keep_notes, progress=progress, **ways))

    for path in paths:
        try:
            minding_notes(run, partial(take, path), keep_notes)
        except KsrError as error:
            if len(paths) == 1:
                raise
            run.screen.report(error)
            refused.append((str(path), error.faults[0]))
    show_received(run.screen, games, refused)
    raise typer.Exit(BAD_INPUT if refused else 0)


def minding_notes(run: Run, add_game: Callable[[bool | None], Done], keep_notes: bool | None) -> Done:
    """At a terminal, ask about the notes that a removed game has left under the new one's id."""
    try:
        return add_game(keep_notes)
    except KsrError as error:
        if error.faults[0].code != "left-behind" or (keep_notes := run.answer_to(replacing.KEEP_NOTES)) is None:
            raise
    return add_game(keep_notes)
