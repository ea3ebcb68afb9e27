"""Checklists, on the screen and on paper."""

from pathlib import Path
from typing import Literal

from ksr.checklists import Checklist, checklist
from ksr.library.games import Games, check_choice
from ksr.messages import checklists as msg
from ksr.phrases import Lang


def checklist_of(
    games: Games, game: str, lang: Lang, round: int | None, players: int | None, phase: str | None
) -> Checklist:
    loaded = games.game(game)
    steps = checklist(loaded, lang, round=round, players=players, phase=phase)
    if not loaded.course.phases:
        games.warn(msg.NO_CHECKLIST(game=loaded.card.full_title))
    return steps


def write_aid(games: Games, steps: Checklist, path: Path, paper: Literal["a4", "letter"], force: bool) -> None:
    from ksr.aid.writing import aid_file
    from ksr.store.outputs import write_output

    check_choice("paper", paper, ("a4", "letter"))
    data, warnings = aid_file(games.game(steps.game), steps, path, paper)
    write_output(games.home, path, data, force=force)
    games.warn(*warnings)
