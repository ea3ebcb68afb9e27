"""Markup whose plain reading would change a number, or lose what a rule belongs to."""

import pytest
from importing.test_text import texts

STYLE = ".off {display: none !important} .x:not(.y) {display: none} .line {display: block} .row {display: flex}"
HEAD = "<table><tr><th>Boat<th>Cost<th>Seats<tr>"


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("<p>Pay <span class=off style='display:inline'>9</span> <i class=x>8</i> 2.", "Pay 2."),
        (
            "<p>Pay <span style='mso-hide:all'>9</span> 2<!--[if gte vml 1]><v:shape/><![endif]--> coins.",
            "Pay 2 coins.",
        ),
        ("<p><![if !supportLists]><span style='font-family:Wingdings'>§ </span><![endif]>Row.", "- Row."),
        ("<p>Pay 2 coins.<p hidden>Pay 9 coins.", "Pay 2 coins."),
        ("<p>Pay 2 coins.</p><div hidden><p>Pay 9 coins.</div>", "Pay 2 coins."),
        ("<p>Pay 2.</p><div hidden>A raft pays 1.</div><button></button>", "Pay 2.\nA raft pays 1."),
        ("<style media=print>b {display: none}</style><p>Pay <b>2</b>.<video>Get a new browser.</video>", "Pay 2."),
        ("<p>Pay <input value=2> coins<input type=hidden value=9>.", "Pay 2 coins."),
        (
            f"{HEAD}<td>Raft<td rowspan=0>1<td>2<tr><td>Ship<td>8</table>",
            "Boat / Cost / Seats:\n- Raft – Cost: 1; Seats: 2\n- Ship – Cost: 1; Seats: 8",
        ),
        ("<div>Ties</div><p hidden>Share the win.<p hidden>Then rest.", "Ties\nShare the win.\nThen rest."),
        ("<p>Pay 2. <a href=#m>More:</a><span id=m hidden>A raft pays 1.</span>", "Pay 2. More: A raft pays 1."),
        ("<ol><li>Row.<li hidden>Sink.<li>Cast.</ol>", "1. Row.\n2. Cast."),
        ("<ol style='list-style-type: lower-alpha'><li>Row.<li>Cast.</ol>", "a) Row.\nb) Cast."),
        ("<p><span class=line>Pay 2</span><span class=line>3 cards</span>", "Pay 2\n3 cards"),
        ("<p class=row><span>Raft</span><span>2</span><span>3</span>", "Raft 2 3"),
        ("<p>Pay 2 <i class=fish></i> and 1 <b role=img aria-label=rope>x</b>.", "Pay 2 □ and 1 rope."),
        ("<p>Gain <svg><text>7</text></svg> gold.", "Gain 7 gold."),
        ("<p>Score 3<span style='vertical-align: super'>2</span>.", "Score 3²."),
        ("<p>Pay <math><mn>1</mn><mfrac><mn>1</mn><mn>2</mn></mfrac></math>.", "Pay 1 1/2."),
        ("<p>Pay <math><mfrac><mrow><mi>n</mi><mo>+</mo><mn>1</mn></mrow><mn>2</mn></mfrac></math>.", "Pay (n+1)/2."),
        ("<p>Pay <i><math><msup><mn>3</mn><mn>2</mn></msup></math></i><i aria-hidden=true>32</i>.", "Pay 3²."),
        (f"{HEAD}<td>Ship<td style='visibility:hidden'>5<td>8</table>", "Boat / Cost / Seats:\n- Ship – Seats: 8"),
        ("<div role=table><p role=row><i role=cell>Raft</i><i role=cell>2</i></div>", "- Raft: 2"),
        (
            "<div role=tablist><button aria-controls=a>2 players</button><button aria-controls=b>3 players</button>"
            "</div><p role=tabpanel id=a>Deal 7.<p role=tabpanel id=b hidden>Deal 5.",
            "2 players:\nDeal 7.\n3 players:\nDeal 5.",
        ),
    ],
)
def test_a_web_page(imported, written, read):
    page = f"<style>{STYLE}</style><h1>Lake</h1><h2>Tolls</h2>{written}<h2>End</h2><p>It is dusk."
    assert texts(imported(page, "lake.html")[0]) == {"Tolls": read, "End": "It is dusk."}


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("Pay 2.[^a] See [the end](End).\n\n[^a]: A raft pays 1.", "Pay 2. (A raft pays 1.) See the end."),
        ("You ==must== pay {--9--}{++2++}.^[Not on ice.] %% 8? %%{: .wide}", "You must pay 2. (Not on ice.)"),
        ('=== "2 players"\n\n    Deal 7.\n\n!!! note\n    Row first.', "2 players:\nDeal 7.\nNote:\nRow first."),
        ("Pay {% comment %}9{% endcomment %} 2.![[coin.png]]\n\n<div hidden>Pay 8.</div>", "Pay 2."),
        (
            "Score so:\n\n+------+---+\n| Raft | 1 |\n+------+---+\n| Ship | 4 |\n+------+---+",
            "Score so:\n- Raft: 1\n- Ship: 4",
        ),
        (
            "Boat    Cost    Seats\nRaft    1\nShip            8",
            "Boat / Cost / Seats:\n- Raft – Cost: 1\n- Ship – Seats: 8",
        ),
        ("{{< hint >}}Row first.{{< /hint >}}", "Row first."),
    ],
)
def test_markdown_with_extensions(imported, written, read):
    assert texts(imported(f"# Lake\n## Tolls\n{written}\n\n## End\nIt is dusk.")[0])["Tolls"] == read


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("Pay 2{{times}}3 or {{minus}}1.{{efn|Not on ice.}}{{main|Tolls}}", "Pay 2×3 or −1. (Not on ice.)"),
        ("Pay <includeonly>9</includeonly> 2.", "Pay 2."),
        ("Pay 3 [[File:Gold coin.png|16px]] for {{val|1.5|u=m}}.[[de:See]]", "Pay 3 Gold coin for 1.5 m."),
    ],
)
def test_wikitext(imported, written, read):
    assert texts(imported(f"== Tolls ==\n{written}\n== End ==\nIt is dusk.", "lake.wiki")[0])["Tolls"] == read


@pytest.mark.parametrize("chapter", ["Thanks\nYou may thank a rival.", "Credits\nEach credit is worth 2."])
def test_a_chapter_of_rules_with_the_name_of_credits(imported, chapter):
    title, text = chapter.split("\n")
    assert texts(imported(f"# Lake\n## Rowing\nRow.\n## {chapter}\n")[0])[title] == text


def test_a_loss_and_a_gain_in_plain_text_stay_on_their_lines(imported):
    text = "Lake\n\nSCORING\n\nScore for each boat so:\n- 2 points for each leak\n+ 3 points for each sail\n"
    assert texts(imported(text, "lake.txt")[0])["SCORING"].endswith("-2 points for each leak\n+ 3 points for each sail")
