import pytest

from ksr.files.paths import bundled
from ksr.search.concerns import concerns_in, read_concerns
from ksr.search.lexicon import lexicon_of, read_lists
from ksr.search.words import plain

LEXICON = lexicon_of(read_lists(bundled("index")))
SHELLS = {
    "diving": ("Diving", "When you dive, take the top shell from the reef and add it to your shells."),
    "market": ("The market", "At the market, the shells of each colour fetch the price that is printed there."),
    "holding": ("Your net", "All shells stay hidden until the last round."),
    "storm": ("Storms", "A storm washes one of your shells back to the reef."),
}


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("we ran out of cards", ("shortage",)),
        ("we ran and went out", ()),
        ("is there a tiebreaker", ("tie",)),
        ("the empty tier", ("shortage",)),
        ("a tie as the deck ran out", ("shortage", "tie")),
        ("", ()),
    ],
)
def test_a_cue_is_a_whole_word_a_phrase_or_a_beginning(text, found):
    asking, _ = read_concerns(["tie: tie tiebreak* > equal", "shortage: ran_out empty > reshuffle*"])
    assert concerns_in(text.split(), asking) == found


def test_both_languages_ask_and_answer_the_same_concerns():
    sides = [cues for language in LEXICON.values() for cues in (language.asking, language.answering)]
    first, *others = ({name for filed in cues.values() for _, name in filed} for cues in sides)
    assert first
    assert others == [first] * 3


@pytest.mark.parametrize("question", ["Must I tell the others about my shells?", "Muss ich meine shells verraten?"])
def test_a_rule_answers_a_concern_in_other_words(ask, write_game, question):
    assert ask([write_game("reef", SHELLS, "en")], question).answers[0].rule == "holding"


def test_the_highlight_is_the_sentence_that_answers_the_concern(ask, write_game):
    answer = "Pearls are kept hidden."
    filler = (
        "Pearls grow in the deep water of the lagoon, where the divers of the island find them in the morning. " * 3
    )
    rules = {**SHELLS, "pearls": ("Pearls", f"{filler}{filler}{answer}")}
    assert answer in ask([write_game("reef", rules, "en")], "Must I tell anyone my pearls?").answers[0].highlight


def test_a_listed_phrase_is_spelled_as_its_words_are_in_a_question():
    assert "starter" in concerns_in([*map(plain, ["who", "goes", "first"])], LEXICON["en"].asking)
