"""CSV files as people and spreadsheets save them."""

import csv
import io
import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from grader.errors import MlkataError

MAX_BYTES = 50 * 2**20
TITLE_ROWS = 20
NUMBER = re.compile(r"[+-]?(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:[eE][+-]?\d\d?)?")


def squash(text: str) -> str:
    """Letters and digits alone, for comparing headers and names."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", text).casefold())


def parse_number(text: str) -> float | None:
    return float(text.replace(",", ".")) if NUMBER.fullmatch(text) else None


@dataclass
class Table:
    path: Path
    delimiter: str
    header: list[str]
    rows: dict[int, list[str]]  # by line number, each as wide as the header

    def column(self, *names: str) -> int | None:
        """The column with the first of these names that the header has."""
        known = [squash(cell) for cell in self.header]
        name = next((name for name in map(squash, names) if name in known), None)
        if name is not None and known.count(name) > 1:
            title = self.header[known.index(name)]
            raise MlkataError(f"{self.path} has two columns called '{title}'. Keep one.")
        return None if name is None else known.index(name)

    def problem(self, line: int, message: str) -> MlkataError:
        return MlkataError(f"{self.path}:{line}: {message}")


def read_table(path: Path, is_header: Callable[[list[str]], bool], wanted: str) -> Table:
    """`is_header` sees squashed cells. Titles above the header and empty rows are skipped."""
    if path.stat().st_size > MAX_BYTES:
        raise MlkataError(f"{path} is over {MAX_BYTES >> 20} MB. Remove the columns not needed.")
    try:
        text = path.read_bytes().decode("utf-8-sig")
    except UnicodeError:
        text = "\0"
    if "\0" in text:
        raise MlkataError(f"{path} is not UTF-8 text. Save it as 'CSV UTF-8'.")

    def rows(delimiter: str, strict: bool = False) -> Iterable[tuple[int, list[str]]]:
        stream = io.StringIO(text, newline="")
        reader = csv.reader(stream, delimiter=delimiter, skipinitialspace=True, strict=strict)
        try:
            for row in reader:
                if any(map(squash, row)):
                    yield reader.line_num, [cell.replace("\xa0", " ").strip() for cell in row]
        except csv.Error as error:
            raise MlkataError(f"{path}:{reader.line_num}: {error}. Close any open quote.") from None

    headers = [
        (sum(map(bool, row)), -line, delimiter == ",", delimiter, row)
        for delimiter in ",;\t|"
        for line, row in islice(rows(delimiter), TITLE_ROWS)
        if is_header([squash(cell) for cell in row])
    ]
    if not headers:
        raise MlkataError(f"{path} has no header row. It needs {wanted}.")
    _, above, _, delimiter, header = max(headers)
    table = Table(path, delimiter, header, {})
    for line, row in rows(delimiter, strict=True):
        if line <= -above or row == header or (row[0].startswith("#") and not any(row[1:])):
            continue
        if any(row[len(header) :]):
            raise table.problem(
                line, f"this row has more cells than the header. Quote text with '{delimiter}'."
            )
        table.rows[line] = (row + [""] * len(header))[: len(header)]
    return table


def csv_text(rows: Iterable[Sequence[str]], delimiter: str = ",", keep: int | None = None) -> str:
    """The column `keep` is the instructor's own text, and is written as it is."""
    stream = io.StringIO()
    csv.writer(stream, delimiter=delimiter).writerows(
        [text if i == keep else _inert(text) for i, text in enumerate(row)] for row in rows
    )
    return stream.getvalue()


def cell(row: Sequence[str], columns: Mapping[str, int | None], name: str) -> str:
    return "" if (index := columns[name]) is None else row[index]


def _inert(text: str) -> str:
    """A spreadsheet would run a cell that starts like a formula."""
    is_formula = text.lstrip().startswith(("=", "+", "-", "@")) and text != "-"
    return f"'{text}" if is_formula and not NUMBER.fullmatch(text) else text
