"""The page that a rule stands on."""

from concurrent.futures import ThreadPoolExecutor
from io import BytesIO

import pytest
from importing.test_pdf_traps import FILLER, Drawing
from PIL import Image, ImageChops

from ksr.errors import KsrError
from ksr.importing.pictures import page_picture
from ksr.library import Library


def added(tmp_path, rotation=0):
    book = Drawing(str(tmp_path / "orchard.pdf"), pagesize=(500, 500))
    for heading, y in (("Baskets", 400), ("Ladders", 100)):
        book.setPageRotation(rotation)
        book.head(50, y + 20, heading)
        book.put(50, y, FILLER)
        book.showPage()
    book.save()
    return Library().add(tmp_path / "orchard.pdf").path


def marked(png):
    """The middle of whatever has a colour, in hundredths of the picture's width and height."""
    red, _, blue = Image.open(BytesIO(png)).split()
    left, top, right, bottom = ImageChops.difference(red, blue).getbbox()
    return round(50 * (left + right) / red.width), round(50 * (top + bottom) / red.height)


@pytest.mark.parametrize(
    ("rule", "rotation", "place"), [("baskets", 0, (40, 19)), ("ladders", 0, (40, 79)), ("ladders", 90, (21, 40))]
)
def test_the_passage_is_marked_on_its_page(tmp_path, rule, rotation, place):
    assert marked(page_picture(added(tmp_path, rotation), rule)) == pytest.approx(place, abs=1.5)


def test_the_pdf_comes_along_when_a_removed_game_is_added_again(tmp_path):
    back = Library().add(Library().remove(added(tmp_path).name))
    assert page_picture(back.path, "ladders").startswith(b"\x89PNG") and not back.doubts


def test_a_game_from_an_earlier_release_must_be_added_again(tmp_path):
    folder = added(tmp_path)
    for path in folder.glob("rulebook.*"):
        path.unlink()
    with pytest.raises(KsrError, match=r"no copy of orchard\.pdf for orchard"):
        page_picture(folder, "ladders")


def test_a_game_from_no_pdf_and_a_rule_from_no_page(tmp_path):
    with pytest.raises(KsrError, match="not added from a PDF"):
        page_picture(Library().new("jam").path, "any")
    with pytest.raises(KsrError, match="no place in the PDF"):
        page_picture(added(tmp_path), "my-own")


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("rulebook.places", "{", "damaged"),
        ("rulebook.places", '{"rules": {"ladders": [[9, 1, 1, 2, 2]]}}', "does not fit"),
        ("rulebook.places", '{"format": 99}', "Upgrade"),
        ("rulebook.pdf", "%PDF-", "damaged"),
    ],
)
def test_a_damaged_side_file_is_named(tmp_path, name, content, cause):
    folder = added(tmp_path)
    (folder / name).write_text(content)
    with pytest.raises(KsrError, match=f"{name}.*{cause}"):
        page_picture(folder, "ladders")


def test_an_entry_says_whether_its_page_can_be_drawn(tmp_path):
    added(tmp_path)
    library = Library(tmp_path / "home")
    library.add_supplement("mombasa", tmp_path / "orchard.pdf", kind="rulebook")
    assert library.ask("orchard", "ladders").answers[0].has_page
    assert {(bool(entry.origin), entry.has_page) for entry in library.rules("mombasa").values()} == {
        (True, True),
        (False, False),
    }


def test_threads_take_turns_at_drawing(tmp_path):
    folder = added(tmp_path)
    with ThreadPoolExecutor(6) as pool:
        assert len(set(pool.map(lambda _: page_picture(folder, "ladders"), range(12)))) == 1
