"""Basic combat."""
