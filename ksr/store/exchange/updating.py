"""An imported play that arrives again: what the other program changed is taken, and what was changed here stays."""

from collections.abc import Collection
from dataclasses import replace
from typing import NamedTuple

from ksr.store.exchange.converting import Kept
from ksr.store.log.play_file import HEADING


class Update(NamedTuple):
    kept: Kept
    is_changed: bool = False
    """Whether the play now shows something else."""
    differs: bool = False
    """Whether a part stays although the other program has changed it too."""


def updated(old: Kept, new: Kept, modified: str, *, is_numbered: bool, is_resaved: bool) -> Update:
    """`modified` is the date of change that an export of the old play carries.

    `is_numbered` says that the new play's game has been told apart from another of its title, and `is_resaved`
    that the old play's file was saved again under release 0.2.0.
    """
    base, theirs, mine = old.background.origin, new.background.origin, old.checksums
    is_echo = theirs.get("modified") == modified and _standings(old) == _standings(new)
    if theirs.get("modified", "~") < base.get("modified", "") or (is_echo and "modified" not in base):
        return Update(old)
    taken = {part for part in (*mine, "game") if theirs[part] not in (base.get(part), mine.get(part))}
    if is_echo or (old.result.lines and not new.result.lines and _standings(old) == _standings(new)):
        taken.discard("result")  # It is the play that ksr exported, which lacks its score sheet.
        theirs = {**theirs, "result": base.get("result", mine["result"])}
    if base:
        refused = {part for part in taken - {"game"} if mine[part] != base.get(part)}
    else:  # Release 0.2.0 did not note what it imported. A result was edited here if the app last touched it on
        # its day, or if its file was saved again and no change to the heading explains that.
        is_untouched = theirs.get("modified", "~")[:10] <= new.heading["date"][:10]
        is_mine = (is_untouched and _is_other_result(old, new)) or (is_resaved and taken.isdisjoint(HEADING))
        taken -= set() if is_numbered and old.result.game_title != new.result.game_title else {"game"}
        refused = taken & {*HEADING, "result" if is_mine else ""}
    taken -= refused
    heading = {part: (new if part in taken else old).heading[part] for part in HEADING}
    scored, game = (new if part in taken else old for part in ("result", "game"))
    result = replace(scored.result, game=game.result.game, title=game.result.title, game_title=game.result.game_title)
    ids = old.background.source, old.background.twins
    background = replace(
        scored.background, by_title=game.background.by_title, origin=theirs, source=ids[0], twins=ids[1]
    )
    kept = Kept(heading, result, background)
    return Update(kept, (kept.checksums, result.game) != (mine, old.result.game), bool(refused))


def _is_other_result(old: Kept, new: Kept) -> bool:
    """Apart from a score such as `1.250`, which that release read as a number."""
    texts = {each.name for each in new.result.players if each.total is None} & new.background.typed.keys()
    return _standings(old, texts) != _standings(new, texts)


def _standings(kept: Kept, unscored: Collection[str] = ()) -> list[tuple[object, bool]]:
    return [
        (None if each.name in unscored else each.total, each.name in kept.result.winners)
        for each in kept.result.players
    ]
