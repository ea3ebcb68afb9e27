"""Passages that are kept apart, numbered rules, the overview, and deals between players."""

import pytest

from ksr.search.sureness import SURE_FROM

FERRY = [
    {"id": "aim", "title": "Object of the game", "text": "Carry the most passengers over the strait."},
    {"id": "setup", "title": "1 Setup", "text": "Deal 7 cards to each player. Each player takes 1 ferry."},
    {"id": "storms", "title": "7 Storms", "text": "7.1 Storms come from the west.\n\n7.2 A storm ends at the edge."},
    {"id": "fog", "title": "Fog", "text": "Fog hides every ferry within it, except as 7.1 says."},
    {"id": "end", "title": "Game end", "text": "The game ends when the deck is empty."},
    {"id": "caption", "title": "Fog", "text": "Fog", "apart": True},
    {
        "id": "credits",
        "title": "Credits",
        "text": "The lighthouse was painted by Orla Quill. Cards are trademarks.",
        "apart": True,
    },
]


@pytest.fixture
def ferry(write_rules):
    return [write_rules("ferry", FERRY)]


def rules(reply):
    return [entry.rule for entry in reply.answers]


def test_a_passage_that_is_kept_apart_yields_to_a_rule(ask, ferry):
    assert rules(ask(ferry, "fog")) == ["fog"]


def test_a_passage_that_is_kept_apart_is_found_for_want_of_better_and_never_as_sure(ask, ferry):
    reply = ask(ferry, "who painted the lighthouse")
    assert (rules(reply)[0], reply.sure) == ("credits", False)


def test_nor_is_it_found_for_a_part_of_one_of_its_words(ask, ferry):
    assert "credits" not in rules(ask(ferry, "can I trade cards"))


def test_a_rule_is_found_by_its_number_and_no_other(ask, ferry):
    reply = ask(ferry, "rule 7.2")
    assert (rules(reply)[0], reply.sure) == ("storms", True)
    assert "7.2 A storm ends at the edge." in reply.answers[0].highlight
    assert rules(ask(ferry, "7.1"))[0] == "storms"
    assert not ask(ferry, "rule 1.7").found


@pytest.mark.parametrize(
    "question",
    ["explain the game", "explain the game in short", "how do you play", "teach us ferry", "erklär mir kurz das Spiel"],
)
@pytest.mark.parametrize("after", [None, "when does a storm end"])
def test_explaining_the_game_finds_the_overview(ask, ferry, question, after):
    assert rules(ask(ferry, question, after=after))[0] == "aim"


def test_explaining_one_thing_does_not(ask, ferry):
    assert rules(ask(ferry, "explain the game end"))[0] == "end"


@pytest.mark.parametrize(
    ("game", "question"),
    [
        ("zavandor", "may I buy two emeralds from Ben"),
        ("zavandor", "may I buy two emeralds from xaver"),
        ("zavandor", "can I sell 4 gems to another player"),
        ("zavandor", "darf ich Lisa zwei Rubine verkaufen"),
        ("mombasa", "kann ich eine Karte von einem Mitspieler kaufen"),
    ],
)
def test_a_deal_between_players_is_never_sure(ask, game, question):
    assert not ask(game, question).sure


def test_the_same_with_the_bank_is(ask):
    assert ask("zavandor", "how many gems may I buy at once").sure


def test_the_very_question_of_a_heading_is_sure(ask, write_game):
    rules = {"rot": ("What happens to rotten fruit?", "Discard it."), "sale": ("Selling fruit", "Take 2 coins.")}
    reply = ask([write_game("plums", rules, "en")], "what happens to rotten fruit")
    assert (reply.answers[0].rule, reply.sure) == ("rot", True)


def test_of_the_overview_the_opening_is_marked(ask, write_game):
    text = "Carry the most passengers. " + "Ferries are slow, and gulls are loud. " * 9 + "The game has a gull marker."
    game = [write_game("gulls", {"overview": ("Overview", text), "turn": ("A turn", "Move a ferry.")}, "en")]
    assert ask(game, "explain the game").answers[0].highlight.startswith("Carry the most passengers.")


@pytest.mark.parametrize(("rival", "sure"), [("", True), ("In a tie, the longest hedge wins the whole game.", False)])
def test_a_passage_is_not_sure_while_two_of_its_sentences_fit_alike(ask, write_game, monkeypatch, rival, sure):
    monkeypatch.setitem(SURE_FROM, "text", 0.5)
    between = "Count the apples in your barn. " * 10
    text = f"In a tie, each longest hedge scores ten points. {between}{rival}"
    game = [write_game("hedges", {"scoring": ("Scoring", text), "turn": ("A turn", "Plant one bush.")}, "en")]
    assert ask(game, "tie for the longest hedge").sure == sure
