"""`run`, `prompts` and `grade`: from cases to saved answers and grades."""
