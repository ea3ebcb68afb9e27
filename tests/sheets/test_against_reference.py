"""The engine with the built-in sheets, against a scorer that shares nothing with them."""

import json

import pytest
from sheets import reference
from sheets.tables import GAMES, SCORES, SHEETS, random_tables, result_of

from ksr.cli.views.results import result_document
from ksr.errors import KsrError

NOTICES = {
    "shared": "shares the win",
    "goal": "Nobody has the",
    "buildings": "fewer than 3 buildings",
    "artifacts": "Artifacts are left out",
    "wild": "wild gems lower the price",
    "fair": "Level players share the points",
}


def test_every_sheet_has_a_reference():
    assert set(SHEETS) == set(reference.SHEETS)


@pytest.mark.parametrize(("game", "sheet"), SHEETS)
def test_random_tables_agree_row_by_row(game, sheet):
    for table, players in random_tables(game, sheet, 200 if sheet == "score" else 60):
        try:
            expected = reference.SHEETS[game, sheet](table, players)
        except reference.IncompleteError:
            with pytest.raises(KsrError, match="the tie for first place needs"):
                result_of(game, sheet, table, players)
            continue
        found = json.loads(json.dumps(result_document(result_of(game, sheet, table, players))))
        kinds = [next((kind for kind, part in NOTICES.items() if part in text), text) for text in found["notices"]]
        # A calculator may also remark on odd inputs.
        found["notices"] = [kind for kind in kinds if kind in NOTICES or sheet == "score"]
        assert found == {"game": game, "sheet": sheet, **expected}, (table, players)


@pytest.mark.parametrize(("game", "sheet"), SCORES)
def test_the_random_tables_reach_every_kind_of_ending(game, sheet):
    ranking, seen = GAMES[game].sheets[sheet].ranking, set()
    for table, players in random_tables(game, sheet, 200):
        try:
            result = reference.SHEETS[game, sheet](table, players)
        except reference.IncompleteError:
            seen.add("incomplete")
            continue
        lower = [(each["total"], each["rank"]) for each in result["players"] if each["rank"] not in (None, 1)]
        kinds = {
            "shared win": len(result["winners"]) > 1,
            "lower tie shared": len(set(lower)) < len(lower),
            "lower tie broken": len(dict(lower)) < len(set(lower)),
            "unranked": any(each["rank"] is None for each in result["players"]),
        }
        seen |= {result["tie_break"], *(kind for kind, holds in kinds.items() if holds)}
    wanted = {None, "shared win", "lower tie shared", *(row.id for row in ranking.tie_breaks)}
    wanted |= {"incomplete", "lower tie broken"} if ranking.tie_breaks else set()
    assert seen == wanted | ({"unranked"} if ranking.eligible else set())
