"""Values of Mombasa, Zavandor and Diamonds Club that are easy to get wrong, and their overviews."""

import pytest
from aid.games import built_in

import ksr
from ksr.checklists import checklist

MARK = {"de": "(unbestätigt)", "en": "(unconfirmed)"}
each_game = pytest.mark.parametrize("game", ["mombasa", "zavandor", "diamonds-club"])


def text(game, rule, lang):
    return " ".join(built_in(game).rules[rule].text[lang].split())


def steps(game, rule, lang):
    phases = checklist(built_in(game), lang).phases
    return [step.text for phase in phases for step in phase.steps if step.rule == rule]


@pytest.mark.parametrize(("lang", "limit"), [("de", "nur das dort abgebildete"), ("en", "only the building pictured")])
def test_the_checklist_keeps_a_mandatory_space_for_its_own_building(lang, limit):
    assert any(limit in step and MARK[lang] in step for step in steps("diamonds-club", "mandatory-spaces", lang))


@pytest.mark.parametrize(("lang", "counted"), [("de", "je 4 Karten"), ("en", "every 4 of its cards")])
def test_the_payout_counts_cards_and_marks_counting_gems_as_unconfirmed(lang, counted):
    _, drop = steps("zavandor", "second-round-payout", lang)
    assert counted in drop
    assert drop.endswith(f"4 {MARK[lang]}.")


def test_the_player_counts_stand_beside_the_points_goals():
    goals = [step for step in steps("zavandor", "game-end", "de") if "20/18/16" in step]
    assert len(goals) == 2
    assert all("20/18/16 Siegpunkte (2/3/4 Spieler)" in step for step in goals)


def test_the_company_tracks_have_eight_extra_bonus_spaces():
    assert text("mombasa", "track-bonus-spaces", "en").split(" - ")[1:] == [
        "1 bookkeeping point and 2 diamond steps, or 2 points and 1 step",
        "2 bookkeeping points and 2 diamond steps",
        "buy 1 card with pounds at its full price and/or take 1 diamond step",
        "buy 1 card with pounds for 1 less and/or take 2 diamond steps",
        "discard 1 hand card for its crate value plus 3 pounds",
        "discard 1 coffee card from your hand for its crate value plus 8 pounds",
        "track D2: 2 steps each on 2 other company tracks",
        "track D2: 2 steps each on all 3 other company tracks",
    ]


def test_a_diamond_goes_to_the_most_coins_left_whatever_was_spent():
    assert "most coins left" in text("diamonds-club", "overview", "en")


def test_five_bananas_move_cape_town_and_the_diamond_marker():
    assert "5 bananas give 3 steps on Cape Town's track and 1 diamond step" in text("mombasa", "majority-spaces", "en")


def test_over_20_coins_in_a_base_look_like_a_slip_but_are_still_scored():
    table = {"mombasa": 21, "cape_town": 0, "saint_louis": 0, "cairo": 0}
    holding = {**dict.fromkeys([*table, "cash", "diamond_track", "bookkeeping_track"], 0), "mombasa": 2}
    result = ksr.score("mombasa", {"table": table, "players": {"Anna": holding, "Ben": holding}}, lang="en")
    assert [player.total for player in result.players] == [42, 42]
    assert "no maximum is known" in str(result.notices)


@each_game
def test_the_overview_comes_first(game):
    assert next(iter(built_in(game).rules)) == "overview"


@each_game
@pytest.mark.parametrize("question", ["explain the game to me", "wie geht das Spiel"])
def test_a_newcomer_gets_the_overview(game, question):
    assert ksr.ask(game, question).answers[0].rule == "overview"


@each_game
@pytest.mark.parametrize(
    ("question", "rule"), [("how does a round work", "round-structure"), ("wann endet das Spiel", "game-end")]
)
def test_a_narrower_question_gets_its_own_rule(game, question, rule):
    assert ksr.ask(game, question).answers[0].rule == rule
