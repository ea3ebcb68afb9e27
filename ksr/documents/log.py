"""Saved plays."""

from collections.abc import Iterable

from ksr.documents.results import result_document
from ksr.library.log import Play


def history_document(plays: Iterable[Play]) -> dict[str, object]:
    return {"sheets": [play_document(play) for play in plays]}


def play_document(play: Play) -> dict[str, object]:
    return {
        "id": play.id,
        "date": play.date,
        "file": play.file,
        **(result_document(play.result) if play.result else {}),
    }


def unscorable_document(play: Play, text: str) -> dict[str, object]:
    return {"id": play.id, "file": play.file, "text": text}
