"""The house rules, a folder to each."""
