"""Adding an export's new plays to the log.

Each file holds the id that its play has in BG Stats, and is written whole or not at all. So an import that is cut
short needs no undoing: the next one adds the rest.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from ksr.errors import KsrError
from ksr.files.paths import Home
from ksr.files.reading import read_text
from ksr.games.loading import load_card
from ksr.games.model import Card
from ksr.games.shelf import Shelf
from ksr.sheets.plain import pad_id
from ksr.store.bgstats.export import ExportedPlay, read_export
from ksr.store.bgstats.play_text import play_text
from ksr.store.bgstats.scores import points_of, unused
from ksr.store.log.folder import SIZE_LIMIT_MB, PlayFolder
from ksr.store.log.logbook import Logbook
from ksr.store.log.play_file import parts_of
from ksr.store.log.players import Roster


@dataclass(frozen=True, slots=True)
class Imported:
    added: int
    known: int
    """Plays of the export that the log had already."""
    deleted: int
    """Plays of the export that were deleted from the log, and stay so."""
    games: int
    """This and all below are about the added plays."""
    players: int
    ignored: int
    text_scores: int
    on_shelf: tuple[str, ...]
    namesakes: tuple[str, ...]
    """The names that were given to second players of one name, such as `Alex (2)`."""


def import_plays(home: Home, path: Path, progress: Callable[[int, int], None]) -> Imported:
    plays = read_export(path)
    folder, cards = PlayFolder(home), _cards(Shelf(home.games))
    with folder.turn():
        logbook = Logbook(folder)
        known = {parts["result"].get("source") for parts in logbook.parts.values()}
        known |= _sources(Path(folder.file(id)) for id in folder.ids() if id not in logbook.parts)
        deleted = _sources(folder.deleted()) - known
        new = [play for play in plays if play.uuid not in known and play.uuid not in deleted]
        roster = Roster.read(folder)
        names = _names(plays, roster.imported)
        if new:
            replace(roster, imported={**roster.imported, **names}).write(folder)
        ids = folder.new_ids()
        for done, play in enumerate(new):
            progress(2 * done, 3 * len(new))
            folder.create(play_text(play, names, cards.get(pad_id(play.game.title))), ids)
        folder.remember_ids()
    Logbook(folder, lambda done, total: progress(2 * total + done, 3 * total))  # Fills the cache.
    seats = [seat for play in new for seat in play.seats]
    players = {seat.player for seat in seats if not seat.player.is_anonymous}
    games = {pad_id(title) for title in {play.game.title for play in new}}
    return Imported(
        added=len(new),
        known=sum(play.uuid in known for play in plays),
        deleted=sum(play.uuid in deleted for play in plays),
        games=len(games),
        players=len(players),
        ignored=sum(play.ignored for play in new),
        text_scores=sum(points_of(seat.score) is None for seat in seats if seat.score),
        on_shelf=tuple(sorted({cards[game].id for game in games if game in cards})),
        namesakes=tuple(sorted(name for each in players if (name := names[each.uuid]).startswith(f"{each.name} ("))),
    )


def _sources(paths: Iterable[Path]) -> set[str]:
    sources = set()
    for path in paths:
        with suppress(KsrError, KeyError, TypeError):
            sources.add(parts_of(read_text(path, SIZE_LIMIT_MB), str(path))["result"]["source"])
    return sources


def _names(plays: Sequence[ExportedPlay], earlier: Mapping[str, str]) -> dict[str, str]:
    """A different name for each player, by uuid. Of two with one name, the owner or the busier one keeps it."""
    seats = Counter(seat.player for play in plays for seat in play.seats if not seat.player.is_anonymous)
    players = sorted(seats, key=lambda player: (not player.is_owner, -seats[player]))
    taken: set[str] = set()
    names = {each.uuid: unused(earlier[each.uuid], taken) for each in players if each.uuid in earlier}
    for each in players:
        if each.uuid not in names and each.name.casefold() not in taken:
            names[each.uuid] = unused(each.name, taken)
    return names | {each.uuid: unused(each.name, taken) for each in players if each.uuid not in names}


def _cards(shelf: Shelf) -> dict[str, Card]:
    """The games on the shelf, by each name that means only one of them."""
    fitting: dict[str, list[Card]] = {}
    for folder in shelf.folders():
        with suppress(KsrError):
            card = load_card(folder)
            titles = (card.title.en, card.title.de, card.full_title.en, card.full_title.de)
            for name in set(map(pad_id, (card.id, *card.aliases, *titles))):
                fitting.setdefault(name, []).append(card)
    return {name: cards[0] for name, cards in fitting.items() if len(cards) == 1}
