"""Making characters, what they own, what they can do, and how they advance."""

from engine.characters import creating, ranger, senses, thief, trading, warrior

__all__ = ["creating", "ranger", "senses", "thief", "trading", "warrior"]
