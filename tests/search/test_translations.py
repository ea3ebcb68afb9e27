import pytest

from ksr.files.paths import bundled
from ksr.search.lexicon import lexicon_of, read_lists

LEXICON = lexicon_of(read_lists(bundled("index")))
ENGLISH = {
    "one": ("The otter", "The otter scores 2 points beside a salmon."),
    "two": ("The duke", "The duke scores 3 points beside a fence."),
    "three": ("The owl", "The owl scores 4 points beside an egg."),
}
GERMAN = {
    "one": ("Otter", "Der Otter bringt neben einem Lachs 2 Punkte."),
    "two": ("Herzog", "Der Herzog bringt neben einem Zaun 3 Punkte."),
    "three": ("Eule", "Die Eule bringt neben einem Ei 4 Punkte."),
}


@pytest.mark.parametrize(
    ("lang", "word", "translation"),
    [("de", "herzogs", "duke"), ("de", "zaune", "fence"), ("en", "armies", "armee"), ("en", "eggs", "ei")],
)
def test_any_form_of_a_word_is_translated(lang, word, translation):
    own, other = LEXICON[lang], LEXICON["en" if lang == "de" else "de"]
    assert other.stem(translation) in own.translations.of(own.stem(word), other.translations)


@pytest.mark.parametrize("stem", ["", "h", "herzo", "qwertz"])
def test_the_beginning_of_a_word_is_not_the_word(stem):
    assert stem not in LEXICON["de"].translations


@pytest.mark.parametrize(
    ("question", "rule"),
    [("Was bringt der Herzog?", "two"), ("Wozu sind die Lachse gut?", "one"), ("Und der Herzogszaun?", "two")],
)
def test_a_german_question_to_an_english_game_on_any_theme(ask, write_game, question, rule):
    assert ask([write_game("meadow", ENGLISH, "en")], question).answers[0].rule == rule


@pytest.mark.parametrize(("question", "rule"), [("What does the duke score?", "two"), ("what about owls", "three")])
def test_an_english_question_to_a_german_game_on_any_theme(ask, write_game, question, rule):
    assert ask([write_game("wiese", GERMAN, "de")], question).answers[0].rule == rule
