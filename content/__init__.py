"""The rulebooks' tables as TOML, and the reader of files that people write."""
