"""An effect in one line, in the game's own notation for traps: reading it, and writing it back."""
