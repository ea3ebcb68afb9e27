"""Tonight's game."""

from ksr.files.paths import Home
from ksr.store.memos import MemoFormat, drop_memo, read_memo, write_memo

_SETTINGS = MemoFormat()
_FILE = "settings.json"


def game_in_use(home: Home) -> str | None:
    game = read_memo(home.state / _FILE, _SETTINGS).get("game")
    return game if isinstance(game, str) else None


def use_game(home: Home, game: str | None) -> None:
    if game is None:
        drop_memo(home.state / _FILE)
    else:
        write_memo(home.state / _FILE, _SETTINGS, {"game": game})
