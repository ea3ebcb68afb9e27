"""Supplements, laid over a built-in game."""

import json
import shutil
from pathlib import Path

import pytest
from aid.printout import printed
from dialogue.evenings import MOMBASA, totals

from ksr import KsrError, Library

FAQ = """\
## Can a zeppelin cross the lake?

Yes, a zeppelin may cross any lake.

## May I feed the giraffe?

Only with acacia leaves.
"""


def rules_in(entries):
    return [(entry["rule"], entry["supplement"]) for entry in entries]


def test_one_search_covers_the_game_and_an_imported_faq(ksr, tmp_path):
    (tmp_path / "faq.md").write_text(FAQ)
    added = ksr("add", tmp_path / "faq.md", "--to", "mombasa", "--json").json
    assert (added["kind"], added["rules"], added["links"]) == ("faq", 2, [])
    assert ksr("ask", "mombasa", "can my zeppelin cross a lake", "--json").json["answers"][0]["supplement"] == "faq"
    assert "FAQ" in ksr("ask", "mombasa", "can my zeppelin cross a lake").out
    assert rules_in(ksr("ask", "mombasa", "who wins a tie", "--json").json["answers"])[0] == ("tie-break", None)
    assert "faq" not in Library().list_games()


def test_an_imported_erratum_is_linked_only_where_ksr_is_sure(ksr, tmp_path):
    text = "## Winning and ties\n\nMore cash wins.\n\n## Snacks\n\nThe host brings crisps and lemonade.\n"
    (tmp_path / "our-rules.md").write_text(text)
    added = ksr("add", tmp_path / "our-rules.md", "--to", "mombasa", "--kind", "house", "--json").json
    assert added["links"] == [{"rule": "winning-and-ties", "to": "tie-break"}]


@pytest.mark.usefixtures("errata")
@pytest.mark.parametrize(
    "words", [("ask", "mombasa", "who wins a tie"), ("ask", "mombasa", "who wins a tie", "--limit", "1")]
)
def test_a_changed_rule_is_never_answered_without_its_change(ksr, words):
    assert rules_in(ksr(*words, "--json").json["answers"])[:2] == [("cash-decides", "errata"), ("tie-break", None)]
    shown = ksr(*words).shown
    assert shown.index("banknotes") < shown.index("No longer applies") < shown.index("shares the win")


@pytest.mark.usefixtures("errata")
def test_nor_is_it_shown_or_listed_without_it(ksr):
    assert [rule["rule"] for rule in ksr("show", "mombasa", "tie-break", "--json").json["rules"]] == [
        "cash-decides",
        "tie-break",
    ]
    contents = [rule["rule"] for rule in ksr("show", "mombasa", "--json").json["rules"]]
    assert contents.index("cash-decides") + 1 == contents.index("tie-break")
    whole_shelf = rules_in(ksr("ask", "who wins a tie", "--json").json["answers"])
    assert ("cash-decides", "errata") in whole_shelf
    assert (
        "[ ] Errata: A draw goes to whoever holds more banknotes. (cash-decides) [ ] No longer applies: "
        in ksr("checklist", "mombasa").shown
    )
    assert "banknotes" in ksr("play", "mombasa", lines=["tie-break"]).out


@pytest.mark.usefixtures("errata")
def test_a_scoring_says_which_changes_and_notes_it_leaves_out(ksr):
    ksr("note", "mombasa", "--rule", "final-scoring", "The host gets {2} extra")
    notices = ksr("score", "mombasa", "--json", lines=MOMBASA).json["notices"]
    assert sorted(notice.partition(": ")[2] for notice in notices) == [
        "A draw goes to whoever holds more banknotes.",
        "The host gets {2} extra",
    ]


@pytest.mark.usefixtures("errata")
def test_house_rules_come_before_errata(ksr, folder):
    house = folder(
        "house", rules="rules: [{id: youngest, title: Youngest, text: The youngest wins., amends: tie-break}]"
    )
    ksr("add", house, "--to", "mombasa")
    shown = ksr("show", "mombasa", "tie-break", "--json").json["rules"]
    assert [rule["rule"] for rule in shown] == ["youngest", "cash-decides", "tie-break"]


@pytest.mark.usefixtures("railway")
def test_an_expansion_adds_steps_terms_and_rows(ksr):
    phases = ksr("checklist", "mombasa", "--json").json["phases"]
    assert [phase["id"] for phase in phases][:3] == ["setup", "planning", "trains"]
    assert phases[0]["steps"][-1]["rule"] == "railway-setup"
    assert ksr("glossary", "mombasa", "Lok", "--json").json["terms"][0]["rule"] == "railway-setup"
    assert totals(ksr("score", "mombasa", "--json", lines=[*MOMBASA, "10 1"])) == {"Anna": 158, "Ben": 154}
    assert "Setting up the board" in ksr("show", "mombasa", "setup").out


def test_one_that_is_off_leaves_no_trace(ksr, folder, railway_files, tmp_path):
    def everything():
        ksr("checklist", "mombasa", "-o", tmp_path / "aid.pdf")
        commands = [
            "show mombasa",
            "checklist mombasa",
            "glossary mombasa",
            "ask mombasa locomotive",
            "score mombasa --template",
            "play mombasa",
        ]
        outcomes = [ksr(*command.split()) for command in commands]
        return [*((each.out, each.err) for each in outcomes), (tmp_path / "aid.pdf").read_bytes()]

    before = everything()
    ksr("add", folder("railway", **railway_files), "--to", "mombasa")
    ksr("note", "mombasa", "--rule", "railway-setup", "Ours is the red engine")
    with_it = everything()
    assert all(old != new for old, new in zip(before, with_it, strict=True))
    assert ksr("supplements", "mombasa", "--off", "railway", "--json").json["supplements"][0]["on"] is False
    assert everything() == before
    ksr("supplements", "mombasa", "--on", "railway")
    assert everything() == with_it


@pytest.mark.usefixtures("railway", "errata")
def test_the_aid_names_them_and_prints_the_changes():
    _, sides = printed(Library().game("mombasa"))
    assert sides[0].has("With: The Railway, Errata")
    assert any(side.has("Errata: A draw goes to whoever holds more banknotes") for side in sides)


@pytest.mark.usefixtures("railway")
def test_the_table_prompt_names_and_switches_them(ksr):
    outcome = ksr(
        "play", "mombasa", "--json", lines=["next", "next", "off the railway", "now", "on time", "railway an"]
    )
    assert "With: The Railway" in outcome.err
    _, _, trains, off, now, question, on = map(json.loads, outcome.out.splitlines())
    assert (trains["phases"][0]["id"], now["phases"][0]["id"]) == ("trains", "planning")
    assert (off["supplements"][0]["on"], question["question"], on["supplements"][0]["on"]) == (False, "on time", True)


@pytest.mark.parametrize(
    ("part", "old", "new", "place", "said"),
    [
        ("rules", "related: [final-scoring]", "amends: tie-brake", "rules.yaml:1", 'Did you mean "tie-break"'),
        ("phases", "after: planning", "after: planing", "phases.yaml:3", 'Did you mean "planning"'),
        ("phases", "id: setup", "id: set-up", "phases.yaml:2", 'it has "setup"'),
        ("sheets", "id: score", "id: scoring", "sheets.yaml:2", 'it has "score"'),
        ("phases", "rule: setup", "rule: rails", "phases.yaml:2", '"rails"'),
        ("sheets", "stations * 3", "station * 3", "sheets.yaml:4", "station"),
        ("sheets", "inputs: [{id: stations", "inputs: [{id: cash}, {id: stations", "sheets.yaml:3", "cash"),
        ("sheets", "    rows:", "    row:", "sheets.yaml:4", 'Did you mean "rows"'),
        ("supplement", "expansion", "expension", "supplement.yaml:1", 'Did you mean "expansion"'),
    ],
)
def test_a_folder_is_checked_against_its_game(ksr, folder, railway_files, home, part, old, new, place, said):
    path = folder("railway", **{**railway_files, part: railway_files[part].replace(old, new)})
    for command in ("check", "add"):
        outcome = ksr(command, path, "--to", "mombasa")
        assert outcome.status == 2 and f"{path / place}:" in outcome.err and said in outcome.said
    assert Library().supplements("mombasa") == []


@pytest.mark.usefixtures("railway")
def test_two_expansions_cannot_add_the_same_row(ksr, folder, railway_files):
    outcome = ksr("add", folder("another", **railway_files), "--to", "mombasa")
    assert outcome.status == 2 and "stations" in outcome.err and ".new-" not in outcome.err


def test_a_broken_one_is_named_and_the_game_still_works(ksr, railway, errata):
    (Path(railway["folder"]) / "rules.yaml").write_text("rules: [")
    for _ in ("building the index", "from the index"):
        outcome = ksr("ask", "mombasa", "who wins a tie", "--json")
        assert outcome.json["answers"][0]["supplement"] == "errata"
        assert outcome.said.count('The supplement "railway" of mombasa is left out') == 1
    refused = ksr("score", "mombasa", lines=MOMBASA)  # Without its rows, the total would be wrong.
    assert refused.status == 2 and "Mend it or switch it off" in refused.said
    assert [each["broken"] for each in ksr("supplements", "--json").json["supplements"]] == [True, False]
    checked = ksr("check", "mombasa")
    assert checked.status == 2 and "railway/rules.yaml:1" in checked.err.replace("\\", "/")


def test_removing_and_replacing_keep_a_copy_that_can_be_added_again(ksr, railway, tmp_path):
    assert "--replace" in ksr("add", tmp_path / "railway", "--to", "mombasa").said
    assert Path(ksr("add", tmp_path / "railway", "--to", "mombasa", "--replace", "--json").json["copy"]).is_dir()
    copy = ksr("remove", "mombasa", "--supplement", "railway", "--yes", "--json").json["copy"]
    assert Library().supplements() == []
    again = ksr("add", copy, "--to", "mombasa", "--json").json
    assert (again["supplement"], again["title"], again["kind"], again["doubts"]) == (
        "railway",
        "The Railway",
        "expansion",
        [],
    )


def test_they_outlive_a_replaced_game_and_a_lost_cache(ksr, tmp_path, home):
    (tmp_path / "orchard.md").write_text("## Picking\n\nPick three apples.\n\n## Selling\n\nSell each for a coin.\n")
    (tmp_path / "faq.md").write_text(FAQ)
    ksr("add", tmp_path / "orchard.md")
    ksr("add", tmp_path / "faq.md", "--to", "orchard")
    ksr("ask", "orchard", "giraffe")
    assert ksr("add", tmp_path / "orchard.md", "--replace").status == 0
    shutil.rmtree(home / "cache")
    assert ksr("ask", "orchard", "may I feed the giraffe", "--json").json["answers"][0]["supplement"] == "faq"


@pytest.mark.usefixtures("railway")
@pytest.mark.parametrize(
    ("command", "said"),
    [
        ("add faq.md --to mombaza", 'Did you mean "mombasa"'),
        ("add faq.md --to vinhos", "Say which rule set"),
        ("add faq.md --kind faq", "--to"),
        ("add faq.md --to mombasa --id ../up", "lower-case letters"),
        ("supplements mombasa --off railwai", 'Did you mean "railway"'),
        ("supplements mombasa --off railway --on railway", "both"),
        ("supplements zavandor --on faq", "ksr add FILE --to zavandor"),
        ("remove mombasa --supplement .. --yes", "railway"),
    ],
)
def test_an_unknown_name_gets_the_likely_fix(ksr, tmp_path, monkeypatch, command, said):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "faq.md").write_text(FAQ)
    outcome = ksr(*command.split())
    assert outcome.status == 2 and said in outcome.said
    assert [(each.supplement.id, each.on) for each in Library().supplements()] == [("railway", True)]


def test_an_faq_added_as_a_game_gets_a_hint(ksr, tmp_path):
    (tmp_path / "faq.md").write_text(FAQ)
    assert "--to GAME" in ksr("add", tmp_path / "faq.md").shown


def test_the_library_refuses_an_unknown_kind(tmp_path):
    with pytest.raises(KsrError, match="errata"):
        Library().add_supplement("mombasa", tmp_path, kind="erratum")


def test_a_supplement_without_its_game_names_the_option(ksr, folder, railway_files):
    path = folder("railway", **railway_files)
    assert all("--to GAME" in ksr(command, path).said for command in ("check", "add"))


def test_a_house_rule_with_no_link_is_shown_beside_an_answer_that_it_may_overrule(ksr, folder):
    rules = "rules: [{id: borders, title: Weeknights, text: Crossing a double border costs 3 expansion points.}]"
    added = ksr("add", folder("house", rules=rules), "--to", "mombasa")
    assert "Not linked, so no rule is marked as changed by these: - Weeknights" in added.shown
    for limit in ("1", "3"):
        assert (
            "costs 3 expansion points"
            in ksr("ask", "mombasa", "cost of crossing a double border", "--limit", limit).shown
        )


def test_a_link_that_the_user_made_outlives_adding_the_file_again(ksr, tmp_path):
    source = tmp_path / "house.md"
    source.write_text("## Snacks\n\nThe host brings crisps and lemonade.\n")
    rules = Path(ksr("add", source, "--to", "mombasa", "--json").json["folder"], "rules.yaml")
    rules.write_text(rules.read_text().replace("id: snacks\n", "id: snacks\n    amends: setup\n"))
    source.write_text(source.read_text() + "\n## Phones\n\nNo phones at the table.\n")
    assert ksr("add", source, "--to", "mombasa", "--replace", "--json").json["links"] == [
        {"rule": "snacks", "to": "setup"}
    ]


def test_a_scoring_names_an_unlinked_rule_on_points_unless_a_row_follows_it(ksr, folder):
    rules = "rules: [{id: cake, title: Cake, text: The baker gets 5 points.}, {id: tea, title: Tea, text: Ben pours.}]"
    ksr("note", "zavandor", "--alone", "Der Gastgeber bekommt 2 Siegpunkte")
    entries = {"rights_points": 4, "artifact_points": 5, "jewelry_points": 11}

    def notices(**files):
        assert ksr("add", folder("house", rules=rules, **files), "--to", "zavandor", "--replace").status == 0
        result = Library().score("zavandor", {"players": {"A": entries, "B": {**entries, "rights_points": 1}}})
        return [word for word in ("baker", "pours", "Gastgeber") if word in str(result.notices)]

    assert notices() == ["baker", "Gastgeber"]
    assert notices(sheets="sheets: [{id: score, rows: [{id: cake, formula: '5'}]}]") == ["Gastgeber"]
