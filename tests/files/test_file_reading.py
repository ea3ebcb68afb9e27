"""Decoding, the strict YAML reader, and YAML that it reads back."""

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from ksr.errors import KsrError
from ksr.files import tree
from ksr.files.dumping import dump
from ksr.files.reading import decode, decode_line, read_text
from ksr.spelling import harmless


@pytest.fixture(params=["libyaml", "pure Python"])
def parser(request, monkeypatch):
    if request.param == "pure Python":
        monkeypatch.setattr(tree, "LOADER", yaml.BaseLoader)


def plain(node):
    if isinstance(node.value, dict):
        return {key: plain(each) for key, each in node.value.items()}
    return node.value if isinstance(node.value, str) else [plain(each) for each in node.value]


def read(text):
    return plain(tree.parse(text, "f.yaml"))


@pytest.mark.parametrize(
    "data",
    [
        *("Zoë: 5 €\nMünze\n".encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252")),
        "Zoe\u0308: 5 €\r\r\nMünze\r\n\x1a".encode(),
    ],
)
def test_decoding(data):
    assert decode(data, "f") == "Zoë: 5 €\nMünze\n"


@pytest.mark.parametrize(
    "text", ["5 €", "×2 → 5", "Anna, An\u200bna", "notes:\n  - Start price 5 €\n", "Ben 😀, 李", "\x1b[2JBën: 1"]
)
def test_a_little_utf_8_is_never_taken_for_windows_1252(text):
    assert decode(text.encode(), "f") == decode_line(text.encode()) == text


@pytest.mark.parametrize(
    ("data", "said"), [("abc".encode("utf-16")[:-1], "damaged or cut off"), (bytes(range(256)), "not a text file")]
)
def test_what_is_not_text(data, said):
    with pytest.raises(KsrError, match=said):
        decode(data, "f")


@pytest.mark.parametrize("start", ["Größe", "\ufeffSize", "“a” → b", "Ärger, Übel 5 €"])
def test_one_windows_byte_in_utf_8_garbles_nothing(start):
    text = decode(f"{start}\n".encode() + "„groß“ Münze\n".encode("cp1252") + "schön".encode(), "f")
    assert text == f"{start.lstrip(chr(0xFEFF))}\n„groß“ Münze\nschön"


def test_a_dos_text_is_refused_with_its_line():
    with pytest.raises(KsrError, match=r"^f:2: .*damaged"):
        decode("Regeln\nMünzen für alle\n".encode("cp850"), "f")


@pytest.mark.parametrize("text", ["„groß“", "Jörg", "René", "«\xa0café\xa0»", "CAFÉ’S"])
def test_windows_1252_that_could_pass_for_something_else(text):
    assert decode(f"{text}: ü".encode("cp1252"), "f") == f"{text}: ü"


def test_a_file_that_is_absent(tmp_path):
    with pytest.raises(KsrError, match=r"absent\.yaml: There is no such file"):
        read_text(tmp_path / "absent.yaml", 1)


@pytest.mark.usefixtures("parser")
@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("[No, 010, 1:30, 2024-13-45, ~, 1_000]", ["No", "010", "1:30", "2024-13-45", "~", "1_000"]),
        ("# nothing\n", ""),
        ("---\na: 1\n---\n", {"a": "1"}),
        ("{a: 7,5, 5, b: 1}", {"a": "7,5,5", "b": "1"}),
        ('{"a":"\\ud83d\\ude00", "b":"\\\\ud83d"}', {"a": "😀", "b": "\\ud83d"}),
        ('a: "\\e[31m"\nb: \x1b[31m', {"a": "\ufffd[31m", "b": "\ufffd[31m"}),
        ("a:\n\u00a0\u00a0b:\u00a0c\u200b", {"a": {"b": "c"}}),
        ("\n```json\n{}\n```", {}),
    ],
)
def test_everything_is_text(text, expected):
    assert read(text) == expected


def test_lines():
    root = tree.parse("```\n# note\na:\n  - x\n\n  - y\nb:\nc: 1\n```", "f").value
    assert [root[key].line for key in "abc"] == [3, 7, 8]
    assert [item.line for item in root["a"].value] == [4, 6]


@pytest.mark.usefixtures("parser")
@pytest.mark.parametrize(
    ("text", "line", "said"),
    [
        ("a: 1\nb: 2\na: 3", 3, "given twice, first in line 1"),
        ("a: 1\nb: &x [1]\nc: *x", 2, "Anchors, aliases and tags"),
        ("a: !!python/object/apply:print [x]", 1, "Anchors, aliases and tags"),
        ("a: 1\n---\nb: 2", 3, "second document"),
        ("a: 1\n[b]: 2", 2, "plain text"),
        ("a:\n\tb: 1", 2, "tab"),
        ("a: 1\nb:2\nc: 3", 2, 'Write "b: 2"'),
        ("a: 1\nname: [\n", 2, "not closed"),
        ("a: 'x\nb: 1", 1, "not closed"),
        ("a: 1\nb: x: y", 2, "in quotes"),
        ("a: 1\nb: @x", 2, "starts with a character such as @"),
        ('// note\n{"a": 1}', 1, 'A comment starts with "#"'),
        pytest.param("[" * 21 + "]" * 21, 1, "limit of 20 levels", id="21 levels"),
        pytest.param("[" * 5000, 1, "limit of 20 levels", id="5000 levels"),
    ],
)
def test_refusals(text, line, said):
    with pytest.raises(KsrError) as refusal:
        read(text)
    (fault,) = refusal.value.faults
    assert (fault.file, fault.line) == ("f.yaml", line)
    assert said in fault.text.en


def test_20_levels_are_read():
    assert str(read("[" * 20 + "]" * 20)) == "[" * 20 + "]" * 20


@given(st.text(st.one_of(st.sampled_from(" \n\t:#-'\"{[,&*|>"), st.characters()), max_size=12).map(tree.as_seen))
def test_dumped_text_reads_back_the_same(text):
    shown = harmless(text)
    assert read(dump({text: [text, (text, text)]})) == {shown: [shown, [shown, shown]]}
