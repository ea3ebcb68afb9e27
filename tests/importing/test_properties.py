"""What holds for any text: the game loads, and no rule text is lost."""

import re
import textwrap

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from ksr.errors import KsrError
from ksr.messages import importing as msg

SEEDED = settings(max_examples=120, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))

SHAPES = (
    *("# @", "## @", "#### @ @", "@\n===", "@ @\n---", "@ @:", "**@**", "SETUP @", "Phase 1: @", "2.1 @", "3) @ @"),
    *("- @ @.", "  * **@:** @ @", "1. @. 2. @.", "2. @ {@}", "a) @", "> @ *@* `@`", "[@](x) <b>@</b>", "```\n@\n```"),
    *("| @ | @ | @ |\n|-|-|-|\n| @ | | @ |", "@\t@", "@    @", "Q: @ @?", "Note: @.", "© @", "Spielende: " + "@ " * 12),
    *("@ the", "@ @ @ @ @ @.", "@ and @, " * 90, "@ @ @. " * 60, "- @: " + "@ " * 30, ""),
)
SCRAPS = (
    *"#*_`|<>[](){}-+=:.\\\"'&!\t\f\n\n\n    \x02\x03\x04\xad\u0301\x85\u2028",
    "1. ",
    "2. ",
    "- ",
    "{x}",
    "&#0;",
    "<li>",
    *("\n== A ==\n", "'''", "{{", "}}", "\n{|", "\n|-", "\n|}"),
)
WORDS = ("Setup", "Phase 1", "Contents", "Seite 2", "the", "Ab", "ﬁ", "犀", "😀", "x" * 600, "---", "null")


def shown(game):
    return " ".join(
        [game.card.title.en, *(f"{rule.section.en} {rule.title.en} {rule.text.en}" for rule in game.rules.values())]
    )


@SEEDED
@given(st.lists(st.sampled_from(SHAPES), max_size=25), st.sampled_from(("\n", "\n\n")), st.sampled_from((40, 9999)))
def test_no_word_is_lost(imported, shapes, between, width):
    # Letters tell the words apart, since lines that differ only in digits may be page headers.
    words = (f"Zq{''.join(chr(ord('a') + int(digit)) for digit in str(number))}z" for number in range(10**6))
    lines = re.sub("@", lambda _: next(words), between.join([*shapes, "@ @."])).split("\n")
    text = "\n".join(textwrap.fill(line, width) if len(line) > 80 else line for line in lines)
    assert set(re.findall(r"Zq\w+", text)) <= set(re.findall(r"Zq\w+", shown(imported(text)[0])))


@SEEDED
@given(st.lists(st.sampled_from(SCRAPS + WORDS + SHAPES[:20]), max_size=40).map("".join))
def test_any_text_gives_a_game_that_loads_or_a_reason(imported, text):
    try:
        game, _draft = imported(text)
    except KsrError as error:
        assert error.faults[0].text == msg.EMPTY or "not a text file" in str(error)
    else:
        assert game.rules


@pytest.mark.parametrize("piece", ["word ", "x", "Pay 1 - 2. ", "3. Runde - ", "犀牛"])
def test_one_giant_line_is_cut_without_loss(imported, piece):
    text = "".join(f"{piece * 20}{number}" for number in range(100))
    kept = "".join(rule.text.en for rule in imported(f"Go {text}")[0].rules.values())
    assert "".join(kept.split()) == "Go" + "".join(text.split())


def test_identical_headings_get_ids_of_their_own(imported):
    game, _ = imported("# Deck\n## Card 2\nRest.\n" + "".join(f"## Card\nDraw {count}.\n" for count in range(4)))
    assert list(game.rules) == ["card-2", "card", "card-3", "card-4", "card-5"]
