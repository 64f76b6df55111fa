"""Fights, turns, moves and time."""
