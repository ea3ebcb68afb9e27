import json

import pytest

from ksr import Library

BORDER = "what does crossing a double border cost"


def ask(phone, question):
    return phone.send("get", phone.origin + "/ask", {"q": question})


def test_an_answer_has_its_highlight_note_and_source_and_leads_on(evening):
    tonight = evening("mombasa")
    tonight.library.note("mombasa", "We count twice", rule="expansion-cost")
    phone, reply = ask(tonight.phone(), BORDER), tonight.library.ask("mombasa", BORDER)
    assert phone.find("article h2") == [reply.answers[0].title]
    assert " ".join(phone.find("mark")) in " ".join(reply.answers[0].highlight.replace("- ", "").split())
    assert "double" in " ".join(phone.find("mark"))
    assert "We count twice" in phone.text
    assert "Source:" in phone.text
    related = reply.answers[0].related[0].title
    assert phone.follow(related).find("h1") == [related]


def test_each_phone_has_its_language_and_its_follow_ups(evening):
    tonight = evening("mombasa")
    anna, ben = tonight.phone("de-AT,de;q=0.9,en;q=0.8"), tonight.phone("fr,en;q=0.5")
    assert (anna.find("#tabs a")[0], ben.find("#tabs a")[0]) == ("Fragen", "Ask")
    first, then = "how much money do we start with", "and with two players?"
    ask(ben, first), ask(anna, BORDER)
    after = tonight.library.ask("mombasa", then, after=first).answers[0].title
    assert after != tonight.library.ask("mombasa", then, after=BORDER).answers[0].title
    assert ask(ben, then).find("article h2") == ask(ben, then).find("article h2") == [after]
    assert ben.open("/games").press("Deutsch").find("#tabs a")[0] == "Fragen"


def test_a_question_that_is_too_long_stays_in_its_field(evening):
    phone = ask(evening("mombasa").phone(), "cost " * 500)
    assert (phone.status, len(phone.find(".fault")), phone.value("Your question")) == (422, 1, ("cost " * 500).strip())


def test_the_assistant_is_asked_only_if_the_table_has_it(evening):
    requests, vague = [], "can I put my little house next to hers"
    ask(evening("mombasa", assistant=lambda request: requests.append(request) or json.dumps({})).phone(), vague)
    assert [vague in request for request in requests] == [True]


@pytest.mark.parametrize("lang", ["en", "de"])
@pytest.mark.parametrize("game", [each.card.id for each in Library().games() if each.built_in])
def test_every_page_of_a_built_in_game_opens(evening, game, lang):
    phone = evening(game).phone(lang)
    links = {
        link.attrs["href"]
        for path in ("/ask", "/rules", "/round", "/calc", "/score")
        for link in phone.open(path).page.query("a")
    }
    assert len(links) > 20
    assert {phone.open(link).status for link in links} == {200}


def test_the_round_is_the_tables_and_two_taps_move_it_once(evening):
    tonight = evening("mombasa")
    anna, ben = (tonight.phone().open("/round") for _ in range(2))
    titles = [phase.title for phase in tonight.library.checklist("mombasa", round=1).phases]
    assert anna.find("h1") == titles[:1]
    anna.press("Next"), ben.press("Next")
    assert anna.open("/round").find("h1") == ben.find("h1") == titles[1:2]
    assert ben.press("5").find(".origin")[0] == "Round 5/7"
    assert evening("mombasa").phone().open("/round").find(".origin")[0] == "Round 5/7"


def test_a_calculator_shows_its_working_and_keeps_a_bad_value(evening):
    tonight = evening("zavandor")
    phone = tonight.phone().open("/calc/mining").press("Calculate", {"Rub": "many"})
    assert (phone.value("Rub"), len(phone.find(".fault")), phone.find(".pad")) == ("many", 1, [])
    phone.press("Calculate", {"Rub": "2+1"})
    lines = tonight.library.calc_words("zavandor", "mining", ["ruby=3"]).lines
    assert phone.find(".pad th[scope=row]") == [line.label for line in lines]
    assert all(figure.working.replace(" × ", "×") in phone.text for line in lines for figure in line.figures.values())


def test_the_table_moves_on_without_scanning_again(evening):
    tonight = evening()
    anna, ben = tonight.phone(), tonight.phone()
    assert anna.find("h1") == ["What are you playing?"]
    anna.press("Mombasa")
    late = ben.sit("Ben").filled("Enter", {"Cash": "9"})
    anna.open("/games").press("Open", {"The game's title": "Skyjo"})
    assert ben.send(*late).status == 409
    assert ben.open("/").find("#top strong") == ["Skyjo"]
    anna.open("/games").press("Mombasa")
    assert ben.open("/score").find("#column h2") == ["Ben"]


def test_a_supplement_is_switched_for_the_phones_too_and_damage_is_not_hidden(evening, home, tmp_path):
    (tmp_path / "house.md").write_text("# Grandma\n\n## Snacks\n\nWhoever brings snacks is the start player.\n")
    tonight = evening("mombasa")
    phone = tonight.phone()
    tonight.library.add_supplement("mombasa", tmp_path / "house.md", id="grandma", kind="house")
    assert "Grandma" in phone.open("/round").text
    tonight.library.switch("mombasa", "grandma", on=False)
    assert "Grandma" not in phone.open("/round").text
    assert phone.find("#warning") == []
    (home / "state/supplements/mombasa.json").write_text("{")
    for path in ("/round", "/ask?q=start player"):
        assert phone.open(path).find("#warning")
        assert str(home) not in phone.html
    assert sum("mombasa.json" in line for line in tonight.told) == 1
    assert "The computer's screen says" in phone.open("/score").text


def test_a_calculator_that_compares_players_begins_with_two(evening):
    assert evening("vinhos-2016").phone().open("/calc/fair").find("h2") == ["Player 1", "Player 2", "Table"]
