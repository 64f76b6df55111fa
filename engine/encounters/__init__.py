"""Fights prepared in advance."""
