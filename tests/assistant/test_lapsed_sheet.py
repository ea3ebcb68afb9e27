"""An accepted sheet whose rule has changed: ksr says so, and takes nothing that was entered on it for points."""

import pytest
from assistant.stand_ins import BOOK, answer

import ksr as api

STATE = "game: orchard\nplayers: {Anna: {fruit: 4, ladder: no, plums: 9}, Ben: {fruit: 6, ladder: no, plums: 3}}"
NOTICE = "the rule scoring has changed since you accepted it"
OLD, NEW = "two trees are bare", "three trees are bare"


@pytest.fixture
def change(library, home):
    library.accept_proposal(library.prepare("orchard", answer).proposal)
    rules = home / "games/orchard/rules.yaml"
    return lambda old=OLD, new=NEW: rules.write_text(rules.read_text("utf-8").replace(old, new), "utf-8")


def begun(library):
    with library.scoring("orchard") as scoring:
        scoring.set_players(["Anna", "Ben"])
        scoring.set(api.Cell("Anna", "fruit"), "4")
        return scoring.id


@pytest.mark.parametrize(
    ("words", "status"),
    [
        ("score orchard", 2),
        ("score orchard --template", 0),
        ("calc orchard", 0),
        ("calc orchard score", 2),
        ("check orchard", 2),
    ],
)
def test_what_would_use_the_sheet_names_the_rule_and_the_fix(ksr, change, words, status):
    change()
    done = ksr(*words.split())
    assert (done.status, done.said.count(NOTICE)) == (status, 1)
    assert "`ksr prepare orchard`" in done.said


def test_a_question_and_the_checklist_are_not_troubled_by_it(ksr, change):
    change()
    assert ksr("ask", "orchard", "raven", "gate").err == ksr("checklist", "orchard").err == ""


def test_replacing_the_book_says_so(ksr, change, book):
    book.write_text(BOOK.replace(OLD, NEW))
    assert NOTICE in ksr("add", book, "--replace").shown


def test_a_table_state_is_refused_until_a_new_sheet_is_accepted(ksr, library, change):
    change()
    assert NOTICE in ksr("score", "orchard", "-", stdin=STATE).said
    proposal = library.prepare("orchard", answer).proposal
    assert "not accepted a new one" in ksr("score", "orchard", "-", stdin=STATE).said
    library.accept_proposal(proposal)
    assert ksr("score", "orchard", "-", "--json", stdin=STATE).json["winners"] == ["Ben"]


def test_a_table_state_is_refused_while_the_preparation_is_damaged(ksr, change, home):
    (home / "games/orchard/prepared.yaml").write_text("rules: [")
    assert "cannot be scored now" in ksr("score", "orchard", "-", stdin=STATE).said


def test_the_plain_pad_can_be_used_meanwhile_and_for_good_once_the_new_sheet_is_declined(ksr, library, change):
    change()
    state = "players: {Anna: 3, Ben: 2}"
    assert ksr("score", "orchard", "-", "--json", stdin=f"mode: highest\n{state}").json["winners"] == ["Anna"]
    library.accept_proposal(library.prepare("orchard", answer).proposal, accepted=False)
    assert (ksr("score", "orchard", "-", stdin=state).err, ksr("check", "orchard").status) == ("", 0)


def test_a_draft_waits_for_the_sheet(ksr, library, change):
    id = begun(library)
    change()
    assert f"{id}.yaml" in ksr("score", "orchard").said
    change(NEW, OLD)
    with library.resume(id) as scoring:
        assert (scoring.mode, "fruit: 4" in scoring.text()) == (None, True)


def test_after_undoing_a_draft_is_set_aside_and_a_play_keeps_its_result(library, change, home, tmp_path):
    (file := tmp_path / "table.yaml").write_text(STATE)
    id, play = begun(library), library.save_score("orchard", file).id
    library.unprepare("orchard")
    with pytest.raises(api.KsrError, match=r"set aside.*no longer has"):
        library.resume(id)
    assert "fruit: 4" in next(home.glob(f"state/drafts/orchard/set-aside/{id}.yaml")).read_text()
    with pytest.raises(api.KsrError, match="no longer has"):
        library.edit(play)


def test_correcting_a_play_warns_if_the_prepared_sheet_is_another_by_now(library, change, tmp_path):
    (file := tmp_path / "table.yaml").write_text(STATE)
    play = library.save_score("orchard", file).id
    library.edit(play).close()
    assert library.take_warnings() == []
    change("worth 2 points", "worth 3 points")
    library.accept_proposal(library.prepare("orchard", lambda r: answer(r).replace("2 * fruit", "3 * fruit")).proposal)
    library.edit(play).close()
    assert ["sheet has changed" in each.en for each in library.take_warnings()] == [True]
