"""Copies of the course for other people: the instructor's, the students' and the demo's."""
