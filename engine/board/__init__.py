"""The optional hex map. One hex is a fathom."""
