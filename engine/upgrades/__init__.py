"""Events that only a save of an earlier format holds. No command makes them."""
