"""Events that only a save of an earlier format holds."""
