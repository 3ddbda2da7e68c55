"""Raw results and sources in the output folder, so that a rerun grades only what changed."""

import contextlib
import json
import sqlite3
from collections.abc import Iterator
from pathlib import Path

from filelock import FileLock, Timeout

from grader.errors import MlkataError
from grader.files import digest
from grader.results.record import ExerciseResult
from grader.submissions.source import Source

FOLDER = ".mlkata"
DATABASE = f"{FOLDER}/results.sqlite"
FORMAT = 1
SCHEMA = f"""
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = NORMAL;
    CREATE TABLE IF NOT EXISTS sources (digest TEXT PRIMARY KEY, source TEXT);
    CREATE TABLE IF NOT EXISTS results (
        checks TEXT, source TEXT, settled INTEGER, result TEXT, PRIMARY KEY (checks, source)
    );
    CREATE TABLE IF NOT EXISTS scores (student TEXT PRIMARY KEY, points TEXT);
    PRAGMA user_version = {FORMAT};
"""

Scores = dict[str, dict[str, float | None]]  # by student, then by exercise


class Store:
    """`checks` is a digest of all that decides a verdict, apart from the source."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database

    def add_source(self, source: Source) -> str:
        text = source.dumps()
        key = digest(text)
        self._database.execute("INSERT OR IGNORE INTO sources VALUES (?, ?)", (key, text))
        return key

    def source(self, key: str) -> Source:
        query = "SELECT source FROM sources WHERE digest = ?"
        return Source.loads(self._database.execute(query, (key,)).fetchone()[0])

    def settled(self, checks: str) -> set[str]:
        """The sources that need no grading."""
        query = "SELECT source FROM results WHERE checks = ? AND settled"
        return {source for (source,) in self._database.execute(query, (checks,))}

    def add_result(self, checks: str, source: str, result: ExerciseResult) -> None:
        row = (checks, source, result.is_settled, result.model_dump_json(exclude_defaults=True))
        with self._database:
            self._database.execute("INSERT OR REPLACE INTO results VALUES (?, ?, ?, ?)", row)

    def result(self, checks: str, source: str) -> ExerciseResult:
        query = "SELECT result FROM results WHERE checks = ? AND source = ?"
        text = self._database.execute(query, (checks, source)).fetchone()[0]
        return ExerciseResult.model_validate_json(text)

    def last_scores(self) -> Scores:
        rows = self._database.execute("SELECT student, points FROM scores")
        return {student: json.loads(points) for student, points in rows}

    def set_scores(self, scores: Scores) -> None:
        rows = [(student, json.dumps(points)) for student, points in scores.items()]
        with self._database:
            self._database.execute("DELETE FROM scores")
            self._database.executemany("INSERT INTO scores VALUES (?, ?)", rows)


@contextlib.contextmanager
def open_store(out: Path) -> Iterator[Store]:
    """Holds the output folder's lock."""
    path = out / DATABASE
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    try:
        with (
            FileLock(path.with_name("lock"), timeout=0),
            contextlib.closing(sqlite3.connect(path)) as database,
        ):
            if database.execute("PRAGMA user_version").fetchone()[0] > FORMAT:
                raise MlkataError(f"A newer mlkata wrote {out}. Upgrade, or name another folder.")
            database.executescript(SCHEMA)
            yield Store(database)
    except Timeout:
        raise MlkataError(f"Another run is writing to {out}. Wait for it to end.") from None
    except sqlite3.OperationalError as error:
        raise MlkataError(
            f"{path} cannot be written: {error}. Free some space, then run the command again; "
            "it resumes."
        ) from None
    except sqlite3.DatabaseError as error:
        raise MlkataError(f"{path} is damaged: {error}. Delete it to grade afresh.") from None
