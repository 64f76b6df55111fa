"""Screens over the console. `Show("name")` calls `show(console, **arguments)` in the module of that name."""
