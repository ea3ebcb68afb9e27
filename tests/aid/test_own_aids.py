import random
import re

import pypdfium2
import pytest
from aid.games import made_up
from aid.printout import printed

from ksr.aid.pdf.aid import render_aid
from ksr.checklists import checklist


def whole(sides):
    return "".join(side.text for side in sides)


def grid_columns(side):
    """Counted along the row of totals, without the column of labels."""
    y = side.find("Total").y0 + 5
    return sum(shape.width < 2 and shape.y0 < y < shape.y1 for shape in side.shapes) - 2


def test_a_bare_game_gets_no_tracker_and_a_blank_grid(tmp_path):
    aid, (front, back) = printed(made_up(tmp_path))
    assert aid.warnings == ()
    assert not front.has("Round 1 2 3")
    assert grid_columns(back) == 6
    assert not back.has("Key terms")
    assert not back.has("Easily forgotten")


def test_a_game_without_phases_prints_no_blank_page(tmp_path):
    _, (page,) = printed(made_up(tmp_path, course={"phases": []}))
    assert page.has("Orchard") and page.has("Score sheet")


def test_card_suits_and_stars_are_printed(tmp_path):
    game = made_up(tmp_path, steps=[{"text": "Follow ♠ ♥ ♦ ♣ or play a ★."}])
    aid = render_aid(game, checklist(game, "en"), "a4")
    text = pypdfium2.PdfDocument(aid.data)[0].get_textpage().get_text_bounded()
    assert aid.warnings == () and "Follow♠♥♦♣orplaya★." in "".join(text.split())


def test_each_kind_of_step_looks_different(tmp_path):
    steps = [
        {"text": "Water."},
        {"option": "Shake", "text": "the tree"},
        {"text": "Prune.", "optional": True},
        {"text": "Pay.", "forgotten": True},
    ]
    front = printed(made_up(tmp_path, steps=steps))[1][0]

    def boxes_before(text):
        letter = front.find(text)
        return [s for s in front.shapes if s.stroke and 0 < letter.x0 - s.x1 < 40 and s.y0 < letter.y0 + 5 < s.y1]

    assert [box.dashed for box in boxes_before("Water")] == [False]
    assert [box.dashed for box in boxes_before("Optional rule: Prune")] == [True]
    assert boxes_before("Shake") == []
    assert "Semibold" in front.find("Pay").fontname
    assert front.shapes_around(front.find("Pay"))
    assert not front.shapes_around(front.find("Water"))


@pytest.mark.parametrize(("players", "columns"), [(None, 5), (3, 3)])
def test_the_grid_has_the_players_rows_and_a_column_for_each(tmp_path, players, columns):
    rows = [{"label": "Apples"}, {"label": "Weather", "for": "table", "formula": "1"}, {"label": "Pears"}]
    back = printed(made_up(tmp_path, card={"players": {"min": 2, "max": 5}}, rows=rows), players=players)[1][1]
    assert back.has("Name Apples Pears Total")
    assert grid_columns(back) == columns


def test_a_game_in_one_language_explains_its_key_terms(tmp_path):
    terms = [{"term": "windfall", "short": "WF", "meaning": "fallen fruit", "key": True}, {"term": "ladder"}]
    back = printed(made_up(tmp_path, terms=terms))[1][1]
    assert back.has("windfall (WF) fallen fruit")
    assert not back.has("ladder")


def test_each_reporter_is_credited_once(tmp_path):
    credits = ["Ada, Bo", "Bo, Cy (blog, 2020)", "Ada (again)"]
    sources = {f"s{n}": {"grade": "reported", "credit": credit} for n, credit in enumerate(credits)}
    back = printed(made_up(tmp_path, card={"sources": sources}))[1][1]
    assert back.has("Further sources: Ada, Bo, Cy (blog, 2020).")


def test_markup_stays_text(tmp_path):
    text = r"<b>x</b> &amp; <img src='a'/> (a\) {0} %s"
    game = made_up(
        tmp_path,
        card={"title": "<i>", "edition": "a&b", "credit": text},
        steps=[{"text": text}],
        terms=[{"term": text, "key": True}],
        rows=[{"label": text}],
    )
    _, (front, back) = printed(game)
    assert front.has("<i> a&b")
    assert front.has(text)
    assert back.text.count(text.replace(" ", "")) == 3


def test_a_missing_character_gets_a_stand_in_and_a_warning(tmp_path):
    aid, (front, _) = printed(made_up(tmp_path, steps=[{"text": "Roll 🎲 for 茶 or 茶."}]))
    assert front.has("Roll [?] for [?] or [?].")
    (warning,) = aid.warnings
    assert "🎲 (U+1F3B2), 茶 (U+8336)" in warning.en
    assert "U+8336" in warning.de


def test_the_warning_about_many_characters_stays_short(tmp_path):
    aid, _ = printed(made_up(tmp_path, card={"title": "".join(map(chr, range(0x4E00, 0x4E64)))}))
    assert "and 92 more" in aid.warnings[0].en


def test_other_alphabets_and_loose_accents_need_no_warning(tmp_path):
    phase = {"id": "a", "title": "Ход", "who": "Все игроки", "steps": [{"text": "Zoe\u0308 → Łó\u00addź ≥ Ω"}]}
    aid, (front, _) = printed(made_up(tmp_path, course={"phases": [phase]}))
    assert aid.warnings == ()
    assert front.has("Ход Все игроки Zoë → Łódź ≥ Ω")


def test_300_steps_flow_on_in_order(tmp_path):
    chance = random.Random(4)
    steps = [
        {"text": f"#{n}# " + "fruit " * chance.randrange(20), "forgotten": n % 7 == 0}
        | ({"option": "Pick"} if chance.random() < 0.3 else {})
        for n in range(300)
    ]
    _, sides = printed(made_up(tmp_path, steps=steps))
    assert re.findall(r"#(\d+)#", whole(sides)) == [str(n) for n in range(300)]
    assert all(side.has("Harvest continued") and side.has("Orchard") for side in sides[:-2])
    assert all(side.widest_blank() < 70 for side in sides[:-2])
    assert sides[-1].has(f"Page {len(sides)} of {len(sides)}")


@pytest.mark.parametrize("text", ["Q" * 300, "QQQQ " * 200, "Q" * 4000], ids=["word", "sentence", "page"])
@pytest.mark.parametrize("place", ["title", "edition", "credit", "phase", "ending", "who", "step", "term", "row"])
def test_a_long_text_is_printed_whole(tmp_path, place, text):
    def at(name):
        return text if name == place else name

    phases = [
        {"id": "a", "title": at("phase"), "who": at("who"), "rounds": 2, "steps": [{"text": at("step")}]},
        {"id": "b", "title": at("ending"), "stage": "end", "steps": [{"text": "Count."}]},
    ]
    game = made_up(
        tmp_path,
        card={name: at(name) for name in ("title", "edition", "credit")},
        course={"phases": phases},
        terms=[{"term": at("term"), "key": True}],
        rows=[{"label": at("row")}],
    )
    _, sides = printed(game, paper="letter")
    # Running heads and the tracker repeat a text in short, with an ellipsis.
    assert re.sub("Q{1,60}…", "", whole(sides)).count("Q") == text.count("Q")


def test_60_score_rows_run_on_under_a_row_for_names(tmp_path):
    _, sides = printed(made_up(tmp_path, rows=[{"label": f"#{n}#"} for n in range(60)]))
    assert re.findall(r"#(\d+)#", whole(sides)) == [str(n) for n in range(60)]
    assert len(sides) > 2
    assert all(side.has("Name") for side in sides[1:])


def test_99_players_get_a_column_each(tmp_path):
    _, sides = printed(made_up(tmp_path, rows=[{"label": "Apples"}]), players=99)
    grids = whole(sides).count("NameApplesTotal")
    uprights = sum(shape.width < 2 and shape.height > 15 for side in sides for shape in side.shapes)
    assert uprights == 3 * (99 + 2 * grids)


def test_999_rounds_get_a_field_each(tmp_path):
    _, sides = printed(made_up(tmp_path, course={"rounds": {"count": 999}}))
    numbers = re.sub(r"Page\d+of\d+|\D", "", whole(sides))
    assert numbers == "".join(map(str, range(1, 1000)))
