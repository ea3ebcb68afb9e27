"""Supplements and notes on the screen."""

from collections.abc import Sequence

from rich.text import Text

from ksr.cli.views.layout import ACCENT, ALERT, GOOD, QUIET, TITLE, Hanging, View, message, plain
from ksr.cli.views.screen import Screen
from ksr.cli.views.shelf import aftermath
from ksr.documents.supplements import notes_document, supplemented_document, supplements_document
from ksr.games.folder import OVERRULING
from ksr.library.notes import Noted
from ksr.library.supplements import Switch
from ksr.messages import answers
from ksr.messages import supplements as msg
from ksr.phrases import Lang, Phrase
from ksr.store.supplements import Supplemented


def show_supplemented(screen: Screen, added: Supplemented) -> None:
    lang, game, supplement = screen.lang, added.game, added.supplement
    heading = msg.ADDED(
        title=supplement.title, game=game.card.full_title, id=supplement.id, kind=msg.KINDS[supplement.kind]
    )
    view: View = [plain(heading[lang], TITLE), plain(msg.CONTENTS(**added.counts)[lang])]
    if added.is_kind_assumed:
        view.append(message(msg.KIND_ASSUMED[lang]))
    if supplement.kind == "rulebook":
        view.append(message(msg.BOOK_BENEATH[lang]))
    if added.links:
        view += ["", plain(msg.LINKS[lang])]
        view += (
            Hanging("  - ", plain(f"{rule.title[lang]} → {other.title[lang]}") + plain(f" ({other.id})", QUIET))
            for rule, other in added.links
        )
    if supplement.kind in OVERRULING and (unlinked := [rule for rule in added.rules if not rule.changes]):
        view += ["", plain(msg.UNLINKED[lang], ALERT), *(Hanging("  - ", plain(rule.title[lang])) for rule in unlinked)]
        view.append(message(msg.HOW_TO_LINK[lang]))
    closing, style = (msg.TRY_NEXT, QUIET) if added.on else (msg.STILL_OFF, ALERT)
    view += [*aftermath(added, lang), message(closing(game=game.id, id=supplement.id)[lang], style)]
    screen.result(view, supplemented_document(added, lang))


def show_supplements(screen: Screen, game: str | None, switches: Sequence[Switch], *, at_prompt: bool = False) -> None:
    """`game` is None for those of the whole shelf."""
    lang, named = screen.lang, game or answers.ANY_GAME
    column = min(max((len(each.supplement.id) for each in switches), default=0), screen.width // 3)
    view: View = []
    for before, each in zip((None, *switches), switches, strict=False):
        if before is None or before.game != each.game:
            view += [""] * bool(before) + [plain(each.game, TITLE)]
        state, style = (msg.BROKEN, ALERT) if each.broken else (msg.ON, GOOD) if each.on else (msg.OFF, QUIET)
        state, style = (msg.UNSETTLED, ALERT) if each.unknown else (state, style)
        start = Text.assemble(plain(f"  {state[lang]:8}", style), plain(f"{each.supplement.id:{column}}  ", ACCENT))
        kind = plain(f" ({msg.KINDS[each.supplement.kind][lang]})", QUIET)
        view.append(Hanging(start, plain(each.supplement.title[lang]) + kind))
    hint = msg.SWITCH_HINT_AT_PROMPT if at_prompt else msg.SWITCH_HINT(game=named)
    view += ["", message(hint[lang], QUIET)] if switches else [message(msg.NONE(fix=msg.HOW_TO_ADD(game=named))[lang])]
    screen.result(view, supplements_document(game, switches, lang))


def show_notes(
    screen: Screen,
    game: str,
    notes: Sequence[Noted],
    heading: Phrase | None = None,
    *,
    footer: Phrase | None = None,
    at_prompt: bool = False,
) -> None:
    """All notes with a hint, or under a heading that says what was done to them."""
    lang = screen.lang
    view: View = [_note(each, lang) for each in notes]
    hint = msg.NOTES_HINT_AT_PROMPT if at_prompt else msg.NOTES_HINT(game=game)
    if heading:
        view.insert(0, plain(heading[lang]))
        view += [message(footer[lang], QUIET)] if footer else []
    else:
        view += ["", message(hint[lang], QUIET)] if notes else [message(msg.NO_NOTES(game=game)[lang])]
    screen.result(view, notes_document(game, notes))


def _note(noted: Noted, lang: Lang) -> Hanging:
    note, rule = noted
    text = plain(note.text)
    if rule:
        text += plain(f" · {rule.title[lang]} ({rule.id})", QUIET)
    elif note.rule:
        text += plain(f" · {msg.RULE_GONE(rule=note.rule)[lang]}", ALERT)
    return Hanging(plain(f"{note.number:3}  ", ACCENT), text)
