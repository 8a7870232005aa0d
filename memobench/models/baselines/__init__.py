"""The baselines: answers made by script, with no model."""
