"""Whole screens, kept as files. After a change, rewrite them with KSR_WRITE_SCREENS=1 and read the diff."""

import os
from pathlib import Path

import pytest

SCREENS = Path(__file__).parent / "screens"
VINHOS = """
table: {columns: [14, 12, 10, 8, 6]}
players:
  Anna: {track: 61, money_points: 7, wines: [7, 5, 3], barrels: [2, 1, 0, 0, 1], tile_points: 8+12, money: 9}
  Li Wei: {track: 70, money_points: 5, wines: [12, 4], barrels: [2, 0, 1, 0, 1], tile_points: 13, money: 8}
  "[rot]": {track: 55, money_points: 22, wines: [], barrels: [0, 0, 0, 2, 0], tile_points: 0, adjustment: -2}
  Zoë: {track: 48, money_points: 0, wines: 9, barrels: [], tile_points: 31}
"""
DIAMONDS = """
players:
  Anna: {mandatory: yes, buildings: 7, forests: 4, forest_value: 5, ponds: 2, deer_parks: 2, aviaries: 1,
         bonus_points: 3, development_points: 2}
  Ben: {mandatory: no}
"""
CASES = {
    "score-vinhos": (["score", "vinhos-2016", "-"], VINHOS),
    "score-diamonds-de": (["score", "diamonds-club", "-", "--lang", "de"], DIAMONDS),
    "calc-payout": (
        ["calc", "zavandor", "payout", "diamond=9", "ruby=6", "sapphire=5", "emerald=4", "held_diamond=10"],
        "",
    ),
    "rule-de": (["show", "vinhos-2016", "movement-cost", "--lang", "de"], ""),
    "checklist": (["checklist", "zavandor", "--phase", "action-round"], ""),
}


@pytest.mark.parametrize("columns", [80, 40])
@pytest.mark.parametrize("name", CASES)
def test_screen(ksr, monkeypatch, name, columns):
    monkeypatch.setenv("COLUMNS", str(columns))
    words, typed = CASES[name]
    out = ksr(*words, stdin=typed).out
    path = SCREENS / f"{name}-{columns}.txt"
    if os.environ.get("KSR_WRITE_SCREENS"):
        path.write_text(out, encoding="utf-8")
    assert out == path.read_text(encoding="utf-8")
    assert max(map(len, out.splitlines())) <= columns
