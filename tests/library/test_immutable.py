"""Nothing that a game holds can be changed, so that one caller cannot spoil it for another."""

import dataclasses
import operator
from collections.abc import Mapping
from pathlib import Path

import pytest

from ksr import Library
from ksr.formula.parsing import Formula


def assert_immutable(value):
    if isinstance(value, Mapping):
        with pytest.raises(TypeError):
            operator.setitem(value, "new", 1)
        held = value.values()
    elif isinstance(value, list):
        with pytest.raises(TypeError):
            value.append(1)
        held = value
    elif dataclasses.is_dataclass(value):
        assert value.__dataclass_params__.frozen, value
        fields = () if isinstance(value, Formula) else dataclasses.fields(value)  # That holds Python's syntax tree.
        held = [getattr(value, field.name) for field in fields]
    else:
        assert isinstance(value, tuple | frozenset | str | int | range | Path | None), value
        held = value if isinstance(value, tuple | frozenset) else ()
    for each in held:
        assert_immutable(each)


def test_the_built_in_games():
    library = Library()
    for game in library.list_games():
        assert_immutable((library.game(game), library.game(game).listed, library.checklist(game)))


def test_an_imported_game_with_a_supplement_and_a_note(tmp_path):
    library = Library()
    (book := tmp_path / "jam.md").write_text("## Cooking\n\nYou may cook two plums.\n")
    assert_immutable((library.add_all([book]), library.add_supplement("jam", book, kind="house")))
    assert_immutable((library.note("jam", "Lids on"), library.game("jam"), *library.check(), *library.supplements()))
