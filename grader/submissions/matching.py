"""Find, among one student's files, those that may answer an exercise."""

import dataclasses
import posixpath
import re
from collections.abc import Collection, Mapping
from pathlib import PurePosixPath

from grader.submissions.reading import read_source
from grader.submissions.source import Cell, Source

MAX_CANDIDATES = 10
DEFINITION = re.compile(r"^(?:def|class)[ \t]+(\w+)", re.MULTILINE)
IMPORT = re.compile(r"^[ \t]*(?:from|import)[ \t](?:[^\n(]*\([^)]{0,999}|.*)", re.MULTILINE)
CHECKS_FILE = re.compile(r"^from grader\.checks\b", re.MULTILINE)
SUPPORT_FILE = re.compile(r"(?:^|/)exercises/\w+/support\.py$")
# What browsers, Colab and Canvas add to a name: "Copy of x", "x (1)", "x-2", "x-<uuid>".
DECORATION = re.compile(r"^copy[ _]of[ _]|(?:-[0-9a-f-]{36}|-\d| ?\(\d+\))$", re.IGNORECASE)


class Work:
    """One student's modules and notebooks."""

    def __init__(self, files: Mapping[str, bytes]) -> None:
        own = [name for name in sorted(files) if not SUPPORT_FILE.search(name)]
        sources = (read_source(name, files[name]) for name in own)
        self._sources = [s for s in sources if not CHECKS_FILE.search(s.text)]
        self._defined = {s.filename: set(DEFINITION.findall(s.text)) for s in self._sources}

    def candidates(
        self, exercise: str, names: Mapping[str, Collection[str]], within: str = ""
    ) -> list[Source]:
        """Files named for `exercise`, or that define its names. `names` covers the whole course."""
        found: list[tuple[bool, int, int, Source]] = []
        for source in self._sources:
            defined, stem = self._defined[source.filename], _stem(source.filename)
            stem = re.sub(r"[ -]", "_", stem.lower())
            count = len(defined.intersection(names[exercise]))
            # Exercises share a few names, so a few alone do not claim another exercise's file.
            is_claimed = 2 * count > len(names[exercise]) or (
                count > 0
                and stem not in names
                and count == max(len(defined.intersection(other)) for other in names.values())
            )
            if (stem == exercise or is_claimed) and source.filename.startswith(within):
                found.append((stem != exercise, -count, len(found), source))
        return [self.with_helpers(source) for *_, source in sorted(found)[:MAX_CANDIDATES]]

    def with_helpers(self, source: Source) -> Source:
        """Add the modules that it imports, wherever they were handed in. The nearest wins."""
        home = posixpath.dirname(source.filename)
        modules = [
            s for s in self._sources if s.filename.lower().endswith(".py") and s is not source
        ]
        modules.sort(key=lambda s: (posixpath.dirname(s.filename) != home, s.filename.count("/")))
        helpers = dict(source.helpers)
        pending: list[Cell] = source.all_cells
        seen: set[str] = set()
        for cell in pending if modules else ():
            words = set(re.findall(r"\w+", " ".join(IMPORT.findall(cell.text)))) - seen
            seen |= words
            for module in modules if words else ():
                *folders, _ = module.filename.split("/")
                parts = [part for part in [*folders, _stem(module.filename)] if part != "__init__"]
                if parts and parts[-1] in words and module.cells:
                    pending += module.cells
                    for start in range(len(parts)):
                        if all(part.isidentifier() for part in parts[start:]):
                            helpers.setdefault(".".join(parts[start:]), module.cells[0])
        return dataclasses.replace(source, helpers=helpers)


def _stem(filename: str) -> str:
    return DECORATION.sub("", PurePosixPath(filename).stem)
