"""What to play tonight, from the shelf and the imported collection."""

from collections.abc import Iterable
from dataclasses import dataclass

from ksr.errors import KsrError
from ksr.games.model import MOST_PLAYERS
from ksr.library.games import Games
from ksr.messages import log as msg
from ksr.phrases import Lang
from ksr.sheets.plain import pad_id
from ksr.store.exchange.collection import read_collection
from ksr.store.exchange.foreign import BoxFacts
from ksr.store.glances import Glance, by_name, glances
from ksr.store.log.logbook import Logbook


@dataclass(frozen=True, slots=True)
class Playable:
    title: str
    id: str | None
    """None for a game whose rules ksr does not have."""
    players: range | None
    minutes: int | None
    """The longest stated time."""
    plays: int
    last_played: str | None
    """The day of the last play that has a date."""
    unknown: tuple[str, ...]
    """`players`, `minutes` or both, if they were asked for and the game does not say."""


def picks(
    games: Games, logbook: Logbook, players: int | None, minutes: int | None, unplayed: bool, lang: Lang
) -> tuple[Playable, ...]:
    if players is not None and not 1 <= players <= MOST_PLAYERS:
        raise KsrError(msg.BAD_PLAYER_COUNT(most=MOST_PLAYERS), field="players")
    if minutes is not None and minutes < 1:
        raise KsrError(msg.BAD_MINUTES, field="minutes")
    days: dict[str, list[str]] = {}
    for play in logbook.plays(lang):
        if play.game and not play.ignored:
            days.setdefault(play.counts_as, []).append(play.moment[:10])
    games.warn(*logbook.warnings(logbook.ids))
    found = []
    for title, card, box, ids in _owned(games, logbook, lang):
        played = [day for id in ids for day in days.get(id, ())]
        fewest, most = (card.players[0], card.players[-1]) if card and card.players else box[:2]
        longest = card.minutes if card and card.minutes else box.minutes
        if (players and not fewest <= players <= (most or players)) or (minutes and longest > minutes):
            continue
        if not (unplayed and played):
            counts = range(fewest, most + 1) if 0 < fewest <= most else None
            asked = (("players", players and not counts), ("minutes", minutes and not longest))
            unknown = tuple(name for name, is_unknown in asked if is_unknown)
            last = max(played, default="") or None
            found.append(
                Playable(title, card.id if card else None, counts, longest or None, len(played), last, unknown)
            )
    found.sort(key=lambda each: (bool(each.unknown), each.plays > 0, each.last_played or "", each.title.casefold()))
    return tuple(found)


def _owned(games: Games, logbook: Logbook, lang: Lang) -> Iterable[tuple[str, Glance | None, BoxFacts, set[str]]]:
    """Each game once, with the ids that its plays count for."""
    titles, cards = logbook.titles, glances(games.home, games.skip)
    ids = {card.id: {titles.counted(name) for name in (card.id, card.title.en, card.title.de)} for card in cards}
    shelved = by_name(cards) | {id: card for card in cards for id in ids[card.id]}
    boxes: dict[str, BoxFacts] = {}
    others: dict[str, tuple[str, BoxFacts]] = {}
    for title, box in sorted(read_collection(logbook.folder).items(), key=lambda each: not each[1].owned):
        id = titles.counted(title)
        if card := shelved.get(id) or shelved.get(pad_id(title)):
            boxes.setdefault(card.id, box)
            ids[card.id].add(id)
        elif box.owned:
            others.setdefault(id, (titles.spellings[id][lang] if id in titles.spellings else title, box))
    yield from ((card.title[lang], card, boxes.get(card.id, BoxFacts()), ids[card.id]) for card in cards)
    yield from ((title, None, box, {id}) for id, (title, box) in others.items())
