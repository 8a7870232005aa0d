"""The workflows as a server needs them: by name only, many at once, and with one model thread."""
