"""Packs, cards and cases, and the prompts made from them."""
