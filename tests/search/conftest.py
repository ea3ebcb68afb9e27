import pytest

from ksr.files.dumping import dump
from ksr.games.folder import GameFolder
from ksr.games.shelf import Shelf
from ksr.search.finder import Finder


@pytest.fixture(scope="session")
def shelf(tmp_path_factory):
    return Shelf(tmp_path_factory.mktemp("games"))


@pytest.fixture(scope="session")
def ask(tmp_path_factory, shelf):
    """Asks a built-in game by its name, or else the given folders."""
    finder = Finder(tmp_path_factory.mktemp("cache"))

    def ask(game, question, lang=None, fallback="en", limit=3, after=None):
        folders = shelf.all_named(game) if isinstance(game, str) else game
        return finder.ask(folders, question, lang=lang, fallback=fallback, limit=limit, after=after)

    return ask


@pytest.fixture
def write_rules(tmp_path):
    """Writes a game of one language from its rules as they stand in `rules.yaml`."""

    def write(name, rules, lang="en"):
        path = tmp_path / "games" / name
        path.mkdir(parents=True, exist_ok=True)
        (path / "game.yaml").write_text(dump({"title": name, "languages": [lang]}), encoding="utf-8")
        (path / "rules.yaml").write_text(dump({"rules": rules}), encoding="utf-8")
        return GameFolder(name, path)

    return write


@pytest.fixture
def write_game(write_rules):
    """The same from `{rule id: (title, text)}`, and the keywords of some rules."""

    def write(name, rules, lang="de", words=None):
        listed = [{"id": rule, "title": title, "text": text} for rule, (title, text) in rules.items()]
        for rule in listed:
            rule |= {"words": words[rule["id"]]} if rule["id"] in (words or ()) else {}
        return write_rules(name, listed, lang)

    return write


@pytest.fixture
def orchard(write_game):
    rules = {
        "picking": ("Obst pflücken", "Du darfst bis zu 3 Früchte eines Baums pflücken."),
        "selling": ("Verkaufen", "Auf dem Markt verkaufst du jede Frucht für 2 Münzen."),
        "end": ("Spielende", "Nach der sechsten Runde gewinnt, wer die meisten Münzen hat."),
    }
    return write_game("orchard", rules)
