"""The name that each player and game of another program has in the log."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from ksr.sheets.plain import pad_id
from ksr.store.exchange.foreign import BGG, ForeignLog, Named
from ksr.store.exchange.scores import unused
from ksr.store.log.folder import PlayFolder
from ksr.store.log.roster import Roster


class Naming:
    """Of two with one name, the owner or the one with more plays keeps it, and the other is numbered."""

    def __init__(self, folder: PlayFolder, log: ForeignLog) -> None:
        self._folder, self._rosters = folder, (Roster.read(folder, "players"), Roster.read(folder, "games"))
        seats = Counter(seat.player for play in log.plays for seat in play.seats if not seat.player.anonymous)
        players = sorted(seats, key=lambda player: (player != log.owner, -seats[player]))
        self.players = _names(players, self._rosters[0], str.casefold)
        played = Counter(game for play in log.plays for game in (play.game, *play.expansions))
        games = [*(game for game, _ in played.most_common()), *(log.collection.boxes if log.collection else ())]
        self.games = _names(list(dict.fromkeys(games)), self._rosters[1], pad_id)

    def keep(self) -> None:
        for roster, names in zip(self._rosters, (self.players, self.games), strict=True):
            new = {id: name for each, name in reversed(names.items()) for id in each.ids}
            if new.keys() - roster.imported.keys():
                replace(roster, imported={**new, **roster.imported}).write(self._folder)


def _names(named: Sequence[Named], roster: Roster, key: Callable[[str], str]) -> dict[Named, str]:
    """A name from an earlier import is open to a newcomer, unless BoardGameGeek knows them to be two."""
    names: dict[Named, str] = {}
    taken: set[str] = set()
    for place in (0, -1):  # An id of its own goes before one that it may share.
        for each in named:
            name = roster.imported.get(each.ids[place]) if each.ids and each not in names else None
            if name and (place == 0 or key(name) not in taken):
                names[each] = name
                taken.add(key(name))
    at_bgg = {key(name) for id, name in roster.imported.items() if id.startswith(BGG)}
    for each in named:
        is_other = key(each.name) in at_bgg and any(id.startswith(BGG) for id in each.ids)
        if each not in names and not (each.ids and (is_other or key(each.name) in taken)):
            names[each] = each.name
            taken |= {key(each.name)} if each.ids else set()
    taken |= set(map(key, roster.imported.values()))
    return names | {each: unused(each.name, taken, key) for each in named if each not in names}


def numbered(names: dict[Named, str], among: Iterable[Named]) -> set[str]:
    return {names[each] for each in among if names.get(each, "").startswith(f"{each.name} (")}
