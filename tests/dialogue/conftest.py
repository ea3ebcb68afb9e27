import pytest
from dialogue.evenings import own_game
from dialogue.shortcuts import shortcuts  # noqa: F401 - a fixture


@pytest.fixture
def score(ksr):
    """Types the lines at the prompts of `ksr score GAME --json`."""
    return lambda game, *lines, lang="en": ksr("score", game, "--json", "--lang", lang, lines=lines)


@pytest.fixture
def orchard(home):
    """A game with neither phases nor a sheet."""
    own_game(home, "orchard")
    return "orchard"
