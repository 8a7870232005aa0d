"""Answers made from a pack's cases, whose right grade is known by construction."""
