"""The plays of one game, of one player, or since a date."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass

from ksr.errors import KsrError, UnknownNameError, suggestion
from ksr.library.games import Games
from ksr.messages import log as msg
from ksr.phrases import Lang
from ksr.sheets.plain import pad_id
from ksr.spelling import shortened
from ksr.store.log.dates import first_day
from ksr.store.log.logbook import Logbook
from ksr.store.log.play import Play
from ksr.store.log.players import likely_name
from ksr.store.log.titles import by_game

_MOST_FAULTS = 5


@dataclass(frozen=True, slots=True)
class Selection:
    plays: list[Play]
    games: Mapping[str, Sequence[Play]]
    """The same plays by their game, without those that cannot be scored."""
    player: str | None
    since: str | None


def select(
    library: Games, logbook: Logbook, game: str | None, player: str | None, since: str | None, lang: Lang
) -> Selection:
    plays = logbook.plays(lang)
    library.warn(*logbook.warnings)
    faults = [msg.UNSCORABLE_BECAUSE(id=id, fault=fault) for id, fault in logbook.faults.items()]
    library.warn(*faults[:_MOST_FAULTS])
    if faults[_MOST_FAULTS:]:
        library.warn(msg.MORE_UNSCORABLE(count=len(faults) - _MOST_FAULTS))
    games = by_game(plays)
    if game is not None:
        games = _named(library, games, game, logbook.people)
        ids = {play.id for each in games.values() for play in each}
        plays = [play for play in plays if play.id in ids]
    if player is not None:
        player = person_named(logbook, player)
        plays = [play for play in plays if any(seat.person == player for seat in play.seats)]
    if since is not None:
        since = first_day(str(since))
        plays = [play for play in plays if play.moment >= since]
    ids = {play.id for play in plays}
    games = {id: kept for id, each in games.items() if (kept := [play for play in each if play.id in ids])}
    return Selection(plays, games, player, since)


def person_named(logbook: Logbook, typed: str) -> str:
    """By the name in any spelling, or by a word that only one player's name has."""
    people = logbook.people
    wanted = " ".join(typed.split())
    fitting = {person for name, person in people.items() if wanted.casefold() in name.casefold().split()}
    if person := likely_name(wanted, people) or (fitting.pop() if len(fitting) == 1 else None):
        return person
    raise UnknownNameError(msg.NO_SUCH_PLAYER(name=shortened(typed), fix=suggestion(typed, people.values())))


def _named(
    library: Games, games: Mapping[str, list[Play]], name: str, people: Mapping[str, str]
) -> dict[str, list[Play]]:
    shelved = library.find(name)
    titles = {id: {title for play in plays for title in play.titles} for id, plays in games.items()}
    wanted = {pad_id(name), *shelved}
    for id in shelved if set(games) - set(library.ids()) else ():  # Plays from before the game was added.
        with suppress(KsrError):
            title = library.card(id).full_title
            wanted |= {pad_id(title.en), pad_id(title.de)}
    found = {id: games[id] for id in games if wanted & {id, *map(pad_id, titles[id])}}
    if not (found or shelved):
        names = [*(plays[-1].title for plays in games.values()), *library.ids()]
        person = likely_name(name, people)
        fix = msg.MEANT_PLAYER(name=person) if person else suggestion(name, names, most=0)
        raise UnknownNameError(msg.NO_SUCH_GAME(name=shortened(name), fix=fix))
    return found
