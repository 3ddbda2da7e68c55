"""Pick the top-level statements that the wanted names depend on, or that modify them."""

import ast
import builtins
from collections import defaultdict
from collections.abc import Container, Iterable

from grader.sandbox.statements import DEFINITIONS, IMPORTS, Statement

DYNAMIC_LOOKUPS = frozenset({"globals", "eval", "vars", "__name__"})
INTERPRETER_SETTINGS = ("sys.setrecursionlimit(",)
# These matter only to code that catches what they make raise.
RAISING_SETTINGS = {
    "seterr": "FloatingPointError",
    "filterwarnings": "RuntimeWarning",
    "simplefilter": "RuntimeWarning",
}
SUBCLASS_HOOKS = ("__init_subclass__", "__subclasses__")
HIDES_BUILTINS = ("numpy", "math")  # when star-imported: sum, abs, pow
MUTATORS = frozenset({"update", "append", "extend", "insert", "add", "setdefault", "register"})
STAR = "*"
MAX_PULLS = 50


def without_lesson(statements: list[Statement], lesson: str) -> list[Statement]:
    """The lesson's experiment runs last, and must not take over a name that the student uses."""
    own: set[str] = set()
    kept = []
    for statement in statements:
        # A loop is known by its head, whatever was edited below.
        is_loop = isinstance(statement.node, ast.For)
        text = statement.lines.partition("\n")[0] if is_loop else statement.lines
        is_lesson = text and f"\n{text}\n" in f"\n{lesson}"
        if not is_lesson or not own & (statement.binds | statement.reads_now):
            kept.append(statement)
        if not is_lesson and not isinstance(statement.node, IMPORTS):
            own |= statement.binds
    return kept


def in_working_order(statements: list[Statement]) -> list[Statement]:
    """Notebook cells get moved, so what is used above its first definition is pulled up."""
    first = {name: s for s in reversed(statements) for name in s.binds}
    ordered: list[Statement] = []
    visited: set[Statement] = set()

    def place(statement: Statement, depth: int) -> None:
        if statement not in visited and depth < MAX_PULLS:
            visited.add(statement)
            for name in sorted((statement.reads_now & first.keys()) - vars(builtins).keys()):
                place(first[name], depth + 1)
            ordered.append(statement)

    for statement in statements:
        place(statement, 0)
    return ordered


def select(
    statements: list[Statement], wanted: Iterable[str], own_modules: Container[str]
) -> list[Statement]:
    """The statements to run, in order."""
    touching = _statements_by_name(statements, set(wanted))
    chosen: set[int] = set()
    reach: dict[str, int] = {}  # per name, the position before which its statements are chosen
    end = len(statements)
    has_registry = any(word in s.lines for s in statements for word in SUBCLASS_HOOKS)
    own_imports = {
        name for s in statements if _module_of(s.node) in own_modules for name in s.binds
    }
    pending = [(name, end) for name in wanted]

    def choose(index: int) -> None:
        if index not in chosen:
            chosen.add(index)
            statement = statements[index]
            pending.extend((name, index) for name in statement.reads_now)
            pending.extend((name, end) for name in statement.reads_later)

    for index, statement in enumerate(statements):
        node = statement.node
        if isinstance(node, ast.ImportFrom) and STAR in statement.binds:
            if node.module in own_modules or node.module in HIDES_BUILTINS:
                choose(index)
        elif isinstance(node, ast.ClassDef) and node.bases and has_registry:
            choose(index)
        elif statement.reads_now & own_imports and _stores(node) & own_imports:
            choose(index)  # the helper's own functions may read what this changes
        elif "sys" in statement.reads_now and ast.unparse(node).startswith(INTERPRETER_SETTINGS):
            choose(index)
    while pending:
        name, before = pending.pop()
        if reach.get(name, -1) >= before:
            continue
        reach[name] = before
        if name in DYNAMIC_LOOKUPS and before == end:
            pending += [(n, end) for s in statements if _is_declaration(s.node) for n in s.binds]
        if name not in touching and not hasattr(builtins, name):
            pending.append((STAR, before))
        for index in touching.get(name, ()):
            if index < before:
                choose(index)
    return [statements[index] for index in sorted(chosen)]


def _statements_by_name(statements: list[Statement], wanted: set[str]) -> dict[str, list[int]]:
    imported = {name for s in statements if isinstance(s.node, IMPORTS) for name in s.binds}
    helpers = {
        s.node.name: s
        for s in statements
        if isinstance(s.node, ast.FunctionDef) and s.node.name not in wanted
    }
    touching: dict[str, list[int]] = defaultdict(list)
    for index, statement in enumerate(statements):
        for name in statement.binds | _modified(statement, helpers, imported):
            touching[name].append(index)
    return dict(touching)


def _modified(statement: Statement, helpers: dict[str, Statement], imported: set[str]) -> set[str]:
    """Names whose value running the statement may change, short of binding them."""
    node = statement.node
    if isinstance(node, IMPORTS):
        return set()
    names: set[str] = set()
    if isinstance(node, DEFINITIONS):
        for decorator in node.decorator_list:  # @f.register, @add_to(Cls)
            names |= {n.id for n in ast.walk(decorator) if isinstance(n, ast.Name)} - imported
    else:
        stored, called_on = _changes(node)
        names |= {
            error for call, error in RAISING_SETTINGS.items() if f".{call}(" in statement.lines
        }
        names |= stored | (called_on - imported)  # np.testing.assert_equal(...) changes nothing
        if isinstance(node, ast.AugAssign):
            statement.reads_now |= statement.binds
    for helper in (helpers[name] for name in statement.reads_now & helpers.keys()):
        stored, called_on = _changes(helper.node)
        names |= helper.assigns_later | (((stored | called_on) & helper.reads_later) - imported)
        parameters = {n.arg for n in ast.walk(helper.node) if isinstance(n, ast.arg)}
        if _stores(helper.node) & parameters:  # patch(Cls), register(TABLE, f)
            names |= statement.reads_now - imported - helpers.keys()
    return names


def _changes(node: ast.AST) -> tuple[set[str], set[str]]:
    """Names stored into (`a.b = 1`, `setattr(a, ...)`), and names in a bare `a.method()`."""
    stored: set[str] = set()
    called_on: set[str] = set()
    for part in ast.walk(node):
        match part:
            case ast.Attribute(ctx=ast.Store()) | ast.Subscript(ctx=ast.Store()):
                stored |= _root(part)
            case ast.Call(func=ast.Name(id="setattr"), args=[target, *_]):
                stored |= _root(target)
            case ast.Expr(value=ast.Call(func=ast.Attribute() as method)):
                called_on |= _root(method)
            case ast.For(target=ast.Name(id=name), iter=ast.Tuple() | ast.List() as each):
                if name in _changes(ast.Module(part.body, []))[0]:  # for cls in (A, B): cls.f = f
                    stored.update(*map(_root, each.elts))
    return stored, called_on


def _stores(node: ast.AST) -> set[str]:
    """Names that are surely changed: stored into, or given a call such as `a.update(...)`."""
    methods = (part.func for part in ast.walk(node) if isinstance(part, ast.Call))
    mutated = (_root(m) for m in methods if isinstance(m, ast.Attribute) and m.attr in MUTATORS)
    return _changes(node)[0].union(*mutated)


def _module_of(node: ast.stmt) -> str:
    if isinstance(node, ast.ImportFrom):
        return node.module or node.names[0].name
    return node.names[0].name if isinstance(node, ast.Import) else ""


def _root(node: ast.AST) -> set[str]:
    while isinstance(node, ast.Attribute | ast.Subscript):
        node = node.value
    return {node.id} if isinstance(node, ast.Name) else set()


def _is_declaration(node: ast.stmt) -> bool:
    """True of definitions, imports and constants: what a lookup by name could be after."""
    if isinstance(node, ast.Assign | ast.AnnAssign):
        return not any(isinstance(part, ast.Call) for part in ast.walk(node))
    return isinstance(node, DEFINITIONS + IMPORTS)
