"""Archives that were written or taken in."""

import shlex
from collections.abc import Sequence
from typing import TYPE_CHECKING

from ksr.cli.hints import hinted
from ksr.cli.views.layout import ACCENT, ALERT, QUIET, TITLE, Hanging, Unbroken, View, message, plain
from ksr.cli.views.screen import Screen
from ksr.documents.archives import backup_document, received_documents, restored_document, shared_document
from ksr.games.folder import PREPARED_FILE
from ksr.messages import archives as msg
from ksr.phrases import Lang, Phrase, joined, listed

if TYPE_CHECKING:
    from ksr.errors import Fault
    from ksr.store.archives.backups import Backup
    from ksr.store.archives.receiving import Received
    from ksr.store.archives.sharing import Shared


def show_backup(screen: Screen, backup: "Backup") -> None:
    lang, how = screen.lang, msg.HOW_TO_RESTORE(file=shlex.quote(backup.path.name))
    view: View = [Unbroken(plain(msg.BACKED_UP(path=backup.path)[lang], TITLE)), plain(_counts(backup, lang))]
    screen.result([*view, message(how[lang], QUIET)], backup_document(backup))


def show_restored(screen: Screen, backup: "Backup | None") -> None:
    lang = screen.lang
    view: View = [plain(msg.NOT_RESTORED[lang])]
    if backup:
        view = [plain(msg.RESTORED[lang], TITLE), plain(_counts(backup, lang))]
        view += [Unbroken(plain(msg.HOME_KEPT(path=backup.copy)[lang]))] if backup.copy else []
        view.append(message(msg.NOT_IN_BACKUP[lang], QUIET))
    screen.result(view, restored_document(backup))


def show_shared(screen: Screen, shared: "Shared") -> None:
    lang, column = screen.lang, max(len(game.id) for game in shared.games)
    view: View = [Unbroken(plain(msg.SHARED(path=shared.path)[lang], TITLE))]
    for game in shared.games:
        parts = [*[msg.THE_GAME] * (not game.built_in), *[msg.PREPARATION] * game.prepared]
        what = _contents(parts, game.supplements, game.notes)
        view.append(Hanging(plain(f"  {game.id:{column}}  ", ACCENT), plain(what[lang])))
    view += [plain(msg.HAS_PDF(names=listed(shared.pdfs))[lang], ALERT)] if shared.pdfs else []
    view.append(message(msg.HOW_TO_ADD(file=shlex.quote(shared.path.name))[lang], QUIET))
    screen.result(view, shared_document(shared))


def show_received(screen: Screen, games: Sequence["Received"], refused: Sequence[tuple[str, "Fault"]]) -> None:
    lang, view = screen.lang, View()
    for game in games:
        files = (msg.PREPARATION if name == PREPARED_FILE else name for name in game.files)
        what = _contents([*[msg.THE_GAME] * game.added, *files], game.supplements, game.notes)
        view.append(plain(f"{game.card.full_title[lang]} ({game.card.id})", TITLE))
        view.append(Hanging("  ", plain((msg.RECEIVED(what=what) if what else msg.NOTHING_NEW)[lang])))
        view += [Hanging(plain("  - ", ALERT), message(hinted(doubt)[lang])) for doubt in game.doubts]
    view += [message(msg.TRY_IT(id=games[0].card.id)[lang], QUIET)] if games else []
    skipped = [{"file": file, "reason": fault.text[lang]} for file, fault in refused]
    screen.result(view, {"added": received_documents(games, lang), "skipped": skipped})


def _contents(parts: Sequence[object], supplements: Sequence[str], notes: int) -> Phrase:
    laid = msg.SUPPLEMENTS(names=", ".join(supplements)) if supplements else ""
    return joined([*parts, laid, msg.NOTES(count=notes) if notes else ""], " · ")


def _counts(backup: "Backup", lang: Lang) -> str:
    return msg.COUNTS(games=backup.games, supplements=backup.supplements, plays=backup.plays)[lang]
