"""Rounds, initiative, and what each creature may do in a round."""
