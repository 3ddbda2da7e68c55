"""Rosters, dates and course.yml as people save and type them."""

import contextlib
import csv
import io
from datetime import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from grader.course.dates import parse_date
from grader.course.model import Course
from grader.errors import MlkataError
from grader.gradebook.roster import read_roster
from grader.submissions.reading import read_source
from tests.kit import edit, mlkata, notebook, says

names = st.text("abéZ ,;'\"-", min_size=1, max_size=12).map(str.strip).filter(bool)


@given(
    people=st.lists(names, min_size=1, max_size=4),
    delimiter=st.sampled_from(",;\t"),
    newline=st.sampled_from(["\n", "\r\n", "\r"]),
    above=st.sampled_from([[], [["Class list, spring"], []], [["", ""]]]),
    header=st.sampled_from([["id", "name"], ["Student ID", " Full Name "], ["ID", "NAME"]]),
    bom=st.sampled_from(["", "\ufeff"]),
    quoting=st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
)
def test_a_roster_reads_the_same_however_it_was_saved(
    tmp_path_factory, people, delimiter, newline, above, header, bom, quoting
):
    rows = [[f"00{number}", name] for number, name in enumerate(people)]
    text = io.StringIO()
    writer = csv.writer(text, delimiter=delimiter, lineterminator=newline, quoting=quoting)
    writer.writerows([*above, header, *rows, ["", ""]])
    path = tmp_path_factory.getbasetemp() / "roster.csv"
    path.write_bytes((bom + text.getvalue()).encode())
    assert [[person.id, person.name] for person in read_roster(path).people] == rows


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("id,name\n1,Zoë\n".encode("cp1252"), "CSV UTF-8"),
        ("id,name\n1,Ada\n".encode("utf-16"), "CSV UTF-8"),
        (b"ada\nbo\n", "no header row"),
        (b"name\nAda\nAda\n", "also on line 2"),
        (b'id,name\n1,"Ada\n2,Bo\n', "quote"),
    ],
)
def test_an_unreadable_roster_names_the_cause(tmp_path, content, message):
    (tmp_path / "roster.csv").write_bytes(content)
    with pytest.raises(MlkataError, match=message):
        read_roster(tmp_path / "roster.csv")


@given(
    st.datetimes(datetime(2020, 1, 1), datetime(2060, 1, 1)),
    st.sampled_from(
        [
            "%Y-%m-%d %H:%M",
            "%d.%m.%Y %H:%M",
            "%A, %d %B %Y, %I:%M %p",
            "%m/%d/%Y %H:%M",
            "%d/%m/%Y %H:%M",
        ]
    ),
)
def test_a_date_is_read_rightly_or_refused_as_ambiguous(moment, spelling):
    moment = moment.replace(second=0, microsecond=0, fold=0)
    if "/" in spelling and moment.day <= 12 and moment.day != moment.month:
        with pytest.raises(ValueError, match="two ways"):
            parse_date(moment.strftime(spelling))
    else:
        assert parse_date(moment.strftime(spelling)) == moment


@given(st.integers(0, 300), st.text(max_size=4))
def test_a_damaged_notebook_gives_cells_or_a_reason(at, junk):
    text = notebook("x = 1", "%%time\ny = 2")
    source = read_source("a.ipynb", (text[:at] + junk + text[at + 1 :]).encode())
    assert source.cells or source.unreadable


@given(st.integers(0, 400), st.text(" :-\n[{#&*x1", max_size=3))
def test_a_damaged_course_file_loads_or_is_explained(toy, tmp_path_factory, at, junk):
    folder = tmp_path_factory.getbasetemp() / "damaged"
    folder.mkdir(exist_ok=True)
    with contextlib.suppress(FileExistsError):
        (folder / "exercises").symlink_to(toy / "exercises")
    text = (toy / "course.yml").read_text()
    (folder / "course.yml").write_text(text[:at] + junk + text[at + 1 :])
    try:
        assert Course(folder).config.title is not None
    except MlkataError as error:
        assert "course.yml" in str(error)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("forbid:", "forbids:", "course.yml:4: forbids: unknown key. Did you mean 'forbid'?"),
        ("mean: 2", "mean: two", "course.yml:12: mean.points: Input should be a valid number"),
        ("extremes:", "extreme:", "does not exist. Did you mean 'extremes'?"),
        ("Europe/Berlin", "Europe/Berln", "Did you mean 'Europe/Berlin'?"),
        ("spread: 1", "mean: 1", "course.yml:13: tasks.mean: given twice"),
    ],
)
def test_a_slip_in_course_yml_gets_its_place_and_a_suggestion(course, old, new, message):
    edit(course / "course.yml", old, new)
    assert says(mlkata("list", cwd=course, status=2), message)
