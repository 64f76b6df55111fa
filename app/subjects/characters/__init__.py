"""Making and training characters, and their gifts."""
