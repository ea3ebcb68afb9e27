"""Two spellings of one player."""

from ksr.errors import KsrError, UnknownNameError, suggestion
from ksr.messages import log as msg
from ksr.sheets.state import tidy
from ksr.spelling import shortened
from ksr.store.log.folder import PlayFolder
from ksr.store.log.logbook import Logbook
from ksr.store.log.players import Roster


def merge(logbook: Logbook, spelling: str, name: str) -> str:
    """Nothing is guessed here: `Juergen` must not be taken for the `Jürgen` that it is to be merged with."""
    people = {each.casefold(): person for each, person in logbook.people.items()}
    spelling, name = tidy(spelling), tidy(name)
    if (person := people.get(spelling.casefold())) is None:
        raise UnknownNameError(msg.NO_SUCH_PLAYER(name=shortened(spelling), fix=suggestion(spelling, logbook.people)))
    if not name:
        raise KsrError(msg.MERGE_NEEDS_NAME)
    if (other := people.get(name.casefold(), person)) != person:
        name = name if other == name.lower() else other  # `Ben` mends a hasty `ben`.
        for play in logbook.plays("en"):
            if {person, other} <= {seat.person for seat in play.seats}:
                raise KsrError(msg.PLAYED_TOGETHER(one=person, other=other, id=play.id))
    with logbook.folder.turn():
        Roster.read(logbook.folder).with_merged(spelling, name).write(logbook.folder)
    return name


def unmerge(folder: PlayFolder, spelling: str) -> None:
    with folder.turn():
        roster = Roster.read(folder)
        if (apart := roster.without_merged(tidy(spelling))) == roster:
            raise UnknownNameError(msg.NOT_MERGED(name=shortened(spelling), fix=suggestion(spelling, roster.merged)))
        apart.write(folder)
