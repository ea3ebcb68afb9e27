import pytest
from dialogue.evenings import own_game


@pytest.fixture
def orchard(home):
    """A game without a sheet, which is quick to score."""
    own_game(home, "orchard")
    return home / "games" / "orchard"


@pytest.fixture
def brought(tmp_path):
    """Another game called orchard, in a folder outside the shelf."""
    own_game(tmp_path / "elsewhere", "orchard", game="title: New Orchard\nlanguages: [en]")
    return tmp_path / "elsewhere" / "games" / "orchard"
