import pytest
from aid.games import BUILT_IN, built_in, made_up
from markdown_it import MarkdownIt

from ksr.aid.markdown import render_markdown
from ksr.checklists import checklist


def markdown(game, lang="en", **setting):
    return render_markdown(game, checklist(game, lang, **setting))


def tokens(text):
    return MarkdownIt("commonmark").enable(["table", "strikethrough"]).parse(text)


def shown(text):
    """What a reader sees, a line for each heading, paragraph or item."""
    return ["".join(part.content for part in token.children) for token in tokens(text) if token.type == "inline"]


def test_a_checklist_in_full(tmp_path):
    steps = [
        {"text": "Choose one.", "rule": "picking"},
        {"option": "Shake", "text": "the tree"},
        {"text": "Prune.", "optional": True},
        {"text": "Pay.", "forgotten": True},
    ]
    game = made_up(
        tmp_path,
        card={"edition": "Second", "credit": "Ada", "sources": {"book": {"grade": "rulebook", "credit": "Bo"}}},
        course={
            "phases": [{"id": "harvest", "title": "Harvest", "who": "In turn", "rounds": 2, "steps": steps}],
            "reminders": [{"text": "Ripe only.", "rule": "picking"}],
        },
    )
    assert markdown(game, players=3).split("\n\n") == [
        "# Orchard: Second",
        "3 players",
        "## Harvest",
        "**Round 2 only** · *In turn*",
        "- [ ] Choose one. (`picking`)\n"
        "  - **Shake:** the tree\n"
        "- [ ] *Optional rule:* Prune.\n"
        "- [ ] **Pay.** ⚠ *easily forgotten*",
        "## Easily forgotten",
        "- Ripe only. (`picking`)",
        "## Credits",
        "- Game: Ada\n- Rulebook: Bo\n",
    ]


def test_options_that_open_a_phase_are_a_plain_list(tmp_path):
    game = made_up(tmp_path, steps=[{"option": "Shake", "text": "it"}, {"option": "Climb", "text": "up"}])
    assert markdown(game).endswith("## Harvest\n\n- **Shake:** it\n- **Climb:** up\n")


@pytest.mark.parametrize("lang", ["en", "de"])
@pytest.mark.parametrize("name", BUILT_IN)
def test_every_step_of_a_built_in_game_is_an_item(name, lang):
    game = built_in(name)
    lines = shown(markdown(game, lang))
    steps = [step for phase in checklist(game, lang).phases for step in phase.steps]
    for step in steps:
        start = step.text if step.option else f"[ ] {step.text}"
        assert any(line.startswith(start) and line.endswith(f"({step.rule})") for line in lines)
    assert sum(line.startswith("[ ] ") for line in lines) == sum(not step.option for step in steps)


@pytest.mark.parametrize(
    "text",
    [
        "<b>x</b> <http://a.example>",
        "*a* _b_ **c** ~~d~~ `e`",
        "[a](b) ![c](d) [x]",
        "&amp; &#35; a & b",
        "# one #",
        "1. first",
        "2) second",
        "- dash",
        "+ plus",
        "---",
        "> quote | cell",
        "ends with \\",
    ],
)
def test_markup_stays_text(tmp_path, text):
    steps = [{"text": text}, {"option": text, "text": text}]
    phase = {"id": "a", "title": text, "who": text, "steps": steps}
    course = {"phases": [phase], "reminders": [{"text": text}]}
    written = markdown(made_up(tmp_path, card={"title": text, "credit": text}, course=course))
    assert shown(written) == [
        *(text, text, text, f"[ ] {text}", f"{text}: {text}"),
        *("Easily forgotten", text, "Credits", f"Game: {text}"),
    ]
    kinds = {part.type for token in tokens(written) for part in token.children or ()}
    assert kinds <= {"text", "em_open", "em_close", "strong_open", "strong_close"}
