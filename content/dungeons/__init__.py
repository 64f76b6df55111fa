"""Dungeons in the forms that people write or generate them in."""
