"""Measuring judges: `judges list`, `check`, `compare` and `probe`, and `agreement`."""
