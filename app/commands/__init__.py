"""The command language. One table of verbs feeds the parser, completion, pickers, help and the manual."""
