"""Spells, mana and abilities."""
