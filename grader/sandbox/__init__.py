"""Running student code in a confined worker, and talking to it."""
