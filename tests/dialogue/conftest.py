import pytest
from dialogue.evenings import own_game


@pytest.fixture
def score(ksr):
    """Types the lines at the prompts of `ksr score GAME --json`."""
    return lambda game, *lines, lang="en": ksr("score", game, "--json", "--lang", lang, lines=lines)


@pytest.fixture
def orchard(home):
    """A game with neither phases nor a sheet."""
    own_game(home, "orchard")
    return "orchard"
