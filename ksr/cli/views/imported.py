"""What an import has added to the log."""

from ksr.cli.views.layout import GOOD, QUIET, Hanging, View, message, plain
from ksr.messages import log as msg
from ksr.phrases import Lang
from ksr.store.bgstats.importing import Imported


def imported_view(imported: Imported, lang: Lang) -> View:
    headline = msg.IMPORTED(added=imported.added, games=imported.games, players=imported.players)
    facts = (
        (msg.IMPORT_KNOWN, imported.known),
        (msg.IMPORT_DELETED, imported.deleted),
        (msg.IMPORT_IGNORED, imported.ignored),
        (msg.IMPORT_TEXTS, imported.text_scores),
        (msg.IMPORT_SHELF, ", ".join(imported.on_shelf)),
        (msg.IMPORT_NAMESAKES, ", ".join(imported.namesakes)),
    )
    lines = [Hanging("  ", plain(f"{label[lang]}: {fact}")) for label, fact in facts if fact]
    if not imported.added:
        return [plain(msg.NOTHING_NEW[lang]), *lines]
    return [plain(headline[lang], GOOD), *lines, message(msg.AFTER_IMPORT[lang], QUIET)]
