"""Scans and photos, read by the real engine where the extra `ocr` is installed."""

import importlib.util
import socket
from io import BytesIO

import pypdfium2
import pytest
from importing.test_pdf_traps import FILLER, Drawing
from importing.test_pictures import marked
from importing.test_text import SAMPLES, doubts, texts
from PIL import Image
from reportlab.lib.utils import ImageReader

from ksr.errors import KsrError
from ksr.importing.document import FURNITURE
from ksr.importing.pipeline import import_rules
from ksr.importing.readers.pdf.geometry import PrintedLine, Rectangle, Typeface
from ksr.importing.readers.pdf.pages import PrintedPage
from ksr.importing.readers.pdf.paragraphs import blocks_on_page
from ksr.importing.readers.pdf.story import Story
from ksr.library import Library

needs_ocr = pytest.mark.skipif(not importlib.util.find_spec("rapidocr"), reason="the extra `ocr` is not installed")
SIZE = (400, 130)
FERRIES = ("A ferry carries 12 sheep and", "crosses the river once in each", "round, unless it is raining.")
BRIDGES = ("A bridge costs 35 coins, and", "nobody may build one where", "another player owns the bank.")
FAEHREN = ("Jede Fähre trägt fünf Schafe", "über den Fluss, und der größte", "Hof erhält dafür 3 Münzen.")
BRUECKEN = ("Eine Brücke kostet 8 Münzen", "und darf nur auf einem freien", "Feld am Ufer gebaut werden.")


def printed(columns):
    book = Drawing(data := BytesIO(), pagesize=SIZE)
    for index, (heading, lines) in enumerate(columns.items()):
        book.head(40 + 160 * index, 95, heading)
        book.put(40 + 160 * index, 75, *lines)
    book.save()
    return pypdfium2.PdfDocument(data.getvalue())[0].render(2.5).to_pil()


def scanned(path, *kinds, stamp=""):
    book = Drawing(str(path), pagesize=SIZE)
    for kind in kinds:
        if kind == "typed":
            book.head(20, 95, "Baskets")
            book.put(20, 75, FILLER)
        else:
            picture = printed({"Ferries": FERRIES, "Bridges": BRIDGES}).rotate(1.5, fillcolor="white")
            book.drawImage(ImageReader(picture), 0, 0, *SIZE)
            book.put(20, 8, stamp, size=6)
        book.showPage()
    book.save()
    return path


@pytest.fixture(autouse=True)
def _offline(monkeypatch):
    def refuse(*_):
        pytest.fail("Reading a scan must not use the network.")

    monkeypatch.setattr(socket.socket, "connect", refuse)
    monkeypatch.setattr(socket, "getaddrinfo", refuse)


@needs_ocr
def test_a_scanned_page_among_typed_ones_is_read_by_columns_and_marked(tmp_path):
    library = Library()
    added = library.add(scanned(tmp_path / "river.pdf", "typed", "scan", stamp="Scanned at the town library"))
    rules = library.rules("river", lang="en")
    assert [(rule.title, rule.text, rule.recognised) for rule in rules.values()] == [
        ("Baskets", FILLER, False),
        ("Ferries", " ".join(FERRIES), True),
        ("Bridges", " ".join(BRIDGES), True),
    ]
    assert any("recognised in a picture" in doubt.en for doubt in added.doubts)
    assert marked(library.page("river", "bridges").read_bytes()) == pytest.approx((67, 48), abs=3)


@needs_ocr
def test_photos_are_the_pages_of_one_book_however_they_were_held(tmp_path):
    (place := Image.Exif())[0x010E] = "Taken at home"
    first = printed({"Fähren": FAEHREN, "Brücken": BRUECKEN})
    first.rotate(90, expand=True).save(tmp_path / "1.jpg", exif=place)
    printed({"Spielende": ("Wer zuerst 20 Schafe hat,", "gewinnt das Spiel sofort.")}).save(tmp_path / "2.png")
    library = Library()
    added = library.add([tmp_path / "1.jpg", tmp_path / "2.png"], title="Fluss")
    assert [(rule.text, rule.sources[0].where) for rule in library.rules("fluss", lang="de").values()] == [
        (" ".join(FAEHREN), "Seite 1"),
        (" ".join(BRUECKEN), "Seite 1"),
        ("Wer zuerst 20 Schafe hat, gewinnt das Spiel sofort.", "Seite 2"),
    ]
    assert marked(library.page("fluss", "bruecken").read_bytes()) == pytest.approx((67, 48), abs=3)
    assert b"Taken at home" not in (added.path / "rulebook.pdf").read_bytes()


@needs_ocr
def test_pictures_that_cannot_be_read(tmp_path):
    Image.new("RGB", (200, 200), "green").save(tmp_path / "lawn.png")
    (tmp_path / "cut.png").write_bytes((tmp_path / "lawn.png").read_bytes()[:120])
    Image.new("1", (12_000, 10_000)).save(tmp_path / "huge.png")
    for name, cause in (("lawn", "No text could be read"), ("cut", "damaged"), ("huge", "110 megapixels")):
        with pytest.raises(KsrError, match=cause):
            import_rules(tmp_path / f"{name}.png")


@pytest.mark.usefixtures("without_ocr")
@pytest.mark.parametrize("stamp", ["", "Scanned at the town library"])
def test_without_the_extra_the_unread_pages_and_the_command_are_named(tmp_path, imported, stamp):
    game, draft = imported(scanned(tmp_path / "river.pdf", "scan", "scan", "typed", "scan", stamp=stamp))
    assert texts(game)["Baskets"] == FILLER
    assert 'were not read: 1–2, 4. To read them, run `pip install ".[ocr]"`' in doubts(draft)
    with pytest.raises(KsrError, match=r'\(pages: 1\).*pip install ".\[ocr\]"'):
        import_rules(scanned(tmp_path / "river.pdf", "scan", stamp=stamp))


@pytest.mark.usefixtures("without_ocr")
def test_without_the_extra_a_photo_is_refused(tmp_path):
    printed({"Ferries": FERRIES}).save(tmp_path / "river.jpg")
    with pytest.raises(KsrError, match=r'pip install ".\[ocr\]"'):
        import_rules(tmp_path / "river.jpg")


def laid_out(*lines):
    """What becomes of recognised lines, each given as its left, baseline, size and text."""
    page = PrintedPage(1, Rectangle(0, 0, 500, 500), [], is_recognised=True)
    for order, (left, base, size, text) in enumerate(lines):
        place = Rectangle(left, base - 0.15 * size, left + 0.5 * size * len(text), base + 0.7 * size)
        page.lines.append(PrintedLine([(Typeface("", (0, 0, 0), size, False), text)], place, base, order))
    page.blocks = blocks_on_page(page)
    return [block for block in Story([page], Typeface("", (0, 0, 0), 10, False)).blocks if block.role not in FURNITURE]


def test_a_heading_that_was_measured_too_small_is_known_by_its_number():
    blocks = laid_out((40, 400, 12.5, "Rule 1"), (40, 380, 10, FILLER), (40, 340, 10, "Rule 2"), (40, 320, 10, FILLER))
    assert [block.text for block in blocks if block.level] == ["Rule 1", "Rule 2"]


def test_the_heads_of_columns_stay_with_their_text_and_a_pictured_number_stays_out():
    blocks = laid_out(
        (40, 400, 10, FILLER),
        *((60, 380, 10, "3 players"), (240, 380, 10, "4 players")),
        *((20, 366, 5, "8"), (75, 360, 10, "Take 9 pears"), (255, 360, 10, "Leave all the pears")),
        *((75, 349, 10, "off the tree now"), (255, 349, 10, "on the tree.")),
    )
    text = " ".join(block.text for block in blocks)
    assert "3 players Take 9 pears" in text and "4 players Leave all" in text and "8" not in text


@needs_ocr
def test_an_iphones_photo_is_read(imported):
    game, _ = imported(SAMPLES / "ferries.heic")
    assert [rule.text.en for rule in game.rules.values()] == [" ".join(FERRIES)]
