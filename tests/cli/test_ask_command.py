import json
import subprocess
import sys

import pytest

from ksr import rules

GAMES = ["diamonds-club", "mombasa", "vinhos-2010", "vinhos-2016", "zavandor"]


def found(outcome):
    return [(answer["game"], answer["rule"]) for answer in outcome.json["answers"]]


def test_an_answer_has_the_promised_shape(ksr):
    reply = ksr("ask", "mombasa", "Gleichstand", "--json").json
    assert (reply["question"], reply["lang"], reply["found"]) == ("Gleichstand", "de", True)
    best = reply["answers"][0]
    assert (best["game"], best["rule"]) == ("mombasa", "tie-break")
    assert best["text"] == rules("mombasa", lang="de")["tie-break"].text
    assert [set(source) for source in best["sources"]] == [{"grade", "credit", "where"}] * 2


def test_the_best_rule_is_shown_in_full_and_the_next_two_by_title(ksr):
    question = ("ask", "mombasa", "how", "do", "I", "expand", "into", "a", "region")
    best, *others = ksr(*question, "--json").json["answers"]
    shown = ksr(*question).shown
    assert len(others) == 2
    assert all(word in shown for word in best["text"].split())
    assert all(other["title"] in shown and other["text"][:60] not in shown for other in others)
    assert all(part in shown for part in ("Mombasa", "Roland Winner", *best["related"]))


def test_limit(ksr):
    assert len(found(ksr("ask", "mombasa", "card", "--limit", "5", "--json"))) == 5
    assert ksr("ask", "mombasa", "card", "--limit", "0").status == 2


def test_a_rule_with_a_calculator_names_the_command(ksr):
    assert "ksr calc zavandor mining" in ksr("ask", "zavandor", "mining", "yield").shown
    assert "ksr score mombasa" in ksr("show", "mombasa", "final-scoring").shown


def test_a_question_that_the_rules_do_not_cover(ksr):
    outcome = ksr("ask", "mombasa", "How do I move the robber?")
    assert outcome.status == 1
    assert "not in these rules" in outcome.shown
    reply = ksr("ask", "mombasa", "How do I move the robber?", "--json").json
    assert (reply["found"], reply["answers"]) == (False, [])
    assert reply["nearest"] == []
    advice = ("ask", "mombasa", "Is the bookkeeper a smart strategy?")
    assert ksr(*advice, "--json").json["nearest"][0]["title"] in ksr(*advice).shown


@pytest.mark.parametrize(
    ("words", "game"),
    [
        (["vinhos", "2016", "tie"], "vinhos-2016"),
        (["Diamonds", "Club", "tie"], "diamonds-club"),
        (["diamonds club tie"], "diamonds-club"),
        (["ZAVADOR", "tie"], "zavandor"),
        (["mombasa:", "tie"], "mombasa"),
        (["Die Gnome von Zavandor", "tie"], "zavandor"),
        (["Vinhos", "Deluxe", "2010", "tie"], "vinhos-2010"),
        (["tie", "-g", "vinhos 2010"], "vinhos-2010"),
    ],
)
def test_the_leading_words_name_the_game(ksr, words, game):
    outcome = ksr("ask", *words, "--json")
    assert outcome.json["question"] == "tie"
    assert found(outcome)[0] == (game, "tie-break")


def test_with_the_game_option_no_other_word_names_a_game(ksr):
    outcome = ksr("ask", "-g", "zavandor", "mombasa", "tie", "--json")
    assert outcome.json["question"] == "mombasa tie"
    assert {each["game"] for each in outcome.json["answers"] + outcome.json["nearest"]} == {"zavandor"}


def test_with_no_game_each_gives_its_best_rule(ksr):
    assert sorted(found(ksr("ask", "who", "wins", "a", "tie", "--json"))) == [(game, "tie-break") for game in GAMES]


def test_a_mistyped_game_is_pointed_out(ksr):
    assert 'Did you mean "mombasa"?' in ksr("ask", "mombsa", "tie").said
    assert ksr("ask", "diamonds", "tie").err == ""


def test_the_alias_vinhos_answers_for_both_editions_and_labels_them(ksr):
    shown = ksr("ask", "vinhos", "cellar", "cost").shown
    assert "2010 Reserve" in shown
    assert "2016 Special Vintage" in shown


def test_an_edition_never_answers_with_the_others_rule(ksr):
    outcome = ksr("ask", "vinhos", "Zinsen")
    assert "vinhos-2016: Das steht nicht in diesen Regeln." in outcome.shown
    assert {game for game, _ in found(ksr("ask", "vinhos", "Zinsen", "--json"))} == {"vinhos-2010"}


def test_minus_one_is_text_and_an_unknown_option_is_an_error(ksr):
    assert ksr("ask", "vinhos-2016", "weather", "-1", "--json").json["question"] == "weather -1"
    assert ksr("ask", "vinhos-2016", "weather", "--sunny").status == 2


def test_the_language_is_the_option_then_the_question_then_the_setting(ksr, monkeypatch):
    assert ksr("ask", "mombasa", "wer gewinnt bei Gleichstand", "--lang", "en", "--json").json["lang"] == "en"
    assert ksr("ask", "mombasa", "wer gewinnt bei Gleichstand", "--json").json["lang"] == "de"
    monkeypatch.setenv("KSR_LANG", "de")
    assert ksr("ask", "mombasa", "who wins if there is a tie", "--json").json["lang"] == "en"
    assert ksr("ask", "mombasa", "7", "--json").json["lang"] == "de"


@pytest.mark.parametrize(("locale", "word"), [("de_AT.UTF-8", "Fehler"), ("fr_FR", "Error"), ("C", "Error")])
def test_messages_follow_the_locale(ksr, monkeypatch, locale, word):
    monkeypatch.delenv("KSR_LANG")
    monkeypatch.setenv("LC_ALL", locale)
    assert ksr("show", "nothing").err.startswith(word)


def test_a_game_with_only_german_is_searched_in_german_and_says_so(ksr):
    ksr("new", "garten", "--lang", "de")
    outcome = ksr("ask", "garten", "how many cards may I draw")
    assert "has only German text" in outcome.shown
    assert "Ziehe bis zu 2 Karten" in outcome.shown


def test_each_line_of_input_is_a_question(ksr):
    outcome = ksr("ask", "mombasa", "-", "--json", lines=["Gleichstand", "", "How do I move the robber?"])
    assert outcome.status == 0
    assert [json.loads(line)["found"] for line in outcome.out.splitlines()] == [True, False]


def test_a_refused_line_keeps_its_place(ksr):
    outcome = ksr("ask", "mombasa", "-", "--json", lines=["x" * 300_000, "tie\u2028\x85"])
    replies = [json.loads(line) for line in outcome.out.splitlines()]
    assert outcome.status == 2
    assert ["error" in reply for reply in replies] == [True, False]


def test_a_question_has_at_most_1000_characters(ksr):
    assert ksr("ask", "mombasa", "tie " * 249 + "ties").status in (0, 1)
    outcome = ksr("ask", "mombasa", "tie " * 250 + "x")
    assert outcome.status == 2
    assert "1,000" in outcome.said


def test_a_missing_question_is_an_error(ksr):
    outcome = ksr("ask", "mombasa")
    assert (outcome.status, outcome.out) == (2, "")
    assert "question is missing" in outcome.said


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("lang", ["de", "en"])
def test_no_rule_is_cut_short_on_a_narrow_screen(ksr, monkeypatch, game, lang):
    monkeypatch.setenv("COLUMNS", "40")
    longest = max(rules(game, lang=lang).values(), key=lambda rule: len(rule.text))
    out = ksr("show", game, longest.rule, "--lang", lang).out
    assert max(map(len, out.splitlines())) <= 40
    assert "".join(longest.text.split()) in "".join(out.split())


def test_an_ascii_terminal_gets_umlauts_spelled_out(ksr_process):
    outcome = ksr_process("ask", "zavandor", "schuerfrecht kaufen", PYTHONIOENCODING="ascii")
    assert (outcome.status, outcome.err) == (0, "")
    assert outcome.out.isascii()
    assert "Schuerfrecht" in outcome.out
    as_json = ksr_process("show", "zavandor", "--json", "--lang", "de", PYTHONIOENCODING="ascii")
    assert "Schürfrecht" in json.dumps(as_json.json, ensure_ascii=False)


@pytest.mark.parametrize("words", [["ask", "mombasa", "tie"], ["show", "mombasa", "--json"], ["man"]])
def test_a_closed_pipe_ends_quietly(words):
    command = [sys.executable, "-m", "ksr", *words]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


def loaded_by(ksr_process, *words):
    lines = ksr_process(*words, PYTHONPROFILEIMPORTTIME="1").err.splitlines()
    return {line.rpartition("|")[2].strip().partition(".")[0] for line in lines}


def test_heavy_libraries_load_only_where_they_are_used(ksr_process):
    assert {"whoosh", "yaml"} <= loaded_by(ksr_process, "ask", "mombasa", "tie")
    assert not {"yaml", "reportlab", "pypdfium2"} & loaded_by(ksr_process, "ask", "mombasa", "tie")
    for words in (
        ["checklist", "mombasa"],
        ["calc", "mombasa", "shares", "coins=1"],
        ["score", "mombasa", "--template"],
    ):
        assert not {"whoosh", "reportlab", "pypdfium2"} & loaded_by(ksr_process, *words)


def test_a_question_that_names_another_game_than_tonights_gets_a_warning(ksr):
    ksr("use", "zavandor")
    for question in ("who wins a tie in mombasa?", "mombassa who wins a tie"):
        assert 'Did you mean "mombasa"?' in ksr("ask", question).said
    assert ksr("ask", "who wins a tie in zavandor").err == ""


def test_a_game_in_place_of_the_command_points_to_ask(ksr):
    outcome = ksr("mombasa", "who", "wins")
    assert outcome.status == 2
    assert "ksr ask mombasa who wins" in outcome.said
