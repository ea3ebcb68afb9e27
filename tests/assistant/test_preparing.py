"""What is kept of an assistant's replies, and what the layer does to a game."""

import re
import shutil
from pathlib import Path

import pytest
from assistant.stand_ins import BOOK, answer, block, labels_in, part_of
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from reportlab.pdfgen.canvas import Canvas

import ksr as api

MADE_UP = Path(__file__).parents[2] / "quality/books"
TABLE = {
    "players": {"Anna": {"fruit": 4, "ladder": "yes", "plums": 1}, "Ben": {"fruit": 6, "ladder": "no", "plums": 3}}
}


def recording(assistant, requests):
    return lambda request: (requests.append(request), assistant(request))[1]


def changing(part, old, new):
    return lambda request: answer(request).replace(old, new) if part_of(request) == part else answer(request)


def texts(library):
    return {name: rule.text for name, rule in library.game("orchard").rules.items()}


def steps(library):
    return [step.text for phase in library.checklist("orchard").phases for step in phase.steps]


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")


@pytest.fixture
def folder(library, home):
    return home / "games/orchard"


def test_sample_questions_find_a_rule_in_both_languages_and_no_text_changes(library, folder):
    before, files = texts(library), {path.name: path.read_bytes() for path in folder.iterdir()}
    state = library.prepare("orchard", answer)
    assert (state.is_prepared, state.requests, library.take_warnings()) == (True, (), [])
    assert before.items() <= texts(library).items()
    assert {name: (folder / name).read_bytes() for name in files} == files
    assert library.rule("orchard", "the-raven").title == "The raven: Arrival at the gate"
    for question in ("what does the crow steal", "Was klaut die Krähe?"):
        assert library.ask("orchard", question).answers[0].rule == "the-raven"
    assert "machine_written: 'yes'" in (folder / "prepared.yaml").read_text(encoding="utf-8")


@pytest.mark.parametrize("key", ["questions", "situations"])
@pytest.mark.parametrize(
    ("pointer", "marked"),
    [
        *((pointer, "The ladder is") for pointer in ("[3]", "(3)", "[3].", "[Sentence 3]", "[5xy.3], [5xy.4]")),
        ("[4, 2]", "On a tie"),
        ("[9]", "The game ends"),
    ],
)
def test_a_sample_question_points_at_the_sentence_to_mark(library, key, pointer, marked):
    old = "questions-de: Was zählt die Leiter?"
    library.prepare("orchard", changing("rules", old, f"{old}\n{key}-en: Is a stool any use? {pointer}"))
    [answer, *_] = library.ask("orchard", "is a stool any use").answers
    assert answer.rule == "scoring" and marked in answer.highlight
    assert "The game ends" not in answer.highlight or marked == "The game ends"


def test_a_pointer_lapses_when_a_line_break_changes_the_sentences(library, folder):
    library.prepare("orchard", changing("rules", "How many points does a stepstool give?", "Is a stool any use? [3]"))
    edit(folder / "rules.yaml", "The game ends when", "The game ends\n\n      when")
    assert library.game("orchard").prepared
    assert library.ask("orchard", "is a stool any use").answers[0].highlight.startswith("The game ends")


@pytest.mark.parametrize("question", ["Do we reshuffle the discards?", "Is the fruit of the raven a tree?"])
def test_pointers_do_not_disguise_a_copied_or_repeated_question(library, question):
    def repeating(request):
        return re.sub(r"questions-en: .*", lambda found: f"questions-en: {question} [{found.start()}]", answer(request))

    assert library.prepare("orchard", repeating).prepared_rules == 1  # The passage that is no rule.


def test_a_pointer_is_no_search_word(library):
    library.prepare("orchard", changing("rules", "at the gate?", "at the gate? [77]"))
    assert not library.ask("orchard", "77").found


def test_a_refused_title_does_not_give_way_to_that_in_the_other_language(library):
    library.prepare("orchard", changing("rules", "Arrival at the gate", "It eats 9 fruit\ntitle-de: Ankunft am Tor"))
    assert library.rule("orchard", "the-raven").title == "The raven"


def test_what_is_no_rule_is_kept_apart_and_can_be_found(library):
    library.prepare("orchard", answer)
    assert "about-us" not in library.game("orchard").listed
    assert library.ask("orchard", "making wooden toys in our valley").answers[0].rule == "about-us"


def test_the_overview_and_the_checklist_are_the_books_own_words(library):
    library.prepare("orchard", answer)
    game = library.game("orchard")
    assert game.rules[game.overview].text.en.split("\n") == [
        "You pick fruit, and the fullest basket wins.",
        "Take up to 3 fruit from one tree.",
        "The game ends when two trees are bare.",
    ]
    assert [phase.title.en for phase in game.course.phases] == ["Setup", "Your turn", "Scoring"]
    assert all(step.text.en in BOOK for phase in game.course.phases for step in phase.steps)
    assert library.ask("orchard", "explain the game").answers[0].rule == game.overview


def test_a_step_repeats_neither_the_marks_of_a_list_nor_the_name_of_its_action(library, book):
    listed = "- Put the four trees on the table.\n- Give each player a basket.\n\n"
    text = BOOK.replace("Put the four trees on the table. Give each player a basket. ", listed)
    book.write_text(text.replace("Take up to 3", "Pick – Take up to 3"), encoding="utf-8")
    library.add(book, replace=True)
    library.prepare("orchard", changing("outline", "choice: Take up to 3 fruit", "choice: Pick"))
    setup, turn, _ = library.game("orchard").course.phases
    assert setup.steps[0].text.en == "Put the four trees on the table. Give each player a basket."
    assert (turn.steps[0].option.en, turn.steps[0].text.en) == ("Pick", "Take up to 3 fruit from one tree.")


def test_a_quote_that_the_book_lacks_is_never_shown(library, folder):
    drafted = steps(library)
    library.prepare("orchard", answer)
    edit(folder / "prepared.yaml", "The youngest player starts.", "The oldest player starts.")
    assert steps(library) == drafted


def test_all_requests_are_made_in_one_run_and_are_always_the_same(library, folder):
    first, second = [], []
    state = library.prepare("orchard", recording(lambda _: "", first))
    assert (state.is_prepared, state.requests) == (False, tuple(first))
    assert not (folder / "prepared.yaml").exists()
    library.prepare("orchard", recording(answer, second))
    assert first == second
    assert list(map(part_of, first)) == ["rules", "outline", "scoring"]


@pytest.mark.parametrize(
    "dressed",
    [
        lambda reply: f"Sure! Here you are:\n\n```text\n{reply}```\n\nAnything else?",
        lambda reply: reply.replace("\n", "\r\n"),
        lambda reply: f"\ufeff{reply}",
        lambda reply: "1. Here it is:\n" + re.sub("(?m)^", "   ", reply),
        lambda reply: reply.replace("  ", "\xa0\xa0"),
        lambda reply: reply.replace("  ", "\t"),
        lambda reply: reply.replace("```yaml\n", "").replace("```\n", "\nNote: I hope that this helps.\n"),
        lambda reply: f"<think>passage: 1aa\nno rule</think>\n\x1b[?25l{reply}",
        lambda reply: reply.replace("passage:", "### **Passage:**").replace(
            "\nquestions-en:", "\n- questions-en:\n  -"
        ),
    ],
)
def test_fences_chatter_and_markup_do_no_harm(library, folder, dressed):
    library.prepare("orchard", answer)
    clean = (folder / "prepared.yaml").read_bytes()
    library.unprepare("orchard")
    library.prepare("orchard", lambda request: dressed(answer(request)))
    assert (folder / "prepared.yaml").read_bytes() == clean


def test_after_a_cut_off_reply_only_the_rest_is_asked_again(library):
    requests = []

    def breaking_off(request):
        return answer(request).partition("What does the crow")[0] if len(requests) == 1 else answer(request)

    assert library.prepare("orchard", recording(breaking_off, requests)).is_prepared
    assert list(labels_in(requests[1])) == ["The raven", "Scoring", "About us"]


@pytest.mark.parametrize(
    ("part", "cut"), [("outline", "end: Scoring"), ("scoring", '    - {id: ladder, label: "Ladder"')]
)
def test_a_cut_off_checklist_or_sheet_is_not_taken(library, part, cut):
    state = library.prepare("orchard", lambda request: answer(request).partition(cut)[0])
    assert list(map(part_of, state.requests)) == [part]


def test_one_block_in_other_words_than_the_books_is_kept_but_not_a_reply_full_of_them(library):
    assert library.prepare("orchard", changing("rules", "Which player goes first?", "Who opens?")).is_prepared
    library.unprepare("orchard")

    def rambling(request):
        return re.sub(
            r"questions-en: (.*)", lambda found: f"questions-en: Is it {found.start()} miles?", answer(request)
        )

    assert not library.prepare("orchard", rambling).is_prepared


def test_an_echo_of_the_request_prepares_nothing(library, folder):
    assert len(library.prepare("orchard", lambda request: request).requests) == 3
    assert not (folder / "prepared.yaml").exists()


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=40)
@given(st.data())
def test_a_mangled_reply_never_breaks_the_game_or_changes_a_text(library, data):
    def mangling(request):
        reply = answer(request)
        start = data.draw(st.integers(0, len(reply)))
        noise = data.draw(st.text(" \n:{}[]|-,.\"'&*\x00\x1bab09", max_size=6))
        return reply[:start] + noise + reply[start + data.draw(st.integers(0, 30)) :]

    library.unprepare("orchard")
    before = texts(library)
    if proposal := library.prepare("orchard", mangling).proposal:
        library.accept_proposal(proposal)
    assert before.items() <= texts(library).items()
    assert library.game("orchard").warnings == ()


@pytest.mark.parametrize(
    "title", ["It eats 9 fruit", "See www.example.org", "The raven wins. Always!", "Gate \x1b]0;x\x07", "word " * 11]
)
def test_a_title_can_tell_the_player_nothing_new(library, title):
    library.prepare("orchard", changing("rules", "Arrival at the gate", title))
    assert library.rule("orchard", "the-raven").title == "The raven"


def test_an_assistant_that_takes_everything_for_no_rule_hides_nothing(library):
    listed = list(library.game("orchard").listed)
    state = library.prepare("orchard", lambda r: "".join(block("About us", each) for each in labels_in(r).values()))
    assert (state.is_prepared, list(library.game("orchard").listed)) == (False, listed)


def test_a_sheet_and_a_player_count_wait_until_they_are_accepted(library):
    proposal = library.prepare("orchard", answer).proposal
    assert (library.game("orchard").sheets, library.game("orchard").card.players) == ({}, None)
    assert [(row.formula, row.rules[0].id) for row in proposal.rows[:2]] == [
        ("2 * fruit", "scoring"),
        ("5 * ladder", "scoring"),
    ]
    library.accept_proposal(proposal)
    result = library.score("orchard", TABLE)
    assert ([player.total for player in result.players], result.winners) == ([13, 12], ("Anna",))
    assert library.game("orchard").card.players == range(2, 5)


def test_only_the_sheet_that_was_shown_can_be_accepted(library, folder):
    proposal = library.prepare("orchard", answer).proposal
    edit(folder / "prepared.yaml", "2 * fruit", "5 * fruit")
    with pytest.raises(api.KsrError, match="changed meanwhile"):
        library.accept_proposal(proposal)


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ("2 * fruit", "3 * fruit", "number 3"),
        ("2 * fruit", "lookup(fruit, {0: 0, 2: 7})", "number 7"),
        ('"5 * ladder", rule', '"5 * ladder", remark: Pay Ben, rule', "key remark"),
        ("type: yes-no", "default: 9", "key default"),
        ("type: yes-no", "min: 9", "min: 9"),
        ("  ranking:", "And then:\n  ranking:", "key And then"),
        ("  ranking:", "ranking:", "key ranking"),
        ("2 * fruit", "__import__('os')", ""),
        ('"Plums"}\n  rows:', '"Plums", once: yes}\n  rounds: {count: 9}\n  rows:', "number 9"),
        ('"Plums"}\n  rows:', '"Plums", once: yes}\n  rounds: 9\n  rows:', "number 9"),
    ],
)
def test_a_sheet_that_fails_the_check_is_asked_for_once_more_and_then_dropped(library, old, new, reason):
    requests = []
    state = library.prepare("orchard", recording(changing("scoring", old, new), requests))
    assert (state.requests, state.proposal.rows) == ((), ())
    assert reason in requests[-1].partition("An earlier sheet was refused")[2] != ""
    assert ["plain pad" in warning.en for warning in library.take_warnings()] == [True]


def test_a_row_must_name_its_rule(library):
    def unruly(request):
        return answer(request).replace(f'"2 * fruit", rule: {labels_in(request).get("Scoring")}', '"fruit"')

    assert library.prepare("orchard", unruly).proposal.rows == ()


def test_a_player_count_must_stand_in_the_book(library):
    assert library.prepare("orchard", changing("scoring", "max: 4", "max: 6")).proposal.players is None


def test_a_player_count_may_be_implied_and_is_shown_in_its_whole_sentence(library, book):
    book.write_text(BOOK.replace("At least 2 and at most 4 can play.", "Both players sit side by side."))
    library.add(book, replace=True)
    implied = changing("scoring", "max: 4", "max: 2")
    proposal = library.prepare("orchard", lambda r: implied(r).replace("2 and at most 4", "both players")).proposal
    assert (proposal.players, proposal.players_quote) == (range(2, 3), "Both players sit side by side.")
    library.accept_proposal(proposal)
    with pytest.raises(api.KsrError, match="is 2, not 3"):
        library.checklist("orchard", players=3)


@pytest.mark.parametrize(
    "nothing", ["ranking: none", "ranking: {tie_breaks: []}", "ranking:\n    tie_breaks: none", ""]
)
def test_a_sheet_may_say_in_any_way_that_there_is_no_tie_break(library, nothing):
    def untied(request):
        return re.sub(r"ranking:\n.*\n.*", nothing, answer(request))

    assert [row.formula for row in library.prepare("orchard", untied).proposal.rows] == ["2 * fruit", "5 * ladder"]


def test_a_game_that_no_sheet_can_score_keeps_the_pad(library):
    none = "players: none\nsheet: none\ndone"
    state = library.prepare("orchard", lambda request: none if part_of(request) == "scoring" else answer(request))
    assert (state.requests, state.proposal, state.has_sheet) == ((), None, False)


def test_it_yields_to_the_owners_edits(library, folder):
    library.accept_proposal(library.prepare("orchard", answer).proposal)
    edit(folder / "rules.yaml", "title: The raven", "title: The bird\n    words: magpie")
    edit(folder / "rules.yaml", "worth 2 points", "worth 3 points")
    (folder / "phases.yaml").write_text("phases: [{id: mine, title: Mine, steps: [{text: Wash your hands.}]}]")
    game = library.game("orchard")
    assert (game.rules["the-raven"].title.en, game.rules["the-raven"].words["en"][0]) == ("The bird", "magpie")
    assert (game.sheets, game.prepared, steps(library)) == ({}, False, ["Wash your hands."])
    requests = library.preparation("orchard").requests
    assert (list(map(part_of, requests)), list(labels_in(requests[0]))) == (["rules", "scoring"], ["Scoring"])


def test_the_owners_comments_stay(library, folder):
    proposal = library.prepare("orchard", answer).proposal
    edit(folder / "prepared.yaml", "\nrules:", "\nrules:  # Checked in May")
    library.accept_proposal(proposal)
    text = (folder / "prepared.yaml").read_text("utf-8")
    assert (text.count("# Checked in May"), text.count("# Machine-written")) == (1, 1)


def test_the_owners_sheet_is_not_replaced(library, folder):
    (folder / "sheets.yaml").write_text("sheets: [{id: score, inputs: [{id: all}], rows: [{id: all, formula: all}]}]")
    library.accept_proposal(library.prepare("orchard", answer).proposal)
    assert library.game("orchard").sheets["score"].inputs[0].id == "all"


@pytest.mark.parametrize(("step", "is_replaced"), [("Give each player a basket.", True), ("Wash your hands.", False)])
def test_a_checklist_of_an_earlier_release_is_replaced_only_if_it_is_still_the_draft(
    library, folder, step, is_replaced
):
    (folder / "pristine.ksr").unlink()
    (folder / "phases.yaml").write_text(
        "# The checklist, drafted from the phases and steps in your file.\nformat: 1\nphases:\n"
        f"  - {{id: setup, title: Setup, stage: setup, steps: [{{text: {step}, rule: setup}}]}}\n"
    )
    assert library.prepare("orchard", answer).has_checklist == is_replaced


def test_undoing_gives_the_game_as_it_was_and_keeps_the_file(library, folder):
    before = library.game("orchard")
    library.prepare("orchard", answer)
    kept = library.unprepare("orchard")
    assert (library.game("orchard"), library.unprepare("orchard")) == (before, None)
    assert (kept / "prepared.yaml").is_file()


def test_supplements_are_prepared_too_also_under_a_built_in_game_and_when_off(library, tmp_path):
    (faq := tmp_path / "faq.md").write_text("## The raven\n\nA raven at the gate takes nothing from a basket.\n")
    library.add_supplement("mombasa", faq)
    library.switch("mombasa", "faq", on=False)
    state = library.prepare("mombasa", answer)
    assert (state.rules, state.is_prepared, state.requests) == (1, True, ())
    library.switch("mombasa", "faq", on=True)
    assert library.ask("mombasa", "what does the crow steal").answers[0].supplement == "faq"


def test_an_expansions_steps_join_the_prepared_checklist(library, tmp_path):
    (bees := tmp_path / "bees").mkdir()
    (bees / "phases.yaml").write_text("phases: [{id: setup, steps: [{text: Put out the hive.}]}]")
    library.add_supplement("orchard", bees)
    library.prepare("orchard", answer)
    assert steps(library)[1:3] == ["The youngest player starts.", "Put out the hive."]


def test_a_reply_about_another_book_fits_nothing(library, tmp_path):
    (other := tmp_path / "other.md").write_text(BOOK.replace(".\n", " now.\n"))
    library.add(other)
    for request in library.preparation("other").requests:
        with pytest.raises(api.KsrError, match="Nothing in this reply"):
            library.take_reply("orchard", answer(request))


def test_a_long_book_has_requests_of_a_bounded_size(library, tmp_path):
    chapters = (f"## Card {n}\n\n{f'Card {n} gives points at the end of your turn. ' * 15}\n" for n in range(150))
    (long := tmp_path / "long.md").write_text(BOOK + "\n".join(chapters))
    library.add(long)
    requests = library.preparation("long").requests
    assert max(map(len, requests)) < 21_000
    assert "The ladder is worth five points" in requests[-1]
    assert "Card 20 gives points" in requests[-2] and "Card 149" not in requests[-2]
    assert "Card 149" in library.preparation("long", size=200_000).requests[-2]


def test_the_actions_of_a_long_book_go_before_its_variants_and_long_explanations(library, tmp_path):
    lore = "".join(f"## Soil {n}\n\n" + f"{f'Soil {n} must lie beside a tree. ' * 18}\n\n" * 3 for n in range(12))
    variants = "".join(f"## Variant {n}\n\n{'Shuffle and set up anew on your turn. ' * 15}\n\n" for n in range(20))
    actions = "".join(f"## Shake {n}\n\nShake tree {n} until a pear falls.\n\n" for n in range(12))
    (long := tmp_path / "long.md").write_text(f"{BOOK}\n{variants}{lore}{actions}")
    library.add(long)
    request = library.preparation("long").requests[-2]
    assert "Shake tree 11" in request and "set up anew" not in request


def test_a_drafted_checklist_that_the_owner_had_edited_stays(library, folder):
    edit(folder / "phases.yaml", "The youngest player", "The oldest player")
    mine = steps(library)
    library.prepare("orchard", answer)
    assert steps(library) == mine


def test_it_outlives_a_new_import_where_the_text_is_the_same(library, book):
    library.accept_proposal(library.prepare("orchard", answer).proposal)
    book.write_text(BOOK.replace("## Scoring", "## Winning").replace("eats one fruit", "eats two fruit"))
    library.add(book, replace=True)
    (request,) = library.preparation("orchard").requests
    assert list(labels_in(request)) == ["The raven"]
    assert library.game("orchard").sheets["score"].rows[0].rule == "winning"
    assert library.score("orchard", TABLE).winners == ("Anna",)


@pytest.mark.parametrize("text", ["rules: [", "format: 99", "rules: [{rule: setup, digest: 1, text: new}]"])
def test_a_damaged_layer_is_left_out_reported_and_not_overwritten(library, folder, text):
    (folder / "prepared.yaml").write_text(text)
    assert library.ask("orchard", "raven gate").answers[0].rule == "the-raven"
    assert ["prepared.yaml" in warning.en for warning in library.take_warnings()] == [True]
    assert library.check("orchard")[0].faults
    with pytest.raises(api.KsrError, match=r"prepared\.yaml"):
        library.prepare("orchard", answer)
    assert (folder / "prepared.yaml").read_text() == text


@pytest.mark.parametrize("book", sorted(MADE_UP.glob("*.md"))[::5], ids=lambda path: path.stem)
def test_the_kept_preparations_still_fit_the_made_up_books(library, home, book):
    shutil.copy(MADE_UP / f"prepared/{book.stem}.yaml", home / "games" / book.stem / "prepared.yaml")
    assert library.game(book.stem).prepared, "The importer cuts this book anew: prepare it again, and fit again."


def test_the_list_of_games_follows_the_rules_that_a_preparation_rests_on(library, folder):
    def listed():
        return next((each.prepared, each.card.players) for each in library.games() if each.card.id == "orchard")

    library.accept_proposal(library.prepare("orchard", answer).proposal)
    assert listed() == listed() == (True, range(2, 5))
    edit(folder / "rules.yaml", "at most 4", "at most 6")
    assert listed() == (False, None)
    assert "orchard" in [each.id for each in library.pick(players=6)]


def test_the_page_of_the_overview_is_that_of_its_first_quote(library, tmp_path):
    canvas = Canvas(str(pdf := tmp_path / "kites.pdf"))
    canvas.drawString(72, 700, "Each player takes three kites, and the highest kite wins the game.")
    canvas.save()
    (first,) = library.add(pdf, id="kites").game.rules
    library.prepare("kites", lambda request: f"overview: {next(iter(labels_in(request).values()))}.1\ndone")
    assert library.rule("kites", "The game in short").has_page
    assert library.page("kites", "The game in short").read_bytes() == library.page("kites", first).read_bytes()
