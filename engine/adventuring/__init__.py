"""Between fights: light, traps, searching, travel and rest."""
