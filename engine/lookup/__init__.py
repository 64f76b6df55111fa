"""What there is to look up besides the tables."""
