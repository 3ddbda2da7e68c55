"""Split a cell into its top-level statements, each with the names that it binds and reads."""

import ast
import symtable
from collections.abc import Iterator
from dataclasses import dataclass, field

from grader.sandbox.magics import parse_without_magics
from grader.submissions.source import Cell

DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
IMPORTS = (ast.Import, ast.ImportFrom)


@dataclass(eq=False)
class Statement:
    node: ast.stmt
    label: str
    lines: str = ""  # as typed
    binds: set[str] = field(default_factory=set)
    reads_now: set[str] = field(default_factory=set)
    reads_later: set[str] = field(default_factory=set)  # inside function bodies
    assigns_later: set[str] = field(default_factory=set)  # through `global`

    @property
    def place(self) -> str:
        return f"{self.label}, line {self.node.lineno}"


def statements_of(cell: Cell) -> list[Statement]:
    """Raises SyntaxError. An import of several names becomes one statement for each."""
    lines = cell.text.split("\n")
    statements: list[Statement] = []
    for node in parse_without_magics(lines, cell.label).body:
        if isinstance(node, IMPORTS):
            statements += _split_import(node, cell.label)
            continue
        first = min(part.lineno for part in [node, *getattr(node, "decorator_list", ())])
        statement = Statement(node, cell.label, "\n".join(lines[first - 1 : node.end_lineno]))
        may_share_a_line = node.col_offset or ";" in lines[(node.end_lineno or first) - 1]
        text = ast.unparse(node) if may_share_a_line else statement.lines
        try:
            # With lazy annotations, a type hint pulls in no import.
            table = symtable.symtable(f"from __future__ import annotations\n{text}\n\n", "", "exec")
        except SyntaxError as error:
            raise SyntaxError(
                error.msg, (cell.label, first + (error.lineno or 2) - 2, 1, "")
            ) from None
        _collect_names(table, statement, later=False)
        statements.append(statement)
    return statements


def _split_import(node: ast.Import | ast.ImportFrom, label: str) -> Iterator[Statement]:
    for alias in node.names:
        single: ast.stmt = ast.Import([alias])
        if isinstance(node, ast.ImportFrom):
            if node.module == "__future__":
                continue
            single = ast.ImportFrom(node.module, [alias], node.level)
        name = alias.asname or alias.name.partition(".")[0]
        yield Statement(ast.copy_location(single, node), label, binds={name})


def _collect_names(table: symtable.SymbolTable, statement: Statement, later: bool) -> None:
    at_top = table.get_type() == "module"
    for symbol in table.get_symbols():
        name = symbol.get_name()
        if at_top and (symbol.is_assigned() or symbol.is_imported()) and name != "annotations":
            statement.binds.add(name)
        elif symbol.is_declared_global() and symbol.is_assigned():
            statement.assigns_later.add(name)
        # A class body may read a global and then bind the same name: `fit = fit`.
        if symbol.is_referenced() and (symbol.is_global() or table.get_type() != "function"):
            (statement.reads_later if later else statement.reads_now).add(name)
    for child in table.get_children():
        runs_now = child.get_type() == "class" or ".0" in child.get_identifiers()
        _collect_names(child, statement, later or not runs_now)
