"""Markdown and plain text, from the file to the loaded game."""

from pathlib import Path

import pytest

from ksr.importing.vocabulary import letters

SAMPLES = Path(__file__).parent / "samples"

ENGLISH = "Each player takes one of the boats and puts it on the lake. You may not row if your boat has a leak. "
GERMAN = "Jeder Spieler nimmt ein Boot und setzt es auf den See. Mit einem Leck darf man nicht mehr rudern. "
FRENCH = "Chaque joueur prend un bateau et le pose sur le lac. Vous ne pouvez pas ramer avec une fuite. "


def texts(game):
    return {rule.title.en: rule.text.en for rule in game.listed.values()}


def apart(game):
    return "\n".join(rule.text.en for rule in game.rules.values() if rule.apart)


def doubts(draft):
    return " ".join(doubt.en for doubt in draft.doubts)


def test_markdown_gives_title_chapters_and_lines(imported):
    game, draft = imported(SAMPLES / "lighthouse.md")
    assert (draft.title, game.card.languages[0]) == ("Lighthouse Keepers", "en")
    rule = game.rules["weather"]
    assert (rule.title.en, rule.section.en) == ("Phase 1: Weather", "A round")
    (citation,) = rule.citations
    assert (citation.source.grade, citation.source.credit.en) == ("own", "lighthouse.md")
    assert (citation.where.en, citation.where.de) == ("lines 34–37", "Zeilen 34–37")


def test_markup_and_contents_are_gone(imported):
    game, draft = imported(SAMPLES / "lighthouse.md")
    everything = "\n".join(texts(game).values())
    for mark in ("**", "](", "<", "&amp;", "```", "printer", "tags:", "example.org", "...."):
        assert mark not in everything
    assert "Score 1 * ships points" in everything
    assert "put them face down beside" in everything
    assert "Contents" in apart(game)
    assert "kept apart" in draft.caveats[-1].en


def test_a_table_row_names_its_columns(imported):
    rows = texts(imported(SAMPLES / "lighthouse.md")[0])["Buildings"].split("\n")
    assert rows[2:] == [
        "- Foghorn – Cost: 3; Effect: Ships ignore fog next to you",
        "- Oil_store – Cost: 1; Effect: Keep 8 barrels | not 5",
    ]


@pytest.mark.parametrize(
    "table",
    [
        "Ore\tPrice\tLimit\nTin\t2\t5\nLead\t3\t4",
        "Ore     Price    Limit\nTin     2        5\nLead    3        4",
        "Ore | Price | Limit\n--- | --- | ---\nTin | 2 | 5\nLead | 3 | 4",
        "<table>\n<tr>\n<th>Ore</th>\n<th>Price</th><th>Limit</th></tr>\n<tr><td>Tin</td><td>2</td>\n<td>5</td></tr>"
        "<tr><td>Lead</td><td>3</td><td>4</td></tr></table>",
    ],
)
def test_tables_read_alike_however_they_are_drawn(imported, table):
    game, _ = imported(f"# Mine\n## Prices\n{table}\n")
    assert texts(game)["Prices"] == "Ore / Price / Limit:\n- Tin – Price: 2; Limit: 5\n- Lead – Price: 3; Limit: 4"


def test_numbered_headings_without_markup(imported):
    game, draft = imported(SAMPLES / "karawane.txt")
    assert (draft.title, game.card.languages[0]) == ("DIE SALZKARAWANE", "de")
    assert list(game.listed) == [
        *("spielmaterial", "vorbereitung", "wasser-schoepfen", "ziehen", "handeln", "spielende")
    ]
    assert game.rules["ziehen"].section.de == "3. Spielablauf"
    assert "zum Stehen kommt" in game.rules["ziehen"].text.de
    assert "ab der 2. Runde darf" in game.rules["wasser-schoepfen"].text.de
    assert "drei Kamele seiner" in game.rules["vorbereitung"].text.de
    assert "Wasser- und Salzvorräte" in game.rules["vorbereitung"].text.de


def test_capitals_and_bare_lines_as_headings(imported):
    game, draft = imported(SAMPLES / "moles.txt")
    assert game.rules["flooded-pipe"].section.en == "SPECIAL TILES"
    assert game.rules["overview"].text.en.endswith("gardener finds you and flattens your hills.")
    assert "laid face-down and" in game.rules["on-your-turn"].text.en
    assert "guessed" in doubts(draft)


@pytest.mark.parametrize(
    ("written", "read"),
    [
        (
            "Shuﬄ e the ﬁ rst deck, take one oﬀ the top and oﬀ er it.",
            "Shuffle the first deck, take one off the top and offer it.",
        ),
        (
            "T e mole digs. T en it rests. T is ends af er one lef turn.",
            "The mole digs. Then it rests. This ends after one left turn.",
        ),
        (
            "Nimm den Start\xadspieler\xad\nstein und den Sieg-\nMarker.",
            "Nimm den Startspielerstein und den Sieg-Marker.",
        ),
        ("Pay \x1b[31mtwo\x1b[0m\xa0coins\x01.", "Pay two coins\ufffd."),
        ("Pay <n> coins if a < b and c > d, or 2*3*4.", "Pay <n> coins if a < b and c > d, or 2*3*4."),
        ("+2 for a barn\n+1 for a shed\n-1 for a ruin", "+2 for a barn\n+1 for a shed\n-1 for a ruin"),
    ],
)
def test_repairs(imported, written, read):
    assert texts(imported(f"# Game\n## Rule\n{written}\n## Other\nRest.")[0])["Rule"] == read


def test_items_with_a_lead_in_become_rules(imported):
    items = "".join(
        f"- **{name}:** {ENGLISH}{name} costs a coin.\n" for name in ("Row", "Fish", "Dive", "Bail", "Sail", "Moor")
    )
    game, _ = imported(f"# Lake\n## Actions\n{items}")
    assert list(game.rules) == ["row", "fish", "dive", "bail", "sail", "moor"]
    assert {rule.section.en for rule in game.rules.values()} == {"Actions"}


def test_a_long_section_is_numbered(imported):
    game, _ = imported(f"# Lake\n## Rowing\n{ENGLISH * 5}\n\n{'A heron takes the trout. ' * 20}")
    assert list(texts(game)) == ["Rowing", "Rowing (2)"]


def test_questions_are_rules(imported):
    game, _ = imported("Lake\n\nFAQ\nQ: May I row twice?\nA: No, never.\nQ: Can boats sink?\nA: Only in a storm.")
    assert texts(game)["Can boats sink?"] == "Only in a storm."


def test_a_repeated_section_is_kept_apart_but_not_a_shared_line(imported):
    aid = f"## Aid\n{ENGLISH * 3}\n"
    game, _ = imported(f"# Lake\n{aid}## Barn\n### Cost\nTwo wood.\n## Mill\n### Cost\nTwo wood.\n{aid}")
    assert list(game.listed) == ["aid", "cost", "cost-2"]
    assert apart(game) == (ENGLISH * 3).strip()


def test_running_headers_are_left_out(imported):
    pages = (
        f"Lake rules\n\n{name}\n{ENGLISH}Mind the {name}.\n\n{n}\n" for n, name in enumerate(("Wind", "Ice", "Fog"), 1)
    )
    game, draft = imported("\f".join(pages), "x.txt")
    assert draft.title == "Lake"
    assert texts(game) == {name: f"{ENGLISH}Mind the {name}." for name in ("Wind", "Ice", "Fog")}


def test_columns_drawn_with_spaces_are_read_downwards(imported):
    left = [
        "Every boat moves one space with",
        "the wind unless it is tied to the",
        "jetty or has dropped its anchor in",
        "the shallow water near the shore.",
    ]
    right = [
        "A heron lands on the boat with the",
        "most fish and takes one of them to",
        "its nest among the reeds, where it",
        "stays until the end of the round.",
    ]
    game, _ = imported("\n".join(f"{one:40}{other}" for one, other in zip(left, right, strict=True)))
    assert " ".join(texts(game)["Overview"].split()) == " ".join(left + right)


@pytest.mark.parametrize(("setting", "first"), [("de", "vorbereitung"), ("en", "setup")])
def test_of_several_languages_the_users_comes_first(imported, monkeypatch, setting, first):
    monkeypatch.setenv("KSR_LANG", setting)
    game, draft = imported(f"Lake\n\nPréparation\n{FRENCH * 6}\n\nSetup\n{ENGLISH * 6}\n\nVorbereitung\n{GERMAN * 6}")
    assert (game.card.languages[0], next(iter(game.rules))) == (setting, first)
    assert game.rules["preparation"].section.en.startswith(("French", "Französisch"))
    assert game.rules["preparation"].text.en == (FRENCH * 6).strip()
    assert len(game.rules) == 3
    assert "several languages" in doubts(draft)


def test_another_language_and_a_missing_title_are_doubts(imported):
    _, draft = imported(FRENCH * 3, "grand_lac-rules.txt")
    assert draft.title == "Grand Lac"
    assert "not clearly German or English" in doubts(draft)
    assert "states no title" in doubts(draft)


def test_phases_and_steps_point_to_their_rules(imported):
    game, _draft = imported(SAMPLES / "lighthouse.md")
    phases = game.course.phases
    assert [(phase.id, phase.stage) for phase in phases] == [
        *(("setup", "setup"), ("weather", "round"), ("work", "round"), ("ships", "round")),
        ("end-of-the-game", "end"),
    ]

    assert phases[0].steps[1].text.en.endswith("a lamp in their (colour).")
    for step in (step for phase in phases[1:] for step in phase.steps):
        assert letters(step.text.en) in letters(game.rules[step.rule].text.en)


def test_numbered_steps_under_a_turn_are_a_phase(imported):
    game, _ = imported("Mine\n\nTurn order\n\nStep 1 - Draw ore\nStep 2 - Sell ore\nStep 3 - Hire a miner\n")
    (phase,) = game.course.phases
    assert [step.text.en for step in phase.steps] == ["Step 1 - Draw ore", "Step 2 - Sell ore", "Step 3 - Hire a miner"]


def test_other_numbered_lists_make_no_checklist(imported):
    _, draft = imported("# Lake\n## Tips\n1. Row early.\n2. Fish late.\n## Boats\nThey float.")
    assert "phases.yaml" not in draft.files
    assert "no checklist" in doubts(draft)


def test_a_gap_in_the_count_drops_no_step(imported):
    game, _ = imported("# Lake\n## Set-up\n- 1) Fish\n- 2-4) Each kind of bird\n- 5) Boats\n")
    assert [step.text.en for step in game.course.phases[0].steps] == ["Fish", "2-4) Each kind of bird", "Boats"]


def test_unnumbered_phases_stand_under_the_course_of_play(imported):
    names = ("General rules", "Dawn", "Fishing phase", "Market phase", "End of the game", "Herons")
    game, _ = imported("Lake\n\nSEQUENCE OF PLAY\n\n" + "".join(f"{name}\n\nMind the {name}.\n\n" for name in names))
    assert [phase.title.en for phase in game.course.phases] == list(names[1:5])


def test_small_print_is_kept_apart(imported):
    game, _ = imported("# Lake\n## Rowing\nRow twice.\n\n© Heron Games\n## Licence\nCopyright is waived.\n")
    assert texts(game) == {"Rowing": "Row twice.", "Licence": "Copyright is waived."}
    assert apart(game) == "© Heron Games"
