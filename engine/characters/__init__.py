"""Making characters, what they own, what they can do, and how they advance."""
