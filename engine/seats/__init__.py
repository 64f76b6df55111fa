"""What a player and the GM write to each other."""
