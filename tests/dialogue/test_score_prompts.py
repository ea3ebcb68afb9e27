import pytest
from dialogue.evenings import (
    DIAMONDS,
    MOMBASA,
    VINHOS_2010,
    VINHOS_2016,
    ZAVANDOR_TIE,
    ZAVANDOR_WEALTH,
    own_game,
    prompts,
    rows,
    totals,
)


@pytest.mark.parametrize("lang", ["en", "de"])
@pytest.mark.parametrize(
    ("game", "lines", "expected", "winner"),
    [
        ("mombasa", MOMBASA, {"Anna": 128, "Ben": 151}, "Ben"),
        ("zavandor", ZAVANDOR_TIE + ZAVANDOR_WEALTH, {"Anna": 18, "Ben": 18, "Cem": 15}, "Anna"),
        ("diamonds-club", DIAMONDS, {"Anna": 49, "Ben": None, "Cem": 31}, "Anna"),
        ("vinhos-2010", VINHOS_2010, {"Anna": 71, "Ben": 58}, "Anna"),
        ("vinhos-2016", VINHOS_2016, {"Anna": 77, "Ben": 58}, "Anna"),
    ],
)
def test_each_game_is_scored_and_saved(ksr, score, home, game, lines, expected, winner, lang):
    done = score(game, *lines, "", lang=lang)
    assert (totals(done), done.json["winners"], done.json["id"]) == (expected, [winner], "1")
    assert max(map(len, done.err.splitlines())) <= 80
    assert ksr("score", home / "sheets" / "1.yaml", "--json").json["players"] == done.json["players"]
    assert not list((home / "state").rglob("*.yaml"))


def test_four_players_of_mombasa_take_at_most_14_lines(score):
    lines = ["Anna, Ben, Cem, Dora", "23 17 31 9", *["8", "1 2 3 4"] * 4, "25 10 0 5", "15 30 0 0", ""]
    done = score("mombasa", *lines)
    assert totals(done) == {"Anna": 95, "Ben": 121, "Cem": 127, "Dora": 142}
    assert len(prompts(done)) == len(lines) <= 14


def test_the_pad_is_the_only_thing_on_standard_output(ksr):
    done = ksr("score", "mombasa", lines=MOMBASA)
    assert done.out.startswith("Mombasa · Final scoring") and done.out.endswith("Ben wins with 151.\n")
    assert "7 × 6 = 42" in done.out and "`ksr history 1`" in done.said


def test_german_prompts_take_german_words(ksr):
    lines = ["Anna, Ben", "1 1", "zurück", *MOMBASA[1:], "ändern", "Anna bargeld 50", "fertig"]
    done = ksr("score", "mombasa", "--lang", "de", lines=lines)
    assert "Kapstadt: Anteile" in done.said and "gespeichert; `ksr history 1`" in done.said
    assert done.out.endswith("Anna gewinnt (Summe: 155).\n")


@pytest.mark.parametrize(
    ("bad", "reason"),
    [
        ("23", "2 values, not 1: for Anna and Ben"),
        ("23,17", "with spaces between"),
        ("1 2 3", "2 values, not 3"),
        ("23 x", 'Ben: "x" is not a number'),
        ("1,5 2", "Anna:"),
        ("23 -1", "out of range"),
        ("5-x 1", "not a number"),
        ("1234567890 1", "9 digits"),
        ("", "Type a value"),
    ],
)
def test_a_bad_entry_is_asked_again(score, bad, reason):
    done = score("mombasa", MOMBASA[0], bad, *MOMBASA[1:])
    assert reason in done.said
    assert totals(done) == {"Anna": 128, "Ben": 151}


def test_too_few_answers_to_a_yes_no_are_not_told_to_type_0(score):
    done = score("diamonds-club", "Anna, Ben", "y")
    assert "with spaces between. Type y or n." in done.said


@pytest.mark.parametrize(
    ("bad", "reason"),
    [
        ("", "Type the names"),
        (" , ", "Type the names"),
        ("Anna Ben", "`Anna, Ben`"),
        ("Anna, anna", "two players named"),
        ("Anna, An\u200bna", "two players named"),
        ("Anna, " + "n" * 61, "at most 60"),
    ],
)
def test_bad_names_are_asked_again(score, bad, reason):
    done = score("mombasa", bad, *MOMBASA)
    assert reason in done.said
    assert list(totals(done)) == ["Anna", "Ben"]


def test_a_value_that_a_formula_fails_on_is_asked_again(score, home):
    inputs, row = "[{id: pot, label: Pot}, {id: heads, label: Heads}]", "{id: cut, label: Cut, formula: pot // heads}"
    own_game(home, "pots", sheets=f"sheets: [{{id: score, inputs: {inputs}, rows: [{row}], ranking: {{}}}}]")
    done = score("pots", "Anna, Ben", "6 6", "2 0", "2 3", "Ben heads 0", "")
    assert totals(done) == {"Anna": 3, "Ben": 2}


def test_tie_breakers_are_asked_only_of_those_level_for_first(score):
    done = score("zavandor", *ZAVANDOR_TIE, *ZAVANDOR_WEALTH)
    assert "Anna and Ben are level for first place." in done.said
    assert prompts(done)[4:13] == ["Anna, Ben", *["Table", "Anna, Ben"] * 4]
    assert done.json["tie_break"] == "wealth"


def test_a_tie_for_second_place_asks_nothing(score):
    done = score("zavandor", "Anna, Ben, Cem", "18 9 9", "0 0 0", "0 0 0")
    assert [player["rank"] for player in done.json["players"]] == [1, 2, 2]


def test_money_is_asked_only_when_barrels_do_not_decide(score):
    assert score("vinhos-2010", "Anna, Ben", "0 9", "0 0", "9", "1", "0", "0 0").json["tie_break"] == "barrels"
    done = score("vinhos-2010", "Anna, Ben", "9 9", "0 0", "9", "1", "1", "0 0", "3 4")
    assert (done.json["tie_break"], done.json["winners"]) == ("money", ["Ben"])


def test_a_plain_pad_offers_the_last_names_and_its_games_categories(score, orchard):
    assert totals(score(orchard, "Anna, Ben", "Apples, Rotten fruit", "5 7", "-1 -4")) == {"Anna": 4, "Ben": 3}
    score("mombasa", "Li Wei, Zoë", *MOMBASA[1:])
    again = score(orchard, "", "", "1 2", "3 4")
    assert rows(again, "Zoë") == {"Apples": 2, "Rotten fruit": 4}


def test_a_plain_pad_needs_no_categories(score, orchard):
    assert rows(score(orchard, "Anna, Ben", "", "5 7"), "Ben") == {"Points": 7}


@pytest.mark.parametrize(
    "name", ["No", "Off", "007", "[rot]", "<b>", "Zoë", "Li Wei", "table", "cash", "null", "a: b", "#1", "{x}", "李🎲"]
)
def test_a_name_is_shown_saved_and_offered_as_typed(ksr, score, name):
    stopped = score("mombasa", f"Anna, {name}", "23 17", "quit")
    assert f"Anna, {name} >" in stopped.err
    done = ksr("score", lines=["y", *MOMBASA[2:], f"{name} cash 20", f"{name} cairo 5"])
    assert done.out.endswith(f"{name} wins with 164.\n")
    assert totals(ksr("history", "1", "--json")) == {"Anna": 128, name: 164}
    assert f"{name} 164" in ksr("history").out
    assert f"[Enter: Anna, {name}]" in score("zavandor").err


def test_escape_codes_never_reach_the_screen_or_a_file(ksr, home, orchard):
    done = ksr("score", orchard, lines=["\x1b[2JAnna, Ben\x07", "\x1b]0;x", "\x1b[A 2", "1 2", "\x1b[31m"])
    everything = done.out + done.err + ksr("history", "1").out + (home / "sheets" / "1.yaml").read_text("utf-8")
    assert "\ufffd[2JAnna" in done.out and not {"\x1b", "\x07"} & set(everything)


@pytest.mark.parametrize("category", ["No", "007", "total", "row.total", "table.x", "adjustment", "a: b", "[x]", "-"])
def test_a_category_is_saved_as_typed(ksr, score, orchard, category):
    score(orchard, "Anna, Ben", f"{category}, Rest", "1 2", "3 4")
    assert rows(ksr("history", "1", "--json"), "Ben") == {category: 2, "Rest": 4}


@pytest.mark.parametrize("count", [1, 2, 3, len(MOMBASA) - 1])
def test_a_scoring_goes_on_from_where_the_input_ended(ksr, score, count):
    stopped = score("mombasa", *MOMBASA[:count])
    assert (stopped.status, stopped.out) == (2, "") and "Everything entered is kept" in stopped.said
    assert totals(ksr("score", "--json", lines=["", *MOMBASA[count:]])) == {"Anna": 128, "Ben": 151}


def test_a_declined_draft_is_kept_but_not_offered_again(score, home):
    score("mombasa", *MOMBASA[:2], "quit")
    assert "set aside" in score("mombasa", "maybe", "n", "quit").said
    assert "unfinished" not in score("mombasa", "quit").said
    assert "cash: 23" in next(home.rglob("set-aside/*.yaml")).read_text("utf-8")


def test_quit_at_the_offer_leaves_the_draft(score):
    score("mombasa", *MOMBASA[:2], "quit")
    assert score("mombasa", "quit").status == 0
    assert totals(score("mombasa", "y", *MOMBASA[2:])) == {"Anna": 128, "Ben": 151}
