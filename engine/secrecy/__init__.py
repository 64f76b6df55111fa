"""What the GM tells the players, and what the GM keeps from them."""

from engine.secrecy import secrets, wounds

__all__ = ["secrets", "wounds"]
