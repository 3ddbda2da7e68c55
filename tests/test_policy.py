"""Deadlines, extensions and overrides, none of which runs student code."""

import pytest

from tests.kit import RIGHT, WRONG_MEAN, edit, grade, mlkata, says, write, zipped

# Clocks in Berlin go forward on 28 March 2027.
STAMPS = {
    "early": "2027-03-27 10:00:00.000000 UTC",
    "in_grace": "2027-03-27 11:14:00.000000 UTC",
    "one_day": "2027-03-28 10:30:00.000000 UTC",
    "two_days": "2027-03-28 11:01:00.000000 UTC",
    "weeks": "2027-04-28 11:00:00.000000 UTC",
}
LATE = "late: {grace_minutes: 15, percent_per_day: 10, max_percent: 50, flagged_percent: 20}\n"


@pytest.fixture
def course(course):
    edit(
        course / "course.yml",
        "title: Averages\n",
        "title: Averages\n        due: 2027-03-27 12:00\n",
    )
    edit(course / "course.yml", "parts:", LATE + "parts:")
    return course


def test_late_days_extensions_overrides_and_weights(course, tmp_path):
    files = {f"{student}/averages/timestamp.txt": stamp for student, stamp in STAMPS.items()}
    files |= {f"{student}/averages/averages.py": RIGHT for student in STAMPS}
    submitted = write(tmp_path / "submitted", files)
    graded = grade(course, submitted)
    assert graded.totals == {
        "early": "5",
        "in_grace": "5",
        "one_day": "4.5",
        "two_days": "4",
        "weeks": "2.5",
    }

    write(graded.out, {"extensions.csv": "student,exercise,due\nTwo_Days,Averages,28 March 2027\n"})
    write(
        graded.out, {"overrides.csv": "student;exercise;points;comment\nweeks;averages;4,5;Ill\n"}
    )
    again = grade(course, submitted)
    assert (again.totals["two_days"], again.totals["weeks"]) == ("5", "4.5")
    assert says(again.output, "Files run: 0") and says(
        again.output, "weeks: averages from 2.5 to 4.5"
    )
    assert "Ill" in again.page("weeks")

    edit(course / "course.yml", "mean: 2", "mean: 7")
    reweighted = grade(course, submitted)
    assert (reweighted.totals["one_day"], reweighted.totals["weeks"]) == ("9", "4.5")
    assert says(reweighted.output, "Files run: 0")


def test_a_students_own_files_never_set_the_time(course, tmp_path):
    files = {"ada/averages/averages.py": RIGHT, "ada/averages/timestamp.txt": STAMPS["weeks"]}
    graded = grade(course, write(tmp_path / "class", files))
    assert graded.totals == {"ada": "5"}
    assert says(graded.output, "no submission time")


def test_a_late_flag_costs_the_flat_rate_unless_there_is_an_extension(course, tmp_path):
    files = {f"x{n}_LATE_410{n}_90001{n}_averages.py": RIGHT for n in (1, 2)}
    write(tmp_path, {"in.zip": zipped(files), "more.csv": "student,exercise,due\n4102,,2027-04-01"})
    graded = grade(course, tmp_path / "in.zip", "--extensions", tmp_path / "more.csv")
    assert graded.totals == {"4101": "4", "4102": "5"}


def test_a_roster_gives_times_in_the_courses_zone(course, tmp_path):
    roster = 'student,submitted\nada,"Saturday, 27 March 2027, 12:30 PM"\nbo,2027-03-27T11:00Z\n'
    write(tmp_path, {"roster.csv": roster, "c/ada/averages.py": RIGHT, "c/bo/averages.py": RIGHT})
    graded = grade(course, tmp_path / "c", "--roster", tmp_path / "roster.csv")
    assert graded.totals == {"ada": "4.5", "bo": "5"}


def test_an_extension_granted_in_moodle_counts(course, tmp_path):
    sheet = "Identifier,Full name,Status,Grade,Maximum Grade,Last modified (submission)\n"
    for n, more in [(1, ""), (2, " - Extension granted until: Friday, 2 April 2027, 9:00 AM")]:
        sheet += f'Participant {n},P,"Submitted{more}",,5.00,"1 April 2027, 9:00 AM"\n'
    files = {f"c/P_{n}_assignsubmission_file/averages.py": RIGHT for n in (1, 2)}
    write(tmp_path, {"sheet.csv": sheet, **files})
    graded = grade(course, tmp_path / "c", "--roster", tmp_path / "sheet.csv")
    assert graded.totals == {"1": "2.5", "2": "5"}


@pytest.mark.parametrize(
    ("name", "row", "message"),
    [
        ("overrides", "adda,averages,3,Ill", ":2: there is no student 'adda'. Did you mean 'ada'?"),
        ("overrides", "ada,avrages,3,Ill", "Did you mean 'averages'?"),
        ("overrides", "ada,averages,6,Ill", "not a number from 0 to 5"),
        ("overrides", "ada,averages,3,5", "needs a comment"),
        ("overrides", "ada,averages,3,5,Ill", "more cells than the header"),
        ("overrides", "ada,averages,3,Ill\nADA,averages,4,Ill", ":3: line 2 is about the same"),
        ("extensions", "ada,averages,03/04/2027", "can be read in two ways"),
    ],
)
def test_a_slip_in_an_adjustment_stops_the_run(course, tmp_path, name, row, message):
    header = "student,exercise," + ("due" if name == "extensions" else "points,comment")
    write(tmp_path, {"class/ada/averages.py": WRONG_MEAN, f"out/{name}.csv": f"{header}\n{row}\n"})
    output = mlkata("grade", "class", "--out", "out", "--course", course, cwd=tmp_path, status=2)
    assert says(output, message)
