"""Trying an assistant on a dozen questions whose answers are known, before it is trusted with others."""

import csv
from collections.abc import Callable
from dataclasses import dataclass

from ksr.assistant import Assistant
from ksr.assistant.command import AssistantError, AssistantGoneError
from ksr.assistant.reading import reader
from ksr.errors import KsrError
from ksr.files.paths import bundled
from ksr.games.entries import Entry, entry_of
from ksr.games.folder import GameFolder
from ksr.games.loading import load_game
from ksr.messages import assistant as msg
from ksr.phrases import Lang
from ksr.search.reading import CANDIDATES

_FILE = "assistant-trial.tsv"
"""Each question has a rule, which settles it or else only says where in the game its candidates are taken from."""
_LEAST_RIGHT = 10
_MOST_WRONG = 1


@dataclass(frozen=True, slots=True)
class Trial:
    asked: int
    right: int
    wrong: int
    """How often it was sure of a rule that does not settle the question."""


def passed_trial(assistant: Assistant, progress: Callable[[int, int], None]) -> Trial:
    """Raises unless the assistant does better than the search would alone."""
    rows = list(csv.DictReader((bundled("index") / _FILE).read_text(encoding="utf-8").splitlines(), delimiter="\t"))
    right = wrong = 0
    failures: list[AssistantError] = []
    for number, row in enumerate(rows):
        progress(number, len(rows))
        candidates = _candidates(row["game"], row["rule"], "de" if row["lang"] == "de" else "en", number)
        try:
            reading = reader(assistant)(row["question"], candidates)
        except AssistantGoneError:
            raise
        except AssistantError as error:
            failures.append(error)
            continue
        chosen = candidates[reading.choice].rule if reading and reading.choice is not None else None
        is_sure = bool(chosen and reading and reading.sure)
        is_right = chosen == row["rule"] if row["settled"] == "yes" else not is_sure
        right, wrong = right + is_right, wrong + (is_sure and not is_right)
    if right < _LEAST_RIGHT or wrong > _MOST_WRONG:
        reason = failures[-1].faults[0].text if len(failures) > wrong else msg.SURE_AND_WRONG(wrong=wrong)
        raise KsrError(msg.TRIAL_FAILED(right=right, asked=len(rows), needed=_LEAST_RIGHT, reason=reason))
    return Trial(len(rows), right, wrong)


def _candidates(game: str, rule: str, lang: Lang, number: int) -> list[Entry]:
    """The rule among its neighbours, in another place for each question, so that no fixed reply can pass."""
    loaded = load_game(GameFolder(game, bundled("content") / game, built_in=True))
    rules = list(loaded.rules.values())
    start = max(0, min(list(loaded.rules).index(rule) - (number * 7 + 3) % CANDIDATES, len(rules) - CANDIDATES))
    return [entry_of(loaded, each, lang) for each in rules[start : start + CANDIDATES]]
