"""Parse Python that holds IPython's magics and shell lines, none of which is ever run."""

import ast
import re

MAX_MAGICS = 200
TIMED = re.compile(r"^(\s*(?:[\w, ]+=\s*)?)%time\s+")
RUN = re.compile(r"%run\s(?:.*[\s/'\"])?([^\W\d]\w*)(?:\.py)?['\"]?\s*$")
MAGIC = re.compile(r"(\s*)(?:(?:[\w, .]+=\s*)?[%!]|\?|[\w.]+\?\??\s*$|(?:pip|conda) install )")


def parse_without_magics(lines: list[str], label: str) -> ast.Module:
    """Edits `lines`. Only a line that Python rejects is touched, so `% b` can continue a sum."""
    for _ in range(MAX_MAGICS):
        try:
            return ast.parse("\n".join(lines), label)
        except SyntaxError as error:
            at = min(error.lineno or 1, len(lines)) - 1
            if TIMED.match(lines[at]):
                lines[at] = TIMED.sub(r"\1", lines[at])
            elif run := RUN.match(lines[at]):
                lines[at] = f"from {run[1]} import *"
            elif magic := MAGIC.match(lines[at]):
                end = at
                while lines[end].endswith("\\") and end + 1 < len(lines):
                    end += 1
                lines[at : end + 1] = [magic[1] + "pass", *[""] * (end - at)]
            else:
                raise
    return ast.parse("\n".join(lines), label)
