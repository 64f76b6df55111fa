"""Monsters that play their own turns, orders, and the lines that spare the GM keys."""
