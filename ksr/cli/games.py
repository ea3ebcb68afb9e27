"""`ksr games`."""

from ksr.cli import options
from ksr.cli.run import Run
from ksr.errors import KsrError
from ksr.games.loading import load_card, load_game
from ksr.messages import shelf as msg
from ksr.render.shelf import show_games
from ksr.store.settings import game_in_use

_SMALL_SHELF = 50
"""Up to this many games, own ones are read whole, so that a broken one is not listed as if it worked."""


def games(lang: options.Language = None, as_json: options.AsJson = False) -> None:
    """List the games on the shelf.

    \b
    Examples:
      ksr games
    """
    run = Run(lang, as_json)
    folders = run.shelf.folders()
    cards = {}
    for folder in folders:
        try:
            is_checked = not folder.built_in and len(folders) <= _SMALL_SHELF
            cards[folder] = load_game(folder).card if is_checked else load_card(folder)
        except KsrError as error:
            run.screen.warn(msg.SKIPPED(game=folder.id, fault=error.faults[0].phrase))
    show_games(run.screen, cards, game_in_use(run.home))
