"""Tonight's game."""

from ksr.files.paths import Home
from ksr.store.notes import drop_note, read_note, write_note

_FILE = "settings.json"


def game_in_use(home: Home) -> str | None:
    game = read_note(home.state / _FILE).get("game")
    return game if isinstance(game, str) else None


def use_game(home: Home, game: str | None) -> None:
    if game is None:
        drop_note(home.state / _FILE)
    else:
        write_note(home.state / _FILE, {"game": game})
