"""Sentences as they are said at the table, brought into the form of plain lines."""
