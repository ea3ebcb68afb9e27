"""Writing a game's Whoosh index, in memory."""

import marshal
from typing import Any

from whoosh import fields
from whoosh.codec.whoosh3 import W3Codec
from whoosh.filedb.filestore import RamStorage

from ksr.games.entries import entry_of
from ksr.games.folder import OVERRULING
from ksr.games.model import Game, Rule
from ksr.phrases import LANGUAGES, OTHER
from ksr.search.documents import Documents, searched_in
from ksr.search.lexicon import Lexicon
from ksr.search.rule_index import FIELDS, field_name

RULEBOOK = "rulebook"


class _PrivateStorage(RamStorage):  # type: ignore[misc]
    def temp_storage(self, name: str | None = None) -> Any:
        # Whoosh's own is one folder for all processes, which the first to finish deletes.
        return _PrivateStorage()


def build(game: Game, lexicon: Lexicon) -> dict[str, Any]:
    """The plain data that a `RuleIndex` opens. A rulebook under a summary gets its own, so as not to drown that."""
    book = [rule for rule in game.rules.values() if rule.supplement and rule.supplement.kind == RULEBOOK]
    in_book = {rule.id for rule in book}
    rest = [rule for rule in game.rules.values() if rule.id not in in_book]
    data = _built(game, rest, lexicon) | {"warnings": [(warning.en, warning.de) for warning in game.warnings]}
    return data | {"rulebook": marshal.dumps(_built(game, book, lexicon))} if book else data


def _built(game: Game, rules: list[Rule], lexicon: Lexicon) -> dict[str, Any]:
    """Whoosh's files, the rules' links and kinds, and a vocabulary for each language."""
    rules = sorted(rules, key=lambda rule: rule.apart)  # So that a caption does not part two neighbours.
    searched = {lang for rule in rules for lang in searched_in(game, rule)}
    documents = {lang: Documents(game, rules, lexicon[lang]) for lang in LANGUAGES if lang in searched}
    schema = fields.Schema(entries=fields.STORED(), passages=fields.STORED())
    for lang, document in documents.items():
        for field in FIELDS:
            schema.add(field_name(lang, field), fields.TEXT(analyzer=document.analyser, phrase=False))
    storage = _PrivateStorage()
    codec = W3Codec(compression=0)
    codec.length_stats = False  # They serve only searches with a limit, and cost a look-up for each posting.
    writer = storage.create_index(schema).writer(codec=codec, compound=False, limitmb=4096)
    for number, rule in enumerate(rules):
        languages = searched_in(game, rule)
        writer.add_document(
            entries={lang: entry_of(game, rule, lang).packed() for lang in game.languages_of(rule)},
            passages={lang: marshal.dumps([*map(tuple, documents[lang].passages[number])]) for lang in languages},
            **{name: text for lang in languages for name, text in documents[lang].fields(number).items()},
        )
    writer.commit()
    numbers = {rule.id: number for number, rule in enumerate(rules)}
    return {
        "files": {name: bytes(data) for name, data in storage.files.items()},
        "related": [[numbers[other] for other in rule.related if other in numbers] for rule in rules],
        "sampled": [any(rule.questions.values()) for rule in rules],
        "apart": frozenset(numbers[rule.id] for rule in rules if rule.apart),
        "prepared": frozenset(numbers[rule.id] for rule in rules if rule.prepared and not rule.apart),
        "own": frozenset(numbers[rule.id] for rule in rules if _is_own(rule)),
        "warnings": [],
        "vocabularies": {lang: own.vocabulary(documents.get(OTHER[lang]))._asdict() for lang, own in documents.items()},
    }


def _is_own(rule: Rule) -> bool:
    return bool(rule.notes) or (rule.supplement is not None and rule.supplement.kind in OVERRULING and not rule.apart)
