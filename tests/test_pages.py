"""The report and the feedback pages, in a real browser."""

import re
import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests.kit import RIGHT, ROOT, WRONG_MEAN, grade, mlkata, with_mean, write

MARKUP = "<img src=x onerror=\"document.title='run'\">"
ESCAPE = "\x1b[2J"


@pytest.fixture(scope="module")
def browser():
    if not shutil.which("chromium"):
        pytest.skip("chromium is not installed")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


@pytest.fixture
def page(browser):
    page = browser.new_context(offline=True).new_page()
    problems = []
    page.on("pageerror", lambda error: problems.append(error))
    page.on("request", lambda sent: sent.url.startswith("file:") or problems.append(sent))
    yield page
    assert problems == []


@pytest.fixture(scope="module")
def graded(toy, tmp_path_factory):
    folder = tmp_path_factory.mktemp("pages")
    files = {f"class/s{n}/averages.py": WRONG_MEAN if n % 5 else RIGHT for n in range(250)}
    files[f"class/{MARKUP}/averages.py"] = with_mean(
        f"print({MARKUP!r})\nraise OSError({MARKUP!r})"
    )
    files[f"class/=1+1{ESCAPE}/broken.zip"] = ""
    files["out/overrides.csv"] = "student,exercise,points,comment\ns7,averages,1,<b>bold</b>\n"
    return grade(toy, write(folder, files) / "class")


def test_the_report_counts_sorts_filters_and_links(page, graded):
    page.goto((graded.out / "report.html").as_uri())
    assert re.search(r"200 students\s+Divides by one row too many", page.inner_text("#mistakes"))
    assert "broken.zip is damaged" in page.inner_text("#attention")
    rows = page.locator("#students tbody tr")
    assert rows.count() == 200
    page.click("#more")
    assert rows.count() == 252
    page.get_by_role("button", name="total").click()
    assert rows.nth(1).inner_text().split() == ["s7", "graded", "1", "1", "override"]
    page.fill("#filter", "s249")
    rows.get_by_role("link").click()
    assert page.inner_text("h1") == "s249: 3 of 5 points"
    assert "Count the rows again." in page.inner_text("body")


def test_students_text_stays_text_in_pages(page, graded):
    page.goto((graded.out / "report.html").as_uri())
    assert page.locator("img").count() == 0
    page.get_by_role("link", name=MARKUP).click()
    assert MARKUP in page.inner_text("h1")
    assert page.locator("img").count() == 0
    assert "&lt;b&gt;bold" in graded.page("s7")


def test_students_text_stays_text_in_terminals_and_spreadsheets(graded):
    assert ESCAPE not in graded.output
    assert "'=1+1\\x1b[2J" in graded.rows


def test_feedback_shows_the_students_code_and_nothing_secret(graded):
    page = graded.page("s1")
    assert "len(column) + 1" in page
    assert not re.search("column_totals|long_column_of_hidden_rows|5ec2e75eed|s249", page)


def test_similar_code_is_found_despite_new_names(tmp_path):
    reference = (ROOT / "solutions/knn/knn.py").read_text()
    alternative = (ROOT / "solutions/knn/alternative.py").read_text()
    stub = (ROOT / "exercises/knn/knn.py").read_text()
    answers = {
        "original": alternative,
        "copy": "# all my own work\n" + re.sub(r"\bvotes\b", "tally", alternative),
        "leak": re.sub(r"\bnearest\b", "close", reference),
        "independent": (ROOT / "tests/course/solved_from_stub/knn.py").read_text(),
        "begun": stub.replace("raise NotImplementedError", "return 0", 1),
        "also begun": stub.replace("raise NotImplementedError", "return 0", 2),
    }
    mlkata("init", tmp_path / "course")
    submissions = write(tmp_path / "class", {f"{s}/knn.py": code for s, code in answers.items()})
    report = (grade(tmp_path / "course", submissions, only="knn").out / "report.html").read_text()
    rows = re.findall(r"<td>Similar</td>.*?</tr>", report, re.DOTALL)
    assert [re.findall(r'html">(.*?)</a>', row) for row in rows] == [["leak"], ["copy", "original"]]
    assert "the reference" in rows[0]


def test_the_demo_grades_a_class_that_it_calls_made_up(page, tmp_path):
    assert "made-up" in mlkata("demo", cwd=tmp_path)
    page.goto((tmp_path / "mlkata-demo/grades/report.html").as_uri())
    assert "made-up" in page.inner_text("h1")
    kinds = set(page.locator("#attention td:first-child").all_inner_texts())
    assert kinds == {"Rejected", "Unmatched", "Forbidden call", "Similar"}
    assert {"late", "override"} <= set(page.inner_text("#students").split())
