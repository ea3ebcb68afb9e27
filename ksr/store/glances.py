"""What the games on the shelf are called and who can play them for how long, without reading their rules anew."""

import json
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from ksr.errors import KsrError
from ksr.files.paths import Home
from ksr.games.folder import PREPARED_FILE, GameFolder
from ksr.games.model import Card
from ksr.games.shelf import Shelf
from ksr.phrases import Phrase
from ksr.sheets.plain import pad_id
from ksr.store.log.cache import Cached, read_cache, stamp, write_cache
from ksr.store.switches import with_additions

_CACHE = ".glances"


class Glance(NamedTuple):
    id: str
    title: Phrase
    names: tuple[str, ...]
    """The `pad_id` of each of its titles, its id and its aliases."""
    players: range | None
    minutes: int | None
    preparation: tuple[bool, range | None] | None
    """For a sound game that has one: whether it is whole, and the player count without any supplement."""


def glances(home: Home, skip: Callable[[str, KsrError], None] = lambda game, error: None) -> list[Glance]:
    """As the supplements that are on and the preparation leave them. `skip` is told of a game that cannot be read."""
    old, found = read_cache(home, _CACHE), []
    new: Cached = {}
    for folder in (with_additions(home, each) for each in Shelf(home.games).folders()):
        files = [f for path in (folder.path, *folder.layers) for f in GameFolder("", path).files("game", "supplement")]
        files += [layer, *folder.files()] if (layer := folder.path / PREPARED_FILE).is_file() else []
        stamps = " ".join(f"{file} {stamp(str(file))}" for file in files)
        try:
            new[folder.id] = old[folder.id] if old.get(folder.id, [None])[0] == stamps else [stamps, _facts(folder)]
        except KsrError as error:
            skip(folder.id, error)
            continue
        en, de, names, players, minutes, prepared = json.loads(new[folder.id][1])
        preparation = prepared and (prepared[0], prepared[1] and range(*prepared[1]))
        found.append(Glance(folder.id, Phrase(en, de), tuple(names), players and range(*players), minutes, preparation))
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
    card, preparation = _card(folder), _preparation(folder)
    title, players = card.full_title, _ends(card.players) or (preparation and preparation[1])
    names = sorted(set(map(pad_id, (card.id, *card.aliases, card.title.en, card.title.de, title.en, title.de))))
    return json.dumps([title.en, title.de, names, players, card.minutes, preparation])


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


def _preparation(folder: GameFolder) -> tuple[bool, list[int] | None] | None:
    from ksr.games.loading import load_game

    with suppress(KsrError):
        if (folder.path / PREPARED_FILE).is_file():
            game = load_game(folder._replace(additions=None, layers=()))
            return game.prepared, _ends(game.card.players)
    return None


def _ends(players: range | None) -> list[int] | None:
    return [players.start, players.stop] if players else None
