"""Tables and paragraphs, in the terminal and as Markdown."""
