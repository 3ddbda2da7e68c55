"""Find, among one student's files, those that may answer an exercise."""

import dataclasses
import os
import re
from collections.abc import Collection, Mapping
from pathlib import PurePosixPath

from grader.submissions.reading import read_source
from grader.submissions.source import Cell, Source
from grader.submissions.tree import Unreadable

MAX_CANDIDATES = 20
DEFINITION = re.compile(r"^(?:def|class)[ \t]+(\w+)", re.MULTILINE)
IMPORT = re.compile(r"^[ \t]*(?:from|import|%run)[ \t](?:[^\n(]*\([^)]{0,999}|.*)", re.MULTILINE)
CHECKS_FILE = re.compile(r"^from grader\.checks\b", re.MULTILINE)
SUPPORT_FILE = re.compile(r"(?:^|/)exercises/\w+/support\.py$")
# What browsers, Colab and Canvas add to a name: "Copy of x", "x (1)", "x-2", "x-<uuid>".
DECORATION = re.compile(r"^copy[ _]of[ _]|(?:-[0-9a-f-]{36}|-\d| ?\(\d+\))$", re.IGNORECASE)


class Work:
    """One student's modules and notebooks."""

    def __init__(self, files: Mapping[str, bytes]) -> None:
        sources = (read_source(name, files[name]) for name in sorted(files))
        self._sources = [s for s in sources if not CHECKS_FILE.search(s.text)]
        self._defined = {s.filename: set(DEFINITION.findall(s.text)) for s in self._sources}

    def candidates(
        self, exercise: str, names: Mapping[str, Collection[str]], within: str = ""
    ) -> list[Source]:
        """Files named for `exercise`, or that define its names. `names` covers the whole course."""
        found = []
        for source in self._sources:
            if not source.filename.startswith(within) or SUPPORT_FILE.search(source.filename):
                continue
            defined = self._defined[source.filename]
            stem = re.sub(r"[ -]", "_", _stem(source.filename).lower())
            count = len(defined.intersection(names[exercise]))
            # Exercises share a few names, so a few alone do not claim another exercise's file.
            is_claimed = 2 * count > len(names[exercise]) or (
                count > 0
                and stem not in names
                and count == max(len(defined.intersection(other)) for other in names.values())
            )
            if stem == exercise or is_claimed:
                found.append(source)
            if written := source.helpers.get(exercise):  # by %%writefile
                found.append(dataclasses.replace(source, cells=(written,)))
        if len(found) > MAX_CANDIDATES:
            raise Unreadable(f"Over {MAX_CANDIDATES} files answer {exercise}. Keep the final one.")
        found.sort(key=lambda source: _stem(source.filename) != exercise)
        return [self.with_helpers(source) for source in found]

    def with_helpers(self, source: Source) -> Source:
        """Add the modules that it imports, wherever they were handed in. The nearest wins."""
        home = source.filename.split("/")[:-1]
        modules = [
            (_module_path(other.filename), other.cells[0])
            for other in self._sources
            if other.filename.lower().endswith(".py") and other.cells and other is not source
        ]
        modules.sort(key=lambda module: _distance(home, module[0][:-1]))
        helpers = dict(source.helpers)
        pending: list[Cell] = source.all_cells
        seen: set[str] = set()
        for cell in pending if modules else ():
            imports = " ".join(IMPORT.findall(cell.text))
            words = set(re.findall(r"\w+", imports)) - seen
            seen |= words
            # An LMS keeps no folders, so `exercises.knn.tools` may arrive as plain tools.py.
            packages = re.findall(r"\bexercises\.\w+", imports)
            for path, module in modules if words else ():
                if path and path[-1] in words:
                    pending.append(module)
                    tails = [path[start:] for start in range(len(path))]
                    names = [".".join(t) for t in tails if all(map(str.isidentifier, t))]
                    for name in [*names, *(f"{package}.{path[-1]}" for package in packages)]:
                        helpers.setdefault(name, module)
        return dataclasses.replace(source, helpers=helpers)


def _module_path(filename: str) -> list[str]:
    return [part for part in [*filename.split("/")[:-1], _stem(filename)] if part != "__init__"]


def _distance(home: list[str], folder: list[str]) -> tuple[int, int]:
    """Steps up from `home`, then steps down to `folder`."""
    shared = len(os.path.commonprefix([home, folder]))
    return len(home) - shared, len(folder) - shared


def _stem(filename: str) -> str:
    return DECORATION.sub("", PurePosixPath(filename).stem)
