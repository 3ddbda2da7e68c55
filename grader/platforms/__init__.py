"""Adapters for nbgrader, Gradescope, Classroom 50 and classes of git repositories."""
