"""The open save: performing, asking, undoing, amending and carrying on. It needs no screen."""

from app import subjects

subjects.load()
