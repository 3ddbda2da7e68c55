"""Act on a library as soon as it has been imported."""

import sys
from collections.abc import Callable, Iterable
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType
from typing import Any


class ImportWatcher:
    """Calls back when the outermost import of a watched package has finished."""

    def __init__(self, callback: Callable[[], None]) -> None:
        self._callback = callback
        self._packages: set[str] = set()
        self._depth = 0
        sys.meta_path.insert(0, self)

    def watch(self, names: Iterable[str]) -> None:
        self._packages.update(name.partition(".")[0] for name in names)
        self._callback()

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        if name.partition(".")[0] not in self._packages:
            return None
        spec = PathFinder.find_spec(name, path, target)
        if spec is None or spec.loader is None:
            return None
        execute = spec.loader.exec_module

        def execute_then_call_back(module: ModuleType) -> None:
            self._depth += 1
            try:
                execute(module)
            finally:
                self._depth -= 1
            if not self._depth:
                self._callback()

        spec.loader.exec_module = execute_then_call_back  # type: ignore[method-assign]
        return spec
