"""An aid as a file, in the format that its name asks for."""

import os
from pathlib import Path

from ksr.checklists import Checklist
from ksr.errors import KsrError
from ksr.files.writing import replace_file
from ksr.games.model import Game
from ksr.messages import checklists as msg
from ksr.messages import common, games
from ksr.phrases import Phrase
from ksr.spelling import shortened


def write_aid(game: Game, checklist: Checklist, path: str | os.PathLike[str], paper: str) -> tuple[Phrase, ...]:
    """Gives warnings about what could not be printed."""
    file = Path(path)
    match file.suffix.lower(), paper:
        case ".md", _:
            from ksr.aid.markdown import render_markdown

            replace_file(file, render_markdown(game, checklist).encode())
            return ()
        case ".pdf", "a4" | "letter" as size:
            from ksr.aid.pdf.aid import render_aid

            aid = render_aid(game, checklist, size)
            replace_file(file, aid.data)
            return tuple(aid.warnings)
        case ".pdf", _:
            raise KsrError(
                games.BAD_CHOICE(key="paper", found=shortened(paper), fix=common.CHOICES(names="a4, letter"))
            )
    raise KsrError(msg.BAD_SUFFIX(name=shortened(file.name)))
