"""An aid as a file, in the format that its name asks for."""

import os
from pathlib import Path
from typing import Literal

from ksr.checklists import Checklist
from ksr.errors import KsrError
from ksr.files.writing import replace_file
from ksr.games.model import Game
from ksr.messages import checklists as msg
from ksr.phrases import Phrase
from ksr.spelling import shortened


def write_aid(
    game: Game, checklist: Checklist, path: str | os.PathLike[str], paper: Literal["a4", "letter"]
) -> tuple[Phrase, ...]:
    """Gives warnings about what could not be printed."""
    file = Path(path)
    match file.suffix.lower():
        case ".md":
            from ksr.aid.markdown import render_markdown

            replace_file(file, render_markdown(game, checklist).encode())
            return ()
        case ".pdf":
            from ksr.aid.pdf.aid import render_aid

            aid = render_aid(game, checklist, paper)
            replace_file(file, aid.data)
            return tuple(aid.warnings)
    raise KsrError(msg.BAD_SUFFIX(name=shortened(file.name)))
