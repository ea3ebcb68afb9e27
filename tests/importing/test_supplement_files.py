"""FAQs, errata and house rules: each entry is one rule."""

import pytest
from importing.booklets import BODY, HEADING, booklet
from importing.test_text import apart, texts
from reportlab.platypus import Paragraph

ANSWERS = {"May I row twice?": "No, never.", "Can boats sink?": "Only in a storm. Then take a new one."}


@pytest.mark.parametrize(
    "entry",
    [
        *("Q: {}\nA: {}\n", "Q: {} A: {}\n\n", "**Q:** {}\n\n**A:** {}\n\n", "Frage: {}\nAntwort: {}\n\n"),
        *("Q. {}\nA. {}\n\n", "## {}\n{}\n", "### Q: {}\nA: {}\n", "**{}**\n{}\n\n", "**{}** {}\n\n", "{}\n{}\n\n"),
        *("- {} {}\n", "1. {}\n   {}\n", "- **{}**\n  - {}\n", "*{}*\n\n{}\n\n", "> {}\n\n{}\n\n"),
        *("<details><summary>{}</summary>{}</details>\n\n", "<dl><dt>{}<dd>{}</dl>\n\n"),
    ],
)
@pytest.mark.parametrize("top", ["", "# FAQ\n\n"])
def test_a_question_with_its_answer(imported, top, entry):
    game, _ = imported(top + "".join(entry.format(*pair) for pair in ANSWERS.items()), "faq.md")
    assert {title: text.removeprefix("- ") for title, text in texts(game).items()} == ANSWERS


def test_a_question_may_begin_with_its_situation_and_have_a_long_answer(imported):
    answer = "Row to the shore first. " * 15
    game, _ = imported(f"Q: My boat leaks. What now?\nA: {answer}\n\nIn a storm:\n\n{answer}", "faq.txt")
    assert list(texts(game)) == ["My boat leaks. What now?"]


@pytest.mark.parametrize("entry", ["- {}: {}\n", "{}: {}\n\n", "{}: {}\n", "**{}** – {}\n\n"])
def test_each_erratum(imported, entry):
    errata = {"Page 4": "A boat costs 3 coins, not 2.", "Page 7, Herons": "Read north for south."}
    game, _ = imported("Errata\n\n" + "".join(entry.format(*pair) for pair in errata.items()), "lake.md")
    assert list(texts(game)) == ["Page 4: A boat costs 3 coins, not 2", "Page 7, Herons"]
    assert all(text.endswith(erratum) for text, erratum in zip(texts(game).values(), errata.values(), strict=True))


@pytest.mark.parametrize("marker", ["- ", "", "1. "])
@pytest.mark.parametrize("stop", [".", ""])
def test_house_rules_without_a_heading(imported, marker, stop):
    rules = [f"The youngest starts{stop}", f"Everyone gets 2 more coins{stop}", f"No trading in the last round{stop}"]
    game, draft = imported("".join(f"{marker}{rule}\n" for rule in rules), "house-rules.txt")
    assert draft.title == "House Rules"
    assert texts(game) == {rule.rstrip("."): rule for rule in rules}


@pytest.mark.parametrize("heading", ["## Trading", "# May I trade with the bank?"])
def test_a_single_entry_keeps_its_heading(imported, heading):
    assert texts(imported(f"{heading}\nOnly at night.", "ours.md")[0]) == {heading.lstrip("# "): "Only at night."}


@pytest.mark.parametrize(
    "entry", [["<b>{0}</b>", "{1}"], ["Q: {0}<br/>A: {1}"], ["<i>{0}</i><br/>{1}"], ["<b>{0}</b> {1}"]]
)
def test_a_faq_as_a_pdf(imported, tmp_path, entry):
    paragraphs = [Paragraph(form.format(*pair), BODY) for pair in ANSWERS.items() for form in entry]
    found = texts(imported(booklet(tmp_path / "faq.pdf", [Paragraph("Boats", HEADING), *paragraphs]))[0])
    assert found == ANSWERS


@pytest.mark.parametrize(
    ("name", "opening", "title"),
    [
        ("Unsere Regeln.txt", "", "Unsere Regeln"),
        ("a.txt", "Hausregeln Lake\n", "Hausregeln Lake"),
        ("a.txt", "Errata:\n", "Errata"),
    ],
)
def test_a_supplement_is_titled_by_its_first_line_or_its_whole_name(imported, name, opening, title):
    entries = "- Row twice.\n- Whoever catches a pike in the reeds, and keeps it, must give a trout to all others.\n"
    game, draft = imported(opening + entries, name, is_supplement=True)
    assert (draft.title, list(texts(game))) == (title, ["Row twice", "Whoever catches a pike in the reeds"])
    assert not [doubt for doubt in draft.doubts if "title" in doubt.en or "checklist" in doubt.en]


def test_what_a_faq_says_about_itself_is_no_rule(imported):
    text = "Lake FAQ (by the designer)\n\nLast updated in March.\n\nQ: May I row twice?\nA: No, never."
    game, draft = imported(text, "lake_qa.txt", is_supplement=True)
    assert (draft.title, texts(game)) == ("Lake FAQ (by the designer)", {"May I row twice?": "No, never."})
    assert apart(game) == "Last updated in March."


def test_a_single_line(imported):
    assert list(texts(imported("The youngest starts", "ours.txt")[0]).values()) == ["The youngest starts"]
