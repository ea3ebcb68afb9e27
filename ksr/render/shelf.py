"""The shelf, and what was put on it."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from ksr.games.folder import GameFolder
from ksr.games.model import Card, Game
from ksr.messages import checklists, common, store
from ksr.messages import shelf as msg
from ksr.phrases import Phrase, joined, listed
from ksr.render.layout import ACCENT, ALERT, QUIET, TITLE, Hanging, Unbroken, View, message, plain
from ksr.render.screen import Screen


def show_games(screen: Screen, cards: Mapping[GameFolder, Card], in_use: str | None) -> None:
    column = min(max((len(folder.id) for folder in cards), default=0), screen.width // 3)
    view: View = []
    for folder, card in cards.items():
        counts = card.player_counts
        notes = [checklists.WITH_PLAYERS(numbers=counts) if counts else "", "" if folder.built_in else msg.OWN]
        text = plain(card.full_title[screen.lang])
        text += plain(f" ({remark})" if (remark := joined(notes, ", ")[screen.lang]) else "", QUIET)
        text += plain(f" · {msg.TONIGHT[screen.lang]}" if folder.id == in_use else "", TITLE)
        view.append(Hanging(plain(f"{folder.id:{column}}  ", ACCENT), text))
    games = [
        {"id": card.id, "title": card.full_title[screen.lang], "languages": card.languages, "built_in": folder.built_in}
        for folder, card in cards.items()
    ]
    screen.result(view, {"games": games, "in_use": in_use})


def show_added(screen: Screen, game: Game, path: Path, copy: Path | None, doubts: Sequence[Phrase]) -> None:
    lang = screen.lang
    languages = listed(common.LANGUAGE_NAMES[each] for each in game.card.languages)
    view: View = [
        plain(store.ADDED(title=game.card.full_title, id=game.id)[lang], TITLE),
        plain(store.CONTENTS(languages=languages, **counts_of(game))[lang]),
    ]
    if doubts:
        view += ["", plain(store.UNSURE[lang], ALERT), *(Hanging("  - ", plain(doubt[lang])) for doubt in doubts)]
    view += ["", Unbroken(plain(store.FOLDER(path=path)[lang]))]
    if copy:
        view.append(Unbroken(plain(store.COPY_KEPT(path=copy)[lang])))
    view.append(message(store.TRY_NEXT(id=game.id)[lang], QUIET))
    document = {"game": game.id, "title": game.card.full_title[lang], "languages": game.card.languages}
    places = {"folder": str(path), "copy": str(copy) if copy else None}
    screen.result(view, {**document, **counts_of(game), "doubts": [doubt[lang] for doubt in doubts], **places})


def counts_of(game: Game) -> dict[str, int]:
    examples = sum(len(sheet.examples) for sheet in game.sheets.values())
    return {
        "rules": len(game.rules),
        "phases": len(game.course.phases),
        "sheets": len(game.sheets),
        "examples": examples,
    }
