"""What real PDFs do to their text, drawn stroke by stroke."""

import re
from io import BytesIO

import pypdfium2
import pytest
from importing.test_text import doubts, texts
from reportlab.lib.pagesizes import A4
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from ksr.errors import KsrError
from ksr.importing.pipeline import import_rules

FILLER = "Each player takes one of the baskets and puts it next to the old tree."


class Drawing(Canvas):
    def put(self, x, y, *lines, size=10, font="Helvetica", colour=(0, 0, 0), **options):
        self.saveState()
        self.setFont(font, size)
        self.setFillColorRGB(*colour)
        for index, line in enumerate(lines):
            self.drawString(x, y - 1.2 * size * index, line, **options)
        self.restoreState()
        return x + self.stringWidth(lines[-1], font, size)

    def head(self, x, y, text):
        self.put(x, y, text, size=14, font="Helvetica-Bold")

    def patch(self, x, y, width, height, colour):
        self.saveState()
        self.setFillColorRGB(*colour)
        self.rect(x, y, width, height, stroke=0, fill=1)
        self.restoreState()


def photographed(text):
    drawing = Drawing(data := BytesIO())
    drawing.put(50, 700, text)
    drawing.save()
    return pypdfium2.PdfDocument(data.getvalue())[0].render(2).to_pil()


@pytest.fixture
def page(tmp_path):
    """A page with a first chapter, and the heading of a second, whose text begins at 50, 680."""
    drawing = Drawing(str(tmp_path / "orchard.pdf"))
    drawing.head(50, 760, "Baskets")
    drawing.put(50, 740, FILLER, FILLER.replace("old", "young"))
    drawing.head(50, 700, "Prices")
    return drawing


@pytest.fixture
def read(page, tmp_path, imported):
    def run():
        page.save()
        game, run.draft = imported(tmp_path / "orchard.pdf")
        return texts(game)

    return run


def _white(page):
    page.put(50, 668, "It costs 8.", colour=(1, 1, 1))


def _unpainted(page):
    page.put(50, 668, "It costs 8.", mode=3)


def _transparent(page):
    page.put(50, 668, "It costs 8.", colour=(0, 0, 0, 0))


def _covered(page):
    page.put(50, 668, "It costs 8.")
    page.patch(45, 664, 100, 13, (1, 1, 1))


def _pasted_over(page):
    page.put(50, 680, "A ladder costs 80 coins.")
    page.patch(45, 676, 200, 14, (1, 1, 1))


def _clipped(page):
    page.saveState()
    path = page.beginPath()
    path.rect(300, 300, 50, 50)
    page.clipPath(path, stroke=0)
    page.put(50, 668, "It costs 8.")
    page.restoreState()


def _tiny(page):
    page.put(50, 668, "It costs 8.", size=0.5)


def _stretched_beyond_the_page(page):
    page.saveState()
    page.scale(1e7, 1)
    page.put(0, 668, "8", colour=(1, 1, 1))
    page.restoreState()


def _shadowed(page):
    page.put(50.8, 679.2, "A ladder costs 12 coins.", colour=(0.5, 0.5, 0.5))


def _stamped(page):
    page.saveState()
    page.rotate(35)
    page.put(400, 480, "DRAFT 8", size=40)
    page.restoreState()


@pytest.mark.parametrize(
    "trap",
    [
        _white,
        _unpainted,
        _transparent,
        _covered,
        _pasted_over,
        _clipped,
        _tiny,
        _shadowed,
        _stamped,
        _stretched_beyond_the_page,
    ],
)
def test_what_a_reader_does_not_see_as_a_rule_is_none(page, read, trap):
    trap(page)
    page.put(50, 680, "A ladder costs 12 coins.")
    assert read()["Prices"] == "A ladder costs 12 coins."


def test_white_text_on_a_dark_ground_and_text_under_a_marker_pen_stay(page, read):
    page.patch(45, 675, 200, 15, (0, 0, 0.4))
    page.put(50, 680, "A ladder costs 12 coins.", colour=(1, 1, 1))
    page.put(50, 650, "A cart costs 5 coins.")
    page.patch(45, 645, 200, 15, (1, 1, 0, 0.3))
    assert read()["Prices"] == "A ladder costs 12 coins.\nA cart costs 5 coins."


def test_the_invisible_text_of_a_recognised_scan_is_read(tmp_path, imported):
    scan = Drawing(str(tmp_path / "scan.pdf"))
    scan.drawImage(ImageReader(photographed(FILLER)), 0, 0, *A4)
    scan.put(50, 700, FILLER, mode=3)
    scan.save()
    assert list(texts(imported(tmp_path / "scan.pdf")[0]).values()) == [FILLER]


def test_struck_out_words_go_and_underlined_ones_stay(page, read):
    start = page.put(50, 680, "A ladder costs ")
    end = page.put(start, 680, "8")
    page.put(end, 680, " 12 coins.")
    page.line(start, 683, end, 683)
    page.line(50, 678.5, 90, 678.5)
    assert read()["Prices"] == "A ladder costs 12 coins."
    assert "struck out" in doubts(read.draft)


@pytest.mark.parametrize("size", [9, 10, 14])
def test_a_hidden_digit_does_not_borrow_the_ink_of_its_neighbour(page, read, size):
    end = page.put(page.put(50, 680, "A ladder costs ", size=size), 680, "9", size=size, colour=(1, 1, 1))
    end = page.put(page.put(end, 680, "4", size=size), 680, "1", size=size, mode=3)
    page.put(end, 680, " coins.", size=size)
    assert read()["Prices"] == "A ladder costs 4 coins."


def test_a_digit_that_is_mostly_in_a_picture_stays(page, read):
    start = page.put(50, 680, "A ladder costs ")
    page.put(start, 680, "33 coins.")
    picture = photographed("3").crop((100, 264, 109, 288))
    page.drawImage(ImageReader(picture), start, 678, 4.5, 12)
    assert read()["Prices"] == "A ladder costs 33 coins."


@pytest.mark.parametrize("is_struck", [False, True])
def test_a_line_goes_on_after_words_that_are_left_out(page, read, is_struck):
    start = page.put(50, 680, "A ladder costs ")
    end = page.put(start, 680, "eight of your pears and ", colour=(0, 0, 0) if is_struck else (1, 1, 1))
    page.put(end, 680, "12 coins at the market.")
    page.put(50, 668, "You may buy only one of them in each turn, and never more than three in a game.")
    if is_struck:
        page.line(start, 683, end - 2, 683)
    assert re.match(r"A ladder costs 12 coins at the market.\sYou may buy", read()["Prices"])


def test_a_stroke_may_overshoot_the_sentence_that_it_strikes_out(page, read):
    page.put(50, 680, "A ladder costs 12 coins.")
    page.line(50, 671, page.put(50, 668, FILLER) + 25, 671)
    assert read()["Prices"] == "A ladder costs 12 coins."


def test_a_header_that_names_the_chapter_is_in_no_rule(page, read):
    page.put(50, 680, "A ladder costs 12 coins.")
    for chapter in ("Prices", "Ladders", "Ravens"):
        page.put(50, 810, f"The Orchard rulebook | {chapter}", size=9)
        page.showPage()
        page.head(50, 760, f"More on {chapter}")
        page.put(50, 740, FILLER.replace("baskets", chapter))
    assert "rulebook" not in str(read())


def test_signs_powers_and_icons(page, read):
    page.put(50, 680, "Count your fruit:", "+ 3 for a pear", "- 2 for a worm")
    end = page.put(page.put(50, 630, "A row of three scores 3"), 634, "2", size=7)
    page.put(page.put(end, 630, " and costs 2") + 18, 630, "3 times.")
    assert read()["Prices"].split("\n")[1:] == [
        "+ 3 for a pear",
        "-2 for a worm",
        "A row of three scores 3² and costs 2 3 times.",
    ]


def test_an_icon_within_a_sentence_leaves_a_mark(page, read):
    end = page.put(50, 680, "A ")
    page.circle(end + 6, 683, 5, fill=1)
    page.put(end + 15, 680, "ladder costs nothing.")
    assert read()["Prices"] == "A □ ladder costs nothing."


@pytest.mark.parametrize(
    "look",
    [{"colour": (0.8, 0, 0)}, {"font": "Times-Roman"}, {"font": "Helvetica-Bold"}, {"size": 12}, {}],
    ids=["colour", "font", "bold", "size", "capitals"],
)
def test_headings_that_only_one_trait_sets_apart(page, read, look):
    page.put(50, 680, FILLER)
    names = ["Tall ladders", "Hand carts"] if look else ["TALL LADDERS", "HAND CARTS"]
    for y, name in zip((655, 610), names, strict=True):
        page.put(50, y, name, **look)
        page.put(50, y - 13, f"You may buy one of the {name.lower()} in each of your turns.")
    assert list(read())[2:] == names


def test_headings_that_are_stored_last_on_a_spread(page, read):
    page.put(320, 640, "Ravens eat one apple", "in each of the rounds.")
    page.put(50, 680, "A ladder costs 12 coins.")
    page.put(400, 740, "Pears are worth two", "points at the very end.")
    page.head(320, 660, "Ravens")
    page.head(400, 760, "Pears")
    found = read()
    assert found["Ravens"].startswith("Ravens eat") and found["Pears"].startswith("Pears are")
    assert found["Prices"] == "A ladder costs 12 coins."


def test_a_side_bar_is_a_rule_of_its_own_and_a_sentence_goes_on_past_it(page, read):
    page.put(50, 680, "A ladder costs 12 coins, which you pay", "to the bank at once, or else to the")
    page.patch(395, 630, 150, 70, (0.9, 0.9, 0.7))
    page.put(400, 685, "Thrifty farmers", font="Helvetica-Bold")
    page.put(400, 670, "Two players may share", "one ladder between them.", size=9)
    page.showPage()
    page.put(50, 760, "player on your left. A cart costs 5 coins.")
    found = read()
    assert found["Prices"].endswith("or else to the player on your left. A cart costs 5 coins.")
    assert found["Thrifty farmers"] == "Two players may share one ladder between them."


@pytest.mark.parametrize("by_column", [False, True])
def test_a_table_beside_the_text(page, read, by_column):
    page.put(50, 680, "A longer ladder costs more, as", "the table beside this text shows.")
    rows = [("Length", "Price"), ("1", "2"), ("2", "5"), ("3", "-9")]
    cells = [(300 + 120 * x, 700 - 18 * y, cell) for y, row in enumerate(rows) for x, cell in enumerate(row)]
    for cell in sorted(cells, key=lambda cell: cell[0]) if by_column else cells:
        page.put(*cell)
    assert read()["Prices"].split("\n")[2:] == [f"- Length: {one} – Price: {other}" for one, other in rows[1:]]


def test_a_table_of_numbers_alone_with_an_empty_cell(page, read):
    for y, row in enumerate([("Players", "2", "3", "4"), ("Coins", "12", "", "8"), ("Cards", "7", "6", "5")]):
        for x, cell in enumerate(row):
            page.put(50 + 60 * x, 680 - 14 * y, cell)
    assert read()["Prices"] == "Players / 2 / 3 / 4:\n- Coins – 2: 12; 4: 8\n- Cards – 2: 7; 3: 6; 4: 5"


def test_nested_items_stay_with_their_condition(page, read):
    for y, (x, item) in enumerate([(0, "If red:"), (1, "pay 2"), (1, "stop"), (0, "If blue:"), (1, "gain 1")]):
        page.put(50 + 15 * x, 680 - 12 * y, "•")
        page.put(62 + 15 * x, 680 - 12 * y, item)
    assert read()["Prices"] == "- If red: pay 2; stop\n- If blue: gain 1"


def test_steps_around_a_diagram_are_read_by_their_numbers(page, read):
    for number, (x, y) in {1: (70, 670), 3: (70, 600), 2: (300, 640)}.items():
        page.put(x, y, f"Plant tree {'ABC'[number - 1]} in the", "middle of the board.")
        page.put(x - 20, y - 4, str(number), size=16, font="Helvetica-Bold")
    page.put(220, 560, "Gate", size=8)
    assert [line[:15] for line in read()["Prices"].split("\n")] == [
        f"{n}. Plant tree {'ABC'[n - 1]}" for n in (1, 2, 3)
    ]
    assert b"Gate\n    apart: true" in read.draft.files["rules.yaml"]


def test_numbers_that_are_stored_with_their_steps_make_no_table(page, read):
    for number in (1, 2, 3):
        page.put(50, 700 - 30 * number, str(number), font="Helvetica-Bold")
        page.put(70, 700 - 30 * number, f"Plant tree {'ABC'[number - 1]} in the middle of", "the board.")
    assert [line[:15] for line in read()["Prices"].split("\n")] == [
        f"{n}. Plant tree {'ABC'[n - 1]}" for n in (1, 2, 3)
    ]


def test_single_words_under_a_heading_are_no_labels(page, read):
    page.put(50, 680, "Ladder", "Cart", "Basket")
    assert read()["Prices"].split() == ["Ladder", "Cart", "Basket"]


@pytest.mark.parametrize("dot", [".", "\x01"])
def test_a_table_of_contents_is_left_out(page, read, dot):
    page.put(50, 680, "A ladder costs 12 coins.")
    page.put(50, 600, *(f"{name} {dot * 60} {n}" for n, name in enumerate(("Baskets", "Carts", "Ravens"), 2)))
    page.head(50, 500, "Ravens")
    page.put(50, 480, FILLER)
    assert read()["Prices"] == "A ladder costs 12 coins."


def test_printers_marks_alone_are_a_scan(tmp_path):
    scan = Drawing(str(tmp_path / "marks.pdf"))
    for number in (1, 2):
        scan.put(20, 10, f"Orchard_Rules_Final_Print_EN.indd {number}", size=6)
        scan.put(480, 10, "02.05.16 14:31", size=6)
        scan.showPage()
    scan.save()
    with pytest.raises(KsrError, match="No text could be read"):
        import_rules(tmp_path / "marks.pdf")


def test_translations_side_by_side(tmp_path, imported):
    book = Drawing(str(tmp_path / "orchard.pdf"))
    columns = {
        "Aufbau": "Jeder Spieler nimmt sich einen der {} Körbe.",
        "Setup": "Each player takes one of the {} baskets.",
    }
    for x, (heading, line) in zip((50, 320), columns.items(), strict=True):
        book.head(x, 760, heading)
        book.put(x, 740, *map(line.format, range(12)))
    book.save()
    game, _ = imported(tmp_path / "orchard.pdf")
    assert [(rule.section.en, "Körbe" in rule.text.en) for rule in game.rules.values()] == [
        *(("Setup", False), ("German: Aufbau", True))
    ]


@pytest.mark.parametrize(
    ("name", "cover", "title"),
    [
        ("orchard.pdf", "by Jane Doe", "Orchard"),
        ("notes.pdf", "Pear Tree", "Pear Tree"),
        ("orchard.pdf", "Pick and win!", "Orchard"),
        ("rules.pdf", "Pear Tree", "Pear Tree"),
        ("pt_en_web.pdf", "Pear Tree", "Pear Tree"),
    ],
)
def test_the_title(tmp_path, name, cover, title):
    book = Drawing(str(tmp_path / name))
    book.put(50, 780, cover, size=30)
    book.head(50, 740, "Baskets")
    book.put(50, 720, FILLER)
    book.save()
    assert import_rules(tmp_path / name).title == title


@pytest.mark.parametrize(("subject", "heading"), [("is picking pears", "Picking pears"), ("sleeps", "Ladders")])
def test_a_loose_example_goes_to_the_heading_that_it_names(page, read, subject, heading):
    page.put(50, 680, FILLER)
    page.head(50, 650, "Picking pears")
    page.put(50, 630, "Take one fruit from the tree.")
    page.head(50, 600, "Ladders")
    page.put(50, 580, "A ladder costs 12 coins.")
    page.put(50, 450, example := f"Example: Mara {subject}.")
    assert [title.split(" (")[0] for title, text in read().items() if example in text] == [heading]


def test_headings_in_a_margin_of_their_own(page, read):
    page.put(50, 680, FILLER)
    page.showPage()
    for y, name in ((760, "Ravens"), (690, "Fences"), (620, "Carts")):
        page.head(50, y, name)
        page.put(170, y, f"You may buy one of the {name.lower()} in each of", "your turns, and pay the bank for it.")
    found = " ".join(f"{title} {text}" for title, text in read().items())
    assert all(
        re.search(f"{name}:? You may buy one of the {name.lower()}", found) for name in ("Ravens", "Fences", "Carts")
    )
