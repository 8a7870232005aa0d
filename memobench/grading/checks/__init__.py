"""The checks, with a file for each family."""
