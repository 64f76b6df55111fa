"""Making and using items."""
