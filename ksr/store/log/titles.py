"""Which plays are of the same game, although some name it only by its title."""

from collections.abc import Iterable

from ksr.sheets.plain import pad_id
from ksr.store.log.play import Play


def by_game(plays: Iterable[Play]) -> dict[str, list[Play]]:
    """The plays that have a result, by their game's id.

    A play whose game was not on the shelf joins the plays of a game that has its title and another id.
    """
    scored = [play for play in plays if play.kept]
    titles = {title: play.game for play in scored if not play.is_by_title for title in play.titles}
    ids = {pad_id(title): game for title, game in titles.items()}
    games: dict[str, list[Play]] = {}
    for play in scored:
        games.setdefault(ids.get(play.game, play.game) if play.is_by_title else play.game, []).append(play)
    return games
