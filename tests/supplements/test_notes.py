"""Notes."""

import re

import pytest
from aid.printout import printed
from dialogue.evenings import own_game

from ksr import Library

RULING = "At our table the youngest wins"


def listed(ksr, game="mombasa"):
    return [(each["number"], each["text"], each["rule"]) for each in ksr("note", game, "--json").json["notes"]]


def test_a_note_appears_with_its_rule_in_answers_and_on_aids(ksr, tmp_path):
    assert ksr("note", "mombasa", "--rule", "tie-break", RULING).status == 0
    answer = ksr("ask", "mombasa", "does the youngest win", "--json").json["answers"][0]
    assert (answer["rule"], answer["notes"]) == ("tie-break", [RULING])
    assert f"Deine Notiz: {RULING}" in ksr("show", "mombasa", "tie-break", "--lang", "de").shown
    ksr("checklist", "mombasa", "-o", tmp_path / "aid.md")
    assert RULING in (tmp_path / "aid.md").read_text(encoding="utf-8")
    assert any(side.has(RULING) for side in printed(Library().game("mombasa"))[1])


def test_one_that_stands_alone_is_found(ksr):
    ksr("note", "mombasa", "Whoever", "loses", "orders", "the", "pizza")
    outcome = ksr("ask", "mombasa", "who orders pizza")
    assert outcome.status == 0 and "Your note" in outcome.out and outcome.shown.count("orders the pizza") == 1


def test_notes_are_listed_changed_and_removed(ksr):
    for text in ("First", "Second"):
        ksr("note", "mombasa", "--alone", text)
    ksr("note", "mombasa", "--change", "1", "Better")
    ksr("note", "mombasa", "--change", "2", "--rule", "Winning and ties")
    assert listed(ksr) == [(1, "Better", None), (2, "Second", "tie-break")]
    assert "Better" in ksr("note", "mombasa", "--remove", "1").out
    assert listed(ksr) == [(2, "Second", "tie-break")]


@pytest.mark.parametrize(
    "text", ["No", "010", "a: b # c", "[red]x[/red] {goal} *Star", "5 € → ×2", "-1 for 'each' \"x\""]
)
def test_its_text_stays_text(ksr, text):
    ksr("note", "mombasa", "--rule", "tie-break", text)
    assert listed(ksr) == [(1, text, "tie-break")]
    assert text in ksr("show", "mombasa", "tie-break").shown


def test_at_the_table_prompt_it_joins_the_rule_just_shown(ksr):
    outcome = ksr("play", "mombasa", lines=["note Before any rule", "who wins a tie", f"note {RULING}", "1"])
    assert listed(ksr) == [(1, "Before any rule", None), (2, RULING, "tie-break")]
    assert "stands alone" in outcome.said and f"Your note: {RULING}" in outcome.shown
    ksr("play", "mombasa", lines=["note --remove 1", "notiz entfernen 2"])
    assert listed(ksr) == []


def test_one_whose_rule_has_gone_is_kept_and_says_so(ksr, home):
    own_game(home, "orchard")
    ksr("note", "orchard", "--rule", "picking", "Children take four plums")
    (home / "games/orchard/rules.yaml").write_text("rules: [{id: harvest, title: Harvest, text: Pick 2 apples.}]")
    assert 'its rule "picking" is gone' in ksr("note", "orchard").shown
    assert 'its rule "picking" is gone' in ksr("ask", "orchard", "plums for children").shown


def test_a_damaged_file_is_a_warning_and_is_never_overwritten(ksr, home):
    ksr("note", "mombasa", RULING)
    file = home / "supplements/mombasa/notes.yaml"
    damaged = file.read_text() + "  - text: ["
    file.write_text(damaged)
    outcome = ksr("ask", "mombasa", "who wins a tie")
    assert outcome.status == 0 and "Your notes on mombasa are left out" in outcome.said
    assert ksr("note", "mombasa", "Another").status == 2 and file.read_text() == damaged


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["mombaza", "text"], 'Did you mean "mombasa"'),
        (["mombasa", "--rule", "tiebreak", "text"], 'Did you mean "tie-break"'),
        (["mombasa", "x" * 1001], "limit is 1000"),
        (["mombasa", "remove", "1"], "--remove N"),
        (["mombasa", " "], "no text"),
        (["mombasa", "--remove", "7"], "no note 7"),
    ],
)
def test_refusals(ksr, home, words, said):
    ksr("use", "zavandor")
    outcome = ksr("note", *words)
    assert outcome.status == 2 and said in outcome.said
    assert not list(home.rglob("notes.yaml"))


def test_a_rule_that_lacks_values_tells_how_to_note_them(ksr):
    assert "ksr note zavandor --rule start-prices" in ksr("show", "zavandor", "start-prices").shown
    library = Library()
    for game in library.list_games():
        for rule in library.rules(game).values():
            assert rule.lacks_values or not re.search("printed on the board|not recorded here", rule.text), rule.rule


def test_comments_in_the_file_stay(ksr, home):
    file = home / "supplements/mombasa/notes.yaml"
    file.parent.mkdir(parents=True)
    file.write_bytes("# Größe\nnotes:\n  - text: One # agreed\n  # Ben's\n  - text: Two\n".encode() + b"# f\xfcr uns\n")
    for words in (["--alone", "Three"], ["--change", "2", "Zwei"], ["--remove", "1"]):
        assert ksr("note", "mombasa", *words).status == 0
    assert [(each.note.number, each.note.text) for each in Library().notes("mombasa")] == [(2, "Zwei"), (3, "Three")]
    assert all(comment in file.read_text("utf-8") for comment in ("# Größe", "# agreed", "# Ben's", "# für uns"))


def test_a_note_is_linked_when_it_is_made(ksr):
    assert 'linked to the rule "Winning and ties"' in ksr("note", "mombasa", "the youngest wins a tie").shown
    assert "stands alone" in ksr("note", "mombasa", "Ben brings the crisps").shown
    ksr("note", "mombasa", "--alone", "the oldest wins a tie")
    assert [each.note.rule for each in Library().notes("mombasa")] == ["tie-break", None, None]
    assert ksr("note", "mombasa", "--change", "1", "--alone", "--json").json["notes"][0]["rule"] is None


@pytest.mark.parametrize(
    ("note", "rule"),
    [
        ("youngest starts", "Turns"),
        ("Der Jüngste beginnt", "Turns"),
        ("the last winner is the first player", "Turns"),
        ("everyone starts with 9 plums", "Set-up"),
        ("Max keeps his spare jars in the cellar behind the garage", None),
    ],
)
def test_a_note_finds_its_rule_in_an_imported_book(tmp_path, note, rule):
    (book := tmp_path / "jam.md").write_text(
        "# Jam\n\n## Set-up\n\nPut your marker on Start. Each player takes 5 plums.\n\n"
        "## Turns\n\nThe best cook goes first. Play goes on clockwise.\n\n## Winning\n\nThe most jars win.\n"
    )
    (library := Library()).add(book)
    linked = library.note("jam", note).rule
    assert (linked and linked.title.en) == rule
    assert rule != "Turns" or library.ask("jam", "who goes first").answers[0].notes == (note,)


def test_a_number_sign_in_a_text_is_no_comment(ksr, home):
    file = home / "supplements/mombasa/notes.yaml"
    file.parent.mkdir(parents=True)
    file.write_text(
        "notes:\n  - text: Größe of card #3 is 5\n    number: 1 #1 of many\n  - text: Two # agreed\n", "utf-8"
    )
    ksr("note", "mombasa", "--change", "1", "--rule", "setup")
    assert [each.note.text for each in Library().notes("mombasa")] == ["Größe of card #3 is 5", "Two"]


def test_a_file_of_notes_is_added_as_notes(ksr, tmp_path):
    ksr("note", "mombasa", "--alone", "Mine")
    file = tmp_path / "from-ben.yaml"
    file.write_text("format: 1\nnotes:\n  - {number: 1, text: Youngest wins, rule: tie-break}\n  - {text: Mine}\n")
    assert "--to GAME" in ksr("add", file).said
    for count in (1, 0):
        assert len(ksr("add", file, "--to", "mombasa", "--json").json["notes"]) == count
    assert [(each.note.text, each.note.rule) for each in Library().notes("mombasa")] == [
        ("Mine", None),
        ("Youngest wins", "tie-break"),
    ]
    file.write_text("rules: [{id: a, title: A, text: B}]")
    assert "Name the folder" in ksr("add", file, "--to", "mombasa").said and not Library().supplements()
    (state := file.with_name("table.yaml")).write_text("players: {Anna: 1, Ben: 2}")
    assert "ksr score FILE" in ksr("add", state).said


def test_a_comment_stays_above_the_first_note(home):
    library = Library()
    library.note("mombasa", "one", link=False)
    path = home / "supplements" / "mombasa" / "notes.yaml"
    path.write_text("# Ours\nformat: 1\nnotes:\n  # Since May\n  - number: 1\n    text: one\n")
    library.change_note("mombasa", 1, "two")
    assert path.read_text() == "# Ours\nformat: 1\nnotes:\n  # Since May\n  - number: 1\n    text: two\n"
