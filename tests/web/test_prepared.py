"""A prepared game on the phones."""

from assistant.stand_ins import BOOK, answer

from ksr import Library


def test_the_pad_says_when_it_only_stands_in_for_the_sheet_and_the_host_is_told_why(evening, tmp_path):
    library, book = Library(), tmp_path / "orchard.md"
    book.write_text(BOOK)
    library.add(book)
    library.accept_proposal(library.prepare("orchard", answer).proposal)
    assert "out of use" not in evening("orchard").phone().open("/score").text
    book.write_text(BOOK.replace("worth 2", "worth 3"))
    library.add(book, replace=True)
    table = evening("orchard")
    assert "scoring sheet is out of use" in table.phone().open("/score").text
    assert "the rule scoring has changed" in table.told[-1]
