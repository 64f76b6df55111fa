"""Blocking and bashing with a shield."""
