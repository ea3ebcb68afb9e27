"""What holds for every built-in game, beyond what `ksr check` asks of anyone's."""

import re
from pathlib import Path

import pytest

import ksr
from ksr.games.loading import load_game
from ksr.games.shelf import Shelf

GAMES = {folder.id: load_game(folder) for folder in Shelf(Path(__file__).parent / "no-own-games").folders()}
each_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


@each_game
def test_every_rule_is_in_both_languages_with_words_questions_and_a_source(game):
    for rule in game.rules.values():
        assert rule.text.de != rule.text.en, rule.id
        assert all(rule.words[lang] and rule.questions[lang] for lang in ("de", "en")), rule.id
        assert rule.citations, rule.id
        assert rule.related, rule.id


@each_game
def test_both_languages_mark_the_same_rules_as_unconfirmed(game):
    for rule in game.rules.values():
        assert ("unconfirmed" in rule.text.en.lower()) == ("unbestätigt" in rule.text.de.lower()), rule.id


@each_game
def test_a_rule_that_rests_on_a_single_report_says_so(game):
    for rule in game.rules.values():
        if any(citation.source.grade == "unconfirmed" for citation in rule.citations):
            assert re.search("unconfirmed|review", rule.text.en, re.IGNORECASE), rule.id


@each_game
def test_both_languages_give_the_same_numbers(game):
    """From 5 up: smaller ones are often a word in one language."""
    for rule in game.rules.values():
        english, german = (
            {int(n) for n in re.findall(r"\d+", text) if int(n) > 4} for text in (rule.text.en, rule.text.de)
        )
        assert english == german, rule.id


@each_game
def test_every_input_has_a_german_name_and_every_row_a_rule(game):
    for sheet in game.sheets.values():
        assert [each.id for each in sheet.inputs if not each.german and each.id != "mombasa"] == []
        assert [row.id for row in sheet.rows if not row.rule and row.id != "adjustment"] == []


def test_only_the_help_names_a_game():
    for path in Path(ksr.__file__).parent.rglob("*.py"):
        code = re.sub(r'""".*?"""', "", path.read_text(encoding="utf-8"), flags=re.DOTALL)
        if path.name != "man.py":
            assert not re.search("mombasa|zavandor|vinhos|diamonds.club", code, re.IGNORECASE), path
