"""The instructor's tables: rosters, extensions and overrides in; grades out."""
