"""Running an adventure from its key."""
