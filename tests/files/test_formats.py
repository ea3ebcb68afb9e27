"""Versions of stored files, and their migrations."""

import pytest
from dialogue.evenings import own_game

from ksr import KsrError, Library
from ksr.files.formats import Format
from ksr.files.tree import Node
from ksr.games.folder import FORMATS

STEPS = Format((lambda done: [*done, "to 2"], lambda done: [*done, "to 3"]))


@pytest.mark.parametrize(("found", "applied"), [("", ["to 2", "to 3"]), ("2", ["to 3"]), ("3", [])])
def test_the_missing_migrations_are_applied_in_order(found, applied):
    assert STEPS.upgraded([], found, "f") == applied


@pytest.mark.parametrize("found", ["4", "0", "two"])
def test_an_unknown_version_is_refused(found):
    with pytest.raises(KsrError, match="reads format 3"):
        STEPS.upgraded([], found, "f")


def test_a_new_version_of_one_kind_leaves_old_files_and_other_kinds_working(home, monkeypatch):
    def add_an_edition(card):
        return {**card, "edition": Node("First", 1)}

    monkeypatch.setitem(FORMATS, "game", Format((add_an_edition,)))
    own_game(home, "orchard", rules="format: 1\nrules: [{id: a, title: A, text: B.}]")
    assert Library().game("orchard").card.full_title.en == "Orchard: First"
