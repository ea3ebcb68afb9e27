"""The plays of one game, of one player, or since a date."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from ksr.errors import KsrError, UnknownNameError, suggestion
from ksr.library.games import Games
from ksr.messages import log as msg
from ksr.phrases import Lang
from ksr.sheets.plain import pad_id
from ksr.spelling import shortened, slug
from ksr.store.log.dates import first_day
from ksr.store.log.logbook import Logbook
from ksr.store.log.play import Play
from ksr.store.log.roster import likely_name
from ksr.store.log.titles import GameTitles

Who = str | Sequence[str] | None
"""One player, or several who all took part."""


class Selection(NamedTuple):
    plays: list[Play]
    people: tuple[str, ...]
    since: str | None


def select(library: Games, logbook: Logbook, game: str | None, player: Who, since: str | None, lang: Lang) -> Selection:
    plays = logbook.plays(lang)
    library.warn(*logbook.warnings(logbook.ids))
    if game is not None:
        named = _counted(library, logbook, game)
        plays = [play for play in plays if play.counts_as in named]
    people = tuple({person_named(logbook, each): 0 for each in ([player] if isinstance(player, str) else player or ())})
    if people:
        plays = [play for play in plays if {seat.person for seat in play.seats}.issuperset(people)]
    if since is not None:
        since = first_day(str(since))
        plays = [play for play in plays if play.moment >= since]
    return Selection(plays, people, since)


def person_named(logbook: Logbook, typed: str) -> str:
    """By the name in any spelling, or by a word that only one player's name has."""
    people = logbook.people
    wanted = " ".join(typed.split())
    fitting = {person for name, person in people.items() if wanted.casefold() in name.casefold().split()}
    if person := likely_name(wanted, people) or (fitting.pop() if len(fitting) == 1 else None):
        return person
    raise UnknownNameError(
        msg.NO_SUCH_PLAYER(name=shortened(typed), fix=suggestion(typed, people.values())), field="player"
    )


def game_ids(games: Games, titles: GameTitles, name: str) -> set[str]:
    """The ids that the log has for the game with that title, id or alias, before any merging."""
    names = [name, *(shelved := games.shelf.ids_for(name))]
    for id in shelved:  # Plays from before the game was added have only its title.
        with suppress(KsrError):
            title = games.card(id).full_title
            names += [title.en, title.de]
    return set(map(titles.key, names)) & titles.spellings.keys()


def unknown_game(games: Games, logbook: Logbook, name: str) -> UnknownNameError:
    person, names = likely_name(name, logbook.people), [each.en for each in logbook.titles.spellings.values()]
    fix = msg.MEANT_PLAYER(name=person) if person else suggestion(name, [*names, *games.shelf.ids()], most=0)
    return UnknownNameError(msg.NO_SUCH_GAME(name=shortened(name), fix=fix), field="game")


def _counted(games: Games, logbook: Logbook, name: str) -> set[str]:
    """A title may be typed without its signs, unless that is another game's."""
    titles = logbook.titles
    ids = game_ids(games, titles, name)
    if not (ids or games.shelf.ids_for(name)):
        ids = {id for id in titles.spellings if slug(id) == slug(name) == pad_id(name) != ""}
        if len(ids) != 1:
            raise unknown_game(games, logbook, name)
    return set(map(titles.counted, ids))
