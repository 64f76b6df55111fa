"""Finding any rule, table or row by a few letters of its name."""
