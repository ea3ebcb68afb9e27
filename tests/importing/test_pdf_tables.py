"""A merged cell counts for every row and column that it covers, however the table is drawn."""

import pytest
from importing.test_pdf_traps import page, read  # noqa: F401
from reportlab.platypus import Table

ALL = ((0, 0), (-1, -1))
GRID, INNER = ("GRID", *ALL, 0.5, "black"), ("INNERGRID", *ALL, 0.5, "black")
CENTRED = [("VALIGN", *ALL, "MIDDLE"), ("ALIGN", *ALL, "CENTER")]


@pytest.fixture
def rows_of(page, read):  # noqa: F811
    def run(cells, style, angle=0):
        page.translate(*((200, 440) if angle else (50, 590)))
        page.rotate(angle)
        table = Table(cells, colWidths=55, style=style)
        table.wrap(500, 500)
        table.drawOn(page, 0, 0)
        return read()["Prices"].split("\n")[1:]

    return run


@pytest.mark.parametrize(("style", "angle"), [([GRID], 0), ([GRID], 90), ([INNER], 0), (CENTRED, 0)])
def test_merged_rows_and_columns(rows_of, style, angle):
    cells = [["Item", "Two", "Three"], ["Coins", "10", ""], ["Dice", "1", "2"], ["Cards", "7", "6"], ["Carts", "", "5"]]
    assert rows_of(cells, [*style, ("SPAN", (1, 1), (2, 1)), ("SPAN", (1, 3), (1, 4))], angle) == [
        "- Coins – Two: 10; Three: 10",
        "- Dice – Two: 1; Three: 2",
        "- Cards – Two: 7; Three: 6",
        "- Carts – Two: 7; Three: 5",
    ]


def test_a_head_of_two_rows_and_a_cell_that_is_empty(rows_of):
    cells = [["Item", "Cost", ""], ["", "Wood", "Stone"], ["Hut", "1", "2"], ["Mill", "", "5"]]
    assert rows_of(cells, [GRID, ("SPAN", (0, 0), (0, 1)), ("SPAN", (1, 0), (2, 0))]) == [
        "- Hut – Cost Wood: 1; Cost Stone: 2",
        "- Mill – Cost Stone: 5",
    ]


def test_a_column_of_pictures_does_not_divide_the_table(rows_of):
    cells = [["Item", "Cost", "", "Points"], ["Hut", "1", "", "2"], ["Mill", "3", "", "5"]]
    assert rows_of(cells, [GRID]) == ["- Hut – Cost: 1; Points: 2", "- Mill – Cost: 3; Points: 5"]


def test_lines_between_groups_of_rows_merge_nothing(rows_of):
    cells = [["Isle", "Item", "Cost"], ["North", "Hut", "1"], ["", "Mill", "3"]]
    lines = [("LINEAFTER", *ALL, 0.5, "black"), ("LINEBELOW", (0, 0), (-1, 0), 0.5, "black")]
    assert rows_of(cells, lines) == ["- North – Item: Hut; Cost: 1", "- Item: Mill – Cost: 3"]
