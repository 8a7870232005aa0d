"""How much a user's file may hold. docs/files.md states each of these."""

MEGABYTE = 2**20

TABLE_BYTES = 256 * MEGABYTE
YAML_BYTES = 32 * MEGABYTE
UNPACKED_WORKBOOK_BYTES = 512 * MEGABYTE
ROWS = 1_000_000
CELL_CHARACTERS = 1_000_000
CASE_CHARACTERS = 200_000
TITLE_ROWS = 50
NESTING = 50
# Counted as one for each value and one for each character that aliases repeat.
ALIAS_EXPANSION = 10_000_000
PATTERN_CHARACTERS = 1_000
PATTERN_REPEATS = 100_000
