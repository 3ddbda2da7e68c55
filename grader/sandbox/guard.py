"""The from-scratch rule: notice when student code calls what the course forbids."""

import contextlib
import functools
import sys
from collections.abc import Callable, Container
from dataclasses import dataclass
from types import FrameType, FunctionType, ModuleType
from typing import Any

from grader.sandbox.imports import ImportWatcher

IMMUTABLE_TYPE = 1 << 8  # Py_TPFLAGS_IMMUTABLETYPE
# Library code that may call forbidden functions for its own ends. Others, such as NumPy's
# apply_along_axis and joblib, merely pass on a call that the student asked for.
TRUSTED_CALLERS = ("sklearn.", "scipy.", "pandas.", "exercises.", "importlib.")


class Forbidden(BaseException):
    """Not an Exception, so that `except Exception` in student code does not swallow it."""


@dataclass(frozen=True)
class Rules:
    forbid: tuple[str, ...] = ()
    allow: tuple[str, ...] = ()

    def forbids(self, name: str) -> bool:
        """The most specific rule wins; of two equal ones, `allow`."""
        while name:
            if name in self.allow or name in self.forbid:
                return name not in self.allow
            name = name.rpartition(".")[0]
        return False


class Guard:
    """Wraps functions in place. A wrapper does nothing unless `active` holds rules."""

    def __init__(self) -> None:
        self.active: Rules | None = None
        self.student_files: Container[str] = ()
        self.violation: str | None = None
        self._scanned: dict[Rules, set[str]] = {}
        self._wrappers: dict[int, tuple[Any, Any]] = {}
        self._watcher = ImportWatcher(self._wrap_new_modules)

    def install(self, rules: Rules) -> None:
        if rules not in self._scanned:
            self._scanned[rules] = set()
            self._watcher.watch(rules.forbid)

    def _wrap_new_modules(self) -> None:
        for rules, scanned in self._scanned.items():
            packages = {name.partition(".")[0] for name in rules.forbid}
            for name in sys.modules.keys() - scanned:
                scanned.add(name)
                module = sys.modules[name]
                if name.partition(".")[0] in packages and isinstance(module, ModuleType):
                    self._wrap_module(module, rules)

    def _wrap_module(self, module: ModuleType, rules: Rules) -> None:
        for attribute, value in list(vars(module).items()):
            # Libraries subscript Cython's fused functions, which a wrapper would not allow.
            if not callable(value) or attribute.startswith("__") or "fused" in type(value).__name__:
                continue
            name = f"{module.__name__}.{attribute}"
            is_public = "._" not in name
            if name not in rules.forbid:
                if not hasattr(value, "__qualname__") or type(value).__name__ == "ufunc":
                    continue
                origin = f"{getattr(value, '__module__', None)}.{value.__qualname__}".split(".")
                # sklearn.metrics._ranking.roc_curve is known as sklearn.metrics.roc_curve.
                name = ".".join([p for p in origin[:-1] if not p.startswith("_")] + origin[-1:])
            if not rules.forbids(name):
                continue
            if not isinstance(value, type):
                setattr(module, attribute, self._wrapper(value, name))
            elif issubclass(value, BaseException):
                continue
            elif not value.__flags__ & IMMUTABLE_TYPE:
                self._wrap_methods(value, name)
            elif is_public:
                with contextlib.suppress(TypeError):  # a final extension type
                    subclass = type(attribute, (value,), {"__module__": value.__module__})
                    self._wrap_methods(subclass, name)
                    for method in (getattr(value, n) for n in dir(value) if not n.startswith("_")):
                        if getattr(method, "__self__", None) is value:  # a class method
                            wrapper = staticmethod(self._wrapper(method, name))
                            setattr(subclass, method.__name__, wrapper)
                    setattr(module, attribute, subclass)

    def _wrap_methods(self, cls: Any, name: str) -> None:
        methods: dict[str, Any] = {
            attribute: method
            for attribute, method in vars(cls).items()
            if isinstance(method, FunctionType)
            and (attribute in ("__init__", "__call__") or not attribute.startswith("_"))
        }
        inherited = cls.__init__
        if getattr(inherited, "__objclass__", object).__module__ != "builtins":
            methods["__init__"] = lambda *args, **kwargs: inherited(*args, **kwargs)  # KDTree
        for attribute, method in methods.items():
            setattr(cls, attribute, self._wrapper(method, name))

    def _wrapper(self, function: Callable[..., Any], name: str) -> Any:
        if id(function) in self._wrappers:
            return self._wrappers[id(function)][1]

        @functools.wraps(function)
        def guarded(*args: Any, **kwargs: Any) -> Any:
            rules = self.active
            if rules and self._called_by_student(sys._getframe(1)) and rules.forbids(name):
                owner = args[0] if args and "." in function.__qualname__ else None
                known_as = getattr(owner, "name", None)  # scipy.stats.norm is an rv_continuous
                module = name.rpartition(".")[0]
                self.violation = f"{module}.{known_as}" if isinstance(known_as, str) else name
                raise Forbidden(name)
            return function(*args, **kwargs)

        self._wrappers[id(function)] = self._wrappers[id(guarded)] = (function, guarded)
        return guarded

    def _called_by_student(self, frame: FrameType | None) -> bool:
        while frame is not None:
            module = str(frame.f_globals.get("__name__"))
            if frame.f_code.co_filename in self.student_files or module.endswith(".interpreter"):
                return True
            if module.startswith(TRUSTED_CALLERS):
                return False
            frame = frame.f_back
        return True  # a thread that the student started
