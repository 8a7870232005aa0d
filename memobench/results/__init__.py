"""Saved runs as figures and tables: the leaderboard, `show` and exports."""
