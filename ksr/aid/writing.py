"""An aid as a file, in the format that its name asks for."""

from pathlib import Path
from typing import Literal

from ksr.checklists import Checklist
from ksr.errors import KsrError
from ksr.games.model import Game
from ksr.messages import checklists as msg
from ksr.phrases import Phrase
from ksr.spelling import shortened


def aid_file(
    game: Game, checklist: Checklist, file: Path, paper: Literal["a4", "letter"]
) -> tuple[bytes, tuple[Phrase, ...]]:
    """Its content, and warnings about what could not be printed."""
    match file.suffix.lower():
        case ".md":
            from ksr.aid.markdown import render_markdown

            return render_markdown(game, checklist).encode(), ()
        case ".pdf":
            from ksr.aid.pdf.aid import render_aid

            aid = render_aid(game, checklist, paper)
            return aid.data, tuple(aid.warnings)
    raise KsrError(msg.BAD_SUFFIX(name=shortened(file.name)))
