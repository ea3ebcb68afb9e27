"""The shelf, and what was put on it."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ksr.cli.hints import hinted
from ksr.cli.views.layout import ACCENT, ALERT, QUIET, TITLE, Hanging, Unbroken, View, message, plain
from ksr.cli.views.screen import Screen
from ksr.documents.shelf import added_document, checked_document, counts_of, games_document
from ksr.errors import KsrError
from ksr.library.games import Shelved
from ksr.library.shelving import Checked
from ksr.messages import checklists, common, store, supplements
from ksr.messages import shelf as msg
from ksr.phrases import Lang, joined, listed

if TYPE_CHECKING:
    from ksr.store.own_games import Added
    from ksr.store.supplements import Supplemented


def show_games(screen: Screen, games: Sequence[Shelved], in_use: str | None) -> None:
    column = min(max((len(card.id) for card, *_ in games), default=0), screen.width // 3)
    view: View = []
    for card, built_in, prepared in games:
        counts = card.player_counts
        notes = [checklists.WITH_PLAYERS(numbers=counts) if counts else "", "" if built_in else msg.OWN]
        notes.append(msg.PREPARED if prepared else "")
        text = plain(card.full_title[screen.lang])
        text += plain(f" ({remark})" if (remark := joined(notes, ", ")[screen.lang]) else "", QUIET)
        text += plain(f" · {msg.TONIGHT[screen.lang]}" if card.id == in_use else "", TITLE)
        view.append(Hanging(plain(f"{card.id:{column}}  ", ACCENT), text))
    screen.result(view, games_document(games, in_use, screen.lang))


def show_added(screen: Screen, added: "Added") -> None:
    lang, game = screen.lang, added.game
    languages = listed(common.LANGUAGE_NAMES[each] for each in game.card.languages)
    view: View = [
        plain(store.ADDED(title=game.card.full_title, id=game.id)[lang], TITLE),
        plain(store.CONTENTS(languages=languages, **counts_of(game))[lang]),
    ]
    view += aftermath(added, lang)
    view.append(message(store.TRY_NEXT(id=game.id)[lang], QUIET))
    if not (game.prepared or any(any(rule.questions.values()) for rule in game.rules.values())):
        view.append(message(store.TRY_PREPARING(id=game.id)[lang], QUIET))
    screen.result(view, added_document(added, lang))


def aftermath(added: "Added | Supplemented", lang: Lang) -> View:
    """What to look at, and where the folder is."""
    view: View = []
    if remarks := (*added.doubts, *added.caveats):
        view += [
            "",
            plain(store.UNSURE[lang], ALERT),
            *(Hanging("  - ", plain(hinted(each)[lang])) for each in remarks),
        ]
    view += ["", Unbroken(plain(store.FOLDER(path=added.path)[lang]))]
    if added.copy:
        view.append(Unbroken(plain(store.COPY_KEPT(path=added.copy)[lang])))
    return view


def show_checked(screen: Screen, games: Sequence[Checked]) -> None:
    view: View = []
    for name, game, faults in games:
        screen.report(KsrError(*faults), everything=True)
        sound = store.SOUND(id=name, **counts_of(game)) if name == game.id else supplements.FITS(id=name, game=game.id)
        text = store.FAULTY(id=name, count=len(faults)) if faults else sound
        view.append(plain(text[screen.lang], ALERT if faults else ""))
    screen.result(view, checked_document(games, screen.lang))
