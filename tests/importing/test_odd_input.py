"""Inputs that fuzzing found, and files that are built to be slow or deep."""

import pytest
from importing.test_text import texts


@pytest.mark.parametrize(
    ("name", "text", "kept"),
    [
        ("a.md", "## A\nRow.\n\n<h2>Pay &nbsp;  5</h2>", "Pay 5"),
        ("a.html", "<table><h2>Day</h2><caption>&shy;</caption><tr><td>a<td>b<td>Row.", "Row."),
        ("a.html", "<div>" * 3000 + "Row.", "Row."),
        ("a.html", "<table><tr><td rowspan=999999999 colspan=99999999>Row.<td>a<td>b", "Row."),
        ("a.txt", "".join(f"{' ' * (4 + n)}Label:\n{' ' * (6 + n)}Row {n}.\n\n" for n in range(1050)), "Row 1049."),
        ("a.txt", "".join(f"{' ' * n}- word{n}\n" for n in range(60)), "word59"),
        ("a.wiki", "== A ==\n" + "<b>" * 500 + "Row." + "</b>" * 500, "Row."),
    ],
    ids=["spaces", "soft hyphen", "deep elements", "huge cell", "deep labels", "deep list", "deep wiki"],
)
def test_the_game_loads_with_its_words(imported, name, text, kept):
    assert kept in " ".join(texts(imported(text, name)[0]).values())
