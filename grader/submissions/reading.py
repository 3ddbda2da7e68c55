"""Turn a saved module or notebook into source cells. Nothing is run, and no metadata is read."""

import json
import re
import textwrap
from collections.abc import Iterable

from grader.submissions.source import Cell, Source

CODE_SUFFIXES = (".py", ".ipynb")
MAX_CODE_CHARACTERS = 1_000_000
CELL_MAGIC = re.compile(r"(?:[ \t]*(?:#.*)?\n)*[ \t]*%%(\w+)(.*)")
RUNS_ITS_BODY = ("time", "timeit", "capture", "prun")


def read_source(filename: str, content: bytes) -> Source:
    # A stray byte is nearly always in a comment, where it should cost nothing.
    text = content.decode("utf-8-sig", errors="replace")
    if not text.lstrip().startswith("{"):  # by content, since files get renamed
        source = Source.of_text(filename, _unix_lines(text))
    else:
        try:
            cells = [
                Cell(f"{filename}, cell {number}", "".join(cell["source"]))
                for number, cell in enumerate(json.loads(text)["cells"], 1)
                if cell["cell_type"] == "code"
            ]
        except (ValueError, KeyError, TypeError, RecursionError):
            reason = f"{filename} is not a whole notebook. Save it again from Jupyter."
            return Source(filename, (), unreadable=reason)
        source = notebook_source(filename, cells)
    if sum(len(cell.text) for cell in source.all_cells) > MAX_CODE_CHARACTERS:
        reason = f"{filename} has over {MAX_CODE_CHARACTERS:,} characters of code. Shorten it."
        return Source(filename, (), unreadable=reason)
    return source


def notebook_source(filename: str, cells: Iterable[Cell]) -> Source:
    code = []
    helpers: dict[str, Cell] = {}
    for label, text in cells:
        text = _unix_lines(text)
        magic = CELL_MAGIC.match(text)
        if magic:  # blanked, so that line numbers stay as the student sees them
            text = "\n" * magic[0].count("\n") + text[magic.end() :]
        cell = Cell(label, textwrap.dedent(text))
        if not magic or magic[1] in RUNS_ITS_BODY:
            code.append(cell)
        elif magic[1] in ("writefile", "file") and (name := re.search(r"(\w+)\.py\b", magic[2])):
            if re.search(r"\s(-a|--append)\s", magic[2]) and name[1] in helpers:
                cell = Cell(helpers[name[1]].label, f"{helpers[name[1]].text}\n{cell.text}")
            helpers[name[1]] = cell
    return Source(filename, tuple(cell for cell in code if cell.text.strip()), helpers)


def _unix_lines(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")
