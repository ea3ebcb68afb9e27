import pytest

from ksr.files.paths import bundled
from ksr.search.compounds import parts_of
from ksr.search.lexicon import lexicon_of, read_lists
from ksr.search.words import plain, split

LEXICON = lexicon_of(read_lists(bundled("index")))


def stems(lang, text):
    return [LEXICON[lang].stem(plain(word)) for word in split(text)]


@pytest.mark.parametrize(
    ("lang", "forms"),
    [
        ("de", "Münze Münzen Muenzen"),
        ("de", "Fass Faß Fässer Fässern"),
        ("de", "kaufen kauft kaufst gekauft gekaufte"),
        ("de", "ziehen zieht gezogen"),
        ("de", "abgeben abgegeben abzugeben"),
        ("de", "Gebiet Gebiete Gebieten"),
        ("de", "drei dritt 3 3er"),
        ("en", "buy buys buying bought"),
        ("en", "score scores scored scoring"),
        ("en", "value values valued"),
        ("en", "not don't can’t"),
    ],
)
def test_forms_share_a_stem(lang, forms):
    assert len(set(stems(lang, forms))) == 1


@pytest.mark.parametrize(("lang", "words"), [("de", "Spiel Spieler"), ("de", "Markt Marker"), ("en", "plan plane")])
def test_different_words_stay_apart(lang, words):
    assert len(set(stems(lang, words))) == 2


@pytest.mark.parametrize(
    ("word", "parts"),
    [("Aktionsphase", "Aktion Phase"), ("Siegpunkte", "Sieg Punkt"), ("Zielpreis", "Ziel Preis"), ("Gegenstand", "")],
)
def test_compounds(word, parts):
    assert parts_of(plain(word), LEXICON["de"], known=()) == stems("de", parts)
