"""The table as the players may see it, as plain values. Each is put in, and none is taken out."""

from app import subjects

subjects.load()
