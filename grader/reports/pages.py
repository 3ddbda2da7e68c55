"""The HTML pages. Each is one file that loads nothing, and Jinja escapes all text."""

import functools
from collections.abc import Mapping
from typing import TYPE_CHECKING
from urllib.parse import quote

import jinja2

from grader.course.model import Course, Exercise
from grader.printable import printable
from grader.reports.text import PROSE, points, task_views
from grader.results.grades import StudentGrade
from grader.results.record import ExerciseResult
from grader.submissions.source import Source

if TYPE_CHECKING:
    from grader.reports.overview import Overview

MAX_CODE_SHOWN = 100_000


def feedback_page(course: Course, grade: StudentGrade, sources: Mapping[str, Source]) -> str:
    return _template("feedback.html").render(course=course, grade=grade, sources=sources)


def report_page(overview: "Overview", versions: Mapping[str, str]) -> str:
    links = {student: quote(f"{path}/feedback.html") for student, path in overview.folders.items()}
    rows = [
        {
            "link": links[grade.student],
            "cells": [
                grade.student,
                grade.name,
                grade.status,
                *(part.points for part in grade.exercises),
                grade.total,
                ", ".join(
                    ["late"] * any(part.lateness for part in grade.exercises)
                    + ["override"] * any(part.override for part in grade.exercises)
                ),
            ],
        }
        for grade in overview.grades
    ]
    names = {grade.student: grade.name for grade in overview.grades}
    return _template("report.html").render(
        o=overview, rows=rows, links=links, names=names, versions=versions
    )


def result_fragment(exercise: Exercise, result: ExerciseResult) -> str:
    """For a notebook's output."""
    return _template("inline.html").render(exercise=exercise, result=result)


def _template(name: str) -> jinja2.Template:
    return _environment().get_template(name)


@functools.cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("grader.reports"),
        autoescape=True,
        auto_reload=False,
        trim_blocks=True,
        lstrip_blocks=True,
        undefined=jinja2.StrictUndefined,
    )
    environment.filters |= {
        "points": points,
        "code_lines": lambda text: printable(text, MAX_CODE_SHOWN).rstrip().split("\n"),
    }
    environment.globals |= {"task_views": task_views, "PROSE": PROSE}
    return environment
