"""Limits on user input. Each is far above real use (docs/limits.md)."""

PACK_BYTES = 1_000_000
PACK_DEPTH = 32
PACK_VALUES = 200_000  # keys and values, after aliases are expanded
PACK_CHARACTERS = 4_000_000  # likewise
EXTENDS_FILES = 10  # a user's own files in one chain of `extends`
SWEEP_VALUES = 20
LIST_ENTRIES = 1_000  # rows of a CSV file
CSV_FILES = 100  # references to spreadsheets in one pack
CSV_COLUMNS = 200
UPLOAD_FILES = 20
UPLOAD_BYTES = 2_800_000  # as base64, a pack and its CSV files fit
PROBLEMS_SHOWN = 50
SAVE_BYTES = 100_000_000  # of an import, and so of a game at a table
SAVE_VALUES = 10_000_000  # likewise
IMPORTED_NUMBER = 10_000_000
IMPORTED_DEPTH = 64
NAME_LENGTH = 80
NOTE_LENGTH = 2_000
MOVE_BYTES = 66_000
TOOL_BYTES = 100_000
FORM_FILE_BYTES = 48_000  # as base64, it fits in a move
STEPS_A_MOVE = 100_000  # beyond these, the rules are taken to be in an endless loop
ODDS_DICE = 100
