"""The value of a checked formula, or the inputs that it still waits for."""

import ast
import operator
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial, reduce
from typing import Protocol

from ksr.formula.functions import FUNCTIONS, look_up
from ksr.formula.parsing import OPERATORS, Formula, counted_by, steps_of, terms_of
from ksr.formula.values import FormulaError, Unknown, Value, pairwise, waiting_for
from ksr.formula.wilds import placements
from ksr.messages import formula as msg


class Scope(Protocol):
    """The table, as one player or nobody sees it."""

    def value(self, name: str) -> Value | Unknown: ...

    def players(self) -> Sequence["Scope"] | Unknown: ...


@dataclass(frozen=True, slots=True)
class WithWilds:
    """A scope in which wild cards have been added to some counts."""

    scope: Scope
    counts: Mapping[str, Value]

    def value(self, name: str) -> Value | Unknown:
        return self.counts[name] if name in self.counts else self.scope.value(name)

    def players(self) -> Sequence[Scope] | Unknown:
        return self.scope.players()


def evaluate(formula: Formula, scope: Scope) -> Value | Unknown:
    try:
        return _value(formula.tree, scope)
    except ZeroDivisionError:
        raise FormulaError(msg.DIVISION_BY_ZERO) from None


def wilds_placed(formula: Formula, scope: Scope) -> WithWilds | None:
    """Where the wild cards go, if the formula is a `best(…)` that has a result."""
    match formula.tree:
        case ast.Call(ast.Name("best"), arguments):
            placed = _best(scope, *arguments)
            return None if isinstance(placed, Unknown) else placed
    return None


def _value(node: ast.expr, scope: Scope) -> Value | Unknown:
    match node:
        case ast.Constant(int(number)):
            return int(number)
        case ast.Name(name):
            return scope.value(name)
        case ast.Attribute(ast.Name(owner), name):
            return scope.value(f"{owner}.{name}")
        case ast.Call(ast.Name(name), arguments):
            return _call(name, arguments, scope)
        case ast.IfExp(condition, then, otherwise):
            holds = _value(condition, scope)
            return holds if isinstance(holds, Unknown) else _value(then if holds else otherwise, scope)
        case ast.BoolOp(kind, operands):
            return _logic(isinstance(kind, ast.Or), operands, scope)
        case ast.BinOp():
            first, steps = terms_of(node)
            value = _value(first, scope)
            for step in steps:
                value = _applied(partial(pairwise, OPERATORS[type(step.op)]), [value, _value(step.right, scope)])
            return value
    operation, operands = _operation(node)
    return _applied(operation, [_value(operand, scope) for operand in operands])


def _operation(node: ast.expr) -> tuple[Callable[..., Value], list[ast.expr]]:
    match node:
        case ast.List(items):
            return _gathered, items
        case ast.UnaryOp(ast.Not(), operand):
            return partial(pairwise, operator.eq, 0), [operand]
        case ast.UnaryOp(sign, operand):
            return partial(pairwise, operator.mul, -1 if isinstance(sign, ast.USub) else 1), [operand]
        case ast.Compare(left, signs, others):
            return partial(_compared, signs), [left, *others]
    raise AssertionError(f"unchecked formula: {ast.dump(node)}")


def _call(name: str, arguments: list[ast.expr], scope: Scope) -> Value | Unknown:
    if name == "across":
        return _applied(_gathered, _for_everyone(arguments[0], scope))
    if name == "given":
        return int(not isinstance(_value(arguments[0], scope), Unknown))
    if name == "best":
        placed = _best(scope, *arguments)
        return placed if isinstance(placed, Unknown) else _value(arguments[-1], placed)
    if isinstance(arguments[-1], ast.Dict):
        steps = steps_of(arguments[-1])
        return _applied(partial(pairwise, lambda _, value: look_up(value, steps), 0), [_value(arguments[0], scope)])
    function = FUNCTIONS[name]
    values = [_value(argument, scope) for argument in arguments]
    if not function.compares_players:
        return _applied(function.apply, values)
    everyone = _for_everyone(arguments[0], scope)
    return _applied(lambda *_: function.apply(everyone, *values), [*everyone, *values])


def _best(scope: Scope, *arguments: ast.expr) -> WithWilds | Unknown:
    """The first of the placements that give the most points."""
    wilds, counted, points = arguments
    number, counts = _value(wilds, scope), {name: scope.value(name) for name in counted_by(counted)}
    if waiting := waiting_for([number, *counts.values()]):
        return waiting
    assert isinstance(number, int)
    known = {name: count for name, count in counts.items() if not isinstance(count, Unknown)}
    ways = [WithWilds(scope, each) for each in placements(number, known)]
    values = [_value(points, way) for way in ways]
    return waiting_for(values) or ways[values.index(max(each for each in values if isinstance(each, int)))]


def _for_everyone(node: ast.expr, scope: Scope) -> list[Value | Unknown]:
    players = scope.players()
    return [players] if isinstance(players, Unknown) else [_value(node, player) for player in players]


def _applied(operation: Callable[..., Value], operands: Sequence[Value | Unknown]) -> Value | Unknown:
    return waiting_for(operands) or operation(*operands)


def _logic(decisive: bool, operands: list[ast.expr], scope: Scope) -> Value | Unknown:
    """`and` and `or` give 1 or 0, and need nothing after the operand that decides."""
    for operand in operands:
        value = _value(operand, scope)
        if isinstance(value, Unknown):
            return value
        if bool(value) == decisive:
            return int(decisive)
    return int(not decisive)


def _gathered(*numbers: int) -> Value:
    return numbers


def _compared(signs: list[ast.cmpop], *values: Value) -> Value:
    links = [pairwise(OPERATORS[type(sign)], a, b) for sign, a, b in zip(signs, values, values[1:], strict=False)]
    return reduce(partial(pairwise, operator.and_), links)
