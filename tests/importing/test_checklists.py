"""The checklist that is drafted from a book: its aim, set-up, turn and end."""

import pytest

from ksr.aid.markdown import render_markdown
from ksr.aid.pdf.tracker import tracker
from ksr.checklists import checklist

AIM = "## Goal\nYou are anglers. The angler with the heaviest catch wins.\n"
SETUP = "## Set-up\n1. Shuffle the fish.\n2. Give each player:\n   - a boat\n   - 3 worms\n\nExample: Ann is red.\n"
CHOICE = "## Your turn\nChoose one of these actions: row or cast.\n\nThen draw a card.\n"
ACTIONS = "## Rowing\nMove up to 2 spaces.\n## Casting\nPay 1 worm and take a fish.\n## Herons\nA heron eats a fish.\n"
END = "## Game end\nThe game ends when the lake is empty.\n## Scoring\nWeigh your fish. The heaviest catch wins.\n"
VARIANT = "## Solo variant\nPlay alone.\n### Set-up\nTake two boats.\n### Game end\nThe game ends at dusk.\n"


def outline(game):
    return [(p.stage, p.title, [step.text for step in p.steps]) for p in checklist(game, game.card.languages[0]).phases]


def titles(game):
    return [(stage, title) for stage, title, _ in outline(game)]


def test_a_book_gives_the_set_up_each_action_and_the_end(imported):
    game, _ = imported(f"# Lake\n{AIM}{SETUP}{CHOICE}{ACTIONS}{END}{VARIANT}")
    actions = ["Rowing: Move up to 2 spaces.", "Casting: Pay 1 worm and take a fish."]
    assert outline(game) == [
        ("setup", "Set-up", ["Shuffle the fish.", "Give each player: a boat; 3 worms"]),
        ("round", "Your turn", ["Choose one of these actions: row or cast.", *actions, "Then draw a card."]),
        ("round", "Also during play", ["Herons: A heron eats a fish."]),
        ("end", "Game end", ["The game ends when the lake is empty."]),
        ("end", "Scoring", ["Weigh your fish. The heaviest catch wins."]),
    ]


def test_the_aid_opens_with_the_aim_and_has_no_round_tracker(imported):
    game, _ = imported(f"# Lake\n{AIM}{SETUP}{CHOICE}{END}")
    steps = checklist(game, "en")
    assert game.rules["overview"].title.en == "Goal"
    assert render_markdown(game, steps).split("\n\n")[1:3] == ["## Aim of the game", AIM.split("\n")[1]]
    assert tracker(game.course, steps, 500) == []
    assert not checklist(game, "en", phase="scoring").aim


def test_a_summary_of_the_phases_does_not_put_them_out_of_order(imported):
    names = ("A) Dawn phase", "B) Noon phase", "C) Dusk phase")
    summary = "".join(f"#### {name}\n" for name in names)
    told = "".join(f"### {name}\nMind the {name[3:]}.\n" for name in names)
    game, _ = imported(f"# Lake\n{SETUP}## How to play\nA round has 3 phases:\n{summary}Fish, sell, rest.\n{told}{END}")
    assert [title for stage, title in titles(game) if stage == "round"] == ["How to play", *names]


def test_chapters_with_fanciful_headings_are_known_by_what_they_say(imported):
    game, _ = imported(
        "# Teich\n## Leinen los\nMischt die Karten. Jeder Spieler erhält ein Boot. Wer zuletzt Fisch aß, beginnt.\n"
        "## Petri Heil\nBist du am Zug, wählst du eine Aktion.\n### Rudern\nZiehe 2 Felder weit.\n"
        "## Feierabend\nDas Spiel endet, wenn der Teich leer ist. Wer die meisten Fische hat, gewinnt.\n"
    )
    assert titles(game) == [("setup", "Leinen los"), ("round", "Petri Heil"), ("end", "Feierabend")]


def test_a_turn_and_an_end_without_headings_are_parted_from_the_text_before(imported):
    said = [
        "Shuffle the fish.",
        "Take a boat.",
        "On your turn, you row or cast.",
        "Then rest.",
        "The game ends at dusk.",
    ]
    game, _ = imported("# Lake\n## Other\nRead on.\n## SET-UP\n" + "\n\n".join(said))
    assert outline(game) == [
        ("setup", "Set-up", said[:2]),
        ("round", "Course of play", said[2:4]),
        ("end", "End of the game", said[4:]),
    ]


def test_a_set_up_whose_heading_is_a_picture_is_found_after_the_components(imported):
    said = ["Shuffle the fish, and lay them face down.", "Each player takes a boat.", "The youngest goes first."]
    game, _ = imported("# Lake\n## Components\n- 40 fish\n- 4 boats\n\n" + "\n\n".join([*said, CHOICE + END]))
    assert outline(game)[0] == ("setup", "Set-up", said)


@pytest.mark.parametrize("level", ["##", "###"])
def test_a_set_up_has_its_numbered_parts_and_those_for_fewer_players(imported, level):
    parts = {"1 The lake": "Lay it out.", "2 The boats": "Take one.", "With 2 players": "Remove 10 fish."}
    setup = "## Set-up\n" + "".join(f"{level} {name}\n{text}\n" for name, text in parts.items())
    game, _ = imported(f"# Lake\n{setup}{CHOICE}{END}")
    steps = [step for stage, _, steps in outline(game) if stage == "setup" for step in steps]
    assert [step.rpartition(": ")[2] for step in steps] == list(parts.values())


def test_an_end_that_the_turn_tells_in_passing(imported):
    game, _ = imported(
        f"# Lake\n{SETUP}## Your turn\nRow or cast.\n\nThe game ends when just one boat sails.\n{ACTIONS}"
    )
    assert outline(game)[-1] == ("end", "End of the game", ["The game ends when just one boat sails."])


def test_an_action_has_all_its_numbered_steps(imported):
    why = "That is the custom among all those who have ever fished on this lake, whatever the weather. " * 2
    steps = "".join(
        f"{n}. {what} as far as your arms and your rod will allow. {why}\n"
        for n, what in enumerate(("Swing", "Cast", "Reel"), 1)
    )
    game, _ = imported(f"# Lake\n{SETUP}{CHOICE}## Casting\nDo this in order:\n{steps}{END}")
    assert "3. Reel as far as" in outline(game)[1][2][1]


def test_a_tie_break_is_no_aim(imported):
    game, _ = imported(f"# Lake\n{SETUP}{CHOICE}## Game end\nIf both sink, the one with the most fish wins.\n")
    assert not game.course.aim


def test_actions_that_are_explained_after_the_end(imported):
    game, _ = imported(f"# Lake\n{SETUP}{CHOICE}{END}{ACTIONS}")
    assert [step.partition(":")[0] for step in outline(game)[1][2][1:-1]] == ["Rowing", "Casting"]


@pytest.mark.parametrize(
    "text",
    [
        "# Lake\n## Pike\nA pike eats a trout.\n## Ties\nThe game ends in a tie, and both win.\n",
        "# Lake\n## Phase 2: Noon\nCast once.\n## Phase 3: Dusk\nSell your fish.\n",
        f"# Lake\n## Fish\nA pike eats a trout.\n## Boats\nRow.\n## Nets\nCast.\n## Ice\nWait.\n{VARIANT}",
        "Lake\n\nSETUP\nTake a boat.\n\nYOUR TURN\nA turn has 3 phases.\n1. Row.\n2. Cast.\n\nGAME END\nIt is dusk.\n",
        f"# Lake\n## Goal\nCatch fish.\n\nShuffle the fish, and deal 3 face down. Each player takes a boat.\n"
        f"## The window\nIt shows the lake.\n{END}",
    ],
    ids=["no course", "a phase is missing", "only a variant", "a list is cut off", "no turn"],
)
def test_no_checklist_is_better_than_a_wrong_one(imported, text):
    game, draft = imported(text)
    assert not game.course.phases
    assert "no checklist" in draft.doubts[-1].en


@pytest.mark.parametrize(
    ("opening", "later", "players"),
    [
        ("A game for 2 to 4 players.", "", "2–4"),
        ("Spieler: 3–5 Personen • Alter: ab 10 Jahren", "", "3–5"),
        ("A game for 2 to 4 players.", "In the solo variant, you race the heron.", ""),
        ("A game for 2 to 4 players.", "With 5 players, add the big boat.", ""),
        ("Set up the game for 2 to 4 players like this.", "", ""),
        ("For 3 players, remove a boat.", "", ""),
    ],
)
def test_the_player_count_is_taken_only_beyond_doubt(imported, opening, later, players):
    assert imported(f"# Lake\n\n{opening}\n\n{SETUP}{CHOICE}\n{later}")[0].card.player_counts == players


def test_topics_past_the_limit_are_named(imported):
    fish = "".join(f"## Fish {name}\nIt bites at dusk.\n" for name in "abcdefghijklmn")
    game, _ = imported(f"# Lake\n{SETUP}{CHOICE}{ACTIONS}{fish}{END}")
    assert outline(game)[2][2][-2:] == ["Fish k: It bites at dusk.", "→ Fish l; Fish m; Fish n"]


def test_a_topic_begins_with_its_rule_and_not_with_an_inventory(imported):
    nets = "## Nets\nThere are 8 nets, in four colours.\n\nA net holds two fish.\n"
    game, _ = imported(f"# Lake\n{SETUP}{CHOICE}{ACTIONS}{nets}{END}")
    assert outline(game)[2][2][-1] == "Nets: A net holds two fish."


def test_an_end_that_is_told_before_the_phases_leaves_them_in_the_round(imported):
    play = (
        "## How to play\nA round has two phases.\n\nThe game ends when a boat is full, and its owner wins the game.\n"
    )
    game, _ = imported(f"# Lake\n{SETUP}{play}### Day phase\nCast once.\n### Night phase\nSell your fish.\n")
    assert titles(game)[2:] == [("round", "Day phase"), ("round", "Night phase"), ("end", "End of the game")]


def test_phases_that_stand_beside_the_chapter_that_names_them(imported):
    play = "## Game flow\nEach day is made up of Dawn and Dusk.\n## Dawn\nCast once.\n## Dusk\nSell your fish.\n"
    game, _ = imported(f"# Lake\n{SETUP}{play}{END}")
    assert [title for stage, title in titles(game) if stage == "round"] == ["Game flow", "Dawn", "Dusk"]


def steps(game):
    return {
        stage: " ".join(s for at, _, said in outline(game) if at == stage for s in said) for stage, _ in titles(game)
    }


PARTS = {
    "Set-up": "Place the lake in the middle of the table.\n\nShuffle the fish, and deal 3 to each player.",
    "Your turn": "On your turn, choose one of these actions: row or cast.",
    "Game end": "The game ends when the lake is empty.\n\nThe player with the most fish wins.",
}


@pytest.mark.parametrize("part", PARTS)
@pytest.mark.parametrize(
    "form",
    [
        "{text}",
        "{name}\n\n{text}",
        "{name}: {text}",
        "## Ahoy\n{text}",
        "## {name}\n#### Example\nAnn is red.\n#### Pier\n{text}",
    ],
    ids=["a picture", "plain type", "run in", "fanciful", "a caption below it"],
)
def test_a_part_is_found_whatever_became_of_its_heading(imported, part, form):
    setup, turn, end = ((form if n == part else "## {name}\n{text}").format(name=n, text=t) for n, t in PARTS.items())
    found = steps(imported(f"# Lake\n## Components\n- 40 fish\n\n{setup}\n\n{turn}\n\n{ACTIONS}\n{end}\n")[0])
    for stage, text in zip(("setup", "round", "end"), PARTS.values(), strict=True):
        assert [at for at, said in found.items() if " ".join(text.split()) in said] == [stage]
    assert "Casting: Pay 1 worm" in found["round"]


def test_headings_that_were_copied_below_their_text(imported):
    setup, turn, end = PARTS.values()
    text = (
        f"Lake\n\nTHE BOX\nIt is blue.\n\n{setup}\n\nSETUP\n{turn}\n\nYOUR TURN\n{end}\n\nGAME END\nHerons are grey.\n"
    )
    assert list(steps(imported(text, "lake.txt")[0]).values()) == [" ".join(part.split()) for part in PARTS.values()]


def test_actions_that_the_turn_does_not_name(imported):
    game, _ = imported(f"# Lake\n{SETUP}## Your turn\nChoose one of these two actions.\n{ACTIONS}{END}")
    turn, further = ([step.partition(":")[0] for step in said] for stage, _, said in outline(game) if stage == "round")
    assert (turn[1:], further) == (["Rowing", "Casting"], ["Herons"])


def test_a_phase_that_is_told_again_after_the_end_has_its_actions(imported):
    play = "## How to play\nA round has two phases.\n## Day phase\nAll go fishing.\n## Night phase\nAll sleep.\n"
    again = f"## Day\nThe possible actions are:\n{ACTIONS}## Night\nOwls hoot.\n"
    game, _ = imported(f"# Lake\n{SETUP}{play}{END}{again}")
    assert [step.partition(":")[0] for step in outline(game)[2][2]] == [
        "All go fishing.",
        "Rowing",
        "Casting",
        "Herons",
    ]


def test_the_end_stops_before_the_blurb_on_the_back(imported):
    game, _ = imported(f"# Lake\n{SETUP}{CHOICE}{END}\nAngling is an old art.\n\nIt takes patience.\n")
    assert steps(game)["end"].endswith("The heaviest catch wins.")


def test_small_headings_stay_with_their_text_where_the_large_ones_are_astray(imported):
    setup, _, end = PARTS.values()
    actions = "Row the Boat\nMove up to 2 spaces.\n\nCast a Net\nPay 1 worm and take a fish.\n"
    turn = "During your turn, you may take any of the following actions."
    text = f"Lake\n\n{setup}\n\nSETUP\n{turn}\n\nStep 1: The Plan\n\n{actions}\nStep 2: The Catch\n\n{end}\n"
    said = steps(imported(text, "lake.txt")[0])["round"]
    assert said == f"{turn} Row the Boat: Move up to 2 spaces. Cast a Net: Pay 1 worm and take a fish."


def test_a_phase_that_grants_a_number_of_actions_lists_them(imported):
    noon = "## Noon phase\nEach angler takes two actions.\n### Row\nMove on.\n### Cast\nTake a fish.\n"
    game, _ = imported(f"{SETUP}## Dawn phase\nDraw a card.\n{noon}## Dusk phase\nSell a fish.\n{END}")
    steps = ["Each angler takes two actions.", "Row: Move on.", "Cast: Take a fish."]
    assert ("round", "Noon phase", steps) in outline(game)
