"""Naming the winner on any sheet, and ties that the table's own rules may decide."""

import pytest
from dialogue.evenings import DIAMONDS, MOMBASA, ZAVANDOR_TIE, ZAVANDOR_WEALTH, own_game

from ksr import KsrError, Library

POINTS = {"rights_points": 10, "artifact_points": 5, "jewelry_points": 3}
GEMS = {"diamond": 0, "ruby": 0, "sapphire": 0, "emerald": 0}
TIE = {
    "table": dict.fromkeys(GEMS, 3),
    "players": {n: POINTS | GEMS | {"gold": g} for n, g in (("Anna", 9), ("Ben", 1))},
}
POORER = "the poorer player wins a tie"


def saved():
    return [list(Library().play(play.id).result.winners) for play in Library().history()]


def scored(ksr, game, *lines):
    return ksr("score", game, "--json", lines=lines)


@pytest.mark.parametrize(
    ("game", "lines", "winners"),
    [
        ("mombasa", [*MOMBASA, "winner Anna"], ["Anna"]),
        ("mombasa", [*MOMBASA, "sieger anna", "winner -"], ["Ben"]),
        ("mombasa", [*MOMBASA, "winner Anna, Ben"], ["Anna", "Ben"]),
        ("mombasa", [*MOMBASA, "winner nobody"], []),
        ("diamonds-club", [*DIAMONDS, "winner Ben"], ["Ben"]),
    ],
)
def test_a_winner_is_named_on_a_games_sheet(ksr, game, lines, winners):
    assert scored(ksr, game, *lines).json["winners"] == winners
    assert saved() == [winners] and list(Library().edit("1").preview().winners) == winners


def test_a_file_names_its_winner_and_needs_no_tie_break_but_all_points():
    result = Library().score("zavandor", {"players": {"Anna": POINTS, "Ben": POINTS}, "winners": ["Ben"]})
    assert [(each.total, each.rank) for each in result.players] == [(18, 2), (18, 1)]
    with pytest.raises(KsrError, match="Anna: a value is missing"):
        Library().score("zavandor", {"players": {"Anna": {}, "Ben": POINTS}, "winners": ["Ben"]})


def test_no_winners_means_that_nobody_won():
    assert Library().score(None, {"players": {"Anna": 1, "Ben": 2}, "winners": []}, pad="Skyjo").winners == ()


def test_a_winner_is_named_where_each_round_has_one_too(home):
    sheet = "{id: score, rounds: 1, inputs: [{id: winner, type: yes-no}], rows: [{id: tricks, formula: winner}]}"
    own_game(home, "orchard", sheets=f"sheets: [{sheet}]")
    state = {"players": {"Anna": {"winner": ["yes"]}, "Ben": {"winner": ["no"]}}, "winners": "Ben"}
    assert [each.total for each in Library().save_score("orchard", state).result.players] == [1, 0]
    assert saved() == [["Ben"]] and Library().edit("1").preview().winners == ("Ben",)


@pytest.mark.parametrize("answer", ["Ben", "winner ben"])
def test_a_tie_that_a_note_concerns_is_asked(ksr, answer):
    Library().note("zavandor", POORER)
    done = scored(ksr, "zavandor", *ZAVANDOR_TIE, "", answer)
    assert POORER in done.said and done.json["winners"] == ["Ben"] and saved() == [["Ben"]]


def test_nothing_is_saved_until_it_is_answered(ksr):
    Library().note("zavandor", POORER)
    assert scored(ksr, "zavandor", *ZAVANDOR_TIE, *ZAVANDOR_WEALTH, "").status == 2 and saved() == []


def test_the_players_may_leave_it_to_the_sheet(ksr):
    Library().note("zavandor", "A tie in an auction goes to the start player")
    assert scored(ksr, "zavandor", *ZAVANDOR_TIE, "-", *ZAVANDOR_WEALTH).json["tie_break"] == "wealth"


def test_another_tie_is_asked_anew(ksr):
    Library().note("zavandor", POORER)
    assert scored(ksr, "zavandor", *ZAVANDOR_TIE, "Ben", "Cem adjustment 3", "Cem").json["winners"] == ["Cem"]


@pytest.mark.parametrize(
    ("text", "rule", "asks"),
    [
        (POORER, None, True),
        ("Bei Gleichstand gewinnt der Jüngere", None, True),
        ("With the same score, the younger wins", None, True),
        ("Bei gleicher Punktzahl siegt der Gast", None, True),
        ("The poorer one", "tie-break", True),
        ("der Ärmere gewinnt", None, True),
        ("draws go to the start player", None, True),
        ("Gleichstnad: der Jüngere", None, True),
        ("when scores match, roll a die", None, True),
        ("a stalemate goes to the youngest", None, True),
        ("Rubies give 2 victory points", None, False),
        ("youngest starts", None, False),
        ("Draw two cards; the winner tidies up", None, False),
    ],
)
def test_a_file_needs_winners_to_be_saved(text, rule, asks):
    library = Library()
    library.note("zavandor", text, rule=rule)
    if asks:
        with pytest.raises(KsrError, match="winners: ") as refusal:
            library.save_score("zavandor", TIE)
        assert (refusal.value.faults[0].field, saved()) == ("winners", [])
        assert text in library.score("zavandor", TIE).notices[0]
    library.save_score("zavandor", TIE | {"winners": ["Ben"]} if asks else TIE)
    assert saved() == [["Ben" if asks else "Anna"]]


def test_a_house_rule_counts_on_a_plain_pad_while_it_is_on(home, tmp_path):
    own_game(home, "orchard")
    (house := tmp_path / "house.md").write_text("# House rules\n\n## Ties\n\nThe youngest player wins a tie.\n")
    library = Library()
    library.add_supplement("orchard", house, kind="house", id="ours")

    def level():
        scoring = library.scoring("orchard")
        for line in ("Anna, Ben", "5 5"):
            scoring.answer(line)
        return scoring

    scoring = level()
    assert scoring.asks_who_won and scoring.tied == ("Anna", "Ben") and "youngest" in scoring.tie_rules[0].en
    with pytest.raises(KsrError, match="a rule may decide"):
        scoring.save()
    scoring.name_winners(["Ben"])
    assert scoring.result().winners == ("Ben",)
    library.switch("orchard", "ours", on=False)
    assert level().result().winners == ("Anna", "Ben")


@pytest.mark.parametrize(
    ("text", "asks"),
    [
        ("The most points win. On a tie, the player with the most plums wins.", True),
        ("The most points win. Ties are broken by plums.", True),
        ("Haben zwei gleich viele Punkte, gewinnt der mit mehr Pflaumen.", True),
        ("The most points win. On a tie, the players share the win.", False),
        ("If two baskets are tied for size, their owner breaks the tie.", False),
    ],
)
def test_a_plain_pad_asks_who_won_if_the_games_rules_break_a_tie(ksr, tmp_path, text, asks):
    (book := tmp_path / "jam.md").write_text(f"## Cooking\n\nCook two plums.\n\n## The end\n\n{text}\n", "utf-8")
    Library().add(book)
    done = scored(ksr, "jam", "Anna, Ben", "5 5", *(["Ben"] if asks else []))
    assert saved() == [["Ben"] if asks else ["Anna", "Ben"]] and ("may decide" in done.said) == asks


def test_a_tie_break_counts_in_a_file_that_was_taken_for_an_faq(tmp_path):
    (ours := tmp_path / "ours.md").write_text("## Poverty\n\nOn a tie, the poorer player wins.\n")
    assert Library().add_supplement("zavandor", ours).supplement.kind == "faq"
    with pytest.raises(KsrError, match="the poorer player wins"):
        Library().save_score("zavandor", TIE)


def test_a_tie_is_asked_while_the_notes_cannot_be_read(home):
    Library().note("zavandor", POORER)
    (home / "supplements" / "zavandor" / "notes.yaml").write_text("notes: [")
    with pytest.raises(KsrError, match="cannot be read"):
        Library().save_score("zavandor", TIE)


@pytest.mark.parametrize("damaged", ["", "{", '{"off": "ours"}'])
def test_a_damaged_switch_file_stops_every_scoring_until_it_is_repaired(ksr, home, tmp_path, damaged):
    (house := tmp_path / "ours.md").write_text("# House rules\n\n## Starting\n\nThe youngest player starts.\n")
    library = Library()
    library.add_supplement("zavandor", house)
    library.switch("zavandor", "ours", on=False)
    assert scored(ksr, "zavandor", *ZAVANDOR_TIE[:2]).status == 2
    (home / "state" / "supplements" / "zavandor.json").write_text(damaged)
    stopped = scored(ksr, "zavandor", "y", *ZAVANDOR_TIE[2:], *ZAVANDOR_WEALTH)
    assert stopped.status == 2 and "ksr supplements zavandor" in stopped.said
    for job in (library.score, library.save_score, lambda game, state: library.calc(game, "score", state)):
        with pytest.raises(KsrError, match=r"zavandor\.json"):
            job("zavandor", TIE)
    assert saved() == [] and ksr("calc", "zavandor", "mining", "ruby=1").status == 0
    library.switch("zavandor", "ours", on=False)
    assert scored(ksr, "zavandor", "y", *ZAVANDOR_TIE[2:], *ZAVANDOR_WEALTH).json["winners"] == ["Anna"]
