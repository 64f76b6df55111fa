"""Between fights: light, traps, searching, travel and rest."""

from engine.adventuring import traps

__all__ = ["traps"]
