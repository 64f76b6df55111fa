"""Lunge and guard."""
