"""Grading many submissions: jobs, the processes that run them, and the whole run."""
