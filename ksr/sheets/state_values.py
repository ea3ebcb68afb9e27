"""The values of a table-state file, held against a sheet."""

from collections.abc import Iterator, Mapping, Sequence

from ksr.errors import Fault, KsrError, suggestion
from ksr.files.tree import Node, missing_space
from ksr.games.sheet_model import MOST_ROUNDS, WINNER, Input, Sheet
from ksr.messages import sheets as msg
from ksr.phrases import BLANK, Phrase
from ksr.sheets.entering import TABLE_NAMES, StateBuilder
from ksr.sheets.lineup import Lineup, Listing, is_blank, texts_in
from ksr.sheets.plain import WON
from ksr.sheets.state import ONCE, TableState, owner_of, tidy
from ksr.sheets.teams import members_in
from ksr.sheets.typed import split_values
from ksr.spelling import folded, shortened


def state_of(parts: Mapping[str, Node], file: str | None, sheet: Sheet, *, draft: bool) -> TableState:
    if not sheet.teams and not is_blank(parts.get("teams")):
        raise KsrError(Fault(msg.NO_TEAMS, file, parts["teams"].line))
    lineup, builder = Lineup.of(parts, file, in_teams=bool(sheet.teams)), StateBuilder(sheet, file)
    reader = _ValueReader(builder, lineup)
    if "table" in parts:
        reader.enter(None, parts["table"])
    if (players := parts.get("players")) and isinstance(players.value, str) and not is_blank(players):
        builder.fault(not_a_mapping(players), players.line)
    for team in lineup.teams:
        builder.add_player(team.name, team.values.line, team.members)
    reader.enter_all([*lineup.teams, *lineup.players], are_new=not sheet.teams)
    for number, (line, listings) in enumerate(rounds_in(parts, file, builder.players), 1):
        if not sheet.rounds:
            raise KsrError(Fault(msg.NO_ROUNDS, file, line))
        reader.enter_all(listings, number)
    reader.enter_outcome(parts)
    return builder.state(draft=draft)


def rounds_in(
    parts: Mapping[str, Node], file: str | None, columns: Sequence[str]
) -> Iterator[tuple[int, list[Listing]]]:
    """Each round's line and values: `{Anna: 12, Ben: 30}`, or `[12, 30]` in the order of the columns."""
    part = parts.get("rounds")
    if part is None or is_blank(part):
        return
    if isinstance(part.value, str):
        raise KsrError(
            Fault(msg.BAD_ROUNDS(fix=msg.MEANT_MAX_ROUNDS if part.value.isdigit() else BLANK), file, part.line)
        )
    if len(part.value) > MOST_ROUNDS:
        raise KsrError(Fault(msg.TOO_MANY_ROUNDS(limit=MOST_ROUNDS), file, part.line))
    if isinstance(part.value, dict) and list(part.value) != [str(n + 1) for n in range(len(part.value))]:
        raise KsrError(Fault(msg.BAD_ROUNDS(fix=BLANK), file, part.line))
    for item in part.value.values() if isinstance(part.value, dict) else part.value:
        if isinstance(item.value, dict):
            yield item.line, [Listing(tidy(name), node) for name, node in item.value.items()]
            continue
        nodes = _items(item)
        if nodes and len(nodes) != len(columns):
            fix = msg.ONE_VALUE_EACH(found=len(nodes), wanted=len(columns))
            raise KsrError(Fault(msg.BAD_ROUNDS(fix=fix), file, item.line))
        yield item.line, [Listing(name, node) for name, node in zip(columns, nodes, strict=False)]


def not_a_mapping(node: Node) -> Phrase:
    return (missing_space(node.value) if isinstance(node.value, str) else None) or msg.NOT_A_STATE(fix=BLANK)


class _ValueReader:
    def __init__(self, builder: StateBuilder, lineup: Lineup) -> None:
        self._builder, self._sheet, self._lineup = builder, builder.sheet, lineup

    def enter_all(self, listings: Sequence[Listing], round: int = ONCE, *, are_new: bool = False) -> None:
        # Beside players with named values, `coins: 3` is a slip in the indentation and not a player with 3 points.
        may_be_bare = bool(round) or not any(isinstance(e.values.value, dict) and e.values.value for e in listings)
        builder = self._builder
        for each in listings:
            name, node = each.name, each.values
            if are_new and builder.named(name, for_table=False) and not isinstance(node.value, dict):
                builder.fault(msg.NOT_A_STATE(fix=msg.INDENT_INPUT), node.line)
            elif not name:
                builder.fault(msg.NO_NAME, node.line)
            elif are_new and not builder.add_player(name, node.line):
                continue
            elif column := self._column(name):
                self.enter(column, node, round, may_be_bare=may_be_bare)
            elif round and folded(name) in TABLE_NAMES:
                self.enter(None, node, round, may_be_bare=True)
            elif node.value and not is_blank(node):
                builder.fault(self._stranger(name), node.line)

    def enter(self, owner: str | None, node: Node, round: int = ONCE, *, may_be_bare: bool = False) -> None:
        """A value needs no name if the owner has just one input to give."""
        if not round:
            self._builder.lines[owner] = node.line
        inputs = [each for each in self._sheet.inputs_of(table=owner is None) if not each.optional]
        inputs = [each for each in inputs if each.per_round] or inputs
        is_tight = isinstance(node.value, str) and missing_space(node.value)
        if isinstance(node.value, dict):
            for key, value in node.value.items():
                self._put(owner, key, value, round)
        elif may_be_bare and len(inputs) == 1 and not is_tight and not is_blank(node):
            self._put(owner, inputs[0].id, node, round)
        elif not is_blank(node):
            self._builder.fault(not_a_mapping(node), node.line)

    def enter_outcome(self, parts: Mapping[str, Node]) -> None:
        """`won` and `winners` are short for the inputs `table.won` and each player's `winner`."""
        for part, wanted in (("won", WON), ("winners", WINNER)):
            node, found = parts.get(part), self._builder.named(wanted.id, for_table=wanted.for_table)
            if node is None or is_blank(node):
                continue
            if wanted is WINNER and not (found and found.takes_names and not found.per_round):
                found = self._sheet.winner
            if not (found and found.kind == "yes-no"):
                self._builder.fault(msg.SHEET_DECIDES(name=part), node.line)
            elif wanted is WON:
                self._put(None, WON.id, node, ONCE)
            else:
                self._enter_winners(found, node)

    def _enter_winners(self, wanted: Input, node: Node) -> None:
        text = node.value if isinstance(node.value, str) else ""
        names = ([text] if self._winning(text) else members_in(text)) if text else texts_in(node)
        if names is None:
            self._builder.fault(msg.SAY_WHO_WON, node.line)
            return
        for name in names:
            if not self._winning(name):
                self._builder.fault(self._stranger(name), node.line)
        winners = {column for name in names for column in self._winning(name)}
        for column in self._builder.players:
            self._builder.put(column, wanted.id, "yes" if column in winners else "no", node.line)

    def _winning(self, name: str) -> list[str]:
        """The columns that win if this player or team does."""
        if column := self._column(name) or self._column(self._lineup.team_of(tidy(name)) or ""):
            return [column]
        return [m for team in self._lineup.teams if team.name.casefold() == tidy(name).casefold() for m in team.members]

    def _put(self, owner: str | None, key: str, node: Node, round: int) -> None:
        builder = self._builder
        wanted = builder.named(key, for_table=owner is None)
        if wanted and wanted.per_round and not round and (items := _by_round(wanted, node)) is not None:
            if len(items) > MOST_ROUNDS:
                builder.fault(msg.TOO_MANY_ROUNDS(limit=MOST_ROUNDS), node.line)
            for number, item in enumerate(items[:MOST_ROUNDS], 1):
                self._put(owner, key, item, number)
        elif isinstance(node.value, str):
            builder.put(owner, key, None if is_blank(node) else node.value, node.line, round)
        elif (texts := texts_in(node)) is not None:
            builder.put(owner, key, texts, node.line, round)
        else:
            whose = owner_of(self._sheet, owner, round)
            builder.fault(msg.ABOUT(owner=whose, field=shortened(key), fault=msg.TOO_NESTED), node.line)

    def _column(self, name: str) -> str | None:
        wanted = tidy(name).casefold()
        return next((each for each in self._builder.players if each.casefold() == wanted), None)

    def _stranger(self, name: str) -> Phrase:
        """Why there is no column of this name."""
        if team := self._lineup.team_of(name):
            return msg.TEAM_SCORES(name=shortened(name), team=shortened(team))
        if self._winning(name):
            return msg.MEMBERS_SCORE(team=shortened(name))
        return msg.NOT_PLAYING(name=shortened(name), fix=suggestion(name, self._builder.players))


def _by_round(wanted: Input, node: Node) -> list[Node] | None:
    """The value of each round, if the node is more than the first one's."""
    if isinstance(node.value, dict):
        return None
    if wanted.kind == "list":
        return node.value if isinstance(node.value, list) and texts_in(node) is None else None
    return None if wanted.choices and isinstance(node.value, str) else _items(node)


def _items(node: Node) -> list[Node]:
    """Those of a list, or of a text such as `12 5+2 30`."""
    if isinstance(node.value, str):
        return [] if is_blank(node) else [Node(word, node.line) for word in split_values(node.value)]
    return list(node.value.values() if isinstance(node.value, dict) else node.value)
