"""Bleeding and first aid."""
