import random
from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from sheets.tables import GAMES, SCORES, SHEETS, random_tables, result_of, state_of

from ksr.errors import KsrError
from ksr.files.dumping import dump
from ksr.files.reading import decode
from ksr.games.pad_model import PadSetup
from ksr.sheets.calculation import Calculation
from ksr.sheets.plain import plain_pad
from ksr.sheets.results import calculate
from ksr.sheets.state import Cell, TableState, tidy
from ksr.sheets.state_file import StateFile
from ksr.sheets.state_text import state_parts
from ksr.spelling import folded

NASTY = [
    *("No", "Off", "007", "[rot]", "<b>", "Zoë", "Zoe\u0308y", "null", "~", "1,5", "5", "a: b", "Team #1", "*x", "&y"),
    *("!z", "---", "- a", "? b", "'", '"', "\\ud83d\\ude00", "{0}", "name", "cash", "players", "<<", "=", "👨‍🔬", "李"),
    *("Li\u00a0Wei", "Ma\u00adria", "J\u200bo", "\ufeffC", "\x1b[31m", "a\tb\nc", "\u202eabc", "long " * 60, "```"),
]


def names(key):
    """As they come from the prompts."""
    texts = st.one_of(st.sampled_from(NASTY), st.text(max_size=8)).map(tidy).filter(bool)
    return st.lists(texts, min_size=1, max_size=4, unique_by=key)


def results(game, sheet, count):
    for table, players in random_tables(game, sheet, count):
        with suppress(KsrError):
            yield table, players, result_of(game, sheet, table, players)


def read_back(game, sheet, state):
    file = StateFile.parse(decode(dump(state_parts(game.id, sheet, state)).encode(), "saved.yaml"), "saved.yaml")
    again = file.score_sheet(game) if sheet.id == "score" else sheet
    return again, file.state(game, again)


@pytest.mark.parametrize(("game", "sheet"), [each for each in SHEETS if each[1] in ("score", "mining", "fair")])
def test_the_order_of_players_never_changes_a_result(game, sheet):
    def facts(result):
        return {each.name: each for each in result.players}, set(result.winners), result.tie_break, result.table

    dice = random.Random(1)
    for table, players, result in results(game, sheet, 40):
        order = dice.sample(list(players), len(players))
        shuffled = result_of(game, sheet, table, {name: players[name] for name in order})
        assert [each.name for each in shuffled.players] == order
        assert (facts(shuffled), shuffled.notices) == (facts(result), result.notices)


@pytest.mark.parametrize(("game", "sheet"), SCORES)
def test_rows_add_up_to_totals(game, sheet):
    for _, _, result in results(game, sheet, 40):
        assert all(each.total == (sum(each.rows.values()) if each.rows else None) for each in result.players)


@pytest.mark.parametrize(("game", "sheet"), SHEETS)
def test_a_written_state_scores_the_same_again(game, sheet):
    loaded, dice = GAMES[game], random.Random(f"{game} {sheet}")
    for table, players, _ in results(game, sheet, 12):
        state = state_of(game, sheet, table, players).with_players(tuple(map(tidy, dice.sample(NASTY, len(players)))))
        again = read_back(loaded, loaded.sheets[sheet], state)
        assert calculate(loaded, *again, "en") == calculate(loaded, loaded.sheets[sheet], state, "en")


@given(names(str.casefold), names(folded))
@example([tidy(name) for name in NASTY], ["Points"])
@example(["Anna"], [tidy(name) for name in NASTY])
def test_any_names_survive_on_a_plain_pad(players, categories):
    game, pad = GAMES["mombasa"], plain_pad(PadSetup(tuple(categories)))
    cells = [Cell(player, category) for player in players for category in categories]
    state = TableState(tuple(players), {cell: number - 3 for number, cell in enumerate(cells)})
    pad_again, state_again = read_back(game, pad, state)
    assert (pad_again.inputs, state_again) == (pad.inputs, state)


@pytest.mark.parametrize(("game", "sheet"), SCORES)
def test_entering_only_what_is_missing_finds_the_same_winners(game, sheet):
    scoring = GAMES[game].sheets[sheet]
    for table, players, result in results(game, sheet, 12):
        full = state_of(game, sheet, table, players)
        state = replace(full, values={cell: n for cell, n in full.values.items() if cell.input == "adjustment"})
        while cells := Calculation(scoring, state).missing:
            state = state.with_values({cells[0]: full.values[cells[0]]})
        assert calculate(GAMES[game], scoring, state, "en").winners == result.winners
