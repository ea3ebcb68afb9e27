"""A table state from names and texts, with every fault in them. Files and command-line words both come through here."""

from collections.abc import Sequence

from ksr.errors import Fault, KsrError, suggestion
from ksr.files.tree import missing_space
from ksr.games.sheet_model import Input, Sheet
from ksr.messages import common
from ksr.messages import sheets as msg
from ksr.phrases import Phrase
from ksr.sheets.state import ONCE, UNNAMED, Cell, Entered, TableState, input_named, owner_of, tidy
from ksr.sheets.teams import check_new_team
from ksr.sheets.typed import value_of
from ksr.spelling import folded, likeliest, shortened

TABLE_NAMES = ("table", "tisch")
_MOST_FAULTS = 50


class StateBuilder:
    def __init__(self, sheet: Sheet, file: str | None = None) -> None:
        self.sheet, self._file = sheet, file
        self.players: list[str] = []
        self._teams: dict[str, tuple[str, ...]] = {}
        self.lines: dict[str | None, int] = {}
        self._inputs = {spelling: each for each in sheet.inputs for spelling in each.spellings}
        self._values: dict[Cell, Entered] = {}
        self._given: dict[Cell, int | None] = {}
        self._faults: list[Fault] = []

    def fault(self, text: Phrase, line: int | None = None, field: str | None = None) -> None:
        self._faults.append(Fault(text, self._file, line, field))
        if len(self._faults) >= _MOST_FAULTS:
            raise KsrError(*self._faults)

    def add_player(self, name: str, line: int | None = None, members: tuple[str, ...] | None = None) -> bool:
        """Or a team, with the columns that it has on this sheet."""
        members = (name,) if members is None else members
        try:
            if not self.sheet.has_players:
                raise KsrError(msg.TABLE_ONLY)
            check_new_team(name, members, self._teams)
        except KsrError as error:
            self.fault(error.faults[0].text, line)
            return False
        self._teams[name] = members
        self.players += members if self.sheet.teams == "added" else [name]
        return True

    def put(
        self,
        player: str | None,
        key: str,
        typed: str | Sequence[str] | None,
        line: int | None = None,
        round: int = ONCE,
    ) -> None:
        """Enter one value. None is a blank, as in a template that is only partly filled in."""
        wanted = self.named(key, for_table=player is None)
        if wanted is None:
            self.fault(unknown_input(self.sheet, player, key), line, Cell(player, key, round).key)
            return
        cell = Cell(player, wanted.id, round or int(wanted.per_round))
        if cell in self._given or (round and not wanted.per_round):
            text = msg.INPUT_TWICE if cell in self._given else msg.NOT_PER_ROUND
            self.fault(text(owner=owner_of(self.sheet, player, cell.round), name=wanted.id), line, cell.key)
            return
        self._given[cell] = line
        try:
            if typed is not None:
                self._values[cell] = value_of(wanted, typed)
        except KsrError as error:
            self._fault_in(cell, error.faults[0].text)

    def state(self, *, draft: bool = False) -> TableState:
        """The state, or an error with all faults. A draft may hold lists that wait to be entered again."""
        state = TableState(
            tuple(self.players), self._values, self._file, self.lines, self._teams if self.sheet.teams else {}
        )
        for cell, value in () if draft else self._values.items():
            if misfit := state.misfit(self._inputs[folded(cell.input), cell.player is None], value, cell.round):
                self._fault_in(cell, misfit)
        if self._faults:
            raise KsrError(*self._faults)
        return state

    def named(self, key: str, *, for_table: bool) -> Input | None:
        return self._inputs.get((folded(key), for_table))

    def _fault_in(self, cell: Cell, text: Phrase) -> None:
        self.fault(
            msg.ABOUT(owner=owner_of(self.sheet, cell.player, cell.round), field=shortened(cell.input), fault=text),
            self._given[cell],
            cell.key,
        )


def unknown_input(sheet: Sheet, player: str | None, key: str) -> Phrase:
    """The likely input is looked for by all its names, and offered by the one in the reader's language."""
    inputs = sheet.inputs_of(table=player is None)
    likely = likeliest(key, [name for each in inputs for name in (each.id, each.german) if name])
    if input_named(sheet.inputs, key):
        fix = msg.BELONGS_TO_PLAYER if player is None else msg.BELONGS_TO_TABLE
    elif meant := input_named(inputs, likely) if likely else None:
        fix = missing_space(key) or common.DID_YOU_MEAN(name=Phrase.of(meant.typed_name))
    else:
        fix = missing_space(key) or Phrase.of(lambda lang: suggestion("", [i.typed_name(lang) for i in inputs])[lang])
    return msg.UNKNOWN_INPUT(owner=owner_of(sheet, player), name=shortened(key), fix=fix)


def state_from_words(sheet: Sheet, words: Sequence[str]) -> TableState:
    """From `table.ruby=6`, `Anna.ruby=3` and `ruby=3`."""
    builder = StateBuilder(sheet)
    for word in _with_values_joined(sheet, words):
        target, equals, typed = word.rpartition("=")
        if not (equals and target.strip() and typed.strip()):
            example = Phrase.of(lambda lang: sheet.typed_names(lang)[0])
            builder.fault(msg.NOT_A_PAIR(word=shortened(word), example=example))
            continue
        owner, dot, key = target.rpartition(".")
        if folded(owner) in TABLE_NAMES or (not dot and _is_only_the_tables(sheet, key)):
            builder.put(None, key, typed)
            continue
        name = tidy(owner) or UNNAMED
        known = next((player for player in builder.players if player.casefold() == name.casefold()), None)
        if known is not None or builder.add_player(name):
            builder.put(name if known is None else known, key, typed)
    return builder.state()


def _with_values_joined(sheet: Sheet, words: Sequence[str]) -> list[str]:
    """A list or a sum may have spaces, as at the prompts: `rights=3 4`. A sheet's only input needs no name."""
    lists = [each for each in sheet.inputs if each.kind == "list"]
    joined: list[str] = []
    for word in words:
        is_number = word.replace(",", "").isdigit()
        last = joined[-1] if joined else ""
        in_sum = "=" in last and "=" not in word and (last.endswith("+") or word.startswith("+"))
        if last.endswith("=") and "=" not in word:  # The shell's Tab puts a space after `ruby=`.
            joined[-1] += word
        elif in_sum or (is_number and input_named(lists, last.rpartition("=")[0].rpartition(".")[2])):
            joined[-1] += f" {word}"
        else:
            joined.append(f"{sheet.inputs[0].id}={word}" if is_number and len(sheet.inputs) == 1 else word)
    return joined


def _is_only_the_tables(sheet: Sheet, key: str) -> bool:
    personal = sheet.inputs_of(table=False)
    return not personal or (not input_named(personal, key) and bool(input_named(sheet.inputs_of(table=True), key)))
