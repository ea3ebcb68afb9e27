"""Two spellings of one player or game. Nothing is guessed here, because the two are meant to be alike."""

from collections.abc import Callable

from ksr.errors import KsrError, UnknownNameError, suggestion
from ksr.library.games import Games
from ksr.library.selection import game_ids, unknown_game
from ksr.messages import log as msg
from ksr.phrases import Phrase
from ksr.spelling import shortened
from ksr.store.log.folder import PlayFolder
from ksr.store.log.logbook import Logbook
from ksr.store.log.roster import Listed, Roster


def merge_players(logbook: Logbook, spelling: str, name: str) -> str:
    known = {each.casefold(): each for each in logbook.people}
    if spelling.casefold() not in known:
        fix = suggestion(spelling, logbook.people)
        raise UnknownNameError(msg.NO_SUCH_PLAYER(name=shortened(spelling), fix=fix), field="spelling")
    if not name:
        raise KsrError(msg.MERGE_NEEDS_NAME, field="name")
    person = logbook.people[known[spelling.casefold()]]
    if (other := logbook.people.get(known.get(name.casefold(), ""), person)) != person:
        if other.casefold() == name.casefold() and other != name.lower():  # `Ben` mends a hasty `ben`.
            name = other
        for play in logbook.plays("en"):
            if {person, other} <= {seat.person for seat in play.seats}:
                raise KsrError(msg.PLAYED_TOGETHER(one=person, other=other, id=play.id), field="name")
    with logbook.folder.turn():
        roster = Roster.read(logbook.folder, "players").with_merged(spelling, name)
        roster.write(logbook.folder)
    return roster.final(name)


def merge_games(games: Games, logbook: Logbook, spelling: str, title: str) -> Phrase:
    """The title may be that of a game in the log or on the shelf, or a new one."""
    titles = logbook.titles
    if not (ids := game_ids(games, titles, spelling)):
        raise unknown_game(games, logbook, spelling)
    if not title:
        raise KsrError(msg.MERGE_NEEDS_NAME, field="title")
    if games.shelf.ids_for(title):
        card = games.card(title)
        title = card.id if card.id in titles.spellings else card.full_title.en
    if not (ids := ids - {titles.key(title)}):
        raise KsrError(msg.SAME_GAME(one=shortened(spelling), other=shortened(title)), field="title")
    with logbook.folder.turn():
        roster = Roster.read(logbook.folder, "games")
        for id in sorted(ids):
            own = titles.spellings[id].en
            roster = roster.with_merged(own if titles.key(own) == id else id, title, titles.key)
        roster.write(logbook.folder)
    final = roster.final(title, titles.key)
    return titles.spellings.get(titles.key(final), Phrase.same(final))


def unmerge(folder: PlayFolder, listed: Listed, spelling: str, key: Callable[[str], str]) -> None:
    with folder.turn():
        roster = Roster.read(folder, listed)
        if (apart := roster.without_merged(spelling, key)) == roster:
            fix = suggestion(spelling, roster.merged)
            raise UnknownNameError(msg.NOT_MERGED(name=shortened(spelling), fix=fix), field="spelling")
        apart.write(folder)
