import errno
import os

import pytest

import ksr as api

GAMES = ["diamonds-club", "mombasa", "vinhos-2010", "vinhos-2016", "zavandor"]


def steps(game, **moment):
    return [step for phase in api.checklist(game, **moment).phases for step in phase.steps]


def phases(game, **moment):
    return [phase.id for phase in api.checklist(game, **moment).phases]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("lang", ["de", "en"])
def test_a_checklist_runs_from_set_up_to_the_end_and_every_step_has_its_rule(ksr, game, lang):
    listed = ksr("checklist", game, "--lang", lang, "--json").json
    assert (listed["game"], listed["round"], listed["players"]) == (game, None, None)
    assert (listed["phases"][0]["id"], listed["phases"][-1]["id"]) == ("setup", "end")
    known = api.rules(game)
    for phase in listed["phases"]:
        assert phase["who"]
        assert all(step["rule"] in known and "{" not in step["text"] for step in phase["steps"])


def test_zavandors_payout_opens_round_2_and_no_other():
    assert steps("zavandor", round=2)[0].rule == "second-round-payout"
    for number in (1, 3, 40):
        assert "second-round-payout" not in [step.rule for step in steps("zavandor", round=number)]
    assert api.checklist("zavandor").phases[1].condition == "Round 2 only"


@pytest.mark.parametrize(("players", "goal"), [(2, "20"), (3, "18"), (4, "16"), (None, "20/18/16")])
def test_zavandors_goal_depends_on_the_player_count(players, goal):
    (check,) = [step.text for step in steps("zavandor", round=3, players=players) if step.rule == "game-end"]
    assert f" {goal} victory points" in check
    assert ("(2/3/4 players)?" in check) == (players is None)


def test_mombasa_ends_in_round_7(ksr):
    assert phases("mombasa", round=6) == ["planning", "action", "preparation"]
    assert phases("mombasa", round=7) == ["planning", "action", "end"]
    outcome = ksr("checklist", "mombasa", "--round", "8")
    assert (outcome.status, outcome.out) == (2, "")
    assert "has 7" in outcome.said


@pytest.mark.parametrize("game", ["vinhos-2010", "vinhos-2016"])
def test_the_vinhos_calendar(game):
    years = range(1, 7)
    assert [year for year in years if "fair" in phases(game, round=year)] == [3, 5, 6]
    turning = [year for year in years if any(s.forgotten and "face up" in s.text for s in steps(game, round=year))]
    assert turning == [4, 6]
    assert any(step.text.startswith("Year 4 or 6 only: ") for step in steps(game))


@pytest.mark.parametrize(
    ("game", "rule"),
    [
        ("zavandor", "second-round-payout"),
        ("zavandor", "wandering-gnome"),
        ("diamonds-club", "start-player"),
        ("mombasa", "end-action-phase"),
    ],
)
def test_what_tables_forget_stands_out(ksr, game, rule):
    step = next(step for step in steps(game) if step.forgotten and step.rule == rule)
    assert f"! [ ] {step.text}" in ksr("checklist", game).shown


def test_an_optional_rule_is_marked():
    assert {step.text[:14] for step in steps("zavandor") if step.rule == "artifact-upgrade"} == {"Optional rule:"}


@pytest.mark.parametrize(
    ("words", "fix"),
    [
        (["--round", "0"], "from 1 to 7"),
        (["--round", "-1"], "from 1 to 7"),
        (["--players", "5"], "2 to 4 players"),
        (["--phase", "planing"], 'Did you mean "planning"?'),
        (["--phase", "preparation", "--round", "7"], "not in round 7"),
        (["-o", "aid.docx"], ".pdf or .md"),
        (["-o", "nowhere/aid.md"], "folder does not exist"),
        (["planning"], "--help"),
    ],
)
def test_refusals(ksr, tmp_path, monkeypatch, words, fix):
    monkeypatch.chdir(tmp_path)
    outcome = ksr("checklist", "mombasa", *words)
    assert (outcome.status, outcome.out) == (2, "")
    assert fix in outcome.said
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(("name", "content"), [("aid.pdf", b"%PDF"), ("AID.MD", b"- [ ] ")])
def test_the_files_name_chooses_its_format(ksr, tmp_path, name, content):
    assert ksr("checklist", "mombasa", "-o", tmp_path / name).status == 0
    assert content in (tmp_path / name).read_bytes()


def test_a_failed_write_leaves_the_old_file(ksr, tmp_path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    path = tmp_path / "aid.pdf"
    path.write_text("old")
    monkeypatch.setattr(os, "fsync", full)
    outcome = ksr("checklist", "mombasa", "-o", path, "--force")
    assert outcome.status == 2
    assert "disk is full" in outcome.said
    assert [(each.name, each.read_text()) for each in tmp_path.iterdir()] == [("aid.pdf", "old")]
