"""Run folders, labels and the cache."""
