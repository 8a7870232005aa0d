"""Words, spoken numbers and dates."""
