"""The student's loop: check, list, hint, quiz, submit."""
