"""Tonight's game."""

from ksr.files.paths import Home
from ksr.store.notes import read_note, write_note

_FILE = "settings.json"


def game_in_use(home: Home) -> str | None:
    game = read_note(home.state / _FILE).get("game")
    return game if isinstance(game, str) else None


def use_game(home: Home, game: str | None) -> None:
    write_note(home.state / _FILE, {"game": game})
