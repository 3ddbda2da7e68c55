"""How long the report of a large class takes to open and to sort, in Chromium."""

import shutil
import time

import click
from playwright.sync_api import sync_playwright

from benchmarks import classes
from grader.files import write_file

EXERCISE = "regression_metrics"


@click.command()
@click.option("--students", default=3000)
def main(students: int) -> None:
    with classes.private_course() as course, sync_playwright() as playwright:
        folder = course.root.parent
        # A few programs, so that grading them is quick.
        programs = list(classes.answers(course.exercises[EXERCISE], 40).values())
        for n in range(students):
            write_file(folder / "class" / f"s{n}" / f"{EXERCISE}.py", programs[n % len(programs)])
        classes.grade(course, folder / "class", folder / "out", "--only", EXERCISE)
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        started = time.perf_counter()
        page.goto((folder / "out" / "report.html").as_uri())
        page.wait_for_selector("#students td")
        opened = time.perf_counter()
        page.click("#students th:nth-last-child(2) button")
        click.echo(
            f"opens in {opened - started:.2f} s, sorts in {time.perf_counter() - opened:.2f} s"
        )


if __name__ == "__main__":
    main()
