"""`ksr games`."""

from ksr.cli import options
from ksr.cli.run import Run
from ksr.errors import KsrError
from ksr.games.loading import load_card
from ksr.messages import shelf as msg
from ksr.render.shelf import show_games
from ksr.store.settings import game_in_use


def games(lang: options.Language = None, as_json: options.AsJson = False) -> None:
    """List the games on the shelf.

    \b
    Examples:
      ksr games
    """
    run = Run(lang, as_json)
    cards = {}
    for folder in run.shelf.folders():
        try:
            cards[folder] = load_card(folder)
        except KsrError as error:
            run.screen.warn(msg.SKIPPED(game=folder.id, fault=error.faults[0].phrase))
    show_games(run.screen, cards, game_in_use(run.home))
