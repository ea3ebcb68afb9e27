"""Checklists, on the screen and on paper."""

import os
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


def write_aid(games: Games, steps: Checklist, path: str | os.PathLike[str], paper: Literal["a4", "letter"]) -> None:
    from ksr.aid import writing

    check_choice("paper", paper, ("a4", "letter"))
    games.warn(*writing.write_aid(games.game(steps.game), steps, path, paper))
