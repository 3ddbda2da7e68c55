"""Drill the lessons' self-test questions, missed ones first."""

import random
import string
import textwrap
from collections.abc import Sequence

import click

from grader.course.lessons import Lesson, Question
from grader.course.model import Course, Exercise
from grader.student.progress import Progress


def run_quiz(course: Course, exercises: Sequence[Exercise], count: int) -> None:
    progress = Progress(course)
    questions = [(e, question) for e in exercises for question in Lesson.read(e).questions]
    questions.sort(key=lambda pair: progress.answers.get(pair[1].text, 0))
    marks = []
    try:
        for number, (exercise, question) in enumerate(questions[:count], 1):
            click.secho(f"{number} of {min(count, len(questions))}: {exercise.title}", bold=True)
            marks.append(_ask(question))
            streak = max(progress.answers.get(question.text, 0), 0)
            progress.answers[question.text] = streak + 1 if marks[-1] else -1
            progress.save()
    except click.Abort:
        click.echo()
    advice = "" if all(marks) else " Missed ones come first next time."
    click.echo(f"{sum(marks)} of {len(marks)} right.{advice}")


def _ask(question: Question) -> bool:
    click.echo(textwrap.fill(question.text, 79))
    order = random.sample(range(len(question.options)), len(question.options))
    options = dict(zip(string.ascii_lowercase, order, strict=False))
    for letter, index in options.items():
        text = f"  {letter}) {question.options[index]}"
        click.echo(textwrap.fill(text, 79, subsequent_indent=" " * 5))
    typed = click.prompt("Your answer", type=click.Choice(list(options), case_sensitive=False))
    is_right = options[typed] == question.answer
    answer = string.ascii_lowercase[order.index(question.answer)]
    click.secho("Right." if is_right else f"No, it is {answer}.", fg="green" if is_right else "red")
    click.echo(textwrap.fill(question.explanation, 79) + "\n")
    return is_right
