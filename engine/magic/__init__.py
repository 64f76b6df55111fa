"""Mana, spells, alchemy and monsters' abilities."""
