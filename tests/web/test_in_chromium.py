"""Whole evenings with several phones in a real browser."""

import shutil
import signal
import sys

import pytest
from playwright.sync_api import expect, sync_playwright
from reportlab.pdfgen.canvas import Canvas

from ksr import Library

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
pytestmark = pytest.mark.skipif(not CHROMIUM or sys.platform == "win32", reason="Chromium is not installed")
expect.set_options(timeout=30_000)
DOUBLE_TAP = "async button => { button.click(); button.click(); await queue; }"


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=["--disable-quic"])


@pytest.fixture
def scan(browser):
    """Gives the page of a new phone. A script error or a breach of the content policy fails the test."""
    phones, faults = [], []

    def phone(server, locale="en-GB", **more):
        phones.append(browser.new_context(viewport={"width": 360, "height": 740}, locale=locale, **more))
        page = phones[-1].new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.on(
            "console", lambda line: line.type == "error" and "Failed to load" not in line.text and faults.append(line)
        )
        page.goto(server.url)
        return page

    yield phone
    for each in phones:
        each.close()
    assert faults == []


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def go(page, tab):
    page.locator("#tabs").get_by_role("link", name=tab).click()
    page.wait_for_load_state()


def sit(page, name):
    page.locator("#tabs a").last.click()
    page.wait_for_url("**/score")  # Until it has loaded, with its script.
    page.locator("#sit-name").fill(name)
    page.locator("#sit-name").press("Enter")
    expect(page.locator("#column h2")).to_contain_text(name)


def enter(page, heading, *values):
    expect(page.locator("#column h2")).to_contain_text(heading)
    for number, value in enumerate(values):
        page.locator("#cells input[type=text]").nth(number).fill(str(value))
    page.locator("#done").click()


def totals():
    return [{player.name: player.total for player in play.result.players} for play in Library().history()]


def test_an_evening_of_mombasa_and_then_a_plain_pad(serve, scan):
    server = serve("mombasa", "--players", "3")
    anna, ben, cem = scan(server), scan(server, "de-DE"), scan(server, java_script_enabled=False)
    assert "key" not in anna.url
    ben.get_by_label("Deine Frage").fill("was kostet eine doppelte Grenze")
    press(ben, "Fragen")
    expect(ben.locator("mark").first).to_be_visible()

    go(anna, "Round"), go(cem, "Round")
    press(cem, "Next")
    expect(anna.locator("h1")).to_have_text(Library().checklist("mombasa", round=1).phases[1].title)

    sit(anna, "Anna"), sit(ben, "Ben"), sit(cem, "Cem")
    enter(anna, "Anna", 23, 0, "5+2", 1, 2, 25, 15)
    enter(anna, "The table's values", 8, 6, 3, 10)
    enter(ben, "Ben", 17, 6, 1, 0, 4, 10, 30)
    expect(anna.locator("#status")).to_have_text("Still missing: Cem.")
    enter(cem, "Cem", 1, 1, 1, 1, 1, 0, 0)
    for page, verdict in ((anna, "Ben wins with 151."), (ben, "Ben gewinnt")):
        expect(page.locator(".verdict")).to_contain_text(verdict)
        assert page.evaluate("document.documentElement.scrollWidth") <= 360
    assert totals() == [{"Anna": 128, "Ben": 151, "Cem": 28}]

    anna.get_by_role("link", name="Change game").click()
    anna.wait_for_url("**/games")
    anna.get_by_label("The game's title").fill("Pebbles")
    press(anna, "Open")
    anna.get_by_label("The lowest total").check()
    press(anna, "Use this")
    expect(ben.locator("#top strong")).to_have_text("Pebbles")
    sit(anna, "Anna"), sit(ben, "Ben")
    for page, keys in ((anna, ["minus", "3"]), (ben, ["4", "plus", "2", ",5"])):
        page.locator("#cells input[type=text]").first.focus()
        for key in keys:
            page.keyboard.type(key) if key.isdigit() else press(page, key)
        page.locator("#done").click()
    anna.get_by_role("button", name="Save the play").dblclick()
    expect(ben.locator("#result .news")).to_contain_text("gespeichert")
    assert totals()[1:] == [{"Anna": -3, "Ben": 6.5}]


def test_a_refresh_or_a_reload_never_disturbs_typing(serve, scan):
    server = serve("mombasa")
    anna, ben = scan(server), scan(server)
    sit(anna, "Anna")
    cash = anna.get_by_label("Cash")
    cash.press_sequentially("12+")
    sit(ben, "Ben")
    expect(anna.locator("#columns")).to_contain_text("Ben")
    anna.keyboard.type("5")
    expect(cash).to_have_value("12+5")
    anna.reload()
    expect(cash).to_have_value("12+5")

    cash.press("End"), cash.press("x"), cash.press("Enter")
    expect(anna.locator(".bad .fault")).to_contain_text("12+5x")
    enter(ben, "Ben", 1, 1, 1, 1, 1, 0, 0)
    expect(anna.locator("#status")).to_have_text("Still missing: Anna and the table's values.")
    expect(cash).to_have_value("12+5x")
    expect(anna.locator(".bad .fault")).to_be_visible()


def test_of_two_who_change_a_cell_the_later_is_told(serve, scan):
    server = serve("mombasa")
    anna, ben = scan(server), scan(server)
    sit(anna, "Anna"), sit(ben, "Ben")
    ben.locator("#columns").get_by_role("link", name="Anna").click()
    ben.wait_for_url("**who=Anna")
    ben.get_by_label("Cash").fill("32")
    anna.get_by_label("Cash").fill("23")
    anna.keyboard.press("Tab")
    expect(anna.locator(".kept")).to_have_count(1)
    ben.locator("#done").evaluate("async button => { button.focus(); button.click(); await queue; }")
    expect(ben.locator(".bad .fault")).to_contain_text("23")
    expect(anna.get_by_label("Cash")).to_have_value("23")
    ben.wait_for_timeout(600)  # Any sooner, it would be a double tap.
    ben.locator("#done").click()
    expect(anna.get_by_label("Cash")).to_have_value("32")


def test_a_double_tap_moves_one_phase_and_removes_one_player(serve, scan):
    anna = scan(serve("mombasa"))
    go(anna, "Round")
    anna.get_by_role("button", name="Next").evaluate(DOUBLE_TAP)
    expect(anna.locator("h1")).to_have_text(Library().checklist("mombasa", round=1).phases[1].title)
    sit(anna, "Anna")
    anna.locator("#adding summary").click()
    for name in ("Ben", "Cem"):
        anna.locator("#add-name").fill(name), press(anna, "Add")
        expect(anna.locator("#columns")).to_contain_text(name)
    anna.locator("#names summary").click()
    anna.locator("#person-2 [value=remove]").evaluate(DOUBLE_TAP)
    expect(anna.locator("#columns a")).to_have_text(["Anna", "Cem", "Table"])


def test_a_phone_says_when_it_has_lost_the_server_and_loses_nothing(serve, scan):
    server = serve("mombasa")
    anna = scan(server)
    sit(anna, "Anna")
    anna.context.set_offline(True)
    anna.get_by_label("Cash").fill("23")
    anna.keyboard.press("Tab")
    expect(anna.locator("#lost")).to_be_visible()
    anna.context.set_offline(False)
    expect(anna.locator(".kept")).to_have_count(1)
    expect(anna.locator("#lost")).to_be_hidden()

    server.stop(signal.SIGKILL)
    expect(anna.locator("#lost")).to_be_visible()
    server = serve("--port", str(server.port))
    expect(anna.locator("#ended")).to_be_visible()
    anna.goto(server.url)
    go(anna, "Score")
    press(anna, "Anna")
    expect(anna.get_by_label("Cash")).to_have_value("23")


def test_the_rulebooks_page_can_be_seen_and_zoomed(serve, scan, tmp_path):
    book = Canvas(str(tmp_path / "sheep.pdf"))
    for top, heading, text in [(760, "Shearing", "Shear each of your sheep once."), (660, "Selling", "Sell the wool.")]:
        book.setFont("Helvetica-Bold", 16), book.drawString(60, top, heading), book.setFont("Helvetica", 11)
        for line in range(3):
            book.drawString(60, top - 22 - 14 * line, f"{text} This is done {line + 2} times in a game of this length.")
    book.save()
    Library().add(tmp_path / "sheep.pdf", id="sheep")
    anna = scan(serve("sheep"))
    anna.get_by_label("Your question").fill("sell wool")
    press(anna, "Ask")
    anna.get_by_role("link", name="See the page").click()
    anna.get_by_role("link", name="Zoom in").click()
    picture = anna.locator(".zoomed img")
    expect(picture).to_have_js_property("complete", True)
    assert picture.evaluate("image => Math.min(image.naturalWidth, image.width)") > 2 * 360
