"""What a reader is given, and what becomes of its pick."""

import pytest

from ksr.errors import KsrError
from ksr.phrases import Phrase
from ksr.search.finder import Finder
from ksr.search.reading import Pick

RULES = [
    *({"id": f"card-{n}", "title": f"Card {n}", "text": f"Draw a card. It is worth {n} coins."} for n in range(25)),
    {"id": "credits", "title": "Credits", "text": "Every card was drawn by Orla.", "apart": True},
]


@pytest.fixture
def read(tmp_path, write_rules):
    game, finder = write_rules("cards", RULES), Finder(tmp_path)
    return lambda question, reader: finder.ask([game], question, lang=None, fallback="en", reader=reader)


def picking(rule, *how):
    return lambda _, candidates: Pick([each.rule for each in candidates].index(rule), *how)


@pytest.mark.parametrize("question", ["card", "zeppelin"])
def test_a_reader_gets_twenty_rules_in_the_books_order(read, question):
    given = []
    reply = read(question, lambda _, candidates: given.extend(each.rule for each in candidates))
    assert len(given) == 20 and given == [rule["id"] for rule in RULES if rule["id"] in given]
    assert reply == read(question, None)


def test_its_pick_comes_first_with_its_sentence(read):
    reply = read("card", picking("card-9", "It is worth 9 coins."))
    assert (reply.answers[0].rule, reply.answers[0].highlight) == ("card-9", "It is worth 9 coins.")
    assert (len(reply.answers), reply.sure, reply.read_by_assistant) == (3, True, True)


def test_words_of_its_own_are_never_shown(read):
    first = read("card", picking("card-9", "You win at once.")).answers[0]
    assert first.highlight in first.text


def test_a_doubtful_pick_and_a_passage_that_is_kept_apart_are_not_sure(read):
    assert not read("card", picking("card-9", "", False)).sure
    assert not read("Orla", picking("credits")).sure


def test_if_none_answers_the_matches_are_only_the_nearest(read):
    reply = read("card", lambda *_: Pick(None))
    assert (reply.found, reply.sure, len(reply.nearest), reply.read_by_assistant) == (False, False, 3, True)


def test_a_failure_gives_a_warning_and_the_plain_answer(read):
    def failing(*_):
        raise KsrError(Phrase.same("No reply."))

    reply = read("card", failing)
    assert (reply.answers, reply.warnings) == (read("card", None).answers, (Phrase.same("No reply."),))


def test_a_sure_question_is_not_read(tmp_path, shelf):
    asked = []
    games, question = [shelf.named("zavandor")], "Was kostet eine Bodenprobe?"
    assert Finder(tmp_path).ask(games, question, lang=None, fallback="de", reader=lambda *it: asked.append(it)).sure
    assert asked == []
