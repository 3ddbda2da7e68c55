"""Tools for course authors: scaffolding, verification and mutation."""
