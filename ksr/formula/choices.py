"""Named choices in formulas: `house == stone` and `lookup(house, {wood: 0, stone: 2})`.

A choice is entered as its position, so the names are turned into positions before the formula is checked.
"""

import ast
from collections.abc import Mapping, Sequence

from ksr.errors import suggestion
from ksr.formula.values import FormulaError
from ksr.messages import formula as msg
from ksr.phrases import listed
from ksr.spelling import shortened


def name_of(node: ast.AST) -> str:
    """How the node is spelled if it is an input or a row, else blank."""
    match node:
        case ast.Name(name):
            return name
        case ast.Attribute(ast.Name(owner), name):
            return f"{owner}.{name}"
    return ""


def number_choices(tree: ast.expr, choices: Mapping[str, Sequence[str]]) -> None:
    """Change the tree in place. Any other use of a choice is refused, as its position means nothing."""
    waiting: list[ast.AST] = [tree]
    while waiting:
        match node := waiting.pop():
            case ast.Compare(left, [ast.Eq() | ast.NotEq()], [word]) if name_of(left) in choices:
                node.comparators = [ast.Constant(_position(word, name_of(left), choices))]
            case ast.Call(ast.Name("lookup"), [chosen, ast.Dict() as table]) if name_of(chosen) in choices:
                _number_keys(table, name_of(chosen), choices)
            case ast.Call(ast.Name("given"), [chosen]) if name_of(chosen) in choices:
                pass
            case ast.Call(_, arguments):
                waiting += arguments
            case ast.Name() | ast.Attribute():
                if (name := name_of(node)) in choices:
                    raise FormulaError(msg.CHOICE_IS_NO_NUMBER(name=name, first=choices[name][0]))
            case _:
                waiting += ast.iter_child_nodes(node)


def _position(word: ast.expr | None, name: str, choices: Mapping[str, Sequence[str]]) -> int:
    match word:
        case ast.Name(text) | ast.Constant(str(text)):
            if text in choices[name]:
                return choices[name].index(text)
            raise FormulaError(msg.NO_SUCH_CHOICE(name=name, word=shortened(text), fix=suggestion(text, choices[name])))
    raise FormulaError(msg.CHOICE_IS_NO_NUMBER(name=name, first=choices[name][0]))


def _number_keys(table: ast.Dict, name: str, choices: Mapping[str, Sequence[str]]) -> None:
    entries = {_position(key, name, choices): value for key, value in zip(table.keys, table.values, strict=True)}
    if not len(entries) == len(table.keys) == len(choices[name]):
        raise FormulaError(msg.EACH_CHOICE_ONCE(name=name, choices=listed(choices[name])))
    table.keys = [ast.Constant(position) for position in sorted(entries)]
    table.values = [entries[position] for position in sorted(entries)]
