"""The habits of READMEs, wikis, FAQs, notes and old text files."""

import pytest
from importing.test_text import ENGLISH, texts


def steps(game):
    return {phase.title.en: [step.text.en for step in phase.steps] for phase in game.course.phases}


def test_badges_and_emoji_are_no_part_of_a_readme(imported):
    game, draft = imported(
        "# 🚣 Lake [![Build](https://example.org/b.svg)](https://example.org)\n"
        "![Players](https://img.shields.io/players) [![Chat][icon]][chat]\n\nA race.\n\n"
        "[icon]: https://example.org/badge.svg\n[chat]: https://example.org/chat\n"
        "## :gear: Setup\n1. Give each player:\n   - a boat\n   - two oars\n2. Take ![a coin](coin.png).\n"
        "## 🎲 How to play\n### 1️⃣ Row\nMove on.\n### 2️⃣ Fish\nDraw a card.\n"
    )
    assert (draft.title, texts(game)["Overview"]) == ("Lake", "A race.")
    assert steps(game) == {
        "Setup": ["Give each player: a boat; two oars", "Take a coin."],
        "1. Row": ["Move on."],
        "2. Fish": ["Draw a card."],
    }


WIKI = """{{Infobox game
| players = 2 to {{number|4}}
| image =
}}
'''Lake''' is a [[Race game|race]].<ref>{{cite|Herons}}</ref>
[[File:Lake.jpg|thumb|The [[board]]]]
==Setup==
# Take a ''boat''.
#* Red goes first.
# Take {{coins|3}}.
== Fish ==
; Pike
: Eats a trout.
{| class="wikitable"
! Fish !! Price !! Depth
|-
| style="color: red" | Trout || 2 || 1
|-
| Eel
| 5
| 3
|}
== Links ==
[https://example.org The publisher]
[[Category:Games]]
"""


def test_a_wiki_page(imported):
    game, _ = imported(WIKI, "lake.txt")
    assert texts(game) == {
        "Overview": "- players: 2 to number 4\nLake is a race.",
        "Setup": "1. Take a boat.\n- Red goes first.\n2. Take coins 3.",
        "Fish": "- Pike: Eats a trout.\nFish / Price / Depth:\n"
        "- Trout – Price: 2; Depth: 1\n- Eel – Price: 5; Depth: 3",
        "Links": "The publisher",
    }
    assert game.rules["links"].citations[0].where.en == "line 24"


def test_markdown_with_wiki_links_and_highlights_is_no_wiki_page(imported):
    game, _ = imported("# Lake\n\n## Rowing\nSee [[Fishing]].\n\n==Never twice==\n\n## Fishing\nDraw a card.\n")
    assert list(texts(game)) == ["Rowing", "Fishing"]


@pytest.mark.parametrize("label", ["", "Q1: "])
def test_each_question_of_a_faq_is_a_rule(imported, label):
    cases = ("it rains", "a heron lands", "my boat has a leak, " * 6 + "and sinks")
    answers = {f"What happens if {case}?": f"You lose {count} fish." for count, case in enumerate(cases)}
    game, _ = imported("Lake\n\n" + "".join(f"{label}{question}\n{answer}\n\n" for question, answer in answers.items()))
    assert texts(game) == answers


def test_a_lone_question_in_prose_is_no_heading(imported):
    game, _ = imported(
        "# Lake\n## Idea\nWho will be the first, and who the last?\n\nRow and see.\n## Boats\nThey float."
    )
    assert list(texts(game)) == ["Idea", "Boats"]


def test_terse_notes_keep_their_lines(imported):
    notes = {
        "Vorbereitung": "jeder 1 Boot, 2 Ruder\nrestliche Boote weglegen",
        "Reiher": "nur zu viert\nfrisst 1 Fisch",
        "Spielende": "nach Runde 6\nmeiste Fische gewinnen",
    }
    game, _ = imported("Am See\n" + "".join(f"{heading}\n{lines}\n" for heading, lines in notes.items()))
    assert texts(game) == notes


def test_a_title_in_spaced_letters(imported):
    assert imported(f"L A K E  R U L E S\n==================\n\n{ENGLISH}")[1].title == "LAKE"


def test_indented_labels_stay_within_their_chapter(imported):
    game, _ = imported(
        f"Lake\n\nFishing:\n\n{ENGLISH * 2}\n\n\tPike:\n\t\tIt eats a trout.\n\nSell it all.\n\nRowing:\n\n{ENGLISH}"
    )
    assert (game.rules["pike"].section.en, game.rules["pike"].text.en) == ("Fishing", "It eats a trout.")
    assert texts(game)["Fishing"].endswith("Sell it all.")


@pytest.mark.parametrize(
    ("written", "read"),
    [
        (
            "A boat that reaches the jetty first scores\n4. Any other boat that gets there scores\nonly half as much.",
            "A boat that reaches the jetty first scores 4. Any other boat that gets there scores only half as much.",
        ),
        (
            "Raft:      one space with the current\nCanoe:     two spaces in any direction\n"
            "           (but never through reeds)\nSteam tug: three spaces for one coal",
            "Raft: one space with the current\nCanoe: two spaces in any direction (but never through reeds)\n"
            "Steam tug: three spaces for one coal",
        ),
        ("Write it down so:\n\n    # of fish, then coins", "Write it down so:\n# of fish, then coins"),
    ],
)
def test_hard_wrapped_text(imported, written, read):
    game, _ = imported(f"Lake\n====\n\nBoats\n-----\n{written}\n\nWind\n----\nIt blows from the\nwest.")
    assert texts(game)["Boats"] == read


def test_the_gaps_of_justified_lines_are_no_columns(imported):
    lines = (
        "Every boat moves one space with the wind   unless it is tied to a jetty or",
        "has dropped its anchor near the   shore, in which case its owner may  draw",
        "a card from the pile of fish and keep it,   provided that there is room in",
        "the hold.  A heron that lands on the boat takes one fish of any   kind and",
        "flies to its nest among the reeds,   where it stays until the round's end.",
    )
    game, _ = imported("\n".join(lines))
    assert texts(game)["Overview"].split() == " ".join(lines).split()


def test_one_phase_among_many_numbered_topics_makes_no_phases_of_them(imported):
    names = ("Boats", "Bidding phase", "Herons", "Trade", "Storms")
    game, _ = imported(
        "# Lake\n## Details\n" + "".join(f"### 2.{n} {name}\nMind it.\n" for n, name in enumerate(names))
    )
    assert list(steps(game)) == []


def test_articles_with_numbered_rules(imported):
    text = (
        "Lake\n\nArticle 1:\nThe boats and their crews\n\n1.1\nA boat has a crew of two.\n1.2\nIt never sinks.\n\n"
        "Section Two: The use of nets\n\n2.1 A net is cast once a day.\n\n2.2 A player who has a net may:\n"
        "- mend it\n- sell it\n"
    )
    assert texts(imported(text, "lake.txt")[0]) == {
        "Article 1: The boats and their crews": "1.1 A boat has a crew of two.\n1.2 It never sinks.",
        "Section Two: The use of nets": "2.1 A net is cast once a day.\n2.2 A player who has a net may:\n"
        "- mend it\n- sell it",
    }


def test_copied_text_has_no_headings_within_its_sentences(imported):
    text = (
        "Lake\n\nThe Harbour\nYou may moor here at any time, and sell all of the\n"
        "fish that you have in the hold of your own boat.\n"
        "Reeds, Rocks, Shallows, and the Open Water\nThese are the wild places, in which a boat has to\nstop at once.\n"
        "If the tile has a heron\n, you lose a fish to the\nbird on that tile.\n"
    )
    found = texts(imported(text, "lake.txt")[0])
    assert list(found) == ["The Harbour", "Reeds, Rocks, Shallows, and the Open Water"]


def test_an_icon_font_in_copied_text_leaves_a_mark(imported):
    assert texts(imported("# Lake\n## Nets\nA net costs 2 \ue012 each.\n")[0]) == {"Nets": "A net costs 2 □ each."}


def test_the_rules_of_a_variant_bear_its_name(imported):
    game, _ = imported("# Lake\n## Set-up\nTake a boat.\n## Solo variant\nPlay alone.\n### Set-up\nTake two boats.\n")
    assert texts(game)["Solo variant: Set-up"] == "Take two boats."
