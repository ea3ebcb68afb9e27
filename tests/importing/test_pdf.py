"""PDFs in the layouts that rulebooks have, and those that cannot be read."""

import subprocess
import sys
import textwrap

import pytest
from importing.booklets import BODY, FOOTER, HEADING, ITEM, JUSTIFIED, booklet, chapters, story
from reportlab.lib.pdfencrypt import StandardEncryption
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import BalancedColumns, Paragraph, Table

from ksr.errors import KsrError
from ksr.importing.pipeline import import_rules
from ksr.importing.readers.pdf.ink import without_print_profiles


def by_chapter(game):
    found = {}
    for rule in game.listed.values():
        found.setdefault(rule.section.en or rule.title.en.partition(" (")[0], []).extend(rule.text.en.split())
    return [(heading, " ".join(words)) for heading, words in found.items()]


@pytest.mark.parametrize(("columns", "style"), [(1, BODY), (2, BODY), (3, BODY), (3, JUSTIFIED), (4, JUSTIFIED)])
def test_columns_are_read_in_order_without_the_footer(imported, tmp_path, columns, style):
    text = chapters(20)
    game, draft = imported(booklet(tmp_path / "orchard.pdf", story(text, style), columns))
    assert draft.title == "Orchard"
    assert by_chapter(game) == [(heading, " ".join(paragraphs)) for heading, paragraphs in text.items()]
    assert any(FOOTER in rule.text.en for rule in game.rules.values() if rule.apart)
    assert next(iter(game.rules.values())).citations[0].where.de == "Seite 1"


@pytest.mark.parametrize(
    ("leading", "space", "indent"), [(12, 0, 15), (15, 8, 0), (18, 12, 0), (24, 0, 30), (10.5, 4, 0)]
)
def test_paragraphs_are_told_apart_however_they_are_spaced(imported, tmp_path, leading, space, indent):
    style = ParagraphStyle("spaced", BODY, leading=leading, spaceAfter=space, firstLineIndent=indent)
    text = chapters(4)
    game, _ = imported(booklet(tmp_path / "orchard.pdf", story(text, style)))
    lines = [line for rule in game.listed.values() for line in rule.text.en.split("\n")]
    assert lines == [paragraph for paragraphs in text.values() for paragraph in paragraphs]


def test_headings_between_stacked_columns(imported, tmp_path):

    paragraphs = [paragraph for each in chapters(12).values() for paragraph in each]
    halves = {"Trading": paragraphs[:6], "Haggling": paragraphs[6:12]}
    flowables = []
    for count, (heading, half) in enumerate(halves.items(), 2):
        flowables += [Paragraph(heading, HEADING), BalancedColumns([Paragraph(p, BODY) for p in half], nCols=count)]
    game, _ = imported(booklet(tmp_path / "stacked.pdf", flowables))
    assert by_chapter(game) == [(heading, " ".join(half)) for heading, half in halves.items()]


def test_columns_that_are_stored_line_by_line(imported, tmp_path):
    sentences = [f"The raven takes apple number {number} away." for number in range(20)]
    canvas = Canvas(str(tmp_path / "across.pdf"))
    for row in range(10):
        for column in range(2):
            canvas.drawString(50 + 260 * column, 700 - 14 * row, sentences[10 * column + row])
    canvas.save()
    assert by_chapter(imported(tmp_path / "across.pdf")[0])[0][1].startswith(" ".join(sentences[:12]))


def test_lists_and_tables(imported, tmp_path):
    flowables = [
        Paragraph("Setup", HEADING),
        Paragraph("Take a basket.", ITEM, bulletText="1."),
        Paragraph("Shuffle the cards.", ITEM, bulletText="2."),
        Paragraph("<b>Picking fruit</b>", BODY),
        Paragraph("Shake a tree.", ITEM, bulletText="•"),
        Paragraph("Prices", HEADING),
        Table([["Fruit", "Price", "Season"], ["Apple", "2", "autumn"], ["Cherry", "3", "early summer"]]),
    ]
    game, _ = imported(booklet(tmp_path / "lists.pdf", flowables))
    assert game.rules["picking-fruit"].text.en == "- Shake a tree."
    assert game.rules["prices"].text.en.endswith("- Cherry – Price: 3; Season: early summer")
    assert [step.text.en for step in game.course.phases[0].steps[:2]] == ["Take a basket.", "Shuffle the cards."]


def write(canvas, left, top, lines, size=10):
    canvas.setFont("Helvetica", size)
    for index, line in enumerate(lines):
        canvas.drawString(left, top - 1.2 * size * index, line)


def test_headers_in_large_type_with_a_changing_chapter_or_on_their_side(imported, tmp_path):
    canvas = Canvas(str(tmp_path / "margins.pdf"))
    text = {
        name: f"The {name} are ripe as soon as the raven has left the tree." for name in ("Apples", "Pears", "Figs")
    }
    for page, (name, sentence) in enumerate(text.items(), 1):
        write(canvas, 50, 800, ["Orchard"], 12)
        write(canvas, 400, 800, [f"All about {name}"], 12)
        write(canvas, 50, 740, [name], 16)
        write(canvas, 50, 720, textwrap.wrap(sentence, 34))
        write(canvas, 500, 30, [str(page)], 18)
        canvas.rotate(90)
        write(canvas, 714, -20, ["Second printing"], 8)
        canvas.showPage()
    canvas.save()
    assert dict(by_chapter(imported(tmp_path / "margins.pdf")[0])) == text


def test_a_box_waits_for_the_end_of_the_sentence_that_flows_around_it(imported, tmp_path):
    beside = ["A raven that lands", "on a tree takes one", "of its apples to the"]
    below = ["nest, unless a scarecrow stands next to that tree at the time."]
    box = ["Hint: Build your", "scarecrows early,", "as ravens are quick."]
    canvas = Canvas(str(tmp_path / "box.pdf"))
    write(canvas, 50, 700, beside + below)
    write(canvas, 180, 697, box, 8)
    canvas.save()
    (rule,) = imported(tmp_path / "box.pdf")[0].rules.values()
    assert rule.text.en == f"{' '.join(beside + below)}\n{' '.join(box)}"


def test_table_cells_of_several_lines(imported, tmp_path):
    effects = {
        "Ladder": "Pick from the top of any tree that is next to you",
        "Cart": "Carry two more baskets to market",
    }
    rows = [["Tool", "Effect", "Cost"], *([tool, Paragraph(effect, BODY), "2"] for tool, effect in effects.items())]
    table = Table(rows, colWidths=[60, 110, 40], style=[("VALIGN", (0, 0), (-1, -1), "TOP")])
    game, _ = imported(booklet(tmp_path / "tools.pdf", [Paragraph("Tools", HEADING), table]))
    assert game.rules["tools"].text.en.split("\n")[1:] == [
        f"- {tool} – Effect: {effect}; Cost: 2" for tool, effect in effects.items()
    ]


def test_progress_counts_the_pages(tmp_path):
    calls = []
    import_rules(booklet(tmp_path / "long.pdf", story(chapters(20))), progress=lambda *call: calls.append(call))
    assert len(calls) > 1
    assert calls == [(page, len(calls)) for page in range(1, len(calls) + 1)]


def drawings(path, pages, caption=""):
    canvas = Canvas(str(path))
    canvas.drawString(50, 700, caption)
    for _ in range(pages):
        canvas.rect(50, 50, 200, 200, fill=True)
        canvas.showPage()
    canvas.save()
    return path


def test_pages_without_text_are_a_doubt(tmp_path):
    draft = import_rules(drawings(tmp_path / "half.pdf", 3, "Each player takes one of the baskets."))
    assert any("may be pictures: 2–3" in doubt.en for doubt in draft.doubts)


@pytest.mark.parametrize(("pages", "cause"), [(2, "No text could be read"), (501, "limit of 500 pages")])
def test_scans_and_tomes_are_refused(tmp_path, pages, cause):
    with pytest.raises(KsrError, match=cause):
        import_rules(drawings(tmp_path / "scan.pdf", pages))


def test_500_pages_are_read(tmp_path):
    draft = import_rules(drawings(tmp_path / "long.pdf", 500, "Each player takes one of the baskets."))
    assert "one of the baskets" in draft.files["rules.yaml"].decode()


def test_ksr_add_names_the_cause_and_leaves_no_half_made_game(ksr, home, tmp_path):
    whole = booklet(tmp_path / "whole.pdf", story(chapters(2))).read_bytes()
    drawings(tmp_path / "scan.pdf", 2)
    booklet(tmp_path / "locked.pdf", story(chapters(2)), encrypt="secret")
    for name, data in {"cut.pdf": whole[: len(whole) // 2], "empty.md": b"", "binary.txt": bytes(range(256))}.items():
        (tmp_path / name).write_bytes(data)
    causes = {
        "scan.pdf": "No text could be read",
        "locked.pdf": "is encrypted",
        "cut.pdf": "damaged or cut off",
        "empty.md": "holds no rule text",
        "binary.txt": "not a text file",
    }
    for name, cause in causes.items():
        done = ksr("add", tmp_path / name)
        assert (done.status, done.out) == (2, "")
        assert f"{name}: " in done.said and cause in done.said
    assert not home.exists()


def test_only_a_password_for_opening_is_refused(tmp_path):
    with pytest.raises(KsrError, match="encrypted"):
        import_rules(booklet(tmp_path / "locked.pdf", story(chapters(2)), encrypt="secret"))
    no_printing = StandardEncryption("", ownerPassword="secret", canPrint=0)
    draft = import_rules(booklet(tmp_path / "open.pdf", story(chapters(2)), encrypt=no_printing))
    assert draft.files["rules.yaml"].decode().count("- id: ") >= 2


@pytest.mark.parametrize("share", [0.01, 0.5, 0.95])
def test_a_truncated_file_is_refused(tmp_path, share):
    path = booklet(tmp_path / "cut.pdf", story(chapters(10)))
    path.write_bytes(path.read_bytes()[: int(path.stat().st_size * share)])
    with pytest.raises(KsrError, match=r"cut\.pdf: The PDF is damaged or cut off"):
        import_rules(path)


def test_pdfium_is_loaded_only_for_a_pdf_and_stays_quiet(tmp_path):
    (tmp_path / "a.txt").write_text("Take a basket.")
    path = booklet(tmp_path / "a.pdf", story(chapters(2)), pageCompression=0)
    path.write_bytes(path.read_bytes().replace(b"0 0 0 rg", b"/a 0 0 rg"))
    script = (
        "import sys; from pathlib import Path; from ksr.importing.pipeline import import_rules\n"
        "for name in ('a.txt', 'a.pdf'): import_rules(Path(name)); print('pypdfium2' in sys.modules)"
    )
    done = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, capture_output=True, text=True, check=True)
    assert (done.stdout.split(), done.stderr) == (["False", "True"], "")


def test_only_profiles_for_print_are_blanked():
    def stream(keys, start="AB"):
        return f"7 0 obj\n<<{keys}>>\nstream\n{start}CD\nendstream\nendobj\n".encode()

    kept = stream("/N 3/Length 4") + stream("/Type/ObjStm/N 4/First 2") + stream("/N 4/Type/ObjStm") + stream("/N 42")
    assert (
        without_print_profiles(kept + stream("/N 4/Length 4") + kept) == kept + stream("/N 4/Length 4", "\0\0") + kept
    )
