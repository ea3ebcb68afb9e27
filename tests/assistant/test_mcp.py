"""`ksr mcp` in a process of its own, through the SDK's client."""

import asyncio
import base64
import json
import os
import sys

import pytest
from assistant.stand_ins import answer
from reportlab.pdfgen.canvas import Canvas

mcp = pytest.importorskip("mcp")


def talk(conversation, *options):
    async def run():
        server = mcp.StdioServerParameters(
            command=sys.executable, args=["-m", "ksr", "mcp", *options], env={**os.environ}
        )
        async with mcp.Client(server) as client:

            async def call(tool, **arguments):
                result = await client.call_tool(tool, arguments)
                assert not result.is_error, result.content
                return result.structured_content

            await conversation(client, call)

    asyncio.run(run())


def files_in(home):
    return {path: path.read_bytes() for path in home.rglob("*") if path.is_file() and "cache" not in path.parts}


def test_the_reading_tools_give_what_the_commands_print_and_change_nothing(ksr, library, home, tmp_path):
    canvas = Canvas(str(pdf := tmp_path / "kites.pdf"))
    canvas.drawString(72, 700, "Each player takes three kites, and the highest kite wins the game.")
    canvas.save()
    library.add(pdf, id="kites")
    table = {"players": {"Anna": {"points": 7}, "Ben": {"points": 5}}}
    (state := tmp_path / "state.json").write_text(json.dumps(mined := {"players": {"Anna": {"ruby": 3}}}))
    before = files_in(home)

    async def conversation(client, call):
        tools = (await client.list_tools()).tools
        assert [tool.name for tool in tools if not tool.annotations.read_only_hint] == ["prepare_reply"]
        assert await call("list_games") == ksr("games", "--json").json
        question = "who wins a tie"
        assert await call("ask", game="mombasa", question=question) == ksr("ask", "mombasa", question, "--json").json
        assert (
            await call("checklist", game="mombasa", round=2) == ksr("checklist", "mombasa", "--round", 2, "--json").json
        )
        assert await call("stats") == ksr("stats", "--json").json
        assert (await call("score", game="orchard", state=table))["winners"] == ["Anna"]
        sheets = await call("list_sheets", game="zavandor")
        assert "score" in sheets["templates"]
        printed = ksr("calc", "zavandor", "mining", state, "--json").json
        assert await call("calculate", game="zavandor", sheet="mining", state=mined) == printed
        read = await call("read_rule", game="orchard", rule="your-turn")
        assert [each["rule"] for each in (*read["before"], read["rule"], *read["after"])] == [
            rule["rule"] for rule in (await call("list_rules", game="orchard"))["rules"][1:4]
        ]
        (picture,) = (
            await client.call_tool("show_page", {"game": "kites", "rule": next(iter(library.rules("kites")))})
        ).content
        assert (picture.mime_type, base64.b64decode(picture.data)[:3]) == ("image/jpeg", b"\xff\xd8\xff")

    talk(conversation)
    assert files_in(home) == before


def test_a_fault_reaches_the_client_in_words_and_the_server_goes_on(tmp_path):
    (secret := tmp_path / "state.yaml").write_text("players: {Zebedee: {}}")

    async def conversation(client, call):
        unknown = await client.call_tool("ask", {"game": "mombassa", "question": "tie"})
        assert unknown.is_error and "mombasa" in unknown.content[0].text and "Spiel" in unknown.content[0].text
        path = await client.call_tool("score", {"game": "mombasa", "state": str(secret)})
        assert path.is_error and "Zebedee" not in path.content[0].text
        assert (await call("ask", game="mombasa", question="who wins a tie"))["lang"] == "de"

    talk(conversation, "--lang", "de")


def test_a_game_is_prepared_through_the_same_checks_and_only_its_owner_accepts_the_sheet(library):
    async def conversation(client, call):
        assert (await client.call_tool("prepare_reply", {"game": "orchard", "reply": "No idea."})).is_error
        state = await call("prepare_request", game="orchard")
        while state["request"]:
            state = await call("prepare_reply", game="orchard", reply=answer(state["request"]))
        assert (state["prepared"], state["proposal"]["accepted"]) == (True, None)
        assert (await call("ask", game="orchard", question="what does the crow steal"))["answers"][0][
            "rule"
        ] == "the-raven"
        assert [each["rule"] for each in (await call("read_rule", game="orchard", rule="about-us"))["before"]] == [
            "scoring"
        ]

    talk(conversation)
    assert library.game("orchard").sheets == {}


def test_without_the_extra_the_command_says_what_to_install(ksr, monkeypatch):
    monkeypatch.setitem(sys.modules, "mcp.server.mcpserver", None)
    monkeypatch.delitem(sys.modules, "ksr.mcp.server", raising=False)
    outcome = ksr("mcp")
    assert (outcome.status, ".[mcp]" in outcome.said) == (2, True)
