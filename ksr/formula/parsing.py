"""From a formula's text to a checked tree. Python's parser reads the text; only what is listed here passes."""

import ast
import operator
import warnings
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from itertools import chain

from ksr.errors import suggestion
from ksr.formula.choices import name_of, number_choices
from ksr.formula.functions import FUNCTIONS, SPECIAL_FORMS
from ksr.formula.values import FormulaError, Shape, bounded, power
from ksr.messages import formula as msg
from ksr.phrases import Phrase
from ksr.spelling import shortened

LENGTH_LIMIT = 1000
DEPTH_LIMIT = 100

OPERATORS: dict[type[ast.AST], Callable[[int, int], int]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
    ast.Pow: power,
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
}
_MEANT: dict[type[ast.AST], Phrase] = {ast.Div: msg.USE_FLOOR_DIVISION, ast.BitXor: msg.USE_POWER}


@dataclass(frozen=True, slots=True)
class Names:
    """What a formula may refer to, by its spelling there: `cash`, `table.coins`, `row.export`."""

    shared: Mapping[str, Shape]
    personal: Mapping[str, Shape]
    has_player: bool
    """False for a formula of the table, which reaches personal names only through `across`."""
    may_compare: bool = True
    """Whether `across`, `places` and `majority` are allowed."""
    fix: Callable[[str, Iterable[str]], Phrase] = suggestion
    """What to say about an unknown name, given the known ones."""
    choices: Mapping[str, Mapping[str, Phrase]] = field(default_factory=dict)
    """For each input that is a choice, the ids and labels of what can be chosen."""


@dataclass(frozen=True, slots=True)
class Formula:
    tree: ast.expr

    @classmethod
    def of_input(cls, name: str) -> "Formula":
        """The formula that just gives an input, whatever characters its name has."""
        return cls(ast.Name(name))

    @classmethod
    def of_number(cls, number: int) -> "Formula":
        return cls(ast.Constant(number))

    @property
    def shown(self) -> str:
        """The name that the formula consists of, if that is all it has."""
        return name_of(self.tree)

    def names(self) -> set[str]:
        """Every name that stands in the formula, as it is spelled there."""
        return set(filter(None, map(name_of, ast.walk(self.tree))))


def parse(text: str, names: Names, *, list_allowed: bool = False) -> Formula:
    if len(text) > LENGTH_LIMIT:
        raise FormulaError(msg.TOO_LONG(limit=LENGTH_LIMIT))
    tree = _tree(" ".join(text.split()))
    if not (list_allowed and name_of(tree) in names.choices):  # A text may show what was chosen.
        number_choices(tree, {name: list(ids) for name, ids in names.choices.items()})
    checker = _Checker(names)
    if list_allowed:
        checker.shape(tree)
    else:
        checker.number(tree)
    return Formula(tree)


def terms_of(node: ast.BinOp) -> tuple[ast.expr, list[ast.BinOp]]:
    """The first operand of `a + b - c`, and the steps after it. Python nests them, too deep to recurse into."""
    steps, first = [node], node.left
    while isinstance(first, ast.BinOp):
        steps.append(first)
        first = first.left
    return first, steps[::-1]


def counted_by(counts: ast.expr) -> list[str]:
    """The names that `best` adds wild cards to: `[a, b]`, or one list. Nothing if they are not distinct names."""
    names = [name_of(each) for each in (counts.elts if isinstance(counts, ast.List) else [counts])]
    return names if all(names) and len(set(names)) == len(names) else []


def steps_of(table: ast.Dict) -> dict[int, int]:
    """A look-up table such as `{0: 0, 3: 1}`."""
    steps = [_literal(key) for key in table.keys]
    if not steps or steps != sorted(set(steps)):
        raise FormulaError(msg.BAD_STEPS())
    return dict(zip(steps, map(_literal, table.values), strict=True))


def _literal(node: ast.expr | None) -> int:
    match node:
        case ast.Constant(int(number)):
            return bounded(number)
        case ast.UnaryOp(ast.USub(), ast.Constant(int(number))):
            return bounded(-number)
    raise FormulaError(msg.BAD_STEPS())


def _tree(text: str) -> ast.expr:
    unreadable = FormulaError(msg.UNREADABLE(text=shortened(text)))
    if "#" in text:  # Python would drop the rest as a comment.
        raise unreadable
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(text, mode="eval").body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        raise unreadable from None
    level: list[ast.AST] = [tree]
    for _ in range(DEPTH_LIMIT):
        level = [child for node in level for child in _inside(node)]
        if not level:
            return tree
    raise FormulaError(msg.TOO_DEEP(limit=DEPTH_LIMIT))


def _inside(node: ast.AST) -> Iterable[ast.AST]:
    if not isinstance(node, ast.BinOp):
        return ast.iter_child_nodes(node)
    first, steps = terms_of(node)
    return [first, *(step.right for step in steps)]


def _quoted(node: ast.expr) -> str:
    try:
        return shortened(ast.unparse(node))
    except (ValueError, RecursionError):  # Some f-strings, and very long sums, cannot be written back.
        return "…"


@dataclass(frozen=True, slots=True)
class _Checker:
    names: Names
    may_place: bool = True
    """Whether `best` is allowed."""

    def shape(self, node: ast.expr) -> Shape:
        match node:
            case ast.Constant(int(number)):
                bounded(number)
                return Shape.NUMBER
            case ast.Name(name):
                return self._name(name)
            case ast.Attribute(ast.Name("table" | "row" as owner), name):
                return self._name(f"{owner}.{name}")
            case ast.List(items):
                self.number(*items)
                return Shape.LIST
            case ast.Call(ast.Name(name), arguments, []):
                return self._call(node, name, arguments)
        return self._operation(node)

    def number(self, *nodes: ast.expr) -> Shape:
        for node in nodes:
            if self.shape(node) is not Shape.NUMBER:
                raise FormulaError(msg.NEEDS_NUMBER(text=_quoted(node)))
        return Shape.NUMBER

    def _operation(self, node: ast.expr) -> Shape:
        match node:
            case ast.UnaryOp(ast.USub() | ast.UAdd(), operand):
                return self.shape(operand)
            case ast.UnaryOp(ast.Not(), operand):
                return self.number(operand)
            case ast.BoolOp(_, operands):
                return self.number(*operands)
            case ast.BinOp():
                return self._arithmetic(*terms_of(node))
            case ast.Compare(left, signs, others) if all(type(sign) in OPERATORS for sign in signs):
                return self._widest(left, *others)
            case ast.IfExp(condition, then, otherwise):
                self.number(condition)
                if (shape := self.shape(then)) is not self.shape(otherwise):
                    raise FormulaError(msg.MIXED_BRANCHES(text=_quoted(node)))
                return shape
        raise FormulaError(msg.NOT_ALLOWED(text=_quoted(node)))

    def _arithmetic(self, first: ast.expr, steps: list[ast.BinOp]) -> Shape:
        for step in steps:
            if type(step.op) not in OPERATORS:
                raise FormulaError(_MEANT.get(type(step.op)) or msg.NOT_ALLOWED(text=_quoted(step)))
        return self._widest(first, *(step.right for step in steps))

    def _widest(self, *operands: ast.expr) -> Shape:
        return Shape.LIST if Shape.LIST in [self.shape(operand) for operand in operands] else Shape.NUMBER

    def _name(self, name: str) -> Shape:
        shared, personal = self.names.shared, self.names.personal
        if name in shared:
            return shared[name]
        if name not in personal:
            fix = self.names.fix(name, chain(shared, personal))
            raise FormulaError(msg.UNKNOWN_NAME(name=shortened(name), fix=fix))
        if not self.names.has_player:
            raise FormulaError(msg.NEEDS_PLAYER(name=name))
        return personal[name]

    def _call(self, node: ast.expr, name: str, arguments: list[ast.expr]) -> Shape:
        match name, arguments:
            case "across", [each]:
                self._for_each_player().number(each)
                return Shape.LIST
            case "lookup", [value, ast.Dict() as table]:
                steps_of(table)
                return self.shape(value)
            case "given", [ast.Name() | ast.Attribute() as optional]:
                self.shape(optional)
                return Shape.NUMBER
            case "best", [wilds, counts, points] if counted_by(counts):
                return self._best(wilds, counts, points)
        if name in SPECIAL_FORMS:
            raise FormulaError(msg.WRONG_ARGUMENTS(text=_quoted(node), usage=SPECIAL_FORMS[name]))
        if name not in FUNCTIONS:
            fix = self.names.fix(name, [*FUNCTIONS, *SPECIAL_FORMS])
            raise FormulaError(msg.UNKNOWN_FUNCTION(name=shortened(name), fix=fix))
        function = FUNCTIONS[name]
        if function.compares_players and not self.names.has_player:
            raise FormulaError(msg.NEEDS_PLAYER(name=name))
        inner = self._for_each_player() if function.compares_players else self
        shape = function.result(tuple(inner.shape(argument) for argument in arguments))
        if shape is None:
            raise FormulaError(msg.WRONG_ARGUMENTS(text=_quoted(node), usage=function.usage))
        return shape

    def _best(self, wilds: ast.expr, counts: ast.expr, points: ast.expr) -> Shape:
        if not self.may_place:  # Nested, each level would multiply the work.
            raise FormulaError(msg.NESTED_BEST)
        for name in counted_by(counts):
            self._name(name)
        return _Checker(replace(self.names, may_compare=False), may_place=False).number(wilds, points)

    def _for_each_player(self) -> "_Checker":
        if not self.names.may_compare:  # Nested, each level would multiply the work by the number of players.
            raise FormulaError(msg.NESTED_ACROSS)
        return _Checker(replace(self.names, has_player=True, may_compare=False), may_place=False)
