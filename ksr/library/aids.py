"""Player aids, as PDF or Markdown."""

from pathlib import Path
from typing import Literal

from ksr.checklists import Checklist
from ksr.errors import KsrError
from ksr.library.games import Games, check_choice
from ksr.messages import checklists as msg
from ksr.spelling import shortened


def write_aid(games: Games, steps: Checklist, path: Path, paper: Literal["a4", "letter"], force: bool) -> None:
    from ksr.store.outputs import write_output

    check_choice("paper", paper, ("a4", "letter"))
    match path.suffix.lower():
        case ".md":
            from ksr.aid.markdown import render_markdown

            write_output(games.home, path, render_markdown(games.game(steps.game), steps).encode(), force=force)
        case ".pdf":
            from ksr.aid.pdf.aid import render_aid

            aid = render_aid(games.game(steps.game), steps, paper)
            write_output(games.home, path, aid.data, force=force)
            games.warn(*aid.warnings)
        case _:
            raise KsrError(msg.BAD_SUFFIX(name=shortened(path.name)))
