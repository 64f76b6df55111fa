"""The program: commands, words, screens."""
