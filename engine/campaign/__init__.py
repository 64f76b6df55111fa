"""What lasts from evening to evening: people, the GM's notes and the party's record."""
