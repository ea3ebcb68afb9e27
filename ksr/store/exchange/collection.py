"""The games that BG Stats exports listed, with what their boxes say. Another import restores the file."""

from collections.abc import Mapping
from contextlib import suppress

from ksr.store.exchange.foreign import BoxFacts
from ksr.store.log.folder import SIZE_LIMIT_MB, PlayFolder
from ksr.store.memos import MemoFormat, read_memo, write_memo

_COLLECTION = MemoFormat()
_FILE = ".collection.json"


def keep_collection(folder: PlayFolder, owner: str, modified: str, boxes: Mapping[str, BoxFacts]) -> bool:
    """It replaces the same owner's earlier one. False if that is newer."""
    owners = _owners(folder)
    if modified and str(owners.get(owner, {}).get("modified", "")) > modified:
        return False
    new = {"modified": modified, "games": {title: box._asdict() for title, box in boxes.items()}}
    if new != owners.get(owner):
        write_memo(folder.root / _FILE, _COLLECTION, {"owners": {**owners, owner: new}})
    return True


def read_collection(folder: PlayFolder) -> dict[str, BoxFacts]:
    """By title. A game is owned if anyone owns it."""
    boxes: dict[str, BoxFacts] = {}
    for each in _owners(folder).values():
        for title, facts in games.items() if isinstance(games := each.get("games"), dict) else ():
            with suppress(TypeError, ValueError, KeyError, OverflowError):
                if not boxes.get(title, BoxFacts()).owned:
                    boxes[title] = BoxFacts(
                        int(facts["fewest"]), int(facts["most"]), int(facts["minutes"]), facts["owned"]
                    )
    return boxes


def _owners(folder: PlayFolder) -> dict[str, dict[str, object]]:
    owners = read_memo(folder.root / _FILE, _COLLECTION, SIZE_LIMIT_MB).get("owners")
    return {name: each for name, each in owners.items() if isinstance(each, dict)} if isinstance(owners, dict) else {}
