import asyncio
import pickle
import pkgutil
import re
import threading
from importlib import import_module
from pathlib import Path

import pytest

import ksr as api
import ksr.cli.hints
from ksr.cli.hints import hinted
from ksr.frozen import Frozen
from ksr.phrases import Phrase

ROOT = Path(api.__file__).parent
NAMES_A_COMMAND = re.compile(r"`ksr |ksr (add|ask|check|show)\b|(?<![\w-])--[a-z]")
WRITTEN_INTO_FILES = {"LOOK_UP", "GAME_COMMENT"}


@pytest.mark.parametrize(
    ("job", "code", "field"),
    [
        (lambda: api.ask("chess", "who starts"), "unknown-game", "game"),
        (lambda: api.rules("vinhos"), "ambiguous-game", "game"),
        (lambda: api.Library().rule("mombasa", "castling"), "unknown-rule", "rule"),
        (lambda: api.checklist("mombasa", players=9), "bad-players", "players"),
        (lambda: api.rules("mombasa", lang="fr"), "bad-choice", "lang"),
    ],
)
def test_a_fault_has_a_code_and_a_field_and_names_no_command(job, code, field):
    with pytest.raises(api.KsrError) as caught:
        job()
    for error in (caught.value, pickle.loads(pickle.dumps(caught.value))):
        assert (error.faults[0].code, error.faults[0].field) == (code, field)
        assert not NAMES_A_COMMAND.search(str(error))


def test_the_command_line_adds_the_hint(ksr):
    assert "`ksr show mombasa` lists them" in ksr("show", "mombasa", "castling").said


def test_no_message_below_the_fronts_names_a_command():
    found = set()
    for path in ROOT.rglob("*.py"):
        if path.relative_to(ROOT).parts[0] not in ("cli", "web", "mcp", "messages"):
            source = path.read_text(encoding="utf-8")
            for imports in re.findall(r"from ksr.messages import (.*)", source):
                for topic, _, alias in (each.strip().partition(" as ") for each in imports.split(",")):
                    for name in re.findall(rf"\b{alias or topic}\.([A-Z_]+)\b", source):
                        text = getattr(import_module(f"ksr.messages.{topic}"), name, None)
                        if isinstance(text, Phrase) and NAMES_A_COMMAND.search(text.en + text.de):
                            found.add(name)
    assert found == WRITTEN_INTO_FILES


@pytest.mark.parametrize("topic", [module.name for module in pkgutil.iter_modules(ksr.cli.hints.__path__)])
def test_every_hint_follows_a_message_and_needs_only_its_facts(topic):
    hints, messages = (vars(import_module(f"ksr.{package}.{topic}")) for package in ("cli.hints", "messages"))
    source = "".join(path.read_text(encoding="utf-8") for path in Path(ksr.__file__).parent.rglob("*.py"))
    for name in (name for name in hints if name.isupper() and hints[name] is not messages.get(name)):
        shown, needed = (set(re.findall(r"\{(\w+)", each[name].en)) for each in (messages, hints))
        assert [fact for fact in needed - shown if not re.search(rf"\.{name}\b.*\n?.*\b{fact}=", source)] == []
        facts = dict.fromkeys(shown | needed, 1)
        assert hinted(messages[name](**facts)).de.endswith(hints[name](**facts).de)


@pytest.fixture
def library(home):
    (home / "games/broken").mkdir(parents=True)
    return api.Library()


def test_a_warning_stays_in_its_thread(library):
    thread = threading.Thread(target=library.list_games)
    thread.start()
    thread.join()
    assert library.take_warnings() == []
    library.list_games()
    assert api.Library().take_warnings() == []
    assert ["broken" in warning.en for warning in library.take_warnings()] == [True]
    assert library.take_warnings() == []


def test_a_warning_stays_in_its_task(library):
    async def caller(job):
        job()
        await asyncio.sleep(0)
        return len(library.take_warnings())

    async def both():
        return await asyncio.gather(caller(library.paths), caller(library.list_games))

    assert asyncio.run(both()) == [0, 1]


def test_a_frozen_mapping_is_a_dict_that_cannot_change():
    frozen = pickle.loads(pickle.dumps(Frozen(a=1)))
    for change in (frozen.clear, frozen.popitem, lambda: frozen.update(b=2), lambda: frozen.__setitem__("a", 2)):
        with pytest.raises(TypeError):
            change()
    assert repr(frozen) == "{'a': 1}"
