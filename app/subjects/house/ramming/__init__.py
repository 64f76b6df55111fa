"""Ramming."""
