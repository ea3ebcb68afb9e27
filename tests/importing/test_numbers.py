"""Every number of a generated document comes through, with its sign and its table labels, in every format."""

import random
import re
import textwrap
from itertools import count

import pytest
from importing.booklets import BODY, HEADING, ITEM, booklet
from reportlab.platypus import Paragraph, Spacer, Table

THINGS = ("apple", "basket", "ladder", "raven", "cart", "pear", "fence", "barrel")
LABELS = ("Cost", "Points", "Limit")


def document(seed):
    """Chapters as (heading, kind, content), and a pattern for each number, none of which occurs twice."""
    chance, numbers, patterns = random.Random(seed), count(101), []

    def number(before="", signs=("", "", "+", "-", "–", "$")):
        sign, digits = chance.choice(signs), f"{next(numbers)}{chance.choice(('', '', '.5', '%'))}"
        patterns.append(rf"{before}(?<![\d+–$-]){re.escape(sign.strip())}{' ?' * bool(sign)}{re.escape(digits)}(?!\d)")
        return sign + digits

    def content(kind):
        things = chance.sample(THINGS, chance.randint(2, 6))
        if kind == "table":
            rows = [[t.title(), *(number(rf"- {t.title()} – [^\n]*{label}: ") for label in LABELS)] for t in things]
            return [["Thing", *LABELS], *rows]
        if kind == "sum":
            return [f"{number(signs=('+ ', '– ') if at else ('+ ',))} for each {t}" for at, t in enumerate(things)]
        return [f"The {thing} is worth {number()} to you and {number()} to all the other players." for thing in things]

    kinds = chance.choices(("prose", "list", "sum", "table"), k=6)
    return [(f"The {THINGS[at]} market", kind, content(kind)) for at, kind in enumerate(kinds)], patterns


def markdown(heading, kind, content):
    if kind == "table":
        content = [" | ".join(row) for row in (content[0], ["---"] * 4, *content[1:])]
    lines = {"prose": textwrap.wrap(" ".join(content), 60), "list": [f"* {item}" for item in content]}
    return f"## {heading}\n\n" + "\n".join(lines.get(kind, content))


def plain(heading, kind, content):
    if kind == "table":
        return f"{heading.upper()}\n\n" + "\n".join("".join(f"{cell:12}" for cell in row) for row in content)
    return markdown(heading.upper(), kind, content).removeprefix("## ")


def html(heading, kind, content):
    if kind == "table":
        rows = ("".join(f"<{'td' if at else 'th'}>{cell}" for cell in row) for at, row in enumerate(content))
        return f"<h2>{heading}</h2><table><tr>{'<tr>'.join(rows)}</table>"
    forms = {"prose": f"<p>{' '.join(content)}", "list": f"<ul><li>{'<li>'.join(content)}</ul>"}
    return f"<h2>{heading}</h2>" + forms.get(kind, f"<p>{'<br>'.join(content)}")


def wikitext(heading, kind, content):
    if kind == "table":
        rows = "".join(f"|-\n| {' || '.join(row)}\n" for row in content[1:])
        return f"== {heading} ==\n{{|\n! {' !! '.join(content[0])}\n{rows}|}}"
    return f"== {heading} ==" + markdown("", kind, content).removeprefix("## ")


def flowables(heading, kind, content):
    yield Paragraph(heading, HEADING)
    if kind == "table":
        yield from (Table(content, hAlign="LEFT", repeatRows=1), Spacer(1, 6))
    elif kind == "list":
        yield from (Paragraph(item, ITEM, bulletText="•") for item in content)
    else:
        yield Paragraph((" " if kind == "prose" else "<br/>").join(content), BODY)


def missing(game, patterns):
    text = "\n".join(rule.text.en for rule in game.rules.values())
    return [pattern for pattern in patterns if len(re.findall(pattern, text)) != 1]


@pytest.mark.parametrize(
    ("form", "name"), [(markdown, "a.md"), (plain, "a.txt"), (html, "a.html"), (wikitext, "a.wiki")]
)
@pytest.mark.parametrize("seed", range(10))
def test_in_a_written_file(imported, seed, form, name):
    chapters, patterns = document(seed)
    assert missing(imported("\n\n".join(form(*chapter) for chapter in chapters), name)[0], patterns) == []


@pytest.mark.parametrize("seed", range(10))
def test_in_a_pdf(imported, tmp_path, seed):
    chapters, patterns = document(seed)
    path = booklet(tmp_path / "a.pdf", [part for chapter in chapters for part in flowables(*chapter)], 1 + seed % 2)
    assert missing(imported(path)[0], patterns) == []
