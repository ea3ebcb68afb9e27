"""Sureness, highlights and follow-ups."""

from collections import namedtuple

import pytest

from ksr.games.loading import load_game
from ksr.search.highlight import highlight
from ksr.sentences import spans

CARAVAN = {
    "setup": ("Setting up", "Put the board in the middle. Each player takes a set of 45 wagons and a marker."),
    "end": ("Game end", "When a player has only 2 wagons left, each player gets one final turn."),
    "notes": (
        "Reminders",
        "\n".join(
            f"- Reminder {letter}: goods tokens are sorted by value before the market opens." for letter in "ABCDEFGHIJ"
        )
        + "\n- Camels do not count towards the hand limit of 7 cards.",
    ),
    "market": ("Market", "Take one card from the market, and replace it from the deck."),
}


def first(reply):
    return reply.answers[0].rule if reply.answers else None


@pytest.mark.parametrize(
    ("game", "after", "question", "rule"),
    [
        ("zavandor", None, "rubine sind alle", "empty-supply"),
        ("zavandor", None, "darf ich schmuck wieder verkaufen", "actions"),
        ("mombasa", None, "erklär mir das spiel", "overview"),
        ("mombasa", None, "worum geht es", "overview"),
        ("zavandor", None, "erklär doch bitte mal", "overview"),
        ("mombasa", None, "zählen anteilskarten auf der hand?", "share-scoring"),
        ("mombasa", "Wie kaufe ich Karten?", "und mit geld?", "card-spaces"),
        ("zavandor", "Wann endet das Spiel?", "und zu dritt?", "game-end"),
        ("zavandor", "What does a soil sample cost?", "how does it work", "soil-samples"),
        ("zavandor", "Wann endet das Spiel?", "und was kostet eine Bodenprobe?", "soil-samples"),
        ("zavandor", "xqzzy", "Was kostet eine Bodenprobe?", "soil-samples"),
    ],
)
def test_table_talk(ask, game, after, question, rule):
    assert first(ask(game, question, after=after)) == rule


def test_sure_only_when_one_rule_stands_out(ask):
    assert ask("zavandor", "Was kostet eine Bodenprobe?").sure
    assert not ask("zavandor", "kann ich mit anderen spielern tauschen").sure
    vague = ask("mombasa", "cards")
    assert (vague.found, vague.sure) == (True, False)


def test_several_games_are_as_sure_as_the_first_answer(ask, shelf):
    assert ask(shelf.folders(), "Was kostet eine Bodenprobe?").sure
    assert not ask([shelf.named("mombasa"), shelf.named("zavandor")], "Karten").sure


def test_the_topic_carries_a_chain_of_follow_ups(ask):
    topic = None
    for question in ("Wann endet das Spiel?", "und zu dritt?", "und zu zweit?"):
        reply = ask("zavandor", question, after=topic)
        assert (first(reply), reply.lang) == ("game-end", "de")
        topic = reply.topic
    assert ask("zavandor", "Was kostet eine Bodenprobe?", after=topic).topic == "Was kostet eine Bodenprobe?"


def test_a_follow_up_without_a_language_keeps_the_one_before(ask):
    assert ask("zavandor", "3?", after="Wann endet das Spiel?", fallback="en").lang == "de"


@pytest.mark.parametrize("after", ["", " ", "???", "Gold " * 5000])
def test_any_question_may_come_before(ask, after):
    reply = ask("zavandor", "Was kostet eine Bodenprobe?", after=after)
    assert first(reply) == "soil-samples"
    assert len(reply.topic) <= 1000


def test_what_each_player_gets_is_in_the_set_up(ask, write_game):
    assert first(ask([write_game("caravan", CARAVAN, "en")], "how many wagons does each player get")) == "setup"


@pytest.mark.parametrize("question", ["do camels count towards my hand", "zählen Kamele zur Hand?"])
def test_the_highlight_is_the_item_that_answers(ask, write_game, question):
    best = ask([write_game("caravan", CARAVAN, "en")], question).answers[0]
    assert best.highlight.endswith("- Camels do not count towards the hand limit of 7 cards.")
    assert "Reminder A" not in best.highlight


Span = namedtuple("Span", "start end")
LONG_ITEMS = [f"- {word} " + "and so on " * 12 + "at last" for word in ("Rest", "Pray", "Wait")]


@pytest.mark.parametrize(
    ("announced", "rest"),
    [
        ("- Rest.\n- Pray. It is free.", "Then the sun sets."),
        ("Rest or pray.", "Then the sun sets."),
        ("\n".join(LONG_ITEMS[:2]), LONG_ITEMS[2]),
    ],
)
def test_a_highlight_that_ends_in_a_colon_takes_in_what_fits_of_what_it_announces(announced, rest):
    text = f"Choose one:\n{announced}\n{rest}"
    fits = {Span(*span): {"asked": float(span[0] == 0)} for span in spans(text)}
    assert highlight(text, fits, {"asked": 50.0}, is_in_house_style=False).text == f"Choose one:\n{announced}"


def test_the_highlight_of_a_built_in_rule_does_not_stop_before_its_list(ask):
    best = ask("mombasa", "what can I spend bookkeeping points on").answers[0]
    assert best.highlight.endswith("1 pound from the bank")


@pytest.mark.parametrize("lang", ["de", "en"])
def test_the_highlight_is_found_in_the_language_of_the_answer(ask, lang):
    best = ask("zavandor", "Darf ich dieselbe Aktion in einer Runde mehrmals wählen?", lang=lang).answers[0]
    assert {"de": "dieselbe Aktion", "en": "same action"}[lang] in best.highlight


def test_a_question_about_a_whole_rule_highlights_its_opening(ask, shelf):
    for folder in shelf.folders():
        for question in ("erklär mir das spiel", "what is it about"):
            best = ask([folder], question).answers[0]
            assert best.text.startswith(best.highlight), best.highlight


def test_every_answer_has_a_short_verbatim_highlight(ask, shelf, write_game):
    endless = write_game("endless", {"one": ("Plums", "plums and pears, " * 40 + "x" * 310)}, "en")
    mombasa = shelf.named("mombasa")
    replies = [ask([endless], "plums"), *(ask([mombasa], rule.title.de) for rule in load_game(mombasa).rules.values())]
    for reply in replies:
        assert reply.answers
        assert all(0 < len(entry.highlight) <= 300 and entry.highlight in entry.text for entry in reply.answers)


@pytest.mark.parametrize(
    "parts",
    [
        ["Nimm z. B. Gold in der 2. Phase.", "Das kostet 3.", "Du zahlst sofort!"],
        ["1. Draw (max. 2).", "Then pass.", "“Done?”", "Say so."],
    ],
)
def test_sentences(parts):
    text = " ".join(parts)
    assert [text[start:end] for start, end in spans(text)] == parts


def test_keywords_that_the_owner_adds_to_an_imported_rule_win(ask, write_game):
    assert first(ask([write_game("before", CARAVAN, "en")], "spare wagons")) == "end"
    assert first(ask([write_game("after", CARAVAN, "en", words={"setup": "spare wagons"})], "spare wagons")) == "setup"
