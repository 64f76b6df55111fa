"""The house rules: a module to a file."""
