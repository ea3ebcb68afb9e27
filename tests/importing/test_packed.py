"""Word files, and pages that were saved as one file."""

import zipfile
from email.message import EmailMessage

import pytest
from importing.test_text import texts

from ksr.errors import KsrError
from ksr.files.reading import MB
from ksr.importing.pipeline import import_rules

WORD = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"


def paragraph(*runs, style=""):
    written = "".join(f'<w:r><w:rPr>{look}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>' for text, look in runs)
    return f'<w:p><w:pPr><w:pStyle w:val="{style}"/></w:pPr>{written}</w:p>'


def word_file(path, body, part="word/document.xml"):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(part, f'<w:document xmlns:w="{WORD}"><w:body>{body}</w:body></w:document>')
    return path


def test_a_word_file_without_its_hidden_and_struck_out_words(imported, tmp_path):
    runs = [("Pay ", ""), ("9 ", "<w:vanish/>"), ("8 ", "<w:strike/>"), ("7 ", "<w:dstrike/>"), ("2 Münzen.", "")]
    body = paragraph(("Tolls", ""), style="Heading1") + paragraph(*runs)
    body += paragraph(("Storms", ""), style="Heading1") + paragraph(("Wait.", ""))
    game, _ = imported(word_file(tmp_path / "lake.docx", body))
    assert texts(game) == {"Tolls": "Pay 2 Münzen.", "Storms": "Wait."}
    assert not game.rules["tolls"].citations[0].where


@pytest.mark.parametrize(
    ("body", "part", "cause"),
    [
        (" " * 16 * MB, "word/document.xml", "limit of 15 MB"),
        ("<w:p>", "word/document.xml", "damaged"),
        ("", "content.xml", "Export it as PDF"),
    ],
    ids=["large", "damaged", "another kind"],
)
def test_archives_that_are_refused(tmp_path, body, part, cause):
    with pytest.raises(KsrError, match=cause):
        import_rules(word_file(tmp_path / "lake.docx", body, part))


def test_a_saved_page_has_its_encoding_and_its_style_sheets(imported, tmp_path):
    saved = EmailMessage()
    saved.set_content("<h2>Tolls</h2><p>Pay <i class=old>9</i> 2 €.", "html", charset="iso-8859-15", cte="base64")
    saved.add_related(".old {display: none}", "css")
    saved.add_related(b"\x89PNG", "image", "png")
    (tmp_path / "lake.mht").write_bytes(saved.as_bytes())
    assert texts(imported(tmp_path / "lake.mht")[0]) == {"Tolls": "Pay 2 €."}


def test_a_word_file_keeps_its_counts_fields_formulas_and_footers(imported, tmp_path):
    def item(text):
        return f'<w:p><w:pPr><w:numPr><w:ilvl w:val="0"/><w:numId w:val="1"/></w:numPr></w:pPr>{run(text)}</w:p>'

    def run(text):
        return f'<w:r><w:t xml:space="preserve">{text}</w:t></w:r>'

    half = '<m:oMath xmlns:m="m"><m:f><m:num><m:t>n+1</m:t></m:num><m:den><m:t>2</m:t></m:den></m:f></m:oMath>'
    body = f'<w:p><w:pPr><w:outlineLvl w:val="0"/></w:pPr>{run("Tolls")}</w:p>{item("Row.")}'
    body += f'<w:p><w:fldSimple w:instr="REF a">{run("Pay")}</w:fldSimple>{half}{run(".")}</w:p>{item("Cast.")}'
    path = word_file(tmp_path / "lake.docx", body)
    level = '<w:lvl w:ilvl="0"><w:numFmt w:val="decimal"/></w:lvl>'
    lists = f'<w:abstractNum w:abstractNumId="0">{level}</w:abstractNum><w:num w:numId="1"><w:abstractNumId w:val="0"/>'
    with zipfile.ZipFile(path, "a") as archive:
        archive.writestr("word/numbering.xml", f'<w:numbering xmlns:w="{WORD}">{lists}</w:num></w:numbering>')
        archive.writestr("word/footer1.xml", f"<w:ftr><w:p>{run('Second printing')}</w:p></w:ftr>")
    game, _ = imported(path)
    assert texts(game) == {"Tolls": "1. Row.\nPay (n+1)/2.\n2. Cast."}
    assert [rule.text.en for rule in game.rules.values() if rule.apart] == ["Second printing"]


def test_a_word_file_with_styles_of_its_own_and_a_footnote(imported, tmp_path):
    styles = (
        '<w:style w:type="character" w:styleId="Old"><w:rPr><w:strike/></w:rPr></w:style>'
        '<w:style w:type="character" w:styleId="Secret"><w:rPr><w:vanish/></w:rPr></w:style>'
        '<w:style w:type="paragraph" w:styleId="Big"><w:pPr><w:outlineLvl w:val="0"/></w:pPr></w:style>'
        '<w:style w:type="paragraph" w:styleId="Mine"><w:basedOn w:val="Big"/></w:style>'
    )
    toll = paragraph(("Pay ", ""), ("9 ", '<w:rStyle w:val="Old"/>'), ("8 ", '<w:rStyle w:val="Secret"/>'), ("2.", ""))
    toll = toll.replace("</w:p>", '<w:r><w:footnoteReference w:id="1"/></w:r></w:p>')
    body = paragraph(("Tolls", ""), style="Big") + toll + paragraph(("Storms", ""), style="Mine")
    path = word_file(tmp_path / "lake.docx", body + paragraph(("Wait.", "")))
    note = f'<w:footnote w:id="1">{paragraph(("A raft pays 1.", ""))}</w:footnote>'
    with zipfile.ZipFile(path, "a") as archive:
        for part, xml in (("styles", styles), ("footnotes", note)):
            archive.writestr(f"word/{part}.xml", f'<w:{part} xmlns:w="{WORD}">{xml}</w:{part}>')
    assert texts(imported(path)[0]) == {"Tolls": "Pay 2. (A raft pays 1.)", "Storms": "Wait."}


WHITE, DARK = '<w:color w:val="FFFFFF"/>', '<w:shd w:val="clear" w:fill="003366"/>'


@pytest.mark.parametrize(
    ("backdrop", "read"), [("", "Pay 2.\nRow on.\nRest."), ("<w:pict/>", "Pay 9 2.\nRow on.\nRest.")]
)
def test_white_words_count_only_on_a_colour(imported, tmp_path, backdrop, read):
    body = paragraph(("Tolls", ""), style="Heading1") + paragraph(("Pay ", ""), ("9 ", WHITE), ("2.", backdrop))
    body += paragraph(("Row on.", WHITE + DARK), (" Pay 8.", '<w:color w:val="003366"/>' + DARK))
    body += f"<w:tbl><w:tr><w:tc><w:tcPr>{DARK}</w:tcPr>{paragraph(('Rest.', WHITE))}</w:tc></w:tr></w:tbl>"
    assert texts(imported(word_file(tmp_path / "lake.docx", body))[0]) == {"Tolls": read}
