"""Models that answer the yes/no questions that rules cannot."""
