"""Sizes far above real use, past which input is refused at once."""

DICE = 1_000
SIDES = 1_000
NUMBER = 1_000_000_000
PIECES = 99_999
CREATURES = 500
NAME_LENGTH = 60
LINE_LENGTH = 2_000
FILE_BYTES = 5_000_000
MAP_COLUMNS = 300
MAP_ROWS = 300
ROOMS = 500
LEVELS = 20
WAIT_DAYS = 3_650
TICKING_ROUNDS = 1_000
TABLE_FACES = 1_000
"""The numbers of one random table."""
