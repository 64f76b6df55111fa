"""Stunts, and effects that are said in a line."""
