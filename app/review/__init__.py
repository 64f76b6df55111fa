"""The screen that steps through a saved session."""
