"""The tactician: one more source of commands. It chooses among what the rules allow; no rule knows of it."""
