"""The figures of an encounter or a session, counted from its events."""
