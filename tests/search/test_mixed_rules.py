"""A supplement's rules have no sample questions and perhaps another language, and share an index with the game's."""

from dataclasses import replace

import pytest

from ksr.files.paths import bundled
from ksr.games.loading import load_game
from ksr.games.model import Rule
from ksr.phrases import BLANK, Phrase
from ksr.search.building import build
from ksr.search.inquiry import Inquiry
from ksr.search.lexicon import lexicon_of, read_lists
from ksr.search.rule_index import RuleIndex
from ksr.search.weights import FILE, read_weights
from quality.questions import bundled_files, read_questions

LEXICON = lexicon_of(read_lists(bundled("index")))
WEIGHTS = read_weights(bundled("index") / FILE)
FAQ = {
    "misdeal": ("What if we shuffled the books by mistake?", "Sort the books again and refill the display."),
    "timer": ("Is there a time limit for planning?", "No, but you may agree on one minute for each player."),
    "talk": ("May players negotiate?", "You may talk and make promises, but no promise is binding."),
    "lost": ("We lost a trading post", "Use any wooden piece of the same colour as a replacement."),
}


@pytest.fixture(scope="module")
def games(shelf):
    base = load_game(shelf.named("mombasa"))
    faq = {
        name: Rule(name, Phrase.same(title), Phrase.same(text), BLANK, {}, {}, (), (), languages=("en",))
        for name, (title, text) in FAQ.items()
    }
    noted = replace(base.rules["planning"], notes=("Oma darf ihren Strickkorb auf den Tisch stellen.",))
    layered = replace(base, rules={**base.rules, "planning": noted, **faq})
    return [(list(game.rules), RuleIndex(build(game, LEXICON))) for game in (base, layered)]


def best(game, question):
    rules, index = game
    inquiry = Inquiry(question, None, index, LEXICON, "en")
    return next((rules[rule] for rule in inquiry.answers(inquiry.verdict(WEIGHTS), 1)), None)


@pytest.mark.parametrize(
    ("question", "rule"),
    [
        ("we accidentally shuffled the books", "misdeal"),
        ("wir haben die Bücher versehentlich gemischt", "misdeal"),
        ("how many minutes do I get for planning", "timer"),
        ("are promises binding", "talk"),
        ("Dürfen wir verhandeln?", "talk"),
        ("wir haben einen Handelsposten verloren, gibt es Ersatz?", "lost"),
        ("wohin mit dem Strickkorb", "planning"),
    ],
)
def test_a_bare_rule_is_found_beside_rich_ones(games, question, rule):
    assert best(games[1], question) == rule


def test_the_games_own_rules_are_found_as_before(games):
    asked = [each for each in read_questions(*bundled_files("more-questions")) if each.game == "mombasa"]
    without, with_faq = (sum(best(game, each.question) in each.labels for each in asked) for game in games)
    assert without > 200
    assert with_faq >= without - len(asked) / 100
