"""Turn a student's source into a module, running only what the answers need."""

import __future__

import ast
import builtins
import linecache
import re
import sys
from collections.abc import Callable, Collection
from importlib.machinery import ModuleSpec
from types import FunctionType, ModuleType
from typing import Any

from grader.sandbox import standins
from grader.sandbox.selection import in_working_order, select, without_lesson
from grader.sandbox.statements import DEFINITIONS, IMPORTS, Statement, statements_of
from grader.submissions.source import Cell, Source

LAZY_ANNOTATIONS = __future__.annotations.compiler_flag
LOOKUPS_BY_NAME = {"getattr", "vars", "globals", "eval", "__dict__", "getmembers"}
Notify = Callable[[str, str], None]


class Program:
    """A loaded submission. It is also the importer of the student's helper modules."""

    def __init__(
        self, source: Source, fatal: dict[str, str], notify: Notify, own_print: Callable[..., None]
    ) -> None:
        """`fatal` maps the place of each statement that killed a worker to what happened."""
        self.source = source
        self.labels: set[str] = set()
        self.syntax_errors: list[str] = []
        self.unbound: dict[str, str] = {}  # why a name has no value
        self._fatal = fatal
        self._notify = notify
        self._ran: list[tuple[Statement, dict[str, Any]]] = []
        self._modules: list[str] = []
        self._builtins = {**vars(builtins), "__import__": self._import, "print": own_print}
        self._builtins["display"] = own_print  # a notebook has it without an import

    def load(self, name: str, wanted: Collection[str], lesson: str) -> ModuleType:
        self._lesson, self._wanted = lesson, wanted
        sys.meta_path.insert(0, self)
        module = sys.modules[name] = ModuleType(name)
        self._modules.append(name)
        self._fill(module, self.source.cells, wanted)
        return module

    def unload(self) -> None:
        sys.meta_path.remove(self)
        for name in self._modules:
            sys.modules.pop(name, None)

    def data_globals(self, name: str) -> list[str]:
        """Global arrays that the definition of `name` reads: in a notebook, usually a slip."""
        return sorted(
            read
            for statement, namespace in self._ran
            if name in statement.binds and isinstance(statement.node, DEFINITIONS)
            for read in statement.reads_later
            if not read.isupper() or len(read) == 1
            if isinstance(getattr(namespace.get(read), "shape", None), tuple)
        )

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        helpers = self.source.helpers
        is_package = any(other.startswith(name + ".") for other in helpers)
        if name not in helpers and not is_package:
            return None
        return ModuleSpec(name, self, is_package=is_package)  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        self._modules.append(spec.name)

    def exec_module(self, module: ModuleType) -> None:
        if cell := self.source.helpers.get(module.__name__):
            others = {*self.source.cells, *self.source.helpers.values()} - {cell}
            mentioned = {word for other in others for word in re.findall(r"\w+", other.text)}
            if mentioned & LOOKUPS_BY_NAME:
                mentioned |= set(re.findall(r"^(?:def|class) +(\w+)", cell.text, re.MULTILINE))
            self._fill(module, (cell,), mentioned.union(self._wanted))

    def _fill(self, module: ModuleType, cells: tuple[Cell, ...], wanted: Collection[str]) -> None:
        vars(module).update(__builtins__=self._builtins, __file__=self.source.filename)
        statements: list[Statement] = []
        for cell in cells:
            self.labels.add(cell.label)
            lines = [line + "\n" for line in cell.text.split("\n")]
            linecache.cache[cell.label] = (len(cell.text), None, lines, cell.label)
            try:
                statements += statements_of(cell)
            except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
                problem = self._syntax_error(error, cell.label)
                for name in re.findall(r"^\s*(?:def |class )?(\w+)\s*[(:=]", cell.text, re.M):
                    self.unbound[name] = problem
        if len(cells) > 1:
            statements = in_working_order(without_lesson(statements, self._lesson))
        if module.__name__ in self.source.helpers:
            wanted = {name for s in statements for name in s.binds}.intersection(wanted)
        for statement in select(statements, wanted, self.source.helpers):
            self._run(statement, vars(module))

    def _run(self, statement: Statement, namespace: dict[str, Any]) -> None:
        node = statement.node
        problem = self._fatal.get(statement.place)
        if problem is None:
            before = dict(namespace) if not isinstance(node, DEFINITIONS) else {}
            if not isinstance(node, ast.FunctionDef) or node.decorator_list or _has_call(node.args):
                self._notify("statement", statement.place)
            try:
                tree = ast.Module([node], [])
                exec(compile(tree, statement.label, "exec", LAZY_ANNOTATIONS, True), namespace)
            except SyntaxError as error:  # some, such as a stray `break`, show only on compiling
                self.unbound |= dict.fromkeys(
                    statement.binds, self._syntax_error(error, statement.label)
                )
            except BaseException as error:
                problem = f"raised {type(error).__name__}: {error}"
            self._keep_own_definitions(node, before, namespace)
        if problem:
            self.unbound |= dict.fromkeys(statement.binds, f"{statement.place} {problem}")
        self._ran.append((statement, namespace))

    def _keep_own_definitions(
        self, node: ast.stmt, before: dict[str, Any], namespace: dict[str, Any]
    ) -> None:
        """Undo `from sklearn.metrics import f1_score` or `f1_score = f1_score(...)` in a demo."""
        for name, old in before.items():
            new = namespace.get(name)
            if new is old or self._is_own(new):
                continue
            is_import = any(isinstance(part, IMPORTS) for part in ast.walk(node))
            replaces_data = isinstance(new, ModuleType) and isinstance(old, dict | list | tuple)
            if replaces_data or (self._is_own(old) and (is_import or not callable(new))):
                namespace[name] = old

    def _is_own(self, value: object) -> bool:
        return isinstance(value, FunctionType | type) and value.__module__ in self._modules

    def _syntax_error(self, error: Exception, label: str) -> str:
        line = getattr(error, "lineno", None) or 1
        message = getattr(error, "msg", None) or str(error) or "too deeply nested"
        code = linecache.getline(label, line).strip()[:200]
        self.syntax_errors.append(f"{label}, line {line}: {message}\n    {code}".rstrip())
        return f"there is a syntax error in {self.syntax_errors[-1]}"

    def _import(
        self, name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0
    ) -> ModuleType:
        if level and not (globals or {}).get("__package__"):  # `from .helpers import f`
            level = 0
            if not name:
                package = ModuleType("")
                vars(package).update({item: __import__(item) for item in fromlist})
                return package
        if not level and name.partition(".")[0] in standins.PACKAGES:
            return standins.Inert()  # type: ignore[return-value]
        loaded = vars(sys.modules[name]) if name in sys.modules else None
        is_loaded = loaded is not None and all(item in loaded for item in fromlist or ())
        if level or is_loaded or self.find_spec(name):
            return __import__(name, globals, locals, fromlist, level)
        return unbilled(__import__, self._notify, name, globals, locals, fromlist, level)


def unbilled(
    importer: Callable[..., ModuleType], notify: Notify, /, *args: Any, **kwargs: Any
) -> ModuleType:
    """A library's import time depends on the machine, so it is not the student's."""
    notify("importing", "")
    try:
        return importer(*args, **kwargs)
    finally:
        notify("imported", "")


def _has_call(arguments: ast.arguments) -> bool:
    defaults = [*arguments.defaults, *filter(None, arguments.kw_defaults)]
    return any(isinstance(part, ast.Call) for value in defaults for part in ast.walk(value))
