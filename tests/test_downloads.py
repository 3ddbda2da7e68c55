"""Class downloads as they come, and archives that cannot be read."""

import os
import zipfile

import pytest

from tests.kit import RIGHT, WRONG_MEAN, grade, mlkata, read_csv, says, write, zipped

CANVAS_GRADEBOOK = """\
\ufeffStudent,ID,SIS User ID,SIS Login ID,Section,Quiz (77),Averages (5501),Current Score
,,,,,,Manual Posting,
    Points Possible,,,,,3.00,10.00,(read only)
"Quill, Ada",4101,S1,aquill,ML-01,2.00,,66.00
"Quill, Ada",4102,S2,aquill2,ML-01,1.00,1.00,
"Müller, Zoë",4103,S3,zm,ML-01,,EX,
"Marsh, Bo",4104,S4,bmarsh,ML-01,,9.00,
"Team 1, The",4105,S5,t1,ML-01,,,
"Student, Test",4999,,0a1b,ML-01,,,
"""
CANVAS_FILES = {
    "quillada_4101_900017_Averages-1.py": RIGHT,
    "quillada_LATE_4102_900018_averages-3f2b8c1e-7a44-4d09-9c55-0b6e1d2a7f10.py": WRONG_MEAN,
    "müllerzoë_4103_900019_work_2027_01.zip": zipped({"in.zip": zipped({"x/averages.py": RIGHT})}),
    "team_100_4105_900020_averages.py": RIGHT,
    "marshbo_4104_text.html": "<p>It is on my laptop</p>",
    "dropped_4200_900021_averages.py": RIGHT,
    "readme.txt": "",
    "__MACOSX/._quillada_4101_900017_Averages-1.py": "junk",
}
MOODLE_HEADER = (
    'Identifier,"Full name","Email address",Status,Grade,"Maximum Grade","Grade can be changed",'
    '"Last modified (submission)","Last modified (grade)","Feedback comments"\n'
)
MOODLE_SHEET = MOODLE_HEADER + (
    '"Participant 11","Ada Quill",a@example.edu,Submitted,,100.00,Yes,"1 March 2027, 9:15",-,\n'
    '"Participant 12","Ada Quill",b@example.edu,Submitted,,100.00,Yes,-,-,"- See me"\n'
    '"Participant 13","Bo Marsh",c@example.edu,"No submission",40.00,100.00,Yes,-,-,"By hand"\n'
    '"Participant 14","Cy Fenn",d@example.edu,Submitted,,100.00,Yes,-,-,"averages 1/5"\n'
)
MOODLE_FILES = {
    "Ada Quill_11_assignsubmission_file/averages.py": RIGHT,
    "Ada Quill_12_assignsubmission_file_/averages.py": WRONG_MEAN,
    "Cy Fenn_14_assignsubmission_file_averages.py": RIGHT,
}


def graded_download(toy, tmp_path, files, roster, *options, **how):
    write(tmp_path, {"download.zip": zipped(files), "roster.csv": roster})
    return grade(
        toy, tmp_path / "download.zip", "--roster", tmp_path / "roster.csv", *options, **how
    )


def test_canvas_from_zip_to_import_file(toy, tmp_path):
    graded = graded_download(toy, tmp_path, CANVAS_FILES, CANVAS_GRADEBOOK)
    assert {student: (row["status"], row["total"]) for student, row in graded.rows.items()} == {
        "4101": ("graded", "5"),
        "4102": ("graded", "3"),
        "4103": ("graded", "5"),
        "4104": ("missing", "0"),
        "4105": ("graded", "5"),
        "4200": ("unmatched", "5"),
    }
    assert "readme.txt" in graded.output
    assert "gives no time" in graded.page("4102")
    assert (graded.out / "canvas.csv").read_text().splitlines() == [
        "Student,ID,SIS User ID,SIS Login ID,Section,Averages (5501)",
        "    Points Possible,,,,,10.00",
        '"Quill, Ada",4101,S1,aquill,ML-01,10.00',
        '"Quill, Ada",4102,S2,aquill2,ML-01,6.00',
        '"Müller, Zoë",4103,S3,zm,ML-01,EX',
        '"Team 1, The",4105,S5,t1,ML-01,10.00',
    ]


def test_canvas_total_goes_to_a_chosen_column_in_its_own_number_format(toy, tmp_path):
    roster = "LastName;FirstName;ID;Section;Week 1 (9)\n    Points Possible;;;;13,00\nQ;A;4101;S;\n"
    files = {"qa_4101_900017_averages.py": RIGHT, "qa_4101_900018_extremes.py": "largest = 0"}
    options = ["--column", "week 1"]
    graded = graded_download(toy, tmp_path, files, roster, *options, only="averages,extremes")
    assert read_csv(graded.out / "canvas.csv", ";")[1]["Week 1 (9)"] == "10,00"


def test_moodle_from_zip_to_worksheet(toy, tmp_path):
    graded = graded_download(toy, tmp_path, MOODLE_FILES, MOODLE_SHEET)
    rows, before = read_csv(graded.out / "moodle.csv"), read_csv(tmp_path / "roster.csv")
    assert [row["Grade"] for row in rows] == ["100.00", "60.00", "40.00", "100.00"]
    assert [row["Feedback comments"] for row in rows] == [
        "averages 5/5",
        "- See me",
        "By hand",
        "averages 5/5",
    ]
    assert rows[2] == before[2]


def test_a_translated_moodle_worksheet(toy, tmp_path):
    sheet = (
        "ID,Vollständiger Name,Status,Bewertung,Bestwertung,Änderbar,Abgabe,Bewertet\n"
        'Teilnehmer/in12,Ada Quill,Abgegeben,,"10,00",Ja,"Montag, 1. März 2027",-\n'
    )
    graded = graded_download(toy, tmp_path, MOODLE_FILES, sheet)
    assert read_csv(graded.out / "moodle.csv")[0]["Bewertung"] == "6,00"


def test_a_moodle_group_submission_counts_for_each_member(toy, tmp_path):
    sheet = "Identifier,Full name,Group,Grade,Maximum Grade\n" + "".join(
        f"Participant {n},Person {n},{group},,5.00\n"
        for n, group in [(1, "Red"), (2, "Red"), (3, "Sky")]
    )
    files = {"Red_3_assignsubmission_file/averages.py": RIGHT}
    assert graded_download(toy, tmp_path, files, sheet).totals == {"1": "5", "2": "5", "3": "0"}


def test_folders_zips_and_repositories_meet_a_plain_roster(toy, tmp_path):
    files = {
        "week 1/ml-w1-ann/averages.py": RIGHT,
        "week 1/ml-w1-ann/.git/averages.py": "",
        "week 1/ml-w1-ann/env/pyvenv.cfg": "",
        "week 1/ml-w1-ann/env/broken.zip": "",
        "week 1/ml-w1-bo/averages.py": WRONG_MEAN,
        "week 1/ml-w1-cy.zip": zipped({"averages.py": RIGHT}),
        "week 1/ml-w1-di/averages.py": RIGHT,
        "week 1/ml-w1-mary-ann/averages.py": WRONG_MEAN,
        "week 1/Zoe\u0308 Quill/averages.py": RIGHT,
        "week 1/Sam Same/averages.py": RIGHT,
    }
    roster = 'login,name\nANN,Ann\nbo,Bo\ncy,Cy\ndi,Di\nzq,"Quill, Zoë"\ns1,Sam Same\ns2,Sam Same\n'
    graded = graded_download(toy, tmp_path, files, roster)
    unmatched = [student for student, row in graded.rows.items() if row["status"] == "unmatched"]
    assert unmatched == ["Sam Same", "ml-w1-mary-ann"]
    assert [graded.totals[s] for s in ("ANN", "bo", "cy", "zq", "s1")] == ["5", "3", "5", "5", "0"]


def test_a_folder_that_fits_a_student_and_a_group_is_given_to_neither(toy, tmp_path):
    roster = "id,name,group\n1,Ada,2\n2,Len,1\n3,Cy,1\n"
    graded = graded_download(toy, tmp_path, {"1/averages.py": RIGHT}, roster)
    assert graded.totals == {"1": "0", "2": "0", "3": "0", "1 (unmatched)": "5"}


def test_exercises_that_nobody_handed_in_do_not_dilute_the_lms_grade(toy, tmp_path):
    graded = graded_download(toy, tmp_path, MOODLE_FILES, MOODLE_SHEET, only="averages,extremes")
    assert read_csv(graded.out / "moodle.csv")[0]["Grade"] == "100.00"


def test_zips_named_like_canvas_files_stay_apart(toy, tmp_path):
    files = {f"{name}_2027_03_work.zip": zipped({"averages.py": RIGHT}) for name in ("ada", "bo")}
    assert len(grade(toy, write(tmp_path / "class", files)).rows) == 2


def encrypted():
    data = bytearray(zipped({"averages.py": RIGHT}))
    data[data.index(b"PK\x01\x02") + 8] |= 1
    return bytes(data)


def link_in_zip():
    entry = zipfile.ZipInfo("averages.py")
    entry.external_attr = 0o120777 << 16
    return zipped({entry: "../../honest/averages.py"})


def nested(depth):
    return zipped({"a.zip": nested(depth - 1)} if depth else {"averages.py": RIGHT})


def oversized():
    data = bytearray(zipped({"averages.py": RIGHT}))
    at = data.index(b"PK\x01\x02") + 24
    data[at : at + 4] = (2**31).to_bytes(4, "little")
    return bytes(data)


UNREADABLE = {
    "cut": (lambda: zipped({"averages.py": RIGHT})[:50], "damaged"),
    "flipped": (lambda: zipped({"averages.py": RIGHT}, 0).replace(b"mean", b"MEAN"), "damaged"),
    "encrypted": (encrypted, "encrypted"),
    "oversized": (oversized, "256 MB"),
    "climbs": (lambda: zipped({"../averages.py": RIGHT}), "points outside"),
    "absolute": (lambda: zipped({"/averages.py": RIGHT}), "points outside"),
    "zipped link": (link_in_zip, "points outside"),
    "nested": (lambda: nested(4), "nested over 3"),
    "many": (lambda: zipped({f"{n}.py": "" for n in range(1001)}), "1,000 code files"),
    "deep": (lambda: zipped({"a/" * 5000 + "averages.py": RIGHT}), "40 deep"),
    "bzip2": (lambda: zipped({"averages.py": RIGHT}, zipfile.ZIP_BZIP2), "compression"),
}


@pytest.fixture(scope="module")
def unreadable(toy, tmp_path_factory):
    files = {f"{name}.zip": make() for name, (make, _) in UNREADABLE.items()}
    files |= {"honest/averages.py": RIGHT, "link/x": "", "rar/work.rar": "", "pipe/x": ""}
    folder = write(tmp_path_factory.mktemp("unreadable") / "class", files)
    (folder / "link/averages.py").symlink_to(toy / "solutions/averages/averages.py")
    os.mkfifo(folder / "pipe/averages.py")
    return grade(toy, folder)


@pytest.mark.parametrize(
    ("student", "cause"),
    [
        *((s, c) for s, (_, c) in UNREADABLE.items()),
        ("link", "points outside"),
        ("rar", "not a zip"),
    ],
)
def test_an_unreadable_upload_costs_that_student_alone(unreadable, student, cause):
    assert (unreadable.rows[student]["status"], unreadable.totals[student]) == ("rejected", "")
    assert cause in unreadable.result(student)["problem"]
    assert unreadable.totals["honest"] == "5"


def test_a_folder_of_loose_files_is_explained(toy, tmp_path):
    folder = write(tmp_path / "class", {"averages.py": RIGHT})
    output = mlkata("grade", folder, "--out", tmp_path / "out", "--course", toy, status=2)
    assert says(output, "one folder or zip per student")
