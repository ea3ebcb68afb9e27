import pytest
from aid.games import BUILT_IN, built_in
from aid.printout import printed
from pypdfium2 import PdfDocument

from ksr.aid.pdf.aid import render_aid
from ksr.checklists import checklist


@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("letter", (612, 792))])
@pytest.mark.parametrize("lang", ["en", "de"])
@pytest.mark.parametrize("name", BUILT_IN)
def test_everything_is_on_one_well_filled_sheet(name, lang, paper, size):
    game = built_in(name)
    listed = checklist(game, lang)
    aid, (front, back) = printed(game, lang, paper)

    assert aid.warnings == ()
    for side in (front, back):
        assert (round(side.width), round(side.height)) == size
        assert side.has(game.card.title[lang] + game.card.edition[lang])
        assert side.widest_blank() < 70
    for phase in listed.phases:
        texts = [phase.title, phase.who, phase.condition, *(step.text for step in phase.steps)]
        assert [text for text in texts if not (back if phase.stage == "end" else front).has(text)] == []
    terms = [term for term in game.glossary if term.key]
    texts = [
        *(step.text for step in listed.reminders),
        *(row.label[lang] for row in game.sheets["score"].rows if not row.for_table and row.id != "adjustment"),
        *(text[each] for term in terms for text in (term.term, term.short) for each in ("en", "de")),
        *(source.credit[lang] for source in game.card.sources.values() if source.grade in ("summary", "rulebook")),
        game.card.credit[lang],
    ]
    assert [text for text in texts if not back.has(text)] == []
    assert not back.has("Adjustment")


def test_the_edition_is_white_on_black_on_both_sides():
    game = built_in("vinhos-2016")
    for side in printed(game)[1]:
        letter = side.find(game.card.edition.en)
        assert letter.size > 15
        assert letter.grey == 1
        assert [shape.grey for shape in side.shapes_around(letter)] == [0]


def test_the_tracker_names_the_years_with_a_fair():
    front = printed(built_in("vinhos-2010"), "de")[1][0]
    assert front.has("Jahr 1 2 3 Messe 4 5 Messe 6 Messe")


def test_the_tracker_names_the_one_round_without_a_phase():
    assert printed(built_in("mombasa"))[1][0].has("Round 1 2 3 4 5 6 7 Skip: Preparation")


def test_a_narrowed_aid_shows_its_setting_and_leaves_out_the_rest():
    game = built_in("zavandor")
    _, (front, back) = printed(game, round=3, players=3)
    assert front.has("Round 3, 3 players")
    assert back.has("Round 3, 3 players")
    assert front.has("18")
    assert not front.has("20/18/16")
    assert not front.has(checklist(game, "en").phases[0].steps[0].text)


def test_an_aid_of_the_ending_alone_has_it_on_the_front():
    game = built_in("mombasa")
    ending = checklist(game, "en").phases[-1]
    _, (front, back) = printed(game, phase=ending.id)
    assert front.has(ending.steps[0].text)
    assert not back.has(ending.steps[0].text)


def test_the_file_names_its_title_and_language_and_embeds_its_fonts():
    game = built_in("vinhos-2010")
    data = render_aid(game, checklist(game, "de"), "a4").data
    assert PdfDocument(data).get_metadata_value("Title") == "Vinhos Deluxe: 2010er Auslese – Spielhilfe"
    assert b"/Lang (de)" in data
    assert b"/FontFile2" in data
    assert b"Helvetica" not in data
    assert data == render_aid(game, checklist(game, "de"), "a4").data
