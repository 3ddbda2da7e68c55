"""Run these as modules from the repository's root. docs/performance.md has the figures."""
