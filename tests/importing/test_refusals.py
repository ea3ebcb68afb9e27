"""Files that cannot become a game."""

import pytest

from ksr.errors import KsrError
from ksr.files.reading import MB
from ksr.importing import pipeline
from ksr.importing.document import TEXT_LIMIT_MB
from ksr.importing.pipeline import import_rules


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.txt", b"", "holds no rule text"),
        ("a.md", b" \n---\n<!-- later -->\n12\n", "holds no rule text"),
        ("a.pdf", b"", "holds no rule text"),
        ("a.txt", bytes(range(256)) * 4, "not a text file"),
        ("a.docx", b"PK\x03\x04 words", "damaged or cut off"),
        ("a.doc", b"\xd0\xcf\x11\xe0 words", "Export it as PDF"),
        ("a.mhtml", b"MIME-Version: 1.0\nContent-Type: image/png\n\nwords", "holds no rule text"),
        ("a.txt", b"{\\rtf1 words}", "Export it as PDF"),
        ("a.pdf", b"<html>Not found</html>", "is no PDF"),
        ("a.pdf", b"%PDF-1.4\nnonsense\n%%EOF", "damaged"),
    ],
)
def test_the_cause_is_named(tmp_path, name, data, cause):
    (tmp_path / name).write_bytes(data)
    with pytest.raises(KsrError, match=cause) as raised:
        import_rules(tmp_path / name)
    assert raised.value.faults[0].file == str(tmp_path / name)


def test_a_missing_file(tmp_path):
    with pytest.raises(KsrError, match="no such file"):
        import_rules(tmp_path / "absent.pdf")


@pytest.mark.parametrize(("start", "limit"), [(b"Rules", 5), (b"%PDF-1.4", 200)])
def test_size_limits(tmp_path, start, limit):
    with (tmp_path / "large").open("wb") as file:
        file.write(start)
        file.truncate(limit * MB + 1)
    with pytest.raises(KsrError, match=f"limit of {limit} MB"):
        import_rules(tmp_path / "large")


def test_a_text_whose_rules_would_pass_the_limit_of_a_games_file(tmp_path, monkeypatch):
    monkeypatch.setattr(pipeline, "MB", 250)
    path = tmp_path / "many.md"
    path.write_text("".join(f"## Card {number}\nDraw {number}.\n" for number in range(100)))
    with pytest.raises(KsrError, match="Split the file"):
        import_rules(path)


def test_a_text_of_the_largest_size_has_room(tmp_path, monkeypatch):
    monkeypatch.setattr(pipeline, "MB", 10_000)
    entry = "## May card {0} be played twice?\nNo. Card {0} goes to the discard pile once it is played.\n"
    text = "".join(map(entry.format, range(1000)))[: TEXT_LIMIT_MB * 10_000]
    (tmp_path / "many.md").write_text(text)
    assert len(import_rules(tmp_path / "many.md").files["rules.yaml"]) > 2 * len(text)
