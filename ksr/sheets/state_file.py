"""Reading a table-state file: YAML or JSON, as people type it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from ksr.errors import Fault, KsrError, suggestion
from ksr.files import tree
from ksr.files.formats import Format
from ksr.files.reading import read_text
from ksr.files.tree import Node, missing_space
from ksr.games.folder import SCORE
from ksr.games.model import Game
from ksr.games.sheet_model import ADJUSTMENT, Sheet
from ksr.messages import sheets as msg
from ksr.phrases import BLANK, Phrase
from ksr.sheets.entering import StateBuilder
from ksr.sheets.plain import MOST_CATEGORIES, plain_pad
from ksr.sheets.state import TableState, input_named, owner_of, tidy
from ksr.spelling import folded, likeliest, shortened

SIZE_LIMIT_MB = 1
TABLE_STATE = Format[dict[str, Node]]()

_PARTS = {name: name for name in ("format", "game", "sheet", "date", "corrects", "categories", "table", "players")}
_PARTS |= {"spiel": "game", "datum": "date", "kategorien": "categories", "tisch": "table", "spieler": "players"}
_BLANKS = ("", "~", "null")
_HEADING = ("format", "game", "sheet", "date", "corrects")


@dataclass(frozen=True, slots=True)
class StateFile:
    """A table state whose values have not been held against a sheet yet."""

    file: str | None
    parts: Mapping[str, Node]

    @classmethod
    def read(cls, path: Path) -> "StateFile":
        return cls.parse(read_text(path, SIZE_LIMIT_MB), str(path))

    @classmethod
    def parse(cls, text: str, file: str) -> "StateFile":
        return cls.of(tree.parse(text, file), file)

    @classmethod
    def of(cls, root: Node, file: str | None) -> "StateFile":
        if not root.value:
            raise KsrError(Fault(msg.EMPTY_STATE, file))
        if not isinstance(root.value, dict):
            raise KsrError(Fault(_not_a_mapping(root), file, root.line))
        stated = next((node for key, node in root.value.items() if folded(key) == "format"), Node("", root.line))
        version = stated.value if isinstance(stated.value, str) and not _is_blank(stated) else ""
        parts: dict[str, Node] = {}
        for key, node in TABLE_STATE.upgraded(root.value, version, file, stated.line).items():
            part = _PARTS.get(folded(key))
            if part is None:
                raise KsrError(Fault(msg.UNKNOWN_PART(name=shortened(key), fix=_part_fix(key, node)), file, node.line))
            if part in parts:
                raise KsrError(Fault(msg.PART_TWICE(name=part), file, node.line))
            if part in _HEADING and not isinstance(node.value, str):
                raise KsrError(Fault(msg.PART_NOT_TEXT(name=part), file, node.line))
            parts[part] = node
        return cls(file, parts)

    def text(self, part: str) -> str:
        node = self.parts.get(part)
        return node.value.strip() if node and isinstance(node.value, str) and not _is_blank(node) else ""

    def names(self) -> list[str]:
        return [name for name, _ in self._players()]

    def categories(self) -> tuple[str, ...]:
        node = self.parts.get("categories")
        if node is None or _is_blank(node):
            return ()
        texts = node.value.split(",") if isinstance(node.value, str) else _texts(node)
        if texts is None:
            raise KsrError(Fault(msg.BAD_CATEGORIES, self.file, node.line))
        return tuple(filter(None, map(tidy, texts)))

    def score_sheet(self, game: Game) -> Sheet:
        """The game's final scoring, or a plain pad if it has none or the state was entered on one."""
        if categories := self.categories():
            return self._plain_pad(categories, "categories")
        if SCORE in game.sheets:
            return game.sheets[SCORE]
        found: dict[str, str] = {}
        for key in (key for _, node in self._players() if isinstance(node.value, dict) for key in node.value):
            if len(found) <= MOST_CATEGORIES and not input_named([ADJUSTMENT], key) and not missing_space(key):
                found.setdefault(folded(key), tidy(key))
        if not found:
            raise KsrError(Fault(msg.NO_CATEGORIES, self.file))
        return self._plain_pad(list(found.values()), "players")

    def state(self, game: Game, sheet: Sheet, *, draft: bool = False) -> TableState:
        self._check_heading(game, sheet)
        builder = StateBuilder(sheet, self.file)
        if "table" in self.parts:
            _enter(builder, None, self.parts["table"])
        players = self.parts.get("players")
        if players and isinstance(players.value, str) and not _is_blank(players):
            builder.fault(_not_a_mapping(players), players.line)
        for name, node in self._players():
            if input_named(sheet.inputs_of(table=False), name) and not isinstance(node.value, dict):
                builder.fault(msg.NOT_A_STATE(fix=msg.INDENT_INPUT), node.line)
            elif not name:
                builder.fault(msg.NO_NAME, node.line)
            elif builder.add_player(name, node.line):
                _enter(builder, name, node)
        return builder.state(draft=draft)

    def _plain_pad(self, categories: Sequence[str], part: str) -> Sheet:
        try:
            return plain_pad(categories)
        except KsrError as error:
            raise KsrError(Fault(error.faults[0].text, self.file, self.parts[part].line)) from None

    def _check_heading(self, game: Game, sheet: Sheet) -> None:
        card = game.card
        names = (game.id, *card.aliases, card.full_title.en, card.full_title.de)
        if (found := self.text("game")) and folded(found) not in map(folded, names):
            raise KsrError(
                Fault(msg.OTHER_GAME(found=shortened(found), game=game.id), self.file, self.parts["game"].line)
            )
        if (found := self.text("sheet")) and not sheet.is_named(found):
            text = msg.OTHER_SHEET(found=shortened(found), sheet=sheet.id)
            raise KsrError(Fault(text, self.file, self.parts["sheet"].line))

    def _players(self) -> Iterator[tuple[str, Node]]:
        """From `Anna: {...}`, and from list items that are such or that have a `name`."""
        players = self.parts["players"].value if "players" in self.parts else ""
        if isinstance(players, dict):
            yield from ((tidy(name), node) for name, node in players.items())
        for item in players if isinstance(players, list) else ():
            yield _listed_player(item)


def _listed_player(item: Node) -> tuple[str, Node]:
    if not isinstance(item.value, dict):
        return (tidy(item.value), Node("", item.line)) if isinstance(item.value, str) else ("", item)
    for key, node in item.value.items():
        if folded(key) == "name" and isinstance(node.value, str):
            return tidy(node.value), Node({k: n for k, n in item.value.items() if k != key}, item.line)
        if len(item.value) == 1 and isinstance(node.value, dict):
            return tidy(key), node
    return "", item


def _enter(builder: StateBuilder, player: str | None, node: Node) -> None:
    builder.lines[player] = node.line
    if not isinstance(node.value, dict):
        if not _is_blank(node):
            builder.fault(_not_a_mapping(node), node.line)
        return
    for key, value in node.value.items():
        if isinstance(value.value, str):
            builder.put(player, key, None if _is_blank(value) else value.value, value.line)
        elif (texts := _texts(value)) is not None:
            builder.put(player, key, texts, value.line)
        else:
            owner = owner_of(builder.sheet, player)
            builder.fault(msg.ABOUT(owner=owner, field=shortened(key), fault=msg.TOO_NESTED), value.line)


def _texts(node: Node) -> list[str] | None:
    if not isinstance(node.value, list):
        return None
    texts = [item.value for item in node.value if isinstance(item.value, str)]
    return texts if len(texts) == len(node.value) else None


def _is_blank(node: Node) -> bool:
    return isinstance(node.value, str) and node.value.strip() in _BLANKS


def _not_a_mapping(node: Node) -> Phrase:
    return (missing_space(node.value) if isinstance(node.value, str) else None) or msg.NOT_A_STATE(fix=BLANK)


def _part_fix(key: str, node: Node) -> Phrase:
    if isinstance(node.value, dict) and not likeliest(key, _PARTS):
        return msg.INDENT_PLAYER
    return missing_space(key) or suggestion(key, _PARTS if likeliest(key, _PARTS) else ("game", "table", "players"))
