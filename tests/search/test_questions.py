import random
from dataclasses import replace

import pytest

from ksr.errors import KsrError
from ksr.games.entries import entry_of
from ksr.games.loading import load_game


def rules(reply):
    return [entry.rule for entry in reply.answers]


@pytest.mark.parametrize(
    ("game", "question", "rule"),
    [
        ("zavandor", "Was kostet eine Bodenprobe?", "soil-samples"),
        ("zavandor", "Tausch 2:1", "use-trader"),
        ("zavandor", "wieviele edelsteine gibts fuers zweite schuerfrecht", "mining-yield"),
        ("zavandor", "bodnprobe", "soil-samples"),
        ("zavandor", "WIE VIEL KOSTET EINE BODENPROBE", "soil-samples"),
        ("zavandor", "how much is a Bodenprobe", "soil-samples"),
        ("mombasa", "what does crossing a double border cost", "expansion-cost"),
        ("mombasa", "Gleichstand", "tie-break"),
        ("mombasa", "Patt", "tie-break"),
        ("mombasa", "wann darf ich das ink jar bewegen", "ink-jar"),
        ("vinhos-2010", "Wann nehme ich meine Fässer zurück?", "take-back-barrels"),
        ("vinhos-2010", "Zinsen", "maintenance"),
    ],
)
def test_finds_the_rule(ask, game, question, rule):
    assert rules(ask(game, question))[0] == rule


def test_nothing_is_query_syntax(ask):
    assert not ask("mombasa", "*").found
    assert rules(ask("mombasa", "NOT Karte")) == rules(ask("mombasa", "not Karte")) != []
    assert "wine-quality" in rules(ask("vinhos-2016", "weather -1"))


@pytest.mark.parametrize("typed", ["Schuerfrecht", "SCHÜRF RECHT", "Schu\u0308rfrecht", "schurfrecht", "Schürf-Recht"])
def test_spellings_of_one_word(ask, typed):
    assert rules(ask("zavandor", typed))[0] == rules(ask("zavandor", "Schürfrecht"))[0]


@pytest.mark.parametrize("typed", ["WE", "we", "Was bedeutet WE?", "what does WE mean"])
def test_an_abbreviation_means_what_the_game_says(ask, typed):
    assert rules(ask("mombasa", typed))[0] == "goods-cards"
    assert "expert" in rules(ask("vinhos-2016", typed))[0]


@pytest.mark.parametrize(
    ("game", "question"),
    [
        ("vinhos-2016", "Zinsen"),
        ("mombasa", "How do I move the robber?"),
        ("zavandor", "Is it smarter to buy rubies early?"),
        ("zavandor", "xqzzy"),
        ("zavandor", "what is it"),
        ("zavandor", "is that allowed"),
        ("zavandor", "???"),
    ],
)
def test_declines(ask, game, question):
    reply = ask(game, question)
    assert (reply.found, reply.sure) == (False, False)


def test_the_nearest_topics_are_about_the_question(ask):
    assert "buy-gems" in [entry.rule for entry in ask("zavandor", "Is it smarter to buy gems early?").nearest]
    for question in ("How do I move the robber?", "xqzzy", "wer will noch Pizza", "???"):
        assert ask("mombasa", question).nearest == ()


def test_an_answer_is_the_whole_entry(ask, shelf):
    game = load_game(shelf.named("mombasa"))
    reply = ask("mombasa", "Schlusswertung")
    assert replace(reply.answers[0], highlight="") == entry_of(game, game.rules["final-scoring"], "de")
    assert reply.nearest == reply.warnings == ()


def test_the_limit_cuts_one_ranking(ask):
    many = rules(ask("mombasa", "cards", limit=20))
    assert len(many) == 20
    assert rules(ask("mombasa", "cards", limit=1)) == many[:1]


@pytest.mark.parametrize(
    ("question", "lang", "fallback", "expected"),
    [
        ("Wer gewinnt?", None, "en", "de"),
        ("who wins", None, "de", "en"),
        ("Wer gewinnt?", "en", "de", "en"),
        ("Mombasa", None, "de", "de"),
        ("Mombasa", None, "en", "en"),
    ],
)
def test_language(ask, question, lang, fallback, expected):
    reply = ask("mombasa", question, lang=lang, fallback=fallback)
    assert reply.lang == reply.answers[0].lang == expected


def test_an_english_question_to_a_german_game(ask, orchard):
    reply = ask([orchard], "How much money do I get for selling?")
    assert (reply.lang, reply.answers[0].lang, reply.answers[0].rule) == ("en", "de", "selling")


@pytest.mark.parametrize("size", [1, 3, 600])
def test_a_game_of_any_size_answers_and_declines(ask, write_game, size):
    filler = {f"card-{n}": (f"Card {n}", f"Take {n} points and draw a card.") for n in range(size - 1)}
    game = write_game(f"size-{size}", {**filler, "pick": ("Picking", "You may pick up to 3 plums.")}, "en")
    assert rules(ask([game], "how many plums can I pick"))[0] == "pick"
    assert not ask([game], "how many dice do I roll").found


def test_several_games_give_one_rule_each(ask, shelf, orchard):
    (orchard.path / "rules.yaml").write_text("name: [")
    reply = ask([*shelf.folders(), orchard], "Was kostet ein Weinkeller?", limit=1)
    assert {(entry.game, entry.rule) for entry in reply.answers} == {
        ("vinhos-2010", "cellars"),
        ("vinhos-2016", "cellars"),
    }
    assert ["orchard" in warning.en for warning in reply.warnings] == [True]
    with pytest.raises(KsrError, match=r"rules\.yaml"):
        ask([orchard], "Obst")


@pytest.mark.parametrize("question", ["", " \t", "x" * 1001])
def test_refuses_past_the_limit(ask, question):
    with pytest.raises(KsrError, match="1,000") as raised:
        ask("mombasa", question)
    assert raised.value.faults[0].field == "question"


def test_any_text_gets_a_reply(ask):
    chance = random.Random(1)
    bits = [*"*?[]():^~\"'-+ äßİ²½\0\x1b\u0308\udcff😀卡", "AND ", "Karte ", "n't", "zurück ", "ge", "1er ", "WE "]
    for _ in range(200):
        reply = ask("mombasa", "a" + "".join(chance.choices(bits, k=chance.randint(1, 30))))
        assert not (reply.answers and reply.nearest)


@pytest.mark.parametrize(
    ("game", "question"),
    [
        ("vinhos-2010", "darf man sich geld leihen"),
        ("vinhos-2016", "is there a bank"),
        ("vinhos-2010", "Can I build a silo?"),
    ],
)
def test_a_known_verb_does_not_excuse_a_foreign_thing(ask, game, question):
    assert not ask(game, question).found


@pytest.mark.parametrize(
    ("game", "question"),
    [
        ("vinhos-2016", "Darf ich Wein ins Ausland schicken?"),
        ("diamonds-club", "Was zählt Mias Park?"),
        ("zavandor", "where does the gnome go at the end"),
    ],
)
def test_a_word_that_only_looks_like_a_foreign_topic_is_harmless(ask, game, question):
    assert ask(game, question).found


@pytest.mark.parametrize("question", ["who goes first", "wer fängt an"])
def test_everyday_wording_finds_a_rule_without_sample_questions(ask, write_game, question):
    texts = {"setup": ("Setup", "Each player takes 5 coins."), "play": ("Playing", "The youngest starts.")}
    assert rules(ask([write_game("plain", texts, "en")], question))[0] == "play"


def test_words_that_stand_together_beat_the_same_words_apart(ask, write_game):
    texts = {"apart": ("One", "Red cards beat blue dragons."), "together": ("Two", "Blue cards beat red dragons.")}
    assert rules(ask([write_game("pairs", texts, "en")], "red dragons"))[0] == "together"
