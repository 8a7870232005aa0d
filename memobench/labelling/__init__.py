"""Labels: making them, reading them, and their sheets."""
