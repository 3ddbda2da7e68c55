"""The mlkata command. Commands import what they need late, so that the light ones start fast."""

import io
import sys
from typing import Any

import click

from grader import __version__
from grader.cli import author, instructor, student
from grader.errors import MlkataError
from grader.startup import tune_process


class CouldNotRun(click.ClickException):
    exit_code = 2


class Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except MlkataError as error:
            raise CouldNotRun(str(error)) from None
        except BrokenPipeError:
            raise
        except OSError as error:
            where = f" ({error.filename})" if error.filename else ""
            raise CouldNotRun(
                f"{error.strerror or error}{where}. Put that right, then run the command again."
            ) from None

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)


@click.group(
    cls=Commands,
    commands=[*student.COMMANDS, *instructor.COMMANDS, *author.COMMANDS],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(__version__, prog_name="mlkata")
def main() -> None:
    """Auto-graded exercises in classical machine learning."""
    tune_process()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
