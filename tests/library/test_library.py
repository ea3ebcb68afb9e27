"""The library, used as a Python program would."""

import pytest
from dialogue.evenings import MOMBASA, own_game

import ksr as api
from ksr import KsrError, Library


@pytest.fixture
def library(tmp_path):
    return Library(tmp_path / "elsewhere")


def test_a_program_adds_a_game_asks_it_and_removes_it(library, tmp_path, home):
    rules = tmp_path / "orchard.md"
    rules.write_text(
        "## Picking\n\nYou may pick three apples from a tree.\n\n## Selling\n\nEach pear sells for 2 coins.\n"
    )
    assert "orchard" not in library.list_games()
    assert library.add(rules, title="The Orchard").game.id == "orchard"
    assert library.list_games()["orchard"] == "The Orchard"
    assert library.ask("orchard", "how many apples may I pick").answers[0].title == "Picking"
    library.use("orchard")
    assert (library.remove("orchard") / "rules.yaml").is_file()
    assert library.in_use() == () and not home.exists()


def test_the_command_and_the_function_both_leave_out_a_broken_game(ksr, home):
    own_game(home, "broken", rules="rules: [")
    listed = [game["id"] for game in ksr("games", "--json").json["games"]]
    assert "broken" not in listed and list(api.list_games()) == listed


def test_what_was_left_out_is_a_warning_that_is_given_once(home):
    own_game(home, "broken", rules="rules: [")
    library = Library()
    library.list_games()
    assert ["broken" in warning.en for warning in library.take_warnings()] == [True]
    assert library.take_warnings() == []


def test_a_second_question_uses_the_open_index(home, library):
    library.ask("mombasa", "who wins a tie")
    for file in [path for path in (home / "cache").rglob("*") if path.is_file()]:
        file.unlink()
    assert library.ask("mombasa", "who wins a tie").found
    assert not [path for path in (home / "cache").rglob("*") if path.is_file()]


def test_a_program_saves_a_play_and_reads_it_back(library):
    scoring = library.scoring("mombasa")
    for line in MOMBASA:
        scoring.answer(line)
    scoring.result()
    assert [(play.id, play.result.winners) for play in library.history()] == [("1", ("Ben",))]
    assert library.history("zavandor") == []


def test_a_program_writes_an_aid(library, tmp_path):
    steps = library.checklist("mombasa", players=3)
    library.write_aid(steps, tmp_path / "aid.pdf")
    assert (tmp_path / "aid.pdf").read_bytes().startswith(b"%PDF")
    with pytest.raises(KsrError, match="a4, letter"):
        library.write_aid(steps, tmp_path / "aid.pdf", paper="a5")
