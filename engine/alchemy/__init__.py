"""An alchemist's items: making them, using them, and what they do later."""
