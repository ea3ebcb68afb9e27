"""What an import has done to the log."""

from collections.abc import Sequence

from ksr.cli.views.layout import ALERT, GOOD, QUIET, Hanging, View, message, plain
from ksr.messages import exchange as msg
from ksr.phrases import Lang
from ksr.store.exchange.importing import Imported

_MOST_IDS = 20


def imported_view(imported: Imported, lang: Lang) -> View:
    added = msg.IMPORTED(added=imported.added, games=imported.games, players=imported.players)
    news = [*([added] if imported.added else [])]
    news += [msg.IMPORT_UPDATED(ids=_ids(imported.updated))] if imported.updated else []
    view: View = [plain(each[lang], GOOD) for each in news] or [plain(msg.NOTHING_NEW[lang])]
    facts = (
        (msg.IMPORT_KNOWN, imported.known),
        (msg.IMPORT_TWINS, imported.twins),
        (msg.IMPORT_DELETED, imported.deleted),
        (msg.IMPORT_IGNORED, imported.ignored - imported.incomplete),
        (msg.IMPORT_INCOMPLETE, imported.incomplete),
        (msg.IMPORT_TEXTS, imported.text_scores),
        (msg.IMPORT_SHELF, ", ".join(imported.on_shelf)),
        (msg.IMPORT_NAMESAKES, ", ".join(imported.namesakes)),
        (msg.IMPORT_OWNED, imported.owned),
    )
    view += [Hanging("  ", message(f"{label[lang]}: ") + plain(str(fact))) for label, fact in facts if fact]
    if imported.differing:
        view.append(plain(msg.IMPORT_DIFFERING(ids=", ".join(imported.differing))[lang], ALERT))
    if imported.records < imported.total_records:
        view.append(plain(msg.IMPORT_PAGES(records=imported.records, total=imported.total_records)[lang], ALERT))
    return [*view, message(msg.AFTER_IMPORT[lang], QUIET)] if imported.added else view


def _ids(ids: Sequence[str]) -> str:
    return ", ".join(ids[:_MOST_IDS]) + (f", … ({len(ids)})" if ids[_MOST_IDS:] else "")
