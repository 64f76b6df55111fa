"""The game: pure, with no words for people, no files and no clock of its own."""
