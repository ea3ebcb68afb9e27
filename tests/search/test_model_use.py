"""When the finder asks the reranking model, and what it makes of the scores."""

import os
import shutil
from pathlib import Path

import pytest

from ksr.reranker.manifest import VOCABULARY, WEIGHTS, entries
from ksr.search.finder import Finder

MODEL = os.environ.get("KSR_TEST_MODEL")
needs_model = pytest.mark.skipif(not MODEL, reason="KSR_TEST_MODEL does not name the folder of the reranking model")
ZOO = {
    "tickets": ("Tickets", "Each visitor pays 2 coins at the gate."),
    "night": ("Closing", "At dusk all keepers return to the lodge."),
    "illness": ("The vet", "A sick giraffe is cured by the veterinarian for 3 coins."),
    "shop": ("The shop", "Souvenirs cost 1 coin."),
}


def ask(finder, game, question):
    return finder.ask([game], question, lang=None, fallback="en")


def test_a_damaged_model_gives_one_warning_and_the_plain_answer(tmp_path, shelf):
    (tmp_path / "model").mkdir()
    for name in entries():
        (tmp_path / "model" / name).write_text("cut off")
    game, finder = shelf.named("mombasa"), Finder(tmp_path, tmp_path / "model")
    assert ask(finder, game, "what does crossing a double border cost").warnings == ()  # Sure without the model.
    warned, again, plain = ask(finder, game, "cards"), ask(finder, game, "cards"), ask(Finder(tmp_path), game, "cards")
    assert ["installed again" in warning.en for warning in warned.warnings] == [True]
    assert again == warned
    assert warned.answers == plain.answers
    shutil.rmtree(tmp_path / "model")
    assert ask(finder, game, "cards") == plain


@needs_model
def test_a_model_that_is_repaired_is_used_again(tmp_path, write_game):
    folder, zoo, question = tmp_path / "model", write_game("zoo", ZOO, "en"), "Wer kuriert Erkrankte?"
    folder.mkdir()
    (folder / VOCABULARY.name).symlink_to(Path(MODEL, VOCABULARY.name))
    finder = Finder(tmp_path, folder)
    assert ask(finder, zoo, question).warnings
    (folder / WEIGHTS.name).symlink_to(Path(MODEL, WEIGHTS.name))
    reply = ask(finder, zoo, question)
    assert (reply.answers[0].rule, reply.warnings) == ("illness", ())


@pytest.mark.parametrize("folder", ["missing", "."])
def test_no_model_is_no_fault(tmp_path, orchard, folder):
    reply = ask(Finder(tmp_path, tmp_path / folder), orchard, "Münzen")
    assert (reply.found, reply.warnings) == (True, ())


@needs_model
def test_the_model_answers_a_german_question_whose_words_no_list_translates(tmp_path, write_game):
    zoo, question = write_game("zoo", ZOO, "en"), "Wer kuriert Erkrankte?"
    assert not ask(Finder(tmp_path), zoo, question).found
    reply = ask(Finder(tmp_path, Path(MODEL)), zoo, question)
    assert (reply.answers[0].rule, reply.answers[0].highlight) == ("illness", ZOO["illness"][1])


@needs_model
def test_the_model_does_not_answer_what_the_rules_lack(tmp_path, write_game):
    assert not ask(Finder(tmp_path, Path(MODEL)), write_game("zoo", ZOO, "en"), "Wo bestellen wir Pizza?").found
