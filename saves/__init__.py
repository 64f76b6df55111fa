"""A session on disk: an append-only TOML journal."""
