"""Telling events as lines, to the GM and to the players. Each subject registers its own tellers."""
