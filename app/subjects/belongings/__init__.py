"""Things, money and loot."""
