"""What can be brought to the table: the bestiary as the GM's files leave it, and prepared encounters."""

from engine.encounters import bringing, own

__all__ = ["bringing", "own"]
