import pytest

from ksr import Library


@pytest.fixture
def supplement(tmp_path):
    def add(library, game, text, id="house"):
        (file := tmp_path / "house-rules.md").write_text(f"# House rules\n\n## Starting\n\n{text}\n", encoding="utf-8")
        return library.add_supplement(game, file, id=id)

    return add


@pytest.fixture
def host(tmp_path, supplement):
    """A home in use, apart from the test's own."""
    library = Library(tmp_path / "host")
    (book := tmp_path / "orchard.md").write_text("# Orchard\n\n## Picking\n\nYou may pick 3 apples in your turn.\n")
    folder = library.add(book).path
    (folder / "prepared.yaml").write_text("format: 1\n")
    (folder / "rulebook.pdf").write_bytes(b"%PDF-1.4")
    supplement(library, "orchard", "The youngest player starts the game.")
    library.note("orchard", "Jürgens Würfel zählt doppelt", rule="starting")
    library.note("mombasa", "We play with open money", link=False)
    library.save_score("orchard", {"players": {"Annabel": 3, "Benedikt": 5}}, place="Secret lair")
    library.use("orchard")
    library.switch("orchard", "house", on=False)
    with library.scoring("mombasa") as scoring:
        scoring.set_players(["Annabel", "Benedikt"])
    (tmp_path / "host" / "state" / "assistant.json").write_text('{"command": "their-command"}')
    return library
