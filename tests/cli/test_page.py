"""The page of an imported PDF as a picture. No viewer is started."""

import pytest
from dialogue.evenings import own_game
from reportlab.pdfgen.canvas import Canvas

PNG = b"\x89PNG"


@pytest.fixture
def book(tmp_path):
    canvas = Canvas(str(tmp_path / "orchard.pdf"))
    for top, heading, text in (
        (700, "Picking", "You may pick three apples."),
        (600, "Selling", "A pear sells for two coins."),
    ):
        canvas.setFont("Helvetica-Bold", 16)
        canvas.drawString(72, top, heading)
        canvas.setFont("Helvetica", 10)
        for line in range(1, 4):
            canvas.drawString(72, top - 14 * line, f"{text} This holds in season {line} of the game.")
    canvas.save()
    return tmp_path / "orchard.pdf"


@pytest.fixture
def opened(monkeypatch):
    files = []
    monkeypatch.setattr("typer.launch", lambda file: files.append(file) or 0)
    return files


def test_it_is_written_or_opened(ksr, book, tmp_path, opened):
    ksr("add", book)
    assert ksr("show", "orchard", "picking", "--page", "-o", tmp_path / "page.png").status == 0
    assert (tmp_path / "page.png").read_bytes().startswith(PNG) and opened == []
    assert ksr("show", "orchard", "picking", "--page", "--json").json["file"] == opened[0]


def test_the_table_prompt_opens_that_of_the_rule_just_shown_also_in_a_supplement(ksr, book, opened):
    ksr("add", book, "--to", "mombasa")
    outcome = ksr("play", "mombasa", lines=["page", "what does a pear sell for", "page"])
    assert "Ask a question first" in outcome.said
    assert len(opened) == 1 and opened[0].endswith("mombasa-selling.png")


def test_a_game_from_an_earlier_release_says_to_add_the_file_again(ksr, home):
    own_game(home, "orchard", game="title: O\nlanguages: [en]\nsources: {file: {grade: own, credit: orchard.pdf}}")
    outcome = ksr("show", "orchard", "picking", "--page")
    assert outcome.status == 2 and "--replace" in outcome.said


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("--page", "Name the rule"),
        ("setup -o a.png", "--page"),
        ("setup --page -o a.jpg", ".png"),
        ("setup --page", "PDF"),
    ],
)
def test_refusals(ksr, words, said):
    outcome = ksr("show", "mombasa", *words.split())
    assert outcome.status == 2 and said in outcome.said
