"""Results as terminal tables, Markdown, HTML and export files."""
