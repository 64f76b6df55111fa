"""Characters and monsters: their coming and going, wounds, conditions and sheets."""
