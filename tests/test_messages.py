import pkgutil
import re
from importlib import import_module
from pathlib import Path

import pytest

import ksr.messages
from ksr.phrases import BLANK, Phrase, listed

MODULES = [module.name for module in pkgutil.iter_modules(ksr.messages.__path__)]
FILES = [path for path in Path(ksr.__file__).parent.rglob("*") if path.suffix in (".py", ".html")]
SOURCE = "\n".join(path.read_text(encoding="utf-8") for path in FILES)


def phrases(module):
    catalogue = vars(import_module(f"ksr.messages.{module}"))
    return {name: value for name, value in catalogue.items() if isinstance(value, Phrase)}


def blanks(text):
    return set(re.findall(r"\{(\w+)(?::,)?\}", text))


@pytest.mark.parametrize("module", MODULES)
def test_both_languages_state_the_same_facts(module):
    assert phrases(module)
    assert [name for name, phrase in phrases(module).items() if blanks(phrase.en) != blanks(phrase.de)] == []


@pytest.mark.parametrize("module", MODULES)
def test_every_message_is_used(module):
    assert [name for name in phrases(module) if f".{name}" not in SOURCE] == []


def test_a_users_text_is_never_a_template():
    assert Phrase("Hi {name}", "Hallo {name}")(name="{name} {0}").de == "Hallo {name} {0}"


def test_a_fix_that_is_not_known_leaves_no_gap():
    assert Phrase.same("No. {fix} See help.")(fix=BLANK).en == "No. See help."


def test_lists_are_worded_in_each_language():
    assert listed([3, 5, 6]) == Phrase("3, 5 and 6", "3, 5 und 6")
    assert listed(["Anna"]) == Phrase.same("Anna")
