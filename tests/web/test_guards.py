import pytest

from ksr.web.phones import MOST_PHONES

PATHS = ["/", "/ask?q=tie", "/score", "/round", "/games", "/rules", "/revision", "/static/style.css", "/nowhere"]
MARKUP = '<img src=x onerror="alert(1)">{{7*7}}'


def test_without_the_key_there_is_nothing(evening):
    stranger = evening("mombasa").stranger()
    answers = [stranger.get(path) for path in [*PATHS, "/?key=", "/?key=wrong", "/?key=ä"]]
    answers += [stranger.post("/score"), stranger.get("/", headers={"cookie": "ksr-8642=guess"})]
    assert {answer.status_code for answer in answers} == {403}
    assert not any("Mombasa" in answer.text for answer in answers)


def test_the_key_is_new_each_time_and_becomes_a_cookie_for_each_phone(evening):
    tonight = evening("mombasa")
    first, second = (tonight.stranger().get(tonight.app.url) for _ in range(2))
    assert (first.status_code, first.headers["location"]) == (303, "/")
    cookie = first.headers["set-cookie"]
    assert cookie.startswith("ksr-8642=")
    assert {"HttpOnly", "SameSite=lax"} <= set(cookie.split("; "))
    assert cookie != second.headers["set-cookie"]
    assert tonight.app.url != evening().app.url
    assert tonight.app.url.partition("=")[2] not in cookie + tonight.phone().html + " ".join(tonight.told)


def test_another_host_name_is_refused_even_with_the_key(evening):
    tonight = evening("mombasa")
    assert tonight.phone().client.get("/ask", headers={"host": "other.example:8642"}).status_code == 403
    assert tonight.stranger().get(tonight.app.url, headers={"host": "localhost:8642"}).status_code == 403


def test_a_change_needs_the_origin_and_this_phones_token(evening):
    tonight = evening("mombasa")
    phone = tonight.phone().open("/score")
    _, url, data = phone.filled("Join", {"Your name": "Anna"})
    for headers in ({}, {"origin": "null"}, {"origin": "http://127.0.0.1:8643"}):
        assert phone.client.post(url, data=data, headers=headers).status_code == 403
    assert phone.send("post", url, {**data, "token": "guess"}).status == 403
    assert tonight.phone().send("post", url, data).status == 403
    phone.send("get", url, data)
    assert tonight.table.scoring.people == ()
    assert phone.send("post", url, data).status == 200
    assert tonight.table.scoring.people == ("Anna",)


def test_bodies_phones_and_wrong_keys_are_limited(evening):
    tonight = evening("mombasa")
    assert tonight.phone().open("/score").press("Join", {"Your name": "x" * 70_000}).status == 413
    stranger = tonight.stranger()
    assert [stranger.get("/?key=no").status_code for _ in range(11)][-2:] == [403, 429]
    assert tonight.phone().status == 200
    for _ in range(MOST_PHONES - 2):
        tonight.table.phones.join()
    assert tonight.phone().status == 429


def test_every_answer_has_the_strict_headers(evening):
    tonight = evening("mombasa")
    for client in (tonight.phone().client, tonight.stranger()):
        for path in PATHS:
            headers = client.get(path).headers
            assert "default-src 'none'" in headers["content-security-policy"]
            assert "unsafe" not in headers["content-security-policy"]
            assert headers["referrer-policy"] == "same-origin"


@pytest.mark.parametrize(
    "path",
    ["/static/%2e%2e/app.py", "/rules/..%2f..%2fsettings.yaml", "/calc/nothing", "/history", "/rules/x/page.png"],
)
def test_no_address_leads_to_a_file(evening, home, path):
    phone = evening("mombasa").phone().open(path)
    assert phone.status == 404
    assert str(home) not in phone.html


def test_a_game_is_never_a_path(evening, tmp_path):
    tonight = evening("mombasa")
    phone = tonight.phone().open("/games")
    method, url, data = phone.filled("Mombasa")
    assert phone.send(method, url, {**data, "game": str(tmp_path)}).status == 404
    assert tonight.table.game.id == "mombasa"


def test_names_questions_and_rules_stay_text(evening, tmp_path):
    (tmp_path / "rules.md").write_text(f"# Sheep\n\n## Shearing\n\nShear each sheep once `{MARKUP}` in a turn.\n")
    tonight = evening()
    tonight.library.add(tmp_path / "rules.md", id="sheep", title=MARKUP)
    tonight.library.note("sheep", MARKUP, rule="shearing")
    tonight.table.play("sheep")
    phone = tonight.phone().open("/score").press("Use this", {"Categories": "<i>Wool</i>"}).sit("<b>Al</b>").enter(3)
    pages = [phone.html, phone.open("/games").html, phone.open("/ask").press("Ask", {"Your q": f"shear {MARKUP}"}).html]
    assert not any(mark in page for page in pages for mark in ("<img", "<b>", "<i>"))
    assert phone.text.count(MARKUP) >= 3


def test_earlier_plays_are_out_of_reach(evening):
    tonight = evening()
    tonight.library.save_score(None, {"players": {"Ida": 7654}}, pad="Secret game", place="Cellar", comment="Private")
    tonight.table.play_on_pad("Secret game")
    phone = tonight.phone()
    pages = "".join(phone.open(path).html for path in PATHS)
    assert "Ida" in phone.open("/score").press("Use this").find("#seat button")
    assert [word for word in ("7654", "Cellar", "Private") if word in pages] == []
