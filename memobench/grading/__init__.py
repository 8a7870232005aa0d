"""From an answer to a grade: clean-up, checks, judges and the score."""
