"""What a reader can see is never lost, and what is probably no rule is kept apart."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from importing.test_properties import SEEDED, shown
from importing.test_text import apart, texts

WRAPPERS = (
    *(f"<{tag}>@</{tag}>" for tag in ("p", "div", "small", "aside", "nav", "header", "footer", "main", "section")),
    *(f"<{tag}>@</{tag}>" for tag in ("address", "dialog", "noscript", "form", "button", "game-card", "blockquote")),
    *(f"<div class='{name}'>@</div>" for name in ("menu", "share", "search", "comments", "cookie", "ads", "toc")),
    *(f"<div role={role}>@</div>" for role in ("navigation", "banner", "contentinfo", "main", "tabpanel")),
    *("<div hidden>@</div>", "<div class=folded>@</div>", "<details><summary>More</summary>@</details>"),
    *("<ul><li>@</li></ul>", "<ol><li>@<li>Pass.</ol>", "<dl><dt>Term<dd>@</dl>", "<a href=x.html>@</a>"),
    *("<figure><figcaption>@</figcaption></figure>", "<table><tr><td>A<td>B<td>@</table>"),
    *("<h2>Credits</h2>@", "<h2>Contents</h2>@", "<h3>Our other games</h3>@", "<p style=font-size:4px>@</p>"),
)
SENTENCES = ("Each player takes # coins.", "The # is red.", "Thanks to #, visit us!", "© 2020 # GmbH.", "Is # open?")
BOOK = "# Lake\n## Rowing\nRow 2 spaces on your turn.\n## End\nThe player with the most fish wins.\n"
BACKERS = ", ".join(f"{first} {last}" for first in ("Ann", "Bo", "Cy") * 9 for last in ("Player", "Card")) + "."


@SEEDED
@given(st.lists(st.tuples(st.sampled_from(SENTENCES), st.lists(st.sampled_from(WRAPPERS), max_size=3)), max_size=12))
def test_every_visible_sentence_of_a_page_comes_through(imported, parts):
    page, said = "<style>.folded {display: none}</style><h1>Lake</h1><h2>Rowing</h2><p>Row 2 spaces.</p>", []
    for letter, (sentence, wrappers) in zip("abcdefghijkl", parts, strict=False):
        said.append(html := sentence.replace("#", f"zq{letter}"))
        for wrapper in wrappers:
            html = wrapper.replace("@", html)
        page += f"<div>{html}</div>\n"
    whole = shown(imported(page, "lake.html")[0])
    assert [sentence for sentence in said if sentence not in whole] == []


IN_THE_TEXT = [each for each in WRAPPERS if not re.search("nav|noscript|<h[23]|<main|=main", each)]
INLINE = ("<b>@</b>", "<span class=share>@</span>", "<x-y>@</x-y>", "<abbr title=t>@</abbr>", "<label>@</label>", "@")
UNSEEN = ("<s>99</s>", "<span hidden>99</span>", "<i class=folded>99</i>", "<!-- 99 -->", "<script>99</script>", "")


@SEEDED
@given(
    st.lists(
        st.tuples(st.sampled_from(INLINE), st.sampled_from(UNSEEN), st.lists(st.sampled_from(IN_THE_TEXT), max_size=3)),
        max_size=8,
    )
)
def test_a_sentence_about_play_is_a_rule_in_any_wrapper_and_has_no_unseen_word(imported, parts):
    page, said = "<style>.folded {display: none}</style><h1>Lake</h1><h2>Rowing</h2><p>Row 2 spaces.</p>", []
    for count, (inline, unseen, wrappers) in enumerate(parts):
        said.append(f"Each player takes {count} coins.")
        html = f"Each player takes {unseen} {inline.replace('@', str(count))} coins."
        for wrapper in wrappers:
            html = wrapper.replace("@", html)
        page += f"<div>{html}</div>\n"
    game, _ = imported(page, "lake.html")
    listed = " ".join(rule.text.en for rule in game.listed.values())
    assert [sentence for sentence in said if sentence not in listed] == []
    assert "99" not in shown(game)


@pytest.mark.parametrize(
    "extra",
    [
        BACKERS,
        f"## A big thank you to all our backers\n{BACKERS}",
        "## Credits\nStory: Ann Heron\n\nPictures: Bo Pike",
        "## More games from Heron\n### Pond\nA quick romp for the whole family!",
        "## Lake Online\nRegister your game to win points!\n\nFollow us on Instagram.\n\nIt is free.",
        "Photo: Ann Heron",
    ],
)
def test_credits_backers_and_adverts_are_in_no_rule(imported, extra):
    game, _ = imported(f"{BOOK}\n{extra}\n")
    assert texts(game) == texts(imported(BOOK)[0])
    assert re.findall(r"\w+", extra) == re.findall(r"\w+", apart(game))


@pytest.mark.parametrize(
    "rule",
    [
        "The game ends with a win for the Editor:\n\nas soon as two informants talk.",
        "Editor: draw a card",
        "The author of the story draws a card.",
        "Thanks to the ferry, you may cross twice.",
        "These goods are also available in the market.",
    ],
)
def test_a_rule_that_sounds_like_a_credit_stays(imported, rule):
    game, _ = imported(f"{BOOK}\n{rule}\n")
    assert not apart(game)


def test_around_the_main_text_only_sentences_about_play_are_rules(imported):
    page = "<div>Welcome to my blog.</div><main><h2>Rowing</h2><p>Row on.</main><aside>Each player may row twice."
    game, _ = imported(page, "lake.html")
    assert (texts(game), apart(game)) == ({"Rowing": "Row on.\nEach player may row twice."}, "Welcome to my blog.")


@pytest.mark.parametrize(
    ("sheet", "read"),
    [
        ("p > .a, #b {display: none !important}", "Pay 2."),
        (".a {display: none} p .a {display: inline} #b {text-decoration-line: line-through}", "Pay 9 2."),
        ("@media print {.a {display: none}} @media screen {#b {display: none}}", "Pay 9 2."),
        (".a {color: transparent} #b {color: rgba(0, 0, 0, 0)}", "Pay 2."),
        (".a {position: absolute; left: -9999px} #b {clip: rect(0 0 0 0)}", "Pay 2."),
        (".a {width: 0; overflow: hidden} #b {opacity: 0%}", "Pay 2."),
        (".a {color: #fff}", "Pay 8 2."),
        (".a {color: #fff; background: red} #b {color: rgb(9, 0, 0)}", "Pay 9 8 2."),
        ("p {background: #036; color: white} .a {color: rgb(0, 51, 102)}", "Pay 8 2."),
        ("body {background: #fff} .a, #b {color: white} #b {background: white url(sea.jpg)}", "Pay 8 2."),
        ("p::before {position: absolute; background: navy} p {color: white}", "Pay 9 8 2."),
        (".a {opacity: 0; animation: in 1s} #b {color: transparent; background-clip: text}", "Pay 9 8 2."),
        ("@layer base {.a {display: none}} @media (max-width: 600px) {#b {display: none}}", "Pay 8 2."),
        (".a, #b {display: none} @media screen and (min-width: 768px) {.a {display: inline}}", "Pay 9 2."),
        (".a::before, #b:hover, div .a {display: none}", "Pay 9 8 2."),
    ],
)
def test_a_style_sheet_hides_words(imported, sheet, read):
    page = f"<style>{sheet}</style><h2>Toll</h2><p>Pay <span class=a>9</span> <span id=b>8</span> 2."
    assert texts(imported(page, "lake.html")[0]) == {"Toll": read}


@pytest.mark.parametrize(
    ("name", "written", "read"),
    [
        ("a.html", "<p style=color:transparent>Pay 9 coins.</p><p>Pay 2.", "Pay 2."),
        ("a.html", "<p>Pay 2.<div style=color:#fff><p>Pay 9 coins.<p style=color:red>Rest.</div>", "Pay 2.\nRest."),
        ("a.html", "<p>Pay 2.<div style=font-size:0>Pay 9.<p style='font: 14px serif'>Rest.</div>", "Pay 2.\nRest."),
        ("a.html", "<p style='position: absolute; left: -9999px'>Pay 9 coins.</p><div>Pay 2.", "Pay 2."),
        ("a.html", "<link rel=stylesheet href=a.css><p>Pay <b style='color: red; background: red'>9</b> 2.", "Pay 2."),
        ("a.html", "<link rel=stylesheet href=a.css><div style=font-size:0><p class=cell>Pay 2.", "Pay 2."),
        ("a.md", "<sub>Pay 2 coins for H<sub>2</sub>O.</sub>", "Pay 2 coins for H₂O."),
        ("a.html", "<p>Pay <font color=white>9</font> 2.", "Pay 2."),
        (
            "a.html",
            "<p>Pay 2.</p><iframe srcdoc='<p>Rest <i hidden>9</i> once.'>No frames.</iframe>",
            "Pay 2.\nRest once.",
        ),
        (
            "a.html",
            "<style>p::before {content: 'Never '} i:after {content: ' VP'}</style><p>pay <i>2</i>.",
            "Never pay 2 VP.",
        ),
        ("a.html", "<style>p:after {content: '9'; display: none} p:before {content: '»'}</style><p>Pay 2.", "Pay 2."),
        ("a.md", "<style>.old {display: none}</style>\n\nPay <span class=old>9</span> 2.", "Pay 2."),
        ("a.md", "<style>#a {color: white}</style>\n\n<div id=a>\n\nPay 9 coins.\n\n</div>\n\nPay 2.", "Pay 2."),
    ],
)
def test_a_game_has_just_the_words_that_are_seen(imported, name, written, read):
    game, _ = imported(("<h2>Toll</h2>" if name == "a.html" else "## Toll\n\n") + written, name)
    assert [rule.text.en for rule in game.rules.values()] == [read]


@pytest.mark.parametrize(("heading", "read"), [("Toll", "Pay 2."), ("Must I pay?", "Yes, you must.\nPay 2.")])
def test_a_hidden_paragraph_above_a_shown_one_is_folded_only_under_a_question(imported, heading, read):
    game, _ = imported(f"<h2>{heading}</h2><p hidden>Yes, you must.<p>Pay 2.", "lake.html")
    assert texts(game) == {heading: read}


def test_history_is_kept_apart_but_not_the_rule_below_it(imported):
    tale = "The lake was dug in 1890. Its first keeper was a baker, who had no boat. The herons were there before him. "
    rule = "Attention: When you play this card, each player must pay a coin, and you draw a card for your next turn. "
    game, _ = imported(f"# Lake\n## Rowing\nRow twice.\n## Nets\nCast once.\n## The keeper\n{tale * 8}\n\n{rule * 5}")
    assert [rule.text.en[:9] for rule in game.listed.values()] == ["Row twice", "Cast once", "Attention"]
    assert any(rule.apart and tale in rule.text.en for rule in game.rules.values())


def test_the_labels_of_a_diagram_in_copied_text_are_no_rule(imported):
    chapters = "".join(
        f"{name.upper()}\nMind the {name} when you row.\n\n" for name in ("ice", "nets", "pike", "reeds", "wind")
    )
    game, _ = imported(f"Lake\n\n{chapters}DECK\n\nHarbour Boat\n", "lake.txt")
    assert "Harbour" not in " ".join(rule.text.en for rule in game.listed.values())
    assert [rule.text.en for rule in game.rules.values() if rule.apart] == ["Harbour Boat"]
