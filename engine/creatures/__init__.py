"""Characters and monsters: their sheets, gear, health and coming and going."""
