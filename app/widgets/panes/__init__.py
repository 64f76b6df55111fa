"""The panes. They draw their own lines, which is several times quicker than a table widget."""
