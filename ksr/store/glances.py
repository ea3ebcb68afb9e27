"""What the games on the shelf are called and who can play them for how long, without reading any rule."""

import json
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from ksr.errors import KsrError
from ksr.files import tree
from ksr.files.paths import Home
from ksr.files.reading import read_text
from ksr.games.folder import PREPARED_FILE, SIZE_LIMIT_MB, GameFolder
from ksr.games.model import MOST_PLAYERS, Card
from ksr.games.shelf import Shelf
from ksr.phrases import Phrase
from ksr.sheets.plain import pad_id
from ksr.store.log.cache import Cached, read_cache, stamp, write_cache
from ksr.store.switches import with_additions

_CACHE = ".glances"
_PARTS = ("game", "supplement", "prepared")


class Glance(NamedTuple):
    id: str
    title: Phrase
    names: tuple[str, ...]
    """The `pad_id` of each of its titles, its id and its aliases."""
    players: range | None
    minutes: int | None


def glances(home: Home, skip: Callable[[str, KsrError], None] = lambda game, error: None) -> list[Glance]:
    """As the supplements that are on and the preparation leave them. `skip` is told of a game that cannot be read."""
    old, found = read_cache(home, _CACHE), []
    new: Cached = {}
    for folder in (with_additions(home, each) for each in Shelf(home.games).folders()):
        files = [file for path in (folder.path, *folder.layers) for file in GameFolder("", path).files(*_PARTS)]
        stamps = " ".join(f"{file} {stamp(str(file))}" for file in files)
        try:
            new[folder.id] = old[folder.id] if old.get(folder.id, [None])[0] == stamps else [stamps, _facts(folder)]
        except KsrError as error:
            skip(folder.id, error)
            continue
        en, de, names, players, minutes = json.loads(new[folder.id][1])
        found.append(Glance(folder.id, Phrase(en, de), tuple(names), range(*players) if players else None, minutes))
    if new != old:
        write_cache(home, _CACHE, new)
    return found


def by_name(games: Iterable[Glance]) -> dict[str, Glance]:
    """By each name that means only one of them."""
    fitting: dict[str, list[Glance]] = {}
    for game in games:
        for name in game.names:
            fitting.setdefault(name, []).append(game)
    return {name: each[0] for name, each in fitting.items() if len(each) == 1}


def _facts(folder: GameFolder) -> str:
    card = _card(folder)
    title, players = card.full_title, card.players or _accepted_players(folder)
    names = sorted(set(map(pad_id, (card.id, *card.aliases, card.title.en, card.title.de, title.en, title.de))))
    return json.dumps([title.en, title.de, names, players and [players.start, players.stop], card.minutes])


def _card(folder: GameFolder) -> Card:
    """Faults in what is laid over the game are left for whatever loads it."""
    from ksr.games.layering import in_laying_order
    from ksr.games.loading import load_card
    from ksr.games.parts import no_part, open_part
    from ksr.games.records import Reading
    from ksr.games.rule_reader import read_card

    card = load_card(folder)
    for layer in (GameFolder(path.name, path) for path in in_laying_order(folder.layers)):
        added = read_card(layer, open_part(layer, "game", Reading(), is_whole=False) or no_part(), required="")
        card = replace(card, players=added.players or card.players, minutes=added.minutes or card.minutes)
    return card


def _accepted_players(folder: GameFolder) -> range | None:
    """Only the file's last part is parsed: the rest is as long as the book."""
    from ksr.games.records import Reading, Record

    with suppress(KsrError):
        _, key, rest = read_text(path := folder.path / PREPARED_FILE, SIZE_LIMIT_MB).rpartition("\nscoring:")
        if key and (root := tree.parse(key + rest, str(path))):
            scoring = Record(root, str(path), Reading()).record("scoring")
            counts = scoring.record("players")
            if scoring.flag("accepted") and (fewest := counts.number("min", 1, MOST_PLAYERS)):
                return range(fewest, (counts.number("max", fewest, MOST_PLAYERS) or fewest) + 1)
    return None
