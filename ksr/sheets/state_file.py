"""Reading a table-state file: YAML or JSON, as people type it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import cast

import yaml

from ksr.errors import Fault, KsrError, suggestion
from ksr.files import tree
from ksr.files.formats import Format
from ksr.files.reading import read_text
from ksr.files.tree import Node, missing_space
from ksr.games.folder import SCORE
from ksr.games.model import Game
from ksr.games.pad_model import PadMode
from ksr.games.sheet_model import Sheet
from ksr.messages import files
from ksr.messages import sheets as msg
from ksr.phrases import Lang, Phrase
from ksr.sheets.lineup import Lineup, is_blank
from ksr.sheets.pad_reader import MODE_WORDS, setup_of, stated_categories, stated_mode
from ksr.sheets.plain import pad_id, plain_pad
from ksr.sheets.state import TableState, tidy
from ksr.sheets.state_values import not_a_mapping, state_of
from ksr.sheets.typed import text_of
from ksr.spelling import folded, harmless, likeliest, shortened

SIZE_LIMIT_MB = 1
TABLE_STATE = Format[dict[str, Node]]()

_HEADING = ("format", "game", "pad", "sheet", "date", "place", "comment", "corrects")
_PAD = ("categories", "mode", "target", "max_rounds")
_PARTS = {folded(name): name for name in (*_HEADING, *_PAD, "table", "teams", "players", "rounds", "won", "winners")}
_PARTS |= {"spiel": "game", "datum": "date", "kategorien": "categories", "tisch": "table", "spieler": "players"}
_PARTS |= {"outcome": "won", "block": "pad", "ort": "place", "kommentar": "comment", "modus": "mode", "ziel": "target"}
_PARTS |= {"runden": "rounds", "gewonnen": "won", "winner": "winners", "sieger": "winners", "gewinner": "winners"}
_SPREADSHEETS = (".csv", ".tsv", ".xlsx", ".xls", ".ods", ".numbers")
_CSV_LINES = re.compile(r"\s*+[^\n:{#]*([,;\t])[^\n:]*\n[^\n]*\1")
_REMARK = re.compile(r"[ \t]+#( ?[0-9]|\S?).*")
_OPEN = PadMode()
_NO_LINE = cast(int, None)  # A table state's lines only ever go into faults.


@dataclass(frozen=True, slots=True)
class StateFile:
    """A table state whose values have not been held against a sheet yet."""

    file: str | None
    parts: Mapping[str, Node]

    @classmethod
    def read(cls, path: Path) -> "StateFile":
        try:
            return cls.parse(read_text(path, SIZE_LIMIT_MB), str(path))
        except KsrError:
            if path.suffix.lower() in _SPREADSHEETS and path.is_file():
                raise KsrError(Fault(msg.CSV_IS_NO_STATE, str(path))) from None
            raise

    @classmethod
    def parse(cls, text: str, file: str) -> "StateFile":
        try:
            state = cls.of(tree.parse(text, file), file)
        except KsrError:
            if _CSV_LINES.match(text[:2000]):
                raise KsrError(Fault(msg.CSV_IS_NO_STATE, file)) from None
            raise
        _refuse_cut_texts(tree.cleaned(text), file)
        return state

    @classmethod
    def of_data(cls, data: Mapping[str, object]) -> "StateFile":
        """From a program. It is read as a file is, so that the same values are refused."""
        return cls.of(_node(data), None)

    @classmethod
    def of(cls, root: Node, file: str | None) -> "StateFile":
        if not root.value:
            raise KsrError(Fault(msg.EMPTY_STATE, file))
        if not isinstance(root.value, dict):
            raise KsrError(Fault(not_a_mapping(root), file, root.line))
        stated = next((node for key, node in root.value.items() if folded(key) == "format"), Node("", root.line))
        version = stated.value if isinstance(stated.value, str) and not is_blank(stated) else ""
        parts: dict[str, Node] = {}
        for key, node in TABLE_STATE.upgraded(root.value, version, file, stated.line).items():
            if key == "result" and isinstance(node.value, dict):  # A saved play's own; scoring it anew ignores that.
                continue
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
        return node.value.strip() if node and isinstance(node.value, str) and not is_blank(node) else ""

    @property
    def title(self) -> str:
        """That of a game which is not on the shelf; else blank."""
        node = self.parts.get("pad")
        return tidy(node.value) if node and isinstance(node.value, str) else ""

    @property
    def is_plain(self) -> bool:
        """Whether it says that it was entered on a plain pad."""
        return bool(self.title or self.categories()) or not is_blank(self.parts.get("mode"))

    def lineup(self) -> Lineup:
        return Lineup.of(self.parts, self.file, in_teams=bool(self.mode().teams))

    def categories(self) -> tuple[str, ...]:
        return stated_categories(self.parts, self.file)

    def mode(self) -> PadMode:
        return stated_mode(self.parts, self.file)

    def score_sheet(self, game: Game | None) -> Sheet:
        """The game's final scoring, or a plain pad if it has none or the state was entered on one."""
        self.check_not_lapsed(game)
        if not (game and SCORE in game.sheets) or self.is_plain:
            return self.pad_sheet("" if game else self.title)
        return game.sheets[SCORE]

    def check_not_lapsed(self, game: Game | None) -> None:
        """A plain pad would take a sheet's inputs for points, and add them up."""
        if game and game.lapsed_sheet and not self.is_plain:
            raise KsrError(Fault(msg.FOR_LAPSED_SHEET(reason=game.lapsed_sheet.text), self.file))

    def pad_sheet(self, title: str, wanted: PadMode = _OPEN, usual: PadMode = _OPEN, lang: Lang = "en") -> Sheet:
        """A plain pad for these values. What the file says of its mode counts after `wanted`, and before `usual`."""
        setup = setup_of(self.parts, self.file, wanted.over(self.mode().over(usual)), title, lang)
        if not (setup.categories or setup.mode.no_points or setup.mode.coop or "categories" in self.parts):
            raise KsrError(Fault(msg.NO_CATEGORIES, self.file))
        try:
            return plain_pad(setup)
        except KsrError as error:
            line = next((self.parts[part].line for part in ("categories", "players") if part in self.parts), None)
            raise KsrError(Fault(error.faults[0].text, self.file, line)) from None

    def state(self, game: Game | None, sheet: Sheet, *, draft: bool = False) -> TableState:
        self._check_heading(game, sheet)
        return state_of(self.parts, self.file, sheet, draft=draft)

    def _check_heading(self, game: Game | None, sheet: Sheet) -> None:
        title = sheet.pad.title if sheet.pad else ""
        names = (game.id, *game.card.aliases, game.card.full_title.en, game.card.full_title.de) if game else (title,)
        for part in ("game", "pad"):
            if (found := self.text(part)) and pad_id(found) not in map(pad_id, names):
                text = msg.OTHER_GAME(found=shortened(found), game=shortened(names[0]))
                raise KsrError(Fault(text, self.file, self.parts[part].line))
        if (found := self.text("sheet")) and not sheet.is_named(found):
            text = msg.OTHER_SHEET(found=shortened(found), sheet=sheet.id)
            raise KsrError(Fault(text, self.file, self.parts["sheet"].line))
        for part in () if sheet.pad else ("target", "max_rounds"):
            if not is_blank(self.parts.get(part)):
                raise KsrError(Fault(msg.SHEET_DECIDES(name=part), self.file, self.parts[part].line))


def _refuse_cut_texts(text: str, file: str) -> None:
    """YAML ends `Game #3` at the `#`. After a name or a text, what does not look like a remark is probably its rest."""
    key = ""
    for event in yaml.parse(text, Loader=tree.LOADER) if "#" in text else ():
        if not (isinstance(event, yaml.ScalarEvent) and event.end_mark):
            continue
        remark = None if event.style else _REMARK.match(text, event.end_mark.index)
        is_text = _PARTS.get(folded(key)) in ("pad", "place", "comment")
        if remark and (remark[1] if is_text else remark[1].isdigit() and event.value[-1:].isalpha()):
            whole = shortened(event.value + remark[0], 200)
            raise KsrError(Fault(msg.CUT_AT_HASH(text=whole), file, event.end_mark.line + 1))
        key = "" if is_text else event.value


def _node(data: object, depth: int = 0) -> Node:
    if depth > tree.DEPTH_LIMIT:
        raise KsrError(files.TOO_DEEP(limit=tree.DEPTH_LIMIT))
    if isinstance(data, Mapping):
        return Node({harmless(str(key)): _node(value, depth + 1) for key, value in data.items()}, _NO_LINE)
    if isinstance(data, list | tuple):
        return Node([_node(item, depth + 1) for item in data], _NO_LINE)
    return Node(harmless(text_of(data)), _NO_LINE)


def _part_fix(key: str, node: Node) -> Phrase:
    if isinstance(node.value, dict) and not likeliest(key, _PARTS, closeness=0.75):
        return msg.INDENT_PLAYER
    if folded(key) in MODE_WORDS:
        return msg.MEANT_MODE(name=MODE_WORDS[folded(key)])
    return missing_space(key) or suggestion(key, _PARTS if likeliest(key, _PARTS) else ("game", "table", "players"))
