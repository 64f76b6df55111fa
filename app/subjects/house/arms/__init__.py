"""Arms and armour by the piece."""
