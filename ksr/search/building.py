"""Writing a game's Whoosh index, in memory."""

import warnings
from typing import Any

from ksr.games.entries import Entry, entry_of
from ksr.games.folder import GameFolder
from ksr.games.loading import load_game
from ksr.search.documents import Documents
from ksr.search.lexicon import Lexicon
from ksr.search.quiet_whoosh import RamStorage, W3Codec, fields


class _PrivateStorage(RamStorage):  # type: ignore[misc]
    def temp_storage(self, name: str | None = None) -> Any:
        # Whoosh's own is one folder for all processes, which the first to finish deletes.
        return _PrivateStorage()


def build(folder: GameFolder, lexicon: Lexicon) -> dict[str, Any]:
    """The plain data that a `RuleIndex` opens: Whoosh's files, the rules' links, and a vocabulary for each language."""
    game = load_game(folder)
    documents = {lang: Documents(game, lexicon[lang]) for lang in game.card.languages}
    storage = _PrivateStorage()
    # Only Whoosh's own classes are in the schema, because it is pickled.
    schema = fields.Schema(entries=fields.STORED(), **{lang: fields.KEYWORD() for lang in documents})
    codec = W3Codec(compression=0)
    codec.length_stats = False  # The vocabulary has the lengths, and Whoosh would look one up for each posting.
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # Whoosh imports its writer only now.
        writer = storage.create_index(schema).writer(codec=codec, compound=False, limitmb=4096)
        for number, rule in enumerate(game.rules.values()):
            writer.add_document(entries={lang: _bare(entry_of(game, rule, lang)) for lang in documents})
            for lang, document in documents.items():
                # An analyser could only pass these weights by repeating the words, at several times the cost.
                for stem, weight in document.weights[number].items():
                    writer.pool.add((lang, stem.encode(), number, weight, b"\0\0\0\1"))
        writer.commit()
    numbers = {rule: number for number, rule in enumerate(game.rules)}
    return {
        "related": [[numbers[other] for other in rule.related] for rule in game.rules.values()],
        "files": {name: bytes(data) for name, data in storage.files.items()},
        "vocabularies": {lang: document.vocabulary() for lang, document in documents.items()},
    }


def _bare(entry: Entry) -> tuple[object, ...]:
    """The entry without a class of ours in it."""
    lists = (entry.sources, entry.related, entry.sheets)
    texts = (entry.game, entry.game_title, entry.lang, entry.rule, entry.title, entry.text)
    return (*texts, *([tuple(item) for item in items] for items in lists))
