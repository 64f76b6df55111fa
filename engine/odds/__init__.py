"""What a command or a whole fight is likely to come to, found by playing it with the real rules."""
