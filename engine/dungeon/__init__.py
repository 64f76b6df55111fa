"""Dungeons: a key, its plan on the board, and what the party has done and seen there."""
