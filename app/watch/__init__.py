"""The players' screen, which follows a save, and its tmux server."""
