"""Small mechanical changes to the solution regions of a reference.

Mutation libraries run a test command per mutant and know nothing of NumPy's axes, so the few
operators needed are here.
"""

import ast
import copy
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from grader.course.stubs import MARKER

OPERATORS: dict[type, list[type]] = {
    ast.Add: [ast.Sub],
    ast.Sub: [ast.Add],
    ast.Mult: [ast.Div],
    ast.Div: [ast.Mult],
    ast.FloorDiv: [ast.Mult],
    ast.Mod: [ast.FloorDiv],
    ast.Pow: [ast.Mult],
    ast.BitAnd: [ast.BitOr],
    ast.BitOr: [ast.BitAnd],
    ast.And: [ast.Or],
    ast.Or: [ast.And],
    ast.Lt: [ast.LtE, ast.Gt],
    ast.LtE: [ast.Lt, ast.Gt],
    ast.Gt: [ast.GtE, ast.Lt],
    ast.GtE: [ast.Gt, ast.Lt],
    ast.Eq: [ast.NotEq],
    ast.NotEq: [ast.Eq],
    ast.Is: [ast.IsNot],
    ast.IsNot: [ast.Is],
}
_PAIRS = (
    "min max, argmin argmax, minimum maximum, sum mean, any all, floor ceil, std var, zeros ones"
)
FUNCTIONS = {a: b for pair in _PAIRS.split(", ") for a, b in (pair.split(), pair.split()[::-1])}
# Swapping the arguments of these changes nothing.
SYMMETRIC = {"min", "max", "minimum", "maximum", "logaddexp", "array_equal", "union1d", "hypot"}


@dataclass(frozen=True)
class Mutant:
    name: str  # "function: old -> new", which outlives edits elsewhere in the file
    line: int
    text: str


def mutants(reference: str) -> Iterator[Mutant]:
    inside, lines = False, set()
    for number, line in enumerate(reference.splitlines(), 1):
        if marker := MARKER.match(line):
            inside = marker[1] == "BEGIN"
        elif inside:
            lines.add(number)
    tree = ast.parse(reference)
    original = ast.unparse(tree)
    seen = {original}
    repeats: Counter[str] = Counter()
    for holder, key, node, scope, context in list(_places(tree, "", tree)):
        if node.lineno not in lines:
            continue
        before = _headline(context)
        for replacement in _variants(node):
            holder[key] = replacement
            text = ast.unparse(tree)
            after = _headline(replacement if context is node else context)
            holder[key] = node
            if text not in seen:
                seen.add(text)
                name = f"{scope or 'module'}: {before} -> {after}"
                repeats[name] += 1
                yield Mutant(name + f" (#{repeats[name]})" * (repeats[name] > 1), node.lineno, text)


def _places(parent: ast.AST, scope: str, context: ast.AST) -> Iterator[Any]:
    """Each expression and statement, with its container and the enclosing piece to quote."""
    if isinstance(parent, ast.FunctionDef | ast.ClassDef):
        scope = f"{scope}.{parent.name}".lstrip(".")
    if isinstance(parent, ast.Raise):
        return  # the wording of an error is never checked
    for field, value in ast.iter_fields(parent):
        holder: Any = value if isinstance(value, list) else vars(parent)
        for key in range(len(value)) if isinstance(value, list) else [field]:
            node = holder[key]
            if not isinstance(node, ast.AST):
                continue
            says_enough = isinstance(
                node, ast.stmt | ast.BinOp | ast.Compare | ast.BoolOp | ast.Call
            )
            quoted = node if says_enough else context
            if isinstance(node, ast.expr | ast.stmt):
                yield holder, key, node, scope, quoted
            yield from _places(node, scope, quoted)


def _variants(node: ast.AST) -> Iterator[ast.AST]:
    def changed(**fields: Any) -> ast.AST:
        variant = copy.copy(node)
        vars(variant).update(fields)
        return variant

    if isinstance(node, ast.BinOp | ast.AugAssign | ast.BoolOp):
        yield from (changed(op=op()) for op in OPERATORS.get(type(node.op), []))
    match node:
        case ast.Compare(ops=[op]):
            yield from (changed(ops=[other()]) for other in OPERATORS.get(type(op), []))
        case ast.UnaryOp(operand=operand):
            yield operand
        case ast.Constant(value=bool(value)):
            yield ast.Constant(not value)
        case ast.Constant(value=int(value)):
            yield ast.Constant(1 - value if value in (0, 1) else value + 1)
        case ast.Constant(value=float(value)):
            yield ast.Constant(2 * value or 1.0)
        case ast.Attribute(attr="T", value=value):
            yield value
        case ast.Attribute(attr=name) if name in FUNCTIONS:
            yield changed(attr=FUNCTIONS[name])
        case ast.Name(id="min" | "max" as name):
            yield changed(id=FUNCTIONS[name])
        case ast.Call(func=function, args=args, keywords=keywords):
            if len(args) >= 2 and ast.unparse(function).rpartition(".")[2] not in SYMMETRIC:
                yield changed(args=[args[1], args[0], *args[2:]])
            yield from (
                changed(keywords=[k for k in keywords if k is not gone]) for gone in keywords
            )
        case ast.Expr(value=ast.Constant()):
            pass
        case (
            ast.Expr() | ast.Assign() | ast.AugAssign() | ast.Break() | ast.Continue() | ast.Raise()
        ):
            yield ast.Pass()
        case ast.If(orelse=[]):
            yield ast.Pass()


def _headline(node: ast.AST) -> str:
    return ast.unparse(node).partition("\n")[0]
