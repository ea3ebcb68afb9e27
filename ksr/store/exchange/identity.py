"""The ids that a play goes by in other programs."""

from collections.abc import Mapping
from datetime import datetime
from pathlib import Path
from uuid import UUID, uuid5

from ksr.store.exchange.foreign import BGG
from ksr.store.log.kept_result import Background
from ksr.store.log.play import Play

_KSR = UUID("7b0f3c52-6d1e-4b8a-9c47-0e5a2f9d61b3")


def uuid_for(kind: str, name: str) -> str:
    return str(uuid5(_KSR, f"{kind} {name}"))


def ids_of(id: str, background: Background) -> Mapping[str, str]:
    """Each with the expansion that it is a record of, if any. The last is the one that ksr makes up for an export."""
    made_up = uuid_for("play", background.source or background.scoring_of(id))
    return {**({background.source: ""} if background.source else {}), **background.twins, made_up: ""}


def uuid_of(play: Play) -> str:
    """Its id in BG Stats. It stays the same when the play is corrected."""
    return next(id for id in ids_of(play.id, play.background) if not id.startswith(BGG))


def modified_of(play: Play) -> str:
    """An imported play keeps the app's own date, so that its copy never seems newer than what the app has."""
    if modified := play.background.origin.get("modified"):
        return modified
    return datetime.fromtimestamp(Path(play.file).stat().st_mtime).isoformat(" ", "seconds")
