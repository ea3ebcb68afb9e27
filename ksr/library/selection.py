"""The plays of one game, of one player, or since a date."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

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


class Selection(NamedTuple):
    plays: list[Play]
    player: str | None
    since: str | None


def select(
    library: Games, logbook: Logbook, game: str | None, player: str | None, since: str | None, lang: Lang
) -> Selection:
    plays = logbook.plays(lang)
    library.warn(*logbook.warnings(logbook.ids))
    if game is not None:
        named = _named(library, plays, game, logbook.people)
        plays = [play for play in plays if play.counts_as in named]
    if player is not None:
        player = person_named(logbook, player)
        plays = [play for play in plays if any(seat.person == player for seat in play.seats)]
    if since is not None:
        since = first_day(str(since))
        plays = [play for play in plays if play.moment >= since]
    return Selection(plays, player, since)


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


def _named(library: Games, plays: Sequence[Play], name: str, people: Mapping[str, str]) -> set[str]:
    shelved, games = library.find(name), {(play.counts_as, play.titles) for play in plays if play.game}
    wanted = {pad_id(name), *shelved}
    for id in shelved if any(play.is_by_title for play in plays) else ():  # Plays from before the game was added.
        with suppress(KsrError):
            title = library.card(id).full_title
            wanted |= {pad_id(title.en), pad_id(title.de)}
    found = {id for id, title in games if wanted & {id, pad_id(title.en), pad_id(title.de)}}
    if not (found or shelved):
        person, names = likely_name(name, people), [*(play.title for play in plays), *library.ids()]
        fix = msg.MEANT_PLAYER(name=person) if person else suggestion(name, names, most=0)
        raise UnknownNameError(msg.NO_SUCH_GAME(name=shortened(name), fix=fix), field="game")
    return found
