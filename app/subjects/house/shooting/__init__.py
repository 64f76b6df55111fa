"""Shooting by percentage."""
