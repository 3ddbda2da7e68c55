"""Clone a class of git repositories into one folder per student."""

import os
import re
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from grader.errors import MlkataError
from grader.files import require_vacant
from grader.gradebook.roster import read_roster
from grader.printable import printable

AT_ONCE = 8
CLONE_SECONDS = 300


def clone_class(roster_path: Path, folder: Path) -> int:
    """A failed clone stops everything, since its student would otherwise count as missing."""
    roster = read_roster(roster_path)
    table = roster.table
    if (column := table.column("repository", "repo", "url")) is None:
        raise MlkataError(f"{roster_path} has no column 'repository'. Add one, with the URLs.")
    addresses = {p.id: address for p in roster.people if (address := table.rows[p.line][column])}
    for person in roster.people:
        if not re.fullmatch(r"\w[\w.@+ -]*", person.id):
            raise table.problem(person.line, f"'{person.id}' cannot name a folder. Use a login.")
    require_vacant(folder)
    folder.mkdir(parents=True, exist_ok=True)

    def clone(student: str) -> str:
        command = ["git", "clone", "--quiet", "--depth=1", "--", addresses[student]]
        try:
            done = subprocess.run(
                [*command, str(folder / student)],
                capture_output=True,
                env={**os.environ, "GIT_TERMINAL_PROMPT": "0"},
                timeout=CLONE_SECONDS,
            )
        except subprocess.TimeoutExpired:
            return f"{student}: took over {CLONE_SECONDS} s"
        reason = " ".join(done.stderr.decode(errors="replace").split())
        return printable(f"{student}: {reason}", 200) if done.returncode else ""

    with ThreadPoolExecutor(AT_ONCE) as pool:
        failures = [failure for failure in pool.map(clone, addresses) if failure]
    if failures:
        raise MlkataError(
            "These could not be cloned. Correct each address, or empty it to count the student "
            "as missing.\n" + "\n".join(failures)
        )
    return len(addresses)
