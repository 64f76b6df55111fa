"""Notes, people, the party's record, and looking back over the evenings."""
