"""What a game holds: its rules by title, its glossary and its calculators."""

from collections.abc import Sequence

from rich.table import Table
from rich.text import Text

from ksr.cli.hints import hinted
from ksr.cli.views.layout import ACCENT, ALERT, QUIET, TITLE, Hanging, View, message, plain
from ksr.cli.views.screen import Screen
from ksr.documents.answers import rules_document
from ksr.documents.games import sheets_document, terms_document
from ksr.games.entries import entry_of
from ksr.games.folder import SCORE
from ksr.games.model import Game, Term
from ksr.games.sheet_model import Sheet
from ksr.messages import answers as msg
from ksr.messages import common, games, play, scoring
from ksr.phrases import Lang
from ksr.spelling import folded

_NARROW = 60
_LONGEST_BESIDE = 30
"""If any id is longer, all stand after their titles."""


def show_contents(screen: Screen, game: Game) -> None:
    lang, card = screen.lang, game.card
    view: View = [plain(card.full_title[lang], TITLE), *([plain(card.credit[lang], QUIET)] if card.credit else [])]
    column = max(map(len, game.listed), default=0)
    section = None
    for rule in game.listed.values():
        if rule.section != section:
            section = rule.section
            view += ["", plain(section[lang], TITLE)] if section else [""]
        title = plain(rule.title[lang])
        if rule.supplement and rule.changes:  # It stands among the game's rules.
            title += plain(f" · {rule.supplement.title[lang]}", ALERT)
        if screen.width < _NARROW or column > _LONGEST_BESIDE:
            view.append(Hanging("  ", title + plain(f" ({rule.id})", ACCENT)))
        else:
            view.append(Hanging(plain(f"  {rule.id:{column}}  ", ACCENT), title))
    if card.sources:
        view += ["", plain(msg.SOURCES[lang], TITLE)]
        for source in card.sources.values():
            credit = " ".join([f"{common.GRADES[source.grade][lang]}: {source.credit[lang]}", *source.urls])
            view.append(Hanging("  - ", plain(credit, QUIET)))
    view += ["", message(msg.OPEN_HINT(game=game.id)[lang], QUIET)]
    screen.result(view, rules_document(game.id, (entry_of(game, rule, lang) for rule in game.listed.values())))


def show_terms(screen: Screen, game: Game, terms: Sequence[Term]) -> None:
    lang = screen.lang
    terms = sorted(terms, key=lambda term: folded(term.term[lang]))
    view: View = [plain(f"{game.card.full_title[lang]} · {msg.GLOSSARY[lang]}", TITLE), ""]
    if not terms:
        view = [plain(msg.NO_GLOSSARY(game=game.card.full_title)[lang])]
    elif screen.width < _NARROW:
        for term in terms:
            names = " = ".join(_with_short(term, each) for each in game.card.languages)
            view += [plain(names, TITLE), Hanging("  ", _meaning(term, lang))]
    else:
        table = Table(box=None, pad_edge=False, header_style=QUIET)
        for each in game.card.languages:
            table.add_column(
                common.LANGUAGE_NAMES[each][lang], style=TITLE * (each == lang), max_width=22, overflow="fold"
            )
        table.add_column(msg.MEANING[lang], overflow="fold")
        for term in terms:
            table.add_row(*(plain(_with_short(term, each)) for each in game.card.languages), _meaning(term, lang))
        view.append(table)
    screen.result(view, terms_document(game.id, terms, lang))


def show_sheets(screen: Screen, game: Game, *, at_prompt: bool = False) -> None:
    lang = screen.lang
    command, score = (play.CALC, play.SCORE) if at_prompt else (f"ksr calc {game.id}", f"ksr score {game.id}")
    calculators = [sheet for sheet in game.sheets.values() if sheet.id != SCORE]
    view: View = [plain(f"{game.card.full_title[lang]} · {scoring.CALCULATORS[lang]}", TITLE)]
    for sheet in calculators:
        view += ["", Hanging(plain(f"{sheet.typed_name(lang)}  ", ACCENT), plain(sheet.title[lang]))]
        view.append(Hanging("  ", plain(" ".join(_input_names(sheet, lang)), QUIET)))
        if personal := sheet.inputs_of(table=False):
            view.append(Hanging("  ", plain(scoring.SEVERAL_PLAYERS(input=personal[0].typed_name(lang))[lang], QUIET)))
    if calculators:
        first = calculators[0]
        example = " ".join([*_input_names(first, lang)[:2], *["…"] * (len(first.inputs) > 2)])
        hint = scoring.CALCULATOR_HINT(command=command, sheet=first.typed_name(lang), example=example, score=score)
    else:
        hint = scoring.ONLY_SCORE if game.sheets else hinted(games.NO_SHEETS)
    screen.result([*view, "", message(hint[lang], QUIET)], sheets_document(game, lang))


def _input_names(sheet: Sheet, lang: Lang) -> list[str]:
    values = {"number": "N", "list": "N,N", "yes-no": f"{common.YES[lang]}|{common.NO[lang]}"}
    return [
        name + (values.get(each.kind) or "|".join(choice.id for choice in each.choices))
        for name, each in zip(sheet.typed_names(lang), sheet.inputs, strict=True)
        if not each.names_winners
    ]


def _with_short(term: Term, lang: Lang) -> str:
    return f"{term.term[lang]} ({term.short[lang]})" if term.short[lang] else term.term[lang]


def _meaning(term: Term, lang: Lang) -> Text:
    return plain(term.meaning[lang]) + plain(f" ({term.rule})" if term.rule else "", QUIET)
