"""No number, sign or word of a written file is changed, joined to another or lost."""

import csv
import re
from pathlib import Path

import pytest
from importing.test_text import doubts, texts

from ksr.errors import UnknownNameError

CASES = Path(__file__).parent / "cases"


def cases():
    with (CASES / "cases.tsv").open(encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


@pytest.mark.parametrize("case", cases(), ids=lambda case: case["file"])
def test_a_file_with_one_trap(imported, case):
    game, draft = imported(CASES / case["file"])
    rules = " ".join(f"## {rule.title.en} ## {rule.text.en}" for rule in game.listed.values())
    whole = " ".join(f"# {draft.title} # {rules}".split())
    assert re.search(case["must"], whole, re.IGNORECASE)
    assert not case["never"] or not re.search(case["never"], whole, re.IGNORECASE)


MARKDOWN = {
    "+ 3 for a pear\n- 2 for a worm": "+ 3 for a pear\n-2 for a worm",
    "- 2 for a worm\n+ 3 for a pear": "-2 for a worm\n+ 3 for a pear",
    "- 2 baskets\n- 3 ladders": "- 2 baskets\n- 3 ladders",
    "- -2 for a worm\n- +3 for a pear": "- -2 for a worm\n- +3 for a pear",
    "- - 2 for a worm\n- + 3 for a pear": "- - 2 for a worm\n- + 3 for a pear",
    "Score 2*3 or 4*5, a*2 or b*3, but never 2**3 or 4**2.": "Score 2*3 or 4*5, a*2 or b*3, but never 2**3 or 4**2.",
    "Pay [2](VP) or table[row][col].\n\n[wood]: 3": "Pay [2](VP) or table[row][col].\n[wood]: 3",
    "It costs 12<sup>1</sup> or 12[^2], on the 1<sup>st</sup> day.": "It costs 12¹ or 12[2], on the 1st day.",
    "Move 2<sub>1</sub> or 1<sup>1</sup>/<sub>2</sub>.": "Move 2₁ or 1¹/₂.",
    "Pay 12[^toll].\n\n[^toll]: Not at\n    night.": "Pay 12 (Not at night).",
    "See [the tolls](Tolls) or [boats](Big-Boats).": "See the tolls or boats.",
    "Row.\n\n!!! note\n\n    Ice stops a boat.": "Row.\nNote:\nIce stops a boat.",
    'Row.\n\n??? tip "Thin ice"\n    It breaks.\n\n:::warning\nMind it.\n:::': (
        "Row.\nThin ice:\nIt breaks.\nWarning:\nMind it."
    ),
    "Pay 1~~0~~5 coins.": "Pay 1 5 coins.",
    "Pay 2-4 or ~5 to ~7 coins.": "Pay 2-4 or ~5 to ~7 coins.",
    "Pay <s> or <b> for a <card>.": "Pay <s> or <b> for a <card>.",
    "Pay 3<br>4 are left.": "Pay 3\n4 are left.",
    'Pay 12.<span style="display:none">Pay 8.</span> <span hidden>Pay 9.</span>': "Pay 12.",
    'Pay <span style="text-decoration: line-through">8</span> 12.': "Pay 12.",
    "<del>\n\nPay 8.\n\n</del>\n\nPay 12.": "Pay 12.",
    "3. Row.\n4. Fish.\n7. Rest.": "3. Row.\n4. Fish.\n7. Rest.",
    "0. Wake.\n1. Row.\n2. Fish.": "0. Wake.\n1. Row.\n2. Fish.",
    "Take 2 ![wood](w.png)![stone](s.png) and 3![coin](c.png)4.": "Take 2 wood stone and 3 coin 4.",
    "<!-- never closed\nPay 12.": "<!-- never closed Pay 12.",
    "Move if you roll\n> 3 on the die.": "Move if you roll\n> 3 on the die.",
    "- If red:\n  - pay 2\n  - stop\n- If blue:\n  - gain 1": "- If red: pay 2; stop\n- If blue: gain 1",
    "| Ore | Price |\n|-|-|\n| Tin | 2 | rare |": "Ore / Price:\n- Tin – Price: 2; rare",
    "| Ore | Buy | Sell |\n|-|-|-|\n| Tin | | 5 |\n| | 3 | 4 |": (
        "Ore / Buy / Sell:\n- Tin – Sell: 5\n- Buy: 3 – Sell: 4"
    ),
    "<table><tr><th>Ore<th>Buy<th>Sell<tr><td>Tin<td colspan=2>5</table>": "Ore / Buy / Sell:\n- Tin – Buy: 5; Sell: 5",
    "<table><tr><th>Ore<th>Kind<th>Buy<tr><td colspan=2>Tin<td>5</table>": "Ore / Kind / Buy:\n- Tin – Buy: 5",
    "<table><tr><th rowspan=2>Ore<th colspan=2>Price<tr><th>Buy<th>Sell<tr><td>Tin<td>2<td>1</table>": (
        "Ore / Price Buy / Price Sell:\n- Tin – Price Buy: 2; Price Sell: 1"
    ),
    "<table><tr><th>Players<td>2<td>3<tr><th>Cards<td>7<td>6</table>": "Players / 2 / 3:\n- Cards – 2: 7; 3: 6",
}


@pytest.mark.parametrize(("written", "read"), MARKDOWN.items())
def test_markdown_and_the_html_within_it(imported, written, read):
    assert texts(imported(f"# Lake\n\n## Other\n\nRest.\n\n## Rule\n\n{written}\n")[0])["Rule"] == read


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.md", "# Lake\n## Price\nPay ~~8~~ 12."),
        ("a.txt", "Lake\n\nPRICE\nPay ~~8~~ 12."),
        ("a.html", "<h1>Lake</h1><h2>Price</h2><p>Pay <strike>8</strike> 12."),
        ("a.wiki", "== Price ==\nPay <s>8</s> 12."),
    ],
)
def test_struck_out_text_is_dropped_with_a_word(imported, name, text):
    game, draft = imported(text, name)
    assert list(texts(game).values()) == ["Pay 12."]
    assert "struck out" in doubts(draft)


def test_a_web_page_keeps_its_lines_and_loses_its_surroundings(imported):
    game, draft = imported(
        "<html><title>Lake | Games</title><style>.old { text-decoration: line-through } .gone{display:none}</style>\n"
        "<div>We use cookies.</div><header><a href=/>Home</a></header>\n"
        "<table><tr><td><h2>Rowing</h2>\n<p>Row <span class=old>3</span> 2 spaces.<b class=gone>Or 9.</b>\n"
        "<h2>Fish</h2><ol start=3><li>Cast.<li>Wait.</ol><dl><dt>Pike<dd>Eats a trout.</dl></table>"
        "<footer>Contact us</footer>",
        "saved.txt",
    )
    assert draft.title == "Lake"
    assert texts(game) == {"Rowing": "Row 2 spaces.", "Fish": "3. Cast.\n4. Wait.\n- Pike: Eats a trout."}
    assert game.rules["rowing"].citations[0].where.en == "line 4"


@pytest.mark.parametrize(
    "around",
    [
        "<p>Next: <a rel=next href=#fish>Fish</a>, Up: <a rel=up href=lake.html>Lake</a> [<a href=a.html>Index</a>]",
        "<div><a href=boats.html>Back to the boats</a></div>",
        "<div role=contentinfo>Was this page helpful?<br>Write to us.</div>",
    ],
)
def test_the_links_between_chapters_are_no_rules(imported, around):
    page = f"<h1>Lake</h1><h2>Rowing</h2><p>Row 2 spaces.</p>{around}<h2>Fish</h2><p>Cast once."
    assert texts(imported(page, "lake.html")[0]) == {"Rowing": "Row 2 spaces.", "Fish": "Cast once."}


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("<p>Row, and then you may also <a rel=next href=b.html>fish</a>", "Row, and then you may also fish"),
        ("<p>Row, then <a rel=next href=b.html>fish</a>.", "Row, then fish."),
        ("<div class=footer-is-fixed><p>Row 2 spaces.</div>", "Row 2 spaces."),
    ],
)
def test_a_rule_that_only_looks_like_such_links_stays(imported, written, read):
    assert texts(imported(f"<h1>Lake</h1><h2>Rowing</h2>{written}", "lake.html")[0]) == {"Rowing": read}


@pytest.mark.parametrize(
    ("label", "read"),
    [
        ("## Note", "Note:"),
        ("### ⚠️ Achtung!", "Achtung:"),
        ("## Figure 2. A boat", "Figure 2. A boat"),
        ("**Abb. 2 Ein Boot**", "Abb. 2 Ein Boot"),
    ],
)
def test_a_note_or_a_figure_does_not_end_its_topic(imported, label, read):
    game, _ = imported(
        f"# Lake\n\n## Rowing\n\nRow 2 spaces.\n\n{label}\n\nIce stops a boat.\n\n## Notes\n\nBe kind.\n"
    )
    assert texts(game) == {"Rowing": f"Row 2 spaces.\n{read}\nIce stops a boat.", "Notes": "Be kind."}


@pytest.mark.parametrize(
    ("stated", "title"),
    [
        ("The rules of Lake (online manual)", "Lake"),
        ("Die Spielregeln für Lake", "Lake"),
        ("The Lake (second edition) rules", "The Lake (second edition)"),
    ],
)
def test_a_title_loses_only_the_words_for_a_rulebook(imported, stated, title):
    assert imported(f"<title>{stated}</title><h2>Rowing</h2><p>Row 2 spaces.", "index.html")[1].title == title


@pytest.mark.parametrize(
    ("name", "opening", "title"),
    [
        ("pear-tree.txt", "by Jane Doe", "Pear Tree"),
        ("pear-tree.txt", "www.example.org/01661", "Pear Tree"),
        ("pear-tree.txt", "Welcome to Pear Tree", "Pear Tree"),
        ("pear-tree.txt", "For 2 to 4 players", "Pear Tree"),
        ("pear-tree.txt", "Jane Doe", "Pear Tree"),
        ("Pear_Tree_Rulebook_EN_v2.txt", "", "Pear Tree"),
        ("king-of-the-pears-rules.txt", "", "King of the Pears"),
        ("7-pears.txt", "", "7 Pears"),
        ("1830.txt", "", "1830"),
        ("rules.txt", "Pear Tree", "Pear Tree"),
        ("scan0012.txt", "Pear Tree – Rules of Play", "Pear Tree"),
        ("notes.md", "# Pear Tree", "Pear Tree"),
        ("pear-tree.md", "# Rules", "Pear Tree"),
        ("pear-tree.md", "# by Jane Doe", "Pear Tree"),
        ("faq.md", "", "FAQ"),
    ],
)
def test_the_title(imported, name, opening, title):
    assert imported(f"{opening}\n\nSETUP\n\nTake a basket.\n\nSCORING\n\nCount your fruit.", name)[1].title == title


@pytest.mark.parametrize(
    ("name", "written", "read"),
    [
        ("a.txt", "PART\n\n+ 3 points for a pear\n• 2 cards for a plum", "+ 3 points for a pear\n- 2 cards for a plum"),
        ("a.md", "## Part\n\nIt costs 1\u03368\u0336 6 coins.", "It costs 6 coins."),
        ("a.md", "## Part\n\n<dl><dt>Hut<dd>3<dt>Well<dd>4</dl>", "- Hut: 3\n- Well: 4"),
        ("a.md", "## Part\n\n```\nTake 2.\n\n## End\n\nCount.", "Take 2."),
        ("a.md", "## Part\n\nTake " + "[" * 40, "Take " + "[" * 40),
        ("a.wiki", "== Part ==\nIt costs {{strike|8}} 6 coins.", "It costs 6 coins."),
        ("a.wiki", "== Part ==\nTake " + "{{a|[[b|" * 40, "Take " + "{{a|[[b|" * 40),
        ("a.html", "<h2>Part</h2>Pay 3<i class=wood></i>4.<i style='display : none'>8</i><footer>Us", "Pay 3 4."),
    ],
)
def test_markup_as_people_leave_it(imported, name, written, read):
    assert next(iter(imported(written, name)[0].rules.values())).text.en == read


def test_a_rule_is_found_by_its_number(imported):
    game, _ = imported(CASES / "rule-numbers.md")
    found = {name: game.rule(name).id for name in ("7.1", "rule 7.1b", "9.1", "8")}
    assert found == {"7.1": "storms", "rule 7.1b": "storms", "9.1": "fog", "8": "cargo"}
    for absent in ("1.7", "7.3", "7.11"):
        with pytest.raises(UnknownNameError):
            game.rule(absent)
