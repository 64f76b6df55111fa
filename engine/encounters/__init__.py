"""What can be brought to the table: the bestiary as the GM's files leave it, and prepared encounters."""
